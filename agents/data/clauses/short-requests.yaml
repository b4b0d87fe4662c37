- marks: some
  text: |-
    {dilekce|Yönetmeliğin 12 nci maddesi uyarınca ödediğim katılım payının tarafıma iadesini},
- marks: some
  text: |-
    {dilekce|Kanunun 21 inci maddesi ve ilgili yönetmelik uyarınca yatırdığım teminatın tarafıma geri ödenmesini},
- marks: some
  text: |-
    {dilekce|İlgili yönetmeliğin 8 inci maddesi gereğince indirimden yararlandırılmamı},
- marks: some
  text: |-
    {dilekce|Kanunun 36 ncı maddesi uyarınca öğrenim durumumun intibakımda değerlendirilmesini},
- marks: some
  text: |-
    {dilekce|Sokağımızdaki bozuk kaldırımın onarılmasını},
- marks: some
  text: |-
    {dilekce|Adıma borcu yoktur yazısı düzenlenmesini},
- marks: some
  text: |-
    {dilekce|Fazla tahsil edilen harcın hesabıma iadesini},
- marks: some
  text: |-
    {dilekce|Başvurumun hangi aşamada olduğu hakkında bilgi verilmesini},
- marks: some
  text: |-
    {dilekce|Birikmiş kira borcumun taksitlendirilmesini},
- marks: some
  text: |-
    {dilekce|Çalıştığım süreleri gösterir hizmet belgesi düzenlenerek tarafıma verilmesini},
- marks: some
  text: |-
    {dilekce|İşyerim için açma ve çalışma ruhsatı verilmesini},
- marks: some
  text: |-
    {dilekce|Durumumun incelenerek yakacak yardımından yararlandırılmamı},
- marks: some
  text: |-
    {dilekce|Söz konusu işletmenin denetlenmesini ve} {dilekce|gerekli yaptırımın uygulanmasını},
- marks: some
  text: |-
    {dilekce|Yıllık iznimin kalan kısmının gelecek yıla aktarılmasını},
- marks: some
  text: |-
    {dilekce|Kesin teminat mektubumuzun serbest bırakılmasını},
- marks: some
  text: |-
    {dilekce|Üçüncü hakediş bedelinin şirketimiz hesabına ödenmesini},
- marks: some
  text: |-
    {dilekce|Parselime ait güncel imar durum belgesinin hazırlanmasını},
- marks: some
  text: |-
    {dilekce|Mahallemize bir çocuk parkı yapılmasını},
- marks: some
  text: |-
    {dilekce|Kaydımın bir yarıyıl süreyle dondurulmasını},
- marks: some
  text: |-
    {dilekce|Kaybolan diplomamın yerine yenisinin düzenlenmesini},
- marks: some
  text: |-
    {dilekce|Eş durumu nedeniyle naklime muvafakat edilmesini},
- marks: some
  text: |-
    {dilekce|Tehlike arz eden ağacın budanmasını},
- marks: some
  text: |-
    {dilekce|Konferans salonunun anılan tarihte derneğimize tahsisini},
- marks: some
  text: |-
    {dilekce|Su aboneliğinin adıma devredilmesini},
- marks: some
  text: |-
    {dilekce|Sayacımın yerinde kontrol edilmesini ve} neticeden haberdar edilmemi,
- marks: some
  text: |-
    {dilekce|Ödenmeyen fazla çalışma ücretlerimin hesaplanarak ödenmesini},
- marks: some
  text: |-
    {dilekce|Stajımı kurumunuzda yapmama izin verilmesini},
- marks: some
  text: |-
    {dilekce|İş deneyim belgemizin düzenlenmesini talep ederiz}.
- marks: some
  text: |-
    {dilekce|İlgili personel hakkında soruşturma başlatılmasını},
- marks: some
  text: |-
    {dilekce|Emeklilik işlemlerimin başlatılması hususunda gereğini arz ederim}.
- marks: some
  text: |-
    {dilekce|Okul önüne yaya geçidi çizilmesini ve} {dilekce|levha konulmasını},
- marks: some
  text: |-
    {dilekce|Taşınmazımın kamulaştırma programına alınmasını},
- marks: some
  text: |-
    {dilekce|Vergi muafiyetinden yararlanıp yararlanamayacağımın tarafıma bildirilmesini},
- marks: some
  text: |-
    {dilekce|Dosyamda eksik evrak varsa tamamlamam için süre verilmesini},
- marks: some
  text: |-
    {dilekce|Bankaya sunulmak üzere görev yeri yazısı verilmesini},
- marks: some
  text: |-
    {dilekce|Otobüs seferlerinin sabah saatlerinde sıklaştırılmasını},
- marks: some
  text: |-
    {dilekce|Sözleşme süresinin kırk beş gün uzatılmasını},
- marks: some
  text: |-
    {dilekce|Evimin önündeki engelli park yerinin işaretlenmesini},
- marks: some
  text: |-
    {dilekce|Mezar yeri kullanım belgesinin adıma çıkarılmasını},
- marks: some
  text: |-
    {dilekce|Şikâyetim üzerine ne gibi işlem yapılacağının yazılı olarak bildirilmesini},
- marks: some
  text: |-
    {dilekce|Yüksek lisans öğrenimim nedeniyle intibakımın yapılmasını},
- marks: some
  text: |-
    {dilekce|Alacağımın vergi borcuma mahsup edilmesini},
- marks: some
  text: |-
    {dilekce|Yerinde keşif yapılarak tespit tutanağı düzenlenmesini},
- marks: some
  text: |-
    {dilekce|Sayın Başkanla görüşmek üzere randevu verilmesini},
- marks: some
  text: |-
    {dilekce|Kaçak eklentinin kaldırılmasını ve} {dilekce|tarafıma bilgi verilmesini arz ederim}.
- marks: some
  text: |-
    {dilekce|Emlak rayiç değerini gösterir yazının hazırlanmasını},
- marks: some
  text: |-
    {dilekce|Ödememin hangi tarihte yapılacağının bildirilmesini},
- marks: some
  text: |-
    {dilekce|Şu çukuru bir zahmet kapatın artık}.
- marks: some
  text: |-
    {dilekce|Çöplerimiz her gün alınsın istiyoruz}.
- marks: some
  text: |-
    {dilekce|Param ne zaman yatacak?}
- marks: some
  text: |-
    {dilekce|Geçen ay verdiğim dilekçe ne oldu, bir haber verin}.
- marks: some
  text: |-
    {dilekce|Bana öğrenci olduğuma dair bir kâğıt lazım}.
- marks: some
  text: |-
    {dilekce|Köpekleri buradan aldırın lütfen}.
- marks: some
  text: |-
    {dilekce|Borcumu üçe dörde bölerseniz ödeyebilirim}.
- marks: some
  text: |-
    {dilekce|Sokak lambası yanmıyor, birini gönderir misiniz?}
- marks: some
  text: |-
    {dilekce|Ruhsatım neden hâlâ çıkmadı, öğrenebilir miyim?}
- marks: some
  text: |-
    {dilekce|Yanlış yatırdığım parayı geri istiyorum}.
- marks: some
  text: |-
    {dilekce|Bize de bir koli erzak gönderirseniz duacınız olurum}.
- marks: some
  text: |-
    {dilekce|Gelin kendi gözünüzle görün, bir çare bulun}.
- marks: some
  text: |-
    {dilekce|Oğlumu kursa yazdırmak istiyorum}.
- marks: some
  text: |-
    {dilekce|Ne yapıldıysa bana da dönüş yapın}.
- marks: some
  text: |-
    {dilekce|Durağa bir bank koysanız çok makbule geçer}.
- marks: some
  text: |-
    {dilekce|Bu gürültüye bir dur deyin}.
- marks: some
  text: |-
    {dilekce|Yardım başvurum kabul edildi mi acaba?}
- marks: some
  text: |-
    {dilekce|Kartımı kaybettim, yenisini çıkarır mısınız?}
- marks: some
  text: |-
    {dilekce|İşe ihtiyacım var, ne iş olsa yaparım}.
- marks: some
  text: |-
    {dilekce|Evimin ne kadar vergi borcu var, nasıl ödeyebilirim?}
- marks: some
  text: |-
    {dilekce|Mahalleyi bir ilaçlayın, sinekten duramıyoruz}.
- marks: some
  text: |-
    {dilekce|Nikâh günümüzü bir hafta ileri alabilir miyiz?}
- marks: some
  text: |-
    {dilekce|Pazarda bana da bir tezgâh yeri verin}.
- marks: some
  text: |-
    Tapuya götürmek için sizden yazı almam gerekiyormuş, {dilekce|hazırlar mısınız?}
- marks: some
  text: |-
    {dilekce|Suyumuzu bugün açın, evde bebek var}.
- marks: some
  text: |-
    {dilekce|Şoförün uyarılmasını istiyorum}.
- marks: some
  text: |-
    {dilekce|Bizim yol ne zaman yapılacak?}
- marks: some
  text: |-
    {dilekce|Annem için eve bakıcı gelsin istiyoruz}.
- marks: some
  text: |-
    {dilekce|Depozitom hâlâ sizde, hesabıma yollayın}.
- marks: some
  text: |-
    {dilekce|Olumlu ya da olumsuz bir cevap bekliyorum}.
- marks: some
  text: |-
    {dilekce|Konteyneri penceremin altından çekin}.
- marks: some
  text: |-
    {dilekce|Lojman sırası bana geldi mi, bakar mısınız?}
- marks: some
  text: |-
    {dilekce|Dükkânı kapattım, kaydımı da kapatıverin}.
- marks: some
  text: |-
    {dilekce|Salıncaklar tamir edilsin}, çocuklar düşüyor.
- marks: some
  text: |-
    {dilekce|Şifremi sıfırlayın, sisteme giremiyorum}.
- marks: some
  text: |-
    {dilekce|Başka bir birime geçmek istiyorum}, yardımcı olun.
- marks: some
  text: |-
    {dilekce|Kazıyı yapanlar toprağını da kaldırsın}.
- marks: some
  text: |-
    {dilekce|Hangi evrakları getirmem gerekiyor, söyler misiniz?}
- marks: some
  text: |-
    {dilekce|Burada çalıştığımı gösteren imzalı bir yazı rica ediyorum}.
- marks: some
  text: |-
    {dilekce|Okul çıkışına bir görevli koyun, kaza olacak}.
- marks: some
  text: |-
    {dilekce|Kursu bitirdim, sertifikamı almak istiyorum}.
- marks: some
  text: |-
    {dilekce|Bahçeme moloz dökenlere ceza kesilsin}.
- marks: some
  text: |-
    {dilekce|Maaşım bu ay neden eksik yattı?}
- marks: some
  text: |-
    {dilekce|Cenazemiz için çadır ve sandalye gönderebilir misiniz?}
- marks: some
  text: |-
    Sokağımızdaki rögar kapağı yerinden oynamış, geceleri çok ses yapıyor. {dilekce|Sabitlenmesini rica ederim}.
- marks: some
  text: |-
    Okul çıkışında araçlar çok hızlı geçiyor. {dilekce|Buraya kasis yapılması mümkün mü?}
- marks: some
  text: |-
    Üç gündür sularımız akmıyor, ne zaman gelecek bu su? {dilekce|Hiç değilse tanker gönderin}.
- marks: some
  text: |-
    Parktaki banklar sökülmüş, yaşlılar oturacak yer bulamıyor. {dilekce|Yenilerinin konulmasını ve} sonucun tarafıma bildirilmesini istiyorum.
- marks: some
  text: |-
    {dilekce|Eşimin tayini çıktığından aynı ile naklimin yapılmasını arz ederim}.
- marks: some
  text: |-
    {dilekce|Doğum sonrası on iki ay aylıksız izne ayrılmak istiyorum}.
- marks: some
  text: |-
    Yüksek lisansımı tamamladım. Diplomamın örneği ektedir; {dilekce|intibakımın yapılmasını arz ederim}.
- marks: some
  text: |-
    {dilekce|Vize başvurusunda kullanmak üzere görev belgesi verilmesini rica ederim}.
- marks: some
  text: |-
    Çevre temizlik vergisini yanlışlıkla iki kez yatırdım. {dilekce|Fazla ödenen tutarın iadesini talep ediyorum}.
- marks: some
  text: |-
    Birikmiş kira borcumu tek seferde ödeyemiyorum, {dilekce|taksit yapılabilir mi?}
- marks: some
  text: |-
    Şifremi unuttum, doğrulama kodu eski telefonuma gidiyor. {dilekce|Hesabıma nasıl girebilirim, yardımcı olur musunuz?}
- marks: some
  text: |-
    Ödeme sayfanız kart bilgilerimi girince hata veriyor. {dilekce|Sorunun giderilmesini bekliyorum}.
- marks: some
  text: |-
    Gişedeki memur bana bağırdı ve evrakımı almadı. {dilekce|Hakkında işlem yapılmasını}, sonucundan bilgi verilmesini istiyorum.
- marks: some
  text: |-
    Kaç kere aradık, kimse gelmedi. {dilekce|Bu çöpler daha ne kadar burada kalacak?}
- marks: some
  text: |-
    {dilekce|Derneğimizin yıllık toplantısı için kültür merkezinin salonunu kullanmak istiyoruz}.
- marks: some
  text: |-
    {dilekce|Yaz döneminde kurumunuzda zorunlu stajımı yapmak istiyorum}. Özgeçmişim ve not dökümüm ektedir.
- marks: some
  text: |-
    Eşim işsiz, dört çocuğum var. {dilekce|Kışlık yakacak ve gıda yardımından yararlanmak istiyorum}.
- marks: some
  text: |-
    {dilekce|Engelli annem için evimizin önüne rampa ve park yeri ayrılmasını dilerim}.
- marks: some
  text: |-
    Komşu inşaat sabaha kadar çalışıyor. {dilekce|Ölçüm yapılıp ceza kesilsin}.
- marks: some
  text: |-
    Boş arsaya moloz dökülüyor, fotoğrafları ekledim. {dilekce|Denetlenmesini ve} {dilekce|yapılan işlemden haberdar edilmeyi talep ederim}.
- marks: some
  text: |-
    Otobüs seferleri akşam sekizde bitiyor; {dilekce|vardiyadan çıkanlar için ek sefer konulamaz mı?}
- marks: some
  text: |-
    {dilekce|Mahallemize bir kütüphane açılmasını öneriyorum}.
- marks: some
  text: |-
    {dilekce|Sayın Başkanla iş yerimizin sorunlarını görüşmek için randevu talep ediyorum}.
- marks: some
  text: |-
    {dilekce|Kendi isteğimle görevimden ayrılmak istiyorum}; {dilekce|istifamın kabulünü arz ederim}.
- marks: some
  text: |-
    {dilekce|Hizmet sürem dolduğundan emeklilik işlemlerimin başlatılmasını arz ederim}.
- marks: some
  text: |-
    Geçen ayki fazla mesai ücretim bordroma yansımamış. {dilekce|İncelenerek ödenmesini rica ederim}.
- marks: some
  text: |-
    {dilekce|Geçici görev yolluğum hâlâ yatmadı, ilgilenebilir misiniz?}
- marks: some
  text: |-
    {dilekce|Sözleşme konusu iş tamamlandığından kesin teminat mektubumuzun iadesini arz ederiz}.
- marks: some
  text: |-
    İhalesini aldığımız işte yağışlar yüzünden çalışılamadı. {dilekce|Yirmi gün süre uzatımı verilmesini talep ederiz}.
- marks: some
  text: |-
    Üçüncü hakedişimiz iki aydır ödenmemiştir. {dilekce|Ödemenin yapılmasını rica ederiz}.
- marks: some
  text: |-
    {dilekce|Yaptığımız iş için iş deneyim belgesi düzenlenmesini arz ederiz}.
- marks: some
  text: |-
    {dilekce|Tapuda satış yapacağım için rayiç bedel yazısı ile borcu yoktur belgesi istiyorum}.
- marks: some
  text: |-
    {dilekce|Açacağım berber dükkânı için iş yeri açma ve çalışma ruhsatı verilmesini arz ederim}.
- marks: some
  text: |-
    Pazar yerinde tezgâh açmak istiyorum, {dilekce|boş yerlerden birinin bana tahsisini rica ederim}.
- marks: some
  text: |-
    {dilekce|Taşındığım için su aboneliğimin kapatılmasını ve} {dilekce|güvence bedelimin geri ödenmesini istiyorum}.
- marks: some
  text: |-
    Sayacım bozuk, dönmüyor. {dilekce|Değiştirilmesi için ekip gönderir misiniz?}
- marks: some
  text: |-
    Adresim değişti; {dilekce|tebligatların yeni adresime yapılmasını rica ederim}.
- marks: some
  text: |-
    Evlendiğim için soyadım değişti. {dilekce|Personel kimlik kartımın yenilenmesini arz ederim}.
- marks: some
  text: |-
    Sokak köpekleri çocuklara saldırıyor. {dilekce|Birinin başına bir şey gelince mi önlem alacaksınız?}
- marks: some
  text: |-
    Sivrisinekten pencere açamıyoruz, {dilekce|ilaçlama aracı bizim sokağa neden hiç uğramıyor?}
- marks: some
  text: |-
    Mezarlığın yolu çamur içinde, cenaze aracı bile çıkamadı. {dilekce|Gereğinin yapılmasını istiyoruz}.
- marks: some
  text: |-
    İki ay önce verdiğim dilekçeden ses çıkmadı, ağaç hâlâ çatıma değiyor. {dilekce|Artık budanmasını istiyorum}.
- marks: some
  text: |-
    Başvurumun bir an önce sonuçlandırılmasını ve {dilekce|tarafıma yazılı cevap verilmesini talep ederim}.
- marks: some
  text: |-
    {dilekce|Kızımın kreşe kaydını yaptırmak istiyorum}. Kişisel verilerimin bu amaçla işlenmesini kabul ediyorum.
- marks: some
  text: |-
    Alt kattaki atölye ruhsatsız çalışıyor. Adımın gizli tutulmasını, {dilekce|iş yerinin denetlenmesini istiyorum}.
- marks: some
  text: |-
    {dilekce|Burs başvurumun değerlendirilmesini arz ederim}. Gelir belgesi ve transkript ilişiktedir.
- marks: some
  text: |-
    Sınav günü raporluydum; {dilekce|mazeret sınavına alınmamı arz ederim}.
- marks: some
  text: |-
    {dilekce|Sağlık sorunlarım nedeniyle kaydımın bir dönem dondurulmasını istiyorum}.
- marks: some
  text: |-
    {dilekce|Lojman sırasına alınmak istiyorum}.
- marks: some
  text: |-
    Personel servisinin güzergâhı evime çok uzak. {dilekce|Yeni bir durak eklenmesini rica ederim}.
- marks: some
  text: |-
    Odamızdaki klima çalışmıyor, yazıcının da toneri bitti. {dilekce|Bakılabilir mi?}
- marks: some
  text: |-
    {dilekce|Birimimize iki masa ve bir dolap lazım}.
- marks: some
  text: |-
    Amirim aylardır bana iş vermiyor ve herkesin önünde aşağılıyor. {dilekce|Soruşturma açılmasını talep ediyorum}.
- marks: some
  text: |-
    {dilekce|Askerlikte geçen sürelerimin hizmetime eklenmesini arz ederim}.
- marks: some
  text: |-
    {dilekce|Çocuğum doğdu, aile yardımının maaşıma eklenmesini istiyorum}.
- marks: some
  text: |-
    Emekliyim ve tek evim var; {dilekce|emlak vergisi indiriminden yararlanmak istiyorum}.
- marks: some
  text: |-
    {dilekce|Tarlamın bitişiğindeki belediye arazisini kiralamak istiyorum}.
- marks: some
  text: |-
    {dilekce|Düğünümüz için sokağın bir akşamlığına trafiğe kapatılmasına izin verilmesini arz ederim}.
- marks: some
  text: |-
    {dilekce|Belgesel çekimi için tarihî çarşıda iki gün çalışma izni rica ediyoruz}.
- marks: some
  text: |-
    {dilekce|Tezim için personelinize anket uygulamama izin verilmesini arz ederim}.
- marks: some
  text: |-
    Gazetemiz için Genel Müdürle röportaj yapmak istiyoruz, {dilekce|uygun bir gün bildirir misiniz?}
- marks: some
  text: |-
    {dilekce|Spor kulübümüze forma ve deplasman için araç desteği sağlanmasını talep ediyoruz}.
- marks: some
  text: |-
    Durağın camları kırık, yağmurda ıslanıyoruz. {dilekce|Kim ilgilenecek bununla?}
- marks: some
  text: |-
    Kaldırımı esnaf işgal etmiş, bebek arabasıyla yoldan yürüyoruz. {dilekce|Zabıta ne iş yapıyor?}
- marks: some
  text: |-
    Dereden günlerdir kötü koku geliyor, balıklar öldü. {dilekce|Numune alınıp sorumlular hakkında işlem yapılsın}.
- marks: some
  text: |-
    Kar yağalı dört gün oldu, köy yolu hâlâ kapalı. {dilekce|Hastamız var, lütfen açın}.
- marks: some
  text: |-
    Yaya geçidinin çizgileri silinmiş, {dilekce|yeniden boyanmasını istiyoruz}.
- marks: some
  text: |-
    {dilekce|Duvardaki yazıların silinmesini ve} {dilekce|terk edilmiş aracın kaldırılmasını rica ederim}.
- marks: some
  text: |-
    Apartmanın yanındaki metruk bina tehlike saçıyor; {dilekce|yıkılması için gerekenin yapılmasını}, aşamalar hakkında bilgi verilmesini arz ederiz.
- marks: some
  text: |-
    {dilekce|Havuz üyeliğimi iptal etmek ve kalan ayların ücretini geri almak istiyorum}.
- marks: some
  text: |-
    {dilekce|Ulaşım kartımı kaybettim, içindeki bakiyenin yeni karta aktarılmasını istiyorum}.
- marks: some
  text: |-
    {dilekce|Otobüste çantamı unuttum, bulunduysa bana haber verir misiniz?}
- marks: some
  text: |-
    Kurumunuzda şoför olarak çalışmak istiyorum. {dilekce|Başvurumun dikkate alınmasını dilerim}.
- marks: some
  text: |-
    {dilekce|Kullanmadığım yıllık izinlerimin ücretinin ve kıdem tazminatımın ödenmesini talep ediyorum}.
- marks: some
  text: |-
    Öğle arasında vezne kapalı oluyor, çalışanlar ödeme yapamıyor. {dilekce|Nöbetçi bırakılmasını öneririm}.
- marks: some
  text: |-
    İnternet siteniz ekran okuyucuyla kullanılamıyor. {dilekce|Görme engelliler için düzeltilmesini istiyorum}.
- marks: some
  text: |-
    Yeni göreve başladım; e-posta hesabımın açılmasını ve {dilekce|EBYS yetkimin tanımlanmasını rica ederim}.
- marks: some
  text: |-
    Dosyamdaki eksik evrakı ekte sunuyorum, {dilekce|işlemlerime devam edilmesini arz ederim}.
- marks: some
  text: |-
    Borcumu ödediğim hâlde hesabımdaki bloke duruyor. {dilekce|Haczin kaldırılması için bankaya yazı yazılmasını istiyorum}.
- marks: some
  text: |-
    {dilekce|Aşağıda imzası bulunan site sakinleri olarak sokağımıza doğal gaz getirilmesini talep ediyoruz}.
- marks: some
  text: |-
    {dilekce|Yolun kaç aydır bu hâlde olduğunu siz de biliyorsunuz}. Vergimizi ödüyoruz, hizmet bekliyoruz.
- marks: some
  text: |-
    Randevu sisteminden haftalardır gün alamıyorum. {dilekce|Ne yapmam gerekiyor, yardım edin}.
- marks: some
  text: |-
    Faturam bu ay on kat fazla gelmiş. {dilekce|Sayacın kontrol edilip faturanın düzeltilmesini rica ediyorum}.
- marks: some
  text: |-
    Kazı yapıp gittiniz, çukuru açık bıraktınız. {dilekce|Biri düşüp zarar görmeden kapatın}.
- marks: some
  text: |-
    {dilekce|Evde sağlık ekibinin babamı ayda iki kez ziyaret etmesini rica ediyorum}.
- marks: some
  text: |-
    {dilekce|Görevde yükselme sınavına katılmak istiyorum}, {dilekce|başvurumun kabulünü arz ederim}.
- marks: some
  text: |-
    {dilekce|Ürünlerimizi tanıtmak için kurumunuzu ziyaret etmek ve tedarikçi listenize alınmak isteriz}.
- marks: some
  text: |-
    Binamızın kapı numarası yanlış yazılmış, kargolar gelmiyor. {dilekce|Numarataj düzeltmesi yapılsın}.
- marks: some
  text: |-
    {dilekce|Yatırım planınıza köyümüzün sulama kanalının da alınmasını istirham ederiz}.
- marks: some
  text: |-
    Yardım ödemem bu ay yatmadı, ilaçlarımı alamıyorum. {dilekce|Bir bakar mısınız?}
- marks: some
  text: |-
    {dilekce|Gece boyunca müzik yayını yapan mekândan şikâyetçiyim}. Konuyla ilgili tarafıma dönüş yapılmasını bekliyorum.
- marks: some
  text: |-
    {dilekce|Çalıştığım süreleri gösteren hizmet belgemin hazırlanarak tarafıma verilmesini arz ederim}.
- marks: some
  text: |-
    {dilekce|Diplomamı kaybettim, ikinci nüshasının düzenlenmesini istiyorum}.
- marks: some
  text: |-
    Kurs saatleri işe gidenlere uymuyor. {dilekce|Hafta sonu grubu açmayı düşünür müsünüz?}
- marks: some
  text: |-
    {dilekce|Sahil yolunda her elli metreye çöp kutusu konulsa çok iyi olur}.
- marks: some
  text: |-
    Su baskınından sonra mazgallar temizlenmedi. {dilekce|İlk yağmurda yine zarar göreceğiz, önlem alınsın}.
- marks: some
  text: |-
    {dilekce|Başvurumdan vazgeçtim, dilekçemin işleme konulmamasını rica ederim}.
- marks: some
  text: |-
    Asansör bir aydır bozuk, hastalar merdivenden çıkıyor. {dilekce|Bu kabul edilemez}.
- marks: some
  text: |-
    Kiracınız olduğum dükkânın çatısı akıyor. {dilekce|Onarımın yapılmasını ve} {dilekce|kira süremin uzatılmasını talep ederim}.
- marks: some
  text: |-
    Şirketimizin yetkilisi değişmiştir. {dilekce|İmza sirkülerinin sureti ekte olup kayıtlarınızın güncellenmesini rica ederiz}.
- marks: some
  text: |-
    {dilekce|Toplu konut kurasına katılmak istiyorum}, {dilekce|adımın listeye yazılmasını arz ederim}.
- marks: some
  text: |-
    Bahçe duvarıma yaslanan direk devrilmek üzere. {dilekce|Acilen müdahale edilmesini istiyorum}.
- marks: some
  text: |-
    Hakkımdaki iddialara ilişkin savunmamı sunuyorum; {dilekce|o gün izinli olduğumun dikkate alınmasını arz ederim}.
- marks: some
  text: |-
    {dilekce|Hayvan pazarının yerleşim yerinden uzağa taşınması konusunun mecliste görüşülmesini talep ediyoruz}.
- marks: some
  text: |-
    {dilekce|Yemekhanede çıkan yemekler soğuk ve az. Firmanın uyarılmasını istiyoruz}.
- marks: some
  text: |-
    {dilekce|Sokak lambaları bir haftadır yanmıyor, akşam eve gelmeye korkuyoruz}.
- marks: some
  text: |-
    {dilekce|Mükerrer tahsil edilen harcın banka hesabıma geri yatırılmasını arz ederim}. Dekontlar ektedir.
- marks: some
  text: |-
    Yatırdığım kurs ücretini, {dilekce|kurs açılmadığı için geri istiyorum}.
- marks: some
  text: |-
    Ek ders ücretlerim eksik hesaplanmış, {dilekce|aradaki farkın ödenmesini talep ederim}.
- marks: some
  text: |-
    Faturamız vadesi geçtiği hâlde ödenmemiştir; {dilekce|alacağımızın yedi gün içinde hesabımıza yatırılmasını ihtar ederiz}.
- marks: some
  text: |-
    {dilekce|Kazanamadığımız ihale için verdiğimiz geçici teminatın geri verilmesini rica ederiz}.
- marks: some
  text: |-
    {dilekce|Yüklenicisi olduğumuz işin geçici kabulünün yapılmasını ve} {dilekce|fiyat farkının ödenmesini arz ederiz}.
- marks: some
  text: |-
    Kimlik bilgilerimle sisteme giriş yapamıyorum, hesabım kilitlenmiş. {dilekce|Açar mısınız?}
- marks: some
  text: |-
    Uygulamada borcum ödenmemiş görünüyor, oysa dün yatırdım. {dilekce|Düzeltir misiniz?}
- marks: some
  text: |-
    {dilekce|Telefon numaram değişti, bildirimlerin yeni numarama gönderilmesini istiyorum}.
- marks: some
  text: |-
    {dilekce|Maaşımın bundan sonra aşağıdaki hesabıma yatırılmasını arz ederim}.
- marks: some
  text: |-
    {dilekce|Beş gün yıllık izin kullanmak istiyorum}. İzin adresim ve telefonum aşağıdadır.
- marks: some
  text: |-
    {dilekce|Babamın ameliyatı nedeniyle refakat izni verilmesini arz ederim}. Sağlık kurulu raporu ektedir.
- marks: some
  text: |-
    {dilekce|Başka kuruma geçebilmem için muvafakat verilmesini talep ediyorum}.
- marks: some
  text: |-
    {dilekce|Yurt dışındaki kongreye katılmak üzere görevlendirilmemi arz ederim}.
- marks: some
  text: |-
    {dilekce|Hasta annem için hastaneye nakil aracı verilebilir mi?}
- marks: some
  text: |-
    Yeni doğan kedilere mama ve {dilekce|kulübe desteği sağlayabilir misiniz?}
- marks: some
  text: |-
    Şoför durakta durmadan geçti, yarım saat soğukta bekledim. Plakasını yazıyorum, {dilekce|gereğini yapın}.
- marks: some
  text: |-
    {dilekce|Bu nasıl hizmet?} Telefonlara bakan yok, gelen e-postaya cevap veren yok. Bir açıklama bekliyorum.
- marks: some
  text: |-
    {dilekce|Parkımız ne zaman düzelecek?} Çocuklar cam kırıklarının içinde oynuyor.
- marks: some
  text: |-
    {dilekce|Ağaçların dalları tabelayı kapatıyor, kaza olmadan budayın}.
- marks: some
  text: |-
    {dilekce|Mahalle muhtarı olarak okul yoluna kaldırım ve bariyer yapılmasını talep ediyorum}.
- marks: some
  text: |-
    Pazar kurulduğu gün evimize giremiyoruz. {dilekce|Tezgâhların düzenlenmesi için çözüm bulunmasını rica ederiz}.
- marks: some
  text: |-
    Fabrikanın bacasından siyah duman çıkıyor. {dilekce|İnceleme yapılmasını ve} sonucunun yazılı olarak bildirilmesini istiyorum.
- marks: some
  text: |-
    Komşum ortak alana kaçak oda yaptı, plana aykırı. {dilekce|Yıktırılmasını istiyorum}.
- marks: some
  text: |-
    {dilekce|Ruhsat aldığım iş yerini kapattım, ilan ve reklam vergisi kaydımın silinmesini arz ederim}.
- marks: some
  text: |-
    Depremde evim hasar gördü; {dilekce|hasar tespiti yapılmasını ve} {dilekce|kira yardımı bağlanmasını istiyorum}.
- marks: some
  text: |-
    {dilekce|Vergi borçlarımın yapılandırılmasını}, {dilekce|ödeme planının tarafıma gönderilmesini talep ederim}.
- marks: some
  text: |-
    {dilekce|Vefat eden babamın aboneliğinin üzerime devrini istiyorum}. Veraset ilamının fotokopisi ektedir.
- marks: some
  text: |-
    {dilekce|Nikâh salonunun 12 Eylül günü için adımıza ayrılmasını rica ederiz}.
- marks: some
  text: |-
    {dilekce|Okulumuzun bahçesine dikmek üzere elli fidan gönderilmesini rica ediyoruz}.
- marks: some
  text: |-
    Kitaplarımı kütüphanenize bağışlamak istiyorum, {dilekce|kiminle görüşmeliyim?}
- marks: some
  text: |-
    {dilekce|Haberde yer alan yanlış bilginin düzeltilmesi için açıklama yayımlamanızı bekliyoruz}.
- marks: some
  text: |-
    {dilekce|Hizmet içi eğitim programına adımın eklenmesini arz ederim}.
- marks: some
  text: |-
    {dilekce|Bankaya sunulmak üzere maaş durumumu gösteren bir yazı verilmesini rica ederim}.
- marks: some
  text: |-
    {dilekce|Sokağımıza konteyner konmasını üçüncü kez istiyorum}. Hâlâ bir gelişme yok.
- marks: some
  text: |-
    {dilekce|Toplantı salonundaki projeksiyon bozuk, cuma gününe kadar değiştirilmesi gerekiyor}.
- marks: some
  text: |-
    {dilekce|İşlerin hızlanması için başvuruların internetten de alınmasını öneriyorum}.
- marks: some
  text: |-
    Arayan vatandaş, sokağındaki inşaatın tozundan yakındı. {dilekce|Denetim yapılsın}, sonuç kendisine bildirilsin istiyor.
- marks: some
  text: |-
    {dilekce|Fırının bacası için ölçüm yapılmasını ve} sonucu hakkında tarafıma bilgi verilmesini talep ediyorum.
- marks: some
  text: |-
    Mahalle sakini telefonla aradı; {dilekce|rögarın taştığını söylüyor, ekip yönlendirilmesini ve} {dilekce|dönüş yapılmasını bekliyor}.
- marks: some
  text: |-
    {dilekce|Belediyenin yasal görevleri kapsamında parkta düzenli denetim yapılmasını}, {dilekce|levha konulmasını ve} yapılan işlemler hakkında yazılı bilgi verilmesini arz ederim.
- marks: some
  text: |-
    {dilekce|Ağın gözden geçirilmesini}, {dilekce|yedekleme kurulmasını ve} sonuç hakkında bilgi verilmesini saygıyla arz ederim.
- marks: some
  text: |-
    {dilekce|Alım başka istekliye kaldığından, teklifle sunduğumuz teminat mektubunu geri almak istiyoruz}.
- marks: some
  text: |-
    Projeden vazgeçtim; {dilekce|peşin yatırdığım bedel ile harçların geri verilmesini istiyorum}.
- marks: some
  text: |-
    {dilekce|Teslim ettiğimiz malzemenin muayene komisyonunca incelenerek kabulünü arz ederiz}.
- marks: some
  text: |-
    {dilekce|Taşınmazımın rayiç değerini ve borcum bulunmadığını gösteren bir yazı verilmesini arz ederim}.
- marks: some
  text: |-
    Hasta kızımı başka ildeki hastaneye götürdüm; {dilekce|yol ve gündelik giderlerimin sigortamdan ödenmesini istiyorum}.
- marks: some
  text: |-
    Başka bir birime geçmek istiyorum, şefim de uygun görüyor. {dilekce|Değerlendirir misiniz?}
- marks: some
  text: |-
    {bilgi_edinme|Anılan meclis kararının onaylı bir örneğinin tarafıma verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Son üç yılda kesilen idari para cezalarının yıllara göre sayısının bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|İhale komisyonu kararının suretinin gönderilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Komşu parsele verilen yapı ruhsatının fotokopisinin verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Kurumunuzda çalışan engelli personel sayısının bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|2025 yılı temsil ve ağırlama giderlerinin dökümünün iletilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Denetim sonunda düzenlenen raporun bir nüshasının verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|4982 sayılı Kanun uyarınca söz konusu yazışmaların örneklerinin verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Yürürlükteki yönergenin metninin elektronik ortamda gönderilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Kiralık araçların adedi ve yıllık bedelinin açıklanmasını},
- marks: some
  text: |-
    {bilgi_edinme|Plan açıklama raporunu yerinde incelememe imkân tanınmasını},
- marks: some
  text: |-
    {bilgi_edinme|Yüklenici ile imzalanan sözleşmenin bir kopyasının tarafıma iletilmesini},
- marks: some
  text: |-
    {bilgi_edinme|İçme suyu analiz sonuçlarının son on iki aylık kayıtlarının verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Toplantı tutanaklarının birer suretinin adresime gönderilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Doğrudan teminle yapılan alımların listesinin paylaşılmasını},
- marks: some
  text: |-
    {bilgi_edinme|Bilgi edinme hakkım kapsamında boş kadro sayılarının bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Mülkiyeti kurumunuza ait taşınmazların listesinin verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Projenin toplam maliyeti ile finansman kaynağının bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Bölgeye ait zemin etüt raporunun örneğinin verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|İşleme dayanak gösterilen görüş yazısının suretinin tarafıma verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Sınavda uygulanan değerlendirme ölçütlerini gösterir belgenin gönderilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Derneklere aktarılan yardım tutarlarının yıllar itibarıyla bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Arşivinizde bulunan 1987 tarihli krokinin kopyasının çıkarılmasını},
- marks: some
  text: |-
    {bilgi_edinme|Kavşakta yapılan trafik sayımı verilerinin paylaşılmasını},
- marks: some
  text: |-
    {bilgi_edinme|Barınağa alınan ve sahiplendirilen hayvan sayılarının bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Asansöre ait geçmiş muayene raporlarının örneklerinin verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Ücret tarifesinin hangi kararla belirlendiğinin, karar örneğiyle birlikte bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Protokolün ve eklerinin taranmış hâlinin e-posta adresime iletilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Geçen yıl kurumunuz aleyhine açılan dava sayısının açıklanmasını},
- marks: some
  text: |-
    {bilgi_edinme|Bilgi Edinme Hakkı Kanunu çerçevesinde bütçe kesin hesabının verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Anılan işyerinin ruhsat kaydının bulunup bulunmadığının bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Kıymet takdir komisyonu raporunun bir örneğini talep ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Yaklaşık maliyet cetvelinin ve teklif tutarlarının bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Programlara göre mezun sayılarını gösteren tablonun gönderilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Gürültü ölçümüne ilişkin mevcut tutanakların tarafıma verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Hizmet binası için ödenen aylık kira bedelinin bildirilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Encümen karar defterinin ilgili sayfalarının fotokopisini arz ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Yurt dışı gezilerine katılanların sayısı ile ödenen harcırah toplamının açıklanmasını},
- marks: some
  text: |-
    {bilgi_edinme|Gizli kısımlar çıkarıldıktan sonra raporun kalanına erişim sağlanmasını},
- marks: some
  text: |-
    {bilgi_edinme|Mahallemizde yapılan ilaçlamaların tarihlerini gösterir kayıtların verilmesini},
- marks: some
  text: |-
    {bilgi_edinme|Konsere kaç para harcandı, öğrenmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|O kararın bir fotokopisini alabilir miyim?}
- marks: some
  text: |-
    {bilgi_edinme|Parkı hangi firma yaptı, kaça yaptı?}
- marks: some
  text: |-
    {bilgi_edinme|Belediyede toplam kaç kişi çalışıyor?}
- marks: some
  text: |-
    {bilgi_edinme|Elinizdeki raporu bana da yollar mısınız?}
- marks: some
  text: |-
    {bilgi_edinme|Geçen sene kaç ağaç kesildi, rakamları paylaşın}.
- marks: some
  text: |-
    Binamızın eski projesi sizde varmış, {bilgi_edinme|kopyasını istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Sözleşmeyi görmek istiyorum}.
- marks: some
  text: |-
    Toplantıda kim ne oy vermiş, {bilgi_edinme|tutanağı gönderin}.
- marks: some
  text: |-
    {bilgi_edinme|Tezim için son beş yılın atık miktarları lazım}.
- marks: some
  text: |-
    {bilgi_edinme|Kaç tane makam aracınız var?}
- marks: some
  text: |-
    {bilgi_edinme|Su tahlillerinin sonuçlarını mail atabilir misiniz?}
- marks: some
  text: |-
    İhaleye kimler girmiş, {bilgi_edinme|ne fiyat vermişler?}
- marks: some
  text: |-
    {bilgi_edinme|Zabıtanın o gün tuttuğu tutanağın örneğini verin}.
- marks: some
  text: |-
    Bilgi edinme hakkımı kullanıyorum, {bilgi_edinme|reklam harcamalarını açıklayın}.
- marks: some
  text: |-
    {bilgi_edinme|Mahalle mahalle yardım alan hane sayısı varsa gönderin}.
- marks: some
  text: |-
    {bilgi_edinme|Otoparklardan yılda ne kadar gelir elde ediyorsunuz?}
- marks: some
  text: |-
    {bilgi_edinme|Bu yasak hangi yazıyla getirildi, yazıyı görebilir miyim?}
- marks: some
  text: |-
    {bilgi_edinme|Eski imar paftasının taranmış hâli var mı, atar mısınız?}
- marks: some
  text: |-
    {bilgi_edinme|Kurumun bankalara ne kadar borcu var?}
- marks: some
  text: |-
    {bilgi_edinme|Geçen yıl kaç kişi işe alındı, kaçı sınavla girdi?}
- marks: some
  text: |-
    Okulun deprem testi yapılmış, {bilgi_edinme|sonuç raporunu okumak istiyoruz}.
- marks: some
  text: |-
    {bilgi_edinme|Dosyadaki evrakların fotoğrafını çekmeme izin verin}.
- marks: some
  text: |-
    {bilgi_edinme|Hat hat yolcu sayılarını Excel olarak rica ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Çay bahçesi kime, kaç yıllığına kiralanmış?}
- marks: some
  text: |-
    {bilgi_edinme|Fırınlara yapılan denetimlerin listesini istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Şu yönetmeliğin eski hâlini bulamadım, sizdekini gönderir misiniz?}
- marks: some
  text: |-
    {bilgi_edinme|Heykelin faturasını görmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Bu yıl kaç nikâh kıyıldı, haber için soruyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Baz istasyonuna verilen iznin belgesini bize de verin}.
- marks: some
  text: |-
    4982'ye göre soruyorum, {bilgi_edinme|danışmanlara toplam ne ödendi?}
- marks: some
  text: |-
    {bilgi_edinme|Yemekhane anketinin sonuçları neydi, paylaşır mısınız?}
- marks: some
  text: |-
    {bilgi_edinme|Bakanlıktan gelen cevabın bir kopyası bana lazım}.
- marks: some
  text: |-
    {bilgi_edinme|Caddeye son on yılda kaç kere asfalt dökülmüş}, kayıtlara bakıp yazın.
- marks: some
  text: |-
    {bilgi_edinme|Burs verilen öğrenci sayısını yıl yıl öğrenebilir miyim?}
- marks: some
  text: |-
    {bilgi_edinme|Toplanma alanlarının listesi ve haritası varsa iletin}.
- marks: some
  text: |-
    Müfettiş ne yazmış, {bilgi_edinme|raporun tamamını istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Satılan arsaların hangileri olduğunu ve bedellerini açıklayın}.
- marks: some
  text: |-
    {bilgi_edinme|Kreşlerin kapasitesi ve doluluk rakamları nedir?}
- marks: some
  text: |-
    {bilgi_edinme|Geçmiş yılların faaliyet raporlarını PDF olarak yollayın lütfen}.
- marks: some
  text: |-
    {bilgi_edinme|Belediyenin kaç makam aracı var, bunların kaçı kiralık?}
- marks: some
  text: |-
    {bilgi_edinme|Geçen yılki şenlik için sanatçılara ödenen ücretleri öğrenmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Şebeke suyunun son altı aylık analiz sonuçlarını rica ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Tez çalışmam için ilçedeki yeşil alanların mahallelere göre yüzölçümlerine ihtiyacım var}.
- marks: some
  text: |-
    {bilgi_edinme|Köprü inşaatını kim yapıyor, sözleşme bedeli nedir, iş ne zaman bitecek?}
- marks: some
  text: |-
    {bilgi_edinme|Parselimle ilgili encümen kararının onaylı bir suretini istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Binamızın arşivdeki mimari projesini ve zemin etüdünü incelemek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Mülakatta aldığım puanı ve komisyonun değerlendirme formunu görebilir miyim?}
- marks: some
  text: |-
    {bilgi_edinme|Kurumunuzda çalışan kadın yönetici oranı nedir?}
- marks: some
  text: |-
    {bilgi_edinme|Son beş yılda kesilen ağaçlarla dikilen fidanların yıllara göre dökümü lazım}.
- marks: some
  text: |-
    {bilgi_edinme|Meclisin ekim toplantısında hangi kararlar alındı?} Sitede bulamadım.
- marks: some
  text: |-
    {bilgi_edinme|Sokağımızın bu yılki asfalt programında olup olmadığını bildirir misiniz?}
- marks: some
  text: |-
    {bilgi_edinme|Karşımızdaki inşaatın ruhsatı var mı, kaç kata izin verilmiş?}
- marks: some
  text: |-
    {bilgi_edinme|Toplu taşıma zammının dayanağı olan maliyet hesabının paylaşılmasını talep ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Sosyal yardımlardan geçen yıl kaç hane yararlandı, başvurular hangi ölçütlerle değerlendiriliyor?}
- marks: some
  text: |-
    {bilgi_edinme|Deprem toplanma alanlarının güncel listesi ve koordinatları tarafıma iletilsin}.
- marks: some
  text: |-
    {bilgi_edinme|Yemek alımı ihalesine hangi firmaların katıldığını ve işin kaça verildiğini öğrenmek isterim}.
- marks: some
  text: |-
    Haber hazırlıyorum. {bilgi_edinme|Reklam ve tanıtım giderlerinizin kalem kalem dökümünü rica ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Hakkımda yürütülen soruşturmanın raporundan bir örnek verilmesini arz ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Dedemin 1974 yılında aldığı ruhsatın fotokopisine ihtiyacım var}.
- marks: some
  text: |-
    {bilgi_edinme|Kurumunuzun yürürlükteki imza yetkileri yönergesini nereden edinebilirim?}
- marks: some
  text: |-
    {bilgi_edinme|Boş kadro sayılarınızı unvan bazında yazar mısınız?}
- marks: some
  text: |-
    {bilgi_edinme|Baz istasyonu için verilen izin ile yapılan ölçüm değerleri hakkında bilgi istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Kentsel dönüşüm alanının sınırları ve takvimi konusunda bilgilendirilmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Otopark gelirleri nereye harcanıyor, yıllık tutarı ne kadar?}
- marks: some
  text: |-
    {bilgi_edinme|Belediyenin bankalara ve piyasaya olan toplam borcunu merak ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Stratejik plandaki hedeflerin gerçekleşme oranlarını içeren izleme raporunu gönderebilir misiniz?}
- marks: some
  text: |-
    {bilgi_edinme|Kamulaştırılan taşınmazıma ait kıymet takdir raporunun tarafıma verilmesini istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Lojman tahsisinde esas alınan puan sıralamasını görmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Müdürlüğünüzün geçen yıl yaptığı gıda denetimleri ile uyguladığı cezaların sayısını soruyorum}.
- marks: some
  text: |-
    Aşağıdaki soruların yanıtlanmasını rica ederim. {bilgi_edinme|Tesisin kapasitesi nedir?} {bilgi_edinme|ÇED kararı alınmış mıdır?}
- marks: some
  text: |-
    {bilgi_edinme|Parkın yerine otopark yapılacağı doğru mu?} {bilgi_edinme|Bu yönde alınmış bir karar var mı?}
- marks: some
  text: |-
    {bilgi_edinme|Gürültü şikâyetim üzerine tutulan tutanağın ve ölçüm raporunun birer kopyasını istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|4982 sayılı Kanun kapsamında danışmanlara yapılan ödemelerin bildirilmesini arz ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Bilgi edinme hakkım çerçevesinde yurt dışı gezilerine katılanları ve giderleri soruyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Sendikamız, iş yerindeki taşeron işçi ve sözleşmeli personel mevcudunu talep etmektedir}.
- marks: some
  text: |-
    {bilgi_edinme|Müvekkilime ait işlem dosyasının tamamından suret almak istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Mahallemizin nüfusu ve bina sayısı elinizde varsa iletebilir misiniz?}
- marks: some
  text: |-
    {bilgi_edinme|Otobüs hatlarının yolcu sayılarını açık veri olarak, mümkünse tablo hâlinde talep ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Kullandığınız yazılımların lisans bedelleri ve tedarikçileri hangileridir?}
- marks: some
  text: |-
    {bilgi_edinme|Hangi derneklere bedelsiz yer tahsis edildiğinin açıklanmasını istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Su tarifesi hangi kararla belirlendi?} {bilgi_edinme|Kararın tarih ve sayısını yazar mısınız?}
- marks: some
  text: |-
    {bilgi_edinme|Arsamın imar planında hangi kullanıma ayrıldığını öğrenmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Okul binasının deprem dayanıklılık testi yapıldı mı, sonucu ne çıktı?}
- marks: some
  text: |-
    {bilgi_edinme|Asansörün son periyodik kontrol raporunu görmek istiyoruz}.
- marks: some
  text: |-
    {bilgi_edinme|Yazılı sınavın sorularını ve cevap anahtarını talep ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Dere ıslahı projesinin fizibilitesi kamuya açık mı?} Açıksa bir nüshasını rica edeceğim.
- marks: some
  text: |-
    {bilgi_edinme|Doktora araştırmamda kullanmak üzere 2015-2025 arası yangın ihbarlarına ilişkin istatistikleri istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|İlaçlamada kullanılan ürünlerin adları ve etken maddeleri nelerdir?}
- marks: some
  text: |-
    {bilgi_edinme|Kiraya verdiğiniz dükkânların kira bedelleri ile kiracıların seçilme usulü hakkında açıklama rica ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Kaldırım taşları kaç yılda bir değişiyor, son yenileme kaça mal oldu?}
- marks: some
  text: |-
    {bilgi_edinme|Bu yıl personel alımı planlanıyor mu, planlanıyorsa kaç kişi alınacak?}
- marks: some
  text: |-
    {bilgi_edinme|Kurumunuza geçen yıl yapılan başvuruların ne kadarı reddedildi?}
- marks: some
  text: |-
    {bilgi_edinme|Sayıştay raporundaki bulgulara verdiğiniz cevabı okumak istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Üniversiteyle imzaladığınız protokolün metnine ulaşamadım, e-posta ile yollar mısınız?}
- marks: some
  text: |-
    {bilgi_edinme|Kavşakta son üç yılda meydana gelen kazalara dair kayıtların tarafıma sunulmasını dilerim}.
- marks: some
  text: |-
    {bilgi_edinme|Mezarlık defterinde büyükannemin hangi ada ve parselde yattığı yazıyor mu?}
- marks: some
  text: |-
    {bilgi_edinme|Kreşlerinizin kontenjanı ve sırada bekleyen çocuk sayısı hakkında bilgi verir misiniz?}
- marks: some
  text: |-
    {bilgi_edinme|Atamaya esas alınan hizmet puanları ile boş yerlerin listesinin tarafıma bildirilmesini arz ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Meydandaki heykelin bedeli bütçenin hangi kaleminden ödendi?}
- marks: some
  text: |-
    {bilgi_edinme|Şirketimiz hakkında düzenlenen denetim raporunun bir örneğinin gönderilmesini rica ederiz}.
- marks: some
  text: |-
    Vatandaş olarak iftar çadırına ne harcandığını bilmek hakkım. {bilgi_edinme|Rakamları bekliyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Kent konseyinin üyeleri kimlerdir, toplantı tutanakları nerede yayımlanıyor?}
- marks: some
  text: |-
    {bilgi_edinme|Katı atık tesisinin yer seçimine ilişkin kurum görüşlerine erişim talep ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Kitabım için belediyenin kuruluş yıllarına ait meclis zabıtlarından yararlanmak istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Kaçak yapılar için verilen yıkım kararlarından kaçının uygulandığı konusunda aydınlatılmak istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Geçen kış kullanılan tuz miktarını ve alım fiyatını iletmenizi rica ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Taşınmazımın bulunduğu sokağın son dört yıllık metrekare birim değerleri lazım}.
- marks: some
  text: |-
    {bilgi_edinme|Yeni hattın güzergâhı belli oldu mu, hangi mahallelerden geçecek?}
- marks: some
  text: |-
    {bilgi_edinme|Sözleşmeli alımda asıl ve yedek adayların taban puanları kaçtı?}
- marks: some
  text: |-
    {bilgi_edinme|Çalışanlarınıza ödenen banka promosyonuna ilişkin anlaşmanın şartlarını öğrenebilir miyim?}
- marks: some
  text: |-
    {bilgi_edinme|Odamız, meslek mensuplarına duyurmak üzere verilen yapı ruhsatlarının aylık listesini istemektedir}.
- marks: some
  text: |-
    {bilgi_edinme|Geçen ay yapılan ihalenin komisyon kararını ve yaklaşık maliyet cetvelini gazeteci olarak talep ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Kurumun organizasyon şeması ile birimlerin görev tanımlarını içeren dokümanı almak istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|İçme suyu hatlarının ne kadarı asbestli boru?} {bilgi_edinme|Değişim için bir takvim var mı?}
- marks: some
  text: |-
    {bilgi_edinme|Hangi parklarda kamera bulunduğunu ve bunların bakımına ayrılan ödeneği sormak istiyorum}.
- marks: some
  text: |-
    Daha önce sordum, yanıt gelmedi. {bilgi_edinme|Temsil ağırlama giderlerini tekrar soruyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Kitap fuarına katılan yayınevleri ve ziyaretçi sayısıyla ilgili elinizdeki verileri paylaşabilirseniz memnun olurum}.
- marks: some
  text: |-
    {bilgi_edinme|Sit alanı ilanına ilişkin kurul kararı ile ekindeki haritayı edinmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Bisiklet yollarının toplam uzunluğu kaç kilometredir?}
- marks: some
  text: |-
    {bilgi_edinme|Cadde ve sokak adlarının değiştirilmesine dair kararın gerekçesini yazılı olarak istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Engelli kotasında çalışan var mı, varsa hangi birimlerde?}
- marks: some
  text: |-
    Satılan belediye arsalarının alıcıları ve satış fiyatları kamuoyuna duyurulmadı; {bilgi_edinme|tarafıma bildirilmesini talep ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Kurumunuzun hizmet binası için ödediği aylık kirayı soruyorum}.
- marks: some
  text: |-
    {bilgi_edinme|İlçedeki okul servislerinin sayısı ile denetim sonuçlarını talep etmekteyiz}.
- marks: some
  text: |-
    {bilgi_edinme|Barajın doluluk oranlarının son on yıllık seyrini alabilir miyim?}
- marks: some
  text: |-
    {bilgi_edinme|Sitemizin önündeki boş alanın mülkiyeti kime ait, burası için bir proje var mı?}
- marks: some
  text: |-
    {bilgi_edinme|Geçen ay verdiğim dilekçe hangi birime havale edildi, hakkında ne işlem yapıldı?} {bilgi_edinme|Yazışmaların örneğini istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Yönetim kurulu üyelerine ödenen huzur hakkı tutarlarını talep ediyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Araştırmam için kütüphanelerinizin üye ve ödünç kitap rakamları gerekli}.
- marks: some
  text: |-
    {bilgi_edinme|Ücret tarifenizi ve indirimden kimlerin yararlandığını gösteren kararı gönderir misiniz?}
- marks: some
  text: |-
    {bilgi_edinme|Disiplin kurulunun hakkımdaki kararı ile tanık ifadelerinin suretlerinin verilmesini arz ederim}.
- marks: some
  text: |-
    {bilgi_edinme|İhaleye ait teknik şartnamenin ve imzalanan sözleşmenin birer örneğini rica ederim}.
- marks: some
  text: |-
    {bilgi_edinme|Yürürlükteki imar planının paftasını ve plan notlarını edinmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Komşu binanın iskânı olup olmadığının tarafıma bildirilmesini istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Kişisel verilerin korunması için kurumunuzda kaç eğitim düzenlendiğini ve kaç ihlal yaşandığını öğrenmek istiyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Sel zararları için geçen yıl vatandaşlara toplam ne kadar tazminat ödendi?}
- marks: some
  text: |-
    {bilgi_edinme|Çöpler hangi tesise götürülüyor, ton başına ne ödeniyor?}
- marks: some
  text: |-
    {bilgi_edinme|Derneğimiz, kadın sığınma evlerinin kapasitesi ve bütçesi hakkında bilgi talep etmektedir}.
- marks: some
  text: |-
    {bilgi_edinme|Bahsi geçen raporun tamamını dijital ortamda rica ediyorum}.
- marks: some
  text: |-
    Yeni stadın maliyeti hakkında farklı şeyler söyleniyor. {bilgi_edinme|Doğrusu nedir?}
- marks: some
  text: |-
    {bilgi_edinme|Hizmet binanızın yıllık elektrik ve ısınma giderini soruyorum}.
- marks: some
  text: |-
    {bilgi_edinme|Birliğimiz, kurumunuzdaki memur ve işçi mevcudunun unvanlara göre dağılımını talep etmektedir}.
- marks: some
  text: |-
    {kisisel_veri|Kişisel verilerimin işlenip işlenmediğinin tarafıma bildirilmesini},
- marks: some
  text: |-
    {kisisel_veri|Şahsıma ait verilerin aktarıldığı üçüncü kişilerin açıklanmasını},
- marks: some
  text: |-
    {kisisel_veri|6698 sayılı Kanunun 11. maddesi uyarınca verilerimin silinmesini},
- marks: some
  text: |-
    {kisisel_veri|Sistemlerinizde yanlış işlenen doğum tarihimin düzeltilmesini ve} {kisisel_veri|aktarıldığı yerlere bildirilmesini},
- marks: some
  text: |-
    {kisisel_veri|Parmak izi kaydımın imha edilmesini},
- marks: some
  text: |-
    {kisisel_veri|Verilerimin hangi amaçla ve hangi hukuki sebeple işlendiğinin bildirilmesini},
- marks: some
  text: |-
    {kisisel_veri|Açık rızamı geri aldığımdan iletişim bilgilerimin işlenmesine son verilmesini},
- marks: some
  text: |-
    {kisisel_veri|İnternet sitenizde yayımlanan kimlik numaramın kaldırılmasını},
- marks: some
  text: |-
    {kisisel_veri|Sağlık verilerime kimlerin eriştiğinin tarafıma bildirilmesini},
- marks: some
  text: |-
    {kisisel_veri|Hakkımda tutulan kayıtların saklama süresinin açıklanmasını},
- marks: some
  text: |-
    {kisisel_veri|Velisi bulunduğum çocuğa ait görüntülerin yok edilmesini},
- marks: some
  text: |-
    {kisisel_veri|Bilgilerimin yurt dışına aktarılıp aktarılmadığının bildirilmesini},
- marks: some
  text: |-
    {kisisel_veri|İş başvurum sırasında alınan özgeçmişimin kayıtlarınızdan çıkarılmasını},
- marks: some
  text: |-
    {kisisel_veri|Müvekkile ait kişisel verilerin anonim hâle getirilmesini},
- marks: some
  text: |-
    {kisisel_veri|Veri sorumlusu sıfatıyla hakkımda işlediğiniz veri kategorilerinin bildirilmesini},
- marks: some
  text: |-
    {kisisel_veri|Yalnızca otomatik sistemle yapılan analiz sonucu aleyhime çıkan sonuca KVKK kapsamında itiraz ediyorum}.
- marks: some
  text: |-
    {kisisel_veri|Silme işleminin verilerimin paylaşıldığı firmalara da bildirilmesini},
- marks: some
  text: |-
    {kisisel_veri|Çağrı merkezinizde tutulan ses kayıtlarımın silinmesini},
- marks: some
  text: |-
    {kisisel_veri|Adres bilgimin hangi kaynaktan elde edildiğinin açıklanmasını},
- marks: some
  text: |-
    {kisisel_veri|Veri ihlalinden şahsıma ait bilgilerin etkilenip etkilenmediğinin bildirilmesini},
- marks: some
  text: |-
    {kisisel_veri|Numaramı nereden buldunuz?}
- marks: some
  text: |-
    {kisisel_veri|Telefonumu listenizden silin, mesaj istemiyorum}.
- marks: some
  text: |-
    {kisisel_veri|Benimle ilgili elinizde hangi bilgiler var?}
- marks: some
  text: |-
    {kisisel_veri|Fotoğrafımı sayfanızdan kaldırın, izin vermedim}.
- marks: some
  text: |-
    {kisisel_veri|Adresimi kimlere verdiniz, bilmek istiyorum}.
- marks: some
  text: |-
    {kisisel_veri|Üyeliğimi kapatın, bütün bilgilerimi de yok edin}.
- marks: some
  text: |-
    {kisisel_veri|Adımı aratınca sizin liste çıkıyor, ismimi oradan çıkarın}.
- marks: some
  text: |-
    Yüzümü okutmak istemiyorum, {kisisel_veri|eski kaydımı da silin}.
- marks: some
  text: |-
    {kisisel_veri|Dosyama kim girip bakmış, söyleyin}.
- marks: some
  text: |-
    {kisisel_veri|Kimliğimin fotokopisini niye aldınız, ne yapacaksınız?}
- marks: some
  text: |-
    {kisisel_veri|Kızımın adı ve resmi afişten çıkarılsın}.
- marks: some
  text: |-
    {kisisel_veri|Bilgilerimi daha ne kadar saklayacaksınız?}
- marks: some
  text: |-
    {kisisel_veri|Bende başkasının telefonu kayıtlı görünüyor, verilerimi düzeltin}.
- marks: some
  text: |-
    {kisisel_veri|Şikâyet ederken verdiğim ismim karşı tarafa nasıl gitti?}
- marks: some
  text: |-
    {kisisel_veri|Uygulamanız konumumu topluyor mu, topluyorsa silsin}.
- marks: some
  text: |-
    KVKK hakkımı kullanıyorum, {kisisel_veri|kayıtlarımı temizleyin}.
- marks: some
  text: |-
    {kisisel_veri|Plakamı ve giriş çıkış saatlerimi ne için tutuyorsunuz?}
- marks: some
  text: |-
    {kisisel_veri|Hastalığımın yazdığı listeyi panodan indirin, herkes okuyor}.
- marks: some
  text: |-
    Verdiğim izni geri çekiyorum, {kisisel_veri|bilgilerimi kimseyle paylaşmayın}.
- marks: some
  text: |-
    {kisisel_veri|Kartımla nerelere bindiğimi kaydediyor musunuz}, {kisisel_veri|kime veriyorsunuz?}
- marks: some
  text: |-
    Bana durmadan tanıtım mesajı geliyor. {kisisel_veri|Numaramı listenizden çıkarın}.
- marks: some
  text: |-
    {kisisel_veri|Kurumunuzda benimle ilgili hangi bilgilerin tutulduğunu öğrenmek istiyorum}.
- marks: some
  text: |-
    Üyeliğimi kapattım; {kisisel_veri|hesabımla birlikte her şeyin kalıcı olarak silinmesini istiyorum}.
- marks: some
  text: |-
    {kisisel_veri|Sınav sonuç listesinde kimlik numaram herkese açık görünüyor, kaldırılmasını talep ederim}.
- marks: some
  text: |-
    {kisisel_veri|Çocuğumun videosunu bize sormadan sosyal medyada paylaşmışsınız}. Derhâl yayından alın.
- marks: some
  text: |-
    {kisisel_veri|Adresimi eski eşime kim verdi?} {kisisel_veri|Kaydıma kimlerin baktığını bilmek istiyorum}.
- marks: some
  text: |-
    Mesai takibi için yüz taraması vermek istemiyorum, {kisisel_veri|alınmış olanın da yok edilmesini istiyorum}.
- marks: some
  text: |-
    {kisisel_veri|İş başvurum olumsuz sonuçlandığına göre özgeçmişimi saklamanıza gerek yok, imha edin}.
- marks: some
  text: |-
    {kisisel_veri|6698 sayılı Kanunun 11. maddesindeki haklarım kapsamında verilerimin yurt dışına aktarılıp aktarılmadığını soruyorum}.
- marks: some
  text: |-
    {kisisel_veri|Daha önce verdiğim açık rızayı geri çekiyorum}.
- marks: some
  text: |-
    Sisteminizde doğum tarihim yanlış işlenmiş. {kisisel_veri|Kişisel verimin düzeltilmesini ve} {kisisel_veri|aktarıldığı yerlere bildirilmesini isterim}.
- marks: some
  text: |-
    Hastalığımla ilgili rapor bütün birime e-postayla dağıtılmış. {kisisel_veri|Bunun hangi yetkiyle yapıldığının açıklanmasını ve} {kisisel_veri|iletinin silinmesini istiyorum}.
- marks: some
  text: |-
    Bir sigorta şirketi beni arayıp telefonumu sizden aldığını söyledi. {kisisel_veri|Bilgilerimi kimlere verdiniz?}
- marks: some
  text: |-
    {kisisel_veri|Girişteki kameranın çektiği görüntülerim ne kadar süre saklanıyor, kimler izleyebiliyor?}
- marks: some
  text: |-
    Adımı aratınca yıllar önceki yardım listeniz çıkıyor. {kisisel_veri|İsmimin karartılmasını istiyorum}.
- marks: some
  text: |-
    Mobil uygulamanız konumumu topluyormuş. {kisisel_veri|Bunu ne için kullandığınızı açıklayın ve toplamayı durdurun}.
- marks: some
  text: |-
    {kisisel_veri|Müvekkilimin kişisel verilerinin işlenme amacının ve hukuki sebebinin bildirilmesini talep ederim}.
- marks: some
  text: |-
    Veri ihlali haberini okudum. {kisisel_veri|Benim bilgilerim de çalındı mı?}
- marks: some
  text: |-
    Borçlular listesini apartman girişine asmışsınız, adım ve borcum herkesin önünde. {kisisel_veri|İndirilmesini istiyorum}.
- marks: some
  text: |-
    {kisisel_veri|Hakkımda işlediğiniz bütün verilerin bir dökümünü istiyorum}.
- marks: some
  text: |-
    Bülteninize hiç abone olmadım. E-posta adresimi nereden aldınız? {kisisel_veri|Kaydımı silin}.
- marks: some
  text: |-
    {kisisel_veri|Kursa yazılırken alınan kimlik fotokopimin iadesini ya da imhasını rica ederim}.
- marks: some
  text: |-
    {kisisel_veri|Ulaşım kartımla yaptığım yolculukların geçmişinin anonim hâle getirilmesini talep ediyorum}.
- marks: some
  text: |-
    {kisisel_veri|Şikâyet ettiğim iş yerine adımı ve telefonumu vermişsiniz}. {kisisel_veri|Bunu kimin, neden paylaştığını öğrenmek istiyorum}.
- marks: some
  text: |-
    {kisisel_veri|Yardım başvurumun yalnızca otomatik bir sistemle puanlanmasına ilgili kişi olarak itiraz ediyorum}.
- marks: some
  text: |-
    Emekli oldum ama fotoğrafım ve cep telefonum hâlâ sitenizdeki rehberde duruyor. {kisisel_veri|Çıkarılmasını rica ederim}.
- marks: some
  text: |-
    {kisisel_veri|Ziyaretçi defterine yazdırdığınız bilgilerimi ne yapıyorsunuz?} Saklanmasını istemiyorum.
- marks: some
  text: |-
    KVKK başvurusudur. {kisisel_veri|Verilerim işlenmiş midir, işlenmişse üçüncü kişilerle paylaşılmış mıdır?}
- marks: some
  text: |-
    {kisisel_veri|Plakamın ve giriş çıkış saatlerimin otopark sisteminizde tutulmasına onay vermiyorum}.
- marks: some
  text: |-
    Afişinizde yüzüm açıkça görünüyor, kimse iznimi almadı. {kisisel_veri|Toplatılmasını istiyorum}.
- marks: some
  text: |-
    Bayram kutlaması SMS'lerinizi almak istemiyorum, {kisisel_veri|iletişim bilgilerimi bu amaçla kullanmayın}.
- marks: some
  text: |-
    {kisisel_veri|Abonelik kaydımdaki kan grubu ve din bilgisinin neden toplandığını bildirmenizi}, {kisisel_veri|bunları silmenizi istiyorum}.
- marks: some
  text: |-
    {kisisel_veri|Kayıtlarınızdaki bana ait her türlü bilginin silinmesini ve} {kisisel_veri|silindiğinin tarafıma bildirilmesini istiyorum}.
- marks: some
  text: |-
    Telefonum seçim döneminde mesaj atılması için kullanılmış. {kisisel_veri|Buna rıza göstermedim, hangi yolla elde ettiğinizi açıklayın}.
- marks: some
  text: |-
    Kura sonuçlarıyla birlikte ev adresim de internete konmuş. {kisisel_veri|Erişime kapatılmasını talep ederim}.
- marks: some
  text: |-
    {kisisel_veri|Parmak iziyle giriş uygulamasında biyometrik verimin hangi dayanakla alındığını öğrenmek istiyorum}.
- marks: some
  text: |-
    Kızımın okul gösterisindeki fotoğrafları dergide basılmış. {kisisel_veri|Velisi olarak onay vermedim, arşivinizden çıkarın}.
- marks: some
  text: |-
    Maaş bilgilerim bir bankayla paylaşılmış. {kisisel_veri|Aktarımın durdurulmasını ve} {kisisel_veri|alıcıların bildirilmesini istiyorum}.
- marks: some
  text: |-
    Kurumunuzdan ayrılalı on yıl oldu; {kisisel_veri|saklama süresi dolan verilerimin yok edilmesini arz ederim}.
- marks: some
  text: |-
    {kisisel_veri|Hasta kayıtlarıma hangi personelin eriştiğini gösteren dökümü ilgili kişi sıfatıyla talep ediyorum}.
- marks: some
  text: |-
    {itiraz|Hakkımda tesis edilen işlemin geri alınmasını},
- marks: some
  text: |-
    {itiraz|2577 sayılı Kanunun 11. maddesi uyarınca kararın kaldırılmasını},
- marks: some
  text: |-
    {itiraz|Usulsüz düzenlenen ceza tutanağının iptalini},
- marks: some
  text: |-
    {itiraz|İtirazımın kabulü ile ret kararının yeniden incelenmesini},
- marks: some
  text: |-
    {itiraz|Ruhsatımın iptaline ilişkin işlemden dönülmesini},
- marks: some
  text: |-
    {itiraz|Yıkım kararının kaldırılarak mührün sökülmesini},
- marks: some
  text: |-
    {itiraz|Görev yerimin değiştirilmesine dair onayın iptal edilmesini},
- marks: some
  text: |-
    {itiraz|Tarafıma verilen uyarma cezasının kaldırılmasını},
- marks: some
  text: |-
    {itiraz|Hatalı hesaplanan ecrimisil ihbarnamesine itiraz ediyor, düzeltilmesini istiyorum}.
- marks: some
  text: |-
    {itiraz|Başvurumun reddine ilişkin işlemin üst makamca değiştirilmesini},
- marks: some
  text: |-
    {itiraz|Sınav sonucuma itirazımın değerlendirilerek puanımın düzeltilmesini},
- marks: some
  text: |-
    {itiraz|Yardımın kesilmesine yönelik kararın geri alınmasını},
- marks: some
  text: |-
    {itiraz|Hukuka aykırı encümen kararının ortadan kaldırılmasını},
- marks: some
  text: |-
    {itiraz|Kaydımın silinmesi işleminin iptaliyle öğrenciliğimin iadesini},
- marks: some
  text: |-
    {itiraz|Adıma tahakkuk ettirilen katılım payına itirazımın kabulünü},
- marks: some
  text: |-
    {itiraz|Tahsisin sona erdirilmesi kararının yeniden gözden geçirilmesini},
- marks: some
  text: |-
    {itiraz|Müvekkil hakkındaki faaliyetten men işleminin kaldırılmasını},
- marks: some
  text: |-
    {itiraz|Dava hakkım saklı kalmak üzere tahliye kararından vazgeçilmesini},
- marks: some
  text: |-
    {itiraz|Şirketimize uygulanan gecikme cezası işleminin geri alınmasını},
- marks: some
  text: |-
    {itiraz|Değerlendirme dışı bırakılmama ilişkin komisyon kararının düzeltilmesini},
- marks: some
  text: |-
    Bu cezayı kabul etmiyorum, {itiraz|iptal edin}.
- marks: some
  text: |-
    {itiraz|Karar yanlış, bir daha bakılsın}.
- marks: some
  text: |-
    {itiraz|Haksız yere mühürlediniz, kararınızı geri alın}.
- marks: some
  text: |-
    {itiraz|Ret cevabınıza itiraz ediyorum}.
- marks: some
  text: |-
    {itiraz|O gün orada bile değildim, tutanak silinsin}.
- marks: some
  text: |-
    {itiraz|Bursumu kesmişsiniz, bu karardan dönün}.
- marks: some
  text: |-
    {itiraz|Beni dinlemeden verilen cezanın kalkmasını istiyorum}.
- marks: some
  text: |-
    {itiraz|Tezgâhımı elimden alan kararı bozun}.
- marks: some
  text: |-
    Puanım eksik hesaplanmış, {itiraz|sonuca itirazım var}.
- marks: some
  text: |-
    {itiraz|Şartları taşıdığım hâlde elendim, yeniden değerlendirin}.
- marks: some
  text: |-
    {itiraz|Yıkım yazısını geri çekin, evim ruhsatlı}.
- marks: some
  text: |-
    Sürgün gibi bu görevlendirmeyi tanımıyorum, {itiraz|iptalini istiyorum}.
- marks: some
  text: |-
    {itiraz|Kesilen kaçak su cezası haksız, kaldırın}.
- marks: some
  text: |-
    {itiraz|Müdürün verdiği kararı başkanlık düzeltsin}.
- marks: some
  text: |-
    {itiraz|Kartımı iptal etmeniz doğru değil, işlemi geri alın}.
- marks: some
  text: |-
    {itiraz|Çıkardığınız bu borca itiraz ediyorum}, dayanağı yok.
- marks: some
  text: |-
    {itiraz|İzin talebimin reddini kabul etmiyorum}, üst makam incelesin.
- marks: some
  text: |-
    {itiraz|Yurttan atılma kararım kaldırılsın lütfen}.
- marks: some
  text: |-
    Ceza yanlış kişiye yazılmış, {itiraz|üzerimden kaldırın}.
- marks: some
  text: |-
    {itiraz|Mahkemeye gitmeden bu yanlış karardan vazgeçmenizi bekliyorum}.
- marks: some
  text: |-
    Burs başvurum gelirim yüksek denilerek reddedildi. {itiraz|Karar hatalıdır, yeniden değerlendirilmesini istiyorum}.
- marks: some
  text: |-
    Rızam olmadan başka ilçeye verildim. {itiraz|Bu atamanın iptalini arz ederim}.
- marks: some
  text: |-
    İş yerim haksız yere mühürlendi; {itiraz|mührün sökülmesini ve} {itiraz|kararın kaldırılmasını talep ediyorum}.
- marks: some
  text: |-
    {itiraz|Adıma çıkarılan ecrimisil ihbarnamesini kabul etmiyorum}, o yeri hiç kullanmadım.
- marks: some
  text: |-
    Sınav notuma itiraz ediyorum, {itiraz|kâğıdım bir daha okunsun}.
- marks: some
  text: |-
    Evde bakım aylığımın kesilmesi doğru değil. {itiraz|Bu karardan dönülmesini istiyorum}.
- marks: some
  text: |-
    {itiraz|Evim için alınan yıkım kararı hukuka aykırıdır, geri alınmasını talep ederim}.
- marks: some
  text: |-
    {itiraz|Tarafıma tahakkuk ettirilen yol katılım payına süresi içinde itiraz ediyorum}.
- marks: some
  text: |-
    Pazar yeri tahsisim savunmam alınmadan sona erdirilmiş. {itiraz|İşlemin düzeltilerek yerimin geri verilmesini istiyorum}.
- marks: some
  text: |-
    Mülakatta elenmem haksızdır. {itiraz|Sonucun üst makamca gözden geçirilmesini arz ederim}.
- marks: some
  text: |-
    {itiraz|Ruhsat başvurumuzun reddine dair işlemin kaldırılmasını talep ederiz}.
- marks: some
  text: |-
    Gönderdiğiniz ödeme emrindeki borç zamanaşımına uğramıştır; {itiraz|ödeme emrinin iptali gerekir}.
- marks: some
  text: |-
    Nakil isteğimin uygun görülmediği bildirildi. {itiraz|Mazeretim dikkate alınmamıştır, kararın değiştirilmesini istiyorum}.
- marks: some
  text: |-
    Performans puanımın düşük verilmesine katılmıyorum, {itiraz|düzeltilmesini talep ediyorum}.
- marks: some
  text: |-
    {itiraz|Lojmandan çıkarılmama ilişkin yazıya karşı itirazlarımı sunuyorum}.
- marks: some
  text: |-
    {itiraz|Müvekkilimin sözleşmesinin yenilenmemesi işleminin 2577 sayılı Kanunun 11. maddesi uyarınca geri alınmasını isteriz}.
- marks: some
  text: |-
    {itiraz|Yurttan kaydımın silinmesi kararı ölçüsüzdür, bozulmasını istiyorum}.
- marks: some
  text: |-
    Binamızın riskli yapı sayılmasına karşı çıkıyoruz; {itiraz|tespitin yenilenmesini talep ediyoruz}.
- marks: some
  text: |-
    Arsama biçilen vergi değeri fahiştir. {itiraz|Yapılan tarhiyatın kaldırılmasını istiyorum}.
- marks: some
  text: |-
    Engelli kartım gerekçe gösterilmeden iptal edilmiş. {itiraz|Bu işlemi kabul etmiyorum}.
- marks: some
  text: |-
    {itiraz|Maaşımdan yersiz ödeme diye yapılan kesinti işlemine itiraz eder}, {itiraz|durdurulmasını arz ederim}.
- marks: some
  text: |-
    Başvurum eksik belge denilerek geçersiz sayılmış, oysa hepsini vermiştim. {itiraz|Ret kararının düzeltilmesini rica ederim}.
- marks: some
  text: |-
    Yardım talebimin reddedildiğini öğrendim. Durumum yanlış değerlendirilmiş, {itiraz|karara itiraz ediyorum}.
- marks: some
  text: |-
    Geçici görevle uzak şubeye gönderilmem hukuka aykırıdır; {itiraz|işlemden dönülmesini arz ederim}.
- marks: some
  text: |-
    {itiraz|Servis ruhsatımın askıya alınması haksızdır, kararın kaldırılmasını istiyorum}.
- marks: some
  text: |-
    {itiraz|Derece terfimin yapılmaması yönündeki işlemin düzeltilmesi için üst makama başvuruyorum}.
- marks: some
  text: |-
    Adıma kaçak su tutanağı düzenlenmiş. {itiraz|Tutanağı ve çıkarılan borcu kabul etmiyorum}, {itiraz|iptal edilsin}.
- marks: some
  text: |-
    {itiraz|Kura hakkımın düşürülmesi kararının yeniden incelenmesini talep ediyorum}.
- marks: some
  text: |-
    {tazminat|Aracımda oluşan hasar bedelinin tarafıma ödenmesini},
- marks: some
  text: |-
    {tazminat|Uğradığım maddi ve manevi zararın tazminini},
- marks: some
  text: |-
    {tazminat|2577 sayılı Kanunun 13. maddesi gereğince zararımın karşılanmasını},
- marks: some
  text: |-
    {tazminat|Tedavi giderlerimin olay tarihinden işleyecek faiziyle ödenmesini},
- marks: some
  text: |-
    {tazminat|Su baskınında kullanılamaz hâle gelen eşyalarımın bedelinin verilmesini},
- marks: some
  text: |-
    {tazminat|Sigortalıya ödenen tutarın rücuen şirketimize ödenmesini},
- marks: some
  text: |-
    {tazminat|Hizmet kusuru nedeniyle doğan kazanç kaybımın giderilmesini},
- marks: some
  text: |-
    {tazminat|Müvekkillere destekten yoksun kalma tazminatı ödenmesini},
- marks: some
  text: |-
    {tazminat|Kazı sırasında yıkılan duvarımın onarım masrafının karşılanmasını},
- marks: some
  text: |-
    {tazminat|Araçta meydana gelen değer kaybının tazmin edilmesini},
- marks: some
  text: |-
    {tazminat|Ekiplerinizce tahrip edilen ürünümün bedelinin ödenmesini},
- marks: some
  text: |-
    {tazminat|Fazlaya ilişkin haklarım saklı kalmak üzere 90.000 TL manevi tazminat ödenmesini},
- marks: some
  text: |-
    {tazminat|İş göremediğim günlere ait zararın idarenizce üstlenilmesini},
- marks: some
  text: |-
    {tazminat|Koparılan kablolarımız nedeniyle oluşan zararın ödenmesini talep ederiz}.
- marks: some
  text: |-
    {tazminat|Hatalı müdahale sonucu uğranılan zararın sulhen giderilmesini},
- marks: some
  text: |-
    {tazminat|Çukurda lastiğim yarıldı, parasını ödeyin}.
- marks: some
  text: |-
    {tazminat|Zararımı kim karşılayacak, sizden istiyorum}.
- marks: some
  text: |-
    {tazminat|Kamyonunuz aynamı kırdı, tamir faturası ekte, bekliyorum}.
- marks: some
  text: |-
    {tazminat|Lağım bastı, halılarımın koltuklarımın parasını verin}.
- marks: some
  text: |-
    {tazminat|Sizin yüzünüzden ayağım kırıldı, hastane masrafımı ödeyin}.
- marks: some
  text: |-
    {tazminat|Ağaç arabamın üstüne düştü, hasarı karşılamanızı istiyorum}.
- marks: some
  text: |-
    {tazminat|Dükkânım on gün kapalı kaldı, kaybımı telafi edin}.
- marks: some
  text: |-
    {tazminat|Köpekler koyunlarımı boğdu, bedelini sizden talep ediyorum}.
- marks: some
  text: |-
    {tazminat|Çocuğum kırık kaydırakta yaralandı, tazminat istiyoruz}.
- marks: some
  text: |-
    {tazminat|İlaçlamanız arılarımı öldürdü, kovanların parası ödensin}.
- marks: some
  text: |-
    {tazminat|Çekici tamponu parçaladı, masrafı cebimden çıkmasın}.
- marks: some
  text: |-
    {tazminat|Kepçe serayı yırttı, ziyanımı ödeyin}.
- marks: some
  text: |-
    {tazminat|Patlayan borudan depodaki mallar ıslandı, bedelini istiyorum}.
- marks: some
  text: |-
    {tazminat|Çektiğim acının ve işsiz kaldığım ayların karşılığını istiyorum}.
- marks: some
  text: |-
    {tazminat|Ot biçerken attığınız taş camımı kırdı, camcıya verdiğimi geri ödeyin}.
- marks: some
  text: |-
    Kapağı açık rögara düşüp bileğimi kırdım. {tazminat|Hastane giderlerimin ve çalışamadığım günlerin bedelinin ödenmesini istiyorum}.
- marks: some
  text: |-
    Çöp kamyonunuz aynamı kopardı. {tazminat|Servis 6.000 lira istedi, bunu kim ödeyecek?}
- marks: some
  text: |-
    Parktaki çürük ağaç arabamın üstüne devrildi. {tazminat|Hasarın idarenizce karşılanmasını talep ederim}.
- marks: some
  text: |-
    Kazı sırasında bahçe duvarım yıkıldı. {tazminat|Ya yaptırın ya parasını verin}.
- marks: some
  text: |-
    Ana boru patladı, depomuzdaki mallar çöpe gitti. {tazminat|Uğradığımız kaybın giderilmesini talep ederiz}.
- marks: some
  text: |-
    Oğlum kırık kaydıraktan düşerek yaralandı. {tazminat|Maddi ve manevi tazminat istiyoruz}.
- marks: some
  text: |-
    {tazminat|Sahipsiz köpeklerin saldırısında on iki koyunum telef oldu, bedelini istiyorum}.
- marks: some
  text: |-
    {tazminat|Müvekkilin hizmet kusuru sonucu uğradığı zararın dava açılmadan önce ödenmesini talep ederiz}.
- marks: some
  text: |-
    {tazminat|Sigortalımıza ödediğimiz hasar bedelinin kusurunuz oranında rücuen tahsilini istiyoruz}.
- marks: some
  text: |-
    Yol çalışması yüzünden dükkânım üç ay kapalı kaldı. {tazminat|Kazanç kaybımın telafi edilmesini istiyorum}.
- marks: some
  text: |-
    İşaretsiz kasiste aracımın karteri delindi. {tazminat|Çekici ve usta faturaları ekte, tutarın hesabıma yatırılmasını rica ederim}.
- marks: some
  text: |-
    İlaçlama ekibiniz haber vermeden geldi, arılarım öldü. {tazminat|Mağduriyetimin parasal olarak giderilmesini istiyorum}.
- marks: some
  text: |-
    Hastanenizdeki hatalı iğne yüzünden ayağımda kalıcı sakatlık oluştu. {tazminat|400.000 TL ödenmesini talep ediyorum}.
- marks: some
  text: |-
    Kanal taştı, ekinim su altında kaldı. {tazminat|Ziyanımın tespit edilip ödenmesini isterim}.
- marks: some
  text: |-
    Otobüs ani fren yapınca düştüm, gözlüğüm ve telefonum kırıldı. {tazminat|Yenilerinin parasını istiyorum}.
- marks: some
  text: |-
    Yedieminde bekleyen motosikletimin parçaları çalınmış. {tazminat|Değer kaybının tazminini arz ederim}.
- marks: some
  text: |-
    Buzlanan merdivende kayan annem ameliyat oldu; {tazminat|masrafları kurumunuzun üstlenmesini bekliyoruz}.
- marks: some
  text: |-
    Asfalt ekibiniz arabamı zift içinde bıraktı. {tazminat|Temizlik ve boya ücretini sizden talep ediyorum}.
- marks: some
  text: |-
    {tazminat|Voltaj dalgalanması buzdolabımı yaktı, tamir bedelinin geri ödenmesini rica ederim}.
- marks: some
  text: |-
    İstinat duvarı çöktü, evimde çatlaklar oluştu. {tazminat|Bilirkişinin belirlediği zararın karşılanması gerekir}.
- marks: some
  text: |-
    Yoldaki çukurda iki lastiğim patladı. Faturayı gönderiyorum, {tazminat|zararımı karşılayın}.
- marks: some
  text: |-
    Kanalizasyon geri tepti, halılarım ve mobilyalarım mahvoldu. {tazminat|Bunların bedelinin tarafıma ödenmesini istiyorum}.
- marks: some
  text: |-
    {tazminat|Hizmet aracınızın çarptığı çitin onarım masrafını kurumunuzdan talep ediyorum}.
- marks: some
  text: |-
    Bozuk kaldırımda düşüp kalçamı kırdım. {tazminat|Tedavi masraflarım ile çektiğim acının karşılığının ödenmesini isterim}.
- marks: some
  text: |-
    Kepçe seramızın borularını parçaladı, ürün kurudu. {tazminat|Kaybımız 90 bin liradır, ödenmezse dava açacağız}.
- marks: some
  text: |-
    Binanızın çatısından düşen buz aracımın camını kırdı; {tazminat|hasar tutarının hesabıma yatırılmasını rica ederim}.
- marks: some
  text: |-
    En düşük teklif bizim olduğu hâlde ihale başka firmaya bırakılmıştır. {ihale_sikayeti|Kararın düzeltilmesini talep ederiz}.
- marks: some
  text: |-
    Teknik şartname tek bir markayı tarif etmektedir. {ihale_sikayeti|Rekabete açık hâle getirilmesini istiyoruz}.
- marks: some
  text: |-
    Geçici teminatımız geçerli olmasına rağmen elendik. {ihale_sikayeti|Teklifimizin yeniden değerlendirmeye alınmasını arz ederiz}.
- marks: some
  text: |-
    Aşırı düşük teklif açıklamamız gerekçesiz reddedilmiştir; {ihale_sikayeti|düzeltici işlem belirlenmesini isteriz}.
- marks: some
  text: |-
    Üzerinde kalan firmanın iş deneyim belgesi benzer işe uygun değildir. {ihale_sikayeti|Teklifinin geçersiz sayılması gerekir}.
- marks: some
  text: |-
    {ihale_sikayeti|İlan süresine uyulmadan yapılan ihalenin iptal edilmesini talep ediyoruz}.
- marks: some
  text: |-
    {ihale_sikayeti|4734 sayılı Kanunun 55. maddesi uyarınca kesinleşen ihale kararına karşı şikâyette bulunuyoruz}.
- marks: some
  text: |-
    {ihale_sikayeti|İdari şartnamedeki ciro şartı küçük firmaların katılmasını engelliyor}. {ihale_sikayeti|Zeyilname çıkarılsın}.
- marks: some
  text: |-
    Zarfımız saatinde teslim edildiği hâlde komisyon açmadan iade etti. {ihale_sikayeti|Bu haksızlığın giderilmesini istiyoruz}.
- marks: some
  text: |-
    Numunemiz test edilmeden uygunsuz bulunmuş, alım rakibimize verilmiş. {ihale_sikayeti|Sözleşme imzalanmadan incelenmesini istiyoruz}.
- marks: some
  text: |-
    Pazarlıkta ikinci fiyatımız alınmadan sonuç açıklandı. {ihale_sikayeti|İstekli olarak buna razı değiliz}.
- marks: some
  text: |-
    {ihale_sikayeti|EKAP'tan bildirilen yeterlik değerlendirmesi hatalıdır, bilançomuz istenen oranları sağlamaktadır}.
- marks: some
  text: |-
    Birim fiyat cetveli ile şartname birbiriyle çelişiyor, sağlıklı teklif veremiyoruz. {ihale_sikayeti|Dokümanın düzeltilmesini ve} {ihale_sikayeti|ihalenin ertelenmesini rica ederiz}.
- marks: some
  text: |-
    {ihale_sikayeti|İhalenin gerekçesiz iptal edilmesi kararına istekli sıfatıyla itiraz ediyoruz}.
- marks: some
  text: |-
    Yerli malı fiyat avantajı teklifimize uygulanmamış, sıralama yanlış çıkmıştır. {ihale_sikayeti|Yeniden hesaplanmasını talep ederiz}.
- marks: some
  text: |-
    {disiplin_itirazi|İşe geç geldiğim gerekçesiyle verilen uyarma cezasını hak etmedim, kaldırılmasını arz ederim}.
- marks: some
  text: |-
    Savunmam alınmadan kınama ile cezalandırıldım. {disiplin_itirazi|Dosyamın disiplin kurulunca incelenmesini istiyorum}.
- marks: some
  text: |-
    Maaşımdan otuzda bir kesilmesine dair ceza ölçüsüzdür; {disiplin_itirazi|bir alt cezaya çevrilmesini talep ederim}.
- marks: some
  text: |-
    {disiplin_itirazi|Kademe ilerlemesinin durdurulması cezasına karşı yüksek disiplin kuruluna başvuruyorum}.
- marks: some
  text: |-
    {disiplin_itirazi|657 sayılı Kanunun 135. maddesi gereğince hakkımdaki cezaya itiraz ediyorum}.
- marks: some
  text: |-
    Müdürüm nöbete gelmedim diye bana ceza yazmış, oysa o gün görevdeydim. {disiplin_itirazi|Bu disiplin cezası bozulsun}.
- marks: some
  text: |-
    {disiplin_itirazi|Üyemiz memura sendikal eylem nedeniyle verilen aylıktan kesme cezasının iptalini istiyoruz}.
- marks: some
  text: |-
    Soruşturma zamanaşımına uğradığı hâlde tarafıma disiplin cezası tebliğ edildi. {disiplin_itirazi|Kararı kabul etmiyorum}.
- marks: some
  text: |-
    {disiplin_itirazi|Amire saygısızlık iddiasıyla aldığım kınamanın geri alınmasını arz ederim}.
- marks: some
  text: |-
    Askıya çıkan planda evimin üzerinden yol geçiyor. {imar_plani_itirazi|Yolun kaydırılmasını istiyorum}.
- marks: some
  text: |-
    Yeni planla arsam okul alanına alınmış, bunu kabul etmiyorum. {imar_plani_itirazi|Eski hâline getirilsin}.
- marks: some
  text: |-
    Nazım imar planı değişikliği şehircilik ilkelerine aykırıdır; {imar_plani_itirazi|askı süresi içinde itiraz ediyoruz}.
- marks: some
  text: |-
    Komşu parsellere beş kat verilirken bize iki kat verilmiş. {imar_plani_itirazi|İlan edilen planın düzeltilmesini talep ederim}.
- marks: some
  text: |-
    {imar_plani_itirazi|Mahalledeki tek parkı ticaret alanına çeviren plan tadilatından vazgeçilmesini istiyoruz}.
- marks: some
  text: |-
    {imar_plani_itirazi|1/1000 ölçekli planda emsalimizin düşürülmesine karşıyız, meclisçe yeniden görüşülmesini arz ederiz}.
- marks: some
  text: |-
    {imar_plani_itirazi|Zeytinliğimizi sanayi bölgesi gösteren plan kararının iptalini istiyoruz}.
- marks: some
  text: |-
    {imar_plani_itirazi|Askıdaki paftada çekme mesafeleri parselimi kullanılmaz kılıyor, itirazımın değerlendirilmesini rica ederim}.
- marks: some
  text: |-
    {imar_plani_itirazi|Odamız, kıyıda yapılaşmayı artıran plan revizyonuna itiraz etmektedir}.
- marks: some
  text: |-
    İlan panosundaki yeni planda tarlam park yapılmış. {imar_plani_itirazi|Askı süresi dolmadan buna karşı çıkıyorum}.
- marks: some
  text: |-
    Arsama iki katlı ev yapmak istiyorum. {yapi_ruhsati|Projeler ekte, ruhsatımın verilmesini arz ederim}.
- marks: some
  text: |-
    {yapi_ruhsati|Parselimizde yapılacak depo için inşaat ruhsatı düzenlenmesini talep ederiz}.
- marks: some
  text: |-
    {yapi_ruhsati|Binama bir kat ilave etmek için gerekli iznin verilmesini istiyorum}.
- marks: some
  text: |-
    Tapu, aplikasyon krokisi ve statik proje sunulmuştur; {yapi_ruhsati|inşaata başlayabilmem için izin rica ederim}.
- marks: some
  text: |-
    {yapi_ruhsati|Dükkânımda yapacağım esaslı tadilat için ruhsat başvurusunda bulunuyorum}.
- marks: some
  text: |-
    {yapi_ruhsati|Süresi dolan yapı ruhsatımızın yenilenmesini arz ederiz}.
- marks: some
  text: |-
    {yapi_ruhsati|Eski evi yıkıp yerine yenisini yapacağız, yapı izni çıkarmak istiyoruz}.
- marks: some
  text: |-
    {yapi_kullanma_izni|İnşaatımız projesine uygun olarak bitti, iskânımızın verilmesini arz ederiz}.
- marks: some
  text: |-
    {yapi_kullanma_izni|Tamamlanan binam için yapı kullanma izin belgesi düzenlenmesini istiyorum}.
- marks: some
  text: |-
    Evi bitirdik, abonelik için oturma izni gerekiyormuş. Gelip bakmanızı ve {yapi_kullanma_izni|belgeyi vermenizi rica ederim}.
- marks: some
  text: |-
    {yapi_kullanma_izni|A blok tamamlandığından kısmi kullanma izni verilmesini talep ederiz}.
- marks: some
  text: |-
    Fabrika binamızın yapımı sona ermiştir; {yapi_kullanma_izni|yerinde incelenerek kullanımına izin verilmesini arz ederiz}.
- marks: some
  text: |-
    {yapi_kullanma_izni|Dairem için ferdi iskân almak istiyorum}.
