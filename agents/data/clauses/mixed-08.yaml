- text: |-
    Mahalle muhtarlığının karşısındaki umumi tuvalet bir yıldır kilitlidir. Pazara gelen yaşlılar esnafın kapısını çalmak zorunda kalıyor. Buranın bir işletmeciye kiralandığı, onun da açmadığı söyleniyor. Kira şartnamesi herhâlde tesisin açık tutulmasını öngörüyordur.
    {dilekce|Tuvaletin temizlenip hizmete açılmasını} istiyorum. Ayrıca {bilgi_edinme|tesisin kime, hangi süreyle kiralandığını gösteren encümen kararına ihtiyacım var}. Ücretsiz olmasını şart koşmuyoruz. Cevabınızı muhtarlığa bırakabilirsiniz. Saygılarımla arz ederim.
- subject: Özel öğrencilik
  text: |-
    Üniversitenizin eczacılık fakültesinde ikinci sınıftayım. Bu yaz konulan tanı nedeniyle tedavimin ailemin yaşadığı şehirde sürmesi gerekiyor. Oradaki fakülte beni kabul edebileceğini, ancak önce kendi okulumdan karar getirilmesini istediğini bildirdi. Yatay geçiş yapmak veya kaydımı dondurmak istemiyorum. Talebim, {dilekce|bir akademik yıl boyunca özel öğrenci olarak öğrenim görmeme izin verilmesidir}. Sağlık raporum ve alacağım derslerin listesi ektedir. Gereğini saygılarımla arz ederim.
- subject: İşe giriş muayenesi kayıtları
  text: |-
    Belediye şirketine işçi olarak girerken doldurduğum sağlık formunun fotokopisi, şantiyedeki ilan tahtasının yanında açık bir klasörde duruyor. Mesai arkadaşlarım kullandığım ilaçları oradan okumuş. Ayrıca bana hâlâ iş ayakkabısı ve baret verilmedi.
    Taleplerim:
    a) {kisisel_veri|Sağlık formumun şantiyedeki kopyasının imhası}
    b) {kisisel_veri|Sağlık bilgilerime erişebilen görevlilerin unvanları}
    c) {dilekce|Bedenime uygun koruyucu donanım}
    Bu başvuru nedeniyle yerimin değiştirilmesini istemiyorum. Gereğini arz ederim.
- text: |-
    Öğrenci yemeği ihalesinde komisyon, teklifimizdeki örnek menü maliyetini açıklamamızı istemiş ve bunun için yalnızca bir iş günü tanımıştır. Tebliğ en az üç iş günü verilmesini öngörmektedir. Belgeleri yetiştiremediğimiz için 16.09.2026 tarihli kararla elendik. Ticaret borsası fiyat yazısı ertesi gün elimize geçmiştir. Şirketimizin istediği, {ihale_sikayeti|eleme işleminin iptaliyle birlikte usulüne uygun süre verilerek sorgulamanın tekrarlanmasıdır}. Kanuni başvuru haklarımızı saklı tutarız.
- subject: Morg hizmetindeki karışıklık
  text: |-
    Müvekkillerin babasının cenazesi 6 Şubat 2026'da hastanenizin morgunda başka bir aileye teslim edilmiş ve yanlış yere defnedilmiştir. Aile, mezarın açılmasını üç gün beklemiştir. Talimatınız teslimden önce kimlik bilekliğinin kontrol edilmesini öngörmektedir.
    Eş ve iki çocuk adına;
    1. {tazminat|Her biri için 100.000 TL manevi tazminat},
    2. {tazminat|İkinci defin ve nakil masrafları},
    3. {bilgi_edinme|Olay hakkındaki inceleme raporunun sureti}
    talep edilmektedir. Cevabın büromuza tebliğini rica ederim.
- text: |-
    Bakanlığınızın yayımladığı okul servis ücreti genelgesini internette aradım, bulamadım. Servisçi, genelgenin on iki ay üzerinden ödeme yapılmasını öngördüğünü söyleyerek yaz ayları için de para istiyor. Kendisiyle tartışmadan önce doğrusunu okumak niyetindeyim; şu an onu şikâyet etmiyorum. Sizden istediğim {bilgi_edinme|yürürlükteki genelgenin metni} ve {bilgi_edinme|tip sözleşmenin bir örneğidir}. Belgeler sitenizde yayımlanmışsa bağlantının e-postama yazılması da yeterli olur. Teşekkür ederim.
- subject: Cami yanındaki arsa
  text: |-
    Hissedarı bulunduğum parsel, 4 Ağustos 2026'da askıya çıkan planda ibadet yeri alanına katılmıştır. Mevcut caminin arsası zaten standartların üzerindedir ve müftülük genişleme istememiştir. Bu arada parselime izinsiz olarak belediye konteyneri konulmuştur.
    Meclisinizden {imar_plani_itirazi|parselimin eski kullanım kararına döndürülmesini}; başkanlığınızdan da {dilekce|konteynerin arsamdan kaldırılmasını} talep ediyorum. Kullanım için kira istemiyorum. İtirazımın sonucunun yazıyla bildirilmesini rica ederim.
- text: |-
    İl müdürlüğünüzde sosyal çalışmacıyım. Son üç yılda ev ziyaretlerine kendi aracımla gittim, çünkü birimimize ayrılan taşıt sürekli başka işlere gönderiliyor. Yönerge incelemelerin iki personelle yapılmasını öngörse de çoğu zaman yalnızım. Hizmetin aksamaması için şunlara ihtiyaç duyuyorum:
    1. {dilekce|Haftada üç gün şoförlü araç}
    2. {dilekce|Ziyaretlerde eşlik edecek ikinci bir meslek elemanı}
    3. {dilekce|Kurumsal bir cep telefonu}
    Geçmiş yakıt giderlerim için talebim yoktur. Arz ederim.
- subject: Engelli park kartı
  text: |-
    Belediye otoparklarından ücretsiz yararlanmamı sağlayan kart, aracı başkası kullanıyor denilerek iptal edilmiştir. Görme engelli olduğum için aracı elbette eşim kullanmaktadır; o gün ben de yan koltuktaydım.
    {itiraz|İptal kararının kaldırılıp kartımın yeniden açılmasını} istiyorum. Bunun yanında {bilgi_edinme|kart kullanım esaslarını belirleyen meclis kararının} bana gönderilmesini talep ediyorum. Ekran okuyucu kullandığımdan cevabın taranmış resim olarak değil, metin biçiminde iletilmesini rica ederim. Saygılarımla.
- text: |-
    Şirketimiz organize hayvancılık bölgesindeki parselinde yem fabrikası kuracaktır. Çevresel etki değerlendirmesi kararı 10 Mart 2026'da alınmış olup yatırıma beş yıl içinde başlanmasını öngörmektedir. Hazırlıklarımızın durumu şöyledir:
    1) Projeler müelliflerce imzalanmıştır.
    2) Yapı denetim kuruluşu atanmıştır.
    3) Müteahhit yetki belgesi temin edilmiştir.
    Başka bir engel kalmadığından {yapi_ruhsati|üretim binası ve silolar için yapı ruhsatlarının verilmesi} hususunu tensiplerinize arz ederiz.
- subject: Soruşturma sonucu verilen ceza
  text: |-
    Anabilim dalı başkanının yazılı talimatına uymadığım gerekçesiyle kınama cezasıyla cezalandırıldım. Talimat, girmediğim bir dersin yoklamasını imzalamamı istiyordu. Konusu suç olan emrin yerine getirilmemesi disiplin suçu olamaz.
    {disiplin_itirazi|Cezanın üniversite disiplin kurulunca iptal edilmesini} talep ederim. Ayrıca {dilekce|usulsüz talimatı veren yönetici hakkında inceleme yapılmasını} ve {bilgi_edinme|o döneme ait ek ders çizelgelerinin örneklerinin verilmesini} istiyorum. Talimatın çıktısı ektedir. Gereğini arz ederim.
- text: |-
    Hastanenizde yapılan biyopsinin parçalarını ikinci görüş için başka bir merkeze götürmek istiyorum. Oradaki hekim, tedaviye başlamadan önce blokların yeniden incelenmesini istedi. Patoloji sekreterliği dilekçe olmadan veremeyeceklerini söyledi. Raporunuzdan kuşku duyduğum sanılmasın, düzeltilmesini de istemiyorum. {dilekce|Bana ait parafin blok ve lamların emaneten teslim edilmesini rica ediyorum}. İnceleme biter bitmez geri getireceğim. Randevum 3 Aralık 2026'da olduğundan o güne kadar haber verilmesini dilerim.
- subject: Hakediş kesintileri
  text: |-
    Kampüs peyzaj işimizin üçüncü hakedişinden, açıklama yapılmaksızın 86.000 TL kesilmiştir. Sözleşme, kesintilerin gerekçesiyle birlikte yükleniciye bildirilmesini öngörmektedir. Sulama suyu da idarece sağlanacakken iki haftadır verilmemektedir.
    Bu itibarla;
    - {bilgi_edinme|kesintiye esas tutanakları},
    - {bilgi_edinme|yeşil defter ve ataşman suretlerini},
    - {dilekce|şantiye vanasının yeniden açılmasını}
    talep ederiz. Kesintiye itiraz hakkımızı belgeleri gördükten sonra kullanmak üzere saklı tutuyor, cevabınızı bekliyoruz. Saygılarımızla.
- text: |-
    Üniversitenizin psikolojik danışma merkezine geçen dönem dört kez gittim. Görüşmelerin gizli kalacağı söylenmişti. Akademik danışmanım ise bir konuşmamızda orada anlattığım bir olaya değindi. Artık merkeze gitmek istemiyorum. Kanunun bana tanıdığı haklar çerçevesinde {kisisel_veri|görüşme notlarımın kimlerle paylaşıldığını}, {kisisel_veri|bu paylaşımın neye dayandığını} öğrenmek ve {kisisel_veri|notlarımın silinmesini} istiyorum. Cevabın bölüm aracılığıyla gönderilmemesini, yalnızca şahsıma kapalı zarfla verilmesini rica ederim.
- subject: Sahil yolu gürültüsü
  text: |-
    Evlerimizin önünden geçen devlet yolu altı şeride çıkarıldıktan sonra gürültüden uyuyamaz olduk. Çevre raporu, yerleşim yerlerinde ses perdesi yapılmasını taahhüt etmekteydi. Yol açılalı on ay olmasına rağmen perde ortada yoktur.
    Bakanlığınızdan birinci talebimiz {dilekce|mahallemiz boyunca gürültü bariyeri kurulması}; ikinci talebimiz {bilgi_edinme|yol açıldıktan sonra yapılan ölçümlerin sonuçlarının açıklanmasıdır}. Evlerimizin kamulaştırılmasını istemiyoruz. Yanıtın site yönetimine gönderilmesini arz ederiz.
- text: |-
    Belediyenizin sosyal konut kurasında adıma daire çıkmış, ancak üzerimde tapu bulunduğu gerekçesiyle hak sahipliğim düşürülmüştür. Söz konusu tapu, dedemden kalan ve kırk iki mirasçısı olan bir tarladaki küçük paydır. Şartname yalnızca bağımsız konutu olanların elenmesini öngörmektedir. Başvuru bedelinin iade edilmesini istemiyorum; ben evimi istiyorum. {itiraz|Hak sahipliğimi düşüren 21 Mayıs 2026 tarihli komisyon kararı iptal edilsin}, {itiraz|daire yedek adaya devredilmesin}. Tapu kaydı ektedir.
- subject: Kararın infazı
  text: |-
    Müvekkilin kanser ilacının karşılanmaması yolundaki Bakanlık işleminin yürütmesi 2 Kasım 2026'da durdurulmuştur. Karar elden de teslim edilmiştir. Kanundaki otuz gün azami süre olup hastanın bekleyecek zamanı yoktur.
    {mahkeme_karari|Karar gereğince ilacın kullanım onayının derhâl verilmesini} talep ederim. Bundan bağımsız olarak {kisisel_veri|müvekkilin adının ve tanısının basın açıklamanızdan çıkarılmasını} istiyoruz. Gecikmeden doğacak zararlar için dava hakkımız saklıdır. Sonucun telefonla da bildirilmesini rica ederim.
- text: |-
    Çarşı içindeki tarihî çeşmenin kitabesi sprey boyayla kaplanmış, yalağı çöplüğe dönmüştür. Önünden her gün turist kafileleri geçiyor. Koruma kurulu kararı, yapının belediyece bakımının yapılmasını öngörmektedir. Bir hemşehri olarak rica ettiklerim:
    • {dilekce|Kitabenin uzman eliyle temizliği}
    • {dilekce|Musluğa yeniden su bağlanması}
    • {dilekce|Yanına bir tanıtım levhası}
    Taşın kumlanmasını ya da boyanmasını istemiyorum, çünkü yazıya zarar verir. İlginize şimdiden teşekkür ederim.
- subject: Ameliyat bekleme listesi
  text: |-
    Diz protezi için şubatta sıraya alındım; o zaman üç ay denmişti. Şimdi malzeme ihalesi yapılamadığından ameliyatların durduğu söyleniyor. İhaleyle bir ilgim yok, ben yalnızca yürümek istiyorum.
    {bilgi_edinme|Ortopedi kliniğinde kaç hastanın protez beklediğini} ve {bilgi_edinme|malzeme alımının hangi tarihe planlandığını} bildirmenizi rica ederim. Yakın zamanda olmayacaksa {dilekce|ameliyatı yapabilecek başka bir hastaneye sevkimi istiyorum}. Cevabın oğlumun e-posta adresine gönderilmesi uygundur.
- text: |-
    Bakanlığınıza bağlı orman işletmesinin kesim ekibi, sınırı şaşırarak tapulu arazimdeki otuz sekiz ceviz ağacını 9-10 Mart 2026 tarihlerinde kesmiştir. İşletme şefi yanlışlığı kabul etmiş, odunları bana bırakmayı önermiştir. Ağaçlar yirmi yaşında ve tam verim çağındaydı. Odun istemiyorum.
    Talep 1: {tazminat|Ağaçların değerinin bir komisyonca belirlenmesi}.
    Talep 2: {tazminat|Belirlenen değerin on yıllık ürün kaybıyla birlikte ödenmesi}.
    Kadastro krokisi ve fotoğraflar ektedir.
- subject: Anaokulu binası
  text: |-
    Derneğimizin bağışlarla yaptırdığı dört derslikli anaokulu tamamlanmıştır. Protokol, binanın iskânı alınmış olarak millî eğitime devredilmesini öngörmektedir. Açılışın 14 Eylül 2026'da yapılması planlanmıştır.
    Başkanlığınızdan {yapi_kullanma_izni|bina için yapı kullanma izin belgesi düzenlenmesini} arz ederiz. Ayrıca {dilekce|okulun önüne yaya geçidi çizilmesini} ve {dilekce|bahçeye dikilmek üzere yirmi fidan verilmesini} rica ediyoruz. Teknik raporlar ekte olup açılışa katılımınız bizleri onurlandıracaktır.
- text: |-
    Emekli olduğum hastanenin döner sermaye gelirlerinin nasıl kullanıldığına dair bir yazı kaleme alıyorum. Sayıştay raporu, atıl cihazların başka tesislere devredilmesini önermişti. Bu önerinin akıbetini merak ediyorum. Bilgi edinme hakkım kapsamında {bilgi_edinme|depoda kullanılmadan bekleyen tıbbi cihazların listesi}, {bilgi_edinme|bunların alış bedelleri} ve {bilgi_edinme|devredilenlere ait tutanaklar} tarafıma gereklidir. Kimse hakkında soruşturma açılmasını istemiyorum. Belgelerin yerinde incelenmesi uygun görülürse gün bildirilmesi yeterlidir.
- subject: Hazırlık sınıfında başarısızlık kararı
  text: |-
    Yeterlik sınavının dinleme bölümünde salonumuzdaki hoparlör çalışmadı; gözetmen tutanak tutup sınavın tekrarlanmasını önerdi. Buna rağmen sonuçlar ilan edildi ve iki puanla başarısız sayıldım.
    Yüksekokul müdürlüğünden;
    1- {itiraz|hakkımdaki başarısızlık kararının kaldırılmasını},
    2- {bilgi_edinme|gözetmen tutanağının fotokopisini},
    3- {bilgi_edinme|salonlara göre dinleme puanı ortalamalarını}
    talep ediyorum. Bana karşılıksız puan eklenmesini istemiyorum. Ders kayıtları başlamadan cevap verilmesini rica eder, saygılarımı sunarım.
- text: |-
    Trafik sinyalizasyon bakım ihalesinin ilanı, ihale tarihinden yalnızca dokuz gün önce yayımlanmıştır. İşin büyüklüğü karşısında kanun çok daha uzun bir ilan süresi uygulanmasını gerektirmektedir. Bu kadar kısa sürede yüz kırk kavşağı görüp fiyat hazırlamak, mevcut yüklenici dışında kimse için mümkün değildir. Bu alanda faaliyet gösterdiğimize dair oda kaydı ektedir. {ihale_sikayeti|İlan süresine uyulmadan yapılan ihalenin iptalini ve yeniden ilanını} talep ederiz.
- subject: Personel servisi
  text: |-
    Bakanlığımızın yeni yerleşkeye taşınmasından sonra oturduğum semtin servisi kaldırıldı. Her sabah üç araç değiştirerek işe geliyorum. Aynı semtte oturan on dokuz çalışanız. Destek hizmetleri, sözleşmenin en az on beş yolcu bulunmasını öngördüğünü söylemişti; bu sayıyı aşıyoruz.
    {dilekce|Semtimize yeniden servis konulmasını} arz ederiz. {bilgi_edinme|Mevcut güzergâhların ve doluluk oranlarının bizimle paylaşılmasını} da ayrıca rica ederiz. İsim listemiz ektedir.
- text: |-
    Yaylada bulunan evimiz, askıya çıkarılan turizm merkezi planında otel parselinin içinde kalmaktadır. Plan, mevcut yayla evlerinin tasfiye edilmesini öngörüyor. İtirazımın dayanakları:
    1. Ev, tapulu ve yetmiş yıllıktır.
    2. Yaylada hâlâ hayvancılık yapılmaktadır.
    3. Otel parseli heyelan bölgesindedir.
    4. Halk toplantısı kışın, yayla boşken yapılmıştır.
    Bu nedenlerle {imar_plani_itirazi|otel parselinin iptalini ve yayla yerleşiminin plana olduğu gibi işlenmesini} Bakanlığınızdan arz ederim.
- subject: Hatalı haciz
  text: |-
    Hiç sahibi olmadığım bir dükkânın çevre temizlik vergisi yüzünden banka hesabıma haciz konulmuştur. Gerçek borçlu adaşımdır; kayıtlarınızda onun dosyasına benim kimlik numaram yazılmış. Bloke nedeniyle kredi taksitim ödenememiştir.
    {itiraz|Haczin kaldırılmasını}, {kisisel_veri|kimlik numaramın başkasına ait sicil kaydından silinmesini} ve {tazminat|bankaya ödediğim 2.760 TL gecikme faizinin karşılanmasını} talep ediyorum. Banka yazısı ile tapu sorgusu ektedir. İşlemin ivedilikle ele alınmasını rica ederim.
- text: |-
    Hastanenizde gönüllü olarak çocuklara kitap okuyan bir grubuz. Salgın döneminde ara verilen ziyaretlerimize yeniden başlamak istiyoruz. Enfeksiyon komitesi gönüllülerin aşı kartı sunmasını ve kısa bir eğitimden geçmesini şart koşuyormuş; bunlara hazırız. Herhangi bir ücret ya da yemek beklemiyoruz. İhtiyacımız olan yalnızca {dilekce|cumartesi öğleden sonraları çocuk servisine giriş izni} ve {dilekce|kitaplarımızı koyacak küçük bir dolaptır}. Kararınızın grup sorumlumuza iletilmesini rica ederiz.
- subject: Çatı katı ve güçlendirme
  text: |-
    Apartmanımız için yaptırdığımız deprem analizi, taşıyıcı sistemin perdelerle güçlendirilmesini önermektedir. Kat malikleri gerekli çoğunlukla karar almış, proje üniversiteye onaylatılmıştır. Binanın yıkılmasını istemiyoruz.
    Yönetici sıfatıyla {yapi_ruhsati|ekli projeye göre güçlendirme ruhsatı verilmesini} talep ediyorum. Mühendisimizin karşılaştırma yapabilmesi için {bilgi_edinme|binanın arşivdeki ilk betonarme hesap raporuna da ihtiyacımız var}. Karar defterinin noter onaylı sayfası dosyadadır. Gereğini saygılarımla arz ederim.
- text: |-
    Belediye itfaiyesinde er olarak görevliyim. Tatbikata katılmadığım gerekçesiyle verilen uyarma cezasını 26 Ekim 2026'da tebellüğ ettim. Tatbikat saatinde ekibimle birlikte gerçek bir baca yangınındaydım; çıkış kaydı bunu göstermektedir. Savunma istem yazısı izinli olduğum hafta masama bırakıldığından cevap veremedim. Amirlerimin özür dilemesini beklemiyorum. Beklediğim tek şey {disiplin_itirazi|görevimi yaptığım için aldığım bu cezanın silinmesidir}. İtirazımın disiplin kuruluna sunulmak üzere verildiğini arz ederim.
- subject: Kongre desteği
  text: |-
    Bildirim, haziran ayında yurt dışında yapılacak bir kongreye sözlü sunum olarak kabul edilmiştir. Destek yönergesi, yılda bir kez katılım giderlerinin karşılanmasını öngörmekte olup bu yıl hakkımı kullanmadım.
    Dekanlığınızdan {dilekce|yolluklu ve gündelikli olarak görevlendirilmemi} arz ederim. Geçen yıl ödenek kalmadığı söylendiğinden, {bilgi_edinme|fakültenin bu yılki yolluk ödeneğinden ne kadarının kullanıldığı hakkında bilgi de rica ediyorum}. Kabul mektubu ve ders telafi programım ektedir.
- text: |-
    Bakanlığınızın ihbar hattına geçen yıl işverenim hakkında bildirimde bulunmuştum. Denetim sırasında dilekçemin adım kapatılmadan işverene gösterildiğini öğrendim. O dilekçede kimliğimin gizli tutulmasını açıkça istemiştim. Şimdi ilgili kişi olarak başvuruyorum.
    Talep 1: {kisisel_veri|Kimlik bilgilerimin kime, hangi tarihte açıklandığının bildirilmesi}.
    Talep 2: {kisisel_veri|Denetim raporunun dağıtılan nüshalarında adımın karartılması}.
    Eski ihbarımın yeniden incelenmesini istemiyorum. Yanıtın kayıtlı elektronik posta adresime gönderilmesini rica ederim.
- subject: Dolmuş durağındaki çukur
  text: |-
    Motosikletli kuryeyim. 18 Aralık 2026 akşamı hal kavşağında, içi su dolu derin bir çukura girerek devrildim. Polis raporunda yol kusuru asli sebep gösterilmiştir. Çukur bugün de aynı yerde duruyor.
    İstediklerim şunlardır:
    - {tazminat|Motosikletimin tamir parası}
    - {tazminat|Raporlu geçen on günün kazancı}
    - {dilekce|Çukurun kapatılması}
    - {bilgi_edinme|Bu kavşak için daha önce gelen ihbarların sayısı}
    Rapor ve faturalar ektedir. Sonucun mesajla bildirilmesini rica ederim.
- text: |-
    Üniversitenizin güvenlik hizmetini yürüten firmamızın sözleşmesi yıl sonunda bitecektir. Sözleşme, personel değişikliklerinin idarenin onayına sunulmasını öngörmektedir. Gece vardiyasındaki iki görevlimiz emeklilik nedeniyle 30 Haziran'da ayrılacaktır. Yerlerine önerdiğimiz kişilerin kimlik kartları ve eğitim sertifikaları ektedir. Personel sayısının artırılmasını talep etmiyoruz. {dilekce|Yeni görevlilerin işe başlatılmasına onay verilmesini} ve {dilekce|adlarına kampüs giriş kartı çıkarılmasını} arz eder, kararın proje müdürümüze bildirilmesini rica ederiz.
- subject: Sürücü kursu kontenjanı
  text: |-
    Kurumumuzun aylık kontenjanı, derslik ölçüleri yetersiz bulunarak Bakanlığınızca yarıya indirilmiştir. Ölçümde taşındığımız yeni bina değil, eski binanın yerleşim planı kullanılmıştır. Nakil onayımız 12 Ocak 2026 tarihlidir.
    {itiraz|Kontenjan indirimine ilişkin işlemin düzeltilmesini} talep ederiz. Ayrıca {bilgi_edinme|ilçemizdeki kursların toplam kontenjanına ilişkin güncel verinin} tarafımıza iletilmesini rica ederiz. Kayıtlı kursiyerlerimizin başka kurslara aktarılmasını istemiyoruz. Yeni yerleşim planı ektedir.
- text: |-
    Apartmanımızın altındaki lokanta, bacasını çatıya çıkarmak yerine aydınlık boşluğuna vermiştir. Evlerimiz bütün gün yanık yağ kokuyor, astımlı kızım geceleri öksürükten uyuyamıyor. Yönetim planı, bu tür işletmeler için bütün maliklerin onayının alınmasını öngörür; kimseden imza alınmadı. İşletmeciden bacayı uzatmasını defalarca istedik. Artık belediyemizin devreye girmesi gerekiyor: {dilekce|İş yeri denetlensin} ve {dilekce|baca mevzuata uygun hâle getirtilsin}. Yapılacak işlemin sonucunu bekliyoruz.
- subject: Mobilya alımı ihalesi
  text: |-
    Yurt mobilyası ihalesinde, kapasite raporumuzun süresi dolduğu ileri sürülerek teklifimiz geçersiz sayılmıştır. Rapor 2026 sonuna kadar geçerlidir; komisyon eski raporu esas almıştır.
    Bu nedenle;
    a) {ihale_sikayeti|geçersiz sayma kararının geri alınmasını},
    b) {ihale_sikayeti|ihalenin en düşük fiyatı veren firmamızda bırakılmasını},
    c) {bilgi_edinme|önceki yıl yapılan ranza alımının muayene raporlarını}
    talep ederiz. Başvurumuz tebliğden itibaren on gün içinde yapılmış olup güncel rapor yeniden eklenmiştir.
- text: |-
    Kentimize yapılacak tramvay hattının mahallemizden geçeceği konuşuluyor. Evimi satıp satmamaya buna göre karar vereceğim. Askıda bir plan bulunmadığı için itiraz etmiyorum, güzergâhın değiştirilmesini de istemiyorum. Yalnızca şunları öğrenmeye ihtiyacım var: {bilgi_edinme|onaylanmış güzergâhın hangi caddelerden geçtiği}, {bilgi_edinme|durakların yerleri} ve {bilgi_edinme|inşaatın öngörülen başlama tarihi}. Henüz kesinleşmiş bir şey yoksa cevapta bunun belirtilmesi kâfidir. İyi çalışmalar diler, saygılarımı sunarım.
- subject: Sendika aidatı ve bordro
  text: |-
    Hastanenizde sağlık memuruyum. Sendikadan 2 Mart 2026'da çekildiğim hâlde aidat kesintisi sürmektedir. Kanun, çekilmenin otuz gün sonra geçerli sayılmasını öngörür. Üyelik bilgilerimin yer aldığı liste de servis sorumlularına dağıtılmıştır.
    {dilekce|Kesintinin durdurulmasını ve fazla alınan üç aylık aidatın geri ödenmesini} arz ederim. Ayrıca {kisisel_veri|sendika üyeliğime ilişkin verinin amirlerime hangi amaçla iletildiğinin açıklanmasını} istiyorum. Çekilme formunun kayıtlı nüshası ektedir.
- text: |-
    Geçen yıl aldığım bir haftalık uzaklaştırma cezasını dava etmiştim; idare mahkemesi cezayı iptal etti ve karar 7 Nisan 2026'da üniversitenize tebliğ edildi. Buna karşın transkriptimde hâlâ ceza notu görünüyor, o hafta giremediğim sınav da sıfır olarak duruyor. Yeni bir itirazda bulunmuyorum. İstediğim, {mahkeme_karari|iptal kararı uyarınca ceza şerhinin belgelerimden kaldırılması} ve {mahkeme_karari|kararın gereği olarak sınav hakkımın geri verilmesidir}. Karar örneği ektedir.
- subject: Muhtarlık binası ve yardımlar
  text: |-
    Muhtarlık olarak kullandığımız prefabrik yapının çatısı akmakta, evrak ıslanmaktadır. Belediye Kanunu, muhtarlıklara bütçe imkânları ölçüsünde yardım yapılmasını öngörmektedir. Sakinler de bana sürekli yardım başvurularını soruyor.
    Bu sebeple {dilekce|çatının onarımı} ve {dilekce|bir evrak dolabı temini} konusunda desteğinizi rica ederim. {bilgi_edinme|Mahallemizde bu yıl sosyal yardım alan hane sayısının da muhtarlığımıza bildirilmesini isterim}. Ad ve adres gönderilmesine lüzum yoktur. Saygılarımla.
- text: |-
    Sitemizin önünden geçen yolu on iki metreden yirmi beş metreye çıkaran plan değişikliği askıdadır. Genişlemenin tamamı bizim taraftan alınmakta, otoparkımız ve çocuk bahçemiz yola gitmektedir. Karşı taraf ise boş kamu arazisidir. Kat malikleri olarak şunları talep ediyoruz:
    1. {imar_plani_itirazi|Yol ekseninin karşı tarafa kaydırılması}
    2. {imar_plani_itirazi|Site parselinin mevcut sınırlarıyla korunması}
    Yolun genişletilmesine ilke olarak karşı değiliz. Meclis kararının yöneticimize tebliğini rica ederiz.
- subject: Kayıp protez
  text: |-
    Bakanlığınıza bağlı huzurevinde kalan annemin diş protezi ve gözlüğü, oda değişikliği sırasında personel tarafından çöpe atılmıştır. Müdürlük olayı 5 Mayıs 2026 tarihli tutanakla kabul etmiştir. Annem üç haftadır yalnızca çorba içebiliyor. Kabul sözleşmesi kişisel eşyaların kurumca korunmasını öngörmektedir. Çalışanların işinden olmasını istemem. Vasisi olarak talebim {tazminat|yeni protez ve gözlük için ödediğim 29.500 TL'nin kurumunuzca geri ödenmesinden} ibarettir. Faturalar ektedir.
- text: |-
    Fakültenizde okuyan yabancı uyruklu bir öğrenciyim. İkamet iznimin süresi gelecek ay doluyor; göç idaresi güncel öğrenci belgesi getirilmesini istiyor. Sistemde adım ve soyadım yer değiştirmiş olduğundan önceki belgem kabul edilmedi.
    Önce {kisisel_veri|öğrenci kaydımdaki ad ve soyadın pasaportuma göre düzeltilmesini}, sonra {dilekce|ıslak imzalı yeni bir öğrenci belgesi verilmesini} rica ediyorum. Pasaportumun noter onaylı çevirisi ektedir. Belge hazır olunca e-posta ile haber verebilirsiniz.
- subject: İş merkezi ruhsatı
  text: |-
    Müvekkil adına 3 Şubat 2026'da sunduğumuz dosya üzerine müdürlüğünüz, sığınak hesabının yenilenmesini ve ağaç rölövesinin eklenmesini istemişti. İstenenler bu dilekçeyle tamamlanmaktadır. Kanun, düzeltilmiş başvurunun on beş gün içinde sonuçlandırılmasını öngörmektedir. Müvekkil yüklenicisiyle anlaşmış, makineler sahaya gelmek üzere bekletilmektedir. Yeni bir eksiklik yazısı gönderilmesini istemiyoruz. {yapi_ruhsati|Altı katlı iş merkezine ait yapı ruhsatının artık düzenlenip tarafımıza teslim edilmesini} vekâleten arz ederim.
- text: |-
    Hastanenizin bahçesinde sigara yasağı olduğu hâlde çocuk acilin kapısı sürekli duman altındadır. Güvenlik görevlileri uyarmaktan çekiniyor. Genelge, girişlerden belli bir uzaklıkta sigara içilmemesini öngörmektedir. Solunum hastası bir çocuğun annesi olarak haftada iki kez o kapıdan geçiyorum.
    {dilekce|Kapı önündeki küllüklerin kaldırılıp yasağın uygulanmasını istiyorum}. {bilgi_edinme|Bu yıl hastanenizde kaç kişiye bu nedenle tutanak tutulduğunu da öğrenebilir miyim}? Yanıtınız için teşekkür ederim.
- subject: Vekâlet aylığı
  text: |-
    Şube müdürlüğü görevini on dört aydır vekâleten yürütüyorum. Zam ve tazminat farkının ödenmesi için yaptığım başvuru, asilde aranan şartları taşımadığım gerekçesiyle 29.07.2026'da reddedilmiştir. Oysa öğrenim ve hizmet süresi koşullarının tümüne sahibim. İlgili karar, üç aydan uzun vekâlette farkın ödenmesini öngörmektedir. Üst makam sıfatıyla {itiraz|ret işlemini kaldırmanızı} ve {itiraz|reddedilen farkların ödenmesine karar vermenizi} arz ederim. Vekâlet onayım ve hizmet cetvelim ektedir.
- text: |-
    Tamamladığımız soğuk süt toplama merkezinin hibe ödemesi için son tarih 30 Kasım 2026'dır. Destekleyen kurum, ödeme dosyasına iskân belgesinin konulmasını zorunlu tutmaktadır. Yapı ruhsatına aykırı hiçbir imalat yoktur.
    Birliğimiz adına;
    1. {yapi_kullanma_izni|Tesis için yapı kullanma izni},
    2. {dilekce|Adres tespit yazısı},
    3. {bilgi_edinme|Ruhsat eki vaziyet planının arşiv kopyası}
    talep ediyoruz. Üç belge birlikte hazırlanırsa müdürümüz gelip elden alacaktır. Saygılarımızla arz ederiz.
- subject: Yurt yönetiminin verdiği ceza
  text: |-
    Yurda üç kez geç girdiğim gerekçesiyle kınama cezası aldım. O akşamlar fakültenin zorunlu hastane nöbetindeydim ve çizelgeyi önceden yönetime vermiştim. Giriş saatlerim ayrıca, yetişkin olduğum hâlde, babama mesajla gönderilmiştir.
    {disiplin_itirazi|Kınama cezasına itiraz ediyor ve kaldırılmasını istiyorum}. Bundan ayrı olarak {kisisel_veri|giriş çıkış kayıtlarımın aileme aktarılmasına son verilmesini} talep ediyorum. Oda değişikliği istemiyorum. Nöbet çizelgesi ektedir; kararın bana elden tebliğini rica ederim.
- text: |-
    Belediyenizin fidanlığından her bahar vatandaşa ücretsiz sebze fidesi dağıtılıyor. Bu yıl dağıtım yalnızca merkezde ve mesai saatinde yapıldığı için bizim gibi uzak mahallelerde oturanlar yararlanamadı. Geçen yıl muhtarımız aracın köye de uğramasını istemiş, olumlu yanıt almıştı. Dağıtılanların geri toplanmasını ya da kimseye hesap sorulmasını istemiyoruz. Ricamız, {dilekce|sonbahardaki fidan dağıtımında mahallemize de bir gün ayrılmasıdır}. Tarihin muhtarlığa önceden bildirilmesi yeterlidir. Saygılarımızla.
