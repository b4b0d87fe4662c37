- subject: Kreş kaydı
  text: |-
    Belediyenizin gündüz bakımevine kızım için yaptığım başvuru, ilçede oturmadığımız gerekçesiyle 24 Ağustos 2026'da reddedildi. Oysa dört yıldır aynı adresteyiz; sokağımızın adı değiştiği için sistem bizi bulamamış olmalı. Yönerge, çalışan annelere öncelik tanınmasını öngörüyor ve ben tam zamanlı çalışıyorum.
    {itiraz|Ret kararının gözden geçirilerek kızımın kuraya dâhil edilmesini} istiyorum. {bilgi_edinme|Kreşlerinizin yaş gruplarına göre kontenjanları hakkında da bilgi almak isterim}. Yerleşim yeri belgemiz ektedir.
- text: |-
    Üstlendiğimiz içme suyu deposu inşaatında kazı sırasında projede görünmeyen bir doğal gaz hattına rastlanmış, çalışma elli iki gün durmuştur. Durum aynı gün yapı denetim görevlisine bildirilmiş, hattın taşınması ilgili şirketten istenmiştir. Genel şartname, yükleniciden kaynaklanmayan engellerde ek süre tanınmasını öngörmektedir. Bekleme için herhangi bir bedel istemiyoruz.
    Talep 1: {dilekce|İş süresinin elli iki gün uzatılması}.
    Talep 2: {dilekce|Ekteki revize iş programının onaylanması}.
    Gereğini arz ederiz.
- subject: Kamera görüntüleri
  text: |-
    Fakülte binasında araştırma görevlilerinin kullandığı odaya geçen hafta ses de kaydeden bir kamera takıldı. Bize önceden hiçbir açıklama yapılmadı. Dekanlık, kararın güvenlik amacıyla alındığını söylemekle yetindi.
    Kendi adıma, {kisisel_veri|sesimin ve görüntümün hangi amaçla işlendiğinin açıklanmasını} ve {kisisel_veri|bugüne dek alınan bana ait kayıtların yok edilmesini} istiyorum. Bunlara ilaveten {bilgi_edinme|kamera kurulumuna dayanak olan yönetim kurulu kararının bir kopyasını talep ediyorum}. Cevap kurumsal adresime yazılabilir.
- text: |-
    Şehir hastanesinin otopark ücretleri bir yılda üç kez arttı. Haftada üç gün diyalize gelen bir hasta yakını olarak bu işletmenin hangi koşullarla verildiğini merak ediyorum. Görevli, sözleşmenin her saat için ücret alınmasını öngördüğünü söyledi. Bana gönderilmesini istediğim belgeler şunlardır:
    1. {bilgi_edinme|Otopark işletme sözleşmesi}
    2. {bilgi_edinme|Yürürlükteki ücret tarifesi ve onay yazısı}
    3. {bilgi_edinme|Ücretten muaf tutulan hasta gruplarının listesi}
    Ticari sır sayılan kısımlar karartılabilir. Saygılarımla.
- subject: Kaldırımda düşme
  text: |-
    Yetmiş iki yaşındaki müvekkil, 17 Kasım 2026'da belediye binasının önünde yerinden oynamış kaldırım taşına takılarak düşmüş, omzundan ameliyat edilmiştir. Çevre esnafı taşların aylardır bu hâlde olduğunu beyan etmektedir.
    İdarenizden;
    a) {tazminat|ameliyat ve bakıcı giderleri karşılığı 85.000 TL},
    b) {tazminat|manevi zarar karşılığı 60.000 TL},
    c) {bilgi_edinme|kaldırım işine ait geçici kabul tutanağının sureti}
    talep olunur. Başvurunun cevapsız bırakılması ret sayılacak ve dava yoluna gidilecektir.
- text: |-
    Bakanlığınız merkez teşkilatında uzman yardımcısıyım. Doğum sonrası analık iznim 20 Temmuz 2026'da sona erecektir. Bebeğim erken doğduğu için hekimi ilk yıl kreşe verilmemesini tavsiye etmiştir. Kanun, istek hâlinde yirmi dört aya kadar izin verilmesini öngörmekte ise de bu sürenin tamamını kullanmak istemiyorum. {dilekce|Analık iznimin bitiminden itibaren on ay aylıksız izinli sayılmam} hususunu olurlarınıza arz ederim. Üzerimdeki dosyalar şube müdürüme devredilmiştir.
- subject: Yazılım alımı ihalesi
  text: |-
    Hastane bilgi sistemi ihalesinde yapılan demonstrasyonda ürünümüz başarısız sayılmıştır. İtirazlarımızın dayanağı şöyledir:
    1. Şartnamede bulunmayan iki modül sorulmuştur.
    2. Rakibe tam gün, bize iki saat verilmiştir.
    3. Tutanak yetkilimize imzalatılmamıştır.
    Sözleşme imzalanmadan {ihale_sikayeti|demonstrasyonun eşit koşullarda tekrarlanmasını} ve {ihale_sikayeti|komisyon kararının düzeltilmesini} talep ederiz. Ayrıca {kisisel_veri|şirket yetkilisi olarak şahsıma ait cep telefonu ve kimlik bilgilerinin duyuru sayfanızdan çıkarılmasını} istiyorum.
- text: |-
    Mahallemizde her perşembe kurulan pazar dağıldıktan sonra sebze artıkları ertesi öğlene kadar yerde kalıyor. Yazın koku ve sinekten pencere açamıyoruz. Balıkçı tezgâhlarının suyu doğrudan apartman girişimize akıyor. Pazarın kaldırılmasını ya da başka yere taşınmasını istemiyoruz, hepimiz oradan alışveriş yapıyoruz. Bütün istediğimiz {dilekce|sokağın aynı akşam süpürülüp yıkanması}. Bu kadarının zor olmadığını düşünüyor, yirmi dört dairenin imzasını ekte sunuyor, gereğini arz ediyoruz.
- subject: Tez savunması ve jüri raporları
  text: |-
    Yüksek lisans tezimi süresi içinde danışmanıma teslim ettiğim hâlde enstitü yönetim kurulu, azami süreyi aştığım gerekçesiyle ilişiğimi kesmiştir. Hesaplamada sağlık nedeniyle izinli olduğum yarıyıl da sayılmıştır. Yönetmelik izinli dönemlerin süreden düşülmesini emreder.
    {itiraz|İlişik kesme kararının kaldırılmasına}, {itiraz|öğrenciliğimin kaldığı yerden devamına} karar verilmesini; öte yandan {dilekce|askerlik şubesine sunmak üzere bir durum belgesi hazırlanmasını} arz ederim. İzin kararının fotokopisi ektedir.
- text: |-
    Askıya çıkarılan plan değişikliğiyle sitemizin bitişiğindeki konut parseline akaryakıt istasyonu işlevi verilmiştir. Parsel anaokuluna otuz metre uzaklıktadır. İlgili standart, tanklarla okullar arasında çok daha geniş bir mesafe bırakılmasını gerektirir. Değişiklik tek bir malikin isteği üzerine yapılmış, kamu yararı gösterilmemiştir. Kat malikleri kurulunun verdiği yetkiyle {imar_plani_itirazi|akaryakıt kullanımına karşı çıkıyor} ve {imar_plani_itirazi|önceki plan kararına dönülmesini talep ediyorum}. İtirazımızın sonucu yönetime tebliğ edilebilir.
- subject: Nikâh işlemleri
  text: |-
    Nikâhımız için 12 Eylül 2026 gününe salon ayırtmış ve ücretini yatırmıştık. Nişanlımın görev emri nedeniyle o tarihte şehirde olamayacağız. Bu arada başvurudan hemen sonra fotoğrafçılar ve organizasyon firmaları bizi aramaya başladı.
    İki konuda yardımınızı istiyorum:
    1- {dilekce|Nikâh günümüzün ekim ayının ilk cumartesisine alınması}
    2- {kisisel_veri|İletişim bilgilerimin firmalarla paylaşılıp paylaşılmadığının tarafıma açıklanması}
    Ücretin iadesini istemiyoruz. Uygunluk durumunun mesajla bildirilmesi yeterlidir.
- text: |-
    Hastanenizde ambulans şoförüyüm. Aracı kirli teslim ettiğim ileri sürülerek kınama cezasıyla cezalandırıldım. O nöbette son vakadan döndüğümüzde mesai çoktan bitmiş, yıkama ünitesi de kilitlenmişti. Durumu nöbet defterine yazmış, sabah ekibinden aracın yıkatılmasını rica etmiştim. Ceza yazısında bu kayıttan hiç söz edilmiyor. {disiplin_itirazi|Savunmam dikkate alınmadan verilen kınamanın yeniden görüşülüp kaldırılması} en doğal beklentimdir. Defterin ilgili sayfasını ekte sunar, gereğini arz ederim.
- subject: Kamulaştırma hakkında
  text: |-
    Çevre yolu projesinin fındık bahçemden geçeceğini, araziye kazık çakan işçilerden öğrendim. Bugüne kadar bana hiçbir tebligat yapılmadı. Hasat için işçi tutup tutmayacağıma karar vermem gerekiyor.
    {bilgi_edinme|Parselim hakkında alınmış bir kamulaştırma kararı var mıdır}? {bilgi_edinme|Varsa kaç metrekaresi yolda kalmaktadır}? Bunların yanı sıra {dilekce|çalışmaların hasat bitene kadar ertelenmesini rica ediyorum}. Bedel konusundaki haklarımı saklı tutar, cevabın köydeki adresime postalanmasını dilerim.
- text: |-
    Vakfımıza ait arsada kırk yataklı bir yaşlı bakım merkezi yapılacaktır. Bağışçımızla imzalanan protokol temelin 2026 yılı içinde atılmasını şart koşmaktadır. Müdürlüğünüzün 8 Nisan tarihli yazısında yangın merdiveninin genişletilmesi ve otopark hesabının yenilenmesi istenmişti. Her iki eksik de giderilmiş, düzeltilmiş paftalar ekte sunulmuştur. Bu kez {yapi_ruhsati|tamamlanan dosyamıza istinaden inşaat ruhsatımızın verilmesini} saygıyla arz ederiz. Harçlar geçen hafta veznenize yatırılmıştır.
- subject: Staj
  text: |-
    Gıda mühendisliği son sınıf öğrencisiyim. Zorunlu stajımı temmuz ayında bir süt fabrikasında yapacağım. İşletme, başlamadan önce sigorta girişimin okul tarafından yapılmasını istiyor. Dekanlığınızdan aşağıdakileri rica ediyorum:
    • {dilekce|Stajın zorunlu olduğunu gösteren yazı}
    • {dilekce|İş kazası sigortası girişi}
    • {bilgi_edinme|Fakültenin staj protokolü imzaladığı işletmelerin güncel listesi}
    Kabul formum bölüm başkanlığınca onaylanmıştır. Evrak hazırlandığında tarafıma bilgi verilmesini diler, saygılarımı sunarım.
- text: |-
    İşlettiğim eczaneye, reçete kayıtlarını geç bildirdiğim gerekçesiyle müdürlüğünüzce bir ay süreyle sıralı dağıtımdan çıkarma işlemi uygulanmıştır. Gecikmenin yaşandığı iki gün boyunca merkezi sistem ülke genelinde çalışmamıştı; Bakanlığın kendi duyurusu da kayıtların sonradan girilmesini istemekteydi. Duyurunun çıktısı ve ekran görüntüleri ektedir. Kusurum olmayan bir olaydan dolayı yaptırıma uğramayı kabul edemem. {itiraz|İşlemin bütün sonuçlarıyla ortadan kaldırılmasını} arz eder, dava hakkımı saklı tutarım.
- subject: Kanalizasyon taşması
  text: |-
    Zemin kattaki dairemizi 2 Mart ve 19 Nisan 2026 tarihlerinde iki kez lağım suyu bastı. Gelen ekip ana hattın ağaç kökleriyle tıkandığını tutanağa geçirdi. Parkeler, koltuk takımı ve çamaşır makinesi kullanılamaz durumdadır.
    Öncelikle {dilekce|sokaktaki hattın kalıcı biçimde yenilenmesini} istiyorum. İkinci olarak {tazminat|eşyalarımda oluşan 74.000 liralık zararın ödenmesini} bekliyorum. Son olarak {bilgi_edinme|ekibinizin düzenlediği iki tutanağın fotokopisi bana gerekiyor}. Gereğini arz ederim.
- text: |-
    Üniversitenizin öğretim üyesi ilanlarını izleyen bir meslek derneğiyiz. Son ilanda bazı kadrolar için çok dar uzmanlık koşulları yazıldığı dikkatimizi çekmiştir. Yönetmelik, ek koşulların nesnel ve denetlenebilir olmasını istemektedir. Herhangi bir atamanın iptalini talep etmiyoruz. {bilgi_edinme|Ek koşulların belirlendiği senato kararını}, {bilgi_edinme|bölümlerin kadro istem yazılarını} ve {bilgi_edinme|her kadroya başvuran aday sayısını} 4982 sayılı Kanun çerçevesinde edinmek istiyoruz. Yanıtın KEP adresimize iletilmesi rica olunur.
- subject: Yanlış tanı kaydı
  text: |-
    Sürücü belgemi yenilemek için gittiğim aile hekimi, sistemde epilepsi tanım bulunduğunu söyleyerek rapor vermedi. Böyle bir hastalığım hiç olmadı. Kayıt, hastanenizde 27 Ocak 2026'da adaşım olan başka bir hasta için girilmiş. Hekim, önce kaydın düzelttirilmesini istiyor.
    Bu sebeple {kisisel_veri|bana ait olmayan tanının dosyamdan çıkarılmasını}, {kisisel_veri|düzeltmenin merkezi sağlık sistemine de bildirilmesini} talep ediyorum. İlgili sekreterden şikâyetçi değilim. İşlem bitince haber verilirse sevinirim.
- text: |-
    Belediyenizde on dört yıl işçi olarak çalıştıktan sonra 15 Haziran'da emekli oldum. Toplu iş sözleşmesi kıdem tazminatının ayrılışı izleyen ay içinde ödenmesini öngörmektedir. Aradan beş ay geçmiştir.
    Alacaklarım olan;
    1. {dilekce|kıdem tazminatımın},
    2. {dilekce|kullanmadığım kırk günlük izin ücretimin},
    3. {dilekce|son yılın ikramiye farkının}
    maaş hesabıma yatırılmasını istiyorum. Ayrıca {bilgi_edinme|bu yıl emekli olanlardan kaçına ödeme yapıldığının açıklanmasını} talep ediyorum. Takside razı değilim.
- subject: İptal kararının uygulanması
  text: |-
    Ruhsat başvurumuzun reddine ilişkin işlem, Yelkenli İdare Mahkemesinin 26.02.2026 tarihli kararıyla iptal edilmiştir. Hukuk işleri müdürlüğünüz istinaf sonucunun beklenmesini önermiş ise de kanun yoluna başvurulması kararın uygulanmasını durdurmaz. Anayasa, idarenin mahkeme kararlarına uymasını emretmektedir. Müvekkil her geçen gün kira kaybına uğramaktadır. İstemimiz {mahkeme_karari|iptal hükmünün gereklerine göre gecikmeksizin işlem tesis edilmesidir}. Aksi hâlde sorumlular hakkında suç duyurusunda bulunulacağını bildiririm.
- text: |-
    Yurt odamda elektrikli ısıtıcı bulundurduğum gerekçesiyle kınama cezası aldım. Isıtıcı, kaloriferler yanmadığı için yurt memurunun kendisi tarafından verilmişti. Petekler hâlâ soğuk ve odada montla oturuyoruz. Ceza yüzünden bursumu kaybedebilirim.
    Rektörlükten iki dileğim var: {disiplin_itirazi|verilen kınama cezasının iptali} ve {dilekce|B bloktaki ısıtma arızasının giderilmesi}. Oda arkadaşlarım gerekirse tanıklık etmeye hazırdır. Ailemin bilgilendirilmesini istemiyorum; yazışmaların doğrudan benimle yapılmasını rica ederim.
- subject: Taksi durağı
  text: |-
    Yeni devlet hastanesi açıldığından beri hastalar ana yola kadar yürüyüp araç beklemektedir. Odamıza kayıtlı on iki esnaf burada nöbetleşe hizmet vermeye hazırdır. Başhekimlik de yazısında bir durak kurulmasını uygun bulduğunu belirtmiştir. Önerimizin gerekçeleri:
    1) En yakın durak iki kilometre uzaktadır.
    2) Gece otobüs çalışmamaktadır.
    3) Korsan taşımacılık artmıştır.
    {dilekce|Acil girişinin karşısında altı araçlık durak yeri gösterilmesini} odamız adına arz ederim.
- text: |-
    Bakanlığınızın genç çiftçi hibesine yaptığım başvuru, başka bir işte sigortalı göründüğüm için reddedilmiştir. Söz konusu sigorta, üç yıl önceki on günlük bir kurs kaydından ibarettir. Tebliğ yalnızca başvuru tarihinde ücretli çalışmıyor olmayı aramaktadır.
    Talep 1: {itiraz|Ret kararının kaldırılıp projemin puanlamaya alınması}.
    Talep 2: {bilgi_edinme|İlimizde desteklenen projelerin taban puanının bildirilmesi}.
    Talep 3: {dilekce|Çiftçi kayıt belgemin yenilenmesi}.
    Hizmet dökümüm ektedir. Saygılarımla arz ederim.
- subject: Ev bitti
  text: |-
    Çamlıbel Mahallesi'ndeki arsama geçen yıl aldığım ruhsatla tek katlı evimi yaptırdım. İnşaat 10 Ekim'de bitti, bahçe duvarı ve fosseptik de projeye göre tamamlandı. Ruhsat alırken bana, iş bitince yeniden dilekçe verilmesi gerektiği söylenmişti. Kış bastırmadan kiradan çıkıp taşınmayı düşünüyoruz. Su aboneliği açtırabilmek için {yapi_kullanma_izni|evime oturma izni verilmesine ihtiyacım var}. Fen memurlarınız hangi gün gelecekse bir gün önceden aranmayı rica ederim.
- text: |-
    Kütüphanenizi her gün kullanan lisansüstü öğrencileriyiz. Ocak ayından beri iki büyük veri tabanına erişemiyoruz; bina da artık akşam yedide kapanıyor. Tasarruf genelgesinin giderlerin azaltılmasını istediğini biliyoruz, ancak tezlerimiz aksıyor.
    {dilekce|Sona eren aboneliklerin yenilenmesini} ve {dilekce|en azından bir okuma salonunun gece açık tutulmasını} talep ediyoruz. Tartışmanın sağlıklı yürümesi için {bilgi_edinme|kütüphaneye son üç yılda ayrılan ödenek miktarlarını da bilmek istiyoruz}. İmza listesi ektedir.
- subject: Doküman hakkında şikâyet
  text: |-
    Park bakım hizmeti ihalesine istekli olabilecek sıfatıyla başvuruyoruz. İdari şartname işçilere yemek verilmesini öngörmekte, fakat birim fiyat cetvelinde buna ilişkin satır bulunmamaktadır. Bu hâliyle sağlıklı teklif hazırlanamaz. Dokümanda şu değişikliklerin yapılmasını talep ediyoruz:
    a) {ihale_sikayeti|Cetvele yemek gideri için ayrı bir satır}
    b) {ihale_sikayeti|Sözleşme tasarısına fiyat farkı hükmü}
    c) {ihale_sikayeti|Benzer iş tanımının genişletilmesi}
    Kararın ihale gününden önce bildirilmesini rica ederiz.
- text: |-
    Doğum için yattığım hastanenizde bebeğimin topuk kanı örneği kaybedilmiş, bu durum bize ancak iki ay sonra söylenmiştir. Tanı geciktiği için oğlum özel bir merkezde uzun bir tedavi görmüştür.
    Oğlum adına {tazminat|gecikmeden doğan maddi ve manevi zararlarımızın tazminini} talep ediyorum. Ayrıca {kisisel_veri|oğlumun sağlık verilerinin hangi laboratuvarlara gönderildiğinin bildirilmesini} ve {bilgi_edinme|numune taşıma prosedürünüzün yazılı metninin verilmesini} istiyorum. Tutar bakımından haklarımız saklıdır. Saygılarımla.
- subject: Yapılandırma
  text: |-
    Belediyenize ait pasajda on yıldır terzi dükkânı işletiyorum. Geçirdiğim kalp ameliyatı nedeniyle beş aylık kiramı ödeyemedim. Gönderdiğiniz ihtarnamede borcun otuz gün içinde kapatılması isteniyor. Borcun varlığına ya da miktarına itirazım yoktur, silinmesini de istemiyorum. Şimdi yeniden çalışmaya başladım ve işlerim düzeliyor. Sizden dileğim, {dilekce|birikmiş kira borcumun on eşit takside bölünmesidir}. İlk ödemeyi 1 Aralık 2026'da yapabilirim. Anlayışınıza sığınarak arz ederim.
- text: |-
    Mimarlar odası temsilciliği olarak, 9 Mart'ta askıya çıkan koruma amaçlı imar planını inceledik. Plan tarihî çarşının içinden taşıt yolu geçirmekte, tescilli hanın yanında beş kata izin vermektedir.
    Bu kapsamda;
    1. {imar_plani_itirazi|Taşıt yolunun plandan çıkarılmasını},
    2. {imar_plani_itirazi|Han çevresinde yüksekliğin iki katla sınırlanmasını},
    3. {bilgi_edinme|Koruma kurulunun plana ilişkin kararının odamıza gönderilmesini},
    4. {dilekce|Hanın akan çatısının geçici örtüyle korunmasını}
    talep ederiz. Saygılarımızla.
- subject: Yolluk
  text: |-
    Makam oluruyla 6-17 Nisan 2026 tarihleri arasında üç ilde denetim görevi yaptım. Dönüşte harcırah beyannamemi, otel faturalarımı ve otobüs biletlerimi strateji birimine teslim ettim. Mayısta ödenek bulunmadığı, temmuzda ise evrakın imzada olduğu söylendi. Masrafları kredi kartımla karşıladığım için faiz ödüyorum, ancak bunun karşılanmasını talep etmiyorum. {dilekce|Geçici görev yolluğumun daha fazla bekletilmeden tarafıma ödenmesini} arz ederim. Beyannamenin bir nüshası yeniden eklenmiştir.
- text: |-
    Belediyenizin mobil uygulamasına ulaşım kartıma para yüklemek için üye olmuştum. Uygulamanın kapalıyken bile konumumu topladığını fark ettim. Kartımdan da 3 Eylül günü aynı biniş için üç kez ücret düşülmüş.
    {kisisel_veri|Hakkımda hangi verilerin toplandığını bilmek}, {kisisel_veri|konum geçmişimi sildirmek} istiyorum. {dilekce|Fazladan çekilen iki biniş ücreti de kartıma geri yüklensin}. Hesabımın kapatılmasını istemiyorum. Yanıt için uygulamada kayıtlı e-posta adresim kullanılabilir. İyi çalışmalar dilerim.
- subject: Deprem performans raporu
  text: |-
    İki çocuğum Bakanlığınıza bağlı Gülpınar Ortaokulunda okuyor. Geçen yıl binadan karot örnekleri alındı, fakat velilere bir açıklama yapılmadı. Okul müdürü raporun kendisinde olmadığını, merkezden istenmesi gerektiğini söylüyor. Ortalıkta dolaşan söylentiler herkesi tedirgin ediyor. Çocuklarımın nakledilmesini şu aşamada istemiyorum. İhtiyacım olan şey {bilgi_edinme|binaya ait deprem performans raporunun sonuç bölümüdür}. {bilgi_edinme|Okulun güçlendirme programında yer alıp almadığı da bildirilirse} memnun olurum.
- text: |-
    Müvekkil hekim hakkında tesis edilen ek ödeme iadesi işlemiyle 146.000 TL'nin geri istendiği 13.08.2026'da tebliğ edilmiştir. Ödemeler idarenin kendi hesabıyla yapılmış olup müvekkilin hilesi ya da yanlış beyanı yoktur. Yerleşik içtihat, bu tür ödemelerin ancak dava süresi içinde geri istenmesine olanak tanır.
    {itiraz|Borç çıkarma işleminin geri alınmasını}, {itiraz|maaştan yapılan kesintilerin durdurulmasını}; ayrıca {bilgi_edinme|işleme dayanak iç denetim raporunun örneğinin verilmesini} talep ederim.
- subject: İlaçlama sonucu arı ölümleri
  text: |-
    Gezginci arıcıyım; kovanlarımı ilçe tarım müdürlüğünün gösterdiği yere koymuştum. Belediyeniz 21 Haziran sabahı haber vermeden sivrisinek ilaçlaması yaptı ve altmış kovanım söndü. Yönetmelik, ilaçlamanın arıcılara önceden duyurulmasını zorunlu tutmaktadır. Ziraat mühendisinin tespit raporu ektedir. Karşılanmasını istediğim zararlar:
    - {tazminat|Altmış koloninin rayiç bedeli}
    - {tazminat|Bu sezon alamayacağım balın değeri}
    - {tazminat|Laboratuvar analiz masrafı}
    Meseleyi mahkemeye taşımadan çözmeyi umuyorum. Saygılarımla.
- text: |-
    Üniversite hastanesinin kantinini işletmekteyiz. Kira sözleşmemiz bina içinde başka satış noktası açılmamasını öngördüğü hâlde koridorlara dört otomat yerleştirilmiştir. Ciromuz belirgin biçimde düşmüştür. Sözleşmenin feshini istemiyoruz.
    Rektörlüğünüzden {dilekce|otomatların kaldırılmasını} talep eder; {bilgi_edinme|bunların hangi karar ve bedelle yerleştirildiğine ilişkin bilgi ve belgelerin şirketimize verilmesini} rica ederiz. Tazminat hakkımızı şimdilik saklı tutuyoruz. Cevabın sözleşmede yazılı tebligat adresine gönderilmesi uygun olacaktır.
- subject: Çift anadal
  text: |-
    İktisat bölümünde dördüncü yarıyılımı 3,62 ortalamayla tamamladım ve sınıfımın ilk yüzde onu içindeyim. Başarısız dersim yoktur. Yönerge, adayların transkriptle birlikte bir niyet mektubu sunmasını istediğinden her ikisini de ekliyorum. Geçen yıl yan dal programına alınmamı istemiş, ders çakışması yüzünden vazgeçmiştim. Bu kez talebim şudur: {dilekce|2026 güz döneminden itibaren matematik çift anadal programına kabul edilmem}. Değerlendirme sonucunun bildirilmesini saygılarımla arz ederim.
- text: |-
    Otelimizin çatı katında yapılacak değişiklik taşıyıcı sistemi etkilediğinden ruhsata tabidir. Tadilat projeleri müellifin onayıyla hazırlanmış ve ekte sunulmuştur. Bahçedeki ek bina ise geçen ay bitirilmiştir.
    Şirketimiz adına;
    1) {yapi_ruhsati|ana bina için tadilat ruhsatı},
    2) {yapi_kullanma_izni|tamamlanan ek bina için yapı kullanma izin belgesi},
    3) {dilekce|çalışma süresince kaldırıma iskele kurma izni}
    verilmesini arz ederiz. İşler turizm sezonu başlamadan bitirilecek, çevreye rahatsızlık verilmeyecektir.
- subject: Sendikal faaliyet nedeniyle verilen ceza
  text: |-
    Sendikamızın kararıyla 18 Şubat 2026'da bir günlük iş bırakma eylemine katıldım. Bu nedenle tarafıma aylıktan kesme cezası verilmiştir. Yüksek mahkeme kararları, sendikal eyleme katılımın mazeret sayılmasını gerektirmektedir. Eylem önceden idareye bildirilmiş, acil hizmetler aksamamıştır. Yedi günlük süre içinde başvurarak {disiplin_itirazi|hukuka aykırı cezanın kaldırılmasını}, {disiplin_itirazi|sicilime işlenmişse terkinini} talep ediyorum. Kurul toplantısının sonucunun yazıyla tebliğini rica ederim. Sendika kararı ektedir.
- text: |-
    Çeşmelerimizden iki haftadır bulanık ve kokulu su akıyor. Mahallede birçok çocuk ishal oldu. Arıza hattını aradığımızda suyun bir süre akıtılmasını söylüyorlar, fakat değişen bir şey yok. Damacana almaya herkesin gücü yetmiyor.
    Bize {bilgi_edinme|son bir ayın su analiz sonuçları lazım}. Bunun yanında {dilekce|mahalle deposunun boşaltılıp temizlenmesini}, {dilekce|o zamana kadar da tankerle içme suyu dağıtılmasını} istiyoruz. Cevap verilmezse konuyu valiliğe taşıyacağız.
- subject: Özlük dosyamdaki belgeler
  text: |-
    Kurumunuzdan 2026 başında istifa ederek ayrıldım. Yeni işverenim, referans için aradığı bir yöneticinizden sağlık raporlarım ve icra kesintilerim hakkında ayrıntılı bilgi aldığını söyledi. Buna rıza göstermiş değilim. Veri sorumlusu sıfatıyla kurumunuzdan şunları talep ediyorum:
    1. {kisisel_veri|Hakkımda saklanan veri kategorilerinin dökümü}
    2. {kisisel_veri|Bilgilerimin açıklandığı üçüncü kişiler}
    3. {kisisel_veri|Saklama süresi dolan kayıtlarımın imhası}
    Kanun, başvuruların en geç otuz günde sonuçlandırılmasını öngörmektedir.
- text: |-
    Şirketimiz, sonuçlanan kırtasiye ihalesinde üçüncü sırada kalmıştır. Sonuca bir itirazımız yoktur ve şikâyet başvurusunda bulunmuyoruz. Sözleşmenin 4 Mayıs'ta imzalandığını öğrendik. Kanun, diğer isteklilerin teminatlarının geri verilmesini öngördüğü hâlde mektubumuz hâlâ idarenizdedir.
    {dilekce|Geçici teminatımızın serbest bırakılmasını} rica ederiz. Gelecek ihalelere hazırlanırken yararlanmak üzere {bilgi_edinme|bu yıl planlanan diğer alımların takvimini de öğrenmek isteriz}. İlginize teşekkür eder, iyi çalışmalar dileriz.
- subject: Engellilik oranı
  text: |-
    Hastaneniz sağlık kurulunun 7 Temmuz 2026 tarihli raporunda engel oranım yüzde otuz iki olarak belirlenmiştir. Önceki raporumda bu oran yüzde elli dörttü ve hastalığım ilerleyicidir. Kurul, işitme kaybımı hiç değerlendirmemiş, sunduğum tetkikleri rapora yazmamıştır. Bu oranla vergi indirimimi kaybediyorum. {itiraz|Rapordaki orana itiraz ediyor}, {itiraz|durumumun hakem hastanede yeniden değerlendirilmesini istiyorum}. Eski raporum ile odyometri sonucum ektedir. Gereğinin yapılmasını arz ederim.
- text: |-
    İletişim merkezi üzerinden Bakanlığımıza ulaşan başvuruda bir öğrenci velisi şöyle demektedir: "Taşımalı eğitim servisi köyümüze haftada iki gün gelmiyor. {dilekce|Servisin düzenli çalışmasının sağlanmasını istiyorum}. {bilgi_edinme|Taşıyıcıya bu yıl kaç gün için ödeme yapıldığını da öğrenmek istiyorum}. {kisisel_veri|Telefon numaramı şoföre kimin verdiği de bana açıklansın}."
    Başvurunun müdürlüğünüzce değerlendirilmesini, ilgiliye doğrudan bilgi verilmesini ve cevabın bir örneğinin sisteme yüklenmesini rica ederim.
- subject: Sokak adı levhaları
  text: |-
    Yeni yapılan toplu konutlara geçen yaz taşındık. Sokaklara ad verildiği hâlde tek bir levha asılmadı, binalarda kapı numarası da yok. Geçen hafta ambulans adresi yirmi dakika aradı. Müteahhit bu işin belediyeye ait olduğunu söylüyor. Eksiklerimiz şunlardır ve tamamlanmasını rica ediyoruz:
    a) {dilekce|Köşe başlarına sokak levhaları}
    b) {dilekce|Bloklara kapı numaraları}
    c) {dilekce|Ana girişe bir yön tabelası}
    Sokak adlarının değiştirilmesini istemiyoruz. Saygılarımızla.
- text: |-
    Doçentlik kadrosuna atanmamam yönündeki işlem mahkemece iptal edilmiş, karar üniversitenize 9 Eylül 2026'da tebliğ edilmiştir. Hâlâ bir adım atılmamıştır. Dava sürerken odam boşaltılmış, kolilere konan kişisel kitaplarım depoda ıslanarak çürümüştür.
    {mahkeme_karari|Yargı kararı uyarınca atamamın yapılmasını} arz ederim. Dava konusu olmayan {tazminat|kitaplarımın bedeli 33.000 TL'nin de tarafıma ödenmesini} talep ederim. Kitap listesi ve deponun fotoğrafları ekte sunulmuştur. Diğer haklarım saklıdır.
- subject: Meclis tutanakları
  text: |-
    Yerel bir gazetede muhabirim. Eski hal binasının satışı mart ayı meclisinde görüşülmüş, ancak karar internet sitenizde yayımlanmamıştır. Belediye Kanunu, kesinleşen karar özetlerinin halka duyurulmasını öngörmektedir. Basın biriminize iki kez yazarak metnin gönderilmesini istemiştim. Bu kez resmî yoldan, {bilgi_edinme|satışa ilişkin meclis kararı ile görüşme tutanağına erişmek istiyorum}. {bilgi_edinme|Kıymet takdir raporu da talebime dâhildir}. Kopya verilemiyorsa gerekçesinin ve başvuru yollarının yazılmasını rica ederim.
- text: |-
    Zeytinliğimin bulunduğu mevki, hâlen askıda olan ilave imar planıyla sanayi alanına alınmıştır. Özel kanunu, zeytinliklerin daraltılmamasını emretmektedir. Arazimi satmayı ya da üzerine fabrika kurmayı düşünmüyorum; üç kuşaktır buradan geçiniyoruz. Değer artışı da beni ilgilendirmiyor. İstediğim {imar_plani_itirazi|taşınmazımın plan sınırı dışına çıkarılarak tarım alanı niteliğinin korunmasıdır}. İtirazımı askı süresi içinde sunduğumu belirtir, meclisin vereceği kararın tarafıma yazıyla bildirilmesini rica ederim.
- subject: Nöbet listeleri
  text: |-
    Genel cerrahi kliniğinde ikinci yıl asistanıyım. Yönetmelik ayda sekizden fazla nöbet tutturulmamasını ve nöbet ertesinde izin verilmesini öngörmektedir. Buna karşın ekimde on iki nöbet tuttum, hiçbirinin ardından eve gidemedim.
    Başhekimlikten beklentim {dilekce|nöbetlerimin yasal sınıra çekilmesi} ve {dilekce|fazla nöbetlerin ücretinin ödenmesidir}. Bir de {bilgi_edinme|kliniğin son altı aya ait onaylı nöbet çizelgelerini rica ediyorum}. Başvurumun eğitimimi olumsuz etkilemeyeceğine inanıyor, saygılarımı sunuyorum.
- text: |-
    Aracım 30 Ocak günü, park yasağı bulunmayan bir sokaktan belediyenizin çekicisiyle kaldırılmış ve yükleme sırasında tamponu kopmuştur. Otopark görevlisi hasarı teslim fişine yazmıştır. Üstelik adıma çekme ücreti tahakkuk ettirilmiştir.
    Sırasıyla {itiraz|çekme ücreti tahakkukunun iptalini}, {tazminat|tampon için ödediğim 14.200 TL'nin karşılanmasını} ve {bilgi_edinme|o sokakta park yasağı kararı bulunup bulunmadığının yazılı olarak bildirilmesini} talep ediyorum. Fişin ve faturanın fotokopileri ektedir.
