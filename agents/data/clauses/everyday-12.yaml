- text: |-
    Merhaba, sabah beşte çöp kamyonu penceremin altında yirmi dakika çalışıyor, işçiler de birbirine bağırarak şakalaşıyor. Onlar da ekmeğinde, biliyorum. Ama ben gece birde vardiyadan geliyorum. Uyumak lüks mü oldu? {dilekce|Bizim sokağı turun sonuna bıraksanız} kimseye zararı olmaz.
- subject: Burs verileri
  text: |-
    Öğrenci yoksulluğu üzerine haber yazıyorum. {bilgi_edinme|Yemek bursuna bu yıl kaç kişi başvurdu}, {bilgi_edinme|kaçına çıktı}? Kendi başvurum yok. Yanıtınızı kurum adıyla aktaracağım, kişi adı vermeyeceğim.
- text: |-
    Muhtarlığın camına seçmen listesi gibi bir kâğıt asmışsınız, yalnız yaşayan yaşlılar diye. Adım, yaşım, kapı numaram yazıyor. Hırsıza yol mu gösteriyorsunuz? {kisisel_veri|Beni o kâğıttan silin evladım}. Madem yalnız olduğumu biliyorsunuz, {dilekce|kışlık odunumu da kırdırıverin}.
- text: |-
    Sayın hocam, yatay geçişle başka okula gidiyorum. Karşı taraf disiplin cezası almadığıma dair yazı ile ders içeriklerimi onaylı istiyor. Son gün 14 Ağustos. {dilekce|İkisini de adıma hazırlatabilir misiniz}? Ben şehir dışındayım, ev arkadaşım gelip alacak.
- subject: Durak yeri
  text: |-
    Taksi durağındaki sıramı, müşteri şikâyeti var diye on beş gün askıya almışsınız. O tarihte araba sanayideydi, fatura ekte. Beni dinleyen oldu mu? {itiraz|Bu kararı kaldırmanızı istiyorum}. {bilgi_edinme|Taksi yönetmeliğinin son hâlini de bir gönderin}, durakta kimsede yok.
- text: |-
    Parktaki spor aletlerinin hepsi gıcırdıyor, birinin pedalı da kopmuş. Sabahları on hanım orada buluşuyoruz. {dilekce|Bir yağlayıp vidalarını sıksalar} yeter, yenisini istemiyoruz. Hayırlı günler dileriz.
- text: |-
    İyi günler, kıyı erozyonu çalışan bir jeoloğum. Limanın uzatılmasından sonra plajın her yıl daraldığını ölçüyoruz. Karşılaştırma için inşaat öncesine ihtiyacımız var. {bilgi_edinme|2019'da yaptırdığınız derinlik ölçümlerini bizimle paylaşmanız söz konusu olabilir mi}? Ham veri tercihimizdir.
- subject: Sonuç
  text: |-
    Geçen ay cezamın iptalini istemiştim, bugün kaldırıldığına dair yazınız geldi. Parayı da yatırmışsınız. Doğrusu umudum yoktu. Dosyamı dikkatle okuyan memur kimse, ona teşekkür ederim.
- text: |-
    Su deposunun taşkanı aylardır bahçeme akıyor, evin temeli oturdu, duvarlarda parmak girecek çatlak var. Üç kez haber verdim, şamandıra bozuk deyip gittiler. Bir şamandıra kaç para? {dilekce|Önce o akıntıyı kesin}, {tazminat|sonra evimin tamir bedelini ödeyin}. Mühendis 120 bin lira hesapladı.
- text: |-
    Başvurunuz kimin adına? Kendi adıma
    Kurumla ilişkiniz nedir? Eski kursiyer
    Ne yapılmasını istiyorsunuz? {kisisel_veri|Hakkımda tutulan bilgilerin neler olduğunun bildirilmesini}, bir de {dilekce|alamadığım katılım belgemin basılmasını}.
    Yanıtı nereye gönderelim? Formdaki e-postaya
- subject: Yol
  text: |-
    Mezarlık yolu çamurdan geçilmiyor, dün cenazeyi traktörle çıkardık. Tabut kaydı, zor tuttuk. Son yolculuk böyle mi olmalı? {dilekce|Üç yüz metrelik yere parke döşenmesini köycek istiyoruz}.
- text: |-
    Merhaba, belediye şirketlerini inceleyen bir araştırma ekibiyiz. Ticaret sicilinden ortaklık yapısını çıkardık ama ödemeler görünmüyor. {bilgi_edinme|Yönetim kurulu üyelerine verilen aylık huzur hakkı ne kadardır}? {bilgi_edinme|Şirkete geçen yıl bütçeden sermaye aktarılmış mıdır}? Yanıtları olduğu gibi yayımlıyoruz.
- text: |-
    Ameliyat için ocakta sıraya yazıldım, sizi arayacağız dediler. Telefonu tuvalete bile götürüyorum. Gözüm iyice perdelendi, ocağı yakamıyorum. {dilekce|Benim sıram yaklaştı mı acaba}? Kızımın numarasını da ekliyorum.
- subject: Servis takibi
  text: |-
    Okulun servis uygulamasında kızımın nerede indiğini, fotoğrafıyla birlikte bütün veliler görebiliyor. Tanımadığım kırk kişi evimizi biliyor. Bunu kim akıl etti? {kisisel_veri|Çocuğumun konumu yalnız bana açık olsun}. Ayrıca {dilekce|araçtaki bozuk emniyet kemerleri de değiştirilsin}.
- text: |-
    {dilekce|Sokağımızdaki hurdacı her akşam kablo yakıyor, dumanından çamaşırlar kapkara oluyor}. Çocuğum astım hastası. Kaç kere söyledik, kaç kere yazdık, artık saymıyorum. Bu şehrin sahibi yok mu?
- text: |-
    Emekli bir ziraatçıyım, anılarımı yazıyorum. Bölgeye ilk kivi fidanlarını 1988'de biz getirmiştik, kaç tane olduğunu unuttum. Yanlış yazıp gençleri yanıltmayayım. {bilgi_edinme|O yılın çalışma raporundaki ilgili sayfayı bulup gönderiverirseniz} bahtiyar olurum. Eski müdürlüğüme selamlar.
- subject: Oda
  text: |-
    Oda arkadaşım geceleri oyun oynuyor, ben sabah stajına gidiyorum. Kavga etmeden ayrılalım istiyoruz. {dilekce|Oda değişikliği için nasıl bir yol izlemeliyim}? {bilgi_edinme|Yurtta şu an kaç boş yatak var}?
- text: |-
    Zeytinliğimi tarım dışı gösterip çiftçi kaydımı silmişsiniz. İçinde üç yüz ağaç var, gelin gölgesinde oturalım. Bu yüzden mazot desteği de alamadım. Masa başından tarla mı görülür? {itiraz|Silme işlemi geri alınsın}. {dilekce|Toprak tahlili için de numune almaya gelinsin}, iki yıldır bekliyorum.
- text: |-
    Vapur iskelesindeki kedi evlerini kimin yaptığını merak edenler olmuş, biz yaptık. {bilgi_edinme|İlçede belediyenin koyduğu kaç kedi evi bulunduğunu öğrenebilir miyiz}? Boş kalan yerleri biz tamamlayacağız.
- subject: Yaş sınırı
  text: |-
    Merhaba, bilgisayar kursuna yazılmak istedim, afişte gençlere yönelik yazıyordu, çekindim. Altmış sekiz yaşındayım, hastane randevusunu bile komşuya aldırıyorum. Öğrenmenin yaşı mı olurmuş? {dilekce|Bizim gibiler için de ağır ağır anlatan bir sınıf açın}. Kahveden altı kişi daha getiririm.
- text: |-
    Görevliniz sayaç değiştirirken rakoru gevşek bırakmış, akşam eve geldiğimde parkeler yüzüyordu. Ustası da gelip hatayı kabul etti. {tazminat|Yeni döşemenin parası olan 34 bin lirayı bekliyorum}. Fotoğraflar ekte.
- text: |-
    Merhaba, sokak adlarında kadın temsili üzerine bir harita hazırlıyorum. İnternetteki haritalar eski ve hatalı çıktı. {bilgi_edinme|İlçedeki bütün cadde ve sokak adlarının güncel listesini bir dosyada alabilsem} çok işime yarar. Bir de önerim var: {dilekce|yeni açılan sokaklardan birine ilk kadın muhtarımızın adı verilsin}.
- subject: Eski numara
  text: |-
    Yıllar önce bir kez şikâyet hattınızı aramıştım. Seçim yaklaşınca adaydan mesaj gelmeye başladı. {kisisel_veri|Numaram partiye aktarıldı mı}? {kisisel_veri|Sizdeki kaydım da silinsin}. Kimseye oy borcum yok.
- text: |-
    Sayın müdürüm, okulumuzun zili mahallede bir şarkı çalıyor, hafta sonu da, yaz tatilinde de, kırk dakikada bir. Bina bomboş, biz teneffüse çıkıyoruz. Şarkıyı ezberledik, rüyamıza giriyor. Bunun bir düğmesi yok mu? {dilekce|Tatil günlerinde kapatılmasını rica ediyoruz}.
- text: |-
    Bilginize, yarınki randevuma gelemeyeceğimi sistemden kendim işaretledim, yerime başka hasta alınmış bile. Ağrım geçti, yeni gün de istemiyorum. Doktor hanımın verdiği egzersizler iyi geldi. Selamlar.
- subject: Tarife
  text: |-
    Apartman yöneticisiyim. Komşu ilçede atık su bedeli bizdekinin yarısıymış, kat malikleri benden hesap soruyor. Ben nereden bileyim? {bilgi_edinme|Son üç yılın tarife kararlarını yollayın}, toplantıda önlerine koyayım. {dilekce|Binamızın borcu olmadığına dair bir de yazı verin}, devir teslim yapacağım.
- text: |-
    Kızım sınava girerken küpesini, saatini kapıda teslim etti, çıkışta poşet yoktu. Görevliler birbirine baktı. Küpe anneannesinin yadigârıydı. {tazminat|Bulunamıyorsa hiç değilse değerini ödeyin}, kuyumcu 17 bin lira diyor.
- text: |-
    İyi akşamlar, hastanenin bahçesinde refakatçiler banklarda, arabalarda yatıyor. Ben dokuz gecedir öyleyim, eşim yoğun bakımda, uzaklaşamıyorum. Otele verecek param yok. Misafirhane varmış diye duydum. {dilekce|Bana orada bir yatak bulunur mu}? Kapının önündeki mavi montlu benim, telefonum da kayıtta var.
- subject: Açık veri
  text: |-
    Yazılımcıyım, ücretsiz bir otobüs uygulaması yapıyorum. {bilgi_edinme|Durak koordinatlarıyla sefer saatlerini makinenin okuyacağı biçimde verebilir misiniz}? Yolcu verisi istemiyorum. Reklam da almayacağım, hobi olarak yapıyorum.
- text: |-
    Merhaba, işe girerken verdiğim banka bilgilerimle adıma sormadan promosyon kartı, sigorta, bir de emeklilik hesabı açılmış. Ben yalnız maaşım yatsın diye vermiştim. {kisisel_veri|Bankaya benimle ilgili hangi bilgileri gönderdiğinizi yazılı olarak isterim}. {bilgi_edinme|Bankayla imzalanan promosyon protokolünü de okumak isterim}.
- text: |-
    Yağmur yağınca okulun önü göl oluyor, çocuklar ıslak çorapla akşama kadar oturuyor. Hizmetli kapıya palet dizdi. Yakışıyor mu? {dilekce|Oraya bir gider açılması lazım}, hem de kıştan önce.
- subject: Tahsis
  text: |-
    Derneğimize verdiğiniz odayı kullanılmıyor diye geri almışsınız. Biz orada her akşam görme engellilere kitap okuyoruz, memurunuz gündüz gelmiş. Bir kere de akşam uğrasaydınız ya. {dilekce|Binanın girişine kabartma yol yapılsın}, {itiraz|odamızı elimizden alan karar da iptal edilsin}.
- text: |-
    Veteriner fakültesinde öğrenciyim. {bilgi_edinme|Mezbahanızda geçen yıl kesilen hayvan sayısı ile kist yüzünden imha edilen karaciğer sayısı gerekiyor}. Bitirme ödevim için. Aylık olursa daha iyi, olmazsa yıllık.
- text: |-
    Başkan evladım, ben pazarın girişinde kendi bahçemin otunu, yumurtasını satarım. Yerde oturmaktan romatizmam azdı. Köylü kadınlara üstü örtülü yer yapacağız demiştin, ben de sana dua etmiştim. Duamı geri mi alayım? {dilekce|Bize de birer tezgâh çaktırıver}. Yolun düşerse yumurtan benden.
- subject: Kayıt formu
  text: |-
    Tiyatro bileti alırken kimlik numaramı zorunlu tuttunuz. {kisisel_veri|Benim numaramı hangi gerekçeyle saklıyorsunuz}? Oyun da iptal oldu zaten, {dilekce|iki biletin parasını kartıma iade edin}. Başka oyuna kupon istemiyorum.
- text: |-
    Merhaba, site olarak bahçemize yağmur suyu deposu kurduk, belediyenin teşvik verdiğini sonradan öğrendik. Formu nisanda doldurduk, keşfe de gelindi. Kat malikleri her toplantıda soruyor, mahcup oluyorum. {dilekce|Ödememiz onaylandı mı}, {dilekce|hesaba aşağı yukarı ne zaman geçer}?
- text: |-
    Spor muhabiriyim. {bilgi_edinme|Belediyeden profesyonel futbol takımına üç sezonda aktarılan parayı} ve {bilgi_edinme|amatör kulüplere verilen toplamı yan yana görmek istiyorum}. Taraftar baskısı yüzünden adımı şimdilik paylaşmayın.
- subject: Duyuru
  text: |-
    Sayın yetkili, sokağımızdaki kazı dün akşam bitti, asfalt da döküldü. Geçen hafta ne zaman bitecek, kim yapıyor, kaça yapıyor diye üst üste sormuştum. Sinirle yazılmış şeylerdi, artık cevabın önemi kalmadı. İşçiler yağmurda bile çalıştı, haklarını yemeyeyim.
- text: |-
    Gece nöbetinde bir hasta yakını üstüme yürüdü, güvenlik on dakika sonra geldi, çünkü koca binada tek kişi. Bir dahakine şanslı olmayabilirim. İlla manşet mi olalım? {dilekce|Acile ikinci bir güvenlik görevlisi verilsin}, {dilekce|bankoya da alarm düğmesi konsun}.
- text: |-
    Huzurevi başvurum oğlu var diye geri çevrilmiş. Oğlum on beş senedir kapımı çalmadı, nerede olduğunu bile bilmem. Kâğıtta evlat görünmek yetiyor mu? {itiraz|Bu karara razı değilim, değiştirin}.
- subject: Gürültü haritası
  text: |-
    Çevre yolunun dibinde oturuyoruz, gürültü haritası hazırlandığını gazetede okumuştum. Ev alırken bilseydik keşke. {bilgi_edinme|Haritada bizim mahalle için ölçülen değerler nedir}? {bilgi_edinme|Eylem planının bir kopyasını da ekler misiniz}? Sonuç ne çıkarsa çıksın {dilekce|yol kenarına ses perdesi yapılmasını istiyoruz}.
- text: |-
    Plajda cankurtaran kulesi var, içinde insan yok. Dün bir çocuğu mısırcı çıkardı sudan. Sezon açılalı bir ay oldu, neyi bekliyorsunuz? {dilekce|Yarından itibaren oraya birini oturtun}.
- text: |-
    Hocam, not listesi kapıya adlarımızla asılmış, benim 12 aldığımı bütün fakülte biliyor. Nota itirazım yok, çalışmadım. Ama herkesin diline düşmem şart mıydı? {kisisel_veri|Adım ve notum panodan kaldırılsın}. {dilekce|Bütünleme için de bir soru çözüm saati koyabilir misiniz}?
- subject: Nüfus
  text: |-
    Köylerin boşalması üzerine fotoğraf projesi yapıyorum. {bilgi_edinme|İlçenizde kışın hiç kimsenin kalmadığı köyler hangileri}? {bilgi_edinme|Kar listesinde yolu açılmayan yerleri de yazarsanız} rotamı ona göre çizerim.
- text: |-
    Merhaba, evimizin önündeki dut ağacı meyve döküyor, kaldırım yapış yapış, arı kaynıyor. Sakın kesmeyin, gölgesine bayılıyoruz, öyle bir isteğimiz yok. {dilekce|Haziran boyunca yıkama aracı haftada bir uğrasa} sorun kalmaz. Dutları toplamak isteyen işçilere de kapımız açık.
- text: |-
    Kütüphanenize bağışladığım kitaplar için gönderdiğiniz teşekkür belgesini aldım, çerçeveletip astım. Rahmetli eşim görse ne sevinirdi! Kitaplar okunsun, başka muradım yoktu, o da oldu. Sağlıcakla kalın.
- subject: Aşı
  text: |-
    Çocuk doktoruyum, meslek dergimize aşı tereddüdü hakkında yazıyorum. Muayenehanede gördüğüm artışın genel olup olmadığını bilmiyorum. {bilgi_edinme|İlde aşı reddi formu imzalayan aile sayısının yıllara göre seyrini öğrenmek isterdim}. Ailelerin kimliği elbette bende olmamalı. Grafik değil sayı gelirse sevinirim.
- text: |-
    Şehirler arası otogarda bebek emzirecek yer yok, tuvalette ayakta emzirdim. Siz yemeğinizi orada yer misiniz? {dilekce|Boş yazıhanelerden biri anne bebek odası yapılsın}. Bir koltuk, bir perde yeter.
- text: |-
    Spor salonunda yağ ölçümümü yapıp önce sonra fotoğrafımı duvara asmışsınız. Yirmi kilo verdiğim doğru ama eski hâlimi herkes görsün istemem. {kisisel_veri|Fotoğraflarımı ve ölçülerimi indirin oradan}. {bilgi_edinme|Salonun bu yılki ücret tarifesini de atarsanız} kardeşime göstereceğim.
- subject: İkamet
  text: |-
    İyi günler, yabancı öğrenciyim, Türkçem için özür dilerim. İkamet kartım için üç ay önce evrak verdim, hâlâ gelmedi. Annem hasta, ülkeme gitmem gerekiyor, kart olmadan dönemem diye korkuyorum. {dilekce|Kartım şimdi nerede}? {dilekce|Yolculuk için bana geçici bir belge verebilir misiniz}?
