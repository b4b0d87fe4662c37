name: Çalışma ve iş kurumu il müdürlüğü
units:
- name: İşe Yerleştirme Servisi
  other_names: [İş ve Meslek Danışmanlığı]
  remit: İş arayanların kaydı, açık işler ve meslek danışmanlığı
  duties:
  - name: İşe yerleştirme
    words: [iş arıyorum, eleman, özgeçmiş, mülakat, ilan, işsizim, vasıfsız, usta, kura, yurt dışında iş]
    requests:
    - Fabrikamıza on kaynakçı ile iki forklift operatörü arıyoruz.
- name: İşsizlik Sigortası Servisi
  remit: İşsizlik ödeneği, kısa çalışma ve ücret garanti fonu
  duties:
  - name: İşsizlik ödeneği
    words: [işsizlik maaşı, çıkış kodu, işten çıkarıldım, prim günü, yarım çalışma, kısa çalışma, iflas, konkordato]
    requests:
    - Atölye kapandı, üç aydır boştayım, bağlanan para bu ay yatmadı.
- name: Aktif İşgücü Hizmetleri Servisi
  remit: Mesleki eğitim kursları, işbaşı eğitimi ve toplum yararına programlar
  duties:
  - name: İşgücü programları
    words: [kursiyer, işbaşı, TYP, cep harçlığı, meslek edindirme, katılımcı, sertifika, devamsızlık]
    requests:
    - Katıldığım aşçılık eğitiminin günlük harçlıkları ödenmedi.
- name: Engelli ve Eski Hükümlü İstihdamı Servisi
  remit: Zorunlu istihdam kotaları ve kendi işini kurma hibeleri
  duties:
  - name: Engelli istihdamı
    words: [kota, kontenjan, hibe, korumalı işyeri, engel oranı, kendi işini kurma, destekli istihdam]
    requests:
    - Yüzde altmış raporluyum, terzi dükkânı açmak için destek almak istiyorum.
- name: Çalışma İlişkileri Servisi
  other_names: [İşçi Şikâyetleri Servisi]
  remit: İşçi şikâyetleri, toplu iş sözleşmesi ve grev işlemleri
  duties:
  - name: İşçi alacakları
    words: [kıdem, ihbar tazminatı, fazla mesai, patron, asgari ücret, bordro, mobbing, yıllık izin, elden]
    requests:
    - Günde on iki saat çalıştırılıyoruz, bayramda da geldik, karşılığı verilmedi.
  - name: Toplu iş ilişkileri
    words: [sendika, yetki tespiti, grev, lokavt, arabulucu, toplu sözleşme, toplu çıkarma, temsilci]
    requests:
    - Görüşmelerde anlaşma sağlanamadığından uyuşmazlık tutanağını sunuyoruz.
- name: İş Sağlığı ve Güvenliği Servisi
  remit: İşyerlerinde sağlık ve güvenlik koşulları
  duties:
  - name: İş güvenliği
    words: [baret, iskele, risk değerlendirmesi, iş kazası, koruyucu donanım, işyeri hekimi, OSGB, toz, ramak kala, meslek hastalığı]
    requests:
    - Şantiyede kemersiz yüksekte çalıştırıyorlar, dün bir arkadaş düştü.
- name: İdari Para Cezaları Servisi
  remit: İdari para cezalarının uygulanması ve takibi
  duties:
  - name: İdari para cezası
    words: [ceza, peşin ödeme, indirim, taksit, tebliğ, müfettiş raporu, yaptırım]
    requests:
    - Teftiş sonunda kesilen tutarı dört taksitte ödemek istiyoruz.
