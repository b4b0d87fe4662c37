name: Sarpdere Üniversitesi Rektörlüğü
units:
  oidb:
    name: Öğrenci İşleri Daire Başkanlığı
    remit: Öğrencilerin kabulünden mezuniyetine kadar olan işlemleri yürütür
  enstitu:
    name: Fen ve Sosyal Bilimler Enstitüsü
    remit: Lisansüstü eğitim
  sks:
    name: Sağlık Kültür ve Spor Daire Başkanlığı
    remit: Öğrencilerin sosyal ihtiyaçları, yemek, burs ve kulüpler
  kutuphane:
    name: Merkez Kütüphane
    remit: Bilgi kaynaklarının sağlanması ve kullandırılması
  bidb:
    name: Bilgi İşlem Daire Başkanlığı
    remit: Bilişim altyapısı ve otomasyonlar
  personel:
    name: Personel Daire Başkanlığı
    remit: İnsan gücü planlaması ve özlük işleri
  yapi:
    name: Yapı İşleri Daire Başkanlığı
    remit: İnşaat, bakım, onarım ve çevre düzenlemesi
  imid:
    name: İdari ve Mali İşler Daire Başkanlığı
    remit: İhaleler, ayniyat, temizlik, güvenlik ve ulaşım
  sgdb:
    name: Strateji Geliştirme Daire Başkanlığı
    remit: Bütçe, muhasebe ve raporlama
  hukuk:
    name: Hukuk Müşavirliği
    remit: Uyuşmazlıklarda üniversitenin haklarını savunur
  dis:
    name: Dış İlişkiler Ofisi
    remit: Erasmus ve diğer uluslararası programlar
  bap:
    name: Proje Koordinasyon Ofisi
    remit: Araştırma destekleri
  sem:
    name: Yaşam Boyu Öğrenme Merkezi
    remit: Sertifikalı eğitimler
  hastane:
    name: Uygulama ve Araştırma Hastanesi
    remit: Teşhis ve tedavi hizmetleri
  sekreterlik:
    name: Genel Sekreterlik
    remit: Kurulların sekretaryası, protokol, basın ve evrak
