name: Toplu taşıma işletmesi
units:
- name: Otobüs İşletme Dairesi
  remit: Otobüs seferlerinin yürütülmesi ve şoförler
  duties:
  - name: Seferler ve şoförler
    words: [şoför, durmadı, rötar, sefer, kaptan, ani fren, yolcu, tıklım tıklım, erken kalktı]
    requests:
    - El kaldırdığım hâlde boş araç önümden geçip gitti.
- name: Ulaşım Planlama Dairesi
  remit: Hatlar, güzergâhlar, tarifeler ve durak yerleri
  duties:
  - name: Hat ve duraklar
    words: [yeni hat, güzergâh, aktarma, ring, durak, ek sefer, son sefer, hareket saati]
    requests:
    - Yeni konutlardan hastaneye doğrudan giden bir araç konulmasını istiyoruz.
- name: Elektronik Ücret Toplama Dairesi
  other_names: [Kart İşlemleri]
  remit: Ulaşım kartları, indirimli ve ücretsiz seyahat
  duties:
  - name: Ulaşım kartları
    words: [abonman, bakiye, dolum, vizeleme, öğrenci kartı, serbest kart, validatör, bilet, turnike]
    requests:
    - Yüklediğim iki yüz lira kartta görünmüyor.
- name: Raylı Sistemler Dairesi
  remit: Metro ve tramvay işletmesi ile istasyonlar
  duties:
  - name: Raylı sistemler
    words: [metro, tramvay, vagon, peron, yürüyen merdiven, vatman, ray, teleferik, anons, tren]
    requests:
    - İstasyondaki yürüyen merdiven haftalardır duruyor, bastonla çıkamıyorum.
- name: Araç Bakım Dairesi
  other_names: [Makine İkmal, Atölyeler]
  remit: Araçların bakımı, onarımı, temizliği ve yedek parça
  duties:
  - name: Araç bakımı
    words: [motor, fren, lastik, klima, şanzıman, yedek parça, yağ, akü, kaporta, garaj, iş makinesi]
    requests:
    - Aynı araç bu hafta üç kez yokuşta hararet yapıp kaldı.
- name: Yolcu Hizmetleri Dairesi
  remit: Kayıp eşya, danışma ve yolcu başvuruları
  duties:
  - name: Kayıp eşya
    words: [unuttum, çanta, şemsiye, buluntu, cüzdan, telefon, düşürdüm, valiz]
    requests:
    - Dün akşam arka koltukta dizüstü bilgisayarımı bıraktım.
- name: Ticari İşler Dairesi
  remit: Reklam alanları, büfeler ve araç kiralama
  duties:
  - name: Reklam ve kiralama
    words: [reklam, giydirme, pano, büfe, otomat, kira, stant, işletme hakkı]
    requests:
    - İstasyon girişine kahve makinesi koymak istiyoruz.
