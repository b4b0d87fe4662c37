- subject: Kısmi teslim
  text: |-
    Okullara dağıtılacak dört bin takım sıranın imalatı atölyemizde sürmektedir. İki bin beş yüz takım hazır olup dayanım testlerine ilişkin rapor olumlu gelmiştir. Depomuz dolduğu için üretimi yavaşlatmak zorunda kaldık; açıkta bekleyen ürünlerin yağıştan zarar görmesinden endişe ediyoruz. Sözleşme, idarenin uygun görmesi hâlinde partiler hâlinde teslimata izin vermektedir. Sevk belgeleri ve koli sayıları ekte gösterilmiştir.
    {dilekce|Hazır olan ürünlerin muayenesi yapılarak teslim alınmasını} ve {dilekce|bu kısma düşen bedelin ödenmesini} arz ederiz. Nakliyeyi ayarlayabilmemiz için kararınızın bu hafta içinde bildirilmesini rica ederiz.
- text: |-
    Müvekkil, orman yolu yapımı ihalesinde sunduğu iş ortaklığı beyannamesinde tarih bulunmadığı için elenmiştir. Eksiklik teklifin esasını değiştirecek nitelikte olmayıp Kanun'un 37. maddesine göre tamamlatılması gereken bir bilgi eksikliğidir. Aynı oturumda başka bir istekliye bilanço belgesini tamamlaması için süre verildiği komisyon kararından anlaşılmaktadır. İstekliler arasında ayrım yapılmıştır. Karar 20 Nisan 2026 günü öğrenilmiştir.
    Yukarıda arz edilen sebeplerle {ihale_sikayeti|müvekkile eksikliği tamamlaması için süre tanınmasına}, {ihale_sikayeti|elenme kararının ve ardından gelen işlemlerin iptaline} karar verilmesini; cevabın UETS adresime çıkarılmasını vekâleten dilerim.
- subject: Trafik kazası istatistikleri
  text: |-
    Müvekkilin yaralandığı kavşakta daha önce de pek çok kaza olduğu çevre esnafınca dile getirilmektedir. Sürücüye karşı açtığımız tazminat davasında kusur raporuna itiraz edeceğiz ve kavşağın durumunu belgelemek istiyoruz. İdarenizden şu aşamada herhangi bir zararın karşılanması istenmemektedir. Mahkemenin ara kararı beklenmeden, delillerin kaybolmaması için bu başvuru yapılmaktadır.
    {bilgi_edinme|İstasyon Kavşağı'ndaki sinyalizasyonun 7 Mart 2026 gününe ait faz planı ile arıza kayıtlarının gönderilmesini}, {bilgi_edinme|kavşakta son üç yılda kaç kaza meydana geldiğinin bildirilmesini} talep ederim. Duruşma yakın olduğundan cevabın geciktirilmemesini rica ederim.
- text: |-
    İlçe müftülüğünüzde memur olarak görev yapıyorum. Sevk belgem geldi; 3 Ağustos 2026 tarihinde birliğime teslim olmam gerekiyor. Askerlik şubesinin sınıflandırma kararı ve yoklama raporum ekte sunulmuştur. Üzerimde bulunan taşınırların sayımı yapılmış, herhangi bir eksik veya zarar çıkmamıştır. Yürüttüğüm işler hakkında yerime bakacak arkadaşa bilgi verdim. Terhisten sonra yasal süre içinde göreve dönmek için ayrıca başvuracağım.
    {dilekce|Askerlik hizmetim süresince kadrom saklı kalmak üzere aylıksız izinli sayılmamı} arz ederim. Onayın bir örneğinin ayrılmadan önce tarafıma tebliğ edilmesini rica ederim.
- subject: Ruhsat iptali
  text: |-
    İşlettiğim internet salonunun ruhsatı, okula yüz metreden yakın olduğu gerekçesiyle 2 Eylül 2026 tarihinde iptal edilmiştir. Ölçüm kuş uçuşu yapılmış, oysa mevzuat kapıdan kapıya yaya yolunu esas almaktadır. Harita mühendisinin raporuna göre mesafe yüz otuz dört metredir. Üstelik okul, benim ruhsatımdan dört yıl sonra açılmıştır. Karar yüzünden iki aydır kapalıyım.
    {itiraz|İptal işleminin geri alınarak ruhsatımın ihyasını} ve {tazminat|kapalı kaldığım dönemde uğradığım 130.000 TL kazanç kaybının karşılanmasını} talep ederim. Gelir belgelerim ektedir. Başvurumun sonucunun bildirilmesini, aksi takdirde dava açacağımın bilinmesini isterim.
- text: |-
    Hurdacılık ve söküm işi yaparım. Eski hal binasının yıkımı için teklif topladınız, ben de verdim. İlanda yer görme kâğıdı isteniyordu. Almak için üç gün üst üste geldim, her seferinde imzalayacak mühendis arazide dediler. Sonunda dosyayı o kâğıt olmadan verdim ve bu yüzden elendim. Kapıdaki ziyaretçi defterinde adım üç kere yazılıdır. Belgeyi alabilen yalnız bir kişi olmuş, iş de ona kalmış.
    Kâğıdı vermeyen sizsiniz. {ihale_sikayeti|Bu şekilde yapılan ihaleyi kabul etmiyorum, iptal edilip yenisinin açılmasını istiyorum}. Cevabınızı yazılı bekliyorum.
- subject: Ses kayıtlarım
  text: |-
    Belediyenizin çağrı merkezini ocak ayından bu yana çeşitli nedenlerle aradım. Son görüşmemde görevli, ekranında benim için "sürekli itiraz eden, sorunlu abone" notu bulunduğunu ağzından kaçırdı. Aramalarımın sayısını ve kullandığım ilaçları bile biliyordu. Böyle bir değerlendirmenin kim tarafından, hangi kararla tutulduğu konusunda aydınlatılmadım. Hizmet alırken bu yüzden farklı muamele gördüğümü düşünüyorum.
    {kisisel_veri|Hakkımda tutulan notların ve ses kayıtlarımın bir kopyasının verilmesini}, {kisisel_veri|sağlığıma ilişkin bilgiler ile anılan nitelemenin sistemden silinmesini} talep ederim. Yanıtın telefonla değil, imzalı bir yazıyla verilmesini rica ederim.
- text: |-
    Ziraat odamıza bağlı dokuz köyde 12 Nisan 2026 gecesi yaşanan don, kayısı bahçelerini çiçekte yakalamıştır. Üreticilerden gelen ilk bilgilere göre zarar yüzde sekseni bulmaktadır. Sigortalı çiftçi sayısı çok azdır; çoğunun bankaya yüksek tutarda borcu vardır. Kredi ertelemesinden yararlanabilmeleri, il komisyonunun kararına ve resmî bir rapora bağlıdır. Meteoroloji kayıtları ile etkilenen parsellerin listesi ekte sunulmuştur.
    {dilekce|Bahçelerde hasar tespiti yapmak üzere teknik ekip görevlendirilmesini} ve {dilekce|üreticilere afet belgesi düzenlenmesini} arz ederiz. İzler kaybolmadan harekete geçilmesini, programın Odamıza bildirilmesini rica ederiz.
- subject: Bodrum katı su basması
  text: |-
    Mahallemizde belediyenizce yapılan yol yükseltme çalışmasından sonra yağmur ızgaraları asfaltın altında kalmıştır. 16 Mayıs 2026 günü yağan olağan bir yağmurda bütün su evime dolmuş; beyaz eşyalar, mobilyalar ve parkeler kullanılamaz hâle gelmiştir. İtfaiyenin tahliye raporunda giderlerin kapalı olduğu yazılıdır. Kırk yıldır bu evde oturuyorum, böyle bir olay yaşamadım. Eşyaların listesi, tutarları ve fotoğrafları ektedir.
    {tazminat|Eşyalarım ile evimde oluşan 165.000 TL'lik hasarın giderilmesini}, {dilekce|asfaltla örtülen ızgaraların açılmasını} talep ederim. Hakkımda verilecek kararı yazılı olarak öğrenmek isterim; dava hakkımı saklı tutuyorum.
- text: |-
    CİMER'e yapılan ve Bakanlığımızca Kurumunuza yönlendirilmesi uygun görülen başvuruda, bir araştırma görevlisi, kazandığı davaya ilişkin kararın 2026 yılı mart ayında Rektörlüğe tebliğ edildiğini, buna rağmen kadrosuna döndürülmediğini ileri sürmektedir. Başvuran, jüri raporunun mahkemece yetersiz bulunduğunu hatırlatarak {mahkeme_karari|iptal kararının uygulanıp göreve başlatılmasını} ve {mahkeme_karari|açıkta geçen aylara ait hükmedilen parasal haklarının ödenmesini} talep etmektedir.
    Başvuru metni ve karar örneği ilişiktedir. Konunun mevzuat çerçevesinde değerlendirilerek başvurana süresi içinde bilgi verilmesini, verilen cevabın sisteme yüklenmesini bilgilerinize ve gereğini rica ederim.
- subject: Güneş paneli kurulumu
  text: |-
    Tekstil fabrikamızın çatısına kendi tüketimimizi karşılamak amacıyla güneş enerjisi sistemi kurulacaktır. Dağıtım şirketinden çağrı mektubu alınmış, panel sayısı ve yerleşimi projede gösterilmiştir. Statik rapor, çatının ek yükü taşıyabileceğini doğrulamaktadır. Kurulum yapı ruhsatına tabi olmadığından ruhsat istemiyoruz; ancak dağıtım şirketi, bağlantı kararı için belediyenin görüşünü içeren bir belge aramaktadır. Binamızın iskânı mevcuttur.
    {dilekce|Kurulumda sakınca bulunmadığına dair uygunluk yazısının düzenlenerek şirketimize verilmesini} arz ederiz. Çağrı mektubunun süresi 30 Haziran 2026'da dolacağından cevabınızın bu tarihten önce ulaştırılmasını rica ederiz.
- text: |-
    Parselim, belediyenizin internet sitesinde 5 Ekim 2026 tarihinden beri ilan edilen revizyon planında dere koruma bandı içinde bırakılmıştır. Paftada gösterilen dere otuz yıl önce ıslah edilerek iki yüz metre batıya alınmıştır. Su idaresinin güncel taşkın raporu arazimi risk dışında saymaktadır. Karar eski hâlihazır haritaya dayandığından maddi hata içermektedir. Bu hâliyle arsama çivi bile çakamayacağım.
    {imar_plani_itirazi|Koruma bandının gerçek dere yatağına göre yeniden çizilmesi için plana itirazımı sunuyorum}. Belgelerin asılları bendedir. İtirazımın reddi hâlinde dava açabilmem için meclis kararının tarafıma tebliğini arz ederim.
- subject: Yemek yardımı
  text: |-
    Sendikamıza üye itfaiye personeli yirmi dört saat esasına göre çalışmakta, ancak kendilerine yalnızca öğle yemeği verilmektedir. Merkez dışındaki dört istasyonda mutfak da yoktur. Üyelerimiz akşam ve sabah öğünlerini kendi ceplerinden karşılamakta, bunun aylık tutarı altı bin lirayı bulmaktadır. İş yeri hekiminin raporunda düzensiz beslenmenin zararlarına dikkat çekilmiştir. Şube yönetimimiz konuyu yazıyla iletme kararı almıştır.
    {dilekce|Nöbetçi personele üç öğün yemek verilmesini} ve {bilgi_edinme|yürürlükteki yemek hizmeti sözleşmesinin bir örneğinin şubemize gönderilmesini} talep ederiz. Üyelerimize açıklama yapabilmemiz için sonucun bildirilmesini rica ederiz.
- text: |-
    Hastanenizin ilaç alımı ihalesinde on dört kalemde en uygun fiyatı deponuz tedarikçisi olan şirketimiz vermiştir. Kesinleşen kararda bu kalemlerin, hakkımızda yasaklama bulunduğu gerekçesiyle başka isteklilere bırakıldığı yazılıdır. Yasaklı olan, unvanı bizimkine benzeyen ve başka ilde kurulu bir firmadır; vergi ve sicil sayılarımız tamamen farklıdır. Teyit belgesinin yanlış bilgiyle sorgulandığı açıktır. Bu karışıklık ticari itibarımıza da zarar vermektedir.
    {ihale_sikayeti|Sorgunun doğru numarayla yinelenmesini} ve {ihale_sikayeti|on dört kalemin şirketimize ihale edilmesini} talep ederiz. Düzeltme kararının gecikmeden tarafımıza iletilmesini bekleriz.
- subject: Cami ve lojman inşaatı
  text: |-
    Derneğimiz, Yenidoğan Mahallesi'nde ibadet yeri olarak ayrılan ve kullanım hakkı tarafımıza verilen parselde bir cami ile görevli lojmanı yaptıracaktır. Müftülüğün uygun görüşü, genel kurul kararı, zemin etüt raporu ve tüm uygulama projeleri ekte sunulmuştur. Toplanan bağış tutarı kaba inşaatı karşılayacak düzeye ulaşmıştır. Fennî sorumluluğu gönüllü mühendisler üstlenmiş olup oda kayıt belgeleri dosyadadır.
    {yapi_ruhsati|Söz konusu yapılar için inşaat izninin verilmesi ve ruhsatın dernek adına yazılması} hususunda gereğini arz ederiz. Temel atma gününü belirleyebilmemiz için sonucun dernek başkanlığına bildirilmesini rica ederiz.
- text: |-
    Köyümüzde 2026 yılı içinde yapılan arazi toplulaştırmasının ardından pek çok komşu yeni parselinin sınırını ve derecesini anlayamamıştır. Muhtarlığa her gün soru gelmekte, elimizde gösterecek belge bulunmamaktadır. Yüklenici firma bilgi vermekten kaçınmaktadır. İtiraz etmek isteyenler bunu kendi dilekçeleriyle ayrıca yapacaktır; bu yazı yalnızca kayıtların teminine yöneliktir. İhtiyar heyetimizin kararı ektedir.
    {bilgi_edinme|Derecelendirme haritası ile komisyon raporunun birer nüshasının muhtarlığımıza gönderilmesini} ve {bilgi_edinme|ortak tesisler için yapılan kesinti oranının bildirilmesini} arz ederim. Çoğaltma masrafı köy bütçesinden karşılanacaktır. Ekim zamanı gelmeden cevap verilmesini dilerim.
- subject: Tedavi yolluğu
  text: |-
    Şehit yakını kontenjanından kurumunuzda hizmetli olarak çalışıyorum. Kızımın tedavisi ilimizde yapılamadığından hekim kararıyla üç ayda bir başkentteki üniversite hastanesine sevk ediliyoruz. Bu yıl yıllık iznimin tamamı bu yolculuklarda tükendi. Bir sonraki kontrol 9 Kasım 2026 tarihinde olup tetkiklerin bir hafta süreceği bilgisi verilmiştir. Sevk belgesi ile engelli sağlık kurulu raporu ektedir. Masraflar için kurumdan herhangi bir tutar istemiyorum.
    Çocuğumun hastalığı nedeniyle {dilekce|anılan tarihten başlayarak yedi gün mazeret izni verilmesini} arz ederim. Uygun görülüp görülmediğinin bilet almadan önce tarafıma bildirilmesini rica ederim.
- text: |-
    Müvekkil, belediyenizde sözleşmeli mimar olarak çalışırken sözleşmesinin yenilenmeyeceği 30.11.2026 tarihli yazıyla kendisine bildirilmiştir. Yazıda hiçbir sebep gösterilmemiştir. Müvekkilin bütün değerlendirme raporları olumludur ve birimdeki mimar sayısı norm kadronun altındadır. Yerleşik yargı kararlarına göre yenilememe işlemi haklı ve somut bir nedene dayanmak zorundadır.
    SONUÇ VE İSTEM:
    1. {itiraz|Yenilememe işleminin geri alınmasını},
    2. {itiraz|Müvekkille yeni yıl için sözleşme imzalanmasını},
    3. {dilekce|Ödenmemiş arazi tazminatlarının hesabına yatırılmasını},
    4. Başvuru hakkında verilecek kararın tarafıma tebliğini vekâleten talep ederim. Dava ve faiz haklarımız saklıdır.
- subject: Hat devri
  text: |-
    Rahmetli eşim adına kayıtlı şehir içi minibüs hattı, 14 Şubat 2026'daki vefatından beri çalıştırılamamaktadır. Mirasçılık belgesine göre hak sahipleri ben ve iki çocuğumuz olup çocuklar paylarını noterde bana bırakmıştır. Aracın muayene raporu geçerlidir; veraset vergisi tutarı ödenmiş, ilişik kesme yazısı alınmıştır. Kooperatif yönetimi de itirazı olmadığına dair karar vermiştir. Başka bir gelirim bulunmamaktadır.
    {dilekce|Hattın adıma intikalinin yapılmasını} ve {dilekce|güzergâh izin belgesinin yenilenmesini} arz ederim. Gereken harcı öderim. Evrakların asılları yanımdadır; işlem sonuçlanınca tarafıma bilgi verilmesini rica ederim.
- text: |-
    Üç kadın ortak, kooperatifimizde erişte ve salça üretiyoruz. Belediyenin yardım kolileri için açtığı alıma ilk defa katıldık. Bize, şirket olmadığımız için ticaret odası kâğıdımızın olmadığı, bu yüzden teklifimize bakılmadığı söylendi. Hâlbuki kooperatifimiz sicile kayıtlıdır, kayıt belgesi de dosyanın en üstündeydi. Gıda üretim iznimiz ve tahlil raporlarımız tamdır. Fiyatımız kazanandan düşüktü.
    {ihale_sikayeti|Dosyamızın tekrar incelenip yarışa dâhil edilmesini} istiyoruz. Bir de ürünlerimizi satabilmemiz için {dilekce|cumartesi pazarında bize bir tezgâh yeri verilmesini} rica ediyoruz. Kararınız ne olursa olsun bize haber verin.
- subject: Oturma izni
  text: |-
    Sekiz daireli apartmanımızın müteahhidi, binayı bitirdikten sonra iflas etmiş ve son işlemleri yapmadan şehirden ayrılmıştır. İki yıldır şantiye elektriğiyle oturuyor, faturaları yüksek tutarla ödüyoruz. Kat malikleri olarak eksikleri kendi aramızda tamamlamaya karar verdik; yangın merdiveni takılmış, yapı denetim firması uygunluk raporunu 11 Mart 2026 tarihinde imzalamıştır. Müteahhidin borçlarının maliklerin başvurusuna engel olmadığı bilgisini aldık.
    {yapi_kullanma_izni|Binamıza oturma izni verilmesini} bütün malikler adına arz ederim. Yetki belgem ektedir. Harçlar tarafımızdan ödenecek olup gelişmelerin yönetici olarak bana bildirilmesini rica ederim.
- text: |-
    Şirketimiz, belediyenizin sıfır atık projesi kapsamında iki yıl boyunca ambalaj atıklarını toplamış ve sözleşme 28 Şubat 2026 tarihinde kendiliğinden sona ermiştir. Aylık faaliyet raporları eksiksiz verilmiş, konteynerler sayılarak hasarsız teslim edilmiştir. Hakedişlerimizden ihtiyaten tutulan yüzde üçlük kesintiler ise emanet hesabında beklemektedir. Kesin hesaba iki tarafın da itirazı olmamış, kabul kararı onaylanmıştır. Prim ve vergi borcumuz bulunmadığına dair belgeler günceldir.
    {dilekce|Emanette tutulan 214.300 TL nakit teminatın serbest bırakılarak hesabımıza aktarılmasını} arz eder, ödeme günü hakkında bilgilendirilmeyi rica ederiz.
- subject: Personel listesinin bankaya verilmesi
  text: |-
    Müdürlüğünüzde şoför olarak çalışıyorum. Maaş anlaşması yapılmayan bir bankadan aranarak aylık tutarım, icra kesintim ve çocuk sayım tek tek söylendi ve kredi önerildi. Bu ayrıntılar yalnızca bordromda yazılıdır. Aynı şeyi yaşayan arkadaşlar, promosyon görüşmeleri sırasında bankalara bir dosya gönderildiğini söylüyor.
    {kisisel_veri|Bordro bilgilerimin hangi bankalara iletildiğini öğrenmek}, {kisisel_veri|bu bankalardan kayıtlarımın sildirilmesini istiyorum}. Ayrıca {bilgi_edinme|promosyon komisyonunun kararı ile imzalanan protokolün birer örneğinin verilmesini} arz ederim. Bu dilekçe nedeniyle bana zorluk çıkarılmamasını umuyor, cevabın kanuni süresinde elden tebliğini rica ediyorum.
- text: |-
    İl Sağlık Müdürlüğümüz iletişim hattına başvuran bir hasta yakını, yatalak babasının üçüncü kattaki evinden diyalize götürülmesinde büyük güçlük çektiklerini, özel ambulans ücretini karşılayamadıklarını bildirmiştir. Başvuran, {dilekce|babasının haftada üç gün belediyenin hasta nakil aracıyla taşınmasını} istemekte, kararın kendisine telefonla haber verilmesini rica etmektedir. Hastanın sağlık kurulu raporu ile gelir belgesi başvuruya eklenmiştir.
    Talep edilen hizmet Başkanlığınızca sunulduğundan kayıt örneği ekte gönderilmiştir. Kişisel bilgilerin gizliliğine özen gösterilerek başvurunun değerlendirilmesi ve sonucundan ilgiliye bilgi verilmesi hususunda gereğini arz ederim.
- subject: Kısmi teklif ve sınır değer
  text: |-
    Yol çizgi boyası uygulaması ihalesinde sınır değer hesaplanırken, geçici teminatı bulunmadığı için geçersiz olan iki teklif de ortalamaya katılmıştır. Bu yüzden sınır değer yükselmiş ve teklifimiz açıklama istenmeksizin reddedilmiştir. Geçerli teklif sayısı esas alındığında tutarımız sınırın 41.000 TL üzerinde kalmakta ve ilk sıraya yerleşmektedir. Kurumun hesaplama aracından aldığımız rapor ektedir. Kesinleşen karar 25.05.2026 günü bildirilmiştir.
    {ihale_sikayeti|Sınır değerin yalnızca geçerli tekliflerle yeniden hesaplanmasını}, {ihale_sikayeti|ihale sonucunun buna göre değiştirilmesini} arz ederiz. Gerekçeli cevabınızın on gün içinde verilmesini rica ederiz.
- text: |-
    Sanat tarihi bölümünde öğretim üyesiyim ve ilinizdeki su yapıları üzerine bir envanter hazırlıyorum. Çarşı içindeki çeşmenin geçen yıl onarıldığı, bu sırada kitabesinin yerinden alındığı görülmektedir. Koruma kurulunun kararına ve uygulama raporuna yayımlanmış kaynaklardan ulaşamadım. Yapının zarar gördüğü yönünde bir iddiam yoktur; amacım yalnızca doğru bilgiyi kayda geçirmektir.
    {bilgi_edinme|Onarıma ilişkin kurul kararının ve restorasyon raporunun birer kopyasının gönderilmesini}, {bilgi_edinme|kitabenin hâlen nerede saklandığının bildirilmesini} saygılarımla arz ederim. Belgelerin fakülte adresime veya kurumsal e-postama iletilmesi uygundur; ücreti tarafımdan ödenecektir.
- subject: Kapalı spor salonu saatleri
  text: |-
    Tekerlekli sandalye basketbol takımımız bu sezon ikinci lige yükselmiştir. Antrenman yaptığımız okul salonu, güçlendirme kararı nedeniyle eylül ayında kapatılmıştır. İlçede rampası ve uygun soyunma odası bulunan tek tesis müdürlüğünüze aittir. Lisanslı sporcu sayımız on altıdır; federasyonun tescil belgesi ve sporcuların sağlık raporları ektedir. Sandalyelerimizin tekerlekleri parkeye zarar vermeyen türdendir.
    {dilekce|Salonun salı ve cuma akşamları ikişer saat kulübümüzün kullanımına ayrılmasını} ve {dilekce|malzemelerimiz için kilitli bir dolap verilmesini} arz ederiz. Lig 17 Ekim 2026'da başlayacağından yanıtınızı bu tarihten önce almayı umuyoruz.
- text: |-
    Kurumunuzun 21 Temmuz 2026 tarihli yazısıyla, genç çiftçi hibesinden aldığım koyunları elden çıkardığım ileri sürülmüş ve desteğin faiziyle geri alınmasına karar verildiği bildirilmiştir. Kontrol günü sürü yayladaydı; sevk belgesini ilçe müdürlüğünden kendim almıştım. Görevliler boş ağılı görüp rapor tutmuş, bana telefon bile etmemişlerdir. Hayvanların küpe bilgileri sistemde adıma kayıtlıdır ve sayıları eksilmemiş, artmıştır.
    {itiraz|Sürünün yerinde yeniden sayılmasını} ve {itiraz|geri ödeme kararının kaldırılmasını} arz ederim. İstenen tutarı ödeyecek gücüm yoktur. İtirazımın neticesinin köy muhtarlığı aracılığıyla bildirilmesini rica ederim.
- subject: Yanlış haciz
  text: |-
    Belediyeniz, ad ve soyadı müvekkille aynı olan başka bir kişinin vergi borcu için müvekkilin banka hesaplarına 6 Ocak 2026 tarihinde haciz koymuştur. Hata on bir gün sonra kabul edilip haciz kaldırılmış; ancak bu arada müvekkilin iki çeki karşılıksız çıkmış, kredi notu düşmüş, bir bayilik sözleşmesi feshedilmiştir. Banka yazıları ve mali müşavir raporu zararı belgelemektedir.
    {tazminat|Ödenen çek tazminatları ile yoksun kalınan kâr karşılığı 260.000 TL'nin müvekkile ödenmesini} ve {kisisel_veri|müvekkilin kimlik numarasının borçlu kaydından çıkarılmasını} talep ederim. Cevabın büroma gönderilmesi rica olunur.
- text: |-
    Fakültenizde doktor öğretim üyesi olarak çalışmaktayım. Hazırladığım bildiri, 14–18 Eylül 2026 tarihlerinde yurt dışında düzenlenecek kongrenin bilim kurulunca sözlü sunuma kabul edilmiştir. Kabul belgesi, program ve bölüm kurulunun olumlu kararı ektedir. Bu yıl başka bir destekten yararlanmadım. Derslerim için telafi çizelgesi hazırlanmış, öğrencilere bilgi verilmiştir. Dönüşte katılım raporumu dekanlığa sunacağım.
    2547 sayılı Kanun'un 39. maddesi uyarınca {dilekce|belirtilen tarihlerde yolluklu ve gündelikli olarak görevlendirilmemi}, {dilekce|kayıt ücretinin fakülte bütçesinden karşılanmasını} arz ederim. Vize başvurusu için kararın erken bildirilmesini dilerim.
- subject: Servis ihalesi
  text: |-
    Personel servisi ihalesinin teknik şartnamesinde, araçların tamamının ihale tarihinde ilimiz plakasına kayıtlı olması ve isteklinin il merkezinde en az beş yıldır şubesinin bulunması istenmiştir. Bu koşulların işin niteliğiyle ilgisi yoktur; başka illerdeki firmaları dışlamakta, teklif sayısını azaltmaktadır. Şirketimiz geçerli yetki belgesine ve yeterli filoya sahiptir. Benzer düzenlemeler Kurulun birçok kararında rekabete aykırı bulunmuştur.
    {ihale_sikayeti|Yerel firma lehine konulan bu iki şartın dokümandan çıkarılmasını} talep ederiz. 10 Şubat 2026 tarihli ihaleye hazırlanabilmemiz için başvurumuzun sonucunun ivedilikle bildirilmesini rica ederiz.
- text: |-
    Mahallemizdeki metruk un fabrikasının çatısı kısmen çökmüş, duvarları okul yoluna doğru eğilmiştir. Geceleri içeride ateş yakılmakta olup bu yıl itfaiyenin müdahale sayısı beştir. Mirasçılar arasındaki dava sürdüğünden binayla ilgilenen yoktur. Okul aile birliği olarak 4 Mart 2026 tarihli toplantımızda konuyu size iletme kararı aldık. Velilerimizden bir inşaat mühendisinin gözlem raporu ektedir.
    Bir çocuk zarar görmeden {dilekce|binanın çevresinin kapatılmasını} ve {dilekce|tehlikeli kısımların yıktırılmasını} arz ederiz. Yapılacak işlem hakkında okul müdürlüğü aracılığıyla birliğimize bilgi verilmesini rica ederiz.
- subject: Yoğunluk artışı
  text: |-
    Çevre koruma derneğimiz, eski fidanlık arazisini yirmi katlı konut alanına dönüştüren ve 23.03.2026 tarihinde askıya çıkarılan planı üyeleriyle birlikte değerlendirmiştir. Bölgeye eklenecek nüfus için okul ve sağlık alanı ayrılmamış, teknik altyapı etki raporu hazırlanmamıştır. Karar, kentin tek hava koridorunu kapatacaktır. Tüzüğümüz gereği menfaatimiz bulunduğu açıktır.
    {imar_plani_itirazi|Plana ve plan notlarına bütünüyle itiraz ediyor}, {imar_plani_itirazi|onama kararının kaldırılmasını istiyoruz}. Ayrıca {bilgi_edinme|arazideki ağaçların tür ve sayısını gösteren rölövenin derneğimize verilmesini} talep ediyoruz. İtirazımızın on beş gün içinde karara bağlanıp bildirilmesini bekleriz.
- text: |-
    Firmamız, yurt dışındaki bir fuarda belediyeniz için ürettiği akıllı durakları tanıtmak istemektedir. Duraklar bir yıldır arızasız çalışmakta olup bakım raporları her ay biriminize sunulmuştur. Yabancı alıcılar, karar vermeden önce bir kamu kullanıcısının görüşünü görmek istemektedir. Yazıda sözleşme tutarı veya ticari bir bilgi yer almasına gerek yoktur; kurulan durak sayısının belirtilmesi yeterlidir.
    {dilekce|Firmamız adına bir referans mektubu düzenlenmesini} ve {dilekce|durak fotoğraflarını kataloğumuzda kullanmamıza izin verilmesini} arz ederiz. Çeviri ve noter giderleri bize aittir. Uygun bulunmaması hâlinde de bilgi verilmesini rica ederiz.
- subject: Sınavın yeniden değerlendirilmesi kararı
  text: |-
    Oğlum adına açtığım davada Karaova İdare Mahkemesi, yetenek sınavında jürinin usulüne uygun oluşturulmadığı sonucuna vararak başarısız sayılma işlemini iptal etmiştir. Kararın müdürlüğünüze 12 Ekim 2026 günü ulaştığı tebliğ belgesinden anlaşılmaktadır. Okul yönetimi, kontenjan sayısının dolduğunu ve yukarıdan bilgi beklediğini söyleyerek bizi geri çevirmektedir. Dönem ilerledikçe çocuğumun uğradığı zarar artmaktadır.
    Velisi olarak {mahkeme_karari|kararda belirtildiği şekilde yeni bir jüri kurulup oğlumun tekrar sınava alınmasını} arz ederim. Belirlenecek günün tarafıma yazıyla bildirilmesini rica eder, gecikme hâlinde savcılığa başvuracağımı belirtirim.
- text: |-
    Ben düğünlerde ses düzeni kuran bir esnafım. Yaz konserlerinin ses ve ışık işi için ihale açıldığını gazeteden okudum. Kâğıtları almaya geldiğimde bir gün satış yok dediler, ertesi gün sistem bozuk dediler, üçüncü gün süre bitti dediler. İhale yarından sonra yapılacak. Bütün cihazlarım, vergi kaydım, ustalık belgem var. Kimin alacağına önceden karar verildiyse açıkça söylensin, boşuna uğraşmayalım.
    {ihale_sikayeti|Şartnameyi almama imkân verilmesini ve hazırlanabilmem için ihalenin ileri bir güne bırakılmasını} istiyorum. Bu yazıma cevap verilmezse kaymakamlığa da gideceğim.
- subject: Özel okul ruhsatları
  text: |-
    Eğitim iş kolundaki sendikamız, özel öğretim kurumlarında çalışan öğretmenlerin koşullarına ilişkin yıllık raporunu hazırlamaktadır. Bakanlığın yayımladığı istatistikler il düzeyinde ayrıntı içermemektedir. Diğer on bir ilin müdürlükleri aynı sorularımızı yanıtlamıştır. Kurum adları ile öğretmenlerin kimlik bilgileri talebimizin dışındadır.
    4982 sayılı Kanun uyarınca {bilgi_edinme|ilinizde 2026 yılında denetlenen özel okul sayısı}, {bilgi_edinme|bunlardan kaçına ücret ödememe nedeniyle yaptırım uygulandığı} ve {bilgi_edinme|kesilen cezaların toplam tutarı hakkında sendikamıza bilgi verilmesini} talep ederiz. Başvurumuz reddedilecekse kararın gerekçesiyle birlikte, süresi içinde tebliğ edilmesini rica ederiz.
- text: |-
    Kiracı olarak oturduğum daireden 31 Mayıs 2026 tarihinde taşındım. Aynı gün son endeks okunmuş, çıkan tutar ödenmiş ve sayaç mühürlenmiştir. Abonelik açılırken yatırdığım güvence bedelinin kendiliğinden hesabıma geçeceği bilgisi verilmişti; üç aydır bir hareket yoktur. Kapatma belgesinin sayısı ve banka bilgilerim ekte yazılıdır. Son faturaya itirazım bulunmamaktadır.
    {dilekce|Güvence bedelimin güncellenmiş değeriyle iadesini} arz ederim. Abonelik bittiğine göre {kisisel_veri|sisteminizde kayıtlı kredi kartı bilgilerimin de silinmesini} istiyorum. İşlemler yapılınca tarafıma kısa mesaj gönderilmesini, konunun daha fazla uzatılmamasını rica ederim.
- subject: Tadilat ruhsatı
  text: |-
    Şirketimizce satın alınan eski sinema binasının, taşıyıcı sistemi güçlendirilerek kitabevi ve sergi salonuna dönüştürülmesi planlanmaktadır. Performans analizi raporu, kolonların mantolanmasıyla yapının güvenli hâle geleceğini göstermiştir. Bina tescilli değildir; kat sayısı ve oturma alanı değişmeyecektir. Güçlendirme ve tadilat projeleri, yapı denetim sözleşmesi ile müteahhit belgeleri dilekçemize eklenmiştir.
    {yapi_ruhsati|Güçlendirme ve esaslı tadilat için ruhsat düzenlenmesini} arz ederiz. Çalışma süresince {dilekce|kaldırımın bir bölümüne iskele kurmamıza izin verilmesini} de talep ediyoruz. Hesaplanacak harç ve işgaliye tutarları bildirildiğinde ödenecek olup sonucun proje müdürümüze iletilmesini rica ederiz.
- text: |-
    İlçe tarım müdürlüğünde veteriner hekim olarak dört yıldır görev yapıyorum. Sağlık kurulu raporumda belirtildiği üzere böbrek hastalığım ilerlemiş, haftada üç gün tedavi görmem gerekmiştir. İlçede nefroloji uzmanı yoktur; en yakın merkeze gidiş geliş dört saat sürmektedir. Kullandığım rapor günlerinin sayısı arttıkça arkadaşlarımın yükü de ağırlaşmaktadır. İl müdürlüğünde unvanıma uygun boş kadro bulunduğu bilgisini edindim.
    {dilekce|Sağlık mazeretime dayalı olarak il merkezine tayinimin yapılmasını} arz ederim. Atama dönemi beklenmeden karar verilmesini ve sonucun tarafıma bildirilmesini saygılarımla rica ederim.
- subject: Su kesintisinden doğan zarar
  text: |-
    Alabalık çiftliğimizi besleyen kanalın suyu, idarenizin 22 Eylül 2026 günü yaptığı bakım sırasında haber verilmeden kesilmiştir. Havuzlarda oksijen tükenmiş ve hasada hazır dokuz ton balık birkaç saat içinde ölmüştür. Su kullanım sözleşmemiz, kesintilerin en az üç gün önce bildirilmesini öngörmektedir. Resmî veteriner raporu, imha belgesi ve jandarma tutanağı ektedir. Bölge şefi, bilgi vermeyi unuttuklarını tutanakta kabul etmiştir.
    {tazminat|Piyasa değerine göre hesaplanan 1.890.000 TL zararımızın idarenizce tazmin edilmesini} talep ederiz. Sulh görüşmesine hazırız; kararınızın vekilimizin ekte yazılı adresine gönderilmesini rica ederiz.
- text: |-
    Kamu İhale Kurumuna doğrudan gönderilen 15.06.2026 tarihli dilekçede bir temizlik şirketi, idarenizce yapılan ihalede birinci gelen isteklinin engelli işçi ve yol giderlerini teklifine katmadığını, bu nedenle tutarının asgari maliyetin altında kaldığını iddia etmektedir. Şirket, {ihale_sikayeti|anılan teklifin reddedilerek ihale kararının düzeltilmesini} istemektedir.
    İdareye şikâyet yolu tüketilmeden yapıldığı anlaşılan başvuru, şikâyet süresi henüz dolmadığından ekindeki hesap raporu ve diğer belgelerle birlikte idarenize gönderilmiştir. Dilekçenin kayıtlarınıza girdiği tarih esas alınarak sonuçlandırılması ve alınacak kararın başvuru sahibine bildirilmesi hususunda gereğini rica ederim.
- subject: Hafta sonu çalışma izni
  text: |-
    Yüklenicisi olduğumuz alt geçit inşaatında kiriş montajı aşamasına gelinmiştir. Vinçlerin kurulacağı bulvar gündüz saatlerinde yoğun olduğundan işin gece yapılması zorunludur. Trafik sayım raporuna göre araç sayısı pazar sabaha karşı en düşük düzeydedir. Geçici işaretleme projesi, operatörlerin yeterlik belgeleri ve sigorta poliçesi ektedir. Çevredeki konutlara el ilanıyla bilgi verilecektir.
    {dilekce|Bulvarın 11 Ekim 2026 Pazar günü 01.00–06.00 arasında trafiğe kapatılmasını} ve {dilekce|bu saatlerde iki zabıta ekibi görevlendirilmesini} arz ederiz. Vinç kiralamasını kesinleştirebilmemiz için komisyon kararının önceden tarafımıza iletilmesini rica ederiz.
- text: |-
    Koruyucu ailesi olduğumuz çocuğun eski soyadı ve öz ailesine ilişkin bilgiler, okulunuzun veli uygulamasında sınıftaki bütün velilerce görülebilmektedir. Durumu 18 Eylül 2026 günü başka bir velinin sorusu üzerine fark ettik. Çocuk hakkında gizlilik kararı vardır ve bu belge kayıt sırasında idareye teslim edilmiştir. Psikoloğunun raporu, konunun arkadaşları arasında duyulmasının ona ağır zarar vereceğini belirtmektedir.
    {kisisel_veri|Çocuğa ait bu bilgilerin başkalarının erişimine kapatılmasını} ve {kisisel_veri|bugüne dek kimlerce görüntülendiğinin tarafımıza açıklanmasını} talep ederiz. Yazışmanın gizli yürütülmesini, cevabın çocukla gönderilmemesini rica ederiz.
- subject: Kira yardımı
  text: |-
    Oturduğum bina, 2026 yılı şubat ayında riskli yapı olarak tespit edilmiş ve rapora yapılan itirazlar teknik heyetçe reddedilmiştir. Tahliye kararına uyarak daireyi süresinde boşalttım, ailemle birlikte kiralık bir eve geçtim. Yeni evin kira tutarı emekli aylığımın üçte ikisidir. Tapu belgesi, eski adresime ait son faturalar, yerleşim yeri bilgisi ve banka hesap cüzdanının fotokopisi ektedir. Yıkım kararına diyeceğim yoktur.
    6306 sayılı Kanun kapsamında {dilekce|tarafıma kira yardımı bağlanmasını} arz ederim. Başvurumun onaylanıp onaylanmadığının yeni adresime bildirilmesini rica ederim.
- text: |-
    Müvekkil şirketin maden arama sahasına komşu alanda başka bir firmaya izin verildiği, sahada başlayan sondajlardan anlaşılmıştır. Sınırların çakışıp çakışmadığı bilinmediğinden henüz bir itiraz veya dava yoluna gidilmemiştir. Talebimiz rezerv bilgisi gibi ticari sırları kapsamamaktadır. Vekâletname ile müvekkilin ruhsat belgesi ektedir.
    {bilgi_edinme|Komşu saha için verilen iznin tarih ve sayısı ile köşe koordinatlarının bildirilmesini} talep ederim. Bunun yanı sıra {dilekce|sondajların izin sınırları içinde kalıp kalmadığının yerinde denetlenmesini} isterim. Yanıtın on beş iş günü içinde vekil adresine gönderilmesini rica ederim.
- subject: Puanlama ve demonstrasyon
  text: |-
    Hastane bilgi yönetim sistemi ihalesinde ürün gösterimi için firmamıza 2 Haziran 2026 akşamı haber verilmiş ve ertesi sabah hazır olmamız istenmiştir. Rakip firmaya ise bir hafta süre tanınmıştır. Ekibimiz yetişemediği için gösterim başarısız sayılmış, rapor bu şekilde imzalanmıştır. Şartname en az beş gün önceden bildirim öngörmektedir.
    {ihale_sikayeti|Başarısız sayılma kararının kaldırılarak firmamıza yeni bir gösterim günü verilmesini} talep ederiz. Ayrıca {bilgi_edinme|diğer istekliye gönderilen davet yazısının bir örneğini istiyoruz}. Sözleşme imzalanmadan önce şikâyetimizin sonucundan haberdar edilmeyi bekler, itirazen şikâyet hakkımızı saklı tutarız.
- text: |-
    Müdürlüğünüzün 9 Şubat 2026 tarihli oluruyla, on bir yıldır çalıştığım laboratuvardan alınarak evrak kayıt birimine verildim. Kimyager kadrosundayım ve yeni görevimin mesleğimle ilgisi yoktur. Değişiklik, uygunsuz çıkan bir analiz raporunu imzalamamın hemen ardından yapılmıştır. Hakkımda açılmış bir soruşturma veya verilmiş bir ceza kararı bulunmamaktadır. Laboratuvarda yetki belgeli personel sayısı da bire düşmüştür.
    Hizmet gereğine dayanmayan {itiraz|görevlendirme işleminin kaldırılmasını ve eski birimime iade edilmemi} arz ederim. Otuz gün içinde yanıt verilmemesini ret sayarak idari yargıya başvuracağımı saygıyla bildiririm.
- subject: Okul servisi durağı ve tümsek
  text: |-
    Kooperatif evlerimizin önünden geçen yol asfaltlandıktan sonra araçlar çok hızlanmıştır. Sabahları servis bekleyen çocuk sayısı kırkı bulmakta, bekleyecek bir kaldırım bile bulunmamaktadır. Geçen ay bir komşumuz hafif yaralanmış, kaza raporunda hız sınırının aşıldığı yazılmıştır. Genel kurulumuz konunun belediyeye iletilmesine karar vermiştir.
    Taleplerimiz şunlardır:
    1. {dilekce|Site girişinin iki yanına hız kesici yapılması}.
    2. {dilekce|Yolun doğu tarafına kaldırım döşenmesi}.
    3. {bilgi_edinme|Bu yol için belirlenmiş hız sınırına ilişkin kararın örneğinin verilmesi}.
    Gereğini ve sonucun kooperatifimize bildirilmesini saygılarımızla arz ederiz.
- text: |-
    Müvekkil, idarenizin düzenlediği arsa satışında en yüksek peyi sürmüş, bedeli 16 Mart 2026 tarihinde eksiksiz yatırmıştır. Encümen kararı onaylanmış, ihaleye karşı herhangi bir itiraz veya dava olmamıştır. Buna rağmen tapu müdürlüğüne gerekli yazı yazılmadığından devir gerçekleşmemiştir. Müvekkil ödediği tutar için kredi faizi taşımakta, yatırımına da başlayamamaktadır. Ödeme belgeleri ve vekâletname ektedir.
    {dilekce|Taşınmazın müvekkil adına tescili için ferağ yazısının tapu müdürlüğüne gönderilmesini} talep ederim. İşlem tarihinin tarafıma bildirilmesini rica eder, gecikmeden doğan zararlara ilişkin haklarımızı saklı tuttuğumuzu belirtirim.
