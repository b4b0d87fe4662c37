- from: Bozkent Valiliği İl Basın ve Halkla İlişkiler Müdürlüğü
  subject: İl brifingi
  text: |-
    Sayın Bakanın 24 Eylül 2026 tarihinde ilimize yapacağı ziyaret öncesinde il brifingi güncellenecektir. Elimizdeki metin altı ay önceki verilere dayanmaktadır.
    {information|Kurumunuzun personel, bütçe ve yatırım bilgileri ile çözüm bekleyen başlıca üç sorununu içeren bilgi notunun ziyaretten en az [due|bir hafta] evvel Müdürlüğümüze ulaştırılması} gerekmektedir. Notlar tarafımızdan derlenerek kitapçık hâlinde basılacaktır.
    Bilgi ve gereğini rica ederim.
- from: Gelir İdaresi Başkanlığı
  text: |-
    Özelge talebinizde, sosyal tesisinizde verilen hizmetlerin katma değer vergisine tabi olup olmadığı sorulmuş ve beyanname dönemi yaklaştığından yirmi gün içinde cevap verilmesi istenmiştir.
    Süreklilik gösteren ve bedel karşılığı sunulan bu hizmetler iktisadi işletme oluşturduğundan verginin konusuna girmektedir. Kanuna göre mükellefler beyannamelerini izleyen ayın yirmi sekizinci günü akşamına kadar verirler. Bu görüş yalnızca başvurunuzda anlatılan durum için geçerlidir.
    Bilgi edinilmesini rica ederim.
- from: Bozkent Sosyal Güvenlik İl Müdürlüğü Rücu Servisi
  subject: Borç bildirimi
  text: |-
    İşçinizin 13.01.2026 tarihinde geçirdiği iş kazası nedeniyle kendisine kırk iki günlük geçici iş göremezlik ödeneği verilmiştir. Müfettiş raporunda işverenin yüzde yetmiş kusurlu olduğu belirtilmiştir.
    Kusur oranınıza düşen {act|61.340 TL'nin yasal faiziyle birlikte yazımızın alındığı tarihi takip eden [due|bir ay] içinde Kurum hesabına yatırılmasını}, aksi hâlde alacağın dava yoluyla tahsil edileceğini bilgilerinize rica ederim.
- from: Derya Konuralp (Kalite Koordinatörlüğü)
  text: |-
    Sayın hocalarım,
    Dış değerlendirme takımı ekimin ikinci haftasında geliyor, üç gün kalacaklar. Öz değerlendirme raporunu bir ay önceden onlara göndermem gerektiği için biraz sıkışığız. {documents|Bölüm kurul kararlarınızı ve mezun anketlerini ortak klasöre yüklemenizi} rica ediyorum. Taranmış olmaları yeterli, ıslak imzalı nüsha aramıyoruz. Fen Fakültesi kendi kısmını bitirdi, örnek olarak bakılabilir.
    Son tarih: [due|28 Ağustos Cuma]
- from: Meteoroloji Bölge Müdürlüğü
  subject: Kuvvetli yağış uyarısı
  text: |-
    Son değerlendirmelere göre 12 Kasım 2026 Perşembe öğle saatlerinden itibaren il genelinde kuvvetli sağanak beklenmektedir. Yağışın otuz altı saat kadar süreceği, cuma gece yarısına kadar yüksek kesimlerde kara dönüşeceği tahmin edilmektedir. Sel, su baskını ve ulaşımda aksama yaşanması olasıdır. Tahminler altı saatte bir yenilenerek internet sayfamızda yayımlanacaktır.
    Uyarının geçerlilik sonu: 14.11.2026 saat 06.00
- from: Hazine ve Maliye Bakanlığı Vergi Denetim Kurulu
  text: |-
    Müfettişliğimizce bir akaryakıt şirketi nezdinde yürütülen incelemede, şirketin idarenize yüksek tutarlı satış faturaları düzenlediği görülmüştür. İncelemenin bir yıl içinde bitirilmesi yasal zorunluluktur.
    Vergi Usul Kanununun 148 inci maddesine dayanılarak {information|faturalardaki malın fiilen teslim alınıp alınmadığının ve bedelinin nasıl ödendiğinin açıklanması}, {documents|teslim fişlerinin birer örneğinin eklenmesi} istenmektedir. Bunun için size tebliğden başlamak üzere [due|yirmi gün] mühlet verilmiştir.
- from: Bozkent Kadastro Müdürlüğü
  subject: Sınır uyuşmazlığı
  text: |-
    Yukarı Mahallede yürütülen kadastro güncelleme çalışmalarında, mezarlık parseli ile komşu tarlanın yaklaşık dört metre bindirmeli olduğu anlaşılmıştır. Çalışma bittiğinde sonuçlar otuz gün süreyle askıya çıkarılacaktır.
    Sınırın doğru belirlenebilmesi için {documents|arşivinizde bulunan eski mezarlık krokisi ile duvar yapımına ait projenin birer suretinin Müdürlüğümüze gönderilmesine} ihtiyaç duyulmuştur. Komşu parsel maliki kendi belgelerini 9 Mart 2026 tarihinde sunmuştur.
- from: Millî Eğitim Bakanlığı
  text: |-
    Yeni eğitim öğretim yılı 14 Eylül 2026 Pazartesi günü başlayacaktır. Kayıt sırasında velilerden hiçbir ad altında ücret alınmayacak, servis araçları her dönem başında denetlenecektir.
    {act|Okul binalarındaki boya ve küçük onarım işleri [due|4 Eylül] tarihine kadar tamamlanacak}; {information|derslik ihtiyacı süren okulların listesi il müdürlüklerince [due|21 Ağustos'a] kadar Bakanlığa bildirilecektir}. Ders kitapları yüklenici tarafından açılıştan bir hafta önce dağıtılmış olacaktır.
- from: Encümen Kalemi
  subject: Encümen kararı örneği
  text: |-
    Kaldırımı izinsiz işgal eden bir işletmeye para cezası verilmesine ilişkin 07.04.2026 tarihli encümen kararının onaylı örneği ekte gönderilmiştir. Karar ilgilisine 10 Nisan'da tebliğ edilmiş; cezayı bir ay içinde ödemesi gerektiği ve on beş gün içinde sulh ceza hâkimliğine başvurabileceği kendisine bildirilmiştir. Tahakkuk kaydı Gelir Şefliğince açılmış olup işletme masalarını aynı gün kaldırmıştır.
    Bilgilerinize sunulur.
- from: Bozkent İl Tarım ve Orman Müdürlüğü
  subject: İdari yaptırım kararı
  text: |-
    Yemekhanenizde 18.05.2026 tarihinde yapılan resmî kontrolde, son tüketim tarihi on gün önce geçmiş süt ürünleri bulunmuş ve 52.800 TL idari para cezası verilmiştir.
    Ödeme süresi: {act|Ceza, tebliğden itibaren [due|1 ay] içinde defterdarlık veznesine yatırılır}.
    Başvuru yolu: {act|Karar aleyhine [due|15 gün] içinde sulh ceza hâkimliğine itiraz edilebilir}.
    El konulan ürünler aynı gün imha edilmiş, tutanağın bir nüshası sorumlu aşçıya bırakılmıştır.
- from: Arabulucu Cengiz Alpaydın
  text: |-
    Güvenlik görevlisi olarak çalışan başvurucunun işe iade istemiyle başlattığı arabuluculuk süreci 22.04.2026 tarihinde yapılan ikinci oturumda anlaşamama ile sona ermiştir. Taraflarca elektronik olarak imzalanan son tutanağı ekte iletiyorum. Başvurucu, tutanak tarihinden itibaren iki hafta içinde iş mahkemesinde dava açabilecektir. İlk iki saatlik ücret Bakanlık bütçesinden karşılandığından şu aşamada sizden bir ödeme beklenmemektedir.
    Yapıcı tutumunuz için teşekkür ederim.
- from: Yükseköğretim Kurulu Başkanlığı
  subject: Yabancı uyruklu öğretim elemanı
  text: |-
    Sözleşmesi 31.08.2026 tarihinde bitecek olan yabancı uyruklu öğretim görevlisinin süresinin bir yıl uzatılmasına ilişkin teklifiniz incelenmiş, dosyada inceleme komisyonu raporunun bulunmadığı görülmüştür.
    Teklifin ilk Yürütme Kurulu gündemine alınabilmesi için {documents|eksik raporun ve ilgilinin ders yükü çizelgesinin [due|on gün] zarfında Başkanlığımıza intikal ettirilmesi} icap etmektedir. Tamamlanmayan dosyalar işlemsiz iade edilmektedir. Bilgilerinizi ve gereğini rica ederim.
- from: Çınaraltı Polis Merkezi Amirliği
  text: |-
    Parktaki oyun grubunun 02.07.2026 gecesi yakılması olayında iki şüpheli yakalanmış, ifadelerinin ardından serbest bırakılmıştır. Soruşturma evrakı bir hafta içinde savcılığa gönderilecektir.
    Kurumunuz suçtan zarar gören konumunda olduğundan {attend|yetkili bir temsilcinizin beyanı alınmak üzere [attend|7 Temmuz 2026] günü saat 11.00'de Amirliğimizde bulunmasını}, {documents|gelirken hasar bedelini gösterir raporu da getirmesini} arz ederim.
- from: Bozkent Valiliği
  subject: Ormanlara giriş yasağı
  text: |-
    Hava sıcaklıklarının artması nedeniyle 15 Haziran ile 15 Ekim 2026 tarihleri arasında il sınırları içindeki ormanlık alanlara görevliler dışında giriş yasaklanmıştır. Tescilli mesire yerlerinde mangal ateşi saat 20.00'ye kadar yakılabilecektir. Ormana bitişik tesislerin işletmecileri çevrelerindeki kuru otları on gün içinde temizleyecektir. Yasağa uymayan kişiler hakkında kolluk birimlerince idari işlem uygulanacaktır.
    Kamuoyuna ve kurumlara duyurulur.
- from: Nurcan Bilgiç (İl Sağlık Müdürlüğü)
  subject: nöbet listesi hk
  text: |-
    Merhaba Fatih Bey,
    Bayram nöbet listenizde iki gün aynı hekim yazılmış, sanırım kopyalarken olmuş. Diğer hastanelerin listeleri tamam, bir tek sizinki kaldı. Ben hepsini 22 Mayıs'ta Bakanlığa geçeceğim. {information|Düzeltilmiş hâlini [due|bugün çıkmadan] atabilirseniz} harika olur. Üst yazıyla uğraşmayın, e-posta yeter. Geçen ay istediğiniz ambulans da on güne kadar geliyormuş, müjdesini vereyim.
    Kolaylıklar.
- from: Kamu Görevlileri Etik Kurulu
  text: |-
    Bir daire başkanınızın, iş yaptığı firmanın karşıladığı beş günlük yurt dışı gezisine katıldığı iddiasıyla Kurulumuza başvurulmuştur. Gezinin Şubat 2026'da gerçekleştiği ileri sürülmektedir. İlgiliye savunması için ayrıca on gün süre verilmiştir.
    İncelemede değerlendirilmek üzere {documents|söz konusu tarihlere ait izin ve görevlendirme onaylarının}, {information|firmayla yapılan sözleşmelerin listesinin [due|on beş gün] içinde Kurul Başkanlığına gönderilmesini} rica ederim.
- from: Bilgi İşlem Daire Başkanlığı
  text: |-
    Yapılan taramada biriminize ait internet sayfasında, iki yıl önce ayrılan personelin adıyla açılmış yönetici hesabının hâlâ etkin olduğu görülmüştür. Hesaba en son 27.01.2026 tarihinde giriş yapılmıştır.
    Güvenlik açığı doğurmaması bakımından {act|söz konusu hesabın kapatılması} ve {information|sayfadan bundan böyle sorumlu olacak kişinin adının Başkanlığımıza bildirilmesi} gerekmektedir. Yeni sorumluya yarım günlük bir eğitim tarafımızdan verilecektir.
- from: Bozkent 2. Noterliği
  subject: Cevabi ihtarname
  text: |-
    Tarafımıza gönderdiğiniz 09.03.2026 tarihli ihtarda, çatıdaki sızıntının on gün içinde giderilmesi, aksi hâlde teminatın gelir kaydedileceği bildirilmiştir.
    Müvekkil şirket verilen süre dolmadan ekibini göndermiş, yalıtımı bedelsiz yenilemiş ve durumu kontrol mühendisinizle birlikte tutanağa bağlamıştır. Bu işlem kusurun kabulü anlamına gelmemektedir. İhtarınızın konusuz kaldığını, her türlü yasal hakkımızın saklı olduğunu cevaben ve vekâleten bildiririz.
- from: İller Bankası Bölge Müdürlüğü
  subject: Kredi sözleşmesi
  text: |-
    Kanalizasyon inşaatı için talep ettiğiniz kredi, Yönetim Kurulumuzun 16.04.2026 tarihli kararıyla on yıl vadeli olarak tahsis edilmiştir. İlk on iki ay anapara ödemesizdir.
    Tahsisin geçerliliğini koruması, {documents|borçlanmaya ilişkin meclis kararının ve imza sirkülerinin [due|15 Haziran 2026] tarihinden geç olmamak üzere Bölge Müdürlüğümüze sunulmasına} bağlıdır. Bu tarihten sonra kaynak sıradaki diğer idarelere aktarılacaktır.
    Gereğini arz ederim.
- from: Sayıştay Başkanlığı
  text: |-
    İdarenizin 2025 yılı hesabı ilgili Dairede yargılanmış ve 12.10.2026 tarihli ilam düzenlenmiştir. Sorguya konu tutarların yargılamadan önce tahsil edildiği anlaşıldığından ilişilecek bir husus kalmamıştır. İlam sorumlulara ayrıca tebliğ edilmiş olup ilgililer altmış gün içinde temyiz yoluna başvurabilirler. Daha önce incelenmek üzere alınan belge asılları da iki koli hâlinde iade edilmektedir.
    Bilgilerini rica ederim.
- from: Bozkent İl Göç İdaresi Müdürlüğü
  text: |-
    Öğrenci ikamet izni bulunan bazı yabancıların iki dönemdir ders kaydı yaptırmadığı yönünde bilgi edinilmiştir. İzni iptal edilen yabancılar on gün içinde ülkeden çıkmakla yükümlüdür.
    Hak kaybına yol açılmaması için {information|ekli listedeki otuz dört kişinin öğrenciliklerinin sürüp sürmediğinin, ilişiği kesilenler varsa karar tarihleriyle birlikte, [due|7 iş günü] içinde Müdürlüğümüze yazılması} hususunu bilgilerinize arz ederim.
- from: Genel Sekreterlik
  subject: Faaliyet raporu
  text: |-
    İdare faaliyet raporu şubat ayı sonuna kadar kamuoyuna açıklanacaktır. Geçen yıl birim raporlarının geç gelmesi nedeniyle basım üç hafta gecikmişti.
    Bu yıl aynı durumun yaşanmaması için {information|birim faaliyet raporları rehberdeki başlıklara göre hazırlanıp [due|23 Ocak 2026] Cuma günü akşamına kadar Strateji Geliştirme Dairesine iletilecek}, {documents|harcama yetkilisince imzalanan güvence beyanı da rapora eklenecektir}.
    Gereğini rica ederim.
- from: Çalışma ve Sosyal Güvenlik Bakanlığı
  subject: Yetki tespiti
  text: |-
    Bir işçi sendikasının 06.01.2026 tarihli başvurusu üzerine yapılan incelemede, işyerinizde çalışan 214 işçiden 131'inin bu sendikaya üye olduğu ve yasal çoğunluğun sağlandığı tespit edilmiştir.
    {act|Tespite itirazınız varsa yazımızın size ulaşmasından itibaren [due|altı iş günü] içinde görevli mahkemeye başvurmanız gerekir}. İtiraz edilmezse sendikaya yetki belgesi verilecek, sendika da on beş gün içinde toplu görüşme çağrısı yapacaktır.
- from: Levent Okutan (Satın Alma)
  text: |-
    Müdire Hanım,
    Kısaca bilgi vereyim: toner ihalesine dört firma teklif verdi, en düşük olanın belgeleri tam. Kesinleşen kararı dün hepsine bildirdik, on günlük bekleme süresi 18 Mayıs'ta doluyor. Şikâyet gelmezse firmayı sözleşmeye çağıracağız, onların da imza için on günü olacak. Depodaki stok bizi bir ay daha idare eder. Şimdilik sizlik bir iş yok.
    İyi akşamlar.
- from: Akpınar Kaymakamlığı Sosyal Yardımlaşma ve Dayanışma Vakfı
  text: |-
    Kış dönemi yakacak yardımlarının dağıtımına 19 Ekim 2026 tarihinde başlanacak, dağıtım yaklaşık üç hafta sürecektir. Vakfımızın tek kamyoneti dağ köylerine çıkmaya elverişli değildir.
    İhtiyaç sahibi ailelerin kış bastırmadan kömürlerine kavuşabilmesi için {act|imkânlarınız ölçüsünde bir kamyonun şoförüyle birlikte Vakfımız emrine verilmesini} arz ve rica ederim. Akaryakıt gideri mütevelli heyeti kararıyla Vakfımızca karşılanacaktır.
- from: Kişisel Verileri Koruma Kurumu
  subject: Sicil kaydının güncellenmesi
  text: |-
    Veri Sorumluları Sicilindeki kaydınızda irtibat kişisi olarak görünen personelin emekliye ayrıldığı, gönderilen iletilerin üç aydır yanıtsız kaldığı anlaşılmıştır. Yönetmelik, değişikliklerin yedi gün içinde sicile işlenmesini öngörmektedir.
    {act|Yeni irtibat kişisinin atanarak sicil kaydınızın en geç [due|29.05.2026] tarihinde güncellenmiş olması} gerekmektedir. Yükümlülüğün yerine getirilmemesi hâlinde sorumlular hakkında disiplin hükümlerinin işletilmesi için bildirim yapılacaktır.
- from: Bozkent Defterdarlığı Muhasebe Müdürlüğü
  subject: Ödeme belgelerinin teslimi
  text: |-
    Maaş ödemelerinde aksama yaşanmaması için uygulanan esaslar aşağıda hatırlatılmıştır. Bordrolar her ayın sekizine kadar muhasebe birimine teslim edilir. Hatalı belgeler en geç ertesi iş günü gerekçesiyle iade edilir; eksiksiz olanlar dört iş günü içinde ödenir. Banka listeleri maaş gününden iki gün önce sisteme aktarılır. Bu esaslarda 2026 yılı için herhangi bir değişiklik yapılmamıştır.
    Bilgilerinize rica ederim.
- from: Bozkent İl Tüketici Hakem Heyeti
  text: |-
    Otoparkınızda aracının çizildiğini ileri süren tüketicinin başvurusunda bilirkişi incelemesi yaptırılmıştır. 08.06.2026 tarihli raporda onarım bedeli 14.200 TL, onarım süresi üç gün olarak hesaplanmıştır.
    {expert|Ekteki bilirkişi raporuna karşı diyeceklerinizi [due|on gün] içinde yazılı olarak bildirmeniz}, bildirmediğiniz takdirde dosyanın mevcut durumuyla temmuz ayı toplantısında görüşüleceği hususu tebliğ olunur. Rapor tüketiciye de aynı gün gönderilmiştir.
- from: İçişleri Bakanlığı Mülkiye Teftiş Kurulu
  subject: Teftiş raporu
  text: |-
    Belediyenizin üç yıllık iş ve işlemlerini kapsayan genel teftiş 20.03.2026 tarihinde tamamlanmış, düzenlenen rapor ekte gönderilmiştir. Önceki teftişte eleştirilen on iki konunun düzeltilmediği dikkat çekmektedir.
    {act|Raporda tenkit edilen hususların düzeltilmesi}, {information|her madde için yapılan işlemi gösteren cevaplı raporun [due|iki ay] içinde Valilik aracılığıyla gönderilmesi} gerekmektedir. Valilik kendi görüşünü on beş gün içinde ekleyecektir.
- from: Bozkent Ticaret ve Sanayi Odası
  text: |-
    Odamızın geleneksel ödül gecesi 4 Aralık 2026 Cuma akşamı fuar merkezinde gerçekleştirilecektir. Gecede ihracat ve istihdam alanında öne çıkan üyelerimiz ile meslekte kırk yılını dolduranlara plaketleri takdim edilecektir. Program saat 19.00'da kokteylle başlayıp yaklaşık üç saat sürecektir. Şehrimizin ekonomisine verdiğiniz destek için teşekkür eder, teşriflerinizin bizleri mutlu edeceğini belirtmek isteriz.
    Saygılarımızla.
- from: Adalet Bakanlığı Denetimli Serbestlik Müdürlüğü
  text: |-
    Hakkında iki yüz kırk saat kamuya yararlı işte çalışma kararı bulunan bir yükümlü, 16.03.2026 tarihinden beri park ve bahçeler biriminizde çalışmaktadır. Yükümlü, devamsızlık uyarısına itiraz ederek o günlerde işe geldiğini savunmuştur.
    İtirazın değerlendirilebilmesi için {documents|nisan ayına ait imza föylerinin aslının [due|iki iş günü] içinde kurye ile Müdürlüğümüze yollanmasını} rica ederim. Komisyonumuz haftada bir toplanmaktadır.
- from: Şebnem Aktuna (Rektörlük Özel Kalem)
  subject: Senato gündemi
  text: |-
    Sayın Dekanım,
    Senato bu ay bir hafta öne çekildi, 9 Nisan'da toplanacak. Yaz okulu yönergesi için fakültenizin değişiklik önerisi olduğunu söylemiştiniz, henüz bize ulaşmadı. Gündemi üyelere iki gün önceden dağıtıyorum. {documents|Öneri metnini toplantıdan [due|dört gün] önce iletmeniz} yeterli olur. Yetişmezse konu mayısa kalıyor, o zaman da bu yaz uygulanamayacak.
    Saygılarımla.
- from: İl Nüfus ve Vatandaşlık Müdürlüğü
  subject: Adres araştırması
  text: |-
    Emlak vergisi borçlusu on altı kişinin yerleşim yeri bilgilerinin beş iş günü içinde gönderilmesini isteyen 13.04.2026 tarihli yazınız alınmıştır.
    Kayıtlarda yapılan sorgulamada on dört kişinin güncel adresine ulaşılmış ve liste kapalı zarfla ekte sunulmuştur. İki kişinin ise yurt dışında yaşadığı görülmüştür. Bilindiği gibi vatandaşlar adres değişikliklerini yirmi iş günü içinde bildirmekle yükümlüdür.
    Bilgilerinize arz ederim.
- from: Kamu İhale Kurumu
  text: |-
    Kurumumuza ulaşan bir ihbarda, idarenizin aynı nitelikteki onarım işlerini kısımlara bölerek iki ay içinde yedi ayrı doğrudan teminle yaptırdığı öne sürülmüştür. Alımların sonuncusu 27.02.2026 tarihlidir.
    İddianın incelemeye değer olup olmadığının belirlenebilmesi amacıyla {information|bu yöntemin seçilme gerekçesinin izah edilmesini} ve {documents|piyasa fiyat araştırması tutanaklarının birer örneğinin Kurumumuza iletilmesini} rica ederim.
- from: Bozkent İl Afet ve Acil Durum Müdürlüğü
  subject: Hasar tespit çalışmaları
  text: |-
    3 Mayıs 2026 gecesi yaşanan selde dört mahallede çok sayıda konut su altında kalmıştır. Hasar tespitinin on günde bitirilmesi hedeflenmekte, mevcut ekiplerimiz yetersiz kalmaktadır.
    Valilik Makamının emri gereğince {act|kurumunuzdan iki inşaat mühendisinin en geç [due|yarın sabah 08.00'de] Müdürlüğümüz emrinde göreve başlatılmasını} rica ederim. Görevlendirme iki hafta süreli olup personelin ulaşım ve yemek ihtiyacı tarafımızdan karşılanacaktır.
- from: Bilgi Edinme Değerlendirme Kurulu
  subject: Kurul kararı
  text: |-
    İtiraz sahibinin istediği meclis komisyon raporlarının kurum içi görüş niteliğinde olmadığı, bu nedenle erişime kapatılamayacağı sonucuna varılmıştır. Başvuruya on beş iş günü içinde cevap verilmiş olması sonucu değiştirmemektedir.
    {act|Raporların, üçüncü kişilere ait bilgiler karartılarak itiraz sahibine verilmesi} ve {information|kararın uygulandığına dair bilginin [due|otuz gün] içerisinde Kurulumuza iletilmesi} gerektiğine 17.06.2026 tarihinde oy çokluğuyla karar verilmiştir.
- from: Sivil Savunma Uzmanlığı
  text: |-
    Hizmet binamızda 25.03.2026 günü habersiz tahliye tatbikatı yapılmıştır. Alarmın verilmesinden sonra bina dört dakika yirmi saniyede boşaltılmış, toplanma alanında 186 kişi sayılmıştır. İtfaiye ekibi ihbardan itibaren yedi dakika içinde gelmiştir. Sonuç geçen yıla göre belirgin biçimde iyidir. Tatbikat raporu Uzmanlığımızca on beş gün içinde İl Afet Müdürlüğüne gönderilecektir.
    Katkı veren bütün birimlere teşekkür eder, bilgilerinize sunarım.
- from: Akpınar Mal Müdürlüğü
  subject: Ecrimisil ihbarnamesi
  text: |-
    Hazineye ait 1.850 metrekarelik taşınmazın on dört ay boyunca idarenizce araç parkı olarak izinsiz kullanıldığı 11.02.2026 tarihli tutanakla tespit edilmiş, 226.000 TL ecrimisil takdir olunmuştur.
    {act|Bedelin tebliğ tarihinden itibaren [due|altmış gün] içinde muhasebe servisine ödenmesi} gerekmektedir. {act|İşlemde hata bulunduğunu düşünüyorsanız [due|otuz gün] içinde dilekçeyle düzeltme isteyebilirsiniz}. Düzeltme talepleri komisyonumuzca otuz gün içinde karara bağlanır.
- from: Ulusal Ajans
  text: |-
    Personel hareketliliği projenizin faaliyet dönemi 31 Temmuz 2026 tarihinde sona ermiştir. Katılımcı anketlerinin tamamlandığı, ancak nihai raporun henüz taslak durumunda olduğu görülmektedir.
    Hibenin kalan yüzde yirmisinin ödenebilmesi için {information|nihai raporu sistem üzerinden göndermeniz} beklenmektedir. Ajansımız raporu aldıktan sonra altmış gün içinde değerlendirecektir. Proje belgeleri için beş yıllık saklama yükümlülüğü devam etmektedir.
    Teslim tarihi: [due|29.09.2026]
- from: Bozkent Valiliği İl İdare Kurulu Müdürlüğü
  subject: Olur yazısı
  text: |-
    Belediyenizce 21-23 Ağustos 2026 tarihlerinde düzenlenmek istenen bağ bozumu şenliğine ilişkin başvuru incelenmiştir. Başvurunun etkinlikten en az kırk sekiz saat önce yapılması koşulunun sağlandığı, emniyet ve sağlık birimlerinin olumlu görüş verdiği anlaşılmıştır. Şenliğin üç gün boyunca saat 23.30'a kadar sürmesi Valilik Makamınca uygun görülmüştür. Trafik önlemleri İlçe Emniyet Müdürlüğünce alınacaktır.
    Olur örneği ekte gönderilmiştir.
- from: Mimarlar Odası Bozkent Şubesi
  text: |-
    Eski tekel deposunun yerine yapılacak kültür merkezi için ulusal yarışma açılacağı, 5 Mart 2026 tarihli yerel gazetelerden öğrenilmiştir. Şubemiz yapının korunması yönünde üç yıldır çalışma yürütmektedir.
    Sürece katkı sunabilmemiz için {documents|yarışma şartnamesi taslağının ve mevcut binaya ait statik raporun Şubemizle paylaşılmasını} dileriz. Jüri oluşumunda destek vermeye hazır olduğumuzu bildirir, çalışmalarınızda başarılar temenni ederiz.
- from: Bozkent 4. Noterliği
  text: |-
    Müvekkilin zeytinliğine, 2026 yılı nisan ayında yaptığınız yol genişletmesi sırasında kamyonlar dolusu hafriyat dökülmüş, on sekiz ağaç toprak altında kalmıştır. Şantiye şefiniz bir hafta içinde kaldırılacağını söylemiş, sözünü tutmamıştır.
    {act|Tebellüğden itibaren [due|on gün] içinde hafriyatı kaldırarak araziyi eski hâline getirmeniz}, {act|ağaç bedeli olan 144.000 TL'yi de [due|30 Haziran 2026] gününe dek ödemeniz} ihtar olunur.
- from: Çevre, Şehircilik ve İklim Değişikliği Bakanlığı
  subject: Sıfır atık uygulamaları
  text: |-
    Sıfır atık belgesi alan kurumların uyacağı esaslar konusunda Bakanlığımıza sıkça soru yöneltilmektedir. Belgeler beş yıl geçerlidir. Bir önceki aya ait atık miktarları her ayın on beşine kadar bilgi sistemine kaydedilir. Adres değişikliği olduğunda otuz gün içinde il müdürlüğüne haber verilir. Tehlikeli atıklar geçici depoda yüz seksen günden fazla tutulamaz.
    Uygulamanın bu doğrultuda sürdürülmesi hususunda bilgilerini rica ederim.
- from: Disiplin Soruşturmacılığı
  text: |-
    Rektörlük Makamının 10.03.2026 tarihli yazısıyla, laboratuvardan cihaz kaybolması olayını soruşturmak üzere görevlendirilmiş bulunuyorum. Soruşturmayı iki ay içinde bitirmem gerekmektedir. Hakkında soruşturma yapılan teknisyene savunması için yedi gün süre tanınacaktır.
    Bu aşamada {documents|laboratuvarın şubat ayına ait kartlı geçiş kayıtları ile zimmet fişlerinin [due|gelecek haftanın ilk iş günü] tarafıma teslim edilmesini} rica ederim.
- from: Okan Sarıbaş (İl Emniyet, Koruma Şube)
  subject: Maraton güzergâhı
  text: |-
    Müdürüm iyi günler,
    Yarış 18 Ekim'de, yollar dört saat kapalı kalacak. Dün ekiple güzergâhı gezdik, köprü çıkışı ve stadyum önü bariyersiz olmaz. Bizim depoda yüz tane var, gerisi için size güveniyoruz. {act|İki yüz bariyeri yarıştan [due|iki gün] önce stadyumun otoparkına indirtebilir misiniz}? Dizmesini biz yaparız, ertesi gün de toplayıp geri getiririz.
    Saygılar.
- from: Sosyal Güvenlik Kurumu Akpınar Merkezi
  text: |-
    Prim borçlarınızın taksitlendirilmesine ilişkin 05.01.2026 tarihli başvurunuz üzerine yapılan tecil işlemi, son taksitin de vadesinde ödenmesiyle tamamlanmıştır. Dokuz ay süren ödeme planı boyunca ihlal yaşanmamıştır. Teminat olarak gösterilen iki araç üzerindeki haciz şerhi Merkezimizce üç iş günü içinde kaldırılacak, sonuç trafik tescil birimine elektronik ortamda iletilecektir. Bugün itibarıyla muaccel borcunuz yoktur.
    Bilgilerinize sunulur.
- from: Tarım ve Orman Bakanlığı Doğa Koruma Bölge Müdürlüğü
  subject: Bakımevi kapasitesi
  text: |-
    Sahipsiz hayvan bakımevlerine ilişkin veriler Bakanlığımızca üç ayda bir derlenmektedir. Sisteme girdiğiniz kapasite ile 14.07.2026 tarihli denetimde sayılan hayvan adedi arasında belirgin fark vardır.
    {information|Farkın nereden kaynaklandığına dair açıklamanız [due|ağustos ayının 10'una] kadar beklenmektedir}. Açıklama gelmediği takdirde denetimde bulunan rakam esas alınacak ve ödenek hesabı buna göre yapılacaktır. Bilgilerinizi ve gereğini rica ederim.
- from: Ruhsat ve Denetim Müdürlüğü
  text: |-
    Çarşı içinde fırın açmak isteyen bir girişimci 23.02.2026 tarihinde Müdürlüğümüze başvurmuştur. Eksik olan ustalık belgesini tamamlaması için kendisine on beş gün süre verilmiştir. Binanın bacasının sonradan eklendiği komşularca ileri sürülmektedir.
    Başvurunun sonuçlandırılabilmesi için {information|yapının kullanma izni bulunup bulunmadığı ve bacanın onaylı projede yer alıp almadığı konusunda Müdürlüğümüzün bilgilendirilmesini} arz ederim.
- from: Kamu Denetçiliği Kurumu
  subject: Ek bilgi istemi
  text: |-
    Daha önce otuz gün içinde gönderilmesini istediğimiz belgeler 21.04.2026 tarihinde Kurumumuza ulaşmıştır. Ancak lojman puanlamasında başvuranın neden alt sıraya düştüğü bu belgelerden anlaşılamamaktadır.
    Altı aylık inceleme süresinin dolmak üzere olduğu dikkate alınarak {information|puan hesabının kalem kalem gösterildiği açıklamanın bu kez [due|yedi (7) gün] içinde iletilmesi} hususunda gereğini rica ederim. Cevap elektronik ortamda da verilebilir.
- from: Hastane Enfeksiyon Kontrol Komitesi
  subject: Üç aylık değerlendirme
  text: |-
    Komite 08.04.2026 tarihinde toplanarak yılın ilk üç ayına ait verileri görüşmüştür. El hijyeni uyumunun yükseldiği, yoğun bakımda kırk beş gündür yeni kateter enfeksiyonu görülmediği kaydedilmiştir. Önceki toplantıda şubat sonuna kadar değiştirilmesi istenen filtrelerin zamanında takıldığı teknik servis tarafından teyit edilmiştir. Yeni başlayan hemşirelerin eğitimi de tamamlanmıştır.
    Toplantı özeti klinik sorumlularının bilgisine sunulur.
