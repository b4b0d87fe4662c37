- text: |-
    Merhaba, evimin önündeki rögar kapağı yerine oturmuyor, her araba geçişte top atılmış gibi ses çıkıyor. Gece sayıyorum, saatte kırk kere. Buna hangi sinir dayanır? {dilekce|Altına bir lastik conta koyuverin}. Bir de gönderdiğiniz mesajlarda bana hep Bey diye hitap ediliyor, ben kadınım; {kisisel_veri|kaydımdaki cinsiyet bilgisini düzeltirseniz} sevinirim.
- subject: Makam odası
  text: |-
    Tasarruf genelgesi çıktı diye personel servisini kaldırdınız, aynı ay başkanlık katına kamyonla mobilya taşındığını gördük. Kemer sıkmak yalnız bize mi düşüyor? {bilgi_edinme|Bu tadilata ne harcandığını kalem kalem bilmek istiyorum}. {dilekce|Hiç olmazsa uzak mahallelerin servisi de geri konsun}. Cevabı iş adresime değil özel e-postama yollayın.
- text: |-
    Kızım, ben gözleri görmeyen bir amcanızım, bunu komşunun çocuğu yazıyor. Her gün getirdiğiniz sıcak yemeği, emekli maaşı var diye kesmişler. Maaşım var ama ocağı yakamıyorum ki. Parayı mı yiyeyim? {itiraz|Beni listeden çıkaran o kararı bozuverin}. Bir de beyaz bastonum kırıldı, {dilekce|varsa bir tane yollayın}. Hakkınızı helal edin.
- text: |-
    Pasaport harcından muaf olmak için okuldan kâğıt gerekiyormuş. Randevum perşembe dokuzda. {dilekce|Hâlen öğrenciniz olduğumu yazan belgeyi yarına yetiştirebilir misiniz}? Son dakikaya bıraktım, biliyorum, kusura bakmayın.
- subject: Zeytin sineği
  text: |-
    Tarım dergisinde yazıyorum. Üreticiler bu yıl uyarının geç yapıldığını, o yüzden yağın asitli çıktığını anlatıyor. İki tarafı da dinlemeden yazmam. {bilgi_edinme|Tuzak sayımlarının haftalık sonuçlarını görmem mümkün olur mu}? {bilgi_edinme|Çiftçiye ilk duyuru hangi gün çıkmış}? Sayı ayın yirmisinde bağlanıyor, öncesinde ulaşırsa yazıya girer.
- text: |-
    Sorun nerede? Kapalı pazar yerinin otoparkı
    Ne zamandan beri var? Açıldığından beri
    Yetkiliye söylediniz mi? Üç kez
    Açıklamanız: Engelli yerlerine hep belediyenin kendi araçları park ediyor. Kuralı koyan uymazsa kim uyar? Babamı kucağımda taşımak zorunda kalıyorum. {dilekce|Şoförlerinizi uyarın}, {dilekce|o iki yer boş tutulsun}.
- text: |-
    Sizin misafirhanede bir gece kaldım, resepsiyon kimliğimin iki yüzünü ve kredi kartımı fotokopi çekti. Yorgundum, ses etmedim. Sonradan düşününce uykum kaçtı. {dilekce|Konaklama faturam hâlâ gelmedi, onu kesip yollayın}, {kisisel_veri|kartımın ve kimliğimin kopyalarını da yırtıp atın}. Giriş tarihim 7 Nisan, oda 204. Odadan memnun kaldım.
- subject: Park
  text: |-
    Evimizin arkasındaki yeşil alana kazık çakıldı, kimi cami diyor kimi benzinlik. {bilgi_edinme|Orası planda ne olarak görünüyor}? {bilgi_edinme|Satıldıysa kime satıldı}? Şu an için bir itirazda bulunmuyorum, önce öğreneyim.
- text: |-
    İyi günler, bebeğim dört aylık, aile hekimimiz tayin olunca bizi şehrin öbür ucundaki merkeze bağlamışlar, sonra orası da kapandı. Şu an ortada kaldık, aşı günü de geçti. Kapımızın dibinde sağlık merkezi var. {dilekce|Kaydımızı oraya aldırmak için ne yapmalıyım}? {dilekce|Geciken aşıyı da bu hafta yaptırabilsek} içim rahatlayacak.
- text: |-
    Yol çizgisi boyayan aracınız rüzgârlı havada çalıştı, kapıdaki siyah arabam baştan aşağı beyaz benek oldu. Ne anons yapıldı ne kâğıt bırakıldı. Pasta cilayla çıkmadı, iki kapı boyanacak. {tazminat|Kaportacının çıkardığı 16.500 lirayı sizden alayım}. Ayrıca {dilekce|garaj girişimin önüne de sarı çizgi çekilsin}, herkes park ediyor.
- subject: Kutlama
  text: |-
    Yeni atanan başhekimimize hayırlı olsun demek istedim. Kendisi yirmi yıl önce köyümüzde ilk görevini yapmış, oğlumu kızamıktan kurtarmıştı. Bizi hatırlar mı acaba? O oğlan şimdi öğretmen. Bir işimiz, bir ricamız yoktur, yalnızca sevindik. Bütün köyün selamı vardır.
- text: |-
    Merhaba, iktisat doktorası yapıyorum, kira artışlarının memur tayinlerine etkisini ölçmeye çalışıyorum. Sizden isim, sicil gibi şeyler beklemiyorum. {bilgi_edinme|Yıl yıl kaç öğretmenin il dışına tayin istediği bilgisi} benim için yeterli. 2018'e kadar gidebilirse çok iyi olur. Elle yazılmış bir tablo bile kabulüm, vaktinizi fazla almak istemem.
- text: |-
    {dilekce|Yurdun yemeğinden bu ay ikinci defa böcek çıktı}. Görevliye gösterdim, protein işte deyip güldü. Evde kendi çocuğunuza bunu yedirir misiniz? Tabağın fotoğrafı ekte, tarih 12 Kasım akşamı.
- subject: Kadro derecesi
  text: |-
    Geçen hafta tebliğ edilen yazıyla kütüphaneden alınıp mezarlıklar müdürlüğüne verildim. On dokuz yıllık kütüphaneciyim, orada ne iş yapacağım? Sebebini soruyorum, herkes susuyor. {itiraz|Bu görevlendirmenin iptalini istiyorum}. Öte yandan şubatta verdiğim yüksek lisans diploması hâlâ işleme girmedi, {dilekce|hak ettiğim kademe de verilsin}. Sendikama da bilgi verdim.
- text: |-
    Selamlar, kaykay kayan otuz kadar genciz. Meydanda kayınca zabıta kovalıyor, otoparkta kayınca bekçi. Nereye gidelim? Köprünün altındaki beton alan bomboş, kimseyi de rahatsız etmez. {dilekce|Oraya iki rampa bir demir koysanız} boyasını biz yaparız. {bilgi_edinme|Gençlik için bu yıl bütçede ne kadar para var}, onu da merak ettik.
- text: |-
    Bağış kampanyanıza elli lira yolladım diye adım soyadım tutarla birlikte sitede yayımlanmış. Hayır dediğin gizli olmaz mı? {kisisel_veri|İsmimin oradan kalkmasını arzu ediyorum}. Paramı geri istemiyorum, helal olsun.
- subject: Kuduz
  text: |-
    Komşu köyde karantina olduğunu duyduk, bizim köyde de tilkiler gündüz vakti harmana iniyor. Çobanlar tedirgin. Kahvede herkes bir şey uyduruyor, ben muhtar olarak doğrusunu söylemek isterim. {bilgi_edinme|İlçede bu sene doğrulanmış kaç vaka çıktı}, {bilgi_edinme|hangi köylerde}? Tedbir olarak da {dilekce|köpeklerimizi aşılamaya bir gün gelin}, anonsu ben yaparım.
- text: |-
    Sayın yetkili, on beş gün evvel bahçeme su bağlatmak için para yatırdım. Hendeği kendim kazdım, boruyu aldım, fideler kasada soluyor. Her sabah kapıda bekliyorum, camiye bile gidemiyorum ki gelirler de bulamazlar diye. {dilekce|Ustalar bana hangi gün gelecek}? Makbuzun numarası 55120. Bir alo deseniz yeter.
- text: |-
    Okul gazetemiz için soruyoruz. {bilgi_edinme|Şehrimizde kaç tane anıt ağaç var} ve {bilgi_edinme|en yaşlısı kaç yaşında}? Biz yedinci sınıfız. Cevabı öğretmenimizin e-postasına yazabilirsiniz, çünkü bizim adresimiz yok.
- subject: Ders kaydı videosu
  text: |-
    Uzaktan derste sunum yaparken çekilen videom bölümün açık kanalına yüklenmiş. Arkada odam, yatağım, bir ara da annem görünüyor. Altına alaycı yorumlar yazılmış. Sadece not vermek için kaydedildiğini sanıyordum. {kisisel_veri|Benim olduğum bölüm videodan kesilsin}. O dersin notu da sisteme girilmemiş, {dilekce|hocaya bir hatırlatır mısınız}?
- text: |-
    Sitemizin önündeki trafo direğine leylek yuva yaptı, geçen yıl yavrulardan ikisi tele çarpıp öldü. Çocuklar günlerce ağladı. Mart gelmeden yine dönecekler. Başka ilçelerde yapıldığını gördüm, zor bir iş değil. {dilekce|Yuvanın altına bir platform takılsa}, {dilekce|teller de kaplansa} ne iyi olur. Sepetli aracın gireceği yer müsait.
- text: |-
    Hastane otoparkı paralı olmuş, kemoterapiye her gelişimde 150 lira veriyorum. Hastadan para kazanmak ayıp değil mi? {bilgi_edinme|Burayı işleten firmayla yapılan anlaşmayı okumak istiyorum}, çünkü hastalara ücretsiz olacağı yazıyormuş diye duydum. Öyle olsun olmasın, {dilekce|düzenli tedavi görenlere bir giriş kartı verin}. Tedavi günlerim salı ve cuma.
- subject: Sınav ücreti
  text: |-
    Ücreti yatırmadığım gerekçesiyle sınav başvurum geçersiz sayılmış. Dekontta 23.41 yazıyor, süre gece yarısı bitiyordu. Bir yıldır çalışıyorum. {itiraz|Geçersiz sayma işleminden dönülmesini}, {itiraz|adımın aday listesine eklenmesini rica ediyorum}.
- text: |-
    İyi akşamlar, demin yazdığım elektrik direği meselesinde yanlış kuruma başvurduğumu fark ettim. Dağıtım şirketini aradım, yarım saatte gelip kıvılcım atan kabloyu değiştirdiler. Mesajımda biraz sert konuşmuş, nerede bu belediye demiştim. Sizin suçunuz yokmuş, özür dilerim. Mahallede her şey yolunda, iyi nöbetler.
- text: |-
    Sayın müdür bey, yirmi sekiz yıl ormanda mevsimlik çalıştım. Emeklilikte 1994 ile 1997 arası günlerim çıkmadı. O zamanki şef rahmetli oldu, şahidim kalmadı. Defterler sizin ambarda olacak. {dilekce|O yıllarda yanınızda çalıştığıma dair bir yazı verirseniz} sigortaya götüreceğim. Dört yüz günüm eksik, bu yaşta bir daha dağa çıkamam.
- subject: Toplu taşıma kartı
  text: |-
    Ulaşım adaleti üzerine yazıyorum. {bilgi_edinme|Ücretsiz binişler için özel halk otobüslerine geçen yıl ödenen destek tutarı nedir}? {bilgi_edinme|Hesaplamanın dayandığı kararı da iliştirirseniz} ikinci kez rahatsız etmem.
- text: |-
    Kiracım çıkarken benim adıma sahte imzayla bir şeyler yapmış olabilir, içime şüphe düştü. Kurumunuzda benimle ilgili ne var ne yok bilmiyorum. {kisisel_veri|Adıma kayıtlı hangi kişisel bilgiler bulunuyor}, {kisisel_veri|bunlar size kimden gelmiş}? Dairenin suyu da açık kalmış, {dilekce|sayacı mühürleyiverin}. Kimliğimi doğrulamak için arayabilirsiniz, numaram başvuruda yazılı.
- text: |-
    Mahallemizde tek bir ağaç yok, yazın beton fırın gibi oluyor. Sahil tarafına her mevsim lale dikip söküyorsunuz. Biz üvey evlat mıyız? Sulamasını üstlenmeye hazır yirmi komşu bulduk. Dileğimiz, {dilekce|bu sonbahar caddemize ıhlamur dikilmesi}. Not: {bilgi_edinme|O lalelere yılda ne ödendiğini de yazarsanız} karşılaştırmış oluruz.
- subject: Kargo
  text: |-
    Diplomamı postayla istemiştim, katlayıp küçük zarfa tıkmışsınız, ortadan yırtılmış geldi. Dört yılın emeği böyle mi yollanır? {dilekce|Yenisini basıp sert bir kapta gönderin}. Yırtık olanı iade edebilirim.
- text: |-
    Barajdan haber vermeden su saldınız, dere kenarındaki alabalık havuzlarım taştı, üç ton balık ırmağa gitti. Siren çalsa kapakları indirirdim. Kredi taksitim ağustosta. {bilgi_edinme|O gece kapakların saat kaçta, ne kadar açıldığını gösteren kaydı isterim}. {tazminat|Giden balığın parasını da kuruşu kuruşuna isterim}. Uzlaşmaya açığım, çağırırsanız gelirim.
- text: |-
    Merhaba, mahalle tarihi üzerine sözlü tarih çalışması yapıyoruz. Yaşlılar 1974'te büyük bir sel olduğunu, çarşının o yüzden taşındığını anlatıyor. Gazete koleksiyonunda o ay eksik. {bilgi_edinme|O yılın encümen defterinden ilgili sayfaların fotoğrafını çekip yollayan olur mu}? Gelip kendimiz de bakabiliriz. Kitap çıkınca ilk nüsha sizin.
- subject: Abonelik
  text: |-
    Ay sonunda evi boşaltıyorum, başka şehre tayinim çıktı. {dilekce|Aboneliğim 30 Haziran itibarıyla kapatılsın}, {dilekce|güvence bedelim hesabıma geçsin}. İşim bittikten sonra {kisisel_veri|telefonumu ve e-postamı da sisteminizde tutmayın}.
- text: |-
    Çocuk parkının tam yanına nargileci açıldı, duman salıncaklara geliyor. Akşamları lise çağında çocukları içeride görüyorum. Okula yüz metre bile yok, adımla saydım. Buna nasıl göz yumuluyor? {bilgi_edinme|Bu dükkânın ruhsatında faaliyet konusu ne yazıyor}? {dilekce|Bir akşam sivil gelip kendiniz görün}. Adam belalı biri, beni sakın ele vermeyin.
- text: |-
    Hocam, bitirme projem için laboratuvarı hafta sonu da kullanmam gerekiyor, kültürleri on iki saatte bir beslemezsem ölüyorlar. Geçen pazar güvenlik içeri almadı, üç haftalık deney gitti. Kimseyi suçlamıyorum, listede adım yoktu. {dilekce|Haziran sonuna kadar kartıma giriş yetkisi tanımlanabilir mi}? Danışmanımın oluru ektedir.
- subject: Yangın uçağı
  text: |-
    Geçen yazki yangında evimiz kıl payı kurtuldu. Bu yıl hazırlık ne durumda diye içim içimi yiyor. {bilgi_edinme|İlimizde kaç helikopter bekletiliyor}, {bilgi_edinme|kaç yangın işçisi görevde}? Sayıları duysam rahatlayacağım.
- text: |-
    Yaşlılık aylığımı, üstüme araba çıktı diye durdurmuşlar. Benim ehliyetim bile yok evladım. O araba damadındı, üç sene evvel satıldı, noter kâğıdını zarfa koydum. İki aydır bakkala yazdırıyorum, yüzüm kalmadı. {itiraz|Bu yanlış karar düzelsin de aylığım yine bağlansın}. {dilekce|Eve de bir memur yollayın, başka ne yardım alabilirim anlatsın}.
- text: |-
    Merhaba, işitme engelliyim, telefonla konuşamıyorum. Her başvurumda beni arıyor, ulaşılamadı diye kaydı kapatıyorsunuz. Dördüncü kez yazıyorum, anlayan yok mu? Lütfen aramayın, mesaj yazın. Derdim şu: kapımın önündeki yağmur oluğu çöktü, su bodruma doluyor. {dilekce|Oluğun yenilenmesi gerekiyor}. Evde olup olmadığımı da mesajla sorabilirsiniz.
- subject: Kayıp ilanı
  text: |-
    Üç yıl önce evden ayrıldığımda ailem kayıp ilanı vermiş, siz de paylaşmışsınız. Çoktan döndüm, evlendim. İlan hâlâ aramalarda çıkıyor. {kisisel_veri|Fotoğrafımın olduğu o paylaşım artık silinsin}, ne olur.
- text: |-
    İyi çalışmalar, spor bilimlerinde öğretim görevlisiyim. Kadınların belediye tesislerini ne kadar kullandığını merak ediyorum, gözlemim akşam saatlerinde neredeyse hiç olmadıkları. {bilgi_edinme|Üye sayılarınızı cinsiyet ve yaş grubuna göre ayırıp iletebilir misiniz}? Üyelerin telefonunu istemem, ona hakkım yok. {dilekce|Anket afişimi girişe asmama izin çıkarsa} isteyen kendisi katılır.
- text: |-
    Sayın başkanım, düğün salonunun havai fişekleri her gece on birde başlıyor. Oğlum otizmli, her patlamada kafasını duvara vuruyor. Yaz boyu arabaya atlayıp şehir dışına kaçıyoruz. Salon sahibine yalvardım, müşteri istiyor dedi. Bir çocuğun canı eğlenceden kıymetsiz mi? {dilekce|Yerleşim yerinde bu işe bir son verdirin}. Başka çarem kalmadı.
- subject: Öneri değil
  text: |-
    Bu bir başvuru değildir. Derneğimizin adresi değişti, artık çarşı içindeki handayız. Yönetim aynı, telefon aynı. Resmî bildirimi zaten sistemden yaptık. Yolunuz düşerse çayımız her zaman var.
- text: |-
    Sokak hayvanları için toplanan mama bağışlarının depoda çürüdüğüne dair bir video gördüm. Ben de her ay iki çuval yolluyorum. İnanmak istemiyorum ama içime oturdu. {bilgi_edinme|Bu yıl kaç kilo bağış geldiğini ve kaç kilosunun dağıtıldığını gösteren depo kayıtlarını paylaşın}. Görüntü eskiyse ben de herkese öyle anlatırım.
- text: |-
    İlkokulun tuvaletlerinde sabun yok, kapıların kilidi kırık. Kızım akşama kadar tutuyor, idrar yolu iltihabı oldu. Her dönem temizlik parası diye 750 lira veriyoruz. Koca okula tek hizmetli yeter mi? {dilekce|En az bir personel daha verilsin}, {dilekce|kilitler takılsın}, {bilgi_edinme|velilerden toplanan paranın gelir gider tablosu da bize gösterilsin}.
- subject: Bisikletim
  text: |-
    Direğe kilitli bisikletimi hurda sanıp kesmiş, prese yollamışsınız. Üstünde uyarı etiketi falan yoktu. İşe onunla gidiyordum. {tazminat|Aynısını alabilmem için 12 bin lira ödemeniz gerekiyor}. Faturası ekte.
- text: |-
    Merhaba, koruyucu aile olmayı eşimle uzun zamandır konuşuyoruz. İkimiz de kırk beş yaşındayız, kiradayız, bir kedimiz var. Engel olur mu bilemedik. {dilekce|Süreci başlatmak için kiminle görüşmeliyiz}? {dilekce|Bize bir ön görüşme günü verebilir misiniz}? Bir de sırf meraktan, {bilgi_edinme|ilimizde şu an kaç koruyucu aile var}?
- text: |-
    Sendikadan istifa ettiğim ertesi gün bütün müdürlük duymuştu. Formu yalnızca personel şubesine vermiştim. Koridorda laf atıyorlar. Bu bilgi gizli değil miydi? {kisisel_veri|Üyelik durumumun kimlerle paylaşıldığı tarafıma açıklansın}. Ayrıca bu ay maaşımdan yine aidat kesilmiş, {dilekce|o 310 lira da geri ödensin}. Kimseyle yüzleştirilmek istemiyorum.
- subject: Lojman sayısı
  text: |-
    Kamu konutları hakkında dosya haber yapıyoruz. {bilgi_edinme|Üniversitenizin kaç lojmanı var}, {bilgi_edinme|en düşük ve en yüksek kira ne kadar}? Oturanların kim olduğunu sormuyoruz. Yanıt için teşekkür ederiz.
- text: |-
    Bizim apartman yokuşun dibinde, yeni asfalt eskisinin üstüne döküle döküle yol kapı eşiğini geçti. Artık her yağmur doğru merdiven boşluğuna akıyor. Kum torbasıyla yaşıyoruz. Şimdilik bir zararımız olmadı, para da istemiyoruz. Ama olmasını mı bekleyelim? {dilekce|Girişin önüne bir ızgara yapılmasında fayda var}, sonbahardan önce olursa daha iyi.
- text: |-
    Su ürünleri kooperatifinin başkanıyım. Gölde kerevit her yıl azalıyor, ortaklar birbirini suçluyor. Enstitüden hocalar iki yaz önce gelip sayım yapmış, sonucu size teslim etmişler. Bizim ekmeğimizi ilgilendiren şeyi biz niye bilmeyelim? {bilgi_edinme|O stok raporunu bize de ulaştırın}. Kalın bir şeyse sonuç kısmı da olur.
- subject: Otopark aboneliği
  text: |-
    Mahalle sakini otopark kartımı burada oturmuyor diye iptal etmişsiniz. Doğduğumdan beri aynı evdeyim. {dilekce|Bariyerin kırık kolunu onarın}, {itiraz|benim kartla ilgili iptali de geri alın}. İkametgâhım ekte.
