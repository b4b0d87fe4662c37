name: İl kültür ve turizm müdürlüğü
units:
- name: Turizm İşletmeleri Şubesi
  other_names: [Yatırım ve İşletmeler]
  remit: Konaklama tesislerinin belgelendirilmesi ve denetimi
  duties:
  - name: Konaklama tesisleri
    words: [otel, pansiyon, yıldız, rezervasyon, günlük kiralık, plaket, tatil köyü, oda, bungalov, resepsiyon]
    requests:
    - Yazlığımı turistlere haftalık vermek için hangi belgeyi almalıyım?
- name: Seyahat Acenteleri ve Rehberlik Şubesi
  remit: Acenteler ve turist rehberleri
  duties:
  - name: Acente ve rehberler
    words: [tur, acente, kokart, paket tur, kaçak rehber, gezi, transfer, yamaç paraşütü, rafting]
    requests:
    - Sosyal medyadan belgesiz Karadeniz gezisi satan birini bildirmek istiyorum.
- name: Tanıtım Şubesi
  remit: İlin tanıtımı, fuarlar ve turizm danışma
  duties:
  - name: Tanıtım
    words: [broşür, harita, fuar, tanıtım filmi, gastronomi, rota, ziyaretçi, danışma, afiş]
    requests:
    - Yurt dışındaki standımızda dağıtmak üzere İngilizce şehir kitapçığı rica ederiz.
- name: Kültür Varlıkları Şubesi
  other_names: [Koruma Kurulu]
  remit: Tescilli yapılar, sit alanları ve restorasyon
  duties:
  - name: Tescilli yapılar
    words: [restorasyon, rölöve, konak, sit, tescil, tarihî ev, cumba, kale, han, hamam, basit onarım]
    requests:
    - Yüz yıllık ahşap evimizin çatısı çöküyor, dokunmamız yasakmış.
- name: Müze Müdürlüğü
  remit: Müzeler, ören yerleri, kazılar ve taşınır eserler
  duties:
  - name: Müze ve kazılar
    words: [sikke, define, arkeolog, höyük, mozaik, eser, koleksiyoncu, ören yeri, müzekart, lahit, küp]
    requests:
    - Tarlayı sürerken yazılı bir taş ile birkaç eski para çıktı.
- name: Güzel Sanatlar Şubesi
  other_names: [Kültür İşleri]
  remit: Sanat etkinlikleri, kültür merkezleri ve halk kültürü
  duties:
  - name: Sanat etkinlikleri
    words: [sergi, tiyatro, koro, konser, sahne, galeri, ressam, resital, festival, opera]
    requests:
    - Yağlı boya tablolarımı mayısta on gün sergilemek istiyorum.
  - name: Halk kültürü
    words: [âşık, el sanatı, folklor, sanatçı kartı, ebru, çini, dokuma, halk oyunları, derleme]
    requests:
    - Kırk yıldır bakır döverim, usta tanıtma kartı almak istiyorum.
- name: Telif Hakları ve Sinema Şubesi
  remit: Fikir ve sanat eserleri, bandrol, sertifika ve film çekimleri
  duties:
  - name: Telif ve sinema
    words: [bandrol, korsan, yayınevi, matbaa, çekim izni, belgesel, dizi, eser sahibi, beste, senaryo]
    requests:
    - Romanımın fotokopiyle çoğaltılıp satıldığını gördüm.
- name: İl Halk Kütüphanesi
  remit: Kütüphane hizmetleri ve derleme
  duties:
  - name: Halk kütüphanesi
    words: [kitap, üyelik, ödünç, okuma salonu, gezici kütüphane, masal saati, raf, roman]
    requests:
    - Sınava hazırlanıyoruz, salonun akşam ona kadar açık kalmasını istiyoruz.
