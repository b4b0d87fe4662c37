- from: Irmakbaşı Bölge İdare Mahkemesi 8. İdari Dava Dairesi
  role: defendant
  text: |-
    Davacı, sözleşmesinin yenilenmemesine karşı açtığı davayı reddeden kararın hukuka aykırı olduğunu ileri sürmektedir. Davalı idare cevabında başvurunun reddini savunmuştur.
    Dairemizce de aynı gerekçe benimsendiğinden {upheld|davacı tarafın istinaf talebinin reddine}, giderlerin davacıda bırakılmasına, temyiz yolu kapalı olmak üzere 23 Haziran 2026 tarihinde karar verildi.
- from: Çınardibi 1. İş Mahkemesi
  role: defendant
  text: |-
    İşe iade istemli dava esasa kaydedildi. Fesih bildiriminden itibaren bir ay içinde arabulucuya başvurulduğu görüldü.
    1. {defence|Dava dilekçesi ve tensip zaptının davalıya tebliği ile [due|iki hafta] içinde cevap verebileceğinin ihtarına},
    2. {information|İşyerinde fesih tarihinde kaç işçi çalıştığının davalıdan sorulmasına},
    3. Davacının tanıklarını iki hafta içinde göstermesine,
    4. Sendikadan toplu iş sözleşmesinin istenmesine karar verildi.
- from: Bozarmut Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Bir hastanın ölümüyle ilgili taksirle öldürme soruşturmasında dosya Adli Tıp Kurumuna gönderilecektir. Hasta 2-9 Şubat 2026 tarihleri arasında hastanenizde yatmıştır.
    {documents|Epikriz, hemşire gözlem formları, onam belgeleri ve tüm görüntüleme kayıtlarının eksiksiz olarak en geç [due|20.03.2026] tarihinde Başsavcılığımıza ulaştırılması} hususunda gereği rica olunur.
- from: Kumköprü 3. İcra Dairesi
  role: third_party
  text: |-
    Dosyamız alacaklısı takipten vazgeçmiş ve vazgeçme harcı tahsil edilmiştir. Buna göre kurumunuza gönderilen 89/1 ve 89/2 haciz ihbarnameleri konusuz kalmıştır. İkinci ihbarnamede yazılı yedi günlük süre içinde ödeme veya itiraz yükümlülüğünüz ortadan kalkmış olup borçluya ödeme yapılmasında dairemizce sakınca yoktur.
- from: Güzelyamaç 2. İdare Mahkemesi
  role: defendant
  text: |-
    İmar planı değişikliğiyle kaldırılan park alanına eşdeğer yer ayrılmadığı bilirkişi raporuyla ortaya konulmuş, davalının rapora itirazı yerinde görülmemiştir.
    {granted|Dava konusu belediye meclisi kararının davacı parseline ilişkin kısmının iptaline}, keşif giderinin davalıdan alınmasına, tebliğinden itibaren [appeal|otuz gün] içerisinde istinaf başvurusunda bulunulabileceğinin taraflara bildirilmesine karar verildi.
- from: Tavşanlıca Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı bakanlık tarafından açılan kamulaştırma bedeli davasında ikinci bilirkişi kurulu metrekare değerini 3.450 TL olarak belirlemiştir. İlk raporla aradaki fark yüzde otuzdur.
    {expert|Yeni rapora karşı varsa itirazlarınızı duruşmadan en az [due|bir hafta] önce yazılı olarak bildirmeniz} tebliğ olunur. Duruşma 10 Kasım 2026 tarihine bırakılmıştır.
- from: Yüreğil Bağları İcra Dairesi
  role: third_party
  text: |-
    İşçiniz Rasim Delibalta'nın kefil sıfatıyla borçlu olduğu dosyada haciz kararı alınmıştır.
    Tebliğ tarihinden itibaren {information|[due|yedi gün] içinde borçlunun aldığı ücretin miktarını dairemize bildirmeye}, {act|borç bitene dek ücretin dörtte birini kesip hemen göndermeye} mecbur olduğunuz, bu yükümlülüklere uymayanlar hakkında İİK 357 uyarınca işlem yapılacağı tebliğ olunur.
- from: Sarıyar Yakası İdare Mahkemesi
  role: defendant
  text: |-
    Dava dilekçesinde hangi işlemin iptalinin istendiği ve tazminat miktarı gösterilmemiştir. Bu hâliyle dilekçe Kanun'un 3. maddesine uygun değildir.
    Noksanları tamamlanarak otuz gün içinde harçsız yeniden dava açmakta davacı serbest olmak üzere {dismissed|dilekçenin reddine}, kararın bir örneğinin idareye bilgi için gönderilmesine 12/01/2026 tarihinde karar verildi.
- from: Halkalıgöl 2. Vergi Mahkemesi
  role: defendant
  text: |-
    Bina inşaat harcının iadesi istemiyle açılan davanın reddine ilişkin kararımız davacı kooperatifçe istinaf edilmiştir. Eksik harç kendisine tanınan yedi günlük sürede tamamlanmıştır.
    2577 sayılı Kanun'un 45 ve 48. maddeleri gereği {defence|başvuruya karşı savunmanızı yasal süre içerisinde mahkememize iletmeniz} için dilekçe örneği gönderilmiştir.
- from: Dokuzlar Ağır Ceza Mahkemesi
  role: complainant
  text: |-
    Kurumunuzun katılan olduğu zimmet davasında verilen mahkûmiyet hükmü sanık müdafii tarafından istinaf edilmiştir. Müdafi, müvekkilinin beraatine karar verilmesini istemektedir.
    CMK'nın 277. maddesine göre {defence|ekli dilekçeye tebliğ tarihinden itibaren [due|iki hafta] içinde yazılı cevabınızı verebileceğiniz} bildirilir. Sanığın tutukluluğu otuzar günlük aralarla incelenmektedir.
- from: Aksöğüt 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dava dosyası incelenerek işin gereği görüşüldü:
    1- {documents|Davalı idareden norm kadro cetveli ile hizmet puanı sıralamasının istenilmesine}, bunun için [due|yedi gün] süre verilmesine,
    2- {defence|Savunmanın [due|yirmi gün] içinde verilmesi gerektiğinin davalıya bildirilmesine},
    3- Davacıdan eşinin çalışma belgesini on beş gün içinde sunmasının istenilmesine,
    4- Yürütmenin durdurulması talebinin bundan sonra ele alınmasına karar verildi.
- from: Çilekli Sulh Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Belediyeye ait dükkânın kiracısı, ihtara rağmen otuz gün içinde kira borcunu ödememiş ve temerrüde düşmüştür.
    Bu sebeple {granted|kira sözleşmesinin feshi ile davalının kiralanandan tahliyesine}, yargılama giderinin davalıdan alınıp davacı belediyeye verilmesine, tebliğ tarihinden itibaren [appeal|iki hafta] içinde istinaf yoluna gidilebileceği açıklanarak karar verildi.
- from: Yazlıca 5. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Mahkememizin önceki yazısına verdiğiniz cevapta kaza yerindeki trafik lambalarının arızalı olduğu belirtilmiş, ancak dayanak belge eklenmemiştir. Gönderilen disk de açılmamaktadır.
    {documents|Arıza kayıt formunun ve görüntülerin okunabilir yeni bir kopyasının [due|on gün] içinde tekrar gönderilmesi} rica olunur. Dosya bundan sonra bilirkişiye verilecektir.
- from: Gökçeören Yolu İcra Dairesi
  role: debtor
  text: |-
    Alacaklı Ilgaz Medikal tarafından hastaneniz aleyhine 268.940 TL asıl alacak üzerinden genel haciz yoluyla takibe girişilmiştir.
    {act|İşbu ödeme emrinin tebliğinden itibaren borcu [due|yedi (7) gün] içinde ödeyiniz.} {act|Takibe karşı bir itirazınız varsa yine [due|yedi gün] içinde sebepleriyle birlikte icra dairesine bildiriniz.} Kısmi itirazda miktar açıkça gösterilmezse itiraz edilmemiş sayılır.
- from: Keklikli İdare Mahkemesi
  role: defendant
  text: |-
    Davacı aynı sebeplere dayanarak ikinci kez yürütmenin durdurulmasını istemiştir. İlk istem 4 Şubat 2026'da reddedilmiş, bu karara yapılan itiraz da kabul görmemişti.
    Hukuki durumda değişiklik yaratan yeni bir belge sunulmadığından {dismissed|yinelenen talebin incelenmeksizin reddine}, dosyanın esas hakkında karar verilmek üzere sırasına konulmasına karar verildi.
- from: Ulukavak Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Müdürlüğünüzde veri hazırlama memuru olan şüpheli hakkındaki soruşturma sonuçlanmış, 27.03.2026 tarihinde hakaret suçundan kamu davası açılmıştır. Suç görevle ilgili değildir. İddianame sureti, 657 sayılı Kanun'un 131. maddesi çerçevesinde haberdar olmanız amacıyla ekte sunulmuştur. Yargılama sonucu mahkemesince ayrıca iletilecektir. Bilgilerinize.
- from: Morkaya 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    İsticvap davetiyesidir. Davacının sunduğu teslim tutanağındaki imza ve kaşenin idarenize ait olup olmadığı konusunda beyanınız alınacaktır.
    {attend|Kurumu temsile yetkili kişinin [attend|6 Ekim 2026] günü saat 13.45'te bizzat duruşmaya gelmesi}, geçerli özrü olmadan gelmez veya sorulara cevap vermezse sorulan vakıaların ikrar edilmiş sayılacağı ihtar olunur.
- from: Danıştay Onuncu Dairesi
  role: defendant
  text: |-
    Davacılar, tazminat istemlerini süre yönünden reddeden kararı temyiz etmiştir. Bir yıllık başvuru süresi, zararın idari eylemden doğduğunun öğrenildiği tarihten başlatılmalıdır; bu yönden kararda isabet yoktur.
    SONUÇ: {reversed|Davacıların temyiz istemi kabul edilerek bölge idare mahkemesi kararının bozulmasına}, esasın incelenmesi için dosyanın geri gönderilmesine kesin olarak karar verildi.
- from: Hıdırlık Altı 7. İcra Dairesi
  role: third_party
  text: |-
    Takip borçlusu, belediyenize dükkân kiralamış olup kira alacaklısıdır. Doğmuş kira alacakları 64.000 TL ile sınırlı olarak haczedilmiştir.
    {act|Kira bedellerini bundan sonra borçluya değil dairemize ödemeniz}, {act|kira ilişkisi sona ermişse ihbarnameye [due|bir hafta] içinde itiraz etmeniz}, aksi hâlde aynı parayı iki defa ödemek zorunda kalabileceğiniz birinci haciz ihbarnamesi olarak bildirilir.
- from: Elvanlı 3. İdare Mahkemesi
  role: defendant
  text: |-
    Başkanlığınıza karşı, sokak köpeğinin ısırması sonucu uğranıldığı öne sürülen zararın tazmini için dava açılmıştır. Davacı 8 Ocak 2026'da idareye başvurduğunu, otuz günde cevap alamadığını belirtmektedir.
    Ekli dilekçedeki {defence|iddialara karşı cevaplarınızın ve delillerinizin tebellüğ tarihinden itibaren [due|otuz gün] zarfında bildirilmesi} rica olunur.
- from: Taşoluklu İş Mahkemesi
  role: defendant
  text: |-
    Davacının kendi isteğiyle ve başka bir işe girmek için ayrıldığı, el yazılı istifa dilekçesi ve tanık anlatımlarıyla anlaşılmıştır.
    {dismissed|Kıdem ve ihbar tazminatı taleplerinin ayrı ayrı reddine}, arabuluculuk ücretinin davacıdan tahsiliyle Hazineye gelir kaydına, tebliğden itibaren [appeal|2 hafta] içinde bölge adliye mahkemesi nezdinde istinaf yolu açık olmak üzere karar verildi.
- from: Seki Düzü Aile Mahkemesi
  role: third_party
  text: |-
    6284 sayılı Kanun uyarınca kurumunuz çalışanı lehine tedbir verilmiş, şiddet uygulayanın altı ay süreyle işyerine yaklaşması yasaklanmıştır. Tedbirin takibi kolluk tarafından yapılacak, aleyhine tedbir verilen kişi iki hafta içinde itiraz edebilecektir. Karar örneği, korunan kişinin isteği üzerine yalnızca bilginiz olması için gönderilmiştir.
- from: Yamanlar Eteği Vergi Mahkemesi
  role: plaintiff
  text: |-
    Belediyenizce damga vergisi ihbarnamesine karşı açılan davanın dilekçesine dava konusu ihbarname eklenmemiştir.
    {documents|İhbarnamenin ve tebliğ zarfının örneğinin [due|on beş gün] içinde mahkememize sunulması}, {act|eksik yatırılan 850 TL posta ücretinin [due|otuz gün] içinde tamamlanması} gerekmektedir. Davalı idareye tebligat bundan sonra yapılacaktır.
- from: Çaybükü Bölge Adliye Mahkemesi 7. Hukuk Dairesi
  role: defendant
  text: |-
    İstinaf incelemesinin duruşmalı yapılmasına karar verilmiştir. Başvuran davacı duruşma giderini iki haftalık kesin süre içinde yatırmazsa dosya mevcut durumuna göre incelenecektir.
    {attend|Davalı kurum vekili olarak [attend|17 Eylül 2026] günü saat 10.15'te dairemiz salonundaki duruşmaya katılmanız}, katılmazsanız tahkikatın yokluğunuzda yürütüleceği ihtar olunur.
- from: Bıçakçı İcra Dairesi
  role: third_party
  text: |-
    İlgi yazınızda borçlunun maaşında iki ayrı haciz bulunduğu, dosyamızın sıraya kaydedildiği bildirilmiştir. Cevabınız süresinde verilmiş ve dosyasına konulmuştur. Alacaklı vekiline durum tebliğ edilmiş, diyeceklerini yedi gün içinde bildirmesi istenmiştir. Şu an için kurumunuzdan başkaca bir talebimiz bulunmamaktadır. Bilgilerinize rica ederim.
- from: Otlukbeli Yanı İdare Mahkemesi
  role: defendant
  text: |-
    Sınav 14 Haziran 2026'da yapılacağından başvurusu reddedilen davacının sınava girememesi telafisi imkânsız sonuç doğuracaktır.
    {granted|İşlemin yürütmesinin savunma alınıncaya kadar durdurulmasına}, {act|davacıya [due|12 Haziran 2026] tarihine kadar sınav giriş belgesi düzenlenmesine}, {defence|davalı idarenin [due|on gün] içinde savunma vermesine}, kararın ivedi olarak tebliğine oybirliğiyle karar verildi.
- from: Kurtuluşlu 2. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Gaiplik davasında, kendisinden beş yıldır haber alınamayan kişi hakkında araştırma yapılmaktadır. İlan süresi altı ay olup 30 Ekim 2026'da dolacaktır.
    Mezarlık ve abonelik kayıtlarınız taranarak {information|bu kişi adına herhangi bir defin ya da abonelik kaydına rastlanıp rastlanmadığının mahkememize yazılması} rica olunur.
- from: Işıktepe Ardı 1. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı üniversite, kampüs arazisinin tahsisinin kaldırılmasına karşı dava açmıştır. Arazinin iki yıl içinde amacına uygun kullanılmadığı yolundaki tespit gerçeği yansıtmamaktadır.
    Sebep unsuru yönünden sakat olan {granted|tahsisin kaldırılması işleminin iptaline}, yargılama giderlerinin davalı bakanlıkça davacıya ödenmesine, kanun yolu olarak [appeal|30 gün] içinde istinafa başvurulabileceğine karar verildi.
- from: Pınarözü Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    İl müdürlüğünüzün ihbarı üzerine, destekleme ödemesi için gerçeğe aykırı beyanda bulunduğu ileri sürülen çiftçi hakkında soruşturma yapılmıştır. Beyanın denetime tabi olduğu ve aldatma niteliği taşımadığı anlaşılmıştır.
    Unsurları oluşmayan suçtan {dismissed|KOVUŞTURMA YAPILMASINA YER OLMADIĞINA}, suçtan zarar görenin tebliğden itibaren [appeal|iki hafta] içinde itiraz hakkı bulunduğuna karar verildi.
- from: Kayabükü 4. İş Mahkemesi
  role: defendant
  text: |-
    Üçüncü celse ara kararları:
    1- {documents|Davalı vekiline, imzalı puantajları ve izin defterini sunması için [due|üç haftalık] kesin süre verilmesine}, sunulmazsa mevcut delillerle yetinileceğinin ihtarına,
    2- Bankaya yazılan yazının cevabının beklenmesine,
    3- Belgeler gelince dosyanın bilirkişiye tevdiine, bilirkişiye bir ay süre verilmesine,
    4- Duruşmanın 22.10.2026 tarihine talikine karar verildi.
- from: Yolüstü 2. İcra Dairesi
  role: third_party
  text: |-
    İkinci haciz ihbarnamesi. Müdürlüğünüz, borçlu servis işletmecisinin alacağına konulan hacze ilişkin ilk ihbarnameyi cevapsız bırakmıştır. Kanun gereği 41.250 TL borç kesinleşme yoluna girmiştir.
    {act|Borçlu olmadığınızı ileri sürüyorsanız tebellüğden itibaren [due|yedi gün] içinde itiraz etmeli}, {act|değilse parayı dosyamıza yatırmalısınız}. İtiraz yazılı veya sözlü yapılabilir.
- from: Aşağıçiğil İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizde ayrı ayrı açılan iki davanın aynı maddi sebepten doğduğu ve biri hakkında verilecek hükmün diğerini etkileyeceği görülmüştür. Bağlantı konusunda karar verilmek üzere dosyaların bölge idare mahkemesine gönderilmesine, bu karar verilinceye kadar usul işlemlerinin durmasına, durumun taraflara duyurulmasına 02.04.2026 tarihinde karar verildi.
- from: Doruklu Asliye Ticaret Mahkemesi
  role: defendant
  text: |-
    Sigorta şirketi, patlayan şebeke borusu nedeniyle sigortalısına ödediği 356.000 TL'yi genel müdürlüğünüzden rücuen talep etmektedir.
    HMK'nın 122 ve 127. maddeleri uyarınca {defence|cevap süreniz dilekçenin tebliğinden itibaren [due|iki haftadır]}. Yetki ve tahkim gibi ilk itirazlar cevap dilekçesinde ileri sürülmezse dinlenmez. Davacı delillerini dilekçesine eklemiştir.
- from: Çıralı Koyu Bölge İdare Mahkemesi 4. İdari Dava Dairesi
  role: defendant
  text: |-
    Mahkemece yıkım ve para cezası birlikte iptal edilmiştir. Cezanın hesabı hatalı ise de ruhsatsız katın yıkılmasında hukuka aykırılık yoktur.
    {upheld|Davalı idarenin istinaf başvurusunun para cezası yönünden reddine}; {reversed|yıkım yönünden kabulü ile kararın bu kısmının kaldırılmasına}, {dismissed|yıkım bakımından davanın reddine} kesin olarak karar verildi.
- from: Gündoğanlı Çocuk Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Mağdur çocuğun beyanı uzman eşliğinde alınacağından {act|il müdürlüğünüzden bir psikoloğun görevlendirilmesi} ve {attend|görevlinin [attend|27.05.2026] günü saat 09.30'da adli görüşme odasında hazır olmasının sağlanması} rica olunur. Görüşmenin yaklaşık iki saat süreceği öngörülmektedir. Baroya da vekil görevlendirmesi için ayrıca yazı yazılmıştır.
- from: Kocaçayır 1. İdare Mahkemesi
  role: defendant
  text: |-
    Doçentlik kadrosuna atama uyuşmazlığında üç öğretim üyesinden oluşan heyet, adayların eserlerini karşılaştıran raporunu tamamlamıştır. Rapor davacıyı ikinci sırada göstermektedir.
    {expert|Tarafınıza gönderilen bilirkişi raporuna [due|14 gün] içinde itiraz edebilirsiniz.} Bu süre geçtikten sonra dosya, itiraz gelmiş olsun olmasın, heyetçe görüşülecektir.
- from: Sazak Boyu İcra Dairesi
  role: debtor
  text: |-
    Sunduğunuz teminat mektubu yeterli görülerek istinaf mahkemesinden icranın geri bırakılması kararı getirmeniz için mühlet verilmiştir.
    {documents|Tehiri icra kararının [due|doksan gün] içinde dosyaya ibraz edilmesi} gerekir; edilmezse teminat paraya çevrilerek alacaklıya ödenecektir. İcra emrindeki yedi günlük ödeme süresi 16.03.2026 tarihinde dolmuştur. Mühlet boyunca haciz yapılmayacaktır.
- from: Ekinözlü Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı kurumun alacak davasında davalı borcu kabul etmiş; ancak takipten önce temerrüde düşürülmediği görülmüştür.
    {granted|İtirazın asıl alacak yönünden iptali ile takibin 52.700 TL üzerinden devamına}, {dismissed|işlemiş faiz ve inkâr tazminatı istemlerinin reddine}, kararın taraflara tebliğinden itibaren [appeal|iki hafta] içinde istinaf edilebileceğine karar verildi.
- from: Yarpuzlu Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Bu yazı, kurumunuza 3 Şubat 2026'da gönderilen müzekkerenin tekididir. Anılan yazıda tanınan on beş günlük süre çoktan geçmiştir.
    {information|Sosyal tesisin işletmecisine ait kimlik ve iletişim bilgilerinin daha fazla gecikmeye meydan verilmeksizin bildirilmesi}, cevap verilmişse bu yazının dikkate alınmaması rica olunur.
- from: Kabaağaç 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı şirket, hakkındaki ihalelerden yasaklama kararının ticari hayatını durdurduğunu belirterek yürütmenin durdurulmasını istemiştir. Yasaklama bir yıl sürelidir ve kırk beş günlük yasal süre içinde alınmıştır.
    İşlemde bu aşamada açık bir hukuka aykırılık saptanamadığından {dismissed|yürütmeyi durdurma talebi reddedilmiştir}. Karara karşı tebliğden itibaren [appeal|7 gün] içinde itiraz edilebilir.
- from: Bektaşlı İflas Dairesi
  role: third_party
  text: |-
    İflasına karar verilen şirketin tasfiyesi dairemizce yürütülmektedir. Birinci alacaklılar toplantısı 20 Nisan 2026'da yapılmıştır.
    {information|Müflisin idareniz nezdinde hakediş, emanet veya teminatı olup olmadığının [due|bir ay] içinde bildirilmesi}, {act|varsa bunların iflas masası emrine tevdi edilmesi}, aksi davranışın cezai sorumluluk doğuracağı hatırlatılarak rica olunur.
- from: Karakuyulu İş Mahkemesi
  role: third_party
  text: |-
    Mahkememizin bir dosyasında öğretim üyeniz Doç. Dr. Aylin Sarpkaya bilirkişi olarak görevlendirilmiştir. Kendisi raporunu dosyayı teslim aldığı tarihten itibaren otuz gün içinde sunacak, ücreti mahkeme veznesinden doğrudan ödenecektir. Görevlendirme ilgiliye elektronik ortamda tebliğ edilmiş olup dekanlığınızca yapılacak bir işlem yoktur.
- from: Dutluca Bağı İdare Mahkemesi
  role: defendant
  text: |-
    Verilen iptal kararına karşı yaptığınız istinaf başvurusunda posta giderinin yatırılmadığı anlaşılmıştır.
    {act|1.320 TL giderin bu yazının tebliğinden itibaren [due|yedi gün] içinde mahkememiz hesabına yatırılması}, yatırılmazsa istinaf isteminden vazgeçilmiş sayılacağı bildirilir. Gider tamamlandığında dilekçeniz, otuz gün içinde cevap vermesi için davacıya gönderilecektir.
- from: Yeldeğirmenli 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Tahkikat tamamlanmıştır. Sözlü yargılama ve hüküm için [attend|24 Kasım 2026] günü saat 11.05 tayin edilmiştir.
    HMK 186 gereğince {attend|belirtilen gün ve saatte mahkemede hazır bulunmanız}, bulunmadığınız takdirde yokluğunuzda hüküm verileceği ihtar olunur. Davacı vekili duruşma gününü 15 Eylül 2026 tarihli celsede öğrenmiştir.
- from: Sarıgüney Bölge İdare Mahkemesi 1. İdari Dava Dairesi
  role: defendant
  text: |-
    Davalı idare, iptal kararını istinaf ederken kararın yürütmesinin de durdurulmasını talep etmiştir. Kanun yoluna başvurulması, kararın uygulanmasını kendiliğinden durdurmaz.
    Koşulları bulunmadığından {upheld|mahkeme kararının yürütülmesinin durdurulması yolundaki istemin reddine}, istinaf başvurusunun esasının dosya tekemmül ettikten sonra incelenmesine 08.07.2026 tarihinde karar verildi.
- from: Akyarlı 1. İcra Dairesi
  role: third_party
  text: |-
    Borçlu personelin maaşındaki haciz, borcun kapanması sebebiyle fek edilmiştir. Ancak kurumunuzun emanet hesabında henüz gönderilmemiş bir aylık kesinti bulunduğu anlaşılmaktadır.
    {act|Emanetteki tutarın borçluya iade edilmesi} ve {information|iadenin yapıldığının [due|on gün] içinde dairemize bildirilmesi} rica olunur. Dosya bunun ardından arşive kaldırılacaktır.
- from: Çatak Üstü 2. İdare Mahkemesi
  role: plaintiff
  text: |-
    Belediyenizin istemi üzerine verilen yürütmenin durdurulması kararına davalı valilik itiraz etmiştir. Valilik, kararın bölge idare mahkemesince kaldırılmasını istemektedir. İtiraz mercii dosyanın gelişinden itibaren yedi gün içinde karar verir.
    {defence|İtiraz dilekçesi hakkındaki cevabınızın [due|üç gün] içinde gönderilmesi} için bir örneği ilişikte sunulmuştur.
- from: Oğulbeyli Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Kurum aracına zarar verdiği iddiasıyla yargılanan sanığın 11 Şubat 2026 tarihinde öldüğü nüfus kaydından anlaşılmıştır.
    TCK'nın 64. maddesi uyarınca {dismissed|kamu davasının düşmesine}, katılan idarenin hukuk mahkemesinde dava açma hakkının saklı tutulmasına, hükmün tebliğinden itibaren [appeal|iki hafta] içinde istinaf edilebileceğine karar verildi.
- from: Kuşçular Sulh Ceza Hâkimliği
  role: third_party
  text: |-
    Talep eden, belediyenizin internet sitesindeki duyuruda özel hayatına ait fotoğrafın yayımlandığını bildirmiştir.
    {granted|Talebin kabulüne}, {act|belirtilen içeriğin kararın bildiriminden itibaren en geç [due|dört saat] içinde yayından çıkarılmasına}, kararın bir örneğinin talep edene verilmesine, [appeal|iki hafta] içinde itirazı kabil olmak üzere karar verildi.
- from: Yenikuyu 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davalı idarenin 5 Mart 2026 tarihli dilekçesi okundu. Arşiv kayıtlarının toplanmasının zaman alacağı anlaşıldığından {defence|cevap süresinin, iki haftalık ilk sürenin bitiminden itibaren [due|bir ay] uzatılmasına}, uzatmanın bir defaya mahsus olduğunun davalıya hatırlatılmasına, kararın davacı vekiline derhâl bildirilmesine dosya üzerinde karar verildi.
