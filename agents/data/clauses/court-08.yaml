- from: Akçakocalı 2. İş Mahkemesi
  role: defendant
  text: |-
    Dava dilekçesi ve ekleri incelendi; davanın sendikal tazminat istemine ilişkin olduğu anlaşıldı.
    Davacı tarafa, dayandığı vakıaları somutlaştırması için iki hafta süre verilmesine; {defence|davalı idareye, davaya karşı diyeceklerini ve tüm delillerini bildirmesi için tebliğden başlayarak [due|iki hafta] süre tanınmasına}; {information|son altı ayda işten çıkarılanların listesinin davalıdan istenmesine}; sendikaya üyelik tarihinin sorulmasına tensiben karar verildi.
- from: Yarımada İdare Mahkemesi
  role: defendant
  text: |-
    Davacı memura kınama cezası, fiilin öğrenilmesinden itibaren bir ay içinde soruşturmaya başlanmadığı hâlde verilmiştir. Ceza verme yetkisi zamanaşımına uğramıştır.
    Davalı idarenin usule ilişkin itirazları yerinde görülmeyerek {granted|disiplin cezasının iptaline}, 2.870 TL giderin davalıdan tahsiline, bu kararın tebliğinden itibaren [appeal|otuz gün] içinde istinaf edilebileceğine 24.03.2026 tarihinde karar verildi.
- from: Çeltikli 7. İcra Dairesi
  role: third_party
  text: |-
    Müdürlüğümüzün yukarıda esası yazılı dosyasında alacaklı banka vekilinin talebi kabul edilmiştir.
    Kurumunuzda sözleşmeli olarak çalışan borçlunun {act|aylık net ücretinin 1/4'ünün haczi ile dosya borcu 203.114,40 TL tamamlanana kadar müdürlüğümüz hesabına ödenmesi}, {information|haciz sırası hakkında yasal süresi içinde tarafımıza bilgi verilmesi} hususunda gereği rica olunur.
- from: Soğukpınarlı Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Belediyenizin şikâyeti üzerine, zabıta memurlarına direndiği iddia edilen seyyar satıcı hakkında yürütülen soruşturmada yeterli şüpheye ulaşılmıştır. Şüphelinin görevi yaptırmamak için direnme suçundan cezalandırılması istemiyle 08.04.2026 tarihinde dava açılmıştır. İddianamede delillerin takdiri mahkemeye bırakılmıştır. Bu yazı, başvurunuzun sonucundan haberdar edilmeniz için düzenlenmiştir.
- from: Hasanlar Bölge İdare Mahkemesi 2. İdari Dava Dairesi
  role: defendant
  text: |-
    İdare mahkemesince verilen yürütmenin durdurulması kararı, davalı idarenin savunması alınmadan ve savunma süresi beklenmeden kurulmuştur. İşlem, uygulanmakla etkisi tükenecek nitelikte de değildir.
    {reversed|İtiraz yerinde görüldüğünden yürütmenin durdurulmasına ilişkin kararın kaldırılmasına}, istem hakkında savunmadan sonra yeniden karar verilmek üzere dosyanın mahkemesine yollanmasına kesin olarak karar verildi.
- from: Kapaklıca 1. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Yaş düzeltme davasında davacının ilkokula hangi tarihte başladığı önem kazanmıştır. Davacı kaydının ilçenizdeki kapanmış bir köy okulunda olduğunu söylemektedir.
    {documents|Öğrenci kütük defterinin ilgili sayfası ile diploma defterinin fotoğraflı örneğinin arşivinizden çıkarılarak [due|bir ay] içinde mahkememize gönderilmesi} rica olunur. Hastaneden kemik yaşı raporu ayrıca istenmiştir.
- from: Yıldızeli Ardı 1. Vergi Mahkemesi
  role: defendant
  text: |-
    Eğlence vergisi tarhiyatına karşı bir sinema işletmecisi tarafından açılan davanın dilekçesi ekte olup başkanlığınız davalı gösterilmiştir. Davacı duruşma da istemiştir; duruşma günü dosya tekemmül edince bildirilecektir.
    {defence|Savunma süreniz tebliğ tarihinden itibaren [due|otuz (30) gündür].} {documents|Yoklama fişleri ile takdir komisyonu kararı savunmayla birlikte ibraz edilmelidir.}
- from: Köklüce İcra Dairesi
  role: third_party
  text: |-
    Üçüncü kişi olarak 89/3 bildirimi üzerine menfi tespit davası açtığınızı gösteren belge, yirmi günlük süre içinde 27.04.2026 tarihinde dairemize sunulmuştur. Kanun gereği hakkınızdaki cebri icra işlemleri, davada verilecek karar kesinleşinceye kadar durmuştur. Alacaklının haciz talebi bu nedenle işleme alınmamıştır. Bilginize sunulur.
- from: Ulaşlı Ova 3. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediye, genel bütçe payından yapılan kesintinin iptalini istemiştir. Kesintinin, vadesi geçmiş borçlara karşılık ve yüzde kırklık sınır aşılmadan yapıldığı görülmektedir.
    Dava konusu işlem mevzuata uygun olduğundan {dismissed|iptal isteminin reddine}, {dismissed|kesilen tutarın iadesi talebinin de reddine}, kararın tebliği üzerine [appeal|otuz gün] içinde istinaf yoluna gidilebileceğine karar verildi.
- from: Çalışlar Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Katılan sıfatıyla takip ettiğiniz davada, sit alanındaki kazının verdiği zarara dair arkeolog bilirkişi raporu gelmiştir.
    {expert|Rapora karşı itiraz ve taleplerinizi [due|yedi gün] içinde bildirmeniz} için bir sureti gönderilmiştir. Sanık müdafiine esas hakkındaki savunmasını hazırlaması için 17 Kasım 2026 tarihli celseye kadar süre verilmiştir.
- from: Dağdibi 2. İcra Dairesi
  role: debtor
  text: |-
    Tarafınıza karşı, ödenmediği ileri sürülen üç aylık doğal gaz faturası için ilamsız icra yoluna başvurulmuştur. Faturaların son ödeme günü 20 Şubat 2026'dır.
    {act|Borç tutarı 119.360 TL'nin [due|7 gün] içinde ödenmesi veya bu süre içinde icra dairesine itiraz edilmesi} gerekmektedir. Süresinde itiraz edilmeyen takip kesinleşir ve alacaklı bir yıl içinde haciz isteyebilir.
- from: Karagedikli İdare Mahkemesi
  role: defendant
  text: |-
    Davalı idareye, tahsis kararının dayanaklarını göndermesi için 10 Mart 2026 tarihli ara kararıyla yirmi gün verilmişti. İdare, arşivin taşınmakta olduğunu belirterek ek süre istemiştir.
    Mazeret kabul edilerek {documents|istenen belgelerin en geç [due|30 Nisan 2026] tarihine kadar sunulmasına}, bundan sonra süre verilmeyeceğinin davalıya duyurulmasına karar verildi.
- from: Benlikuyu Bölge Adliye Mahkemesi 5. Hukuk Dairesi
  role: plaintiff
  text: |-
    Davacı idare, kamulaştırma bedelinin yüksek belirlendiğini ileri sürerek istinafa başvurmuştur. Emsal seçimi ve objektif değer artışı oranı dosya içeriğine uygundur.
    İlk derece kararında usul ve esas yönünden yanlışlık bulunmadığından {upheld|davacı idare vekilinin başvurusunun ESASTAN REDDİNE}, tebliğ tarihinden itibaren [appeal|iki hafta] içinde temyiz yoluna başvurulabileceğine karar verildi.
- from: Mahmutlar Yaylası Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Orman yangınına ilişkin soruşturmada ilk ihbarın saat kaçta alındığı ve ekiplerin ne zaman ulaştığı belirlenememiştir. Yangın 28 Temmuz 2026 öğleden sonra çıkmıştır.
    İtfaiye müdürlüğünüzden {documents|yangın raporunun ve telsiz konuşma kayıtlarının çıkartılarak gönderilmesi}, {information|yangının çıkış nedenine ilişkin tespitlerin de belirtilmesi} istenmektedir. Yazımıza [due|beş iş günü] içinde karşılık verilmesini rica ederim.
- from: Sofular 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Ön inceleme duruşmasında uyuşmazlık noktaları belirlenmiş, taraflar sulh olmamıştır.
    1- {information|Davalı idare vekiline tanıklarının ad ve adreslerini bildirmek üzere [due|iki hafta] kesin süre verilmesine},
    2- {act|Tanık giderlerinin aynı sürede davalıca yatırılmasına},
    3- Davacının dayandığı banka kayıtlarının ilgili şubeden on beş gün içinde istenmesine,
    4- Tahkikat duruşmasının 12 Ekim 2026'ya bırakılmasına karar verildi.
- from: Gökçeyazılı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, evde bakım yardımının kesilmesi işleminin durdurulmasını istemiştir. Hane gelirinin hesabında artık birlikte yaşamayan kardeşin maaşının dikkate alındığı, bunun yönetmeliğe açıkça aykırı olduğu görülmüştür.
    {granted|İstem yerinde bulunduğundan dava konusu işlemin yürütmesi durdurulmuştur.} Bu karara karşı tebliğinden itibaren [appeal|7 (yedi) gün] içinde bölge idare mahkemesi nezdinde itirazda bulunulabilir.
- from: Elmalıbel 14. İcra Dairesi
  role: third_party
  text: |-
    Borçlu kırtasiye firmasına ait alacak için gönderdiğimiz ihbarnameye verdiğiniz 19.03.2026 tarihli cevapta, firmanın 67.500 TL hakedişi olduğunu kabul etmiştiniz. Para henüz dosyaya gelmemiştir.
    {act|Kabul edilen tutarın yazımızın tebliğinden itibaren [due|on gün] içinde aşağıdaki hesaba aktarılması}, {documents|dekontunun dairemize gönderilmesi} rica olunur.
- from: Akıncılı Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Kiraya veren, aile sağlığı merkezi olarak kullanılan yerin kira bedelinin tespitini istemiştir. Sözleşmenin üzerinden beş yıl geçtiğinden bedel hakkaniyete göre belirlenmiştir.
    {granted|Aylık kiranın 1 Ocak 2026 tarihinden itibaren brüt 58.000 TL olarak tespitine}, {dismissed|fazlaya dair talebin reddine}, kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Yunuslar İdare Mahkemesi
  role: defendant
  text: |-
    Dava dilekçesinin avukat olmayan bir kişi tarafından vekil sıfatıyla imzalandığı görülmüştür. İdari yargıda davalar bizzat ya da avukat aracılığıyla açılabilir.
    Bu nedenle otuz gün içinde davacının kendisi veya bir avukat tarafından yenilenmek üzere {dismissed|dilekçenin reddine}, yenileme hâlinde tekrar harç alınmamasına, davalı idareden şimdilik savunma istenmemesine karar verildi.
- from: Kırıkhanlı 1. İş Mahkemesi
  role: defendant
  text: |-
    Hastane çamaşırhanesindeki kazanın oluş biçimi yerinde görülecektir. Keşif, makine mühendisi bilirkişiyle birlikte [attend|2 Ekim 2026] Cuma günü saat 13.00'te yapılacaktır.
    {attend|Davalı idarenin iş güvenliği uzmanını keşif mahallinde hazır bulundurması} ve {act|kazanın yaşandığı bölümü heyetin incelemesine açması} gerekmektedir. Davacı kendi tanıklarını bizzat getirecektir.
- from: Danıştay Onikinci Dairesi
  role: plaintiff
  text: |-
    Davacı üniversite lehine sonuçlanan kadro iptali davasında davalı idare temyiz isteminde bulunmuştur. Dilekçenin tarafınıza tebliğ edilmeden dosyanın Dairemize gönderildiği anlaşılmıştır.
    Eksikliğin giderilmesi amacıyla dilekçe örneği gönderilmiş olup {defence|temyize cevabınızın [due|otuz gün] içinde doğrudan Dairemize sunulması} gerekmektedir. Temyiz incelemesi bu sürenin bitiminden sonra yapılacaktır.
- from: Narlıkuyulu Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Soruşturma kapsamında 13 Ocak 2026 tarihinde kurumunuza ait bir dizüstü bilgisayara el konulmuştu. İmaj alma işlemi tamamlanmış ve cihazın iadesine karar verilmiştir.
    {act|Bilgisayarın yetkili bir personeliniz tarafından [due|otuz gün] içinde adli emanet memurluğundan teslim alınması} rica olunur. Emanet memurluğu hafta içi her gün saat 16.00'ya kadar açıktır.
- from: Çatalçam 4. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı aynı işlemin iptali için daha önce başka bir mahkemede dava açmış olup o dava hâlen görülmektedir. Tarafları, konusu ve sebebi aynı olan ikinci davanın dinlenmesine olanak yoktur.
    {dismissed|Derdestlik sebebiyle davanın reddine}, davalı idare vekili için belirlenen ücretin davacıdan alınmasına, [appeal|otuz gün] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Yağmurlu Bel İcra Dairesi
  role: third_party
  text: |-
    İki haciz ihbarnamesine de karşılık vermeyen kurumunuzun, borçluya ait 54.900 TL'yi elinde bulundurduğu kanunen kabul edilmiştir. İkinci ihbarnamedeki yedi günlük süre 9 Nisan 2026'da dolmuştur.
    Üçüncü ve son bildirim olarak {act|[due|on beş gün] içinde ya parayı yatırmanız ya da borçlu olmadığınızın tespiti için mahkemeye başvurmanız} tebliğ olunur. Davayı kaybeden üçüncü kişi tazminata mahkûm edilir.
- from: Kuşaklı 3. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Belediyenizin açtığı alacak davası 7 Ocak 2026 tarihinde takipsiz bırakılmış ve dosya işlemden kaldırılmıştır. Aradan geçen üç ay içinde yenileme talebinde bulunulmamıştır.
    HMK'nın 150/5. maddesi gereğince {dismissed|davanın AÇILMAMIŞ SAYILMASINA}, yapılan masrafların davacı üzerinde bırakılmasına, tebliğden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere dosya üzerinden karar verildi.
- from: Tahtaköprülü İdare Mahkemesi
  role: third_party
  text: |-
    Valilik aleyhine açılan silah ruhsatı davasında davacının sağlık durumu belirleyicidir.
    {act|Davacının hakem hastane sıfatıyla hastanenizde muayene edilmesine}, {documents|düzenlenecek kurul raporunun [due|kırk beş gün] içinde mahkememize gönderilmesinin başhekimlikten istenmesine}, davacının kararın tebliğinden itibaren on gün içinde hastaneye başvurmasına, muayene ücretini kendisinin karşılamasına karar verildi.
- from: Bucaklı Yazı 2. Aile Mahkemesi
  role: third_party
  text: |-
    Personeliniz hakkında 15 Ocak 2026 tarihli yazımızla gelir araştırması yapılması istenmişti. Taraflar anlaşmalı olarak boşanmış ve birbirlerinden nafaka talep etmemişlerdir. Dosya karara çıktığından söz konusu araştırmanın yapılmasına ve iki hafta içinde cevap verilmesine artık gerek bulunmamaktadır. Müzekkeremizin işlemsiz sayıldığı bilgilerinize sunulur.
- from: Seydiler 1. İdare Mahkemesi
  role: defendant
  text: |-
    Yapı denetim kuruluşuna verilen cezanın iptali istemli davada dosya tamamlanmış ve tarafların duruşma istemi kabul edilmiştir.
    {attend|Davalı bakanlık temsilcisinin [attend|23/09/2026] Çarşamba günü saat 14.00'te duruşmaya katılması} için işbu davetiye çıkarılmıştır. {documents|Temsil yetkisini gösteren belgenin duruşmadan [due|iki gün] önce kaleme verilmesi} gerekir.
- from: Kovalıca Bölge Adliye Mahkemesi 11. Ceza Dairesi
  role: complainant
  text: |-
    İlk derece mahkemesi, sahte faturayla kurumdan ödeme aldığı iddia edilen sanığın beraatine hükmetmiş, katılan idare kararı istinaf etmiştir. Hüküm gerekçe içermemekte ve katılana duruşma günü bildirilmemiş bulunmaktadır.
    {reversed|Katılan vekilinin istinaf nedenleri yerinde olduğundan hükmün bozulmasına}, dosyanın yeniden incelenmek üzere mahkemesine gönderilmesine kesin olarak karar verildi.
- from: Dikenlitarla 3. İcra Dairesi
  role: third_party
  text: |-
    Çalışanınız hakkındaki maaş haczinin kaldırılması talep edilmiş, alacaklı vekili de buna muvafakat etmiştir. Dairemizce haczin fekkine karar verilmiş olup borçlunun ücreti üzerinde bu dosyadan kaynaklanan bir takyidat kalmamıştır. Borçlu kalan borcunu 31 Ekim 2026 tarihine kadar doğrudan alacaklıya ödeyecektir. Keyfiyet bilgi için bildirilir.
- from: Sağlıklı Köy İdare Mahkemesi
  role: defendant
  text: |-
    İdarenize karşı açılmış olan davada dilekçe ret kararı üzerine davacı, otuz gün içinde yenileme dilekçesini vermiştir. Yeni dilekçede yalnızca lojman tahsisinin kaldırılması işlemi dava konusu edilmektedir.
    {defence|Yenilenen dilekçedeki iddialara karşı tebliğden itibaren [due|otuz gün] içinde savunma verilmesi} gerektiği tebliğ olunur.
- from: Ekşisu Asliye Ticaret Mahkemesi
  role: defendant
  text: |-
    Davacı yüklenici, hakediş alacağı için idarenizin hesaplarına ihtiyati haciz konulmasını istemiştir. Alacağın varlığı ve muaccel olduğu yargılamayı gerektirmekte, mal kaçırma tehlikesi de bulunmamaktadır.
    {dismissed|İhtiyati haciz isteminin reddine}; {defence|davalının esasa cevabını [due|iki hafta] içinde vermesine}; ret kararına karşı [appeal|iki hafta] içinde istinaf yoluna başvurulabileceğine karar verildi.
- from: Çobanisalı Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Müdürlüğünüzden 20 Mart 2026'da istenen ruhsat bilgileri, 17 Nisan 2026 tarihli ilk tekide rağmen ulaşmamıştır. Soruşturma hedef süresini aşmak üzeredir.
    İKİNCİ TEKİT: {information|İşletmenin çalışma ruhsatı bulunup bulunmadığının ve son denetim tarihinin [due|üç iş günü] içinde mutlaka bildirilmesi}, aksi durumda görevi ihmalden işlem başlatılacağının bilinmesi rica olunur.
- from: Yalakdere 2. Vergi Mahkemesi
  role: plaintiff
  text: |-
    Davacı hastane, yersiz ödediği damga vergisinin düzeltme yoluyla geri verilmesini istemiş, başvurusu reddedilmiştir. Resmî dairelerin bu vergiden muaf olduğu açık olduğundan ortada vergi hatası vardır.
    {granted|Ret işleminin iptali ile 287.300 TL'nin davacı kuruma iadesine}, tebliğ tarihinden başlayarak [appeal|otuz gün] içinde bölge idare mahkemesine istinaf başvurusu yapılabileceğine karar verildi.
- from: Kerimli 2. İş Mahkemesi
  role: plaintiff
  text: |-
    Rücu davanızda alınan hesap raporu, yüklenicilerin sorumluluğunu çalıştırdıkları dönemle sınırlı olarak belirlemiştir. Davalılardan biri rapora 11 Mayıs 2026'da itiraz etmiştir.
    {expert|Davacı kurum vekilinin hesap raporuna karşı beyanlarını [due|iki hafta] içinde sunmasına}, diğer davalıya raporun ilanen tebliğine, itirazlar toplandıktan sonra dosyanın aynı bilirkişiye verilmesine karar verildi.
- from: Ağılönü İcra Dairesi
  role: creditor
  text: |-
    Dosyanızda haczedilen dairenin kıymet takdiri yapılmış, taşınmaza 3.250.000 TL değer biçilmiştir. Borçluya ve ipotek alacaklısına da tebligat çıkarılmıştır.
    {expert|Ekli değerleme raporuna itirazınız varsa tebliğden itibaren [due|yedi gün] içinde icra mahkemesine başvurmanız} gerekmektedir. Kesinleşen kıymet takdiri iki yıl geçerli olup bu sürede yenisi istenemez.
- from: Boyalıca 3. İdare Mahkemesi
  role: defendant
  text: |-
    Dosyanın incelenmesinden, davacının hizmet süresinin hesabında başka kurumlardaki çalışmaların da dikkate alınması gerektiği anlaşılmıştır. Sosyal Güvenlik Kurumundan hizmet dökümünün, askerlik şubesinden terhis tarihinin istenmesine, her iki kuruma yirmişer gün süre verilmesine, davalı belediyenin daha önce gönderdiği belgelerle yetinilmesine 16.04.2026 tarihinde karar verildi.
- from: Gürpınarlı Sulh Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Tahliye davanızın kabulüne ilişkin kararı istinaf eden kiracı, dilekçesini iki haftalık süre bittikten dokuz gün sonra vermiştir.
    HMK'nın 346. maddesi uyarınca {upheld|davalının istinaf dilekçesinin süre yönünden reddine}, yatırdığı harcın istek hâlinde iadesine, bu ek karara karşı tebliğinden itibaren [appeal|iki hafta] içinde istinaf yoluna başvurulabileceğine karar verildi.
- from: Sazlıyurt 6. İcra Dairesi
  role: third_party
  text: |-
    Üniversiteniz kantinini işleten borçlunun depozito alacağına, 89. madde uyarınca birinci ihbarnameyle haciz konulmaktadır. Takip tutarı 35.780 TL, takip tarihi 02.02.2026'dır.
    {information|Nezdinizde borçluya ait para olup olmadığını [due|yedi gün] içinde yazıyla beyan etmeniz}, {act|varsa borca yeter kısmını dosyaya göndermeniz} ihtar olunur. Sessiz kalınması borcun kabulü sayılır.
- from: Karabörk İdare Mahkemesi
  role: defendant
  text: |-
    Davacı köy tüzel kişiliği, katı atık tesisi için yer seçimi kararının iptalini istemektedir. Alan, içme suyu kaynağına üç yüz metre uzaklıktadır.
    Keşif ve bilirkişi incelemesi yapılıp rapor alındıktan sonra yeniden karar verilmek üzere {granted|işlemin yürütmesinin şimdilik durdurulmasına}, davacının keşif avansını on gün içinde yatırmasına 5 Ağustos 2026 tarihinde oybirliğiyle karar verildi.
- from: İncirlibağ 2. Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Kurumunuzda inceleme yapan iç denetçinin tanık sıfatıyla dinlenmesine karar verilmiştir. Kendisi önceki oturuma yıllık izinde olduğu için gelememiştir.
    {attend|Denetçinin [attend|19 Kasım 2026] günü saat 13.30'da ses ve görüntü sistemiyle ifade vermek üzere ilinizdeki adliyede hazır edilmesi} rica olunur. Bağlantı için yerel mahkemeye talimat yazılmıştır.
- from: Pirinçlik 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacının tescil talebinin reddine dair kararımız kendisi tarafından istinaf edilmiş, dilekçesinde yirmi yıllık zilyetliğinin göz ardı edildiğini savunmuştur.
    Davalı belediye olarak {defence|bu başvuruya yasal süresi içinde cevap verme hakkınız bulunduğu}, cevap verilmese de dosyanın bölge adliye mahkemesine sevk edileceği, dilekçe sureti eklenerek tebliğ olunur.
- from: Kaleardı Bölge İdare Mahkemesi 7. İdari Dava Dairesi
  role: defendant
  text: |-
    Davalı idarenin istinaf başvurusu incelendi. Öğrenim ücretinin iadesine hükmeden karar sonucu itibarıyla doğru olmakla birlikte dayanılan yönetmelik maddesi yanlış gösterilmiştir. Bu yanlışlık kararın kaldırılmasını gerektirmez.
    {upheld|İstinaf başvurusunun yukarıda belirtilen gerekçeyle reddine}, dosyanın mahkemesine iadesine, 2577 sayılı Kanun'un 45/6. maddesi gereğince kesin olarak karar verildi.
- from: Tuğlacılar İcra Dairesi
  role: debtor
  text: |-
    Hesabınıza konulan haciz üzerine alacaklı, belediyenin mal göstermesini talep etmiştir. Belediye Kanunu'nun 15. maddesi uyarınca haciz öncesinde bu bildirimin yapılması zorunludur.
    {information|Borca yeter miktarda haczedilebilecek mallarınızı [due|on gün] içinde dairemize göstermeniz}, göstermediğiniz takdirde kamu hizmetini aksatmayacak şekilde diğer mallarınızın haczedileceği muhtıra olarak tebliğ olunur.
- from: Öveçli 2. İdare Mahkemesi
  role: defendant
  text: |-
    Engelli öğrenciye taşıma hizmeti verilmemesine ilişkin işlem dava edilmiştir. Ders yılı 14 Eylül 2026'da başlayacağından işin ivedi olduğu değerlendirilmiştir.
    27. maddenin beşinci fıkrası uyarınca {defence|otuz günlük savunma süresinin [due|yedi güne] indirilmesine}, {documents|taşıma komisyonu kararının bu süre içinde gönderilmesine}, yürütmenin durdurulması talebinin sürenin bitiminde karara bağlanmasına karar verildi.
- from: Hisarcıklı Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Hastane kantininin kasasından para alındığına ilişkin şikâyetiniz üzerine şüphelinin kimliği belirlenmiş, zarar kendisince karşılanmıştır. Sabıkasız olan şüpheli hakkında kamu davasının açılmasının beş yıl süreyle ertelenmesine, bu sürede kasıtlı suç işlerse dava açılacağının kendisine ihtarına, suçtan zarar görenin tebliğden itibaren [appeal|iki hafta] içinde itiraz edebileceğine karar verildi.
- from: Yazıören Kadastro Mahkemesi
  role: defendant
  text: |-
    Askı ilanının otuz günlük süresi içinde, belediyeniz adına tespit gören parsele karşı dava açılmıştır. Davacı taşınmazın babasından kaldığını iddia etmektedir.
    {defence|İddialara karşı savunmanızı ve delillerinizi [due|on beş gün] içinde bildirmeniz}, {attend|[attend|28 Ağustos 2026] tarihinde saat 09.20'de yapılacak ilk oturumda bulunmanız} hususu meşruhatlı davetiye olarak tebliğ edilir.
- from: Çakırlar 1. İş Mahkemesi
  role: defendant
  text: |-
    Mahkememizin 2026/204 esas sayılı dosyası ile aynı davacının sonradan açtığı dava arasında hukuki ve fiilî bağlantı bulunduğu görülmüştür. Dosyaların birleştirilmesine, yargılamanın önce açılan dosya üzerinden sürdürülmesine, esasın bu şekilde kapatılmasına, harç ve giderlerin asıl davada değerlendirilmesine karar verildi. Bu karar ancak hükümle birlikte kanun yoluna götürülebilir.
- from: Kemerli Su 4. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Komşular arasındaki el atmanın önlenmesi davasında taşkın yapının ifrazının mümkün olup olmadığı değerlendirilecektir.
    Fen bilirkişisinin ekli krokisinde kırmızıyla gösterilen kısım bakımından {information|ayırma işleminin imar mevzuatına uygun olup olmadığına dair encümen görüşünün alınarak [due|Eylül ayı sonuna] kadar mahkememize bildirilmesi} rica olunur. Duruşma 13 Ekim 2026'dadır.
- from: Aşağıseyit İdare Mahkemesi
  role: defendant
  text: |-
    Selde evi yıkılan davacı, dere ıslahının yapılmamasından doğan zararının giderilmesini istemiştir. Yapının ruhsatsız olması nedeniyle zarar paylaştırılmıştır.
    {granted|Tazminat talebinin 420.000 TL'lik kısmının kabulüne}, {dismissed|kalan kısım ile manevi tazminat yönünden davanın reddine}; ödemenin, davacının hesap numarası bildirmesinden sonra kanundaki otuz günlük süreye tabi olduğuna; [appeal|otuz gün] içinde istinaf yolu açık olmak üzere karar verildi.
