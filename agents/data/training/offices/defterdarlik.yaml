name: Defterdarlık
units:
- name: Gelir Müdürlüğü
  other_names: [Gelir Kanunları Müdürlüğü]
  remit: Vergi mevzuatı görüşleri, istisnalar ve mükellefiyet işlemleri
  duties:
  - name: Özelgeler
    words: [özelge, KDV oranı, stopaj, damga, tereddüt, görüş, gider, tevkifat, yorum, mukteza]
    requests:
    - Yurt dışına yazılım satıyorum, faturaya KDV eklemem gerekir mi?
    - Ekli sözleşmenin damga vergisine tabi olup olmadığının bildirilmesini arz ederiz.
    - Evimi ofis olarak kullanıyorum, kirasını gider yazabilir miyim?
  - name: İstisna ve muafiyet
    words: [engelli indirimi, ÖTV, esnaf muaflığı, genç girişimci, istisna, MTV, belge, evde üretim, rapor, muaf]
    requests:
    - Engelli çocuğum var, maaşımdan daha az vergi kesilir mi?
    - Evde ürettiğim ürünler için esnaf muaflığı belgesi verilmesini arz ederim.
    - İlk işimi yirmi dört yaşında kurdum, istisnadan yararlanır mıyım?
  - name: Mükellefiyet
    words: [işe başlama, terk, levha, yoklama, adres, mukimlik, vergi numarası, kapanış, basit usul, nakil]
    requests:
    - Dükkânı geçen yıl kapattım, kaydım hâlâ açık görünüyor.
    - Yurt dışında kullanmak üzere mukimlik belgesi verilmesini arz ederim.
    - Yeni adrese taşındık, yoklamaya ne zaman gelecekler acaba?
- name: Tahsilat Müdürlüğü
  other_names: []
  remit: Kamu alacaklarının takibi, tecili ve iadesi
  duties:
  - name: Tecil
    words: [taksit, tecil, borç, faiz, yapılandırma, teminat, zor durum, plan, peşinat, erteleme]
    requests:
    - Birikmiş vergimi bir kerede ödeyemem, taksit yapar mısınız?
    - Şirketimizin borcunun on sekiz ay tecilini arz ederiz.
    - Bir taksiti kaçırdım, yapılandırmam bozuldu mu acaba?
  - name: Haciz
    words: [bloke, haciz, araç, ödeme emri, şerh, satış, hesap, maaş, kaldırma, tapu]
    requests:
    - Borcu kapattım ama hesabımdaki bloke hâlâ duruyor, kaldırın.
    - Aracım üzerindeki haczin ödeme nedeniyle kaldırılmasını arz ederim.
    - Eski ortağımın borcu için evime şerh konmuş, neden?
  - name: Vergi iadeleri
    words: [iade, mahsup, fazla ödeme, mükerrer, harç, KDV iadesi, IBAN, düzeltme, dekont, yanlış]
    requests:
    - Taşıt vergisini iki kez yatırdım, birini geri istiyorum.
    - İade alacağımızın prim borcumuza mahsubunu saygıyla arz ederiz.
    - Satıştan vazgeçtik, yatırdığım tapu harcını geri alabilir miyim?
- name: Denetim Koordinasyon Müdürlüğü
  other_names: []
  remit: Vergi ihbarları, yaygın denetim ve belge düzeni
  duties:
  - name: İhbarlar
    words: [fiş vermeme, ihbar, kayıt dışı, IBAN, elden kira, ikramiye, faturasız, kaçırma, şikâyet, nakit]
    requests:
    - Kuaför fiş vermiyor, parayı şahsi hesabına göndertiyor, denetleyin.
    - Kira gelirini beyan etmeyen kişi hakkında inceleme yapılmasını arz ederim.
    - Geçen yıl yaptığım ihbarın ikramiyesi ne zaman ödenir?
  - name: Belge düzeni
    words: [yazar kasa, POS, irsaliye, e-fatura, defter, zayi, tutanak, koçan, cihaz, ibraz]
    requests:
    - Yazar kasam çalındı, ceza yememek için ne yapmalıyım?
    - Yol denetiminde düzenlenen irsaliye tutanağının örneğini arz ederim.
    - Defterlerimiz selde ıslandı, ibraz için süre verir misiniz?
  - name: Sahte belge
    words: [naylon fatura, sahte, özel esas, kod, izaha davet, karşıt inceleme, paravan, adıma şirket, liste, inceleme]
    requests:
    - Kimliğimle adıma şirket kurup fatura kesmişler, araştırılmasını istiyorum.
    - İzaha davet yazınıza ilişkin açıklamalarımız ekte sunulmuştur.
    - Alışlarımız gerçek olduğu hâlde listeye alınmışız, nasıl çıkarız?
- name: Uzlaşma ve Takdir Müdürlüğü
  other_names: []
  remit: Uzlaşma, takdir komisyonu ve vergi cezası işlemleri
  duties:
  - name: Uzlaşma
    words: [uzlaşma, ihbarname, gün, komisyon, pazarlık, tutanak, vekil, ziyaı, toplantı, anlaşma]
    requests:
    - Yüklü bir ceza geldi, mahkemeye gitmeden anlaşabilir miyiz?
    - Tebliğ edilen ihbarnameler için uzlaşma günü verilmesini arz ederiz.
    - Toplantı günü hastanede olacağım, yerime muhasebecim gelebilir mi?
  - name: Takdir işlemleri
    words: [takdir, emsal bedel, matrah, fire, imha, değer, bozulan mal, stok, resen, arsa değeri]
    requests:
    - Depodaki mallar bozuldu, imha için değer biçilmesini istiyoruz.
    - Yanan emtiamızın emsal bedelinin takdirini saygıyla arz ederiz.
    - Hiç çalışmadığım yıl için kazanç biçilmiş, neye göre?
  - name: Ceza indirimi
    words: [usulsüzlük, indirim, pişmanlık, mücbir sebep, geç beyan, ceza, hastalık, af, kaldırma, yarı]
    requests:
    - Yoğun bakımdaydım, beyannameyi geç verdim, cezası silinir mi?
    - Kesilen usulsüzlük cezasına indirim uygulanmasını arz ederim.
    - Kira gelirimi bildirmeyi unutmuşum, kendim gelsem ceza çıkar mı?
- name: Muhasebe Müdürlüğü
  other_names: [Saymanlık]
  remit: Kamu ödemeleri, emanetler, teminatlar ve kişi borçları
  duties:
  - name: Ödemeler
    words: [ödeme emri, yolluk, maaş, fatura, hesap, havale, ödenek, iade evrak, bilirkişi ücreti, IBAN]
    requests:
    - Okula verdiğim malın evrakı size gelmiş, para yatmadı.
    - Hatalı hesap nedeniyle dönen yolluğumun yeniden gönderilmesini arz ederim.
    - Ödeme emri belgemiz neden iade edildi, eksiği nedir?
  - name: Emanet ve teminat
    words: [teminat mektubu, emanet, geçici teminat, kesinti, vezne, alındı, nakit, iade, süre, irat]
    requests:
    - İhaleyi alamadık, yatırdığımız nakit teminatı geri istiyoruz.
    - Emanette bekleyen kesintilerin dosyamıza aktarılması rica olunur.
    - Vezne alındısını kaybettim, paramı yine de alabilir miyim?
  - name: Kişi borçları
    words: [fazla maaş, kişi borcu, kamu zararı, faiz, taksit, istifa, ilam, tahsil, geri ödeme, borç]
    requests:
    - İstifa edince peşin maaşı geri istediler, nereye yatıracağım?
    - Adıma açılan kişi borcunun güncel tutarının bildirilmesini arz ederim.
    - İlama bağlanan kamu zararının tahsil durumunun bildirilmesini rica ederim.
- name: Muhakemat Müdürlüğü
  other_names: []
  remit: Hazine davaları, icra takipleri ve hukuki görüşler
  duties:
  - name: Hazine davaları
    words: [dava, duruşma, tebligat, istinaf, tescil, savunma, keşif, bilirkişi, avukat, karar]
    requests:
    - Hazine aleyhine açılan tescil davasının dilekçesi ekte tebliğ olunur.
    - Aracımıza zarar veren kişi hakkında dava açılmasını rica ederim.
    - Devletle tarla davamız var, avukatınızla sulh görüşebilir miyiz?
  - name: İlam ödemeleri
    words: [vekâlet ücreti, ilam, yargılama gideri, icra, faiz, tazminat, takip, hesap, haciz, beraat]
    requests:
    - Beraat kararında hükmedilen vekâlet ücretinin ödenmesini talep ederim.
    - Davayı kazandım, tazminat üç aydır hesabıma yatmadı, neden?
    - Hazine avukatının başlattığı takibi kapatmak için ne ödemeliyim?
  - name: Hukuki görüş
    words: [mütalaa, sözleşme, vazgeçme, tereddüt, protokol, zamanaşımı, rücu, mevzuat, taslak, görüş]
    requests:
    - Ekli protokol taslağı hakkında mütalaa verilmesini rica ederim.
    - Bu alacak zamanaşımına uğramış mı, takibe değer mi?
    - Ödenen tazminatı personele rücu edebilir miyiz, tereddüt ettik.
- name: Personel Müdürlüğü
  other_names: []
  remit: Çalışanların atama, özlük, izin ve eğitim işlemleri
  duties:
  - name: Atama
    words: [tayin, nakil, eş durumu, kadro, uzmanlık sınavı, vekâlet, görevlendirme, ilçe, muvafakat, rotasyon]
    requests:
    - Altı yıldır ilçedeyim, merkeze gelmek istiyorum, yer var mı?
    - Eş durumu nedeniyle başka ile naklimi arz ederim.
    - Memurunuzun kurumumuza geçişine muvafakat verilmesini rica ederim.
  - name: Özlük ve izin
    words: [izin, terfi, emeklilik, kademe, rapor, hizmet belgesi, doğum, pasaport, askerlik, aylıksız]
    requests:
    - Doğum sonrası bir yıl aylıksız izin verilmesini arz ederim.
    - Terfim martta olmalıydı, hâlâ işlenmemiş, bakar mısınız?
    - Ocakta emekli olacağım, evrakı ne zaman vermem gerekir?
  - name: Eğitim ve disiplin
    words: [staj, kurs, aday memur, savunma, uyarma, soruşturma, seminer, ceza silme, hizmet içi, şikâyet]
    requests:
    - Maliye okuyorum, yaz stajımı sizde yapabilir miyim acaba?
    - Eski uyarma cezamın dosyamdan silinmesini saygıyla arz ederim.
    - Gişedeki memur bana hakaret etti, hakkında işlem yapılsın.
- name: Mükellef Hizmetleri Müdürlüğü
  other_names: []
  remit: Mükelleflerin bilgilendirilmesi, elektronik hizmetler ve başvurular
  duties:
  - name: Elektronik hizmetler
    words: [şifre, e-tebligat, dijital, hazır beyan, giriş, hata, SMS, uygulama, telefon, aktivasyon]
    requests:
    - İnternetten beyan vereceğim ama şifrem kilitlendi, açar mısınız?
    - Elektronik tebligat bildirim numaramın güncellenmesini arz ederim.
    - Hazır beyan sayfası onaylarken hata veriyor, ne yapmalıyım?
  - name: Bilgilendirme
    words: [rehber, broşür, seminer, son gün, takvim, danışma, vergi haftası, nasıl, oda, tanıtım]
    requests:
    - İlk kez ev kiraya verdim, anlatan bir rehber var mı?
    - Odamız üyelerine yeni düzenlemeler hakkında seminer verilmesini rica ederiz.
    - Vergi haftasında okulumuza bir konuşmacı gönderebilir misiniz?
  - name: Başvuru ve öneriler
    words: [CİMER, bilgi edinme, sıra, bekleme, öneri, telefon, memnuniyet, istatistik, rekortmen, cevap]
    requests:
    - Dairenin telefonunu günlerdir kimse açmıyor, kime ulaşabilirim acaba?
    - İlin geçen yılki mükellef sayılarının bildirilmesini arz ederim.
    - Gişede iki saat bekledik, randevu sistemi kurulmasını öneriyorum.
