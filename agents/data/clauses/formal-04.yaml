- text: |-
    Turizm belgeli otelimizin önündeki kumsalda her yaz şezlong hizmeti vermekteyiz. Önceki kullanım iznimiz geçen sezonun sonunda bitmiş, alan temizlenerek tutanakla teslim edilmiştir. Denetim raporlarında hakkımızda olumsuz bir tespit yoktur; halkın geçişi hiçbir zaman engellenmemiştir. Bu yıl şezlong sayısını artırmayı düşünmüyoruz. Ölçekli kroki, işletme belgesi ve ortaklar kurulu kararı dilekçemize eklenmiş olup asılları işletmemizde görülebilir.
    {dilekce|Krokide işaretli altı yüz metrekarelik alanın 1 Mayıs–31 Ekim 2026 dönemi için şirketimize kiraya verilmesini} arz ederiz. Takdir edilecek bedel peşin ödenecektir; kararınızın tarafımıza tebliğini rica ederiz.
- subject: Zarfın usulsüz açılması
  text: |-
    Baskı hizmetleri ihalesi için teklifimizi 4 Şubat 2026 günü, son saatten bir gün önce, sıra numaralı alındı belgesi karşılığında teslim ettik. Oturuma getirildiğinde zarfımızın kenarının kesilip bantlandığı görülmüş, temsilcimizin itirazı tutanağa yazılmamıştır. Son dakikada teklif veren firmanın tutarı bizimkinden yalnızca yüz lira düşüktür. Tekliflerin gizliliği ortadan kalktığından sağlıklı bir karar verilmesi mümkün değildir.
    {ihale_sikayeti|İhalenin bu nedenle iptal edilmesini} ve {bilgi_edinme|evrak servisine ait o günkü kamera kayıtlarının bir kopyasının verilmesini} talep ederiz. Şikâyetimizin sonucunun gecikmeksizin bildirilmesini rica ederiz.
- text: |-
    Baromuzun çocuk hakları merkezi, mevsimlik tarım işçisi ailelerin çocuklarının eğitime erişimi üzerine bir izleme çalışması başlatmıştır. Çadır alanlarına yapılan ziyaretlerde okul çağındaki pek çok çocuğun tarlada çalıştığı gözlenmiştir. İl komisyonunun bu konuda kararlar aldığı bilinmekle birlikte uygulamaya dair yayımlanmış bir rapor yoktur. İstenen veriler istatistik niteliğinde olup kişisel bilgi içermemektedir.
    {bilgi_edinme|Bu yıl tespit edilen ve okula kaydı yapılan çocuk sayılarının ilçelere göre dökümünün Baromuza gönderilmesini} rica ederiz. Cevabınızda yazımızın tarih ve sayısına atıf yapılması, takibi kolaylaştıracaktır. İş birliğiniz için teşekkür ederiz.
- subject: Yarım zamanlı çalışma
  text: |-
    Genel Müdürlüğünüzde uzman olarak görevliyim. Eşimle birlikte iki yaşında bir çocuğu evlat edindik; mahkemenin evlat edinme kararı 10 Mart 2026 tarihinde kesinleşti. Sosyal inceleme raporunda, uyum döneminde ebeveynlerden birinin çocukla daha uzun vakit geçirmesi önerilmektedir. Aylık tutarımda doğacak azalma konusunda bilgi sahibiyim ve bunu kabul ediyorum. Eşim aynı haktan yararlanmayacağına dair belgeyi kendi kurumundan almıştır.
    {dilekce|Haftalık çalışma süremin yarıya indirilmesine onay verilmesini} arz ederim. Evlat edinme hususunun çalışma arkadaşlarımca bilinmemesini, cevabın kişiye özel olarak iletilmesini rica ederim.
- text: |-
    Müvekkil, idarenizce yürütülen yol çalışmasında işaretlenmeden bırakılan mıcır yığınına 27.05.2026 gecesi motosikletiyle çarpmış ve ağır yaralanmıştır. Adli tıp raporunda yüzde on sekiz sürekli iş göremezlik belirlenmiştir. Savcılık dosyasındaki bilirkişi, asli kusuru yol bakımından sorumlu kuruluşa vermiştir. Kuryelik yapan müvekkil mesleğini sürdürememektedir. İşin yükleniciye yaptırılmış olması idarenin gözetim sorumluluğunu kaldırmaz.
    İdari Yargılama Usulü Kanunu'nun 13. maddesi uyarınca {tazminat|sürekli ve geçici iş göremezlik zararının hesaplanarak müvekkile ödenmesini}, {tazminat|manevi zararına karşılık 300.000 TL verilmesini} talep ederim. Ön kararınızın otuz gün içinde tarafıma tebliğini beklerim.
- subject: Şikâyetçi bilgilerimin paylaşılması
  text: |-
    Nisan ayında komşumun kaçak eklentisini müdürlüğünüze bildirmiştim. Geçen hafta aynı kişi, elinde dilekçemin fotokopisiyle kapıma geldi; belgede adım, telefonum ve imzam açıkça okunuyordu. Tehdit nedeniyle karakola başvurdum ve uzaklaştırma kararı aldırdım. Bu bilgilerin ona nasıl ulaştığını hiçbir görevli açıklayamadı. Ailemin huzuru kalmamıştır.
    {kisisel_veri|Kimlik bilgilerimin kime, ne zaman ve hangi dayanakla verildiğinin yazılı olarak açıklanmasını} istiyorum. Ayrıca nisandaki {dilekce|ihbarım üzerine başlatılan işlemin ne durumda olduğunun bildirilmesini} talep ediyorum. Hiç değilse bu başvurumun gizli kalmasını, cevabın iş adresime gönderilmesini rica ederim.
- text: |-
    Marangozum. Kütüphanenin rafları için açtığınız işe fiyat verdim ve en uygun bendim. Sonra bir yazı geldi, fiyatın çok düşük, nasıl yapacağını üç gün içinde anlat diye. Kereste faturalarımı, makinelerimin listesini, hesabımı götürüp verdim. Kereste kendi kavaklığımdan, dükkân da benim, ondan ucuza mal ediyorum. Buna rağmen açıklaman yetersiz deyip beni çıkarmışlar; neyin eksik olduğu kararda yazmıyor.
    Zarar edeceksem ben edeceğim. {ihale_sikayeti|Verdiğim hesabın anlayan birine yeniden okutulmasını ve elenmemin geri alınmasını istiyorum}. İş başkasına imzalanmadan bana bir haber verilsin.
- subject: İş artışı ve yeni birim fiyat
  text: |-
    Köy içi parke döşeme işinde, muhtarlıkların isteği ve kontrol teşkilatının yazılı talimatıyla projede bulunmayan sekiz yüz metre yağmur oluğu yapılmıştır. İmalat ataşman defterine işlenmiş, ölçümüne iki taraf da itiraz etmemiştir. Sözleşme eki cetvelde bu kalemin karşılığı yoktur. Analizlerimiz, piyasa araştırması belgeleri ve gerekçe raporu ekte olup toplam tutar yasal artış sınırının altındadır.
    Bu durumda;
    1. {dilekce|Yeni birim fiyat tutanağının düzenlenmesini},
    2. {dilekce|İlave imalat bedelinin kesin hesaba dâhil edilmesini},
    3. Olur alındığında şirketimize bilgi verilmesini arz ederiz.
- text: |-
    Valiliğimiz Açık Kapı birimine gelen bir vatandaş, belediyenizce askıya çıkarılan Harmanlar Mahallesi planında evinin bulunduğu yerin okul alanı olarak gösterildiğini, oysa iki sokak ötede Hazineye ait boş arazi olduğunu beyan etmiştir. Adı geçen, 9 Haziran 2026 tarihli dilekçesiyle {imar_plani_itirazi|plana itiraz etmekte ve okul alanının kamu arazisine kaydırılmasını istemektedir}. Dilekçeye tapu belgesi ile bir şehir plancısının raporu eklenmiştir.
    İtirazlar hakkında karar verme yetkisi belediye meclisinde olduğundan evrak, askı süresi dolmadan gönderilmiştir. Kayda alınarak sonucundan ilgiliye ve Valiliğimize bilgi verilmesini rica ederim.
- subject: Kreş ücreti
  text: |-
    Kızım için belediyeniz kreşine eylül başında kayıt yaptırmış ve yıllık ücreti peşin ödemiştim. Ekim ayında çalıştığım bankanın kararıyla başka bir ile tayin edildim; çocuğum kreşe yalnızca beş hafta devam edebildi. Kayıt sözleşmesinde, zorunlu nakil hâlinde kalan ayların hesaplanacağı yazılıdır. Yerimize yedek listeden öğrenci alındığı bilgisini edindim, dolayısıyla kurumun bir zararı yoktur. Tayin belgesi ve dekont ektedir.
    {dilekce|Kullanılmayan sekiz aya karşılık gelen tutarın banka hesabıma iade edilmesini} velisi olarak arz ederim. Şehirden ayrıldığım için sonucun e-posta yoluyla bildirilmesini rica ederim.
- text: |-
    Şirketimizin ürettiği tulum peynirinden alınan numunede bitkisel yağ bulunduğu gerekçesiyle 2026/214 sayılı idari yaptırım kararı düzenlenmiş ve partinin toplatılması istenmiştir. Aynı partiden akredite bir laboratuvara gönderdiğimiz örneğin raporu temizdir. Tutanaktaki mühür sayısı ile analiz belgesindeki sayı birbirini tutmamakta, bu da numunelerin karıştığını göstermektedir. Kırk yıllık markamız ağır zarar tehdidi altındadır.
    {itiraz|Yaptırım ve toplatma kararının geri alınmasını} talep ederiz. Ayrıca yeni ihracat bağlantımız için, başka bir ürünümüz olan tereyağına {dilekce|sağlık sertifikası düzenlenmesini} istiyoruz. Yanıtınızın ivedilikle iletilmesini rica eder, yargı yolunu saklı tutarız.
- subject: Hükmün yerine getirilmesi
  text: |-
    Sendikamızın üyesi adına açtığı davada, üyemizin geçici görevle ilçeye gönderilmesine ilişkin işlemin yürütmesi 6 Nisan 2026 tarihinde durdurulmuştur. Mahkeme, görevlendirmenin süresinin belirsiz olduğunu ve hizmet gereğinin belgelenemediğini saptamıştır. Kurumunuzun itirazı da bölge idare mahkemesince reddedilmiştir. Üyemiz buna karşın her gün yetmiş kilometre yol gitmeye devam etmektedir; kendisine karar hakkında bilgi dahi verilmemiştir.
    {mahkeme_karari|Yürütmeyi durdurma kararına uyularak üyemizin asıl görev yerine döndürülmesini} talep ederiz. Yapılan işlemin hukuk büromuza bildirilmesini, yasal sürenin son gününün beklenmemesini rica eder, aksi hâlde şikâyetçi olacağımızı duyururuz.
- text: |-
    Sürücü kursumuz, öğrenci sayısındaki artış nedeniyle aynı cadde üzerinde daha geniş bir binaya taşınma kararı almıştır. Yeni binanın deprem dayanım raporu, itfaiye uygunluk yazısı, yapı kullanma izin belgesi ve üç yıllık kira sözleşmesi ektedir. Derslikler yönetmelikteki ölçülere göre düzenlenmiş, kursiyerlere taşınma hakkında bilgi verilmiştir. Eğitim, onay alınana kadar eski adreste kesintisiz sürdürülecektir.
    {dilekce|Binanın incelenerek kurum nakline izin verilmesini} ve {dilekce|çalışma ruhsatımızın yeni adrese göre yeniden düzenlenmesini} arz ederiz. İki binaya birden kira ödediğimizden işlemin uzamamasını ve sonucun bildirilmesini dileriz.
- subject: Numune değerlendirmesi
  text: |-
    Diyaliz sarf malzemesi ihalesinin üçüncü kısmında ürünümüz, "kullanıcı memnuniyetsizliği" gerekçesiyle uygun bulunmamıştır. Teknik şartnamede böyle bir ölçüt yer almadığı gibi değerlendirme raporunda hangi maddenin karşılanmadığı da gösterilmemiştir. Aynı ürün iki yıldır hastanenizde kullanılmakta olup hakkında tek bir olumsuz bildirim yoktur. Uygunluk belgelerimiz eksiksizdir. Seçilen teklifle aramızdaki fark 380.000 TL tutarındadır.
    {ihale_sikayeti|Numunemizin şartnamedeki nesnel ölçütlere göre tarafsız bir heyetçe tekrar incelenmesini}, {ihale_sikayeti|üçüncü kısma ilişkin kararın buna göre düzeltilmesini} talep ederiz. İnceleme giderini üstlenmeye hazırız; neticenin firmamıza yazılmasını rica ederiz.
- text: |-
    Oturduğum binanın altındaki dükkâna 2026 yazında bir düğün salonu açılmıştır. Kat maliklerinden hiçbirinin imzası alınmamıştır; yönetim karar defterinde de böyle bir kayıt yoktur. İşletmeci her şeyin usulüne uygun olduğunu, elinde akustik rapor bulunduğunu söylemekte, ancak belge göstermemektedir. Komşularla birlikte hangi yola başvuracağımıza dosyayı gördükten sonra karar vereceğiz.
    {bilgi_edinme|Bu iş yerine ruhsat verilip verilmediğinin}, verilmişse {bilgi_edinme|ruhsatın ve dayanağı olan muvafakat yazısının birer suretinin tarafıma iletilmesini} arz ederim. Fotokopi ücretini yatırmaya hazırım. Başvurumdan işletmecinin haberdar edilmemesini rica ederim.
- subject: Yapı ruhsatı başvurusu
  text: |-
    Müvekkil şirket, kat karşılığı inşaat sözleşmesiyle 77 ada 15 parselin yüklenicisi olmuştur. Arsa sahiplerinin vekâletnameleri, tevhit işlemine ilişkin encümen kararı ve güncel tapu kaydı dosyadadır. Ön incelemede bildirilen otopark hesabı eksiği giderilmiş, düzeltilen mimari proje ile statik hesap raporu 18 Mayıs 2026 tarihinde yeniden yüklenmiştir. Bağımsız bölüm sayısı on altıdır. Komşu parsel maliklerinin herhangi bir itirazı bulunmamaktadır.
    Eksikler tamamlandığından {yapi_ruhsati|müvekkil adına inşaat ruhsatının düzenlenerek verilmesini} talep ederim. Kanundaki on beş günlük süreye uyulmasını ve harç dökümünün büroma iletilmesini rica ederim.
- text: |-
    Belediyenizin park ve bahçeler biriminde işçi olarak çalışıyorum. Şubat ayında geçirdiğim iş kazasından sonra verilen sağlık kurulu raporunda yüksekte çalışamayacağım ve on kilodan ağır yük kaldıramayacağım belirtilmiştir. İş yeri hekimi de aynı yönde karar vermiştir. Buna rağmen budama ekibinde görevlendirilmeye devam ediyorum. Bilgisayar işletmenliği belgem vardır.
    {dilekce|Sağlık durumuma uygun bir büro işine verilmemi} arz ederim. Ayrıca {kisisel_veri|birim panosuna asılan ve teşhisimi gösteren raporumun oradan kaldırılmasını} istiyorum. Kazaya ilişkin tazminat haklarım saklıdır. Talebim hakkında ne karar verildiğinin bana yazıyla bildirilmesini rica ederim.
- subject: Mezar yeri
  text: |-
    Annem 8 Ocak 2026 tarihinde vefat etmiş ve asri mezarlığın on dördüncü adasına defnedilmiştir. Doksan yaşındaki babam, vakti geldiğinde eşinin yanına gömülmeyi vasiyet etmektedir. Mezarlık görevlisinden aldığım bilgiye göre bitişikteki yer boştur ve kimse adına ayrılmamıştır. Kardeşlerimin bu konuda itirazı yoktur. Defin belgesi, nüfus kayıt örneği ve babamın verdiği vekâletname ektedir.
    {dilekce|Söz konusu boş mezar yerinin babam adına tahsis edilmesini} ve {dilekce|kullanım belgesinin tarafıma verilmesini} arz ederim. Meclis kararıyla belirlenen tarifedeki tutarı ödeyeceğim. Uygun görülüp görülmediğinin bildirilmesini rica ederim.
- text: |-
    İlçe Hıfzıssıhha Kuruluna sunulmak üzere Müdürlüğümüze bırakılan on sekiz imzalı dilekçede, Çayırlı Mahallesi'nde musluklardan iki haftadır bulanık ve kokulu su aktığı, ishal şikâyetiyle hekime gidenlerin sayısının arttığı anlatılmaktadır. İmza sahipleri {dilekce|su deposunun temizlenip dezenfekte edilmesini} ve {bilgi_edinme|son altı aya ait analiz raporlarının kendilerine verilmesini} istemektedir.
    Şebeke ve depo Genel Müdürlüğünüzce işletildiğinden dilekçenin aslı ekte gönderilmiştir. Halk sağlığını ilgilendiren başvurunun öncelikle ele alınması, ilk imza sahibine cevap verilmesi ve alınan karardan Müdürlüğümüzün de haberdar edilmesi hususunda gereğini arz ederim.
- subject: İlan süresi
  text: |-
    Belediyenizin çöp toplama hizmeti ihalesi, doğal afet veya beklenmeyen bir olay bulunmadığı hâlde 21/b maddesine göre ilansız yapılmış ve yalnızca üç firma davet edilmiştir. Mevcut sözleşmenin 31 Aralık 2026'da biteceği üç yıldır bilinmektedir. Sektörde faaliyet gösteren ve gerekli tüm belgelere sahip olan şirketimiz durumu dün öğrenmiştir. Sayıştay raporlarında bu uygulamanın kamu zararına yol açtığı defalarca vurgulanmıştır.
    {ihale_sikayeti|Pazarlık usulüyle başlatılan sürecin sonlandırılmasını ve alımın açık ihaleyle yapılmasını} talep ediyoruz. Kararınızı süresinde bildirmemeniz hâlinde doğrudan Kuruma başvuracağımızı bilgilerinize arz ederiz.
- text: |-
    Okulunuzun onuncu sınıfında okuyan oğlumun, devamsızlık sınırını aştığı gerekçesiyle sınıf tekrarına kaldığı 26 Haziran 2026 günü bildirilmiştir. Özürsüz yazılan günlerin dokuzunda oğlum il karmasıyla güreş şampiyonasındaydı; valilik oluru ve katılım belgesi zamanında müdür yardımcısına verilmişti. Üç gün için de hekim raporu vardır. Bunlar düşüldüğünde gün sayısı sınırın altına inmektedir. Yıl içinde tarafıma uyarı yazısı da gelmemiştir.
    Velisi olarak {itiraz|sınıf tekrarı kararının düzeltilmesini} ve {itiraz|oğlumun bir üst sınıfa geçmiş sayılmasını} arz ederim. İtirazımın sonucunun yaz tatili bitmeden bildirilmesini dilerim.
- subject: Avans
  text: |-
    Genel Müdürlüğünüzle 15 Ocak 2026 tarihinde imzaladığımız pompa istasyonu sözleşmesi, bedelin yüzde onuna kadar ön ödeme yapılmasına imkân vermektedir. Yer teslimi yapılmış, iş programı onaylanmış, şantiye kurulmuştur. Yurt dışındaki üretici, pompaların imalatına başlamak için sipariş tutarının bir bölümünü peşin istemektedir. Proforma belgesi, nakit akış raporu ve aynı miktardaki süresiz teminat mektubu ekte sunulmuştur. Mahsup koşulları hakkında bilgi sahibiyiz.
    {dilekce|Sözleşmenin 13. maddesi uyarınca şirketimize 4.200.000 TL avans verilmesini} arz eder, yönetim kurulunuzun bu konudaki kararının tarafımıza iletilmesini rica ederiz.
- text: |-
    Muhalefet grubuna mensup olmayan, sıradan bir hemşehri olarak yazıyorum. Belediyenin borç yükü hakkında seçimden bu yana çelişkili açıklamalar yapılmakta, mali durum raporu ise internet sitesinde açılmamaktadır. Ödediğim vergilerin nereye gittiğini bilmek hakkımdır. Kimseyi suçlamıyor, bir karara da itiraz etmiyorum.
    Aşağıdaki hususlarda bilgi talep ediyorum:
    1) {bilgi_edinme|30.06.2026 itibarıyla bankalara ve piyasaya olan toplam borç tutarı},
    2) {bilgi_edinme|Kiralık makam aracı sayısı ve bunların aylık bedeli},
    3) {bilgi_edinme|Son Sayıştay denetim raporunun bir örneği}.
    Cevabın yazılı olarak ve kanuni süre aşılmadan adresime postalanmasını arz ederim.
- subject: Arı kayıpları
  text: |-
    Birliğimize kayıtlı altı üreticinin kovanları, belediyenizin 3 Haziran 2026 sabahı haber vermeden yaptığı sinek ilaçlamasından sonra sönmüştür. Enstitünün analiz raporu, ölü arılarda ekiplerinizin kullandığı etken maddeyi saptamıştır. Telef olan koloni sayısı iki yüz kırktır. Konaklama belgeleri geçerli olup arılıkların yeri belediyeye önceden yazıyla bildirilmişti. Üreticilerin Birliğimize verdiği yetki belgeleri ektedir.
    {tazminat|Koloni ve bal kaybından doğan 1.680.000 TL zararın üyelerimize ödenmesini}, ayrıca {dilekce|ilaçlamaların bundan böyle gece saatlerine alınmasını} talep ederiz. Kararınızın Birliğimize bildirilmesini, aksi hâlde her üye için ayrı dava açılacağının bilinmesini isteriz.
- text: |-
    Vergi dairenizde gelir uzmanı olarak görev yapıyorum ve geçen ay birinci dereceye yükseldim. Eşim ve iki çocuğumla yaz aylarında yurt dışında yaşayan kardeşimi ziyaret etmeyi planlıyoruz. Hakkımda yurt dışına çıkış yasağı kararı veya yürüyen bir soruşturma bulunmamaktadır. Hizmet belgem, kimlik fotokopilerimiz ve büyük oğlumun öğrenci belgesi ekte olup formda yer alacak bilgiler tarafımdan kontrol edilmiştir. Defter bedelini kendim yatıracağım.
    {dilekce|Şahsım ve aile bireylerim için hususi damgalı pasaport talep formunun onaylanarak verilmesini} arz ederim. Randevum yakın olduğundan geciktirilmemesini rica ederim.
- subject: İş yeri binası için kullanma izni
  text: |-
    Kliniğimiz için yaptırdığımız üç katlı bina, tadilat ruhsatındaki değişiklikler de dâhil olmak üzere 30 Eylül 2026 tarihinde bitirilmiştir. Erişilebilirlik tespit formu, yangın tesisatı test raporu, asansör uygunluk belgesi ve fotoğraflar ekte yer almaktadır. Sağlık müdürlüğü, faaliyetimiz hakkında karar vermek için binanın iskânlı olmasını aramaktadır. Cihazlar kurulmuş, personel işe alınmıştır; bekleme her ay ciddi bir tutara mal olmaktadır.
    {yapi_kullanma_izni|Yapının projesine uygunluğunun tespitini} ve {yapi_kullanma_izni|kullanma izin belgesinin şirketimiz adına tanzimini} arz ederiz. Bir noksan görülmesi hâlinde tarafımıza hemen bilgi verilmesini rica ederiz.
- text: |-
    Mahallede tost ve çay satan küçük bir büfem var. Belediyenin fuar boyunca görevlilere dağıtacağı kumanya ihalesine girmek için dosya parasını yatırdım. Bir şeyi anlamayıp yazıyla sordum, bana cevap gelmedi. İhale günü öğrendim ki içindekiler listesi değişmiş, öteki katılanlara yeni liste gönderilmiş, bana gönderilmemiş. Eski listeye göre yazdığım için fiyatım geçersiz sayıldı. Memur, adımı deftere yazmayı unuttuklarını söyledi.
    Onların unutmasının zararını ben çekmeyeyim. {ihale_sikayeti|Yeni listeyle herkesten tekrar fiyat alınmasını} istiyorum. Makbuzun aslı bende duruyor, isteyene gösteririm. Sonucu bana da söyleyin.
- subject: Sendikadan çekilme
  text: |-
    Müdürlüğünüzde tekniker olarak çalışmaktayım. Üyesi olduğum sendikadan ayrılmaya karar vermiş ve çekilme bildirimimi 2 Şubat 2026 tarihinde evrak kaydına vermiştim. Kanunda öngörülen otuz gün geçtiği hâlde nisan ve mayıs aylıklarımdan ödenti kesilmeye devam edilmiştir. Bildirimin kayıt sayısını gösteren nüshası ile bordrolarım ektedir. Mutemet, kendisine bu konuda hiçbir belge veya bilgi ulaşmadığını söylemektedir.
    {dilekce|Maaşımdan yapılan sendika kesintisinin durdurulmasını} ve {dilekce|iki aylık tutarın tarafıma geri ödenmesini} arz ederim. Bir sonraki bordro hazırlanmadan işlem yapılıp yapılmadığının bana bildirilmesini rica ederim.
- text: |-
    Müvekkil, kurumunuzun yürüttüğü sosyal konut başvurusunda otomatik puanlama sistemi tarafından "riskli" olarak sınıflandırıldığını gişe ekranından tesadüfen görmüştür. Bu etiketin hangi bilgilere dayandığı kendisine açıklanmamıştır. Müvekkilin icra kaydı veya hakkında verilmiş bir mahkûmiyet kararı yoktur. Kura henüz çekilmemiş olup ortada itiraza konu bir işlem bulunmamaktadır. Özel yetki içeren vekâletname ektedir.
    İlgili kişi vekili olarak {kisisel_veri|müvekkil hakkında işlenen verilerin ve bunların hangi kaynaklardan elde edildiğinin bildirilmesini}, {kisisel_veri|yanlış olanların düzeltilmesini} talep ederim. Tarifeye göre ücret çıkarsa ödenecektir. Yanıtın tarafıma kayıtlı elektronik postayla verilmesini rica ederim.
- subject: Trafo yeri ve yeşil alan
  text: |-
    Site yönetimi olarak, 11.05.2026 tarihinde askıya çıkan plan tadilatıyla bloklarımızın arasındaki çocuk parkının akaryakıt istasyonuna dönüştürüldüğünü öğrendik. Park, mahallenin afet toplanma yeridir. Değişiklik raporunda nüfus ve daire sayısı gerçeğin yarısı kadar gösterilmiş, okula olan uzaklık ise hiç ölçülmemiştir. Kat malikleri kurulumuzun yetki kararı ektedir.
    Bu sebeplerle;
    1. {imar_plani_itirazi|Tadilata yönelik itirazımızın kabul edilerek alanın park olarak bırakılmasını},
    2. {dilekce|Parktaki kırık bankların ve çitin onarılmasını},
    3. Meclisçe verilecek kararın site yönetimine tebliğini saygılarımızla talep ederiz. Dava hakkımız saklıdır.
- text: |-
    Hastanenize dört ay önce teslim ettiğimiz ameliyathane lambalarının muayene ve kabulü yapılmış, taşınır işlem belgesi 9 Şubat 2026 tarihinde kesilmiştir. Kullanıcı eğitimi verilmiş, kalibrasyon raporları biyomedikal birimine bırakılmıştır. Bizden sonra fatura kesen bazı firmaların alacaklarını aldığı bilgisi tarafımıza ulaşmıştır.
    {dilekce|Vadesi geçen 975.000 TL tutarındaki faturamızın ödenmesini} ve {bilgi_edinme|döner sermaye saymanlığının güncel ödeme sırası listesinin bir örneğinin verilmesini} talep ederiz. Küçük bir işletme olduğumuzdan daha fazla bekleyecek gücümüz yoktur. Yazımıza on beş gün içinde karşılık verilmezse alacak avukatımıza devredilecektir.
- subject: Mesleki yeterlik belgesi hk.
  text: |-
    Asansör bakım hizmeti ihalesinde ekonomik açıdan en avantajlı teklif sahibi ilan edilen firmanın hizmet yeterlilik belgesi, ihale tarihinden on iki gün önce askıya alınmıştır. Bu bilgi, belgeyi veren kuruluşun herkese açık sorgu sayfasında görülmektedir. Şartname belgenin ihale günü geçerli olmasını zorunlu tutmuştur. Komisyonun teyit almadan karar verdiği anlaşılmaktadır. Hasta taşıyan asansörlerde yetkisiz bakımın doğuracağı zarar açıktır.
    {ihale_sikayeti|Belgenin geçerliliğinin araştırılarak adı geçen isteklinin elenmesini} şikâyet yoluyla arz ederiz. İnceleme sonunda alınacak kararın bütün isteklilerle birlikte firmamıza da bildirilmesini rica ederiz.
- text: |-
    Büyükşehir Belediyemiz çözüm merkezine yazan bir vatandaş, ilçenize ait çöp kamyonunun 14 Temmuz 2026 sabahı geri manevra yaparken bahçe kapısına çarptığını, şoförün durmadan uzaklaştığını bildirmiştir. Başvuruda aynen, "Kamera kaydı ve ustanın verdiği rapor elimde. {tazminat|Kapının ve otomatik motorun parası olan 38.000 liranın ödenmesini istiyorum}. Ödenecek mi ödenmeyecek mi bana bildirilsin, yoksa mahkemeye vereceğim" denilmektedir.
    Aracın Belediyenize ait olduğu plaka bilgisinden anlaşıldığından başvuru ve eki belgeler tarafınıza aktarılmıştır. İncelenerek ilgiliye cevap verilmesini ve kaydın sonuç yazılarak kapatılmasını rica ederim.
- subject: Kesim izni
  text: |-
    Bahçemizdeki yaşlı çam, şubat ayındaki fırtınadan sonra komşu binaya doğru belirgin biçimde yatmıştır. Orman mühendisine hazırlattığımız raporda gövdenin içten çürüdüğü, budamayla kurtarılamayacağı ve devrilmesi hâlinde büyük zarar vereceği yazılıdır. Ağacın tescilli olmadığı bilgisi koruma kurulundan alınmıştır. Apartman sakinleri konuyu toplantıda görüşmüş, karar oy birliğiyle çıkmış, itiraz eden olmamıştır. Yerine üç fidan dikmeyi taahhüt ediyoruz.
    {dilekce|Tehlike oluşturan ağacın kesilmesi için gerekli iznin verilmesini} yönetici sıfatıyla arz ederim. Masraf tarafımıza aittir. Lodos mevsimi gelmeden olumlu veya olumsuz bir yanıt almayı umuyoruz.
- text: |-
    Üniversitenizin 2026 bahar döneminde ilan ettiği öğretim görevlisi kadrosuna başvurdum ve giriş sınavına katıldım. Sonuç sayfasında yalnızca kazanan adayın adı yayımlanmış, puanlara yer verilmemiştir. Sınav hakkında dava açıp açmamaya karar verebilmem, değerlendirmenin nasıl yapıldığını görmeme bağlıdır. Bu yazı sonuca itiraz niteliği taşımamaktadır. Değerlendirme Kurulunun kararları, bu tür belgelerin adaylara açık olduğu yönündedir.
    {bilgi_edinme|Sınav sorularının, cevap anahtarının ve jüri değerlendirme tutanağının birer örneğini talep ediyorum}. Diğer adayların kimlik bilgileri kapatılabilir. Evrakın taahhütlü postayla yollanmasını rica eder, posta giderini karşılayacağımı bildiririm.
- subject: İstinat duvarı ve bağ evi
  text: |-
    Yukarıbağ mevkiindeki parselime tek katlı, yetmiş beş metrekarelik bir bağ evi ile yol tarafına istinat duvarı yaptıracağım. Arazi eğimli olduğundan jeoloji mühendisinin raporu alınmış, projeler buna göre hazırlanmıştır. Tarım müdürlüğünün izin kararı, aplikasyon belgesi ve ustanın yetki bilgileri ekte sunulmuştur. Komşu parsellere zarar verecek bir kazı yapılmayacaktır.
    {yapi_ruhsati|Ev ve duvar için yapı ruhsatı verilmesini} arz ederim. İnşaat sırasında kullanmak üzere {dilekce|parselime geçici şantiye suyu aboneliği açılmasını} da istiyorum. Yatırmam gereken tutarlar ile başvurumun sonucu telefonuma bildirilirse memnun olurum.
- text: |-
    Emekliler derneği şubemizin üye sayısı bin yüze ulaşmıştır. Üyelerimizin çoğu aylık tutarı düşük olduğundan yıllardır ilçe dışına çıkamamıştır. Yönetim kurulumuz, Yaşlılar Haftası dolayısıyla günübirlik bir kaplıca gezisi ve ardından yemekli bir buluşma yapılmasına karar vermiştir. Katılımcıların sağlık bilgileri alınmış, kronik hastalığı olanlardan hekim raporu istenmiştir. Geçen yılki desteğiniz için ayrıca teşekkür ederiz.
    {dilekce|24 Mart 2026 günü için iki otobüs tahsis edilmesi} ve {dilekce|kafileye bir sağlık personeli verilmesi} hususunu takdirlerinize sunar, uygun görülüp görülmediğinin şube başkanlığımıza bildirilmesini rica ederiz.
- subject: Kamulaştırmasız el atma kararı
  text: |-
    AÇIKLAMALAR: Müvekkilin imar planında yol olarak ayrılıp yıllarca kamulaştırılmayan taşınmazı için açılan davada İdare Mahkemesi, başvurumuzun reddine dair işlemi iptal etmiş ve idarenizi yargılama giderlerine mahkûm etmiştir. Karar 23.02.2026 tarihinde tebliğ edilmiş, otuz günlük süre dolmuştur. Bilirkişi raporuna yönelik itirazlarınız yargılamada karşılanmıştır.
    İSTEM: {mahkeme_karari|İptal hükmünün gereği olarak taşınmazın kamulaştırma programına alınmasını}, {mahkeme_karari|ilamdaki giderlerin ve avukatlık ücretinin ödenmesini}; ayrıca {bilgi_edinme|beş yıllık imar programının onaylı bir suretinin verilmesini} talep ederim. Yapılacak işlemlerin vekil olarak tarafıma bildirilmesini rica ederim.
- text: |-
    İdarenizin sigorta hizmeti alımında acente olarak teklif sunduk. Oturumda üç zarf açılmış ve tutarlar tutanağa geçirilmişti. Kesinleşen kararda ise o gün salonda adı okunmayan dördüncü bir şirketin birinci olduğu görülmektedir. Sorduğumuzda zarfın kargoda geciktiği, ertesi gün kabul edildiği bilgisi verilmiştir. İhale saatinden sonra ulaşan teklifler, gecikme postadan kaynaklansa bile açılmadan iade edilir.
    {ihale_sikayeti|Süresinden sonra verilen teklifin yok sayılmasını} ve {ihale_sikayeti|ihalenin zamanında sunulan teklifler arasında sonuçlandırılmasını} talep ederiz. Başvurumuzun kabul mü ret mi edildiğinin poliçeler kesilmeden önce bildirilmesini rica ederiz.
- subject: Unvan değişikliği
  text: |-
    Şirketimiz, genel kurulun 27 Mart 2026 tarihli kararıyla limited şirketten anonim şirkete dönüşmüş ve yeni unvanı ticaret siciline tescil edilmiştir. Faaliyet konusu, adres ve ortak sayısı değişmemiştir. Sermaye tutarının korunduğuna ilişkin mali müşavir raporu, sicil gazetesi ve yeni imza belgeleri ektedir. Bilgilerin eski hâliyle kalması, müşterilerimizin yaptığı tedarikçi denetimlerinde sorun yaratmaktadır.
    {dilekce|Gayrisıhhi müessese ruhsatımızın yeni unvana göre düzenlenmesini} ve {dilekce|belediyenizdeki mükellef kaydımızın güncellenmesini} arz ederiz. Eski ruhsatın aslı yenisi alınırken teslim edilecektir. İşlem bittiğinde tarafımıza haber verilmesini rica ederiz.
- text: |-
    Taksi durağımızın yirmi yıldır kullandığı cep, ulaşım komisyonunun 15 Ekim 2026 tarihli kararıyla kaldırılmış ve durağımız pazarın arkasındaki çıkmaz sokağa taşınmıştır. Karar alınırken odamızın görüşü sorulmamış, trafik raporunda ise yoğunluğun sebebi olarak biz değil, çift sıra park eden araçlar gösterilmiştir. Yeni yerde müşteri sayısı beşte bire düşmüştür. Duraktaki on dört esnafın imzası ektedir.
    {itiraz|Durağımızın yerini değiştiren kararın iptal edilerek eski yerimize dönmemize olanak tanınmasını} arz ederiz. İtirazımızın ilk toplantıda görüşülmesini ve çıkan sonucun durak başkanına bildirilmesini bekliyoruz.
- subject: Staj
  text: |-
    Meslek yüksekokulunun harita ve kadastro programında ikinci sınıf öğrencisiyim. Mezun olabilmem için otuz iş günlük uygulama yapmam ve sonunda bir rapor teslim etmem gerekmektedir. Sigorta primim okulum tarafından yatırılacak olup kurumunuza herhangi bir tutar yansımayacaktır. Ölçüm cihazları ve çizim yazılımları hakkında temel bilgiye sahibim. Öğrenci belgem, not dökümüm ve bölüm kurulunun kararı ektedir.
    {dilekce|Zorunlu stajımı 6 Temmuz 2026 tarihinden itibaren imar müdürlüğünüzde yapmama izin verilmesini} arz ederim. Formu okula zamanında verebilmem için kabul edilip edilmediğimin mayıs sonuna kadar bildirilmesini rica ederim.
- text: |-
    Kadın dayanışma derneğimiz, yerel yönetimlerin eşitlik taahhütlerini izleyen bir ağın üyesidir. Belediyeniz geçen yıl bir eylem planı kabul etmiş ve danışma merkezi açılacağını duyurmuştu. Planın uygulanmasına ilişkin herhangi bir rapor yayımlanmamıştır. Sığınmaevinin adresi veya başvuranların kimliği gibi gizli bilgilerle ilgilenmediğimizi özellikle belirtiriz.
    {bilgi_edinme|Eylem planı için bütçeye konulan ve fiilen harcanan tutarların}, {bilgi_edinme|yönetici kadrolarındaki kadın sayısının derneğimize bildirilmesini} talep ederiz. Ayrıca konuyu yüz yüze görüşmek üzere {dilekce|Sayın Başkandan heyetimize randevu verilmesini} dileriz. Yanıtın süresi içinde e-postayla gönderilmesi yeterlidir.
- subject: Gürültü
  text: |-
    Evimin bitişiğindeki mermer atölyesi, mesai saatleriyle sınırlı çalışma izni olduğu hâlde haziran ayından beri gece ikiye kadar kesim yapmaktadır. Yeni doğan bebeğimiz uyuyamamakta, eşim bu yüzden tedavi görmektedir. İşletme sahibiyle üç kez konuştum; sipariş sayısı arttığı için başka çaresi olmadığını söyledi. Kolluğun tuttuğu tutanaklar ve telefonla yaptığım ses kayıtları bendedir, istenirse sunarım. Zararım için ayrıca hukuk mahkemesine gideceğim.
    {dilekce|Atölyede gece saatlerinde gürültü ölçümü yapılmasını} ve {dilekce|izin saatleri dışındaki faaliyetin durdurulmasını} arz ederim. Varılan sonucun bildirilmesini, ismimin açıklanmamasını rica ederim.
- text: |-
    Esnaf ve Sanatkârlar Odaları Birliğimize müracaat eden bir oto tamircisi, Müdürlüğünüzün araç bakım ihalesinde teklif mektubuna kaşe basmadığı için elendiğini, mektupta adının ve imzasının eksiksiz bulunduğunu, şartnamede de kaşe zorunluluğu olmadığını anlatmıştır. Esnafımız el yazısıyla kaleme aldığı 12.08.2026 tarihli dilekçesinde {ihale_sikayeti|teklifinin yeniden değerlendirmeye alınmasını}, bundan başka {dilekce|mart ayında yaptığı şanzıman tamirinin parasının ödenmesini} istemektedir.
    Birliğimizin bu konularda karar yetkisi olmadığından dilekçe, ekindeki belgelerle birlikte sunulmuştur. Hak kaybına yol açılmadan incelenerek neticenin kendisine ve Birliğimize bildirilmesini arz ederiz.
- subject: Eski ceza kaydı
  text: |-
    Üniversitenizden altı yıl önce mezun oldum. Öğrenciliğim sırasında aldığım bir uyarıya ilişkin yönetim kurulu kararı, adım ve öğrenci numaramla birlikte fakültenin internet arşivinde herkese açık durmaktadır. İş görüşmelerinde bu belge iki kez karşıma çıkarıldı. Cezaya bugün itiraz etmiyorum; ancak yayının sürmesinde hiçbir kamu yararı kalmamıştır ve mesleki itibarım zarar görmektedir.
    {kisisel_veri|Kararda geçen kişisel bilgilerimin maskelenmesini veya dosyanın erişime kapatılmasını}, {kisisel_veri|sayfanın arama motorlarınca dizinlenmesinin engellenmesini} talep ederim. Başvurumun en geç otuz günde sonuçlandırılarak yapılan işlem hakkında bana bilgi verilmesini rica ederim.
- text: |-
    Kurumunuzda avukat kadrosunda görev yaparken 2026 yılı ocak ayından itibaren boş bulunan hukuk işleri müdürlüğünü de vekâleten yürütmekteyim. Görevlendirme oluru atamaya yetkili amirce imzalanmış olup asilde aranan bütün koşulları taşıyorum. Bu sürede takip edilen dosya sayısı dokuz yüzü geçmiş, tüm karar ve itiraz süreleri eksiksiz izlenmiştir. Buna rağmen bordromda iki kadro arasındaki fark yer almamaktadır.
    {dilekce|Vekâlet ettiğim kadroya ait zam ve tazminat farkının göreve başladığım tarihten itibaren tarafıma ödenmesini} arz ederim. Talebim uygun bulunmazsa gerekçesinin yazılı olarak bildirilmesini rica ederim.
- subject: Kayıp eşya bedeli
  text: |-
    Vasisi olduğum dayım, 5–19 Ekim 2026 tarihleri arasında hastanenizin yoğun bakımında yatmıştır. Girişte işitme cihazı ile diş protezi tutanakla emanete alınmış, taburcu olurken bunların bulunamadığı söylenmiştir. Hasta hakları biriminin raporunda eşyaların servis değişikliği sırasında yanlışlıkla atıldığı kabul edilmektedir. Dayım şu anda ne duyabilmekte ne de katı gıda yiyebilmektedir. Vesayet kararı, emanet belgesi ve fiyat teklifleri ektedir.
    {tazminat|Kaybedilen cihaz ve protezin yenileme bedeli olan 92.000 TL'nin kısıtlının hesabına yatırılmasını} arz ederim. Vesayet makamına hesap vereceğimden cevabın yazılı olmasını rica ederim.
- text: |-
    Yapım şirketimiz, ilçenizin tarihî çarşısında geçen bir belgesel hazırlamaktadır. Bakanlıktan alınan destek kararı ve çekim bildirimi ektedir. Ekipteki kişi sayısı on iki olup ağır donanım kullanılmayacak, tescilli yapılara hiçbir şey monte edilmeyecektir. Olası zararlara karşı sorumluluk sigortamız vardır. Esnafa önceden bilgi verilmiş, itiraz eden çıkmamıştır.
    {dilekce|18 ve 19 Nisan 2026 günlerinde çarşıda çekim yapmamıza izin verilmesini}, {bilgi_edinme|çarşının restorasyon öncesi durumunu gösteren rölöve ve raporların kopyalarının paylaşılmasını} arz ederiz. Tarifedeki ücret yatırılacaktır. Cevabın yapım sorumlumuza iletilmesini rica ederiz.
- subject: Sözleşme tasarısındaki ceza hükümleri
  text: |-
    Çağrı merkezi hizmeti ihalesinin dokümanını inceledik. Sözleşme tasarısında her aksaklık için bedelin yüzde beşi oranında ceza öngörülmüş, hangi hâlin aksaklık sayılacağı ise belirtilmemiştir. Çalıştırılacak personel sayısı idari şartnamede kırk, teknik şartnamede elli iki olarak yazılıdır. Aylık raporlama yükünün kapsamı da belirsizdir. Bu çelişkiler karşısında sağlıklı bir teklif tutarı oluşturmak olanaksızdır; 3 Eylül 2026 tarihli açıklama yazınız tereddütleri gidermemiştir.
    {ihale_sikayeti|Dokümandaki çelişkilerin giderilmesini} ve {ihale_sikayeti|ceza oranlarının mevzuattaki sınırlara çekilmesini} talep ederiz. Şikâyetimizin son teklif gününden önce sonuçlandırılıp tarafımıza bildirilmesini rica ederiz.
