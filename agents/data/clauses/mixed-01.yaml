- subject: Yağmur suyu ızgaraları
  text: |-
    Çınarlı Mahallesi'nde on iki yıldır ikamet etmekteyim. Pazar yerine inen yokuştaki ızgaralar toprakla dolduğundan her sağanakta yol dereye dönmekte, yayalar karşıya geçememektedir. Muhtarlık geçen sonbaharda temizlik yapılmasını istemiş, ancak ekip gelmemiştir.
    Bu nedenle {dilekce|yokuştaki ızgaraların ve bağlantı borularının temizlenmesini}, ayrıca {bilgi_edinme|mahallemizde son iki yılda yapılan kanal bakımlarının tarihlerini gösteren çizelgenin tarafıma verilmesini}, sonucun yazılı olarak bildirilmesini saygılarımla arz ederim.
- text: |-
    Fakülteniz Makine Mühendisliği Bölümünden şubat ayında mezun oldum. Yurt dışındaki bir yüksek lisans programına başvuracağım. Başvuru kılavuzu, bütün evrakın ıslak imzalı ve kapalı zarf içinde sunulmasını şart koşmaktadır. Aşağıdaki belgelerin adıma düzenlenmesini arz ederim:
    1. {dilekce|İngilizce not durum belgesi}
    2. {dilekce|Geçici mezuniyet belgesi}
    3. {dilekce|Disiplin cezası almadığıma dair yazı}
    Belgelerin postaya verilmesini istemiyorum; hazır olduğunda haber verilirse öğrenci işlerinden bizzat teslim alacağım.
- subject: Hasta kayıtlarım hakkında
  text: |-
    9 Mart 2026 günü hastanenizin göz polikliniğinde muayene oldum. İki gün sonra tanımadığım bir optik mağazası beni arayarak reçetemdeki değerleri okudu. Kimseye böyle bir izin vermiş değilim. Aynı gün kayıt bankosunda da yaşlı hastaların bir saatten fazla ayakta bekletildiğini gördüm.
    {kisisel_veri|Sağlık verilerimin hangi üçüncü kişilere aktarıldığını öğrenmek istiyorum}. Bundan ayrı olarak {dilekce|bekleme alanına yeterli sayıda oturak konulmasını rica ediyorum}. Cevabınızı kayıtlı elektronik posta adresime gönderebilirsiniz.
- text: |-
    Şirketimiz, idarenizce 14.04.2026 tarihinde yapılan malzemeli yemek hizmeti ihalesine teklif vermiş, teklifimiz iş deneyim belgesi yetersiz görülerek elenmiştir. Bu karar şu sebeplerle hatalıdır:
    1. Belge tutarı güncellenmeden hesaba katılmıştır.
    2. İdari şartname, teklifin yüzde yirmi beşi oranında deneyim gösterilmesini öngörmektedir.
    3. Güncel tutar bu oranın üzerindedir.
    Açıklanan nedenlerle {ihale_sikayeti|düzeltici işlem belirlenerek teklifimizin değerlendirmeye alınmasını} ve {ihale_sikayeti|şikâyetimiz sonuçlanıncaya kadar sözleşme imzalanmamasını} arz ederiz.
- subject: Araç hasarı
  text: |-
    Müvekkilim Nermin Aksoylu'nun aracı, 22 Ocak 2026 gecesi İstasyon Caddesi'nde kapağı açık bırakılan rögara düşmüş, ön takımı kullanılamaz hâle gelmiştir. Kaza tutanağında herhangi bir uyarı levhasının bulunmadığı yazılıdır. Servis faturası ektedir.
    Taleplerimiz şunlardır:
    Talep 1: {tazminat|48.600 TL onarım bedelinin yasal faiziyle müvekkile ödenmesi}.
    Talep 2: {bilgi_edinme|Caddedeki çalışma için verilen kazı izninin onaylı suretinin verilmesi}.
    Talep 3: {dilekce|Hâlen açık duran rögarın kapatılması}.
    Fazlaya ilişkin haklarımız saklıdır.
- text: |-
    Müdürlüğünüzde veri hazırlama ve kontrol işletmeni olarak çalışıyorum. Mesaiye geç geldiğim gerekçesiyle verilen uyarma cezası 5 Mayıs 2026'da tebliğ edildi. O sabah kurum servisi arızalanmış, araçtaki on bir kişi birlikte gecikmiştir. Kanun, savunma için en az yedi gün süre tanınmasını emrettiği hâlde bana yalnızca iki gün verilmiştir. Kimse hakkında işlem yapılmasını istemiyorum. Tek isteğim {disiplin_itirazi|haksız bulduğum bu cezanın disiplin kurulunca kaldırılmasıdır}. Gereğini arz ederim.
- subject: Askıdaki plan değişikliği
  text: |-
    Maliki olduğum 412 ada 7 parsel, 2 Haziran'da askıya çıkarılan uygulama imar planında konut alanından çıkarılarak otopark alanına alınmıştır. Hemen bitişikte belediyeye ait boş bir arsa varken yükün tamamının tek bir malike bırakılması hakkaniyete uymamaktadır.
    Askı süresi içinde {imar_plani_itirazi|plan değişikliğine itiraz ediyor}, {imar_plani_itirazi|parselimin yeniden konut alanı olarak gösterilmesini istiyorum}. Ayrıca {bilgi_edinme|plan açıklama raporu ile ulaşım etüdünün birer kopyasına ihtiyacım var}. Meclis kararının adresime tebliğini rica ederim.
- text: |-
    İlçedeki hayvan bakımevinin işleyişi üzerine bir dernek raporu hazırlıyoruz. Faaliyet raporunuzda konuya yalnızca bir paragraf ayrılmış, rakamlara yer verilmemiştir. 4982 sayılı Kanun uyarınca;
    a) {bilgi_edinme|bakımevinin güncel kapasitesini},
    b) {bilgi_edinme|yılın ilk yarısında kısırlaştırılan hayvan sayısını},
    c) {bilgi_edinme|mama alımına ait faturaları},
    ç) {bilgi_edinme|son denetim tutanağını}
    talep ediyoruz. Çalışanların adlarının açıklanmasını istemiyoruz. Yanıtın elektronik ortamda iletilmesi yeterli olup doğacak masraf derneğimizce karşılanacaktır.
- subject: Ruhsat başvurusu
  text: |-
    Yeşilova Mahallesi 88 ada 3 parselde kayıtlı arsama iki katlı bir konut yaptırmak istiyorum. Mimari, statik ve tesisat projeleri ile zemin etüdü ekte sunulmuş, yapı denetim sözleşmesi imzalanmıştır. Arsanın önündeki elektrik direği dağıtım şirketince kaldırılmış bulunmaktadır.
    {yapi_ruhsati|Projelerimin incelenerek adıma yapı ruhsatı düzenlenmesini}, bununla birlikte {dilekce|parsele ulaşan toprak yolun stabilize malzemeyle kaplanmasını} arz ederim. Dosyada eksik bulunursa proje müellifine telefonla haber verilebilir.
- text: |-
    Üniversitenizin yemek bursundan iki yıldır yararlanmaktayım. Komisyonun 12.10.2026 tarihli kararıyla, ailemin geliri arttığı gerekçesiyle bursum kesilmiştir. Oysa babamın hesabına yatan para maaş değil, bir defaya mahsus kıdem tazminatıdır; kendisi şu anda işsizdir.
    {itiraz|Kesme kararının geri alınmasını} ve {itiraz|bursumun ekim ayından itibaren yeniden bağlanmasını} diliyorum. Öte yandan {bilgi_edinme|komisyonun bu yıl uyguladığı puanlama cetvelini de görmek isterim}. İlginiz için şimdiden teşekkür ederim.
- subject: Kesin teminat
  text: |-
    Yüklenicisi olduğumuz kapalı spor salonu onarım işinin kesin kabulü 17 Şubat 2026 tarihinde onaylanmıştır. Sözleşmenin on birinci maddesi, ilişiksizlik belgesinin sunulması üzerine kalan teminatın geri verilmesini öngörmektedir. Söz konusu belge mart başında idarenize teslim edilmiş olmasına rağmen mektup için bankaya komisyon ödemeye devam etmekteyiz. Talebimiz şudur: {dilekce|Kesin teminat mektubumuz şirket yetkilisine iade edilsin}. İşlemin sonucundan bilgi verilmesini rica eder, çalışmalarınızda başarılar dileriz.
- text: |-
    Müvekkilin görevden alınmasına ilişkin işlem Karaova 1. İdare Mahkemesince iptal edilmiş, karar Bakanlığınıza 3 Nisan 2026 günü tebliğ olunmuştur. Dava dilekçemizde parasal hakların da ödenmesini istemiştik; mahkeme bu istemi kabul etmiştir. Yasa, kararların gecikmeksizin uygulanmasını zorunlu kılmaktadır.
    Bu itibarla {mahkeme_karari|müvekkilin şube müdürlüğü görevine iadesini}, {mahkeme_karari|yoksun kaldığı aylık farklarının faiziyle ödenmesini} ve {mahkeme_karari|hükmedilen vekâlet ücretinin ekte bildirilen hesaba yatırılmasını} vekâleten talep ederim. Aksi durumda icra yoluna gidilecektir.
- subject: İnternet sitesindeki liste
  text: |-
    Belediyenizin geçen kış dağıttığı yakacak yardımından yararlandım. Yardım alanların listesinin adım ve açık adresimle birlikte internet sitenizde durduğunu komşumdan öğrendim ve çok utandım. Telefonla arayıp kaldırılmasını söylediğimde yazılı başvuru gerektiği belirtildi. Yardımın kesilmesini istemiyorum, yanlış anlaşılmasın.
    İstediklerim:
    - {kisisel_veri|Bilgilerimin yayından kaldırılması}
    - {kisisel_veri|Verilerimin paylaşıldığı kuruluşların adları}
    - {dilekce|Bu ay gelmeyen gıda kolimin teslimi}
    Yanıtın kapalı zarfla gönderilmesini rica ederim.
- text: |-
    Hastanenizin yoğun bakım ünitesinde altı yıldır hemşire olarak görev yapıyorum. Eşim nisan ayında başka bir ile atandığından dört yaşındaki kızıma tek başıma bakıyorum ve geceleri onu bırakabileceğim bir yakınım yok. Durumu sorumlu hemşireye sözlü olarak iletmiş, listenin buna göre yapılmasını rica etmiştim. Başka bir hastaneye gönderilmeyi talep etmiyorum. İstediğim, {dilekce|yalnızca gündüz çalışılan bir birimde görevlendirilmemdir}. Eşimin görev belgesi ektedir. Takdirlerinize arz ederim.
- subject: İskân
  text: |-
    Kooperatifimize ait 1520 ada 2 parseldeki üç bloğun inşaatı, ruhsat ve eki projelere uygun olarak 30.06.2026 tarihinde tamamlanmıştır. İş bitirme tutanağı, enerji kimlik belgesi ve asansör tescil belgeleri dilekçemize eklenmiştir. Kredi kullanan ortaklarımızdan bankalar kat mülkiyetine geçilmesini istemektedir.
    {yapi_kullanma_izni|Yapıların yerinde incelenmesini} ve {yapi_kullanma_izni|her üç blok için yapı kullanma izin belgesi verilmesini} yönetim kurulu adına arz ederiz. Yazışmalarda kooperatif merkezinin esas alınmasını rica ederiz.
- text: |-
    Dükkânımın önüne tezgâh çıkardığım iddiasıyla encümeniniz üç gün kapatma kararı vermiştir. Tutanaktaki fotoğraf bitişikteki manava aittir; ben ayakkabı tamircisiyim. Zabıtaya yanlışlığı anlattım, fakat dinleyen olmadı. Yirmi yıllık esnaflığımda tek bir ceza almadım.
    {itiraz|Hakkımdaki encümen kararının iptal edilmesini} talep ediyorum. Ayrıca {bilgi_edinme|çarşıda bu yıl kaç iş yerine işgal tutanağı düzenlendiğinin bildirilmesini} ve {dilekce|çarşı girişindeki sönük lambaların değiştirilmesini} istiyorum. Gereğini bilgilerinize sunarım.
- subject: Ameliyat sonrası doğan zararlar
  text: |-
    Müvekkil 11 Şubat 2026'da hastanenizde safra kesesi ameliyatı olmuş, karnında unutulan gazlı bez nedeniyle kırk gün sonra özel bir hastanede yeniden ameliyata alınmıştır. Serbest çalışan müvekkil üç ay boyunca iş yerini açamamıştır. Hizmet kusuru ekli raporla sabittir.
    1) {tazminat|164.000 TL tedavi giderinin},
    2) {tazminat|120.000 TL kazanç kaybının},
    3) {tazminat|300.000 TL manevi tazminatın}
    müvekkile ödenmesini talep ederiz. Otuz gün içinde cevap verilmezse tam yargı davası açılacaktır.
- text: |-
    Enstitünüzde doktora öğrencisiyim. Danışmanım eylül ayında emekliye ayrıldığından tez izleme komitem toplanamıyor. Yönetmelik, komitenin yılda iki kez toplanmasını ve raporun enstitüye verilmesini gerektiriyor; kendi kusurum olmadan başarısız sayılmaktan endişe ediyorum. {dilekce|Tarafıma yeni bir tez danışmanı atanmasına ihtiyacım var}. Tercihimi sağlıklı yapabilmek için {bilgi_edinme|anabilim dalındaki öğretim üyelerinin mevcut danışmanlık sayılarını da öğrenmek istiyorum}. Kurul kararının öğrenci e-postama iletilmesini rica eder, saygılar sunarım.
- subject: Teknik şartnameye ilişkin başvuru
  text: |-
    Ultrason cihazı alımına ait dokümanı 6 Temmuz 2026'da indirdik. Teknik şartnamenin dördüncü maddesi, ekranın belirli bir ölçüde olmasını ve probun patentli bir teknolojiyle üretilmesini istemektedir. Bu iki özelliği birlikte taşıyan tek marka vardır.
    {ihale_sikayeti|Anılan maddenin zeyilname ile rekabete açılmasını}, {ihale_sikayeti|ihale tarihinin buna göre ertelenmesini} talep ederiz. Bu ihaleden bağımsız olarak, {dilekce|geçen yıl teslim ettiğimiz monitörlerin bekleyen fatura bedelinin ödenmesini} de arz ederiz.
- text: |-
    Sitemizin karşısındaki düğün salonu, yaz başından beri bahçesinde gece ikiye kadar canlı müzik yapmaktadır. Sakinler adına tespitlerimiz şöyledir:
    1. Bahçede hiçbir ses yalıtımı yoktur.
    2. Konukların araçları yangın yolunu kapatmaktadır.
    3. İşletmeciden iki kez sesin kısılması istenmiş, sonuç alınamamıştır.
    Kimsenin ekmeğiyle oynanmasını istemiyoruz. Beklentimiz, {dilekce|hafta sonu gece saatlerinde gürültü ölçümü yapılmasıdır}. Adlarımızın işletmeye açıklanmamasını ve neticenin site yönetimine bildirilmesini rica ederiz.
- subject: Görevde yükselme sınavı
  text: |-
    Bakanlığınızca yapılan şeflik sınavının yazılı bölümünden 92 puan aldığım hâlde sözlüde 58 puanla başarısız sayıldım. Sorulan üç soruyu da eksiksiz cevapladığımı düşünüyorum. Sonuçlar 18 Eylül 2026'da ilan edilmiştir.
    Bu çerçevede;
    1- {itiraz|Sözlü sınav puanımın yeniden değerlendirilmesi},
    2- {bilgi_edinme|Komisyonun önceden hazırladığı soru ve cevap anahtarının bir örneği},
    3- {bilgi_edinme|Atanmaya hak kazanan son adayın puanı}
    hususlarındaki taleplerimi bilgilerinize sunar, gereğini saygıyla arz ederim.
- text: |-
    Kütüphane girişine bu dönem yüz tanıma cihazı yerleştirildi ve öğrenci kartıyla geçiş kaldırıldı. Kayıt sırasında bana bir aydınlatma metni gösterilmedi, rızam da sorulmadı. Kanun, özel nitelikli verilerin ancak sınırlı hâllerde işlenmesine izin vermektedir.
    İlgili kişi sıfatıyla soruyorum: {kisisel_veri|Yüz verim hangi hukuki sebebe dayanılarak işleniyor}? {kisisel_veri|Bu verim ne kadar süre saklanacak}? Geçerli bir dayanak yoksa {kisisel_veri|biyometrik kaydımın yok edilmesini talep ediyorum}. Yanıtı yazılı olarak bekliyorum.
- subject: Otobüs seferleri
  text: |-
    Organize sanayi bölgesinde vardiyalı çalışan bir işçiyim. Mahallemizden kalkan ilk otobüs yediye çeyrek kala hareket ettiği için sabah vardiyasına yetişemiyor, haftada üç gün taksiye biniyorum. Çağrı merkeziniz yolcu azlığını gerekçe gösterdi; oysa durakta her sabah otuz kişi oluyoruz.
    Birinci talebim {dilekce|hatta saat altıda ek bir sefer konulmasıdır}. İkinci talebim ise {bilgi_edinme|bu hattın son üç aya ait saatlik biniş sayılarının paylaşılmasıdır}. Saygılarımla.
- text: |-
    Sınavda kopya çektiğim iddiasıyla bir yarıyıl uzaklaştırma cezası aldım. Tutanakta söz edilen kâğıt benim sıramda değil, koridorda bulunmuştur ve üzerindeki yazı bana ait değildir. Soruşturmacıdan iki arkadaşımın dinlenmesini istemiştim, bu isteğim karşılanmadı. Mezuniyetime tek dönem kalmıştır.
    {disiplin_itirazi|Uzaklaştırma cezasının üniversite disiplin kurulunca kaldırılmasını}, {disiplin_itirazi|bu mümkün görülmezse bir alt cezanın uygulanmasını} arz ederim. Ayrıca {kisisel_veri|bölüm panosuna asılan adımın ve öğrenci numaramın oradan indirilmesini} istiyorum.
- subject: Emlak vergisi
  text: |-
    Emekliyim ve oturduğum daireden başka taşınmazım yoktur. Bu yılın ilk taksitini 20 Mayıs'ta internetten ödedim; bundan haberi olmayan oğlum da ertesi gün veznenize aynı tutarı yatırmış. Her iki makbuzun fotokopisi ektedir. Gişedeki görevli, dilekçe verilmesini ve hesap numarasının eklenmesini söyledi. Paranın gelecek yılın borcuna sayılmasını istemiyorum. {dilekce|Mükerrer tahsil edilen 1.840 TL'nin banka hesabıma iadesi} hususunda gereğini saygılarımla arz ederim.
- text: |-
    Yükseköğretimde barınma üzerine yürüttüğüm yüksek lisans tezi için Bakanlığınızın yayımladığı istatistikleri inceledim, ancak il düzeyinde bir döküm bulamadım. İhtiyaç duyduğum veriler aşağıdadır:
    • {bilgi_edinme|İllere göre yurt yatak kapasitesi}
    • {bilgi_edinme|2026 güz dönemi başvuru ve yerleşme sayıları}
    • {bilgi_edinme|Kiralık yurt binalarına ödenen yıllık toplam bedel}
    Özel bir çalışma ya da analiz yapılmasını beklemiyorum; mevcut tablolar işimi görür. Dosyaların düzenlenebilir biçimde gönderilmesi beni memnun eder.
- subject: Su baskını
  text: |-
    Belediyenize ait ana isale hattı 8 Ağustos 2026 sabahı patlamış, bodrumdaki kırtasiye depomuz yarım metre su altında kalmıştır. İtfaiye raporu ile zayi olan malların faturaları ektedir. Aynı boru iki yılda üçüncü kez patlamaktadır.
    {tazminat|Zararımızın yerinde tespit edilmesini} ve {tazminat|belirlenecek tutarın şirketimize ödenmesini}; ayrıca {bilgi_edinme|bu hatta ait önceki arıza kayıtlarının birer örneğinin verilmesini} talep ederiz. Dava açma hakkımızı saklı tuttuğumuzu bildiririz.
- text: |-
    Mahallemizin tek yeşil alanı, askıdaki nazım imar planında ticaret alanına dönüştürülmüştür. İtiraz gerekçelerimiz şunlardır:
    a) Kaldırılan park yerine eşdeğer alan ayrılmamıştır.
    b) Burası aynı zamanda afet toplanma yeridir.
    c) Yönetmelik, teknik altyapı etkisinin raporla değerlendirilmesini aramaktadır.
    ç) Çevredeki yollar mevcut trafiği bile taşımamaktadır.
    Aşağıda imzası bulunan sakinler olarak {imar_plani_itirazi|değişikliğin iptal edilerek alanın park olarak korunmasını} istiyoruz. Cevabın ilk imza sahibine gönderilmesi yeterlidir.
- subject: Hizmet belgesi ve özlük bilgileri
  text: |-
    Kurumunuzda yirmi altı yıldır tekniker olarak çalışmaktayım ve yıl sonunda emekli olmayı düşünüyorum. Personel sistemine baktığımda doğum yerimin ve medeni hâlimin yanlış yazıldığını fark ettim. Sosyal güvenlik müdürlüğü, başvurudan önce kayıtların uyumlu hâle getirilmesini tavsiye etti.
    {kisisel_veri|Sistemdeki hatalı kimlik bilgilerimin ekli nüfus kaydına göre düzeltilmesini} ve {dilekce|emeklilik işlemlerinde kullanılmak üzere adıma hizmet belgesi düzenlenmesini} arz ederim. Bu dilekçem emeklilik başvurusu niteliğinde değildir.
- text: |-
    Seksen dört yaşındaki annem kalça kırığı ameliyatından sonra yatağa bağımlı hâle geldi. Asansörsüz bir binanın dördüncü katında oturduğumuz için onu kontrole getiremiyoruz. Taburcu özetinde pansumanın gün aşırı yenilenmesi önerilmektedir. Annem için;
    - {dilekce|evde sağlık hizmeti kaydı},
    - {dilekce|düzenli pansuman ziyareti},
    - {dilekce|kontrol günlerinde hasta nakil aracı}
    talep ediyorum. Hafta içi her saat evdeyiz. Gelinmeden önce telefonla aranmamız yeterlidir. Emeği geçenlere teşekkür ederim.
- subject: Gecikme cezası kesintisi
  text: |-
    Okul inşaatı işimizin yedinci hakedişinden kırk günlük gecikme cezası kesilmiş, süre uzatımı başvurumuz da 27.03.2026 tarihli olurla reddedilmiştir. Oysa gecikme, yer tesliminin idarece geç yapılmasından doğmuştur. Sözleşme, idareden kaynaklanan gecikmelerin iş süresine eklenmesini hükme bağlamaktadır.
    {itiraz|Ret kararının kaldırılmasını}, {itiraz|buna dayanılarak kesilen cezanın geri verilmesini} ve {bilgi_edinme|kontrol teşkilatının konuya ilişkin görüş yazısının bir suretinin şirketimize verilmesini} arz ederiz. Hakediş ihtirazi kayıtla imzalanmıştır.
- text: |-
    Müvekkil şirket, Sanayi Mahallesi 301 ada 14 parselde soğuk hava deposu kuracaktır. İmar durumu ve aplikasyon krokisi daha önce alınmış, itfaiye görüşü olumlu gelmiştir. Yatırım teşvik belgesi, inşaata bu yıl içinde başlanmasını şart koştuğundan konu müvekkil için önem taşımaktadır. Onaya hazır projeler üç takım hâlinde ektedir. Talebimiz, {yapi_ruhsati|anılan parsel için inşaat ruhsatının verilmesinden ibarettir}. Tebligatların vekil sıfatıyla tarafıma yapılmasını rica ederim.
- subject: Bilgi edinme başvurusu
  text: |-
    Bilgi Edinme Hakkı Kanunu kapsamında yazıyorum. Çocuk parkındaki kaydırağın yan korkuluğu haftalardır kırık, salıncak zincirleri ise paslanmış durumda. Geçen cumartesi küçük bir çocuk düşmekten son anda kurtuldu. Bir şey yapılması için illa birinin yaralanması mı gerekiyor? Bana rapor veya istatistik gönderilmesini istemiyorum. {dilekce|Kırık oyun grubu yenisiyle değiştirilsin}, {dilekce|zemine de kauçuk kaplama döşensin}. Yapılan işlemden haberdar edilmeyi bekler, iyi çalışmalar dilerim.
- text: |-
    Hastanenizde üç gün yatan eşimin işitme cihazı, görüntüleme öncesinde görevliye teslim edilmiş ve bir daha bulunamamıştır. Teslim tutanağının fotoğrafı elimizdedir. Hasta hakları birimine 4 Kasım'da başvurup cihazın aranmasını istemiştik; bulunamadığı söylendi.
    Artık isteğimiz {tazminat|kaybedilen cihazın 37.000 liralık bedelinin karşılanmasıdır}. Bunun yanında {bilgi_edinme|hasta eşyalarının saklanmasına dair hastane talimatının bir nüshasını} ve {dilekce|sorumlu personel hakkında inceleme başlatılmasını} talep ediyoruz. Saygılarımızla arz ederiz.
- text: |-
    Üniversitenize yatay geçiş başvurum, not ortalamamın yetersiz olduğu gerekçesiyle reddedilmiştir. İlan, adayların en az yetmiş beş ortalamaya sahip olmasını aramaktadır. Dörtlük sistemdeki notum yanlış tabloyla çevrildiği için yetmiş dört görünmekte, resmî transkriptimde ise yetmiş sekiz yazmaktadır. Kayıtlar 4 Eylül 2026'da sona erecektir. {itiraz|Ret işleminin düzeltilmesini} ve {itiraz|gerçek ortalamam üzerinden sıralamaya dâhil edilmemi} arz ederim. Sonucun mümkünse kayıtlar bitmeden bildirilmesini rica ederim.
- subject: Sendika üyelerinin talepleri
  text: |-
    Şubemize üye zabıta personeli, bayram tatilinde kesintisiz çalıştırıldığını ve kışlık kıyafetlerini hâlâ alamadığını bildirmiştir. Toplu sözleşme, koruyucu giyimin ekim ayına kadar dağıtılmasını öngörmektedir. Üyelerimiz adına aşağıdakileri talep ederiz:
    1. {dilekce|Kışlık giyim yardımının dağıtımı}
    2. {dilekce|Bayram çalışması karşılığında izin kullandırılması}
    3. {bilgi_edinme|Giyim alımına ilişkin muayene kabul tutanağı}
    4. {bilgi_edinme|Birimlere göre dolu ve boş kadro sayıları}
    Cevabın şube başkanlığımıza yazılmasını rica ederiz.
- text: |-
    Geçen yıl açtığınız sözleşmeli personel alımına başvurmuş, ancak yerleşememiştim. Başvuru sırasında adli sicil kaydımı, sağlık raporumu ve aile bilgilerimi teslim etmiştim. Süreç tamamlanmış, yedek listenin geçerliliği de dolmuştur. Kendi ilanınız, kazanamayanlara ait evrakın altı ay sonra imha edilmesini öngörüyordu. Bu durumda {kisisel_veri|hakkımda hâlen veri tutulup tutulmadığının bildirilmesini}, {kisisel_veri|tutuluyorsa tamamının silinmesini} ve {kisisel_veri|silme işleminin verilerimin aktarıldığı yerlere duyurulmasını} talep ederim.
- subject: Kesinleşen ihale kararı
  text: |-
    Asfalt malzemesi alımında ikinci en avantajlı teklif sahibi olduğumuzu 19 Ekim 2026 tarihli bildirimle öğrendik. İhale üzerinde bırakılan firmanın fiyatı sınır değerin çok altındadır ve açıklaması güncel olmayan proformalara dayanmaktadır. İhalenin iptalini istemiyoruz.
    Talep 1: {ihale_sikayeti|Aşırı düşük teklif açıklaması uygun olmayan isteklinin elenmesi}.
    Talep 2: {ihale_sikayeti|İhalenin firmamız üzerinde bırakılması}.
    Talep 3: {bilgi_edinme|Aynı malzeme için geçen yıl imzalanan sözleşmenin birim fiyatlarının bildirilmesi}.
    Gereğini arz ederiz.
- text: |-
    Köyümüz mahalleye dönüştükten sonra mezarlığın bakımı belediyenize geçmiştir. O tarihten beri otlar biçilmemiş, çevre duvarının bir bölümü yıkılmış, çeşme de kurumuştur. Eskiden bu işleri imeceyle yapardık, fakat köyde genç kalmadı. {dilekce|Mezarlığın bu denli bakımsız bırakılmasından bütün mahalle halkı olarak şikâyetçiyiz}. Bayramda ziyarete gelen akrabalarımıza karşı mahcup olduk. Durumu bilgilerinize sunar, konuya göstereceğiniz ilgi için şimdiden teşekkür eder, saygılarımızı iletiriz.
- subject: Mahkeme kararı ve belge talebi
  text: |-
    Kaydımın silinmesine ilişkin işlemin yürütmesi idare mahkemesince durdurulmuş, karar rektörlüğe 23 Şubat 2026'da ulaşmıştır. Buna rağmen öğrenci bilgi sistemine giremiyor, derslere alınmıyorum. Ara sınavlara üç hafta kalmıştır.
    {mahkeme_karari|Yürütmeyi durdurma kararı doğrultusunda öğrenciliğimin yeniden başlatılmasını} arz ederim. Davadan ayrı bir konu olarak, {bilgi_edinme|bu yılın yaz okulu ücretlerini belirleyen yönetim kurulu kararının örneğini de istiyorum}. Kararın onaylı sureti dilekçemin ekinde yer almaktadır.
- text: |-
    Belediyenizin geçen yaz düzenlediği kiraz festivalinin maliyeti hakkında yerel basında birbirini tutmayan rakamlar çıktı. Meclis toplantısında bir üye harcamaların açıklanmasını istemiş, ancak soru yanıtsız kalmıştı. Vergisini ödeyen bir hemşehri olarak üç sorum var.
    {bilgi_edinme|Festival için toplam ne kadar harcama yapılmıştır}? {bilgi_edinme|Sahne ve ses düzeni hangi usulle kiralanmıştır}? {bilgi_edinme|Sponsorlardan ne kadar gelir elde edilmiştir}?
    Cevapların yasal süre içinde e-posta yoluyla iletilmesini rica ederim.
- subject: Kınama cezası
  text: |-
    Müvekkil öğretim görevlisine, bölüm kuruluna katılmadığı gerekçesiyle kınama cezası verilmiştir. Müvekkil o gün dekanlığın oluruyla şehir dışında bir kongrede bulunmaktaydı. Üstelik soruşturmayı şikâyetçi bölüm başkanının kendisi yürütmüştür.
    Yukarıdaki nedenlerle;
    a) {disiplin_itirazi|itirazımızın kabulü ile cezanın ortadan kaldırılmasına},
    b) {disiplin_itirazi|ceza kaydının özlük dosyasından çıkarılmasına},
    c) {dilekce|kongre için henüz ödenmeyen yolluğun müvekkile ödenmesine}
    karar verilmesini saygıyla arz ve talep ederim. Vekâletname örneği ektedir.
- text: |-
    Bahçe duvarım, yol genişletme çalışması yapan belediye kepçesinin çarpması sonucu 13 Nisan'da yıkıldı; altında kalan dört zeytin ağacım da kırıldı. Şantiye şefi duvarın bir haftada yeniden örüleceğini söylemişti, iki ay geçtiği hâlde gelen olmadı. Sonunda kendi paramla yaptırdım. Operatörün cezalandırılması gibi bir talebim yoktur. İstediğim, {tazminat|duvar için harcadığım 52.000 lira ile ağaçlarımın bedelinin tarafıma ödenmesidir}. Faturalar ve fotoğraflar ektedir.
- subject: İlave kat
  text: |-
    Hissedarı olduğum iki katlı binanın bulunduğu adada kat sınırı geçen yıl üçe çıkarılmıştır. Diğer hissedarların noter onaylı muvafakatini aldım; taşıyıcı sistemin yeterli olduğunu gösteren rapor da hazırdır. Yürürlükteki plana bir itirazım bulunmamaktadır.
    {yapi_ruhsati|Ekli projeye göre ilave kat ruhsatı verilmesini talep ediyorum}. Elimdeki nüsha kaybolduğundan {bilgi_edinme|binanın arşivinizdeki ilk ruhsatının fotokopisine de ihtiyacım bulunuyor}. Harç tutarı bildirildiğinde ödemeyi hemen yapacağım. Saygılarımla.
- text: |-
    Valiliğimize başvuran Hüsnü Karabel, mahallesindeki aile sağlığı merkezinde beş aydır hekim bulunmadığını, ilaç yazdırmak için ilçeye gitmek zorunda kaldığını belirtmektedir. Başvuran, {dilekce|merkeze kalıcı bir hekim görevlendirilmesini} ve {bilgi_edinme|ilçede boş bulunan aile hekimliği birimlerinin sayısının kendisine bildirilmesini} istemektedir.
    Konu müdürlüğünüzün görev alanına girdiğinden dilekçe ekte gönderilmiştir. Başvurunun incelenerek ilgilisine süresi içinde cevap verilmesini, sonucundan Valiliğimizin de bilgilendirilmesini rica ederim.
- subject: Engelli öğrenci düzenlemeleri
  text: |-
    Hukuk Fakültesi ikinci sınıf öğrencisiyim ve ileri derecede görme kaybım var. Geçen dönem soruları okuyamadığım için iki sınavı yarıda bıraktım. Notlarımın değiştirilmesini talep etmiyorum. Yönerge, uyarlamaların öğrencinin başvurusu üzerine yapılmasını öngördüğünden bu dilekçeyi veriyorum. Final sınavlarında şunlara ihtiyacım var:
    1. {dilekce|Büyük puntolu soru kitapçığı}
    2. {dilekce|Otuz dakika ek süre}
    3. {dilekce|İyi aydınlatılmış ayrı bir salon}
    Sağlık kurulu raporum ektedir. Bilgilerinize arz ederim.
- text: |-
    Su aboneliği için verdiğim cep telefonu numarasına aylardır konser duyuruları ve kutlama mesajları geliyor. Numaramı yalnızca arıza ve fatura bildirimleri için paylaşmıştım. Öte yandan son faturam olağan tüketimimin dört katı çıktı; tesisatçı evde kaçak bulamadı.
    İki ayrı isteğim var. İlki, {kisisel_veri|telefon numaramın tanıtım listenizden silinmesi}. İkincisi, {dilekce|sayacımın sökülerek muayeneye gönderilmesi}. Aboneliğimin kapatılmasını istemiyorum. Her iki konuda da sonucun tarafıma bildirilmesini rica ederim.
- subject: Naklen atama işlemi
  text: |-
    İl müdürlüğünde mühendis olarak çalışırken 15.07.2026 tarihli onayla, isteğim dışında yüz kilometre uzaktaki ilçeye atandım. İşlem şu yönlerden hukuka aykırıdır:
    1) Hakkımda açılmış bir soruşturma yoktur.
    2) Atandığım yerde branşıma uygun iş bulunmamaktadır.
    3) Mevzuat, aile birliğinin gözetilmesini emretmektedir.
    2577 sayılı Kanun'un 11. maddesi uyarınca {itiraz|atama onayının geri alınarak eski görev yerimde bırakılmamı} arz ederim. Yargı yoluna başvurma hakkım saklıdır.
- text: |-
    Tarlamın ortasından on beş metrelik yol geçiren revizyon planını ilan panonuzda gördüm. Yol yirmi metre kuzeydeki mevcut kadastro yoluna oturtulsa kimsenin arazisi bölünmeyecektir. Ayrıca plan için ölçüm yapan ekibinizin aracı mayıs ayında seramın bir bölümünü yıkmıştır.
    {imar_plani_itirazi|Askıdaki planda yol güzergâhının kuzeye kaydırılmasını} ve {tazminat|seramda meydana gelen 28.000 TL tutarındaki hasarın giderilmesini} talep ederim. Muhtarın düzenlediği tutanak ile tapu fotokopisi dilekçeme eklenmiştir.
- subject: Başvurumun durumu
  text: |-
    Yurt dışında aldığım eczacılık diplomasının tescili için 12 Ocak 2026'da Bakanlığınıza başvurmuş, belgemin adresime gönderilmesini talep etmiştim. Mart ayında benden noter onaylı tercümenin sunulması istendi; onu da aynı hafta teslim ettim. O günden bu yana hiçbir haber alamadım ve iş teklifini kaybetmek üzereyim. {dilekce|Başvurumun hangi aşamada olduğunu öğrenmek} ve {dilekce|tescil işlemimin artık sonuçlandırılmasını} istiyorum. Dönüşün e-posta ile yapılmasını rica ederim.
