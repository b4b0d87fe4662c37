- id: 02-official-01
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: "2026-03-11"
  personal: ["Necati Pehlivan"]
  text: |
    T.C.
    SÖĞÜTOVA 2. İDARE MAHKEMESİ

    Sayı : 2026/517 Esas                         11.03.2026
    Konu : Ara kararı

    KARAPELİT BELEDİYE BAŞKANLIĞINA

    Davacı Necati Pehlivan tarafından idareniz aleyhine açılan davada, yıkım kararına ilişkin işlem dosyasının onaylı örneğinin istenilmesine karar verilmiştir. Ara kararı gereğinin tebliğden itibaren 15 gün içinde yerine getirilmesi rica olunur.

    Selin AKTAR
    Hâkim
    e-imzalıdır

- id: 02-official-02
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-01-05"
  personal: []
  text: |
    T.C.
    YEREL KALKINMA BAKANLIĞI
    Strateji Geliştirme Başkanlığı

    Sayı : E-45532664-602.04-47951                    05.01.2026
    Konu : 2025 yılı faaliyet raporu

    DAĞITIM YERLERİNE

    İlgi : 10.11.2025 tarihli ve E-33698629-010.06-34674 sayılı Genelge.

    İlgi Genelge uyarınca hazırlanacak birim faaliyet raporlarının, iç kontrol güvence beyanı eklenerek en geç 30.01.2026 tarihine kadar Başkanlığımıza gönderilmesini rica ederim.

    Levent ORAL
    Bakan a.
    Başkan
    Bu belge, güvenli elektronik imza ile imzalanmıştır.
    Dağıtım: Bağlı ve ilgili kuruluşlara

- id: 02-official-03
  type: ust_yazi
  unit: destek_hizmetleri
  missing: [ilgi]
  date: "2026-12-29"
  personal: []
  text: |
    T.C.
    TASHAN KAYMAKAMLIGI
    Ilce Saglik Mudurlugu
    Sayi: E-91870386-809-57198
    Konu: Sayim tutanagi
    29.12.2026
    ORNEK KURUM GENEL MUDURLUGUNE
    Ilgi yazi ile gecici olarak tahsis edilen demirbaslarin yil sonu sayimi yapilmis, komisyonca duzenlenen sayim tutanagi ve tasinir islem fisi ekte gonderilmistir. Bilgilerinize arz ederim.
    Dr. Umut Sezgin
    Ilce Saglik Muduru
    (e-imzali)
    Ek: Tutanak (2 sayfa)

- id: 02-official-04
  type: yargi_evraki
  unit: mali_hizmetler
  acceptable_units: [mali_hizmetler, hukuk, insan_kaynaklari]
  missing: []
  date: "2026-05-20"
  personal: ["Erdal Yamaç", "59225684922", "Sibel Yamaç", "TR81 0009 9083 0938 8115 7374 82"]
  text: |
    T.C.
    AKKIYI 3. İCRA DAİRESİ
    Dosya No: 2026/8841 Esas
    Sayı: 2026/8841
    Konu: Maaş haczi

    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

    Kurumunuzda çalışan borçlu Erdal Yamaç'ın (T.C. 59225684922) alacaklı Sibel Yamaç'a olan 84.250 TL borcu için maaşının dörtte birinin haczine karar verilmiştir. Kesintilerin her ay dosyamızın TR81 0009 9083 0938 8115 7374 82 hesabına yatırılması ve bir hafta içinde bilgi verilmesi rica olunur. 20/05/2026

    İcra Müdür Yardımcısı 118204
    e-imzalıdır

- id: 02-official-05
  type: ust_yazi
  unit: insan_kaynaklari
  missing: [tarih, sayi, imza]
  date: null
  personal: ["Tolga ESER", "33372795144"]
  text: |
    T.C.
    GÖLYAKA ÜNİVERSİTESİ
    Personel Daire Başkanlığı

    Konu: Muvafakat (Tolga ESER)

    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE

    Kurumunuzda şef olarak görev yapan 33372795144 kimlik numaralı Tolga ESER'in Üniversitemize naklen atanması düşünülmektedir. Muvafakat verilip verilmeyeceğinin bildirilmesini, uygun görülürse hizmet cetvelinin gönderilmesini arz ederim.

    Genel Sekreter

- id: 02-official-06
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-08-13"
  personal: ["Kadriye Uzunoğlu"]
  text: |
    T.C.
    SÖĞÜTOVA VALİLİĞİ
    İl Yazı İşleri Müdürlüğü

    Sayı : E-34244832-805.02-36993
    Konu : Sehven gönderilen evrak
    Tarih : 13 Ağustos 2026

    YELBEYİ BELEDİYE BAŞKANLIĞINA

    İlgi : Kadriye Uzunoğlu'nun 07.08.2026 tarihli dilekçesi.

    Başkanlığınıza hitaben yazıldığı halde Valiliğimize teslim edilen ilgi dilekçe ve ekleri, kaydınıza alınmak üzere ilişikte gönderilmiştir. Gereğini rica ederim.

    Orhan TEKELİ
    Vali a.
    Vali Yardımcısı
    e-imzalıdır

- id: 02-official-07
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: []
  date: "2026-04-02"
  personal: ["Münevver ALTINSOY", "Bahçe Mah. Nar Sok. No: 4/2", "TR920009909287449123628282"]
  text: |
    T.C.
    ILICAK BELEDİYE BAŞKANLIĞI
    Mali Hizmetler Müdürlüğü

    Sayı : E-71924929-855.01-27058          02.04.2026
    Konu : Vergi iadesi

    Sayın Münevver ALTINSOY
    Bahçe Mah. Nar Sok. No: 4/2 Ilıcak

    İlgi : 12.03.2026 tarihli dilekçeniz.

    Kayıtlarımızın incelenmesinde 1.240 TL'nin iki kez tahsil edildiği anlaşılmış, tutar TR920009909287449123628282 numaralı hesabınıza iade edilmiştir.
    Bilgilerinize sunulur.

    Fikret DAL
    Müdür
    (e-imzalıdır)

- id: 02-official-08
  type: cevap_yazisi
  unit: bilgi_islem
  missing: [sayi, ilgi, imza]
  date: "2026-07-22"
  personal: ["ilker.bas@example.com", "İlker Baş", "0555 555 01 26"]
  text: |
    Kimden: Bilgi Sistemleri Destek <destek@kurum.example>
    Kime: ilker.bas@example.com
    Tarih: 22.07.2026 14:20
    Konu: Ynt: Portala giremiyorum

    Sayın İlker Baş,
    Bildirdiğiniz sorun incelenmiştir. Hesabınız art arda hatalı parola girildiği için kilitlenmiş olup kilit kaldırılmıştır. Yeni parola bağlantısı 0555 555 01 26 numaralı telefonunuza gönderildi.
    İyi günler dileriz.

- id: 02-official-09
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-06-16"
  personal: ["Burcu Tanrıverdi"]
  text: |
    T.C.
    KIYI YAPILARI GENEL MÜDÜRLÜĞÜ
    Sayı: E-72188527-903.02-94043
    Konu: Muvafakat talebi
    16/06/2026
    GÖLYAKA ÜNİVERSİTESİ REKTÖRLÜĞÜNE
    İlgi: 01/06/2026 tarihli ve E-76290831-903.02-9566 sayılı yazınız.
    İlgi yazı ile naklen atanmasına muvafakat istenen mühendis Burcu Tanrıverdi'nin hizmetine
    ihtiyaç duyulduğundan talebiniz uygun görülmemiştir.
    Bilgilerinizi rica ederim.
    Haluk ERGİN
    Genel Müdür Yardımcısı
    Elektronik imzalıdır

- id: 02-official-10
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: [ilgi]
  date: "2026-05-08"
  personal: ["Oğuzhan Temel"]
  text: |
    T.C.
    KARAPELİT BELEDİYESİ
    Sayı: E-42839715-622.01-25488
    Konu: CİMER başvurunuz

    Sayın Oğuzhan Temel,

    Mahallenizdeki parkta salıncakların kırık olduğuna dair şikâyetiniz üzerine ekiplerimiz 04.05.2026 tarihinde yerinde inceleme yapmış, oyun grubu yenilenmiştir. Duyarlılığınız için teşekkür eder, bilgilerinize sunarız. 08.05.2026

    Nihal SOY
    Halkla İlişkiler Müdürü
    İmza

- id: 02-official-11
  type: bilgilendirme
  unit: bilgi_islem
  missing: [sayi, dagitim, imza]
  date: "2026-04-09"
  personal: []
  text: |
    Kimden: Sistem Yönetimi
    Tarih: 9 Nisan 2026
    Konu: Cumartesi günü kesinti

    Değerli çalışma arkadaşlarımız,
    11 Nisan Cumartesi 22.00 ile 02.00 arasında omurga anahtarları değiştirileceğinden internet, e-posta ve EBYS kullanılamayacaktır. Açık belgelerinizi önceden kaydetmeniz önerilir. Anlayışınız için teşekkür ederiz.

- id: 02-official-12
  type: bilgilendirme
  unit: insan_kaynaklari
  missing: []
  date: "2026-10-01"
  personal: []
  text: |
    T.C.
    TAŞHAN DEVLET HASTANESİ

    Sayı : E-91473718-774.01-12034
    Konu : İlk yardım eğitimi
    Tarih : 01.10.2026

    DUYURU

    Personelimize yönelik temel ilk yardım eğitimi 14-15 Ekim 2026 günlerinde konferans salonunda yapılacaktır. Katılanlara sertifika verilecek, katılımcılar o günlerde izinli sayılacaktır. Tüm personele duyurulur.

    Uzm. Dr. Esin KARAN
    Başhekim
    (e-imzalıdır)

    Dağıtım: Tüm birimler

- id: 02-official-13
  type: genelge
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, mali_hizmetler]
  missing: []
  date: "2026-02-18"
  personal: []
  text: |
    T.C.
    YEREL KALKINMA BAKANLIĞI

    Sayı : E-41619756-010.06-55721                18.02.2026
    Konu : Resmî taşıtların kullanımı

    GENELGE
    2026/4

    1- Hizmet araçları görev emri olmadan garajdan çıkarılmayacaktır.
    2- Akaryakıt tüketimi her ay taşıt bazında izlenecektir.
    3- 12.03.2019 tarihli ve 2019/6 sayılı Genelge yürürlükten kaldırılmıştır.
    Bilgilerini ve gereğini rica ederim.

    Cemal ARIKAN
    Bakan

    DAĞITIM:
    Merkez ve taşra teşkilatına

- id: 02-official-14
  type: genelge
  unit: yazi_isleri
  missing: [sayi, dagitim]
  date: "2026-03-27"
  personal: []
  text: |
    söğütova valiliği
    konu: gizlilik dereceli belgeler
    iç genelge (2026/9)
    gizli belgelerin zimmet defterine işlenmeden elden ele dolaştığı görülmüştür. bundan böyle bu belgeler çift zarfla gönderilecek, kayıtları ayrı defterde tutulacak ve kilitli dolapta saklanacaktır. aykırı davrananlar hakkında işlem yapılacaktır. bütün birimlerce titizlikle uyulmasını rica ederim. 27.03.2026
    rıza kantar
    vali

- id: 02-official-15
  type: tutanak
  unit: destek_hizmetleri
  missing: []
  date: "2026-07-14"
  personal: ["Bayram Keleş"]
  text: |
    TUTANAK

    14.07.2026 günü saat 08.40'ta kurum garajında yapılan kontrolde, şoför Bayram Keleş'e zimmetli hizmet aracının ön camının çatlamış ve stepnesinin eksik olduğu görülmüştür. İşbu tutanak tarafımızdan mahallinde düzenlenerek imza altına alınmıştır.

    Hazır bulunanlar:
    Garaj Amiri Sadık Önal (imza)
    Güvenlik Görevlisi Emre Tunç (imza)

- id: 02-official-16
  type: tutanak
  unit: strateji
  missing: [saat, imzalar]
  date: "2026-06-03"
  personal: []
  text: |
    İÇ KONTROL İZLEME VE YÖNLENDİRME KURULU TOPLANTI TUTANAĞI
    Tarih: 3 Haziran 2026
    Yer: 4. kat toplantı odası
    Katılanlar: Nermin Uçar, Halil Börekçi, Sinan Ata
    Gündem: 1) Risk kayıtları 2) Uyum eylem planı
    Alınan kararlar:
    1) Birim risk kayıtları eylül sonuna kadar güncellenecek.
    2) Geciken dört eylem için sorumlu birimlerden açıklama istenecek.

- id: 02-official-17
  type: tutanak
  unit: insan_kaynaklari
  missing: [yer]
  date: "2026-02-09"
  personal: ["Cengiz Alpaslan", "0542 555 01 71"]
  text: |
    Memur Cengiz Alpaslan'ın 09.02.2026 Pazartesi günü izinsiz ve mazeretsiz olarak göreve gelmediği, 0542 555 01 71 numaralı telefonundan arandığı halde cevap vermediği saat 16.30 itibarıyla tespit edilmiş olup bu durum aşağıda imzası bulunan bizler tarafından kayıt altına alınmıştır.

    Şef Aynur Gök   İmza
    Memur Veli Şimşek   İmza

- id: 02-official-18
  type: rapor
  unit: bilgi_islem
  missing: []
  date: "2026-08-28"
  personal: []
  text: |
    SIZMA TESTİ SONUÇ RAPORU

    Rapor tarihi: 28.08.2026
    Hazırlayan: Kaan Yalın, Siber Güvenlik Uzmanı

    1. Kapsam
    İnternete açık on iki sunucu 10-21 Ağustos 2026 arasında test edilmiştir.
    2. Bulgular
    İki uygulamada SQL enjeksiyonu, beş sunucuda güncel olmayan işletim sistemi saptanmıştır.
    3. Sonuç ve öneriler
    Kritik açıkların yedi gün içinde kapatılması ve testin yinelenmesi önerilir.

    Kaan Yalın (e-imzalıdır)

- id: 02-official-19
  type: rapor
  unit: hukuk
  acceptable_units: [hukuk, mali_hizmetler]
  missing: [tarih, sonuc, imza]
  date: null
  personal: ["Hayriye Gündoğdu", "Pınar Mah. Su Yolu Sok. No: 27"]
  text: |
    BİLİRKİŞİ RAPORU
    Akkıyı 1. Asliye Hukuk Mahkemesine
    Dosya: 2025/644 E.
    Davacı: Hayriye Gündoğdu
    Hazırlayan: İnşaat mühendisi bilirkişi Tarık Onur

    İnceleme ve tespitler: 06.01.2026 tarihli keşifte, davacının Pınar Mah. Su Yolu Sok. No: 27 adresindeki evinin bodrumunu şebeke borusundan sızan suyun bastığı, duvarlarda çatlak oluştuğu görülmüştür. Onarım bedeli 218.000 TL olarak hesaplanmıştır.

- id: 02-official-20
  type: onayli_belge
  unit: genel_mudurluk
  acceptable_units: [genel_mudurluk, insan_kaynaklari]
  missing: []
  date: "2026-09-10"
  personal: ["Defne Koral"]
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    İnsan Kaynakları Müdürlüğü

    Sayı : E-22935622-903.07-58882          10.09.2026
    Konu : Yurt dışı görevlendirme

    GENEL MÜDÜRLÜK MAKAMINA

    Uzman Defne Koral'ın 5-9 Ekim 2026 tarihlerinde Viyana'da yapılacak çalıştaya yolluklu olarak katılmasını olurlarınıza arz ederim.

    Suat BİLGE
    Müdür

    OLUR
    Ferda AKSOY
    Genel Müdür
    (e-imzalıdır)

- id: 02-official-21
  type: onayli_belge
  unit: yazi_isleri
  missing: [sayi]
  date: "2026-03-04"
  personal: []
  text: |
    YELBEYİ BELEDİYE MECLİSİ KARAR ÖRNEĞİ
    Karar tarihi: 04.03.2026
    Yeni açılan caddeye Zeytinlik Caddesi adının verilmesine oy birliğiyle karar verilmiştir.

    ASLI GİBİDİR
    Bu örneğin karar defterindeki aslına uygun olduğu onaylanır.
    Onaylayan: Meral Işık, Yazı İşleri Müdürü
    Mühür - İmza

- id: 02-official-22
  type: diger
  unit: mali_hizmetler
  acceptable_units: [mali_hizmetler, destek_hizmetleri]
  missing: []
  date: "2026-05-15"
  personal: []
  text: |
    e-ARŞİV FATURA
    Pusula Kırtasiye Ltd. Şti.
    Fatura No: PSL2026000000412
    Fatura Tarihi: 15-05-2026
    Sayın: Örnek Kurum Genel Müdürlüğü
    A4 fotokopi kâğıdı  200 paket  x 142,00  28.400,00
    KDV %20  5.680,00
    Ödenecek tutar: 34.080,00 TL
    Yalnız otuz dört bin seksen Türk lirasıdır.

- id: 02-official-23
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: ["Nazlı", "Dursun", "0533 555 01 09"]
  text: |
    Abla ben Nazlı, anahtarı kapıcı Dursun efendiye bıraktım. Akşam annemlere geçeceğim, yemek dolapta. Kargo gelirse 0533 555 01 09'dan beni ara olur mu, öptüm.
