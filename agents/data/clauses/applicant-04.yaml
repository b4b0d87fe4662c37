- text: |-
    Sayın ilgili, balkonumun önündeki elli yıllık çınar dün sabah ben işteyken kesilmiş. Ne bir duyuru yapıldı ne de kimseye soruldu. Ağaç sapasağlamdı.
    {bilgi_edinme|Kesim emrini kimin verdiğini ve buna esas teknik raporu öğrenmek istiyorum}. Gideni geri getiremezsiniz ama hiç olmazsa {dilekce|aynı yere yetişkin bir ağaç dikin}.
- subject: Açıktan atama
  text: |-
    Merkezî yerleştirmeyle kurumunuza yerleştim; ancak belgelerimi süresinde teslim etmediğim gerekçesiyle atamam iptal edildi. Evrakı son günden üç gün önce taahhütlü postaya vermiştim. Gecikme postadan kaynaklanmıştır, alındı belgesi ektedir.
    {itiraz|İptal onayının ortadan kaldırılmasını} ve {itiraz|göreve başlatılmamı} saygılarımla arz ederim. Dava açma sürem işlediğinden ivedi cevap bekliyorum.
- text: |-
    Bakanlık Hasta Hakları Birimine yapılan başvuruda hasta yakını, babasının takma dişlerinin serviste çöpe atıldığını beyanla {tazminat|protez bedelinin ödenmesini}, {dilekce|kendisine hakaret eden görevlinin cezalandırılmasını} ve {bilgi_edinme|olay günü tutulan tutanağın verilmesini} istemiştir.
    Başvurunun kurulunuzda görüşülerek karara bağlanmasını ve ilgilisine tebliğini rica ederim.
- text: |-
    ya her aradığımda ismimle açıyosunuz telefonu adresimi de biliyosunuz ben söylemeden ürktüm resmen {kisisel_veri|benimle ilgili elinizde ne var ne yok hepsini söyleyin} {kisisel_veri|konuşmalarımı kaydediyosanız onları da silin} ben sadece bi kere koltuk attırmak için aramıştım o da alındı zaten o işle ilgili bi derdim yok
- subject: 4982 sayılı Kanun kapsamında başvuru
  text: |-
    2009-2013 yılları arasında kurumunuzda vekil ebe olarak çalıştım. Emeklilik işlemlerim için bu süreyi belgelemem gerekiyor. Bilgi Edinme Hakkı Kanununa istinaden {dilekce|adıma hizmet belgesi tanzim edilmesini} ve {dilekce|eksik bildirilen prim günlerimin Sosyal Güvenlik Kurumuna bildirilmesini} arz ederim. Belge adresime postalanabilir.
- text: |-
    Kanalizasyon geri teptiği için zemin kattaki terzi dükkânım lağım suyuyla doldu. Müşterilerin kumaşları ve iki dikiş makinem mahvoldu. Bu, bir yıl içindeki üçüncü taşmadır.
    Üç talebim var. İlki {tazminat|ekli listedeki kayıplarımın ödenmesi}. İkincisi {dilekce|dar gelen hattın büyütülmesi}. Üçüncüsü de {bilgi_edinme|sokağımız için bugüne kadar açılmış arıza kayıtlarının bana verilmesi}.
- subject: Ders programı
  text: |-
    İşletme dördüncü sınıf öğrencisiyim. Alttan aldığım İstatistik ile zorunlu Stratejik Yönetim derslerinin finalleri aynı gün ve saate konulmuş. Mezuniyetim bu iki derse bağlı, benim durumumda yedi kişi daha var.
    {dilekce|Sınavlardan birinin başka güne kaydırılmasını}, olmazsa {dilekce|bize mazeret sınavı açılmasını} rica ediyorum.
- text: |-
    Hakkımda yürütülen soruşturma sonunda uyarma cezası verildiğini, dosyayı hiç göremeden öğrendim. Hangi sözümün saygısızlık sayıldığı kararda yazmıyor. Yirmi iki yıllık memuriyetimde ilk kez böyle bir şey yaşıyorum.
    {bilgi_edinme|Tanık ifadeleri dâhil soruşturma dosyasının tamamının bir kopyasını} ve {disiplin_itirazi|gerekçesiz cezanın hükümsüz kılınmasını} talep ederim.
- subject: Sorun çözüldü
  text: |-
    İnternet sitenizdeki eski bir duyuruda kimlik bilgilerimin göründüğünü bildirmiş, silinmesini istemiştim. Bugün kontrol ettim; dosya kaldırılmış, arama motorunda da artık çıkmıyor. Verilerimin kimseye aktarılmadığına ilişkin açıklamanızı da yeterli buldum. Kurula gitmeyi düşünmüyorum. Konuyu ciddiye alan bilgi işlem çalışanlarına teşekkür ederim.
- text: |-
    selamün aleyküm yaşlılık maaşım kesilmiş bankaya gittim para yok üstüme araba görünüyomuş o araba on sene evvel hurdaya gitti {itiraz|maaşımı kesen kararı bozun} evladım kimim kimsem yok {dilekce|bi de sıcak yemek dağıtıyomuşsunuz beni de yazın} komşunun kızı yazıyo bunu benim okumam yok
- subject: Hayvan pazarı ihalesi
  text: |-
    Hayvan pazarının işletmesinin bir şirkete verildiğini, giriş ücretleri üç katına çıkınca fark ettik. İhaleye katılmış değilim, yalnızca besiciyim.
    {bilgi_edinme|İhaleye kaç isteklinin girdiği}, {bilgi_edinme|yıllık kira bedelinin ne olduğu} ve {bilgi_edinme|şartnamede ücret tavanı bulunup bulunmadığı hakkında tarafıma yazılı bilgi verilmesini} arz ederim.
- text: |-
    Kadın danışma merkezinize geçen yıl başvurmuştum. Orada anlattıklarımın bir kısmını kayınvalidemin ağzından duydum. Bu yüzden evimi değiştirmek zorunda kaldım.
    {kisisel_veri|Görüşme notlarımı kimlerin okuduğunun ortaya çıkarılıp bana bildirilmesini}, {dilekce|sır saklamayan çalışan hakkında disiplin soruşturması başlatılmasını} ve {tazminat|taşınma masraflarımla manevi zararımın karşılanmasını} istiyorum. Lütfen eve yazı göndermeyin.
- subject: Dilekçe gönderilmesi
  text: |-
    Ceza infaz kurumumuzda barındırılan ve Üniversitenizin uzaktan eğitim programına kayıtlı olan hükümlü, ekli dilekçesiyle {itiraz|harç yatırmadığı için kaydının silinmesine ilişkin kararın kaldırılmasını} ve {dilekce|ders kitaplarının kuruma gönderilmesini} talep etmektedir.
    Adı geçene tebliğ edilmek üzere sonucun Müdürlüğümüze bildirilmesini arz ederim.
- text: |-
    Fırtınada okulunuzun çatısından kopan sac levha, sokakta duran aracımın ön camını ve tavanını ezdi. Çatının gevşek olduğu aylardır biliniyormuş. Kaskom yok; oto sanayiden aldığım iki ayrı fiyat teklifini ekliyorum.
    {tazminat|Onarım tutarı olan 46.000 TL'nin} ve {tazminat|araçsız kaldığım on günün ulaşım giderinin ödenmesini} talep ederim.
- subject: Zarar hakkında
  text: |-
    Belediye şirketinin işlettiği termal otelin yıllardır zarar ettiği mecliste dile getirildi. Bu zarar sonuçta bizim cebimizden çıkıyor. Bir yurttaş olarak {bilgi_edinme|otelin son üç yıllık zarar tutarının} ve {bilgi_edinme|belediye bütçesinden şirkete aktarılan sermayenin ne kadar olduğunun bildirilmesini} talep ediyorum. Ticari sır gerekçesini kabul etmeyeceğimi şimdiden belirtirim.
- text: |-
    hocam ben bu dönem harç ödedim ama meğer şehit yakını olduğum için muafmışım kimse söylemedi {dilekce|paramı geri alabilir miyim} belgeyi ekledim bi de obs de anne adım yanlış yazıyo Hatice değil Hacer olacak diplomaya da öyle geçmesin {kisisel_veri|onu da düzeltirseniz sevinirim} iyi günler
- text: |-
    Riskli yapı tespitine konu binada bir dairem var. Karot örnekleri yalnızca su almış bodrumdan alınmış, geçen yıl yaptırdığımız güçlendirme hiç hesaba katılmamıştır.
    Süresi içinde {itiraz|tespite itiraz eder}, {itiraz|tapuya konulan şerhin kaldırılmasını} isterim.
    Ek olarak, kendi mühendisime inceletmek üzere {bilgi_edinme|laboratuvar deney sonuçlarının dijital kopyasını talep ederim}.
- subject: Halk plajı
  text: |-
    Halk plajının neredeyse tamamı bir işletmenin şezlonglarıyla kaplanmış. Havlusunu seren aileleri görevliler kaldırıyor. Kıyılar herkesin değil miydi?
    İsteklerim aşağıdadır:
    • {bilgi_edinme|İşletmeye kiralanan alanın kaç metrekare olduğunun açıklanması}
    • {dilekce|Bu alanın dışına taşan şezlongların toplatılması}
    • {dilekce|Ücretsiz kısma duş ve soyunma kabini konulması}
    Saygılarımla bilgilerinize sunarım.
- text: |-
    Kütüphane personeliyim. Sendikamın aldığı iş bırakma kararına uyduğum gün için kınama cezası verildi. Sendikal faaliyetin mazeret sayıldığı yerleşik yargı kararlarıyla sabittir. Aynı eyleme katılan başka birimlerdeki arkadaşlara işlem yapılmamıştır.
    Disiplin Kurulunuzca {disiplin_itirazi|itirazımın haklı bulunarak cezanın geri alınması} ve {disiplin_itirazi|sicilimden çıkarılması} hususunda gereğini arz ederim.
- subject: Veri talebi
  text: |-
    KVKK madde 13 gereği başvurumdur. Şehir ve bölge planlama öğrencisiyim, bitirme projemde bisiklet kullanımını inceliyorum. {bilgi_edinme|Kiralık bisiklet istasyonlarının aylık kullanım verilerinin} ve {bilgi_edinme|bisiklet yollarının toplam uzunluğunun benimle paylaşılmasını} rica ederim. Kullanıcıların kişisel verilerine ihtiyacım yok; anonim, toplu rakamlar yeterli olacaktır.
- text: |-
    Kardeşimle birlikte miras kalan dükkânın üzerine bir kat çıkmak istiyoruz. İmar durumu buna elverişli olup muvafakatname ve tadilat projesi hazırdır. {yapi_ruhsati|İlave kat için ruhsat verilmesini arz ederiz}.
    Öte yandan geçen ay tabelamız için kesilen ceza yersizdir, zira vergisi ödenmiştir; {itiraz|bu cezanın iptalini de talep ederiz}.
- text: |-
    bu nasıl iş ya üç gündür çöp alınmıyo sokak leş gibi sinekten durulmuyo vergiye gelince kapıya dayanıyosunuz hizmete gelince ara ki bulasın başkanın oturduğu sokak da böyle mi acaba {dilekce|gönderin artık şu kamyonu} yarın da gelmezse poşetleri toplayıp belediyenin önüne bırakıcam haberiniz olsun
- subject: Başvurunuz hk.
  text: |-
    Bir öğretim elemanınızın Başkanlığımıza gönderdiği dilekçede, kendisine verilen kınama cezasının yetkisiz amirce tesis edildiği ileri sürülerek {disiplin_itirazi|cezanın kaldırılması} istenilmektedir.
    Bu tür itirazları karara bağlama yetkisi üniversite disiplin kuruluna ait olduğundan dilekçe ve ekleri ilişikte gönderilmiştir. İncelenerek sonucundan ilgiliye bilgi verilmesini rica ederim.
- text: |-
    Dört aydır her pazartesi kurumunuzun kapısını aşındırıyorum. Deprem sonrası kira yardımı dosyam bir türlü bulunamıyor. {dilekce|Dosyamın nerede beklediğini ve ne zaman karara bağlanacağını öğrenmek istiyorum}.
    Bunun dışında, gazeteye de yazacağım için {bilgi_edinme|il genelinde yardım bağlanan hane sayısı ile dağıtılan toplam tutarı soruyorum}.
- subject: Parmak izi
  text: |-
    Yemekhane turnikelerinde kart yerine parmak izi okutmamız isteniyor. Kayıt sırasında başka seçenek sunulmadığı için iz vermek zorunda kaldım.
    {kisisel_veri|Parmak izimin işlenmesine itiraz ediyorum}. {kisisel_veri|Şablonun geri döndürülemez biçimde silinmesini} ve {kisisel_veri|silindiğine dair tutanağın bana gösterilmesini} talep ediyorum. Başvurumun otuz gün içinde sonuçlandırılması yasal zorunluluktur.
- text: |-
    Ehliyet direksiyon sınavında, dönüşte sinyal vermediğim söylenerek başarısız sayıldım. Sinyali verdim; yanımdaki kurs hocası da şahittir. Bu benim son hakkımdı.
    {itiraz|Sınav sonucumun başarılı olarak değiştirilmesini istiyorum}. Ayrıca sınav boyunca sigara içip telefonla konuşan {dilekce|komisyon üyesinin uyarılmasını} ve {bilgi_edinme|değerlendirme formunun fotokopisinin verilmesini} rica ediyorum.
- subject: Göreve başlama
  text: |-
    Doğum sonrası kullandığım aylıksız iznin bitmesi üzerine 14 Eylül 2026 Pazartesi günü öğleden önce birimimdeki görevime başladım. Süt izni ve yarı zamanlı çalışma konularında şu an için bir isteğim bulunmamaktadır; ihtiyaç doğarsa ayrıca başvuracağım. Durumu bilgilerinize saygıyla arz ederim.
- text: |-
    merhaba kedimi sizin klinikte kısırlaştırdık içinde gazlı bez unutmuşlar hayvan ölüyodu özel veterinerde tekrar ameliyat oldu 21 bin lira verdim fatura ekte {tazminat|bu parayı sizden geri istiyorum} birde {bilgi_edinme|ameliyatı yapan kişi veteriner hekim mi kadrosu ne} çünkü stajyer yaptı diyolar doğruysa savcılığa da gidicem
- text: |-
    Tayinimi iptal eden mahkeme kararının üzerinden kırk beş gün geçti. Personel şubesi istinaf sonucunu beklediklerini söylüyor; oysa istinafa gidilmesi uygulamayı durdurmaz.
    {mahkeme_karari|Yargı kararının gecikmeksizin yerine getirilmesini} ve {mahkeme_karari|eski okuluma iademin sağlanmasını} arz ederim. Aksi takdirde sorumlular hakkında suç duyurusunda bulunacak ve tazminat davası açacağım.
- subject: Kurs kaydı ve bilgilerim
  text: |-
    Kızımı yaz spor okulunuza yazdırdım. Antrenör bütün velileri bir mesaj grubuna eklemiş, çocukların sağlık formlarını da oraya atmış. Kızımın epilepsi hastası olduğunu artık altmış kişi biliyor.
    {kisisel_veri|Kızıma ait formun gruptan derhâl silinmesini istiyorum}. Kendisi o gruba gitmeye utandığından {dilekce|sabah seansına nakledilmesini de rica ederim}.
- text: |-
    Bölgemizde yapılması planlanan atık tesisine ilişkin halkın katılımı toplantısına gidemedim. Hastanede refakatçiydim.
    Mümkünse {bilgi_edinme|toplantı tutanağını}, {bilgi_edinme|kurumların verdiği görüş yazılarını} ve {bilgi_edinme|yer seçimi raporunu elektronik ortamda almak istiyorum}. Gizli kısımlar varsa karartılarak verilebilir. Bunları okuduktan sonra itiraz edip etmeyeceğime karar vereceğim.
- subject: Bilgi edinme talebi
  text: |-
    Bilgi edinme birimine hitaben yazıyorum, çünkü başka yerden yanıt alamadım. İtfaiyeniz yan dairedeki yangına müdahale ederken yanlışlıkla benim çelik kapımı kırdı. Evde yangın yoktu, raporda da böyle yazıyor. İki gece kapısız evde nöbet tuttum. {tazminat|Yeni kapı için ödediğim 23.500 liranın tarafıma ödenmesini istiyorum}.
- text: |-
    Bakanlığımız çağrı merkezince kayda alınan bildirimde, ilinizde ikamet eden bir üretici {kisisel_veri|çiftçi kayıt sisteminde yanlış görünen doğum tarihinin düzeltilmesini} istemekte, ayrıca {bilgi_edinme|ilçesinde dolu afeti için kaç kişiye ödeme yapıldığını} sormaktadır.
    Bildirimin İl Müdürlüğünüzce sonuçlandırılması ve kapatılan kaydın sisteme işlenmesi hususunda gereğini rica ederim.
- subject: Ücretsiz izin talebimin reddi
  text: |-
    Kanser tedavisi gören anneme bakabilmek için istediğim aylıksız izin, personel yetersizliği gösterilerek reddedildi. Annemin benden başka kimsesi yok; sağlık kurulu raporunda refakatin zorunlu olduğu yazıyor.
    Makamınızdan {itiraz|daire başkanlığının ret kararını kaldırmanızı} istirham ediyorum. Hastaneye verilmek üzere {dilekce|görev yeri belgemin hazırlanmasını da} arz ederim.
- text: |-
    slm bizim evin ordaki baz istasyonu varya caminin minaresine takmışlar {bilgi_edinme|bunun ruhsatı var mı} {bilgi_edinme|en son ölçümde kaç çıkmış} eşim hamile korkuyoruz {dilekce|gelip bizim evde de bi ölçüm yapın} hafta içi öğleden sonra evdeyiz gelmeden ararsanız iyi olur zil bozuk
- subject: Çevre düzeni
  text: |-
    Hâlen askıda olan planda zeytinliğimizin bulunduğu yamaç sanayi alanına dönüştürülmüş, komşu parsellere ise konut hakkı tanınmıştır. Toprak koruma kurulundan izin alındığına dair bir kayıt göremedik.
    {imar_plani_itirazi|Taşınmazımıza getirilen sanayi kararının plandan çıkarılmasını} talep ediyor; {bilgi_edinme|tarım müdürlüğünden alınan görüş varsa bir örneğini} istiyoruz.
- text: |-
    Üç yıldır aynı yurtta kalıyorum. Giriş saatini geçirdiğim için yurttan süresiz çıkarma cezası verildi. O akşam trenim arızalanmıştı, gecikme belgesini nöbetçi memura göstermiştim. Üstelik giriş çıkış saatlerim reşit olduğum hâlde babama mesajla gönderiliyormuş.
    {disiplin_itirazi|Çıkarma cezasının kaldırılmasını} ve {kisisel_veri|hareket kayıtlarımın ailemle paylaşılmasına son verilmesini} istiyorum.
- subject: Köy konağı
  text: |-
    Oğlumun düğününü 22 Ağustos 2026 Cumartesi günü köy meydanında yapacağız. Yaklaşık dört yüz misafir bekliyoruz; müzik gece on birde bitecek ve meydan temiz bırakılacaktır.
    O gün için {dilekce|meydanın kullanımına izin verilmesi}, {dilekce|yüz adet sandalye ile bir çadır tahsis edilmesi} hususunda yardımlarınızı esirgememenizi dilerim.
- text: |-
    İş yeri açma ruhsatım, kat maliklerinin muvafakati olmadığı gerekçesiyle sekiz ay sonra iptal edildi. Ruhsatı verirken böyle bir belge istemediniz. Ben de size güvenip dükkâna dünyanın masrafını yaptım.
    {itiraz|İptal işleminin geri alınmasını talep ediyorum}. Bu kabul görmezse {tazminat|boşa giden 310.000 TL dekorasyon harcamamın tazmini gerekir}.
- text: |-
    iyi bayramlar hepinize bi şikayetim yok bu sefer hep kızınca yazıyoruz bi kere de güzel bişey yazalım dedim dün gece o karda yolu açan greyderci abi sayesinde hanımı doğuma yetiştirdik kızımız oldu ikisi de iyi ne desem az sağolun varolun
- subject: Kişisel veri ihlali
  text: |-
    Sokağımızın başındaki ilan panosunun camı kırık; içindeki kâğıtlar rüzgârda uçuşuyor, cam parçaları da yerde duruyor. Bunun kişisel veriyle ilgisi var mı bilmiyorum, oğlum böyle yazarsan çabuk bakarlar dedi. Kâğıtlarda benim adım geçmiyor.
    {dilekce|Kırık camların süpürülmesini} ve {dilekce|panonun yenilenmesini} rica ederim.
- text: |-
    Meslek yüksekokulunuzda ders veren bir öğretim görevlisiyim. Akademik teşvik başvurumda iki makalem puanlanmadığı için barajın altında kaldım. Dergiler ilgili yılda dizinde taranmaktaydı.
    {itiraz|Komisyon kararının düzeltilerek puanımın yükseltilmesini} arz ederim.
    Not: Karşılaştırma yapabilmek için {bilgi_edinme|birimler bazında teşvik alanların sayısını ve ortalama puanı da öğrenmek isterim}.
- subject: Vatandaş başvurusu
  text: |-
    Büyükşehir Belediyemize hitaben verilen, ancak ilçenizin yetkisinde kaldığı anlaşılan dilekçede Orhan Sevindik, tamamladığı konut için {yapi_kullanma_izni|yapı kullanma izni verilmesini} ve {dilekce|binanın önündeki kaldırımın yapılmasını} istemektedir.
    3071 sayılı Kanunun 5. maddesi uyarınca dilekçe ekte gönderilmiş, başvurana da bilgi verilmiştir. Gereğini rica ederim.
- text: |-
    Rahmetli eşimin adına hâlâ aidat hatırlatması geliyor, her zarfta acım tazeleniyor. Üyelikte benim telefonum ve kimlik fotokopim de vardı. {kisisel_veri|Bana ait olan bu bilgilerin artık kullanılmamasını ve silinmesini istiyorum}. {dilekce|Eşimin üyeliğini de kapatıp içeride kalan bakiyeyi bana ödeyiniz}. Veraset ilamını ekledim.
- subject: Nöbet dağılımı
  text: |-
    Kliniğimizde hafta sonu nöbetlerinin hep aynı üç asistana yazıldığı kanaatindeyim. Haksızlık etmemek için önce rakamları görmek istiyorum; şimdilik listenin değiştirilmesi yönünde bir talebim yoktur.
    {bilgi_edinme|Ocak-haziran dönemine ait onaylı nöbet listelerinin suretlerini} ve {bilgi_edinme|nöbet usulünü düzenleyen başhekimlik talimatını} tarafıma vermenizi arz ederim.
- text: |-
    bakın ben temizlik işinde değil büroda memurum müdür bana taktı kafayı iki dakka geç geldim diye maaştan kesme verdi savunmamı bile okumadı {disiplin_itirazi|kurul bu cezayı bi incelesin iptal etsin} {disiplin_itirazi|kesilen param da geri yatsın} dilekçe nasıl yazılır bilmiyorum kusura bakmayın süre geçmesin diye burdan yazdım
- subject: Sel sonrası
  text: |-
    Baraj kapaklarının haber verilmeden açılması sonucunda ırmak kıyısındaki kırk dekar mısırım su altında kaldı, motopompum sürüklendi.
    {tazminat|Ürün ve ekipman kaybımın bilirkişiye hesaplatılarak ödenmesini} talep ederim.
    {bilgi_edinme|O gece barajdan saniyede ne kadar su bırakıldığının da bildirilmesini} istiyorum. Bundan böyle {dilekce|kapaklar açılmadan köye siren çalınmalıdır}.
- text: |-
    Otoparkınızın girişinde plakam okunuyor, çıkışta ekranda adım beliriyor. Abone değilim, size adımı hiç vermedim. Merak ettiğim şudur: {kisisel_veri|Plakamı kimliğimle hangi kaynaktan eşleştiriyorsunuz?} {kisisel_veri|Aracımın giriş çıkış bilgileri kaç yıl tutuluyor?} Otoparkın geliri ya da başka müşteriler beni ilgilendirmiyor. Kimliğimi doğrulamak için gerekirse şahsen gelebilirim.
- subject: Okul nakli
  text: |-
    Oğlumun evimizin karşısındaki ortaokula nakli kontenjan dolu denilerek reddedildi. Aynı hafta başka mahalleden iki öğrencinin kaydedildiğini biliyoruz. Çocuk her gün iki otobüsle okula gidiyor.
    {bilgi_edinme|Şubelerdeki güncel öğrenci mevcutları nedir?} Bu sorunun yanıtıyla birlikte {itiraz|nakil komisyonunun olumsuz kararının yeniden ele alınmasını} bekliyorum.
