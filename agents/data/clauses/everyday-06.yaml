- subject: Yaz okulu
  text: |-
    Hocam merhabalar, mezuniyetime tek ders kaldı, o da bu yaz bizde açılmıyor. Ailemin yaşadığı şehirdeki üniversitede aynı içerikle veriliyor, izlenceyi ekledim. Bir ders için bir yıl daha kira ödemek istemiyorum. Kayıtlar 26 Haziran'da kapanıyor. {dilekce|Dersi oradan almama onay verir misiniz}? {dilekce|Karşı okula götüreceğim uygunluk yazısı da gerekiyor}.
- text: |-
    Dün meclis üyesinin biri belediyenin borcu üç kat arttı dedi, başkan yalan dedi. Biz kime inanacağız? {bilgi_edinme|Bugün itibarıyla toplam borç ne kadar}, {bilgi_edinme|ne kadarı bankalara}? Rakam yeter, yorum istemem.
- text: |-
    Apartmanın girişine, su borcu olanlar diye liste asmışsınız. Adım, daire numaram ve 1.870 lira borcum en üstte. Çocuğum okuldan gelince okumuş, baba biz fakir miyiz diye sordu. Borç benim, ayıbı niye bütün binaya? {kisisel_veri|İsmim o kâğıttan derhal çıkarılsın}. Ay başında maaş alacağım, {dilekce|o güne kadar suyumu kesmeyin}.
- text: |-
    Sayın müdürüm, köyümüzün kütüphanesi yok. Ben emekli olunca ahırın üstünü boyadım, raf çaktım, kendi kitaplarımı koydum. Şimdi her akşam sekiz on çocuk geliyor ama hepsini okuyup bitirdiler. Para pul istemem. Deponuzda fazlalık, eskimiş çocuk kitabı varsa {dilekce|iki koli de bize ayırın}. Minibüse verirseniz garajdan ben alırım. Saygılar sunarım.
- subject: Ambulans süreleri
  text: |-
    Acil tıp asistanıyım, kırsalda kalp krizi vakalarının hastaneye ulaşma süresini çalışıyorum. Bilimsel araştırma izni komisyonunuzdan 11.03.2026'da çıktı, yani yeniden izin istemiyorum. Şimdi sıra veride. {bilgi_edinme|Çağrı, çıkış ve varış saatlerini içeren kimliksiz vaka tablosunu aktarabilir misiniz}? Dosya büyük olursa bellekle gelip alabilirim. Tez danışmanımı da bu iletiye ekledim.
- text: |-
    Parktaki fıskiyeler öğlen sıcağında, hatta yağmur yağarken çalışıyor, yarısı da asfaltı suluyor. Baraj yüzde on beşe inmişken bu ne savurganlık? {dilekce|Saatini geceye kurun}, {dilekce|başlıkları da çime çevirin}.
- text: |-
    Çatıma yaptığım kömürlük büyüklüğündeki sundurma için yıkım kararı gelmiş. O sundurma 2018'de yapı kayıt belgesi aldı, parasını da yatırdım, belge ekte. Devlet bir eliyle verdiğini öbürüyle mi alıyor? Tebligatı 6 Nisan'da aldım, geceleri uyuyamıyorum. {itiraz|Encümen bu kararı geri alsın}, {itiraz|yanında kesilen para cezası da düşsün}. Beni kimin şikâyet ettiğini sormuyorum.
- subject: Kayıt
  text: |-
    Formu kim dolduruyor? Öğrencinin velisi
    Öğrenci daha önce okulumuzda okudu mu? Hayır
    İletmek istediğiniz konu: Eşimin tayini çıktı, kasımda ilçenize taşınıyoruz. İkizlerim ikinci sınıfta, birbirinden hiç ayrılmadılar. {dilekce|İkisi aynı şubeye yazılsın}. {dilekce|Nakil için önceden yapmam gereken bir işlem varsa söyler misiniz}?
    Servis kullanacak mısınız? Henüz belli değil
- text: |-
    Merhaba, avcılar derneği değiliz, doğa yürüyüşçüleriyiz. Yaylada her hafta yeni bir sondaj makinesi görüyoruz, patikalar kapanmış. Çalışanlar konuşmuyor. Üyelerimize doğru bilgi vermek için {bilgi_edinme|ilçe sınırlarında kaç maden arama ruhsatı bulunduğunu} ve {bilgi_edinme|hangileri için ÇED gerekli değildir kararı çıktığını soruyoruz}. {bilgi_edinme|Sahaların haritası da eklenirse} rotamızı ona göre çizeriz.
- text: |-
    Duyurunuzu aldım, 12 Ekim'de sular kesilecekmiş. Depomuzu doldurduk, apartmandaki yaşlılara da ben söyledim. Önceden haber vermeniz ne iyi oldu. Eskiden böyle miydi? Çalışan arkadaşlara kolaylık dilerim.
- subject: Yanlış iğne
  text: |-
    Acilde alerjim olduğunu iki kez söylediğim hâlde penisilin yapıldı, üç gün yoğun bakımda kaldım. Ölümden döndüm, hâlâ merdiven çıkamıyorum. Kimse gelip bir özür dilemedi. İnsan hayatı bu kadar mı önemsiz? {tazminat|Çektiklerimin karşılığı olarak 300 bin lira ödenmesini istiyorum}. Dosyamda alerjisi yok yazıyormuş, {kisisel_veri|o bilgi de doğrusuyla değiştirilsin}.
- text: |-
    İyi günler, çarşıda çiçekçiyim. Mal indirmek için beş dakika duracak yer yok, dükkânın önüne sabah park eden akşam çıkıyor. Kovaları iki sokak öteden taşıyorum, belim bitti. Kendime özel yer istemiyorum, yanlış anlamayın. {dilekce|Bütün esnaf için bir yükleme cebi ayrılamaz mı}? Sabah yedi ile dokuz arası olsa yeter. On bir dükkân imzaladık.
- text: |-
    Kamu yönetimi okuyorum. {bilgi_edinme|Kent konseyinin son iki yılda aldığı kararları atabilir misiniz}? {bilgi_edinme|Bunlardan kaçı mecliste görüşülmüş}, o da lazım. Sitedeki bağlantı boş sayfa açıyor. Sağ olun.
- subject: Mezun bilgileri
  text: |-
    Mezun olalı dokuz yıl oldu. Geçen hafta bir banka arayıp üniversitenizin mezunlarına özel kart teklif etti, bölümümü ve mezuniyet yılımı da saydı. Ben okula bilgilerimi pazarlasın diye mi verdim? {kisisel_veri|Bankaya hakkımda nelerin aktarıldığını bilmek istiyorum}, {kisisel_veri|aktarım da bugünden itibaren dursun}. Bu vesileyle {dilekce|İngilizce bir transkriptimi de hazırlatabilirseniz} sevinirim.
- text: |-
    {dilekce|Nüfus müdürlüğünde randevulu olduğum hâlde iki saat bekletildim, tanıdığı olanlar arkadan içeri alındı}. Numaram 146 idi, 171 benden önce çıktı. Sorunca güvenlik kolumdan tutup dışarı çıkarmaya kalktı. Hamileyim, oturacak yer de yoktu. Randevu sistemi süs diye mi duruyor? Olay 15 Eylül salı, öğleden önce yaşandı. Takdiri size bırakıyorum.
- text: |-
    Efendim, bizim köyün yaylası ile komşu köyünki arasında eskiden beri sınır kavgası vardır. Rahmetli babam, 1957'de kaymakamlıkta bir zabıt tutulduğunu, iki muhtarın mühür bastığını anlatırdı. Gençler birbirine girmeden o kâğıdı bulsak iş tatlıya bağlanır. {bilgi_edinme|Eski dosyalara baktırıp o zaptın bir suretini çıkartıverin}. Ben doksanıma merdiven dayadım, benden sonra bilen kalmaz.
- subject: Kuyu
  text: |-
    Okul yolundaki boş tarlada ağzı açık bir kuyu var, üstüne çürük bir palet atmışlar. Çocuklar içine taş atıp oynuyor. Haberlere çıkmayı mı bekliyoruz? {dilekce|Hemen kapattırın}. Konumu ekledim.
- text: |-
    Merhaba, girişimci desteğine ocakta proje sunmuştum, mart sonunda açıklanır denmişti. Haziran geldi. Makine için aldığım teklifin süresi doluyor, satıcı her gün arıyor. Olumsuzsa da bileyim ki başımın çaresine bakayım. {dilekce|Benim proje değerlendirildi mi}? {bilgi_edinme|Bu çağrıya toplam kaç başvuru geldi}, {bilgi_edinme|ayrılan bütçe ne kadar}? Proje kodum konu satırında.
- text: |-
    Yurt odamı hiç sormadan değiştirip beni şehrin öbür ucundaki ek binaya vermişsiniz. Gerekçe yazmıyor. Gece laboratuvarım var, oraya son otobüs dokuzda. Bir kız öğrenci o saatte nasıl dönsün? Üç yıldır tek bir uyarı almadım. {itiraz|Bu nakil işlemine razı değilim, eski hâline getirilsin}. Annem de aradı ama muhatap benim, cevabı bana yazın.
- subject: Konser
  text: |-
    Müzik yazarıyım. İptal edilen gençlik festivaliyle ilgili herkes başka bir gerekçe anlatıyor. {bilgi_edinme|Yasaklama kararının metnini tarafıma geçer misiniz}? Haberde tam hâliyle kullanacağım, kırpmayacağım. Yorum almak için aramıyorum.
- text: |-
    Şehir kartı uygulamasında geçmiş yolculuklarımın hepsi duruyor, üç yıl önce hangi duraktan bindiğim bile var. Bakiye için buna ne gerek var anlamadım. {kisisel_veri|Eski biniş kayıtlarım silinebilir mi}? Bir de salı günü makine 200 liramı yuttu, karta geçmedi, fiş de vermedi. {dilekce|O para bakiyeme eklensin}. Kartımın son dört hanesi ekran görüntüsünde.
- text: |-
    Sayın başkan, biz otuz hanelik bir mahalleyiz, büyükşehir olunca köylüğümüz gitti. Cenazemiz olduğunda gelenleri oturtacak yer yok, geçen kış taziyeyi kar altında, traktör römorkuna branda gerip yaptık. Eski okul binası on yıldır boş, camları kırık. {dilekce|Orayı onarıp taziye evi yapsanız} işçiliğini biz üstleniriz. Büyüklerimizin selamı var, bir çayımızı içmeye de bekleriz.
- subject: Elektrikli otobüs
  text: |-
    Törenle tanıttığınız on elektrikli otobüsü bir yıldır yollarda görmüyorum, garajın arkasında toz içinde duruyorlar. Süs olsun diye mi alındı? Ulaşım üzerine blog yazıyorum. {bilgi_edinme|Her birinin bugüne kadar kaç kilometre yaptığını}, {bilgi_edinme|alış fiyatını} ve {bilgi_edinme|garanti bitiş tarihini öğrenmek niyetindeyim}. Yasal süre içinde yanıt gelmezse bunu da yazarım.
- text: |-
    Ocakta vefat eden dedemin hasta karyolası ve tekerlekli sandalyesi evde duruyor, tertemiz. İhtiyacı olana gitsin istiyoruz. {dilekce|Gelip alabilir misiniz}? İkinci kat, asansör yok, iki kişi gerekir.
- text: |-
    Zabıtanız geçen cuma tezgâhımı kaldırırken kasaları yere devirdi, terazimi de kamyona fırlatıp kırdı. Yerim yanlışmış, tamam, cezaya sesim çıkmaz. Ama yüz elli kilo çileği ezmek hangi kanunda yazıyor? Çevredekiler videoya aldı. {tazminat|Malımın ve terazimin parası olan 19 bin lirayı geri isterim}. {dilekce|Bunu yapan iki memur hakkında da soruşturma açılsın}.
- subject: Re. Eksik evrak
  text: |-
    Merhaba, yazınızda ikametgâh belgemi on gün içinde göndermemi istemişsiniz. Dün elden teslim ettim, memur hanım dosyanın tamamlandığını ve kartımın basıldığını söyledi, hatta oracıkta verdi. Yani işim görüldü. Otomatik hatırlatma geldiği için karışıklık olmasın diye yazıyorum. Sizden beklediğim bir işlem yok. İlginize teşekkür eder, iyi günler dilerim.
- text: |-
    Mahallede üç ayda yedi eve hırsız girdi. Karakol münferit diyor. Kapı kapı dolaşıp kendimiz mi sayalım? Site yönetimleri olarak güvenlik tutup tutmamaya karar vereceğiz. {bilgi_edinme|Bu yıl mahallemizde kayda geçen hırsızlık sayısı nedir}, {bilgi_edinme|kaçında fail yakalanmıştır}? Bir de {dilekce|gece bekçileri park tarafına da uğrasın}, oradan giriyorlar.
- text: |-
    Kedimi kısırlaştırmak istiyorum, özel klinik 6 bin lira dedi. Sizde ücretsiz yapılıyormuş. {dilekce|Randevuyu nasıl alıyoruz}? Sekiz aylık, aşıları tam. Hafta sonu olursa benim için daha kolay.
- subject: Yanlış kişi
  text: |-
    Bana aylardır tanımadığım birinin borç mesajları, randevu hatırlatmaları geliyor. Bu hattı geçen yıl aldım, anlaşılan eski sahibi sizde kayıtlı. Çağrı merkezine dört kez anlattım, her defasında kimlik numaramı sorup kapattılar. Daha kaç kişiye anlatacağım? {kisisel_veri|Benim numaramın o şahsın kaydıyla bağını koparın}. Kendisinin kim olduğunu öğrenmek istemiyorum.
- text: |-
    İyi günler, gece vardiyasında çalışan tekstil işçileriyiz. Sabah altıda çıkıyoruz, sanayi kapısından durağa kadar bir tane lamba yok. Geçen hafta bir arkadaşımızı arabayla takip ettiler. Telefonun ışığıyla, kol kola yürüyoruz. Sizin kızınız olsa gönderir miydiniz? Üç madde yazıyoruz.
    1) {dilekce|Yol aydınlatılsın}.
    2) {dilekce|Durak kapıya yaklaştırılsın}.
    3) {dilekce|İlk otobüs çeyrek saat öne çekilsin}.
- text: |-
    Sayın hocam, üniversitelerde yabancı öğrenci politikası üzerine karşılaştırmalı bir çalışma yürütüyorum. YÖK istatistiklerinde kayıt sayısı var, bırakanlar yok. {bilgi_edinme|Son beş yılda kaydını sildiren uluslararası öğrenci sayısı hakkında bilgi verebilir misiniz}? {bilgi_edinme|Ülkelere göre kırılım da mevcutsa ne âlâ}. Beşten küçük hücreleri gizleyebilirsiniz. Kurum adları makalede kodlanarak geçecek.
- subject: Destek iadesi
  text: |-
    Geçen yıl aldığım mazot gübre desteğini tarlayı ekmemişim diye faiziyle geri istiyorsunuz. Uydudan bakmışsınız. Ben o tarlaya nohut ektim, temmuzda kaldırdım, siz ağustosta bakarsanız tabii boş görürsünüz. Satış makbuzu da ekte. {itiraz|Çıkardığınız borcun kaldırılmasını dilerim}. Bu yılki kredi için {dilekce|çiftçi belgemin yenisi de gerek, onu da çıkarın}.
- text: |-
    Tramvay inşaatı yüzünden dükkânın önü on aydır bariyerle kapalı. Müşteri yolu bulamıyor. {dilekce|Bizim taraf ne zaman açılacak}? Hiç değilse {dilekce|araya bir yaya geçişi bırakın}. Batıyoruz, duyuyor musunuz?
- text: |-
    Merhaba, annem bakımevinizde kalıyor. Ziyaretlerde hep aynı iki görevliyi görüyorum, koca katta otuz yaşlı var. Çocuklar koşturmaktan bitmiş, onlardan şikâyetim yok. {bilgi_edinme|Gece vardiyasında kaç bakıcı çalıştığını öğrenmek istiyorum}. {bilgi_edinme|Kurumun son denetim raporunu okuma imkânım var mı}? Bu soruların anneme yansımayacağını umuyorum. Kardeşimin değil benim numaramı arayın.
- subject: Maraton
  text: |-
    Koşunuzun sonuç sayfasında adımın yanında doğum tarihim, kan grubum ve acil durumda aranacak kişi olarak eşimin telefonu görünüyor. Derecem kalabilir, zaten övünülecek bir şey değil. {kisisel_veri|Diğer bilgilerimi yayından çekin}. Bitiş çizgisinde madalya kalmamıştı, sonra yollarız demiştiniz; {dilekce|onu da kargoya verirseniz} oğluma sözümü tutmuş olurum. Göğüs numaram 1207.
- text: |-
    Oğlum, ben okuma yazmayı altmışımdan sonra sizin kursta öğrendim. Bu benim ilk mektubum. Artık otobüsün üstünü okuyorum, kimseye sormuyorum. Öğretmenim Sevim Hanım'dan Allah razı olsun. Yanlışım varsa gülmeyin.
- text: |-
    Bitişikteki metruk evin çatısı çöktü, duvarı bizim bahçeye doğru karın verdi. İçinde tinerciler kalıyor, iki kere yangın çıktı. Sahipleri yirmi mirasçıymış, bulunamıyormuş. Onlar bulunana kadar biz enkaz altında mı kalalım? {dilekce|Ya yıkın ya da etrafını sağlamca çevirin}. Geçen sene mühendisleriniz gelip bir şeyler yazmıştı, {bilgi_edinme|o tespit raporundan bir tane de bana verin}.
- subject: Çeviri
  text: |-
    Göçmen sağlığı üzerine haber hazırlıyorum. {bilgi_edinme|Hastanelerinizde hangi dillerde kaç tercüman çalıştırılıyor}? Tek sorum bu. Röportaj talebim yok, iki satır e-posta yeterli olacaktır. Şimdiden teşekkürler.
- text: |-
    Ben temizlik işçisiyim, on altı yılım doldu. Emekliliğime ne kadar kaldığını hesaplatacağım, SGK'daki memur kurumundan döküm getir dedi. Taşeron dönemim de var, orası karışık. Amirime iki kere söyledim, unuttu. {dilekce|İşe girdiğim günden bugüne hizmetimi gösteren bir cetvel çıkarılmasını rica ediyorum}. {dilekce|Kışlık botum da verilmedi, 42 numara, onu da ayarlayın}.
- text: |-
    Belediyenin yaptığı istinat duvarı ilk yağmurda kaydı, toprak olduğu gibi kümesimin üstüne indi. Altmış tavuk telef oldu, kümes dümdüz. Yumurta satarak geçiniyordum. Afet dediler, ama iki saatlik yağmur afet mi olur? Muhtarla tutanak tuttuk. {tazminat|Tavuklarımın parası verilsin}, {tazminat|kümesimi yeniden yaptıracak kadar da bir bedel ödensin}. Fazlasında gözüm yok.
- subject: İşe alım
  text: |-
    Belediye şirketine ilansız kırk kişi alındığı konuşuluyor. Ben iki yıldır iş arayan bir mühendisim, her gün sitenize bakıyorum. Dayımız yok diye mi göremedik? İsim peşinde değilim. {bilgi_edinme|Ocaktan beri kaç kişinin hangi unvanla işe girdiğini açıklayın}. {bilgi_edinme|İlan verildiyse nerede ve ne zaman yayımlandığını gösterin}. Bu başvurumun ileride aleyhime kullanılmamasını umarım.
- text: |-
    Çağrı merkezinizle konuşmalarım kaydediliyormuş, bunu baştan söyleyen olmadı. {kisisel_veri|Ses kayıtlarım ne amaçla tutuluyor}? {kisisel_veri|Dışarıdan bir şirket bunları dinliyor mu}? Aradığım numara bu formdakiyle aynı. Yazılı dönün.
- text: |-
    Merhabalar, sahildeki engelli plajının denize inen rampası kışın dalgadan kırılmış, hâlâ öyle duruyor. Kardeşim yılda bir tek orada suya girebiliyor, kıştan beri gün sayıyor. Temmuzun ilk haftası için pansiyon tuttuk. {dilekce|O tarihe kadar onarılmış olur mu}? Olmayacaksa {dilekce|bize yardım edecek bir cankurtaran görevlendirebilir misiniz}? Boş yere umutlandırmak istemiyorum.
- subject: Su kaybı
  text: |-
    Çevre mühendisleri odasının gençlik komisyonundan yazıyorum. Dünya Su Günü için kısa bir değerlendirme yayımlayacağız. Stratejik planınızda kayıp kaçak oranını yüzde 30'a indirme hedefi vardı. {bilgi_edinme|2025 sonunda oran kaçta kaldı}? {bilgi_edinme|Şebekede hâlâ kaç kilometre asbestli boru bulunuyor}? Ayrıca {dilekce|panelimize bir mühendisinizi konuşmacı olarak yollarsanız} çok memnun oluruz.
- text: |-
    Kütüphane üyeliğimi iade etmediğim bir kitap yüzünden bir yıl dondurmuşsunuz. O kitabı kutuya attım, şu an rafta duruyor, fotoğrafını çektim. {itiraz|Üyeliğime konan engeli kaldırır mısınız}? Sınava hazırlanıyorum.
- text: |-
    Ben bu mahallenin kırk yıllık bakkalıyım. Köşedeki çınarın altında ihtiyarlar oturur, dama oynardı. Bankları boyamaya diye götürdünüz, sekiz ay oldu. Adamlar şimdi benim gazoz kasalarında oturuyor. Bir boya sekiz ayda kurumaz mı? Yenisini, süslüsünü istemeyiz. {dilekce|Bizim eski bankları geri getirin}, başka bir şey lazım değil. Hayırlı işler.
- subject: Anket
  text: |-
    Kapıma gelen anketörünüz adımı, telefonumu yazdıktan sonra geçen seçimde kime oy verdiğimi sordu. Boş bulunup söyledim, şimdi pişmanım. Oğlum belediyede işçi, başına iş açılmasından korkuyorum. {kisisel_veri|Verdiğim cevaplar adımla birlikte saklanıyorsa yok edilsin}. {bilgi_edinme|Bu anket hangi şirkete, kaç paraya yaptırıldı}, bunu da vatandaş olarak soruyorum.
- text: |-
    Arkadaşlar selam, dün sistem hata veriyor, sınav giriş belgemi yollar mısınız diye yazmıştım. Meğer benim tarayıcıdanmış, başka bilgisayardan indirdim. Sorun yok yani. Kaydı kendim kapattım, kolay gelsin.
- text: |-
    Yaylaya çıkan yolda geçen yaz üç araba aynı virajdan uçtu, birinde yeğenim vardı. Ne bariyer var ne bir işaret. Sis bastı mı yolun bittiğini göremiyorsun. Şenlik 19 Temmuz'da, yine binlerce kişi çıkacak. Kaç can daha gitmesi gerekiyor? {dilekce|O dönemece korkuluk çekilmesini}, {dilekce|reflektör dikilmesini} bütün köy adına istiyorum.
- subject: Tabela
  text: |-
    İyi çalışmalar, küçük bir kitapçı açtım. Tabela vergisinin neye göre alındığını komşu esnaftan öğrenemedim, herkes farklı ödüyor. {bilgi_edinme|Meclisin kabul ettiği 2026 ücret tarifesinin ilgili sayfasını yollayabilir misiniz}? Bana henüz bir borç çıkmadı, itirazım da yok. Bunun dışında {dilekce|kapının önüne iki bisikletlik park demiri koyarsanız} müşterilerim çok sevinecek.
