- text: |-
    Sayın Genel Sekreter, üniversitemizde on sekiz yıldır şef olarak çalışıyorum. Banka promosyonu anlaşmasının yenilendiğini duyduk, fakat personele hiçbir açıklama yapılmadı. Ücretsiz izinden döndüğüm için bana ödeme de çıkmadı.
    {bilgi_edinme|Bankayla imzalanan protokolün tam metnini incelemek istiyorum}. İzin dönüşünden sonraki aylara düşen {dilekce|promosyon payımın hesabıma yatırılmasını da arz ederim}. Yanıtın kurum e-postama gönderilmesi yeterlidir.
- subject: Trafikten men
  text: |-
    Traktörüm, sigortası olmadığı gerekçesiyle trafikten men edilip yediemin otoparkına çekildi. Poliçem o gün yürürlükteydi; acentenin plakayı yanlış girdiği sonradan anlaşıldı ve buna dair yazı ektedir. Hasat zamanı aracım bağlı duruyor, her gün otopark ücreti işliyor.
    {itiraz|Men işleminin kaldırılmasını} ve {itiraz|traktörümün ücret alınmadan teslimini} talep ediyorum. Mağduriyetimin büyümemesi için konunun ivedilikle ele alınacağını umuyorum.
- text: |-
    merhaba ben geçen hafta acile gelmiştim bugün eski sevgilim aradı neden hastaneye gittin diye kendisi sizde sekreter olarak çalışıyo ben kimseye söylememiştim {kisisel_veri|dosyama kim ne zaman girmiş dökümünü istiyorum} {kisisel_veri|o kişinin benim kayıtlarımı görmesini engelleyin} {dilekce|hakkında da ne gerekiyosa yapılsın şikayetçiyim} çok tedirginim lütfen ciddiye alın
- subject: Talep ve şikâyet
  text: |-
    Şikâyetçiyim, çünkü aylardır kimse soruma cevap vermiyor. Dilekçe Kanununa göre otuz gün içinde yanıt vermek zorundasınız. Sorum çok basit: {bilgi_edinme|Belediye başkanının makam aracı kiralık mıdır, kiralıksa aylık bedeli kaç liradır?} Buna ek olarak {bilgi_edinme|kurumda kaç danışman çalıştırıldığını da soruyorum}. Yuvarlak laflar değil, rakam bekliyorum.
- text: |-
    Büyükelçiliğimize başvuran ve hâlen yurt dışında yaşayan vatandaşımız, memleketindeki evinin haberi olmadan metruk sayılarak yıkıldığını öğrendiğini bildirmiştir. İlgili, {bilgi_edinme|yıkıma dayanak karar ve raporların kendisine gönderilmesini}, {tazminat|ev ile içindeki eşyanın değerinin ödenmesini} istemektedir.
    Dilekçesi ve vekâletnamesi ekte sunulmuş olup kendisine iletilmek üzere sonuçtan bilgi verilmesini saygılarımla rica ederim.
- subject: Oda değişikliği
  text: |-
    Yurdunuzda dördüncü katta kalıyorum. Geçen hafta halı sahada ön çapraz bağım koptu, ameliyattan sonra en az üç ay koltuk değneği kullanacağım. Binada asansör olmadığından yemekhaneye bile inemiyorum; yemeğimi arkadaşlarım gizlice getiriyor.
    İyileşene kadar {dilekce|zemin kattaki bir odaya geçirilmemi} ve {dilekce|odaya yemek çıkarılmasına izin verilmesini} rica ederim. Raporum ilişiktedir.
- text: |-
    İmam hatip olarak görev yaptığım camide sabah namazına gelmediğim yolundaki şikâyet üzerine kınama ile cezalandırıldım. O gün haftalık iznimdi ve yerime görevlendirme yapılmamıştı. Bu husus müftülük kayıtlarından kolayca anlaşılabilir.
    {disiplin_itirazi|Hakkımdaki cezanın kaldırılmasını istirham ederim}. Cemaatle aramız açıldığından, mümkün olursa {dilekce|merkezde başka bir camiye naklimin yapılmasını da} talep ediyorum.
- subject: Cevabınız hakkında
  text: |-
    22 Nisan tarihli cevabınızda, sokağımızın doğal gaz programına gelecek yıl alınacağını bildirmişsiniz. Bu yıl olmasını isterdik ama gerekçenizi anlıyoruz. Komşularla konuştuk, beklemeye karar verdik; yeniden imza toplamayacağız. Açık ve dürüst bilgi verdiğiniz için teşekkür ederiz. Bu mesaja ayrıca yanıt yazmanız gerekmiyor.
- text: |-
    abicim benim seyyar arabamı aldınız içinde kırk kilo kestane vardı depoya gittim araba ezilmiş kestaneler yok tamam izinsiz sattım cezasını da ödedim ona bişey demiyorum ama malımı niye telef ediyosunuz {tazminat|arabamın ve kestanenin parasını verin} bide {dilekce|bana satış yapabileceğim bi yer gösterin} üç çocuk bakıyorum çalayım mı
- subject: Sözlü sınav kayıtları
  text: |-
    Uzman yardımcılığı giriş sınavına katıldım. Sonuca itiraz etmiyorum; gelecek yıl daha iyi hazırlanmak niyetindeyim. Kazananların kimliğiyle de ilgilenmiyorum.
    Bu çerçevede {bilgi_edinme|yazılı sınav soru kitapçığının bir nüshasının}, {bilgi_edinme|asıl listeye giren son adayın puanının} ve {bilgi_edinme|sınava toplam kaç kişinin girdiğinin tarafıma iletilmesi} hususunda yardımlarınızı rica ederim. İyi çalışmalar dilerim.
- text: |-
    Doğum yaptığım günün ertesinde odama bir fotoğrafçı, ardından da bir mama firmasının temsilcisi girdi. İkisi de adımı ve bebeğimin kilosunu biliyordu. Lohusa hâlimle ne olduğunu anlayamadım. Şimdi her hafta kapıma numune geliyor.
    {kisisel_veri|Benim ve bebeğimin bilgilerinin bu firmalara ne şekilde geçtiğini açıklamanızı}, {kisisel_veri|firmalardan bunları silmelerini istemenizi} talep ediyorum. Cevap alamazsam Kurula başvuracağım.
- subject: Disiplin cezasına itiraz
  text: |-
    Başlığı böyle yazdım çünkü bana ceza gibi geliyor. Hiçbir soruşturma açılmadan, tarafıma bir ceza da tebliğ edilmeden, 11 Mayıs 2026 tarihli olurla lojman tahsisim iptal edildi. Gerekçede konutta oturmadığım yazıyor; oysa yalnızca üç aylık kursa gitmiştim ve ailem evdeydi.
    {itiraz|Tahsisin iptaline dair olurun geri alınmasını} ve {itiraz|tahliye için verilen sürenin işletilmemesini} arz ederim.
- text: |-
    Köprü yapımı sırasında dere yatağı değiştirildiğinden alabalık havuzlarıma iki gün su gelmedi ve yaklaşık dört ton balık öldü. İlçe tarım ekipleri sayım yaptı. Şantiyeye haber verdiğimde yarım saatte açarız demişlerdi.
    Bu yüzden {tazminat|telef olan balıkların piyasa değeri üzerinden tazminini} istiyorum. Ayrıca {dilekce|su alma ağzımın önündeki dolgunun temizlenmesi} şarttır. {bilgi_edinme|Yatak değişikliği için alınmış bir izin varsa onu da görmek isterim}.
- text: |-
    Kişisel Verileri Koruma Kurumuna iletilen şikâyette ilgili kişi, Belediyenizin ulaşım kartı sisteminde {kisisel_veri|kendisine ait yolculuk geçmişinin silinmesini} ve {kisisel_veri|bu kayıtların işlenme amacının bildirilmesini} istemiştir. Veri sorumlusuna başvuru yolunun tüketilmediği görülmüştür.
    İlgilinin isteği üzerine dilekçe tarafınıza aktarılmakta olup süresinde yanıtlanması hususunda bilgilerini ve gereğini rica ederim.
- subject: Okul yemeği
  text: |-
    Taşımalı eğitimle okuyan iki çocuğum öğle yemeğinin soğuk geldiğini, çoğu gün yalnızca makarna çıktığını söylüyor. Dün eve getirdikleri ayranın tarihi geçmişti. Öğretmenler de durumdan rahatsız ama ses çıkaramıyorlar.
    {bilgi_edinme|Firmanın vermek zorunda olduğu menüyü ve gramajları gösteren şartnameyi rica ediyorum}. Bir gün de habersiz gelip {dilekce|yemekleri yerinde kontrol etmenizi istiyorum}. Çocuklar hepimizin.
- text: |-
    ya arkadaş sınava 2 dakka geç kaldım diye değil kimliğim yok diye almadınız halbuki geçici kimlik belgem vardı kılavuzda geçerli yazıyo şimdi girmedi diye hakkım yanmış sistemde öyle görünüyo {itiraz|hakkımı yakan o işlemi düzeltin} {itiraz|beni bi sonraki sınava hakkım düşmeden alın} belgenin resmini ekledim bakarsınız
- subject: İskân başvurusu
  text: |-
    2024 yılında aldığım ruhsata dayanarak başladığım dükkân ve konut inşaatı bitmiştir. Asansör tescili yapılmış, sığınak ve otopark projeye uygun olarak ayrılmıştır. İş bitirme tutanağı yapı denetim kuruluşunca imzalanmıştır.
    {yapi_kullanma_izni|Binanın muayenesinin yapılmasını} ve {yapi_kullanma_izni|kullanılmasına izin verilmesini} arz ederim. Harç tutarı bildirildiğinde aynı gün yatıracağım.
- text: |-
    Şehir içi hatlarda çalışan bir şoförün yolcuya bağırdığı video sizin resmî hesabınızdan paylaşılmış. Videodaki yolcu benim; yüzüm açık, kucağımda da çocuğum var. Altına yazılan yorumlardan sonra sokağa çıkamaz oldum, psikoloğa gidiyorum.
    Her şeyden önce {kisisel_veri|görüntümüzün bütün mecralardan kaldırılmasını} istiyorum.
    İkinci olarak {tazminat|terapi ücretlerimin kurumunuzca üstlenilmesini} bekliyorum.
    Avukatımla görüştüm, diğer haklarım saklıdır.
- subject: Bilgi edinme kanunu gereği
  text: |-
    Bilgi Edinme Kanunu gereği bildiriyorum: Okulun karşısındaki büfe çocuklara tek tek sigara satıyor. Kendi gözümle gördüm, formalı çocuklar teneffüste sıraya giriyor. Büfeciyi uyardım, sana ne dedi. Yetkililer bunu bilmiyor olamaz.
    Kanunun verdiği hakla {dilekce|bu yerin denetlenip satış belgesinin iptal edilmesini} talep ediyor, sonucu hakkında tarafıma bilgi verilmesini bekliyorum.
- text: |-
    Araştırma görevlisiyim. Sınav gözetmenliğine gelmediğim için verilen uyarma cezasını dün tebellüğ ettim. Görev listesi, kullanmadığım eski bir e-posta adresine gönderilmiş; sistemde hâlâ o adres kayıtlı.
    Haberdar edilmediğim bir görevden sorumlu tutulamayacağımdan {disiplin_itirazi|cezanın üst kurulca kaldırılmasını}, aynı karışıklığın tekrarlanmaması için de {kisisel_veri|personel kaydımdaki iletişim bilgimin düzeltilmesini} arz ederim.
- text: |-
    {dilekce|şu durağa bi tente yapın allah aşkına} yazın kavruluyoruz kışın sırılsıklam oluyoruz hastanenin önü burası hasta insanlar bekliyo {dilekce|bi de bank koyun} çok şey mi istiyoruz iki durak ötede zenginlerin sitesinin önünde klimalısı var bizimkinde direk bile yamuk yazıyorum ama okuyan var mı ondan da emin değilim
- subject: Yangın raporu ve eşyalarım
  text: |-
    Belediyeye ait sosyal konutta kiracıyım. 9 Şubat gecesi ortak elektrik panosundan çıkan yangında dairem is içinde kaldı; panodaki kıvılcımları daha önce yazıyla bildirmiştik.
    a- {bilgi_edinme|İtfaiyenin düzenlediği yangın raporunun verilmesini},
    b- {tazminat|Kullanılamayacak hâle gelen mobilya ve giysilerimin bedelinin ödenmesini},
    c- {dilekce|Onarım bitene kadar ailemin misafirhaneye yerleştirilmesini} saygılarımla arz ederim.
- text: |-
    Kulübümüzün bahar şenliği için istediği stant izni dün onaylanmış. Yazıda belirtilen kurallara uyacağımızı, alanı saat 18.00'de temiz olarak teslim edeceğimizi ve doğabilecek her türlü zararı kendimiz karşılayacağımızı taahhüt ederiz. Stantta görev alacak öğrencilerin listesi, istediğiniz üzere ektedir. Desteğiniz için bütün üyelerimiz adına teşekkür ederim.
- subject: Gelir testi
  text: |-
    Gelir testi sonucunda prim ödeyecek durumda olduğuma karar verilmiş. Hesaba, yıllar önce evlenip ayrılan ağabeyimin maaşı da katılmış. Ben işsizim ve annemle tek odalı bir evde oturuyorum.
    Mütevelli heyetinden {itiraz|bu kararı yeniden görüşüp değiştirmesini} istiyorum. Bir de {kisisel_veri|hakkımda hangi banka ve tapu bilgilerinin sorgulandığının tarafıma gösterilmesini} talep ediyorum; kimse benden izin almadı.
- text: |-
    İlgi yazıyla Genel Müdürlüğümüze intikal eden başvuruda bir üniversite öğrencisi; {dilekce|yurtta çölyak hastalarına uygun yemek çıkarılmasını}, {dilekce|ilaçlarını saklayabilmesi için odasına küçük bir buzdolabı konulmasına izin verilmesini} talep etmektedir.
    Öğrenciyle yüz yüze görüşülmesini, imkânlar ölçüsünde çözüm üretilmesini ve yapılanların yedi gün içinde bildirilmesini rica ederim.
- subject: Ağaçlandırma
  text: |-
    Üç yıl önce yanan ormanın yerine bir milyon fidan dikileceği açıklanmış, ben de kampanyaya bağış yapmıştım. Geçen hafta oradan geçtim, yamaçlar çıplak. Belki yanlış yere baktım, o yüzden sormak istiyorum.
    {bilgi_edinme|Sahaya bugüne kadar kaç fidan dikildi ve tutma oranı nedir?} {bilgi_edinme|Kampanyada toplanan para ne kadardır, nereye harcanmıştır?} Bağışımı geri istemiyorum.
- text: |-
    slm kpss ile atandığım yere başladım ama maaşım mühendis değil tekniker üzerinden bağlanmış kararnamede derecem de 9 yazıyo 8 olması lazım {itiraz|kararnamedeki dereceyi düzeltin lütfen} ayrıca {bilgi_edinme|kurumun ek ödeme cetvelini atar mısınız} kimse bişey bilmiyo burda mutemet izinde şef de bana bakıyo
- subject: Asansör kazası
  text: |-
    Adliye binanızın asansörü 4 Haziran 2026 günü içindeyken bir kat düştü. Belimde iki omur zedelendi; o günden beri korse kullanıyor, kuaförlük mesleğimi yapamıyorum. Kabinde kırmızı etiket bulunduğunu sonradan fotoğraflardan gördüm.
    Dava açmadan önceki zorunlu başvuru olarak {tazminat|çalışamadığım dönemin gelir kaybının}, {tazminat|fizik tedavi giderlerimin} ve {tazminat|takdir edilecek manevi tazminatın ödenmesini} talep ediyorum.
- text: |-
    Kızım sekizinci sınıfta. Deneme sınavı sonuçları, öğrencilerin adı ve sıralamasıyla okulun giriş kapısına asılıyor. Kızım sonlarda olduğu için alay konusu oldu, sabahları karın ağrısıyla uyanıyor.
    {kisisel_veri|Çocuğumun adının ve puanının herkese açık listelerde yer almamasını istiyorum}. Ayrıca {dilekce|rehber öğretmenin kendisiyle düzenli olarak görüşmesini rica ediyorum}. Öğretmenlerin iyi niyetinden şüphem yok.
- subject: Veri düzeltme talebi
  text: |-
    Sitenizdeki nöbetçi eczane sayfasında veriler hatalı. Dün gece gösterilen adrese gittim, eczane kapalıydı; ateşli çocukla üç mahalle dolaştım. Benim şahsi bilgilerimle alakalı bir durum değil, herkesi etkiliyor.
    {dilekce|Sayfadaki yanlış bilgilerin düzeltilmesini} ve {dilekce|eski tarihli kayıtların silinerek listenin her gün güncellenmesini} rica ederim.
- text: |-
    Askı süresindeki ilave imar planında, köyümüzün harman yeri ve mezarlığın bir bölümü konut alanı olarak işaretlenmiş. Benim evim de bu alanın kenarında, dere koruma bandı içinde bırakılmış.
    {imar_plani_itirazi|Her iki düzenlemeye de itiraz ediyorum}. {imar_plani_itirazi|Koruma bandının gerçek dere yatağına göre daraltılmasını} ve {imar_plani_itirazi|harman yerinin ortak kullanımda bırakılmasını} belediye meclisinin takdirine sunarım.
- text: |-
    günaydın kapıma ceza kağıdı bırakmışsınız balkondan halı silkelemişim ben o tarihte umredeydim pasaportta damgası var üst kat yapmıştır {itiraz|cezayı benden kaldırın} kağıdı da zarfsız apartman girişine yapıştırmışlar kimlik numaram kabak gibi ortada {kisisel_veri|bi daha bilgilerimi öyle açıkta bırakmayın asılı olanı da söktürün} ben sökmedim delil olsun diye
- subject: Kurs belgesi ve istatistik
  text: |-
    Merkezinizde açılan arıcılık kursunu mart ayında başarıyla bitirdim. Hibe başvurusunda isteniyor, fakat belgem hâlâ çıkmadı. {dilekce|Kurs bitirme belgemin bir an evvel düzenlenmesini rica ederim}.
    Hazırladığım proje dosyasının gerekçe bölümüne yazmak için {bilgi_edinme|ilçede son beş yılda bu kursu tamamlayanların sayısını da almak istiyorum}. Gelip elden teslim alabilirim.
- text: |-
    Polis memuruyum. Tarafıma verilen on ay uzun süreli durdurma cezası, ceza mahkemesinde beraat ettiğim bir olaya dayanmaktadır. Mahkeme, fiilin benim tarafımdan işlenmediğini kesin olarak saptamıştır. Kurul bu kararı beklemeden hüküm kurmuştur.
    Masumiyet karinesi gereği {disiplin_itirazi|kurul kararının kaldırılmasını}, {disiplin_itirazi|durdurulan terfimin geriye dönük olarak yapılmasını} arz ederim. Beraat ilamı ektedir.
- subject: Ekli dilekçe
  text: |-
    Baromuz adli yardım bürosuna başvuran ilgili, Kurumunuza hitaben yazdığı dilekçenin iletilmesini istemiştir. Dilekçesinde "{mahkeme_karari|Aylığımın yeniden bağlanmasına dair idare mahkemesi kararı uygulansın}. Bir de {kisisel_veri|dosyamda beni evli gösteren yanlış kayıt düzeltilsin}." demektedir.
    Kendisine henüz avukat atanmadığından yazışmaların doğrudan ilgiliyle yapılması hususunu bilgilerinize sunarız.
- text: |-
    Sabah yürüyüşünde bulduğum yaralı leyleği dün ekibinize teslim etmiştim. Bugün veteriner hanım arayıp kanadının sarıldığını, birkaç haftaya uçabileceğini söyledi. Durumunu soracaktım, sormama gerek kalmadan bilgi verdiniz. Torunum çok sevindi, size bir de resim çizdi; ekte gönderiyorum. Böyle bir biriminiz olduğunu bilmiyordum, iyi ki varsınız.
- subject: Harç iadesi reddi
  text: |-
    Kaydımı dersler başlamadan sildirdiğim hâlde öğrenim ücretimin iadesi, yönetim kurulunun 2026/41 sayılı kararıyla reddedilmiştir. Aynı durumdaki iki arkadaşıma ödeme yapıldığını biliyorum. Eşitlik ilkesine aykırı olan bu {itiraz|ret kararının kaldırılarak ücretimin geri ödenmesini} talep ederim.
    Ayrıca {bilgi_edinme|bu yıl kaç iade başvurusunun kabul, kaçının reddedildiğinin bildirilmesini} istiyorum.
- text: |-
    iyi günler yolunuzdaki çukura girdim iki lastik bi jant gitti gece vakti çoluk çocuk yolda kaldık polis geldi tutanak tuttu yol kusuru yazdı çekiciyle beraber 27 bin {tazminat|bunu ödemenizi istiyorum} ibanı nereye yazayım bilemedim ararsanız söylerim çukuru ertesi gün kapatmışsınız zaten yani suçunuzu biliyosunuz
- subject: Personel dosyası
  text: |-
    Şube müdürümün personel hakkında ayrı bir defter tuttuğunu, kimin kiminle yemeğe çıktığını, hangi gazeteyi okuduğunu not ettiğini bizzat kendisinden duydum. Terfilerde bu notlara bakıldığı söyleniyor.
    {kisisel_veri|Şahsımla ilgili böyle bir kayıt tutulup tutulmadığının bildirilmesini}, {kisisel_veri|varsa içeriğinin bana gösterildikten sonra yok edilmesini} istiyorum. Bundan ayrı olarak {bilgi_edinme|son terfi komisyonunda uygulanan ölçütlerin yazılı metnini} talep ederim.
- text: |-
    Sayın Kaymakamım, oğlum otizmli ve bu yıl okula başlayacak. Mahalledeki okulda özel eğitim sınıfı yok, en yakını on iki kilometre uzakta. Aynı durumda dört aile daha var. Daha önce müdürlüğe gidip sınıf açılmasını istedik, sözlü olarak bakarız dediler.
    Sizden {dilekce|okulumuzda bir sınıf açılmasına öncülük etmenizi}, o zamana kadar da {dilekce|çocuklarımıza servis sağlanmasını} diliyoruz.
- subject: Tazminat ödemeleri
  text: |-
    Yerel bir gazetede muhabirim. Kendi adıma bir zarar iddiam veya alacağım bulunmuyor. Hazırladığım haber için {bilgi_edinme|belediyenin son üç yılda yol kusuru nedeniyle vatandaşlara ödediği toplam tazminatı} ve {bilgi_edinme|bu konuda aleyhine sonuçlanan dava sayısını} öğrenmek istiyorum. Yanıtınız haberde aynen kullanılacaktır. Saygılarımla.
- text: |-
    Mahalle bekçisi olarak görev yaparken kimlik kartımı kaybettiğim için ceza aldım. Kart, bir hırsızı kovalarken düşmüştür ve bu durum olay tutanağında yazılıdır. Aynı kovalamada kendi telefonum da kırıldı.
    {disiplin_itirazi|Kusurum bulunmadığından cezamın iptalini} isterim. {dilekce|Yeni kartımın basılmasını} ve {bilgi_edinme|o geceki telsiz konuşma çözümlerinin bir örneğinin verilmesini} de arz ederim.
- text: |-
    bi sorum olacak {bilgi_edinme|sahildeki kafeleri belediye mi işletiyo yoksa kiraya mı verdiniz} {bilgi_edinme|kiradaysa kime kaç yıllığına verildi} {bilgi_edinme|kirası ne kadar} çay 60 lira olmuş çünkü insaf ben emekliyim oturup denize bakamıyacak mıyım fiyatı indirin demiyorum indirmezsiniz biliyorum sadece para kime gidiyo onu bileyim
- subject: Hatalı aplikasyon
  text: |-
    Müdürlüğünüz teknisyeninin gösterdiği sınıra göre bahçe duvarı ördüm. Yeniden yapılan ölçümde kazıkların iki metre yanlış çakıldığı anlaşıldı; duvarı yıkmak zorunda kaldım, üstüne bir de tecavüzden ceza yedim.
    Kusur idarenizde olduğuna göre {tazminat|duvarın yapım ve yıkım masrafının bana ödenmesi}, {itiraz|adıma düzenlenen ceza kararının da geri alınması} hakkaniyet gereğidir. Gereğini arz ederim.
- text: |-
    İlimiz Dilekçe ve Başvuru Bürosuna ulaşan e-postada Okulunuzun bir velisi, kızına verilen okul değiştirme cezasını ağır bulduğunu, çocuğun ilk kez hata yaptığını yazmış; {disiplin_itirazi|cezanın üst kurulda yeniden görüşülmesini} ve {disiplin_itirazi|kızının kendi okulunda kalmasını} istemiştir.
    E-postanın itiraz dilekçesi olarak işleme konulmasını, sonucun veliye yazılı olarak bildirilmesini rica ederim.
- subject: Çevrim içi sınav yazılımı
  text: |-
    Uzaktan sınavlar için bilgisayarımıza kurdurulan program odamı taratıyor, göz hareketlerimi kaydediyor. Firmanın yurt dışında olduğunu kullanım koşullarından öğrendim.
    {kisisel_veri|Görüntülerim yurt dışındaki sunuculara aktarılıyor mu?} {bilgi_edinme|Üniversite bu yazılım için yılda ne kadar lisans ücreti ödüyor?}
    Programı kullanmak istemediğimden {dilekce|finallere kampüste, yüz yüze girmeme imkân tanınmasını} da rica ediyorum.
- text: |-
    Yaylaya çıkan yol bahar selinde üç yerinden koptu. Kırk hane hayvanlarımızla aşağıda bekliyoruz, ot bitti, hazır yem alacak gücümüz yok. Geçen yıl da aynı şey olmuş, makine ancak temmuzda gelmişti. Zararımızı kimseden istemiyoruz, afet Allah'tan. {dilekce|Bir kepçe gönderip yolu açtırmanız} bize yeter. Operatörün yemeğini, yatağını biz ayarlarız.
- subject: İtiraz etmiyorum
  text: |-
    Askıdaki uygulama imar planını müdürlüğünüzde inceledim. Parselimin bir bölümünün yola terk edileceğini gördüm; mahallenin yararına olduğu için buna itirazım yoktur, bedel de talep etmiyorum. Komşularımın topladığı itiraz dilekçesinde adım geçiyorsa da ben imza atmadım. Yanlış anlaşılma olmaması için durumu bildiririm.
- text: |-
    merhaba kreşten aradılar kaydınız iptal diye üç gün gelmedi diyeymiş çocuk suçiçeği oldu haber de verdik öğretmenine ben çalışıyorum kime bırakıcam şimdi {itiraz|kaydı geri açın lütfen} birde içerde kalan {dilekce|yedek kıyafetleriyle battaniyesini bulup ayırın} kaybolmuş diyolar rapor bende var isterseniz atarım
- subject: Kurum arşivindeki belgeler
  text: |-
    Sitemizin bulunduğu alanın eskiden çöp döküm sahası olduğunu yaşlı bir komşudan işittik. Bodrumlarda zaman zaman koku oluyor. Dedikoduyla hareket etmemek için yönetim olarak resmî kaynağa başvurmaya karar verdik.
    {bilgi_edinme|Alanın geçmişte bu amaçla kullanılıp kullanılmadığına dair kayıtlarınızın} ve {bilgi_edinme|imara açılırken hazırlanan jeolojik etüdün birer örneğini} talep ediyoruz. Şu an için ölçüm ya da keşif istemiyoruz.
