- id: 14-as-they-come-01
  type: dilekce
  unit: hukuk
  missing: [tc_kimlik, adres, imza]
  date: "2026-05-13"
  personal: ["Tolunay Efe", "tolunay.efe@example.com"]
  text: |
    Kimden: Tolunay Efe <tolunay.efe@example.com>
    Tarih: 13 Mayıs 2026
    Konu: fotoğrafım

    Şenlikte çocuğumla çekilmiş fotoğrafımızı afişlerinizde kullanmışsınız. Kimse bizden izin almadı. Görselin her yerden kaldırılmasını, elinizdeki kopyaların silinmesini istiyorum.
    Tolunay Efe

- id: 14-as-they-come-02
  type: dilekce
  unit: hukuk
  missing: [imza]
  date: "2026-06-10"
  personal: ["ferdi akyol", "14939912884", "sanayi mah 4 sok no 17"]
  text: |
    sayin yetkili 3 nisan gecesi isaret konmamis kaziya motorumla girdim. kaburgam kirildi iki ay calisamadim motor da pert. kuryeyim baska gelirim yok. tedavi ve motor bedelinin odenmesini istiyorum
    ferdi akyol tc 14939912884
    sanayi mah 4 sok no 17 meselik
    10.06.2026

- id: 14-as-they-come-03
  type: dilekce
  unit: hukuk
  missing: []
  date: "2026-09-21"
  personal: ["Mert Ali", "Sultan Erbil", "74378806014", "Dere Mah. Söğüt Sok. 3"]
  text: |
    Meşelik Belediyesine
    Barınaktan kaçan köpek oğlum Mert Ali'yi bacağından ısırdı. Kuduz aşıları, ilaçlar ve psikolog için 14.000 TL harcadım. İdarenin kusuru açıktır. Bu giderlerin ve 50.000 TL manevi tazminatın ödenmesini talep ederim.
    Sultan Erbil imza 74378806014
    Dere Mah. Söğüt Sok. 3 Meşelik 21.09.2026

- id: 14-as-they-come-04
  type: dilekce
  unit: hukuk
  missing: [tc_kimlik, adres, imza]
  date: "2026-02-08"
  personal: ["Necmi Polatkan"]
  text: |
    CİMER
    Başvuru tarihi: 08.02.2026
    Başvuran: Necmi Polatkan
    Başvuru metni: Evime hiçbir tebligat yapılmadan yıkım kararı alınmış, kapıya kâğıt asmışlar. Yapı kayıt belgem var. Bu haksız kararın durdurulmasını ve iptalini istiyorum.

- id: 14-as-they-come-05
  type: dilekce
  unit: hukuk
  missing: [adres]
  date: "2026-03-30"
  personal: ["OKAN DERELI", "24681019090"]
  text: |
    VERI SORUMLUSUNA
    ISE GIRISTE YUZ TANIMA SISTEMI KULLANILMAKTADIR. BIYOMETRIK VERIMIN HANGI HUKUKI SEBEPLE ISLENDIGININ VE YURT DISINA AKTARILIP AKTARILMADIGININ BILDIRILMESINI TALEP EDERIM.
    OKAN DERELI 24681019090 IMZA 30.03.2026

- id: 14-as-they-come-06
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tc_kimlik, adres, imza]
  date: "2026-04-02"
  personal: ["Hale Sungur", "hale.s@example.org"]
  text: |
    Kimden: Hale Sungur <hale.s@example.org>
    Tarih: 2 Nisan 2026
    Konu: Soru

    Merhaba, geçen yıl belediyenin reklam ve tanıtıma ne kadar bütçe ayırdığını, bu işlerin hangi firmalara ihale edildiğini öğrenmek istiyorum. Yasal süresi içinde cevap bekliyorum.
    Hale Sungur

- id: 14-as-they-come-07
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-02-12"
  personal: ["Ersin Kaptan", "98234218186", "Kemer Mah. Yonca Sok. 1/1"]
  text: |
    Meşelik İl Özel İdaresine
    Bilgi Edinme Hakkı Kanunu gereğince, 2025 yılında işe alınan personel sayısını, sınav komisyonunun kaç kişiden oluştuğunu ve ilan metnini istiyorum.
    Ersin Kaptan imza
    98234218186 - Kemer Mah. Yonca Sok. 1/1 Meşelik
    12.02.2026

- id: 14-as-they-come-08
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["ugur.k@example.com", "ugur kandemir"]
  text: |
    bilgi edinme basvurusu: sitenizin yenilenmesi icin hangi yazilim firmasina kac para odendi, sozlesme suresi nedir. cevabi mail atin ugur.k@example.com ugur kandemir

- id: 14-as-they-come-09
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["Cüneyt Arkun"]
  text: |
    Selamlar. Sahildeki yürüyüş yolunda scooterlar yayaların arasından uçuyor, dün eşime çarptılar, şükür bir şey olmadı. Bir de çöp kutusu çok az. Bariyer ya da uyarı levhası koymayı düşünür müsünüz? Cüneyt Arkun

- id: 14-as-they-come-10
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tarih, tc_kimlik, adres]
  date: null
  personal: ["HACI ÖMER TÜRKMEN"]
  text: |
    MEŞELİK BELEDİYESİNE
    KÖYDEN MAHALLE OLDUK AMA HİZMET GÖRMEDİK. MEZARLIĞIN DUVARI YIKIK İÇİNE HAYVAN GİRİYOR. ÇEŞME DE AKMIYOR. BAYRAMDAN ÖNCE YAPILMASINI İSTİYORUZ.
    HACI ÖMER TÜRKMEN İMZA

- id: 14-as-they-come-11
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tc_kimlik, imza]
  date: "2026-11-17"
  personal: ["Nergis Okur", "Bahar Mah. Leylak Cad. 44/7"]
  text: |
    Beyaz Masa kayıt formu
    Tarih: 17.11.2026
    Vatandaş: Nergis Okur
    Adres: Bahar Mah. Leylak Cad. 44/7 Meşelik
    Talebi: Alt kattaki lokantanın bacası olmadığı için bütün yağ kokusu eve doluyor. Çamaşır asamıyorum. Ruhsatına bakılsın, baca taktırılsın.

- id: 14-as-they-come-12
  type: dilekce
  unit: mali_hizmetler
  missing: [tc_kimlik, adres, imza]
  date: "2026-05-29"
  personal: ["Erhan Çolakoğlu", "erhanc@example.com", "Erhan"]
  text: |
    Kimden: Erhan Çolakoğlu <erhanc@example.com>
    Tarih: 29.05.2026
    Konu: taksit

    Merhaba, işten çıkarıldım, birikmiş su ve emlak borcum 19 bin lirayı bulmuş. İcralık olmak istemiyorum. Aylık 1500 lira ödesem olur mu, faizinde bir indirim yapılır mı?
    Erhan

- id: 14-as-they-come-13
  type: dilekce
  unit: mali_hizmetler
  missing: [adres]
  date: "2026-03-02"
  personal: ["Mahmut Nedim Soy", "24730316118"]
  text: |
    Meşelik Belediyesi Başkanlığına
    İnşaattan vazgeçtiğim için ruhsat almadım. 14.01.2026 tarihli makbuzla peşin yatırdığım otopark bedeli ve harçların geri verilmesini 2 Mart 2026 tarihli bu yazımla istiyorum.
    Mahmut Nedim Soy, imza, 24730316118

- id: 14-as-they-come-14
  type: dilekce
  unit: mali_hizmetler
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["cevriye", "songul ates", "05365550177"]
  text: |
    evde bakim parasi her ayin 15inde yatardi bu ay yatmadi. bankaya sordum kurumdan gelmemis dediler. annem cevriye nin ilaclarini alamiyorum. bir bakar misiniz. songul ates 05365550177

- id: 14-as-they-come-15
  type: dilekce
  unit: insan_kaynaklari
  missing: [tc_kimlik, adres]
  date: "2026-09-21"
  personal: ["Tuba Eryılmaz"]
  text: |
    Müdürlüğe
    Doğum iznim 12 Ekim'de bitiyor. Bebeğime bakacak kimse olmadığından o tarihten itibaren altı ay ücretsiz izne ayrılmak istiyorum. Doğum raporu ektedir.
    Tuba Eryılmaz İmza 21.09.2026

- id: 14-as-they-come-16
  type: dilekce
  unit: insan_kaynaklari
  missing: [tc_kimlik, adres, imza]
  date: "2026-03-04"
  personal: ["Halit Öner", "halit.oner@kurum.example"]
  text: |
    Kimden: Halit Öner <halit.oner@kurum.example>
    Tarih: 04.03.2026
    Konu: derece

    Merhaba, lisans tamamlama diplomamı eylülde teslim etmiştim ama sistemde hâlâ ön lisans mezunu ve 7'nin 2'si görünüyorum. Terfim neden yapılmadı, düzeltilebilir mi?

- id: 14-as-they-come-17
  type: dilekce
  unit: insan_kaynaklari
  missing: []
  date: "2026-04-06"
  personal: ["sefer karaca", "19822835110", "ova mah 22 sok no 5"]
  text: |
    meselik belediye baskanligina
    park bahcelerde 11 yildir isci olarak calisiyorum. belimden ameliyat oldum heyet raporumda agir kaldiramaz yaziyor. daha hafif bir ise verilmemi arz ederim
    sefer karaca imza 19822835110
    ova mah 22 sok no 5 meselik 6.4.2026

- id: 14-as-they-come-18
  type: dilekce
  unit: bilgi_islem
  missing: [tc_kimlik, adres, imza]
  date: "2026-12-01"
  personal: ["Pelin Savaş", "pelin.savas@example.com"]
  text: |
    Kimden: Pelin Savaş <pelin.savas@example.com>
    Tarih: 1 Aralık 2026
    Konu: e-belediye

    Vergimi ödemek için üye olmaya çalışıyorum ama "bu kimlik numarası kayıtlı" diyor, şifremi unuttum deyince de eski telefonuma kod gidiyor. Numaramı güncelleyip hesabımı açar mısınız?

- id: 14-as-they-come-19
  type: dilekce
  unit: bilgi_islem
  missing: [tarih, ad_soyad, tc_kimlik, adres, imza]
  date: null
  personal: []
  text: |
    kutuphanedeki wifi iki haftadir yok, bilgisayarlarin yarisi da acilmiyor. ders calismaya geliyoruz internet olmayinca bosuna. ilgilenirseniz seviniriz

- id: 14-as-they-come-20
  type: dilekce
  unit: destek_hizmetleri
  missing: [tc_kimlik, adres]
  date: "2026-11-05"
  personal: ["Asım Tatlı"]
  text: |
    İdareye
    Yemek hizmeti ihalesine teklif vereceğiz. İdari şartnamede öğün sayısı 400, teknik şartnamede 450 yazıyor. Hangisinin esas alınacağının yazılı olarak açıklanmasını rica ederiz.
    Lezzet Yemek, Asım Tatlı, kaşe imza, 05.11.2026

- id: 14-as-they-come-21
  type: dilekce
  unit: destek_hizmetleri
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["ilke"]
  text: |
    merhaba yarin sabah numune almaya koye gidecegiz, 3 kisiyiz. 8de bir pikap ve sofor ayarlayabilir misiniz. bir de depodan 2 cift cizme lazim. ilke - laboratuvar

- id: 14-as-they-come-22
  type: dilekce
  unit: yazi_isleri
  missing: [tc_kimlik, imza]
  date: "2026-08-18"
  personal: ["Yaman Koçer", "Göl Evleri Sitesi No: 30"]
  text: |
    Merhaba, sitemizin yönetim planı için 2011'de meclisinizin aldığı 87 numaralı karar gerekiyor, internette bulamadım. Mühürlü bir kopyasını adresime gönderebilir misiniz?
    Yaman Koçer, Göl Evleri Sitesi No: 30 Meşelik
    18 Ağustos 2026

- id: 14-as-they-come-23
  type: dilekce
  unit: genel_mudurluk
  acceptable_units: [genel_mudurluk, basin_halkla_iliskiler]
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["Şahin Usta", "0533 555 01 50"]
  text: |
    Başkanım merhaba, esnaf odası olarak çarşı projesi hakkında sizinle yüz yüze konuşmamız lazım, müdürlerinizle bir yere varamadık. Bu hafta yarım saatinizi ayırabilir misiniz? Şahin Usta 0533 555 01 50

- id: 14-as-they-come-24
  type: yargi_evraki
  unit: hukuk
  missing: [sayi, konu]
  date: "2026-12-16"
  personal: ["Sultan Erbil"]
  text: |
    UETS elektronik tebligat
    T.C. MEŞELİK İCRA DAİRESİ 2026/4410 ESAS
    İCRA EMRİ
    Borçlu: Meşelik Belediye Başkanlığı
    Alacaklı Sultan Erbil lehine idare mahkemesince hükmedilen 71.300 TL'nin tebliğden itibaren yedi gün içinde ödenmesi, icranın geri bırakılması kararı getirilmedikçe cebri icraya devam olunacağı ihtar olunur. 16.12.2026
    İcra Müdürü e-imzalıdır

- id: 14-as-they-come-25
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-03-10"
  personal: []
  text: |
    Kimden: il.personel@meselik.example
    Kime: yazi@kurum.example
    Tarih: 10.03.2026
    Konu: FW: resmi yazı

    T.C. MESELIK VALILIGI Sayi: E-33845410-915.03-89551 Konu: Sendika uye sayilari 10.03.2026 ORNEK KURUM GENEL MUDURLUGUNE Kurumunuzda aidat kesintisi yapilan personelin sendikalara gore dagiliminin ekli cetvele islenerek 15 Mayis tarihine kadar bildirilmesini rica ederim. Ergun Sayar Vali e-imzalidir

- id: 14-as-they-come-26
  type: ust_yazi
  unit: mali_hizmetler
  missing: [konu]
  date: "2026-08-03"
  personal: []
  text: |
    T.C. MESELIK VERGI DAIRESI MUDURLUGU
    SAYI: E-62352563-250-8989
    MESELIK BELEDIYE BASKANLIGINA
    MUKELLEFIMIZ OVA PETROL LTD. STI.NIN VADESI GECMIS VERGI BORCU BULUNDUGUNDAN, ADI GECENE YAPILACAK HAKEDIS ODEMELERINDEN 96.400 TL KESILEREK DAIREMIZ HESABINA AKTARILMASINI ARZ EDERIM. 03.08.2026
    MUDUR CAHIT ER E-IMZALIDIR

- id: 14-as-they-come-27
  type: ust_yazi
  unit: bilgi_islem
  missing: []
  date: "2026-01-22"
  personal: []
  text: |
    t.c.
    meşelik il sağlık müdürlüğü
    sayı : E-90098531-719-55694
    konu : alan adı ve sertifika yenileme
    meşelik devlet hastanesine
    hastanenizin internet sitesinin güvenlik sertifikasının süresi dolmuş olup tarayıcılar uyarı
    vermektedir. sertifikanın yenilenerek sonucundan müdürlüğümüze bilgi verilmesi hususunda
    gereğini rica ederim. 22.01.2026
    dr. alp tezel
    il sağlık müdürü e-imzalıdır

- id: 14-as-they-come-28
  type: ust_yazi
  unit: destek_hizmetleri
  missing: [sayi]
  date: "2026-05-25"
  personal: []
  text: |
    MEŞELİK ORMAN İŞLETME MÜDÜRLÜĞÜ
    Konu: İş makinesi desteği
    Meşelik Belediye Başkanlığına,
    Yangın mevsimi boyunca kullanılmak üzere bir su tankeri ile bir kepçenin operatörleriyle birlikte İşletmemiz emrinde hazır tutulması, plakalarının Müdürlüğümüze bildirilmesi hususunu 25 Mayıs 2026 tarihi itibarıyla arz ederim.
    İşletme Müdürü Kaya Dinç
    İmza

- id: 14-as-they-come-29
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: "2026-05-12"
  personal: ["Sefer Karaca"]
  text: |
    T.C.
    MEŞELİK 1. AİLE MAHKEMESİ HAKİMLİĞİ
    Sayı: 2026/73 Esas
    Konu: Gelir araştırması
    MEŞELİK BELEDİYE BAŞKANLIĞINA
    Mahkememizde görülen nafaka davasında davalı Sefer Karaca'nın son üç aylık bordrolarının duruşma günü olan 9 Haziran'dan önce dosyamıza gönderilmesi rica olunur. 12.05.2026
    Hakim 50211 e-imzalıdır

- id: 14-as-they-come-30
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-07-01"
  personal: []
  text: |
    T.C.
    SU KAYNAKLARI BAKANLIGI
    Sayi: E-92236797-042-44073
    Konu: Eylem plani gerceklesmeleri
    01.07.2026
    DAGITIM YERLERINE
    Su verimliligi eylem planinda kurumunuzun sorumlu oldugu tedbirlerin ilk alti aylik ilerleme durumunun rapor haline getirilerek yirmi gun icinde Bakanligimiza ulastirilmasini onemle rica ederim.
    Sema Yurdakul Bakan a. e-imzalidir

- id: 14-as-they-come-31
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: [tarih, sayi, konu, ilgi, imza]
  date: null
  personal: ["Cüneyt Arkun"]
  text: |
    Değerli hemşehrimiz Cüneyt Arkun,
    Sahil yoluyla ilgili öneriniz ulaşım birimimize iletildi. Yaya bölgesinde hız sınırı getirildi, levhalar bu hafta takılıyor. On yeni çöp kutusu da konuldu. Bize ulaştığınız için teşekkür ederiz.
    Meşelik Belediyesi Çözüm Merkezi

- id: 14-as-they-come-32
  type: cevap_yazisi
  unit: hukuk
  missing: [ilgi]
  date: "2026-10-30"
  personal: ["Ferdi Akyol"]
  text: |
    T.C. MESELIK BELEDIYESI
    Sayi: E-64057754-640-60092   30.10.2026
    Konu: Zarar talebi
    Sayin Ferdi Akyol
    10.06.2026 tarihli dilekcenizle istediginiz tazminat hakkinda yapilan incelemede kazinin elektrik dagitim sirketince acildigi anlasilmistir. Idaremizce odeme yapilmasi mumkun degildir. Altmis gun icinde dava acabilirsiniz.
    Av. Esra Bayir e-imzalidir

- id: 14-as-they-come-33
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: [sayi, ilgi, imza]
  date: "2026-03-06"
  personal: ["Halit"]
  text: |
    Kimden: Özlük Servisi <ozluk@kurum.example>
    Tarih: 06.03.2026
    Konu: Ynt: derece

    Halit Bey, haklısınız; diplomanız dosyanıza girmiş ama intibakınız yapılmamış. Terfiniz eylülden geçerli olarak işlendi. Bilginize sunar, gecikme için özür dileriz.

- id: 14-as-they-come-34
  type: bilgilendirme
  unit: insan_kaynaklari
  missing: [tarih, sayi, konu, dagitim, imza]
  date: null
  personal: []
  text: |
    arkadaslar bilginiz olsun, yarin kar nedeniyle hamile ve engelli personel idari izinli sayilacak. digerleri icin mesai 10da basliyor. valilik duyurusu ekte. personel servisi

- id: 14-as-they-come-35
  type: bilgilendirme
  unit: basin_halkla_iliskiler
  acceptable_units: [basin_halkla_iliskiler, destek_hizmetleri]
  missing: [sayi, konu, dagitim, imza]
  date: "2026-07-30"
  personal: []
  text: |
    Sayın site sakinleri ve esnafımız,
    Çarşı Caddesi asfalt çalışması nedeniyle 3-5 Ağustos günlerinde araç trafiğine kapatılacaktır. Otobüsler İstasyon Caddesi'nden işleyecektir. Verdiğimiz geçici rahatsızlıktan dolayı özür dileriz.
    Meşelik Belediyesi 30.07.2026

- id: 14-as-they-come-36
  type: tutanak
  unit: destek_hizmetleri
  missing: [imzalar]
  date: "2026-02-19"
  personal: []
  text: |
    tutanaktir
    19.02.2026 gunu saat 9 da kazan dairesine inildiginde zeminin su icinde oldugu, sirkulasyon pompasinin yandigi goruldu. vana kapatildi servis cagrildi. bu tutanak tarafimizdan tutulmustur.
    kaloriferci halim oruc, bekci emre tunc

- id: 14-as-they-come-37
  type: tutanak
  unit: basin_halkla_iliskiler
  acceptable_units: [basin_halkla_iliskiler, hukuk]
  missing: []
  date: "2026-11-24"
  personal: ["Nergis Okur", "Asım Tatlı"]
  text: |
    Mahalle sakini Nergis Okur'un koku şikâyeti üzerine 24.11.2026 günü saat 13.00'te Leylak Caddesi'ndeki lokantaya gidilmiş, bacanın çatıya kadar çıkmadığı görülmüştür. İşletmeciye on beş gün süre verilmiştir. Okunup imzalandı.
    Zabıta İlker Öz (imza)  İşletmeci Asım Tatlı (imza)

- id: 14-as-they-come-38
  type: rapor
  unit: bilgi_islem
  missing: [imza]
  date: "2026-01-05"
  personal: []
  text: |
    Kimden: Gökhan İlter <gokhan.ilter@kurum.example>
    Tarih: 05.01.2026
    Konu: aralık

    Aralık ayı sistem izleme raporu
    Erişilebilirlik yüzde 99,6 oldu. İki kesinti yaşandı, ikisi de disk kaynaklıydı. Güvenlik duvarı 41 bin saldırı girişimini engelledi. Yedeklerin tamamı başarılı.
    Sonuç olarak eski depolama ünitesinin değiştirilmesi öneriliyor.
    Hazırlayan: Gökhan İlter

- id: 14-as-they-come-39
  type: genelge
  unit: bilgi_islem
  missing: [dagitim]
  date: "2026-05-11"
  personal: []
  text: |
    T.C. MESELIK BELEDIYESI SAYI: E-80741841-010.06-40834 KONU: KURUMSAL E-POSTA KULLANIMI GENELGE 2026/6 IS YAZISMALARINDA KISISEL E-POSTA VE MESAJLASMA UYGULAMALARI KULLANILMAYACAK, PAROLALAR PAYLASILMAYACAKTIR. TUM PERSONELIN UYMASINI RICA EDERIM. 11.05.2026 BELEDIYE BASKANI

- id: 14-as-they-come-40
  type: onayli_belge
  unit: insan_kaynaklari
  acceptable_units: [insan_kaynaklari, genel_mudurluk]
  missing: [sayi]
  date: "2026-09-28"
  personal: ["Tuba Eryılmaz"]
  text: |
    İZİN ONAYI
    Memur Tuba Eryılmaz'ın 13.10.2026 tarihinden itibaren altı ay aylıksız izinli sayılması uygun görülmüştür.
    Onaylayan: Coşkun Erim, Genel Sekreter
    28.09.2026 e-imzalıdır

- id: 14-as-they-come-41
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: []
  text: |
    Kandiliniz mübarek olsun. Dualarınızın kabul, sofranızın bereketli olmasını diler, ailenizle sağlıklı günler temenni ederiz. Kardeşler Kuruyemiş

- id: 14-as-they-come-42
  type: diger
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, bilgi_islem]
  missing: []
  date: null
  personal: []
  text: |
    Kurumunuz hâlâ kâğıtla mı uğraşıyor? Bulut tabanlı arşiv yazılımımızla tanışın! İlk üç ay bedava, kurulum yok, taahhüt yok. Yüzlerce belediye bizi seçti. Demo için hemen arayın.

- id: 14-as-they-come-43
  type: diger
  unit: mali_hizmetler
  missing: []
  date: "2026-05-12"
  personal: ["Erhan Çolakoğlu"]
  text: |
    KREDİ KARTI HESAP ÖZETİ
    Sayın Erhan Çolakoğlu  Kesim tarihi 12.05.2026
    Market 1.240,50  Akaryakıt 900,00  Eczane 312,75
    Dönem borcu 2.453,25 TL  Asgari tutar 981,30 TL  Kazanılan puan 14

- id: 14-as-they-come-44
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: []
  text: |
    Kasabaya vardığımızda hava kararmıştı. Hancı bize tavan arasında bir oda verdi. Sabaha kadar yağmuru dinledim; çocukluğumun evini, annemin sesini düşündüm. Ertesi gün dağ yoluna vuracaktık.
