name: Adliye
units:
- name: Adli Sicil Bürosu
  remit: Adli sicil ve arşiv kayıtları
  duties:
  - name: Adli sicil
    words: [sabıka, arşiv kaydı, temiz kâğıdı, memnu haklar, silinme, sicil belgesi]
    requests:
    - Yirmi yıl önceki olay hâlâ belgemde çıkıyor, işe almıyorlar.
- name: Müracaat Savcılığı
  other_names: [Soruşturma Bürosu]
  remit: Suç duyuruları ve soruşturmalar
  duties:
  - name: Suç duyurusu
    words: [şüpheli, müşteki, şikâyetçiyim, hakaret, iftira, takipsizlik, ifade, kamu davası, sahtecilik]
    requests:
    - İmzamı taklit ederek senet düzenleyen kişinin cezalandırılmasını istiyorum.
- name: İcra Müdürlüğü
  remit: İcra takipleri, haciz ve satış
  duties:
  - name: İcra takibi
    words: [alacaklı, borçlu, ödeme emri, haciz, kapak hesabı, nafaka, tahliye, ihale, bloke, senet]
    requests:
    - Borcun tamamını yatırdım, maaşımdaki kesintinin durdurulmasını istiyorum.
- name: Tevzi ve Ön Büro
  other_names: [Hukuk Mahkemeleri Ön Bürosu]
  remit: Dava açılışı, dilekçe kabulü ve dosya bilgisi
  duties:
  - name: Dava işlemleri
    words: [duruşma, esas numarası, gerekçeli karar, kesinleşme, istinaf, gider avansı, mazeret, tanık]
    requests:
    - Boşanma kararımın kesinleştiğini gösteren örneği almak istiyorum.
- name: Arabuluculuk ve Uzlaştırma Bürosu
  remit: Uyuşmazlıkların dava dışı çözümü
  duties:
  - name: Arabuluculuk
    words: [arabulucu, uzlaştırmacı, son tutanak, anlaşma, dava şartı, edim, sulh, tahkim]
    requests:
    - Kiracımla mahkemeye gitmeden önce masaya oturmamız gerekiyormuş.
- name: Adli Emanet Memurluğu
  remit: El konulan eşyanın saklanması ve iadesi
  duties:
  - name: Emanet eşyası
    words: [el konulan, müsadere, suç eşyası, iade, emanet makbuzu, muhafaza]
    requests:
    - Beraat ettim, aramada alınan telefonumu geri istiyorum.
- name: Adli Destek ve Mağdur Hizmetleri Müdürlüğü
  remit: Mağdurlara destek, adli yardım ve çocuk teslimi
  duties:
  - name: Mağdur desteği
    words: [velayet, kişisel ilişki, çocuk teslimi, ücretsiz avukat, sosyal inceleme, görüşme odası, mağdur]
    requests:
    - Eski eşim karara rağmen kızımı hafta sonları göstermiyor.
- name: Bilirkişilik Bürosu
  remit: Bilirkişi ve tercüman listeleri
  duties:
  - name: Bilirkişilik
    words: [bilirkişi, tercüman, liste, uzmanlık alanı, yemin, keşif ücreti]
    requests:
    - Makine mühendisiyim, dosyalarda rapor yazmak için listeye girmek istiyorum.
