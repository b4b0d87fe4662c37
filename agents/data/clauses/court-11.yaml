- from: Akpınar 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, zabıta memuru olan davacının başka birime atanmasına ilişkin 12.01.2026 tarihli işlemin iptali istemiyle açılmıştır. Davalı idare, davanın altmış günlük süre geçirildikten sonra açıldığını ve reddi gerektiğini savunmuştur.
    2577 sayılı Kanun'un 7. maddesinde sürenin yazılı bildirimi izleyen günden başlayacağı belirtildiğinden süre itirazı yerinde görülmemiş, atamayı gerektiren somut bir neden de ortaya konulamamıştır.
    Açıklanan nedenlerle, {granted|dava konusu işlemin İPTALİNE}, artan posta ücretinin kesinleşmeden sonra davacıya iadesine, kararın tebliğini izleyen günden itibaren [appeal|30 gün] içerisinde Bölge İdare Mahkemesine istinaf yolu açık olmak üzere, 14/05/2026 tarihinde oybirliğiyle karar verildi.
- from: Derinsu 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Dava dilekçesi ve ekleri incelendi, gereği düşünüldü:
    1- Davanın yazılı yargılama usulüne tabi olduğunun tespitine,
    2- {defence|Davalı belediyenin, dava dilekçesinin kendisine tebliğinden itibaren [due|iki hafta] içinde, bütün savunma sebeplerini ve ilk itirazlarını gösterir cevap dilekçesini mahkememize sunmasına},
    3- Davacı vekiline eksik gider avansını yatırması için iki haftalık kesin süre verilmesine, yatırılmazsa davanın usulden reddedileceğinin ihtarına,
    4- Taşınmazın tedavüllü kayıtlarının Tapu Müdürlüğünden celbine,
    5- Ön inceleme gününün dilekçeler aşaması tamamlandıktan sonra belirlenmesine tensiben karar verildi.
- from: Yelken Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Başsavcılığımızca nitelikli hırsızlık suçundan yürütülmekte olan soruşturmaya esas olmak üzere;
    07.02.2026 günü saat 22.00 ile 23.30 arasında meydana geldiği anlaşılan olayla ilgili olarak, {documents|kurumunuza ait katlı otoparkın giriş ve çıkışını gören kamera kayıtlarının, üzerine yeni kayıt yapılmasına meydan verilmeksizin [due|24 saat] içinde taşınabilir belleğe aktarılarak yazımızı getiren kolluk görevlisine teslimi}, {information|o gece nöbetçi olan personelin kimliklerinin bildirilmesi} rica olunur.
    Kayıtların sistemde yalnızca on beş gün saklandığı öğrenildiğinden yazımıza öncelik verilmesi önem taşımaktadır.
- from: Kızılyar İcra Dairesi
  role: third_party
  text: |-
    Kurumunuzda sürekli işçi olarak çalışan borçlunun ücretine 19.01.2026 tarihli müzekkeremizle haciz konulmuş, her ay dörtte birinin kesilerek dosyamıza gönderilmesi ve bir hafta içinde cevap verilmesi istenilmişti.
    Dosya borcu 06.04.2026 tarihinde haricen ödenmiş, alacaklı vekilinin talebi ve tahsil harcının yatırılması üzerine haczin kaldırılmasına karar verilmiştir.
    Buna göre borçlunun ücreti, ikramiyesi ve diğer hakları üzerindeki haczin fekki ile dosyamız için yapılan kesintinin durdurulması hususunda bilgi ve gereği rica olunur. Başka dosyalardan konulan hacizler bu yazıdan etkilenmez.
- from: Sarıgöl Bölge İdare Mahkemesi 4. İdari Dava Dairesi
  role: defendant
  text: |-
    İstemin özeti: İşyerinin on gün süreyle kapatılmasına ilişkin encümen kararının iptaline dair ilk derece mahkemesi kararının, tutanağın usulüne uygun düzenlendiği ileri sürülerek kaldırılması ve davanın reddine karar verilmesi davalı idarece istenilmektedir.
    Başvuruya konu karar usul ve hukuka uygun olup dilekçede ileri sürülen iddialar kararın kaldırılmasını gerektirecek nitelikte görülmemiştir.
    Bu nedenle {upheld|davalı idarenin istinaf başvurusunun REDDİNE}, istinaf giderlerinin başvuran üzerinde bırakılmasına, dosyanın mahkemesine gönderilmesine, 2577 sayılı Kanun'un 45. maddesinin altıncı fıkrası uyarınca kesin olarak 22.09.2026 tarihinde oybirliğiyle karar verildi.
- from: Ilıcak 2. İş Mahkemesi
  role: defendant
  text: |-
    Davacı Nevzat Ergül tarafından kurumunuz aleyhine açılan işçilik alacağı davasında;
    Duruşma günü: [attend|17.06.2026]
    Duruşma saati: 10.25
    Yer: Mahkememiz duruşma salonu
    {attend|Belirtilen gün ve saatte duruşmada hazır bulunmanız veya kendinizi bir vekille temsil ettirmeniz}, geçerli bir özrünüz olmadan gelmediğiniz takdirde yargılamaya yokluğunuzda devam edileceği ve yapılan işlemlere itiraz edemeyeceğiniz hususu davetiye yerine geçmek üzere tebliğ olunur. Taraflardan hiçbiri gelmezse dosya işlemden kaldırılacak, üç ay içinde yenilenmeyen dava açılmamış sayılacaktır.
- from: Bozkaya İdare Mahkemesi
  role: defendant
  text: |-
    Davacı tarafından, ruhsata aykırı olduğu belirtilen çatı katının otuz gün içinde yıktırılmasına ilişkin kararın iptali ve yürütmesinin durdurulması istenilmektedir.
    Yıkımın gerçekleşmesi hâlinde işlemin etkisi tükeneceğinden;
    1. {granted|Davalı idarenin savunması alınıp bu konuda yeniden bir karar verilinceye kadar dava konusu işlemin yürütmesinin teminat aranmaksızın durdurulmasına},
    2. {documents|Yapı tatil tutanağı ile ölçüm krokisinin onaylı örneklerinin davalı idareden istenilmesine},
    3. {defence|Savunmanın verilmesi ve ara kararı gereğinin yerine getirilmesi için davalı idareye tebliğden itibaren [due|on beş (15) gün] süre tanınmasına} 03.03.2026 tarihinde karar verildi.
- from: Çamlıbük 1. Aile Mahkemesi
  role: third_party
  text: |-
    Mahkememizde görülmekte olan nafakanın artırılması davasının 12.03.2026 tarihli celsesinde verilen ara karar gereğince;
    Kurumunuzda tekniker olarak çalıştığı bildirilen davalının {documents|son altı aya ait, ek ödeme ve fazla çalışma ücretlerini de gösterir bordrolarının, duruşmanın bırakıldığı 21.05.2026 tarihinden en az [due|bir hafta] önce dosyamızda bulunacak şekilde gönderilmesi}, ayrıca {information|lojmandan yararlanıp yararlanmadığının bildirilmesi} rica olunur.
    Tarafların sosyal ve ekonomik durumu ayrıca kolluktan sorulmuştur. Cevabi yazıda dosya esas numaramızın belirtilmesi gerekmektedir.
- from: Taşhan Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Müşteki belediye vekili, parktaki aydınlatma direklerinin 18.01.2026 gecesi kırıldığını belirterek şüphelinin cezalandırılmasını istemiştir. Şüpheli savunmasında o tarihte il dışında olduğunu beyan etmiş, bu beyanı otel kayıtlarıyla doğrulanmıştır.
    Soyut iddia dışında kamu davası açılmasını gerektirir yeterli delil elde edilemediğinden {dismissed|şüpheli hakkında kamu malına zarar verme suçundan KOVUŞTURMAYA YER OLMADIĞINA}, kararın müşteki kuruma tebliğine, tebliğ tarihinden itibaren [appeal|iki hafta] içinde Taşhan Sulh Ceza Hâkimliğine itiraz edilebileceğinin bildirilmesine CMK'nın 172 ve 173. maddeleri uyarınca karar verildi.
- from: Ovacık 5. İcra Dairesi
  role: third_party
  text: |-
    Birinci haciz ihbarnamesi 09.02.2026 tarihinde tarafınıza tebliğ edilmiş, yedi günlük süre içinde itiraz etmediğinizden 286.400 TL borç zimmetinizde sayılmıştır.
    {act|İşbu ikinci ihbarnamenin tebliğinden itibaren [due|yedi gün] içinde İcra ve İflas Kanunu'nun 89. maddesinin ikinci fıkrasında yazılı sebeplerle itiraz etmeniz, itiraz etmediğiniz takdirde zimmetinizde sayılan borcu dairemize ödemeniz} ihtar olunur.
    Bu ihbarnameye de itiraz edilmez ve ödeme yapılmazsa, on beş gün içinde parayı yatırmanızı veya menfi tespit davası açmanızı bildiren üçüncü ihbarname gönderilecektir.
- from: Gölyaka 2. İdare Mahkemesi
  role: defendant
  text: |-
    Uyuşmazlığın çözümü için gerekli görüldüğünden;
    1- Davalı Rektörlükten, {information|davacının başvurduğu kadro için kaç adayın değerlendirmeye alındığının ve özel şartın hangi ihtiyaca dayandığının sorulmasına},
    2- {documents|Jüri raporları ile yönetim kurulu kararının birer örneğinin davalı idareden istenilmesine},
    3- Yükseköğretim Kurulu Başkanlığından kadro kullanma iznine ilişkin yazının yirmi gün içinde gönderilmesinin istenilmesine,
    4- Ara kararı gereğinin yerine getirilmesi için davalı idareye kararın tebliğinden itibaren [due|30 gün] süre verilmesine,
    yürütmenin durdurulması isteminin cevaplar geldikten sonra incelenmesine 10/04/2026 tarihinde karar verildi.
- from: Danıştay Sekizinci Dairesi
  role: defendant
  text: |-
    İlk derece mahkemesince öğrencinin kaydının silinmesine ilişkin işlemin iptaline karar verilmiş, bölge idare mahkemesince de istinaf başvurusu reddedilmiştir. Davalı üniversite kararın bozulmasını istemekte, tetkik hâkimi ise onanması gerektiğini düşünmektedir.
    Azami öğrenim süresi sonunda tanınan iki ek sınav hakkının kullandırıldığı dosyadaki tutanaklardan anlaşıldığından temyize konu kararda hukuki isabet bulunmamaktadır.
    KARAR SONUCU: {reversed|Davalı idarenin temyiz isteminin kabulüne}, {reversed|Bölge İdare Mahkemesi kararının BOZULMASINA}, yeniden bir karar verilmek üzere dosyanın anılan mahkemeye gönderilmesine 05/11/2026 tarihinde kesin olarak oyçokluğuyla karar verildi.
- from: Narlıdağ 4. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    İlgi: 14.01.2026 ve 11.03.2026 tarihli müzekkerelerimiz.
    İlgi yazılarımızla sanığa ait işyeri ruhsat dosyasının on gün içinde gönderilmesi istenilmiş ise de aradan iki celse geçmesine rağmen cevap verilmediği, yargılamanın yalnızca bu nedenle uzadığı görülmüştür.
    {documents|Söz konusu dosyanın onaylı suretinin bu yazımızın alınmasından itibaren [due|beş gün] içinde mahkememize ibrazı} ile {information|gecikme sebebinin açıklanması}, aksi hâlde sorumlular hakkında suç duyurusunda bulunulacağı hususu tekiden rica olunur. Duruşma 02.06.2026 günü saat 09.40'a bırakılmıştır.
- from: Kumluca Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı: Serap Aydoğan
    Dava konusu: Kira bedelinin tespiti
    Cevap süresi: [due|iki hafta]
    Kurumunuzun ek hizmet binası olarak kullandığı taşınmaz hakkında açılan davaya ait dilekçe ile tensip tutanağı ekte gönderilmiştir. Dava basit yargılama usulüne tabidir. {defence|Tebliğden başlayacak olan yukarıdaki süre içinde cevaplarınızı ve delillerinizi mahkememize bildirmeniz gerekir}. Süresinde başvurulması hâlinde bir defaya mahsus olmak ve iki haftayı geçmemek üzere ek süre verilebilir. Cevap vermeyen davalı, dilekçede ileri sürülen vakıaların tamamını inkâr etmiş sayılır.
- from: Erenköprü 1. İş Mahkemesi
  role: defendant
  text: |-
    Davacı vekili, müvekkilinin iş sözleşmesinin haksız feshedildiğini ileri sürerek kıdem ve ihbar tazminatının tahsilini; davalı vekili ise davanın husumetten reddini talep etmiştir. Fesih hakkının altı iş günlük hak düşürücü süre geçtikten sonra kullanıldığı anlaşılmıştır.
    HÜKÜM: 1- {granted|Davanın KISMEN KABULÜ ile 214.300 TL brüt kıdem tazminatının fesih tarihinden işleyecek en yüksek mevduat faiziyle davalıdan alınarak davacıya verilmesine}, fazlaya ilişkin istemin reddine,
    2- Davalı harçtan muaf olduğundan harç alınmasına yer olmadığına,
    Dair, gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf kanun yolu açık olmak üzere verilen karar açıkça okunup usulen anlatıldı.
- from: Söğütalan 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Kamulaştırma bedelinin tespiti ve tescil davasında gereği düşünüldü:
    1- Bilirkişi kurulunun 08.05.2026 tarihli raporunun taraflara tebliğine,
    2- {expert|Davacı idare vekiline, rapora karşı beyan ve itirazlarını yazılı olarak sunmak üzere tebliğden itibaren [due|iki haftalık] kesin süre verilmesine},
    3- Fen bilirkişisinden krokideki yüzölçümü hatasını on gün içinde düzeltmesinin istenilmesine,
    4- Bedelin depo edilmesi hususunun itirazlar değerlendirildikten sonra düşünülmesine,
    5- Davalı mirasçılara veraset ilamını ibraz etmeleri için bir ay süre verilmesine,
    duruşmanın 09.07.2026 gününe bırakılmasına karar verildi.
- from: Meşeli İdare Mahkemesi
  role: defendant
  text: |-
    2577 sayılı Kanun'un 27. maddesinde, idari işlemin uygulanması hâlinde telafisi güç veya imkânsız zararların doğması ve işlemin açıkça hukuka aykırı olması şartlarının birlikte gerçekleşmesi durumunda yürütmenin durdurulmasına karar verilebileceği hükme bağlanmıştır.
    Davacı, servis aracı izninin üç ay askıya alınmasına ilişkin işlemin durdurulmasını istemekte ise de dosyanın incelenmesinden anılan şartların birlikte gerçekleşmediği anlaşıldığından {dismissed|yürütmenin durdurulması isteminin REDDİNE}, kararın tebliğini izleyen günden itibaren [appeal|yedi (7) gün] içinde Bölge İdare Mahkemesi nezdinde itirazı kabil olmak üzere 26.02.2026 tarihinde karar verildi.
- from: Karataş Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Hastanenizde 3 Nisan 2026 tarihinde ameliyat edilen ve iki gün sonra hayatını kaybeden kişinin ölümüyle ilgili soruşturma başlatılmıştır. Dosya, eksikler tamamlandıktan sonra Adli Tıp Kurumuna gönderilecektir.
    Bu kapsamda {documents|hasta dosyası aslının, anestezi izlem formlarının ve tüm görüntüleme kayıtlarının celbine} ihtiyaç duyulmuş olup {information|ameliyat ekibinde yer alanların ad ve unvanlarının da belirtilerek} yazımıza en geç [due|20 Nisan 2026] günü mesai bitimine kadar cevap verilmesi rica olunur. Soruşturma izni konusunda ilgili kurula ayrıca yazılacaktır.
- from: Dumanlı 3. İcra Dairesi
  role: third_party
  text: |-
    Tarafınıza gönderilen ikinci haciz ihbarnamesine de süresi içinde itiraz etmediğiniz ve zimmetinizde sayılan 97.150 TL'yi ödemediğiniz anlaşılmıştır.
    {act|Bu bildirimin tebliğinden itibaren [due|on beş gün] içinde parayı dairemizin banka hesabına yatırmanız veya aynı süre içinde menfi tespit davası açmanız} gerekir; aksi hâlde borcu ödemeye zorlanacaksınız.
    Dava açtığınız takdirde buna dair belgeyi bildirimin yapıldığı tarihten itibaren yirmi gün içinde dairemize teslim ederseniz, hakkınızdaki cebri icra işlemleri verilecek kararın kesinleşmesine kadar durur. Davayı kaybetmeniz hâlinde yüzde yirmiden az olmamak üzere tazminata hükmedilir.
- from: Uzunçayır 1. Vergi Mahkemesi
  role: defendant
  text: |-
    Dava dilekçesi üzerinde yapılan ilk incelemede, ihbarnamenin 06.01.2026 tarihinde tebliğ edildiği ve davanın otuz günlük süresinde açıldığı görüldü.
    1. {defence|Dilekçe ve eklerinin bir örneğinin davalı belediyeye tebliği ile tebliği izleyen [due|otuz gün] içinde iki nüsha hâlinde savunma verilmesinin istenilmesine},
    2. {documents|İlan ve reklam vergisi tarhiyatına esas yoklama fişlerini içeren işlem dosyasının savunmayla birlikte gönderilmesine},
    3. Davacı şirket vekilinden vekâletname harcını on beş gün içinde tamamlamasının istenilmesine,
    4. Duruşma isteminin dosya tekemmül ettikten sonra değerlendirilmesine karar verildi.
- from: Beyova Bölge Adliye Mahkemesi 9. Hukuk Dairesi
  role: defendant
  text: |-
    İlk derece mahkemesince davanın kabulüne ve davacının işe iadesine karar verilmiş, davalı kurum vekili süresinde istinaf yoluna başvurmuştur.
    Fesih bildiriminin tebliğinden itibaren bir ay içinde arabulucuya başvurulması zorunlu olup davacının bu süreyi dokuz gün geçirdiği anlaşılmaktadır.
    HÜKÜM: {reversed|Davalı vekilinin istinaf başvurusunun KABULÜ ile yerel mahkeme kararının HMK'nın 353/1-b-2 maddesi gereğince KALDIRILMASINA}, yeniden hüküm kurularak {dismissed|davanın hak düşürücü süre yönünden REDDİNE}, kararın tebliği işlemlerinin ilk derece mahkemesince yapılmasına, dosya üzerinde yapılan inceleme sonunda kesin olmak üzere karar verildi.
- from: Hisarönü Kadastro Mahkemesi
  role: third_party
  text: |-
    Mahkememizde görülen tespite itiraz davasında çekişmeli taşınmaz başında keşif yapılmasına karar verilmiştir. Mahalli bilirkişiler jandarma aracılığıyla çağrılmış, keşif giderleri davacı tarafından yatırılmıştır.
    {attend|Müdürlüğünüzde görevli bir harita teknikerinin [attend|15 Mayıs 2026] Cuma günü saat 09.00'da ölçüm aletleriyle birlikte adliye önünde hazır bulundurulması}, {documents|yöreye ait eski tarihli paftaların ise keşif gününden [due|üç gün] önce kalemimize teslimi} rica olunur.
    Hava muhalefeti nedeniyle keşif yapılamazsa yeni gün ayrıca bildirilecektir. Dosyanın duruşması 30.06.2026 tarihindedir.
- from: Alaçam 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacıya savunmasını yapması için yalnızca üç gün verildiği, oysa 657 sayılı Kanun'un 130. maddesine göre bu sürenin yedi günden az olamayacağı anlaşıldığından kademe ilerlemesinin durdurulması cezasında hukuka uyarlık görülmemiştir. İşlemin uygulanması davacının görevde yükselme sınavına girmesini de engelleyecektir.
    Açıklanan nedenlerle, hukuka aykırılığı açık olan ve uygulanması hâlinde telafisi güç zararlar doğurabilecek nitelikteki {granted|dava konusu işlemin teminat alınmaksızın YÜRÜTMESİNİN DURDURULMASINA}, tebliğden itibaren [appeal|7 gün] içinde Bölge İdare Mahkemesine itiraz edilebileceğinin taraflara bildirilmesine 18/03/2026 tarihinde oybirliğiyle karar verildi.
- from: Kavaklıdere 6. İş Mahkemesi
  role: defendant
  text: |-
    TENSİP TUTANAĞI
    1) Arabuluculuk son tutanağının aslını sunması için davacıya bir haftalık kesin süre verilmesine,
    2) {defence|Davalı idareye, davaya cevaplarını bildirmesi için işbu tutanağın tebliğinden itibaren [due|2 hafta] süre verilmesine},
    3) {documents|Davacıya ait özlük dosyasının, puantaj kayıtlarının ve yıllık izin defterinin aynı süre içinde davalı tarafça ibrazına},
    4) Hizmet dökümünün Sosyal Güvenlik Kurumundan, hesap hareketlerinin ilgili bankadan celbine,
    5) {attend|Tarafların [attend|24/09/2026] günü saat 11.10'da yapılacak ön inceleme duruşmasına davet edilmesine} karar verildi.
- from: Pınarbaşı 2. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Mahkememizin 04.02.2026 tarihli müzekkeresi ile dava konusu parselin imar durumunun iki hafta içinde bildirilmesi istenilmişti.
    Davacı 27.02.2026 tarihli dilekçesiyle davasından feragat etmiş olduğundan anılan bilgiye artık ihtiyaç kalmamıştır. Müzekkeremizin işlemsiz bırakılmasında sakınca bulunmamakta olup 16.04.2026 günü yapılması planlanan keşif de iptal edilmiştir; bu nedenle personel görevlendirilmesine gerek yoktur.
    Daha önce başka bir yazı ekinde gönderdiğiniz pafta aslı, dosyamıza örneği alındıktan sonra yazımız ekinde kurumunuza iade edilmiştir. Bilgilerinize rica olunur.
- from: Tuzla Sulh Ceza Hâkimliği
  role: defendant
  text: |-
    Muteriz, çevreyi kirlettiği gerekçesiyle verilen idari para cezasının kaldırılmasını istemiştir. Kabahatler Kanunu'nun 27. maddesine göre yaptırım kararına karşı tebliğden itibaren en geç on beş gün içinde başvurulabilir. Ceza 05.01.2026 tarihinde muterizin kendisine tebliğ edilmiş, başvuru ise 02.02.2026 tarihinde yapılmış, herhangi bir mücbir sebep de ileri sürülmemiştir.
    GEREĞİ DÜŞÜNÜLDÜ: {dismissed|Süresinde yapılmayan başvurunun REDDİNE}, giderlerin başvuran üzerinde bırakılmasına, kararın tebliğinden itibaren [appeal|iki hafta] içinde hâkimliğimize verilecek dilekçe veya zabıt kâtibine yapılacak beyanla itiraz yolu açık olmak üzere karar verildi.
- from: Yazıhan 1. Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Tutuklu sanıklar hakkında ihaleye fesat karıştırma suçundan yürütülen yargılamada, 2026 yılı asfalt alımına ilişkin belgelerin bilirkişiye tevdiine karar verilmiştir.
    İşin tutuklu olması dikkate alınarak {documents|yaklaşık maliyet cetvelinin, teklif zarflarının ve komisyon kararının asıllarının, dizi pusulasına bağlanmış ve her sayfası numaralandırılmış olarak, yazımızın kurumunuza ulaşmasını izleyen [due|üç iş günü] içinde bir memur eliyle mahkememiz yazı işleri müdürlüğüne teslimi} rica olunur.
    Bilirkişi heyetine raporunu hazırlaması için kırk beş gün süre verilmiş olup belgeler inceleme sonunda iade edilecektir.
- from: Akyamaç 3. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı Kuzey Yapı Limited Şirketi tarafından, okul onarım ihalesinin iptaline ilişkin işleme karşı idareniz aleyhine dava açılmış olup dilekçe örneği ilişiktedir.
    Uyuşmazlık ivedi yargılama usulüne tabidir. {defence|Savunma süresi, dava dilekçesinin tebliğinden itibaren [due|on beş gündür]}. Bu süre bir defaya mahsus olmak üzere en fazla on beş gün uzatılabilir. Savunmanın verilmesi veya sürenin geçmesiyle dosya tekemmül etmiş sayılacak ve en geç bir ay içinde karara bağlanacaktır. Yürütmenin durdurulması talebine ilişkin olarak verilecek kararlara itiraz edilemez. Tebliğ olunur.
- from: Çınarlı 1. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı kurum vekili, hizmet aracına verilen hasarın davalıdan tahsilini talep etmiş; davalı, iki yıllık zamanaşımı süresinin dolduğunu savunmuştur. Zarar ve fail kaza günü öğrenilmiş olup dava süresindedir. Kusur raporu hüküm kurmaya elverişli bulunmuştur.
    HÜKÜM: Yukarıda açıklanan gerekçelerle;
    {granted|Davanın kabulüne, 68.900 TL'nin olay tarihinden itibaren yasal faiziyle birlikte davalıdan tahsili ile davacı kuruma ödenmesine}, karar harcının davalıya yükletilmesine,
    taraf vekillerinin yüzüne karşı, kararın tebliğinden başlayarak [appeal|iki haftalık] yasal süre içinde Bölge Adliye Mahkemesinde istinafı kabil olmak üzere karar verildi.
- from: Değirmenli İdare Mahkemesi
  role: defendant
  text: |-
    İmar planı değişikliğinin iptali istemiyle açılan davada çözüm özel ve teknik bilgi gerektirdiğinden;
    a) Mahallinde keşif ve bilirkişi incelemesi yaptırılmasına, üye hâkimin naip tayinine,
    b) 24.000 TL avansın on gün içinde davacı tarafından yatırılmasına,
    c) {documents|Davalı idarece plan açıklama raporu ile askı tutanaklarının, kararın tebliğinden itibaren [due|yirmi gün] içinde sayısal ortamda dosyaya sunulmasına},
    ç) Bilirkişilere keşiften itibaren otuz gün süre verilmesine,
    d) Keşif gün ve saatinin avans yatırıldıktan sonra taraflara ayrıca duyurulmasına 7 Nisan 2026 tarihinde karar verildi.
- from: Sazlıca Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Sahte diploma kullanıldığı ihbarı üzerine başlatılan soruşturmada şüphelinin fakültenizden mezun olduğunu beyan ettiği anlaşılmıştır.
    {information|Ekte örneği bulunan diplomanın üniversitenizce düzenlenip düzenlenmediğinin, adı geçenin öğrencilik kaydının bulunup bulunmadığının öğrenci işleri biriminden sorulması ve sonucun [due|on gün] içinde Başsavcılığımıza bildirilmesi} rica olunur.
    5271 sayılı Kanun'un 332. maddesi uyarınca yazılı olarak istenilen bilgilere cevap verilmesi zorunlu olup aykırı hareket edenler hakkında Türk Ceza Kanunu'nun 257. maddesi uygulanır. Soruşturma gizli olduğundan ilgilisine bilgi verilmemesi esastır.
- from: Kayabaşı Bölge İdare Mahkemesi 2. İdari Dava Dairesi
  role: defendant
  text: |-
    İdare Mahkemesince verilen yürütmenin durdurulması isteminin reddine ilişkin 11.02.2026 tarihli karara davacı tarafından yedi günlük süresi içinde itiraz edilmiştir.
    Engelli çocuğunun tedavisi başka ilde sürdürülemeyecek olan davacının mazereti değerlendirilmeden tesis edilen atama işleminde hukuka uyarlık bulunmadığı, uygulanmasının aile bütünlüğünü zedeleyeceği sonucuna varılmıştır.
    Açıklanan nedenlerle {reversed|itirazın kabulüne ve itiraza konu kararın kaldırılmasına}, 2577 sayılı Kanun'un 27. maddesindeki koşullar gerçekleştiğinden {granted|dava konusu işlemin yürütülmesinin durdurulmasına}, dosyanın mahkemesine iadesine 09.03.2026 tarihinde kesin olarak karar verildi.
- from: Örenli İcra Hukuk Mahkemesi
  role: creditor
  text: |-
    Borçlunun haczedilmezlik şikâyeti üzerine dosya ele alındı.
    1- Takip dosyasının icra dairesinden celbine,
    2- {defence|Şikâyet dilekçesinin alacaklı belediyeye tebliği ile varsa cevaplarını [due|iki hafta] içinde bildirmesinin istenilmesine},
    3- Şikâyetçiye, meskenin hâline münasip olduğuna ilişkin delillerini göstermesi için on gün süre verilmesine,
    4- Satışın durdurulması talebinin takip dosyası geldikten sonra değerlendirilmesine,
    5- İncelemenin duruşmalı yapılmasına ve {attend|tarafların [attend|5 Mart 2026] günü saat 14.00'te mahkememizde hazır bulunmaları için davetiye çıkarılmasına} tensiben karar verildi.
- from: Güneyce 2. Sulh Hukuk Mahkemesi
  role: third_party
  text: |-
    Hakkında kısıtlanma talebinde bulunulan ve hâlen müdürlüğünüze bağlı huzurevinde kaldığı anlaşılan kişiyle ilgili olarak mahkememizce araştırma yapılmaktadır.
    {information|İlgilinin kuruluşa hangi tarihte kabul edildiğinin, ziyaretine gelen yakınlarının kimler olduğunun ve adına emanette para bulunup bulunmadığının araştırılarak mahkememize bilgi verilmesi} rica olunur.
    Sağlık kurulu raporu için devlet hastanesine ayrıca yazı yazılmış ve bir ay süre tanınmıştır. Yargılama 13 Ekim 2026 günü saat 10.00'a ertelenmiş olup o gün yalnızca vasi adayı dinlenecektir.
- from: Karlıova 1. İdare Mahkemesi
  role: defendant
  text: |-
    DURUŞMA ÇAĞRI KÂĞIDI
    İdareniz aleyhine açılan tam yargı davasında, davacının istemi üzerine duruşma yapılmasına karar verilmiştir.
    Duruşma günü: [attend|08 Ekim 2026]
    Saati: 09.30
    {attend|Yukarıda yazılı günde yetkili temsilcinizin veya vekilinizin mahkememiz duruşma salonunda bulunması} tebliğ olunur. Davetiyeler duruşma gününden en az otuz gün önce gönderilir. Duruşmada taraflara ikişer defa söz verilir; taraflardan yalnız biri gelirse onun açıklamaları dinlenir, hiçbiri gelmezse duruşma açılmaz ve inceleme evrak üzerinde yapılır. Karar duruşmadan sonra en geç on beş gün içinde verilir.
- from: Danıştay Altıncı Dairesi
  role: defendant
  text: |-
    Parselasyon işleminin iptali istemiyle açılan davanın reddi yolundaki karara yönelik istinaf başvurusunun reddine dair kararın temyizen incelenerek bozulması davacı tarafından istenilmektedir. Savunmada, istemin reddi gerektiği belirtilmiştir.
    Bölge idare mahkemelerinin nihai kararlarının bozulması, 2577 sayılı Kanun'un 49. maddesinde yer alan sebeplerden birinin varlığı hâlinde mümkündür. Temyizen incelenen karar usul ve hukuka uygundur.
    Açıklanan nedenlerle {upheld|davacının temyiz isteminin reddine}, {upheld|anılan kararın ONANMASINA}, bu kararın taraflara tebliğini teminen dosyanın ilk derece mahkemesine gönderilmesine 16/06/2026 tarihinde kesin olarak karar verildi.
- from: Yeniköy 4. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Dosya celse arasında resen ele alındı; mevcut avansın keşif masraflarını karşılamadığı görüldü.
    ARA KARAR:
    1- {act|Davacı idarenin, bilirkişi ücreti ve araç giderinden oluşan toplam 13.750 TL'yi, bu kararın tebliğinden itibaren [due|iki haftalık] kesin süre içinde mahkememiz veznesine depo etmesine}, aksi hâlde keşif deliline dayanmaktan vazgeçmiş sayılacağının ihtarına,
    2- Davalının tanıklarının adreslerini bir hafta içinde bildirmesine,
    3- Emsal kira bedellerinin ticaret odasından sorulmasına,
    4- Duruşmanın önceden belirlendiği gibi 19.11.2026 tarihinde yapılmasına karar verildi.
- from: Ardıçlı Çocuk Mahkemesi
  role: third_party
  text: |-
    Suça sürüklenen çocuk hakkında 15.01.2026 tarihinde altı ay süreyle eğitim tedbiri uygulanmasına karar verilmiş, uygulama planının gönderilmesi müdürlüğünüzden istenilmişti. Dosyanın incelenmesinde planın hâlâ gelmediği anlaşılmıştır.
    {documents|Uygulama planı ile çocuğun devamsızlık çizelgesinin, başkaca bir yazışmaya mahal bırakılmaksızın, en geç önümüzdeki [due|cuma gününe] kadar mahkememize ulaştırılması} tekiden rica olunur.
    Tedbirin sonuçları kanun gereği üçer aylık sürelerle mahkememizce incelenmektedir. Sosyal çalışma görevlisine de aile hakkındaki raporunu yirmi gün içinde sunması bildirilmiştir.
- from: Kocadere Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Üniversite rektörlüğünün suç duyurusunda, yüklenici firma yetkilisinin teslim etmediği cihazların bedelini aldığı ileri sürülerek hakkında kamu davası açılması talep edilmiştir.
    Sözleşmede teslim için doksan gün öngörüldüğü, gecikmenin gümrük işlemlerinden kaynaklandığı, hileli bir davranışın bulunmadığı ve taraflar arasındaki ilişkinin hukuki ihtilaf niteliğinde kaldığı anlaşılmakla;
    {dismissed|Unsurları oluşmayan dolandırıcılık suçundan kamu adına kovuşturma yapılmasına yer olmadığına}, suçtan zarar görenin kararın kendisine tebliğinden itibaren [appeal|iki hafta] içinde sulh ceza hâkimliğine itiraz hakkı bulunduğunun hatırlatılmasına karar verildi. 29.04.2026
- from: Bağlarbaşı 8. İcra Dairesi
  role: third_party
  text: |-
    Borçlu şirketin idareniz nezdindeki hakedişleri için 23.03.2026 tarihinde birinci haciz ihbarnamesi gönderilmiş ve yedi gün içinde beyanda bulunmanız istenilmişti.
    İcra hukuk mahkemesince takibin iptaline karar verilmiş, karar 12.05.2026 tarihinde kesinleşmiştir. Bu nedenle ihbarname hükümsüz kalmış ve borçlunun doğmuş ve doğacak alacakları üzerine dosyamızdan konulan haciz kaldırılmıştır.
    Bundan böyle dosyamıza ödeme yapılmasına gerek bulunmadığı, bloke edilen tutarların başka haciz yoksa hak sahibine ödenmesinde dairemizce sakınca olmadığı hususu bilgilerinize sunulur.
- from: Elmalıdüz İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, açık bırakılan rögara düşerek yaralandığından bahisle 150.000 TL manevi tazminat ödenmesini istemektedir. Kanun'un 13. maddesinde, eylemin öğrenilmesinden itibaren bir yıl ve her hâlde beş yıl içinde idareye başvurulması, otuz gün içinde cevap verilmezse dava açılabileceği düzenlenmiştir. Başvuru süresinde olup olayda hizmet kusuru bulunduğu açıktır.
    Bu itibarla {granted|tazminat isteminin kısmen kabulü ile 60.000 TL'nin idareye başvuru tarihinden işletilecek yasal faiziyle davacıya ödenmesine}, giderlerin haklılık oranında paylaştırılmasına, tebliğden itibaren [appeal|otuz gün] içinde istinaf yoluna başvurulabileceğinin taraflara duyurulmasına karar verildi.
- from: Seferli Tüketici Mahkemesi
  role: defendant
  text: |-
    Su aboneliğinden kaynaklanan menfi tespit davasının ikinci celsesinde G.D.:
    1- {documents|Davalı idare vekiline, sayaç değiştirme tutanağını ve endeks dökümlerini sunması için gelecek celseden [due|on gün] öncesine kadar kesin süre verilmesine},
    2- {information|Sökülen sayacın hâlen muhafaza edilip edilmediğinin davalı idareden sorulmasına},
    3- Davacının ödeme makbuzlarını iki hafta içinde ibraz etmesine,
    4- Belgeler tamamlandığında dosyanın makine mühendisi bilirkişiye tevdiine, bilirkişiye bir ay süre verilmesine,
    5- Bu nedenle yargılamanın 10.09.2026 günü saat 13.45'e bırakılmasına karar verildi.
- from: Dikmen 2. Asliye Ticaret Mahkemesi
  role: third_party
  text: |-
    Taraflar arasında alt yüklenicilik sözleşmesinden doğan alacak davası görülmekte olup kurumunuz davanın tarafı değildir. Davalı, işin 28.02.2026 tarihinde bitirildiğini, davacı ise altmış gün geciktiğini ileri sürmektedir.
    Uyuşmazlığın aydınlatılabilmesi bakımından {documents|kapalı pazar yeri yapım işine ait hakediş raporlarının, süre uzatımı olurlarının ve geçici kabul tutanağının müzekkerenin tebliğinden itibaren [due|iki hafta] içinde UYAP üzerinden ya da fiziken dosyamıza ibrazı} rica olunur. Belgeleri vermekten kaçınan üçüncü kişiler hakkında tanıklığa ilişkin hükümler uygulanır.
- from: Ulupınar 1. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin davanın reddine ilişkin 17.03.2026 tarihli kararına karşı davacı vekili otuz günlük yasal süresi içinde istinaf yoluna başvurmuş, kararın kaldırılarak işlemin iptaline karar verilmesini istemiştir. Başvuru dilekçesinin bir örneği ekte gönderilmiştir.
    {defence|Dilekçeye tebliğ tarihini izleyen [due|30 gün] içinde cevap verebilirsiniz}. Cevap verildikten veya cevap süresi geçtikten sonra dosya, dizi listesine bağlı olarak Bölge İdare Mahkemesine gönderilecektir. Eksik posta giderinin yedi gün içinde tamamlanması davacıya ayrıca bildirilmiş olup bu konuda idarenizce yapılacak bir işlem yoktur.
- from: Çayırhan Bölge Adliye Mahkemesi 5. Hukuk Dairesi
  role: defendant
  text: |-
    Mahkemece kamulaştırmasız el atma nedeniyle tazminat davasının kabulüne, bedelin davalı idareden tahsiline hükmedilmiştir. Davalı vekili, emsalin uygun seçilmediğini belirterek kararın kaldırılmasını istemiştir.
    Arsa niteliğindeki taşınmaza emsal karşılaştırması yapılarak değer biçilmesinde ve düzenleme ortaklık payının düşülmesinde isabetsizlik görülmediğinden {upheld|istinaf başvurusunun HMK'nın 353/1-b-1 maddesi uyarınca ESASTAN REDDİNE}, duruşma açılmadığından vekâlet ücreti takdirine yer olmadığına, kararın tebliğinden itibaren [appeal|2 hafta] içerisinde Dairemize veya başka yer mahkemesine verilecek dilekçeyle Yargıtay nezdinde temyiz yolu açık olmak üzere karar verildi.
- from: Kestanelik İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin 20.01.2026 tarihli ara kararıyla soruşturma dosyasının otuz gün içinde gönderilmesi istenilmiş, ancak yalnızca ceza onayının gönderildiği görülmüştür.
    Bu durumda;
    1- {documents|Tanık ifadeleri ve muhakkik raporunun eksiksiz örneğinin davalı idareden ikinci kez istenilmesine},
    2- {information|İlk ara kararının hangi nedenle yerine getirilmediğinin sorulmasına},
    3- Bunun için tebliğden itibaren [due|10 gün] süre verilmesine,
    4- Aynı olaya ilişkin ceza dosyasının akıbetinin Cumhuriyet Başsavcılığından sorulmasına,
    gereği yapılmazsa dosyadaki bilgi ve belgelere göre karar verileceğinin bildirilmesine 12.03.2026 tarihinde karar verildi.
- from: Harmancık Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Gözaltında bulunan şüphelinin olay saatinde belediye otobüsünde olduğunu savunması üzerine ulaşım kayıtlarının incelenmesi zorunlu hâle gelmiştir. Gözaltı süresi yirmi dört saat uzatılmış olup şüpheli yarın hâkimliğe sevk edilecektir.
    Gecikmesinde sakınca bulunduğundan {documents|ekte numarası yazılı ulaşım kartının 9 Haziran 2026 gününe ait biniş dökümünün ve ilgili aracın iç kamera görüntülerinin [due|altı saat] içinde nöbetçi savcılık kalemine elden teslimi} önemle rica olunur. Yazımız aciliyeti nedeniyle ayrıca faksla da iletilmiştir.
- from: Işıklar 2. Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Kurumunuzun ihbarı üzerine sanık hakkında mühür bozma suçundan kamu davası açılmış, iddianame 02.04.2026 tarihinde kabul edilmiştir.
    Çağrılma nedeni: Şikâyet ve delillerin tespiti
    Duruşma tarihi: [attend|14.07.2026] Salı, saat 11.20
    {attend|Suçtan zarar gören sıfatıyla beyanı alınmak üzere kurum temsilcisinin duruşmaya gelmesi gerekmektedir}. Hüküm verilinceye kadar davaya katılma talebinde bulunabileceğiniz, tanık gösterebileceğiniz ve dosyadan örnek alabileceğiniz hatırlatılır. Gelinmemesi hâlinde yeniden tebligat yapılmayacak, yargılama yokluğunuzda sürdürülecektir. Sanığa ayrıca çağrı kâğıdı çıkarılmıştır.
- from: Sultanyurt 3. İdare Mahkemesi
  role: defendant
  text: |-
    Dilekçede hem disiplin cezasının hem de lojman tahsisinin kaldırılması işleminin iptali istenilmektedir. Aralarında maddi veya hukuki bağlılık bulunmayan işlemlere karşı tek dilekçeyle dava açılmasına olanak yoktur.
    Bu nedenle, 2577 sayılı Kanun'un 15/1-d maddesi uyarınca, davacı tarafından kararın tebliğinden itibaren otuz gün içinde her işlem için ayrı dilekçeyle yeniden dava açılmakta serbest olunmak üzere {dismissed|DAVA DİLEKÇESİNİN REDDİNE}, aynı yanlışlık tekrarlanırsa davanın reddedileceğinin davacıya bildirilmesine, kararın bir örneğinin bilgi için davalı idareye gönderilmesine 21.01.2026 tarihinde kesin olarak karar verildi.
- from: Aktepe 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Delil tespiti ve tazminat istemli dosyada tensiben;
    1. İstinat duvarının çöktüğü yerde inşaat ve jeoloji bilirkişileriyle inceleme yapılmasına,
    2. {attend|Davalı belediye yetkilisinin [attend|27.03.2026] günü saat 13.30'da keşif mahallinde hazır olmasına},
    3. {documents|Duvara ait statik proje ile zemin etüdünün, keşiften en geç [due|beş gün] önce davalı tarafından kaleme teslimine},
    4. Davacının keşif harcını bir hafta içinde yatırmasına ve tanıklarını hazır etmesine,
    5. Olay günündeki yağış miktarının Meteoroloji Müdürlüğünden sorulmasına, cevap için on beş gün beklenmesine karar verildi.
