- text: |-
    Belediyenize ait otoparkın işletmesini üç yıllığına kiralamış bulunuyoruz. Önündeki cadde, altyapı çalışması nedeniyle ulaşım koordinasyon merkezinin kararıyla nisan başından beri trafiğe kapalıdır. Giriş yapan araç sayısı günde dört yüzden altmışa düşmüş, mali müşavir raporuna göre işletme üst üste iki ay zarar etmiştir. Bugüne kadar hiçbir ödememizi aksatmadık; sözleşmeye veya kira tutarına bir itirazımız da yoktur.
    {dilekce|Haziran ve temmuz kiralarının ertelenmesini} ve {dilekce|biriken tutarın altı eşit taksite bölünmesini} arz ederiz. Encümenin bu konuda ne karar verdiğinin şirketimize yazıyla iletilmesini rica ederiz.
- subject: İhale kararına itiraz
  text: |-
    OLAYLAR: Özel güvenlik hizmeti ihalesinde dört isteklinin teklifi eşit çıkmış, komisyon kura çekmek yerine ihaleyi doğrudan bunlardan birine bırakmıştır. Sonuç müvekkile 18.02.2026 tarihinde bildirilmiştir.
    HUKUKİ NEDENLER: Uygulama yönetmeliği, eşitlik hâlinde başvurulacak ölçütleri sırasıyla saymıştır. Kararda hiçbir puanlama tablosu yer almamakta, müvekkilin sunduğu faaliyet süresi belgesinden söz dahi edilmemektedir. Bu durum saydamlık ve eşit muamele ilkelerini zedelemektedir.
    SONUÇ VE İSTEM: {ihale_sikayeti|Komisyon kararının iptali ile eşit tekliflerin mevzuattaki ölçütlere göre yeniden sıralanmasına karar verilmesini}, tebligatların asile değil vekile yapılmasını saygılarımla talep ederim.
- text: |-
    Meslek odamız, kamu yapılarının depreme hazırlığı konusunda il genelini kapsayan bir çalışma yürütmektedir. Diğer kurumlardan gelen bilgiler derlenmiş, yalnızca müdürlüğünüze bağlı binalar eksik kalmıştır. Yönetim kurulumuzun kararı gereği çalışma yıl sonunda kamuoyuna sunulacaktır. Sorularımız mevcut kayıtlardan yanıtlanabilecek niteliktedir.
    1. {bilgi_edinme|Müdürlüğünüzün kullandığı binalardan kaçı 2000 yılından önce yapılmıştır?}
    2. {bilgi_edinme|Bunların hangileri için performans analizi yaptırılmıştır?}
    3. {bilgi_edinme|Güçlendirme için bu yıl ayrılan ödenek ne kadardır?}
    Yanıtların on beş iş günü içinde şube adresimize ulaştırılmasını diler, süre uzatılacaksa önceden haber verilmesini rica ederiz.
- subject: Refakat izni
  text: |-
    Fakülteniz öğrenci işleri biriminde memur olarak çalışıyorum. Annem 3 Mart 2026 tarihinde ağır bir kalp ameliyatı geçirmiş olup üniversite hastanesinin sağlık kurulu raporunda, yanında sürekli bir refakatçi bulunmazsa hayatının tehlikeye gireceği yazılıdır. Babam vefat etmiştir, kardeşim de yoktur. Yıllık iznimin tamamını ameliyat döneminde kullandım. Sorumluluğumdaki belge ve yazışmalar hakkında şefime ayrıntılı bilgi verdim.
    Bu durum karşısında {dilekce|tarafıma üç ay süreyle refakat izni verilmesini} olurlarınıza arz ederim. Raporun aslı talep edilirse sunulacaktır. Annemin hastalığına ilişkin bilgilerin birim dışına çıkarılmamasını rica ederim.
- text: |-
    Su idarenizin ana borusu 22 Ocak 2026 sabahı patlamış, bodrum kattaki kumaş depomuz bir metre suyla dolmuştur. Arıza hattına yapılan beş ihbara rağmen vana dört saat sonra kapatılmıştır. Sulh hukuk mahkemesince yaptırılan tespitte bilirkişi, kullanılamaz hâle gelen top sayısını üç yüz on iki olarak belirlemiştir. Sigortamız bu riski kapsamamaktadır.
    {tazminat|Raporda hesaplanan 1.140.000 TL zararımızın tazminini} talep ederiz. Bunun yanında, açılacak olası davada kullanılmak üzere {bilgi_edinme|hattın son beş yıllık arıza ve bakım kayıtlarının gönderilmesini} isteriz. Uzlaşmaya açık olduğumuzu, kararınızı otuz gün bekleyeceğimizi bildiririz.
- subject: Kamera görüntüleri
  text: |-
    Kurumunuzun arşiv servisinde görevliyim. Eylül ayında çalışma odamıza, doğrudan masamı gören ve ses de aldığı söylenen bir kamera takıldı. Bu konuda personele duyuru yapılmadı, imzalatılan bir belge de olmadı. Geçen hafta bir toplantıda odadan kaç kez çıktığımın sayısı yüzüme okununca kayıtların izlendiğini ve raporlandığını anladım. Veri sorumlusu sıfatı kurumunuza aittir.
    Kanunun 11. maddesindeki haklarıma dayanarak {kisisel_veri|görüntü ve sesimin hangi amaçla kaydedildiğini}, {kisisel_veri|ne kadar süre saklandığını ve kimlerin erişimine açıldığını öğrenmek istiyorum}. Yanıtın birim amirim aracılığıyla değil, doğrudan bana verilmesini arz ederim.
- text: |-
    İlçe merkezinde küçük bir terzi atölyem var, yanımda üç kişi çalışıyor. Temizlik işçilerinin kışlık kıyafeti için açılan ihaleye fiyat verdim, istenen montu da dikip teslim ettim. Sonuç kâğıdında numunemin kumaşı ince diye elendiğim yazıyor. Ölçen biçen olmamış, elle yoklayıp karar vermişler. Kumaşı aldığım fabrikanın raporu elimde, gramajı istediğinizden bile fazla. Kazanan firmanın fiyatı benimkinin bir buçuk katı.
    {ihale_sikayeti|Diktiğim montun laboratuvarda ölçtürülmesini}, {ihale_sikayeti|uygun çıkarsa yeniden sıraya alınmamı} rica ediyorum. Tahlil parası neyse ben öderim. Neticeyi dükkâna telefonla bildirirseniz sevinirim.
- subject: Fiyat farkı
  text: |-
    Müdürlüğünüzle imzalanan personel taşıma sözleşmesinin 14. maddesi, akaryakıt ve asgari ücretteki değişimler için fiyat farkı hesaplanacağını öngörmektedir. Ocak–nisan dönemine ait dört hakediş bu kalem eklenmeden düzenlenmiş, tarafımızdan itiraz kaydıyla imzalanmıştır. Resmî endekslere göre hazırladığımız hesap tablosu, sefer sayılarını gösteren puantajlar ve kontrol raporları ekte sunulmuştur. Hizmet bu süre boyunca tek gün aksamamıştır.
    Sözleşme hükmü gereği {dilekce|dört aya ait 428.600 TL fiyat farkının hesaplanarak ilk hakedişle birlikte ödenmesini} arz eder, hesabımızın uygun bulunup bulunmadığı yönündeki cevabınızı bekleriz. Yasal haklarımız saklıdır.
- text: |-
    İl Müdürlüğümüze posta yoluyla gelen 12 Mayıs 2026 tarihli dilekçede bir yurt öğrencisi, devamsızlık gerekçesiyle kaydının silindiğini, oysa o günlerde hastanede yattığını ve raporunu yurt memuruna teslim ettiğini anlatmaktadır. Öğrenci dilekçesinde {itiraz|kayıt silme işleminin geri alınmasını}, ayrıca {dilekce|odasında kaybolan bilgisayarı hakkında inceleme yapılmasını} talep etmiştir.
    Söz konusu yurt Rektörlüğünüzce işletildiğinden Müdürlüğümüzün karar verme yetkisi bulunmamaktadır. Dilekçe ve ekindeki üç adet belge yazımız ilişiğinde sunulmuş olup gereğinin yapılarak sonucun öğrenciye bildirilmesi, Müdürlüğümüze de bilgi verilmesi hususunu takdirlerinize arz ederim.
- subject: Yol güzergâhı
  text: |-
    Müvekkillerin hissedarı olduğu zeytinlik, belediyenizce 1 Haziran 2026 tarihinde ilan edilen 1/1000 ölçekli revizyon planında yirmi metrelik taşıt yoluyla ikiye bölünmektedir. Mevcut kadastro yolu genişletilebilecekken güzergâhın neden kaydırıldığı plan raporundan anlaşılamamaktadır. Ziraat mühendisinden alınan görüşe göre kesilecek ağaç sayısı yüz kırktır. Geriye kalan parçalar yapılaşmaya da tarıma da elverişli olmayacak, külfet yalnızca müvekkillere yüklenecektir.
    Bir aylık ilan süresi dolmadan sunduğumuz {imar_plani_itirazi|itirazın kabulünü} ve {imar_plani_itirazi|yolun eski kadastro izine çekilmesini} talep ederiz. Meclis kararının bir sonraki yazışmada büromuza bildirilmesi rica olunur; dava hakkımız saklıdır.
- text: |-
    Spor kulübümüz, altyapısındaki yüz yirmi çocukla bölgesel ligde ilçemizi temsil etmektedir. Genç takımımız grubunu birinci bitirmiş, federasyonun kararıyla 6–9 Haziran 2026 tarihlerinde yapılacak Türkiye finallerine çağrılmıştır. Denetim kurulu raporumuzda da görüleceği üzere kulübün aidat dışında geliri yoktur ve firmalardan aldığımız ulaşım tekliflerinin tutarı bütçemizi aşmaktadır. Sporcuların lisansları, sağlık belgeleri ve veli izinleri hazırdır.
    {dilekce|Yirmi altı kişilik kafilemiz için şoförlü bir otobüs görevlendirilmesini} arz ederiz. Yakıt gideri kulübümüzce karşılanabilir. Olumlu ya da olumsuz yanıtınızın en geç bir hafta önce tarafımıza ulaştırılmasını dileriz.
- subject: Yürütmenin durdurulması kararı
  text: |-
    Fakültenizden kaydımın silinmesine karşı açtığım davada İdare Mahkemesi, telafisi güç zarar doğacağı gerekçesiyle yürütmenin durdurulmasına karar vermiştir. Kararın hukuk müşavirliğinize 9 Mart'ta ulaştığını dosyadan gördüm. Öğrenci işleri ise karara itiraz edildiğini, bu yüzden bekleneceğini söylemektedir. Ara sınavlar iki hafta sonra başlayacak ve derslere giremediğim için dönemi kaybetmek üzereyim.
    {mahkeme_karari|Mahkeme kararının uygulanarak öğrenciliğimin yeniden başlatılmasını} arz ederim. Bundan ayrı olarak, staj başvurusunda kullanacağım {dilekce|İngilizce not döküm belgesinin düzenlenmesini} istiyorum. İşlem tamamlandığında e-posta ile haberdar edilmeyi rica ederim.
- text: |-
    Yüklenicisi olduğumuz tıbbi sarf malzemesi alımında ikinci partinin teslim süresi 20 Nisan 2026 tarihinde dolacaktır. Ürünler yurda gelmiş, ancak gümrük idaresinin numune alma kararı nedeniyle antrepoda beklemektedir. Analiz raporunun üç haftadan önce çıkmayacağı tarafımıza yazılı olarak bildirilmiştir. Gecikme irademiz dışında gelişmiş olup beyanname örneği, konşimento ve ilgili yazı ektedir. Deponuzdaki stok miktarının bu süreyi karşılayacağı bilgisi alınmıştır.
    {dilekce|Teslim için firmamıza cezasız yirmi beş gün ek süre tanınmasını} talep eder, talebimizin kabul görüp görmediğinin süre dolmadan bildirilmesini saygılarımızla rica ederiz.
- subject: Şikâyet başvurusu
  text: |-
    Kanalizasyon inşaatı ihalesinin ilanında benzer iş olarak yalnızca "tünel yöntemiyle yapılmış kolektör hatları" kabul edilmiştir. Oysa mahal listesine ve zemin raporuna göre işin tamamı açık kazıyla yapılacaktır. Bu tanımla ülke genelinde belge sunabilecek firma sayısı beşi geçmemekte, otuz yıldır şebeke döşeyen şirketimiz dahi dışarıda kalmaktadır. Dokümanı 5 Ocak 2026 günü edindik; başvurumuz süresindedir.
    {ihale_sikayeti|Benzer iş tanımının tebliğdeki iş gruplarına uygun hâle getirilmesini} ve {ihale_sikayeti|düzeltme ilanı yayımlanmasını} arz ederiz. İmza sirkülerimiz eklidir. Başvurumuza verilecek yanıta göre itirazen şikâyet yoluna gidip gitmeyeceğimizi değerlendireceğiz.
- text: |-
    Sendikamıza, kurumunuzda fazla çalışma ücretlerinin birimler arasında farklı uygulandığı yönünde çok sayıda yakınma ulaşmıştır. Ekim ayındaki kurum idari kurulu toplantısında konu gündeme getirilmiş, ancak temsilcilerimize rakam verilmemiştir. Üyelerimizi doğru bilgilendirebilmek ve gerekirse itirazlarını hazırlayabilmek için resmî kayıtlara ihtiyaç duyuyoruz. Kişi adları istenmemektedir.
    {bilgi_edinme|Birimlere göre ödenen fazla çalışma tutarlarını gösteren dökümün} ve {bilgi_edinme|uygulamaya dayanak makam olurunun gönderilmesini} talep ederiz. Ayrıca toplu sözleşme gereği {dilekce|hizmet binasında sendikamıza bir ilan panosu ayrılmasını} isteriz. Cevabın yasal süre geçirilmeden genel merkezimize iletilmesini rica ederiz.
- subject: Engelli park yeri
  text: |-
    On bir yaşındaki oğlum tekerlekli sandalye kullanmakta olup özel gereksinim raporu süresizdir. Haftada dört gün fizik tedaviye götürüyoruz. Sokağımızda yeni açılan iş yerleri yüzünden araç sayısı çok arttığından evin yakınında yer bulamıyor, çocuğu yüz elli metre kucağımda taşıyorum. Apartman yönetimi itirazı olmadığına dair karar almıştır. Araç tescil belgesi, park kartı ve kararın fotokopisi ektedir.
    Velisi olarak {dilekce|binamızın önünde bir araçlık engelli park yeri ayrılmasını}, {dilekce|buraya levha dikilip zeminin boyanmasını} arz ederim. Komisyondan çıkacak sonucun bana da yazılmasını rica ederim.
- text: |-
    Müvekkil hakkında, sözleşmeli personel alımında asıl listede yer aldığı hâlde, arşiv araştırmasının olumsuz sonuçlandığı belirtilerek atama yapılmamasına karar verilmiştir. Müvekkilin adli sicili temizdir. Değerlendirmeye esas alındığını düşündüğümüz soruşturma, yıllar önce kovuşturmaya yer olmadığı kararıyla kapanmıştır. Masumiyet karinesi karşısında bu bilginin aleyhe kullanılması mümkün değildir.
    2577 sayılı Kanun'un 11. maddesi uyarınca {itiraz|atamama işleminin kaldırılmasını ve müvekkilin göreve başlatılmasını}; 6698 sayılı Kanun uyarınca da {kisisel_veri|kapanmış soruşturmaya ilişkin kaydın müvekkilin dosyasından silinmesini} talep ederim. Sessiz kalınması hâlinde iptal davası açılacağını bildiririm.
- subject: Ahır ve samanlık yapımı
  text: |-
    Köy yerleşik alanı dışında kalan on iki dönümlük tarlamda elli başlık bir süt sığırcılığı tesisi kurmak istiyorum. Hibe başvurum kabul edilmiş, destek tutarı ve koşulları karar yazısıyla tarafıma bildirilmiştir. İl tarım müdürlüğünün uygun görüşü ile su idaresinin raporu alınmıştır. Parselin yola cephesi vardır. Mühendislere çizdirdiğim projeler, tapu belgesi ve fennî mesul taahhütnamesi dosyada bulunmaktadır.
    {yapi_ruhsati|Ahır, samanlık ve gübre çukuru için gerekli yapı ruhsatının tarafıma verilmesini} arz ederim. Hibe sözleşmesinin süresi kısa olduğundan işlemin uzatılmamasını, varsa noksanların tek seferde bildirilmesini rica ederim.
- text: |-
    Şirketimiz, Gazi Bulvarı üzerindeki iki baz istasyonu arasına fiber kablo döşemeyi planlamaktadır. Güzergâh dört yüz on metre olup çalışma yalnızca geceleri, dar kanal yöntemiyle yürütülecektir. Diğer altyapı kuruluşlarından hat bilgileri alınmış, trafik güvenliği raporu hazırlanmıştır. Koordinasyon kurulunun yıllık program kararında bu iş yer almaktadır. Üçüncü kişilere verilebilecek zararlar için sigorta poliçesi düzenlenmiştir.
    {dilekce|10–20 Ağustos 2026 tarihleri arasında geçerli olacak kazı ruhsatının verilmesini} arz ederiz. Zemin tahrip bedeli ile teminat, tutarları tarafımıza iletildiğinde derhâl yatırılacak; kaplama eski hâline getirilecektir.
- subject: Ekmek ihalesi
  text: |-
    Hastanenin bir yıllık ekmeği için geçen salı yapılan ihaleye fırınım adına katıldım. Zarflar okunurken en düşük fiyat bendeydi. Sonra öbür fırıncıyı içeri çağırmışlar, fiyatını kalemle değiştirtip benim beş kuruş altıma indirmişler. Bana böyle bir şey soran olmadı. Orada bulunan iki esnaf da gördü, gerekirse şahitlik ederler.
    Kanun bilmem ama bu yapılan doğru değil. {ihale_sikayeti|Sonradan değiştirilen fiyatın sayılmamasını}, {ihale_sikayeti|ilk okunan fiyatlara göre karar verilmesini} istiyorum. Bir de {dilekce|geçen seneden içeride kalan teminat paramın geri ödenmesini} rica ediyorum. Şahitlerin adı duyulmasın, cevabı da yazılı verin.
- text: |-
    Müvekkil, 2026 yılının şubat ayında vefat eden personelinizin eşidir. Mirasçılık belgesine göre başka mirasçı bulunmamaktadır. Cenazeden sonra kurumunuza uğradığında kendisine işlemlerin kendiliğinden yürüyeceği bilgisi verilmiş, fakat aradan geçen beş ayda hesabına herhangi bir tutar yatmamıştır. Ölüm belgesi, nüfus kayıt örneği ve banka bilgileri ekte sunulmuştur. Müvekkilin başka geliri yoktur.
    657 sayılı Kanun'un 208. maddesinde düzenlenen {dilekce|ölüm yardımı ödeneğinin müvekkile ödenmesini} ve {dilekce|murisin hizmet belgesinin düzenlenerek Sosyal Güvenlik Kurumuna gönderilmesini} talep ederim. Her türlü bildirimin büroma yapılmasını, işin sürüncemede bırakılmamasını rica ederim.
- subject: Hava ölçümleri
  text: |-
    Çimento fabrikasına sekiz yüz metre uzaklıkta oturuyorum. Son aylarda balkonlarımız her sabah gri bir tozla kaplanıyor, mahallede solunum rahatsızlığı çekenlerin sayısı artıyor. Müdürlüğünüzün nisan ayında tesiste denetim yaptığını ve bir karar aldığını yerel basından okudum. Bu dilekçe bir şikâyet değildir; yeni bir denetim istemiyor, yalnızca eldeki sonuçları görmek istiyorum.
    {bilgi_edinme|Nisan denetimine ait raporun ve baca gazı ölçüm değerlerinin birer kopyasının tarafıma verilmesini}, {bilgi_edinme|tesise ceza uygulanıp uygulanmadığının bildirilmesini} arz ederim. Yakınlarım fabrikada çalıştığından kimliğimin firmayla paylaşılmamasını önemle rica ederim.
- text: |-
    Kamu Denetçiliği Kurumuna hitaben yazılmakla birlikte önce idareye başvuru koşulunu taşımadığı anlaşılan ekli dilekçede, emekli bir öğretmen, son görev yılında girdiği destekleme kurslarının ücretini alamadığını beyan etmektedir. Dilekçeye ders defterlerinin fotokopileri, okul müdürlüğünün onay yazısı ve saat sayısını gösteren çizelge eklenmiştir. Başvurucunun istemi, {dilekce|doksan altı saatlik ek ders ücretinin kendisine ödenmesinden} ibarettir.
    Gönderme kararı uyarınca dosya idarenize iletilmiş olup Kurumumuza başvuru tarihi idareye başvuru tarihi sayılacaktır. Talebin incelenmesi ve varılan sonucun gerekçesiyle birlikte başvurucuya bildirilmesi hususunda bilgilerinizi ve gereğini rica ederim.
- subject: Parkta yaralanma
  text: |-
    Yedi yaşındaki kızım, 19 Nisan 2026 Pazar günü Lale Parkı'nda zinciri kopan salıncaktan düşerek kolunu iki yerden kırmıştır. Zincirin paslandığı daha önce muhtarlıkça belediyenize yazılmış, ancak önlem alınmamıştır. Kızım ameliyat olmuş, altı hafta okula gidememiş, ben de ücretsiz izin kullanmak zorunda kalmıştım. Adli rapor, polis tutanağı ve harcama belgeleri ektedir.
    Kızım adına velayeten {tazminat|74.000 TL tedavi ve bakım giderinin karşılanmasını}, {tazminat|çektiği acı için uygun bir manevi tazminat ödenmesini}; ayrıca {dilekce|parktaki bütün oyun gruplarının elden geçirilmesini} talep ederim. Cevap gelmezse dava açacağım.
- text: |-
    Belediyenizde on dört yıldır harita teknikeri olarak görev yapıyorum. İl özel idaresinin boş kadroları için yaptığı duyuruya başvurdum; anılan kurum, atamama karar verebilmek için sizin görüşünüzü soran bir yazı göndermiştir. Müdürlüğümüzde aynı unvandaki personel sayısı beş olduğundan ayrılmam hizmeti aksatmayacaktır. Yürüttüğüm kamulaştırma dosyalarının raporları tamamlanmış, bekleyen itiraz kalmamıştır. Yaşlı babama daha yakın olmak istiyorum.
    657 sayılı Kanun'un 74. maddesi çerçevesinde {dilekce|kurumlar arası naklime muvafakat verilmesini} takdirlerinize arz ederim. Başkanlık makamının kararından şahsen de haberdar edilmem beni memnun edecektir.
- subject: Birim fiyat cetveli
  text: |-
    Kömür alımı ihalesinde birinci sırada gösterilen firmanın teklif cetvelinde çarpım hatası bulunduğu, zarf açma oturumunda temsilcimizce fark edilmiş ve sözlü olarak dile getirilmiştir. Miktar ile birim fiyatın çarpımı, mektupta yazılı toplam tutardan 96.000 TL fazladır. Komisyon hatayı kendiliğinden düzelterek değerlendirmeye devam etmiştir. Aritmetik hata içeren tekliflerin elenmesi gerektiği yerleşik Kurul kararlarıyla sabittir.
    Bu sebeple {ihale_sikayeti|söz konusu teklifin değerlendirme dışı bırakılması} ve {ihale_sikayeti|ikinci sıradaki şirketimizin sözleşmeye davet edilmesi} hususunda gereğini arz ederiz. Başvurumuzun kayıt tarih ve sayısı ile sonucunun faksla bildirilmesini rica ederiz.
- text: |-
    Sanayi sitesindeki 12 numaralı parselde, geçen dönem alınan ruhsata dayanarak başladığım iki katlı atölye binası eylül ayında bitmiştir. İmalat projeye birebir uygundur; yapı denetim firması son seviye tespit raporunu imzalamış, vergi dairesi ile sigorta müdürlüğünden borcum olmadığına dair belgeler alınmıştır. Kanal bağlantısı yapılmış, sığınak ve otopark yükümlülükleri yerine getirilmiştir. Kredi kullandığım banka bu ay sonuna kadar belge beklemektedir.
    İmar Kanunu'nun 30. maddesi gereğince {yapi_kullanma_izni|binama iskân ruhsatı verilmesini} saygılarımla arz ederim. Teknik ekibin geleceği günün önceden bildirilmesini rica ederim.
- subject: Yardım toplama izni
  text: |-
    Derneğimizin yönetim kurulu, 11 Şubat 2026 tarihli toplantısında köy okullarına kitaplık kurulması için bir kampanya başlatılmasına karar vermiştir. Hedeflenen tutar 900.000 TL olup bağışlar yalnızca banka hesabı üzerinden kabul edilecektir. Keşif raporu, sorumlu kurul üyelerinin kimlik bilgileri ve adli sicil belgeleri ektedir. Önceki kampanyamızın kesin hesabı denetlenmiş, herhangi bir eksiklik görülmemiştir.
    2860 sayılı Kanun uyarınca {dilekce|il genelinde altı ay süreyle yardım toplamamıza izin verilmesini} arz ederiz. Başvurumuzun onaylanıp onaylanmadığının dernek merkezimize yazılmasını rica eder, izin çıkmadan duyuru yapmayacağımızı beyan ederiz.
- text: |-
    Belediyenize yalnızca su aboneliği için verdiğim cep telefonu numarama bir süredir özel bir konut firmasından reklam iletileri gelmektedir. İletilerde abone numaram ve mahallem de yazdığına göre bu bilgilerin kaynağı sizin kayıtlarınız olmalıdır. Firmayı aradığımda listeyi bir kurumdan aldıklarını söylediler. Ekran görüntüleri ektedir; hiçbir belgede paylaşıma onay vermedim.
    {kisisel_veri|İletişim bilgilerimin hangi kişi veya şirketlere, hangi hukuki sebeple aktarıldığının tarafıma bildirilmesini} ve {kisisel_veri|aktarımın durdurulmasını} talep ediyorum. Bununla birlikte {dilekce|listeyi dışarı çıkaran görevli hakkında disiplin işlemi yapılmasını} istiyorum. Yanıtınızı en geç otuz gün içinde bekliyorum.
- subject: Hat ve sefer düzenlemesi
  text: |-
    Organize sanayi bölgesinde faaliyet gösteren kırk iki firmanın ortak kararıyla yazıyoruz. Bölgede çalışan sayısı altı bini aşmış olmasına rağmen son otobüs akşam yedide kalkmaktadır. Gece vardiyasından çıkan işçiler ana yola kadar karanlıkta yürümekte, bu yıl iki kaza yaşanmış bulunmaktadır. Yaptırdığımız yolcu anketinin raporu ve vardiya saatlerine ilişkin bilgiler ekte sunulmuştur.
    Bu çerçevede;
    1) {dilekce|Bölge hattına gece yarısından sonra iki sefer eklenmesi},
    2) {dilekce|Üçüncü caddeye kapalı durak yapılması}
    hususlarını değerlendirmenize sunar, varılacak karar hakkında yönetimimize bilgi verilmesini rica ederiz.
- text: |-
    Müvekkil şirket, yazılım bakım hizmeti ihalesinde vergi borcu bulunduğu gerekçesiyle ihale dışı bırakılmış, geçici teminatının da gelir kaydedilmesine karar verilmiştir. Anılan borç ihale tarihinden önce taksitlendirilmiş olup ödemeler düzenli sürmektedir; bu nedenle kesinleşmiş borç sayılamaz. Vergi dairesinin 24.03.2026 tarihli belgesi durumu açıkça göstermektedir. Sözleşme aşamasına henüz geçilmemiştir.
    NETİCE VE TALEP: {ihale_sikayeti|İhale dışı bırakma işleminin düzeltilmesine}, {ihale_sikayeti|teminatın irat kaydından vazgeçilerek müvekkille sürece devam edilmesine} karar verilmesini, kararın bir örneğinin vekil olarak tarafıma tebliğini arz ederim. Zarar ve ziyan taleplerimiz şimdilik saklı tutulmuştur.
- subject: Lojman puanlaması
  text: |-
    Konut dağıtım komisyonunun 7 Eylül 2026 tarihli kararıyla lojman başvurum, il sınırları içinde konutum bulunduğu gerekçesiyle reddedilmiştir. Adıma görünen taşınmaz, dedemden kalan ve sekizde bir hissesine sahip olduğum yıkık bir köy evidir. Oturulamaz durumda olduğuna ilişkin teknik rapor ile tapu bilgilerini beyannameme eklemiştim. Bu yüzden düşülen puanlar olmasaydı listede üçüncü sırada yer alacaktım.
    {itiraz|Ret kararının yeniden incelenerek kaldırılmasını}, {itiraz|sıra cetvelindeki yerimin düzeltilmesini} arz ederim. İtirazımın kabul edilip edilmediğinin anahtar teslimlerinden önce tarafıma tebliğ edilmesini rica eder, yargı yoluna başvurma hakkımı saklı tutarım.
- text: |-
    Babamdan kalan dükkânın bulunduğu sokak, geçen yıl kentsel dönüşüm alanına dâhil edilmiş. Uzlaşma ofisinden arayıp bir tutar söylediler ve ay sonuna kadar karar vermemi istediler. Bu rakamın neye göre bulunduğunu sorduğumda belge gösteremeyeceklerini belirttiler. İçeriğini bilmediğim bir hesabın altına imza atmam beklenemez. Hak sahibi olduğumu gösteren veraset ilamı ektedir.
    Bilgi Edinme Hakkı Kanunu uyarınca {bilgi_edinme|taşınmaz için hazırlanan değerleme raporunu incelememe izin verilmesini} ve {bilgi_edinme|uygulama esaslarını belirleyen meclis kararının fotokopisinin verilmesini} istiyorum. Sayfa ücretini öderim. Cevabın avukatımın ekte yazılı adresine gönderilmesini rica ederim.
- subject: Alt yüklenici onayı
  text: |-
    Yapımı şirketimizce sürdürülen yüzme havuzu inşaatında kaba işler tamamlanmış, mekanik tesisat aşamasına gelinmiştir. Filtrasyon sisteminin uzmanlık gerektirmesi nedeniyle bu kısmı başka bir firmaya yaptırma kararı aldık. Firmanın iş deneyim belgeleri, kapasite raporu, teknik personel bilgileri ve yasaklı olmadığına dair sorgu çıktısı ektedir. Devredilecek işin tutarı sözleşme bedelinin yüzde dokuzudur. İdareye karşı sorumluluğumuz aynen sürecektir.
    Genel Şartname uyarınca {dilekce|adı geçen firmanın alt yüklenici olarak onaylanmasını} arz ederiz. İş programının aksamaması bakımından onay verilip verilmediğinin on beş gün içinde bildirilmesini rica ederiz.
- text: |-
    Çarşı esnafı olarak, belediye ilan panosunda 14 Eylül'den bu yana asılı duran koruma amaçlı imar planını inceledik. Plan, dükkânlarımızın bulunduğu adayı katlı otopark olarak göstermektedir. Ulaşım raporundaki araç sayıları on yıl öncesine aittir ve hazırlık toplantılarına hiçbirimiz çağrılmadık. Karar uygulanırsa otuz dört iş yeri kapanacaktır.
    {imar_plani_itirazi|Otopark kararına itiraz ediyor, adanın ticaret alanı olarak korunmasını istiyoruz}. Plandan bağımsız olarak, aylardır yanmayan {dilekce|çarşı içi aydınlatma direklerinin onarılmasını} da talep ediyoruz. İtirazın görüşüleceği meclis gününün ve sonucunun ilk imza sahibine bildirilmesi yeterlidir.
- subject: Çalışma belgesi
  text: |-
    Üniversitenizde dört yıl araştırma görevlisi olarak çalıştıktan sonra kendi isteğimle ayrıldım. Yurt dışındaki bir enstitü, doktora sonrası başvurum hakkında karar verebilmek için önceki işverenimden resmî bir yazı beklemektedir. Elektronik ortamdan aldığım hizmet dökümü, görev tanımı bilgisi içermediği için kabul edilmemiştir. Ayrılırken ilişik kesme belgemi teslim etmiş, proje sonuç raporumu da sunmuştum; kuruma borcum yoktur.
    {dilekce|Unvanımı ve görev sürelerimi gösteren ıslak imzalı bir çalışma belgesinin hazırlanarak tarafıma verilmesini} arz ederim. Şehir dışında olduğumdan belgenin ödemeli kargoyla yollanmasını, mümkünse gecikmemesini rica ederim.
- text: |-
    CİMER üzerinden Başkanlığımıza yönlendirilen 2026 tarihli başvuruda bir vatandaş, üç yıl önce kurumunuzun iş ilanına gönderdiği özgeçmişin, sağlık raporunun ve sabıka belgesinin hâlâ sistemde durduğunu, geçen ay bu bilgiler kullanılarak arandığını ifade etmiştir. Başvuru sahibi, işe alınmadığı için saklama amacının ortadan kalktığını ileri sürerek {kisisel_veri|kendisine ait tüm başvuru evrakının imha edilmesini} ve {kisisel_veri|telefon numarasının aday havuzundan çıkarılmasını} talep etmektedir.
    Veri sorumlusu kurumunuz olduğundan başvuru tarafınıza sevk edilmiştir. Otuz günlük süre gözetilerek ilgiliye yanıt verilmesini ve yapılan işlemin sisteme işlenmesini rica ederim.
- subject: İptal kararının gereği
  text: |-
    Şirketimize ait akaryakıt istasyonunun çalışma ruhsatını iptal eden encümen kararı, bilirkişi raporu doğrultusunda İdare Mahkemesince hukuka aykırı bulunmuş; belediyenizin istinaf başvurusu da 2 Ekim 2026 tarihinde kesin olarak reddedilmiştir. Buna rağmen pompalar mühürlü durmakta, zararımız her gün büyümektedir. Anayasa'nın 138. maddesi uyarınca idare, yargı kararlarını geciktiremez ve değiştiremez. Her iki kararın örneği ektedir.
    {mahkeme_karari|Kesinleşen hüküm doğrultusunda mühürlerin sökülmesini} ve {mahkeme_karari|ruhsatımızın geri verilmesini} talep ederiz. Uygulama gününün önceden bildirilmesini rica eder, aksi hâlde sorumlulara kişisel olarak dava yönelteceğimizi ihtar ederiz.
- text: |-
    Sitemizin arkasındaki dere yatağına mayıs ayından beri geceleri kamyonlarla hafriyat dökülmektedir. Güvenlik görevlimizin tuttuğu kayda göre sefer sayısı yetmişi bulmuştur. Yatak yarı yarıya daralmış olup yönetimimizin bir jeoloji mühendisinden aldığı raporda, ilk şiddetli yağışta bodrumların su altında kalacağı ve büyük zarar doğacağı belirtilmektedir. Plaka bilgileri ile fotoğraflar ekteki bellekte yer almaktadır.
    {dilekce|Kaçak dökümün engellenmesini}, {dilekce|dere yatağının temizlenmesini} ve {bilgi_edinme|bu bölge için verilmiş bir döküm izni bulunup bulunmadığının bildirilmesini} arz ederiz. Döküm yapanlardan çekindiğimiz için site adının tutanaklarda geçmemesini rica ederiz.
- subject: Elektronik eksiltme
  text: |-
    Bilgisayar alımı ihalesinin 8 Temmuz 2026 günü yapılan elektronik eksiltmesinde ilk iki turu önde tamamladık. Son tur başladığı anda sistem hata vermiş ve yeni fiyat girmemize olanak tanımamıştır. Yardım masasının olay raporu, kesintinin sunucudan kaynaklandığını doğrulamaktadır. Komisyona aynı dakikalarda bilgi verilmesine rağmen oturum durdurulmamış, karar eksik katılımla oluşan tutar üzerinden alınmıştır. Ekran kayıtları saat damgalı olarak saklanmaktadır.
    İsteklilerin eşit koşullarda yarışması sağlanamadığından {ihale_sikayeti|son turun geçersiz sayılarak eksiltmenin tekrarlanmasını} talep ediyoruz. Başvurumuz hakkındaki değerlendirmenizin EKAP üzerinden iletilmesini rica ederiz.
- text: |-
    İl müdürlüğünüzde sosyal çalışmacı olarak görevliyim. İkinci çocuğum 28 Ocak 2026'da dünyaya gelmiş, aile durumu bildirimimi şubat başında personel servisine teslim etmiştim. Bordrolarımı incelediğimde çocuk sayısının hâlâ bir göründüğünü ve aile yardımı tutarının değişmediğini gördüm. Servisteki arkadaşlar belgenin dosyaya kaldırıldığını, maaş birimine bilgi gitmediğini söylediler. Bildirimin kayıt sayısını taşıyan fotokopi ile doğum raporu ilişiktedir.
    {dilekce|Şubat ayından itibaren eksik kalan çocuk yardımının toplu olarak ödenmesini} arz ederim. Kimseden şikâyetçi değilim; yalnızca işlem yapıldığında tarafıma kısaca bilgi verilmesini rica ediyorum.
- subject: Yıkılan duvar ve ağaçlar
  text: |-
    İdarenize ait iş makinesi, 12.05.2026 günü köy yolunu genişletirken sınırı aşarak bahçeme girmiş; kırk metre taş duvarı yıkmış, verim çağındaki on bir ceviz ağacını kökünden sökmüştür. Yerim hakkında alınmış bir kamulaştırma kararı yoktur, bana önceden bilgi de verilmemiştir. Muhtar ve iki azanın imzaladığı tutanak ile ziraat odasının değer raporu ektedir. Operatör hatasını olay yerinde kabul etmiştir.
    {tazminat|Zararımın yerinde tespit edilmesini} ve {tazminat|duvar ile ağaçların bedelinin tarafıma ödenmesini} arz ederim. Mahkemeye gitmek istemiyorum; kararınızı makul bir sürede bildirmenizi rica ederim.
- text: |-
    Müvekkil, 640 ada 3 parseldeki riskli yapıyı yıktırmış ve kat maliklerinin çoğunluk kararıyla yeniden inşa için sözleşme yapmıştır. Yanan ve yıkılan yapılar formu düzenlenmiş, yeni binanın projeleri ile geoteknik raporu sisteme yüklenmiştir. Maliklerin kira yardımı sınırlı süreli olduğundan işe bir an önce başlanması gerekmektedir.
    Bu nedenle vekâleten;
    a) {yapi_ruhsati|Beş katlı konut için yeni yapı ruhsatının düzenlenmesini},
    b) {bilgi_edinme|Bitişik parseldeki binanın arşivinizde bulunan temel projesinin bir kopyasının verilmesini} talep ederim.
    Kopya ücreti tarafımızca ödenecektir. Başvuruya ilişkin tüm bildirimlerin büroma yapılmasını rica ederim.
- subject: Pazar yeri devri
  text: |-
    Perşembe pazarındaki 114 numaralı tezgâhta yirmi altı yıldır sebze satıyorum. Bel fıtığı ameliyatından sonra doktor ağır kaldırmamı yasakladı; buna dair heyet raporum vardır. Ailece konuşup işi, beş yıldır yanımda çalışan oğlumun sürdürmesine karar verdik. Oğlumun vergi kaydı açılmış, pazarcılar odasından faaliyet belgesi alınmıştır. İşgaliye borcum bulunmadığı gibi hakkımda tutulmuş bir ceza tutanağı da yoktur.
    {dilekce|Satış yerinin kullanım hakkının oğluma devredilmesini} saygılarımla arz ederim. Devir ücreti ne tutarsa yatırmaya hazırız. Encümenden karar çıkınca ikimizden birine haber verilmesini rica ederim.
- text: |-
    Kantin işletmeciliği yapan bir esnafım. Belediyenin aşevine kuru gıda alınacağını duyunca dosya hazırladım. Şartnameyi okuyunca pirinçten deterjana, etten tüpe kadar yüz kalemin tek pakette toplandığını, hepsine birden fiyat vermeyenin giremeyeceğini gördüm. İlçede bunların tamamını satan tek bir toptancı var, herkes de kim olduğunu biliyor. Bizim gibi küçüklerin ne belgesi yeter ne o tutarda teminatı.
    İhale günü gelmeden {ihale_sikayeti|malların gruplara ayrılmasını, isteyenin kendi sattığı kaleme fiyat verebilmesini} istiyorum. O toptancıyla alışverişim olduğu için adımı söylemeyin. Olur mu olmaz mı, bir yazıyla bildirin.
- subject: Atama verileri
  text: |-
    Kurumunuzun mart ayındaki engelli personel alımında yedek listede dördüncü sırada yer aldım. İnternet sayfanızda yalnızca asıl adaylar duyurulmuş, sonraki gelişmeler hakkında açıklama yapılmamıştır. Başka bir kurumdan teklif aldığım için yakında bir karar vermem gerekiyor. Sonuçlara itirazım yoktur ve diğer adayların kişisel bilgileriyle ilgilenmiyorum. Sağlık raporum ile başvuru belgem sizde mevcuttur.
    {bilgi_edinme|Asıl adaylardan kaçının göreve başladığı} ve {bilgi_edinme|kurumunuzda hâlen boş bulunan engelli kadrosu sayısı hakkında bilgi verilmesini} arz ederim. Görme engelli olduğumdan cevabın taranmış resim olarak değil, okunabilir metin biçiminde gönderilmesini rica ederim.
- text: |-
    İlçe Kaymakamlığında düzenlenen halk gününe katılan Taşpınar Mahallesi muhtarı, mezarlığın çevre duvarının yıkıldığını, içeri giren hayvanların kabirlere zarar verdiğini dile getirmiş ve ekteki dilekçeyi sunmuştur. Dilekçede {dilekce|duvarın yeniden örülmesi}, {dilekce|mezarlığa bir çeşme yapılması} ve {bilgi_edinme|mahalleye bu yıl ayrılan yatırım tutarının muhtarlığa bildirilmesi} istenmektedir. İhtiyar heyetinin kararı ile jandarmanın tespit raporu da dilekçeye eklenmiştir.
    Mezarlık hizmetleri Başkanlığınızın sorumluluğunda bulunduğundan, taleplerin imkânlar ölçüsünde değerlendirilmesini ve bir sonraki toplantıda açıklanmak üzere sonucun Kaymakamlığımıza ve muhtarlığa iletilmesini rica ederim.
- subject: Teminat mektubu değişikliği
  text: |-
    Araç kiralama sözleşmemiz için idarenize sunduğumuz kesin teminat mektubunu düzenleyen banka, ticari kredi faaliyetini daraltma kararı almış ve mektuplarını kapatmamızı istemiştir. Başka bir bankadan aynı tutar ve vadede yeni bir mektup temin edilmiş olup referans sayısı ile teyit bilgileri ekteki belgede yazılıdır. Değişiklik idarenizin güvencesinde hiçbir azalmaya veya zarara yol açmayacaktır. Kanun, teminatların değiştirilmesine açıkça olanak tanımaktadır.
    {dilekce|Yeni mektubun kabul edilmesini} ve {dilekce|eski mektubun bankasına gönderilmesini} arz ederiz. İşlem tamamlandığında muhasebe servisimize e-postayla bilgi verilmesini rica ederiz.
- text: |-
    Vasisi bulunduğum kardeşimin evde bakım yardımı, hanede kişi başına düşen gelirin sınırı geçtiği gerekçesiyle 1 Haziran 2026 itibarıyla durdurulmuş, ayrıca geçmiş beş ayın tutarı geri istenmiştir. Heyet raporunda bizimle yaşıyor gösterilen yeğenim iki yıl önce evlenip ayrılmıştır; yerleşim yeri belgesi bunu doğrulamaktadır. Onun maaşı hesaptan çıkarıldığında koşulları taşıdığımız görülecektir.
    {itiraz|Durdurma kararının ve çıkarılan borcun iptalini}, {itiraz|yardımın kaldığı yerden sürdürülmesini} arz ederim. Kardeşimin sandalyesi kırıldığından {dilekce|kendisine yeni bir tekerlekli sandalye temin edilmesini} de istiyorum. Sonucun vasi olarak şahsıma tebliğini rica ederim.
- subject: Teknik personel şartı
  text: |-
    Harita yapımı hizmet alımında firmamıza teknik puanlamada yüz üzerinden elli sekiz verilmiş ve mali teklifimiz açılmamıştır. Değerlendirme raporunda proje yöneticimizin deneyimi dört yıl olarak yazılmıştır; hâlbuki dosyadaki oda kayıt belgesi on dört yılı göstermektedir. Bu tek yanlış, barajın altında kalmamıza yetmiştir. Kararı 3 Kasım 2026 tarihinde öğrendik.
    {ihale_sikayeti|Teknik puanımızın doğru bilgiye göre yeniden hesaplanmasını} ve {ihale_sikayeti|mali zarfımızın açılmasını} talep ederiz. Ayrıca {bilgi_edinme|idarenizin son üç yılda yaptığı harita ihalelerinin yüklenici ve bedel listesinin verilmesini} isteriz. Her iki konudaki cevabın süresinde tebliğini rica ederiz.
