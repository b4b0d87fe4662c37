name: Doğa koruma ve millî parklar müdürlüğü
units:
- name: Avcılık Şubesi
  other_names: [Av Yönetimi]
  remit: Avcılık belgeleri, avlaklar ve av denetimi
  duties:
  - name: Avcılık
    words: [avcı, av pulu, avlak, keklik, kota, kaçak av, tuzak, sürek, sezon, bıldırcın]
    requests:
    - Gece projektörle tavşan vuranlar var.
- name: Yaban Hayatı Şubesi
  remit: Yaban hayvanlarının korunması ve zararlarının önlenmesi
  duties:
  - name: Yaban hayatı
    words: [ayı, domuz, kurt, leylek, geyik, baykuş, yılan, papağan, kaplumbağa, yaralı kuş]
    requests:
    - Bahçede kanadı kırık bir şahin bulduk.
- name: Millî Parklar Şubesi
  remit: Millî park ve tabiat parklarının yönetimi ve ziyaretçi hizmetleri
  duties:
  - name: Korunan alanlar
    words: [giriş ücreti, çadır, kanyon, şelale, tırmanış, alan kılavuzu, seyir terası, patika, kamp]
    requests:
    - Kulübümüz zirveye çıkıp iki gece konaklamak istiyor.
- name: Sulak Alanlar Şubesi
  remit: Sulak alanlar ve biyolojik çeşitlilik
  duties:
  - name: Sulak alanlar
    words: [sazlık, göl, flamingo, endemik, bataklık, delta, bitki toplama, orkide, kuş cenneti]
    requests:
    - Gölün kıyısındaki kamışları yakıp tarla açıyorlar.
- name: Hayvanları Koruma Şubesi
  remit: Hayvan refahı ve kötü muamelenin önlenmesi
  duties:
  - name: Hayvan refahı
    words: [eziyet, zincir, pitbull, terk, petshop, dövüş, zehirleme, aç susuz, mikroçip]
    requests:
    - Komşu köpeğini güneşin altında bağlı ve susuz tutuyor.
