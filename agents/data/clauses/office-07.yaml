- from: Toprakkale Valiliği İl Mahalli İdareler Birimi
  subject: Muhtar talepleri
  text: |-
    Muhtar bilgi sistemine girilen taleplerin on beş gün içinde cevaplandırılması esastır. Yapılan taramada belediyenize yönlendirilmiş yirmi üç kaydın iki aydan uzun süredir açık beklediği, bunların çoğunun yol ve kanalizasyonla ilgili olduğu görülmüştür.
    Sayın Valimiz konuyu 10 Şubat'taki muhtarlar buluşmasında ele alacağından {act|açık kayıtların [due|6 Şubat 2026] akşamına kadar cevaplanıp kapatılması} önem arz etmektedir. Gereğini rica ederim.
- from: Türkiye Belediyeler Birliği
  text: |-
    Birliğimizin araç hibesi programına yaptığınız başvuru encümenimizce kabul edilmiş, belediyenize bir adet vidanjör verilmesi kararlaştırılmıştır. Araç beş yıl süreyle satılamayacak ve devredilemeyecektir. Üretici firma teslimatı 2026 yılı ekim ayı sonuna kadar yapacak, tescil masrafları Birliğimizce karşılanacaktır. Başvuru sırasında istenen belgeler eksiksiz olduğundan başka bir evraka ihtiyaç bulunmamaktadır.
    Hayırlı olmasını diler, bilgilerinize sunarım.
- from: Toprakkale İl Emniyet Müdürlüğü Kaçakçılık Şubesi
  text: |-
    Bir depoda 11.03.2026 tarihinde yapılan aramada, üzerinde hastanenizin barkodu bulunan çok sayıda ilaç ele geçirilmiştir. İlaçların bir kısmının kullanım süresinin dolmasına altı aydan az kaldığı görülmüştür. Cumhuriyet savcısının talimatıyla tahkikat genişletilmiştir.
    {information|Listedeki ilaçların hangi servise ve hangi hasta adına çıkıldığının tespit edilerek bildirilmesini}, {documents|eczane çıkış kayıtlarının onaylı dökümünün Şubemize gönderilmesini} arz ederim.
- from: Cansu Yörükoğlu (Dış İlişkiler)
  subject: Heyet listesi
  text: |-
    Merhaba Selim Bey,
    Kardeş şehir ziyareti 12-15 Ekim olarak netleşti. Hizmet pasaportları için Bakanlık onayı en az üç hafta sürüyor, biletler de her gün pahalanıyor. {information|Müdürlüğünüzden kimin katılacağını [due|bu ayın 4'üne] kadar kesinleştirip bana söyler misiniz}? Karşı taraf oteli ayarladı, programı da gelecek hafta yollayacaklarmış. Gelince hemen sizinle de paylaşırım.
    İyi günler.
- from: Sayıştay Başkanlığı
  subject: İlamın infazı
  text: |-
    Fazla ödenen vekâlet ücretine ilişkin tazmin hükmü, altmış günlük temyiz süresinde başvuru yapılmadığından 16.02.2026 tarihinde kesinleşmiştir. İlamların yerine getirilmesinden üst yöneticiler sorumludur.
    {act|Hükmolunan 93.200 TL'nin kesinleşme tarihinden itibaren [due|doksan gün] içinde sorumlulardan faiziyle tahsil edilmesini} ve {documents|tahsilat belgelerinin Başkanlığımıza gönderilmesini} rica ederim. Sorumluların karar düzeltme istemi bulunmadığı kayıtlarımızdan anlaşılmıştır. İlam örneği ekte sunulmuştur.
- from: Toprakkale İl Müftülüğü
  text: |-
    Cenaze hizmetlerinde görevlendirilmek üzere iki din görevlisinin adının bir hafta içinde bildirilmesi 05.01.2026 tarihli yazınızla istenmişti.
    Merkez camilerinde görev yapan Osman Yeşildal ile Hacer Tunaboylu, asli görevlerini aksatmamak kaydıyla altı ay süreyle görevlendirilmiştir. Adı geçenler 19 Ocak Pazartesi sabahı mezarlıklar biriminize başvuracaklardır. İzinli oldukları günlerde yerlerine Müftülüğümüzce başka personel gönderilecektir. Onay örneği ektedir.
    Bilgilerinize arz ederim.
- from: Toprakkale Orman İşletme Şefliği
  subject: İdari yaptırım karar tutanağı
  text: |-
    Kurumunuza ait kamyonun 08.07.2026 günü orman alanına moloz döktüğü fotokapan kayıtlarıyla belirlenmiş ve 84.000 TL idari para cezası verilmiştir.
    {act|Ceza için ödeme süresi tebliğden itibaren [due|bir aydır]}. {act|İtiraz süresi [due|on beş gün] olup başvuru sulh ceza hâkimliğine yapılır}. Mücbir sebeple süreyi kaçıranlar, engelin kalkmasından sonra yedi gün içinde başvurabilir. Tutanak iki nüsha düzenlenmiştir.
- from: Yükseköğretim Kurulu Başkanlığı
  text: |-
    Uluslararası öğrencilerin kayıt sırasında sundukları diplomalarda sahtecilik olaylarına rastlandığı bildirilmektedir. Denklik belgelerinin her kayıt döneminde kaynağından doğrulanması uygulaması sürdürülecektir.
    Bununla birlikte {act|son dört yılda kaydedilen öğrencilerin dosyaları bir defaya mahsus olmak üzere taranacak}; {information|tarama sonuçları, olumsuzluğa rastlanmamış olsa dahi, [due|27.11.2026] tarihine kadar Başkanlığımıza bildirilecektir}. Hakkında şüphe bulunan öğrencilere savunma için yedi gün verilir.
- from: Veteriner İşleri Müdürlüğü
  subject: Bakımevi çatısı
  text: |-
    Bakımevinin karantina bölümünde çatı akmakta, yağışlı günlerde kafesler kullanılamamaktadır. Isırma şüphesiyle getirilen hayvanların on gün gözetim altında tutulması zorunlu olduğundan bölümün kapatılması da mümkün değildir. Durum 17.02.2026 tarihinde fotoğraflanmıştır.
    {act|Çatının biriminiz ekiplerince onarılmasını}, bu mümkün değilse {information|dışarıya yaptırılması için yaklaşık maliyetin hesaplanarak Müdürlüğümüze bildirilmesini} arz ederim. Bütçemizde yeterli ödenek mevcuttur.
- from: Arabulucu Dilek Sarper
  subject: Toplantı daveti
  text: |-
    Okul onarımı işinden doğan fiyat farkı alacağı için yüklenici şirket 23 Mart 2026 tarihinde dava şartı arabuluculuğa başvurmuştur. Süreç boyunca zamanaşımı durmakta, hak düşürücü süreler işlememektedir.
    Taraflarla telefonda yaptığım görüşmeler sonunda toplantı günü [attend|2 Nisan 2026], saati 13.30 olarak belirlenmiştir. {attend|Anılan gün ve saatte arabuluculuk merkezinde hazır bulunmanız} rica olunur. Görüşmenin yaklaşık bir saat süreceğini tahmin ediyorum.
- from: Sosyal Güvenlik Kurumu Toprakkale İl Müdürlüğü
  text: |-
    İdari para cezasına karşı on beş günlük süresi içinde yaptığınız itiraz, komisyonumuzun 28.04.2026 tarihli toplantısında incelenmiştir. Bildirgenin Kurum sistemindeki arıza nedeniyle bir gün geç verildiği anlaşıldığından itirazınız kabul edilmiş ve ceza kaldırılmıştır. Daha önce bir ay içinde ödenmesi istenen tutar borç kayıtlarınızdan silinmiştir. Dosya işlemden kaldırılmış olup komisyon kararının örneği ektedir.
    Bilgilerinize sunulur.
- from: Toprakkale 4. Noterliği
  text: |-
    Muhatap idare, sendikamızla bağıtladığı iki yıllık toplu iş sözleşmesine rağmen ocak ve nisan ikramiyelerini üyelerimize ödememiştir. Ücreti yirmi gün geciken işçinin çalışmaktan kaçınma hakkı bulunduğu malumunuzdur. Konu 11.05.2026 tarihli görüşmede de çözülememiştir.
    {act|Birikmiş ikramiyelerin en geç Kurban Bayramı arifesi olan [due|26 Mayıs 2026] günü öğleye kadar üyelerimizin hesaplarına yatırılmasını}, aksi hâlde yasal yollara başvuracağımızı ihtar ederiz.
- from: Kişisel Verileri Koruma Kurumu
  subject: Kamuoyu duyurusu
  text: |-
    Kamera kayıtlarının saklanmasına ilişkin rehber 3 Şubat 2026 tarihinde yayımlanmıştır. Rehberde, kayıtların amaç için gerekenden uzun tutulmaması ve ses alınmaması tavsiye edilmektedir. Hatırlanacağı üzere veri sorumluları ilgili kişi başvurularını en geç otuz gün içinde sonuçlandırmakta, ihlalleri ise öğrendikleri andan itibaren yetmiş iki saat içinde Kurula bildirmektedir. Rehbere internet sitemizden ulaşılabilir.
    Kamuoyuna saygıyla duyurulur.
- from: Toprakkale Vergi Dairesi Müdürlüğü
  text: |-
    Katma değer vergisi iadesi talebinize ilişkin kontrol raporunda, yüklenim listesindeki dört faturanın satıcı beyanlarıyla uyuşmadığı görülmüştür. Talep 2026 yılı Ocak dönemine aittir.
    İade işleminin sürdürülmesi, {documents|düzeltilmiş listenin ve fatura örneklerinin [due|otuz gün] içinde dairemize verilmesi} şartına bağlıdır. Mücbir sebep bulunması hâlinde otuz gün ek süre tanınabilir. Eksiklikler tamamlandıktan sonra iade on iş gününde yapılacaktır.
- from: Volkan Ekinci (Kaymakamlık Yazı İşleri)
  text: |-
    Başkanım merhaba,
    Kaymakam Bey dün köy ziyaretinde okulun önündeki açık rögarı görmüş, epey canı sıkıldı. Muhtar iki haftadır böyle olduğunu söylemiş. {act|Oraya bir kapak taktırabilir misiniz}? {documents|Yapılınca bir fotoğrafını da bana atarsanız} kendisine gösteririm, resmî yazıya dökmeyelim. Bu arada 23 Nisan için verdiğiniz ses sistemi çok işe yaradı, tekrar teşekkür ederiz.
    Saygılar.
- from: Enerji Piyasası Düzenleme Kurumu
  subject: Yazılı savunma
  text: |-
    Garajınızdaki akaryakıt tankından 19.02.2026 tarihinde alınan numunede ulusal marker seviyesinin geçersiz olduğu laboratuvar raporuyla belirlenmiştir. Yakıtı sağlayan bayi hakkında ayrı bir soruşturma yürütülmekte olup istasyonu altı ay süreyle izlemeye alınmıştır.
    {defence|Tespitle ilgili yazılı savunmanızı bu bildirimi tebellüğ ettiğiniz tarihten itibaren [due|otuz gün] içinde Kurumumuza vermeniz} gerekmektedir. Vermemeniz hâlinde savunma hakkından vazgeçmiş sayılırsınız.
- from: Hasta Hakları Birimi
  subject: Haftalık özet
  text: |-
    9-13 Mart 2026 haftasında birimimize otuz bir başvuru yapılmış, yirmi altısı aynı gün yerinde çözülmüştür. Bir hasta raporunun üç gün içinde verilmesini, bir diğeri ameliyat gününün öne alınmasını istemiş; iki talep de ilgili kliniklerce karşılanmıştır. Kalan dosyalar il kuruluna iletilmiş olup kurul bunları otuz gün içinde sonuçlandıracaktır. Dört başvuru ise teşekkür niteliğindedir.
    Bilgilerinize arz ederim.
- from: Kamu İhale Kurumu
  text: |-
    Kayıtlarımızın incelenmesinden, idarenizce yılın ilk yarısında sözleşmeye bağlanan on bir ihalenin sonuç bilgilerinin girilmediği anlaşılmıştır. Kanun bu bildirimin sözleşmeden sonra on beş gün içinde yapılmasını öngörmektedir.
    Kamu alımları izleme raporu ağustosta yayımlanacağından {information|eksik sonuç formlarının [due|24 Temmuz 2026] tarihi geçirilmeksizin platform üzerinden gönderilmesi} gerekmektedir. Bildirimini tamamlamayan idarelerin yeni ihale kaydı alması engellenebilecektir.
- from: Güzelbağ Kaymakamlığı İlçe Tarım Müdürlüğü
  subject: Hasar tespiti
  text: |-
    10 Nisan 2026 gecesi yaşanan don olayı ilçemizdeki kayısı bahçelerinde ağır zarara yol açmıştır. Üreticiler hasar bildirimlerini on beş gün içinde Müdürlüğümüze yapacaktır. Hazine arazilerinin dışında belediyenizden kiralanan parsellerde de üretim yapıldığı anlaşılmaktadır.
    Desteğin gerçek üreticiye ödenebilmesi için {information|kiraya verdiğiniz tarım arazileri ile kiracılarını gösteren listenin Müdürlüğümüze gönderilmesini} arz ederim.
- from: Ulaştırma ve Altyapı Bakanlığı Bölge Müdürlüğü
  text: |-
    Hızlı tren hattının ilçenizden geçen kesiminde yüklenici 1 Eylül'de kazıya başlayacaktır. Güzergâhla kesişen iki kanalizasyon hattının taşınması, 12.03.2026 tarihli protokolle idarenize bırakılmıştır. Bedeli hakediş sunulduktan sonra otuz gün içinde tarafımızdan ödenecektir.
    İş programının aksamaması bakımından {act|deplase çalışmalarının [due|ağustos ayının ortasına] kadar sonuçlandırılması} zorunluluk arz etmektedir. Gecikmeden doğacak bekleme giderleri idarenize yansıtılacaktır.
- from: Toprakkale İl Tüketici Hakem Heyeti
  subject: Görevsizlik
  text: |-
    Kaçak su cezasına ilişkin olarak aleyhinize yapılan başvuru 21.05.2026 tarihinde görüşülmüştür. Aboneliğin bir oto yıkama işletmesine ait olduğu ve başvuranın tüketici sayılamayacağı anlaşıldığından heyetimizin görevsizliğine karar verilmiştir. On beş gün içinde sunmanız istenen savunma süresinde alınmış ve dosyaya konulmuştur. Başvuran, dilerse iki hafta içinde tüketici mahkemesine itiraz edebilecektir.
    Karar bilgi için tebliğ olunur.
- from: Ebru Çetinel (Sosyal Hizmetler)
  subject: yarınki vaka toplantısı
  text: |-
    Merhaba Hakan Bey,
    Üç aydır izlediğimiz iki kardeşin durumunu konuşmak için okul ve sağlık ekibiyle bir araya geliyoruz. {attend|Sizin psikoloğunuzun da [attend|yarın] saat 14.00'te bizim binada olması} çok iyi olur, aileyi en iyi o tanıyor. {documents|Son ev ziyareti notunu da [due|bu akşama] kadar yollarsanız} önceden okurum. Mahkemeye raporu ay sonuna kadar biz vereceğiz.
    Teşekkürler.
- from: Tarım ve Orman Bakanlığı Rehberlik ve Teftiş Başkanlığı
  text: |-
    Mera vasfındaki bir taşınmaz üzerinde belediyenizce asfalt tesisi kurulduğu iddiası Müfettişliğimce incelenmektedir. Tahsis amacının değiştirilmesi için 2026 yılı ocak ayında başvuru yapıldığı, ancak ot bedelinin otuz gün içinde yatırılmadığı dosyadan anlaşılmaktadır.
    {information|Tesisin hangi tarihte ve kimin talimatıyla kurulduğunun açıklanmasını}, {documents|varsa buna ilişkin meclis veya encümen kararlarının tasdikli örneklerinin tarafıma verilmesini} rica ederim.
- from: Cumhurbaşkanlığı Personel ve Prensipler Genel Müdürlüğü
  subject: Kadro cetvelleri
  text: |-
    Kurumlar dolu ve boş kadrolarını her yıl mart, haziran, eylül ve aralık ayları sonu itibarıyla uygulamaya işlemektedir. Bu düzen değişmemiştir.
    Gelecek yılın atama izinlerine esas olmak üzere, bu yıla özgü olarak {information|önümüzdeki üç yılda yaş haddinden ayrılacak personel sayıları unvan bazında [due|14 Ağustos 2026] tarihine kadar Genel Müdürlüğümüze iletilecektir}. Zamanında bilgi vermeyen kurumların talepleri değerlendirilmeyecektir.
- from: Toprakkale Şehir Tiyatrosu Müdürlüğü
  text: |-
    Yeni sezonumuzu 9 Ekim 2026 Cuma akşamı iki perdelik bir komediyle açıyoruz. Oyun ara dâhil iki saat on dakika sürmekte olup kasım sonuna kadar her hafta sahnelenecektir. Kurum çalışanlarına sezon boyunca yarı fiyatına bilet verilecek, gişeden ayırtılan biletler temsilden bir saat öncesine kadar bekletilecektir. İlk gösterim için iki kişilik davetiyeniz ektedir.
    İyi seyirler diler, saygılar sunarız.
- from: Toprakkale Defterdarlığı Muhakemat Müdürlüğü
  text: |-
    İdareniz aleyhine açılan alacak davasında bilirkişi raporu 15.06.2026 tarihinde Müdürlüğümüze tebliğ edilmiştir. Rapora iki hafta içinde Hazine avukatınca itiraz edilecektir. Hesaplama teknik bilgi gerektirmektedir.
    {expert|Rapordaki metraj ve birim fiyatlara katılmadığınız noktaların [due|23 Haziran] Salı gününe kadar Müdürlüğümüze yazılmasını} arz ederim. Yanıt gelmezse yalnızca genel nitelikte bir itirazla yetinilecektir. Duruşma 8 Ekim'e bırakılmıştır.
- from: Yapı İşleri ve Teknik Daire Başkanlığı
  subject: Güçlendirme çalışması
  text: |-
    Fakültenizin B bloğunda deprem güçlendirmesi için sözleşme imzalanmış olup iş yüz elli gün sürecektir. Yükleniciye yer teslimi 6 Temmuz 2026 tarihinde yapılacaktır.
    {act|Bloktaki büro ve laboratuvarların yer tesliminden [due|on gün] önce tamamen boşaltılmış olması} gerekmektedir. {information|Özel taşıma gerektiren cihazları ise [due|12 Haziran'a] kadar bize bildirmeniz} yeterlidir; nakliye Başkanlığımızca yaptırılacaktır. Gereğini arz ederim.
- from: Kamu Denetçiliği Kurumu
  text: |-
    Mezarlık yolunun onarılmasını isteyen bir vatandaşın 09.02.2026 tarihli başvurusu ön incelemeden geçirilmiştir. Başvuranın idarenize henüz müracaat etmediği, dolayısıyla idari başvuru yollarının tüketilmediği anlaşıldığından gönderme kararı verilmiştir.
    {act|Ekteki dilekçenin idarenize yapılmış bir başvuru olarak işleme alınmasını} ve {information|sonucundan Kurumumuza da bilgi verilmesini} rica ederim. Başvuran, cevabınızdan sonra altı ay içinde Kurumumuza yeniden başvurabilecektir.
- from: Güzelbağ İlçe Emniyet Müdürlüğü
  subject: Araştırma sonucu
  text: |-
    İçkili lokanta ruhsatı için başvuran işletme hakkında genel güvenlik yönünden görüşümüzün yedi gün içinde bildirilmesi istenmiştir.
    Ekiplerimizce 14.07.2026 tarihinde yapılan incelemede işyerinin en yakın okula yüz altmış metre uzaklıkta olduğu, kolaylıkla denetlenebilecek bir konumda bulunduğu görülmüştür. İşletmecinin son beş yılda engel teşkil eden bir kaydına rastlanmamıştır. Ruhsat verilmesinde Müdürlüğümüzce sakınca yoktur.
    Bilgilerinize arz ederim.
- from: Toprakkale İl Sağlık Müdürlüğü Tütün Denetim Birimi
  text: |-
    Otogar bekleme salonunda sigara içilmesine göz yumulduğu 20.01.2026 tarihli denetimde tespit edilmiş, bir yıl içindeki ikinci ihlal olması nedeniyle işletmeci sıfatıyla idarenize 31.000 TL ceza uygulanmıştır.
    {act|Ödemenin [due|23 Şubat 2026] tarihine kadar yapılması} gerekmektedir. {act|Cezanın hukuka aykırı olduğu kanaatindeyseniz tebliğden sonra [due|on beş gün] geçmeden sulh ceza hâkimliğine dilekçe verebilirsiniz}. Sigara içen yolculara ayrıca işlem yapılmıştır.
- from: Bilgi Edinme Değerlendirme Kurulu
  subject: Yıllık rapor verileri
  text: |-
    Bilgi edinme genel raporu her yıl nisan ayı sonuna kadar Kurulumuzca Meclise gönderilmektedir. Kurumunuzun ilettiği tabloda olumlu cevaplanan ve reddedilen başvuruların toplamı, gelen başvuru sayısını aşmaktadır.
    Rapor baskıya girmeden düzeltme yapılabilmesi için {information|doğru rakamların [due|mart ayının 20'sinden] önce sekretaryamıza iletilmesi} rica olunur. Aksi hâlde kurumunuz raporda veri göndermeyenler arasında gösterilecektir.
- from: Fikret Aydoğmuş (Arşiv)
  text: |-
    Neslihan Hanım,
    Aradığınız eski ruhsat dosyasını nihayet bulduk, yanlış adaya kaldırılmış. İki gün içinde lazım demiştiniz, biraz aştık, kusura bakmayın. Tamamını tarayıp ortak klasöre koydum; bağlantı 30 Haziran'a kadar açık kalacak. Aslı çok yıprandığı için depodan çıkarmadık, haftaya cilde gidecek. Vaziyet planı en sondaki sayfada, ilk bakışta gözden kaçabiliyor.
    İyi çalışmalar dilerim.
- from: Gençlik ve Spor Bakanlığı Yatırım ve İşletmeler Genel Müdürlüğü
  subject: Arsa tahsisi
  text: |-
    İlçenize yarı olimpik yüzme havuzu yapılması 2026 yılı programına alınmıştır. İnşaatın ihaleden itibaren on dört ayda bitirilmesi öngörülmektedir.
    Ödeneğin başka bir ile kaydırılmaması, {act|önerdiğiniz arsanın yirmi beş yıllığına Bakanlığımıza tahsis edilmesine} ve {documents|zemin etüdü raporunun gönderilmesine} bağlı olup her iki işlem için öngörülen son tarih [due|30 Nisan 2026] olarak belirlenmiştir. Gereğini rica ederim.
- from: Toprakkale Ticaret İl Müdürlüğü
  text: |-
    Ekmek fiyat tarifesinin yüzde yirmi artırılması yönünde fırıncılar odasınca 02.03.2026 tarihinde talepte bulunulmuştur. Mevcut tarife on bir aydır uygulanmaktadır. Oda, maliyet tablolarını istenen sürede sunmuştur.
    Değerlendirmede karşılaştırma yapılabilmesi amacıyla {information|halk ekmek fabrikanızın birim maliyetleri ve günlük üretim miktarı hakkında Müdürlüğümüze bilgi verilmesi} hususunu arz ederim. Veriler üçüncü kişilerle paylaşılmayacak, yalnızca komisyonda kullanılacaktır.
- from: Toprakkale 2. Noterliği
  subject: Teminat mektubunun iadesi
  text: |-
    Müvekkil şirketin yaptığı köprülü kavşağın on iki aylık teminat süresi dolmuş, kesin kabul 27.03.2026 tarihinde onaylanmıştır. İlişiksizlik belgesi de sunulduğu hâlde teminat mektubu elinizde tutulmakta, müvekkil üç ayda bir bankaya komisyon ödemektedir.
    {act|Mektubun işbu ihtarın tebliğinden itibaren [due|3 (üç) iş günü] içinde iade edilmesini}; edilmezse doğan zararın sorumlu görevlilerden de isteneceğini ihtaren bildiririz.
- from: Millî Eğitim Bakanlığı Destek Hizmetleri Genel Müdürlüğü
  text: |-
    Okul kantinlerinin denetiminde izlenecek usul yeniden düzenlenmiştir. Kantinler ayda en az bir kez okul komisyonunca kontrol edilecek, formlar üç yıl dosyada tutulacaktır. Eksiği görülen işletmeciye bir hafta süre verilecek; tekrarı hâlinde sözleşme feshedilecektir. Kira bedelleri her ayın onuncu gününe kadar işletmecilerce yatırılacaktır. Düzenleme 14.09.2026 tarihinden itibaren bütün okullarda geçerlidir.
    Bilgilerini ve okullara duyurulmasını rica ederim.
- from: Sosyal Güvenlik Kurumu Rehberlik ve Teftiş Başkanlığı
  subject: Hekim ifadeleri
  text: |-
    Bir eczanenin Kuruma fatura ettiği reçetelerden yüz on ikisinin hastanenizde yazılmış göründüğü, hastaların ise muayene olmadıklarını söylediği anlaşılmıştır. Reçeteler dört aylık bir döneme aittir.
    {act|Ekteki çağrı kâğıtlarının ilgili üç hekime [due|iki gün] içinde tebliğ edilmesini}, {documents|poliklinik kayıtlarının da [due|18 Eylül 2026] tarihine kadar Müfettişliğime ulaştırılmasını} rica ederim. Hekimlerin ifadeleri ay sonunda alınacaktır.
- from: Kültür ve Sosyal İşler Müdürlüğü
  text: |-
    Kitap fuarı 7-15 Kasım 2026 tarihlerinde kapalı pazar alanında düzenlenecektir. Yayınevleri stant ücretlerini açılıştan on gün önce yatıracaktır. Geçen yıl ziyaretçi sayısı kırk bini aşmış, en çok tuvalet ve otopark konusunda şikâyet alınmıştır.
    Hazırlıklara yön vermek üzere {information|alan çevresinde geçici otopark olarak kullanılabilecek yerlere ilişkin önerilerinizin Müdürlüğümüze iletilmesini} arz ederim. Yönlendirme levhaları tarafımızdan bastırılacaktır.
- from: Toprakkale Valiliği İl Planlama Müdürlüğü
  subject: Kurul toplantısı
  text: |-
    Yılın üçüncü koordinasyon kurulu toplantısı [attend|21 Temmuz 2026] Salı günü saat 10.00'da yapılacaktır. {attend|Kurum amirlerinin toplantıya vekil göndermeksizin katılması} esastır. Sunumlar beş dakikayla sınırlandırılmıştır.
    {information|Gündeme alınmasını istediğiniz konuların toplantı tarihinden [due|bir hafta] öncesine kadar Müdürlüğümüze yazılması} gerekmektedir. Alınan kararlar on gün içinde üyelere dağıtılacaktır. Nisan toplantısının tutanağı ekte yer almaktadır.
- from: Devlet Malzeme Ofisi Bölge Müdürlüğü
  subject: Sipariş durumu
  text: |-
    Büro mobilyası siparişinizin akıbetinin üç gün içinde bildirilmesini isteyen yazınız üzerine üretici firmayla görüşülmüştür. Firma, kırk beş günlük teslim süresini hammadde sıkıntısı yüzünden aştığını, ürünleri en geç 17 Nisan 2026 tarihinde deponuza indireceğini bildirmiştir. Geciken her gün için firmadan ceza kesilecek, avansınızdan artan tutar teslimden sonra bir hafta içinde hesabınıza aktarılacaktır.
    Bilgilerinize arz ederim.
- from: Gökhan Uslubaş (Genel Müdürlük)
  text: |-
    Arkadaşlar iyi akşamlar,
    Bakan Yardımcımız perşembe günü bütçe komisyonunda konuşacak, bölgelerden taze rakam istiyor. Geç haber verdiğimin farkındayım. {information|Bu yıl bitirdiğiniz tesislerin sayısını ve toplam bedelini bu iletiyi yanıtlayarak yazmanız} yeterli. Benim metni çarşamba öğlen teslim etmem lazım, o yüzden sizin için son saat [due|salı 16.00]. Devam eden işleri katmayın, onlar bende var.
    Sağ olun.
- from: Toprakkale Vakıflar Şube Müdürlüğü
  text: |-
    Kütüphane olarak kullandığınız vakıf medresesinin kirası, sözleşme uyarınca 1 Ocak 2026 tarihinden geçerli olmak üzere artırılmıştır. İlk dört ayda ödemelerin eski tutar üzerinden yapıldığı görülmüştür. Aylık kiraların her ayın ilk beş günü içinde yatırılması kuralı aynen geçerlidir.
    Oluşan {act|38.400 TL farkın [due|mayıs ayı içinde] İdaremiz hesabına ödenmesini} arz ederim. Bu tutara gecikme faizi işletilmemiştir.
- from: Etik Komisyonu
  subject: Hediye alma yasağı
  text: |-
    Yeni yıl yaklaşırken, iş ilişkisi bulunan kişi ve firmalardan hediye kabul edilemeyeceği bütün çalışanlara hatırlatılır. Kitap, takvim gibi sembolik değerdeki tanıtım ürünleri yasağın dışındadır. Geri çevrilemeyen hediyeler mevzuat gereği bir ay içinde kuruma teslim edilir. Mal varlığında önemli değişiklik olanlar da bir ay içinde ek bildirim verir. Komisyonumuza 2026 yılında bu konuda şikâyet ulaşmamıştır.
    Bilgilerinize sunulur.
- from: Türkiye Büyük Millet Meclisi İnsan Haklarını İnceleme Komisyonu
  text: |-
    Mevsimlik tarım işçilerinin barınma koşullarını incelemek üzere kurulan alt komisyon, 17-18 Haziran 2026 tarihlerinde ilinizde temaslarda bulunmuştur. Ziyaret edilen çadır alanında içme suyunun üç günde bir tankerle geldiği ifade edilmiştir.
    Komisyon raporunda yararlanılmak üzere {information|alana şebeke suyu bağlanmasına yönelik bir planınızın olup olmadığının ve bugüne kadar sunulan hizmetlerin Başkanlığımıza bildirilmesini} rica ederim.
- from: Güzelbağ Mal Müdürlüğü
  subject: Kişi borcu
  text: |-
    Aylıksız izne ayrılan bir öğretmene, ayrıldığı ayın çalışılmayan on dokuz gününe ait maaşın ödendiği anlaşılmıştır. İlgili, borç kendisine bildirildikten sonra yedi gün içinde itiraz edebilecek, bir ay içinde de ödeme yapacaktır.
    Takibe başlanabilmesi için {documents|borç onayı ile iade bordrosunun düzenlenerek [due|16.11.2026] tarihine kadar Müdürlüğümüze teslimi} gerekmektedir. Faiz hesabı servisimizce yapılacaktır. Gereğini arz ederim.
- from: Toprakkale İl Jandarma Komutanlığı
  text: |-
    Komutanlığımızca 4-8 Mayıs 2026 tarihleri arasında Kocadüz atış alanında gerçek mermiyle eğitim yapılacaktır. Atışlar her gün sabah sekizden akşam beşe kadar sürecek, alan çevresine gözcüler yerleştirilecektir. Çevre köylerin muhtarlarına, hayvan otlatanları en az iki gün önceden uyarmaları bildirilmiştir. Eğitim bittikten sonra alan ekiplerimizce taranacaktır.
    Duyulacak seslerin endişeye yol açmaması bakımından bilgilerinize sunulur.
- from: Sermaye ve İştirakler Şube Müdürlüğü
  subject: Genel kurul belgeleri
  text: |-
    Belediye şirketlerinin olağan genel kurulları mart ayı içinde yapılacaktır. Kanun, finansal tabloların toplantıdan on beş gün önce ortakların incelemesine açılmasını öngörmektedir.
    Müdürlüğümüzce ön kontrol yapılabilmesi için {documents|şirketinizin bilançosu, gelir tablosu ve bağımsız denetim raporu [due|şubatın son haftasına] girilmeden tarafımıza gönderilmiş olmalıdır}. Zarar eden şirketlerin yöneticileriyle Başkanlık Makamı ayrıca görüşecektir. Gereğini rica ederim.
- from: Reklam Kurulu Başkanlığı
  text: |-
    Termal tesisinizin internet sayfasında, suyun on günlük kürle romatizmayı tamamen iyileştirdiği yönünde ifadeler bulunduğu 06.04.2026 tarihinde tespit edilmiş ve inceleme başlatılmıştır. Reklam verenler iddialarını ispatla yükümlüdür.
    {defence|Konuya ilişkin açıklamalarınızın}, {documents|iddiayı kanıtlayan bilimsel raporlarla birlikte [due|on beş gün] içerisinde Başkanlığımıza gönderilmesi} gerekmektedir. Kurul, aykırılık görürse reklamı üç aya kadar tedbiren durdurabilmektedir.
- from: Aynur Peker (Üniversite Hukuk Müşavirliği)
  subject: bir sorum olacak
  text: |-
    Sevgili Defne,
    Bizde bir yüklenici, süre uzatımı talebini yirmi günlük bildirim süresi geçtikten sonra verdi. Sizin geçen yıl benzer bir dosyada görüş yazdığınızı hatırlıyorum. {documents|O görüşü isimleri kapatarak benimle paylaşman mümkün mü}? {information|Sonradan dava açılıp açılmadığını da yazarsan} sevinirim. Sıkışık bir durum yok, iş zaten 30 Kasım'a kadar sürüyor.
    Sevgiler, görüşmek üzere.
- from: Toprakkale İl Sanayi ve Teknoloji Müdürlüğü
  subject: Kantar muayenesi
  text: |-
    Hal girişindeki taşıt kantarının periyodik muayenesi 12.05.2026 tarihinde yapılmış, cihaz hata sınırları içinde bulunarak damgalanmıştır. Damga iki yıl geçerlidir. Başvurunuzun şubat ayının son gününden önce yapıldığı görüldüğünden herhangi bir yaptırım söz konusu değildir. Muayene ücreti peşin ödenmiş, servis raporunu beş gün içinde sisteme yüklemiştir.
    Muayene belgesinin aslı dosyanızda bulundurulmak üzere ekte gönderilmiştir.
