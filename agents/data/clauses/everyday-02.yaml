- subject: Köy yolu
  text: |-
    Sayın Kaymakamım, ben yetmiş dört yaşında bir çiftçiyim. Bizim mezranın yolu martta kaydı, o gün bugündür süt arabası gelemiyor. Güğümleri iki kilometre eşekle indiriyoruz. Muhtar 3 Nisan'da dilekçe vermiş, mühendisler gelip fotoğraf çekmiş, sonra ses seda yok. Bu devirde bu çile reva mıdır?
    {dilekce|Bir günlüğüne kepçeyi bize yollayın}. {bilgi_edinme|Bu sene köy yollarına ayrılan ödenekten hangi köye ne düştüğünü de bir yazıverin}. Hürmet ederim.
- text: |-
    Merhaba, geçen ay internetten şikâyet bırakmıştım. İki gün sonra şikâyet ettiğim fırıncı kapıma dayandı, yazdıklarımı kelime kelime biliyordu. İki çocukla yalnız yaşayan bir kadınım, başıma bir şey gelse hesabını kim verecek? {kisisel_veri|Adımın ve adresimin bu adama nasıl ulaştığını açıklayın}. Bacası hâlâ tütüyor, {dilekce|filtreyi de taktırın artık}. Beni aramayın, yazılı cevap verin.
- subject: Haber için sorular
  text: |-
    İyi çalışmalar, sağlık muhabiriyim. Okurlarımız MR için beş ay sonraya gün verildiğini söylüyor, elimde üç randevu fişi var. Haberi sizin rakamlarınız olmadan yayımlamak istemem.
    1. {bilgi_edinme|Hastanede çalışır durumda kaç MR cihazı bulunuyor}?
    2. {bilgi_edinme|Şu an sırada bekleyen hasta sayısı nedir}?
    3. {bilgi_edinme|Cihazlar bu yıl kaç gün arızalı kaldı}?
    Perşembe öğlene kadar dönerseniz yanıtınıza aynen yer veririm.
- text: |-
    Kayıt dondurmak için 2 Şubat'ta form verdim, danışmanım da imzaladı. Sistemde hâlâ aktif görünüyorum, üstelik devamsızlık işliyor. Annem kemoterapi gördüğü için memleketteyim, okula gelip kapı kapı dolaşamıyorum. Sekreterlik kurula sor diyor, kurul sekreterliğe. Ben kime derdimi anlatayım? {dilekce|Dilekçeme ne olduğunu biri bana söyleyebilir mi}? Okul numaram formun üstünde var.
- text: |-
    Şikâyetiniz hangi birimle ilgili? Zabıta
    Olay nerede oldu? Salı pazarı, balıkçıların sırası
    Ne oldu? Üç kilo diye aldığım portakal evde iki kilo iki yüz gram geldi. Geri gidince tezgâhtar üstüme yürüdü. Komşum da aynı şeyi yaşamış.
    Bizden ne bekliyorsunuz? {dilekce|Pazardaki terazilerin tek tek kontrol edilmesini}.
    Bilgileriniz gizli tutulsun mu? Evet
- subject: Burs kesintisi
  text: |-
    Merhabalar, mart bursum yatmayınca sordum, ortalamam 2,50'nin altında diye kesilmiş. Oysa istatistik notum sonradan düzeltildi ve ortalamam 2,63 oldu, yeni transkript ekte. Hocanın geç girdiği notun cezasını ben mi çekeceğim? {itiraz|Kesme kararına bir daha bakıp bursumu yeniden bağlar mısınız}? Bir de staj yeri istiyor, {dilekce|sigortamın okulca yapılacağına dair bir yazı çıkarabilirseniz} çok iyi olur.
- text: |-
    Sahildeki çay bahçesi otuz yıldır aynı ailedeydi, bir sabah baktık tabela değişmiş. İlan falan görmedik. Kimsenin ekmeğinde gözüm yok ama orası hepimizin malı değil mi? {bilgi_edinme|Burası kime, kaç yıllığına, aylık kaç liraya verildi}? {bilgi_edinme|İhale yapıldıysa ilanını da görmek isterim}. Taranmış hâli yeter, kâğıt harcamayın.
- subject: Asansör
  text: |-
    Üst geçidin asansörü kırk gündür bozuk. Tekerlekli sandalyeyle karşıya geçemiyorum, işe taksiyle gidiyorum. Daha kaç gün o arızalı yazısına bakacağız? {dilekce|Ne zaman tamir edeceksiniz}?
- text: |-
    Sevgili belediyemiz, geçen salı annemin cenazesinde aracından çadırına, çayından sandalyesine her şeyi siz düşündünüz. O telaşta kimseye teşekkür edemedik. Şoför arkadaş köye kadar dört saat yol gitti, bir bardak su bile istemedi. İnsan böyle günde başka ne bekler ki? Ailem adına hepinize minnettarım, hakkınızı helal edin.
- text: |-
    Boşandım ve mahkemeden uzaklaştırma kararım var. Dün öğrendim ki su aboneliğimde iletişim numarası olarak hâlâ eski eşiminki kayıtlı, yeni evimin faturası ona mesajla gidiyor. Bunun ne demek olduğunu anlıyor musunuz? {kisisel_veri|O numara kaydımdan hemen çıkarılsın}, {kisisel_veri|soyadım da kimliğimdeki gibi düzeltilsin}. Yeri gelmişken, {dilekce|camı kırık sayacım da değişsin}. Karar örneği ektedir.
- subject: Arı kayıpları
  text: |-
    Ziraat fakültesinde araştırma görevlisiyim, zirai ilaçlamayla arı ölümleri arasındaki ilişkiye bakıyorum. TÜİK yalnız il toplamını veriyor, o da işimi görmüyor. Elinizde varsa {bilgi_edinme|ilçe ilçe kayıtlı kovan sayılarına} ve {bilgi_edinme|son beş yılda gelen zehirlenme ihbarlarının dökümüne ihtiyacım var}. Üretici adlarını kapatabilirsiniz. Sırf benim için yeni bir çalışma yapmanızı beklemiyorum.
- text: |-
    Kapımızın önündeki kavak iyice yana yattı, kökü kaldırımı kaldırdı. Lodos esince çocukları arka odada yatırıyorum. Kendim kessem ceza yazarsınız, size söylesem gelmezsiniz, ne yapayım ben? Geçen yıl iki dilekçe verip budanmasını istemiştim, ikisi de dosyamda duruyor. {dilekce|Anlayan biri gelip şu ağaca bir baksın}, {dilekce|tehlikeliyse kesilsin}. Devrilirse sorumluluk sizindir.
- text: |-
    Çöp kamyonunuz 11 Mayıs sabahı geri geri gelirken bahçe duvarımı yıktı. Şoför özür diledi, amirim sizi arar dedi. Üç hafta oldu, arayan soran yok. Usta 22 bin lira istiyor, ben emekli maaşıyla bunu nasıl vereyim? {tazminat|Duvarın parasını siz karşılayın}. Ayrıca {dilekce|konteyneri sokağın geniş tarafına alsanız} bir daha böyle bir şey yaşanmaz.
- subject: Kadro
  text: |-
    Atama bekleyen bir öğretmenim, tercih yapmadan önce durumu görmek istiyorum. {bilgi_edinme|İlinizde kaç ücretli özel eğitim öğretmeni çalışıyor}, {bilgi_edinme|bu branşta kaç kadro boş}? Cevap sistem üzerinden gelebilir.
- text: |-
    İyi akşamlar, evimin bir odasında reçel, tarhana yapıp satmak istiyorum. Bir komşum ruhsat gerekir diyor, öbürü gerekmez diyor, internette de her kafadan bir ses çıkıyor. Ceza yemek istemem, her şey usulünce olsun diye soruyorum. {dilekce|Benim durumumda hangi evrakla nereye gitmem lazım}? {dilekce|Bana bir yol gösterir misiniz}? Gündüzleri telefonum açıktır.
- subject: Kamera
  text: |-
    Yurdun çalışma odasına kamera takıldı, ses de kaydettiği söyleniyor. Ben her akşam orada annemle konuşuyorum. Öğrenciyiz diye özel hayatımız yok mu? {kisisel_veri|Benim sesim ve görüntüm kaydediliyor mu}, {kisisel_veri|bu kayıtlarımı kimler izleyebiliyor}? Şunu da sorayım, {bilgi_edinme|kamera sistemi için kaç lira harcandı}? Çünkü {dilekce|üçüncü katın kaloriferleri kasımdan beri yanmıyor} ve bize para yok deniyor.
- text: |-
    Efendim, ben 1968'de sizin okulunuzdan mezun oldum. Diplomam taşınırken kayboldu. Şimdi bu yaşta açık liseye heves ettim, torunlar gülüyor ama olsun. Kayıt için kâğıt soruyorlar. Eski defterlerde adım muhakkak vardır. {dilekce|Mezun olduğuma dair bir belge yazıp mühürleyiverseniz} çok makbule geçer. Yeğenim gelip elden alacak. Selam ve dua ile.
- text: |-
    Fabrikanın bacası geceleri simsiyah tütüyor, sabah arabaların üstünden kurum siliyoruz. Her sorduğumuzda değerler normal diyorsunuz. Madem normal, niye saklıyorsunuz? Ben laf değil belge istiyorum. {bilgi_edinme|Bu yıl yapılan baca ölçümlerinin sonuçlarını gönderin}, {bilgi_edinme|tesise ceza kesildiyse tarihini ve tutarını da ekleyin}. Bir de {dilekce|denetimi haber vermeden, gece yarısı yapın}.
- subject: Kreş
  text: |-
    Eylülde işe başlıyorum, oğlumu bırakacak kimsem yok. Kreşinize ön kayıt yaptırmıştım, fişte 218 yazıyor. {dilekce|Bize sıra geldi mi acaba}? Ona göre bakıcı arayacağım. İyi günler.
- text: |-
    Ben yirmi iki senedir perşembe pazarında peynir satarım. Dört hafta üst üste gelmedi diye yerimi iptal etmişsiniz. Kalp ameliyatı oldum, raporu oğlum zabıtaya elden bıraktı. Demek ki bir çekmecede kaldı. İnsan bir telefon edip sormaz mı? {itiraz|Bu iptali kabul etmiyorum, kaldırın}, {itiraz|tezgâhımı bana geri verin}. Başka yerden tezgâh istemem, müşterim beni orada bilir.
- subject: Toplanma alanları
  text: |-
    Merhaba, mahalle afet gönüllüleri olarak bir broşür hazırlıyoruz. Eski haritada toplanma alanı görünen yerin birinde şimdi market var, diğeri otopark olmuş. İnsanları yanlış yere göndermeyelim. {bilgi_edinme|Güncel alan listesini metrekareleriyle birlikte yollar mısınız}? Broşürü kendi paramızla bastıracağız, destek beklemiyoruz.
    Not: {dilekce|Okulun yanındaki yön levhası devrilmiş, onu da diktiriverin}.
- text: |-
    Sokağımızda sekiz on tane köpek sürü oldu. Sabah namazına giden kayınpederimi bisikletten düşürdüler, kolu mosmor. Hayvanlara zarar gelsin istemiyorum, ben de mama veriyorum. Ama çocukları okula yalnız yollayamaz olduk, böyle nereye kadar? {dilekce|Veterinerleriniz gelip saldırgan olan ikisini alsa}, {dilekce|ötekilerin de aşısına baksa} içimiz rahat edecek.
- text: |-
    Kütüphane üyeliğim için verdiğim e-postaya bir yayınevinden reklam yağıyor. Bu adresi yalnız size vermiştim. {kisisel_veri|Adresimi onlara siz mi verdiniz}? Öyleyse {kisisel_veri|onlara da sildirin}.
- subject: Yeni numara
  text: |-
    Merhaba, binamızın kapı numarası değişmiş, bizim haberimiz yok. Doğal gaz şirketi tapudaki adresle sistemdeki tutmuyor diye abonelik açmıyor. Ekim geldi, evde battaniyeyle oturuyoruz. {dilekce|Eski ve yeni adresin aynı yer olduğunu belirten bir yazı rica ediyorum}. Kimlik numaramı ve tapunun fotoğrafını işlem kolay olsun diye ekledim. Harcı varsa vezneye yatırırım.
- text: |-
    Her ramazan meydana çadır kuruluyor, afişlerde hayırseverlerin katkısıyla yazıyor. Kahvede ise hepsinin bütçeden çıktığı konuşuluyor. Ben dedikoduya itibar etmem, işin aslını sahibinden sorarım. {bilgi_edinme|Bu seneki iftarların ne kadarı bağışla, ne kadarı belediye kasasından karşılandı}? Emekli muhasebeciyim, tablo hâlinde gelirse daha rahat okurum. Hayırlı işler dilerim.
- text: |-
    Toplantıda halı sahanın ışıkları ne zaman yapılacak diye sormuştum, dün akşam yandığını gördük. Çocuklar ona kadar top oynadı. Konu bizim için kapanmıştır, cevap yazmanıza gerek yok.
- subject: Servis
  text: |-
    {dilekce|Köyden çocukları taşıyan servisin şoförü yol boyu telefonla oynuyor, on dört kişilik araca yirmi öğrenci bindiriyor}. Kızım iki aydır ayakta gidip geliyor. Okul müdürüne söyledim, ihaleyi biz yapmıyoruz dedi. Peki kim yapıyor, bu çocukların sahibi yok mu? 9 Mart sabahı çektiğim videoyu ekliyorum. İsmim duyulursa kızıma kötü davranır diye korkuyorum.
- text: |-
    Hocam iyi günler, yatay geçişte yedek üçüncü sırada kaldım. Sonuca itiraz etmiyorum, seneye yine deneyeceğim. Yalnız neye göre hazırlanacağımı bilmek adına {bilgi_edinme|son üç yılda kabul edilenlerin taban puanlarını öğrenebilir miyim}? Ayrıca sonuç listesi hâlâ sitede duruyor, {kisisel_veri|oradaki kimlik numaramın üstünü kapatır mısınız}? Anlayışınız için teşekkürler.
- text: |-
    Eşim ocakta işten çıkarıldı, ben merdiven siliyorum. Üç aylık su borcumuz birikti, 4.380 lira olmuş, kapıya kesme ihbarı asmışlar. Borcumuzu inkâr etmiyoruz, silinsin de demiyoruz. Yalnız hepsini birden veremeyiz. {dilekce|Altı taksite bölseniz} her ayın on beşinde öderim. Bir de {dilekce|erzak yardımına bizi de yazabilir misiniz}? Allah razı olsun.
- subject: Müze
  text: |-
    Turizm bölümünde bitirme ödevi yazıyorum. {bilgi_edinme|Müzenin aylara göre yerli ve yabancı ziyaretçi sayıları} bana çok lazım. İki yıllık olsa yeter. Okul adresim dolu, lütfen bu adrese yazın.
- text: |-
    Kaldırımda yerinden çıkmış taşa takılıp düştüm, bileğim iki yerden kırıldı. Kuaförüm, altı hafta makas tutamadım, dükkânın kirası ise işlemeye devam etti. Esnaf o taşı size aylar önce bildirmiş. Bunun bir bedeli olmayacak mı? {tazminat|Tedavi giderimle çalışamadığım günlerin kazancını sizden istiyorum}, toplamı 68 bin lira. Raporlar ve fişler ekte. Dava hakkım saklıdır.
- subject: Mezarlık
  text: |-
    Bayramda babamın kabrine gittim, dikenden yanına varamadım. Çeşmeler akmıyor, duvarın yıkık yerinden inekler girmiş. Ölüye saygımız bu kadar mı? Almanya'da yaşıyorum, yılda bir gelebiliyorum, çok içime oturdu. Sizden üç ricam var: {dilekce|otlar temizlensin}, {dilekce|çeşmeye su verilsin}, {dilekce|duvar örülsün}. Yurt dışı hattıma mesaj gelmiyor, e-posta kullanın lütfen.
- text: |-
    Konu başlığı seçiniz: Diğer
    Hangi belgeyi istiyorsunuz? {bilgi_edinme|Otobüs zammına ilişkin kararın tam metni ile ekindeki maliyet hesabı}
    Ne amaçla kullanacaksınız? Tüketici derneğimizin bülteninde yazı hazırlayacağım. Gazetelerde yüzde 40 dendi, ama öğrenci bileti 9 liradan 14 liraya çıktı.
    Belgeyi nasıl teslim almak istersiniz? Elektronik ortamda
    Ücret çıkarsa ödemeyi kabul ediyor musunuz? Evet
- text: |-
    Merhaba, engelli ulaşım kartım turnikede ötünce iptal edildiğini öğrendim. Başkası kullanmış diyorlar. O gün yanımdaki kişi refakatçi ablamdı, kartı benim yerime o okuttu çünkü elim tutmuyor. Bunu sormak çok mu zordu? {itiraz|İptal işlemi geri alınsın}. {kisisel_veri|Kartımla ilgili hakkımda hangi kayıtları tuttuğunuzu da bilmek istiyorum}. Ayrıca {dilekce|şoförlere rampayı açmaları hatırlatılsın}.
- subject: Kurs
  text: |-
    Mahalledeki hanımlar olarak on altı kişi toplandık. Merkeze iki vasıtayla gidemiyoruz. Muhtarlığın üst katı boş duruyor. {dilekce|Burada bir okuma yazma kursu açılması mümkün mü}? İsim listesi arkadadır.
- text: |-
    Sayın müdürüm, dedemin adını taşıyan sokağın levhası geçen ay değişmiş, yerine bir çiçek adı konmuş. Kendisi kasabanın ilk ebesinin oğlu, ilk de öğretmeniydi. Kavga çıkarmak niyetinde değilim, önce işin aslını anlayayım. {bilgi_edinme|Bu değişikliği kim teklif etmiş}, {bilgi_edinme|kararda gerekçe olarak ne yazıyor}? Gözlerim iyi seçmediği için cevabı iri harflerle yazarsanız sevinirim.
- text: |-
    Diş randevum üçüncü defadır bir gün kala mesajla iptal ediliyor. Her seferinde işten izin alıyorum, yevmiyem gidiyor, ama onun peşinde değilim. Yarım kalan kanal tedavisiyle iki aydır ağrı kesici içiyorum. Sizin dişiniz ağrısa bu kadar bekler miydiniz? {dilekce|Hangi hekim olursa olsun bana bu hafta bir gün ayarlayın}. Cep numaram kaydımda mevcut.
- subject: Uygulama hesabı
  text: |-
    Kiralık bisiklet uygulamanızı geçen yaz iki kere kullandım. Telefonun ayarlarına bakınca kapalıyken bile konumuma eriştiğini fark ettim. Başka şehre taşındım, bir daha da binmeyeceğim. İçeride 85 lira bakiyem kalmış, {dilekce|onu kartıma geri yükleyin}, sonra {kisisel_veri|hesabımı konum geçmişimle beraber tamamen silin}. İşlem bitince kısa bir e-posta yeterli.
- text: |-
    Kadın emeği üzerine bir rapor hazırlayan küçük bir derneğiz. Otuz belediyeye aynı şeyi yazdık, on dokuzu döndü. Sizden öğrenmek istediğimiz iki şey var: {bilgi_edinme|müdür kadrolarında kaç kadının görev yaptığı} ve {bilgi_edinme|belediye kreşlerinin toplam kapasitesi}. Yanıt vermeyen kurumları raporda ayrıca belirteceğiz. Sorunuz olursa proje sorumlumuza bu adresten ulaşabilirsiniz.
- text: |-
    Kazıyı yapıp gittiniz, asfaltı kim dökecek? Yazın toz, kışın çamur. Yedi aydır çamaşır asamıyorum. {dilekce|Bizim sokağa sıra ne zaman gelecek, bir tarih verin}. Programa alınmıştır lafını duymak istemiyorum.
- subject: Bilgi notu
  text: |-
    Sayın yetkili, sitemizin dış cephe boyası 6 Temmuz'da başlayıp üç hafta sürecek. İskele kendi bahçemizin içinde kalacak, kaldırıma taşmayacak. Geçen ay arayıp izin gerekir mi diye sormuştuk, gerekmediğini söylemiştiniz. Komşulardan arayan olursa haberiniz bulunsun diye yazıyorum. Çalışma saatleri dokuz ile altı arasıdır. İyi çalışmalar dileriz.
- text: |-
    Geçen sene dağıttığınız ceviz fidanlarından bizim köye bir tane düşmedi, yan köyde ise adam başı elli tane verilmiş diyorlar. Doğru mu yalan mı bilmem, günahlarını almayayım. {bilgi_edinme|Hangi köye kaç fidan gittiğinin listesini bir göreyim}. {dilekce|Bu yılki dağıtıma da benim adımı yazın}, altı dönüm yerim hazır. Çiftçi kaydım sizde vardır.
- text: |-
    Merhaba, sınavda görme engelim için büyük puntolu kitapçık istemiştim, vizede unutuldu ve soruları gözetmen okudu. Notuma itirazım yok, geçtim. Ama aynı şeyi tekrar yaşamak istemiyorum. {dilekce|Finalde kâğıdım on sekiz punto basılsın}, {dilekce|bana yirmi dakika da ek süre tanınsın}. Raporum engelli öğrenci biriminde kayıtlı, gerekirse tekrar getiririm.
- subject: Deniz suyu
  text: |-
    Çocuklar pazar günü halk plajında yüzdü, ikisi de ateşlendi. Tesadüf de olabilir tabii. {bilgi_edinme|Temmuzda alınan deniz suyu numunelerinde ne çıktı}? Sitenizdeki son sonuç mayıstan kalma.
- text: |-
    Oğlum okulda rehber öğretmenin dağıttığı bir formu doldurmuş. İçinde evde kavga olur mu, baban ne kadar kazanıyor, hangi ilaçları kullanıyorsun gibi sorular varmış. Dokuz yaşındaki çocuğa bunlar sorulur mu? Bizden imza alan olmadı. {kisisel_veri|Oğlumun cevaplarının hangi amaçla toplandığını} ve {kisisel_veri|okul dışına çıkıp çıkmadığını öğrenmek istiyorum}. {dilekce|Müdür beyle görüşmek için de bir randevu rica ederim}.
- text: |-
    Meydandaki tuvalet akşam beşte kilitleniyor. Ben prostat hastasıyım, benim gibi nice ihtiyar var, çarşıya inmeye korkar olduk. Esnafın kapısını çalmaya da utanıyoruz. Koca ilçede bir bekçi mi bulunmuyor? Başkan beye bayramlaşmada söyledim, not aldırdı, öylece kaldı. Gönlümden geçen, {dilekce|hiç olmazsa yatsıya kadar açık tutulmasıdır}. Kusurum olduysa affola.
- subject: Kayıp eşya
  text: |-
    Ameliyata girerken annemin işitme cihazını hemşireye teslim ettik, teslim kâğıdı elimizde. Çıkışta cihaz bulunamadı, çarşaflarla yıkamaya gitmiş olabilir dediler. Kadıncağız on gündür kimseyi duymuyor. Yenisi 27.500 lira. {tazminat|Kaybettiğiniz cihazın bedelini ödemenizi bekliyoruz}. Kimsenin işinden olmasını istemeyiz. Bu arada {dilekce|kontrol randevusunu da öğleden sonraya alabilir misiniz}, köyden sabah araba yok.
- text: |-
    Podcast yapıyorum, bu bölümün konusu şehirdeki yangınlar. İtfaiyenin geç geldiği hep söylenir ama gerçekten öyle mi? Dinleyiciye tahmin değil sayı vermek istiyorum. {bilgi_edinme|Geçen yılın ortalama olay yerine varış süresini istasyon bazında çıkarıp gönderebilirseniz} minnettar olurum. Mümkünse {dilekce|bir itfaiyeciyle yarım saatlik söyleşi de ayarlayalım}. Kaydı ay sonunda alacağız.
- text: |-
    Geçen hafta yolladığım dilekçeye evrak numarası verilmedi, kargo teslim edildi diyor. İçinde tapu fotokopisi de vardı. {dilekce|Elinize geçti mi, işleme kondu mu}? Kaybolduysa yeniden göndereceğim.
- subject: Lojman
  text: |-
    Sekiz yıldır bu kurumda teknisyenim. Lojman sıralamasında iki çocuğum hesaba katılmadığı için dördüncülükten on birinciliğe düşürülmüşüm. Aile bildirimini ocakta vermiştim, alındısı bende. {itiraz|Hakkımdaki puanlamaya itiraz ediyorum}, {itiraz|sıram yeniden belirlensin}. Ondan ayrı olarak {bilgi_edinme|şu anda kaç dairenin boş durduğunu da soruyorum}. Kimsenin evinden çıkarılmasını istiyor değilim.
