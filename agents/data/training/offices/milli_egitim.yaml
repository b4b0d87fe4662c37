name: İl millî eğitim müdürlüğü
units:
- name: Temel Eğitim Şubesi
  other_names: []
  remit: Okul öncesi, ilkokul ve ortaokul kayıtları ile işleyişi
  duties:
  - name: Kayıt ve nakil
    words: [kayıt, nakil, adres, birinci sınıf, erteleme, kayıt bölgesi, kardeş, kura, şube, e-Okul]
    requests:
    - Evimizin karşısında okul varken oğlum iki kilometre ötedekine düşmüş, değiştirebilir miyiz?
    - Gelişimi yaşıtlarından geride olan kızımın ilkokul kaydının ertelenmesini saygıyla arz ederim.
    - İkizlerim ayrı okullara yazılmış, ikisini birden götürüp getiremiyorum, aynı yere alın.
  - name: Okul öncesi
    words: [anaokulu, ana sınıfı, aidat, beş yaş, tam gün, kulüp, yedek, beslenme, oyun, kontenjan]
    requests:
    - Dört yaşındaki kızım yedekte kaldı, çalışıyorum, yeni bir sınıf açılmayacak mı?
    - Köyümüzde on iki çocuk bulunduğundan ana sınıfı açılmasını saygıyla arz ederim.
    - Anaokulu aidatını ödeyemiyorum, dar gelirliler için muafiyet var mı öğrenmek istiyorum.
  - name: Devam ve sınıf düzeni
    words: [devamsızlık, kalabalık, ikili öğretim, ödev, karne, sınıf tekrarı, ders saati, teneffüs, okuma, veli]
    requests:
    - Üçüncü sınıfta elli çocuk bir arada, sıralara üçer oturuyorlar, sınıf bölünsün.
    - Mevsimlik işçi çocuklarının ilkokula devamının sağlanması hususunda gereğini rica ederim.
    - Oğlum okumayı sökemedi, birinci sınıfı bir daha okuması mümkün mü acaba?
- name: Ortaöğretim Şubesi
  other_names: []
  remit: Liselerde yerleştirme, nakil, pansiyon, disiplin ve denklik
  duties:
  - name: Lise nakilleri
    words: [lise, nakil, taban puan, yerleştirme, boş kontenjan, tercih, alan, açıkta, komisyon, geçiş]
    requests:
    - Kızım hiçbir tercihine yerleşemedi, açıkta kaldı, şimdi nereye başvurmamız gerekiyor acaba?
    - Tayinim nedeniyle onuncu sınıftaki oğlumun ilinizdeki bir liseye naklini arz ederim.
    - Meslek bölümünü sevemedim, dönem arasında Anadolu lisesine geçmem mümkün olur mu?
  - name: Pansiyon ve burs
    words: [pansiyon, yatılı, burs, yatakhane, belletmen, parasız, evci, etüt, gelir, yurt]
    requests:
    - Köyde oturuyoruz, oğlum ilçede okuyacak, yatılı kalabileceği bir yer var mı?
    - Nakilden sonra kesilen devlet bursumun yeniden bağlanmasını saygılarımla arz ederim.
    - Yatakhanede geceleri nöbetçi öğretmen durmuyormuş, büyükler küçükleri eziyor, ilgilenir misiniz?
  - name: Disiplin ve denklik
    words: [uzaklaştırma, disiplin, denklik, diploma, tasdikname, yurt dışı, ceza, kınama, kayıp belge, karne]
    requests:
    - Oğluma savunması alınmadan verilen okul değiştirme cezasının kaldırılmasını saygıyla arz ederim.
    - Yurt dışında on birinci sınıfı bitirdim, burada hangi sınıftan devam ederim?
    - Mezun olduğum lise kapanmış, diplomamı kaybettim, yerine geçen belgeyi kim verir?
- name: Özel Eğitim ve Rehberlik Şubesi
  other_names: []
  remit: Özel gereksinimli öğrenciler, rehberlik ve üstün yetenekliler
  duties:
  - name: Kaynaştırma
    words: [kaynaştırma, otizm, RAM, destek odası, BEP, disleksi, gölge öğretmen, tanı, özel sınıf, engelli]
    requests:
    - Otizmli oğlumu okul istemiyor, her gün gelin alın diye arıyorlar, yardım edin.
    - Disleksi tanılı kızım için destek odası açılmasını saygılarımla arz ederim.
    - RAM raporunun süresi bitti, yeniden değerlendirme için nasıl gün alabiliriz acaba?
  - name: Evde eğitim
    words: [evde eğitim, hastane sınıfı, lösemi, ameliyat, eve öğretmen, süreğen, rapor, tedavi, yatak, muafiyet]
    requests:
    - Kızım kemoterapi görüyor, okula gidemiyor, eve öğretmen gelmesi mümkün mü acaba?
    - Kalça ameliyatı olan oğlumun bir dönem evde eğitim almasını arz ederim.
    - Servisimizde uzun süre yatan çocuklar için hastane sınıfı açılmasını rica ederim.
  - name: Rehberlik ve yetenek
    words: [zorbalık, rehber öğretmen, BİLSEM, kaygı, üstün zekâ, yas, tarama, danışmanlık, dışlanma, tedbir]
    requests:
    - Arkadaşları oğlumla sürekli alay ediyor, içine kapandı, konuşacak bir uzman istiyoruz.
    - Hakkında danışmanlık tedbiri verilen çocuk için görevlendirme yapılması rica olunur.
    - Kızım dört yaşında okumayı söktü, yetenek taramasına nasıl girebilir acaba?
- name: İnsan Kaynakları Şubesi
  other_names: [Atama Şubesi]
  remit: Öğretmen ve personelin atama, görevlendirme ve özlük işleri
  duties:
  - name: Atama ve tayin
    words: [tayin, norm fazlası, eş durumu, hizmet puanı, il içi, becayiş, zorunlu hizmet, tercih, kararname, mazeret]
    requests:
    - Eşim merkezde, ben yüz kilometre uzaktaki köyde çalışıyorum, yanına gelmek istiyorum.
    - Norm fazlası olarak resen yapılan atamamın yeniden değerlendirilmesini saygıyla arz ederim.
    - Hizmet puanım on iki eksik görünüyor, tercihler kapanmadan düzeltir misiniz lütfen?
  - name: Ücretli öğretmenlik
    words: [ücretli, boş ders, görevlendirme, vekil, branş, formasyon, başvuru, öğretmensiz, ek ders, sigorta günü]
    requests:
    - İki aydır matematik dersleri boş geçiyor, çocuklara ne zaman öğretmen gelecek?
    - Tarih bölümü mezunuyum, ders ücreti karşılığında görevlendirilmemi saygılarımla arz ederim.
    - Doğum iznine ayrılan sınıf öğretmenimizin yerine görevlendirme yapılmasını arz ederim.
  - name: Özlük işleri
    words: [derece, kademe, emeklilik, aylıksız izin, uzman öğretmen, MEBBİS, pasaport, hizmet cetveli, başarı belgesi, intibak]
    requests:
    - Yüksek lisansımı tamamladığımdan bir kademe ilerlemesi verilmesini saygılarımla arz ederim.
    - Yirmi sekiz yılım doldu, yazın ayrılmak için dilekçeyi ne zaman vermeliyim?
    - Aldığım başarı belgesi sistemde görünmüyor, dosyama işlenmesini rica ediyorum sizden.
- name: Destek Hizmetleri Şubesi
  other_names: []
  remit: Taşımalı eğitim, ders kitapları, donatım ve okul giderleri
  duties:
  - name: Taşımalı eğitim
    words: [servis, taşımalı, köy, şoför, öğle yemeği, güzergâh, minibüs, mezra, kemer, kumanya]
    requests:
    - Servis mezraya çıkmıyor, çocuklar karda üç kilometre yürüyor, kapıdan alınsınlar istiyoruz.
    - Taşıma işine ait mart ayı hakedişimizin ödenmesini saygılarımızla arz ederiz.
    - Köyden gelen öğrencilere verilen öğle yemeği soğuk ve azmış, kontrol eder misiniz?
  - name: Kitap ve donatım
    words: [ders kitabı, sıra, tahta, dolap, eksik, masa, donatım, sandalye, depo, fotokopi]
    requests:
    - Okul açılalı bir ay oldu, kızımın fen kitabı hâlâ verilmedi, ne zaman gelir?
    - Yeni açılan iki dersliğimiz için altmış sıra gönderilmesini saygıyla arz ederim.
    - Küçücük çocuklar lise sıralarında oturuyor, ayakları yere değmiyor, uygun olanı verilsin.
  - name: Yakacak ve kantin
    words: [kömür, temizlik malzemesi, kantin, fatura, hizmetli, yakıt, kira, sabun, ödenek, ihale]
    requests:
    - Okulun kömürü bitmiş, çocuklar montla oturuyor, tuvaletlerde sabun bile yok, gönderin.
    - İşlettiğim kantinin kira sözleşmesinin bir yıl uzatılmasını saygılarımla arz ederim.
    - Okulunuzun üç aylık doğalgaz borcunun son ödeme gününe kadar kapatılmasını rica ederiz.
- name: İnşaat ve Emlak Şubesi
  other_names: []
  remit: Okul binalarının yapımı, onarımı ve arsa işlemleri
  duties:
  - name: Onarım
    words: [çatı, boya, kalorifer, çatlak, bahçe duvarı, tuvalet, pencere, rampa, tesisat, sıva]
    requests:
    - Sınıfın tavanından sıva dökülüyor, yağmurda kova koyuyorlar, çocukların başına bir şey gelecek.
    - Okulumuzun yıkılma tehlikesi bulunan bahçe duvarının yenilenmesini saygıyla arz ederim.
    - Oğlum tekerlekli sandalyede, okul girişine rampa yapılması mümkün mü acaba?
  - name: Yeni okul yapımı
    words: [derslik, yeni okul, hayırsever, güçlendirme, yıkım, deprem, ek bina, spor salonu, müteahhit, teslim]
    requests:
    - Mahallemizde beş bin konut oldu ama tek okul yok, yapılacak mı?
    - Annemin adını taşıyacak sekiz derslikli bir bina yaptırmak istiyorum, gereğini arz ederim.
    - Depreme dayanıksız diye boşaltılan bina iki yıldır bekliyor, ne zaman bitecek?
  - name: Arsa ve tahsis
    words: [arsa, kamulaştırma, tahsis, parsel, lojman, atıl okul, tapu, bağış, okul alanı, devir]
    requests:
    - Arsam planda okul yeri görünüyor, ya satın alın ya serbest bırakın.
    - Köyümüzdeki kapalı okul binasının muhtarlığımıza tahsis edilmesini saygıyla arz ederim.
    - Anılan parselde eğitim alanı ihtiyacının sürüp sürmediğinin bildirilmesini rica ederim.
- name: Özel Öğretim Kurumları Şubesi
  other_names: []
  remit: Özel okul, kurs ve yurtların izin ve işlemleri
  duties:
  - name: Kurum açma
    words: [kurum açma, devir, ruhsat, kurucu, kontenjan, yerleşim planı, dershane, korsan, etüt, özel yurt]
    requests:
    - Yabancı dil kursu açmak istiyorum, binada hangi şartlar aranıyor öğrenebilir miyim?
    - Kurumumuzun yeni adrese nakline ve kontenjan artışına izin verilmesini arz ederiz.
    - Üst dairede tabelasız dershane işletiliyor, günde elli çocuk girip çıkıyor, bakın.
  - name: Ücret uyuşmazlıkları
    words: [kolej, zam, iade, kayıt parası, sözleşme, burs, yemek ücreti, taksit, kitap parası, fahiş]
    requests:
    - Kolej bu yıl ücreti iki katına çıkardı, bunun bir sınırı yok mu?
    - Dönem başlamadan kaydını aldığım kızım için ödediğim paranın iadesinin sağlanmasını arz ederim.
    - Kitapları bizden almazsanız kayıt yenilemeyiz diyorlar, buna hakları var mı acaba?
  - name: Sürücü kursları ve çalışma izni
    words: [direksiyon, sürücü kursu, sertifika, usta öğretici, çalışma izni, sınav hakkı, eğitim aracı, istifa, onay, ehliyet]
    requests:
    - Direksiyon derslerimi vermeden beni sınava soktular, kaldım, kurstan şikâyetçiyim, inceleyin lütfen.
    - Kurumumuzda göreve başlayacak öğretmen için çalışma izni düzenlenmesini arz ederiz.
    - Ehliyet sınavını geçtim ama sertifikam sisteme düşmedi, ne kadar sürer acaba?
- name: Hayat Boyu Öğrenme ve Sınav Şubesi
  other_names: [Ölçme ve Değerlendirme Şubesi]
  remit: Halk eğitimi, açık öğretim ve merkezî sınav hizmetleri
  duties:
  - name: Halk eğitimi
    words: [halk eğitim, okuma yazma, dikiş, kurs, sertifika, kursiyer, arıcılık, hijyen belgesi, yetişkin, usta öğretici]
    requests:
    - Elli yaşındayım, hiç okula gitmedim, okuma yazma öğrenmek istiyorum, nereye gideyim?
    - Köyümüzde on beş kadın için dikiş kursu açılmasını saygıyla arz ederim.
    - Arıcılık kursunu bitirdim, belgem e-Devlet'te çıkmıyor, destek başvurusuna yetişmesi lazım.
  - name: Açık öğretim
    words: [açık lise, kredi, dışarıdan bitirme, kayıt yenileme, donuk, ders seçimi, açık ortaokul, dönem, şifre, mezuniyet]
    requests:
    - Liseyi yarım bırakmıştım, dışarıdan bitirmek istiyorum, eski derslerim sayılır mı acaba?
    - Donuk duruma düşen açık lise kaydımın etkinleştirilmesini saygılarımla arz ederim.
    - Kredim tamamlandığı hâlde mezun görünmüyorum, işe gireceğim, kontrol eder misiniz lütfen?
  - name: Merkezî sınavlar
    words: [LGS, giriş belgesi, gözetmen, salon, e-sınav, ek süre, okuyucu, optik, ortak sınav, görev ücreti]
    requests:
    - Oğlumun kolu kırıldı, pazar günkü sınavda kodlayıcı verilmesi mümkün mü acaba?
    - Haziranda yaptığım gözetmenlik görevinin ücretinin ödenmesini saygılarımla arz ederim.
    - Salonda kitapçıklar on dakika geç dağıtılmış, süre de eklenmemiş, incelensin istiyoruz.
