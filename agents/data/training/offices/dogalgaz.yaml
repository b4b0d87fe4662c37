name: Doğal gaz dağıtım işletmesi
units:
- name: Acil Müdahale Müdürlüğü
  remit: Gaz kaçakları ve şebeke hasarlarına müdahale
  duties:
  - name: Gaz kaçağı
    words: [gaz kokusu, sızıntı, patlama, boru delindi, zehirlenme, tıslama, dedektör, vana]
    requests:
    - Merdiven boşluğunda çürük yumurta gibi keskin bir koku var.
- name: İç Tesisat Müdürlüğü
  remit: Tesisat projelerinin onayı, kontrolü ve gaz açma
  duties:
  - name: İç tesisat
    words: [kombi, baca, menfez, kolon, proje onayı, gaz açma, yetkili firma, kazan, petek, şofben]
    requests:
    - Usta işi bitirdi, mühendisiniz gelmediği için on gündür soğukta oturuyoruz.
- name: Etüt ve Yapım Müdürlüğü
  remit: Yeni hatlar, servis kutuları ve kazı sonrası onarım
  duties:
  - name: Hat yapımı
    words: [servis kutusu, hat, kazı, sokağımıza gaz, yatırım programı, regülatör, boru döşeme]
    requests:
    - Alt sokağa kadar geldi, biz hâlâ kömür yakıyoruz, bize ne zaman ulaşacak?
- name: Tahakkuk ve Tahsilat Müdürlüğü
  remit: Faturalama, ödemeler ve borç takibi
  duties:
  - name: Fatura ve ödeme
    words: [fatura, metreküp, gecikme zammı, otomatik ödeme, kartlı sayaç, dekont, iki kez, taksit]
    requests:
    - Bankadan ödediğim hâlde borçlu görünüyorum.
- name: Harita ve Altyapı Bilgi Müdürlüğü
  other_names: [Coğrafi Bilgi Sistemleri]
  remit: Hat bilgileri ve kazılara nezaret
  duties:
  - name: Altyapı bilgisi
    words: [güzergâh, koordinat, sayısal veri, nezaretçi, pafta, derinlik, katman, CBS]
    requests:
    - Fiber döşeyeceğimiz caddede borularınızın nereden geçtiğini bildirmenizi rica ederiz.
