name: Meteoroloji bölge müdürlüğü
units:
- name: Tahmin ve Uyarı Merkezi
  remit: Hava tahminleri ve erken uyarılar
  duties:
  - name: Tahmin ve uyarı
    words: [hava durumu, fırtına uyarısı, zirai don, sağanak, sis, çığ, beklenen, sıcaklık]
    requests:
    - Haftaya yapacağımız açık hava töreninde yağış bekleniyor mu?
- name: Veri ve İklim Şubesi
  remit: Geçmiş hava kayıtları ve iklim verileri
  duties:
  - name: Geçmiş kayıtlar
    words: [yağış miktarı, rüzgâr hızı, ortalama, nem, güneşlenme, olay günü, fevk raporu]
    requests:
    - Çatımın uçtuğu gece rüzgârın kaç kilometre estiğini sigorta soruyor.
- name: Gözlem Sistemleri Şubesi
  remit: Ölçüm istasyonlarının kurulması ve bakımı
  duties:
  - name: İstasyonlar
    words: [sensör, radar, otomatik istasyon, direk, kalibrasyon, ölçüm cihazı]
    requests:
    - Tarlamın kenarındaki ölçüm direğiniz devrilmiş.
