- id: 16-misleading-letters-01
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-02-09"
  personal: []
  text: |
    T.C.
    YELKOVAN ÜNİVERSİTESİ
    Bilgi İşlem Daire Başkanlığı
    Sayı : E-40218873-841.02.17-20914 09.02.2026
    Konu : Tertipler arası aktarma

    REKTÖRLÜK MAKAMINA

    Merkez yerleşkedeki sunucu odasında çalışan depolama ünitesinin disk doluluk oranı yüzde doksanı aşmış, öğrenci bilgi sistemi ile uzaktan eğitim yazılımının yedekleri alınamaz hâle gelmiştir. Güvenlik duvarı lisansı da mart sonunda bitmektedir. Teknik hazırlıklar Başkanlığımızca tamamlanmış olup bu yönden yapılacak bir işlem kalmamıştır.

    Ne var ki 06.3 gayrimaddi hak alımları tertibinde yalnızca 118.000 TL serbest ödenek bulunmaktadır. Yıl içinde kullanılmayacağı anlaşılan 03.7 tertibindeki 640.000 TL'nin anılan tertibe aktarılması, ayrıntılı finansman programının da buna göre revize edilerek ikinci üç aylık dilimin öne çekilmesi gerekmektedir.

    Aktarmanın bütçe kayıtlarına işlenmesi hususunda gereğini arz ederim.

    Öğr. Gör. Tanju KIVILCIM
    Daire Başkanı
    Bu belge, güvenli elektronik imza ile imzalanmıştır.
    Ek: Ödenek durum cetveli

- id: 16-misleading-letters-02
  type: ust_yazi
  unit: bilgi_islem
  missing: []
  date: "2026-04-14"
  personal: []
  text: |
    T.C.
    ÇAMLIBEL VALİLİĞİ
    Defterdarlık Muhasebe Müdürlüğü
    Sayı : E-71930046-713.04-5518 14.04.2026
    Konu : Ay sonu işlemlerinde yaşanan aksaklık

    VALİLİK MAKAMINA

    Müdürlüğümüzde her ayın son haftasında maaş, yolluk ve hakediş ödemelerine ait ortalama dokuz yüz ödeme emri belgesi muhasebeleştirilmekte, vergi iadeleri ile teminat çıkışları da aynı günlerde bankaya gönderilmektedir. Mart ayında bu belgelerin üçte biri ertesi aya sarkmıştır.

    Gecikmenin sebebi ödenek veya nakit yetersizliği değildir. Zemin kattaki kenar anahtar günde birkaç kez kendiliğinden kapanmakta, bu sırada on iki uç bilgisayarın merkezle bağlantısı kopmakta ve girilen kayıtlar kaybolmaktadır. Cihazın günlük dosyalarında port hataları görülmüştür.

    Anahtarın yedeğiyle değiştirilmesi, kablolamanın test edilmesi ve hat yapılandırmasının 24 Nisan'a kadar gözden geçirilmesi için teknik personel yönlendirilmesini arz ederim.

    Nermin ALAÇATI
    Muhasebe Müdürü
    e-imzalıdır

- id: 16-misleading-letters-03
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-05-06"
  personal: []
  text: |
    T.C.
    KUZEYKENT BÜYÜKŞEHİR BELEDİYESİ
    1. Hukuk Müşavirliği
    Sayı: E-28811450-903.07-7702 06/05/2026
    Konu: Kalem servisi

    GENEL SEKRETERLİĞE

    Müşavirliğimizce hâlen idare mahkemelerinde 1.140, adli yargıda 820 dava ile 2.300 icra dosyası takip edilmektedir. İstinaf ve temyiz süreleri, duruşma günleri ve bilirkişi raporlarına itirazlar kalem servisinde görevli üç memur eliyle izlenmektedir. Bu memurlardan biri nisan ayında emekliye ayrılmış, diğeri ise haziran başında doğum iznine çıkacağını bildirmiştir.

    Tek kişiyle yürütülecek bir kalemde süre kaçırılması kaçınılmaz olduğundan, tercihen adalet ön lisans programı mezunu iki veri hazırlama ve kontrol işletmeninin kurum içi nakil yoluyla birimimize verilmesi, bu mümkün olmazsa altı ay süreli geçici görevlendirme yapılması gerekmektedir.

    Boş kadro durumunun değerlendirilerek atama işlemlerinin başlatılmasını arz ederim.

    Av. Belgin SARIKAYA
    1. Hukuk Müşaviri
    Elektronik imzalıdır

- id: 16-misleading-letters-04
  type: ust_yazi
  unit: destek_hizmetleri
  missing: []
  date: "2026-01-19"
  personal: []
  text: |
    T.C.
    SAĞLIK HİZMETLERİ GENEL MÜDÜRLÜĞÜ
    Personel Dairesi Başkanlığı
    Sayı : E-55093127-934.01-1187 19.01.2026
    Konu : Aday memur eğitimi

    İLGİLİ MAKAMA

    Bu yıl ataması yapılan 164 aday memurun temel ve hazırlayıcı eğitimi 2-27 Mart tarihleri arasında yapılacaktır. Ders programı, eğitici görevlendirmeleri ve sınav komisyonu belirlenmiş; katılımcılara tebligat yapılmıştır. Eğitimi başarıyla bitirenlerin asalet tasdiki yıl sonunda gerçekleştirilecektir.

    Programda kullanılmak üzere 170 adet kolçaklı sandalye, dört adet beyaz yazı tahtası, 170 takım dosya, bloknot ve kalem ile yirmi iş günü boyunca öğle yemeğine ihtiyaç duyulmaktadır. Sandalyelerin ambar mevcudundan verilmesi, kalan kalemlerin piyasadan temin edilmesi ve misafirhane ile salon arasında sabah akşam iki otobüs tahsis edilmesi gerekmektedir.

    Teslimatın en geç 25 Şubat'ta tamamlanmasını rica ederim.

    Orhan TEKİNALP
    Genel Müdür a.
    Daire Başkanı
    e-imza
    Ek: İhtiyaç listesi

- id: 16-misleading-letters-05
  type: ust_yazi
  unit: hukuk
  missing: []
  date: "2026-06-22"
  personal: []
  text: |
    T.C.
    DERİNSU İL ÖZEL İDARESİ
    Destek Hizmetleri Müdürlüğü
    Sayı : E-90417732-045.02-3361 22.06.2026
    Konu : Akaryakıt alımı

    GENEL SEKRETERLİK MAKAMINA

    İdaremiz araç ve iş makineleri için açık ihale usulüyle 900 bin litre motorin alımı yapılmış, yüklenici ilk dört partiyi ambarımıza teslim etmiş, muayene ve kabul işlemleri tamamlanmıştır. Firma mayıs ayında konkordato talep etmiş ve hakkında üç aylık geçici mühlet kararı verilmiştir; beşinci parti teslim edilmemiştir.

    Mühlet süresi içinde sözleşmenin tek taraflı sona erdirilip erdirilemeyeceği, İcra ve İflas Kanunu'nun 296 ncı maddesinin idaremizi bağlayıp bağlamadığı ve alacağımızın komisere ne şekilde yazdırılacağı konularında tereddüde düşülmüştür.

    İleride idare aleyhine bir uyuşmazlığa meydan verilmemesi bakımından, izlenecek yol hakkında yazılı mütalaa alınmasını arz ederim.

    Cevdet ILGAZ
    Müdür
    (e-imzalı)
    Ekler: Sözleşme, mühlet kararı

- id: 16-misleading-letters-06
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-07-03"
  personal: []
  text: |
    T.C.
    ULAŞTIRMA ARAŞTIRMALARI KURUMU
    Başkanlık
    Sayı : E-11562984-602.04-9043 03.07.2026
    Konu : Ekli tabloların doldurulması

    DAĞITIM YERLERİNE

    İlgi : 2026/4 sayılı Genelge.

    İlgi Genelge ile kurumların beş yıllık amaç ve hedeflerine ne ölçüde ulaştıklarının altı ayda bir ölçülmesi öngörülmüştür. Bu çerçevede hazırlanan hedef kartları yazımız ekindedir. Kartlarda personel başına eğitim saati, yenilenen bilgisayar sayısı, sonuçlanan dava oranı ve tahsilatın tahakkuka oranı gibi on sekiz gösterge yer almaktadır.

    Her gösterge için başlangıç değeri, dönem hedefi ve haziran sonu gerçekleşmesi yazılacak; sapma varsa nedeni kısaca açıklanacaktır. Kurumunuzun bütün birimlerine ait verilerin tek elden birleştirilmesi ve tabloların 24 Temmuz 2026 tarihine kadar Başkanlığımıza ulaştırılması hususunda gereğini rica ederim.

    Dr. Aysel KONURALP
    Başkan Yardımcısı
    Bu belge güvenli elektronik imza ile imzalanmıştır.
    Ek: Hedef kartları (18 sayfa)
    Dağıtım: Bağlı ve ilgili kuruluşlara

- id: 16-misleading-letters-07
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-03-11"
  personal: []
  text: |
    T.C.
    SÖĞÜTLÜ KAYMAKAMLIĞI
    İlçe Tarım ve Orman Müdürlüğü
    Sayı : E-63384019-804.01-2276 11.03.2026
    Konu : Zarfın iadesi

    SÖĞÜTLÜ BELEDİYE BAŞKANLIĞINA

    Başkanlığınızca 4 Mart günü postaya verilen ve Müdürlüğümüze teslim edilen zarf açıldığında, içinden İlçe Malmüdürlüğüne hitaben yazılmış, emlak vergisi payları ile gecikme zammı hesaplarına ilişkin üç sayfalık bir yazı ve ödeme listeleri çıkmıştır. Zarfın üzerindeki barkod ise Müdürlüğümüze gönderilmesi gereken başka bir yazıya aittir.

    İki gönderinin zarflama sırasında karıştığı anlaşılmaktadır. İçeriği görev alanımıza girmeyen belgeler üzerinde hiçbir işlem yapılmamış, asılları ilişikte geri gönderilmiştir.

    Giden defterindeki kaydın düzeltilerek belgelerin doğru muhatabına yollanmasını, Müdürlüğümüze ait yazının da bulunup tarafımıza ulaştırılmasını arz ederim.

    Hamdi ÖZBİLEN
    İlçe Müdürü
    İmza
    Ek: Zarf ve içeriği

- id: 16-misleading-letters-08
  type: ust_yazi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-09-08"
  personal: []
  text: |
    T.C.
    AKYAMAÇ VALİLİĞİ
    İl Sağlık Müdürlüğü
    Sayı : E-34470215-821.05-16620 08.09.2026
    Konu : Duyuru metni ve afişler

    AKYAMAÇ BELEDİYE BAŞKANLIĞINA

    Ekim ayı boyunca ilimizde gezici araçlarla ücretsiz kanser taraması yapılacaktır. Araçlar, sağlık personeli ve sarf malzemesi Müdürlüğümüzce karşılanmakta olup Başkanlığınızdan herhangi bir ödenek ya da görevli istenmemektedir. Geçen yılki çalışmada vatandaşların çoğunun taramadan belediye paylaşımları sayesinde haberdar olduğu görülmüştür.

    Bu nedenle ekteki afişin ilan panolarınıza ve otobüs içi ekranlarınıza konulması, kırk saniyelik tanıtım filminin sosyal medya hesaplarınızda haftada iki kez yayımlanması, 1 Ekim günü yapılacak açılışa yerel gazete ve televizyon temsilcilerinin çağrılması uygun olacaktır.

    Yapılan paylaşımların erişim sayılarının ay sonunda Müdürlüğümüze bildirilmesini rica ederim.

    Uzm. Dr. Ferda KILAVUZ
    Vali a.
    İl Sağlık Müdürü
    e-imzalıdır
    Ek: Afiş, film bağlantısı

- id: 16-misleading-letters-09
  type: ust_yazi
  unit: genel_mudurluk
  missing: []
  date: "2026-10-02"
  personal: []
  text: |
    T.C.
    KIYI YÖNETİMİ BAKANLIĞI
    Özel Kalem Müdürlüğü
    Sayı : E-20077541-050.06-8815 02.10.2026
    Konu : Değerlendirme toplantısı

    LİMANLAR GENEL MÜDÜRLÜĞÜNE

    Sayın Bakanımızın başkanlığında 13 Ekim 2026 Salı günü saat 09.30'da Bakanlık Makam katında bağlı kuruluşların en üst amirleriyle bir araya gelinecektir. Toplantıda gelecek yılın bütçe teklifleri, boş kadrolar, devam eden büyük ihaleler ve basına yansıyan konular ele alınacak, kuruluşların birleştirilmesine ilişkin seçenekler üzerinde karar verilecektir.

    Toplantıya vekil veya temsilci kabul edilmeyecek olup Sayın Genel Müdürün şahsen hazır bulunması, kurumunun tutumunu on dakikayı geçmeyecek biçimde sözlü olarak açıklaması beklenmektedir. O tarihe rastlayan yurt içi ve yurt dışı programların ertelenmesi gerekmektedir.

    Katılım teyidinin 7 Ekim'e kadar Özel Kalemimize iletilmesini rica ederim.

    Kutay ERSÖZLÜ
    Bakan a.
    Özel Kalem Müdürü
    e-imzalıdır

- id: 16-misleading-letters-10
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-08-17"
  personal: []
  text: |
    T.C.
    BOZTEPE ÜNİVERSİTESİ
    Fen Fakültesi Dekanlığı
    Sayı : E-77201938-903.05.02-44190 17.08.2026
    Konu : Sağlık raporu

    REKTÖRLÜK MAKAMINA

    Fakültemiz Kimya Bölümü laboratuvarında teknisyen kadrosunda çalışan 4417 sicil numaralı personele Üniversite Hastanesi sağlık kurulunca 10.08.2026 tarihinden başlamak üzere kırk beş gün istirahat verilmiştir. Raporun aslı ile Dekanlığımızca alınan hastalık izni oluru ilişikte sunulmuştur. Raporun sonuç bölümünde süre bitiminde kontrol muayenesi önerilmektedir.

    İlgilinin takvim yılı içinde kullandığı diğer istirahatler toplam altı gün olup bunlar daha önce bildirilmiştir. Yokluğunda laboratuvar hizmetleri bölümdeki diğer teknisyen tarafından yürütülecektir.

    Belgelerin özlük dosyasına konulması ve izin kayıtlarına işlenmesi hususunu bilgilerinize arz ederim.

    Prof. Dr. Sezgin OKYAR
    Dekan
    e-imzalıdır
    Ekler:
    1- Sağlık kurulu raporu
    2- Olur

- id: 16-misleading-letters-11
  type: ust_yazi
  unit: destek_hizmetleri
  missing: []
  date: "2026-11-24"
  personal: []
  text: |
    T.C.
    GÜMÜŞDERE BELEDİYESİ
    Kültür İşleri Müdürlüğü
    Sayı : E-48120655-807.01-6034
    Tarih : 24.11.2026
    Konu : Hasar tespit tutanağı

    BAŞKANLIK MAKAMINA

    Kültür merkezimizin çatısından 21 Kasım gecesi su sızmış, sahne üstündeki asma tavanın yaklaşık otuz metrekaresi çökmüştür. Durum ertesi sabah görevlilerce yerinde görülerek imza altına alınmış, düzenlenen tutanak ve fotoğraflar yazımıza eklenmiştir. Olayda yaralanan olmamıştır.

    Salonda aralık ayının ikinci haftasından itibaren tiyatro şenliği ve basına açık ödül töreni yapılması planlandığından, çatı yalıtımının yenilenmesi, tavan levhalarının değiştirilmesi ve ıslanan elektrik tesisatının elden geçirilmesi işlerinin o tarihe kadar bitirilmesi gerekmektedir. Müdürlüğümüzde bu işleri yapacak usta bulunmamaktadır.

    Bakım onarım ekibinin ivedilikle yönlendirilmesini arz ederim.

    Gülay ŞENOCAK
    Müdür
    e-imzalıdır
    Ek: Tutanak (1 sayfa), fotoğraflar

- id: 16-misleading-letters-12
  type: yargi_evraki
  unit: hukuk
  missing: [konu]
  date: "2026-02-26"
  personal: []
  text: |
    T.C.
    ILICAK
    3. İŞ MAHKEMESİ
    Sayı : 2025/612 Esas 26/02/2026

    ILICAK SU VE KANALİZASYON İDARESİNE

    Mahkememizde görülmekte olan işçilik alacağı davasının tensip zaptı uyarınca;

    Davalı idarenizde alt işveren işçisi olarak çalıştığı anlaşılan ve kimlik bilgileri ekli listede yazılı davacıya ait işe giriş bildirgesi, ücret bordroları, yıllık izin defteri, puantaj cetvelleri, varsa disiplin cezaları ve özlük dosyasının tamamının aslı gibidir şerhli birer örneğinin duruşmanın bırakıldığı 14/04/2026 gününden önce Mahkememize gönderilmesi,

    Belgelerin verilen kesin süre içinde sunulmaması ve kabul edilebilir bir mazeret de gösterilmemesi hâlinde Hukuk Muhakemeleri Kanunu'nun 220 nci maddesi gereğince karşı tarafın beyanının esas alınabileceği, cevabınızda dosya numaramızın belirtilmesi hususu ihtaren rica olunur.

    Katip 188204 Hakim 120377
    e-imzalıdır e-imzalıdır

- id: 16-misleading-letters-13
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-05-18"
  personal: []
  text: |
    T.C.
    SOSYAL GÜVENLİK KURUMU BAŞKANLIĞI
    Karlıca Sosyal Güvenlik Merkezi
    Sayı : E-85530172-206.16-771203 18.05.2026
    Konu : Hatırlatma

    KARLICA BELEDİYE BAŞKANLIĞINA

    Merkezimizde işlem gören işyerinizde çalıştırılan sigortalılara ait 2026 yılı ocak, şubat ve mart dönemi prim ve işsizlik sigortası tutarlarının vadesinde yatırılmadığı kayıtlarımızdan anlaşılmıştır. Personelin hizmet bildirimlerinde ve işe giriş çıkış işlemlerinde bir eksiklik yoktur.

    Bugün itibarıyla asıl borç 2.418.700 TL, gecikme cezası ve zammı 196.340 TL'dir. Borcun on beş gün içinde anlaşmalı bankalara yatırılması ya da tecil ve taksitlendirme için başvurulması gerekmektedir; aksi takdirde genel bütçe vergi gelirlerinden ayrılan payınızdan kesinti yapılması yoluna gidilecektir.

    Ödeme yapılmış ise dekontların mutabakat için Merkezimize gönderilmesini arz ederim.

    Selami DURUKAN
    Merkez Müdürü
    e-imzalıdır
    Ek: Borç dökümü

- id: 16-misleading-letters-14
  type: ust_yazi
  unit: bilgi_islem
  missing: []
  date: "2026-09-21"
  personal: []
  text: |
    T.C.
    TAŞHAN VALİLİĞİ
    İl Millî Eğitim Müdürlüğü
    İnsan Kaynakları Şubesi
    Sayı : E-19944803-710.03-90871 21.09.2026
    Konu : Ayrılan ve başlayan personel

    MÜDÜRLÜK MAKAMINA

    Yaz dönemi yer değiştirme takvimi sonunda Müdürlüğümüzden on dört personel naklen ayrılmış, beş personel emekli olmuş, on bir personel de göreve başlamıştır. Atama kararnameleri tebliğ edilmiş, ayrılış ve başlayış yazıları özlük dosyalarına kaldırılmıştır.

    Ayrılanlardan bazılarının hâlâ ortak klasörlere ve kurumsal posta kutularına uzaktan bağlanabildiği fark edilmiştir. Ek-1 listedeki kişilerin etki alanı hesaplarının bugün kapatılması, Ek-2 listedekilere ise kullanıcı tanımlanarak belge yönetim sisteminde şubelerine uygun rollerin verilmesi ve ilk parolalarının kapalı zarfla teslim edilmesi gerekmektedir.

    İşlem sonucundan Şubemize bilgi verilmesini arz ederim.

    Hülya BERKSOY
    Şube Müdürü
    e-imzalıdır
    Ek: İki liste

- id: 16-misleading-letters-15
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-12-01"
  personal: []
  text: |
    T.C.
    DEVLET ARŞİVLERİ BAŞKANLIĞI
    Belge Tespit ve Değerlendirme Dairesi
    Sayı : E-30661287-805.02-12408 01.12.2026
    Konu : Yıllık faaliyet raporu formu

    ORTAKÖPRÜ ÜNİVERSİTESİ REKTÖRLÜĞÜNE

    Yükümlü kuruluşlar, yıl içinde arşivlerinde yürüttükleri çalışmaları izleyen yılın ocak ayında Başkanlığımıza bildirmek zorundadır. Üniversitenizin geçen yıla ait bildirimi kayıtlarımızda bulunamamıştır.

    Ekteki formda birim arşivlerinden kurum arşivine devredilen klasör sayısının, saklama süresi dolan muhasebe, ihale ve öğrenci dosyalarından ayıklananların, imha listelerinin ve raf uzunluğunun metre olarak gösterilmesi gerekmektedir. Belge yöneticisi değişmişse yenisinin adı ve iletişim bilgileri de forma yazılmalıdır.

    Her iki yıla ait formların doldurularak 29 Ocak 2027 tarihine kadar gönderilmesi hususunda gereğini rica ederim.

    Necati GÖKDEMİR
    Başkan a.
    Daire Başkanı
    Belge güvenli elektronik imzalıdır.
    Ek: Form

- id: 16-misleading-letters-16
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-03-30"
  personal: []
  text: |
    T.C.
    PINARÖZÜ VALİLİĞİ
    İl Planlama ve Koordinasyon Müdürlüğü
    Sayı : E-52208164-602.07-4419 30.03.2026
    Konu : Birinci dönem verileri

    PINARÖZÜ İL ÖZEL İDARESİNE

    İlgi : 12.01.2026 tarihli ve 310 sayılı yazımız.

    İlgi yazımızla, ilimizde yürütülen kamu yatırımlarının üçer aylık dönemler hâlinde izleneceği bildirilmiş ve proje listeleri istenmişti. Aradan geçen sürede İdarenizden bir cevap alınamamıştır.

    Köy yolu asfaltı, içme suyu deposu, okul onarımı ve sulama kanalı projelerinizin her biri için başlama ve bitiş yılı, fiziki gerçekleşme yüzdesi ile karşılaşılan darboğazların izleme tablosuna işlenmesi gerekmektedir. Veriler ilin yatırım değerlendirme raporuna esas alınacak, eksik bildirim yapan kuruluşlar raporda ayrıca gösterilecektir.

    Tekide mahal bırakılmadan tablonun 6 Nisan'a kadar gönderilmesini önemle rica ederim.

    İlker SOYDANER
    Vali a.
    Vali Yardımcısı
    e-imzalıdır

- id: 16-misleading-letters-17
  type: ust_yazi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-04-27"
  personal: []
  text: |
    T.C.
    ESENYURT OVASI KAYMAKAMLIĞI
    Yazı İşleri Müdürlüğü
    Sayı : E-67015529-622.01-1850 27.04.2026
    Konu : Dilekçe

    BELEDİYE BAŞKANLIĞINA

    Kaymakamlığımız açık kapı bürosuna gelen Çınaraltı Mahallesi sakinleri, verdikleri kırk iki imzalı dilekçede "Pazar kurulduğu günlerin akşamı sokağımız süpürülmüyor, kokudan pencere açamıyoruz, defalarca aradık kimse gelmedi, mağduriyetimizin giderilmesini istiyoruz" demektedir. Dilekçede ayrıca pazar esnafının sabahın erken saatlerinde yüksek sesle tezgâh kurduğundan yakınılmaktadır.

    Şikâyet konuları Başkanlığınızın görev alanında kaldığından dilekçenin bir örneği ilişikte gönderilmiştir. Yakınmaların yerinde araştırılması, sonucundan yasal süresi içinde ilk imza sahibine doğrudan cevap verilmesi ve verilen cevabın bir örneğinin Kaymakamlığımıza da iletilmesi hususunda gereğini rica ederim.

    Tolga AYDINOL
    Kaymakam
    e-imzalıdır
    Ek: Dilekçe (3 sayfa)

- id: 16-misleading-letters-18
  type: ust_yazi
  unit: genel_mudurluk
  missing: []
  date: "2026-06-10"
  personal: []
  text: |
    T.C.
    SARPKAYA TEKNİK ÜNİVERSİTESİ REKTÖRLÜĞÜ
    Sayı : E-14427790-030.03-27751 10.06.2026
    Konu : Ortak merkez kurulması

    MADEN ARAŞTIRMA GENEL MÜDÜRLÜĞÜNE

    Kurumlarımız arasında yıllardır öğrenci stajı, laboratuvar cihazlarının ortak kullanımı ve veri paylaşımı alanlarında dağınık biçimde süren çalışmaların kalıcı bir çatıya kavuşturulmasında yarar görmekteyiz. Senatomuz, iki kurumun eşit temsil edileceği bir araştırma merkezi kurulmasını ilke olarak benimsemiştir.

    Merkezin yönetim yapısı ve tarafların üstleneceği yükümlülükler her iki kurumun en üst düzeyde vereceği karara bağlıdır. Hazırladığımız niyet belgesini takdirlerinize sunuyor, uygun bulmanız hâlinde Sayın Genel Müdür ile temmuz ayının ilk haftasında bir araya gelerek belgeyi birlikte imzalamayı öneriyoruz.

    Bilgilerini ve gereğini saygılarımla arz ederim.

    Prof. Dr. Müjgan ELVERDİ
    Rektör
    e-imzalıdır
    Ek: Niyet belgesi

- id: 16-misleading-letters-19
  type: ust_yazi
  unit: insan_kaynaklari
  missing: [sayi]
  date: "2026-10-15"
  personal: []
  text: |
    T.C.
    YAYLADÜZÜ BELEDİYESİ
    Ulaşım Hizmetleri Müdürlüğü
    15.10.2026
    Konu: Garajda görevli şoför

    Başkan Yardımcılığına

    Müdürlüğümüz garajında 27 otobüs ve 9 hizmet aracı bulunmakta, araçların bakımı, akaryakıt ikmali ve sefere çıkışı vardiya çizelgesine göre yapılmaktadır. 2208 sicil numaralı şoför 5, 6 ve 12 Ekim günlerinde sabah vardiyasına gelmemiş, bu yüzden üç hatta ilk seferler yapılamamıştır. Amirlerince tutulan tutanaklar ektedir.

    Kendisinden sözlü olarak açıklama istenmiş, ancak herhangi bir izin belgesi ya da istirahat raporu getirmemiştir. Aynı işçi geçen yıl da benzer davranışı nedeniyle uyarılmıştır.

    Toplu iş sözleşmesinin ceza cetveline göre savunmasının alınarak dosyasının kurula sevk edilmesini, gelmediği günlerin puantajına işlenmesini arz ederim.

    Rıdvan KOÇYİĞİT
    Müdür V.
    İmza

- id: 16-misleading-letters-20
  type: yargi_evraki
  unit: mali_hizmetler
  missing: []
  date: "2026-07-28"
  personal: []
  text: |
    T.C.
    AKKUM İCRA DAİRESİ
    Sayı : 2026/4471 Esas 28.07.2026
    Konu : Kesintilerin yatırılması

    AKKUM DEVLET HASTANESİ BAŞHEKİMLİĞİNE
    (Maaş Mutemetliği)

    İlgi : 03.02.2026 tarihli müzekkeremiz.

    Kurumunuzdan aylık alan dosya borçlusunun maaşının dörtte biri üzerine ilgi müzekkere ile haciz konulmuş, şubat-mayıs aylarına ait kesintiler dairemiz hesabına girmiştir. Haziran ve temmuz aylarında ise hesaba herhangi bir para yatmamıştır. Bakiye borç faiziyle birlikte 61.284,10 TL'dir.

    İki aya ait tutarın bordrodan kesilip kesilmediğinin kontrol edilmesi, kesilmiş ve emanet hesabında bekliyorsa açıklama kısmına dosya numarası yazılarak derhâl dairemizin banka hesabına aktarılması, bundan sonraki kesintilerin de borç bitinceye kadar her ay düzenli gönderilmesi rica olunur.

    İcra Müdür Yardımcısı 204118
    e-imzalıdır

- id: 16-misleading-letters-21
  type: cevap_yazisi
  unit: destek_hizmetleri
  missing: []
  date: "2026-03-05"
  personal: []
  text: |
    T.C.
    DEVLET MALZEME OFİSİ
    Karaçam Bölge Müdürlüğü
    Sayı : E-73318420-934.02-5127 05.03.2026
    Konu : Büro mobilyaları

    KARAÇAM İL ÖZEL İDARESİNE

    İlgi : 19.02.2026 tarihli ve 2214 sayılı yazı.

    Yeni hizmet binanız için sipariş edilen kırk çalışma masası ile seksen dolabın ne zaman teslim edileceği ve renk değişikliği yapılıp yapılamayacağı ilgide kayıtlı yazıyla sorulmaktadır.

    Üretici firmayla görüşülmüştür. Masalar 23 Mart haftasında sevk edilecektir. Dolaplar, kilit aksamının gecikmesi yüzünden 6 Nisan'a kalacaktır. Gövde panelleri kesilmiş olduğundan bu aşamada renk değişikliğine imkân bulunmamaktadır. Montaj firma ekibince ücretsiz yapılacaktır; teslim günü ambar görevlinizin ve muayene komisyonunuzun hazır olması yeterlidir.

    Bilgilerinize arz ederim.

    Sabri YALÇINER
    Bölge Müdürü
    e-imzalıdır

- id: 16-misleading-letters-22
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-04-02"
  personal: []
  text: |
    T.C.
    KÜLTÜR VARLIKLARI GENEL MÜDÜRLÜĞÜ
    Sayı : E-26650931-903.02-30982 02.04.2026
    Konu : Muvafakat

    DENİZOVA BELEDİYE BAŞKANLIĞINA

    İlgi : Denizova Belediye Başkanlığının 10.03.2026 tarihli ve 4471 sayılı yazısı.

    Genel Müdürlüğümüz taşra teşkilatında mimar kadrosunda bulunan 30718 sicil numaralı memurun Belediyenizde boş bulunan aynı unvanlı kadroya atanmasının düşünüldüğünden bahisle, bir sakınca olup olmadığının bildirilmesi istenilmektedir.

    İlgilinin görev yaptığı müdürlükte başka mimar bulunmamakta, yürütmekte olduğu restorasyon ihalelerinin kontrollüğü yıl sonuna kadar sürmektedir. Hizmetine ihtiyaç duyulduğundan kurumlar arası geçişine bu aşamada izin verilememiştir. Bu sebeple özlük dosyası ve hizmet belgesi gönderilmemiştir. Durum gelecek yıl yeniden ele alınabilecektir.

    Bilgilerini rica ederim.

    Zuhal ERKMENOĞLU
    Genel Müdür Yardımcısı
    e-imzalıdır

- id: 16-misleading-letters-23
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: []
  date: "2026-05-12"
  personal: []
  text: |
    T.C.
    GELİR İDARESİ BAŞKANLIĞI
    Uzunova Defterdarlığı
    Sayı : E-81146205-155.01-61340 12.05.2026
    Konu : Yazılım bakım sözleşmesinde damga vergisi

    UZUNOVA ÜNİVERSİTESİ REKTÖRLÜĞÜNE

    İlgi : 08.04.2026 tarihli özelge talep formu.

    İlgide kayıtlı formda, öğrenci otomasyonu ile sunucuların bakımı için imzalanan sözleşmenin süresinin bir yıl uzatıldığı belirtilerek uzatma kâğıdının vergiye tabi olup olmadığı hususunda Defterdarlığımız görüşü istenmektedir.

    488 sayılı Kanun'un 14 üncü maddesinde, mukavelenamelerin müddetinin uzatılması hâlinde aynı miktar veya nispette vergi alınacağı hükme bağlanmıştır. Resmî dairelerle kişiler arasındaki işlemlere ait kâğıtların vergisini kişiler öder.

    Buna göre uzatılan döneme isabet eden bedel üzerinden nispi vergi hesaplanması ve bu tutarın ilk hakedişten kesilerek beyan edilmesi gerekmektedir.

    Bilgi edinilmesini rica ederim.

    Veysel ARIKBOĞA
    Defterdar a.
    Grup Müdürü
    e-imzalıdır

- id: 16-misleading-letters-24
  type: cevap_yazisi
  unit: bilgi_islem
  missing: [ilgi]
  date: "2026-06-16"
  personal: []
  text: |
    T.C.
    NÜFUS HİZMETLERİ GENEL MÜDÜRLÜĞÜ
    Sayı : E-47702318-719-88214 16.06.2026
    Konu : Servis erişimi hakkında bilgilendirme

    KAYABAŞI BELEDİYE BAŞKANLIĞINA

    Adres sorgulama servisine haziran başından beri bağlanamadığınızı belirterek sebebini ve ne yapmanız gerektiğini sormuştunuz.

    Kayıtlarımıza bakıldığında isteklerinizin, tanımlı olandan farklı bir IP adresinden geldiği için güvenlik duvarında düşürüldüğü görülmüştür. İnternet hattınızın değiştiği anlaşılmaktadır. Yeni adres bugün izin listesine eklenmiş, deneme sorgusu başarılı olmuştur. Kullanıcı adınız ve sertifikanız geçerliliğini korumaktadır; yeniden taahhütname vermenize gerek yoktur.

    İkinci sorunuza gelince, günlük sorgu kotası beş bin olarak kalacak, artırım ancak altı aylık kullanım görüldükten sonra ele alınacaktır.

    Bilgilerinize sunulur.

    Erdinç SAVAŞKAN
    Daire Başkanı
    e-imzalıdır

- id: 16-misleading-letters-25
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: "2026-01-27"
  personal: []
  text: |
    T.C.
    YEŞİLHAN VALİLİĞİ
    İl Afet ve Acil Durum Müdürlüğü
    Sayı : E-39081466-641.04-1093 27.01.2026
    Konu : 2025/884 E. sayılı dosya

    YEŞİLHAN BELEDİYE BAŞKANLIĞINA

    İlgi : 13.01.2026 tarih ve 402 sayılı yazınız.

    Belediyeniz aleyhine açılan tam yargı davasında savunmaya dayanak yapılmak üzere, Değirmen Sokak'taki istinat duvarının yıkıldığı gün bölgede afet ilanı bulunup bulunmadığı ilgi yazıda sorulmuştur.

    Arşivimizde yapılan araştırmada, o gün ilçeye metrekareye 112 kilogram yağış düştüğü, ancak genel hayata etkililik kararı alınmadığı belirlenmiştir. Sokakta daha önce heyelan etüdü yapılmamıştır. Davacıya Müdürlüğümüzce herhangi bir yardım ödenmemiştir. Mahkemeye sunulabilmesi için olay günü ekiplerimizin düzenlediği rapor ve tutanağın onaylı örnekleri ekte gönderilmiştir.

    Gereğini bilgilerinize rica ederim.

    Ayhan TUNÇBİLEK
    Vali a.
    İl Müdürü
    e-imzalıdır
    Ek: 2 adet

- id: 16-misleading-letters-26
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-08-04"
  personal: []
  text: |
    T.C.
    ILGINSU BELEDİYESİ
    Sayı : E-58813270-622.03-9921 04.08.2026
    Konu : 2604417785 numaralı kayıt

    Sayın İlgili,

    İlgi : 27.07.2026 tarihli bilgi edinme başvurusu.

    Geçen yıl kaç hizmet aracı kiralandığı, bunlara ne kadar ödendiği ve kaç personel alındığı konularındaki üç soruya ilişkin açıklamalar sırasıyla şöyledir:

    1) Açık ihale yoluyla 31 binek araç ve 6 kamyonet kiralanmıştır.
    2) Yükleniciye yıl boyunca 19.460.000 TL ödenmiştir. Aylık döküm internet sayfamızdaki faaliyet raporunda yayımlandığından ayrıca gönderilmemiştir.
    3) On iki memur ve kırk işçi işe başlamıştır. Bu kişilerin adları özel hayatın gizliliği kapsamında kaldığından verilememektedir.

    Verilmeyen kısım için tebliğden itibaren on beş gün içinde Bilgi Edinme Değerlendirme Kuruluna gidilebilir. İlginiz için teşekkür eder, iyi günler dileriz.

    Pelin AKSOYLU
    Başkan a.
    Birim Sorumlusu
    e-imzalıdır

- id: 16-misleading-letters-27
  type: cevap_yazisi
  unit: strateji
  missing: []
  date: "2026-09-14"
  personal: []
  text: |
    T.C.
    KALKINMA PLANLAMA BAŞKANLIĞI
    Sayı : E-10398825-602.01-7740 14.09.2026
    Konu : Taslak plana ilişkin değerlendirme raporu

    GÖLYAKA ÜNİVERSİTESİ REKTÖRLÜĞÜNE

    İlgi : 31.07.2026 tarihli ve 51208 sayılı yazınız.

    İlgi yazı ekinde görüşümüze sunulan 2027-2031 dönemi taslağı kılavuzdaki ölçütler bakımından gözden geçirilmiştir.

    Durum analizi ve paydaş görüşleri yeterli bulunmuştur. Buna karşılık üçüncü amaç altındaki hedefler ölçülebilir biçimde yazılmamış, göstergelerin dördünde başlangıç değeri boş bırakılmıştır. Maliyet tablosundaki toplam, tahmini kaynakların üzerindedir. Misyon ifadesinin kısaltılması, riskler için kontrol faaliyeti gösterilmesi yerinde olacaktır.

    Belirtilen düzeltmeler yapıldıktan sonra planın yeniden Başkanlığımıza gönderilmesine gerek olmaksızın yürürlüğe konulmasında sakınca görülmemektedir.

    Bilgilerini ve gereğini rica ederim.

    Dr. Koray ÜNSALAN
    Başkan a.
    Genel Müdür
    e-imzalıdır

- id: 16-misleading-letters-28
  type: cevap_yazisi
  unit: yazi_isleri
  missing: []
  date: "2026-02-17"
  personal: []
  text: |
    T.C.
    HİSARÖNÜ BELEDİYE BAŞKANLIĞI
    Sayı : E-92205714-805.01-1306 17.02.2026
    Konu : Meclis kararı örneği

    HİSARÖNÜ TAPU MÜDÜRLÜĞÜNE

    İlgi : 09.02.2026 günlü, 388 sayılı yazı.

    İlgi yazıyla istenen 1987 yılına ait 46 sayılı meclis kararı için kurum arşivinde tarama yapılmıştır. O yılın karar defterinin birinci cildi bulunmuş, ancak 46 sayılı kararın sözü edilen parselle değil su tarifesiyle ilgili olduğu görülmüştür. Aradığınız karar aynı yılın 64 sayılı kararı olup numaranın ters yazıldığı sanılmaktadır.

    Defterin ilgili iki sayfası fotokopi edilmiş, üzerine aslı gibidir kaşesi basılarak mühürlenmiş ve yazımıza eklenmiştir. Kararın eki olan kroki 1998 yılındaki su baskınında zarar gören klasörler arasında kaldığından gönderilememiştir.

    Bilgilerinize arz ederim.

    Şükran DEMİRKOL
    Başkan a.
    Yazı İşleri Müdürü
    e-imzalıdır

- id: 16-misleading-letters-29
  type: cevap_yazisi
  unit: genel_mudurluk
  missing: []
  date: "2026-11-09"
  personal: []
  text: |
    T.C.
    AKDORUK BÜYÜKŞEHİR BELEDİYE BAŞKANLIĞI
    Özel Kalem Müdürlüğü
    Sayı : E-61174098-051-22045 09.11.2026
    Konu : Nazik davetiniz

    Sayın Genel Müdür,

    İlgi : 26.10.2026 tarihli mektubunuz.

    Kurumunuzun ellinci kuruluş yılı dolayısıyla düzenlenecek törende konuşma yapmam ve aynı gün iki kurum arasındaki iş birliği protokolünü imzalamamız yönündeki teklifinizi memnuniyetle aldım.

    Törene katılmaktan onur duyacağım. Ancak protokol için meclisimizden henüz yetki alınmadığından imzanın aralık ayına bırakılmasını daha doğru buluyorum. Tören öncesinde makamınızda yarım saat baş başa görüşebilirsek açık kalan iki maddeyi de karara bağlayabileceğimizi düşünüyorum. Heyetimde genel sekreterimiz ile iki yardımcısı yer alacaktır.

    Bu vesileyle yıl dönümünüzü kutlar, saygılar sunarım.

    Cemalettin ÖZGÜVEN
    Büyükşehir Belediye Başkanı
    İmza

- id: 16-misleading-letters-30
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: [ilgi, sayi]
  date: "2026-10-20"
  personal: []
  text: |
    Kimden: Gelirler Servisi <gelirler@kumluyazi.example>
    Tarih: 20 Ekim 2026
    Konu: Ynt: iki kez çekilen tutar

    Merhaba,

    Bahsettiğiniz işlemi banka ekstremizden kontrol ettik. Haklısınız, 2 Ekim akşamı internet sayfamız hata verdiği sırada kartınızdan aynı taksit iki defa çekilmiş. Fazla olan 1.840 TL şu anda emanet hesabımızda duruyor.

    Adınıza vadesi geçmiş başka bir borç görünmediği için mahsup yapmadık; düzeltme fişini bugün kestik. Para en geç beş iş günü içinde aynı karta dönecek. Ayrıca gelmenize ya da dilekçe vermenize gerek yok. Kasım ayındaki ikinci taksitiniz ise olduğu gibi duruyor, onu ay sonuna kadar yatırabilirsiniz.

    Süre geçtiği hâlde tutarı göremezseniz lütfen bu iletiyi yanıtlayın. Yaşanan aksaklık için özür dileriz.

    Derya SUNGURLU
    Gelir Şefi, Kumluyazı Belediyesi
    e-imzalıdır

- id: 16-misleading-letters-31
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-07-13"
  personal: []
  text: |
    T.C.
    YÜKSEKÖĞRETİM DENETİM KURUMU
    Personel Dairesi Başkanlığı
    Sayı : E-35520987-045.01-18332 13.07.2026
    Konu : Yıllık izin süresinin hesabı

    DAĞITIM YERLERİNE

    İlgi : a) Karasu Üniversitesinin 02.06.2026 tarihli yazısı.
    b) Ilıca Üniversitesinin 11.06.2026 tarihli yazısı.

    İlgi yazılarda, memuriyetten önce kamuda sözleşmeli olarak geçen sürelerin ve askerliğin yıllık izne esas hizmete katılıp katılmayacağında duraksandığı belirtilerek Kurumumuz görüşüne başvurulmuştur.

    Bilindiği üzere 657 sayılı Kanun'un 102 nci maddesi izin süresini hizmet yılına bağlamış, konuya ilişkin genel tebliğde de hangi statüde olursa olsun kamu kurumlarında geçen sürelerin dikkate alınacağı açıklanmıştır.

    Bu itibarla her iki sürenin de hesaba katılması, özel sektörde geçen çalışmaların ise katılmaması gerektiği mütalaa edilmektedir.

    Bilgilerini rica ederim.

    Nurettin BAYSALLI
    Daire Başkanı
    e-imzalıdır
    Dağıtım: Karasu ve Ilıca Üniversiteleri

- id: 16-misleading-letters-32
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: "2026-12-07"
  personal: []
  text: |
    T.C.
    KOCAPINAR SU İDARESİ
    Sayı : E-70046613-640-15570 07.12.2026
    Konu : Kayıtlarınız

    Sayın Abonemiz,

    İlgi : 16.11.2026 günü noter aracılığıyla gelen yazı.

    Veri sorumlusu sıfatıyla İdaremize yöneltilen sorular aşağıda karşılanmıştır.

    Abonelik sözleşmesi kurulurken alınan kimlik, adres ve telefon bilgileri faturalandırma amacıyla işlenmekte, yurt içindeki sunucularımızda tutulmaktadır. Bu bilgiler sayaç okuma işini yürüten yüklenici ile tahsilat yapan bankalar dışında kimseye aktarılmamıştır. Tanıtım mesajları için verilen açık rıza geri alınmış sayılmış, numara gönderim listesinden çıkarılmıştır.

    Fatura kayıtları, kanuni saklama süresi dolmadığından silinememektedir. Bu cevabı yeterli bulmamanız hâlinde 6698 sayılı Kanun'un 14 üncü maddesi gereğince otuz gün içinde Kurula şikâyette bulunabilirsiniz.

    Av. Tuba ERGİNSOY
    Genel Müdür a.
    e-imzalıdır

- id: 16-misleading-letters-33
  type: cevap_yazisi
  unit: destek_hizmetleri
  missing: []
  date: "2026-04-21"
  personal: []
  text: |
    T.C.
    BEYDAĞ VALİLİĞİ
    Çevre ve Şehircilik İl Müdürlüğü
    Sayı : E-24476051-756.01-6618 21.04.2026
    Konu : Ek bina

    BEYDAĞ GENÇLİK VE SPOR İL MÜDÜRLÜĞÜNE

    İlgi : 30.03.2026 tarihli ve 2907 sayılı yazınız.

    İlgi yazınız üzerine teknik elemanlarımız 15 Nisan günü ek hizmet binanıza gitmiş; kazan dairesini, çatıyı ve bodrum kat duvarlarını görmüştür.

    Duvarlardaki çatlaklar sıva ile sınırlı olup taşıyıcı sistemde bir zayıflık yoktur; binanın boşaltılması gerekmemektedir. Kazan ise ekonomik ömrünü doldurmuştur. Kazanın değiştirilmesi ile yağmur oluklarının yenilenmesinin yaklaşık maliyeti bu yılın birim fiyatlarıyla 1.270.000 TL olarak hesaplanmış, istediğiniz keşif özeti ve mahal listesi hazırlanmıştır. İhalenin Müdürlüğümüzce yapılması iş yoğunluğu nedeniyle mümkün olamayacağından işin kendi imkânlarınızla yaptırılması gerekmektedir.

    Gereğini arz ederim.

    Levent KARAMUK
    İl Müdürü
    e-imzalıdır
    Ek: Keşif özeti

- id: 16-misleading-letters-34
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: [ilgi]
  date: "2026-05-25"
  personal: []
  text: |
    T.C.
    ÇAYIRBAŞI BELEDİYESİ
    Çözüm Merkezi
    Sayı: 2026/30417
    Tarih: 25.05.2026
    Konu: Lale Sokak

    Değerli hemşehrimiz,

    Geçen hafta çağrı merkezimizi arayarak sokağınızdaki oyun parkında salıncak zincirinin koptuğunu, akşamları da lambaların yanmadığını haber vermiştiniz. Duyarlılığınız için teşekkür ederiz.

    Ekiplerimiz cuma günü parka giderek iki salıncağı yenilemiş, kaydırağın gevşeyen cıvatalarını sıkmıştır. Park içindeki dört direğin ampulü değiştirilmiştir. Cadde üzerindeki lambalar elektrik dağıtım şirketine ait olduğundan bu kısım şirkete aktarılmıştır. Parka kamera takılması isteği ise bu yılın programında yer almadığı için şimdilik karşılanamamaktadır.

    Kaydınız böylece kapatılmıştır. Sorun sürerse aynı numarayla bize yeniden ulaşabilirsiniz. Sağlıklı günler dileriz.

    Buket ÖZTOPRAK
    Çözüm Merkezi Sorumlusu
    e-imzalıdır

- id: 16-misleading-letters-35
  type: cevap_yazisi
  unit: bilgi_islem
  missing: []
  date: "2026-03-23"
  personal: []
  text: |
    T.C.
    ELEKTRONİK HİZMETLER KURUMU
    Sertifikasyon Merkezi
    Sayı : E-88120473-702.02-3058 23.03.2026
    Konu : İmza kartları

    TEPEKÖY KAYMAKAMLIĞINA

    İlgi : 16/03/2026 tarihli, 917 sayılı yazıları.

    İlgi yazı incelendi. Onay ve olur belgelerini imzalarken alındığı bildirilen "sertifika zinciri doğrulanamadı" uyarısı kartlardan kaynaklanmamaktadır. Kaymakamlığınız adına üretilen on dört sertifikanın tamamı geçerlidir ve iptal listesinde yer almamaktadır.

    Uyarı, ocak ayında yenilenen kök sertifikanın bilgisayarlarınıza yüklenmemiş olmasından ileri gelmektedir. Kök sertifika kurulduğunda ve kart okuyucu sürücüsü güncellendiğinde sorun ortadan kalkacaktır. Dolayısıyla kartların bedelsiz değiştirilmesi yönündeki istek yerinde görülmemiştir. Kurulum adımlarını gösteren kılavuz ilişiktedir.

    Bilgilerinizi ve kılavuza göre işlem yapılmasını arz ederim.

    Onur TAŞKESEN
    Merkez Müdürü
    e-imzalıdır

- id: 16-misleading-letters-36
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-09-29"
  personal: []
  text: |
    T.C.
    SULAMA İŞLERİ 9. BÖLGE MÜDÜRLÜĞÜ
    Sayı : E-13390562-774.09-40126 29.09.2026
    Konu : Uygulamalı eğitim kontenjanı

    KIRKGÖZ MESLEK YÜKSEKOKULU MÜDÜRLÜĞÜNE

    İlgi : 14.09.2026 tarihli ve 6602 sayılı yazınız.

    Bahar yarıyılında Bölge Müdürlüğümüzde kaç öğrenciye staj yaptırılabileceğine dair ilgi yazınız şubelerimize duyurulmuş ve gelen bildirimler birleştirilmiştir.

    Buna göre bilgisayar programcılığından iki, muhasebe ve vergi uygulamalarından üç, harita ve kadastrodan dört öğrenci kabul edilebilecektir. Büro yönetimi programı için başlarında duracak eğitici personel bulunmadığından kontenjan ayrılamamıştır. Öğrenciler yemekhaneden ve personel servisinden yararlanabilecektir. Sigorta girişlerinin okulunuzca yapılması, isim listesinin de ocak ayı ortasına kadar gönderilmesi hususunda bilgilerinizi ve gereğini rica ederim.

    Mahir GÜNDOĞAR
    Bölge Müdür Yardımcısı
    e-imzalıdır

- id: 16-misleading-letters-37
  type: ust_yazi
  unit: hukuk
  missing: []
  date: "2026-08-27"
  personal: []
  text: |
    T.C.
    KAMU BAŞVURULARI DENETÇİLİĞİ
    Sayı : E-38860142-101.07-25518 27.08.2026
    Konu : Bilgi ve belge istemi

    ARDIÇLI ÜNİVERSİTESİ REKTÖRLÜĞÜNE

    Üniversitenizde görevli bir şube müdürü, lojman sırasının ve yıllık izinlerinin keyfî biçimde değiştirildiğini, dilekçelerine cevap verilmediğini ileri sürerek Kamu Denetçiliğine şikâyette bulunmuştur. Başvuru ön incelemeden geçmiş ve esastan incelemeye alınmıştır.

    Uyuşmazlığın çözümlenebilmesi için; iddialara karşı idarenizin hukuki gerekçelerinin açıklanması, işlemlerin dayanağı olan düzenlemelerin gönderilmesi, aynı konuda açılmış bir dava bulunup bulunmadığının ve dostane çözüme yanaşılıp yanaşılmayacağının belirtilmesi gerekmektedir.

    6328 sayılı Kanun'un 18 inci maddesi uyarınca istenenlerin tebliğden itibaren otuz gün içinde verilmesi zorunludur. Cevabınızda dosya numarasının yazılması hususunda gereğini rica ederim.

    Nurten AKYAZILI
    Denetçi
    e-imzalıdır
    Ek: Başvuru örneği

- id: 16-misleading-letters-38
  type: ust_yazi
  unit: destek_hizmetleri
  missing: [ilgi, konu]
  date: "2026-01-13"
  personal: []
  text: |
    T.C.
    DEMİRCİLER İLÇE MİLLÎ EĞİTİM MÜDÜRLÜĞÜ
    Atatürk İlkokulu Müdürlüğü
    Sayı: 71182904-934/18 13/01/2026

    İLÇE MİLLÎ EĞİTİM MÜDÜRLÜĞÜNE

    İlgi yazınızla gönderilen kömürün tamamı aralık ayında yakılmış, depomuzda yaklaşık beş günlük yakacak kalmıştır. Okulumuzda 412 öğrenci öğrenim görüyor; soğuk yüzünden velilerden her gün şikâyet alıyorum, durum yerel gazeteye de yansıdı. Kazanı yakan hizmetlimiz, ızgaraların eridiğini ve bu yüzden tüketimin arttığını bildirdi. Ben de yerinde baktım, söylediği doğrudur.

    Yarıyıl tatiline kadar derslerin aksamaması için okulumuza acilen on ton kömür gönderilmesini, tatilde de kazan ızgaralarının ve patlak iki peteğin değiştirilmesini istiyorum.

    Gereğini bilgilerinize saygılarımla arz ederim.

    Yusuf KARAKOYUNLU
    Okul Müdürü
    İmza

- id: 16-misleading-letters-39
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-11-11"
  personal: []
  text: |
    T.C.
    DİJİTAL KAMU AKADEMİSİ BAŞKANLIĞI
    Sayı : E-59017736-774.01-31208 11.11.2026
    Konu : Eğitim duyurusu ve katılımcı bildirimi

    SARIYAR BELEDİYE BAŞKANLIĞINA

    Akademimizce aralık ayında yerel yönetim çalışanları için üç ayrı hizmet içi eğitim açılacaktır: kamu ihale mevzuatı, bütçe ve muhasebe uygulamaları, kişisel verilerin korunması. Her biri beş gün sürecek, sonunda sınav yapılacak ve başarılı olanlara belge verilecektir.

    Belediyenize her program için ikişer kişilik yer ayrılmıştır. Adayların asaleti tasdik edilmiş memurlardan seçilmesi, son iki yılda aynı eğitimi almamış olması ve eğitim süresince görevli izinli sayılması gerekmektedir.

    Katılacak personelin unvan, sicil ve hizmet yılı bilgilerinin ekteki çizelgeye işlenerek 25 Kasım'a kadar Başkanlığımıza bildirilmesini rica ederim.

    Doç. Dr. Işıl KAVUKÇU
    Başkan
    e-imzalıdır
    Ek: Çizelge

- id: 16-misleading-letters-40
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-09-25"
  personal: []
  text: |
    T.C.
    SAYIŞTAY BAŞKANLIĞI
    Denetim Ekibi
    Sayı : E-22486610-660-408 25.09.2026
    Konu : Taslak rapordaki bulgular

    TAHTALI BELEDİYE BAŞKANLIĞINA

    İdarenizin 2025 yılı hesaplarının denetimi sırasında üç konuda açıklamaya ihtiyaç duyulmuştur.

    Bulgu 1: Kıdem tazminatı karşılıkları bilançoda gösterilmemiştir.
    Bulgu 2: Davası süren kira alacakları takipli alacaklar hesabına aktarılmamıştır.
    Bulgu 3: Yazılım lisansları ile satın alınan iş makineleri için amortisman ayrılmamış, bedelleri doğrudan gider yazılmıştır.

    Her biri için idare görüşünün, düzeltme kaydı yapılmışsa muhasebe işlem fişlerinin, ayrıca aralık ayı mizanı ile banka mutabakat cetvellerinin otuz gün içinde ekibimize verilmesi gerekmektedir. Süresinde gelmeyen açıklamalar değerlendirmeye alınmayacaktır.

    Gereğini rica ederim.

    Kemalettin AYVAZOĞLU
    Uzman Denetçi, Ekip Başkanı
    e-imzalıdır

- id: 16-misleading-letters-41
  type: ust_yazi
  unit: genel_mudurluk
  missing: []
  date: "2026-04-17"
  personal: []
  text: |
    T.C.
    ORMAN ÜRÜNLERİ BAKANLIĞI
    Bakan Yardımcılığı
    Sayı : E-80534127-610-16692 17.04.2026
    Konu : 7/21408 esas numaralı önerge
    GÜNLÜDÜR

    KERESTE İŞLETMELERİ GENEL MÜDÜRLÜĞÜNE

    Bir milletvekilinin Sayın Bakanımızca yazılı olarak cevaplandırılmasını istediği soru önergesi ektedir. Önergede Genel Müdürlüğünüzün son üç yılda kaç işçi aldığı, hangi firmalara ihale verdiği, makam araçlarına ne harcadığı ve iki işletmenin kapatılacağı yönündeki haberlerin doğru olup olmadığı sorulmaktadır.

    Konu siyasi hassasiyet taşıdığından birimlerden ayrı ayrı yazı gönderilmeyecek; kurumun görüşü Genel Müdür tarafından bizzat incelenip imzalanmış tek bir metin olarak sunulacaktır. Sayın Bakan, kapatma iddiası hakkında ayrıca Genel Müdürden sözlü bilgi alacaktır.

    Metnin 22 Nisan mesai bitimine kadar ulaştırılmasını rica ederim.

    Hakkı DEMİRÖREN
    Bakan Yardımcısı
    e-imzalıdır
    Ek: Önerge

- id: 16-misleading-letters-42
  type: ust_yazi
  unit: bilgi_islem
  missing: []
  date: "2026-12-16"
  personal: []
  text: |
    T.C.
    YEREL YÖNETİMLER VERİ MERKEZİ
    Sayı : E-43378051-703.01-52290 16.12.2026
    Konu : Evlendirme ve emlak kayıtlarının aktarımı

    BAĞLICA BELEDİYE BAŞKANLIĞINA

    İlgi : 2026/14 sayılı Genelge.

    İlgi Genelge gereğince belediyelerin emlak vergisi bildirimleri, ruhsatları, meclis kararları ve evlendirme kayıtları gelecek yıldan itibaren ortak platformdan sorgulanacaktır. Kayıtların içeriğinde ve iş akışlarında bir değişiklik olmayacaktır.

    Bağlantının kurulabilmesi için kullandığınız yazılımın ekteki kılavuzda tanımlanan web servislerini sunması, sabit IP adresinizin bildirilmesi, iki uç arasında şifreli tünel açılması ve deneme ortamında örnek verilerle test yapılması gerekmektedir. Eski sürüm veri tabanı kullananların karakter kodlamasını dönüştürmesi şarttır.

    Teknik irtibat kişisinin 30 Aralık'a kadar bildirilmesini, testlerin şubat sonuna kadar bitirilmesini rica ederim.

    Çağlar ÖZTÜRKMEN
    Merkez Başkanı
    e-imzalıdır
    Ek: Kılavuz

- id: 16-misleading-letters-43
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: "2026-06-19"
  personal: []
  text: |
    T.C.
    KIZILIRMAK HAVZASI İDARESİ
    Hukuk Müşavirliği
    Sayı : E-96612043-045.02-7381 19.06.2026
    Konu : Lojmanın boşaltılması

    İDARİ İŞLER DAİRESİ BAŞKANLIĞINA

    İlgi : 04.06.2026 tarihli ve 6820 sayılı yazı.

    Emekli olduğu hâlde kamu konutundan çıkmayan eski bir çalışan için dava açılmasının gerekip gerekmediğine dair ilgi yazı ve ekleri tetkik edildi.

    2946 sayılı Kanun, süresinde boşaltılmayan konutların mülki makama başvurularak kolluk eliyle boşalttırılmasına imkân vermektedir. Danıştay kararları da bu yöndedir. Bu sebeple ayrıca tahliye davası açılmasına lüzum yoktur. Fazladan oturulan aylara ait bedel rızaen ödenmezse dosyanın icra takibi için tarafımıza gönderilmesi yeterlidir. Suyun ve elektriğin kesilmesi ise hukuka uygun olmaz, idarenin tazmin sorumluluğunu doğurur.

    Müşavirliğimizin düşüncesi bu yolda olup takdiri Başkanlığınıza aittir.

    Av. Handan ÖZKAYNAK
    Hukuk Müşaviri
    e-imzalıdır

- id: 16-misleading-letters-44
  type: cevap_yazisi
  unit: strateji
  missing: []
  date: "2026-02-02"
  personal: []
  text: |
    T.C.
    ÇAKMAKLI BELEDİYESİ
    Fen İşleri Müdürlüğü
    Sayı : E-14480936-602.08-990 02.02.2026
    Konu : Gösterge gerçekleşmeleri

    STRATEJİ GELİŞTİRME MÜDÜRLÜĞÜNE

    İlgi : 12.01.2026 tarihli ve 311 sayılı yazınız.

    İlgi yazınızda Müdürlüğümüzün sorumlu olduğu üç performans göstergesinin yıl sonu değerleri ile sapma nedenleri istenmiştir.

    Serilen asfalt için hedef 40.000 ton, gerçekleşme 43.200 tondur. Yenilenen kaldırım için hedef 18 kilometre, gerçekleşme 11 kilometredir; sapma, parke taşı ihalesinin itiraz üzerine iptal edilmesinden doğmuştur. Çukur şikâyetlerinin giderilme süresi hedeflenen üç güne karşılık dört gün olmuştur; iki operatörün emekli olması etkili olmuştur.

    Değerler izleme tablosuna da girilmiş, faaliyet raporunda kullanılabilecek fotoğraflar ekte gönderilmiştir.

    Bilgilerinize arz ederim.

    Mesut ARSLANTÜRK
    Fen İşleri Müdürü
    e-imzalıdır

- id: 16-misleading-letters-45
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: []
  date: "2026-08-31"
  personal: []
  text: |
    T.C.
    AKÇAKALE OVASI MALMÜDÜRLÜĞÜ
    Sayı : E-68825140-869-4406 31.08.2026
    Konu : Mutabakat

    AKÇAKALE OVASI BELEDİYE BAŞKANLIĞINA

    İlgi : 18.08.2026 tarihli, 5127 sayılı yazınız.

    Hesaplarınızda görünmediği belirtilen 274.600 TL'nin akıbeti araştırılmıştır. Tutar 29 Temmuz'da gönderilmiş, ancak bildirilen hesap kapalı olduğundan ertesi gün bankadan geri dönmüş ve emanetlere alınmıştır. Paradan haciz ya da vergi borcu nedeniyle herhangi bir kesinti yapılmış değildir. Gecikme Müdürlüğümüzden kaynaklanmadığı için faiz ödenmesine imkân yoktur.

    Gönderme emri ile bankanın iade dekontu ilişiktedir. Geçerli hesap numaranızın muhasebe yetkilisinin imzasını taşıyan bir yazıyla bildirilmesi hâlinde ödeme iki iş günü içinde yenilenecektir.

    Bilgilerinizi ve yeni hesap numarasının bildirilmesini arz ederim.

    Sevda KURTULMUŞOĞLU
    Malmüdürü
    e-imzalıdır
    Ek: 2 sayfa

- id: 16-misleading-letters-46
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-03-24"
  personal: []
  text: |
    T.C.
    KARASULAK VALİLİĞİ
    İl Yazı İşleri Müdürlüğü

    Sayı : E-31175208-805.02.02-4471 24.03.2026
    Konu : Kapanan belde belediyesinin defter ve dosyaları

    KARASULAK BELEDİYE BAŞKANLIĞINA

    İlgi : a) 11.11.2025 tarihli ve 18230 sayılı yazımız.
    b) Devir ve Tasfiye Komisyonunun 09.03.2026 tarihli tutanağı.

    Tüzel kişiliği sona ererek Belediyenize katılan beldenin personeli, araçları, alacak ve borçları ilgi (a) yazımız doğrultusunda devredilmiş; bu konularda yapılacak bir işlem kalmadığı ilgi (b) tutanaktan anlaşılmıştır. Aynı tutanakta, eski hizmet binasının çatı katında kırk yıllık meclis ve encümen karar defterleri, evlendirme kütükleri, vergi tahakkuk fişleri, ihale dosyaları ve işçi özlük dosyalarından oluşan yaklaşık iki bin klasörün sahipsiz biçimde durduğu yazılıdır.

    Belde halkından gelen başvurularda, emeklilik ve tapu işlemleri için gereken eski belgelerin örneklerine ulaşılamadığı dile getirilmektedir. Çatının akması nedeniyle belgelerin bir bölümünün ıslandığı da öğrenilmiştir.

    Bu itibarla;
    1- Belgelerin asli düzeni bozulmadan kurum arşivinize taşınması,
    2- Yıl ve konu esasına göre envanterinin çıkarılması,
    3- Saklama süresi dolmuş olsa bile komisyon kararı alınmadan hiçbirinin imha edilmemesi,
    4- Devir teslim ve envanter formlarının birer nüshasının 30 Nisan 2026 tarihine kadar Valiliğimize gönderilmesi
    hususlarında bilgilerini ve gereğini rica ederim.

    Muammer ÇELİKTAŞ
    Vali a.
    Vali Yardımcısı

    Ek: İlgi (b) tutanak (3 sayfa)

    Bu belge, güvenli elektronik imza ile imzalanmıştır.
    Belge Doğrulama Kodu: 4F1A-77C2 Bilgi için: Veri Hazırlama ve Kontrol İşletmeni

- id: 16-misleading-letters-47
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-01-20"
  personal: []
  text: |
    T.C.
    YAZIKÖY ÜNİVERSİTESİ REKTÖRLÜĞÜ
    Genel Sekreterlik

    Sayı : E-80913354-602.08-3318 20.01.2026
    Konu : Birim raporları

    DAĞITIM YERLERİNE

    Bilindiği üzere 5018 sayılı Kanun'un 41 inci maddesi, üst yöneticilerin her yıl idarelerinin faaliyet sonuçlarını kamuoyuna açıklamasını öngörmekte; idare faaliyet raporu da harcama yetkililerinin hazırladığı birim raporları esas alınarak oluşturulmaktadır.

    Geçen yıl bazı birimlerin yalnızca personel sayılarını ve satın aldıkları demirbaşları sıralamakla yetindiği, amaç ve hedeflerle bağ kurmadığı görülmüştür. Bu yıl ekteki şablonun şu bölümleri eksiksiz doldurulmalıdır:

    a) Genel bilgiler: fiziksel yapı, teşkilat, bilişim sistemleri ve insan kaynakları,
    b) Amaç ve hedefler,
    c) Mali bilgiler ile performans sonuçlarının değerlendirilmesi,
    ç) Üstünlükler ve zayıflıklar,
    d) Öneri ve tedbirler.

    Gösterge değerlerinin, yıl içinde izleme sistemine girilenlerle tutarlı olmasına dikkat edilmelidir. Raporun sonuna harcama yetkilisince imzalanmış iç kontrol güvence beyanı eklenmelidir; beyanı bulunmayan raporlar iade edilecektir.

    Biriminize ait 2025 yılı raporunun, birleştirilerek şubat sonunda yayımlanabilmesi için en geç 2 Şubat 2026 Pazartesi gününe kadar düzenlenebilir biçimde gönderilmesi hususunda gereğini rica ederim.

    Prof. Dr. Aytaç SEVİNDİK
    Rektör a.
    Rektör Yardımcısı

    Ek: Şablon
    Dağıtım: Fakülteler, enstitüler, daire başkanlıkları
    Bu belge, güvenli elektronik imza ile imzalanmıştır.

- id: 16-misleading-letters-48
  type: ust_yazi
  unit: hukuk
  missing: []
  date: "2026-10-06"
  personal: []
  text: |
    T.C.
    AKBAYIR BELEDİYE BAŞKANLIĞI
    Mali Hizmetler Müdürlüğü

    Sayı : E-27748120-641.03-9914
    Konu : Çay bahçesi kiracısı
    Tarih : 06.10.2026

    BAŞKANLIK MAKAMINA

    Mülkiyeti Belediyemize ait sahil çay bahçesi üç yıllığına ihaleyle kiraya verilmiştir. Kiracı ilk yılın bedelini yatırmış, ikinci yıla ait dört taksidin hiçbirini ödememiştir. Gecikme faiziyle birlikte borç eylül sonu itibarıyla 742.800 TL'ye ulaşmıştır. Kesin teminat gelir kaydedilmiş, kalan tutar için iki kez borç bildirimi gönderilmiş, taksitlendirme önerimiz de karşılıksız kalmıştır. Tahakkuk kayıtları ve hesap dökümü günceldir.

    Alacak özel hukuk sözleşmesinden doğduğundan Müdürlüğümüzce ödeme emri düzenlenerek cebren tahsil edilmesi mümkün değildir. Öte yandan kiracının işletmeyi izinsiz olarak üçüncü bir kişiye devrettiği zabıta tutanağıyla belirlenmiş, adına kayıtlı aracı satışa çıkardığı duyulmuştur. Müdürlüğümüzce yapılabilecek idari işlemler tükenmiştir.

    Kiracı ve kefili hakkında ihtiyati haciz kararı alınması, takibe geçilmesi ve taşınmazın tahliyesi için dava açılması amacıyla dosyanın Belediyemiz avukatlarına tevdi edilmesini, açılacak dosyaların numaralarının kayıtlarımıza işlenmek üzere Müdürlüğümüze bildirilmesini arz ederim.

    Serpil KAYAALP
    Mali Hizmetler Müdürü
    (e-imzalıdır)

    Ekler:
    1- Kira sözleşmesi
    2- Hesap dökümü ve tebliğ alındıları
    3- Zabıta tutanağı

- id: 16-misleading-letters-49
  type: ust_yazi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-07-14"
  personal: []
  text: |
    T.C.
    TAŞKÖPRÜLÜ BÜYÜKŞEHİR BELEDİYESİ
    Satın Alma Dairesi Başkanlığı

    Sayı : E-55830917-622-20476 14.07.2026
    Konu : Otobüs alımına ilişkin iddialar

    GENEL SEKRETERLİĞE

    Bir yerel gazetenin dünkü sayısında ve internet sayfasında, elli otobüsün ihalesiz olarak ve piyasanın iki katı fiyatla alındığı öne sürülmüş; haber sosyal medyada kısa sürede yayılmıştır. Bu sabahtan beri üç ayrı muhabir Dairemizi arayarak görüş istemiş, kendilerine açıklama yapmaya yetkili olmadığımız söylenmiştir.

    Oysa alım açık ihale usulüyle yapılmış, ilan süresine uyulmuş, beş istekli teklif vermiş ve sözleşme yaklaşık maliyetin yüzde dokuz altında imzalanmıştır. Haberdeki rakam, beş yıllık bakım ve yedek parça bedelinin araç fiyatına eklenmesinden doğmaktadır. İhaleye karşı yapılmış bir şikâyet yoktur; araçların muayene ve kabulü de tamamlanmıştır. Bu aşamada yargı yoluna gidilmesi düşünülmemektedir.

    Yanlış kanaatin yerleşmemesi için ekteki bilgilerden yararlanılarak sade bir kamuoyu açıklaması hazırlanması, açıklamanın bugün ajanslara geçilip kurumsal hesaplarımızdan paylaşılması ve arayan gazetecilere tek elden dönüş yapılması hususunda gereğini arz ederim.

    Tuncer AKIŞIK
    Daire Başkanı

    Ek: Haber kupürü, bilgi notu
    Bu belge güvenli elektronik imza ile imzalanmıştır.

- id: 16-misleading-letters-50
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-02-11"
  personal: []
  text: |
    T.C.
    GÖLKENT SU VE KANALİZASYON İDARESİ
    Hukuk Müşavirliği

    Sayı : E-60427713-849-2205 11.02.2026
    Konu : 2024/918 esas sayılı dosya

    GENEL MÜDÜRLÜĞE

    İdaremiz aleyhine Gölkent 1. Asliye Hukuk Mahkemesinde açılan kamulaştırmasız el atma davası kısmen kabul edilmiş, istinaf başvurumuz reddedilmiş ve karar 27 Ocak'ta kesinleşmiştir. Başvurulabilecek başka bir kanun yolu kalmamış, dosya Müşavirliğimiz yönünden kapanmıştır. Davacı vekili, icraya koymadan önce ödeme yapılması için hesap numarasını bildirmiştir.

    İlama göre ödenecek kalemler şunlardır:
    Asıl alacak: 1.240.000,00 TL
    İşlemiş faiz: 386.115,00 TL
    Yargılama gideri: 41.870,00 TL
    Karşı vekâlet ücreti: 168.400,00 TL

    Vekâlet ücretinden gelir vergisi kesintisi yapılması, serbest meslek makbuzunun alınması ve alacaklının İdaremize su borcu varsa mahsup edilmesi gerekmektedir. Faiz her gün işlemeye devam ettiğinden, ilama bağlı borçlar tertibinde yeterli ödenek yoksa aktarma yapılmalıdır.

    Toplam tutarın en geç 27 Şubat 2026 tarihine kadar bildirilen hesaba yatırılmasını ve dekontun bir örneğinin dosyasına konulmak üzere tarafımıza verilmesini arz ederim.

    Av. Ceyda ÖZMERİÇ
    Hukuk Müşaviri
    e-imzalıdır

    Ek: Kesinleşme şerhli karar, hesap tablosu

- id: 16-misleading-letters-51
  type: ust_yazi
  unit: destek_hizmetleri
  missing: []
  date: "2026-06-03"
  personal: []
  text: |
    T.C.
    ILICALAR VALİLİĞİ
    Aile ve Sosyal Hizmetler İl Müdürlüğü
    Çocuk Evleri Sitesi Müdürlüğü

    Sayı : E-19063345-807.03-1722 03.06.2026
    Konu : Denetim raporundaki eksiklikler

    İL MÜDÜRLÜĞÜNE

    İlgi : Bakanlık denetçilerince düzenlenen 18.05.2026 tarihli rapor.

    İlgi raporda kuruluşumuzun personel sayısı, çocukların dosyaları ve harçlık ödemeleri yönünden mevzuata uygun çalıştığı belirtilmiş; buna karşılık binalara ilişkin dört eksikliğin üç ay içinde giderilmesi istenmiştir.

    Tespitler şöyledir: B Blok yangın merdiveninin kapısı paslanmış olup açılmamaktadır. Jeneratörün aküsü bitmiş, yıllık bakımı yapılmamıştır. Yemekhanedeki sanayi tipi buzdolabı yeterince soğutmamaktadır. Çocukları okula taşıyan minibüsün lastikleri aşınmış, muayene süresi de dolmak üzeredir.

    Kuruluşumuzun alım yapma yetkisi ve teknik elemanı bulunmamaktadır. İlçedeki üç firmadan alınan fiyatlar fikir vermesi bakımından eklenmiştir. Yaz tatilinde çocukların bir bölümü kampta olacağından işlerin temmuz ayında yapılması günlük düzeni en az etkileyecektir.

    Kapının ve buzdolabının yenilenmesi, jeneratör ile aracın servise gönderilmesi hususunda gereğini arz ederim.

    Şebnem YORULMAZER
    Kuruluş Müdürü
    e-imzalıdır

    Ek: Rapor özeti, fiyat teklifleri

- id: 16-misleading-letters-52
  type: cevap_yazisi
  unit: destek_hizmetleri
  missing: []
  date: "2026-09-09"
  personal: []
  text: |
    T.C.
    DEREKÖY ÜNİVERSİTESİ
    İdari ve Mali İşler Daire Başkanlığı

    Sayı : E-72204689-934.01-28830 09.09.2026
    Konu : Bilgisayar laboratuvarı

    MÜHENDİSLİK FAKÜLTESİ DEKANLIĞINA

    İlgi : 17.08.2026 tarihli ve E-41120985-934.01-26011 sayılı yazınız.

    İlgide kayıtlı yazı ile yazılım mühendisliği bölümünün yeni laboratuvarı için kırk masa, kırk sandalye, iki klima ve bir projeksiyon cihazının ders yılı başlamadan sağlanması talep edilmiştir.

    Ambar kayıtları ile yürüyen alımlar gözden geçirilmiş olup durum aşağıda açıklanmıştır.

    1. Masa ve sandalyeler, kapanan yüksekokuldan devralınan taşınırlar arasından karşılanacaktır. Taşınır istek belgesi düzenlendiği takdirde 16 Eylül'de binanıza getirilecektir.
    2. Klimalar, Üniversite genelindeki ihtiyaçla birleştirilerek ekim ayında çıkılacak ihalenin listesine alınmıştır. Alımın kısımlara bölünmesi mevzuata aykırı olacağından doğrudan temin yoluna gidilmemiştir.
    3. Tasarruf tedbirlerine ilişkin Genelge nedeniyle yeni projeksiyon cihazı alınamamaktadır. Fakültenizin zimmetinde görünen ve kullanılmayan iki cihazdan birinin değerlendirilmesi uygun olacaktır.

    Taşıma günü laboratuvarın açık bulundurulması ve teslim alacak görevlinin adının Başkanlığımıza bildirilmesi hususunda bilgilerinizi ve gereğini arz ederim.

    Recai DOĞANTEPE
    Daire Başkanı

    Bu belge, güvenli elektronik imza ile imzalanmıştır.

- id: 16-misleading-letters-53
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-05-15"
  personal: []
  text: |
    T.C.
    YAYLABAŞI İL ÖZEL İDARESİ
    Genel Sekreterlik

    Sayı : E-38856102-903.06-4108
    Tarih : 15.05.2026
    Konu : Hizmet süreleri

    SOSYAL GÜVENLİK İL MÜDÜRLÜĞÜNE

    İlgi : 28.04.2026 tarihli ve 6619042 sayılı yazı.

    Aylık bağlanması için Müdürlüğünüze başvuran ve sicil numarası ilgide yazılı olan sigortalının 1996-2003 yılları arasında İdaremizde çalışıp çalışmadığı, çalışmış ise hangi statüde bulunduğu ve ücretsiz izin kullanıp kullanmadığı hususlarının açıklığa kavuşturulması istenmektedir.

    Arşivden çıkarılan özlük dosyası, puantaj cetvelleri ve ücret bordroları birlikte incelendiğinde; adı geçenin 15 Nisan 1996'da mevsimlik işçi olarak işe girdiği, 2001 yılı başında sürekli işçi kadrosuna geçirildiği ve 30 Eylül 2003'te kendi isteğiyle ayrıldığı görülmüştür. Askerlik nedeniyle on sekiz ay ara vermiş, bunun dışında ücretsiz izin kullanmamıştır. Kendisine kıdem tazminatı ödenmemiştir. Bordrolardaki soyadı farkı, 1999 yılındaki mahkeme kararıyla yapılan düzeltmeden ileri gelmektedir; iki kayıt aynı kişiye aittir.

    Yıllara göre gün sayılarını gösteren hizmet cetveli düzenlenerek onaylanmış ve ekte gönderilmiştir.

    Bilgilerinize rica ederim.

    Abdullah ERTEKİNLİ
    Vali a.
    Genel Sekreter
    e-imzalıdır

    Ek: Hizmet cetveli (2 sayfa)

- id: 16-misleading-letters-54
  type: cevap_yazisi
  unit: bilgi_islem
  missing: []
  date: "2026-11-20"
  personal: []
  text: |
    T.C.
    ÇAMOLUK BELEDİYE BAŞKANLIĞI

    Sayı : E-94471530-719-13352 20.11.2026
    Konu : Genelge kapsamında alınan tedbirler

    ÇAMOLUK VALİLİĞİNE

    İlgi : 30.10.2026 tarihli ve E-20984417-719-17745 sayılı yazınız.

    Bilgi ve iletişim güvenliğine ilişkin Genelge'de sayılan tedbirlerden hangilerinin Belediyemizde hayata geçirildiğine dair ilgi yazıda yöneltilen soruların karşılıkları, aynı sırayla aşağıdadır.

    Varlık envanteri çıkarılmış mıdır? Evet. 14 sunucu, 310 uç bilgisayar ve 22 uygulama kritiklik derecesine göre gruplandırılmıştır.

    Veriler nerede tutulmaktadır? Vergi, ruhsat ve personel verilerinin tamamı kendi sistem odamızdadır. Yurt dışındaki bulut hizmetleri kullanılmamaktadır.

    Yedekleme yapılmakta mıdır? Her gece yapılmakta, haftalık kopya ağdan ayrı saklanmaktadır. Geri yükleme en son eylül ayında denenmiştir.

    Sızma testi yaptırılmış mıdır? Haziran ayında yaptırılmış, rapordaki on bir bulgunun dokuzu kapatılmıştır. Kalan ikisi güvenlik duvarının yenilenmesiyle aralık ayında giderilecektir.

    Olay müdahale ekibi kurulmuş mudur? Başkanlık oluruyla üç kişilik ekip kurulmuş, iletişim bilgileri ulusal merkeze bildirilmiştir.

    Bilgilerinize arz ederim.

    Hayrettin SOYLUOĞLU
    Belediye Başkanı
    Bu belge, güvenli elektronik imza ile imzalanmıştır.

- id: 16-misleading-letters-55
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: []
  date: "2026-03-31"
  personal: ["Nermin Uçarkuş"]
  text: |
    T.C.
    SERİNYAYLA BELEDİYE BAŞKANLIĞI

    Sayı : E-50219874-858-3067 31.03.2026
    Konu : İndirimli bina vergisi hakkında bilgilendirme

    Sayın Nermin Uçarkuş

    İlgi : 12.03.2026 tarihinde kayda giren dilekçe.

    İlgi dilekçede, emekli olunduğu ve tek konuta sahip bulunulduğu belirtilerek son dört yılda ödenen emlak vergisinin geri verilmesi istenmiştir.

    1319 sayılı Kanun'un 8 inci maddesine göre, geliri yalnızca sosyal güvenlik kurumundan aldığı aylıktan ibaret olanların brüt iki yüz metrekareyi geçmeyen tek meskeni için vergi oranı sıfıra indirilmektedir. Tapu ve vergi dairesi kayıtlarından, 2023 yılının sonuna kadar komşu ilçede hisseli ikinci bir meskeninizin bulunduğu, bu hissenin aynı yılın aralık ayında satıldığı anlaşılmıştır.

    Bu durumda 2022 ve 2023 yılları için şartlar oluşmadığından iade yapılamayacaktır. 2024 ve 2025 yıllarına ait toplam 3.860 TL ise düzeltme fişiyle terkin edilmiş olup bildireceğiniz banka hesabına gönderilecektir. Bu yılın tahakkuku da silinmiştir; mayıs ayında ödeme yapmanız gerekmemektedir.

    Reddedilen kısım için tebliğden itibaren otuz gün içinde vergi mahkemesinde dava açılabilir.

    Bilgi edinilmesini rica ederim.

    Cengiz AKPOLATLI
    Başkan a.
    Başkan Yardımcısı
    e-imzalıdır
