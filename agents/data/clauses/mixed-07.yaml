- subject: Park aydınlatması ve güvenlik
  text: |-
    Göl kenarındaki parkta sabahları yürüyüş yapan bir grup emekliyiz. Kış aylarında hava geç aydınlandığı için yürüyüş yolu zifiri karanlık oluyor; geçen hafta bir arkadaşımız düşüp dizini incitti. Kendisinin bir tazminat isteği yoktur. Bekçi kulübesi de uzun zamandır boş.
    {dilekce|Lambaların sabah sekize kadar açık tutulmasını} rica ediyoruz. {bilgi_edinme|Parkta kâğıt üzerinde kaç güvenlik görevlisinin çalıştığını da sormak istiyoruz}. Cevabınızı ilk imza sahibine iletebilirsiniz.
- text: |-
    Müvekkil araştırma görevlisinin görev süresi, bölüm kurulunun olumlu görüşüne rağmen uzatılmamıştır. İşlem 31 Aralık 2026 itibarıyla ilişik kesilmesini öngörmektedir. Müvekkilin tezi savunma aşamasındadır ve hakkında olumsuz bir rapor yoktur.
    Rektörlüğünüzden;
    a) {itiraz|yeniden atamama işleminin geri alınması},
    b) {bilgi_edinme|fakülte yönetim kurulu kararının gerekçeli örneği},
    c) {bilgi_edinme|aynı dönemde süresi uzatılan araştırma görevlisi sayısı}
    talep olunur. Başvurumuz dava açma süresini durdurmaktadır.
- subject: Refakat izni
  text: |-
    Müdürlüğünüzde harita teknikeri olarak görev yapmaktayım. Eşime ağır bir hastalık tanısı konmuş olup tedavisi başka bir şehirde sürecektir. Ekli sağlık kurulu raporu, hastanın yanında sürekli bir kişinin bulundurulmasını gerekli görmektedir. Bu görevi üstlenebilecek başka bir yakınımız yoktur. Yıllık iznimden düşülmesini istemiyorum. Dileğim, {dilekce|9 Kasım 2026'dan başlayarak üç ay refakat izni verilmesidir}. Elimdeki işleri o tarihe kadar devredeceğim. Olurlarınıza arz ederim.
- text: |-
    Hastanenizin çağrı merkezini randevu için aradığımda görüşmenin kaydedildiği söylenmedi. Sonradan bu ses kaydının personel eğitiminde örnek olarak dinletildiğini, orada çalışan komşumdan öğrendim. Kayıtta hastalığımı ayrıntısıyla anlatıyordum. Başvuru formunuzdaki seçeneklere göre isteklerim:
    1. {kisisel_veri|Ses kaydımın işlenip işlenmediği bilgisi}
    2. {kisisel_veri|Kaydımın işlenme amacı}
    3. {kisisel_veri|Sesimin eğitim materyallerinden çıkarılması}
    Yanıtın noter aracılığıyla gönderilmesine gerek yoktur, iadeli taahhütlü mektup yeterlidir.
- subject: Sınır değer hesabı
  text: |-
    Dere ıslahı yapım ihalesinde teklifimiz sınır değerin altında kaldığı için reddedilmiştir. Ancak hesaba, teminatı geçersiz olan iki teklif de katılmıştır. Tebliğ yalnızca geçerli tekliflerin dikkate alınmasını öngörür.
    {ihale_sikayeti|Sınır değerin yeniden hesaplanmasını ve ret kararının düzeltilmesini} talep ederiz. Ayrıca başka bir işe ait olan {dilekce|köprü onarımı kesin hesabımızın onaylanmasını} da bu vesileyle rica ederiz. Hesap tablomuz ile imza beyannamesi ekte sunulmuştur.
- text: |-
    İlçemizde geri dönüşüm için atıklarımızı ayrı biriktiriyoruz, fakat hepsinin aynı kamyona boşaltıldığını gördüm. Yönetmelik ambalaj atıklarının ayrı toplanmasını zorunlu kılıyor. Öğrencilerime bu konuyu anlatan bir öğretmen olarak doğru bilgiye ulaşmak istiyorum. Sorularım şöyledir: {bilgi_edinme|Geçen yıl kaç ton ambalaj atığı toplandı}, {bilgi_edinme|bunlar hangi tesise teslim edildi} ve {bilgi_edinme|satıştan ne kadar gelir sağlandı}? Yanıtın okulun değil, kendi adresime gönderilmesini rica ederim.
- subject: Mazgalda kırılan ayak
  text: |-
    Kampüs içindeki yemekhane yolunda, kapağı yerinden çıkmış mazgala 15 Ekim 2026'da basarak ayak bileğimi kırdım. İki ay alçıda kaldığımdan yarı zamanlı işimi kaybettim, derslere de gelemedim.
    Bu nedenle;
    - {tazminat|yoksun kaldığım iki aylık ücretin ödenmesini},
    - {tazminat|taksi ve ilaç giderlerimin karşılanmasını},
    - {dilekce|giremediğim ara sınavlar için mazeret hakkı tanınmasını}
    arz ederim. Güvenlik tutanağı, hekim raporu ve fişler dilekçemin ekindedir.
- text: |-
    Askıdaki çevre düzeni planı değişikliği, köyümüzün merasını maden atık sahası olarak göstermektedir. Dört bin küçükbaş hayvan bu merada otlamakta, içme suyu kaynağımız da hemen altında bulunmaktadır. Mera Kanunu, vasıf değişikliğinden önce köyün ihtiyacının gözetilmesini öngörür. Şirketin önerdiği yardımları istemiyoruz. Köy halkının tek isteği {imar_plani_itirazi|atık sahası gösteriminin plandan silinmesidir}. İtirazımız ilanın yirminci gününde verilmiş olup neticesinin muhtarlığımıza tebliğini arz ederiz.
- subject: Tabela vergisi
  text: |-
    Küçük bir muhasebe bürosu işletiyorum. Adıma on iki metrekarelik ışıklı tabela üzerinden vergi ve ceza tahakkuk ettirilmiş. Benim tabelam yarım metrekarelik pirinç bir levhadır; ölçülen tabela alt kattaki markete aittir.
    Talep 1: {itiraz|Tahakkukun ve cezanın terkini}.
    Talep 2: {bilgi_edinme|Yoklama fişi ile çekilen fotoğrafın bir kopyası}.
    Uzlaşma talebinde bulunmuyorum. Yerinde bakılırsa durum hemen anlaşılacaktır; sonucun büroma bildirilmesini rica ederim.
- text: |-
    Bakanlığınızdan aldığım ustalık belgesini taşınırken kaybettim. Yeni bir kuaför dükkânı açacağım ve esnaf odası kayıt için belgenin aslının getirilmesini istiyor. Belgeyi aldığım çıraklık merkezi kapanmış, evrakı da nereye devredilmiş bilen yok. Elektronik sistemde kaydım çıkmıyor. Yeniden sınava girmek istemiyorum. {dilekce|Ustalık belgemin yerine geçecek bir belge düzenlenmesi} için yardımınıza ihtiyacım var. Eski belgenin soluk bir fotokopisini ekliyorum. Saygılarımla arz ederim.
- subject: Akaryakıt istasyonu inşaatı
  text: |-
    Müvekkil şirket, plana uygun olarak istasyon alanında kalan parseli için geçiş yolu izin belgesini almıştır. Mimari, statik, mekanik ve elektrik projeleri hazırdır. Bayilik sözleşmesi tesisin bir yıl içinde açılmasını öngörmektedir. Aşağıdaki yapılar için ayrı ayrı ruhsat düzenlenmesini talep ederim:
    1. {yapi_ruhsati|Satış ve idare binası}
    2. {yapi_ruhsati|Kanopi}
    3. {yapi_ruhsati|Arka cephedeki istinat duvarı}
    Harç tahakkukunun tarafıma bildirilmesi hâlinde ödeme aynı gün yapılacaktır.
- text: |-
    Hastanenizde laborant olarak çalışırken numuneleri karıştırdığım gerekçesiyle kınama aldım. Barkodları basan ben değildim; o gün cihaz başındaydım. Aynı olay nedeniyle ek ödemem de ayrı bir komisyon kararıyla kesilmiştir.
    Disiplin kurulundan {disiplin_itirazi|kınama cezasının iptalini}, başhekimlikten ise {itiraz|ek ödeme kesintisine ilişkin komisyon kararının kaldırılmasını} talep ediyorum. Ayrıca {dilekce|kan alma birimine ikinci bir barkod yazıcısı konulmasını} istiyorum. Gereğini saygılarımla arz ederim.
- subject: Kütüphane çalışma saatleri
  text: |-
    Belediye kütüphanesinde sınava hazırlanan öğrencileriz. Çoğumuzun evinde ders çalışacak ayrı bir oda yok. Kütüphane hafta sonu kapalı, hafta içi de beşte kapanıyor. Görevli, yönergenin mesai saatlerine uyulmasını gerektirdiğini söylüyor. Çay ya da çorba ikramı beklemiyoruz. Bizim ihtiyaçlarımız şunlar:
    - {dilekce|Akşam ona kadar açık bir salon}
    - {dilekce|Masalara priz}
    - {dilekce|Çalışan bir internet bağlantısı}
    Başkanımızın bizi anlayacağına inanıyor, olumlu cevabınızı bekliyoruz.
- text: |-
    Şirketimiz Bakanlığınıza iki yıldır toner tedarik etmektedir. Mart ayında teslim edilen partinin muayenesi yapılmış, faturası ise ödenmemiştir. Sözleşme, bedelin kabulden itibaren otuz gün içinde ödenmesini öngörmektedir. Bizden sonra teslimat yapan firmaların parasını aldığını duyuyoruz.
    {dilekce|312.000 TL tutarındaki faturamızın ödenmesini} arz ederiz. {bilgi_edinme|Saymanlığınızda uygulanan ödeme sırası esaslarının} ve {bilgi_edinme|bekleyen toplam fatura sayısının tarafımıza bildirilmesini} de talep ederiz.
- subject: Kamulaştırmasız el atma kararı
  text: |-
    İmar planında yıllarca park olarak bırakılan arsam için açtığım davada idare mahkemesi, bedelin belediyece ödenmesine karar verdi. Karar kesinleşti ve 12 Mart 2026'da size tebliğ edildi. Seksen bir yaşındayım; hakkımı hayattayken almak istiyorum. Takas önerinizi daha önce geri çevirmiştim, yine istemiyorum. {mahkeme_karari|Mahkemenin hükmettiği bedel, işlemiş faiziyle birlikte ekte yazılı hesabıma yatırılsın}. Ödeme tarihinin torunuma telefonla bildirilmesini rica ederim.
- text: |-
    Öğrenci işleri, bütün bölümün not listesini kimlik numaraları ve telefonlarla birlikte açık bir bağlantıda paylaşmıştır. Adımı arama motoruna yazınca bu dosya çıkıyor. Aynı listede devamsızlıktan kaldığım yazıyor; oysa yalnızca iki hafta gelmedim.
    Birincisi, {kisisel_veri|bilgilerimin yer aldığı dosyanın erişime kapatılmasını} istiyorum. İkincisi, {itiraz|devamsız sayılmama ilişkin işlemin düzeltilmesini} istiyorum. Final sınavı 8 Haziran'da olduğundan cevabın gecikmemesini rica ederim. Ekran görüntüleri ektedir.
- subject: İşitme engelli hastalar için tercüman
  text: |-
    Derneğimiz üyeleri hastanenizde derdini anlatamadığı için çoğu zaman muayene olamadan dönmektedir. Sıra çağrıları yalnızca sesle yapılmaktadır. Yönetmelik, hastanın anlayabileceği biçimde bilgilendirilmesini öngörür.
    Yönetiminizden;
    1. {dilekce|mesai saatlerinde bir işaret dili tercümanı},
    2. {dilekce|polikliniklere ışıklı sıra ekranı},
    3. {bilgi_edinme|işaret dili eğitimi almış personel sayısına dair bilgi}
    talep ediyoruz. Yanıtın telefonla değil yazıyla verilmesini özellikle rica eder, çalışmalarınızda kolaylıklar dileriz.
- text: |-
    Bakanlığınıza yaptığım şehit yakını istihdam başvurusu, bu hakkın ailede daha önce kullanıldığı gerekçesiyle reddedilmiştir. Karara katılmıyorum, zira:
    1. Ağabeyim memuriyete genel sınavla girmiştir.
    2. Ailemizden kimse bu haktan yararlanmamıştır.
    3. Kanun iki kişiye istihdam sağlanmasını öngörmektedir.
    Ağabeyimin atama onayı ektedir. Bu belgeler ışığında {itiraz|4 Mayıs 2026 tarihli ret işleminin geri alınması ve hak sahipliğimin tanınması} için gereğini arz ederim.
- subject: Mevzuat taslağı ve görüşler
  text: |-
    Sektör birliği olarak ambalaj yönetmeliğinde değişiklik hazırlandığını basından öğrendik. Taslağın depozito sisteminin altı ayda kurulmasını öngördüğü söylenmektedir. Bize görüş sorulmamıştır.
    {bilgi_edinme|Taslak metnin ve düzenleyici etki analizinin birliğimize gönderilmesini} talep ederiz. Ayrıca {dilekce|çalışma grubuna bir temsilcimizin alınmasını} ve {dilekce|Sayın Genel Müdürden uygun bir tarihte randevu verilmesini} istirham ederiz. İletişim için genel sekreterliğimiz yetkilidir. Bilgilerinize saygılarımızla arz ederiz.
- text: |-
    Belediye otobüsünün kapısı, ben daha inmeden kapanmış ve araç hareket etmiştir. 2 Nisan 2026'daki bu olayda kolum çatlamış, gözlüğüm ve telefonum kırılmıştır. Şoför durmadan yoluna devam etmiştir. Çağrı merkezine aynı gün ulaşıp görüntülerin saklanmasını istemiştim. Ceza davasıyla uğraşmak niyetinde değilim. {tazminat|Kırılan eşyalarımın bedelini} ve {tazminat|çektiğim acı için uygun bir manevi tazminatı} idarenizden talep ediyorum. Hastane raporu ile faturalar ektedir.
- subject: Kat irtifakı öncesi işlemler
  text: |-
    Arsa sahipleriyle yaptığımız sözleşme uyarınca inşa ettiğimiz on altı daireli bina tamamlanmıştır. Sözleşme, son iki dairenin iskândan sonra bize devredilmesini öngörmektedir. Otopark ve sığınak projedeki gibi yapılmıştır.
    {yapi_kullanma_izni|Yapının muayene edilerek iskânının verilmesini} arz ederiz. Bununla birlikte, inşaat sırasında sehven iki kez alınan {dilekce|zemin açma harcının şirketimize iadesini} de talep ederiz. Makbuzlar ve teknik raporlar ayrı bir klasörde sunulmuştur.
- text: |-
    Hastanenize yapılan son temizlik görevlisi alımında kuraya katıldım, adım çıkmadı. Kuranın noter önünde çekilmediği yönünde söylentiler var. İlan, çekilişin adaylara açık yapılmasını öngörüyordu; biz salona alınmadık. Şimdilik kuranın iptalini istemiyorum, önce belgeleri göreyim. Bana {bilgi_edinme|kura tutanağının bir örneği} ile {bilgi_edinme|toplam başvuru sayısı} gerekiyor. Diğer adayların kimlik bilgileri kapatılabilir. Fotokopi ücreti çıkarsa öderim; cevabın ev adresime yollanmasını rica ederim.
- subject: Sözleşmeli personel hakları
  text: |-
    Belediyenizde üç yıldır sözleşmeli psikolog olarak çalışmaktayım. Yasal düzenleme, bu süreyi dolduranların istekleri hâlinde kadroya geçirilmesini öngörmektedir. Sürem 16 Şubat 2026'da tamamlanmıştır.
    {dilekce|Memur kadrosuna atanmamı} arz ederim. Bu arada kurumun internet sitesindeki rehberde şahsi cep numaramın yazılı olduğunu ve danışanların beni gece aradığını belirtmek isterim; {kisisel_veri|numaramın rehberden silinmesini} de rica ediyorum. İşlemlerin sonucunun birimime bildirilmesi yeterlidir.
- text: |-
    Yedek parça alımı ihalesi on dört farklı markayı kapsadığı hâlde kısmi teklife kapalı tutulmuştur. Şartname, bütün markalar için yetkili satıcılık belgesi sunulmasını istemektedir. Ülkede bu belgelerin tamamına sahip bir firma bulunduğunu sanmıyoruz. Kanun, aralarında doğal bağlantı olmayan alımların birlikte ihale edilmemesini emreder. Dokümanı edinmiş bir firma olarak {ihale_sikayeti|ihalenin kısmi teklife açılması} ve {ihale_sikayeti|yetki belgesi koşulunun kaldırılması} yönündeki şikâyetimizi sunarız.
- subject: Sokak hayvanları
  text: |-
    Mahallemizde yıllardır baktığımız küpeli altı köpek 11 Ağustos sabahı ekiplerinizce götürüldü. Bakımevine gittiğimizde içeri alınmadık. Hayvanların geri bırakılmasını artık istemiyoruz, çünkü sahiplenmeye karar verdik.
    Bu amaçla {bilgi_edinme|ekte küpe numaraları yazılı köpeklerin nerede bulunduğunun bildirilmesini}, {bilgi_edinme|ölen varsa veteriner raporunun verilmesini} ve {dilekce|sağ olanların tarafımıza sahiplendirilmesini} talep ediyoruz. Bahçeli evimize ait fotoğraflar ektedir. Acil dönüş bekliyoruz.
- text: |-
    Diş hekimliği fakültesi beşinci sınıf öğrencisiyim. Klinik uygulamada kullandığımız malzemeleri kendi paramızla almamız isteniyor; oysa hastalardan döner sermayeye ücret tahsil ediliyor. Yönerge sarf malzemesinin fakültece sağlanmasını öngörmektedir. Geçmiş harcamalarımın ödenmesini istemiyorum. Bundan sonrası için {dilekce|eldiven, dolgu ve ölçü maddelerinin klinikten verilmesi} ve {dilekce|bozuk üç ünitenin onarılması} yeterli olacaktır. Dilekçemin notlarıma yansımayacağına güveniyor, gereğini arz ediyorum.
- subject: İmar planı askı ilanı
  text: |-
    Müvekkillerin paydaşı olduğu 2207 ada, 13.07.2026 tarihli askı ilanına konu planda kentsel dönüşüm rezerv alanına alınmıştır. Adadaki binalar on yaşından küçük olup sağlamdır. Plan raporu bütün yapıların yıkılmasını öngörmekte, buna bilimsel dayanak göstermemektedir.
    İstemlerimiz:
    1. {imar_plani_itirazi|Adanın plan onama sınırından çıkarılması}
    2. {bilgi_edinme|Jeolojik etüt raporunun tam metni}
    3. {bilgi_edinme|Plan müellifinin yeterlilik belgesi}
    Dava hakkımız saklı kalmak üzere gereğini arz ederim.
- text: |-
    Sosyal medyada yaptığım bir paylaşım nedeniyle kademe ilerlemem bir yıl durdurulmuştur. Paylaşım kurumla ilgili olmayıp tuttuğum takımın yönetimine yöneliktir. Soruşturmacı kınama verilmesini önermiş, kurul gerekçesiz olarak daha ağırını seçmiştir. Yirmi iki yıllık meslek hayatımda başka cezam yoktur.
    Öncelikle {disiplin_itirazi|cezanın tümüyle kaldırılmasını}; kurulunuz aksi kanaatte ise {disiplin_itirazi|geçmiş hizmetlerim gözetilerek hafifletilmesini} saygıyla talep ederim. Kararın görev yerime tebliği uygundur.
- subject: Gebe okulu ve bilgilerim
  text: |-
    Hastanenizde doğum yaptıktan üç gün sonra bir mama firması evime numune gönderdi; paketin üzerinde bebeğimin adı ve doğum kilosu yazıyordu. Bu bilgileri hastane dışında kimseye vermemiştim.
    {kisisel_veri|Benim ve bebeğimin verilerinin bu firmaya nasıl ulaştığının açıklanmasını} istiyorum. {bilgi_edinme|Hastanenizin mama firmalarıyla imzaladığı bir sponsorluk protokolü varsa örneğini} de talep ediyorum. Doğum ekibinden memnun kaldığımı belirtir, yanıtınızı e-posta adresime beklerim.
- text: |-
    Kiraladığım belediye dükkânını sözleşme bitiminde, 30 Nisan 2026'da boyalı ve temiz olarak teslim ettim. Teslim tutanağında hasar bulunmadığı yazılıdır; kira, su ve elektrik borcum yoktur. Sözleşmenin dokuzuncu maddesi güvence bedelinin tahliyeden sonra geri verilmesini öngörüyor. Emlak servisine üç kez gittim, her seferinde haftaya gelmem söylendi. Faiz istemiyorum. {dilekce|Yatırdığım 25.000 liralık depozitoyu geri almak istiyorum}. Hesap bilgim ektedir. Gereğini arz ederim.
- subject: Ahır ve samanlık yapımı
  text: |-
    Kırsal mahalledeki tarlama elli başlık bir besi ahırı kurmak için bankadan kredi onayı aldım. Projeleri ziraat ve inşaat mühendislerine çizdirdim. Tarım müdürlüğü gübre çukurunun sızdırmaz yapılmasını şart koşmuş, bu da projeye işlenmiştir.
    Belediyenizden {yapi_ruhsati|ahır ve samanlık için inşaat ruhsatı} ile {dilekce|şantiye için geçici su aboneliği} istiyorum. {bilgi_edinme|Tarlamın önündeki yolun kayıtlardaki genişliğini de bildirirseniz} sevinirim. Evrakım ektedir. Saygılarımla.
- text: |-
    Üniversitenize bağlı konukevinde kalırken odamın tavanından düşen alçı parçası dizüstü bilgisayarımın ekranını kırmıştır. Olay 19 Kasım gecesi yaşanmış, resepsiyon görevlisi fotoğraf çekip tutanak tutmuştur. Müdürlük bana ücretsiz konaklama önerdi; bunu istemiyorum, zira şehrinize yeniden gelmeyeceğim. Yetkili servis ekranın tümüyle değiştirilmesini gerekli görmüştür. Beklediğim, {tazminat|ekli faturada yazan 11.400 TL'nin üniversitece tazmin edilmesidir}. Yazışma için kurumsal e-posta adresim kullanılabilir.
- subject: Rotasyon işlemi
  text: |-
    Gümrük müdürlüğünde muayene memuruyum. Bu yılki zorunlu yer değişikliğinde on tercihimin hiçbirine yerleştirilmeyerek tercih dışı bir ile atandım. Benden düşük puanlı kişilerin tercihlerime verildiğini duydum. Oğlumun özel eğitim raporu da dikkate alınmamıştır.
    1) {itiraz|Atamamın iptal edilerek tercihlerimden birine yapılmasını},
    2) {bilgi_edinme|Tercih ettiğim illere yerleşenlerin en düşük hizmet puanlarının bildirilmesini},
    3) {dilekce|Karar verilinceye kadar yıllık izin kullanmama müsaade edilmesini}
    arz ederim.
- text: |-
    Sanayi bölgesinin hemen yanındaki mahallede oturuyoruz. Gece yarısından sonra yanık plastik kokusu evlere doluyor, sabah balkonlarda siyah bir tabaka buluyoruz. Gündüz gelen denetim ekibi doğal olarak hiçbir şey bulamıyor. Geçen yıl bacalara filtre takılmasını istemiştik; takıldığı söylendi, ama çalıştırılmıyor. {dilekce|Geceleri kaçak atık yakan geri dönüşüm tesisini Bakanlığınıza şikâyet ediyoruz}. Kimliklerimizin gizli kalmasını ve sonuç hakkında bilgi verilmesini rica ederiz.
- subject: Etik kurul kayıtları
  text: |-
    Bir sağlık hukuku dergisinin editörüyüm. Üniversitelerdeki etik kurulların çalışma düzeni üzerine dosya hazırlıyoruz. Kurul yönergeniz yıllık faaliyet raporu düzenlenmesini öngörmekte, ancak raporlar sitenizde bulunmamaktadır. Tek tek başvuru dosyalarının açılmasını istemiyoruz.
    Talep 1: {bilgi_edinme|Son iki faaliyet raporunun gönderilmesi}.
    Talep 2: {bilgi_edinme|Kurul üyelerinin uzmanlık alanlarının bildirilmesi}.
    Talep 3: {bilgi_edinme|Reddedilen başvuru sayısının açıklanması}.
    Yardımınız için teşekkür eder, cevabı elektronik ortamda beklerim.
- text: |-
    Hastanenizin 5 Mart 2026 günü yaptığı tıbbi atık taşıma ihalesine istekli olarak katılmış bulunuyoruz. İhale üzerinde kalan firmanın taşıma lisansı, teklif tarihinden önce iptal edilmiştir. Şartname geçerli lisans sunulmasını yeterlik koşulu saymaktadır.
    {ihale_sikayeti|Lisansı bulunmayan isteklinin teklifinin reddedilmesini} talep ediyoruz. Ayrıca {bilgi_edinme|hastanenizde geçen yıl oluşan aylık tıbbi atık miktarlarının şirketimizle paylaşılmasını} rica ederiz. Lisans iptaline dair duyuru ile vekâletname ekte sunulmuştur.
- subject: Adres değişikliği ve eski kayıtlar
  text: |-
    İlçenizden üç yıl önce taşındım; burada evim, aboneliğim ya da borcum kalmadı. Buna rağmen doğum günümde ve her bayramda başkanlığınızdan mesaj alıyorum, son olarak bir anket şirketi de sizin adınıza aradı. Mesajlardaki çıkış bağlantısı çalışmıyor. Kanun, sebebi ortadan kalkan verilerin kendiliğinden silinmesini öngörmektedir. Talebim şudur: {kisisel_veri|Telefonum ve doğum tarihim kayıtlarınızdan çıkarılsın}, {kisisel_veri|aynı işlem anket şirketine de yaptırılsın}. Saygılarımla.
- text: |-
    Okulumuzun bahçesine bitişik belediye arsası yıllardır boş duruyor. Dört yüz öğrencimiz beden eğitimi dersini beton avluda yapıyor. Arsanın planda spor alanı olduğunu biliyoruz ve plana bir itirazımız yok.
    Okul aile birliği olarak {dilekce|buraya bir basketbol sahası yapılmasını} istiyoruz. {bilgi_edinme|Bu yılki bütçede okul spor alanları için ayrılan ödeneğin ve harcanan kısmın bildirilmesi} de ikinci isteğimizdir. Cevabı genel kurulumuzda velilere okuyacağız. Saygılarımızla.
- subject: Ruhsat iptali ve zararlar
  text: |-
    Belediyenizin verdiği ruhsata güvenerek başladığım inşaat, kendi biriminizin kot hatası sebebiyle 8 Haziran 2026'da mühürlenmiş ve ruhsatım iptal edilmiştir. Temel betonu dökülmüş, demirler açıkta paslanmıştır. Bana yüklenebilecek bir kusur yoktur.
    Sonuç olarak;
    a) {itiraz|ruhsat iptali işleminin geri alınmasını},
    b) {tazminat|bekleme yüzünden uğradığım 430.000 TL zararın ödenmesini},
    c) {bilgi_edinme|ilk kot tutanağı ile sonraki ölçümün örneklerini}
    talep ederim. Bütün yasal haklarım saklıdır.
- text: |-
    Üniversitenizin kreşinden yararlanan bir memurum. Mesaimiz beş buçukta bittiği hâlde kreş beşte kapanıyor; her gün amirimden izin isteyerek erken çıkıyorum. Kayıt sözleşmesi, geç alınan çocuk için ek ücret ödenmesini öngörüyor. Aynı sıkıntıyı yaşayan on yedi veli var. Ücrette indirim yapılmasını istemiyoruz. {dilekce|Kreşin kapanış saatinin altıya çekilmesi} sorunumuzu çözecektir; talebimiz bundan ibarettir. Uygun görüşlerinize sunar, kararın velilere duyurulmasını rica ederim.
- subject: Yargı kararının eksik uygulanması
  text: |-
    Disiplin cezamın iptaline ilişkin mahkeme kararı üzerine ceza kaldırılmış, ancak sonuçları giderilmemiştir. Karar, işlem nedeniyle yoksun kaldığım hakların iade edilmesini de hükme bağlamaktadır. Hâlen yerine getirilmeyen ve yerine getirilmesini istediğim hususlar:
    - {mahkeme_karari|Durdurulan kadememin geriye dönük verilmesi}
    - {mahkeme_karari|On dört aylık maaş farkı}
    - {mahkeme_karari|Hükmedilen 6.850 TL yargılama gideri}
    Hesap numaram maaş hesabımla aynıdır. Yapılacak işlemin tarafıma bildirilmesini arz ederim.
- text: |-
    Acil servisinizde 24 Ocak gecesi ateşli çocuğumla beş saat bekledim. Çocuk hekimi olmadığı, tek pratisyenin bütün hastalara baktığı söylendi. Çalışanlar ellerinden geleni yaptı, onlardan şikâyetçi değilim.
    {bilgi_edinme|Hastanenizin kadrosunda kaç çocuk uzmanı bulunduğunu ve bunlardan kaçının fiilen çalıştığını bilmek istiyorum}. Asıl dileğim ise {dilekce|kış aylarında geceleri çocuk hekimi nöbeti konulmasıdır}. Konu yetkinizi aşıyorsa hangi makama yazdığınızın bana bildirilmesini rica ederim.
- subject: Ticaret alanı kararına itiraz
  text: |-
    Sakin bir konut sokağında oturuyorum. Askıdaki değişiklik, sokağımızın iki yanını ticaret alanına çevirerek zemin katlarda eğlence yeri açılmasına olanak tanımaktadır. Yol yedi metre genişliğinde olup itfaiye aracı şimdiden zor girmektedir. Meclis gündeminde bu değişikliğin kim tarafından istendiği belirtilmemiştir. Askının son günü olan 27 Mart 2026 itibarıyla {imar_plani_itirazi|ticaret kullanımına itirazımı sunuyor}, {imar_plani_itirazi|sokağın yalnız konut olarak kalmasını diliyorum}. Saygılarımla.
- text: |-
    Bakanlığınızın sertifika sınavına girmek için başvurdum; fotoğrafım uygun bulunmadığından başvurum iptal edilmiş. Kılavuz, eksiklik hâlinde adaya üç gün süre verilmesini öngörüyor, bana ise hiçbir bildirim gelmedi. Sistemde e-posta adresimin bir harfi yanlış kaydedilmiş.
    {itiraz|Başvurumun iptaline dair işlemin kaldırılmasını} ve {kisisel_veri|kayıtlı e-posta adresimin doğrusuyla değiştirilmesini} arz ederim. Sınav ücretinin iadesini istemiyorum. Yeni fotoğrafım ekte olup sınav 17 Ekim'dedir.
- subject: İşçi alacakları ilanı
  text: |-
    Hastanenizin ek bina inşaatında yüklenici firmanın kalıpçısı olarak çalıştık. Temmuz ve ağustos ücretlerimiz ödenmedi, şantiye şefi de ortadan kayboldu. İş Kanunu, hakediş ödenmeden önce işçi alacaklarının idarece kontrol edilmesini öngörmektedir. Firmanın yeni bir hakediş sunduğunu öğrendik. Aşağıda imzası olan dokuz işçi, {dilekce|ücretlerimizin firmanın hakedişinden kesilerek doğrudan bize ödenmesini} istiyoruz. Puantaj kayıtlarımız ektedir. Cevap ustabaşımıza verilebilir. Saygılarımızla.
- text: |-
    Zemin kattaki dükkânımın tadilatı, aldığım tadilat ruhsatına uygun olarak bitmiştir. Üst katlardaki dairelerin iskânı zaten vardır. Kiracı adayı banka, sözleşmeden önce belgenin gösterilmesini istiyor. Fenni mesulün raporu ile vergi dairesinin ilişiksizlik yazısını dosyaya koydum. Binanın tamamı için yeniden işlem yapılmasını istemiyorum. İstediğim {yapi_kullanma_izni|bir numaralı bağımsız bölüme kullanma izni verilmesidir}. Keşif günü dükkânı açmak üzere hazır bulunacağım. Gereğini arz ederim.
- subject: Yurt dışı geçici görevler
  text: |-
    Kamu harcamalarını izleyen bir sivil toplum kuruluşuyuz. Tasarruf genelgesi yurt dışı görevlerin en aza indirilmesini öngörmektedir. Belediyenizin bu yılki kardeş şehir gezileri hakkında;
    1. {bilgi_edinme|gidilen ülkeleri ve tarihleri},
    2. {bilgi_edinme|her geziye katılan kişi sayısını},
    3. {bilgi_edinme|ödenen toplam harcırahı}
    öğrenmek istiyoruz. Bunun yanı sıra {dilekce|meclis toplantılarının bundan böyle canlı yayımlanmasını} talep ediyoruz. Ret hâlinde Değerlendirme Kuruluna itiraz edeceğimizi bildiririz.
- text: |-
    Oğlumun kaydı, ödevinde intihal yaptığı gerekçesiyle verilen bir yarıyıl uzaklaştırma cezası yüzünden askıdadır; kendisi yurt dışında tedavide olduğundan vekili olarak başvuruyorum. Benzerlik oranı, kaynakça da sayıldığı için yüksek çıkmıştır. Bölümün kılavuzu kaynakçanın taramadan çıkarılmasını öngörür. Dersin hocası da hatayı yazılı olarak kabul etmiştir. Vekâleten {disiplin_itirazi|cezaya itiraz eder}, {disiplin_itirazi|kararın kaldırılarak oğlumun derslere dönmesinin sağlanmasını} arz ederim. Vekâletname ektedir.
- subject: Asfalt sıçraması
  text: |-
    Ekipleriniz 14 Temmuz'da sokağımıza hiçbir uyarı koymadan zift püskürtmüş, park hâlindeki aracımın sol yanı tamamen lekelenmiştir. İşten sonra kalan variller de hâlâ kaldırımda durmaktadır.
    {tazminat|Boya temizliği için ödediğim 8.900 TL'nin tarafıma ödenmesi} ile {dilekce|kaldırımdaki varillerin alınması} hususlarında gereğini rica ederim. Sigortama başvurmayı düşünmüyorum, çünkü hasarsızlık indirimim bozulacak. Faturayı ve olay günü çektiğim fotoğrafları ekliyor, sonucun bildirilmesini bekliyorum.
- text: |-
    Rektörlük iletişim birimine gelen ve fakültenizi ilgilendiren başvuruda bir mezun, {dilekce|mavi diploma ekinin düzenlenmesini} istemekte, ayrıca {bilgi_edinme|mezun olduğu yıl okutulan derslerin onaylı içeriklerinin kendisine gönderilmesini} talep etmektedir. Başvuran daha önce telefonla aynı belgelerin hazırlanmasını istediğini, ancak dönüş alamadığını belirtmiştir.
    Başvuru formu ekte olup konunun incelenmesini, ilgiliye yasal süresi içinde cevap verilmesini ve yapılan işlemin birimimize bildirilmesini rica ederim.
