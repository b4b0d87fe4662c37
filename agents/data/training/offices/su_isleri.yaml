name: Devlet su işleri bölge müdürlüğü
units:
- name: Yeraltı Suları Şubesi
  other_names: [Jeoteknik Hizmetler]
  remit: Yeraltı suyu arama ve kullanma belgeleri
  duties:
  - name: Kuyu belgeleri
    words: [kuyu, sondaj, artezyen, dalgıç pompa, debi, kaçak kuyu, çekim, obruk]
    requests:
    - Bahçemi sulamak için seksen metre delmek istiyorum, belge gerekir mi?
- name: İşletme ve Bakım Şubesi
  remit: Sulama tesislerinin işletilmesi ve sulama birlikleri
  duties:
  - name: Sulama işletmesi
    words: [kanal, kanalet, vana, hidrant, su sırası, birlik, drenaj, mahsul, sifon, sulama ücreti]
    requests:
    - Mısırlar kuruyor, üst köy kapağı kapattığı için bize sıra gelmiyor.
- name: Taşkın Kontrol Şubesi
  remit: Dere ıslahı, taşkın ve rüsubat kontrolü
  duties:
  - name: Taşkın koruma
    words: [sel, dere yatağı, sedde, taştı, tersip bendi, çay, ırmak, kum çakıl, tahkimat]
    requests:
    - Her bahar ırmak kabarıp evlerimizin içine giriyor, duvar yapılsın.
- name: Barajlar ve Hidroelektrik Şubesi
  remit: Baraj ve gölet yapımı, hidroelektrik santraller
  duties:
  - name: Baraj ve santraller
    words: [baraj, gölet, gövde, savak, HES, can suyu, balık geçidi, rezervuar, türbin]
    requests:
    - Santral bütün akışı tünele alıyor, aşağıda balıklar ölüyor.
- name: Havza Yönetimi ve Rasatlar Şubesi
  remit: Su tahsisleri, akım gözlemleri ve kalite izleme
  duties:
  - name: Tahsis ve gözlem
    words: [tahsis, akım verisi, gözlem istasyonu, kuraklık, doluluk, pınar, havza, ölçüm]
    requests:
    - Tezim için son otuz yılın aylık debi değerlerini istiyorum.
- name: Arazi Toplulaştırma Şubesi
  remit: Toplulaştırma ve tarla içi geliştirme
  duties:
  - name: Toplulaştırma
    words: [parselasyon, blok, kesinti, derecelendirme, tarla yolu, yer teslimi, askı, dağınık]
    requests:
    - Üç parça verimli tarlama karşılık taşlık bir yer verilmiş, kabul etmiyorum.
- name: Emlak ve Kamulaştırma Şubesi
  remit: Kamulaştırma, kiralama ve yeniden yerleşim
  duties:
  - name: Su altında kalan taşınmazlar
    words: [göl alanı, istimlak, bedel, irtifak, yeniden yerleşim, kot, mezar nakli]
    requests:
    - Evimiz göl sahasında kalıyor, biçilen değer çok düşük.
