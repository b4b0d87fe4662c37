- from: Akçaören 1. İdare Mahkemesi
  role: defendant
  text: |-
    Nermin Soyalp tarafından, naklen atanmasına ilişkin 12.01.2026 tarihli işlemin iptali istemiyle idarenize karşı açılan davaya ait dilekçe ve ekleri ilişikte gönderilmiştir.
    2577 sayılı Kanun'un 16. maddesi uyarınca {defence|tebliğ tarihinden itibaren [due|otuz (30) gün] içinde iki nüsha savunma verilmesi}, {documents|işlem dosyasının aslı veya onaylı örneğinin savunmayla birlikte gönderilmesi} gerektiği tebliğ olunur.
- from: Yelbeyli Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Başsavcılığımızca yürütülen hırsızlık soruşturmasına esas olmak üzere;
    {documents|Hizmet binanızın otopark girişini gören kameraların 7 Şubat 2026 günü 21.00-23.30 arasındaki kayıtlarının taşınabilir belleğe aktarılarak gönderilmesi}, {information|o gece nöbetçi olan güvenlik görevlilerinin kimliklerinin [due|beş gün] içinde bildirilmesi} rica olunur. Bu tür kayıtların otuz gün sonra silindiği bilinmektedir.
- from: Kumrular İcra Dairesi
  role: third_party
  text: |-
    Kurumunuzda şoför olarak çalıştığı anlaşılan borçlunun 84.320,15 TL borcu için maaşına haciz konulmuştur.
    {act|Borçlunun net maaşının dörtte birinin borç bitinceye kadar kesilerek dairemiz hesabına yatırılması}, {information|haczin uygulandığının ve maaş miktarının [due|bir hafta] içinde bildirilmesi}, aksi hâlde kesilmeyen paranın İİK 356. madde gereğince sorumlulardan alınacağı ihtar olunur.
- from: Sarıçam Ovası 2. İdare Mahkemesi
  role: defendant
  text: |-
    Encümen kararına dayanak tutanakta aykırılığın ölçülerinin gösterilmediği, davacıya verilen otuz günlük süre dolmadan ceza kesildiği anlaşıldığından işlemde hukuka uyarlık bulunmamıştır.
    Açıklanan nedenlerle {granted|dava konusu işlemin iptaline}, yargılama giderlerinin davalı idareden alınarak davacıya verilmesine, kararın tebliğini izleyen günden itibaren [appeal|30 gün] içinde bölge idare mahkemesine istinaf yolu açık olmak üzere 18/03/2026 tarihinde oybirliğiyle karar verildi.
- from: Gökdere İcra Dairesi
  role: third_party
  text: |-
    İlgi yazımızla personeliniz Cevdet Arıkal'ın maaşının dörtte birinin kesilmesi ve yedi gün içinde cevap verilmesi istenmişti.
    Dosya borcu 02.04.2026 tarihinde haricen ödenmiş, tahsil harcı da yatırılmış olduğundan adı geçenin maaşı üzerindeki haciz kaldırılmıştır. Dosyamız infazen kapatılmış olup yazımıza cevap verilmesine gerek yoktur. Bilgilerinize rica olunur.
- from: Taşlıyurt 3. İş Mahkemesi
  role: defendant
  text: |-
    Tensiben karar verildi:
    1- Davanın basit yargılama usulüne tabi olduğuna,
    2- {defence|Davalıya dava dilekçesinin tebliğinden itibaren cevaplarını sunmak üzere [due|iki hafta] kesin süre verilmesine},
    3- {documents|Davalı kurumdan özlük dosyası ile ücret bordrolarının aynı süre içinde istenmesine},
    4- Davacı vekiline arabuluculuk son tutanağının aslını sunması için bir haftalık kesin süre verilmesine,
    5- SGK'dan hizmet dökümünün celbine.
- from: Ilgınlı Bölge İdare Mahkemesi 4. İdari Dava Dairesi
  role: defendant
  text: |-
    İlk derece mahkemesince disiplin cezasının iptaline karar verilmiş, davalı idare kararın kaldırılarak davanın reddini istemiştir.
    Karar usul ve hukuka uygun olup kaldırılmasını gerektiren bir neden bulunmadığından {upheld|istinaf başvurusunun reddine}, istinaf giderlerinin başvuran üzerinde bırakılmasına, artan posta avansının iadesine 9 Nisan 2026 tarihinde kesin olarak karar verildi.
- from: Bozyazla 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Kamulaştırmasız el atma nedeniyle idareniz aleyhine görülen davada 16.02.2026 günü yapılan keşif sonrasında düzenlenen bilirkişi kurulu raporu ektedir.
    HMK 281 uyarınca {expert|rapora karşı beyan ve itirazlarınızı tebliğden itibaren [due|iki hafta] içinde bildirmeniz}, aksi hâlde itiraz hakkından vazgeçmiş sayılacağınız ihtar olunur. Yargılama 21.05.2026 tarihine ertelenmiştir.
- from: Çamlıbel 4. İcra Dairesi
  role: third_party
  text: |-
    Birinci haciz ihbarnamesidir. Borçlu Özdemirkent Yapı Ltd. Şti.'nin nezdinizdeki hak ve alacaklarının 412.600 TL'lik kısmı haczedilmiştir. Bundan böyle borçluya yapılacak ödeme geçerli olmayacaktır.
    {act|Borcunuz yoksa veya ihbarnamenin tebliğinden önce ödenmişse bunu [due|yedi gün] içinde dairemize yazılı veya sözlü olarak bildirmeniz}, aksi takdirde borcun zimmetinizde sayılacağı ihtar olunur.
- from: Derinsu İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, ruhsat iptali işleminin yürütmesinin durdurulmasını istemektedir.
    Olayda 2577 sayılı Kanun'un 27. maddesinde öngörülen açıkça hukuka aykırılık ve telafisi güç zarar şartlarının birlikte gerçekleşmediği anlaşıldığından {dismissed|yürütmenin durdurulması isteminin reddine}, tebliğden itibaren [appeal|7 gün] içinde itiraz yolu açık olmak üzere 27.01.2026 tarihinde karar verildi.
- from: Kavaklıhan 2. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Mahkememizin 05.01.2026 tarihli müzekkeresiyle sanığın görev belgesinin on beş gün içinde gönderilmesi istenmiş, bugüne kadar cevap alınamamış ve duruşma bu yüzden ertelenmiştir.
    {documents|Söz konusu belgenin duruşmanın bırakıldığı [due|14.04.2026] tarihinden önce mahkememizde bulunacak şekilde gönderilmesi}, aksi hâlde sorumlular hakkında suç duyurusunda bulunulacağı tekiden rica olunur.
- from: Ortaköprü Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Kurumunuzun 19 Ocak 2026 tarihli suç duyurusu üzerine başlatılan soruşturma tamamlanmıştır. Şüpheli hakkında kamu malına zarar verme suçundan iddianame düzenlenerek asliye ceza mahkemesine sunulmuştur. Mahkeme iddianameyi on beş gün içinde inceleyecek, kabul hâlinde duruşma günü taraflara ayrıca bildirilecektir. Bilgilerinize rica olunur.
- from: Alacabük Vergi Mahkemesi
  role: defendant
  text: |-
    2026 yılı emlak vergisi tahakkukunun kaldırılması istemiyle belediye başkanlığınız aleyhine dava açılmıştır. Davanın otuz günlük yasal süre içinde açıldığı ve dilekçenin usulüne uygun olduğu ilk incelemede görülmüştür.
    Dilekçenin bir örneği ekli olup {defence|yasal süresi içinde savunmanızın verilmesi} ve {documents|tarh dosyasının mahkememize sunulması} tebliğ olunur.
- from: Hisarönü 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı idare, mecburi hizmetini tamamlamadan ayrılan davalıdan yüklenme senedi bedelini istemiştir.
    HÜKÜM: {granted|Davanın kabulü ile 638.400 TL'nin yasal faiziyle davalıdan alınarak davacı üniversiteye verilmesine}, harcın davalıdan tahsiline, gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere taraf vekillerinin yüzüne karşı karar verildi.
- from: Pınarlıca 3. İdare Mahkemesi
  role: defendant
  text: |-
    Yürütmenin durdurulması isteminin, davalı idarenin savunması ve ara kararı cevabı alındıktan sonra incelenmesine;
    {information|Davacının hangi gerekçeyle mülakatta başarısız sayıldığının davalı idareden sorulmasına}, {documents|komisyon üyelerinin ayrı ayrı doldurduğu puan cetvellerinin istenilmesine}, ara kararı gereğinin yerine getirilmesi için [due|on beş gün], {defence|savunma için [due|otuz gün] süre verilmesine} 10.02.2026 tarihinde karar verildi.
- from: Söğütalan 1. İcra Dairesi
  role: debtor
  text: |-
    İlamsız takipte ödeme emridir. Alacaklının 15.01.2026 vadeli faturaya dayanan 96.750 TL alacağı için hakkınızda takip başlatılmıştır.
    {act|Borcu ve takip giderlerini bu emrin tebliğinden itibaren [due|yedi gün] içinde ödemeniz}, {act|borca veya yetkiye itirazınız varsa aynı süre içinde dairemize bildirmeniz}, borç ödenmez ve itiraz edilmezse cebri icraya devam olunacağı ihtar edilir.
- from: Eğridere Kadastro Mahkemesi
  role: defendant
  text: |-
    Mera niteliği tartışmalı parselde mahallinde keşif yapılmasına karar verilmiştir. Davacı taraf keşif giderlerini iki haftalık kesin süre içinde yatıracak, mahalli bilirkişiler jandarma aracılığıyla çağrılacaktır.
    {attend|İdareniz temsilcisinin [attend|22 Mayıs 2026] Cuma günü saat 10.00'da taşınmaz başında hazır bulunması}, gelmediği takdirde keşfin yokluğunda yapılacağı tebliğ olunur.
- from: Tuzlagöl İdare Mahkemesi
  role: defendant
  text: |-
    Birbirleriyle maddi ve hukuki bağlılığı bulunmayan iki işleme karşı tek dilekçeyle dava açıldığı görülmüştür.
    Bu nedenle, davacı tarafından kararın tebliğinden itibaren otuz gün içinde her işlem için ayrı dava açılmak üzere {dismissed|dava dilekçesinin reddine}, aynı yanlışlığın tekrarı hâlinde davanın reddedileceğinin davacıya bildirilmesine kesin olarak karar verildi.
- from: Yazıbaşı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin davanın reddine dair 11.02.2026 tarihli kararına karşı davacı vekili istinaf yoluna başvurmuş, kararın kaldırılmasını ve işlemin iptalini istemiştir.
    Başvuru dilekçesi ekte olup {defence|tebliğini izleyen [due|30 gün] içinde cevap verebileceğiniz}, cevap verildiğinde veya süre geçtiğinde dosyanın bölge idare mahkemesine gönderileceği tebliğ olunur.
- from: Karlıtepe Aile Mahkemesi
  role: third_party
  text: |-
    Taraflar arasında görülen boşanma davasında nafaka miktarının belirlenmesi gerekmektedir.
    Davalının hastanenizde hemşire olarak görev yaptığı beyan edildiğinden {information|ek ödeme ve nöbet ücreti dâhil aylık gelirinin bildirilmesi}, {documents|son altı aya ait bordrolarının yazımıza eklenmesi} rica olunur. Cevapta dosya numaramızın belirtilmesi yeterlidir.
- from: Uzunçayır 2. İdare Mahkemesi
  role: defendant
  text: |-
    Yapının yıkılması hâlinde giderilmesi imkânsız zarar doğacağı ve işlemin yetkisiz makamca tesis edildiği anlaşılmıştır.
    Hukuka açıkça aykırı olan {granted|dava konusu işlemin teminat aranmaksızın yürütmesinin durdurulmasına}, kararın tebliğinden itibaren [appeal|yedi (7) gün] içerisinde bölge idare mahkemesine itiraz edilebileceğinin taraflara duyurulmasına 3 Mart 2026 gününde oyçokluğuyla karar verildi.
- from: Meşeli Bölge İdare Mahkemesi 2. İdari Dava Dairesi
  role: defendant
  text: |-
    İdare mahkemesi davayı reddetmiş ise de davacıya savunma için yedi günden az süre tanındığı dosyadan anlaşılmaktadır.
    Bu itibarla {reversed|davacının istinaf başvurusunun kabulüne}, {reversed|mahkeme kararının kaldırılmasına}, {granted|dava konusu işlemin iptaline}, tebliğden itibaren [appeal|otuz gün] içinde Danıştayda temyiz yolu açık olmak üzere 06.05.2026 tarihinde karar verildi.
- from: Kızılcaören İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin yukarıda numarası yazılı dosyasında verilen karar davacıya 09.02.2026, davalı idareye 10.02.2026 tarihinde tebliğ edilmiştir. Taraflarca otuz günlük süre içinde istinaf yoluna başvurulmadığından hükmün 13.03.2026 tarihinde kesinleştiği şerh olunur. Dosya arşive kaldırılmış, artan avans yatırana iade edilmiştir. İşbu şerh talep üzerine düzenlenmiştir.
- from: Bademlik 6. İcra Dairesi
  role: third_party
  text: |-
    Tarafınıza 03.03.2026 tarihinde tebliğ edilen birinci haciz ihbarnamesine yedi gün içinde itiraz etmediğiniz için 58.900 TL zimmetinizde sayılmıştır.
    {act|Bu ikinci ihbarnamenin tebliğinden itibaren [due|7 gün] içinde İİK 89/2'deki sebeplerle itiraz etmeniz}, {act|itiraz etmeyecekseniz zimmetinizde sayılan parayı icra veznesine ödemeniz} gerektiği ihtar olunur.
- from: Danıştay Onüçüncü Dairesi
  role: defendant
  text: |-
    Taşınmaz satış ihalesinin iptali istemiyle açılan dava ivedi yargılama usulüne tabidir. Bu usulde ilk inceleme yedi gün içinde yapılır ve dosya tekemmülünden itibaren bir ay içinde karara bağlanır.
    {defence|Savunmanızın dilekçenin tebliğinden itibaren [due|on beş gün] içinde gönderilmesi} gerekmekte olup bu süre bir defaya mahsus en fazla on beş gün uzatılabilir.
- from: Aşağıova Sulh Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Belediyenizin kiracısı aleyhine açtığı tahliye davasının ön incelemesi duruşmalı yapılacaktır. Davalı iki haftalık sürede cevap vermemiştir.
    {attend|[attend|17.06.2026] günü saat 09.45'te mahkememiz salonunda bizzat veya vekille hazır bulunmanız}, geçerli özrünüz olmadan gelmezseniz ve karşı taraf da davayı takip etmezse dosyanın işlemden kaldırılacağı ihtar olunur.
- from: Günyurdu 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacının sınavda barajın altında kaldığı, puanlamada maddi hata bulunmadığı görüldüğünden başvurusunun reddinde hukuka aykırılık yoktur.
    Açıklanan nedenlerle {dismissed|davanın reddine}, yargılama giderlerinin davacı üzerinde bırakılmasına, vekâlet ücretinin davacıdan alınarak davalı idareye ödenmesine, tebliğden itibaren [appeal|otuz (30) gün] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Çatalkaya Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Müşteki kurum, depodan kablo çalındığını bildirerek şüphelinin cezalandırılmasını istemiştir. Kamera kaydı ve tanık bulunmadığı, soyut iddia dışında delil elde edilemediği anlaşılmakla şüpheli hakkında {dismissed|kamu adına kovuşturmaya yer olmadığına}, tebliğden itibaren [appeal|iki hafta] içinde sulh ceza hâkimliğine itiraz edilebileceğine karar verildi.
- from: Dumanlı 2. İcra Dairesi
  role: debtor
  text: |-
    İcra emri. İş mahkemesinin 20.01.2026 tarihli ilamıyla hüküm altına alınan kıdem tazminatı, faiz ve vekâlet ücreti toplamı 327.410 TL'dir.
    {act|Yukarıda yazılı borcu işbu emrin tebliği tarihinden itibaren [due|yedi gün] içinde ödemeniz}; icranın geri bırakılmasına dair bir karar getirilmedikçe cebri icra yapılacağı ihtar olunur.
- from: Sazlıca İdare Mahkemesi
  role: defendant
  text: |-
    Dosya incelendi. Uyuşmazlığın çözümü teknik bilgi gerektirdiğinden bilirkişi incelemesi yaptırılmasına, 18.000 TL avansın davacı tarafından on gün içinde yatırılmasına, bilirkişilere raporlarını sunmaları için otuz gün süre tanınmasına, rapor geldiğinde taraflara tebliğine, kararın bir örneğinin bilgi için davalı idareye gönderilmesine 24.02.2026 tarihinde karar verildi.
- from: Kestanelik Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Tutuklu işlerdendir. Zimmet suçundan yargılanan sanığın vezne görevlisi olarak çalıştığı döneme ilişkin {documents|kasa defterleri ile tahsilat makbuzu dip koçanlarının asıllarının [due|üç gün] içinde memur eliyle mahkememize teslimi} rica olunur. Belgeler bilirkişi incelemesinden sonra iade edilecek olup duruşma 28 Nisan 2026 günüdür.
- from: Yenidoğuş Asliye Ticaret Mahkemesi
  role: plaintiff
  text: |-
    Dava, gecikme cezasının yükleniciden tahsili istemine ilişkindir. Davacı idarenin yer teslimini kırk beş gün geç yaptığı, gecikmede yüklenicinin kusuru bulunmadığı sabittir.
    Bu nedenle {dismissed|ispatlanamayan davanın reddine}, davalı lehine takdir edilen vekâlet ücretinin davacıdan tahsiline, kararın tebliğinden başlayarak [appeal|2 hafta] içinde bölge adliye mahkemesine başvurulabileceğine karar verilmiştir.
- from: Belenören 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, yürütmenin durdurulması isteminin reddine ilişkin 02.03.2026 günlü kararımıza yedi günlük süresinde itiraz etmiştir. İtiraz dilekçesinin bir sureti yazımız ekindedir.
    {defence|İtiraza karşı diyeceklerinizin [due|beş gün] içinde mahkememize sunulması}, bu sürenin sonunda dosyanın mevcut hâliyle itiraz merciine gönderileceği hususu tebliğ olunur.
- from: Akyokuş İcra Dairesi
  role: third_party
  text: |-
    Borçlu çalışanınız hakkında aile mahkemesince aylık 7.500 TL iştirak nafakasına hükmedilmiştir. Nafaka alacağı öncelikli olup sıraya konulamaz.
    {act|Cari nafakanın tamamının, birikmiş nafaka için de kalan maaşın 1/4'ünün kesilmesi}, kesintilerin her ayın yirmisine kadar aktarılması, {information|yapılan işlemden [due|7 gün] içinde dairemize bilgi verilmesi} rica olunur.
- from: Ilıcak Bölge Adliye Mahkemesi 9. Hukuk Dairesi
  role: defendant
  text: |-
    Mahkemece fazla çalışma alacağı kabul edilmiş, ancak puantaj kayıtları getirtilmeden sonuca gidilmiştir. Esasa etkili deliller toplanmadığından {reversed|davalı idarenin istinaf isteminin kabulü ile ilk derece mahkemesi kararının kaldırılmasına}, davanın yeniden görülmesi için dosyanın mahkemesine gönderilmesine, HMK 353/1-a-6 gereğince kesin olmak üzere karar verildi.
- from: Örenşehir 2. İdare Mahkemesi
  role: third_party
  text: |-
    Mahkememizde başka bir idareye karşı görülen davada bilginize ihtiyaç duyulmuştur.
    Dava dışı il müdürlüğünden, {information|uyuşmazlık konusu parselin mutlak tarım arazisi olup olmadığının sorulmasına}, {documents|varsa etüt raporunun onaylı örneğinin istenilmesine}, cevap için [due|20 gün] süre verilmesine; davalı belediyeye ise plan paftalarını sunması için otuz gün süre tanınmasına karar verildi.
- from: Harmancık Yolu İş Mahkemesi
  role: defendant
  text: |-
    İşe iade davasında feshin geçerli nedene dayanmadığı sonucuna varılmıştır.
    {granted|Feshin geçersizliğine ve davacının işe iadesine}; davacının kesinleşmeden sonra on iş günü içinde başvurmasına rağmen bir ay içinde işe başlatılmaması hâlinde ödenecek tazminatın dört aylık ücret olarak belirlenmesine, tebliğden itibaren [appeal|iki haftalık] sürede istinafı kabil olmak üzere karar verildi.
- from: Doğanbeyli 3. İcra Dairesi
  role: third_party
  text: |-
    İkinci haciz ihbarnamesine de süresinde itiraz etmediğinizden borç zimmetinizde sayılmıştır.
    {act|Bu bildirimin tebliğinden itibaren [due|on beş gün] içinde 143.000 TL'yi dairemiz hesabına ödemeniz veya aynı sürede menfi tespit davası açmanız}, dava açarsanız buna ilişkin belgeyi yirmi gün içinde dairemize teslim etmeniz, aksi hâlde ödemeye zorlanacağınız bildirilir.
- from: Kırkgöze İdare Mahkemesi
  role: defendant
  text: |-
    Tam yargı davasında Adli Tıp Kurumu ihtisas kurulundan alınan 30.03.2026 tarihli rapor dosyaya girmiştir. Raporda, ameliyat sonrasındaki kırk sekiz saatlik takibin yetersiz kaldığı belirtilmektedir.
    Bir örneği ekli {expert|rapor hakkında varsa itirazlarınızın [due|on gün] içinde yazılı olarak mahkememize iletilmesi} tebliğ olunur.
- from: Seyrantepe 1. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Kamulaştırma bedelinin tespiti davasında bedel 1.284.000 TL olarak belirlenmiştir.
    {act|Davacı idareye, bu tutarı malik adına bankaya yatırması için [due|on beş gün] süre verilmesine}, {documents|dekontun dosyaya ibrazına}, davalıya hesap bilgilerini bildirmesi için bir hafta süre verilmesine, duruşmanın 9 Haziran 2026 tarihine bırakılmasına karar verildi.
- from: Esenbağ Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    İlgi yazımızla bir soruşturmaya esas olmak üzere ihale işlem dosyasının on gün içinde gönderilmesi istenmişti. Aynı dosyanın onaylı örneği mülkiye müfettişliğinden temin edildiğinden müzekkeremizin gereğine ihtiyaç kalmamıştır. Kurumunuzca herhangi bir belge gönderilmesi beklenmemektedir. Bilgi edinilmesi ve gösterilen ilgi için teşekkürle rica olunur.
- from: Yalıncak 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı vekilinin istemi üzerine dosyada duruşma yapılması kararlaştırılmıştır. Davetiyeler kanun gereği duruşma gününden en az otuz gün önce gönderilmektedir.
    {attend|[attend|5 Mayıs 2026] Salı günü saat 11.15'te yapılacak duruşmada idarenizi temsile yetkili bir kişinin bulundurulması}, taraflardan yalnız biri gelirse onun dinleneceği, hiçbiri gelmezse incelemenin evrak üzerinde yapılacağı tebliğ olunur.
- from: Boğazören Vergi Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediye adına salınan katma değer vergisinin iktisadi işletme bulunmadığı hâlde tarh edildiği anlaşılmıştır.
    Açıklanan gerekçeyle {granted|davanın kabulüne}, {granted|cezalı tarhiyatın kaldırılmasına}, giderlerin davalı vergi dairesine yükletilmesine, kararın tebliğini takip eden [appeal|otuz gün] içinde istinaf yoluna gidilebileceğine 14/04/2026 tarihinde oybirliğiyle karar verildi.
- from: Çiğdemli Bölge İdare Mahkemesi 1. İdari Dava Dairesi
  role: defendant
  text: |-
    Davalı idare, öğrencinin ilişiğinin kesilmesi işleminin yürütmesinin durdurulmasına dair karara itiraz ederek kaldırılmasını istemiştir.
    İleri sürülen hususlar kararın kaldırılmasını gerektirecek nitelikte görülmediğinden {upheld|itirazın reddine}, dosyanın mahkemesine iadesine, 2577 sayılı Kanun'un 27. maddesi uyarınca kesin olarak 19.03.2026 tarihinde karar verildi.
- from: Toprakkale Yanı Sulh Ceza Hâkimliği
  role: defendant
  text: |-
    Zabıta tarafından düzenlenen idari yaptırım kararına karşı on beş günlük süresinde başvuruda bulunulmuş, başvurunun usulden kabulü uygun görülmüştür.
    Kabahatler Kanunu'nun 28. maddesi gereğince {defence|ekli başvuru dilekçesine en geç [due|15 gün] içinde cevap verilmesi}, {documents|tutanak ve tebliğ belgesini içeren işlem dosyasının bir örneğinin eklenmesi} rica olunur.
- from: Karaağıl 5. İcra Dairesi
  role: creditor
  text: |-
    Alacaklısı olduğunuz dosyada borçluya çıkarılan ödeme emri 12.03.2026 tarihinde tebliğ edilmiş, yedi günlük itiraz süresi sessiz geçtiğinden takip kesinleşmiştir. Borçlunun aracına haciz şerhi işlenmiş, bankalara haciz ihbarnamesi gönderilmiştir. Bankalardan gelecek cevaplar dosyaya taranacaktır. Talebiniz üzerine dosyanın son durumu bilgilerinize sunulur.
- from: Ulupınar Tüketici Mahkemesi
  role: defendant
  text: |-
    Abone tarafından su faturasının iptali istemiyle genel müdürlüğünüz aleyhine dava açılmıştır.
    {defence|Dava dilekçesine [due|iki hafta] içinde cevap vermeniz}, vermezseniz ileri sürülen vakıaları inkâr etmiş sayılacağınız; {attend|[attend|02.07.2026] günü saat 10.20'deki duruşmaya gelmeniz}, gelmezseniz yokluğunuzda yargılamaya devam edileceği ihtaren tebliğ olunur.
- from: Bağlarbaşı İdare Mahkemesi
  role: defendant
  text: |-
    Davalı idarenin savunma süresinin uzatılmasına ilişkin 16.03.2026 tarihli istemi incelendi. Belgelerin farklı birimlerden toplanacağı yolundaki mazeret haklı bulunmuştur.
    {defence|Savunmanın verilmesi için ilk sürenin bitiminden başlamak üzere [due|yirmi gün] ek süre tanınmasına}, sürenin bir daha uzatılmayacağının bildirilmesine, kararın davacıya da tebliğine karar verildi.
- from: Gümüşsu Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Kurumunuz çalışanı Sevil Tanrıöver mahkememiz dosyasında tanık olarak dinlenecektir. Adresine çıkarılan davetiye iade edilmiştir.
    {act|Ekli çağrı kâğıdının adı geçene imzası karşılığında tebliğ edilmesi} ve {documents|tebellüğ belgesinin [due|10 Nisan 2026] tarihine kadar geri gönderilmesi} rica olunur. Tanık 21 Nisan 2026 günü gelmezse zorla getirilecektir.
