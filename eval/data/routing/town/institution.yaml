name: Sarpdere Belediye Başkanlığı
letterhead: [SARPDERE BELEDİYE BAŞKANLIĞI]
detsis: "99999999"
contact:
  - "Adres: Örnek Meydanı No: 1 Sarpdere"
signer:
  on_behalf: Başkan
  title: Başkan Yardımcısı
superiors: [Bakanlık, Valilik, Kaymakamlık]
units:
  su:
    name: Su ve Kanalizasyon Müdürlüğü
    remit: İçme suyu şebekesi, abonelik, sayaçlar ve atık su hatları
  ulasim:
    name: Ulaşım Hizmetleri Müdürlüğü
    remit: Toplu taşıma, duraklar, ulaşım kartları ve trafik düzenlemeleri
  fen:
    name: Fen İşleri Müdürlüğü
    remit: Yol, kaldırım, köprü ve istinat duvarı yapımı ile onarımı
  imar:
    name: İmar ve Şehircilik Müdürlüğü
    remit: İmar planları, parselasyon, yapı ruhsatı ve kaçak yapı denetimi
  temizlik:
    name: Temizlik İşleri Müdürlüğü
    remit: Atık toplama, geri dönüşüm ve cadde temizliği
  park:
    name: Park ve Bahçeler Müdürlüğü
    remit: Yeşil alanların, ağaçların ve oyun alanlarının bakımı
  zabita:
    name: Zabıta Müdürlüğü
    remit: Esnaf ve pazar denetimi, işgaller, seyyar satış ve kent düzeni
  veteriner:
    name: Veteriner İşleri Müdürlüğü
    remit: Sahipsiz hayvanlar, barınak, kısırlaştırma ve haşereyle mücadele
  sosyal:
    name: Sosyal Yardım İşleri Müdürlüğü
    remit: İhtiyaç sahiplerine, yaşlılara ve engellilere yardım ve evde bakım
  kultur:
    name: Kültür ve Spor İşleri Müdürlüğü
    remit: Kurslar, sanat etkinlikleri, kütüphaneler ve spor faaliyetleri
  mezarlik:
    name: Mezarlıklar Müdürlüğü
    remit: Cenaze nakli, defin işlemleri ve mezar yerleri
  itfaiye:
    name: İtfaiye Müdürlüğü
    remit: Yangın söndürme, kurtarma, baca denetimi ve yangın güvenliği raporları
  gelirler:
    name: Gelirler Müdürlüğü
    remit: Belediye vergi ve harçlarının tahakkuku, tahsili ve iadesi
  insan_kaynaklari:
    name: İnsan Kaynakları Müdürlüğü
    remit: Personel alımı, özlük hakları, izin, emeklilik ve staj
  yazi_isleri:
    name: Yazı İşleri Müdürlüğü
    remit: Meclis ve encümen kararları, arşiv ve evlendirme işlemleri
