name: Karayolları bölge müdürlüğü
units:
- name: Bakım Başmühendisliği
  remit: Devlet yollarının bakımı, kar ve buzla mücadele
  duties:
  - name: Yol bakımı
    words: [çukur, banket, heyelan, kaya düşmesi, tuzlama, buzlanma, hendek, mıcır, şarampol, tipi]
    requests:
    - Virajda yamaçtan taşlar dökülüyor, sağ şerit günlerdir kapalı.
- name: Trafik Güvenliği Başmühendisliği
  remit: İşaretleme, sinyalizasyon, otokorkuluk ve geçiş yolu izinleri
  duties:
  - name: İşaretleme
    words: [levha, tabela, çizgi, bariyer, sinyal, flaşör, hız sınırı, kara nokta, reflektör, yaya geçidi]
    requests:
    - Köy sapağını gösteren hiçbir şey yok, sürücüler son anda fren yapıyor.
  - name: Geçiş ve özel yük izinleri
    words: [akaryakıt istasyonu, geçiş yolu, gabari, tonaj, ağır yük, dinlenme tesisi, cephe]
    requests:
    - Yüz yirmi tonluk trafoyu taşımak için güzergâh onayı istiyoruz.
- name: Taşınmazlar Başmühendisliği
  other_names: [Kamulaştırma Başmühendisliği]
  remit: Kamulaştırma ve taşınmaz yönetimi
  duties:
  - name: Kamulaştırma
    words: [istimlak, bedel, uzlaşma, kıymet takdiri, el atma, artık parça, malik, ferağ, ağaç bedeli]
    requests:
    - Çevre yolu bahçemin ortasından geçti, iki yıldır param verilmedi.
- name: Sanat Yapıları Başmühendisliği
  remit: Köprü, tünel, menfez ve tarihî köprüler
  duties:
  - name: Köprü ve tüneller
    words: [viyadük, menfez, üst geçit, alt geçit, derz, ayak, kemer, tünel, jet fan, istinat]
    requests:
    - Selden sonra çayın üstündeki geçişin ayakları oyulmuş, demirleri görünüyor.
- name: Etüt, Proje ve Çevre Başmühendisliği
  remit: Güzergâh etütleri, projeler ve plan görüşleri
  duties:
  - name: Etüt ve proje
    words: [güzergâh, fizibilite, zemin, sondaj, kavşak projesi, gürültü perdesi, kurum görüşü, koridor]
    requests:
    - Hazırladığımız imar planı için yeni hattın nereden geçeceğinin bildirilmesini rica ederim.
- name: Yapım Başmühendisliği
  remit: Yol yapım işleri ve yüklenicilerin kontrolü
  duties:
  - name: Yapım işleri
    words: [müteahhit, şantiye, hakediş, süre uzatımı, geçici kabul, bölünmüş yol, iş artışı, taşeron, fiyat farkı]
    requests:
    - Yağışlar yüzünden çalışılamayan kırk günün sözleşmeye eklenmesini talep ederiz.
- name: Otoyol İşletme Başmühendisliği
  remit: Ücret toplama sistemleri ve otoyol işletmesi
  duties:
  - name: Geçiş ücretleri
    words: [HGS, gişe, ihlalli geçiş, etiket, bakiye, en uzak mesafe, otoban, araç sınıfı]
    requests:
    - Otomobilimden kamyon tarifesiyle para çekilmiş.
