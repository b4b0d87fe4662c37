name: Kalkınma ajansı
units:
- name: Program Yönetimi Birimi
  remit: Destek programlarının ilanı, başvuruların alınması ve değerlendirilmesi
  duties:
  - name: Destek başvuruları
    words: [teklif çağrısı, başvuru rehberi, bağımsız değerlendirici, puan, yedek liste, taahhütname, teknik destek, uygun maliyet]
    requests:
    - Projemiz ön incelemede elenmiş, hangi belgenin eksik olduğunu öğrenmek istiyoruz.
- name: İzleme ve Değerlendirme Birimi
  remit: Desteklenen projelerin izlenmesi, ödemeleri ve kapanışı
  duties:
  - name: Proje izleme
    words: [ara rapor, nihai rapor, ön ödeme, zeyilname, yararlanıcı, izleme ziyareti, görünürlük, bütçe değişikliği]
    requests:
    - Makinenin teslimi geciktiği için uygulama süremizin iki ay uzatılmasını istiyoruz.
- name: Planlama Birimi
  remit: Bölge planı, sektör araştırmaları ve göstergeler
  duties:
  - name: Bölge planı
    words: [sektör raporu, gösterge, çalıştay, öncelik, kümelenme, paydaş, analiz]
    requests:
    - İlçelerin gelişmişlik sıralamasına ilişkin çalışmanızın verilerini rica ederiz.
- name: Yatırım Destek Ofisi
  remit: Yatırımcılara bilgi verilmesi ve izinlerin takibi
  duties:
  - name: Yatırımcı danışmanlığı
    words: [yatırımcı, yer arıyoruz, teşvik, fizibilite, yabancı sermaye, izin süreci]
    requests:
    - İlinizde meyve suyu fabrikası kurmayı düşünüyoruz, hangi avantajlar var?
