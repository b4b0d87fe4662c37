- from: Aladere Valiliği İl Yazı İşleri Müdürlüğü
  text: |-
    Şehit yakınları ve gazilere sunulan hizmetlerin tek bir kitapçıkta toplanması Valilik Makamınca uygun görülmüştür. Kitapçık 19 Eylül Gaziler Günü'nde ailelere dağıtılacak, basımı yaklaşık iki hafta sürecektir.
    Buna göre;
    a) {information|Kurumunuzca sağlanan indirim ve öncelikler [due|21 Ağustos 2026] tarihine kadar yazılı olarak bildirilecek},
    b) {information|Bir irtibat görevlisinin adı [due|üç gün] içinde Müdürlüğümüze iletilecektir}.
    Bilgi ve gereğini rica ederim.
- from: Aladere Vergi Dairesi Müdürlüğü
  subject: Uzlaşma günü
  text: |-
    Adınıza kesilen vergi ziyaı cezası için otuz günlük süre içinde yaptığınız uzlaşma başvurusu kabul edilmiştir. Görüşme [attend|09.06.2026] tarihinde saat 14.30'da Defterdarlık binasında yapılacaktır.
    {attend|Yetkili temsilcinizin belirtilen saatte komisyon huzurunda bulunması} gerekmektedir. Uzlaşma sağlanırsa tutar tutanağın tebliğinden itibaren bir ay içinde ödenecek; sağlanamazsa dava süresi on beş günden az kalmışsa on beş gün uzayacaktır.
- from: İçişleri Bakanlığı Hukuk Hizmetleri Genel Müdürlüğü
  subject: Görüş
  text: |-
    Meclis üyelerinin huzur hakkına ilişkin tereddüdünüzün, bütçe görüşmelerinden önce ve en geç ekim sonuna kadar giderilmesini isteyen yazınız incelenmiştir.
    Kanunda meclisin her ayın ilk haftası toplanacağı, toplantı süresinin en çok beş gün, bütçe döneminde yirmi gün olacağı belirtilmiştir. Huzur hakkının yalnızca fiilen katılınan günler için ödenebileceği, mazeretli olunan günlerin hesaba katılamayacağı değerlendirilmektedir. Görüşümüz istişari niteliktedir.
    Bilgilerini rica ederim.
- from: Necla Durusoy (Eczane)
  text: |-
    Sorumlu arkadaşlar merhaba,
    Gelecek yılın ilaç alımı için ihtiyaçları topluyoruz. Geçen sefer bazı servisler hiç dönmedi, sonra üç ay boyunca ödünç ilaçla idare ettik. {information|Ekteki listede kendi sütununuzu doldurup [due|16 Ekim Cuma] akşamına kadar bana geri yollayın}. Son on iki ayın tüketimini yanına yazdım. İl Müdürlüğü toplu ihaleye kasımda çıkacak, sonradan ekleme yapılamıyor.
    Herkese iyi nöbetler.
- from: Aladere İl Emniyet Müdürlüğü Trafik Tescil Şubesi
  text: |-
    Kurumunuz adına kayıtlı bir iş makinesinin plakasının, başka bir ilde çalıntı bir araca takılı olarak ele geçirildiği 13.02.2026 tarihinde bildirilmiştir. Kayıtlarımızda plakanın kaybolduğuna dair başvuru yoktur; makinenin muayenesi de iki yıldır yapılmamıştır.
    {information|Makinenin hâlen envanterinizde olup olmadığının ve nerede bulunduğunun bildirilmesini}, {documents|hurdaya ayrılmışsa satış evrakının bir suretinin gönderilmesini} arz ederim.
- from: Sosyal Güvenlik Kurumu Aladere İl Müdürlüğü
  subject: Fark prim borcu
  text: |-
    Denetmen raporuna göre, yemek yardımının bir bölümünün on ay boyunca prime esas kazanca katılmadığı anlaşılmış ve 214.600 TL fark prim resen tahakkuk ettirilmiştir. Rapor 04.03.2026 tarihlidir.
    {act|Borcun tebliğden itibaren [due|bir ay] içinde ödenmesi} gerekir. {act|Tahakkuka karşı [due|bir aylık] süre içinde ünitemize itiraz edilebilir}; itiraz takibi durdurur. İtirazın reddi hâlinde bir ay içinde iş mahkemesine başvurulması mümkündür.
- from: Eğitim Şube Müdürlüğü
  text: |-
    Aday memurların temel eğitimi 2-13 Mart 2026 tarihleri arasında tamamlanmış, sınava giren on sekiz kişinin tamamı başarılı olmuştur. Adaylar sonuçlara ilandan itibaren iki gün içinde itiraz edebileceklerdi; herhangi bir itiraz gelmemiştir. Hazırlayıcı eğitim nisan ayında başlayacak ve bir ay sürecektir. Ders veren müdürlerimize katkıları için teşekkür ederiz.
    Not çizelgesi ekte bilgilerinize sunulmuştur.
- from: Sayıştay Başkanlığı
  text: |-
    Belediyelerin otopark gelirleri konusunda ülke çapında bir konu denetimi yürütülmekte olup idareniz örnekleme dâhil edilmiştir. Çalışma son beş yılı kapsamakta, raporun yıl sonunda Meclise sunulması planlanmaktadır.
    {information|Bağlantısı ekte verilen soru formunun mali hizmetler yöneticinizce yanıtlanması} gerekmektedir. Form [due|15 Mayıs 2026] gece yarısı erişime kapanacağından yanıtların bu tarihe kadar tamamlanmış olması önemlidir. Doldurulması ortalama kırk dakika almaktadır.
- from: Aladere 1. Noterliği
  subject: İhtar
  text: |-
    Yöneticisi olduğum apartmanın bitişiğindeki belediye parkında bulunan kavak ağaçlarının kökleri istinat duvarımızı çatlatmış, dalları çatımıza dayanmıştır. Kat malikleri kurulu 18.01.2026 tarihli toplantısında bana ihtar çekme yetkisi vermiştir. Sorun üç yıldır büyüyerek sürmektedir.
    {act|Taşan dal ve köklerin kesilmesini}, {act|duvardaki hasarın giderilmesini} ihtar eder; meydana gelebilecek zararlardan idarenizin sorumlu olacağını bildiririm. Duvarın fotoğrafları ihtarnameye eklenmiştir.
- from: Yükseköğretim Kurulu Başkanlığı
  subject: Doktora bursu ödemeleri
  text: |-
    Öncelikli alanlar doktora bursundan yararlanan öğrencilerinizden altısının dönem raporu sisteme girilmemiştir. Burslar en fazla dört yıl süreyle ve başarı şartıyla ödenmektedir.
    Bu öğrencilerin ekim ayı ödemelerinin yapılabilmesi, {information|başarı durumlarının enstitünüzce [due|25 Eylül] gününe kadar onaylanıp bildirilmesine} bağlıdır. Kaydı silinen bursiyerler aldıkları fazla tutarı üç ay içinde geri ödemektedir. Mağduriyete yol açılmaması için gereğini rica ederim.
- from: Aladere İl Afet ve Acil Durum Müdürlüğü
  text: |-
    Kaya düşmesi tehlikesi bulunan yamacın incelenmesini ve raporun on beş gün içinde gönderilmesini talep ettiğiniz yazı üzerine jeoloji mühendislerimiz 24.03.2026 tarihinde bölgeye gitmiştir. Askıda kalan üç bloğun yerinde kırılması gerektiği belirlenmiş, iş Müdürlüğümüzce ihale edilmiştir. Yüklenici çalışmayı haziran sonuna kadar bitirecektir. Konutların boşaltılmasını gerektiren bir durum görülmemiştir.
    Etüt raporu ekte sunulmuştur.
- from: Kişisel Verileri Koruma Kurumu
  text: |-
    Eski bir çalışanınız, sağlık raporunun iş arkadaşlarının bulunduğu bir yazışma grubunda paylaşıldığını ileri sürmektedir. Savunmanız 30.03.2026 tarihinde alınmış, ancak paylaşımı yapanın kim olduğu belirtilmemiştir.
    {information|Rapora hangi personelin erişebildiği hususunun açıklığa kavuşturulması} ve {documents|erişim kayıtlarının sunulması} için Kurulca tarafınıza [due|on günlük] ilave süre tanınmıştır. Süre bu yazının elektronik adresinize tebliğiyle işlemeye başlar.
- from: Barış Kutluay (İl Müdürlüğü, Yatırımlar)
  subject: ödenek durumu
  text: |-
    Şef merhaba,
    Çatı onarımı için istediğiniz para çıktı ama yıl sonunda tenkis olacak, devretmiyor. Saymanlık da 25 Aralık'tan sonra evrak almıyor. Bizim kontrolümüz birkaç gün sürdüğü için {documents|faturayla kabul tutanağının [due|18 Aralık'ta] masamda olması şart}. Ustaya on beş gün süre vermişsiniz, bence yeter. Hava bozarsa haberleşiriz, bir çaresine bakarız artık.
    Kolay gelsin.
- from: Kamu İhale Kurumu
  subject: Eşik değerler
  text: |-
    Eşik değerler ve parasal limitler 1 Şubat 2026 tarihinden geçerli olmak üzere güncellenmiştir. Yeni tutarlar bir yıl boyunca uygulanacak, bu tarihten önce ilan edilen ihaleler eski değerlere tabi olacaktır. Eşik değeri aşan açık ihalelerde ilanın ihale gününden en az kırk gün önce yayımlanmasına ilişkin hüküm aynen yürürlüktedir. Karşılaştırmalı tablo internet sayfamızda yer almaktadır.
    İlgililerin bilgisine sunulur.
- from: Kuzeykent Kaymakamlığı
  text: |-
    Dere kenarına izinsiz kurulan ve tahliyesine 3091 sayılı Kanun uyarınca karar verilen barakaların kaldırılması için işgalcilere tanınan beş günlük süre dolmuştur. Karar [attend|16 Nisan 2026] Perşembe günü saat 09.00'da infaz edilecektir.
    {attend|İnfaz sırasında bir zabıta ekibinin mahallinde hazır bulundurulmasını}, {act|yıkım için bir kepçe ile kamyon tahsis edilmesini} rica ederim. Güvenlik İlçe Jandarma Komutanlığınca sağlanacaktır.
- from: Aladere İl Tüketici Hakem Heyeti
  text: |-
    Özel bir firma aleyhine yapılan başvuruda tüketici, evindeki kombinin şebeke basıncının yüksekliği yüzünden bozulduğunun servisçe söylendiğini, bu nedenle iki yıllık garantiden yararlandırılmadığını belirtmektedir. Firmaya savunması için on beş gün verilmiştir. İdareniz uyuşmazlığın tarafı değildir.
    Karara esas olmak üzere {information|Çamlık Mahallesinde 2026 yılı şubat ayında ölçülen şebeke basıncı değerlerinin heyetimize bildirilmesini} rica ederim.
- from: Sağlık Bakanlığı Halk Sağlığı Genel Müdürlüğü
  subject: Soğuk zincir
  text: |-
    Aşı dolaplarının sıcaklığı günde iki kez kaydedilmeye, sapmalar bir saat içinde il sorumlusuna iletilmeye devam edilecektir.
    Öte yandan eski tip ısı takip cihazlarının kullanımdan kaldırılması kararlaştırıldığından, {act|bu cihazlar [due|30 Haziran 2026] tarihine kadar sökülerek il deposuna teslim edilecek}, {information|yeni cihaz ihtiyacı [due|12 Haziran'a] kadar stok sistemine girilecektir}. Dağıtım temmuzun ilk haftasında Genel Müdürlüğümüzce yapılacaktır.
- from: Arabulucu Av. Kaan Ünalmış
  subject: Başvurunun geri alınması
  text: |-
    Sayın ilgili,
    Size daha önce 11 Şubat 2026 tarihli toplantı için davet göndermiş ve yetki belgenizi iki gün önceden iletmenizi rica etmiştim. Başvurucu dün, alacağının alt işveren tarafından ödendiğini belirterek başvurusunu geri aldı. Bu nedenle toplantı yapılmayacak, belge göndermeniz de gerekmeyecektir. Dosyayı bu hafta içinde kapatıp büroya teslim edeceğim.
    Ayırdığınız zaman için teşekkür ederim.
- from: Aladere Çevre Koruma ve Kontrol Dairesi
  text: |-
    Hastanenizin tıbbi atıklarının evsel atık konteynerine atıldığı 05.08.2026 tarihinde ekiplerimizce görüntülenmiş, encümence 126.000 TL idari para cezası verilmiştir. Tıbbi atıkların geçici depoda en çok kırk sekiz saat bekletilebileceği daha önce de hatırlatılmıştı.
    Kararın tebliğinden başlayarak {act|[due|30 gün] içinde cezayı veznemize ödemeniz} ya da {act|[due|30 gün] içinde idare mahkemesinde iptalini istemeniz} gerekmektedir. Aksi hâlde cebrî tahsile geçilecektir.
- from: Öğrenci İşleri Daire Başkanlığı
  subject: Ders programları
  text: |-
    Bahar yarıyılı ders kayıtları 9-13 Şubat 2026 tarihlerinde yapılacak, öğrenciler katkı paylarını aynı hafta içinde yatıracaktır. Danışman onayları için iki gün ek süre tanınmıştır.
    Çakışmaların önceden giderilebilmesi için {act|haftalık ders programlarının ve derslik atamalarının kayıtların başlamasından [due|beş iş günü] önce otomasyona işlenmesi} gerekmektedir. Programı girilmeyen dersler öğrencilerin ekranında görünmeyecektir. Gereğini arz ederim.
- from: Mülkiye Müfettişliği
  text: |-
    Araştırma sırasında 14.04.2026 tarihli yazımla iki gün içinde teslimini istediğim ihale dosyalarının incelenmesi bitmiştir. Toplam dokuz klasörden oluşan asıllar, dizi pusulasıyla birlikte yazı işleri müdürünüze elden iade edilmiştir. Düzenleyeceğim rapor yirmi gün içinde Bakanlık Makamına sunulacak, sonuç Valilik aracılığıyla duyurulacaktır. Çalışmalarım süresince gösterilen kolaylık için ilgili personele teşekkür ederim.
    Bilgilerinizi rica ederim.
- from: Hande Soyer (Basın Bürosu)
  text: |-
    Müdürüm merhaba,
    Yerel gazeteden aradılar, Yalı Mahallesinde suların dört gündür bulanık aktığını yazacaklarmış. Bizim görüşümüzü de almak istiyorlar, sayfayı akşam yedide kapatıyorlar. {information|Sebebini ve ne zaman düzeleceğini iki üç cümleyle [due|iki saat] içinde bana yazar mısınız}? Metni ben toparlayıp Başkana gösteririm. Geçen ay cevap vermediğimiz haber bir hafta gündemde kalmıştı.
    Şimdiden teşekkürler.
- from: Tapu Müdürlüğü
  subject: Tescil bildirimi
  text: |-
    Yola terk işleminin on gün içinde sonuçlandırılarak bilgi verilmesi yönündeki yazınız üzerine, Bahçelievler Mahallesindeki üç parselin ilgili kısımları 27.05.2026 tarihinden önceki son iş gününde sicilden terkin edilmiştir. İşlem harçtan muaf tutulmuştur. Maliklere bildirim Müdürlüğümüzce yapılmış, kendilerine bir ay içinde yeni senetlerini alabilecekleri duyurulmuştur. Güncel kayıt örnekleri ile tescil bildiriminin bir nüshası ektedir.
    Bilgilerinize arz ederim.
- from: Kamu Denetçiliği Kurumu
  subject: Tavsiye kararının takibi
  text: |-
    Emekli personelinize eksik ödenen yolluğun tamamlanmasına ilişkin tavsiyemize uyulacağı 19.03.2026 tarihli yazınızla bildirilmişti. Başvuran, aradan dört ay geçmesine karşın ödeme yapılmadığını iletmiştir.
    Kararlara uymayan idareler yıllık raporumuzda açıklandığından, {information|ödemenin hangi aşamada olduğu konusunda [due|ağustos ayı bitmeden] Kurumumuzun aydınlatılmasını} rica ederim. Yıllık rapor ocak ayı sonunda Meclis Başkanlığına sunulacaktır. Başvuranın yeni dilekçesi ilişiktedir.
- from: Aladere İl Millî Eğitim Müdürlüğü
  text: |-
    Yeni yapılan ilkokulun önündeki caddede araçların çok hızlı seyrettiği, 22.09.2026 günü bir öğrencinin hafif yaralandığı okul idaresince bildirilmiştir. Veliler iki haftadır giriş ve çıkış saatlerinde nöbet tutmaktadır. Emniyet Müdürlüğünden de ekip istenmiştir.
    Daha üzücü bir olay yaşanmadan {act|okul önüne kasis yapılması ve yaya geçidi çizilmesi} hususunda yardımlarınızı ve gereğini arz ederim.
- from: Çalışma ve Sosyal Güvenlik Bakanlığı Çalışma Genel Müdürlüğü
  subject: Sendika üye sayıları
  text: |-
    Kamu görevlileri sendikalarının üye sayıları 15 Mayıs itibarıyla belirlenecek ve temmuz ayının ilk haftasında Resmî Gazete'de yayımlanacaktır. Sendikalar sonuçlara beş iş günü içinde itiraz edebilecektir.
    {documents|Sendika temsilcileriyle birlikte imzalanacak tespit tutanağının aslı, bu yıl bayram tatili de gözetilerek, [due|3 Haziran 2026] tarihinde Genel Müdürlüğümüzde olacak şekilde postaya verilecektir}. Faksla gönderilen tutanaklar işleme alınmayacaktır.
- from: Aladere Kent Konseyi
  text: |-
    Konseyimizin olağan genel kurulu 24 Ocak 2026 tarihinde yüz on delegenin katılımıyla yapılmıştır. Yürütme kurulu iki yıl için yeniden seçilmiş; gençlik, kadın ve engelli meclislerinin çalışma raporları okunmuştur. Bisiklet çalışma grubunun, hazırladığı güzergâh önerisini üç ay içinde yürütme kuruluna sunması kararlaştırılmıştır. Salonunuzu kullanımımıza açtığınız için teşekkür ederiz.
    Divan tutanağı ve yeni kurul listesi bilgi için ektedir.
- from: Aladere 5. Noterliği
  text: |-
    Müvekkil yazılım şirketiyle aranızdaki lisans sözleşmesi 31.03.2026 tarihinde sona ermiş, size tanınan otuz günlük geçiş süresi de dolmuştur. Buna rağmen programın kırk bilgisayarda kullanılmaya devam ettiği kayıtlardan görülmektedir.
    Tebliğden itibaren [due|beş gün] içinde {act|yazılımı bütün cihazlardan kaldırmanızı} ve {information|kaldırdığınızı müvekkile yazılı olarak teyit etmenizi}; yoksa lisans bedelinin üç katının talep edileceğini ihtar ederim.
- from: Su ve Kanalizasyon İşleri Müdürlüğü
  subject: Kamulaştırma bilgisi
  text: |-
    Yeni isale hattı güzergâhındaki on dört parselden dokuzunun malikiyle uzlaşıldığı sözlü olarak öğrenilmiştir. Yapım işinin süresi iki yüz kırk gün olup yükleniciye yer teslimi henüz yapılamamıştır. İlk uzlaşma görüşmeleri 10.02.2026 tarihinde gerçekleşmişti.
    İş programını gözden geçirebilmemiz için {information|kalan parseller hakkında dava açılıp açılmadığının ve hangi parsellere girilebileceğinin Müdürlüğümüze bildirilmesi} hususunu arz ederim.
- from: Kuzeykent İlçe Jandarma Komutanlığı
  subject: Tebligat yapılması
  text: |-
    Bir trafik kazası soruşturmasında tanık olarak beyanına başvurulacak olan şoförünüz Recep Altınsoy'a iki kez gidildiği hâlde evinde ulaşılamamıştır. Kaza 02.11.2026 tarihinde meydana gelmiştir. Kendisi çağrıyı aldıktan sonra üç gün içinde karakolumuza gelecektir.
    {act|Ekli çağrı kâğıdının adı geçene işyerinde tebliğ edilmesini} ve {documents|imzalı parçasının [due|pazartesi gününe] kadar Komutanlığımıza geri gönderilmesini} arz ederim.
- from: Gelir İdaresi Başkanlığı
  text: |-
    Elektronik beyanname sisteminde yaşanan yoğunluk nedeniyle, gerçek kişi mükelleflerin 31 Mart 2026 günü sonuna kadar vermeleri gereken yıllık gelir vergisi beyannamelerinin süresi 7 Nisan'a uzatılmıştır. Kira geliri elde edenler ilk taksiti de aynı güne kadar ödeyebilecektir. Kamu idarelerinin beyan ve ödeme takviminde bir değişiklik söz konusu değildir.
    Çalışanlarınız arasında ilgililer bulunabileceğinden bilgilerinize sunulur.
- from: İsmail Tezcanlı (Bölge Kurulu Raportörü)
  subject: Çeşme projesi
  text: |-
    Mimar Hanım merhaba,
    Çeşme restorasyonunu kurulun 26 Mart'taki gündemine yazdım. Yalnız paftalarda malzeme analizi yok, üyeler bu hâliyle kesin erteler. {documents|Analiz raporunu toplantıya [due|üç gün] kala bana ulaştırmış olursanız} dosyaya eklerim. Laboratuvar genelde bir haftada sonuç veriyor, yani vaktiniz var. Karar çıkarsa yazısı on beş gün içinde size gelir, sonra ihaleye çıkabilirsiniz.
    Selamlar.
- from: Aladere Valiliği İl Göç Kurulu Sekretaryası
  text: |-
    İlimizde yaşayan yabancıların yerel hizmetlere erişimi konusunda bir uyum planı hazırlanacaktır. Planın üç yıllık olması, ilk taslağın sonbaharda tartışmaya açılması öngörülmektedir. Kurul 12.05.2026 tarihli toplantısında dört çalışma grubu oluşturmuştur.
    {information|Sosyal destekler grubunda kurumunuzu temsil edecek bir asıl ve bir yedek üyenin belirlenerek adlarının sekretaryamıza bildirilmesini} rica ederim. Toplantı günleri üyelere daha sonra duyurulacaktır.
- from: Bilgi Edinme Değerlendirme Kurulu
  subject: Ara karar
  text: |-
    İtiraza konu teftiş raporunun, soruşturmanın sürdüğü gerekçesiyle başvurana verilmediği anlaşılmaktadır. Oysa başvuran, soruşturmanın 16.01.2026 tarihinde kapandığını ve kendisine yedi gün içinde itiraz edebileceği bir ceza tebliğ edildiğini ileri sürmektedir.
    Kurulumuzca, {information|soruşturmanın sonuçlanıp sonuçlanmadığının kurumunuzdan sorulmasına}, cevap için [due|on beş iş günü] süre verilmesine ve itirazın cevap geldikten sonra görüşülmesine karar verilmiştir.
- from: Makine İkmal Bakım ve Onarım Müdürlüğü
  subject: Araç kiralama oluru
  text: |-
    Kiralık hizmet araçlarına ilişkin sözleşme 30.09.2026 tarihinde sona ereceğinden, on iki ay süreyle sekiz binek aracın yeniden kiralanması için Makamdan izin istenmişti. Talep, araç sayısı altıya indirilerek 14 Temmuz tarihli olurla uygun görülmüştür. İhale Müdürlüğümüzce ağustos ayı içinde yapılacak, yüklenici araçları sözleşmeden sonra on gün içinde teslim edecektir. Biriminize ayrılan araç sayısı değişmemiştir.
    Bilgilerinize sunulur.
- from: Aladere Sosyal Güvenlik Merkezi
  text: |-
    Personelinizden birine 2-11 Haziran 2026 tarihleri için on günlük istirahat raporu verilmiş, ancak bu günlerde çalışmadığına dair işveren bildirimi yapılmamıştır. Sigortalı bu yüzden ödeneğini alamamaktadır.
    {act|Bildirim girişinin yazımızın tebliğini takip eden [due|beşinci iş gününün] bitimine kadar elektronik ortamda yapılması} gerekmektedir. Giriş yapıldığında ödeme iki gün içinde sigortalının hesabına geçecektir. Gereğini rica ederim.
- from: Ticaret Bakanlığı Gümrükler Genel Müdürlüğü
  subject: Tasfiyelik eşya tahsisi
  text: |-
    Talebiniz üzerine, tasfiyelik hâle gelen iki yüz adet battaniye ile kırk ısıtıcının belediyenize bedelsiz tahsisi 09.01.2026 tarihinde uygun görülmüştür. Eşya beş yıl boyunca satılamaz.
    {act|Malzemenin bildirim tarihinden itibaren [due|otuz gün] içinde gümrük ambarından teslim alınması} gerekmekte olup bu sürede alınmayan eşyanın tahsisi kendiliğinden iptal edilecektir. Ambar hafta içi saat 16.00'ya kadar açıktır.
- from: Aladere Üniversitesi Sosyal Bilimler Enstitüsü
  text: |-
    Doktora öğrencimiz Gizem Arpacı, yerel yönetimlerde katılımcı bütçe konulu tezi için çalışanlarınızla görüşme yapmak istemektedir. Etik kurul onayı 18.02.2026 tarihinde alınmıştır. Her görüşme yaklaşık yarım saat sürecek, kayıtlar iki yıl sonra silinecektir.
    {act|Araştırmanın kurumunuzda yürütülmesine izin verilmesi} ve {information|kararınızın Enstitümüze bildirilmesi} hususunda gereğini arz ederim. Görüşme soruları ekte yer almaktadır.
- from: Tülay Erginsoy (Personel)
  text: |-
    Müdürüm günaydın,
    Sorduğunuz terfi meselesine baktım. Arkadaşın kademesi 14 Nisan'da ilerliyor, onayı dün imzadan çıktı, farkı da mayıs maaşıyla alacak. Öğleye kadar dönmemi istemiştiniz, toplantı uzayınca ancak yazabildim. Askerlik borçlanması için kendisinin altı ay içinde ödeme yapması gerekiyor, bunu ona ayrıca anlattım. Sizin tarafta bekleyen bir evrak görünmüyor, içiniz rahat olsun.
    Saygılar.
- from: Çevre, Şehircilik ve İklim Değişikliği İl Müdürlüğü
  subject: Halkın katılımı toplantısı
  text: |-
    İlçenizde kurulması planlanan çimento öğütme tesisi için halkın katılımı toplantısı 20 Ekim 2026 tarihinde köy kahvesinde yapılacaktır. Proje sahibi ilanı gazetelerde yayımlatmıştır. Vatandaşlar görüşlerini süreç bitene kadar iletebilir.
    {act|Ekli duyurunun toplantıdan en az [due|on gün] önce ilan panonuza asılmasını}, {documents|askı tutanağının [due|23.10.2026] tarihine kadar Müdürlüğümüze gönderilmesini} arz ederim. Duyuru metni iki nüshadır.
- from: İç Denetim Birimi Başkanlığı
  text: |-
    Bu yılın denetim programında yer alan sosyal yardım süreci için ön çalışmaya başlanmıştır. Denetimin sekiz hafta sürmesi öngörülmekte olup program üst yönetici tarafından 05.01.2026 tarihinde onaylanmıştır.
    Süreci tanıyabilmemiz için {documents|iş akış şemalarınızı, görev tanımlarını ve yürürlükteki yardım yönergesini Başkanlığımıza iletmenizi}, {act|denetçilerimize yardım yazılımında görüntüleme yetkisi tanımlatmanızı} rica ederim. Açılış görüşmesinin günü ayrıca kararlaştırılacaktır.
- from: Aladere İl Sağlık Müdürlüğü
  subject: Aşırı sıcaklar
  text: |-
    Temmuz ayının ikinci yarısında hava sıcaklığının mevsim normallerinin altı derece üzerine çıkması ve bu durumun on gün kadar sürmesi beklenmektedir. Yaşlıların, gebelerin ve kronik hastalığı olanların 11.00 ile 16.00 arasında güneşe çıkmamaları, bol su içmeleri önerilmektedir. Sıcak çarpmasında ilk otuz dakika içinde yapılan müdahale hayat kurtarıcıdır. Müdürlüğümüzce hazırlanan broşür ektedir.
    Bilgilerinize ve personelinize duyurulmasına arz ederim.
- from: Maden ve Petrol İşleri Genel Müdürlüğü
  text: |-
    Hammadde üretim izniyle işlettiğiniz taş ocağında izin sınırı dışına çıkıldığı 15.06.2026 tarihli mahallinde tetkik raporuyla belirlenmiştir. İzniniz gelecek yılın sonuna kadar geçerlidir.
    Tahakkuk eden {act|540.000 TL idari para cezasının [due|bir ay] içerisinde yatırılması}, {documents|güncel imalat haritasının [due|iki ay] içerisinde verilmesi} gerekmektedir. {act|İşleme karşı [due|otuz gün] içinde idare mahkemesinde dava açılabileceği} hususu da tebliğ olunur.
- from: Kuzeykent Halk Eğitimi Merkezi Müdürlüğü
  subject: Yıl sonu sergisi
  text: |-
    Kursiyerlerimizin sekiz ay boyunca hazırladığı el sanatları ürünleri 5 Haziran 2026 Cuma günü saat 14.00'te açılacak sergide beğeniye sunulacaktır. Sergi bir hafta açık kalacak, satıştan elde edilen gelir kursiyerlere bırakılacaktır. Yaz dönemi kurslarına yazılmak isteyenler 19 Haziran'a kadar merkezimize başvurabilir. Protokol kapsamında sağladığınız derslikler için teşekkür ederiz.
    Açılışı onurlandırmanız bizleri sevindirecektir.
- from: Erhan Balcıoğlu (Sayıştay Denetçisi)
  text: |-
    Sayın Daire Başkanım,
    Bugünkü görüşme için teşekkürler. Konuştuğumuz gibi kira dosyalarından üçünde artış oranını bulamadım. {documents|Ek protokolleri [due|haftaya çarşambaya] kadar e-postayla gönderirseniz} ayrıca müzekkere yazmama gerek kalmaz. {information|Beş yılı aşan kiracıların listesini ise [due|ay sonuna] kadar bekliyorum}, onun acelesi daha az. Ben 11 Mayıs'tan itibaren iki hafta başka bir ilde olacağım.
    İyi çalışmalar.
- from: Aladere Defterdarlığı
  subject: Lojman kiraları
  text: |-
    Kamu konutlarının aylık kira birim bedelleri 15 Ocak 2026 tarihinden itibaren yeniden belirlenmiştir. Kiralar eskiden olduğu gibi her ay bordrodan kesilir. Sıra tahsisli konutlarda oturma süresi beş yıldır; süresi dolanlar on beş gün, emekliye ayrılanlar iki ay içinde konutu boşaltır. Yeni tutarlar maaş sistemine merkezden yansıtılmış olduğundan kurumlarca ayrıca giriş yapılmayacaktır.
    Bilgilerinize arz ederim.
- from: İtfaiye Daire Başkanlığı
  text: |-
    Öğrenci yurdunuzda 03.03.2026 tarihinde yapılan denetimde yangın merdiveni kapılarının kilitli tutulduğu, algılama sisteminin altı aydır arızalı olduğu görülmüştür. Binada üç yüz öğrenci kalmaktadır.
    {act|Kilitlerin hemen sökülerek kapılara panik kolu takılması} gerekmektedir. {act|Algılama sisteminin onarımı} için ise [due|yirmi gün] mehil verilmiştir. Uygunluk raporu, ikinci denetimde eksiklik görülmemesi durumunda bir hafta içinde düzenlenecektir.
- from: Kamu Görevlileri Sendikası Aladere Şubesi
  subject: Kurum idari kurulu
  text: |-
    Kurum idari kurulunun 15.04.2026 tarihli toplantısında servis güzergâhları ve koruyucu giyim konuları görüşülmüş, ancak imzalanan tutanak şubemize verilmemiştir. Kurul yılda iki kez, nisan ve ekim aylarında toplanmaktadır. Üyelerimiz alınan kararları sormaktadır.
    {documents|Tutanağın onaylı bir örneğinin şubemize gönderilmesini} ve {information|giyim yardımı ihalesinin hangi aşamada bulunduğu hakkında bilgi verilmesini} rica ederiz. Çalışmalarınızda kolaylıklar dileriz.
- from: Aile ve Sosyal Hizmetler Bakanlığı Kadının Statüsü Genel Müdürlüğü
  text: |-
    Nüfusu yüz bini geçen belediyelerin konukevi açma yükümlülüğüne ilişkin durum tespiti yapılmaktadır. Konukevlerinde kalış süresi altı ay olup gerektiğinde uzatılabilmektedir. Belediyenizin geçen yıl bina kiraladığı bilinmekle birlikte açılış bilgisi ulaşmamıştır.
    25 Kasım'da açıklanacak izleme raporuna yetiştirilmek üzere, {information|çalışmanın bugünkü durumu hakkında [due|30.10.2026] tarihine kadar bilgi verilmesi} hususunda gereği rica olunur.
- from: Kuzeykent Kaymakamlığı
  subject: Soruşturma izni verilmemesi
  text: |-
    Fen işleri personeliniz hakkında, bir dilekçeye otuz gün içinde cevap vermediği iddiasıyla yaptırılan ön inceleme tamamlanmıştır. Cevabın süresinde postaya verildiği, adres yetersizliğinden geri döndüğü anlaşıldığından 08.09.2026 tarihinde soruşturma izni verilmemesine karar verilmiştir. Şikâyetçi ile Cumhuriyet Başsavcılığı on gün içinde itiraz edebilecektir. Karar ilgili personele Kaymakamlığımızca doğrudan tebliğ edilmiştir.
    Bilgilerinize rica ederim.
