- from: Derinsu Valiliği İl Sosyal Etüt ve Proje Müdürlüğü
  text: |-
    Bağımlılıkla mücadele il eylem planı iki yıllık dönem için hazırlanmış ve 19.01.2026 tarihinde onaylanmıştı. Planın ilk altı aylık uygulaması temmuz ayında değerlendirilecektir.
    Sorumlu olduğunuz beş faaliyete ait {information|gerçekleşme bilgilerinin, [due|haziran ayının son iş gününe] kadar, katılımcı sayıları ve harcama tutarları ayrı sütunlarda gösterilerek ve varsa aksama nedenleri de belirtilerek Müdürlüğümüze gönderilmesi} gerekmektedir. Fotoğraf eklenmesine gerek yoktur.
- from: Derinsu Vergi Dairesi Müdürlüğü
  subject: İzaha davet
  text: |-
    Şubat 2026 dönemi muhtasar beyannamenizde bildirilen kira ödemeleri ile banka kayıtları arasında uyumsuzluk bulunduğu yönünde ön tespit yapılmıştır.
    {information|Bu yazının tebliğinden itibaren [due|otuz günlük] süre içinde farkın nedenini komisyonumuza izah etmeniz} mümkündür. İzahınız kırk beş gün içinde değerlendirilecektir. Yeterli bulunmaması durumunda, sonucun bildirilmesinden sonraki otuz gün içinde beyanınızı düzeltirseniz ceza indirimli uygulanacaktır.
- from: Derinsu İl Millî Eğitim Müdürlüğü
  subject: Salon tahsisi
  text: |-
    Personel sınavınız için iki okulumuzun kullanılmasına izin verilmesi ve cevabın en geç 6 Mart 2026 tarihinde tarafınıza ulaştırılması ilgi yazıyla istenmişti.
    Atatürk Ortaokulu ile Fen Lisesinin toplam yirmi dört dersliği 28 Mart Cumartesi günü için ayrılmıştır. Okul müdürleri binaları sınavdan bir saat önce açacak, ısıtmayı çalışır durumda tutacaktır. Kullanım karşılığında ücret alınmayacaktır.
    Bilgilerinize arz ederim.
- from: Burcu Yalınkaya (Hukuk)
  subject: acil - tebligat parçası
  text: |-
    Hüseyin Bey merhaba,
    Yıkım kararına açılan davada savunma yazıyorum, mahkemenin verdiği otuz günün çoğu geçti bile. Davacı kendisine hiç tebligat yapılmadığını söylüyor, dosyada da mazbata yok. {documents|Sizdeki klasöre bakıp mazbatanın taramasını [due|salıya] kadar gönderebilir misiniz}? 12 Ocak civarında postaya verilmiş olmalı. Bulamazsak işimiz gerçekten zor, posta idaresine yazmak haftalar sürüyor.
    Çok teşekkürler.
- from: Kültür ve Turizm Bakanlığı
  text: |-
    Yerel kültür etkinliklerine sağlanan destek kapsamında festivaliniz için 350.000 TL aktarılmıştır. Etkinliğin 10-12 Temmuz 2026 tarihlerinde gerçekleştirildiği İl Müdürlüğümüzce bildirilmiştir.
    Protokol uyarınca {documents|harcama belgelerinin onaylı suretleri [due|kırk beş gün] içinde Bakanlığımıza gönderilecek}, {act|kullanılmayan tutar [due|yıl sonuna] kadar merkez muhasebe hesabına iade edilecektir}. Yükümlülüklerini yerine getirmeyen kuruluşlara üç yıl süreyle yeni destek verilmemektedir.
- from: Derinsu İl Emniyet Müdürlüğü Siber Suçlarla Mücadele Şubesi
  text: |-
    Bir vatandaşa hakaret içeren iletilerin 15.04.2026 günü öğleden sonra kurumunuzun misafir kablosuz ağı üzerinden gönderildiği belirlenmiştir. Toplu kullanım sağlayıcıları erişim kayıtlarını iki yıl saklamakla yükümlüdür.
    Failin kimliğinin tespiti amacıyla {documents|belirtilen güne ait iç ağ dağıtım kayıtlarının zaman damgalı olarak Şubemize gönderilmesi}, {information|teknik konularda görüşülebilecek bir personelin adının bildirilmesi} hususunda gereğini arz ederim.
- from: Yükseköğretim Kurulu Başkanlığı
  subject: Yatay geçiş takvimi
  text: |-
    Merkezi yerleştirme puanıyla yatay geçiş yapmak isteyen öğrenciler başvurularını 1-15 Ağustos 2026 tarihleri arasında yapabileceklerdir. Her öğrenci bu haktan yalnızca bir kez yararlanabilir. Geçişi kabul edilenler kayıtlarını ilan edilen sürede tamamlamak zorunda olup vazgeçenler bir hafta içinde eski programlarına dönebilirler. Uygulama ilkeleri geçen yılki hâliyle korunmuş ve internet sayfamızda yayımlanmıştır.
    Bilgilerinizi ve öğrencilere duyurulmasını rica ederim.
- from: Bilgi Teknolojileri ve İletişim Kurumu
  text: |-
    Zabıta ekiplerinizce izinsiz frekansta telsiz kullanıldığı 24.02.2026 tarihli ölçümle saptanmış, on beş gün içinde sunduğunuz açıklama yeterli görülmemiştir. İdarenize 38.600 TL idari para cezası verilmiştir.
    {act|Tutarın, tebliği izleyen [due|otuz gün] içinde Kurum hesabına ödenmesi} gerekmekte olup {act|karara karşı [due|altmış gün] içinde idari yargıda iptal davası açılabilir}. Vadesinde ödenmeyen cezalar vergi dairesince takip edilir.
- from: Strateji Geliştirme Daire Başkanlığı
  subject: Stratejik plan çalıştayı
  text: |-
    Beş yıllık yeni stratejik planın durum analizi tamamlanmış, paydaş anketi 27 Şubat'ta kapanmıştır. Sıra amaç ve hedeflerin belirlenmesine gelmiştir.
    {attend|Harcama yetkililerinin [attend|12 Mart 2026] tarihinde kongre merkezinde yapılacak çalıştaya bizzat katılmaları} gerekmektedir. {information|Biriminizin hedef önerileri çalıştaydan [due|iki iş günü] önce ekli şablonla Başkanlığımıza iletilmelidir}. Taslak plan nisan sonunda üst yönetime sunulacaktır.
- from: Derinsu Müze Müdürlüğü
  text: |-
    Su hattı kazısında ortaya çıkan taş sıraları uzmanlarımızca 06.05.2026 tarihinde yerinde incelenmiştir. Kalıntının yakın döneme ait bir bahçe duvarı olduğu, korunması gerekli kültür varlığı niteliği taşımadığı anlaşılmıştır. Ekibinizin buluntuyu kanundaki üç günlük süre içinde haber vermesi memnuniyetle karşılanmıştır. Çalışmaya devam edilmesinde Müdürlüğümüzce sakınca yoktur.
    İki sayfalık uzman raporu ve fotoğraflar ekte sunulmuştur.
- from: Derinsu 6. Noterliği
  subject: İhtarname
  text: |-
    Keşideci, idarenizle 02.02.2026 tarihinde imzaladığı sözleşmeyle kapalı pazar yeri inşaatını üstlenmiştir. Sözleşmeye göre beş gün içinde yapılması gereken yer teslimi, alandaki işgaller nedeniyle üç aydır gerçekleşmemiştir. Makine ve işçiler boşta beklemektedir.
    {act|İş yerini çalışmaya elverişli biçimde teslim etmeniz} için size son olarak [due|on beş günlük] kesin mehil tanıyoruz. Mehil sonuçsuz kalırsa sözleşmeden döneceğimizi ihtar ederiz.
- from: Sayıştay Denetim Grup Başkanlığı
  text: |-
    Taşınmaz kayıtlarınız tapu verileriyle karşılaştırılmış, kırk bir parselin muhasebe hesaplarında yer almadığı görülmüştür. Değerleme işlemleri için mevzuatta tanınan geçiş süresi yıllar önce dolmuştur.
    Konunun bulguya dönüştürülüp dönüştürülmeyeceğine karar verilebilmesi için {information|bu parsellerin edinim tarihini ve fiilî kullanım durumunu gösteren bir çalışmanın [due|8 Mayıs Cuma] gününe yetiştirilmesini} rica ederim. Ekibimiz ayın 15'inde ilinizden ayrılacaktır.
- from: İbrahim Çakıroğlu (Kaymakamlık)
  text: |-
    Sevgili meslektaşım,
    Geçen hafta sorduğun yönergeyi buldum, ekte yolluyorum. Cumaya kadar lazım demiştin, umarım geç kalmamışımdır. Biz bunu iki yıldır uyguluyoruz, pek sorun çıkmadı. İçinde evrakın bir gün içinde havale edilmesi gibi iddialı hükümler var, gözünü korkutmasın, zamanla oturuyor. Bu arada tayinim çıktı, 1 Eylül'de yeni yerimde başlıyorum. Gitmeden bir çayını içerim.
    Selamlar.
- from: Sosyal Güvenlik Kurumu Derinsu Sağlık Sosyal Güvenlik Merkezi
  subject: Fatura inceleme sonucu
  text: |-
    Hastanenizin Mart 2026 dönemine ait faturaları örnekleme yöntemiyle incelenmiş, epikrizi eksik işlemler nedeniyle 412.900 TL kesinti yapılmıştır. Kalan tutar teslim tarihinden itibaren altmış gün içinde ödenecektir.
    {act|Kesintiye ilişkin itirazlarınızı bildirimi izleyen [due|beş iş günü] içinde gerekçeleriyle birlikte Merkezimize yapmanız gerekmektedir}. Süresinde itiraz edilmeyen kesintiler kesinleşir. İtirazlar, komisyon tarafından on iş günü içinde görüşülür.
- from: Park ve Bahçeler Müdürlüğü
  text: |-
    Sahil parkında 14 Şubat 2026 gecesi çıkan fırtınada devrilen iki çam ağacı aydınlatma direğine yaslanmış durumdadır. Bölge şeritle çevrilmiş olmakla birlikte yürüyüş yapanlar için tehlike sürmektedir. Müdürlüğümüzün sepetli aracı on gündür serviste beklemektedir.
    Kesime başlayabilmemiz için {act|direğin enerjisinin kesilmesini} ve {act|biriminizdeki vincin operatörüyle birlikte ekibimize yönlendirilmesini} arz ederim. Dallar tarafımızdan taşınacaktır.
- from: İçişleri Bakanlığı İller İdaresi Genel Müdürlüğü
  subject: Kış tedbirleri
  text: |-
    Kış şartlarında ulaşımın aksamaması için kar yağışı süresince ekipler yirmi dört saat esasına göre çalıştırılacak, kapanan yollar her sabah dokuza kadar kriz merkezine rapor edilecektir.
    Sezon öncesinde {act|tuz ve solüsyon stokları [due|15 Kasım 2026] tarihine kadar tamamlanacak}, {information|yolda kalanların barındırılacağı tesisler belirlenerek [due|ekim ayı sonuna] kadar valiliklere bildirilecektir}.
    Uygulamada aksaklığa meydan verilmemesini önemle rica ederim.
- from: Kişisel Verileri Koruma Kurumu
  subject: Başvurunuz hk.
  text: |-
    İlgi yazınızda, istenen savunmanın hazırlanmasının zaman alacağı belirtilerek on beş günlük sürenin uzatılması talep edilmişti. Bu arada şikâyetçi, 18.03.2026 tarihli dilekçesiyle verilerinin silindiğini bildirmiş ve başvurusundan vazgeçmiştir.
    Resen incelemeyi gerektiren bir durum da görülmediğinden dosya kapatılmıştır. Bu nedenle savunma ve belge gönderilmesine gerek kalmamış, süre uzatımı talebiniz hakkında ayrıca karar verilmemiştir.
    Bilgilerinizi rica ederim.
- from: Arabulucu Av. Melis Karabulut
  text: |-
    Sayın yetkili,
    İdarenizin kiracısı olan çay bahçesi işletmecisi, kira artışı konusundaki uyuşmazlık için başvuruda bulundu. Beş yıllık sözleşmenin 30 Eylül'de yenileneceği anlaşılıyor. {attend|İlk görüşmemiz [attend|20.08.2026] saat 15.30'da çevrim içi yapılacak olup katılımınızı bekliyorum}. {documents|Temsilcinizin yetki belgesini oturumdan en geç [due|24 saat] önce e-postayla iletmenizi} de rica ederim. Görüşmeler gizlidir, kayıt alınmayacaktır.
- from: Çalışma ve İş Kurumu Derinsu İl Müdürlüğü
  text: |-
    Kurumunuzda uygulanacak altı aylık toplum yararına program için başvurular 9 Ocak'ta sona ermiş, kura noter huzurunda çekilmiştir. Asıl listedeki adaylar belgelerini beş gün içinde Müdürlüğümüze getirecektir.
    Programın planlanan günde başlayabilmesi, {act|yüklenici sözleşmesinin yetkiliniz tarafından [due|28.01.2026] tarihine kadar imzalanmasına} ve {act|program için ayrı bir işyeri dosyası açtırılmasına} bağlıdır. Gereğini arz ederim.
- from: Meclis Kâtipliği
  subject: Nisan ayı karar özetleri
  text: |-
    Meclis 06.04.2026 tarihinde toplanmış, toplantı iki birleşimde tamamlanmıştır. Faaliyet raporu oy çokluğuyla yeterli görülmüş, encümen üyeliklerine bir yıl için seçim yapılmıştır. Bir üyenin, pazar yerinin taşınmasını isteyen önergesi imar komisyonuna havale edilmiştir; komisyon raporunu on iş günü içinde hazırlayacaktır. Kesinleşen kararlar yedi gün içinde Kâtipliğimizce mülki amire gönderilecektir.
    Özetler bilgi amacıyla bütün müdürlüklere dağıtılmıştır.
- from: Derinsu İl Sağlık Müdürlüğü Halk Sağlığı Hizmetleri
  subject: Klor yetersizliği
  text: |-
    Kuzey deposundan beslenen şebekede üç gün üst üste serbest klor ölçülememiş, 21.07.2026 tarihli numunede koliform bakteri üremiştir. Bölgeden ishal şikâyetiyle başvurular artmaktadır.
    {act|Klorlama cihazının [due|24 saat] içinde çalışır hâle getirilmesi}, {act|deponun [due|üç gün] içinde boşaltılıp dezenfekte edilmesi} halk sağlığı bakımından zorunludur. Ekiplerimiz bir hafta boyunca her gün kontrol numunesi alacaktır. Gereğini önemle arz ederim.
- from: Kamu İhale Kurumu
  text: |-
    Bir yüklenici hakkında verdiğiniz bir yıl süreli yasaklama kararı 04.06.2026 tarihinde Kurumumuza ulaşmıştır. Formda şirketin yarıdan fazla hissesine sahip ortağına ilişkin bölüm boş bırakılmış, ticaret sicil numarası da hatalı yazılmıştır.
    Kaydın yasaklılar siciline doğru işlenebilmesi için {information|formun düzeltilerek yeniden gönderilmesi} gerekmektedir. Eksik bildirimlerden doğacak sonuçların sorumluluğu kararı veren idareye aittir. Bilgilerini rica ederim.
- from: Sinan Erdoğmuş (Ulaşım Planlama)
  subject: "Re: sayım verileri"
  text: |-
    Elif Hanım tekrar merhaba,
    Gönderdiğiniz dosyayı açtım ama içinde yalnızca sabah sayımları var, akşam zirvesi yok. Danışman firma modeli 30 Nisan'da teslim edecek, veriyi de bizden bekliyor. {documents|Akşam kayıtlarını da [due|bir iki gün] içinde paylaşırsanız} ben hafta sonu ikisini birleştiririm. On beş dakikalık dilimler hâlinde olması yeterli, ham görüntülere ihtiyacımız yok.
    İyi çalışmalar.
- from: Diyanet İşleri Başkanlığı İl Müftülüğü
  text: |-
    Ramazan ayı 19 Şubat 2026 Perşembe günü başlayacaktır. Bir ay boyunca merkez camilerde teravih öncesinde vaaz programları düzenlenecek, Ulu Cami sahura kadar açık tutulacaktır. Geçen yıl cami çevrelerinin temizliğinde ve iftar çadırının kurulmasında gösterdiğiniz yakın ilgi için cemaatimiz adına şükranlarımızı sunarız. İlimize ait imsakiyeden elli adet yazımız ekinde gönderilmiştir.
    Bilgilerinize arz ederim.
- from: Hazine ve Maliye Bakanlığı Muhasebat Genel Müdürlüğü
  subject: Yıl sonu işlemleri
  text: |-
    Mali yılın kapanışında yığılma yaşanmaması için aşağıdaki takvim uygulanacaktır.
    {documents|Bu yılın bütçesinden ödenecek giderlere ait belgeler [due|25 Aralık 2026] günü mesai bitimine kadar muhasebe birimlerine teslim edilecektir}. {act|Açık avanslar [due|31 Aralık] saat 12.00'den önce kapatılacaktır}. Muhasebe birimleri mahsup dönemini izleyen on gün içinde cetvellerini çıkaracak, bankalar son gün akşam sekize kadar işlem kabul edecektir.
- from: Gökyaka İlçe Tüketici Hakem Heyeti
  text: |-
    Bir tüketici, nikâh salonu için yatırdığı kaporanın töreni kırk gün önceden iptal etmesine rağmen geri verilmediğini belirterek 12.03.2026 tarihinde başvuruda bulunmuştur. Dilekçesine yalnızca makbuz eklemiştir.
    {documents|Taraflar arasında imzalanan kiralama sözleşmesi ile yürürlükteki ücret tarifesinin [due|yedi gün] içinde raportörlüğümüze ulaştırılmasını} rica ederim. Uyuşmazlığın bu arada sulhen çözülmesi hâlinde dosya işlemden kaldırılacaktır.
- from: Teftiş Kurulu Müdürlüğü
  subject: İnceleme sonucu
  text: |-
    Vezne açığı iddiası üzerine 02.03.2026 tarihli olurla başlatılan inceleme tamamlanmıştır. Müdürlüğünüzden üç gün içinde istenen kasa defterleri zamanında teslim edilmiş, son altı ayın tahsilatı banka kayıtlarıyla karşılaştırılmıştır. Farkın bir makbuzun iki kez kaydedilmesinden doğduğu, gerçek bir açık bulunmadığı anlaşılmıştır. Soruşturma açılmasına yer olmadığı yönündeki rapor Başkanlık Makamınca onaylanmıştır.
    Defterler ekte iade edilmektedir.
- from: Derinsu Valiliği İl İnsan Hakları Kurulu
  text: |-
    Tekerlekli sandalye kullanan bir vatandaş, otobüs şoförlerinin rampayı açmadığını ve bir keresinde durakta iki saat beklediğini Kurulumuza iletmiştir. Başvuru 26.02.2026 tarihli toplantıda ele alınmış, idarenizin dinlenmesine karar verilmiştir.
    {information|İddialar hakkında yaptığınız araştırmanın sonucunun, Kurulun 26 Mart'taki toplantısından [due|beş gün] önce sekretaryamızda bulunacak biçimde yazılmasını} rica ederim. Başvurucuya Kurulumuzca ayrıca cevap verilecektir.
- from: Tapu ve Kadastro Bölge Müdürlüğü
  subject: Veri paylaşım protokolü
  text: |-
    Kurumunuzla imzalanan veri paylaşım protokolünün süresi 31.12.2026 tarihinde dolacaktır. Son bir yılda sistem üzerinden yaklaşık doksan bin sorgu yapılmıştır.
    Erişimin kesintisiz sürebilmesi için {information|protokolü yenilemek isteyip istemediğinizin, bitiş tarihinden en az [due|bir ay] önce Bölge Müdürlüğümüze bildirilmesi} gerekmektedir. Yeni protokol üç yıl süreli olacak, katılım payı ocak ayında ayrıca duyurulacaktır.
    Bilgi ve gereğini arz ederim.
- from: Gökyaka İlçe Emniyet Müdürlüğü
  text: |-
    Kurumunuza ait olup 8 Mayıs 2026 tarihinde çalındığı bildirilen jeneratör, bir hurdacıda yapılan aramada ele geçirilmiş ve aynı gün ambar memurunuza tutanakla teslim edilmiştir. Olayla ilgili bir şüpheli yakalanmış, yirmi dört saatlik gözaltının ardından adliyeye sevk edilmiştir. Soruşturmanın bundan sonraki aşaması Cumhuriyet Başsavcılığınca yürütülecektir. Teslim tutanağının bir sureti ilişikte gönderilmiştir.
    Bilgilerinize arz ederim.
- from: Sağlık Bakanlığı Türkiye İlaç ve Tıbbi Cihaz Kurumu
  subject: Geri çekme
  text: |-
    Ekte parti numarası verilen serumda partikül görülmesi üzerine 13.08.2026 tarihinde geri çekme işlemi başlatılmıştır. Üretici firma ürünleri on beş gün içinde toplamakla yükümlüdür.
    {act|Söz konusu partinin kullanımının derhâl durdurularak karantinaya alınması}, {information|eczanenizde ve servislerde kalan miktarın [due|72 saat] içerisinde Kurumumuza bildirilmesi} gerekmektedir. Diğer partiler için bir kısıtlama yoktur. Gereğini önemle rica ederim.
- from: Gamze Öztuna (Bakanlık Eğitim Dairesi)
  text: |-
    Merhabalar,
    Kasımda yapacağımız üç günlük seminerde iyi uygulama örneklerine de yer ayırmak istiyoruz. Sizin gezici kütüphane projeniz geçen toplantıda çok beğenilmişti. {information|Projeyi anlatabilecek bir arkadaşın adını benimle paylaşır mısınız}? {documents|Elinizde kısa bir tanıtım filmi varsa onu da görmek isterim}. Program henüz kesinleşmedi, resmî davet yazısını daha sonra biz çıkaracağız. Konaklama Bakanlıktan.
    Sevgiler.
- from: Ölçme, Seçme ve Yerleştirme Merkezi İl Koordinatörlüğü
  subject: Sınav binaları
  text: |-
    20-21 Haziran 2026 tarihlerinde yapılacak sınavda fakültenizin iki bloğu kullanılacaktır. Görev almak isteyen personel tercihlerini 5 Haziran'a kadar kendi hesaplarından yapabilir.
    {act|Salonlardaki duvar saatleri ile kameraların sınavdan [due|üç gün] önce çalışır duruma getirilmiş olması} gerekmektedir. Binalar sınavdan bir gün önce emniyet görevlilerince aranıp mühürlenecek, pazar akşamı yeniden kullanımınıza bırakılacaktır. Gereğini arz ederim.
- from: Cumhurbaşkanlığı İletişim Başkanlığı
  text: |-
    Başvuru sisteminin kullanımına ilişkin rehber yenilenmiştir. Rehbere göre görev alanına girmeyen başvurular bekletilmeden iade edilir; dilekçe niteliğindekiler otuz gün, bilgi edinme niteliğindekiler on beş iş günü içinde cevaplanır. Cevaplarda başvuranın kimliği şikâyet edilen kişiyle paylaşılmaz. Doksan gün giriş yapılmayan kullanıcı hesapları kendiliğinden kapanır. Yeni ekranlar 4 Mayıs 2026 tarihinde kullanıma açılacaktır.
    Bilgilerinize sunulur.
- from: Derinsu Gümrük Müdürlüğü
  text: |-
    Üniversiteniz adına yurt dışından gelen spektrometre 09.09.2026 tarihinde geçici depolama yerine alınmıştır. Hava yoluyla gelen eşya için kanuni bekleme süresi yirmi gündür ve bugüne kadar beyanname verilmemiştir.
    Eşyanın tasfiyelik hâle gelmemesi için {act|gümrük işlemlerinin [due|29 Eylül 2026] akşamına değin tamamlanması} gerekmektedir. Gerekçeli talep hâlinde otuz güne kadar ek süre verilebilir. Ardiye ücreti günlük olarak işlemektedir.
- from: Sosyal Güvenlik Kurumu Gökyaka Merkezi
  subject: Maaş haczi
  text: |-
    Personeliniz Yavuz Kılıçer'in önceki esnaflık döneminden kalan 87.300 TL prim borcu, kendisine tanınan on beş günlük sürede ödenmemiştir.
    {act|Adı geçenin aylığının dörtte birinin borç bitinceye kadar kesilerek Kurum hesabına aktarılmasını}, {information|aylık tutarı ile üzerinde başka haciz bulunup bulunmadığının [due|yedi gün] içinde bildirilmesini} rica ederim. Borçlu taksitlendirme için her zaman Merkezimize başvurabilir.
- from: Gökyaka Üniversitesi Mühendislik Fakültesi Dekanlığı
  subject: Teknik rapor
  text: |-
    İdarenizin 16.02.2026 tarihli yazısıyla, istinat duvarındaki çatlakların incelenmesi ve raporun bir ay içinde teslim edilmesi istenmişti. Öğretim üyelerimiz sahada iki kez ölçüm yapmış, yirmi günlük izleme boyunca ilerleyen bir hareket saptamamıştır. Çatlakların yüzeysel olduğu kanaatine varılmıştır. Hizmet bedeli daha önce döner sermaye hesabımıza yatırılmış bulunmaktadır.
    Üç nüsha olarak düzenlenen rapor ekte sunulmuştur.
- from: Emlak ve İstimlak Müdürlüğü
  text: |-
    Müdürlüğünüzün depo olarak kullandığı eski hal binası, meclisin 02.06.2026 tarihli kararıyla on yıllığına kiraya verilecektir. İhale ilanı iki hafta askıda kalacak, istekliler binayı bu sürede gezebilecektir.
    Bu nedenle {act|içerideki malzemenin [due|temmuz ortasına] kadar boşaltılması} ve {act|anahtarların tutanakla Müdürlüğümüze teslim edilmesi} gerekmektedir. Yeni depo olarak garajın arkasındaki hangar ayrılmıştır.
    Gereğini rica ederim.
- from: Kamu Denetçiliği Kurumu
  text: |-
    Yurt ücretinin iadesini isteyen öğrencinin başvurusu üzerine yapılan ön değerlendirmede, uyuşmazlığın karar aşamasına gelmeden çözülebileceği kanaatine varılmıştır. Öğrenci yurtta yalnızca dört gün kalmış, buna karşılık bir dönemlik ücret tahsil edilmiştir.
    {information|Dostane çözüm önerisine katılıp katılmadığınızın tarafımıza bildirilmesi} için [due|15 günlük] süre öngörülmüştür. Olumsuz yanıt verilmesi hâlinde inceleme kaldığı yerden sürecek ve 12 Ekim 2026 tarihine kadar bitirilecektir.
- from: Derinsu Orman Bölge Müdürlüğü
  subject: Fidan dikim şenliği
  text: |-
    Millî Ağaçlandırma Günü kapsamında 11 Kasım 2026 Çarşamba günü saat 11.11'de baraj havzasında fidan dikimi yapılacaktır. Geçen yıl yanan kırk hektarlık sahanın iki yıl içinde tamamen ağaçlandırılması hedeflenmektedir. Servisler etkinlikten bir saat önce Cumhuriyet Meydanı'ndan kalkacak, fidan ve eldivenler alanda dağıtılacaktır.
    Arzu eden tüm çalışanlarınız aileleriyle birlikte davetlidir. Bilgilerinize arz ederim.
- from: Millî Savunma Bakanlığı Askerlik Şubesi Başkanlığı
  text: |-
    Üniversitenizde kayıtlı görünen bir yükümlünün ertelemesi 30.09.2026 tarihinde sona ermektedir. Yükümlü, azami öğrenim süresini doldurmadığını, iki yarıyıl kayıt dondurduğunu beyan etmiş; ancak sistemde bu yönde bir kayda rastlanmamıştır.
    Askerlik durumuna karar verilebilmesi için {documents|kayıt dondurmaya ilişkin yönetim kurulu kararının onaylı suretinin gönderilmesini} ve {act|öğrenci bilgilerinin sistemde düzeltilmesini} arz ederim.
- from: Derinsu İl Ticaret Müdürlüğü
  subject: İdari yaptırım
  text: |-
    İşlettiğiniz sosyal tesiste 17.03.2026 günü yapılan denetimde, menüdeki fiyatlarla kasa fiyatlarının on iki üründe farklı olduğu görülmüş ve toplam 37.992 TL idari para cezası uygulanmıştır.
    {act|Söz konusu meblağı [due|bir ay] içinde ödemeniz}, {act|karara katılmıyorsanız tebliği takip eden günden başlayarak [due|otuz gün] içinde idare mahkemesine başvurmanız} gerektiği tebliğ olunur. Aykırılığın bir yıl içinde tekrarında ceza artırılır.
- from: Cemil Arıkan (Makine İkmal)
  text: |-
    Şefim selam,
    Çöp kamyonlarının muayenesi bitti, hepsi geçti. Yeni belgeler bir yıl geçerli, sigortaları da 31 Ekim'e kadar devam ediyor. Sen ay sonuna kadar bitsin demiştin, bir hafta erken hallettik. Yalnız süpürge aracının fırçası hâlâ gelmedi; firmaya salıya kadar süre verdim, getirmezlerse başka yerden alacağım. Ruhsatları şoförlere dağıttım, fotokopileri dosyada duruyor.
    Haberin olsun istedim.
- from: TÜBİTAK Araştırma Destek Programları Başkanlığı
  subject: Mali denetim
  text: |-
    Kurumunuzda yürütülen otuz altı ay süreli projenin 14.05.2026 tarihli mali denetiminde, bir bursiyere sigortalı çalıştığı dönemde tam burs ödendiği belirlenmiştir.
    {act|Fazla ödenen 54.000 TL'nin proje hesabına iadesi} ve {documents|dekontun Başkanlığımıza gönderilmesi} gerekmektedir. İşlemler tamamlanıncaya kadar yeni dönem ödeneği aktarılmayacaktır. Yürütücü gelişme raporunu her zamanki gibi altı ayda bir sunmaya devam edecektir.
    Süre: Tebliğden itibaren [due|20 iş günü]
- from: Gökyaka Kaymakamlığı
  text: |-
    Cumhuriyet Bayramı törenleri 28 Ekim günü çelenk sunumuyla başlayacak, 29 Ekim akşamı fener alayıyla son bulacaktır. Kutlama komitesi 6 Ekim'de toplanarak görev dağılımını yapmıştır.
    Buna göre {act|tören alanındaki tribün ve ses düzeni Belediyenizce [due|27 Ekim 2026] saat 16.00'ya kadar kurulacaktır}. Şiir okuyacak öğrencileri İlçe Millî Eğitim Müdürlüğü bir hafta önceden belirleyecek, ambulans İlçe Sağlık Müdürlüğünce sağlanacaktır.
- from: Devlet Arşivleri Başkanlığı
  subject: Saklama planı
  text: |-
    Kurumunuzca hazırlanan saklama süreli dosya planı incelenmiş ve uygun bulunmuştur. Planda özlük dosyaları için yüz bir yıl, ihale dosyaları için on beş yıl saklama öngörülmesi yerindedir. Yönetmelik gereği birimler işlemi biten belgeleri her yılın ilk üç ayında arşive devretmektedir. Başkanlığımızın 10.02.2026 tarihli yazısıyla istenen düzeltmelerin de metne işlendiği görülmüştür.
    Onaylı plan ekte gönderilmiştir.
- from: İş Müfettişliği
  text: |-
    Katı atık tesisinizde 22.09.2026 tarihinde meydana gelen ve bir işçinin yirmi gün rapor almasıyla sonuçlanan kaza incelenmektedir. Kazanın üç iş günü içinde bildirildiği görülmüştür.
    {documents|İşçinin eğitim belgeleri, işe giriş muayene formu ve bant bakım kayıtları [due|1 Ekim Perşembe] sabahı incelemeye hazır edilmelidir}. {attend|Vardiya amiri ile iş güvenliği uzmanının da [attend|2 Ekim] günü ifade için Müfettişliğimizde bulunması} gerekmektedir.
- from: Derinsu Barosu Başkanlığı
  subject: Adli yardım bürosu
  text: |-
    Baromuz, şiddet mağduru kadınlara haftada iki gün ücretsiz hukuki danışmanlık vermeyi planlamaktadır. Gönüllü avukatların eğitimi 13 Mart 2026 tarihinde tamamlanmıştır. Adliyedeki odamız başvuranların mahremiyetini korumaya elverişli değildir.
    Bu hizmet için {act|kadın dayanışma merkezinizde bir görüşme odasının Baromuzun kullanımına ayrılmasını} talep ederiz. Uygulamanın bir yıl denenmesi düşünülmekte olup tüm giderler tarafımızdan karşılanacaktır.
- from: Yazı İşleri Şube Müdürlüğü
  text: |-
    Yeni imza yetkileri yönergesi yürürlüğe girmiş olup elektronik sistemdeki onay akışları buna göre yeniden tanımlanacaktır. Eski akışlar 1 Haziran 2026 gecesi kapatılacaktır.
    {information|Biriminizde paraf ve imza atacak kişiler ile vekillerini gösteren çizelgenin [due|haftaya perşembeye] kadar Müdürlüğümüze dönmesi} gerekiyor. Çizelgesi gelmeyen birimler o tarihten sonra dış yazı çıkaramayacaktır. Tanımlamalar tarafımızdan iki gün içinde yapılacaktır.
- from: Derinsu Defterdarlığı
  subject: Borç sorgusu
  text: |-
    Hakediş ödemesi yapılacak firmanın vadesi geçmiş vergi borcunun üç gün içinde bildirilmesine ilişkin yazınız incelenmiştir. Firmanın 07.07.2026 tarihi itibarıyla bağlı dairelerimize borcu bulunmadığı anlaşılmıştır. Ekteki belge düzenlendiği günden başlayarak on beş gün geçerlidir. Aynı sorgulama artık dijital vergi dairesi üzerinden de anında yapılabilmekte, buradan alınan belgeler de geçerli sayılmaktadır.
    Bilgilerinize arz ederim.
