name: Devlet tiyatrosu
units:
- name: Gişe ve Seyirci Hizmetleri
  remit: Bilet satışı, salon düzeni ve seyirci ilişkileri
  duties:
  - name: Bilet ve seyirci
    words: [bilet, koltuk, seans, matine, toplu bilet, vestiyer, balkon, seyirci]
    requests:
    - Kırk öğrencimiz için cumartesi gündüz yer ayrılmasını rica ederim.
- name: Dramaturgi Bürosu
  remit: Oyunların incelenmesi ve repertuvar
  duties:
  - name: Repertuvar
    words: [oyun metni, yazar, çeviri, uyarlama, edebî kurul, telif, perde]
    requests:
    - Yazdığım iki perdelik komedinin okunmasını istiyorum.
- name: Sanat Teknik Müdürlüğü
  remit: Dekor, kostüm, ışık ve ses
  duties:
  - name: Sahne tekniği
    words: [dekor, kostüm, peruk, aksesuar, spot, mikrofon, makyaj, kulis]
    requests:
    - Okul temsilimiz için deponuzdaki dönem giysilerini ödünç istiyoruz.
- name: Turne ve Organizasyon Bürosu
  remit: Turneler, festivaller ve sahne tahsisi
  duties:
  - name: Turneler
    words: [turne, festival, konuk topluluk, sahne tahsisi, program]
    requests:
    - Çocuk oyununuzun ilçemize de gelmesini istiyoruz.
