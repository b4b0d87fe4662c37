name: Çevre, şehircilik ve iklim değişikliği il müdürlüğü
units:
- name: Çevre Yönetimi ve Denetimi Şubesi
  other_names: []
  remit: Hava, su, toprak kirliliği ve atıkların denetimi
  duties:
  - name: Hava ve gürültü
    words: [baca, duman, toz, filtre, koku, emisyon, gürültü, is, egzoz, kül]
    requests:
    - Fabrika geceleri filtreyi kapatıyor, sabah arabaların üstü kül içinde oluyor, ölçün.
    - Taş kırma tesisinden yayılan tozun önlenmesi için denetim yapılmasını arz ederim.
    - Santralin fanları sabaha kadar uğulduyor, bunun yasal bir sınırı yok mu?
  - name: Su kirliliği
    words: [dere, köpük, deşarj, balık ölümü, karasu, atık su, numune, siyah, boru, göl]
    requests:
    - Çay iki gündür simsiyah akıyor, balıklar kıyıya vurdu, gelip numune alın.
    - Zeytinyağı tesisinin karasuyunu dereye bıraktığı tespit edilmiş olup gereğini rica ederim.
    - Otelin arkasından denize bir boru uzanıyor, ne akıttıklarına bakar mısınız acaba?
  - name: Atık yönetimi
    words: [tehlikeli atık, varil, beyan, MoTAT, atık yağ, gömme, plan, sıfır atık, cüruf, geçici depolama]
    requests:
    - Ormanın kenarına onlarca varil bırakılmış, içinden keskin kokulu bir sıvı sızıyor.
    - Tesisimize ait endüstriyel atık yönetim planının onaylanmasını saygılarımızla arz ederiz.
    - Tamirhanemde biriken yanık yağı kime vermeliyim, beyanı nasıl yapacağım, bilmiyorum hiç.
- name: ÇED ve Çevre İzinleri Şubesi
  other_names: []
  remit: Çevresel etki değerlendirmesi, çevre izin ve lisansları
  duties:
  - name: ÇED süreci
    words: [ÇED, halk toplantısı, maden, proje dosyası, ocak, santral, etki, itiraz, duyuru, kapasite]
    requests:
    - Köyümüzün üstüne taş ocağı açılacakmış, bize soran olmadı, toplantı ne zaman?
    - Rüzgâr santraline ait proje tanıtım dosyamızın incelenmesini saygılarımızla arz ederiz.
    - Anılan maden projesine ilişkin kurum görüşümüz ekte olup değerlendirilmesini rica ederim.
  - name: Kapsam yazıları
    words: [muafiyet, kapsam dışı, eşik, görüş, atölye, teşvik, ruhsat için, kümes, liste, değerlendirme]
    requests:
    - Küçük bir mobilya atölyesi açıyorum, belediye sizden muafiyet yazısı istedi, verir misiniz?
    - Kuracağımız kümesin yönetmelik kapsamı dışında olduğuna dair yazı verilmesini arz ederiz.
    - Tesisi devraldık, eski firmaya verilen kapsam dışı yazısı bizim için geçerli mi?
  - name: İzin ve lisans
    words: [geçici faaliyet, lisans, uygunluk yazısı, izin belgesi, geri kazanım, yenileme, danışman, e-izin, iptal, taşıma]
    requests:
    - Plastik geri kazanım tesisimiz için il müdürlüğü uygunluk yazısı verilmesini arz ederiz.
    - Geçici faaliyet belgemiz haftaya bitiyor, ölçümler yetişmedi, ek süre alabilir miyiz?
    - Başvurumuz sistemden üçüncü kez iade edildi, eksiğin ne olduğunu anlayamadık, açıklayın.
- name: Millî Emlak Müdürlüğü
  other_names: []
  remit: Hazine taşınmazlarının satışı, kiralanması, tahsisi ve korunması
  duties:
  - name: Satış işlemleri
    words: [hazine arazisi, 2B, satın alma, rayiç, taksit, hisse, ihale, tapu, hak sahibi, bedel]
    requests:
    - Kırk yıldır ektiğimiz yer devletin üstüne kayıtlı, parasını verip alabilir miyiz?
    - Parselimdeki Hazine hissesinin tarafıma doğrudan satılmasını saygılarımla arz ederim.
    - 2B taksitlerimin hepsini bitirdim, tapumu ne zaman vereceksiniz, öğrenmek istiyorum artık.
  - name: Kira ve tahsis
    words: [kiralama, tahsis, irtifak, ön izin, ağaçlandırma, lavanta, kıyı, sözleşme, kullanma izni, devir]
    requests:
    - Köydeki boş devlet arazisine lavanta dikmek istiyorum, kiralamak mümkün mü acaba?
    - Ekli krokideki taşınmazın karakol yapılmak üzere kurumumuza tahsisini rica ederim.
    - Yatırımımız geciktiğinden ön izin süremizin bir yıl uzatılmasını saygıyla arz ederiz.
  - name: Ecrimisil
    words: [ecrimisil, işgal, tahliye, ihbarname, fuzuli, kullanım bedeli, çevirme, tespit, düzeltme, şezlong]
    requests:
    - Hiç ekmediğim yer için beş yıllık kullanım parası istemişsiniz, yanlışlık var.
    - Adıma düzenlenen ecrimisil ihbarnamesinin düzeltilmesini saygılarımla arz ve talep ederim.
    - Bir şahıs devletin arsasını telle çevirip otopark işletiyor, haberiniz var mı?
- name: Altyapı ve Kentsel Dönüşüm Şubesi
  other_names: []
  remit: Riskli yapılar, dönüşüm alanları ve kira yardımları
  duties:
  - name: Riskli yapılar
    words: [karot, riskli, çürük, teknik heyet, deprem, tahliye, yıkım, şerh, lisanslı kuruluş, itiraz]
    requests:
    - Binamıza çürük raporu verilmiş ama numune yanlış yerden alındı, heyet baksın.
    - Yıkılan binamızın tapusundaki riskli yapı belirtmesinin kaldırılmasını saygıyla arz ederim.
    - Apartmanın depreme dayanıklılığını ölçtürmek için tek başıma başvurabilir miyim, bilmek istiyorum.
  - name: Kira ve kredi desteği
    words: [kira yardımı, taşınma, faiz desteği, hibe, kiracı, malik, kredi, ödeme, IBAN, on sekiz ay]
    requests:
    - Evimiz yenilenmek için yıkıldı, aylık destek üç aydır yatmıyor, kirada zorlanıyoruz.
    - Dönüşüm kredisi faiz desteğinden yararlandırılmamı saygılarımla arz ve talep ederim.
    - Boşaltılan binada kiracıydım, taşınma parası için hangi belgeleri getirmem gerekiyor acaba?
  - name: Pay satışı ve alanlar
    words: [pay satışı, çoğunluk, rezerv alan, uzlaşma, müteahhit, fesih, malik, riskli alan, kura, sözleşme]
    requests:
    - Müteahhit binayı yıktı, bir yıldır çivi çakmadı, sözleşmeyi nasıl bozabiliriz acaba?
    - Çoğunluk kararına katılmayan malikin payının satışa çıkarılmasını saygılarımızla arz ederiz.
    - Mahallemiz rezerv alan olmuş diyorlar, evim sınırın içinde kalıyor mu acaba?
- name: Yapı Denetimi ve Malzemeleri Şubesi
  other_names: []
  remit: Yapı denetim kuruluşları, malzeme denetimi ve müteahhitlik
  duties:
  - name: Denetim kuruluşları
    words: [denetçi, YİBF, firma ataması, fesih, şantiye, hizmet bedeli, demir, kontrol, istifa, seviye]
    requests:
    - Atanan firma inşaata hiç uğramıyor, beton kimse bakmadan dökülüyor, şikâyetçiyim kendilerinden.
    - Denetçi mühendis olarak çalıştığım kuruluştan ayrılışımın sisteme işlenmesini saygıyla arz ederim.
    - İnşaatımıza sistemden hâlâ firma atanmadı, ruhsat alamıyoruz, ne kadar sürer acaba?
  - name: Malzeme denetimi
    words: [hazır beton, çimento, tuğla, laboratuvar, dayanım, CE, yalıtım, numune, santral, mikser]
    requests:
    - Gelen beton elde ufalanıyor, santralin ürününden numune alınmasını istiyorum, lütfen gelin.
    - Laboratuvarımızın izin belgesine yeni deneylerin eklenmesini saygılarımızla arz ederiz.
    - Nalburda işaretsiz yalıtım levhası satılıyor, bunlar standarda uygun mu, bakar mısınız?
  - name: Müteahhitlik belgesi
    words: [yetki belgesi, YAMBİS, grup, sınıf, iş deneyimi, geçici, şantiye şefi, usta, ciro, numara]
    requests:
    - Kendi arsama tek ev yapacağım, geçici müteahhit numarası almam gerekiyormuş, nasıl?
    - Ekli iş deneyimlerimize göre yetki belgesi grubumuzun yükseltilmesini saygıyla arz ederiz.
    - Haberim olmadan beş inşaatta şantiye şefi görünüyorum, kayıtların silinmesini istiyorum hemen.
- name: İmar ve Planlama Şubesi
  other_names: []
  remit: Üst ölçekli planlar, kıyılar, etütler ve yapı kayıt
  duties:
  - name: Yapı kayıt belgesi
    words: [imar barışı, yapı kayıt, iptal, güncelleme, bedel, iade, metrekare, uydu, beyan, başvuru]
    requests:
    - İmar barışında parsel numarasını yanlış yazmışım, belgeyi düzeltmem mümkün mü acaba?
    - İptal edilen yapı kayıt belgesi için ödediğim bedelin iadesini arz ederim.
    - Komşu geçen yıl yaptığı eve eski diye belge almış, uydudan bakın.
  - name: Kıyı işlemleri
    words: [kıyı kenar, sahil şeridi, iskele, dolgu, kumsal, çizgi, pafta, göl kıyısı, aktarma, komisyon]
    requests:
    - Arsam denize yakın, kıyı çizgisi tam olarak nereden geçiyor, öğrenebilir miyim?
    - Yapılacak iskeleye ait plan teklifimizin incelenmesini saygılarımızla arz ve talep ederiz.
    - Dava konusu yere ait onaylı kıyı kenar paftasının gönderilmesi rica olunur.
  - name: Plan ve etüt
    words: [yüz binlik, jeolojik etüt, askı, çevre düzeni, sondaj, mikrobölgeleme, plan, onay, itiraz, önlemli alan]
    requests:
    - Askıdaki yüz binlik planda köyümüz sanayi alanı olmuş, buna karşı çıkıyoruz.
    - Plana esas jeolojik etüt raporumuzun onaylanmasını saygılarımızla arz ve talep ederiz.
    - Sondajlara pazartesi başlıyoruz, arazi kontrolü için mühendisiniz gelebilir mi acaba oraya?
- name: Tabiat Varlıklarını Koruma Şubesi
  other_names: []
  remit: Doğal sitler, anıt ağaçlar ve mağaraların korunması
  duties:
  - name: Doğal sit izinleri
    words: [sit, derece, komisyon, hassas alan, izin, çit, bungalov, statü, şerh, koruma]
    requests:
    - Tarlam doğal sitte kalıyormuş, etrafına çit çekip kulübe koyabilir miyim acaba?
    - Sit alanından geçecek içme suyu hattının komisyonda görüşülmesini rica ederim.
    - Parselimin koruma derecesinin yeniden değerlendirilmesini saygılarımla arz ve talep ederim.
  - name: Anıt ağaç ve mağaralar
    words: [anıt ağaç, çınar, asırlık, mağara, tescil, sarkıt, kovuk, budama, şelale, yaş]
    requests:
    - Köy meydanındaki beş yüz yıllık çınar içten çürüyor, kurtarılmasını istiyoruz sizden.
    - Arazimizde bulunan mağaranın incelenerek tescil edilmesini saygılarımla arz ederim.
    - Tescilli ağacın dalı çatıma dayandı, kestirmek için kimden izin almalıyım acaba?
  - name: Korunan alan ihlalleri
    words: [tahribat, kepçe, kumul, kaçak yol, kaplumbağa, kamp, koy, ihbar, kum alma, eski hâle getirme]
    requests:
    - Koruma altındaki koya kepçe girmiş, yol açıyorlar, hemen durdurulması gerekiyor bunun.
    - Kumullarda tespit edilen izinsiz yapılar hakkında işlem yapılmasını önemle rica ederim.
    - Kaplumbağaların yumurtladığı sahile arabayla girip ateş yakıyorlar, engel olunamaz mı acaba?
- name: Proje ve Yapım Şubesi
  other_names: []
  remit: Kamu binalarının projeleri, yapımı, hasar tespiti ve iskân
  duties:
  - name: Kamu yapıları
    words: [keşif, yaklaşık maliyet, kontrollük, hizmet binası, hakediş, kabul, proje, onarım, teknik eleman, metraj]
    requests:
    - Hizmet binamızın çatı onarımı için yaklaşık maliyet hazırlanmasını rica ederim.
    - Yaptığımız hükümet konağı bitti, kabul heyeti ne zaman gelecek, bekliyoruz hâlâ.
    - Kurumumuzda mühendis yok, tadilat işini kontrol edecek birini görevlendirebilir misiniz acaba?
  - name: Hasar tespiti
    words: [ağır hasar, az hasar, çatlak, deprem, karekod, askı listesi, orta hasar, kolon, yeniden inceleme, tespit]
    requests:
    - Kolonlarımız patladığı hâlde binaya az hasarlı yazılmış, tekrar gelip bakın lütfen.
    - Depremden sonra köyümüzde incelenmeyen evler için ekip gönderilmesini saygıyla arz ederim.
    - Sigorta evimin hasar durumunu gösteren resmî yazı istiyor, nereden alabilirim acaba?
  - name: İskân ve köy konutları
    words: [tip proje, köy evi, iskân, göçmen, baraj, yeniden yerleşim, konut kredisi, takyit, borçlandırma, göçebe]
    requests:
    - Köyde ev yapacağım, ücretsiz hazır proje veriyormuşsunuz, nasıl alabilirim acaba bunu?
    - Evimiz baraj suları altında kalacağından devlet eliyle iskân edilmemizi arz ederiz.
    - Göçmen konutumun borcu bitti, tapudaki satılamaz kaydının kaldırılmasını istiyorum artık sizden.
