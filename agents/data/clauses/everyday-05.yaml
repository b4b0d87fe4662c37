- text: |-
    Günaydın, yaya ışığı sekiz saniyede kırmızıya dönüyor. Ben bastonla yolun ortasına ancak varıyorum, arabalar kornaya basıyor. Koşayım mı bu yaşta? {dilekce|Şu süreyi biraz uzatıverseniz}. Hastane kavşağından bahsediyorum.
- subject: Öğrenci toplulukları
  text: |-
    Merhaba, tiyatro topluluğunun saymanıyım. Dekor için istediğimiz 6 bin lira bütçe yok diye verilmedi, aynı hafta başka bir kulüp Kapadokya'ya gezi yaptı. O karara itiraz etmiyoruz, oyunu kartonla çıkardık. Fakat {bilgi_edinme|bu yıl hangi topluluğa kaç lira destek verildiğini gösteren çizelgeyi istiyoruz}. Ayrıca {dilekce|18 Mayıs akşamı için büyük salon bize ayrılsın}.
- text: |-
    Taksi durağında şoförüm. Ruhsat yenilemede verdiğim sabıka kaydı nasıl olduysa durak başkanının eline geçmiş, yirmi sene önceki bir kavga dosyamı herkese anlatıyor. Ben cezamı çektim, çoluk çocuk sahibi oldum. Bunu yüzüme vurmaya kimin hakkı var? {kisisel_veri|Belgemi odaya ya da durağa siz mi ilettiniz}, {kisisel_veri|ilettiyseniz neye dayanarak}? Açık bir cevap bekliyorum.
- text: |-
    Sayın başkanım, ben dul bir kadınım, iki göz evimin damı akıyor. Yağmurda beş tane leğen koyuyorum, yatağı mutfağa çektim. Oğlan cezaevinde, kız gurbette. Üç ayda bir aldığım para ilaca gidiyor. Komşular belediye dam aktarıyormuş dediler. Yalan mı sahi mi bilmem. {dilekce|Kış gelmeden benim dama da bir el atsanız} ömrüm oldukça duacınız olurum.
- subject: Zemin
  text: |-
    Arsa almayı düşündüğüm bölgenin eskiden bataklık olduğunu söylediler. {bilgi_edinme|Belediyenin yaptırdığı zemin etüdünün o mahalleye ait sayfalarını alabilir miyim}? Kapora vermeden okumak istiyorum. Fotokopi parasını öderim.
- text: |-
    Sınavda kopya çekmedim, kimse de çektiğimi söylemiyor. Ama devamsızlıktan kaldı yazılıp finale alınmadım. Yoklamada eksik görünen üç hafta üniversite takımıyla turnuvadaydım, rektörlüğün görevlendirme yazısı var. Okulu temsil ettim diye sınıfta mı kalacağım? {itiraz|Devamsız sayılmama ilişkin işlem düzeltilsin}, {itiraz|giremediğim sınav için de hak tanınsın}.
    Not: {dilekce|Takım formaları da yırtıldı, yenisi lazım}.
- text: |-
    Hangi hattı kullandınız? 27 Üniversite
    Araç temiz miydi? Hayır
    Şoför size nasıl davrandı? Normal
    Görüşünüz: {dilekce|Temmuz sıcağında klimalar hiç çalıştırılmıyor, camlar da vidalı}. Dün yanımdaki teyze fenalaştı, kolonyayla ayılttık. Bilete üç kere zam yaptınız, biz neyin parasını ödüyoruz?
    Bizi başkalarına tavsiye eder misiniz? Başka seçenek mi var?
- subject: Kadın sığınma
  text: |-
    İyi çalışmalar, sosyal hizmet bölümünde doktora yapıyorum. Konukevlerinin adresinin gizli olduğunu biliyorum, adres ya da kalanlara dair herhangi bir ayrıntı istemiyorum. Bana gereken yalnızca {bilgi_edinme|ildeki toplam yatak kapasitesi} ve {bilgi_edinme|geçen yıl yer olmadığı için başka ile yönlendirilen kişi sayısı}. Enstitünün üst yazısını ekledim. Uygun olmayan kısım varsa gerisini yanıtlamanız da işimi görür.
- text: |-
    Sayacımı okumadan fatura yazıyorsunuz galiba. Kâğıtta 1.482 görünüyor, sayaç daha 1.431'de. Fotoğrafını bugünün gazetesiyle çektim. {dilekce|Bir memur gelip yerinde okusun}. Bir de faturada adım Gülşen yerine Gülsen basılıyor, bankada otomatik ödeme bu yüzden tanımlanamadı; {kisisel_veri|ismimi kayıtta doğru yazın}. Abone numaram fotoğrafın köşesinde okunuyor. Şimdiden teşekkür ederim.
- text: |-
    Merhaba, sizden bir şey istemeye değil, haber vermeye yazıyorum. Bursunuzla okuyan öğrencinizdim, bu hafta doktor olarak göreve başladım. Annem o ilk burs kâğıdını hâlâ saklıyor. İyi ki varsınız.
- subject: Havai fişek
  text: |-
    Kurtuluş günü kutlamasında attığınız fişeklerden biri samanlığıma düştü. İtfaiye gelene kadar üç yüz balya saman, bir de römork yandı. Raporda sebep açıkça yazıyor. Siz eğlendiniz, benim hayvanlar kışın ne yiyecek? Geçmiş olsun ziyaretine gelen başkan yardımcısı hallederiz demişti, iki ay geçti. {tazminat|Yanan malımın bedeli olan 215 bin lirayı istiyorum}.
- text: |-
    Selamlar, mahalledeki baz istasyonu su deposunun üstüne kurulmuş, baca gibi de kaplamışlar. Depo belediyenin diye biliyoruz. Okula kırk metre mesafede. Kimseye sorulmadan böyle şey yapılır mı? {bilgi_edinme|Operatörle aranızdaki kira sözleşmesini görelim}. {bilgi_edinme|Güvenlik sertifikası dosyada varsa onu da ekleyin}. Sonra da {dilekce|bizim gözümüzün önünde bir ölçüm yaptırın}.
- text: |-
    Bankadan kredi çekeceğim, maaş yazısı istediler. Bordro çıktısı olmuyormuş. {dilekce|Kadromu ve son üç aylık net ücretimi gösteren imzalı bir yazı hazırlar mısınız}? Öğle arasında uğrar alırım.
- subject: Veteriner
  text: |-
    Ahırda iki inek ağzından salya akıtıyor, topallıyor. Şap olmasından korkuyorum, yukarı köyde çıkmış diyorlar. Bahar aşısına bizim tarafa gelen olmadı. Özel baytar yol parası diye 2 bin lira istiyor. Bütün geçimim bu yedi hayvan. {dilekce|Yarından tezi yok veterinerinizi yollayın}, {dilekce|sağlamları da aşılasın}. Telefon çekmezse muhtardan ulaşırsınız.
- text: |-
    Merhaba, akademik teşvik sonuçları açıklandı ama puanların nasıl verildiği belli değil. Ben başvurmadım, bölümde kalite temsilcisi olduğum için soruyorum. {bilgi_edinme|Komisyonun esas aldığı değerlendirme ölçütleri yazılı olarak mevcut mu}? {bilgi_edinme|Fakültelere göre başvuru ve kabul sayılarını da paylaşabilirseniz} öz değerlendirme raporuna koyacağım. Kişi bazında döküm gerekmiyor. İyi haftalar dilerim.
- text: |-
    Her bayram, her kandil başkanın sesiyle aranıyorum. Doğum günümü bile kutladınız, ben size doğum tarihimi ne zaman verdim? {kisisel_veri|Bu bilgilerimi nereden aldığınızı söyleyin} ve {kisisel_veri|beni o listeden çıkarın}.
- subject: İskele
  text: |-
    Adada oturuyoruz, son vapur akşam yedide. Şehirde işi altıda biten yetişemiyor, haftada iki gece akrabada kalıyorum. Yazın turist için gece yarısına kadar sefer koyuyorsunuz, kışın biz insan değil miyiz? {dilekce|Dokuzda küçük bir motor kalksa} kâfi. Yolcu yok diyecekseniz {bilgi_edinme|geçen kışın sefer başına biniş sayılarını önümüze koyun}.
- text: |-
    Engelli park kartı başvurumu raporda ortopedik ibaresi yok diye reddetmişsiniz. Ben kalp yetmezliği hastasıyım, oranım yüzde 82, elli metre yürüyünce tıkanıyorum. Engel yalnız bacakta mı olur? Yeni rapor için altı ay sıra bekleyemem. {itiraz|Verdiğiniz olumsuz kararı kaldırıp kartımı çıkarın}. Bu yazıyı dava açmadan önce son bir umutla gönderiyorum.
- text: |-
    Sevgili belediye amcalar, ben 4-B sınıfından Defne. Hayat bilgisi dersinde dilekçe yazmayı öğrendik. Bizim parktaki potanın çemberi yok, topu direğe atıyoruz, sayı oldu mu olmadı mı diye kavga çıkıyor. Abim boşuna yazma dedi. {dilekce|Lütfen yeni bir çember takar mısınız}? {dilekce|Filesi de olsun}. Yaparsanız size resim çizip göndereceğim.
- subject: Katılım payı
  text: |-
    Sokağımıza yapılan asfalt için komşulardan para istenmiş, bana henüz kâğıt gelmedi. {bilgi_edinme|İşin toplam maliyeti ne tutmuş}, {bilgi_edinme|metre başına kaç lira hesaplanmış}? Şimdilik yalnızca öğrenmek istiyorum.
- text: |-
    Kızım geçen yıl sizin kursunuzdan üniversiteyi kazandı. Şimdi fotoğrafı, adı ve sıralaması caddedeki dev panoda asılı. Tanımadığı adamlar sosyal medyadan bulup yazıyor. On yedi yaşında, ne ondan ne benden izin alındı. Gurur duymanız güzel de reklam malzemesi miyiz? {kisisel_veri|Kızımın resmi o afişten çıkarılsın}, {kisisel_veri|adı broşürlerde de kullanılmasın}.
- text: |-
    Merhaba, 24 Şubat'ta CİMER'den yazmıştım, ilgili birime sevk edildi yazısından başka bir şey görmedim. Kırk beş gün oldu. Konu babamın yaşlılık aylığıydı. Adam her sabah postacıyı bekliyor. Aynı şeyleri baştan anlatıp vaktinizi almayayım, hepsi o kayıtta var. {dilekce|Sonuçlandı mı, sonuçlanmadı mı, bunu bilmek istiyorum}. Önceki başvurunun numarasını ilgili kutuya girdim.
- subject: Tarihî köprü
  text: |-
    Köprünün restorasyonunda taşların arasına beton sıvandığını gösteren fotoğraflar gazetemize ulaştı. Görüş aldığımız iki sanat tarihçisi uygulamayı hatalı buluyor. Cevap hakkınızı kullanabilmeniz için yazıyorum.
    a) {bilgi_edinme|Koruma kurulunun onayladığı projede hangi harç öngörülmüştü}?
    b) {bilgi_edinme|İşin kabulü yapıldı mı}?
    c) {bilgi_edinme|Kontrol raporlarının birer kopyasını verebilir misiniz}?
    Telefonla değil yazılı yanıt rica ederim.
- text: |-
    Üst kattaki daire günlük kiraya veriliyor, her gece başka insanlar, valiz sesi, bağırış. Kapıda izin levhası yok. Kapı şifresini bilmeyen kalmadı. {dilekce|Burayı bir denetleseniz diyorum}. İsmim geçmesin.
- text: |-
    Okulun bahçe kapısı rayından çıkıp oğlumun ayağına devrildi, iki parmağı kırıldı. Kapının bozuk olduğu eylülden beri biliniyormuş. Özel hastanede ameliyat, taksi, benim ücretsiz iznim derken 53 bin lira gitti. Çocuk geceleri ağlayarak uyanıyor. {tazminat|Maddi ve manevi zararımız giderilsin}. Alçı çıkana kadar {dilekce|eve öğretmen gönderilmesini de istiyoruz}. {bilgi_edinme|Kapıya ait bakım tutanakları varsa birer örnek alalım}.
- subject: Bilgi talebi
  text: |-
    Annemle babam yaşlandı, yanlarına taşınacağım. Evde bakım desteği diye bir şey varmış ama şartlarını kimse doğru dürüst anlatamadı. İkisinin toplam maaşı 29 bin lira, babamın yüzde 70 raporu var, ev kendilerinin. İşten ayrılmadan önce emin olmam gerek. {dilekce|Biz bu destekten yararlanabilir miyiz}? {dilekce|İlk adım olarak ne yapmalıyım}?
- text: |-
    Ramazanda davulcu istemiyoruz diye imza toplandığını duydum, ben o imzacılardan değilim. Bir şikâyetim de yok. Sadece yıllardır bizim sokağa çıkan davulcunun vefat ettiğini, cenazesinin yarın öğlen kalkacağını duyurmak istedim. Otuz sene belediyenin izniyle çaldı, eskiler tanır. Onun gibi mâni bilen kaldı mı? Mekânı cennet olsun.
- text: |-
    Sivil toplum kuruluşlarına yer tahsisi yaptığınızı biliyoruz. {bilgi_edinme|Hangi vakıf ve derneğe hangi binanın bedelsiz verildiğinin listesi bize lazım}. Şeffaflık raporumuzda kullanacağız. Süreleri de listede görünürse ayrıca yazmayız.
- subject: Turnike kayıtları
  text: |-
    Şefim geçen gün öğle arasında kaçta çıkıp kaçta girdiğimi dakikası dakikasına, herkesin önünde saydı. Tuvalet katındaki kapıdan kaç kez geçtiğimi bile biliyor. Kartların yalnız güvenlik için olduğu söylenmişti. {kisisel_veri|Kart hareketlerim hangi amaçla işleniyor, öğrenmek hakkım}. Ayrıca kendisiyle çalışmam artık mümkün değil, {dilekce|beni başka bir servise verin}.
- text: |-
    Muhterem efendim, ben yetmiş dokuz yaşında emekli bir makinistim. Garın önünde duran buharlı lokomotifi on bir sene ben sürdüm. Geçen gün gördüm, pas içinde, üstüne yazılar yazmışlar, çanını da sökmüşler. Bir dostumu hasta yatağında görmüş gibi oldum. {dilekce|Bir kat boya vurdursanız}, {dilekce|etrafına da zincir çektirseniz} çok mu olur? Ustalara ben tarif ederim.
- text: |-
    Merhaba, eczacılık son sınıftayım, atık ilaçlarla ilgili poster hazırlıyorum. {bilgi_edinme|İlçede kaç noktada atık ilaç kutusu bulunuyor}, {bilgi_edinme|geçen sene kaç kilo toplanmış}? Kongre haftaya, kısa bir cevap bile olur.
- subject: Mühür
  text: |-
    Berber dükkânımı ruhsatsız diye mühürlediniz. Ruhsat duvarda asılı, babamın adına, kendisi de sağ ve her gün dükkânda. Memur içeri girip bakmadı bile. Bayram arifesinde ekmeğimle oynamaya hangi vicdan razı olur? {itiraz|Kapatma kararını kaldırın}, {itiraz|mührü de bugün sökün}. Babam yaşlandığı için ileride {dilekce|ruhsatı üstüme almanın yolunu da bana bildirin}.
- text: |-
    Köy okulunda öğretmenim. On dokuz öğrencim var, hiçbiri sinemaya, müzeye gitmemiş. 23 Nisan haftasında onları bilim merkezine götürmek istiyorum, izinleri aldım, yalnız aracımız yok. Velilerden para toplayamam. {dilekce|Bir günlüğüne şoförlü bir midibüs verebilir misiniz}? Sabah sekizde çıkar, beşte döneriz. Hangi gün size uyarsa biz ona göre ayarlanırız.
- text: |-
    Şehrin girişine dikilen dev karpuz heykeli herkesin dilinde. Zevk meselesi, ona karışmam. Ama otuz yıldır bu şehirde heykel yapan biri olarak ne yarışma duydum ne ilan. Bizi adamdan saymıyor musunuz? {bilgi_edinme|Bu iş kime, hangi usulle verildi}? {bilgi_edinme|Faturasında yazan rakamı da öğreneyim}. Kaldırılmasını istediğim sanılmasın, o ayrı tartışma.
- subject: Şifre
  text: |-
    Öğrenci sistemine giremiyorum, sıfırlama kodu artık kullanmadığım hatta gidiyor. Ders seçimi yarın bitecek. {kisisel_veri|Kayıtlı telefonumu aşağıdaki yeni numarayla değiştirin}, {dilekce|bana da geçici bir şifre tanımlayın} lütfen.
- text: |-
    Dereye akşamüstleri mor renkli, köpüklü bir su karışıyor. Pazar günü kıyıda yüzlerce ölü balık vardı. Aşağıda biz o suyla bostan suluyoruz. Boyahaneden geldiğini çocuklar bile biliyor, bir siz mi bilmiyorsunuz? Gündüz gelirseniz bir şey bulamazsınız. {dilekce|Saat yediden sonra borunun ağzından numune alın}, {dilekce|kim döküyorsa yakasına yapışın}. Videolar ekte.
- text: |-
    Sayın ilgili, sosyal yardımların seçim dönemlerinde artıp artmadığını inceleyen bir makale yazıyoruz. Faaliyet raporlarınızda yalnız yıllık toplam var. Rica etsem {bilgi_edinme|2022–2025 arasında dağıtılan gıda kartı adedini ay ay çıkarabilir misiniz}? Hazırda böyle bir tablo yoksa {bilgi_edinme|aylık harcama cetvelleri de işimizi görür}. Yardım alanların kimliğiyle ilgilenmiyoruz. Emeğiniz için teşekkür ederiz.
- subject: Kar
  text: |-
    Üç gündür yokuşumuza greyder girmedi. Diyaliz hastası eşimi yarın merkeze götürmem gerekiyor. Başkanın sokağı nasıl hep tertemiz oluyor? {dilekce|Sabaha kadar yolumuz açılsın}, {dilekce|biraz da tuz bırakın}.
- text: |-
    İki sene önce hastanenizde bir araştırma için kan vermiştim, genetik inceleme yapılacak denmişti. O zaman imzaladım ama şimdi içim rahat değil, örneklerin yurt dışına gittiğini duydum. Rızamı geri alıyorum. {kisisel_veri|Genetik verilerim başka bir ülkeye yollandı mı}? {kisisel_veri|Adımla eşleşen bütün sonuçların silinmesi gerekiyor}. {bilgi_edinme|Çalışmanın etik kurul kararından da bir örnek rica ederim}.
- text: |-
    Yeni yaptığınız yürüyüş yolunda her sabah altı kilometre yürüyorum, şekerim düştü, doktor ilacı azalttı. Yapılırken ne gereği var diye söylenenlerden biri de bendim, hatta durdurulsun diye imza vermiştim. İnsan yanılmaz mı? Yanılmışım. Bunu söylemek boynumun borcuydu. Çiçekleri sulayan hanımlara da ayrıca selam ederim. Cevap beklemiyorum, sağlıcakla kalın.
- subject: Kantin
  text: |-
    Okul kantininde tost 90 lira olmuş, su bile dışarının iki katı. Kantinci kiram yüksek diyor. Biz okul aile birliğine güveniyoruz ama hesap da görmedik. {bilgi_edinme|Kantinin yıllık kirası kaç liradır}, {bilgi_edinme|bu para geçen yıl nelere harcanmıştır}? Bir de {dilekce|fiyat listesi çocukların göreceği bir yere astırılsın}. Üçüncü sınıf velileri olarak yazıyoruz.
- text: |-
    Merhaba, yurt dışında yaşıyorum, babamdan kalan tarlayı kardeşlerimle paylaşacağız. Avukat belediyeden değer yazısı istedi. Türkiye'ye ancak ağustosta gelebilirim. {dilekce|Hissem için rayiç bedel belgesi düzenleyip e-imzalı yollamanız mümkün mü}? Ada ve parsel ekteki tapuda yazıyor. Saat farkı yüzünden telefonu açamayabilirim. Harç çıkarsa kuzenim gelip yatıracak.
- text: |-
    Çim biçen işçinizin makinesinden fırlayan taş, park hâlindeki arabamın yan camını indirdi. Kendisi de gördü, adını verdi. Cam 4.200 liraya takıldı. {tazminat|Fişi ekliyorum, parasını rica edeyim}. İşçiden kesilmesin.
- subject: Nöbet listesi
  text: |-
    Serviste dokuz hemşireyiz ama bayram nöbetleri üç yıldır aynı üç kişiye yazılıyor. Sorumluya söyleyince beğenmiyorsan git diyor. Huzursuzluk çıkarmak istemediğim için bugüne kadar sustum. Benim de anam babam yok mu? {dilekce|Bu Kurban Bayramı'nda listeye yazılmayayım}, {dilekce|bundan sonra da nöbetler kurayla belirlensin}. {bilgi_edinme|Hastanenin nöbet yönergesini de bir gönderirseniz} okuyayım.
- text: |-
    Kooperatifimiz ihracata başlayacak, alıcı bölgeyi tanımak istiyor. {bilgi_edinme|İlde organik sertifikalı kaç dekar incir bahçesi olduğunu öğrenmemiz gerek}. Üretici isimleri lazım değil. İngilizceye biz çeviririz, Türkçe yazabilirsiniz.
- text: |-
    Geçen ay kütüphanede bilgisayar kullanırken görevli, girdiğim sitelerin kimliğimle birlikte kaydedildiğini söyledi. Sakladığım bir şey yok ama hoşuma gitmedi. {kisisel_veri|Gezinme geçmişim gerçekten adıma tutuluyor mu}, {kisisel_veri|tutuluyorsa kaç yıl sonra siliniyor}? Hazır yazmışken, {dilekce|raflarda hiç bilim kurgu yok, birkaç kitap aldırsanız} ne güzel olur. Üye numaram 5518.
- subject: Koku
  text: |-
    Arıtma tesisinin kokusu bu yaz dayanılmaz hâle geldi. Misafir çağıramıyoruz, çocuk yemek yerken öğürüyor. Geçen sene üstü kapatılacak diye söz verdiniz, gazete kupürü buzdolabımda asılı. O sözler nereye gitti? Ev satılığa çıktı, alan yok. {dilekce|Bu derde ne zaman çare bulacaksınız}? Anlayışınız için teşekkür ederiz diye mesaj atmayın, anlayış kalmadı.
- text: |-
    Seyyar simit tezgâhı iznimi yenilememişsiniz, gerekçe olarak da yaya trafiği yazmışsınız. Aynı köşeye şimdi kahve karavanı kondu, o yayayı engellemiyor mu? On sekiz yıldır üç çocuğu o tezgâhla okuttum. {bilgi_edinme|Meydanda şu an kaç kişiye satış izni verildiğini bilmek isterim}. {itiraz|Benim hakkımdaki kararın da bozulmasını isterim}. Başka kapım yok.
- text: |-
    Merhaba, erişilebilirlik haritası yapan gönüllü bir ekibiz. {bilgi_edinme|Sesli sinyal bulunan kavşakların listesi elinizde varsa yollayın}, sahada tek tek deneyeceğiz. Ekran okuyucu kullanıyorum, resim olarak değil düz metin gelsin.
- subject: Sokak adı
  text: |-
    Sokağımızın iki ucunda da levha yok, haritalarda da yan sokakla karışıyor. Kargoyu geçtim, geçen hafta annem kriz geçirdi, ambulans yirmi dakika bizi aradı. Köşeye çıkıp el salladım. Bir teneke parçası için can mı verelim? Muhtarımız martta yazı yazmış, sayısı 2026/31. {dilekce|İki levhanın takılmasına ihtiyacımız var}, hepsi bu.
