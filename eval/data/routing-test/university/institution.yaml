name: Karayazıören Üniversitesi
units:
  ogrenci: {name: Öğrenci İşleri Daire Başkanlığı, remit: "Ön lisans ve lisans öğrencilerinin kayıt, yatay geçiş, katkı payı, belge ve diploma işlemleri"}
  enstitu: {name: Lisansüstü Eğitim Enstitüsü, remit: "Yüksek lisans ve doktora başvuruları, danışman, yeterlik ve tez süreçleri"}
  personel: {name: Personel Daire Başkanlığı, remit: "Akademik ve idari personelin atama, terfi, izin, nakil ve emeklilik işlemleri"}
  sks: {name: Sağlık Kültür ve Spor Daire Başkanlığı, remit: "Yemekhane, öğrenci toplulukları, spor tesisleri, psikolojik danışma, kısmi zamanlı öğrenci çalıştırma"}
  kutuphane: {name: Kütüphane ve Dokümantasyon Daire Başkanlığı, remit: "Basılı ve elektronik kaynaklar, ödünç verme, veri tabanları, okuma salonları"}
  bilgi_islem: {name: Bilgi İşlem Daire Başkanlığı, remit: "Kampüs ağı, e-posta ve kullanıcı hesapları, sunucular, yazılım lisansları, bilgi güvenliği"}
  yapi: {name: Yapı İşleri ve Teknik Daire Başkanlığı, remit: "İnşaatlar, bina bakım ve onarımı, ısıtma, elektrik ve su tesisatı"}
  idari_mali: {name: İdari ve Mali İşler Daire Başkanlığı, remit: "Mal ve hizmet alımları, taşınırlar, temizlik, taşıtlar ve kiralık alanlar"}
  strateji: {name: Strateji Geliştirme Daire Başkanlığı, remit: "Bütçe, muhasebe, stratejik plan, faaliyet raporu ve iç kontrol"}
  hukuk: {name: Hukuk Müşavirliği, remit: "Davalar, icra takipleri, hukuki görüş ve mevzuat taslaklarının incelenmesi"}
  uluslararasi: {name: Uluslararası İlişkiler Ofisi, remit: "Erasmus ve diğer değişim programları, ikili anlaşmalar, yabancı öğrencilere destek"}
  bap: {name: Bilimsel Araştırma Projeleri Koordinatörlüğü, remit: "Üniversitenin desteklediği araştırma projelerinin başvuru, harcama ve raporları"}
  kariyer: {name: Kariyer Merkezi, remit: "Staj ve iş olanakları, kariyer danışmanlığı, işveren ve mezun ilişkileri"}
  sem: {name: Sürekli Eğitim Merkezi, remit: "Halka ve kurumlara yönelik ücretli kurslar ve sertifika programları"}
  guvenlik: {name: Koruma ve Güvenlik Şube Müdürlüğü, remit: "Yerleşke güvenliği, giriş kontrolü, kameralar, trafik ve otopark, kayıp eşya"}
  engelli: {name: Engelli Öğrenci Birimi, remit: "Engelli öğrenciler için ders ve sınav uyarlamaları, erişilebilirlik"}
  iletisim: {name: Kurumsal İletişim Koordinatörlüğü, remit: "Basınla ilişkiler, sosyal medya, tanıtım ve kurumsal kimlik"}
