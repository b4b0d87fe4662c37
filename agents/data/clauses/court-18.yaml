- from: Karaburun Yolu 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, davacının memuriyetten çekilmiş sayılmasına ilişkin 09.02.2026 tarihli işlemin iptali istemiyle açılmıştır. 657 sayılı Kanun'un 94. maddesinde, mezuniyetsiz veya kabul edilebilir mazereti olmaksızın görevin kesintisiz on gün terk edilmesi hâlinde çekilme isteğinde bulunulmuş sayılacağı; 62. maddesinde ise başka yere atananların on beş gün içinde hareket ederek işe başlamak zorunda olduğu belirtilmiştir.
    Davacının bu süreler geçtiği hâlde yeni görevine başlamadığı ve bir mazeret de bildirmediği sabit olduğundan işlemde hukuka aykırılık bulunmamıştır.
    Açıklanan nedenlerle {dismissed|davanın reddine}, kararın tebliğini izleyen günden itibaren [appeal|otuz gün] içinde Bölge İdare Mahkemesine istinaf yolu açık olmak üzere karar verildi.
- from: Söğütözü 8. İş Mahkemesi
  role: defendant
  text: |-
    Mahkememize tevzi edilen dava dilekçesi incelenmekle, usul ekonomisi de gözetilerek;
    1- {defence|Davalı idareye, dilekçe ve eklerinin tebliğinden itibaren [due|iki hafta] içinde cevap dilekçesi verebileceğinin, bu süre içinde cevap vermediği takdirde davacının ileri sürdüğü vakıaların tamamını inkâr etmiş sayılacağının ihtarına},
    2- {documents|Davacının ücret hesap pusulaları ile ibranamesinin davalı idareden celbine},
    3- Davacıya, çalıştığı alt işverenleri tarih sırasıyla bildirmesi için iki haftalık kesin süre verilmesine,
    4- Davacının üyelik tarihinin sendikadan sorulmasına,
    5- Müzekkerelere bir ay içinde cevap gelmezse ara karar beklenmeksizin kalemce tekit yazılmasına karar verildi.
- from: Gölova Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Yaşlı bir kişinin bankadaki parasının bakıcısı tarafından çekildiği iddiasına ilişkin soruşturmada, mağdurun belediyenizin evde bakım hizmetinden yararlandığı öğrenilmiştir. Hesap hareketleri bankadan istenmiş ve on gün süre verilmiştir.
    Mağdurun o dönemdeki durumunun aydınlatılması amacıyla {documents|ocak ve şubat aylarına ait ev ziyareti formlarının ibrazı} ile {information|ziyaretlere katılan personelin ad ve görevlerinin bildirilmesi} gerektiğinden, istenenlerin işbu müzekkerenin kurumunuza tebliğ edildiği tarihten itibaren en geç [due|bir hafta] içerisinde soruşturma numarası belirtilerek gönderilmesi rica olunur. Personelin ifadesine gerek görülürse ayrıca çağrı yapılacaktır.
- from: Akköprü 14. İcra Dairesi
  role: third_party
  text: |-
    HACZİN KALDIRILMASI MÜZEKKERESİ
    Yukarıda numarası yazılı dosyamızda borçlu bulunan personelinizin maaş, ek ödeme ve ikramiyesi üzerine 17.02.2026 tarihli yazımızla haciz konulmuştu.
    Alacaklı banka vekili 03.08.2026 tarihinde alacağın haricen tahsil edildiğini bildirmiş, harçlar da ödenmiştir. Müdürlüğümüzce hacizlerin fekkine karar verilmiş olmakla; borçlunun maaşı üzerindeki haczin kaldırılması, yapılmakta olan kesintinin durdurulması ve bundan sonra dosyamıza para gönderilmemesi hususunda gereği rica olunur. Bu belge elektronik imzayla imzalanmış olup ayrıca ıslak imzalı örneği gönderilmeyecektir.
- from: Yeşilırmak Bölge İdare Mahkemesi 6. İdari Dava Dairesi
  role: defendant
  text: |-
    İlk derece mahkemesince, davacının okul müdürlüğü görevinin dört yıllık süre dolmadan sona erdirilmesine ilişkin işlem hukuka uygun bulunarak davanın reddine karar verilmiştir. Davacı, soruşturmanın tarafsız yürütülmediğini öne sürerek kararın kaldırılmasını ve işlemin iptalini istemektedir.
    Kanun'un 45. maddesinin üçüncü fıkrasında, bölge idare mahkemesinin ilk derece kararını hukuka uygun bulursa başvurunun reddine karar vereceği düzenlenmiştir. Kaldırmayı gerektiren bir neden görülmediğinden {upheld|davacının istinaf başvurusunun reddine}, kararın taraflara tebliğinden itibaren [appeal|30 gün] içerisinde Danıştay'a temyiz başvurusunda bulunulabileceğinin bildirilmesine 07.05.2026 tarihinde karar verildi.
- from: Harbiye Yolu 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı Ferda Yıldıztepe, fotoğraflarının izinsiz olarak kurumunuzun tanıtım kitapçığında kullanıldığı iddiasıyla tazminat davası açmıştır. Dava dilekçesi ile eklerinin onaylı örnekleri bu zarfın içindedir.
    {defence|Tebliğden itibaren [due|iki hafta] içinde davaya cevap vermeniz gerekmektedir}. Cevap dilekçesi, havale edildiği tarihte verilmiş sayılır. Dilekçenizde eksiklik bulunması hâlinde giderilmesi için ayrıca bir haftalık süre verilecektir. Davacının 05.01.2026 tarihli ihtarnamesinde tanıdığı üç günlük sürenin mahkememizce verilen süreyle ilgisi yoktur. Yargılama yazılı usule göre yürütülecektir.
- from: Kumluova 2. İdare Mahkemesi
  role: defendant
  text: |-
    Su aboneliğinin iptali ile sayacın sökülmesine ilişkin işlemin yürütmesinin durdurulması istenilmiştir. Davalı idare, yapının kullanma izni bulunmadığını ve geçici abonelik süresinin dolduğunu belirterek istemin reddini savunmuştur.
    Davacıya herhangi bir bildirim yapılmadan ve belgelerini tamamlaması için makul bir süre tanınmadan tesis edilen işlem açıkça hukuka aykırıdır. Konutun susuz bırakılmasının güç zararlara yol açacağı da ortadadır.
    SONUÇ: {granted|Yürütmenin durdurulması isteminin kabulüne}; teminat alınmasına yer olmadığına; işbu karara karşı tebliğinden itibaren [appeal|yedi (7) gün] içinde Bölge İdare Mahkemesine itiraz edilebileceğinin bildirilmesine 11.08.2026 tarihinde karar verildi.
- from: Çiftehan 1. Aile Mahkemesi
  role: third_party
  text: |-
    Yoksulluk nafakasının kaldırılması davasında davacı, eski eşinin belediyenizde işe girdiğini ve düzenli gelir elde ettiğini ileri sürmüştür. Davalı ise yalnızca altı ay süreli toplum yararına programda çalıştığını ve programın 30.04.2026 tarihinde bittiğini beyan etmiştir.
    {information|Davalının kurumunuzda hangi statüde ve hangi tarihler arasında çalıştığının, hâlen çalışıyorsa aylık net gelirinin ne olduğunun personel servisinden sorulması ile alınacak yanıtın duruşmaya [due|on gün] kala mahkememizde olacak biçimde bildirilmesi} rica olunur. Duruşma 17.09.2026 günü saat 10.05'te yapılacaktır.
- from: Taşoluk Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Rektörlüğün şikâyet yazısında, bir grup öğrencinin 12.03.2026 günü yemekhane önünde oturarak hizmeti engellediği belirtilmiş ve haklarında kamu davası açılması istenmiştir. Görüntülerden eylemin yaklaşık kırk dakika sürdüğü, girişlerin kapatılmadığı, cebir veya tehdit kullanılmadığı anlaşılmıştır. Disiplin yönünden değerlendirme yapmak idarenin takdirindedir.
    Suçun yasal unsurları oluşmadığından {dismissed|tüm şüpheliler hakkında AYRI AYRI KOVUŞTURMAYA YER OLMADIĞINA}, kararın ilgililere bildirilmesine, müşteki kurumun tebliğden itibaren [appeal|iki hafta] içinde Sulh Ceza Hâkimliği nezdinde itiraz kanun yoluna başvurabileceğine karar verildi.
- from: Kızılpınar 3. İcra Dairesi
  role: third_party
  text: |-
    İKİNCİ İHBARNAME
    Borçlu sanatçının, belediyenizce düzenlenen festivalden doğan sahne ücreti alacağına 20.07.2026 tarihinde haciz konulmuş; buna dair ihbarnameye yedi gün içinde itirazda bulunulmamıştır. Böylece 175.000 TL borç zimmetinizde sayılmıştır.
    {act|Bu ihbarnameyi tebellüğ ettiğiniz tarihten itibaren [due|yedi günlük] süre içinde itiraz etmeniz, etmediğiniz surette zimmetinizde sayılan parayı dairemize ödemeniz} lüzumu ihtar olunur.
    Ücret borçluya ödenirse ikinci kez ödemek zorunda kalabilirsiniz. Üçüncü ihbarname aşamasına gelinmesi hâlinde borçtan ancak on beş gün içinde açılacak menfi tespit davasıyla kurtulmak mümkündür.
- from: Doğancı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Kentsel dönüşüm alanındaki hak sahipliği başvurusunun reddine ilişkin davada, karar verilebilmesi için eksik hususların tamamlanması gerektiğinden;
    1- {information|Başvurular için tanınan otuz günlük sürenin hangi yolla ilan edildiğinin ve davacıya ayrıca tebligat yapılıp yapılmadığının davalı idareden sorulmasına},
    2- {documents|Uygulama esaslarına ilişkin meclis kararının celbine},
    3- Davacının abonelik başlangıç tarihinin elektrik dağıtım şirketinden sorulmasına,
    4- Yerleşim yeri geçmişinin nüfus müdürlüğünden istenilmesine,
    5- Ara kararına cevap süresinin bütün muhataplar için tebliğden itibaren [due|otuz gün] olarak belirlenmesine 30.03.2026 tarihinde karar verildi.
- from: Danıştay Altıncı Dairesi
  role: defendant
  text: |-
    Temyiz eden davalı belediye, nazım imar planının iptaline ilişkin kararın bozulmasını ve öncelikle yürütülmesinin durdurulmasını istemiştir. İdare Mahkemesi, bilirkişi raporunu esas alarak planın iptaline karar vermiş; istinaf başvurusu reddedilmiştir.
    Raporun taraflara tebliğ edilmediği, böylece iki haftalık itiraz hakkı kullandırılmadan hüküm kurulduğu anlaşılmaktadır. Bu eksiklik kararı etkileyebilecek nitelikte bir usul hatasıdır.
    Açıklanan nedenlerle {reversed|temyiz isteminin kabulüne ve Bölge İdare Mahkemesi İdari Dava Dairesi kararının usul yönünden BOZULMASINA}, yeniden karar verilmek üzere dosyanın anılan Daireye gönderilmesine 10/09/2026 tarihinde oybirliğiyle karar verildi.
- from: Ulaş Yolu 2. İş Mahkemesi
  role: third_party
  text: |-
    İlgi: 03.04.2026 tarihli müzekkeremiz.
    Davalı özel okulda öğretmen olarak çalıştığını ileri süren davacının çalışma izni onayları ilgi yazıyla istenmiş, yazı ekinde gönderildiği belirtilen belgelerin zarftan çıkmadığı kalemce tutanağa bağlanmıştır.
    Bu kez {documents|atama ve ayrılış onayları ile müdürlüğünüze verilen iş sözleşmelerinin eksiksiz olarak, tebliğ tarihinden itibaren [due|on (10) gün] içinde yeniden gönderilmesi} rica olunur. Sözleşmelerin en az bir yıl süreli yapılması gerektiğinden her öğretim yılına ait olanın ayrı ayrı taranması uygun olacaktır. Yargılama 25.06.2026 tarihine ertelenmiştir.
- from: Mezitli Yolu 2. Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Kiraya veren tarafından, ihtiyaç nedeniyle aile sağlığı merkezi binasının tahliyesi istenmektedir. Dava, kira süresinin bitimini izleyen bir ay içinde açılmıştır.
    Cevap süresi: Tebliğden itibaren [due|iki hafta]
    Duruşma günü: [attend|14.05.2026]
    Duruşma saati: 11.50
    {defence|Cevap ve delillerinizi süresi içinde yazılı olarak sunmanız}, {attend|duruşmada da kendinizi temsil ettirmeniz} ihtar olunur. Taraflar gelmezse dosya işlemden kaldırılır; basit yargılama usulünde yenilenen dava bir kez daha takipsiz bırakılırsa açılmamış sayılır. Arabuluculuk son tutanağı dilekçe ekinde yer almaktadır.
- from: Sarıseki 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı, idarenin başlattığı takip nedeniyle borçlu olmadığının tespitini istemiştir. Davalı idare, kaçak su tutanağının aksi ispatlanıncaya kadar geçerli olduğunu savunmuştur. Bilirkişi, tahakkukun yönetmelikteki doksan günlük süre yerine bir yıl üzerinden yapıldığını belirlemiş ve rapor mahkememizce benimsenmiştir.
    HÜKÜM: 1- {granted|Davanın kısmen kabulü ile davacının takip konusu borcun 58.200 TL'lik kısmından sorumlu olmadığının TESPİTİNE},
    2- İdarenin kötü niyeti kanıtlanamadığından tazminata yer olmadığına,
    Dair, gerekçeli kararın tebliğinden itibaren [appeal|2 haftalık] süre içerisinde mahkememize verilecek dilekçe ile istinaf yoluna gidilebileceği açıklanarak karar verildi.
- from: Kışlacık 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacının yargılama sırasında öldüğü nüfus kaydından anlaşılmakla dosya ele alındı.
    1- Mirası ret için öngörülen üç aylık sürenin dolmasının beklenmesine,
    2- Davacı vekiline mirasçıların vekâletnamelerini sunması için bu sürenin bitiminden itibaren iki hafta süre verilmesine,
    3- Reddi miras kaydı bulunup bulunmadığının sulh hukuk mahkemesinden sorulmasına,
    4- 16.04.2026 tarihinde yapılması kararlaştırılan keşiften şimdilik vazgeçilmesine,
    5- Davalı idarece sunulması istenen belgelerin dosyaya geldiği görüldüğünden bu konuda yeniden işlem yapılmasına yer olmadığına,
    duruşmanın 22.09.2026 tarihine bırakılmasına karar verildi.
- from: Yıldızeli Yolu İdare Mahkemesi
  role: defendant
  text: |-
    Davacı şirket, düğün salonunun çalışma saatlerini sınırlayan encümen kararının, yaz sezonundaki rezervasyonlarını etkilediğini belirterek yürütmesinin durdurulmasını istemiştir. Mahkememizce istemin savunmadan sonra incelenmesine karar verilmiş, idareye tanınan yirmi günlük süre içinde savunma ve ölçüm raporları sunulmuştur.
    İleri sürülen zararın parayla ölçülebilir ve sonradan giderilebilir nitelikte olduğu görüldüğünden {dismissed|yürütmenin durdurulmasına ilişkin talebin reddine}, kararın birer örneğinin taraflara gönderilmesine, tebliğinden başlayarak [appeal|yedi gün] içinde Bölge İdare Mahkemesine itirazı kabil olmak üzere 23.06.2026 tarihinde oybirliğiyle karar verildi.
- from: Bulancak Yolu Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    İlçede bir haftadır süren ve içme suyundan kaynaklandığı değerlendirilen salgın nedeniyle soruşturma başlatılmıştır. İl sağlık müdürlüğünden hasta sayıları, halk sağlığı laboratuvarından da analiz sonuçları üç gün içinde istenmiştir.
    İdarenizden ise {documents|su depolarının son üç aya ait klor ölçüm defterlerinin asıllarının [due|dört saat] içinde yazımızı getiren jandarma personeline teslimi}, {information|şebekede son bir ay içinde yapılan onarımların yer ve tarihlerinin [due|iki gün] içinde liste hâlinde bildirilmesi} istenmektedir. Gereğini, konunun halk sağlığını ilgilendirmesi nedeniyle ivedilikle rica ederim.
- from: Yenice Yolu 5. İcra Dairesi
  role: third_party
  text: |-
    Üçüncü şahıs konumundaki hastanenizin, borçlu medikal firmasına olan borcunu ikinci ihbarnameye rağmen ödemediği, 14.04.2026 tarihinde dolan yedi günlük sürede itiraz da etmediği görülmüştür.
    İİK'nın 89. maddesinin üçüncü fıkrası uyarınca {act|işbu bildirimden itibaren [due|15 (on beş) gün] içinde 529.600 TL'yi dosya numarasını belirterek dairemizin banka hesabına ödemeniz veya bu süre içinde menfi tespit davası açmanız}, aksi takdirde zimmetinizde sayılan borcu ödemeye zorlanacağınız bildirilir. Dava açtığınızı yirmi gün içinde belgelemeniz durumunda, hüküm kesinleşinceye kadar hakkınızda haciz uygulanmaz.
- from: Alaca Yolu Bölge Adliye Mahkemesi 14. Hukuk Dairesi
  role: defendant
  text: |-
    Mahkemece davanın husumet yokluğundan reddine karar verilmiş; davacı işçi, belediyenin asıl işveren olduğunu belirterek istinaf yoluna başvurmuştur. Çöp toplama işinin belediyenin asli görevi olduğu ve davacının on iki yıl aralıksız bu işte çalıştığı anlaşıldığından ret kararı isabetsizdir. Dosyadaki hesap raporu hüküm vermeye yeterlidir.
    HÜKÜM: I- {reversed|Davacının istinaf başvurusunun kabulü ile ilk derece mahkemesi kararının kaldırılmasına},
    II- {granted|Davanın KABULÜNE, kıdem tazminatı ve izin ücretinin davalı belediyeden tahsiline},
    kararın tebliğinden itibaren [appeal|iki hafta] içinde Yargıtay'da temyizi kabil olmak üzere karar verildi.
- from: Çobanpınar 2. İdare Mahkemesi
  role: defendant
  text: |-
    İlk inceleme üzerine gereği düşünüldü:
    1- Davacının adli yardım isteminin kabulüne, harç ve giderlerin dava sonuna kadar ertelenmesine,
    2- {defence|Burs kesme işlemine karşı açılan davanın dilekçesinin davalı kuruma tebliğ edilerek, 2577 sayılı Kanun'un 16. maddesi gereğince tebliğ tarihinden itibaren [due|30 (otuz) gün] içinde savunmasının alınmasına},
    3- {documents|İşlemin dayanağı olan başarı durum belgesinin savunma ekinde gönderilmesine},
    4- Davacının kayıt dondurduğu dönemlerin, dava dışı üniversiteden on beş gün süre verilerek sorulmasına,
    5- Savunma geldiğinde davacıya tebliğine 02.11.2026 tarihinde karar verildi.
- from: Akdam 4. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Hayvanı kasten öldürme suçundan görülen davada, olay günü belediyeniz veteriner hekimince muayene yapıldığı tanık anlatımlarından anlaşılmış, ancak buna dair bir belgeye dosyada rastlanmamıştır. Sanık müdafiine esas hakkındaki savunmasını hazırlaması için iki hafta süre verilmiştir.
    {documents|Muayene ve nekropsi raporlarının, çekilmişse röntgen görüntüleriyle birlikte, karar duruşmasından önceki [due|cuma gününe] kadar mahkememize ibrazı} rica olunur. Karar duruşması 08.12.2026 Salı günü yapılacak olup veteriner hekimin dinlenmesine bu aşamada gerek görülmemiştir. Belge yoksa dosya mevcut delillerle sonuçlandırılacaktır.
- from: Gemiciler Vergi Mahkemesi
  role: plaintiff
  text: |-
    Davacı üniversite, döner sermaye işletmesi adına kesilen özel usulsüzlük cezasının kaldırılmasını istemiştir. Vergi Usul Kanunu'nun 14. maddesine göre kanunda açıkça yazılı olmayan hâllerde idarece verilecek süre on beş günden az olamaz. Bilgi isteme yazısında davacıya yalnızca yedi gün tanındığı anlaşıldığından ceza kesilmesinin koşulları oluşmamıştır.
    Açıklanan nedenlerle {granted|davanın KABULÜNE ve dava konusu cezanın kaldırılmasına}, yargılama giderlerinin davalı vergi dairesinden alınmasına, kararın tebliğinden itibaren [appeal|otuz gün] içinde Bölge İdare Mahkemesi nezdinde istinaf yoluna başvurulması mümkün olmak üzere 20.01.2026 tarihinde karar verildi.
- from: Sarıcalar 1. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    MUHTIRA
    Mahkememizin 12.05.2026 tarihli kararına karşı iki haftalık süresi içinde istinaf dilekçesi vermiş iseniz de başvuru için gerekli giderlerin eksik yatırıldığı anlaşılmıştır. Kurumunuzun harçtan muaf olması posta ve tebligat giderlerini kapsamaz.
    HMK'nın 344. maddesi uyarınca {act|1.900 TL istinaf gider avansını bu muhtıranın tebliğinden itibaren [due|bir haftalık] kesin süre içinde mahkememiz veznesine yatırmanız}, aksi hâlde başvurudan vazgeçmiş sayılacağınız bildirilir. Böyle bir karar verilirse ona karşı da iki hafta içinde istinaf yoluna gidilebilir. Dilekçeniz, gider tamamlanınca karşı tarafa tebliğ edilecektir.
- from: Koyunlu Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Kurumunuzun internet sitesine yönelik saldırı hakkında 09.09.2026 tarihinde yaptığınız suç duyurusu üzerine başlatılan soruşturmada, bağlantının başka bir ilden kurulduğu belirlenmiştir.
    Suç yeri itibarıyla dosya, yetkili Derinkuyu Cumhuriyet Başsavcılığına gönderilmiş ve kaydımız kapatılmıştır. Daha önce yirmi dört saat içinde teslimi istenen sunucu kayıtları tarafınızca zamanında verilmiş olup dosyayla birlikte aktarılmıştır. Trafik bilgilerinin bir yıl saklanması yükümlülüğü erişim sağlayıcıya ayrıca hatırlatılmıştır. Soruşturmanın bundan sonraki aşamaları hakkında anılan Başsavcılıktan bilgi alınabileceği hususu bilgilerinize sunulur.
- from: Yakaköy 3. İdare Mahkemesi
  role: defendant
  text: |-
    Davacının, naklen atanma talebine muvafakat verilmemesi işlemine karşı açtığı davada taraflarca duruşma istenmiştir. Dilekçeler tamamlanmış, idarenizin ikinci savunması 04.08.2026 tarihinde dosyaya girmiştir.
    Duruşma günü: [attend|29.09.2026]
    Duruşma saati: 10.15
    Duruşma yeri: Bölge İdare Mahkemesi binası, 2 numaralı salon
    {attend|Davalı idareyi temsile yetkili bir hukuk müşaviri veya avukatın, temsil belgesiyle birlikte duruşmaya katılması} hususu tebliğ olunur. Duruşma açık yapılacak, taraflardan yalnız birinin gelmesi hâlinde onun açıklamalarıyla yetinilecektir. Erteleme talepleri ancak belgelendirilmiş mazerete dayanıyorsa değerlendirilir.
- from: Karakuyu 2. İş Mahkemesi
  role: plaintiff
  text: |-
    Davacı işveren belediye, Bakanlığın sendika lehine verdiği olumlu yetki tespitinin iptalini istemiştir. 6356 sayılı Kanun'un 43. maddesine göre itirazın, yazının tebliğinden itibaren altı iş günü içinde ve önce görevli makama kaydettirilerek yapılması gerekir. İtiraz süresinde ise de başvuru tarihinde sendikanın işyerinde yarıdan fazla çoğunluğu sağladığı kayıtlardan anlaşılmıştır.
    Bu nedenle {dismissed|yetki tespitinin iptali istemiyle açılan davanın reddine}, kararın bir örneğinin kesinleştiğinde Bakanlığa gönderilmesine, tebliğden itibaren [appeal|iki hafta] içinde istinaf kanun yolu açık olmak üzere duruşma yapılmaksızın karar verildi.
- from: Balıklı 2. Sulh Hukuk Mahkemesi
  role: third_party
  text: |-
    Ortaklığın giderilmesi davasında paydaşlardan biri, taşınmazın satılması yerine aynen bölünmesini istemiştir. Fen bilirkişisince hazırlanan taksim krokisi ekte gönderilmektedir. Diğer paydaşlara krokiye karşı beyanda bulunmaları için iki hafta süre verilmiştir.
    İmar mevzuatı bakımından {information|krokide gösterildiği şekilde ifrazın mümkün olup olmadığı konusundaki görüşünüzün, encümen kararına bağlanmak suretiyle, müzekkerenin tebliğinden itibaren [due|bir ay] içinde mahkememize bildirilmesi} rica olunur. Dosyanın duruşması 01.12.2026 tarihinde olup bölünme mümkün değilse satışa karar verilmesi değerlendirilecektir.
- from: Örtülü 1. Asliye Ticaret Mahkemesi
  role: defendant
  text: |-
    Yapım işinden doğan fiyat farkı alacağı davasında heyetçe gereği düşünüldü:
    1- {expert|Davalı idare vekilinin süre talebinin kabulü ile üç yüz sayfalık kök rapora karşı beyanlarını hazırlaması için kendisine [due|iki hafta] ek süre verilmesine},
    2- {documents|Ataşman ve yeşil defterlerin asıllarının, davalı idarece en geç [due|13.11.2026] tarihine kadar mahkeme kasasına teslimine},
    3- Davacı vekiline uzman görüşü sunması için bir ay süre tanınmasına,
    4- Endekslerin istatistik kurumundan celbine,
    5- Tahkikat duruşmasının 23.12.2026 günü saat 14.00'e bırakılmasına oybirliğiyle karar verildi.
- from: Sazlıdere Bölge İdare Mahkemesi 9. İdari Dava Dairesi
  role: defendant
  text: |-
    İdare Mahkemesi, davacı eczacının işyerinin bulunduğu sokağın trafiğe kapatılması işlemi hakkında yürütmenin durdurulması isteminin kabulüne karar vermiştir. İtiraz eden idare, kararın savunması alınmadan ve gerekçe gösterilmeden verildiğini ileri sürmektedir.
    Uygulanmakla etkisi tükenmeyecek işlemlerde, savunma alınmadan veya otuz günlük savunma süresi geçmeden bu yönde karar verilemez.
    Bu nedenle {reversed|itirazın kabulü ile mahkemenin 02.06.2026 tarihli kararının kaldırılmasına}, istem hakkında usulüne uygun biçimde yeniden karar verilmek üzere dosyanın mahkemesine gönderilmesine 25.06.2026 tarihinde kesin olarak oybirliğiyle karar verildi.
- from: Çırpılı 6. İcra Dairesi
  role: third_party
  text: |-
    Borçlu şirketin iflasına asliye ticaret mahkemesince 15.10.2026 günü saat 11.20 itibarıyla karar verilmiş, karar kesinleştiğinden dosyamızdaki takip düşmüştür.
    Takibin düşmesiyle birlikte, kurumunuza gönderilen üçüncü haciz ihbarnamesi de konusuz kalmıştır; orada belirtilen on beş gün içinde ödeme veya dava açma zorunluluğu artık bulunmamaktadır. Dosyamızdan konulan haciz kaldırılmıştır.
    Müflisin alacaklıları ilandan itibaren bir ay içinde iflas dairesine başvurabilecek olup tasfiye işlemleri o dairece yürütülecektir. Durum, kayıtlarınızın güncel tutulabilmesi amacıyla bilgilerinize sunulur.
- from: Havza Yolu 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, tescilli yapının bitişiğindeki parsele verilen inşaat ruhsatının iptali istemiyle açılmış olup temel kazısının başladığı fotoğraflardan görülmektedir.
    Kazının tescilli yapıda onarılamaz hasara yol açabileceği dikkate alınarak, davanın esası hakkında bir kanaat oluşturmamak kaydıyla {granted|savunma alınıncaya kadar ruhsatın yürütmesinin durdurulmasına};
    {documents|ruhsat dosyası ile iksa projesinin davalı belediyeden celbine};
    {defence|belediyeye savunma için tebliğden itibaren [due|15 gün] süre verilmesine};
    koruma kurulundan izin alınıp alınmadığının on gün içinde cevaplanmak üzere kurul müdürlüğünden sorulmasına 28.04.2026 tarihinde karar verildi.
- from: Kozlu Yolu Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Müdürlüğünüze yazılan 11.05.2026 tarihli müzekkerede, şüpheliye ait hayvanların küpe kayıtlarının on gün içinde gönderilmesi istenmiş; telefonla yapılan görüşmede yazının ilgili şubeye ulaşmadığı öğrenilmiştir. Önceki yazımızın bir örneği ektedir.
    Ele geçirilen hayvanlar yediemin ahırında tutulduğundan ve her gün bakım masrafı doğduğundan, {documents|işletme tescil belgesi ile nakil kayıtlarının [due|bu hafta sonuna] kadar Başsavcılığımıza ulaştırılması}, {information|küpelerin başka bir işletme adına kayıtlı olup olmadığının bildirilmesi} tekiden rica olunur. Müştekiye sahiplik belgelerini getirmesi için beş gün süre verilmiştir.
- from: Ağılbaşı 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Kesinleşen ecrimisil hükmüne karşı davacı tarafından yargılamanın iadesi talebinde bulunulmuştur. Davacı, hükme esas alınan krokinin sahte olduğunu 02.03.2026 tarihinde öğrendiğini ve üç aylık süre içinde başvurduğunu belirtmektedir.
    Talep yeni bir dava olarak esasa kaydedilmiş olup dilekçe örneği ektedir. {defence|İdarenizin bu dilekçeye cevap verme süresi [due|iki hafta] olarak belirlenmiştir}; süre tebliğle başlar. Talebin dinlenebilir olup olmadığı cevabınız alındıktan sonra incelenecektir. Başvuru, önceki hükmün icrasını kendiliğinden durdurmaz. Davacıdan on gün içinde teminat göstermesi istenmiştir.
- from: Emirler 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, taşınmazının uzun yıllardır imar planında okul alanı olarak ayrıldığı hâlde kamulaştırılmadığını belirterek başvurusunun reddine dair işlemin iptalini istemiştir. İmar Kanunu'nun 10. maddesi, belediyelerin planın yürürlüğe girmesinden itibaren en geç üç ay içinde beş yıllık imar programlarını hazırlamalarını öngörmektedir. Taşınmaz hiçbir programa alınmamış, mülkiyet hakkı belirsiz bir süre kısıtlanmıştır.
    Bu nedenlerle {granted|hukuka uyarlık bulunmayan dava konusu işlemin İPTALİNE} 27.10.2026 tarihinde oybirliğiyle karar verildi.
    Kararın tebliğinden itibaren [appeal|30 gün] içinde Bölge İdare Mahkemesine istinaf yolu açıktır.
- from: Kuşluca 1. İş Mahkemesi
  role: defendant
  text: |-
    Kurumun rücu davasında, işyerinde inceleme yapılmadan kusur oranı belirlenemeyeceği anlaşıldığından;
    1- {attend|Davalı belediyenin iş güvenliği uzmanını [attend|5 Haziran 2026] günü saat 10.00'da asfalt şantiyesinde yapılacak keşifte hazır bulundurmasına},
    2- {documents|Risk değerlendirmesi ile makinenin periyodik kontrol raporlarının keşiften [due|üç iş günü] önce davalı tarafça dosyaya ibrazına},
    3- Davacı Kurum vekilinin peşin sermaye değeri tablosunu iki hafta içinde sunmasına,
    4- Kazalı işçinin tanık sıfatıyla keşif yerine çağrılmasına,
    5- Bilirkişilerin raporlarını keşiften sonraki bir ay içinde vermelerine karar verildi.
- from: Danıştay Birinci Dairesi
  role: complainant
  text: |-
    Yetkili merci, eski belediye başkanı hakkında soruşturma izni verilmemesine karar vermiş; şikâyetçi belediye bu karara on günlük yasal süre içinde itiraz etmiştir. 4483 sayılı Kanun'a göre itirazlar öncelikle incelenir ve en geç üç ay içinde karara bağlanır.
    Ön inceleme raporundan, taşınmazın ihalesiz kiralandığı yolundaki iddianın soruşturma yapılmasını gerektirecek nitelikte olduğu anlaşılmıştır.
    Bu nedenle {reversed|itirazın kabulüyle soruşturma izni verilmemesine ilişkin kararın kaldırılmasına}, dosyanın gereği için Cumhuriyet Başsavcılığına, kararın bir örneğinin itiraz edene gönderilmesine 17.02.2026 tarihinde oybirliğiyle karar verildi.
- from: Tuzcular 2. Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Mahkememizde görülen davada mağdur çocuğun müdürlüğünüze bağlı çocuk evinde kaldığı anlaşılmıştır. Beyanı, sanıkla karşılaşmayacağı biçimde adli görüşme odasında alınacaktır; kendisine barodan vekil görevlendirilmiştir.
    Duruşma günü: [attend|18 Mart 2026]
    Görüşme saati: 09.30
    {attend|Çocuğun, kendisini tanıyan bir meslek elemanı refakatinde belirtilen saatte adliyede hazır edilmesi}, {documents|güncel psikolojik değerlendirme raporunun duruşmadan en az [due|yedi gün] önce gönderilmesi} rica olunur. Sanığın tutukluluk durumu 19.02.2026 tarihinde dosya üzerinden ayrıca incelenecektir. Yazımızın içeriği gizlidir.
- from: Yazıbaşı 4. İcra Dairesi
  role: third_party
  text: |-
    Alacaklı vekilinin 21.01.2026 tarihli talebi kabul edilerek İcra ve İflas Kanunu'nun 89. maddesi uyarınca ikinci haciz ihbarnamesi düzenlenmiştir. İlk ihbarnameye itiraz etmemiş olmanız sebebiyle, borçlunun kurumunuzdan alacağı olan kamulaştırma bedelinin 610.000 TL'lik kısmı zimmetinizde sayılmaktadır.
    {act|Tebliğ tarihinden itibaren [due|yedi gün] içerisinde bu borca itiraz etmeniz; itiraz etmeyecekseniz bedeli hak sahibine değil dairemizin veznesine ödemeniz} gerektiği ihtar olunur. Ödenmeyen tutar için ileride yapılacak bildirim üzerine dava açılması hâlinde, yirmi gün içinde belge sunulmadıkça takip durmayacaktır.
- from: Karaçayır 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, sokak adının değiştirilmesine ilişkin meclis kararının iptali istemiyle dava açmıştır. Eksik harç ve posta ücretini otuz gün içinde tamamlaması kendisine 13.01.2026 tarihinde bildirilmiş, gereği yapılmayınca bildirim bir kez daha tekrarlanmıştır. İkinci otuz günlük süre de ödeme yapılmadan geçmiştir.
    2577 sayılı Kanun'un 6. maddesinin dördüncü fıkrası gereğince {dismissed|davanın açılmamış sayılmasına}, yapılan giderlerin davacıdan tahsili için ilgili daireye yazı yazılmasına, kararın tebliğ tarihini izleyen [appeal|otuz gün] içinde istinaf edilebileceğinin bildirilmesine 09.04.2026 tarihinde karar verildi.
- from: Işıklı 1. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Trafik kazasından doğan tazminat davasında davacı, kazadan sonra dört ay çalışamadığını ve ek ödemelerinden yoksun kaldığını ileri sürmektedir. Davacı kurumunuzda laborant olarak görev yapmakta olup kurumunuz davada taraf değildir.
    Hesap bilirkişisinin talebi doğrultusunda {information|davacının raporlu olduğu günlerin ve bu günlerde çalışsaydı alacağı nöbet ücreti ile teşvik ödemesinin aylara göre hesaplanarak, yazımızın tebliğini izleyen [due|iki haftalık] süre içinde bildirilmesi} rica olunur. Davalı sigorta şirketinden de ödeme belgeleri istenmiştir. Duruşmanın bırakıldığı gün 05.11.2026'dır.
- from: Beyköy Sulh Ceza Hâkimliği
  role: defendant
  text: |-
    Diğer sulh ceza hâkimliğinin, hafriyat dökümü nedeniyle verilen idari para cezasının kaldırılmasına dair 04.03.2026 tarihli kararına karşı belediye vekilince süresinde itiraz edilmiş; hâkimlik kararını düzeltmeyerek dosyayı üç gün içinde merciimize göndermiştir.
    Cezanın araç sürücüsü yerine, aracı olaydan önce satmış olan kişiye kesildiği noter senedinden anlaşılmaktadır. İtiraz edilen kararın gerekçesi yerindedir.
    Bu itibarla {upheld|idare vekilinin itirazının REDDİNE}, dosyanın kararı veren hâkimliğe iadesine, tebliğ işlemlerinin orada yapılmasına, CMK'nın 271. maddesi uyarınca kesin olmak üzere karar verildi.
- from: Ergenli 3. İdare Mahkemesi
  role: defendant
  text: |-
    Davacının, savunmaya cevap dilekçesinde ilk kez ileri sürdüğü ve aynı durumdaki iki personele lojman tahsis edildiği yolundaki iddiasının araştırılması gerekli görülmüştür.
    Bu itibarla, {information|adı geçen personelin puanlarının nasıl hesaplandığı ve davacıdan önce sıraya alınmalarının sebebi hususlarının, her bir kişi yönünden ayrı ayrı ve dayanağı yönetmelik hükmü de gösterilmek suretiyle, kararımızın tebliğ edildiği tarihten itibaren [due|yirmi gün] içinde açıklanmasının davalı idareden istenilmesine}, {documents|puan cetvellerinin cevaba eklenmesine}, gelecek cevabın davacıya tebliğiyle kendisine on gün beyan süresi tanınmasına 14.07.2026 tarihinde karar verildi.
- from: Dağdibi 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Mahkememizin 19.03.2026 tarihli gerekçeli kararında davacının soyadının ve parsel numarasının yanlış yazıldığı, davacı vekilinin dilekçesiyle bildirilmiş ve hükmün tavzihi istenmiştir. Dilekçede, faiz başlangıcının da açıklığa kavuşturulması talep edilmektedir.
    HMK'nın 306. maddesi gereğince dilekçenin bir nüshası ekte gönderilmiş olup {defence|talebe karşı cevabınızı tebliğden itibaren [due|on gün] içinde mahkememize bildirmeniz} gerekmektedir. Cevap verilmese de dosya üzerinden karar verilecektir. Asıl karara ilişkin iki haftalık istinaf süresi 14.04.2026 tarihinde dolmuş olup bu tebligat o süreyi yeniden başlatmaz.
- from: Akıncılar Yolu Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Müşteki hastane yönetimi, bir hasta yakınının poliklinikte izinsiz çekim yaptığını bildirmiştir. Görüntülerde yalnızca boş bekleme salonunun yer aldığı, herhangi bir hastanın veya çalışanın özel hayatına ilişkin kayıt bulunmadığı bilirkişi raporuyla belirlenmiştir. Şüpheli, iki saat beklediği için durumu belgelemek istediğini söylemiştir.
    Eylem suç oluşturmadığından {dismissed|şüpheli hakkında kamu adına KOVUŞTURMAYA YER OLMADIĞINA}, el konulan telefonun sahibine iadesine,
    CMK'nın 172 ve devamı maddeleri gereğince, kararın tebliğ edildiği tarihten itibaren [appeal|iki hafta] içinde itiraz yolu açık olmak üzere karar verildi. 16.06.2026
- from: Uzundere Yolu 1. İcra Dairesi
  role: third_party
  text: |-
    Borçlu vekilinin başvurusu üzerine dosya incelenmiş; kurumunuzca borçluya ödenen engelli yakını yardımının ve öğrenim bursunun kanunen haczedilemeyeceği, 09.03.2026 tarihli müzekkeremizin bu ödemeleri de kapsayacak biçimde yazıldığı görülmüştür.
    Müdürlüğümüzün bugünkü kararıyla anılan ödemeler üzerindeki haciz kaldırılmıştır. Bu kalemlerden yapılan kesintinin durdurulması hususunda bilgi edinilmesi rica olunur. Daha önce dosyaya gelen tutarlar, alacaklıya tanınan yedi günlük şikâyet süresi geçtikten sonra borçluya dairemizce geri verilecektir. Borçlunun kurumunuzdan başkaca bir alacağı bulunmadığı önceki cevabınızdan anlaşılmıştır.
- from: Çavuşlu 1. Tüketici Mahkemesi
  role: defendant
  text: |-
    Davacı, belediyeye ait kapalı otoparkta aracının çizildiğini belirterek zararının ödenmesini istemiş; davalı idare, girişteki levhada sorumluluk kabul edilmediğinin yazılı olduğunu savunmuştur. Ücret karşılığı araç kabul eden işletmenin saklama borcu tek taraflı bir duyuruyla ortadan kaldırılamaz. Zarar, teslimden hemen sonra tutanakla bildirilmiştir.
    HÜKÜM: {granted|Davanın kabulüyle 192.000 TL onarım bedeli ve değer kaybının davalıdan alınarak davacıya ödenmesine}, harcın davalıdan tahsiline,
    tarafların yokluğunda, kararın kendilerine tebliğinden itibaren [appeal|iki hafta] içinde istinaf kanun yoluna başvurma hakları bulunduğunun bildirilmesine karar verildi.
- from: Güneykaya 2. İş Mahkemesi
  role: defendant
  text: |-
    Görevsizlik kararıyla gelen dosyada önceki mahkemece yapılan işlemler incelendi.
    1) Davalı idarenin cevap dilekçesini süresinde verdiği görüldüğünden yeniden cevap süresi tanınmasına yer olmadığına,
    2) {information|Davacının fiilen hangi işte çalıştırıldığının ve kendisine araç kullandırılıp kullandırılmadığının davalı idareden sorulmasına}, {documents|taşıt görev emirlerinin celbine}, bu hususlar için idareye [due|üç haftalık] süre verilmesine,
    3) Davacının sürücü belgesi kayıtlarının emniyetten istenmesine,
    4) Davacı vekiline tanık sayısını ikiye indirmesi için bir hafta süre verilmesine,
    5) Duruşma gününün cevaplar geldikten sonra tayinine karar verildi.
- from: Soğanlı Bölge İdare Mahkemesi 3. İdari Dava Dairesi
  role: defendant
  text: |-
    İlk derece mahkemesinin iptal kararına karşı davalı idare yanında davaya katılan şirket tarafından istinaf yoluna başvurulmuş, dilekçenin idarenize tebliğ edilmeden dosyanın gönderildiği Dairemizce fark edilmiştir.
    Tekemmülün sağlanması amacıyla dilekçe örneği ekte gönderilmektedir.
    {defence|Cevap verme süresi: tebliği izleyen günden itibaren [due|otuz (30) gün]}
    Davacı taraf cevabını 12.10.2026 tarihinde sunmuştur. Sürenin bitiminden sonra dosya, geliş sırasına göre incelenecektir. İstinaf başvurusu kararın uygulanmasını durdurmadığı gibi Dairemizce bu yönde verilmiş bir karar da bulunmamaktadır. Tebliğ olunur.
- from: Yolüstü 3. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Sahte engelli raporuyla vergi muafiyetinden yararlandığı iddia edilen sanık hakkındaki davada, raporun hastanenizin adını ve mührünü taşıdığı görülmüştür. Vergi dairesinden istenen belgeler 06.02.2026 tarihinde gelmiş, sanığa zararı gidermesi için gelecek celseye kadar süre verilmiştir.
    {information|Ekli rapordaki protokol numarasının kayıtlarınızda kime ait göründüğünün ve imzası bulunan hekimlerin o tarihte görevde olup olmadıklarının sorulmasına}, {documents|kurul defterinin ilgili sayfasının celbine} karar verilmiş olup müzekkere gereğinin [due|15 gün] içinde ikmali rica olunur. Duruşma 28.04.2026 gününe bırakılmıştır.
