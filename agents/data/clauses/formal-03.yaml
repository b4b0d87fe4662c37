- subject: Geçici kabul
  text: |-
    Taahhüdümüz altındaki aile sağlığı merkezi inşaatı, sözleşmede yazılı bitim tarihinden dokuz gün önce, 21 Ağustos 2026'da tamamlanmıştır. Beton ve demir deney raporları, cihazların garanti belgeleri ve uygulama sonrası projeler kontrol mühendisine teslim edilmiştir. Şantiye sökülmüş, çevre temizliği yapılmıştır. Bina boş beklediği sürece bekçi gideri tarafımıza kalmakta, hırsızlık ve zarar tehlikesi de artmaktadır.
    {dilekce|Kabul komisyonunun oluşturularak işin geçici kabulünün yapılmasını} arz ederiz. Yetkilimizin hazır bulunabilmesi için belirlenen günün birkaç gün önceden haber verilmesini, komisyonun kararının da yazıyla iletilmesini rica ederiz.
- text: |-
    Oto lastikçisiyim, belediyenin kamyonlarına alınacak lastikler için teklif verdim. Teminatı nakit olarak veznenize yatırdım, makbuzunu da zarfa koydum. Şimdi bana banka mektubu getirmedin, o yüzden teklifin sayılmadı deniyor. Verdiğiniz kâğıtları oğluma tekrar okuttum, para da olur diye açıkça yazıyor. Yatırdığım tutar istenenden fazla bile. Kazanan bayi ile haftaya sözleşme yapılacakmış, duyunca hemen bu yazıyı yazdırdım.
    Ben paramı geri istemiyorum, hakkımı istiyorum. {ihale_sikayeti|Makbuzumun kabul edilip fiyatımın ötekilerle birlikte hesaba katılmasını} rica ederim. Kararınızı bekletmeden bildirin, yoksa avukata gideceğim.
- subject: Soruşturma dosyası örneği
  text: |-
    Müvekkilin oğlu, 2026 yılı şubat ayında idarenize bağlı yüzme havuzunda boğulma tehlikesi geçirmiştir. Olaydan sonra müfettiş görevlendirildiği ve incelemenin tamamlandığı haricen öğrenilmiştir. Aileye bugüne kadar hiçbir belge gösterilmemiştir. Zararın giderilmesine yönelik başvurumuz, dosya görüldükten sonra ayrıca yapılacaktır. İnceleme bittiğinden kanundaki istisnaların uygulanma olanağı yoktur.
    Bu itibarla {bilgi_edinme|müfettiş raporunun ekleriyle birlikte onaylı bir örneğinin}, {bilgi_edinme|olay gününe ait cankurtaran nöbet çizelgesinin tarafıma verilmesini} vekâleten talep ederim. Üçüncü kişilere ait bilgiler karartılabilir. Masraf bildirildiğinde yatırılacak olup ret durumunda Değerlendirme Kuruluna itiraz edilecektir.
- text: |-
    Okulunuzda sınıf öğretmeni olarak çalışmaktayım. Eğitim yönetimi alanında tezli yüksek lisans programına kabul edildim; enstitü yönetim kurulunun kararı ve öğrenci belgem ektedir. Dersler perşembe günleri il merkezinde yapılmakta olup devam zorunludur. Haftalık ders saati sayımda bir azalma olmayacak, zümre arkadaşlarımla görüştüğüm üzere öğrenciler de zarar görmeyecektir. Her dönem sonunda başarı durumuma ilişkin bilgi sunacağım.
    {dilekce|Ders programımın perşembe öğleden sonrası boş kalacak şekilde düzenlenmesini} ve {dilekce|sınav haftalarında izinli sayılmamı} arz ederim. Kayıt yenileme tarihinden önce olur verilip verilmediğini öğrenebilirsem sevinirim.
- subject: Yoklama kayıtları
  text: |-
    Oğlum, kurumunuza bağlı gündüz bakımevine devam etmektedir. Kayıt sırasında fotoğraf paylaşımına izin vermediğimizi formda işaretlemiştik. Buna karşın 23 Nisan gösterisinde çekilen ve yüzünün açıkça göründüğü videolar, adı da yazılarak kurumun sosyal medya hesabında yayımlanmıştır. Ailemiz hakkında verilmiş bir koruma kararı bulunduğundan çocuğun yerinin bilinmesi tehlikelidir. İzlenme sayısı her gün artmaktadır.
    Velisi sıfatıyla {kisisel_veri|oğluma ait görüntülerin bütün hesaplardan kaldırılmasını} ve {kisisel_veri|arşivinizdeki kopyalarının silinmesini} talep ederim. Konunun aciliyeti gözetilerek beklenmeden işlem yapılmasını, bu dilekçenin ve adresimizin gizli tutulmasını rica ederim.
- text: |-
    AÇIKLAMALAR
    1- Müvekkil, idarenizde on sekiz yıl işçi olarak çalıştıktan sonra 30.04.2026 tarihinde yaşlılık aylığı almak üzere ayrılmıştır.
    2- Sosyal Güvenlik Kurumunun yazısı aynı gün personel birimine sunulmuş, hesaplanan tutarı gösteren belge müvekkile imzalatılmıştır.
    3- Hesaba itirazımız olmamakla birlikte, ödenek bulunmadığı söylenerek bugüne dek ödeme yapılmamıştır. Ortada bir mahkeme kararı yoktur; uyuşmazlığın yargıya taşınmadan çözülmesi arzu edilmektedir.
    SONUÇ VE İSTEM
    {dilekce|Müvekkilin kıdem tazminatının ve kullanmadığı yıllık izinlerin ücretinin ödenmesini}, yanıtın tarafıma gönderilmesini talep eder; aksi takdirde arabulucuya başvuracağımızı bildiririm.
- subject: Yasaklama ve fesih kararı
  text: |-
    Derneğimize beş yıllığına verilen gençlik merkezi binasının tahsisi, amacı dışında kullanıldığı ileri sürülerek meclisinizin 4 Mayıs 2026 tarihli kararıyla kaldırılmıştır. Karara dayanak denetim raporunda "ticari satış" diye geçen etkinlik, kursiyerlerin el işlerinin sergilendiği ve izni alınmış bir günlük kermestir. Toplanan tutar makbuzla burs hesabına aktarılmıştır. Savunmamız alınmamıştır.
    {itiraz|Tahsisin kaldırılmasına ilişkin kararın geri alınmasını}, {itiraz|tahliye işleminin durdurulmasını}; ayrıca {bilgi_edinme|anılan denetim raporunun tam metninin derneğimize verilmesini} talep ederiz. Başvurumuzun akıbetinden yazılı olarak haberdar edilmeyi diler, dava açma hakkımızı saklı tutarız.
- text: |-
    Şirketimiz, hastanenizin görüntüleme hizmeti alımına istekli olabilecek niteliktedir. 17 Mart 2026 tarihinde yayımlanan zeyilnameyle cihaz sayısı ikiden dörde çıkarılmış, buna karşılık son teklif verme günü değiştirilmemiştir. İhaleye üç gün kala yapılan bu değişiklik maliyeti bütünüyle etkilemekte; üreticiden fiyat, yetki belgesi ve yerleşim raporu alınması için zaman bırakmamaktadır. Durumdan yalnızca cihazları hâlen kurulu olan mevcut yüklenici yararlanacaktır.
    Kanunun 29. maddesine aykırılık nedeniyle {ihale_sikayeti|teklif verme süresinin yirmi gün uzatılmasını} şikâyeten talep ederiz. Vereceğiniz kararın ihale saatinden önce firmamıza duyurulmasını rica ederiz.
- subject: Vergi muafiyeti
  text: |-
    Geçen yıl emekli oldum ve aylığımdan başka bir gelirim yoktur. Türkiye sınırları içinde yalnızca, hâlen oturduğum yüz on metrekarelik daireye sahibim. Bu durumdakilerin bina vergisi ödemediğini komşumdan yeni öğrendim; bilgim olmadığı için ilk taksiti mayısta yatırmıştım. Aylık bağlama kararı, tapu belgesi ve tek meskenim olduğuna dair taahhütname ektedir. Asıllarını istediğiniz zaman getirebilirim.
    {dilekce|Konutum için indirimli vergi oranının uygulanmasını} ve {dilekce|bu yıl ödediğim 2.140 TL'nin geri verilmesini} arz ederim. Yürümekte zorlandığımdan sonucun posta ile evime bildirilmesini rica ederim.
- text: |-
    Bakanlığımıza elektronik ortamda iletilen başvuruda bir inşaat firması yetkilisi, Müdürlüğünüzün çatı onarımı ihalesinde teklifinin, mühendis diplomasının noter onaylı olmadığı gerekçesiyle reddedildiğini; belgenin doğrulama kodu taşıdığını ve sorgulanabildiğini belirtmiştir. Yetkili, "Sözleşme imzalanmadan {ihale_sikayeti|elenmemize dair kararın düzeltilmesini ve teklifimizin geçerli kabul edilmesini istiyoruz}, sonucu da bize bildirin" demektedir.
    Şikâyetleri inceleme yetkisi ihaleyi yapan idareye ait olduğundan başvuru ve ekleri ilişikte gönderilmiştir. On günlük karar süresi dikkate alınarak işlem yapılmasını, firmaya verilecek cevabın tarih ve sayısının Bakanlığımıza bildirilmesini rica ederim.
- subject: Ağaç devrilmesi
  text: |-
    Sigortalımıza ait otomobil, 9 Kasım 2026 günü belediyeniz parkının kenarında dururken üzerine kurumuş bir kavak devrilmiştir. Meteoroloji raporuna göre o gün olağanüstü bir rüzgâr yoktur. Ağacın kesilmesi yönünde aylar önce karar alındığı, ancak uygulanmadığı itfaiye tutanağından anlaşılmaktadır. Şirketimiz kasko poliçesi kapsamında hasarı karşılamış ve sigortalının haklarına halef olmuştur. Ekspertiz dosyası, ibraname ve ödeme belgesi ektedir.
    {tazminat|Ödediğimiz 318.500 TL'nin ödeme tarihinden itibaren faiziyle birlikte rücuen şirketimize ödenmesini} talep ederiz. Cevabınızda hasar dosya sayımızın belirtilmesini rica eder, aksi hâlde yasal yollara başvuracağımızı bildiririz.
- text: |-
    Şubemiz, kurumunuzda en çok üyeye sahip sendika olarak mayıs ayındaki tespit tutanağıyla belirlenmiştir. Yönetim kurulumuzun 2026/17 sayılı kararıyla iş yeri temsilciliğine Selma Aydoğan seçilmiş ve durum size bildirilmiştir. Temsilcimiz, üyelerin başvuru ve itirazlarını koridorda dinlemek zorunda kalmakta, sendikal belgeleri kendi masasında saklamaktadır. Zemin kattaki eski santral odasının boş olduğu bilgisi edinilmiştir.
    {dilekce|Temsilcilik çalışmaları için uygun bir oda tahsis edilmesini} ve {dilekce|temsilcimize haftada dört saat izin kullandırılmasını} rica ederiz. Odanın döşenmesi sendikamızca üstlenilecektir. Konuya ilişkin görüşünüzün şubemize bildirilmesini bekleriz.
- subject: Kat yüksekliği
  text: |-
    Gülbahçe Mahallesi'ne ilişkin ilave imar planı 2 Şubat 2026 günü askıya çıkmıştır. Aynı sokağın karşı sırasındaki parsellere altı kat verilirken benim parselimin bulunduğu ada üç katla sınırlandırılmıştır. Zemin etüt raporunda iki taraf aynı sınıfta gösterildiğine göre bu farkın teknik bir dayanağı yoktur. Plan müellifinden sözlü bilgi istedim, tatmin edici bir açıklama alamadım. Karar eşitlik ilkesine aykırıdır ve taşınmazımın değerini düşürmektedir.
    {imar_plani_itirazi|Adamızdaki yapılaşma koşullarının karşı sırayla eşitlenmesi yönünde planın değiştirilmesini} itirazen arz ederim. Tapu örneği ektedir; sonucun tarafıma yazılı bildirilmesini dilerim.
- text: |-
    Mahallemizdeki özel yurdun mutfağından yemek yiyen on iki öğrenci geçen hafta mide bulantısıyla acile başvurmuştur. Bunlardan biri de kızımdır; hastane raporunda gıda zehirlenmesi şüphesi yazılıdır. Yönetim velilere bilgi vermemiş, olayı mevsim değişikliğine bağlamıştır. Öğrencilerin çektiği fotoğraflarda tarihi geçmiş tavuk paketleri görülmektedir. Aşçının hijyen belgesi olmadığı da söylenmektedir.
    {dilekce|Yurt mutfağının habersiz olarak denetlenmesini ve yemeklerden numune alınmasını}, {bilgi_edinme|aynı işletme hakkında önceki yıllarda düzenlenen denetim tutanaklarının tarafıma gönderilmesini} arz ederim. Kızım orada kalmaya devam ettiği için ismimizin kesinlikle saklı tutulmasını istiyorum.
- subject: Tam yargı kararı
  text: |-
    Müvekkillerin, babalarının ölümü nedeniyle idarenize karşı açtığı tam yargı davası kısmen kabul edilmiş; Akpınar 3. İdare Mahkemesi, hesap bilirkişisinin raporunu esas alarak maddi ve manevi tazminata hükmetmiştir. Gerekçeli karar taraflara 16.06.2026 tarihinde tebliğ olunmuştur. Reddedilen kısma ilişkin istinaf hakkımız saklıdır. Faiz hesabını gösteren tablo, vekâletnameler ve hesap bilgilerimiz dilekçeye eklenmiştir.
    {mahkeme_karari|Hüküm altına alınan toplam 1.460.000 TL tazminatın işlemiş faizi ve yargılama giderleriyle birlikte vekil hesabına ödenmesini} talep ederim. İcra masraflarıyla kamu zararı doğmaması için ödemenin geciktirilmemesini ve tarihinin bildirilmesini rica ederim.
- text: |-
    Bir reklam ajansı olarak, belediyenizin tanıtım filmi ve basılı malzeme alımı ihalesine katıldık. İhale üzerinde kalan şirketin büyük ortağı, şartnameyi hazırlayan müdürün kardeşidir; ticaret sicili kayıtları ve nüfus bilgileri bunu ortaya koymaktadır. Kanunun 11. maddesi bu kişilerin ihaleye katılmasını yasaklamıştır. Komisyon kararında konuya hiç değinilmemiştir.
    Açıklanan nedenle {ihale_sikayeti|adı geçen şirketin ihale dışı bırakılmasını} ve {ihale_sikayeti|sıralamanın kalan isteklilere göre yenilenmesini} talep ederiz. Ayrıca {dilekce|ilişkiyi gizleyen müdür hakkında idari soruşturma açılmasını} isteriz. Başvurumuz karşılıksız kalırsa belgeler savcılığa sunulacaktır; sonucun bildirilmesini rica ederiz.
- subject: Depo binası
  text: |-
    Tarım kredi kooperatifimizin genel kurulu, ortakların ürününü saklayabilmek için iki bin ton kapasiteli bir soğuk hava deposu yapılmasına karar vermiştir. Mülkiyetimizdeki 52 ada 1 parsel planda depolama alanıdır. Çevresel etki değerlendirmesinden muaf olduğumuza dair yazı, zemin raporu, elektrik dağıtım şirketinin görüşü ve onaya hazır projeler ekte sunulmuştur. Yapı denetim hizmet bedelinin ilk taksit tutarı emanet hesabına yatırılmıştır.
    Hasada yetiştirmeyi hedeflediğimiz {yapi_ruhsati|deponun inşasına başlayabilmemiz için yapı ruhsatı tanzim edilmesini} arz eder, incelemenin sonucundan kooperatif müdürlüğümüzün bilgilendirilmesini rica ederiz.
- text: |-
    Tüketici derneğimize son iki ayda su faturalarıyla ilgili üç yüze yakın başvuru gelmiştir. Aboneler, faturadaki "bakım bedeli" kaleminin neye karşılık alındığını anlayamamaktadır. Genel kurulunuzun tarife kararı internet sitenizde bulunamamış, çağrı merkezi de bilgi verememiştir. Üyelerimize itiraz yolu önermeden önce konuyu kaynağından öğrenmeyi doğru buluyoruz.
    Bu amaçla {bilgi_edinme|yürürlükteki tarife kararının ve dayandığı maliyet raporunun birer örneğini}, {bilgi_edinme|anılan kalemden yılbaşından bu yana tahsil edilen toplam tutarı talep ediyoruz}. Belgelerin dijital kopyası yeterlidir. Yasal sürede dönüş yapılmaması hâlinde durum kamuoyuyla paylaşılacaktır.
- subject: Kayıt dondurma
  text: |-
    Mühendislik fakültesi üçüncü sınıf öğrencisiyim. Babamın iş yeri ağustos ayında çıkan yangında tamamen zarar görmüş, ailemin geçimi bana kalmıştır. İtfaiye raporu ile işe giriş belgem ektedir. Haftada altı gün çalışırken laboratuvar derslerine devam etmem mümkün değildir. Danışmanıma bilgi verdim; kendisi de bir süre ara vermemin doğru bir karar olacağını söyledi. Bugüne kadar başarısız dersim olmamıştır.
    {dilekce|Güz ve bahar yarıyılları için kaydımın dondurulmasını} arz ederim. Fakülte yönetim kurulunun kararının öğrenci e-posta adresime gönderilmesini, ders seçimi bitmeden tarafıma dönülmesini rica ederim.
- text: |-
    Müvekkilin sağlık dosyasındaki bilgilerin, boşanma davasında karşı tarafça mahkemeye sunulduğu görülmüştür. Sunulan belge hastanenizin bilgi sisteminden alınmış bir ekran çıktısıdır ve mahkemece istenmiş değildir. Müvekkil kimseye yetki vermemiştir. Olay nedeniyle psikolojik destek almaya başlamış olup buna ilişkin rapor mevcuttur.
    Bu nedenlerle;
    1. {kisisel_veri|Müvekkilin kayıtlarına son bir yılda kimlerin, hangi tarihlerde eriştiğinin bildirilmesini},
    2. {kisisel_veri|Verilerinin kurum dışına aktarılıp aktarılmadığının açıklanmasını},
    3. {tazminat|Özel hayatının ihlali karşılığında 150.000 TL manevi tazminat ödenmesini},
    4. Cevabın yasal süresinde büromuza gönderilmesini talep ederim. Şikâyet haklarımız saklıdır.
- subject: Borcu yoktur yazısı
  text: |-
    Şirketimiz, ilçenizdeki fabrika binasını teminat göstererek yatırım kredisi kullanacaktır. Bankanın kredi komitesi, karar vermeden önce belediyeye vergi ve harç borcumuz bulunmadığının belgelenmesini istemektedir. Emlak, ilan ve çevre temizlik vergilerine ait tutarların tamamı 6 Ekim 2026 tarihinde ödenmiş olup makbuzların sayıları ekli listededir. Devam eden bir itirazımız veya yapılandırmamız yoktur. Değerleme raporunun geçerlilik süresi ay sonunda dolmaktadır.
    {dilekce|İlgili bankaya sunulmak üzere borcumuz olmadığını gösterir bir yazı verilmesini} arz ederiz. Yazının kayıtlı elektronik posta adresimize, mümkünse bu hafta içinde iletilmesini rica ederiz.
- text: |-
    Çiçek seram var, her sene belediyeye mevsimlik fide veririm. Bu sene alımı pazarlıkla yapacaklarını söyleyip üç kişiyi çağırdılar, biri de bendim. İlk fiyatları verdik, ikinci fiyat için haber vereceğiz dediler. Haber gelmedi. Meğer ertesi gün ötekileri çağırıp son fiyatı almışlar, tutanağa da benim için gelmedi yazmışlar. Telefonumda ne arama var ne mesaj. Seksen bin fide elimde kalırsa zararı kaldıramam.
    {ihale_sikayeti|Bana da son fiyatımı verme hakkı tanınmasını}, {ihale_sikayeti|o zamana kadar kimseyle anlaşma yapılmamasını} istiyorum. Ne olduğunu bana iki satırla yazarsanız memnun olurum.
- subject: Kademe ilerlemesi
  text: |-
    Kurumunuzda on altı yıldır mühendis olarak görev yapmaktayım. Son sekiz yıl içinde hakkımda verilmiş hiçbir disiplin kararı bulunmamaktadır; aynı dönemde iki başarı belgesi aldım. Benimle aynı tarihte göreve başlayan arkadaşlarımın terfileri ocak ayında yapıldığı hâlde hizmet cetvelimde değişiklik olmamıştır. Personel biriminden aldığım sözlü bilgiye göre adım listeye sehven yazılmamıştır.
    657 sayılı Kanun'un 64. maddesi uyarınca {dilekce|tarafıma bir kademe ilerlemesi uygulanmasını} arz ederim. Ayrıca sistemde yanlış görünen {kisisel_veri|doğum yeri ve medeni hâl bilgilerimin düzeltilmesini} istiyorum. Onayın tarafıma tebliğini rica ederim.
- text: |-
    Encümeninizin 19.03.2026 tarihli kararıyla, evimin terasını kapattığım gerekçesiyle hakkımda para cezası ve yıkım kararı verilmiştir. Söz konusu bölüm, daireyi satın almamdan çok önce yapılmış olup yapı kayıt belgesi kapsamındadır. Tatil tutanağındaki ölçüler de gerçeği yansıtmamakta, on iki metrekarelik alan otuz metrekare gösterilmektedir. Serbest bir mimarın hazırladığı rapor ve eski tarihli hava fotoğrafları ektedir. Ceza tutarı yıllık gelirimi aşmaktadır.
    {itiraz|Yıkım kararından dönülmesini} ve {itiraz|para cezasının kaldırılmasını} saygıyla talep ederim. Dava açma sürem dolmadan itirazımın sonucunu öğrenmek istiyorum.
- subject: Stant izni
  text: |-
    Vakfımız her yıl ekim ayında meme kanserinde erken tanı konusunda farkındalık çalışması yürütmektedir. Geçen yılki faaliyet raporumuza göre ulaştığımız kadın sayısı dört bini geçmiştir. Bu yıl gönüllü hekimlerimiz ziyaretçilere bilgi verecek ve broşür dağıtacak; satış yapılmayacak, bağış toplanmayacaktır. Yönetim kurulu kararı ile görevlilerin listesi ektedir. Yaya geçişi engellenmeyecek, zemine zarar verilmeyecektir.
    {dilekce|12–16 Ekim 2026 günlerinde Hükümet Meydanı'nda stant kurmamıza müsaade edilmesini} ve {dilekce|standa elektrik bağlantısı sağlanmasını} arz ederiz. İşgal harcı doğarsa ödenecektir. Uygun görüldüğü takdirde vakfımıza bilgi verilmesini rica ederiz.
- text: |-
    Türkiye Büyük Millet Meclisi Dilekçe Komisyonuna başvuran bir yurttaş, köyündeki meranın bir bölümünün taş ocağına verildiğini duyduğunu, ancak hiçbir makamdan açıklama alamadığını yazmıştır. Başvurucu, {bilgi_edinme|meranın tahsis amacının değiştirilmesine ilişkin komisyon kararının bir suretini} ve {bilgi_edinme|ocağa ayrılan alanın kaç dekar olduğu bilgisini istemektedir}. Dilekçede ayrıca köydeki hayvan sayısına ve uğranılacak zarara ilişkin açıklamalar yer almaktadır.
    Komisyon Başkanlığından Valiliğimize intikal eden dilekçe, belgeler Müdürlüğünüzde bulunduğundan ekte gönderilmiştir. İlgiliye süresi içinde cevap verilmesi ve Valiliğimizin bilgilendirilmesi hususunda gereğini önemle rica ederim.
- subject: Kısmi kullanma izni
  text: |-
    Şirketimizce inşa edilen üç bloklu projenin A bloğu ile ortak otoparkı tamamlanmış, diğer bloklarda ince işler sürmektedir. Biten kısım şantiyeden güvenli biçimde ayrılmıştır. Yapı denetim kuruluşunun raporu, ısı yalıtım ve asansör belgeleri ile bağımsız bölüm planı ektedir. Alıcılara teslim tarihi yaklaştığından gecikme hâlinde yüksek tutarda cezai şart ödememiz gündeme gelecektir.
    {yapi_kullanma_izni|A blok için kısmi yapı kullanma izni düzenlenmesini} arz ederiz. Bunun dışında {dilekce|site girişine üç adet çöp konteyneri yerleştirilmesini} de talep ediyoruz. Başvurunun otuz gün içinde sonuçlandırılarak tarafımıza bildirilmesini dileriz.
- text: |-
    İdarenizin asfalt plentine agrega temini işinde, şubat hakedişimizden 84.000 TL'nin iki kez damga vergisi olarak kesildiğini tespit ettik. Sözleşmeye ve ihale kararına ait vergiler imza aşamasında peşin yatırılmıştı; vergi dairesi alındıları ektedir. Mali hizmetler biriminizle yapılan görüşmede hatanın yazılımdan kaynaklandığı kabul edilmiş, yazılı başvuru yapmamız gerektiği bilgisi verilmiştir. Yeminli mali müşavir raporu da aynı sonuca varmaktadır.
    {dilekce|Sehven kesilen tutarın firmamıza geri ödenmesi} için gereğini arz ederiz. Dönem kapanışımız yaklaştığından işlemin bekletilmemesini ve tamamlandığında tarafımıza haber verilmesini rica ederiz.
- subject: İhalede yerli malı avantajı
  text: |-
    Hasta yatağı alımına ait idari şartnamenin 35. maddesinde yerli malı teklif edenlere yüzde on beş fiyat avantajı tanınacağı yazılıdır. Ürünümüzün yerli malı belgesi teklifle birlikte sunulmuştur. Buna rağmen 11 Mayıs 2026 tarihli komisyon kararında avantaj hesaba katılmamış ve ihale, bizden yalnızca yüzde dört düşük tutar öneren ithalatçıya verilmiştir. Doğru hesap ekteki tabloda gösterilmiştir.
    TALEP: {ihale_sikayeti|Fiyat avantajı uygulanmak suretiyle en avantajlı teklifin yeniden belirlenmesini} arz ederiz. Şikâyetimiz üzerine alınacak karar ile gerekçesinin şirket merkezimize tebliğ edilmesini rica eder, belgenin aslını her an sunabileceğimizi belirtiriz.
- text: |-
    Zabıta ekipleri 2 Temmuz 2026 günü, izin belgem asılı olduğu hâlde seyyar dondurma arabamı alıp depoya götürmüştür. Yanlışlık ertesi gün anlaşılmış, ceza kararı da müdürlükçe kendiliğinden kaldırılmıştır. Ne var ki araba fişi çekili bekletildiğinden içindeki bütün mal erimiş, taşıma sırasında camı ve motoru kırılmıştır. Teslim tutanağına hasarı yazdırdım. Servis raporu ve faturalar ektedir; on gün çalışamadım.
    {tazminat|Bozulan malın, tamir masrafının ve kaybettiğim kazancın karşılığı olan 47.000 TL'nin bana ödenmesini} talep ediyorum. Ödenip ödenmeyeceğini sezon bitmeden bildirmenizi rica ederim.
- subject: Okul nakli
  text: |-
    Velisi olduğum Deniz, altıncı sınıfa devam etmektedir. Bir yıldır aynı öğrencilerin sözlü ve fiziksel sataşmalarına uğramakta, artık okula gitmek istememektedir. Rehberlik servisinin görüşme notları ile çocuk psikiyatrisinin raporu, ortam değişikliğinin yararlı olacağını belirtmektedir. Okul kurulunun aldığı uyarı kararı durumu değiştirmemiştir. Evimize yakın diğer ortaokulda sınıflardaki öğrenci sayısının uygun olduğu bilgisini aldım.
    {dilekce|Çocuğumun Mimar Sinan Ortaokuluna naklinin yapılmasını} arz ederim. Diğer çocukların cezalandırılmasını istemiyorum. Nakil gerekçesinin yeni okulda duyulmamasını ve komisyon kararının ara tatilden önce tarafıma bildirilmesini rica ederim.
- text: |-
    Belediye meclisinizin geçen dönem aldığı kararla bisiklet yolu ağının kırk kilometreye çıkarılacağı duyurulmuştu. Bisikletliler derneği olarak yaptığımız ölçümde kullanılabilir uzunluğun on bir kilometre olduğunu saptadık. Saha raporumuz ektedir. Projenin dış kaynakla desteklendiği bilinmekte, fakat harcamalara ilişkin hiçbir belgeye ulaşılamamaktadır.
    {bilgi_edinme|Proje için alınan hibenin tutarı ile bugüne dek yapılan harcamaların kalem kalem bildirilmesini}, {bilgi_edinme|onaylı güzergâh paftalarının paylaşılmasını} talep ederiz. Öte yandan {dilekce|sahil şeridindeki kırık yol ayırıcılarının değiştirilmesini} istiyoruz. Yanıtınızı derneğimizin elektronik posta adresine, kanunda öngörülen süre içinde bekliyoruz.
- subject: Sanayi alanı kararı hakkında
  text: |-
    Sulama kooperatifimizin hizmet verdiği ovanın dört yüz dekarlık bölümü, İl Özel İdaresinde 20 Temmuz 2026'dan itibaren ilan edilen planla sanayi alanına çevrilmektedir. Arazi mutlak tarım toprağıdır ve toprak koruma kurulunun bu yönde bir izin kararı yoktur. Etüt raporunda kapalı sulama şebekemiz hiç gösterilmemiştir. Geçimi bu topraklara bağlı ortak sayımız iki yüz otuzdur; yer altı suyuna verilecek zarar geri döndürülemez.
    Ortaklarımız adına {imar_plani_itirazi|ilan edilen plana süresi içinde itiraz ediyoruz}. {imar_plani_itirazi|Alanın tarımsal niteliği korunacak biçimde planın geri çekilmesini} ve kararın kooperatifimize bildirilmesini talep ederiz.
- text: |-
    Hastanenizde radyoloji teknikeri olarak çalışıyorum. Dozimetre raporlarım mevzuattaki sınırın altında olmakla birlikte, iyonlaştırıcı ışınla çalışanlara tanınan yıllık sağlık iznini bu yıl henüz kullanmadım. Birim sorumlusuyla görüştüm; kasım ayında görevli sayısının yeterli olduğunu ve nöbet listesinde değişikliğe itirazı bulunmadığını belirtti. İzin süresince bulunacağım adres ve iletişim bilgilerim ekteki formda yazılıdır. Yerime bakacak arkadaşım da formu imzalamıştır.
    {dilekce|2 Kasım 2026 tarihinden başlamak üzere dört haftalık şua iznimin kullandırılmasını} arz ederim. Yolculuk biletimi alabilmem için onay durumunun önceden tarafıma iletilmesini rica ederim.
- subject: Dava sonucu ve özlük dosyası
  text: |-
    Hakkımda verilen aylıktan kesme cezası, açtığım dava sonunda soruşturma raporunun yetersiz olduğu gerekçesiyle iptal edilmiştir. Kurumumuzun istinaf istemi reddedilmiş ve karar 14 Eylül 2026 tarihinde kesinleşmiştir. Aradan iki ay geçmesine rağmen kesinti geri verilmemiş, ceza hizmet belgemde görünmeye devam etmiştir. Yeni bir itirazda bulunmuyor, yalnızca hükmün gereğini bekliyorum.
    {mahkeme_karari|İptal kararı doğrultusunda kesilen tutarın faiziyle iadesini ve cezanın sicilimden çıkarılmasını} arz ederim. Ayrıca sınava hazırlanmak için {bilgi_edinme|bu yıl ilan edilecek şef kadrolarının birimlere göre dağılımının bildirilmesini} istiyorum. İşlemlerden yazılı olarak haberdar edilmeyi dilerim.
- text: |-
    Balıkçı kooperatifimizin kullandığı barınağın ağzı, kış fırtınalarının getirdiği kumla dolmuştur. Derinlik ölçüm raporuna göre girişte su bir buçuk metreye inmiş, üç tekne dibe oturarak zarar görmüştür. Tekne sahipleri onarımı kendileri yaptırmış olup bu konuda bir istemleri yoktur. Barınağa kayıtlı tekne sayısı seksen altıdır ve av yasağı eylülde kalkacaktır. Genel kurul kararımız ve kira belgemiz ektedir.
    {dilekce|Barınak girişinin sezon açılmadan taranması için tarak gemisi gönderilmesini} arz ederiz. Talebimizin programa alınıp alınmadığı hususunda kooperatifimize bilgi verilmesini saygılarımızla rica ederiz.
- subject: Sözleşmeye davet
  text: |-
    Okul pansiyonlarına et alımı ihalesi 26.01.2026 tarihinde üzerimizde kalmıştır. Sözleşmeye davet yazısı, bildirdiğimiz elektronik adres yerine yıllar önce taşındığımız eski iş yerine postalanmış ve iade olmuştur. İdareniz ise süresinde gelmediğimizi kabul ederek ikinci firmayı çağırmaya karar vermiştir. Usulüne uygun tebligat olmadan süre başlamaz. Kesin teminat ile istenen tüm belgeler hazırdır; teklif tutarımızla bağlıyız.
    {ihale_sikayeti|İkinci isteklinin davet edilmesine ilişkin işlemin iptalini}, {ihale_sikayeti|firmamıza usulünce yeniden davet çıkarılmasını} talep ederiz. Bu başvuruya verilecek cevabın doğru adresimize gönderilmesine özen gösterilmesini rica ederiz.
- text: |-
    Rektörlüğümüze hitaben yazılan ve bir örneği ilişikte bulunan dilekçede, kampüs karşısındaki sitede oturan bir vatandaş, Başkanlığınıza ait çöp aktarma aracının her gece saat üçte sitenin önünde boşaltma yaptığını, ölçüm raporuna göre gürültünün sınır değerleri aştığını bildirmiştir. İlgili, daha önce çağrı merkezine yaptığı itirazlardan sonuç alamadığını belirterek {dilekce|aktarma noktasının konutlardan uzak bir yere taşınmasını} talep etmektedir.
    Aracın Üniversitemizle ilgisi bulunmadığı anlaşıldığından dilekçe yetkili makam olarak Başkanlığınıza gönderilmiş, başvurana da bu yönde bilgi verilmiştir. Değerlendirilerek sonucun kendisine iletilmesini arz ederim.
- subject: Üyelik verileri
  text: |-
    Dört yıl önce belediyenizin spor salonuna üye olmuş, kayıt sırasında kimlik fotokopimi, sağlık raporumu ve avuç içi izimi vermiştim. Üyeliğim çoktan bitti, başka bir şehre taşındım. Geçen hafta basında tesis yazılımına saldırı yapıldığı ve çok sayıda kişinin bilgilerinin ele geçirildiği haberi çıktı. Bana herhangi bir bildirim yapılmadığından ne ölçüde zarar görebileceğimi bilemiyorum.
    {kisisel_veri|Hakkımda hangi verileri tuttuğunuzun ve bunların sızıntıdan etkilenip etkilenmediğinin bildirilmesini}, ardından {kisisel_veri|tamamının silinmesini ya da anonim hâle getirilmesini} talep ederim. Kimliğimi doğrulayan belge ektedir; yanıtın e-postayla verilmesini tercih ederim.
- text: |-
    Müvekkil şirket, ilçenizdeki kapalı spor salonunun çelik çatı işini ana yükleniciye taşeron olarak yapmış, ancak alacağını tahsil edememiştir. Şantiyede çalışan on dört işçinin üç aylık ücreti de ödenmemiştir. İşçiler adına da vekâletimiz bulunmaktadır. Puantaj belgeleri ve her işçinin alacak tutarını gösteren liste ektedir. Hakediş ilanı 5 Haziran 2026 tarihinde şantiyeye asılmış olup başvurumuz süresindedir.
    {dilekce|İşçi ücretlerinin yüklenicinin ilk hakedişinden kesilerek hak sahiplerine ödenmesini}, {bilgi_edinme|yükleniciye bugüne kadar yapılan ödemelerin tarih ve tutarlarının tarafımıza bildirilmesini} talep ederim. Yazışmalarda büro adresimin esas alınmasını rica ederim.
- subject: Ruhsat yenileme
  text: |-
    Bağlar Mahallesi'ndeki arsamda beş yıl önce ruhsat alarak başladığım ev, geçirdiğim hastalık nedeniyle kaba inşaat düzeyinde kalmış ve ruhsatın süresi dolmuştur. Şimdi yapıyı tamamlamaya karar verdim. Mevcut imalatın projeye uygun olduğu ve beklemeden zarar görmediği, denetim firmasının raporu ve karot sonuçlarıyla belgelenmiştir. Plan koşullarında bir değişiklik olmadığı bilgisini imar servisinden aldım.
    {yapi_ruhsati|İnşaata devam edebilmem için yeniden yapı ruhsatı verilmesini} arz ederim. Ayrıca tabelası sökülmüş olan {dilekce|sokağımıza isim levhası takılmasını} rica ediyorum. Ödemem gereken harç çıktığında telefonla aranmam yeterlidir.
- text: |-
    Müdürlüğünüze bağlı huzurevinde bakım personeli olarak çalışan üyelerimiz, ulusal bayram ve genel tatil günlerinde nöbet tutmuş, karşılığında ne ücret almış ne de izin kullanmıştır. Nöbet defterlerinden çıkardığımız gün sayıları kişi bazında ekte gösterilmiştir. Yüksek Hakem Kurulu kararıyla yürürlüğe giren toplu iş sözleşmesi, bu günler için üç yevmiye öngörmektedir. İşveren vekiliyle yapılan görüşmede hesaba itiraz edilmemiş, yalnızca ödenek beklendiği söylenmiştir.
    {dilekce|Yirmi iki üyemizin tatil çalışması ücretlerinin ilk bordroya yansıtılmasını} talep ederiz. Sonucun sendikamıza yazılmasını, aksi durumda üyelerimiz adına dava açılacağının bilinmesini isteriz.
- subject: Burs geri ödemesi
  text: |-
    Kurumunuzun 13 Nisan 2026 tarihli yazısıyla, zorunlu hizmetimi tamamlamadığım ileri sürülerek adıma 612.000 TL borç çıkarılmıştır. Hesaplamada, görevlendirme kararıyla başka bir üniversitede geçirdiğim yirmi ay hizmetten sayılmamıştır. Oysa bu sürede kadrom sizde kalmış, aylığım sizden ödenmiştir. Hizmet belgem ve o döneme ait faaliyet raporlarım ektedir. Süre eklendiğinde yükümlülüğüm fazlasıyla bitmiş olmaktadır.
    {itiraz|Borç çıkarma işlemine itiraz ediyorum}; {itiraz|işlemin bütün sonuçlarıyla ortadan kaldırılmasını} arz ederim. Cevabın avukatımın adresine gönderilmesini rica eder, itirazım reddedilirse idare mahkemesine başvuracağımı saygıyla bildiririm.
- text: |-
    Nakliyeciler kooperatifi olarak kış boyunca yapılacak tuz ve kum taşıma işine girmek istiyoruz. İlanda bütün kamyonların ihaleye girenin kendi malı olması ve üç yaşını geçmemesi şart koşulmuş. Bizim araçlar ortakların üstüne kayıtlıdır, hepsinin muayenesi ve yetki belgesi tamdır. Aynı işi altı yıl biz yaptık, tek bir olumsuz rapor tutulmadı. Bu şartla ilden kimse giremez.
    {ihale_sikayeti|Ortakların araçlarının da kabul edilmesini ve yaş sınırının kaldırılmasını} istiyoruz. Ayrıca geçen kış yaptığımız taşıma için {dilekce|kooperatifimize iş deneyim belgesi verilmesini} rica ederiz. Cevabı başkanımıza elden de verebilirsiniz.
- subject: Arşiv araştırması
  text: |-
    İlçemizin yakın tarihine ilişkin bir kitap hazırlıyorum. Eski belediye binasının yıkımı ve yerine çarşı yapılması, sözlü anlatılarda birbirinden çok farklı aktarılmaktadır. Dönemin gazetelerinde bir mühendis raporundan ve esnafın toplu itirazından söz edilmekte, ancak kararın tarihi ve sayısı verilmemektedir. Devlet arşivlerinde yaptığım taramada konuyla ilgili belge çıkmamış, kayıtların belediyenizde kaldığı söylenmiştir.
    {bilgi_edinme|Yıkıma ilişkin meclis tutanakları ile binanın fotoğraf ve çizimlerinin taranmış kopyalarının tarafıma verilmesini} arz ederim. Tarama bedelini karşılayacağım ve kitapta kaynağı belirteceğim. Kopya alınamıyorsa okuma salonunuza gelmeye de hazırım.
- text: |-
    Eczanemin önündeki kaldırımda 2026 yılı mart ayında başlayan çalışma yarım bırakılmış, giriş kapısının önünde yarım metrelik bir çukur kalmıştır. Yaşlı ve engelli hastalar içeri girememekte, ilaçlarını sokakta teslim almaktadır. Reçete sayımız gözle görülür biçimde düşmüştür. Çağrı merkezine dört kez bilgi verdim; her seferinde kayıt, "iş tamamlandı" raporuyla kapatıldı. Şimdilik zararım için bir ödeme istemiyorum.
    {dilekce|Kaldırımın tamamlanarak girişe rampa yapılması} hususunda gereğini arz ederim. Bu kez yerinde görülmeden cevap yazılmamasını ve işin sonucunun tarafıma bildirilmesini rica ederim.
- subject: Geç bağlanan elektrik ve ürün kaybı
  text: |-
    Belediyenizin toptancı hâlindeki soğuk depolardan birinin kiracısıyız. 7–9 Ağustos 2026 tarihlerinde trafo bakımı için enerji kesilmiş, kiracılara önceden bilgi verilmemiş, jeneratör de yakıtı olmadığından çalışmamıştır. Depodaki on sekiz ton şeftali bozulmuş ve gıda denetçilerinin kararıyla imha edilmiştir. İmha tutanağı, alış belgeleri ve ısı kayıt raporu ektedir.
    SONUÇ: {tazminat|Ürün bedeli olan 720.000 TL ile imha masrafının şirketimize ödenmesini}; bundan ayrı olarak {dilekce|kira sözleşmemizin bir yıl daha uzatılmasını} talep ederiz. Fazlaya dair haklarımız saklı olup her iki konudaki kararınızın yazılı bildirilmesini rica ederiz.
- text: |-
    Belediyenizin açtığı aşçılık kursunu 12 Haziran 2026 tarihinde başarıyla bitirdim. Sınav sonuç listesinde adım vardır, ancak törende dağıtılan sertifikalar arasından benimki çıkmamıştır. Kurs sorumlusu basım sırasında sayının eksik girildiğini söyledi. Bir otelin mutfağına başvurdum; işe alım kararı için benden yalnızca bu belge bekleniyor. Devam çizelgem ve staj raporum merkezinizde bulunmaktadır. Başka bir eksiğim olmadığı bilgisini de aldım.
    {dilekce|Kurs bitirme sertifikamın basılarak tarafıma teslim edilmesini} arz ederim. İşi kaybetmemem için acele edilmesini, hazır olunca mesajla bildirilmesini rica ederim.
- subject: Ön yeterlik sonucu
  text: |-
    Atık su arıtma tesisi müşavirlik ihalesinde ortak girişimimiz, ciro ölçütünü sağlamadığı gerekçesiyle kısa listeye alınmamıştır. Değerlendirmede yalnızca pilot ortağın gelir tablosuna bakıldığı, özel ortağın yurt dışı gelirlerini gösteren denetim raporunun ise dikkate alınmadığı anlaşılmaktadır. Bu belge onaylı tercümesiyle dosyanın dördüncü bölümündedir. İki ortağın tutarları toplandığında eşik rahatlıkla aşılmaktadır. Bildirim tarafımıza 9 Aralık 2026 günü yapılmıştır.
    Aday sıfatıyla {ihale_sikayeti|yeterlik kararının gözden geçirilmesini} ve {ihale_sikayeti|ortak girişimimizin teklif vermeye davet edilmesini} arz ederiz. Sonucun yasal süresi içinde bildirilmesini bekler, saygılar sunarız.
- text: |-
    Yaşlı bakım merkezimizin bulunduğu sokakta yangın musluğu yoktur; en yakını dört yüz metre uzaktadır. İtfaiyenin yıllık denetim raporunda bu durum risk olarak kaydedilmiş, il müdürlüğü de eksiklik giderilene kadar kapasite artışı hakkında karar vermeyeceğini bildirmiştir. Merkezde kalan yaşlı sayısı elli dört olup çoğu kendi başına yürüyememektedir. Açılış izin belgemiz ile krokiyi ekte sunuyoruz.
    {dilekce|Binamızın önüne bir yangın hidrantı konulmasını} ve {bilgi_edinme|sokaktaki şebekenin çap ve basınç değerlerinin bildirilmesini} arz ederiz. Malzeme bedeline katılmaya hazırız. Değerlendirmenizin sonucunu yazılı olarak almak isteriz.
