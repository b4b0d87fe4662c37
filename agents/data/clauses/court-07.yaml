- from: Dolunaylı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Bir yapı kooperatifi, inşaat ruhsatı başvurusunun zımnen reddi üzerine belediyenizi dava etmiştir. Yürütmenin durdurulması istenmemiştir.
    Dava dilekçesinin ikinci nüshası ile dokuz sayfa eki gönderilmiş olup 2577 sayılı Kanun'un 16. maddesi hükmüne göre {defence|süresinde savunma yapılması} ve {documents|uyuşmazlığa ilişkin bütün belgelerin savunmaya eklenmesi} tebliğ olunur.
- from: Karaköprülü Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Bilişim sistemine izinsiz girilmesi suçundan yürütülen soruşturmada, öğrenci notlarının 18 Ocak 2026 gecesi değiştirildiği ileri sürülmüştür. Kayıtların yasal saklama süresi iki yıldır.
    {documents|O geceye ait erişim kayıtlarının bütünlük değerleri alınarak [due|yedi gün] içinde siber suçlar büromuza teslim edilmesini}, {act|sunucudaki asıl verilerin silinmeden muhafaza altına alınmasını} rica ederim.
- from: Eşmeli Yurt 2. İcra Dairesi
  role: debtor
  text: |-
    Ödeme emrine süresinde yaptığınız itiraz dairemize 11.03.2026 tarihinde ulaşmış ve İİK'nın 66. maddesi gereğince takibin durdurulmasına karar verilmiştir. İtirazınız üç gün içinde alacaklıya muhtırayla bildirilecektir. Alacaklı bir yıl içinde itirazın iptali davası açmadıkça bu takibe devam edilemez. Karar örneği isteğiniz üzerine gönderilmiştir.
- from: Yumrutaşlı Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı, idarece sözleşmenin haksız feshedildiğini ve teminatının gelir kaydedildiğini ileri sürmüştür. Yirmi günlük ihtara rağmen işe başlamadığı anlaşıldığından fesih haklıdır.
    Yukarıda açıklanan nedenlerle {dismissed|davacının davasının reddine}, daha önce konulan tedbirin hüküm kesinleşinceye kadar devamına, gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Avcıpınar 3. İdare Mahkemesi
  role: defendant
  text: |-
    Gereği düşünüldü: Kentsel dönüşüm alanındaki binanın 20 Nisan 2026'da boşaltılacağı bildirilmiştir.
    {granted|Ara kararı cevabı gelip yeniden karar verilinceye dek tahliye işleminin yürütmesinin durdurulmasına}; davalıdan {documents|karot sonuçlarının [due|beş gün] içinde istenilmesine}; {information|binada kaç hanenin oturduğunun [due|on gün] içinde bildirilmesine}; {defence|savunma için [due|on beş gün] süre verilmesine} karar verildi.
- from: Şenyurtlu 8. İcra Dairesi
  role: third_party
  text: |-
    Dosyamızda borçlu görünen öğretmenin başka bir ile atandığı yazınızdan anlaşılmıştır.
    Kesintilerin aksamaması için {act|haciz müzekkeremizin borçlunun yeni görev yerindeki maaş birimine iletilmesi}, {information|bugüne kadar kesilen toplam tutarla yeni kurumunun adının [due|bir hafta] içinde dairemize bildirilmesi} rica olunur. Bakiye borç 30 Haziran 2026 itibarıyla 28.640 TL'dir.
- from: Çayözü Bölge İdare Mahkemesi 9. İdari Dava Dairesi
  role: defendant
  text: |-
    Taraflar, tazminat isteminin kısmen kabulüne ilişkin kararın aleyhlerine olan bölümlerinin kaldırılmasını karşılıklı olarak istemiştir. Takdir edilen miktar olayın ağırlığıyla orantılı bulunmuştur.
    {upheld|Her iki tarafın istinaf başvurularının ayrı ayrı reddine}, giderlerin yapanlar üzerinde bırakılmasına, kararın tebliğinden itibaren [appeal|30 gün] içinde Danıştaya temyiz yolu açık olmak üzere karar verildi.
- from: Taşkesikli 1. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Trafik kazasına ilişkin davada olay yerinde keşif icra edilecektir. Sanık ve katılana gün duruşmada bildirilmiştir.
    Kavşağın kaza tarihindeki durumu hakkında açıklama yapmak üzere {attend|ulaşım dairenizden bir görevlinin [attend|09/06/2026] günü saat 14.30'da Değirmen Kavşağı'nda bulunması}, {documents|sinyalizasyon planını yanında getirmesi} hususunda gereği rica olunur.
- from: Köseli İş Mahkemesi
  role: defendant
  text: |-
    Davacı sendika, toplu iş sözleşmesinin ücret zammı maddesinin yorumlanmasını istemektedir. Kanun gereği dava iki ay içinde sonuçlandırılacaktır. Sözleşmenin yürürlüğü 31 Aralık 2026'da bitmektedir.
    {defence|İşveren idare olarak dava hakkındaki cevaplarınızı [due|iki hafta] içerisinde mahkememize sunmanız}, süresinde sunulmayan delillerin sonradan kabul edilmeyeceği hususu tebliğ ve ihtar olunur.
- from: Gülpınarlı Vergi Mahkemesi
  role: plaintiff
  text: |-
    Davacı il özel idaresi, adına kesilen özel usulsüzlük cezasının kaldırılmasını istemiştir. Bildirimin yasal süre geçtikten kırk gün sonra verildiği çekişmesizdir; mücbir sebep de ortaya konulamamıştır.
    Cezada hukuka aykırılık görülmediğinden {dismissed|davanın reddine}, karar harcının davacıdan tahsiline, uyuşmazlık konusu tutar istinaf sınırının altında kaldığından kesin olarak karar verildi.
- from: Arıcaklı 4. İcra Dairesi
  role: third_party
  text: |-
    İdarenize daha önce tebliğ olunan birinci ihbarnameye 14 Nisan 2026'da verdiğiniz cevap, yedi günlük süre geçtikten sonra geldiği için dikkate alınmamıştır. Bu sebeple ikinci ihbarname düzenlenmiştir.
    {act|İtirazlarınızı bu kez tebliğden itibaren [due|yedi gün] içinde yenilemeniz, aksi hâlde zimmetinizde sayılan 86.000 TL'yi ödemeniz} gerektiği bildirilir.
- from: Bozdoğanlı İdare Mahkemesi
  role: defendant
  text: |-
    Keşif ve bilirkişi incelemesi için gereken avansın, iki kez süre verilmesine karşın davacı tarafından yatırılmadığı görülmüştür. Resen araştırma ilkesi gereği, ileride haksız çıkan taraftan alınmak üzere {act|32.000 TL avansın davalı idarece [due|on beş gün] içinde yatırılmasına}, bu da olmazsa giderin Hazineden karşılanması için yazı yazılmasına karar verildi.
- from: Sırakaya Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Kurumunuzda görevli iki memur hakkındaki isimsiz ihbar dilekçesi incelenmiştir. İhbar soyut ve genel nitelikte olup kişi ve olay belirtmemekte, ciddi bir bulguya dayanmamaktadır.
    4483 sayılı Kanun'un 4. maddesi uyarınca {dismissed|ihbarın işleme konulmamasına}, kaydın kapatılmasına, kararın bir örneğinin bilgi için kurumuna gönderilmesine 26 Şubat 2026 tarihinde karar verildi.
- from: Küçükyayla 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Mahkememizce aldırılan raporda, su deposundan sızıntı sebebiyle davacının evinde 210.000 TL hasar oluştuğu, onarımın kırk beş gün süreceği belirtilmiştir.
    Tebligatın konusu ekteki inşaat bilirkişisi raporudur. {expert|[due|İki hafta] içinde rapora itiraz etmeniz veya beyanda bulunmanız} gerekmekte olup susmanız hâlinde rapor aleyhinize kesinleşebilecektir.
- from: Danıştay Onüçüncü Dairesi
  role: defendant
  text: |-
    İdare mahkemesi, akaryakıt istasyonu yerinin kiralanmasına ilişkin ihaleyi iptal etmiş; davalı belediye on beş günlük sürede temyize gelmiştir. İlanın usulüne uygun yapıldığı ve rekabetin sağlandığı anlaşılmaktadır.
    {reversed|Temyiz isteminin kabulüyle mahkeme kararının BOZULMASINA}, ivedi yargılama usulü gereği işin esasına geçilerek {dismissed|DAVANIN REDDİNE} kesin olarak karar verildi.
- from: Ormanönü Sulh Hukuk Mahkemesi
  role: third_party
  text: |-
    Huzurevinizde kalan kısıtlıya yeğeni iki yıl süreyle vasi olarak atanmıştır. Vasi, kararın tebliğinden itibaren on gün içinde göreve itiraz edebilecek, bir ay içinde mal varlığı defterini mahkememize sunacak ve her yıl ocak ayında hesap verecektir. Karar nüfus müdürlüğüne de bildirilmiştir. Kuruluşunuzun bilgisi için gönderilmiştir.
- from: Yanıkkışla 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacının şube müdürlüğünden alınmasını haklı kılacak bir başarısızlık veya disiplinsizlik ortaya konulamamıştır.
    Bu sebeplerle {granted|atama işleminin iptaline}, {granted|yoksun kalınan parasal hakların yasal faiziyle birlikte tazminine}; {act|2577 sayılı Kanun'un 28. maddesi uyarınca davalı idarenin tebliğden itibaren [due|30 gün] içinde karar gereğince işlem tesis etmesine}; [appeal|30 gün] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Aydınlar Ovası İcra Dairesi
  role: debtor
  text: |-
    Alacaklı eski çalışanınız, arabuluculuk anlaşma belgesinde 15 Nisan 2026'da ödeneceği kararlaştırılan 190.000 TL'nin ödenmediğini bildirerek ilamlı takip başlatmıştır. Belge icra edilebilirlik şerhi taşımaktadır.
    Emrin elinize geçtiği günden sonraki {act|[due|yedi gün] içinde borcun ferileriyle birlikte kapatılması} gerekmektedir. Ödeme yapılmazsa alacaklının talebiyle hacze gidilecektir.
- from: Pınarcık 1. İş Mahkemesi
  role: third_party
  text: |-
    Mahkememizin 21 Ocak 2026 tarihli yazısına eksik cevap verilmiş, yalnızca hizmet cetveli gönderilmiştir. Oysa davacının yüklenici yanında çalıştığı dönemin tamamı araştırılmaktadır.
    {documents|Hizmet alım sözleşmeleri ve teknik şartnamelerin [due|on günlük] kesin süre içinde ikmalen gönderilmesi}, yazı gereği yine yapılmazsa disiplin para cezası uygulanacağı hususu tekiden bildirilir.
- from: Böğrüdelik İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı üniversitenin, atık su bedeline ilişkin tarifenin iptali istemiyle açtığı davada duruşma yapılmasına resen karar verilmiştir. Her iki tarafa ikişer kez söz verilecektir.
    Duruşma günü: [attend|11 Kasım 2026], saat 09.50.
    {attend|Anılan günde kurumunuz vekilinin yetki belgesiyle birlikte duruşmaya gelmesi} tebliğ olunur. Karar, duruşmadan sonra on beş gün içinde verilir.
- from: Kalınharman Bölge Adliye Mahkemesi 8. Hukuk Dairesi
  role: defendant
  text: |-
    Dosya üzerinde yapılan ön incelemede gerekçeli kararın ihbar olunan şirkete tebliğ edilmediği görülmüştür. Tebligatın yapılması ve iki haftalık sürenin beklenmesinden sonra yeniden gönderilmek üzere dosyanın ilk derece mahkemesine geri çevrilmesine, davalı idarenin istinaf itirazlarının şimdilik incelenmesine yer olmadığına 27.04.2026 tarihinde karar verildi.
- from: Gökbelli 3. İcra Dairesi
  role: third_party
  text: |-
    Borçlu hekimin hastanenizden aldığı döner sermaye ek ödemesi, maaşından ayrı olarak haczedilmiştir. Maaşındaki haciz başka bir dosyadan sürmektedir.
    {act|Ek ödemenin yasal orandaki kısmının her tahakkukta kesilip dosyamıza yatırılmasını}, {documents|son üç aya ait ek ödeme bordrosunun tebliğden itibaren [due|yedi gün] içerisinde yollanmasını} rica ederim.
- from: Çukuryurt 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacının istinaf dilekçesine verdiğiniz cevap alınmıştır. Bu arada davalı yanında müdahil de kararın vekâlet ücretine ilişkin kısmını 5 Haziran 2026 tarihinde istinaf etmiştir.
    Müdahilin dilekçesi ekte sunulmuş olup {defence|buna karşı söyleyecekleriniz varsa [due|otuz gün] içinde yazılı olarak bildirmeniz} hususu tebliğ olunur. Aynı tebligat davacıya da yapılmıştır.
- from: Yenigünlü Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı idarenin acele el koyma talebi üzerine yedi gün içinde değer tespiti yaptırılmış, belirlenen bedel malik adına bankaya yatırılmıştır.
    Kamulaştırma Kanunu'nun 27. maddesindeki şartlar gerçekleştiğinden {granted|talebin kabulü ile taşınmaza davacı idare adına acele el konulmasına}, şerh için tapu müdürlüğüne yazı yazılmasına, kesin olmak üzere karar verildi.
- from: Eğribel Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Yurtta kalan öğrencilerin 4 Mayıs 2026 akşam yemeğinden sonra rahatsızlanması üzerine soruşturma başlatılmıştır. Yemek numuneleri yetmiş iki saat saklanmaktadır.
    {information|Etkilenen öğrencilerin listesinin ve o gün mutfakta çalışanların adlarının [due|bugün saat 17.00'ye] kadar bildirilmesi}, {act|şahit numunelerin tarım müdürlüğü ekiplerine teslim edilmesi} önemle rica olunur.
- from: Karaisalı Yolu İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin 12 Şubat 2026 tarihli kararıyla savunma alınıncaya kadar işlemin yürütmesi durdurulmuştu. Savunma ve işlem dosyası geldiğinden istem yeniden ele alındı.
    Yapının kıyıda kaldığı ve ruhsata bağlanamayacağı anlaşıldığından {dismissed|bu kez yürütmenin durdurulması isteminin reddine}, tebliğden itibaren [appeal|yedi gün] içinde bölge idare mahkemesine itiraz yolu açık olmak üzere karar verildi.
- from: Üzümlüdere 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    TENSİP TUTANAĞI
    1. Dava dilekçesinin davalı maliklere tebliğine, iki hafta içinde cevap verebileceklerinin ihtarına,
    2. Maliklere, otuz gün içinde idari yargıda iptal davası açabileceklerinin bildirilmesine,
    3. {documents|Davacı idarenin kıymet takdir raporu ile uzlaşma tutanağını [due|on gün] içinde dosyaya sunmasına},
    4. Gazete ilanının kalemce yaptırılmasına,
    5. {attend|Davacı vekilinin [attend|14.05.2026] tarihli duruşmaya çağrılmasına} karar verildi.
- from: Tatlıkuyu İcra Dairesi
  role: third_party
  text: |-
    Borçlu şirket hakkında mahkemece konkordato mühleti verildiğinden takip kanun gereği durmuştur. Bu nedenle tarafınıza gönderilen üçüncü haciz ihbarnamesindeki on beş gün içinde ödeme ihtarı da uygulanmayacaktır. Mühlet 20 Ağustos 2026 tarihine kadar sürmektedir. Takibin yeniden başlaması hâlinde ayrıca yazı gönderilecektir. Bilgi edinilmesi rica olunur.
- from: Meydancıklı Bölge İdare Mahkemesi 1. İdari Dava Dairesi
  role: third_party
  text: |-
    Kaymakamlıkça müdürlüğünüz personeli hakkında soruşturma izni verilmemesine karar verilmiş, şikâyetçi on günlük sürede itiraz etmiştir. Ön inceleme raporundaki bilgiler, isnat edilen eylemin soruşturma açılmasını gerektirecek ağırlıkta olmadığını göstermektedir.
    Bu nedenle {upheld|itirazın reddi ile yetkili merci kararının onanmasına}, dosyanın yerine gönderilmesine kesin olarak karar verildi.
- from: Akhüyük 4. Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Kaçak elektrik hattı çekilerek kurumunuzun zarara uğratıldığı iddiasıyla açılan davada basit yargılama usulünün uygulanmasına karar verilmiştir.
    {defence|Ekli iddianameye karşı beyanlarınızı [due|iki hafta] içinde yazılı olarak bildirmeniz}, {information|davaya katılmak isteyip istemediğinizi de belirtmeniz} gerekmektedir. Süre dolduktan sonra duruşma yapılmaksızın hüküm kurulabilecektir. Sanığa da savunması için tebligat çıkarılmıştır.
- from: Sarıbeyli 2. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediye, sınır anlaşmazlığına ilişkin valilik kararının iptalini istemektedir.
    Davalı valiliğe, dayanak krokileri göndermesi için otuz gün; kadastro müdürlüğüne, koordinatları bildirmesi için yirmi gün süre verilmesine; {information|davacı belediyeden ise çekişmeli alana hangi tarihten beri hizmet götürdüğünü [due|on beş gün] içinde açıklamasının istenmesine} 14 Ocak 2026 tarihinde karar verildi.
- from: Kızıltoprak Altı İş Mahkemesi
  role: defendant
  text: |-
    Davacının hafta tatillerinde çalıştığı nöbet çizelgeleriyle kanıtlanmış, karşılığının ödendiği ise ispat edilememiştir. Davalının zamanaşımı savunması beş yıllık süre dolmadığından dinlenmemiştir.
    {granted|Net 38.920 TL hafta tatili ücretinin davalı belediyeden alınarak davacıya ödenmesine}, yargılama giderlerinin davalıya yükletilmesine, miktar yönünden kesin olmak üzere taraf vekillerinin yüzüne karşı karar verildi.
- from: Yelatan 9. İcra Dairesi
  role: third_party
  text: |-
    Haciz ihbarnamesi (89/1). Borçlunun, müdürlüğünüzce yapılan kamulaştırmadan dolayı bedel alacağı olduğu bildirilmiştir. Bu alacağın 233.700 TL'lik bölümü haczedilmiştir.
    Haciz kalkmadıkça borçluya ödeme yapılması sizi borçtan kurtarmaz. {act|Alacağın varlığına veya miktarına itirazınızı, tebliğ gününü saymaksızın [due|yedi gün] içinde dairemize ulaştırmanız} lazımdır; yoksa borç üzerinizde kalır.
- from: Dervişli İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememiz dosyasında yatırılan posta avansından artan 412 TL, hükmün 18.05.2026 tarihinde kesinleşmesi üzerine davacının bildirdiği hesaba aktarılmıştır. Savunmanız ekinde sunulan işlem dosyasının aslı bu yazıyla iade edilmektedir. Dava dosyası saklama süresi boyunca mahkememiz arşivinde tutulacaktır. Yapılacak başka işlem kalmadığı bilgilerinize sunulur.
- from: Kirişli Asliye Ticaret Mahkemesi
  role: third_party
  text: |-
    İki ortak arasındaki alacak davasında, ortak girişimin idarenize yaptığı köprü işinden ne kadar gelir elde ettiği belirlenecektir.
    Mali müşavir bilirkişiye yerinde inceleme yetkisi verilmiştir. {act|Bilirkişinin hakediş dosyalarını kurumunuzda incelemesine imkân sağlanması}, {documents|kesin hesap raporunun bir örneğinin de [due|20 gün] içinde mahkememize gönderilmesi} rica olunur. Rapor için bilirkişiye altmış gün verilmiştir.
- from: Çamlıyazı Bölge İdare Mahkemesi 3. Vergi Dava Dairesi
  role: plaintiff
  text: |-
    Vergi mahkemesi, davacı belediye adına yapılan kurumlar vergisi tarhiyatını kaldırmıştır. Davalı vergi dairesi, düğün salonunun ticari amaçla işletildiğini belirterek istinafa başvurmuş ve bu iddia kayıtlarla doğrulanmıştır.
    {reversed|Davalının istinaf isteminin kabulüne, vergi mahkemesi kararının kaldırılmasına}, {dismissed|davanın reddine}, tebliğden itibaren [appeal|otuz gün] içinde temyiz edilebilmek üzere karar verildi.
- from: Haydarlı Bağ 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı şirket, millî emlak satış ihalesinde teklifinin geçersiz sayılmasını dava konusu yapmıştır. Dava 20/A maddesindeki otuz günlük sürede açılmıştır.
    Yürütmenin durdurulması isteminin idarenin cevabından sonra görüşülmesine; {defence|ivedi yargılama usulü uyarınca davalıya savunma için [due|on beş gün] verilmesine}; {information|sözleşmenin imzalanıp imzalanmadığının [due|beş gün] içinde bildirilmesinin istenmesine} karar verildi.
- from: Alibeyli Çocuk Mahkemesi
  role: third_party
  text: |-
    Suça sürüklenen çocuk hakkında eğitim tedbirine hükmedilmiş ve karar 30.03.2026 tarihinde kesinleşmiştir.
    {act|Çocuğun yaşına uygun bir mesleki eğitim merkezine kaydının yapılması}, {documents|hazırlanacak uygulama planının [due|on gün] içinde onay için mahkememize sunulması} rica olunur. Yönetmelik gereği tedbirin sonuçları en geç üçer aylık aralıklarla mahkemece incelenir.
- from: Kayışlı İcra Hukuk Mahkemesi
  role: creditor
  text: |-
    Alacaklı idare, kiracının kira borcuna yaptığı itirazın kaldırılmasını altı aylık süre içinde istemiştir. Borçlu sözleşmedeki imzasını inkâr etmemiş, ödeme belgesi de sunamamıştır.
    {granted|Borçlunun itirazının kaldırılmasına ve takibin devamına}, {granted|alacağın yüzde yirmisi oranında tazminatın alacaklı idareye verilmesine}, tebliğden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Susuzlu 3. İdare Mahkemesi
  role: defendant
  text: |-
    Hastanın ameliyatında tıbbi hata bulunup bulunmadığı konusunda rapor alınmasına karar verilmiştir. Davacının kimliğiyle birlikte en geç 10 Temmuz 2026 günü Adli Tıp Kurumunda muayeneye gitmesine, elindeki filmleri yanında götürmesine, dosyanın kalemce Kuruma yollanmasına, fatura bedelinin davacı avansından ödenmesine karar verildi.
- from: Topçamlı Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Suç duyurunuzda kütüphaneden on dört nadir eserin kaybolduğu belirtilmiş, fakat zarar miktarı gösterilmemiştir.
    Soruşturmanın ilerletilebilmesi için {information|eserlerin demirbaş numaraları ile güncel değerlerinin liste hâlinde bildirilmesi}, {documents|idari tahkikat yapılmışsa raporun bir nüshasının [due|15 Nisan 2026] tarihine kadar dosyaya sunulması} rica olunur. Gümrük kapılarına ayrıca bilgi verilmiştir.
- from: Gürsulu 2. İş Mahkemesi
  role: defendant
  text: |-
    İşlemden kaldırılmış olan dosya, davacının üç aylık süre içinde verdiği dilekçeyle yenilenmiştir. Yenileme harcı alınmış, yargılamaya kaldığı yerden devam edilmesi uygun görülmüştür.
    {attend|Yeni duruşma günü olan [attend|3 Aralık 2026] saat 10.40'ta davalı kurum adına mahkememize gelinmesi}, gelinmezse yapılan işlemlere itiraz edilemeyeceği tebliğ olunur.
- from: Oluklu Kaya 5. İcra Dairesi
  role: third_party
  text: |-
    Nafaka borçlusu çalışanınızın ödediği aylık nafaka, ilamdaki artış hükmü gereğince 1 Mart 2026'dan geçerli olmak üzere 9.200 TL'ye yükselmiştir.
    {act|Maaştan yapılan kesintinin yeni tutara göre güncellenmesi} ve {act|aradaki iki aylık farkın [due|15 Mayıs 2026] tarihine kadar dosyaya yatırılması} rica olunur. Nafaka, çocuk ergin oluncaya kadar sürecektir.
- from: Başpınarlı Vergi Mahkemesi
  role: defendant
  text: |-
    Davacı, işgal harcı için gönderilen ödeme emrinin yürütmesinin durdurulmasını istemektedir. Harca ilişkin ihbarnamenin hiç tebliğ edilmediği, dolayısıyla alacağın kesinleşmediği savunmadan anlaşılmaktadır.
    {granted|Yürütmeyi durdurma talebinin teminat karşılığında kabulüne}, teminatı göstermesi için davacıya on gün süre verilmesine, karara karşı tebliği takip eden [appeal|yedi gün] içinde itiraz olunabileceğine karar verildi.
- from: Yargıtay 12. Hukuk Dairesi
  role: debtor
  text: |-
    Borçlu belediyenin haczedilmezlik şikâyeti kabul edilmiş, alacaklının istinaf başvurusu reddedilmiş, alacaklı bu kez temyize gelmiştir. Haczedilen iş makinesinin fiilen kamu hizmetinde kullanıldığı sabittir.
    Usul ve kanuna uygun bulunan {upheld|bölge adliye mahkemesi kararının onanmasına}, onama harcının temyiz eden alacaklıdan alınmasına 3 Haziran 2026 gününde oy birliğiyle karar verildi.
- from: Kumarlı Düz İdare Mahkemesi
  role: defendant
  text: |-
    Dosyada görüşüne başvurulan çevre mühendisi, tesisin gürültüsünü üç ayrı gece ölçmüş ve sınır değerlerin aşılmadığını bildirmiştir. Davacıya rapor 12 Mayıs 2026'da elden verilmiştir.
    {expert|İdarenizin de rapor hakkında diyeceği varsa yasal süresi içinde mahkememize sunması} için raporun onaylı örneği ekte gönderilmektedir. Yürütmenin durdurulması istemi bundan sonra görüşülecektir.
- from: Şıhlar Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Mahkememizde yüklenici aleyhine açılan tazminat davasında davalı, kaybetmesi hâlinde idarenize rücu edeceğini belirterek davanın size ihbarını istemiştir. HMK'nın 61. maddesi uyarınca ihbar dilekçesi gönderilmiştir. İhbar olunan kişi davada taraf sıfatı kazanmaz ve hakkında hüküm kurulamaz. Yargılama tahkikat aşamasında olup sonraki oturum 20.10.2026 tarihindedir.
- from: Tepeköylü 2. İdare Mahkemesi
  role: defendant
  text: |-
    İptal kararımızın hangi dönemi kapsadığının belirsiz olduğunu ileri süren davacı, hükmün açıklanmasını talep etmiştir. Kararın otuz gün içinde uygulanmadığından da yakınmaktadır.
    Kanun'un 29. maddesi uyarınca {defence|açıklama dilekçesine cevabınızın iki nüsha olarak [due|on beş gün] içinde verilmesi} uygun görülmüştür. Dilekçenin örneği bu yazıya eklenmiştir.
- from: Karlıova Yanı 1. İcra Dairesi
  role: debtor
  text: |-
    İdareniz aleyhine başlatılan takipte alacaklı, ihale teminatının iadesini sağlayan ilamın yerine getirilmesini istemektedir. İlam bir işin yapılmasına ilişkindir.
    {act|Teminat mektubunun aslını [due|yedi gün] içinde alacaklıya geri vermeniz}, {act|ilamda yazılı 45.000 TL vekâlet ücretini de bu müddette ödemeniz} ihtar olunur. Emre uyulmaması şikâyet üzerine tazyik hapsini gerektirebilir.
- from: Değişli Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Mahkememizce 16 Şubat 2026 tarihinde kurumunuzdan istenen personel listesi süresinde gelmiş ve dosyaya eklenmiştir. Cevabınız görülmeden 2 Mart 2026'da kalemce sehven tekit yazısı çıkarıldığı fark edilmiştir. Beş gün içinde cevap verilmesini isteyen söz konusu tekit geçersiz olup yeniden yazışmaya lüzum bulunmamaktadır. Bilgilerinize rica olunur.
