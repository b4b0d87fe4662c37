name: Tapu ve kadastro müdürlüğü
units:
- name: Satış ve Devir Servisi
  other_names: [Akit Servisi]
  remit: Taşınmaz satışı, bağış, trampa ve diğer akitler
  duties:
  - name: Satış ve bağış
    words: [alıcı, satıcı, daire, tarla, hibe, takas, rayiç, vekâletname, tapu harcı, hisse devri, ölünceye kadar bakma]
    requests:
    - Evimi sağlığımda kızımın üstüne yapmak istiyorum, gün verir misiniz?
- name: İntikal Servisi
  remit: Miras yoluyla geçiş ve paylaşım
  duties:
  - name: Miras intikali
    words: [veraset, mirasçı, muris, vefat, elbirliği, taksim, vasiyet, kardeşler, miras payı]
    requests:
    - Babamız öldü, bağ hâlâ onun adına görünüyor, dördümüzün üzerine geçsin.
- name: İpotek ve Şerh Servisi
  remit: Rehin, haciz, şerh ve beyanların tescili ile terkini
  duties:
  - name: İpotek ve şerhler
    words: [ipotek, fek, haciz, tedbir, aile konutu, intifa, kredi, terkin, takyidat, banka]
    requests:
    - Konut kredim bitti ama kayıtta bankanın hakkı hâlâ duruyor.
- name: Kat Mülkiyeti Servisi
  remit: Kat irtifakı, kat mülkiyeti ve yönetim planları
  duties:
  - name: Kat mülkiyeti
    words: [bağımsız bölüm, arsa payı, yönetim planı, apartman, kat malikleri, ortak alan, eklenti, devre mülk]
    requests:
    - Binamız bitti, on iki dairenin ayrı ayrı senedinin çıkarılmasını istiyoruz.
- name: Kadastro Teknik Servisi
  other_names: [Fen Servisi]
  remit: Aplikasyon, cins değişikliği, ölçü ve harita işleri
  duties:
  - name: Sınır ve ölçüm
    words: [aplikasyon, kazık, sınır, pafta, koordinat, yüzölçümü, kroki, yer gösterme, çap, metrekare, ifraz]
    requests:
    - Komşu çiti bizim tarafa çekti, tarlanın nerede bittiği gelip gösterilsin.
  - name: Kadastro yenileme
    words: [askı ilanı, yenileme, tespit, bilirkişi, sayısallaştırma, kayma, tersimat]
    requests:
    - Köyde yapılan son çalışmada bahçem iki dönüm eksik yazılmış.
- name: Arşiv ve Bilgi Servisi
  remit: Kayıt örnekleri, eski kayıtlar ve kimlik düzeltmeleri
  duties:
  - name: Kayıt örneği ve düzeltme
    words: [Osmanlıca, zabıt defteri, kütük, resmî senet, suret, tedavül, baba adı, zayi, malvarlığı araştırması]
    requests:
    - Dedemin eski yazıyla tutulmuş kayıtlarının çıkarılmasını istiyorum.
- name: Yabancı İşler Servisi
  remit: Yabancıların taşınmaz edinimi
  duties:
  - name: Yabancıların edinimi
    words: [yabancı uyruklu, pasaport, döviz alım belgesi, değerleme raporu, tercüman, vatandaşlık, mavi kart]
    requests:
    - Alman müvekkilim sahilde yazlık alacak, kısıtlama var mı?
