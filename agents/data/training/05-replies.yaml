- id: 05-replies-01
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-03-24"
  personal: ["Tuncay ERBAŞ"]
  text: |
    T.C.
    SÖĞÜTOVA BELEDİYE BAŞKANLIĞI
    Sayı : E-23038139-622.03-61415           24.03.2026
    Konu : Bilgi edinme

    Sayın Tuncay ERBAŞ

    İlgi : 09.03.2026 tarihli başvurunuz.

    İstediğiniz bilgiler ayrı bir çalışma ve analiz gerektirdiğinden 4982 sayılı Kanunun 7 nci maddesi uyarınca karşılanamamıştır. Bu karara karşı on beş gün içinde Bilgi Edinme Değerlendirme Kuruluna başvurabilirsiniz.
    Bilgilerinize sunulur.

    Nalan IŞIK
    Başkan a.
    e-imzalıdır

- id: 05-replies-02
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: [sayi, ilgi, imza]
  date: "2026-03-17"
  personal: ["sevgi.a@example.com", "Sevgi"]
  text: |
    Kimden: Beyaz Masa <beyazmasa@akkiyi.example>
    Kime: sevgi.a@example.com
    Tarih: 17 Mart 2026
    Konu: RE: çöp konteyneri

    Merhaba Sevgi Hanım,
    Bize yazdığınız için teşekkür ederiz. Sokağınızdaki konteyner bu sabah boşaltılıp yıkandı; aksaklığın bir araç arızasından kaynaklandığını öğrendik. Yaşattığımız rahatsızlık için özür dileriz.
    Beyaz Masa Ekibi

- id: 05-replies-03
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: [sayi, konu, ilgi, imza]
  date: "2026-06-29"
  personal: ["Dilek Karatas"]
  text: |
    CIMER CEVABI
    Sayin Dilek Karatas, 2601187345 sayili basvurunuz incelenmistir. Sikayete konu plajda 25.06.2026 gunu denetim yapilmis, izinsiz konulan sezlonglar kaldirilmistir. Bilgilerinize sunar, iyi gunler dileriz.
    Cevap tarihi: 29.06.2026
    Akkiyi Belediyesi

- id: 05-replies-04
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-08-12"
  personal: ["Kerime Tosun"]
  text: |
    T.C.
    ILICAK BELEDİYE BAŞKANLIĞI
    Sayı: E-53737169-622.01-52711
    Konu: Gürültü şikâyeti
    12/08/2026
    ILICAK KAYMAKAMLIĞINA
    İlgi: 31/07/2026 tarihli ve E-71418559-492-88509 sayılı yazınız.
    İlgi yazınız ekinde gönderilen Kerime Tosun'a ait şikâyet üzerine düğün salonunda ölçüm yapılmış, ses düzeyinin sınırın altında kaldığı görülmüştür. Başvurana ayrıca bilgi verilmiştir.
    Bilgilerinize arz ederim.
    Hamza Önder
    Belediye Başkanı
    e-imzalıdır

- id: 05-replies-05
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: [sayi, ilgi]
  date: "2026-02-18"
  personal: []
  text: |
    AKKIYI POSTASI GAZETESİ HABER MERKEZİNE
    Konu: Sorularınız

    17 Şubat'ta ilettiğiniz üç soruya yanıtımız şöyledir: Araçlar açık ihaleyle kiralanmıştır. Araç sayısı artmamış, azalmıştır. Haberde geçen tutar bir yıllık değil üç yıllıktır. Açıklamamıza haberinizde yer vermenizi dileriz.

    18.02.2026
    Irmak Tunç, Basın Sözcüsü (imza)

- id: 05-replies-06
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: "2026-03-23"
  personal: ["Necati Pehlivan"]
  text: |
    T.C.
    KARAPELİT BELEDİYE BAŞKANLIĞI
    Sayı : E-58396720-641.04-65234         23.03.2026
    Konu : 2026/517 Esas sayılı dosya

    SÖĞÜTOVA 2. İDARE MAHKEMESİ BAŞKANLIĞINA

    İlgi : 11.03.2026 tarihli ara kararınız.

    İlgi ara kararıyla istenilen, davacı Necati Pehlivan'a ait işlem dosyasının onaylı örneği ekte sunulmuştur. Yıkımın henüz gerçekleştirilmediği hususunu bilgilerinize arz ederim.

    Av. Esra BAYIR
    e-imzalıdır
    Ek: Dosya (64 sayfa)

- id: 05-replies-07
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: "2026-04-06"
  personal: ["Gülsüm SOLMAZ", "Aşağı Mahalle Dere Sokak No: 19"]
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı: E-86152792-640-36660
    Konu: Tazminat istemi
    Tarih: 06.04.2026
    Sayın Gülsüm SOLMAZ
    Aşağı Mahalle Dere Sokak No: 19 Yelbeyi
    İlgi: 02.03.2026 günlü dilekçe.
    Kazanın meydana geldiği yerin bakımı İdaremizin sorumluluğunda olmadığından hizmet kusuru
    bulunmadığı sonucuna varılmış ve isteminiz reddedilmiştir. Tebliğden itibaren altmış gün içinde idare
    mahkemesinde dava açma hakkınız saklıdır.
    Kerem ATLI
    Hukuk Müşaviri
    e-imzalıdır

- id: 05-replies-08
  type: cevap_yazisi
  unit: hukuk
  missing: [sayi, ilgi]
  date: "2026-01-27"
  personal: ["Melis Karaduman"]
  text: |
    Konu: Kişisel verilerinize ilişkin talebiniz

    Sayın Melis Karaduman,
    Kurumumuzda adınız, iletişim bilgileriniz ve parmak izi şablonunuz işlenmekteydi. Bunlar üçüncü kişilere aktarılmamıştır. İsteğiniz doğrultusunda biyometrik kaydınız silinmiş, silme tutanağı ekte sunulmuştur.
    Saygılarımızla. 27 Ocak 2026

    Veri Sorumlusu adına Elvan Köse
    (e-imzalıdır)

- id: 05-replies-09
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: "2026-01-26"
  personal: []
  text: |
    T.C.
    YELBEYİ BELEDİYE BAŞKANLIĞI
    Hukuk İşleri Müdürlüğü
    Sayı : E-46989187-045.02-31123
    Konu : Mütalaa
    26.01.2026
    MALİ HİZMETLER MÜDÜRLÜĞÜNE
    İlgi : 12.01.2026 tarihli yazı.
    İlgi yazıda kira alacağının zamanaşımına uğrayıp uğramadığı sorulmaktadır. Kira bedellerinde süre beş yıl olup henüz dolmamıştır. Kiracıya ihtar çekildikten sonra tahliye istemli takip başlatılabileceği mütalaa olunmaktadır.
    Bilgilerinize arz ederim.
    Av. Sarp Güney
    e-imzalıdır

- id: 05-replies-10
  type: cevap_yazisi
  unit: hukuk
  acceptable_units: [hukuk, mali_hizmetler]
  missing: [tarih]
  date: null
  personal: ["FEYYAZ KURTOĞLU"]
  text: |
    T.C.
    ILICAK BELEDİYESİ
    SAYI: E-56881241-858-22224
    KONU: CEZAYA İTİRAZINIZ
    SAYIN FEYYAZ KURTOĞLU
    İLGİ: 24.02.2026 TARİHLİ İTİRAZ DİLEKÇENİZ
    SUNDUĞUNUZ SERVİS KAYDI ENCÜMENCE DEĞERLENDİRİLMİŞ, İTİRAZINIZ YERİNDE GÖRÜLEREK İDARİ PARA CEZASI KALDIRILMIŞTIR. BİLGİLERİNİZİ RİCA EDERİM.
    HAMZA ÖNDER
    BELEDİYE BAŞKANI
    İMZA

- id: 05-replies-11
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: []
  date: "2026-01-20"
  personal: ["Şaban YÖRÜKOĞLU"]
  text: |
    T.C.
    TAŞHAN BELEDİYE BAŞKANLIĞI
    Sayı : E-99215079-855.02-64696        20.01.2026
    Konu : Taksitlendirme

    Sayın Şaban YÖRÜKOĞLU

    İlgi : 08.01.2026 tarihli ve 311 kayıt sayılı müracaatınız.

    Toplam 42.600 TL borcunuzun tecil faiziyle on iki taksitte ödenmesi uygun bulunmuştur. Ödeme planı ektedir. İki taksidin aksaması halinde tecil bozulacaktır.
    Bilgi edinilmesini rica ederim.

    Fikret DAL
    Mali Hizmetler Müdürü
    e-imzalıdır

- id: 05-replies-12
  type: cevap_yazisi
  unit: mali_hizmetler
  acceptable_units: [mali_hizmetler, insan_kaynaklari, hukuk]
  missing: []
  date: "2026-05-26"
  personal: ["Erdal Yamac"]
  text: |
    T.C.
    ORNEK KURUM GENEL MUDURLUGU
    Sayi: E-81286581-841.02-26326
    Konu: Maas haczi
    26.05.2026
    AKKIYI 3. ICRA DAIRESINE
    Ilgi: 20.05.2026 tarihli ve 2026/8841 sayili yaziniz.
    Ilgi yaziniza cevaben; borclu Erdal Yamac'in maasinda baska bir haciz bulundugundan dosyaniz ikinci siraya alinmistir. Sirasi geldiginde kesintiye baslanacaktir. Arz ederim.
    Nese Kurt
    Muhasebe Yetkilisi
    e-imzalidir

- id: 05-replies-13
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: [sayi, konu, ilgi, imza]
  date: "2026-06-15"
  personal: ["Cansu Bilgiç"]
  text: |
    Sayın Cansu Bilgiç,

    Kurs ücretiyle ilgili mesajınızı aldık. 1.800 TL bugün kartınıza iade edildi; bankanıza göre üç ila yedi iş gününde hesabınızda görünür. Gecikme için kusura bakmayın.

    Gelir Servisi
    15.06.2026

- id: 05-replies-14
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: [ilgi]
  date: "2026-10-14"
  personal: []
  text: |
    T.C.
    GÖLYAKA ÜNİVERSİTESİ REKTÖRLÜĞÜ
    Sayı : E-32437071-841.02-55846
    Konu : Ek ödenek talebi
    Tarih : 14.10.2026

    FEN FAKÜLTESİ DEKANLIĞINA

    Dekanlığınızca istenen 780.000 TL'nin 500.000 TL'lik bölümü ilgili tertibe aktarılmıştır. Bütçe imkânları elvermediğinden kalan kısmın bu yıl karşılanması mümkün olmamıştır.
    Bilgilerini rica ederim.

    Prof. Dr. Suna ALPAY
    Rektör
    e-imzalıdır

- id: 05-replies-15
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-03-18"
  personal: ["Büşra KALKAN"]
  text: |
    T.C.
    TAŞHAN DEVLET HASTANESİ BAŞHEKİMLİĞİ
    Sayı: E-98702334-903.05-33569     18.03.2026
    Konu: Nöbet muafiyeti
    Sayın Büşra KALKAN
    Hemşire
    İlgi: 13.03.2026 tarihli dilekçeniz ve eki rapor.
    Talebiniz kabul edilmiş olup nisan ayından başlayarak gece nöbeti listesine yazılmayacaksınız. Yeni görev yeriniz dahiliye polikliniğidir.
    Bilgilerinizi rica ederim.
    Uzm. Dr. Esin KARAN
    e-imzalıdır

- id: 05-replies-16
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: [sayi, ilgi, imza]
  date: "2026-04-28"
  personal: ["ece.tunali@example.edu.tr", "Ece"]
  text: |
    Gönderen: kariyer@kurum.example
    Alıcı: ece.tunali@example.edu.tr
    Tarih: 28.04.2026
    Konu: Ynt: Yaz dönemi

    Sevgili Ece,
    Staj başvurunu değerlendirdik. Ne yazık ki temmuz kontenjanımız doldu, ancak seni ağustos dönemine alabiliriz. Sana uyuyorsa sigorta formunu göndermen yeterli. İlgin için teşekkür ederiz.
    İnsan Kaynakları

- id: 05-replies-17
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-04-27"
  personal: []
  text: |
    T.C.
    YELBEYİ BELEDİYE BAŞKANLIĞI
    Sayı : E-42381361-907.01-37441
    Konu : Kadro bilgileri
    27.04.2026

    YEREL KALKINMA BAKANLIĞINA
    (Personel Genel Müdürlüğü)

    İlgi : 21.04.2026 tarihli ve E-73581963-907.01-1789 sayılı yazınız.

    İlgi yazı ile sorulan hususlar incelenmiştir. Belediyemizde 112 dolu, 64 boş memur kadrosu bulunmakta, dört engelli personel çalışmaktadır. İstenen cetveller ektedir.
    Arz ederim.

    Kadri YÜCE
    Belediye Başkanı
    e-imzalıdır

- id: 05-replies-18
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: [imza]
  date: "2026-09-21"
  personal: ["oya karahan"]
  text: |
    t.c. kıyı yapıları genel müdürlüğü
    sayı: E-68953393-903.03-9109
    konu: intibak
    sayın oya karahan
    ilgi: 02.09.2026 tarihli dilekçeniz
    sunduğunuz yüksek lisans diploması nedeniyle bir kademe ilerlemesi yapılmış, özel sektördeki çalışmalarınızın ise hizmet sınıfınız gereği değerlendirilmesine imkan bulunmamıştır. bilgilerinize. 21.09.2026

- id: 05-replies-19
  type: cevap_yazisi
  unit: bilgi_islem
  missing: []
  date: "2026-10-12"
  personal: []
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı : E-80217251-710.04-56921           12.10.2026
    Konu : Zafiyet bildirimi

    SİBER GÜVENLİK BAŞKANLIĞINA

    İlgi : 09.10.2026 tarihli ve E-84246456-710.04-43633 sayılı yazınız.

    İlgi yazınızda kurulması istenen güncellemeler aynı gün uygulanmıştır. Son doksan günün iz kayıtlarında yetkisiz erişime rastlanmamıştır.
    Bilgilerinize arz ederim.

    Ferda AKSOY
    Genel Müdür
    e-imzalıdır

- id: 05-replies-20
  type: cevap_yazisi
  unit: bilgi_islem
  missing: [ilgi]
  date: "2026-12-21"
  personal: ["Şevket Aydemir"]
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Bilgi İşlem Müdürlüğü
    Sayı: E-67789130-702-23912
    Konu: İnternet sitesinin erişilebilirliği
    Sayın Şevket Aydemir,
    Dile getirdiğiniz eksiklikler haklı bulunmuştur. Düğmelere etiket eklenmiş, doğrulama koduna sesli seçenek konulmuştur. Mobil uygulamadaki çalışma sürmekte olup bitince size ayrıca haber verilecektir. 21.12.2026
    Seda Yurt
    Müdür
    e-imzalıdır

- id: 05-replies-21
  type: cevap_yazisi
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, hukuk]
  missing: []
  date: "2026-04-22"
  personal: []
  text: |
    T.C.
    TAŞHAN DEVLET HASTANESİ
    Sayı : E-62075242-934.01-21946      22.04.2026
    Konu : Şikâyet başvurusu üzerine alınan karar

    ÖZDEMİRHAN GIDA SANAYİ VE TİCARET LTD. ŞTİ.

    İlgi : 17.04.2026 tarihli ve 2026/41 sayılı yazınız.

    Teknik şartnamedeki özellikleri en az üç üreticinin karşıladığı belirlendiğinden şikâyetiniz reddedilmiştir. On gün içinde Kamu İhale Kurumuna başvurabilirsiniz.

    Uzm. Dr. Esin KARAN
    İhale Yetkilisi
    e-imzalıdır

- id: 05-replies-22
  type: cevap_yazisi
  unit: destek_hizmetleri
  missing: []
  date: "2026-09-28"
  personal: []
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı: E-86769843-809.03-16249
    Konu: Taşınır devri
    28/09/2026
    ILICAK İLÇE MİLLÎ EĞİTİM MÜDÜRLÜĞÜNE
    İlgi: 14/09/2026 tarihli yazınız.
    İlgi yazıyla talep edilen malzemeden 18 dolap ve 30 sandalyenin devri uygun görülmüştür. Masa
    stokumuz bulunmamaktadır. Eşya mesai saatlerinde ambarımızdan teslim alınabilir.
    Bilgilerinizi rica ederim.
    Nuri Ateş
    Genel Müdür a.
    e-imzalıdır

- id: 05-replies-23
  type: cevap_yazisi
  unit: destek_hizmetleri
  missing: [sayi, ilgi]
  date: "2026-02-24"
  personal: ["Tamer Gokalp"]
  text: |
    Sayin Tamer Gokalp
    Konu: Servis guzergahi
    Yenikent duragi eklenmesi yonundeki isteginiz tasima firmasiyla gorusulmustur. Guzergah sozlesmedeki kilometre sinirini asacagindan bu yil degisiklik yapilamayacak, konu yeni ihalede dikkate alinacaktir.
    24.02.2026 Idari Isler Sefi Bora Tan, imza

- id: 05-replies-24
  type: cevap_yazisi
  unit: strateji
  missing: []
  date: "2026-01-29"
  personal: []
  text: |
    T.C.
    KIYI YAPILARI GENEL MÜDÜRLÜĞÜ
    Sayı : E-95402748-602.04-78459        29.01.2026
    Konu : Performans göstergeleri

    YEREL KALKINMA BAKANLIĞINA

    İlgi : 05.01.2026 tarihli ve E-41411103-602.04-43400 sayılı yazınız.

    İlgi yazınızla iki göstergedeki sapmanın nedeni sorulmuştur. Sapma, kamulaştırmaların gecikmesinden kaynaklanmakta olup hedeflerin bu yıl yakalanması beklenmektedir. Cevabımıza esas tablo ektedir.
    Arz ederim.

    Haluk ERGİN
    Genel Müdür V.
    e-imzalıdır

- id: 05-replies-25
  type: cevap_yazisi
  unit: strateji
  acceptable_units: [strateji, basin_halkla_iliskiler]
  missing: [sayi, ilgi]
  date: "2026-04-30"
  personal: ["Doruk Kayalı"]
  text: |
    Konu: Plan taslağına ilişkin önerileriniz

    Sayın Doruk Kayalı,
    Gençlik meclisi adına ilettiğiniz öneriler stratejik planlama ekibimizce ele alınmış, bisiklet yolu göstergesi taslağa eklenmiştir. İstihdam göstergesi yetki alanımız dışında kaldığı için alınamamıştır. Katkınıza teşekkür ederiz.
    30.04.2026
    Nermin Uçar, Daire Başkanı (e-imza)

- id: 05-replies-26
  type: cevap_yazisi
  unit: yazi_isleri
  missing: []
  date: "2026-11-25"
  personal: ["Hıdır AKSAKAL", "Taşpınar Köyü No: 17"]
  text: |
    T.C.
    SÖĞÜTOVA İL ÖZEL İDARESİ
    Sayı : E-39755456-805.02-41560
    Konu : Karar örneği
    Tarih : 25.11.2026

    Sayın Hıdır AKSAKAL
    Taşpınar Köyü No: 17 Söğütova

    İlgi : 11.11.2026 tarihli dilekçeniz.

    Arşivimizde yapılan araştırmada istediğiniz karar bulunmuş, aslı gibidir onaylı örneği ekte gönderilmiştir. Krokiye ise rastlanmamıştır.
    Bilgilerinize sunulur.

    Meral IŞIK
    Yazı İşleri Müdürü
    e-imzalıdır

- id: 05-replies-27
  type: cevap_yazisi
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: "2026-06-10"
  personal: ["Ozan Pektaş"]
  text: |
    T.C.
    KARAPELİT KAYMAKAMLIĞI
    Sayı: E-16372798-622.02-67147  10.06.2026
    Konu: Dilekçenizin iletilmesi
    Sayın Ozan Pektaş
    İlgi: 02.06.2026 tarihli dilekçeniz.
    Dilekçenizde belirttiğiniz konu Kaymakamlığımızın görev alanına girmediğinden evrakınız 1182 sayıyla kaydedilerek yetkili makam olan Orman İşletme Müdürlüğüne gönderilmiştir. Sonucu oradan izleyebilirsiniz.
    Melih DURAN
    Kaymakam
    e-imzalıdır

- id: 05-replies-28
  type: cevap_yazisi
  unit: genel_mudurluk
  missing: []
  date: "2026-06-04"
  personal: []
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı : E-36996436-030.03-48247             04.06.2026
    Konu : Protokol teklifi

    GÖLYAKA ÜNİVERSİTESİ REKTÖRLÜĞÜNE

    İlgi : 20.05.2026 tarihli ve E-74262563-030.03-7485 sayılı yazınız.

    İlgi yazınızla iletilen iş birliği teklifi Yönetim Kurulumuzda görüşülmüş ve olumlu karşılanmıştır. İmza törenine 18 Haziran'da bizzat katılacağımı bilgilerinize arz ederim.

    Ferda AKSOY
    Genel Müdür
    e-imzalıdır

- id: 05-replies-29
  type: cevap_yazisi
  unit: genel_mudurluk
  acceptable_units: [genel_mudurluk, basin_halkla_iliskiler]
  missing: [sayi, ilgi, imza]
  date: "2026-10-09"
  personal: ["Muzaffer Işıldak"]
  text: |
    Kimden: Özel Kalem <ozelkalem@kurum.example>
    Tarih: 9 Ekim 2026
    Konu: Randevu talebiniz

    Sayın Muzaffer Işıldak, mektubunuz Sayın Genel Müdürümüze sunulmuştur. Kendileri sizi ve dernek yönetimini 20 Ekim Salı günü saat 11.00'de makamında kabul edecektir. Saygılarımızla.

- id: 05-replies-30
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-11-16"
  personal: ["Erol Baştürk"]
  text: |
    T.C. YELBEY1 BELED1YES1
    Say1: E-21572766-622.01-80424 16.11.2026
    Konu: Sokak onar1m1
    Say1n Erol Baştürk
    İlgi: 02.11.2026 tarihli toplu dilekçeniz.
    Söz konusu sokakta altyap1 çal1şmas1 henüz bitrnediğinden asfalt serimi bahar ayla-
    r1nda yap1labilecektir. Çukurlar geçici olarak doldurulrnuştur. Bilgilerinize sunulur.
    Adnan Kaya
    Başkan Yard1mc1s1 e-imzal1d1r

- id: 05-replies-31
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: []
  date: "2026-07-10"
  personal: []
  text: |
    T.C.
    KARAPELİT BELEDİYE BAŞKANLIĞI
    Sayı: E-28026836-662.02-53590
    Konu: Bulgulara ilişkin cevaplarımız
    10.07.2026
    SAYIŞTAY BAŞKANLIĞINA
    İlgi: 15.06.2026 tarihli yazınız ve eki taslak rapor.
    Bulgu 1: Eksik tahakkuk ettirilen kiralar faiziyle tahsil edilmiştir.
    Bulgu 2: Açık avanslar haziran ayında mahsup edilmiştir.
    İlgi yazınıza karşılık olarak bilgilerinize arz ederim.
    Rahmi Uslu
    Belediye Başkanı
    e-imzalıdır

- id: 05-replies-32
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-06-10"
  personal: ["Sabahattin ERKOÇ"]
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı : E-42374550-903.06-5688
    Konu : Eksik belgeleriniz
    Tarih : 10.06.2026
    Sayın Sabahattin ERKOÇ
    İlgi : 02.06.2026 tarihli emeklilik dilekçeniz.
    Başvurunuzun sonuçlandırılabilmesi için askerlik terhis belgeniz ile iki fotoğrafınıza ihtiyaç vardır. Belgeler geldiğinde işleminiz tamamlanacaktır. Gereğini rica ederim.
    Suat BİLGE
    Müdür
    e-imzalıdır

- id: 05-replies-33
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-07-14"
  personal: ["Perihan SÖĞÜTLÜ"]
  text: |
    T.C.
    SÖĞÜTOVA KAYMAKAMLIĞI
    Sayı : E-51827364-903.02-2210           14.07.2026
    Konu : Yer değişikliği isteğiniz
    Sayın Perihan SÖĞÜTLÜ
    İlgi : 29.06.2026 tarihli dilekçeniz.
    Eş durumundan tayin isteğiniz incelenmiş, istediğiniz ilçede unvanınıza uygun boş yer bulunmadığından bu dönem karşılanamamıştır. Bilgilerinize rica ederim.
    Necdet ILGIN
    Kaymakam
    e-imzalıdır

- id: 05-replies-34
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-02-19"
  personal: ["Oğuzhan KESTANE"]
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı : E-42374550-903.02-1307           19.02.2026
    Konu : Kurumlar arası geçiş
    Sayın Oğuzhan KESTANE
    İlgi : 03.02.2026 tarihli başvurunuz.
    Başka kuruma naklen geçme isteğinize, görev yaptığınız serviste hizmetinize ihtiyaç duyulduğundan muvafakat verilmemiştir. Bilgilerinize sunulur.
    Suat BİLGE
    Müdür
    e-imzalıdır

- id: 05-replies-35
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-09-08"
  personal: ["Gülnihal ÇAVDARLI"]
  text: |
    T.C.
    SÖĞÜTOVA BELEDİYE BAŞKANLIĞI
    Sayı : E-23038139-903.01-70233           08.09.2026
    Konu : Açıktan atama isteği
    Sayın Gülnihal ÇAVDARLI
    İlgi : 24.08.2026 tarihli dilekçeniz.
    Mühendis kadrolarımızın tamamı dolu olduğundan atama isteğiniz yerine getirilememiştir. Yeni alımlar ayrıca ilan edilir. Bilgilerinize sunulur.
    Nalan IŞIK
    Başkan a.
    e-imzalıdır

- id: 05-replies-36
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-11-03"
  personal: ["Tevfik SARMAŞIK"]
  text: |
    T.C.
    KARAOVA VALİLİĞİ
    Sayı : E-66012457-903.03-9184           03.11.2026
    Konu : Görevde yükselme
    Sayın Tevfik SARMAŞIK
    İlgi : 20.10.2026 tarihli dilekçeniz.
    Sınavı kazandığınız anlaşıldığından şef kadrosuna atanmanız uygun görülmüştür. Göreve başlama tarihiniz ayrıca bildirilecektir.
    Necdet ILGIN
    Vali Yardımcısı
    e-imzalıdır
