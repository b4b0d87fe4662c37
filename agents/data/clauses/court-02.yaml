- from: Kuşburnu 2. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Mahkememizde görülmekte olan ecrimisil davasının ara kararı gereğince;
    Çınaraltı Mahallesi 214 ada 6 parselin {information|imar planında hangi kullanıma ayrıldığının ve belediye hizmetlerinden yararlanıp yararlanmadığının araştırılarak}, {documents|2026 yılı emlak rayiç cetveliyle birlikte duruşma günü olan [due|12/05/2026] tarihine kadar mahkememize gönderilmesi} rica olunur. Tapu müdürlüğüne ayrıca yazı yazılmıştır.
- from: Aladere İdare Mahkemesi
  role: defendant
  text: |-
    Merkezî sınavda üç sorunun iptali istemiyle açılan bu davada 2577 sayılı Kanun'un 20/B maddesi uygulanacaktır. Dava on günlük süresindedir.
    {defence|Davalı idareye savunmasını vermesi için tebliğden itibaren [due|üç gün] süre tanınmasına}, {documents|soru kitapçığı ile bilim kurulu görüşünün de bu sürede istenmesine}, süre geçince dosyanın tekemmül etmiş sayılmasına karar verildi.
- from: Göçbeyli Ovası İcra Dairesi
  role: third_party
  text: |-
    Maaş haczi yazımıza verdiğiniz 11.02.2026 tarihli cevapta dosyamızın üçüncü sıraya alındığı bildirilmiştir. Aradan dört ay geçtiği hâlde hesabımıza para girmemiştir.
    Alacaklı vekilinin talebi üzerine {information|önceki hacizlerin bakiyesi ile sıranın dosyamıza tahminen ne zaman geleceğinin [due|on gün] zarfında bildirilmesini} rica ederim.
- from: Serinyayla 4. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, bakımsız yolda geçirdiği kaza nedeniyle 400.000 TL tazminat istemiştir. İdarenin yüzde altmış oranında kusurlu olduğu belirlenmiştir.
    1. {granted|Maddi tazminat isteminin kısmen kabulüyle 172.000 TL'nin başvuru tarihinden işleyecek faiziyle davacıya ödenmesine},
    2. {dismissed|Fazlaya ilişkin istemin reddine},
    3. Giderlerin haklılık oranında paylaştırılmasına,
    tebliğden itibaren [appeal|30 gün] içinde istinaf edilebilmek üzere karar verildi.
- from: Danıştay Sekizinci Dairesi
  role: defendant
  text: |-
    Bölge idare mahkemesi kararlarının temyizen bozulması, Kanun'un 49. maddesinde sayılan sebeplerden birinin varlığına bağlıdır. Davacının dilekçesinde öne sürdükleri bu nitelikte değildir.
    Açıklanan nedenlerle {upheld|temyiz isteminin reddine}, {upheld|davanın reddi yolundaki kararın ONANMASINA}, kararın bir örneğinin yedi gün içinde bölge idare mahkemesine gönderilmesini teminen dosyanın ilk derece mahkemesine yollanmasına kesin olarak karar verildi.
- from: Çukurbağ Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Sahte diploma kullanıldığı iddiasıyla yürütülen soruşturmada şüphelinin üniversitenizden mezun olduğunu savunduğu görülmüştür.
    {information|Ekte fotokopisi bulunan diplomanın kurumunuzca düzenlenip düzenlenmediğinin}, {information|şüphelinin herhangi bir dönemde öğrenci kaydının olup olmadığının ivedilikle Başsavcılığımıza bildirilmesi}, soruşturmanın gizliliği gözetilerek ilgiliye haber verilmemesi rica olunur.
- from: Narlıgedik 1. İş Mahkemesi
  role: defendant
  text: |-
    Hesap bilirkişisinin 2 Mart 2026 tarihli ek raporu okundu. Davacı vekili ıslah için süre istedi.
    Gereği düşünüldü:
    1- Davacı vekiline ıslah dilekçesini sunması için bir hafta süre verilmesine,
    2- {expert|Duruşmaya katılmayan davalı vekiline ek rapora karşı diyeceklerini bildirmesi için tebliğden itibaren [due|2 haftalık] kesin süre verilmesine},
    3- Duruşmanın 16.06.2026 gününe ertelenmesine karar verildi.
- from: Kayalıboğaz İdare Mahkemesi
  role: defendant
  text: |-
    Eksik posta ücretini otuz gün içinde tamamlaması davacıya iki kez bildirilmiş, yatırılmaması üzerine dosya işlemden kaldırılmıştır. Bu kararın tebliğinden başlayarak üç ay içinde de yeniden işleme konulması istenmemiştir.
    Bu durumda {dismissed|davanın açılmamış sayılmasına}, yapılan giderlerin davacı üzerinde bırakılmasına, [appeal|otuz gün] içinde istinaf yolu açık olmak üzere 29.06.2026 tarihinde karar verildi.
- from: Elmaçukuru 7. İcra Dairesi
  role: third_party
  text: |-
    Dairemizin 20 Ocak 2026 tarihli birinci haciz ihbarnamesine süresi içinde yaptığınız itiraz dosyasına konulmuş ve alacaklıya bildirilmiştir. Alacaklı vekili itirazı kabul ederek haczin fekkini istemiştir. Yüklenicinin idarenizdeki hakediş ve teminatları üzerinde dosyamızdan kaynaklanan bir kısıtlama kalmamıştır. Keyfiyet bilgilerinize sunulur.
- from: Tekneli Bölge Adliye Mahkemesi 3. Hukuk Dairesi
  role: plaintiff
  text: |-
    Kira alacağı davasında belediyeniz lehine verilen ve dairemizce de yerinde görülen karar, davalı şirket tarafından 08.04.2026 tarihinde temyiz edilmiştir. Temyiz harçları yatırılmıştır.
    {defence|Ekli temyiz dilekçesine karşı cevaplarınızı tebliğ tarihinden başlayarak [due|iki hafta] içinde dairemize sunabileceğiniz}, ardından dosyanın Yargıtaya gönderileceği hususu tebliğ olunur.
- from: Yassıören 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dava konusu tahliye işlemi uygulanmakla etkisi tükenecek niteliktedir.
    Bu nedenle {granted|savunma alınıp yeniden bir karar verilinceye kadar işlemin yürütmesinin durdurulmasına}; {documents|kira sözleşmesi ile encümen kararının davalı idareden istenilmesine}, {defence|savunma süresinin kısaltılarak savunma ve ara kararı cevabı için [due|10 gün] verilmesine}, tebligatın memur eliyle yapılmasına 13 Şubat 2026 tarihinde karar verildi.
- from: Balcılı İcra Dairesi
  role: debtor
  text: |-
    Kiralayan tarafından, hizmet binası olarak kullandığınız taşınmazın ocak ve şubat kiraları için tahliye istemli takip yapılmıştır.
    {act|Toplam 180.000 TL'yi tebliğden itibaren [due|otuz gün] içinde ödemeniz}, {act|kira ilişkisine veya borca itirazınız varsa [due|yedi gün] içinde açıkça bildirmeniz} gerekir. Aksi hâlde alacaklı, ödeme süresinin bitimini izleyen altı ay içinde tahliyenizi isteyebilecektir.
- from: Ahlatlı 3. Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    İmar kirliliğine neden olma suçundan belediyenizin ihbarı üzerine kamu davası açılmış ve iddianame kabul edilmiştir.
    Suçtan zarar gören sıfatıyla {attend|[attend|26.03.2026] günü saat 14.00'te yapılacak duruşmaya kurum vekilinin katılması}, gelinmediği takdirde şikâyet ve katılma konusunda beyanınız alınmadan yargılamaya devam olunabileceği hususu tebliğ olunur.
- from: Oymaağaç Vergi Mahkemesi
  role: defendant
  text: |-
    İlan ve reklam vergisi için düzenlenen ödeme emrine karşı on beş gün içinde dava açılması gerekirken, 6 Ocak 2026'da tebliğ edilen emre karşı 17 Şubat 2026'da dava açıldığı görülmüştür.
    Esası incelenemeyen {dismissed|davanın süre aşımı yönünden reddine}, tebliği izleyen günden itibaren [appeal|30 (otuz) gün] içinde istinaf başvurusu yapılabileceğine karar verildi.
- from: Dikilitaş Altı Sulh Hukuk Mahkemesi
  role: third_party
  text: |-
    Kısıtlanması istenen Hayriye Gülseven'in vesayet altına alınmasının gerekip gerekmediği araştırılmaktadır.
    {act|Adı geçenin hastaneniz sağlık kurulunca muayene edilmesi}, {documents|akıl sağlığı ve dinlenmesinde yarar bulunup bulunmadığı hakkında düzenlenecek raporun [due|bir ay] içinde mahkememize yollanması} rica olunur. Yakınlarına, kısıtlı adayını on gün içinde hastaneye götürmeleri ihtar edilmiştir.
- from: Sütlüpınar Bölge İdare Mahkemesi 6. İdari Dava Dairesi
  role: defendant
  text: |-
    Mahkemece yürütmenin durdurulmasına karar verilmişse de geçici görevlendirmenin iki ayla sınırlı olduğu, telafisi güç zarar koşulunun oluşmadığı görülmektedir.
    Bu sebeple {reversed|davalı idare itirazının kabulüne}, {reversed|itiraza konu kararın kaldırılmasına}, {dismissed|yürütmenin durdurulması talebinin reddine}, dosyanın mahkemesine geri gönderilmesine 21.04.2026 gününde kesin olarak oybirliğiyle karar verildi.
- from: Karacaalan 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Dava dilekçesi incelenerek tensip tutanağı düzenlendi.
    1. Yazılı yargılama usulünün uygulanmasına,
    2. Davacının eksik gider avansını iki hafta içinde tamamlamasına,
    3. {defence|Davalı belediyenin tebliğden itibaren [due|iki hafta] içinde cevap dilekçesi vermesine}, talep hâlinde bir ayı geçmemek üzere ek süre verilebileceğinin ihtarına,
    4. Tapu müdürlüğünden tedavüllü kayıtların istenmesine,
    5. Ön inceleme gününün dilekçeler aşamasından sonra belirlenmesine karar verildi.
- from: Yeşilkuyu Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Görevi kötüye kullanma şikâyetine ilişkin evrak 14.01.2026 tarihinde kurumunuza gönderilmiş, 4483 sayılı Kanun'daki otuz günlük süre ve on beş günlük uzatma dolmasına rağmen sonuç bildirilmemiştir.
    {information|Soruşturma izni konusunda karar verilip verilmediğinin [due|yedi gün] içinde bildirilmesi}, {documents|verilmişse kararın tebligat evrakıyla birlikte gönderilmesi} tekiden rica olunur.
- from: Hacıbeyli İdare Mahkemesi
  role: defendant
  text: |-
    Dava konusu taşınmazın başka bir ilin sınırları içinde bulunduğu, imar uyuşmazlıklarında taşınmazın bulunduğu yer mahkemesinin yetkili olduğu anlaşılmıştır.
    Bu nedenle {dismissed|davanın yetki yönünden reddine}, dosyanın yetkili Kurtboğan İdare Mahkemesine gönderilmesine, yürütmenin durdurulması istemi ile yargılama giderleri hakkında o mahkemece karar verilmesine 22.01.2026 tarihinde karar verildi.
- from: Mezraa 2. İcra Dairesi
  role: third_party
  text: |-
    Borçlu Tuncer Akbaşak'ın kurumunuzdan ücret aldığı SGK sorgusundan anlaşılmıştır. Dosya borcu bugün itibarıyla 46.218 liradır.
    İİK'nın 355. maddesi gereğince {act|ücretinin dörtte biri ile ikramiye ve benzeri ödemelerinin haczedilerek dosyamıza aktarılmasını}, {information|üzerinde başka haciz varsa sırasının tebliğden itibaren [due|1 hafta] içinde yazıyla bildirilmesini} rica ederim. Borçlunun ileride işten ayrılması hâlinde ayrıca haber verilmelidir.
- from: Çayırbaşı 1. İdare Mahkemesi
  role: plaintiff
  text: |-
    Belediyenizce çevre idari para cezasının iptali istemiyle açılan davada davalı bakanlık 18.03.2026 tarihinde savunmasını vermiş ve davanın reddini istemiştir.
    Savunma dilekçesi ekte gönderilmiş olup {defence|buna karşı cevabınızı [due|otuz gün] içinde iki örnek hâlinde vermeniz} gerektiği, süre geçtikten sonra verilen dilekçeye dayanılarak hak iddia edilemeyeceği bildirilir.
- from: Kozluören Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Mahkememizde görülen tazminat davasının 7 Nisan 2026 tarihli oturumu, hâkimin hizmet içi eğitimde bulunması nedeniyle yapılamayacaktır. Yeni gün belirlendiğinde taraflara ayrıca davetiye çıkarılacaktır. Önceki celsede davacıya tanık listesi için verilen iki haftalık süre işlemeye devam etmektedir. Taraf vekillerinin bilgisine sunulur.
- from: Ardıçlı 2. İdare Mahkemesi
  role: defendant
  text: |-
    Plan değişikliğinin şehircilik ilkelerine uygunluğunun saptanması için naip üye eşliğinde keşif ve bilirkişi incelemesi yapılacaktır.
    {attend|[attend|11.05.2026] günü saat 09.30'da mahkeme kaleminden hareket edilecek keşifte konuyu bilen bir teknik elemanınızın hazır edilmesi}, {documents|onaylı plan paftalarının keşiften en az [due|üç gün] önce dosyaya sunulması} gerekmektedir. Bilirkişiler raporlarını kırk beş günde verecektir.
- from: Sorgunlu İcra Hukuk Mahkemesi
  role: debtor
  text: |-
    Borçlu belediye, vergi gelirlerinin toplandığı hesaba konulan haczin kaldırılmasını şikâyet yoluyla istemiştir. Hesaptaki paraların kanunen haczedilemeyeceği bilirkişi raporuyla belirlenmiştir.
    HÜKÜM: {granted|Şikâyetin kabulü ile hesap üzerindeki haczin kaldırılmasına}, kararın icra dairesine bildirilmesine, tebliğden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Gedikbaşı Çocuk Mahkemesi
  role: third_party
  text: |-
    Hakkında korunma kararı verilen çocuk için uygulanan danışmanlık tedbirinin gözden geçirilmesi gerekmektedir. Tedbir altı ay süreyle verilmiş olup 30.09.2026 tarihinde sona erecektir.
    {act|Müdürlüğünüzce bir sosyal çalışmacı görevlendirilerek aile yanında inceleme yaptırılması}, {documents|hazırlanacak raporun [due|yirmi gün] içinde hâkimliğimize ulaştırılması} rica olunur.
- from: Küplüce 3. İdare Mahkemesi
  role: defendant
  text: |-
    Ekte sunulan dilekçeyle bir öğretim görevlisi, görev süresinin uzatılmaması işleminin iptalini ve yoksun kaldığı parasal hakların ödenmesini istemektedir. Dilekçede duruşma talebi de vardır.
    Rektörlüğünüz hasım mevkiinde gösterildiğinden {defence|davaya karşı savunmanızın İdari Yargılama Usulü Kanunu'nda öngörülen sürede mahkememize ulaştırılması} gerekir. Savunma verilmezse dosyadaki bilgilere göre karar verilecektir.
- from: Damlacık Ağır Ceza Mahkemesi
  role: complainant
  text: |-
    Kurumun katılan sıfatıyla yer aldığı ihaleye fesat karıştırma davasında, sanıkların aralarında anlaştıklarını gösteren kesin ve inandırıcı delil elde edilememiştir.
    CMK 223/2-e uyarınca {dismissed|sanıkların ayrı ayrı beraatlerine}, haklarındaki adli kontrolün sona erdirilmesine, gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Ovacıklı 9. İcra Dairesi
  role: third_party
  text: |-
    İİK 89/1 uyarınca ihbarname. Takip borçlusu Berrak Yemekçilik A.Ş.'nin hastanenizden olan doğmuş alacakları üzerine 1.050.000 TL için haciz konulmuştur.
    {act|Elinizde bulunan tutarı yalnızca dairemize ödemeniz}; {act|böyle bir alacak mevcut değilse tebliği takip eden [due|7 (yedi) gün] içinde itirazda bulunmanız} lazımdır. Gerçeğe aykırı beyanda bulunanlar üç aydan bir yıla kadar hapisle cezalandırılır.
- from: Kızılpınar İş Mahkemesi
  role: defendant
  text: |-
    Davacı işçi 10.02.2026 tarihli oturuma mazeretsiz katılmamış, davalı kurum vekili de davayı takip etmeyeceğini bildirmiştir.
    HMK'nın 150. maddesi gereğince dosyanın yenileninceye kadar işlemden kaldırılmasına, davacının üç ay içinde yenileme dilekçesi verebileceğine, bir ay geçtikten sonraki yenilemede yeniden harç alınmasına karar verildi.
- from: Anayasa Mahkemesi Bölümler Başraportörlüğü
  role: third_party
  text: |-
    Mülkiyet hakkının ihlal edildiği iddiasıyla yapılan bireysel başvuruda, idareniz aleyhine hükmedilen bedelin iki yıldır ödenmediği ileri sürülmektedir.
    İncelemeye esas olmak üzere {information|başvurucuya ödeme yapılıp yapılmadığının, yapılmamışsa nedeninin açıklanması} ve {documents|ödeme belgelerinin yazımızın tebliğinden itibaren [due|on beş gün] içinde iletilmesi} hususunda gereğini rica ederim.
- from: Bayındırlı 1. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı idarenin rücuen tazminat davasında dosya kusur bilirkişisinden dönmüştür. Bilirkişi, davalı sürücüye yüzde kırk kusur vermiştir.
    {expert|Taraf vekillerine raporu inceleyip beyanda bulunmaları için [due|iki hafta] süre verilmesine}, takdir edilen ücretin bilirkişiye ödenmesine, itiraz gelirse ek rapor hususunun 8 Eylül 2026 tarihli celsede değerlendirilmesine karar verildi.
- from: Topraklık Bölge İdare Mahkemesi 3. İdari Dava Dairesi
  role: plaintiff
  text: |-
    Davacı üniversitenin, teşvik ödemesinin geri istenmesine ilişkin işleme karşı açtığı dava reddedilmiş; üniversite bu kararın kaldırılması için dairemize başvurmuştur.
    Dilekçedeki iddialar kararı kusurlandırmadığından {upheld|davacının istinaf isteminin reddine}, bu kararın tebliğinden itibaren [appeal|otuz gün] içerisinde Danıştay nezdinde temyiz yoluna başvurulabileceğine 2 Haziran 2026 tarihinde karar verildi.
- from: Sarnıçlı Cumhuriyet Başsavcılığı İlamat Bürosu
  role: third_party
  text: |-
    Kurumunuz personeli hakkında taksirle yaralama suçundan verilen adli para cezası 04.05.2026 tarihinde kesinleşmiştir. Hükümlüye cezayı otuz gün içinde ödemesi için ödeme emri çıkarılmış, kendisi ilk taksiti yatırmıştır. Kalan taksitler birer ay arayla ödenecektir. Mahkûmiyet memuriyete engel nitelikte olmayıp yalnızca bilgi amacıyla bildirilmektedir.
- from: Eskibağ 2. İdare Mahkemesi
  role: defendant
  text: |-
    Uyuşmazlığın aydınlatılması için davalı idareden;
    a) {documents|Disiplin soruşturması raporunun tüm ekleriyle istenilmesine},
    b) {information|Davacının daha önce ceza alıp almadığının sorulmasına},
    c) {information|Alt ceza uygulamasının neden düşünülmediğinin açıklattırılmasına},
    bunlar için kararın tebliğinden itibaren [due|otuz gün] süre verilmesine, ara kararlarının yerine getirilmesinin zorunlu olduğunun hatırlatılmasına 25/02/2026 tarihinde karar verildi.
- from: Yukarıçamlı İcra Dairesi
  role: debtor
  text: |-
    İdare mahkemesi ilamına dayanan 36.000 TL vekâlet ücreti için alacaklı 2 Şubat 2026'da hesap numarasını bildirmiş, otuz gün içinde ödeme yapılmadığından takibe geçmiştir.
    {act|İşlemiş faizi ve masraflarıyla 39.870 TL'nin [due|7 gün] içinde dairemizin banka hesabına yatırılması}, yatırılmadığı takdirde haciz işlemlerine başlanacağı ihtaren bildirilir.
- from: Beşkavak İdare Mahkemesi
  role: defendant
  text: |-
    Dava, temizlik hizmeti ihalesinin iptaline dair kararın iptali istemiyle açılmış ve ivedi yargılama usulünde görülmüştür. İdarenin takdir yetkisini somut bir gerekçeye dayandırmadığı sonucuna ulaşılmıştır.
    Hukuka aykırı bulunan {granted|işlemin İPTALİNE}, kararın tebliğinden itibaren [appeal|on beş (15) gün] içinde doğrudan Danıştaya temyiz yolu açık olmak üzere karar verildi.
- from: Kirazlıyurt 4. İş Mahkemesi
  role: third_party
  text: |-
    Hizmet tespiti davasında davacı, yüklenici firma işçisi olarak okulunuzun kantininde çalıştığını ileri sürmektedir. Kurumunuz davada taraf değildir.
    {documents|Kantin kira sözleşmeleri ile çalışanlara ait giriş kartı kayıtlarının birer suretinin [due|iki haftalık] kesin süre içinde gönderilmesi}, {information|kayıt bulunmuyorsa bunun sebebinin yazılması} rica olunur.
- from: Çakmaklı Sulh Ceza Hâkimliği
  role: complainant
  text: |-
    Müşteki idare vekili, kaçak su kullanımı soruşturmasında verilen kovuşturmaya yer olmadığı kararına süresinde itiraz etmiştir. Savcılığın gerekçesi dosya kapsamına uygun olup kamu davası açılması için yeterli neden gösterilememiştir.
    Bu sebeple {upheld|yerinde görülmeyen itirazın reddine}, dosyanın Başsavcılığa iadesine, evrak üzerinde kesin olarak karar verildi.
- from: Düzağaçlı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı vekili 15.05.2026 tarihli dilekçesiyle tazminat talebini 50.000 TL'den 612.000 TL'ye yükseltmiş, tamamlama harcını kendisine verilen on beş gün içinde yatırmıştır.
    Miktar artırım dilekçesi ilişikte olup {defence|tebliğden itibaren [due|otuz gün] içinde cevaplandırılması} 2577 sayılı Kanun'un 16/4. maddesi uyarınca tebliğ olunur.
- from: Akarsulu Satış Memurluğu
  role: third_party
  text: |-
    Ortaklığın giderilmesi kararı gereğince satılacak tarlanın birinci artırması 6 Temmuz 2026'da başlayıp 13 Temmuz 2026'da bitecektir. İhale alıcısı bedeli yedi gün içinde ödemek zorundadır.
    {information|Taşınmazın ödenmemiş emlak vergisi borcunun [due|26 Haziran 2026] tarihine kadar memurluğumuza bildirilmesi}, {act|ekli ilanın belediye panosuna asılması} rica olunur.
- from: Güllübahçe 2. Vergi Mahkemesi
  role: defendant
  text: |-
    Yürütmenin durdurulması istemi görüşüldü. Vergi mahkemesinde dava açılması tarh edilen verginin dava konusu kısmının tahsilini kendiliğinden durdurduğundan bu istem hakkında ayrıca karar verilmesine yer olmadığına, yatırılan harcın istemi hâlinde davacıya iadesine, daha önce başlatılan tebligat işlemlerine kalemce devam edilmesine 9.3.2026 tarihinde karar verildi.
- from: Yargıtay 5. Hukuk Dairesi
  role: plaintiff
  text: |-
    Davacı idare vekili, arazi niteliğindeki taşınmaza arsa gibi değer biçildiğini ileri sürerek hükmü temyiz etmiştir. Taşınmazın plan dışında kaldığı ve belediye hizmetlerinden yararlanmadığı anlaşıldığından itiraz yerindedir.
    Açıklanan sebeple {reversed|temyiz olunan kararın BOZULMASINA}, peşin harcın istek hâlinde iadesine, dosyanın ilk derece mahkemesine gönderilmesine oy birliğiyle karar verildi.
- from: Taşpınarlı Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Ön inceleme davetiyesidir. Dilekçeler aşaması tamamlanmıştır.
    {attend|Sulh için gerekli hazırlığı yaparak [attend|14 Ekim 2026] saat 10.30'da duruşmada bulunmanız}; {documents|dilekçenizde gösterip henüz sunmadığınız belgeleri davetiyenin tebliğinden itibaren [due|iki haftalık] kesin süre içinde vermeniz} gerektiği, aksi hâlde o delile dayanmaktan vazgeçmiş sayılacağınız ihtar olunur.
- from: Karabürçek İcra Dairesi
  role: third_party
  text: |-
    Dosyamız borçlusunun maaşından yapılan kesintiler düzenli olarak hesabımıza geçmektedir. Sorunuz üzerine yapılan kapak hesabında 31.05.2026 itibarıyla bakiye borç 12.407,60 TL çıkmıştır. Hesap tablosu borçluya da verilmiş olup borçlu tabloya karşı yedi gün içinde icra mahkemesine şikâyette bulunabilir. Bilgi edinilmesi rica olunur.
- from: İncesu Vadisi İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediye, taş ocağı için verilen çevresel etki değerlendirmesi gerekli değildir kararının durdurulmasını istemiştir.
    İstemin keşif ve bilirkişi incelemesinden sonra görüşülmesine, {act|keşif avansı olan 65.000 TL'nin davacı belediyece [due|yedi gün] içinde mahkeme veznesine yatırılmasına}, davalı valiliğe proje dosyasını göndermesi için on beş gün süre verilmesine karar verildi.
- from: Honazlı Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Şantiyede meydana gelen ölümlü kazayla ilgili olay yerinde bilirkişi eşliğinde inceleme yapılacaktır. Kaza 3 Nisan 2026 günü sabah saatlerinde olmuştur.
    {attend|Yapı kontrol biriminizden bir inşaat mühendisinin [attend|08.04.2026] günü saat 13.30'da şantiye girişinde hazır bulundurulması}, {information|görevlendirilen kişinin adının önceden büromuza iletilmesi} rica olunur.
- from: Fındıcak 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı 20.04.2026 tarihinde kayda giren dilekçesiyle davasından feragat ettiğini bildirmiştir. Feragat kesin hüküm gibi sonuç doğurduğundan işin esasına girilmemiştir.
    {dismissed|Davanın feragat nedeniyle reddine}, giderlerin davacıya yükletilmesine, artan avansın kesinleşmeden sonra iadesine, tebliğ tarihini izleyen [appeal|otuz günlük] süre içinde istinaf yolu açık olmak üzere karar verildi.
- from: Aktoprak 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı şirket teminat mektubunun nakde çevrilmesinin önlenmesini istemiş, haklılığını yaklaşık olarak ispat etmiştir.
    {granted|İhtiyati tedbir talebinin kabulü ile mektubun paraya çevrilmesinin dava sonuna kadar durdurulmasına}, davacının yüzde on beş teminatı yatırıp bir hafta içinde uygulama istemesine, yokluğunda karar verilen davalının tebliğden itibaren [appeal|bir hafta] içinde itiraz edebileceğine karar verildi.
- from: Selvili 1. İcra Dairesi
  role: third_party
  text: |-
    Üçüncü şahıs sıfatıyla gönderilen iki ihbarnameyi de cevapsız bıraktığınız, son bildirimdeki on beş günlük sürede dava açtığınıza dair belge de sunmadığınız görülmüştür.
    Dosyaya borçlu olarak eklenmeden önce son kez, {act|zimmetinizde sayılan 77.300 TL'nin işbu muhtıranın tebliğinden itibaren [due|üç gün] içinde ödenmesi} ihtar olunur.
- from: Kurudere İdare Mahkemesi
  role: defendant
  text: |-
    İlk incelemede davacının vekâletname örneğini eklemediği ve başvurma harcını eksik yatırdığı tespit edilmiştir. Eksikliklerin otuz gün içinde tamamlanması için davacı vekiline yazı yazılmasına, tamamlanmadığı takdirde bildirimin bir kez daha tekrarlanmasına, dava dilekçesinin davalı idareye tebliğinin bu aşamada bekletilmesine karar verilmiştir.
- from: Yarımca Sırtı 2. İş Mahkemesi
  role: defendant
  text: |-
    Davacı işçinin ilave tediye istemi reddedilmiş, davacı vekili kararı süresinde istinaf etmiştir.
    HMK'nın 347. maddesi gereğince {defence|istinaf dilekçesine cevabınızı [due|iki hafta] içerisinde mahkememize veya bulunduğunuz yer mahkemesine verebilirsiniz}. Cevap dilekçenizle katılma yoluyla istinafa başvurursanız karşı tarafın da iki haftalık cevap süresi olacaktır.
