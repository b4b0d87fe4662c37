name: İl emniyet müdürlüğü
units:
- name: Asayiş Şube Müdürlüğü
  remit: Kişilere ve mala karşı suçlar, kayıp şahıslar, genel ahlak
  duties:
  - name: Hırsızlık ve dolandırıcılık
    words: [çalındı, hırsız, kapkaç, gasp, yankesici, soygun, kilit, ziynet, dolandırıldım, kapora, parmak izi, cüzdan]
    requests:
    - Tatilden döndük, kapı levyeyle zorlanmış, bilezikler ve televizyon yerinde yok.
  - name: Kayıp ve aranan kişiler
    words: [kayboldu, haber alamıyoruz, eve dönmedi, firari, yakalama, eşkâl, aranıyor, ulaşamıyoruz]
    requests:
    - Alzheimer olan babam dün sabah çıktı, hâlâ dönmedi, üzerinde gri hırka vardı.
  - name: Yaralama, tehdit ve kumar
    words: [kavga, darp, bıçak, tehdit, cinayet, kumar, tombala, fuhuş, haraç, saldırı, dayak]
    requests:
    - Kahvenin arka odasında geceleri parayla kâğıt oynatılıyor, eşim maaşını orada bırakıyor.
- name: Trafik Denetleme Şube Müdürlüğü
  remit: Trafik denetimi, cezalar, kazalar ve sürücü işlemleri
  duties:
  - name: Trafik cezaları
    words: [radar, hız, kırmızı ışık, ceza puanı, plaka, alkolmetre, emniyet kemeri, drift, ehliyet, çekici, yediemin]
    requests:
    - O gün başka şehirdeydim ama plakama hız sınırını aşmaktan tutanak gelmiş.
  - name: Kaza ve denetim
    words: [çarpışma, kaza tutanağı, kusur, hatalı park, egzoz, makas, servis aracı, muayenesiz, motosiklet, konvoy]
    requests:
    - Geceleri bulvarda gençler arabalarla yarışıyor, bir ekip koymanızı istiyoruz.
- name: Ruhsat İşlemleri Şube Müdürlüğü
  other_names: [Silah ve Patlayıcı Maddeler Şubesi]
  remit: Silah ruhsatları ve patlayıcı madde izinleri
  duties:
  - name: Silah ruhsatı
    words: [tabanca, tüfek, yivsiz, taşıma, bulundurma, mermi, fişek, poligon, av tüfeği, devir]
    requests:
    - Rahmetli dedemden kalan tabancayı kendi üzerime almak istiyorum.
  - name: Patlayıcı izinleri
    words: [dinamit, havai fişek, patlatma, ateşleyici, kapsül, barut, maytap, depo]
    requests:
    - Taş ocağımızda yapılacak atımlar için dinamit satın alma belgesi verilmesini arz ederiz.
- name: Siber Suçlarla Mücadele Şube Müdürlüğü
  remit: Bilişim suçları ve adli bilişim incelemeleri
  duties:
  - name: Bilişim suçları
    words: [hesabım çalındı, sahte site, oltalama, şantaj, kripto, sanal bahis, hack, link, sahte profil, kart bilgisi]
    requests:
    - Gelen mesajdaki bağlantıya tıkladım, bankadaki bütün param başka hesaba aktarılmış.
- name: Narkotik Suçlarla Mücadele Şube Müdürlüğü
  remit: Uyuşturucu ve uyarıcı madde suçları
  duties:
  - name: Uyuşturucuyla mücadele
    words: [esrar, torbacı, hap, bonzai, kenevir, eroin, şırınga, bağımlı, satıcı, metamfetamin]
    requests:
    - Okulun arkasında birileri gençlere küçük poşetler içinde bir şey satıyor.
- name: Güvenlik Şube Müdürlüğü
  remit: Toplantı ve gösteri yürüyüşleri, etkinlik ve spor güvenliği
  duties:
  - name: Toplantı ve gösteriler
    words: [miting, yürüyüş, basın açıklaması, stant, pankart, grev, eylem, bildiri, düzenleme kurulu, imza kampanyası]
    requests:
    - Sendikamız cumartesi meydanda toplanıp istasyona kadar yürüyecektir, bildiririz.
  - name: Müsabaka güvenliği
    words: [taraftar, tribün, deplasman, seyirden men, stadyum, maç, meşale, passolig]
    requests:
    - Pazar günkü derbiye üç otobüs misafir seyirci gelecek, tedbir alınmasını rica ederiz.
- name: Özel Güvenlik Şube Müdürlüğü
  remit: Özel güvenlik izinleri, kimlik kartları ve şirket denetimi
  duties:
  - name: Özel güvenlik
    words: [güvenlik görevlisi, kimlik kartı, yenileme eğitimi, silahlı, silahsız, bekçi, koruma planı, alarm]
    requests:
    - Sitemizin kapısında dört üniformalı görevli çalıştırmak için izin istiyoruz.
- name: Çocuk Şube Müdürlüğü
  remit: Suça sürüklenen ve mağdur çocuklar
  duties:
  - name: Çocukların korunması
    words: [evden kaçan, istismar, akran zorbalığı, reşit, küçük, sokakta çalıştırılan, pedagog, ergen]
    requests:
    - On yaşlarında iki kardeş her gece kavşakta mendil sattırılıyor.
