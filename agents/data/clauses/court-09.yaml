- from: Güvercinlik 3. İdare Mahkemesi
  role: defendant
  text: |-
    Sayın davalı, aleyhinize yapı kayıt belgesinin iptali işlemi nedeniyle dava açılmış bulunmaktadır. Davacı, işlemi 3 Şubat 2026'da öğrendiğini ve altmış gün dolmadan mahkemeye başvurduğunu belirtmiştir.
    {defence|Dilekçeye karşı savunmanızı, bu evrakı aldığınız günü izleyen [due|otuz gün] içinde mahkememize göndermeniz gerekir.} Sürenin son günü tatile rastlarsa süre izleyen iş günü sona erer.
- from: Koruköylü 1. İcra Dairesi
  role: third_party
  text: |-
    Belediyeniz meclis üyesi olan borçluya ödenen huzur haklarının haczine karar verilmiştir. Bu ödeme ücret sayılmadığından dörtte bir sınırı uygulanmaz.
    {act|Tahakkuk edecek huzur hakkının tamamının 61.000 TL'ye varıncaya dek dosyamıza aktarılması}, {information|aylık ortalama ödeme tutarının [due|yedi gün] içinde yazılı olarak bildirilmesi} rica olunur.
- from: Çaylıca Bölge İdare Mahkemesi 4. İdari Dava Dairesi
  role: plaintiff
  text: |-
    Davacı belediye, hibe desteğinin geri alınmasına karşı açtığı davanın reddi üzerine dairemize başvurmuştur. Projenin idarece verilen altı aylık ek süre içinde bitirildiği belgelerden anlaşılmaktadır.
    {reversed|İstinaf istemi kabul edilerek ilk derece kararının kaldırılmasına}, {granted|geri alma işleminin iptaline}, giderlerin davalı ajansa yükletilmesine, [appeal|30 gün] içinde temyiz yolu açık olmak üzere karar verildi.
- from: Yedikardeş Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    İnternette kiralık ev ilanıyla dolandırıcılık yapıldığı iddiası soruşturulmaktadır. Paranın yatırıldığı hesabın sahibi, üniversitenizde öğrenci olduğunu söylemiştir.
    {information|Şüphelinin kaydının sürüp sürmediği, hangi bölümde okuduğu ve sistemde kayıtlı iletişim bilgileri hususlarında Başsavcılığımıza [due|10 gün] içinde bilgi verilmesi} CMK'nın 161 ve 332. maddeleri uyarınca rica olunur.
- from: Sarıkavaklı Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı, belediyeye sattığı taşınmazın amacı dışında kullanıldığını ileri sürerek geri verilmesini istemiştir. Kanundaki bir yıllık hak düşürücü süre dava tarihinden önce dolmuştur.
    Bu sebeple {dismissed|hak düşürücü süre geçtiğinden davanın reddine} karar verilmiş olup taraflar, gerekçeli kararın kendilerine tebliğinden itibaren [appeal|iki hafta] içinde mahkememize verecekleri dilekçeyle istinaf yoluna başvurabilir.
- from: Bölükbaşı İdare Mahkemesi
  role: defendant
  text: |-
    Hukuki el atma nedeniyle açılan davada taşınmazın değerine ilişkin bilirkişi raporu dosyaya sunulmuştur.
    {expert|Raporun taraflara tebliği ile itirazlarını bildirmeleri için [due|iki hafta] süre verilmesine}; {information|taşınmazın beş yıllık imar programına alınıp alınmadığının davalı belediyeden sorularak [due|yirmi gün] içinde cevap istenmesine}; davacının güncel tapu kaydını on gün içinde getirmesine karar verildi.
- from: Kızıldamlı 5. İcra Dairesi
  role: third_party
  text: |-
    Alacaklı bankanın alacağını bir varlık yönetim şirketine devrettiği 12.05.2026 tarihli temliknameden anlaşılmıştır. Dosyamız bu nedenle yeni esas numarası almış, alacaklı kaydı değiştirilmiştir. Personelinizin maaşından hâlen yapılmakta olan kesintinin oranı, sırası ve yatırıldığı hesap aynıdır. Değişiklik borçluya ayrıca tebliğ edilmiş olup yalnızca bilginize sunulmaktadır.
- from: Akören Yolu 2. İş Mahkemesi
  role: defendant
  text: |-
    Davacı güvenlik görevlisi, kadroya geçişte ücretinin düşürüldüğünü belirterek fark alacaklarını talep etmektedir. Dava dilekçesi ve tensip zaptı eklidir.
    {defence|Tebliğden itibaren [due|2 hafta] içerisinde cevap dilekçesi sunmanız}, {documents|elinizdeki belgeleri dilekçeye eklemeniz}, {information|başka yerden getirtilecek olanlar için gerekli açıklamayı yapmanız} ihtar olunur. Bu usulde cevaba cevap dilekçesi verilemez.
- from: Uzundereli 1. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı büyükşehir belediyesi, koruma kurulunun tescil kararının yürütmesinin durdurulmasını istemiştir. Tescilin yapıyı korumaya yönelik olduğu, uygulanmasının giderilmesi güç bir zarar yaratmayacağı değerlendirilmiştir.
    {dismissed|Yürütmenin durdurulmasına yönelik talebin bu aşamada reddine}, kararın tebliğinden itibaren [appeal|yedi gün] içinde itiraz hakkı bulunduğunun davacıya bildirilmesine oyçokluğuyla karar verildi.
- from: Gedikli Han 3. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Sanığın mühürlenen işyerini yeniden açtığı iddiasıyla görülen davada mühürleme tutanağının okunaksız fotokopisi dosyadadır. Önceki yazımızın üzerinden kırk gün geçmiş, yanıt gelmemiştir.
    {documents|Tutanak aslının veya aslı gibidir yapılmış suretinin duruşma günü olan [due|7 Ekim 2026] tarihine yetişecek şekilde gönderilmesi} bir kez daha rica olunur.
- from: Danıştay Altıncı Dairesi
  role: defendant
  text: |-
    Parselasyon işleminin iptaline ilişkin kararı hukuka uygun bulan istinaf kararı, davalı belediyece temyiz edilmiştir. Tetkik hâkimi kararın bozulması gerektiği düşüncesindedir.
    Heyetçe yapılan incelemede bozma nedeni görülmediğinden {upheld|davalının temyiz isteminin reddine ve anılan kararın onanmasına}, kullanılmayan yürütmeyi durdurma harcının iadesine 17 Eylül 2026 tarihinde kesin olarak karar verildi.
- from: Tekirli İcra Dairesi
  role: debtor
  text: |-
    Ödeme emrine yaptığınız itiraz mahkemece iptal edilmiş, alacaklı 2 Haziran 2026 tarihli ilamı sunarak takibin devamını istemiştir. İnkâr tazminatı ve yargılama giderleri de borca eklenmiştir.
    {act|Güncel dosya borcu olan 488.215 TL'yi icra emrinin tebliğini izleyen [due|yedi gün] içinde ödemeniz} gerektiği, istinaf başvurusunun icrayı kendiliğinden durdurmayacağı ihtar olunur.
- from: Karşıbağ Sulh Hukuk Mahkemesi
  role: third_party
  text: |-
    Hastanenizde tedavi gören kişinin korunma amacıyla kurumda tutulmasına ilişkin karar, sağlık kurulunun iyileşme bildiren raporu üzerine sona ermiştir. Kişi 6 Mayıs 2026'da taburcu edilmiş olup takibini ailesi üstlenmiştir. Yakınları altı ayda bir mahkememize bilgi verecektir. Dosyanın kapatıldığı, hastanenizden yeni bir rapor beklenmediği bildirilir.
- from: Demirciören 2. İdare Mahkemesi
  role: defendant
  text: |-
    Görevde yükselme sözlü sınavında sorulan soruların ve verilen cevapların tutanağa geçirilmediği, dolayısıyla yargısal denetimin mümkün olmadığı anlaşılmıştır. Bu karar davacının doğrudan atanması sonucunu doğurmaz.
    {granted|Davacının başarısız sayılmasına ilişkin işlemin iptaline}, vekâlet ücretinin davalıdan alınmasına, tebliği izleyen günden itibaren [appeal|otuz gün] içinde istinaf yolu açık bulunmak üzere karar verildi.
- from: Yaprakhisarlı Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Geçit hakkı davasında belediyenize ait parsel de seçenek güzergâhlar arasında kaldığından davaya dâhil edilmiş bulunuyorsunuz.
    {defence|Dava ve dâhilî dava dilekçelerine [due|iki hafta] içinde cevap vermeniz}, {attend|[attend|05.11.2026] günü saat 10.00'da yapılacak keşifte temsilcinizi bulundurmanız} tebliğ olunur. İlk keşif 16 Nisan 2026'da yokluğunuzda yapılmıştı.
- from: Çiğdemtepe 10. İcra Dairesi
  role: third_party
  text: |-
    İİK 89/2 gereğince ihtar. Borçlu yazılım şirketinin rektörlüğünüzdeki alacağı hakkında 26 Ocak 2026'da elektronik yolla gönderilen ihbarname yanıtsız kalmıştır. Bu sebeple 174.000 TL uhdenizde sayılmaktadır.
    {act|İşbu ihbarnameye [due|bir hafta] içinde itiraz edilmesi; edilmeyecekse söz konusu meblağın müdürlüğümüz hesabına ödenmesi} hususu ihtaren tebliğ olunur.
- from: Büyükalan Vergi Mahkemesi
  role: defendant
  text: |-
    Uyuşmazlık, vergi ve benzeri mali yükümlülükten değil, kira sözleşmesine bağlı ecrimisil isteminden kaynaklanmaktadır. Çözümü idare mahkemesine aittir.
    {dismissed|Davanın görev yönünden reddine}, dosyanın görevli idare mahkemesine gönderilmesine karar verildi. Davalı belediyeden savunma istenip istenmeyeceği ve yürütmenin durdurulması talebi, dosyanın gönderildiği mahkemece değerlendirilecektir.
- from: Küçükkuyulu Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Müdürlüğünüzün şikâyetçi olduğu dosyada kurum adına beyan alınması gerekmektedir. Dilekçenizde olay tarihi bir yerde 9 Şubat, başka bir yerde 19 Şubat 2026 olarak yazılmıştır.
    Çelişkinin giderilmesi için {attend|kurum vekilinin [attend|24 Mart 2026] Salı günü saat 11.00'de soruşturma bürosuna gelmesi}, {documents|vekâletname örneğini ibraz etmesi} rica olunur.
- from: Orhanlı Bük 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, davanın süre aşımından reddine ilişkin kararı ivedi yargılama usulüne göre temyiz etmiştir. Bu usulde istinaf yoluna başvurulamaz; Danıştay istemi en geç iki ay içinde sonuçlandırır.
    {defence|Temyiz dilekçesine cevap verme süreniz [due|on beş gün] olup cevabınızın mahkememize sunulması} gerekmektedir. Dilekçe örneği ilişikte gönderilmiştir.
- from: Sarıcalı 3. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı bakanlık, yurt dışı öğrenimini bırakan bursiyer ve iki kefilinden yapılan masrafları istemiştir. Kefaletlerde eş rızası bulunmadığı görülmüştür.
    {granted|Asıl borçlu yönünden davanın kabulüyle 1.870.000 TL'nin kendisinden tahsiline}, {dismissed|kefiller hakkındaki davanın reddine}, kararın tebliğinden sonra [appeal|iki hafta] içinde istinaf yoluna gidilebileceğine karar verilerek hüküm açıkça okundu.
- from: Tilkiini İcra Dairesi
  role: third_party
  text: |-
    Müdürlüğünüz deposunda bulunduğu bildirilen borçluya ait jeneratör, 15 Nisan 2026 tarihinde haczedilmiş ve üçüncü kişi elinde bırakılmıştır. Satış aşamasına gelinmiştir.
    {act|Hacizli malın [due|22 Mayıs 2026] tarihine kadar yediemin deposu görevlilerine teslim edilmesi} rica olunur. Taşıma giderini alacaklı karşılayacak, artırma 8 Haziran 2026'da elektronik ortamda başlayacaktır.
- from: Yassıbağ İdare Mahkemesi
  role: defendant
  text: |-
    Davada uygulanacak kanun hükmünün Anayasa'ya aykırı olduğu kanısına varıldığından itiraz yoluyla Anayasa Mahkemesine başvurulmasına, dosyanın onaylı örneğinin gönderilmesine, Yüksek Mahkemenin kararı gelinceye kadar beş ay süreyle davanın geri bırakılmasına karar verilmiştir. Bu süre içinde karar çıkmazsa uyuşmazlık yürürlükteki hükümlere göre çözülecektir. Taraflara duyurulur.
- from: Kadıçeşme Bölge Adliye Mahkemesi 10. Hukuk Dairesi
  role: defendant
  text: |-
    İşe iade talebi reddedilen davacı işçi istinafa başvurmuştur. Fesihten önce yazılı savunmasının alınmadığı dosyadan anlaşıldığından mahkemenin değerlendirmesi hatalıdır.
    I. {reversed|Davacının başvurusunun kabulü ile iş mahkemesi kararının ortadan kaldırılmasına},
    II. {granted|Davalı idarece yapılan feshin geçersizliğine ve davacının işe iadesine},
    III. Giderlerin davalıya yükletilmesine kesin olarak karar verildi.
- from: Ilgazlı 2. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin durdurma kararına rağmen işyerinin hâlâ mühürlü olduğu davacı tarafından bildirilmiştir. Karar idarenize 9 Mart 2026'da tebliğ edilmiş, otuz günlük uygulama süresi geçmiştir.
    {information|Karar üzerine ne gibi bir işlem yapıldığının davalı idareden sorulmasına}, {documents|mühür sökme tutanağı düzenlenmişse örneğinin istenmesine}, cevap için [due|beş gün] süre tanınmasına karar verildi.
- from: Arslanlı Tüketici Mahkemesi
  role: defendant
  text: |-
    Sayaç okuma hatası iddiasıyla açılan davada makine mühendisi bilirkişinin hazırladığı üç sayfalık rapor tarafınıza gönderilmiştir. Bilirkişi, 2026 yılının ilk iki ayında fazla tahakkuk yapıldığı görüşündedir.
    {expert|Raporu kabul etmiyorsanız gerekçelerinizi [due|iki hafta] içinde mahkememize yazmanız} gerekir. Davacı rapora bir itirazı olmadığını bildirmiştir.
- from: Ortabağlı 4. İcra Dairesi
  role: third_party
  text: |-
    Borçlu işçinin ücretinden dörtte birin üzerinde kesinti yapıldığı, kendisinin şikâyeti üzerine anlaşılmıştır. Borçlunun fazlası için geçerli bir muvafakati yoktur.
    {act|Kesintinin ilk bordrodan itibaren yasal orana indirilmesi}, {documents|ocak ayından bu yana yapılan kesintileri gösterir dökümün [due|beş gün] içinde dairemize ulaştırılması} rica olunur. Fazla tahsilat dairemizce iade edilecektir.
- from: Şekerpınarlı Ağır Ceza Mahkemesi
  role: complainant
  text: |-
    Kurum veznesinden para aldığı sabit görülen sanık, zararı kovuşturma başlamadan önce ödemiştir.
    {granted|Sanığın zimmet suçundan üç yıl bir ay hapis cezasıyla mahkûmiyetine}, tutuklulukta geçen sürenin cezasından düşülmesine, katılan idare yararına vekâlet ücreti takdirine, gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere oybirliğiyle karar verildi.
- from: Gölbaşı Sırtı 5. İdare Mahkemesi
  role: plaintiff
  text: |-
    Üniversitenizce açılan davanın dilekçesi davalı kuruma 13.04.2026 tarihinde tebliğ edilmiştir. Davalının süre uzatım talebi haklı görülmüş ve savunmasını vermesi için kendisine otuz gün ek süre tanınmıştır. Savunma geldiğinde bir örneği tarafınıza gönderilecektir. Yürütmenin durdurulması isteminiz bu aşamadan sonra incelenecek olup durum bilginize sunulur.
- from: Hacılarlı 1. Aile Mahkemesi
  role: third_party
  text: |-
    Tedbir nafakasının belirlenmesi için davacı kadının sosyal yardım alıp almadığı araştırılmaktadır. Kolluk araştırması 3 Mart 2026'da tamamlanmıştır.
    {information|Adı geçene müdürlüğünüzce düzenli veya bir defalık yardım yapılıp yapılmadığının, yapılıyorsa tutarının tespit edilerek mümkün olan en kısa sürede mahkememize bildirilmesi} hususunda gereği rica olunur. Duruşma 26 Mayıs 2026 günüdür.
- from: Kavurmalı Bölge İdare Mahkemesi 3. İdari Dava Dairesi
  role: defendant
  text: |-
    Davalı idare, yürütmenin durdurulması kararına itiraz etmiş ise de karar kendisine 2 Mart 2026'da tebliğ edildiği hâlde dilekçesini yedi günlük süre geçtikten sonra, 12 Mart 2026'da vermiştir.
    {upheld|Süresinde yapılmayan itirazın incelenmeksizin reddine}, dosyanın ait olduğu mahkemeye gönderilmesine oybirliğiyle ve kesin olarak karar verildi.
- from: Yenibahçeli 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davalı idarenin kararı istinaf ettiği, ancak başvuru için gereken gider avansını yatırmadığı görülmüştür. İdare harçtan muaf ise de muafiyet posta giderlerini kapsamaz.
    HMK 344 uyarınca {act|2.500 TL avansı muhtıranın tebliğinden itibaren [due|bir haftalık] kesin süre içinde tamamlamanız}, aksi hâlde başvurudan vazgeçmiş sayılacağınız ihtar olunur.
- from: Beşpınarlı İdare Mahkemesi
  role: defendant
  text: |-
    Otopark bedeli tahakkukunun iptali istemiyle açılan davada ilk inceleme tamamlanmıştır. Görev, yetki, ehliyet ve süre yönlerinden eksiklik bulunmadığından dosyanın tekemmülüne geçilmiştir.
    {defence|Davalı belediye başkanlığının ekli dilekçeye cevap vermesi} ve {documents|bedelin hesabına ilişkin cetvelleri mahkemeye sunması} gerekmektedir. Tebligat Kanunu hükümlerine göre tebliğ olunur.
- from: Çukurkuyu 3. İcra Dairesi
  role: creditor
  text: |-
    Belediyenizin kira alacağı için yürütülen takipte borçlunun banka hesabından 82.400 TL tahsil edilmiştir. Cezaevi harcı ve tahsil harcı bakımından muafiyetiniz gözetilmiş, para 18.06.2026 tarihinde dosyada kayıtlı hesabınıza gönderilmiştir. Alacak tamamen karşılandığından hacizler kaldırılarak dosya kapatılmıştır. Reddiyat makbuzu bilgi için ektedir.
- from: Akbaşlar İş Mahkemesi
  role: defendant
  text: |-
    Yemin davetiyesidir. Davacı, ikramiyelerin ödendiği yolundaki savunmanıza karşı yemin deliline dayanmıştır. Yemin metni ekte yer almaktadır.
    {attend|Kurumu temsile yetkili kişinin [attend|15 Aralık 2026] günü saat 11.20'de yemin için bizzat mahkemede bulunması}, özürsüz gelmemesi hâlinde yemin konusu vakıaları ikrar etmiş sayılacağınız ihtaren tebliğ olunur.
- from: Doğanyurtlu 2. Vergi Mahkemesi
  role: defendant
  text: |-
    Davacı vakıf, muafiyet şartlarını taşıdığı gerekçesiyle bina vergisinin kaldırılmasını istemiştir. Binanın kiraya verildiği, kiradaki taşınmazların ise muafiyetten yararlanamayacağı açıktır.
    Açıklanan nedenlerle {dismissed|haklı dayanağı bulunmayan davanın reddine}, 18.000 TL vekâlet ücretinin davacı tarafından davalı belediyeye ödenmesine, kararın tebliğinden itibaren [appeal|30 gün] içinde istinafa başvurulabileceğine karar verildi.
- from: Mandıralı Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    İçme suyuna kanalizasyon karıştığı iddiasıyla ilgili olarak;
    1) {documents|Şubat ve mart aylarına ait su analiz sonuçlarının [due|yedi gün] içinde gönderilmesi},
    2) {information|Şebekenin bakımından sorumlu birim amirlerinin görev tarihleriyle birlikte [due|on beş gün] içinde bildirilmesi}
    rica olunur. İl sağlık müdürlüğünden hastaneye başvuranların sayısı ayrıca sorulmuş, kendilerine on gün süre verilmiştir.
- from: Sivrihisarlı İcra Hukuk Mahkemesi
  role: debtor
  text: |-
    Alacaklı, belediyenizin ödeme emrine yaptığı itirazın kesin olarak kaldırılmasını ve yüzde yirmi tazminata hükmedilmesini istemektedir. Dayanak olarak mutabakat yazınızı sunmuştur.
    {defence|Talebe karşı cevabınızı en geç duruşmadan [due|üç gün] önce dosyaya sunmanız}, {attend|[attend|10.09.2026] tarihinde saat 09.15'te duruşmada hazır bulunmanız} aksi hâlde yokluğunuzda karar verileceği uyarısıyla tebliğ olunur.
- from: Yukarıdere 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı araştırma görevlisinin kadrosuyla ilişiği, azami öğrenim süresi dolmadan kesilmiştir. Maaşından yoksun kalması telafisi güç zarar oluşturur.
    2577 sayılı Kanun'un 27. maddesindeki koşullar bir arada bulunduğundan {granted|yürütmenin durdurulması talebinin kabulüne}; {documents|davacının özlük dosyasının [due|on beş gün] içinde davalı rektörlükçe gönderilmesine}; durdurma kararına [appeal|yedi gün] içinde itiraz edilebileceğine karar verildi.
- from: Kocapınarlı 2. Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Belediyenizin suçtan zarar gören olarak gösterildiği iddianame incelenmiştir. Suçun sübutuna doğrudan etki edecek kamera kayıtları toplanmadan dava açıldığı anlaşıldığından iddianamenin Cumhuriyet Başsavcılığına iadesine, eksiklerin savcılıkça tamamlanmasına karar verilmiştir. Bu karara yalnızca Cumhuriyet savcısı itiraz edebilir. Kurumunuza sadece bilgi verilmektedir.
- from: Alaçamlı 11. İcra Dairesi
  role: third_party
  text: |-
    Borçlu Serhat Yolalan'ın il müdürlüğünüzden tarımsal destekleme ödemesi alacağı bulunduğu ileri sürülmüştür. Doğmuş alacağın 97.000 TL'si işbu ilk haciz ihbarnamesiyle haczedilmiştir.
    Ödemenin haczedilemeyeceği ya da hiç doğmadığı kanısındaysanız {act|[due|yedi günlük] yasal süre içinde itirazınızı icra dairemize yapınız}. {act|Aksi hâlde parayı dosya hesabına yatırınız.}
- from: Yargıtay 3. Hukuk Dairesi
  role: defendant
  text: |-
    Abonenin açtığı istirdat davasının reddine ilişkin karar davacı tarafından temyiz edilmiştir. Tarifenin iptaline dair idari yargı kararının geçmişe etkili olduğu gözetilmeden hüküm kurulması doğru görülmemiştir.
    {reversed|Bölge adliye mahkemesi kararının ortadan kaldırılmasına}, {reversed|ilk derece mahkemesi hükmünün davacı yararına bozulmasına}, dosyanın mahkemesine gönderilmesine 14.10.2026 tarihinde karar verildi.
- from: Taşhanlı İdare Mahkemesi
  role: defendant
  text: |-
    Maden sahasına ilişkin davada 18 Haziran 2026 için kararlaştırılan keşif, bilirkişilerden birinin mazereti nedeniyle yapılamamıştır.
    Keşfin [attend|9 Temmuz 2026] günü saat 10.30'a alınmasına, {attend|davalı idare yetkililerinin o saatte şantiye girişinde hazır bulunmalarına}, davacının araç teminine ilişkin gideri beş gün içinde yatırmasına naip üye tarafından karar verilmiştir.
- from: Çevlikli 1. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davalı kiracı, belediyeniz lehine verilen ihtiyati haciz kararına yedi günlük sürede itiraz ederek borcun ödendiğini ileri sürmüş ve haczin kaldırılmasını istemiştir.
    {defence|Ekteki itiraz dilekçesine karşı beyanlarınızın [due|bir hafta] içinde mahkememize verilmesi} gerekmektedir. Beyan verilmezse itiraz mevcut belgelere göre karara bağlanacaktır.
- from: Gökgözlü 2. İdare Mahkemesi
  role: defendant
  text: |-
    Bilgi edinme başvurusunun reddine karşı açılan davada verilen iptal kararı, istinaf başvurusunun bölge idare mahkemesince reddedilmesiyle 21 Nisan 2026'da kesinleşmiştir. Kararın idarenizce süresinde uygulandığı ve giderlerin ödendiği davacı tarafından bildirilmiştir. Talebiniz üzerine kesinleşme şerhi karar örneğinin arkasına işlenmiş ve ekte gönderilmiştir.
- from: Kuruçaylı 3. İş Mahkemesi
  role: third_party
  text: |-
    Meslek hastalığının tespiti davasında davacının geçmiş sağlık kayıtları Yüksek Sağlık Kuruluna sunulacaktır. Davacı, göğüs hastalıkları polikliniğinizde uzun süre izlendiğini beyan etmiştir.
    {documents|Solunum testleri ve akciğer filmleri dâhil tüm tedavi evrakının müzekkerenin tebliğinden itibaren [due|iki hafta] içinde mahkememize yollanması}, masrafın davacı avansından karşılanacağı bilgisiyle rica olunur.
- from: Erdemli Yaka Sulh Ceza Hâkimliği
  role: plaintiff
  text: |-
    Belediyenize ait araca kesilen trafik para cezasına karşı başvuruda bulunulmuştur. Aracın olay anında yangına giden itfaiye aracı olduğu ve geçiş üstünlüğünü kullandığı görev kaydından anlaşılmıştır.
    {granted|Başvuru haklı bulunduğundan idari para cezasının iptaline}, ödenmişse bedelin başvuran belediyeye geri verilmesi için kararın ilgili birime bildirilmesine kesin olarak karar verildi.
- from: Bahşılı Ova İcra Dairesi
  role: debtor
  text: |-
    Alacaklı avukat, idareniz aleyhine hükmedilen karşı vekâlet ücreti için örnek 4-5 icra emri düzenlenmesini istemiştir. Borç, masraflarla birlikte 33.905 TL'dir.
    {act|Bu tutarı tebliğden itibaren [due|7 gün] içinde ödemeniz} gerekir. {act|Borcun daha önce ödendiği veya zamanaşımına uğradığı iddiasındaysanız [due|yedi gün] içinde icra mahkemesine başvurmanız} ihtar olunur.
- from: Kireçli 4. İdare Mahkemesi
  role: defendant
  text: |-
    Davacının yürütmenin durdurulması istemi hakkında, davalı idarenin savunması alındıktan veya savunma süresi geçtikten sonra bir karar verilmesine oybirliğiyle karar verilmiştir.
    Bu kapsamda {defence|savunmanızın işbu kararın tebliğinden itibaren [due|on beş gün] içinde mahkememize intikal ettirilmesi} gerekmektedir. Ara kararlarına karşı itiraz yolu bulunmamaktadır. Davacı, dilekçesinde işlemin 30 Haziran 2026'da uygulanacağını belirtmiştir.
- from: Ayvalıbük 2. İcra Dairesi
  role: third_party
  text: |-
    Personelinizin ücretine konulan haciz, ödeme emri tebligatının usulsüz olduğuna dair mahkeme kararı nedeniyle kendiliğinden kalkmıştır. Borçluya yeniden ödeme emri gönderilmiş olup kendisinin yedi gün içinde itiraz hakkı vardır. 4 Mart 2026 tarihli müzekkeremiz artık hüküm ifade etmemektedir. Durum, maaş biriminizin haberdar olması için bildirilir.
