- text: |-
    Sahil yolundaki bisiklet şeridi açıldığı günden beri otopark gibi kullanılıyor. İşe her gün bisikletle gidiyorum ve sürekli taşıt trafiğine çıkmak zorunda kalıyorum. Proje tanıtılırken şeridin bordürle ayrılacağı söylenmişti. İlgili yönetmelik de fiziksel ayrım yapılmasını öngörüyor.
    {dilekce|Şerit boyunca ayırıcı duba takılmasını talep ediyorum}. Bunun dışında {bilgi_edinme|projenin kaça mal olduğunu} ve {bilgi_edinme|hangi kaynaktan finanse edildiğini öğrenmek istiyorum}. Cevabınızı e-posta ile bekliyorum.
- subject: Diploma
  text: |-
    Eğitim fakültenizden aldığım diploma, evimizde çıkan yangında diğer evrakımla birlikte yanmıştır. İtfaiye raporunu ve gazeteye verdiğim kayıp ilanını ekte sunuyorum. Çalışmaya başlayacağım özel okul, diplomanın aslının ya da yerine geçen belgenin ibraz edilmesini istemektedir. Bu nedenle {dilekce|diplomamın ikinci nüshasının düzenlenmesine ihtiyaç duyuyorum}. Gerekli ücret 11 Ağustos 2026'da yatırılmıştır. Şehir dışında yaşadığımdan belgenin noterden vekâlet verdiğim kardeşime teslim edilmesi uygundur.
- subject: Sosyal yardım dosyam
  text: |-
    Kira yardımı için müracaat ettiğimde evime gelen görevliler odaların fotoğrafını çekmiş, komşularıma hakkımda sorular sormuştu. Başvurum sonradan hiçbir gerekçe gösterilmeden reddedildi. İki çocuğumla asgari ücretin altında bir gelirle yaşıyorum.
    Taleplerim:
    1. {itiraz|Ret kararının yeniden incelenmesi}
    2. {kisisel_veri|Evimde çekilen fotoğraflarımın silinmesi}
    3. {bilgi_edinme|Yardım yönetmeliğinizin ve gelir ölçütlerinin bir örneği}
    Evime yeniden ekip gönderilmesini istemiyorum. Sonucun mektupla bildirilmesini rica ederim.
- text: |-
    Ortak girişimimiz, arıtma tesisi yapım ihalesinde vergi borcu bulunduğu gerekçesiyle ihale dışı bırakılmış ve teminatı gelir kaydedilmiştir. Söz konusu borç ihale tarihinden önce yapılandırılmış olup taksitleri düzenli ödenmektedir. Tebliğ, tecil edilmiş tutarların borç sayılmamasını öngörür. Vergi dairesinin düzeltme yazısı ektedir. Henüz sözleşme imzalanmadığından {ihale_sikayeti|ihale dışı bırakma kararının kaldırılmasını}, {ihale_sikayeti|teminatın irat kaydından vazgeçilmesini} ve {ihale_sikayeti|teklifimizin geçerli sayılmasını} şikâyeten talep ederiz.
- subject: Yemek hizmeti
  text: |-
    Çölyak hastasıyım ve on gündür dahiliye servisinizde yatıyorum. Diyetisyen dosyama glütensiz yemek verilmesini yazdığı hâlde tepsime her öğün ekmek ve şehriye çorbası konuyor. Yemeklerimi evden getirtmek zorunda kalıyorum.
    İstediğim {dilekce|diyetime uygun yemek çıkarılmasıdır}. Ayrıca {bilgi_edinme|yemek firmasıyla yapılan teknik şartnamenin özel diyetlere ilişkin sayfalarını görmek istiyorum}. Dağıtım personelinin ceza almasını istemem; kusurun onlarda olduğunu sanmıyorum. Bilgilerinize saygıyla arz ederim.
- text: |-
    Müvekkilin dükkânı, bitişikteki riskli yapının belediyenizce yıkılması sırasında 25 Mayıs 2026'da ağır hasar almıştır. Olayın özeti şöyledir:
    1. Yıkım öncesinde komşulara haber verilmemiştir.
    2. Koruyucu perde kurulmamıştır.
    3. Ortak duvar iş makinesiyle delinmiştir.
    4. Dükkân yirmi altı gün kapalı kalmıştır.
    Delil tespiti raporunda belirlenen {tazminat|310.000 TL zararın, tespit giderleriyle birlikte müvekkile ödenmesi} gerektiğini bildirir, gereğini vekâleten rica ederim.
- subject: Unvan değişikliği
  text: |-
    Belediyenizde sekiz yıldır memur kadrosunda çalışıyorum; bu arada inşaat mühendisliğini bitirdim. Fiilen fen işlerinde mühendis gibi görev yapmaktayım. Kurumumuzda uzun süredir unvan değişikliği sınavı açılmamıştır.
    Makamınızdan {dilekce|bu yılki merkezî sınav için mühendis kadrosu bildirilmesini} arz ediyorum. Bununla birlikte {bilgi_edinme|norm kadro cetvelinde teknik hizmetler sınıfında kaç boş yer olduğunun tarafıma yazılmasını} rica ederim. Sınavsız atanma gibi bir talebim yoktur. Diploma örneğim ektedir.
- text: |-
    Ailemize ait arsa, 16.11.2026 tarihinde askıya çıkan planda dere koruma bandı içinde gösterilmiştir. Oysa dere yatağı yıllar önce ıslah edilerek seksen metre batıya alınmıştır; plan eski hâlihazır haritaya göre çizilmiş görünmektedir. Güncel ölçüm krokisini sunuyoruz.
    Talep 1: {imar_plani_itirazi|Koruma bandının derenin bugünkü yatağına göre yeniden çizilmesi}.
    Talep 2: {imar_plani_itirazi|Arsamıza komşu parsellerle aynı yapılaşma hakkının tanınması}.
    Tüm hissedarlar adına gereğini arz ederim.
- subject: Yurt dışı bursu
  text: |-
    Bakanlığınızın bursuyla yurt dışında doktora yapmaktayım. Dönem raporumu geç gönderdiğim gerekçesiyle bursum durdurulmuş ve yurda dönmem istenmiştir. Raporu eğitim ataşeliğine süresinde ilettiğimi gösteren e-posta ektedir. Sağlık sigortası primim de iki aydır yatırılmamıştır.
    {itiraz|Geri çağrılmama ilişkin kararın iptalini} ve {itiraz|bursumun kesintisiz sürdürülmesini} arz ederim. Ayrıca {dilekce|oturum iznimi uzatabilmem için İngilizce bir mali destek yazısı hazırlanmasını} rica ediyorum. Saygılarımla.
- text: |-
    Sitemizin arkasındaki boş araziye geceleri kamyonlarla moloz dökülmektedir. Yığınlar üç metreyi bulmuş, aralarında asbestli çatı levhaları da görülmüştür. Çocuklar burada oynuyor. Kamyonların plakalarını not edip zabıtaya vermiş, yolun kapatılmasını önermiştik. Şimdi belediyemizden;
    - {dilekce|molozun kaldırılmasını},
    - {dilekce|arazi girişine bariyer konulmasını},
    - {dilekce|döküm yapanlara ceza uygulanmasını}
    bekliyoruz. İhbarcı olarak adımızın gizli tutulmasını, yapılan işlemin sonucunun ise yöneticimize iletilmesini rica ederiz.
- subject: Araştırma verileri
  text: |-
    Tıp fakültenizde yürütülen bir uyku araştırmasına geçen yıl gönüllü olarak katıldım. Onam formu, dilediğim an çekilebilmemi ve örneklerimin yok edilmesini öngörüyordu. Artık çalışmada yer almak istemiyorum. Verilerin yabancı bir ortakla paylaşıldığını bir haberden öğrendim.
    {kisisel_veri|Genetik verilerimin yurt dışında kimlere aktarıldığı bildirilsin}; {kisisel_veri|bana ait bütün kayıtlar silinsin veya anonim hâle getirilsin}. Bu iki isteğimin sonucunu yazılı olarak bekler, araştırma ekibine başarılar dilerim.
- text: |-
    Sanayi sitesindeki parselimize tek katlı bir oto bakım atölyesi kurmak istiyoruz. Gerekli projeler hazırlanmış, otopark bedeli yatırılmıştır. Ancak imar durumu yazınızda yol katılım payı borcumuz olduğu belirtilmiş, hesabın nasıl yapıldığı gösterilmemiştir.
    {yapi_ruhsati|Atölye için yapı ruhsatı talep ediyoruz}. {bilgi_edinme|Katılım payına esas maliyet cetvelinin bir suretini de istiyoruz}. Borcu ihtirazi kayıtla ödediğimizi belirtir, işlemlerin takibi için mimarımızın yetkili olduğunu bilgilerinize sunarız.
- subject: Mazeret sınavı
  text: |-
    Ara sınav haftasında apandisit ameliyatı geçirdiğim için 7 ve 8 Nisan 2026 tarihlerindeki sınavlara giremedim. Raporumu taburcu olduğum gün bölüme ulaştırdım. Yönetmelik mazeretin beş iş günü içinde belgelenmesini istemektedir; bu süreye uyulmuştur. Aşağıdaki dersler için hak tanınmasını arz ederim:
    1. {dilekce|Organik Kimya mazeret sınavı}
    2. {dilekce|Fizik Laboratuvarı telafi uygulaması}
    Girdiğim diğer sınavların tekrarını istemiyorum. Sınav günlerinin bana önceden duyurulmasını rica ederim.
- text: |-
    Hastanenizde anestezi teknikeriyim. Nöbet yerimi terk ettiğim iddiasıyla aldığım ceza 2 Ekim'de tebliğ edildi. O saatte sorumlu hekimin talimatıyla kan merkezine gitmiştim. Cezanın hemen ardından ameliyathaneden alınıp arşive verildim.
    {disiplin_itirazi|Disiplin cezasına itirazımın kabul edilmesini}; ayrı bir işlem olan {itiraz|arşivde görevlendirilmeme dair olurun da geri alınmasını} talep ederim. {bilgi_edinme|O geceye ait kan merkezi teslim defterinin fotokopisine de ihtiyacım vardır}. Gereğini arz ederim.
- subject: Hava kalitesi ölçümleri
  text: |-
    Termik santrale komşu bir beldede yaşıyorum. Bakanlığınızın izleme sayfasında istasyonumuzun verileri şubattan beri boş görünmektedir. Çevre izni, baca gazının sürekli ölçülmesini ve sonuçların Bakanlığa iletilmesini şart koştuğuna göre kayıtlar sizde bulunmalıdır. Talebimin konusu {bilgi_edinme|1 Şubat ile 30 Haziran 2026 arasındaki günlük kükürt dioksit değerleri} ile {bilgi_edinme|aynı dönemde santrale kesilen cezaların sayısı ve tutarıdır}. Bilgilerin tablo hâlinde e-postama gönderilmesini rica ederim.
- text: |-
    Annemin mezarı, belediye ekiplerinin yan parselde yaptığı kazı sırasında çökmüş, mermeri ikiye ayrılmıştır. Görevliler hasarı kabul etmiş, ama dilekçe yazılmasını istemiştir. Bayram ziyaretinde bu manzarayla karşılaşmak ailemizi çok üzdü.
    {tazminat|Mezarın yeniden yaptırılması için gereken 22.000 liranın ödenmesini} talep ediyorum. Bu vesileyle {dilekce|bitişikteki boş yerin babam adına ayrılmasını} da istiyorum; tarifedeki bedeli ödemeye hazırım. Mermercinin fiyat teklifi ile fotoğraflar ektedir.
- subject: Fiyat farkı
  text: |-
    Bakanlığınız hizmet binasının temizlik işini yürütmekteyiz. Asgari ücret ocak ayında artmış olmasına karşın hakedişlerimiz eski tutar üzerinden ödenmektedir. Sözleşmenin on dördüncü maddesi işçilik artışlarının fiyat farkı olarak verilmesini öngörmektedir. Aynı sözleşme bizim de ücretleri her ayın beşine kadar yatırmamızı şart koşmakta olup bu yükümlülük aksatılmamıştır. {dilekce|İlk dört aya ait fiyat farkının hesaplanıp ödenmesini} arz ederiz. Bordrolar ve hesap tablosu ektedir.
- text: |-
    Yaz okulunda aldığım iki dersin saydırılması isteğim fakülte kurulunca reddedilmiştir. Oysa dersleri almadan önce bölüm başkanlığından yazılı onay almıştım ve içerikler birebir örtüşmektedir. Bu karar mezuniyetimi bir yıl geciktirecektir.
    Dekanlığınızdan;
    a) {itiraz|ret kararının kaldırılarak derslerin transkriptime işlenmesini},
    b) {bilgi_edinme|intibak komisyonu raporunun örneğini},
    c) {bilgi_edinme|geçen yıl aynı üniversiteden alınan derslerden kaçının kabul edildiği bilgisini}
    istiyorum. Onay yazısı ektedir. Saygılarımla.
- subject: Yapı kullanma izin belgesi
  text: |-
    Müvekkilin bağımsız bölüm satın aldığı apartmanın müteahhidi iflas etmiş, iskân işlemlerini yarım bırakmıştır. Bina projesine uygun olarak bitmiş durumdadır. Satış sözleşmesi iskânın müteahhitçe alınmasını öngörmekte ise de mevzuat maliklerin başvurusuna olanak tanımaktadır. Yapı denetim raporu ve diğer maliklerin muvafakatleri ektedir. Müteahhidin borçları müvekkile yüklenmeksizin {yapi_kullanma_izni|binaya kullanma izni verilmesini} vekâleten talep ederim. Eksik görülen belge olursa büromuza yazılması rica olunur.
- text: |-
    Kampüs ile şehir merkezi arasındaki yol akşamları tamamen karanlık kalıyor. İkinci öğretim öğrencileri olarak dersten on buçukta çıkıyoruz ve son ring onda kalkıyor. Geçen ay bir arkadaşımız takip edildi.
    Taleplerimiz şunlardır:
    1. {dilekce|Saat on bire bir ring seferi}
    2. {dilekce|Yurt yoluna aydınlatma}
    3. {bilgi_edinme|Bu yıl güvenlik birimine bildirilen olayların sayısı}
    Ders saatlerinin değiştirilmesini istemiyoruz, çünkü çoğumuz gündüz çalışıyoruz. Gereğini arz ederiz.
- subject: Borçlular listesi
  text: |-
    Belediye binanızın girişine asılan su borçluları listesinde adım, abone numaram ve borç tutarım yazılıdır. Küçük bir ilçede yaşıyoruz; listeyi gören herkes bana bunu soruyor. Borcumu inkâr etmiyorum ve ay başında ödeyeceğim. Ancak hiçbir kanun abonelerin bu şekilde teşhir edilmesini öngörmemektedir. {kisisel_veri|Adımın ve borç bilgimin listeden derhâl çıkarılmasını}, {kisisel_veri|bu bilgilerimin başka nerelerde yayımlandığının da tarafıma söylenmesini} talep ederim. Şikâyet hakkım saklıdır.
- text: |-
    Tıbbi sarf malzemesi ihalesinin altıncı kaleminde numunemiz, hiçbir test yapılmadan uygunsuz bulunmuştur. Aynı ürün iki yıldır hastanenizde sorunsuz kullanılmaktadır. Şartname, numunelerin üç kişilik uzman heyetçe denenmesini öngörmektedir.
    {ihale_sikayeti|Numunemizin usulüne uygun biçimde yeniden değerlendirilmesini} talep ediyoruz. Ayrıca {bilgi_edinme|ürünümüz hakkında geçmiş yıllarda düzenlenmiş olumsuz olay bildirimi varsa örneklerinin verilmesini} ve {dilekce|diğer kalemler için bıraktığımız numunelerin iadesini} rica ederiz. Saygılarımızla.
- subject: Emeklilik
  text: |-
    Otuz dört yıldır Bakanlığınızın çeşitli birimlerinde, son olarak da arşiv şefi olarak görev yaptım. Yaş ve hizmet koşullarını taşıdığımı sosyal güvenlik kurumundan teyit ettim. Geçen yıl görev süremin uzatılmasını istemiştim; sağlık durumum nedeniyle artık bunu istemiyorum. {dilekce|15 Temmuz 2026 tarihi itibarıyla emekliye sevk edilmemi} arz ederim. Zimmetimdeki demirbaşlar ayrılmadan önce teslim edilecektir. Birlikte çalıştığım bütün amir ve arkadaşlarıma teşekkürü borç bilirim.
- text: |-
    Evimin önündeki yol asfaltlanırken kot kırk santim yükseltilmiş, bahçe kapım açılmaz olmuştur. İlk yağmurda bütün su bodruma dolmuş, kombim yanmıştır. Ustabaşı projenin böyle yapılmasını gerektirdiğini söyledi.
    Belediyenizden üç şey istiyorum. Birincisi {tazminat|yanan kombinin bedelinin ödenmesi}, ikincisi {dilekce|kapımın önüne su oluğu yapılması}, üçüncüsü de {bilgi_edinme|yolun onaylı kot projesinin bana gösterilmesi}. Yaşım ileri olduğundan belediyeye gelip gidemiyorum; cevabın eve gönderilmesini rica ederim.
- subject: Yabancı dil muafiyeti
  text: |-
    Uluslararası bir sınavdan aldığım puanla hazırlık sınıfından muaf tutulmak için başvurmuş, belgemin süresi geçtiği gerekçesiyle olumsuz yanıt almıştım. Bu karar yanlıştır, çünkü:
    1. Sınav tarihi 14 Ocak 2026'dır.
    2. Yönerge, belgelerin iki yıl geçerli sayılmasını öngörmektedir.
    3. Görevli, doğum tarihimin yazılı olduğu satırı okumuştur.
    Dolayısıyla {itiraz|muafiyet talebimi reddeden kararın düzeltilmesini} ve {itiraz|birinci sınıfa başlatılmamı} istiyorum. Belgenin doğrulama çıktısı ektedir.
- text: |-
    Hastanenizde fizik tedavi için mart ayında sıraya yazıldım, yedi aydır çağrılmadım. Benden sonra başvuran bir tanıdığımın tedavisi ise bitti. Felç sonrası ilk yılın önemli olduğunu hekimleriniz söylemişti. Kimsenin önüne geçmek istemiyorum.
    {dilekce|Başvurumun akıbetinin bildirilmesini} ve {dilekce|tedavime başlanmasını} rica ediyorum. Bunun yanında {bilgi_edinme|ünitede kaç fizyoterapist çalıştığı ve ortalama bekleme süresinin ne olduğu konusunda bilgi talep ediyorum}. Dilekçeyi benim adıma eşim yazmıştır.
- subject: Parselasyon öncesi plan itirazı
  text: |-
    Müvekkil şirketin un fabrikası otuz yıldır aynı yerde faaliyettedir. Askıdaki revizyon, fabrika sahasını konut alanına çevirmekte ve geçici hükümle tesisin beş yılda taşınmasını öngörmektedir. Taşınma için bir alan ise gösterilmemiştir. Kazanılmış haklar gözetilmemiştir. Bu nedenlerle {imar_plani_itirazi|sanayi kullanımının korunmasına}, {imar_plani_itirazi|taşınmaya ilişkin plan hükmünün iptaline} karar verilmesini belediye meclisinden talep ederiz. İtirazın reddi hâlinde iptal davası açılacağı bilgilerinize sunulur.
- text: |-
    Belediye konservatuvarında bağlama kursuna devam ediyorum. Eğitmenimiz ayrıldığından beri, yani altı haftadır ders yapılmıyor; dönem ücretini ise peşin ödemiştik. Sekreterlik her hafta beklememizi söylüyor. Kayıt sözleşmesi, yapılmayan derslerin telafi edilmesini öngörmektedir. Paramın geri verilmesini istemiyorum, öğrenmeye devam etmek istiyorum. Talebim, {dilekce|sınıfımıza bir eğitmen bulunması} ve {dilekce|kaçırılan derslerin yaz aylarında tamamlanmasıdır}. Gelişmelerin kursiyerlere mesajla duyurulmasını rica ederim.
- subject: Karar gereği ve diğer istemler
  text: |-
    Sözleşmemin feshine dair işlemin yürütmesi bölge idare mahkemesince durdurulmuştur. Karar hastanenize 5 Haziran 2026'da tebliğ edildiği hâlde çağrılmadım. Bu arada fesih yazım, gerekçesiyle birlikte kurum içi ağda herkesin erişimine açılmıştır.
    1) {mahkeme_karari|Karar uyarınca göreve başlatılmamı},
    2) {kisisel_veri|Hakkımdaki yazının ortak ağdan kaldırılmasını},
    3) {dilekce|Bankaya verilmek üzere görev belgesi düzenlenmesini}
    arz ederim. Tebligatlar için elektronik adresim geçerlidir. Yasal haklarım saklıdır.
- text: |-
    Apartman yöneticisi olarak asansörümüzün yıllık kontrolüyle ilgili bazı kayıtlara ulaşamıyorum; önceki yönetim hiçbir evrak devretmedi. Bakım firması, revizyon teklifi verebilmek için eski raporların getirilmesini istiyor. Yeni bir muayene talebimiz şimdilik yoktur. Dosyanızda bulunan şu belgelerin fotokopileri gerekmektedir:
    - {bilgi_edinme|Asansör tescil belgesi}
    - {bilgi_edinme|Son iki periyodik kontrol raporu}
    - {bilgi_edinme|Muayene kuruluşuyla yaptığınız protokolün ücret eki}
    Yönetici seçildiğime dair karar ektedir. Saygılarımla.
- subject: Laboratuvar kazası
  text: |-
    Kimya bölümü öğrencisi olan müvekkil, 10 Aralık 2026'daki uygulamada çeker ocağın çalışmaması yüzünden asit buharına maruz kalmış, yüzünde kalıcı iz oluşmuştur. Teknisyen aylar önce cihazın onarılmasını yazıyla istemiş, ödenek yokluğundan işlem yapılmamıştır. Üniversitenin kusuru açıktır. Müvekkilin istediği, {tazminat|estetik ameliyat giderlerinin tamamının üstlenilmesi} ve {tazminat|400.000 TL manevi tazminat verilmesidir}. Sulh görüşmesine hazır olduğumuzu, cevabın büromuza tebliğini beklediğimizi bildiririm.
- text: |-
    Kahvehanemin önüne masa koyma iznim, şikâyet olduğu gerekçesiyle yenilenmedi. Kaldırım altı metre genişliğindedir ve aynı sıradaki üç işletmenin izni sürmektedir. İşgal harcımı her yıl peşin yatırdım.
    {itiraz|İznimin yenilenmemesi kararına itiraz ediyor, kararın değiştirilmesini istiyorum}. Eşit davranılıp davranılmadığını anlamak için {bilgi_edinme|caddede masa izni verilen iş yerlerinin sayısını ve izin ölçütlerini de soruyorum}. Şikâyetçinin kim olduğunun açıklanmasını istemiyorum. Gereğini saygılarımla arz ederim.
- subject: Uyarma cezası hk.
  text: |-
    Kılık kıyafet kurallarına uymadığım gerekçesiyle şube müdürümce uyarma cezası verilmiştir. O hafta ayağımdaki kırık nedeniyle spor ayakkabı giymek zorundaydım; hekim raporu ortopedik ayakkabı kullanılmasını önermektedir. Raporu savunmama eklemiş ve dikkate alınmasını rica etmiştim. Cezanın hafif olması haksız olduğu gerçeğini değiştirmez, üstelik görevde yükselme puanımı düşürecektir. Kurulunuzdan talebim şudur: {disiplin_itirazi|Uyarma cezası kaldırılsın ve dosyamda hiçbir izi bırakılmasın}. Saygılarımla arz ederim.
- text: |-
    Köyümüzdeki sağlık evi iki yıldır kapalıdır. Nüfusumuz yazın bini geçmekte, en yakın hastane kırk kilometre uzakta bulunmaktadır. Binayı köylü kendi parasıyla onarmıştır. Bağış protokolü, binanın yalnız sağlık hizmetinde kullanılmasını öngörmektedir.
    Bakanlığınızdan {dilekce|sağlık evine bir ebe atanmasını}, {dilekce|haftada bir gün gezici hekim gönderilmesini} istiyoruz. {bilgi_edinme|Kapatmaya ilişkin onay yazısının bir örneği de ihtiyar heyetimize gereklidir}. Hürmetlerimizle arz ederiz.
- subject: Ruhsat yenileme
  text: |-
    Adıma kayıtlı parselde beş yıl önce başladığım inşaat, maddi sıkıntılar nedeniyle kaba yapı seviyesinde kalmış ve ruhsatın süresi 3 Mart 2026'da dolmuştur. Kanun bu durumda yeniden ruhsat alınmasını zorunlu kılmaktadır. Projede herhangi bir değişiklik yapılmasını istemiyorum. Seviye tespit tutanağı ve yeni yapı denetim sözleşmesi ektedir. İnşaata devam edebilmem için {yapi_ruhsati|yapı ruhsatımın yeniden düzenlenmesi gerekmektedir}. Gereğini bilgilerinize saygılarımla arz ederim.
- text: |-
    Üniversitenizin uzaktan sınav yazılımı, sınav boyunca odamı ve yüzümü kaydetmiş, bakışlarımı şüpheli bularak sınavımı kendiliğinden sonlandırmıştır. Hiçbir öğretim elemanı kaydı izlememiştir. Ardından dersten başarısız sayıldım.
    {kisisel_veri|Verilerimin yalnızca otomatik sistemle analiz edilmesinden doğan bu sonuca karşı çıkıyor}, {kisisel_veri|görüntülerimin nerede saklandığını öğrenmek istiyorum}. Ayrıca {itiraz|başarısız notumun iptalini} ve {bilgi_edinme|yazılımın satın alma sözleşmesinin bir kopyasını} talep ediyorum. Gereğini arz ederim.
- subject: Kar temizliği
  text: |-
    Yayla yolundaki on iki hane olarak geçen kış dokuz gün mahsur kaldık. Aramızda diyaliz hastası ve okula giden beş çocuk var. Ekipleriniz yolun programda bulunmadığını söylemişti. Kış yaklaşırken aynı şeyi yaşamak istemiyoruz. Bu sebeple {dilekce|yolumuzun karla mücadele programına alınması} ve {dilekce|rampanın başına tuz sandığı bırakılması} hususlarında yardımlarınızı bekliyoruz. Olumlu ya da olumsuz kararın kasım ayından önce muhtarımıza bildirilmesini rica ederiz.
- text: |-
    Alt yüklenici olarak çalıştığımız yurt inşaatında ana yüklenici altı aydır ödeme yapmamaktadır. Firma, idareden para alamadığını ileri sürüyor. Alt yüklenici sözleşmemiz, hakedişin tahsilinden sonra on gün içinde bize ödeme yapılmasını öngörmektedir.
    Bu nedenle {bilgi_edinme|ana yükleniciye bugüne kadar yapılan ödemelerin tarih ve tutarlarının bildirilmesini} rica ederiz. Ayrıca {dilekce|şantiyede kalan kalıp malzememizi almamıza izin verilmesini} talep ederiz. Alacağımızın idarenizce ödenmesini istemiyoruz.
- subject: Ön yeterlik sonucu
  text: |-
    Müze teşhir projesi danışmanlık ihalesinde kısa listeye alınmadığımız 22.06.2026'da bildirilmiştir. Puanlamada iki kilit personelimizin deneyimi sıfır gösterilmiştir; oysa belgeleri başvuru dosyasının üçüncü klasöründedir. Ön yeterlik şartnamesi her deneyim yılı için iki puan verilmesini öngörmektedir. Doğru hesapla dördüncü sıraya yükselmekteyiz. Aday sıfatıyla istediğimiz, {ihale_sikayeti|puanımızın düzeltilerek firmamızın teklif vermeye davet edilmesidir}. On gün içinde karar alınmazsa Kuruma itirazen şikâyette bulunulacaktır.
- text: |-
    Babam 4 Şubat'ta hastanenizin yoğun bakımında vefat etti. Son gecesinde neler olduğunu bize kimse anlatmadı. Eşyaları arasında bulunan alyansı ve saati de teslim edilmedi. Mirasçısı olarak talep ediyorum:
    a) {bilgi_edinme|O geceye ait nöbetçi hekim listesi}
    b) {bilgi_edinme|Ölüm sonrası düzenlenen komite raporu}
    c) {dilekce|Emanetteki kişisel eşyaların teslimi}
    Şu an kimseyi suçlamıyor, tazminat da istemiyorum. Mirasçılık belgem ektedir. Saygılarımla arz ederim.
- subject: Kadın sığınma hizmeti ve adres gizliliği
  text: |-
    Müvekkilim hakkında aile mahkemesince adres gizliliği tedbiri verilmiştir. Buna rağmen belediyenizin borç sorgulama sayfasında, yalnızca ad ve soyadı girilerek yeni adresi görülebilmektedir. Bu durum müvekkilin can güvenliğini tehlikeye atmaktadır. Çağrı merkezinize dün telefonla kaydın gizlenmesini söyledik, yetkileri olmadığı yanıtını aldık. {kisisel_veri|Müvekkilin adres verisinin sorguya kapatılmasını} ve {kisisel_veri|bu kaydın bugüne dek kimlerce görüntülendiğinin bildirilmesini} talep ederim. Yazışmalar yalnızca büromla yapılmalıdır.
- text: |-
    Mahallemizdeki eski ilkokulun arsası askıdaki plan değişikliğiyle özel sağlık tesisi alanına çevrilmiştir. Çocuklarımız hâlen iki kilometre ötedeki okula, kaldırımı olmayan bir yoldan yürüyerek gitmektedir. Nüfus artarken eğitim alanının azaltılması anlaşılır değildir.
    Veliler olarak {imar_plani_itirazi|değişikliğin geri çekilmesini ve arsanın eğitim alanı kalmasını} istiyoruz. Plandan bağımsız olarak {dilekce|mevcut okul yoluna kaldırım yapılmasını} da talep ediyoruz. Yüz kırk imza ektedir.
- subject: Proje harcamaları
  text: |-
    Yürütücüsü olduğum bilimsel araştırma projesi 30 Eylül 2026'da sona erecektir. Sipariş edilen ölçüm cihazı gümrükte beklediğinden deneylere başlanamamıştır. Proje sözleşmesi, değişiklik isteklerinin bitişten bir ay önce iletilmesini öngörmektedir. Ek bütçe istemiyorum. Komisyonunuzun onayına sunduğum hususlar:
    1. {dilekce|Altı aylık ek süre}
    2. {dilekce|Seyahat kaleminden sarf kalemine 18.000 TL aktarım}
    3. {dilekce|Mezun olan bursiyerin yerine yenisinin görevlendirilmesi}
    Ara raporum ektedir. Bilgilerinize arz ederim.
- text: |-
    Adıma gönderilen emlak vergisi ihbarnamesinde tarlam arsa sayılmış ve geriye dönük fark istenmiştir. Taşınmaz plan dışında olup üzerinde buğday ekilidir. İhbarname ayrıca yanlış adrese, eski kiracıma gönderilmiştir.
    {itiraz|Arsa vasfıyla yapılan tarhiyatın kaldırılmasını} talep ederim. {kisisel_veri|Kayıtlarınızdaki adres bilgimin güncellenmesini} ve {bilgi_edinme|bölge için belirlenen metrekare değerlerini gösteren takdir komisyonu kararının verilmesini} de ayrıca rica ederim. Çiftçi belgem ile uydu görüntüsü ektedir.
- subject: Hasta hakları birimine
  text: |-
    Kardiyoloji polikliniğinde 13 Mayıs günü saat ona randevum vardı. Öğleden sonra ikiye kadar bekledim; bu sürede randevusuz pek çok kişi içeri alındı. Nedenini sorduğumda sekreter herkesin içinde bana bağırdı ve beğenmiyorsam özele gitmemi söyledi. Yönetmelik hastalara saygılı davranılmasını emretmiyor mu? {dilekce|Bana bu şekilde davranan görevliden şikâyetçiyim}. Yüzleştirilmek istemiyorum. İnceleme sonunda ne karar verildiğinin yazıyla bildirilmesini rica ederim.
- text: |-
    Kooperatifimizin iki etaplı konut projesinde ilk etabın yapımı bitmiş, ortaklar taşınmayı beklemektedir. Altyapı kurumlarının uygunluk yazıları alınmıştır. Genel kurul, yönetimden işlemlerin yıl sonuna kadar tamamlanmasını istemiştir.
    Talep 1: {yapi_kullanma_izni|A ve B bloklarına iskân ruhsatı verilmesi}.
    Talep 2: {bilgi_edinme|İkinci etabın önünden geçecek yolun yatırım programındaki yerinin bildirilmesi}.
    Talep 3: {dilekce|Site girişine çöp konteyneri konulması}.
    Gereğini yönetim kurulu adına arz ederiz.
- subject: Arşiv araştırması
  text: |-
    Kasabamızın tarihi üzerine bir kitap hazırlayan emekli öğretmenim. Belediyenin kuruluş yıllarına ait kayıtların bodrumdaki arşivde saklandığını öğrendim. Asılların dışarı çıkarılmasını elbette istemiyorum. Çalışmam için {bilgi_edinme|ilk meclis karar defterinin taranmış kopyasına}, {bilgi_edinme|eski imar haritalarına} ve {bilgi_edinme|görev yapmış başkanların listesine} ihtiyacım var. Kitapta kurumunuz kaynak olarak anılacak, basıldığında bir nüshası kütüphanenize armağan edilecektir. Çoğaltma ücreti önceden bildirilirse yatırırım.
- text: |-
    Yerleştirildiğim kadroya atamam, arşiv araştırmasının olumsuz sonuçlandığı gerekçesiyle yapılmamıştır. Hakkımda hiçbir soruşturma veya mahkûmiyet yoktur; bir isim benzerliğinden kuşkulanıyorum. Atanacağıma güvenerek eski işimden ayrılmış bulunuyorum.
    Bakanlığınızdan {itiraz|atamama işleminin geri alınmasını} istiyorum. Bunun yanı sıra {kisisel_veri|değerlendirmede hakkımda hangi kişisel verilerin kullanıldığının açıklanmasını} ve {kisisel_veri|başkasına ait olanların kaydımdan ayıklanmasını} talep ediyorum. Adli sicil belgem ektedir. Dava hakkım saklıdır.
- subject: Çöp kamyonunun verdiği zarar
  text: |-
    Belediyenize ait çöp kamyonu 6 Ekim 2026 gecesi geri manevra yaparken fırınımızın tentesine ve tabelasına çarpmıştır. Olay güvenlik kameramızca kaydedilmiş, sürücü de tutanağı imzalamıştır. Temizlik işleri müdürlüğü bizden iki ayrı fiyat teklifi alınmasını istemişti; teklifler ektedir. Zararın sürücünün maaşından kesilmesini istemeyiz. Düşük olan teklif esas alınarak {tazminat|19.750 TL'nin işletme hesabımıza yatırılması suretiyle zararımızın giderilmesini} rica ederiz. Saygılarımızla.
- text: |-
    Engelli kadrosunda santral memuru olarak çalışıyorum. Birimimiz asansörü olmayan ek binanın üçüncü katına taşındı; koltuk değnekleriyle her gün bu merdivenleri çıkamıyorum. Kanun, işverenin makul düzenleme yapmasını zorunlu tutuyor.
    Benim ihtiyacım {dilekce|zemin katta bir çalışma odası} ile {dilekce|girişe yakın bir park yeridir}. Ek olarak {bilgi_edinme|bina için hazırlanan erişilebilirlik denetim formunun örneğini istiyorum}. Başka kuruma nakil düşünmüyorum. Gereğini arz ederim.
