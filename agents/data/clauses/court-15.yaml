- from: Hasanbey 2. İcra Dairesi
  role: third_party
  text: |-
    Aşağıda bilgileri yazılı takipte borçlu, dosya borcunun tamamını karşılayan teminat mektubunu sunmuş ve kendisine istinaf mahkemesinden karar getirmesi için doksan günlük mehil vesikası verilmiştir.
    Teminat alacağın tamamını karşıladığından daha önce konulan hacizler aşkın hâle gelmiş ve kaldırılmıştır. Kurumunuza gönderilen 26.01.2026 tarihli müzekkere ile borçlunun istihkakı üzerine konulan haczin de bu kapsamda fek edildiği, hakedişlerden kesinti yapılmasına gerek kalmadığı hususu bilgilerinize rica olunur. Mehil süresi 27.05.2026 tarihinde dolacak olup bu süre yalnızca borçluyu ilgilendirmektedir.
- from: Çayönü 1. İdare Mahkemesi
  role: defendant
  text: |-
    Yükseköğretim Kanunu'nda disiplin soruşturmasına, fiilin öğrenilmesinden itibaren bir ay içinde başlanmaması hâlinde soruşturma açılamayacağı hükme bağlanmıştır. Davacı öğretim üyesine isnat edilen fiil dekanlıkça 05.01.2026 tarihinde öğrenilmiş, soruşturma ise 23.02.2026 tarihinde başlatılmıştır. Davalı idarenin, sürenin rektörlüğe bildirimle başlayacağı yolundaki savunmasına itibar edilmemiştir.
    Açıklanan nedenlerle, zamanaşımına uğramış yetkiye dayanan {granted|kınama cezasının ve bu cezaya yapılan itirazın reddine dair işlemin iptaline}, avukatlık ücretinin davalıdan alınmasına, kararın tebliğinden itibaren [appeal|otuz gün] içinde Bölge İdare Mahkemesinde istinafı kabil olmak üzere 26.11.2026 tarihinde karar verildi.
- from: Gülbahçe 4. İş Mahkemesi
  role: defendant
  text: |-
    Dava dilekçesi okundu, dava şartlarının şeklen mevcut olduğu görüldü. Tensiben:
    1- {defence|Davalı İl Özel İdaresine, HMK'nın 317. maddesi uyarınca dava dilekçesinin tebliğinden itibaren cevap süresinin [due|iki hafta] olduğunun bildirilmesine},
    2- {information|Davacının son brüt ücreti ile yararlandığı yol ve yemek yardımlarının tutarının davalıdan sorulmasına},
    3- {documents|İşyeri sicil dosyasının davalı işverenden celbine},
    4- Davacı vekilinin, talep ettiği alacak kalemlerini bir hafta içinde ayrıştırmasına,
    5- İşsizlik ödeneği kayıtlarının İŞKUR'dan istenmesine,
    6- Delil avansının ön incelemeden sonra belirlenmesine karar verildi.
- from: Kılavuz Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Rüşvet iddiasıyla yürütülen soruşturmada sulh ceza hâkimliğince kısıtlama kararı verilmiş olup yazımızın içeriği gizlidir.
    Ekli listede ada ve parsel numaraları gösterilen on bir taşınmaza ait {documents|yapı ruhsatı ve iskân dosyalarının asıllarının, herhangi bir ekleme veya çıkarma yapılmaksızın, bulundukları hâliyle ve en geç [due|yarın] saat 12.00'ye kadar Mali Suçlarla Mücadele Büro Amirliği personeline tutanak karşılığında teslimi} rica olunur.
    Teslimden kaçınılması hâlinde el koyma hükümleri uygulanır. Belgeler, incelemenin tamamlanmasının ardından, tahminen iki ay içinde kurumunuza geri verilecektir.
- from: Ortaköy Bölge İdare Mahkemesi 5. İdari Dava Dairesi
  role: defendant
  text: |-
    Davacının, ilk derece mahkemesince verilen yürütmenin durdurulması isteminin reddine dair karara yaptığı itiraz incelendi. Davacı, yıkımın 15.06.2026 tarihinde gerçekleştirileceğini, kendisine yapıyı ruhsata bağlaması için bir aylık süre tanınmadığını ileri sürerek itirazının kabulüne karar verilmesini istemektedir.
    Yapının kıyı kenar çizgisi içinde kaldığı ve ruhsata bağlanmasının mümkün olmadığı dosyadaki krokiden anlaşılmakla, mahkeme kararında kaldırılmasını gerektiren bir neden bulunmadığından {upheld|itiraz isteminin reddine}, dosyanın mahalline gönderilmesine, itiraz üzerine verilen kararlar kesin olduğundan başka bir kanun yolu bulunmadığına 10.06.2026 tarihinde karar verildi.
- from: Seyrantepe 3. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Dosya türü: Hukuk dava dosyası
    Tebliğ edilen: Dava dilekçesi, tensip zaptı
    {defence|Cevap süresi: [due|iki hafta]}
    Davacı site yönetimi, ortak alana yerleştirilen su deposunun kaldırılmasını ve ecrimisil ödenmesini istemektedir. Süre, evrakın tebliğ edildiği günden itibaren işler ve son haftada aynı güne karşılık gelen günün tatil saatinde biter. Son gün resmî tatile rastlarsa izleyen ilk iş gününe uzar. Karşı dava ancak cevap dilekçesiyle veya cevap süresi içinde ayrı bir dilekçeyle açılabilir. Davacı, eksik harcını 13.02.2026 tarihinde tamamlamıştır.
- from: Ekinli 2. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, sokağındaki baz istasyonuna verilen ruhsatın iptalini ve savunma alınmaksızın yürütmenin durdurulmasını istemiştir. İşlemin uygulanmakla etkisi tükenecek nitelikte olmadığı görülmüştür.
    Bu nedenle;
    1. İstem hakkında davalı idarenin savunması alındıktan sonra karar verilmesine,
    2. {defence|Davalı idarenin, dilekçenin kendisine tebliği üzerine, kanuni süre olan [due|otuz gün] içerisinde savunmasını göndermesine},
    3. Güvenlik sertifikasının Bilgi Teknolojileri ve İletişim Kurumundan on beş gün süreyle istenilmesine,
    4. Davanın, hakları etkilenebilecek olan işletmeci şirkete resen ihbarına 19.03.2026 tarihinde karar verildi.
- from: Yazlık 6. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Görevi yaptırmamak için direnme suçundan görülen davada, tutanağı düzenleyen iki zabıta memurunun tanık olarak dinlenmesi gerekmektedir. Adı geçenler 03.03.2026 tarihli celseye izinli oldukları için katılmamıştır.
    Duruşma günü: [attend|12.05.2026]
    Duruşma saati: 09.15
    {attend|Tutanak mümzilerinin belirtilen gün ve saatte mahkememizde hazır edilmeleri}, {information|başka kuruma atanmış olan varsa yeni görev yerinin duruşmadan [due|on gün] önce bildirilmesi} rica olunur. Gelmeyen tanıklar hakkında zorla getirme kararı verilecektir. Sanık müdafiine yazılı savunması için gelecek celseye kadar süre tanınmıştır.
- from: Karakoç Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Belediye başkanlığınca, meydandaki anıtın sprey boyayla kirletilmesi üzerine yapılan şikâyet sonucunda kimliği belirlenen çocuğun, fiil tarihi olan 08.03.2026 itibarıyla on iki yaşını doldurmadığı anlaşılmıştır. Türk Ceza Kanunu'nun 31. maddesine göre bu yaştaki çocukların ceza sorumluluğu yoktur.
    Bu sebeple {dismissed|yaş küçüklüğü nedeniyle kovuşturmaya yer olmadığına}, koruyucu tedbirler yönünden çocuk hâkimliğine ihbarda bulunulmasına, zarar için hukuk mahkemesinde dava açmakta müştekinin muhtariyetine, tebliğden itibaren [appeal|iki haftalık] süre zarfında sulh ceza hâkimliğine itiraz yolu açık olmak üzere karar verildi.
- from: Çilekli 1. İcra Dairesi
  role: third_party
  text: |-
    Takip konusu borç için kurumunuza sırasıyla 13.01.2026 ve 30.01.2026 tarihlerinde ihbarname tebliğ edilmiş, her ikisi de cevapsız bırakılmıştır. Alacaklı, üçüncü ihbarnamenin çıkarılmasını istemiştir.
    Bu bildirimi aldıktan sonra {act|[due|on beş gün] içinde 121.750 TL'yi dairemizin hesabına yatırmak ya da borçlu olmadığınızın tespiti için dava açmak zorundasınız}.
    Dava açmanız hâlinde, mahkemeden alacağınız belgeyi bildirimden itibaren 20 gün içinde dairemize ulaştırmanız takibin durması için şarttır. Ödeme yaptıktan sonra borçlu olmadığınızı ileri sürerseniz, parayı takip borçlusundan veya kötü niyetli alacaklıdan dava yoluyla geri isteyebilirsiniz.
- from: Danıştay Beşinci Dairesi
  role: defendant
  text: |-
    Bölge İdare Mahkemesince verilen ve davacının göreve iadesi sonucunu doğuran iptal kararının davalı idarece temyiz edilmesi üzerine dosya incelendi; esas hakkında karar verilebilmesi için bazı hususların aydınlatılmasına gerek duyuldu.
    1. {information|Davacı hakkındaki ceza yargılamasının sonucunun idareye bildirilip bildirilmediğinin davalı Bakanlıktan sorulmasına},
    2. {documents|Yüksek disiplin kurulunun toplantı tutanağının onaylı örneğinin istenilmesine},
    3. Kesinleşme şerhli kararın ilgili ağır ceza mahkemesinden celbine,
    4. Ara kararı gereğinin yerine getirilebilmesi için ilgililere tebliğ tarihinden itibaren [due|otuz (30) gün] süre verilmesine 11/02/2026 tarihinde oybirliğiyle karar verildi.
- from: Alanyurt 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı, taşınmazının bir bölümünden kamulaştırma yapılmaksızın isale hattı geçirildiğini belirterek irtifak bedelinin ödenmesini; davalı idare, uzlaşma yoluna başvurulmadığından davanın reddini istemiştir. Keşif yapılmış, rapora karşı taraflara ikişer hafta süre verilmiştir.
    HÜKÜM: Gerekçesi açıklandığı üzere {granted|DAVANIN KABULÜNE}, {granted|392.480 TL irtifak bedelinin dava tarihinden itibaren yasal faiziyle birlikte davalı idareden alınıp davacıya ödenmesine}, krokide sarı renkle gösterilen bölümde idare lehine irtifak tesciline,
    Dair, kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf kanun yolu açık olmak üzere, hazır olanların yüzüne karşı karar verildi.
- from: Bucaklı 2. İş Mahkemesi
  role: third_party
  text: |-
    Meslek hastalığı iddiasıyla açılan davada, mahkememizce 17.02.2026 tarihinde hastanenize yazı yazılmış ve cevabı için bir ay beklenmiştir. Gelen yanıtta başka bir hastaya ait kayıtların gönderildiği fark edilmiş olup bunlar kapalı zarfla iade edilmektedir.
    Bu defa kimlik bilgileri dikkatle karşılaştırılarak {documents|davacıya ait solunum fonksiyon testleri ile akciğer grafilerinin, tebliğden itibaren işleyecek [due|on beş günlük] süre aşılmaksızın mahkememize gönderilmesi} rica olunur. Dosya ardından Yüksek Sağlık Kuruluna sevk edilecek olup duruşma 01.10.2026 tarihine bırakılmıştır.
- from: Kabaktepe İdare Mahkemesi
  role: defendant
  text: |-
    Davacı şirket, taş ocağının faaliyetten men edilmesine ilişkin işlemin uygulanması hâlinde seksen işçisini çıkarmak zorunda kalacağını ileri sürmektedir.
    Dosyanın mevcut durumu itibarıyla {granted|savunma ve ara kararı cevabı gelinceye ya da bunun için tanınan süre doluncaya kadar yürütmenin durdurulmasına};
    {information|men kararından önce şirkete eksikliklerini gidermesi için süre verilip verilmediğinin davalı idareye sorulmasına};
    {defence|davalı idareye savunmasını vermesi ve soruyu cevaplaması için [due|yirmi gün] süre tanınmasına};
    bu karara karşı tebliğden itibaren [appeal|yedi gün] içinde Bölge İdare Mahkemesine itiraz edilebileceğinin bildirilmesine karar verildi.
- from: Sütlüce 2. Sulh Hukuk Mahkemesi
  role: defendant
  text: |-
    Kurumunuzun bağımsız bölüm maliki olduğu iş hanında ortak gider alacağı için yönetici tarafından dava açılmıştır. Dava dilekçesi 04.09.2026 tarihinde tebliğ edilmiş, iki haftalık cevap süresi geçmiştir.
    Duruşma günü: [attend|27.10.2026 Salı]
    Saat: 11.30
    Salon: Zemin kat, 3 numaralı salon
    {attend|Yukarıda gösterilen oturuma katılmanız veya bir vekil göndermeniz} tebliğ olunur. Mazeretsiz olarak katılmazsanız tahkikat yokluğunuzda tamamlanacak ve ayrıca davetiye gönderilmeden hüküm verilebilecektir. Davacı yöneticiye karar defterini getirmesi ayrıca bildirilmiştir.
- from: Yeniyurt Bölge Adliye Mahkemesi 2. Ceza Dairesi
  role: complainant
  text: |-
    İlk derece mahkemesince sanığın edimin ifasına fesat karıştırma suçundan beraatine karar verilmiş; katılan idare vekili, bilirkişi raporunun yetersiz olduğunu belirterek hükmün kaldırılmasını ve sanığın mahkûmiyetini istemiştir.
    Mahkemenin kararında usule veya esasa ilişkin hukuka aykırılık bulunmadığı, delillerde eksiklik olmadığı ve ispat bakımından değerlendirmenin yerinde olduğu anlaşıldığından CMK'nın 280/1-a maddesi uyarınca {upheld|katılan vekilinin istinaf başvurusunun ESASTAN REDDİNE}, kararın gerekçesiyle tebliğinden itibaren [appeal|iki hafta] içinde Dairemize dilekçe verilmek suretiyle temyiz edilebileceğinin bildirilmesine 13.10.2026 tarihinde karar verildi.
- from: Armutlu 2. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı kurumun fazla ödenen döner sermaye payının iadesi istemiyle açtığı davada, davalıya çıkarılan tebligatın bila ikmal döndüğü görüldü.
    1- {information|Davacı vekiline, davalının tebligata yarar adresini bildirmesi için işbu ara kararın tebliğinden itibaren [due|bir haftalık] kesin süre verilmesine},
    2- Adres bildirildiğinde dilekçenin yeniden tebliğe çıkarılmasına, davalının iki haftalık cevap süresinin o tebliğle başlayacağına,
    3- Yurt dışına çıkış kaydının İl Emniyet Müdürlüğünden sorulmasına,
    4- Bulunamazsa ilanen tebligat hususunun değerlendirilmesine,
    5- 14.04.2026 tarihli duruşmanın iptaline karar verildi.
- from: Dokuzoluk Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Talimat Bürosuna başka yer Başsavcılığından gelen evrakta, şüphelinin ilçenizde seyyar satıcılık yaptığı ve zabıta tarafından hakkında tutanak tutulduğu belirtilmektedir. Talimatın otuz gün içinde ikmal edilerek mahalline iadesi gerekmektedir.
    Bu nedenle {information|şüphelinin kayıtlarınızda görünen adresinin ve en son hangi tarihte işlem gördüğünün [due|5 gün] içerisinde büromuza bildirilmesi}, {documents|el konulan mallara ilişkin tutanakların birer örneğinin de yazınıza eklenmesi} rica olunur. Şüphelinin yakalanmasına yönelik işlemler kolluk tarafından yürütüleceğinden kendisiyle temas kurulmasına gerek yoktur.
- from: Aşıklar 3. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, taksi durağı tahsis ihalesinin iptalini ve yürütmesinin durdurulmasını istemiştir. Dava ivedi yargılama usulüne tabi olup savunma on beş günlük süre içinde alınmıştır.
    İlanın usulüne uygun yapıldığı, ihaleye dört isteklinin katıldığı ve rekabetin engellendiğine dair bir bulgu bulunmadığı görülmektedir. Açık hukuka aykırılık ve telafisi güç zarar şartlarının bir arada bulunmaması karşısında {dismissed|yürütmenin durdurulması talebinin REDDİNE}, 2577 sayılı Kanun'un 20/A maddesinin ikinci fıkrasının (e) bendi uyarınca itiraz yolu kapalı olmak üzere 08.04.2026 tarihinde oybirliğiyle karar verildi.
- from: Kurşunlu 5. İcra Dairesi
  role: third_party
  text: |-
    İlgi: 14.09.2026 tarihli yazınız.
    İlgi yazınızda, borçlu personelin aylığından on aydır kesinti yapıldığı belirtilerek bakiye borç sorulmuştur. Yapılan kapak hesabında, son gönderdiğiniz 15.09.2026 tarihli ödemeyle borcun faiz ve masraflarıyla birlikte kapandığı görülmüştür.
    Dosyamız yönünden maaş haczi sona ermiştir. Kesintilerin sonlandırılmasında ve sırada bekleyen başka dosya varsa ona geçilmesinde sakınca bulunmamaktadır. Artan 812 TL borçlunun hesabına iade edilecek, dosya bir ay sonra arşive kaldırılacaktır. Gösterilen ilgiye teşekkür eder, bilgilerinizi rica ederim.
- from: Doruklu 1. İş Mahkemesi
  role: defendant
  text: |-
    Hesap bilirkişisinin raporunu 02.10.2026 tarihinde sunduğu görülmekle, duruşma günü beklenmeden dosya ele alındı.
    1. {expert|Tarafların, raporda eksik gördükleri hususların tamamlattırılmasını veya yeni bilirkişi atanmasını, tebliğ tarihinden başlayarak [due|iki hafta] içinde mahkememizden isteyebileceklerinin ihtarına},
    2. Talep hâlinde bir defaya mahsus iki haftaya kadar ek süre verilebileceğine,
    3. {documents|Raporda bulunamadığı belirtilen mart ve nisan bordrolarının davalı üniversite tarafından [due|bir hafta] içinde ibrazına},
    4. Bilirkişi ücretinin ödenmesi için reddiyat yapılmasına karar verildi. Duruşma 19.11.2026 tarihindedir.
- from: Yeşilyaka 2. İdare Mahkemesi
  role: defendant
  text: |-
    Evde bakım yardımının kesilmesine ve ödenen tutarın bir ay içinde iadesinin istenmesine ilişkin işlem dava konusu edilmiştir. Hane gelirinin hesabında, başka şehirde yaşayan oğlun kazancının da dikkate alındığı anlaşılmaktadır. Bu hâliyle işlem açıkça hukuka aykırı olup ağır engelli davacının bakımını aksatacağı kuşkusuzdur.
    {granted|Dava konusu işlemin yürütülmesinin durdurulmasına}, adli yardım istemi kabul edildiğinden teminat aranmamasına 22 Temmuz 2026 tarihinde karar verildi.
    Taraflar, bu kararın kendilerine tebliğini izleyen [appeal|yedi gün] içinde Bölge İdare Mahkemesine itiraz edebilirler. İtiraz, kararın uygulanmasını durdurmaz.
- from: Çetinkaya 1. Asliye Ticaret Mahkemesi
  role: third_party
  text: |-
    Konkordato talep eden şirkete bir yıllık kesin mühlet verilmiş, komiser heyetinden her ay rapor sunması istenmiştir. Şirket, projesinde idarenizden olan alacaklarını kaynak olarak göstermektedir.
    Projenin gerçekçi olup olmadığının değerlendirilebilmesi için {information|şirketin idareniz nezdinde tahakkuk etmiş ve ödenmemiş alacağının bulunup bulunmadığının, devam eden işlerin fiziki gerçekleşme oranlarıyla birlikte, tasdik duruşmasından [due|iki hafta] öncesine kadar mahkememize bildirilmesi} rica olunur. Tasdik duruşması 10 Aralık 2026 günü yapılacak olup itiraz edecek alacaklılar sebeplerini duruşmadan en az üç gün önce bildirebilir.
- from: Topçular Vergi Mahkemesi
  role: defendant
  text: |-
    Arsa metrekare birim değerine ilişkin takdir komisyonu kararına karşı açılan davada duruşma istenmiştir.
    Duruşma günü: [attend|24.03.2026]
    Duruşma saati: 14.30
    {attend|İdareniz temsilcisinin ve değer takdirinde görev alan bir memurun anılan saatte mahkememizde bulunması} gerektiği tebliğ olunur. {documents|Duruşmada dayanılacak yeni belgeler varsa bunların en geç duruşmadan [due|üç gün] önce dosyaya sunulması gerekir}. Davacının mali müşaviri de dinlenebilecektir. Savunmanız 28.01.2026 tarihinde süresi içinde alınmış olduğundan yeniden yazılı savunma verilmesine gerek yoktur.
- from: Sarıbelen 4. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı idare, yüklenicinin ayıplı imalatı nedeniyle uğradığı zararın tazminini istemiştir. Türk Borçlar Kanunu'nun 478. maddesine göre taşınmaz yapılarda ayıba dayalı davalar teslimden başlayarak beş yıl, ağır kusur varsa yirmi yıl geçmekle zamanaşımına uğrar. Ağır kusur kanıtlanamamış, davalı da def'ini iki haftalık cevap süresinde ileri sürmüştür.
    Bu nedenlerle {dismissed|davanın ZAMANAŞIMI NEDENİYLE REDDİNE}, vekâlet ücretinin davacı idareye yükletilmesine; gerekçeli kararın taraflardan her birine tebliğinden itibaren [appeal|iki hafta] içinde istinaf dilekçesi verilebileceğinin, verilmezse hükmün kesinleşeceğinin bildirilmesine karar verildi.
- from: Kireçli 3. İcra Dairesi
  role: third_party
  text: |-
    Alacaklı Nuri Akbulak'ın yürüttüğü takipte, borçlu taşımacının müdürlüğünüzden alacağı servis ücretleri haczedilmiş; birinci ihbarnameye yedi gün içinde itiraz edilmemesi üzerine 88.200 TL'nin zimmetinizde olduğu kabul edilmiştir.
    Size tanınan ikinci itiraz süresi bu ihbarnamenin tebliğinden itibaren [due|yedi gündür]. {act|Bu süre dolmadan ya itirazınızı dairemize bildirmeniz ya da söz konusu tutarı ödemeniz gerekmektedir}.
    İtiraz edilirse alacaklı icra mahkemesine başvurabilir. Edilmezse tarafınıza üçüncü bir ihbarname gönderilir ve on beş günlük dava süresi ancak o zaman başlar.
- from: Bademli 1. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizce verilen iptal kararının otuz gün içinde uygulanmadığı iddiasıyla açılan manevi tazminat davasında;
    1- {information|Kararın idareye hangi tarihte tebliğ edildiği ve davacının hangi tarihte eski görevine başlatıldığı hususlarının davalı idareden sorulmasına},
    2- {documents|Buna ilişkin onay ve göreve başlama yazılarının ibrazının istenilmesine},
    3- Önceki dava dosyasının mahkememiz arşivinden çıkarılarak bu dosya arasına alınmasına,
    4- Davalı idarenin ara kararı gereklerini, tebliğ tarihinden itibaren ve posta süresi de hesaba katılarak, en geç [due|yirmi beş gün] içinde yerine getirmesine 05.05.2026 tarihinde karar verildi.
- from: Akhisarlı Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Kurumunuzda veri hazırlama işletmeni olarak çalışan kişi hakkında, görevinden doğmayan bir suç nedeniyle soruşturma yürütüldüğü 02.03.2026 tarihli yazımızla bildirilmişti.
    Taraflar uzlaştırmacı aracılığıyla anlaşmış, edim otuz günlük süre içinde yerine getirilmiş ve dosya 20.04.2026 tarihinde kapatılmıştır. İlgili hakkında verilmiş olan haftada bir imza yükümlülüğü de sona ermiştir.
    Bu yazı, personel mevzuatı bakımından bilgi verilmesi amacıyla gönderilmiş olup herhangi bir belge gönderilmesi veya cevap yazılması beklenmemektedir. Keyfiyet bilgilerinize rica olunur.
- from: Danıştay Dokuzuncu Dairesi
  role: defendant
  text: |-
    Vergi mahkemesi, arsanın kısıtlı olduğu gerekçesiyle emlak vergisi tahakkukunu kaldırmış; bölge idare mahkemesi ise belediyenin istinaf başvurusunu kabul ederek davayı reddetmiştir. Davacı, bu kararın hukuka aykırı olduğunu ileri sürerek bozulmasını istemektedir.
    Kısıtlılığın plan değişikliğiyle kalktığı, bunun mükellefe bildirildiği ve verginin izleyen yıldan itibaren tam olarak alınması gerektiği anlaşıldığından temyiz sebepleri yerinde görülmemiştir.
    KARAR SONUCU: {upheld|Temyiz isteminin REDDİNE}, {upheld|Bölge İdare Mahkemesi kararının ONANMASINA}, maktu harcın temyiz edenden alınmasına, kararın yedi gün içinde tebliğe çıkarılmak üzere mahkemesine gönderilmesine kesin olarak karar verildi.
- from: Cevizli 2. Aile Mahkemesi
  role: third_party
  text: |-
    Boşanma davasında tanık olarak gösterilen ve hastanenizde hemşire olarak çalıştığı bildirilen Demet Yalçınkaya'ya ev adresinde tebligat yapılamamıştır.
    Ekte gönderilen {act|davetiyenin adı geçene elden tebliğ edilmesi} ve {documents|imzalı tebliğ belgesinin duruşmadan en az [due|beş gün] önce mahkememize geri gönderilmesi} rica olunur.
    Davetiyede yazılı 16.06.2026 tarihli duruşmaya gelme yükümlülüğü tanığın şahsına aittir. Tanıklık ücreti davacının yatırdığı avanstan ödenecek; talep etmesi hâlinde kendisine adliyede geçirdiği süreyi gösteren bir belge verilecektir.
- from: Taşpınar 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacının adli yardım talepli tazminat davası esasa kaydedildi.
    1- Mali durumuna ilişkin belgeleri on gün içinde sunması için davacıya muhtıra çıkarılmasına,
    2- Davalı sigorta şirketinden poliçe ve hasar dosyasının iki hafta içinde istenmesine,
    3- {defence|Araç işleteni sıfatıyla davalı gösterilen belediyeye, dava dilekçesini tebliğ aldığı günden itibaren [due|iki hafta] içinde cevap vermediği takdirde vakıaları inkâr etmiş sayılacağı ihtarını içeren davetiye gönderilmesine},
    4- {documents|Otobüsün takograf kayıtlarının davalı belediyeden celbine},
    5- Kaza tutanağının trafik şubesinden istenmesine karar verildi.
- from: Karadiken Sulh Ceza Hâkimliği
  role: complainant
  text: |-
    Başsavcılıkça, şüpheliler hakkında delil yetersizliğinden kovuşturmaya yer olmadığına karar verilmiş; şikâyetçi üniversite iki haftalık süre içinde bu karara itiraz etmiştir. Soruşturmanın genişletilmesi kararımız üzerine alınan raporda, faturalardaki imzaların şüphelilere ait olduğu belirlenmiştir.
    Mevcut deliller kamu davası açılması için yeterli şüphe oluşturduğundan {reversed|İTİRAZIN KABULÜNE}, {reversed|12.01.2026 tarihli kovuşturmaya yer olmadığına dair kararın KALDIRILMASINA}, iddianame düzenlenmek üzere dosyanın Cumhuriyet Başsavcılığına gönderilmesine, dosya üzerinde yapılan inceleme neticesinde kesin olmak üzere karar verildi. 06.07.2026
- from: İnönü Yolu 3. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin iptal kararına yönelik istinaf başvurusunu kabul ederek davayı reddeden Bölge İdare Mahkemesi kararı, davacı tarafından 21.09.2026 tarihli dilekçeyle temyiz edilmiştir. Davacı, kararın bozulmasını ve incelemenin duruşmalı yapılmasını istemektedir.
    Dilekçenin örneği ekli olup {defence|temyize cevap süresi tebliğ tarihinden itibaren [due|otuz gündür]}. Kararı süresinde temyiz etmemiş olan taraf da cevap dilekçesinde temyiz isteminde bulunabilir. Süre sonunda dosya Danıştay Başkanlığına gönderilecektir. Duruşma yapılıp yapılmayacağı Danıştayın takdirinde olup gün verilirse ayrıca çağrı yapılır.
- from: Yörükler Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Bir yüzme havuzunda meydana gelen boğulma olayına ilişkin soruşturma kapsamında, tesisin müdürlüğünüzce 09.06.2026 tarihinde denetlendiği ve işletmeye cankurtaran eksiğini gidermesi için on beş gün süre verildiği öğrenilmiştir.
    {documents|Anılan denetime ait tutanağın ve işletmeye yazılan uyarı yazısının ibrazı}, {information|verilen sürenin sonunda yeniden kontrole gidilip gidilmediğinin, gidilmediyse nedeninin açıklanması} gerekmekte olup istenenlerin bu yazının tarihinden itibaren [due|yedi gün] içinde Başsavcılığımızda bulundurulması rica olunur. Otopsi raporunun iki ay içinde gelmesi beklenmektedir.
- from: Hacıosman 3. İş Mahkemesi
  role: defendant
  text: |-
    Davacı, kendisine verilen iki günlük ücret kesme cezasının iptalini talep etmiştir. Toplu iş sözleşmesinde disiplin kurulunun, olayın intikalinden itibaren on iş günü içinde toplanacağı ve işçiye savunma için üç iş günü tanınacağı yazılıdır. Bu sürelere uyulmuş ise de isnat edilen eylem tanık anlatımlarıyla doğrulanmamıştır.
    HÜKÜM: {granted|Davanın kabulüne, disiplin cezasının iptali ile kesilen ücretin davacıya iadesine}, yargılama giderinin davalı kurumdan tahsiline; 7036 sayılı Kanun uyarınca tebliğden itibaren [appeal|2 hafta] içinde istinaf yoluna başvuru hakkı bulunduğu taraflara anlatılarak karar verildi.
- from: Söğütlü 2. İdare Mahkemesi
  role: plaintiff
  text: |-
    Davacı belediyenin, Kurulca verilen veri ihlali cezasının iptali istemiyle açtığı davada ilk inceleme yapıldı. Dilekçeyi imzalayan kişinin temsil yetkisinin belgelendirilmediği ve dava konusu kararın eklenmediği görüldü.
    1- {documents|Yetki belgesi ile dava konusu kararın ve tebliğ zarfının birer örneğinin, bu kararın bildiriminden itibaren [due|on beş gün] içinde davacı idare tarafından dosyaya sunulmasına},
    2- Kararın tebliğ tarihinin davalı Kurumdan da sorulmasına,
    3- Dilekçenin, eksiklik giderildikten sonra otuz gün içinde savunma verilmek üzere davalıya tebliğine 03.09.2026 tarihinde karar verildi.
- from: Mercanlı 1. İcra Dairesi
  role: third_party
  text: |-
    Dosyamızdan haczedilen ve belediyenizin otoparkında muhafaza altında tutulan araçla ilgili olarak alacaklı, hacizden itibaren bir yıllık süre içinde satış talebinde bulunmamış ve satış giderlerini yatırmamıştır.
    İcra ve İflas Kanunu'nun 106 ve 110. maddeleri gereğince araç üzerindeki haciz kendiliğinden düşmüş, yakalama şerhi de sistemden kaldırılmıştır. Borçluya, aracını on gün içinde teslim alması için muhtıra gönderilmiştir.
    Dosyamız bakımından aracın alıkonulmasını gerektiren bir neden kalmadığı, muhafaza ücretine ilişkin haklarınızın saklı olduğu hususu bilgilerinize sunulur.
- from: Kavşak Bölge İdare Mahkemesi 8. İdari Dava Dairesi
  role: defendant
  text: |-
    İdare Mahkemesi, başvurunun otuz gün içinde cevaplanmamasıyla oluşan zımni ret işlemine karşı altmış gün içinde dava açılmadığı gerekçesiyle davanın süre aşımından reddine karar vermiştir. Oysa idarenin 04.02.2026 tarihli yazısı kesin olmayan bir cevap niteliğinde olup davacı kesin cevabı dört aya kadar bekleyebilir.
    Dava süresinde açıldığından {reversed|davacının istinaf başvurusunun kabulü ile süre ret kararının kaldırılmasına}, işin esası hakkında karar verilmek üzere dosyanın mahkemesine iadesine, yargılama giderlerinin yeni kararda gözetilmesine, temyiz yolu kapalı olarak 28.10.2026 tarihinde karar verildi.
- from: Pelitli 2. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Komşuluk hukukuna aykırılık nedeniyle görülen davada, davalıya ait atölyeden kaynaklandığı ileri sürülen gürültünün ölçülmesi gerekmektedir. Taraflar ölçüm sırasında işyerini açık bulundurmakla yükümlü kılınmıştır.
    {attend|Çevre denetim biriminizden ölçüm yetkisine sahip bir personelin, kalibrasyonu yapılmış cihazla birlikte [attend|3 Eylül 2026] Perşembe günü saat 14.00'te yapılacak keşfe katılmasının temini}, {documents|ölçüm sonuçlarının keşfi takip eden [due|on gün] içinde mahkememize teslimi} rica olunur. Ulaşım mahkemece sağlanacaktır. Davanın bir sonraki duruşması 20.10.2026 tarihinde görülecektir.
- from: Çardaklı İdare Mahkemesi
  role: defendant
  text: |-
    İdareniz aleyhine Orhan Tunaboylu tarafından, silah ruhsatının iptaline ilişkin işleme karşı dava açılmıştır. Dilekçe ve ekleri bu yazıyla birlikte elektronik tebligat adresinize gönderilmiştir.
    {defence|İdareniz, tebliğ tarihinden itibaren [due|otuz gün] içinde davaya cevap verebilir}. Cevap verilmemesi davanın kabulü anlamına gelmez; mahkeme gerekli gördüğü incelemeleri kendiliğinden yapar. Davacı, savunmanın kendisine tebliğinden itibaren otuz gün içinde karşılık verebilecektir. Dosya tek hâkim tarafından değil heyetçe karara bağlanacak olup taraflardan duruşma talebinde bulunan olmamıştır.
- from: Büyükdere 2. İş Mahkemesi
  role: defendant
  text: |-
    Ön inceleme duruşmasında uyuşmazlığın, davacının gece çalışmasının günde yedi buçuk saati aşıp aşmadığı noktasında toplandığı belirlendi. Tahkikata geçilerek;
    1- Davacı tanıklarına davetiye çıkarılmasına,
    2- {documents|Davalı hastanenin vardiya çizelgelerini, bir sonraki oturumdan [due|yirmi gün] önce dosyada bulunacak şekilde ibraz etmesine}, aksi takdirde mevcut delillerle yetinileceğine,
    3- {attend|Davalı tarafın, dinletmek istediği birim sorumlusunu [attend|22.09.2026] günü saat 10.40'taki oturumda hazır etmesine},
    4- İş müfettişi raporunun çalışma müdürlüğünden celbine, yazıya iki hafta içinde cevap gelmezse tekidine karar verildi.
- from: Zeytinova Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    İhbar eden il müdürlüğü, destekleme ödemesi alan şüphelinin gerçekte ekim yapmadığını bildirmiştir. Şüpheli, ürünün don nedeniyle zarar gördüğünü ve durumu on gün içinde ilçe müdürlüğüne bildirdiğini savunmuş; uydu görüntüleri parselin ekili olduğunu göstermiştir.
    Tüm dosya kapsamına göre {dismissed|şüpheli hakkında kamu kurumu zararına dolandırıcılık suçundan kamu davası açılmasına yer olmadığına}, kararın suçtan zarar gören kuruma tebliğine; tebliğ tarihinden başlayarak [appeal|iki hafta] içinde, Başsavcılığımızın yargı çevresindeki ağır ceza mahkemesinin bulunduğu yer sulh ceza hâkimliğine itirazı kabil olmak üzere karar verilmiştir.
- from: Ulucak 1. Sulh Hukuk Mahkemesi
  role: third_party
  text: |-
    Vesayet altındaki kısıtlının yıllık hesabının incelenmesi sırasında, vasinin kurumunuzdan her ay bakım ödemesi aldığı, ancak bunları hesap defterine yazmadığı görülmüştür. Vasiye açıklama yapması için iki hafta süre verilmiştir.
    Mahkememizin 06.04.2026 tarihli yazısı cevapsız kaldığından, {information|kısıtlı adına yıl başından bu yana yapılan ödemelerin aylar itibarıyla dökümünün çıkarılması ve hangi hesaba yatırıldığının [due|bu ayın sonuna] kadar bildirilmesi} tekiden rica olunur. Vasinin iki yıllık görev süresi 30.11.2026 tarihinde dolacaktır.
- from: Gaziler 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, encümence verilen para cezası ile işyerinin mühürlenmesine ilişkin işlemin iptali istemiyle açılmıştır. Kabahatler Kanunu uyarınca para cezalarına karşı on beş gün içinde sulh ceza hâkimliğine başvurulur; mühürleme işlemi ise davacının eski kiracısına yönelik olup davacının güncel bir menfaatini etkilememektedir.
    Açıklanan nedenlerle {dismissed|davanın para cezası bakımından görev, mühürleme bakımından ehliyet yönünden reddine}, harç ve posta giderinin davacı üzerinde bırakılmasına, kararın tebliğ edildiği günü izleyen [appeal|otuz günlük] süre içinde Bölge İdare Mahkemesine istinaf yolu açık bulunduğuna 13.02.2026 tarihinde karar verildi.
- from: Killik 10. İcra Dairesi
  role: third_party
  text: |-
    Üçüncü haciz ihbarnamesine karşı on beş günlük süre içinde menfi tespit davası açtığınıza dair derkenar, yirmi günlük süre dolmadan 08.06.2026 tarihinde dairemize sunulmuştur.
    Bu nedenle kurumunuz hakkındaki cebri icra işlemleri, anılan davada verilecek kararın kesinleşmesine kadar durdurulmuştur. Bu aşamada dosyaya para yatırmanız gerekmemektedir. Alacaklının, hesaplarınıza haciz konulması yönündeki talebi de aynı gerekçeyle kabul edilmemiştir.
    Davanın aleyhinize sonuçlanıp kesinleşmesi hâlinde takibe kaldığı yerden devam edilecek ve tarafınıza ayrıca bildirim yapılacaktır. Bilgi edinilmesi rica olunur.
- from: Çınaraltı 2. Tüketici Mahkemesi
  role: defendant
  text: |-
    Sürekli eğitim merkezine ödenen kurs ücretinin iadesi istemli davada gereği düşünüldü.
    1) Davacı tüketici olduğundan harç alınmamasına,
    2) {defence|Davalı üniversitenin, tüm delillerini de eklemek ve her birinin hangi vakıaya ilişkin olduğunu açıklamak suretiyle, tebliğden sonraki [due|iki hafta] içinde cevap dilekçesi ibraz etmesine},
    3) {information|Kursun ilan edilen 02.02.2026 tarihinde başlayıp başlamadığının davalıdan sorulmasına},
    4) Davacının, on dört günlük cayma süresi içinde bildirim yaptığını gösteren iletiyi on gün içinde sunmasına,
    5) Mümkün olursa duruşma açılmadan karar verilmesine karar verildi.
- from: Yargıtay 5. Hukuk Dairesi
  role: plaintiff
  text: |-
    Kamulaştırma bedelinin tespiti davasında İlk Derece Mahkemesince davanın kabulüne, Bölge Adliye Mahkemesince de istinaf başvurularının esastan reddine karar verilmiştir. Davacı idare vekili bedelin yüksek belirlendiğini ileri sürmüştür.
    Kuru tarım arazisi olan taşınmazda kapitalizasyon faizinin düşük uygulanması ve dava dört ay içinde sonuçlandırılmadığı hâlde faiz başlangıcının yanlış gösterilmesi doğru olmamıştır.
    Açıklanan sebeplerle {reversed|Bölge Adliye Mahkemesi kararının ORTADAN KALDIRILMASINA}, {reversed|İlk Derece Mahkemesi kararının BOZULMASINA}, peşin alınan temyiz harcının istek hâlinde iadesine 18.11.2026 tarihinde oy birliğiyle karar verildi.
- from: Örencik 1. Ağır Ceza Mahkemesi
  role: complainant
  text: |-
    ÇAĞRI KÂĞIDI
    Katılan sıfatıyla yer aldığınız nitelikli dolandırıcılık davasında mahkememizce verilen hüküm Bölge Adliye Mahkemesince bozulmuş ve dosya yeniden esasa alınmıştır.
    Duruşma günü: [attend|05.11.2026]
    Saat: 10.00
    {attend|Bozmaya karşı diyecekleriniz sorulacağından kurum vekilinin duruşmada hazır olması} tebliğ olunur. Tebligata rağmen gelinmemesi yargılamanın bitirilmesine engel değildir. Sanığa, zararı gidermek istiyorsa duruşmadan önce ödeme yapabileceği bildirilmiş; bilirkişiden de ek raporunu celseden on beş gün önce sunması istenmiştir.
- from: Dörtyol Ağzı Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    İlamat ve İnfaz Bürosunca, hükümlünün hastalığı nedeniyle cezasının infazının altı ay ertelenmesi talebi değerlendirilmektedir. Hükümlüye teslim olması için tanınan on günlük süre 18.05.2026 tarihinde dolacaktır.
    Bu tarihten önce karar verilebilmesi için {act|hükümlünün hastanenizin sağlık kurulunca muayene edilmesi}, {documents|hastalığının ceza infaz kurumunda kalmasına engel olup olmadığını açıkça belirten raporun [due|14.05.2026] günü saat 16.00'ya kadar büromuza teslimi} rica olunur. Rapor daha sonra onay için Adli Tıp Kurumuna Başsavcılığımızca gönderilecektir.
- from: Keklikli 3. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin 09.07.2026 tarihli kararıyla savunma alınıncaya kadar durdurulan naklen atama işlemi hakkındaki istem, savunmanın süresinde verilmesi üzerine yeniden ele alınmıştır.
    İdare, atamanın hizmet gereği olduğunu belirterek durdurma kararının kaldırılmasını istemişse de davacının sendika işyeri temsilcisi olduğu ve yerinin değiştirilme sebebinin açıkça gösterilmediği anlaşılmıştır.
    Bu nedenle {granted|yürütmenin durdurulması isteminin KABULÜ ile işlemin esas hakkında karar verilinceye kadar yürütmesinin durdurulmasına}, kararın tebliğinden itibaren [appeal|7 günlük] yasal süre içerisinde Keklikli Bölge İdare Mahkemesine itirazı kabil olmak üzere 06.08.2026 tarihinde karar verildi.
