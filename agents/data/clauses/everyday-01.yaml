- text: |-
    Merhaba, parkın girişindeki üç lamba bayramdan beri yanmıyor. Kaç kere söyledik, duyan var mı? Kızım dershaneden karanlıkta dönüyor. {dilekce|Bir ekip gönderiverin de şu ampulleri değiştirsinler}. Kolay gelsin.
- subject: Tez için veri
  text: |-
    İyi günler, şehir planlama bölümünde yüksek lisans yapıyorum. Sitenizdeki rapor 2023'te kalmış. {bilgi_edinme|Son üç yılın hat bazında yolcu sayılarını atar mısınız}? Excel olursa çok sevinirim. Bir de {dilekce|aktarma merkezinde anket yapmama izin verir misiniz}? Şimdiden sağ olun.
- text: |-
    Yüzme kursunu bırakalı iki sene oldu, hâlâ her hafta mesaj geliyor. Hangi hakla beni gece on birde rahatsız ediyorsunuz? {kisisel_veri|Numaramı kayıtlarınızdan silin}, {dilekce|içeride kalan dolap depozitomu da geri yatırın}.
- subject: Öğrenci belgesi
  text: |-
    Hocam merhaba, burs vakfı cuma gününe kadar evrak bekliyor, e-Devlet çıktısını kabul etmediler. {dilekce|Bana ıslak imzalı bir öğrenci belgesi lazım}. Öğrenci numaram imzamın altında yazıyor. Hazır olunca haber verirseniz gelip alırım.
- text: |-
    Muhterem Başkanım, seksen bir yaşında bir kadınım, beyim rahmetli olalı altı sene oldu. Her kış verdiğiniz kömürü bu yıl kesmişsiniz. Gelen kâğıtta üzerimde tarla göründüğü yazıyor. O tarla yedi kardeşin, ekilmez biçilmez, ben ondan ne yiyeyim?
    Dileğim şudur: {itiraz|bu kesme kararından dönün}, {itiraz|kömürümü eskisi gibi bağlayın}. Allah devletimize zeval vermesin.
- subject: Festival
  text: |-
    Yerel bir haber sitesinde muhabirim. Kiraz festivali için ortalıkta çeşitli rakamlar dolaşıyor, yanlış yazmak istemem. {bilgi_edinme|Sanatçılara toplam ne kadar ödendi}? {bilgi_edinme|Sahneyi hangi firma kurdu}? Yanıtınızı bu adrese yazabilirsiniz.
- text: |-
    Başvuru türü nedir? İstek
    Daha önce başvurdunuz mu? Evet, 12.02.2026
    Açıklama: Evde bakım için annemin raporunu ve gelir kâğıdını teslim etmiştim. Kimse aramadı. {dilekce|Başvurumuz ne aşamada, öğrenebilir miyim}?
    Cevabı nasıl almak istersiniz? Telefonla
- subject: Teşekkür
  text: |-
    Geçen hafta rögar kapağının değiştirilmesini istemiştim. Ertesi sabah gelip yapmışlar, etrafı da süpürmüşler. Hep şikâyet yazacak değiliz ya, emeği geçen herkesin eline sağlık. Başka bir isteğim yok.
- text: |-
    4 Mart akşamı pazar yolunda sizin açıp bıraktığınız çukura girdim. Ne levha var ne şerit. İki lastik, bir jant gitti, 14.600 lira tuttu. Ben bu parayı sokaktan mı topluyorum? {tazminat|Masrafımı ödeyin} ve {dilekce|başkası düşmeden o çukuru kapatın}. Faturayla fotoğraflar ekte.
- subject: Barınak
  text: |-
    Hayvanseverler olarak her cumartesi barınağa gidiyoruz ve kafeslerin boşaldığını görüyoruz. Kimseyi suçlamıyorum. {bilgi_edinme|Ocaktan bu yana kaç köpeğin sahiplendirildiğini, kaçının öldüğünü merak ediyorum}. Sahiplenenlerin adını, adresini istemiyorum, sayı yeter.
- text: |-
    Sular sabah yediden beri yok, çağrı merkezinde yirmi dakika müzik dinledim. Evde bebek var. {dilekce|Bu arıza ne zaman giderilecek}? Uzayacaksa {dilekce|mahalleye bir tanker yollasanız} hiç değilse.
- subject: Sitedeki liste
  text: |-
    Adımı internette aratınca sizin yardım alanlar listeniz çıkıyor, kimlik numaram bile açık açık yazıyor. İş yerinde görmüşler, yerin dibine girdim. Böyle şey olur mu?
    Talep 1: {kisisel_veri|Adım ve kimlik numaram o sayfadan kaldırılsın}.
    Talep 2: {kisisel_veri|Bilgilerimin başka kimlere verildiği bana söylensin}.
    Talep 3: {bilgi_edinme|Yardım yönetmeliğinin bir kopyası gönderilsin}.
- text: |-
    Okulun önünden arabalar uçarak geçiyor. Dün bir çocuğun çantasına ayna çarptı. İlla birinin ölmesi mi lazım? {dilekce|Oraya bir kasis koysanız}, {dilekce|yaya geçidini de yeniden boyasanız} bütün veliler dua eder.
- text: |-
    Selamlar, kasabamızın tarihini yazan emekli bir öğretmenim. Eski hamamın meclis kararıyla yıkıldığını büyüklerden duydum ama kâğıdını gören yok. Arşivinizde duruyorsa {bilgi_edinme|o kararın bir fotokopisini rica edeceğim}. Ücreti neyse yatırırım. Bilgisayarım olmadığından postayla gelsin.
- subject: Bilgi edinme
  text: |-
    Babam yatağa bağımlı, hastaneye götürmek için her seferinde komşulardan yardım istiyoruz. Hasta nakil aracınız olduğunu duydum. {dilekce|Bundan yararlanmak için nereye, nasıl başvurmam gerekiyor}? Numaramı forma yazdım, öğleden sonra açabilirim.
- text: |-
    Alt kattaki kafe gece ikiye kadar canlı müzik yapıyor. Üç kez 153'ü aradım, kayıt numaralarım 4471, 4590 ve 4812. Daha ne kadar uykusuz kalacağız? {dilekce|Gece gelip ses ölçümü yapın}. {bilgi_edinme|Bu yerin canlı müzik izni var mı}, {bilgi_edinme|varsa hangi tarihte verilmiş}? Adımın işletmeye söylenmesini istemiyorum.
- subject: Yemekhane
  text: |-
    Öğrenci gazetesi için yemek zammını araştırıyoruz. Bir öğün 25 liradan 45 liraya çıktı. Öğrenci ne yesin? {bilgi_edinme|Firmayla yapılan sözleşmeyi} ve {bilgi_edinme|bir tabağın üniversiteye maliyetini bizimle paylaşır mısınız}? Dergi 20 Nisan'da baskıya giriyor.
- text: |-
    Hastane kaydımda hiç gitmediğim bir psikiyatri muayenesi görünüyor. Herhâlde adaşımla karıştırdınız. Ehliyet raporunda karşıma çıktı. {kisisel_veri|Bana ait olmayan bu tanıyı dosyamdan çıkarın lütfen}. Kimliğimin fotoğrafını ekledim.
- text: |-
    {dilekce|Köşedeki konteyner beş gündür boşaltılmıyor, kokudan cam açamıyoruz}. Vergiye gelince gününü şaşırmıyorsunuz. Siz kendi kapınızın önünde buna razı olur muydunuz? Yazıklar olsun, başka da bir şey demiyorum.
- subject: Yurt
  text: |-
    Beş gece izinsiz gelmediğim gerekçesiyle yurt kaydım silinmiş. O günlerde apandisit ameliyatı oldum, epikriz ekte. Hastaneden nasıl imza atacaktım? {itiraz|Kaydımın silinmesi kararını geri almanızı istiyorum}. Bu arada odada kalan eşyalarıma da ulaşamıyorum, {dilekce|ders kitaplarımı almam için dolabımı açtırır mısınız}?
- text: |-
    Merhabalar, kiralık ev bakıyorum ve deprem beni korkutuyor. Geçen yaz ilçede bina taraması yaptığınızı okudum. {bilgi_edinme|Mahalle mahalle kaç binanın riskli çıktığını yazabilir misiniz}? Tek tek adres vermenize gerek yok.
- text: |-
    Evladım, ben bu yazıyı torunuma yazdırıyorum. Dizlerim tutmuyor, durakta yarım saat ayakta otobüs bekliyorum. Eskiden orada bir oturak vardı, yol yapılırken söktüler. Çok şey istemem, {dilekce|o durağa bir bank konsun}, {dilekce|üstü de kapalı olsun}. Gözlerinizden öperim.
- subject: Kütüphane saatleri
  text: |-
    Final haftasında kütüphane sekizde kapanıyor, yurtta ise altı kişi bir odadayız. Nerede çalışalım? {dilekce|Sınav döneminde salonlar sabaha kadar açık kalsın}. 340 imza topladık, ekte.
    Not: {bilgi_edinme|Bu yıl kitap alımına ayrılan bütçeyi de öğrenmek isterim}.
- text: |-
    Soru 1: {bilgi_edinme|Belediyenin kaç kiralık aracı var}?
    Soru 2: {bilgi_edinme|Bunlara ayda ne kadar kira ödeniyor}?
    Vatandaş olarak soruyorum, bir partiyle ilgim yok. Geçen seferki gibi faaliyet raporuna yönlendirilmek istemiyorum, orada yazmıyor.
- text: |-
    Spor salonunun girişinde parmak izimi aldınız, kimse bir açıklama yapmadı. {kisisel_veri|Parmak izim ne için saklanıyor}, {kisisel_veri|ne kadar süre sizde kalacak}? Ayrıca {dilekce|duşların sıcak suyuna da bir baktırın}, iki haftadır buz gibi akıyor.
- subject: Borç yazısı
  text: |-
    Evimi satıyorum, tapuda randevum 17 Haziran'da. Emlak vergisinin iki taksitini de dün yatırdım, dekontlar ekte. {dilekce|Borcum olmadığını gösteren bir yazıya ihtiyacım var}. Şehir dışındayım, e-postayla gelmesi yeterli.
- text: |-
    Bilginiz olsun diye yazıyorum, cumartesi günü derneğimizin gençleriyle sahilde çöp topladık. Çıkan 42 torbayı kendi aracımızla aktarma istasyonuna bıraktık. Sizin yapmanız gereken bir şey kalmadı. İyi haftalar.
- text: |-
    Köyün çeşmesinden bulanık su geliyor. Mayısta iki görevli şişe doldurup götürdü, sonrasını bilen yok. Biz ne içiyoruz Allah aşkına? {bilgi_edinme|O tahlilin raporunu muhtarlığa bir yollayıverin}, {dilekce|depoyu da temizletin}. Üç çocuk ishalden yatıyor.
- subject: Çift ödeme
  text: |-
    Siteniz hata verince su faturasını tekrar ödedim, meğer ilki de geçmiş. Karttan iki defa 612 lira çekilmiş. {dilekce|Fazla olanı iade eder misiniz}? Sonraki faturadan düşülmesini istemiyorum, çünkü taşınıyorum.
- text: |-
    Doktora çalışmam kırsalda okul terki üzerine. Etik kurul onayım 9 Ocak 2026 tarihli. {bilgi_edinme|İlçelere göre taşımalı eğitimdeki öğrenci sayıları lazım}, {bilgi_edinme|kapanan köy okullarının listesi de olursa harika olur}. Öğrencilere ait hiçbir kişisel veri talep etmiyorum. Sonuçları yalnız tezimde kullanacağım.
- text: |-
    Budama ekibiniz kestiği dalı seramın üstüne düşürdü, sonra da arabaya binip gitti. Naylon yırtıldı, bin iki yüz fide o gece dondu. Benim günahım ne? {tazminat|Gelin zararımı yerinde görün}, {tazminat|fidelerle naylonun parasını verin}. Mahkemeyle uğraşmak istemem.
- subject: Kreş fotoğrafları
  text: |-
    Kayıt formunda paylaşım kutusunu işaretlemediğim hâlde kızımın yüzü kreşin Instagram sayfasında. Kime sordunuz? {kisisel_veri|Çocuğumun göründüğü bütün fotoğrafları kaldırmanızı bekliyorum}. Öğretmeninden şikâyetçi değilim, kendisini çok seviyoruz.
- text: |-
    14 numaralı otobüs sabahları bizim durağa dolu geliyor ve durmadan geçiyor. Bu ay dört kez işe geç kaldım. Patrona ne diyeyim? {dilekce|Yedi buçuğa bir sefer daha eklenemez mi}?
- text: |-
    Sayın yetkili, 2019 ile 2022 arasında hastanenizde hemşire olarak çalıştım. Şimdi yurt dışına başvuruyorum. {dilekce|Hangi tarihlerde hangi serviste çalıştığımı gösteren bir belge düzenleyebilir misiniz}? Bir de sitenizin personel sayfasında hâlâ duruyorum, {kisisel_veri|fotoğrafımla cep numaramı oradan kaldırırsanız sevinirim}.
- subject: Dere ıslahı
  text: |-
    Tabelada işin 180 günde biteceği yazıyordu, ikinci kışa giriyoruz. Kim kimi kandırıyor? {bilgi_edinme|Müteahhide bugüne kadar yapılan ödemeleri görmek istiyorum}. {bilgi_edinme|Gecikme cezası kesilmiş mi}, onu da bilelim. Cevap gelmezse basına gideceğim.
- text: |-
    Yandaki boş arsayı ot bürüdü, geçen gün bahçeme yılan girdi. Sahibi Almanya'daymış, ulaşamıyoruz. Yaz geliyor, bir izmarite bakar. {dilekce|Şu otları biçtirseniz de rahat uyusak}.
- text: |-
    Mesajınız: Dükkânımın önüne masa koyduğum gerekçesiyle ceza yazılmış. Masalar yandaki çaycının, ben tuhafiyeciyim, masayı ne yapayım? {bilgi_edinme|Belediyenin bu yılki işgaliye tarifesini gönderin}, {itiraz|bana yazılan cezayı da iptal edin}.
    Size hangi saatlerde ulaşalım? Dokuzdan sonra
    Aydınlatma metnini okudunuz mu? Evet
- text: |-
    Merhaba, bisiklet topluluğumuz için harita hazırlıyoruz. {bilgi_edinme|Mevcut bisiklet yollarının güzergâh dosyası sizde var mı}, {bilgi_edinme|varsa bize de iletir misiniz}? Biçimi fark etmez, biz çeviririz. Kaynak olarak adınızı yazacağız.
- subject: Diploma
  text: |-
    Haziranda mezun oldum, geçici belgeyle idare ediyorum ama iş yeri aslını soruyor. Öğrenci işlerinin telefonu hiç açılmıyor. {dilekce|Diplomam basıldı mı}, {dilekce|ne zaman gelip alabilirim}? Boşuna altı saat yol gelmeyeyim.
- text: |-
    Sizde nikâh günü aldığımızın ertesi sabahı üç fotoğrafçı, iki salon aradı. Tesadüf mü bu şimdi? {kisisel_veri|Telefonumu hangi firmalarla paylaştığınızı bilmek istiyorum}. Pazarlama için hiçbir izin vermedim. Cevabınıza göre Kurula da giderim.
- text: |-
    Gece vardiyasından çıkıp acile gittim, {dilekce|kayıttaki görevli herkesin içinde bana bağırdı ve kimliğimi önüme fırlattı}. Tarih 8 Şubat, saat üç suları. Hasta olmak suç mu? Doktor hanım ise gayet ilgiliydi, ona sözüm yok.
- subject: Meclis toplantısı
  text: |-
    Nisan toplantısını internetten izliyordum, tam otopark maddesinde yayın kesildi. {bilgi_edinme|O oturumun tutanağını alabilir miyim}? Ayrıca {dilekce|bundan sonraki yayınlara altyazı ekleseniz} işitme engelli eşim de takip edebilir. Teşekkürler.
- text: |-
    Dün gönderdiğim e-postada kaybolan kartımın yenilenmesini rica etmiştim. Kart montumun astarından çıktı, çalışıyor da. Yeni karta gerek kalmadı. Boş yere meşgul ettiğim için kusura bakmayın.
- text: |-
    Ben elli yıldır bu çarşıda saatçiyim. Meydandaki saat kulesi onarıldı dendi, yine on dakika geri kalıyor. Meslek merakı işte, {bilgi_edinme|tamiri kime yaptırdığınızı ve kaça mal olduğunu öğrenmek isterim}. Müsait bir vaktinizde iki satır yazarsanız memnun olurum.
- subject: Sinek
  text: |-
    Akşam oldu mu balkona çıkılmıyor, çocukların kolu bacağı yara içinde. İlaçlama arabası ana caddeden geçip gidiyor. Biz bu ilçede oturmuyor muyuz? {dilekce|Ara sokaklara da girsin}, {dilekce|kanalın kenarı da ilaçlansın}.
- text: |-
    İş başvurusu için geçen sene özgeçmişimi, sabıka kaydımı ve sağlık raporumu bırakmıştım, alınmadım. Sonuca bir itirazım yok. {bilgi_edinme|O alımda toplam kaç kişi işe başladı}, merak ettim. {kisisel_veri|Benim evraklarım hâlâ duruyorsa imha edilsin}.
- text: |-
    Lise üçüncü sınıftayım, coğrafya ödevim geri dönüşüm. Öğretmenimiz resmî kaynak şart dedi. {bilgi_edinme|İlçemizde günde kaç ton çöp toplanıyor}, {bilgi_edinme|bunun ne kadarı ayrıştırılıyor}? Pazartesiye kadar yazarsanız yetiştiririm.
- subject: Sandalye
  text: |-
    Oğlumun akülü sandalyesi artık şarj tutmuyor, üç haftadır okula gidemedi. Yenisine gücümüz yetmez. Para istemiyorum. Deponuzda varsa {dilekce|kullanılmış da olsa bir akü verseniz} bize yeter. Raporu ekte, telefonum muhtarda da var.
- text: |-
    Merhaba, yağmurda tıkanan ana hat yüzünden bodrumu lağım bastı. Ekibiniz de tutanağa arızanın şebekede olduğunu yazdı. {bilgi_edinme|Hattın son iki yıllık bakım kayıtlarını istiyorum}. Çamaşır makinesiyle halılar çöp oldu, {tazminat|31 bin liralık kaybımın karşılanması gerekiyor}.
- subject: Bilgi
  text: |-
    Müdürlüğünüzün 6 Mayıs tarihli cevabı elime ulaştı. İstediğim tabloların hepsi içindeydi, eksik yok. Makale yayımlanınca bir nüshasını kütüphanenize bırakacağım. Kim demiş devlet dairesi yavaş çalışır diye? Sağ olun.
