name: Devlet hastanesi
units:
- name: Hasta Hakları Birimi
  other_names: []
  remit: Hasta ve yakınlarının şikâyet, öneri ve teşekkür başvuruları
  duties:
  - name: Davranış şikâyetleri
    words: [azarlama, kaba, ilgisiz, bağırma, hakaret, sekreter, saygısız, tersleme, teşekkür, özür]
    requests:
    - Soru sordum diye doktor herkesin içinde bağırdı ve beni odadan çıkardı.
    - Anneme kaba davranan servis görevlisi hakkında gerekli incelemenin yapılmasını arz ederim.
    - Gece boyunca başımızdan ayrılmayan hemşire hanıma teşekkürümüzü nasıl iletebiliriz acaba?
  - name: Mahremiyet ve rıza
    words: [perde, onam, mahremiyet, izinsiz, bilgilendirme, rıza, açık kapı, ifşa, paravan, imza]
    requests:
    - Muayene olurken kapı açıktı, içeri sürekli birileri girip çıktı, çok utandım.
    - Riskler anlatılmadan imzalatılan onam formu hakkında açıklama yapılmasını saygıyla arz ederim.
    - Teşhisimi bana sormadan akrabalarıma söylemişler, buna hakları var mı öğrenmek istiyorum.
  - name: Öncelik ve hekim seçme
    words: [öncelik, yaşlı, engelli, hamile, hekim değişikliği, torpil, sıra hakkı, ikinci görüş, gazi, tercüman]
    requests:
    - Seksen beş yaşındaki babamı üç saat beklettiler, tanıdıkları ise önden aldılar.
    - Güvenim kalmadığından tedavimin başka bir hekim tarafından sürdürülmesini saygıyla arz ederim.
    - İşitme engelliyim, derdimi anlatamıyorum, işaret dili bilen biri eşlik edebilir mi?
- name: Poliklinik Hizmetleri
  other_names: [Randevu Birimi]
  remit: Ayaktan muayene, randevu, tetkik ve sevk işlemleri
  duties:
  - name: Randevular
    words: [randevu, MHRS, sıra, iptal, kontrol, dolu, göz, dahiliye, muayene, numara]
    requests:
    - Cildiyeye haftalardır yer bulamıyorum, sistem hep dolu gösteriyor, ne zaman açılıyor?
    - Köyden geldim, doktor izinliymiş, kimse haber vermedi, bana yeni gün verin.
    - Kurumumuzda kalan beş yaşlının göz muayenesi için gün belirlenmesini rica ederim.
  - name: Tetkikler
    words: [tahlil, MR, röntgen, ultrason, kan, sonuç, tomografi, biyopsi, numune, mamografi]
    requests:
    - Kan vereli on gün oldu, sonuç hâlâ çıkmadı, tüp mü kayboldu acaba?
    - Ameliyatım yaklaştığından dört ay sonraya verilen MR çekiminin öne alınmasını arz ederim.
    - Ultrason cihazı bozuk diye üçüncü kez geri çevrildim, hamileyim, bekleyemem artık.
  - name: Sevk ve reçete
    words: [sevk, reçete, ilaç raporu, yol belgesi, üst merkez, doz, eczane, e-reçete, uzman, refakat]
    requests:
    - Burada çocuk kalp uzmanı yokmuş, büyük şehre gitmek için kâğıt verir misiniz?
    - Eczanede görünmeyen reçetemin sisteme yeniden kaydedilmesini saygılarımla arz ve talep ederim.
    - Tansiyon ilacımın dozu yanlış yazılmış, eczacı vermiyor, düzeltmek için gelmeli miyim?
- name: Sağlık Kurulu
  other_names: [Heyet Birimi]
  remit: Engellilik, durum bildirir ve istirahat raporlarının düzenlenmesi
  duties:
  - name: Engellilik raporu
    words: [engel oranı, yüzde, ÇÖZGER, tam bağımlı, heyet, süreli, yenileme, ÖTV, bakım parası, özür]
    requests:
    - Felçli babama bakım parası bağlanması için heyete girmesi gerekiyormuş, nasıl başvururuz?
    - Süresi dolan engellilik raporumun yenilenmesi için kurula alınmamı saygıyla arz ederim.
    - Hastalığım ilerlediği hâlde yüzdem altmıştan otuza düşmüş, yeniden bakılmasını istiyorum.
  - name: Durum bildirir rapor
    words: [işe giriş, ehliyet, silah, elverişli, akli meleke, vasi, özel güvenlik, evlat edinme, askerlik, sağlam]
    requests:
    - Memurluğa atanıyorum, sağlam olduğuma dair üç hekim imzalı belge istiyorlar, kaç günde çıkar?
    - Adı geçenin vasi tayinini gerektirir hastalığı bulunup bulunmadığının bildirilmesi rica olunur.
    - Tek gözüm az görüyor, ehliyet için aile hekimi beni size yönlendirdi.
  - name: İstirahat ve hakem
    words: [istirahat, iş göremezlik, hakem, uzatma, fenne uygunluk, refakat raporu, onay, gün, teyit, maluliyet]
    requests:
    - Ameliyattan sonra kırk günüm bitti ama hâlâ yürüyemiyorum, istirahatim uzatılabilir mi?
    - Personelimizin sunduğu raporun fenne uygunluğunun hakem sıfatıyla incelenmesini rica ederim.
    - Eşime bakabilmek için işyerim refakat raporu istiyor, düzenlenmesini saygıyla arz ederim.
- name: Tıbbi Arşiv
  other_names: [Hasta Dosyaları Arşivi]
  remit: Hasta dosyalarının saklanması, örnek verilmesi ve kayıt düzeltme
  duties:
  - name: Dosya örnekleri
    words: [epikriz, ameliyat notu, dosya, fotokopi, CD, eski film, çıkış özeti, yatış, suret, patoloji]
    requests:
    - On yıl önce sizde ameliyat olmuştum, yeni doktorum o zamanki kâğıtları istiyor.
    - Vefat eden annemin yatış dosyasının bir örneğinin mirasçı olarak verilmesini arz ederim.
    - Geçen yıl çekilen filmlerimi CD olarak almak için kendim gelmek zorunda mıyım?
  - name: Adli yazışmalar
    words: [müzekkere, adli vaka, grafi, tedavi evrakı, darp, kaza, alkol sonucu, giriş kaydı, müşahede, savcılık]
    requests:
    - Yaralanan müştekiye ait tedavi evrakının ve grafilerin ivedilikle gönderilmesi rica olunur.
    - Kaza gecesi acile getirildiğimi mahkemeye kanıtlamam lazım, giriş kaydımı verir misiniz?
    - Sigortalının belirtilen tarihlerde yatarak tedavi görüp görmediğinin bildirilmesini rica ederim.
  - name: Doğum ve kayıt düzeltme
    words: [doğum kaydı, doğum saati, yanlış tanı, e-Nabız, ölüm belgesi, defter, kimlik hatası, silme, protokol, yaş tashihi]
    requests:
    - Yaşımı düzelttireceğim, otuz yıl önceki doğum defterinde annemin adı var mı?
    - Hiç gelmediğim bir gün adıma muayene girilmiş, e-Nabız'da görünüyor, silinmesini istiyorum.
    - Babamın ölüm belgesindeki hatalı tarihin düzeltilmesi hususunda gereğini saygıyla arz ederim.
- name: Sağlık Bakım Hizmetleri Müdürlüğü
  other_names: [Başhemşirelik]
  remit: Servislerde hemşirelik bakımı, refakat ve evde sağlık
  duties:
  - name: Servis bakımı
    words: [serum, pansuman, yatak yarası, sonda, çağrı zili, ilaç saati, hemşire, alt değiştirme, damar yolu, enfeksiyon]
    requests:
    - Dedemi günlerdir çevirmedikleri için sırtında yara açıldı, zile basıyoruz gelen yok.
    - Serviste ilaçların saatinde verilmemesi konusunun incelenmesini saygılarımla arz ve talep ederim.
    - Damar yolu takılan kolum şişip morardı, pansumanı kim değiştirecek bilmiyoruz hâlâ.
  - name: Refakat ve ziyaret
    words: [refakatçi, ziyaret, kart, koltuk, yoğun bakım, görüş, gece kalma, oda, kalabalık, yakın]
    requests:
    - Eşim yoğun bakımda, günde beş dakika olsun yanına girmeme izin verilir mi?
    - Annemin yanında kardeşimle dönüşümlü kalabilmemiz için ikinci kart verilmesini arz ederim.
    - Yan yatağa gece yarısına kadar misafir geliyor, ameliyatlı çocuğum hiç uyuyamıyor.
  - name: Evde sağlık
    words: [evde sağlık, yatalak, ev ziyareti, evde kan alma, mama, oksijen, sonda değişimi, palyatif, nakil, dikiş]
    requests:
    - Annem yataktan kalkamıyor, sondasını değiştirmeye eve bir ekip gelebilir mi acaba?
    - Felçli eşimin evde sağlık hizmetine kaydedilmesi hususunda gereğini saygıyla arz ederim.
    - Her ay kan almaya gelenler bu ay uğramadı, ilacını ayarlayamıyoruz, bekliyoruz.
- name: Faturalama ve Gelir Birimi
  other_names: [Mali İşler Birimi]
  remit: Tedavi faturaları, ücret tahsilatı, iadeler ve firma ödemeleri
  duties:
  - name: Tedavi ücretleri
    words: [ücret, senet, sigortasız, katılım payı, borç, taksit, provizyon, vezne, oda farkı, yabancı hasta]
    requests:
    - Sigortam yokken yatmıştım, senet imzalattılar, bu parayı taksitle ödeyebilir miyim acaba?
    - Acilden girdiğim hâlde adıma çıkarılan borcun yeniden hesaplanmasını saygıyla arz ederim.
    - Özel sigortama vereceğim, ödediğim tutarın kalem kalem dökümünü gönderir misiniz lütfen?
  - name: Ücret iadeleri
    words: [iade, fazla çekim, makbuz, IBAN, depozito, mükerrer, geri ödeme, kart, dekont, avans]
    requests:
    - Tek kişilik oda parası yatırdım ama koğuşta kaldım, paramı geri istiyorum.
    - Veznede kartımdan iki kez çekilen tutarın hesabıma iadesini saygıyla arz ederim.
    - Heyet için para ödedim, sonra vazgeçtim, makbuzla gelsem geri alabilir miyim?
  - name: Firma ve kurum hesapları
    words: [fatura, vade, mutabakat, MEDULA, kesinti, alacak, temlik, cari, ödeme, icmal]
    requests:
    - Altı ay önce verdiğimiz eldivenlerin parası yatmadı, ödeme ne zaman yapılacak?
    - Dönem faturalarınızda yapılan kesintilere ilişkin mutabakat formunun imzalanmasını rica ederim.
    - Hastanenizdeki alacağımızın ekli temlik sözleşmesine göre bankaya ödenmesini arz ederiz.
- name: Destek ve Kalite Hizmetleri Müdürlüğü
  other_names: [Otelcilik Hizmetleri]
  remit: Temizlik, yemek, güvenlik, bina ve cihaz bakımı
  duties:
  - name: Temizlik ve yemek
    words: [çarşaf, tuvalet, yemek, diyet, böcek, koku, sabun, kahvaltı, nevresim, çöp]
    requests:
    - Yattığımız odada çarşaflar lekeli, tuvalet kokuyor, gece de hamam böceği gördük.
    - Şeker hastasına her öğün pilav ve tatlı geliyor, üstelik buz gibi.
    - Servisimizde hafta sonları için ek temizlik görevlisi verilmesini saygıyla arz ederim.
  - name: Teknik bakım
    words: [asansör, klima, priz, kalibrasyon, jeneratör, musluk, arıza, yatak motoru, cihaz, sıcak su]
    requests:
    - Sedye asansörü üç gündür çalışmıyor, hastaları merdivenden taşıyorlar, ne zaman yapılacak?
    - Ameliyathanedeki monitörlerin süresi dolan kalibrasyonlarının yaptırılmasını saygıyla arz ederim.
    - Odanın kliması bozuk, pencere de açılmıyor, yeni doğan bebek ter içinde.
  - name: Güvenlik ve otopark
    words: [otopark, kayıp eşya, kamera, hırsızlık, beyaz kod, bariyer, görevli, çanta, kavga, emanet]
    requests:
    - Röntgene girerken çıkardığım kolye kayboldu, kameralara bakılmasını rica ediyorum sizden.
    - Acil servis girişinde geceleri ikinci bir güvenlik görevlisi bulundurulmasını arz ederim.
    - Engelli yerlerine personel araba bırakıyor, hastamı kapıya yanaştıramıyorum, ilgilenir misiniz?
- name: Personel Birimi
  other_names: [Özlük Birimi]
  remit: Çalışanların özlük, izin, nöbet, maaş ve staj işlemleri
  duties:
  - name: İzin ve nöbet
    words: [nöbet, izin, süt izni, vardiya, icap, çizelge, muafiyet, şua izni, mazeret, gebelik]
    requests:
    - Hamile olduğumdan gece nöbetlerinden muaf tutulmamı ekli rapora göre arz ederim.
    - Üç bayramdır listeye hep ben yazılıyorum, çizelge adil hazırlansın istiyorum artık.
    - Geçen yıldan kalan on günümü ağustosta kullanmam mümkün olur mu acaba?
  - name: Maaş ve özlük
    words: [bordro, ek ödeme, terfi, tayin, emeklilik, kademe, aile yardımı, istifa, hizmet belgesi, teşvik]
    requests:
    - Geçen ay tuttuğum altmış saat fazla mesai bordroma yansımamış, bakar mısınız?
    - Tayinim çıktığından ay sonunda ilişiğimin kesilmesi hususunda gereğini saygıyla arz ederim.
    - Emeklilik talebinde bulunan hemşirenin hizmet belgesinin Müdürlüğümüze gönderilmesini rica ederim.
  - name: Staj ve eğitim
    words: [staj, öğrenci, sertifika, oryantasyon, uygulama, kontenjan, hizmet içi, kurs, defter, kongre]
    requests:
    - Anestezi bölümünde okuyorum, yaz stajımı sizin ameliyathanede yapabilir miyim acaba?
    - Hemşirelik öğrencilerimizin bahar dönemi uygulaması için kontenjan bildirilmesini rica ederim.
    - Yoğun bakım sertifika programına katılmak üzere adımın bildirilmesini saygıyla arz ederim.
