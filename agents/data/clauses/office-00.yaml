- from: Kumluk Valiliği
  text: |-
    Kış tedbirleri kapsamında il genelindeki araç varlığı belirlenecektir. {information|Kurumunuzdaki iş makinelerinin ekli tabloya işlenerek [due|20.11.2026] tarihine kadar Valiliğimize gönderilmesini} rica ederim.
- from: Kumluk Kaymakamlığı
  text: |-
    İlçemizde 12 Mayıs 2026 tarihinde yapılacak tatbikat nedeniyle Cumhuriyet Caddesi üç saat süreyle trafiğe kapatılacaktır. Kurumunuzca yapılacak bir işlem bulunmamaktadır. Bilgilerinize rica ederim.
- from: Sayıştay Başkanlığı
  text: |-
    Denetim sırasında tespit edilen bulgular ektedir. {information|Bulgulara ilişkin idare cevabının yazımızın alındığı tarihten itibaren [due|otuz gün] içinde gönderilmesi} gerekmektedir. Rapor, cevapların gelmesinden sonra iki ay içinde kesinleşecektir.
- from: Kamu Denetçiliği Kurumu
  text: |-
    Başvuran, 03.02.2026 tarihli dilekçesine altmış gün içinde cevap verilmediğini ileri sürmektedir. İnceleme altı ay içinde sonuçlandırılacaktır. {documents|Konuya ilişkin bütün yazışmaların birer örneğinin} ve {information|idarenizin görüşünün [due|on beş gün] içinde Kurumumuza iletilmesini} rica ederim.
- from: Kişisel Verileri Koruma Kurumu
  text: |-
    İlgili kişi, verilerinin silinmesi için başvurduğunu ve otuz gün içinde yanıt alamadığını belirtmiştir. {information|İddialara ilişkin açıklamalarınızın}, {documents|dayanak belgelerle birlikte 6698 sayılı Kanunun 15. maddesi uyarınca Kurumumuza gönderilmesi} hususunda gereğini rica ederim.
- from: Kamu İhale Kurumu
  text: |-
    İtirazen şikâyet başvurusu hakkında Kurulca yirmi gün içinde karar verilecektir. {documents|İhale işlem dosyasının onaylı örneğinin en geç [due|üç iş günü] içinde Kurumumuza ulaştırılması} gerekmektedir. Karar verilinceye kadar sözleşme imzalanamaz.
- from: Karaova Tüketici Hakem Heyeti
  text: |-
    Aboneniz tarafından yapılan başvurunun örneği ektedir. {defence|Savunmanızın tebliği izleyen [due|onuncu günün] mesai bitimine kadar Heyetimize sunulması}, aksi hâlde dosya üzerinden karar verileceği bildirilir. Heyetimiz başvuruları altı ay içinde karara bağlar.
- from: Karaova Arabuluculuk Bürosu
  text: |-
    İşçi alacaklarına ilişkin uyuşmazlıkta arabulucu olarak görevlendirildim. Süreci üç hafta içinde sonuçlandırmam gerekmektedir. {attend|Yetkili komisyonunuzun [attend|14 Ekim 2026] Çarşamba günü saat 14.00'te yapılacak ilk toplantıya katılmasını} rica ederim.
- from: Karaova 3. Noterliği
  text: |-
    Müvekkilin kira alacağı üç aydır ödenmemiştir. {act|Toplam 96.000 TL'nin işbu ihtarnamenin tebliğinden itibaren [due|yedi gün] içinde hesabımıza yatırılmasını}, aksi hâlde icra takibine başlanacağını ihtar ederiz. Sayın Noter, üç nüshadan birinin muhataba tebliğini dileriz.
- from: Sosyal Güvenlik Kurumu Karaova İl Müdürlüğü
  text: |-
    İşe giriş bildirgesinin süresinde verilmemesi nedeniyle kurumunuza 52.011 TL idari para cezası uygulanmıştır. {act|Cezanın tebliğ tarihinden itibaren [due|on beş gün] içinde ödenmesi} veya {act|aynı sürede Müdürlüğümüze itiraz edilmesi} mümkündür. İtirazı reddedilenler otuz gün içinde idare mahkemesine başvurabilir.
- from: Karaova Vergi Dairesi Müdürlüğü
  text: |-
    Mükellefin vadesi geçmiş borcu nedeniyle nezdinizdeki alacakları 6183 sayılı Kanunun 79. maddesine göre haczedilmiştir. {act|Borcunuz yoksa bunu haciz bildirisinin tebliğinden itibaren [due|yedi gün] içinde yazılı olarak bildirmeniz} gerekir. Süreyi geçirenler bir yıl içinde menfi tespit davası açabilir.
- from: Çevre ve Şehircilik İl Müdürlüğü
  text: |-
    Arıtma tesisinizden 04.03.2026 tarihinde alınan numune sınır değerleri aşmıştır. Belediyenize 310.000 TL idari para cezası verilmiştir. {act|Karara karşı tebliğden itibaren [due|otuz gün] içinde idare mahkemesinde dava açabilirsiniz}. Ceza bir ay içinde peşin ödenirse dörtte bir indirim uygulanır.
- from: İçişleri Bakanlığı
  text: |-
    Yazılı soru önergesinin Bakanlığımızca on beş gün içinde cevaplandırılması gerekmektedir.
    1. {information|Son üç yılda kaç sokak hayvanı kısırlaştırılmıştır?}
    2. {information|Barınağın kapasitesi nedir?}
    {information|Cevaba esas bilgilerin en geç [due|8 Nisan 2026] günü saat 12.00'ye kadar iletilmesini} rica ederim.
- from: Yükseköğretim Kurulu Başkanlığı
  text: |-
    Kontenjan teklifleri 2 Mart 2026 tarihinden itibaren sistem üzerinden alınacaktır. {act|Tekliflerinizin [due|27 Mart 2026] Cuma günü mesai bitimine kadar sisteme girilmesi} gerekmektedir. Kılavuz 30 Haziran 2026 tarihinde yayımlanacaktır.
- from: Hazine ve Maliye Bakanlığı
  text: |-
    Harcama birimleri her ayın beşinci gününe kadar nakit ihtiyaçlarını bildirecektir. Avanslar bir ay, krediler üç ay içinde kapatılacaktır. Bu Genelge 01.07.2026 tarihinde yürürlüğe girer. Bilgilerini ve gereğini rica ederim.
- from: Sağlık Bakanlığı
  text: |-
    Eski kayıt sistemi 31.12.2026 tarihine kadar açık kalacak, veriler doksan gün içinde Bakanlığımızca yeni sisteme aktarılacaktır. Birimlerin herhangi bir işlem yapmasına gerek yoktur. Personele duyurulmasını rica ederim.
- from: Karaova İl Millî Eğitim Müdürlüğü
  text: |-
    İlgi yazınızla istenen öğrenci sayıları ekteki tabloda gösterilmiştir. Taşımalı eğitime ait veriler on gün içinde ayrıca tarafınıza gönderilecektir. Bilgilerinize arz ederim.
- from: Karayolları 4. Bölge Müdürlüğü
  text: |-
    İlgi yazımızla altyapı geçişlerinin otuz gün içinde bildirilmesi istenmiş, ancak cevap alınamamıştır. İhale 15.06.2026 tarihinde yapılacaktır. {documents|Güzergâhtaki hatlarınızı gösteren paftaların [due|beş iş günü] içinde gönderilmesi} hususunu tekiden rica ederim.
- from: Kumluk Valiliği
  text: |-
    Konu, 20 Nisan 2026 Pazartesi günü yapılacak toplantıda ele alınacaktır. {information|İstenen bilgilerin toplantıdan [due|iki gün] önce Valiliğimize ulaştırılmasını} rica ederim.
- from: Kumluk Valiliği İl Planlama Müdürlüğü
  text: |-
    Yılın ikinci koordinasyon kurulu toplantısı 22.07.2026 tarihinde yapılacaktır. {information|Yatırım izleme raporlarının toplantıdan en az [due|bir hafta] önce sisteme yüklenmesi} ve {attend|[attend|22.07.2026] günü toplantıya üst yönetici düzeyinde katılım sağlanması} hususunda gereğini rica ederim.
- from: Karaova İlçe Emniyet Müdürlüğü
  text: |-
    Parkta meydana gelen yaralama olayı araştırılmaktadır. {documents|5 Şubat 2026 günü 19.00-21.00 saatlerine ait kamera görüntülerinin yazımızı getiren görevliye teslim edilmesini} arz ederim.
- from: Karaova Tapu Müdürlüğü
  text: |-
    Satışı istenen 114 ada 6 parsel hakkında işlem yapılacaktır. {information|Taşınmazın emlak vergisi borcunun bulunup bulunmadığının Müdürlüğümüze bildirilmesini} arz ederim.
- from: Devlet Su İşleri Bölge Müdürlüğü
  text: |-
    Dere ıslahı projesi hazırlanmaktadır. {information|Ekli güzergâha ilişkin kurum görüşünüzün [due|otuz gün] içerisinde bildirilmesi}, bu sürede cevap verilmediği takdirde görüşünüzün olumlu sayılacağı hususunu bilgilerinize sunarım.
- from: Karaova Belediye Başkanlığı
  text: |-
    Uygulama imar planı değişikliği hazırlanmış olup bir ay süreyle askıya çıkarılacaktır. {information|Plan teklifi hakkındaki görüşünüzün Başkanlığımıza iletilmesini} rica ederim.
- from: Türkiye İstatistik Kurumu
  text: |-
    Atık istatistikleri anketi başlamıştır. Anket 1 Ocak 2025 ile 31 Aralık 2025 arasındaki dönemi kapsar.
    {information|Son cevap tarihi: [due|15.05.2026]}
    Süresinde cevap vermeyenlere bir defaya mahsus yedi gün ek süre tanınır.
- from: Kalkınma Ajansı
  text: |-
    Mali destek programı ilan edilmiştir. İlgilenen kuruluşlar 30 Eylül 2026 tarihine kadar başvurabilir. Projelerin süresi en çok on iki aydır. Bilgilerinize sunulur.
- from: Karaova Üniversitesi Rektörlüğü
  text: |-
    Üniversitemizce 14-16 Ekim 2026 tarihlerinde bir sempozyum düzenlenecektir. Bildiri özetleri 1 Haziran 2026 tarihine kadar kabul edilecektir. Etkinliğin ilgililere duyurulması hususunda bilgilerinizi arz ederim.
- from: Karaova Ticaret Odası
  text: |-
    Odamızın kuruluş yıl dönümü töreni 9 Aralık 2026 günü yapılacaktır. Sizleri aramızda görmekten onur duyarız.
- from: Kumluk Valiliği
  text: |-
    Cumhuriyet Bayramı kutlama komitesi kurulacaktır. {information|Komitede görev alacak bir asıl ve bir yedek temsilcinin adının [due|cuma gününe] kadar bildirilmesini} rica ederim. Prova 27 Ekim 2026 günü yapılacaktır.
- from: Mülkiye Müfettişliği
  text: |-
    Ön inceleme raporunun otuz gün içinde bitirilmesi gerekmektedir. {documents|Ruhsat dosyasının onaylı örneğinin [due|iki gün] içinde}, {information|görevlilerin kimlik ve görev bilgilerinin ise [due|bir hafta] içinde Müfettişliğimize teslimini} rica ederim.
- from: İş Teftiş Kurulu
  text: |-
    Şantiyenizde yapılan teftişte on bir noksanlık belirlenmiştir. {act|Noksanlıkların tebliğden itibaren [due|yirmi gün] içinde giderilerek sonucunun bildirilmesi} gerekmektedir. Süre sonunda yeniden teftiş yapılacak, gerekirse iş otuz gün durdurulacaktır.
- from: Karaova İl Sağlık Müdürlüğü
  text: |-
    Şebeke suyundan alınan numunede klor saptanmamıştır. {act|Klorlamanın derhâl başlatılması}, {information|alınan önlemlerin [due|48 saat] içinde Müdürlüğümüze bildirilmesi} hususunda gereğini önemle arz ederim.
- from: Karaova Defterdarlığı
  text: |-
    Kira sözleşmeniz 31.08.2026 tarihinde sona erecektir. {information|Taşınmazı kullanmaya devam edip etmeyeceğinizin [due|temmuz ayı sonuna] kadar bildirilmesini} rica ederim.
- from: Karaova Defterdarlığı
  text: |-
    Kurumunuza yapılan tahsis 31.12.2026 tarihine kadar uzatılmıştır. Tahsis amacı iki yıl içinde gerçekleşmezse tahsis kaldırılır. Bilgilerinizi rica ederim.
- from: Bilgi Edinme Değerlendirme Kurulu
  text: |-
    Başvurusu reddedilen ilgili on beş günlük süresi içinde Kurulumuza itiraz etmiştir. Kurul otuz iş günü içinde karar verecektir. {documents|Başvuru ile ret yazısının örneklerinin} ve {information|ret gerekçesinin Kurula gönderilmesini} rica ederim.
- from: Türkiye Büyük Millet Meclisi Dilekçe Komisyonu
  text: |-
    Komisyonumuz dilekçeleri altmış gün içinde sonuçlandırır. {information|Ekli dilekçedeki iddiaların incelenerek sonucundan Komisyonumuza bilgi verilmesini} rica ederim.
- from: Kumluk Valiliği
  text: |-
    Valiliğimize verilen ekli dilekçe görev alanınıza girmektedir. {act|Konunun incelenerek yasal süresi içinde başvuru sahibine cevap verilmesini}, {information|sonucun [due|on gün] içinde Valiliğimize de bildirilmesini} rica ederim.
- from: Kumluk Valiliği CİMER Bürosu
  text: |-
    Başvuran, üç aydır yolun yapılmadığını ve iki hafta içinde çözüm beklediğini yazmıştır. Başvuru 02.06.2026 tarihinde kayda alınmıştır. {act|Başvurunun sistem üzerinden yanıtlanmasını} rica ederim.
- from: Kumluk Kaymakamlığı
  text: |-
    {act|Ekli CİMER başvurusunun en geç [due|17.09.2026] tarihine kadar cevaplandırılması} gerekmektedir. Başvuran, 10 Ağustos 2026 günü meydana gelen su baskınından şikâyetçidir.
- from: Personel Daire Başkanlığı
  text: |-
    Görevde yükselme sınavı 21 Kasım 2026 tarihinde yapılacaktır. Adaylar 16 Ekim 2026 tarihine kadar başvuruda bulunabilecek, sonuçlara beş iş günü içinde itiraz edebilecektir. Tüm personele duyurulur.
- from: Personel Daire Başkanlığı
  text: |-
    Emeklilik planlaması yapılacaktır. {information|31.12.2026 tarihine kadar yaş haddinden emekli olacak personelin listesinin Başkanlığımıza gönderilmesini} rica ederim.
- from: Strateji Geliştirme Daire Başkanlığı
  text: |-
    Faaliyet raporu şubat ayı sonuna kadar kamuoyuna açıklanacaktır. Bu nedenle {information|birim faaliyet raporlarının [due|23 Ocak 2026] tarihine dek Başkanlığımıza iletilmesi} büyük önem taşımaktadır. Gereğini rica ederim.
- from: Bilgi İşlem Müdürlüğü
  text: |-
    Sunucu bakımı nedeniyle belge sistemi 12.07.2026 Pazar günü saat 20.00'ye kadar kapalı olacaktır. Çalışma iki gün içinde tamamlanacaktır. Bilgilerinize sunulur.
- from: Strateji Geliştirme Müdürlüğü
  text: |-
    İzleme dönemi sona ermiştir. Müdürlükler gerçekleşme verilerini sisteme girecektir. {act|Veri girişlerinin son günü [due|20.07.2026] Pazartesi olup} bu tarihten sonra ekran kapatılacaktır. Bilgilerinize duyurulur.
- from: Genel Sekreterlik
  text: |-
    Tasarruf tedbirleri yeniden düzenlenmiştir.
    1. Taşıtlar görev emri olmadan çıkarılmayacaktır.
    2. {information|Her birim hazırlayacağı eylem planını bu Genelgenin yayımı tarihinden itibaren [due|on beş gün] içinde Genel Sekreterliğe gönderecektir}.
    3. Gelen evrak aynı gün içinde havale edilecektir.
- from: Rektörlük
  text: |-
    Süreli yazılar en geç beş iş günü içinde cevaplanacak, bilgi edinme başvuruları on beş iş günü içinde sonuçlandırılacaktır. Göreve başlayanlar bir ay içinde mal bildiriminde bulunacaktır. Uyulmasını rica ederim.
- from: Destek Hizmetleri Müdürlüğü
  text: |-
    {information|Müdürlükler, personel sayılarını gösteren listeyi [due|24.07.2026] tarihine kadar Müdürlüğümüze iletecektir}. Mevcut protokol 30.09.2026 tarihinde sona erecek, ihale ağustos ayı içinde yapılacaktır.
- from: Karaova Elektrik Dağıtım
  text: |-
    Trafo bakımı sebebiyle 18 Mart 2026 günü dört saat kesinti uygulanacaktır. Cihaz hasarları için on iş günü içinde şirketimize başvurulabilir. Anlayışınız için teşekkür ederiz.
- from: Kurgu Yapı Ltd. Şti.
  text: |-
    Üçüncü hakedişimiz kırk gündür ödenmemiştir. {act|Bedelin ihtarımızın tebliğini takip eden [due|on gün] zarfında ödenmesini}, ödenmezse sözleşmeyi feshedeceğimizi ihtaren bildiririz.
- from: Ece Kurgu
  text: |-
    Sokağımızdaki çukur iki aydır duruyor. {act|Çukurun [due|üç gün] içinde kapatılmasını istiyorum}.
- from: Ece Kurgu
  text: |-
    {act|16.03.2026 tarihinden 27.03.2026 tarihine kadar yıllık izin kullanmak istiyorum}. Gereğini arz ederim.
- from: Muayene ve Kabul Komisyonu
  text: |-
    Teslim edilen klasörlerin yirmisi kusurlu bulunmuştur. Kusurlu malların yüklenici tarafından beş iş günü içinde değiştirilmesine, ödemenin otuz gün içinde yapılmasına karar verilmiştir. İşbu tutanak üç nüsha düzenlenmiştir.
- from: İş Sağlığı ve Güvenliği Kurulu
  text: |-
    Kurul 05.03.2026 günü toplandı. Yangın tüplerinin nisan ayı sonuna kadar yenilenmesine, tatbikatın iki ay içinde yapılmasına, bir sonraki toplantının 07.05.2026 tarihinde olmasına karar verildi.
- from: İç Denetim Birimi
  text: |-
    Avansların on birinin bir ay içinde kapatılmadığı görülmüştür. Fazla ödemelerin üç ay içinde geri alınması önerilmektedir. İzleme denetimi yıl sonuna kadar tamamlanacaktır.
- from: Araştırma Dairesi
  text: |-
    İki personelin 20.07.2026 tarihinden 31.07.2026 tarihine kadar geçici olarak görevlendirilmesini olurlarınıza arz ederim. Görevliler dönüşü izleyen beş iş günü içinde rapor sunacaktır.
- from: İç Denetim Birimi
  text: |-
    Denetim raporu ektedir. {information|Bulgulara katılıp katılmadığınızın ve eylem planınızın [due|on beş gün] içinde Birimimize gönderilmesini} rica ederim.
- from: Hukuk Müşavirliği
  text: |-
    Kurumumuz aleyhine açılan davada savunma süresi 30 gündür. {documents|Savunmaya esas olmak üzere işlem dosyasının [due|10.04.2026] tarihine kadar Müşavirliğimize gönderilmesini} rica ederim.
- from: Hukuk Müşavirliği
  text: |-
    İdare mahkemesinin iptal kararı 02.03.2026 tarihinde tebliğ edilmiştir. Karara karşı tarafımızca istinaf yoluna başvurulacaktır. {act|Karar gereğinin gecikmeksizin yerine getirilmesini} rica ederim.
- from: Hukuk Müşavirliği
  text: |-
    Sorulan hususta sözleşmenin feshi için yükleniciye en az on gün süreli ihtar çekilmesi gerektiği değerlendirilmektedir. Takdiri Makamınıza ait olmak üzere görüşümüzü arz ederim.
- from: Karaova Orman İşletme Müdürlüğü
  text: |-
    İlgi yazınızla istediğiniz izin uygun görülmüştür. {act|İzin bedelinin tebliğden itibaren [due|bir ay] içinde yatırılması} ve {documents|taahhüt senedinin aynı sürede verilmesi} gerekir. İzin kırk dokuz yıl geçerlidir.
- from: Kültür Varlıklarını Koruma Bölge Kurulu
  text: |-
    Başvurunuz incelenmiş, rölöve projesinin eksik olduğu anlaşılmıştır. {documents|Eksik paftaların [due|altmış gün] içinde tamamlanarak Müdürlüğümüze iletilmesi hâlinde} konu Kurul gündemine alınacaktır.
- from: İller Bankası
  text: |-
    Kredi talebiniz Yönetim Kurulunca uygun bulunmuştur. Tutar on iş günü içinde hesabınıza aktarılacaktır. Geri ödeme 15.01.2027 tarihinde başlayacaktır. Bilgilerinize arz ederim.
- from: Karaova İl Afet ve Acil Durum Müdürlüğü
  text: |-
    Yarın akşama kadar kuvvetli yağış beklenmektedir. Vatandaşların dikkatli olması gerekmektedir. Bilgi amaçlı gönderilen bu yazıya cevap beklenmemektedir.
- from: Karaova İl Afet ve Acil Durum Müdürlüğü
  text: |-
    {information|Selde hasar gören tesislerinizin listesi [due|yarın] saat 10.00'a kadar elimizde olmalıdır}. Hasar tespit ekipleri bir hafta boyunca sahada kalacaktır.
- from: Karaova İl Özel İdaresi
  text: |-
    Geçen ay ödünç verilen greyderin kullanım süresi dolmuştur. {act|Aracın [due|ayın 20]'sine kadar iadesini} rica ederim.
- from: Aile ve Sosyal Hizmetler İl Müdürlüğü
  text: |-
    Hakkında inceleme yürütülen kişinin belediyenizden yardım aldığı öğrenilmiştir. {information|Son altı ay içinde yapılan yardımların türü ve tutarı hakkında Müdürlüğümüze bilgi verilmesi} hususunda gereğini arz ederim.
- from: Karaova Üniversitesi Personel Daire Başkanlığı
  text: |-
    Kurumunuzda görevli memur Üniversitemize naklen atanmak istemektedir. {information|Atanmasına muvafakat edilip edilmediğinin bildirilmesini}, {documents|uygun görülürse hizmet belgesinin gönderilmesini} arz ederim.
- from: Karaova İl Sağlık Müdürlüğü
  text: |-
    Kurumunuza atanan personelin özlük dosyası ekte gönderilmiştir. Adı geçen 02.02.2026 tarihinde ayrılmış olup on beş gün içinde göreve başlaması gerekmektedir. Bilgilerinize arz ederim.
- from: Karaova İl Nüfus Müdürlüğü
  text: |-
    Saklama süresi dolan seksen beş klasör ekli listeyle birlikte gönderilmiştir. {act|Klasörlerin kurum arşivine devralınması} hususunda gereğini arz ederim.
- from: Fen Fakültesi Dekanlığı
  text: |-
    Elektrik giderleri tertibindeki ödenek eylül ayı itibarıyla tükenmiştir. {act|Yıl sonuna kadar gereken 400.000 TL'nin aktarılması} hususunda gereğini arz ederim.
- from: Karaova Müftülüğü
  text: |-
    Kurs binamızın önündeki yol bozulmuştur. {act|Yolun onarılması için ekip görevlendirilmesini} arz ederim.
- from: Karaova Gençlik ve Spor Müdürlüğü
  text: |-
    Koşu 17 Mayıs 2026 Pazar günü yapılacaktır. {act|Parkura konulacak bariyerlerin yarıştan en geç [due|üç gün] önce teslim edilmesini} arz ederim.
- from: Cumhurbaşkanlığı Strateji ve Bütçe Başkanlığı
  text: |-
    Yatırım programı hazırlıkları başlamıştır. {information|Proje tekliflerinin yazımız tarihinden itibaren [due|yirmi gün] içinde bilgi sistemine işlenmesi} gerekmektedir. Program 15 Ocak 2027 tarihine kadar yayımlanacaktır.
- from: Ticaret Bakanlığı
  text: |-
    Yönetmelik taslağı ektedir. {information|Taslağa ilişkin görüş ve önerilerinizi ekli formu kullanarak [due|06.11.2026] tarihinden önce iletiniz}. Taslak, işletmelere altı aylık geçiş süresi tanımaktadır.
- from: Enerji Bakanlığı
  text: |-
    Bilindiği üzere kamu binalarının her yıl mart ayı sonuna kadar tüketim bildirimi yapması zorunludur. Kurumunuzun bildirimi süresinde ulaşmış olup eksiklik görülmemiştir. Teşekkür ederiz.
- from: Enerji Bakanlığı
  text: |-
    Bildirimlerin 31.03.2026 tarihine kadar yapılması gerekirken kurumunuzca giriş yapılmadığı görülmüştür. {act|Eksikliğin [due|on iş günü]nü geçmemek üzere tamamlanması} hususunda gereğini rica ederim.
- from: Kamu Denetçiliği Kurumu
  text: |-
    Başvurunun kabulüne, {act|mağduriyetin makul sürede giderilmesi için idareye tavsiyede bulunulmasına}, {information|tesis edilecek işlemin [due|otuz gün] içinde Kurumumuza bildirilmesinin zorunlu olduğuna} karar verilmiştir. Başvuranın dava açma süresi kaldığı yerden işlemeye başlar.
- from: Kamu Denetçiliği Kurumu
  text: |-
    İdareniz hakkındaki başvuru, talebin karşılandığı anlaşıldığından dostane çözüm kararıyla sonuçlandırılmıştır. Daha önce istenen belgelerin gönderilmesine gerek kalmamıştır. Bilgilerinizi rica ederim.
- from: Kişisel Verileri Koruma Kurumu
  text: |-
    Kurul, kamera kayıtlarının gereğinden uzun saklandığını belirlemiştir. {act|Aykırılığın giderilerek sonucundan [due|otuz gün] içinde Kurula bilgi verilmesi hususunda veri sorumlusunun talimatlandırılmasına} karar verilmiştir. Karara karşı altmış gün içinde dava açılabilir.
- from: Kamu İhale Kurumu
  text: |-
    Başvuru on günlük süre geçtikten sonra yapıldığından reddedilmiştir. Başvuru sahibi otuz gün içinde dava açabilir. İdarenizce ihale sürecine devam edilebilir. Karar bilgi için gönderilmiştir.
- from: Sayıştay Başkanlığı
  text: |-
    Sorgu ektedir. {defence|Sorumluların savunmalarının tebliğ tarihinden itibaren [due|otuz gün] içinde gönderilmesi}, {act|sorgunun ilgililere [due|yedi gün] içinde tebliğ edilerek alındılarının iletilmesi} gerekmektedir.
- from: Sayıştay Denetim Ekibi
  text: |-
    Denetim 9-20 Mart 2026 tarihlerinde yerinde yapılacaktır. {documents|Geçen yılın ödeme belgelerinin [due|9 Mart 2026] sabahına kadar hazır edilmesini} rica ederim. Bulgu yazılırsa cevap için ileride ayrıca otuz gün verilecektir.
- from: Karaova İlçe Seçim Kurulu
  text: |-
    Sandık kurulları oluşturulacaktır. {information|Görev alabilecek personel listesinin [due|beş gün] içerisinde Başkanlığımıza verilmesi} kanuni zorunluluktur. Listeler iki gün askıda kalacaktır.
- from: Karaova Askerlik Şubesi
  text: |-
    Personeliniz yoklama kaçağı görünmektedir. İlgilinin on beş gün içinde şubemize başvurması gerekmektedir. {act|Ekli yazının kendisine tebliğ edilerek} {documents|tebellüğ belgesinin gönderilmesini} arz ederim.
- from: Ziraat Odası
  text: |-
    Üyelerimiz sulama ücretini 30 Haziran 2026 tarihine kadar ödeyebilecektir. Duyurunun panonuza asılmasında yarar görülmektedir. Bilgilerinize sunarız.
- from: Karaova Devlet Hastanesi
  text: |-
    İlgi yazınızda sorulan rapor hastanemizce düzenlenmiştir. Rapor yirmi gün istirahat içermekte olup 14.04.2026 tarihine kadar geçerlidir. Başka bir bilgiye ihtiyaç duyulursa yazılabilir.
- from: Merkez Bankası Şubesi
  text: |-
    Merhaba, mutabakat formunu ekte yolluyorum. {information|İmzalayıp [due|çarşamba] gününe kadar geri gönderebilir misiniz?} Ben 24 Temmuz'a kadar izinde olacağım.
- from: Proje Ofisi
  text: |-
    Herkese merhaba, raporu [due|hafta sonuna] kadar bekliyoruz. {information|Kendi bölümünüzü yazıp bize iletirseniz seviniriz}. Geçen sefer üç hafta gecikmiştik.
- from: Karaova İl Tarım Müdürlüğü
  text: |-
    Hayvan pazarı şap hastalığı nedeniyle otuz gün süreyle kapatılmıştır. Karantina son vakadan itibaren on beş gün daha sürecektir. Yetiştiriciler hayvanlarını bir hafta içinde aşılatmak zorundadır. Bilgilerinize arz ederim.
- from: Karaova İl Göç İdaresi
  text: |-
    {information|Yabancı öğrencilerin kayıt durumlarını gösteren çizelgenin doldurularak ivedilikle Müdürlüğümüze gönderilmesi} gerekmektedir. Öğrenciler adres değişikliğini yirmi iş günü içinde bildirmekle yükümlüdür.
- from: Kumluk Valiliği
  text: |-
    {information|Bayram süresince nöbet tutacak personelin bayram tatiline kadar bildirilmesini} rica ederim.
- from: Kumluk Valiliği
  text: |-
    Konu: Okul servisleri
    {information|Denetim sonuçlarının gönderilmesini} rica ederim.
    Miat: [due|25.09.2026]
- from: Karaova İl Müdürlüğü
  text: |-
    {documents|Dosyanın [due|30.04.2026] tarihine kadar gönderilmesini} rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {information|Formun [due|20 gün] içinde gönderilmesi}, {information|adların [due|10.03.2026] tarihine kadar bildirilmesi} gerekmektedir.
- from: Karaova İl Müdürlüğü
  text: |-
    {information|Görüşünüzün bildirilmesini} rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {documents|Kararın bir örneğinin gönderilmesini} arz ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    Gereğini rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    Ekli listenin incelenmesi hususunda bilgilerinizi ve gereğini rica ederim.
