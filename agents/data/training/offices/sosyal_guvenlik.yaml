name: Sosyal güvenlik il müdürlüğü
units:
- name: Emeklilik Servisi
  other_names: [Tahsis Servisi]
  remit: Yaşlılık, ölüm aylıkları ve aylık ödeme işlemleri
  duties:
  - name: Yaşlılık aylığı
    words: [emekli, yaş, gün, EYT, tahsis, maaş bağlama, kısmi, toptan ödeme, şart, hesap]
    requests:
    - Dilekçemi vereli dört ay oldu, hâlâ maaşım bağlanmadı, geçinemiyorum, ne bekleniyor?
    - Yaş ve gün şartlarını tamamladığımdan tarafıma yaşlılık aylığı bağlanmasını arz ederim.
    - Doksan sekiz girişliyim, altı bin günüm var, ne zaman ayrılabilirim acaba?
  - name: Ölüm aylığı
    words: [dul, yetim, cenaze parası, vefat, evlenme ödeneği, hisse, baba maaşı, çeyiz, hak sahibi, öğrenci]
    requests:
    - Eşim geçen ay vefat etti, maaşının bana ve çocuklara geçmesini istiyorum.
    - Evlenmem nedeniyle kesilen yetim aylığıma karşılık evlenme ödeneği verilmesini arz ederim.
    - Boşandım, çalışmıyorum, rahmetli babamın maaşından yararlanmam mümkün mü, öğrenmek istiyorum.
  - name: Aylık ödemeleri
    words: [banka değişikliği, ikramiye, kesinti, eksik, konutta ödeme, yoklama, zam, PTT, bloke, fark]
    requests:
    - Bu ay maaşım iki bin lira eksik yattı, bayram ikramiyesi de gelmedi.
    - Yatalak olduğumdan aylığımın evimde ödenmesi hususunda gereğini saygılarımla arz ederim.
    - Paramı başka bankadan almak istiyorum, kredim bitti ama sistem izin vermiyor.
- name: Hizmet ve Borçlanma Servisi
  other_names: []
  remit: Sigortalı tescili, hizmet birleştirme ve borçlanma işlemleri
  duties:
  - name: Hizmet kayıtları
    words: [döküm, eksik gün, birleştirme, sicil, ilk giriş, çakışma, tescil, bordro, meslek kodu, çıkış kodu]
    requests:
    - Doksanlarda çalıştığım iki yıl dökümde görünmüyor, eski kartım elimde, ekler misiniz?
    - İki ayrı sicil numarasında görünen hizmetlerimin birleştirilmesini saygılarımla arz ederim.
    - Davacının tüm çalışmalarını gösterir hizmet cetvelinin mahkememize gönderilmesi önemle rica olunur.
  - name: Askerlik ve doğum
    words: [askerlik, doğum, borçlanma, terhis, gün satın alma, çocuk, tahakkuk, doktora, ücretsiz izin, ödeme]
    requests:
    - Askerde geçen on sekiz ayı saydırmak istiyorum, ne kadar ödemem gerekir?
    - İki doğumum nedeniyle çalışamadığım süreleri borçlanmak istiyor, gereğini saygıyla arz ediyorum.
    - Gün satın almak için parayı yatırdım ama hesabıma işlenmedi, bakar mısınız?
  - name: Yurt dışı hizmetleri
    words: [gurbetçi, yurt dışı, Almanya, formüler, sözleşme, ev hanımlığı, ataşelik, döviz, kesin dönüş, sigorta başlangıcı]
    requests:
    - Yirmi yıl Almanya'da çalıştım, o yılları burada saydırıp maaş alabilir miyim?
    - Yurt dışında geçen ev hanımlığı sürelerimin borçlandırılmasını saygılarımla arz ederim.
    - Oradaki sandık sizden formüler bekliyormuş, altı aydır gitmemiş, gönderir misiniz lütfen?
- name: İşveren Servisi
  other_names: []
  remit: İşyeri tescili, prim bildirgeleri, teşvikler ve ilişiksizlik
  duties:
  - name: İşyeri dosyaları
    words: [işyeri açılışı, e-bildirge, şifre, kapanış, devir, taşeron, adres, tehlike sınıfı, işe giriş, muhasebeci]
    requests:
    - Dükkânıma ilk kez eleman alacağım, dosya açtırmak için ne yapmam gerekiyor?
    - İşçi çalıştırmadığımız işyerimize ait dosyanın kapatılmasını saygılarımızla arz ve talep ederiz.
    - Muhasebecimiz değişti, bildirge şifresini yenisinin adına nasıl alabiliriz, bilgi verir misiniz?
  - name: Teşvikler
    words: [teşvik, indirim, beş puan, genç istihdam, kanun kodu, engelli işçi, destek, düzeltme, yersiz, iptal belgesi]
    requests:
    - Üç genç işe aldık ama indirim sistemde tanımlanmıyor, sebebi nedir acaba?
    - Yanlış kanun koduyla verilen bildirgelerimizin düzeltilerek işleme alınmasını saygıyla arz ederiz.
    - Borcumuz olmadığı hâlde prim indirimimiz kesilmiş, yeniden açılmasını istiyoruz, kontrol edin.
  - name: İlişiksizlik
    words: [ilişiksizlik, asgari işçilik, inşaat, teminat, iskân, fark işçilik, ihale, borcu yoktur, maliyet, uzlaşma]
    requests:
    - İnşaatı bitirdik, belediye iskân için sizden temiz kâğıdı istiyor, verir misiniz?
    - Yüklenicinin teminatının iadesinde sakınca bulunup bulunmadığının bildirilmesini önemle rica ederim.
    - Kendi evimi akrabalarla yaptım, yüklü fark işçilik çıkmış, nasıl hesaplandı acaba?
- name: Bağ-Kur Servisi
  other_names: [Kendi Adına Çalışanlar Servisi]
  remit: Esnaf, çiftçi ve isteğe bağlı sigortalıların işlemleri
  duties:
  - name: Esnaf sigortası
    words: [esnaf, terk, şirket ortağı, vergi kaydı, oda, 4/b, dükkân, basamak, tescil, genç girişimci]
    requests:
    - Bakkalı iki yıl önce kapattım ama her ay prim işlemeye devam ediyor.
    - Şirket ortaklığım sona erdiğinden sigortalılığımın sonlandırılmasını saygılarımla arz ve talep ederim.
    - Hem fabrikada çalışıyorum hem dükkânım var, ikisine birden ödemem gerekiyor mu?
  - name: Tarım ve isteğe bağlı
    words: [çiftçi, isteğe bağlı, tevkifat, ziraat odası, muafiyet, ev hanımı, dışarıdan ödeme, müstahsil, muhtar, makbuz]
    requests:
    - Ev hanımıyım, dışarıdan kendi primimi yatırmak istiyorum, aylık ne kadar tutar?
    - Ürün bedelimden yapılan kesintiye göre tarım sigortamın başlatılmasını saygıyla arz ederim.
    - İki dönüm yerim var, gelirim yetmiyor, çiftçi priminden muaf olabilir miyim?
  - name: Durdurulan süreler
    words: [ihya, silinen gün, dondurma, durdurma, canlandırma, eski borç, ekstre, fazla prim, iade, hesaplama]
    requests:
    - Ödeyemediğim için silinen beş yılımı geri almak istiyorum, kaç para tutar?
    - Durdurulan sigortalılık sürelerimin ihyası için borç hesabı çıkarılmasını saygıyla arz ederim.
    - Ekstremde fazla ödeme görünüyor, bu parayı geri almam mümkün mü acaba?
- name: Genel Sağlık Sigortası Servisi
  other_names: []
  remit: Sağlık aktivasyonu, GSS primleri ve şahıs ödemeleri
  duties:
  - name: Sağlık aktivasyonu
    words: [provizyon, müstehak, bakmakla yükümlü, eş üzerinden, aktivasyon, kapalı, bebek, anne baba, öğrenci, hastane]
    requests:
    - Hastaneye gittim, sigortan görünmüyor dediler, oysa eşim çalışıyor, açar mısınız lütfen?
    - Geliri olmayan annemin benim üzerimden sağlık yardımından yararlandırılmasını saygıyla arz ederim.
    - Üniversitede okuyan oğlum yirmi yaşına girince eczane ilaç vermedi, neden acaba?
  - name: GSS borçları
    words: [GSS, gelir testi, borç, işsiz, mezun, yeşil kart, resen, silme, prim, yurt dışında]
    requests:
    - Okulu bitirdim, hiç çalışmadım, adıma yirmi bin lira borç çıkmış, nedir bu?
    - Yurt dışında yaşadığım döneme ait GSS borçlarının silinmesini saygıyla arz ederim.
    - Gelir testinde muhtaç çıktım ama prim işlemeye devam ediyor, düzeltir misiniz?
  - name: Şahıs ödemeleri
    words: [yol parası, işitme cihazı, protez, fatura, refakatçi, ilave ücret, gözlük, medikal, sevk, geri ödeme]
    requests:
    - Sevkle başka şehre tedaviye gittik, otobüs ve refakatçi parasını nasıl alırız?
    - Kendi ödediğim işitme cihazı bedelinin hesabıma yatırılmasını saygılarımla arz ederim.
    - Özel hastane acilde bizden on bin lira aldı, geri alabilir miyiz?
- name: Kısa Vadeli Sigortalar Servisi
  other_names: [Ödenekler Servisi]
  remit: İş göremezlik ödenekleri, iş kazası ve maluliyet
  duties:
  - name: Rapor ve doğum parası
    words: [rapor parası, istirahat, doğum parası, süt parası, analık, ödenek, çalışmadı bildirimi, emzirme, IBAN, iş göremezlik]
    requests:
    - Yirmi gün istirahatliydim, iki ay geçti, parası hâlâ hesabıma yatmadı, neden?
    - Doğum öncesi ve sonrasına ait analık ödeneğimin ödenmesini saygılarımla arz ederim.
    - Bebeğimiz oldu, süt parası için ayrıca başvurmamız gerekiyor mu, öğrenmek istiyorum.
  - name: İş kazası
    words: [kaza, meslek hastalığı, parmak, düşme, sürekli gelir, bildirim, kusur, makine, tutanak, silikozis]
    requests:
    - Preste iki parmağım koptu, patron evde oldu diye yazdırmış, doğrusu kaydedilsin.
    - Olayın iş kazası sayılıp sayılmadığının ve bağlanan gelirin bildirilmesi rica olunur.
    - Yıllarca tozda çalıştım, ciğerlerim bitti, meslek hastalığı için nereye başvurmalıyım acaba?
  - name: Maluliyet
    words: [malul, çalışma gücü, kurul, sevk, yüzde altmış, kontrol muayenesi, kanser, diyaliz, ret, oran]
    requests:
    - Haftada üç gün diyalize giriyorum, artık çalışamıyorum, malulen ayrılabilir miyim acaba?
    - Çalışma gücü kaybımın tespiti için hastaneye sevkimi saygılarımla arz ederim.
    - Kurul hastalığımı yeterli görmemiş, yeni raporlarımla dosyama bir daha bakılsın istiyorum.
- name: İcra Servisi
  other_names: [İcra ve Haciz Merkezi]
  remit: Kurum alacaklarının takibi, haciz, satış ve taksitlendirme
  duties:
  - name: Haciz işlemleri
    words: [haciz, bloke, e-haciz, araç, şerh, yakalama, hesap, ödeme emri, tapu, kaldırma]
    requests:
    - Borcumu kapattığım hâlde banka hesabımdaki bloke duruyor, çeklerim dönecek, hemen kaldırın.
    - Aracım üzerindeki haczin ödeme nedeniyle kaldırılmasını saygılarımla arz ve talep ederim.
    - Yıllar önce ayrıldığım şirketin borcu için bana ödeme emri gelmiş, neden?
  - name: Taksitlendirme
    words: [tecil, taksit, yapılandırma, peşinat, teminat, bozulma, faiz, çok zor durum, plan, zamanaşımı]
    requests:
    - Birikmiş prim borcumuzu bir kerede ödeyemeyiz, yirmi dört aya bölebilir misiniz?
    - Ekte gösterdiğimiz teminat karşılığında borcumuzun tecil edilmesini saygılarımızla arz ederiz.
    - Bir taksiti üç gün geciktirdim, anlaşmam bozuldu mu, devam edebilir miyim?
  - name: Satış işlemleri
    words: [açık artırma, kıymet takdiri, satış, sıra cetveli, yediemin, ihale, alıcı, istihkak, mahcuz, bedel]
    requests:
    - Satışa çıkardığınız kamyonu almak istiyorum, artırma ne zaman, nerede görebilirim acaba?
    - Hacizli dükkânıma biçilen değer düşük olduğundan yeniden takdir yapılmasını arz ederim.
    - Kiracımın borcu için götürülen makineler bana ait, faturası var, geri verin.
- name: Denetmenlik Servisi
  other_names: [Kayıt Dışı İstihdamla Mücadele Servisi]
  remit: Kayıt dışı çalışma, sahte sigortalılık ve yersiz ödeme denetimi
  duties:
  - name: Sigortasız çalıştırma
    words: [sigortasız, kayıt dışı, elden maaş, ihbar, eksik bildirim, patron, kaçak işçi, asgari, yarım gün, şahit]
    requests:
    - Sekiz aydır lokantada çalışıyorum, patron girişimi hiç yapmamış, gelip tespit edin.
    - Ücretimin bir kısmı elden ödenip eksik bildirildiğinden inceleme yapılmasını arz ederim.
    - Ayda otuz gün çalışıyoruz ama on gün yatıyor, adımı vermeden şikâyet edebilir miyim?
  - name: Sahte sigortalılık
    words: [sahte işyeri, paravan, iptal edilen gün, fiilî çalışma, ifade, hayalî, naylon, kontrollü, tanık, rapor]
    requests:
    - Adını hiç duymadığım bir firmada çalışıyor görünüyorum, bunun araştırılmasını istiyorum sizden.
    - Gerçekten çalıştığım hâlde iptal edilen günlerim için tanıklarımın dinlenmesini arz ederim.
    - Paravan olduğu değerlendirilen şirket hakkındaki denetim raporunun gönderilmesi önemle rica olunur.
  - name: Yersiz aylık incelemesi
    words: [muvazaalı boşanma, birlikte yaşama, haksız maaş, ihbar, ölü adına, çevre soruşturması, kart, usulsüz, inceleme, geri isteme]
    requests:
    - Komşum babasının maaşı için kâğıt üstünde boşandı, eşiyle aynı evde oturuyor.
    - Eski eşimle yaşadığım yönündeki tespitin gerçeğe aykırı olduğundan yeniden incelenmesini arz ederim.
    - Ölen dedenin kartıyla torunu aylardır para çekiyor, bunu nereye bildirmeliyim acaba?
