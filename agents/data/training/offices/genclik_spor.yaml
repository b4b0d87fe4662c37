name: Gençlik ve spor il müdürlüğü
units:
- name: Yurt Hizmetleri Şubesi
  other_names: []
  remit: Öğrenci yurtlarına yerleştirme, nakil ve barınma düzeni
  duties:
  - name: Yerleştirme
    words: [yedek, yurt, nakil, misafir öğrenci, kayıt, sıra, boş yatak, öncelik, yaz, başvuru]
    requests:
    - Dersler başladı, hâlâ dört yüzüncü yedekteyim, kalacak yerim yok, sıra gelir mi?
    - Fakülteme uzak olduğundan kampüs içindeki yurda naklimi saygılarımla arz ederim.
    - Yaz stajı için şehrinize geleceğim, bir ay misafir kalabilir miyim?
  - name: Oda düzeni
    words: [oda, ranza, giriş saati, izin, oda arkadaşı, disiplin, dolap, çamaşırhane, gürültü, uyarı]
    requests:
    - Altı kişi kalıyoruz, sabaha kadar ışık yanıyor, başka odaya geçmek istiyorum.
    - Hastane nöbetlerim nedeniyle gece geç girişime izin verilmesini arz ederim.
    - Çamaşır makinelerinin yarısı çalışmıyor, sıra günlerce gelmiyor, ilgilenir misiniz?
  - name: Beslenme
    words: [kahvaltı, yemek, porsiyon, kantin, fiş, menü, bayat, sahur, diyet, gramaj]
    requests:
    - Akşam çıkan tavuk kokuyordu, bizim kattan on kişi rahatsızlandı, denetlensin.
    - Çölyak hastası olduğumdan yurtta glütensiz öğün verilmesini arz ederim.
    - Kahvaltı hakkımız bir tosta bile yetmiyor, fiyatları kim belirliyor?
- name: Kredi ve Burs Şubesi
  other_names: []
  remit: Öğrenim kredisi, burs ve yurt ücreti işlemleri
  duties:
  - name: Burslar
    words: [burs, kesilme, yetim, öncelik, başarı, taahhütname, dönüştürme, karşılıksız, belge, sonuç]
    requests:
    - Babam vefat etti, aldığım kredinin karşılıksız olana çevrilmesi mümkün mü?
    - Yatay geçiş sonrasında kesilen bursumun yeniden bağlanmasını arz ederim.
    - Taahhütnameyi onayladığım hâlde bu ay hesabıma para gelmedi, neden?
  - name: Kredi geri ödemesi
    words: [borç, erteleme, taksit, mezun, işsiz, vergi dairesi, iptal, plan, silme, ödeme]
    requests:
    - Mezun oldum ama iş bulamadım, taksitleri bir yıl erteleyebilir miyim?
    - İhtiyacım kalmadığından öğrenim kredimin kesilmesini saygılarımla arz ederim.
    - Borcumun tamamını yatırdım, sistemde hâlâ açık görünüyor, bakar mısınız?
  - name: Yurt ücretleri
    words: [depozito, güvence, aylık ücret, iade, gecikme, muafiyet, fazla ödeme, ilişik, dekont, IBAN]
    requests:
    - Haziranda yurttan ayrıldım, girişte yatırdığım güvence parası hâlâ dönmedi.
    - Şehit çocuğu olduğumdan yurt ücretinden muaf tutulmamı arz ederim.
    - Bu ayın parasını yanlışlıkla iki kere yatırdım, sonraki aya sayılır mı?
- name: Spor Faaliyetleri Şubesi
  other_names: []
  remit: İl yarışmaları, spor okulları, antrenör ve hakem işleri
  duties:
  - name: Yarışmalar
    words: [müsabaka, şampiyona, kafile, harcırah, fikstür, madalya, seçme, turnuva, ödül, derece]
    requests:
    - Ülke şampiyonasına gideceğiz, yol ve konaklama parası karşılanıyor mu?
    - İlinizde yapılacak güreş seçmeleri için gerekli tedbirlerin alınmasını rica ederim.
    - İl birincisi oldum, madalyam ve derece belgem hâlâ verilmedi.
  - name: Spor okulları
    words: [yüzme kursu, yaz okulu, jimnastik, kayıt, yetenek, tenis, yaş, grup, ücretsiz, çocuk]
    requests:
    - Sekiz yaşındaki kızım yüzme öğrensin istiyorum, ücretsiz grubunuz var mı?
    - İlçemizde çocuklar için okçuluk kursu açılmasını saygıyla arz ederim.
    - Oğlum yetenek taramasında seçilmişti, sonra arayan olmadı, ne yapmalıyız?
  - name: Antrenör ve hakemler
    words: [hakem, antrenör, kademe, vize, kurs, maç ücreti, görev, seminer, belge, temsilci]
    requests:
    - Voleybol hakemi olmak istiyorum, aday kursu ne zaman açılacak?
    - Geçen sezon yönettiğim maçların ücretlerinin ödenmesini arz ederim.
    - İkinci kademe belgemin vizesi geçmiş, seminere girmeden yenilenir mi?
- name: Sicil Lisans ve Kulüpler Şubesi
  other_names: []
  remit: Sporcu lisansları, kulüp tescili ve kulüp yardımları
  duties:
  - name: Lisans
    words: [lisans, transfer, ferdi, vize, muvafakat, sporcu kartı, özgeçmiş, millî, aktarma, sağlık beyanı]
    requests:
    - Oğlum karate maçlarına girecek, lisans için hangi evraklar gerekiyor?
    - Üniversite başvurusunda kullanmak üzere sporcu özgeçmiş belgemin verilmesini arz ederim.
    - Eski takımım beni bırakmıyor, imzaları olmadan başka yere geçebilir miyim?
  - name: Kulüp tescili
    words: [kulüp kurma, tüzük, branş, genel kurul, renk, isim, fesih, yönetim, tescil, beyanname]
    requests:
    - Mahallenin gençleriyle takım kurduk, resmî kulüp olmak için ne yapmalıyız?
    - Kulübümüzün faaliyet dallarına masa tenisinin eklenmesini arz ederiz.
    - Genel kurulu yaptık, yeni yönetimi kaç gün içinde bildirmeliyiz?
  - name: Kulüp yardımları
    words: [forma, top, malzeme, nakdi yardım, amatör, minder, sponsor, eşofman, destek, file]
    requests:
    - Çocuklar yırtık formayla maça çıkıyor, bize malzeme verebilir misiniz?
    - Amatör kulübümüzün bu yılki nakdi yardımdan yararlandırılmasını arz ederiz.
    - Bir firma bize sponsor olacak, sözleşmeyi size onaylatmamız gerekiyor mu?
- name: Tesisler ve İşletme Şubesi
  other_names: []
  remit: Spor tesislerinin tahsisi, üyelikleri ve günlük işletilmesi
  duties:
  - name: Tesis tahsisi
    words: [salon, saha, stat, saat, kiralama, antrenman, kulvar, konser, tahsis, ücret]
    requests:
    - Takımımıza hep gece on bir veriliyor, daha erken saat yok mu?
    - Mezuniyet törenimiz için stadın bir günlüğüne tahsisini rica ederim.
    - İş arkadaşlarıyla haftada bir salonu kiralamak istiyoruz, ücreti nedir?
  - name: Üyelikler
    words: [abonman, seans, havuz, fitness, dondurma, kart, indirim, kadın seansı, iade, kota]
    requests:
    - Havuz bir ay kapalı kaldı, yanan seanslarım geri verilecek mi?
    - Ameliyatım nedeniyle fitness üyeliğimin iki ay dondurulmasını arz ederim.
    - Çalışan kadınlar için akşam saatine de seans koyar mısınız?
  - name: Tesis düzeni
    words: [duş, soyunma odası, klor, soğuk, cankurtaran, temizlik, dolap, tribün, ışık, pist]
    requests:
    - Duşlar buz gibi, soyunma odası da küf kokuyor, ilgilenin lütfen.
    - Yüzme saatlerinde cankurtaran bulundurulması hususunda gereğini arz ederim.
    - Akşam koşarken pistin ışıklarını erkenden kapatıyorlar, açık kalamaz mı?
- name: Gençlik Hizmetleri Şubesi
  other_names: []
  remit: Gençlik merkezleri, kamplar, gönüllülük ve gençlik projeleri
  duties:
  - name: Gençlik merkezleri
    words: [atölye, gitar, kodlama, drama, üyelik, kurs, lider, etüt, münazara, resim]
    requests:
    - Lise öğrencisiyim, hafta sonu ücretsiz gitar öğrenebileceğim bir yer var mı?
    - Okulumuzda kodlama atölyesi yapılması için eğitmen görevlendirilmesini rica ederim.
    - Drama grubumuzun hocası ayrıldı, çalışmalar yeniden ne zaman başlayacak?
  - name: Kamp ve geziler
    words: [kamp, deniz, doğa, gezi, veli izni, dönem, kura, çadır, tren, kafile]
    requests:
    - Yaz kampı çıktı ama tarihi sınavıma denk geliyor, değiştirebilir miyim?
    - Başarılı öğrencilerimizin tarih gezisi programına dâhil edilmesini rica ederim.
    - Kızım ilk kez kampa gidecek, yolda başlarında görevli olacak mı?
  - name: Gönüllülük ve projeler
    words: [gönüllü, proje, hibe, topluluk, fidan, sosyal sorumluluk, çağrı, belge, ekip, bütçe]
    requests:
    - Köy okullarını boyamak isteyen on genciz, bize destek verir misiniz?
    - Topluluğumuzun hazırladığı ekli gençlik projesinin desteklenmesini arz ederiz.
    - Geçen yaz gönüllü çalıştım, bunu gösteren belge alabilir miyim?
- name: Okul Sporları Şubesi
  other_names: []
  remit: Okullar arası yarışmaların başvuru, düzenleme ve sonuçları
  duties:
  - name: Okul başvuruları
    words: [okul takımı, esame, öğrenci lisansı, yıldızlar, kategori, başvuru, beden öğretmeni, sistem, liste, süre]
    requests:
    - Okul takımını sisteme girmeyi kaçırdık, ek süre verilecek mi?
    - Nakil gelen öğrencimizin esame listesine eklenmesini arz ederim.
    - Oğlum yedinci sınıfta, küçüklerde mi yıldızlarda mı yarışacak?
  - name: Program ve izinler
    words: [maç saati, erteleme, izinli sayılma, grup, kura, deplasman, sınav, ulaşım, takvim, bölge]
    requests:
    - Okul maçımız ortak sınavla aynı saate konmuş, ertelenebilir mi?
    - Bölge finaline gidecek öğrencilerimizin kafile onayının alınmasını arz ederim.
    - Kızım okul turnuvasındayken yok yazılmış, izin yazısını gönderir misiniz?
  - name: Sonuç itirazları
    words: [hükmen, tertip komitesi, yaşı büyük, itiraz, ceza, kupa, skor, kavga, sıralama, tutanak]
    requests:
    - Rakip lise mezun olmuş birini oynattı, sonucun iptalini istiyoruz.
    - Öğrencimize verilen üç maçlık cezanın yeniden görüşülmesini arz ederim.
    - Okullar arası krosta ikinci geldim, listede beşinci yazıyor, düzeltin.
- name: Yatırım ve İnşaat Şubesi
  other_names: []
  remit: Spor tesisi ve yurt yapımı, büyük onarım ve taşınmazlar
  duties:
  - name: Yeni tesisler
    words: [halı saha, semt sahası, yapım, pota, yeni yurt, program, proje, temel, havuz, köy]
    requests:
    - Köyde çocuklar yolda top oynuyor, bize de bir saha yapılsın.
    - İlçemize kapalı havuz yapımının yatırım programına alınmasını rica ederim.
    - Temeli atılan kız yurdunun inşaatı durdu, ne zaman bitecek?
  - name: Büyük onarım
    words: [çatı, parke, sentetik çim, kazan, asansör, güçlendirme, tel örgü, zemin, yalıtım, tadilat]
    requests:
    - Salonun çatısı akıyor, parkeler kabardı, biri sakatlanmadan yenilensin.
    - Yurdumuzun ömrünü tamamlayan kazanının değiştirilmesini arz ederim.
    - Sahanın sentetik çimi betona döndü, bu yıl değişecek mi?
  - name: Arsa ve yükleniciler
    words: [arsa, tapu, devir, hakediş, kabul, müteahhit, protokol, kamulaştırma, teminat, süre]
    requests:
    - Stat yapılırken arsamın bir köşesi içeride kalmış, bedelini istiyorum.
    - Tamamladığımız gençlik merkezi inşaatının geçici kabulünü arz ederiz.
    - Tesis yapılması şartıyla devredilecek parsele ait protokolün imzalanmasını rica ederim.
