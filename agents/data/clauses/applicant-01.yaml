- subject: Park aydınlatması
  text: |-
    Çınaraltı Parkı'ndaki lambaların yarısı şubat başından beri yanmıyor. Hava karardıktan sonra çocuklarımızı parkın önünden bile geçiremiyoruz. Çağrı merkezinden iki kez onarım istemiştim, gelen olmadı.
    {dilekce|Arızalı armatürlerin değiştirilmesini} ve {bilgi_edinme|park için geçen yıl yapılan bakım harcamasının tutarının bildirilmesini} istiyorum. Sonuçtan haberdar edilmemi arz ederim.
- text: |-
    merhaba ben sizin havuza bi dönem yazılmıştım sonra bıraktım ama hala her gün mesaj geliyor gece on birde bile geliyor yeter artık {kisisel_veri|numaramı sisteminizden silin} bi de çıkarken dolap anahtarı için verdiğim parayı alamamıştım görevli yok demişlerdi {dilekce|o depozitoyu da geri yatırın} kolay gelsin
- subject: Bilgi edinme başvurusu
  text: |-
    4982 sayılı Kanun uyarınca başvuruyorum. Apartmanımızın önündeki çöp konteynerinin kapağı kırık, altı da delinmiş durumda. Sızan su kaldırım boyunca akıyor ve sıcakta pencere açamıyoruz.
    Anılan Kanun gereğince {dilekce|konteynerin yenisiyle değiştirilmesini}, {dilekce|çevresinin yıkanıp ilaçlanmasını} ve on beş iş günü içinde tarafıma bilgi verilmesini arz ederim.
- text: |-
    Fakülteniz Tarih Bölümü üçüncü sınıf öğrencisiyim. Sınavda kopyaya teşebbüs ettiğim gerekçesiyle verilen kınama cezası 9 Mart 2026 günü tebliğ edildi. Sıramın altındaki kâğıt önceki oturumdan kalmıştı; el yazısı da bana ait değildir.
    {disiplin_itirazi|Cezanın kaldırılmasını talep ediyorum}.
    Ayrıca {bilgi_edinme|gözetmen tutanağı ile soruşturma raporunun birer suretini istiyorum}.
- subject: Teşekkür
  text: |-
    Geçen ay annemin evde bakım hizmetinden yararlandırılmasını talep etmiştim. Ekibiniz üç gün içinde geldi, pansumanını yaptı ve bize de nasıl yapılacağını sabırla gösterdi. Annem şimdi çok daha iyi. Başta hemşire Nermin Hanım olmak üzere emeği geçen herkese ailem adına teşekkür eder, iyi çalışmalar dilerim.
- text: |-
    Cumhurbaşkanlığı İletişim Merkezi üzerinden Valiliğimize ulaşan başvuruda ilgili, köy yolundaki menfezin çöktüğünü belirterek {dilekce|menfezin yeniden yapılmasını} ve {tazminat|göçüğe düşen traktörünün tamir bedelinin kendisine ödenmesini} istemektedir.
    Konunun İdarenizce incelenerek başvuru sahibine yasal süresinde cevap verilmesini, sonucundan Valiliğimize de bilgi verilmesini rica ederim.
- subject: Personel sayıları
  text: |-
    Yerel yönetimlerde istihdam üzerine yüksek lisans tezi hazırlıyorum. Çalışmamda kullanılmak üzere;
    1. {bilgi_edinme|Belediyenizde çalışan memur, işçi ve sözleşmeli personel sayısının},
    2. {bilgi_edinme|Müdür kadrolarındaki kadın oranının},
    3. {bilgi_edinme|Son beş yılda emekliye ayrılanların yıllara göre dağılımının bildirilmesini} arz ederim.
    İsim veya başkaca kişisel veri talep etmiyorum.
- text: |-
    14.04.2026 tarihli onayla, isteğim dışında Yeşilova Toplum Sağlığı Merkezinde görevlendirildim. Eşim il merkezinde çalışmakta, kızım özel eğitim almaktadır. Hizmet puanı benden düşük dört kişi varken neden ben seçildim, anlamış değilim.
    {itiraz|Görevlendirme onayının geri alınmasını}, {itiraz|eski görev yerime döndürülmemi} ve {bilgi_edinme|seçime esas puan sıralamasının tarafıma verilmesini} arz ederim.
- text: |-
    Hastanenizde ocak ayında ameliyat oldum. Taburcu olduktan bir hafta sonra özel bir medikal firması beni arayıp ameliyatımın ayrıntılarını sayarak ürün satmaya çalıştı. Ben kimseye böyle bir izin vermedim.
    {kisisel_veri|Sağlık bilgilerim kimlerle paylaşıldı?} {kisisel_veri|Bu paylaşım hangi hukuki sebebe dayanıyor?} Cevabınızı yazılı olarak bekliyorum; aksi hâlde Kurula şikâyette bulunacağım.
- subject: Su baskını
  text: |-
    İdarenize ait ana borunun 2 Şubat gecesi patlaması sonucu bodrum kattaki dairemi su bastı. Parkeler kabardı, buzdolabı ile iki halı kullanılmaz hâle geldi. İtfaiye raporu ve faturalar ektedir.
    Fazlaya ilişkin haklarım saklı kalmak üzere {tazminat|hasarın yerinde tespitini} ve {tazminat|84.500 TL zararımın yasal faiziyle ödenmesini} talep ederim.
- text: |-
    ya bu 14 numaralı otobüs niye hiç saatinde gelmez insan mıyız biz her sabah kırk dakika durakta dikiliyorum işten atılacam sizin yüzünüzden {dilekce|sabah saatlerine bi araç daha koyun} ayrıca merak ediyorum {bilgi_edinme|bu hatta günde kaç sefer yapılıyor kaç yolcu biniyor} cevabı maile atarsınız
- subject: İtiraz
  text: |-
    Yan binanın altındaki kahvehanenin masalarını kaldırıma yaymasına mahalleli olarak itiraz ediyoruz. Bebek arabasıyla geçenler yola inmek zorunda kalıyor, geçen hafta bir komşumuza az kalsın araba çarpıyordu. İşletmeciyle konuştuk, bizi tersledi.
    {dilekce|Zabıta ekiplerince denetim yapılmasını} ve {dilekce|kaldırım işgaline son verilmesini} saygılarımızla dileriz.
- text: |-
    Sosyal yardım başvurumun gelir ölçütünü aştığım gerekçesiyle reddedildiğini öğrendim. Oysa kayıtlarınızda hâlâ geçen yıl ayrıldığım fabrikada çalışıyor görünüyormuşum. İşten çıkış bildirgem ektedir.
    Bu nedenle {itiraz|ret kararının yeniden değerlendirilerek kaldırılmasını}, bundan bağımsız olarak da {kisisel_veri|sisteminizde hakkımda yanlış tutulan çalışma bilgisinin düzeltilmesini} istiyorum. Gereğini arz ederim.
- subject: Adres değişikliği
  text: |-
    Müdürlüğünüzde veri hazırlama ve kontrol işletmeni olarak görev yapmaktayım. 1 Haziran 2026 itibarıyla aynı ilçe içinde başka bir eve taşındım. Nüfus müdürlüğüne bildirimde bulundum, personel sistemindeki kaydımı da kendim güncelledim. Servis güzergâhında bir değişiklik talebim yoktur. Durumu bilgilerinize arz ederim.
- text: |-
    Bakanlığımıza gönderilen ekli e-postada Selma Arıkan, "Kursunuzun sitesinde oğlumun adı ve fotoğrafı duruyor. {kisisel_veri|Bunları yayından kaldırın}. {dilekce|Bitirme belgesini de artık düzenleyip verin}." demektedir.
    Başvuru, konusu itibarıyla Müdürlüğünüzü ilgilendirdiğinden yazımız ekinde gönderilmiştir. İlgiliye doğrudan cevap verilmesi hususunda bilgilerini ve gereğini rica ederim.
- subject: Aylıktan kesme cezası
  text: |-
    Göreve iki gün özürsüz gelmediğim ileri sürülerek aylıktan kesme cezasıyla cezalandırıldım. O günlerde babamın yoğun bakımda olduğunu şefime telefonla bildirmiştim. Savunmam için yalnızca üç gün verilmiştir.
    Açıklanan nedenlerle {disiplin_itirazi|itirazımın kabulüne}, {disiplin_itirazi|cezanın ortadan kaldırılmasına}, {disiplin_itirazi|maaşımdan kesilen tutarın iadesine} karar verilmesini Kurulunuzdan saygıyla arz ederim.
- text: |-
    İyi günler, pazar yerinin girişindeki açık rögara düşerek ayak bileğimi kırdım ve altı hafta çalışamadım. Etrafta ne şerit ne de uyarı levhası vardı. {tazminat|Tedavi masraflarımla kazanç kaybımın karşılanmasını istiyorum}. Kapak hâlâ yerinde değil, başkasının da canı yanmadan {dilekce|orayı kapattırır mısınız}?
    Not: {bilgi_edinme|Zabıtanın o gün tuttuğu tutanağın fotokopisini de rica ediyorum}.
- subject: KVKK kapsamında talep
  text: |-
    6698 sayılı Kanunun 11. maddesine dayanarak yazıyorum. Geçen yaz düzenlenen kiraz festivaline çok para harcandığı konuşuluyor, fakat faaliyet raporunda ayrıntı göremedim. Vergisini ödeyen bir hemşehri olarak {bilgi_edinme|sanatçılara ödenen toplam ücretin açıklanmasını} ve {bilgi_edinme|organizasyon firmasıyla imzalanan sözleşmenin gönderilmesini} talep ediyorum. Kişisel verilerimin bu başvuru için işlenmesine rıza gösteriyorum.
- text: |-
    hocam merhaba yurttan çıkarıldığıma dair yazı geldi taksiti yatırmadı yazıyor ama ben yatırdım dekontu da ekledim ailem başka şehirde nerde kalıcam ben finaller de başlıyor {itiraz|nolur bu kararı iptal edin} bi de burs için lazım oldu {dilekce|yurtta kaldığıma dair imzalı bi yazı hazırlar mısınız} şimdiden sağolun
- text: |-
    Askıda bulunan 1/1000 ölçekli uygulama imar planında babamdan kalan arsanın tamamı park alanı olarak gösterilmiştir. Hemen bitişikte boş Hazine arazisi dururken bu yükün tek başıma bana yüklenmesi hakkaniyete aykırıdır.
    {imar_plani_itirazi|Plana askı süresi içinde itiraz ediyor}, {imar_plani_itirazi|parselimin yeniden konut alanına alınmasını}, ayrıca {bilgi_edinme|plan açıklama raporunun bir nüshasının verilmesini} istiyorum.
- subject: Başvurumun akıbeti
  text: |-
    12 Ocak'ta engelli park yeri tahsisi için dilekçe vermiş, sağlık kurulu raporumu da teslim etmiştim. Aradan iki ay geçtiği hâlde olumlu ya da olumsuz bir haber almadım. Telefonla aradığımda her birim beni bir diğerine aktarıyor.
    {dilekce|Başvurumun hangi aşamada olduğu hakkında bilgi verilmesini} ve {dilekce|işlemin artık sonuçlandırılmasını} rica ederim.
- text: |-
    Kurumunuzda on bir yıldır teknisyenim. Yeni yılla birlikte girişlerde yüz tanıma cihazı kullanılmaya başlandı; bize herhangi bir aydınlatma yapılmadı.
    {kisisel_veri|Yüz görüntümün ne kadar süreyle saklandığının açıklanmasını} ve {kisisel_veri|biyometrik kaydımın yok edilmesini} istiyorum.
    Öte yandan {bilgi_edinme|bu cihazların kaça ve hangi firmadan alındığını da öğrenmek isterim}.
- text: |-
    Kaymakamlığımız açık kapı bürosuna gelen Hüsnü Erdal, mahallesindeki okulun güçlendirme çalışmasıyla ilgili olarak {bilgi_edinme|deprem performans raporunun bir örneğini} ve {bilgi_edinme|işin sözleşmedeki bitiş tarihinin bildirilmesini} talep etmiştir.
    Söz konusu belgeler Kaymakamlığımızda bulunmadığından başvuru formu ilişikte gönderilmiş olup değerlendirilerek neticenin adı geçene iletilmesini rica ederim.
- subject: Emlak vergisi
  text: |-
    Tek meskeni olan bir emekliyim. Buna rağmen adıma 2026 yılı için emlak vergisi tahakkuk ettirilmiş, üstüne ceza da kesilmiştir. İndirim formunu yıllar önce vermiştim ve durumumda değişiklik olmadı.
    {itiraz|Hatalı tahakkukun ve cezanın terkinini} talep ederim. Gelmişken belirteyim, hizmet binanızın asansörü çalışmıyor; yaşlılar için {dilekce|asansörün de tamir ettirilmesini} dilerim.
- text: |-
    dün akşam sizin çöp kamyonu geri geri gelirken park halindeki arabamın aynasını kopardı kapıyı da boydan boya çizdi şoför inip bakmadı bile bakkal görmüş ustaya sordum on sekiz bin tutar dedi ben niye cebimden vereyim {tazminat|masrafımı ödeyin} {tazminat|arabanın değer kaybını da istiyorum} yoksa avukata gidicem
- subject: Mahkeme kararı ve hizmet belgesi
  text: |-
    Şube müdürlüğünden alınmama ilişkin işlem Akdere İdare Mahkemesince iptal edilmiş, karar 20.05.2026 tarihinde idarenize tebliğ olunmuştur. Buna karşın hâlen araştırmacı kadrosunda çalıştırılmaktayım.
    {mahkeme_karari|Karar gereğince önceki görevime başlatılmamı}, {mahkeme_karari|hükmedilen maaş farklarının bildirdiğim hesaba yatırılmasını}; ayrı bir konu olarak {dilekce|pasaport işlemlerim için kadro derecemi gösterir belge düzenlenmesini} arz ederim.
- text: |-
    Kütüphanenize üye olurken kimlik ve iletişim bilgilerimi vermiştim. Şehirden taşındığım için artık gelmeyeceğim; üzerimde iade edilmemiş kitap da bulunmuyor.
    {kisisel_veri|Ödünç alma geçmişim dâhil bana ait bütün kayıtların silinmesini}, {kisisel_veri|silme işleminin verilerimi aktardığınız yazılım şirketine de bildirilmesini} rica ediyorum. Yanıtı bu e-posta adresine yazmanız yeterlidir.
- subject: Zarar gören ağaçlar
  text: |-
    Sahil yolundaki çamlar kese böceği yüzünden büyük zarar görüyor. Her sabah yürüyüşte birkaç dalın daha kuruduğunu fark ediyorum. Benim şahsi bir kaybım yok, para pul da istemiyorum; yalnızca kırk yıllık ağaçlara üzülüyorum.
    Zarar büyümeden {dilekce|keselerin toplatılması} ve {dilekce|kuruyanların yerine fidan dikilmesi} hususunda gereğini rica ederim.
- text: |-
    Araştırma görevlisi alımında ön değerlendirmede elendim. Gerekçe olarak dil puanımın bulunmadığı yazılmış; hâlbuki belge dosyamın üçüncü sayfasındadır. Taleplerim şunlardır:
    a) {itiraz|Eleme işleminin düzeltilerek giriş sınavına çağrılmam},
    b) {bilgi_edinme|Jüri değerlendirme tutanağının örneğinin verilmesi},
    c) {kisisel_veri|İlan edilen listede açıkça görünen kimlik numaramın maskelenmesi}.
    Gereğini saygılarımla arz ederim.
- text: |-
    selamlar sabah sular kesik diye yazmıştım hemen ekip gönderin demiştim meğer bizim binanın vanasını kapıcı kapatmış sizle alakası yokmuş şimdi akıyor kimsenin gelmesine gerek kalmadı biraz sert yazdım kusura bakmayın sabah sabah sinirlenmiştim telefona bakan arkadaş da çok kibardı hepinize hayırlı işler
- subject: Yemekhane
  text: |-
    Merkez yerleşke yemekhanesinde bu ay iki kez yemekten yabancı madde çıktı. Fotoğrafları ekliyorum. Öğrenci olarak dışarıda yiyecek bütçemiz yok.
    {dilekce|Mutfağın habersiz denetlenmesini istiyoruz}. Bunun yanında {bilgi_edinme|son altı aya ait numune analiz sonuçlarını görmek istiyoruz}. {bilgi_edinme|Yükleniciye bugüne kadar hiç ceza kesilmiş midir?} İlginiz için teşekkür ederiz.
- text: |-
    İlgi CİMER başvurusunda, Müdürlüğünüze bağlı okulda görevli öğretmen, kendisine savunması alınmadan uyarma cezası verildiğini ileri sürmekte; {disiplin_itirazi|bu cezanın iptal edilmesini} ve {dilekce|mart ayından kalan ek ders ücretinin ödenmesini} talep etmektedir.
    Başvurunun mevzuat çerçevesinde tetkiki ile düzenlenecek cevabın sistem üzerinden girilmesi hususunda gereğini rica ederim.
- subject: İdari para cezası
  text: |-
    Encümeninizin 17/03/2026 günlü kararıyla, boş arsaya moloz döktüğüm iddiasıyla adıma ceza uygulanmıştır. Tutanaktaki kamyoneti olaydan dört ay önce noterden satmıştım. Satış senedi ektedir.
    Yargı yoluna başvurma hakkımı saklı tutarak {itiraz|encümen kararının geri alınmasını} ve {itiraz|adıma çıkarılan borcun silinmesini} saygıyla talep ederim.
- text: |-
    Köydeki arsama tek katlı bir ev yaptırmak istiyorum. Mimari ve statik projeler ile zemin etüdü hazırlanmış, tapu örneğiyle birlikte dosyaya konulmuştur.
    {yapi_ruhsati|Projelerimin incelenerek adıma yapı ruhsatı düzenlenmesini} arz ederim. Ayrıca arsanın önünden geçen yol kışın sel yüzünden bozulduğundan {dilekce|yola stabilize malzeme serilmesini} de rica ederim.
- text: |-
    {bilgi_edinme|barınakta şu an kaç köpek var} {bilgi_edinme|bu sene kaçı sahiplendirildi kaçı öldü} gönüllü olarak gidip geliyorum her sorduğumda başka bi rakam söylüyorlar kimseyi şikayet etmiyorum yanlış anlaşılmasın sadece doğrusunu bilmek istiyorum telefonla aramayın işteyken açamıyorum yazılı dönerseniz sevinirim teşekkürler
- subject: Hasta kayıtlarım
  text: |-
    Sistemde 6 Nisan tarihinde psikiyatri polikliniğinizde muayene olmuş görünüyorum. O gün yurt dışındaydım; sanırım isim benzerliği yüzünden karışıklık yaşanmış. Bu kayıt nedeniyle işe giriş raporum gecikti ve bir aylık ücretimden oldum.
    {kisisel_veri|Bana ait olmayan tanının dosyamdan çıkarılmasını} ve {tazminat|yoksun kaldığım ücretin tazminini} talep ederim.
- subject: Şikâyet
  text: |-
    Enstitü Yönetim Kurulu, tez önerimi zamanında vermediğim gerekçesiyle kaydımı silmiştir. Öneriyi süresi dolmadan danışmanıma teslim ettiğim ekli yazışmalardan anlaşılmaktadır; evrakın bölümde beklemesi benim kusurum değildir. 3071 sayılı Dilekçe Hakkının Kullanılmasına Dair Kanun uyarınca {itiraz|ilişik kesme kararından dönülmesini} ve {itiraz|öğrenciliğimin kaldığı yerden devam ettirilmesini} arz ederim.
- text: |-
    Sayın yetkili, üst katımızdaki daire aylardır günlük kiraya veriliyor. Her gece başka insanlar bavullarla girip çıkıyor, sabaha kadar gürültü bitmiyor. Apartmanda kimsenin rızası alınmadı. {bilgi_edinme|Bu daire için verilmiş bir izin belgesi var mıdır?} Yoksa {dilekce|işleten hakkında yasal işlem başlatılsın}. Adımın karşı tarafla paylaşılmamasını önemle rica ederim.
- text: |-
    Mezun olduğum bölümden yurt dışındaki bir programa kabul aldım. Karşı üniversite belgeleri 15 Temmuz 2026 tarihine kadar bekliyor. Bu sebeple {dilekce|İngilizce not döküm belgemin hazırlanmasını}, {dilekce|diploma ekimin düzenlenmesini} ve {dilekce|diploma fotokopimin aslı gibidir yapılmasını} rica ediyorum. Belgeleri vekâlet verdiğim ablam elden teslim alacaktır.
- subject: Başvurunun iletilmesi
  text: |-
    Başkanlığımıza sehven gönderildiği anlaşılan dilekçede bir emekli personeliniz, {kisisel_veri|ayrılışından sonra hangi kişisel verilerinin tutulmaya devam edildiğini} sormakta, {kisisel_veri|saklama süresi dolanların imha edilmesini} istemektedir.
    Veri sorumlusu Kurumunuz olduğundan dilekçe aslı ekte sunulmuş, keyfiyet başvurana da bildirilmiştir. Bilgilerini ve gereğini arz ederim.
- text: |-
    Hemşire olarak çalıştığım serviste sorumlu hekimle yaşadığım tartışma sonrasında kınama cezası aldım. Gösterdiğim iki tanık hiç dinlenmedi. Üstelik karar, adım açıkça yazılı hâlde servis panosuna asıldı ve hâlâ orada.
    {disiplin_itirazi|Eksik soruşturmaya dayanan cezaya itiraz ediyorum}. {kisisel_veri|Adımı içeren yazının panodan indirilmesini}, {tazminat|teşhir edilmem nedeniyle 30.000 TL manevi tazminat ödenmesini} talep ediyorum.
- text: |-
    kartımı iptal etmişsiniz başkası kullandı diye yok öyle bişey ben yetmiş yaşında adamım sakal bıraktım diye şoför tanımadı hepsi bu hastaneye gidemiyorum on gündür bunu torunuma yazdırıyorum {itiraz|iptali kaldırın kartımı geri açın} o şoför de herkesin içinde bana bağırdı {dilekce|ondan da şikayetçiyim}
- subject: Meclis kararları
  text: |-
    Mahallemizdeki pazar yerinin taşınacağını basından öğrendik. İnternet sitenizde mayıs toplantısına ait hiçbir belge yer almıyor. Dilekçe hakkımı kullanarak {bilgi_edinme|taşınmaya ilişkin meclis kararının onaylı suretinin} ve {bilgi_edinme|karara dayanak komisyon raporunun tarafıma verilmesini} arz ederim. Fotokopi ücreti çıkarsa ödemeye hazırım. Şimdilik karara bir itirazım bulunmamaktadır.
- text: |-
    Kızım okulunuzun ikinci sınıfına devam ediyor. Teneffüste devrilen kale direği koluna düştü, iki dikiş atıldı ve gözlüğü kırıldı. Direğin sallandığını veli toplantısında söylemiştik.
    Velisi olarak {tazminat|gözlük ve hastane giderlerinin idarece üstlenilmesini} bekliyorum. {dilekce|Bahçedeki bütün spor aletleri zemine sabitlenmelidir}. Aynı şeyin başka bir çocuğun başına gelmesini istemem.
- subject: İtirazdan vazgeçme
  text: |-
    3 Şubat 2026 tarihli dilekçemle ara sınav notumun düzeltilmesini ve kâğıdımın bir örneğinin verilmesini istemiştim. Dersin hocasıyla görüşüp kâğıdımı birlikte inceledik; puanlamada hata bulunmadığını kendi gözümle gördüm. Dolayısıyla herhangi bir talebim kalmamıştır. Komisyonu meşgul ettiğim için özür diler, bilgilerinize sunarım.
- text: |-
    İki katlı evimin inşaatı ruhsatına ve projesine uygun biçimde tamamlanmıştır. Enerji kimlik belgesi ile ilişiksizlik yazısı ektedir. Kış gelmeden taşınmak istiyoruz.
    {yapi_kullanma_izni|Yapı kullanma izin belgemin verilmesini} arz ederim. Banka istediği için {bilgi_edinme|arşivinizdeki onaylı mimari projenin bir kopyasına da ihtiyacım var}.
- subject: Bilgi talebi
  text: |-
    Bilgi Edinme Hakkı Kanunu çerçevesinde soruyorum. Doğum günümde belediye başkanı imzalı bir kutlama mesajı aldım; oysa belediyenize hiçbir zaman telefon numarası vermedim ve ilçeye yeni taşındım.
    {kisisel_veri|Numaramı ve doğum tarihimi nereden edindiğinizi}, {kisisel_veri|hakkımda başka hangi bilgileri tuttuğunuzu} öğrenmek istiyorum. Yasal süre içinde yanıt bekliyorum.
- text: |-
    Tarımsal destek ödemem, tarlamın ekili olmadığı yolundaki tespit üzerine durdurulmuştur. Görevliler yanlış parsele bakmış olmalıdır; çünkü o yıl buğdayı biçip ofise teslim ettim, makbuzu elimdedir.
    {itiraz|Destekten çıkarılma işlemimin iptali} ile {bilgi_edinme|arazi kontrol tutanağının ve çekilen fotoğrafların tarafıma gönderilmesi} için gereğini arz ederim.
- text: |-
    Mahallemizin sağlık ocağına üç aydır doktor uğramıyor. {dilekce|İlaç yazdırmak için yaşlı insanların on beş kilometre yol gitmek zorunda bırakılmasından şikâyetçiyim}. Seçimden önce verilen sözler nerede kaldı? Biz bu memleketin vatandaşı değil miyiz? Muhtarımız da defalarca ilçeye gitti, eli boş döndü. Takdiri size bırakıyorum.
- text: |-
    slm otoparkınızda bariyer arabamın üstüne indi kaput göçtü görevli tutanak falan tutmadı git yaz dedi yazıyorum işte {tazminat|kaportacı parasını siz vereceksiniz} {bilgi_edinme|bariyerin en son ne zaman bakıma girdiğini de söyleyin} ha bi de girişte plakamla ehliyetimin resmini çektiler {kisisel_veri|benim ehliyet resmim ne için saklanıyor} onu da anlamadım
