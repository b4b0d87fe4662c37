- subject: Kapanan sağlık evi
  text: |-
    Sayın İl Müdürü,
    Köyümüzdeki sağlık evi, ebe hanımın tayini çıktığından beri kapalı. Geçen sonbaharda yeni personel verilmesini istemiş, planlamaya alındığı cevabını almıştık. O günden bu yana iki hamile kadın kızakla ana yola indirildi. Biz de bu ülkeye vergi veriyor, askere evlat gönderiyoruz.
    Köyümüze {dilekce|bir ebe görevlendirilmesi} artık zaruret hâlini almıştır. Bahsettiğiniz {bilgi_edinme|planlama cetvelinin bir örneğini de görmek isteriz}.
    Cevabınızı muhtarlık aracılığıyla iletebilirsiniz. Saygılarımızla.
- text: |-
    Kurumunuzun iş ve meslek danışmanlığına 2019 yılında kaydolmuştum. O zamandan beri kendi dükkânımı işletiyorum, iş aramıyorum. Yine de tanımadığım firmalar arayıp eski maaşımı ve engel durumumu bildiklerini belli ediyorlar. Telefonda görüştüğüm memur yazılı başvurmam gerektiğini söyledi.
    Kanunun bana tanıdığı haklar çerçevesinde {kisisel_veri|profilimin işverenlere kapatılmasını}, {kisisel_veri|bugüne kadar hangi şirketlerce görüntülendiğinin listelenmesini} ve {kisisel_veri|engelime ilişkin bilginin anonim hâle getirilmesini} istiyorum. Kimlik fotokopim ektedir.
- text: |-
    bakın şimdi olay şöyle ben salı günü pazardan dönerken sizin sulama tankeri refüjü suluyodu yol cam gibi olmuş motorla kaydım ne duba var ne bişey omzum çıktı kuryeyim ben üç hafta yattım motor da hurda gibi {tazminat|çalışamadığım günleri ve tamiri ödemeniz lazım} {bilgi_edinme|o tankerin plakasını ve o günkü görev kağıdını da verin} sigortacı istiyo uzatmadan halledelim mahkemelik olmayalım
- subject: Bilgi edinme başvurusu
  text: |-
    Bilgi edinme formunu kullanıyorum çünkü sitenizde başka bir iletişim yolu çalışmıyor. Hakkımda düzenlenen 2 Eylül 2026 tarihli işlemle adıma tahsisli hobi bahçesi elimden alınmış. Gerekçe, bahçeyi ekmemiş olmam. Oysa domateslerim hâlâ dalında, komşu parseldekiler şahittir; sanırım numaralar karıştırıldı.
    4982 sayılı Kanuna göre {itiraz|tahsis iptalinin geri alınmasını} rica ederim.
- text: |-
    Sayın Başhekim, eşim on dokuz gün yoğun bakımınızda yattı ve maalesef kurtarılamadı. Bazı akrabalarımız dosyayı isteyelim, şikâyetçi olalım, tazminat alalım dedilerse de ben her gün oradaydım ve ne kadar uğraşıldığını gördüm. Kimseden davacı değilim. Her sabah bize sabırla bilgi veren doktorlara ve elini tutan hemşirelere minnetimi iletmek için yazdım.
- subject: Kamu görevlisinin başvurusu
  text: |-
    Müdürlüğümüz emrinde görevli tekniker Cemil Uyanık, ilişikteki dilekçesinde doğuda geçen iki yılının kayıtlara yansımadığını belirterek {dilekce|hizmet puanının yeniden hesaplanmasını}; ayrıca {bilgi_edinme|bu yıl unvan değişikliği sınavı için ayrılan kadroların birimlere dağılımının bildirilmesini} istemektedir.
    Dilekçe, silsile yoluyla Makamınıza sunulmuş olup tetkikini ve adı geçene tebliğ edilmek üzere sonucun bildirilmesini arz ederim.
- text: |-
    Mühendislik fakültesinde ikinci öğretim öğrencisiyim. Dersler gece on buçukta bitiyor, son ring ise onda kalkıyor. Ana kapıya kadar yirmi dakika ıssız yolda yürüyoruz; geçen hafta bir kız arkadaşımızı bir araç takip etti. Konuyu bölüm başkanına açtık, rektörlüğe yazmamızı önerdi.
    {dilekce|Son ring saatinin on bire çekilmesini}, {dilekce|yol boyunca güvenlik devriyesi gezdirilmesini} talep ediyoruz. Olumlu ya da olumsuz, kararınızı öğrenci e-postalarımıza bildirmenizi rica ederiz.
- subject: Ceza ve dosya
  text: |-
    Amirime yalan beyanda bulunduğum gerekçesiyle tecziye edildiğimi 16 Mart 2026 tarihinde öğrendim. Savunmamda da belirttiğim gibi, sayım sonucunu bana verilen listeye göre bildirdim; listenin hatalı olduğunu bilmem mümkün değildi. Kasıt unsuru oluşmamıştır.
    657 sayılı Kanunun 135. maddesi gereğince {disiplin_itirazi|anılan cezanın bozulmasını} talep ederim.
    Yargıya gitmem gerekirse kullanmak üzere {bilgi_edinme|ambar sayım tutanaklarının tasdikli suretlerine de ihtiyacım bulunmaktadır}.
- text: |-
    merhabalar bi konuda bilgi rica edicem tez için lazım {bilgi_edinme|2020den bu yana ilçede kaç binaya yıkım kararı verildi} {bilgi_edinme|bunların kaçı gerçekten yıkıldı} yıl yıl olursa süper olur adres ya da mal sahibi adı istemiyorum sadece sayı hocam cumaya kadar getir dedi yetişirse çok makbule geçer yetişmezse de canınız sağolsun
- subject: Nikâh salonu
  text: |-
    Altı ay önceden ayırtıp ücretini yatırdığımız salonun, nikâhımıza iki gün kala bir toplantıya verildiği söylendi. Davetiyeler dağıtılmıştı; şehir dışından gelen misafirler kapıda kaldı, biz de fahiş fiyatla başka yer tuttuk. Hayatımızın en güzel günü zehir oldu.
    {tazminat|Aradaki kira farkıyla yeniden bastırdığımız davetiyelerin masrafını istiyoruz}. Ayrıca {bilgi_edinme|salonun o gün kime, hangi yazıyla ve kaç liraya tahsis edildiğinin açıklanmasını bekliyoruz}.
- text: |-
    Bahçe sulamada kullandığım kuyu için ruhsatsız olduğu gerekçesiyle kapatma kararı alındığı tebliğ edildi. Kuyuyu babam 1987'de belgesiyle açtırmıştır; belge onun adına olduğundan sorguda çıkmamış olabilir. Fotokopisini ve veraset ilamını ekliyorum. Kuyu kapanırsa yedi yüz fidanım kurur.
    Bu yeni belgeler ışığında {itiraz|kapatma kararının kaldırılması} ve {itiraz|birlikte kesilen para cezasından vazgeçilmesi} gerektiği kanaatindeyim. Gereğini arz ederim.
- subject: Kişisel verilerim
  text: |-
    Engelli aracı park kartı için verdiğim raporun bir kopyasını, belediye binasının arkasındaki çöpün yanında, başka evrakla birlikte bir komşum bulup getirdi. Şaşkınlığımı ve öfkemi anlatamam. Başka nelerin ortalığa saçıldığını düşünmek bile istemiyorum.
    {kisisel_veri|Bana ait hangi belgelerin bu olaydan etkilendiğini bildirin}. {dilekce|Evrakı sokağa atanlar hakkında soruşturma açın}. Bu arada kartım da hâlâ basılmadı; {dilekce|onu da bir zahmet teslim edin}.
- text: |-
    İlçemiz Tüketici Hakem Heyetine sunulan, ancak idari nitelikte olduğu için incelenemeyen başvuruda; Belediyenize ait asfalt aracından sıçrayan ziftin başvuranın otomobilini kapladığı anlatılmakta, {tazminat|boya ve temizlik giderinin Belediyece üstlenilmesi} istenilmektedir.
    Başvuru dosyası, ekindeki fatura ve fotoğraflarla birlikte gönderilmiş olup değerlendirilmesini, varılacak sonucun doğrudan başvurana yazılmasını rica ederim.
- subject: Kişisel bir rica
  text: |-
    Kişisel bir konuda yazıyorum, verdiğim bilgilerin gizli kalacağını umuyorum. Eşimden ayrıldım ve iki çocuğa tek başıma bakıyorum. Küçük olanın kreşi sekiz buçukta açılıyor, bizim mesai ise sekizde başlıyor. Şimdiye kadar annem idare etti ama o da rahatsızlandı.
    Akşam telafi etmek şartıyla {dilekce|işe bir saat geç başlamama müsaade edilmesini} arz ederim. Anlayışınız için şimdiden teşekkürler.
- text: |-
    selam ben yurttaki 3. bloktan yazıyorum odamda ketıl buldular diye kınama vermişler ketıl benim değil oda arkadaşımın kendisi de söyledi zaten {disiplin_itirazi|benim cezamı silin} aramayı da biz yokken yapmışlar dolabımın kilidi kırılmış parfümüm dökülmüş {tazminat|kilitle parfümün parasını istiyorum} ya insan bi haber verir biz de burda yaşıyoruz sonuçta
- subject: Mahalle adının değiştirilmesi
  text: |-
    Doğup büyüdüğüm mahallenin adının değiştirildiğini kargo paketindeki adresten öğrendim. Meclis üyesi bir tanıdığım anket yapıldığını söyledi, fakat çevremde ankete katılan tek kişi bulamadım. Şimdilik yalnızca sürecin nasıl işlediğini anlamaya çalışıyorum.
    Bu amaçla {bilgi_edinme|anketin soru formu ve sonuç tablosu}, {bilgi_edinme|meclisteki oylamanın tutanağı} ile {bilgi_edinme|valilik onay yazısının tarafıma ulaştırılmasını} dilerim.
- text: |-
    Çift anadal programından, ortalamam bir dönem sınırın altına düştüğü için çıkarıldım. Yönergede öğrenciye bir defalık hak tanındığı açıkça yazıyor; bu hakkı daha önce kullanmadım. Öğrenci işleri ise yönergenin değiştiğini söylüyor ama metni gösteremiyor.
    {bilgi_edinme|Değişikliğe ilişkin senato kararı hangisidir ve ne zaman yürürlüğe girmiştir?} Her hâlükârda kazanılmış hakkım gözetilerek {itiraz|programdan çıkarılma işlemimin iptal edilmesini} talep ederim.
- subject: Kazı bildirimi
  text: |-
    Bahçemde fosseptik çukuru açarken toprağın içinden üzeri yazılı bir taş çıktı. Çalışmayı hemen durdurdum ve jandarmaya haber verdim. Müzeden gelen arkeologlar dün taşı tutanakla teslim aldılar, kazıya devam etmemde sakınca olmadığını da söylediler. Ödül ya da ikramiye talebim yoktur. Müdürlüğünüzün de haberi olsun diye bildiriyorum.
- text: |-
    Maliki olduğum arsa, askıdaki planda ilkokul alanına ayrılmıştır. Oysa üç yüz metre ötede yarısı boş bir okul vardır. Aynı arsa için geçen yıl adıma çıkarılan yol harcamalarına katılma payı da haksızdır, çünkü yol hiç yapılmamıştır.
    Bu nedenlerle {imar_plani_itirazi|okul alanı kararının planda iptal edilmesini}, {itiraz|katılma payı tahakkukunun ise terkin edilmesini} saygıyla talep ederim. Tapu senedi ektedir.
- text: |-
    yaa ben bu mesajlardan bıktım rahmetli annemin ilaç saatini hatırlatıyosunuz hala benim telefona refakatçi diye beni yazmışlardı kadın öleli bir sene oldu her seferinde ağlıyorum {kisisel_veri|benim numaramı o kayıttan çıkarın nolur} başka hiçbişey istemiyorum kimseye kızgın da değilim sadece gelmesin artık şu mesajlar
- subject: Şantiye
  text: |-
    Bitişiğimizdeki inşaat pazar günleri dâhil sabah altıda beton dökmeye başlıyor. Vinç, yükünü çocuklarımızın oynadığı bahçenin üzerinden geçiriyor. Şantiye şefi izinlerinin tam olduğunu söyleyip kapıyı yüzümüze kapattı; girişte tabela da yok.
    Öncelikle {bilgi_edinme|yapının ruhsat tarihi ile izin verilen kat sayısını öğrenmek istiyorum}. İkinci olarak {dilekce|çalışma saatlerine uyulmasının sağlanmasını}, son olarak da {dilekce|bahçemizin üstüne koruyucu ağ çektirilmesini} talep ediyorum.
- text: |-
    Cumhurbaşkanlığına yazdığı mektup Bakanlığımıza havale edilen Rıza Kalender, otuz yıl önce Kurumunuzda geçici işçi olarak çalıştığını belirtiyor. Mektupta {bilgi_edinme|o yıllara ait puantaj cetvellerinin ve ücret bordrolarının arşivden çıkarılıp kopyalarının verilmesi} isteniyor.
    Arşiv kayıtlarınızın taranarak ilgiliye on beş iş günü içinde cevap verilmesi, cevabın bir suretinin de Bakanlığımıza gönderilmesi hususunda gereğini rica ederim.
- subject: Maddi ve manevi zararlarım
  text: |-
    Okul gezisinde refakatçi öğretmenlerin başından ayrıldığı sırada oğlum kale surundan düşmüş, dalağı alınmıştır. İdari soruşturmada ihmal tespit edildiğini biliyoruz; sorumluların cezalandırılması ayrı bir dosyada sürdüğünden burada ona girmiyorum.
    Oğlum adına {tazminat|kalıcı sakatlığı nedeniyle maddi tazminat ödenmesini}, eşim ve kendi adıma da {tazminat|ayrı ayrı yüz biner lira manevi tazminat verilmesini} talep ederim. Fazlaya dair haklarımızı saklı tutuyorum.
- text: |-
    Üniversitenizin psikolojik danışma birimine geçen dönem birkaç kez gittim. Şimdi bölüm başkanımın bundan haberdar olduğunu ve yurt dışı stajı başvurumun bu yüzden uygun görülmediğini duyuyorum. Not ortalamam bütün adaylardan yüksekti.
    {kisisel_veri|Seanslarıma ilişkin bilgilerin bölüme iletilip iletilmediğini bilmek istiyorum}.
    {itiraz|Staj başvurum hakkındaki ret kararının da geri alınmasını istiyorum}.
    Bu yazının bölüm başkanına gösterilmemesini özellikle rica ederim.
- subject: Bilgi
  text: |-
    Geçen ay kapımın önündeki kurumuş kavağın kesilmesi için dilekçe bırakmış, kayıt numarası da almıştım. Ağaç her rüzgârda çatıya doğru biraz daha yatıyor. Belge, istatistik falan değil derdim; {dilekce|dilekçem üzerine ne işlem yapıldığı konusunda bilgi almak istiyorum}. Henüz sıra gelmediyse {dilekce|lodoslar başlamadan öne alınmasını rica ederim}.
- text: |-
    iyi geceler uyuyamadığım için yazıyorum alt kattaki fırının jeneratörü sabaha kadar çalışıyo ev titriyo daha önce şikayet ettim diye adam kapıma dayandı adımı sizden öğrenmiş {kisisel_veri|şikayetçi olarak benim ismimi ona kim hangi hakla verdi} bunu açıklayın {dilekce|jeneratörü de susturun artık} başıma bişey gelirse sorumlusu sizsiniz
- subject: Maaş farkı davası
  text: |-
    Ek gösterge davasını kazandım. Gerekçeli karar idarenize 6 Ekim 2026'da ulaşmış, ancak aylığım hâlâ eski göstergeden ödenmektedir. Muhasebe, genel müdürlükten yazı beklediğini söylemektedir. Anayasa uyarınca idare, mahkeme kararlarını geciktiremez.
    {mahkeme_karari|Göstergemin hükme uygun olarak düzeltilmesini} ve {mahkeme_karari|kararda yazılı geçmiş farkların yasal faiziyle maaş hesabıma aktarılmasını} arz ederim.
- text: |-
    Halk otobüsünde unuttuğum çanta kayıp eşya büronuza teslim edilmiş, ben gidene kadar da başkasına verilmiş. Görevli kimlik sormadığını itiraf etti. İçinde işitme cihazım vardı.
    İsteklerimi sıralıyorum:
    1) {tazminat|Cihazın güncel bedeli ödensin}.
    2) {bilgi_edinme|Teslim defterinin o sayfasının fotokopisi verilsin}.
    3) {dilekce|Bundan sonra kimlik görmeden eşya verilmemesi için personel uyarılsın}.
    Yanıtı yazılı isterim, telefonda duyamıyorum.
- subject: Anket yanıtı
  text: |-
    Gönderdiğiniz memnuniyet anketinin bağlantısı açılmadığı için görüşümü buradan yazıyorum. Pasaport işlemim randevu saatinde başladı ve on dakikada bitti. Kişisel verilerimle ilgili aydınlatma yapıldı, parmak izi alınırken de gayet nazik davranıldı. Belgem dört gün sonra elime ulaştı. Eklemek istediğim bir şikâyet ya da öneri yok; hizmete beş üzerinden beş veriyorum.
- text: |-
    Sınıf öğretmeniyim. Norm fazlası sayılarak resen başka okula verildim. Hâlbuki okulda hizmet puanı en düşük öğretmen ben değilim; müdürün eşi listeye hiç alınmamış. On bir yıldır aynı mahallenin çocuklarını okutuyorum, dördüncü sınıfımı mezun etmeme üç ay var.
    Yapılan yanlışlığın fark edileceğine inanıyor, {itiraz|norm fazlası tespitinin ve buna bağlı atamamın iptalini} bekliyorum. Saygılarımla.
- subject: Ambulans
  text: |-
    Annem fenalaştığında 112'yi aradık, ambulans elli dakika sonra geldi. İstasyon evimize iki kilometre uzaklıkta. Kimseyi peşinen suçlamak istemem, belki başka vakadaydılar. Önce gerçeği bilmek istiyorum.
    {bilgi_edinme|O gece ilçede kaç ekibin görevde olduğu} ve {bilgi_edinme|aracın çıkış ve varış saatlerini gösteren kayıt tarafıma verilirse} memnun olurum. Tazminat ve şikâyet haklarımı şimdilik saklı tutuyorum.
- text: |-
    hocam merhaba kütüphanede yüksek sesle konuştum diye soruşturma açılmıştı uyarma çıkmış e devlette görünür mü bilmiyorum ama ben polis olmak istiyorum önüme çıkar diye korkuyorum o gün konuşan ben değildim yan masaydı {disiplin_itirazi|cezaya itiraz etmek istiyorum bu maili itiraz sayın} {disiplin_itirazi|dosyamdan da kalksın lütfen} nereye yazacağımı bilemedim
- subject: Başvurunun ilgisi nedeniyle gönderilmesi
  text: |-
    Odamıza uğrayan bir kat maliki, askıya çıkan plan değişikliğiyle binasının otoparkının ticaret alanına katıldığını anlatmış ve hazırladığı dilekçenin tarafınıza ulaştırılmasını rica etmiştir. Dilekçede {imar_plani_itirazi|değişiklikten vazgeçilmesi} ve {bilgi_edinme|değişiklik teklifini kimin verdiğinin bildirilmesi} talep edilmektedir.
    Askı süresi dolmak üzere olduğundan evrak bekletilmeden gönderilmiştir. Kayda alınarak ilgilisine cevap verilmesini dileriz.
- text: |-
    Yurt dışı görevlendirmem dönüşünde hakkımda hem borç çıkarıldı hem de kurum içi portalda adım borçlu personel başlığı altında yayımlandı. Harcırahı kuruşu kuruşuna belgelemiştim; faturalar muhasebede kaybolmuş.
    {itiraz|Borç kararının kaldırılmasını} ve {kisisel_veri|ismimin portaldaki listeden silinmesini} arz ederim.
    Not: Bu yıldan kalan {dilekce|on iki günlük iznimin gelecek yıla aktarılmasını da rica ediyorum}.
- subject: Zararlı haşere
  text: |-
    Dere kenarındaki evlerde sivrisinekten oturulmuyor. Çocukların kolu bacağı yara içinde, marketten aldığımız ilaçlara verdiğimiz para da cabası. Bu zararlı haşereyle vatandaşın tek başına baş etmesi mümkün değil. Geçen yıl haftada bir gelen araç bu yaz hiç görünmedi.
    {dilekce|Mahallemizin düzenli ilaçlama programına alınmasını}, {dilekce|durgun su biriken çukurun da doldurulmasını} istiyoruz. Kolaylıklar dileriz.
- text: |-
    Belediyenizin açtığı fotoğraf yarışmasına üç eserle katıldım, derece alamadım. Buna bir itirazım yok. Ancak fotoğraflarımdan birinin izinsiz olarak takviminizde kullanıldığını, altına da adımla birlikte ev telefonumun yazıldığını gördüm.
    {tazminat|Eserimin izinsiz kullanılmasından doğan zararın ödenmesini} ve {kisisel_veri|takvimin internetteki sürümünden numaramın çıkarılmasını} istiyorum. {bilgi_edinme|Takvimden kaç adet basıldığını da bildiriniz}.
- text: |-
    usta ben çatı katına bi oda ekliycem mimar çizdi her şeyi sisteme yükledi bana da sen başvuruyu yaz dedi yazıyorum {yapi_ruhsati|tadilat ruhsatımı çıkarın} yağmurlar gelmeden başlamam lazım birde bizim binanın önündeki mazgal tıkalı her yağmurda göl oluyo {dilekce|onu da açtırıverin} eksik evrak varsa arayın getiririm
- subject: Araştırma izni değil, veri talebi
  text: |-
    Emekli bir ziraat mühendisi olarak ilimizdeki don olaylarını kendi merakım için kaydediyorum. Defterimde bazı yıllar eksik kaldı. Müdürlüğünüzün bu ölçümleri sakladığını biliyorum.
    {bilgi_edinme|2010-2025 arasında nisan aylarında ölçülen en düşük sıcaklıkları paylaşmanız} mümkün müdür? Ayrıca {bilgi_edinme|istasyonun yerinin bu dönemde değişip değişmediğini de öğrenebilirsem} karşılaştırmam daha sağlıklı olur. Ücreti varsa öderim.
- text: |-
    Kurumunuzda güvenlik amiri kadrosundayım. Kapıdaki bir tartışma nedeniyle verilen aylıktan kesme cezasından sonra, ayrı bir onayla amirlik görevimden de alındım. Bir fiil için iki kez cezalandırılmış oldum. Olayda ziyaretçinin bana saldırdığı hastane raporuyla sabittir.
    Bu durumda {disiplin_itirazi|disiplin cezasının kaldırılmasını}, {itiraz|görevden alma onayının iptalini} ve {dilekce|saldırgana karşı açacağım dava için kurum avukatından hukuki yardım sağlanmasını} arz ederim.
- subject: 6698 sayılı Kanun uyarınca
  text: |-
    Veri sorumlusu olan Başkanlığınıza başvuruyorum. Mezarlık bilgi sisteminizde dedemin yattığı adayı bulabildim, fakat gittiğimde mezarın üzerine hafriyat döküldüğünü gördüm. Taşı da devrilmiş. Kendi verilerimle ilgili bir sorunum yoktur.
    Kanunun ilgili maddeleri gereğince {dilekce|toprak yığınının kaldırılmasını} ve {dilekce|mezarlığa kamyon girişinin engellenmesini} talep ederim.
- text: |-
    Evde sağlık ekibiniz babama sonda takarken yaralanmaya yol açtı, o gece acilde ameliyat gerekti. Olaydan sonra ekip evimize gelmeyi de bıraktı; aradığımızda hizmetten çıkarıldığımız söylendi, yazısı da dün geldi.
    Babamın vasisi olarak {itiraz|hizmetin sonlandırılması kararına itiraz ediyorum}. Bununla beraber {tazminat|özel hastaneye ödemek zorunda kaldığımız 52.000 liranın iadesini talep ediyorum}. Vesayet kararı ektedir.
- text: |-
    hayırlı cumalar dün gece camiden çıkarken yazmıştım çeşme akıyo israf oluyo kapatın diye sabah baktım gelip contasını değiştirmişler bu ne hız maşallah mahalleli de şaşırdı başka bi diyeceğim yok ustalara çay ikram edecektim yetişemedim bi dahaki sefere inşallah allah işinizi rast getirsin
- subject: Okul kayıtları
  text: |-
    Lisenizden 2016'da mezun oldum. Okulun sitesindeki eski bir duyuruda, disiplin kuruluna sevk edilen öğrenciler arasında adım geçiyor. İş görüşmesinde bu sayfa önüme konuldu. O zamanki cezaya itiraz etmek gibi bir niyetim yok, üzerinden on yıl geçti.
    Unutulma hakkım kapsamında {kisisel_veri|adımın o sayfadan silinmesini} ve {kisisel_veri|arama motorlarındaki izinin kaldırılması için bildirim yapılmasını} istiyorum.
- text: |-
    Sosyal Hizmet Merkezimize gelen başvuru sahibi, Belediyenizden aldığı gıda desteğinin kesildiğini beyan etmiştir. Görüşme formuna göre kendisi {itiraz|kesme kararının gözden geçirilmesini} istemekte, {kisisel_veri|hanesi hakkında hangi kurumlardan veri çekildiğini} de merak etmektedir.
    Form, ilgilinin rızası alınarak ekte gönderilmiştir. Gerekli değerlendirmenin yapılmasını ve kendisine ulaşılmasını rica ederim.
- subject: Yüzme havuzu
  text: |-
    Havuzunuza giden iki çocuğumda da aynı hafta göz enfeksiyonu çıktı. Suyun rengi bulanıktı, panodaki ölçüm çizelgesi ise üç haftadır doldurulmamıştı. Diğer velilerden de benzer şeyler duyuyorum.
    {bilgi_edinme|Temmuz ayı klor ve bakteri ölçümlerinin sonuçlarını talep ediyorum}. Çocukları artık göndermeyeceğim için {dilekce|kullanılmayan sekiz seansın ücretinin kartıma iadesini} de istiyorum. İlaç masrafı için bir talebim yok.
- text: |-
    Atölyemin yanındaki istinat duvarı belediyenizce yapılmıştı. Ocak ayındaki yağışta çöktü ve deponun yarısını altına aldı. Sulh hukuk mahkemesine yaptırdığım tespitte duvarda hiç drenaj bırakılmadığı ortaya çıktı. Aradan geçen sürede kimse geçmiş olsun bile demedi.
    Raporda hesaplanan {tazminat|268.000 TL'nin idarenizce tarafıma ödenmesi}, {tazminat|tespit için yaptığım masrafların da buna eklenmesi} gerekmektedir. Gereğini arz ederim.
- subject: Sınav itirazı
  text: |-
    Sınav sonucuma bir itirazım yok, aldığım notu hak ettim. Sınavın yapıldığı koşullara itiraz ediyorum. Salonun hemen dışında iki saat boyunca matkap çalıştı, içerisi de otuz beş dereceydi. Bütünlemeye girecek arkadaşlar aynı şeyi yaşamasın diye {dilekce|sınav saatlerinde tadilata ara verdirilmesini} ve {dilekce|klimaların çalıştırılmasını} öneriyorum.
- text: |-
    selamlar yarı maraton için kayıt yaptırmıştım sakatlandım koşamıycam {dilekce|kaydımı arkadaşıma devreder misiniz} adını formda yazdım bide sponsor firmadan durmadan ayakkabı reklamı geliyo ben öyle bi kutucuk işaretlediğimi hatırlamıyorum {kisisel_veri|bilgilerimi sponsorlarla paylaşmayı kesin} seneye görüşürüz inşallah organizasyon güzel yoksa
- subject: Kantin ihalesi
  text: |-
    Okul kantini ihalesine ustalık belgemle katıldım. İhale, şartnamede aranan belgeye sahip olmayan bir kişiye bırakıldı; itirazımı salonda sözlü olarak dile getirdimse de tutanağa yazılmadı. Sözleşmenin henüz imzalanmadığını öğrendim.
    {ihale_sikayeti|Yeterliği bulunmayan isteklinin ihale dışı bırakılmasını} ve {ihale_sikayeti|ihalenin ikinci en iyi teklif olan şahsım üzerinde bırakılmasını} talep ederim.
- text: |-
    Mahallemizdeki tek bankamatik kaldırıldı, postane de kapandı. Emekliler maaş çekmek için dolmuşla çarşıya iniyor. Bunun doğrudan sizin işiniz olmadığını biliyorum ama sesimizi duyuracak başka kapı yok. Muhtarlığın yanındaki boş köşe bu iş için çok uygun.
    Belediye olarak {dilekce|bankalarla görüşüp buraya bir cihaz konulmasına ön ayak olmanızı} diliyorum. Büyüklerimizin hayır duasını alırsınız.
