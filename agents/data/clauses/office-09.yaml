- from: Sazlıova Valiliği
  subject: Dere yataklarının temizliği
  text: |-
    Geçen sonbaharda yaşanan ve iki gün boyunca ulaşımı durduran taşkının başlıca nedeninin tıkalı menfezler olduğu teknik raporlarla ortaya konmuştur. Devlet Su İşleri kendi sorumluluğundaki ana kanalları ağustos sonuna kadar temizleyecek, Karayolları ise köprü altlarını aynı dönemde elden geçirecektir.
    Yerleşim yerleri içinde kalan {act|dere kesitleri ile yağmur suyu ızgaraları belediyelerce [due|15 Eylül 2026] tarihine kadar temizlenecek}; {information|yapılan çalışmalar fotoğraflı bir raporla [due|eylül sonuna] kadar Valiliğe bildirilecektir}. Her kuvvetli yağış uyarısından sonra ekiplerin hazır bekletilmesi uygulaması sürdürülecektir.
    Bilgi ve gereğini önemle rica ederim.
- from: Sazlıova İl Emniyet Müdürlüğü Narkotik Şube
  text: |-
    Şubemizce 2026 yılının ilk üç ayında okullarda ve mahalle konaklarında kırk iki bilgilendirme semineri verilmiş, yaklaşık üç bin anneye ulaşılmıştır. Salonlarınızın bir hafta içinde hazırlanmasına dair ricamızı aynı gün karşılamanız çalışmayı büyük ölçüde kolaylaştırmıştır. Proje haziran sonuna kadar köylerde devam edecek, buradaki toplantılar muhtarlıklarca düzenlenecektir.
    Dönem raporunu ekte sunar, katkılarınız için teşekkür ederim.
- from: Asuman Gedikli (Bakanlık Hukuk)
  text: |-
    Merhaba Erkan Bey,
    Sizin ildeki atama davasında mahkeme ara karar verdi, bize on beş gün tanıdı. Tebligat ayın 3'ünde geldiği için fazla zamanımız kalmadı. {documents|Komisyon tutanağıyla puan çizelgesine [due|perşembe sabahına] kadar ihtiyacım var}. Önce taranmışını atın, asılları arkadan gelse de olur. Davacının özlük dosyası bizde mevcut, onunla vakit kaybetmeyin.
    Teşekkürler, iyi çalışmalar.
- from: Sosyal Güvenlik Kurumu Sazlıova İl Müdürlüğü
  subject: İhale konusu iş bildirimi
  text: |-
    Bir yüklenicinin işyeri tescili sırasında, idarenizden 16.03.2026 tarihinde çevre düzenlemesi işi aldığı öğrenilmiştir. İhale makamları sözleşmeleri on beş gün içinde Kuruma bildirmekle yükümlü olup kayıtlarımızda böyle bir bildirim görünmemektedir.
    İşlem yapılmadan önce durumun netleşmesi için {information|bildirimin yapılıp yapılmadığının açıklanmasını} ve {documents|sözleşme ile yer teslim tutanağının birer örneğinin Müdürlüğümüze gönderilmesini} rica ederim.
- from: Sazlıova 3. Noterliği
  text: |-
    Taşınmazımın kamulaştırılması için 20.02.2026 tarihinde komisyonunuzla uzlaşma tutanağı imzaladım ve tapuda ferağ verdim. Kanunun öngördüğü kırk beş günlük süre çoktan geçtiği hâlde bedel hesabıma yatırılmadı. Bu paraya güvenerek aldığım evin son taksiti temmuzda ödenecektir.
    {act|1.940.000 TL'nin işlemiş faiziyle ödenmesi} için size ihtarın tebliğinden başlamak üzere [due|sekiz gün] veriyorum. Sonrasında başkaca uyarı yapmadan yargıya başvuracağım.
- from: Yükseköğretim Kurulu Başkanlığı
  subject: Engelsiz üniversite ödülleri
  text: |-
    Bu yılki bayrak ödüllerinin değerlendirmesi sonuçlanmış, üniversitenizin merkez kütüphanesi mekânda erişim dalında ödüle layık görülmüştür. Başvurular 13 Mart 2026 tarihinde kapanmış ve iki ay süren incelemede binden fazla dosya ele alınmıştır. Bayrak üç yıl süreyle kullanılabilecektir. Belgeniz ve bayrağınız on gün içinde kargoyla Rektörlüğünüze ulaştırılacaktır.
    Emeği geçen çalışanlarınızı tebrik eder, bilgilerinizi rica ederim.
- from: Sazlıova Vergi Dairesi Müdürlüğü
  text: |-
    Tecil edilerek on sekiz aya bölünen borcunuzun nisan ve mayıs taksitlerinin ödenmediği görülmüştür. Tecil talebiniz 12.01.2026 tarihinde kabul edilmiş, ilk üç taksit zamanında yatırılmıştı.
    Taksitlendirmenin geçerliliğini koruyabilmesi {act|geciken iki taksitin faiziyle birlikte [due|30 Haziran 2026] Salı günü vezne kapanışına kadar ödenmesine} bağlıdır. Aksi hâlde borcun tamamı muaccel olacak ve teminatlarınız paraya çevrilecektir.
- from: Hukuk İşleri Müdürlüğü
  subject: Mahkeme kararının uygulanması
  text: |-
    Zabıta memuru Sedat Işıklar'ın başka birime atanmasına ilişkin işlem idare mahkemesince iptal edilmiş, karar 06.04.2026 tarihinde tebliğ alınmıştır. İstinaf yoluna otuz gün içinde Müdürlüğümüzce başvurulacak olmakla birlikte bu başvuru uygulamayı durdurmamaktadır.
    {act|İlgilinin en geç [due|6 Mayıs 2026] tarihinde eski görevine başlatılması} ve {documents|başlayış yazısının dosyasına konulmak üzere tarafımıza gönderilmesi} gerekmektedir.
- from: Kamu İhale Kurumu
  text: |-
    İdarenizin, sözleşme devrine ilişkin tereddüdün on gün içinde giderilmesini isteyen 17.08.2026 tarihli yazısı incelenmiştir. Kurumumuz, somut bir sözleşmenin uygulanmasından doğan uyuşmazlıklar hakkında görüş vermemektedir. Bununla birlikte Kanunda, bir sözleşmeyi devredenlerin üç yıl içinde başka bir sözleşmeyi devredemeyeceği ve devralamayacağı hükme bağlanmıştır. Değerlendirme yetkisi ve sorumluluğu ihale yetkilisine aittir.
    Bilgi edinilmesini rica ederim.
- from: Sazlıova İl Tüketici Hakem Heyeti
  subject: Yerinde inceleme
  text: |-
    Sayacının hızlı döndüğünü ileri süren abonenin başvurusunda bilirkişi görevlendirilmiştir. Bilirkişi raporunu on beş iş günü içinde verecektir. Uyuşmazlık son üç aylık faturalara ilişkindir.
    {documents|Sökülen sayacın mühürlü hâlde [due|4 Mart 2026] tarihine kadar heyetimize teslim edilmesi}, {attend|[attend|6 Mart] günü ayar istasyonunda yapılacak testte bir teknisyeninizin bulunması} gerekmektedir. Tüketiciye de test günü bildirilmiştir.
- from: Oğuz Karamanlı (Fen İşleri)
  subject: eski proje dosyası
  text: |-
    Selam Melek,
    Kapalı spor salonunun çatısına güneş paneli koymayı düşünüyoruz, ama taşıyıp taşımayacağını bilmiyoruz. Bina on iki yıl önce sizin müdürlük zamanında yapılmıştı. {documents|Statik projesi arşivinizdeyse bir kopyasını çıkartabilir misin}? Hibe çağrısı sonbaharda açılacakmış, yani şimdilik yalnızca fikir aşamasındayız. Ben 20 Temmuz'a kadar sahadayım, odada yoksam masama bırakmaları yeterli olur.
    Sağ ol.
- from: Kişisel Verileri Koruma Kurumu
  text: |-
    Abone borç sorgulama ekranınızda yalnızca abone numarası girilerek ad, adres ve borç bilgisine ulaşılabildiği tespit edilmiştir. Kurul, 18.06.2026 tarihli kararında telafisi güç zarar doğabileceği sonucuna varmıştır.
    {act|Ekranın tebliğden itibaren [due|yirmi dört saat] içinde erişime kapatılmasına}, {act|iki aşamalı doğrulamanın [due|otuz gün] içinde devreye alınmasına} hükmedilmiştir. Esas hakkındaki inceleme sürmekte olup şikâyetçiye altmış gün içinde cevap verilecektir.
- from: Akarca Kaymakamlığı İlçe Nüfus Müdürlüğü
  subject: Mobil hizmet
  text: |-
    Yaşlı ve yatağa bağımlı vatandaşların kimlik kartı başvuruları 11-15 Mayıs 2026 tarihleri arasında evlerinde alınacaktır. Yararlanmak isteyenlerin yakınları 6 Mayıs'a kadar Müdürlüğümüzden randevu alabilir. Kartlar başvurudan sonra bir hafta içinde posta yoluyla teslim edilmekte ve on yıl geçerli olmaktadır. Araç ve personel ihtiyacı Kaymakamlığımızca karşılanmış, duyuru muhtarlıklara da gönderilmiştir.
    Bilgilerinize arz ederim.
- from: Sayıştay Denetim Ekibi Başkanlığı
  text: |-
    Yerinde denetim çalışmalarımız sona ermek üzeredir. Tespitlerimizi taslak rapor yazılmadan önce idarenizle paylaşmak amacıyla [attend|27 Kasım 2026] Cuma günü saat 10.00'da kapanış toplantısı yapılacaktır.
    {attend|Toplantıya üst yönetici ile harcama yetkililerinin iştirak etmesini} rica ederim. Taslak rapor gönderildiğinde cevaplarınız için ayrıca otuz gün süre tanınacağından bu aşamada yazılı açıklama hazırlanmasına gerek bulunmamaktadır.
- from: Arabulucu Av. Yeliz Komşuoğlu
  subject: Taraf bilgileri
  text: |-
    Hastanenizde sekiz yıl yemekhane işçisi olarak çalışan başvurucu, bu sürede dört ayrı firmaya bağlı göründüğünü, ancak unvanlarını hatırlamadığını beyan etmiştir. Dosya bana 07.09.2026 tarihinde tevzi edilmiştir.
    Bütün işverenleri sürece dâhil edebilmem için {information|alt işverenlerin unvanları ile çalıştıkları dönemleri tarafıma bildirmenizi} rica ederim. Toplantı gününü, firmalara ulaştıktan sonra hepinizin takvimine göre belirleyeceğim.
- from: Kültür ve Turizm Bakanlığı Kütüphaneler Genel Müdürlüğü
  text: |-
    Belediyenizce yayımlanan üç kitabın derleme nüshalarının gönderilmediği saptanmıştır. Kanun, nüshaların çoğaltmadan itibaren on beş gün içinde teslimini öngörmektedir. Kitaplar 2026 yılı şubat ayında basılmıştır.
    Yaptırım uygulanmasına gerek kalmaması için {documents|her eserden altışar nüshanın [due|iki hafta] zarfında il halk kütüphanesindeki derleme birimine bırakılmasını} rica ederim. Teslim sırasında görevlilerce alındı belgesi düzenlenecektir.
- from: İş Sağlığı ve Güvenliği Kurulu
  subject: Kurul tutanağı
  text: |-
    Kurul 10.06.2026 günü olağan toplantısını yaptı. İşyeri hekimi, periyodik muayenelerin planlandığı gibi mayıs sonuna kadar bitirildiğini bildirdi. Çalışan temsilcisi, geçen toplantıda bir ay içinde dağıtılması istenen yazlık ayakkabıların teslim edildiğini söyledi. Son iki ayda kayıp günlü kaza yaşanmadığı kaydedildi. Gürültü ölçümünü yapan laboratuvarın raporunu on gün içinde vereceği öğrenildi. Başka söz alan olmadığından oturum kapatıldı.
- from: Sazlıova İl Emniyet Müdürlüğü Belge Yönetimi Şubesi
  subject: Kimlik bildirimi cezası
  text: |-
    Misafirhanenizde 14.03.2026 gecesi konaklayan dört kişinin kimlik bilgilerinin kolluğa anlık olarak iletilmediği belirlenmiş, Valilik oluruyla 27.400 TL idari para cezası verilmiştir.
    {act|Anılan tutar tebliğ tarihinden itibaren [due|bir ay] içinde ödenmelidir}. {act|Karara itiraz, [due|15 (on beş) gün] içinde Sazlıova Sulh Ceza Hâkimliğine yapılır}. Aynı takvim yılı içinde tekrarı hâlinde ceza iki kat uygulanacaktır.
- from: Kamu Denetçiliği Kurumu
  text: |-
    On iki yaşındaki bir çocuk, mahallesindeki tek oyun parkının sökülerek otoparka çevrildiğini Kurumumuza yazmıştır. Çocuk başvurularında idari yolların tüketilmesi şartı aranmamaktadır. Parkın 2026 yılı mart ayında kaldırıldığı anlaşılmaktadır.
    Kanunda otuz günlük süre öngörülmüş olmakla birlikte, çocuğun üstün yararı gözetilerek {information|kararın gerekçesi ve yeni park planlanıp planlanmadığı hakkındaki yanıtınızın [due|on gün] içinde verilmesini} rica ederim.
- from: Şule Akıncılar (Rektörlük)
  text: |-
    Değerli hocalarım,
    Sıralama kuruluşuna verilerimizi dün akşam, son güne iki gün kala gönderdik. 20 Mart'a kadar doldurmanızı rica ettiğim tabloların hepsi zamanında geldi, her birinize ayrı ayrı teşekkür ederim. Sonuçlar ekimde açıklanacakmış. Kuruluş bir ay içinde doğrulama sorusu sorabiliyor ama onları ofis olarak biz yanıtlarız. Gönderdiğimiz dosyanın son hâlini merak edenler için ekledim.
    Saygılarımla.
- from: Tarım ve Kırsal Kalkınmayı Destekleme Kurumu İl Koordinatörlüğü
  subject: Sözleşmeye davet
  text: |-
    Köy pazarı projeniz desteklenmeye hak kazanmıştır. Yatırımın on sekiz ayda tamamlanması ve beş yıl amacına uygun işletilmesi gerekecektir. Sonuçlar 02.07.2026 tarihinde ilan edilmiştir.
    {act|Yetkilinizin bu mektubun alınmasından sonraki [due|on iş günü] içinde Koordinatörlüğümüze gelerek sözleşmeyi imzalaması}, {documents|vergi borcu bulunmadığına dair belgeyi de beraberinde getirmesi} gerekmektedir. Gelmeyen başvuru sahipleri haklarından vazgeçmiş sayılır.
- from: Mezarlıklar Müdürlüğü
  text: |-
    Şehir mezarlığında boş yer hızla azalmakta olup mevcut alanın en fazla on dört ay yeteceği hesaplanmıştır. Genişleme için düşünülen kuzeydeki iki parsel 09.03.2026 tarihinde yerinde görülmüş, zeminin defne elverişli olduğu anlaşılmıştır.
    Başkanlık Makamına sunulacak teklife eklenmek üzere {information|bu parsellerin imar planındaki kullanım kararının bildirilmesini} ve {documents|plan örneğinin Müdürlüğümüze gönderilmesini} arz ederim.
- from: Hazine ve Maliye Bakanlığı Borçlanma Genel Müdürlüğü
  subject: Dış kredi taksiti
  text: |-
    Raylı sistem projeniz için Hazine garantisiyle sağlanan yirmi yıl vadeli kredinin faiz ödemesi 15.12.2026 tarihinde yapılacaktır. Haziran taksiti sorunsuz ödenmiştir.
    {act|Taksit karşılığının vadeden [due|üç iş günü] önce dış borç ödeme hesabında hazır edilmesi}, {information|nakit durumunuzu gösteren tablonun ise [due|kasım ayının 20'sine] kadar Genel Müdürlüğümüze iletilmesi} gerekmektedir. Hazinece üstlenilen tutarlar gecikme zammıyla geri alınır.
- from: Sazlıova Gençlik ve Spor İl Müdürlüğü
  subject: Kurumlar arası turnuva
  text: |-
    Kurumlar arası voleybol turnuvası 17 Nisan 2026 tarihinde oynanan finalle sona ermiştir. Üç hafta süren karşılaşmalara on altı takım katılmış, kurumunuzun takımı üçüncü olmuş ve centilmenlik kupasını almıştır. İtirazların maçtan sonra bir saat içinde yapılması kuralına rağmen turnuva boyunca hiçbir itiraz gelmemesi sevindiricidir. Sporcuların katılım belgeleri ekte gönderilmiştir.
    Takımınızı kutlar, bilgilerinize arz ederim.
- from: Vergi Müfettişliği
  text: |-
    Belediyenize ait düğün salonu işletmesinin geçen yılki hesapları sınırlı incelemeye alınmıştır. İncelemeye 13.04.2026 tarihinde başlanmış olup altı ay içinde bitirilmesi öngörülmektedir.
    {documents|Yasal defterleriniz ile gelir ve gider belgelerinizi, bu yazının tebliğ edildiği günü izleyen [due|on beş gün] içinde Müfettişliğimizin çalışma adresinde ibraz ediniz}. Mazeretsiz ibraz etmeme, matrahın resen takdirini gerektirir. Belgeler tutanakla teslim alınacaktır.
- from: Akarca İlçe Sağlık Müdürlüğü
  text: |-
    İlçemizde son bir ay içinde sivrisinek kaynaklı şikâyetler belirgin biçimde artmıştır. Ekiplerimizin 23.06.2026 tarihinde yaptığı taramada, eski tuğla ocağındaki su birikintilerinde yoğun larva görülmüştür. Bahçe sahiplerine havuzlarını haftada bir boşaltmaları duyurulmuştur.
    Bulaşıcı hastalık riskinin önlenmesi için {act|söz konusu alanın ilaçlanması ve çukurların doldurulması}, {information|kullanılan ürünün adının Müdürlüğümüze bildirilmesi} hususunu arz ederim.
- from: Levent Dursunlu (İl Planlama)
  subject: hatırlatma
  text: |-
    Günaydın,
    Sistemde hâlâ üç kurumun girişi eksik, biri de sizsiniz. Yazıda belirttiğimiz tarih dün doldu ama Vali Yardımcımızla konuştum, [due|cuma mesai sonuna] kadar idare edeceğiz. {information|Lütfen harcama rakamlarını o zamana kadar girin}. Şifreniz kilitlendiyse söyleyin, beş dakikada açarım. Kitapçığı hafta sonu hazırlayıp pazartesi matbaaya vereceğim, sonrasında yapabileceğim bir şey kalmıyor.
    İyi çalışmalar.
- from: Çevre, Şehircilik ve İklim Değişikliği Bakanlığı Yapı İşleri Genel Müdürlüğü
  subject: Yapı denetimi uygulamaları
  text: |-
    İdarelerden gelen sorular üzerine bazı hususların açıklanması gerekli görülmüştür. Yapı denetim kuruluşları hakediş raporlarını seviye tespitinden sonra idareye sunar; idare uygun bulduğu raporu yedi iş günü içinde onaylar. Ruhsat tarihinden itibaren iki yıl içinde başlanmayan yapıların ruhsatı hükümsüz olur. Şantiye şefi istifasını üç iş günü içinde bildirir. Açıklamalar 1 Nisan 2026 sonrasındaki işlemler için geçerlidir.
    Bilgilerini rica ederim.
- from: Sazlıova 6. Noterliği
  subject: Ayıp ihbarı ve ihtar
  text: |-
    İdarenizin 10.03.2026 tarihli ihalesinden satın aldığım dükkânın bodrumunu her yağmurda su bastığını, teslimden üç hafta sonra öğrendim. Şartnamede bu durumdan hiç söz edilmemişti. Kalan taksitlerimi yıl sonuna kadar ödemeye devam edeceğim.
    {act|Yalıtımın masrafı size ait olmak üzere [due|bir ay] içinde yaptırılmasını}, {information|bunu kabul edip etmediğinizin [due|yedi gün] içinde tarafıma yazılmasını} ihtaren talep ederim.
- from: Bilgi Edinme Değerlendirme Kurulu
  text: |-
    Personel alımına ait mülakat kayıtlarını isteyen kişinin itirazı incelenirken, kurumunuzun cevabında bu kayıtların bir yıl sonra imha edildiğinin belirtildiği görülmüştür. Başvuru 19.01.2026 tarihinde yapılmış ve yasal süresinde cevaplanmıştır.
    Belgenin gerçekten mevcut olup olmadığının anlaşılabilmesi için {documents|imha tutanağı ile dayanak saklama planının Kurulumuza gönderilmesi} gerekli görülmüştür. Gereğini bilgilerinize rica ederim. İtiraz dilekçesi yazımıza eklidir.
- from: Sazlıova Bölge Adliye Destek Bürosu
  subject: Bilirkişi listesi duyurusu
  text: |-
    Bilirkişilik bölge listesine kayıt başvuruları 5-30 Ekim 2026 tarihleri arasında elektronik ortamda alınacaktır. Başvuracakların alanlarında en az beş yıl çalışmış ve temel eğitimi tamamlamış olmaları gerekir. Belgesi eksik olan adaylara bir hafta tamamlama süresi verilecek, listeye alınanlar üç yıl görev yapacaktır. Başvurular kişisel olup kurumlar aracılığıyla yapılmamaktadır.
    İlgilenebilecek teknik personelinize duyurulması rica olunur.
- from: Strateji Geliştirme Müdürlüğü
  text: |-
    İç kontrol eylem planının iki yıllık uygulama dönemi aralık ayında bitmektedir. İzleme kurulu 17 Kasım'da toplanıp sonuçları değerlendirecek, rapor ocak ayında Bakanlığa gönderilecektir.
    Müdürlüğünüzün sorumluluğundaki dört eylemden ikisi için henüz kanıt sunulmamıştır. {documents|Risk kayıt formları ile hassas görev listesinin kurul toplantısına [due|bir hafta] kala Müdürlüğümüzde bulunması} gerekmektedir. Aksi hâlde eylemler gerçekleşmemiş sayılacaktır.
- from: Millî Savunma Bakanlığı İnşaat Emlak Bölge Başkanlığı
  subject: Plan görüşü
  text: |-
    İlave imar planına ilişkin görüşümüzün 3194 sayılı Kanun gereği otuz gün içinde bildirilmesi 04.05.2026 tarihli yazınızla istenmiştir. Planlama alanının bir bölümü akaryakıt boru hattına yakın olduğundan ilgili komutanlığın değerlendirmesi beklenmektedir. Bu nedenle kanunun tanıdığı otuz günlük ek süre kullanılacak, kesin görüşümüz en geç 3 Temmuz'da tarafınıza iletilecektir. Gönderdiğiniz paftalar inceleme için yeterlidir.
    Bilgilerinize arz ederim.
- from: Sosyal Güvenlik Kurumu Akarca Merkezi
  text: |-
    Emekliye ayrılan eski personelinize ödenen makam tazminatı ve ikramiye farkından kurumunuz payına düşen 163.900 TL için 02.02.2026 tarihli fatura düzenlenmiştir. Ödeme ilgiliye ocak ayında yapılmıştır.
    {act|Fatura bedelinin Kurumumuz hesabına aktarılmasını} rica ederim. Vadesinde ödenmeyen tutarlara her ay için gecikme zammı uygulanmaktadır. Hesap dökümü ekte yer almaktadır.
    Son ödeme tarihi: [due|02.04.2026]
- from: Gonca Tekeli (İl Kültür Müdürlüğü)
  text: |-
    Merhaba Sadık Bey,
    Kazı başkanı hocamız aradı, ören yerine çıkan yol geçen haftaki yağmurda bozulmuş, minibüs çıkamıyormuş. Ekip eylül sonuna kadar orada çalışacak, her gün iki kilometre yürüyorlar. {act|Makineleriniz o tarafa gittiğinde yolu bir düzelttirebilir misiniz}? Programınızın dolu olduğunu biliyorum, ne zaman denk gelirse artık. Hoca sizi de bir gün kazıya çaya bekliyor.
    Selamlar.
- from: Sağlık Bakanlığı Teftiş Kurulu Başkanlığı
  subject: Malzeme alımları
  text: |-
    Ortopedi malzemesi alımlarında aynı firmanın on sekiz ay boyunca tek teklif veren olduğu yolundaki ihbar incelenmektedir. Firma yetkilisinin ifadesi 21.05.2026 tarihinde alınmıştır.
    Aşağıda sayılanların {documents|asıllarının veya onaylı örneklerinin Müfettişliğimize teslimi} gerekmektedir: teknik şartnameler, yaklaşık maliyet cetvelleri, muayene kabul tutanakları.
    Teslim yeri: Başhekimlik toplantı odası
    Teslim zamanı: en geç [due|5 Haziran 2026], saat 14.00
- from: Sazlıova Esnaf ve Sanatkârlar Odaları Birliği
  text: |-
    Ahilik Haftası bu yıl 21-27 Eylül 2026 tarihlerinde kutlanacaktır. Yılın ahisi seçilen kırk beş yıllık bakırcı ustamıza, haftanın ilk günü çarşı meydanında düzenlenecek törenle kaftanı giydirilecek, ardından pilav ikram edilecektir. Üye odalarımız yılın kalfası adaylarını ağustos sonuna kadar Birliğimize bildirmişti. Esnafımıza her zaman gösterdiğiniz yakınlık için teşekkür eder, programı bilgilerinize sunarız.
    Saygılarımızla.
- from: Akarca Kaymakamlığı
  subject: İçme suyu deposu
  text: |-
    Yukarıköy deposunun kapağının kırık olduğu, çevresinde koruma çiti bulunmadığı toplum sağlığı ekiplerince rapor edilmiştir. Aynı eksiklik 12.02.2026 tarihli yazımızla da bildirilmiş, otuz gün içinde giderilmesi istenmiş, ancak sonuç alınamamıştır.
    Son kez olmak üzere, {act|kapağın yenilenmesi ve çitin çekilmesi işlerinin [due|bayram tatili başlamadan] bitirilmesini} rica ederim. Aksi takdirde ihmali görülenler hakkında işlem yapılacaktır.
- from: Türk Standardları Enstitüsü Belgelendirme Müdürlüğü
  text: |-
    Kalite yönetim sisteminizin gözetim tetkiki 14-15 Nisan 2026 tarihlerinde yapılmış, iki küçük uygunsuzluk yazılmıştır. Belgeniz üç yıllık dönemin ikinci yılındadır.
    {information|Kök neden analizini içeren düzeltici faaliyet planınızı [due|on beş gün] içinde baş tetkikçiye iletmeniz}, {act|uygunsuzlukları ise [due|üç ayı] geçmeyen bir sürede kapatmanız} gerekmektedir. Bir sonraki tetkik on iki ay sonra planlanacaktır.
- from: Bilgi İşlem Müdürlüğü
  subject: Elektronik imza yenilemeleri
  text: |-
    Biriminizde çalışan altı kişinin üç yıllık elektronik imza sertifikası 31.05.2026 tarihinde dolacaktı. Yenileme başvuruları Müdürlüğümüzce topluca yapılmış, bedeli de bütçemizden ödenmiştir. Yeni kartlar on iş günü içinde kurye ile sahiplerine teslim edilecek, kurulum için teknisyenlerimiz odalara gelecektir. Eski kartlar o zamana kadar çalışmayı sürdüreceğinden yazışmalarda kesinti beklenmemektedir.
    Bilgilerinize arz ederim.
- from: Sazlıova Valiliği İl Dernekler Birimi
  text: |-
    Bir derneğin, meydanda stant açarak izinsiz yardım topladığı 28.02.2026 günü tutanağa bağlanmıştır. Dernek başkanı, stant için belediyenizden bir aylık izin aldığını ve bunun yeterli olduğunu sandığını söylemektedir. Kendisine savunması için yedi gün verilmiştir.
    {information|Derneğe yer tahsis edilip edilmediğinin, edilmişse hangi amaçla edildiğinin bildirilmesi} ve {documents|başvuru dilekçesinin suretinin gönderilmesi} hususunda gereğini rica ederim.
- from: Radyo ve Televizyon Üst Kurulu
  subject: Yayın kayıtları
  text: |-
    Üniversiteniz radyosunda 09.10.2026 akşamı yayımlanan bir programda kişilik haklarının ihlal edildiği yönünde şikâyet alınmıştır. Yayıncılar kayıtlarını bir yıl muhafaza etmek zorundadır. İlgili kişi altmış gün içinde düzeltme ve cevap hakkını ayrıca kullanabilir.
    {documents|Programın kesintisiz ses kaydının, tebliğ tarihi hesaba katılmaksızın [due|on gün] içinde Üst Kurula sunulması} gerekmektedir. Gereğini rica ederim.
- from: Metin Sungurlu (Saymanlık)
  subject: iade edilen evrak
  text: |-
    Filiz Hanım,
    Bu sabah gönderdiğiniz yolluk dosyasını yanlışlıkla iade etmişim, kusura bakmayın. Açıklamaya iki gün içinde düzeltip yeniden gönderin diye yazmıştım, onu dikkate almayın; eksik sandığım onay arka sayfadaymış. Dosyayı geri çektim, ödemesi yarın öğleden önce çıkar. Ay sonuna kadar nakit sıkıntımız da yok. Boş yere telaşlandırdıysam tekrar özür dilerim.
    İyi günler.
- from: İçişleri Bakanlığı Afet ve Acil Durum Yönetimi Başkanlığı
  text: |-
    Sel nedeniyle belediyenize 06.03.2026 tarihinde aktarılan acil yardım ödeneğinin altı aylık kullanım süresi sona ermiştir. Kayıtlarımıza göre ödeneğin yaklaşık beşte biri harcanmamıştır.
    Süre uzatımı talebiniz bulunmadığından {act|artan tutarın [due|ekim ayının 15'i] itibarıyla Başkanlığımız hesabına iade edilmiş olması}, {documents|harcama icmalinin de aynı tarihe kadar gönderilmesi} gerekmektedir. Harcamalar denetçilerimizce gelecek yıl yerinde incelenecektir.
- from: Sazlıova Ticaret Sicili Müdürlüğü
  subject: Tescile davet
  text: |-
    Belediyenize ait şirketin yönetim kurulunun üç yıllık görev süresinin 31.03.2026 tarihinde dolduğu, yeni kurulun ise tescil ettirilmediği anlaşılmıştır. Tescili isteme süresi kural olarak on beş gündür.
    {act|Bu davetin tebliğinden itibaren [due|otuz gün] içinde tescil başvurusunda bulunmanız} veya {information|kaçınma sebeplerinizi bildirmeniz} gerekir. Aksi hâlde verilecek idari para cezasına karşı on beş gün içinde itiraz yolu açık olacaktır.
- from: Sosyal Yardım İşleri Müdürlüğü
  text: |-
    Ramazan ayı boyunca 4.300 haneye gıda kartı dağıtılmış, aşevinden her gün iki bin kişilik yemek çıkarılmıştır. Başvurular ortalama dört gün içinde sonuçlandırılmış, belgesi eksik olanlara bir hafta süre tanınmıştır. Kart sahipleri bakiyelerini 30 Nisan 2026 tarihine kadar harcayabilecektir. Dağıtımda araç desteği veren müdürlüklere teşekkür ederiz.
    Mahallelere göre dökümü gösteren rapor ekte bilgilerinize sunulmuştur.
- from: Yükseköğretim Kurulu Başkanlığı
  text: |-
    Hemşirelik bölümünüzde kadrolu öğretim üyesi sayısının asgari ölçütün altına düştüğü 02.03.2026 tarihli verilerden anlaşılmıştır. Bölümde dört yıllık eğitime devam eden öğrenciler bu durumdan etkilenmeyecektir.
    Programa gelecek yıl öğrenci alınabilmesi, {act|eksik öğretim üyesi atamalarının [due|30 Nisan] gününe kadar tamamlanmasına} bağlıdır. İlana çıkılmış olması yeterli sayılmayacak, göreve başlama tarihi esas alınacaktır. Bilgilerinizi ve gereğini rica ederim.
- from: Akarca Polis Merkezi Amirliği
  subject: Buluntu eşya
  text: |-
    Bir vatandaş tarafından 19.08.2026 günü otobüs durağında bulunan çantadan, kurumunuzun demirbaş etiketini taşıyan bir tablet ile boş tutanak koçanları çıkmıştır. Eşya iki gündür Amirliğimizde muhafaza edilmekte olup kayıp başvurusuna rastlanmamıştır.
    {information|Tabletin hangi personelinize zimmetli olduğunun bildirilmesini} ve {act|eşyanın yetki yazısı taşıyan bir görevlinizce teslim alınmasını} arz ederim. Bulan kişi ödül talep etmemiştir.
- from: Sazlıova İl Özel İdaresi Genel Sekreterliği
  text: |-
    Ortak yürütülen köy yolu asfaltlaması için imzalanan protokolde bitümün idaremizce, agreganın belediyenizce sağlanması kararlaştırılmıştı. Bitüm 8 Haziran'da depomuza gelmiştir. Serim mevsimi bölgemizde yalnızca üç ay sürmektedir.
    Ekiplerin boş beklememesi için {act|dört bin ton agreganın [due|gelecek hafta sonuna] dek şantiyeye nakledilmesini} bekler, gereğini rica ederim. Kantar fişleri şantiye şefliğimizce günlük olarak imzalanacaktır.
- from: Kişisel Verileri Koruma Kurumu
  subject: Farkındalık toplantısı
  text: |-
    Veri Koruma Günü dolayısıyla 28 Ocak 2026 tarihinde Kurumumuz konferans salonunda yapay zekâ ve mahremiyet konulu bir panel düzenlenecektir. Üç oturumdan oluşan etkinlik saat 16.00'ya kadar sürecek ve internetten canlı yayımlanacaktır. Öğrenciler arası makale yarışmasının başvuruları da o gün açılacak, iki ay devam edecektir. Katılım serbest ve ücretsizdir.
    Konuya ilgi duyan çalışanlarınızın bilgisine sunulur.
