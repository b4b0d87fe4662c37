name: Ilıcapınar Belediyesi
units:
  fen: {name: Fen İşleri Müdürlüğü, remit: "Yol, kaldırım ve yağmur suyu hatlarının yapımı ve onarımı, kazı izinleri, karla mücadele"}
  imar: {name: İmar ve Şehircilik Müdürlüğü, remit: "İmar planları, imar durumu, yapı ruhsatı ve iskân, kaçak ve riskli yapılar, numarataj"}
  temizlik: {name: Temizlik İşleri Müdürlüğü, remit: "Çöp toplama, konteynerler, sokak süpürme, moloz ve geri dönüşüm"}
  park: {name: Park ve Bahçeler Müdürlüğü, remit: "Parkların, oyun alanlarının ve yeşil alanların bakımı, ağaç dikimi ve budama"}
  zabita: {name: Zabıta Müdürlüğü, remit: "İşyeri ve pazar denetimi, seyyar satıcı, dilenci, işgal ve gürültü şikâyetleri"}
  ruhsat: {name: Ruhsat ve Denetim Müdürlüğü, remit: "İşyeri açma ve çalışma ruhsatlarının verilmesi, devri ve iptali, canlı müzik izni"}
  mali: {name: Mali Hizmetler Müdürlüğü, remit: "Belediye vergi ve harçlarının tahakkuk, tahsil ve iadesi, bütçe ve ödemeler"}
  emlak: {name: Emlak ve İstimlak Müdürlüğü, remit: "Belediye taşınmazlarının kiralanması, satışı ve tahsisi, kamulaştırma, ecrimisil"}
  sosyal: {name: Sosyal Yardım İşleri Müdürlüğü, remit: "İhtiyaç sahiplerine ayni ve nakdi yardım, yaşlı ve engellilere evde destek"}
  kultur: {name: Kültür ve Spor İşleri Müdürlüğü, remit: "Kurslar, şenlikler, geziler, kütüphane, kültür merkezi ve spor tesisleri"}
  veteriner: {name: Veteriner İşleri Müdürlüğü, remit: "Sahipsiz hayvanlar, bakımevi, sahiplendirme ve haşereyle mücadele"}
  yazi: {name: Yazı İşleri Müdürlüğü, remit: "Meclis ve encümen işleri, genel evrak, arşiv ve evlendirme memurluğu"}
  ik: {name: İnsan Kaynakları ve Eğitim Müdürlüğü, remit: "Personelin özlük işleri, işe alım, staj ve hizmet içi eğitim"}
  hukuk: {name: Hukuk İşleri Müdürlüğü, remit: "Dava ve icra takibi, tazminat talepleri, hukuki görüş"}
  bilgi_islem: {name: Bilgi İşlem Müdürlüğü, remit: "Bilgisayar ve ağ altyapısı, internet sitesi, e-belediye uygulamaları"}
  mezarlik: {name: Mezarlıklar Müdürlüğü, remit: "Cenaze nakli ve defin, mezar yeri tahsisi, mezarlıkların bakımı"}
