- from: Ilıcaköy Valiliği İl Sivil Toplumla İlişkiler Müdürlüğü
  text: |-
    Bir spor kulübü derneğinin denetiminde, geçen yıl kurumunuzdan malzeme yardımı aldığı beyan edilmiş, ancak defterlerinde buna ilişkin kayda rastlanmamıştır. Dernek yönetimine eksiklerini gidermesi için otuz gün süre verilmiştir. Denetim 09.03.2026 tarihinde başlamış olup hâlen sürmektedir.
    Beyanın doğruluğunun anlaşılabilmesi bakımından {information|derneğe ayni veya nakdi yardım yapılıp yapılmadığının}, {documents|yapılmışsa teslim tutanaklarının Müdürlüğümüze gönderilmesini} rica ederim.
- from: Sağlık Bakanlığı Yönetim Hizmetleri Genel Müdürlüğü
  subject: Münhal kadrolar
  text: |-
    İller arası yer değiştirme kurası ağustos ayında çekilecek, personel tercihlerini ilan tarihinden itibaren yedi gün içinde yapacaktır. Önceki dönemde dolu kadroların boş gösterilmesi nedeniyle çok sayıda atama iptal edilmiş, idaremiz aleyhine davalar açılmıştır.
    Benzer bir durumla karşılaşılmaması için {act|ayrılış ve başlayış kayıtlarının sistemde güncellenmesi} işi [due|10 Temmuz 2026] Cuma günü saat 18.00 itibarıyla bitirilmiş olacaktır. O andaki veriler ilana esas alınacaktır.
- from: Ilıcaköy İl Emniyet Müdürlüğü Özel Güvenlik Şubesi
  subject: Denetim eksiklikleri
  text: |-
    Yerleşkenizde 21.04.2026 tarihinde yapılan denetimde iki güvenlik görevlisinin beş yıllık kimlik kartı süresinin dolduğu, mali sorumluluk sigortasının da yenilenmediği tespit edilmiştir.
    {act|Belirtilen eksikliklerin [due|yedi günlük] süre içerisinde giderilmesi} ve {documents|yeni poliçenin bir suretinin Şubemize verilmesi} gerekmektedir. Verilen sürede giderilmeyen her eksiklik için ayrı idari para cezası uygulanacağı hususunu bilgilerinize arz ederim.
- from: Nilgün Savaşer (Protokol)
  text: |-
    Merhaba Can Bey,
    Açılış töreninin akışı kesinleşti, bilginiz olsun diye yazıyorum. 19 Eylül'de saat on birde başlıyoruz, konuşmalar yarım saati geçmeyecek. Çadırcı bir gün önceden kurulumu yapacak, çiçekler de o sabah dokuza kadar gelmiş olacak. Geçen hafta sizden istediğim davetli listesini aldım, davetiyeler dün postaya verildi. Her şey yolunda görünüyor, bir tek havadan korkuyorum.
    Sevgiler.
- from: Ilıcaköy Vergi Dairesi Müdürlüğü
  subject: Ceza ihbarnamesi
  text: |-
    İktisadi işletmenizin Nisan 2026 dönemi katma değer vergisi beyannamesi, kanuni süresi olan 28 Mayıs'ı izleyen ilk iş gününden dokuz gün sonra verilmiştir. Bu nedenle 17.000 TL özel usulsüzlük cezası kesilmiştir.
    {act|Cezaya karşı tebliğ gününü izleyen [due|otuz gün] içinde vergi mahkemesine başvurabilirsiniz}. Dava açmayacaksanız {act|tutarı ihbarnamede vade olarak gösterilen [due|31.08.2026] tarihine kadar ödemeniz gerekir}. Gecikme hâlinde ödeme emri düzenlenir.
- from: Sayıştay Başkanlığı
  text: |-
    Kamu idarelerinin hesap verme usulüne ilişkin açıklamalar güncellenmiştir. Birleştirilmiş veriler defteri aylık dönemler hâlinde, izleyen ayın sonuna kadar sisteme aktarılır. Mali tablolar her yıl şubat ayı bitmeden sunulur. Muhasebe yetkilisi değiştiğinde devir yedi gün içinde yapılır. Aktarım programının eski sürümüne verilen teknik destek 30 Haziran 2026 tarihinde sona erecektir; yeni sürüm kendiliğinden yüklenmektedir.
    İlgililere duyurulur.
- from: Ilıcaköy 1. Noterliği
  text: |-
    Müvekkil sigorta şirketi, patlayan şebeke borusundan sızan suyun bastığı eczaneye 12.02.2026 tarihinde 318.000 TL hasar ödemiş ve sigortalısının haklarına halef olmuştur. Ekspertiz raporuna göre arızaya ihbardan ancak on bir saat sonra müdahale edilmiştir. Alacak iki yıllık zamanaşımına tabidir.
    Yargı yoluna gidilmesine gerek kalmadan, ihtarın tebliğini takip eden [due|on iş günü] içinde, ödeme tarihinden işleyecek avans faizi ve noter masrafı da eklenmek suretiyle {act|anılan tutarın müvekkile ödenmesini} ihtar ederiz.
- from: Kişisel Verileri Koruma Kurumu
  subject: İdari para cezası
  text: |-
    Şirketinizce işletilen bisiklet kiralama uygulamasında kullanıcı bilgilerinin sekiz ay boyunca şifresiz tutulduğu anlaşılmış; Kurulun 14.05.2026 tarihli kararıyla 420.000 TL idari para cezası uygulanmıştır.
    {act|Cezanın tebliğden itibaren [due|otuz gün] içinde vergi dairesine yatırılması} ve {documents|makbuzun Kurumumuza iletilmesi} gerekmektedir. {act|Karara karşı [due|altmış gün] içinde idare mahkemesinde dava açılması mümkündür}. Karar özeti, unvan belirtilmeksizin internet sitemizde yayımlanacaktır.
- from: İmar ve Şehircilik Müdürlüğü
  subject: Plan değişikliğinin askıya çıkarılması
  text: |-
    Meclisçe onaylanan Bağlar Mahallesi uygulama imar planı değişikliği 16.03.2026 tarihinde askıya çıkarılmıştır. Plan bir ay süreyle Müdürlüğümüz panosunda ve internet sitesinde görülebilecek, parsel malikleri bu süre içinde itirazda bulunabilecektir. İtirazlar meclis tarafından on beş gün içinde karara bağlanacaktır. Hazırlık aşamasında biriminizden alınan görüş plana aynen yansıtılmıştır.
    Paftaların sayısal kopyası bilgi için ekte gönderilmiştir.
- from: Kamu İhale Kurumu
  text: |-
    Asfalt alımı ihalenize ilişkin işlem dosyası Kurumumuza süresinde ulaşmış, ancak yaklaşık maliyet hesabının dayanağı olan proforma faturaların dosyada bulunmadığı anlaşılmıştır. Kurulun yirmi günlük karar süresi belgeler tamamlanınca işlemeye başlayacaktır.
    {documents|Faturaların [due|yarın saat 12.00'ye] kadar elektronik ortamda}, {documents|asıllarının ise [due|2 iş günü] içinde kargoyla gönderilmesini} rica ederim. Sözleşmenin imzalanmadığı 11.06.2026 tarihli yazınızdan anlaşılmaktadır.
- from: Ilıcaköy İl Kültür ve Turizm Müdürlüğü
  text: |-
    Kaplıcalarımızı tanıtan yeni bir gezi rehberi hazırlanmaktadır. Dört dilde basılacak rehberin gelecek yılın şubat ayındaki turizm fuarında dağıtılması düşünülmektedir. Elimizdeki görseller on yıldan eski olup baskıya elverişli değildir.
    {documents|Arşivinizde bulunan yüksek çözünürlüklü kent fotoğraflarının Müdürlüğümüzle paylaşılması} hâlinde çalışmamıza büyük katkı sağlanmış olacaktır. Kullanılan her karenin altında kurumunuzun adı anılacaktır. İlginize şimdiden teşekkür ederim.
- from: Halil Gündoğar (İl Afet Müdürlüğü)
  subject: toplanma alanları
  text: |-
    Songül Hanım merhaba,
    Resmî yazıda 20 Mart demiştik ama Başkanlık takvimi öne çekti, kusura bakmayın. {information|Toplanma alanlarının koordinatlarını artık [due|13 Mart'a] kadar almam gerekiyor}. Hepsini yetiştiremezseniz merkez mahallelerle başlayın derim. Tabelalar için ihaleye çıktık, firma sözleşmeden sonra kırk beş günde teslim edecek. Takıldığınız yerde beni arayabilirsiniz, bütün hafta dairedeyim.
    Kolay gelsin.
- from: Yükseköğretim Kurulu Başkanlığı
  subject: Görüş talebiniz
  text: |-
    Azami süresini dolduran öğrencilere tanınacak ek sınavlar hakkında, akademik takviminiz gereği 15 Temmuz 2026 tarihinden önce görüş bildirilmesini isteyen yazınız incelenmiştir.
    Kanuna göre son sınıf öğrencilerine başarısız oldukları dersler için iki ek sınav hakkı verilir; ders sayısını beşe indirenlere üç yarıyıl daha süre tanınır. Kayıt dondurulan dönemler azami süreden sayılmaz. Senatonuzun benimsediği yorum bu hükümlerle uyumlu bulunmuştur.
    Bilgilerinizi rica ederim.
- from: Arabulucu Av. Berk Tosuner
  text: |-
    Taşeron işçisinin ihbar tazminatı talebiyle ilgili 5 Ekim 2026 tarihli oturum, alt işveren temsilcisinin mazereti nedeniyle ertelenmiştir. Üç haftalık süreyi zorunluluk nedeniyle bir hafta uzattım.
    {attend|Asıl işveren sıfatıyla [attend|13 Ekim Salı] günü saat 11.00'de adliyedeki görüşme odasında bulunmanızı} rica ederim. Hesap yapılabilmesi için {documents|işçinin son bordrosunu da [due|9 Ekim'e] kadar tarafıma ulaştırınız}. İşçi vekili kendi hesabını sundu.
- from: Sosyal Güvenlik Kurumu Ilıcaköy İl Müdürlüğü
  subject: Ödeme emri
  text: |-
    2026 yılı Şubat ve Mart aylarına ait 1.284.000 TL sigorta primi, izleyen ayın sonuna kadar ödenmesi gerekirken ödenmemiş ve takibe alınmıştır.
    {act|Borcunuzu işbu ödeme emrinin tebliğinden itibaren [due|on beş gün] içinde ödemeniz}, {act|borca itirazınız varsa [due|on beş gün] içinde iş mahkemesinde dava açmanız} gerekir. Aksi takdirde banka hesaplarınıza haciz uygulanacaktır. Tecil edilen borçlar en çok otuz altı ayda ödenebilmektedir.
- from: Yeniyurt Kaymakamlığı
  text: |-
    Muhtarlarla aylık toplantı 07.04.2026 tarihinde yapılmıştır. Söz alan muhtarlar ek otobüs seferi konulmasını, mezarlık duvarının onarılmasını dile getirmiş; belediye temsilcisi her iki işin geçen hafta tamamlandığını açıklamıştır. Çiftçilerin destekleme başvurularının 30 Nisan'da sona ereceği hatırlatılmıştır. Elektrik şirketi, arızalı lambaları on gün içinde değiştireceğini bildirmiştir. Toplantı iyi dileklerle kapanmış olup tutanağın bir örneği bilgi için gönderilmiştir.
- from: Ulaşım Hizmetleri Müdürlüğü
  subject: Durak yerleri
  text: |-
    Üniversite hattına eklenecek dört yeni durağın yerleri trafik komisyonunun 18.02.2026 tarihli kararıyla belirlenmiştir. Kabinler yüklenici tarafından altmış gün içinde teslim edilecektir. Ancak iki durağın özel mülkiyete taşıp taşmadığı krokiden anlaşılamamaktadır.
    İleride bir uyuşmazlık çıkmaması için {act|işaretli noktaların harita ekibinizce yerinde ölçülmesini} ve {information|mülkiyet durumunun Müdürlüğümüze bildirilmesini} arz ederim. Komisyon kararı ilişiktedir.
- from: Hazine ve Maliye Bakanlığı
  text: |-
    Tasarruf tedbirleri kapsamında üç yıl süreyle yeni taşıt edinilmeyecek, temsil giderleri zorunlu hâllerle sınırlı tutulacaktır. Harcama verileri her ayın ilk haftasında izleme sistemine girilmeye devam edilecektir.
    {information|İhtiyaç fazlası taşıtlar tespit edilerek bu Genelgenin yayımını izleyen [due|bir ay] içinde Bakanlığımıza bildirilecektir}. {information|Kiralık hizmet binalarından çıkış takvimi ise [due|30 Eylül 2026] tarihine kadar sunulacaktır}. Uygulama denetim elemanlarımızca yerinde izlenecektir.
- from: Kamu Denetçiliği Kurumu
  subject: Ret kararı
  text: |-
    Sınav notunun yükseltilmesini isteyen öğrencinin başvurusu hakkındaki inceleme tamamlanmıştır. İdarenizin, itirazı yönetmelikteki beş iş günlük sürede komisyona götürdüğü ve kâğıdı yeniden okuttuğu anlaşılmış; işlemde hukuka aykırılık görülmediğinden başvuru 02.07.2026 tarihinde reddedilmiştir. Başvuranın dava açma süresi tebliğle birlikte kaldığı yerden işlemeye devam edecektir. İyi yönetim ilkelerine uygun davranıldığı da kararda belirtilmiştir.
    Bilgilerinize sunulur.
- from: Ilıcaköy Organize Sanayi Bölgesi Müdürlüğü
  text: |-
    Bölgemizin genişleme alanına ait altyapı projeleri tamamlanmak üzeredir. Yatırımcılara parsel tahsisinden sonra iki yıl içinde üretime geçme şartı konulacaktır. Projelerin 1 Aralık'ta Bakanlık onayına sunulması planlanmıştır.
    Hesapların kesinleştirilebilmesi için {information|alana verebileceğiniz günlük su miktarı ile bağlantı noktası bilgisine [due|kasım ayının ikinci haftası] sonuna kadar ihtiyacımız bulunmaktadır}. Göstereceğiniz ilgiye teşekkür eder, gereğini arz ederiz.
- from: Millî Eğitim Bakanlığı Başmüfettişliği
  subject: Bilgi istemi
  text: |-
    Bir okul müdürünün mesai saatleri içinde kurumunuzun kurs merkezinde ücret karşılığı ders verdiği iddia edilmektedir. İddia, 2026 yılının ilk dört ayını kapsamaktadır. Disiplin soruşturmasına fiilin öğrenilmesinden itibaren bir ay içinde başlanmıştır.
    Soruşturmada değerlendirilmek üzere {information|adı ekte yazılı kişinin hangi gün ve saatlerde ders verdiğinin}, {documents|kendisine yapılan ödemelere ait bordrolarla birlikte Başmüfettişliğimize bildirilmesini} rica ederim.
- from: Tuba Erkoçak (Bütçe Şubesi)
  text: |-
    Mehmet Bey, tekrar rahatsız ediyorum.
    Ödenek aktarma tablosunu geçen cuma için istemiştim, sanırım araya kaynadı. Encümen salı günü toplanıyor, yetişmezse bir hafta daha beklersiniz ve akaryakıt faturası açıkta kalır. {information|Hangi kalemden ne kadar aktaracağınızı [due|en geç yarın sabah] yazın bana}, gerisini ben toparlarım. Rakamların kuruşu kuruşuna olması şart değil, yukarı yuvarlayabilirsiniz.
    Teşekkürler.
- from: Ilıcaköy İl Tarım ve Orman Müdürlüğü
  subject: Karantinanın kaldırılması
  text: |-
    Şap hastalığı nedeniyle 12.01.2026 tarihinde konulan karantina, son vakanın üzerinden otuz gün geçmesi üzerine kaldırılmıştır. O tarihli yazımızla derhâl kapatılması istenen hayvan pazarının yeniden açılmasında artık sakınca bulunmamaktadır. Yetiştiriciler sevk edecekleri hayvanları en az yirmi bir gün önce aşılatmış olmak zorundadır; kontrolleri pazar girişinde veteriner hekimlerimiz yapacaktır.
    Süreçteki desteğiniz için teşekkür eder, bilgilerinize arz ederim.
- from: Yeniyurt İlçe Tüketici Hakem Heyeti
  text: |-
    Heyetimizin 17.03.2026 tarihli toplantısında, tüketiciden ikinci kez alınan 2.750 TL abonelik bedelinin haksız olduğu sonucuna varılmıştır. Tüketicinin başvurusu iki yıllık süre içinde yapılmıştır.
    {act|Bedelin kararın tebliğinden sonraki [due|on gün] içinde tüketiciye geri ödenmesine}, {act|tebligat giderinin [due|bir ay] içinde mal müdürlüğüne yatırılmasına} oy birliğiyle karar verilmiştir. Karar yerine getirilmezse tüketici icra dairesine başvurabilecektir.
- from: Nükleer Düzenleme Kurumu
  subject: Lisans yenileme
  text: |-
    Radyoloji ünitenizdeki tomografi cihazına beş yıl için verilen lisansın sonuna yaklaşılmaktadır. Kayıtlarımıza göre radyasyondan korunma sorumlunuz da şubat ayında kurumdan ayrılmıştır.
    {act|Yenileme başvurusunun, lisansın biteceği 30.11.2026 tarihinden en az [due|altmış gün] önce yapılması} ve {information|yeni sorumlunun adının başvuruda belirtilmesi} gerekmektedir. Başvuruda eksik görülürse tamamlanması için ayrıca üç ay süre verilir. Lisanssız cihaz çalıştırılamaz.
- from: Bilimsel Araştırma Projeleri Birimi
  text: |-
    Fakülteniz öğretim üyelerinden Doç. Dr. Aylin Serter'in yürüttüğü projeye altı ay ek süre verilmesi, komisyonun 22.04.2026 tarihli toplantısında uygun bulunmuştur. Projenin yeni bitiş tarihi 15 Aralık 2026'dır. Yürütücü, sonuç raporunu bitişten sonraki üç ay içinde sunacağını taahhüt etmiştir. Ek bütçe talebi ise kaynak yetersizliği nedeniyle kabul edilmemiştir. Karar kendisine sistem üzerinden iletilmiştir.
    Bilgilerinize arz ederim.
- from: Ilıcaköy Valiliği Hukuk İşleri Şube Müdürlüğü
  subject: Ön incelemeci görevlendirilmesi
  text: |-
    Bir köy muhtarının, köy bütçesinden usulsüz harcama yaptığı iddiası 04.05.2026 tarihinde Valiliğimize intikal etmiştir. İzin konusundaki kararın otuz gün içinde verilmesi gerekmektedir.
    {act|Kurumunuzda şube müdürü olan Ferit Akgül'ün ön incelemeyi yürütmek üzere görevlendirilmesini}, {documents|düzenlenecek raporun üç nüsha hâlinde [due|22 Mayıs 2026] tarihinden evvel Valiliğimize sunulmasını} rica ederim. Zorunlu hâllerde on beş günü geçmeyen ek süre istenebilir.
- from: Doğal Gaz Dağıtım Şirketi
  text: |-
    Kaldırım yenileme çalışmanız sırasında 25.06.2026 günü servis hattımız kepçeyle koparılmış, üç yüz abone beş saat gazsız kalmıştır. Kazıdan önce şirketimizden hat bilgisi alınmadığı tutanakla sabittir.
    Onarım ve kaçan gaz bedeli olarak hesaplanan {act|46.380 TL'nin şirketimiz hesabına ödenmesini}, ayrıca {information|aynı bölgede planlanan diğer kazıların güzergâhının tarafımıza bildirilmesini} rica ederiz. Hasar dökümü ve fotoğraflar ektedir.
- from: İçişleri Bakanlığı Nüfus ve Vatandaşlık İşleri Genel Müdürlüğü
  subject: Sistem bakımı
  text: |-
    Kimlik paylaşım sisteminde 24 Ekim 2026 Cumartesi saat 22.00'den pazar sabahı 06.00'ya kadar altyapı çalışması yapılacaktır. Sekiz saatlik bu aralıkta kimlik ve adres sorguları yanıt vermeyecektir. Bağlantı ayarları değişmediğinden alıcı kurumların herhangi bir işlem yapması gerekmemektedir. Çalışmanın uzaması durumunda teknik sorumlulara bir saat içinde kısa mesajla haber verilecektir.
    Bilgilerini rica ederim.
- from: Bilgi Edinme Değerlendirme Kurulu
  text: |-
    Kurulumuzun, sınav kâğıdının başvurana gösterilmesi yönündeki 11.02.2026 tarihli kararının üzerinden üç ay geçtiği hâlde uygulanmadığı ilgilinin yeni dilekçesinden anlaşılmıştır. Kanun, ihmali görülen görevliler hakkında disiplin hükümlerinin uygulanmasını öngörmektedir.
    {act|Kararın daha fazla geciktirilmeden yerine getirilmesini} ve {information|gecikmenin sebebi hakkında [due|on iş günü] zarfında Kurulumuza açıklama yapılmasını} önemle rica ederim. Dilekçenin sureti ektedir.
- from: Murat Özbilen (Bilgi Güvenliği)
  subject: Parola değişikliği
  text: |-
    Değerli birim sorumluları,
    Dün gece bazı hesaplara yurt dışından giriş denemesi oldu. Normalde parolalar doksan günde bir yenileniyor ama bu kez beklemeyeceğiz. {act|Biriminizin ortak posta kutusunun parolasını [due|bu akşam 17.30'a] kadar değiştirin}. Değiştirilmeyenleri gece kilitleyeceğim, açılması da iki günü bulabilir. Şimdilik veri kaybı görünmüyor, ayrıntılı incelemeyi hafta sonuna kadar bitirmiş oluruz.
    Anlayışınız için sağ olun.
- from: Ilıcaköy Defterdarlığı Personel Müdürlüğü
  text: |-
    Kurumunuzda veri hazırlama memuru olarak çalışan Sibel Karahan, Defterdarlığımıza naklen atanmak için 19.01.2026 tarihinde başvurmuştur. İlgilinin üç yıllık zorunlu çalışma süresini doldurduğu dilekçesinde belirtilmektedir.
    {information|Atanmasına muvafakat edilip edilmediğinin bildirilmesini}, {documents|hizmet belgesi ile disiplin durumunu gösterir yazının gönderilmesini} arz ederim. Atama gerçekleşirse kendisi tebliğden itibaren on beş gün içinde yeni görevine başlayacaktır.
- from: Ilıcaköy 3. Noterliği
  subject: Azilname örneği
  text: |-
    İdareniz nezdindeki ruhsat işlemlerini takip etmek üzere 08.01.2026 tarihinde bir yıl süreyle vekil tayin ettiğim Erdal Yamaner'i, gördüğüm lüzum üzerine bugünden geçerli olarak azlettim. Kendisine, elindeki belgeleri üç gün içinde bana iade etmesi ayrı bir ihtarla bildirilmiştir. Başvurumu bundan sonra bizzat takip edeceğim.
    İşbu azilnamenin bir nüshası, durumdan haberdar olmanız için noterlik eliyle tarafınıza gönderilmiştir.
- from: Avrupa Birliği Başkanlığı
  text: |-
    Şehir eşleştirme programında ön elemeyi geçen kırk başvuru arasında projeniz de yer almaktadır. Desteklenecek projelerin uygulama süresi on iki ayı aşamayacaktır. Değerlendirme sonuçlarının aralık ayında açıklanması beklenmektedir.
    İkinci aşamaya katılabilmek için {documents|tam başvuru formunu, bütçe tablosunu ve ortaklık beyanını sunmanız} gerekmektedir. Geç ulaşan dosyalar açılmadan elenecektir.
    Kapanış: [due|2 Ekim 2026], saat 17.00
- from: Yeniyurt İlçe Emniyet Müdürlüğü
  subject: Müsabaka tedbirleri
  text: |-
    İlçe stadında 15 Mart 2026 Pazar günü oynanacak karşılaşma yüksek riskli olarak değerlendirilmiştir. Kapılar maçtan iki saat önce açılacak, konuk taraftarlar bitişten yarım saat sonra çıkarılacaktır.
    Stat çevresindeki inşaat artıklarının taşkınlıkta kullanılabileceği görüldüğünden {act|moloz ve parke taşlarının müsabakadan en geç [due|bir gün] önce kaldırılması} hususunda gereğini arz ederim. Arama noktalarını ekiplerimiz kuracaktır.
- from: Kalite Yönetim Birimi
  text: |-
    Çalışan memnuniyeti anketi 2-20 Şubat 2026 tarihleri arasında uygulanmış, personelin üçte ikisi ankete katılmıştır. Genel memnuniyet önceki yıla göre dört puan artmıştır. Açık uçlu sorularda çalışanlar en çok kreş açılmasını ve nöbet listelerinin bir ay önceden duyurulmasını istemiştir. Öneriler üst yönetime sunulmuş olup Birimimiz iyileştirme planını nisan sonuna kadar hazırlayacaktır.
    Sonuç raporu ekte bilgilerinize sunulmuştur.
- from: Çevre, Şehircilik ve İklim Değişikliği Bakanlığı
  subject: Vahşi depolama sahası
  text: |-
    Düzenli depolama tesisi iki yıl önce açılmış olmasına rağmen eski çöp sahanıza döküm yapıldığı, 10.08.2026 tarihli uydu görüntülerinden anlaşılmaktadır.
    {act|Sahaya atık kabulünün hemen durdurulması}, {documents|rehabilitasyona ilişkin iş termin planının [due|iki ay] içinde Bakanlığımıza sunulması} ve {act|alanın en geç [due|2026 yılı sonuna] kadar toprakla örtülmesi} gerekmektedir. İl Müdürlüğümüz sahayı ayda bir denetleyecektir. Gereğini rica ederim.
- from: Leyla Taşdelen (Üniversite Kariyer Merkezi)
  text: |-
    Merhaba Onur Bey,
    Geçen yaz belediyenizde staj yapan öğrencilerimiz çok memnun kalmıştı, bu yıl da soranlar oluyor. Stajlar yirmi iş günü sürüyor, sigortalarını biz yatırıyoruz. {information|Hangi birimlere kaçar öğrenci alabileceğinizi öğrenebilir miyim}? Kesin sayı olmasa da olur, bir fikir vermesi yeter. Öğrenciler başvurularını 15 Mayıs'a kadar bize yapacak, sonra listeyi size ben iletirim.
    Selamlar.
- from: Ilıcaköy Çalışma ve İş Kurumu İl Müdürlüğü
  subject: Engelli işçi kontenjanı
  text: |-
    Mart 2026 işgücü çizelgenize göre işyerinizde üç engelli işçi açığı bulunmaktadır. Çizelgelerin her ay sonuna kadar verilmesi yükümlülüğüne uyulduğu görülmüştür.
    {act|Açık kontenjan için [due|beş iş günü] içinde Müdürlüğümüze talep vermeniz}, {act|işe yerleştirmeleri de [due|kırk beş gün] içinde tamamlamanız} gerekmektedir. Çalıştırılmayan her kişi ve her ay için ayrı ceza öngörüldüğünü hatırlatır, bilgilerinizi rica ederim.
- from: Sivil Havacılık Genel Müdürlüğü
  text: |-
    Kaçak yapı tespiti amacıyla insansız hava aracı uçurulmasına ilişkin, on iş günü içinde sonuçlandırılmasını istediğiniz başvuru değerlendirilmiştir. Belirtilen koordinatlarda 1 Mayıs - 31 Temmuz 2026 tarihleri arasında, gün doğumundan gün batımına kadar uçuş yapılmasına izin verilmiştir. Pilotlarınızın belgeleri üç yıl daha geçerlidir. Hava sahası duyurusu Genel Müdürlüğümüzce yayımlanmış, mülki amirliğe de bilgi verilmiştir.
    Bilgilerinize sunulur.
- from: Rektörlük Genel Sekreterliği
  subject: Mezuniyet töreni
  text: |-
    Mezuniyet töreni 3 Temmuz 2026 tarihinde stadyumda yapılacaktır. Öğrenciler cübbelerini törenden sonra iki gün içinde iade edecektir. Plaketlerin hazırlanması yaklaşık on gün sürdüğünden siparişin erken verilmesi gerekmektedir.
    Bu sebeple {information|fakültenizde ilk üç dereceye giren öğrencilerin adları [due|19 Haziran] mesai bitimine kadar Genel Sekreterliğe bildirilmelidir}. Bütünleme sonuçları sıralamayı değiştirirse plaket sonradan yenilenecektir. Gereğini rica ederim.
- from: Ilıcaköy Sosyal Güvenlik Merkezi
  text: |-
    Emeklilik başvurusunda bulunan bir sigortalının, geçmişte belediyenizin fidanlığında geçici işçi olarak çalıştığı dönemlere ait bildirgelerde soyadının farklı yazıldığı görülmüştür. Uyuşmayan süre toplam iki yüz on gündür. İlgili, başvurusunu 06.07.2026 tarihinde yapmıştır.
    Hizmetlerin birleştirilebilmesi için {information|bu çalışmaların aynı kişiye ait olup olmadığının teyit edilmesine} ve {documents|işe giriş evrakının onaylı fotokopisine gereksinim duyulmuştur}. Gereğini arz ederim.
- from: Mülkiye Müfettişliği
  subject: Teftişe hazırlık
  text: |-
    Belediyenizin genel teftişine 8 Haziran 2026 Pazartesi günü başlanacaktır. Teftiş, önceki denetimden bugüne geçen üç yıllık dönemi kapsayacak ve tahminen bir ay sürecektir.
    {information|Ekli kırk iki tablonun ilgili müdürlüklerce doldurulup imzalanarak teftişin [due|ikinci günü] akşamına kadar Müfettişliğimize verilmesini}, {act|birim müdürlerinin izinlerinin teftiş sonrasına bırakılmasını} rica ederim. Vezne sayımı haber verilmeksizin yapılacaktır.
- from: Gelirler Şefliği
  subject: Emlak vergisi dönemi
  text: |-
    Emlak ve çevre temizlik vergilerinin ikinci taksitleri için ödeme dönemi başlamıştır. Mükellefler borçlarını 30 Kasım 2026 Pazartesi gününe kadar veznelerden veya internetten ödeyebilecektir. Süresinde ödemeyenlere aylık gecikme zammı uygulanacaktır. Yoğunluk nedeniyle veznelerimiz son iki hafta sonunda da açık tutulacak, ek personel Şefliğimizin kendi kadrosundan sağlanacaktır.
    Vatandaşlardan gelebilecek sorular bakımından tüm birimlerin bilgisine sunulur.
- from: Karayolları Şube Şefliği
  text: |-
    Devlet yolunun kamulaştırma sınırı içine belediyenizce izinsiz olarak iki tanıtım panosu dikildiği 13.04.2026 tarihli tutanakla saptanmıştır. Panolar kavşaktaki görüşü kapatmakta olup son altı ayda aynı noktada üç kaza olmuştur.
    {act|Panoları sökmeniz} için yazımızın alındığı günden itibaren [due|bir haftalık] süre tanınmıştır. Bu süre geçtikten sonra söküm ekiplerimizce yapılacak ve gideri idarenizden tahsil edilecektir.
- from: Serap Ilgaz (İl Millî Eğitim, Strateji)
  subject: Taşımalı öğrenci sayıları
  text: |-
    Müdür Bey günaydın,
    Taşıma ihalesinin ilanını 3 Ağustos'ta vermemiz gerekiyor, yoksa okullar açıldığında servisler hazır olmayacak. Sizin ilçenin rakamları geçen yılla birebir aynı gelmiş, sanırım eski dosya eklenmiş. {information|Güncel sayıları [due|çarşambaya] kadar rica edebilir miyim}? Köy köy olması yeterli. İhale yüz seksen iş günü üzerinden yapılacak, sonradan güzergâh eklemek epey zor oluyor.
    Saygılar.
- from: Ilıcaköy Valiliği
  text: |-
    İlimizde bu yıl kurban satış yerleri bayramdan on beş gün önce açılacak, satıcılar alanı bayramın bitiminden sonra üç gün içinde boşaltacaktır. Belirlenen yerler dışında kesim yapan kişilere idari para cezası uygulanacaktır. Kurban Hizmetleri Komisyonunun 20.04.2026 tarihinde aldığı kararlar Valiliğimizin internet sitesinde yayımlanmıştır. Belediyenizce önerilen iki alan da listede yer almaktadır.
    Karar örneği bilgi için gönderilmiştir.
- from: Kamu Denetçiliği Kurumu
  subject: Özel rapor çalışması
  text: |-
    Kurumumuz, yaşlılara sunulan yerel hizmetler hakkında özel bir rapor hazırlamaktadır. Çalışmanın bir yıl sürmesi ve sonuçlarının Meclise sunulması öngörülmektedir. Bu kapsamda 16 Nisan 2026 tarihinde sivil toplum temsilcileri dinlenmiştir.
    Uygulayıcıların deneyiminden de yararlanmak istediğimizden {information|yürüttüğünüz çalışmalar ile karşılaştığınız güçlüklere ilişkin değerlendirmelerinizi Kurumumuzla paylaşmanızı} rica ederim. Bu yazı idareniz hakkındaki herhangi bir şikâyetle ilgili değildir.
- from: Ilıcaköy İl Sağlık Müdürlüğü
  text: |-
    Bir hasta yakını, 27.09.2026 gecesi acil servisinizde dört saat bekletildiklerini ve sevkin geciktiğini ileri sürmüştür. Başvurana otuz gün içinde Müdürlüğümüzce cevap verilecektir.
    {documents|Hastanın acil servis kayıtları ile o geceye ait nöbet çizelgesinin}, {information|nöbetçi hekimin olaya ilişkin yazılı açıklamasıyla beraber [due|ekimin 9'una] kadar Müdürlüğümüze intikalinin sağlanmasını} rica ederim. Belgeler kapalı zarf içinde taşınmalıdır.
- from: Ilıcaköy Belediyeler Su Birliği
  subject: Katılım payı
  text: |-
    Birlik meclisinin 14.04.2026 tarihli kararıyla bu yılın üyelik payları belirlenmiş, belediyenize 780.000 TL düşmüştür. Geçen yıla ait borcunuz bulunmamaktadır. Arıtma tesisinin on sekiz ay sürecek yapımı bu paylarla finanse edilecektir.
    {act|Tutarın yarısının [due|31 Mayıs'a]}, {act|kalanının [due|31 Ekim'e] kadar Birlik hesabına yatırılmasını} rica ederim. Ödenmeyen paylar genel bütçe gelirlerinizden kesilerek tahsil edilmektedir.
