- text: |-
    Merhaba,
    Dün akşamki konserde sahnenin yanındaki bariyer devrildi ve altında kaldım. Telefonum ezildi, dizime altı dikiş atıldı. Alanda ambulans yoktu, hastaneye taksiyle gittim.
    {bilgi_edinme|Etkinlik için hazırlanmış güvenlik planını bana gönderebilir misiniz?} Bir de tabii {tazminat|telefonumun ve tedavimin parasını ödemenizi bekliyorum}.
    Hızlı dönüşünüzü rica ederim.
- subject: Yol çalışması takvimi
  text: |-
    Caddemizdeki altyapı kazısı yüzünden dükkânıma müşteri giremiyor. Siparişlerimi ayarlayabilmem için önümü görmem lazım. Şikâyet amacıyla yazmıyorum, işin gerekli olduğunun farkındayım.
    {bilgi_edinme|Yüklenicinin onaylı iş programında bizim kesimin hangi tarihte biteceği} ile {bilgi_edinme|firmaya süre uzatımı verilip verilmediği hususlarının bildirilmesini} rica ederim.
- text: |-
    Engelli sağlık kurulu raporumda oranım yüzde 72'den 38'e düşürülmüştür. Hastalığım ilerleyici olup iyileşmem tıbben mümkün değildir. Nöroloji muayenesi yapılmadan karar verilmiştir.
    {itiraz|Rapora itiraz ediyor}, {itiraz|yeniden değerlendirilmek üzere hakem hastaneye sevkimi istiyorum}. Ayrıca raporda başka bir hastanın fotoğrafı basılı; {kisisel_veri|kaydımdaki fotoğrafın kendi resmimle değiştirilmesini} rica ederim.
- text: |-
    ya siz benim borcumu niye muhtara söylüyosunuz bütün köy duydu su parasını ödemediğimi kahvenin camına liste asmışlar {kisisel_veri|indirin o listeden adımı} {kisisel_veri|başka nerelere gönderdiniz bilgilerimi onu da deyin} borcumu inkar etmiyorum harman kalkınca ödicem ama insan böyle rezil edilmez ayıptır
- subject: Dilekçe hakkı
  text: |-
    Sayın Rektörüm, bu bir bilgi edinme başvurusu değil, bir öğrencinizin samimi dilekçesidir. Kampüste kulüplere ayrılan paranın adil dağıtılmadığı söyleniyor, ben de işin aslını merak ediyorum. {bilgi_edinme|Geçen akademik yılda hangi kulübe kaç lira destek verildiğini gösteren listeyi benimle paylaşmanızı} diliyorum. Vakit ayırdığınız için minnettarım.
- text: |-
    İnsan Hakları Kurulumuza başvuran Nazlı Demirtepe, işitme engelli olduğunu, sınavda tercüman sağlanmadığı için başarısız sayıldığını ifade etmiş; {itiraz|hakkındaki başarısızlık kararının iptal edilmesini}, {dilekce|kurumda sürekli bir işaret dili tercümanı bulundurulmasını} dilemiştir.
    Başvuru, yetkili merci olan Başkanlığınıza aktarılmış olup yapılacak işlemin ilgilisine duyurulmasını arz ederim.
- subject: Disiplin kuruluna
  text: |-
    Evrakı geciktirdiğim isnadıyla tarafıma uyarma cezası verilmiştir. Sistem kayıtları, yazının yirmi gün boyunca şube müdürünün imzasında beklediğini gösterecektir.
    Netice ve talep: {disiplin_itirazi|Usul ve esas yönünden sakat olan cezanın kaldırılmasına}, {bilgi_edinme|ilgili yazının belge yönetim sistemindeki akış dökümünün tarafıma verilmesine} karar verilmesini arz ederim.
- text: |-
    Üç çocuğumla kirada oturuyorum, eşim geçen ay tutuklandı. Temizliğe giderek geçinmeye çalışıyorum ama yetişemiyorum. Okullar da açılmak üzere, büyük kızın ayakkabısı bile yok.
    Durumumun incelenerek {dilekce|gıda kartı verilmesini}, {dilekce|çocuklarıma kırtasiye yardımı yapılmasını} ve {dilekce|uygun bir işe yönlendirilmemi} istiyorum. Allah devletimize zeval vermesin.
- subject: Bağış
  text: |-
    Vefat eden babamın yaklaşık altı yüz ciltlik kitaplığını, vasiyeti gereği geçen cuma halk kütüphanenize teslim ettik. Teslim tutanağının bir nüshası bizdedir. Karşılığında plaket, tören veya herhangi bir belge istemiyoruz. Kitapların gençlerin eline geçeceğini bilmek bize yetiyor. Taşımada yardımcı olan personelinize teşekkür ederiz.
- text: |-
    Bir süre önce sokak röportajı sandığım bir çekime katıldım. Şimdi yüzüm belediyenin bütün reklam panolarında, altında da söylemediğim bir cümle var. İşyerimde siyasi taraf tutmakla suçlanıyorum.
    {kisisel_veri|Fotoğrafımın tüm afiş ve paylaşımlardan çıkarılmasını}; izinsiz kullanım nedeniyle {tazminat|elli bin lira manevi tazminat verilmesini} ihtaren talep ederim.
- text: |-
    merhaba erasmus sonuçlarında yedek çıkmışım 10 puan kesmişsiniz daha önce yararlandı diye ben hiç gitmedim ki pasaportum bile yok {itiraz|puanımı düzeltip asil listeye alır mısınız} bi de {bilgi_edinme|bizim bölüme kaç kişilik hibe ayrıldı toplam bütçe ne kadar} duyuruda yazmıyodu da
- subject: İmar planına itiraz
  text: |-
    İmar planında yol olarak görünen sokağımız yirmi yıldır açılmadı; evimize tarla içinden gidiyoruz. Planın kendisine bir diyeceğimiz yok, uygulanmamasına itiraz ediyoruz. Geçen kış ambulans çamura saplandı.
    {dilekce|Yolun plandaki genişliğiyle açılmasını} ve {dilekce|asfaltlanmasını} sokakta oturan on bir hane adına talep ederim.
- text: |-
    Kurumunuzda şoför olarak çalışıyorum. Araçlardaki takip cihazının, mesai dışında cebimdeki kurum telefonuyla birlikte beni izlemeye devam ettiğini fark ettim.
    {kisisel_veri|İzin günlerimde konumumun işlenip işlenmediği tarafıma açıklansın}.
    Kullandığım minibüsün frenleri de uzun zamandır zayıf. Bir kaza olmadan {dilekce|araç servise gönderilsin}.
    Gereğini arz ederim.
- subject: Tazminat
  text: |-
    Nüfus kaydıma yanlışlıkla ölüm işlendiği için dört ay maaş alamadım, ilaçlarımı parayla temin ettim, kredi taksitlerim gecikti. Kayıt geçen hafta düzeltildi; o konuda bir isteğim kalmadı.
    Ancak bu hatanın bana yüklediği {tazminat|gecikme faizleriyle ilaç giderlerinin karşılanmasını} ve {tazminat|yaşadığım üzüntü için uygun bir meblağ ödenmesini} talep ediyorum.
- text: |-
    Valilik Basın Bürosuna iletilen okur mektubunda, {bilgi_edinme|kapalı pazar yerinin yapım maliyetinin kamuoyuna açıklanması} ve {dilekce|akan çatısının kış gelmeden onarılması} istenmektedir. Mektup sahibi daha önce Belediyenize iki kez yazdığını, yanıt alamadığını da eklemiştir.
    Konu hakkında ilgilinin aydınlatılması hususunda bilgilerinizi ve gereğini rica ederim.
- subject: Abonelik
  text: |-
    Taşındığım evde önceki kiracının borcu yüzünden abonelik başvurum reddedildi. Başkasının tüketiminden ben sorumlu tutulamam; kira sözleşmem 1 Temmuz 2026'da başlıyor. On gündür damacanayla idare ediyoruz.
    {itiraz|Ret işleminizi gözden geçirip kaldırmanızı} ve {itiraz|aboneliğimi borç şartı aramadan açmanızı} istiyorum. Sonucu telefonla bildirebilirsiniz.
- text: |-
    kolay gelsin parktaki salıncağın zinciri koptu kızım yüzüstü düştü ön dişi kırıldı daha yedi yaşında dişçi dokuz bin istedi {tazminat|bunu belediye ödemeli bence ödeyin} {dilekce|diğer oyuncakları da elden geçirin} hepsi pas içinde {bilgi_edinme|en son ne zaman kontrol edilmiş bu park kaydı varsa görmek istiyorum}
- text: |-
    İlçenizde kırk yıldır eczacılık yapıyorum. Meslek odamızın bülteni için bir yazı hazırlamaktayım. {bilgi_edinme|İlçede kaç aile hekimliği birimi bulunduğunu}, {bilgi_edinme|hekim başına düşen nüfusu} ve {bilgi_edinme|hâlen boş olan birimlerin hangileri olduğunu} yazılı olarak iletmenizi rica ederim. Verileri kaynak göstererek kullanacağım. İlginize şimdiden teşekkürler.
- subject: Savunma ve itiraz
  text: |-
    Ödevimde intihal yaptığım gerekçesiyle bir yarıyıl uzaklaştırma cezası aldım. Benzerlik raporunda eşleşen metin, kendi yayımlanmış bildirimdir.
    Bu durumda {disiplin_itirazi|Üniversite Yönetim Kurulunun cezayı kaldırmasını} talep ediyorum. Bundan ayrı olarak, aramızdaki güven zedelendiği için {dilekce|tez danışmanımın değiştirilmesini} de istiyorum. Bildirinin künyesi ektedir.
- text: |-
    Sitemizin yönetim kurulu, 10-14 Ağustos tarihleri arasında bahçe içindeki su deposunu özel bir firmaya temizletecektir. Çalışma tamamen kendi mülkümüzde yapılacak, yol kapanmayacak ve şebekeye dokunulmayacaktır. O günlerde sayaçta yüksek tüketim görülürse sebebi budur. Herhangi bir işlem gerekmemekte olup yalnızca haber vermek amacıyla yazılmıştır.
- subject: Arazi toplulaştırması
  text: |-
    Toplulaştırmada yola cepheli sulu tarlam alınmış, yerine dere yatağında taşlık bir yer verilmiş. Mülakatta belirttiğim üç tercihin hiçbiri dikkate alınmamış.
    {itiraz|Bana yapılan dağıtımın değiştirilmesini}, {bilgi_edinme|derecelendirme haritasının ilgili paftasının verilmesini}, çalışmalar sırasında sökülen {tazminat|otuz ceviz ağacımın bedelinin de ödenmesini} arz ederim.
- text: |-
    E-posta listenize nasıl girdiğimi bilmiyorum, başka bir şehirde yaşıyorum. Alttaki abonelikten çık bağlantısı da çalışmıyor. Haftada üç bülten fazla değil mi sizce?
    {kisisel_veri|Adresimi listeden çıkarmanızı} ve {kisisel_veri|onu hangi tarihte, hangi izinle kaydettiğinizi açıklamanızı} rica ediyorum. Bu mesajı resmî başvuru kabul edebilirsiniz.
- subject: Bilgi ve belge talebi
  text: |-
    Bankadan konut kredisi kullanacağım. Banka, bu hafta içinde bazı bilgi ve belgeleri getirmemi istiyor; e-Devlet çıktısını kabul etmediler. Bu nedenle {dilekce|aylık net gelirimi gösteren imzalı bir maaş yazısı hazırlanmasını} ve {dilekce|hâlen kurumda çalıştığıma dair belge düzenlenmesini} arz ederim. Yazılar ilgili makama hitaben olabilir.
- text: |-
    otobüste kartım okumadı diye kaçak yolcu yazmışlar 900 lira cihaz bozuktu bakiyem vardı {itiraz|o cezayı geri çekin} kontrolcü bi de kimliğimin fotosunu kendi telefonuyla çekti {kisisel_veri|o foto nereye gitti silinmesini istiyorum} akşam da instagramdan istek atmış bana {dilekce|bu adam hakkında işlem yapın}
- text: |-
    Bakanlığımıza yapılan ve ekte sureti sunulan müracaatta, Üniversiteniz mezunu bir kişi {kisisel_veri|açık erişim sistemindeki tezinin özgeçmiş sayfasından adresinin ve doğum tarihinin çıkarılmasını} talep etmekte, {kisisel_veri|bu bilgilerinin başka veri tabanlarına iletilip iletilmediğini} sormaktadır.
    Müracaatın 6698 sayılı Kanun kapsamında Rektörlüğünüzce neticelendirilmesini rica ederim.
- subject: Kreş ücreti
  text: |-
    Kurum kreşinin ücreti yıl ortasında ikinci kez artırıldı. Buna karşılık sınıflar kalabalıklaştı, ikindi kahvaltısı kaldırıldı. Çalışan anneler olarak zor durumdayız.
    {dilekce|Ara öğünün yeniden verilmeye başlanmasını} ve {dilekce|kardeş indirimi getirilmesini} talep ediyoruz. {bilgi_edinme|Kreşin geçen yılki gelir ve giderleri de tarafımıza açıklanmalıdır}.
- text: |-
    Belediye encümeni, bahçemdeki kümes için hem para cezası vermiş hem de kaldırma kararı almıştır. Mahallemiz kırsal statüdedir ve altı tavuktan başka hayvanım yoktur. Komşumla aramdaki husumet herkesçe bilinmektedir.
    {itiraz|Her iki kararın da yeniden görüşülerek ortadan kaldırılması} için gereğinin yapılmasını saygılarımla dilerim.
- subject: Stajyer seçimi
  text: |-
    Yaz stajı için başvurmuş, mülakata da girmiştim. Sonuçlar açıklanacak denilen tarihin üzerinden üç hafta geçti. {dilekce|Başvurumun sonuçlanıp sonuçlanmadığını bildirir misiniz?}
    Kabul edilmediysem {kisisel_veri|özgeçmişimin ve mülakat sırasında alınan video kaydımın saklanmamasını, silinmesini istiyorum}. Başka bir yere söz vereceğim için acelem var.
- text: |-
    Bölge idare mahkemesi, ruhsatsız olduğu söylenen büfemin yıkımı nedeniyle lehime 180.000 TL tazminata hükmetmiştir. Karar tarafınıza mayısta tebliğ edildi. İcraya başvurmak istemiyorum.
    {mahkeme_karari|Hüküm altına alınan tazminatın işlemiş faiziyle birlikte ekte bildirdiğim hesaba ödenmesini} talep ederim. Ayrıca {bilgi_edinme|sahilde hâlen kiraya verilmiş büfelerin listesini ve kira bedellerini} öğrenmek istiyorum.
- subject: Kütüphane cezası
  text: |-
    Zamanında iade kutusuna attığım iki kitap için hesabıma gecikme bedeli işlenmiş ve üyeliğim askıya alınmış. Kitaplar şu an rafta duruyor, fotoğrafını çektim. Bu yüzden ilişik kesme formumu imzalatamıyorum.
    {itiraz|Haksız yere yazılan bedelin iptalini} ve {itiraz|hesabımdaki kısıtlamanın kaldırılmasını} rica ederim.
- text: |-
    bi bilgi almak istiyodum da bizim sokağın lambası ne zaman yanacak acaba iki ay oldu karanlıkta oturuyoruz yani bilgi dediysem yazı falan göndermeyin bana {dilekce|ampulü değiştirin yeter} direk caminin hemen yanındaki üstünde ilan yapışık olan {dilekce|gelmişken sarkan kabloyu da toplayın} sağolun
- text: |-
    Yüksekokulunuzda memurum. Kınama cezası aldığım yazı, gizli kaydı olmadan bütün personele dağıtımlı gönderilmiştir. Yazıda gördüğüm tedaviden de söz edilmektedir.
    Evvela {disiplin_itirazi|savunma hakkı tanınmadan verilen cezanın iptalini},
    İkinci olarak {kisisel_veri|sağlık bilgimi içeren yazının kimlere ulaştığının bildirilmesini ve erişime kapatılmasını} arz ederim.
- subject: Yaya geçidi
  text: |-
    Geçen hafta lisenin önünde yine bir öğrenciye araba çarptı. Veliler olarak artık beklemek istemiyoruz. Topladığımız 312 imza ektedir.
    {bilgi_edinme|Bu noktada son beş yılda meydana gelen kaza sayısının}, {bilgi_edinme|konuyla ilgili alınmış bir trafik komisyonu kararı varsa örneğinin iletilmesini}; hepsinden önemlisi {dilekce|buraya ışıklı yaya geçidi yapılmasını} istiyoruz.
- text: |-
    Kaymakamlığımıza sözlü olarak başvuran ve beyanı tutanağa geçirilen yaşlı vatandaş, İdareniz ekiplerinin boru döşerken ahırının duvarını yıktığını, bir ineğinin göçük altında telef olduğunu anlatmıştır. Kendisi {tazminat|hayvanının bedelinin ödenmesini} ve {tazminat|duvarın onarım masrafının karşılanmasını} beklemektedir.
    Tutanak ekte olup mağduriyetin incelenmesini ve sonucun bildirilmesini rica ederim.
- subject: Disiplin cezaları hakkında
  text: |-
    Eğitim hukuku alanında makale yazıyorum. Hakkımda verilmiş bir ceza ya da bir itirazım söz konusu değildir. {bilgi_edinme|Üniversitenizde 2025 yılında öğrencilere verilen disiplin cezalarının türlerine göre sayısını} ve {bilgi_edinme|itiraz üzerine kaldırılan cezaların oranını} talep ediyorum. Öğrenci adlarının çıkarılmasında benim açımdan sakınca yoktur.
- text: |-
    Kiracısı olduğum belediye dükkânından tahliyem için karar alındığı bildirildi. Gerekçe iki aylık kira borcu; oysa ödemeler yanlış sicile işlenmiş, dekontlar bende.
    {itiraz|Tahliye kararından dönülmesini} rica ederim. Bu vesileyle hatırlatayım, çarşının ortak tuvaleti hâlâ kilitli. Esnaf ve müşteriler için {dilekce|tuvaletin kullanıma açılması da gerekiyor}.
- text: |-
    selam az önce yazdığım mesajı yanlış yere atmışım internet faturasına itiraz edecektim operatörün sitesi diye sizinkini açmışım sekmeler karışmış paramı iade edin falan yazmıştım o size değildi yani sizinle bi alıp veremediğim yok boşuna uğraşmış olmayın diye haber vereyim dedim iyi günler
- subject: Tarihî ev
  text: |-
    Dedemden kalan tescilli evi onarmak istiyorum. Koruma kurulunun onayladığı restorasyon projesi ektedir.
    1. {yapi_ruhsati|Esaslı onarım için yapı ruhsatı tanzimini},
    2. {dilekce|İskele kurulacağı için kaldırımın iki ay kullanılmasına izin verilmesini},
    3. {bilgi_edinme|Arşivinizde eve ait eski fotoğraf veya rölöve varsa kopyalarının verilmesini} arz ederim.
- text: |-
    Aile hekimim değiştirilmiş, yeni hekimime ilk gidişimde hiç kullanmadığım ilaçların adıma yazılmış olduğunu gördüm. Kayıtlarda şeker hastası görünüyorum ve sigorta şirketi bu yüzden poliçe yapmıyor.
    {kisisel_veri|Gerçeğe aykırı tanı ve reçetelerin sağlık geçmişimden temizlenmesini}, {kisisel_veri|düzeltmenin bu kayıtları alan kuruluşlara da duyurulmasını} talep ediyorum.
- subject: Geçici görev
  text: |-
    Üç aydır, uzmanlığımla ilgisi olmayan bir depoda geçici görevle çalıştırılıyorum. Son olurla süre altı ay daha uzatılmış. Geçici görev bir cezalandırma aracı olamaz.
    {itiraz|Uzatma olurunun iptaliyle kadromun bulunduğu birime dönmeyi} talep ediyorum. Şimdiye kadar hiç ödenmeyen {dilekce|geçici görev gündeliklerimin tahakkuk ettirilmesini} de ayrıca arz ederim.
- text: |-
    iyi günler {bilgi_edinme|geçen ay aldığınız 15 zabıtanın sınav puanları kaçtı} {bilgi_edinme|mülakat komisyonunda kimler vardı} {bilgi_edinme|ilan nerde kaç gün yayınlandı} ben başvurmadım haberim bile olmadı zaten mesele de o hep tanıdıklar girmiş diyolar günahlarını almak istemem o yüzden size soruyorum
- subject: İtiraz
  text: |-
    Kar küreme aracınızın bahçe kapımı ve çitimi yıkmasına itiraz ediyorum. Olay 19 Ocak sabahı oldu, komşumun kamerasında açıkça görülüyor. Operatör de inip özür diledi. Demirciye yaptırdım, faturası 17.800 lira tuttu.
    Dilekçe Kanunu gereğince {tazminat|bu masrafın belediyece bana ödenmesini} arz ederim.
- text: |-
    Sayın Dekanım, bölümümüzdeki bir öğretim üyesi derslere haftalardır gelmiyor, yoklamayı asistanına aldırıyor. Vizede ise hiç işlenmemiş konulardan sordu.
    {dilekce|Durumun araştırılmasını} ve {dilekce|yapılmayan derslerin telafi edilmesini} istiyoruz. {bilgi_edinme|Dersin geçen yılki başarı oranını da bilmek isteriz}. Not korkusuyla imza atamayan çok arkadaşımız var.
- subject: İletilen e-posta
  text: |-
    Merhaba, aşağıdaki mesaj bizim genel kutuya gelmiş ama konu sizin müdürlüğün alanına giriyor. Vatandaşa dönüş yapabilirseniz seviniriz.
    "Avcılık belgem sebep gösterilmeden iptal edilmiş. {itiraz|İptalin geri alınmasını istiyorum}. {kisisel_veri|Hakkımda tuttuğunuz kayıtlarda ne yazdığını da öğrenmek istiyorum}."
    Biz kendisine yalnızca yönlendirme yaptığımızı bildirdik. İyi çalışmalar.
- text: |-
    Askı ilanından öğrendiğime göre adamızda kat adedi beşten üçe indirilmiş, karşı sıradaki adalarda ise sekize çıkarılmıştır. Zemin koşulları aynı olduğu hâlde bu farkın hiçbir bilimsel dayanağı yoktur. Binamızı yenilemek imkânsız hâle gelmektedir.
    {imar_plani_itirazi|Önceki yapılaşma hakkımızın korunmasını}, {imar_plani_itirazi|plan notlarının buna göre değiştirilmesini} talep ederiz.
- subject: Yanlış haciz
  text: |-
    İsim benzerliği nedeniyle başkasının vergi borcu için maaş hesabıma haciz konuldu. Kartım çalışmadığından yurt dışı uçuşumu kaçırdım, biletim yandı.
    {itiraz|Haczin derhâl kaldırılmasını}, {kisisel_veri|kimlik numaramın o borçlunun dosyasından çıkarılmasını} ve {tazminat|yanan bilet ile otel ücretinin tazminini} istiyorum. Hepsinin belgesi ektedir. Bir özür de fena olmazdı.
- text: |-
    Köyümüzün içme suyu deposu yıllardır temizlenmedi, klor cihazı da çalışmıyor. Bu yaz çocukların çoğu ishal oldu. Muhtara söyledik, ilçeye yazın dedi.
    {dilekce|Sudan numune alınıp tahlil yaptırılması}, {dilekce|deponun yıkanması} ve {dilekce|cihazın faal hâle getirilmesi} köy halkının ortak arzusudur. Tahlil çıkınca bize de haber verilsin.
- subject: Kınama
  text: |-
    Öğretmenler kurulundaki eleştirim, amire saygısızlık sayılarak cezalandırılmıştır. Görüş bildirmek kurul üyesi olarak görevimdir. Sözlerim tutanağa da çarpıtılarak geçirilmiştir.
    {disiplin_itirazi|Kınama cezasının il disiplin kurulunca kaldırılmasını istiyorum}.
    Ek not: Toplantıdan sonra beni koridorda tehdit eden {dilekce|müdür yardımcısı hakkında inceleme başlatılmasını da talep ederim}.
- text: |-
    mrb diplomamı kaybettim taşınırken kolilerden biri gitmiş 2014 mezunuyum {dilekce|yenisini çıkarır mısınız} ücreti neyse yatırırım bi de denklik için lazım {bilgi_edinme|bizim zamanımızdaki müfredatın ve ders içeriklerinin kopyası arşivde varsa yollayın} almanyadayım gelemem kardeşime teslim edebilirsiniz çok teşekkürler şimdiden
- text: |-
    Sayın yetkili, geçen yıl aracımın çukura girmesi nedeniyle zararımın ödenmesi için başvurmuştum. Belirlenen tutar 3 Mart günü hesabıma eksiksiz geçti. Bu olay sebebiyle idarenizden faiz, masraf veya başka bir ad altında alacağım kalmadığını, dava açmayacağımı beyan ederim. Yolun onarıldığını görmek de beni memnun etti.
