- subject: Köprü
  text: |-
    Sayın Valim, ben bu köyde doğdum, seksen yıldır da buradayım. Çayın üstündeki tahta köprüyü babalarımız yapmıştı, şubatta sel aldı. Şimdi çocuklar okula paçaları sıvayıp geçiyor, ben tarlama altı kilometre dolanıyorum. Üç kere heyet geldi, üçüne de kuzu kestik, köprü yine yok. Daha kaç kuzu lazım? Betonunda gözümüz yok. {dilekce|Üstünden bir insan, bir inek geçecek kadar bir şey kurdurun}. Hürmetle ellerinizden sıkarım.
- text: |-
    Merhaba, yerel radyoda sabah programı yapıyorum. Dinleyiciler haftalardır suya gelen zammı soruyor, ben de yayında bilmiyorum demekten yoruldum. Sizin açıklamanızda maliyetler arttı deniyor ama tek bir rakam yok. {bilgi_edinme|Bir ton suyun size maliyeti kaç lira}? {bilgi_edinme|Bunun ne kadarı elektrik}? Ayrıca {dilekce|genel müdürünüz çarşamba yayınımıza bağlanırsa} çok iyi olur.
- text: |-
    Kursa yazılırken dinimi ve mezhebimi soran bir form doldurttunuz. Dikiş öğrenmekle ne ilgisi var? O gün sıra uzundu, tartışmak istemedim, ama haftalardır aklımdan çıkmıyor. {kisisel_veri|Bu bilgimi niçin aldığınızı açıklayın}, {kisisel_veri|formumdan da çıkarın}. Kursa devam edeceğim, hocadan memnunum. Yalnız {dilekce|makinelerin yarısı iplik koparıyor, bir tamirci çağırın}.
- text: |-
    Vize için çalıştığım yerden izinli olduğuma dair yazı istiyorlar. {dilekce|10–20 Eylül arası izinde olacağımı konsolosluğa hitaben yazar mısınız}? Örneği ekte, imza mavi kalemle olacakmış.
- subject: Hasar tespiti
  text: |-
    Evime ağır hasarlı raporu verilmiş, yıkılacakmış. Gelenler içeri girmedi, arabadan baktı. Yıkık olan bitişikteki ahır, benim evde sıva çatlağı bile yok. Ömrümün birikimi iki dakikada mı siliniyor? {itiraz|Bu tespite karşı çıkıyorum, değiştirilsin}, {itiraz|yıkım da durdurulsun}. Köyün yolu enkaz kamyonlarından bozuldu, {dilekce|oraya da biraz mıcır dökülsün}.
- text: |-
    İyi günler, kentteki ısı adalarını haritalayan bir doktora öğrencisiyim. Uydu görüntüsüyle bir yere kadar geldim, ağaçların türünü ve yaşını ayıramıyorum. Park müdürlüğünün iki yıl önce tek tek sayım yaptığını bir sunumda duydum. {bilgi_edinme|O envanterin koordinatlı hâli bana ulaşsa} altı aylık işten kurtulurum. Üçüncü kişilere vermeyeceğime dair ne gerekiyorsa imzalarım.
- text: |-
    Olay tarihi: 14.06.2026
    Hangi tesisimizde? Sahil kafe
    Fişiniz var mı? Var
    Yaşadığınız sorun: {dilekce|Görme engelli eşimi rehber köpeğiyle içeri almadılar, garson hayvan yasak diye bizi kapıdan çevirdi}. Kartını gösterdik, bakmadı bile. Belediyenin kendi yeri böyle yaparsa özel işletmeye ne diyelim?
    Tanığınız var mı? Bahçedeki herkes
- text: |-
    Merhaba, geçen yılki sorularıma verdiğiniz yanıtlarla hazırladığım haber ödül aldı. Kaç öğrenci, kaç derslik diye sizi epey yormuştum. Bu kez sorum yok, sadece paylaşmak istedim. Sevgiler.
- subject: Sel
  text: |-
    Yangın tatbikatında itfaiye hortumunu bizim binaya çevirmiş, açık pencereden giren su kitaplığımı ve piyanomu mahvetti. Evde yoktum, kapıya duyuru da asılmamıştı. Müzik öğretmeniyim, o piyanoyla ders veriyorum. Pardon demekle oluyor mu? Akortçu tamirine 45 bin lira dedi. {tazminat|Bu paranın tarafıma ödenmesinden başka çözüm görmüyorum}. Kitapları hesaba katmadım bile.
- text: |-
    Selamlar, öğrenci konseyindeyim. Psikolojik danışmadan randevu isteyen arkadaşlara dört ay sonrasına gün veriliyor. Geçen dönem bir arkadaşımızı kaybettik, konu bizim için çok ağır. Kimin başvurduğunu elbette sormuyoruz. {bilgi_edinme|Merkezde kaç psikolog görev yapıyor}, {bilgi_edinme|bekleme listesinde kaç kişi var}? Ve lütfen {dilekce|acil durumlar için randevusuz bir saat ayırın}.
- subject: Taşınma
  text: |-
    Cumartesi taşınıyoruz, sokak dar, asansörlü kamyon yanaşamayacak. {dilekce|Sabah sekizden öğlene kadar kapının önünü dubayla ayırmanız mümkün olur mu}? Komşulara haber verdim, itiraz eden yok.
- text: |-
    Ben eski bir hükümlüyüm, cezam biteli on iki yıl oldu, sicilim de silindi. Pazar yeri için gittiğimde memur ekrana bakıp sen içeride yatmışsın dedi, arkamdaki herkes duydu. Devletin sildiğini siz niye saklıyorsunuz? {kisisel_veri|Sisteminizde benim için düşülmüş o not kaldırılsın}. Başvurum da ortada kaldı, {dilekce|kuraya girip girmediğimi bildirin}.
- text: |-
    Sayın yetkili, çocuğumun okulu ikili öğretimde, sabah yediye çeyrek kala ders başlıyor. Zifiri karanlıkta yola çıkıyoruz. Yan arsaya yeni okul yapılacağı beş yıldır söyleniyor, temel atma töreninde ben de alkışladım. {bilgi_edinme|Bu iş için bugüne kadar ne kadar ödenek geldi}, {bilgi_edinme|sözleşmesi feshedildi mi}? Veliler bana soruyor, ben de size.
- text: |-
    Durağın camı kırılalı aylar oldu, rüzgâr doğrudan içeri vuruyor. Reklam panosu ise ertesi gün değişti. Öncelik belli, değil mi? {dilekce|Bizim tarafın camını da taktırıverin bir zahmet}.
- subject: Yanlış kesinti
  text: |-
    Merhaba, yemekhaneyi hiç kullanmadığım hâlde bordromda üç aydır yemek kesintisi var. Sefer tasıyla geliyorum, bütün servis şahit. Mutemet sistem otomatik yapıyor dedi. Sistemi kim yapıyor peki? Toplamı 2.340 lira. {dilekce|Bu tutar gelecek maaşıma eklensin}. Bordroda medeni hâlim de hâlâ evli görünüyor, {kisisel_veri|onu bekâr olarak güncelleyin}.
- text: |-
    İyi çalışmalar, sendikamızın araştırma biriminden yazıyorum. Yaz sıcaklarında açık havada çalışan temizlik işçileriyle ilgili bir bülten çıkaracağız. Sahadan bayılma haberleri alıyoruz ama elimizde kayıt yok. {bilgi_edinme|Haziran–ağustos arasında bildirilen iş kazalarının sayısı} ile {bilgi_edinme|sıcak hava için hazırlanmış bir talimat varsa metni tarafımıza ulaştırılabilir mi}? İşçi adları kapalı kalsın.
- text: |-
    Kütüphanede masa ayırtma hakkımı bir ay kapatmışsınız, üç kez gelmemişim. O günler kar tatiliydi, bina kapalıydı! {itiraz|Bu yasağı kaldırın lütfen}. {dilekce|Pencere kenarındaki prizleri de yaptırın}.
- subject: Hatıra
  text: |-
    Kıymetli öğretmenlerim, okulunuzun ilk mezunlarındanım. Evi toplarken 1959 tarihli sınıf fotoğrafımızı buldum, bu zarfla size hediye ediyorum. Arka sırada kulakları kepçe olan benim. O çocuklardan kaçı sağdır acaba? İnsan düşünmeden edemiyor. Sizden bir karşılık, bir cevap beklemiyorum. Bende dursa benden sonra çöpe gidecekti. Talebelerinizin gözlerinden öperim.
- text: |-
    Merhaba, bahçemdeki kuyuyu ruhsata bağlatmak istiyorum. Dedem kazdırmış, hiçbir kâğıdı yok. Komşu, sorarsan başına iş alırsın dedi ama ben kaçak iş sevmem. Yalnız domates, biber suluyorum, satmıyorum. {dilekce|Bunun için nereden başlamam gerektiğini tarif eder misiniz}? {dilekce|Doldurulacak bir form varsa onu da yollayın}. İlçeye bir kere inip hepsini bitireyim.
- text: |-
    Sokak müzisyenleri üzerine ödev yapıyorum. {bilgi_edinme|Şu an kaç kişinin çalma izni var}? {bilgi_edinme|İzin verilen noktaların listesi de lazım}. Kendim çalmıyorum, izin başvurusu sanılmasın.
- subject: Arama
  text: |-
    Yurt müdürü her geç girişimde babamı arayıp saat veriyor. Yirmi dört yaşındayım, yüksek lisans yapıyorum, ailemle de görüşmüyorum. Numarasını yalnızca acil durum için yazmıştım. On birde gelmek acil durum mu? {kisisel_veri|Giriş çıkış saatlerimin aileme aktarılması durdurulsun}. {bilgi_edinme|Yurt yönergesinin güncel metnini de gönderir misiniz}? Sitedeki 2015'ten kalma.
- text: |-
    Sayın başkanım, mahalle fırınımız vardı, kadınlar haftada bir toplanır ekmeğini, tarhanasını yapardı. Bacası çöktü diye kilit vurdunuz, iyi de ettiniz, tehlikeliydi. Ama üstünden iki ramazan geçti. Çarşı ekmeğine para yetmiyor, birbirimizin yüzünü de göremez olduk. Bir bacanın örülmesi ne kadar sürer ki? {dilekce|Bu güz orayı yeniden tüter görmek istiyoruz}.
- text: |-
    Ambulansınız manevra yaparken dükkânın tentesini söküp götürdü. Hasta vardı, durmadılar, haklılar da. Ama tente 9 bin lira. {tazminat|Müsait bir zamanda bu zararı karşılarsanız} memnun olurum.
- subject: Kayıp çocuk verisi
  text: |-
    İyi günler, okul öncesi eğitime erişim konusunda bir vakıf için rapor yazıyorum. İl ortalaması yüksek görünüyor ama kenar mahallelerde gördüğümüz tablo bambaşka. Ortalamalar kimi saklıyor, onu anlamaya çalışıyoruz. İhtiyacımız olan şey {bilgi_edinme|beş yaş okullaşma oranının mahalle düzeyindeki dökümü}. Mahalle yoksa ilçe de olur. Taslağı yayından önce size de göndereceğiz.
- text: |-
    Merhaba, babam köyde tek yaşıyor, ben yurt dışındayım. Geçen ay ona ev temizliği ve yemek için internetten kayıt açtım, onay mesajı geldi, sonra ses çıkmadı. Babam kimse gelmedi diyor ama unutkanlığı da var, emin olamıyorum. {dilekce|Başvurumuz işleme alındı mı}? Alınmadıysa {dilekce|bu hafta bir ziyaret planlayın}. Babamı değil beni arayın.
- text: |-
    Sitenizde çerezleri reddet düğmesi çalışmıyor. Bir kez girdim, her yerde sizin reklamınızı görüyorum. {kisisel_veri|Benden topladığınız gezinme verisini kimlere yolluyorsunuz}? {dilekce|Bozuk olan ödeme sayfasını da onarın}.
- subject: Av yasağı
  text: |-
    Geceleri gölde elektrikle balık avlıyorlar, sabah kıyı yavru ölüsüyle doluyor. Üç teknedir, herkes kim olduklarını bilir. Biz yasağa uyup ağımızı asıyoruz, enayi miyiz? Jandarmanın botu yokmuş. {dilekce|Sizin kontrol teknesi birkaç gece burada yatsın}. {bilgi_edinme|Bu sezon gölde kaç denetim yaptığınızı da bir söyleyin}, biz hiç denk gelmedik.
- text: |-
    Hocam iyi akşamlar, stajımı firma az çalışanlı diye geçersiz saymışsınız. Başlamadan önce formu komisyona imzalatmıştım, o zaman kimse bir şey demedi. Kırk gün bedava çalıştım, şimdi baştan mı yapacağım? Mezuniyetim buna bağlı. {itiraz|Kararın yeniden ele alınıp stajımın kabul edilmesini umuyorum}. İmzalı formun fotoğrafı ve defterim ekte.
- text: |-
    Eski otogarın yeri yıllardır boş. {bilgi_edinme|Burası için çizilmiş bir proje var mı}, {bilgi_edinme|varsa görsellerini görebilir miyiz}? Karşısında oturuyoruz, merak işte. Şikâyet falan değil.
- subject: Süt
  text: |-
    Merhaba, üç yaşındaki oğlum için her ay sekiz litre süt bırakıyordunuz. İki sokak aşağıya taşındık, sütler eski eve gidiyor, yeni kiracı da afiyetle içiyor. Telefonla iki kere söyledim, not aldık dediler. Yeni kira kontratı ekte. {dilekce|Bu ayın sütünü yeni eve getirin}. Kızım da iki yaşını doldurdu, {dilekce|onu da listeye ekleyebilir miyiz}?
- text: |-
    Sayın ilgili, çalıştığım gazete için kamu binalarının depreme dayanıklılığını il il soruyoruz. Geçen ay gönderdiğim sorulara konu değerlendirilmektedir yanıtı geldi. Neyi değerlendiriyorsunuz, sayıyı mı? Bu kez tek soruya indirdim. {bilgi_edinme|İlinizde güçlendirme kararı alındığı hâlde kullanılmaya devam eden kaç sağlık tesisi var}? Yanıtı basın kartımdaki adrese yollayabilirsiniz.
- text: |-
    Yeni koyduğunuz çöp kutusunun kapağı öyle ağır ki kaldıramıyorum, pedalı da yok. Seksen yaşındayım, poşeti yanına bırakınca komşular kızıyor. {dilekce|Bize ayakla açılanından verin}, olmaz mı?
- subject: Sağlık taraması
  text: |-
    İş yerinde yapılan sağlık taramasının sonuçları kapalı zarfla değil, müdürün masasına açık liste olarak gelmiş. Hepatit taşıyıcısı olduğum duyuldu, artık kimse benimle aynı demlikten çay içmiyor. Bunu hak edecek ne yaptım? {kisisel_veri|Sonuçlarımı kimlerin gördüğünü öğrenmek}, {kisisel_veri|hekim dışındaki kopyaların yok edilmesini sağlamak istiyorum}. {tazminat|Yaşadığım üzüntü için 50 bin lira da talep ediyorum}.
- text: |-
    Merhabalar, okulumuzun robot takımı finale kaldı. Sekiz öğrenciyiz, parçaları harçlıklarımızla aldık. Yarışma 9 Mayıs'ta, altı yüz kilometre ötede. Velilerin çoğu asgari ücretli, öğretmenimiz kendi cebinden ödemeye kalktı, razı olmadık. {dilekce|Yol paramıza destek olur musunuz}? Robotun üstüne logonuzu yapıştırırız. Davet yazısı ve bilet fiyatları ekte.
- text: |-
    Mesajınızı aldım, askıdaki faturamı tanımadığım biri ödemiş. Kim olduğunu sormayacağım, zaten söylemezsiniz. Dünyada hâlâ iyi insan varmış. İşe girince ben de bir başkasınınkini ödeyeceğim.
- subject: Müze deposu
  text: |-
    Arkeoloji öğrencisiyim. Köyümüzde 1998'de yol yapılırken çıkan mozaiğin müzeye götürüldüğünü herkes anlatır ama sergide yok. Satıldı diyen bile var, ben ihtimal vermiyorum. {bilgi_edinme|Eser envanterinizde kayıtlı mı}? {bilgi_edinme|Kurtarma kazısının raporunu okuyabilir miyim}? Depodaysa {dilekce|hocamla birlikte gelip görmemiz için bir gün belirleyin lütfen}.
- text: |-
    Sayın müdürlük, üst geçidin merdivenleri yağmurda cam gibi oluyor. Geçen hafta gözümün önünde bir öğrenci en üstten aşağı yuvarlandı, ben de iki kez son anda tutundum. Millet korkudan altından, arabaların arasından geçiyor. O zaman bu geçit niye yapıldı? Koca bir proje gerekmiyor, {dilekce|basamaklara kaymaz bant yapıştırmanız yeterli}.
- text: |-
    Doğum yardımı başvurum ikamet süresi dolmadı diye reddedildi. Yedi yıldır buradayım, yalnızca daire değiştirdim. {itiraz|Reddi bir daha inceleyip kaldırır mısınız}? Adres geçmişim ekte, bebek üç aylık oldu.
- subject: Kurum araçları
  text: |-
    Pazar günü piknik alanında resmî plakalı bir aracınızı gördüm, bagajından mangal çıkıyordu. Belki görevdeydi, peşin hüküm vermeyeyim. Ama benzini biz ödüyorsak sormak da hakkımız. {bilgi_edinme|Fotoğraftaki araç için 17 Mayıs'a yazılmış bir görev emri var mı}? {bilgi_edinme|O ayın kilometre çizelgesini de rica ederim}. Şimdilik kimseden şikâyetçi değilim.
- text: |-
    İyi günler, engelli oğlum yirmi üç yaşına girdi, okul bitti, bütün gün evde duvara bakıyor. Ben de hastayım, hiçbir yere çıkamıyorum. Gündüz bakım merkezi açtığınızı afişte gördüm, altındaki numara cevap vermiyor. {dilekce|Oğlumu oraya nasıl yazdırırım}? {dilekce|Servis bizim evin önünden de geçebilir mi}? Haftada iki gün bile nefes olur.
- text: |-
    Eski ev arkadaşım benim adıma şikâyetler yazıyormuş. {kisisel_veri|Kimlik numaramla ilişkilendirilmiş hangi verileri tuttuğunuzu görmek istiyorum}. {kisisel_veri|Bana ait olmayan e-posta adresi de profilimden silinsin}. Doğrusu bu yazdığım adrestir.
- subject: Kaldırım işgali
  text: |-
    Caddedeki mobilyacılar koltukları, manavlar kasaları kaldırıma diziyor, bize yürüyecek bir karış kalıyor. Annemi koluma takıp yola iniyorum, arkamızdan dolmuş korna çalıyor. Kaldırım kimin malı? Geçen sene bir gün toplattınız, gazeteye poz verdiniz, ertesi gün eski tas eski hamam. {dilekce|Bu işin peşini bırakmayın, her gün kontrol edin}.
- text: |-
    Merhaba, halk kütüphanelerinde sansür konulu bir yazı üzerinde çalışıyorum. Bir okur, geçen yıl bazı kitapların raftan indirildiğini yazdı, doğrulayamadım. {bilgi_edinme|Koleksiyondan çıkarılan eserlerin listesini} ve {bilgi_edinme|buna dayanak olan yazıyı yollarsanız} iddiayı tartabilirim. Böyle bir işlem hiç olmadıysa yok demeniz de benim için cevaptır.
- text: |-
    Çiçek serasından her bahar fide dağıtıyormuşsunuz, ben hep sonradan duyuyorum. Balkonum güneş alıyor. {dilekce|Bu sefer bana da beş on sardunya ayırın}. Emekliyim, çağırdığınız gün gelirim.
- subject: Aidat
  text: |-
    Sulama borcuma, habersiz su aldım diye üç kat ceza eklemişsiniz. O gece sıra bendeydi, su bekçisi kendi eliyle kapağı açtı, defterine yazmayı unutmuş. Kendisi de söylüyor. Asıl borcumu harmandan sonra ödeyeceğim, ondan kaçmıyorum. {dilekce|Tarlamın başındaki kırık kanaleti değiştirin}, {itiraz|haksız yazılan cezayı da defterden düşün}.
- text: |-
    Sayın yetkili, ilçemizde kanser çok arttı diye konuşuluyor, bizim sokakta bile beş kişi var. Kimi madenden bilir, kimi sudan. Ben emekli ebeyim, korkuyla değil sayıyla konuşmak isterim. Hastaların adını sanını sormuyorum. {bilgi_edinme|Son on yılda ilçemizde her sene kaç yeni tanı konduğunu bana bildirebilir misiniz}?
- text: |-
    Ders programı her hafta değişiyor, biz kapıya gelince öğreniyoruz. Başka ilçeden iki saat yol geliyorum. Bir mesaj atmak çok mu zor? {dilekce|İptaller bir gün önceden duyurulsun}.
- subject: Düğün fotoğrafı
  text: |-
    Toplu nikâh töreninizde evlenmiştik, iki yıl sonra ayrıldık. Gelinlikli fotoğrafım hâlâ her sene kampanya afişinizde. Otobüs durağında eski kocamla göz göze geliyorum, yeni nişanlım da görüyor. O gün imza verdiysem de artık istemiyorum. {kisisel_veri|Resmimi hiçbir yerde kullanmayın}. {dilekce|Yeni nikâhım için de ekimde bir cumartesi ayırın}.
- text: |-
    İyi günler, taşınmaz satışı için gereken yazıyı almak üzere üç kez geldim, üçünde de imza yetkilisi toplantıdaydı. Alıcı vazgeçmek üzere. Evrak kayıt fişimde 28 Ağustos yazıyor. Yerine bakan kimse olmaz mı koca dairede? Dördüncü kez boşuna gelmek istemiyorum. {dilekce|Yazım imzadan çıktı mı, çıkmadıysa hangi gün çıkar}?
- text: |-
    Turist rehberiyim, gruplara doğru anlatmak istiyorum. {bilgi_edinme|Kalenin restorasyonu hangi yıllarda, kaç liraya yapıldı}? {bilgi_edinme|Özgün kısımları gösteren bir rölöve varsa onu da alayım}. İyi çalışmalar.
