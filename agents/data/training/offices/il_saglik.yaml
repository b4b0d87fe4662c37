name: İl sağlık müdürlüğü
units:
- name: Aile Hekimliği Birimi
  other_names: [Toplum Sağlığı Birimi]
  remit: Birinci basamak sağlık hizmetleri ve aile sağlığı merkezleri
  duties:
  - name: Aile hekimliği
    words: [sağlık ocağı, aile hekimi, ebe, hekim değişikliği, gezici hizmet, ASM, pansuman, doktor, köy]
    requests:
    - Taşındık, eski mahalledeki doktora kayıtlıyız, yakındakine geçmek istiyoruz.
  - name: Anne ve çocuk sağlığı
    words: [gebe, lohusa, topuk kanı, emzirme, bebek, izlem, doğum, işitme testi, anne sütü]
    requests:
    - Yeni doğan kızımın topuk kanı sonucu şüpheli çıkmış, kimse aramadı.
- name: Bulaşıcı Hastalıklar Birimi
  remit: Salgınların izlenmesi, bağışıklama ve verem savaşı
  duties:
  - name: Bağışıklama ve salgın
    words: [aşı, kızamık, kuduz, verem, karantina, uyuz, temaslı, hepatit, kene, ishal, filyasyon, bit]
    requests:
    - Sınıfta altı öğrenci ateş ve döküntüyle yatıyor, yayılmasından korkuyoruz.
- name: Çevre Sağlığı Birimi
  remit: İçme ve kullanma suları, havuzlar ve biyosidal ürünler
  duties:
  - name: Su ve havuz denetimi
    words: [klor, damacana, numune, kaplıca, havuz, lejyonella, kaynak suyu, bakteri, bulanık, böcek ilacı]
    requests:
    - Aldığımız damacananın dibinde yosun çıktı, dolum yerine bakılmasını isterim.
- name: İlaç ve Tıbbi Cihaz Birimi
  other_names: [Eczacılık Birimi]
  remit: Eczaneler, ecza depoları, optisyenlik ve tıbbi cihaz satış yerleri
  duties:
  - name: Eczaneler
    words: [eczacı, nöbetçi eczane, kalfa, yeşil reçete, miadı geçmiş, ilaç, muvazaa, majistral]
    requests:
    - Gece listede açık görünen eczanenin kepengi kapalıydı, çocuğa şurup alamadık.
  - name: Tıbbi cihaz satışı
    words: [gözlükçü, optik, lens, işitme cihazı, protez, ortez, medikal, kozmetik]
    requests:
    - Çarşıda gözlük dükkânı açacağım, hangi belgeler gerekiyor?
- name: Özel Sağlık Kuruluşları Birimi
  remit: Özel hastane, tıp merkezi ve muayenehanelerin ruhsatı ve denetimi
  duties:
  - name: Özel sağlık kuruluşları
    words: [muayenehane, klinik, saç ekimi, botoks, diş polikliniği, mesul müdür, sahte doktor, hacamat, diyaliz, sağlık turizmi]
    requests:
    - Bir güzellik salonu diplomasız kişilere dudak dolgusu yaptırıyor.
- name: Acil Sağlık Hizmetleri Birimi
  remit: Ambulans hizmetleri, afetlerde sağlık ve ilk yardım eğitimi
  duties:
  - name: Ambulans ve ilk yardım
    words: [ambulans, paramedik, sedye, kalp krizi, UMKE, ilk yardımcı, hasta nakli, geç geldi, helikopter]
    requests:
    - Annem fenalaştığında aradık, araç elli dakika sonra geldi.
- name: Tütün ve Bağımlılıkla Mücadele Birimi
  remit: Tütün denetimi, bağımlılık ve ruh sağlığı programları
  duties:
  - name: Bağımlılıkla mücadele
    words: [sigara, nargile, duman, kapalı alan, bırakma, alkol, AMATEM, nikotin, küllük]
    requests:
    - Lokantada içeride herkes tüttürüyor, çocukla oturamadık.
- name: Kanser ve Kronik Hastalıklar Birimi
  other_names: [Sağlıklı Hayat Merkezi]
  remit: Taramalar, sağlıklı beslenme ve hareketli yaşam
  duties:
  - name: Tarama ve beslenme
    words: [KETEM, mamografi, smear, obezite, diyetisyen, kilo, şeker, tansiyon, çölyak]
    requests:
    - Köyümüzün kadınları için meme taraması aracının gelmesini istiyoruz.
