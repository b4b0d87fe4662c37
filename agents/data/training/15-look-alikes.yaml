- id: 15-look-alikes-01
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-04-27"
  personal: ["Asuman Gürel", "67151256250", "Taşlık Mah. Ocak Yolu No: 4"]
  text: |
    BOZTEPE BELEDİYE BAŞKANLIĞINA

    Konu : Denetim raporu ve tutanak örnekleri

    Sitemizin yanındaki taş ocağında 14.04.2026 tarihinde denetim yapıldığını basından öğrendim. Bilgi Edinme Hakkı Kanunu uyarınca, denetim raporunun sonuç bölümü ile toz ölçüm değerlerinin tarafıma bildirilmesini arz ederim.

    27.04.2026
    Asuman Gürel İmza
    67151256250
    Taşlık Mah. Ocak Yolu No: 4 Boztepe

- id: 15-look-alikes-02
  type: dilekce
  unit: insan_kaynaklari
  missing: []
  date: "2026-09-11"
  personal: ["Ada", "Nagihan Sözer", "18440580426", "Yeşiltepe Mah. 6. Sok. 2/2"]
  text: |
    Boztepe İl Müdürlüğüne

    İlgi: 2026/5 sayılı Genelge.

    İlgi Genelgede, okul öncesi çağda çocuğu olan personele esnek çalışma imkânı tanınacağı duyurulmuştur. Dört yaşındaki kızım Ada nedeniyle mesaimin 09.30'da başlatılmasını olurlarınıza arz ederim.

    Nagihan Sözer, Sosyolog
    T.C. 18440580426
    Yeşiltepe Mah. 6. Sok. 2/2 Boztepe
    İmza 11.09.2026

- id: 15-look-alikes-03
  type: dilekce
  unit: mali_hizmetler
  missing: []
  date: "2026-02-10"
  personal: ["Şinasi Erdal", "31487590210", "Orhangazi Mah. Lale Sok. 18"]
  text: |
    T.C.
    BOZTEPE BELEDİYESİ
    Emlak Servisine

    İlgi: 03.02.2026 tarih ve 2026/455 sayılı yazınız.

    Yazınızda adıma 6.300 TL arsa vergisi borcu bulunduğu bildirilmiştir. Oysa bu tutarı 28.11.2025'te bankadan yatırmıştım. Dekontum ektedir. Borç kaydımın silinmesini rica ederim.

    Şinasi Erdal (imza) 10.02.2026
    31487590210 Orhangazi Mah. Lale Sok. 18 Boztepe

- id: 15-look-alikes-04
  type: dilekce
  unit: hukuk
  missing: [tc_kimlik, adres]
  date: "2026-06-01"
  personal: ["Kâzım Dural"]
  text: |
    CEVABA İTİRAZ

    Başvuruma verdiğiniz 19.05.2026 tarihli cevapta talebimin reddedildiği yazıyor, ama hiçbir gerekçe yok. Büfemin tahsisi on yıldır sürerken bir günde iptal edilemez. Kararınızı gözden geçirmenizi, yoksa idare mahkemesine başvuracağımı bildiririm.
    Kâzım Dural imza 01.06.2026

- id: 15-look-alikes-05
  type: dilekce
  unit: destek_hizmetleri
  missing: [tc_kimlik]
  date: "2026-03-16"
  personal: ["Sinan Akdağ", "Medikalciler Çarşısı No: 12"]
  text: |
    ANADOLU MEDİKAL TİCARET LİMİTED ŞİRKETİ
    Sayı : AM-2026/88
    Konu : Muadil ürün teslimi
    Tarih : 16.03.2026

    BOZTEPE DEVLET HASTANESİ BAŞHEKİMLİĞİNE

    İlgi : 12.01.2026 tarihli sözleşme.

    İlgi sözleşme kapsamındaki eldivenin üretimi durmuştur. Şartnameyi karşılayan muadil ürünün numunesi ekte sunulmuş olup muayene komisyonunca incelenerek kabulünü arz ederiz.

    Sinan Akdağ, Şirket Müdürü, kaşe imza
    Medikalciler Çarşısı No: 12 Boztepe

- id: 15-look-alikes-06
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tarih, ad_soyad, tc_kimlik, adres, imza]
  date: null
  personal: []
  text: |
    Duyurunuzda salı günü ilaçlama yapılacağı yazıyordu, bizim sokağa hiç uğramadılar. Balkona çıkamıyoruz. Ne zaman geleceksiniz?

- id: 15-look-alikes-07
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tc_kimlik, adres, imza]
  date: "2026-08-08"
  personal: ["Orhan Veli Sağlam", "ovs@example.com", "Sağlam"]
  text: |
    Kimden: Orhan Veli Sağlam <ovs@example.com>
    Kime: baskan@boztepe.example
    Tarih: 8 Ağustos 2026
    Konu: Fwd: Re: çeşme

    Aşağıdaki cevabınızın üzerinden iki ay geçti, meydandaki çeşme hâlâ akmıyor. Sözünüzü tutmanızı bekliyorum.
    Orhan Veli Sağlam

    > Sayın Sağlam, başvurunuz ilgili birime iletilmiştir.

- id: 15-look-alikes-08
  type: dilekce
  unit: mali_hizmetler
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["TR07 0009 9056 0511 8050 7248 99", "Esma Nur Kaplan"]
  text: |
    İyi çalışmalar. Düğün salonu için yatırdığımız 5.000 liralık kapora, nikâh iptal olunca iade edilecek denmişti. Üç ay oldu. Hesap bilgim: TR07 0009 9056 0511 8050 7248 99 Esma Nur Kaplan

- id: 15-look-alikes-09
  type: dilekce
  unit: insan_kaynaklari
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["Furkan Eliaçık"]
  text: |
    Merhaba, geçen hafta yapılan zabıta memuru alımı mülakatına girdim. Sonuçlar ne zaman açıklanacak, yedek liste olacak mı? Teşekkürler. Furkan Eliaçık

- id: 15-look-alikes-10
  type: dilekce
  unit: bilgi_islem
  missing: [tc_kimlik, adres, imza]
  date: "2026-10-14"
  personal: ["Ilgaz Temur"]
  text: |
    CIMER basvurusu 14.10.2026
    Belediyenin imar durumu sorgulama sayfasi iki haftadir calismiyor, harita yuklenmiyor, sunucu bulunamadi yaziyor. Mimarim islerim aksiyor. Duzeltilmesini istiyorum. Ilgaz Temur

- id: 15-look-alikes-11
  type: dilekce
  unit: yazi_isleri
  missing: []
  date: "2026-03-05"
  personal: ["Makbule Yener", "36922189448", "Cami Mah. Dut Sok. 7"]
  text: |
    Boztepe Kaymakamlığına
    2016 yılında Kaymakamlığınıza verdiğim dilekçenin ve ekindeki muhtarlık belgesinin kayıtlarınızdan bulunarak, üzerindeki evrak tarih ve numarası görünecek şekilde birer örneğinin verilmesini istiyorum.
    Makbule Yener imza 36922189448
    Cami Mah. Dut Sok. 7 Boztepe 05.03.2026

- id: 15-look-alikes-12
  type: dilekce
  unit: genel_mudurluk
  missing: [tc_kimlik, adres]
  date: "2026-11-20"
  personal: ["Tunç Alkaya"]
  text: |
    Sayın Rektörüm,
    Mezunlar derneği olarak üniversitemizle kalıcı bir iş birliği protokolü yapmak ve mezunlar evi için bağışta bulunmak istiyoruz. Konuyu senatoya götürmeniz ve bizi kabul etmeniz dileğiyle saygılar sunarız.
    Tunç Alkaya, Başkan, imza, 20.11.2026

- id: 15-look-alikes-13
  type: dilekce
  unit: hukuk
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["aydan korur"]
  text: |
    annemin olumunden sonra bile adina mektup ve mesaj yolluyorsunuz. ustelik borcunu kapiciya soylemissiniz. ozel bilgilerimizi baskasina veremezsiniz. kayitlarini silin, kime ne verdiginizi de yazili bildirin. aydan korur

- id: 15-look-alikes-14
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tc_kimlik]
  date: "2026-03-17"
  personal: ["Hayrettin Özkan", "Çınar Mah. Mektep Sok. No: 1"]
  text: |
    Sayın Valim,
    Ben 81 yaşında bir emekli öğretmenim. Evimizin önündeki tarihî çınarın kesileceğini duydum. O ağacın gölgesinde üç nesil büyüdü. Yol biraz öteden geçse ne olur? Bu karardan dönülmesini bütün mahalle adına istirham ederim.
    Hayrettin Özkan (imza)
    Çınar Mah. Mektep Sok. No: 1 Boztepe, 17 Mart 2026

- id: 15-look-alikes-15
  type: ust_yazi
  unit: insan_kaynaklari
  missing: [sayi]
  date: "2026-09-09"
  personal: []
  text: |
    BOZTEPE İŞ KURUMU İL MÜDÜRLÜĞÜ
    Konu: Toplum yararına program
    09.09.2026
    Boztepe Belediye Başkanlığına
    Program kapsamında belediyenizde çalıştırılacak kırk kişinin listesi ektedir. Katılımcıların işe başlatılarak devam çizelgelerinin her ayın ilk haftasında Müdürlüğümüze gönderilmesini rica ederim.
    Gülay Erk, İl Müdürü, e-imzalıdır

- id: 15-look-alikes-16
  type: ust_yazi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-07-02"
  personal: ["Hayrettin Özkan"]
  text: |
    T.C.
    BOZTEPE VALİLİĞİ
    Açık Kapı Şube Müdürlüğü
    Sayı: E-29121394-622.01-40744   02.07.2026
    Konu: Başvuru
    BOZTEPE BELEDİYE BAŞKANLIĞINA
    İlgi: Hayrettin Özkan'ın 30.06.2026 tarihli başvurusu.
    Adı geçen, mahallesindeki parkın bakımsız olduğunu ve geceleri gürültü yapıldığını belirterek önlem alınmasını talep etmektedir. Başvurunun incelenmesini, ilgiliye ve Valiliğimize yedi gün içinde cevap verilmesini rica ederim.
    Ferit Uz, Vali Yardımcısı, e-imzalıdır

- id: 15-look-alikes-17
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-01-15"
  personal: []
  text: |
    T.C.
    BOZTEPE VALİLİĞİ
    Sayı : E-75502961-010.06-90284
    Konu : Resmî yazışmalara ilişkin genelge
    15.01.2026
    DAĞITIM YERLERİNE
    İlgi : İçişleri Bakanlığının 08.01.2026 tarihli yazısı.
    Belgelerde üstveri ve dosya kodu kullanımına dair ilgi yazı eki 2026/1 sayılı Genelgenin bir örneği ilişikte gönderilmiştir.
    Bilgi ve gereğini rica ederim.
    Ferit UZ
    Vali a.
    e-imzalıdır
    Ek: Genelge

- id: 15-look-alikes-18
  type: ust_yazi
  unit: destek_hizmetleri
  missing: []
  date: "2026-10-05"
  personal: []
  text: |
    T.C.
    BOZTEPE BELEDİYESİ
    Zabıta Müdürlüğü
    Sayı: E-47846070-934-34136
    Konu: Kışlık kıyafet alımı oluru
    05.10.2026
    DESTEK HİZMETLERİ MÜDÜRLÜĞÜNE
    Personelimize mont ve bot alınmasına ilişkin 01.10.2026 tarihli Başkanlık Oluru ile beden listesi ekte gönderilmiştir. Satın alma işleminin başlatılmasını arz ederim.
    İlker Öz, Müdür, e-imzalıdır
    Ek: 1- Olur 2- Liste

- id: 15-look-alikes-19
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: "2026-09-22"
  personal: ["Cemre Duyar"]
  text: |
    T.C.
    DANIŞTAY
    Sekizinci Daire
    Sayı: 2026/3310 E.
    Konu: Temyiz dilekçesinin tebliği
    BOZTEPE ÜNİVERSİTESİ REKTÖRLÜĞÜNE
    Davacı Cemre Duyar'ın temyiz dilekçesi ekte olup tebliğ tarihini izleyen otuz gün içinde cevabınızın iki nüsha halinde Dairemize gönderilmesi gerekmektedir. 22.09.2026
    Tetkik Hâkimi e-imzalıdır

- id: 15-look-alikes-20
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-03-03"
  personal: []
  text: |
    T.C.
    İSTATİSTİK KURUMU
    Boztepe Bölge Müdürlüğü
    Sayı: E-76947818-622.02-37100    03.03.2026
    Konu: Yıllık veri derlemesi
    BOZTEPE BELEDİYE BAŞKANLIĞINA
    Resmî İstatistik Programı kapsamında hizmet göstergelerinize ilişkin soru formunun 31 Mart'a kadar doldurulması ve birimler arası eşgüdümü sağlayacak bir sorumlunun bildirilmesi hususunda gereğini arz ederim.
    Nazan Bilen, Bölge Müdürü, e-imzalıdır

- id: 15-look-alikes-21
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-06-12"
  personal: []
  text: |
    T.C.
    BOZTEPE ÜNİVERSİTESİ
    Tıp Fakültesi Dekanlığı
    Sayı: E-76548454-841.02-84348
    Konu: Jüri üyesi yolluğu
    12.06.2026
    STRATEJİ GELİŞTİRME DAİRE BAŞKANLIĞINA
    (Muhasebe Şubesi)
    Doçentlik sınavında görev alan öğretim üyesinin yolluk bildirimi, bileti ve banka bilgileri ektedir. Ödemenin yapılmasını arz ederim.
    Prof. Dr. Ali Sever, Dekan, e-imzalıdır

- id: 15-look-alikes-22
  type: ust_yazi
  unit: genel_mudurluk
  missing: []
  date: "2026-02-07"
  personal: []
  text: |
    T.C.
    BOZTEPE VALİLİĞİ
    Sayı: E-60992384-952.01-93038    07.02.2026
    Konu: Afet koordinasyon kurulu
    ACELE
    DAĞITIM YERLERİNE
    Beklenen aşırı yağış nedeniyle kurul bugün saat 16.00'da başkanlığımda toplanacaktır. Kurum amirlerinin, karar almaya yetkili olarak bizzat hazır bulunmalarını rica ederim.
    Sezer Akın, Vali, e-imzalıdır

- id: 15-look-alikes-23
  type: ust_yazi
  unit: bilgi_islem
  missing: []
  date: "2026-05-19"
  personal: []
  text: |
    T.C.
    ULAŞTIRMA BAKANLIĞI
    Haberleşme Genel Müdürlüğü
    Sayı: E-25617223-710-62575
    Konu: Kamu ağına bağlantı
    19.05.2026
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    İlgi: 04.03.2026 tarihli yazınız.
    Kurumlar arası güvenli ağa dahil olmanız için yerinde denetim yapılacaktır. Ekli kontrol listesinin doldurulmasını, güvenlik duvarı yapılandırmasıyla birlikte 15 Haziran'a kadar gönderilmesini rica ederim.
    Okan Işın, Genel Müdür, e-imzalıdır

- id: 15-look-alikes-24
  type: cevap_yazisi
  unit: destek_hizmetleri
  missing: [ilgi]
  date: "2026-03-25"
  personal: []
  text: |
    T.C. BOZTEPE DEVLET HASTANESI
    Sayi: E-91078032-934-81993
    Konu: Muadil urun
    25.03.2026
    ANADOLU MEDIKAL TICARET LIMITED SIRKETINE
    Firmanizca onerilen eldiven numunesi komisyonumuzca denenmis ve sartnameye uygun bulunmustur. Fiyat degismemek kaydiyla teslimat yapilmasinda sakinca yoktur. Bilgilerinizi rica ederim.
    Kemal Sunar e-imzalidir

- id: 15-look-alikes-25
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: "2026-08-20"
  personal: ["Lale Özbudak"]
  text: |
    T.C.
    BOZTEPE BELEDİYE BAŞKANLIĞI
    Sayı: E-86045197-645-56202    20.08.2026
    Konu: İhtarnameye cevap
    Sayın Av. Lale Özbudak
    İlgi: 11.08.2026 tarihli ihtarnameniz.
    Devrilen ağaç özel mülk içinde bulunduğundan İdaremize kusur yüklenemez. Rücu talebinizi kabul etmiyor, takip başlatılması halinde itiraz edeceğimizi bildiriyoruz.
    Av. Esra Bayır, e-imzalıdır

- id: 15-look-alikes-26
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: [tarih, sayi, konu, ilgi, imza]
  date: null
  personal: ["Aydan"]
  text: |
    Merhaba Aydan Hanım, ilaçlama aracımız salı günü arızalandığı için sokağınıza gelemedi. Bu akşam 21.00'den sonra uğrayacak. Bildirdiğiniz için teşekkürler, iyi günler.

- id: 15-look-alikes-27
  type: cevap_yazisi
  unit: yazi_isleri
  missing: []
  date: "2026-04-14"
  personal: []
  text: |
    T.C.
    BOZTEPE ÜNİVERSİTESİ
    Sayı: E-80836859-805-31510
    Konu: Arşiv kayıtları
    14.04.2026
    BOZTEPE KAYMAKAMLIĞINA
    İlgi: 02.04.2026 tarihli ve E-29096096-805-11174 sayılı yazı.
    İlgi yazıda bahsi geçen 1994 tarihli protokol kurum arşivimizde aranmış, herhangi bir kayda rastlanılmamıştır. O yıla ait evrakın saklama süresi dolduğundan imha edildiği anlaşılmaktadır.
    Bilgilerinize arz ederim.
    Zafer Kılıç, e-imzalıdır

- id: 15-look-alikes-28
  type: cevap_yazisi
  unit: strateji
  missing: []
  date: "2026-02-26"
  personal: []
  text: |
    T.C.
    BOZTEPE BELEDİYE BAŞKANLIĞI
    Sayı: E-36135138-612-3568
    Konu: İç kontrol soru formu
    26.02.2026
    HAZİNE VE MALİYE BAKANLIĞINA
    İlgi: 30.01.2026 tarihli yazınız.
    İlgi yazınızla eylem planımızın güncel olup olmadığının bildirilmesi istenmiştir. Plan aralık ayında yenilenmiş olup 48 eylemden 31'i tamamlanmıştır. Doldurulan form ekte sunulmuştur. Arz ederim.
    Necdet Bora, Başkan, e-imzalıdır

- id: 15-look-alikes-29
  type: bilgilendirme
  unit: hukuk
  missing: [sayi, dagitim, imza]
  date: "2026-07-06"
  personal: []
  text: |
    Kimden: Hukuk <hukuk@kurum.example>
    Tarih: 06.07.2026
    Konu: Adli tatil

    Tüm birimlerin dikkatine: 20 Temmuz - 31 Ağustos arasında adli tatil var. Yürütmeyi durdurma istemli davalarda süreler işlemeye devam ediyor; nöbetçi avukatımız her gün büroda olacak. Bilgilerinize.

- id: 15-look-alikes-30
  type: bilgilendirme
  unit: yazi_isleri
  missing: []
  date: "2026-11-09"
  personal: []
  text: |
    T.C.
    BOZTEPE BELEDİYESİ
    Yazı İşleri Müdürlüğü
    Sayı: E-55943309-804.01-41165   09.11.2026
    Konu: Posta çıkış saatleri
    TÜM MÜDÜRLÜKLERE
    Posta işletmesinin toplama saatini değiştirmesi nedeniyle giden evrak 16 Kasım'dan itibaren saat 15.00'te teslim edilecektir. Bu saatten sonra gelen zarflar ertesi günün postasına kalacaktır.
    Bilgilerinize rica ederim.
    Ülkü Sezen, e-imzalıdır
    Dağıtım: Tüm müdürlükler

- id: 15-look-alikes-31
  type: bilgilendirme
  unit: insan_kaynaklari
  missing: [tarih, sayi, konu, dagitim, imza]
  date: null
  personal: ["Sabri Güneri"]
  text: |
    VEFAT VE BAŞSAĞLIĞI DUYURUSU
    Kurumumuz emekli personelinden Sabri Güneri vefat etmiştir. Cenazesi yarın öğle namazından sonra kaldırılacaktır. Törene katılacak çalışanlar öğleden sonra izinli sayılacaktır. Personelimize duyurulur.

- id: 15-look-alikes-32
  type: bilgilendirme
  unit: mali_hizmetler
  missing: [sayi]
  date: "2026-05-21"
  personal: []
  text: |
    T.C. BOZTEPE VALİLİĞİ
    Konu: Tasarruf Genelgesi hakkında bilgilendirme
    21.05.2026
    Resmî Gazete'de yayımlanan Genelgeyle temsil ve tanıtım ödeneklerine sınırlama getirilmiştir. Devam eden sözleşmelerin ödemeleri kapsam dışındadır. Sık sorulan sorular ekte derlenmiş olup bilgilerinize sunulur.
    İlhan Ersoy, Defterdar, e-imzalıdır
    Dağıtım: Harcama birimleri

- id: 15-look-alikes-33
  type: tutanak
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, hukuk]
  missing: []
  date: "2026-06-01"
  personal: ["Hüseyin Avni Çelebi"]
  text: |
    T.C.
    BOZTEPE BELEDİYESİ
    YER TESLİM TUTANAĞI
    Çatı onarımı işinin yapılacağı hizmet binası, sözleşme gereğince 01.06.2026 günü saat 10.00'da yükleniciye teslim edilmiş, işe engel bir durum bulunmadığı görülmüştür.
    Yapı denetim görevlisi Adnan Kaya imza
    Yüklenici Hüseyin Avni Çelebi imza

- id: 15-look-alikes-34
  type: tutanak
  unit: genel_mudurluk
  missing: [saat]
  date: "2026-05-13"
  personal: []
  text: |
    SENATO TOPLANTISI
    Toplantı sayısı 2026/7, tarih 13.05.2026, Senato Salonu
    Rektör başkanlığında toplanan Senato gündemi görüşerek aşağıdaki kararları almıştır.
    Karar 1: Yeni bir araştırma merkezi kurulmasının teklif edilmesine,
    Karar 2: Yurt dışındaki bir üniversiteyle protokol imzalanmasına oy birliğiyle karar verildi.
    Katılanlar: Rektör (imza), dekanlar (imza), raportör (imza)

- id: 15-look-alikes-35
  type: tutanak
  unit: bilgi_islem
  missing: [yer]
  date: "2026-04-03"
  personal: []
  text: |
    Bizler, 03.04.2026 tarihinde saat 14.30'da, kullanımdan kaldırılan 26 sabit diskin içindeki verilerin geri getirilemeyecek biçimde silindiğini ve disklerin delinerek yok edildiğini gördük. Seri numaraları ektedir. İki nüsha olarak düzenledik.
    Sistem yöneticisi Kaan Yalın (imza), tekniker Can Özbek (imza)

- id: 15-look-alikes-36
  type: rapor
  unit: hukuk
  missing: []
  date: "2026-08-14"
  personal: ["Kâzım Dural"]
  text: |
    ÖN İNCELEME RAPORU
    Şikâyetçi: Kâzım Dural
    İddia: Büfe tahsisinin usulsüz iptal edildiği
    İnceleme ve tahlil: İfadeler alınmış, encümen kararı ile tebligatlar incelenmiştir. İşlemin mahkeme kararına dayandığı, suç unsuru taşımadığı anlaşılmıştır.
    Netice ve kanaat: 4483 sayılı Kanuna göre soruşturma izni verilmemesi gerekir.
    Ön incelemeci Erhan Sipahi, imza, 14.08.2026

- id: 15-look-alikes-37
  type: rapor
  unit: strateji
  missing: []
  date: "2026-07-07"
  personal: []
  text: |
    Proje ilerleme raporu no 3
    Hibe programı: Akıllı sulama  Dönem: Nisan-Haziran
    Planlanan altı faaliyetin dördü bitti. Çıktı göstergelerinde gerçekleşme yüzde 62. Ekipman tesliminin gecikmesi başlıca risk.
    Sonraki adımlar ve sonuç: Takvimin iki ay uzatılması gerekecek.
    Hazırlayan: Sinan Ata, imza, 07.07.2026

- id: 15-look-alikes-38
  type: rapor
  unit: destek_hizmetleri
  missing: [sonuc, imza]
  date: "2026-03-18"
  personal: []
  text: |
    T.C. BOZTEPE ÜNİVERSİTESİ
    YEMEKHANE DENETİM RAPORU
    Denetim tarihi: 18.03.2026  Hazırlayan: Diyetisyen Elif Oy
    Tespitler
    - Soğuk oda sıcaklığı 9 derece ölçülmüştür.
    - Porsiyonlar şartnamedeki gramajın altındadır.
    - Yüklenicinin iki çalışanı bone takmamaktadır.

- id: 15-look-alikes-39
  type: genelge
  unit: destek_hizmetleri
  missing: []
  date: "2026-04-10"
  personal: []
  text: |
    T.C.
    BOZTEPE ÜNİVERSİTESİ REKTÖRLÜĞÜ
    Sayı: E-85084954-010.06-82960
    Konu: Taşınırların korunması konulu 2026/4 sayılı Genelge
    10.04.2026
    TÜM BİRİMLERE
    1. Her demirbaş bir kişiye zimmetlenecek ve barkodlanacaktır.
    2. Odalar arasında kayıtsız eşya taşınmayacaktır.
    3. Ayrılan personelin zimmeti düşülmeden ilişiği kesilmeyecektir.
    Bu Genelgeye aykırı davrananlar zarardan sorumlu tutulacaktır.
    Prof. Dr. Ali Sever, Rektör
    Dağıtım: Tüm birimler

- id: 15-look-alikes-40
  type: genelge
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-08-24"
  personal: []
  text: |
    T.C.
    SU KAYNAKLARI BAKANLIĞI
    Sayı: E-59845638-010.06-71197    24.08.2026
    Konu: Danışma masalarında hizmet
    2026/11 SAYILI GENELGE
    Her hizmet binasının girişinde danışma masası kurulacak; yaşlı, engelli ve hamile vatandaşlara öncelik verilecektir. Şikâyet kutuları haftada bir açılacak, memnuniyet yılda bir ölçülecektir. Gereğini rica ederim.
    Sema Yurdakul, Bakan
    Dağıtım: Taşra teşkilatı

- id: 15-look-alikes-41
  type: onayli_belge
  unit: genel_mudurluk
  acceptable_units: [genel_mudurluk, insan_kaynaklari]
  missing: []
  date: "2026-12-22"
  personal: []
  text: |
    T.C.
    BOZTEPE BELEDİYESİ
    Sayı: E-45443525-903.10-92805   22.12.2026
    Konu: Başarı belgesi
    BAŞKANLIK MAKAMINA
    Sel sırasında üstün gayret gösteren ekli listedeki on iki çalışana başarı belgesi verilmesi hususunu takdirlerinize arz ederim.
    Canan Erdem, Müdür
    Uygun görüşle arz ederim. Ferit Uz, Başkan Yardımcısı
    OLUR Necdet Bora Belediye Başkanı

- id: 15-look-alikes-42
  type: onayli_belge
  unit: yazi_isleri
  missing: [sayi]
  date: "2026-05-06"
  personal: []
  text: |
    NOTER ONAYLI ÖRNEK
    Kooperatif genel kurulunun 4 numaralı kararı yukarıya aynen çıkarılmıştır.
    Bu örneğin, ibraz edilen aslına uygun olduğunu ve bir nüshasının dairede saklandığını onaylarım. 06.05.2026
    Boztepe 2. Noteri Sevim Ar, mühür ve imza

- id: 15-look-alikes-43
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: []
  text: |
    Yaza formda girin! Yeni açılan salonumuzda pilates, yüzme ve sauna sizi bekliyor. Bu hafta kayıt olana ikinci ay bizden. Arkadaşını getir, havlun hediye olsun.

- id: 15-look-alikes-44
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: []
  text: |
    Bugün işten erken çıktım, sahilde uzun uzun yürüdüm. Eve dönünce eski defterlerimi karıştırdım. İnsan yirmi yıl önce yazdıklarını okuyunca başka birini dinliyor sanki. Yarın erken kalkacağım.

- id: 15-look-alikes-45
  type: diger
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, bilgi_islem]
  missing: []
  date: null
  personal: []
  text: |
    KULLANIM KILAVUZU
    Cihazı düz bir zemine yerleştirin ve fişini topraklı prize takın. Kâğıt tepsisini doldurup yeşil düğmeye basın. Sıkışma olursa arka kapağı açın. Nemli bezle silmeyin. Garanti süresi iki yıldır.

- id: 15-look-alikes-46
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: []
  text: |
    Sevgili günlük okurları, bu haftaki yazımda Karadeniz yaylalarını anlatacağım. Sisin içinden çıkan ahşap evler, muhlama ve tulum sesi... Giderseniz yanınıza mutlaka yağmurluk alın. Yorumlarınızı bekliyorum.

- id: 15-look-alikes-47
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, bilgi_islem]
  missing: []
  date: null
  personal: []
  text: |
    Doğrulama kodunuz 482913. Bu kodu kimseyle paylaşmayın. İşlemi siz başlatmadıysanız bu mesajı yok sayabilirsiniz.

- id: 15-look-alikes-48
  type: diger
  unit: genel_mudurluk
  acceptable_units: [genel_mudurluk, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: ["Tunç Alkaya"]
  text: |
    Değerli Başkanım, geçen hafta gösterdiğiniz misafirperverlik için gönülden teşekkür ederim. Güzel ilçenizden unutulmaz anılarla ayrıldık. Selam ve muhabbetlerimle. Tunç Alkaya

- id: 15-look-alikes-49
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, insan_kaynaklari]
  missing: []
  date: null
  personal: []
  text: |
    Pazartesi 09.00 matematik, 10.00 Türkçe, 11.00 beden eğitimi
    Salı 09.00 fen bilimleri, 10.00 İngilizce, 11.00 müzik
    Çarşamba 09.00 sosyal bilgiler, 10.00 görsel sanatlar

- id: 15-look-alikes-50
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: []
  text: |
    Osmanlı'da belediye teşkilatı on dokuzuncu yüzyılın ortasında kurulmuştur. Daha önce şehir hizmetlerini kadılar, vakıflar ve loncalar yürütürdü. Bu makalede ilk dairenin kuruluşu dönemin gazeteleri üzerinden ele alınmaktadır.
