- from: Karaova Valiliği İl Planlama ve Koordinasyon Müdürlüğü
  subject: Yatırım izleme raporları
  text: |-
    Yılın ilk İl Koordinasyon Kurulu toplantısı 15 Ocak 2026 tarihinde yapılmış, bazı projelerde nakdi gerçekleşmenin çok düşük kaldığı görülmüştür. Valiliğimiz il raporunu nisan ayı sonunda Bakanlığa sunacaktır.
    Bu itibarla {information|kurumunuzca yürütülen projelerin 31 Mart itibarıyla ulaştığı fiziki ve nakdi durumun ekli tabloya işlenerek [due|10.04.2026] tarihine kadar Valiliğimize gönderilmesi} hususunda gereğini rica ederim.
- from: Sayıştay Başkanlığı
  text: |-
    İdarenizin 2025 yılı hesaplarının denetimine 2 Şubat 2026 tarihinde başlanmış olup yerinde çalışmalar yaklaşık altı hafta sürecektir. Örneklem yoluyla seçilen ödemelerden bazılarının dayanağına sistem üzerinden ulaşılamamıştır.
    Denetimin aksamaması bakımından {documents|ekli listede yevmiye numaraları gösterilen ödeme emirleri ile bunlara bağlı hakediş raporlarının [due|beş iş günü] içinde ekibimize teslimine ihtiyaç duyulmuştur}. Asıllar inceleme bitince iade edilecektir.
- from: Yeşilyaka Kaymakamlığı
  subject: Yer tahsisi talebiniz
  text: |-
    İlgi yazınızda, eski hükümet konağı bahçesinin semt pazarı olarak kullanılıp kullanılamayacağının on beş gün içinde bildirilmesi istenmiştir.
    Mal Müdürlüğünce yapılan araştırmada söz konusu yerin 31.12.2026 tarihine kadar İlçe Tarım Müdürlüğüne tahsisli olduğu, bahçede hâlen iş makinelerinin bekletildiği anlaşılmıştır. Bu nedenle talebinizin şimdilik karşılanması mümkün görülmemiştir. Tahsis sona erdiğinde konu Kaymakamlığımızca yeniden ele alınacaktır. Bilgilerinize rica ederim.
- from: Sosyal Güvenlik Kurumu Akçadere İl Müdürlüğü
  subject: İdari para cezası
  text: |-
    On gün içinde verilmesi gereken işten ayrılış bildirgelerinden üçünün 18.02.2026 tarihinde, yasal süre geçtikten sonra verildiği saptanmış ve işyeriniz hakkında 9.909 TL idari para cezası uygulanmıştır.
    {act|Cezanın tebliğden itibaren [due|on beş gün] içinde Kurum hesaplarına yatırılması} ya da {act|aynı [due|on beş günlük] sürede Müdürlüğümüze itiraz edilmesi gerekmektedir}. İtirazı reddedilenler otuz gün içinde idare mahkemesine başvurabilir.
- from: Selin Akyurt (Strateji Geliştirme)
  text: |-
    Murat Bey günaydın,
    Dün telefonda konuştuğumuz performans göstergelerinde sizin daireye ait üç satır hâlâ boş görünüyor. Ben raporu haftaya salı Genel Sekretere çıkaracağım, öncesinde de iki gün dizgiyle uğraşmam lazım. {information|Eksik rakamları [due|cuma gününe] kadar bana yazabilir misiniz}? Geçen yılki tabloyu fikir versin diye ekledim, biçimi hiç dert etmeyin, ben düzeltirim.
    Kolay gelsin.
- from: Karaova İl Emniyet Müdürlüğü Asayiş Şube Müdürlüğü
  text: |-
    07.03.2026 günü saat 22.30 sıralarında hizmet binanızın karşısındaki otoparkta bir motosikletin çalındığı ihbar edilmiş, olayla ilgili tahkikata başlanmıştır. Müşteki, aracını iki gündür aynı yerde bıraktığını beyan etmektedir.
    Şüphelilerin geliş ve kaçış yönlerinin belirlenebilmesi için {documents|ana giriş kapısını gören kameraların olay gecesine ait kayıtlarının taşınabilir belleğe aktarılarak görevli memurumuza teslim edilmesini} arz ederim.
- from: İçişleri Bakanlığı
  subject: Resmî taşıtların kullanımı
  text: |-
    Hizmet araçlarının kullanımında birliğin sağlanması amacıyla aşağıdaki esaslar belirlenmiştir.
    Her görev için ayrı taşıt görev emri düzenlenecek, araçlar mesai bitiminde kurum garajına çekilecektir. Yakıt çizelgeleri her ayın beşine kadar birim amirince onaylanacak ve beş yıl saklanacaktır. Kaza hâlinde tutanak yirmi dört saat içinde ulaştırma servisine verilecektir.
    Bu Genelge 1 Mart 2026 tarihinde yürürlüğe girer. Bilgilerini ve personele duyurulmasını rica ederim.
- from: Kişisel Verileri Koruma Kurumu
  text: |-
    İlgili kişi, sınav sonucunun kimlik bilgileriyle birlikte internet sitenizde yayımlandığını, 12.01.2026 tarihli başvurusuna otuz gün içinde cevap alamadığını belirterek Kurula şikâyette bulunmuştur. Konu hakkında inceleme başlatılmıştır.
    Bu çerçevede {defence|iddialara ilişkin savunmanızın} ve {documents|aydınlatma metni ile yayın kayıtlarının yazımızın tebliğinden itibaren [due|15 gün] içinde Kurumumuza iletilmesi} gerekmektedir. Aksi takdirde dosya mevcut bilgilerle karara bağlanacaktır.
- from: Yükseköğretim Kurulu Başkanlığı
  subject: Kontenjan teklifleri
  text: |-
    2026-2027 eğitim öğretim yılı kontenjanlarına ilişkin çalışmalar başlamıştır. Son üç yılda doluluğu yarının altında kalan programlar için artış teklifleri değerlendirmeye alınmayacaktır. Kılavuzun temmuz ayında yayımlanması öngörülmektedir.
    {information|Üniversitenizin ön lisans ve lisans kontenjan teklifleri senato kararına dayalı olarak YÖKSİS üzerinden bildirilecektir}. Posta yoluyla ayrıca belge alınmayacak, sistem kapandıktan sonra düzeltme yapılamayacaktır.
    Son giriş tarihi: [due|27 Mart 2026]
- from: Arabulucu Av. Nihat Özgüven
  text: |-
    Temizlik işinde yedi yıl çalıştığını belirten başvurucu, kıdem tazminatı ve yıllık izin ücreti için 04.05.2026 tarihinde arabuluculuk bürosuna başvurmuş, dosya tarafıma verilmiştir. Kanun gereği süreci üç hafta içinde sonuçlandırmam gerekiyor.
    {attend|İdarenizi temsile yetkili komisyon üyelerini [attend|14 Mayıs 2026] Perşembe günü saat 14.00'te büromda yapılacak ilk oturuma davet ediyorum}. Mazeretsiz katılmayan taraf yargılama giderlerinden sorumlu tutulabilir.
- from: Destek Hizmetleri Müdürlüğü
  text: |-
    Ana hizmet binasındaki iki asansörün yıllık bakımı 11-12 Nisan 2026 tarihlerinde yapılacaktır. Çalışma hafta sonuna denk getirildiğinden vatandaş hizmetlerinde aksama beklenmemektedir. Yüklenici, halat değişimini kırk sekiz saat içinde bitirmeyi ve test raporunu 17 Nisan'a kadar Müdürlüğümüze vermeyi taahhüt etmiştir. Bu sırada arka taraftaki yük asansörü açık tutulacaktır.
    Tüm birimlerin bilgisine sunulur.
- from: Kamu Denetçiliği Kurumu
  subject: Bilgi ve belge talebi
  text: |-
    Başvuran, engelli oğlunun servis hizmetinden 9 Şubat 2026 tarihinden beri yararlandırılmadığını ileri sürmektedir. Kurumumuz incelemesini başvurudan itibaren altı ay içinde tamamlamak zorundadır.
    Uyuşmazlığın aydınlatılması için {information|hizmetin hangi gerekçeyle durdurulduğunun açıklanmasını}, {documents|komisyon kararı ile güzergâh listesinin onaylı örneklerinin tebliğ tarihini izleyen [due|otuz gün] içinde gönderilmesini} rica ederim. Dostane çözüm yolu incelemenin her aşamasında açıktır.
- from: Çamlıbel Vergi Dairesi Müdürlüğü
  text: |-
    2025 yılı Kasım dönemine ait damga vergisinin eksik beyan edildiği anlaşıldığından adınıza 48.200 TL vergi tarh edilmiş ve bir kat vergi ziyaı cezası kesilmiştir. Tarhiyatın dayanağı olan 20.01.2026 tarihli rapor ilişiktedir.
    {act|İhbarnamenin tebliğinden itibaren [due|30 gün] içinde vergi mahkemesinde dava açabilir veya indirimli ödeme için dairemize başvurabilirsiniz}. Bu yollara gidilmezse tarhiyat kesinleşir ve takibe geçilir.
- from: Kamu İhale Kurumu
  subject: İtirazen şikâyet başvurusu
  text: |-
    İdarenizce 16.03.2026 tarihinde yapılan malzemeli yemek ihalesine karşı bir istekli Kurumumuza başvurmuştur. Başvurunun on günlük yasal süre içinde yapıldığı ve bedelinin yatırıldığı görülmüştür.
    {documents|İhale işlem dosyasının, aşırı düşük teklif açıklamaları da dâhil olmak üzere, dizi pusulasına bağlanarak [due|üç iş günü] içinde Kuruma ulaştırılması} gerekmektedir. Kurul, belgelerin kayda alınmasından sonra yirmi gün içinde karar verecektir.
- from: Akçadere İl Sağlık Müdürlüğü
  text: |-
    Mahalle çeşmelerinden 3 Haziran 2026 tarihinde alınan on iki su numunesine ait analiz raporları yazımız ekinde gönderilmiştir. Numunelerin tamamı mikrobiyolojik ve kimyasal yönden uygun bulunmuş, serbest klor düzeyleri sınır değerler arasında ölçülmüştür. Yaz boyunca örnekleme on beş günde bir tekrarlanacak, sonuçlar ekiplerimizce bir hafta içinde sisteme kaydedilecektir.
    Bilgilerinize arz ederim.
- from: Çevre, Şehircilik ve İklim Değişikliği İl Müdürlüğü
  subject: Kurum görüşü
  text: |-
    Sarıtepe mevkiinde özel bir şirket tarafından kurulması planlanan güneş enerjisi santraline ait proje tanıtım dosyası 22 Nisan 2026 tarihinde Müdürlüğümüze sunulmuştur. Tesisin yapımının on dört ay, işletmesinin yirmi beş yıl süreceği belirtilmektedir.
    Değerlendirmemize esas olmak üzere {information|proje alanının içme suyu kaynaklarınıza etkisi bulunup bulunmadığı yönündeki kurum görüşünüzün Müdürlüğümüze bildirilmesi} hususunda gereğini rica ederim.
- from: Karaova 3. Noterliği
  subject: İhtarname
  text: |-
    Müvekkil şirket, park aydınlatması işini sözleşmedeki yüz yirmi günlük sürede bitirmiş, geçici kabul 26.01.2026 tarihinde onaylanmıştır. Sözleşme ödemenin otuz gün içinde yapılmasını öngördüğü hâlde son hakediş bugüne kadar ödenmemiştir.
    {act|İşbu ihtarnamenin tebliğinden itibaren [due|yedi gün] içinde 612.000 TL'nin faiziyle birlikte müvekkilin hesabına ödenmesini}, aksi hâlde icra takibine girişileceğini ve masrafların tarafınıza yükleneceğini vekâleten ihtar ederiz.
- from: Mülkiye Müfettişliği
  text: |-
    Bakanlık Makamının 05.02.2026 tarihli onayı uyarınca yürüttüğüm ön incelemede, sahil bandındaki büfelerin ihalesiz kiraya verildiği iddiası araştırılmaktadır. Raporumu otuz günlük yasal süre içinde tamamlamam gerekmektedir.
    {documents|Kira sözleşmeleri ile encümen kararlarının tasdikli suretlerinin [due|yarın mesai bitimine] kadar}, {information|kararlarda imzası bulunanların ad ve unvanlarını gösterir listenin ise [due|13 Şubat 2026] tarihine kadar Müfettişliğimize verilmesini} rica ederim.
- from: Yazı İşleri Müdürlüğü
  subject: Toplantı tutanağı
  text: |-
    Arşiv komisyonu 18.03.2026 günü beş üyenin katılımıyla toplandı. Birimlerden 27 Şubat'a kadar istenen ayıklama listelerinin tamamının geldiği görüldü. On yıllık saklama süresi dolan 340 klasör tek tek incelendi; bunlardan on ikisinin süren davalarla ilgili olduğu anlaşılarak ayrıldı. Üyelerden biri depodaki nem sorununu dile getirdi. Gündemde başka madde bulunmadığından toplantıya son verildi ve tutanak birlikte imzalandı.
- from: Bilgi Edinme Değerlendirme Kurulu
  text: |-
    Görevde yükselme sözlü sınavı tutanaklarını isteyen başvuru sahibi, talebinin 06.04.2026 tarihli yazınızla reddedilmesi üzerine on beş gün içinde Kurulumuza itiraz etmiştir. İtiraz dilekçesinin bir örneği ektedir.
    Dosyanın gündeme alınabilmesi, {documents|ret yazısı ile erişime açılmayan tutanakların [due|on beş iş günü] içinde Kurul sekretaryasına gönderilmesine} bağlıdır. Gizlilik dereceli belgeler yalnızca üyelerce incelenmekte, başvurana verilmemektedir.
- from: Karaova İl Tüketici Hakem Heyeti
  subject: Savunma istemi
  text: |-
    Aboneniz Hatice Ergül, evinde bulunmadığı iki aylık dönem için 3.840 TL su bedeli tahakkuk ettirildiğini belirterek 11.05.2026 tarihinde heyetimize başvurmuştur. Başvurular en geç altı ay içinde karara bağlanmaktadır.
    {defence|Uyuşmazlığa ilişkin yazılı savunmanızı} ve {documents|sayaç okuma dökümlerini bu yazıyı aldığınız günden başlayarak [due|on beş (15) gün] içinde heyetimize sunmanız} gerekir. Sunulmazsa eldeki belgelere göre karar verilir.
- from: Kerem Dalkıran (Bilgi İşlem)
  text: |-
    Arkadaşlar merhaba,
    Sabahki e-posta kesintisi giderildi, sorun sertifikadan kaynaklanıyormuş. Yenisini yükledik, bir yıl geçerli. Kuyrukta bekleyen iletiler iki saat içinde kutularınıza düşecek, yeniden göndermenize gerek yok. Firmadan arıza raporunu perşembeye kadar istedim, gelince ben de kısa bir özet geçerim. Arayıp haber veren herkese teşekkürler, sabrınız için de ayrıca sağ olun.
    İyi çalışmalar.
- from: Tarım ve Orman Bakanlığı
  subject: Orman yangınlarına hazırlık genelgesi
  text: |-
    Yangın mevsimi bu yıl 1 Mayıs ile 31 Ekim arasını kapsamaktadır. Mevsim boyunca su tankerleri dolu bekletilecek, çöp sahaları her hafta kontrol edilecektir.
    Ayrıca {information|belediyelerin elindeki arazöz ve iş makinelerinin sayısı ile operatörlerin adları [due|20 Nisan 2026] tarihine kadar orman işletme müdürlüklerine bildirilecektir}. İşletme müdürlükleri bu bilgileri birleştirip bir hafta içinde Bakanlığa iletecektir.
    Gereğini önemle rica ederim.
- from: Hukuk Müşavirliği
  text: |-
    Kavaklı Caddesindeki çukura düşerek yaralandığını öne süren bir kişi idaremiz aleyhine tazminat davası açmıştır. Olayın 14.01.2026 tarihinde meydana geldiği, çukurun üç hafta boyunca açık kaldığı iddia edilmektedir.
    Müşavirliğimizce hazırlanacak savunmada kullanılmak üzere {documents|kazı ruhsatının ve o güne ait saha fotoğraflarının gönderilmesini}, {information|çalışma yerinde uyarı levhası bulunup bulunmadığının açıklanmasını} rica ederim.
- from: Karaova Valiliği İl Afet ve Acil Durum Müdürlüğü
  subject: Tatbikat hazırlık toplantısı
  text: |-
    İl düzeyindeki deprem tatbikatının kasım ayında, iki gün süreyle yapılması planlanmaktadır. Senaryo taslağı geçen ay çalışma gruplarına dağıtılmıştır.
    {attend|[attend|08.10.2026] günü saat 10.00'da Valilik salonunda yapılacak hazırlık toplantısına kurumunuzdan en az müdür düzeyinde katılım sağlanmasını}, {information|katılacak kişinin adının toplantıdan [due|üç gün] önce Müdürlüğümüze bildirilmesini} rica ederim. Toplantıya Vali Yardımcısı başkanlık edecektir.
- from: Hazine ve Maliye Bakanlığı
  text: |-
    Harcırah ödemelerine ilişkin tereddüdünüzü bildiren ve görüşümüzün 30 Nisan 2026 tarihine kadar iletilmesini isteyen yazınız incelenmiştir.
    Geçici görevle gönderilenlere bir yıllık dönemde aynı yer ve aynı iş için yüz seksen günden fazla gündelik verilemez. Avans alanlar dönüşlerinden itibaren bir ay içinde beyanname vermekle yükümlüdür. Yazınızda anlatılan uygulamanın bu kurallara aykırı bir yönü bulunmadığı değerlendirilmektedir.
    Bilgilerini rica ederim.
- from: Çalışma ve İş Kurumu İl Müdürlüğü
  subject: İdari para cezası kararı
  text: |-
    İş müfettişlerince 10-12 Şubat 2026 tarihlerinde asfalt şantiyenizde yapılan teftişte risk değerlendirmesinin yenilenmediği belirlenmiş ve 94.500 TL idari para cezası verilmiştir.
    {act|Cezanın tebliğ tarihinden itibaren [due|bir ay] içinde vergi dairesine ödenmesi gerekmektedir}. {act|Karara karşı [due|on beş gün] içinde sulh ceza hâkimliğine başvurulabilir}. Süresinde başvurulmayan karar kesinleşir; ödeme yapılmış olması kanun yoluna gitme hakkını ortadan kaldırmaz.
- from: Gülay Tandoğan (İl Müdürlüğü)
  subject: Ynt. protokol taslağı
  text: |-
    Sevgili Esra,
    Taslağı okudum, bence gayet iyi olmuş. Yalnız süre maddesinde iki yıl yazıyor, biz üç yıl diye konuşmuştuk sanki. Müdürümüz ayın 20'sine kadar izinde, döner dönmez imzaya koymak istiyorum. {act|O maddeyi düzeltip temiz metni [due|bu hafta içinde] bana yollarsan} çok sevinirim. Logoları ben eklerim, sen onlarla hiç uğraşma.
    Selamlar, herkese kolay gelsin.
- from: Ovacık Üniversitesi Rektörlüğü
  text: |-
    Üniversitemizin kuruluşunun yirminci yılı dolayısıyla 5 Ekim 2026 Pazartesi günü akademik yıl açılış töreni düzenlenecektir. Yaklaşık iki saat sürecek programda açılış dersinin ardından öğrenci korosu sahne alacak, emekliye ayrılan hocalarımıza plaket verilecektir. Kuruluş yıllarını anlatan fotoğraf sergisi ay sonuna kadar gezilebilecektir.
    Bu mutlu günümüzde sizleri aramızda görmekten onur duyar, saygılarımızı sunarız.
- from: İç Denetim Birimi Başkanlığı
  text: |-
    Taşınır işlemleri denetiminin saha aşaması 27.03.2026 tarihinde bitmiş, yedi bulgu ekli formlara yazılmıştır. Ambar sayımının iki yıldır yapılmaması yüksek riskli görülmüştür.
    {information|Her bulguya katılıp katılmadığınızı ve öngördüğünüz düzeltici adımları formların ilgili bölümüne yazarak iletmeniz} beklenmektedir. Nihai rapor cevaplarınızla birlikte üst yöneticiye sunulacak, izleme ise altı ay sonra yapılacaktır. Cevap için tanınan süre [due|on iş günüdür].
- from: Karaova Defterdarlığı Millî Emlak Birimi
  text: |-
    Spor alanı yapılmak üzere 17.02.2026 tarihinde iki yıllığına idarenize ön tahsisi yapılan taşınmazda keşif yapılmış, bir bölümüne üçüncü kişilerce hurda yığıldığı görülmüştür. Durum fotoğraflarla tutanağa bağlanmıştır.
    Tahsisli yerlerin korunması kullanan idarenin sorumluluğunda olduğundan {act|hurdaların kaldırılmasını} ve {act|parselin çevresinin tel çitle kapatılmasını} rica ederim. İşgalciler hakkındaki ecrimisil işlemleri tarafımızdan ayrıca yürütülmektedir.
- from: Sağlık Bakanlığı Kamu Hastaneleri Genel Müdürlüğü
  subject: Atıl tıbbi cihazlar
  text: |-
    Altı aydan uzun süredir kullanılmayan cihazların ihtiyacı olan tesislere devri için çalışma başlatılmıştır. Geçen yıl aynı yöntemle dört yüzü aşkın cihaz yeniden hizmete alınmıştır.
    [due|Haziran ayı sonuna] kadar, ekli kılavuzdaki sınıflandırma esas alınmak, garanti durumu ayrıca gösterilmek ve taşınır kayıtlarıyla karşılaştırılmak suretiyle {information|hastanenizdeki atıl cihazların dökümünün Genel Müdürlüğümüze iletilmesi} gerekmektedir. Devirler eylülde başlayacaktır.
- from: İnsan Kaynakları ve Eğitim Müdürlüğü
  subject: Olur
  text: |-
    Müdürlüğümüz personelinden mühendis Tolga Erbay'ın 13-17 Nisan 2026 tarihleri arasında düzenlenecek coğrafi bilgi sistemleri eğitimine katılması yararlı görülmektedir. Katılım bedeli düzenleyen birlik tarafından karşılanacak, adı geçen dönüşünden sonra on gün içinde Müdürlüğümüze eğitim raporu verecektir.
    İlgilinin beş gün süreyle yolluklu ve gündelikli olarak görevlendirilmesi Başkanlık Makamının 02.04.2026 tarihli oluruyla uygun bulunmuştur.
- from: Akçadere Vergi Dairesi Müdürlüğü
  subject: Haciz bildirisi
  text: |-
    Dairemize 276.000 TL vadesi geçmiş borcu bulunan Gürsel Yapı Ltd. Şti., 19.01.2026 tarihinde tebliğ edilen ödeme emrine rağmen on beş gün içinde ödeme yapmamıştır. Şirketin idareniz nezdindeki hak ve alacakları haczedilmiştir.
    {act|Borçluya ait istihkakın kesilerek dairemiz hesabına aktarılması}, {information|alacağı yoksa bu durumun tebliğden itibaren [due|yedi gün] içinde yazıyla bildirilmesi} gerekir. Aksi hâlde borç zimmetinizde sayılır.
- from: Türkiye İstatistik Kurumu Bölge Müdürlüğü
  text: |-
    Belediye atık istatistikleri araştırmasının alan uygulaması 2 Mart'ta başlamıştır. Kayıtlarımıza göre kurumunuza ait soru formu açılmış, ancak onaylanmadan bırakılmıştır. Derlenen veriler gizli tutulacak, toplu sonuçlar aralık ayında yayımlanacaktır.
    {information|Formun eksik bölümlerinin doldurularak elektronik ortamda onaylanmasını} rica ederim. Anketörlerimiz hafta içi mesai saatlerinde teknik destek vermektedir.
    Cevaplama için son gün: [due|24/04/2026]
- from: Kamu Denetçiliği Kurumu
  text: |-
    İdareniz hakkında 03.02.2026 tarihinde yapılan başvuru üzerine bilgi ve belgelerin otuz gün içinde gönderilmesi istenmiş, cevabınız süresinde ulaşmıştır. Başvuranın fazla alınan harcı geri aldığı ve başka bir isteği kalmadığı anlaşıldığından dostane çözüm kararı verilmiştir. Başvuruyla durmuş olan dava açma süresi, kararın ilgiliye tebliğiyle yeniden işleyecektir.
    Karar örneği ekte olup gösterdiğiniz iş birliği için teşekkür ederim.
- from: Mali Hizmetler Müdürlüğü
  subject: Bütçe çağrısı
  text: |-
    Gelecek yılın bütçe hazırlıkları başlamıştır. Tasarı ağustos sonuna kadar encümene, 1 Kasım'dan önce de meclise sunulacaktır. Tavanlar ekli cetvelde birim bazında gösterilmiştir.
    {information|Gider tekliflerinizin gerekçeleriyle birlikte [due|17 Temmuz 2026] Cuma gününe kadar sisteme girilmesi}, {documents|imzalı fişlerin de en geç [due|22 Temmuz'da] Müdürlüğümüze teslim edilmesi} gerekmektedir. Teklif vermeyen birimlerin ödeneği bu yılki tutar üzerinden belirlenecektir.
- from: Yeşilyaka İlçe Jandarma Komutanlığı
  text: |-
    Dereköy yolunda 21 Haziran 2026 günü meydana gelen maddi hasarlı kazada, kurumunuza ait bir kamyonun bahçe duvarına çarptıktan sonra durmadan uzaklaştığı tanıklarca ifade edilmiştir. Duvarın sahibi iki gün sonra karakolumuza gelerek şikâyetçi olmuştur.
    Tahkikat evrakına eklenmek üzere {information|aracı o gün kullanan personelin kim olduğunun bildirilmesini} ve {documents|araç takip sistemi dökümünün gönderilmesini} arz ederim.
- from: Yükseköğretim Kurulu Başkanlığı
  text: |-
    Üniversitenizde Veri Bilimi tezli yüksek lisans programı açılmasına ilişkin teklif, 11.03.2026 tarihli Yürütme Kurulu toplantısında incelenmiş ve 2547 sayılı Kanun uyarınca uygun görülmüştür. Programa güz yarıyılından itibaren öğrenci alınabilecektir. Bilindiği üzere üç yıl üst üste öğrenci almayan programların durumu Kurulumuzca yeniden değerlendirilmektedir. Program kodu bir hafta içinde Başkanlığımızca tanımlanacaktır.
    Bilgilerinizi rica ederim.
- from: Kişisel Verileri Koruma Kurumu
  subject: Kurul kararının tebliği
  text: |-
    Personel giriş çıkışlarında parmak izi kullanılmasına ilişkin şikâyet Kurulun 09.04.2026 tarihli toplantısında görüşülmüş, dört yıldır süren uygulamanın ölçülü olmadığı sonucuna varılmıştır.
    Buna göre {act|biyometrik veri işlemeye son verilmesi}, {act|toplanan verilerin imha edilmesi} ve {information|yapılan işlemlerin kararın tebliğinden itibaren en geç [due|otuz gün] içinde Kurula bildirilmesi} yönünde veri sorumlusunun talimatlandırılmasına karar verilmiştir. Gereğini rica ederim.
- from: Orhan Keleş (Özel Kalem)
  text: |-
    Müdürüm merhaba,
    Başkan Bey 12 Mayıs'ta muhtarlarla bir araya gelecek, en çok da yol şikâyetlerinin açılacağını düşünüyoruz. Geçen seferki buluşma üç saat sürmüş, birçok soru cevapsız kalmıştı. {information|Mahalle mahalle biten ve süren işleri gösteren bir sayfalık not [due|pazartesi öğlene] kadar elimde olsun lütfen}. Fotoğrafları basın bürosu hazırlıyor, sizden yalnızca rakamlar yeterli.
    Teşekkürler.
- from: Karaova Elektrik Dağıtım İl Müdürlüğü
  subject: Planlı kesinti
  text: |-
    Şebeke yenileme çalışmaları nedeniyle 19 Temmuz 2026 Pazar günü 09.00 ile 15.00 arasında Çarşı ve İstasyon mahallelerine enerji verilemeyecektir. Hizmet binanız da kesinti bölgesinde kalmaktadır. Mevzuat uyarınca planlı kesintiler abonelere en az kırk sekiz saat önceden duyurulmaktadır. Çalışmanın erken bitmesi durumunda hatlara ayrıca haber verilmeksizin yeniden enerji verilebilecektir.
    Anlayışınız için teşekkür eder, bilgilerinize sunarız.
- from: Kültür Varlıklarını Koruma Bölge Kurulu Müdürlüğü
  text: |-
    Mülkiyeti idarenize ait tescilli hamamın kubbesinde çatlaklar oluştuğu, uzmanlarımızın 25.02.2026 tarihli raporuyla belirlenmiştir. Yapı yaklaşık on yıldır kullanılmamaktadır.
    Kurulca, {act|can ve mal güvenliği için yapı çevresinde gerekli önlemlerin alınmasına}, {documents|rölöve ve restorasyon projelerinin [due|üç ay] içinde Kurula sunulmasına} karar verilmiştir. Projeler onaylanmadan yapıda herhangi bir inşai müdahalede bulunulamayacağı hususunu bilgilerinize rica ederim.
- from: Millî Eğitim Bakanlığı Teftiş Kurulu
  subject: Personel görevlendirilmesi
  text: |-
    Makam oluru gereğince ilinizde yürütülen soruşturma kapsamında çok sayıda tanığın ifadesine başvurulacaktır. Çalışmalarımızın iki hafta kadar süreceği tahmin edilmektedir. İddialar 2026 yılı şubat ayında yapılan kantin kiralamalarıyla ilgilidir.
    Bu nedenle {act|konuyla ilgisi bulunmayan bir memurun yeminli kâtip olarak görevlendirilmesini} ve {act|Müfettişliğimize kilitlenebilir bir çalışma odası ayrılmasını} rica ederim. Soruşturma gizli yürütülmektedir.
- from: Sosyal Güvenlik Kurumu Karaova Sosyal Güvenlik Merkezi
  text: |-
    Yüklenici Özdere İnşaat'ın kesin teminatının iadesine esas olmak üzere borç durumunun on gün içinde bildirilmesini istediğiniz yazı üzerine kayıtlarımız incelenmiştir. Firmanın söz konusu işten dolayı 08.06.2026 tarihi itibarıyla prim ve idari para cezası borcu bulunmamaktadır. Asgari işçilik araştırması da tamamlanmıştır. Düzenlenen ilişiksizlik belgesi ekte olup yalnızca adı geçen iş için geçerlidir.
    Bilgilerinize arz olunur.
- from: Bölge Kalkınma Ajansı
  subject: Ara rapor eksiklikleri
  text: |-
    Uygulama süresi 30 Kasım 2026'da dolacak olan kadın kooperatifi projenizin ara raporu incelenmiş, iki faturaya ait banka dekontunun dosyada yer almadığı görülmüştür.
    Ara ödemenin yapılabilmesi {documents|söz konusu dekontların [due|14 Ağustos] akşamına kadar sisteme yüklenmesine} bağlıdır. Rapor onaylandıktan sonra ödeme Ajansımızca otuz gün içinde proje hesabına aktarılacaktır. Belgelendirilmeyen harcamalar uygun maliyet sayılmamaktadır.
- from: Karaova Valiliği Açık Kapı Şube Müdürlüğü
  text: |-
    Kurumunuza havale edilen başvurulardan dokuzunun hâlâ sonuçlandırılmadığı, 16.03.2026 tarihli yazımızla tanınan bir haftalık sürenin de cevapsız geçtiği görülmüştür. Gecikme, ilimizin memnuniyet sıralamasını olumsuz etkilemektedir.
    {information|Bekleyen başvuruların her biri için yapılan işlemin ve gecikme sebebinin [due|48 saat] içinde Valiliğimize bildirilmesini}, aksi takdirde sorumlular hakkında idari işlem başlatılacağının bilinmesini tekiden ve önemle rica ederim.
- from: Kamu İhale Kurumu
  subject: Elektronik ihale uygulamaları duyurusu
  text: |-
    Platformda yapılan güncelleme 1 Eylül 2026 tarihinde devreye alınacaktır. Bu tarihten sonra ilan edilen ihalelerde geçici teminat mektupları sistem tarafından kendiliğinden doğrulanacaktır. İdarelerin şikâyetleri on gün içinde karara bağlaması ve kararı üç gün içinde bildirmesine ilişkin kurallarda değişiklik yoktur. Önceden ilan edilmiş ihaleler eski usulle sonuçlandırılacaktır.
    İdarelere ve isteklilere saygıyla duyurulur.
- from: Pınar Ulusoy (Tapu Müdürlüğü)
  text: |-
    Cem Bey merhaba,
    Geçen salı gönderdiğiniz ifraz dosyasına bugün bakabildim. Her şey tamam görünüyor, yalnız encümen kararının ikinci sayfası taranırken kaymış, parsel numaraları okunmuyor. {documents|O sayfayı müsait olduğunuzda yeniden tarayıp atar mısınız}? Acelesi yok, kadastro kontrolü zaten on gün kadar sürüyor. Ben 3 Ağustos'tan sonra izindeyim ama arkadaşlar dosyayı biliyor.
    İyi günler dilerim.
- from: Sayıştay Başkanlığı
  subject: Sorgu
  text: |-
    Hesap incelemesinde, iş bitiminde kırk beş gün gecikildiği hâlde yükleniciden gecikme cezası kesilmediği ve 187.400 TL kamu zararına yol açıldığı görülmüştür. Ödeme 09.01.2026 tarihinde yapılmıştır.
    {defence|Sorguda belirtilen hususlara ilişkin savunmaların tebliğ tarihinden itibaren [due|otuz gün] içinde Başkanlığımıza gönderilmesi} gerekmektedir. Süresinde cevap verilmezse yargılamaya esas rapor dosyadaki bilgilere göre düzenlenecektir. Gereğini rica ederim.
