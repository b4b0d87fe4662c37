- from: Kuzeykent 4. İdare Mahkemesi
  role: defendant
  text: |-
    İstemin özeti: Mühendis olarak görev yapan davacı, ek gösterge farkının ödenmesi yolundaki başvurusunun reddine ilişkin işlemin iptalini ve eksik ödemelerin faiziyle tazminini istemektedir.
    Savunmanın özeti: İşlemin mevzuata uygun olduğu belirtilerek davanın reddi gerektiği savunulmuştur.
    Süregelen ödemelerde başvurudan geriye doğru altmış gün içindeki ilk uygulamadan itibaren doğan zararlar istenebileceğinden, {granted|dava konusu işlemin iptaline ve bu döneme ait farkların davacıya ödenmesine}, {dismissed|daha önceki döneme ilişkin istemin süre aşımı yönünden reddine}, kararın taraflara tebliğini izleyen günden itibaren [appeal|30 gün] içinde istinaf yolu açık olmak üzere 09.10.2026 tarihinde karar verildi.
- from: Yenibağ Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Bir apartmanın bodrum katında 22.01.2026 günü çıkan ve iki kişinin yaralanmasıyla sonuçlanan yangın hakkında taksirle yangına neden olma suçundan soruşturma yürütülmektedir. Bina yöneticisinin ifadesi alınmış, elektrik dağıtım şirketine de yazı yazılmıştır.
    İtfaiye müdürlüğünüzce düzenlenen {documents|yangın raporunun, ihbar ses kaydının ve müdahale sırasında çekilen fotoğrafların, dosyanın bilirkişiye verileceği 10.02.2026 tarihinden en az [due|iki gün] önce soruşturma kalemimize teslimi} ile {information|binada son bir yıl içinde yangın güvenliği denetimi yapılıp yapılmadığının bildirilmesi} rica olunur.
- from: Çobanlı 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Kamulaştırmasız el atma nedeniyle açılan davanın tensibi yapıldı. GEREĞİ DÜŞÜNÜLDÜ:
    1-) Duruşma gününün şimdilik verilmemesine,
    2-) {defence|Davalı kuruma meşruhatlı tebligat çıkarılarak, yetki ve zamanaşımı itirazları dâhil tüm savunmalarını içeren dilekçesini tebellüğ tarihinden itibaren [due|iki hafta] zarfında vermesinin istenmesine},
    3-) {information|Taşınmazdan geçen yolun hangi tarihte ve kim tarafından açıldığının davalı kurumdan sorulmasına},
    4-) Emsal satışların Tapu Müdürlüğünden celbine, müzekkereye on beş gün içinde cevap verilmesinin istenmesine,
    5-) Davacı vekilinin vekâletname aslını bir hafta içinde ibraz etmesine karar verildi.
- from: Akkuyu 12. İcra Dairesi
  role: third_party
  text: |-
    Müdürlüğümüzce kurumunuza yazılan 18.02.2026 tarihli yazıda, borçlunun emekli ikramiyesi ile ek ders ücretinin tamamının haczedildiği bildirilmiş ve kesintilerin yedi gün içinde gönderilmesi istenmişti.
    Borçlunun şikâyeti üzerine icra hukuk mahkemesi, ödeme emrinin usulüne uygun tebliğ edilmediği gerekçesiyle hacizlerin kaldırılmasına karar vermiştir. Anılan karar doğrultusunda söz konusu alacaklar üzerindeki haczimiz fekkedilmiş olup kesintinin durdurulması ve haciz kaydının silinmesi hususunda gereği rica olunur. Borçluya yeniden ödeme emri gönderilecek ve kendisinin yedi günlük itiraz süresi yeniden işleyecektir.
- from: Aladere Bölge İdare Mahkemesi 7. İdari Dava Dairesi
  role: defendant
  text: |-
    Mahkemece, ruhsatsız yapı nedeniyle verilen para cezasının iptaline hükmedilmiş; davalı belediye kararın kaldırılmasını istemiştir. İmar Kanunu'nun 42. maddesinde yaptırımın tespitten itibaren on iş günü içinde encümence uygulanacağı belirtilmiş ise de bu süre idarenin iç işleyişine ilişkin olup aşılması tek başına işlemi sakatlamaz. Ancak ceza hesabında yapı sınıfı yanlış alınmıştır.
    Sonucu itibarıyla hukuka uygun bulunan karara yönelik {upheld|istinaf başvurusunun yukarıda belirtilen gerekçeyle reddine}, kararın tebliğinden itibaren [appeal|otuz (30) gün] içinde Danıştay nezdinde temyizi kabil olmak üzere 17.12.2026 tarihinde karar verildi.
- from: Düzce Yolu 1. İş Mahkemesi
  role: defendant
  text: |-
    Sayın ilgili,
    Eski çalışanınız Gülten Özdamar, sendikal tazminat istemiyle kurumunuza karşı dava açmıştır. Arabuluculuk görüşmesi 12.01.2026 tarihinde anlaşmazlıkla sonuçlanmış, dava bu tarihten sonraki iki hafta içinde açılmıştır.
    {defence|Cevap süreniz, bu zarfın size tebliğ edildiği tarihten itibaren [due|iki haftadır]}. Cevap dilekçesinde dayandığınız delilleri açıkça göstermeniz ve başka yerden getirtilecek olanlar için gerekli açıklamayı yapmanız kanun gereğidir. Dosyayı avukat portalından ya da mesai saatleri içinde kalemden inceleyebilirsiniz. Duruşma davetiyesi ayrıca gönderilecektir.
- from: Sümbüllü 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, yeşil alan üzerindeki büfesinin tahliyesine ilişkin işlemin uygulanması hâlinde geçim kaynağını yitireceğini öne sürerek yürütmenin durdurulmasına karar verilmesini istemiştir. Davalı idarenin savunması ile 11.03.2026 tarihli ara kararımıza verdiği cevap incelenmiştir.
    Kira süresinin 31 Ocak 2026 tarihinde sona erdiği, tahliye için on beş gün mühlet verildiği ve davacının fuzuli şagil durumunda bulunduğu görüldüğünden, {dismissed|kanunda öngörülen şartları taşımayan YD isteminin reddine}, tebligatın tamamlanmasına, tebliğden itibaren [appeal|7 gün] içerisinde itiraz kanun yolu açık olmak üzere oybirliğiyle karar verildi.
- from: Karapürçek 3. Aile Mahkemesi
  role: third_party
  text: |-
    Taraflar arasındaki mal rejiminin tasfiyesi davasında, davalının kurumunuzdan emekli olduğu ve kendisine toplu ödeme yapıldığı ileri sürülmüştür. Mal rejimi, boşanma davasının açıldığı 06.01.2026 tarihinde sona ermiştir.
    Hesaplamaya esas olmak üzere {information|davalıya ödenen kıdem tazminatının brüt ve net tutarı ile ödeme gününün bildirilmesi}, {documents|hesap tablosunun da cevabınıza eklenmesi}, yazımızın gereğinin [due|iki hafta] içinde yerine getirilmesi rica olunur. Duruşmamız 23.06.2026 gününe bırakılmıştır. Banka kayıtları ilgili şubelerden ayrıca celbedilmektedir.
- from: İkizdere Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Müşteki kurum, yemek kartı yüklemelerindeki açık nedeniyle iki çalışan hakkında şikâyetçi olmuştur. Şüphelilerden biri hakkında ayrıca iddianame düzenlenmiştir. Diğer şüphelinin ise işlemlerin yapıldığı 02.02.2026 ile 20.02.2026 tarihleri arasında yıllık izinde olduğu ve sisteme hiç giriş yapmadığı belirlenmiştir.
    Bu nedenle {dismissed|şüpheli Cenk Uysaler hakkında EK KOVUŞTURMAYA YER OLMADIĞINA}, hakkındaki adli kontrolün kendiliğinden kalktığının bildirilmesine, müştekinin bu karara karşı, tebliğ aldığı tarihten itibaren [appeal|iki hafta] içinde sulh ceza hâkimliğine itiraz edebileceğinin kendisine bildirilmesine karar verildi.
- from: Gökçeli 3. İcra Dairesi
  role: third_party
  text: |-
    Haciz ihbarnamesi (İİK 89/2)
    Üçüncü şahıs sıfatıyla tarafınıza daha önce yapılan bildirime süresinde itiraz edilmediği için borçlunun kira alacağı olan 63.000 TL zimmetinizde sayılmış bulunmaktadır.
    İtiraz veya ödeme süresi: [due|7 gün]
    {act|Tebliğle başlayan bu süre içinde borca itiraz etmeniz, etmeyecekseniz belirtilen meblağı dairemizin hesabına göndermeniz} ihtar olunur. Her ikisini de yapmadığınız takdirde size yeni bir bildirim çıkarılacak; o bildirimden sonra on beş gün içinde ödeme yapmak veya dava açmak, dava açarsanız yirmi gün içinde belgesini sunmak durumunda kalacaksınız.
- from: Obalar 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davanın durumu ve uyuşmazlığın niteliği gözetilerek;
    1- Yürütmenin durdurulması isteminin ara kararı cevabından sonra incelenmesine,
    2- Davalı Valilikten, {information|davacının eş durumu mazeretinin hangi sebeple kabul edilmediğinin açıklanmasının}, {documents|tercih ettiği okullardaki boş normları gösterir çizelgenin gönderilmesinin} istenilmesine,
    3- Davacıdan, eşinin son iki yıla ait prim dökümünü on gün içinde sunmasının istenilmesine,
    4- Öğretim yılının 14 Eylül 2026 tarihinde başlayacağı dikkate alınarak {defence|idareye savunma ve ara kararı cevabı için tebliğ tarihinden itibaren [due|on iki gün] süre verilmesine} 18.08.2026 tarihinde karar verildi.
- from: Danıştay Onikinci Dairesi
  role: defendant
  text: |-
    Devlet memurluğundan çıkarma cezasının iptali istemiyle açılan davada verilen ret kararı istinaf aşamasında da hukuka uygun bulunmuştur. Davacı, son savunmasının alınmadığını ileri sürmektedir.
    657 sayılı Kanun'da, fiilin öğrenilmesinden itibaren altı ay içinde kovuşturmaya başlanmaması ve iki yıl içinde ceza verilmemesi hâlinde yetkinin zamanaşımına uğrayacağı düzenlenmiştir. Cezanın iki yıllık süre dolduktan sonra verildiği anlaşıldığından aksi yöndeki kararda hukuka uygunluk bulunmamaktadır.
    Bu nedenle {reversed|temyiz isteminin kabulü ile davanın reddine ilişkin karara yönelik istinaf başvurusunu reddeden Bölge İdare Mahkemesi kararının bozulmasına} 04.11.2026 tarihinde oybirliğiyle karar verildi.
- from: Kovanlık 1. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Hükümlü hakkında kamuya yararlı bir işte çalışma yaptırımının belediyenizin park ve bahçeler biriminde infaz edildiği, denetimli serbestlik müdürlüğünün yazısından anlaşılmıştır. Hükümlü, devamsızlık yaptığı belirtilen günlerde çalıştığını iddia etmektedir.
    İtirazın bir hafta içinde karara bağlanması gerektiğinden {documents|haziran ayına ait günlük imza föylerinin asıllarının, yazımızın tebliğini müteakip [due|kırk sekiz saat] içerisinde kurye veya memur vasıtasıyla mahkememize teslimi} rica olunur. İnceleme duruşmasız yapılacak, belgeler örneği alındıktan sonra aynı gün iade edilecektir.
- from: Harmanlı 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    DAVETİYE
    Kurumunuzun davacı olduğu alacak davasında verilen görevsizlik kararı kesinleşmiş, iki haftalık süre içinde yaptığınız başvuru üzerine dosya mahkememize gelerek yeni esasa kaydedilmiştir.
    Duruşma günü: [attend|10.03.2026]
    Duruşma saati: 11.05
    {attend|Davanızı takip etmek üzere duruşmada vekilinizin hazır bulunması lüzumu} tebliğ olunur. Gelmediğiniz ve davalı da davayı takip etmeyeceğini bildirdiği takdirde dosya işlemden kaldırılır; bir ay geçtikten sonra yapılacak yenilemede yeniden harç alınır, üç ay içinde yenilenmeyen dava ise açılmamış sayılır.
- from: Selimiye 3. İş Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediye, prime esas kazancın eksik bildirildiği gerekçesiyle gönderilen ödeme emrinin iptalini istemiş; davalı Kurum, davanın on beş günlük hak düşürücü sürede açılmadığını savunmuştur. Ödeme emri 03.02.2026 tarihinde tebliğ edilmiş, dava 13.02.2026 tarihinde açılmıştır. Bilirkişi raporuyla borcun daha önce yapılandırılarak ödendiği saptanmıştır.
    HÜKÜM: {granted|Açılan davanın kabulü ile dava konusu ödeme emrinin İPTALİNE ve davacının borçlu olmadığının tespitine}, taraflar harçtan muaf olduğundan harç alınmamasına, kararın tebliği tarihinden itibaren [appeal|iki hafta] içerisinde Bölge Adliye Mahkemesi ilgili hukuk dairesi nezdinde istinaf yolu açık olmak üzere karar verildi.
- from: Bağyaka 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Celse: 4. Davacı vekili geldi, davalı idare vekilinin mazeret dilekçesi gönderdiği görüldü.
    G.D.: 1- Mazeretin son kez kabulüne,
    2- {expert|Ek bilirkişi raporunun davalı vekiline tebliği ile varsa itirazlarını [due|iki hafta] içinde sunmasının istenmesine}, sunmazsa rapora itiraz etmemiş sayılacağının ihtarına,
    3- Davacı vekiline bedel artırımı için gelecek celseye kadar süre verilmesine,
    4- Ziraat odasına yazılan müzekkerenin tekidine, cevap için on gün süre tanınmasına,
    5- Masrafların avanstan karşılanmasına,
    bu sebeple duruşmanın 05.11.2026 günü saat 10.35'e bırakılmasına karar verildi.
- from: Kırıklı İdare Mahkemesi
  role: defendant
  text: |-
    Dava, özel bakım merkezinin kapatılmasına ve burada kalan kırk engellinin on gün içinde başka kuruluşlara nakline ilişkin işleme karşı açılmıştır.
    Naklin bakım altındaki kişiler üzerinde doğuracağı sonuçlar nazara alınarak {granted|işlemin yürütmesinin, davalı idarenin birinci savunması alınana kadar geçici olarak DURDURULMASINA};
    {documents|denetim raporlarının ve eksikliklerin giderilmesi için kuruluşa süre verildiğini gösteren yazıların istenilmesine};
    {defence|savunma ile belgelerin, işin ivediliği sebebiyle kanuni otuz günlük süre beklenmeksizin, tebliğden itibaren [due|15 gün] içinde mahkememize sunulmasına} 06.05.2026 tarihinde karar verildi.
- from: Yenidoğan Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Çevre Suçları Bürosunca, dere yatağına hafriyat döküldüğü ihbarı üzerine soruşturma başlatılmış; jandarmaya şüphelilerin ifadelerini yirmi gün içinde alması talimatı verilmiştir.
    Soruşturmanın sonuçlandırılabilmesi için {information|ekli listede yer alan kamyonlara hafriyat taşıma izni verilip verilmediğinin ve izinli döküm sahalarının nereler olduğunun bildirilmesi}, {documents|araç takip sistemi kayıtlarının ibrazı} gerekmektedir.
    Cevap süresi: [due|10 gün]
    Süresinde cevap verilmesi imkânsız ise sebebinin ve en geç hangi tarihte cevap verilebileceğinin aynı süre içinde yazılması kanun gereğidir.
- from: Tosunlu 4. İcra Dairesi
  role: third_party
  text: |-
    Dosyamız borçlusunun kurumunuzdaki alacaklarına konulan haciz hakkında 05.10.2026 tarihli yazınızla bilgi istenmiştir.
    Dosya, yetki itirazının kabulü üzerine alacaklının iki haftalık süre içindeki talebiyle Derbent İcra Dairesine gönderilmiş ve esasımız kapatılmıştır. Dairemizce konulan hacizler bu aşamada kaldırılmış bulunmaktadır. Kurumunuzca bugüne kadar gönderilen üç kesintinin toplamı 27.340 TL olup reddiyatı yapılmıştır.
    Bundan sonraki işlemler yetkili dairece yürütülecek, gerek görülürse oradan ayrıca yazı yazılacaktır. Dairemiz hesabına başkaca para gönderilmemesi hususu bilgilerinize rica olunur.
- from: Çiğdemli Bölge Adliye Mahkemesi 4. Hukuk Dairesi
  role: defendant
  text: |-
    İlk derece mahkemesi, okul bahçesindeki kale direğinin devrilmesinden doğan zararın tamamından davalıyı sorumlu tutmuştur. Davalı vekili, sigortadan yapılan ödemenin düşülmediğini belirterek istinaf isteminde bulunmuştur. Bu itiraz yerinde olup yanlışlığın giderilmesi yeniden yargılamayı gerektirmemektedir.
    HÜKÜM: A) {reversed|İstinaf başvurusunun kısmen kabulüyle hükmün kaldırılmasına},
    B) Düzelterek yeniden esas hakkında; {granted|davanın kısmen kabulü ile 310.000 TL'nin davalıdan tahsiline},
    C) İstinaf karar harcının iadesine,
    gerekçeli kararın tebliğ tarihinden itibaren [appeal|iki haftalık] süre içinde Yargıtay'a temyiz kanun yolu açık olmak üzere oybirliğiyle karar verildi.
- from: Arpalı 3. İdare Mahkemesi
  role: third_party
  text: |-
    Davacı ile Sağlık Bakanlığı arasında görülen atama davasında, davacının daha önce üniversitenizde sözleşmeli olarak çalıştığı anlaşılmıştır. Davalı Bakanlığa savunma için otuz gün süre verilmiş olup üniversiteniz davada taraf değildir.
    2577 sayılı Kanun'un 20. maddesi uyarınca {documents|adı geçene ait hizmet belgesi ile sözleşmenin feshine ilişkin onayın Rektörlüğünüzden istenilmesine}, {information|feshin davacının isteğiyle olup olmadığının sorulmasına}, gereğinin yerine getirilmesi için kararın tebliğinden itibaren [due|yirmi gün] süre tanınmasına 12.02.2026 tarihinde karar verilmiştir.
- from: Mutluca Sulh Ceza Hâkimliği
  role: defendant
  text: |-
    İdarenizce gürültü nedeniyle uygulanan 21.04.2026 tarihli idari para cezasına karşı ilgilisi tarafından hâkimliğimize başvurulmuş, ön incelemede başvurunun on beş günlük süresinde yapıldığı anlaşılmıştır.
    Kabahatler Kanunu'nun 28. maddesi gereğince {defence|ekte örneği gönderilen dilekçeye, tebliğ tarihinden itibaren en geç [due|on beş gün] içinde cevap verilmesi} ve {documents|ölçüm tutanağını da içeren işlem dosyasının tamamının bir örneğinin cevapla birlikte ibrazı} rica olunur. Cevabınız başvurana tebliğ edilecek; gerek görülürse taraflar dinlenmek üzere ayrıca çağrılacaktır.
- from: Özbaşı 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, doktora yeterlik sınavına alınmamasına ilişkin enstitü kararının iptalini istemiştir. Yargılama devam ederken davalı idarenin 16.03.2026 tarihli kararıyla işlemi geri aldığı ve davacının sınava girdiği, ara kararımıza on beş gün içinde verilen cevaptan anlaşılmıştır.
    Bu durumda konusu kalmayan dava hakkında karar verilmesine yer olmadığına, davanın açılmasına sebebiyet veren idarenin yargılama giderlerinden sorumlu tutulmasına, artan avansın iadesine, kararın tebliğinden sonraki [appeal|otuz gün] içinde Bölge İdare Mahkemesine istinaf başvurusunda bulunulabileceğinin bildirilmesine 30.04.2026 tarihinde karar verildi.
- from: Kayadibi 1. İş Mahkemesi
  role: defendant
  text: |-
    İşe iade davası ivedi işlerden olduğundan tensiben;
    a) {defence|Davalı işverenin cevaplarını ve delil listesini dava dilekçesinin tebliğinden itibaren [due|iki hafta] içinde sunmasına},
    b) {documents|Fesih bildirimi ile disiplin kurulu kararının, ilk duruşmadan en az [due|on gün] önce davalı tarafından dosyaya ibrazına},
    c) Fesih tarihinde işyerinde çalışan işçi sayısının Kurumdan sorulmasına,
    ç) Davacının tanık ücretlerini iki hafta içinde yatırmasına,
    d) {attend|Taraf vekillerinin [attend|28 Nisan 2026] günü saat 09.45'te duruşmada hazır bulunmalarına},
    e) Toplu iş sözleşmesinin sendikadan celbine karar verildi.
- from: Çamurlu 3. Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Sanığın cezai ehliyetinin belirlenmesi için üç haftayı geçmemek üzere gözlem altına alınmasına daha önce karar verilmiş, gözlem süresi 17.07.2026 tarihinde dolmuştur. Buna rağmen hastanenizce düzenlenmesi gereken rapor dosyaya ulaşmamış ve bu yüzden iki duruşma ertelenmiştir.
    Sanık tutuklu bulunduğundan {documents|sağlık kurulu raporunun ıslak imzalı aslının, 15.09.2026 tarihli duruşmadan en geç [due|yedi gün] evvel mahkememizde bulundurulması} tekiden ve önemle rica olunur. Gecikmenin sürmesi hâlinde durum il sağlık müdürlüğüne ve Cumhuriyet Başsavcılığına bildirilecektir.
- from: Fındıklı 2. İcra Dairesi
  role: third_party
  text: |-
    89/3 HACİZ BİLDİRİMİ
    Borçlu eczanenin kurumunuzdan olan alacağı sebebiyle gönderilen ikinci ihbarname 02.11.2026 tarihinde tebliğ edilmiş olup yedi gün içinde ne itiraz ne de ödeme yapılmıştır.
    {act|Zimmetinizde sayılan borcu, ferileriyle birlikte, işbu bildirimin elinize ulaşmasından itibaren [due|onbeş gün] içinde icra dairesine ödemeniz veya menfi tespit davası yoluna gitmeniz} lüzumu bildirilir.
    Dava açan üçüncü şahıs, açtığını gösteren belgeyi yirmi gün içinde daireye verirse cebri icra durur ve bu süre zarfında satış isteme süreleri işlemez.
- from: Aktoprak 1. İdare Mahkemesi
  role: defendant
  text: |-
    4734 sayılı Kanun'un 58. maddesinde yasaklama kararının, fiilin tespit edildiği tarihi izleyen en geç kırk beş gün içinde verileceği kuralına yer verilmiştir. Davacı şirket hakkındaki bir yıllık yasaklama kararının ise tespitten yetmiş iki gün sonra alındığı görülmektedir. İdare, gecikmenin yazışmalardan kaynaklandığını belirterek istemin reddini talep etmiştir.
    Şirketin ihalelere katılmasını engelleyen işlem yönünden her iki koşul da gerçekleştiğinden {granted|yürütmenin durdurulması isteminin kabulüne}, kararın bir örneğinin taraflara tebliğine, tebliğ gününü izleyen [appeal|yedi (7) gün] içinde itiraz edilebileceğinin bildirilmesine karar verildi.
- from: Işıktepe 2. Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Tespit isteyenin, kanalizasyon çalışması sırasında evinde çatlaklar oluştuğu iddiasıyla yaptığı başvuru üzerine 09.06.2026 tarihinde yokluğunuzda delil tespiti yapılmıştır. Tespit tutanağı ile inşaat mühendisi bilirkişinin raporu ekte tebliğ edilmektedir.
    {expert|Rapor hakkındaki beyan ve itirazlarınızın tebliğ tarihinden itibaren [due|bir hafta] içinde mahkememize ulaştırılması gerekir}. Tespit dosyası, ileride açılacak asıl davanın eki sayılacak olup bu aşamada kurumunuz aleyhine verilmiş bir tazminat hükmü bulunmamaktadır. Tespit giderleri şimdilik talep eden tarafından karşılanmıştır.
- from: Karahisar Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Kurumunuzun şikâyeti üzerine yürütülen soruşturma tamamlanmış, şüpheli hakkında resmî belgede sahtecilik suçundan 13.04.2026 tarihli iddianameyle kamu davası açılmıştır.
    Mahkeme, iddianamenin verildiği tarihten itibaren on beş gün içinde inceleme yapacak; bu süre sonunda iade edilmeyen iddianame kabul edilmiş sayılacaktır. Duruşma günü belirlendiğinde kurumunuza mahkemesince çağrı kâğıdı gönderilecektir.
    Soruşturma sırasında teslim aldığımız belge asılları adli emanete kaydedilmiş olup haklarında hükümle birlikte karar verilecektir. Disiplin işlemlerine esas olmak üzere sorduğunuz husus bilgilerinize sunulur.
- from: Balkaya 5. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Acele kamulaştırma yoluyla el koyma talebi incelendi:
    1- Kanun'un 27. maddesi uyarınca taşınmazın değerinin yedi gün içinde bilirkişi kurulunca belirlenmesine,
    2- {attend|Talep eden idare vekilinin [attend|18.03.2026] günü saat 14.00'te yapılacak keşifte hazır bulunmasına},
    3- {act|Keşif giderleri karşılığı 16.200 TL'nin keşif gününden [due|iki gün] önce idarece vezneye yatırılmasına},
    4- Maliklerin güncel adreslerinin nüfus sisteminden çıkarılmasına,
    5- Ürün verim cetvellerinin ilçe tarım müdürlüğünden üç gün içinde celbine,
    6- El koyma konusunda rapor geldikten sonra karar verilmesine tensiben karar verildi.
- from: Danıştay Dördüncü Dairesi
  role: defendant
  text: |-
    Davalı idare, riskli yapı tespitinin iptaline ilişkin Bölge İdare Mahkemesi kararının bozulmasını ve temyiz incelemesi sonuçlanıncaya kadar yürütmesinin durdurulmasını istemiştir. Davacının otuz günlük süre içinde verdiği cevap dilekçesi de dosyaya girmiştir.
    Temyiz yoluna başvurulmuş olması kararın yürütülmesini kendiliğinden durdurmaz. Dosyanın tekemmül ettiği anlaşıldığından bu istem hakkında ayrıca karar verilmeksizin işin esasına geçildi. Dilekçede ileri sürülen hususlar bozma sebeplerinden hiçbirine uymamaktadır.
    Bu nedenle {upheld|temyiz isteminin reddiyle usul ve yasaya uygun bulunan kararın onanmasına}, temyiz giderlerinin istemde bulunan üzerinde bırakılmasına 23.09.2026 tarihinde karar verildi.
- from: Sarıçam Çocuk Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    Suça sürüklenen çocuğun nüfus kaydındaki yaşının gerçeği yansıtmadığı müdafii tarafından ileri sürülmüş, kemik yaşı tespiti için 12.05.2026 tarihinde randevu alınmıştır. Çocuğun sevki kolluk tarafından sağlanacaktır.
    Resmî bir sağlık kuruluşunda doğup doğmadığının belirlenmesi için {documents|annesine ait doğum defteri kaydının hastane arşivinden çıkartılarak onaylı suretinin [due|bir hafta] içerisinde gönderilmesi}, {information|arşivin imha edilmiş olması hâlinde bunun tarihinin bildirilmesi} rica olunur. Yargılamaya 09.06.2026 günü saat 10.15'te kapalı oturumda devam edilecektir.
- from: Kumköy 1. Vergi Mahkemesi
  role: defendant
  text: |-
    Davacı: Lale Turizm İşletmeleri Anonim Şirketi
    Davanın konusu: Çevre temizlik vergisi ve gecikme zammının iadesi
    Cevap süresi: [due|30 gün]
    Yukarıda bilgileri yazılı davaya ait dilekçenin bir nüshası ekte sunulmuştur. {defence|Tebliğ tarihini izleyen günden başlayan bu süre içinde savunmanızın mahkememize verilmesi} tebliğ olunur. Haklı sebep bulunması ve süre dolmadan istenmesi hâlinde otuz güne kadar ek süre tanınabilir; süre geçtikten sonra yapılan uzatma talepleri kabul edilmez. Davacının savunmaya karşı otuz gün içinde cevap verme hakkı vardır.
- from: Dağyolu 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı vekili, kira sözleşmesinin feshinin haksız olduğunu belirterek dava sonuna kadar tahliyenin tedbiren önlenmesini talep etmiştir. HMK'nın 390. maddesine göre tedbir isteyen taraf haklılığını yaklaşık olarak ispat etmek zorundadır. Sözleşmede üç ay önceden bildirimle fesih hakkı tanınmış ve idarece bu süreye uyulmuştur.
    ARA KARAR: Yaklaşık ispat koşulu sağlanamadığından {dismissed|ihtiyati tedbir talebinin REDDİNE}, esasa ilişkin yargılamanın sürdürülmesine, işbu kararın taraflara tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere 27.01.2026 tarihinde karar verildi.
- from: Kapıkaya 4. İdare Mahkemesi
  role: defendant
  text: |-
    Dosyaya sunulan soruşturma raporunun bazı sayfalarının okunamadığı, bazı eklerin ise gizli olduğu gerekçesiyle gönderilmediği görülmüştür. Verilmeyen bilgi ve belgelere dayanılarak ileri sürülen savunmaya göre karar verilemez.
    Bu sebeple {documents|raporun okunaklı ve eksiksiz bir nüshasının, gizlilik dereceli ekleri kapalı zarfa konulmak suretiyle, işbu kararın idareye tebliğ edildiği tarihten itibaren başlayacak [due|on günlük] kesin süre içinde, dizi pusulasıyla birlikte mahkememize gönderilmesinin davalı idareden istenilmesine}; davacının dosyayı inceleme talebinin belgeler geldikten sonra karşılanmasına 21.10.2026 tarihinde karar verildi.
- from: Boztepe Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Hastanenizin acil servisine bu sabah ateşli silah yaralanmasıyla getirilen mağdurun ameliyatında vücudundan bir mermi çekirdeği çıkarıldığı öğrenilmiştir. Şüphelinin gözaltı süresi yarın saat 06.00'da dolmaktadır.
    {act|Çıkarılan çekirdeğin ve mağdurun giysilerinin ayrı ayrı paketlenerek [due|iki saat] içinde olay yeri inceleme ekibine teslimi}, {information|yaralanmanın hayati tehlike doğurup doğurmadığının ve mağdurun ifade verebilecek durumda olup olmadığının müdavi hekimden sorularak bildirilmesi} rica olunur. Kesin adli rapor, tedavi tamamlandıktan sonra ayrıca istenecektir.
- from: Esentepe 2. İş Mahkemesi
  role: defendant
  text: |-
    İSTİCVAP DAVETİYESİ
    Davacının sunduğu görevlendirme yazısındaki imzanın kurumunuza ait olup olmadığı konusunda yetkili temsilcinizin dinlenmesine karar verilmiştir. Davacı asıl 14.04.2026 tarihli celsede dinlenmiştir.
    Duruşma günü: [attend|02 Haziran 2026]
    Saat: 13.50
    {attend|Kurumu temsile yetkili kişinin yetki belgesiyle birlikte bizzat duruşmaya gelmesi}, geçerli bir özrü olmaksızın gelmediği veya gelip de sorulara cevap vermediği takdirde isticvap konusu vakıayı ikrar etmiş sayılacağı ihtar olunur. Dinlenecek kişi mahkemenin izni olmadıkça yazılı not kullanamaz.
- from: Üçpınar Bölge İdare Mahkemesi 2. Vergi Dava Dairesi
  role: defendant
  text: |-
    Yol harcamalarına katılma payının kaldırılması istemiyle açılan davayı kabul eden vergi mahkemesi kararına karşı davalı belediyece istinaf yoluna başvurulmuştur.
    Kanun'un 45. maddesine göre istinaf süresi kararın tebliğinden itibaren otuz gündür. Kararın 09.01.2026 tarihinde tebliğ edildiği, dilekçenin ise süre geçtikten sonra 16.02.2026 tarihinde kayda girdiği anlaşıldığından başvurunun esasını inceleme olanağı yoktur.
    Açıklanan nedenle {upheld|istinaf başvurusunun SÜRE AŞIMI NEDENİYLE REDDİNE}, posta giderinin başvuran üzerinde bırakılmasına, kararın tebliğini izleyen günden itibaren [appeal|yedi gün] içinde temyiz yoluna başvurulabileceğine karar verildi.
- from: Gölbaşı Yolu 2. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Mahkememizin 20.01.2026 tarihli tedbir kararıyla, davalı kooperatife ait parsel hakkında ruhsat işlemi yapılmaması kurumunuza bildirilmişti.
    Davacının, tedbirin uygulanmasını istediği tarihten itibaren iki hafta içinde esas hakkındaki davasını açmadığı anlaşıldığından tedbir HMK'nın 397. maddesi gereğince kendiliğinden kalkmıştır. Parsel üzerinde mahkememizden kaynaklanan bir kısıtlama kalmadığı, kayıtlarınıza işlenen şerhin kaldırılmasında sakınca bulunmadığı bilgilerinize sunulur.
    Durum tapu müdürlüğüne de yazılmıştır. Haksız tedbirden doğan tazminat davası, tedbirin kalkmasından itibaren bir yıl içinde açılabilir.
- from: Naldöken İcra Hukuk Mahkemesi
  role: debtor
  text: |-
    Şikâyetçi borçlu belediye, vergi gelirlerinin toplandığı hesaba konulan haczin kaldırılmasını istemiştir. 5393 sayılı Kanun'un 15. maddesine göre icra dairesi, haciz kararından önce belediyeden borca yeter mal göstermesini istemek ve bunun için on gün beklemek zorundadır. Dosyada böyle bir muhtıra gönderilmeden haciz uygulandığı görülmüştür.
    HÜKÜM: {granted|Şikâyetin KABULÜ ile banka hesabı üzerindeki 11.05.2026 tarihli haczin kaldırılmasına}, takip dosyasının dairesine iadesine, gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf kanun yoluna müracaat edilebileceğinin taraflara ihtarına karar verildi.
- from: Yaylabaşı 1. İdare Mahkemesi
  role: defendant
  text: |-
    Müdahale isteminde bulunan şirketin dilekçesi üzerine dosya ele alındı.
    1. {information|Davalı idare yanında davaya katılma istemi hakkındaki görüşlerini, dilekçenin tebliğinden itibaren [due|on gün] içinde bildirmelerinin taraflardan istenilmesine},
    2. Katılma harcının eksik kısmının yedi gün içinde istemde bulunan şirketçe tamamlanmasına,
    3. Taşınmazın güncel malikinin Tapu Müdürlüğünden sorulmasına,
    4. Daha önce 26.06.2026 olarak belirlenen keşfin ileri bir tarihe ertelenmesine, yeni günün ayrıca bildirilmesine,
    5. Bilirkişilerin durumdan haberdar edilmesine 12.06.2026 tarihinde oybirliğiyle karar verildi.
- from: Kocaçay Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Kazandırıcı zamanaşımına dayalı tescil davasında, davacı taşınmazı yirmi yılı aşkın süredir aralıksız kullandığını ileri sürmektedir. İlanlar yapılmış olup son ilandan itibaren üç aylık itiraz süresi devam etmektedir.
    Koordinatları ekte gösterilen yerin {information|sulama projesi kapsamında kalıp kalmadığı ve tarım arazisi sınıfının ne olduğu hususlarının müdürlüğünüzden sorulmasına} karar verildiğinden, cevabınızın en geç [due|06/07/2026] tarihinde mahkememizde olacak şekilde gönderilmesi rica olunur. Duruşma 14/07/2026 tarihine bırakılmış, Hazine vekiline de beyanda bulunması için süre verilmiştir.
- from: Şirinova Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Müşteki idare, kütüphaneden ödünç aldığı dizüstü bilgisayarı otuz günlük sürenin sonunda geri getirmeyen şüpheli hakkında işlem yapılmasını istemiştir. Şüphelinin o dönemde yoğun bakımda tedavi gördüğü, taburcu olduktan üç gün sonra cihazı sağlam olarak teslim ettiği anlaşılmıştır.
    Mal edinme kastıyla hareket ettiğine dair delil bulunmadığından {dismissed|güveni kötüye kullanma suçundan takipsizlik kararı verilmesine}, soruşturma giderlerinin kamu üzerinde bırakılmasına karar verildi.
    İtiraz mercii: Şirinova Sulh Ceza Hâkimliği
    İtiraz süresi: Kararın tebliğinden itibaren [appeal|iki hafta]
- from: Akçaova 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Bölge Adliye Mahkemesinin, eksik inceleme nedeniyle önceki hükmün kaldırılmasına ilişkin kararı üzerine dosya yeniden esasa kaydedildi.
    1- Kaldırma kararının taraflara tebliğine,
    2- {documents|Davalı idarenin, kararda eksikliği belirtilen kıymet takdir raporu ile uzlaşma tutanağını [due|iki haftalık] kesin süre içinde mahkememize ibraz etmesine},
    3- Davacının ek rapor ücretini on gün içinde depo etmesine,
    4- Düzenleme ortaklık payı oranının ilçe belediyesinden sorulmasına,
    5- {attend|Tarafların [attend|17/09/2026] günü saat 10.00'daki duruşmaya çağrılmasına} tensiben karar verildi.
- from: Yolçatı 7. İcra Dairesi
  role: third_party
  text: |-
    İlk haciz ihbarnamemiz kurumunuz evrak servisince 07.07.2026 tarihinde alınmış, ancak yasal yedi günlük sürede bir itiraz ileri sürülmemiştir. Daha sonra gönderdiğiniz 24.07.2026 tarihli yazı süresinde olmadığından işleme konulamamıştır.
    Bu defa, {act|borçluya borcunuz olmadığı yönündeki itirazlarınızı ikinci ihbarnamenin tebliği tarihinden itibaren [due|yedi gün] içinde yeniden bildirmeniz, bildirmediğiniz takdirde 39.900 TL'yi dosyaya ödemeniz} ihtar olunur.
    İtirazınız süresinde yapılırsa hakkınızdaki işlemler durur; yapılmazsa on beş gün süreli üçüncü ihbarname düzenlenecek ve masrafları da zimmetinize eklenecektir.
- from: Tahtalı 3. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, aracının yoldaki çukura girmesi sonucu oluşan 48.000 TL hasarın tazmini istemiyle açılmıştır. Davacı, başvurusuna otuz gün içinde cevap verilmemesi üzerine dava açtığını belirtmiş; idare, yolun kendi sorumluluk alanında olmadığını savunmuştur.
    Kaza tespit tutanağına göre olay, sürücünün kapalı olduğu levhalarla gösterilen yola girmesinden kaynaklanmış olup idarenin eylemiyle zarar arasındaki nedensellik bağı kesilmiştir.
    Açıklanan nedenlerle {dismissed|tazminat isteminin REDDİNE}, nispi harcın fazlasının davacıya iadesine, tarafların kararın kendilerine tebliğinden itibaren [appeal|30 gün] içinde istinaf yoluna başvurabileceklerine 05.06.2026 tarihinde karar verildi.
- from: Çeşmeli 1. Aile Mahkemesi
  role: third_party
  text: |-
    6284 sayılı Kanun kapsamında, kurumunuz personeli olan korunan kişi hakkında üç ay süreyle işyerinin değiştirilmesi tedbirine hükmedilmiş; şiddet uygulayana da iki hafta içinde itiraz edebileceği bildirilmiştir.
    Tedbirin gecikmeksizin uygulanması gerektiğinden {act|ilgilinin, tabi olduğu personel mevzuatı çerçevesinde, yazımızın ulaşmasından itibaren [due|üç iş günü] içinde başka bir hizmet binasında görevlendirilmesi} ve {information|yapılan işlemin sonucundan mahkememize bilgi verilmesi} rica olunur. Korunan kişinin adresi gizli tutulmakta olup tedbir 19.08.2026 tarihinde kendiliğinden sona erecektir.
- from: Ağaçlı 1. Asliye Ticaret Mahkemesi
  role: defendant
  text: |-
    Kurumunuza karşı açılan elektrik bedeli alacağı davasında dilekçe teatisi başlamıştır. Davacı şirket, 06.04.2026 tarihli cevabınıza karşı iki haftalık süresi içinde cevaba cevap dilekçesi vermiştir; örneği ektedir.
    HMK'nın 136. maddesi uyarınca {defence|ikinci cevap dilekçenizi bu evrakın tebliğinden itibaren [due|iki hafta] içinde verebileceğiniz} bildirilir. Bu dilekçeyle savunmanızı serbestçe genişletebilir veya değiştirebilirsiniz; sonrasında ise ancak ıslah ya da karşı tarafın açık rızasıyla değişiklik yapılabilir. Ön inceleme günü sürenin bitiminden sonra belirlenecektir.
- from: Konaklı 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, hakkındaki geçici görevlendirmenin süresinin belirsiz olduğunu ileri sürerek daha önce reddedilen yürütmenin durdurulması istemini yinelemiştir. Mahkememizin 17.02.2026 tarihli ret kararına yapılan itiraz Bölge İdare Mahkemesince reddedilmişti.
    Kanun'un 27. maddesinin onuncu fıkrasına göre aynı sebeplere dayanılarak ikinci kez yürütmenin durdurulması isteminde bulunulamaz. Dilekçede yeni bir sebep gösterilmediğinden {dismissed|ikinci kez yapılan yürütmenin durdurulması isteminin incelenmeksizin reddine}, dosyanın tekemmül işlemlerine devam edilmesine, kararın bilgi için taraflara tebliğine 14.04.2026 tarihinde oybirliğiyle karar verildi.
- from: Kuyulu 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davalı idarenin tanık dinletme talebi üzerine ara karar oluşturuldu:
    1- {information|Davalı vekiline, tanıklarının adlarını ve her birinin hangi konuda dinleneceğini bildirmesi için tefhimden itibaren [due|iki hafta] kesin mehil verilmesine},
    2- {act|Tanık başına 600 TL ücret ile tebligat giderinin aynı mehil içinde davalı tarafça yatırılmasına},
    3- Davacı tanığının zorla getirilmesi için emniyete müzekkere yazılmasına,
    4- Davacının, ceza dosyasının kesinleşip kesinleşmediğini celseden bir hafta önce bildirmesine,
    5- Yargılamanın 08.12.2026 tarihine ertelenmesine karar verildi.
