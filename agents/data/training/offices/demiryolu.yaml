name: Demiryolu bölge müdürlüğü
units:
- name: Yolcu Servisi
  remit: Yolcu trenleri, biletler ve gar hizmetleri
  duties:
  - name: Bilet ve yolculuk
    words: [bilet, koltuk, kuşetli, rötar, gişe, kondüktör, abonman, açık bilet, bekleme salonu]
    requests:
    - Tren üç saat gecikince uçağımı kaçırdım, bilet paramı istiyorum.
- name: Yük Servisi
  other_names: [Lojistik Müdürlüğü]
  remit: Yük taşımaları, vagon tahsisi ve lojistik merkezler
  duties:
  - name: Yük taşıma
    words: [vagon, ton, cevher, yükleme, boşaltma, taşıma ücreti, blok tren, iltisak hattı]
    requests:
    - Ayda iki bin ton çimento göndermek için vagon ayrılmasını istiyoruz.
- name: Yol Bakım Servisi
  remit: Hatların, geçitlerin ve köprülerin bakımı
  duties:
  - name: Hat bakımı
    words: [ray, travers, balast, hemzemin geçit, makas, ihata, titreşim, menfez]
    requests:
    - Köy geçidindeki kaplamalar kalkmış, traktörler takılıyor.
- name: Trafik ve Sinyalizasyon Servisi
  remit: Tren trafiği, sinyal ve elektrifikasyon tesisleri
  duties:
  - name: Sinyalizasyon
    words: [sinyal, bariyer, katener, çan, kumanda merkezi, manevra, düdük]
    requests:
    - Tren gelmediği hâlde geçitteki kollar yarım saat inik kalıyor.
