- subject: Süre uzatımı talebi
  text: |-
    İdareniz ile 12.01.2026 tarihinde imzalanan sözleşme kapsamında kapalı pazar yeri yapım işini yürütmekteyiz. Temel kazısı sırasında projede görünmeyen bir isale hattına rastlanmış, durum aynı gün tutanağa bağlanmıştır. Hattın deplasesine ilişkin karar ancak kırk iki gün sonra alınabilmiş, bu arada sahada hiçbir imalat yapılamamıştır. Yapı denetim görevlisinin raporu da gecikmede kusurumuz bulunmadığını göstermektedir.
    Bu nedenle {dilekce|şirketimize kırk iki gün süre uzatımı verilmesini} ve {dilekce|revize iş programının onaylanmasını}, alınacak kararın tarafımıza yazılı olarak bildirilmesini arz ederiz. Fiyat farkına ilişkin haklarımız saklıdır.
- text: |-
    AÇIKLAMALAR
    1. Müvekkil şirket, 9 Mart 2026 günü yapılan malzemeli yemek alımı ihalesinde en düşük teklifi sunmuştur.
    2. Kesinleşen ihale kararında, iş deneyim belgesindeki tutarın yetersiz olduğu gerekçesiyle teklifin elendiği görülmüştür. Oysa belge tutarı güncellendiğinde aranan oranın çok üzerine çıkılmaktadır. Sözleşme henüz imzalanmamıştır.
    SONUÇ VE İSTEM
    {ihale_sikayeti|Müvekkilin teklifinin değerlendirme dışı bırakılmasına dair kararın kaldırılmasını}, {ihale_sikayeti|düzeltici işlem belirlenerek tekliflerin yeniden değerlendirilmesini}, şikâyet üzerine verilecek gerekçeli kararın büromuzun elektronik tebligat adresine gönderilmesini vekâleten talep ederim. Aksi hâlde Kamu İhale Kurumuna başvurulacaktır.
- subject: Sokak hayvanları harcamaları
  text: |-
    Derneğimiz sekiz yıldır ilçedeki sahipsiz hayvanların durumunu izlemekte ve her yıl bir değerlendirme raporu yayımlamaktadır. Belediyenizin faaliyet raporunda bakımevine yalnızca bir paragraf ayrılmış, herhangi bir sayıya yer verilmemiştir. Gönüllülerimizin gözlemleri ile basına yapılan açıklamalar da birbirini tutmamaktadır.
    Çalışmamızda kullanılmak üzere {bilgi_edinme|bu yıl kısırlaştırılan ve sahiplendirilen hayvan sayısının aylara göre bildirilmesini}, {bilgi_edinme|mama ve ilaç alımına harcanan toplam tutarın açıklanmasını} talep ediyoruz. Erişim için bir ücret gerekiyorsa derneğimizce ödenecektir. Yanıtın yasal süresi içinde elektronik ortamda iletilmesini rica ederiz.
- text: |-
    Müdürlüğünüzde veri hazırlama ve kontrol işletmeni olarak görev yapmaktayım. Doğum sonrası analık iznim 17 Nisan 2026 tarihinde sona erecektir. Bebeğim erken doğmuş olup hekim raporunda evde yakın bakım görmesi gerektiği belirtilmiştir. Eşim vardiyalı çalışmakta, ailelerimiz ise başka illerde yaşamaktadır. Üzerimdeki dosyaları izne ayrılmadan önce tutanakla devretmiştim.
    657 sayılı Kanun'un 108. maddesi uyarınca {dilekce|analık iznimin bitiminden itibaren tarafıma on iki ay aylıksız izin verilmesini}, talebimin uygun görülüp görülmediğinin iznim bitmeden bildirilmesini arz ederim. Doğum belgesi ektedir; aslı istenildiğinde ibraz edilecektir.
- subject: İnternette yayımlanan liste
  text: |-
    Geçen dönem kurumunuzun yakacak yardımından yararlandım. Yardım alanların adları, gelir durumları ve ödenen tutarlar bir tablo hâlinde internet sitenize konulmuş; bunu iş arkadaşımın uyarısıyla öğrendim. Başvuru formunda böyle bir yayına dair bilgi bulunmadığı gibi rızam da alınmamıştır. Adım aratıldığında ilk sırada bu belge çıkmaktadır.
    {kisisel_veri|Bana ait satırın yayından kaldırılmasını} ve {kisisel_veri|verilerimin başka kimlerle paylaşıldığının açıklanmasını} istiyorum. Ayrıca mayıs ayından beri gelmeyen {dilekce|gıda kartı yüklemesinin yapılmasını} rica ederim. Otuz gün içinde yanıt alamazsam Kurula şikâyette bulunacağımı, zararımı isteme hakkımı saklı tuttuğumu belirtirim.
- text: |-
    Müvekkil, 3 Şubat 2026 akşamı aracıyla Söğütlü Caddesi'nde seyrederken kapağı açık bırakılmış rögara düşmüştür. Kaza tespit tutanağında yolda hiçbir uyarı levhası bulunmadığı ve sürücünün kusursuz olduğu yazılıdır. Eksper raporuna göre ön takım ve şanzıman hasar görmüş, araç on dokuz gün serviste kalmıştır. Yolun bakımından idareniz sorumlu olduğundan olayda hizmet kusuru açıktır.
    {tazminat|86.400 TL onarım bedeli ile 25.000 TL değer kaybının olay tarihinden işleyecek faiziyle müvekkile ödenmesini}, başvurunun kabul edilip edilmediği hakkında vekil sıfatıyla tarafıma bilgi verilmesini talep ederim. Ret hâlinde tam yargı davası açılacaktır.
- subject: Üyelik ödentileri
  text: |-
    Kurumunuzda çalışan on dört kamu görevlisi şubat ayı içinde sendikamıza üye olmuş, üyelik formlarının birer nüshası süresinde evrak biriminize teslim edilmiştir. Buna karşın mart bordrolarında bu kişilerden ödenti kesilmediği anlaşılmıştır. Mutemetlikle yapılan görüşmede bilgilerin sisteme işlenmediği söylenmiştir. Üye sayısı yetki tespitine esas olduğundan konu sendikamız bakımından önem taşımaktadır.
    4688 sayılı Kanun gereğince {dilekce|ekli listedeki üyelerimizin aylıklarından aidat kesintisi yapılmasını} ve {dilekce|kesilen tutarların sendikamız hesabına gönderilmesini}, yeni bir gecikmeye meydan verilmemesini, yapılan işlemden şubemize bilgi verilmesini rica ederiz.
- text: |-
    Yirmi yıldır ilçede kırtasiyecilik yapıyorum. Okulların kâğıt ve toner alımı için açtığınız ihaleye ilk kez girdim, zarflar açıldığında en ucuz fiyat benimkiydi. Dün gelen yazıda imza beyannamem olmadığı için elendiğim yazıyor. O kâğıdı zarfa kendi elimle koydum, salondaki memur da belgeleri sayarken var diye okudu. Şimdi iş benden kırk bin lira pahalı veren dükkâna kalmış, daha imzalar atılmamış.
    {ihale_sikayeti|Zarfıma bir daha bakılmasını}, {ihale_sikayeti|teklifimin geçerli sayılıp işin bana verilmesini} istiyorum. Ne karar verirseniz bana da haber edin. Gerekirse noterdeki aslını getirip gösteririm.
- subject: Askıdaki uygulama imar planı
  text: |-
    Meclisinizin 2026/41 sayılı kararıyla onaylanan Kavaklı Mahallesi uygulama imar planı 6 Nisan'dan beri askıdadır. Maliki olduğum 214 ada 7 parsel önceki planda konut alanı iken yeni planda tümüyle parka ayrılmıştır. Plan açıklama raporunda bu değişikliğin gerekçesi yoktur; üstelik hemen bitişikte belediyeye ait boş bir arsa bulunmaktadır. Taşınmaz ailemin tek birikimidir ve uğrayacağım zarar büyüktür.
    Askı süresi içinde {imar_plani_itirazi|plana itiraz ediyor}, {imar_plani_itirazi|parselimin yeniden konut alanına alınmasını talep ediyorum}. İtirazım hakkında meclisin vereceği kararın adresime tebliğini rica ederim.
- text: |-
    Cumhurbaşkanlığı İletişim Merkezi aracılığıyla Valiliğimize ulaşan başvuruda ilgili, Yeşilyurt köy yolundaki menfezin kış aylarında çöktüğünü, öğrenci servisinin her gün bu noktadan geçtiğini, muhtarlıkça tutulan tutanağa ve hazırlanan rapora rağmen bugüne kadar çalışma yapılmadığını belirtmektedir. Başvuran, {dilekce|menfezin yenilenmesini} ve {dilekce|onarım bitene kadar yola uyarı levhası konulmasını} istemekte; kimliğinin gizli tutulmasını rica etmektedir.
    Konu görev alanınıza girdiğinden başvuru formu ekte gönderilmiştir. Başvurunun incelenerek yasal süresi içinde ilgilisine doğrudan cevap verilmesini, cevabın bir örneğinin de Valiliğimize gönderilmesini rica ederim.
- subject: Mahkeme kararının uygulanması
  text: |-
    Müvekkilin şube müdürlüğünden alınarak araştırmacı kadrosuna atanmasına ilişkin işlem, Karaova 1. İdare Mahkemesinin 2026/318 sayılı kararıyla iptal edilmiştir. Karar idarenize 11 Mayıs 2026 tarihinde tebliğ edildiği hâlde müvekkil hâlen eski yerinde bekletilmektedir. İstinaf yoluna başvurulmuş olması kararın yürütülmesini durdurmaz.
    Açıklanan nedenlerle;
    1. {mahkeme_karari|Karar gereğince müvekkilin şube müdürlüğü görevine iadesini},
    2. {mahkeme_karari|Hükmedilen maaş farklarının yasal faiziyle ödenmesini},
    3. Tesis edilecek işlemin tarafıma bildirilmesini talep ederim.
    Kararı uygulamayan görevliler hakkında suç duyurusunda bulunma ve tazminat davası açma hakkımız saklıdır.
- text: |-
    Hastanenizin çamaşırhane hizmetini üstlenen firmamız, sözleşme konusu işi 31.03.2026 tarihinde eksiksiz tamamlamıştır. Muayene ve kabul komisyonunun raporu onaylanmış, Sosyal Güvenlik Kurumundan alınan ilişiksizlik belgesi de dosyasına sunulmuştur. İdarenize herhangi bir borcumuz, işten doğan bir zarar veya kesinleşmiş ceza bulunmamaktadır. Bankaya her üç ayda bir boş yere komisyon ödemekteyiz.
    {dilekce|İdarenizde bulunan 640.000 TL tutarındaki kesin teminat mektubumuzun iade edilmesini} arz ederiz. Mektup, ekli yetki belgesinde adı yazılı çalışanımızca elden alınacaktır; hazır olduğunda telefonla bilgi verilmesi yeterlidir.
- subject: Bursun kesilmesi
  text: |-
    Velisi olduğum kızım Elif, iki yıldır belediyenizin eğitim bursundan yararlanmaktaydı. 20 Ekim 2026 tarihli yazınızla, hane gelirimizin sınırı aştığı gerekçesiyle bursun kesildiği bildirildi. Sosyal inceleme raporunda gelir olarak gösterilen tutar, eşime işten çıkarılırken bir defalık ödenen kıdem tazminatıdır. Eşim o günden beri işsizdir; buna ilişkin belgeler ektedir.
    Yanlış bilgiye dayanan {itiraz|kesme kararının geri alınmasını} ve {itiraz|bursun kesildiği aydan başlayarak yeniden bağlanmasını}, bunun dışında {bilgi_edinme|burs yönergesinin güncel metninin bir örneğinin verilmesini} arz ederim. Durumumuzun kızımın okuluna duyurulmamasını özellikle rica ediyorum.
- text: |-
    Tapuda adıma kayıtlı Çamlıbel Mahallesi 88 ada 12 parsel üzerinde zemin ve iki normal kattan oluşan bir konut inşa etmek istiyorum. İmar durum belgesi ocak ayında alınmış, zemin etüt raporu biriminizce uygun bulunmuştur. Mimari, statik, elektrik ve mekanik projeler ile yapı denetim sözleşmesi ve aplikasyon krokisi dilekçemin ekindedir. Parsel üzerinde herhangi bir şerh yoktur.
    {yapi_ruhsati|Projelerin incelenerek adıma yapı ruhsatı düzenlenmesini} arz ederim. Tahakkuk edecek harçları hemen yatıracağım. Dosyada eksik görülürse proje müellifime bildirilmesini rica ederim.
- subject: Mükerrer ödeme
  text: |-
    Şirketimize ait depo binasının emlak vergisi ilk taksiti 14 Mayıs 2026 günü banka yoluyla yatırılmıştır. Bundan haberi olmayan muhasebe çalışanımız aynı tutarı bir hafta sonra veznenize tekrar ödemiştir. Durum, dönem sonu mutabakatı sırasında mali müşavirimizin hazırladığı raporla ortaya çıkmıştır. Her iki ödemeye ait belgelerin tarih ve sayıları ekli çizelgede gösterilmiş olup belediyenize vadesi geçmiş borcumuz yoktur.
    {dilekce|Fazladan tahsil edilen 18.750 TL'nin şirket hesabına iadesini}, bu mümkün değilse {dilekce|ikinci taksite mahsup edilmesini} ve sonucun tarafımıza bildirilmesini arz ederiz.
- subject: Teknik şartname hakkında
  text: |-
    Üniversitenizce 22.06.2026 tarihinde yapılacak laboratuvar cihazı alımının dokümanını indirmiş bulunuyoruz. Teknik şartnamenin 4.7 ve 4.9. maddelerindeki ölçüler tek bir üreticinin kataloğundan aynen alınmıştır. Aynı analizi aynı duyarlılıkla yapan en az dört marka bu yüzden teklif verememektedir. Bağımsız laboratuvar raporu ektedir.
    {ihale_sikayeti|Anılan maddelerin rekabeti sağlayacak biçimde zeyilnameyle değiştirilmesini} ve {ihale_sikayeti|ihale tarihinin ertelenmesini} talep ederiz. Bu ihaleden bağımsız olarak, geçen yıl teslim ettiğimiz santrifüjlere ait {dilekce|bakiye alacağımızın ödenmesini} de rica ederiz. Başvurumuzun ihale gününden önce yanıtlanması önem taşımaktadır.
- text: |-
    İlçenizde yayımlanan haftalık bir gazetenin yazı işleri müdürüyüm. Temmuz ayında düzenlenen kiraz festivalinin maliyeti hakkında kamuoyunda birbirinden çok farklı rakamlar dolaşmaktadır. Basın biriminize sözlü olarak yönelttiğim sorular yanıtsız kalmıştır. Kamu kaynağının kullanımı ticari sır sayılamaz.
    4982 sayılı Kanun kapsamında;
    a) {bilgi_edinme|Sahne alan sanatçılara ayrı ayrı ne kadar ödendiğinin},
    b) {bilgi_edinme|Organizasyonun hangi usulle ve hangi firmaya verildiğinin bildirilmesini},
    c) {bilgi_edinme|İlgili encümen kararının bir suretinin gönderilmesini} talep ederim.
    Talebim kısmen reddedilirse gerekçesinin ve itiraz yolunun cevapta gösterilmesini rica ederim.
- text: |-
    Yöneticisi olduğum apartmanın zemin katındaki lokanta, bacasını çatıya kadar çıkarmadan doğrudan aydınlığa bağlamıştır. Duman ve yağ kokusu yüzünden pencere açılamamakta, astım raporu bulunan iki komşumuz ciddi zarar görmektedir. Kat malikleri kurulu 8 Şubat 2026 tarihinde işletmeciyi uyarma kararı almış, gönderilen ihtara ise itirazla karşılık verilmiştir. Karar defterinin ilgili sayfası ve fotoğraflar ektedir.
    {dilekce|İş yerinin zabıta ve itfaiye ekiplerince denetlenmesini}, {dilekce|aykırılık saptanırsa gerekli yaptırımın uygulanmasını} arz ederim. Denetimin sonucundan haberdar edilmeyi ve adımın işletmeciye söylenmemesini rica ediyorum.
- subject: Eş durumu nedeniyle nakil
  text: |-
    Altı yıldır ilçe devlet hastanesinde hemşire olarak çalışıyorum. Eşim, kurumunun zorunlu yer değiştirme kararı üzerine eylül başında Akpınar'da göreve başlamıştır. İlkokula giden iki çocuğumuzla burada yalnız kaldım; nöbet gecelerinde onları bırakabileceğim kimse yoktur. Eşimin görev yeri belgesi, atama kararının örneği ve nüfus kayıt bilgilerimiz ekte sunulmuştur. Hakkımda yürüyen bir soruşturma bulunmamaktadır.
    Aile birliği mazeretim gözetilerek {dilekce|Akpınar il merkezindeki sağlık tesislerinden birine naklen atanmamı} arz ederim. Çocukların okul kaydını buna göre yaptıracağımdan kararın geciktirilmeden tarafıma duyurulmasını dilerim.
- text: |-
    Müvekkil, 2026 yılı başına kadar kurumunuzda sözleşmeli olarak çalışmıştır. Çalıştığı dönemde mesai takibi için parmak izi ve yüz görüntüsü alınmış, kendisine hiçbir aydınlatma belgesi verilmemiştir. İş ilişkisi sona erdiğine göre bu kayıtların saklanmasını haklı kılan bir neden kalmamıştır. Kurulun biyometrik verilere ilişkin kararları da aynı yöndedir.
    6698 sayılı Kanun uyarınca {kisisel_veri|müvekkilin biyometrik verilerinin hâlen işlenip işlenmediğinin bildirilmesini}, {kisisel_veri|mevcut kayıtların yok edilmesini} ve {kisisel_veri|bu işlemin verilerin aktarıldığı yazılım firmasına duyurulmasını} talep ederim. Cevabın müvekkile değil, vekâletnamede yazılı büro adresime gönderilmesi rica olunur.
- subject: İskân başvurusu
  text: |-
    Kooperatifimizce 305 ada 2 parselde yaptırılan kırk sekiz daireli iki blok, ruhsatına ve onaylı projelerine uygun olarak tamamlanmıştır. Yapı denetim kuruluşunun iş bitirme tutanağı, enerji kimlik belgesi, asansör tescili ve itfaiye raporu dosyaya konulmuştur. Ortaklarımızın çoğu kirada oturmakta ve abonelik açtıramadığı için taşınamamaktadır.
    {yapi_kullanma_izni|Binaların yerinde görülerek yapı kullanma izin belgesinin verilmesini} arz ederiz. Öte yandan siteye ulaşan imar yolu hâlâ toprak olduğundan {dilekce|bu yolun asfalt programına alınmasını} da istiyoruz. Harç tutarı bildirildiği gün ödenecektir.
- text: |-
    İçme suyu şebekesi yenileme işine ait dört numaralı hakediş raporu 15.07.2026 tarihini izleyen hafta kontrol teşkilatınca imzalanmış, faturası da idarenize teslim edilmiştir. Sözleşmede öngörülen otuz günlük ödeme süresi çoktan geçmiştir. Hakediş tutarına ilişkin taraflar arasında bir itiraz veya uyuşmazlık yoktur. Boru tedarikçimiz sevkiyatı durdurmuş, işçi ücretleri kredi kullanılarak karşılanmıştır.
    {dilekce|2.315.000 TL tutarındaki hakediş bedelinin şirketimize ödenmesini} talep ederiz. Gecikmeden doğan zararlarımıza ilişkin haklarımızı saklı tutar, ödeme yapılmadığı takdirde icra takibine başlamak zorunda kalacağımızı bilgilerinize sunarız.
- subject: Aşırı düşük teklif açıklaması
  text: |-
    Park ve refüjlerin bakımı ihalesinde teklifimiz ekonomik açıdan en avantajlı ikinci teklif olarak belirlenmiştir. İhale üzerinde bırakılan isteklinin fiyatı sınır değerin çok altındadır; bu tutarla asgari işçilik maliyetinin dahi karşılanması mümkün değildir. Komisyon kararında açıklamanın hangi belgelere dayanılarak uygun bulunduğu yazılmamıştır.
    Bu itibarla;
    1- {ihale_sikayeti|Anılan isteklinin aşırı düşük teklif açıklamasının reddedilmesini},
    2- {ihale_sikayeti|İhalenin firmamız üzerinde bırakılmasını},
    3- {bilgi_edinme|Yaklaşık maliyet hesap cetvelinin bir örneğinin tarafımıza verilmesini},
    4- Şikâyetimizin on gün içinde karara bağlanarak sonucunun tebliğini arz ederiz.
- text: |-
    Zabıta ekiplerinizce 5 Mart 2026 günü düzenlenen tutanağa dayanılarak encümen, işlettiğim fırının yedi gün kapatılmasına karar vermiştir. Tutanakta iş yerinin ruhsatsız olduğu yazılıdır. Oysa ruhsat, devir işlemi için o tarihte kendi müdürlüğünüzde bulunmaktaydı; evrak kayıt sayısını gösteren alındı belgesi ektedir. Savunmam sorulmamış, gösterdiğim belge de tutanağa geçirilmemiştir. Kapalı kalınan her gün dokuz çalışanım için zarar demektir.
    {itiraz|Maddi hataya dayanan encümen kararının kaldırılmasını} ve {itiraz|mühürleme işleminden vazgeçilmesini} talep ederim. İtirazımın ivedilikle ele alınmasını, sonucunun yazıyla bildirilmesini rica ederim.
- subject: Salon tahsisi
  text: |-
    Derneğimiz, işitme engelli çocukların ailelerine yönelik bir bilgilendirme toplantısı düzenleme kararı almıştır. Toplantıda uzmanlar sağlık kurulu raporu alma süreci, rapora itiraz yolları ve cihaz için ödenen destek tutarları hakkında bilgi verecektir. Katılımcı sayısının iki yüzü bulması beklenmekte olup etkinlik ücretsizdir. Dernek merkezimiz bu büyüklükte bir buluşmaya elverişli değildir.
    {dilekce|Kültür merkezinizin büyük salonunun 21 Kasım 2026 Cumartesi günü derneğimize bedelsiz tahsis edilmesini} arz ederiz. Duyuruları bastırabilmemiz için uygun bulunup bulunmadığının ay sonuna kadar bildirilmesini rica eder, salonda doğabilecek zararı karşılamayı taahhüt ederiz.
- text: |-
    Kaymakamlığımıza verilen ve bir örneği ekte sunulan dilekçede, Dereköy'de seracılık yapan bir vatandaş, idarenize ait sulama kanalının 18 Haziran 2026 gecesi taşması sonucu üç dönüm domatesinin çürüdüğünü, ilçe tarım müdürlüğünün raporunda zararın 210.000 TL olarak hesaplandığını ifade etmiştir. Adı geçen, {tazminat|ürün zararının idarenizce karşılanmasını} ve aynı olayın tekrarlanmaması için {dilekce|kanal kapaklarının değiştirilmesini} talep etmektedir.
    3071 sayılı Kanun'un 5. maddesi gereğince gönderilen dilekçenin değerlendirilmesini, sonucundan dilekçe sahibine ve Kaymakamlığımıza bilgi verilmesini rica ederim.
- subject: Belge talebi
  text: |-
    Firmamız, idarenizin yirmi dört derslikli okul yapım işini sözleşmesine uygun biçimde bitirmiş, geçici kabul tutanağı 2 Eylül 2026 tarihinde onaylanmıştır. İş artışıyla birlikte gerçekleşen toplam tutar son hakediş raporunda gösterilmiştir. Kabul sırasında saptanan küçük eksikler de verilen süre içinde giderilmiştir. Önümüzdeki ay başka bir kurumun açacağı ihaleye katılmayı planlıyoruz ve yeterlik için bu işe dayanacağız.
    {dilekce|Söz konusu işe ait iş bitirme belgesinin şirketimiz adına düzenlenmesini} ve {dilekce|EKAP'a kaydedilmesini} arz ederiz. İşlemin ihale tarihine yetiştirilmesi bizim için önemlidir.
- text: |-
    Şehir ve bölge planlama bölümünde doktora öğrencisiyim. Tezim, toplu taşıma zamlarının yolcu davranışına etkisini konu almaktadır. Etik kurul kararı ve danışmanımın yazısı ektedir. Yayımlanan raporlarınızda yalnızca yıllık toplamlar bulunduğundan çözümleme yapamıyorum. Herhangi bir yolcunun kimlik bilgisini istemiyorum; ayrı bir çalışma yapılmasına da gerek yoktur.
    {bilgi_edinme|Ocak–Haziran 2026 dönemine ait hat bazında günlük biniş sayılarının} ve {bilgi_edinme|aynı dönemde uygulanan ücret tarifelerinin tarafımla paylaşılmasını} arz ederim. Dosyaların tablo biçiminde e-postama gönderilmesi yeterli olup veriler yalnızca bilimsel amaçla kullanılacaktır.
- subject: Evde bakım
  text: |-
    Sulh hukuk mahkemesinin kararıyla, seksen yedi yaşındaki halama vasi olarak atandım. Kendisi geçirdiği felçten sonra yatağa bağımlı kalmış, sağlık kurulu raporunda tam bağımlı olduğu belirtilmiştir. Tek geliri düşük tutarlı bir yetim aylığıdır. Pansuman ve kan tahlili için her seferinde özel ambulans tutmak zorunda kalıyoruz. Vesayet kararı ile raporun fotokopileri ektedir, asılları eve gelecek görevlilere gösterilebilir.
    {dilekce|Kısıtlının evde sağlık hizmeti kapsamına alınmasını} ve {dilekce|kendisine havalı yatak verilmesini} vasi sıfatıyla arz ederim. Yazışmaların benim adresime yapılmasını rica ederim.
- text: |-
    Köyde iki minibüsümle yıllardır öğrenci taşırım. Bu seneki taşıma ihalesi için ilanda saat on yazıyordu, ben dokuz buçukta kapıdaydım. Görevli, zarfların dokuzda açıldığını söyleyip dosyamı almadı. Benimle birlikte iki şoför arkadaş daha geri döndü. İçeride tek kişi varmış, bütün hatlar ona kalmış. Sigortaya, muayeneye, belgelere dünya kadar para verdim; zararımı düşünen yok.
    Saat değiştiyse bize söylenmesi gerekirdi. {ihale_sikayeti|Bu ihalenin bozulmasını ve herkese haber verilerek baştan yapılmasını istiyorum}. Okullar açılmadan bana bir cevap yazın, yoksa Ankara'ya kadar gideceğim.
- subject: Plan değişikliğine itiraz
  text: |-
    Odamız, 4 Ağustos 2026 tarihinde askıya çıkarılan sahil kesimi nazım imar planı değişikliğini incelemiştir. Değişiklikle rekreasyon alanı turizm tesisine dönüştürülmekte, kaldırılan yeşil alanın eşdeğeri ayrılmamaktadır. Jeolojik etüt raporunda bölge sıvılaşma riski taşıyan alan olarak gösterilmiştir. Karar üst ölçekli planla da çelişmektedir.
    SONUÇ VE İSTEM: {imar_plani_itirazi|Şehircilik ilkelerine aykırı plan değişikliğinin iptal edilmesini}; ayrıca {bilgi_edinme|plan hazırlığında alınan kurum görüşlerinin birer örneğinin Odamıza gönderilmesini} talep ederiz. İtirazımızın reddi veya cevapsız bırakılması durumunda yargı yoluna gidileceğini bilgilerinize sunarız.
- text: |-
    Başkanlığınızda teknisyen kadrosunda çalışmakta iken 26 Haziran 2026 tarihinde inşaat mühendisliği bölümünden mezun oldum. Hâlen yedinci derecenin ikinci kademesinde bulunuyorum. Özlük dosyamdaki öğrenim bilgisi lise olarak geçtiğinden aylığım ve ek ödeme tutarım buna göre hesaplanmaktadır. Diplomam henüz basılmadığı için fakülte yönetim kurulu kararına dayanan geçici mezuniyet belgesini sunuyorum; diplomayı aldığımda onu da teslim edeceğim.
    657 sayılı Kanun'un 36. maddesine göre {dilekce|öğrenim değişikliği intibakımın yapılmasını} ve onayın çıkıp çıkmadığı konusunda tarafıma bilgi verilmesini saygılarımla arz ederim.
- subject: Vekâlet ücreti ve yargılama gideri
  text: |-
    Müvekkil adına idarenize karşı açtığımız davada Vergi Mahkemesi tarhiyatın kaldırılmasına, yargılama giderleri ile vekâlet ücretinin davalıdan alınmasına hükmetmiştir. 2026/902 sayılı kararın onaylı örneği, ahzu kabz yetkisi içeren vekâletname ve serbest meslek makbuzu ektedir. Bu dilekçe, 2577 sayılı Kanun'un 28. maddesinde aranan hesap numarası bildirimi yerine geçmektedir.
    {mahkeme_karari|İlamda yazılı 30.000 TL vekâlet ücreti ile 3.240 TL yargılama giderinin ekte bildirilen hesaba yatırılmasını} talep ederim. Ödeme yapıldığında büromuza haber verilmesini rica eder, otuz günün geçmesi hâlinde ilamlı icraya başvurulacağını hatırlatırım.
- text: |-
    Cumhuriyet Mahallesi'nde kiraladığım dükkânda kadın kuaförü açmak üzere hazırlıklarımı tamamladım. Binanın yapı kullanma izin belgesi mevcut olup bağımsız bölüm tapuda iş yeri olarak kayıtlıdır. Ustalık belgem, oda kaydım, vergi levham, kira sözleşmesi ve yangın önlemlerine ilişkin rapor ekte yer almaktadır. Kat maliklerinin herhangi bir itirazı yoktur. Kira ödemeye başladığım için geçen her gün bana yük olmaktadır.
    {dilekce|Adıma iş yeri açma ve çalışma ruhsatı verilmesini} arz ederim. Harcı ödemeye hazırım; eksik evrakım varsa kısa mesajla bildirilmesini rica ederim.
- subject: Ameliyat sonrası zarar
  text: |-
    AÇIKLAMALAR: Müvekkil 14.01.2026 tarihinde hastanenizde safra kesesi ameliyatı olmuş, dinmeyen ağrıları üzerine başka bir merkezde çekilen tomografide karnında gazlı bez unutulduğu saptanmıştır. İkinci kez ameliyat edilen müvekkil üç ay çalışamamıştır. Epikriz raporu ile gider belgeleri ektedir.
    SONUÇ VE İSTEM: Fazlaya ilişkin haklarımız saklı kalmak üzere;
    1) {tazminat|Tedavi gideri ve kazanç kaybı karşılığı 190.000 TL maddi tazminatın},
    2) {tazminat|400.000 TL manevi tazminatın yasal faiziyle ödenmesini},
    3) {dilekce|İhmali bulunan personel hakkında soruşturma başlatılmasını},
    4) Başvuru sonucunun tarafımıza tebliğini vekâleten talep ederiz.
- text: |-
    İş ortaklığımız, köprülü kavşak yapımı ihalesine geçerli bir teklif sunmuştur. 13 Nisan 2026 tarihinde EKAP üzerinden gelen bildirimde, tekliflerin ödeneğin üzerinde kaldığı belirtilerek ihalenin iptal edildiği açıklanmıştır. Ne var ki teklif tutarımız, oturumda okunan yaklaşık maliyetin yüzde on bir altındadır. Aynı işin pazarlık usulüyle yeniden çıkarılacağı bilgisi de tarafımıza ulaşmıştır. İdarenin takdir yetkisi sınırsız olmayıp somut gerekçeye dayanmalıdır.
    {ihale_sikayeti|İptal kararının geri alınarak ihalenin mevcut tekliflerle sonuçlandırılmasını} talep ederiz. Yazışmaların pilot ortağın adresine yapılmasını rica eder, dava hakkımızı saklı tutarız.
- subject: Hasta kayıtlarım
  text: |-
    Sağlık geçmişimi incelerken 9 Şubat 2026 günü hastanenizin psikiyatri polikliniğinde muayene olmuş göründüğümü, adıma tanı girilip rapor düzenlendiğini fark ettim. O tarihte yurt dışındaydım; giriş çıkış belgem ektedir. Kaydın, ad benzerliği bulunan başka bir hastaya ait olduğunu sanıyorum. Özel güvenlik kimliğimi yenileyeceğim için bu yanlış bilgi mesleğimi tehlikeye sokmaktadır.
    {kisisel_veri|Bana ait olmayan tanı ve muayene kaydının dosyamdan silinmesini}, {kisisel_veri|düzeltmenin kaydın iletildiği kurumlara da bildirilmesini} talep ederim. Başvurumun gizli tutulmasını ve yanıtın kapalı zarfla yalnızca şahsıma gönderilmesini rica ederim.
- text: |-
    Sendikamız iş yeri temsilcilerinin hazırladığı rapora göre fen işleri şantiyesinde çalışan işçilere bu yıl iş ayakkabısı ve yağmurluk dağıtılmamıştır. Toplu iş sözleşmesi bu malzemenin en geç nisan ayında teslimini öngörmektedir. İş sağlığı kurulunun aynı yöndeki kararı da kâğıt üzerinde kalmıştır. Son iki ayda yaralanan üye sayısı üçe ulaşmıştır.
    {dilekce|Koruyucu giyim malzemelerinin üyelerimize dağıtılmasını} ve {bilgi_edinme|şantiyeye ait son risk değerlendirme raporunun bir nüshasının sendikamıza verilmesini} talep ederiz. Yazımıza on gün içinde yanıt verilmezse konu iş müfettişliğine taşınacaktır.
- subject: İlave kat için ruhsat
  text: |-
    Organize sanayi bölgesi dışında, 1190 ada 4 parselde bulunan ruhsatlı üretim binamız artan siparişleri karşılayamamaktadır. Yönetim kurulumuz binaya bir kat eklenmesine karar vermiştir. Üniversiteden alınan teknik rapor, taşıyıcı sistemin ilave yükü güvenle kaldıracağını göstermekte; parselin emsal hakkı da buna elvermektedir. Tadilat projeleri, müellif taahhütnameleri ve şantiye şefi sözleşmesi elektronik ortamda yüklenmiştir.
    3194 sayılı Kanun'un 21 ve 22. maddeleri uyarınca {yapi_ruhsati|ilave inşaat ruhsatının şirketimiz adına verilmesini} arz ederiz. İnşaat mevsimini kaçırmamak için başvurunun yasal süre aşılmadan sonuçlandırılmasını dileriz.
- text: |-
    Bakanlığımız bilgi edinme birimine 07.09.2026 tarihinde elektronik yolla yapılan başvuruda şöyle denilmektedir: "Mahallemizdeki ilkokul yazın boşaltıldı, çocuklar uzaktaki okula gidiyor. Velilere hiçbir açıklama yapılmadı. {bilgi_edinme|Binanın deprem performans raporunun bir kopyasını istiyorum}. {bilgi_edinme|Yıkım kararı alınmış mıdır, alındıysa tarihi ve sayısı nedir?} Cevabı e-postayla yollayın lütfen."
    İstenen bilgi ve belgelerin Müdürlüğünüzde bulunduğu anlaşıldığından başvuru, 4982 sayılı Kanun'un 7. maddesi uyarınca yönlendirilmiş, durum ilgiliye de duyurulmuştur. Süresi içinde başvurana cevap verilmesi ve sistem kaydının kapatılması hususunda gereğini rica ederim.
- subject: Yolluk
  text: |-
    Makam onayıyla 4–15 Mayıs 2026 tarihleri arasında il dışında hasar tespit çalışmalarında görevlendirildim. Görev süresince iki yüzü aşkın binayı inceledim, düzenlediğim raporları ve itiraz dosyalarına ilişkin bilgi notunu dönüşte şube müdürlüğüne teslim ettim. Tarafıma avans verilmediğinden yol ve konaklama giderlerini kendi kartımdan karşıladım. Harcama belgelerinin asılları ile yolluk bildirimi mayıs sonundan beri muhasebe servisindedir.
    6245 sayılı Kanun uyarınca hak ettiğim {dilekce|geçici görev yolluğunun ve konaklama bedelinin maaş hesabıma ödenmesi} hususunda gereğini, konunun daha fazla bekletilmemesini arz ederim.
- text: |-
    Görevde yükselme sınavının sözlü aşamasında tarafıma 62 puan verilmiş ve başarısız sayıldığım 16 Kasım 2026 günü ilan edilmiştir. Yazılı sınavda 94 puanla ikinci sıradaydım. Sözlüde yöneltilen üç soruyu da eksiksiz yanıtladım; komisyon üyelerinin hepsinin aynı puanı takdir etmesi ayrı ayrı değerlendirme yapılmadığını düşündürmektedir. Danıştay kararları, puanın gerekçesinin belgelendirilmesini aramaktadır.
    {itiraz|Sözlü sınav sonucuna itiraz ediyor}, {itiraz|puanımın yeniden değerlendirilerek başarı listesinin düzeltilmesini} arz ediyorum. Ayrıca {bilgi_edinme|sınav komisyonu tutanaklarının onaylı örneklerinin verilmesini} istiyorum. Dava sürem işlediğinden cevabın geciktirilmemesini rica ederim.
- subject: Geçici teminat mektubu
  text: |-
    Akaryakıt alımı ihalesinde sunduğumuz geçici teminat mektubunun süresi kısa bulunmuş ve teklifimiz bu gerekçeyle geçersiz sayılmıştır. İdari şartnamede mektubun 30.09.2026 tarihinden önce sona ermemesi istenmiş olup mektubumuz tam bu tarihe kadar geçerlidir. Bankanın teyit yazısı ektedir. Komisyonun, zeyilnameden önceki eski metni esas aldığı anlaşılmaktadır. Hatalı karar idareyi de önemli tutarda zarara uğratacaktır.
    4734 sayılı Kanun'un 55. maddesi uyarınca {ihale_sikayeti|şikâyetimizin kabulüyle teklifimizin değerlendirmeye alınmasını}, {ihale_sikayeti|inceleme bitinceye kadar sözleşme imzalanmamasını} ve alınan kararın üç gün içinde bildirilmesini arz ederiz.
- text: |-
    Mahallemiz sakinleri adına, 2 Mart 2026 tarihinde yüz on imzalı bir dilekçe vererek ilkokulun önüne yaya geçidi yapılmasını istemiştik. Evrak servisinden kayıt sayısı aldık; bir süre sonra ekiplerin ölçüm yaptığı ve rapor hazırladığı söylendi. Aradan dört ay geçmesine karşın bize ne olumlu ne olumsuz bir yazı gelmiştir. Telefonla aradığımızda her birim bir diğerine yönlendirmektedir.
    {dilekce|Anılan başvurumuzun hangi aşamada olduğunun bildirilmesini} saygıyla arz ederim. Önceki dilekçenin fotokopisi ektedir. Bu kez de yanıt alamazsak Kamu Denetçiliği Kurumuna başvurmayı düşünüyoruz.
- subject: Taşınmazın satışı hakkında
  text: |-
    Müvekkilin parseline bitişik belediye taşınmazının geçen ay üçüncü bir kişiye satıldığı tapu kayıtlarından öğrenilmiştir. Satışın ilan edilip edilmediği müvekkilce bilinmemektedir. Açılması düşünülen davada delil olarak kullanılacağından işlem dosyasının görülmesi gerekmektedir. Bu aşamada satışa yönelik bir itirazımız veya tazminat istemimiz bulunmamaktadır.
    Avukatlık Kanunu'nun 2. maddesi ile 4982 sayılı Kanun uyarınca {bilgi_edinme|satışa dayanak meclis ve encümen kararlarının, kıymet takdir raporunun ve ilan tutanaklarının onaylı suretlerinin verilmesini} talep ederim. Fotokopi masrafı tarafımızdan karşılanacak, evrak stajyerimizce elden teslim alınacaktır.
- text: |-
    Otuz bir yıllık hizmetimin son on ikisini müdürlüğünüzde şef olarak geçirdim. Sosyal Güvenlik Kurumundan aldığım bilgiye göre yaş ve süre koşullarını tamamlamış bulunuyorum. Askerlik borçlanmasına ait tutar ödenmiş, belgesi dosyama konulmuştur. Ailemle birlikte memlekete yerleşme kararı aldık.
    {dilekce|15 Temmuz 2026 tarihinden geçerli olmak üzere emekliye sevk işlemlerimin yapılmasını} arz ederim. Ayrıca ayrılışımdan sonra {kisisel_veri|kurumun internet sayfasındaki fotoğrafımın ve cep telefonu numaramın kaldırılmasını} istiyorum. Onay çıktığında haber verilirse zimmetimdeki demirbaşları teslim edeceğim. Tüm çalışma arkadaşlarıma teşekkür ederim.
- subject: Ruhsat ve ağaç nakli
  text: |-
    Vakfımıza bağışlanan 47 ada 9 parsel üzerinde altmış yataklı bir öğrenci yurdu yapılması mütevelli heyetince kararlaştırılmıştır. Taşınmaz planda özel sosyal tesis alanında kalmakta olup yola terk işlemi tamamlanmıştır. Projeler, zemin raporu ve müteahhidin yetki belgesi üç takım hâlinde sunulmaktadır.
    Buna göre;
    1. {yapi_ruhsati|Yurt binası için inşaat ruhsatı verilmesini},
    2. {dilekce|Şantiye girişine denk gelen kaldırımdaki iki çınarın uygun bir yere nakledilmesini} arz ederiz.
    Doğacak masraflar vakfımızca üstlenilecektir. Gelişmelerden vakıf müdürlüğümüzün haberdar edilmesini rica ederiz.
- text: |-
    Ticaret ve Sanayi Odamıza başvuran bir üyemiz, idarenizin 27 Ekim 2026 tarihli büro mobilyası ihalesine katılmak istediğini, ancak şartnamede yalnızca başka bir ilde fabrikası bulunanların sağlayabileceği bir kapasite raporu arandığını bildirmiştir. Üyemiz, idarenize hitaben yazdığı ve yanlışlıkla Odamıza bıraktığı dilekçesinde {ihale_sikayeti|bu yeterlik koşulunun şartnameden çıkarılmasını}, olmadığı takdirde {ihale_sikayeti|ihalenin iptalini} istemektedir.
    Başvuru süreye bağlı olduğundan dilekçenin aslı ve ekindeki belgeler bekletilmeksizin gönderilmiştir. Konunun değerlendirilerek firmaya cevap verilmesini, Odamızın da bilgilendirilmesini arz ederim.
- subject: Su faturası
  text: |-
    Tek başıma yaşadığım dairenin su tüketimi yıllardır ayda altı metreküpü geçmemiştir. Ağustos faturasında ise doksan metreküp tüketim ve 5.980 TL tutar görünmektedir. Çağırdığım tesisatçı evde kaçak bulunmadığına dair rapor vermiştir. Vana kapalıyken bile sayacın döndüğünü görüntüyle kaydettim. Faturayı, suyum kesilmesin diye ödedim; şimdilik bir iade talebim yoktur.
    {dilekce|Sayacımın sökülerek muayeneye gönderilmesini} ve {dilekce|yerine yenisinin takılmasını} arz ederim. Sayaç sağlam çıkarsa muayene ücretini ödemeyi kabul ediyorum. Sonucun tarafıma bildirilmesini, ekibin gelmeden önce beni aramasını rica ederim.
- subject: Ecrimisil ihbarnamesi
  text: |-
    Şirketimize 10 Haziran 2026 günü tebliğ edilen ihbarnameyle, idarenize ait arsanın dokuz yüz metrekaresini işgal ettiğimiz ileri sürülerek 312.000 TL ecrimisil istenmiştir. Lisanslı harita bürosunun ölçüm raporu, tel çitimizin bütünüyle kendi parselimiz içinde kaldığını ortaya koymaktadır. Arsadaki malzeme komşu inşaata aittir. Tespit yokluğumuzda yapılmış, bilgimize başvurulmamıştır.
    Yukarıda açıklanan nedenlerle {itiraz|ecrimisil işleminin iptal edilmesini}, {itiraz|tahakkuk eden borcun terkinini} talep ederiz. Komisyon kararının kayıtlı elektronik posta adresimize iletilmesini rica eder, istenirse ölçüm belgelerinin ıslak imzalı asıllarını sunacağımızı bildiririz.
