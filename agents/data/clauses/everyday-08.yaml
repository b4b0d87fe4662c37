- subject: Fakirlik belgesi
  text: |-
    Boşanma davası açacağım, avukata verecek param yok. Baro ücretsiz avukat için üzerime mal olmadığını gösteren kâğıt istedi. Tapudan aldım, sıra sizde. {dilekce|Belediyede adıma emlak kaydı bulunmadığını yazıp verir misiniz}? Eve bir şey postalamayın, eşim görmesin. Ben pazartesi kendim uğrarım.
- text: |-
    Bilboardlarda yüz yeni park yaptık yazıyor. Ben bu ilçede doğdum, on tane sayamadım. Refüjleri de mi saydınız? {bilgi_edinme|Şu yüz parkın adını ve yerini bir sıralayın bakalım}.
- text: |-
    Merhaba, geçen dönem kısmi zamanlı olarak kütüphanede çalıştım. Ödeme listesi bütün öğrencilere toplu e-postayla gitmiş; içinde IBAN'ım, kimlik numaram, bir de yetim olduğum yazıyor. Kimseye anlatmadığım şeyi altı yüz kişi öğrendi. {kisisel_veri|Bilgilerimin tam olarak kaç adrese gittiğini söyleyin}, {kisisel_veri|alıcılardan silmelerini isteyin}. Üstelik {dilekce|aralık ücretim de hâlâ ödenmedi, yatırın}.
- text: |-
    Sayın Kaymakam Bey, köyümüzde telefon çekmiyor. Konuşmak için mezarlığın tepesine çıkıyoruz. Geçen kış komşum fenalaştı, ambulansı arayana kadar yarım saat geçti. Şirketlere yazdık, nüfusunuz az dediler. Az olunca can sayılmıyor mu? Sizin sözünüz geçer. {dilekce|Bir direk dikilmesi için önayak olun}. Yerini ben tarlamdan bedava veririm.
- subject: Sınav salonu
  text: |-
    Özel yetenek sınavında beş dakika geç geldi diye elendim. Oysa salon son anda değişmiş, kapıya not bile asılmamıştı; benimle birlikte altı aday eski binada bekledik. Hata kimin? {itiraz|Elenme kararımın kaldırılmasını istiyorum}. Bundan bağımsız olarak {bilgi_edinme|bu yıl sınava kaç kişinin girdiğini de öğrenebilir miyim}? Aday numaram 0348.
- text: |-
    Yazlık sitemizin çöpü kışın hiç alınmıyor, halbuki dokuz hane temelli oturuyoruz. Torbaları arabayla ilçeye taşıyoruz. {dilekce|Kamyon haftada bir kerecik uğrasın}, razıyız. Kapıdaki bekçi yolu gösterir.
- text: |-
    İyi günler, sanat tarihi tezim Cumhuriyet dönemi okul yapıları üzerine. Yıkılan Gazi İlkokulunun tescilli olduğunu bir kaynakta okudum, başka bir kaynak tersini yazıyor. {bilgi_edinme|Yapının tescil fişi mevcut mudur}? {bilgi_edinme|Yıkıma izin veren kurul kararının örneğine de ihtiyaç duyuyorum}. Savunmam eylülde, aceleniz olmasın ama unutulmasın.
- text: |-
    Talebiniz acil mi? Evet
    Can güvenliği riski var mı? Olabilir
    Neyi bildirmek istiyorsunuz? Çarşıdaki eski iş hanının cephesinden kaldırıma sıva parçaları düşüyor. Sabah önüme tuğla kadar bir parça indi. Altı otobüs durağı. {dilekce|Şerit çekilip durak geçici olarak kaydırılmalı}, {dilekce|bina sahibine de ihtar gitmeli}.
    Adınız paylaşılabilir mi? Fark etmez
- subject: Doğum günü mesajı
  text: |-
    Hastaneniz her yıl doğum günümü kutluyor, her ay da kampanya yolluyor. Tedavim biteli beş sene oldu, o günleri hatırlamak istemiyorum. {kisisel_veri|İletişim bilgilerimi bu işler için kullanmayı bırakın}.
- text: |-
    Başkanım, geçen ay sokağımıza gelip çay içmiştiniz, ben de size merdivenlere korkuluk lazım demiştim. Ertesi hafta takıldı. Hanım artık tutuna tutuna pazara iniyor. Komşular başka şeyler de iste dedi ama ayıptır, her şey bir anda olur mu? Ben sadece sağ olun demek için kaleme sarıldım.
- text: |-
    Kanal kazısında kepçe bizim apartmanın internet ve elektrik kablosunu kopardı, iki gün karanlıkta kaldık. Alt katta dondurma dükkânım var, dolaplardaki mal eridi, hepsini döktüm. Tartıp tutanak tuttuk, 140 kilo. Temmuz ortasında bu yapılır mı? {tazminat|Dökülen malın bedelini ödemenizi beklerim}. {dilekce|Açık bıraktığınız hendeğe de bir köprü atın}, müşteri giremiyor.
- subject: İhale sonuçları
  text: |-
    Gazeteciyim, herhangi bir ihaleye katılmış değilim. Son iki yılda park bakım işlerini hep aynı soyadlı üç şirketin aldığı dikkatimi çekti. Belki de en ucuzu onlar vermiştir, bilemem. {bilgi_edinme|Bu ihalelerde kimlerin ne teklif verdiğini gösteren tutanakları talep ediyorum}. Ticari sır saydığınız kısımları karartıp kalanını yollayabilirsiniz.
- text: |-
    Anneannem yardım kartının şifresini üç kez yanlış girmiş, kart kilitlendi. Markette kasada kalakalmış. {dilekce|Nasıl açtırırız}? Kendisi yürüyemiyor, {dilekce|onun yerine ben gelsem olur mu}? Benim cebimden ulaşın.
- text: |-
    Merhabalar, servis şoförüyüm. Güzergâh izin belgem, araç yaşı tutmuyor diye iptal edildi. Minibüs 2017 model, sizin yazıda 2007 yazıyor. Bir rakam yüzünden on gündür kontak çeviremiyorum, veliler başkasıyla anlaşacak. {itiraz|Ruhsata bakıp iptali kaldırıverin}. Bir de {dilekce|okulun önüne servisler için bekleme yeri çizilsin}, her sabah kavga çıkıyor.
- subject: Halk ekmek
  text: |-
    Büfeye ekmek sabah yedide geliyor, yedi buçukta bitiyor. Ayazda bir saat sıra bekleyip eli boş dönen ihtiyarlar var. Bazıları otuzar tane alıp lokantaya götürüyor. {dilekce|Kişi başına sınır getirin} ya da {dilekce|öğleden sonra bir posta daha çıkarın}. {bilgi_edinme|Bizim büfeye günde kaç ekmek verildiğini de öğrenmek isterim}.
- text: |-
    Şehir tiyatrosunun seyircisi azaldı deniyor, ben her gittiğimde salon dolu. {bilgi_edinme|Geçen sezonun doluluk oranlarını oyun oyun paylaşabilir misiniz}? Bir kültür sitesine yazacağım. Davetiye istemiyorum, biletimi kendim alırım.
- text: |-
    Zabıta kapımın önünde kimliğimi isteyip tabletle fotoğrafını çekti, yüzümü de çekti. Ceza yazmadı, sadece kayıt dedi. Ben yalnızca kedilere mama koyuyordum. Fişleniyor muyuz yani? {kisisel_veri|Hakkımda bir kayıt açıldı mı}, {kisisel_veri|açıldıysa içinde neler yazıyor}? {dilekce|Sokağa bir de mama odağı koyarsanız} kimse kapı önüne kap bırakmaz.
- subject: Formasyon
  text: |-
    Sayın hocam, çift ana dal yapıyorum ve iki bölümün zorunlu dersleri bu dönem aynı saate konmuş. Birine girsem öbüründen devamsız kalıyorum. İki sekreterlik de öteki değiştirsin diyor. Kendimi ikiye mi böleyim? Aynı durumda beş kişiyiz. {dilekce|Derslerden biri öğleden sonraya kaydırılırsa} mesele çözülüyor, perşembe o saatte derslik de boş.
- text: |-
    Emekliler lokalinde çay beş liradan on beşe çıkmış. Sebebini soran azar işitiyor. {bilgi_edinme|Bu fiyat hangi kararla belirlendi, bir suretini rica ederim}. Panoya asıp arkadaşlara okuyacağım. Hürmetler.
- text: |-
    Okul gezisinde öğretmenler kızımı mola yerinde unutmuş. Sekiz yaşındaki çocuk bir saat benzinlikte ağlamış, bizi pompacı aradı. O günden beri kekeliyor, haftada bir psikoloğa götürüyoruz. Bir sayım yapmak akıllarına gelmedi mi? {dilekce|Sorumlular hakkında inceleme başlatılsın}. {tazminat|Terapi masraflarımız da idarece üstlenilsin}, şimdiye dek 22 bin lira verdik.
- subject: Yer değişikliği hakkında
  text: |-
    Merhaba, cumartesi yapacağımız kitap takasını yağmur yüzünden kendi dükkânımıza aldık. Daha önce sizden park için izin ve on masa istemiştik, artık ikisine de ihtiyaç yok. Yine de hemen olur verdiğiniz için teşekkür ederiz. Afişleri biz topladık. Baharda belki yine kapınızı çalarız.
- text: |-
    Ben dağ köyünde oturan seksen üç yaşında bir adamım. Kimliğim eski tip, banka artık kabul etmiyor, maaşımı çekemedim. İlçeye inecek dermanım yok, yatağa bağlıyım. Televizyonda memurların eve gelip parmak izi aldığını gördüm. {dilekce|Bana da gelseler olmaz mı}? Yolu muhtar bilir. Gelenlere ikramımız olur.
- text: |-
    Enerji verimliliği üzerine çalışıyorum. {bilgi_edinme|Hizmet binalarınızın yıllık elektrik ve gaz tüketimi lazım}, {bilgi_edinme|çatıdaki panellerin ne kadar ürettiği de}. Fatura görüntüsüne gerek yok, toplamlar kâfi.
- subject: Yanlış borç kaydı
  text: |-
    Sisteminizde ölü görünüyormuşum. Veznede söylediler, gülsem mi ağlasam mı bilemedim. Aynı adı taşıyan amcaoğlum geçen yıl vefat etti, herhâlde onunla karıştı. Gördüğünüz gibi sağım ve yazı yazıyorum. {kisisel_veri|Hakkımdaki bu kaydı düzeltin}, {kisisel_veri|yanlış bilgiyi yolladığınız yerlere de doğrusunu bildirin}. {dilekce|Sonra da bana bir ulaşım kartı çıkarın}.
- text: |-
    Sahil yolunda gece yarısından sonra motosikletliler yarış yapıyor, egzoz sesinden evde konuşamıyoruz. Geçen hafta biri kaldırıma çıkıp bankı biçti, oturan olsa ölmüştü. 112'yi aradığımızda ekip gelene kadar dağılıyorlar. Bunlara dur diyecek bir makam yok mu? {dilekce|Cuma ve cumartesi geceleri orada sabit bir ekip beklesin}.
- text: |-
    İyi günler, sanayi sitesinde tornacıyım. Yıllardır faturada katı atık bedeli ödüyoruz, ama talaşımızı kendi paramızla attırıyoruz. İade istemiyorum, şimdilik hesabı anlamaya çalışıyorum. {bilgi_edinme|Bu bedel hangi formülle bulunuyor}, {bilgi_edinme|dayandığı maliyet raporu nerede yayımlandı}? Esnaf odasında konuşacağız, yanlış bir şey söylemeyeyim.
- subject: Kayıt yenileme
  text: |-
    Yurt dışındaki kızımın yanına üç aylığına gidiyorum. {dilekce|Pilates üyeliğimi eylüle kadar dondurur musunuz}? Dönünce devam edeceğim, o yüzden kaydımın silinmesini istemiyorum. Hocaya da selamlar.
- text: |-
    Apartmanımıza bahçede ağaç kestik diye 38 bin lira ceza gelmiş. O çamı fırtına devirdi, gelip parçalayan da sizin itfaiyenizdi. Sağ elinizin yaptığından sol elinizin haberi yok mu? Yönetici olarak {itiraz|bu cezanın kaldırılmasını bekliyorum}. Yeri boş kalmasın diye {dilekce|iki fidan verirseniz} biz dikeriz. İtfaiye raporu ekte.
- text: |-
    Merhaba, çocuk hakları alanında çalışan bir avukatım ama bunu bir müvekkil adına değil, yazdığım makale için soruyorum. {bilgi_edinme|Geçen öğretim yılında ilinizde mesleki eğitim öğrencilerinin geçirdiği iş kazası sayısı kaçtır}? {bilgi_edinme|Kaç işletmenin sözleşmesi bu yüzden feshedilmiştir}? Özel çalışma gerektirir yanıtını daha önce aldım ve Kurul beni haklı buldu.
- subject: Plaka
  text: |-
    Otoparkınızın girişindeki ekranda plakamla birlikte adım soyadım kocaman yazıyor, arkadaki herkes okuyor. Buna ne lüzum var? {kisisel_veri|Adım o ekranda gösterilmesin}. {dilekce|Eksi ikinci katın ışıkları da yapılsın}, zifiri karanlık.
- text: |-
    Sayın ilgili, üç hafta önce müdürlüğünüzün açtığı şoför alımına girdim. Direksiyon sınavından sonra sizi ararız dediler. Bu arada başka bir yerden teklif geldi, cumaya kadar cevap bekliyorlar. Gönlüm sizden yana ama eldekini de kaçırmak istemem. {dilekce|Benim durumum belli oldu mu}? Olumsuzsa da darılmam, yeter ki bileyim.
- text: |-
    {dilekce|Mahalle muhtarı yardım listesine yalnız kendi akrabalarını yazıyor, gerçekten muhtaç olanları kapıdan çeviriyor}. İki traktörü olan kayınbiraderi koli alırken üç yetimli komşum alamadı. Herkes biliyor, kimse korkudan konuşmuyor. Devletin malı babasının çiftliği mi? Ben kendim için bir şey istemiyorum, hâlim vaktim yerinde. Vicdanım rahat etmediği için yazdım.
- subject: Göçmen kuşlar
  text: |-
    Rüzgâr santrali için kuş izleme raporu hazırlandığını şirketin sunumundan öğrendik. {bilgi_edinme|Size teslim edilen ilkbahar ve sonbahar raporlarını derneğimize e-postalayabilir misiniz}? Boyutu büyükse indirme bağlantısı da olur.
- text: |-
    İyi günler, kaplıca tesisinizde ıslak merdivende kaydım, kalçam çatladı. Ne kaymaz bant vardı ne tutunacak yer. Şifa bulmaya geldim, sedyeyle döndüm. İki aydır bakıcı tutuyorum, ayda 25 bin lira. Yetmiş yaşında kadınım, çocuklarıma yük oldum. {tazminat|Bakıcı ve hastane paramı karşılamanızı isterim}. {dilekce|Odada kalan hırkamla tespihimi de yollayıverin}.
- text: |-
    Merhaba, üniversitenin yaptığı yemekhane anketini doldurmuştum, sonuçlar hiç açıklanmadı. {bilgi_edinme|Öğrencilerin yüzde kaçı memnun çıkmış}? Kendi cevaplarımı sormuyorum, genel tabloyu soruyorum. Ankete vejetaryen menü diye yazmıştım, buradan da tekrarlayayım: {dilekce|haftada hiç değilse üç gün etsiz ana yemek olsun}. Pilav ve yoğurtla dört yıl geçmiyor.
- subject: Su saati
  text: |-
    Don vurdu, sayacın camı patladı, vanayı kapattım. Üç gündür komşudan bidonla su taşıyorum. Kayıt açtırmıştım, numarası 77-410. {dilekce|Sıra bana bugün gelir mi}? Ona göre işten izin alacağım.
- text: |-
    Oğlum on altı yaşında, gençlik kampınıza yazılırken sağlık formuna epilepsi hastası olduğunu belirtmiştik. Kamp bitti. Şimdi bir özel klinik arayıp oğlumun adıyla tedavi paketi satmaya çalışıyor. Bunu sizden başka bilen yoktu. {kisisel_veri|Çocuğumun sağlık bilgisinin kimlerin eline geçtiğini araştırıp bana yazın}. {kisisel_veri|O form da artık saklanmasın}.
- text: |-
    Köyümüzün gençleri adına yazıyorum. Yazın gurbetten gelenlerle yüz kişiyi buluyoruz, top oynayacak düz yer yok. Harman yerini kendimiz taşından ayıkladık. Çim, tribün falan hayal etmiyoruz. {dilekce|İki kale direğiyle biraz tel örgü gönderseniz}, {dilekce|bir de silindir üstünden geçse} ağustosta turnuvayı yaparız. Başlama vuruşu da sizden olur.
- subject: Kamera sayısı
  text: |-
    Dijital haklar üzerine araştırma yapıyorum, kendi görüntümle ilgili bir talebim yok. {bilgi_edinme|Parklarda belediyeye ait kaç kamera var}? {bilgi_edinme|Yüz tanıma yazılımı satın aldınız mı}? Kısa yanıt yeterli.
- text: |-
    Bu sabah hastanenizden taburcu oldum. On iki gün boyunca temizlikçisinden profesörüne herkes bana babası gibi baktı. Girerken yemekleri kötü, hemşireleri suratsız diye korkutmuşlardı. Kim uyduruyor bunları? Raporumu, reçetemi, kontrol günümü elime verdiler, eksiğim yok. Şikâyet kutusuna bir de güzel söz girsin istedim. Elleriniz dert görmesin.
- text: |-
    Ücretsiz izin isteğimi personel yetersiz diyerek reddetmişsiniz. Babam son evre kanser, doktor birkaç ay dedi. Tek çocuğuyum. Serviste işimi devralacak arkadaş da hazır, yazısı ekte. İnsanın babası kaç kere ölür? {itiraz|Kararınızı yeniden düşünüp değiştirmenizi istirham ederim}. {dilekce|Bu yıldan kaç gün iznim kaldığını gösteren bir yazı da alabilir miyim}?
- subject: Yol tarifi
  text: |-
    Antik kente giden kahverengi tabela ters dönmüş, turistler her gün bizim ahıra geliyor. Çay vermekten işimize bakamıyoruz. {dilekce|Şunu doğru yöne çeviriverin}, hem onlara yazık hem bize.
- text: |-
    Merhaba, sağlık yönetimi öğrencisiyim. Randevusuna gelmeyen hastaların sisteme yükünü hesaplayan bir ödev hazırlıyorum. {bilgi_edinme|Polikliniklere göre boşa giden randevu oranlarını geçen yıl için verebilirseniz} gerçek veriyle çalışmış olacağım. Ayrıca yaz stajımı da sizde yapmak isterim, {dilekce|bunun için hangi birime, ne zamana kadar başvurmalıyım}?
- text: |-
    Efendim, alt komşumuz bodrumda kırk kadar güvercin, beş de tavuk besliyor. Bit pire apartmanı sardı, astımlı torunum bize gelemiyor. Kendisine güzellikle söyledik, kapıyı yüzümüze çarptı. Mahkemeye gidecek ne yaşımız var ne paramız. Şehrin göbeğinde kümes olur mu? {dilekce|Sağlıkçılarınızın gelip bir görmesini}, {dilekce|binanın da ilaçlanmasını rica ederiz}.
- subject: Sözleşme
  text: |-
    Scooterlar her kaldırımda yatıyor. Bu şirketler bedavaya mı çalışıyor? {bilgi_edinme|Kaç araca izin verdiğinizi}, {bilgi_edinme|karşılığında ne kadar harç aldığınızı bilmek istiyorum}. {dilekce|Sarı çizginin üstüne bırakılanlar da toplansın}.
- text: |-
    Geçen yıl iş bulma ofisinize özgeçmiş bırakmıştım. Çok şükür kendi çabamla işe girdim. Ama firmalar hâlâ sizden aldık diye arıyor, biri şimdiki patronumun yanında aradı, adam iş mi arıyorsun diye surat astı. {kisisel_veri|Özgeçmişimi havuzunuzdan çekin}. {kisisel_veri|Bugüne dek hangi şirketlere yolladığınızın listesini de bana atın}.
- text: |-
    Kurban pazarında kiraladığım çadır yerine su da elektrik de bağlanmadı, sonra pazar başka yere taşındı, ben hiç kullanmadım. Yatırdığım 14 bin lira bayramdan sonra verilecek denmişti. Öbür bayram geldi. Zarar ziyan davasında değilim. {dilekce|Kendi paramı geri almak istiyorum}, o kadar. Makbuz ve hesap numaram ektedir.
- subject: Kütük
  text: |-
    Yerel seçim sonuçlarıyla hizmet dağılımını karşılaştırıyorum. {bilgi_edinme|2025'te dökülen asfaltın mahallelere göre tonajı elinizde hazır mı}, {bilgi_edinme|hazırsa bana da düşer mi bir kopya}? Tez için, gazete için değil.
- text: |-
    Merhaba, yeni taşındığım evin önceki sahibi bahçeye bir yığın moloz ve eski eternit levha bırakmış. Asbestli olabilir dediler, elleyemiyorum, çocuğu da bahçeye salamıyorum. Rastgele bir yere döktürmek istemem. {dilekce|Bunları siz alıyor musunuz, alıyorsanız bana bir gün yazın}. Ücretliyse öderim. Kapı kodunu gelecek ekibe telefonda söylerim.
- text: |-
    Okul müdürlüğü oğlumu pansiyondan, ailesi ilçe merkezine taşındı diye çıkarmış. Biz taşınmadık, yalnız ben inşaatta çalışmaya indim, annesi köyde. Çocuk şimdi şantiyede benimle konteynerde yatıyor. Böyle ders çalışılır mı? {dilekce|Eksik kalan iki ders kitabını verin}, {itiraz|çıkarma kararını da kaldırıp oğlumu yatağına geri alın}. Muhtarın yazısı ekte.
