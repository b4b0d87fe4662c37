# Summaries, not the official wording, of the provisions that paperwork needs most. An article is [heading, summary].
# Amounts and rates that are revised every year are left out. A test checks each period against the real text.
"2709":
  title: Türkiye Cumhuriyeti Anayasası
  articles:
    "20": [Özel hayatın gizliliği, "Herkes özel ve aile hayatına saygı gösterilmesini ve kişisel verilerinin korunmasını isteyebilir. Kişi, verileri hakkında bilgi alabilir, bunlara erişebilir, düzeltilmesini veya silinmesini talep edebilir. Veri işlemek için kanuni dayanak ya da açık rıza gerekir."]
    "40": [Temel hak ve hürriyetlerin korunması, "Anayasal hakkı çiğnenen kişi yetkili makama gecikmeden başvurabilmelidir. Devlet, yaptığı işlemde ilgilinin hangi yola, hangi mercie ve hangi sürede başvurabileceğini göstermek zorundadır."]
    "74": ["Dilekçe, bilgi edinme ve kamu denetçisine başvurma hakkı", "Vatandaşlar ve karşılıklılık varsa Türkiye'de oturan yabancılar dilek ve şikâyetlerini yetkili makamlara ve Meclise yazıyla iletebilir; kendileriyle ilgili başvurunun sonucu gecikmeden yazılı bildirilir. Bilgi edinmek ve kamu denetçisine başvurmak herkesin hakkıdır."]
    "125": [Yargı yolu, "İdarenin bütün işlem ve eylemleri dava konusu yapılabilir. İşlemlere karşı dava süresi yazılı bildirimle başlar. İdare, işlem ve eylemleriyle verdiği zararı öder."]
"3071":
  title: Dilekçe Hakkının Kullanılmasına Dair Kanun
  articles:
    "3": [Dilekçe hakkı, "Türk vatandaşları kendilerini veya kamuyu ilgilendiren dilek ve şikâyetleri için Meclise ve yetkili makamlara dilekçe verebilir. Türkiye'de oturan yabancılar da karşılıklılık varsa ve dilekçeyi Türkçe yazarlarsa aynı hakkı kullanır."]
    "4": [Dilekçede bulunması zorunlu şartlar, "Dilekçede başvuranın adı ve soyadı, imzası ve iş ya da ikametgâh adresi yer almalıdır."]
    "5": [Gönderilen makamda hata, "Yanlış makama verilen dilekçeyi o makam yetkili idareye gönderir ve bunu dilekçe sahibine haber verir."]
    "6": [İncelenemeyecek dilekçeler, "Belirli bir konusu olmayan, yargının görev alanına giren veya ad, soyad, imza ve adresten biri eksik olan dilekçe incelenemez."]
    "7": [Dilekçenin incelenmesi ve sonucunun bildirilmesi, "Yetkili makam, başvurunun sonucunu veya işlemin hangi aşamada olduğunu dilekçe sahibine en geç otuz gün içinde gerekçeli bir cevapla bildirir. Yalnız aşama bildirilmişse sonuç ayrıca iletilir."]
"4982":
  title: Bilgi Edinme Hakkı Kanunu
  articles:
    "4": [Bilgi edinme hakkı, "Bilgi edinmek herkesin hakkıdır. Türkiye'de oturan yabancılar ve burada faaliyet gösteren yabancı tüzel kişiler, kendilerini veya faaliyet alanlarını ilgilendiren bilgiyi karşılıklılık ilkesine göre isteyebilir."]
    "5": [Bilgi verme yükümlülüğü, "Kurumlar, kanundaki istisnalar dışında kalan her bilgi ve belgeyi başvurana sunar; başvuruları hızlı ve doğru sonuçlandırmak için gereken önlemleri alır."]
    "6": [Başvuru usulü, "Bilgi edinme başvurusu, bilginin bulunduğu kuruma ad, soyad, imza ve adres içeren dilekçeyle yapılır; tüzel kişiler unvan, adres, yetkili imzası ve yetki belgesi verir. Kimlik belirlenebiliyorsa elektronik başvuru da olur. İstenen bilgi veya belge açıkça yazılmalıdır."]
    "7": [İstenecek bilgi veya belgenin niteliği, "Başvuru, kurumun elinde olan veya görevi gereği olması gereken bilgi ve belgelerle sınırlıdır. Ayrı bir çalışma, araştırma veya analiz gerektiren istek reddedilebilir. Bilgi başka yerdeyse dilekçe oraya gönderilir ve başvurana yazıyla haber verilir."]
    "9": [Gizli bilgileri ayırarak bilgi veya belge verme, "Belgede açıklanamayacak kısımlar varsa ve ayrılabiliyorsa bunlar çıkarılıp kalanı verilir; ayırmanın gerekçesi başvurana yazıyla bildirilir."]
    "10": [Bilgi veya belgeye erişim, "Kurum istenen belgenin onaylı kopyasını verir; kopya çıkarılamıyorsa aslının incelenmesini sağlar. Erişimin maliyeti kadar ücret alınabilir."]
    "11": [Bilgi veya belgeye erişim süreleri, "Bilgi edinme başvurusu on beş iş günü içinde karşılanır. Bilgi başka birimden sağlanacaksa, başka kurumun görüşü gerekiyorsa veya konu birden çok kurumu ilgilendiriyorsa süre otuz iş günü olur; uzatma ve gerekçesi ilk süre dolmadan yazıyla bildirilir."]
    "12": [Başvuruların cevaplandırılması, "Bilgi edinme başvurusuna yazıyla veya elektronik ortamda cevap verilir. Ret cevabı gerekçeyi ve başvuru yollarını gösterir."]
    "13": [İtiraz usulü, "Bilgi edinme isteği reddedilen kişi, dava açmadan önce tebliğden başlayarak on beş gün içinde Bilgi Edinme Değerlendirme Kuruluna itiraz edebilir. Kurul otuz iş günü içinde karar verir. İtiraz dava süresini durdurur."]
    "21": [Özel hayatın gizliliği, "Kişinin izni yoksa, açıklanması sağlık bilgilerine, özel ve aile hayatına, onuruna veya mesleki ve ekonomik değerlerine haksız müdahale olacak bilgi ve belgeler bilgi edinme hakkının dışındadır."]
"6698":
  title: Kişisel Verilerin Korunması Kanunu
  articles:
    "4": [Genel ilkeler, "Kişisel veri hukuka ve dürüstlüğe uygun, doğru ve güncel olarak, belirli ve meşru bir amaç için, o amaçla sınırlı ve ölçülü biçimde işlenir ve gerektiği süre kadar saklanır."]
    "5": [Kişisel verilerin işlenme şartları, "Kişisel veri kural olarak açık rızayla işlenir. Kanunun açıkça öngörmesi, sözleşmenin gerektirmesi, hukuki yükümlülük, bir hakkın korunması veya meşru menfaat gibi maddede sayılan hâllerde rıza aranmaz."]
    "6": [Özel nitelikli kişisel verilerin işlenme şartları, "Sağlık, din, etnik köken, siyasi görüş, sendika üyeliği, ceza mahkûmiyeti, biyometrik ve genetik veri gibi özel nitelikli veriler yalnız maddede sayılan hâllerde ve Kurulun belirlediği önlemler alınarak işlenebilir."]
    "7": ["Kişisel verilerin silinmesi, yok edilmesi veya anonim hâle getirilmesi", "İşleme sebebi kalmayan kişisel veriyi veri sorumlusu kendiliğinden ya da ilgilinin isteğiyle siler, yok eder veya anonimleştirir."]
    "8": [Kişisel verilerin aktarılması, "Kişisel veri başkasına açık rıza olmadan aktarılamaz; rızasız işlemeye izin veren şartlardan biri varsa aktarım için de rıza gerekmez."]
    "10": [Veri sorumlusunun aydınlatma yükümlülüğü, "Veri toplanırken ilgili kişiye veri sorumlusunun kim olduğu, işleme amacı, verinin kimlere aktarılabileceği, toplama yöntemi, hukuki sebep ve hakları anlatılır."]
    "11": [İlgili kişinin hakları, "Herkes veri sorumlusundan verisinin işlenip işlenmediğini, amacını ve kimlere aktarıldığını öğrenebilir; düzeltme, silme ve hukuka aykırı işlemeden doğan zararının giderilmesini isteyebilir."]
    "12": [Veri güvenliğine ilişkin yükümlülükler, "Veri sorumlusu hukuka aykırı işlemeyi ve erişimi önleyecek teknik ve idari tedbirleri alır. Veriler kanunsuz yolla başkasının eline geçerse ihlali en kısa sürede ilgilisine ve Kurula bildirir."]
    "13": [Veri sorumlusuna başvuru, "Veri sorumlusu, ilgili kişinin başvurusunu en geç otuz gün içinde ve kural olarak ücretsiz sonuçlandırır. Talebi kabul eder ya da gerekçesiyle reddeder; cevabı yazıyla veya elektronik ortamda iletir."]
    "14": [Kurula şikâyet, "Başvurusu reddedilen, yetersiz cevap alan veya cevapsız kalan kişi, cevabı öğrenmesinden sonra otuz gün ve her durumda başvurudan sonra altmış gün içinde Kurula şikâyet edebilir. Önce veri sorumlusuna başvurmak şarttır."]
"2577":
  title: İdari Yargılama Usulü Kanunu
  articles:
    "7": [Dava açma süresi, "Özel bir süre yoksa dava Danıştayda ve idare mahkemesinde altmış gün, vergi mahkemesinde otuz gün içinde açılır. İdari uyuşmazlıkta süre yazılı bildirimin ertesi günü başlar."]
    "8": [Sürelerle ilgili genel esaslar, "Süre tebliğ, yayın veya ilanın ertesi günü başlar. Tatil günleri süreden sayılır; son gün tatile denk gelirse süre izleyen çalışma gününün sonuna uzar."]
    "10": [İdari makamların sükutu, "İşlem yapılması için idareye başvurana otuz gün içinde cevap verilmezse istek reddedilmiş sayılır ve dava açılabilir. Cevap kesin değilse kesin cevap, başvurudan başlayarak en çok dört ay beklenebilir."]
    "11": [Üst makamlara başvurma, "İşlemin kaldırılması, geri alınması veya değiştirilmesi dava süresi içinde üst makamdan, o yoksa işlemi yapandan istenebilir. Bu itiraz dava süresini durdurur; otuz gün içinde cevap gelmezse reddedilmiş sayılır."]
    "13": [Doğrudan doğruya tam yargı davası açılması, "İdari eylemden zarar gören, tazminat davasından önce idareye başvurur: eylemi öğrenmesinden sonra bir yıl, her durumda eylemden sonra beş yıl içinde. Ret veya otuz gün cevapsız kalma üzerine dava açılabilir."]
    "16": [Tebligat ve cevap verme, "Dava dilekçesi davalıya, savunma davacıya tebliğ edilir. Taraflar tebliğden sonra otuz gün içinde cevap verebilir; haklı sebep varsa mahkeme süreyi bir kez uzatabilir."]
    "20": [Dosyaların incelenmesi, "Mahkeme, gerekli gördüğü bilgi ve belgeleri ara kararıyla taraflardan ve başka yerlerden ister. Bunların verilen sürede gönderilmesi zorunludur; haklı sebep varsa süre bir kez uzatılabilir."]
    "27": [Yürütmenin durdurulması, "Dava açmak işlemin uygulanmasını kendiliğinden durdurmaz. İşlem açıkça hukuka aykırıysa ve uygulanması giderilmesi güç zarar doğuracaksa mahkeme yürütmeyi durdurabilir."]
    "28": [Kararların sonuçları, "İdare, mahkemenin esasa veya yürütmenin durdurulmasına ilişkin kararını gecikmeden, tebliğden başlayarak en geç otuz gün içinde uygulamak zorundadır."]
"657":
  title: Devlet Memurları Kanunu
  articles:
    "21": ["Müracaat, şikâyet ve dava açma", "Memur kurumuna başvurabilir, hakkındaki işlemleri şikâyet ve dava edebilir. Başvuru en yakın amirden başlayarak sırayla yapılır; şikâyet edilen amir atlanır."]
    "68": [Derece yükselmesinin usul ve şartları, "Üst dereceye terfi için boş kadro bulunmalı; memur derecesinde en az üç yıl, o derecenin üçüncü kademesinde bir yıl geçirmiş ve görevin niteliklerini kazanmış olmalıdır."]
    "72": [Yer değiştirme suretiyle atanma, "Tayinler hizmetin gereğine göre bölgeler arasında adil ve dengeli yapılır. Aile birliğini korumak için, memur olan eş de isterse aynı yere atanır."]
    "74": [Memurların bir kurumdan diğerine nakilleri, "Memur, kurumların onayıyla, kazanılmış hak derecesi üzerinden başka bir kuruma naklen geçebilir."]
    "94": [Çekilme, "Memur kurumuna yazıyla başvurarak istifa edebilir. İzinsiz ve mazeretsiz olarak aralıksız on gün göreve gelmeyen de çekilmek istemiş sayılır."]
    "102": [Yıllık izin, "Hizmeti bir yıl ile on yıl arasında olan memurun yıllık izni yirmi gün, daha uzun olanınki otuz gündür. Zorunluysa gidiş ve dönüş için yol izni eklenebilir."]
    "103": [Yıllık izinlerin kullanılışı, "Yıllık izin amirin uygun gördüğü zamanda toptan veya parça parça kullanılır. O yılın ve bir önceki yılın izni birlikte verilebilir; daha eski izin hakkı düşer."]
    "104": [Mazeret izni, "Memura doğum (analık), babalık, evlenme ve yakınının ölümü hâllerinde mazeret izni, emziren memura süt izni verilir. Her birinin süresi maddede ayrıca gösterilmiştir."]
    "105": [Hastalık ve refakat izni, "Rapora dayanılarak, uzun tedavi isteyen hastalıkta on sekiz aya, diğerlerinde on iki aya kadar aylıklı hastalık izni verilir. Ağır hasta yakınına bakacak memura refakat izni verilebilir."]
    "108": [Aylıksız izin, "Hastalık izni biten memura on sekiz aya kadar ücretsiz izin verilebilir. Doğum yapan veya eşi doğum yapan memura isteği üzerine yirmi dört aya kadar aylıksız izin verilir."]
    "125": [Disiplin cezalarının çeşitleri ile ceza uygulanacak fiil ve haller, "Disiplin cezaları uyarma, kınama, aylıktan kesme, kademe ilerlemesinin durdurulması ve memurluktan çıkarmadır. Madde her cezayı gerektiren fiilleri tek tek sayar."]
    "127": [Zamanaşımı, "Fiil öğrenildikten sonra bir ay içinde disiplin soruşturmasına, memurluktan çıkarmada altı ay içinde kovuşturmaya başlanmalıdır. Fiilin üzerinden iki yıl geçince ceza verilemez."]
    "130": [Savunma hakkı, "Savunma alınmadan disiplin cezası verilemez. Memura en az yedi gün süre tanınır; bu sürede savunma yapmayan hakkından vazgeçmiş sayılır."]
    "135": [İtiraz, "Uyarma, kınama ve aylıktan kesme cezalarına disiplin kurulunda, kademe ilerlemesinin durdurulmasına yüksek disiplin kurulunda, tebliğden sonra yedi gün içinde itiraz edilir. Kurul otuz gün içinde karar verir."]
"4483":
  title: Memurlar ve Diğer Kamu Görevlilerinin Yargılanması Hakkında Kanun
  articles:
    "7": [Süre, "Yetkili merci, soruşturma izni verip vermeyeceğini suçu öğrenmesinden sonra ön inceleme dâhil otuz gün içinde kararlaştırır. Zorunluysa süre bir kez, en çok on beş gün uzatılır."]
"6245":
  title: Harcırah Kanunu
  articles:
    "5": [Harcırahın unsurları, "Yolluk; yol gideri, gündelik, aile masrafı ve yer değiştirme masrafından oluşur. Duruma göre bunların biri, birkaçı veya hepsi ödenir."]
"4734":
  title: Kamu İhale Kanunu
  articles:
    "5": [Temel ilkeler, "İdare ihalede saydamlığı, rekabeti, eşit muameleyi ve kaynakların verimli kullanımını sağlar. Eşik değerin altında kalmak için alım bölünemez."]
    "18": [Uygulanacak ihale usulleri, "Mal ve hizmet alımı ile yapım işleri açık ihale, belli istekliler arasında ihale veya pazarlık usulüyle yapılır."]
    "19": [Açık ihale usulü, "Açık ihalede isteyen her istekli teklif verebilir."]
    "22": [Doğrudan temin, "İhtiyacın tek kişiden karşılanabilmesi veya bedelin parasal sınırın altında kalması gibi maddede sayılan hâllerde ilansız ve teminatsız satın alma yapılabilir."]
    "54": [İhalelere yönelik başvurular, "İhaledeki hukuka aykırılıktan zarar gören aday veya istekli idareye şikâyette, Kamu İhale Kurumuna itirazen şikâyette bulunabilir. Bu yollar tüketilmeden dava açılamaz."]
    "55": [İdareye şikâyet başvurusu, "İhaleye ilişkin şikâyet, aykırılığın fark edilmesinden sonra on gün, bazı pazarlık ihalelerinde beş gün içinde ve sözleşme imzalanmadan önce idareye yapılır. İdare on gün içinde gerekçeli karar alır."]
"4735":
  title: Kamu İhale Sözleşmeleri Kanunu
  articles:
    "10": [Mücbir sebepler, "Doğal afet, kanuni grev, genel salgın ve seferberlik mücbir sebep sayılabilir. Süre uzatımı veya fesih için yüklenici kusursuz olmalı ve durumu yirmi gün içinde yazıyla bildirip belgelemelidir."]
    "20": [İdarenin sözleşmeyi feshetmesi, "Yüklenici, en az on gün süreli ihtara rağmen işi sözleşmeye uygun yapmaz veya geciktirirse ya da yasak bir davranışta bulunursa idare sözleşmeyi fesheder ve kesin teminatı gelir yazar."]
"5018":
  title: Kamu Mali Yönetimi ve Kontrol Kanunu
  articles:
    "9": [Stratejik planlama ve performans esaslı program bütçe, "Kamu idareleri amaç ve ölçülebilir hedeflerini belirleyen stratejik planı katılımcı yöntemle hazırlar ve performanslarını göstergelerle izler."]
    "31": [Harcama yetkisi ve yetkilisi, "Bütçeden ödenek ayrılan her harcama biriminin en üst yöneticisi o birimin harcama yetkilisidir."]
    "33": [Giderin gerçekleştirilmesi, "Ödeme için işin, malın veya hizmetin usulünce alındığı onaylanmalı ve belgelenmelidir. Gider, ödeme emrinin harcama yetkilisince imzalanıp hak sahibine ödenmesiyle tamamlanır."]
    "41": [Faaliyet raporları, "Harcama yetkilileri her yıl birim faaliyet raporu hazırlar; üst yönetici bunlardan idare faaliyet raporunu oluşturup kamuoyuna açıklar."]
    "55": [İç kontrolün tanımı, "İç kontrol; faaliyetlerin mevzuata uygun ve verimli yürümesi, varlıkların korunması ve kayıtların doğru tutulması için idarenin kurduğu, iç denetimi de içeren kontrollerin bütünüdür."]
    "71": [Kamu zararı, "Görevlinin kastı, kusuru veya ihmaliyle yapılan mevzuata aykırı bir işlem kamu kaynağını eksiltir ya da artmasını engellerse kamu zararı doğar. Fazla veya yersiz ödeme bunun örneğidir."]
"7201":
  title: Tebligat Kanunu
  articles:
    "7/A": [Elektronik tebligat, "Kamu idareleri, şirketler, noterler ve avukatlar gibi maddede sayılanlara tebligat elektronik yolla yapılır. Tebligat, elektronik adrese ulaştığı günü izleyen beşinci günün sonunda yapılmış sayılır."]
    "10": [Bilinen adreste tebligat, "Tebligat kişinin bilinen son adresine yapılır. Orada yapılamazsa adres kayıt sistemindeki yerleşim yeri esas alınır."]
    "11": [Vekile ve kanuni mümessile tebligat, "Vekille yürütülen işte tebligat vekile yapılır. Birden çok vekilden birine tebliğ yeter; birkaçına yapılmışsa ilk tarih geçerlidir."]
    "21": [Tebliğ imkânsızlığı ve tebellüğden imtina, "Adreste kimse yoksa veya evrak alınmak istenmezse evrak muhtara ya da zabıtaya bırakılır, kapıya haber kâğıdı yapıştırılır. Tebliğ tarihi, kâğıdın yapıştırıldığı gündür."]
    "32": [Usulüne aykırı tebliğin hükmü, "Usulsüz tebligat, muhatap onu öğrenmişse geçerlidir; tebliğ tarihi muhatabın bildirdiği gündür."]
"5393":
  title: Belediye Kanunu
  articles:
    "13": [Hemşehri hukuku, "Beldede oturan herkes belediyenin karar ve hizmetlerine katılabilir, çalışmaları hakkında bilgi alabilir ve yardımlarından yararlanabilir."]
    "14": [Belediyenin görev ve sorumlulukları, "Belediye imar, su, kanalizasyon, ulaşım, çevre, temizlik ve çöp, zabıta, itfaiye, şehir içi trafik, mezarlık, park ve yeşil alan gibi yerel ortak hizmetleri yapar veya yaptırır."]
    "15": [Belediyenin yetkileri ve imtiyazları, "Belediye yönetmelik çıkarır, yasak koyar, kanundaki cezaları uygular, izin ve ruhsat verir, kendi vergi ve harçlarını toplar."]
    "18": [Meclisin görev ve yetkileri, "Belediye meclisi stratejik planı, bütçeyi, kesin hesabı ve imar planlarını görüşüp karara bağlar."]
    "23": [Meclis kararlarının kesinleşmesi, "Başkan hukuka aykırı bulduğu meclis kararını beş gün içinde geri gönderebilir. Meclis üye tam sayısının salt çoğunluğuyla ısrar ederse karar kesinleşir; başkan on gün içinde dava açabilir."]
"3194":
  title: İmar Kanunu
  articles:
    "21": [Yapı ruhsatiyesi, "İnşaat için belediyeden veya valilikten yapı ruhsatı alınır; ruhsatlı yapıda değişiklik de ruhsata bağlıdır. Boya, sıva ve çatı onarımı gibi basit işler ruhsat gerektirmez."]
    "30": [Yapı kullanma izni, "Biten yapıyı kullanmak için ruhsatı veren idareden iskân izni alınır. İdare başvuruyu en geç otuz gün içinde sonuçlandırır."]
    "32": [Ruhsatsız veya ruhsat ve eklerine aykırı olarak başlanan yapılar, "Ruhsatsız veya ruhsata aykırı (kaçak) yapı tespit edilince mühürlenir ve inşaat durdurulur. Aykırılık giderilmezse yapı yıktırılır ve masrafı sahibinden alınır."]
"2872":
  title: Çevre Kanunu
  articles:
    "30": [Bilgi edinme ve başvuru hakkı, "Çevreyi kirleten bir faaliyetten zarar gören veya bunu öğrenen herkes, yetkili makamdan önlem alınmasını ya da faaliyetin durdurulmasını isteyebilir."]
"5326":
  title: Kabahatler Kanunu
  articles:
    "25": [İdarî yaptırım kararı, "İdari yaptırım tutanağında kişinin kimliği ve adresi, fiil, yeri ve zamanı, deliller, karar tarihi ve kararı veren görevliler açıkça yazılır."]
    "27": [Başvuru yolu, "İdari para cezasına, tebliğ veya tefhimden sonra on beş gün içinde sulh ceza yargısında itiraz edilir. Bu sürede başvurulmazsa ceza kesinleşir."]
    "36": [Gürültü, "Gürültüyle başkalarının huzurunu bozana kolluk veya belediye zabıtası idari para cezası verir; gürültü ticari işletmeden geliyorsa ceza daha yüksektir."]
"6183":
  title: Amme Alacaklarının Tahsil Usulü Hakkında Kanun
  articles:
    "48": [Tecil, "Borcu vadesinde ödemek borçluyu çok zor duruma sokacaksa, yazılı istek üzerine kamu alacağı faizle ertelenip taksitlendirilebilir. Belirli bir tutarın üstünde teminat istenir."]
    "55": [Ödeme emri, "Kamu borcunu vadesinde ödemeyene, on beş gün içinde ödemesi veya mal bildiriminde bulunması için ödeme emri tebliğ edilir."]
    "58": [Ödeme emrine itiraz, "Borçlu, borcu olmadığını, kısmen ödediğini veya borcun zamanaşımına uğradığını ileri sürerek ödeme emrine tebliğden sonra on beş gün içinde itiraz edebilir."]
    "102": [Tahsil zamanaşımı, "Vadeyi izleyen takvim yılının başından sonra beş yıl içinde tahsil edilmeyen kamu alacağı zamanaşımına uğrar."]
"213":
  title: Vergi Usul Kanunu
  articles:
    "114": [Zamanaşımı süreleri, "Verginin doğduğu yılı izleyen yılın başından sonra beş yıl içinde tarh ve tebliğ edilmeyen vergi zamanaşımına uğrar."]
    "116": [Vergi hatası, "Hesaplamadaki veya vergilendirmedeki bir yanlış yüzünden haksız olarak fazla ya da eksik vergi istenmesi veya alınması vergi hatasıdır."]
    "122": [Düzeltme talebi, "Mükellef, fazla veya yanlış alınan vergideki hatanın düzeltilmesini vergi dairesinden yazıyla isteyebilir; istek taahhütlü postayla da gönderilebilir."]
"5070":
  title: Elektronik İmza Kanunu
  articles:
    "4": [Güvenli elektronik imza, "Güvenli e-imza yalnız sahibine bağlıdır, onun elindeki güvenli araçla atılır, nitelikli sertifikayla kimliğini gösterir ve sonradan yapılan değişikliği ortaya çıkarır."]
    "5": [Güvenli elektronik imzanın hukukî sonucu ve uygulama alanı, "Güvenli e-imza ıslak imzayla aynı sonucu doğurur. Resmî şekle veya özel merasime bağlı işlemlerde ve bazı teminat sözleşmelerinde kullanılamaz."]
yonetmelik-2646:
  title: Resmî Yazışmalarda Uygulanacak Usul ve Esaslar Hakkında Yönetmelik
  articles:
    "4": [Resmî yazışma ortamları, "Resmî yazışma elektronik ortamda, güvenli e-imzalı belgeyle yapılır ve öyle saklanır. Islak imzalı kâğıt yalnız zorunlu veya olağanüstü durumda kullanılır."]
    "10": [Başlık, "Antet üstte ortalanır: ilk satırda T.C., altında büyük harflerle idarenin adı, onun altında birimin adı bulunur."]
    "11": [Sayı, "Her belgenin sayısı olur. Sayı; ortamı gösteren harf (E, Z veya O), idarenin DETSİS numarası, standart dosya planı kodu ve kayıt numarasının kısa çizgiyle birleşmesinden oluşur."]
    "12": [Tarih, "Tarih sayıyla aynı satırın sağına gün, ay ve yıl sırasıyla yazılır. E-imzalı belgenin tarihi son imzanın zaman damgasıdır."]
    "13": [Konu, "Konu sayının altına yazılır ve içeriği kısaca belirtir; kelimeler büyük harfle başlar, sona noktalama konmaz."]
    "14": [Muhatap, "Belgenin gönderildiği idare veya kişi konunun altına ortalanarak yazılır. İdare adı büyük harflerle ve yönelme ekiyle gösterilir."]
    "15": [İlgi, "Yazının bağlı olduğu belgeler muhatabın altındaki İlgi bölümünde gösterilir; birden çoksa eskiden yeniye sıralanır."]
    "16": [Metin, "Metin muhatap veya ilgi ile imza arasındaki bölümdür. Alt makama yazılan yazı rica, üst ve aynı düzeydeki makama yazılan yazı arz ifadesiyle biter."]
    "17": [İmza, "İmzalayanın adı, büyük harflerle soyadı ve altında unvanı metnin bitiminde sağa yazılır."]
    "18": [Ek, "Ekler imzadan sonra solda Ek başlığıyla gösterilir; birden çoksa numaralanır, sayfa veya adet bilgisi ayraç içinde verilir."]
    "19": [Dağıtım, "Birden çok muhataba giden yazıda dağıtım bölümü bulunur. İşlem yapacaklar Gereği, haberdar edilecekler Bilgi altında sıralanır."]
    "20": [Olur, "Makam oluru birim yöneticisinin imzasıyla teklif edilir ve onaylayan makamca imzalanır. İmzadan sonra ortaya OLUR, altına onaylayanın adı ve unvanı yazılır."]
    "26": [Süreli ve kişiye özel yazışmalar, "ACELE ibareli yazıya hemen, GÜNLÜDÜR ibareli yazıya metinde belirtilen süre içinde cevap verilir."]
    "32": [Belgenin iade edilmesi, "Yanlış idareye gelen belge için gönderene haber verilir veya belge iade edilir. Asıl muhatap açıkça belliyse belge ona iletilebilir."]
    "33": ["Görüş, bilgi ve belge taleplerinde süre", "Süre belirtilmemişse, idareler belge talebini en geç beş iş günü, bilgi ve görüş talebini en geç on beş iş günü içinde karşılar. Özel hükümler saklıdır."]
    "34": [Tekit yazısı, "Süresinde cevaplanmayan yazı için muhataba hatırlatma (tekit) yazısı gönderilebilir."]
