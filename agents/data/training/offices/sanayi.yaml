name: Sanayi ve teknoloji il müdürlüğü
units:
- name: Metroloji Şubesi
  remit: Ölçü aletlerinin muayenesi ve hazır ambalaj denetimi
  duties:
  - name: Ölçü aletleri
    words: [kantar, terazi, taksimetre, akaryakıt pompası, takograf, damga, kalibrasyon, gramaj, baskül]
    requests:
    - Elli litrelik depoma altmış litre yakıt yazdılar.
- name: Ürün Güvenliği Şubesi
  other_names: [Piyasa Gözetimi]
  remit: Sanayi ürünlerinin piyasa gözetimi ve denetimi
  duties:
  - name: Ürün güvenliği
    words: [CE işareti, güvensiz, toplatma, asansör, kırmızı etiket, basınçlı kap, oyuncak, standart, tüp]
    requests:
    - Yeni aldığımız elektrikli ısıtıcı ilk gün eridi, başkası yanmasın.
- name: Sanayi Bölgeleri Şubesi
  remit: Organize sanayi bölgeleri ve sanayi siteleri
  duties:
  - name: Sanayi bölgeleri
    words: [OSB, parsel tahsisi, sanayi sitesi, fabrika arsası, yer seçimi, müteşebbis heyet]
    requests:
    - Üretimi büyütmek için on dönümlük yer ayrılmasını talep ediyoruz.
- name: Teşvik ve Destekler Şubesi
  other_names: [Yatırım Destek Ofisi]
  remit: Yatırım teşvikleri, girişimci ve işletme destekleri
  duties:
  - name: Yatırım destekleri
    words: [teşvik belgesi, hibe, KOBİ, girişimci, makine desteği, faiz desteği, iş planı, çağrı, eş finansman]
    requests:
    - Yeni bir paketleme hattı kuracağız, devlet katkısı alabilir miyiz?
- name: Ar-Ge ve Teknoloji Şubesi
  remit: Araştırma merkezleri, teknoparklar ve sınai mülkiyet
  duties:
  - name: Ar-Ge ve sınai mülkiyet
    words: [patent, marka, buluş, prototip, teknopark, faydalı model, tasarım, coğrafi işaret, inovasyon]
    requests:
    - Geliştirdiğim aparatı başkaları kopyalamadan korumak istiyorum.
- name: Araç ve Muayene Şubesi
  remit: Araç tadilatı, imalatı ve tip onayı
  duties:
  - name: Araç tadilatı
    words: [karavan, çeki demiri, LPG, şasi, römork, tip onayı, kasa, uygunluk belgesi]
    requests:
    - Panelvanımı karavana çevirdim, ruhsata işletmem gerekiyor.
