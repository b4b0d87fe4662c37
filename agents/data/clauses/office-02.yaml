- from: Gençlik ve Spor İl Müdürlüğü
  text: |-
    Yaz spor okulları bu yıl 29 Haziran'da açılacak ve sekiz hafta devam edecektir. Geçen yaz başvuruların beklenenin üzerinde olması nedeniyle salon sıkıntısı yaşanmış, yüzlerce çocuk yedek listede kalmıştır.
    Planlamanın sağlıklı yapılabilmesi için {information|kurumunuza ait salon ve sahaların boş olduğu gün ve saatlerin [due|mayıs ayının ilk haftası] sonuna kadar tarafımıza iletilmesinde} yarar görülmektedir. Antrenör ve malzeme Müdürlüğümüzce karşılanacaktır.
- from: Sarıgöl Valiliği İl Yazı İşleri Müdürlüğü
  subject: Bayram tatili
  text: |-
    Kurban Bayramı arifesi olan 26 Mayıs 2026 Salı günü mesai saat 13.00'te sona erecek, kurumlar 1 Haziran Pazartesi sabahı normal çalışma düzenine dönecektir. Protokol bayramlaşması bayramın ikinci günü Öğretmenevi bahçesinde yapılacak ve bir saat sürecektir. Tatil boyunca Valilik nöbetçi memurluğu yirmi dört saat açık bulunacaktır.
    Bilgilerinizi rica eder, tüm çalışanların bayramını şimdiden kutlarım.
- from: Ticaret Bakanlığı Müfettişliği
  subject: Toptancı hali denetimi
  text: |-
    Toptancı halinin son üç yıllık işlemleri Müfettişliğimizce incelenmektedir. 14.04.2026 günü yapılan yoklamada altı işyerinin tahsis sahibi dışındaki kişilerce kullanıldığı görülmüştür.
    {documents|Bu işyerlerine ait tahsis dosyaları ile teminat mektuplarının}, ayrıca {information|devirlerden idarenin haberdar olup olmadığına dair yazılı açıklamanın [due|21.04.2026] Salı günü saat 12.00'ye kadar Müfettişliğimize tevdiini} rica ederim. Çalışmalarımız ay sonunda tamamlanacaktır.
- from: Ayşe Korkmazer (Öğrenci İşleri)
  subject: not girişleri
  text: |-
    Hocam merhaba,
    Bütünleme sınavları geçen cuma bitti ama bölümünüzün iki dersinde notlar hâlâ görünmüyor. Mezun olacak on bir öğrenci sürekli arıyor, birinin yüksek lisans başvurusu 10 Temmuz'da kapanıyormuş. Sistemi sizin için tekrar açtırdım. {act|Notları en geç [due|çarşamba akşamı] girmiş olmanız lazım}, yoksa yönetim kurulu kararı almak zorunda kalacağız, o da iki hafta demek.
    Saygılar.
- from: Çevre, Şehircilik ve İklim Değişikliği İl Müdürlüğü
  text: |-
    Atıksu arıtma tesisinizin çıkışından 05.03.2026 tarihinde alınan numunede sınır değerlerin aşıldığı belirlenmiş, 2872 sayılı Kanun uyarınca 668.000 TL idari para cezası uygulanmıştır. Fiilin üç yıl içinde tekrarı hâlinde ceza artırılacaktır.
    {act|Ceza, kararın tebliğini izleyen [due|bir ay] içinde muhasebe birimine ödenecektir}. {act|İşleme karşı tebliğden itibaren [due|otuz gün] içinde idare mahkemesinde dava açma hakkınız bulunmaktadır}. Dava açılması tahsilatı durdurmaz.
- from: Karayolları Bölge Müdürlüğü
  subject: Kavşak düzenlemesi hk.
  text: |-
    İlgi yazınızla sanayi sitesi girişine sinyalizasyon kurulması ve sonucun 15 Mayıs 2026 tarihine kadar Başkanlığınıza bildirilmesi talep edilmişti.
    Kavşakta yedi gün boyunca trafik sayımı yapılmış, taşıt yoğunluğunun ışıklı düzenlemeyi gerektirdiği görülmüştür. İş bu yılın programına alınmış olup yüklenici, yer tesliminden itibaren kırk beş gün içinde imalatı bitirecektir. Çalışma sırasında yol trafiğe kapatılmayacaktır.
    Bilgilerinize arz ederim.
- from: Sarıgöl İl Emniyet Müdürlüğü Mali Suçlarla Mücadele Şubesi
  text: |-
    Şubemizce yürütülen bir tahkikatta, 2026 yılının ocak ve şubat aylarında bazı esnafa sahte ruhsat düzenlendiği yönünde bulgulara ulaşılmıştır. Şüphelilerden ikisi gözaltında olup gözaltı süresi yirmi dört saattir.
    {information|Ekte suretleri bulunan dört belgenin kurumunuzca düzenlenip düzenlenmediğinin}, {documents|düzenlenmiş ise dayanak evrakının [due|bugün saat 17.00'ye] kadar elden Şubemize ulaştırılmasını} arz ederim. Yazı içeriği ilgililerle paylaşılmamalıdır.
- from: Aile ve Sosyal Hizmetler İl Müdürlüğü
  subject: Sosyal yardım kaydı
  text: |-
    Tek başına yaşayan seksen iki yaşındaki Fadime Uzunel hakkında 10.02.2026 tarihinde sosyal inceleme yapılmış, huzurevine yerleştirilmesi için sıraya alınmıştır. Bekleme süresinin dört ayı bulabileceği öngörülmektedir.
    Bu dönemde mağduriyet yaşanmaması için {act|adı geçenin sıcak yemek ve evde temizlik hizmetlerinizden yararlandırılması}, {information|daha önce kendisine yardım yapılmışsa türü ve miktarı hakkında bilgi verilmesi} hususunda gereğini arz ederim.
- from: Cumhurbaşkanlığı Strateji ve Bütçe Başkanlığı
  text: |-
    Yatırım programı hazırlıklarında devam eden projelere öncelik verilecek, zorunlu hâller dışında yeni proje teklif edilmeyecektir. Bir yıl içinde bitirilebilecek işlere tam ödenek ayrılması esastır.
    {information|Kuruluşlar, gelecek yıla ait yatırım tekliflerini [due|31 Temmuz 2026] tarihine kadar bilgi sistemine gireceklerdir}. Teklif görüşmeleri ağustos ayı içinde yapılacak, takvim ayrıca duyurulacaktır. Program, bütçe kanununun yürürlüğe girmesinden sonra on beş gün içinde yayımlanacaktır.
- from: Personel Daire Başkanlığı
  subject: Yıllık izinlerin kullanımı
  text: |-
    İzin taleplerinde farklı uygulamalar görüldüğünden mevcut kuralların hatırlatılmasında yarar görülmüştür. Yıllık izin formları, izne ayrılmadan en az üç gün önce sistem üzerinden amire sunulur. Hastalık raporları en geç düzenlendiği günü izleyen günün mesai bitimine kadar birime ulaştırılır. Cari yıl ile bir önceki yıl dışında kalan izin hakları düşer.
    Bilgilerinizi ve biriminiz çalışanlarına duyurulmasını rica ederim.
- from: Sarıgöl 1. Noterliği
  text: |-
    Sayın muhatap, maliki bulunduğum dükkânı beş yıldır danışma bürosu olarak kullanmaktasınız. Her ayın beşinde ödenmesi kararlaştırılan kiralardan Mart ve Nisan 2026 dönemleri hesabıma yatmamıştır. Sözlü hatırlatmalarım da sonuçsuz kalmıştır.
    {act|Birikmiş 58.000 TL kira borcunu ihtarın elinize geçmesinden başlayarak [due|otuz gün] zarfında ödemenizi}, ödemediğiniz takdirde sözleşmeyi feshedip tahliye davası açacağımı noter aracılığıyla ihtaren bildiririm.
- from: Yükseköğretim Denetleme Kurulu
  subject: Olağan denetim
  text: |-
    Üniversitenizin olağan denetimi 9-13 Kasım 2026 tarihleri arasında iki Kurul üyesi tarafından yapılacaktır. Denetim son iki takvim yılını kapsayacaktır.
    {information|Ekli denetim tablolarının doldurularak denetimin başlamasından en az [due|on gün] önce Kurulumuza gönderilmesini}, {act|heyete eşlik etmek üzere bir rektör yardımcısının görevlendirilmesini} rica ederim. Düzenlenecek rapor, denetimin bitiminden sonra iki ay içinde Başkanlığa sunulacaktır.
- from: Devlet Su İşleri Şube Müdürlüğü
  text: |-
    Kuruçay deresi ıslah projesinin onaylı paftaları ile taşkın sınırlarını gösteren sayısal veriler, 23.03.2026 tarihli görüşmemizde kararlaştırıldığı üzere ekte sunulmuştur. İşin ihalesi haziran ayında yapılacak, yapım süresi dört yüz takvim günü olacaktır. Kamulaştırma gereken parsellerin maliklerine uzlaşma için on beş gün süre tanınmış olup görüşmeler Bölge Müdürlüğümüzce sürdürülmektedir.
    Bilgilerinize arz ederim.
- from: Arabulucu Sevda Tunalı
  text: |-
    Merhabalar,
    Kırtasiye alımından doğan fatura alacağına ilişkin dosyada ilk oturumu 3 Mart'ta yapmıştık. Karşı taraf dün faizden vazgeçebileceğini, anaparanın da iki taksitte ödenmesine razı olduğunu iletti. Altı haftalık yasal sürem dolmak üzere. {information|Komisyonunuzun bu öneriyi kabul edip etmediğini [due|önümüzdeki perşembeye] kadar bana bildirmenizi} rica ediyorum. Anlaşma olmazsa son tutanağı düzenleyip dosyayı kapatacağım.
    Saygılarımla.
- from: Sosyal Güvenlik Kurumu Sarıgöl İl Müdürlüğü
  subject: Kayıt ve belge ibrazı
  text: |-
    Bir sigortalının fazla çalışma ücretlerinin prime esas kazanca yansıtılmadığı yolundaki ihbarı üzerine işyeriniz incelemeye alınmıştır. İşverenler kayıtlarını on yıl, kamu idareleri otuz yıl saklamakla yükümlüdür.
    {documents|Ocak-Nisan 2026 dönemine ait ücret bordroları, puantaj cetvelleri ve banka ödeme listelerinin bu yazının tebliğinden itibaren [due|15 gün] içerisinde denetmenliğimize ibraz edilmesi} zorunludur. İbraz edilmemesi idari para cezasını gerektirir.
- from: İl Mahalli Çevre Kurulu Sekretaryası
  text: |-
    Kurul 12.02.2026 tarihinde Vali Yardımcısı başkanlığında toplanmıştır. Hava kalitesi ölçümleri hakkında sunum yapılmış, sınır değerin ocak ayında dokuz gün aşıldığı belirtilmiştir. Taş ocağı işletmecisine toz bastırma sistemini kurması için altmış gün süre verilmesine, süre sonunda tesisin İl Müdürlüğünce denetlenmesine oy birliğiyle karar verilmiştir. Kurulun bir sonraki toplantısı mayıs ayında yapılacaktır. Tutanak örneği üye kurumlara bilgi için dağıtılmıştır.
- from: Fen İşleri Müdürlüğü
  subject: Altyapı çakışması
  text: |-
    Lise Caddesinde asfalt serimine 8 Haziran 2026 tarihinde başlanacaktır. Serimden sonra üç yıl boyunca caddede kazıya izin verilmeyecektir. Doğal gaz şirketi kendi hatlarını geçen ay yenilemiştir.
    Güzergâhta biriminize ait eski içme suyu borusu bulunduğundan {act|hat yenileme ve abone bağlantılarının [due|22 Mayıs'tan] önce bitirilmesi} gerekmektedir. Aksi durumda doğacak kaplama bedeli biriminiz bütçesinden karşılanacaktır.
- from: Kamu Denetçiliği Kurumu
  subject: Tavsiye kararı
  text: |-
    Doğum sonrası yarım zamanlı çalışma isteği reddedilen personelinizin 20.01.2026 tarihli başvurusu kabul edilmiş, işlemin hukuka ve hakkaniyete uygun olmadığı sonucuna ulaşılmıştır.
    {act|Başvuranın talebinin makul sürede yeniden değerlendirilmesi} tavsiye olunmuştur. {information|Bu karar üzerine tesis edilen işlemin, çözüm uygulanabilir görülmüyorsa gerekçesinin [due|otuz gün] içinde Kurumumuza bildirilmesi} zorunludur. Başvuran, altmış günlük dava süresinin kalan kısmında idare mahkemesine gidebilir.
- from: Emre Saygılı (Bakanlık, Bütçe Dairesi)
  text: |-
    Nalan Hanım selamlar,
    Ek ödenek yazınız geldi, merak etmeyin. Ayın 15'ine kadar dönüş istemişsiniz ama Genel Müdür yurt dışında olduğu için imza biraz gecikti. Bu sabah onaylandı, tutar iki iş günü içinde hesaplarınıza yansır. Sizin ayrıca bir şey göndermenize gerek kalmadı, eksik olan cetveli biz sistemden aldık. Yıl sonuna kadar rahat edersiniz diye düşünüyorum.
    Görüşmek üzere.
- from: Taşlıca Kaymakamlığı
  text: |-
    Okul yolu üzerindeki metruk binanın çatısının kısmen çöktüğü, akşam saatlerinde madde bağımlılarınca kullanıldığı mahalle muhtarının 17.09.2026 tarihli dilekçesinden anlaşılmıştır. Kolluk ekipleri bölgede iki haftadır devriye gezmektedir.
    Herhangi bir olumsuzluğa meydan verilmemesi için {act|yapının teknik elemanlarınızca incelenerek girişlerinin ivedilikle kapatılmasını} ve {information|yıkım konusunda izlenecek yol hakkında Kaymakamlığımıza bilgi verilmesini} önemle rica ederim.
- from: Sarıgöl Vergi Dairesi Başkanlığı
  subject: Ödeme emri
  text: |-
    Vadesi 26.02.2026 olan gelir vergisi stopajı borcunuzun ödenmediği kayıtlarımızdan anlaşılmıştır. Borç aslı 131.750 TL olup her ay için ayrıca gecikme zammı hesaplanacaktır.
    {act|Tebliğ tarihinden itibaren [due|15 gün] içinde borcu ödemeniz veya mal bildiriminde bulunmanız} gerekir. {act|Böyle bir borcunuz olmadığı iddiasındaysanız yine [due|15 gün] içinde vergi mahkemesi nezdinde dava açabilirsiniz}. Aksi hâlde alacak cebren tahsil edilecektir.
- from: Türkiye Büyük Millet Meclisi Dilekçe Komisyonu
  text: |-
    Köylerine on bir aydır düzenli içme suyu verilemediğini belirten vatandaşların toplu dilekçesi 04.03.2026 tarihinde Komisyonumuza ulaşmıştır. Başkanlık Divanı dilekçeleri altmış gün içinde sonuçlandırmaktadır.
    Yapılacak incelemeye esas olmak üzere {information|kesintilerin nedeni, bugüne kadar alınan önlemler ve planlanan yatırımlar hakkındaki açıklamalarınızın 3071 sayılı Kanun gereğince en geç [due|otuz gün] içinde Komisyonumuza gönderilmesini} rica ederim.
- from: Ulaştırma ve Altyapı Bakanlığı
  subject: Siber olaylara müdahale usulleri
  text: |-
    Kurumsal ekiplerin çalışma esasları güncellenmiştir. Buna göre tespit edilen her siber olay gecikmeksizin ulusal merkeze bildirilir, olay raporu yetmiş iki saat içinde tamamlanır. Sızma testi yılda en az bir kez yaptırılır, iz kayıtları iki yıl muhafaza edilir. İrtibat kişisi değiştiğinde yeni bilgiler beş iş günü içinde platforma işlenir.
    6 Ocak 2026 tarihli duyuru yürürlükten kaldırılmıştır. Bilgilerinize sunulur.
- from: Taşlıca İlçe Tüketici Hakem Heyeti
  subject: Karar tebliği
  text: |-
    Tüketicinin, iptal edilen yüzme kursu için ödediği 4.500 TL'nin iadesi istemiyle yaptığı başvuru 19.05.2026 tarihinden önceki ödemeler yönünden incelenmiş ve haklı bulunmuştur. Üç aylık kursun hiç başlamadığı taraflar arasında tartışmasızdır.
    {act|Bedelin tüketiciye iade edilmesi} gerekmekte olup karar tarafları bağlar. {act|Karara karşı tebliğden itibaren [due|iki hafta] içinde tüketici mahkemesine itiraz edebilirsiniz}. İtiraz, kararın icrasını kendiliğinden durdurmaz.
- from: Sarıgöl İl Seçim Kurulu Başkanlığı
  text: |-
    Boşalan muhtarlıklar için ara seçim 7 Haziran 2026 Pazar günü yapılacaktır. Seçmen listeleri bir hafta askıda kalacak, itirazlar Kurulumuzca iki gün içinde karara bağlanacaktır.
    Sandık kurullarının oluşturulabilmesi amacıyla {information|kurumunuzda çalışan memurların unvan ve öğrenim durumlarını gösteren güncel listeye [due|24 Nisan] itibarıyla ihtiyaç duyulmaktadır}. Uzun süreli izinde olanlar ile güvenlik görevlileri bu kapsamın dışındadır.
- from: Basın ve Halkla İlişkiler Müdürlüğü
  subject: Aylık çağrı merkezi raporu
  text: |-
    Mart ayında çağrı merkezimize 6.412 başvuru gelmiş, bunların yüzde sekseni üç gün içinde sonuçlandırılmıştır. Ortalama cevap süresi geçen yılın aynı dönemine göre bir gün kısalmıştır. En çok sokak hayvanları ve yol bakımı hakkında arama yapılmış; vatandaşlar konteynerlerin yenilenmesini, sefer sayılarının artırılmasını istemiştir. Otuz günü aşan açık kayıt bulunmamaktadır.
    31.03.2026 itibarıyla hazırlanan ayrıntılı rapor bilgilerinize sunulur.
- from: Kamu İhale Kurumu
  text: |-
    Araç kiralama ihalenize ilişkin itirazen şikâyet Kurulun 13.05.2026 tarihli toplantısında sonuçlandırılmıştır. Üzerinde ihale bırakılan isteklinin iş deneyim belgesinin son beş yıla ait olmadığı belirlenmiştir.
    Düzeltici işlem olarak {act|anılan teklifin değerlendirme dışı bırakılması} ve {act|sonraki işlemlerin mevzuata uygun biçimde yeniden yapılması} gerekmektedir. Başvuru sahibi, başvuru bedelinin iadesini otuz gün içinde Kurumdan yazılı olarak isteyebilecektir.
- from: Hakan Yücesoy (Valilik Proje Ofisi)
  subject: Sunumlar
  text: |-
    Değerli arkadaşlar,
    Vali Bey'in başkanlık edeceği değerlendirme [attend|17 Haziran Çarşamba] saat 14.00'e alındı. {attend|Her kurumdan bir yetkiliyi salonda bekliyoruz}. Konuşmalar on dakikayı geçmeyecek. {documents|Slaytlarınızı toplantıdan [due|bir gün] önce bana gönderin ki} hepsini tek dosyada birleştirebileyim. Geçen sefer bellekten açmaya çalışırken yarım saat kaybetmiştik, aynı şeyi tekrar yaşamayalım istiyorum.
    Hepinize iyi çalışmalar.
- from: Vakıflar Bölge Müdürlüğü
  text: |-
    Ulu Cami çevresindeki meydan düzenlemesi için görüşümüzü soran, otuz gün içinde cevap verilmezse olumlu sayılacağını belirten 02.02.2026 tarihli yazınız ve ekindeki proje incelenmiştir.
    Düzenleme alanının vakıf parseline taşmadığı, şadırvan ile hazirenin olduğu gibi korunduğu görülmüştür. Projenin uygulanmasında İdaremiz açısından sakınca bulunmamaktadır. Caminin minaresinde süren onarım ise yüklenicimiz tarafından eylül sonuna kadar tamamlanacaktır.
    Bilgilerinize arz ederim.
- from: Sarıgöl İl Emniyet Müdürlüğü Trafik Denetleme Şubesi
  subject: Trafik idari para cezası karar tutanağı
  text: |-
    Kurumunuz adına tescilli kamyonetin 28.04.2026 günü çevre yolunda hız sınırını aştığı elektronik sistemle tespit edilmiş, sürücü belirlenemediğinden tutanak plakaya düzenlenmiştir.
    {act|Ceza tutarının tebliğden itibaren [due|bir ay] içinde ödenmesi gerekir}; ödenmeyen cezalara her ay yüzde beş faiz uygulanır. {act|İtirazınız varsa [due|15 gün] içinde sulh ceza hâkimliğine başvurabilirsiniz}. İhlal anına ait fotoğraf tutanağın arka yüzündedir.
- from: Kişisel Verileri Koruma Kurumu
  text: |-
    Hasta randevu sisteminize yetkisiz erişim sağlandığına dair bildiriminiz 16.02.2026 tarihinde, yetmiş iki saatlik süre içinde kayıtlarımıza girmiştir. Ancak formda etkilenen kişi sayısı belirtilmemiştir.
    İncelemenin sürdürülebilmesi için {information|ihlalden kaç kişinin ve hangi veri kategorilerinin etkilendiği}, {information|ilgili kişilere bildirim yapılıp yapılmadığı} hususlarında açıklamanıza gerek duyulmuştur. Cevabınız için yazımızın tebliğinden itibaren [due|on beş günlük] süreniz bulunmaktadır.
- from: Kültür ve Turizm İl Müdürlüğü
  subject: Turizm Haftası
  text: |-
    Turizm Haftası her yıl olduğu gibi 15-22 Nisan tarihleri arasında kutlanacaktır. Açılış günü tarihî çarşıda kortej yürüyüşü yapılacak, müzeler üç gün boyunca ücretsiz gezilebilecektir. Liseler arası fotoğraf yarışmasına katılmak isteyen öğrenciler eserlerini 3 Nisan 2026 tarihine kadar okul idarelerine teslim edeceklerdir. Etkinlikler bütün hemşehrilerimize açıktır.
    Kutlama programı ekte gönderilmiş olup bilgilerinize arz ederim.
- from: İş Sağlığı ve Güvenliği Birimi
  text: |-
    Merkez atölyede 06.05.2026 günü yapılan saha turunda dört yangın söndürücünün dolum tarihinin geçtiği, acil çıkış kapısının önüne palet yığıldığı görülmüştür. Aynı uygunsuzluklar üç ay önceki raporda da yer almıştı.
    {act|Kapının önü [due|iki gün] içinde boşaltılmalı}, {act|tüpler ise [due|ay sonuna] kadar yenilenmelidir}. Birimimiz haziranın ilk haftasında habersiz bir kontrol daha yapacak ve sonucu kurula raporlayacaktır.
- from: Sayıştay Başkanlığı
  subject: Taslak denetim raporu
  text: |-
    Düzenlilik denetimi sonucunda hazırlanan taslak raporda on dört bulguya yer verilmiştir. Bunlardan üçü, iki yıldır izlendiği hâlde düzeltilmeyen konulardır. Nihai raporun eylül ayında kamuoyuna açıklanması planlanmaktadır.
    {information|Bulgulara ilişkin idare görüşünüzün, raporun alındığı tarihten itibaren [due|otuz gün] içinde üst yönetici imzasıyla iletilmesini} rica ederim. Cevaplandırılmayan bulgular mevcut hâliyle rapor değerlendirme kuruluna sunulacaktır.
- from: Bilgi Edinme Değerlendirme Kurulu
  text: |-
    Kurumunuzun ret cevabına karşı yapılan itiraz 25.03.2026 tarihli toplantıda görüşülmüştür. Cevabın başvurana 9 Şubat'ta tebliğ edildiği, itirazın ise on beş günlük süre geçirildikten sonra yapıldığı anlaşıldığından işin esasına girilmemiştir. Başvuran, kararın tebliğinden itibaren altmış gün içinde idari yargıya başvurabilecektir. Kurumunuzca yapılacak bir işlem bulunmamakta olup karar örneği dosyanızda saklanmak üzere ekte gönderilmiştir.
- from: Dışişleri Bakanlığı
  text: |-
    Balkan ülkelerinden bir belediyenin, şehrinizle kardeş kent ilişkisi kurmak istediği Büyükelçiliğimizin 21.01.2026 tarihli yazısıyla bildirilmiştir. Karşı taraf sonbaharda üç günlük bir ziyaret gerçekleştirmeyi de arzu etmektedir. Kent hakkındaki tanıtıcı not ekte sunulmuştur.
    Muhatap makamlara verilecek yanıta esas teşkil etmek üzere, {information|öneriye ilişkin yaklaşımınızın Bakanlığımıza bildirilmesinde} yarar görüldüğünü saygılarımla arz ve rica ederim.
- from: Sarıgöl Valiliği İl Hukuk İşleri Müdürlüğü
  subject: Soru önergesi (GÜNLÜDÜR)
  text: |-
    İlimiz milletvekilinin sokak hayvanları bakımevlerine ilişkin yazılı soru önergesi Bakanlıktan alınmıştır. Önergelerin on beş gün içinde cevaplandırılması Anayasa gereği olup Bakanlık, Valiliğimizden 20 Şubat'a kadar bilgi beklemektedir.
    {information|Önergenin ikinci, dördüncü ve beşinci sorularına verilecek cevapların, yoruma yer bırakmayacak açıklıkta hazırlanıp [due|17.02.2026] günü mesai bitiminden önce Müdürlüğümüzde olacak şekilde gönderilmesini} rica ederim.
- from: Kütüphane ve Dokümantasyon Daire Başkanlığı
  text: |-
    Mühendislik alanındaki iki yeni veri tabanı 30 Nisan 2026 tarihine kadar deneme erişimine açılmıştır. Kampüs dışından kurum hesabıyla bağlanmak mümkündür. Kullanım sayıları yeterli bulunursa gelecek yıl abonelik değerlendirilecektir. Öte yandan ödünç kitap süresi akademik personel için otuz günden kırk beş güne çıkarılmış, gecikme uyarıları iade gününden üç gün önce gönderilmeye başlanmıştır.
    Akademik personele duyurulmasını arz ederim.
- from: Zeynep Aladağ (Muhasebe)
  subject: Avans kapama
  text: |-
    Serkan Bey,
    Fuar için 6 Nisan'da aldığınız avans hâlâ açık duruyor. Normalde bir ay içinde kapanması gerekiyordu, ben de yoğunluktan hatırlatamadım. {documents|Faturaları [due|yarın öğlene] kadar getirin}, {act|artan parayı da [due|hafta bitmeden] vezneye yatırın} lütfen. Yoksa gecikme zammı işletmek zorunda kalacağım, hiç istemiyorum. Otel faturasının aslı bende, onu aramanıza gerek yok.
    Sevgiler.
- from: Orman İşletme Müdürlüğü
  subject: İzin sahası
  text: |-
    İdarenize kırk dokuz yıllığına izin verilen su deposu sahasında, izin sınırı dışına yaklaşık iki yüz metrekare dolgu yapıldığı ihbar edilmiştir. Durumun yerinde ölçülerek belirlenmesi kararlaştırılmıştır.
    {attend|[attend|23.06.2026] Salı günü saat 09.30'da sahada yapılacak incelemede bir harita mühendisinizin hazır bulundurulmasını} arz ederim. Temsilciniz gelmese de ölçüm yapılacak, tutanak bir hafta içinde tarafınıza gönderilecektir.
- from: Enerji ve Tabii Kaynaklar Bakanlığı
  text: |-
    Kamu binalarında enerji tasarrufu hedefinin izlenmesine devam edilmektedir. Tüketim verilerinin her yıl mart ayı sonuna kadar portala girilmesi uygulaması aynen sürecektir.
    Bu yıla mahsus olmak üzere {act|enerji yöneticisi bulunmayan idarelerce [due|30.06.2026] tarihine kadar görevlendirme yapılacak}, {information|görevlendirilenlerin sertifika bilgileri [due|15.07.2026] tarihine kadar Bakanlığımıza bildirilecektir}. Sertifika eğitimleri on gün sürmekte olup takvim internet sitemizde yayımlanmıştır.
- from: Karaova 5. Noterliği
  subject: Temlik bildirimi
  text: |-
    Keşideci şirket, idarenizle imzaladığı on iki ay süreli yemek hizmeti sözleşmesi kapsamındaki alacaklarını 14.01.2026 tarihinde bir bankaya temlik etmişti. Kredi borcu tamamen kapandığından banka temlikten feragat etmiş ve durum taraflarca imza altına alınmıştır. Şirket, 31 Aralık 2026'da sona erecek sözleşmedeki edimlerini aynı şekilde yerine getirmeyi sürdürecektir.
    İşbu ihbarname yalnızca bilgi verilmesi amacıyla keşide edilmiştir.
- from: Sosyal Güvenlik Kurumu Emeklilik Hizmetleri Genel Müdürlüğü
  text: |-
    Kurumunuzdan ayrılan Necati Bozdoğan 02.03.2026 tarihinde emekli aylığı bağlanmasını istemiştir. Hizmet belgesinde on sekiz aylık bir dönemin boş bırakıldığı, bu sürede aylıksız izinde olup olmadığının anlaşılamadığı görülmüştür.
    Aylık bağlama işleminin sonuçlandırılabilmesi {documents|ilgilinin onaylı hizmet cetveli ile izin olurlarının Genel Müdürlüğümüze gönderilmesine} bağlıdır. Belgeler geldikten sonra işlem ortalama bir ayda tamamlanmaktadır. Bilgilerini ve gereğini rica ederim.
- from: Sağlık Bakanlığı Sağlık Hizmetleri Genel Müdürlüğü
  subject: Yönetmelik taslağı
  text: |-
    Evde sağlık hizmetlerine ilişkin yönetmelik taslağı, sahadan gelen öneriler doğrultusunda yeniden kaleme alınmıştır. Taslakta başvuruların üç iş günü içinde değerlendirilmesi ve mevcut birimlere uyum için bir yıl süre tanınması öngörülmektedir.
    {information|Taslak hakkındaki görüş ve önerilerinizin ekli forma işlenerek [due|yirmi bir gün] içinde gönderilmesini}, bu sürede yanıt alınamazsa olumlu görüş verilmiş sayılacağının bilinmesini rica ederim.
- from: Muayene ve Kabul Komisyonu
  text: |-
    Yüklenicinin 20.04.2026 tarihinde, sözleşmedeki otuz günlük teslim süresi içinde ambara getirdiği kırk adet bilgisayar komisyonumuzca muayene edilmiştir. Cihazların teknik şartnameye uygun olduğu, iki yıllık garanti belgelerinin kutularında bulunduğu görülmüştür. Ekranı çizik çıkan bir cihaz firma yetkilisince aynı gün yenisiyle değiştirilmiştir. Malların kabulünde sakınca olmadığına dair işbu tutanak üç nüsha olarak düzenlenmiş ve imzalanmıştır.
- from: Taşlıca Kaymakamlığı İlçe Yazı İşleri Müdürlüğü
  subject: Ön inceleme kararının tebliği
  text: |-
    İki personeliniz hakkında yürütülen ön inceleme sonunda 11.06.2026 tarihli kararla soruşturma izni verilmiştir. İlgililer bu karara karşı on gün içinde bölge idare mahkemesine itiraz edebilirler.
    {act|Kapalı zarf içindeki kararın adı geçenlere imza karşılığı tebliğ edilmesini}, {documents|tarihli tebellüğ belgelerinin [due|bir hafta] içerisinde Kaymakamlığımıza iadesini} rica ederim. Dosya, itiraz süresi dolunca Başsavcılığa gönderilecektir.
- from: Türkiye İnsan Hakları ve Eşitlik Kurumu
  text: |-
    Görme engelli başvurucu, 8 Mart 2026 tarihinde yaptığınız personel sınavında kendisine okuyucu verilmediğini ve bu nedenle ayrımcılığa uğradığını iddia etmektedir. Başvuru ön incelemeden geçmiştir.
    {defence|İddialara karşı yazılı görüşünüzü, istemin tebliğinden itibaren [due|on beş gün] içinde sunmanız} gerekmektedir. Görüşünüz başvurucuya iletilecek, kendisine de cevap için on beş gün verilecektir. Talep hâlinde bu süreler bir defaya mahsus uzatılabilir.
- from: Belediyeler Birliği
  subject: Çevrim içi seminer
  text: |-
    Birliğimizce 14 Ekim 2026 tarihinde iklim eylem planları konulu bir çevrim içi seminer düzenlenecektir. İki saat sürecek yayında örnek uygulamalar anlatılacak, izleyicilerin soruları yanıtlanacaktır. Seminer ücretsiz olup ön kayıt gerekmemektedir. Canlı izleyemeyenler kayda otuz gün boyunca eğitim portalımızdan ulaşabilecektir. Sunum dosyaları da yayından sonra aynı sayfaya konulacaktır.
    İlgilenen personelinize duyurulması hususunu bilgilerinize sunarım.
- from: Tuncay Erişen (İl Özel İdaresi)
  text: |-
    Ahmet abi merhaba,
    Bizim greyderin şanzımanı dağıldı, servis parçanın üç haftadan önce gelmeyeceğini söylüyor. Yayla yolunu da 15 Haziran'daki şenlikten evvel açmaya söz vermiştik. {information|Sizde boşta duran bir makine var mı, bir bakıp haber verir misin}? Mazotu ve operatörü biz karşılarız, resmî yazısını da ben hazırlarım. Olmazsa canın sağ olsun, kiralama yoluna gideriz.
    Selamlar.
- from: Sanayi ve Teknoloji İl Müdürlüğü
  text: |-
    Hizmet binanızdaki asansörün 03.08.2026 tarihli periyodik kontrolünde paraşüt freninin çalışmadığı görülmüş ve asansöre kırmızı etiket iliştirilmiştir. Bu durumdaki asansörlerin kullanılması yasaktır.
    Bina sorumlusu sıfatıyla {act|raporda sıralanan uygunsuzlukları gidermeniz} için tarafınıza [due|altmış gün] süre verilmiştir. Süre bitiminde muayene kuruluşu takip kontrolü yapacak, eksiklik sürüyorsa asansör mühürlenecek ve sonuç üç iş günü içinde Müdürlüğümüze iletilecektir.
