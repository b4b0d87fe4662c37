- from: Gürpınar 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, bütünleme sınavında verilen notun iptalini ve yeniden değerlendirme yapılmasını istemiş; davalı üniversite, beş iş günü içinde yapılan maddi hata itirazının komisyonca incelendiğini savunmuştur. Mahkememizin 03.02.2026 tarihli ara kararıyla yaptırılan bilirkişi incelemesinde, verilen puanın cevap anahtarına uygun olduğu belirlenmiş, rapora yapılan itiraz yerinde görülmemiştir.
    Açıklanan nedenlerle;
    1. {dismissed|DAVANIN REDDİNE},
    2. Aşağıda dökümü yapılan yargılama giderinin davacı üzerinde bırakılmasına, vekâlet ücretinin davacıdan alınarak davalı idareye verilmesine,
    3. Kararın tebliğini izleyen [appeal|otuz (30) gün] içinde Bölge İdare Mahkemesi nezdinde istinaf kanun yolu açık olmak üzere 28/05/2026 tarihinde karar verildi.
- from: Kozluca 3. İş Mahkemesi
  role: third_party
  text: |-
    Davacı işçi ile davalı temizlik şirketi arasında görülen fazla mesai alacağı davasında, davacının hastanenizde çalıştırıldığı anlaşılmıştır.
    Mahkememizin 3 numaralı ara kararı uyarınca, {documents|adı geçenin çalıştığı dönemin tamamına ait kartlı geçiş kayıtlarının ve nöbet çizelgelerinin, ilgili birimlerden temin edilip okunaklı biçimde onaylandıktan sonra, duruşma tarihi olan 06.10.2026 gününden [due|on beş gün] evvel mahkememizde olacak şekilde gönderilmesi} rica olunur.
    Davalı şirkete de bordroları sunması için iki haftalık kesin süre verilmiştir. Kayıtlar geldiğinde dosya hesap bilirkişisine verilecektir.
- from: Balaban 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Mahkememize tevzi edilen elatmanın önlenmesi ve ecrimisil davasının tensip incelemesi yapıldı.
    1- Davacıya, dava değerini her parsel için ayrı ayrı açıklaması ve noksan harcı ikmal etmesi için bir haftalık kesin süre verilmesine,
    2- {defence|HMK'nın 127. maddesi gereğince davalı idarenin tebliğ tarihinden başlamak üzere [due|iki hafta] içinde davaya cevap verebileceğinin ihtarına},
    3- {documents|Taşınmazla ilgili kamulaştırma kararı alınmış ise buna ilişkin evrakın davalı idareden celbine},
    4- Cevap dilekçesi geldiğinde davacıya tebliğine, davacının iki hafta içinde cevaba cevap verebileceğine,
    5- Çap örneğinin Kadastro Müdürlüğünden istenmesine karar verildi.
- from: Yalıköy 4. İcra Dairesi
  role: third_party
  text: |-
    İlgi: 10.03.2026 tarihli maaş haczi yazımız.
    Personeliniz olan borçlu hakkındaki takipte alacaklı vekili 02.06.2026 tarihli dilekçesiyle tarafların taksit konusunda anlaştığını bildirmiş ve maaş haczinden vazgeçmiştir. Taksitler her ayın yirmisine kadar doğrudan borçlu tarafından ödenecektir.
    Müdürlüğümüzce talep kabul edilmiş olduğundan, ilgi yazıyla konulan haczin kaldırıldığının bilinmesi, temmuz ayı maaşından itibaren kesinti yapılmaması ve kayıtlarınızdaki şerhin terkini rica olunur. Ödeme planına uyulmaması hâlinde alacaklının istemiyle yeniden müzekkere yazılabilecektir.
- from: Tepeören Bölge İdare Mahkemesi 1. İdari Dava Dairesi
  role: defendant
  text: |-
    İtiraz eden davalı idare, İdare Mahkemesince verilen yürütmenin durdurulması isteminin kabulüne dair kararın kaldırılmasını istemektedir. Mahkeme, ruhsat iptali işleminin işletmeye on beş günlük süre tanınmadan tesis edildiği gerekçesiyle yürütmenin durdurulmasına karar vermiştir.
    Dosyanın incelenmesinden, itiraza konu kararda yasaya aykırılık bulunmadığı ve ileri sürülen hususların kararın kaldırılmasını sağlayacak nitelikte olmadığı anlaşıldığından {upheld|İTİRAZIN REDDİNE}, kararın taraflara mahkemesince tebliğ edilmesine, 2577 sayılı Yasa'nın 27. maddesinin yedinci fıkrası gereğince kesin olmak üzere 15.04.2026 gününde oybirliğiyle karar verildi.
- from: Sivrice Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Kayıp olarak aranan on dokuz yaşındaki öğrencinin en son 11 Mart 2026 akşamı müdürlüğünüze bağlı yurttan ayrıldığı ailesince beyan edilmiştir. Telefon kayıtları için sulh ceza hâkimliğinden karar alınmış, kolluğa arama talimatı verilmiştir.
    Hayati tehlike ihtimali gözetilerek {documents|öğrencinin son on güne ait giriş çıkış kayıtları ile izin formlarının [due|12 saat] içinde Asayiş Büro Amirliği görevlilerine teslimi}, {information|oda arkadaşlarının kimler olduğunun ve hâlen yurtta bulunup bulunmadıklarının aynı süre içinde Başsavcılığımıza bildirilmesi} hususunda gereği ivedilikle rica olunur.
- from: Doğanşar İdare Mahkemesi
  role: defendant
  text: |-
    Davacı Melih Karabulut tarafından, görevde yükselme sözlü sınavında başarısız sayılmasına ilişkin işlemin iptali ve yürütmesinin durdurulması istemiyle açılan davada işin gereği görüşüldü:
    Olayın niteliğine ve davanın durumuna göre yürütmenin durdurulması isteminin, davalı idarenin savunması alındıktan veya yasal cevap süresi geçtikten sonra incelenmesine; {documents|önceden hazırlanan sorular ile komisyon üyelerinin ayrı ayrı verdiği puanları gösteren tutanakların istenilmesine}; {defence|savunma ve ara kararı cevabı için davalı idareye bu kararın tebliğinden itibaren [due|yirmi (20) gün] süre verilmesine}; tebligatın memur eliyle yapılmasına 09/02/2026 tarihinde karar verildi.
- from: Kirazlı 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    ÖN İNCELEME DURUŞMA DAVETİYESİ
    Duruşma günü: [attend|03/11/2026]
    Duruşma saati: 09.55
    Dilekçelerin karşılıklı verilmesi tamamlanmıştır. {attend|Sulh için gerekli hazırlığı yaparak belirtilen günde duruşmaya katılmanız}; {documents|dilekçenizde gösterdiğiniz ancak henüz sunmadığınız belgeleri bu davetiyenin tebliğinden itibaren [due|iki haftalık] kesin süre içinde mahkemeye sunmanız}, bunu yapmazsanız o delile dayanmaktan vazgeçmiş sayılacağınız ihtar olunur. Duruşmaya yalnızca bir tarafın gelmesi ve yargılamaya devam etmek istemesi durumunda gelmeyen taraf, yokluğunda yapılan işlemlere itiraz edemez.
- from: Ahmetli 1. İş Mahkemesi
  role: defendant
  text: |-
    Davacı, performans gerekçesiyle yapılan feshin geçersizliğini ileri sürmüştür. 4857 sayılı Kanun'un 21. maddesine göre işçi kesinleşen kararın tebliğinden itibaren on iş günü içinde başvurmak, işveren de onu bir ay içinde işe başlatmak zorundadır. Somut olayda fesihten önce savunma alınmamıştır.
    HÜKÜM:
    1- {granted|Davanın kabulü ile feshin geçersizliğine ve davacının İŞE İADESİNE},
    2- Süresinde başvurmasına rağmen işe başlatılmaması hâlinde ödenecek tazminatın beş aylık ücreti tutarında belirlenmesine,
    Dair karar, tebliğinden itibaren [appeal|iki hafta] içinde Bölge Adliye Mahkemesine istinaf başvurusunda bulunulabileceği belirtilerek tefhim edildi.
- from: Çukurca 2. İcra Dairesi
  role: third_party
  text: |-
    İKİNCİ HACİZ İHBARNAMESİ
    Takip borçlusu Irmak Gıda Ticaret Limited Şirketinin nezdinizdeki alacağı için çıkarılan ilk ihbarnameye kanuni süresinde karşı çıkılmadığı dosya kapsamından anlaşılmaktadır. Bu sebeple 54.820 TL zimmetinizde sayılmıştır.
    {act|Borcunuz bulunmadığı veya daha önce ödendiği yolunda bir iddianız varsa tebliğden itibaren [due|7 gün] içinde dairemize yazılı ya da sözlü olarak bildirmeniz, yoksa anılan tutarı dosyaya yatırmanız} ihtar olunur.
    İtiraz etmeniz durumunda alacaklı, beyanınızın aksini icra mahkemesinde ispat ederek tazminat isteyebilir. Sessiz kalınırsa üçüncü bildirimle on beş günlük son bir süre tanınır.
- from: Eskihisar 1. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediye, katı atık sahası nedeniyle çevre il müdürlüğünce verilen idari para cezasının iptalini istemektedir. Çevre Kanunu'nda bu cezalara karşı otuz gün içinde dava açılabileceği, dava açılmasının tahsili durdurmayacağı belirtilmiştir.
    Numunenin yetkili laboratuvarda incelendiği ve sınır değerlerin aşıldığı görülmekte olup bu aşamada açık bir hukuka aykırılık saptanamamıştır.
    Bu sebeple {dismissed|koşulları oluşmayan yürütmeyi durdurma talebinin reddine}, savunma dilekçesinin ayrıca tebliğe çıkarılmasına, bu karara karşı tebliğini izleyen günden itibaren [appeal|yedi gün] içinde bir defaya mahsus olmak üzere itiraz edilebileceğinin bildirilmesine 24.03.2026 tarihinde karar verildi.
- from: Mollaköy 5. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    İmar kirliliğine neden olma suçundan yargılanan sanık, 19.02.2026 tarihli celsede ruhsatsız eklentiyi kendisinin söktüğünü beyan etmiş, kendisine fotoğraf sunması için on gün süre verilmiştir.
    Türk Ceza Kanunu'nun 184/5. maddesinin uygulanıp uygulanmayacağının değerlendirilebilmesi için {act|teknik elemanlarınızca yerinde inceleme yapılması}, {information|yapının ruhsatına uygun hâle getirilip getirilmediğinin tereddüde yer vermeyecek biçimde açıklanarak bir sonraki celseden en az [due|üç gün] önce mahkememize bildirilmesi} rica olunur.
    Bir sonraki celse: 07.05.2026, saat 10.50
- from: Danıştay İkinci Dairesi
  role: defendant
  text: |-
    Şube müdürü olan davacının uzman kadrosuna atanmasına ilişkin işlemi iptal eden ilk derece kararı, bölge idare mahkemesince kaldırılmış ve dava reddedilmiştir. Davacı, hakkında hiçbir soruşturma bulunmadığını ileri sürerek temyiz isteminde bulunmuştur.
    İdareye tanınan takdir yetkisi mutlak olmayıp kamu yararı ve hizmet gerekleriyle sınırlıdır. Davacının başarısızlığına ilişkin herhangi bir tespit sunulmadığından davanın reddi yolundaki kararda isabet görülmemiştir.
    Açıklanan nedenlerle {reversed|davacının temyiz isteminin KABULÜ ile temyize konu kararın 2577 sayılı Kanun'un 49. maddesi uyarınca bozulmasına}, dosyanın kararı veren daireye gönderilmesine 12.10.2026 tarihinde karar verildi.
- from: Karacaören 2. İş Mahkemesi
  role: defendant
  text: |-
    İş kazasından doğan tazminat davasının üçüncü oturumunda gereği düşünüldü:
    1- {expert|Kusur raporuna karşı diyeceklerini bildirmesi için mazeretli sayılan davalı belediye vekiline, raporun ve bu zaptın kendisine tebliğ edildiği tarihten başlamak üzere [due|iki hafta] süre tanınmasına},
    2- Davacının sürekli iş göremezlik oranının tespiti için Kuruma başvurmasına, başvuru belgesini bir ay içinde sunmasına,
    3- Emsal ücretin ilgili sendikadan sorulmasına,
    4- {documents|İş güvenliği eğitim tutanaklarının davalı belediyece [due|on gün] içinde ibrazına},
    5- Duruşmanın 01.12.2026 günü saat 10.05'e talikine karar verildi.
- from: Ortaklar Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Kurumunuzun 16.02.2026 tarihli yazısıyla bildirilen trafo kablosu hırsızlığına ilişkin soruşturmada, yapılan araştırmalara rağmen failin kimliği henüz belirlenememiştir.
    Dosya hakkında daimi arama kararı verilmiş; ilçe emniyet müdürlüğüne, zamanaşımı süresinin sonuna kadar araştırmaya devam etmesi ve üç ayda bir Başsavcılığımıza bilgi vermesi talimatı yazılmıştır. Olay yerinden elde edilen izlerin incelemesi sürmektedir.
    Daha önce istenen hasar tespit tutanağı dosyamıza ulaşmış olup bu aşamada kurumunuzdan başkaca bir talebimiz yoktur. Failin yakalanması hâlinde ayrıca haber verilecektir. Bilgilerinize rica olunur.
- from: Yuvacık 3. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, kamu konutunun on beş gün içinde boşaltılmasına, aksi takdirde kolluk marifetiyle tahliye edileceğine ilişkin işlemin iptali istemiyle açılmıştır.
    Uygulanmakla etkisi tükenecek nitelikte olduğu görülen {granted|işlemin yürütülmesinin, savunma ve ara kararı cevabı alındıktan sonra yeniden karar verilmek üzere şimdilik durdurulmasına};
    {information|davacının konutta oturma süresinin hangi tarihte dolduğunun ve sırada bekleyen personel olup olmadığının davalı idareden sorulmasına}; {defence|savunma süresinin kısaltılarak tebliğden itibaren [due|10 gün] olarak belirlenmesine}; davacıdan aile bildirimini beş gün içinde sunmasının istenilmesine 02.07.2026 tarihinde oybirliğiyle karar verildi.
- from: Sarnıçlı 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı sigorta şirketi, yol kenarındaki ağacın 26.01.2026 tarihinde sigortalı aracın üzerine devrilmesi nedeniyle ödediği tazminatın kurumunuzdan rücuen tahsili için dava açmıştır. Dava dilekçesi ve ekleri bu tebligatla birlikte gönderilmektedir.
    {defence|Davaya cevap vermek için tebliğ tarihinden itibaren [due|iki haftanız] bulunmaktadır}. İlk itirazlar ancak cevap dilekçesinde ileri sürülebilir. Dilekçenin bu sürede hazırlanması çok zor veya imkânsız ise, süre dolmadan başvurmanız koşuluyla bir ayı geçmeyen ek süre verilebilir. Duruşma günü henüz belirlenmemiş olup ayrıca bildirilecektir.
- from: İncesu 2. Aile Mahkemesi
  role: third_party
  text: |-
    Velayetin değiştirilmesi davasında, okulunuzun dördüncü sınıfında öğrenim gören ortak çocuğun durumu hakkında 05.03.2026 tarihinde yazılan müzekkereye, verilen iki haftalık süre dolduğu hâlde yanıt alınamamıştır.
    Bu kez {information|veli toplantılarına hangi ebeveynin katıldığının sınıf öğretmeninden sorulması ve alınacak cevabın [due|yedi gün] içinde bildirilmesi}, {documents|rehberlik servisi görüşme notlarının kapalı zarf içinde gönderilmesi} tekiden rica olunur.
    Çocuk, uzman eşliğinde 28.04.2026 tarihinde adli görüşme odasında dinlenecek olup kendisini annesi getirecektir; okul idaresinin katılımı gerekmemektedir.
- from: Belenli Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    İl müdürlüğünce gönderilen ihbar yazısında, şüphelinin sosyal medyada kurumu küçük düşüren paylaşımlar yaptığı belirtilmiştir. Şikâyete bağlı suçlarda fiilin ve failin öğrenilmesinden itibaren altı ay içinde şikâyette bulunulması gerekir. İncelenen paylaşımların belirli bir kişiye yönelmediği ve ağır eleştiri sınırları içinde kaldığı değerlendirilmiştir.
    Açıklanan nedenlerle {dismissed|şüpheli hakkında atılı suçtan kovuşturmaya yer olmadığına},
    Karardan birer örneğin ilgililere tebliğine,
    CMK'nın 173/1. maddesi gereğince tebliğden itibaren [appeal|iki hafta] içinde Belenli Sulh Ceza Hâkimliği nezdinde itirazı kabil olmak üzere karar verildi.
- from: Kılıçlar 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dosyanın incelenmesinden, davacının ek ders ücretlerinin hangi usulle hesaplandığının anlaşılamadığı görülmüştür.
    A) Davalı idareden;
    1- {information|Geri istenen tutarın hangi aylara ait olduğunun ve hatalı ödemede davacının beyanının etkili olup olmadığının sorulmasına},
    2- {documents|Borç tablosu ile tebliğ alındısının gönderilmesinin istenilmesine},
    B) Hasım mevkiinde bulunmayan Defterdarlıktan tahsilat yapılıp yapılmadığının sorulmasına,
    C) Cevap için davalı idareye [due|on beş gün], Defterdarlığa otuz gün süre verilmesine,
    ara kararlarının süresinde yerine getirilmesinin zorunlu olduğunun hatırlatılmasına 17 Eylül 2026 tarihinde karar verildi.
- from: Esenbağ Bölge Adliye Mahkemesi 3. Hukuk Dairesi
  role: plaintiff
  text: |-
    Yerel mahkeme, davacı üniversitenin yüklenme senedine dayalı alacak davasını, iki haftalık kesin sürede avans yatırılmadığı gerekçesiyle usulden reddetmiştir. Oysa ara kararda yatırılacak giderler kalem kalem gösterilmemiş, kesin süreye uyulmamasının sonuçları da ihtar edilmemiştir.
    Bu hâliyle usulüne uygun bir kesin süreden söz edilemeyeceğinden;
    1- {reversed|Davacı vekilinin istinaf başvurusunun esası incelenmeksizin kabulüne},
    2- {reversed|İlk derece mahkemesinin 10.02.2026 tarihli kararının ortadan kaldırılmasına},
    3- Davanın yeniden görülmesi için dosyanın mahkemesine gönderilmesine, HMK'nın 353/1-a maddesi gereğince kesin olarak karar verildi.
- from: Akçalı 7. İcra Dairesi
  role: third_party
  text: |-
    Dairemizin yukarıda numarası yazılı dosyasında kurumunuza 12.01.2026 tarihinde maaş haczi müzekkeresi tebliğ edilmiş olmasına karşın bugüne değin ne cevap verilmiş ne de dosyaya para gelmiştir.
    {information|Borçlunun hâlen kurumunuzda çalışıp çalışmadığının, maaşında önceki tarihli haciz varsa dosyamızın kaçıncı sırada olduğunun [due|bir hafta] içinde bildirilmesi} ve {act|kesilmiş olan tutarların derhal dosya hesabına aktarılması} tekiden rica olunur.
    İcra ve İflas Kanunu'nun 356. maddesi uyarınca, kesilmeyen veya ilk vasıtayla gönderilmeyen para ayrıca hüküm alınmasına gerek kalmaksızın sorumluların maaşından tahsil edilir.
- from: Yassıören Vergi Mahkemesi
  role: defendant
  text: |-
    Dava, emlak vergisi borcunun tahsili amacıyla düzenlenen ödeme emrinin iptali istemine ilişkindir. 6183 sayılı Kanun'un 58. maddesinde, kendisine ödeme emri tebliğ olunan şahsın on beş gün içinde dava açabileceği; 102. maddesinde ise vadeyi izleyen takvim yılı başından itibaren beş yıl içinde tahsil edilmeyen alacağın zamanaşımına uğrayacağı kurala bağlanmıştır. Belediyece zamanaşımını kesen bir işlem gösterilememiştir.
    Açıklanan nedenlerle {granted|davanın kabulüne, ödeme emrinin iptaline}, yargılama giderlerinin davalıya yükletilmesine, uyuşmazlık tutarı istinaf sınırının altında kaldığından kesin olarak 30.04.2026 tarihinde karar verildi.
- from: Gökdere Sulh Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Tahliye istemli davanın basit yargılama usulüne göre görülmesine karar verilerek tensip tutanağı düzenlendi.
    1- Dava dilekçesinin davalı kiracıya tebliğine, davalının iki hafta içinde cevap vermesine, vermezse vakıaları inkâr etmiş sayılacağının ihtarına,
    2- {documents|Davacı belediye vekilinin kira sözleşmesinin aslı ile noter ihtarnamelerini tebliğden itibaren [due|bir haftalık] kesin süre içinde dosyaya ibraz etmesine},
    3- Kira ödemelerini gösterir hesap özetinin bankadan celbine,
    4- {attend|İlk duruşmanın [attend|12.05.2026] günü saat 09.20'de yapılmasına ve tarafların meşruhatlı davetiye ile çağrılmasına} karar verildi.
- from: Ketenci Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Yürütülen bir soruşturmada, kurumunuzun evrak kayıt biriminde görevli memur Aysun Tekeli'nin tanık olarak dinlenmesine gerek görülmüştür. Şüphelinin ifadesi 02.09.2026 tarihinde alınmıştır.
    {act|Ekli çağrı kâğıdının adı geçene imza karşılığında tebliği}, {attend|kendisinin [attend|16 Eylül 2026] Çarşamba günü saat 10.00'da kimliğiyle birlikte Başsavcılığımızın 214 numaralı odasında hazır bulunmasının sağlanması} ve {documents|tebellüğ belgesinin ifade gününden [due|iki gün] önce iadesi} rica olunur.
    Usulüne uygun çağrıldığı hâlde mazeret bildirmeksizin gelmeyen tanıklar zorla getirilir ve gelmemelerinin sebep olduğu giderleri öder.
- from: Boğazlı 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacının ruhsat başvurusunun otuz gün içinde cevaplanmayarak zımnen reddi üzerine açılan davada, davalı idarenin 14.04.2026 tarihli savunması davacıya tebliğ edilmiş, davacı da süresinde savunmaya cevap dilekçesi vermiştir. Söz konusu dilekçe ekte gönderilmektedir.
    Tebliğ edilen evrak: Savunmaya cevap dilekçesi
    {defence|İkinci savunma süresi: Tebliğden itibaren [due|30 gün]}
    Sürenin geçmesinden sonra verilecek savunmalara dayanılarak hak iddia edilemez. İkinci savunmaya karşı davacı cevap veremez; dosya bu aşamadan sonra tekemmül etmiş sayılarak karar sırasına alınır.
- from: Damlapınar 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı vekili, sahipsiz köpek saldırısı sonucu yaralanan müvekkili için maddi ve manevi tazminata hükmedilmesini istemiştir. İddia, idarenin kamu hizmetini gereği gibi yürütmediği esasına dayandığından uyuşmazlığın çözüm yeri idari yargıdır.
    HÜKÜM: Gerekçesi yukarıda açıklandığı üzere;
    1- {dismissed|Yargı yolunun caiz olmaması nedeniyle davanın dava şartı yokluğundan USULDEN REDDİNE},
    2- Davacının, kararın kesinleşmesini izleyen otuz gün içinde görevli mahkemede dava açabileceğine,
    Dair, davalı vekilinin yokluğunda, gerekçeli kararın taraflara tebliğinden itibaren [appeal|2 hafta] içinde istinaf yasa yolu açık olmak üzere verilen karar okundu.
- from: Çağlayık İcra Dairesi
  role: third_party
  text: |-
    ÜÇÜNCÜ ŞAHSA BİLDİRİM
    Birinci ihbarname 04.05.2026, ikinci ihbarname 22.05.2026 tarihinde idarenize tebliğ edilmiş; her ikisinde de yedişer günlük itiraz süreleri kullanılmadan geçmiştir. Borç bu suretle zimmetinizde kesinleşmiştir.
    İİK'nın 89/3. maddesi gereğince, {act|412.000 TL'yi, takip borçlusuna borçlu olmadığınızın tespiti için dava açmayacaksanız, bu yazıyı aldığınız günden başlayarak [due|15 gün] içinde aşağıda gösterilen hesaba ödemeniz} ihtar edilir.
    Dava açılması hâlinde derkenarın yirmi gün içinde dosyaya sunulması takibi durdurur. Takip borçlusuna yapılacak ödeme sizi sorumluluktan kurtarmaz.
- from: Kuşçular 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, açığa alma işlemi ile aylıktan kesme cezasının iptali ve yürütmelerinin durdurulması istemiyle açılmıştır. Disiplin amirinin, soruşturmanın tamamlanmasından itibaren on beş gün içinde karar vermesi gerektiği kanunda belirtilmiştir. Soruşturma bittiği hâlde uzaklaştırmanın sürdürülmesi açıkça hukuka aykırı olup ceza yönünden ise telafisi güç zarar koşulu oluşmamıştır.
    Bu nedenlerle {granted|görevden uzaklaştırma işlemi yönünden yürütmenin durdurulması isteminin KABULÜNE}, {dismissed|aylıktan kesme cezası yönünden istemin REDDİNE}, kararın tebliğinden itibaren [appeal|7 (yedi) gün] içerisinde Bölge İdare Mahkemesine itiraz yolu açık olmak üzere karar verildi.
- from: Yarbaşı 2. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Tapu iptali ve tescil davasında, miras bırakanın satış tarihinde fiil ehliyetinin bulunmadığı ileri sürülmüş; dosyanın Adli Tıp Kurumuna sevkinden önce tedavi belgelerinin toplanmasına karar verilmiştir.
    Kimlik bilgileri ekte gösterilen müteveffaya ait {documents|nöroloji ve psikiyatri polikliniği kayıtlarının, reçetelerin ve varsa sağlık kurulu raporlarının arşivinizden celbi ile yazımızın tebliğ tarihini takip eden [due|yirmi gün] zarfında mahkememize gönderilmesi}, {information|kayıt yoksa bu durumun yazıyla belirtilmesi} rica olunur.
    Duruşma günü: 22.12.2026
    Aynı içerikte müzekkere aile hekimliğine de yazılmıştır.
- from: Havuzlu 4. İdare Mahkemesi
  role: defendant
  text: |-
    Davalı idare vekilinin, belgelerin farklı birimlerden toplandığını belirterek savunma süresinin uzatılmasını isteyen 18.03.2026 tarihli dilekçesi incelendi.
    2577 sayılı Kanun'un 16. maddesinde, haklı sebeplerin bulunması hâlinde otuz günü geçmemek ve bir defaya mahsus olmak üzere sürenin uzatılabileceği öngörülmüştür. Talep süresi içinde yapılmış ve gerekçesi yerinde görülmüştür.
    Bu itibarla {defence|davalı idarenin savunmasını en geç [due|20.04.2026] tarihine kadar mahkememize vermesine}, bundan sonra yeniden uzatma yapılamayacağının bildirilmesine, kararın bir örneğinin davacıya da gönderilmesine karar verildi.
- from: Danıştay Onüçüncü Dairesi
  role: defendant
  text: |-
    Dava, otopark kiralama ihalesinin iptali istemiyle açılmış; İdare Mahkemesince ilan süresine uyulmadığı gerekçesiyle işlemin iptaline karar verilmiştir. İvedi yargılama usulünde nihai kararlara karşı on beş gün içinde temyiz yoluna başvurulabilmekte olup davalı idarenin başvurusu süresindedir.
    İlk ilan ile ihale günü arasında on günden fazla süre bulunduğu gazete nüshalarından anlaşıldığından işlemde hukuka aykırılık yoktur.
    Açıklanan nedenlerle {reversed|temyiz isteminin kabulüyle Mahkeme kararının BOZULMASINA}, 20/A maddesi uyarınca işin esası hakkında karar verilerek {dismissed|DAVANIN REDDİNE}, giderlerin davacı üzerinde bırakılmasına kesin olarak karar verildi.
- from: Tahtaköprü 1. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Kurumunuzda şoför olarak görev yapan sanık hakkında taksirle yaralama suçundan açılan kamu davasında verilen hükmün açıklanmasının geri bırakılması kararı, iki haftalık süre içinde kanun yoluna başvurulmadığından 08.06.2026 tarihinde kesinleşmiştir.
    Sanık beş yıl süreyle denetime tabi tutulmuş olup kendisine herhangi bir yükümlülük yüklenmemiştir. Bu süre içinde kasten yeni bir suç işlemezse davanın düşmesine karar verilecektir.
    Yargılamanın sonucunu soran 21.05.2026 tarihli yazınıza cevaben, kesinleşme şerhli karar örneği ekte gönderilmiştir. Bilgi edinilmesi rica olunur.
- from: Menteşeli 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    2942 sayılı Kanun'un 10. maddesine dayalı davada taraflar bedelde anlaşamadığından ikinci bilirkişi raporu alınmış ve hükme esas alınmaya yeterli görülmüştür.
    G.D.: 1- {act|Tespit edilen 1.846.000 TL kamulaştırma bedelinin hak sahibi adına bankaya yatırılması için davacı idareye [due|on beş gün] süre verilmesine},
    2- {documents|Paranın yatırıldığına dair makbuzun mahkememize ibrazına},
    3- Üçer aylık vadeli hesap açılması için banka şubesine müzekkere yazılmasına,
    4- Taşınmaz üzerindeki takyidatların tapudan yeniden sorulmasına,
    5- Gerektiğinde sürenin bir defaya mahsus uzatılabileceğine, duruşmanın 25.06.2026 tarihine ertelenmesine karar verildi.
- from: Alibeyli Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Memur Suçları Bürosunun 09.01.2026 tarihli yazısıyla, ruhsat servisi çalışanları hakkında 4483 sayılı Kanun uyarınca ön inceleme yaptırılması istenmişti. Anılan Kanun'a göre yetkili merci kararını en geç otuz gün içinde verir; bu süre zorunlu hâllerde on beş gün uzatılabilir.
    Belirtilen süreler fazlasıyla aşıldığından {information|ön incelemenin hangi aşamada bulunduğunun yazımızın alındığı tarihten itibaren [due|beş iş günü] içinde bildirilmesi}, {documents|karar verilmişse tebliğ belgeleriyle birlikte dosya aslının gönderilmesi} hususu, zamanaşımı da dikkate alınarak tekiden rica olunur.
- from: Ortaca Sulh Ceza Hâkimliği
  role: complainant
  text: |-
    Müşteki kurum vekili, Başsavcılığın 06.03.2026 tarihli kovuşturmaya yer olmadığına dair kararının eksik soruşturmaya dayandığını belirterek kaldırılmasını ve şüpheli hakkında iddianame düzenlenmesini talep etmiştir. İtirazın iki haftalık yasal süre içinde yapıldığı görüldü.
    Tanıkların dinlendiği, imza incelemesinin yaptırıldığı ve toplanan delillerin kamu davası açılması için yeterli şüphe oluşturmadığı anlaşılmakla, gerekçesi usul ve yasaya uygun bulunan {upheld|karara yönelik itirazın reddine}, dosyanın Başsavcılığa iadesine, kararın itiraz edene savcılıkça tebliğine, evrak üzerinde yapılan inceleme sonucunda kesin olarak karar verildi.
- from: Kırkpınar 1. İş Mahkemesi
  role: defendant
  text: |-
    Davacı: Hüsnü Baykal
    Dava türü: İlave tediye alacağı
    Duruşma günü: [attend|9 Nisan 2026], saat 14.15
    Cevap süresi: [due|2 hafta]
    Aleyhinize açılan davanın dilekçesi ekte olup {defence|cevaplarınızı tebliğden itibaren yukarıda yazılı süre içinde bildirmeniz} ve {attend|duruşmaya bizzat gelmeniz ya da vekil göndermeniz} gerekmektedir. Bu yargılama usulünde cevaba cevap ve ikinci cevap dilekçesi verilemez. Savunmanın genişletilmesi yasağı cevap dilekçesinin mahkemeye verilmesiyle başlar. Gelmediğiniz takdirde yokluğunuzda hüküm kurulabileceği ihtaren tebliğ olunur.
- from: Suluova 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, taşınmazını park alanına alan plan değişikliğinin iptalini istemektedir. 3194 sayılı Kanun uyarınca planlar bir ay süreyle ilan edilir, itirazlar belediye meclisince on beş gün içinde karara bağlanır. Davacının askı süresindeki itirazının reddi 07.01.2026 tarihinde tebliğ edilmiş, dava ise altmış günlük süre dolduktan sonra 06.04.2026 tarihinde açılmıştır.
    Bu durumda işin esasının incelenmesine olanak bulunmadığından {dismissed|davanın süre aşımı nedeniyle reddine}, kullanılmayan harcın istemi hâlinde iadesine karar verildi.
    Bu karara karşı, tebliğini izleyen günden itibaren [appeal|30 gün] içinde Bölge İdare Mahkemesine istinaf başvurusu yapılabilir.
- from: Gedikli Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Islah dilekçesinin sunulması üzerine dosya incelendi.
    1- Davacının ıslah harcını bir hafta içinde tamamlamasına, aksi hâlde ıslahın yapılmamış sayılacağına,
    2- {defence|Islah dilekçesinin davalı kuruma tebliğine, davalının artırılan talebe karşı cevap ve def'ilerini, tebliğ tarihini izleyen [due|iki hafta] içerisinde yazılı olarak bildirmesine},
    3- Ek rapor için dosyanın önceki bilirkişiye verilmesine, raporun duruşmadan on gün önce teslim edilmesinin bilirkişiye ihtarına,
    4- Mevduat faiz oranlarının üç kamu bankasından sorulmasına,
    yargılamaya 15.10.2026 tarihinde devam olunmasına karar verildi.
- from: Çiftlikli 1. Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Zimmet suçundan yargılanan sanığın müdafii, kurum zararının kovuşturma başlamadan önce 13.02.2026 tarihinde tamamen ödendiğini ileri sürmüş ve etkin pişmanlık hükümlerinin uygulanmasını istemiştir.
    Bu savunmanın denetlenebilmesi için {information|zararın giderilip giderilmediğinin, giderilmişse ödemenin kim tarafından ve hangi gün yapıldığının muhasebe biriminizden sorularak [due|30.09.2026] tarihine kadar bildirilmesi} ve {documents|tahsilat makbuzlarının ibrazı} rica olunur.
    Duruşma 08.10.2026 günü saat 13.30'a bırakılmış olup o celsede Cumhuriyet savcısının esas hakkındaki mütalaası alınacaktır. Sanığın tutukluluğu otuzar günlük aralarla incelenmektedir.
- from: Pazaryolu 9. İcra Dairesi
  role: third_party
  text: |-
    Borçlu hakkında asliye ticaret mahkemesince 11.08.2026 tarihinden geçerli olmak üzere üç aylık geçici konkordato mühleti verilmiş ve takipler durmuştur. Alacaklılar ilandan itibaren yedi gün içinde mühlete itiraz edebilecektir.
    Mühlet kararından sonra gönderildiği anlaşılan 13.08.2026 tarihli haciz müzekkeremiz bu nedenle geri alınmıştır. Borçlunun kurumunuzdaki teminatı ve hakedişi üzerinde dosyamız yönünden haciz kalmadığından, uygulanan blokenin çözülmesi ve kesintinin durdurulması hususu bilgilerinize rica olunur. Bu yazıya cevap verilmesine gerek bulunmamaktadır.
- from: Akdiken Bölge İdare Mahkemesi 6. İdari Dava Dairesi
  role: defendant
  text: |-
    İdare Mahkemesi, hemşirenin sözleşmesinin feshine ilişkin işlemde hukuka aykırılık bulunmadığı gerekçesiyle davayı reddetmiştir. Davacı, devamsızlık günlerinde raporlu olduğunu ileri sürmektedir. Raporun ertesi gün kuruma ulaştırıldığı sabit olduğundan kesintisiz on gün göreve gelmeme koşulu gerçekleşmemiştir.
    Açıklanan nedenlerle {reversed|istinaf başvurusunun KABULÜNE, mahkeme kararının KALDIRILMASINA}, {granted|dava konusu işlemin İPTALİNE}, {granted|yoksun kalınan parasal hakların yasal faiziyle birlikte davacıya ödenmesine}, kararın tebliğ tarihini izleyen [appeal|otuz gün] içinde Danıştay'a temyiz yolu açık olmak üzere 19.11.2026 tarihinde oyçokluğuyla karar verildi.
- from: Yedigöl 1. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin 12.02.2026 tarihli kararı uyarınca yapılan keşif sonucunda şehir plancısı ve harita mühendisinden oluşan kurulca hazırlanan rapor dosyaya sunulmuştur. Bilirkişilere tanınan otuz günlük süre, istekleri üzerine on beş gün uzatılmıştı.
    Raporun bir örneği ilişikte gönderilmiş olup {expert|eksik veya belirsiz gördüğünüz hususlara ilişkin itirazlarınızı, 6100 sayılı Kanun'un 281. maddesi uyarınca tebliğ tarihinden itibaren [due|iki hafta] içinde dilekçeyle mahkememize bildirebileceğiniz} tebliğ olunur. Yürütmenin durdurulması istemi hakkında bundan sonra ayrıca karar verilecektir.
- from: Kemerli 3. Sulh Hukuk Mahkemesi
  role: third_party
  text: |-
    Mirasçısı tespit edilemeyen ve 20.03.2026 tarihinde hastanenizde vefat eden kişinin terekesinin tespiti için mahkememizce işlem başlatılmıştır. Hak sahipleri, birer ay arayla iki kez yapılacak ilanla, son ilandan itibaren bir yıl içinde başvurmaya çağrılacaktır.
    Ölenin {act|hastane emanetinde bulunduğu bildirilen nakit para, saat ve anahtarlarının tutanağa bağlanarak [due|on gün] içinde mahkememiz kasasına teslimi} ile {documents|ölüm belgesinin bir suretinin gönderilmesi} rica olunur. Banka hesapları ve taşınmazları ilgili yerlerden ayrıca sorulmuştur.
- from: Ulaşlı 2. İş Mahkemesi
  role: defendant
  text: |-
    Tensiben;
    1. Davanın ihbarı talebinin kabulü ile dilekçenin alt işveren şirkete tebliğine, şirketin beyanlarını iki hafta içinde sunabileceğine,
    2. {information|Davalı Bakanlık vekilinin, davacının çalıştığı dönemlerde ihaleyi alan firmaların unvanlarını ve sözleşme tarihlerini liste hâlinde [due|üç hafta] içinde bildirmesine},
    3. {documents|Hizmet alım sözleşmeleri ile teknik şartnamelerin davalıdan celbine},
    4. Davacı tanıklarının dinlenmesi için bulundukları yer mahkemesine talimat yazılmasına, masrafın davacı avansından karşılanmasına,
    5. Ticaret sicilinden şirketlerin güncel adreslerinin sorulmasına 06.08.2026 tarihinde karar verildi.
- from: Çeltikçi Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Sanığın, katılan idareye ait şebekeden kaçak su kullandığı iddiasıyla cezalandırılması istenmiş; katılan vekili şikâyetlerinin sürdüğünü bildirmiştir. Tutanağın düzenlendiği 15.01.2026 tarihinde taşınmazın üç aydır başkasına kiralanmış olduğu sözleşme ve tanık anlatımlarıyla sabittir.
    HÜKÜM: Yüklenen suçun sanık tarafından işlendiği sabit olmadığından CMK'nın 223/2-e maddesi uyarınca {dismissed|sanığın BERAATİNE}, kiracı hakkında suç duyurusunda bulunulmasına, giderlerin kamu üzerinde bırakılmasına,
    hükmün gerekçesiyle birlikte tebliğ edildiği tarihten itibaren [appeal|iki hafta] içinde istinaf yoluna gidilebileceği açıklanarak karar verildi.
- from: Hacılı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Merkezî sınav sonucuna göre yapılan yerleştirmenin iptali istemiyle idarenize karşı açılan dava, 2577 sayılı Kanun'un 20/B maddesindeki usule göre görülecektir. Dava on günlük süresi içinde açılmış, ilk inceleme yedi gün içinde tamamlanmıştır.
    {defence|Ekli dilekçeye karşı savunmanızın tebliğden itibaren [due|üç gün] içinde verilmesi gerekmektedir}. Süre, istem hâlinde bir defaya mahsus en fazla üç gün uzatılabilir. Savunma verilmese de sürenin bitimiyle dosya tekemmül eder ve en geç on beş gün içinde karara bağlanır. Bilginize tebliğ olunur.
- from: Sazak Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Okul yemekhanesinde 14.10.2026 günü öğle yemeği yiyen otuz iki öğrencinin rahatsızlanması üzerine resen soruşturmaya başlanmıştır. Mevzuat gereği yemek numunelerinin yetmiş iki saat saklandığı bilinmektedir.
    1- {act|Saklanan şahit numunelerin soğuk zincir bozulmadan [due|bugün] mesai bitimine kadar ilçe tarım müdürlüğü ekiplerine teslimi},
    2- {documents|Yemek firmasıyla yapılan sözleşmenin ve muayene tutanaklarının [due|48 saat] içinde Başsavcılığımıza ibrazı},
    3- {information|Rahatsızlanan öğrencilerin listesinin çıkarılarak bildirilmesi} rica olunur.
    Laboratuvardan analiz sonuçlarını bir hafta içinde göndermesi ayrıca istenmiştir.
- from: Böğürtlen 2. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizce 05.05.2026 tarihinde, savunma alınıncaya kadar dava konusu mühürleme işleminin yürütmesinin durdurulmasına karar verilmiş ve idareye on beş gün süre tanınmıştı. Savunmanın ve ara kararı cevabının geldiği görülerek istem yeniden incelendi.
    İşyerinin itfaiye raporu olmaksızın faaliyet gösterdiği ve eksikliğin verilen sürede giderilmediği anlaşılmaktadır.
    Bu durumda Kanun'un aradığı şartlar gerçekleşmediğinden {dismissed|davacının yürütmenin durdurulması yönündeki isteminin reddine}, taraflara kararın tebliğinden itibaren [appeal|yedi günlük] süre içinde Bölge İdare Mahkemesine itiraz hakları bulunduğunun duyurulmasına 04.06.2026 tarihinde karar verildi.
- from: Osmanlar 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Tahkikatın bittiği taraflara bildirilmiş, davalı idare vekilinin son celseye katılmadığı görülmüştür. Bilirkişi raporuna itiraz için verilen iki haftalık süre 12.06.2026 tarihinde dolmuştur.
    Sözlü yargılama ve hüküm için belirlenen
    Duruşma günü: [attend|16.07.2026]
    Saat: 11.40
    HMK'nın 186. maddesi gereğince {attend|son sözlerinizi bildirmek üzere belirlenen gün ve saatte mahkemede hazır bulunmanız}, aksi takdirde yokluğunuzda hüküm verileceği ihtar olunur. Talep edilmesi ve teknik imkânın bulunması hâlinde duruşmaya ses ve görüntü nakli yoluyla katılmaya izin verilebilir.
