- from: Kırkpınar Valiliği Yatırım İzleme ve Koordinasyon Başkanlığı
  subject: Maden ruhsatı görüşü
  text: |-
    Kızılbayır mevkiinde kum ve çakıl ocağı açılması için 03.02.2026 tarihinde başvuru yapılmıştır. Ruhsatın beş yıl süreli verilmesi düşünülmekte olup başvurucu harcını bir ay içinde yatıracaktır.
    {information|Koordinatları ekte verilen alanın imar planlarınız ve gelişme alanlarınız bakımından sakınca taşıyıp taşımadığının [due|30 (otuz) gün] içinde bildirilmesi}, bildirilmediği takdirde görüşünüzün olumlu kabul edileceği hususunda gereğini rica ederim.
- from: Meltem Özsoylu (İnsan Kaynakları)
  text: |-
    Herkese merhaba,
    Yaz izin planını bu yıl erkenden çıkarmak istiyoruz, geçen ağustosta iki hafta boyunca serviste imza atacak kimse kalmamıştı. Tabloyu ortak alana koydum. {information|Kendi ekibinizin tarihlerini [due|nisan sonuna] kadar işleyin lütfen}. Çakışma olursa ben tek tek arayıp konuşurum. Geçen yıldan devreden izinler 31 Aralık'ta yanıyor, bunu da hatırlatmış olayım.
    Güzel bir hafta dilerim.
- from: Sayıştay Başkanlığı
  subject: Denetimin başlaması
  text: |-
    Kurumunuz 2026 yılı denetim programına alınmış ve üç denetçiden oluşan bir ekip görevlendirilmiştir. Denetim, mali rapor ve tabloların güvenilirliği ile işlemlerin hukuka uygunluğunu kapsayacak, yaklaşık on ay sürecektir. Yerinde çalışma günleri ekip başkanınca en az bir hafta önceden haber verilecektir. Bu aşamada herhangi bir belge istenmemekte olup görevlendirme yazısının örneği ektedir.
    Bilgilerini rica ederim.
- from: Kırkpınar Liman Başkanlığı
  text: |-
    İdarenize ait yolcu motorunun denize elverişlilik belgesi 30.04.2026 tarihinde sona erdiği hâlde teknenin sefer yaptığı tespit edilmiş ve 45.000 TL idari para cezası kesilmiştir. Tekne belge yenileninceye kadar seferden men edilmiştir.
    Tebliğ tarihinden itibaren {act|[due|otuz gün] içinde cezanın mal müdürlüğüne yatırılması}, {act|itiraz edilecekse [due|on beş gün] içinde yetkili sulh ceza hâkimliğine gidilmesi} gerektiğini bilgilerinize rica ederim.
- from: Kırkpınar İl Emniyet Müdürlüğü Çocuk Şube Müdürlüğü
  subject: Kayıp çocuk
  text: |-
    On dört yaşındaki bir çocuğun 12.05.2026 günü okuldan çıktıktan sonra eve dönmediği ailesince bildirilmiştir. Çocuk iki gündür aranmakta olup en son otobüs durağında görülmüştür.
    Arama çalışmalarına yön verebilmek için {documents|çocuk adına kayıtlı ulaşım kartının kullanım dökümü ile bindiği araçların kamera görüntülerinin çok ivedi olarak Şubemize verilmesini} arz ederim. Nöbetçi ekibimiz kayıtları elden alabilir.
- from: Yükseköğretim Kalite Kurulu
  text: |-
    Kurum iç değerlendirme raporlarının yazımında bu yıl yeni kılavuz kullanılacaktır. Kanıt sayısına sınır getirilmiş, rapor uzunluğu seksen sayfaya indirilmiştir. Akreditasyon süresi beş yıl olarak korunmuştur.
    {information|Üniversitenize ait raporun yönetim bilgi sistemine yüklenmesi} için belirlenen son gün [due|31 Mart 2026] olup ek süre verilmeyecektir. Raporlar nisan ayı içinde Kurulumuzun internet sayfasında yayımlanacaktır.
- from: Kırkpınar 2. Noterliği
  text: |-
    Müvekkilim, hastanenizin kantinini üç yıldır kiracı sıfatıyla işletmektedir. Sözleşmenin on ikinci maddesi, kiracıya dönem bitiminden en az altmış gün önce haber vermek koşuluyla sözleşmeyi yenilememe hakkı tanımaktadır.
    Müvekkilim bu hakkını kullanmakta olup kantini 31.08.2026 tarihinde boşaltacak, o güne kadarki kira ve elektrik bedellerini eksiksiz ödeyecektir. Demirbaşlar teslim alındığı gibi bırakılacaktır. Keyfiyet ihbaren bildirilir.
- from: Aile ve Sosyal Hizmetler Bakanlığı
  subject: Erişilebilirlik denetimi
  text: |-
    İzleme komisyonunun 09.04.2026 tarihinde hizmet binanızda yaptığı denetimde giriş rampasının eğiminin fazla olduğu, asansörde sesli uyarı bulunmadığı belirlenmiştir. Kanunda tanınan genel uyum süresi dolmuştur.
    Komisyon, {act|eksikliklerin standartlara uygun biçimde giderilmesi} için idarenize [due|doksan gün] ek süre tanımıştır. Süre sonunda yeniden denetim yapılacak; uygun bulunan binalara on beş gün içinde erişilebilirlik belgesi düzenlenecektir.
- from: Döner Sermaye İşletme Müdürlüğü
  text: |-
    Mayıs ayı ek ödemelerinin hesaplanmasına başlanmış, ancak kliniğinizde çalışan dört hekimin mesai dışı puanlarının onaylanmadığı görülmüştür. Ödeme ayın yirmisinde yapılacağından bordronun iki gün önce kapanması gerekmektedir.
    {act|Bekleyen puanların sorumlu hekim tarafından [due|bu cuma saat 15.00'e] kadar onaylanmasını} rica ederim. Onaylanmayan puanlar bir sonraki döneme devredilecek ve ilgililere eksik ödeme yapılacaktır.
- from: Kırkpınar İl Özel İdaresi
  subject: İş makinesi talebi
  text: |-
    Dere yatağının temizlenmesi için bir ekskavatörün on gün süreyle görevlendirilmesini ve talebinize bu hafta içinde yanıt verilmesini istemiştiniz.
    Makine parkımızın tamamı heyelan nedeniyle kapanan köy yollarında çalıştığından isteğiniz bu ay karşılanamamaktadır. Çalışmaların 22 Mayıs 2026 tarihine kadar bitmesi beklenmekte olup ardından bir makine ilçenize yönlendirilecek, şantiye şefimiz üç gün önceden sizi arayacaktır.
    Bilgilerinize rica ederim.
- from: Kişisel Verileri Koruma Kurumu
  text: |-
    Sosyal yardım alanların listesinin muhtarlık panolarına asıldığına dair 23.01.2026 tarihli haberler üzerine Kurul resen inceleme başlatmıştır. Listelerin yaklaşık bir hafta askıda kaldığı anlaşılmaktadır.
    Tebliğden itibaren [due|on beş gün] içinde;
    1. {information|Paylaşımın hangi hukuki sebebe dayandığının açıklanması},
    2. {documents|Saklama ve imha politikanızın gönderilmesi},
    3. {information|Olaydan sonra alınan tedbirlerin bildirilmesi}
    gerekmektedir. Kurul gerek görürse yerinde inceleme de yapabilecektir.
- from: Posta İşletmesi Başmüdürlüğü
  subject: Avans hesabı
  text: |-
    Tebligat gönderileriniz için açılan avans hesabının bakiyesi 16.06.2026 itibarıyla 2.150 TL'ye düşmüştür. Son üç aylık ortalamanıza göre bu tutar ancak birkaç günlük gönderiyi karşılamaktadır.
    Kabul işlemlerinin durmaması için {act|hesaba en az 60.000 TL'nin [due|haftanın son iş gününe] kadar aktarılmasını} arz ederiz. Yeni ücret tarifesi 1 Temmuz'da yürürlüğe girecek olup bir örneği ekte sunulmuştur.
- from: Kamu İhale Kurumu
  subject: Kurul kararının bildirimi
  text: |-
    Temizlik malzemesi alımı ihalenize yönelik itirazen şikâyet başvurusu incelenmiştir. İsteklinin idareye şikâyetini ihale tarihinden üç iş günü öncesine kadar yapması gerekirken bu süreyi geçirdiği anlaşılmış, başvuru 25.02.2026 tarihinde süre yönünden reddedilmiştir. Başvuru sahibi otuz gün içinde Ankara idare mahkemelerinde dava açabilir. İhale sürecinin devamına engel bir durum kalmamıştır.
    İşlem dosyanız ekte iade edilmiştir.
- from: Yusuf Demirkol (Defterdarlık)
  text: |-
    Aslı Hanım iyi günler,
    Mutabakatta sizin kayıtlarla bizimkiler arasında 18.420 liralık fark çıktı. Büyük ihtimalle 27 Şubat'ta yatan teminat iki kere yazılmış. Dönemi kapatmak için Bakanlık bize ayın onuna kadar süre verdi. {documents|Şubat ekstresini [due|yarına] kadar bir gönderiverin}, karşılaştırıp sonucu size söyleyeyim. Düzeltme gerekirse fişi ben keserim, sizin ayrıca yazı yazmanıza lüzum yok.
    Selamlar.
- from: Devlet Demiryolları Bölge Müdürlüğü
  text: |-
    İstasyon Mahallesindeki hemzemin geçitte, yağmur suyu ızgarasının tıkanması yüzünden raylar her yağışta su altında kalmaktadır. 7 Nisan 2026 tarihinde bir yük treni bu sebeple kırk dakika bekletilmiştir. Izgara ve bağlı olduğu hat idarenizin sorumluluk sahasındadır.
    Seyir emniyetinin tehlikeye düşmemesi için {act|hattın temizlenmesi ve kırık ızgaranın değiştirilmesi} hususunda gereğini arz ederim. Çalışmaya yol bakım şefliğimiz nezaret edecektir.
- from: Ticaret Bakanlığı İç Ticaret Genel Müdürlüğü
  subject: Pazar yerleri envanteri
  text: |-
    Pazar yerlerinde tahsisler en fazla on yıl için yapılmakta, tahsis sahipleri değişiklikleri bir ay içinde belediyeye bildirmektedir. Ülke genelinde güncel bir envanter bulunmadığından tek seferlik bir sayım yapılması kararlaştırılmıştır.
    {information|Belediyeler, sınırları içindeki pazarların konumunu ve tezgâh sayısını [due|16/10/2026] tarihine kadar elektronik forma işleyecektir}. İl müdürlüklerimiz girişleri izleyen iki hafta içinde doğrulayacaktır.
    Bilgilerini ve gereğini rica ederim.
- from: Sağlık, Kültür ve Spor Daire Başkanlığı
  text: |-
    Merkez yemekhane, mutfak zemininin yenilenmesi nedeniyle 27 Temmuz - 14 Ağustos 2026 tarihleri arasında kapalı olacaktır. Bu üç hafta boyunca öğle yemeği konukevi salonunda verilecektir. Kartlara yüklenmiş bakiyeler geçerliliğini koruyacak, rezervasyonlar eskiden olduğu gibi bir gün önceden saat 16.00'ya kadar yapılabilecektir. Yemek ücretinde değişiklik yoktur.
    Vereceğimiz rahatsızlık için özür diler, tüm personele duyururuz.
- from: Sosyal Güvenlik Kurumu Kırkpınar İl Müdürlüğü
  subject: Eksik gün bildirimi
  text: |-
    Ocak 2026 döneminde beş sigortalı için otuz günden az çalışma bildirilmiş, eksik gün nedeni olarak ücretsiz izin gösterilmiştir. Sigortalılardan biri ay boyunca kesintisiz çalıştığını beyan etmektedir.
    {documents|İmzalı izin dilekçelerinin tebellüğ tarihinden itibaren [due|onbeş gün] içinde Müdürlüğümüze verilmesi} gerekmektedir. Belge verilmez veya geçerli sayılmazsa primler resen tahakkuk ettirilecek, bu işleme karşı bir ay içinde itiraz hakkınız doğacaktır.
- from: Sarıçam Kaymakamlığı
  text: |-
    İlçemizdeki iki mahalle arasında yayla sınırı konusunda uzun süredir anlaşmazlık yaşanmakta, hayvanların çıkarılacağı haziran ayı yaklaştıkça gerginlik artmaktadır. Muhtarlar ellerindeki belgeleri 20 Nisan'da sunmuştur.
    Konunun görüşülmesi için [attend|6 Mayıs 2026 Çarşamba] günü saat 10.30'da makamımda toplantı yapılacaktır. {attend|Toplantıda başkan yardımcınız ile harita biriminizden bir teknik elemanın hazır bulunmasını} rica ederim. Ardından gerekirse arazide inceleme yapılacaktır.
- from: Arabulucu Turgay Esenli
  subject: Anlaşma belgesi
  text: |-
    Fazla çalışma alacağına ilişkin dosyada taraflar 10.06.2026 tarihli oturumda anlaşmış, imzalanan belgenin aslı ekte gönderilmiştir. İşçi, başka bir alacağı kalmadığını kabul etmiştir.
    Anlaşma uyarınca {act|işçiye 96.000 TL'nin [due|10 Temmuz 2026] tarihinde tek seferde ödenmesi}, {act|payınıza düşen arabuluculuk ücretinin ise [due|bir hafta] içinde hesabıma yatırılması} gerekmektedir. Makbuzu ödemeden sonra üç gün içinde düzenleyeceğim.
- from: İl Umumi Hıfzıssıhha Kurulu
  text: |-
    Kurul 15.05.2026 tarihinde toplanarak kene vakalarını değerlendirmiştir. İl Sağlık Müdürü son iki haftada dokuz başvuru olduğunu, hastaların tamamının taburcu edildiğini açıklamıştır. Hayvan sahiplerinin ahırlarını 15 Haziran'a kadar ilaçlatmaları gerektiği muhtarlar aracılığıyla duyurulmuştur. Belediye temsilcisi park ilaçlamalarının nisanda bitirildiğini belirtmiştir. Mevcut önlemler yeterli görülmüş, yeni bir karar alınmasına ihtiyaç duyulmamıştır. Tutanak üyelerce imzalanmıştır.
- from: Kırkpınar Vergi Dairesi Müdürlüğü
  text: |-
    Mükellefimiz bir lokantanın faaliyetine hangi tarihte başladığı konusunda tereddüt doğmuştur. Mükellef işe başlamayı on günlük süre içinde bildirdiğini savunmakta, yoklama fişi ise işyerinin 2026 yılı başından beri açık olduğunu göstermektedir.
    Tarhiyata esas alınmak üzere {information|işyerine ruhsat verilen tarih ile su aboneliğinin başlangıcının dairemize bildirilmesini} rica ederim. Verilen bilgiler vergi mahremiyeti kapsamında korunacaktır.
- from: Çevre, Şehircilik ve İklim Değişikliği Bakanlığı Yerel Yönetimler Genel Müdürlüğü
  subject: Tekit
  text: |-
    Şirket personeli sayılarının 13 Şubat 2026 tarihine kadar sisteme girilmesi ilgi yazımızla istenmişti. Aradan bir ay geçmesine karşın belediyenize ait giriş yapılmadığı görülmektedir.
    Ülke toplamının çıkarılması yalnızca birkaç idare yüzünden beklediğinden, {information|verilerin yeni bir yazışmaya mahal bırakılmaksızın [due|18 Mart] Çarşamba gün sonuna kadar girilmesini} tekiden rica ederim. Modül bu amaçla yeniden açılmıştır.
- from: Feride Başaran (Enstitü Sekreterliği)
  subject: jüri önerisi
  text: |-
    Kemal Hocam,
    Öğrenciniz tezini dün teslim etti, benzerlik raporu da uygun. Azami süresi 30 Haziran'da dolduğu için savunmayı geciktirmememiz gerekiyor. Jüri üyelerine okumaları için bir ay tanıyoruz, biliyorsunuz. {information|Jüri öneri formunu yönetim kurulundan [due|iki gün] önce, yani [due|pazartesiye] kadar doldurmanız} mümkün mü? Dışarıdan gelecek hocaların yolluk yazılarını ben hallederim.
    Saygılar, iyi çalışmalar.
- from: Sanayi ve Teknoloji Bakanlığı
  text: |-
    Su sayaçlarının muayenesine ilişkin yönetmelikte değişiklik yapılmış ve 17 Ocak 2026 tarihli Resmî Gazete'de yayımlanmıştır. Sayaçların on yılda bir muayene edilmesi kuralı korunmuştur. Yetkili servislere yeni teknik şartlara uyum için altı ay geçiş süresi tanınmış, üreticilerin tip onaylarını yıl sonuna kadar yenilemeleri öngörülmüştür. Eski ve yeni hükümleri karşılaştıran cetvel ekte yer almaktadır.
    Bilgilerinize sunulur.
- from: Kırkpınar İl Tüketici Hakem Heyeti
  subject: Ek süre
  text: |-
    Ulaşım kartındaki bakiyenin silindiğine ilişkin şikâyette savunmanız için verilen on beş günlük sürenin, yazılım firmasından kayıt beklendiği gerekçesiyle uzatılmasını istemiştiniz. Talebiniz heyet başkanınca yerinde görülmüştür.
    Buna göre {defence|savunmanızı [due|24.07.2026] tarihine kadar verebilirsiniz}. İkinci bir uzatma yapılmayacak, dosya ağustos ayının ilk toplantısında karara bağlanacaktır. Gecikme hakkında tüketiciye de bilgi verilmiştir.
- from: Zabıta Müdürlüğü
  text: |-
    Sanayi Caddesi üzerinde aylardır terk edilmiş hâlde duran altı hurda aracın sahiplerine 04.05.2026 tarihinde tebligat yapılmış, araçlarını yedi gün içinde kaldırmaları istenmiştir. Süre dolduğu hâlde hiçbiri kaldırılmamıştır.
    Araçların otoparka çekilebilmesi için {act|Müdürlüğümüze bir çekici ile iki işçi verilmesini} rica ederim. Çekme masrafları daha sonra araç sahiplerinden tahsil edilecek, işlem sırasında trafik ekibi de bulunacaktır.
- from: Bilgi Edinme Değerlendirme Kurulu
  subject: Cevapsız bırakılan başvuru
  text: |-
    Bir gazeteci, reklam giderlerinize ilişkin 02.02.2026 tarihli başvurusuna on beş iş günü geçtiği hâlde yanıt verilmediğini belirterek Kurula itiraz etmiştir. Kurul itirazları otuz iş günü içinde karara bağlamaktadır.
    {defence|İtiraz hakkındaki kurum görüşünüzün}, {documents|başvuruya cevap verilmişse gönderi belgesiyle birlikte bir örneğinin yazımızın alınmasını müteakip [due|15 iş günü] içinde iletilmesini} rica ederim.
- from: Kırkpınar Valiliği Özel Kalem Müdürlüğü
  subject: Teşekkür
  text: |-
    Ocak ayında ilimizi etkisi altına alan ve dört gün süren yoğun kar yağışında ekiplerinizin gösterdiği özveri her türlü takdirin üzerindedir. Kapanan yolların kırk sekiz saat içinde açılması, diyaliz hastalarının tedavilerine aksamadan ulaşmasını sağlamıştır. Daha önce bildirdiğiniz yirmi iki personel adına düzenlenen başarı belgeleri 09.02.2026 tarihinde imzalanmış ve ekte gönderilmiştir.
    Emeği geçenleri kutlar, başarılarının devamını dilerim.
- from: Mülkiye Başmüfettişliği
  text: |-
    İmar planı değişikliğiyle bir parsele ayrıcalık tanındığı iddiası Başmüfettişliğimce araştırılmaktadır. Planın bir aylık askı süresinin 13.03.2026 tarihinde dolduğu, bu sürede iki itiraz yapıldığı anlaşılmaktadır.
    Aşağıdaki sorulara [due|üç gün] içinde yazılı cevap bekliyorum. {information|İtirazlar mecliste ne zaman görüşülmüştür}? {information|Değer artış payı hesaplanmış mıdır}? {documents|Plan paftalarının onaylı birer örneğini de cevabınıza ekleyiniz}. Araştırmanın gizliliğine özen gösterilmesi esastır.
- from: Elektrik Perakende Satış Şirketi
  subject: Kesme ihbarı
  text: |-
    Terfi istasyonu aboneliğinize ait, son ödeme tarihi 10.08.2026 olan 284.615 TL tutarındaki fatura ödenmemiştir. Aboneliğiniz on iki aylık sabit fiyat taahhüdü kapsamındadır.
    {act|Borcun bu bildirimden itibaren [due|beş iş günü] içinde gecikme zammıyla birlikte kapatılması} gerekmektedir; aksi hâlde enerji kesilebilecektir. Kesilen elektrik, ödemenin yapılmasından sonra yirmi dört saat içinde yeniden bağlanır. Ödeme yaptıysanız bildirimi dikkate almayınız.
- from: Adem Yurtsever (Bölge Müdürlüğü)
  text: |-
    Arkadaşlar,
    Yarınki toplantı Bölge Müdürümüzün Ankara programı çıktığı için iptal oldu. Dolayısıyla bu akşama kadar istediğim sunumları göndermenize de gerek kalmadı, boşuna mesaiye kalmayın. Yeni tarih muhtemelen bayramdan sonra olur, kesinleşince en az bir hafta önceden ben haber veririm. Hazırlığını bitirmiş olanlardan özür diliyorum, emekleriniz boşa gitmeyecek, aynı dosyaları o zaman kullanırız.
    İyi akşamlar.
- from: Tarım ve Orman Bakanlığı Su Yönetimi Genel Müdürlüğü
  text: |-
    Havzanızda baraj doluluğu son on yılın en düşük düzeyine inmiş, mevcut suyun yüz yirmi günlük ihtiyacı karşılayabileceği hesaplanmıştır.
    {information|Su idareleri kuraklık acil eylem planlarını [due|üç hafta] içinde Genel Müdürlüğümüze sunacak}, {act|park sulamasında şebeke suyu kullanımına [due|1 Temmuz 2026] itibarıyla son verecektir}. Sulama birliklerine ayrıca talimat verilmiş olup kısıtlamalar ekim ayında yeniden gözden geçirilecektir.
- from: Kırkpınar Kredi ve Yurtlar İl Müdürlüğü
  subject: Otobüs seferleri
  text: |-
    Bin iki yüz kişilik yeni kız yurdumuz 21 Eylül 2026 tarihinde hizmete girmiştir. En yakın durak yurda yirmi dakikalık yürüme mesafesinde olup yol akşamları ıssızdır. Öğrencilerin yurda saat 23.00'e kadar giriş yapması gerekmektedir.
    Öğrencilerimizin güvenliği açısından {act|kampüs hattının yurt önüne kadar uzatılmasını} ve {act|yol boyunca aydınlatma yapılmasını} takdirlerinize arz ederim.
- from: Kırkpınar 7. Noterliği
  subject: Eser sahibinin ihtarı
  text: |-
    Çektiğim üç fotoğrafın, iznim alınmadan ve adım belirtilmeden tanıtım afişlerinizde kullanıldığını 18.04.2026 tarihinde gördüm. Afişler iki aydır şehrin dört bir yanında asılıdır. Eser üzerindeki haklarım yaşamım boyunca ve ölümümden sonra yetmiş yıl korunmaktadır.
    {act|İhtarnameyi aldığınız günden sonraki [due|üç gün] içinde afişleri toplatınız}. {act|Telif bedeli olan 75.000 TL'yi [due|iki hafta] içinde ödeyiniz}. Aksi hâlde dava açacağım.
- from: İç Denetim Birimi
  text: |-
    Geçen yıl yapılan ruhsat süreci denetiminin izlemesi 11.05.2026 tarihinde tamamlanmıştır. Eylem planında mart sonuna kadar yerine getirileceği belirtilen sekiz önerinin tümünün uygulandığı görülmüştür. Başvuruların sonuçlandırılma süresi ortalama yirmi altı günden on bir güne inmiştir. Bulgular kapatılmış olup yeni bir izleme öngörülmemektedir. Sonuç, yıllık faaliyet raporumuzda iyi uygulama örneği olarak anılacaktır.
    Bilgilerinize sunarım.
- from: Kamu Denetçiliği Kurumu
  text: |-
    Hayvan bakımevinin koşullarına ilişkin olarak son üç ayda Kurumumuza yirmiyi aşkın başvuru gelmiştir. Dosyaların birleştirilmesine ve yerinde inceleme yapılmasına karar verilmiştir.
    {attend|Heyetimizin [attend|15 Eylül 2026] tarihinde yapacağı incelemeye sorumlu veteriner hekimin refakat etmesini}, {documents|kayıt defterlerinin taranmış örneklerinin ziyaretten [due|beş iş günü] önce gönderilmesini} rica ederim. İncelemenin yarım gün süreceği tahmin edilmektedir.
- from: Sarıçam İlçe Jandarma Komutanlığı Trafik Timi
  subject: Sürücü bildirimi
  text: |-
    Kurumunuza kayıtlı minibüsün 03.10.2026 günü kırmızı ışıkta geçtiği kamera kaydıyla belirlenmiştir. Aynı ihlali bir yıl içinde üç kez yapan sürücülerin belgesi otuz gün süreyle geri alınmaktadır.
    Ceza puanının doğru kişiye işlenebilmesi için {information|aracı o saatte kullanan şoförün kimliğinin [due|10 gün] içerisinde Komutanlığımıza bildirilmesi} gerekmektedir. Para cezasına ilişkin tutanak ayrıca tebliğ edilecektir.
- from: Gençlik ve Spor Bakanlığı
  subject: Proje başvurunuz
  text: |-
    Mahalle tipi basketbol sahası yapımı için 27.02.2026 tarihinde, çağrı süresi içinde yaptığınız başvuru değerlendirme komisyonunca incelenmiştir. Projeniz yeterli puanı almakla birlikte bütçe sınırı nedeniyle yedek listenin üçüncü sırasında yer almıştır. Asıl listedeki idareler otuz gün içinde protokol imzalamadıkları takdirde sıra yedeklere geçecek ve bu durumda tarafınıza ayrıca yazı gönderilecektir.
    İlginize teşekkür eder, bilgilerinizi rica ederim.
- from: Taşınır Kayıt Birimi
  text: |-
    Yıl sonu sayımına 14 Aralık'ta başlanacak ve sayım süresince ambardan malzeme çıkışı yapılmayacaktır. Geçen yıl odalar arasında habersiz taşınan eşyalar yüzünden sayım on gün uzamıştı.
    {information|Odalarınızdaki demirbaşları listeyle karşılaştırıp farkları [due|aralık ayının ilk cuma gününe] kadar birimimize yazmanız} gerekmektedir. Hurdaya ayrılacak malzemeler için komisyon ocak ayında toplanacaktır. Barkodu düşmüş eşyalar tarafımızdan yeniden etiketlenecektir.
- from: Esin Karadut (Kalkınma Ajansı)
  text: |-
    Tolga Bey merhaba,
    Fizibilite başvurunuzu ön incelemeden geçirdik, tek eksik eş finansman taahhütnamesinde imza olmaması. Çağrı 17 Nisan'da kapandı ama eksik tamamlamaya izin veriyoruz. {documents|İmzalı hâlini sisteme yüklemek} için [due|beş iş gününüz] var, bugünden itibaren sayılıyor. Sonra ekran kendiliğinden kilitleniyor, ben de açamıyorum. Sonuçları haziran ortasında ilan etmeyi umuyoruz.
    İyi çalışmalar dilerim.
- from: Sosyal Güvenlik Kurumu Başkanlığı
  subject: Kesenek bildirimleri
  text: |-
    Kamu idarelerinden gelen sorular üzerine uygulama yeniden açıklanmıştır. Göreve başlayan memurların işe giriş bildirgeleri on beş gün içinde verilir. Emekli kesenekleri, aylıkların ödendiği günü izleyen on beş gün içinde Kuruma yatırılır; son gün tatile rastlarsa süre ilk iş gününe uzar. Aylıksız izne ayrılanlar için ayrı kod kullanılır. Bu yazı yeni bir yükümlülük getirmemektedir.
    Bilgi edinilmesini rica ederim.
- from: Yükseköğretim Kurulu Başkanlığı Hukuk Müşavirliği
  text: |-
    Üniversitenizde görevli bir öğretim üyesi, doçentlik kadrosu ilanındaki özel şartın tek bir kişiyi tarif ettiğini ileri sürerek Başkanlığımıza başvurmuştur. İlan 05.05.2026 tarihinde yayımlanmış, adaylara on beş gün başvuru süresi tanınmıştır.
    Konunun değerlendirilebilmesi için {information|anılan şartın hangi bilimsel ihtiyaca dayandığı hususunda Rektörlüğünüz görüşüne} ve {documents|bölüm kurulunun kadro talep yazısına ihtiyaç duyulmaktadır}. Gereğini rica ederim.
- from: Kırkpınar Çevre ve Şehircilik İl Müdürlüğü Altyapı Şubesi
  subject: Riskli yapı tespiti
  text: |-
    Mülkiyetinizdeki eski itfaiye binası, lisanslı kuruluşça hazırlanan 26.03.2026 tarihli raporla riskli yapı olarak belirlenmiş ve tapu kaydına şerh düşülmüştür.
    Malik sıfatıyla {act|tespite karşı tebliğden itibaren [due|on beş gün] içinde Müdürlüğümüze dilekçeyle itiraz edebilirsiniz}. Tespit kesinleşirse yıkım için ayrıca doksan günü geçmeyen bir süre verilecektir. Binadaki kiracılara bildirim Müdürlüğümüzce yapılmıştır. Bilgilerinize rica ederim.
- from: Kırkpınar Kızılay Şubesi
  text: |-
    Hizmet binanızın önünde 2-3 Mart 2026 tarihlerinde gerçekleştirilen kampanyada 143 ünite kan bağışı toplanmıştır. Bağışçılara test sonuçları bir hafta içinde kısa mesajla iletilecektir. Erkekler doksan, kadınlar yüz yirmi gün sonra yeniden bağışta bulunabilmektedir. Aracımıza yer ve elektrik sağlayan çalışanlarınıza, kollarını sıvayan bütün gönüllülere içtenlikle teşekkür ederiz. Teşekkür belgeniz ekte sunulmuştur.
    Saygılarımızla.
- from: Adalet Bakanlığı İnsan Hakları Dairesi Başkanlığı
  subject: Bireysel başvuru
  text: |-
    Taşınmazı on sekiz yıldır planda park olarak ayrıldığı hâlde kamulaştırılmayan bir kişi Anayasa Mahkemesine başvurmuştur. Mahkeme, Bakanlığımıza görüş bildirmesi için otuz gün süre vermiştir.
    Hazırlanacak görüşte kullanılmak üzere {information|taşınmazın güncel imar durumu ile kamulaştırma programına alınıp alınmadığına dair bilgilerin en geç [due|09 Kasım 2026] tarihinde Başkanlığımızda bulundurulmasını} rica ederim. Geç gelen bilgiler Mahkemeye sunulamamaktadır.
- from: Sarıçam İlçe Sağlık Müdürlüğü
  text: |-
    Yeni aile sağlığı merkezinin inşaatı 30.06.2026 tarihinde bitmiş, geçici kabulü yapılmıştır. Binaya henüz kapı numarası verilmediğinden elektrik ve internet aboneliği açtırılamamaktadır. Hekimler altı aydır kiralık bir dairede hizmet vermektedir.
    Taşınma işlemlerine başlayabilmemiz için {act|binanın adres kayıt sistemine işlenmesini} ve {documents|numarataj belgesinin Müdürlüğümüze gönderilmesini} arz ederim. Vaziyet planı yazımıza eklenmiştir.
- from: Başhekimlik
  subject: Kalite değerlendirmesi hazırlığı
  text: |-
    Bakanlık değerlendiricileri 16-17 Kasım 2026 tarihlerinde hastanemizde olacaktır. Öz değerlendirmede en çok puan kaybı acil arabalarındaki miadı yaklaşan ilaçlardan kaynaklanmıştır.
    {act|Servis sorumluları, son kullanma tarihine üç aydan az kalan ilaçları [due|6 Kasım'a] dek eczaneye iade edecektir}. Günlük ısı takip formlarının her nöbet tesliminde imzalanmasına devam edilecektir. Eczane, eksilen ilaçları iki gün içinde tamamlayacaktır.
- from: Kırkpınar Vergi Dairesi Müdürlüğü
  subject: Düzeltme talebiniz
  text: |-
    Hurdaya ayrılan aracınız için tahakkuk eden motorlu taşıtlar vergisinin silinmesini ve otuz gün içinde bilgi verilmesini isteyen dilekçeniz incelenmiştir. Aracın kaydının geçen yıl kapatıldığı anlaşıldığından 2026 yılı tahakkuku terkin edilmiştir. Ocak ayında ödenen ilk taksit on beş gün içinde banka hesabınıza aktarılacaktır. Temmuz sonuna kadar ödenmesi gereken ikinci taksit de böylece ortadan kalkmıştır.
    Bilgilerinize sunulur.
- from: Rıza Akbulut (Şantiye Kontrol)
  text: |-
    Müdürüm,
    Yüklenici dördüncü hakedişi 8 Haziran'da verdi, metrajları kontrol ettim, sorun görünmüyor. Adamlar iki aydır ödeme alamadıkları için kalıpçı ekibi işi bırakmak üzere. Dosyayı masanıza bıraktım. {act|Mümkünse [due|perşembeden] önce imzalayın}, çünkü muhasebe o gün öğleden sonra kasayı kapatıyor. Süre uzatımı isteklerini ise haftaya ayrıca anlatırım, kırk gün istiyorlar, bence fazla.
    Saygılarımla.
