- text: |-
    Merhaba, üç aydır her pazartesi aynı mesajı yazıyorum, her salı talebiniz alınmıştır cevabı geliyor. Alınıp nereye konuyor bu talepler? Sokağın ortasındaki göçük artık bir tekerlek boyunda, mahalleli içine dal dikti ki araba düşmesin. Dal yeşerdi. {dilekce|Meyve vermeden şurayı bir yamayın}. Otomatik cevap yollamanıza gerek yok, kamyonu görünce anlarım.
- subject: Akademik ilanlar
  text: |-
    Yükseköğretim muhabiriyim. Son ilanınızdaki bazı şartların tek bir kişiyi tarif ettiği ileri sürülüyor. Ben aday değilim, kimsenin atamasıyla da derdim yok. {bilgi_edinme|Her kadroya kaç kişinin başvurduğunu yazar mısınız}? {bilgi_edinme|Bölümlerden gelen kadro talep yazılarını da görmek isterdim}. Bunların yanında {dilekce|rektör beyden on beş dakikalık bir randevu rica ediyorum}.
- text: |-
    Aşevinden yemek alırken her gün deftere adımızı yazıp imza atıyoruz, defter kapının önünde açık duruyor. Gelen geçen okuyor. {kisisel_veri|Benim adım ortalıkta durmasın}. {dilekce|Yemeği de biraz az tuzlu yapsınlar}.
- text: |-
    Sayın müdürüm, otuz beş sene posta dağıttım, şimdi emekliyim. Bizim apartmanların kapı numaraları öyle karışık verilmiş ki 12'den sonra 31 geliyor, iki tane de 8 var. Genç postacıya acıyorum. Maaş kâğıdım üç aydır başkasına gidiyor. Bu işin bir nizamı yok muydu? {dilekce|Sokağın baştan numaralanmasında yarar görüyorum}. İsterlerse memurlarla ben de gezerim.
- subject: Muafiyet
  text: |-
    Hazırlık muafiyetim, belgemin süresi dolmuş denilerek kabul edilmedi. Belge beş yıl geçerli, ben geçen sene aldım. Bildiğim dili bir yıl daha mı okuyayım? {itiraz|Komisyon kararının düzeltilmesi gerekiyor}, {itiraz|birinci sınıfa kaydım da yapılmalı}. Bu arada kimlik kartım da basılmamış, {dilekce|ne zaman çıkacağını söyleyebilir misiniz}?
- text: |-
    Mantar toplayıp satıyorum, bu yıl ormana giriş yasak dediler. {bilgi_edinme|Valiliğin yasak kararını bir gönderin de hangi bölgeleri kapsadığını kendim okuyayım}. Kulaktan duymayla iş yapmak istemiyorum.
- text: |-
    Size nasıl yardımcı olabiliriz? {dilekce|Düğünde kullanmak üzere yüz sandalye ile iki çadıra ihtiyacım var}.
    Hangi tarih için? 8 Ağustos 2026
    Daha önce bu hizmetten yararlandınız mı? Ablamın kınasında almıştık, eksiksiz teslim ettik.
    Nakliyeyi kim yapacak? Dayımın kamyoneti var.
    Kullanım koşullarını kabul ediyor musunuz? Evet
- subject: Dere
  text: |-
    Menfezi dar yaptığınızı daha inşaatta söylemiştik, mühendis siz mi bileceksiniz demişti. İlk sağanakta su geri tepti, marangoz atölyem bir metre çamur oldu. Üç makinenin motoru yandı, kereste şişti. Şimdi kim biliyormuş? {tazminat|Ekteki listede yazan 284 bin lira zararım ödensin}. {bilgi_edinme|Menfezin projesini ve debi hesabını da istiyorum}.
- text: |-
    Merhaba, dün gece kaybolan alzheimer hastası babamı şoförünüz son durakta fark etmiş, çay ısmarlayıp cebindeki kâğıttan bizi aramış. Adını bile söylemeden gitti. Böyle insanlar hâlâ var mıymış? Babam iyi, evde uyuyor. Kurumunuzda böyle birinin çalıştığını bilin istedim.
- text: |-
    İyi çalışmalar, gıda israfı konusunda kampanya yürütüyoruz. {bilgi_edinme|Yurt yemekhanelerinde günde ortalama kaç porsiyonun çöpe gittiğine dair bir ölçümünüz var mı}? Tahmin de olsa işimize yarar. Gönlümüz ister ki {dilekce|artan yemekler akşamları barınağa verilsin}. Taşımayı gönüllülerimiz yapar, size masraf çıkmaz. Dönüş için derneğin sabit hattını kullanabilirsiniz.
- subject: Tahlil sonuçlarım
  text: |-
    Kayınvalidem danışmadaki tanıdığına sorup gebelik testimin sonucunu benden önce öğrenmiş. Eşime ben söyleyecektim. Hasta mahremiyeti dediğiniz bu mu? {kisisel_veri|Sonucuma hangi kullanıcıların eriştiğini bana bildirin}, {kisisel_veri|dosyamı da benden başkasına kapatın}. Takibimi başka hekimde sürdürmek istiyorum, {dilekce|randevumu ona göre değiştirin}.
- text: |-
    Köprünün altında günlerdir yaşlı bir adam kartonun üstünde yatıyor, ayakları yara içinde. Çorba götürüyorum ama bu gece eksi sekiz olacakmış. {dilekce|Onu sıcak bir yere aldırabilir misiniz}?
- text: |-
    Sayın yetkili, on bir yıl önce kursunuzdan kalorifer ateşçi belgesi almıştım. Sel evi basınca bütün evrakım gitti. Yeni girdiğim site yönetimi belgesiz çalıştıramayız diyor, ay başına kadar süre verdi. Yeniden kursa gidecek vaktim yok. {dilekce|Kayıp belgemin yerine geçecek bir yenisini düzenleyin lütfen}. Vesikalık gerekiyorsa iki tane zarfta var.
- subject: Çocuk meclisi
  text: |-
    Eğitim bilimlerinde makale yazıyorum. {bilgi_edinme|Çocuk meclisiniz son üç yılda kaç defa toplandı}, {bilgi_edinme|üyeleri hangi yönergeye göre seçiliyor}? Çocukların adları ya da fotoğrafları bana lazım değil.
- text: |-
    Büfemin kira sözleşmesini, gece açık kalıyor diye tek taraflı bitirmişsiniz. Hastanenin karşısındayım, gece açık olmamı isteyen de sizdiniz, şartnamede yazıyor. Hasta yakınları suyu, bezi nereden alacak? Otuz gün içinde boşalt diyorsunuz. {itiraz|Tahliye kararından vazgeçmenizi talep ederim}. {dilekce|Ödediğim kiraların makbuzlarını da kesip verin}, muhasebecim istiyor.
- text: |-
    Selam, kampüste akşam altıdan sonra açık tek bir yer yok, ikinci öğretimler dört saat aç oturuyoruz. Otomat da parayı yutup bakıyor. Biz de aynı okulun öğrencisi değil miyiz? {dilekce|Bir kantin nöbetçi kalsa} yeter. {bilgi_edinme|Kantin sözleşmelerinde çalışma saati kaça kadar yazıyor}, onu da bir söylerseniz işletmeciyle biz konuşuruz.
- subject: Deprem konteynerleri
  text: |-
    İki yıldır konteyner kentte yaşayanlarla ilgili yazı dizisi hazırlıyorum. Açıklamalarda her seferinde başka sayı geçiyor. {bilgi_edinme|Bugün itibarıyla konteynerde kalan hane sayısını} ve {bilgi_edinme|anahtarı teslim edilen konut adedini netleştirebilir misiniz}? Hangi tarihe ait olduğunu belirtmeniz yeterli. Yanıt gelmezse haberde sorularımız cevapsız kaldı diye geçecek.
- text: |-
    Yavrum, bizim sokağın lambası gündüz yanıyor, gece sönüyor. Yatsıya el feneriyle gidiyorum. Milletin parasına da yazık. Herhâlde saati şaşmış. {dilekce|Bir elektrikçi baksa iyi olur}. Selam ederim.
- text: |-
    Merhaba, ücretsiz internetinize bağlanmak için kimlik numaramı ve annemin kızlık soyadını girmek zorunda kaldım. Sonra bunun banka güvenlik sorusu olduğu aklıma geldi. Yarım saatlik internet için bu kadarı fazla değil mi? {kisisel_veri|Girdiğim bilgiler kimin sunucusunda duruyor}? {kisisel_veri|Hepsinin kalıcı olarak silindiğinden emin olmak istiyorum}.
- subject: İtiraz değil
  text: |-
    Park cezamı ödedim, haklıydınız, itiraz etmiyorum. Ancak o sokakta yasak levhası yalnız bir uçta var, öbür uçtan giren göremiyor. Benden sonra üç kişi daha aynı tuzağa düştü. Amaç ceza kesmek mi, düzeni sağlamak mı? {dilekce|Alt girişe de bir levha dikilmesini öneriyorum}. Makbuzu sırf yer belli olsun diye ekledim.
- text: |-
    Bizim belde belediyeyken bir greyderi, bir de cenaze arabası vardı, halk para toplayıp almıştı. Kapanınca size devredildi, bir daha görmedik. {bilgi_edinme|Bu iki araç şimdi nerede, satıldı mı}? {bilgi_edinme|Devir tutanağından bir nüsha istiyoruz}. Eski encümen azası olarak köylü bana soruyor, verecek cevabım olsun.
- text: |-
    Annem için bez parası başvurusu yapmıştık, tarih 3 Şubat. Sistemde hâlâ inceleniyor yazıyor. {dilekce|Daha ne kadar süreceğini öğrenebilir miyim}? {dilekce|Eksik evrak varsa söyleyin}, hemen tamamlayalım.
- subject: Protez
  text: |-
    Diş merkezinizde yanlış dişim çekildi. Ağrıyan sol alttaydı, sağlam olan sağ alt gitti. Hekim filmi ters tutmuş, kendisi de kabul etti. Yirmi altı yaşındayım. İmplant için dışarıda 32 bin lira fiyat aldım. {tazminat|Bu masrafın tamamını sizin ödemeniz gerektiğini düşünüyorum}. Çürük diş hâlâ ağzımda, {dilekce|onun için de başka bir hekimden acil randevu verin}.
- text: |-
    Sayın başkanlık, mahallemize açılacak semt pazarı için görüş sormuşsunuz. Ben yazları köyde olduğumdan cumartesi de olur pazar da, bana fark etmez. Komşular ne derse kabulümdür. Eskiden kim vatandaşa bir şey sorardı? Sorduğunuz için memnun oldum, cevapsız bırakmak ayıp olur diye yazdım.
- text: |-
    {dilekce|Halk otobüsü şoförleri yaşlı kartı olanları görünce durağı pas geçiyor}. Dün üç araba üst üste almadı, dördüncüsü de beleşçiler diye söylendi. Kırk yıl vergi verdik, hakaret işitmek için mi?
- subject: Kooperatif
  text: |-
    Merhaba, kadın kooperatifleri üzerine saha çalışması yapıyorum. Bakanlığın listesinde ilinizde on dört tane görünüyor, gittiğim üçünün kapısı kilitliydi. Boşuna yol yapmamak için {bilgi_edinme|hâlen faal olanların unvanlarını öğrenmem gerekiyor}. {bilgi_edinme|Kaçının hibe aldığı bilgisi de varsa tadından yenmez}. Ortakların kişisel numaralarını vermeyin, ben kendim ulaşırım.
- text: |-
    Emekli olalı iki yıl oldu, hâlâ kurumun sitesinde şube müdürü olarak cep telefonum yazıyor. Pazar sabahı kanalizasyon için arıyorlar. Otuz yıl çektiğim yetmedi mi? {dilekce|Bana verilmeyen emekli kimlik kartımı bastırın}, {kisisel_veri|numaramı da o sayfadan indirin}. Eski mesai arkadaşlarıma selam ederim, bir gün çaya geleceğim.
- text: |-
    Tarlamın yanından geçen sulama kanalı kamıştan görünmüyor, su en sondaki bize ulaşmıyor. Baştakiler günde iki kere suluyor, benim mısır kavruldu kavrulacak. Aidatı ise hepimiz aynı veriyoruz. Bu nasıl adalet? {dilekce|Kanala kepçe girsin}, {dilekce|su da sıraya konsun}. Bir hafta daha geçerse iş işten geçer.
- subject: Tabelalar
  text: |-
    Dil bilimciyim, şehirdeki yabancı adlı tabelaları inceliyorum. {bilgi_edinme|Geçen yıl ruhsat alan iş yerlerinin yalnızca ticari adlarını içeren bir liste çıkar mı sizden}? Sahip adı, vergi numarası gerekmez.
- text: |-
    Kreş kaydımızı, iki gün aidat gecikti diye iptal edip yerimize başkasını almışsınız. Maaşım ayın on beşinde yatıyor, bunu kayıtta söylemiştim. Kızım her sabah çantasını takıp kapıda bekliyor, ona ne diyeyim? {itiraz|İptal kararınızı geri çekmenizi rica ediyorum}. Sayfanızdaki yıl sonu videosunda da görünüyor, {kisisel_veri|çocuğumun yüzünü orada bulanıklaştırın}.
- text: |-
    İyi günler, babadan kalma kerpiç evimiz sit alanında, çatısı akıyor. Çivi çaksan ceza gelir diyorlar, korkudan kiremit bile değiştiremiyoruz. Devletin onarım için hibe verdiğini de duydum. {dilekce|Ben bu yardıma nasıl müracaat ederim}? {dilekce|Bir uzmanınız gelip neye dokunabileceğimizi gösterse} çok iyi olur. Cuma hariç her gün evdeyiz.
- subject: Sağlık ocağı kirası
  text: |-
    Aile sağlığı merkezimiz bir apartmanın bodrumunda. Yeni bina için arsa ayrıldığı yıllardır söylenir. {bilgi_edinme|Böyle bir tahsis gerçekten yapılmış mı}? {bilgi_edinme|Şimdiki yere ayda kaç lira kira veriliyor}?
- text: |-
    Merhaba, kütüphanenin sessiz salonunda görevliler kendi aralarında yüksek sesle sohbet ediyor, telefonda dizi izleyen bile var. Uyardığımda beğenmiyorsan evinde çalış dendi. Evde çalışabilsem sabah yedide kapıda sıraya girer miydim? Kimse ceza alsın istemem. {dilekce|Kendileriyle bir konuşmanız} yeterli olacaktır. Sınavıma kırk gün kaldı.
- text: |-
    Yardım başvurusu için eve gelen görevliler buzdolabımı açtı, yatak odamın resmini çekti. Yardım çıkmadı, ona bir şey demiyorum, benden muhtacı vardır. Ama evimin içi elin dosyasında niye dursun? {kisisel_veri|O resimleri ve hakkımda yazdıklarınızı silmenizi istiyorum}. {bilgi_edinme|Bu sene ilçede kaç haneye yardım bağlandığını da merak ettim}.
- subject: Mezuniyet
  text: |-
    Bütün derslerimi verdim, stajım da onaylandı ama e-Devlet'te hâlâ öğrenci görünüyorum. Atama başvurusu salı kapanıyor. {dilekce|Geçici mezuniyet belgem bugün çıkabilir mi}? Kapınızın önündeyim, numaram aşağıda.
- text: |-
    Sayın ilgili, altı yıldır ilçedeki boğulma vakalarını gazete haberlerinden derliyorum, kardeşimi o kanalda kaybettim. Benim sayım on yedi. {bilgi_edinme|Sizin kayıtlarınızda bu sayı kaç}? {bilgi_edinme|Kanalın kaç kilometresi telle çevrili}? Tazminat peşinde değilim, hiç olmadım. Tek isteğim {dilekce|okula yakın kısmın bu yaz kapatılması}.
- text: |-
    İlçeye ilk geldiğimizde kaldığımız öğretmenevinde çocuğun oyuncak ayısını unutmuşuz. Arayıp sormuştum, bugün kargodan çıktı, yıkanmış, boynuna da not iliştirilmiş. Oğlum havalara uçtu. Konu kapandı, teşekkür ederiz.
- subject: Çit
  text: |-
    Kar küreme aracınız yolu açarken bahçemin yirmi metre ferforje çitini yatırmış. Karlar eriyince gördük, üstünde hâlâ turuncu boyası duruyor. Şoförün kastı yoktur, tipi vardı. Yine de benim cebimden çıkmasın. Demirci 26 bin dedi. {tazminat|Bunu belediye öderse} helalleşiriz. {dilekce|Yol kenarına kar direği de dikin} ki seneye aynısı olmasın.
- text: |-
    Merhaba, bir haber ajansının bölge bürosundan yazıyorum. Kış turizmi değerlendirmesi için {bilgi_edinme|aralık–mart döneminde ildeki otellerde yapılan geceleme sayısına} ve {bilgi_edinme|geçen sezonun aynı rakamına acil ihtiyacımız var}. Haber öğleden sonra servis edilecek, WhatsApp'tan da iletebilirsiniz. Müdür beyin demecini sabah aldık, tekrar rahatsız etmeyeceğiz.
- text: |-
    Kadınlar için yüzme seansı yalnız salı sabahı var. Çalışan kadın yüzmesin mi? İşten çıkınca gelebileceğimiz {dilekce|bir akşam seansı istiyoruz}. Yirmi iki kişiyiz, aidatı peşin vermeye de hazırız.
- subject: Kan bağışı mesajları
  text: |-
    Bir kere aşı olmaya geldim diye her hafta tarama, seminer, yürüyüş daveti alıyorum. Mesajlarda kilomdan ve şekerimden söz ediliyor, telefonu eline alan görüyor. Ben buna ne zaman evet dedim? {kisisel_veri|Sağlık bilgilerimi mesaj atmak için kullanmanıza son verin}. Asıl işime gelince, {dilekce|aşı kartımın kaşeli bir örneği lazım}, yurt dışına çıkacağım.
- text: |-
    Başkanım, çarşı esnafı olarak cuma namazında dükkânları açık bırakırdık, şimdi kepenk indirmeden tuvalete gidemiyoruz. Arka sokak zifiri karanlık, bir ayda üç kilit kırıldı. Polis görüntü soruyor, görüntü yok. Kendi aramızda para topladık, yetmedi. {dilekce|Bedestenin iki kapısına kamera taktırmanızı bekliyoruz}. Elektriğini bizim saatten çekebilirsiniz.
- text: |-
    Okulların açık olduğu gün sayısını araştırıyorum. {bilgi_edinme|Geçen kış ilinizde hangi tarihlerde kar tatili verildiğini sıralayabilir misiniz}? Sosyal medya duyurularının bir kısmı silinmiş, oradan toparlayamadım.
- subject: Yayla evi
  text: |-
    Yaylada dedemden kalma taş ağıl için işgal parası çıkarmışsınız, beş yıllık 47 bin lira. Ben orayı kullanmıyorum, on senedir İzmir'deyim, ağılın damı bile yok. Kim görmüş beni orada? {itiraz|Bu ecrimisili kabul etmiyorum, iptal edin}. Tebligat da eski adresime gitmiş, {kisisel_veri|adresimi kayıtlarınızda güncelleyin}.
- text: |-
    Merhaba, anaokulunun bahçesindeki çamlarda kese böceği sarkıyor, iki çocuğun boynu kabardı, öğretmenler bahçeye çıkarmıyor. Müdire hanım ormana yazmış, orman belediyenin işi demiş. Bahar geçiyor, yavrular camdan bakıyor. Kimin işi olduğu bizi ne ilgilendirir? {dilekce|Hafta sonu çocuklar yokken o keseler toplansın}. Veli temsilcisi olarak beni arayabilirsiniz.
- text: |-
    Her meclis gündeminde bir taşınmaz satışı görüyorum. Elde ne kaldı? {bilgi_edinme|Son beş yılda satılan arsaların yerini, büyüklüğünü ve bedelini bir tabloda isterim}. Posta masrafı çıkarmayın, e-posta olsun.
- subject: Refakat
  text: |-
    Eşim on dokuz gün servisinizde yattı, ben de başındaydım. İş yerim devamsızlıktan tutanak tutmuş, belge getirmezsem çıkışımı verecekler. Taburcu telaşında almayı akıl edemedim. {dilekce|4–22 Mart arasında refakatçi kaldığımı gösteren bir yazı verilmesini rica ederim}. Eşimin hastalığı yazıda geçmesin, patronun bilmesine gerek yok. Faksla da olur.
- text: |-
    Hocam selamlar, bölümün akreditasyon alıp almadığı konusunda her kafadan bir ses çıkıyor, yurt dışı başvurusunda soruyorlar. {bilgi_edinme|Değerlendirme kuruluşundan gelen karar yazısını öğrencilerle paylaşır mısınız}? Ayrıca sistemde anne adım yanlış girilmiş, diplomaya öyle basılmadan {kisisel_veri|Nuray olarak düzeltilmesini istiyorum}. Nüfus örneğim ekte.
- text: |-
    Plajdaki duşlar akmıyor, soyunma kabininin kapısı da yok. Havluyla perde yapıyoruz. Mavi bayrağı asmakla iş bitiyor mu? {dilekce|Sezon bitmeden bir el atın şuraya}. Fotoğraflar pazar gününden.
- subject: Bilgilendirme
  text: |-
    Sayın müdürlük, geçen ay sizden istediğim yağış verilerini üniversitemizin kütüphanesinde buldum. Kaç istasyon var, ölçümler hangi yıl başlamış gibi sorularımın cevabı da aynı ciltteymiş. Boş yere arşiv taramanızı istemem, bu yüzden haber veriyorum. Telefonda yardımcı olan mühendis beye teşekkür ederim.
