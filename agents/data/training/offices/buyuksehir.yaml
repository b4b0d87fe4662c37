name: Büyükşehir belediyesi
units:
- name: Ulaşım Dairesi Başkanlığı
  other_names: []
  remit: Toplu taşıma, trafik düzenlemesi ve ticari plaka işlemleri
  duties:
  - name: Otobüs hatları
    words: [sefer, durak, hat, şoför, aktarma, kart, güzergâh, tıklım tıklım, saat, abonman]
    requests:
    - Sabah yedi otobüsü hep dolu geçiyor, durakta kırk dakika bekleyip işe geç kalıyoruz.
    - Yeni konutlara kadar hattın uzatılmasını ve akşam seferi eklenmesini saygıyla arz ederim.
    - Şoför el kaldırdığımı gördüğü hâlde durmadı, bunu nereye şikâyet edebilirim acaba?
  - name: Sinyalizasyon
    words: [ışık, kavşak, levha, yaya geçidi, şerit, tek yön, kırmızı, buton, çizgi, dönel]
    requests:
    - Hastane kavşağında yeşil beş saniye yanıyor, yaşlılar karşıya geçemeden arabalar kalkıyor.
    - Okulumuz önündeki bulvara butonlu yaya geçidi kurulması hususunda gereğini rica ederim.
    - Devrilen dur levhası bir aydır yerde yatıyor, kaza olmadan diker misiniz?
  - name: Taksi ve servisler
    words: [taksi, dolmuş, plaka, taksimetre, servis, devir, korsan, tarife, çalışma ruhsatı, minibüs]
    requests:
    - Taksici kısa mesafe diye almadı, öteki de taksimetreyi açmadan iki katını istedi.
    - Adıma kayıtlı servis plakasının ekte bilgileri bulunan kişiye devrini arz ederim.
    - Dolmuşumu yeniledim, çalışma belgesini yeni araca geçirmek için ne yapmam gerekiyor?
- name: İtfaiye Dairesi Başkanlığı
  other_names: []
  remit: Yangın söndürme, kurtarma, önleme denetimleri ve eğitim
  duties:
  - name: Yangın uygunluğu
    words: [tüp, kaçış merdiveni, acil çıkış, dedektör, baca, hidrant, uygunluk, söndürücü, alarm, davlumbaz]
    requests:
    - Açacağımız kreş için yangın önlemlerinin yerinde incelenerek rapor verilmesini arz ederiz.
    - Sitede acil çıkış kapılarını zincirlediler, tüplerin de tarihi geçmiş, gelip bakın.
    - Lokantamın bacası yağ bağladı, tutuşur diye korkuyorum, kontrol ediyor musunuz acaba?
  - name: Olay raporları
    words: [yangın raporu, çıkış nedeni, sigorta, müdahale, ihbar saati, kundaklama, hasar, alev, kısa devre, tutanak]
    requests:
    - Geçen hafta dükkânım yandı, sigorta neden çıktığını gösteren kâğıdı istiyor, verir misiniz?
    - Depoda çıkan yangına ilişkin ihbar ve müdahale saatlerinin bildirilmesi rica olunur.
    - Aracımın park hâlinde alev almasına dair olay raporunun verilmesini arz ederim.
  - name: Kurtarma ve tatbikat
    words: [tatbikat, mahsur, kuyu, tahliye, su çekme, gönüllü, merdivenli araç, eğitim, sıkışma, kurtarma]
    requests:
    - Kedi üç gündür çatıda mahsur, uzun merdivenli araçla gelip indirebilir misiniz?
    - Okulumuzda yapılacak tahliye tatbikatına bir ekip ve araçla katılmanızı rica ederim.
    - Çalışanlarımız söndürücü kullanmayı bilmiyor, fabrikaya gelip uygulamalı gösterir misiniz acaba?
- name: Mezarlıklar Dairesi Başkanlığı
  other_names: []
  remit: Cenaze, defin, mezar yeri tahsisi ve mezarlıkların bakımı
  duties:
  - name: Cenaze ve defin
    words: [cenaze, tabut, yıkama, nakil, morg, kefen, imam, taziye çadırı, defin, vefat]
    requests:
    - Babam bu sabah vefat etti, memlekete götürmek istiyoruz, araç verebilir misiniz?
    - Morgumuzda bekleyen kimsesiz cenazenin teslim alınarak defnedilmesi hususunu rica ederim.
    - Annemi yarın öğlen kaldıracağız, yıkama ve kefen için kimi aramamız gerekiyor?
  - name: Mezar yeri
    words: [kabir, aile yeri, üstüne gömü, yer alma, ada, kabir nakli, boş yer, kullanım belgesi, kayıt, dede]
    requests:
    - Rahmetli eşimin yanındaki boş yeri kendim için ayırtmak istiyorum, bedeli nedir?
    - Dedem elli yıl önce bu şehirde gömülmüş, nerede yattığını bulabilir misiniz?
    - Kardeşimin kabrinin aile mezarlığımıza nakline izin verilmesini saygılarımla arz ederim.
  - name: Kabristan bakımı
    words: [mermer, baş taşı, ot, çeşme, çökme, duvar, selvi, tahrip, ziyaret, toprak]
    requests:
    - Bayramda ziyarete gittik, otlardan annemin taşını bulamadık, çeşmeler de hiç akmıyordu.
    - Babamın mezarına mermer yaptırabilmem için gerekli iznin verilmesini saygıyla arz ederim.
    - Köy kabristanının duvarı yıkıldı, içeri inekler giriyor, ne zaman örülecek acaba?
- name: Yol Bakım ve Altyapı Dairesi Başkanlığı
  other_names: [Fen İşleri Dairesi Başkanlığı]
  remit: Ana arterler, köprüler, geçitler ve altyapı koordinasyonu
  duties:
  - name: Ana arter bakımı
    words: [bulvar, asfalt, çukur, bariyer, tekerlek izi, yama, grup yolu, tuzlama, çökme, banket]
    requests:
    - Bulvarın sağ şeridinde koca bir çukur var, dün iki araba jant kırdı.
    - Beş mahalleyi bağlayan grup yolunun sıcak asfalt programına alınmasını arz ederim.
    - Virajdaki çelik bariyer kazadan beri kopuk duruyor, ne zaman yenilenecek acaba?
  - name: Köprü ve geçitler
    words: [üst geçit, alt geçit, köprü, derz, viyadük, korkuluk, yürüyen merdiven, tünel, ayak, pas]
    requests:
    - Üst geçidin basamakları çürümüş, yürürken sallanıyor, çocukları oradan göndermeye korkuyoruz artık.
    - Selde ayağı oyulan köprünün incelenerek güçlendirilmesi hususunda gereğini önemle rica ederim.
    - Her yağmurda battı çıktı suyla doluyor, buna kalıcı çözüm düşünülüyor mu?
  - name: Kazı koordinasyonu
    words: [AYKOME, kazı, hendek, hat, ruhsat, kapak, deplase, tranşe, kaplama, kazı yasağı]
    requests:
    - Ana caddede döşenecek doğalgaz hattı için kazı ruhsatı verilmesini arz ederiz.
    - Aynı caddeyi bu yıl üç ayrı şirket kazdı, bunları bir araya getiren yok mu?
    - Kabloyu gömen firma hendeği düzgün kapatmadı, üstü çöktü, kendilerine yeniden yaptırın.
- name: Çevre Koruma ve Kontrol Dairesi Başkanlığı
  other_names: []
  remit: Katı atık tesisleri, hafriyat, ilaçlama ve kıyı temizliği
  duties:
  - name: Atık tesisleri
    words: [çöplük, depolama, koku, sızıntı, tıbbi atık, aktarma istasyonu, bertaraf, metan, kantar, duman]
    requests:
    - Rüzgâr dönünce şehir çöplüğünün kokusu evlere doluyor, geceleri nefes alamıyoruz, çare bulun.
    - Kliniğimizde oluşan tıbbi atıkların toplanması için sözleşme yapılmasını saygıyla arz ederiz.
    - Bozulan on ton ürünü tesisinize getirip imha ettirebilir miyiz, ücreti nedir?
  - name: Hafriyat
    words: [hafriyat, döküm sahası, kamyon, branda, moloz, taşıma belgesi, kaçak döküm, toprak, takip cihazı, dolgu]
    requests:
    - Kamyonlar geceleri gelip dere kenarına moloz boşaltıyor, plakalarını aldım, işlem yapın.
    - Üç aracımız için hafriyat taşıma izin belgesi düzenlenmesini saygıyla arz ederiz.
    - Temelden çıkacak toprağı nereye götürebiliriz, en yakın izinli saha neresi acaba?
  - name: Vektör ve kıyı
    words: [sivrisinek, larva, bataklık, yosun, plaj, sinek, sahil, deniz çöpü, ilaç, sazlık]
    requests:
    - Sazlığın yanında oturuyoruz, akşam olunca sivrisinekten balkona çıkamıyoruz, ilaç atılsın lütfen.
    - Sezon açılmadan halk plajındaki yosun ve atıkların toplanması hususunu rica ederim.
    - Limanda suyun üstü poşet ve şişe dolu, tekneniz buraya uğramıyor mu?
- name: Sosyal Hizmetler Dairesi Başkanlığı
  other_names: []
  remit: Sosyal yardımlar, engelli ve yaşlı hizmetleri, kadın ve çocuk merkezleri
  duties:
  - name: Yardımlar
    words: [erzak, kömür, kart, süt, burs, muhtaç, işsiz, kira, fatura, harçlık]
    requests:
    - Eşim cezaevinde, iki çocukla ortada kaldım, mutfak için destek verir misiniz?
    - Üniversitede okuyan kızımın öğrenim yardımından yararlandırılmasını saygılarımla arz ve talep ederim.
    - Her ay yüklenen alışveriş kartıma bu ay para gelmedi, kesildi mi?
  - name: Engelli ve yaşlılar
    words: [tekerlekli sandalye, evde bakım, bez, yatalak, refakat, akülü, mola evi, yalnız, hasta nakil, baston]
    requests:
    - Annem yatalak, hastaneye kontrole götüremiyoruz, sedyeli bir araç gönderebilir misiniz acaba?
    - Bedensel engelli oğluma akülü sandalye verilmesi hususunda gereğini saygıyla arz ederim.
    - Seksen yaşında yalnız yaşıyorum, banyomu yapamıyorum, haftada bir gelen olur mu?
  - name: Kadın ve çocuk
    words: [kreş, sığınma, danışma, şiddet, anaokulu, psikolog, oyun evi, anne, meslek kursu, kayıt]
    requests:
    - İşe gireceğim ama üç yaşındaki kızımı bırakacak yerim yok, kreşinizde yer var mı?
    - Evde şiddet görüyorum, konuşabileceğim ve yol gösterecek birine çok ihtiyacım var.
    - Mahallemize annelerin meslek öğrenebileceği bir merkez açılmasını muhtarlık olarak arz ederim.
- name: Kırsal Hizmetler Dairesi Başkanlığı
  other_names: [Tarımsal Hizmetler Dairesi Başkanlığı]
  remit: Üretici destekleri, tarımsal sulama ve toptancı halleri
  duties:
  - name: Üretici destekleri
    words: [fide, tohum, gübre, kovan, yem, fidan, sera naylonu, koyun, çiftçi, makine]
    requests:
    - Köylere domates fidesi dağıtılıyormuş, beş dönüm yerim var, ben de alabilir miyim?
    - Birliğimiz üyesi arıcılara kovan ve kış yemi verilmesini saygıyla arz ederiz.
    - Dolu seramın naylonunu parçaladı, yenisini alacak gücüm yok, destek olur musunuz?
  - name: Sulama tesisleri
    words: [kanal, gölet, boru, yalak, ark, havuz, kuraklık, vana, damlama, pompa]
    requests:
    - Toprak arktan su tarlaya varmadan kayboluyor, bize kapalı boru verir misiniz?
    - Yayladaki hayvanlar için gölet ve yalak yapılmasını muhtarlık olarak arz ederim.
    - Ortak havuzun vanası kırıldı, bahçeler kuruyor, tamire ne zaman gelirsiniz acaba?
  - name: Toptancı hali
    words: [hal, komisyoncu, rüsum, künye, kasa, yazıhane, kantar, sebze, kabzımal, soğuk depo]
    requests:
    - Komisyoncuya üç kamyon biber verdim, iki aydır paramı ödemiyor, ne yapabilirim?
    - Sebze halinde boşalan yazıhanenin şirketimize tahsis edilmesini saygılarımızla arz ederiz.
    - Girişteki kantar yükümü fazla tartıyor, rüsum da yüksek çıkıyor, kontrol edilsin.
- name: İmar ve Şehircilik Dairesi Başkanlığı
  other_names: []
  remit: Nazım planlar, harita, adres ve tarihî çevrenin korunması
  duties:
  - name: Nazım planlar
    words: [nazım plan, askı, beş binlik, yoğunluk, plan notu, sanayi alanı, revizyon, parsel, çevre düzeni, fonksiyon]
    requests:
    - Askıdaki beş binlik planda tarlam yeşil alan olmuş, buna itiraz ediyorum.
    - İlçe meclisimizce kabul edilen plan değişikliğinin onaylanması hususunda gereğini arz ederim.
    - Arazimizin olduğu bölge ileride konuta açılacak mı, bir çalışma var mı?
  - name: Harita ve adres
    words: [hâlihazır, koordinat, cadde adı, kapı numarası, ortofoto, pafta, nirengi, levha, adres, hava fotoğrafı]
    requests:
    - Oturduğumuz caddeye şehit kardeşimin adının verilmesini ailem adına saygıyla arz ederim.
    - Projemizde kullanılmak üzere bölgenin sayısal hâlihazır paftalarının gönderilmesini rica ederim.
    - Evimin eskiden beri orada olduğunu gösterecek hava fotoğrafı sizde bulunur mu?
  - name: Tarihî yapılar
    words: [tescilli, konak, restorasyon, sit, KUDEB, cumba, basit onarım, çeşme, cephe, eski eser]
    requests:
    - Dededen kalma tescilli konağın çatısı akıyor, aktarmak için izin gerekiyor mu?
    - Çarşıdaki iki yüz yıllık çeşme dökülüyor, yazısı silinmeden aslına uygun onarılsın.
    - Sit alanındaki dükkânımın cephesi için basit onarım izni verilmesini arz ederim.
