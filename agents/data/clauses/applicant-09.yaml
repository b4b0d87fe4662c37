- subject: Tren seferi
  text: |-
    13 Kasım akşamı bindiğim bölgesel tren dağ başında beş saat bekledi. Isıtma çalışmadı, tek bir anons yapılmadı. Aktarma yapacağım uçağı kaçırdım ve geceyi otelde geçirdim. Gişedeki görevli yalnızca omuz silkti.
    {tazminat|Yanan uçak biletimle konaklama giderimin karşılanmasını talep ediyorum}. Bunun münferit bir olay olmadığını düşündüğümden {bilgi_edinme|hattın bu yılki rötar istatistiklerini de istiyorum}. Belgeler ektedir.
- text: |-
    Ben Aşağıçavuş köyünden bir besiciyim. Hayvanlarımın küpeleri sistemde başkasının işletmesinde göründüğü için buzağı desteği başvurum kabul edilmemiş. Hayvanlar doğduğundan beri benim ahırımda; aşıya gelen veterineriniz de bilir. Yanlış giriş benim elimde olan bir şey değil.
    Sayın müdürlüğünüzden {itiraz|ret kararının bozulmasını} ve {itiraz|adımın hak ediş listesine eklenmesini} saygıyla dilerim.
- text: |-
    selam ben mezun olalı 4 sene oldu hala bölümün sitesinde sınav sonuç listesi duruyo adım numaram 12 aldığım yazıyo adımı aratınca ilk o çıkıyo rezillik {kisisel_veri|o pdfyi kaldırın ya da adımı kapatın} hazır yazmışken {dilekce|mezun kartı da çıkarır mısınız bana} kütüphaneye girmek için lazımmış eyvallah
- subject: KVKK başvurusu
  text: |-
    Kişisel Verilerin Korunması Kanunu kapsamındaki haklarımı kullanarak başvuruyorum. Belediyeniz zabıtası 5 Mart'ta dükkânıma etiket bulundurmamaktan tutanak tutmuş, encümen de ceza vermiş. O gün dükkân tadilattaydı, raflarda satılık mal yoktu. Ustaların faturası ve fotoğraflar ektedir.
    Kanunun 11. maddesine dayanarak {itiraz|cezanın silinmesini ve encümen kararının düzeltilmesini} talep ediyorum.
- text: |-
    Meclis Dilekçe Komisyonu Başkanlığından Bakanlığımıza, oradan da Valiliğimize gönderilen dilekçede; {dilekce|ilçedeki kapalı devlet hastanesi binasının yaşlı bakım merkezine dönüştürülmesi} önerilmekte, {bilgi_edinme|binanın boş kaldığı sürede güvenliği için ne kadar harcandığı} sorulmaktadır.
    Dilekçe sahibine verilecek cevabın Müdürlüğünüzce hazırlanarak doğrudan gönderilmesi hususunda bilgi ve gereğini rica ederim.
- subject: Uzaklaştırma
  text: |-
    Fakülte bahçesinde basın açıklamasına katıldığım için iki hafta uzaklaştırma cezası aldım. Açıklama barışçıldı, dersler aksamadı. Soruşturmacı, güvenliğin çektiği fotoğraflardan ve sosyal medya hesaplarımdan oluşan bir klasörü önüme koydu.
    {disiplin_itirazi|İfade özgürlüğümü ihlal eden cezanın kaldırılmasını talep ediyorum}.
    {kisisel_veri|Hesaplarımın kim tarafından, hangi yetkiyle izlenip arşivlendiğinin bildirilmesini} ve {kisisel_veri|o klasörün imhasını} ayrıca istiyorum.
- text: |-
    Çarşıdaki tarihî çeşmenin restorasyonu bittiğinde kitabenin yerinde olmadığını fark ettim. Yerine yenisi konulmuş ama yazısı bile yanlış. Çocukluğum o çeşmenin başında geçti.
    {bilgi_edinme|Özgün kitabe şu anda nerede muhafaza edilmektedir?} {bilgi_edinme|Sökülmesine izin veren kurul kararının tarih ve numarası nedir?} Bu iki sorunun cevabını yazılı olarak almak istiyorum. Gerekirse konuyu basına taşıyacağım.
- text: |-
    kusura bakmayın sabah biraz fevri davrandım cezamı iptal edin diye üç tane mesaj attım sonra eşime sordum arabayı o gün gerçekten engelli yerine bırakmış ceza haklıymış yani gidip indirimli ödedim itirazım falan yok artık memur arkadaşa da boşuna laf ettim hakkını helal etsin
- subject: Servis ve yemek
  text: |-
    Yeni hizmet binasına taşındığımızdan beri işe üç vasıtayla geliyorum. Bizim semtten gelen dokuz personel var, fakat güzergâhlar eski binaya göre çizilmiş. Yemekhane de henüz açılmadığı için öğlenleri simitle geçiştiriyoruz.
    {dilekce|Semtimize bir servis hattı konulması}, {dilekce|yemekhane açılıncaya kadar kumanya dağıtılması} hususlarını arkadaşlarım adına da olurlarınıza arz ederim.
- text: |-
    Annemin emekli aylığından, hiç yatmadığı bir dönem için hastane katılım payı kesildiğini fark ettik. Kayıtlarda iki kez ameliyat olmuş görünüyor. Birinin onun kimliğini kullandığından şüpheleniyoruz.
    Vekili olarak {kisisel_veri|annem adına açılmış bütün kayıtların dökümünün verilmesini ve ona ait olmayanların silinmesini}, {dilekce|olayın teftiş birimince araştırılmasını}, {dilekce|yersiz kesilen payların da iadesini} talep ederim.
- subject: Zarar
  text: |-
    Kırk yıllık dostluğumuzun zarar görmesini istemem ama komşumun bahçeye diktiği kaçak garaj bütün ışığımı kesiyor. Kendisiyle defalarca konuştum, sonuç alamadım. Evimin değer kaybını ondan mahkemede isteyeceğim, o sizin konunuz değil.
    Belediyeden beklediğim, {dilekce|yapının yerinde incelenmesi} ve {dilekce|aykırılık varsa imar mevzuatının uygulanmasıdır}. Saygılar sunarım.
- text: |-
    hocam iyi günler devamsızlıktan kaldı yazıyo bende ama ben milli takım kampındaydım federasyon yazısını dekanlığa vermiştim izinli sayılmam gerekiyodu {itiraz|devamsızlık kararını kaldırıp finale girmemi sağlar mısınız} ayrıca {bilgi_edinme|sporcu öğrencilerle ilgili senato esasları varmış onu bulamadım gönderebilir misiniz} hocaya göstericem inanmıyo çünkü
- subject: Sokak köpeği saldırısı
  text: |-
    Küpeli bir sokak köpeği 2 Ekim sabahı durakta beklerken bacağımı ısırdı. Beş doz aşı oldum, yara iltihaplanınca da on gün rapor aldım. Aynı köpeğin daha önce iki kişiyi ısırdığı ve şikâyetlere rağmen yerine bırakıldığı mahallede biliniyor.
    Gözetim görevinizi yapmadığınızdan {tazminat|tedavi ve yol giderlerimi ödemenizi}, {tazminat|bacağımda kalan iz için de manevi tazminat vermenizi} istiyorum.
- text: |-
    Bakanlığımız bilgi edinme birimine gelen başvurunun ilk iki sorusu tarafımızca yanıtlanmıştır. Başvuru sahibinin {bilgi_edinme|ilinizdeki sığınma evlerinin toplam kapasitesine ilişkin sorusu} ile {dilekce|ilçesinde bir danışma merkezi açılması yönündeki talebi} ise İl Müdürlüğünüzü ilgilendirmektedir.
    Bu kısımların değerlendirilerek başvurana cevap verilmesini, gizlilik gerektiren adreslerin paylaşılmamasına özen gösterilmesini rica ederim.
- subject: Üyelik bilgilerim
  text: |-
    Gençlik merkezinize on beş yaşındayken üye olmuştum; formu o zaman annem imzalamıştı. Artık reşidim ve o izni sürdürmek istemiyorum. Kamp fotoğraflarımın hâlâ tanıtımlarda döndüğünü görüyorum.
    {kisisel_veri|Hakkımda sakladığınız verilerin bir kopyasını bana gönderin}, ardından {kisisel_veri|yasal olarak tutmak zorunda olmadıklarınızı silin}. Merkezde güzel günlerim geçti, bunu bir kırgınlık olarak anlamayın.
- text: |-
    Meydan düzenlemesi için dükkânımın önü yedi aydır sac perdeyle kapalı. Bu sürede cirom dörtte bire düştü, iki çalışanımı çıkardım. Bir de üstüne, kullanamadığım kaldırım için işgal harcı tahakkuk ettirilmiş.
    Sonuç olarak {itiraz|harç tahakkukunun iptalini}, {tazminat|defterlerimle ispatlayacağım kazanç kaybının giderilmesini}, {bilgi_edinme|işin neden uzadığını gösteren süre uzatım kararlarının verilmesini} ve {dilekce|dükkânıma bir yaya geçişi açılmasını} talep ederim.
- text: |-
    ya bu e belediye şifresi bi türlü gelmiyo on kere denedim kod gönderildi diyo gelen giden yok vergimi ödeyemiyorum son gün de yarın sonra faiz bindireceksiniz kişisel verilerinizi kontrol edin diye uyarı çıkıyo hepsi doğru kontrol ettim {dilekce|şunu bi düzeltin} ya da {dilekce|şifremi elle sıfırlayın} vezneye gelemem şehir dışındayım
- subject: Kınama cezası hk.
  text: |-
    Eczacı olarak çalıştığım hastanede ilaçların miadının geçmesinden sorumlu tutularak kınama cezası aldım. Oysa stok fazlasını üç ayrı yazıyla bildirmiş, ilaçların başka hastanelere devredilmesini istemiştim. Yazılarım yanıtsız bırakılmıştır. Soruşturma raporunda bunlardan hiç söz edilmemektedir.
    Ekli yazışmalar dikkate alınarak {disiplin_itirazi|cezanın kaldırılması yönünde karar verilmesi} hususunu Kurulunuza saygıyla sunarım.
- text: |-
    Şehir tiyatrosunun biletleri satışa açıldığı dakikada tükeniyor, ama salona gidince ön sıraların boş olduğunu görüyoruz. Üç aydır tek bir oyuna yer bulamadım.
    {bilgi_edinme|Her temsilde kaç koltuğun protokole ayrıldığını açıklar mısınız?} Önerim de şu: {dilekce|Oyundan bir saat önce boş kalan yerler gişede satışa çıkarılsın}. Sanatçılarımıza sevgilerimi iletiyorum.
- subject: Devir teslim
  text: |-
    Daha önce verdiğim çekilme dilekçesi kabul edilmiş ve 31 Ağustos 2026 itibarıyla ilişiğim kesilmiştir. Üzerimdeki bilgisayarı, kimlik kartını ve oda anahtarını tutanakla teslim ettim. Maaş, yolluk veya izin bakımından kurumdan bir alacağım yoktur. Dosyaların son durumunu gösteren devir notunu yerime bakacak arkadaşa bıraktım. Bilgilerinize sunarım.
- text: |-
    Kentsel dönüşümde bana düşen daire, eski evim güney cepheli ve üçüncü katta olduğu hâlde bodrumdan verilmiştir. Değerleme yapılırken evim yirmi metrekare küçük yazılmış. Uzlaşma görüşmesine de çağrılmadım.
    {bilgi_edinme|Evim için hazırlanan değerleme raporunu} ve {bilgi_edinme|noter kura tutanağını istiyorum}.
    Bunları beklemeksizin, süre kaçırmamak adına {itiraz|hakkımdaki dağıtım kararının değiştirilmesini de şimdiden talep ediyorum}.
- text: |-
    merhaba aşı için aradınız da ben size numara vermedim üstelik çocuğumun adını okulunu her şeyi saydı arayan kişi dolandırıcı sandım kapattım gerçekten sizseniz {kisisel_veri|bizim bilgilerimizi nerden aldınız} {kisisel_veri|kızımla ilgili başka neler kayıtlı sizde} aşıya karşı değilim yanlış anlamayın yaptırıcaz ama önce bunu bi bileyim
- subject: Bilgi talebi
  text: |-
    Bilgi almak için değil, hakkımı almak için yazıyorum ama sistem başka başlık seçtirmedi. İdare mahkemesi, zabıta komiserliği sınavında başarısız sayılmamı iptal edeli dört ay oldu. Karar kesinleşti, siz hâlâ yeni bir sınav yapmadınız.
    {mahkeme_karari|Kararda belirtilen şekilde sözlü sınavımın yenilenmesini} ve {mahkeme_karari|lehime hükmedilen masrafların ödenmesini} arz ederim.
- text: |-
    Hastanemiz hasta iletişim birimine bırakılan not, içeriği bakımından Belediyenizi ilgilendirmektedir. Notta bir diyaliz hastası, Belediyenize ait nakil aracının rampasından düşürüldüğünü belirterek {tazminat|kırılan akülü sandalyesinin yenisinin alınmasını} ve {dilekce|araç personeline hasta taşıma eğitimi verilmesini} istemektedir.
    Notun aslı ektedir. Hastayla iletişime geçilmesi hususunda gereğini arz ederim.
- subject: Yayla evi
  text: |-
    Köy yerleşik alanı dışındaki tarlama kırk metrekarelik bir bağ evi yapmak istiyorum. Tarım müdürlüğünün uygun görüşünü aldım, projeleri de çizdirdim. Daha önceki müracaatımda eksik denilen aplikasyon krokisini bu kez ekledim.
    {yapi_ruhsati|Dosyamın yeniden incelenerek inşaat izninin verilmesini} arz ederim. Ayrıca {bilgi_edinme|tarlamın bulunduğu bölgeye ait çevre düzeni planı hükümlerinin bir çıktısını} rica ediyorum.
- text: |-
    Üniversitenizde kısmi zamanlı öğrenci olarak kütüphanede çalıştım. Puantajlarımı her ay imzaladım; buna karşın nisan ve mayıs ücretlerim ödenmedi. Sorduğumda ödenek bitti, bilgi vereceğiz dediler, kimse aramadı. Bu parayla yurt taksitimi ödeyecektim.
    {dilekce|İki aylık alacağımın yatırılmasını} ve iş başvurularında kullanmak için {dilekce|çalıştığım süreyi belirten bir referans yazısı verilmesini} rica ederim.
- text: |-
    bakın ben şikayet ettim diye mi bilmiyorum ama tam ertesi hafta gelip benim büfeye ceza yazdınız yandakilere hiç uğramadınız {bilgi_edinme|o gün caddede kaç dükkan denetlendi kaçına ceza kesildi} bunu istiyorum {itiraz|benimkini de iptal edin} çünkü tente ölçüsü ruhsattaki gibi metreyle ölçtüm bi santim fazlası yok
- subject: Sınav giriş kayıtları
  text: |-
    Başkanlığınızın aday işlemleri sisteminde, bana ait olmayan bir cihazdan hesabıma girildiğini ve tercihlerimin değiştirildiğini fark ettim. Sonuçta hiç istemediğim bir bölüme yerleştirildim. Savcılığa suç duyurusunda bulundum.
    {kisisel_veri|Hesabıma yapılan girişlerin tarih ve adres kayıtlarının bana verilmesini}; iradem dışında oluşan {itiraz|yerleştirme işleminin iptal edilerek ilk tercih listeme göre yeniden yapılmasını} talep ederim.
- text: |-
    Öğretmenevinde kaldığım gece odanın tavanındaki alçı levha yatağın üzerine düştü. Şans eseri o sırada banyodaydım; ancak valizim ve içindeki fotoğraf makinesi ezildi. Resepsiyon tutanak tuttu, müdür bey de ilgileneceğine söz verdi. Aradan bir ay geçti.
    Makinenin tamiri mümkün olmadığından {tazminat|ikinci el rayicinin tarafıma ödenmesini} rica ediyorum. Oda ücretini geri istemiyorum.
- subject: Kadro ilanı
  text: |-
    Bölümümüz için yayımlanan doçent kadrosu ilanındaki özel şartın tek bir kişinin tez başlığını tarif ettiği dikkatimi çekti. Adaylığım söz konusu değildir; kurumun bir mensubu olarak sürecin şeffaf olmasını önemsiyorum.
    {bilgi_edinme|Özel şartın belirlendiği bölüm kurulu kararının} ve {bilgi_edinme|Rektörlüğe yazılan kadro talep yazısının birer fotokopisinin verilmesini} arz ederim.
- text: |-
    sayın başkanım ben sizi çok severim oyumu da verdim ama bizim mahalleyi unuttunuz gençler kahve köşelerinde çürüyo {dilekce|bi halı saha yapın buraya} geçen sene yapılacak diye tabela dikmiştiniz {bilgi_edinme|o iş için bütçeye para kondu mu ne kadar kondu} tabela paslandı çünkü ellerinizden öperim
- subject: İtiraz
  text: |-
    Verilerimin işlenmesine itiraz ediyorum. Toplu konut kurasına başvururken yalnızca kura için verdiğim gelir ve aile bilgilerimin, memnuniyet anketi adı altında siyasi eğilim araştırmasında kullanıldığını anladım. Kura sonucuna bir diyeceğim yoktur.
    {kisisel_veri|Bilgilerimin toplanma amacı dışında kullanılmasının durdurulmasını} ve {kisisel_veri|anket şirketindeki kopyaların sildirilmesini} talep ederim.
- text: |-
    Okulumuzda memur olarak çalışırken, yerime bakacak kimse yok denilerek üç yıldır izin kullandırılmıyor. Sonunda babamın ameliyatı için iki gün gelmedim ve aylıktan kesme cezası aldım.
    Taleplerim:
    - {disiplin_itirazi|Mazeretim kabul edilerek cezanın kaldırılması}
    - {dilekce|Birikmiş yıllık iznimin ağustos ayında kullandırılması}
    - {bilgi_edinme|Okulun memur norm kadrosunu gösteren çizelgenin verilmesi}
    Bilgilerinize ve gereğine arz ederim.
- subject: Teşekkür ve bilgi
  text: |-
    Kurumunuzun verdiği girişimci desteğiyle açtığım atölye bu ay birinci yılını doldurdu. Üç kadına iş verdim, ilk ihracatımızı da yaptık. Zamanında başvurum reddedildiğinde itiraz etmiş, dosyamın yeniden incelenmesini istemiştim; iyi ki dinlemişsiniz. Sözleşme gereği sunmam gereken yıllık faaliyet özeti ektedir. Emeği geçenlere gönülden teşekkür ederim.
- text: |-
    Çocuk İzlem Biriminden Müdürlüğümüze yönlendirilen bir anne, yazılı başvurusunda {kisisel_veri|oğlunun okul kayıtlarındaki adres bilgisinin babasına kapatılmasını}, {kisisel_veri|bu bilginin daha önce kimlere verildiğinin kendisine söylenmesini} ve {dilekce|çocuğun başka bir okula naklinin yapılmasını} talep etmiştir.
    Hakkında koruma kararı bulunan başvuranın taleplerinin gizlilik içinde ve öncelikle sonuçlandırılmasını rica ederim.
- subject: Elektrik direği
  text: |-
    Tarlamın ortasına, bana sorulmadan üç aydınlatma direği dikilmiş ve kablo için hendek açılmış. Ekili nohudum çiğnendi, damlama borularım kesildi. Çalışanlar belediyenin mesire yeri için geldiklerini söylediler.
    {tazminat|Ezilen ürünün ve kesilen boruların tutarı ödenmelidir}. {dilekce|Direkler de mülkümden sökülüp yol kenarına alınmalıdır}. Aksi hâlde el atmanın önlenmesi davası açacağımı ihtar ederim.
- text: |-
    iyi günler ben engelli kadrosunda memurum amirim performansım düşük diye yazı yazmış kurul da uyarma vermiş ekran okuyucu programı iki senedir almadınız nasıl çalışayım {disiplin_itirazi|bu uyarmayı geri alın haksızlık bu} {dilekce|programı da alın artık} bunu telefondan sesle yazdırıyorum hatalar olabilir cevabı word olarak yollayın resim okuyamıyorum
- subject: Mera tahsisi
  text: |-
    Köyümüz merasının bir kısmının vasfının değiştirildiğini tapuda tesadüfen öğrendik. İhtiyar heyetinin haberi yok. Dava açıp açmayacağımıza köylüyle birlikte karar vereceğiz; bunun için evrakı görmemiz lazım.
    {bilgi_edinme|Mera komisyonu kararı}, {bilgi_edinme|teknik ekip raporu} ve {bilgi_edinme|yatırılan ot bedeline ilişkin makbuzun onaylı örneklerinin tarafıma verilmesi} hususunda gereğini arz ederim.
- text: |-
    Konukevinizde yer ayırtırken kredi kartımın ön ve arka yüzünün fotoğrafını mesajla göndermem istendi, ben de gönderdim. İki hafta sonra kartımdan yurt dışı harcaması yapıldı; banka kart bilgisini kendim paylaştığım için ödemiyor.
    {kisisel_veri|Kart görüntümün hangi telefonlarda bulunduğunun saptanıp hepsinden silinmesini} istiyorum. Güvenliği sağlamadığınız için {tazminat|kaybettiğim 11.700 lirayı da sizden talep ediyorum}.
- subject: Bilgi edinme
  text: |-
    Oğlum askerlik dönüşü iş bulamadı, ben de yaşlandım. Belediyenin çiçek serasına işçi alınacağını işittim. Bu yazıyı arzuhalciye yazdırıyorum, başlığını o uygun gördü. Oğlum ziraat lisesi mezunudur, eli toprağa yatkındır, ehliyeti de vardır.
    {dilekce|Kendisinin bu işte değerlendirilmesini}, olmazsa {dilekce|meslek kurslarınızdan birine yazılmasını} büyüklerimden rica ederim.
- text: |-
    Askıya çıkan plan değişikliğinde apartmanımızın bahçesinden yaya yolu geçirildiğini gördük. Bahçede kırk yıllık ağaçlarımız ve su depomuz bulunuyor. Üstelik askı panosundaki listede bütün maliklerin kimlik numaraları açıkça yazılmış; benimki de orada.
    {imar_plani_itirazi|Yaya yolunun plandan kaldırılmasını} ve {kisisel_veri|kimlik numaramın ilandan çıkarılmasını} talep ediyorum. Meclis kararının tarafıma tebliğini rica ederim.
- text: |-
    of yine mi kesinti bu hafta üçüncü oldu bebek var evde yatalak hasta var {dilekce|haber vermeden suyu kesip durmanızdan şikayetçiyim} mesaj atmak bu kadar mı zor fatura gecikince anında atıyosunuz ama hangi çağda yaşıyoruz biz bidonla çeşmeye gitmekten belim koptu daha da bişey demiyorum
- subject: Burs geri ödemesi
  text: |-
    Öğrenimimi süresinde bitirmediğim gerekçesiyle aldığım bursun faiziyle geri istendiğini bildiren yazınızı aldım. Uzama, kanser tedavisi nedeniyle izinli sayıldığım iki dönemden kaynaklanmaktadır ve yönetmeliğe göre bu süre hesaba katılmaz.
    {itiraz|Geri ödeme yükümlülüğü getiren işlemin iptalini}, {itiraz|kefilime gönderilen ihtarın da geri çekilmesini} talep ediyorum. İzin kararlarım ve epikriz ektedir.
- text: |-
    Hastanenizin otoparkında görevli vale aracımı direğe sürtmüş. Fişte sorumluluk kabul edilmez yazması sizi kurtarmaz. Olayı tartışırken güvenlik amiri ruhsatımın ve kimliğimin fotokopisini aldı, nedenini söylemedi.
    {tazminat|Çamurluk onarımı için 13.000 TL ödenmesini istiyorum}.
    Dipnot olarak ekleyeyim: {kisisel_veri|Kimlik fotokopimin ne amaçla alındığını ve nerede saklandığını da bilmek istiyorum}.
- subject: Kütüphane saatleri
  text: |-
    Sayın Müdürüm, ilçe kütüphanesinin kapatılacağı söylentisi üzerine yazıyorum. Ziyaretçisi yok deniyormuş; oysa ben her gittiğimde masa bulamıyorum. Doğru rakamları bilirsek kent konseyinde daha sağlıklı konuşuruz.
    Sizden {bilgi_edinme|yıllık okuyucu ve ödünç kitap sayılarını}, bir de {bilgi_edinme|kapatma yönünde yazılmış bir teklif yazısı bulunup bulunmadığını bildirmenizi} rica ediyorum.
- text: |-
    selam dün attığım bilgi edinme başvurusu vardı ya otobüs sayılarını sormuştum meğer açık veri sayfanızda hepsi varmış arkadaş gösterdi indirdim işimi gördü sizden ayrıca bişey beklemiyorum artık sayfa da baya güzel olmuş bu arada kim yaptıysa eline sağlık iyi çalışmalar hepinize
- subject: Rapor günleri
  text: |-
    Aldığım istirahat raporu usulüne uygun bulunmayarak hastalık iznine çevrilmemiş, beş günüm yıllık iznimden düşülmüştür. Raporu veren hekim ve hastane resmîdir. Ayrıca raporum, tanı kısmı kapatılmadan servisteki ortak klasöre taranmıştır.
    {itiraz|İzinden düşme işleminin geri alınmasını} ve {kisisel_veri|tanımı içeren belgenin ortak klasörden kaldırılmasını} arz ederim. Konunun servis içinde konuşulmamasını dilerim.
- text: |-
    Parkta yürürken fıskiyenin açıkta bırakılmış kablosuna basan köpeğim elektrik çarpması sonucu gözümün önünde öldü. Dokuz yıllık can yoldaşımdı. Orada bir çocuk da olabilirdi.
    {dilekce|Parklardaki bütün elektrik tesisatının elden geçirilmesini istiyorum}. {bilgi_edinme|Bu fıskiyenin bakımından hangi firmanın sorumlu olduğunu öğrenmek istiyorum}. Ve hiçbir para onu geri getirmeyecek olsa da {tazminat|manevi zararımın tazmin edilmesini istiyorum}.
- subject: Yemek bursu
  text: |-
    Bu dönem yemek bursu için form doldurdum, babamın işsizlik belgesini de yükledim. Sistemde üç haftadır inceleniyor yazıyor. Arkadaşlarımın çoğuna sonuç geldi, bana gelmedi. Günde tek öğünle idare ettiğim için benim açımdan önemli.
    {dilekce|Başvurumun son durumunu öğrenebilir miyim?} Gözden kaçtıysa {dilekce|komisyonun ilk toplantısında gündeme alınmasını rica ederim}. İyi çalışmalar.
