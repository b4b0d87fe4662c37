name: Vakıflar bölge müdürlüğü
units:
- name: Kiralama Şubesi
  remit: Vakıf taşınmazlarının kiraya verilmesi
  duties:
  - name: Vakıf kiraları
    words: [kiracı, iş hanı, bedesten, kira artışı, devir, tahliye, zeytinlik, ihale]
    requests:
    - Çarşıdaki dükkânın sözleşmesini babamın vefatından sonra ben sürdürmek istiyorum.
- name: Sanat Eserleri ve Yapı İşleri Şubesi
  remit: Vakıf eserlerinin onarımı ve korunması
  duties:
  - name: Eser onarımı
    words: [türbe, medrese, kubbe, kurşun, kalem işi, çini, kitabe, kervansaray, restorasyon]
    requests:
    - Altı yüz yıllık caminin kubbesinden su sızıyor, süslemeler dökülüyor.
- name: Hayır Hizmetleri Şubesi
  remit: Muhtaç aylığı, burs ve imaret hizmetleri
  duties:
  - name: Hayır hizmetleri
    words: [muhtaç aylığı, kuru gıda, imaret, burs, öksüz, sıcak yemek]
    requests:
    - Yetim torunum için aylık bağlanmasını istiyorum.
- name: Vakıf Hizmetleri Şubesi
  remit: Vakıfların kuruluşu, beyannameleri ve vakıf evladı işlemleri
  duties:
  - name: Vakıf işlemleri
    words: [vakfiye, senet değişikliği, mütevelli, galle fazlası, evlat, beyanname, şube açılışı]
    requests:
    - Dedemizin kurduğu vakfın gelirinden payımıza düşenin ödenmesini istiyoruz.
