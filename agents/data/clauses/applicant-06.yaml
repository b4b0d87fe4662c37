- subject: Müze ziyareti
  text: |-
    Pazar günü müzenize girerken kimliğim tarandı ve yüzümün fotoğrafı çekildi. Bir sergi gezmek için bunların neden gerektiğini görevli de bilmiyordu. {kisisel_veri|Kimlik görüntümün hangi amaçla alındığını öğrenmek istiyorum}.
    İçeride ise ikinci katın ışıkları sönüktü, yazıları okuyamadık. {dilekce|Vitrin aydınlatmalarıyla ilgilenmenizi rica ederim}.
- text: |-
    Babamın üzerine kayıtlı tarlanın yanından geçecek otoyol için kamulaştırma yapılacağını duyduk. Köyde herkes bir şey anlatıyor, kesin bilen yok. Babam yaşlı olduğu için ben yazıyorum.
    {bilgi_edinme|Kamu yararı kararı alınmış mıdır, alınmışsa tarih ve sayısı nedir?} {bilgi_edinme|Güzergâha giren parsellerin listesini edinebilir miyiz?} Teşekkür ederim.
- text: |-
    arkadaşlar bu ne ya su faturası 4200 gelmiş ben tek yaşıyorum havuz mu dolduruyorum sayacı okumadan kafadan yazmışsınız {itiraz|bu faturaya itiraz ediyorum iptal edip doğrusunu kesin} ayrıca {bilgi_edinme|tarife hangi kararla bu kadar arttı o kararı gönderin} bakıcam ona göre konuşucaz
- subject: Mağduriyetim hakkında
  text: |-
    Laboratuvarınızda biyopsi örneğim başka bir hastanınkiyle karıştırılmış. Kanser olduğumu sanarak iki ay yaşadım ve gereksiz yere ameliyat edildim. Hata sonradan başhekimlikçe de kabul edilmiştir.
    İdari Yargılama Usulü Kanununun 13. maddesi uyarınca {tazminat|iş gücü kaybımın hesaplanarak ödenmesini}, {tazminat|750.000 TL manevi zararımın olay tarihinden işleyecek faiziyle giderilmesini} talep ederim.
- text: |-
    İl Göç İdaremize bırakılan dilekçede, Üniversitenizde okuyan yabancı uyruklu bir öğrenci {kisisel_veri|öğrenci sisteminde hatalı yazılan adının pasaportuna uygun hâle getirilmesini}, {dilekce|ikamet işlemleri için yeni bir öğrenci belgesi düzenlenmesini} istemektedir.
    Talepler Müdürlüğümüzün görev alanı dışında kaldığından dilekçe gereği için ekte sunulmuştur. Bilgilerinize arz ederim.
- subject: Bilgi edinme hakkı
  text: |-
    4982 sayılı Kanunun bana tanıdığı hakka dayanarak, 27 Nisan 2026 tarihli kınama cezasını kabul etmediğimi bildiriyorum. Olay günü yıllık izindeydim; kaybolan demirbaş da benim zimmetimde değildi. İzin formum ve zimmet fişi ektedir. Kanun gereği {disiplin_itirazi|cezanın yeniden incelenip iptal edilmesini} arz ederim.
- text: |-
    Mahallemizde yıllardır semt pazarı kurulan alan bir gecede otoparka çevrildi. Yaşlılar şimdi alışveriş için iki kilometre yürüyor. Kararı kimin, ne zaman aldığını bilen yok.
    Sizden ricam {bilgi_edinme|bu değişikliğe ilişkin karar ve yazışmaların birer nüshasını vermeniz} ve {dilekce|yakında yeni bir pazar yeri göstermenizdir}.
- subject: Yurt başvurusu
  text: |-
    Yurt başvurum, ailemin aynı ilde oturduğu gerekçesiyle geçersiz sayılmış. Ailem il sınırında, kampüse 140 kilometre uzaktaki bir köyde yaşıyor; oradan günde tek minibüs kalkıyor. Yönetmelikteki ölçüt il değil, belediye sınırıdır.
    {itiraz|Geçersiz sayma işleminin düzeltilmesini} ve {itiraz|puanıma göre sıraya alınmamı} talep ediyorum.
- text: |-
    Değerli hocalarım, dört yıl önce korkarak girdiğim bu fakülteden dün mezun oldum. Depremde evimizi kaybettiğimizde bana burs bulan, kaydımı dondurmak istediğimde vazgeçiren sizlerdiniz. Diplomamı da belgelerimi de aldım, yapılacak bir işim kalmadı. Sadece vedalaşmadan gitmek istemedim. Hakkınızı helal edin.
- text: |-
    Tapu müdürlüğünüzde satış yaptığım günün akşamı üç ayrı emlakçı beni aradı; satış bedelini bile biliyorlardı. Bunun içeriden sızdığı açıktır.
    Bu sebeple {kisisel_veri|kaydımı o gün kimlerin sorguladığının bana bildirilmesini} ve {dilekce|bilgi sızdıran personelin tespit edilerek cezalandırılmasını} istiyorum. Savcılığa da ayrıca başvuracağım.
- subject: Semt kütüphanesi
  text: |-
    Kütüphanenizi neredeyse her gün kullanıyorum ve genel olarak memnunum. Birkaç küçük önerim olacak. {dilekce|Masalara priz eklenebilir mi?} {dilekce|Çocuk bölümüyle sessiz salonun arasına bir kapı takılırsa çok iyi olur}. Son olarak {dilekce|cumartesileri kapanış saatinin biraz uzatılmasını rica edeceğim}. Çalışanlarınıza selamlar.
- text: |-
    ben sizin okulda hizmetliyim müdür bey uyarı cezası yazdı bahçeyi süpürmedim diye o gün beni kendisi kömür taşımaya yolladı {disiplin_itirazi|bu cezaya razı değilim kaldırılsın} bide iki senedir iş elbisesi vermiyolar {dilekce|giyim yardımımı da istiyorum} yanlış yere yazdıysam kusuruma bakmayın
- subject: Kamera görüntüsü
  text: |-
    Kişisel Verilerin Korunması Kanunu uyarınca bilgi istiyorum. Meydanlara yeni kameralar takıldığını gördüm. Kendi görüntümün peşinde değilim, harcamayı merak ediyorum.
    {bilgi_edinme|Toplam kaç kamera satın alındığının}, {bilgi_edinme|alımın hangi usulle yapıldığının} ve {bilgi_edinme|yıllık bakım ücretinin tarafıma bildirilmesini} saygılarımla rica ederim.
- text: |-
    Bölge Müdürlüğümüze gelen başvuruda bir orman köylüsü, izinsiz ağaç kestiği gerekçesiyle kendisine kesilen cezanın haksız olduğunu savunarak {itiraz|cezanın silinmesini}, el konulan ve depoda paslanan {tazminat|motorlu testeresinin bedelinin ödenmesini} istemiştir.
    İşlem İşletmenizce tesis edildiğinden başvurunun değerlendirilip ilgiliye gerekçeli cevap verilmesini rica ederim.
- subject: Emeklilik ve dosyam
  text: |-
    Yaş ve hizmet süremi doldurdum. {dilekce|15 Temmuz 2026 tarihi itibarıyla emekliye sevk işlemlerimin başlatılmasını arz ederim}.
    Ayrıldıktan sonra {kisisel_veri|kurum rehberindeki fotoğrafımla cep numaramın yayından alınmasını} ve {kisisel_veri|turnike sistemindeki avuç içi kaydımın imhasını} istiyorum. Otuz iki yıl boyunca birlikte çalıştığım herkese teşekkür ederim.
- text: |-
    Sınav merkezinizde salon görevlisi, kimliğimdeki fotoğraf bana benzemiyor diye beni kırk dakika kapıda bekletti; ardından sınavım geçersiz sayıldı. Bir yıl dershaneye gitmiştim.
    Buna göre;
    A. {itiraz|Geçersizlik kararının kaldırılıp cevap kâğıdımın okunması},
    B. {bilgi_edinme|Salon tutanağının onaylı suretinin gönderilmesi},
    C. {tazminat|Boşa giden kurs ve yol masraflarımın ödenmesi} talep olunur.
- subject: Gıda denetimi
  text: |-
    Çarşıdaki bir dönerciden yedikten sonra ailece zehirlendik. İşletmeye karşı ayrıca tazminat davası açacağım; sizden para talebim yok. Ancak dükkân hâlâ aynı şekilde çalışıyor.
    {dilekce|İşyerinden numune alınmasını} istiyorum. Davada kullanmak üzere {bilgi_edinme|buranın daha önce kaç kez denetlendiğini ve ceza alıp almadığını da bildirmenizi} rica ediyorum.
- text: |-
    selam kampüs wifisine bağlanınca girdiğim siteleri görüyomuşsunuz doğru mu arkadaş bilgi işlemde çalışıyo o dedi {kisisel_veri|benim hesabımla ilgili ne tutuluyo} {kisisel_veri|ne kadar süre kalıyo} {kisisel_veri|hocalara ya da polise verildi mi hiç} kötü bişey yaptığımdan değil bilmek hakkım diye soruyorum
- subject: Evlenme bildirimi
  text: |-
    6 Haziran 2026 tarihinde evlendim. Kendi soyadımı kullanmaya devam ettiğimden kimlik kartımda ve kayıtlarımda değişecek bir şey bulunmamaktadır. Eşim çalıştığı için aile yardımı da talep etmiyorum. Mevzuat gereği verilmesi gereken aile durumu bildirimi ile evlenme cüzdanı fotokopisi ekte sunulmuştur. Bilgilerinize arz ederim.
- text: |-
    Balıkçı barınağında bağlı teknem, idarenizin çürümüş tonoz zinciri kopunca kayalara vurup su aldı. Bağlama ücretini her yıl peşin ödüyorum. Sezonun en verimli haftalarını karada geçirdim.
    {tazminat|Tekne tamirinin ve avlanamadığım günlerin karşılığının verilmesini}, öteki teknelerin de aynı akıbete uğramaması için {dilekce|bütün zincirlerin dalgıçla kontrol ettirilmesini} talep ediyorum.
- subject: Tayin
  text: |-
    Hizmet gereği denilerek ilin en uzak ilçesine atandım. Hakkımda açılmış bir soruşturma yok; bu bir disiplin cezası da değil, fakat sonuçları cezadan ağır. Diyaliz hastasıyım ve o ilçede merkez bulunmuyor.
    {itiraz|Naklen atama kararnamesinin geri alınmasını}, {itiraz|karar verilinceye kadar ilişiğimin kesilmemesini} saygılarımla arz ederim.
- text: |-
    Dernek üyesi değilim, sade bir doğa yürüyüşçüsüyüm. Yayladaki göl bu yıl neredeyse kurudu. {bilgi_edinme|Havzada kaç kuyuya ruhsat verildiğini} ve {bilgi_edinme|göl seviyesinin son on yıllık ölçümlerini rica ediyorum}. Kıyıda gece çalışan pompalar gördüm; {dilekce|bunların kaçak olup olmadığı denetlenip kaçaksa kapatılsın}.
- subject: Şikâyetim var
  text: |-
    Şikâyetim şudur: Meclis toplantısının videosunda, verdiğim dilekçe okunurken adım, hastalığım ve oturduğum apartman açık açık söyleniyor. Video kanalınızda binlerce kez izlenmiş. Kimsenin ceza almasını istemiyorum, para da istemiyorum. Tek isteğim {kisisel_veri|benden bahsedilen bölümün kayıttan çıkarılması ya da sessize alınmasıdır}.
- text: |-
    CİMER'e 09.10.2026 tarihinde yapılan başvuru ekte gönderilmiştir. Başvuru metni şöyledir: "{bilgi_edinme|ilçedeki toplanma alanları nereler listesini istiyorum} bizim mahalledekine inşaat yapılmış çünkü {dilekce|yenisini belirleyip tabela koyun} deprem olsa nereye kaçacağız"
    Başvurunun süresi geçirilmeden yanıtlanması ve yanıtın açık, anlaşılır bir dille yazılması hususunda gereğini rica ederim.
- text: |-
    Cezaevi infaz koruma memuruyum. Nöbette uyuduğum iddiasıyla verilen aylıktan kesme cezası, otuz altı saat aralıksız çalıştırıldığım gözetilmeden tesis edilmiştir. Geçmiş hizmetlerim olumludur, iki başarı belgem vardır.
    {disiplin_itirazi|Cezanın kaldırılmasını}, {disiplin_itirazi|aksi kanaat hâlinde iyi hâlim gözetilerek alt cezaya çevrilmesini} Kurulunuzun takdirlerine arz ederim.
- subject: Doğal gaz kazısı
  text: |-
    Ekipleriniz kaldırımı kazarken apartmanın elektrik kablosunu kopardı. Gelen yüksek gerilimle kombim ve televizyonum yandı. Yetkili servis raporları ektedir.
    {tazminat|Cihazlarımın yenileme bedeli tarafıma ödensin}. Kazı bitti ama taşlar yerine konmadı; {dilekce|kaldırım eski hâline getirilsin}. Bu iki konuda yazılı cevap istiyorum.
- text: |-
    ya ben bu yardım işini anlamadım üç kere evrak getirdim her seferinde bekle diyosunuz bekle bekle nereye kadar {dilekce|benim dosya ne durumda biri bana söylesin} bi de komşum diyo ki senin evin içinin fotoğraflarını derneğe vermişler bağış topluyolarmış {kisisel_veri|benim resimlerimi kime verdiniz} doğru mu bu
- subject: Ders ücreti
  text: |-
    Halk eğitim merkezinizde usta öğretici olarak bağlama dersi veriyorum. Ekim ve kasım ücretlerim hâlâ yatmadı, sigorta günlerim de eksik görünüyor. Bu yüzden ciddi zarar ettim, kiramı ödeyemedim.
    {dilekce|Birikmiş ders ücretlerimin ödenmesi} ve {dilekce|primlerimin tam yatırılması} için gereğini arz ederim.
- text: |-
    Sözleşmeli personel alımında asıl listede olduğum hâlde, boyum bir santim kısa ölçüldü diye elendim. Ertesi gün devlet hastanesinde yapılan ölçüm şartı karşıladığımı gösteriyor.
    {itiraz|Elenmeme ilişkin komisyon kararına itiraz ediyorum}. {bilgi_edinme|Kullanılan ölçüm cihazının kalibrasyon belgesini görmek istiyorum}. Hastane raporunun aslını istenildiğinde sunabilirim.
- subject: İhale şikâyeti
  text: |-
    İhale ile hiçbir ilgim yok, ben bu okulda okuyan bir çocuğun annesiyim. Servis ihalesini alan firmanın araçlarında emniyet kemeri çalışmıyor, rehber personel de bulunmuyor. Dün şoför çocuğu yanlış durakta indirmiş.
    {dilekce|Servislerin kontrol edilmesini} ve {dilekce|firmaya gerekli yaptırımın uygulanmasını} istiyorum.
- text: |-
    Belediye tiyatrosunun çocuk korosuna oğlum iki yıl devam etti. Artık gitmiyor. Buna rağmen fotoğrafı bu sezonun broşüründe kullanılmış, bize de hâlâ prova mesajları geliyor.
    Velayeti bende olduğundan {kisisel_veri|oğlumun görsellerinin kullanımına son verilmesini}, {kisisel_veri|ikimizin iletişim bilgilerinin de kayıtlarınızdan düşülmesini} talep ediyorum.
- subject: Ruhsat ve iskân
  text: |-
    Kooperatifimizin son bloğunda dairem var. Müteahhit ortadan kaybolduğu için işlemleri kendim takip ediyorum. Eksik denilen yangın merdiveni tamamlandı.
    {yapi_kullanma_izni|Bağımsız bölümüm için kısmi kullanma izni verilmesini}; müteahhide karşı açacağımız davada gerektiğinden {bilgi_edinme|yapı denetim hakediş raporlarının fotokopilerinin de tarafıma teslimini} arz ederim.
- text: |-
    kolay gelsin dün anonsunuzu duydum kayıp yaşlı amca için ben de sabah ihbar hattına yazmıştım istasyonun orda gördüm diye az önce oğluyla konuştum bulunmuş evindeymiş çok şükür sağlığı da yerindeymiş yani benim verdiğim bilgiye gerek kalmadı haberiniz olsun istedim emeğinize sağlık
- subject: Başvuru sevki
  text: |-
    Kurulumuza doğrudan gönderilen dilekçede ilgili, {bilgi_edinme|Belediyenizin son iki yılda derneklere yaptığı yardımların dökümünü} ve {bilgi_edinme|bu yardımlara ilişkin protokollerin örneklerini} istemektedir. Kurumunuza daha önce başvurmadığı anlaşıldığından dilekçe itiraz olarak incelenmemiştir.
    İlk başvuru sayılarak işlem yapılmak üzere ekte gönderilmiştir. Gereğini rica ederim.
- text: |-
    Tıp fakültesi beşinci sınıf öğrencisiyim. Staj yoklamasında arkadaşımın yerine imza attığım iddiasıyla ceza aldım; imza incelemesi yapılmadı. Ardından burs komisyonu da ayrı bir kararla yemek bursumu kesti.
    {disiplin_itirazi|Uzaklaştırma cezasının iptalini}, bunun yanı sıra {itiraz|burs komisyonunun kesme kararının geri alınmasını} saygılarımla talep ederim.
- subject: Hava kirliliği
  text: |-
    Akşamları ilçede genzimizi yakan bir duman çöküyor. Astımlı oğlum bu kış dört kez acile kaldırıldı. Sitenizdeki ölçüm ekranı ise aylardır boş.
    {bilgi_edinme|İstasyonun kasım ayından bu yana kaydettiği günlük değerleri talep ediyorum}. {bilgi_edinme|Sanayi sitesinde kaç tesise yaptırım uygulandığını da bilmek istiyorum}. Excel dosyası olarak gönderebilirsiniz.
- text: |-
    cenazemiz vardı araç iki saat geç geldi sonra da yanlış mezarlığa götürdü millet yağmurda bekledi acımızın üstüne bi de bunu yaşadık {dilekce|kim sorumluysa hesabı sorulsun} {tazminat|mecburen tuttuğumuz özel aracın ve otobüsün parasını da ödeyeceksiniz} makbuzlar bende duruyo bu işin peşini bırakmam
- subject: Zarar tespit komisyonu kararı
  text: |-
    Heyelandan sonra evim az hasarlı yazılmış ve hak sahipliği talebim bu yüzden reddedilmiştir. Zarar tespitine gelenler içeri girmeden yoldan bakıp gittiler. Evin arka duvarı ayrılmış durumdadır. Sizden tazminat istemiyorum; {itiraz|hasar derecesinin ağır olarak değiştirilmesini} ve {itiraz|hak sahibi sayılmamama dair kararın kaldırılmasını} istiyorum.
- text: |-
    Hastanenizde çalışan bir laborantım. İşyeri hekimine verdiğim gebelik bilgisinin, ben kimseye söylemeden servis sorumlusuna ulaştığını gördüm.
    {kisisel_veri|Muayene kayıtlarımın kimlere açık olduğu konusunda açıklama bekliyorum}. Madem artık biliniyor, mevzuat gereği {dilekce|gece nöbetlerinden muaf tutulmamı} ve {dilekce|kimyasal maddelerle çalışılmayan bir bölüme alınmamı} da arz ederim.
- subject: Koruma amaçlı plan
  text: |-
    Bir aylık ilan süresi 24 Aralık'ta dolacak olan koruma amaçlı planda, dükkânımın bulunduğu sıra yıkılarak meydana katılıyor. Üç kuşaktır burada bakırcılık yapıyoruz; çarşıyı koruyan plan esnafını kovamaz.
    {imar_plani_itirazi|Meydan sınırının dükkânları dışarıda bırakacak şekilde yeniden çizilmesini} talep ederim. {bilgi_edinme|Planı hazırlayan büroyla yapılan sözleşmeyi de incelemek istiyorum}.
- text: |-
    Sayın yetkililer, iki yıl önce kurumunuzdan aldığım hibe ile ilgili denetimde makinenin yerinde olmadığı yazılmış ve paranın iadesi istenmiş. Makine o gün tamirdeydi, servis fişi ektedir.
    {bilgi_edinme|Denetim raporunun tamamını tarafıma gönderiniz}. {itiraz|Geri ödeme kararını da iptal ediniz}. Aksi durumda idare mahkemesine gideceğimi bilgilerinize sunarım.
- text: |-
    iyi günler emekli öğretmenim köyümüzün eski okulu satılacakmış diye duydum içim sızladı {bilgi_edinme|bina şu an kimin üstüne kayıtlı} {bilgi_edinme|satış için alınmış bi karar var mı varsa bedeli ne} bunları bi öğrenebilir miyim bilgisayardan pek anlamam mektupla gönderirseniz daha iyi olur
- subject: Yürütmeyi durdurma kararı
  text: |-
    Okuldan çıkarılmama ilişkin işlemin yürütmesi idare mahkemesince durdurulmuştur. Buna rağmen kartım kapıda çalışmıyor, ders seçemiyorum. Ara sınavlar haftaya başlıyor.
    {mahkeme_karari|Karar uyarınca öğrencilik haklarımın hemen geri verilmesini} istiyorum. Güvenlik kulübesinde girişi yasak yazısıyla asılı duran {kisisel_veri|fotoğrafımın ve kimlik bilgilerimin oradan kaldırılmasını} da talep ediyorum.
- text: |-
    Muhtarlığımıza gelen mahalle sakini Şaziye Hanım, okuma yazması olmadığından isteklerini benim iletmemi rica etti. Kendisi {dilekce|evinin önüne tutunma demiri yapılmasını} ve {dilekce|ayda bir temizlik hizmeti verilmesini} istiyor. Seksen iki yaşında olup yalnız yaşamaktadır.
    Parmak bastığı dilekçe ektedir. Değerlendirilip kendisine haber verilmesini arz ederim.
- subject: Kargo ve zarar
  text: |-
    Enstitünüze onay için teslim ettiğim yurt dışı diplomamın aslı biriminizde kaybedilmiştir. Yenisini çıkarmak için ülkeye gidip gelmem ve tercüme yaptırmam gerekti.
    {tazminat|Uçak bileti, harç ve noter giderlerinden oluşan 38.200 TL'nin bana geri ödenmesini} istiyorum. {bilgi_edinme|Kayıpla ilgili iç inceleme yapıldıysa raporunun bir kopyasını da} rica ederim.
- text: |-
    Sayın Valim, ilimizde yaz boyunca her gece havai fişek atılıyor. Düğün salonları sanki birbiriyle yarışıyor. Bebekler uyanıyor, kuşlar ölüyor, geçen hafta da otluk alan tutuştu. Kimseden bilgi veya belge istemiyorum, rakamlar beni ilgilendirmiyor. {dilekce|Yerleşim yerlerinde havai fişeğin yasaklanmasını istiyorum}, hepsi bu.
- subject: İtiraz ve talepler
  text: |-
    Hakkımda verilen kademe durdurma cezası, tek bir imzasız ihbar mektubuna dayandırılmıştır. Soruşturma sırasında odamda yapılan aramada şahsi tabletim de kırılmıştır.
    Sırasıyla {disiplin_itirazi|cezanın ortadan kaldırılmasını}, {bilgi_edinme|ihbar mektubunun ve arama tutanağının suretlerinin verilmesini}, {tazminat|tabletimin bedelinin tazminini} arz ve talep ederim.
- text: |-
    merhaba spor salonuna kayıtta kan grubumu kilomu kullandığım ilaçları falan sormuştunuz şimdi üyeliğim bitti {kisisel_veri|o sağlık formumu yok edin lütfen} birde soyunma odasında küf var duşlar tıkalı ben gidiyorum ama kalanlara yazık {dilekce|bi el atın oraya} hocalar çok iyiydi onlara lafım yok
- subject: Bilgilendirme
  text: |-
    Tarafıma gönderilen 18.05.2026 tarihli yazınızı aldım. Yazıda, istediğim belgelerin ücretini on beş iş günü içinde yatırmam gerektiği belirtiliyordu. Aynı belgeleri bu arada internet sitenizde yayımlanmış hâlde buldum ve indirdim. Bu nedenle ücreti yatırmayacağım; kopyalara ihtiyacım kalmamıştır. Zahmetiniz için teşekkür ederim.
- text: |-
    Taksi durağındaki çalışma iznim, bir yolcunun şikâyeti üzerine otuz gün askıya alındı. O saatte aracı ben kullanmıyordum, ifadem de sorulmadı. Evime bu direksiyonla ekmek götürüyorum.
    {itiraz|Askıya alma kararının kaldırılması} ile {kisisel_veri|şoför sicilime işlenen, bana ait olmayan şikâyet kaydının silinmesi} hususlarını bilgilerinize arz ederim.
