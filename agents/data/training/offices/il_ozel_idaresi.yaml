name: İl özel idaresi
units:
- name: Yol ve Ulaşım Hizmetleri Müdürlüğü
  other_names: []
  remit: Köy yollarının yapımı, bakımı ve karla mücadele
  duties:
  - name: Köy yolları
    words: [stabilize, asfalt, greyder, çukur, mezra, çamur, parke, malzeme, toz, yayla]
    requests:
    - Mezraya ambulans çıkamıyor, her yer çamur, bir greyder gönderin.
    - Köyümüzün dört kilometrelik bağlantısının asfalt programına alınmasını arz ederim.
    - Köy içine döşenecek kilit taşları ne zaman gelecek acaba?
  - name: Kar ve heyelan
    words: [kar, tipi, kapalı, heyelan, kaya, dozer, mahsur, buz, çığ, tuz]
    requests:
    - Üç gündür kardan mahsuruz, doğumu yakın gelin var, açın.
    - Heyelanla kapanan servis güzergâhının ivedilikle açılmasını rica ederim.
    - Yamaçtan düşen kayalar geçişi daralttı, dozer ne zaman gelir?
  - name: Köprü ve levhalar
    words: [köprü, menfez, büz, bariyer, levha, uçurum, ayna, duvar, viraj, korkuluk]
    requests:
    - Sel büzleri götürdü, traktörle karşıya geçemiyoruz, yenisi konsun.
    - Uçurum kenarındaki viraja bariyer yapılmasını muhtarlık olarak arz ederim.
    - Sapakta köyün tabelası yok, gelenler kayboluyor, diker misiniz?
- name: Su ve Kanal Hizmetleri Müdürlüğü
  other_names: []
  remit: Köylerin içme suyu, kanalizasyon ve arıtma tesisleri
  duties:
  - name: İçme suyu
    words: [kaynak, sondaj, boru, çeşme, susuz, pompa, kaptaj, tanker, isale, patlak]
    requests:
    - Yazın çeşmeler kuruyor, eşekle su taşıyoruz, sondaj vurulsun.
    - Eskiyen isale hattımız için bin metre boru verilmesini arz ederim.
    - Kuyunun pompası yandı, köy iki gündür susuz, usta gelir mi?
  - name: Depo ve klorlama
    words: [depo, klor, bulanık, sızdırma, cihaz, ishal, temizlik, fayans, kapak, tahlil]
    requests:
    - Yağmurdan sonra musluktan çamur akıyor, çocuklar ishal oldu.
    - Numunesi uygunsuz çıkan köylere klorlama cihazı takılmasını rica ederim.
    - Depomuz çatlak, dolan su sabaha boşalıyor, onarır mısınız?
  - name: Kanalizasyon
    words: [lağım, foseptik, vidanjör, tıkanma, rögar, koku, künk, taşma, arıtma, hat]
    requests:
    - Köyün ortak çukuru taştı, pislik bahçelere akıyor, çektirin.
    - Aşağı mahalledeki on hanenin kanalizasyona bağlanmasını arz ederim.
    - Caminin önündeki hat tıkandı, açma aracı gönderebilir misiniz?
- name: İmar ve Kentsel İyileştirme Müdürlüğü
  other_names: []
  remit: Belediye sınırları dışında plan, yapı izni ve denetim
  duties:
  - name: Yapı izinleri
    words: [ev yapma, ruhsat, ahır, proje, iskân, samanlık, izin, fen, çekme, elektrik]
    requests:
    - Emekli oldum, köydeki arsama ev yapacağım, izin gerekiyor mu?
    - Yapacağım elli başlık ahır için ruhsat verilmesini arz ederim.
    - Elektrik bağlatmak için evin uygun olduğuna dair yazı istiyorlar.
  - name: Yerleşik alan ve ifraz
    words: [köy yerleşik alanı, ifraz, tevhit, plan, sınır, parsel, numarataj, terk, harita, adres]
    requests:
    - Arsam köy yerleşik alanının içinde mi, öğrenebilir miyim?
    - Parselimin ekli krokiye göre ikiye ayrılmasını arz ederim.
    - Köydeki evimin kapı numarası yok, ikametimi taşıyamıyorum, verin.
  - name: Kaçak yapılar
    words: [kaçak, mühür, yıkım, bungalov, metruk, konteyner, ceza, taşma, zabıt, harabe]
    requests:
    - Yaylaya izinsiz beton villa dikiyorlar, gelip durdurun lütfen.
    - Köyde tehlike oluşturan metruk evlerin yıktırılmasını rica ederim.
    - Bahçeme koyduğum konteyner mühürlendi, nasıl yasal hâle getiririm?
- name: Ruhsat ve Denetim Müdürlüğü
  other_names: []
  remit: İşyeri, maden ve jeotermal ruhsatları ile denetimleri
  duties:
  - name: İşyeri ruhsatları
    words: [bakkal, kahve, akaryakıt, tesis, açma, devir, mandıra, lokanta, GSM, pansiyon]
    requests:
    - Köyde bakkal açacağım, belgesini nereden ve nasıl alırım?
    - Akaryakıt istasyonumuzun ruhsatının yeni unvana göre düzenlenmesini arz ederiz.
    - Dere kenarındaki lokanta izinsiz çalışıyor, denetler misiniz acaba?
  - name: Ocaklar
    words: [kum, çakıl, taş ocağı, patlatma, sevk fişi, maden, hammadde, kaçak, rödovans, saha]
    requests:
    - Geceleri ırmaktan kamyon kamyon kum çekiyorlar, izinleri var mı?
    - Kum çakıl ocağımızın ruhsat süresinin uzatılmasını arz ederiz.
    - Ocaktaki patlatmalar evlerimizi sarsıyor, sınırını aşmış mı bakın.
  - name: Jeotermal ve kaynak
    words: [kaplıca, sıcak su, maden suyu, arama, kuyu, idare payı, termal, şişeleme, debi, işletme]
    requests:
    - Tarlamdan sıcak su çıktı, serada kullanabilir miyim acaba?
    - Ekli koordinatlar için jeotermal arama ruhsatı verilmesini arz ederiz.
    - Termal otelimizin bu yılki idare payı nasıl hesaplandı?
- name: Tarımsal Hizmetler Müdürlüğü
  other_names: []
  remit: Sulama tesisleri, göletler ve kırsal üretim destekleri
  duties:
  - name: Sulama kanalları
    words: [ark, kanal, kapalı sistem, bent, beton, savak, sulama, kaçak, vana, tarla]
    requests:
    - Ark toprak olduğundan su bahçelere varmıyor, beton yapılsın.
    - Selde yıkılan sulama bendinin onarılmasını muhtarlık olarak arz ederim.
    - Kapalı sisteme bizim tarlalar da bağlanabilir mi acaba?
  - name: Göletler
    words: [gölet, sıvat, yalak, hayvan, mil, gövde, havuz, çit, kuruma, kepçe]
    requests:
    - Yaylada hayvanların içeceği su yok, bir gölet kazılsın.
    - Mille dolan göletimizin sezon öncesinde temizlenmesini arz ederim.
    - Sürü için birkaç sac yalak verebilir misiniz acaba?
  - name: Üretim destekleri
    words: [fidan, tohum, sera, kovan, makine, selektör, yem, çilek, dağıtım, katkı]
    requests:
    - Dağıtılan ceviz fidanlarından ben de almak istiyorum, nasıl yazılırım?
    - Köyümüze ortak kullanılacak tohum eleme makinesi verilmesini arz ederim.
    - Sera için katkı payını yatırdım, malzeme hâlâ gelmedi.
- name: Çevre Koruma ve Kontrol Müdürlüğü
  other_names: []
  remit: Köylerde çöp toplama, ilaçlama ve çevre temizliği
  duties:
  - name: Köy çöpleri
    words: [çöp, konteyner, kamyon, koku, döküntü, toplama, kül, poşet, yığın, varil]
    requests:
    - Kamyon köye on beş gündür uğramadı, her yer koktu.
    - Yazın artan nüfus için beş konteyner verilmesini arz ederim.
    - Dere yatağına dökülen eski çöp yığınını kaldırır mısınız?
  - name: İlaçlama
    words: [sinek, kene, sivrisinek, ilaç, gübrelik, fare, larva, haşere, bataklık, sisleme]
    requests:
    - Karasinekten sofraya oturamıyoruz, ilaç arabası köye de gelsin.
    - Çeltik alanlarına yakın köylerde larva mücadelesi yapılmasını rica ederim.
    - Okul bahçesinde kene gördük, ilaçlama yapılabilir mi acaba?
  - name: Sahipsiz hayvanlar
    words: [köpek, sürü, barınak, başıboş, saldırı, kısırlaştırma, bırakma, yaralı, toplama, mama]
    requests:
    - Şehirden getirip bırakılan köpekler kuzularımıza saldırıyor, toplayın.
    - Köy okulu çevresindeki başıboş hayvanların barınağa alınmasını rica ederim.
    - Yol kenarında yaralı bir köpek yatıyor, alır mısınız?
- name: Emlak ve İstimlak Müdürlüğü
  other_names: []
  remit: İdare taşınmazlarının kiralanması, satışı, tahsisi ve kamulaştırma
  duties:
  - name: Kiralama
    words: [iş hanı, dükkân, kira, lojman, sözleşme, artış, kiracı, tahliye, büro, ihale]
    requests:
    - İş hanınızdaki boş büroyu tutmak istiyorum, kirası nedir?
    - Kiracısı olduğum dükkânın sözleşmesinin uzatılmasını arz ederim.
    - Bu yılki kira artışı çok yüksek, yeniden bakılır mı?
  - name: Satış ve tahsis
    words: [arsa, eski okul, satış, tahsis, hisse, devir, tapu, bina, açık artırma, bedel]
    requests:
    - Bahçeme bitişik arsanız satılık mı, almak istiyorum ben.
    - Boş duran eski okulun muhtarlığımıza tahsisini arz ederim.
    - İhaleden aldığım yerin parasını ödedim, tapusu ne zaman verilir?
  - name: Kamulaştırma
    words: [istimlak, bedel, el atma, tarla, uzlaşma, irtifak, kıymet, genişletme, muvafakat, şerh]
    requests:
    - Yol genişlerken tarlamın bir dönümü gitti, parasını istiyorum.
    - Depo yapılan taşınmazımın kamulaştırılmasını saygılarımla arz ederim.
    - Biçilen bedel çok düşük, uzlaşmada artırılması mümkün mü?
- name: Plan Proje Yatırım ve İnşaat Müdürlüğü
  other_names: []
  remit: Kamu binaları ile köy ortak yapılarının proje ve yapımı
  duties:
  - name: Köy ortak yapıları
    words: [köy konağı, taziye evi, fırın, gasilhane, çimento, oyun parkı, durak, mezarlık duvarı, şadırvan, çatı]
    requests:
    - Cenazede toplanacak yerimiz yok, bir taziye evi yapılsın.
    - Köy konağının çatısı için malzeme verilmesini arz ederim.
    - Çocuklar servisi yağmurda bekliyor, kapalı durak yapar mısınız?
  - name: Kamu binaları
    words: [okul, karakol, sağlık evi, onarım, keşif, proje, ödenek, restorasyon, güçlendirme, maliyet]
    requests:
    - Ödeneği aktarılan karakol onarımının projesinin hazırlanmasını rica ederim.
    - Köy okulunun tadilatı yarım kaldı, eylüle yetişecek mi?
    - Sağlık evinin duvarları çatladı, keşfe mühendis gönderin lütfen.
  - name: Yüklenici işlemleri
    words: [hakediş, kabul, süre uzatımı, fiyat farkı, iş artışı, yer teslimi, müteahhit, kesin hesap, eksik, şantiye]
    requests:
    - Tamamlanan okul inşaatının kesin kabulünün yapılmasını arz ederiz.
    - Kış yüzünden iki ay çalışamadık, süre eklenir mi?
    - Üçüncü hakedişimiz bir aydır kontrolde bekliyor, imzalanmasını istiyoruz.
