- id: 04-cover-letters-01
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: "2026-06-04"
  personal: ["Hülya Erten", "Sami Korur"]
  text: |
    T.C.
    AKKIYI CUMHURİYET BAŞSAVCILIĞI
    Soruşturma Bürosu
    Sayı: 2026/11873 Sor.          04.06.2026
    Konu: Bilgi ve belge istemi

    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

    Müşteki Hülya Erten'in şikâyeti üzerine şüpheli Sami Korur hakkında yürütülen soruşturmaya esas olmak üzere, 17.05.2026 gününe ait giriş kayıtları ile tutulan tutanağın ivedi olarak Başsavcılığımıza gönderilmesi rica olunur.

    Cumhuriyet Savcısı 204417
    e-imzalıdır

- id: 04-cover-letters-02
  type: yargi_evraki
  unit: hukuk
  missing: [konu]
  date: "2026-03-02"
  personal: ["Rukiye Tas", "Osman Tas"]
  text: |
    T.C. ILICAK ASLIYE HUKUK MAHKEMESI
    Sayi: 2025/388 Esas
    MUZEKKERE
    ILICAK BELEDIYE BASKANLIGINA
    Davaci Rukiye Tas ile davali Osman Tas arasindaki tapu iptali davasinda verilen ara karar geregince; 77 ada 3 parselin imar durumunun durusma gunu olan 14/04/2026 tarihinden once mahkememize bildirilmesi, aksi halde yasal islem yapilacagi hususu rica olunur. 02/03/2026
    Katip 99120   Hakim 41877
    e-imza

- id: 04-cover-letters-03
  type: ust_yazi
  unit: hukuk
  missing: []
  date: "2026-08-19"
  personal: ["Eren Balcı"]
  text: |
    T.C.
    KİŞİSEL VERİLERİ KORUMA KURUMU

    Sayı : E-64398948-105.02-17917               19.08.2026
    Konu : Şikâyet hakkında açıklama istenmesi

    GÖLYAKA ÜNİVERSİTESİ REKTÖRLÜĞÜNE

    İlgi : Eren Balcı'nın 21.07.2026 tarihli dilekçesi.

    İlgi dilekçede, sınav sonuçlarının kimlik numaralarıyla birlikte yayımlandığı ileri sürülmektedir. Veri sorumlusu sıfatıyla savunmanızın ve dayanak belgelerin on beş gün içinde gönderilmesini rica ederim.

    Gamze TÜRE
    Daire Başkanı
    Bu belge güvenli elektronik imza ile imzalanmıştır.

- id: 04-cover-letters-04
  type: ust_yazi
  unit: hukuk
  missing: []
  date: "2026-01-12"
  personal: ["Nedim Akar"]
  text: |
    T.C.
    YELBEYİ BELEDİYE BAŞKANLIĞI
    Mali Hizmetler Müdürlüğü
    Sayı : E-79378093-045.02-85606
    Konu : Görüş talebi
    Tarih : 12.01.2026

    HUKUK İŞLERİ MÜDÜRLÜĞÜNE

    Belediyemize ait dükkânın kiracısı Nedim Akar on bir aydır kira ödememektedir. Alacağın zamanaşımına uğrayıp uğramadığı ve tahliye için hangi yola gidileceği konusunda tereddüde düşülmüştür. Görüşünüzün bildirilmesini arz ederim.

    Sevda KOÇ
    Müdür
    (e-imzalıdır)
    Ek: Kira sözleşmesi

- id: 04-cover-letters-05
  type: ust_yazi
  unit: hukuk
  missing: [ilgi]
  date: "2026-09-23"
  personal: ["Feride Oral"]
  text: |
    T.C.
    KAMU DENETÇİLİĞİ KURUMU
    Sayı: E-74984353-101.07-78805
    Konu: Tavsiye kararının tebliği
    23.09.2026
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    İlgide kayıtlı başvuru üzerine Feride Oral hakkında verilen tavsiye kararı ekte
    gönderilmiştir. Karar doğrultusunda tesis edilen işlemin veya uygulanmama
    gerekçesinin otuz gün içinde Kurumumuza bildirilmesini rica ederim.
    Cem Ulusoy
    Kamu Denetçisi
    e-imzalıdır

- id: 04-cover-letters-06
  type: ust_yazi
  unit: hukuk
  missing: [sayi, imza, kurum_bilgisi]
  date: "2026-03-11"
  personal: ["Hasan Hüseyin Mert"]
  text: |
    Kimden: Arabuluculuk Bürosu <buro@arabulucu.example>
    Kime: info@kurum.example
    Tarih: 11 Mart 2026
    Konu: 2026/3312 numaralı dosya, ilk oturum

    Örnek Kurum Genel Müdürlüğüne,
    Eski işçiniz Hasan Hüseyin Mert'in kıdem ve fazla çalışma alacakları için yaptığı başvuruda ilk oturum 20 Mart 2026 saat 14.00'te yapılacaktır. Kurumunuzu temsile yetkili komisyonun hazır bulundurulması rica olunur.

- id: 04-cover-letters-07
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-06-15"
  personal: []
  text: |
    T.C.
    SAYIŞTAY BAŞKANLIĞI

    Sayı : E-85852122-662.02-7682
    Konu : Denetim raporu taslağı
    15 Haziran 2026

    KARAPELİT BELEDİYE BAŞKANLIĞINA

    Belediyenizin 2025 yılı hesaplarının denetimi sonucunda düzenlenen taslak rapor ekte gönderilmiştir. Tahakkuk ettirilmeyen kira gelirleri ile mahsup edilmeyen avanslara ilişkin bulgulara verilecek cevapların otuz gün içinde iletilmesini rica ederim.

    Taner GÜL
    Grup Başkanı
    e-imzalıdır
    Ek: Rapor (46 sayfa)

- id: 04-cover-letters-08
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-02-06"
  personal: []
  text: |
    T.C.
    SOSYAL GÜVENLİK KURUMU BAŞKANLIĞI
    Taşhan Sosyal Güvenlik Merkezi
    Sayı: E-70000946-206.16-90139     06/02/2026
    Konu: Prim borcu
    TAŞHAN BELEDİYE BAŞKANLIĞINA
    KURUMUNUZUN 2025/11 VE 2025/12 DÖNEMLERİNE AİT 1.284.500 TL PRİM BORCU BULUNMAKTADIR. BORCUN GECİKME ZAMMIYLA BİRLİKTE ON BEŞ GÜN İÇİNDE ÖDENMESİ VE DEKONTUN MERKEZİMİZE GÖNDERİLMESİ HUSUSUNDA GEREĞİNİ ARZ EDERİM.
    NURAY ÖZ
    MERKEZ MÜDÜRÜ
    E-İMZALIDIR

- id: 04-cover-letters-09
  type: ust_yazi
  unit: mali_hizmetler
  missing: [tarih, imza]
  date: null
  personal: []
  text: |
    T.C.
    GÖLYAKA ÜNİVERSİTESİ
    Fen Fakültesi Dekanlığı

    Sayı : E-98784792-841.02-89540
    Konu : Ek ödenek

    REKTÖRLÜK MAKAMINA

    Fakültemizin elektrik giderleri tertibindeki ödenek eylül ayı itibarıyla tükenmiştir. Yıl sonuna kadar ihtiyaç duyulan 780.000 TL'nin yedek ödenekten aktarılması hususunda bilgilerinizi ve gereğini arz ederim.

    Prof. Dr. Nihat SARP
    Dekan

- id: 04-cover-letters-10
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-12-01"
  personal: []
  text: |
    T.C.
    HAZİNE VE MALİYE BAKANLIĞI
    Muhasebat Genel Müdürlüğü
    Sayı : E-88895929-849-57979          01.12.2026
    Konu : Yıl sonu işlemleri Genelgesi

    DAĞITIM YERLERİNE

    İlgi : 27.11.2026 tarihli ve 2026/8 sayılı Genelge.

    Mali yılın kapanışına ilişkin ilgi Genelge ekte gönderilmiştir. Genelge uyarınca açık avansların kapatılarak mizanların 15.01.2027 tarihine kadar sisteme yüklenmesini rica ederim.

    İlhan ERSOY
    Genel Müdür
    e-imzalıdır
    Ek: Genelge (5 sayfa)

- id: 04-cover-letters-11
  type: ust_yazi
  unit: mali_hizmetler
  missing: [sayi]
  date: "2026-04-10"
  personal: []
  text: |
    Göller Yöresi Belediyeler Birliği Başkanlığı
    Konu: Üyelik payı
    Ilıcak Belediye Başkanlığına
    Birlik meclisinin kararıyla belirlenen 2026 yılı üyelik payınız 96.000 TL olup ilk taksidi hesabımıza ulaşmamıştır. Tutarın ay sonuna kadar yatırılmasını ve ekli mutabakat formunun onaylanarak geri gönderilmesini arz ve rica ederim. 10 Nisan 2026
    Birlik Müdürü Kâmil Ova (imza)

- id: 04-cover-letters-12
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-03-03"
  personal: []
  text: |
    T.C.
    SÖĞÜTOVA VALİLİĞİ
    İl Afet ve Acil Durum Müdürlüğü

    Sayı : E-48587896-774.09-24658                  03.03.2026
    Konu : Eğitime katılacak personel

    DAĞITIM YERLERİNE

    6-10 Nisan 2026 tarihlerinde düzenlenecek temel arama kurtarma eğitimine kurumunuzdan katılacak üç personelin adlarının ekli forma işlenerek 20.03.2026 mesai bitimine kadar bildirilmesini rica ederim.

    Metin AYAZ
    Vali a.
    Vali Yardımcısı
    (e-imzalıdır)
    Dağıtım: Kaymakamlıklara, Belediyelere

- id: 04-cover-letters-13
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-02-17"
  personal: ["Meltem Sağır"]
  text: |
    KAMU BÜRO ÇALIŞANLARI BİRLİK SENDİKASI
    Akkıyı Şubesi
    Sayı: 2026/214
    Konu: İşyeri temsilcisi
    17.02.2026
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    Kurumunuzda görevli üyemiz Meltem Sağır işyeri sendika temsilcisi seçilmiştir. 4688 sayılı Kanun gereği haftada dört saat izinli sayılması ve üye listemizin şubemize gönderilmesi hususunda gereğini arz ederiz.
    Şube Başkanı Ufuk Tan
    İmza

- id: 04-cover-letters-14
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-02-16"
  personal: ["Alper Kutlu"]
  text: |
    T.C.
    ORNEK KURUM GENEL MUDURLUGU
    Bilgi Islem Mudurlugu
    Sayi : E-71263403-903.08-7194
    Konu : Goreve gelmeme tutanaklari
    Tarih : 16.02.2026
    INSAN KAYNAKLARI MUDURLUGUNE
    Mudurlugumuzde programci olarak calisan Alper Kutlu'nun uc gun ust uste ise gelmedigine dair tutanaklar yazimiz ekinde sunulmustur. Hakkinda disiplin islemi baslatilmasini arz ederim.
    Seda Yurt
    Mudur
    e-imzalidir
    Ek: 3 adet tutanak

- id: 04-cover-letters-15
  type: ust_yazi
  unit: insan_kaynaklari
  missing: [ilgi]
  date: "2026-04-21"
  personal: []
  text: |
    T.C.
    YEREL KALKINMA BAKANLIĞI
    Personel Genel Müdürlüğü
    Sayı : E-52165621-907.01-82565
    Konu : Kadro cetvelleri (TEKİT)
    Tarih : 21.04.2026

    YELBEYİ BELEDİYE BAŞKANLIĞINA

    İlgi yazımızla istenen dolu ve boş kadro cetvelleri ile engelli personel sayıları bugüne kadar Bakanlığımıza ulaşmamıştır. Bilgilerin beş iş günü içinde gönderilmesini önemle rica ederim.

    Aysun KARA
    Bakan a.
    Genel Müdür
    e-imzalıdır

- id: 04-cover-letters-16
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-09-01"
  personal: ["Sude Naz Kılıç", "Emirhan Toy"]
  text: |
    T.C.
    GÖLYAKA MESLEKİ VE TEKNİK ANADOLU LİSESİ MÜDÜRLÜĞÜ
    Sayı: E-92327303-160.01-68023    01.09.2026
    Konu: İşletmede beceri eğitimi
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    Okulumuz öğrencileri Sude Naz Kılıç ve Emirhan Toy'un bu öğretim yılında haftada üç gün kurumunuzda staj yapmaları planlanmaktadır. Ekli sözleşmelerin imzalanarak okulumuza iadesini arz ederim.
    Hikmet Baran
    Okul Müdürü
    e-imzalıdır

- id: 04-cover-letters-17
  type: ust_yazi
  unit: bilgi_islem
  missing: []
  date: "2026-10-09"
  personal: []
  text: |
    İVEDİ
    T.C.
    SİBER GÜVENLİK BAŞKANLIĞI
    Sayı : E-28061407-710.04-99022              09.10.2026
    Konu : Kritik zafiyet

    DAĞITIM YERLERİNE

    Kurumlarda yaygın kullanılan bir uzak erişim ürünündeki açığın istismar edildiği tespit edilmiştir. Ekli teknik raporda sayılan güncellemelerin 48 saat içinde kurulmasını, iz kayıtlarının incelenerek sonucun Başkanlığımıza bildirilmesini arz ve rica ederim.

    Onur ŞAHAN
    Başkan
    e-imzalıdır
    Ek: Teknik rapor

- id: 04-cover-letters-18
  type: ust_yazi
  unit: bilgi_islem
  missing: []
  date: "2026-05-05"
  personal: []
  text: |
    T.C.
    NÜFUS HİZMETLERİ GENEL MÜDÜRLÜĞÜ
    Sayı: E-69933001-719-6693
    Konu: Web servis geçişi
    Tarih: 05/05/2026
    ILICAK BELEDİYE BAŞKANLIĞINA
    İlgi: 12/01/2026 tarihli ve E-19316274-719-13337 sayılı yazımız.
    Adres sorgulama servisinin eski sürümü 1 Temmuz'da kapatılacaktır. Yazılımlarınızın yeni sürüme
    uyarlanması, bağlanacak sunucuların IP adresleri ile teknik sorumlunun bildirilmesi hususunda
    gereğini rica ederim.
    Pelin UÇAN
    Daire Başkanı
    (e-imzalı)

- id: 04-cover-letters-19
  type: ust_yazi
  unit: bilgi_islem
  missing: [sayi, kurum_bilgisi]
  date: "2026-11-02"
  personal: ["Can Özbek", "Dilara Sönmez", "Rıfat Gür"]
  text: |
    İÇ YAZIŞMA
    Konu: Yeni başlayanların hesapları
    02.11.2026

    Bilgi Teknolojileri Dairesi Başkanlığına

    Dairemize atanan Can Özbek ile Dilara Sönmez'e kurumsal e-posta ve belge sistemi hesabı açılmasını, emekli olan Rıfat Gür'ün yetkilerinin kapatılmasını rica ederim.

    Harun Ekin
    Daire Başkanı
    İmza

- id: 04-cover-letters-20
  type: ust_yazi
  unit: destek_hizmetleri
  missing: []
  date: "2026-03-18"
  personal: []
  text: |
    T.C.
    KARAPELİT BELEDİYE BAŞKANLIĞI
    Bilgi İşlem Müdürlüğü

    Sayı : E-83389567-934.01-55949                18.03.2026
    Konu : İhtiyaç listesi

    DESTEK HİZMETLERİ MÜDÜRLÜĞÜNE

    Müdürlüğümüzce kullanılacak yirmi dizüstü bilgisayar ile iki ağ anahtarına ait teknik şartname ve lüzum müzekkeresi ekte gönderilmiştir. Alımın yapılması hususunda gereğini arz ederim.

    Tolga ŞEN
    Müdür V.
    e-imzalıdır

- id: 04-cover-letters-21
  type: ust_yazi
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, hukuk]
  missing: []
  date: "2026-10-26"
  personal: []
  text: |
    T.C.
    KAMU İHALE KURUMU
    Sayı: E-61683474-101.01-19502     26.10.2026
    Konu: İhale işlem dosyası
    TAŞHAN DEVLET HASTANESİ BAŞHEKİMLİĞİNE
    2026/771204 ihale kayıt numaralı malzemeli yemek ihalesine itirazen şikâyet başvurusu yapılmıştır. İhale işlem dosyasının onaylı örneğinin dizi pusulasına bağlanarak üç iş günü içinde gönderilmesini, bu sürede sözleşme imzalanmamasını rica ederim.
    Serap İNAN
    Daire Başkanı
    e-imzalıdır

- id: 04-cover-letters-22
  type: ust_yazi
  unit: destek_hizmetleri
  missing: []
  date: "2026-05-28"
  personal: []
  text: |
    t.c.
    söğütova kaymakamlığı
    ilçe seçim kurulu başkanlığı
    sayı: 2026/318
    konu: araç görevlendirilmesi
    söğütova belediye başkanlığına
    malzeme taşınmasında kullanılmak üzere iki kamyonet ile bir minibüsün, yakıtı dolu ve şoförüyle birlikte 6 haziran sabahı adliye önünde hazır bulundurulmasını rica ederim. 28.05.2026
    kurul başkanı ayla demir
    e-imzalıdır

- id: 04-cover-letters-23
  type: ust_yazi
  unit: destek_hizmetleri
  missing: []
  date: "2026-07-07"
  personal: []
  text: |
    T.C.
    AKKIYI BÜYÜKŞEHİR BELEDİYESİ
    İtfaiye Dairesi Başkanlığı
    Sayı : E-93544352-951.01-35133
    Konu : Yangın güvenliği denetim raporu
    Tarih : 07.07.2026

    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

    Hizmet binanızda 30.06.2026 günü yapılan denetime ait rapor ilişikte sunulmuştur. Kilitli tutulan kaçış kapılarının açılması ve süresi geçen tüplerin doldurulması, eksikler giderildiğinde Dairemize bilgi verilmesi hususunu arz ederim.

    Kudret ALEV
    Daire Başkanı
    e-imzalıdır

- id: 04-cover-letters-24
  type: ust_yazi
  unit: destek_hizmetleri
  missing: [konu]
  date: "2026-09-14"
  personal: []
  text: |
    T.C.
    ILICAK İLÇE MİLLÎ EĞİTİM MÜDÜRLÜĞÜ
    Sayı: E-24329901-809.03-89218      14.09.2026

    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

    Deponuzda ihtiyaç fazlası dolap, masa ve sandalye bulunduğu öğrenilmiştir. Bunların Taşınır Mal Yönetmeliği uyarınca köy okullarımıza bedelsiz devredilmesi hususunu takdirlerinize arz ederim.

    Gürsel Ak
    İlçe Millî Eğitim Müdürü
    e-imzalıdır

- id: 04-cover-letters-25
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-06-25"
  personal: []
  text: |
    T.C.
    SÖĞÜTOVA VALİLİĞİ
    İl Planlama ve Koordinasyon Müdürlüğü
    Sayı : E-33567090-602.07-38311              25.06.2026
    Konu : Yatırım izleme tabloları

    DAĞITIM YERLERİNE

    Yılın ikinci dönemine ait proje gerçekleşmelerinin izleme sistemine girilmesi, hedefin gerisinde kalan yatırımlar için gerekçe yazılması ve tabloların 06.07.2026 tarihine kadar Valiliğimize ulaştırılması gerekmektedir.
    Gereğini rica ederim.

    Orhan TEKELİ
    Vali Yardımcısı
    e-imzalıdır

- id: 04-cover-letters-26
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-02-12"
  personal: []
  text: |
    GOLLER KALKINMA AJANSI GENEL SEKRETERLIGI
    Sayi: 2026/904
    Konu: Bolge plani icin kurum gorusu
    12.02.2026
    ORNEK KURUM GENEL MUDURLUGUNE
    Hazirliklari suren bolge planina esas olmak uzere, kurumunuzun orta vadeli amac ve hedeflerinin, oncelikli projelerinin ve bunlara ait istatistiklerin ekteki paydas anketine islenerek gonderilmesini arz ederim.
    Dr. Ilke Saran
    Genel Sekreter
    e-imzalidir

- id: 04-cover-letters-27
  type: ust_yazi
  unit: strateji
  missing: [imza]
  date: "2026-09-30"
  personal: []
  text: |
    T.C.
    GÖLYAKA ÜNİVERSİTESİ
    Kütüphane ve Dokümantasyon Daire Başkanlığı
    Sayı : E-60644556-612.01-71288
    Konu : Risk kayıt formları
    30.09.2026

    STRATEJİ GELİŞTİRME DAİRE BAŞKANLIĞINA

    Başkanlığımızın güncellenen hassas görev listesi, iş akış şemaları ve risk kayıt formları ekte sunulmuştur.
    Bilgilerinize arz ederim.

    Ek: 3 adet form

- id: 04-cover-letters-28
  type: ust_yazi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-04-08"
  personal: ["Nesrin Kavuk"]
  text: |
    T.C.
    AKKIYI VALİLİĞİ
    İl Basın ve Halkla İlişkiler Müdürlüğü
    Sayı : E-60630972-622.01-55377         08.04.2026
    Konu : CİMER başvurusu (Nesrin Kavuk)

    AKKIYI BELEDİYE BAŞKANLIĞINA

    İlgi : 06.04.2026 tarihli ve 2600512290 sayılı başvuru.

    Nesrin Kavuk'un mahallesindeki başıboş köpeklerden yakındığı ilgi başvurusu ekte gönderilmiştir. Konunun incelenerek başvurana süresi içinde cevap, Valiliğimize de bilgi verilmesini rica ederim.

    Şule ERDEN
    Vali a.
    e-imzalıdır

- id: 04-cover-letters-29
  type: ust_yazi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-01-13"
  personal: []
  text: |
    T.C.
    İLETİŞİM BAŞKANLIĞI
    Akkıyı Bölge Müdürlüğü
    Sayı: E-20487583-621-56286
    Konu: Basın sorumlularının bildirilmesi
    13/01/2026
    DAĞITIM YERLERİNE
    Asılsız haberlere hızla karşılık verilebilmesi için kurumunuzun basın sözcüsü ile sosyal medya hesaplarını yöneten görevlinin iletişim bilgilerinin Müdürlüğümüze iletilmesini arz ve rica ederim.
    Burak Sel
    Bölge Müdürü
    e-imzalıdır

- id: 04-cover-letters-30
  type: ust_yazi
  unit: basin_halkla_iliskiler
  acceptable_units: [basin_halkla_iliskiler, yazi_isleri]
  missing: []
  date: "2026-11-17"
  personal: ["Talat Özgün"]
  text: |
    T.C.
    YEREL KALKINMA BAKANLIĞI
    Basın ve Halkla İlişkiler Müşavirliği
    Sayı : E-46155096-622.03-30812
    Konu : Bilgi edinme başvurusunun yönlendirilmesi
    Tarih : 17.11.2026

    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

    Talat Özgün tarafından istenen bilgilerin Genel Müdürlüğünüzde bulunduğu anlaşıldığından başvuru 4982 sayılı Kanunun 7 nci maddesi uyarınca ekte gönderilmiştir. İlgiliye doğrudan cevap verilmesini rica ederim.

    Müge AY
    Müşavir
    e-imzalıdır

- id: 04-cover-letters-31
  type: ust_yazi
  unit: genel_mudurluk
  missing: []
  date: "2026-10-02"
  personal: []
  text: |
    T.C.
    YEREL KALKINMA BAKANLIĞI
    Özel Kalem Müdürlüğü
    Sayı : E-68080342-050.06-95005          02.10.2026
    Konu : Değerlendirme toplantısı

    DAĞITIM YERLERİNE

    Sayın Bakanımızın başkanlığında 14.10.2026 günü yapılacak toplantıya bağlı kuruluş genel müdürlerinin vekil göndermeksizin bizzat katılmalarını ve onar dakikalık sunum yapmalarını rica ederim.

    Nevzat KURT
    Bakan Yardımcısı
    e-imzalıdır

- id: 04-cover-letters-32
  type: ust_yazi
  unit: genel_mudurluk
  missing: []
  date: "2026-03-09"
  personal: []
  text: |
    GÜNLÜDÜR
    T.C.
    YEREL KALKINMA BAKANLIĞI
    Sayı: E-75700654-610-79552
    Konu: Yazılı soru önergesi
    Tarih: 09.03.2026
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    İlgi: TBMM Başkanlığının 04.03.2026 tarihli yazısı.
    Söğütova Milletvekili tarafından verilen 7/20418 esas numaralı soru önergesi ektedir. Cevaba esas
    bilgi notunun Genel Müdür imzasıyla 16.03.2026 tarihine kadar gönderilmesini rica ederim.
    Nevzat KURT
    Bakan Yardımcısı
    e-imzalıdır

- id: 04-cover-letters-33
  type: ust_yazi
  unit: genel_mudurluk
  missing: []
  date: "2026-05-20"
  personal: []
  text: |
    T.C.
    GÖLYAKA ÜNİVERSİTESİ REKTÖRLÜĞÜ
    Sayı : E-61970479-030.03-87047
    Konu : İş birliği protokolü
    20 Mayıs 2026

    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

    İki kurum arasında ortak araştırma merkezi kurulmasını öngören protokol taslağı ekte sunulmuştur. Uygun görülmesi halinde imza töreni için Sayın Genel Müdürün programına uyan bir günün bildirilmesini arz ederim.

    Prof. Dr. Suna ALPAY
    Rektör
    e-imzalıdır

- id: 04-cover-letters-34
  type: ust_yazi
  unit: genel_mudurluk
  acceptable_units: [genel_mudurluk, hukuk]
  missing: []
  date: "2026-08-03"
  personal: []
  text: |
    HİZMETE ÖZEL
    T.C.
    YEREL KALKINMA BAKANLIĞI
    Teftiş Kurulu Başkanlığı
    Sayı: E-75639010-662.01-62360      03.08.2026
    Konu: Genel teftiş
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    Bakanlık Makamının 28.07.2026 tarihli Oluru ile kurumunuzun son üç yıllık iş ve işlemlerinin teftişi uygun görülmüştür. Teftişe 10 Ağustos'ta başlanacağından üst yönetimin açılış görüşmesinde hazır bulunmasını rica ederim.
    Erhan Sipahi
    Başmüfettiş
    İmza

- id: 04-cover-letters-35
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-01-07"
  personal: []
  text: |
    T.C.
    DEVLET ARŞİVLERİ BAŞKANLIĞI
    Sayı : E-28857856-805.01-70126              07.01.2026
    Konu : Arşiv hizmetleri faaliyet raporu

    DAĞITIM YERLERİNE

    Geçen yıl ayıklanan, imha edilen ve kurum arşivine devredilen belge miktarlarını gösteren formun doldurularak ocak ayı sonuna kadar Başkanlığımıza gönderilmesini arz ve rica ederim.

    Sedef ONAT
    Başkan Yardımcısı
    e-imzalıdır

- id: 04-cover-letters-36
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-06-22"
  personal: []
  text: |
    T.C.
    TAŞHAN VERGİ DAİRESİ MÜDÜRLÜĞÜ
    Sayı: E-88496646-804.01-58258
    Konu: İlanın askıya çıkarılması
    22/06/2026
    TAŞHAN BELEDİYE BAŞKANLIĞINA
    Ekli ilan metninin belediyeniz ilan panosunda on beş gün asılı tutulmasını, askıya çıkarma ve indirme tutanaklarının Müdürlüğümüze gönderilmesini arz ederim.
    Cahit Er
    Müdür
    e-imzalıdır

- id: 04-cover-letters-37
  type: ust_yazi
  unit: yazi_isleri
  missing: [muhatap]
  date: "2026-08-05"
  personal: []
  text: |
    T.C.
    KARAPELİT KAYMAKAMLIĞI
    Sayı : E-94416314-804.02-97613
    Konu : Eki çıkmayan yazı
    Tarih : 05.08.2026
    İlgi : 29.07.2026 tarihli ve E-87712166-000-90852 sayılı yazınız.

    Zarftan çıkan yazının ekinde olduğu belirtilen liste bulunamamış, ikinci sayfanın da eksik olduğu görülmüştür. Evrakın tamamlanarak yeniden gönderilmesini rica ederim.

    Melih DURAN
    Kaymakam
    e-imzalıdır

- id: 04-cover-letters-38
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-02-24"
  personal: []
  text: |
    T.C.
    YELBEYİ BELEDİYE BAŞKANLIĞI
    İmar ve Şehircilik Müdürlüğü
    Sayı: E-11066230-301.03-88910   24.02.2026
    Konu: Meclis gündemine alınacak teklif
    YAZI İŞLERİ MÜDÜRLÜĞÜNE
    Sokak adlarının değiştirilmesine ilişkin teklif ve komisyon raporu ektedir. Mart ayı meclis gündemine alınmasını ve çıkacak kararın iki onaylı örneğinin Müdürlüğümüze verilmesini arz ederim.
    Ebru Çetin
    İmar Müdürü
    e-imzalıdır

- id: 04-cover-letters-39
  type: ust_yazi
  unit: mali_hizmetler
  acceptable_units: [mali_hizmetler, destek_hizmetleri]
  missing: [sayi, imza, kurum_bilgisi]
  date: "2026-09-16"
  personal: []
  text: |
    Kimden: Fen İşleri Şefliği <fen@yelbeyi.example>
    Kime: muhasebe@yelbeyi.example
    Tarih: 16.09.2026
    Konu: 3 nolu hakediş

    Mali Hizmetler Müdürlüğüne,
    Kaldırım yapım işine ait üçüncü hakediş raporu, fatura ve kabul tutanağı ekte gönderilmiştir. Yükleniciye ödemenin yapılması hususunda gereğini arz ederim.
    Kontrol Şefi Adnan Kaya

- id: 04-cover-letters-40
  type: ust_yazi
  unit: insan_kaynaklari
  acceptable_units: [insan_kaynaklari, hukuk]
  missing: []
  date: "2026-05-11"
  personal: ["Şeyma Bulut", "32103913406"]
  text: |
    T.C.
    AKKIYI İL EMNİYET MÜDÜRLÜĞÜ
    Sayı : E-31478885-903.01-84690
    Konu : Tebligat
    11.05.2026
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    Kurumunuza naklen atanan Şeyma Bulut'a (T.C. 32103913406) ait özlük dosyası, mal bildirimi zarfı ve personel nakil bildirimi dizi pusulasıyla birlikte ilişikte gönderilmiştir. Teslim alındığının ve göreve başlama tarihinin bildirilmesini arz ederim.
    Fuat Tok
    Şube Müdürü
    e-imzalıdır
