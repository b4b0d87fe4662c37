- text: |-
    İlkokulun önündeki kavşakta bu yıl üç kaza yaşandı. Sürücüler yokuştan hızla iniyor, çizgileri silinmiş geçidi fark etmiyor. Okul aile birliği olarak geçen dönem de önlem alınmasını istemiştik; konunun komisyona havale edildiği söylenmişti.
    Başkanlığınızdan;
    1. {dilekce|kavşağa yükseltilmiş yaya geçidi},
    2. {dilekce|giriş ve çıkış saatlerinde bir zabıta görevlisi},
    3. {bilgi_edinme|trafik komisyonunun bu kavşakla ilgili kararının fotokopisini}
    istiyoruz. Çocuklarımız adına teşekkür eder, cevabınızı okul müdürlüğü aracılığıyla bekleriz.
- subject: Ek ders ücretleri
  text: |-
    Meslek yüksekokulunuzda bahar yarıyılı boyunca haftada on saat ikinci öğretim dersi verdim. Puantaj formlarını her ayın sonunda bölüm sekreterliğine teslim ettiğim hâlde nisan ve mayıs ücretleri hesabıma geçmedi. Mutemetlik, formların yeniden imzalanmasını istedi; bunu da yerine getirdim. Görevlendirme yazısı ödemelerin izleyen ay içinde yapılmasını öngörmektedir. {dilekce|İki aylık ek ders ücretimin tahakkuk ettirilerek ödenmesi} için gereğini emir ve müsaadelerinize arz ederim.
- subject: Çocuğumun fotoğrafları
  text: |-
    Yedi yaşındaki oğlum belediyenizin yaz yüzme kursuna katıldı. Kayıt formunda görüntü paylaşımına izin vermediğimi açıkça işaretlemiştim. Buna rağmen fotoğrafı, adıyla birlikte sosyal medya hesabınızda ve tanıtım afişlerinde kullanılmıştır. Kurs da havuz arızası yüzünden iki hafta erken bitirilmiştir.
    Velisi olarak {kisisel_veri|oğluma ait görüntülerin bütün mecralardan kaldırılmasını}, {kisisel_veri|arşivinizdeki kopyaların imha edilmesini} ve {dilekce|yapılmayan derslerin ücretinin iadesini} talep ederim. Aksi takdirde Kurula şikâyette bulunacağım.
- text: |-
    Özel güvenlik hizmeti alımı ihalesinde teklifimiz, geçici teminat mektubunun süresi kısa olduğu gerekçesiyle değerlendirme dışı bırakılmıştır. Şartname, mektubun 30 Eylül 2026'dan önceki bir tarihi taşımamasını istemektedir; sunduğumuz mektup ise süresizdir. Komisyonun, düzenleme tarihini vade sandığı anlaşılmaktadır. Bankanın teyit yazısı ektedir. Şikâyetimizin konusu ve istemimiz şudur: {ihale_sikayeti|Eleme kararından dönülerek tekliflerin yeniden sıralanması}. Alınacak kararın EKAP üzerinden tebliğ edilmesini rica ederiz.
- subject: Bina dosyası
  text: |-
    Müvekkilim, Kavaklı Mahallesi 77 ada 9 parseldeki binada bir daire satın almış, sonradan sığınağın dükkâna çevrildiğini öğrenmiştir. Satıcıya karşı açılacak davada kullanılmak üzere arşivinizde bulunan;
    a) {bilgi_edinme|onaylı mimari projenin},
    b) {bilgi_edinme|yapı ruhsatı ile tadilat ruhsatlarının},
    c) {bilgi_edinme|yapı kullanma izin belgesinin},
    ç) {bilgi_edinme|varsa yapı tatil tutanaklarının}
    birer örneğinin tarafıma verilmesini talep ederim. Bu aşamada idarenizden denetim yapılmasını istemiyoruz. Suret ücretleri büromuzca ödenecektir.
- text: |-
    Acil servisinize 3 Aralık gecesi başvurdum. Sedyenin korkuluğu kırık olduğu için tetkike götürülürken düştüm ve bileğim kırıldı. Berberim; altı hafta boyunca çalışamadım. Olay sırasında yanımda kardeşim de vardı.
    {tazminat|Çalışamadığım sürede uğradığım gelir kaybının karşılanmasını istiyorum}. {bilgi_edinme|Acildeki sedyelerin periyodik bakım formlarının tarafıma gönderilmesi} de ikinci talebimdir. Uzlaşmaya açık olduğumu belirtir, görüşme için mesai saatlerinde aranabileceğimi bilgilerinize sunarım. Raporlarım ve vergi levham ektedir.
- subject: Kayıt dondurma
  text: |-
    Mimarlık bölümü üçüncü sınıf öğrencisiyim. Babamın ağır hastalığı nedeniyle memlekete dönmek ve aile işletmesinin başında durmak zorundayım. Danışmanımla görüştüm; devamsızlıktan kalmamam için dönem başlamadan dilekçe verilmesini önerdi. Okulla ilişiğimin kesilmesini kesinlikle istemiyorum.
    {dilekce|2026 güz yarıyılı için kaydımın dondurulmasını} ve {dilekce|bu dönem için yatırdığım katkı payının geri ödenmesini} saygılarımla arz ederim. Hastane raporu ile dekont ekte sunulmuştur. Karar e-posta adresime bildirilebilir.
- text: |-
    Pazar yerindeki tezgâh tahsisim, üst üste dört hafta gelmediğim gerekçesiyle iptal edilmiştir. O haftalarda hastanede yatıyordum ve raporumu oğlum zabıta amirliğine elden vermişti. Yönetmelik, mazereti olanların tahsisinin korunmasını öngörür. Ailemin tek geçim kaynağı bu tezgâhtır.
    Talebim şudur: {itiraz|İptal kararı kaldırılsın ve eski yerim bana geri verilsin}. Bir de {bilgi_edinme|pazarda bu yıl boşalan yerlerin hangi usulle dağıtıldığını bilmek istiyorum}. Gereğini arz ederim.
- subject: Kat yüksekliği kararına itiraz
  text: |-
    Askıda bulunan 1/1000 ölçekli planda, sokağımızın karşı tarafına altı kat verilirken bizim adamız üç katla sınırlandırılmıştır. İki tarafın zemin yapısı ve yol genişliği aynıdır. Üstelik ön bahçe mesafesi yedi metreye çıkarıldığından küçük parsellere bina sığmamaktadır. Ada malikleri olarak istemlerimiz:
    1. {imar_plani_itirazi|Kat adedinin karşı adayla eşitlenmesi}
    2. {imar_plani_itirazi|Çekme mesafesinin beş metreye indirilmesi}
    3. {imar_plani_itirazi|Zorunlu tevhit öngören plan notunun kaldırılması}
    Gereğini arz ederiz.
- text: |-
    Bakanlığınız taşra teşkilatında veteriner hekim olarak görevliyim. Eş durumu nedeniyle yer değişikliği için aranan üç yıllık hizmet süresini 1 Haziran 2026 itibarıyla doldurdum. Eşim öğretmen olup zorunlu hizmeti devam etmektedir; iki çocuğumuz onun yanındadır.
    {dilekce|Eşimin görev yaptığı Akpınar iline naklen atanmamı} arz ederim. Ayrıca {bilgi_edinme|o ilde unvanıma ait kaç boş kadro bulunduğu bilgisinin verilmesini} de rica ederim. Geçici görevlendirme talebim bulunmamaktadır.
- subject: Aylıktan kesme cezası
  text: |-
    Tarafıma 10.03.2026 günü tebliğ edilen aylıktan kesme cezasına süresi içinde {disiplin_itirazi|itiraz ediyorum}. Gerekçelerim:
    1. Kaybolduğu söylenen dosya zimmetimde değildi.
    2. Soruşturma, olayın öğrenilmesinden dört ay sonra açılmıştır.
    3. Savunmamda kamera kayıtlarının izlenmesini istemiştim; izlenmemiştir.
    4. On dokuz yıllık hizmetimde iki başarı belgem vardır.
    Bu nedenlerle {disiplin_itirazi|cezanın iptalini} ve {disiplin_itirazi|maaşımdan kesilen tutarın geri ödenmesini} kurulunuzdan saygıyla talep ederim.
- text: |-
    Şirketimiz, hastanenizin çamaşırhane işini 31 Mart 2026'da eksiksiz tamamlamıştır. Kabul tutanağı imzalanmış, herhangi bir ceza uygulanmamıştır. Önümüzdeki ay katılacağımız ihalenin şartnamesi benzer iş deneyiminin belgelendirilmesini zorunlu tutmaktadır. Bu sebeple {dilekce|adımıza iş bitirme belgesi düzenlenmesine ihtiyacımız vardır}. Muhasebe kayıtlarımızla karşılaştırmak üzere {bilgi_edinme|iş süresince düzenlenen hakediş raporlarının suretlerini de rica ediyoruz}. Evrak, yetki belgesi ekte bulunan çalışanımıza elden teslim edilebilir. Saygılarımızla.
- subject: Erişim kayıtları
  text: |-
    Boşanma davamız süren eşim, duruşmada psikiyatri polikliniğindeki randevu tarihlerimi tek tek saymıştır. Kendisinin bir akrabası hastanenizde sekreter olarak çalışmaktadır. Ben bu bilgileri kimseyle paylaşmadım. 6698 sayılı Kanun'un 11. maddesine dayanarak aşağıdakilerin tarafıma bildirilmesini istiyorum:
    - {kisisel_veri|Hasta dosyama bu yıl erişen kullanıcılar}
    - {kisisel_veri|Kayıtlarıma her erişimin tarihi ve amacı}
    - {kisisel_veri|Verilerimin aktarıldığı kişi ve kurumlar}
    Cevabın ev adresime gönderilmesini istemiyorum; elden alacağım.
- text: |-
    Belediyenize karşı açtığım davada mahkeme, yıkım kararını iptal etmiş ve 19.400 TL yargılama giderinin bana ödenmesine hükmetmiştir. Karar size iki ay önce tebliğ edildi. Banka hesap bilgilerim ekteki yazıdadır.
    {mahkeme_karari|İlamda yazılı tutarın hesabıma yatırılmasını} ve {mahkeme_karari|iptal hükmü gereğince binadaki mührün sökülmesini} talep ederim. Bu vesileyle {dilekce|sokağımızdan kaldırılan çöp konteynerinin yerine konulmasını} da rica ederim. İcra takibi başlatmayı arzu etmiyorum.
- subject: Güneş enerjili sera tesisi
  text: |-
    Kooperatifimiz, mülkiyetindeki 214 parselde ürün paketleme binası inşa edecektir. Tarım dışı kullanım izni 6 Şubat 2026'da alınmış, hibe sözleşmesi imzalanmıştır. Hibe sözleşmesi ruhsatın ilk ödeme talebinden önce ibraz edilmesini öngörmektedir. Dosyamızda şunlar bulunmaktadır:
    1. Güncel tapu kaydı
    2. Mimari ve statik projeler
    3. Zemin etüt raporu
    4. Şantiye şefi sözleşmesi
    {yapi_ruhsati|Paketleme binası için yapı ruhsatının tanzim edilmesini} saygılarımızla arz ederiz.
- text: |-
    Yurt yemekhanesinde 16 Nisan akşamı verilen tavuktan sonra kırka yakın öğrenci rahatsızlandık. Ben geceyi özel bir klinikte serumla geçirdim. Yönetim ertesi gün numune alındığını duyurdu, fakat sonuç açıklanmadı.
    Rektörlüğünüzden {dilekce|mutfağın bağımsız bir ekipçe denetlenmesini}, {bilgi_edinme|numunelere ait laboratuvar raporunun benimle paylaşılmasını} ve {tazminat|bu yüzden ödemek zorunda kaldığım 6.300 liralık tedavi masrafının tazminini} talep ediyorum. Başvurumun yurt yönetimine adım verilmeden iletilmesini rica ederim.
- subject: Ağaç budama
  text: |-
    Apartmanımızın önündeki kaldırımda bulunan iki kavak ağacı çatı hizasını aşmış, dalları elektrik tellerine değmeye başlamıştır. Son fırtınada kopan bir dal şans eseri boş kaldırıma düştü. Ağaçlar kamuya ait olduğundan kendimiz müdahale edemiyoruz. Kesilmelerini asla istemiyoruz; yazın tek gölgemiz onlar. Kat malikleri olarak dileğimiz {dilekce|tehlike yaratan dalların kış gelmeden budanmasıdır}. Çalışma günü önceden haber verilirse araçlarımızı sokaktan çekeriz. Saygılarımızla bilgilerinize sunarız.
- text: |-
    Araştırma görevlisi alımında ön değerlendirmede elendiğimi ilan edilen listeden öğrendim. Gerekçe olarak lisans alanımın uygun olmadığı gösterilmiş; oysa bölümüm ilandaki bölümle eşdeğer kabul edilmektedir. Aynı listede kimlik numaram da gizlenmeden yayımlanmıştır.
    Talep 1: {itiraz|Eleme işleminin geri alınarak giriş sınavına kabul edilmem}.
    Talep 2: {kisisel_veri|Yayımlanan listede kimlik numaramın maskelenmesi}.
    Sınav 21 Aralık 2026'da yapılacağından cevabın bu tarihten önce verilmesini rica ederim. Eşdeğerlik kararı ektedir.
- subject: Denetim verileri
  text: |-
    Odamız, ildeki iş kazalarına ilişkin yıllık bir değerlendirme yayımlamaktadır. Önceki yıl da benzer verilerin gönderilmesini istemiş ve Bakanlığınızdan ayrıntılı bir yanıt almıştık; bunun için teşekkür ederiz. Bu yılki çalışmamız için gereken, {bilgi_edinme|ilimizdeki şantiyelerde yapılan teftişlerin aylara göre sayısıdır}. Bunun yanında {bilgi_edinme|kaç iş yerinde işin durdurulduğunun bildirilmesini} de rica ederiz. Firma unvanlarının açıklanmasına gerek yoktur. Veriler yalnızca kaynak gösterilerek kullanılacaktır.
- text: |-
    Zemin katı dükkân, üst katları konut olan binamın inşaatı bitmiş, yapı denetim kuruluşu uygunluk raporunu vermiştir. Vergi dairesi ve sosyal güvenlik yazıları ektedir. Elektrik şirketi kalıcı abonelik için iskân belgesinin getirilmesini istiyor.
    Bu nedenle;
    - {yapi_kullanma_izni|binanın tamamı için yapı kullanma izni},
    - {dilekce|bağımsız bölümler için numarataj belgesi},
    - {dilekce|giriş önüne engelli rampası}
    talep ediyorum. İnceleme sırasında binada hazır bulunacağım. Gereğini arz ederim.
- subject: Refakatçi koşulları
  text: |-
    Kızım üç haftadır çocuk hematoloji servisinizde yatmaktadır. Hekim ve hemşirelerin ilgisinden son derece memnunuz. Ne var ki odalardaki refakatçi koltuklarının çoğu kırık, anneler geceyi sandalyede geçiriyor. Katta sıcak su da akşam sekizden sonra akmıyor.
    Servisteki aileler adına {dilekce|koltukların yenilenmesini} ve {dilekce|sıcak suyun gün boyu verilmesini} rica ediyorum. Özel odaya alınmak gibi bir beklentimiz yok. Değerlendirmenizin sonucunu servis sorumlusu aracılığıyla iletebilirsiniz.
- text: |-
    Kiracısı olduğumuz belediye çay bahçesinin işletme ruhsatı, savunmamız alınmadan 2 Temmuz 2026'da iptal edilmiştir. Dayanak gösterilen baca eksikliği haziranda giderilmişti. Mühürleme sırasında ekipleriniz dolapların elektriğini kestiğinden içindeki bütün ürünler bozulmuştur.
    Müvekkil şirket adına {itiraz|ruhsat iptaline dair işlemin geri alınmasını}, {tazminat|bozulan ürünlerin bedeli olan 91.000 TL'nin ödenmesini} ve {bilgi_edinme|denetim tutanağı ile eklerinin onaylı örneklerinin verilmesini} talep ederim. Yasal haklarımız saklıdır.
- subject: Sınav notu
  text: |-
    İstatistik dersinin final sınavından 38 aldığım ilan edildi. Sınavdan sonra paylaşılan çözümlerle karşılaştırdığımda en az yetmiş beklemekteydim. İkinci cevap kâğıdımın gözden kaçmış olabileceğini düşünüyorum. Yönetmelik, maddi hata başvurularının beş iş günü içinde yapılmasını öngördüğünden süresinde başvuruyorum. Yeni bir sınav hakkı istemiyorum. {itiraz|Kâğıdımın maddi hata yönünden yeniden incelenmesini} ve {itiraz|notumun buna göre düzeltilmesini} arz ederim. Sonucun tarafıma duyurulmasını dilerim.
- text: |-
    Deremizin rengi, yukarıdaki mermer atölyeleri açıldığından beri süt beyazına döndü. Bahçelerimizi bu suyla suluyoruz. Gözlemlerimiz şunlardır:
    1. Atık su özellikle geceleri bırakılmaktadır.
    2. Çöktürme havuzları kullanılmamaktadır.
    3. Temmuzda toplu balık ölümü yaşanmıştır.
    Bakanlığınızdan {dilekce|atölyelerin habersiz denetlenmesini bekliyoruz}. Ayrıca {bilgi_edinme|bu işletmelerin çevre izni bulunup bulunmadığını} ve {bilgi_edinme|dereden daha önce alınan numunelerin sonuçlarını öğrenmek istiyoruz}. Yanıt muhtarlığa gönderilebilir. Saygılarımızla.
- subject: Fırtınada devrilen direk
  text: |-
    Sigortalımıza ait araç, 7 Ocak 2026'da belediyenizin çürümüş aydınlatma direğinin devrilmesiyle hasar görmüştür. Şirketimiz kasko poliçesi kapsamında ödeme yaparak sigortalının haklarına halef olmuştur. Ekspertiz raporu direğin tabanındaki korozyonu açıkça göstermektedir. Kanun, dava açılmadan önce idareye başvurulmasını gerektirdiğinden işbu yazı kaleme alınmıştır. {tazminat|Ödediğimiz 213.500 TL'nin ödeme tarihinden işleyecek faiziyle birlikte şirketimize rücuen ödenmesini} talep ederiz. Yazışmalarda hasar dosya numarasının belirtilmesi rica olunur.
- text: |-
    Personel giriş çıkışlarının parmak iziyle izlenmesine nisan ayında başlandı. Kart kullanma isteğim sözlü olarak geri çevrildi. Sistemi kuran firmanın kayıtlara uzaktan ulaşabildiği konuşuluyor. Makamınızdan talep ettiklerim aşağıda sıralanmıştır:
    a) {kisisel_veri|Parmak izi şablonumun silinmesi}
    b) {kisisel_veri|Verilerimin yurt dışına aktarılıp aktarılmadığı bilgisi}
    c) {bilgi_edinme|Firmayla yapılan hizmet sözleşmesinin örneği}
    ç) {dilekce|Adıma bir personel giriş kartı}
    Mesai takibinden muaf tutulmayı istemediğimi özellikle belirtir, gereğini arz ederim.
- subject: İhalenin iptali kararına karşı
  text: |-
    Kampüs ısı merkezi yenileme ihalesinde en düşük geçerli teklifi firmamız vermişken, ihale rekabet oluşmadığı gerekçesiyle iptal edilmiştir. Oysa yedi firma doküman almış, dördü geçerli teklif sunmuştur. Fiyatımız yaklaşık maliyetin yüzde on iki altındadır. Kanun, takdir yetkisinin gerekçeli kullanılmasını aramaktadır. İstekli sıfatıyla {ihale_sikayeti|iptal kararını şikâyet ediyor}, {ihale_sikayeti|bu kararın geri alınarak ihalenin kaldığı yerden sürdürülmesini talep ediyoruz}. İmza sirkülerimiz ektedir.
- text: |-
    Tekerlekli sandalye kullanıyorum ve her gün çarşı durağından otobüse biniyorum. Araçların çoğunda rampa ya bozuk ya da şoför açmak istemiyor. Geçen salı yağmur altında üç otobüs beni almadan geçti. Mevzuat toplu taşımanın erişilebilir olmasını yıllardır zorunlu kılıyor.
    {dilekce|Arızalı rampaların tamir ettirilmesi} ve {dilekce|şoförlerin bu konuda uyarılması} gerekiyor. {bilgi_edinme|Filonuzdaki araçlardan kaçının erişilebilirlik belgesi olduğunu da bildirir misiniz}? Özür yazısı beklemiyorum. Saygılarımla.
- subject: Derece ve kademe
  text: |-
    Kurumunuza 2 Şubat 2026'da memur olarak atandım. Daha önce dört yıl sözleşmeli statüde çalışmış, askerliğimi de yedek subay olarak yapmıştım. Haziranda tezli yüksek lisansımı tamamladım. İlgili belgeler ektedir.
    1. {dilekce|Sözleşmeli hizmet sürelerimin},
    2. {dilekce|Askerlikte geçen süremin},
    3. {dilekce|Yüksek lisans öğrenimimin}
    kazanılmış hak aylığımda değerlendirilmesini arz ederim. Kanun, lisansüstü öğrenim için bir kademe verilmesini öngörmektedir. Onayın bir örneğiyle sonuçtan haberdar edilmeyi dilerim.
- text: |-
    Derneğimizin spor tesisi, askıya çıkan kıyı düzenleme planında rekreasyon alanı içinde bırakılmış ve yapı hakkı tümüyle kaldırılmıştır. Tesiste iki yüz çocuk ücretsiz yelken eğitimi almaktadır. Hazırlık toplantısında görüşümüzün alınmasını istemiş, davet edilmemiştik.
    {imar_plani_itirazi|Alanın planda spor tesisi olarak işlenmesi yönündeki itirazımızın kabulünü} dileriz. Ek olarak {bilgi_edinme|plan için kurumlardan alınan görüş yazılarının} ve {bilgi_edinme|imar komisyonu raporunun örneklerini} talep ederiz. Saygılarımızla.
- subject: Fatura itirazı
  text: |-
    Hastanenizde trafik kazası sonrasında gördüğüm tedavi için adıma 24.750 TL borç çıkarıldığını 9 Haziran tarihli yazınızla öğrendim. Mevzuat, trafik kazalarına bağlı tedavi giderlerinin kazazededen değil sosyal güvenlik kurumundan alınmasını öngörmektedir. Kaydımın yanlışlıkla ücretli hasta olarak açıldığı anlaşılıyor. Kaza tespit tutanağını ekliyorum. Taksitlendirme talep etmiyorum, çünkü böyle bir borcum yok. İstediğim {itiraz|adıma yapılan borç tahakkukunun iptal edilmesidir}. Gereğini arz ederim.
- text: |-
    Mahalle muhtarı olarak sakinlerin aylık toplantıda dile getirdiği konuları iletiyorum. Doğal gaz kazısından sonra yollar eski hâline getirilmemiştir; oysa protokol, kaplamanın on beş günde yenilenmesini öngörmektedir.
    Yapılmasını istediğimiz işler:
    - {dilekce|Okul yoluna asfalt yama}
    - {dilekce|Cami önüne kapalı durak}
    Gönderilmesini istediğimiz belgeler:
    - {bilgi_edinme|Gaz şirketiyle imzalanan protokol}
    - {bilgi_edinme|2026 yılı yol yapım programı}
    Gelecek toplantıda halka açıklama yapacağımdan yazılı cevap rica ederim.
- subject: Mezun bilgi sistemi
  text: |-
    Üniversitenizden sekiz yıl önce mezun oldum. Mahkeme kararıyla soyadımı değiştirdiğim hâlde mezun portalında hâlâ eski soyadım görünüyor; üstelik iş yerim ve telefonum herkese açık durumda. Portal yöneticisine nisanda yazıp güncellenmesini istemiştim, yanıt gelmedi. Üyeliğimin tamamen kapatılmasını istemiyorum. {kisisel_veri|Soyadı kaydımın güncellenmesi} ve {kisisel_veri|iletişim bilgilerimin başkalarının erişimine kapatılması} benim için yeterlidir. Kimlik fotokopim ektedir. İşlem tamamlanınca kısa bir bilgi verilmesini rica ederim.
- text: |-
    Müteahhidi olduğumuz 640 ada 5 parseldeki riskli yapı yıkılmış, arsa boş olarak teslim alınmıştır. Maliklerle yapılan sözleşme, dairelerin on sekiz ayda teslim edilmesini öngörmektedir. Yeni binanın projeleri elektronik sisteme yüklenmiştir.
    Başkanlığınızdan {yapi_ruhsati|yeni yapı ruhsatının firmamız adına düzenlenmesini} talep ediyoruz. Ayrıca {bilgi_edinme|sokaktan geçen kanalizasyon hattının kot bilgilerini gösteren paftanın verilmesini} ve {dilekce|yıkım için yatırdığımız nakit teminatın çözülmesini} arz ederiz. Saygılarımızla.
- subject: Köpek saldırısı
  text: |-
    On bir yaşındaki kızım 5 Ekim 2026 sabahı okula giderken belediye küpeli köpeklerin saldırısına uğramış, bacağına on dört dikiş atılmıştır. Aynı sürü için mahalleli daha önce beş kez başvurup önlem alınmasını istemişti. Kızım hâlâ tek başına sokağa çıkamıyor ve psikolog desteği alıyor.
    Velayeten, {tazminat|tedavi ve terapi giderleri için 40.000 TL maddi}, {tazminat|yaşadığı korku ve acı için 150.000 TL manevi tazminat ödenmesini} talep ederim. Belgeler ektedir.
- text: |-
    Döner sermaye ek ödemem son üç aydır aynı klinikteki meslektaşlarımın yarısı kadar yatmaktadır. İzin veya rapor kullanmadım. Faturalama birimi, yaptığım işlemlerin bir kısmının sisteme başka kodla girildiğini söyledi. {dilekce|Eksik hesaplanan tutarın ilk bordroya eklenmesini} arz ederim. Dağıtımın esaslarını görebilmek için {bilgi_edinme|komisyonun ocak, şubat ve mart aylarına ait kararlarının birer suretini de talep ediyorum}. Diğer hekimlerin bordrolarının gösterilmesini istemiyorum. Bilgilerinize sunarım.
- subject: İlam gereği ödeme
  text: |-
    Müvekkiller lehine verilen tam yargı kararı istinaf incelemesinden geçerek kesinleşmiştir. Kanun, hükmedilen paranın yazılı bildirimden itibaren otuz gün içinde yatırılmasını öngörür. İşbu dilekçe hesap bildirimi yerine geçmektedir. Aşağıdaki kalemlerin ekte gösterilen hesaba ödenmesini talep ederim:
    1. {mahkeme_karari|Hüküm altına alınan 420.000 TL tazminat}
    2. {mahkeme_karari|Başvuru tarihinden itibaren işlemiş yasal faiz}
    3. {mahkeme_karari|Kararda yazılı yargılama giderleri ve vekâlet ücreti}
    Ödeme yapıldığında büromuza bilgi verilmesini rica ederim.
- text: |-
    Evde bakım yardımım, hane gelirinin sınırı aştığı gerekçesiyle ağustosta durduruldu. Kayıtlarınızda üç yıl önce evlenip ayrılan oğlum hâlâ bizimle yaşıyor görünüyormuş. Ayrıca benim adıma hiç sahip olmadığım bir kamyonet yazılmış. Yerleşim yeri belgelerini ekliyorum.
    {itiraz|Yardımın durdurulması kararından dönülmesini}, {itiraz|ödenmeyen ayların topluca yatırılmasını} ve {kisisel_veri|sisteminizde hakkımda tutulan yanlış araç bilgisinin silinmesini} istiyorum. Okumam zayıf olduğundan sonucun telefonla da söylenmesini rica ederim.
- subject: Salon tahsisi
  text: |-
    Tiyatro topluluğumuz bir yıldır hazırladığı oyunu 14 Mayıs 2026 akşamı sahnelemeyi planlamaktadır. Gösterim ücretsiz olacak, akademik danışmanımız etkinlik boyunca salonda bulunacaktır. Topluluklar yönergesi başvuruların bir ay önceden yapılmasını istemektedir. Maddi destek talebimiz yoktur. O akşam için {dilekce|kültür merkezindeki büyük salonun topluluğumuza ayrılmasını} ve {dilekce|bir ışık teknisyeninin görevlendirilmesini} arz ederiz. Salon temiz ve eksiksiz teslim edilecektir. Oyun metni ile görevli listesi ektedir.
- text: |-
    Okul servisi kiralama ihalesinin ilanında, isteklilerin en az kırk aracı kendi malı olarak göstermesi istenmektedir. İşin tamamı yirmi iki araçla yürütülecektir. Bu koşul bizim gibi yerel kooperatifleri dışarıda bırakmaktadır.
    {ihale_sikayeti|Kendi malı olma şartının ilandan çıkarılmasını}, {ihale_sikayeti|bu yapılamıyorsa ihalenin iptalini} istiyoruz. Bunun dışında {bilgi_edinme|son üç yılda taşıma işlerini hangi firmaların ne bedelle aldığının tarafımıza bildirilmesini} talep ediyoruz. Gereği arz olunur.
- subject: Atama istatistikleri
  text: |-
    Diyetisyenlik bölümü mezunuyum ve iki yıldır atama bekliyorum. Tercih kılavuzlarında açılan kadrolar her dönem azalırken hastanelerde ihtiyaç olduğu söyleniyor. Bu dilekçeyle atanmamı talep etmiyorum; sınava yeniden hazırlanıp hazırlanmayacağıma karar vermeye çalışıyorum. Öğrenmek istediğim, {bilgi_edinme|Bakanlığınıza bağlı tesislerde hâlen kaç diyetisyenin çalıştığıdır}. Kayıtlarınızda varsa {bilgi_edinme|bu yıl emeklilik ve istifa nedeniyle boşalan kadro sayısı da bana lazım}. Zaman ayırdığınız için teşekkür ederim.
- text: |-
    Hakkımda verilen kademe ilerlemesinin durdurulması cezası, kapalı bir yazışma grubundaki sözlerime dayandırılmıştır. Mesajlar bağlamından koparılmış, sözlü savunma isteğim karşılanmamıştır. Karar yazısı da sağlık bilgilerimi içerdiği hâlde bütün birimlere dağıtılmıştır.
    Yüksek disiplin kurulundan {disiplin_itirazi|cezanın bozulmasını} diliyorum. İdareden ise {kisisel_veri|sağlık verilerimin hangi birim ve kişilere iletildiğinin açıklanmasını} ve {bilgi_edinme|soruşturma raporunun tam bir örneğinin verilmesini} talep ediyorum. Tebligatın avukatıma yapılmasını rica ederim.
- subject: Metruk bina
  text: |-
    Evimin bitişiğindeki kerpiç yapı sahipleri öldükten sonra terk edilmiş, çatısı geçen kış çökmüştür. Geceleri içeride ateş yakılıyor, sokak tarafındaki duvar da gün geçtikçe eğiliyor. İmar Kanunu, tehlike arz eden yapıların sahibince, olmazsa belediyece ortadan kaldırılmasını öngörmektedir. Mirasçılara ulaşmaya çalıştım, başaramadım. Sizden ricam {dilekce|yapının çevresinin derhâl güvenlik şeridine alınması}, ardından da {dilekce|yıkımının gerçekleştirilmesidir}. Fotoğrafları ekliyor, neticeden bilgi verilmesini bekliyorum.
- text: |-
    Değişim programıyla gittiğim üniversiteden şubatta döndüm. Öğrenim anlaşmam, orada aldığım beş dersin tamamının tanınmasını öngörüyordu; ancak dersler hâlâ transkriptime işlenmedi. Hibemin son dilimi de yatmadı.
    Uluslararası ilişkiler ofisinden;
    1) {dilekce|ders intibakımın tamamlanmasını},
    2) {dilekce|kalan yüzde yirmilik hibenin ödenmesini},
    3) {bilgi_edinme|bu yıl üniversiteye ayrılan toplam hibe tutarını ve fakültelere dağılımını}
    talep ediyorum. Katılım belgemi ve nihai raporumu süresinde teslim ettiğimi hatırlatır, saygılar sunarım.
- subject: Kısmi kullanma izni
  text: |-
    Fabrika yerleşkemizde ruhsata bağlanan üç yapıdan üretim holü tamamlanmış olup idari bina ile deponun inşaatı sürmektedir. Holün yangın, elektrik ve atık su sistemleri diğer yapılardan bağımsız çalışmaktadır. Alıcımızla yaptığımız anlaşma ilk sevkiyatın kasımda yapılmasını gerektirmektedir. Diğer iki yapı için şimdilik bir istemimiz yoktur. Talebimiz {yapi_kullanma_izni|yalnızca üretim holü için kısmi iskân belgesi düzenlenmesidir}. Fenni mesul raporları ekte takdim edilmiştir. Bilgilerinize arz ederiz.
- text: |-
    Kampüs otoparkında duran aracımın üzerine 28 Mart'ta otomatik bariyer indi; tavan ve ön cam zarar gördü. Güvenlik görevlisi sensörün günlerdir bozuk olduğunu söyledi. Aynı hafta, bariyere çarptığım gerekçesiyle araç giriş iznim iptal edildi.
    Hem {tazminat|ekli faturadaki onarım masrafının üniversitece üstlenilmesini} hem de {itiraz|giriş iznimin iptaline ilişkin kararın kaldırılmasını} talep ediyorum. Olayın tanığı olan iki öğretim elemanının yazılı beyanı ektedir. Gereğini arz ederim.
- subject: İlaç raporu
  text: |-
    Kronik böbrek hastasıyım ve ilaç raporumun süresi 30 Kasım 2026'da doluyor. Nefroloji polikliniğine altı haftadır randevu bulamıyorum; sistem her sabah birkaç dakikada kapanıyor. Eczanem, yeni rapor getirilmesini istiyor, aksi hâlde ilacı ücretli verecek. Başka bir ile sevk edilmek istemiyorum, yolculuğa dayanamam. {dilekce|Raporum bitmeden bana bir muayene günü verilmesine acilen ihtiyacım var}. Gündüz saatlerinde kızımın telefonundan bana ulaşabilirsiniz. Anlayışınız için teşekkür ederim.
- text: |-
    Vefat eden babamdan kalan dükkânın ilan ve reklam vergisi borçları için bize yazı geldi. Dükkân beş yıldır kapalı olduğundan borcun nereden doğduğunu anlayamadık. Şimdilik ödemeye itiraz etmiyor, önce dosyayı görmek istiyoruz diye vezneye de söylemiştik. Mirasçılar olarak;
    - {bilgi_edinme|yıllara göre tahakkuk dökümünü},
    - {bilgi_edinme|yoklama fişlerini},
    - {bilgi_edinme|önceki tebligatlara ait alındıları}
    rica ediyoruz. Veraset ilamı ektedir. Belgelerin taranarak gönderilmesi bizim için yeterli olacaktır.
- subject: Plan ve ruhsat işlemleri
  text: |-
    Müvekkilin Ilıca Mahallesi'nde iki taşınmazı bulunmaktadır. Bunlardan 19 parsel, 11 Mayıs 2026'da askıya çıkan planda herhangi bir ihtiyaç analizi yapılmadan okul alanına ayrılmıştır. Değişiklikten etkilenmeyen 23 parsele ait konut projeleri ise tamamlanmış olup ektedir.
    Sonuç ve istem: {imar_plani_itirazi|19 parsele getirilen okul alanı kararının itirazen kaldırılması}; {yapi_ruhsati|23 parsel için müvekkil adına yapı ruhsatı verilmesi}. Her iki konuda ayrı ayrı cevap yazılmasını vekâleten rica ederim.
- text: |-
    Kurum lojmanında oturuyorum. Üst kattan sızan su nedeniyle banyo tavanı kabardı, elektrik tesisatı iki kez kısa devre yaptı. Yönetmelik esaslı onarımların idarece karşılanmasını öngördüğü için kendim usta çağırmadım. {dilekce|Tesisatın ve tavanın onarılmasını arz ederim}. Öte yandan daha büyük bir daireye geçmeyi düşündüğümden {bilgi_edinme|bu yılki lojman puan sıralaması ile boş konutların listesini edinmek istiyorum}. Şu an için tahsis değişikliği talebinde bulunmuyorum.
