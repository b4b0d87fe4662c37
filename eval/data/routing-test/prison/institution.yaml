name: Taşlıbel L Tipi Kapalı Ceza İnfaz Kurumu Müdürlüğü
units:
  infaz: {name: İnfaz Bürosu, remit: "Hükümlü ve tutuklu dosyaları, süre hesabı, nakil, açığa ayrılma, izin ve tahliye işlemleri"}
  guvenlik: {name: Güvenlik ve Gözetim Servisi, remit: "Oda yerleştirme, sayım, arama ve kurum içi asayiş"}
  ziyaret: {name: Ziyaret ve Haberleşme Bürosu, remit: "Açık ve kapalı görüşler, ziyaretçi kayıtları, telefon hakkı ve mektuplar"}
  saglik: {name: Sağlık Servisi, remit: "Muayene, ilaç, diş tedavisi, hastane sevkleri ve sağlık raporları"}
  psikososyal: {name: Psiko-Sosyal Yardım Servisi, remit: "Bireysel görüşme, grup programları, aile sorunları ve salıverilme sonrasına hazırlık"}
  egitim: {name: Eğitim Servisi, remit: "Okuma yazma, açık öğretim ve sınavlar, kurslar, kütüphane ve kültürel etkinlikler"}
  emanet: {name: Emanet Para ve Eşya Bürosu, remit: "Hükümlü ve tutukluların para hesapları, emanete alınan ve dışarıdan gelen eşyalar"}
  isyurdu: {name: İşyurdu Bürosu, remit: "Atölyeler, çalışan hükümlülerin ücretleri, ürün satışları ve kantin"}
  idari: {name: İdari İşler ve Ambar, remit: "İaşe, satın alma, demirbaşlar, bina ve tesisat bakımı"}
  personel: {name: Personel Bürosu, remit: "Kurum çalışanlarının atama, izin, maaş ve diğer özlük işleri"}
