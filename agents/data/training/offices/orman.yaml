name: Orman bölge müdürlüğü
units:
- name: Orman Yangınlarıyla Mücadele Şubesi
  remit: Yangınların önlenmesi, gözetlenmesi ve söndürülmesi
  duties:
  - name: Orman yangınları
    words: [alev, duman, arazöz, anız, kule, gönüllü, ateş, mangal, helikopter, emniyet şeridi]
    requests:
    - Çamlığın dibinde her akşam ateş yakılıyor, rüzgârda sıçrayacak.
- name: İşletme ve Pazarlama Şubesi
  remit: Odun üretimi, depolar ve orman ürünlerinin satışı
  duties:
  - name: Odun üretimi ve satışı
    words: [tomruk, kereste, yakacak, ster, dikili satış, kesim, nakliye tezkeresi, istif, emval, açık artırma]
    requests:
    - Aldığımız partideki kütüklerin yarısı çürük çıktı, bedelinin düşülmesini isteriz.
- name: Ağaçlandırma ve Fidanlık Şubesi
  remit: Ağaçlandırma, erozyon kontrolü ve fidan üretimi
  duties:
  - name: Ağaçlandırma
    words: [fidan, dikim, hatıra ormanı, tohum, çam, ceviz, badem, erozyon, teras, yamaç]
    requests:
    - Öğrencilerimizle çıplak tepeye beş yüz sedir dikmek istiyoruz.
- name: Kadastro ve Mülkiyet Şubesi
  remit: Orman sınırları ve mülkiyet uyuşmazlıkları
  duties:
  - name: Orman sınırları
    words: [2B, tahdit, sınır, tapulu, parsel, orman sayılan, memleket haritası, zilyet]
    requests:
    - Atadan kalma zeytinliğim haritada yeşil alanın içinde gösterilmiş.
- name: İzin ve İrtifak Şubesi
  remit: Orman alanlarında maden, enerji ve altyapı izinleri
  duties:
  - name: Orman izinleri
    words: [maden, ocak, nakil hattı, rüzgâr santrali, baz istasyonu, arazi izin bedeli, taahhüt senedi, rehabilitasyon]
    requests:
    - Türbinlerimize ulaşım için ağaçlık sahadan üç kilometre geçiş gerekiyor.
- name: Orman ve Köy İlişkileri Şubesi
  other_names: [ORKÖY]
  remit: Orman köylülerine kredi ve hibeler
  duties:
  - name: Köylü destekleri
    words: [ORKÖY, kredi, güneş enerjisi, mantolama, süt sığırı, motorlu testere, kooperatif, faizsiz]
    requests:
    - Dağ köyünde oturuyorum, iki inek almak için destekten yararlanabilir miyim?
- name: Koruma ve Zararlılarla Mücadele Şubesi
  remit: Orman suçları, otlatma, böcek ve hastalıklar
  duties:
  - name: Orman koruma
    words: [kaçak kesim, açma, keçi, otlatma, kese böceği, tırtıl, kuruma, muhafaza memuru, balta]
    requests:
    - Geceleri traktörle gelip meşeleri deviriyor, götürüyorlar.
- name: Odun Dışı Ürünler ve Ekoturizm Şubesi
  remit: Odun dışı ürünler, mesire yerleri ve orman parkları
  duties:
  - name: Odun dışı ürün ve mesire
    words: [mantar, defne, kekik, reçine, kestane, kovan, piknik, kamp, yürüyüş parkuru, kozalak]
    requests:
    - Bu yaz ıhlamur ve adaçayı toplamak için köyümüze izin verilmesini isteriz.
