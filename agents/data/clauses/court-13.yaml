- from: Aşağıova 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Dava dilekçesinin HMK'nın 119. maddesinde sayılan unsurları taşıdığı, harç ve avansın yatırıldığı görülmekle gereği düşünüldü:
    1- {defence|Dava dilekçesi ile eklerinin davalı Rektörlüğe tebliğine; davalıya, her bir vakıanın hangi delille ispat edileceğini de gösterecek şekilde hazırlayacağı cevap dilekçesini, davacı sayısından bir fazla örnekle birlikte sunması için tebliğden itibaren [due|iki haftalık] süre verilmesine},
    2- Davacının tanık listesini ön incelemeden sonra verilecek sürede sunmasına,
    3- Soruşturma evrakının Cumhuriyet Başsavcılığından celbine,
    4- İhtiyati haciz talebinin ayrı bir ara kararla değerlendirilmesine,
    5- Kalem işlerinin yazı işleri müdürünce üç gün içinde tamamlanmasına karar verildi.
- from: Korucuk 3. İdare Mahkemesi
  role: defendant
  text: |-
    Bilgi edinme başvurusunun reddine ilişkin işlemin iptali istenilmektedir. 4982 sayılı Kanun'un 11. maddesinde kurumların istenen bilgi veya belgeye erişimi on beş iş günü içinde sağlayacakları, başka birimden temin gerekiyorsa bu sürenin otuz iş günü olacağı düzenlenmiştir. Davacının kendi sınav tutanağını istediği, bunun istisnalar arasında yer almadığı açıktır.
    Hukuka aykırı bulunan {granted|dava konusu ret işleminin iptaline}, 4.120 TL yargılama giderinin davalı idareden alınarak davacıya verilmesine, bu kararın tebliğinden itibaren [appeal|30 (otuz) gün] içinde Korucuk Bölge İdare Mahkemesine istinaf yolunun açık olduğunun taraflara bildirilmesine 11.06.2026 tarihinde karar verildi.
- from: Demirtepe Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Bilişim Suçları Bürosunca yürütülen soruşturmada, müştekiye ait kayıtların kurumunuzun otomasyon sistemi üzerinden yetkisiz biçimde sorgulandığı yönünde bulgulara ulaşılmıştır.
    {documents|01.03.2026 ile 15.03.2026 tarihleri arasındaki erişim kayıtlarının, bütünlük değeri hesaplanıp tutanağa geçirilmek ve üzerinde hiçbir değişiklik yapılmamak kaydıyla, işbu yazının tebliğinden itibaren [due|72 saat] içinde Siber Suçlarla Mücadele Şube Müdürlüğüne teslimi} ve {information|sorgulamayı yapan kullanıcı hesabının kime tanımlı olduğunun bildirilmesi} rica olunur.
    Erişim sağlayıcılardan istenen bilgiler için on günlük süre işlemekte olup sonuç beklenmektedir.
- from: Köprüören 6. İcra Dairesi
  role: third_party
  text: |-
    Kurumunuzun 07.04.2026 tarihli cevabında, borçlunun maaşında iki ayrı haciz bulunduğu ve dosyamızın üçüncü sıraya alındığı bildirilmiştir. Yazınız dosyasına konulmuş, alacaklı vekiline de bilgi verilmiştir.
    Bu arada borçlu, bakiye borcun tamamını 24.04.2026 tarihinde dairemiz hesabına yatırdığından dosya infazen kapatılmıştır. Dosyamızın haciz sırasından çıkarılması, sırası geldiğinde kesintiye başlanmaması hususu bilgilerinize rica olunur.
    Fazladan gönderilmiş bir tutar ortaya çıkarsa, borçlunun başvurusu üzerine üç iş günü içinde kendisine dairemizce iade edilecektir.
- from: Yeşilbük Bölge Adliye Mahkemesi 12. Hukuk Dairesi
  role: defendant
  text: |-
    İş mahkemesi, ücret farkı alacağına ilişkin davanın reddine karar vermiş; davacı vekili, toplu iş sözleşmesinin yanlış yorumlandığını belirterek kararın kaldırılmasını ve davanın kabulünü istemiştir. Davalı idare iki haftalık sürede istinafa cevap vermiştir.
    İnceleme, dilekçede belirtilen sebeplerle ve kamu düzeniyle sınırlı olarak yapılmıştır. Delillerin takdirinde ve hukukun uygulanmasında yanlışlık bulunmadığı kanaatine varılmakla;
    {upheld|Davacı tarafın yerinde görülmeyen istinaf isteminin esastan reddine}, bakiye harcın davacıdan tahsiline, miktar itibarıyla temyiz yolu kapalı olmak üzere 03.12.2026 tarihinde oy birliği ile karar verildi.
- from: Karaçalı 2. İdare Mahkemesi
  role: defendant
  text: |-
    Sağlık hizmetinin kusurlu işletildiği iddiasıyla açılan tam yargı davasında dosya Adli Tıp Kurumuna gönderilmeden önce;
    1. {documents|Doğum öncesi izlem kayıtlarının, aydınlatılmış onam formlarının ve nöbet listelerinin davalı idareden istenilmesine},
    2. {information|Olay nedeniyle idari soruşturma açılıp açılmadığının, açılmışsa nasıl sonuçlandığının sorulmasına},
    3. Davacılara herhangi bir ödeme yapılıp yapılmadığının Sosyal Güvenlik Kurumundan sorulmasına,
    4. Davacıların, çocuğun güncel raporlarını on beş gün içinde sunmalarına,
    5. İlk iki bentte istenenlerin, kararın davalı idareye tebliğini izleyen günden başlayarak [due|otuz gün] içinde mahkememize ulaştırılmasına 23.01.2026 tarihinde karar verildi.
- from: Oğuzlar 4. İş Mahkemesi
  role: third_party
  text: |-
    Hizmet tespiti davasında davacı, ilçeniz sınırlarındaki bir fırında sigortasız çalıştırıldığını iddia etmektedir. Komşu işyeri tanıklarının belirlenmesi amacıyla kolluğa ve vergi dairesine de yazı yazılmıştır.
    {information|Ekte adresi gösterilen işyerine bitişik ve yakın dükkânları kimlerin işlettiğinin ruhsat kayıtlarınızdan ve zabıta marifetiyle araştırılarak, sonucun duruşma gününden en geç [due|1 hafta] önce mahkememize bildirilmesi} rica olunur.
    Duruşma günü: 18.11.2026
    Belirlenecek kişiler mahkememizce ayrıca davetiyeyle çağrılacak olup kurumunuzun duruşmada temsil edilmesi gerekmez.
- from: Çavdarlı İdare Mahkemesi
  role: defendant
  text: |-
    TEBLİGAT
    Davacı Nihal Sarpkaya, yurt dışı görevlendirme talebinin reddine ilişkin 02.03.2026 tarihli işlemin iptali istemiyle üniversiteniz aleyhine dava açmıştır. Yürütmenin durdurulması istenmemiştir.
    {defence|Savunma süresi: [due|otuz gün]}
    Sürenin başlangıcı: Tebliği izleyen gün
    {documents|Davaya ilişkin işlem dosyasının aslı veya onaylı örneği savunma ile birlikte mahkemeye gönderilir}. Elektronik yolla yapılan tebligat, muhatabın elektronik adresine ulaştığı tarihi izleyen beşinci günün sonunda yapılmış sayılır. Sürenin bitimi çalışmaya ara verme zamanına rastlarsa süre, ara vermenin sona ermesinden itibaren yedi gün uzar.
- from: Tekneli Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Hastane başhekimliğince, acil serviste kapı camının kırılması nedeniyle suç duyurusunda bulunulmuştur. Kamera görüntülerinde şüphelinin sedyeyi iterken dengesini kaybederek cama çarptığı görülmüştür. Mala zarar verme suçu ancak kasten işlenebilir; zararın hukuk mahkemelerinde iki yıl içinde dava konusu yapılması mümkündür.
    Bu nedenlerle {dismissed|şüpheli hakkında KAMU ADINA KOVUŞTURMAYA YER OLMADIĞINA}, emanetteki görüntü diskinin dosyada delil olarak saklanmasına karar verildi.
    İşbu karara karşı tebliğ tarihinden itibaren [appeal|iki hafta] içinde, itirazı haklı gösterecek olay ve deliller belirtilerek sulh ceza hâkimliğine başvurulabilir.
- from: Serinyayla 1. İcra Dairesi
  role: third_party
  text: |-
    Alacaklı vekilinin talebi üzerine dosya incelendi; 17.06.2026 tarihinde elektronik ortamda tebliğ edilen birinci haciz ihbarnamesine yedi gün içinde cevap vermediğiniz görüldü. Borçluya ait olduğu bildirilen teminat bedeli yedinizde sayılmıştır.
    Kanun'un 89. maddesi uyarınca {act|bu ikinci ihbarnameye karşı tebliğ tarihinden itibaren [due|yedi (7) gün] içinde itirazda bulunmanız ya da yedinizde sayılan tutarı icra veznesine teslim etmeniz} gerektiği ihtar olunur.
    Gerçeğe aykırı beyan cezai sorumluluk doğurur. Sonraki aşamada üçüncü ihbarname çıkarılırsa on beş gün içinde menfi tespit davası açma hakkınız saklıdır.
- from: Akbaşak 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı öğrenci, bir yarıyıl uzaklaştırma cezasının iptalini istemekte ve 08.06.2026 tarihinde başlayacak dönem sonu sınavlarına giremeyeceğini belirtmektedir.
    Sınav hakkının yitirilmesi giderilmesi güç zarar doğuracağından, {granted|davalı idarenin savunması alınıncaya veya savunma süresi geçinceye kadar yürütmenin durdurulması isteminin kabulüne}; {defence|dava dilekçesinin tebliği ile idareye savunmasını sunması için [due|yedi gün] süre verilmesine}; {documents|soruşturma dosyasının tamamının aynı süre içinde gönderilmesinin istenilmesine}; istem hakkında bu süre sonunda yeniden karar verileceğinin taraflara bildirilmesine 02.06.2026 tarihinde oybirliğiyle karar verildi.
- from: Güvenç 2. Asliye Ticaret Mahkemesi
  role: defendant
  text: |-
    İtirazın iptali davasının ön inceleme duruşmasında taraflar sulhe teşvik edildi, sulh olmadıkları görüldü.
    1- Tarafların defter ve kayıtları üzerinde mali müşavir aracılığıyla inceleme yapılmasına,
    2- {attend|Davalı kurumun muhasebe yetkilisinin [attend|20 Ekim 2026] günü saat 15.00'te mahkememiz kaleminde yapılacak incelemede hazır bulundurulmasına},
    3- {documents|Muayene kabul tutanakları ve ödeme emirlerinin inceleme gününden [due|bir hafta] önce davalı tarafça ibrazına},
    4- Bilirkişi ücretinin iki haftalık kesin sürede davacı şirketçe yatırılmasına,
    5- Raporun incelemeyi izleyen otuz gün içinde verilmesine karar verildi.
- from: Danıştay Onuncu Dairesi
  role: defendant
  text: |-
    Davacılar, yakınlarının ambulansın geç gelmesi sonucu öldüğünü ileri sürerek tazminat istemiş; ilk derece mahkemesi manevi tazminat isteminin kabulüne, maddi tazminat isteminin reddine hükmetmiş, tarafların istinaf başvuruları reddedilmiştir.
    Manevi tazminata ilişkin kısım hukuka uygundur. Buna karşılık destekten yoksun kalma zararı bilirkişiye hesaplattırılmadan karar verilmesi yerinde değildir.
    KARAR SONUCU:
    1. {upheld|Davalı idarenin temyiz isteminin reddi ile kararın manevi tazminata ilişkin kısmının ONANMASINA},
    2. {reversed|Davacıların temyiz isteminin kabulü ile maddi tazminata ilişkin kısmının BOZULMASINA},
    3. Dosyanın Bölge İdare Mahkemesine gönderilmesine kesin olarak karar verildi.
- from: Yamaçlı 2. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Mahkememizin 10.09.2026 tarihli yazısına verdiğiniz cevapta kaza yerindeki sinyalizasyonun çalışır durumda olduğu belirtilmiş, ancak dayanak kayıtlar eklenmemiştir. Trafik bilirkişisi bu kayıtlar olmadan rapor düzenleyemeyeceğini bildirmiş ve kendisine verilen yirmi günlük süre durdurulmuştur.
    Eksikliğin giderilmesi için {documents|kavşağa ait faz diyagramının ve arıza kayıt defterinin ilgili sayfalarının, yazımız elinize geçtikten sonra en geç [due|dört gün] içinde mahkememize ibrazı} rica olunur. Yargılama 26 Kasım 2026 tarihine ertelenmiş olup sanık duruşmalardan bağışık tutulmuştur.
- from: Kızılcık Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Belediyenizin de paydaşı bulunduğu taşınmazdaki ortaklığın satış yoluyla giderilmesi için dava açılmıştır.
    Duruşma günü: [attend|25 Şubat 2026 Çarşamba]
    Duruşma saati: 10.10
    Duruşma yeri: Ek bina, ikinci kat
    {attend|Davalı sıfatıyla duruşmada temsil edilmeniz gerekmektedir}. {defence|Davaya karşı diyeceklerinizi bu davetiyenin tebliğinden sonraki [due|iki hafta] içinde yazılı olarak bildirebilirsiniz}. Adresi bulunamayan diğer paydaşlara ilanen tebligat yapılacak, tebliğ son ilandan yedi gün sonra yapılmış sayılacaktır. Taşınmaz üzerindeki yapılar için hak iddia edenlere ileride ayrıca süre verilir.
- from: Bayırköy 1. İş Mahkemesi
  role: defendant
  text: |-
    Davacı, emeklilik nedeniyle ayrıldığını ve kullanmadığı yıllık izinlerin ücretinin ödenmediğini belirterek alacağın tahsilini talep etmiştir. Davalı kurum, beş yıllık zamanaşımı def'inde bulunmuş ve imzalı izin defterini sunmuştur. İmzaların davacıya ait olduğu, bakiye on dört günlük iznin de 30.01.2026 tarihinde ödendiği anlaşılmıştır.
    H Ü K Ü M:
    {dismissed|Sübut bulmayan davanın reddine}, arabuluculuk giderinin davacıdan alınarak Hazineye gelir kaydına,
    Dair, kararın tebliğ edildiği günden itibaren [appeal|iki (2) hafta] içinde mahkememize sunulacak dilekçe ile istinaf edilebileceği hatırlatılarak karar verildi.
- from: Çatalçam 2. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediye tarafından koruma bölge kurulu kararının iptali istemiyle açılan davada, dosyadaki posta avansının tükendiği ve tebligat yapılamadığı anlaşılmıştır.
    1- {act|Eksik olan 1.450 TL posta giderinin, bu kararın tebliğinden itibaren [due|otuz gün] içinde davacı idarece mahkememiz hesabına yatırılmasına},
    2- Yatırılmaması hâlinde bildirimin bir kez daha tekrarlanacağının, yine yatırılmazsa dosyanın işlemden kaldırılacağının ve üç ay içinde yenilenmeyen davanın açılmamış sayılacağının duyurulmasına,
    3- Davalı Bakanlığa otuz günlük savunma süresi tanıyan tebligatın gider tamamlandıktan sonra çıkarılmasına karar verildi.
- from: Uğurlu Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Başsavcılığımızın 03.08.2026 tarihli yazısıyla, soruşturma konusu kazaya karışan iş makinesinin bulunduğu yerde muhafaza edilmesi ve bakım kayıtlarının üç gün içinde teslimi istenilmişti.
    Kayıtlar süresinde teslim alınmış, makine üzerindeki bilirkişi incelemesi de 12.08.2026 tarihinde tamamlanmıştır. Delil olarak saklanmasına artık gerek kalmadığından muhafaza tedbiri kaldırılmıştır; aracın yeniden hizmette kullanılmasında soruşturma bakımından sakınca yoktur.
    Mühürler kolluk görevlilerince hafta içinde sökülecektir. Soruşturmanın sonucu hakkında kurumunuza ayrıca bilgi verileceği hususu bilgilerinize sunulur.
- from: Ilgınlı Bölge İdare Mahkemesi 3. İdari Dava Dairesi
  role: defendant
  text: |-
    İlk derece mahkemesinin, pazar yeri tahsisinin iptaline ilişkin işlemin yürütmesinin durdurulmasına dair kararına davalı belediyece itiraz edilmiştir. Yönetmelikte, tahsis ücretini süresinde ödemeyen pazarcının yazılı olarak uyarılacağı ve uyarıya rağmen ödemezse tahsisin iptal edileceği öngörülmüş olup davacıya otuz gün süre verildiği sabittir.
    Olayda açık hukuka aykırılık şartı gerçekleşmediğinden {reversed|davalı idarenin İTİRAZININ KABULÜNE}, {reversed|yürütmenin durdurulmasına ilişkin kararın KALDIRILMASINA} ve {dismissed|yürütmenin durdurulması isteminin REDDİNE}, dosyanın bekletilmeksizin mahkemesine gönderilmesine 27.08.2026 tarihinde kesin olarak karar verildi.
- from: Sekili 1. Aile Mahkemesi
  role: third_party
  text: |-
    Evlat edinme istemiyle açılan davada, küçüğün bir yıl süreyle davacılar tarafından bakılıp eğitilmiş olması koşulunun gerçekleşip gerçekleşmediği araştırılmaktadır. Geçici bakım sözleşmesinin süresi 15.04.2026 tarihinde dolmuştur.
    İl müdürlüğünüzce {documents|üçer aylık dönemlerde düzenlenen izleme raporlarının tamamının, gizlilik kurallarına uyularak ve kapalı zarf içinde, [due|Mayıs ayı sonuna] kadar mahkememize gönderilmesi}, ayrıca {information|evlat edinmenin küçüğün yararına olup olmadığı konusundaki kurum görüşünün bildirilmesi} rica olunur. Davacılar 11.06.2026 tarihli duruşmada bizzat dinlenecektir.
- from: Kalecik 2. Vergi Mahkemesi
  role: defendant
  text: |-
    Davacı şirket, banka hesaplarına uygulanan elektronik haczin kaldırılmasını ve yürütmenin durdurulmasını istemektedir. Haciz uygulanabilmesi için ödeme emrinin usulüne uygun tebliğ edilmesi ve on beş günlük ödeme süresinin geçmesi gerekir. Belediyece sunulan alındıda tebliğin şirketle ilgisi bulunmayan bir kişiye yapıldığı görülmüştür.
    Şirketin ticari faaliyetini durma noktasına getiren ve açıkça hukuka aykırı olan {granted|haciz işleminin dava sonuna kadar yürütmesinin durdurulmasına}, takdiren teminat alınmamasına, kararın bildiriminden itibaren [appeal|7 gün] içinde Bölge İdare Mahkemesine itirazı kabil olmak üzere 13.03.2026 gününde karar verildi.
- from: Dereağzı 3. İş Mahkemesi
  role: plaintiff
  text: |-
    Davacı idarenin, ödediği kıdem tazminatının yüklenici firmalardan rücuen tahsili istemiyle açtığı davada tensiben;
    1- Davalı şirketlere dava dilekçesinin tebliğine, cevap için ikişer hafta süre verilmesine,
    2- {information|Davacı vekilinin, her bir davalıdan ne miktar talep ettiğini [due|bir hafta] içinde açıklamasına},
    3- {documents|Ödeme belgeleri ile arabuluculuk son tutanağının aynı kesin süre içinde davacı tarafından sunulmasına},
    4- Tasfiye hâlindeki şirketin temsilcisinin ticaret sicilinden sorulmasına,
    5- İşçinin açtığı önceki davaya ait dosyanın arşivden celbine 14.01.2026 tarihinde karar verildi.
- from: Mahmutlar 3. İcra Dairesi
  role: third_party
  text: |-
    Borçlu Atlas Peyzaj Anonim Şirketi hakkındaki takipte adınıza çıkarılan iki ihbarnameye de cevap alınamamıştır. İtiraz süresi 21.09.2026 tarihinde sona ermiştir.
    Üçüncü ve son kez bildirilir ki {act|zimmetinizde sayılan 178.640 TL'nin, tebliğ gününü izleyen [due|on beş (15) gün] içerisinde dosyamıza ödenmesi yahut bu süre içinde takibin yapıldığı veya yerleşim yerinizin bulunduğu yer mahkemesinde menfi tespit davası açılması} zorunludur.
    Dava yolunu seçerseniz belgesini yirmi gün içinde getirmeniz hâlinde icra işlemleri durur. İkisi de yapılmazsa alacaklının talebiyle hakkınızda haciz işlemlerine geçilir.
- from: Toprakkale 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, adaylık süresi içinde memuriyetle ilişiğinin kesilmesine ilişkin işlemin iptalini istemiştir. Kanun'a göre adaylık süresi bir yıldan az, iki yıldan çok olamaz. İşlem, azami süre dolduktan dört ay sonra tesis edildiğinden hukuka aykırıdır. Anayasa'nın 125. maddesi gereği idare, işlemlerinden doğan zararı ödemekle yükümlüdür.
    Açıklanan nedenlerle {granted|işlemin İPTALİNE}, {granted|davacının açıkta geçirdiği döneme ait aylıklarının dava tarihinden itibaren işleyecek yasal faiziyle birlikte tazminine}, tebliğ tarihini takip eden günden başlayarak [appeal|otuz gün] içinde istinaf kanun yoluna başvurma hakkı saklı olmak üzere karar verildi.
- from: Karabük Yolu Kadastro Mahkemesi
  role: defendant
  text: |-
    Mera niteliğindeki parselin sınırına ilişkin davada keşif ara kararı kuruldu:
    1- {attend|Keşfin [attend|04.06.2026] günü saat 09.30'da yapılmasına, davalı belediye temsilcisinin taşınmaz başında hazır bulunmasına},
    2- Komşu köylerden yaşlı ve tarafsız üç kişinin isminin jandarmadan sorulmasına,
    3- Hava fotoğraflarının Harita Genel Müdürlüğünden keşiften on beş gün önce dosyada olacak şekilde celbine,
    4- Davacının keşif giderini 15.05.2026 tarihine kadar yatırmasına,
    5- {documents|Mera tahsis kararının bir örneğinin davalı tarafça [due|22.05.2026] tarihine kadar sunulmasına} karar verildi.
- from: Çıralı Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    İlgi: a) 06.02.2026 tarihli yazımız. b) 10.03.2026 tarihli tekit yazımız.
    Sosyal yardım ödemelerinde usulsüzlük iddiasına ilişkin olarak ilgi (a) yazıyla on gün, ilgi (b) yazıyla beş gün süre verilerek istenen belgeler henüz gönderilmemiştir.
    İKİNCİ TEKİT olan bu yazımız üzerine {documents|mütevelli heyeti kararları ile ödeme listelerinin [due|iki iş günü] içinde teslimi}, {information|önceki yazılarımızı işleme almayan görevlilerin açık kimliklerinin bildirilmesi} rica olunur. Aksi durumda görevi kötüye kullanma suçundan resen işlem yapılacağı önemle hatırlatılır.
- from: Aydoğmuş 4. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Mahkememizde görülen tapu iptali davasında, yol olarak terk edilen kısım yönünden belediyenizin davaya dahil edilmesine karar verilmiştir. Diğer davalılar cevaplarını 09.03.2026 tarihinde sunmuştur.
    Dahili dava dilekçesi ekte olup {defence|kanun, cevap dilekçenizi vermeniz için size tebliğden itibaren [due|iki hafta] tanımaktadır}. Bu süreyi geçirmeniz durumunda davacının dayandığı olayları inkâr etmiş sayılırsınız, ancak yeni delil gösteremezsiniz. Daha önce yapılan keşfe ait tutanak ve krokiler kalemde incelenebilir. Davacıya, tebliğ giderini tamamlaması için verilen bir haftalık süre içinde gereği yerine getirilmiştir.
- from: Yargıtay 9. Hukuk Dairesi
  role: defendant
  text: |-
    İlk Derece Mahkemesince davanın kısmen kabulüne karar verilmiş, Bölge Adliye Mahkemesi davalı idarenin istinaf başvurusunu esastan reddetmiştir. Davalı vekili temyiz dilekçesinde, alacakların zamanaşımına uğradığını ve asıl işveren sıfatlarının bulunmadığını ileri sürerek kararın bozulmasını talep etmiştir.
    Tarafların iddia ve savunmalarına, dayandıkları belgelere ve ispat kurallarına göre karar usul ve kanuna uygun olup ileri sürülen nedenler bozmayı gerektirir nitelikte görülmemiştir.
    Açıklanan sebeple {upheld|temyiz olunan kararın 6100 sayılı Kanun'un 370. maddesinin birinci fıkrası uyarınca ONANMASINA}, dosyanın İlk Derece Mahkemesine gönderilmesine 07.10.2026 tarihinde karar verildi.
- from: Güzelhisar İcra Ceza Mahkemesi
  role: third_party
  text: |-
    Nafaka hükümlerine uymama suçundan yapılan yargılamada sanık, aylık nafakanın her ayın on beşinde maaşından kesildiğini savunmuştur. Şikâyetçi ise üç aydır ödeme almadığını beyan etmektedir.
    Çelişkinin giderilmesi bakımından {information|sanığın maaşından ocak, şubat ve mart aylarında nafaka kesintisi yapılıp yapılmadığının mutemetliğinizden sorulması, yapılmışsa hangi hesaba aktarıldığının celse gününden [due|iki iş günü] öncesine kadar tarafımıza yazılması} rica olunur.
    Celse günü 14 Mayıs 2026 olup şikâyetçi gelmezse şikâyet hakkı düşecektir. İcra dosyası ayrıca celbedilmiştir.
- from: Kınalı 2. İdare Mahkemesi
  role: defendant
  text: |-
    Dava dosyası incelenerek gereği görüşüldü:
    1- İşlemi tesis eden makam gözetilerek Valiliğin hasım mevkiinden çıkarılmasına, husumetin Büyükşehir Belediye Başkanlığına yöneltilmesine,
    2- {defence|Dava dilekçesinin gerçek hasma tebliğine ve anılan idarenin, dilekçede yer alan iddiaların her birini karşılayacak savunmasını, tebliğ tarihinden itibaren [due|30 gün] içerisinde vermesi gerektiğinin bildirilmesine},
    3- {documents|Ulaşım koordinasyon merkezi kararının ve eklerinin savunmaya eklenmesine},
    4- Valiliğe daha önce verilen otuz günlük sürenin konusuz kaldığının bildirilmesine,
    5- Müdahale dilekçesinin sonra incelenmesine 16.04.2026 tarihinde karar verildi.
- from: Payamlı Sulh Ceza Hâkimliği
  role: defendant
  text: |-
    Başvuran, zabıtaca kaldırım işgali nedeniyle kesilen cezanın iptalini istemiştir. İdareye cevap için on beş gün süre verilmiş, işlem dosyası getirtilmiştir. Tutanakta fiilin yeri ve saati gösterilmediği gibi fotoğraf da bulunmadığından kabahatin işlendiği kanıtlanamamıştır.
    KARAR: 1- {granted|Başvurunun kabulü ile hukuka aykırı olan idari yaptırım kararının kaldırılmasına},
    2- Ceza ödenmişse karar kesinleştiğinde başvurana iadesine,
    3- Tarafların, tebliğden itibaren [appeal|iki hafta] içinde Ceza Muhakemesi Kanunu hükümlerine göre itiraz edebileceklerinin bildirilmesine, dosya üzerinden karar verildi. 20.05.2026
- from: Sarıkaya 2. İcra Dairesi
  role: third_party
  text: |-
    Nafaka alacaklısının başvurusu üzerine dosya ele alınmıştır. Aile mahkemesinin kesinleşen kararıyla, müşterek çocuğun 18.07.2026 tarihinde ergin olması nedeniyle iştirak nafakasının sona erdiği tespit edilmiştir. Dosyada birikmiş borç da bulunmamaktadır.
    Bu itibarla, kurumunuz personeli olan borçlunun aylığından her ay yapılmakta olan nafaka kesintisine son verilmesi, daha önceki müzekkerelerimizin hükümsüz sayılması hususunda bilgilerinizi rica ederim.
    İlgililer bu işleme karşı öğrenmeden itibaren yedi gün içinde icra mahkemesine şikâyette bulunabilir; karar alacaklıya ayrıca tebliğ edilmiştir.
- from: Hamidiye 1. İdare Mahkemesi
  role: defendant
  text: |-
    Kıyı düzenleme projesine karşı açılan davada keşif avansının davacı dernekçe süresinde yatırıldığı görülmüştür.
    Keşif günü: [attend|12.08.2026]
    Buluşma yeri ve saati: Mahkeme kalemi, 08.45
    {attend|İdarenizi temsilen konuya hâkim bir teknik personelin keşifte hazır bulundurulması}, {documents|onaylı vaziyet planının keşif sırasında naip üyeye ibrazı} tebliğ olunur. Taraflar gelmese de keşif yapılacaktır. Bilirkişiler raporlarını keşif tarihinden itibaren kırk beş gün içinde verecek; rapor tebliğ edildiğinde taraflara itiraz için ayrıca iki hafta süre tanınacaktır.
- from: Beşikli 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı, su borusunun patlaması sonucu deposundaki malların zarar gördüğünü belirterek tazminat istemiştir. Taraflar 10.02.2026 tarihli celseye gelmemiş, dosya işlemden kaldırılmıştır. HMK'nın 150. maddesine göre işlemden kaldırılan dosya üç ay içinde yenilenmezse dava açılmamış sayılır. Bu süre yenileme dilekçesi verilmeden dolmuştur.
    HÜKÜM: {dismissed|Davanın AÇILMAMIŞ SAYILMASINA}, giderlerin davacı üzerinde bırakılmasına, kendisini vekille temsil ettiren davalı idare yararına vekâlet ücreti takdirine, tarafların yokluğunda, tebliğden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere dosya üzerinden karar verildi.
- from: Çakıllı 1. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Mahkememizde derdest olan ecrimisil davası nedeniyle;
    Ekli krokide gösterilen parselin {information|uygulama imar planında hangi kullanıma ayrıldığının, belediye hizmetlerinden yararlanıp yararlanmadığının ve 2026 yılı emlak vergisine esas metrekare değerinin, ilgili müdürlüklerinizden ayrı ayrı sorulup tek yazıda birleştirilmek suretiyle, keşif tarihinden [due|on gün] önce dosyamıza bildirilmesi} rica olunur.
    Keşif 29.09.2026 tarihinde yapılacak olup yalnızca taraflar ve bilirkişiler katılacaktır. Emsal sözleşmelerini sunmaları için taraflara iki haftalık kesin süre verilmiştir. Yazışma gideri avanstan karşılanmıştır.
- from: Gümüşsu Bölge İdare Mahkemesi 5. İdari Dava Dairesi
  role: defendant
  text: |-
    İstinaf incelemesi sırasında, ilk derece mahkemesince verilen iptal kararının uygulanıp uygulanmadığı konusunda tereddüt doğmuştur. Kanun, idarenin kararları otuz gün içinde uygulamasını emretmektedir.
    Bu nedenle;
    1. {information|Davacının göreve başlatılıp başlatılmadığının, başlatıldıysa hangi kadroya atandığının davalı idareden sorulmasına},
    2. {documents|Atama onayının ve norm kadro cetvelinin istenilmesine},
    3. Ara kararımıza cevap verilmesi için idareye [due|15 (on beş) gün] süre tanınmasına,
    4. Davalının kararın yürütmesinin durdurulması yolundaki talebinin bu cevaptan sonra ele alınmasına 08/07/2026 tarihinde oybirliğiyle karar verildi.
- from: Yoncalı Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Şüphelinin, müşteki kuruma sunduğu iş deneyim belgesinin sahte olduğu iddiasıyla soruşturma yürütülmüştür. Nüfus kaydından şüphelinin 19.05.2026 tarihinde öldüğü anlaşılmış, eyleme başka bir kişinin katıldığına dair delil de bulunamamıştır.
    Kovuşturma olanağı kalmadığından {dismissed|ölüm nedeniyle kovuşturma yapılmasına YER OLMADIĞINA}, belgenin dosyada saklanmasına, yeni delil elde edilmedikçe aynı fiilden dolayı dava açılamayacağına, kararın müşteki vekiline tebliği ile tebliğden itibaren [appeal|2 hafta] içerisinde Yoncalı Nöbetçi Sulh Ceza Hâkimliğine itiraz edilebileceğinin ihtarına karar verildi.
- from: Aksaz 2. İş Mahkemesi
  role: defendant
  text: |-
    Mahkememizin 05.03.2026 tarihli kararı davacı vekilince istinaf edilmiş, harç ve giderler bir haftalık muhtıra süresi içinde tamamlanmıştır. Davacı, reddedilen hafta tatili alacağı yönünden kararın kaldırılmasını istemektedir.
    Tebliğ konusu: İstinaf dilekçesi
    {defence|İstinafa cevap süresi: tebliğden itibaren [due|iki hafta]}
    Cevap dilekçesi mahkememize veya mahkememize gönderilmek üzere başka bir yer mahkemesine verilebilir. Başvurma süresini geçirmiş olsanız bile cevap dilekçenizle katılma yoluyla istinafa başvurabilirsiniz; bu durumda karşı tarafın da iki haftalık cevap hakkı doğar.
- from: Ballıca İdare Mahkemesi
  role: defendant
  text: |-
    Dava, asırlık çınarların bulunduğu parkta otopark yapılmasına ilişkin meclis kararının iptali istemiyle mahalle sakinlerince açılmıştır. Ağaç kesimine 20 Nisan 2026 tarihinde başlanacağı ilan edilmiştir.
    Kesimin geri dönülmez sonuçlar doğuracağı açık olduğundan, {granted|mahallinde keşif yapılıp bilirkişi raporu alındıktan sonra yeniden bir karar verilinceye değin yürütmenin durdurulmasına}, keşif giderinin yedi gün içinde davacılarca yatırılmasına, kararın tebliğini izleyen [appeal|yedi gün] içinde Bölge İdare Mahkemesi nezdinde itiraz yoluna gidilebileceğinin taraflara bildirilmesine 15.04.2026 tarihinde oyçokluğuyla karar verildi.
- from: Erikli 2. Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Mahkememizde görülen davada, duruşmada dinlenecek mağdurun işitme engelli olduğu anlaşılmış, komisyon listesinde uygun tercüman bulunamamıştır.
    Duruşma günü: [attend|21.10.2026]
    Saat: 13.30
    {attend|Müdürlüğünüzde görevli bir işaret dili tercümanının yukarıda yazılı gün ve saatte duruşma salonumuzda hazır edilmesi}, {information|görevlendirilen kişinin adının duruşmadan [due|beş gün] önce kalemimize bildirilmesi} rica olunur. Tercüman ücreti tarifeye göre suçüstü ödeneğinden karşılanacaktır. Tutuklu sanığın ses ve görüntü sistemiyle hazır edilmesi için ceza infaz kurumuna ayrıca yazılmıştır.
- from: Tilkili 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı yüklenicinin teminat mektubunun iadesi istemiyle açtığı davada dosya incelendi.
    1- Davacının tedbir talebine esas teminatı bir hafta içinde yatırmasına,
    2- {information|Davalı idareden, kesin kabulün yapılıp yapılmadığının ve mektubun hangi gerekçeyle tutulduğunun sorulmasına, cevap için [due|beş iş günü] mehil verilmesine},
    3- {defence|Davalının esasa ilişkin cevaplarını yasal [due|iki haftalık] süresi içinde sunmasına},
    4- Mektubun geçerlilik süresinin 31.12.2026 tarihinde dolduğu anlaşılmakla uzatılıp uzatılmadığının bankadan sorulmasına,
    5- Prim borcu bulunup bulunmadığının ilgili kurumdan araştırılmasına karar verildi.
- from: Danıştay İdari Dava Daireleri Kurulu
  role: defendant
  text: |-
    Davacı sendika, yönetmeliğin yer değiştirme taleplerini üç yıllık çalışma şartına bağlayan maddesinin iptalini istemiş; Danıştay ilgili Dairesince yürütmenin durdurulması isteminin reddine karar verilmiştir. Davacı bu karara itiraz etmekte ve kaldırılmasını istemektedir.
    Yürütmenin durdurulmasına karar verilebilmesi için Kanun'un 27. maddesinde öngörülen koşulların bakılan uyuşmazlıkta gerçekleşmediği, itiraz dilekçesinde öne sürülen nedenlerin Daire kararının kaldırılmasını gerektirmediği anlaşıldığından {upheld|davacının itirazının REDDİNE}, dosyanın esas hakkında karar verilmek üzere Dairesine gönderilmesine 25.06.2026 tarihinde kesin olarak oyçokluğu ile karar verildi.
- from: Sofular 1. İcra Dairesi
  role: third_party
  text: |-
    Birinci haciz ihbarnamesine karşı 16.03.2026 tarihinde verdiğiniz, borçlunun kurumunuzda herhangi bir hak ve alacağı bulunmadığına ilişkin itiraz dilekçesi incelenmiştir.
    İtirazınızın yedi günlük yasal süresi içinde yapıldığı anlaşılmış, sehven gönderilen 27.03.2026 tarihli ikinci haciz ihbarnamesi müdürlüğümüzce iptal edilmiştir. Anılan ihbarnamede yazılı yedi gün içinde itiraz veya ödeme yükümlülüğü ortadan kalkmış olup kurumunuz dosyada borçlu olarak kayıtlı değildir.
    Durum alacaklı vekiline de bildirilmiştir. Tarafınızca herhangi bir işlem yapılmasına gerek olmadığı bilgilerinize sunulur.
- from: Kavacık Tüketici Mahkemesi
  role: plaintiff
  text: |-
    Davacı su idaresi, açma kapama bedelinin aboneye iadesine ilişkin hakem heyeti kararının kaldırılmasını talep etmiştir. 6502 sayılı Kanun'un 70. maddesi uyarınca heyet kararlarına karşı tebliğden itibaren iki hafta içinde itiraz edilebilir; başvuru süresindedir.
    Suyun fiilen kesildiğine dair tutanak sunulamadığından, verilmeyen bir hizmet için bedel alınması haklı görülmemiş ve heyet kararında isabetsizlik bulunmamıştır.
    HÜKÜM: {upheld|Davacının hakem heyeti kararına itirazının reddi ile kararın onanmasına}, yapılan masrafların davacı üzerinde bırakılmasına, evrak üzerinden ve kesin olarak karar verildi.
- from: Yukarıdere Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Şüpheli ölüm olayıyla ilgili olarak ilçe mezarlığında defnedilmiş bulunan cesedin çıkarılmasına ve otopsi yapılmasına karar verilmiştir. Ölenin yakınlarına 04.05.2026 tarihinde haber verilmiş, çevre güvenliği için jandarmaya talimat yazılmıştır.
    {attend|İki mezarlık işçisi ile bir cenaze nakil aracının [attend|7 Mayıs 2026] sabahı saat 07.30'da mezarlık girişinde hazır bulundurulması}, {documents|defin kayıt defterinin ilgili sayfasının işlemden en az [due|24 saat] önce Başsavcılığımıza ibrazı} hususunda gereği rica olunur. İşlemin yaklaşık üç saat süreceği öngörülmektedir.
- from: Meydancık 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı vekilinin, bilirkişi raporu doğrultusunda tazminat miktarını 40.000 TL'den 615.000 TL'ye yükselten dilekçesi üzerine dosya incelendi.
    1- Artırılan kısma ilişkin harcın süresinde yatırıldığının tespitine,
    2- {defence|Miktar artırım dilekçesinin, [due|otuz gün] içinde cevap verilmek üzere davalı idareye tebliğine},
    3- Bilirkişi ücretinin avanstan ödenmesine,
    4- Davacıya sigorta şirketince ödeme yapılıp yapılmadığının anılan şirketten sorulmasına, şirkete on beş gün süre verilmesine,
    5- Cevaplar alındıktan veya süreler geçtikten sonra dosyanın heyete sunulmasına 29.09.2026 tarihinde karar verildi.
- from: Akarca 1. Sulh Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı idare, kantin kiracısının temerrüt nedeniyle tahliyesini istemiştir. Türk Borçlar Kanunu'nun 315. maddesine göre çatılı işyeri kiralarında kiracıya en az otuz gün süre verilmesi gerekir. İhtarname 08.01.2026 tarihinde tebliğ edilmiş, verilen süre içinde ödeme yapılmamıştır. Davalının taksitlendirme isteği davacı tarafça kabul edilmemiştir.
    Bu gerekçeyle {granted|davanın KABULÜNE, kira sözleşmesinin feshi ile davalının kiralanandan TAHLİYESİNE}, yargılama giderlerinin davalıdan alınmasına karar verildi.
    Kanun yolu: İstinaf
    Başvuru süresi: Gerekçeli kararın tebliğinden itibaren [appeal|iki hafta]
    Merci: Akarca Bölge Adliye Mahkemesi
- from: Taşlıca 5. İş Mahkemesi
  role: third_party
  text: |-
    Davacının özel bir şirkette çalıştığını ileri sürdüğü dönemde aynı zamanda üniversitenizde örgün öğrenim gördüğü davalı tarafça savunulmuştur. Davacıya bu konuda açıklama yapması için bir hafta süre verilmiştir.
    Adı geçenin {documents|ders programı ve yoklama çizelgelerinin celbine} karar verilmiş olup anılan belgelerin, duruşmanın atılı bulunduğu 17 Aralık 2026 tarihi beklenmeksizin, müzekkeremizin kurumunuz kaydına girdiği günden itibaren [due|on iş günü] içinde elektronik ortamda mahkememize ulaştırılması rica olunur. Masraf gerekiyorsa davalı avansından ödenecektir.
- from: Ulukent 2. İdare Mahkemesi
  role: defendant
  text: |-
    İdareniz aleyhine açılan ve 19.05.2026 tarihinde duruşması yapılacağı daha önce bildirilen davada, davacı vekili duruşma isteminden vazgeçmiş; idarenizin de duruşma talebi bulunmadığı görülmüştür. Belirlenen günün resmî tatile rastladığı da anlaşılmıştır.
    Bu nedenle duruşma listeden çıkarılmış olup anılan tarihte mahkemeye gelinmesine gerek kalmamıştır. Savunma ve cevap süreleri sona erdiğinden dosya tekemmül etmiş, evrak üzerinden incelenmek üzere sıraya alınmıştır. Kanun gereği dosyalar tekemmül tarihinden itibaren en geç altı ay içinde sonuçlandırılır. Karar verildiğinde ayrıca tebliğ edilecektir.
