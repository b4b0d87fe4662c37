- text: |-
    Üst geçidin asansörü şubattan beri çalışmıyor. Bebek arabasıyla kırk basamak çıkamadığım için altı şeritli yolu aşağıdan geçmek zorunda kalıyorum. Kapıdaki kâğıtta parçanın beklendiği yazıyor. Bakım sözleşmelerinin genellikle arızanın iki günde giderilmesini öngördüğünü biliyorum.
    Sizden ricam {dilekce|asansörün artık çalıştırılması}. Bir de {bilgi_edinme|arızalı geçen aylarda bakım firmasına ödeme yapılıp yapılmadığını merak ediyor, bu bilginin verilmesini istiyorum}. Dönüşünüzü telefonla da yapabilirsiniz.
- subject: Görev belgesi ve bordro
  text: |-
    Üniversitenizde öğretim görevlisi olarak çalışıyorum. Ekim ayında katılacağım sempozyum için vize başvurusunda bulunacağım. Konsolosluk, evrakın son otuz gün içinde düzenlenmiş olmasını ve yetkili imzası taşımasını şart koşuyor. Personel dairesinden;
    - {dilekce|İngilizce çalışma belgesi},
    - {dilekce|maaşımı gösteren kaşeli yazı},
    - {dilekce|sempozyum tarihleri için görevlendirme oluru}
    rica ediyorum. Yolluk ve gündelik talebim yoktur, masrafları düzenleyici kuruluş karşılayacaktır. Randevum 8 Eylül 2026 tarihindedir.
- subject: Ecrimisil
  text: |-
    Müvekkile, Hazine arazisini işgal ettiği gerekçesiyle beş yıllık ecrimisil ihbarnamesi gönderilmiştir. Müvekkil bitişik taşınmazı daha geçen yıl satın almış olup sınırı aşan bir kullanımı yoktur. Ölçüm onun yokluğunda yapılmıştır.
    {itiraz|İhbarnamenin düzeltme yoluyla ortadan kaldırılmasını} talep ederim. Bundan başka {bilgi_edinme|taşınmaz tespit tutanağı ile ölçü krokisinin örneklerinin verilmesini} ve {dilekce|Hazine parselinin sınırlarının zeminde işaretlenmesini} istiyoruz. Tebligatların vekile yapılması gerektiğini hatırlatırım.
- text: |-
    Kreş binası yapım ihalesinde teklifimiz, aritmetik hata bulunduğu gerekçesiyle elenmiştir. Hata denilen şey, iki kuruşluk bir yuvarlama farkıdır ve elektronik platformun kendi hesabından kaynaklanmaktadır. Tebliğ, yuvarlamanın en yakın iki ondalık basamağa göre yapılmasını öngörmekte, cetvelimiz de buna uymaktadır. Elenmemiz kamuyu dokuz yüz bin lira zarara uğratacaktır. Beklentimiz {ihale_sikayeti|teklifimizin yeniden değerlendirmeye katılması} ve {ihale_sikayeti|en avantajlı teklifin buna göre belirlenmesidir}. Saygılarımızla.
- subject: Plaka tanıma sistemi
  text: |-
    Hastane personel otoparkına kurulan plaka tanıma sisteminin kayıtları, bir toplantıda mesaiye geç kaldığımın kanıtı olarak önüme konuldu. Sistem kurulurken yalnızca güvenlik için kullanılacağı duyurulmuştu. Hakkımda verilmiş bir ceza yoktur.
    {kisisel_veri|Aracıma ait giriş çıkış verilerinin amacına uygun kullanılıp kullanılmadığını öğrenmek istiyorum}. Ayrıca {bilgi_edinme|hastanenin veri saklama ve imha politikası metninin} tarafıma verilmesini, {dilekce|gece nöbetçileri için otoparkta yer ayrılmasını} arz ederim.
- text: |-
    Ben ve eşim seksen yaşını geçtik, çocuklarımız yurt dışında yaşıyor. Eşim geçen ay düştüğünden beri ev işlerini yapamıyoruz, ocağı açık unuttuğumuz da oldu. Komşumuz belediyenin yaşlılara hizmet verdiğini söyledi ve bu dilekçeyi yazmamıza yardım etti. Huzurevine yerleştirilmeyi istemiyoruz. Bize lazım olan {dilekce|haftada bir ev temizliği} ile {dilekce|günde bir öğün sıcak yemektir}. Kapıyı geç açabiliriz, gelen görevlinin biraz beklemesini rica ederiz.
- subject: Yanlış ilaç uygulaması
  text: |-
    Müvekkilin dosyasında penisilin alerjisi kırmızıyla yazılı olduğu hâlde 27 Nisan 2026'da kendisine bu ilaç verilmiş, müvekkil dört gün yoğun bakımda kalmıştır. Hastane prosedürü uygulama öncesinde alerji kontrolü yapılmasını öngörmektedir.
    Talep 1: {tazminat|250.000 TL manevi tazminatın olay tarihinden itibaren faiziyle ödenmesi}.
    Talep 2: {bilgi_edinme|Olaya ilişkin kök neden analizi raporunun verilmesi}.
    Talep 3: {dilekce|İlgililer hakkında idari soruşturma başlatılması}.
    Gereğini vekâleten arz ederim.
- text: |-
    Üniversitenizi tercih etmeyi düşünen bir lise son sınıf öğrencisinin babasıyım. Tanıtım kitapçığında aradığım bilgileri bulamadım; tanıtım ofisi de yazılı başvuru yapılmasını istedi. Veterinerlik fakültesiyle ilgili olarak {bilgi_edinme|kadrolu öğretim üyesi sayısının}, {bilgi_edinme|akreditasyonun hangi tarihe kadar geçerli olduğunun} ve {bilgi_edinme|geçen yıl normal sürede mezun olanların oranının} tarafıma bildirilmesini rica ederim. Broşür gönderilmesini istemiyorum. Tercih dönemi bitmeden yanıt alabilirsem çok sevinirim.
- subject: Sağlık tesisi alanı
  text: |-
    Vakfımızın öğrenci yurdu olarak kullandığı taşınmaz, askıdaki planda belediye hizmet alanına ayrılmıştır. Bağışçının vasiyeti binanın yalnız öğrencilere tahsis edilmesini şart koşmaktadır. Planda giriş cephemiz de yaya yoluna çevrilmiştir.
    Mütevelli heyeti adına;
    a) {imar_plani_itirazi|taşınmazın yurt alanı olarak planlanmasını},
    b) {imar_plani_itirazi|giriş yolunun taşıt trafiğine açık bırakılmasını},
    c) {bilgi_edinme|değişikliği teklif eden birimin gerekçe yazısını}
    talep ederiz. Vakıf senedi ektedir. Saygılarımızla.
- text: |-
    İki gün izinsiz göreve gelmediğim gerekçesiyle aylığımın otuzda biri kesilmiştir. O günlerde babamın cenazesi için memleketteydim ve müdür yardımcısına telefonla haber vermiştim. Kanun, yakınının ölümü hâlinde memura yedi gün izin verilmesini öngörür. Formu dönüşte doldurmam söylenmişti. Acımın üzerine bir de cezalandırılmayı içime sindiremiyorum. {disiplin_itirazi|Aylıktan kesme cezasının kurulunuzca ortadan kaldırılmasını} saygılarımla arz ederim. Ölüm belgesi ve arama kaydı ektedir.
- subject: Muayenehane binası
  text: |-
    Adıma kayıtlı 58 ada 11 parselde, zemin katı muayenehane olarak kullanılacak üç katlı bir bina yaptıracağım. İmar çapı 2 Şubat 2026'da alınmıştır. Yönetmelik, başvuruya projelerle birlikte tapu kaydının eklenmesini öngördüğünden hepsini sunuyorum. Yola terk işlemi tapuda tamamlanmıştır. Herhangi bir muafiyet veya indirim istemiyorum. Talebim şudur: {yapi_ruhsati|İmar Kanunu'nun 22. maddesine göre yapı ruhsatiyesi verilmesi}. Eksiklerin tek yazıyla bildirilmesini rica ederim.
- text: |-
    Yurt başvurumda yedek listeye düştüm. Deprem bölgesinden geldiğim ve ailemin evi yıkıldığı hâlde öncelik puanı verilmemiş. Şu an bir akrabamın salonunda kalıyorum.
    {itiraz|Yerleştirme sonucumun öncelik durumum gözetilerek düzeltilmesini} istiyorum. {bilgi_edinme|Yurtlarda şu an kaç boş yatak bulunduğunun açıklanmasını} da talep ediyorum. Bunlardan ayrı olarak {dilekce|bu dönem için yemek kartı desteğine ihtiyacım var}. Hasar tespit belgesi ektedir; bana e-posta ile ulaşabilirsiniz.
- subject: Kurban kesim yeri
  text: |-
    Geçen bayram sitemizin yanındaki boş alan kesim yeri olarak kullanılmış, atıklar günlerce kaldırılmamıştı. O zaman alanın yıkanmasını ve ilaçlanmasını istemiştik; ekipleriniz sağ olsun sonradan gelmişti. Bu yıl aynı yere yine çadır kurulacağını duyduk. Tebliğ, kesim yerlerinin konutlardan uzakta ve su bağlantılı olmasını öngörmektedir. Site sakinleri olarak {dilekce|kesim alanının mezbaha yanındaki araziye alınmasını} diliyor, kararınızın bayramdan önce duyurulmasını rica ediyoruz.
- text: |-
    Bakanlığınızla imzaladığımız yazılım bakım sözleşmesi 11 Mayıs 2026'da tek taraflı feshedilmiş, teminatımız gelir yazılmıştır. Sözleşme, fesihten önce en az on gün süreli ihtar çekilmesini öngörmektedir; bize ihtar gelmemiştir.
    Şirketimiz;
    1. {itiraz|Fesih kararının geri alınmasını},
    2. {bilgi_edinme|Feshe dayanak gösterilen kesinti raporlarının suretlerini},
    3. {dilekce|Sistem odanızda kalan iki sunucumuzun teslimini}
    talep etmektedir. Uyuşmazlığın görüşmeyle çözülmesini tercih ettiğimizi bilgilerinize arz ederiz.
- subject: Aşı kayıtları
  text: |-
    Üç yaşındaki kızımın elektronik sağlık kaydında, hiç gitmediğimiz bir ilde yapılmış muayeneler ve yazılmış ilaçlar görünüyor. Anlaşılan başka bir çocuğun işlemleri onun dosyasına girilmiş. Aile hekimimiz değişikliğin ancak Bakanlıktan istenebileceğini söyledi. Yanlış bilgiler ileride tedavisini etkileyebilir. Annesi olarak {kisisel_veri|kızıma ait olmayan kayıtların profilinden silinmesini}, {kisisel_veri|doğum tarihindeki hatanın da giderilmesini} talep ediyorum. Ekran çıktıları ve nüfus kayıt örneği ektedir.
- text: |-
    Minibüs hattımızın güzergâhı, görüşümüz alınmadan değiştirilmiş ve hastane durağı hattan çıkarılmıştır. Yolcu sayımız yarıya düşmüştür. Kooperatifimize verilen izin belgesi, değişikliklerin otuz gün önceden bildirilmesini öngörmekteydi.
    Yönetim kurulumuzun talebi {itiraz|hattımız hakkındaki koordinasyon merkezi kararının kaldırılmasıdır}. Ayrıca {bilgi_edinme|karara esas yolcu sayım etüdünü incelemek istiyoruz}. Ücret tarifesinin artırılması yönünde bir isteğimiz yoktur. Konunun görüşüleceği toplantının sonucunun kooperatifimize yazılmasını rica ederiz.
- subject: Fırtınada uçan çatı
  text: |-
    Fakülte binanızın sac çatısı 3 Ocak 2026 günü yerinden koparak karşıdaki seramın üzerine düşmüştür. Çevredeki hiçbir çatı zarar görmediğine göre olayın sebebi rüzgâr değil, bakımsızlıktır. İlçe tarım müdürlüğü hasarı tespit etmiştir. Rektörlüğünüzden;
    - {tazminat|sera örtüsü ve iskeleti için 96.000 TL},
    - {tazminat|donan fideler için 54.000 TL}
    talep ediyorum. Ödemenin hangi hesaba yapılacağı ekteki yazıda gösterilmiştir. Fazlaya ilişkin haklarımı saklı tutarım.
- text: |-
    Belediyenizin açtığı zabıta memuru alımına katıldım ve yedek ikinci sırada kaldım. Asıl adaylardan üçünün göreve başlamadığını duydum. İlan, boş kalan kadrolara sırayla yedeklerin çağrılmasını öngörmektedir. Sınav sonucuna itirazım yoktur.
    {bilgi_edinme|Asıl listeden kaç kişinin atandığının bildirilmesini}, kadro boş kalmışsa {dilekce|yedek sıram gereği atamamın yapılmasını} arz ederim. Başvuru formundaki telefonum değişmediğinden bana o numaradan ulaşılabilir. Gereğini bilgilerinize sunarım.
- subject: Öğrenci yurdu binası
  text: |-
    Şirketimizce yaptırılan iki yüz kişilik özel yurt binası 15 Temmuz 2026 itibarıyla bitirilmiştir. Yurt açma yönetmeliği, başvuruda yapı kullanma izninin ibraz edilmesini aramaktadır. Ekte sunulanlar:
    1. İş bitirme tutanağı
    2. Sığınak uygunluk raporu
    3. Kanal bağlantı yazısı
    4. Cephe fotoğrafları
    Öğrenci kayıtlarına yetişebilmemiz için {yapi_kullanma_izni|binamızın kullanılmasına izin verildiğine dair belgenin tanzimini} saygılarımızla arz ederiz. Harç makbuzu ayrıca teslim edilecektir.
- text: |-
    Radyoloji biriminde teknisyen olarak çalışıyorum. Kurşun önlüklerimiz çatlamış durumda ve tomografi odasının kapısı tam kapanmıyor. Mevzuat koruyucu donanımın her yıl kontrol edilmesini öngörmektedir.
    Başhekimlikten taleplerim:
    1) {dilekce|Yeni kurşun önlük ve tiroit koruyucu}
    2) {dilekce|Oda kapısının tamiri}
    3) {bilgi_edinme|Birimde yapılan son radyasyon sızıntı ölçümünün raporu}
    4) {bilgi_edinme|Cihazların lisans belgeleri}
    Başka birime verilmek istemiyorum. Yapılacak işlemden yazılı olarak bilgilendirilmeyi arz ederim.
- subject: Lisansüstü başvuru ücreti
  text: |-
    Enstitünüzün ilan ettiği tezsiz yüksek lisans programına kayıt yaptırıp ilk taksit olan 14.000 TL'yi 2 Eylül 2026'da ödedim. Yeterli öğrenci çıkmadığı için program açılmadı. Duyurunuz bu durumda ücretlerin geri verilmesini öngörüyordu. Başka bir programa aktarılmam teklif edildi, ancak bunu istemiyorum. İstediğim {dilekce|yatırdığım paranın iade edilmesi} ve {dilekce|kayıtta bıraktığım diploma aslının geri verilmesidir}. Dekont ile hesap bilgim ekte sunulmuştur.
- text: |-
    Çöp toplama hizmeti ihalesinde ekonomik açıdan en avantajlı teklif sahibi olarak belirlenmiştik. İhale yetkilisi, hiçbir gerekçe yazmadan kararı onaylamamış ve işi pazarlık usulüyle yeniden ihaleye çıkarmıştır. Bu ikinci ihaleye davet edilmedik.
    {ihale_sikayeti|Şartları oluşmayan pazarlık ihalesinin iptalini} talep ediyoruz. Öte yandan, önceki sözleşme döneminde belediye garajında çıkan yangında zarar gören {tazminat|iki kamyonumuzun onarım bedelinin ödenmesini} de istiyoruz. İtfaiye raporu ektedir.
- subject: Toplanma alanları
  text: |-
    Mahalle afet gönüllüleri olarak sakinlere dağıtılacak bir el broşürü hazırlıyoruz. İnternette gösterilen toplanma alanlarından birinin üzerinde artık market bulunduğunu gördük ve bilgilerin eskidiğini anladık. Basım desteği istemiyoruz. Broşürde kullanmak üzere bize gerekenler:
    • {bilgi_edinme|Güncel toplanma alanlarının listesi ve yüzölçümleri}
    • {bilgi_edinme|Afet konteynerlerinin konumları}
    • {bilgi_edinme|Acil ulaşım yollarını gösteren harita}
    Dosyaların dernek e-postasına gönderilmesini rica eder, iş birliğiniz için teşekkür ederiz.
- text: |-
    Bütünleme sınavında başka bir öğrencinin yerine imza attığım iddiasıyla iki yarıyıl uzaklaştırıldım. İmza incelemesi yapılmamış, yalnızca gözetmenin tahminiyle yetinilmiştir. Ceza kararı adım açıkça yazılarak bölümün mesaj grubunda da paylaşılmıştır.
    Taleplerim şunlardır: {disiplin_itirazi|uzaklaştırma cezasının iptali}; {kisisel_veri|beni teşhir eden paylaşımın silinmesi}; {bilgi_edinme|sınav yoklama çizelgesinin onaylı fotokopisi}. Sonuç alamazsam idare mahkemesine başvuracağım. Kararın ailemin adresine değil, yurt adresime gönderilmesini rica ederim.
- subject: Hayvan otlatma ve çoban köpekleri
  text: |-
    Yerleşim yerinin içinde kalan bir ahır yüzünden yıllardır koku ve sinekle yaşıyoruz. Gübre açıkta yığılıyor, sızan su kuyumuza karışıyor. İl hıfzıssıhha kararı, şehir içindeki ahırların haziran sonuna kadar boşaltılmasını öngörüyordu. Süre dolduğu hâlde hayvan sayısı daha da arttı. Komşumuza para cezası kesilmesi bizi ilgilendirmiyor. Biz {dilekce|ahırın mahalle dışına çıkarılmasını} ve {dilekce|gübre yığınının temizletilmesini} bekliyoruz. Gereğini saygılarımızla arz ederiz.
- text: |-
    Mahkeme, sınavda hatalı bulunan iki sorunun iptaline ve puanımın yeniden hesaplanmasına karar vermiştir. Karar Bakanlığınıza 20 Ekim 2026'da tebliğ edilmiş, fakat sonuç belgem değişmemiştir. Atamalar gelecek ay yapılacaktır.
    {mahkeme_karari|Hüküm doğrultusunda puanımın güncellenmesini} ve {mahkeme_karari|başarı listesindeki yerimin düzeltilmesini} arz ederim. Tercihlerimi hazırlamak için {bilgi_edinme|illere göre münhal müdür yardımcılığı kadrolarının listesine de ihtiyacım vardır}. Karar örneği ektedir. Saygılarımla.
- subject: Hasta yakını olarak başvuru
  text: |-
    Ablam kemoterapi için üç haftada bir hastanenize geliyor. Son iki seansı ilaç bulunmadığı gerekçesiyle ertelendi; bize ilacı dışarıdan almamız söylendi. Tebliğ, yatarak ve günübirlik tedavide ilacın hastanece sağlanmasını öngörmektedir.
    {dilekce|İlacın bir sonraki seanstan önce temin edilmesini} istiyoruz. {bilgi_edinme|Bu ilaç için en son ne zaman alım yapıldığı ve stokun hangi tarihte tükendiği} de öğrenmek istediğimiz hususlardır. Cevabı refakatçisi olarak ben teslim alacağım.
- text: |-
    Kıyıdaki balıkçı barınağımız, Bakanlığınızca onaylanıp askıya çıkarılan planda yat limanı olarak gösterilmiştir. Kooperatifimizin yetmiş ortağı için başka bağlama yeri yoktur. Şu hususlar gözden kaçırılmıştır:
    a) Kira sözleşmemiz sekiz yıl daha sürmektedir.
    b) Tarım müdürlüğü barınağın korunmasını istemiştir.
    c) En yakın barınak on dokuz mil uzaktadır.
    Süresi içinde {imar_plani_itirazi|plana itiraz eder}, {imar_plani_itirazi|alanın balıkçı barınağı olarak bırakılmasını} dileriz.
- subject: Geçici görevlendirmenin sonlandırılması
  text: |-
    İlçe hastanesinde ebe olarak çalışırken üç aylığına sınırdaki bir sağlık evine görevlendirildim. Süre dolunca görevlendirme, rızam alınmadan 1 Ekim 2026'da ikinci kez uzatıldı. Yönetmelik, geçici görevlerin personel arasında sırayla yaptırılmasını öngörmekte, oysa listede hiç gitmemiş dokuz kişi bulunmaktadır. Bakıma muhtaç annem evde yalnızdır. Harcırah artırılmasını istemiyorum. {itiraz|Uzatma olurunun iptal edilerek kadromun bulunduğu yere döndürülmemi} makamınızdan arz ederim.
- text: |-
    Kent kartı başvurumda benden parmak izi ve annemin kızlık soyadı istendi; vermeyince görevli öğrenci indirimimi tanımlamadı. Sonunda istenenleri vermek zorunda kaldım, fakat kartım hâlâ tam ücret çekiyor.
    İki talebim bulunuyor:
    1. {dilekce|Kartıma öğrenci tarifesinin tanımlanması}
    2. {kisisel_veri|Hizmet için gerekli olmayan parmak izi kaydımın imhası}
    Öğrenci belgemi yeniden ekliyorum. Gişe çalışanının uyarılmasını istemem, kendisine verilen talimatı uyguladığını biliyorum. Sonucu e-postayla bildirebilirsiniz.
- subject: Geçici kabul
  text: |-
    Yüklenimimizdeki semt pazarı çatı örtüsü işi, sözleşme süresinden dokuz gün önce, 21.08.2026 tarihinde tamamlanmıştır. Saha temizlenmiş, şantiye binası sökülmüştür. Pazarcı esnafı alanı fiilen kullanmaya başlamıştır. Genel şartname, işin bitiminde yüklenicinin yazılı başvuruda bulunmasını öngörmektedir. Bu doğrultuda {dilekce|geçici kabul komisyonunun oluşturulmasını} ve {dilekce|kabul işlemlerinin yapılmasını} arz ederiz. Komisyonun geleceği gün bildirilirse şantiye şefimiz yerinde hazır bulunacaktır. Saygılarımızla.
- text: |-
    Oğlum belediyenizin futbol okulunda, sabitlenmemiş kale direğinin devrilmesi sonucu başından yaralandı. Antrenör o sırada sahada değildi. Kazadan sonra basın biriminiz, oğlumun hastane yatağındaki fotoğrafını geçmiş olsun haberi olarak yayımladı.
    {tazminat|Tedavi masraflarımız ile manevi zararımızın karşılanmasını} talep ediyorum. {kisisel_veri|Çocuğumun izinsiz çekilen fotoğrafının haberden çıkarılmasını} ve {dilekce|tüm sahalardaki kalelerin zemine sabitlenmesini} de istiyorum. Ziyaret edilmek istemiyoruz; yazılı cevap yeterlidir.
- subject: Personel sayıları
  text: |-
    Sendikamız, üniversitelerdeki idari personelin iş yüküne ilişkin bir çalışma yürütmektedir. Kurum idari kurulu tutanağı, bu tür verilerin yetkili sendikayla paylaşılmasını öngörmektedir. 30 Haziran 2026 itibarıyla;
    1. {bilgi_edinme|Unvanlara göre çalışan sayısının},
    2. {bilgi_edinme|Vekâleten yürütülen müdürlüklerin},
    3. {bilgi_edinme|Son bir yılda naklen ayrılanların sayısının},
    4. {bilgi_edinme|Banka promosyon protokolündeki toplam tutarın}
    şubemize bildirilmesini rica ederiz. İsim listesi istenmemektedir. Yanıtın on beş iş günü içinde verilmesini bekleriz.
- text: |-
    Yangında hasar gören dükkânımı yıkıp yerine yenisini yapacağım. Enkaz kaldırılmış, yanan yapı formu düzenlenmiştir. Sigorta şirketi ödemenin ikinci dilimi için ruhsatın sunulmasını bekliyor. Yeni projeler eski oturum alanını aşmamaktadır.
    {yapi_ruhsati|Yeni dükkânım için yapı izni verilmesini} istiyorum. Sigortaya iletmek üzere {bilgi_edinme|itfaiyenizin 9 Mart 2026 tarihli yangın raporunun onaylı bir örneğini de rica ediyorum}. Zor günümüzde yanımızda olan ekiplerinize teşekkür ederim.
- subject: Tek ders sınavı
  text: |-
    İşletme bölümündeki bütün derslerimi vermiş, yalnızca Maliyet Muhasebesinden başarısız olmuş bulunuyorum. Dersin devam koşulunu daha önce yerine getirdim. Bir bankadan iş teklifi aldım; banka diplomanın ağustos sonuna kadar getirilmesini istiyor. Aldığım nota itiraz etmiyor, kâğıdımın yeniden okunmasını da istemiyorum. Mezun olabilmem için {dilekce|tek ders sınavına girme hakkı tanınmasını} arz ederim. Transkriptim ektedir. Sınavın yeri ve saati öğrenci e-postama bildirilebilir.
- text: |-
    Özel tıp merkezimizin fizik tedavi birimi, uzman hekim bulunmadığı gerekçesiyle Bakanlığınızca faaliyetten menedilmiştir. Denetim günü hekimimiz yıllık izindeydi ve bu durum müdürlüğe bildirilmişti. Kapalı kalınan üç haftada yüz on hastanın seansı iptal edilmiştir.
    Müvekkil şirket adına {itiraz|faaliyet durdurma kararının kaldırılmasını} ve {tazminat|bu süredeki 540.000 TL gelir kaybının tazmin edilmesini} talep ederim. İzin bildirimi ile mali müşavir raporu ektedir.
- subject: Cadde üzerindeki seyyar satıcılar
  text: |-
    Çarşı esnafı olarak kira, vergi ve sigorta ödüyoruz. Buna karşılık dükkânlarımızın önüne her akşam kamyonetler dizilip aynı malı faturasız satıyor. Zabıta mesaisi beşte bittiği için denetim olmuyor.
    {dilekce|Akşam saatleri için nöbetçi zabıta ekibi kurulması} birinci isteğimizdir. İkinci isteğimiz {bilgi_edinme|bu yıl caddemizde kaç denetim yapıldığının rakamla açıklanmasıdır}. Satıcıların mallarına el konulmasını istemeyiz, onlar da ekmeğinin peşindedir. Cevabın dernek başkanımıza verilmesini rica ederiz.
- text: |-
    Laboratuvar cihazı ihalesinde fiyat dışı unsur puanımız eksik hesaplanmıştır. Şartname, yerli malı belgesi sunanlara yüzde on beş avantaj uygulanmasını öngörmekte; belgemiz dosyada olduğu hâlde karar tutanağında anılmamaktadır. Kesinleşen kararı 7 Aralık 2026'da tebellüğ ettik. İstemlerimiz:
    1- {ihale_sikayeti|Yerli malı fiyat avantajının teklifimize uygulanması}
    2- {ihale_sikayeti|Sıralamanın yeniden yapılması}
    3- {ihale_sikayeti|Karar verilinceye dek sözleşme sürecinin bekletilmesi}
    Başvurumuzun sonucunun üç gün içinde bildirilmesini rica ederiz.
- subject: Mezuniyet töreni çekimleri
  text: |-
    Geçen yılki mezuniyet töreninde çekilen yakın plan fotoğrafım, üniversitenin bu yılki reklam panolarında kullanılmaktadır. Altına da söylemediğim bir cümle, adımla birlikte yazılmıştır. Törene katılmam reklam yüzü olmayı kabul ettiğim anlamına gelmez. Ücret ödenmesini istemiyorum. Talebim, {kisisel_veri|görüntümün ve adımın tanıtım amacıyla işlenmesine son verilmesi} ve {kisisel_veri|fotoğrafımın hangi ajanslara verildiğinin bana bildirilmesidir}. Otuz gün içinde yanıt alamazsam Kurula başvuracağım.
- text: |-
    Köy yolumuzdaki menfez ilkbahar selinde yıkıldı; o günden beri süt toplama aracı köye giremiyor. Büyükşehir yolun ilçeye, ilçe ise büyükşehre ait olduğunu söylüyor. Nisanda verdiğimiz dilekçede geçici bir geçiş yapılmasını istemiştik.
    Şimdi {bilgi_edinme|yolun hangi idarenin sorumluluk ağında kayıtlı olduğunun belgesiyle bildirilmesini} ve {dilekce|menfezin yağışlar başlamadan yeniden inşa edilmesini} talep ediyoruz. Üreticiler adına gereğini arz eder, cevabı kooperatif adresine bekleriz.
- subject: Uyarma cezasına itiraz
  text: |-
    Enstitü sekreteri olarak, bir yazıyı geç havale ettiğim gerekçesiyle uyarıldım. Olayın gerçek seyri aşağıdadır:
    1. Yazı sisteme 6 Mart Cuma günü mesai bitiminde düşmüştür.
    2. Yazıda görüşün on gün içinde bildirilmesi isteniyordu.
    3. Havaleyi pazartesi sabahı yaptım.
    4. Gecikme ilgili anabilim dalında yaşanmıştır.
    Kusurum bulunmadığından {disiplin_itirazi|hakkımdaki disiplin cezasının geri alınmasını} dilerim. Sistem kayıtlarının çıktısı ekte sunulmuştur.
- text: |-
    Sahibi olduğum iki arsadan biri askıdaki uygulama planında trafo alanına, diğeri çocuk bahçesine denk getirilmiştir. Bitişikteki büyük parsellerden hiç kesinti yapılmamıştır.
    Bu durum karşısında {imar_plani_itirazi|donatı alanlarının adadaki parsellere dengeli dağıtılması için planın düzeltilmesini} istiyorum. Ayrıca {bilgi_edinme|eski ve yeni plan paftalarının renkli çıktısını} ve {dilekce|bankaya sunmak üzere arsalarım için rayiç bedel yazısı} talep ediyorum. Ücretleri vezneye yatırmaya hazırım.
- subject: Aile yardımı
  text: |-
    Müdürlüğünüzde şoför kadrosunda görev yapıyorum. Eşim 28 Şubat 2026'da işten ayrılmış, nisan ayında da ikinci çocuğumuz dünyaya gelmiştir. Mutemetlik, değişikliklerin bildirim formuyla beyan edilmesini istediğinden formu doldurup ekledim. Aşağıdaki ödemelerin maaşıma yansıtılmasını arz ederim:
    a) {dilekce|Çalışmayan eş için aile yardımı}
    b) {dilekce|İkinci çocuk için çocuk yardımı}
    Doğum raporu ile eşimin hizmet dökümü ektedir. Durumda yeni bir değişiklik olursa ayrıca bildireceğim.
- text: |-
    Tahlil sonuçlarım, hastanenizin mesaj sisteminden üç kez eski eşimin telefonuna gönderildi. Numaranın değiştirilmesini danışmaya iki defa söylemiştim. Ayrıca engelli tuvaletinin sürekli kilitli tutulduğunu ve depo olarak kullanıldığını gördüm.
    {kisisel_veri|Kaydımdaki telefon numarasının ekteki yeni numarayla değiştirilmesi} ve {kisisel_veri|eski numaraya hangi bilgilerimin gittiğinin dökümü} ilk talebimdir. Diğer talebim {dilekce|zemin kattaki engelli tuvaletinin kullanıma açılmasıdır}. Lütfen cevabı mesajla göndermeyiniz.
- subject: Defin kaydı
  text: |-
    Aile geçmişimizi araştırıyorum. Dedemin ilçenizdeki eski mezarlığa gömüldüğünü biliyoruz, ancak mezar taşı kaybolduğu için yerini bulamadık. Mezarlık görevlisi, eski defterlerin müdürlükte olduğunu ve dilekçe verilmesini söyledi. Nakil veya mezar yaptırma gibi bir isteğimiz şimdilik yok. İhtiyacım olan, {bilgi_edinme|Rasim Dökmeci adına kayıtlı ada ve sıra numarası} ile {bilgi_edinme|defin defterindeki ilgili sayfanın fotoğrafıdır}. Soy bağımı gösteren nüfus kaydını ekliyorum. Saygılarımla.
- text: |-
    Sokağımızdaki doğal gaz bağlantısı için kazı izni isteğimiz, asfaltın yeni olduğu gerekçesiyle reddedildi. Oysa hat kaldırımın altından geçecek, asfalta dokunulmayacaktır. On iki daire kömür yakmaya devam ediyor. Dağıtım şirketi, iznin ekim sonuna kadar getirilmesini istiyor. Masrafın belediyece karşılanmasını beklemiyoruz. Yönetici olarak {itiraz|kazı izni verilmemesine dair 17.09.2026 tarihli kararın yeniden değerlendirilerek kaldırılmasını} rica ederim. Güzergâh krokisi ektedir.
- subject: Kargo hasarı ve iade
  text: |-
    Analiz için Bakanlığınız laboratuvarına teslim ettiğimiz ölçüm cihazı, görevlinin düşürmesi sonucu kırılmış hâlde geri verilmiştir. Durum 23 Haziran 2026 tarihli tutanakla sabittir. Teslim formu, numunelerin özenle korunmasını öngörmektedir. Yetkili servis onarımın mümkün olmadığını bildirmiştir. Şirketimizin istemi {tazminat|cihazın güncel bedeli olan 175.000 TL'nin ödenmesi}, bu uygun görülmezse {tazminat|yerine aynı nitelikte bir cihaz verilerek zararın aynen giderilmesidir}. Cevabınızı KEP yoluyla bekleriz.
- text: |-
    Villa inşaatımız tamamlanmış ve yapı denetim firması çekilmiştir. İskân için gerekli bütün belgeler ektedir. İnşaat sırasında hakkımızda bir şikâyet yapıldığını, ekiplerinizin ölçüm alıp aykırılık bulmadığını biliyoruz.
    {yapi_kullanma_izni|Konutumuz için yapı kullanma izninin verilmesini talep ediyoruz}. Dosyamızda bulunsun diye {bilgi_edinme|o ölçüme ait tespit tutanağının fotokopisini de almak istiyoruz}. Şikâyetçinin adının açıklanmasını istemiyoruz. Belge hazırlandığında eşime ya da bana haber verilmesi yeterlidir.
- subject: Kulüp kuruluşu
  text: |-
    Farklı fakültelerden yirmi üç öğrenci bir araya gelerek gökyüzü gözlemi üzerine çalışmaya karar verdik. Yönerge, kuruluş için bir tüzük hazırlanmasını ve akademik danışman gösterilmesini öngörüyor; ikisi de ektedir. Teleskoplarımızı kendimiz getireceğiz.
    Talep 1: {dilekce|Astronomi kulübünün kuruluşunun onaylanması}.
    Talep 2: {dilekce|Ayda bir gece fen fakültesi terasının kullanımına izin verilmesi}.
    Komisyon kararının geçici başkanımıza bildirilmesini saygılarımızla arz ederiz.
- text: |-
    Bakanlığınızın işlettiği millî parkta yürüyüş yolundaki ahşap köprüler çürümüş, yön levhaları devrilmiştir. Rehber olarak her hafta grup götürüyorum ve giriş ücreti ödüyoruz. Uzun devreli plan, parkurların her bahar elden geçirilmesini öngörüyor.
    Genel müdürlüğünüzden {dilekce|üç köprünün onarımını}, {dilekce|levhaların yenilenmesini}, bir de {bilgi_edinme|parkın geçen yılki gişe geliri ile bakım harcamasının tutarını} istiyorum. Sorunlu noktaların koordinatları ektedir. Gerekirse ekibinize gönüllü eşlik edebilirim.
