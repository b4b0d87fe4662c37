name: Huzurevi ve bakım merkezi
units:
- name: Sosyal Servis
  remit: Kabul, nakil, uyum ve aileyle ilişkiler
  duties:
  - name: Kabul ve uyum
    words: [yerleştirme, sıra, sosyal inceleme, vasi, yalnız, oda arkadaşı, kimsesiz, izinli çıkış]
    requests:
    - Seksen yaşındaki halam artık tek başına kalamıyor, yanınıza almanızı istiyoruz.
- name: Sağlık Servisi
  other_names: [Revir]
  remit: Muayene, ilaç takibi, hemşirelik ve fizyoterapi
  duties:
  - name: Sağlık ve bakım
    words: [ilaç, yatak yarası, insülin, tansiyon, fizik tedavi, hemşire, bez, demans, serum, ağrı]
    requests:
    - Babamın hapları saatinde verilmiyor, şekeri yükselmiş.
- name: Beslenme Servisi
  other_names: [Mutfak, İaşe]
  remit: Yemeklerin hazırlanması ve diyetler
  duties:
  - name: Yemek hizmeti
    words: [menü, kahvaltı, tuzsuz, porsiyon, aşçı, çorba, soğuk, bayat, ekmek, glütensiz, karavana]
    requests:
    - Annem çiğneyemiyor, öğünleri püre olarak verilsin.
- name: Mali İşler Servisi
  other_names: [Emanet ve Ücret İşleri]
  remit: Bakım ücretleri, harçlıklar, emanetler ve bağışlar
  duties:
  - name: Ücret ve emanet
    words: [aylık ücret, harçlık, kasa, emanet, ziynet, makbuz, tereke, para yatırma]
    requests:
    - Vefat eden amcamın kasada duran saatini ve parasını almak istiyoruz.
- name: Etkinlik ve Gönüllülük Servisi
  remit: Uğraş, kültür etkinlikleri, ziyaretler ve gönüllüler
  duties:
  - name: Uğraş ve ziyaret
    words: [ziyaret, gönüllü, el işi, koro, piknik, moral, hobi, atölye, sohbet]
    requests:
    - Sınıfımızla gelip büyüklerimize türkü söylemek istiyoruz.
- name: Teknik ve İç Hizmetler Servisi
  remit: Bina bakımı, çamaşırhane ve temizlik
  duties:
  - name: Bina ve çamaşır
    words: [kalorifer, sıcak su, musluk, çarşaf, ütü, çamaşır, priz, tahtakurusu, klozet]
    requests:
    - Odadaki petek ısınmıyor, duştan da soğuk akıyor.
