- from: Obruklu 5. İcra Dairesi
  role: third_party
  text: |-
    Sayın ilgili, müdürlüğünüzde memur olan borçlu hakkındaki takip kesinleşmiştir.
    {act|Yazımızın ulaştığı ayı izleyen ilk maaştan başlanarak aylığın 1/4'ü oranında kesinti yapılması ve dosya numarası belirtilerek hesabımıza gönderilmesi} gerekmektedir. {information|Kesintiye başlanıp başlanmadığı hususunda [due|yedi gün] içinde cevap verilmesi} de kanuni zorunluluktur. Aile yardımı ödeneği haczedilemez.
- from: Menekşeli 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, yapı tatil zaptının ve buna bağlı para cezasının iptalini istemektedir. Dilekçede 14. madde yönünden bir aykırılık görülmedi.
    Yürütmenin durdurulması hakkında savunma geldikten ya da savunma süresi geçtikten sonra karar verilmesine, {defence|dava dilekçesi tebliğ edilerek davalı belediyeden [due|20 gün] içinde savunma alınmasına} 19 Ocak 2026 günü oybirliğiyle karar verildi.
- from: Çiftehanlar Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    İlgi yazınızla, okul bahçesindeki aydınlatma direklerinin kırılması olayına ilişkin soruşturmanın akıbeti sorulmuştur.
    Failler tespit edilemediğinden dosyada daimî arama kararı alınmıştır. Kolluk, zamanaşımı süresi doluncaya kadar araştırmayı sürdürecek ve üç ayda bir Başsavcılığımıza bilgi verecektir. Bir gelişme olduğunda kurumunuz haberdar edilecektir. Bilgilerinize rica olunur.
- from: Kapıkaya 1. İş Mahkemesi
  role: defendant
  text: |-
    Gerekçesi ekli kararda açıklandığı üzere;
    1- {granted|Davanın KISMEN KABULÜNE},
    2- {granted|Brüt 148.250 TL kıdem tazminatının fesih tarihinden itibaren en yüksek mevduat faiziyle davalı bakanlıktan tahsiline},
    3- {dismissed|Yıllık izin ücreti talebinin reddine},
    4- Davalı harçtan muaf olduğundan harç alınmamasına,
    dair, tebliğden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere verilen karar açıkça okundu.
- from: Sülüklü Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Sanık, suç tarihi olan 18 Ocak 2026 gecesi hastanenizin acil servisinde bulunduğunu savunmuştur.
    Savunmanın denetlenebilmesi için {documents|o geceye ait hasta kayıt çıktısı ve muayene formunun onaylı suretlerinin celse tarihinden [due|bir hafta] önce mahkememizde olacak biçimde gönderilmesi} rica olunur. Celse 24 Haziran 2026 tarihindedir.
- from: Gölyaka Üstü Bölge İdare Mahkemesi 5. İdari Dava Dairesi
  role: defendant
  text: |-
    İdare mahkemesi, ruhsat başvurusunun reddini iptal etmiştir. Oysa işyerinin okula yüz metreden yakın olduğu ölçüm krokisiyle sabit olduğundan işlem hukuka uygundur.
    Açıklanan nedenlerle {reversed|davalı idarenin istinaf başvurusunun KABULÜNE}, {reversed|iptal kararının KALDIRILMASINA}, {dismissed|davanın REDDİNE}, her iki aşamadaki giderlerin davacıdan alınmasına kesin olarak karar verildi.
- from: Arpalık 3. İcra Dairesi
  role: debtor
  text: |-
    Örnek 7 ödeme emri ile takip talebi ve dayanak hakediş raporu ilişiktedir. Alacaklı yüklenici, otuz gün içinde ödenmesi gereken hakedişin ödenmediğini ileri sürmektedir.
    {act|Tebliğden itibaren [due|7 gün] içinde 742.000 TL'yi ödemeniz ya da borcun tamamına veya bir kısmına itiraz etmeniz}, {information|itiraz etmiyorsanız aynı sürede mal beyanında bulunmanız} ihtar olunur.
- from: Kuzeykent İdare Mahkemesi
  role: defendant
  text: |-
    Harita mühendisi ve şehir plancısından oluşan kurul, parselasyonda düzenleme ortaklık payının hatalı hesaplandığı kanaatine varmıştır. 22.04.2026 havale tarihli raporun bir nüshası gönderilmiştir.
    {expert|Rapora itiraz edecekseniz dilekçenizi tebliğ gününü izleyen [due|iki hafta] içinde mahkememize vermeniz gerekmektedir.} Rapor aynı gün davacıya da tebliğe çıkarılmıştır.
- from: Dereköprü 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    İdareniz tarafından açılan el atmanın önlenmesi davasında tensiben;
    1) Davalıya cevap vermesi için iki hafta süre tanınmasına,
    2) {act|Davacı idarenin 4.200 TL eksik gider avansını [due|iki haftalık] kesin süre içinde yatırmasına}, yatırmazsa davanın usulden reddedileceğinin ihtarına,
    3) {information|Davacı vekilinin, davalının tebligata yarar adresini [due|bir hafta] içinde bildirmesine} karar verilmiştir.
- from: Yelkenli İdare Mahkemesi
  role: defendant
  text: |-
    Dava devam ederken idarenin 6 Mart 2026 tarihli olurla işlemi geri aldığı ve davacıyı eski görevine başlattığı anlaşılmıştır.
    Konusu kalmayan dava hakkında karar verilmesine yer olmadığına, dava açılmasına sebebiyet veren idarenin yargılama giderlerine katlanmasına, tebliğden itibaren [appeal|otuz gün] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Böğürtlenli Aile Mahkemesi
  role: third_party
  text: |-
    Velayet davasına esas olmak üzere, okulunuz dördüncü sınıf öğrencisi olan müşterek çocuğun {information|devamsızlık durumu ile veli toplantılarına hangi ebeveynin katıldığı hakkında bilgi verilmesi} istenmektedir. {information|Rehber öğretmenin gözlemlerini içeren yazılı görüşünün de [due|30 Nisan 2026] gününe değin kapalı zarfla iletilmesi} rica olunur. Pedagog raporu ayrıca beklenmektedir.
- from: Kargılı 1. Vergi Mahkemesi
  role: defendant
  text: |-
    Davacı şirket, yol harcamalarına katılma payına ilişkin tahakkuka karşı dava açmış olup dilekçesi ve altı adet eki elektronik ortamda gönderilmiştir. Elektronik tebligat, adresinize ulaştığı tarihi izleyen beşinci günün sonunda yapılmış sayılır.
    {defence|Tebliğ tarihinden başlayarak [due|30 gün] içinde davaya cevap vermeniz} gerektiği bildirilir.
- from: Sivrice Yaka İcra Dairesi
  role: third_party
  text: |-
    Borçlu personeliniz hakkında icra mahkemesince takibin iptaline karar verilmiş ve karar 12.05.2026 tarihinde kesinleşmiştir. Bu nedenle 9 Şubat 2026 günlü maaş haczi müzekkeremiz hükümsüz kalmıştır. Bugüne kadar dosyaya giren paralar dairemizce borçluya geri ödenecek, alacaklıya da aldığı tutarı yedi günde iade etmesi için muhtıra çıkarılacaktır. Bilginize.
- from: Palamutlu 3. İdare Mahkemesi
  role: defendant
  text: |-
    Eş durumu mazereti belgelenen davacının atanmaması aile birliğini zedeleyecektir. Kanunun aradığı iki koşul da oluşmuştur.
    {granted|Yürütmenin durdurulması isteminin KABULÜNE}, {act|karar gereğinin davalı idarece gecikmeksizin ve en geç [due|otuz gün] içinde yerine getirilmesine}, tebliğden itibaren [appeal|yedi gün] içinde itiraz yolu açık olmak üzere 17/02/2026 tarihinde karar verildi.
- from: Hamzalı Yurdu Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    12 Ocak ve 23 Şubat 2026 tarihli yazılarımıza karşılık verilmemiştir. Bu üçüncü ve son yazımızdır.
    {documents|Akaryakıt alımına ilişkin ödeme emri belgeleri ve araç görev fişlerinin [due|48 saat] içinde Başsavcılığımıza teslim edilmesi}, {information|gecikmeye sebep olan görevlilerin isimlerinin bildirilmesi} rica olunur. CMK 332'ye göre on gün içinde cevap vermeyenler hakkında doğrudan soruşturma yapılır.
- from: Bulduklu Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Su baskını zararının belediyenin hizmet kusurundan doğduğu ileri sürüldüğüne göre uyuşmazlık idari yargının görev alanındadır.
    Yargı yolu caiz olmadığından {dismissed|davanın usulden reddine}, davacının kesinleşmeyi izleyen otuz gün içinde idare mahkemesinde dava açabileceğine, bu karara karşı tebliğden itibaren [appeal|iki hafta] içinde istinafa gidilebileceğine karar verildi.
- from: Danıştay Altıncı Dairesi
  role: defendant
  text: |-
    Plan iptali davasında idareniz lehine sonuçlanan bölge idare mahkemesi kararı davacılar tarafından yürütmenin durdurulması istemli olarak temyiz edilmiştir.
    İstemin karşı tarafın cevabı alındıktan sonra incelenmesine, {defence|temyiz dilekçesinin davalı idareye tebliği ile cevap için [due|otuz (30) gün] süre verilmesine} 11.06.2026 tarihinde oybirliğiyle karar verildi.
- from: Çömlekçi 8. İcra Dairesi
  role: third_party
  text: |-
    Haciz ihbarnamesi (ikinci). İlk ihbarname 16 Şubat 2026'da evrak kaydınıza girmiş, yasal bir haftalık sürede cevap gelmemiştir. Böylece borçluya ait 219.500 TL yedinizde kabul edilmiştir.
    {act|Tebliğden itibaren [due|yedi gün] içinde ya itirazınızı bildiriniz ya da bu tutarı dairemize yatırınız.} Yine sessiz kalırsanız on beş gün süreli üçüncü bildirim gönderilecektir.
- from: Tınaztepe Ardı Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Delil tespiti isteyen apartman yönetimi, yol kazısı yüzünden istinat duvarının çatladığını iddia etmektedir. Aleyhine tespit istenen sıfatıyla {attend|[attend|3 Mart 2026] günü saat 15.00'te mahallinde yapılacak incelemede temsilci bulundurabileceğiniz} bildirilir. Bilirkişi raporunu on gün içinde verecek, rapor size ayrıca tebliğ edilecektir.
- from: Kesikköy 2. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı il özel idaresi, hakkında uygulanan prim borcu kesintisinin durdurulmasını talep etmiştir. Davalı kurumun savunması ve ara kararı cevabı gelmiş, dosya incelenmiştir.
    Kanunda sayılan koşullar oluşmadığından {dismissed|istemin reddine}, kararın tebliğini izleyen günden başlayarak [appeal|yedi gün] içinde bir defaya mahsus itiraz edilebileceğine karar verildi.
- from: Soğanlıbük Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Kurumunuzda tekniker olarak görev yapan sanık hakkında nitelikli dolandırıcılık suçundan düzenlenen iddianame 05.03.2026 tarihinde kabul edilmiştir. İlk duruşma 2 Haziran 2026'da yapılacak olup sanığa ve müdafiine çağrı kâğıdı çıkarılmıştır. İddianamenin bir örneği, ilgilinin kamu görevlisi olması nedeniyle bilgi için ekte gönderilmiştir.
- from: Yenice Boğazı 2. İş Mahkemesi
  role: defendant
  text: |-
    İş kazasından doğan tazminat davasında düzenlenen tensip zaptıdır.
    a) {defence|Davalı üniversiteye, davaya cevaplarını ve ilk itirazlarını bildirmek üzere [due|2 hafta] mehil verilmesine},
    b) {documents|Kaza tutanağı, risk değerlendirmesi ve eğitim belgelerinin davalıdan celbine},
    c) Davacının maluliyet raporu için hastaneye sevkine,
    ç) Kolluktan tarafların ekonomik durumunun sorulmasına,
    d) {attend|Tarafların [attend|29.04.2026] günü saat 09.10'daki duruşmaya davetine} karar verildi.
- from: Akbelenli İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin 4 Şubat 2026 tarihli ara kararıyla istenen belgeler için tanınan otuz günlük süre dolmuş, gönderilen yazıda ise yalnızca savunma tekrarlanmıştır.
    {documents|Sınav kâğıdı ve cevap anahtarının davalı idareden ikinci kez istenilmesine}, bu defa [due|on gün] süre verilmesine, yine gönderilmezse davacının iddialarına göre karar verileceğinin ihtarına karar verildi.
- from: Mercanlı Bölge Adliye Mahkemesi 6. Hukuk Dairesi
  role: plaintiff
  text: |-
    Davalı kiracı, idarenin açtığı alacak davasının kabulüne ilişkin kararın kaldırılmasını istemiştir. Ödeme savunması yazılı delille kanıtlanmamıştır.
    HMK 353/1-b-1 uyarınca {upheld|davalının istinaf başvurusunun esastan reddine}, bakiye harcın davalıdan alınmasına, kararın tebliğinden itibaren [appeal|iki hafta] içinde Yargıtaya temyiz yolu açık olmak üzere oybirliğiyle karar verildi.
- from: Şahinkaya Altı İcra Dairesi
  role: creditor
  text: |-
    Alacaklı idarenizin başlattığı ilamsız takipte borçlu, 09.03.2026 tarihinde borca ve faize itiraz etmiştir. İtiraz süresinde olduğundan takip durmuştur. Kanun, alacaklıya itirazın kaldırılması için altı ay, iptali için bir yıl süre tanımaktadır. Dairemizce bu aşamada yapılacak başka bir işlem bulunmadığı bilginize sunulur.
- from: Üçkuyular Ovası 1. İdare Mahkemesi
  role: defendant
  text: |-
    Acele kamulaştırma işlemine karşı açılan ve 20/A maddesi kapsamında olduğu belirlenen davanın dilekçesi ektedir. Bu davalarda yürütmenin durdurulması kararlarına itiraz edilemez.
    {defence|İvedi yargılama usulüne özgü süre içinde savunmanızı vermeniz} ve {documents|kamu yararı kararını da içeren işlem dosyasını göndermeniz} gerektiği önemle tebliğ olunur.
- from: Cevizlibağ Yolu Tüketici Mahkemesi
  role: third_party
  text: |-
    Konutun geç teslim edildiği iddiasıyla müteahhit aleyhine açılan davada teslim tarihinin belirlenmesi gerekmiştir. Sözleşmede teslim için on sekiz ay öngörülmüştür.
    Belediyenizden, {information|binaya yapı kullanma izni verilip verilmediğinin, verilmişse tarihinin bildirilmesi} ile {documents|ruhsat ve iskân belgesi örneklerinin UYAP üzerinden gönderilmesi} rica olunur.
- from: Aydoğmuş Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Sanığın belediyece mühürlenen inşaatta çalışmayı sürdürdüğü tutanaklar ve ikrarıyla sabittir.
    {granted|Sanığın mühür bozma suçundan beş ay hapis cezasıyla cezalandırılmasına}, cezanın ertelenerek bir yıl denetim süresi belirlenmesine, katılan kurum lehine vekâlet ücretine, gerekçeli hükmün tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Kömürlük 4. İdare Mahkemesi
  role: defendant
  text: |-
    Duruşma günü bildirimi. Memuriyetten çıkarma cezasına karşı açılan davanın daha önce 12 Mayıs 2026 olarak duyurulan duruşması, heyetin oluşamaması nedeniyle ertelenmiştir.
    Duruşma [attend|4 Haziran 2026] Perşembe günü saat 10.00'da yapılacaktır. {attend|Belirtilen gün ve saatte mahkememiz duruşma salonunda hazır bulunmanız} tebliğ olunur.
- from: Kayapınarlı 2. İcra Dairesi
  role: third_party
  text: |-
    Borçlunun emekliye ayrılmak üzere olduğu alacaklı vekilince bildirilmiştir. İşçi statüsündeki borçluya ödenecek kıdem ve ihbar tazminatının tamamı haczedilmiştir.
    {act|Tahakkuk edecek tutarın 265.000 TL'ye kadar olan kısmının borçluya verilmeyip dosyamıza yatırılması}, {information|ayrılış tarihi ile hesaplanan miktarın [due|beş iş günü] içinde müdürlüğümüze yazılması} rica olunur.
- from: Saraycıklı İdare Mahkemesi
  role: third_party
  text: |-
    Bakanlık aleyhine açılan maden ruhsatı davasının sonucu belediyenizin haklarını etkileyebileceğinden davanın belediyenize ihbarına karar verilmiştir. İhbar, sizi davanın tarafı hâline getirmez ve bir yükümlülük doğurmaz. Davaya katılma, karar verilinceye kadar mümkündür. Davalı bakanlığa savunması için otuz gün süre verilmiş olup dilekçe örneği bilgi için eklenmiştir.
- from: Ergenli 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı taraf, cevap dilekçenize karşı 27.02.2026 tarihli cevaba cevap dilekçesini sunmuş ve zamanaşımı savunmanızın yersiz olduğunu ileri sürmüştür.
    HMK 136 uyarınca {defence|ikinci cevap dilekçenizi bu evrakın tebliğinden itibaren [due|iki hafta] içinde verebileceğiniz}, sürenin dolmasıyla dilekçeler aşamasının kapanacağı ve ön incelemeye geçileceği tebliğ olunur.
- from: Kavaközü Bölge İdare Mahkemesi 2. Vergi Dava Dairesi
  role: defendant
  text: |-
    Vergi mahkemesi kararı davalı belediyeye 12.01.2026 tarihinde tebliğ edilmiş, istinaf dilekçesi ise otuz günlük süre geçtikten sonra 20.02.2026 tarihinde verilmiştir.
    Bu durumda işin esası incelenemeyeceğinden {upheld|istinaf başvurusunun süre aşımı nedeniyle reddine}, posta giderinin başvuran üzerinde bırakılmasına, dosyanın mahkemesine gönderilmesine kesin olmak üzere karar verildi.
- from: Tahtalıca Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Soruşturma kapsamında kurumunuz bilgi işlem biriminde çalışan iki görevlinin tanık olarak ifadesine başvurulacaktır.
    {attend|Ekli listede adı bulunan personelin [attend|16/03/2026] Pazartesi günü saat 10.00'da Başsavcılığımızın ikinci katındaki büroda hazır edilmesi}, {information|izinli veya raporlu olan varsa göreve başlayacağı tarihin bildirilmesi} rica olunur.
- from: Karaçalılık İdare Mahkemesi
  role: defendant
  text: |-
    Davacının yolluk ödenmesi yolundaki başvurusu otuz gün içinde cevaplanmayarak reddedilmiştir. Atama isteğe bağlı olsa da harcırah hakkı doğmuştur.
    Bu nedenle {granted|zımni ret işleminin iptaline}, {granted|14.860 TL yolluğun başvuru tarihinden itibaren yasal faiziyle davacıya ödenmesine}, miktar itibarıyla kanun yolu kapalı olmak üzere 07.04.2026 tarihinde kesin olarak karar verildi.
- from: Öğütlü İcra Hukuk Mahkemesi
  role: creditor
  text: |-
    Belediyenizin alacaklı olduğu takipte borçlu, ödeme emrinin usulsüz tebliğ edildiğini ve takibi 3 Nisan 2026'da öğrendiğini ileri sürerek şikâyette bulunmuştur.
    {defence|Şikâyet dilekçesine karşı beyanlarınızı [due|on gün] içinde yazılı olarak sunmanız} gerekmektedir. İnceleme dosya üzerinden yapılacak olup icra dairesinden takip dosyası üç gün içinde istenmiştir.
- from: Bahçedere 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Celse arasında gelen yazılar okundu, dosyaya konuldu.
    Ara karar: Davacı vekiline tanıklarının adreslerini bildirmesi için iki hafta kesin süre verilmesine; tapu müdürlüğüne yazılan müzekkerenin tekidine; raporunu geciktiren bilirkişiye on gün içinde teslim etmesi için muhtıra gönderilmesine; davalı idare vekilinin mazeretinin kabulüne; yargılamanın 15 Eylül 2026 gününe bırakılmasına karar verildi.
- from: Yaylabağı İcra Dairesi
  role: debtor
  text: |-
    Taşınmaz tahliyesine ilişkin icra emridir. Sulh hukuk mahkemesi, müdürlüğünüzün depo olarak kullandığı yerin boşaltılmasına hükmetmiştir.
    {act|Anılan yeri bu emrin tebliğinden itibaren [due|yedi gün] içinde tahliye ederek alacaklıya teslim etmeniz}, {act|21.300 TL yargılama giderini de ödemeniz} gerekir; aksi durumda ilam hükmü zorla yerine getirilecektir.
- from: Danıştay İkinci Dairesi
  role: defendant
  text: |-
    Bölge idare mahkemesi, görevden alma işlemini iptal eden karara yönelik istinafı reddetmiştir. Ancak davacı hakkındaki soruşturma raporları değerlendirilmeden hüküm kurulduğu anlaşılmaktadır.
    {reversed|Davalı idarenin temyiz isteminin kabulüne}, {reversed|temyize konu kararın bozulmasına}, yeniden karar verilmek üzere dosyanın ilgili daireye gönderilmesine 28.05.2026 tarihinde kesin olarak oyçokluğuyla karar verildi.
- from: Işıklıova Kadastro Mahkemesi
  role: third_party
  text: |-
    Orman sınırına ilişkin davada 19 Haziran 2026 günü keşfe gidilecektir. Taraflara gerekli ihtarlar duruşmada yapılmıştır.
    Bilirkişi olarak görevlendirilmek üzere {information|müdürlüğünüzde çalışan ve en az beş yıl deneyimli üç ziraat mühendisinin adlarının [due|5 Haziran 2026] mesai bitimine kadar bildirilmesi} rica olunur. Ücretleri davacı avansından karşılanacaktır.
- from: Kumluk 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davalı idarenin birinci savunmasına davacı tarafından verilen cevap dilekçesi ekte sunulmuştur. Davacı, emsal personele ödeme yapıldığını öne sürmekte ve yeni belgeler eklemektedir.
    {defence|İkinci savunmanızın tebliği izleyen [due|otuz gün] içerisinde gönderilmesi} hâlinde dilekçeniz dosyaya alınacak, bu aşamadan sonra dosya tekemmül etmiş olacaktır.
- from: Alıçlı Sulh Ceza Hâkimliği
  role: defendant
  text: |-
    Başvuran, gürültü nedeniyle verilen para cezasının kaldırılmasını istemiştir. İdare on beş günlük sürede cevap vermiş; tutanağın tek görevli tarafından ve ölçüm yapılmadan düzenlendiği görülmüştür.
    {granted|Başvurunun kabulü ile idari yaptırım kararının kaldırılmasına}, tebliğden itibaren [appeal|iki hafta] içinde hâkimliğimize verilecek dilekçeyle itiraz edilebileceğine karar verildi.
- from: Göktepeli 1. İş Mahkemesi
  role: defendant
  text: |-
    Davacının ücret farkı alacaklarını hesaplayan rapor 13 Nisan 2026'da dosyaya sunulmuştur. Bilirkişi hesabı iki seçenekli yapmıştır.
    İşbu tebligatı aldığınız tarihten itibaren {expert|[due|iki hafta] içinde raporda eksik gördüğünüz hususların tamamlattırılmasını veya yeni bilirkişi atanmasını isteyebileceğiniz}, süresinde istemde bulunmazsanız raporu kabul etmiş sayılacağınız ihtar edilir.
- from: Demirkapılı 11. İcra Dairesi
  role: third_party
  text: |-
    Müdürlüğümüz dosyasında borçlu olan nakliye şirketinin idarenize teminat yatırdığı öğrenilmiştir. İİK'nın 78. maddesi uyarınca bu teminatın iadesi gereken kısmına haciz konulmasına karar verilmiştir.
    {act|Haczin kayıtlarınıza şerh edilmesi}, {information|teminatın cinsi, tutarı ve üzerindeki diğer takyidatlar konusunda müdürlüğümüze bilgi verilmesi} rica olunur.
- from: Yağcılı İdare Mahkemesi
  role: defendant
  text: |-
    Davacının adli yardım talebi incelendi. Sunulan fakirlik belgesinden, geçimini zora düşürmeden yargılama giderlerini karşılayamayacağı anlaşıldığından harç ve posta ücretinden geçici olarak muaf tutulmasına, giderlerin şimdilik Hazineden karşılanmasına, dava sonunda haksız çıkan taraftan tahsil edilmesine, kararın taraflara bildirilmesine 15 Ocak 2026 tarihinde karar verildi.
- from: Çaltılıbük Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı kurum, fazla ödenen ek dersin iadesini istemiştir. Davalı süresinde zamanaşımı def'inde bulunmuş, ödemenin öğrenilmesinden itibaren iki yıl geçtikten sonra dava açıldığı saptanmıştır.
    {dismissed|Davanın zamanaşımı sebebiyle REDDİNE}, masrafların davacı kurum üzerinde bırakılmasına, gerekçeli kararın tebliği tarihinden itibaren [appeal|iki hafta] içinde istinafı kabil olmak üzere karar verildi.
- from: Sakarlı Bölge İdare Mahkemesi 7. İdari Dava Dairesi
  role: defendant
  text: |-
    İstinaf incelemesi sırasında dosyada eksiklik görüldü.
    Davalı valilikten {documents|riskli yapı tespit raporunun ve maliklere yapılan tebligatların onaylı birer örneğinin istenmesine}, {information|binanın hâlen ayakta olup olmadığının sorulmasına}, cevap süresinin [due|on beş (15) gün] olarak belirlenmesine; tapu müdürlüğünden güncel kaydın on gün içinde getirtilmesine karar verildi.
- from: Erenbağ Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Soruşturma sırasında incelenmek üzere 10.02.2026 tarihinde kurumunuzdan alınan üç klasör evrakın incelemesi bitmiştir. Belge asılları yazımız ekinde eksiksiz olarak iade edilmekte, birer sureti dosyamızda saklanmaktadır. Daha önce istenen ek belgelere de gerek kalmamıştır. Bilgilerinize sunulur, iş birliğiniz için teşekkür edilir.
- from: Kilimli Sırtı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dava önce bakanlığa karşı açılmış ise de işlemi tesis edenin belediyeniz olduğu anlaşılmıştır.
    Bakanlığın hasım mevkiinden çıkarılmasına, husumetin belediye başkanlığına yöneltilmesine, {defence|dilekçe ve eklerinin gerçek hasma tebliğ edilerek [due|otuz gün] içinde savunmasının istenmesine}, durumun davacıya bildirilmesine 26.02.2026 tarihinde karar verildi.
- from: Yörükalan İcra Ceza Mahkemesi
  role: third_party
  text: |-
    Maaş haczi gereğini yerine getirmedikleri iddiasıyla kurumunuz mutemedi hakkında şikâyette bulunulmuştur. Şikâyetçi, 2 Şubat 2026 tarihli müzekkereye bir hafta içinde cevap verilmediğini söylemektedir.
    {information|O tarihte maaş işlemlerinden sorumlu olan personelin adı ve unvanının [due|15 gün] içinde mahkememize bildirilmesi} için gereği rica olunur.
- from: Kurşunluca 2. Vergi Mahkemesi
  role: plaintiff
  text: |-
    Davacı üniversitenin döner sermaye hesabına uygulanan elektronik haczin, ödeme emri tebliğ edilmeden tesis edildiği görülmüştür. İşlem sağlık hizmetini aksatacak niteliktedir.
    {granted|Haciz işleminin yürütülmesinin teminatsız durdurulmasına}, davalı vergi dairesinin kararı otuz gün içinde uygulamak zorunda olduğunun hatırlatılmasına, [appeal|7 gün] içinde itiraz yolu açık olmak üzere karar verildi.
