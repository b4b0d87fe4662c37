name: Kavrukova Üniversitesi Rektörlüğü
letterhead: [KAVRUKOVA ÜNİVERSİTESİ REKTÖRLÜĞÜ]
detsis: "99999999"
contact:
  - "Adres: Örnek Meydanı No: 1 Kavrukova"
signer:
  on_behalf: Rektör
  title: Rektör Yardımcısı
superiors: [Yükseköğretim Kurulu, Bakanlık]
units:
  ogrenci_isleri:
    name: Öğrenci İşleri Daire Başkanlığı
    remit: Ön lisans ve lisans kayıtları, notlar, yatay geçiş, mezuniyet ve diploma
  lisansustu:
    name: Lisansüstü Eğitim Enstitüsü
    remit: Yüksek lisans ve doktora başvuruları, danışmanlık ve tez süreçleri
  sks:
    name: Sağlık, Kültür ve Spor Daire Başkanlığı
    remit: Beslenme, barınma, öğrenci toplulukları, spor tesisleri ve psikolojik danışma
  kutuphane:
    name: Kütüphane ve Dokümantasyon Daire Başkanlığı
    remit: Basılı ve elektronik kaynaklar, ödünç verme ve çalışma salonları
  bilgi_islem:
    name: Bilgi İşlem Daire Başkanlığı
    remit: Ağ, e-posta, kullanıcı hesapları, yazılım ve donanım desteği
  personel:
    name: Personel Daire Başkanlığı
    remit: Akademik ve idari personelin atama, terfi, izin ve emeklilik işlemleri
  yapi_isleri:
    name: Yapı İşleri ve Teknik Daire Başkanlığı
    remit: Binaların yapımı ve onarımı, ısıtma, elektrik ve tesisat
  idari_mali:
    name: İdari ve Mali İşler Daire Başkanlığı
    remit: Satın alma, taşınırlar, temizlik ve taşıt hizmetleri
  strateji:
    name: Strateji Geliştirme Daire Başkanlığı
    remit: Bütçe, muhasebe, ödemeler, stratejik plan ve faaliyet raporları
  hukuk:
    name: Hukuk Müşavirliği
    remit: Davalar, icra takipleri ve hukuki görüşler
  uluslararasi:
    name: Uluslararası İlişkiler Ofisi
    remit: Değişim programları, ikili anlaşmalar ve yabancı öğrencilere destek
  bap:
    name: Bilimsel Araştırma Projeleri Koordinatörlüğü
    remit: Araştırma projelerinin desteklenmesi, izlenmesi ve sonuçlandırılması
  kariyer:
    name: Kariyer Merkezi
    remit: İş ve staj olanakları, işverenlerle ilişkiler ve mezun takibi
  guvenlik:
    name: Koruma ve Güvenlik Müdürlüğü
    remit: Yerleşke güvenliği, giriş kontrolü, kameralar, otopark ve kayıp eşya
  surekli_egitim:
    name: Sürekli Eğitim Merkezi
    remit: Herkese açık ücretli kurslar ve sertifika programları
