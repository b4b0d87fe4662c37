- id: 12-mixed-requests-01
  type: dilekce
  unit: hukuk
  missing: [tc_kimlik, adres, imza]
  date: "2026-03-03"
  personal: ["Şermin Aldemir", "sermin.aldemir@example.com"]
  text: |
    Kimden: Şermin Aldemir <sermin.aldemir@example.com>
    Kime: bilgi@kurum.example
    Tarih: 3 Mart 2026
    Konu: SMS'ler

    Her gün sizden kutlama ve reklam mesajı geliyor. Numaramı size hiç vermedim, onay da vermedim. Bilgilerimi nereden aldığınızı açıklamanızı ve sisteminizden tamamen silmenizi istiyorum.
    Şermin Aldemir

- id: 12-mixed-requests-02
  type: dilekce
  unit: hukuk
  missing: []
  date: "2026-02-20"
  personal: ["Mukadder Terzioglu", "31161830700", "Carsi Mah. Terziler Sok. 5"]
  text: |
    Dereli Ova Belediye Baskanligina
    14 subat gecesi patlayan ana boru yuzunden dukkanimi su basti. 60 top kumas ve iki dikis makinem kullanilmaz hale geldi. Itfaiyenin raporu ve fotograflar ekte. 240.000 lira zararimin karsilanmasini talep ederim.
    Mukadder Terzioglu 31161830700
    Carsi Mah. Terziler Sok. 5 Dereli Ova
    20.02.2026 imza

- id: 12-mixed-requests-03
  type: dilekce
  unit: hukuk
  missing: [tc_kimlik, adres]
  date: "2026-07-09"
  personal: ["Sıtkı Arabacı", "Nail Göktaş", "Tülay Arabacı"]
  text: |
    Başkanlık Makamına

    Babam Sıtkı Arabacı adına kesilen 18.500 liralık işgal cezasını kabul etmiyoruz. Tezgâh kendi bahçemizin içindeydi. Tebligat da komşumuz Nail Göktaş'a bırakılmış. Kararın yeniden incelenip iptal edilmesini, aksi halde sulh ceza hâkimliğine gideceğimizi bildiririm.

    Tülay Arabacı (imza)
    9 Temmuz 2026

- id: 12-mixed-requests-04
  type: dilekce
  unit: hukuk
  missing: [tc_kimlik]
  date: "2026-08-11"
  personal: ["Ayhan Tekbaş", "35 HT 9042", "Lale Özbudak", "Maslak Cad. Plaza No: 3"]
  text: |
    ORTAKLAR SİGORTA A.Ş.
    Rücu Servisi
    Sayı: HR-2026/5512          11.08.2026
    Konu: Hasar dosyası

    Akkıyı Belediye Başkanlığına

    Sigortalımız Ayhan Tekbaş'a ait 35 HT 9042 plakalı araç, belediyenize ait ağacın devrilmesiyle hasar görmüş, şirketimizce 112.000 TL ödenmiştir. Ekspertiz raporu ektedir. Tutarın on beş gün içinde ödenmesini, aksi takdirde icra takibine geçileceğini bildiririz.

    Av. Lale Özbudak e-imzalıdır
    Maslak Cad. Plaza No: 3 Başkent

- id: 12-mixed-requests-05
  type: dilekce
  unit: hukuk
  missing: [imza]
  date: "2026-01-12"
  personal: ["Fırat Ünal", "Neslihan Ak", "83923177998", "Çamlık Mah. Reçine Sok. 4/4"]
  text: |
    KVKK kapsamında başvurumdur. Hastanenizde 2025 kasımında yattım. Eski eşim Fırat Ünal tahlil sonuçlarımı boşanma davasında delil diye sundu. Dosyama kimlerin, ne zaman baktığının tarafıma bildirilmesini istiyorum.
    Neslihan Ak, 83923177998
    Çamlık Mah. Reçine Sok. 4/4 Taşhan
    12.01.2026

- id: 12-mixed-requests-06
  type: dilekce
  unit: hukuk
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["durmus ali yavas", "05435550119"]
  text: |
    belediyenin kepcesi yol acarken bahce duvarimi yikti 6 tane de ceviz agacimi soktu. kimse gelip sormadi. bunlarin parasini kim odeyecek. hakkimi istiyorum yoksa mahkemeye verecegim. durmus ali yavas 05435550119

- id: 12-mixed-requests-07
  type: dilekce
  unit: hukuk
  acceptable_units: [hukuk, mali_hizmetler]
  missing: []
  date: "2026-05-18"
  personal: ["ŞEVKİ DURAK", "ZÜHTÜ KANAT", "16541263132", "KIYI MAH. ZEYTİN SOK. 21"]
  text: |
    MİLLİ EMLAK MÜDÜRLÜĞÜNE
    TARAFIMA 05.05.2026 TARİHİNDE TEBLİĞ EDİLEN ECRİMİSİL İHBARNAMESİNE İTİRAZ EDİYORUM. SÖZ KONUSU YERİ BEN DEĞİL ÖNCEKİ MALİK ŞEVKİ DURAK KULLANMIŞTIR. İŞLEMİN İPTALİNİ TALEP EDERİM.
    ZÜHTÜ KANAT TC 16541263132
    ADRES KIYI MAH. ZEYTİN SOK. 21 AKKIYI
    18.05.2026 İMZA

- id: 12-mixed-requests-08
  type: dilekce
  unit: hukuk
  acceptable_units: [hukuk, insan_kaynaklari]
  missing: [tc_kimlik]
  date: "2026-04-10"
  personal: ["Gürkan Solak", "Dumlupınar Mah. 9. Cad. 31/2"]
  text: |
    Genel Müdürlüğe

    İlgi: 02.04.2026 tarihli ve 4418 sayılı yazınız.

    İlgi yazınızla iş sözleşmemin feshedildiği bildirilmiştir. Fesih geçerli bir nedene dayanmamaktadır. İhbar ve kıdem tazminatımın yasal faiziyle ödenmesini, ödenmezse arabulucuya başvurup dava açacağımı ihtaren bildiririm.

    Gürkan Solak - imza - 10.04.2026
    Dumlupınar Mah. 9. Cad. 31/2 Ilıcak

- id: 12-mixed-requests-09
  type: dilekce
  unit: hukuk
  missing: []
  date: "2026-07-01"
  personal: ["Damla Erçetin", "71159344666", "Kültür Mah. Sinema Sok. No: 10"]
  text: |
    Söğütova Belediye Başkanlığına

    Kafe açmak için yaptığım ruhsat başvurusu 12.06.2026 tarihli yazınızla gerekçe gösterilmeden reddedildi. Aynı binada başka bir kafeye izin verilmiştir. Eşitlik ilkesine aykırı bu ret işleminin geri alınmasını, dava hakkım saklı kalmak üzere talep ediyorum.

    Tarih: 01.07.2026
    Damla Erçetin / İmza
    T.C.: 71159344666
    Adres: Kültür Mah. Sinema Sok. No: 10 Söğütova

- id: 12-mixed-requests-10
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tc_kimlik, adres, imza]
  date: "2026-04-07"
  personal: ["Kamuran Özdil"]
  text: |
    Merhaba,
    Bu sabah 7 Nisan 2026 itibarıyla bizim sokaktaki lambalar tam bir aydır yanmıyor. Kızım dershaneden dönerken korkuyor. Elektrik şirketi belediyeye, belediye şirkete atıyor. Artık biri çözsün.
    Kamuran Özdil

- id: 12-mixed-requests-11
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [imza]
  date: "2026-10-02"
  personal: ["Abdullah Seyrek", "41484247352", "Yayla Mah. Çam Sok. No: 2"]
  text: |
    CİMER Başvuru Detayı
    Başvuru No: 2602290114 / 02.10.2026
    Başvuran: Abdullah Seyrek (41484247352)
    Adres: Yayla Mah. Çam Sok. No: 2 Dereli Ova
    Sayın Cumhurbaşkanım, mahallemizdeki dere yıllardır temizlenmiyor. Her yağmurda taşıyor, yazın sivrisinekten durulmuyor. Yetkililer söz verip gidiyor. Sesimizi duymanızı istiyoruz.

- id: 12-mixed-requests-12
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-01-15"
  personal: ["Sarper Yenal", "87728228374", "Basın Sitesi B Blok No: 7"]
  text: |
    Örnek Kurum Genel Müdürlüğüne

    4982 sayılı Kanun kapsamında; 2025 yılında doğrudan temin yoluyla yapılan alımların listesinin, kiralık araç sayısının ve bunlara ödenen toplam bedelin tarafıma elektronik ortamda bildirilmesini arz ederim.

    15.01.2026
    Sarper Yenal (e-imza)
    87728228374
    Basın Sitesi B Blok No: 7 Merkez

- id: 12-mixed-requests-13
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tarih, ad_soyad, tc_kimlik, adres, imza]
  date: null
  personal: []
  text: |
    Şikayet/Öneri kutusu
    Tuvaletleriniz çok pis, bekleme salonunda oturacak yer yok. Yaşlılar ayakta bekliyor. Numaratör de bozuk. Biraz ilgi lütfen.

- id: 12-mixed-requests-14
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tc_kimlik, adres, imza]
  date: "2026-10-19"
  personal: ["Rüya Işıkgör", "ruya@example.org"]
  text: |
    Kimden: Rüya Işıkgör <ruya@example.org>
    Tarih: 19 Ekim 2026
    Konu: Radyo programı

    İyi günler, Radyo Kıyı'da sabah kuşağını hazırlıyorum. Kuraklık ve baraj doluluğunu konuşmak üzere bir yetkilinizi perşembe günü canlı yayına almak isteriz. Mümkün müdür?
    Rüya Işıkgör

- id: 12-mixed-requests-15
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-05-05"
  personal: ["nusret", "aysel durgun", "125 111 644 16", "tepe mah kule sok no 8"]
  text: |
    dereli ova belediyesine
    apartmanimizin yanindaki yikik evde geceleri ates yakiliyor, duvari da sokaga dogru egildi. cocuklar onunden okula gidiyor. sahibi nusret bey almanyada yasiyor. bir an once onlem alinmasini rica ederim
    aysel durgun imza
    125 111 644 16
    tepe mah kule sok no 8 dereli ova 5 mayis 2026

- id: 12-mixed-requests-16
  type: dilekce
  unit: basin_halkla_iliskiler
  acceptable_units: [basin_halkla_iliskiler, destek_hizmetleri]
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["Özge Karlı", "0506 555 01 31"]
  text: |
    Öğretmenim; 4/B sınıfımla su arıtma tesisinizi gezmek, çocuklara suyun musluğa nasıl geldiğini göstermek istiyoruz. 28 öğrenci ve iki veli olacağız. Mayıs ayında uygun bir gün bildirebilir misiniz? Teşekkürler. Özge Karlı 0506 555 01 31

- id: 12-mixed-requests-17
  type: dilekce
  unit: basin_halkla_iliskiler
  missing: [tarih, tc_kimlik]
  date: null
  personal: ["Nihat Özalp", "Salıpazarı Sok. No: 13/1"]
  text: |
    Taşhan Belediye Başkanlığına

    Konu: Pazar yeri

    Salı pazarı dağıldıktan sonra sokak yıkanmıyor, balık artıkları ertesi güne kalıyor. Pazarcılar
    sabah beşte demir çakmaya başlıyor ve garaj kapımızı kapatıyor. Belediyenizin kendi duyurusunda
    kurulum saatinin yedi olduğu yazıyor. Denetim yapılmasını arz ederim.

    Nihat Özalp İmza
    Salıpazarı Sok. No: 13/1 Taşhan

- id: 12-mixed-requests-18
  type: dilekce
  unit: mali_hizmetler
  missing: [tc_kimlik, adres, imza]
  date: "2026-07-08"
  personal: ["muhasebe@ovapetrol.example", "Sevil Orak"]
  text: |
    Kimden: Muhasebe <muhasebe@ovapetrol.example>
    Tarih: 08.07.2026
    Konu: Vadesi geçen faturalar

    Merhabalar, nisan ve mayıs aylarında verdiğimiz motorine ait iki faturanın ödemesi hesabımıza ulaşmadı. Ekstremiz ekte, bakiye 318.400 TL görünüyor. Ödeme tarihi hakkında bilgi rica ederiz.
    Sevil Orak, Ova Petrol

- id: 12-mixed-requests-19
  type: dilekce
  unit: mali_hizmetler
  missing: []
  date: "2026-01-27"
  personal: ["Zehra Koyuncu", "Hulusi Koyuncu", "63780205652", "Değirmen Mah. Ark Sok. 6"]
  text: |
    Ilıcak Belediye Başkanlığına

    Annem Zehra Koyuncu 2025 aralığında vefat etti. Mirasçısı olarak ev için emlak beyanımı vermek, varsa geçmiş borçları öğrenip cezasız ödemek istiyorum. Veraset ilamı ektedir.

    Hulusi Koyuncu imza
    63780205652 Değirmen Mah. Ark Sok. 6 Ilıcak
    27.01.2026

- id: 12-mixed-requests-20
  type: dilekce
  unit: mali_hizmetler
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["TR580009902838198543435796", "melike sahin"]
  text: |
    internetten su borcumu odedim kartimdan 2 kere 640 tl cekilmis. fazlasini geri yatirin lutfen. iban TR580009902838198543435796 isim melike sahin

- id: 12-mixed-requests-21
  type: dilekce
  unit: mali_hizmetler
  missing: []
  date: "2026-03-06"
  personal: ["Cemile Aktaş", "38372356388", "Fevzi Çakmak Mah. 108. Sok. 3/1"]
  text: |
    Gelirler Müdürlüğü'ne
    Yüzde 60 engelliyim, sağlık kurulu raporum ektedir. Meclis kararındaki indirimli su tarifesinden faydalanmak ve bu yıl fazla alınan tutarın sonraki faturalarımdan düşülmesini istiyorum.
    Cemile Aktaş 38372356388
    Fevzi Çakmak Mah. 108. Sok. 3/1 Karapelit
    İmza 06/03/2026

- id: 12-mixed-requests-22
  type: dilekce
  unit: mali_hizmetler
  acceptable_units: [mali_hizmetler, destek_hizmetleri]
  missing: [tc_kimlik]
  date: "2026-09-03"
  personal: ["Sanayi Sitesi 12. Blok No: 4", "TR64 0009 9072 8398 2126 2518 76", "Tekin Yıldırım"]
  text: |
    YILDIRIM ELEKTRİK TAAHHÜT LTD. ŞTİ.
    Sanayi Sitesi 12. Blok No: 4 Gölyaka
    03.09.2026
    Gölyaka Üniversitesi Rektörlüğüne
    Üzerimizde kalmayan trafo bakım ihalesi için yatırdığımız 27.000 TL nakit geçici teminatın TR64 0009 9072 8398 2126 2518 76 numaralı hesabımıza iadesini arz ederiz.
    Tekin Yıldırım Kaşe/İmza

- id: 12-mixed-requests-23
  type: dilekce
  unit: mali_hizmetler
  acceptable_units: [mali_hizmetler, insan_kaynaklari]
  missing: [tc_kimlik, adres]
  date: "2026-05-20"
  personal: ["Defne", "Uğur Taşkın"]
  text: |
    Mutemetliğe
    İkinci çocuğum Defne şubat ayında doğdu, bildirimi de verdim; ama üç aydır bordromda çocuk yardımı görünmüyor. Eksik ödenen tutarın hesaplanıp maaşıma eklenmesini rica ederim.
    Uğur Taşkın imza 20.05.2026

- id: 12-mixed-requests-24
  type: dilekce
  unit: insan_kaynaklari
  missing: []
  date: "2026-08-28"
  personal: ["Batuhan Erez", "81678410612", "Park Mah. Ihlamur Sok. 2/8"]
  text: |
    Dereli Ova Belediye Başkanlığı Makamına

    Özel sektörden aldığım bir teklif nedeniyle, 2019'dan beri yürüttüğüm harita mühendisliği görevimden 30 Eylül 2026 itibarıyla çekilmek istiyorum. Gereğini arz ederim. 28.08.2026

    Batuhan Erez
    81678410612
    Park Mah. Ihlamur Sok. 2/8 Dereli Ova
    İmza

- id: 12-mixed-requests-25
  type: dilekce
  unit: insan_kaynaklari
  missing: [tc_kimlik, adres, imza]
  date: "2026-02-11"
  personal: ["Selda Varol", "selda.varol@kurum.example", "Selda"]
  text: |
    Kimden: Selda Varol <selda.varol@kurum.example>
    Tarih: 11.02.2026
    Konu: Konsolosluk için yazı

    Merhaba, vize başvurum için kurumda çalıştığımı, unvanımı ve izinli olacağım tarihleri gösteren İngilizce bir yazıya ihtiyacım var. Randevum pazartesi. Cumaya kadar hazırlanabilir mi?
    Selda

- id: 12-mixed-requests-26
  type: dilekce
  unit: insan_kaynaklari
  missing: [tarih]
  date: null
  personal: ["NURGÜL BAYRAM", "İBRAHİM BAYRAM", "20497876452", "KIŞLA MAH. ASKER SOK. NO 9"]
  text: |
    PERSONEL DAİRESİ BAŞKANLIĞINA
    EŞİM NURGÜL BAYRAM ÖĞRETMEN OLARAK AKKIYI İLİNE ATANMIŞTIR. AİLE BİRLİĞİMİZİN KORUNMASI İÇİN AKKIYI BÖLGE MÜDÜRLÜĞÜNE TAYİNİMİN YAPILMASINI ARZ EDERİM.
    İBRAHİM BAYRAM 20497876452
    KIŞLA MAH. ASKER SOK. NO 9 TAŞHAN
    İMZA

- id: 12-mixed-requests-27
  type: dilekce
  unit: insan_kaynaklari
  acceptable_units: [insan_kaynaklari, hukuk]
  missing: [tc_kimlik, adres]
  date: "2026-05-22"
  personal: ["Feyza Nur Demirci"]
  text: |
    Sınav Kuruluna
    17 Mayıs'ta yapılan görevde yükselme sınavında 59 puan aldım. 14 ve 37. soruların iki doğru cevabı vardır. Soruların iptalini ve puanımın yeniden hesaplanmasını talep ederim.
    Feyza Nur Demirci (imza) 22.05.2026

- id: 12-mixed-requests-28
  type: dilekce
  unit: insan_kaynaklari
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["hamit"]
  text: |
    sef bey ben gece vardiyasindan hamit. cocuk hasta hanim da memlekette. bu haftalik gunduze yazar misiniz, olmazsa senelik iznimden 3 gun dusun. sagolun

- id: 12-mixed-requests-29
  type: dilekce
  unit: bilgi_islem
  missing: [tc_kimlik, adres, imza]
  date: "2026-09-16"
  personal: ["Emir Kaan Sezgin"]
  text: |
    Web formu
    Ad Soyad: Emir Kaan Sezgin
    Konu: Ders kaydı
    Mesaj: Öğrenci sistemine girince sürekli oturumunuz sonlandı deyip beni atıyor. Farklı tarayıcı da denedim. Kayıtlar yarın bitiyor, yardımcı olun lütfen.
    Tarih: 16.09.2026

- id: 12-mixed-requests-30
  type: dilekce
  unit: bilgi_islem
  missing: [tc_kimlik, adres]
  date: "2026-12-02"
  personal: ["Orçun Bilir"]
  text: |
    Genel Müdürlüğe

    Kurumunuzun adını ve logosunu kullanan sahte bir siteden bana borç ödeme bağlantısı geldi. Adres sizinkinden tek harf farklı. Başkaları dolandırılmadan bu sitenin kapattırılmasını ve sistemlerinize sızma olup olmadığına bakılmasını istiyorum.
    Orçun Bilir imza 2 Aralık 2026

- id: 12-mixed-requests-31
  type: dilekce
  unit: bilgi_islem
  missing: [tc_kimlik]
  date: "2026-04-14"
  personal: ["Ceyda Aksu", "Teknokent 2. Bina No: 207"]
  text: |
    HARİTAM YAZILIM A.Ş.
    Konu: Açık veri servisine erişim
    Akkıyı Büyükşehir Belediyesine
    Geliştirdiğimiz yolculuk uygulamasında otobüs konumlarını gösterebilmek için web servisinize API anahtarı tanımlanmasını ve test ortamına erişim verilmesini talep ederiz.
    Ceyda Aksu, e-imzalıdır, 14.04.2026
    Teknokent 2. Bina No: 207 Gölyaka

- id: 12-mixed-requests-32
  type: dilekce
  unit: destek_hizmetleri
  missing: [tc_kimlik]
  date: "2026-02-09"
  personal: ["Refik Pusat", "Matbaacılar Sok. No: 15"]
  text: |
    Satın Alma Birimine

    2025 yılında idarenize yaptığımız 2025/441870 kayıt numaralı kırtasiye teslimatı eksiksiz tamamlanmıştır. Başka bir ihalede kullanmak üzere iş bitirme belgemizin düzenlenmesini arz ederiz.

    Pusula Kırtasiye adına Refik Pusat
    Kaşe, imza 09.02.2026
    Matbaacılar Sok. No: 15 Söğütova

- id: 12-mixed-requests-33
  type: dilekce
  unit: destek_hizmetleri
  missing: [tc_kimlik, adres, imza]
  date: "2026-07-21"
  personal: ["Gonca Tuna", "gonca.tuna@kurum.example"]
  text: |
    Kimden: Gonca Tuna <gonca.tuna@kurum.example>
    Tarih: 21 Temmuz 2026
    Konu: klima

    Üçüncü kattaki açık ofiste klima bir haftadır sıcak üflüyor, içerisi 33 derece. Su sebili de bozuk. Servis çağırabilir misiniz?

- id: 12-mixed-requests-34
  type: dilekce
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, hukuk]
  missing: [tc_kimlik, imza]
  date: "2026-08-06"
  personal: ["Yavuz Kalkan", "Istiklal Cad. No 90/4"]
  text: |
    Ihale yetkilisine
    2026/512330 IKN li guvenlik hizmeti ihalesinde birinci gelen firmanin teklifi asgari iscilik maliyetinin altindadir. Asiri dusuk sorgulamasi yapilmadan ihale sonuclandirilmistir. 4734 sayili Kanunun 55. maddesi uyarinca sikayetimizin kabulunu talep ederiz.
    Kalkan Guvenlik Ltd. adina Yavuz Kalkan 06.08.2026
    Istiklal Cad. No 90/4 Akkiyi

- id: 12-mixed-requests-35
  type: dilekce
  unit: genel_mudurluk
  acceptable_units: [genel_mudurluk, basin_halkla_iliskiler]
  missing: [tc_kimlik, adres, imza]
  date: "2026-01-06"
  personal: ["Nermin Doğanay", "n.doganay@example.edu.tr"]
  text: |
    Kimden: Nermin Doğanay <n.doganay@example.edu.tr>
    Tarih: 6 Ocak 2026
    Konu: Açılış konuşması

    Sayın Genel Müdürüm, nisan ayındaki ulusal kongremizin açılış konuşmasını sizin yapmanızı ve onur kurulunda yer almanızı çok arzu ediyoruz. Programınız uygunsa bildirmenizi rica ederim.
    Prof. Dr. Nermin Doğanay

- id: 12-mixed-requests-36
  type: dilekce
  unit: yazi_isleri
  missing: []
  date: "2026-06-17"
  personal: ["Güler Sancak", "87303362394", "Yeni Mah. Ada Sok. Sancak Apt. 3/5"]
  text: |
    Dereli Ova Belediyesi'ne

    Bankaya vermek üzere, apartmanımızın 2004 yılında alınmış iskân belgesiyle onaylı mimari projesinin birer fotokopisini istiyorum. Dosya arşivinizdeymiş.

    Güler Sancak, imza, 17.06.2026
    T.C. 87303362394
    Yeni Mah. Ada Sok. Sancak Apt. 3/5 Dereli Ova

- id: 12-mixed-requests-37
  type: dilekce
  unit: yazi_isleri
  missing: [tarih, tc_kimlik, adres, imza]
  date: null
  personal: ["tarik gunes"]
  text: |
    merhaba dun elden verdigim dilekceyi yanlislikla size birakmisim aslinda kaymakamliga gidecekti. oraya iletir misiniz ya da gelip geri alayim. kayit fisinde 5521 yaziyor. tarik gunes

- id: 12-mixed-requests-38
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: "2026-11-03"
  personal: ["Hande Sarıkaya"]
  text: |
    T.C.
    AKKIYI BÖLGE İDARE MAHKEMESİ
    4. İdari Dava Dairesi
    Sayı: 2026/1290
    Konu: Karar tebliği
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    Hande Sarıkaya tarafından naklen atama işleminin iptali istemiyle açılan davada verilen yürütmenin durdurulması kararı ile istinaf dilekçesi ilişikte gönderilmiştir. Otuz gün içinde cevap verilebileceği tebliğ olunur. 03.11.2026
    Yazı İşleri Müdürü Oya Dur
    e-imzalıdır

- id: 12-mixed-requests-39
  type: ust_yazi
  unit: hukuk
  missing: []
  date: "2026-09-15"
  personal: ["Yasemin Karagöz"]
  text: |
    T.C.
    TAŞHAN KAYMAKAMLIĞI
    İlçe Tüketici Hakem Heyeti Başkanlığı
    Sayı : E-37147384-431.04-35649    15.09.2026
    Konu : Savunma istemi
    SU VE KANALİZASYON İDARESİ GENEL MÜDÜRLÜĞÜNE
    Yasemin Karagöz faturasına yansıtılan açma kapama bedelinin iadesi için heyetimize başvurmuştur. Uyuşmazlığa ilişkin savunmanızın ve abonelik sözleşmesinin on beş gün içinde sunulmasını, aksi halde dosyadaki belgelere göre karar verileceğinin bilinmesini rica ederim.
    Melih DURAN
    e-imzalıdır

- id: 12-mixed-requests-40
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-06-12"
  personal: []
  text: |
    T.C.
    DERELİ OVA KAYMAKAMLIĞI
    Mal Müdürlüğü
    Sayı: E-39496618-845-63178
    Konu: Taşınmaz kültür varlıkları katkı payı
    Tarih: 12.06.2026
    DERELİ OVA BELEDİYE BAŞKANLIĞINA
    İlgi: 02.03.2026 tarihli yazımız.
    İlgi yazımıza bugüne kadar cevap verilmemiştir. Emlak vergisiyle birlikte tahsil edilen katkı paylarının ilgili hesaba aktarılması ve tahsilat cetvellerinin gönderilmesi hususunda gereğini arz ederim.
    Cahit ER
    Mal Müdürü
    e-imzalıdır

- id: 12-mixed-requests-41
  type: ust_yazi
  unit: insan_kaynaklari
  missing: []
  date: "2026-10-14"
  personal: []
  text: |
    T.C.
    YEREL KALKINMA BAKANLIĞI
    Eğitim Dairesi Başkanlığı
    Sayı : E-54421043-773-97279            14.10.2026
    Konu : 2027 yılı eğitim ihtiyaçları

    DAĞITIM YERLERİNE

    İlgi : a) Hizmet İçi Eğitim Yönetmeliği.
    b) 2025/4 sayılı Genelge.

    Gelecek yılın eğitim planı hazırlanacaktır. Bu kapsamda;
    1. Birimler ihtiyaç duydukları konuları belirleyecek,
    2. Eğitici olabilecek personeli listeleyecektir.
    Ekli formun 30.10.2026 tarihine kadar Başkanlığımıza gönderilmesi hususunda bilgilerini ve gereğini rica ederim.

    Aysun KARA
    e-imzalıdır
    Dağıtım: Tüm birimler

- id: 12-mixed-requests-42
  type: ust_yazi
  unit: bilgi_islem
  missing: []
  date: "2026-04-09"
  personal: []
  text: |
    T.C.
    SÖĞÜTOVA VALİLİĞİ
    Sayı: E-69748435-700-82373  09.04.2026
    Konu: Kent kameraları veri hattı
    SÖĞÜTOVA BELEDİYE BAŞKANLIĞINA
    İlgi: 01.04.2026 tarihli toplantı tutanağı.
    İlgi tutanakta kararlaştırıldığı üzere, kavşak kameralarının görüntülerinin fiber ağ üzerinden
    merkez sunucuya aktarılması için gerekli bağlantının kurulmasını ve ağ şemasının iletilmesini
    rica ederim.
    Orhan Tekeli
    Vali Yardımcısı
    e-imzalıdır

- id: 12-mixed-requests-43
  type: ust_yazi
  unit: destek_hizmetleri
  missing: []
  date: "2026-01-20"
  personal: []
  text: |
    T.C.
    YEREL KALKINMA BAKANLIGI
    Destek Hizmetleri Dairesi Baskanligi
    Sayi: E-69946607-801-89285
    Konu: Tasit envanteri
    20.01.2026
    ORNEK KURUM GENEL MUDURLUGUNE
    Tasarruf Genelgesi uyarinca ihtiyac fazlasi araclar tasfiye edilecektir. Kurumunuzdaki resmi ve kiralik tasitlarin model, kilometre ve yakit bilgilerinin on gun icinde bildirilmesini rica ederim.
    Nevzat Kurt
    Bakan a.
    e-imzalidir

- id: 12-mixed-requests-44
  type: ust_yazi
  unit: strateji
  missing: []
  date: "2026-08-04"
  personal: []
  text: |
    T.C.
    CUMHURBAŞKANLIĞI
    Strateji ve Bütçe Başkanlığı
    Sayı : E-24733147-602.01-47476
    Konu : Taslak plana ilişkin değerlendirme raporu
    Tarih : 04.08.2026
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜNE
    Taslak stratejik planınız hakkında hazırlanan değerlendirme raporu ekte yer almaktadır. Hedef kartlarının rapor doğrultusunda gözden geçirilerek son halinin otuz gün içinde Başkanlığımıza iletilmesini rica ederim.
    Levent ORAL
    Başkan Yardımcısı
    e-imzalıdır

- id: 12-mixed-requests-45
  type: ust_yazi
  unit: genel_mudurluk
  missing: []
  date: "2026-10-21"
  personal: []
  text: |
    T.C.
    AKKIYI VALİLİĞİ
    Özel Kalem Müdürlüğü
    SAYI: E-94637021-051.08-84952   21.10.2026
    KONU: CUMHURİYET BAYRAMI TÖRENİ
    DAĞITIM YERLERİNE
    KUTLAMA PROGRAMI EKTE GÖNDERİLMİŞTİR. ÇELENK SUNMA TÖRENİNE VE TEBRİKATA KURUM AMİRLERİNİN BİZZAT KATILMALARINI RİCA EDERİM.
    SELMA ERTAN
    VALİ
    E-İMZALIDIR

- id: 12-mixed-requests-46
  type: ust_yazi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-05-12"
  personal: ["Aysel Durgun"]
  text: |
    T.C.
    DERELİ OVA KAYMAKAMLIĞI
    Sayı : E-92338484-492-16296
    Konu : Aysel Durgun'un dilekçesi
    12.05.2026
    DERELİ OVA BELEDİYE BAŞKANLIĞINA
    Kaymakamlığımıza verilen ve "sokağımızda çöpler alınmıyor, mağduruz, gereğini istiyorum" denilen dilekçenin bir örneği ilişiktedir. Şikâyetin değerlendirilerek sonucundan dilekçe sahibine bilgi verilmesini rica ederim.
    Gürsel Ak
    Kaymakam
    e-imzalıdır

- id: 12-mixed-requests-47
  type: ust_yazi
  unit: yazi_isleri
  missing: []
  date: "2026-04-13"
  personal: []
  text: |
    T.C.
    ILICAK BELEDİYE BAŞKANLIĞI
    Sayı: E-77683309-301.05-73750    13.04.2026
    Konu: Meclis kararları
    ILICAK KAYMAKAMLIĞINA
    Belediye meclisinin nisan toplantısında aldığı on dört kararın birer örneği 5393 sayılı Kanunun 23 üncü maddesi gereğince yazımız ekinde sunulmuştur.
    Bilgilerinize arz ederim.
    Hamza ÖNDER
    Belediye Başkanı
    e-imzalıdır
    Ek: 14 adet karar

- id: 12-mixed-requests-48
  type: ust_yazi
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, genel_mudurluk]
  missing: []
  date: "2026-03-02"
  personal: []
  text: |
    T.C.
    GÖLYAKA İLÇE EMNİYET MÜDÜRLÜĞÜ
    Sayı: E-82152882-756-71343
    Konu: Salon tahsisi
    02.03.2026
    GÖLYAKA ÜNİVERSİTESİ REKTÖRLÜĞÜNE
    Müdürlüğümüzce 24 Mart'ta düzenlenecek bilgilendirme semineri için konferans salonunuzun ses ve görüntü düzeniyle birlikte yarım gün tahsis edilmesi hususunu arz ederim.
    Fuat Tok
    İlçe Emniyet Müdürü
    e-imzalıdır

- id: 12-mixed-requests-49
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: "2026-06-22"
  personal: []
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Hukuk Müşavirliği
    Sayı : E-85638970-659-51941
    Konu : Vekâlet ücreti ödemesi
    22.06.2026
    MALİ HİZMETLER MÜDÜRLÜĞÜNE
    İdaremiz aleyhine sonuçlanan davada hükmedilen 36.000 TL'nin, faiz işlememesi için davacı vekilinin hesabına yatırılmasını ve dekontun Müşavirliğimize gönderilmesini rica ederim.
    Kerem ATLI
    e-imzalıdır
    Ek: Mahkeme kararı

- id: 12-mixed-requests-50
  type: cevap_yazisi
  unit: destek_hizmetleri
  missing: []
  date: "2026-03-09"
  personal: []
  text: |
    T.C.
    GÖLYAKA ÜNİVERSİTESİ REKTÖRLÜĞÜ
    Sayı: E-12123843-756-43578      09.03.2026
    Konu: Salon tahsisi
    GÖLYAKA İLÇE EMNİYET MÜDÜRLÜĞÜNE
    İlgi: 02.03.2026 tarihli ve E-43859993-756-82232 sayılı yazınız.
    İlgi yazıya konu salon belirtilen günde tadilatta olacağından tahsis edilememektedir. Uygun görülmesi halinde B blok amfisi kullanılabilecektir.
    Bilgilerinizi rica ederim.
    Zafer KILIÇ
    Genel Sekreter
    e-imzalıdır

- id: 12-mixed-requests-51
  type: cevap_yazisi
  unit: destek_hizmetleri
  missing: []
  date: "2026-01-28"
  personal: []
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı : E-10602051-801-14326
    Konu : Taşıt bilgileri
    28.01.2026
    YEREL KALKINMA BAKANLIĞINA
    İlgi : 20.01.2026 tarihli ve E-19898726-801-76811 sayılı yazınız.
    İlgi yazınıza cevaben, Genel Müdürlüğümüzde 32 resmî ve 6 kiralık araç bulunduğunu bildirir, dökümü gösteren listenin ekte gönderildiğini arz eder, tasfiye takviminin tarafımıza iletilmesi hususunda gereğini arz ederim.
    Ferda AKSOY
    e-imzalıdır

- id: 12-mixed-requests-52
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: "2026-06-10"
  personal: []
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı: E-86969785-641-68321   10.06.2026
    Konu: 2026/11873 sayılı soruşturma
    AKKIYI CUMHURİYET BAŞSAVCILIĞINA
    İlgi: 04.06.2026 tarihli müzekkereniz.
    İstenen giriş kayıtları ekteki diske aktarılmıştır. Kamera görüntüleri ise saklama süresi dolduğundan
    mevcut değildir. Arz olunur.
    Kerem Atlı
    Hukuk Müşaviri
    e-imzalıdır

- id: 12-mixed-requests-53
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: [ilgi]
  date: "2026-08-19"
  personal: ["Nihat ÖZALP"]
  text: |
    T.C.
    TAŞHAN BELEDİYESİ
    Sayı: E-21731775-622.01-90659
    Konu: Pazar yeri hk.
    Tarih: 19.08.2026
    Sayın Nihat ÖZALP
    Başkanlığımıza yaptığınız başvuruda pazarın erken kurulduğunu ve sokağın yıkanmadığını belirtmektesiniz. Zabıta ekiplerimiz esnafı uyarmış, yıkama aracı programa alınmıştır. Esenlikler dilerim.
    Rahmi USLU
    Belediye Başkanı
    e-imzalıdır

- id: 12-mixed-requests-54
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: [sayi, ilgi, imza]
  date: "2026-07-10"
  personal: ["Sevil"]
  text: |
    Kimden: Muhasebe <muhasebe@kurum.example>
    Tarih: 10.07.2026
    Konu: RE: Vadesi geçen faturalar

    Sevil Hanım merhaba,
    Sorduğunuz iki faturayı kontrol ettik. İlki dün hesabınıza gönderildi. İkincisi vergi borcu yazınız gelmediği için bekliyor; belgeyi iletirseniz aynı gün öderiz.
    İyi çalışmalar.

- id: 12-mixed-requests-55
  type: cevap_yazisi
  unit: bilgi_islem
  missing: [sayi, konu, ilgi, imza]
  date: "2026-01-07"
  personal: ["Sinem Gürsoy"]
  text: |
    Talep no 88213 - Çözüldü
    Sayın Sinem Gürsoy, bildiriminiz üzerine bilgisayarınıza uzaktan bağlanılmış, kart okuyucu sürücüsü yeniden kurulmuştur. Sorun sürerse bu iletiyi yanıtlayabilirsiniz. 07.01.2026 Yardım Masası

- id: 12-mixed-requests-56
  type: cevap_yazisi
  unit: insan_kaynaklari
  missing: []
  date: "2026-09-02"
  personal: ["Ibrahim Bayram"]
  text: |
    T.C.
    KIYI YAPILARI GENEL MUDURLUGU
    Sayi: E-72118247-903.02-94542
    Konu: Tayin istegi
    02.09.2026
    TASHAN BOLGE MUDURLUGUNE
    Ilgi: 14.08.2026 tarihli yaziniz.
    Ilgi yazi ekinde dilekcesi gonderilen Ibrahim Bayram'in es durumundan nakil talebi degerlendirilmis, bos kadro bulunmadigindan su asamada karsilanamamistir. Ilgiliye tebligini rica ederim.
    Aysun Kara
    Daire Baskani
    e-imzalidir

- id: 12-mixed-requests-57
  type: cevap_yazisi
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-01-29"
  personal: ["Sarper YENAL"]
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Mali Hizmetler Müdürlüğü
    Sayı : E-58994961-622.03-57026        29.01.2026
    Konu : Bilgi edinme başvurusu
    Sayın Sarper YENAL
    İlgi : 15.01.2026 tarihli bilgi edinme başvurusu.
    İlgide kayıtlı başvuruda sorulan hususlar aşağıda yanıtlanmıştır.
    1. Geçen yıl 412 doğrudan temin yapılmıştır.
    2. Kiralık araç sayısı altıdır.
    Firmaların teklifleri ticari sır olduğundan verilmemiştir.
    Neşe KURT
    e-imzalıdır

- id: 12-mixed-requests-58
  type: cevap_yazisi
  unit: strateji
  missing: []
  date: "2026-03-02"
  personal: []
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı: E-19882948-602-85629
    Konu: Bölge planı hakkında görüşümüz
    02.03.2026
    GÖLLER KALKINMA AJANSINA
    İlgi: 12.02.2026 tarihli ve 2026/904 sayılı yazınız.
    Görüşümüz istenen plan taslağı incelenmiş olup stratejik amaçlarımızla uyumlu bulunmuştur. Su kaybı oranının göstergelere eklenmesinin yararlı olacağı değerlendirilmektedir.
    Bilgilerinizi rica ederim.
    Ferda Aksoy
    e-imzalıdır

- id: 12-mixed-requests-59
  type: bilgilendirme
  unit: destek_hizmetleri
  missing: []
  date: "2026-06-03"
  personal: []
  text: |
    T.C.
    ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ
    Sayı : E-11970610-807-40567     03.06.2026
    Konu : Otopark düzenlemesi

    TÜM BİRİMLERE

    İlgi : 25.05.2026 tarihli Makam Oluru.

    İlgi Olur ile kapalı otoparkın zemininin yenilenmesi uygun görülmüştür. Çalışma 15 Haziran'da başlayacak ve üç hafta sürecektir. Bu sürede araçlar açık alana park edilebilecek, servisler ön kapıdan kalkacaktır.
    Bilgilerinizi ve personele duyurulmasını rica ederim.

    Nuri ATEŞ
    e-imzalıdır
    Dağıtım: Tüm birimler

- id: 12-mixed-requests-60
  type: bilgilendirme
  unit: insan_kaynaklari
  missing: [dagitim]
  date: "2026-03-16"
  personal: []
  text: |
    T.C.
    DERELİ OVA BELEDİYESİ
    İnsan Kaynakları ve Eğitim Müdürlüğü
    Sayı: E-41768950-915-49217
    Konu: Toplu iş sözleşmesi imzalandı
    16.03.2026
    Yetkili sendikayla yürütülen görüşmeler anlaşmayla sonuçlanmıştır. Yeni sözleşme iki yıl geçerli
    olacak, işçilerin yıllık izinleri ikişer gün artacaktır. Metnin tamamı müdürlüğümüzden edinilebilir.
    Bilgilerinize sunulur.
    Suat Bilge
    e-imzalıdır

- id: 12-mixed-requests-61
  type: bilgilendirme
  unit: bilgi_islem
  missing: [tarih, sayi, konu, dagitim, imza]
  date: null
  personal: []
  text: |
    Herkese merhaba, yarından itibaren misafir kablosuz ağının adı ve şifresi değişiyor. Personel ağına bağlı cihazlar etkilenmeyecek. Yeni bilgileri danışmadan alabilirsiniz. İyi çalışmalar, sistem ekibi

- id: 12-mixed-requests-62
  type: bilgilendirme
  unit: mali_hizmetler
  missing: []
  date: "2026-12-07"
  personal: []
  text: |
    T.C.
    SÖĞÜTOVA DEFTERDARLIĞI
    Sayı : E-96736980-840-70967
    Konu : Yıl sonu ödeme takvimi
    Tarih : 07.12.2026
    DAĞITIM YERLERİNE
    Ödeme emri belgeleri 25 Aralık mesai bitimine kadar kabul edilecek, bu tarihten sonra gelenler yeni yıl bütçesinden ödenecektir. Vezneler 31 Aralık günü öğleden sonra kapalı olacaktır. Herhangi bir cevap verilmesine gerek bulunmamaktadır.
    Bilgilerinize arz ve rica ederim.
    İlhan Ersoy
    Defterdar
    e-imzalıdır
    Dağıtım: Harcama birimleri

- id: 12-mixed-requests-63
  type: bilgilendirme
  unit: basin_halkla_iliskiler
  missing: [sayi, konu, dagitim, imza]
  date: "2026-10-08"
  personal: []
  text: |
    BASIN BULTENI
    Dereli Ova'ya yeni kutuphane
    Yapimi tamamlanan ilce kutuphanesi cumartesi gunu kapilarini aciyor. Yirmi bin kitabin bulundugu binada cocuk bolumu de yer aliyor. Acilista basin mensuplari icin tanitim turu duzenlenecek. 08.10.2026

- id: 12-mixed-requests-64
  type: bilgilendirme
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, hukuk]
  missing: [sayi, konu, dagitim]
  date: "2026-07-14"
  personal: ["Şevki Durak"]
  text: |
    İLANEN TEBLİĞ
    Adresinde bulunamayan Şevki Durak adına düzenlenen 2026/118 sayılı yazı tebliğ edilememiştir. Evrak bir ay süreyle yazı işleri servisinde bekletilecek, bu sürenin sonunda tebliğ edilmiş sayılacaktır. İlan olunur. 14.07.2026
    Meral Işık, imza

- id: 12-mixed-requests-65
  type: tutanak
  unit: mali_hizmetler
  missing: []
  date: "2026-01-15"
  personal: ["Hatice Uğur", "Semih Aral"]
  text: |
    Bugün 15.01.2026 saat 11.00'de muhasebe servisinde, görevden ayrılan veznedar Hatice Uğur ile yerine başlayan Semih Aral arasında devir yapıldı. Kasadaki 12.480 TL ve kullanılmamış 14 cilt makbuz sayılarak teslim edildi. Kayıtlarla fark çıkmadı.
    Devreden (imza)  Devralan (imza)  Hazır bulunan Fikret Dal (imza)

- id: 12-mixed-requests-66
  type: tutanak
  unit: hukuk
  acceptable_units: [hukuk, destek_hizmetleri]
  missing: []
  date: "2026-01-30"
  personal: ["Barış Yurdakul"]
  text: |
    KAZA TESPİT TUTANAĞI
    Tarih: 30.01.2026 Saat: 18.10 Yer: Liman Caddesi
    Kurumumuza ait iş makinesi manevra yaparken Barış Yurdakul'a ait aracın kapısına çarpmıştır. Araç sahibi zararının ödenmesini istemiştir. Kusur ve tazmin yönünden değerlendirilmek üzere tutanağın Hukuk Müşavirliğine gönderilmesine karar verilmiştir.
    Sadık Önal (imza)  Bayram Keleş (imza)

- id: 12-mixed-requests-67
  type: tutanak
  unit: insan_kaynaklari
  missing: []
  date: "2026-03-16"
  personal: ["Tolga Eser"]
  text: |
    TEBLİĞ VE TEBELLÜĞ BELGESİ
    Tebliğ edilen evrak: 12.03.2026 tarihli atama onayı
    Yukarıda yazılı belge 16.03.2026 günü saat 09.20'de personel servisinde memur Tolga Eser'e elden verilmiş, ilgili okuyup teslim almıştır.
    Tebliğ eden: Aynur Gök (imza)    Tebellüğ eden: Tolga Eser (imza)

- id: 12-mixed-requests-68
  type: tutanak
  unit: bilgi_islem
  missing: []
  date: "2026-05-11"
  personal: []
  text: |
    bilgi guvenligi komitesi toplantisi
    tarih 11.05.2026 saat 15.00 yer cevrimici
    katilanlar seda yurt, kaan yalin, elvan kose
    gundem sizma testi raporu
    rapordaki bulgular tek tek gorusuldu. eski sunucularin haziranda kapatilmasina ve usb girislerinin engellenmesine karar verildi.
    imzalar e-imzalidir

- id: 12-mixed-requests-69
  type: rapor
  unit: destek_hizmetleri
  missing: []
  date: "2026-04-09"
  personal: []
  text: |
    T.C.
    DERELİ OVA BELEDİYESİ
    Sayı: 2026/12
    Konu: Ambar denetimi

    BAŞKANLIK MAKAMINA

    DENETİM RAPORU
    Görevlendirme üzerine merkez ambarın kayıtları ve sayım tutanakları incelenmiştir.
    Tespitler: 46 kalem malzemede kayıt ile mevcut tutmamaktadır. Çıkışların bir kısmı fişsiz yapılmıştır.
    Sonuç: Barkodlu takibe geçilmesi önerilir. Arz ederim. 09.04.2026
    Hazırlayan Taner Gül, imza

- id: 12-mixed-requests-70
  type: rapor
  unit: basin_halkla_iliskiler
  missing: [imza]
  date: "2026-10-12"
  personal: []
  text: |
    Hasta Memnuniyeti Anketi Sonuçları
    Temmuz-eylül döneminde 820 hasta ve yakınıyla yüz yüze görüşüldü. Genel memnuniyet yüzde 78 çıktı. En düşük puanı bekleme süresi ve danışma hizmeti aldı. Yazılı şikâyetler önceki döneme göre yüzde 12 azaldı.
    Öneriler: Yönlendirme levhaları yenilenmeli, danışmaya ikinci görevli verilmeli.
    Hazırlayan: Nalan Işık, 12.10.2026

- id: 12-mixed-requests-71
  type: rapor
  unit: insan_kaynaklari
  missing: [hazirlayan]
  date: "2026-02-10"
  personal: ["Cengiz Alpaslan", "31084500674"]
  text: |
    DURUM BİLDİRİR TEK HEKİM SAĞLIK RAPORU
    Hasta: Cengiz Alpaslan  T.C.: 31084500674  Kurumu: Örnek Kurum
    Bulgular ve tanı: Bel fıtığı
    Karar: On gün istirahati uygundur. Bitiminde işe başlar.
    Rapor tarihi: 10.02.2026   Kaşe ve imza

- id: 12-mixed-requests-72
  type: genelge
  unit: insan_kaynaklari
  missing: [dagitim]
  date: "2026-04-06"
  personal: []
  text: |
    T.C.
    DERELİ OVA KAYMAKAMLIĞI
    Sayı: E-28501584-010.06-39574
    Konu: Kılık kıyafet ve kimlik kartı
    Genelge: 2026/3      06.04.2026
    Bazı personelin yaka kartı takmadığı gözlenmiştir. Tüm çalışanlar görev sırasında kartını görünür biçimde taşıyacak, kıyafet yönetmeliğine uyacaktır. Amirler uygulamayı denetleyecektir. Gereğini önemle rica ederim.
    Gürsel Ak
    Kaymakam

- id: 12-mixed-requests-73
  type: onayli_belge
  unit: genel_mudurluk
  acceptable_units: [genel_mudurluk, destek_hizmetleri]
  missing: []
  date: "2026-07-21"
  personal: []
  text: |
    T.C.
    DERELİ OVA BELEDİYESİ
    Sayı: E-76344964-756.01-46930
    Konu: Bina tahsisi
    BAŞKANLIK MAKAMINA
    Boş duran eski zabıta binasının kadın kooperatifine üç yıllığına tahsisi için protokol yapılması hususunu; Makamınızca da uygun görülmesi halinde OLUR'larınıza arz ederim.
    Ebru Çetin, Müdür
    OLUR 21.07.2026
    Kadri Yüce
    Belediye Başkanı

- id: 12-mixed-requests-74
  type: diger
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, yazi_isleri]
  missing: []
  date: null
  personal: []
  text: |
    Sayın müşterimiz, aracınızın periyodik bakım zamanı geldi. Bu ay yetkili servislerimizde yağ değişimi yaptıranlara lastik kontrolü hediye. Randevu için uygulamamızı indirin. SMS almamak için RET yazıp gönderin.

- id: 12-mixed-requests-75
  type: diger
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, basin_halkla_iliskiler]
  missing: []
  date: null
  personal: ["Sadık", "Zeynep", "Hanife"]
  text: |
    Canım kardeşim Sadık, mektubun geldi, hepimiz çok sevindik. Burada havalar soğudu, babam bağı budadı. Küçük Zeynep okumayı söktü. Bayrama gelirsen kestane ayırdım. Gözlerinden öperim. Ablan Hanife

- id: 12-mixed-requests-76
  type: diger
  unit: bilgi_islem
  acceptable_units: [bilgi_islem, yazi_isleri]
  missing: []
  date: null
  personal: []
  text: |
    Teslim edilemedi: İletiniz alıcının posta kutusu dolu olduğu için geri döndü. Hata kodu 552 5.2.2. Bu otomatik bir bildirimdir, yanıtlamayınız. Posta sunucusu

- id: 12-mixed-requests-77
  type: diger
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, mali_hizmetler]
  missing: []
  date: "2026-02-04"
  personal: []
  text: |
    PROFORMA FATURA / TEKLİF
    Teklif no 2026-311  04.02.2026
    Lazer yazıcı 5 adet 9.800,00
    Toner 20 adet 1.450,00
    Ara toplam 78.000,00 KDV 15.600,00 Genel toplam 93.600,00 TL
    Teslim: stoktan. Teklif on beş gün geçerlidir.
