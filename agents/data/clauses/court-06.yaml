- from: Kızılağaçlı 2. İcra Dairesi
  role: third_party
  text: |-
    Konu, kurumunuz personeli Melda Işıkören'in ücretine haciz uygulanmasıdır. Takip 10.02.2026 tarihinde kesinleşmiş, borçlu ödeme emrindeki süre içinde borcunu ödememiştir.
    {act|Almakta olduğu her türlü ücretin yüzde yirmi beşinin 72.815 TL'ye ulaşıncaya kadar tevkif edilerek dosyamıza havalesi} ile {information|müzekkeremize [due|7 gün] içinde olumlu veya olumsuz cevap verilmesi} rica olunur.
- from: Belpınarlı İdare Mahkemesi
  role: defendant
  text: |-
    Aylıktan kesme cezasının iptali istemiyle müdürlüğünüz aleyhine açılan dava mahkememizin yukarıdaki esasına kaydedilmiştir. Davacı, cezaya yedi gün içinde yaptığı itirazın reddedildiğini belirtmektedir.
    {defence|Bu yazının alınmasından sonraki [due|otuz günlük] süre içinde savunmanızın}, {documents|soruşturma dosyasının tasdikli suretiyle birlikte mahkememize tevdii} gerektiği hususu tebliğ olunur.
- from: Koyunbaba Bölge Adliye Mahkemesi 2. Hukuk Dairesi
  role: defendant
  text: |-
    Yerel mahkeme, ağaç devrilmesinden doğan zarar için belediyeyi tazminata mahkûm etmiştir. Hizmet kusuruna dayanan istemlerin idari yargıda görülmesi gerektiği gözetilmemiştir.
    Bu nedenle {reversed|davalı belediye vekilinin istinaf başvurusu yerinde görüldüğünden hükmün kaldırılmasına}, {dismissed|dava şartı yokluğundan davanın usulden reddine}, tebliğden itibaren [appeal|iki hafta] içinde temyizi kabil olmak üzere karar verildi.
- from: Ambarlıca Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Resmî belgede sahtecilik soruşturmasında, abonelik sözleşmesinin şikâyetçinin bilgisi dışında yapıldığı ileri sürülmektedir. Şikâyetçi durumu 21 Ocak 2026'da gelen faturayla öğrenmiştir.
    Buna göre;
    - {documents|Sözleşme aslının ve başvuruda sunulan belgelerin gönderilmesi},
    - {information|İşlemi yapan görevlinin kim olduğunun tespit edilerek bildirilmesi},
    yazımızın en geç [due|on gün] içinde cevaplanması rica olunur.
- from: Tozanlı 1. Vergi Mahkemesi
  role: defendant
  text: |-
    Arsa vasfındaki taşınmazın imar planında okul alanı olarak kısıtlı olduğu, verginin onda bir oranında alınması gerektiği sonucuna varılmıştır.
    {granted|Davanın kabulü ile fazladan tahakkuk ettirilen verginin terkinine}, {granted|tahsil edilen tutarın tecil faiziyle davacıya iadesine}, kararın tebliğinden itibaren [appeal|30 gün] içinde istinaf yolu açık olmak üzere 20 Mayıs 2026 tarihinde karar verildi.
- from: Gölcüklü Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı ile davalı idare arasındaki uyuşmazlıkta, idare mahkemesinde görülen plan iptali davasının sonucu bekletici mesele yapılmıştır. Anılan mahkemeye her üç ayda bir kalemce yazı yazılarak aşamanın sorulmasına, karar kesinleştiğinde örneğini sunması için davacı vekiline süre verilmesine, yargılamanın 1 Aralık 2026 tarihine ertelenmesine karar verilmiştir.
- from: Sultanyaylası 5. İcra Dairesi
  role: third_party
  text: |-
    Son ihbardır. İİK'nın 89. maddesinin üçüncü fıkrası gereğince, önceki iki ihbarnameye itiraz etmemeniz sebebiyle borçlunun sizde 128.400 TL alacağı bulunduğu kabul edilmiştir.
    {act|Tebliğ tarihini izleyen [due|on beş (15) gün] içerisinde bu meblağı ödemeniz} gerekir. Menfi tespit davası açılması hâlinde, dava belgesinin bildirimden itibaren yirmi gün içinde verilmesi koşuluyla işlemler duracaktır.
- from: Alanözü 3. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, kendisine ödenmeyen döner sermaye farklarının hesaplanmasını istemektedir. Dosyadaki belgeler hüküm kurmaya yetmemiştir.
    {information|Davacıya dönem boyunca ay ay ne kadar ödeme yapıldığını gösteren bir tablonun hazırlanarak sunulmasının davalı başhekimlikten istenmesine}, {information|hesaplamada hangi katsayının esas alındığının açıklanmasına}, ara kararına [due|25 gün] içinde cevap verilmesine karar verildi.
- from: Kepirli İş Mahkemesi
  role: plaintiff
  text: |-
    Üniversitenizin, iş müfettişi raporundaki tespite karşı açtığı davada duruşma günü belirlenmiştir. Davalıya dava dilekçesi 4 Mayıs 2026'da tebliğ edilmiş olup cevap süresi işlemektedir.
    {attend|Davacı sıfatıyla [attend|30.06.2026] tarihinde saat 14.10'da duruşmada bulunmanız} gerekir. Taraflar gelmezse dosya işlemden kaldırılır ve üç ay içinde yenilenmezse dava açılmamış sayılır.
- from: Yassıhöyüklü İdare Mahkemesi
  role: defendant
  text: |-
    Davacıya gönderilen yazı, yalnızca mevzuat hakkında bilgi veren ve hukuki durumunu etkilemeyen bir bildirimdir. Kesin ve yürütülmesi gerekli bir işlem bulunmadığından uyuşmazlığın esasına geçilemez.
    Bu gerekçeyle {dismissed|davanın incelenmeksizin reddine} hükmedildi. İşbu karara karşı, tebliğini izleyen günden itibaren [appeal|otuz gün] içinde bölge idare mahkemesi nezdinde istinaf yolu açıktır.
- from: Karacasu Boyu 2. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Kurumunuz çalışanı hakkında mahkememizde görülen davada 14.04.2026 tarihinde verilen beraat kararı, iki haftalık yasal sürede kanun yoluna başvurulmaması üzerine kesinleşmiştir. Daha önce sonucun bildirilmesini istemiş olduğunuzdan kesinleşme şerhli karar örneği yazımıza eklenmiştir. İlgili hakkındaki yurt dışına çıkış yasağı da kalkmıştır. Bilgi edinilmesi rica olunur.
- from: Ortayazı 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Ecrimisil hesabına ilişkin ziraat bilirkişisi raporu ile fen bilirkişisinin krokisi tebliğ zarfının içindedir. Raporda beş yıllık dönem için 483.000 TL belirlenmiştir.
    {expert|Bunlara karşı söyleyeceklerinizi [due|iki haftalık] kesin süre içinde dilekçeyle bildiriniz.} İnceleme özel uzmanlık gerektiriyorsa, süresi içinde başvurulması hâlinde iki haftayı geçmeyen ek süre verilebilir.
- from: Danıştay Dördüncü Dairesi
  role: defendant
  text: |-
    İdarenizce çıkarılan genelgenin üçüncü maddesinin iptali ve yürütmesinin durdurulması istemiyle bir meslek odası tarafından ilk derece mahkemesi olarak Dairemizde dava açılmıştır.
    Yürütmenin durdurulması isteminin savunmadan sonra incelenmesine, {defence|savunmasını vermesi için davalı idareye [due|otuz gün] süre tanınmasına}, {documents|düzenlemenin hazırlık çalışmalarına ilişkin belgelerin getirtilmesine} 09.02.2026 tarihinde karar verildi.
- from: Hüyüklü İcra Dairesi
  role: debtor
  text: |-
    İlamların icrasına mahsus icra emri gönderilmiştir. Dayanak, kamulaştırmasız el atma bedeline ilişkin ve 19 Mart 2026'da kesinleşen asliye hukuk mahkemesi kararıdır.
    {act|3.415.200 TL'nin takip tarihinden işleyecek faiziyle beraber [due|yedi gün] zarfında tediyesi}, {information|ödenmediği takdirde aynı müddet içinde mal beyanında bulunulması} lüzumu borçlu belediyeye ihtar olunur.
- from: Akçaşehirli 2. İdare Mahkemesi
  role: defendant
  text: |-
    Servis plakasının iptali işlemi, yönetmelikte öngörülen üç ihtar yapılmadan tesis edilmiştir. Davacının tek geçim kaynağı bu iştir.
    Uygulanması hâlinde telafisi güç zararlar doğabileceğinden {granted|işlemin yürütülmesinin dava sonuçlanıncaya değin durdurulmasına} karar verilmiştir. İtiraz süresi kararın tebliğinden itibaren [appeal|yedi gündür]. Kanun'un 28. maddesine göre idare, yargı kararlarını otuz günü geçmeyen sürede uygular.
- from: Yeşilöz Vadisi Kadastro Mahkemesi
  role: third_party
  text: |-
    Tespite itiraz davasında uygulanmak üzere eski tarihli hava fotoğraflarına ihtiyaç duyulmuştur. Gerekli ücret davacı tarafından 6 Nisan 2026'da hesabınıza yatırılmıştır.
    {documents|Ekli krokide işaretli alanı gösteren fotoğraf ve paftaların keşif günü olan [due|15 Mayıs 2026] tarihinden evvel dosyamıza kazandırılması} hususunda gereği rica olunur.
- from: Çiçekdağı Yolu 1. İş Mahkemesi
  role: plaintiff
  text: |-
    Davacı idare, işçiye ödediği kıdem tazminatının tamamını eski yükleniciden istemiştir. Sözleşmede yükleniciye sorumluluk yükleyen bir hüküm bulunmadığından rücu koşulları oluşmamıştır.
    Hüküm: {dismissed|Sübut bulmayan davanın esastan reddine}; karşı vekâlet ücretinin davacı idareden tahsiline; tarafların gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinafa başvurmakta muhtariyetine karar verildi.
- from: Söğütlügöl Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    İlçe müdürlüğünüzde görevli bir mühendis hakkında, denetim raporunu kasten geciktirdiği iddiasıyla şikâyette bulunulmuştur. Eylem görevden doğduğundan izin usulüne tabidir.
    {act|4483 sayılı Kanun uyarınca ön inceleme yaptırılarak [due|otuz gün] içinde bir karar verilmesi} ve {documents|kararın dosyasıyla birlikte Başsavcılığımıza gönderilmesi} rica olunur. İlgililerin karara itiraz süresi on gündür.
- from: Derebucaklı Bölge İdare Mahkemesi 2. İdari Dava Dairesi
  role: plaintiff
  text: |-
    Davacı belediyenin yürütmeyi durdurma istemi ilk derece mahkemesince reddedilmiş, belediye vekili 13 Nisan 2026 tarihinde itiraz etmiştir. Dosyadaki bilgi ve belgeler yeniden değerlendirilmiştir.
    Kararda yasaya aykırı bir yön görülmediğinden {upheld|itiraz isteminin reddine} oybirliğiyle karar verildi. İtiraz üzerine verilen bu karar kesin olup başka bir başvuru yolu yoktur.
- from: Kuzuculu 4. İcra Dairesi
  role: third_party
  text: |-
    Borçlu adına belediyenizde kayıtlı ticari taksi plakası bulunup bulunmadığı alacaklı vekilince sorulmaktadır. Araç sicilinden yapılan sorgulama sonuçsuz kalmıştır.
    {information|Kayıtlarınızın tetkikiyle borçluya ait hat, plaka ya da işyeri ruhsatı olup olmadığının bildirilmesi}, {act|mevcut ise devrini önleyecek biçimde kaydına haciz işlenmesi} rica olunur. Posta gideri alacaklıdan alınmıştır.
- from: Yarbaşılı İdare Mahkemesi
  role: defendant
  text: |-
    Davacının 17 Nisan 2026 tarihinde vefat ettiği nüfus kaydından öğrenilmiştir. Dava parasal hakka ilişkin olup mirasçıları ilgilendirmektedir.
    Takip hakkı kendisine geçenlerin başvurusuna kadar dosyanın işlemden kaldırılmasına, mirasçıların dört ay içinde yenileme dilekçesi vermemesi hâlinde yürütmenin durdurulması kararının kendiliğinden hükümsüz kalacağının kendilerine bildirilmesine karar verildi.
- from: Çamoluklu Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Paydaşı olduğunuz taşınmazda ortaklığın satış yoluyla giderilmesi istenmiştir. Tensip gereğince:
    Bir: {defence|Davalı paydaşlar cevaplarını tebliğden itibaren [due|iki hafta] içinde verecektir}.
    İki: Davacı, ölü paydaşın mirasçılık belgesini bir ay içinde getirecektir.
    Üç: Tapu müdürlüğü güncel kaydı gönderecektir.
    Dört: {attend|Taraflar [attend|8 Eylül 2026] günü saat 10.00'da duruşmada hazır olacaktır}.
- from: Aktaşlı Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Esas hakkında mütalaa aşamasına gelen dosyada, kamu zararının ödenip ödenmediği etkin pişmanlık yönünden önem taşımaktadır. Sanık 11 Mayıs 2026'da ödeme yaptığını beyan etmiştir.
    {information|Zararın tamamen giderilip giderilmediğinin, kalan varsa miktarının en geç [due|02.06.2026] günü mesai bitimine kadar bildirilmesi} rica olunur. Sanık tutuklu olduğundan yazıya öncelik verilmelidir.
- from: Saçlıköy 1. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizce verilen ve kesinleşen ret kararı hakkında davacı, sonradan ele geçirdiği bir belgeye dayanarak yargılamanın yenilenmesini istemiştir. İstemin altmış günlük sürede yapılıp yapılmadığı ayrıca değerlendirilecektir.
    {defence|Yenileme dilekçesine karşı idarenizin savunmasının [due|30 gün] içinde verilmesi} gerektiği, dilekçe ve eki belge örneği gönderilerek tebliğ olunur.
- from: İnönü Düzü İcra Hukuk Mahkemesi
  role: debtor
  text: |-
    Borçlu idare, icra emrinde faizin fahiş hesaplandığını ileri sürerek düzeltilmesini istemiştir. Bilirkişi incelemesinde takip talebindeki hesabın ilama uygun olduğu ortaya çıkmıştır.
    {dismissed|Yerinde olmayan şikâyetin reddine}, takibin geçici olarak durdurulmasına ilişkin tedbirin sona ermesine, tebliğden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Bağyurtlu 6. İcra Dairesi
  role: third_party
  text: |-
    Dairemizin 6 Ocak 2026 tarihli maaş haczi yazısı sehven kurumunuza gönderilmiştir. Dosya borçlusunun çalışanınızla yalnızca ad benzerliği taşıdığı anlaşılmıştır. Anılan yazıdaki kesinti yapılması ve bir hafta içinde bilgi verilmesi talepleri geri alınmıştır. Doğru işverene ayrıca müzekkere yazılmış olup durum bilgilerinize sunulur.
- from: Kılavuzlu 2. İdare Mahkemesi
  role: defendant
  text: |-
    Özel öğrenci olarak başka üniversitede okuma talebi reddedilen davacının sağlık mazereti kurul raporuyla belgelenmiştir. Yönetim kurulu bu raporu hiç değerlendirmemiştir.
    Hüküm fıkrası:
    1. {granted|Dava konusu işlem iptal edilmiştir}.
    2. Yargılama gideri davalı rektörlüğe yükletilmiştir.
    3. Tebliğden itibaren [appeal|otuz gün] içinde istinaf yoluna başvurulması mümkündür.
- from: Ilıpınarlı Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    İdarenizin açtığı tapu iptali davasında dava konusu kıyı şeridinde inceleme yapılacaktır. Jeoloji bilirkişileri üniversiteden istenmiş, davalıya keşif günü tebliğ edilmiştir.
    {act|Keşif giderleri toplamı 24.500 TL'yi [due|iki hafta] içinde yatırmanız}, {attend|[attend|16.10.2026] sabahı saat 09.00'da adliye önünde keşif heyetine katılmanız} gerektiği, aksi hâlde bu delilden vazgeçmiş sayılacağınız ihtar olunur.
- from: Esentepeli Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Şikâyetçi olduğunuz mala zarar verme dosyasında şüpheli, durak camlarının bedelini 9 Mart 2026 tarihinde kurumunuz hesabına ödemiştir. Makbuz dosyaya alınmış ve ödeme kayıtlarla doğrulanmıştır. Şüpheliye seri muhakeme usulü hakkında bilgi verilmiş, karar vermesi için bir ay süre tanınmıştır. Soruşturmanın geldiği aşama talebiniz üzerine bildirilir.
- from: Tekkeli Bölge İdare Mahkemesi 5. İdari Dava Dairesi
  role: defendant
  text: |-
    Dairemizin, davacının istinaf başvurusunu reddeden 10.03.2026 tarihli kararı temyiz edilmiştir. Davacı, savunma hakkının kısıtlandığını belirterek kararın bozulmasını istemektedir.
    Karşı taraf sıfatıyla {defence|temyiz dilekçesini tebliğ tarihinden itibaren [due|otuz gün] içinde cevaplandırmanız mümkündür}. Cevap verildikten veya süre dolduktan sonra dosya dizi listesine bağlanarak Danıştaya gönderilecektir.
- from: Mezitli Bağı 3. Aile Mahkemesi
  role: third_party
  text: |-
    Evlat edinme davasında küçüğün bir yıldır davacıların yanında kaldığı belirtilmiştir. Geçici bakım sözleşmesi 31.08.2026 tarihinde sona erecektir.
    Kurumunuzca tutulan {documents|üçer aylık izleme raporlarının tamamının gönderilmesi} ve {information|evlat edinmenin çocuğun yararına olup olmadığı konusundaki kanaatinizin [due|üç hafta] içinde bildirilmesi} rica olunur.
- from: Çakıllıca İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, pazar yeri tahsisinin iptaline ilişkin kararın durdurulmasını talep etmiştir. İdarenin savunması 2 Nisan 2026'da dosyaya girmiş, istenen belgeler eksiksiz gönderilmiştir.
    Tahsis ücretinin iki dönem üst üste ödenmediği anlaşıldığından {dismissed|yasal koşulları taşımayan YD isteminin REDDİNE}, savunmanın otuz gün içinde cevap vermek üzere davacıya tebliğine, [appeal|7 gün] içinde itirazı kabil olarak karar verildi.
- from: Armutalan 1. İcra Dairesi
  role: third_party
  text: |-
    Üçüncü kişiye haciz ihbarnamesi (Örnek 89/1). Alacak tutarı faiz ve giderler hariç 510.000 TL'dir.
    Borçlu yüklenicinin üniversitenizdeki istihkakı haczolunmuştur. {act|Haczedilen miktarı borçluya vermeyip icra dosyasına ödemeniz}; {act|borçlunun sizde alacağı yoksa tebliğden başlayarak [due|7 gün] içinde bunu bildirmeniz} gerekir. Müstakbel alacaklar için 78. maddeye göre ayrıca yazı yazılacaktır.
- from: Yargıtay 4. Ceza Dairesi
  role: complainant
  text: |-
    Katılan idare vekili, ruhsatsız yapı nedeniyle yargılanan sanığın beraatine ilişkin hükmü temyiz etmiştir. Yapılan sundurmanın bina niteliği taşımadığı uzman raporuyla belirlendiğinden mahkemenin takdirinde isabetsizlik yoktur.
    Tebliğnameye uygun olarak {upheld|temyiz isteminin esastan reddi ile hükmün ONANMASINA}, dava dosyasının mahkemesine gönderilmek üzere Başsavcılığa tevdiine karar verildi.
- from: Kırmalı 2. İş Mahkemesi
  role: defendant
  text: |-
    Kusur oranlarının belirlenmesi için üç iş güvenliği uzmanından alınan rapor celse arasında gelmiştir. Raporda belediyeye yüzde yirmi, yükleniciye yüzde yetmiş kusur verilmiştir.
    {expert|Davalı belediye vekiline, kusur raporunu inceleyip itirazlarını sunmak üzere [due|gelecek celseye] kadar süre verilmesine}, davacının sürekli iş göremezlik oranının Kurumdan sorulmasına karar verildi.
- from: Yukarıkent 5. İdare Mahkemesi
  role: defendant
  text: |-
    Merkezî yerleştirme sonucunun iptali istenen davada özel ve hızlandırılmış usul uygulanmaktadır. Bu usulde karar, dosyanın tamamlanmasından itibaren on beş gün içinde verilir; temyiz süresi beş gündür.
    {defence|Savunmanızın dilekçenin tebliğini izleyen [due|3 gün] içinde mahkememizde bulundurulması} gerekmektedir. Talep edilirse bir kez ve en çok üç gün uzatma yapılabilir.
- from: Bulgurluk İcra Dairesi
  role: creditor
  text: |-
    İdarenizin alacaklı olduğu dosyada borçluya gönderilen ödeme emri, muhatabın taşındığı gerekçesiyle 24.02.2026 tarihinde iade edilmiştir.
    Takibe devam edilebilmesi için {information|borçlunun yeni adresinin [due|on gün] içinde dairemize bildirilmesi} ve {act|yeniden tebligat masrafının yatırılması} gerekmektedir. Borçlunun yedi günlük itiraz süresi henüz işlemeye başlamamıştır.
- from: Ovabağlı Asliye Ticaret Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediye, ayıplı teslim edilen çöp kamyonlarının onarım bedelini istemiştir. Arızaların iki yıllık garanti süresinde çıktığı ve üretimden kaynaklandığı kanıtlanmıştır.
    {granted|Davanın kısmen kabulü ile 914.000 TL'nin avans faiziyle davalı şirketten tahsiline}, {dismissed|kazanç kaybı isteminin reddine}, tebliğden itibaren [appeal|iki hafta] içinde istinaf kanun yoluna başvurulabileceğine oybirliğiyle karar verildi.
- from: Serçeören Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Belediye mezarlığında defnedilmiş bir kişinin ölüm sebebinin belirlenmesi için mezarın açılmasına karar verilmiştir. İşlem [attend|12 Mart 2026] Perşembe günü saat 08.30'da yapılacaktır.
    {attend|Mezarlıklar müdürlüğünden bir yetkilinin işlem sırasında hazır bulunması}, {act|iki işçi ile gerekli ekipmanın temin edilmesi} rica olunur. Çevre güvenliğini emniyet müdürlüğü sağlayacaktır.
- from: Kamışlıbel İdare Mahkemesi
  role: defendant
  text: |-
    Davacı vekili, 06.04.2026 tarihli dilekçesiyle vekillik görevinden çekildiğini bildirmiştir. İstifa dilekçesinin davacı asıla tebliğine, vekâlet görevinin tebliğden itibaren iki hafta daha süreceğinin ve davayı bizzat ya da yeni bir vekille izleyebileceğinin kendisine hatırlatılmasına, bundan sonraki tebligatların asıla yapılmasına karar verildi.
- from: Göynüklü 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    İdareniz lehine hükmedilen tazminata karşı davalı istinaf kanun yoluna başvurmuş, ayrıca icranın geri bırakılmasını istemiştir. Davalıya eksik nispi harç için verilen bir haftalık kesin süre içinde harç tamamlanmıştır.
    {defence|İstinaf sebeplerine ilişkin cevap dilekçenizin tebliğden itibaren [due|iki hafta] içinde verilmesi} gerektiği ihtaren bildirilir.
- from: Akdiken 13. İcra Dairesi
  role: third_party
  text: |-
    Maaş haczine ilişkin 17.02.2026 tarihli müzekkeremiz kurumunuza 23.02.2026'da tebliğ edildiği hâlde yasal bir haftalık sürede ne cevap verilmiş ne de kesinti gönderilmiştir.
    {information|İşbu tekit yazısının tebliğinden itibaren [due|üç gün] içinde haczin uygulanıp uygulanmadığının bildirilmesi}, {act|geçmiş aylara ait kesintilerin derhâl yatırılması} son defa ihtar olunur.
- from: Sarıalanlı Bölge İdare Mahkemesi 6. İdari Dava Dairesi
  role: plaintiff
  text: |-
    Mahkeme, davacı belediyeye kesilen cezaya karşı açılan davayı süreden reddetmiştir. Oysa işlemde başvuru yolu ve süresi gösterilmediğinden otuz günlük özel süre uygulanamaz.
    {reversed|Davacı belediyenin istinaf başvurusunun kabulüne ve süre ret kararının kaldırılmasına}, işin esası hakkında karar verilmek üzere dosyanın mahkemesine gönderilmesine kesin olarak karar verildi.
- from: Kozağaçlı İnfaz Hâkimliği
  role: third_party
  text: |-
    Hükümlü, kamuya yararlı işte çalışma yükümlülüğünü belediyenizin park biriminde yerine getirmektedir. Üç gün gelmediği gerekçesiyle hakkında ihlal işlemi yapılmış, kendisi buna karşı çıkmıştır.
    Şikâyet bir hafta içinde karara bağlanacağından {documents|mart ayına ait imza çizelgelerinin [due|yarın mesai bitimine] kadar hâkimliğimize iletilmesi} rica olunur.
- from: Çiftlikönü 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, kaldırımda düşerek yaralandığını belirtip tazminat istemiş; ancak dava açmadan önce idareye başvurmamıştır.
    İdari merci tecavüzü nedeniyle dava dilekçesi ve eklerinin belediye başkanlığına tevdiine, {act|dilekçenin başvuru olarak kabul edilip idarece [due|otuz gün] içinde sonuçlandırılmasına}, istem reddedilirse davacının altmış gün içinde dava açabileceğine karar verildi.
- from: Harmanlıca Tüketici Mahkemesi
  role: defendant
  text: |-
    Davacı hasta yakını, fazladan alınan refakat ücretinin iadesini talep etmiştir. Dava şartı olan arabuluculuğa başvurulmadığı, verilen bir haftalık kesin sürede de son tutanağın sunulmadığı görülmüştür.
    {dismissed|Davanın dava şartı yokluğu nedeniyle usulden reddine}, dava dilekçesi davalıya tebliğ edilmeksizin, [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Kavacıklı 2. İdare Mahkemesi
  role: defendant
  text: |-
    Yargılamanın bu aşamasında davacının duruşma talebinden vazgeçtiği, davalı idarenin de böyle bir isteminin olmadığı anlaşılmıştır. Bu nedenle 19.05.2026 haftası için planlanıp 21.05.2026 günü saat 10.30 olarak bildirilen duruşma iptal edilmiştir. Tarafların o gün mahkemeye gelmesine gerek yoktur; dosya evrak üzerinden karara bağlanacaktır.
- from: Yazıcık 3. İş Mahkemesi
  role: third_party
  text: |-
    Özel bir şirket aleyhine açılan işçilik alacağı davasında davacının aldığı ücret çekişmelidir. Davacı, on iki yıl kıdemli iş makinesi operatörüdür.
    {information|Aynı kıdem ve nitelikteki bir işçinin 2026 yılı ocak ayında alabileceği emsal ücretin kurumunuz verilerine göre belirlenerek [due|2 hafta] içinde bildirilmesi} rica olunur. Meslek odasına da aynı soru yöneltilmiştir.
- from: Gözeli Sulh Ceza Hâkimliği
  role: defendant
  text: |-
    Muteriz, kapalı alanda tütün kullandırdığı gerekçesiyle müdürlüğünüzce kesilen cezanın iptalini istemiştir. Tutanak aksi ispatlanıncaya kadar geçerli olup fotoğraflarla da desteklenmektedir.
    Yaptırım hukuka uygun bulunduğundan {dismissed|başvurunun reddine}, masrafların başvurana yükletilmesine, kararın idareye ve başvurana tebliğine, cezanın miktarı itibarıyla kesin olmak üzere karar verildi.
- from: Örencikli 1. Vergi Mahkemesi
  role: defendant
  text: |-
    Takdir komisyonunca belirlenen arsa birim değerinin iptali istenen davada değerleme uzmanlarınca düzenlenen rapor 29 Nisan 2026 günü teslim edilmiştir. Rapor, belirlenen değeri emsallerin iki katı bulmuştur.
    {expert|Bilirkişi raporuna ilişkin değerlendirmelerinizin tebliğ tarihinden itibaren [due|on beş gün] içinde mahkememiz başkanlığına sunulması} hususunda gereği tebliğ olunur.
