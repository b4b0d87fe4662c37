- text: |-
    Müdürlüğünüzün açtığı aşçılık kursuna devam ederken devamsızlıktan kaydım silinmiş. Gelmediğim günlerin hepsinde raporluydum, raporları da usta öğreticiye elden vermiştim. Kursun bitmesine yalnızca iki hafta kaldı.
    {bilgi_edinme|Yoklama defterinin ilgili sayfalarının fotokopisini talep ediyorum}.
    Asıl dileğim ise {itiraz|kayıt silme işleminin geri alınmasıdır}. Anlayışınıza sığınıyorum.
- subject: Dere ıslahı
  text: |-
    Evimizin arkasından geçen Karasu Deresi her sağanakta taşıyor. Islah projesinin yatırım programına alındığı iki yıl önce duyurulmuştu, ortada bir çalışma göremiyoruz.
    {bilgi_edinme|Proje için ne kadar ödenek ayrılmıştır?} {bilgi_edinme|İhalesi yapıldıysa işi hangi şirket üstlenmiştir?} {bilgi_edinme|Bugüne dek kaç hakediş ödenmiştir?}
    Sorularımın ayrı ayrı yanıtlanmasını rica ederim.
- text: |-
    abi bizim sokakta on tane köpek oldu sabah çocuk okula gidemiyo geçen kuryeyi kovaladılar hayvanlara zarar gelsin istemem ama bu böyle olmaz {dilekce|gelip bi bakın kısırlaştırın} {dilekce|köşedeki yıkık evin kapısını da kapatın} orda yavruluyolar kaç kere aradım not aldık diyolar hep not hep not
- subject: Kademe ilerlemesinin durdurulması
  text: |-
    Sosyal medyadaki bir paylaşım nedeniyle hakkımda bir yıl kademe ilerlemesinin durdurulması cezası tesis edilmiştir. Hesap bana ait değildir. Soruşturmacının, özel yazışmalarımın ekran görüntülerini de dosyaya koyduğunu öğrendim.
    {disiplin_itirazi|Kararın Yüksek Disiplin Kurulunca bozulmasını}, {disiplin_itirazi|bu uygun görülmezse bir derece hafif ceza uygulanmasını}, ayrıca {kisisel_veri|özel yazışmalarımın hangi yolla elde edildiğinin tarafıma açıklanmasını} arz ederim.
- text: |-
    Valiliğimiz kayıtlarına 8 Nisan 2026 günü giren dilekçesinde Ferit Okutan, yol genişletme sırasında bahçe duvarının ve on iki zeytin ağacının iş makinesiyle yıkıldığını anlatarak {tazminat|bunların bedelinin ödenmesi} ve {bilgi_edinme|güzergâh krokisinin kendisine verilmesi} talebinde bulunmuştur.
    İddiaların mahallinde araştırılmasını, yapılacak işlemden dilekçe sahibinin haberdar edilmesini rica ederim.
- subject: Tazminat talebi
  text: |-
    Kurumunuzdan 15 Ocak 2026 tarihinde kendi isteğimle emekliye ayrıldım. Son üç aya ait özel hizmet tazminatım bordroya hiç yansıtılmamış, emeklilik yolluğum da yatmamıştır. Mutemet unutulduğunu, dilekçe verirsem hemen halledileceğini söyledi.
    {dilekce|Eksik kalan özel hizmet tazminatının} ve {dilekce|yolluğumun maaş hesabıma aktarılmasını} arz ederim.
- text: |-
    Kreşinize kayıt için kızımın aşı kartını, bizim de maaş bordrolarımızı teslim etmiştik. Kurada yedekte kaldık ve başka bir yere yazdırdık.
    Artık gerek kalmadığından {kisisel_veri|kızıma ve bana ait bu belgelerin imhasını istiyorum}. Bir de merakımı mazur görün, {bilgi_edinme|bu yıl kreşe toplam kaç başvuru yapıldı ve kontenjan kaçtı}? İyi çalışmalar.
- text: |-
    Sayın Başkan, mahallemize kazandırdığınız okuma salonunun açılışına katıldım. Emekli bir öğretmen olarak gençlerin akşam geç saatlere kadar ders çalıştığını görmek beni duygulandırdı. Yıllarca buraya bir kütüphane yapılsın diye dilekçe verip durmuştuk. Sözünüzü tuttuğunuz için şükranlarımı sunar, başarılarınızın devamını temenni ederim.
- subject: Yer değiştirme
  text: |-
    Eş durumu mazeretine dayalı tayin isteğim, boş kadro olmadığı belirtilerek uygun görülmemiştir. Aynı dönemde o ile açıktan atama yapıldığını duydum. İki yaşındaki oğlum babasından ayrı büyüyor.
    2577 sayılı Kanunun 11. maddesi uyarınca {itiraz|ret işleminin kaldırılarak atamamın yapılmasını}; {bilgi_edinme|ilgili ildeki dolu ve boş kadro adetlerinin bildirilmesini} arz ederim.
- text: |-
    iyi akşamlar uygulamanıza üye olmuştum bisiklet kiralamak için şimdi bakıyorum nereye gittiysem haritada hepsi duruyor bu beni rahatsız etti açıkçası {kisisel_veri|konum geçmişimi kimler görebiliyor} {kisisel_veri|reklamcılara falan veriyor musunuz} {kisisel_veri|hepsini temizleyin lütfen} uygulamayı telefondan kaldırdım ama öyle gitmiyormuş diye duydum ondan yazıyorum
- subject: Taş ocağı
  text: |-
    Sitemizin yanındaki taş ocağı gece yarısından sonra da çalışıyor. Patlatmalarda camlarımız zangırdıyor, balkona çamaşır asamıyoruz. Kat malikleri adına aşağıdaki hususları arz ederim:
    1) {dilekce|Gece saatlerinde gürültü ölçümü yapılması}
    2) {bilgi_edinme|İşletmenin çevre izin belgesinin paylaşılması}
    3) {bilgi_edinme|Önceki denetimlerin tarihleri ve sonuçlarının iletilmesi}
    4) {dilekce|Kamyonların branda çekmesinin sağlanması}
- text: |-
    Acil servisinizde bana, dosyamda alerjim yazılı olduğu hâlde penisilin yapıldı. Üç gün yoğun bakımda kaldım, aylarca işime dönemedim. O geceyi hatırladıkça hâlâ uyuyamıyorum.
    Hizmet kusuru açık olduğundan {tazminat|120.000 TL maddi zararımın giderilmesini} ve {tazminat|çektiğim acıya karşılık 200.000 TL manevi tazminatın tarafıma ödenmesini} isterim. Otuz gün içinde cevap verilmezse dava açacağım.
- subject: Kişisel verilerin korunması hakkında
  text: |-
    Bilişim hukuku dersim için bir ödev hazırlıyorum; kendi kayıtlarımla ilgili bir sorum yoktur. {bilgi_edinme|Kurumunuza 2025 yılında kaç kişisel veri silme başvurusu geldiğini}, {bilgi_edinme|bunların kaçının kabul edildiğini} öğrenmek, mümkünse {bilgi_edinme|saklama ve imha politikanızın güncel metnini edinmek} istiyorum. Teslim tarihim yakın olduğundan erken dönüş yaparsanız minnettar kalırım.
- text: |-
    Rektörlüğümüz öneri hattına düşen iletide Fakülteniz öğrencisi, {itiraz|yatay geçiş sonrası üç dersten muafiyetini reddeden kararın değiştirilmesini} istemiş; devamında {dilekce|amfilerdeki kaloriferlerin yakılmasını} da dile getirmiştir.
    İleti ekte olup her iki konunun değerlendirilmesi ve öğrenciye verilecek yanıtın bir örneğinin Genel Sekreterliğe gönderilmesi hususunda gereğini rica ederim.
- text: |-
    Dükkânım, baca filtresi bulunmadığı gerekçesiyle 21 Mayıs'ta mühürlendi. Filtre o tarihte de takılıydı; denetime gelenler çatıya çıkmadı. İçerideki etler bozuldu, dokuz gündür siftah yapamıyorum.
    {itiraz|Mühürleme kararınızın kaldırılmasını} ve {tazminat|bozulan malımla kapalı kaldığım günlerdeki kazanç kaybımın karşılanmasını} saygılarımla talep ederim. Servis formu ve fotoğraflar ektedir.
- subject: Mezarlık
  text: |-
    Bayramda babamın kabrini ziyarete gittiğimde otların diz boyunu geçtiğini, çeşmelerin de akmadığını gördüm. Yaşlı annem mezara kadar yürüyemedi, kapıda beklemek zorunda kaldı. Ölülerimize reva görülen bu mudur?
    {dilekce|Otlar biçilsin}, {dilekce|çeşmeler onarılsın}, {dilekce|ara yollara da taş döşensin}. Yapılanlar hakkında bana bilgi verilirse memnun olurum.
- text: |-
    selam ben kimya 2. sınıfım bi hafta uzaklaştırma vermişsiniz kantindeki kavgadan dolayı ben kavga etmedim ayırmaya çalıştım herkes biliyo bunu {disiplin_itirazi|bu cezayı kabul etmiyorum tekrar bakılsın} ayrıca {bilgi_edinme|kurul kararının gerekçeli halini bana yollar mısınız} elimde sadece iki satırlık bi yazı var
- text: |-
    Su aboneliğim nedeniyle adıma gelen faturalarda soyadım hâlâ eski hâliyle yazıyor, bildirimler de boşandığım eşimin telefonuna gidiyor. Bu durum güvenliğim açısından beni endişelendiriyor.
    {kisisel_veri|Soyadımın ve iletişim numaramın güncellenmesini}, {kisisel_veri|adresimin eski eşime verilip verilmediğinin bildirilmesini} istiyorum. Bu vesileyle {dilekce|camı buğulanan sayacımın değiştirilmesini} de rica ederim.
- subject: Bilgi edinme
  text: |-
    Şubat ayında doğum yardımı için müracaat ettim. Benimle aynı gün başvuran komşumun parası çoktan yattı, benimkinden ses yok. Evrakımda eksik olduğuna dair bir bildirim de gelmedi. Bilgi edinme hakkım kapsamında soruyorum: {dilekce|Müracaatım ne oldu, ödemem ne zaman yapılacak?} Cevabın kısa mesajla iletilmesi yeterlidir.
- text: |-
    Okulunuzda sözleşmeli öğretmen olarak çalışıyorum. 4 Mayıs 2026 Pazartesi günü rahatsızlanarak aile hekimine başvurdum ve üç gün istirahat verildi. Rapor elektronik ortamda sisteme düşmüştür. Derslerimin planlarını zümre arkadaşıma bıraktım; perşembe sabahı görevimin başında olacağım. Bilgi edinilmesini saygılarımla arz ederim.
- subject: Nazım imar planı değişikliği
  text: |-
    5 Haziran'da askıya çıkarılan değişiklikle evimizin karşısındaki çocuk bahçesi akaryakıt istasyonuna çevrilmektedir. Yerine eşdeğer bir yeşil alan ayrılmamıştır; ilkokul ise yalnızca kırk metre ötededir.
    Mahalle sakini sıfatıyla {imar_plani_itirazi|değişikliğin Meclisçe yeniden görüşülerek iptalini} ve {imar_plani_itirazi|alanın eski kullanımında bırakılmasını} talep ediyorum. Dava hakkım saklıdır.
- text: |-
    Görevde yükselme sözlü sınavında 58 puan verilerek başarısız sayıldım. Yazılıda il birincisiydim ve sorulan üç soruyu da eksiksiz yanıtladım.
    Bu itibarla {itiraz|sözlü puanımın yeniden takdir edilmesini} istiyorum.
    Bununla birlikte {bilgi_edinme|komisyon üyelerinin adlarıyla unvanları} ve {bilgi_edinme|sınav için hazırlanan cevap anahtarı da tarafıma verilmelidir}.
    Gereğini bilgilerinize sunarım.
- text: |-
    ALO 153 hattımızı arayan bir vatandaş, ilçeniz sınırlarındaki üst geçidin asansörünün haftalardır kapalı olduğunu, tekerlekli sandalyeyle karşıya geçemediğini bildirmiş ve {dilekce|asansörün çalışır duruma getirilmesini} istemiştir.
    Anılan geçit Belediyenizin sorumluluğunda olduğundan çağrı kaydı ekte iletilmektedir. Gerekli incelemenin yapılarak beş gün içinde geri bildirimde bulunulmasını rica ederim.
- subject: Servis kazası
  text: |-
    Kuruma ait personel servisinin 11.02.2026 sabahı şarampole kayması sonucu iki dişim kırıldı, dizüstü bilgisayarım parçalandı. Araçta kış lastiği olmadığı kaza tutanağında yazılıdır.
    {tazminat|İmplant ve bilgisayar bedelinin tarafıma ödenmesini}, {bilgi_edinme|aracın muayene ve bakım kayıtlarının birer örneğinin verilmesini}, {dilekce|tedavim için yirmi gün yıllık izin kullandırılmasını} arz ederim.
- text: |-
    ya ben anlamıyorum bursum niye kesildi ortalamam 2.80 alttan dersim yok sistemde başarısız yazıyo okul eski transkripti göndermiş galiba yenisini ekliyorum babam çalışmıyor bu parayla geçiniyorum ben {itiraz|kesme kararını düzeltin} {itiraz|bursumu tekrar bağlayın} {itiraz|yatmayan iki ayı da verin} lütfen çok acil
- text: |-
    Dedemin 1950'li yıllarda ilçenizde fen memuru olarak çalıştığını biliyoruz. Kasabanın o yıllarını anlatan bir kitap yazıyorum. {bilgi_edinme|Arşivinizdeki ilk şehir haritasının taranmış hâlini rica ediyorum}. {bilgi_edinme|O döneme ait encümen defterlerini yerinde incelemek de isterim}. Kitap basıldığında kaynak olarak kurumunuzu anacak, kütüphanenize de birkaç nüsha bırakacağım.
- subject: Kamera kayıtları
  text: |-
    Çalıştığım birimde masamın tam üzerine ses de alan bir kamera takıldı. Şefim, öğle arasında yaptığım özel bir konuşmayı ertesi gün bana aktardı.
    {kisisel_veri|Sesimin kaydedilip kaydedilmediğini ve kaydediliyorsa amacını bilmek istiyorum}. Beni sürekli küçük düşüren {dilekce|şef hakkında soruşturma açılmasını} ve {dilekce|başka bir servise verilmemi} de arz ederim.
- text: |-
    Yurt dışında yaşıyorum, yazın geldiğimde kapımda yıkım kararı buldum. Kaçak denilen sundurma, ev yapılırken onaylanan projede vardır. Bana usulüne uygun bir tebligat da yapılmamıştır.
    Telafisi olmayan bir sonuç doğmadan {itiraz|yıkımın durdurulmasını ve kararın iptal edilmesini}, {bilgi_edinme|yapı tatil zaptı ile tebliğ mazbatasının suretlerinin gönderilmesini} talep ederim.
- subject: Ceza hakkında
  text: |-
    Okulun önündeki yaya geçidine her gün aynı araçlar park ediyor, çocuklar arabaların arasından yola fırlıyor. Sürücülerde ne disiplin kalmış ne saygı. Uyarınca da üstümüze yürüyorlar. Bana yazılmış bir ceza yok; tam tersine {dilekce|bu araçlara ceza kesilmesini} ve {dilekce|giriş çıkış saatlerinde bir ekip bekletilmesini} istiyorum.
- text: |-
    merhabalar sitenizde yardım alanların listesini yayınlamışsınız adım soyadım mahallem hepsi var gugıla yazınca çıkıyo oğlanın arkadaşları görmüş çocuk okula gitmek istemiyo {kisisel_veri|adımı ordan hemen çıkarın} bi de kömür bu sene gelmedi herkese dağıtıldı bize yok {dilekce|kömürümüzü getirin} evde bebek var
- text: |-
    Kamu Denetçiliği yerine sehven Bakanlığımıza hitaben yazılan dilekçede ilgili, lehine verilen yürütmeyi durdurma kararının elli gündür uygulanmadığını öne sürerek {mahkeme_karari|karar doğrultusunda göreve iade edilmesini} ve {bilgi_edinme|bu konuda hukuk müşavirliğinden alınan görüşün bir örneğini} istemektedir.
    Dilekçenin tetkik edilerek gereğinin ifasını ve başvurucuya bilgi verilmesini önemle rica ederim.
- subject: Uyarma cezasına itiraz
  text: |-
    Bölüm kuruluna mazeretsiz katılmadığım için Dekanlıkça uyarma cezası verilmiştir. Toplantı günü Rektörlük oluruyla bir kongrede bildiri sunmaktaydım; görevlendirme yazısı ilişiktedir. Kaldı ki soruşturma, fiilin öğrenilmesinden dört ay sonra açılmıştır.
    {disiplin_itirazi|Zamanaşımına uğramış bir fiile dayanan cezanın iptalini} ve {disiplin_itirazi|özlük dosyama işlenmemesini} saygılarımla arz ederim.
- text: |-
    Kapalı spor salonunuzdaki dolabım kilitli olduğu hâlde açılmış, montum ve saatim alınmıştır. Görevlinin yedek anahtarı başkasına verdiği anlaşıldı, kendisi de bunu kabul etti.
    {tazminat|Eşyalarımın karşılığı olan 14.000 liranın ödenmesi gerekmektedir}. Tesise güvenim kalmadığı için {dilekce|aboneliğimin sonlandırılmasını da istiyorum}. Hesap bilgilerimi ayrıca ileteceğim.
- subject: "Re: Eksik belge"
  text: |-
    Merhaba, dünkü mesajınızda istediğiniz öğrenci belgesini ve vesikalık fotoğrafı bu e-postaya ekledim. İlk gönderdiğim dosya sanırım bozukmuş, açılmaması normal. Aydınlatma metnini okudum; kişisel verilerimin staj işlemleri için kullanılmasına onay veriyorum. Islak imzalı nüshayı da yarın kargoya vereceğim. İlginiz için sağ olun, iyi günler.
- text: |-
    Belediyenizin kantin kiralama ve temizlik alımlarını takip eden küçük bir esnafım. Temizlik malzemesi ihalesinde en düşük teklifi verdiğim hâlde, imza beyannamem yok denilerek elendim. Beyanname zarfın içindeydi.
    Sözleşme imzalanmadan {ihale_sikayeti|teklifimin yeniden değerlendirmeye alınmasını} ve {bilgi_edinme|zarf açma tutanağının bir suretinin verilmesini} talep ediyorum.
- text: |-
    Oğlum için rehberlik servisinde bazı testler uygulandığını, aile durumumuza dair formlar doldurtulduğunu tesadüfen öğrendim. Velisi olarak benden izin alınmadı.
    {kisisel_veri|Çocuğum hakkında toplanan verilerin neler olduğu}, {kisisel_veri|bunların okul dışında herhangi bir kuruluşa aktarılıp aktarılmadığı} ve {kisisel_veri|ne zamana kadar muhafaza edileceği hususlarında aydınlatılmayı} talep ediyorum.
- subject: Kaçak su cezası
  text: |-
    Yazlığımda kaçak su kullandığım iddiasıyla 19.300 TL bedel çıkarılmış. Ev ekimden beri kapalıdır; mührü kış başında sayaç değiştiren kendi ekibiniz sökmüştür.
    {itiraz|Bu bedele itiraz ediyor, kaldırılmasını istiyorum}. Aynı ekip vanayı gevşek bıraktığından mutfak dolaplarım çürümüştür; {tazminat|dolapların yenilenme masrafını da idarenizden talep ediyorum}.
- text: |-
    bişey sorucam meydandaki o koca karpuz heykeli varya {bilgi_edinme|ona kaç para verdiniz} {bilgi_edinme|kim yaptı ihaleyle mi verildi} kahvede herkes başka bişey diyo iddiaya girdik bu arada heykele para var bizim yola yok heralde {dilekce|değirmen sokağındaki çukurları bi doldurun} araba altını vuruyo
- subject: Lojman
  text: |-
    Lojman sıralamasında ikinci sıradayken boşalan daire beşinci sıradaki bir arkadaşa tahsis edildi, benim başvurum ise puan yetersizliğinden reddedildi. Engelli çocuğum için verilmesi gereken ek puan hesaba katılmamış.
    Komisyonun {itiraz|hakkımdaki kararını gözden geçirip değiştirmesini} diliyorum.
    Hamiş: {bilgi_edinme|Son iki yılda yapılan tahsislerin dökümünü de alabilir miyim?}
- text: |-
    İl Müdürlüğümüze e-posta yoluyla ulaşan bilgi edinme başvurusunda; {bilgi_edinme|hastanenizde MR için ortalama bekleme süresinin kaç gün olduğu} ve {bilgi_edinme|cihazın yıl içinde kaç kez arızalandığı} sorulmaktadır.
    İstenen veriler Başhekimliğinizde tutulduğundan, 4982 sayılı Kanundaki süreler gözetilerek başvuru sahibinin doğrudan cevaplandırılmasını, yazının bir nüshasının dosyasına konulmasını rica ederim.
- subject: İtiraz dilekçesi
  text: |-
    Kütüphanenin sınav haftasında akşam yedide kapanmasına itirazım var. Yurtta altı kişilik odada ders çalışmak mümkün olmuyor, kafelere verecek paramız da yok. Başka üniversitelerde salonlar sabaha kadar açık.
    Hiç değilse finaller boyunca {dilekce|çalışma salonlarının gece de açık tutulmasını öneriyorum}. Dikkate alacağınızı umuyorum.
- text: |-
    Annem huzurevinizde kalırken banyoda yalnız bırakılmış ve düşerek kalçasını kırmıştır. Bize ancak ertesi gün haber verildi. Vasisi olarak;
    - {dilekce|İhmali bulunan personel hakkında işlem yapılmasını},
    - {bilgi_edinme|O geceye ait nöbet çizelgesinin verilmesini},
    - {tazminat|Ameliyat ve refakatçi giderlerinin tazmin edilmesini},
    - {kisisel_veri|Annemin sosyal medya hesabınızda paylaşılan görüntülerinin kaldırılmasını} talep ederim.
- text: |-
    kardeşim siz dal budarken koca dalı benim seranın üstüne düşürdünüz naylon yırtıldı o gece don vurdu bütün fideler gitti bi senelik emeğim bu benim çavuşunuz hallederiz dedi bi daha görmedik adamı {tazminat|gelin zararımı yazın} {tazminat|neyse bedeli verin} ben kimseden sadaka istemiyorum
- subject: Askerlik dönüşü intibak
  text: |-
    Askerlik hizmetimi tamamlayarak 2 Mart 2026 tarihinde görevime döndüm. Bu arada yüksek lisansımı da bitirdim. Terhis belgem ve diplomam ektedir.
    {dilekce|Askerlikte geçen süremin kıdemime sayılmasını}, {dilekce|öğrenim durumum nedeniyle bir kademe verilmesini} ve {dilekce|yeni derecemi gösteren kurum kimliği çıkarılmasını} müsaadelerinize arz ederim.
- text: |-
    İşe alım başvurum güvenlik soruşturması olumsuz denilerek geri çevrildi. Hayatımda karakola gitmiş değilim; aynı adı taşıyan amcaoğlumla karıştırıldığımı düşünüyorum.
    Öncelikle {kisisel_veri|şahsımla ilgili hangi verilerin işlendiğinin bildirilmesini}, {kisisel_veri|yanlış olanların düzeltilmesini}; ardından {itiraz|atanmamama dair işlemin geri alınmasını} istiyorum. Adli sicil kaydımı ekte sunuyorum.
- subject: Sulama birliği hesapları
  text: |-
    Su ücretlerine bu yıl yüzde seksen zam geldi. Üyesi olduğum birliğin parasının nereye gittiğini bilmek hakkımdır. Bu sebeple {bilgi_edinme|2025 kesin hesabının ve denetim raporunun birer kopyasını} istiyorum. Tarlamın başındaki kanalet de iki yerinden çatlak; sezon açılmadan {dilekce|çatlakların tamirini} ayrıca rica ediyorum.
- text: |-
    merhaba kayıp cüzdanım için form doldurmuştum tramvayda düşürdüm bulunursa haber verin diye bugün vatman bey bizzat arayıp teslim etti içinden bi kuruş eksilmemiş zararım ziyanım yok böyle insanlar kaldı mı dedim valla adını soramadım heyecandan buradan teşekkür edeyim dedim allah razı olsun
- subject: Ruhsat başvurusu
  text: |-
    Maliki bulunduğum parselde zemin ve iki kattan oluşan bir konut inşa edeceğim. Yapı denetim sözleşmesi imzalanmış, harçlar yatırılmıştır. {yapi_ruhsati|İnşaat ruhsatımın verilmesini talep ediyorum}.
    Kazıda hatlara zarar vermemek için {bilgi_edinme|sokaktan geçen içme suyu ve kanalizasyon hatlarını gösterir paftanın da tarafıma iletilmesini} rica ederim.
- text: |-
    İşyerimde kılık kıyafet kurallarına uymadığım gerekçesiyle ikinci kez ceza alıyorum. Ayağımdaki rahatsızlık yüzünden spor ayakkabı giydiğimi raporla belgelemiştim. Bu yazıyı bir bilgi edinme başvurusu olarak değil, son çare olarak yazıyorum.
    {disiplin_itirazi|Verilen kınamanın Disiplin Kurulunca incelenip kaldırılması} en büyük dileğimdir. Ayrıca {dilekce|ayakta çalışmayı gerektirmeyen bir işte görevlendirilmek istiyorum}.
- subject: Dosyam hakkında
  text: |-
    4982 sayılı Kanun gereğince müracaat ediyorum. Üç yıl önce iş başvurusu yaparken özgeçmişimi, sabıka kaydımı ve sağlık raporumu bırakmıştım; işe alınmadım. Geçenlerde bir taşeron firma beni arayıp bilgilerimi sizden aldığını söyledi.
    {kisisel_veri|Özgeçmişimin verildiği üçüncü kişilerin listesini} ve {kisisel_veri|elinizdeki evrakımın yok edilmesini} istiyorum.
