- from: Yenikale 1. İdare Mahkemesi
  role: defendant
  text: |-
    TÜRK MİLLETİ ADINA
    Karar veren mahkememizce, duruşma için önceden belirlenen 12.05.2026 tarihinde davacı vekili ile davalı idare temsilcisinin geldiği görülerek açık duruşma yapıldı; taraflara usulüne göre söz verildikten sonra dosya incelendi.
    Davacı, itfaiye eri alımında elenmesine ilişkin işlemin iptalini istemektedir. Sınav sonuçlarına yedi gün içinde itiraz edilebileceği ilanda duyurulmuş, davacının itirazı üzerine parkur görüntüleri yeniden izlenmiş ve süre ölçümünün doğru olduğu saptanmıştır.
    Açıklanan nedenlerle {dismissed|hukuki dayanaktan yoksun bulunan davanın reddine}, duruşmalı işler için belirlenen vekâlet ücretinin davacıdan alınmasına, tebliği izleyen günden itibaren [appeal|30 gün] içinde istinaf yoluna başvurulabileceğinin tefhim ve tebliğine karar verildi.
- from: Aktaşlı 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    TENSİP ZAPTI
    Davacının, selde zarar gören serası nedeniyle açtığı dava mahkememiz esasının yukarıdaki sırasına kaydedilmekle;
    1- Hak düşürücü süre ve zamanaşımı hususlarının ön incelemede değerlendirilmesine,
    2- {defence|Davalı Genel Müdürlüğün cevap layihasını, tensip zaptı ekli dava dilekçesinin tebliğinden itibaren [due|iki haftalık] yasal süre içerisinde vermesi gerektiğinin kendisine ihtarına},
    3- {documents|Kanalın bakım ve temizlik kayıtlarının cevap layihasıyla birlikte sunulmasına},
    4- Tarım sigortası havuzundan hasar dosyasının celbine,
    5- Davacıya, kira sözleşmesini ibraz için on gün mehil verilmesine,
    6- Tarafların duruşma gününden önce sulh olmaları hâlinde harcın üçte birinin alınacağının hatırlatılmasına karar verildi.
- from: Karayaka Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Öğrenci servisinin devrilmesiyle sonuçlanan 16.11.2026 tarihli kaza nedeniyle yürütülen soruşturmada sürücü tutuklanmış, aracın muayene süresinin iki ay önce dolduğu belirlenmiştir.
    Taşımalı eğitim ihalesini yapan müdürlüğünüzden;
    a) {documents|Yükleniciyle imzalanan sözleşmenin ve araç uygunluk belgelerinin celbi},
    b) {information|Haftalık servis denetimlerinin kimler tarafından yapıldığının sorulması},
    c) {documents|Kaza gününe ait öğrenci taşıma listesinin ibrazı}
    gerekli görülmüştür. Soruşturmanın tutuklu yürütüldüğü gözetilerek yazımıza tebliğ tarihinden itibaren [due|üç gün] içinde cevap verilmesi rica olunur. Tutukluluk incelemesi 15.12.2026 tarihinde yapılacaktır.
- from: Hürriyet 3. İcra Dairesi
  role: third_party
  text: |-
    Müdürlüğümüzün 04.03.2026 tarihli maaş haczi yazısının, isim benzerliği nedeniyle dosya borçlusu olmayan bir personeliniz hakkında düzenlendiği, ilgilinin başvurusu üzerine yapılan kontrolde anlaşılmıştır.
    Sehven gönderilen yazımız bütün sonuçlarıyla iptal edilmiştir. Adı geçenin dosyamızla herhangi bir ilgisi bulunmadığından maaşı üzerindeki haczin kaldırılması ve kesintinin derhal durdurulması hususu bilgilerinize rica olunur. Nisan ayında kesilen tutar, hesap numarasını bildirmesinden itibaren üç gün içinde dairemizce kendisine ödenecektir. Önceki yazımızdaki bir haftalık cevap süresi de geçerliliğini yitirmiştir.
- from: Sarımeşe Bölge İdare Mahkemesi 3. İdari Dava Dairesi
  role: defendant
  text: |-
    Davacının ödeneksiz izin talebinin reddine ilişkin işlem ile buna bağlı parasal istem hakkında ilk derece mahkemesince iptal ve kabul kararı verilmiştir. Davalı idare kararın bütünüyle kaldırılmasını istemektedir.
    İptal hükmü hukuka uygundur. Ancak davacı bu dönemde fiilen çalışıp aylığını aldığından tazmini gereken bir zararı yoktur.
    Bu nedenle {upheld|istinaf başvurusunun iptale ilişkin kısım yönünden reddine}, {reversed|parasal haklar yönünden kabulü ile kararın bu kısmının kaldırılmasına}, {dismissed|tazminat isteminin reddine}, yargılama giderlerinin yarı yarıya paylaştırılmasına 02.04.2026 tarihinde kesin olarak oybirliğiyle karar verildi.
- from: Güllüce 1. İş Mahkemesi
  role: defendant
  text: |-
    Mahkememizde şirket ile birlikte müdürlüğünüz aleyhine açılan ücret alacağı davasında hâkimin izinli olması nedeniyle 11.08.2026 tarihli duruşma yapılamamış ve yeni gün verilmiştir.
    Yeni duruşma günü: [attend|06.10.2026]
    Saati: 09.35
    {attend|Bu tarihte mahkememiz salonunda hazır bulunmanız veya vekille temsil olunmanız} gerektiği, aksi hâlde tahkikata yokluğunuzda devam edileceği tebliğ olunur. Önceki celsede davacıya tanıklarını bildirmesi için verilen iki haftalık kesin süre bu ertelemeden etkilenmez. Elektronik duruşma talepleri kural olarak duruşmadan iki iş günü öncesine kadar alınmaktadır.
- from: Değirmendere 2. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, davacının işlettiği öğrenci yurdunun ruhsatının iptaline ve binanın bir hafta içinde boşaltılmasına ilişkin işlemin iptali istemiyle açılmıştır. Barınan öğrencilerin sınav döneminde bulunduğu anlaşılmaktadır.
    Uygulanması hâlinde telafisi güç zarar doğabileceğinden {granted|davalı idarenin savunması alındıktan sonra tekrar incelenmek kaydıyla dava konusu işlemin yürütmesinin durdurulmasına}, {documents|binanın deprem performans raporunun idareden istenilmesine}, {defence|savunmanın ve istenen raporun bu kararın tebliğini izleyen [due|on (10) gün] içinde verilmesi gerektiğinin davalıya bildirilmesine}, davacıya eksik yürütmeyi durdurma harcını tamamlaması için beş gün süre tanınmasına 13.01.2026 tarihinde karar verildi.
- from: Kavaklı 7. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Sanığın, suç tarihinde kurumunuzda nöbette olduğunu ve ilçeden hiç ayrılmadığını savunması karşısında mahkememizce araştırma yapılmasına karar verilmiştir. Baz istasyonu kayıtları Bilgi Teknolojileri ve İletişim Kurumundan istenmiş olup cevabı beklenmektedir.
    {documents|Sanığın 24 ve 25 Ocak 2026 günlerine ait nöbet defteri sayfaları ile parmak izi okuyucusu kayıtlarının, personel biriminizden celbedilerek, yargılamanın bırakıldığı günden hiç değilse [due|bir hafta] evvel dosyamıza girecek şekilde gönderilmesi} rica olunur.
    Duruşma tarihi: 02.07.2026
    Cevabın UYAP üzerinden gönderilmesi hâlinde ayrıca fiziki evrak çıkarılmasına gerek yoktur.
- from: Yurtbaşı Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Müşteki idare, mühürlenen inşaatta çalışmaya devam edildiğini bildirerek şüphelinin cezalandırılmasını talep etmiştir. Aynı eylem nedeniyle daha önce 27.02.2026 tarihli iddianameyle dava açıldığı, yargılamanın sürdüğü ve duruşmanın 10.09.2026 tarihine ertelendiği kayıtlardan anlaşılmıştır. Yeni bir mühürleme tutanağı da bulunmamaktadır.
    Aynı fiilden ikinci kez soruşturma yapılamayacağından {dismissed|mükerrer evrak hakkında kovuşturmaya yer olmadığına}, evrakın bir örneğinin mahkemesine gönderilmesine, kararın müşteki idareye tebliği ile CMK'nın 173. maddesi uyarınca [appeal|iki hafta] içinde itiraz edebileceğinin bildirilmesine karar verildi.
- from: Akyazılı 2. İcra Dairesi
  role: third_party
  text: |-
    Muhatap kuruma: Borçlu yüklenicinin nezdinizdeki kesin hesap alacağı üzerine konulan hacze ilişkin ihbarname 10.08.2026 tarihinde tebliğ olunmuş, itiraz için öngörülen süre 17.08.2026 tarihinde bitmiştir. İtiraz edilmediği için 905.000 TL zimmetinizde sayılmıştır.
    İcra ve İflas Kanunu'nun 89. maddesinin üçüncü fıkrasına göre, {act|size ikinci defa yapılan bu ihbardan itibaren [due|yedi gün] içinde, borcun bulunmadığı, ihbardan önce ödendiği veya başkasına temlik edildiği gibi bir sebeple itiraz etmeniz, aksi hâlde borcu dairemize ödemeniz} istenir. Bundan sonraki bildirimde tanınacak on beş günlük süre yalnızca ödeme ve dava için olup o aşamada dairemize itiraz edilemez.
- from: Ayvalı 4. İdare Mahkemesi
  role: defendant
  text: |-
    ARA KARARI
    Davacının akademik teşvik başvurusunun kısmen reddine ilişkin uyuşmazlıkta;
    1- Davalı üniversiteden; {information|hangi faaliyetlerin hangi gerekçeyle puanlanmadığının tek tek açıklanmasının istenilmesine}, {information|davacının beş iş günü içinde yaptığı itirazın komisyonda görüşülüp görüşülmediğinin sorulmasına}, {documents|komisyon kararlarının gönderilmesinin istenilmesine},
    2- Derginin tarandığı dizinlerin ilgili araştırma kurumundan sorulmasına,
    3- Davacıdan yayınlarının tam metinlerinin istenilmesine,
    4- Kararın gereği için davacıya on gün, dava dışı kuruma otuz gün, davalı üniversiteye ise tebliğden itibaren [due|yirmi gün] süre verilmesine 25.05.2026 tarihinde karar verildi.
- from: Danıştay Üçüncü Dairesi
  role: plaintiff
  text: |-
    Davacı belediyenin, iktisadi işletmesi adına tarh edilen kurumlar vergisinin kaldırılması istemiyle açtığı dava vergi mahkemesince reddedilmiş, istinaf başvurusu da sonuçsuz kalmıştır. Davacı, inceleme raporunun ihbarnameyle birlikte tebliğ edilmediğini belirterek kararın bozulmasını istemiştir. Danıştay tetkik hâkimi, temyiz isteminin kabulü gerektiği düşüncesindedir.
    Rapor yargılama sırasında tebliğ edilmiş ve davacıya beyanda bulunması için otuz gün süre tanınmış olduğundan savunma hakkı kısıtlanmamıştır.
    Açıklanan nedenlerle {upheld|davacının temyiz isteminin reddine ve Vergi Dava Dairesi kararının onanmasına} 09.12.2026 tarihinde oyçokluğuyla kesin olarak karar verildi.
- from: Çakırlar 3. İş Mahkemesi
  role: third_party
  text: |-
    TEKİT
    Davacı işçinin ücret alacağına ilişkin davada, yüklenicinin hakedişlerinden yapılan kesintiler 12.01.2026 tarihli müzekkeremizle sorulmuş ve iki hafta içinde cevap istenmişti. Müzekkerenin 15.01.2026 tarihinde kurumunuza ulaştığı tebligat kaydından anlaşılmaktadır.
    Yargılamanın sürüncemede kalmaması için {information|yüklenicinin işçi ücretlerini ödemediğine dair kurumunuza başvuru yapılıp yapılmadığının ve hakedişten işçilere doğrudan ödeme yapılıp yapılmadığının bu kez [due|bir hafta] içinde mutlaka bildirilmesi} rica olunur. Cevap verilmemesi yüzünden ertelenen celselerin gideri ilgililere yükletilebilir. Duruşma 07.04.2026 günü saat 11.15'tedir.
- from: Soğukpınar Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Köy tüzel kişiliğinden belediyenize devredilen taşınmaz hakkında Hatice Erbaşlı ve arkadaşları tarafından tapu iptali ve tescil davası açılmıştır. Dilekçe, delil listesi ve tensip tutanağı toplam on dört sayfa olarak ektedir.
    {defence|Cevap dilekçesini verme süresi, dava dilekçesinin tarafınıza tebliğinden itibaren [due|iki haftadır]}. Süresinde ileri sürülmeyen ilk itirazlar dinlenmez. Davacılara, mirasçılık belgesini sunmaları için bir ay süre verilmiş; taşınmazın kaydına davalıdır şerhi işlenmesi tapu müdürlüğüne yazılmıştır. Keşif ve duruşma günleri daha sonra bildirilecektir.
- from: Orhanlı 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı şirket, teslim ettiği tıbbi sarf malzemesinin bedeli için başlattığı takibe hastanenin yedi gün içinde itiraz ettiğini belirterek itirazın iptalini istemiştir. Dava bir yıllık hak düşürücü sürede açılmıştır. Sözleşmede ödemenin kabulden itibaren doksan gün içinde yapılacağı kararlaştırılmış olup bu süre geçmiştir.
    HÜKÜM: 1- {granted|Davanın kabulü ile davalının icra takibine yaptığı itirazın iptaline, takibin kaldığı yerden devamına},
    2- {granted|Asıl alacağın yüzde yirmisi oranında icra inkâr tazminatının davalıdan tahsiline},
    tebliğinden itibaren [appeal|iki hafta] içinde Bölge Adliye Mahkemesi nezdinde istinafı kabil olmak üzere verilen karar alenen okundu.
- from: Köseler 1. Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Kira uyarlaması davasında mevcut raporlar arasındaki çelişkinin giderilmesi için yeniden inceleme yapılmasına gerek görüldü.
    1- Üç kişilik yeni bilirkişi kurulu oluşturulmasına,
    2- {act|İtiraz davalı idareden geldiğinden 12.000 TL bilirkişi ücretinin, zaptın tebliğinden itibaren [due|on günlük] kesin süre içinde davalı tarafından mahkeme veznesine yatırılmasına},
    3- Ücret yatırılmazsa mevcut raporlara göre karar verileceğinin ihtarına,
    4- Davacının ciro kayıtlarını iki hafta içinde sunmasına,
    5- Bilirkişilere dosyanın tesliminden itibaren bir ay süre verilmesine, duruşmanın 12.11.2026 tarihine bırakılmasına karar verildi.
- from: Çağıllı İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, hayvan barınağı için yapılan kamulaştırma işleminin yürütmesinin durdurulmasını istemiştir. Kamulaştırma Kanunu'nun 14. maddesinde malikin tebligattan itibaren otuz gün içinde iptal davası açabileceği ve bu davaların öncelikle görüleceği belirtilmiştir.
    Kamu yararı kararının yetkili makamca onaylandığı, yer seçiminin plana uygun olduğu görülmüş; işlemin açıkça hukuka aykırı olduğu sonucuna bu aşamada ulaşılamamıştır.
    Bu nedenle {dismissed|yürütmenin durdurulması isteminin reddine}, taraflarca kararın tebliğinden itibaren [appeal|yedi gün] içinde mahkememiz aracılığıyla Bölge İdare Mahkemesine itiraz edilebileceğinin bildirilmesine, üye hâkimin karşı oyuyla 20.10.2026 tarihinde karar verildi.
- from: Erenli Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Aile İçi Şiddet Bürosunca yürütülen soruşturmada, mağdurun 5 Şubat 2026 gecesi acil çağrı merkezinizi iki kez aradığı anlaşılmıştır. Şüpheli hakkında otuz gün süreli uzaklaştırma kararı verilmiş ve kendisine tebliğ edilmiştir.
    Delillerin kaybolmasının önlenmesi amacıyla {documents|söz konusu çağrılara ait ses kayıtlarının ve vaka formlarının, yazımızın merkezinize ulaştığı saatten itibaren [due|yirmi dört saat] geçmeden, şifrelenmiş bir disk içinde büromuz zabıt kâtibine teslimi} rica olunur. Kayıtların çözümü bilirkişiye yaptırılacak ve kendisine beş gün süre verilecektir.
- from: Karaağıl 4. İcra Dairesi
  role: third_party
  text: |-
    Birinci ve ikinci ihbarnamelere itiraz etmeyen kurumunuz, borçluya ait 46.500 TL'yi elinde bulunduran üçüncü kişi sayılmıştır. İkinci ihbarnamedeki yedi günlük ödeme süresi de sonuçsuz geçmiştir.
    Evrakın türü: Üçüncü haciz ihbarnamesi
    Süre: Tebliğden itibaren [due|15 gün]
    {act|Bu süre içinde paranın dairemize ödenmesi veya menfi tespit davası açılması} ihtar olunur. Dava açılmışsa, buna ilişkin belgenin bildirimden itibaren yirmi gün içinde verilmesi hâlinde takip durur. Süre işlemsiz geçirilirse borç, ayrıca bir mahkeme kararına gerek olmaksızın cebren tahsil edilir.
- from: Buruncuk Bölge Adliye Mahkemesi 7. Hukuk Dairesi
  role: defendant
  text: |-
    İlk derece mahkemesinin davanın kısmen kabulüne dair kararı her iki tarafça istinaf edilmiş; ön inceleme sonunda eksikliklerin Dairemizce duruşma açılarak tamamlanması uygun görülmüştür.
    1- {attend|Tarafların [attend|14.10.2026] günü saat 10.30'da Dairemiz duruşma salonunda hazır bulunmaları için çağrılmalarına},
    2- {documents|Davalı idarenin, davacıya yapılan ikramiye ödemelerinin banka dekontlarını duruşmadan [due|iki hafta] önce sunmasına},
    3- Davacı tarafın ek bilirkişi ücretini duruşma gününe kadar yatırmasına,
    4- Başvuranlar mazeretsiz gelmez ve gideri de yatırmazsa dosyanın mevcut durumuna göre karar verileceğinin bildirilmesine karar verildi.
- from: Tavşanlı Yolu 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, yapı kullanma izni başvurusunun reddine ilişkin işlemin iptalini istemiştir. İmar Kanunu'nun 30. maddesinde, mal sahibinin başvurusunun en geç otuz gün içinde sonuçlandırılması gerektiği belirtilmiştir. Bilirkişi raporunda yapının projesine uygun olduğu tespit edilmiş; idarenin, yol katılım payı ödenmeden izin verilemeyeceği yönündeki savunmasının yasal dayanağı bulunmadığı anlaşılmıştır.
    HÜKÜM: {granted|Dava konusu işlemin iptaline}; keşif ve bilirkişi giderleri dâhil yargılama giderlerinin davalıya yükletilmesine; kararın tebliğinden itibaren [appeal|otuz gün] içerisinde, Bölge İdare Mahkemesine hitaben yazılacak dilekçeyle istinaf edilebileceğinin taraflara bildirilmesine 15.09.2026 tarihinde karar verildi.
- from: Sakızlı 2. Aile Mahkemesi
  role: third_party
  text: |-
    Mahkememizce 10.02.2026 tarihinde verilen ara kararla, personeliniz olan davalının maaşından her ay tedbir nafakası kesilmesi ve ayın beşine kadar davacının hesabına yatırılması kurumunuza bildirilmişti.
    Taraflar barışmış, davacı davasından feragat etmiş ve karar 29.05.2026 tarihinde kesinleşmiştir. Tedbir nafakası bu tarih itibarıyla ortadan kalktığından kesintinin durdurulması hususu bilgilerinize sunulur.
    Geçmiş aylarda yapılan ödemelerin geri alınması söz konusu değildir. Daha önce istenen bordrolar da dosyaya ulaşmış olduğundan yazımıza ayrıca cevap verilmesine lüzum bulunmamaktadır.
- from: Kızılören 1. Vergi Mahkemesi
  role: defendant
  text: |-
    İşgal harcının iadesi istemiyle açılan davada savunma dilekçesi alınmış, ancak hesaplamanın dayanağı anlaşılamamıştır.
    Bu nedenle davalı belediyeden; {information|harcın kaç metrekare ve kaç gün üzerinden hesaplandığının, davacının düzeltme başvurusuna otuz gün içinde neden cevap verilmediğinin sorulmasına}, {documents|ilgili yıla ait ücret tarifesi ile tahakkuk fişinin istenilmesine}, istenen bilgi ve belgelerin gönderilmesi için kararın tebliğinden itibaren [due|15 günlük] süre tanınmasına, bu süre içinde cevap verilmemesinin uyuşmazlık üzerindeki etkisinin mahkemece takdir edileceğinin duyurulmasına 07.07.2026 tarihinde karar verildi.
- from: Umurlu 3. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    İHBAR
    Davacı ile davalı doğal gaz şirketi arasında görülen tazminat davasında, davalı vekili davayı kaybetmeleri hâlinde kurumunuza rücu edeceklerini belirterek davanın ihbarını istemiştir. İhbar dilekçesi ektedir.
    Bu bildirim sizi davanın tarafı hâline getirmez. Dilerseniz tahkikat sona erinceye kadar davalı yanında davaya katılabilirsiniz. Davalıya tanınan iki haftalık cevap süresi dolmuş, keşif 21.04.2026 tarihinde yapılmıştır. Bir sonraki duruşma 30.06.2026 günü saat 10.20'de görülecek olup ihbar nedeniyle yargılama başka bir güne bırakılmayacaktır. Bilginize sunulur.
- from: Demirözü 2. İş Mahkemesi
  role: defendant
  text: |-
    Davacı, baskı altında istifa ettirildiğini ileri sürerek işe iadesini istemiştir. 7036 sayılı Kanun'un 3. maddesi gereğince davacıya, arabuluculuk son tutanağını sunması için bir haftalık kesin süre verilmiş, ihtarlı davetiye 09.03.2026 tarihinde tebliğ edilmiştir. Süre içinde tutanak sunulmadığı gibi arabulucuya hiç başvurulmadığı da büro yazısından anlaşılmıştır.
    Bu durumda {dismissed|arabuluculuk dava şartı yerine getirilmediğinden davanın usulden reddine}, kararın taraflara resen tebliğine, tebliğ tarihinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere tensiben ve dosya üzerinden karar verildi.
- from: Kayalıbağ Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Kaçak kazı yapılırken yakalanan şüphelilerin üzerinde ele geçirilen kırk üç sikke ve iki pişmiş toprak kap hakkında el koyma kararı verilmiş, karar yirmi dört saat içinde hâkim onayına sunulmuştur.
    Kolluk marifetiyle müze müdürlüğünüze gönderilen {act|eserlerin yediemin sıfatıyla teslim alınması}, {information|bunların 2863 sayılı Kanun kapsamında korunması gerekli kültür varlığı olup olmadığı hakkındaki uzman görüşünüzün teslim tarihinden itibaren [due|on beş gün] içinde Başsavcılığımıza bildirilmesi} rica olunur. Kazı yerinin sit alanında kalıp kalmadığı koruma kurulundan ayrıca sorulmuştur.
- from: Yeniçam 3. İdare Mahkemesi
  role: defendant
  text: |-
    Yetkisizlik kararı üzerine mahkememize gönderilen dosya yeniden esasa alınarak incelendi. Önceki mahkemece dilekçenin davalıya tebliğ edilmediği görüldü.
    1. Davanın süresinde açıldığının ve ilk inceleme konularında eksiklik bulunmadığının tespitine,
    2. {defence|Davalı İl Sağlık Müdürlüğünün, aile hekimliği sözleşmesinin feshine ilişkin iddialara karşı savunmasını, dilekçenin tebliğ edildiği günü izleyen [due|otuz günlük] süre içinde hazırlayıp mahkememize göndermesine},
    3. {documents|İhtar puanı cetvellerinin ve komisyon kararlarının asıllarının dosyaya ibrazına},
    4. Davacıya yeni esas numarasının bildirilmesine, posta avansını on beş gün içinde tamamlamasının istenmesine karar verildi.
- from: Aslanlı Sulh Ceza Hâkimliği
  role: plaintiff
  text: |-
    Başvuran belediye, hizmet aracına kesilen trafik idari para cezasının, aracın olay sırasında yangına müdahale için seyrettiği gerekçesiyle iptalini istemiştir. Cezayı düzenleyen kurum, on beş günlük sürede verdiği cevapta başvurunun reddini talep etmiştir.
    Görev kayıtlarından aracın geçiş üstünlüğünü kullandığı, ışıklı ve sesli uyarı cihazlarının açık olduğu anlaşılmakla {granted|başvurunun KABULÜNE, 03.07.2026 tarihli idari para cezası karar tutanağının İPTALİNE}, giderlerin kamu üzerinde bırakılmasına, ceza miktarı kanundaki sınırın altında kaldığından itiraz yolu kapalı ve kesin olmak üzere karar verildi.
- from: Kırcalı 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    KEŞİF DAVETİYESİ
    Geçit hakkı kurulması istemiyle açılan ve idarenizin de davalı olduğu dosyada, yağış nedeniyle 12.03.2026 tarihinde yapılamayan keşif için yeni gün belirlenmiştir.
    Keşif günü: [attend|09.04.2026]
    Saat: 13.00
    {attend|Belirtilen saatte dava konusu parselin başında bir temsilcinizin bulunması} gerekmekte olup gelinmediği takdirde keşif yokluğunuzda yapılacaktır. Davacı, araç ücretini keşiften üç gün önce yatırmakla yükümlüdür. Bilirkişi raporu geldiğinde tarafınıza tebliğ edilecek, iki haftalık itiraz süresi o tebliğle başlayacaktır. Duruşma 21.05.2026 tarihine bırakılmıştır.
- from: Samanlı 6. İcra Dairesi
  role: third_party
  text: |-
    Alacaklı vekili, borçlunun kurumunuzdan ayrıldığını haricen öğrendiklerini belirterek durumun sorulmasını istemiştir. Dosyamıza son kesinti 15.06.2026 tarihinde gelmiştir.
    İcra ve İflas Kanunu'nun 355. maddesi gereğince {information|borçlunun hizmetinin sona erip ermediğinin, başka bir kuruma nakledilmişse yeni görev yerinin, müzekkeremizin tebliğinden itibaren [due|7 gün] içinde dairemize bildirilmesi}, {act|ayrılış nedeniyle tahakkuk eden tazminatı varsa dosya borcu kadarının hesabımıza yatırılması} rica olunur. Güncel borç 73.410 TL olup borçluya gönderilen bakiye muhtırasındaki on günlük süre dolmuştur.
- from: Dereköy Bölge İdare Mahkemesi 4. İdari Dava Dairesi
  role: defendant
  text: |-
    Davanın reddine ilişkin karara karşı istinaf yoluna başvuran davacı, başvurusu sonuçlanıncaya kadar yıkım işleminin yürütmesinin durdurulmasını da istemiştir. Kanun'un 52. maddesine göre ret kararlarına karşı kanun yoluna başvurulması hâlinde bu istemin kabulü 27. maddedeki koşulların varlığına bağlıdır.
    Yapının büyük bölümünün ruhsatlı olduğu anlaşıldığından ve yıkım telafisi imkânsız zarar doğuracağından {granted|istinaf başvurusu hakkında karar verilinceye kadar dava konusu işlemin yürütmesinin durdurulmasına}, kararın taraflara ivedilikle tebliğine, bu aşamada verilen kararlar itiraza tabi olmadığından kesin olarak 17.03.2026 tarihinde karar verildi.
- from: Bozburun 2. Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Deprem sırasında yıkılan binaya ilişkin davada, üniversitenizin inşaat mühendisliği bölümünden bilirkişi görevlendirilmesi uygun görülmüştür. Önceki heyet, kendisine tanınan üç aylık sürede rapor vermediğinden görevden alınmıştır.
    {information|Betonarme ve zemin mekaniği alanında uzman, taraflarla ilgisi bulunmayan üç öğretim üyesinin isimlerinin, yazımızın Dekanlığınıza ulaşmasını takip eden [due|beş iş günü] içinde mahkememize bildirilmesi} rica olunur. Seçilecek kişilere yeminlerinin ardından rapor için altmış gün süre verilecektir. Davanın sonraki oturumu 24 Aralık 2026 tarihinde yapılacaktır.
- from: Ilıpınar 1. İş Mahkemesi
  role: defendant
  text: |-
    Birleştirme kararı üzerine her iki dosya birlikte ele alındı.
    1- Yargılamanın bu esas üzerinden yürütülmesine, birleşen dosyada verilen 05.05.2026 tarihli duruşma gününün iptaline,
    2- {defence|Birleşen ek dava dilekçesinin davalı belediyeye tebliği ile ek davaya karşı cevaplarını sunması için kendisine [due|iki hafta] süre verilmesine},
    3- Diğer davalı şirketin iflas ettiği bildirildiğinden ikinci alacaklılar toplantısının tarihinin iflas dairesinden sorulmasına,
    4- Davacı vekilinin iflas masasına başvuru belgesini on gün içinde sunmasına,
    5- Asıl dosyadaki raporun bu aşamada yeterli görülmesine karar verildi.
- from: Pınarcık Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    İl müdürlüğünün ihbarı üzerine, koruma altındaki sulak alanda sazlık yakıldığı iddiası incelenmiştir. İtfaiye raporuna göre yangın 14.08.2026 günü yıldırım düşmesi sonucu başlamış, herhangi bir kişinin kastına veya ihmaline dair bulguya rastlanmamıştır. Çevredeki çiftçilerin anlatımları da bu yöndedir.
    Ortada soruşturulacak bir suç bulunmadığından {dismissed|olay hakkında KOVUŞTURMA YAPILMASINA YER OLMADIĞINA} karar verilmiştir.
    Suçtan zarar gördüğünü düşünenlerin, kararın kendilerine tebliğinden itibaren [appeal|iki hafta] içerisinde Pınarcık Sulh Ceza Hâkimliğine itiraz etme hakları vardır. İtirazın reddi hâlinde giderler itiraz edene yükletilir.
- from: Koçhisar 2. İdare Mahkemesi
  role: defendant
  text: |-
    Tebliğ evrakı: Dava dilekçesi ve ekleri
    Davacı: Sedef Arıkanlı
    İstem: Doğum sonrası yarım zamanlı çalışma talebinin reddine dair işlemin iptali
    Savunma için verilen süre: [due|20 gün]
    Mahkememizce, uyuşmazlığın niteliği gözetilerek otuz günlük kanuni süre kısaltılmıştır. {defence|Tebliğden itibaren işleyecek olan kısaltılmış süre içinde savunmanızı göndermeniz}, {documents|davacının başvuru dilekçesi ile özlük dosyasının ilgili kısımlarını da eklemeniz} tebliğ olunur. Sürenin sonunda savunma gelmemiş olsa dahi yürütmenin durdurulması istemi hakkında karar verilecektir.
- from: Sırakaya 1. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı idare, yol yapımı için kamulaştırılan taşınmazın bedelinin tespitini ve adına tescilini istemiştir. Belirlenen bedel, verilen on beş günlük süre içinde 04.06.2026 tarihinde bankaya yatırılmış ve makbuzu ibraz edilmiştir.
    HÜKÜM: {granted|Davanın kabulüne, kamulaştırma bedelinin 2.310.500 TL olarak tespiti ile taşınmazın davacı idare adına tesciline}, bedelin davalıya ödenmesi için bankaya, tescil için tapu müdürlüğüne yazı yazılmasına,
    tescil hükmü yönünden kesin, bedel yönünden gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Oymaağaç İcra Hukuk Mahkemesi
  role: third_party
  text: |-
    İhalenin feshi davasında şikâyetçi, satış ilanının belediye ilan panosunda ihaleden en az on beş gün önce asılmadığını ileri sürmektedir. Şikâyet yedi günlük süresinde yapılmış, satış dosyası icra dairesinden getirtilmiştir.
    Bu iddianın incelenebilmesi için {documents|ilanın asılma ve indirilme tutanaklarının onaylı örneklerinin, duruşma gününden önceki [due|üçüncü iş gününün] mesai bitimine kadar mahkememize ibrazı} rica olunur. Duruşma 26.03.2026 günü yapılacak ve taraflar gelmese bile karar verilecektir. Belgelerin taranarak elektronik ortamda gönderilmesi yeterlidir.
- from: Kuruçay 3. İcra Dairesi
  role: third_party
  text: |-
    Borçlunun kurumunuza kiraladığı deponun kira bedelleri üzerine 89/1 ihbarnamesiyle haciz konulmuş, ardından yedi gün süreli ikinci ihbarname gönderilmişti.
    Üçüncü kişinin açtığı istihkak davası kabul edilmiş ve kira alacağının hacizden önce bankaya devredildiği kesinleşen kararla belirlenmiştir. Bu sebeple her iki ihbarname de geri alınmış, alacak üzerindeki haciz 19.10.2026 tarihi itibarıyla kaldırılmıştır.
    Her ayın onuna kadar dosyamıza yapmakta olduğunuz ödemelerin durdurulması, kurumunuzun dosyadaki üçüncü şahıs kaydının silindiğinin bilinmesi hususunda bilgilerinizi rica ederim.
- from: Belkaya 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, hakkında verilen uyarma cezasının iptali istemiyle açtığı davadan 11.05.2026 tarihinde kayda giren dilekçesiyle feragat etmiştir. Feragat, karşı tarafın kabulüne bağlı olmaksızın kesin hüküm gibi sonuç doğurur. Bu nedenle 28.04.2026 tarihli ara kararımızla idareden otuz gün içinde istenen belgelerin beklenmesine gerek görülmemiştir.
    Açıklanan nedenlerle {dismissed|davanın feragat nedeniyle reddine}, yargılama giderlerinin davacı üzerinde bırakılmasına, kalan posta avansının iadesine, kararın tebliğinden itibaren [appeal|30 gün] içinde istinaf kanun yoluna gidilebileceğinin taraflara hatırlatılmasına 18.05.2026 tarihinde karar verildi.
- from: Akmeşe 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Asansör kazasından doğan tazminat davasında Adli Tıp İhtisas Kurulunun maluliyet raporu ile aktüerya bilirkişisinin raporu dosyaya gelmiş olup birer örneği ektedir. Raporda davacının iyileşme süresinin dokuz aya kadar uzayabileceği belirtilmiştir.
    Rapora itiraz süresi: [due|iki hafta]
    {expert|Her iki rapora karşı diyeceklerinizi tebliğden başlayarak bu süre içinde yazılı olarak bildirmeniz}, bildirmediğiniz takdirde raporlara itiraz hakkından vazgeçmiş sayılacağınız ihtar olunur. Davacı vekili beyanlarını 02.11.2026 tarihinde sunmuştur. Yargılamaya 17.12.2026 tarihinde devam edilecektir.
- from: Danıştay Onüçüncü Dairesi
  role: defendant
  text: |-
    Davacı şirket, teminatının gelir kaydedilmesine ilişkin işlemin iptalini istemiş; İdare Mahkemesi davayı reddetmiştir. 4734 sayılı Kanun'da, ihale üzerinde kalan isteklinin bildirimi izleyen on gün içinde sözleşmeyi imzalaması gerektiği kurala bağlanmıştır. Ancak davet yazısının, teklif geçerlilik süresi dolduktan sonra gönderildiği dosyadan anlaşılmaktadır.
    Bu durumda davacı sözleşmeyi imzalamaya zorlanamayacağından;
    1. {reversed|Davacının temyiz isteminin kabulüne},
    2. {reversed|Davanın reddi yolundaki Mahkeme kararının bozulmasına},
    3. {granted|Dava konusu işlemin İPTALİNE},
    4. Giderlerin davalı idareden alınmasına 01.07.2026 tarihinde kesin olarak karar verildi.
- from: Çamkoru Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Kurumunuzun 23.03.2026 tarihli suç duyurusunda deponun kapısının kırılarak malzeme çalındığı belirtilmiş, ancak zararın miktarı gösterilmemiştir. Yakalanan şüpheli zararı gidermek istediğini beyan etmiş ve kendisine ödeme için süre tanınacağı bildirilmiştir.
    Etkin pişmanlık hükümlerinin değerlendirilebilmesi için {information|çalınan malzemelerin cinsi ile güncel değerinin ve kısmi ödemeye rıza gösterilip gösterilmediğinin [due|on gün] içerisinde bildirilmesi}, {documents|taşınır işlem fişlerinin de Başsavcılığımıza ibrazı} rica olunur. Cevap gelmediği takdirde değer tespiti bilirkişiye yaptırılarak soruşturma sonuçlandırılacaktır.
- from: Yarımca 5. İdare Mahkemesi
  role: defendant
  text: |-
    Trafik düzenlemesine ilişkin davada, mahkememizce resen duruşma yapılmasına karar verilmiş olup gereği görüşüldü:
    1- {attend|Duruşmanın [attend|19 Kasım 2026] Perşembe günü saat 10.00'da yapılmasına ve davalı idarenin, ulaşım planlamasından sorumlu bir yetkiliyle birlikte duruşmaya çağrılmasına},
    2- {documents|Trafik sayım verilerinin duruşma tarihinden [due|on gün] önce davalı idarece sunulmasına},
    3- Davacı esnaf odasının, dava açılmasına ilişkin yönetim kurulu kararını yedi gün içinde ibraz etmesine,
    4- Son altı aya ait kaza istatistiklerinin İl Emniyet Müdürlüğünden istenilmesine 06.10.2026 tarihinde karar verildi.
- from: Gökçam 2. İş Mahkemesi
  role: defendant
  text: |-
    Davacılar, kanalizasyon kazısında göçük altında kalan işçinin eşi ve çocukları olup maddi ve manevi tazminat istemiştir. Davalı idare, işin anahtar teslimi verildiğini savunarak davanın reddini dilemiştir. Kazanın üç iş günü içinde Kuruma bildirildiği, idarenin denetim yetkisini elinde tuttuğu anlaşılmıştır.
    HÜKÜM: {granted|Maddi tazminat isteminin kabulüne}, {granted|manevi tazminat isteminin kısmen kabulü ile toplam 900.000 TL'nin kaza tarihinden itibaren faiziyle davalılardan müteselsilen tahsiline}, fazlaya dair talebin reddine; kararın tebliğini izleyen [appeal|iki hafta] içinde istinaf yoluna başvurulabileceği bildirilerek karar verildi.
- from: Sülüklü Kadastro Mahkemesi
  role: third_party
  text: |-
    Otuz günlük askı ilanı süresi içinde açılan orman kadastrosuna itiraz davasında, çekişmeli yerin öncesinin ne olduğu araştırılmaktadır. Davacıya delillerini bildirmesi için kesin süre verilmiş, orman işletmesinden memleket haritaları istenmiştir.
    İl özel idaresi arşivinde bulunduğu bildirilen {documents|köye ait eski vergi kayıtlarının, komşu parselleri de kapsayacak biçimde ve sınırları okunur hâlde çıkarılacak örneklerinin, keşfin yapılacağı 08.09.2026 tarihinden geriye doğru en az [due|yirmi gün] kala mahkememize ulaştırılması} rica olunur. Keşfe kurumunuzdan katılım beklenmemektedir.
- from: Karşıbağ 8. İcra Dairesi
  role: third_party
  text: |-
    Dairemizce gönderilen ilk ihbarnameye verdiğiniz cevap yalnızca borçlunun personeliniz olmadığına ilişkin olup hakediş alacağı konusunda itiraz içermemektedir. Bu nedenle 152.300 TL'nin zimmetinizde bulunduğu kabul edilmiş ve alacaklının 11.11.2026 tarihli talebiyle ikinci ihbarname düzenlenmiştir.
    {act|Tebliğ tarihini izleyen [due|yedi gün] zarfında itirazınızı açıkça bildirmeniz veya anılan miktarı dosyamıza yatırmanız} gerekir.
    Bu süre de sessiz geçirilirse, on beş gün içinde ödeme yapmanızı yahut menfi tespit davası açmanızı, dava belgesini de yirmi gün içinde getirmenizi isteyen son bir bildirim yapılacaktır.
- from: Taflanlı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, profesörlük kadrosuna başka bir adayın atanmasına ilişkin işlemin yürütmesinin durdurulmasını istemektedir. Kanun'un 27. maddesinde, kamu görevlileri hakkında tesis edilen atama işlemlerinin uygulanmakla etkisi tükenecek işlemlerden sayılmayacağı belirtilmiştir. Savunma otuz günlük sürede verilmiş, atanan kişi de davaya katılmıştır.
    Jüri raporları arasında açık bir çelişki görülmediğinden ve iki koşul birlikte gerçekleşmediğinden {dismissed|istemin REDDİNE}, bilirkişi incelemesi konusunun esas aşamasında düşünülmesine; tebliğ tarihinden itibaren [appeal|7 gün] içinde Bölge İdare Mahkemesi nezdinde itiraz hakkı bulunduğunun taraflara bildirilmesine 03.12.2026 tarihinde karar verildi.
- from: Elmacık 1. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Kurumunuzun açtığı alacak davasında davalı, süresi içinde verdiği cevap dilekçesiyle birlikte karşı dava açmış ve el konulan teminatının iadesini istemiştir. Karşı dava harcı 16.02.2026 tarihinde yatırılmıştır.
    Ekte tebliğ edilen dilekçe üzerine {defence|asıl davada cevaba cevaplarınızı, karşı davada ise cevaplarınızı sunmak için süreniz tebliğden itibaren [due|iki haftadır]}. Ardından davalıya ikinci cevap için iki hafta tanınacaktır. Asıl davanın herhangi bir sebeple sona ermesi karşı davanın görülmesine engel olmaz. Ön inceleme duruşmasının tarihi henüz belli değildir.
- from: Saraycık Bölge Adliye Mahkemesi 10. Hukuk Dairesi
  role: debtor
  text: |-
    İcra mahkemesi, borçlu idarenin ilamın kesinleşmeden takibe konulamayacağı yönündeki şikâyetinin reddine karar vermiş; borçlu vekili kararın kaldırılarak takibin iptalini istemiştir. Alacaklının hesap numarasını yazılı olarak bildirdiği ve otuz günlük ödeme süresi dolduktan sonra takibe geçtiği dosya içeriğiyle sabittir. İlam, kesinleşmesi gereken kararlardan da değildir.
    Bu nedenlerle {upheld|borçlu idarenin istinaf talebinin esastan reddine}, giderlerin üzerinde bırakılmasına, İcra ve İflas Kanunu'nun 364. maddesi uyarınca tebliğden itibaren [appeal|iki hafta] içinde Yargıtay ilgili hukuk dairesi nezdinde temyizi kabil olmak üzere karar verildi.
- from: Uzunoba 2. Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Vasi tarafından kısıtlı adına açılan depozito iadesi davasında ara karar kuruldu.
    1. Vasiye, vesayet makamından husumete izin kararı alıp sunması için bir ay kesin süre verilmesine,
    2. {information|Davalı kurumdan, depozitodan yapılan kesintinin hangi hasarlara karşılık olduğunun sorulmasına},
    3. {documents|Konutun teslim tutanağı ile onarım faturalarının davalı kurumca mahkememize teslimine},
    4. İkinci ve üçüncü bentler için davalıya tebliğden itibaren [due|iki hafta] süre tanınmasına,
    5. Hesap hareketlerinin bankadan celbine, duruşmanın 03.09.2026 günü saat 11.00'e ertelenmesine karar verildi.
