- from: Bereketli Valiliği İl Yazı İşleri Müdürlüğü
  subject: Nöbetçi personel
  text: |-
    Ramazan Bayramı tatili 19 Mart 2026 Perşembe öğleden sonra başlayacak ve üç buçuk gün sürecektir. Tatil boyunca su, ulaşım ve cenaze hizmetlerinin aksamaması büyük önem taşımaktadır.
    Valilik nöbetçi memurluğunda bulundurulmak üzere {information|her gün için ulaşılabilecek sorumlu amirleri gösteren çizelgenin arifeden [due|iki gün] önce Müdürlüğümüze gönderilmesini} rica ederim. Birleştirilen liste acil çağrı merkezine tarafımızdan verilecektir.
- from: Sayıştay Başkanlığı
  text: |-
    Bir ihbar dilekçesinde, belediyenize ait iş makinelerinin özel bir inşaatta yirmi gün boyunca bedelsiz çalıştırıldığı ileri sürülmektedir. Olayın 2026 yılı mayıs ayında geçtiği belirtilmiştir. Dilekçe, denetim sırasında dikkate alınmak üzere ekibimize havale edilmiştir.
    {documents|Makinelerin o aya ait görev emirleri ile konum kayıtlarının ekibimize verilmesini}, {information|karşılığında ücret tahakkuk ettirilip ettirilmediğinin açıklanmasını} rica ederim.
- from: Bereketli Sosyal Güvenlik İl Müdürlüğü
  subject: Komisyon kararı
  text: |-
    İş kazasının geç bildirilmesi nedeniyle verilen cezaya yaptığınız itiraz 12.05.2026 tarihinde görüşülmüş; kazanın üç iş günü geçtikten sonra bildirildiği sabit olduğundan reddedilmiştir.
    İtirazla duran takip yeniden başlayacağından {act|cezanın [due|on beş gün] içinde ödenmesi} gerekmektedir. {act|Ret kararına karşı tebliğ tarihinden itibaren [due|otuz gün] içinde yetkili idare mahkemesine başvurabilirsiniz}. Mahkemeye başvurulması cezanın tahsilini durdurmaz.
- from: Rabia Çelenk (Yazı İşleri)
  text: |-
    Müdürlerim merhaba,
    Kasım meclisi ayın 2'sinde açılıyor. Gündemi en az üç gün önce üyelere duyurmak zorundayım, araya da bayram giriyor. {documents|Meclise girecek tekliflerinizi [due|26 Ekim Pazartesi] öğlene kadar sistemden bana düşürün} lütfen. Sonradan gelenleri gündem dışı önergeyle almak Başkanın hoşuna gitmiyor, biliyorsunuz. Bütçe teklifi zaten bende, Mali Hizmetler geçen hafta teslim etti.
    Kolay gelsin.
- from: Bereketli İl Tarım ve Orman Müdürlüğü
  text: |-
    Güneş enerjisi santrali kurmayı düşündüğünüz parselin arazi sınıfının yirmi gün içinde bildirilmesi ilgi yazıyla talep edilmiştir. Teknik elemanlarımızın 07.04.2026 tarihli etüdüne göre taşınmaz kuru marjinal tarım arazisidir ve çevresindeki tarımsal bütünlüğü bozmamaktadır. Toprak Koruma Kurulu talebi uygun bulmuş, karar Valilikçe onaylanmıştır. Verilen izin iki yıl geçerlidir.
    Etüt raporu ve olur örneği ekte gönderilmiştir.
- from: Kamu İhale Kurumu
  subject: İddiaların incelenmesi
  text: |-
    Otobüs alımı ihalenizin teknik şartnamesinin tek bir markayı tarif ettiği iddiasıyla 03.09.2026 tarihinde başvuruda bulunulmuştur. İdarenizin şikâyeti on gün içinde cevaplamadığı anlaşılmaktadır.
    {defence|Başvurudaki her bir iddiaya ilişkin idare cevabının} ve {documents|şartnameyi karşılayan en az üç ürüne ait katalogların [due|11.09.2026] Cuma günü çalışma saati sonuna kadar Kurum kayıtlarına girecek şekilde gönderilmesi} gerekmektedir.
- from: Bereketli 2. Noterliği
  subject: Cevap
  text: |-
    İdarenizin 15.06.2026 tarihli yazısıyla, kiracısı olduğum büfeyi on beş gün içinde boşaltmam ve birikmiş kirayı ödemem istenmiştir.
    Borcun tamamını 22 Haziran'da veznenize yatırdım; makbuz ektedir. Sağlık sorunlarım nedeniyle işi sürdüremeyeceğimden büfeyi de verilen süre dolmadan boşalttım ve anahtarı emlak servisine bıraktım. İdarenizden herhangi bir hak ve alacak talebim bulunmadığını noter huzurunda beyan ederim.
- from: Ulaştırma ve Altyapı Bakanlığı Ulaştırma Hizmetleri Genel Müdürlüğü
  text: |-
    Toplu taşıma kartlarının ülke genelinde ortak kullanılmasına yönelik projede ikinci aşamaya geçilmiştir. Pilot illerdeki deneme altı ay sürmüş ve başarılı bulunmuştur. Mahsuplaşma her ayın ilk haftasında yapılacaktır.
    İkinci aşamadaki {information|belediyeler, kullandıkları doğrulayıcı cihazların marka ve sayısını [due|nisan ayının üçüncü haftası] sonuna kadar bildirecek}; {act|yazılım uyarlamasını [due|01.10.2026] tarihinden önce tamamlayacaktır}. Gereğini rica ederim.
- from: Hastane Eczacılık Birimi
  subject: Buzdolabı arızası
  text: |-
    Kemoterapi ilaçlarının saklandığı dolap son bir haftada üç kez alarm vermiş, 18.07.2026 gecesi sıcaklık kırk dakika boyunca sınırın üzerinde kalmıştır. İlaçlar geçici olarak kan merkezinin dolabına taşınmıştır. Cihazın iki yıllık garantisi geçen ay sona ermiştir.
    {act|Dolabın teknik servisinizce incelenerek onarılmasını}, {information|onarımı ekonomik değilse bu yöndeki görüşünüzün birimimize yazılmasını} arz ederim.
- from: Bereketli İl Emniyet Müdürlüğü Terörle Mücadele Şubesi
  text: |-
    Yürütülen bir soruşturmada şüphelinin 02.05.2026 günü şehirler arası otogarı kullandığı değerlendirilmektedir. Kameralarınızın kayıtları otuz gün sonra kendiliğinden sildiği öğrenilmiştir.
    Delil kaybını önlemek için {act|o güne ait peron görüntülerinin yedeklenmesi}, {documents|bir kopyasının [due|üç günü] aşmayacak şekilde Şubemiz görevlilerine tutanakla verilmesi} hususunu arz ederim. Kopyalama için gereken disk tarafımızdan getirilecektir. Soruşturmada gizlilik kararı bulunmaktadır.
- from: Kamu Denetçiliği Kurumu
  text: |-
    Su faturasına ilişkin şikâyet nedeniyle idarenizden otuz gün içinde bilgi ve belge istenmişti. Bu süre dolmadan, başvuranın aynı konuda 24.02.2026 tarihinde tüketici mahkemesinde dava açtığı öğrenilmiştir. Yargı organlarında görülmekte olan uyuşmazlıklar Kurumumuzca incelenemediğinden dosya kapatılmıştır. Önceki yazımızdaki istem bu nedenle geçerliliğini yitirmiş olup cevap verilmesi beklenmemektedir.
    Karar örneği bilgilerinize sunulur.
- from: Arabulucu Hülya Denizer
  subject: Son tutanağın imzası
  text: |-
    Sayın komisyon üyeleri,
    Bugün telekonferansla yaptığımız ve kırk dakika süren görüşme anlaşmasızlıkla sonuçlandı. Hazırladığım son tutanağı işçi vekili imzaladı, sıra sizde. {act|Belgeyi elektronik imzayla imzalayıp [due|yarın akşama] kadar bana geri göndermenizi} rica ediyorum; çünkü yasal sürem 17 Nisan'da bitiyor. İşçi tarafının dava açıp açmayacağını bilmiyorum, kendilerinin bunun için iki haftası var.
    Saygılarımla.
- from: Bereketli Vergi Dairesi Müdürlüğü
  subject: Ruhsat bilgileri
  text: |-
    İnşaat sektörüne yönelik saha çalışması kapsamında ilçenizde yapımı biten konutların satışları incelenmektedir. Müteahhitlere, beyanlarını düzeltmeleri için on beş gün süre tanıyan yazılar gönderilmiştir. Çalışma yıl sonuna kadar devam edecektir.
    Karşılaştırmada kullanılmak üzere {information|1 Ocak - 30 Haziran 2026 döneminde kullanma izni verilen yapıların, müteahhit ve bağımsız bölüm bilgilerini içeren listesinin dairemize gönderilmesini} rica ederim.
- from: Yükseköğretim Kurulu Başkanlığı
  text: |-
    Lisansüstü tezlerin ulusal merkeze aktarılmasında uyulacak kurallar hatırlatılmaktadır. Öğrenci, savunmadan sonra bir ay içinde tezini enstitüye teslim eder. Enstitüler tezleri mezuniyeti izleyen on beş gün içinde sisteme yükler. Patent başvurusu bulunan tezlerin erişime açılması en fazla iki yıl ertelenebilir. Sisteme 2026 yılı başından beri kırk binden fazla tez eklenmiştir.
    Bilgilerinizi ve enstitülere duyurulmasını rica ederim.
- from: Sarp Yalçıner (Genel Sekreterlik)
  subject: Bakan ziyareti bilgi notu
  text: |-
    Daire Başkanım iyi akşamlar,
    Genel Sekreterimiz salı sabahı Ankara'ya gidiyor, arıtma kredisini de açacak. Elimdeki not şubattan kalma, rakamlar eskimiş. {information|Güncel keşif bedelini ve ihale takvimini [due|hafta başına] kadar bana geçebilir misiniz}? Görüşme en fazla yirmi dakika sürer, bu yüzden yarım sayfa yeter. Hafta sonu iş çıkardığım için kusura bakmayın.
    Saygılar.
- from: Kişisel Verileri Koruma Kurumu
  subject: Yerinde inceleme
  text: |-
    Çağrı merkezi kayıtlarınızın yetkisiz kişilerce dinlendiği iddiası hakkında Kurulun 05.03.2026 tarihli kararıyla yerinde inceleme yapılması uygun görülmüştür. İnceleme iki gün sürecektir.
    {attend|Uzmanlarımızın geleceği [attend|24 Mart 2026] sabahı sistem yöneticiniz ile irtibat kişinizin hazır bulunması}, {documents|yetki matrisinin ise incelemeden [due|bir hafta] önce Kurumumuza gönderilmiş olması} gerekmektedir. İnceleme sonunda tutanağın bir örneği tarafınıza bırakılacaktır.
- from: Taşpınar Kaymakamlığı
  text: |-
    İlçemize atanan Kaymakam Sayın Elvan Dorukoğlu 14 Eylül 2026 tarihinde görevine başlamıştır. Yaklaşık iki aydır sürdürülen vekâlet böylece sona ermiştir. Halk günü görüşmeleri her çarşamba öğleden sonra yapılacak, imzaya sunulacak evrak her gün saat 15.00'e kadar yazı işlerince kabul edilecektir. Kaymakamımız ay sonuna kadar kurumları yerinde ziyaret etmeyi planlamaktadır.
    İmza örneği ekte olup bilgilerinize sunulur.
- from: Bereketli İl Tüketici Hakem Heyeti
  text: |-
    Kreşinize kayıtlı çocuğunu dönem ortasında alan veli, peşin ödediği beş aylık ücretin iadesini istemektedir. Başvuru 26.01.2026 tarihinde elektronik ortamda yapılmış, dilekçe ve ekleri yazımıza iliştirilmiştir.
    {defence|Şikâyete karşı söyleyeceklerinizi delillerinizle birlikte sunmak} üzere tebliğden itibaren [due|yirmi gününüz] bulunmaktadır. Talep edilmesi ve başkanlıkça uygun görülmesi hâlinde süre uzatılabilir. İnceleme dosya üzerinden yapılacak, taraflar ayrıca dinlenmeyecektir.
- from: Devlet Su İşleri Bölge Müdürlüğü
  subject: Kuyu ölçüm sistemi
  text: |-
    Belediyenize ait yedi içme suyu kuyusunun kullanma belgelerinde yazılı yıllık miktarın aşıldığı tahmin edilmektedir. Ovada yeraltı suyu seviyesi son beş yılda on bir metre düşmüştür. Sanayi kuyularının sahiplerine sayaç takmaları için 30 Haziran'a kadar süre verilmiştir.
    Havza bütçesinin çıkarılabilmesi amacıyla {information|kuyularınızın aylık çekim miktarlarının ve pompa güçlerinin Bölge Müdürlüğümüze bildirilmesini} arz ederim.
- from: Mülkiye Müfettişliği
  text: |-
    Ön inceleme kapsamında bilgisine başvurulması gereken üç personelinizin adları ekte yazılıdır. İnceleme, 2026 yılı nisan ayında yapılan hurda satışıyla ilgilidir ve on beş gün uzatılmıştır.
    {attend|Adı geçenlerin [attend|önümüzdeki pazartesi] saat 09.30'da Hükümet Konağındaki çalışma odamda hazır bulundurulmasını}, {information|izinli veya raporlu olan varsa [due|cumaya] kadar tarafıma bildirilmesini} rica ederim. Her ifadenin yaklaşık bir saat süreceği öngörülmektedir.
- from: Satın Alma Şube Müdürlüğü
  subject: Sözleşme örneği
  text: |-
    Biriminizin talebi üzerine ihale edilen klima bakım hizmetinin sözleşmesi 20.04.2026 tarihinde imzalanmış ve bir örneği ekte gönderilmiştir. Sözleşme yıl sonuna kadar geçerlidir. Yüklenici arıza bildirimlerine dört saat içinde müdahale etmek, parça gerektiren onarımları üç iş gününde bitirmek zorundadır. İlk genel bakım 15 Mayıs'a kadar firma tarafından yapılacaktır. Kontrol görevi Müdürlüğümüzce yürütülecektir.
    Bilgilerinize arz ederim.
- from: Bereketli Çevre, Şehircilik ve İklim Değişikliği İl Müdürlüğü
  subject: Gürültü cezası
  text: |-
    Açık hava konserinizde 01.08.2026 gecesi izin verilen saatten sonra kırk beş dakika daha müzik yayını yapıldığı ölçüm raporuyla belirlenmiş ve 133.000 TL ceza verilmiştir.
    Son ödeme günü: [due|14.09.2026]
    Dava açma süresi: Tebliğden itibaren [due|30 gün]
    {act|Cezanın belirtilen güne kadar muhasebe müdürlüğüne yatırılması}, {act|dava açılacaksa Bereketli İdare Mahkemesine başvurulması} gerektiği tebliğ olunur.
- from: Nevin Aksular (Tıp Fakültesi Dekanlığı)
  text: |-
    Başhekim Yardımcım merhaba,
    Dördüncü sınıflar 7 Eylül'de kliniklere başlıyor, stajları sekiz hafta sürecek. Geçen yıl soyunma dolabı bulamadıkları için çantalarıyla vizite giriyorlardı. {information|Bodrumdaki eski arşiv odası hâlâ boş mu, bir sorabilir misiniz}? {act|Boşsa öğrencilere ayrılmasını} çok isteriz. Dolapları biz alacağız, boyasını da fakültenin ustaları yapar, size masraf çıkmaz.
    Sevgi ve saygılar.
- from: Bilgi Edinme Değerlendirme Kurulu
  subject: Erişim ücreti
  text: |-
    Başvurandan altı sayfalık belge için erişim ücreti istenmesi ve on beş iş günü içinde ödemediği gerekçesiyle talebinden vazgeçmiş sayılması Kurulumuzca yerinde görülmemiştir. İlk on sayfa için ücret alınamaz. İtiraz 08.04.2026 tarihinde kabul edilmiştir.
    {act|Belgelerin, kararın kurumunuza ulaştığı tarihten itibaren [due|on beş iş günü] geçirilmeden başvurana ücretsiz verilmesi} gerekmektedir. Karar başvurana da gönderilmiştir.
- from: Bereketli Hava Meydanı Müdürlüğü
  text: |-
    Pist onarımı nedeniyle havalimanımız 4 Mayıs - 2 Haziran 2026 tarihleri arasında uçuşlara kapalı olacaktır. Otuz gün sürecek çalışma boyunca seferler komşu ildeki meydandan yapılacak, yolcular havayolu şirketlerince ücretsiz taşınacaktır. Biletini iade etmek isteyenler uçuştan yirmi dört saat öncesine kadar şirketlere başvurabilir. Ambulans helikopterler apronu kullanmaya devam edebilecektir.
    Bilgilerinize saygıyla arz ederim.
- from: Millî Eğitim Bakanlığı Özel Eğitim Genel Müdürlüğü
  subject: Destek eğitim odaları
  text: |-
    Destek eğitim odalarında öğrenciye verilen ders, haftalık toplam ders saatinin yüzde kırkını aşamaz; planlar her dönem başında yenilenir. Donatım için bu yıl ek kaynak ayrılmıştır.
    Kaynağın dağıtımına esas olmak üzere {information|odası bulunmayan okullar il müdürlüklerince belirlenerek [due|13.03.2026] tarihli mesai bitimine kadar modüle işlenecektir}. Malzemeler yaz tatilinde gönderilecektir. Giriş yapmayan illerin ihtiyacı olmadığı kabul edilecektir.
- from: Taşpınar İlçe Jandarma Komutanlığı
  text: |-
    Kaçak kazı yapıldığı ihbarı üzerine 11.10.2026 gecesi gidilen arazide üç metre derinliğinde bir çukur bulunmuş, şüpheliler kaçmıştır. Müze uzmanları incelemelerini iki gün sonra tamamlamış ve çukurun kapatılabileceğini bildirmiştir. Yer, belediyenize ait mesire alanının içindedir.
    İnsan ve hayvanların düşme tehlikesi bulunduğundan {act|çukurun iş makinesiyle doldurulmasını} arz ederim. Çevresine geçici olarak şerit çekilmiştir.
- from: Bereketli 8. Noterliği
  text: |-
    Müvekkil, idarenizde on bir yıl işçi olarak çalıştıktan sonra 27.02.2026 tarihinde işten çıkarılmış; açtığı işe iade davası kabul edilerek kesinleşmiştir. İşbu başvuru, kesinleşen kararın tebliğinden itibaren on iş günlük yasal süre içinde yapılmaktadır.
    {act|Müvekkili ihtarnamenin tebliğinden itibaren [due|bir ay] içinde işe başlatmanızı} ve {act|boşta geçen dört aylık ücretini ödemenizi} ihtar ederiz.
- from: Bereketli Valiliği Basın Müdürlüğü
  subject: Kar tatili
  text: |-
    Yoğun kar yağışı ve buzlanma beklendiğinden 20 Ocak 2026 Salı günü il genelinde eğitime bir gün ara verilmiştir. Kamu kurumlarında çalışan engelli ve hamile personel ile çocuğu kreşe giden anneler aynı gün idari izinli sayılacaktır. Ağır taşıtların dağ geçidine girişi yarın öğleye kadar durdurulmuştur. Durum akşam saatlerinde yeniden değerlendirilecek, gelişmeler Valiliğimizin hesaplarından paylaşılacaktır.
    Duyurulur.
- from: İller Bankası Yatırım Değerlendirme Dairesi
  text: |-
    İçme suyu projenizin ön raporu müşavir firma tarafından 16.02.2026 tarihinde teslim edilmiştir. Raporda otuz beş yıllık nüfus tahminine göre iki ayrı depo yeri önerilmektedir. Müşavir, kesin projeyi seçimden sonra doksan günde hazırlayacaktır.
    {information|Hangi seçeneği tercih ettiğinize dair yanıtınızın [due|yirmi takvim günü] içinde Bankamıza ulaşmaması} hâlinde maliyeti düşük olan birinci seçenekle devam edilecektir. Gereğini arz ederim.
- from: Cevdet Oralkan (Koruma ve Güvenlik)
  subject: giriş kartları
  text: |-
    Merhabalar,
    Turnikeler değişiyor, eski kartlar 1 Temmuz sabahından itibaren çalışmayacak. Yenilerini basmak için listeye ihtiyacım var; firma baskıyı beş günde yapıyor. {information|Biriminizde fiilen çalışanların adlarını [due|ayın 19'una] kadar gönderin}, stajyerleri yazmayın. {act|Ayrılanlardan kalan kartları da [due|haziran bitmeden] danışmaya bırakın}. Fotoğrafları personel sisteminden ben çekeceğim, kimseden vesikalık toplamanıza gerek yok.
    İyi çalışmalar.
- from: Sosyal Güvenlik Kurumu Genel Sağlık Sigortası Genel Müdürlüğü
  subject: Provizyon sistemi
  text: |-
    Provizyon sisteminde 09.02.2026 günü yaşanan altı saatlik kesinti sırasında kabul edilen hastalara ait takipler merkezden kendiliğinden oluşturulmuştur. Yazınızda, bu hastaların işlemlerinin faturalandırılıp faturalandırılamayacağının beş gün içinde bildirilmesi istenmektedir. Söz konusu hizmetler olağan dönem faturası içinde değerlendirilecek, kesinti nedeniyle herhangi bir ret uygulanmayacaktır. Ödemeler altmış günlük olağan takvimde yapılacaktır.
    Bilgilerinizi rica ederim.
- from: Teftiş Kurulu Başkanlığı
  text: |-
    Hafriyat döküm sahasında fişsiz araç kabul edildiği iddiasıyla 15.09.2026 tarihinde inceleme başlatılmıştır. Sahada yapılan üç günlük gözlemde giren araç sayısının kesilen fişten fazla olduğu görülmüştür. Kantar görevlilerinin yazılı ifadeleri alınmıştır.
    {information|Sahanın kim tarafından ve hangi sıklıkla denetlendiğini açıklamanızı}, {documents|varsa önceki kontrol tutanaklarını Başkanlığımıza göndermenizi} rica ederim. Rapor doğrudan Başkanlık Makamına sunulacaktır.
- from: Bereketli Defterdarlığı Millî Emlak Müdürlüğü
  subject: Tahsisin kaldırılması
  text: |-
    Kreş yapılmak üzere idarenize tahsis edilen taşınmazda iki yıl içinde inşaata başlanmadığından tahsis 22.06.2026 tarihli olurla kaldırılmıştır. Yer, sağlık merkezi yapılması için başka bir kuruma verilecektir.
    {act|Üzerindeki konteynerlerin kaldırılarak taşınmazın boş olarak Müdürlüğümüze teslimi} için öngörülen süre, bu yazının tarihinden itibaren [due|kırk beş gündür]. Sonraki kullanım işgal sayılacak ve ecrimisil alınacaktır.
- from: Fakülte Yönetim Kurulu Sekreterliği
  text: |-
    Yönetim Kurulu 04.03.2026 tarihinde toplanmıştır. Sağlık raporunu beş iş günü içinde sunan yedi öğrenciye mazeret sınavı hakkı verilmiş, süreyi geçiren bir öğrencinin talebi reddedilmiştir. Bir öğretim üyesinin üç ay süreyle yurt dışında görevlendirilmesi uygun bulunmuş; derslerini dönüşünde telafi edeceğine dair programı kabul edilmiştir. Kararlar oy birliğiyle alınmış ve ilgililere duyurulmuştur.
    Karar defterinin ilgili sayfası ektedir.
- from: Türkiye Elektrik İletim Bölge Müdürlüğü
  text: |-
    Yüksek gerilim hattımızın altında kalan parkınızdaki ağaçların iletkenlere tehlikeli ölçüde yaklaştığı 27.04.2026 tarihli kontrolde görülmüştür. Hat, bakım için 17 Mayıs Pazar günü altı saat enerjisiz bırakılacaktır; bir sonraki kesinti ancak gelecek yıl mümkün olacaktır.
    {information|Budamayı kendi ekibinizle yapıp yapmayacağınızın kesintiden en geç [due|dört iş günü] evvel Müdürlüğümüze teyit edilmesini} arz ederim.
- from: Bereketli İl Seçim Müdürlüğü
  subject: Depo ihtiyacı
  text: |-
    Oy sandıkları ve kabinlerin saklandığı adliye bodrumunda 2026 yılı şubat ayında su baskını yaşanmış, malzemenin bir kısmı zarar görmüştür. Binanın onarımının sekiz ay süreceği bildirilmiştir. Seçim evrakının iki yıl saklanması zorunlu olduğundan kuru ve kilitli bir yere gereksinim vardır.
    {act|Uygun bir deponuzun geçici olarak Müdürlüğümüzün kullanımına verilmesi} hususunu takdirlerinize arz ederim.
- from: Hazine ve Maliye Bakanlığı İç Denetim Koordinasyon Kurulu
  text: |-
    İç denetim faaliyetinizin beş yılda bir yapılması gereken dış değerlendirmesi bu yılın programına alınmıştır. Değerlendirme ekibi 12-16 Ekim 2026 tarihlerinde idarenizde çalışacaktır.
    Saha çalışmasından önce dosya üzerinde inceleme yapılacağından, {documents|iç denetim yönergesi, son üç yılın programları ve öz değerlendirme raporunun [due|eylül ayının ilk yarısı] içinde Kurulumuza ulaştırılması} uygun olacaktır. Gereğini rica ederim.
- from: Dilara Köksalan (Proje Ofisi)
  subject: Güzel haber
  text: |-
    Herkese merhaba,
    Bisiklet yolu projemiz kabul edildi! Ajans geçen ay eksik belgeler için beş gün vermişti, hep birlikte yetiştirmiştik; değdi doğrusu. Sözleşmeyi Başkan dün imzaladı, ön ödeme otuz gün içinde hesaba geçecekmiş. Uygulama 1 Eylül'de başlayıp bir yıl sürecek. İlk raporu ben hazırlayacağım, şimdilik kimseden bir isteğim yok. Tatlılar benden, mutfakta duruyor.
    Sevgiler.
- from: Bereketli İl Sağlık Müdürlüğü
  subject: Havuz suyu uygunsuzluğu
  text: |-
    Kapalı yüzme havuzunuzdan 10.11.2026 tarihinde alınan numune mikrobiyolojik yönden uygunsuz çıkmış, aylık analizlerin de üç aydır yaptırılmadığı anlaşılmıştır. İşletmenize 22.500 TL idari para cezası uygulanmıştır.
    {act|Havuz suyunun [due|üç gün] içinde değiştirilmesi} ve {act|cezanın [due|bir ay] içinde ödenmesi} gerekmektedir. {act|Ceza yönünden [due|on beş gün] içinde sulh ceza hâkimliğine başvuru hakkınız saklıdır}. Kontrol numunesi ekiplerimizce alınacaktır.
- from: Dışişleri Bakanlığı Konsolosluk İşleri Genel Müdürlüğü
  text: |-
    Yurt dışında mesleğini icra etmek isteyen bir mezununuzun diploması, ilgili ülke makamlarınca doğrulanmak üzere Büyükelçiliğimize iletilmiştir. Belgede öğrenim süresi beş yıl olarak görünmekte, ders dökümü ise dört yılı kapsamaktadır. Nota 13.05.2026 tarihinde alınmıştır.
    {information|Diplomanın kayıtlarınıza uygun olup olmadığının ve aradaki farkın hazırlık sınıfından kaynaklanıp kaynaklanmadığının Bakanlığımıza bildirilmesini} saygılarımla rica ederim.
- from: Temizlik İşleri Müdürlüğü
  subject: Atık toplama saatleri
  text: |-
    Yaz dönemi nedeniyle 15 Haziran 2026 tarihinden itibaren çarşı bölgesinde çöpler gece toplanacaktır. Esnafa atıklarını saat 22.00'ye kadar çıkarmaları duyurulmuş, uymayanlara ilk iki hafta yalnızca uyarı yapılması kararlaştırılmıştır. Eski eşyalar, çağrı merkezine yapılan başvurudan sonra üç gün içinde ekiplerimizce alınmaktadır. Uygulama eylül ortasına kadar sürecek olup hizmet binalarının toplama düzeni değişmemiştir.
    Bilgilerinize sunulur.
- from: Taşpınar Kaymakamlığı İlçe Spor Güvenlik Kurulu
  text: |-
    Belediyenize ait sahada yeni sezon 20 Eylül'de açılacaktır. Kurulumuzun 25.08.2026 tarihli incelemesinde tel örgünün iki yerde yırtık olduğu, ambulans girişinin kapalı tutulduğu görülmüştür. Kulüp, güvenlik görevlisi sözleşmesini on gün içinde sunacaktır.
    Sahaya uygunluk belgesi verilebilmesi, {act|bu iki eksiğin ilk maçtan [due|beş gün] öncesine kadar giderilmesine} bağlıdır. Aksi hâlde karşılaşmalar komşu ilçede oynatılacaktır.
- from: Çalışma ve Sosyal Güvenlik Bakanlığı Resmî Arabuluculuk Bürosu
  subject: Toplu iş uyuşmazlığı
  text: |-
    Şirketinizle sendika arasındaki toplu görüşmelerde altmış günlük süre anlaşma sağlanamadan dolmuş, uyuşmazlık yazısı 06.07.2026 tarihinde alınmıştır. Görevlendirilecek arabulucu on beş gün görev yapacaktır.
    {information|Resmî listeden tercih ettiğiniz arabulucunun adını [due|altı iş günü] içinde Büromuza bildirmeniz} gerekmektedir. Sendikaya da aynı yönde yazı yazılmıştır. Taraflar bir isimde birleşemezse görevlendirme resen yapılacaktır. Güncel liste ekte gönderilmiştir.
- from: Bereketli Huzurevi Müdürlüğü
  text: |-
    Yaşlılar Haftası'nda sakinlerimiz için düzenlenen göl gezisine otobüs tahsis edilmesini ve cevabın 16 Mart'a kadar verilmesini rica etmiştik. Talebimizi hemen karşılamanız sayesinde gezi 24.03.2026 tarihinde gerçekleşmiş, otuz iki büyüğümüz beş saat boyunca keyifli vakit geçirmiştir. Şoförünüzün gösterdiği sabır ve nezaket hepimizi duygulandırmıştır. Sakinlerimizin ördüğü küçük bir armağanı yazımızla birlikte gönderiyoruz.
    Teşekkürlerimizi arz ederiz.
- from: Koray Benlioğlu (Vergi Dairesi)
  text: |-
    Sevim Hanım merhaba,
    Dün verdiğiniz muhtasarda dönem yanlış seçilmiş, mart yerine şubat görünüyor. Sistem şu an martı hiç verilmemiş sayıyor. {act|Doğru dönemden yeni beyannameyi [due|bu gece 23.59'a] kadar gönderirseniz} ceza çıkmaz. Yanlış olanın iptalini ben buradan başlattım, bir haftaya düşer. Geçen yıl da aynı şey başka bir kurumun başına gelmiş, düzeltmesi aylar sürmüştü.
    İyi çalışmalar.
- from: Kamu Denetçiliği Kurumu
  subject: İrtibat görevlisi
  text: |-
    Kurumumuzla idareler arasındaki yazışmaların hızlandırılması amacıyla bir iletişim ağı kurulmaktadır. Geçen yıl telefonla yürütülen dostane çözüm girişimlerinde dosyaların ortalama yirmi günde kapandığı görülmüştür. Ağın 2026 yılı içinde bütün büyük belediyeleri kapsaması hedeflenmektedir.
    Bu çerçevede {act|idarenizde tercihen hukuk biriminden bir personelin irtibat görevlisi olarak belirlenmesini} ve {information|adı ile unvanının Kurumumuza iletilmesini} rica ederim.
- from: Mali Hizmetler Daire Başkanlığı
  text: |-
    Kesin hesap çalışmaları sırasında, biriminizce alınan on dört teminat mektubunun ilgili işler bittiği hâlde kayıtlarda beklediği görülmüştür. Kesin kabulden sonra iki yıl içinde istenmeyen mektuplar hükümsüz kalmaktadır. Kesin hesap nisan ayında encümene sunulacaktır.
    {information|Her mektup için iadeye engel bir durum bulunup bulunmadığını} ekli listeye işlemeniz gerekmekte olup dönüşünüz en geç [due|27/03/2026] günü beklenmektedir.
- from: Cumhurbaşkanlığı Devlet Denetleme Kurulu
  subject: Bilgi talebi (SÜRELİ)
  text: |-
    Kıyı alanlarının kullanımına ilişkin olarak yürütülen araştırma, son on yılda yapılan kiralamaları kapsamaktadır. Bakanlıklardan istenen veriler 30 Ocak'ta alınmış, sıra yerel idarelere gelmiştir.
    Yazımızın alınmasından itibaren [due|yirmi beş gün] içinde, herhangi bir ara makam kullanılmaksızın, hem basılı hem de düzenlenebilir elektronik biçimde ve üst yöneticinin imzasını taşıyacak şekilde {information|ekli soru setinin cevaplandırılarak Kurulumuza sunulmasını} rica ederim.
- from: Bereketli Kadastro Müdürlüğü
  subject: Kontrol sonucu
  text: |-
    Parselasyon dosyanızın teknik kontrolünün on beş gün içinde bitirilmesi 02.06.2026 tarihli yazınızla istenmişti. Büro ve arazi kontrolleri dokuz günde tamamlanmış, hesaplarda hataya rastlanmamıştır. Daha önce yükleniciden bir hafta içinde düzeltmesi istenen iki köşe noktası da yerine çakılmıştır. Dosya tescil için doğrudan Tapu Müdürlüğüne gönderilmiş olup işlemin ay sonuna kadar bitmesi beklenmektedir.
    Bilgilerinize arz ederim.
