- text: |-
    Selam, kampüs kartımı dün yemekhanede düşürdüm, bulan da 140 liralık yemek yemiş, afiyet olsun. Parasında değilim. Yalnız kart olmadan ne kütüphaneye ne laboratuvara girebiliyorum, güvenlik her sabah yarım saat bekletiyor. {dilekce|Eskisini kapatıp bana yeni bir kart basar mısınız}? Bir de sistemde doğum yılım 1905 görünüyor, o kadar da yaşlı değilim, {kisisel_veri|onu 2005 yapıverin}.
- subject: Kesilen çınarlar
  text: |-
    Sabah işe giderken istasyon caddesindeki on bir çınarın dibinden kesildiğini gördüm, oturup ağladım. İşçilere sordum, hastaymış dediler. Hepsi birden mi hastalandı? Kütükler sapasağlam, fotoğraflarını çektim. {bilgi_edinme|Bu ağaçların hasta olduğunu söyleyen rapor her neyse onu görmek istiyorum}. {bilgi_edinme|Kesim olurunun altında hangi birimin imzası var}? {dilekce|Kalan dört ağaca da dokunulmasın}.
- text: |-
    Kıymetli müdür hanım, huzurevinizde üç senedir kalıyorum, yemekten, temizlikten Allah için memnunum. Lakin yeni gelen oda arkadaşım sabaha kadar radyo dinliyor. İyi adamdır, kulağı ağır işitir, kalbi kırılsın istemem. Ben ise tansiyon hastasıyım, uyumayınca başım dönüyor. Bahçe tarafında bir yatak boşalmış diye işittim. {dilekce|Münasip görürseniz beni oraya alın}. Ellerinizden sıkarım.
- text: |-
    Yazlığa ocak ayında hiç gitmedik, vana kapalıydı. Buna rağmen kaçak su kullandı diye tutanak tutup 9.200 lira ceza çıkarmışsınız. Tutanaktaki sayaç numarası bile benimki değil. Boş evde suyu kim kullanacak? {itiraz|Şu cezayı üzerimden kaldırın}. {dilekce|Faturalarımı da bundan böyle kâğıt yerine e-fatura olarak düzenleyin}, posta kutusunda ıslanıp gidiyor.
- subject: Reklam giderleri
  text: |-
    Merhaba, basın özgürlüğü üzerine çalışan bağımsız bir gazeteciyim. {bilgi_edinme|Geçen yıl hangi yerel gazeteye ne kadar ilan parası verdiğinizin dökümünü rica ediyorum}. Ticari sır yanıtı alırsam Kurula başvuracağım.
- text: |-
    Adınız soyadınız neden isteniyor? Başvurunuzu takip edebilmek için.
    Sorununuz devam ediyor mu? Evet
    Kaç gündür? On iki
    Kısaca anlatınız: Kaldırımın altından temiz su kaynıyor, yokuş aşağı dere gibi akıyor. Bize tasarruf mesajı atıyorsunuz, burada tonlarca su boşa gidiyor. Geceleri de donuyor, iki kişi kaydı. {dilekce|Patlak boruya acilen müdahale gerekiyor}.
    Fotoğraf eklediniz mi? Evet
- text: |-
    Ben sizin hastanenizde doğum yaptım. Taburcu olduğumun haftasına mama firmasından, bebek fotoğrafçısından, sigortacıdan telefon geldi. Bebeğimin adını, kilosunu bile biliyorlar. Lohusa hâlimle bunlarla mı uğraşacağım? {kisisel_veri|Benim ve bebeğimin bilgileri kimlere verilmiş, tek tek yazın}. {kisisel_veri|Bundan sonra da kimseyle paylaşılmasın}. Ayrı bir konu ama işveren bekliyor, {dilekce|doğum raporumu da onaylayıp sisteme düşürün}.
- subject: Durak
  text: |-
    Yeni TOKİ konutlarına dört yüz aile taşındık. En yakın durak bir buçuk kilometre aşağıda, yolun kaldırımı da yok. Kışın çocuklar karanlıkta şarampolün kenarından yürüyor. Ev verirken ulaşım hazır demiştiniz, hani nerede? Yeni hat falan beklemiyoruz. {dilekce|Mevcut otobüs iki durak daha yukarı çıksın} yeter. Site yönetimi adına yazıyorum, dönüşü bana yapabilirsiniz.
- text: |-
    İyi günler, hukuk fakültesinde seminer ödevi olarak idari para cezalarını inceliyorum. Tek tek dosyalara bakmak gibi bir niyetim yok. {bilgi_edinme|Zabıtanın 2025'te kaç ceza kestiğini}, {bilgi_edinme|bunlardan kaçına itiraz edildiğini} ve {bilgi_edinme|kaçının iptal edildiğini iletmeniz mümkün müdür}? Hocam belgeyi de görmek istediği için antetli kâğıtla gelirse iyi olur.
- subject: Çözüldü
  text: |-
    Merhabalar, 14 Ocak'ta yazıp fotoğrafımın sitenizden kaldırılmasını ve numaramın silinmesini istemiştim. Bugün kontrol ettim, fotoğraf yok, mesaj da gelmiyor. Açıkçası bu kadar çabuk olacağını beklemiyordum. Beni arayıp özür dileyen hanımefendi de çok nazikti. Kurula gitmekten vazgeçtim, benim açımdan mesele bitmiştir. Hepinize iyi çalışmalar.
- text: |-
    Salıncağın zinciri kopmuş, kaydırağın ucunda da jilet gibi bir kırık var. Çocuklar yine de biniyor. Kimse görmüyor mu bunları? {dilekce|Bugün yarın bir usta uğrasın lütfen}.
- text: |-
    Sulama birliğinin kapağı gece açık unutulmuş, kanal taştı, on iki dönüm soğanım üç gün suyun altında kaldı. İlçe tarımdan gelip baktılar, 190 bin lira zarar yazdılar. Tohumu, gübreyi borçla almıştım. Şimdi ben bankaya ne diyeceğim? {bilgi_edinme|O haftanın nöbet çizelgesini bana verin}, {tazminat|çürüyen mahsulümün karşılığını da ödeyin}. Sadaka değil hakkımı arıyorum.
- subject: Evlilik işlemleri
  text: |-
    Merhaba, nişanlım İtalyan vatandaşı, ağustosta burada evlenmek istiyoruz. Kendisi yalnızca on günlüğüne gelebilecek, o yüzden hata yapma lüksümüz yok. Konsolosluktan bekârlık belgesini aldık, tercümesi de hazır. {dilekce|Başka hangi evrakı getirmemiz gerekiyor}, {dilekce|başvuruyu o gelmeden ben tek başıma yapabilir miyim}? Telefonda üç kişiden üç ayrı cevap aldığım için yazılı dönmenizi tercih ederim.
- text: |-
    Okulumuz depreme dayanıksız diye boşaltılacak dendi, sonra vazgeçildi, çocuklar aynı binada ders görüyor. Veli grubunda herkes başka bir şey yazıyor. Her sabah oğlumu bırakırken içim titriyor. Bize niye kimse bir şey anlatmıyor? {bilgi_edinme|Binaya yapılan karot testinin sonucu neyse bir örneğini istiyorum}. Özet değil, raporun kendisi olsun.
- subject: Eski haber
  text: |-
    On iki yaşındayken sünnet şöleninize katılmışım, adım soyadım ve fotoğrafım haber arşivinizde duruyor. Şimdi yirmi üç yaşındayım. {kisisel_veri|Beni o haberden çıkarsanız olur mu}? Bağlantıyı aşağıya yapıştırdım.
- text: |-
    Karşımızdaki inşaat pazar sabahı altıda beton döküyor, gece on bire kadar demir kesiyor. Kaldırımı da malzemeyle kapattılar, bebek arabasıyla yoldan yürüyorum. Şantiye şefi iznimiz var deyip gülüyor. {bilgi_edinme|Bunlara gerçekten gece çalışma izni verilmiş mi}? {dilekce|Verilmediyse durdurun}, {dilekce|kaldırımı da boşalttırın}. Kanun yalnız garibana mı işliyor? Sonucu bana da bildirirseniz sevinirim.
- text: |-
    Sayın hocam, Erasmus için gittiğim okul, aldığım derslerin İngilizce işlendiğini kanıtlamamı istiyor. Transkriptte böyle bir ibare yok. Son gün 30 Nisan, yetişmezse kabulüm yanacak. {dilekce|Adıma, eğitim dilini belirten iki satırlık İngilizce bir yazı hazırlanabilir mi}? Karşı tarafın örnek metnini ekledim. Aslını istemiyorlar, taranmış hâlini bana atmanız kâfi.
- subject: Otopark geliri
  text: |-
    Caddeye park eden herkesten yelekli gençler 60 lira topluyor, fiş bazen var bazen yok. Ben kendi paramın peşinde değilim, yalnız bu paranın nereye gittiği kafamı kurcalıyor. {bilgi_edinme|Yol kenarı otoparklarından geçen yıl kasaya kaç lira girdi}? {bilgi_edinme|İşi belediye kendisi mi yürütüyor, yoksa bir şirkete mi devretti}? Vergisini ödeyen biri olarak bilmek hakkımdır sanırım.
- text: |-
    Evde bakım aylığımız, hane geliri sınırı 112 lira aştı diye durdurulmuş. Gelire kattığınız oğlum şubatta evlenip ayrı eve çıktı, ikametgâhı ekte. Yatalak kızımın bezini, mamasını ben neyle alacağım? {itiraz|Hesabı yeniden yapıp bu kararı düzeltin}, {itiraz|kestiğiniz iki ayı da yatırın}. Ha, bir de {dilekce|havalı yatağımız patladı, yenisini gönderebilir misiniz}?
- text: |-
    {dilekce|Mahalle marketi tarihi geçmiş yoğurtların üstüne yeni etiket yapıştırıp satıyor}. İki kez denk geldim, fişi de kabı da saklıyorum. Milletin sağlığı bu kadar ucuz mu?
- subject: Göç verisi
  text: |-
    Sayın ilgili, sosyoloji bölümünde öğretim üyesiyim, mevsimlik tarım işçilerinin barınma koşullarını çalışıyorum. Proje iki yıl sürecek ve sonuçlar kurumunuzla da paylaşılacak. İlk aşamada {bilgi_edinme|ildeki geçici yerleşim alanlarının sayısı ile kapasitelerini içeren tabloya gereksinim duyuyoruz}. İkinci olarak {dilekce|haziranda iki asistanımın bu alanlara girebilmesi için izin rica ediyorum}. Kimlik bilgilerini ekte bulabilirsiniz.
- text: |-
    Yavrum, ben tek başına yaşayan bir ihtiyarım. Eskiden ayda bir kızlar gelir, evimi siler, saçımı keserdi. Kurbandan beri gelen olmadı. Bir kusur mu ettim, öldüm mü sandınız? Camlara uzanamıyorum, tırnağımı bile kesemiyorum. {dilekce|O kızları yine bana yollayıverin}. Telefonu duymam, zili uzun çalsınlar, anahtar da karşı komşuda var.
- text: |-
    Personel girişine yüz tanıma cihazı kondu, imza föyü kaldırıldı. Ben buna rıza vermedim, önüme konan kâğıdı da imzalamadım. Mesaiden kaçtığım yok, on dört yıldır bir gün geç kalmadım. {kisisel_veri|Yüz taramamın sistemden silinmesini istiyorum}. {bilgi_edinme|Cihazların alımına ait fatura ile şartnameyi de isterim}. Yanıtı birim amirim üzerinden değil doğrudan bana iletin.
- subject: Çeşme
  text: |-
    Mahallemizdeki eski çeşmenin kitabesi onarımdan sonra yerine konmadı. Fotoğrafçıyım, önceki hâli arşivimde var. {bilgi_edinme|Kitabe şu anda nerede tutuluyor}? {bilgi_edinme|Teslim tutanağı varsa bir kopyasını alayım}.
- text: |-
    Merhaba, dükkân ruhsatı için 19 Ocak'ta bütün evrakı teslim ettim. İtfaiye geldi, uygun dedi. O günden beri kapalı dükkâna üç kira ödedim. Her gidişimde imzada diyorlar, bu nasıl bir imzaymış ki iki aydır atılamıyor? {dilekce|Dosyam kimde bekliyor}, {dilekce|bir eksiğim varsa nedir}, söyleyin de tamamlayayım. Takip numaram 2026/774.
- text: |-
    Hizmetimizden memnun kaldınız mı? Evet, çok.
    İşleminiz kaç dakika sürdü? On dakika kadar.
    Personelimiz yeterince bilgi verdi mi? Verdi, hangi belgenin nereden alınacağını tek tek yazdı.
    Eklemek istediğiniz bir şey var mı? Yıllardır sıra beklemeye alışmışız, şaşırdım doğrusu. Üç numaralı gişedeki gence selamlar. Bir talebim bulunmuyor.
- subject: Yemekler
  text: |-
    Çölyak hastasıyım ve yurtta kalıyorum. Menüde yiyebildiğim tek şey salata, çorbalara bile un katılıyor. Bursumun tamamı dışarıdan yemeğe gidiyor, dönem başından beri beş kilo verdim. Özel muamele peşinde değilim, doymak istiyorum. {dilekce|Her öğün bir çeşit glütensiz yemek çıksa} olmaz mı? Ayrıca {kisisel_veri|hastalığım kat panosundaki listede adımın yanına yazılmış, oradan silinsin}.
- text: |-
    Stadın yerine millet bahçesi yapılacak diye üç yıl önce maket gösterdiniz. Şimdi etrafı sacla çevrili, içeride ot bitiyor. Spor yazarıyım, kulübün yüzüncü yılı için dosya hazırlıyorum. {bilgi_edinme|Arazinin devrine ilişkin protokolü} ve {bilgi_edinme|proje için şimdiye dek harcanan tutarı benimle paylaşmanızı rica ederim}. Basın biriminiz iki aydır bakıyoruz diyor, o nedenle buradan yazıyorum.
- text: |-
    Eski koltuk takımıyla bir yatağı atacağım, sokağa bırakıp ceza yemek istemiyorum. Cumartesi evdeyim, kapının önüne indiririz. {dilekce|Kamyonetiniz geçerken alıverse} çok sevinirim. Gelmeden çaldırmaları yeterli.
- subject: Çekici
  text: |-
    Arabamı çekerken ön tamponu ve karteri parçalamışsınız. Yanlış yere park ettiğimi kabul ediyorum, cezasını da ödedim, ona bir diyeceğim yok. Ama aracı sağlam alıp kırık teslim etmek ne oluyor? Otoparktaki görevli tutanağa yazdı, servis 18.900 lira fatura kesti. {tazminat|Bu tutarın hesabıma yatırılması lazım}. IBAN'ım faturanın arkasında yazılı.
- text: |-
    Merhaba, kuş gözlemcisiyim. Göl bu yaz iki yüz metre çekildi, flamingolar gelmedi. Köylüler kuyulardan diyor, sizinkiler kuraklıktan. Hangisine inanalım? {bilgi_edinme|Havzada ruhsatlı kaç kuyu olduğunu bildirir misiniz}? {bilgi_edinme|On yıllık su kotu ölçümleri de işime çok yarar}. Kuzey kıyıda gece çalışan iki pompa gördüm, konumlarını ekledim, {dilekce|onlara da bir baktırın derim}.
- text: |-
    Rahmetli eşimin adına hâlâ su faturası geliyor, her ay zarfın üstünde ismini görünce fena oluyorum. Vefat edeli on ay oldu. Veraset kâğıdını çıkarttım, çocuklar da razı. Bacaklarım ağrıdığından daireye kadar gelemiyorum. {dilekce|Aboneliği benim üstüme geçirmenin bir kolayı var mıdır}? Kızımın numarasını yazıyorum, onunla konuşursanız o bana anlatır.
- subject: Sorgulama
  text: |-
    Eski nişanlım sizin nüfus servisinizde çalışıyor ve yeni adresimi öğrenmiş. Ben kimseye söylemedim. {kisisel_veri|Son altı ayda kaydıma kimlerin, hangi tarihte baktığını öğrenmek istiyorum}. Cevabı eve postalamayın.
- text: |-
    Bizim sokak tek yön yapıldı ama girişteki levha ağacın arkasında kalıyor. Günde on araba ters giriyor, akşamları korna, küfür, kavga eksik olmuyor. Geçen cuma iki motosiklet kafa kafaya geldi. Bunu planlayan hiç gelip baktı mı? Önerim basit: {dilekce|levhayı üç metre öne alın}, {dilekce|köşeye de bir ayna takın}. Masrafı iki kuruş.
- text: |-
    Muhtar azasıyım. Köyümüzün merasına güneş paneli dikileceği söyleniyor, geçen gün ölçüm yapan adamlar görülmüş. Dört yüz baş hayvanımız orada otluyor. Köylüye soran oldu mu? Henüz bir şikâyetimiz yok, evvela bilelim. {bilgi_edinme|Mera için herhangi bir şirkete tahsis yapılmış mıdır}? {bilgi_edinme|Yapıldıysa komisyon kararının suretini gönderiniz}. Cevabınızı köy odasında okuyacağız.
- subject: Nakil
  text: |-
    Kızımın nakil isteğini adres uymuyor diye reddetmişsiniz. Biz okulun tam karşısındaki apartmana taşındık, pencereden bahçesi görünüyor. Kira kontratını ve elektrik faturasını yeniden ekliyorum. Yedi yaşındaki çocuk her gün iki dolmuşla mı gitsin? {itiraz|Ret kararının değiştirilmesini rica ediyorum}. Abisi zaten sizde okuyor, {dilekce|onun için de bir öğrenci belgesi çıkarıverirseniz} paso alacağız.
- text: |-
    Gençlik merkezinde gitar kursu hep hafta içi öğlen. Okuyan, çalışan nasıl gelsin? Sınıfta üç kişi varmış zaten. {dilekce|Bir grup da cumartesiye koysanız} biz yedi arkadaş hazırız.
- text: |-
    Tıp tarihi üzerine kitap yazıyorum. Eski verem hastanesinin 1950'lerdeki çalışma raporlarının müdürlüğünüz deposunda olduğunu bir dipnottan öğrendim. Hasta dosyalarıyla ilgilenmiyorum, mahremiyetin farkındayım. {bilgi_edinme|O yıllara ait yıllık raporları ve bina krokisini yerinde incelemek ya da kopyalarını almak isterim}. Mayısın ikinci haftası şehrinizde olacağım. Çekim bedeli neyse karşılamaya hazırım.
- subject: Ek ders
  text: |-
    Halk eğitimde usta öğreticiyim. Şubat ve mart ücretlerim yatmadı, aynı kursta çalışan arkadaşlarınki yattı. Puantajı zamanında verdim, müdür yardımcısı da gördü. Mutemet ödenek yok diyor, ödenek bir tek bana mı yok? Ev sahibi kapıda. {dilekce|Doksan altı saatlik ücretim bir an evvel ödensin}. {dilekce|Sigorta günlerimin yatıp yatmadığına da bakıverin}.
- text: |-
    Yardım kolisini getirenler kapıda annemin fotoğrafını çekmiş, akşam başkanın sayfasında paylaşılmış. Annem utancından pazara çıkamıyor. Bir paket makarna için insanın onuruyla oynanır mı? Kendisi okuma bilmediği için vekâletiyle ben yazıyorum. {kisisel_veri|Annemin resmi her yerden kaldırılacak}, {kisisel_veri|telefonlarda kalan kopyaları da silinecek}, beklentimiz budur. {dilekce|Çeken görevli hakkında da işlem yapın}.
- text: |-
    Dünkü mesajımda fotoğrafı eklemeyi unutmuşum, sonra gerek de kalmadı. Şikâyet ettiğim hurda araba komşunun yeğenininmiş, bu sabah kendisi çektirdi. Ekip boşuna yorulmasın diye haber veriyorum.
- subject: Kütüphane istatistiği
  text: |-
    Merhaba, kitap kulübümüzün blogunda bu şehir ne okuyor başlıklı bir yazı planladık. Kim ne almış, orası bizi ilgilendirmiyor. {bilgi_edinme|Geçen yıl en çok ödünç verilen yirmi kitabın adını atabilir misiniz}? {bilgi_edinme|Aktif üye sayınızı da eklerseniz} yazı tamam olur. Bu arada {dilekce|ayda bir akşam küçük salonu kullanmamıza müsaade eder misiniz}? On iki kişiyiz.
- text: |-
    Her yağmurda alt geçit göl oluyor, dün yine bir minibüs içinde kaldı. Mazgalların ağzı yaprak ve poşet dolu, ben kendi elimle ikisini açtım. Meteoroloji cuma için yine uyarı verdi. Her sene aynı filmi izlemek zorunda mıyız? {dilekce|Yağış gelmeden şu ızgaraları temizletmeniz şart}. Sonra doğal afet demeyin, bu yazı da burada dursun.
- text: |-
    Üç yıldır kentsel dönüşüm toplantılarına gidip geliyoruz, her seferinde başka slayt. Komşular evini yok pahasına satmaya başladı. Ben satmadan önce gerçeği bilmek istiyorum. {bilgi_edinme|Mahallemiz için alınmış bir riskli alan kararı var mı}, {bilgi_edinme|sınırları gösteren haritayı nereden olursa bulup bana iletir misiniz}? Lütfen çalışmalar sürmektedir diye tek cümle yazıp geçmeyin.
- subject: Sertifika
  text: |-
    Aşçılık kursunu aralıkta bitirdim, sınavı 88'le geçtim. Otel işe almak için belgeyi görmek istiyor. {dilekce|Sertifikam hazır mı}? Değilse {dilekce|kursu tamamladığıma dair geçici bir kâğıt verin}.
- text: |-
    İlaçlama aracınız haber vermeden gündüz vakti bahçelerin arasından geçti. Ertesi sabah on dört kovanımın önü ölü arı doluydu. Veteriner numune aldı, sonuç zehirlenme çıktı. Bir anons yapmak bu kadar mı zor? {tazminat|Sönen kovanlarımın ve bu yılki balımın parasını isterim}. Bundan sonra da {dilekce|ilaç atmadan bir gün evvel muhtara haber salın}.
- text: |-
    Merhaba, yüksek lisans başvurusu yaparken portalınıza pasaportumu, banka dökümümü ve referans mektuplarımı yüklemiştim. Sonra başka okulu seçtim. Geçen hafta haberlerde sisteminizden veri sızdığını okudum, o günden beri tuhaf aramalar alıyorum. {kisisel_veri|Çalınanlar arasında benim bilgilerim de var mı}? {kisisel_veri|Bana ait ne varsa artık tutmayın}. Kimlik teyidi için aday numaramı konuya yazdım.
- subject: Doktor
  text: |-
    Beldemizin sağlık ocağında hazirandan beri doktor yok. Bir reçete için otuz kilometre gidiyoruz, dolmuş parası ilacı geçiyor. Nüfusun yarısı yetmişin üstünde. Bizi gözden mi çıkardınız? {dilekce|Haftada iki gün olsun bir hekim görevlendirin}. {bilgi_edinme|İlçede şu an kaç aile hekimliği kadrosunun boş olduğunu da bilmek isteriz}. Altmış üç imzayla gönderiyoruz.
- text: |-
    Veri gazeteciliği atölyesi için kaza haritası çıkarıyoruz. {bilgi_edinme|Yayaların karıştığı kazaların kavşaklara göre dağılımı varsa CSV olarak alabilir miyiz}? PDF olmasın lütfen, tek tek elle girmek gerekiyor.
- text: |-
    Balıkçı barınağındaki bağlama yerimi aidat ödemedi diye başkasına vermişsiniz. Makbuzlarım tamam, üçünü de ekledim, sizin deftere işlenmemiş. Kırk yıllık teknem açıkta demirde sallanıyor, bir fırtınada gider. Memurun hatasını ben mi çekeceğim? {itiraz|Tahsisimi kaldıran yazıyı geri çekin}. {dilekce|Mendirekteki fener de sönük, onu da yaktırın}, gece giren kayaya çıkacak.
