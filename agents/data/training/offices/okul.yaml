name: Okul müdürlüğü
units:
- name: Öğrenci İşleri
  other_names: [Müdür Yardımcılığı]
  remit: Kayıt, nakil, devam, not ve diploma işlemleri
  duties:
  - name: Kayıt ve devam
    words: [nakil, devamsızlık, karne, tasdikname, e-okul, şube değişikliği, öğrenci belgesi, veli, yazılı, özürlü]
    requests:
    - Kızım üç gün ateşli yattı, gelmediği günlerin silinmesini isterim.
- name: Rehberlik Servisi
  remit: Psikolojik danışma, yöneltme ve kaynaştırma
  duties:
  - name: Rehberlik
    words: [sınav kaygısı, zorbalık, tercih, dikkat eksikliği, içine kapanık, uyum, disleksi, psikolog, ağlıyor]
    requests:
    - Oğlum arkadaşları alay ettiği için sabahları gitmek istemiyor.
- name: Okul Aile Birliği
  remit: Bağışlar, kantin, servis ve veli katkıları
  duties:
  - name: Kantin ve bağışlar
    words: [kantin, kermes, aidat, servis ücreti, kıyafet, bağış, tost, forma]
    requests:
    - Teneffüste satılan yiyecekler hem bayat hem pahalı.
- name: Pansiyon Müdür Yardımcılığı
  remit: Yatılı öğrencilerin barınması ve beslenmesi
  duties:
  - name: Pansiyon
    words: [yatakhane, belletici, evci, ranza, etüt, parasız yatılı, çamaşır, oda, nevresim]
    requests:
    - Çocuğumun hafta sonları teyzesinde kalmasına izin veriyorum.
- name: Ödül ve Disiplin Kurulu
  remit: Öğrenci davranışlarının değerlendirilmesi
  duties:
  - name: Öğrenci disiplini
    words: [kınama, uzaklaştırma, kopya, savunma, onur belgesi, kavga, davranış puanı]
    requests:
    - Oğluma dinlenmeden verilen üç günlük cezanın kaldırılmasını istiyorum.
- name: Koordinatör Müdür Yardımcılığı
  other_names: [Atölye Şefliği]
  remit: İşletmelerde mesleki eğitim ve staj
  duties:
  - name: Mesleki eğitim
    words: [çırak, kalfa, usta öğretici, staj, işletme, beceri eğitimi, ustalık belgesi, devlet katkısı]
    requests:
    - Oto tamirhanemde iki öğrenci yetiştirmek istiyorum.
- name: Sosyal Etkinlikler Kurulu
  remit: Kulüpler, geziler, törenler ve yarışmalar
  duties:
  - name: Sosyal etkinlikler
    words: [gezi, müsamere, şiir, münazara, bilim fuarı, mezuniyet töreni, satranç, bayram]
    requests:
    - Sekizinci sınıfları Çanakkale'ye götürmek için onay istiyorum.
