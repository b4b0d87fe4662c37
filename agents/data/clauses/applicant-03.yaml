- subject: Yaz okulu
  text: |-
    Yaz okulunda seçtiğim Diferansiyel Denklemler dersi yeterli öğrenci olmadığı için açılmadı. Ücretini haziran başında yatırmıştım. {dilekce|Ödediğim tutarın iade edilmesini rica ediyorum}.
    Gelecek yıl planımı ona göre yapabilmem için {bilgi_edinme|son üç yazda hangi derslerin kaç öğrenciyle açıldığını da bildirir misiniz}? Saygılarımla.
- text: |-
    Zabıta memuru olarak görev yaparken bir esnafın asılsız şikâyeti üzerine 1/8 oranında aylıktan kesme cezasına çarptırıldım. Şikâyetçi sonradan beyanını geri almıştır. Cezayı veren amir aynı zamanda olayın tanığıdır.
    Tebliğden itibaren yedi günlük süre içinde {disiplin_itirazi|söz konusu cezaya itirazlarımı sunuyor}, {disiplin_itirazi|işlemin tüm sonuçlarıyla ortadan kaldırılmasını diliyorum}.
- text: |-
    günaydın dün hastanenizde sıra beklerken ekranda adım soyadım kocaman yazıyodu yanında da hangi test için geldiğim küçük yer burası herkes birbirini tanıyo yerin dibine girdim {kisisel_veri|benim adımı o ekranda açık açık göstermeyin} bi de {dilekce|kan alma odasının önüne iki sandalye koyun} yaşlılar ayakta kalıyo
- subject: CİMER başvurusu
  text: |-
    Ekte çıktısı bulunan başvuruda şu ifadelere yer verilmiştir: "Evde bakım aylığım hiçbir inceleme yapılmadan kesildi. {itiraz|Bu karardan vazgeçilmesini istiyorum}. {bilgi_edinme|Kesintiye dayanak gösterilen genelgeyi de görmek istiyorum}."
    Başvurunun Müdürlüğünüzce ele alınmasını, cevapta üçüncü kişilere ait bilgilere yer verilmemesini ve sürenin aşılmamasını rica ederim.
- text: |-
    Geçen cumartesi bisikletle giderken, ekiplerinizin açıp işaretsiz bıraktığı kanala düştüm. Köprücük kemiğim çatladı, bisikletimin kadrosu eğildi. Olayı gören iki esnaf tanıklık etmeye hazırdır.
    Mahkemeye gitmeden önce sulh yoluyla {tazminat|uğradığım maddi ve manevi zararın telafisini} istiyorum. {bilgi_edinme|Kazıyı hangi müteahhidin yaptığı ve kazı izninin tarihi de tarafıma bildirilsin}.
- subject: Şikâyet dilekçesi
  text: |-
    İlçemizde musluk suyunun içilip içilemeyeceği konusunda herkes farklı bir şey söylüyor. Bebeğime mama hazırladığım için emin olmak istiyorum. Formda başka seçenek bulamadığımdan şikâyet kutusunu işaretledim.
    {bilgi_edinme|Ocak-Nisan 2026 dönemine ait şebeke suyu tahlil raporlarının gönderilmesini}, {bilgi_edinme|suyun hangi kaynaktan geldiğinin belirtilmesini} rica ederim.
- text: |-
    Enstitünüzde doktora öğrencisiyim. Bu dönem doğum yapacağım için derslere devam edemeyeceğim; doktor raporum ektedir. Danışmanım da durumdan haberdardır ve uygun görmüştür.
    {dilekce|Kaydımın iki yarıyıl dondurulmasını} ve {dilekce|yeterlik sınavımın dönüşümden sonraya ertelenmesini} arz ederim. Yönetim kurulu kararı çıkınca e-postayla haber verilirse sevinirim.
- text: |-
    Sayın Müdürüm, geçen hafta tarafıma tebliğ edilen uyarma cezasını okudum. O sabah gerçekten geç kaldım ve haber vermeyi ihmal ettim. Karara itiraz etmeyeceğim, kaldırılması yönünde bir beklentim de yok. Bundan sonra daha dikkatli olacağımı bilmenizi istedim. Süreç boyunca gösterdiğiniz nezaket için teşekkür ederim.
- subject: Ecrimisil ihbarnamesi
  text: |-
    Hazine arazisini işgal ettiğim gerekçesiyle beş yıllık ecrimisil istenmektedir. Ben yalnızca kendi tapulu tarlamı ekiyorum; sınırdaki taşlık yeri hiç kullanmadım.
    Buna göre {itiraz|ihbarnamenin iptalini}, {itiraz|bu mümkün değilse bedelin indirilmesini}, {bilgi_edinme|takdir komisyonunun esas aldığı emsal kira değerlerinin bana bildirilmesini} saygıyla arz ederim.
- text: |-
    Mezunlar derneğinden, bir bankadan ve iki dil kursundan okul numaramla hitap eden iletiler alıyorum. Bu numarayı üniversiteden başka bilen yok.
    İlgili kişi sıfatıyla {kisisel_veri|verilerimin yurt içinde veya yurt dışında aktarıldığı tarafları öğrenmek}, {kisisel_veri|verdiğim varsayılan rızayı geri çekerek aktarımı durdurmanızı sağlamak} istiyorum. Yanıtınızı kayıtlı elektronik posta adresime bekliyorum.
- text: |-
    arabamı çekmişsiniz orda park yasağı levhası yoktu ki ağacın arkasında kalmış görünmüyo resmini çektim {itiraz|yazdığınız cezayı silin} üstelik çekerken ön tamponu kırmışsınız otoparkta öyle buldum {tazminat|tamponun parasını kim verecekse versin ben sizden istiyorum} {dilekce|o levhayı da görünen bi yere dikin} başkası yanmasın
- subject: Kişisel veri
  text: |-
    Ev sahibi olarak yeni kiracımla sözleşme yaptım. Sitenizdeki form beni kişisel veri başvurusu sayfasına yönlendirdiği için buradan yazıyorum. Dairenin kapı numarası levhası düşmüş, kargocular binayı bulamıyor.
    {dilekce|Yeni bir numara levhası takılmasını} ve abonelik işlemlerinde kullanılmak üzere {dilekce|numarataj belgesi düzenlenmesini} talep ediyorum.
- text: |-
    Kurumunuzda on dört yıl çalıştıktan sonra naklen ayrıldım. Yeni kurumum bazı kayıtlarda tutarsızlık gördü.
    Birincisi, doğum yerim ve medeni hâlim yanlış girilmiş; {kisisel_veri|bu bilgilerimin doğrusuyla değiştirilmesini istiyorum}.
    İkincisi, sürekli görev yolluğum hâlâ ödenmedi; {dilekce|yolluğun ödenmesini bekliyorum}.
    Son olarak {bilgi_edinme|ayrıldığım yıl yürürlükte olan yer değiştirme yönergesinin metnini rica ediyorum}.
- subject: Havale
  text: |-
    Milletvekili danışmanlığı aracılığıyla Makamımıza intikal eden mektupta Gülizar Tonka, eşinin Belediyenize ait iş makinesinin çarpması sonucu vefat ettiğini, iki çocuğuyla ortada kaldığını belirtmekte ve {tazminat|destekten yoksun kalma tazminatı ödenmesini} talep etmektedir.
    Konunun hassasiyetle incelenmesi ve sonucun ilgiliye yazılı olarak bildirilmesi hususunda gereğini rica ederim.
- text: |-
    Çocuğumun okulunda her dönem başında bağış adı altında para toplanıyor, vermeyenlerin adı sınıfta okunuyor. Buna rağmen tuvaletlerde sabun yok.
    {bilgi_edinme|Okul aile birliğinin gelir gider tablosu velilerle paylaşılsın}. {dilekce|Zorla para toplayan idareciler için müfettiş görevlendirilsin}. Çocuğumun mağdur edilmemesi için ismimin gizli kalmasını istiyorum.
- subject: Sınav sonucu
  text: |-
    Anatomi bütünleme sınavından 47 aldığım ilan edildi. Yayımlanan anahtara göre en az 68 almam gerekiyor. Optik formda B kitapçığı yerine A okunmuş olabileceğini düşünüyorum. Bu ders yüzünden sınıf tekrarı yapacağım.
    {itiraz|Kâğıdımın maddi hata yönünden yeniden incelenmesini} ve {itiraz|notumun düzeltilmesini} arz ederim.
- text: |-
    hayırlı günler ben köyden yazıyom bizim meraya güneş paneli kurulacakmış diyolar adamlar gelip ölçmüş kimse bize bişey demedi {bilgi_edinme|böyle bi izin verildi mi verildiyse kime verildi} {bilgi_edinme|kaç dönüm yer gidiyo} {bilgi_edinme|kararın kağıdını da atın bana} hayvanı nerde otlatacaz biz onu düşünüyoruz
- text: |-
    Konservatuvar öğrencisiyim. Yurt bahçesinde izinsiz afiş astığım gerekçesiyle bir ay uzaklaştırma cezası aldım. Afiş, bölümün kendi yıl sonu konserine aitti. Olay sırasında güvenlik görevlisi kemanımı elimden çekip yere düşürdü, sapı kırıldı.
    {disiplin_itirazi|Ölçüsüz bulduğum cezanın geri alınmasını}, {tazminat|çalgımın onarım ücretinin üniversitece karşılanmasını} talep ediyorum.
- subject: Davet
  text: |-
    Mahalle kadınları olarak kursunuzda bir yıl boyunca dokuduğumuz kilimleri 16-18 Ekim günlerinde kendi köy odamızda sergileyeceğiz. Salon, masa, ikram gibi bütün hazırlıkları aramızda hallettik; kurumunuzdan bir destek beklemiyoruz. Emeğinizin meyvesini verdiğini bilesiniz diye yazmak istedik. Hocamıza ve sizlere selam ve saygılarımızı sunarız.
- text: |-
    Vergi mahkemesi, adıma salınan yol katılım payını kaldırmış ve karar kesinleşmiştir. Ödediğim parayı aylardır geri alamıyorum; hesap numaramı nisan ayında yazılı bildirmiştim.
    {mahkeme_karari|İlam gereği tahsil edilen tutarın faiziyle iadesini}, {mahkeme_karari|yargılama giderlerinin de ödenmesini} isterim. Evimi satacağım için ayrıca {dilekce|rayiç bedel yazısı verilmesini} rica ederim.
- subject: Zararın giderilmesi
  text: |-
    Nisan faturamı hem otomatik ödemeyle hem de vezneden, yani iki defa ödemişim. Hata tamamen benim dalgınlığımdan kaynaklanıyor; yine de emekli maaşıyla bu zararı sineye çekecek durumda değilim. İki makbuz da ektedir.
    {dilekce|Fazladan yatırdığım 860 liranın geri verilmesini} yahut {dilekce|gelecek faturama mahsup edilmesini} rica ederim.
- text: |-
    Geçen ay düzenlediğiniz halk koşusuna katıldım. Sonuç sayfasında adımın yanında doğum tarihim ve cep telefonum da görünüyor; tanımadığım kişilerden mesaj almaya başladım. {kisisel_veri|Bu bilgilerimi erişime kapatmanızı istiyorum}.
    Yaş grubumda üçüncü olduğum hâlde parkuru kısalttığım iddiasıyla diskalifiye edilmişim. Saatimin kaydı aksini gösteriyor; {itiraz|diskalifiye kararının da kaldırılmasını talep ediyorum}.
- text: |-
    Kaymakamlığımızca düzenlenen halk gününde söz alan Yukarıbağ muhtarı, köylüler adına {dilekce|taşımalı eğitim servisinin mezraya kadar uzatılmasını}, {dilekce|okul çatısının aktarılmasını} ve {bilgi_edinme|okul için bu yıl gönderilen onarım ödeneğinin miktarının açıklanmasını} istemiştir.
    Görev alanınıza giren bu taleplerin değerlendirilmesini ve muhtarlığa yazıyla dönüş yapılmasını rica ederim.
- subject: Sözleşme feshi
  text: |-
    Hizmet sözleşmemin performans yetersizliği nedeniyle yenilenmeyeceği 30 Kasım 2026 günü bildirildi. Altı yıldır tek bir ikaz almadım. Puanların bir yazılım tarafından otomatik verildiği söyleniyor.
    {itiraz|Yenilememe işleminin geri çekilmesini} talep ederim. Bunun dışında {kisisel_veri|hangi verilerimin otomatik sistemle analiz edildiğinin açıklanmasını} ve {bilgi_edinme|performans ölçütlerini belirleyen makam olurunun verilmesini} istiyorum.
- text: |-
    ilaçlama yapmışsınız haber vermeden sabah bi kalktım kovanların önü ölü arı dolu yirmi iki kovan söndü anons yapsanız kapatırdım ilçe tarım geldi zehirlenme diye rapor tuttu {tazminat|arılarımın ve bu seneki balın karşılığını istiyorum} {bilgi_edinme|hangi ilacı attınız adını yazın bana} yazık günah
- subject: Plan itirazı
  text: |-
    İlan panosunda gördüğüm revizyon planında on iki metrelik yol, kırk yıldır oturduğumuz evin tam ortasından geçiyor. Mevcut kadastro yolu birkaç metre doğuda ve boş duruyor.
    {imar_plani_itirazi|Yol ekseninin doğuya kaydırılması suretiyle planın düzeltilmesini} istiyorum. Sokağımız geceleri zifirî karanlık olduğundan, planla ilgisi olmasa da {dilekce|iki aydınlatma direği dikilmesini} rica ederim.
- text: |-
    Atama bekleyen bir sosyal çalışmacıyım. Tercih yapmadan önce durumu görmek istiyorum. {bilgi_edinme|Bakanlığınız taşra teşkilatında bu unvanda kaç boş kadro bulunduğu}, {bilgi_edinme|geçen alımda yerleşip göreve başlamayanların sayısı} ve {bilgi_edinme|illere göre en düşük yerleşme puanları konusunda bilgilendirilmek istiyorum}. Tablo hâlinde olursa işimi kolaylaştırır.
- subject: Bilgi verilmesi hk.
  text: |-
    Bilginiz olsun diye yazıyorum: Çarşı girişindeki metruk binanın cephesinden kaldırıma sürekli sıva ve kiremit düşüyor. Geceleri içeride ateş yakıldığını da görüyoruz. Birinin başına bir şey gelmeden {dilekce|binanın çevresinin kapatılması} ve {dilekce|tehlikenin ortadan kaldırılması gerekiyor}. Ne yapıldığına dair bilgi verirseniz komşulara da iletirim.
- text: |-
    Okul müdürü tarafından verilen kınama cezasının dayanağı, benden habersiz sınıfta çekilmiş bir videodur. Görüntü kesilip biçilmiş, bağlamından koparılmıştır. Sonuç olarak;
    1- {disiplin_itirazi|Hukuka aykırı delile dayanan cezanın kaldırılması},
    2- {kisisel_veri|Görüntümü içeren kaydın kurum bilgisayarlarından silinmesi},
    3- {bilgi_edinme|Muhakkik görevlendirme yazısının bir suretinin verilmesi} için gereğini arz ederim.
- text: |-
    İndirimli ulaşım kartı başvurum, açık öğretim öğrencisi olduğum için reddedilmiş. Oysa meclis kararınızda örgün ve açık öğretim ayrımı yapılmıyor; aynı programdaki kuzenim kartını aldı bile. Her gün dört vasıta değiştiriyorum.
    {itiraz|Başvurumu reddeden işlemin bir üst makamca incelenerek değiştirilmesini} istiyorum. Öğrenci belgem ektedir.
- text: |-
    merhaba ben geçen sene sizde staj yaptım ayrılalı kaç ay oldu sitede ekibimiz kısmında hala resmim ve mailim duruyo {kisisel_veri|onları kaldırabilir misiniz} bide okul istiyo {dilekce|staj yaptığıma dair bi belge yazıp kaşeler misiniz} cuma uğrar alırım olmazsa pdf de olur herkese selamlar
- subject: Yönlendirme
  text: |-
    Kurumumuza başvuran ilgili, Hastanenizde tedavi gördüğü döneme ilişkin olarak {kisisel_veri|dosyasına hangi kullanıcıların eriştiğinin kendisine bildirilmesini} ve {tazminat|tanısının işverenine sızdırılması yüzünden uğradığı manevi zararın ödenmesini} istemektedir.
    Öncelikle ilgili idareye başvurulması gerektiğinden dilekçe tarafınıza yönlendirilmiştir. Gereğinin takdiri ile başvurana cevap verilmesini rica ederim.
- text: |-
    Görme engelli bir vatandaşım. Hükümet konağının önündeki sarı kılavuz çizgi doğrudan bir elektrik direğine çıkıyor, kavşaktaki sesli sinyal de susmuş durumda. İnternet sitenizi ise ekran okuyucuyla kullanamıyorum.
    Sizden üç şey bekliyorum: {dilekce|çizginin yeniden döşenmesi}, {dilekce|sinyalin tamir edilmesi} ve {dilekce|sitenin erişilebilir hâle getirilmesi}. Cevabı lütfen resim değil, düz metin olarak gönderin.
- subject: Mal bildirimi
  text: |-
    Eşim adına 12.08.2026 tarihinde ikinci el bir otomobil satın alınmıştır. Mal varlığımızdaki bu değişiklik nedeniyle doldurduğum ek bildirim formu, bir aylık süre içinde kapalı zarfla ilişikte sunulmuştur. Beyan ettiğim bilgilerin doğru olduğunu, aksi hâlde doğacak sorumluluğu kabul ettiğimi bilgilerinize arz ederim.
- text: |-
    Pazar yerindeki tezgâh tahsisim, üç hafta üst üste gelmediğim için iptal edilmiş. O haftalarda kalp ameliyatı geçirdim ve oğlum raporumu zabıtaya götürdü. Yirmi yıllık ekmek kapım elimden alındı.
    {itiraz|Yerimin bana geri verilmesini}; hastalığım sırasında biriken {dilekce|işgaliye borcumun da taksite bağlanmasını} istirham ederim.
- subject: Kurum aracı kullanımı
  text: |-
    Resmî plakalı bir aracın hafta sonları piknik alanında görüldüğüne birkaç kez şahit oldum. Fotoğraflarını ekliyorum.
    {bilgi_edinme|Müdürlüğünüz araçlarının mayıs ayı görev emirleri ile yakıt fişlerinin dökümünü talep ediyorum}. Özel işlerde kullanım söz konusuysa {dilekce|sorumlular hakkında gerekli tahkikatın yapılmasını da istiyorum}. Takipçisi olacağım.
- text: |-
    yurdun tavanı aktı gece yatağım kitaplarım laptopum hepsi sırılsıklam oldu üç kere söylemiştim damlıyo diye arıza defterinde yazıyo bilgisayar açılmıyo servis anakart gitmiş dedi tezim içindeydi {tazminat|bilgisayarımın ücretini karşılamanızı istiyorum} ve {dilekce|beni kuru bi odaya alın} şuan arkadaşın odasında yerde yatıyorum
- subject: Dilekçe
  text: |-
    3071 sayılı Kanundan doğan hakkımı kullanıyorum. Sosyal inceleme için evime gelen görevliler, yardım talebimle ilgisi olmadığı hâlde mezhebimi ve sendika üyeliğimi sorup forma yazdılar. O an çekindiğim için cevap verdim.
    {kisisel_veri|İnancıma ve üyeliğime dair notların kayıtlardan çıkarılmasını}, {kisisel_veri|bunların ne maksatla sorulduğunun tarafıma izah edilmesini} istiyorum.
- text: |-
    Ahırımın ve samanlığımın yapımı bitti, fenni mesul raporunu imzaladı. Elektrik bağlatabilmem için iskân gerekiyormuş. Hibe sözleşmem gereği işi eylül sonuna kadar kapatmak zorundayım.
    {yapi_kullanma_izni|Yapının yerinde görülerek iskân belgesinin düzenlenmesini}, bir de {dilekce|işletmenin önüne çöp konteyneri bırakılmasını} saygılarımla arz ederim. Belgeleri ekte sunuyorum.
- subject: Fazla ödeme borcu
  text: |-
    Üç yıl boyunca yabancı dil tazminatını fazla aldığım belirtilerek adıma 27.400 TL kişi borcu çıkarılmıştır. Ödeme idarenin kendi hesabıyla yapılmış olup benim yanlış bir beyanım yoktur.
    {itiraz|Borçlandırma işleminden vazgeçilmesini}, {itiraz|aylığımdan başlatılan kesintinin durdurulmasını} ve {bilgi_edinme|borca esas hesap cetvelinin örneğinin verilmesini} arz ederim.
- text: |-
    Genel Müdürlüğümüzün iletişim formunu dolduran bir yolcu, "{bilgi_edinme|İskelenin yenilenmesi kaça mal oldu?} {bilgi_edinme|Geçici kabulü hangi tarihte yapıldı?} Daha bir yıl olmadan tahtalar çürümüş." şeklinde yazmıştır.
    İskele İdarenize devredilmiş olduğundan, soruların tarafınızca yanıtlanması için başvuru ekte gönderilmiştir. Ayrıca Genel Müdürlüğümüze bilgi verilmesine gerek yoktur.
- text: |-
    Dün nüfus işlemim için sıra beklerken üç numaralı gişedeki memur yarım saat telefonla konuştu, uyarınca da evrakımı önüme fırlattı. Altmış sekiz yaşındayım, kimse bana böyle davranmadı. Özür ya da tazminat peşinde değilim. {dilekce|Vatandaşa bu muameleyi yapan görevliyi şikâyet ediyorum}. Gereğini takdirlerinize bırakırım.
- subject: Öğrenci disiplin cezası
  text: |-
    Velisi olduğum onuncu sınıf öğrencisine, laboratuvar camını kırdığı iddiasıyla üç gün okuldan uzaklaştırma verilmiştir. Oğlumun ifadesi rehber öğretmen bulunmadan alınmış, o saatte beden dersinde olduğu dikkate alınmamıştır.
    {disiplin_itirazi|Dosyanın ilçe kurulunda yeniden ele alınmasını} ve {disiplin_itirazi|cezanın e-Okul kaydıyla birlikte kaldırılmasını} arz ederim.
- text: |-
    iyi çalışmalar evlilik için gün almaya geldiğimizde bi sürü form doldurduk ertesi gün düğün salonları fotoğrafçılar aramaya başladı tesadüf olamaz heralde {kisisel_veri|telefonumu bunlara siz mi verdiniz} bunu bilmek istiyorum birde nişanlımın izni değişti {dilekce|nikahı 12 eylülden 19una alabilir miyiz} saat farketmez
- subject: Hasar
  text: |-
    Metro inşaatınız başladığından beri evimin duvarlarında parmak girecek çatlaklar oluştu. Mühendis raporu, sebebin kazıdan kaynaklanan oturma olduğunu söylüyor. Mart ayından beri kirada kalıyoruz.
    {tazminat|Güçlendirme maliyetinin}, {tazminat|ödediğim kiraların} ve {tazminat|taşınmazdaki değer düşüklüğünün idarenizce karşılanması} hususunu, dava ve talep haklarım saklı olmak kaydıyla arz ederim.
- text: |-
    Silah ruhsatımın yenilenmesi isteği, hakkımda derdest bir dava bulunduğu gerekçesiyle geri çevrilmiştir. Bahsedilen davadan üç yıl önce beraat ettim; kesinleşme şerhli karar ektedir.
    Valiliğinizden {itiraz|olumsuz işlemin düzeltilerek ruhsatımın yenilenmesini}, aynı sorunla bir daha karşılaşmamak için de {kisisel_veri|hakkımdaki güncelliğini yitirmiş kaydın silinmesini} talep ediyorum.
- subject: Yurt ücretleri
  text: |-
    Öğrenci konseyi temsilcisi olarak arkadaşlarımın sorularını iletiyorum. {bilgi_edinme|Yurt zammı hangi yönetim kurulu kararıyla, hangi maliyet hesabına göre belirlendi?} Sitede buna ilişkin bir şey bulamadık.
    Ücret artmışken hizmet geriledi. {dilekce|Sıcak suyun gün boyu verilmesini} ve {dilekce|bozuk çamaşır makinelerinin yenilenmesini bekliyoruz}. Görüşmeye her zaman açığız.
- text: |-
    tamamdır gönderdiğiniz dosyalar geldi hem meclis kararı hem harcama tablosu açılıyor tam aradığım şeylerdi başka belge lazım değil bu kadar çabuk döneceğinizi hiç beklemiyodum açıkçası geçen sefer bilgi edinme kuruluna itiraz etmek zorunda kalmıştım çünkü elinize sağlık ödevi teslim ettim bile
- subject: İtiraz
  text: |-
    Komşu parsele yapılan bina hakkında ileride itiraz etmeyi düşünüyorum, fakat önce belgeleri görmem gerekiyor. Şu aşamada ruhsatın iptalini ya da inşaatın durdurulmasını istemiyorum.
    Yalnızca {bilgi_edinme|verilen yapı ruhsatının fotokopisinin} ve {bilgi_edinme|çekme mesafelerini gösteren vaziyet planının tarafıma sağlanmasını} rica ediyorum. Masrafını vezneye yatırabilirim.
- text: |-
    Hastanenizin ameliyathanesinde teknikerim. Nöbeti terk ettiğim savıyla verilen cezayı 7 Temmuz'da tebellüğ ettim. O saatte başhemşirenin talimatıyla kan merkezine gitmiştim. {disiplin_itirazi|Disiplin cezamın iptali için dosyamın kurula sevkini istiyorum}.
    Bu arada hazirandaki altmış dört saatlik fazla çalışmam bordroda görünmüyor. {dilekce|Nöbet ücretlerimin hesaplanıp yatırılmasını da arz ederim}.
