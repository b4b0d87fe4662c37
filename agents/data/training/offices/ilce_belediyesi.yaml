name: İlçe belediyesi
units:
- name: Fen İşleri Müdürlüğü
  other_names: [Yol Yapım ve Bakım Müdürlüğü, Altyapı Müdürlüğü]
  remit: Yol, asfalt, kaldırım, altyapı ve kazı izinleri
  duties:
  - name: Yol bakımı ve asfaltlama
    words: [çukur, yama, çamur, stabilize, tümsek, mıcır, zift, bozuk yol, göçük, kasis, asfalt, toprak yol, delik, oyuk, yol çöktü, jant, hız kesici, yol açılması, bata çıka, bozuk sokak]
    requests:
    - Sokağımızda oluşan derin çukurlar araçlara zarar verdiğinden gerekli yamanın bir an önce yapılmasını arz ederim.
    - Evin önü yazın toz kışın çamur, servis bile girmiyor, bari iki kamyon mıcır dökün.
    - Üst sokağa geçen ay asfalt döküldü, bizim sokak bu yılın programında var mı?
    - Okulumuz önünde araçlar hızlı seyrettiğinden giriş kapısının iki yanına kasis yapılması hususunda gereğini rica ederim.
    - Sanayi sitesine giden yolda oluşan derin oyuklar ağır vasıtaların geçişini tehlikeye sokmakta olup sıcak asfalt programına alınması gerekmektedir.
  - name: Kaldırım ve merdivenler
    words: [parke taşı, bordür, tretuvar, rampa, basamak, korkuluk, kilit taşı, yaya, kırık karo, sarı şerit, kaldırım, taşlar oynuyor, takılıp düşme, bebek arabası, merdiven, yaya yolu]
    requests:
    - Dükkânımın önündeki kilit taşları yerinden oynamış, basınca altından su fışkırıyor, yeniden döşenmesini istiyorum.
    - İki sokağı bağlayan basamaklar kırık, tutunacak demir de yok, yaşlılar inip çıkamıyor.
    - Tekerlekli sandalye ile geçiş sağlanabilmesi için köşedeki kaldırıma rampa yapılmasını arz ederim.
    - Kamyonun ezdiği bordürler aylardır öylece duruyor, bunları ne zaman yerine takmayı düşünüyorsunuz?
    - Yetmiş yaşındayım, pazara giderken yerinden oynamış taşlara takılıp sendeliyorum; iki sokağı bağlayan basamaklar da kırık, tutunacak demir yok.
  - name: Kazı izinleri
    words: [hendek, tranşe, kablo, boru hattı, doğalgaz bağlantısı, fiber, zemin tahrip bedeli, kepçe, dolgu, kazı ruhsatı]
    requests:
    - Şirketimizce döşenecek fiber hat için iki yüz metrelik güzergâhta kazı izni verilmesini arz ederiz.
    - Gazcılar boru geçirmek için hendek açtı, üstünü kapatmadan çekip gittiler, biri düşecek.
    - Binaya elektrik kablosu çekmek için sokağı kestirmemiz gerekiyor, tahrip bedeli ne kadar tutar?
    - İçme suyu hattı yenilemesi kapsamında açılacak tranşeler için uygun çalışma tarihlerinin bildirilmesini rica ederim.
  - name: İstinat duvarı ve yağmur suyu
    words: [istinat, şev, mazgal, ızgara, menfez, su birikintisi, toprak kayması, oluk, eğim, taş duvar]
    requests:
    - Sokağı tutan taş duvar şişti, her yağmurda bahçemize toprak akıyor, çökmeden onarılsın.
    - Köşede mazgal olmadığı için her sağanakta göl oluyor ve su garajımıza doluyor.
    - Mahallemiz girişindeki menfezin yetersiz kalması nedeniyle daha geniş kesitle yenilenmesini arz ederim.
    - Yamaçtaki şev kaymaya başladı, buraya istinat duvarı örülmesi için keşfe gelir misiniz?
    - Her sağanakta yokuştan inen su ızgara olmadığı için bahçemize doluyor, arkadaki taş duvar da şişti, göçmesinden korkuyoruz.
  - name: Karla mücadele
    words: [kar, buz, tuzlama, küreme, greyder, tipi, yokuş, don, mahsur, solüsyon]
    requests:
    - Yokuş cam gibi buz tuttu, arabalar kayıp birbirine vuruyor, acilen tuz atılması lazım.
    - İki gündür tipiden mahsur kaldık, diyaliz hastamız var, greyder ne zaman gelecek?
    - Sınav günü okul güzergâhlarında kar küreme çalışmalarına öncelik verilmesi hususunda gereğini rica ederim.
    - Kış aylarında don nedeniyle kapanan sokağımızın başına bir tuz sandığı konulmasını arz ederim.
    - Üç gündür yağan kar yüzünden yokuşa servis çıkamıyor, diyalize giden hastamız var; küreme ve tuzlama yapılsın.
  - name: Parke ve üstyapı yenileme
    words: [parke taşı, kilit taşı, arnavut kaldırımı, stabilize, çamur, toz, bordür, kaplama, yama, üstyapı, bozuk zemin, tretuvar]
    requests:
    - Sokağımız yıllardır toprak, taş döşenmesini bekliyoruz.
    - Kazı yapan kuruluş bozduğu kaplamayı eski hâline getirmeden sahadan ayrılmıştır.
  - name: Yeni yol açılması
    words: [yol açılması, çıkmaz sokak, genişletme, tesviye, dolgu, greyder, kepçe, hafriyat, tarla yolu, yol kotu]
    requests:
    - Planda görünen sokak fiilen açılmadığı için arsama araçla ulaşamıyorum.
  - name: Kamu binalarına bakım desteği
    words: [okul boyası, cami avlusu, bahçe duvarı, muhtarlık binası, malzeme desteği, iş makinesi, çatı onarımı, tel çit]
    requests:
    - Sağlık ocağının çevre duvarının belediyenizce onarılmasını arz ederim.
  - name: Yapım işleri ve hakedişler
    words: [yüklenici, hakediş, süre uzatımı, yer teslimi, geçici kabul, kesin kabul, metraj, iş artışı, fiyat farkı, iş bitirme]
    requests:
    - Yüklenicisi olduğumuz pazar yeri inşaatının geçici kabulünün yapılmasını talep ederiz.
  - name: Altyapı koordinasyonu
    words: [AYKOME, fiber, doğal gaz hattı, kablo, geçiş hakkı, kazı ruhsatı, zemin tahrip, tranşe, direk, deplase]
    requests:
    - Ekli güzergâhta 850 metre fiber hat döşenmesi için izin verilmesini rica ederiz.
  - name: Yaya geçişleri ve aydınlatma
    words: [üst geçit, yaya köprüsü, korkuluk, engelli rampası, hissedilebilir yüzey, duba, aydınlatma direği, bisiklet yolu, menfez]
    requests:
    - Dere üstündeki yaya köprüsünün korkulukları çürümüş, çocuklar düşecek.
- name: İmar ve Şehircilik Müdürlüğü
  other_names: [İmar Müdürlüğü, İmar İşleri Müdürlüğü]
  remit: İmar durumu, yapı ruhsatı, proje onayı, ifraz ve numarataj
  duties:
  - name: İmar durumu
    words: [çap, emsal, kat sayısı, çekme mesafesi, ada, parsel, arsa, taban alanı, kot, istikamet, kaç kat, ev yapmak, imar, tarla, yapılaşma]
    requests:
    - Maliki olduğum parsele ait imar durum belgesinin düzenlenerek tarafıma verilmesini arz ederim.
    - Babadan kalma arsaya kaç kat çıkabilirim, komşudan kaç metre çekmem gerekiyor acaba?
    - Bir yer satın alacağım, emsali nedir, ev yapmaya uygun mu öğrenmek istiyorum.
    - Kıymet takdirine esas olmak üzere ekli parsellerin yapılaşma koşullarının bildirilmesini rica ederim.
    - Satın almayı düşündüğüm arsaya kaç kat izin verildiğini, çekme mesafelerini ve yola terki olup olmadığını öğrenmek istiyorum.
    - Satışı yapılacak taşınmazın plandaki kullanım amacının ve yapılaşma koşullarının bildirilmesi rica olunur.
  - name: Yapı ruhsatı
    words: [inşaat izni, mimari proje, statik, tadilat, müteahhit, temdit, ilave kat, zemin etüdü, mimar, ruhsat yenileme]
    requests:
    - Arsam üzerine yapılacak dört katlı konut için ekli projelerin onaylanarak ruhsat verilmesini arz ederim.
    - Mimarımız çizimleri iki ay önce teslim etti, hâlâ temele başlayamıyoruz, dosya nerede bekliyor?
    - İki daireyi birleştirip çatıya bir oda eklemek istiyorum, hangi izinleri almam gerekir?
    - Müteahhit değiştiğinden ve beş yıllık süre dolmak üzere olduğundan inşaat iznimizin yenilenmesini isteriz.
    - Arsa sahipleriyle kat karşılığı sözleşme yaptık, projelerimizi dört ay önce teslim ettik, harçları yatırdık; inşaata başlayabilmemiz için izin hâlâ çıkmadı.
  - name: İfraz ve tevhit
    words: [bölme, birleştirme, yola terk, hisse, şuyulandırma, aplikasyon, harita, sınır, folyo, parselasyon]
    requests:
    - Bitişik iki parselimin tevhidi için hazırlanan dosyanın incelenerek uygun görülmesini arz ederim.
    - Üç kardeş ortak olduğumuz arsayı bölüp herkese ayrı tapu çıkarmak istiyoruz, mümkün mü?
    - On sekizinci madde uygulamasında hissem başka adaya kaydırılmış, dağıtım cetvelinin düzeltilmesini istiyorum.
    - Tescile gönderilen terk dosyasında alan hesabı hatalı olduğundan folyonun düzeltilerek iadesini rica ederim.
  - name: Numarataj ve adres
    words: [kapı numarası, adres kodu, sokak levhası, UAVT, daire numarası, adres kaydı, dış kapı, bağımsız bölüm, navigasyon, tabela]
    requests:
    - Evim sistemde arsa göründüğü için nüfus müdürlüğü ikametimi taşımıyor, kaydın düzeltilmesini istiyorum.
    - Elektrik aboneliğinde kullanılmak üzere iş yerime ait numarataj belgesinin verilmesini arz ederim.
    - Sokakta iki binanın kapı numarası aynı, kargolarımız sürekli karşıya gidiyor, düzeltir misiniz?
    - Adres kayıt sisteminde görünmeyen bağımsız bölümlerin tanımlanarak Müdürlüğümüze bilgi verilmesini rica ederim.
    - Binamızın kapı numarası sistemde başka görünüyor, bu yüzden ikametgâhımı taşıyamıyor ve abonelik açtıramıyorum.
  - name: Plan değişikliği
    words: [askı, uygulama planı, plan notu, fonksiyon, yeşil alan, revizyon, ticaret alanı, plan itirazı, pafta, donatı]
    requests:
    - Askıdaki revizyonda konut olan parselim donatı alanına çevrilmiştir, eski hâline getirilmesini arz ederim.
    - Yeni paftada evimin tam ortasından cadde geçiyor, bunu kabul etmiyorum, yeniden çizilsin.
    - Arsamızın konuttan ticarete çevrilmesi için plan değişikliği teklifini hangi belgelerle sunmamız gerekiyor?
    - Ekli krokide gösterilen alanın uygulama planında eğitim tesisi olarak ayrılmasını rica ederim.
  - name: Proje onayı ve tadilat
    words: [mimari proje, statik, tadilat ruhsatı, zemin etüdü, müellif, ruhsat yenileme, isim değişikliği, güçlendirme, yıkım ruhsatı, otopark bedeli, kot kesit]
    requests:
    - Süresi dolan inşaat ruhsatımın yenilenmesini ve müteahhit değişikliğinin işlenmesini arz ederim.
  - name: İmar arşivi ve belge teyidi
    words: [imar dosyası, onaylı proje, ruhsat sureti, kat irtifakı, bağımsız bölüm, ekspertiz, yapı kayıt belgesi, vaziyet planı, teyit]
    requests:
    - Kredi için bankanın istediği onaylı kat planının örneğini almak istiyorum.
- name: Yapı Kontrol Müdürlüğü
  other_names: [Yapı Denetim Müdürlüğü]
  remit: Kaçak yapılar, iskân, inşaat denetimi ve tehlikeli binalar
  duties:
  - name: Kaçak yapı
    words: [kaçak kat, mühür, yıkım, projeye aykırı, baraka, teras kapatma, eklenti, gecekondu, kolon kesme, tatil zaptı, ruhsatsız, izinsiz kat, çatı katı, balkon kapatma, kat çıkıyor, ortak alan, prefabrik, sundurma]
    requests:
    - Üst komşu terasın üstüne geceleri duvar örüp oda çıkıyor, izni olduğunu sanmıyorum.
    - Zemin kattaki market yer açmak için kolon kesmiş, çok korkuyoruz, gelip bakın.
    - Ortak bahçeye projeye aykırı olarak yapılan eklentinin mühürlenmesini ve kaldırılmasını arz ederim.
    - Tarım arazisinde tespit edilen izinsiz bungalovlar hakkında tatil zaptı düzenlenmesini rica ederim.
    - Bitişik parselde hafta sonları gizlice duvar örülüyor, çatının üstüne bir kat daha çıkıldı; ruhsat levhası yok, manzaramız kapandı.
  - name: İskân belgesi
    words: [oturma izni, yapı kullanma, kat mülkiyeti, iş bitirme, kısmi iskân, teslim, bitmiş bina, sığınak, enerji kimlik, iskânsız]
    requests:
    - Projesine uygun olarak tamamlanan binamız için yapı kullanma izin belgesi düzenlenmesini arz ederim.
    - Üç yıldır şantiye elektriğiyle yaşıyoruz, müteahhit kayıp, oturma iznini kendimiz alabilir miyiz?
    - Apartman bitti ama kat mülkiyetine geçemiyoruz, son inceleme için teknik ekip bekliyoruz.
    - Abonelik işlemlerine esas olmak üzere anılan binanın iskânının bulunup bulunmadığının bildirilmesini rica ederim.
    - Dairelerimizi teslim aldık ama müteahhit yapı kullanma iznini almadan gitti; oturma izni için eksiklerin bildirilmesini istiyoruz.
  - name: Metruk binalar
    words: [metruk, harabe, virane, yıkılmak üzere, terk edilmiş, sıva düşmesi, çökme, boş ev, enkaz, baca]
    requests:
    - Yanımızdaki terk edilmiş ahşap ev sokağa doğru yattı, her an üstümüze çökebilir.
    - Madde bağımlılarınca kullanıldığı belirlenen ekli listedeki metruk binaların yıktırılması hususunda gereğini rica ederim.
    - Köşedeki harabeden kiremit ve sıva düşüyor, sahibi de yok, kim önlem alacak?
    - Yangından sonra ayakta kalan duvarlar tehlike oluşturduğundan enkazın ortadan kaldırılmasını arz ederim.
    - Sahibi bilinmeyen harabe evde geceleri ateş yakıldığı, duvarının yola doğru yattığı tespit edilmiş olup yıktırılması gerekmektedir.
  - name: Şantiye denetimi
    words: [şantiye, iskele, vinç, iksa, temel, hakediş, seviye tespiti, perde, beton dökümü, şantiye şefi]
    requests:
    - Bitişikte temel açılırken destek konmadı, bizim duvarlar çatladı, mühendis gönderilmesini istiyorum.
    - Şantiyenin etrafında perde yok, iskeleden sokağa tuğla düşüyor, buna kim bakıyor?
    - Denetimini üstlendiğimiz inşaatta seviye tespitinin yapılarak üçüncü hakedişin onaylanmasını arz ederiz.
    - Şantiye şefliği görevimden ayrıldığımdan yenisi atanıncaya kadar beton dökümünün durdurulmasını arz ederim.
  - name: Asansör kontrolü
    words: [asansör, kırmızı etiket, yeşil etiket, periyodik muayene, tescil, kabin, halat, mühür sökme, revizyon, bakım firması]
    requests:
    - Kırmızı etiketli asansörü yönetici hâlâ çalıştırıyor, dün kabin iki kat birden kaydı.
    - Eksiklerimiz giderildiğinden asansördeki mührün takip muayenesi için sökülmesini saygıyla arz ederiz.
    - Yeni taktırdığımız asansörün tescili için hangi evrakı getirmemiz gerekiyor, ücreti nedir?
    - Periyodik muayenede güvensiz bulunan ekli listedeki asansörlerin hizmetten men edilmesini rica ederiz.
  - name: Ruhsata aykırı tadilat
    words: [kolon kesme, taşıyıcı, balkon kapatma, çatı katı, ortak alan, sığınak, sundurma, yapı tatil tutanağı, mühürleme, projeye aykırı, prefabrik]
    requests:
    - Alttaki dükkân iki bölümü birleştirmek için perde duvarı yıktı.
  - name: Yapı denetim işlemleri
    words: [yapı denetim, seviye tespit, şantiye şefi, fenni mesul, beton numunesi, temel vizesi, iş bitirme tutanağı, istifa, iksa]
    requests:
    - Fenni mesulü olduğum yapıdaki görevimden ayrıldığımı bildiririm.
- name: Temizlik İşleri Müdürlüğü
  other_names: [Katı Atık Müdürlüğü, Çevre Temizlik Müdürlüğü]
  remit: Çöp toplama, konteynerler, cadde ve sokakların temizliği
  duties:
  - name: Çöp toplama
    words: [çöp, kamyon, poşet, koku, taşma, evsel atık, toplama saati, sızıntı suyu, pislik, yığın, çöpler alınmıyor, birikti, çöp arabası, sinek]
    requests:
    - Üç gündür kamyon uğramadı, poşetler köşede dağ gibi oldu, kokudan duramıyoruz.
    - Yeni yerleşime açılan sitemizin çöp toplama güzergâhına dâhil edilmesini saygılarımla arz ederim.
    - Evsel atıkları almaya gece üçte geliyorlar, bu saat biraz öne çekilemez mi?
    - Yurdumuzun yemekhane artıklarının hafta sonları da alınması hususunda gereğini rica ederim.
    - Kamyon eskiden her akşam geçerdi, şimdi haftada iki kez uğruyor; poşetleri kediler dağıtıyor, sokak sinekten geçilmiyor.
  - name: Konteyner talepleri
    words: [konteyner, bidon, varil, kova, kapak, tekerlek, yer değişikliği, yeraltı konteyneri, çöp kutusu, pedal]
    requests:
    - Mutfak penceremin tam altındaki konteynerin karşıdaki boş köşeye alınmasını arz ederim.
    - Elli haneye tek bir varil düşüyor, onun da dibi delik, yenisini koyun.
    - Bidonun kapağı koptu, kediler içindekileri dağıtıyor, kapaklı bir tane verebilir misiniz?
    - Sağlık ocağımızın önüne iki adet büyük boy konteyner yerleştirilmesini rica ederim.
    - Çöp kutusu tam yatak odamızın penceresinin altında duruyor, astım hastasıyım, karşıdaki boş köşeye alınmasını istiyorum.
  - name: Süpürme ve yıkama
    words: [süpürge, toz, izmarit, yaprak, yıkama, arazöz, çekirdek kabuğu, cam kırığı, süpürgeci, leke]
    requests:
    - Bizim tarafa haftalardır süpürgeci gelmiyor, her yer izmarit ve çekirdek kabuğu dolu.
    - Pazar dağıldıktan sonra balık suyu yerde kalıyor, tazyikli suyla yıkanmasını istiyoruz.
    - Tören öncesinde hükümet konağı çevresinin süpürülmesi ve yıkanması hususunda gereğini rica ederim.
    - Dökülen yapraklar çürüyüp kayganlaştı, süpürme aracı bizim mahalleye hangi gün geliyor?
  - name: Moloz ve eski eşya
    words: [moloz, koltuk, yatak, çuval, dolap, kaba atık, kül, cüruf, eski mobilya, fayans kırığı, kanepe, çekyat, baza, tadilat artığı, inşaat atığı, beyaz eşya]
    requests:
    - Evden çıkan eski kanepe ile yatağı kapıya indirsem gelip alır mısınız?
    - Banyo tadilatından çıkan on beş çuval molozun ücreti karşılığında alınmasını arz ederim.
    - Birileri gece köşeye kırık klozet ve dolap bırakmış, on gündür orada duruyor.
    - Okulumuzun kalorifer kazanından çıkan kül ve cürufun haftalık olarak aldırılmasını rica ederim.
    - Yeni koltuk aldık, eskisini ve bir şilteyi atacak yer bulamadık; aracınız gelip götürebilir mi?
  - name: Boş arsa ve çöp ev
    words: [çöp ev, boş arsa, döküntü, biriktirme, şişe, mezbele, duvar yazısı, afiş kalıntısı, hurda, leş gibi]
    requests:
    - Alt komşu dışarıdan ne bulursa eve yığıyor, apartman leş gibi kokuyor, boşaltılsın.
    - Yanımızdaki boş arsa mezbeleye döndü, şişe ve naylon dolu, toplatılmasını rica ediyorum.
    - Alt geçidin duvarlarındaki sprey yazıların ve afiş kalıntılarının silinmesini arz ederim.
    - İncelemede çöp ev olduğu anlaşılan konutun boşaltılması için ekip görevlendirilmesini rica ederim.
    - Karşı dairedeki yaşlı adam yıllardır sokaktan topladıklarını evine yığıyor, koku bütün apartmanı sardı.
  - name: Hacimli atıklar
    words: [kanepe, yatak, dolap, beyaz eşya, tadilat artığı, çuval, dal, kül, cüruf, hurda]
    requests:
    - Mutfağı yeniledik, çıkan dolaplar ve kırık seramikler kapıda duruyor.
  - name: Pazar ve meydan temizliği
    words: [pazar artığı, izmarit, yaprak, tazyikli su, çöp suyu, duvar yazısı, çöp kovası, süpürgeci, umumi tuvalet]
    requests:
    - Pazar kalktıktan sonra sebze artıkları ertesi öğlene kadar yerde kalıyor.
- name: Zabıta Müdürlüğü
  other_names: [Zabıta Amirliği]
  remit: Esnaf ve pazar denetimi, işgaller, seyyar satıcılar, kabahatler
  duties:
  - name: İşgallerin önlenmesi
    words: [masa sandalye, duba, tezgâh, işgal, kasa, ayaklı tabela, zincir, geçiş, teşhir, hurda araç, kaldırıma masa, dükkân önü, yürüyecek yer, manav, esnaf]
    requests:
    - Kahvehane masaları dışarı öyle yaymış ki bebek arabasıyla araçların arasından yürüyoruz.
    - Dükkân sahibi önüne duba ve zincir koyup kimseyi park ettirmiyor, buna hakkı var mı?
    - Manavın kasalarla yaptığı kaldırım işgalinin önlenmesini ve hakkında işlem yapılmasını arz ederim.
    - Okul çıkış kapısını daraltan ayaklı tabela ve teşhir ürünlerinin kaldırtılmasını rica ederim.
    - Lokanta masalarını yaya yoluna kadar yaydı, galerici de arabalarını diziyor; görme engelli oğlum yoldan yürümek zorunda kalıyor.
  - name: Seyyar ve dilenci
    words: [seyyar, işportacı, dilenci, megafon, kamyonet, el arabası, hurdacı, midyeci, korsan satış, mendil]
    requests:
    - Biz kira vergi öderken adam kamyonetle kapımızın önünde karpuz satıyor, engel olun.
    - Cami çıkışında kucağında bebekle para isteyenler çoğaldı, insanların koluna yapışıyorlar, ilgilenir misiniz?
    - Okul çevrelerinde açıkta yiyecek satan seyyarlara karşı denetimlerin artırılmasını rica ederim.
    - Sabahın erken saatlerinde megafonla dolaşan hurdacılar hakkında yasal işlem yapılmasını arz ederim.
    - Cami çıkışında kucağında bebekle para isteyenler ve el arabasıyla çorap satanlar çoğaldı, esnaf olarak zarar görüyoruz.
  - name: Pazar yerleri
    words: [pazarcı, terazi, tartı, tezgâh yeri, çürük mal, semt pazarı, eksik gramaj, tente ipi, tahsis, sergi]
    requests:
    - İki kilo diye aldığım domates evde bir buçuk geldi, o tezgâhın terazisine bakılsın.
    - Perşembe pazarında boşalan satış yerinin üretici sıfatıyla adıma tahsis edilmesini arz ederim.
    - Sergi açanlar iplerini balkonumuza bağlıyor, apartman girişini de kapatıyor, uyarır mısınız?
    - Odamız üyesi pazarcıların yer çizgilerine uyup uymadığının birlikte denetlenmesini rica ederiz.
    - Perşembe pazarındaki tezgâh yerimi hastalığım nedeniyle oğluma devretmek istiyorum.
  - name: İşyeri denetimi
    words: [etiket, fiyat listesi, hijyen, fırın, bayat, son kullanma, gramaj, tarife, ruhsatsız dükkân, kapanış saati]
    requests:
    - Markette rafta yazan fiyatla kasada çıkan tutmuyor, söyleyince de azarlıyorlar, bakılsın.
    - Köşedeki fırında eldivensiz çalışıyorlar, ekmekler de gramajından hafif geliyor, kontrol eder misiniz?
    - Apartmanımızın bodrumunda izinsiz çalışan atölyenin denetlenerek faaliyetten men edilmesini arz ederim.
    - Bayram öncesi lokanta ve pastanelerde tarife denetimi yapılarak sonucunun bildirilmesini rica ederim.
  - name: Huzur ve kabahatler
    words: [halı silkeleme, mangal, araba yıkama, davul, sokak düğünü, el ilanı, rahatsızlık, tutanak, ceza, izinsiz afiş, gürültü, yüksek ses, müzik, gece yarısı, uyuyamıyoruz, eğlence yeri, inşaat sesi, sigara yasağı]
    requests:
    - Üst kattaki her sabah halısını balkonumuza silkeliyor, defalarca söyledik ama dinlemiyor.
    - Sokağı kapatıp gece yarısına kadar davul zurna çaldırıyorlar, bunun bir saati yok mu?
    - Direklere izinsiz ilan yapıştıran firma hakkında Kabahatler Kanunu uyarınca işlem yapılmasını arz ederim.
    - Komşu kapı önünde sürekli hortumla araba yıkıyor, köpüklü su bize akıyor, tutanak tutulsun.
    - Yan inşaat pazar sabahı yedide kırıcı çalıştırıyor, alttaki kafe de gece yarısına kadar müzik açıyor; uyuyamıyoruz.
  - name: İdari yaptırım tutanakları
    words: [zabıta cezası, tutanak, el koyma, kabahat, yediemin, tabure, idari yaptırım, ceza kestiler, tezgâhım]
    requests:
    - Ekiplerin götürdüğü tezgâhımın ve mallarımın geri verilmesini istiyorum.
  - name: Afiş, hurda araç ve komşuluk
    words: [afiş, pankart, terk edilmiş araç, halı silkeleme, kümes, mangal, duba koyma, hurdacı, megafon, sokak düğünü]
    requests:
    - Lastikleri inik, camı kırık bir araba iki yıldır kapımızda duruyor.
  - name: Fiyat ve hijyen denetimi
    words: [etiket, fahiş fiyat, tarife, gramaj, son kullanma, fırın, hijyen, bozuk gıda, kasap, market]
    requests:
    - Büfe liste asmıyor, herkese başka fiyat söylüyor.
- name: Park ve Bahçeler Müdürlüğü
  other_names: [Yeşil Alanlar Müdürlüğü]
  remit: Parkların, yeşil alanların ve ağaçların yapımı ve bakımı
  duties:
  - name: Budama ve kesim
    words: [ağaç, dal, budama, kavak, kök, kuru ağaç, devrilme, çam, kesim, çınar, dalları, balkona giriyor, tellere değiyor, kurumuş, ıhlamur, söğüt, fırtına]
    requests:
    - Kapının önündeki çınarın dalları camımıza vuruyor, eve güneş girmiyor, kısaltır mısınız?
    - Kuruyan kavak her rüzgârda sallanıyor, arabaların üstüne devrilmeden kesilmesini rica ediyorum.
    - Kökleri bina temeline ilerleyen ağacın incelenerek başka yere nakledilmesini arz ederim.
    - Güvenlik kameralarının görüşünü engelleyen dalların budanması hususunda gereğini önemle rica ederim.
    - Kaldırımdaki akasyanın dalları sokak lambasını ve tabelamı kapatıyor, kökleri de bahçe duvarını kaldırdı.
  - name: Oyun ve spor aletleri
    words: [salıncak, kaydırak, tahterevalli, kauçuk zemin, oyun grubu, kondisyon aleti, kum havuzu, zincir, tırmanma, vida, çocuk parkı, oyun alanı, oyuncak, park]
    requests:
    - Salıncağın zinciri kopmuş, kaydırak da çatlak, dün oğlumun bacağı çizildi, değiştirin.
    - Mahallemizdeki parka engelli çocukların da kullanabileceği oyun grubu kurulmasını arz ederim.
    - Sabahları kullandığımız açık hava kondisyon aletleri paslanıp kilitlendi, ne zaman onarılacak?
    - Anaokulumuz bitişiğindeki oyun alanının kauçuk zemininin yenilenmesi hususunda gereğini rica ederim.
    - Kaydırağın plastiği çatlamış, kondisyon aletleri paslanmış; çocuklar yaralanmadan değiştirilmesini istiyoruz.
  - name: Çim ve sulama
    words: [çim, ot, fıskiye, sulama, refüj, biçme, çalı, diken, sararma, damlama]
    requests:
    - Refüjdeki fıskiye bütün gece asfaltı suluyor, çimler ise sapsarı oldu, ayarlayın.
    - Oturma alanında otlar diz boyunu geçti, yılan çıkacak diye korkuyoruz, biçilsin.
    - Sitemiz yanındaki yeşil alana otomatik sulama tesisatı döşenmesini saygıyla arz ederim.
    - Yürüyüş parkurunu kapatan dikenli çalılar bu yaz hiç kesilmedi, sıra gelmedi mi?
  - name: Bank ve kamelya
    words: [bank, kamelya, çardak, piknik masası, gölgelik, çit, süs havuzu, oturak, pergola, park lambası]
    requests:
    - Yaşlılar yokuşta soluklanacak yer bulamıyor, çeşmenin yanına iki bank koyar mısınız?
    - Çardağın tahtalarını söküp yakmışlar, piknik masaları da kırık, oturacak yer kalmadı.
    - Parktaki süs havuzunun onarılmasını ve yanmayan lambaların değiştirilmesini saygıyla arz ederim.
    - Huzurevimiz sakinlerinin kullanımı için iki adet kamelya kurulması hususunda gereğini rica ederim.
  - name: Fidan ve çiçek
    words: [fidan, çiçek, dikim, peyzaj, saksı, gül, ağaçlandırma, fide, lale, hobi bahçesi]
    requests:
    - Caddemizde hiç gölge yok, iki yanına ıhlamur dikilse sulamasını biz yaparız.
    - Öğrencilerimizle yapılacak dikim etkinliği için yüz adet çam fidanı verilmesini rica ederim.
    - Meydandaki saksılar bomboş duruyor, bu bahar mevsimlik çiçek ekilmeyecek mi acaba?
    - Mahallemizde atıl duran üçgen alanın peyzaj düzenlemesiyle parka dönüştürülmesini arz ederim.
  - name: Peyzaj ve rekreasyon alanları
    words: [refüj, peyzaj, mesire, yürüyüş yolu, süs havuzu, fıskiye, hobi bahçesi, kauçuk zemin, yeni park, rekreasyon, yabani ot]
    requests:
    - Mahallemizde çocukların oynayacağı tek bir yeşil alan yok.
  - name: Tehlikeli ve hasta ağaçlar
    words: [kavak, çınar, kök, devrilmek üzere, kurumuş, polen, dal, tellere değiyor, tırtıl, palmiye]
    requests:
    - Fırtınada yan yatan çam çatımıza devrilecek diye korkuyoruz.
- name: Veteriner İşleri Müdürlüğü
  other_names: [Sokak Hayvanları Müdürlüğü, Hayvan Bakımevi Müdürlüğü]
  remit: Sahipsiz hayvanların toplanması, tedavisi, sahiplendirilmesi ve haşere mücadelesi
  duties:
  - name: Başıboş hayvanlar
    words: [köpek, sürü, saldırı, ısırma, havlama, başıboş, küpe, toplama, kovalama, kuduz, sokak köpeği, sahipsiz, hırlama, çocuklar korkuyor, saldırgan]
    requests:
    - Sabah durağa giderken sekiz on köpek etrafımı sarıyor, evden çıkmaya korkar oldum.
    - Okul çevresinde sürü hâlinde gezen başıboş köpeklerin bakımevine alınmasını rica ederim.
    - Küpesiz sarı bir köpek dün kuryeyi ısırdı, gözlem altına alınması gerekmiyor mu?
    - Boş depoya yerleşen ve geçenleri kovalayan sahipsiz hayvanların toplanmasını arz ederim.
    - Okul bahçesine giren sahipsiz köpekler öğrencileri kovalamakta, veliler tedirgin olmaktadır; gerekli tedbirin alınmasını arz ederim.
  - name: Tedavi ve kısırlaştırma
    words: [kedi, yaralı, kısırlaştırma, aşı, uyuz, yavru, ameliyat, parazit, topallama, martı]
    requests:
    - Araba çarpmış bir kedi kapımızda yatıyor, arka ayakları tutmuyor, yetişin lütfen.
    - Beslediğim altı dişi kedi sürekli doğuruyor, kısırlaştırma için randevu alabilir miyim?
    - Sitemiz çevresinde uyuz olduğu görülen sahipsiz hayvanların tedavi edilmesini arz ederim.
    - Kanadı kırık bir martı buldum, kutuya koydum ama ne yapacağımı bilmiyorum, alır mısınız?
    - Araba çarpan bir kedi kapımızın önünde yatıyor, ayağı kırık, özel kliniğe gücüm yetmiyor.
  - name: Barınak ve sahiplendirme
    words: [barınak, sahiplenme, mama, kulübe, bakımevi, çip, gönüllü, suluk, yuva, kayıp köpek]
    requests:
    - Bakımevinizdeki yavrulardan birini sahiplenmek istiyorum, gerekli işlemlerin başlatılmasını arz ederim.
    - Çipli köpeğim iki gündür kayıp, ekipleriniz alıp barınağa götürmüş olabilir mi?
    - Kış geliyor, kediler soğukta kalıyor, bize birkaç kulübe ve mama verir misiniz?
    - Derneğimiz gönüllülerinin hafta sonları bakımevinde çalışmasına izin verilmesini saygıyla arz ederiz.
  - name: Haşere ilaçlaması
    words: [sivrisinek, fare, hamam böceği, kene, pire, ilaçlama, larva, karasinek, sıçan, akrep, böcek, sinek, haşere, tahtakurusu, yılan, arı kovanı, lağım faresi]
    requests:
    - Sivrisinekten geceleri uyuyamıyoruz, çocukların her yeri şişti, duman arabası geçsin artık.
    - Rögarlardan hamam böceği ve sıçan çıkıyor, apartmanı bastılar, ilaç atar mısınız?
    - Okulumuz bodrumunda pire görüldüğünden hafta sonu ilaçlama yapılması hususunda gereğini rica ederim.
    - Dere kenarındaki durgun sularda larva mücadelesine erken başlanmasını saygılarımla arz ederim.
  - name: Kurban ve hayvan ölüleri
    words: [kurbanlık, kesim yeri, leş, ölü hayvan, gömme, ahır, kümes, mezbaha, büyükbaş, sakatat]
    requests:
    - Köprünün altında iki gündür ölü bir at yatıyor, şişmiş, kaldırılması gerekiyor.
    - Bayramda kurbanlık satış alanında yirmi büyükbaş için çadır yeri ayrılmasını arz ederim.
    - On dört yıllık köpeğimiz bu sabah öldü, gömebileceğimiz bir yer gösteriyor musunuz?
    - Kurban kesim yerlerinde muayene yapacak hekimlerin isimlerinin komisyona bildirilmesini rica ederim.
  - name: Vektör kontrolü
    words: [karasinek, sivrisinek, larva, fare, sıçan, hamam böceği, kene, pire, akrep, kemirgen, vektör]
    requests:
    - Rögarlardan çıkan böcekler evlere doluyor.
  - name: Isırma ve besleme
    words: [ısırdı, kuduz, müşahede, mama, besleme noktası, kulübe, küpeli, havlama, saldırgan, mezbaha]
    requests:
    - Isırılan hastanın tarif ettiği sahipsiz hayvanın on gün gözlem altına alınmasını rica ederim.
- name: Mali Hizmetler Müdürlüğü
  other_names: [Gelirler Müdürlüğü, Hesap İşleri Müdürlüğü]
  remit: Vergi ve harçların tahakkuku, tahsilat, ödemeler ve bütçe
  duties:
  - name: Emlak vergisi
    words: [emlak vergisi, rayiç, beyan, muafiyet, emekli, tek konut, bina vergisi, satış, mükellef, değer yazısı, vergi, arsa vergisi, daire aldım, bildirim, rayiç bedel, sıfır oran]
    requests:
    - Emekliyim ve tek konutum var, indirimli emlak vergisinden yararlandırılmamı arz ederim.
    - Geçen yıl sattığım daire için hâlâ bana borç çıkıyor, üstümden düşer misiniz?
    - Tapuda devir yapacağız, evin bu yılki rayiç bedelini gösteren yazı lazım.
    - Veraset işlemlerine esas olmak üzere murise ait taşınmazların vergi değerlerinin bildirilmesini rica ederim.
    - Evimi iki yıl önce sattığım hâlde adıma vergi çıkmaya devam ediyor; miras kalan dükkân için de bildirim vermek istiyorum.
  - name: Borç ve taksitlendirme
    words: [borç, taksit, gecikme zammı, yapılandırma, e-haciz, bloke, ödeme emri, faiz, borcu yoktur, tecil]
    requests:
    - Birikmiş borcumu tek seferde kapatamıyorum, on iki aya bölebilir misiniz acaba?
    - Hepsini yatırdığım hâlde banka hesabımdaki bloke duruyor, maaşımı çekemiyorum, kaldırın.
    - İhaleye sunulmak üzere şirketimizin borcu bulunmadığına dair yazı verilmesini arz ederiz.
    - Zamanaşımına uğrayan vergi borçlarımın ve gecikme zamlarının terkin edilmesini arz ederim.
  - name: İade ve mahsup
    words: [iade, mükerrer, fazla ödeme, mahsup, IBAN, dekont, makbuz, yanlış yatırma, çift çekim, teminat iadesi]
    requests:
    - Kartımdan aynı tutar iki kere çekilmiş, fazlasının hesabıma geri yatırılmasını istiyorum.
    - Sehven başka sicile yatırdığım harcın kendi borcuma mahsup edilmesini arz ederim.
    - Dekont elimde ama sistemde para yatmamış görünüyor, bu nasıl düzeltilecek acaba?
    - Kurumunuz hesabına mükerrer aktarılan tutarın saymanlığımız hesabına iadesini rica ederim.
    - İnternetten ödeme yaparken sayfa dondu, tekrar denedim, kartımdan iki kez çekilmiş; fazlasının geri verilmesini istiyorum.
  - name: İlan ve çevre vergisi
    words: [tabela vergisi, ilan reklam, ÇTV, eğlence vergisi, işgaliye, beyanname, metrekare, tahakkuk, kapanış, ihbarname]
    requests:
    - Tabelam iki metrekare olduğu hâlde altı üzerinden para istenmiş, hesap düzeltilsin.
    - İş yerimi kapattığımdan çevre temizlik vergisi mükellefiyetimin sona erdirilmesini arz ederim.
    - Şirket aracına logo yazdırdık, bunun için beyanname vermemiz gerekiyor mu acaba?
    - Şubelerimize ait ilan ve reklam vergisi tahakkuklarının toplu dökümünün gönderilmesini rica ederiz.
    - Dükkânı kapatıp tabelayı geçen yıl indirdiğim hâlde reklam vergisi tahakkuk ettirilmiş.
  - name: Ödemeler ve bütçe
    words: [fatura, alacak, ödenek, bütçe, kesin hesap, temlik, mutabakat, cari hesap, mizan, Sayıştay]
    requests:
    - Malı teslim edeli dört ay oldu, faturanın parası hâlâ hesabımıza geçmedi.
    - Yıl sonu itibarıyla cari hesap bakiyemiz konusunda mutabakat verilmesini rica ederiz.
    - Denetime esas olmak üzere kesin hesap cetvelleri ile mizanın gönderilmesini rica ederim.
    - Kurumunuzdaki alacağımızı bankaya temlik ettik, havale artık oraya mı yapılacak acaba?
  - name: Vergi muafiyeti ve rayiç
    words: [muafiyet, indirimli oran, tek mesken, rayiç bedel, bina vergisi, arsa vergisi, beyan, borcu yoktur, metrekare birim değeri, mükellef]
    requests:
    - Engelli raporum var, tek evim için vergi alınmamasını istiyorum.
  - name: Ödeme emri ve haciz
    words: [ödeme emri, e-haciz, zamanaşımı, gecikme zammı, yapılandırma, katılım payı, işgal harcı, bloke, tahakkuk]
    requests:
    - Hiç tebligat almadığım bir borç için banka hesabıma bloke konmuş.
  - name: Firma alacakları ve kesintiler
    words: [fatura, cari hesap, mutabakat, bakiye, temlik, teminat, haciz ihbarnamesi, maaş haczi, kesinti, Sayıştay]
    requests:
    - Borçlu firmanın belediyenizdeki hak ve alacaklarının haczine karar verilmiştir.
- name: Sosyal Yardım İşleri Müdürlüğü
  other_names: [Sosyal Destek Hizmetleri Müdürlüğü, Sosyal Hizmetler Müdürlüğü]
  remit: İhtiyaç sahiplerine, yaşlı ve engellilere ayni ve nakdi yardım
  duties:
  - name: Gıda ve yakacak
    words: [erzak, koli, kömür, odun, market kartı, aşevi, sıcak yemek, muhtaç, mutfak, soba, yiyecek, gıda, yakacak, yardım, kışlık, ısınamıyoruz, gelirim yok]
    requests:
    - Eşim işten çıkarıldı, üç çocukla evde yiyecek kalmadı, bir erzak kolisi gönderin.
    - Kış geldi sobaya atacak bir şeyimiz yok, kömür için nereye yazılıyoruz?
    - Yemek yapamayacak durumda olduğumdan aşevinden günlük sıcak yemek verilmesini arz ederim.
    - Mahallemizde muhtaç olduğu belirlenen ekli listedeki ailelere gıda kartı verilmesini arz ederim.
    - Eşimden ayrıldım, nafaka alamıyorum, gündeliğe gidiyorum; çocuklarım için erzak kolisi ve odun verilmesini istiyorum.
  - name: Nakdi destek
    words: [para yardımı, kira, fatura, geçim, işsiz, dul, yetim, asker ailesi, yol parası, maddi sıkıntı]
    requests:
    - İki aydır kirayı veremedim, elektriğimiz de kesildi, çaresiz kaldım, el uzatın.
    - Eşim askerde olup gelirimiz bulunmadığından asker ailesi yardımı bağlanmasını arz ederim.
    - Tedavi için başka şehre gitmem gerekiyor ama bilet alacak param yok, karşılar mısınız?
    - Evi yanan ailenin durumunun incelenerek nakdi destek sağlanması hususunda gereğini rica ederim.
  - name: Engelli destekleri
    words: [tekerlekli sandalye, akülü araç, hasta bezi, hasta yatağı, baston, engelli, işitme cihazı, yürüteç, medikal, rapor]
    requests:
    - Oğlum yürüyemiyor, sırtımda taşıyorum, bize bir tekerlekli sandalye verebilir misiniz acaba?
    - Felçli annem için havalı yatak ve hasta bezi verilmesini arz ederim.
    - Akülü aracımın aküsü bitti, yenisine gücüm yetmiyor, aylardır evden çıkamıyorum.
    - Merkezimize kayıtlı engellilerin medikal malzeme ihtiyaçlarının imkânlar ölçüsünde karşılanmasını rica ederim.
    - Felç geçiren babam için hasta yatağı ve akülü sandalye gerekiyor, emekli aylığıyla alamıyoruz.
  - name: Yaşlılara evde destek
    words: [yaşlı, yalnız, evde bakım, berber, banyo, kimsesiz, refakat, yatalak, ev temizliği, bakıma muhtaç]
    requests:
    - Seksen dört yaşındayım, tek başıma evimi çekip çeviremiyorum, ayda bir gelen olsa.
    - Yatalak babamın saç sakal tıraşı ve banyosu için eve görevli geliyor mu?
    - Kimsesiz komşumuzun evde bakım hizmetinden yararlandırılması için inceleme yapılmasını arz ederim.
    - Taburcu edilen ve yalnız yaşayan yaşlı hastanın düzenli ziyaret edilmesini rica ederim.
    - Annem seksen sekiz yaşında, yalnız oturuyor, banyosunu yapamıyor; haftada bir gelip evini temizleyecek birini istiyoruz.
  - name: Giyim ve eşya
    words: [kırtasiye, mont, ayakkabı, çanta, ikinci el eşya, buzdolabı, bebek paketi, çeyiz, bağış, battaniye]
    requests:
    - Okullar açılıyor, çocuklara çanta, mont ve ayakkabı alamadım, destek olur musunuz?
    - Boşandım, bomboş bir eve çıktım, kullanılmış da olsa buzdolabı ve yatak lazım.
    - Temiz durumdaki giysi ve battaniyelerimizi ihtiyaç sahiplerine ulaştırılmak üzere bağışlamak istiyoruz.
    - Yeni doğan ikizlerim için bebek paketi ve mama verilmesini arz ederim.
  - name: Dezavantajlı kişilere destek
    words: [aşevi, sıcak yemek, evsiz, kimsesiz, sosyal inceleme, sosyal kart, mağdur, muhtaç, çaresiz, evi yanan, dar gelirli, geçim]
    requests:
    - Parkta yatan yaşlı bir adam var, soğukta donacak.
  - name: Eğitim ve bebek yardımı
    words: [burs, kırtasiye, okul çantası, bebek bezi, mama, süt, sünnet, asker ailesi, yol parası]
    requests:
    - Kızım üniversiteyi kazandı ama gönderecek gücüm yok.
- name: Kültür ve Sosyal İşler Müdürlüğü
  other_names: [Kültür İşleri Müdürlüğü]
  remit: Kültürel etkinlikler, kurslar, kütüphaneler, geziler ve salon tahsisi
  duties:
  - name: Etkinlik ve festivaller
    words: [konser, festival, tiyatro, şenlik, sergi, bilet, sahne, sanatçı, söyleşi, açık hava sineması]
    requests:
    - Yerel bir müzik grubuyuz, yaz şenliğinde biz de sahne almak istiyoruz.
    - Çocuk tiyatrosunun biletleri hemen tükeniyor, hafta sonuna bir seans daha eklenemez mi?
    - Yağlı boya eserlerimden oluşan serginin etkinlik takvimine alınmasını saygıyla arz ederim.
    - Kurtuluş günü kutlamaları kapsamında konser ve fener alayı düzenlenmesini rica ederim.
  - name: Kurslar
    words: [kurs, bağlama, dikiş, resim, halk oyunları, sertifika, kayıt, el sanatları, koro, usta öğretici]
    requests:
    - Kızım bağlama öğrenmek istiyor, yeni dönem kayıtları ne zaman başlayacak acaba?
    - Geçen yıl tamamladığım dikiş nakış kursuna ait sertifikanın verilmesini arz ederim.
    - Çalışanlar gündüz gelemiyor, resim ve ebru dersleri akşam saatlerine de konulsun.
    - Ortak açılacak halk oyunları kursu için derslik ayrılması hususunda gereğini rica ederim.
  - name: Salon tahsisi
    words: [salon, konferans, gösteri, prova, fuaye, kulis, mezuniyet, ses sistemi, anma programı, amfi]
    requests:
    - Okulumuzun yıl sonu gösterisi için büyük salonun tahsis edilmesini rica ederim.
    - Amatör topluluğumuzun prova yapacak yeri yok, haftada bir akşam sahneyi kullanabilir miyiz?
    - Derneğimizin şiir dinletisi için üç yüz kişilik yer ve ses sistemi istiyoruz.
    - Ayırttığımız gün amfi başkasına da verilmiş, davetiyeleri bastırdık, bir çözüm bulun.
    - Okulumuzun yıl sonu gösterisi için kültür merkezinin 5 Haziran akşamı ücretsiz kullandırılmasını arz ederim.
  - name: Kütüphane ve yayınlar
    words: [kitap, okuma salonu, etüt, kıraathane, ödünç, üyelik, dergi, yerel tarih, ders çalışma, yazar]
    requests:
    - Sınava hazırlanıyoruz, ders çalıştığımız yer altıda kapanıyor, geceye kadar açık kalsın.
    - Rahmetli babamdan kalan sekiz yüz kitabı halk okusun diye vermek istiyorum.
    - İlçemizin tarihini anlatan çalışmamın belediye yayını olarak basılmasını saygıyla arz ederim.
    - Ödünç aldığım romanı kaybettim, yenisini alıp getirsem üyeliğim tekrar açılır mı?
  - name: Gezi ve şölenler
    words: [gezi, tur, şehitlik, müze, sünnet şöleni, iftar, kafile, rehber, ramazan eğlencesi, günübirlik]
    requests:
    - Komşular şehitlik turuna gitmiş, biz de eşimle katılmak istiyoruz, nasıl yazılırız?
    - Oğlumun bu yaz yapılacak toplu sünnet şölenine kaydedilmesini saygıyla arz ederim.
    - Ramazanda bizim mahallede de sokak iftarı ve gölge oyunu yapılsın istiyoruz.
    - Başarılı öğrencilerimiz için rehber eşliğinde günübirlik müze gezisi düzenlenmesini rica ederim.
  - name: Sanat ve edebiyat programları
    words: [dinleti, şair, söyleşi, imza günü, tiyatro oyunu, sergi, ses düzeni, sahne, ramazan programı, kitap fuarı, panel]
    requests:
    - Topluluğumuzun çocuk oyununu ilçenizde sahnelemek istiyoruz.
  - name: Yaygın eğitim
    words: [bağlama, gitar, dikiş, resim, etüt, bilgi evi, kursiyer, kontenjan, usta öğretici, yaz okulu]
    requests:
    - Akşamları çalışanlar için de İngilizce sınıfı açılsın.
- name: Ruhsat ve Denetim Müdürlüğü
  other_names: [İşyeri Ruhsat Müdürlüğü]
  remit: İşyeri açma ve çalışma ruhsatları ile bunlara bağlı izinler
  duties:
  - name: Sıhhi işyeri ruhsatı
    words: [dükkân açma, berber, bakkal, lokanta, kafe, kuaför, ustalık belgesi, büfe, açılış, eczane, işyeri açmak, açacağım, market, pastane, kasap, hangi belgeler, çalışma ruhsatı]
    requests:
    - Kiraladığım dükkânda kuaför açacağım, hangi evrakları getirmem gerekiyor, kaç günde çıkar?
    - Lokanta olarak işleteceğim yer için işyeri açma ve çalışma ruhsatı verilmesini arz ederim.
    - Büfe için dosyayı vereli bir ay oldu, belge çıkmadığından kepenk açamıyorum.
    - Faaliyete başlayacak eczanenin bulunduğu yerin mevzuata uygunluğunun bildirilmesini rica ederim.
    - Kiraladığım dükkânda pastane açacağım; vergi levham, ustalık belgem ve kat maliklerinin muvafakati ektedir.
  - name: Gayrisıhhi müesseseler
    words: [atölye, imalathane, oto yıkama, fabrika, depo, deneme izni, marangoz, kaportacı, motor gücü, GSM ruhsatı]
    requests:
    - Mobilya imalathanemiz için ikinci sınıf gayrisıhhi müessese ruhsatı düzenlenmesini arz ederiz.
    - Apartman altına oto yıkama kurmak istiyorum, kat maliklerinden imza toplamam şart mı?
    - Fabrikanın makineleri kuruldu, üretime geçmeden önce bir yıllık deneme izni istiyoruz.
    - Kapasite artıran tesisin sınıfının yeniden belirlenerek Müdürlüğümüze bildirilmesini rica ederim.
  - name: Devir ve iptal
    words: [devir, unvan değişikliği, ortak, kapatma, zayi, faaliyet konusu, intibak, iptal, nakil, devralma]
    requests:
    - Pastaneyi eski sahibinden devraldım, duvardaki belge hâlâ onun adına, değiştirir misiniz?
    - Ticareti terk ettiğimden adıma düzenlenmiş ruhsatın iptal edilmesini saygıyla arz ederim.
    - Şahıs işletmemiz limitede dönüştü, yeni unvanın belgeye işlenmesi için ne gerekiyor?
    - Bakkalın yanında tost da satacağım, faaliyet konuma bunun eklenmesini talep ediyorum.
    - İşlettiğim bakkalı yeğenime bıraktım, belgenin onun adına düzenlenmesini istiyorum.
  - name: Umuma açık yerler
    words: [içkili yer, canlı müzik, kahvehane, internet kafe, otel, mesul müdür, mesafe, düğün salonu, oyun salonu, pansiyon]
    requests:
    - Restoranımızda hafta sonları canlı müzik yapılabilmesi için izin verilmesini arz ederiz.
    - Kahvehane açacağım yer okula doksan metre, bu mesafe engel olur mu?
    - Otelimize yeni atanan kişi adına mesul müdür belgesi çıkarılmasını talep ediyoruz.
    - Oyun salonu başvurusuna ilişkin kolluk görüşümüz olumlu olup dosyasına eklenmesini rica ederim.
  - name: Ölçü ve ayar
    words: [damga, baskül, kantar, ölçü aleti, muayene, ayar memuru, metre, kefeli terazi, beyanname, tartı aleti]
    requests:
    - Dükkândaki terazinin damga süresi doluyor, muayene için ne zaman getirmem gerekiyor?
    - İşletmemizde kullanılan üç adet baskülün periyodik muayenesinin yapılmasını saygıyla arz ederiz.
    - Tamirden dönen tartının mührü sökülmüş, yeniden damgalanması için memur gönderir misiniz?
    - Ölçü aletleri için alınan beyannamelerin sayısının Müdürlüğümüze bildirilmesi hususunu rica ederim.
  - name: Ruhsatsız işyerleri
    words: [ruhsatsız, faaliyetten men, kapanış saati, mesul müdür, içkili yer, canlı müzik, kolluk tutanağı, mühür fekki, nargile kafe]
    requests:
    - Denetimde izinsiz çalıştığı görülen işletmeye ait tutanak gereği için gönderilmiştir.
- name: Emlak ve İstimlak Müdürlüğü
  remit: Belediye taşınmazlarının kiralanması, satışı, tahsisi ve kamulaştırma
  duties:
  - name: Kamulaştırma
    words: [kamulaştırma, bedel, uzlaşma, takas, trampa, el atma, kıymet takdiri, şerh, istimlak, yolda kalan]
    requests:
    - Arsam yirmi yıldır park görünüyor, ya parasını verin ya başka yer gösterin.
    - Yolda kalan parselimin kamulaştırılması için uzlaşma görüşmesine çağrılmamı saygıyla arz ederim.
    - Bahçem için biçilen bedel çok düşük, yeniden kıymet takdiri yapılabilir mi?
    - Tapu kaydına idareniz lehine konulan şerhin devam edip etmediğinin bildirilmesini rica ederim.
  - name: Taşınmaz kiralama
    words: [kiracı, kira sözleşmesi, dükkân, çay bahçesi, kira artışı, tahliye, ATM yeri, büfe yeri, süre uzatımı, depozito]
    requests:
    - Çarşıdaki size ait boş dükkânı tutmak istiyorum, ne zaman ihaleye çıkacak?
    - Kiracısı olduğum çay bahçesinin sözleşmesinin üç yıl daha uzatılmasını arz ederim.
    - Meydanda bankamıza ait ATM için altı metrekare yer kiralanmasını rica ederiz.
    - İşler durdu, pasajdaki yeri ay sonunda boşaltacağım, anahtarı kime teslim edeyim?
  - name: Hisse ve arsa satışı
    words: [hisse, satın alma, ihdas, artık parça, arsa satışı, tapu devri, açık artırma, paydaş, ipotek, tapu tahsis]
    requests:
    - Parselimde bulunan on sekiz metrekarelik belediye hissesinin tarafıma satılmasını arz ederim.
    - Kapanan sokaktan artan parça bahçeme bitişik, burayı satın almam mümkün mü?
    - Sizden aldığım arsanın taksitleri bitti, tapudaki ipoteğin artık kaldırılmasını istiyorum.
    - Dedemden kalan tapu tahsis belgesinin asıl tapuya çevrilmesini mirasçılar olarak istiyoruz.
    - Parselimde belediyenin kırk metrekare payı var, inşaata başlayabilmem için bunu satın almak istiyorum.
  - name: Tahsis ve irtifak
    words: [tahsis, irtifak, trafo yeri, intifa, bedelsiz kullanım, geçit hakkı, protokol, dernek yeri, üst hakkı, mülkiyet]
    requests:
    - Mülkiyeti idarenize ait parselin aile sağlığı merkezi yapılmak üzere tahsisini rica ederim.
    - Trafo kurulacak kırk metrekarelik alanda şirketimiz lehine irtifak hakkı tesisini arz ederiz.
    - Tarlama ancak sizin arsanızdan geçerek ulaşabiliyorum, geçit hakkı verir misiniz acaba?
    - Derneğimizin yeri yok, boş duran eski tartı binasını bedelsiz kullanmak istiyoruz.
  - name: Ecrimisil
    words: [ecrimisil, fuzuli işgal, haksız kullanım, kullanım bedeli, işgalci, ekip biçme, tecavüz, geriye dönük, boşaltma, belediye arsası]
    requests:
    - Hiç kullanmadığım arsa için beş yıllık kullanım bedeli istenmiş, yerinde bakılsın.
    - Adıma düzenlenen ecrimisil ihbarnamesindeki yüzölçümünün yeniden ölçülerek düzeltilmesini arz ederim.
    - Size ait tarlayı bir şahıs çevirmiş ekip biçiyor, bundan haberiniz var mı?
    - Bahçe duvarım sizin parsele bir metre taşmış, bedelini ödeyip kullanmayı sürdürebilir miyim?
  - name: Belediye mülkleri
    words: [kiracı, kira sözleşmesi, kira artışı, dükkân, büfe, tahliye, devir, mülk, lojman, tapu tahsis, trampa]
    requests:
    - İşlettiğim çay bahçesinin kirasına yapılan zam çok yüksek.
  - name: El atma ve uzlaşma
    words: [kamulaştırmasız, el atma, kıymet takdiri, uzlaşma, takas, bedel, şerh, yolda kalan]
    requests:
    - Arsamın yarısı parka katılmış, karşılığında başka yer verilsin.
- name: Yazı İşleri Müdürlüğü
  other_names: [Yazı İşleri ve Kararlar Müdürlüğü, Evlendirme Memurluğu]
  remit: Meclis ve encümen kararları, evrak kaydı, arşiv ve evlendirme
  duties:
  - name: Meclis işlemleri
    words: [meclis, gündem, önerge, oturum, komisyon, üye, karar örneği, toplantı tutanağı, mazeret, huzur hakkı]
    requests:
    - Ekim ayı toplantısında alınan meclis kararının onaylı bir örneğini arz ederim.
    - Grubumuzun verdiği önergenin gelecek birleşimin gündemine alınmasını saygılarımızla talep ediyoruz.
    - Aylık oturumları vatandaş olarak izleyebiliyor muyuz, gündem nerede ilan ediliyor acaba?
    - Rahatsızlığım nedeniyle salı günkü birleşime katılamayacağımdan mazeretli sayılmamı arz ederim.
    - Şehit oğlumun adının doğduğu sokağa verilmesi teklifimin meclis gündemine alınmasını arz ederim.
  - name: Encümen kararları
    words: [encümen, karar sureti, karar defteri, aslı gibidir, karar numarası, havale, toplantı günü, onaylı örnek, muhalefet şerhi, karar özeti]
    requests:
    - Hakkımda alınan encümen kararının aslı gibidir onaylı suretinin verilmesini arz ederim.
    - Dosyam geçen perşembe encümende görüşülecekti, karar yazıldı mı, numarası belli mi?
    - İncelemeye esas olmak üzere geçen yıla ait karar defterinin gönderilmesini rica ederim.
    - Elimdeki surette soyadım yanlış yazılmış, tapu kabul etmiyor, düzeltilmişini almak istiyorum.
  - name: Evrak kaydı
    words: [evrak, kayıt numarası, dilekçe takibi, alındı, posta, zimmet, KEP, havale, ek, yanlış gönderi]
    requests:
    - Geçen ay postayla gönderdiğim dilekçe elinize ulaştı mı, hangi numarayı aldı?
    - Kurumumuza sehven gönderildiği anlaşılan yazı ve ekleri ilişikte iade edilmiştir, bilgilerinize sunulur.
    - Gişeye bıraktığım başvuru için alındı vermediler, teslim ettiğimi gösteren kâğıt istiyorum.
    - Yazınızda belirtilen ekler zarftan çıkmadığından yeniden gönderilmesi hususunda gereğini rica ederim.
  - name: Arşiv ve ilan
    words: [arşiv, eski dosya, saklama, imha, askı tutanağı, ilan panosu, dosya planı, ayıklama, tarama, belde kayıtları]
    requests:
    - Kapanan belde belediyesinden devralınan eski defterlerde dedemin kaydının aranmasını istiyorum.
    - Ekli ilanın on beş gün panoda asılarak askı tutanağının gönderilmesini rica ederim.
    - Saklama süresi dolan belgelere ait imha listelerinin Başkanlığımıza iletilmesini rica ederim.
    - Tezim için ellili yıllara ait dosyaları yerinde incelemem mümkün olur mu acaba?
  - name: Nikâh işlemleri
    words: [nikâh, evlilik, gün alma, aile cüzdanı, şahit, nişanlı, evlenme izni, nikâh memuru, düğün, bekârlık belgesi, evlenmek, evleneceğiz, nikâh tarihi, nikâh salonu, yabancı uyruklu eş]
    requests:
    - Haziranda evleneceğiz, gün almak için nişanlımla birlikte hangi belgeleri getirmeliyiz acaba?
    - Nikâhımız başka ilçede kıyılacağından evlenme izin belgesi verilmesini saygıyla arz ederiz.
    - Törenimizi kır bahçesinde yapacağız, memur cumartesi akşamı oraya gelebilir mi acaba?
    - Babam vefat ettiği için ayırttığımız nikâh tarihini iki ay ertelemek istiyoruz.
    - Eylülde evleniyoruz, hangi evraklar gerekiyor ve töreni kır bahçesinde kıydırabilir miyiz?
  - name: Evlendirme
    words: [nişanlı, nikâh günü, evlenme izin belgesi, aile cüzdanı, şahit, nikâh memuru, bekârlık belgesi, düğün]
    requests:
    - Başka ilçede evleneceğiz, buradan izin kâğıdı almamız gerekiyormuş.
- name: İnsan Kaynakları ve Eğitim Müdürlüğü
  other_names: [Personel Müdürlüğü]
  remit: Personelin atama, özlük, izin, disiplin ve eğitim işlemleri
  duties:
  - name: Atama ve nakil
    words: [nakil, tayin, muvafakat, kadro, iş başvurusu, özgeçmiş, KPSS, sözleşmeli, görevde yükselme, alım]
    requests:
    - Eşimin tayini çıktığından başka kuruma naklen geçişime muvafakat verilmesini arz ederim.
    - İki yıldır işsizim, ehliyetim var, şoför olarak sizde çalışmak istiyorum, alım var mı?
    - Mühendislik fakültesini bitirdim, unvan değişikliği sınavı bu yıl açılacak mı acaba?
    - Kurumumuza atanması düşünülen memurun özlük dosyasının incelenmek üzere gönderilmesini rica ederim.
  - name: İzin işlemleri
    words: [yıllık izin, rapor, doğum izni, ücretsiz izin, mazeret, süt izni, refakat, babalık, kalan gün, aylıksız]
    requests:
    - Doğum sonrası iznimin bitiminden itibaren bir yıl aylıksız izin verilmesini arz ederim.
    - Geçen seneden kaç günüm kaldı, ağustosta hepsini birlikte kullanabilir miyim acaba?
    - Annem ameliyat olacak, bakacak kimse yok, üç ay işe gelemeyeceğim, raporu ekte.
    - Sendika temsilcimizin genel kurul süresince izinli sayılması hususunda gereğini rica ederiz.
    - Temizlik İşlerinde şoförüm, eşim doğum yapacağı için kalan on dört günümü kullanmak istiyorum.
  - name: Özlük ve emeklilik
    words: [derece, kademe, intibak, emeklilik, kıdem tazminatı, hizmet belgesi, bordro, fazla mesai, askerlik borçlanması, terfi]
    requests:
    - Askerlikte geçen süremin derece ve kademe ilerlememde değerlendirilmesini saygıyla arz ederim.
    - Prim günüm doldu, ay sonunda ayrılmak istiyorum, kıdemim ne zaman hesaplanır?
    - Bayramda çalıştığım üç gün bordroya yansımamış, puantajın yeniden kontrol edilmesini istiyorum.
    - Aylık bağlanmasına esas olmak üzere ilgilinin hizmet cetvelinin gönderilmesini rica ederim.
  - name: Disiplin işlemleri
    words: [savunma, uyarma, kınama, soruşturma, devamsızlık, mobbing, muhakkik, sicil, ceza silme, amir]
    requests:
    - Beş yıl önce aldığım uyarma cezasının dosyamdan silinmesini saygılarımla arz ederim.
    - Şefim herkesin içinde beni aşağılıyor, sürekli yerimi değiştiriyor, soruşturma açılmasını istiyorum.
    - İşe geç geldiğim iddiasıyla istenen savunmam için ek süre alabilir miyim?
    - Göreve gelmediği tespit edilen çalışan hakkında disiplin işlemi başlatılmasını rica ederim.
    - Zabıta memuru olarak bana verilen kınama cezasının üzerinden beş yıl geçti, dosyamdan silinmesini arz ederim.
  - name: Staj ve hizmet içi eğitim
    words: [staj, stajyer, seminer, hizmet içi, aday memur, beceri eğitimi, staj defteri, katılımcı, oryantasyon, iş güvenliği eğitimi]
    requests:
    - Üniversite üçüncü sınıftayım, yirmi günlük zorunlu stajımı sizde yapabilir miyim acaba?
    - Düzenlenecek mevzuat seminerine katılacak iki çalışanın adlarının bildirilmesi hususunu rica ederim.
    - Meslek lisemiz öğrencileri için gelecek dönem ayrılacak kontenjanın bildirilmesini rica ederim.
    - Geçen yaz yanınızda stajyerdim, okul değerlendirme formumun hâlâ gelmediğini söylüyor, gönderir misiniz?
  - name: Sendika ve işçi hakları
    words: [sendika, aidat, sosyal denge, toplu iş sözleşmesi, kıdem tazminatı, fazla mesai, norm kadro, ikramiye, mobbing]
    requests:
    - On sekiz yıl işçi olarak çalıştım, ayrılırken tazminatım eksik hesaplanmış.
- name: Hukuk İşleri Müdürlüğü
  other_names: [Hukuk Müşavirliği]
  remit: Dava ve icra takibi, hukuki görüş, tazminat istemleri
  duties:
  - name: Dava takibi
    words: [dava, mahkeme, duruşma, savunma, istinaf, bilirkişi, tebligat, ara karar, keşif, yürütmeyi durdurma]
    requests:
    - Dava dilekçesi ekte gönderilmiş olup otuz gün içinde savunma verilmesi gerektiği tebliğ olunur.
    - Mahkemeyi kazandım ama karar üç aydır uygulanmıyor, daha ne kadar bekleyeceğim?
    - Bilirkişi raporuna karşı diyeceklerinizi iki haftalık kesin süre içinde sunmanız ihtar olunur.
    - Aleyhinize açtığım dosyadan vazgeçmeyi düşünüyorum, avukatınızla görüşüp sulh olabilir miyiz?
    - Yıkım kararının iptali istemiyle belediyenize karşı açılan davada keşif ve bilirkişi incelemesi yapılmasına karar verilmiştir.
  - name: İcra ve vekâlet ücreti
    words: [icra, ilam, vekâlet ücreti, yargılama gideri, takip, ödeme emri, haciz, avukat, dosya borcu, kapak hesabı]
    requests:
    - İlamda hükmedilen vekâlet ücreti ile yargılama giderinin hesabıma ödenmesini talep ederim.
    - Avukatınız hakkımda takip başlatmış, dosyayı kapatmak için toplam ne yatırmam gerekiyor?
    - Takip konusu borcu yedi gün içinde ödemeniz, aksi hâlde cebri icraya geçileceği bildirilir.
    - Dosya borcunu kapattığım hâlde aracımdaki yakalama duruyor, vekilinizin kaldırtmasını istiyorum.
  - name: Tazminat istemleri
    words: [zarar, hasar, tazminat, hizmet kusuru, rücu, yaralanma, değer kaybı, manevi, ekspertiz, masraf]
    requests:
    - Açık bırakılan kapağa düşüp kolumu kırdım, hastane masraflarımı ve kaybımı karşılayın.
    - Sigortalımıza ödenen hasar bedelinin hizmet kusurunuz nedeniyle rücuen ödenmesini talep ederiz.
    - Sizin kamyon park hâlindeki arabama çarptı, değer kaybını kimden alacağım acaba?
    - Müvekkilin uğradığı maddi ve manevi zararın dava yoluna gidilmeden giderilmesini talep ederim.
  - name: Görüş ve ihtarnameler
    words: [mütalaa, görüş, ihtarname, noter, arabuluculuk, sözleşme taslağı, fesih, uyuşmazlık, mevzuat, tereddüt]
    requests:
    - Ekli protokol taslağının mevzuata uygunluğu konusunda mütalaa verilmesini saygıyla arz ederim.
    - İşçilik alacakları uyuşmazlığında arabuluculuk ilk oturumuna yetkili vekilinizin katılması rica olunur.
    - Noterden çektiğimiz ihtara cevap gelmedi, sözleşmeyi feshetmeden önce son kez yazıyoruz.
    - Yeni yönetmeliğin eski başvurulara uygulanıp uygulanmayacağında tereddüt ettik, nasıl hareket etmeliyiz?
  - name: Kişisel veri başvuruları
    words: [KVKK, kişisel veri, silme, açık rıza, aydınlatma, veri sorumlusu, ifşa, aktarım, ihlal, anonim]
    requests:
    - Hakkımda hangi verilerin işlendiğinin ve kimlere aktarıldığının bildirilmesini saygıyla arz ederim.
    - Şikâyet ettiğim komşuya adım ve telefonum verilmiş, bunu kim nasıl paylaştı?
    - Kimlik numaram internetteki listede herkese açık duruyor, rızam yok, derhâl silinsin.
    - Kurula ulaşan ihlal şikâyeti hakkında veri sorumlusu sıfatıyla açıklama yapılmasını rica ederim.
  - name: Arabuluculuk ve yargı yazıları
    words: [arabulucu, oturum, müzekkere, keşif, bilirkişi, tebligat, savcılık, kamu denetçiliği, dava şartı, yargı mercii]
    requests:
    - Başvurucunun işe iade istemi için yapılacak toplantıya temsilci göndermeniz rica olunur.
  - name: Hizmet kusurundan doğan zararlar
    words: [zararım, hasar, lastik, jant, tedavi masrafı, kusur, kaza tespit tutanağı, eksper, rücu, düştüm, karşılanması]
    requests:
    - Açık bırakılan çukura düşüp bileğimi kırdım, hastane giderlerimin ödenmesini istiyorum.
- name: Bilgi İşlem Müdürlüğü
  other_names: [Bilgi Teknolojileri Müdürlüğü]
  remit: Yazılım, donanım, ağ, e-belediye ve bilgi güvenliği
  duties:
  - name: E-belediye hizmetleri
    words: [site, şifre, giriş, uygulama, hata, doğrulama kodu, online, sayfa, üyelik, mobil]
    requests:
    - Sitenize girmeye çalışıyorum, doğrulama kodu telefonuma bir türlü gelmiyor, bakar mısınız?
    - Telefondaki uygulama güncellemeden sonra açılır açılmaz kapanıyor, silip yükledim yine aynı.
    - Kilitlenen e-belediye hesabımın açılmasını ve şifremin sıfırlanmasını saygıyla arz ederim.
    - Sayfalarınız ekran okuyucuyla çalışmıyor, görmeyenler için ne zaman uygun hâle gelecek?
  - name: Donanım desteği
    words: [bilgisayar, yazıcı, ekran, format, tarayıcı, klavye, e-imza, lisans, kiosk, arıza]
    requests:
    - Servisteki bilgisayar mavi ekran verip kapanıyor, sabahtan beri işlem yapamıyoruz, bakın.
    - Yeni başlayan iki çalışan için yazıcı tanımlanmasını ve e-imza kurulmasını arz ederim.
    - Girişteki dokunmatik kiosk donmuş, sıra numarası vermiyor, kime haber vermek gerekiyor?
    - Çizim programının lisans süresi dolduğundan yenilenmesi hususunda gereğini saygıyla arz ederim.
  - name: Ağ ve internet
    words: [wifi, internet, modem, bağlantı, kablosuz, sunucu, kopma, VPN, erişim noktası, yavaşlık]
    requests:
    - Meydandaki ücretsiz wifi bağlanıyor ama hiçbir sayfa açılmıyor, bir haftadır böyle.
    - Ek hizmet binasında bağlantı sık sık koptuğundan hattın kontrolünü arz ederim.
    - Sahadan sunucuya erişmem gerekiyor, bana VPN hesabı tanımlayabilir misiniz acaba?
    - Muhtarlık önüne de kablosuz erişim noktası kurulmasını mahalle gençleri adına istiyorum.
  - name: Siber güvenlik
    words: [virüs, oltalama, zafiyet, sızma testi, yedek, log, sahte mesaj, fidye, güvenlik duvarı, parola]
    requests:
    - Adınıza sahte bir link dolaşıyor, tıklayınca kart bilgisi istiyor, haberiniz olsun.
    - Kurumunuza ait sunucuda tespit edilen zafiyetin giderilerek sonucun bildirilmesini rica ederim.
    - Gelen postanın ekini açtım, bütün dosyalarım şifrelendi, yedekten geri dönebilir miyiz?
    - Yıllık sızma testinin yaptırılıp yaptırılmadığının ekli forma işlenerek gönderilmesini rica ederim.
  - name: Entegrasyon ve kent rehberi
    words: [entegrasyon, web servis, veri tabanı, CBS, kent rehberi, EBYS, API, katman, yetki, açık veri]
    requests:
    - Sistemlerimiz arasında web servis bağlantısı kurulması için teknik sorumlunun bildirilmesini rica ederim.
    - Çevrim içi haritanızda katmanlar yüklenmiyor, arama yapınca da boş ekran geliyor.
    - Birim değiştirdiğimden EBYS yetkilerimin yeni görevime göre güncellenmesini saygıyla arz ederim.
    - Bir uygulama geliştiriyorum, açık verilerinize erişmek için API anahtarı alabilir miyim?
- name: Destek Hizmetleri Müdürlüğü
  other_names: [Satın Alma Müdürlüğü, Makine İkmal Müdürlüğü]
  remit: Satın alma, ihale, ambar, araçlar ve hizmet binaları
  duties:
  - name: İhale işlemleri
    words: [ihale, şartname, teklif, EKAP, yaklaşık maliyet, istekli, zeyilname, aşırı düşük, iş deneyim, geçici teminat]
    requests:
    - Şartnamedeki ölçüler tek bir markayı tarif ettiğinden zeyilname düzenlenmesini arz ederiz.
    - En ucuz fiyatı biz verdik ama elendik, sebebini yazılı olarak öğrenmek istiyoruz.
    - Tamamladığımız hizmet alımı işine ait iş deneyim belgesinin verilmesini arz ederiz.
    - Teklif zarfını kargoyla göndersek kabul edilir mi, son saat kaç acaba?
  - name: Doğrudan temin
    words: [tedarik, sipariş, proforma, numune, kırtasiye, teslimat, muayene kabul, fiyat teklifi, katalog, toner]
    requests:
    - Büro malzemesi satıyoruz, alımlarınızda bizden de fiyat istenmesi için katalog gönderiyoruz.
    - Fabrikadaki gecikme nedeniyle siparişin teslim süresinin on gün uzatılmasını arz ederiz.
    - Getirdiğimiz kâğıtlar numuneye uymuyor diye geri çevrildi, tekrar bakılabilir mi acaba?
    - Birimimizde tükenen toner ve dosyaların doğrudan temin yoluyla alınmasını arz ederim.
  - name: Ambar ve demirbaş
    words: [demirbaş, ambar, sayım, zimmet, hurda, taşınır, masa, dolap, devir, depo]
    requests:
    - Emekli olacağım, üzerimde görünen masa ve dolapları kime teslim etmem gerekiyor?
    - İhtiyaç fazlası büro mobilyalarının okulumuza bedelsiz devredilmesi hususunda gereğini rica ederim.
    - Ekonomik ömrünü tamamlayan demirbaşların hurdaya ayrılarak kayıttan düşülmesini arz ederim.
    - Yıl sonu sayımında listede olan üç sandalye bulunamadı, kayıtlara bakar mısınız?
  - name: Araç ve akaryakıt
    words: [araç, şoför, akaryakıt, otobüs, lastik, muayene, kasko, görev aracı, minibüs, filo]
    requests:
    - Saha incelemesi için perşembe günü şoförlü bir araç görevlendirilmesini arz ederim.
    - Bizim pikabın lastikleri kabak, muayenesi de geçmiş, bu hâlde çıkmak istemiyorum.
    - Taziyeye gidecek mahalle sakinleri için bir günlüğüne otobüs verebilir misiniz acaba?
    - Seçim günü kurulumuz emrine yakıtıyla birlikte üç minibüs verilmesini rica ederim.
  - name: Bina bakımı ve güvenlik
    words: [klima, kalorifer, tuvalet, güvenlik görevlisi, jeneratör, çay ocağı, yemekhane, kapı kilidi, ampul, çatı akması]
    requests:
    - Vezne katında klimalar çalışmıyor, sıra beklerken yaşlı bir amca fenalaştı, yaptırın.
    - Odamızın tavanı yağmurda aktığından çatının onarılması hususunda gereğini arz ederim.
    - Girişteki tuvaletlerin musluğu bozuk, kapısı kilitlenmiyor, bununla kim ilgileniyor acaba?
    - Ek binada gece nöbeti için özel güvenlik görevlisi verilmesini arz ederim.
  - name: İhale şikâyetleri
    words: [şartname, zeyilname, istekli, rekabet, aşırı düşük, kesinleşen ihale kararı, ihale kayıt numarası, geçici teminat, yeterlik]
    requests:
    - Teknik şartname tek markayı tarif etmektedir, düzeltici işlem belirlenmesini isteriz.
- name: Basın Yayın ve Halkla İlişkiler Müdürlüğü
  other_names: [Halkla İlişkiler Müdürlüğü]
  remit: Basın, tanıtım, duyurular, çağrı merkezi ve bilgi edinme
  duties:
  - name: Basın ilişkileri
    words: [gazete, muhabir, röportaj, haber, tekzip, bülten, demeç, akreditasyon, televizyon, basın toplantısı]
    requests:
    - Gazetemizde yayımlanacak dosya için yetkili bir isimle röportaj yapmak istiyoruz, uygun musunuz?
    - Muhabirimizin bülten listenize eklenmesini ve toplantılara akredite edilmesini rica ederiz.
    - Yarın çıkacak haberimizdeki iddialar hakkında kurumunuzun bir açıklaması olacak mı acaba?
    - Açılışta çekilen görüntülerin kanalımızda kullanılmak üzere gönderilmesi hususunu rica ederiz.
  - name: Duyuru ve tanıtım
    words: [anons, hoparlör, afiş, billboard, broşür, duyuru, pankart, tanıtım filmi, logo, kampanya]
    requests:
    - Kan bağışı kampanyamızın ilan panolarınızda ve hoparlörden duyurulması hususunu rica ederim.
    - Çarşıda cüzdanımı düşürdüm, bulan getirsin diye anons geçebilir misiniz acaba?
    - Etkinlik afişimizde logonuzun kullanılmasına izin verilmesini saygılarımızla arz ederiz.
    - Aylık derginiz bizim mahalleye hiç dağıtılmıyor, yapılanlardan biz de haberdar olalım.
  - name: Sosyal medya
    words: [paylaşım, yorum, hesap, engelleme, canlı yayın, fotoğraf, video, takipçi, etiketleme, mesaj]
    requests:
    - Eleştiri yazdım diye resmî hesabınız beni engellemiş, engelin kaldırılmasını istiyorum.
    - Paylaştığınız videoda dükkânımın adı yanlış yazılmış, düzeltip tekrar yükler misiniz?
    - Farkındalık haftasına ait ekli görsellerin sosyal medya hesaplarınızda paylaşılmasını rica ederim.
    - Törenin canlı yayınını kaçırdım, kaydını nereden izleyebilirim, sayfanızda bir türlü bulamadım.
  - name: Çağrı merkezi
    words: [çağrı merkezi, beyaz masa, operatör, bekletme, geri dönüş, memnuniyet, anket, teşekkür, başvuru numarası, öneri]
    requests:
    - Yarım saat hatta bekledim, sonra telefon yüzüme kapandı, kimseye ulaşamıyorum.
    - Danışmadaki görevlinin yaşlı anneme gösterdiği ilgi için teşekkürlerimin iletilmesini isterim.
    - Üç kere kayıt açtırdım, hepsi çözüldü diye kapatılmış, neden kimse dönmüyor?
    - Vatandaş memnuniyeti anketinin mahallemizde de uygulanmasını ve önerilerimizin alınmasını arz ederim.
  - name: Bilgi edinme ve CİMER
    words: [bilgi edinme, CİMER, 4982, istatistik, belge talebi, başvuru sayısı, cevap süresi, şeffaflık, yönlendirme, açık kapı]
    requests:
    - Bilgi edinme hakkı kapsamında geçen yıl alınan başvuru sayısının bildirilmesini arz ederim.
    - CİMER üzerinden yazalı kırk gün oldu, size sevk edilmiş, cevap nerede?
    - Sistemde süresi geçmiş görünen başvuruların ivedilikle cevaplanması hususunda gereğini rica ederim.
    - Araştırmam için en çok hangi konularda şikâyet aldığınızı gösteren rakamları istiyorum.
    - Bilgi edinme hakkım kapsamında geçen yıl konserlere ne kadar harcandığının tarafıma bildirilmesini istiyorum.
- name: İklim Değişikliği ve Sıfır Atık Müdürlüğü
  other_names: [Çevre Koruma ve Kontrol Müdürlüğü]
  remit: Geri dönüşüm, çevre kirliliği denetimi ve iklim eylem çalışmaları
  duties:
  - name: Geri dönüşüm
    words: [karton, plastik, cam kumbarası, ambalaj, ayrıştırma, mavi poşet, kompost, giysi kumbarası, kâğıt, sıfır atık belgesi]
    requests:
    - Evde kâğıdı plastiği ayırıyoruz ama atacak ayrı kutu yok, siteye koyar mısınız?
    - Cam kumbarası ağzına kadar doldu, şişeler etrafına diziliyor, boşaltılması gerekiyor artık.
    - Okulumuzda biriken ambalaj atıklarının her hafta teslim alınması hususunu rica ederim.
    - Bahçemizde sebze kabuklarından gübre yapmak için kompost kutusu verilmesini arz ederim.
  - name: Özel atıklar
    words: [pil, kızartma yağı, elektronik atık, akü, eski televizyon, ilaç, lastik, floresan, varil, kimyasal]
    requests:
    - Beş litre kullanılmış kızartma yağı biriktirdim, lavaboya dökmek istemiyorum, alır mısınız?
    - Bozuk televizyon ve eski telefonları nereye bırakabiliriz, evden alma var mı?
    - Kampanyada öğrencilerimizce toplanan pillerin tartılarak teslim alınması hususunu rica ederim.
    - Dere kenarına bırakılan kimyasal varillerin incelenerek bertaraf ettirilmesini arz ederim.
  - name: Gürültü ölçümü
    words: [gürültü, desibel, jeneratör, titreşim, uğultu, klima motoru, ses yalıtımı, kompresör, yüksek müzik, ölçüm]
    requests:
    - Marketin soğutucu motoru sabaha kadar uğulduyor, yatak odamız titriyor, ölçüm yapılsın.
    - Alt kattaki barın bas sesi yüzünden uyuyamıyoruz, yalıtım zorunluluğu yok mu?
    - Atölyedeki kompresörün sınır değerleri aşıp aşmadığının tespit edilmesini saygıyla arz ederim.
    - Hastanemiz yanındaki tesisten kaynaklanan gürültünün ölçülerek önlem aldırılmasını rica ederim.
    - Marketin soğutucu motorları gece boyu uğulduyor, desibel ölçümü yapılmasını istiyorum.
  - name: Hava ve su kirliliği
    words: [duman, baca, is, filtre, kurum, kalitesiz kömür, dere, köpük, atık su, yanık kokusu]
    requests:
    - Kebapçının bacasında filtre yok, çamaşırlarımız is içinde kalıyor, pencere açamıyoruz.
    - Derenin suyu iki gündür mor akıyor ve köpürüyor, kim ne döküyor?
    - Geceleri kablo yakarak havayı kirleten işletme hakkında işlem yapılmasını arz ederim.
    - Kış döneminde kalitesiz yakıt kullanan binaların denetlenerek sonucun bildirilmesini rica ederim.
  - name: İklim ve enerji
    words: [karbon, sera gazı, güneş paneli, kuraklık, yağmur hasadı, enerji verimliliği, emisyon, eylem planı, ısı adası, tasarruf]
    requests:
    - İl eylem planı için kurumunuzun sera gazı envanterinin gönderilmesini rica ederim.
    - Apartman çatısından yağmur suyu biriktirmek istiyoruz, yol gösterecek bir uzmanınız var mı?
    - Pazar yerinin çatısı boş duruyor, güneş paneli konulup elektrik üretilmesini öneriyorum.
    - Öğrencilerimize karbon ayak izi ve su tasarrufu konulu eğitim verilmesini rica ederim.
  - name: Çevre kirliliğinin önlenmesi
    words: [atık su, dere, kimyasal, baca, is, kötü koku, numune, kaçak döküm, toz, jeneratör sesi, baz istasyonu]
    requests:
    - Boyahane akşamları bacasından kara duman salıyor, çamaşır asamıyoruz.
  - name: Ambalaj atıkları
    words: [karton, naylon, cam kumbarası, plastik, ayrı toplama, sıfır atık belgesi, kompost, atık yağ, pil, giysi kumbarası]
    requests:
    - Okulumuzda biriken kâğıtların düzenli alınmasını istiyoruz.
- name: Kentsel Dönüşüm Müdürlüğü
  remit: Riskli yapı ve alanlar, hak sahipliği, kira yardımı
  duties:
  - name: Riskli yapı tespiti
    words: [karot, deprem, çürük bina, riskli yapı, korozyon, hızlı tarama, dayanıklılık, 6306, beton, paslı demir]
    requests:
    - Apartmanımız kırk yıllık, bodrumda demirler paslanmış, depreme dayanır mı baktırmak istiyoruz.
    - Lisanslı kuruluşça hazırlanan riskli yapı raporunun incelenerek onaylanmasını saygıyla arz ederim.
    - Komşu bizden habersiz karot aldırmış, çürük çıkmış, sonuca nasıl karşı çıkarız?
    - Tapuya riskli yapı belirtmesi işlenen binaların maliklerine bildirim yapılmasını rica ederim.
    - Kırk yıllık apartmanımızın bodrumunda demirler paslanmış, depreme dayanıklı olup olmadığını karot alınarak öğrenmek istiyoruz.
  - name: Kira yardımı
    words: [kira yardımı, taşınma desteği, kiracı, malik, faiz desteği, hibe, dönüşüm kredisi, aylık ödeme, nakliye, geçici konut]
    requests:
    - Riskli olduğu için boşalttığım dairem nedeniyle kira yardımı bağlanmasını arz ederim.
    - Binamız yenilenmek üzere yıkıldı, her ay yatan destek iki aydır gelmiyor.
    - Çürük raporu çıkan evde kiracıydım, taşınma parası bana da veriliyor mu?
    - Binasını yenileyecek maliklere sağlanan hibe ve kredi için dosyamın açılmasını istiyorum.
  - name: Hak sahipliği
    words: [hak sahibi, kura, uzlaşma, daire teslimi, metrekare, borçlanma, rezerv alan, şerefiye, muvafakat, etap]
    requests:
    - Evimi proje için verdim, üç yıl geçti, yeni dairemin kurası ne zaman?
    - Vefat eden babamın proje alanındaki hak sahipliğinin mirasçılara geçirilmesini arz ederim.
    - Yüz yirmi metrekare evime karşılık seksen öneriliyor, üstüne borç çıkıyor, anlaşmıyorum.
    - İkinci etapta uzlaşma sağlanan maliklerin listesinin Başkanlığımıza gönderilmesini rica ederim.
  - name: Tahliye ve yıkım süreci
    words: [tahliye, ek süre, boşaltma, abonelik kesme, yıkım süresi, doksan gün, tebligat, güçlendirme, yıkıldı yazısı, şerh]
    requests:
    - Çürük çıkan binayı boşaltmamız istendi ama kış ortasında ev bulamadık, süre verin.
    - Yıkmak yerine güçlendirme yaptırmaya karar verdik, tahliye işlemi durdurulabilir mi acaba?
    - Riskli binamız yıkıldığından tapudaki belirtmenin kaldırılması için yazı yazılmasını arz ederim.
    - Süresinde boşaltılmayan riskli yapıların abonelik kesim tarihlerinin şirketimize bildirilmesini rica ederiz.
  - name: Malik kararları
    words: [salt çoğunluk, pay satışı, kat karşılığı, ada bazlı, anlaşmayan malik, ortak karar, yenileme, müteahhit sözleşmesi, riskli alan, arsa payı]
    requests:
    - Binayı yeniletmek için hepimiz anlaştık, bir kişi imza atmıyor, ne yapabiliriz?
    - Salt çoğunluk kararına katılmayan maliklerin arsa paylarının satışa çıkarılmasını arz ederiz.
    - Altı eski apartman birleşip ada bazında yenilenmek istiyoruz, toplantımıza uzman gönderin.
    - Mahallemizin riskli alan ilan edilmesi için gerekli çalışmanın başlatılmasını arz ederim.
- name: Gençlik ve Spor Hizmetleri Müdürlüğü
  other_names: [Spor İşleri Müdürlüğü]
  remit: Spor tesisleri, spor okulları, amatör kulüpler ve gençlik çalışmaları
  duties:
  - name: Tesis kullanımı
    words: [halı saha, havuz, kort, seans, soyunma odası, duş, rezervasyon, fitness, abonman, pota]
    requests:
    - Havuzda kadınlar için yalnızca sabah seansı var, çalışanlara akşam da açılsın.
    - Halı sahayı cuma akşamları arkadaşlarla ayırtmak istiyoruz, boş saat var mı?
    - Soyunma odasındaki duşlardan soğuk su akıyor, antrenmandan sonra hasta olduk hepimiz.
    - Sakatlığım nedeniyle kullanamadığım fitness üyeliğimin iki ay dondurulmasını arz ederim.
  - name: Spor okulları
    words: [yüzme, futbol okulu, jimnastik, antrenör, yaz okulu, tekvando, pilates, yedek liste, basketbol, yaş grubu]
    requests:
    - Yedi yaşındaki oğlum yüzme öğrensin istiyorum, yazın kayıtlar ne zaman açılıyor?
    - Kızımın jimnastik hocası sürekli değişiyor, dersler de iptal oluyor, ilgilenir misiniz?
    - Mahallemizde kadınlara yönelik sabah pilates grubu açılmasını saygılarımla arz ederim.
    - Koruma altındaki çocuklarımıza yaz spor okulunda kontenjan ayrılması hususunu rica ederim.
  - name: Kulüp destekleri
    words: [forma, top, amatör kulüp, deplasman, malzeme, ödül, lisans, madalya, krampon, şampiyon]
    requests:
    - Amatör ligde mücadele eden kulübümüze forma ve top verilmesini arz ederiz.
    - Takımımız deplasmana gidecek ama kasada para yok, ulaşımı üstlenir misiniz acaba?
    - Güreşte ülke ikincisi oldum, derece alanlara verilen ödülden ben de yararlanmak istiyorum.
    - Okul voleybol takımımızın file ve eşofman ihtiyacının karşılanması hususunu rica ederim.
    - Amatör ligde mücadele eden takımımıza forma, top ve deplasman için otobüs desteği verilmesini rica ederiz.
  - name: Turnuvalar
    words: [turnuva, koşu, fikstür, hakem, kupa, bisiklet turu, satranç, maç, göğüs numarası, takım kaydı]
    requests:
    - Mahalleler arası futbol turnuvasına takımımızın kaydedilmesini ve fikstüre alınmasını arz ederim.
    - Dünkü maçta rakip listede olmayan oyuncu oynattı, hakem görmezden geldi, inceleyin.
    - Halk koşusuna katılmak için yaş sınırı var mı, göğüs numarası nereden alınıyor?
    - Okullar arası satranç yarışmasının birlikte düzenlenmesi ve kupaların sağlanmasını rica ederim.
  - name: Gençlik merkezleri
    words: [kamp, genç, izcilik, tercih danışmanlığı, gençlik meclisi, e-spor, doğa yürüyüşü, gönüllülük, deneme sınavı, genç kart]
    requests:
    - On altı yaşındayım, yazın yapılan doğa kampına nasıl başvurabilirim, veli izni gerekir mi?
    - Sınav sonuçları açıklandı, bölüm seçerken danışabileceğimiz bir rehber olsa çok iyi olur.
    - Gençlik meclisi çalışmalarına gönüllü üye olarak katılmak istiyorum, gereğini arz ederim.
    - Liselilerin okul sonrası gidecek yeri yok, oyun ve kodlama odası açılsın.
- name: Strateji Geliştirme Müdürlüğü
  remit: Stratejik plan, performans programı, faaliyet raporu, iç kontrol ve projeler
  duties:
  - name: Stratejik plan
    words: [hedef, vizyon, paydaş, beş yıllık plan, çalıştay, amaç, misyon, öncelik, durum analizi, paydaş anketi]
    requests:
    - Yeni dönem stratejik planımız için ekli dış paydaş anketinin doldurulmasını rica ederim.
    - Önümüzdeki beş yılın hedefleri belirlenirken derneğimizin de görüşü alınsın istiyoruz, çağırın.
    - Öncelikleri belirleyeceğiniz çalıştay ne zaman yapılacak, mahalle sakinleri de katılabiliyor mu?
    - Birimimize ait iki hedefin değişen koşullar nedeniyle güncellenmesini saygıyla arz ederim.
  - name: Performans ve raporlama
    words: [gösterge, faaliyet raporu, gerçekleşme, brifing, izleme, yatırım tablosu, çeyrek, performans, koordinasyon kurulu, sapma]
    requests:
    - İl koordinasyon kuruluna sunulacak üç aylık yatırım gerçekleşme tablolarının gönderilmesini rica ederim.
    - Geçen yıl verilen sözlerin ne kadarı tutuldu, yıllık dökümü nereden okuyabilirim?
    - Sayın Valinin ziyaretinde sunulacak kurum brifinginin hazırlanarak iletilmesini rica ederim.
    - Göstergelerde bizim servisin rakamı yanlış girilmiş, yayımlanmadan önce düzeltir misiniz?
  - name: İç kontrol
    words: [risk, iş akışı, görev tanımı, eylem planı, hassas görev, süreç, uyum, öz değerlendirme, prosedür, kontrol listesi]
    requests:
    - İç kontrol uyum eylem planının altı aylık sonuçlarının gönderilmesini rica ederim.
    - Serviste kimin ne yapacağı belli değil, iş akış şemaları yeniden çizilebilir mi?
    - Birimimizce belirlenen hassas görevler ve risk kayıtları değerlendirilmek üzere ekte sunulmuştur.
    - Öz değerlendirme formundaki puanlamayı anlayamadık, nasıl dolduracağımızı anlatır mısınız acaba?
  - name: Hibe projeleri
    words: [hibe, kalkınma ajansı, AB fonu, proje ortağı, çağrı, eş finansman, fizibilite, niyet mektubu, ara rapor, iştirakçi]
    requests:
    - Avrupa fonuna sunacağımız başvuruda ortak olmanızı istiyoruz, niyet mektubu verir misiniz?
    - Ajansımızca desteklenen projenize ait ara raporun sisteme yüklenmesi hususunu rica ederim.
    - Kooperatifimiz için hibe çağrısı açılmış, dosyayı yazarken bize yol gösteren olur mu?
    - Üniversitemizce hazırlanan fizibilite çalışmasına iştirakçi olarak katılmanız hususunu rica ederim.
  - name: Kalite yönetimi
    words: [ISO, kalite, hizmet standardı, tetkik, doküman, düzeltici faaliyet, hizmet envanteri, belgelendirme, form, iyileştirme]
    requests:
    - Kalite belgenizin gözetim tetkiki için uygun tarihlerin tarafımıza bildirilmesini rica ederiz.
    - Hizmet standartları tablosunun ve envanterin güncellenerek Kaymakamlığımıza gönderilmesini rica ederim.
    - Her başvuruda aynı bilgiyi üç forma yazıyoruz, bunlar tek forma indirilemez mi?
    - Tetkikte açılan uygunsuzluk giderildiğinden düzeltici faaliyet kaydının kapatılmasını arz ederim.
- name: Özel Kalem Müdürlüğü
  remit: Başkanın randevuları, protokol, temsil, ağırlama ve dış ilişkiler
  duties:
  - name: Randevular
    words: [randevu, görüşme, başkan, makam, ziyaret, yüz yüze, halk günü, kabul, nezaket, heyet]
    requests:
    - Derdimi başkana yüz yüze anlatmak istiyorum, beş dakikasını ayırabilir mi acaba?
    - Yeni seçilen yönetim kurulumuzla nezaket ziyaretinde bulunmak için uygun gün bekliyoruz.
    - Halk gününe adımı yazdırmıştım, iki aydır çağıran olmadı, sıram gelmedi mi?
    - İlçenize gelecek heyetimizin makamda kabulü için saat belirlenmesi hususunu rica ederim.
  - name: Davetler
    words: [davetiye, açılış, katılım, kurdele, onur konuğu, konuşma, düğün daveti, resepsiyon, LCV, gala]
    requests:
    - Cumartesi günü mağazamızı açıyoruz, kurdeleyi başkanımızın kesmesinden büyük onur duyarız.
    - Genel kurulumuzda açılış konuşması yapmak üzere teşriflerinizi saygılarımızla arz ederiz.
    - Kızımın düğününde başkanı da aramızda görmek isteriz, programı müsait olur mu?
    - Bayram resepsiyonuna eşli katılım durumunuzun cuma gününe kadar bildirilmesini rica ederim.
  - name: Tören ve protokol
    words: [çelenk, protokol listesi, tören, oturma düzeni, karşılama, bayramlaşma, plaket, anıt, uğurlama, resmî geçit]
    requests:
    - Anıt önündeki çelenk sunma töreninde kurumunuzu temsil edecek kişinin bildirilmesini rica ederim.
    - Geçen törende gazilere yer ayrılmamıştı, oturma düzeninde buna dikkat edilmesini istiyoruz.
    - İlçe protokol listesinin güncellenmesi için yönetici iletişim bilgilerinin gönderilmesini rica ederim.
    - Elli yılını dolduran esnafımıza başkanın elinden plaket verilmesi mümkün olur mu?
  - name: Tebrik ve taziye
    words: [tebrik, taziye, mesaj, çiçek, teşekkür mektubu, geçmiş olsun, hediye, kutlama, başsağlığı, imzalı fotoğraf]
    requests:
    - Acı günümüzde evimize kadar gelen başkanımıza ailemizin şükranlarının iletilmesini rica ederim.
    - Ninem yüz yaşına giriyor, başkan arayıp kutlarsa çok sevinir, iletir misiniz?
    - Okul yıllığımızda yayımlanmak üzere Sayın Başkanın bir kutlama mesajını rica ederim.
    - Yeniden seçilmeniz dolayısıyla odamız adına tebriklerimizi sunar, görevinizde başarılar dileriz.
  - name: Kardeş şehir ve ağırlama
    words: [kardeş şehir, yabancı heyet, konsolos, misafir, ağırlama, tercüman, iyi niyet, yurt dışı ziyaret, konaklama, dostluk]
    requests:
    - Kentimizle ilçeniz arasında kardeşlik bağı kurulması için görüşmelere başlamayı teklif ediyoruz.
    - Yurt dışından gelecek konukların ağırlanması ve öğle yemeğinin üstlenilmesini rica ederim.
    - Başkonsolos gelecek ay bölgenizde olacak, kısa bir tanışma programı yapılabilir mi?
    - Gurbetteki hemşehriler olarak yaşadığımız kasabayla memleketimiz arasında dostluk anlaşması imzalansın istiyoruz.
- name: Su ve Kanalizasyon Müdürlüğü
  other_names: [Su İşleri Müdürlüğü]
  remit: İçme suyu şebekesi, abonelik, sayaç, kanalizasyon ve arızalar
  duties:
  - name: Su arızaları
    words: [su kesintisi, sular akmıyor, boru patlağı, bulanık, musluk, basınç, tazyik, şebeke, vana, kaçak, paslı su, çeşme]
    requests:
    - Üç gündür evimize bir damla gelmiyor, bidonla taşıyoruz.
    - Sokağın ortasından sabahtan beri temiz su fışkırıyor, boşa akıyor.
    - Kapımızın önünde asfaltın altından iki gündür temiz su kaynıyor, boşa akıp gidiyor.
  - name: Abonelik ve sayaç
    words: [su faturası, sayaç, abone, su saati, endeks, açma kapama, metreküp, güvence bedeli, kartlı sayaç]
    requests:
    - Evde kimse yokken bu ay dört kat tüketim yazılmış, saatin kontrolünü istiyorum.
    - Yeni kiraladığım dairenin suyunu kendi adıma açtırmak istiyorum, önceki kiracının borcu varmış.
  - name: Kanalizasyon
    words: [lağım, rögar, logar, gider, pis su, geri tepme, tıkalı, foseptik, vidanjör, kanal, bodrum]
    requests:
    - Apartmanın alt katını kanaldan gelen pis su bastı, kokudan durulmuyor.
  - name: Su faturaları
    words: [su faturası, ton, metreküp, su saati, endeks, yüksek geldi, açma kapama, kaçak su, abone]
    requests:
    - Boş duran evime kırk tonluk tüketim yazılmış.
  - name: Atık su baskınları
    words: [pis su, lağım, geri tepme, bodrum, gider, rögar, vidanjör, foseptik, tıkalı, ana boru]
    requests:
    - Tuvaletten su geri geliyor, sokaktaki kapaktan da taşıyor.
  - name: İçme suyu kalitesi
    words: [bulanık, paslı, klor, tazyik, basınç, musluk, su kesintisi, depo, çeşme, tanker]
    requests:
    - Üst katlara günlerdir su çıkmıyor, gelen de sarı akıyor.
- name: Ulaşım Hizmetleri Müdürlüğü
  other_names: [Ulaşım ve Trafik Müdürlüğü, Trafik Müdürlüğü]
  remit: Toplu taşıma, duraklar, trafik düzeni, ticari plakalar ve otoparklar
  duties:
  - name: Toplu taşıma
    words: [otobüs, minibüs, dolmuş, sefer, durak, hat, şoför, ulaşım kartı, indirimli kart, serbest kart, güzergâh, taksi, servis plakası]
    requests:
    - Sabahları araçlar dolu geçiyor, işe geç kalıyoruz, ek araç konulsun.
    - Altmış beş yaşını doldurdum, ücretsiz biniş kartı çıkarmak istiyorum.
  - name: Trafik düzeni
    words: [trafik ışığı, sinyalizasyon, yaya geçidi, kavşak, levha, tek yön, otopark, park yasağı, ayna, hız, bisiklet yolu]
    requests:
    - Okulun önünde araçlar çok hızlı geçiyor, çocuklar karşıya geçemiyor, ışık konulmasını istiyoruz.
  - name: Hatlar ve duraklar
    words: [minibüs, dolmuş, halk otobüsü, sefer saati, güzergâh, kapalı durak, şoför, ulaşım kartı, aktarma]
    requests:
    - Akşam vardiyasından çıkınca eve dönecek araç bulamıyoruz.
  - name: Kavşak ve işaretleme
    words: [trafik ışığı, levha, ayna, tek yön, kasis, yaya geçidi, park yasağı, kavşak, UKOME, hız kesici]
    requests:
    - Okul önünde sürücüler yavaşlamıyor, çizgiler de silinmiş.
  - name: Ticari plaka ve otopark
    words: [taksi, servis plakası, çalışma ruhsatı, güzergâh izni, otopark, parkomat, otogar, peron]
    requests:
    - Okul servisi plakamı yeni aldığım araca aktarmak istiyorum.
- name: İtfaiye Müdürlüğü
  remit: Yangın söndürme, kurtarma, yangın güvenliği denetimi ve raporları
  duties:
  - name: Yangın güvenliği
    words: [yangın, itfaiye raporu, yangın merdiveni, söndürme tüpü, baca temizliği, tatbikat, yanan, tutuşma, kurtarma]
    requests:
    - Geçen hafta evimizde çıkan yangının raporunu sigortaya vereceğim, bir örneğini rica ederim.
    - Açacağımız öğrenci yurdunun yangın önlemleri yönünden incelenerek rapor düzenlenmesini arz ederim.
  - name: Yangın raporu ve kurtarma
    words: [yangın raporu, itfaiye uygunluk, baca temizliği, mahsur, tatbikat, söndürücü, yangın merdiveni, hidrant, su tahliyesi]
    requests:
    - Geçen hafta yanan deponun çıkış nedenini gösteren belgeyi sigorta istiyor.
- name: Mezarlıklar Müdürlüğü
  other_names: [Cenaze Hizmetleri Müdürlüğü]
  remit: Cenaze, defin, mezar yeri tahsisi ve mezarlıkların bakımı
  duties:
  - name: Cenaze ve mezar
    words: [mezar, kabir, defin, cenaze aracı, rahmetli, merhum, gömülmek, mezar taşı, taziye, vefat, gasilhane]
    requests:
    - Rahmetli eşimin yanındaki yerin benim için ayrılmasını istiyorum.
    - Babamı memlekete götürmemiz gerekiyor, nakil aracı verilmesini rica ederim.
    - Babamın kabri yağmurda çökmüş, başındaki taş devrilmiş; mermer yaptırmak için izin istiyorum.
  - name: Mezar yeri ve bakımı
    words: [kabir, mezar taşı, defin, nakil, gasilhane, tabut, taziye çadırı, aile mezarlığı, cenaze aracı]
    requests:
    - Eşimin yanındaki boş yeri kendim için ayırtmak istiyorum.
- name: Kadın ve Aile Hizmetleri Müdürlüğü
  other_names: [Kreş Müdürlüğü]
  remit: Kreşler, kadın danışma ve sığınma, aile danışmanlığı
  duties:
  - name: Kreş
    words: [kreş, anaokulu, gündüz bakımevi, çocuğumu bırakacak, oyun evi, çalışan anne]
    requests:
    - İşe başlayacağım, dört yaşındaki kızımı gündüzleri bırakabileceğim bir yer arıyorum.
    - Çalışan bir anneyim, üç yaşındaki kızımı gündüz bakımevinize yazdırmak istiyorum.
  - name: Kadın ve aile danışmanlığı
    words: [şiddet, sığınma evi, boşanma, psikolog, aile danışmanı, kadın kooperatifi, el emeği]
    requests:
    - Eşimden korkuyorum, çocuklarımla güvende kalabileceğimiz bir yere ihtiyacım var.
- name: Sağlık İşleri Müdürlüğü
  remit: Evde sağlık, hasta nakli, sağlık taramaları ve ölüm belgesi
  duties:
  - name: Sağlık hizmetleri
    words: [ambulans, hasta nakil, pansuman, tansiyon, enjeksiyon, sonda, diyaliz, tarama, diyetisyen, hemşire, belediye tabibi]
    requests:
    - Annemi haftada iki gün diyalize sedyeyle götürmemiz gerekiyor, araç rica ediyoruz.
    - Yatalak eşimin pansumanı ve hastaneye götürülmesi için nakil ambulansı istiyorum.
- name: Afet İşleri Müdürlüğü
  other_names: [Afet İşleri ve Risk Yönetimi Müdürlüğü]
  remit: Afete hazırlık, toplanma alanları, arama kurtarma ve eğitim
  duties:
  - name: Afete hazırlık
    words: [toplanma alanı, deprem çantası, afet gönüllüsü, arama kurtarma, afet konteyneri, sel, acil durum planı, sivil savunma]
    requests:
    - Deprem olursa mahallemizde nerede toplanacağımızı bilmiyoruz, bilgi ve eğitim istiyoruz.
    - Mahallemizin deprem toplanma yeri neresi, gönüllü eğitimine nasıl katılabiliriz?
- name: Tarımsal Hizmetler Müdürlüğü
  other_names: [Kırsal Hizmetler Müdürlüğü]
  remit: Çiftçi ve yetiştirici destekleri, tarımsal sulama, üretici pazarları
  duties:
  - name: Üretici destekleri
    words: [çiftçi, tohum, gübre, fide desteği, arıcı, yem, sera, sulama kanalı, toprak analizi, hasat, mera, zeytin]
    requests:
    - Köyde hayvancılık yapıyorum, dağıtılacak yem ve tohumdan yararlanmak istiyorum.
    - Dağıtılacak sebze fidesi ve arı kovanı desteğinden yararlanmak istiyorum, çiftçi belgem ektedir.
- name: Plan ve Proje Müdürlüğü
  other_names: [Şehir Planlama Müdürlüğü, Harita Müdürlüğü]
  remit: İmar planlarının yapımı, plan itirazları, parselasyon ve harita işleri
  duties:
  - name: Plan itirazları
    words: [askı, revizyon, nazım, uygulama imar planı, plan notu, emsal, donatı, yeşil alan, fonksiyon, ölçekli, yoğunluk, şehir plancısı]
    requests:
    - Askıdaki planda ticaret alanı olan yerim otoparka çevrilmiş, süresinde itiraz ediyorum.
  - name: İmar uygulaması
    words: [düzenleme ortaklık payı, DOP, şuyulandırma, dağıtım cetveli, parselasyon, hisseli, yola terk, ihdas, halihazır harita, röper]
    requests:
    - Arazi düzenlemesinde kök parselimden uzakta yer verildi, işlemin düzeltilmesini isterim.
  - name: Kentsel tasarım ve koruma
    words: [meydan düzenlemesi, cephe, sokak sağlıklaştırma, tescilli, restorasyon, koruma kurulu, KUDEB, etüt, tarihî çeşme]
    requests:
    - Tescilli evimin doğramalarını aslına uygun yenilemek için izin istiyorum.
- name: Muhtarlık İşleri Müdürlüğü
  remit: Muhtarlarla ilişkiler ve muhtar taleplerinin izlenmesi
  duties:
  - name: Muhtarlarla ilişkiler
    words: [muhtarlar toplantısı, muhtar bilgi sistemi, muhtarlık ofisi, mahalle toplantısı, kent konseyi]
    requests:
    - Mahalle muhtarlarıyla yapılan aylık toplantının yeniden başlatılmasını istiyoruz.
- name: İşletme ve İştirakler Müdürlüğü
  remit: Belediye işletmeleri, sosyal tesisler ve şirketler
  duties:
  - name: İşletmeler
    words: [sosyal tesis, kafeterya, halk ekmek, plaj, kaplıca, düğün salonu, garson, rezervasyon, kent lokantası, hal]
    requests:
    - Belediyenin lokantasında yemekler soğuk geliyor, hesap da yanlış yazıldı.
