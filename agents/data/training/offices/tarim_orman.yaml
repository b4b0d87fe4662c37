name: İl tarım ve orman müdürlüğü
units:
- name: Bitkisel Üretim ve Bitki Sağlığı Şubesi
  other_names: []
  remit: Bitkisel üretim destekleri, hastalık ve zararlılarla mücadele
  duties:
  - name: Çiftçi kaydı
    words: [ÇKS, mazot, gübre desteği, prim, dekar, icmal, çiftçi belgesi, ekim, beyan, parsel]
    requests:
    - Herkesin mazot parası yattı, benimki gelmedi, dosyamda bir eksik mi var acaba?
    - Kiraladığım iki tarlanın bu yılki çiftçi kaydıma eklenmesini saygılarımla arz ederim.
    - Kredi başvurusunda bulunan üreticinin ekili alan bilgilerinin şubemize bildirilmesini rica ederiz.
  - name: Zararlılarla mücadele
    words: [kurt, mantar, süne, çekirge, yaprak, ilaç, kuruma, leke, tuzak, reçete]
    requests:
    - Kirazların yaprakları kıvrılıp kararıyor, ne atacağımı bilmiyorum, bir mühendis gelip baksın.
    - Köyümüz arazisinde çoğalan çekirgelere karşı mücadele başlatılmasını muhtarlık olarak arz ederim.
    - Zeytinlerin içi kurtlu çıkıyor, bu yıl sinek için tuzak dağıtılacak mı acaba?
  - name: Tohum ve bayiler
    words: [tohum, fidan, bayi, sertifikalı, çimlenme, sahte gübre, fide, etiket, zirai ilaç, numune]
    requests:
    - Aldığım mısırın yarısı topraktan çıkmadı, satan dükkândan şikâyetçiyim, çuvalı da duruyor.
    - Açacağım zirai ilaç bayisi için izin belgesi verilmesini saygılarımla arz ederim.
    - Yetiştirdiğim ceviz fidanlarını sertifikalı satabilmek için hangi işlemleri yapmam gerekiyor acaba?
- name: Hayvan Sağlığı ve Yetiştiriciliği Şubesi
  other_names: []
  remit: Hayvan hastalıkları, kayıt, sevk ve hayvancılık destekleri
  duties:
  - name: Hastalık ve aşı
    words: [şap, aşı, karantina, kuduz, brusella, telef, salya, yavru atma, veteriner, tazminat]
    requests:
    - İneklerin ağzından salya akıyor, topallıyorlar, komşununkiler de başladı, acele veteriner gönderin.
    - Verem nedeniyle kestirilen üç sığırımın tazminatının ödenmesini saygılarımla arz ve talep ederim.
    - Koyunlar peş peşe yavru atıyor, bizim köye aşıya ne zaman geleceksiniz?
  - name: Küpe ve sevk
    words: [küpe, sevk, pasaport, çip, işletme numarası, düşüm, nakil, dana, kayıt, satış]
    requests:
    - Yeni doğan dört buzağının kulağına hâlâ numara takılmadı, ne zaman gelirsiniz acaba?
    - Başka ile götüreceğim otuz koyun için sevk raporu verilmesini saygıyla arz ederim.
    - Geçen yıl sattığım dana hâlâ benim üstümde görünüyor, kayıttan düşer misiniz lütfen?
  - name: Hayvancılık destekleri
    words: [buzağı desteği, süt primi, kovan, çoban, anaç, arı, yem bitkisi, sürü, tohumlama, konaklama]
    requests:
    - On iki buzağım vardı, sekizinin parası yattı, kalanı neden ödenmedi öğrenmek istiyorum.
    - Yüz elli kovanım için arıcılık desteğinden yararlandırılmamı saygılarımla arz ve talep ederim.
    - Sürüme sigortalı çoban tuttum, bunun için verilen paraya nasıl başvurabilirim acaba?
- name: Gıda ve Yem Şubesi
  other_names: []
  remit: Gıda ve yem işletmelerinin kaydı, onayı ve denetimi
  duties:
  - name: Gıda denetimi
    words: [bozuk, küf, zehirlenme, tarihi geçmiş, hile, lokanta, böcek, sahte bal, hijyen, '174']
    requests:
    - Dün yediğimiz dönerden ailece zehirlendik, o dükkânın mutfağına bir bakılmasını istiyorum.
    - Markette tarihi geçmiş yoğurtların üstüne yeni etiket yapıştırıyorlar, fotoğrafını da çektim.
    - Yurdumuzda verilen yemeklerden numune alınarak sonucunun bildirilmesi hususunda gereğini rica ederim.
  - name: İşletme kaydı
    words: [kayıt belgesi, onay, imalathane, mandıra, karekod, etiket, pastane, ihracat, sertifika, üretim izni]
    requests:
    - Evde yaptığım reçelleri internetten satmak istiyorum, sizden belge almam gerekiyor mu?
    - Kurduğumuz peynir imalathanesine işletme onay belgesi verilmesini saygılarımızla arz ve talep ederiz.
    - Yurt dışına kuru kayısı göndereceğiz, gümrük sağlık sertifikası istiyor, kaç günde çıkar?
  - name: Yem kontrolü
    words: [yem, küspe, protein, çuval, kepek, karma, toksin, rasyon, silaj, mama]
    requests:
    - Aldığım çuvalların içi küflü çıktı, hayvanlar ağzına sürmüyor, tahlil ettirmek istiyorum.
    - Açacağımız yem satış deposunun kayıt altına alınmasını saygılarımızla arz ve talep ederiz.
    - Küspenin üstünde yazan protein oranı doğru mu, numune alıp bakabilir misiniz acaba?
- name: Arazi Toplulaştırma ve Tarımsal Altyapı Şubesi
  other_names: []
  remit: Tarım arazilerinin korunması, devri ve toprak işleri
  duties:
  - name: Tarım dışı kullanım
    words: [bağ evi, tarım dışı, marjinal, GES, hobi bahçesi, toprak koruma, depo, prefabrik, izin, vasıf]
    requests:
    - Tarlama küçük bir ev koymak istiyorum, en az kaç dönüm olması gerekiyor?
    - Güneş santrali kurulacak parselin arazi sınıfının belirlenerek tarafımıza bildirilmesini arz ederiz.
    - Ovadaki verimli yeri parça parça çevirip prefabrik dolduruyorlar, buna kim dur diyecek?
  - name: Satış ve miras
    words: [hisse, bölünme, miras, satış izni, ifraz, yeter gelirli, dönüm, kardeş, tapu, ehil mirasçı]
    requests:
    - Babadan kalan kırk dönümü dört kardeş bölüşmek istiyoruz, tapu size yönlendirdi.
    - Ekli listedeki parsellerin hisse satışına uygun olup olmadığının bildirilmesini rica ederim.
    - İki tarlamdan yalnızca birini satacağım, bütünlük bozulur diyorlar, izin verir misiniz?
  - name: Toprak ve sulama
    words: [toprak tahlili, drenaj, çorak, tuzluluk, tesviye, taş toplama, erozyon, damlama, taban suyu, blok]
    requests:
    - Tarlamın yüzü bembeyaz tuz oldu, hiçbir şey bitmiyor, nasıl ıslah edebilirim?
    - Bahçemden alınan toprak örneklerinin tahlil edilmesini saygılarımla arz ve talep ederim.
    - Toplulaştırmada bana düşen yer taşlık ve su tutuyor, düzeltilmesini istiyorum artık.
- name: Çayır, Mera ve Yem Bitkileri Şubesi
  other_names: []
  remit: Meraların tespiti, korunması, ıslahı ve kiralanması
  duties:
  - name: Mera tecavüzü
    words: [otlak, sürme, çevirme, işgal, köy malı, ağıl, çit, tecavüz, yabancı sürü, moloz]
    requests:
    - Köyün ortak otlağını biri sürüp arpa ekmiş, hayvanları salacak yer kalmadı.
    - Mera parseline yapılan ağılın kaldırılması için işlem başlatılmasını saygıyla arz ederim.
    - Başka köyün sürüleri izinsiz bizim tarafta yayılıyor, bunu nasıl engelleyebiliriz acaba?
  - name: Yayla kiralama
    words: [yayla, göçer, kira, otlatma, kışlak, sezon, sürü, çıkış tarihi, kapasite, ihale]
    requests:
    - Altı yüz koyunum var, yazın çıkacak bir yayla kiralamak istiyorum, boş var mı?
    - Göçer ailelere kışlak ayrılması hususunda gereğini birliğimiz adına saygıyla arz ederiz.
    - Bu yıl hayvanları dağa hangi tarihte çıkarabiliriz, yasak ne zaman kalkıyor?
  - name: Islah ve tahsis
    words: [ıslah, gölgelik, sıvat, diken, ot bedeli, tahsis amacı, gübreleme, sınır, tahdit, kaşınma kazığı]
    requests:
    - Otlağı diken bastı, ot kalmadı, gübreleyip gölgelik ve sıvat yapar mısınız?
    - Okul yapılacak alanın mera vasfından çıkarılması için işlem başlatılmasını rica ederim.
    - Dedemin tarlası ölçümde köyün otlağına katılmış, sınırın yeniden bakılmasını istiyorum ben.
- name: Balıkçılık ve Su Ürünleri Şubesi
  other_names: []
  remit: Su ürünleri avcılığı, yetiştiriciliği ve kontrolleri
  duties:
  - name: Av ruhsatları
    words: [tekne, ruhsat, olta, amatör, vize, balıkçı, motor, ağ, tezkere, boy]
    requests:
    - Yedi metrelik kayığımın av ruhsatının süresi doldu, yenilemek için ne getireyim?
    - Satın aldığım balıkçı teknesinin tezkeresinin adıma düzenlenmesini saygılarımla arz ederim.
    - Hafta sonları gölde olta atıyorum, bunun için belge almam şart mı acaba?
  - name: Kaçak avcılık
    words: [yasak, trol, elektrik, dinamit, küçük boy, ölü balık, el koyma, serpme, üreme, ihbar]
    requests:
    - Geceleri ırmağa elektrik verip ne varsa topluyorlar, yavru bile kalmadı, yakalayın.
    - Denetimde el konulan ağlarımın tarafıma geri verilmesini saygılarımla arz ve talep ederim.
    - Tezgâhlarda parmak kadar lüfer satılıyor, bunun bir boy sınırı yok mu?
  - name: Yetiştiricilik
    words: [alabalık, kafes, havuz, yavru, çiftlik, kuluçkahane, midye, su kiralama, kapasite, sazan]
    requests:
    - Arazimden geçen kaynakta alabalık havuzu kurmak istiyorum, nereden başlamam gerekiyor acaba?
    - Barajdaki kafes tesisimizin kapasitesinin artırılmasına izin verilmesini saygılarımızla arz ederiz.
    - Köyümüzün göletine bu yıl da sazan yavrusu bırakılmasını muhtar olarak istiyorum.
- name: Kırsal Kalkınma ve Örgütlenme Şubesi
  other_names: []
  remit: Kırsal yatırım hibeleri, kooperatifler ve üretici birlikleri
  duties:
  - name: Yatırım hibeleri
    words: [hibe, yüzde elli, soğuk hava, proje, genç çiftçi, makine, paketleme, ödeme talebi, tesis, puan]
    requests:
    - Köyde soğuk hava deposu kurmak istiyorum, yarısını devlet veriyormuş, nasıl başvururum?
    - Tamamlanan paketleme tesisimize ait hibe ödemesinin yapılmasını saygılarımızla arz ve talep ederiz.
    - Ziraat mezunuyum, köyüme dönüp iş kuracağım, projem neden yedekte kaldı acaba?
  - name: Kooperatifler
    words: [kooperatif, ortak, genel kurul, ana sözleşme, temsilci, tasfiye, birlik, aidat, yönetim, kuruluş]
    requests:
    - On kadın birleşip ürünlerimizi ortak satmak istiyoruz, kooperatifi nasıl kurarız acaba?
    - Olağan genel kurul toplantımıza Bakanlık temsilcisi görevlendirilmesini saygılarımızla arz ederiz.
    - Başkan süt paralarını dağıtmıyor, defterleri de göstermiyor, ortaklar olarak denetim istiyoruz.
  - name: Örgüt kredileri
    words: [kredi, erteleme, borç, tank, ortak makine, ipotek, taksit, derece, kefil, devir]
    requests:
    - Ortaklar olarak aldığımız inek kredisinin taksitini ödeyemiyoruz, erteleme çıkar mı acaba?
    - Birliğimizin derecelendirme belgesinin düzenlenmesi hususunda gereğini saygılarımızla arz ve talep ederiz.
    - Projeden kalan borcumu kapattım, tarlamın üzerindeki ipoteğin artık kaldırılmasını istiyorum sizden.
- name: Koordinasyon ve Tarımsal Veriler Şubesi
  other_names: []
  remit: Tarım istatistikleri, afet tespitleri, çiftçi eğitimi ve yayım
  duties:
  - name: Afet tespiti
    words: [dolu, don, kuraklık, sel, hasar, TARSİM, zarar, fırtına, eksper, poliçe]
    requests:
    - Dün geceki don bütün kayısı çiçeğini yaktı, gelip zararımızı yazar mısınız?
    - Doludan etkilenen köylerde hasar tespiti yapılarak sonucunun bildirilmesini önemle rica ederim.
    - Sel ekinimi götürdü, sigortam da yoktu, bankaya vermek için tutanak istiyorum.
  - name: Veriler ve maliyet
    words: [verim, rekolte, maliyet, istatistik, fiyat, ekiliş, münavebe, net gelir, ton, cetvel]
    requests:
    - Kamulaştırma davasına esas olmak üzere buğdayın dekar başına maliyetinin bildirilmesi rica olunur.
    - Tezim için ildeki son on yılın elma üretim rakamlarını alabilir miyim acaba?
    - Bu sezon fındıkta ne kadar ürün bekleniyor, tahmin çalışması açıklandı mı acaba?
  - name: Çiftçi eğitimi
    words: [budama kursu, tarla günü, danışman, eğitim, sertifika, broşür, seminer, aşılama, kadın çiftçi, gezi]
    requests:
    - Ağaçlarımı kendim budamayı öğrenmek istiyorum, bu kış kurs açılacak mı acaba?
    - Köyümüz kadınlarına mantar yetiştiriciliği eğitimi verilmesini muhtarlık olarak saygıyla arz ederim.
    - Tarım danışmanı yetki belgemin süresi doluyor, yenilemek için ne yapmam gerekiyor?
