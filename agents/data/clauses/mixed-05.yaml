- subject: Baz istasyonu
  text: |-
    Karşı binanın çatısına geçen hafta baca görünümünde bir anten yerleştirildi. Yatak odamızla arasındaki uzaklık on metreyi bulmuyor. İlgili yönetmelik, kurulumdan önce belediyeden yer seçim belgesi alınmasını öngörmektedir. Bina yöneticisi sorularımızı yanıtsız bıraktı.
    Öncelikle {bilgi_edinme|bu tesis için izin verilip verilmediğini}, {bilgi_edinme|verildiyse belgenin tarih ve sayısını} öğrenmek istiyorum. İzinsiz olduğu anlaşılırsa {dilekce|antenin söktürülmesini talep ediyorum}. Neticenin adresime bildirilmesini rica ederim.
- text: |-
    Fakültenizde kısmi zamanlı öğrenci olarak haftada on beş saat çalışıyorum. İmzaladığım sözleşme, ücretin izleyen ayın ortasına kadar ödenmesini öngörüyor; fakat ekim ve kasım ücretlerini hâlâ alamadım. Birim sorumlum çizelgelerin zamanında gönderildiğini söylüyor. Kiramı bu parayla ödediğim için zor durumdayım. İşten ayrılmak istemiyorum. Tek talebim {dilekce|iki aylık birikmiş ücretimin hesabıma aktarılması}. Ödeme günü belli olduğunda bana da haber verilmesini rica ederim.
- subject: Müvekkile ait sağlık verileri
  text: |-
    Müvekkilin hastanenizde yaptırdığı tahlilin sonucu, kendisinden önce işverenine fakslanmıştır. Müvekkil bu yüzden işini kaybetmiş ve ağır bir ruhsal sarsıntı geçirmiştir. Özel yetkili vekâletnameye dayanarak;
    1. {kisisel_veri|Müvekkilin verilerinin hangi dayanakla işverene aktarıldığının açıklanmasını},
    2. {kisisel_veri|Alıcıdaki kopyaların yok edilmesinin sağlanmasını},
    3. {dilekce|Faksı gönderen görevli hakkında disiplin soruşturması açılmasını}
    talep ederim. Tazminat istemimiz ayrı bir başvuruya konu edilecektir. Cevabın UETS adresime gönderilmesini rica ederim.
- text: |-
    Kaldırım taşı alımı ihalesinde teklif zarfımız, ihale saatinden sonra ulaştığı gerekçesiyle açılmamıştır. Oysa evrak kaydınız zarfın saat 09.42'de alındığını, ilan ise tekliflerin saat ona kadar verilmesini istediğini göstermektedir. Gecikme, zarfın kurum içinde komisyona geç çıkarılmasından kaynaklanmıştır ve firmamıza yüklenemez. Alındı belgesi ektedir. {ihale_sikayeti|Zarfımızın açılarak diğer tekliflerle birlikte değerlendirilmesi}, {ihale_sikayeti|buna imkân yoksa ihalenin iptal edilmesi} yönünde karar alınmasını arz ederiz.
- subject: Spor salonu üyeliği
  text: |-
    Belediye spor merkezindeki üyeliğim, bir görevliyle tartıştığım ileri sürülerek bir yıl süreyle iptal edilmiştir. Yaptığım tek şey duşların temizlenmesini istemekti. Savunmam alınmamış, karar bana kapıda sözlü olarak bildirilmiştir.
    {itiraz|Üyeliğimin iptaline ilişkin kararın kaldırılmasını istiyorum}. {bilgi_edinme|Tesis kullanım yönergesinin bir nüshası da tarafıma verilsin}. Ayrıca {dilekce|soyunma odalarının hijyen yönünden denetlenmesini} talep ediyorum. Aidatın iadesini istemiyorum; spora devam etmek niyetindeyim.
- text: |-
    Bakanlığınızın yürüttüğü kırsal kalkınma programı hakkında akademik bir makale hazırlıyorum. Yayımlanan raporlarda yalnızca ülke toplamları bulunmaktadır. Aşağıda sayılanların elektronik kopyalarını rica ediyorum:
    a) {bilgi_edinme|Yıllara ve illere göre desteklenen proje sayıları}
    b) {bilgi_edinme|Feshedilen hibe sözleşmelerinin oranı}
    c) {bilgi_edinme|Bağımsız etki değerlendirme raporu}
    Yararlanıcıların kimlik bilgilerine ihtiyacım yoktur. Belgeler başka bir kurumda ise başvurumun oraya yönlendirildiğinin bana bildirilmesi yeterlidir. Saygılarımla.
- subject: İstinat duvarının çökmesi
  text: |-
    Belediyenizin üç yıl önce yaptırdığı istinat duvarı 12 Şubat 2026 gecesi evimizin üzerine göçtü. Ailece iki ay kirada kaldık. Duvardaki çatlağı sonbaharda bildirmiş, güçlendirilmesini istemiştik.
    İdarenizden beklediklerimiz:
    - {tazminat|Evin onarım bedeli olan 265.000 TL}
    - {tazminat|Ödediğimiz iki aylık kira}
    - {bilgi_edinme|Duvarın statik projesi ve kabul tutanağı}
    - {dilekce|Ayakta kalan bölümün güçlendirilmesi}
    Bilirkişi raporu ve kira makbuzları ektedir. Gereğini arz ederiz.
- text: |-
    Kurumunuzda yirmi aydır aday memur olarak görev yapmaktayım ve bu sürede hiçbir disiplin cezası almadım. Temel ve hazırlayıcı eğitimleri başarıyla bitirdim, stajımı da tamamladım. Kanun adaylığın iki yılı geçmemesini öngörmektedir. Benimle birlikte başlayanların işlemleri nisanda yapıldığı hâlde benimki bekliyor. {dilekce|Adaylığımın kaldırılarak asli memurluğa atanmamı} olurlarınıza saygıyla arz ederim. Eğitim belgelerim özlük dosyamdadır.
- subject: Plan notlarına itiraz
  text: |-
    İlçemizde faaliyet gösteren müteahhitler derneği olarak 5 Ocak 2026'da askıya çıkan plan notlarını inceledik. Sakıncalı bulduğumuz yönler şunlardır:
    1. Yedinci not, her parselde sarnıç yapılmasını zorunlu kılmaktadır.
    2. Dokuzuncu not, küçük parsellerin birleştirilmesini şart koşmaktadır.
    3. Devam eden işler için geçiş hükmü yoktur.
    Bu sebeplerle {imar_plani_itirazi|anılan iki notun plandan çıkarılmasını} ve {imar_plani_itirazi|plana bir geçiş hükmü eklenmesini} meclisinizin takdirine sunarız.
- text: |-
    Yüksek lisans başvurum mülakata katılmadığım gerekçesiyle geçersiz sayıldı. Mülakat saati bir gün önce değiştirilmiş, fakat adaylara duyurulmamıştı; ben ilandaki saatte enstitüdeydim. Kapıdaki ziyaretçi defteri bunu doğrulayacaktır.
    Enstitü kurulundan {itiraz|başvurumu geçersiz sayan kararın geri alınmasını} ve {itiraz|mülakata alınmamı} talep ediyorum. Ayrıca {bilgi_edinme|saat değişikliğinin hangi tarihte ve nerede ilan edildiğini gösteren kaydı} istiyorum. Kazanan adayların haklarına dokunulmasını istemem. Saygılarımla.
- subject: Tekerlekli sandalye
  text: |-
    Yirmi iki yaşındaki oğlum doğuştan bedensel engellidir. Altı yıl önce verilen akülü sandalyesi artık tamir tutmuyor ve çocuk iki aydır evden çıkamıyor. Servis, motorun ve akülerin değiştirilmesini öneriyor, ama istediği para emekli aylığımın üç katı. Belediyenizin bu konuda desteği olduğunu duydum. Nakit yardım istemiyorum. {dilekce|Oğlum için yeni bir akülü sandalyeye ihtiyacımız var}. Raporu ve gelir belgem ektedir; inceleme için her gün evdeyiz.
- text: |-
    Şirketimiz, Kuzey Mahallesi 905 ada 1 parselde on iki derslikli bir özel okul inşa edecektir. Millî eğitim müdürlüğünün ön izni ile trafik etüdü alınmıştır. Parselin köşesinde belediyenize ait kullanılmayan bir otobüs durağı bulunmaktadır.
    Taleplerimiz; {yapi_ruhsati|okul binasının ruhsata bağlanması}, {dilekce|şantiye girişine denk gelen durağın kaldırılması} ve {bilgi_edinme|bölgeye ait mikro bölgeleme etüdünün paylaşılmasıdır}. Projeler dijital ortamda da teslim edilmiştir. Saygılarımızla arz ederiz.
- subject: Öğrenci disiplin cezası
  text: |-
    Kampüste izinsiz afiş astığım gerekçesiyle bir hafta uzaklaştırma cezasına çarptırıldım. Astığım afiş, kültür dairesinin onayladığı kan bağışı etkinliğine aitti. Soruşturmacı beni ifadeye yalnızca bir gün önceden çağırmış, dosyayı incelememe izin vermemiştir. Kanun, öğrenciye hazırlık için yeterli süre tanınmasını öngörür. On beş günlük süre dolmadan başvuruyor, {disiplin_itirazi|cezanın esastan incelenerek iptaline karar verilmesini} diliyorum. Onay yazısı ektedir; sonucun tarafıma tebliğini rica ederim.
- text: |-
    Hastanenizin kadın doğum polikliniğinde muayene sırasında kapı açık tutulmakta, sıradaki hastalar içeride bekletilmektedir. Koridordaki ekranda da adım soyadım, gebelik haftamla birlikte gösterildi. Küçük bir yerde yaşıyoruz ve durumumu henüz aileme söylememiştim.
    {dilekce|Muayene odalarına tek hasta alınmasını} rica ediyorum. Kendi kayıtlarım bakımından ise {kisisel_veri|adımın ve sağlık bilgimin bundan sonra ekranlarda gizlenmesini} talep ediyorum. Eve yazı gönderilmesin; yanıtı e-postayla almak istiyorum.
- subject: Kira ihalesi bilgileri
  text: |-
    Belediyenize ait büfelerden birini kiralamayı düşünen bir esnafım. Hangi yerlerin ne zaman boşalacağını kimse söyleyemiyor. Geçmiş ihalelere katılmadım, onlarla ilgili bir şikâyetim de yok. Bilmek istediğim şunlardır: {bilgi_edinme|belediyenin kaç büfesi olduğu}, {bilgi_edinme|bunların sözleşmelerinin hangi tarihlerde biteceği} ve {bilgi_edinme|hâlen ödenen aylık kira bedelleri}. Kiracıların isimlerinin verilmesine gerek yoktur. Cevabı yazı işlerinden elden alabilirim; hazır olunca aranmam kâfidir. Saygılarımla.
- text: |-
    Müvekkil öğretmenin il dışına atanması işlemi Danıştayca hukuka aykırı bulunmuş ve iptal kararı kesinleşmiştir. Bakanlığınız müvekkili eski iline döndürmüş, ancak farklı bir ilçeye vermiştir. Karar, önceki durumun aynen sağlanmasını gerektirmektedir; şeklî uygulama yeterli değildir.
    Talep 1: {mahkeme_karari|Müvekkilin ilama uygun olarak eski okuluna iadesi}.
    Talep 2: {mahkeme_karari|Hükmedilen ek ders kayıplarının ödenmesi}.
    Yapılan işlemden tarafıma bilgi verilmesini vekâleten arz ederim.
- subject: Su kesintileri
  text: |-
    Temmuz başından beri mahallemizin yüksek kesimlerine gündüz su çıkmıyor. Kesintiler duyurulmadığı için önlem de alamıyoruz. Su geldiğinde borulardaki hava sayaçları döndürüyor. Abonelik sözleşmesi planlı kesintilerin önceden ilan edilmesini öngörmektedir.
    Aboneler olarak;
    1) {dilekce|terfi pompasının güçlendirilmesini},
    2) {dilekce|hatta hava tahliye vanası takılmasını},
    3) {bilgi_edinme|son iki ayın kesinti kayıtlarını},
    4) {bilgi_edinme|şebekedeki kayıp kaçak oranını}
    talep ediyoruz. Cevap apartman yöneticilerine gönderilebilir.
- text: |-
    Firmamız hakkında, sözleşmeyi süresinde imzalamadığı gerekçesiyle Bakanlığınızca altı ay ihalelerden yasaklama kararı verilmiştir. Sözleşmeye davet yazısı, iki yıl önce terk ettiğimiz ve değişikliğini idareye bildirdiğimiz adrese gönderilmiştir. Davetten hiç haberimiz olmamıştır. İhale başka bir firmayla sonuçlanmış olup buna ilişkin bir istemimiz yoktur. İdari Yargılama Usulü Kanunu uyarınca {itiraz|yasaklama kararının geri alınmasını} ve {itiraz|unvanımızın yasaklılar listesinden çıkarılmasını} arz ederiz.
- subject: Burs başvurusunda istenen belgeler
  text: |-
    Üniversitenizin başarı bursuna başvururken ailemin tapu kayıtlarını ve annemin sağlık raporunu sisteme yüklemiştim. Bursu kazanamadım; sonuca itiraz etmiyorum. Ancak belgelerime öğrenci asistanların da ulaşabildiğini öğrendim.
    {kisisel_veri|Başvuru dosyamdaki kişisel belgelerin sistemden silinmesini} istiyorum. Gelecek yıl yeniden başvurabilmek için {bilgi_edinme|bu dönem kaç kişiye burs verildiğini ve en düşük ortalamanın ne olduğunu} da sormak isterim. Yanıtınız için şimdiden teşekkür ederim.
- text: |-
    Mahallemizde kadınların gidebileceği hiçbir kurs merkezi yok; en yakınına iki dolmuşla ulaşılıyor. Eski muhtarlık binası ise üç yıldır boş duruyor. Aramızda yaptığımız ankette altmış kadın düzenli katılacağını belirtti. Bu binada açılmasını istediğimiz kurslar:
    • {dilekce|Okuma yazma kursu}
    • {dilekce|Dikiş ve nakış atölyesi}
    • {dilekce|Temel bilgisayar eğitimi}
    Yeni bina yapılmasını beklemiyoruz, temizliğini de kendimiz üstleniriz. Değerlendirmenizin sonucunu merakla bekliyor, saygılar sunuyoruz.
- subject: Diş tedavisi
  text: |-
    Ağız ve diş sağlığı merkezinizde 19 Mart 2026'da çürük dişim yerine yanındaki sağlam diş çekilmiştir. Hekim hatasını kabul etmiş, implant yapılmasını önermiştir. Merkezinizde bu hizmet verilmediğinden özel bir klinikten fiyat aldım. Aynı hekime yeniden tedavi olmak istemiyorum. Talebim şudur: {tazminat|Yanlış çekim yüzünden katlanacağım 42.000 TL'lik implant masrafı idarenizce ödensin}. Öncesi ve sonrasına ait röntgenler ile fiyat teklifi ekte sunulmuştur.
- text: |-
    Belediyenizde sözleşmeli mimar olarak çalışıyorum. Müdürüm, bir projeye imza atmadığım günden beri bana iş vermiyor ve toplantılarda küçük düşürücü sözler söylüyor. Son olarak performans puanım kırk olarak belirlendi.
    {dilekce|Maruz kaldığım baskının bir muhakkik eliyle araştırılmasını} ve {itiraz|gerçeği yansıtmayan performans puanımın iptal edilmesini} arz ederim. Ayrıca {bilgi_edinme|birimdeki iş dağılımını gösteren son altı aylık havale kayıtlarını talep ediyorum}. Dilekçemin müdürüme havale edilmesini istemiyorum.
- subject: Depo binası iskânı
  text: |-
    Mülkiyeti şirketimize ait lojistik depo için haziranda başvurmuş, müdürlüğünüz ise yangın kapılarının değiştirilmesini ve otopark çizgilerinin tamamlanmasını istemişti. Yapılan işler şunlardır:
    1. Sertifikalı kapılar takılmıştır.
    2. Otopark projeye göre çizilmiştir.
    3. İtfaiyeden uygunluk raporu alınmıştır.
    Eksiklik kalmadığından {yapi_kullanma_izni|yeniden muayene yapılarak yapı kullanma izin belgemizin düzenlenmesini} rica ederiz. Kiracımız 1 Eylül 2026'da taşınmayı planlamaktadır. Saygılarımızla.
- text: |-
    Üniversitenizin servis taşımacılığı ihalesine katıldık. Kazanan firmanın ortağının, şartnameyi hazırlayan şube müdürünün kardeşi olduğunu ticaret sicilinden tespit ettik. Kanun bu kişilerin ihaleye katılmamasını emretmektedir.
    {ihale_sikayeti|Anılan isteklinin ihale dışı bırakılmasını} ve {ihale_sikayeti|ihale kararının yenilenmesini} şikâyet yoluyla talep ediyoruz. Bunun yanında {bilgi_edinme|aynı firmadan son iki yılda doğrudan teminle yapılan alımların dökümünü} istiyoruz. Sicil gazetesi örneği ektedir; karar tebligat adresimize gönderilmelidir.
- subject: Ders programı çakışması
  text: |-
    Hemşirelik bölümü dördüncü sınıf öğrencileriyiz. Yeni programda zorunlu halk sağlığı dersi ile hastane uygulaması aynı sabaha konulmuştur. Yönetmelik her ikisine de yüzde seksen devam edilmesini istediğinden otuz dört kişi mezun olamama tehlikesiyle karşı karşıyayız. Devam zorunluluğunun kaldırılmasını talep etmiyoruz. Dersin öğretim üyesi de uygun bulduğu için önerimiz ve isteğimiz {dilekce|teorik dersin perşembe öğleden sonraya kaydırılmasıdır}. Kararın sınıf temsilcimize iletilmesini arz ederiz.
- text: |-
    Bağ evime ruhsatsız ek yaptığım gerekçesiyle encümence yıkım kararı alınmıştır. Sözü edilen bölüm, üstü asmayla örtülü açık bir çardaktır; yönetmelik bu tür pergolalar için ruhsat alınmasını gerektirmez. Tespit sırasında evde değildim.
    {itiraz|Yıkım kararından dönülmesini} talep ediyorum. Ayrıca aynı parselde yapmayı planladığım {yapi_ruhsati|kırk metrekarelik tarımsal depo için, ekli projeye göre ruhsat verilmesini} istiyorum. Çardağın fotoğrafları dilekçeme iliştirilmiştir. Saygılarımla.
- subject: Enfeksiyon oranları
  text: |-
    Eşime hastanenizde kalp ameliyatı yapılması planlanıyor. Karar vermeden önce bazı rakamları görmek istiyoruz; hekimimiz bunların kalite biriminden istenmesini söyledi. Bakanlık standartları bu göstergelerin düzenli izlenmesini öngördüğüne göre ayrı bir çalışma gerekmeyecektir.
    Soru 1: {bilgi_edinme|Geçen yıl hastanenizde kaç açık kalp ameliyatı yapılmıştır}?
    Soru 2: {bilgi_edinme|Bu ameliyatlardan sonra enfeksiyon görülme oranı nedir}?
    Ameliyat günümüzün değiştirilmesini istemiyoruz. Yanıtın kısa sürede verilmesini dileriz.
- text: |-
    Annemden kalan ahşap evin bulunduğu ada, askıdaki planda yeşil alan olarak gösterilmiştir. Ev yüz yıllıktır ve içinde hâlen oturuyoruz. Askı ilanında maliklerin adlarıyla birlikte kimlik numaralarının da yazıldığını gördüm.
    {imar_plani_itirazi|Yeşil alan kararının kaldırılıp evimizin yerinde korunmasını} talep ediyorum. {kisisel_veri|İlan panosundaki ve internetteki listeden kimlik numaramın çıkarılması} da ayrı bir talebimdir. Takas ya da kamulaştırma istemiyorum. Gereğini saygıyla arz ederim.
- subject: Malzeme değişikliği
  text: |-
    Taahhüdümüz altındaki poliklinik binasının teknik şartnamesi, zeminlerde belirli kalınlıkta ithal kauçuk kullanılmasını öngörmektedir. Üretici bu ürünü piyasadan çektiğini 9 Şubat 2026 tarihli yazısıyla bildirmiştir. Aynı standartları karşılayan yerli ürünün numunesi ve deney raporları ektedir. Değişiklik için fiyat farkı veya ek süre istemiyoruz. İmalatın aksamaması bakımından {dilekce|önerdiğimiz eşdeğer malzemenin kullanımına onay verilmesini} arz eder, kararın şantiye şefliğimize iletilmesini rica ederiz.
- text: |-
    Bakanlığınıza bağlı yurtta kalırken bavulum, odaların ilaçlanması için görevlilerce depoya indirilmiş ve orada kaybolmuştur. İçinde dizüstü bilgisayarım vardı. Yurt müdürlüğü dilekçemi bir aydır yanıtlamadı.
    Şunları talep ediyorum:
    1. {tazminat|Bilgisayarımın ve giysilerimin bedeli}
    2. {bilgi_edinme|Depoya giriş çıkış defterinin ilgili sayfaları}
    3. {dilekce|Odalara kilitli dolap}
    Teslim fişi ile bilgisayarın faturası ektedir. Sınav dönemim başlamadan dönüş yapılmasını rica ederim.
- subject: Eski fotoğraf ve özgeçmiş
  text: |-
    Hastanenizden iki yıl önce ayrılarak muayenehane açtım. İnternet sitenizde hâlâ fotoğrafım, özgeçmişim ve şahsi cep telefonum yer alıyor; hastalar gece yarısı beni arayıp randevu verilmesini istiyor. İşleme amacı çoktan ortadan kalkmıştır. Mevzuat gereği saklanması zorunlu özlük kayıtlarıma dokunulmasını istemiyorum. İstediğim yalnızca {kisisel_veri|bana ait tanıtım sayfasının ve telefon numaramın siteden kaldırılmasıdır}. İşlemin tamamlandığının e-postayla teyit edilmesini rica ederim.
- text: |-
    Okul kantini işletmecisiyim ve belediyenizden iş yeri açma ruhsatı almak için 16 Eylül'de dosya verdim. Hijyen belgesi ile itfaiye raporu dosyada mevcuttur. Yönetmelik ruhsatın beyana göre hemen verilmesini öngördüğü hâlde iki aydır bekliyorum. Bu bir inşaat işi değildir.
    {dilekce|İş yeri açma ve çalışma ruhsatımın düzenlenmesini} talep ediyorum. Benden istenen tutarı anlayabilmek için {bilgi_edinme|2026 yılı ücret tarifesinin ilgili sayfasını da rica ediyorum}.
- subject: Ceza ve soruşturma dosyası
  text: |-
    Müvekkil zabıta memuruna, amirine saygısızlık ettiği iddiasıyla kınama cezası verilmiştir. Tanıkların hiçbiri iddiayı doğrulamamış, cezayı da tartışmanın tarafı olan amir vermiştir. Tarafsızlık ilkesi, kişinin kendi olayında karar vermemesini gerektirir.
    SONUÇ VE İSTEM:
    1- {disiplin_itirazi|Kınama cezasının itirazen kaldırılması},
    2- {bilgi_edinme|Tanık ifade tutanakları ile muhakkik raporunun birer suretinin verilmesi}
    hususlarını vekâleten arz ederim. Ek beyanda bulunma hakkımız saklıdır; kararın tarafıma tebliği rica olunur.
- text: |-
    Sahildeki halk plajının yarısı bu yaz bitişikteki otelin şezlonglarıyla kapatıldı. Havlusunu seren vatandaşlar güvenlik görevlilerince kaldırılıyor. Anayasa kıyıların herkesin yararlanmasına açık tutulmasını emrediyor. Otel müdürü ise yeri belediyeden kiraladıklarını söylüyor.
    {bilgi_edinme|Böyle bir kira sözleşmesi varsa metnini ve krokisini görmek istiyorum}. Her durumda {dilekce|denize geçişi engelleyen çitlerin sökülmesi gerekir; bunu talep ediyorum}. Çektiğim fotoğraflar ektedir. Sonuçtan haberdar edilmemi rica ederim.
- subject: Katkı payı borcu
  text: |-
    Öğrenci bilgi sisteminde adıma üç dönemlik katkı payı borcu çıkarılmış ve ders kaydım kilitlenmiştir. Gerekçe olarak ikinci üniversite okuduğum gösterilmektedir. Açık öğretimdeki kaydımı iki yıl önce sildirdiğime dair belge ektedir. Ayrıca gazi çocuğuyum; ilgili karar bizlerden katkı payı alınmamasını öngörmektedir. {itiraz|Hatalı borçlandırma işleminin iptal edilmesini} ve {itiraz|buna bağlı kayıt engelinin kaldırılmasını} arz ederim. Kayıt haftası 25 Eylül 2026'da bitmektedir.
- text: |-
    Bakanlığınızda on bir yıldır şube müdürüyüm. Ailemle yurt dışına çıkacağımdan pasaport işlemlerini başlatmak istiyorum. Nüfus müdürlüğü formun ıslak imzalı getirilmesini istemektedir. Bu çerçevede tarafıma;
    a) {dilekce|hususi damgalı pasaport talep formu},
    b) {dilekce|kadro derecemi gösterir yazı},
    c) {dilekce|3-14 Ağustos 2026 tarihleri için yıllık izin}
    verilmesini arz ederim. İznim süresince yerime hangi arkadaşın bakacağı daire başkanımızla kararlaştırılmıştır. Eş ve çocuk bilgilerim ektedir.
- subject: Yol çalışması nedeniyle kazanç kaybı
  text: |-
    Lokantamızın bulunduğu cadde, kırk beş günde biteceği duyurulan çalışma için yedi aydır kapalıdır. Kapımızın önünde iki metrelik çukur bulunduğundan müşteri girememekte, üç çalışanımız işsiz kalmıştır. İhale sözleşmesinin yaya geçişinin açık tutulmasını öngördüğünü duyduk.
    {tazminat|Mali müşavir raporunda hesaplanan 380.000 TL kaybımızın ödenmesini} talep ediyoruz. Bunun dışında {bilgi_edinme|yükleniciye verilen süre uzatımlarına ait onayları} ve {dilekce|dükkân önüne geçici bir yaya köprüsü} istiyoruz.
- text: |-
    Aile hekimliği birimimin bulunduğu bina il müdürlüğünüze aittir. Çatı onarımı yapılmadığı için aşı odasına su damlamakta, jeneratör de çalışmamaktadır. Kira sözleşmesi büyük onarımların mal sahibince yapılmasını, küçüklerin ise bizce karşılanmasını öngörür. Üzerimize düşenleri yerine getirdik. Soğuk zincirin bozulması hâlinde sorumluluk kabul etmeyeceğimi belirterek {dilekce|çatının aktarılması} ile {dilekce|jeneratörün çalışır hâle getirilmesi} konularında gereğini arz ederim. Tutanaklar ve fotoğraflar ektedir.
- subject: Konut ruhsatı ve kayıt düzeltmesi
  text: |-
    Kardeşimle ortak olduğumuz arsaya ikiz konut yapmak üzere bütün projelerimizi tamamladık. Ön inceleme sırasında, belediye sisteminde soyadımın ve baba adımın yanlış kayıtlı olduğu ortaya çıktı. Memur, bunun için de yazılı başvuru yapılmasını istedi.
    Bu nedenle {kisisel_veri|sicil kaydımdaki kimlik bilgilerimin düzeltilmesini} ve {yapi_ruhsati|ikimiz adına inşaat ruhsatı tanzimini} arz ederim. Kardeşimin vekâletnamesi, tapu ve nüfus kayıt örneği dosyaya konulmuştur. Saygılarımla.
- text: |-
    Akaryakıt alımı ihalesinin ilanı, istekliden belediye garajına en çok bir kilometre uzaklıkta istasyon göstermesini istemektedir. Bu çemberin içinde yalnızca bir istasyon vardır. Bizim tesisimiz iki buçuk kilometre mesafede olup aynı hizmeti verebilecek durumdadır. Daha önce açıklama istemiş, koşulun korunacağı yanıtını almıştık. İhale tarihine altı iş günü kala {ihale_sikayeti|mesafe sınırının makul bir düzeye çıkarılması için düzeltme ilanı yapılmasını} talep ediyoruz.
- subject: Yemekhane zammı
  text: |-
    Öğrenci konseyi olarak yemek ücretinin dönem ortasında iki katına çıkarılmasından duyduğumuz rahatsızlığı iletiyoruz. Yönetim artışı maliyetlerle açıklamış, fakat rakam paylaşmamıştır.
    Bilgi olarak istediklerimiz:
    1. {bilgi_edinme|Bir öğünün üniversiteye maliyeti}
    2. {bilgi_edinme|Beslenme için ayrılan yıllık ödenek}
    Uygulama olarak istediklerimiz:
    3. {dilekce|Ücretsiz yemek kontenjanının artırılması}
    4. {dilekce|Her öğünde etsiz bir seçenek}
    Cevabın konseyimize yazılı verilmesini bekler, diyaloğa açık olduğumuzu saygıyla bildiririz.
- text: |-
    Vergi mahkemesi, şirketimizden alınan yol harcamalarına katılma payını iptal etmiş ve tutarın faiziyle geri verilmesine hükmetmiştir. Karar belediyenize 14 Nisan 2026'da tebliğ edilmiştir. Mali hizmetler müdürlüğü paranın ileride doğacak borçlara sayılmasını önermişse de bunu kabul etmiyoruz. Banka hesabımız ekte bildirilmiştir. Bizim istediğimiz {mahkeme_karari|kararda belirtilen 118.000 TL'nin faiziyle birlikte nakden iadesidir}. Süresinde ödeme yapılmazsa genel hükümlere göre takibe geçilecektir.
- subject: Nakil ambulansı ücreti
  text: |-
    Annem hastanenizde yoğun bakım yatağı bulunmadığı için komşu ile sevk edildi; ambulans verilmediğinden özel araç tuttuk. Sevk sırasında dosyası yanlışlıkla başka bir hastanın yakınına teslim edilmiş.
    Vasisi olarak {kisisel_veri|annemin verilerinin kimin eline geçtiğinin bildirilmesini} istiyorum. {bilgi_edinme|O gün hastanenizde kaç ambulansın görevde olduğunu da öğrenmek istiyorum}. Son olarak {dilekce|sigortaya sunmak üzere sevkin zorunlu olduğunu belirten bir yazı düzenlenmesini} rica ederim.
- text: |-
    Mahallemizin ortasından geçen sulama kanalının üstü açıktır ve korkuluğu yoktur. Neden endişeli olduğumuzu kısaca sıralıyoruz:
    1. Kanal okul bahçesine on beş adım uzaklıktadır.
    2. Yazın su derinliği iki metreyi bulmaktadır.
    3. Sulama birliği, önlemin belediyeden istenmesini söylemiştir.
    4. Geçen ay bir koyun sürüsü kanala düşmüştür.
    Kurumlar arasında yazışma yapılmasını değil, {dilekce|kanalın iki yanına tel örgü çekilmesini istiyoruz}. Saygılarımızla.
- subject: Akademik teşvik puanı
  text: |-
    Akademik teşvik başvurumda iki makalem, dergilerin alan indeksinde taranmadığı gerekçesiyle puanlanmamış ve toplamım barajın altında kalmıştır. İndeks kayıtları başvuru dosyamda mevcuttu. Takvim, itirazların 30 Ocak 2026'ya kadar yapılmasını öngörmektedir.
    {itiraz|Komisyon kararının düzeltilerek puanımın 46 olarak kabulünü} arz ederim. Ayrıca {bilgi_edinme|senatonun alan indeksi saydığı dizinlerin listesinin gönderilmesini} rica ederim. Diğer başvuru sahiplerinin dosyalarıyla ilgili bir talebim bulunmamaktadır.
- text: |-
    Kaymakamlığımıza verilen ekli dilekçede Saadet Yorulmaz, belediyenize ait iş makinesinin tarlasındaki damla sulama borularını parçaladığını ve ürününün kuruduğunu ileri sürmektedir. Adı geçen, {tazminat|boruların ve kuruyan ürünün bedelinin kendisine ödenmesini} talep etmekte; ayrıca {dilekce|tarlasına bırakılan hafriyatın kaldırılmasını} istemektedir.
    3071 sayılı Kanun, dilekçelerin yetkili makama gönderilmesini öngördüğünden evrak başkanlığınıza iletilmiştir. Konunun araştırılmasını ve sonucun başvuru sahibine bildirilmesini rica ederim.
- subject: Yoğunluk artışına itiraz
  text: |-
    Evimin güneyindeki parselin emsali, 20 Nisan 2026'da ilan edilen değişiklikle iki katına çıkarılmış ve yükseklik serbest bırakılmıştır. Çevrede yalnızca iki katlı bahçeli evler vardır. Kanun parsel bazında yoğunluk artıran değişiklik yapılmamasını öngörmektedir. Kendi parselime de aynı hakkın verilmesini istemiyorum; mahallenin dokusunun bozulmasına karşıyım. Komşu parsel maliki olarak talebim {imar_plani_itirazi|bu ayrıcalıklı plan değişikliğinin meclisçe iptalidir}. Tapu örneğim ekte sunulmuştur.
- text: |-
    Belediyenizin e-posta bülteni geçen cuma bütün alıcıların adresleri görünecek şekilde gönderilmiştir. O günden beri tanımadığım kişilerden ileti alıyorum. Bültene üye olduğumu da hatırlamıyorum. Aşağıdaki konularda yazılı açıklama ve işlem bekliyorum:
    a) {kisisel_veri|E-posta adresimin hangi yolla elde edildiği}
    b) {kisisel_veri|Adresimle birlikte başka hangi bilgilerimin tutulduğu}
    c) {kisisel_veri|Kaydımın dağıtım listesinden silinmesi}
    Kanun ihlallerin Kurula bildirilmesini öngörmektedir; bu konuyu takdirinize bırakıyorum.
- subject: Otopark ve ağaçlar
  text: |-
    Sokağımızdaki on dört ıhlamurun gövdesine geçen hafta kırmızı boyayla işaret konuldu. İşçiler buraya cep otoparkı yapılacağını söyledi. Mahalleliye hiçbir şey sorulmadı; biz otopark yapılmasını istemiyoruz.
    {dilekce|Ağaçların yerinde bırakılması} bütün sokağın ortak dileğidir. Bunun yanında {bilgi_edinme|kesim için alınmış bir karar veya teknik rapor varsa tarafımıza iletilmesini} talep ediyoruz. Cevap gelene kadar nöbet tutacağımızı bildirir, ekteki imzalarla birlikte saygılarımızı sunarız.
- text: |-
    Hastanenizde geçen ay ameliyat oldum ve şifayla taburcu edildim; bütün ekibe minnettarım. Özel sigorta şirketim, ödeme yapmak için faturanın kalem kalem düzenlenmesini ve kaşeli olmasını istiyor. Bana verilen makbuzda ise tek bir toplam tutar yazıyor. Ücrete itirazım yoktur. {dilekce|Adıma ayrıntılı fatura kesilmesini} ve {dilekce|yatış tarihlerimi gösteren imzalı bir yazı hazırlanmasını} rica ediyorum. Evrakı 18 Haziran 2026'daki kontrolümde teslim alabilirim.
