- from: Sandıklıca 1. İdare Mahkemesi
  role: defendant
  text: |-
    DAVA DİLEKÇESİNİN TEBLİĞİ
    Davacı Ferda Uluçınar, yurt dışı görevlendirme talebinin reddine dair işleme karşı dava açmıştır.
    Tebliğ tarihinden itibaren {defence|[due|30 gün] içinde savunma vermeniz gerekmektedir}. Haklı sebeplerin varlığı hâlinde, süresi içinde istemde bulunulmak kaydıyla, otuz günü geçmemek üzere bir kez ek süre verilebilir. Süre geçtikten sonraki uzatma talepleri kabul edilmez.
- from: Koçyazı İcra Dairesi
  role: third_party
  text: |-
    Kurumunuzca borçlunun ücretinden üç ay kesinti yapıldıktan sonra mart ayından beri dosyaya ödeme gelmemiştir.
    {information|Kesintinin hangi nedenle durdurulduğunun [due|3 gün] içinde açıklanması}, {act|eksik kalan iki aylık tutarın [due|ay sonuna] kadar hesabımıza aktarılması}, aksi takdirde bu paranın ayrıca hükme gerek kalmaksızın ilgililerin maaşından tahsil edileceği ihtar olunur.
- from: Ballıkaya 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Toplanan delillere göre davacının arsasından kamulaştırma yapılmaksızın yol geçirildiği kanaatine varılmıştır.
    {granted|Davanın kabulüne}; {granted|2.140.000 TL bedelin dava tarihinden işleyecek faiziyle davalı belediyeden alınıp davacıya verilmesine}; el atılan bölümün tapudan terkini için kesinleşince tapu müdürlüğüne yazı yazılmasına karar verilmiştir. Karara karşı tebliğinden itibaren [appeal|iki hafta] içinde istinaf yoluna başvurulabilir.
- from: Pelitözü Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Kayıp olarak aranan yaşlı şahsın 14 Mart 2026 günü belediye otobüsüne bindiği değerlendirilmektedir.
    Konunun aciliyeti nedeniyle {documents|şahsa ait ulaşım kartının son on günlük kullanım dökümü ile ilgili aracın iç kamera görüntülerinin [due|yirmi dört saat] içinde yazıyı getiren kolluk görevlisine verilmesi} rica olunur.
- from: Gürgenli Bölge İdare Mahkemesi 3. İdari Dava Dairesi
  role: defendant
  text: |-
    Davacı, yürütmeyi durdurma talebini reddeden mahkeme kararına itiraz etmiştir. Kapatma işleminden önce eksiklerin giderilmesi için on beş günlük süre tanınmadığı açıktır.
    {reversed|İtirazın kabulüyle ret kararının kaldırılmasına}, {granted|işyerinin kapatılmasına ilişkin işlemin dava sonuna kadar yürütmesinin durdurulmasına}, kararın taraflara tebliği için dosyanın iadesine kesin olarak karar verildi.
- from: Çardaklı 2. İş Mahkemesi
  role: defendant
  text: |-
    Taraflar arasındaki alacak davası 03.02.2026 tarihinde karara bağlanmış, davacının istinaf başvurusu bölge adliye mahkemesince kesin olarak reddedilmiştir. Hüküm böylece 11.06.2026 tarihinde kesinleşmiştir. Dosyada kalan gider avansı davacıya iade edilmiş, kurumunuzdan celbedilen özlük dosyasının aslı bu yazıyla geri gönderilmiştir. Bilgilerinize rica olunur.
- from: Tepecikli 12. İcra Dairesi
  role: third_party
  text: |-
    Borçlu Günalp Peyzaj'ın belediyenizde alacağı bulunduğu bildirildiğinden 89. maddenin birinci fıkrasına göre işbu ihbarname gönderilmiştir. Haciz miktarı 93.150 TL'dir.
    Borcunuz olmadığı, malın elinizde bulunmadığı veya borcun daha önce ödendiği yolunda bir iddianız varsa {act|keyfiyeti tebliğden itibaren [due|yedi gün] içinde beyan etmeye mecbursunuz}. Beyan edilmezse ikinci ihbarname çıkarılır.
- from: Havuzlu İdare Mahkemesi
  role: defendant
  text: |-
    Davacı derneğin tüzüğündeki amaçlarla dava konusu ulaşım tarifesi arasında güncel ve meşru bir menfaat bağı kurulamamıştır.
    2577 sayılı Kanun'un 15/1-b maddesi uyarınca {dismissed|davanın ehliyet yönünden reddine}, savunma alınmadığından vekâlet ücretine hükmedilmemesine, kararın bildirimini izleyen [appeal|otuz gün] içinde bölge idare mahkemesine başvurulabileceğine oybirliğiyle karar verildi.
- from: Yoncalık Asliye Ticaret Mahkemesi
  role: defendant
  text: |-
    Yüklenicinin fiyat farkı alacağına ilişkin davada mali müşavir ve inşaat mühendisinden alınan müşterek rapor ilişiktedir.
    {expert|Rapor hakkındaki görüşlerinizi en geç [due|18 Mayıs 2026] tarihine kadar dosyaya sunmanız} gerekmektedir. Davacı taraf bakiye bilirkişi ücretini bir hafta içinde yatıracaktır. Sonraki oturum 3 Haziran 2026 tarihindedir.
- from: Kalecikaltı Sulh Hukuk Mahkemesi
  role: third_party
  text: |-
    Tereke dosyamızda, 9 Ocak 2026'da vefat eden ve kurumunuzdan emekli olduğu anlaşılan murisin mal varlığı tespit edilmektedir. Mirasçıların üç aylık ret süresi henüz dolmamıştır.
    {information|Murisin kurumunuzdan herhangi bir alacağı veya kurumunuza borcu bulunup bulunmadığının tespitiyle neticeden mahkememize malumat verilmesi} rica olunur.
- from: Aşıklar Tepesi 2. İdare Mahkemesi
  role: plaintiff
  text: |-
    Belediyenizin açtığı davada verilen iptal kararı, davalı bakanlıkça yürütmenin durdurulması istemiyle istinaf edilmiştir. Bakanlık, kararın kaldırılarak davanın reddine hükmedilmesini talep etmektedir.
    Ekli dilekçeye {defence|[due|otuz gün] içinde yanıt verilmesi} gerektiği, yürütmeyi durdurma istemi nedeniyle dosyanın beklenmeden üst mahkemeye yollandığı tebliğ olunur.
- from: Söbüce İcra Dairesi
  role: debtor
  text: |-
    İdareniz aleyhine yürütülen takipte yatırdığınız 154.720 TL ile dosya borcunun tamamı karşılanmıştır. Para alacaklı vekiline 22 Nisan 2026 günü ödenmiş, banka hesaplarınızdaki hacizlerin kaldırılması için ilgili şubelere yazı yazılmıştır. Bankalar blokeyi iki iş günü içinde çözecektir. Dosya infaz edilerek işlemden kaldırılmıştır.
- from: Akkavaklı 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Tapu iptali davasında keşif ara kararı:
    1- {attend|Taraf vekillerinin [attend|25.09.2026] günü saat 09.00'da yapılacak keşifte hazır olmalarına},
    2- Keşif harcı ve araç ücretinin davacı tarafça iki hafta içinde depo edilmesine,
    3- {documents|Davalı idarenin kamulaştırma haritasını [due|on gün] içinde ibraz etmesine},
    4- Fen bilirkişisine raporu için keşiften sonra yirmi gün verilmesine.
- from: Değirmenli Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Yargılaması süren sanığa ait olduğu ileri sürülen imzalar üzerinde inceleme yaptırılacaktır.
    Mukayeseye elverişli olması bakımından {documents|sanığın ıslak imzasını taşıyan izin formu, dilekçe ve mal bildirimi gibi belge asıllarının temin edilerek [due|on beş gün] zarfında mahkememize irsali} rica olunur. Fotokopiler incelemeye esas alınamamaktadır.
- from: Uğurluca Vergi Mahkemesi
  role: defendant
  text: |-
    Davacının çevre temizlik vergisi borcu nedeniyle aracına konulan haczin durdurulması istenmektedir.
    İstem hakkında ara kararı cevabından sonra karar verilmesine; davalı belediyeden {documents|ödeme emirlerinin tebliğ alındılarının istenmesine}, {information|zamanaşımını kesen bir işlem yapılıp yapılmadığının sorulmasına}; bunlar için [due|15 gün] mühlet verilmesine 30 Mart 2026 tarihinde karar verildi.
- from: Yargıtay 9. Hukuk Dairesi
  role: defendant
  text: |-
    Davalı idare vekili asıl işveren sayılamayacaklarını belirterek kararın bozulmasını istemiştir. Tarafların iddia ve savunmaları ile uygulanması gereken hukuk kuralları karşısında bölge adliye mahkemesinin vardığı sonuç isabetlidir.
    {upheld|Yerinde bulunmayan temyiz itirazlarının reddiyle hükmün onanmasına}, dosyanın ilk derece mahkemesine gönderilmesine 12.05.2026 tarihinde kesin olarak karar verildi.
- from: Erikli Yamaç İdare Mahkemesi
  role: defendant
  text: |-
    Bir turizm şirketi, kıyıdaki tesis alanının kiralanmasına ilişkin ihalenin iptalini istemiştir. Uyuşmazlık ivedi yargılamaya tabi olduğundan genel otuz günlük süre uygulanmaz.
    {defence|Savunma dilekçenizi [due|15 (on beş) gün] içinde sununuz.} {documents|Şartname, komisyon kararı ve teklif mektuplarını dizi pusulasına bağlayarak ekleyiniz.} Süre dolunca dosya tekemmül etmiş sayılacaktır.
- from: Karataşlı Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Kurumunuzun şikâyetine konu sahte rapor kullanma eyleminin başka bir ilçede gerçekleştiği anlaşılmıştır. Bu nedenle Başsavcılığımızın yetkisizliğine, soruşturma evrakının gereği için Dörtyol Ağzı Cumhuriyet Başsavcılığına gönderilmesine, kaydın bu şekilde kapatılmasına 17.02.2026 tarihinde karar verilmiştir. Soruşturma bundan sonra anılan yerde sürdürülecektir.
- from: Çobanpınar 4. İcra Dairesi
  role: third_party
  text: |-
    Üçüncü haciz ihbarnamesidir. 5 Ocak ve 2 Şubat 2026 tarihlerinde tebliğ edilen ihbarnamelere yedişer günlük süreler içinde itiraz edilmemiştir.
    {act|Zimmetinizde sayılan 305.000 TL'yi [due|15 gün] içinde icra dairesinin banka hesabına yatırmanız yahut bu süre içinde takip alacaklısı aleyhine menfi tespit davası açmanız} ihtar olunur. Dava açıldığına dair belge yirmi gün içinde getirilirse cebri icra durur.
- from: Nohutlu 1. İdare Mahkemesi
  role: defendant
  text: |-
    Öğrenciye verilen uzaklaştırma cezası ile yurttan çıkarma işlemi birlikte dava edilmiştir.
    Uzaklaştırma yönünden şartlar oluşmadığından {dismissed|yürütmenin durdurulması isteminin bu kısmının reddine}; yurttan çıkarma yönünden ise {granted|istemin kabulü ile yürütmenin durdurulmasına}; taraflarca tebliğden itibaren [appeal|yedi gün] içinde itiraz edilebileceğine 10 Mart 2026 günü karar verildi.
- from: Saklıvadi İş Mahkemesi
  role: plaintiff
  text: |-
    Kurumunuzun, işçiye ödediği tazminatı alt işverenden rücuen istediği davada davalı şirket cevap dilekçesiyle birlikte karşı dava açmış, haksız kesinti yapıldığını ileri sürerek 88.000 TL talep etmiştir.
    {defence|Karşı davaya cevaplarınızı delillerinizle beraber [due|iki hafta] içinde bildirmeniz} gerektiği, karşı davacının harcı tamamlamış olduğu tebliğ olunur.
- from: Yeniyapan Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Mahkememizin 2026/118 esas sayılı dosyasında sanığın sosyal yardım alıp almadığı 6 Şubat 2026 tarihli yazıyla sorulmuştu. Dosya yalnızca bu cevabı beklemektedir.
    Yargılamanın sürüncemede kalmaması için {information|önceki yazımızın akıbeti ile sorulan hususun [due|cuma gününe] kadar mahkememize bildirilmesi} tekiden ve önemle rica olunur.
- from: Kırçiçeği 3. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediyeye vahşi depolama nedeniyle ceza verilmiş; sahanın belediyece kullanıldığı denetim tutanağı ve fotoğraflarla ortaya konulmuştur. Ceza miktarında da hata yoktur.
    Hukuki dayanaktan yoksun {dismissed|davanın REDDİNE}, 30.000 TL avukatlık ücretinin davacı belediyeden alınarak davalıya verilmesine, [appeal|30 gün] içinde istinaf kanun yolu açık olmak üzere karar verildi.
- from: Emirhanlı İcra Dairesi
  role: third_party
  text: |-
    Borçlu ile alacaklı aylık 5.000 TL üzerinden taksit sözleşmesi yapmış ve borçlu maaşından bu miktarın kesilmesine muvafakat etmiştir.
    Önceki yazımızdaki dörtte bir oranı yerine {act|bundan böyle maaştan 5.000 TL kesilerek dosyamıza gönderilmesi} rica olunur. Ödemeler her ayın on beşini izleyen üç gün içinde yapılır. Taksit planı 15.12.2026 tarihinde bitecektir.
- from: Bostanlıca 2. İdare Mahkemesi
  role: defendant
  text: |-
    Dosya incelendi. Davacı hakkında aynı eylem nedeniyle ağır ceza mahkemesinde açılan davanın sonucu uyuşmazlığı etkileyecek niteliktedir.
    Ceza mahkemesinden yargılamanın hangi aşamada olduğunun sorulmasına, karar verilmişse örneğinin istenmesine, anılan mahkemeye cevap için otuz gün süre verilmesine, taraflardan bu aşamada bir şey istenmesine gerek bulunmadığına karar verildi.
- from: Ağaçbeyli Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Aleyhinize açılan menfi tespit davasının dilekçesi ile tensip tutanağı bu zarftadır. Davacı, adına çıkarılan atık su borcundan sorumlu olmadığının tespitini istemektedir.
    {defence|Kanuni süresi içinde cevap dilekçenizi karşı taraf sayısından bir fazla örnekle mahkememize vermeniz}, cevap vermediğiniz takdirde davacının dayandığı vakıaların tamamını inkâr etmiş sayılacağınız ihtar olunur.
- from: Kovanlık Bölge Adliye Mahkemesi 4. Hukuk Dairesi
  role: plaintiff
  text: |-
    İlk derece mahkemesi idarenin ecrimisil davasını ispatlanamadığı gerekçesiyle reddetmiştir. Oysa işgal keşifle sabittir ve yeniden yargılama gerekmemektedir.
    A) {reversed|Davacı idarenin istinaf talebinin kabulüne, yerel mahkeme hükmünün ortadan kaldırılmasına},
    B) Yeniden hüküm kurularak {granted|davanın kabulüyle 196.000 TL'nin davalıdan tahsiline},
    miktar bakımından kesin olmak üzere karar verildi.
- from: Mollaköy Ovası Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Sulh ceza hâkimliğinin 9 Nisan 2026 tarihli kararıyla şüphelinin hak ve alacaklarına el konulmuştur. Şüpheli bu karara iki hafta içinde itiraz edebilir.
    {act|Şüphelinin idarenizden olan hakedişlerine derhâl bloke konulması}, {information|bloke edilen miktarın [due|iki gün] içerisinde soruşturma numaramız belirtilerek bildirilmesi} rica olunur.
- from: Hanönü Geçidi İdare Mahkemesi
  role: defendant
  text: |-
    Davacıya ait serada dolu sonrası yapılan hasar tespitinin doğruluğu yerinde incelenecektir. Keşif tarihi [attend|7 Temmuz 2026], buluşma yeri köy muhtarlığı, saat 11.00'dir.
    {attend|İl müdürlüğünüzü temsilen bir yetkilinin keşfe iştirak etmesi} tebliğ olunur. Hava muhalefeti nedeniyle keşif yapılamazsa yeni gün ayrıca duyurulacaktır.
- from: Kuyucaklı 6. İcra Dairesi
  role: debtor
  text: |-
    Hakkınızdaki ilamlı takipte yaptığınız ödeme mahsup edilmiş, işlemiş faiz yönünden 18.435,72 TL bakiye kaldığı hesaplanmıştır. İcra emri daha önce 20.01.2026 tarihinde tebliğ edilmişti.
    {act|Bakiye borcun muhtıranın tebliğinden itibaren [due|beş gün] içinde dosyaya yatırılması}, {information|ödeme yapılmayacaksa haczi kabil mal gösterilmesi} ihtar olunur.
- from: Şeyhli Yayla 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davalı idarenin ek süre talebi, otuz günlük savunma süresi 13.04.2026 tarihinde dolduktan sonra kayda girmiştir. Kanun, sürenin geçmesinden sonra yapılan uzatma taleplerinin kabul edilmeyeceğini öngördüğünden ek süre verilmesine olanak bulunmamaktadır. Dosya mevcut hâliyle tekemmül etmiş sayılarak karar sırasına alınmıştır. Bilgilerinize sunulur.
- from: Tokmaklı 2. Aile Mahkemesi
  role: third_party
  text: |-
    Mal rejiminin tasfiyesi davasında davalının birikimlerinin tespiti gerekmektedir. Bankalara ve tapu müdürlüğüne ayrı müzekkereler yazılmıştır.
    Kurumunuzdan istenenler şunlardır:
    1. {information|Davalının işe giriş tarihi ve hizmet süresinin bildirilmesi},
    2. {documents|Yardımlaşma sandığı kesinti dökümünün gönderilmesi}.
    Yazımıza [due|iki hafta] içinde cevap verilmesi rica olunur.
- from: Gelincikli İdare Mahkemesi
  role: defendant
  text: |-
    Hastanede yanlış ilaç uygulanması sonucu davacının on iki gün yoğun bakımda kaldığı ve olayda hizmet kusuru bulunduğu anlaşılmıştır.
    Duyulan elem karşılığı {granted|250.000 TL manevi tazminatın davalı idarece davacıya ödenmesine}, nispi harcın davalıya yükletilmesine hükmedilmiştir. Taraflar, tebliği izleyen günden itibaren [appeal|otuz gün] içinde istinaf yoluna başvurabilirler.
- from: Örtülü Bağ İcra Hukuk Mahkemesi
  role: third_party
  text: |-
    Alacaklı, birinci haciz ihbarnamesine verdiğiniz cevabın gerçeğe aykırı olduğunu ileri sürerek İİK 89/4 uyarınca kurumunuzdan tazminat istemiştir.
    {defence|Dilekçeye karşı cevap ve delillerinizi [due|iki hafta] içinde sunmanız}, {attend|[attend|21 Temmuz 2026] günü saat 09.35'te duruşmada kendinizi vekille temsil ettirmeniz}, aksi hâlde yokluğunuzda karar verileceği tebliğ olunur.
- from: Kazanpınar Sulh Ceza Hâkimliği
  role: complainant
  text: |-
    Müşteki belediyenin itirazı incelendi. Kaçak hafriyat döküldüğüne dair görüntüler çözümlenmeden ve araç sürücüsü dinlenmeden takipsizlik kararı verildiği görülmüştür.
    Eksik soruşturma nedeniyle {reversed|itirazın kabulüne}, {reversed|kovuşturmaya yer olmadığına dair kararın kaldırılmasına}, gereği için dosyanın Cumhuriyet Başsavcılığına gönderilmesine kesin olarak karar verildi.
- from: Dağyolu 2. İdare Mahkemesi
  role: defendant
  text: |-
    Aktüerya bilirkişisinin destekten yoksun kalma zararına ilişkin ek raporu alınmıştır. Kök rapora 24 Mart 2026 tarihinde yaptığınız itirazlar bu raporda karşılanmaktadır.
    {expert|Ek rapora ilişkin beyanlarınızın [due|yedi gün] içerisinde gönderilmesi} hususu tebliğ olunur. Davacılara ayrıca miktar artırımı için otuz gün süre verilmiştir.
- from: Çevrimli İcra Dairesi
  role: creditor
  text: |-
    İdarenizin alacağı için haczedilen traktörün satışı talep edilmiş, ancak satış giderleri eksik yatırılmıştır.
    {act|Eksik kalan 9.600 TL avansın bu yazının tebliğinden itibaren [due|on beş gün] içinde tamamlanması} gerekmekte olup tamamlanmazsa satış talebi vaki olmamış sayılacaktır. Borçluya rızaen satış yetkisi istemesi için yedi gün tanınmıştır.
- from: Beyderesi Asliye Ticaret Mahkemesi
  role: third_party
  text: |-
    Kurumunuzla sözleşmesi bulunan yüklenici şirkete 2 Mart 2026 tarihinden başlamak üzere üç ay geçici mühlet verilmiş ve konkordato komiseri atanmıştır. Komiser ilk raporunu bir ay içinde sunacak, kesin mühlet talebi 28 Mayıs 2026 günü görüşülecektir. Şirketin faaliyeti sürmekte olup keyfiyet yalnızca bilgi için duyurulur.
- from: Sığırlık 1. İş Mahkemesi
  role: defendant
  text: |-
    Davacı vekili bilirkişi raporundan sonra talebini ıslah ederek fazla mesai alacağını 1.000 TL'den 74.600 TL'ye çıkarmıştır. Islah harcı 8 Mayıs 2026'da yatırılmıştır.
    {defence|Islah dilekçesine karşı itiraz ve def'ilerinizi [due|iki hafta] içinde ileri sürmeniz} için dilekçe sureti ekte tebliğ edilmiştir.
- from: Danıştay İdari Dava Daireleri Kurulu
  role: defendant
  text: |-
    Dava konusu yönetmelik hükmünün yürütmesinin durdurulması istemi Dairece reddedilmiş, davacı sendika bu karara yedi gün içinde itiraz etmiştir.
    Dosyanın incelenmesinden, yürütmenin durdurulması için aranan koşulların gerçekleşmediği anlaşıldığından {upheld|davacının itirazının REDDİNE}, dosyanın Dairesine gönderilmesine 16 Nisan 2026 tarihinde oyçokluğu ile karar verildi.
- from: Yalnızçam 3. Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Sağlık çalışanına hakaret davasında kurumunuzun katılma talebi gelecek celse değerlendirilecektir. Sanık hakkında yakalama emri çıkarılmış, tanıkların zorla getirilmesi için kolluğa yazı yazılmıştır.
    {attend|Müşteki kurum temsilcisinin [attend|13.10.2026] tarihinde saat 11.40'ta mahkememizde hazır olması} gerektiği çağrı kâğıdı yerine geçmek üzere bildirilir.
- from: Kılıçlı Ova İdare Mahkemesi
  role: defendant
  text: |-
    İptal kararımızın hüküm fıkrasında parsel numarasının 41 yerine 14 yazıldığı, davacının başvurusu üzerine fark edilmiştir. Yazı yanlışlığının düzeltilmesine, düzeltmenin karar aslının altına şerh edilmesine ve taraflara bildirilmesine karar verildi. Bu düzeltme hükmün esasını değiştirmemekte, 20 Şubat 2026'da dolmuş bulunan istinaf süresini de yeniden başlatmamaktadır.
- from: Akpınarlı 10. İcra Dairesi
  role: third_party
  text: |-
    Aşağıda dosya numarası yazılı takipte borçlunun üniversitenizde araştırma görevlisi olduğu tespit edilmiştir.
    Borç miktarı 131.980 TL olup {act|maaş ve ek ders ücretinin dörtte birine haciz tatbiki ile kesilen meblağın dairemize gönderilmesine}, {information|borçlu kurumunuzda çalışmıyorsa bu durumun [due|bir hafta] içinde tarafımıza haber verilmesine} karar verilmiştir. Gereği rica olunur.
- from: Sarıkızlı 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı idare, davalının taşınmazı üçüncü kişilere devretmesinin önlenmesi için tedbir istemiştir. Taşınmazın kendisi dava konusu olmadığından para alacağı için tedbir verilemez.
    {dismissed|İhtiyati tedbir talebinin reddine}, ara kararın davacı vekiline tebliğine, tebliğden itibaren [appeal|iki hafta] içinde istinaf yolunun açık olduğuna dosya üzerinden karar verildi.
- from: Köprüağzı 1. İdare Mahkemesi
  role: third_party
  text: |-
    Bir öğretmenin bakanlığa karşı açtığı intibak davasında, davacının mezun olduğu programın niteliği tartışmalıdır.
    {information|Programın tezli yüksek lisans sayılıp sayılmadığının dava dışı üniversite rektörlüğünden sorulmasına}, rektörlüğe [due|yirmi (20) gün] süre tanınmasına, davacıdan da transkriptini on gün içinde sunmasının istenmesine 05/05/2026 tarihinde karar verildi.
- from: Çamurluk Tüketici Mahkemesi
  role: plaintiff
  text: |-
    İdarenizin, hakem heyetinin sayaç bedelinin iadesine dair kararına on beş günlük sürede yaptığı itiraz incelendi. Sayacın abonenin kusuru olmadan bozulduğu muayene raporundan anlaşılmaktadır.
    Hakem heyeti kararı yerinde olduğundan {upheld|itirazın reddi ile kararın onanmasına}, giderlerin itiraz eden üzerinde bırakılmasına kesin olarak karar verildi.
- from: Geyikli Orman Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Dere yatağına atık bırakılmasıyla ilgili soruşturmada teknik görüşe ihtiyaç vardır.
    {act|İl müdürlüğünüz ekiplerince olay yerinden numune alınarak analiz yaptırılması}, {information|atığın kalıcı özellik gösterip göstermediğine dair görüşünüzün [due|otuz gün] içinde yazılması} rica olunur. Jandarmaya, şüphelilerin ifadesini on gün içinde alması talimatı verilmiştir.
- from: Pazaryolu Altı İdare Mahkemesi
  role: defendant
  text: |-
    Yürütmenin durdurulması istemli davada ilk karar ara kararı cevabından sonraya bırakılmıştı. Gelen belgeler yeterli görülmediğinden istemin, mahallinde yapılacak keşif ve bilirkişi incelemesinden sonra karara bağlanmasına, keşif gününün naip hâkimce belirlenerek ileride duyurulmasına, masrafın on beş gün içinde davacıdan alınmasına 18 Mart 2026 tarihinde karar verildi.
- from: Yedigöz 2. İcra Dairesi
  role: debtor
  text: |-
    Kambiyo senedine dayalı takipte alacaklı, işletmeniz adına düzenlenen 15.02.2026 vadeli bonoyu ibraz etmiştir.
    {act|Borcu ve giderleri [due|on gün] içinde ödemeniz}; {act|imzaya veya borca itirazınız varsa [due|beş gün] içinde dilekçeyle icra mahkemesine başvurmanız} ihtar olunur. İtiraz satıştan başka takip işlemlerini durdurmaz.
- from: Karanfilli 4. İdare Mahkemesi
  role: defendant
  text: |-
    Belediyenize karşı açılan davada ihaleyi kazanan şirket, davalı yanında müdahil olmak istediğini 9 Mart 2026 tarihli dilekçesiyle bildirmiştir.
    Talep hakkında karar verilmeden önce {defence|müdahale dilekçesine karşı diyeceklerinizi [due|on gün] içinde bildirmeniz} istenmektedir. Cevap verilmezse talep dosyadaki bilgilere göre değerlendirilecektir.
