- subject: Rampa
  text: |-
    Merhaba, ikiz bebek arabasıyla sağlık ocağına gidebilmek için her gün dört kaldırımdan inip çıkıyorum. Hiçbirinde rampa yok, olan tek yere de direk dikmişsiniz. Bir gün siz itmeyi dener misiniz? Ben yine idare ediyorum da alt komşum yürüteçle evden çıkamıyor. {dilekce|Okul caddesindeki köşeler alçaltılırsa} mahallece rahat edeceğiz. Yerleri krokide işaretledim.
- text: |-
    Sayın başkanlık, gazetede belediye heyetinin nisanda Japonya'ya gittiğini okudum. Gitsinler, görsünler, karşı değilim. Yalnız bize kaldırım için para yok denmişti. {bilgi_edinme|Bu geziye kaç kişi katılmış}, {bilgi_edinme|uçak, otel, harcırah derken kaça patlamış}? Dönüşte bir rapor yazılmıştır herhâlde, {bilgi_edinme|onu da okumak isterim}. Emekli bir hemşehriniz olarak saygılar sunarım.
- text: |-
    Sitenizde borç sorgulama kısmına yalnız adımı yazınca açık adresim ve evimin değeri çıkıyor. Şifre bile sormuyor. Hırsıza davetiye değil mi bu? {kisisel_veri|Benim bilgilerimi herkesin görmesine kapatın}.
- subject: Askerlik
  text: |-
    Hocam, yüksek lisansa şubatta kaydoldum ama askerlik şubesinde öğrenci görünmüyorum. Dün otelde kimlik kontrolünde yoklama kaçağı çıktım, rezil oldum. Şube okulun bildirmediğini söylüyor. On beş gün içinde halletmem gerekiyormuş. {dilekce|Tecil yazımı şubeye gönderebilir misiniz}? {dilekce|Bana da kayıtlı olduğumu gösteren bir kâğıt verin} ki yolda yine çevirirlerse göstereyim.
- text: |-
    Bildirim türü: Şikâyet / İstek / Bilgi
    Seçiminiz: Bilgi
    Yaşadığınız durumu yazar mısınız? Apartmanın önüne koyduğunuz cam kumbarası ağzına kadar doldu, millet şişeleri yanına diziyor. Dün bir kedi patisini kesti. 3 ve 10 Haziran'da da yazmıştım. {dilekce|Boşaltılması lazım}, {dilekce|kırıkların da süpürülmesi}.
    Sizi arayabilir miyiz? Hayır, mesaj atın.
- text: |-
    İki yıldır kiraladığım hobi bahçesinin sözleşmesini bakımsız diye feshetmişsiniz. Ekli fotoğraflara bakın, domatesler adam boyu. Bakımsız olan 41 numara, benimki 14. Emeklinin bir tek bu keyfi var, onu da mı çok gördünüz? {itiraz|Yanlışlıkla yapılan bu fesihten vazgeçilsin}. Merakımdan soruyorum, {bilgi_edinme|bahçelerden yılda toplam ne kadar kira topluyorsunuz}? Zira {dilekce|ortak musluk üç aydır bozuk}.
- subject: Sığınak
  text: |-
    Mimarlık öğrencisiyim, stüdyo projemiz eski hal binasının dönüşümü. Dışarıdan ölçü aldık ama çatı makaslarını çözemedik. {bilgi_edinme|Binanın özgün çizimleri arşivinizden çıkarsa bize taratıp yollar mısınız}? Jürimiz 22 Mayıs'ta. Ticari bir kullanım olmayacak, isterseniz taahhüt imzalarız. Bir de {dilekce|içeriyi gezebilmemiz için kapıyı bir saatliğine açtırsanız} dünyalar bizim olur.
- text: |-
    Kapımın önüne iki senedir plakasız bir minibüs terk edilmiş. İçinde geceleri birileri yatıyor, ateş yakıyor. Polis belediyeye, belediye polise yolluyor. Top muyum ben? {dilekce|Kaldırtın artık şunu}.
- text: |-
    Değerli hocalarım, mezuniyet töreninde tekerlekli sandalyedeki babam için en öne yer ayırmışsınız. Ben istemeye çekinmiştim, arkadaşlarım haber vermiş. Babam yol boyu bunu anlattı. Dört yıl boyunca sizden belge istedim, not düzeltme istedim, ek süre istedim; bu sefer hiçbir şey istemiyorum. Yalnızca teşekkür etmek için yazdım. Sevgiler.
- subject: Hal fiyatları
  text: |-
    Biz domatesi tarlada dört liraya veriyoruz, şehirde kırk lira. Aradaki kimin cebine giriyor? Kooperatif olarak genel kurulda üyelere bir sunum yapacağız. Bunun için {bilgi_edinme|toptancı halinde haziran ve temmuzda oluşan günlük fiyatlar} ile {bilgi_edinme|faal komisyoncuların sayısı gerekiyor}. Toplantı 16 Ağustos'ta, ondan önce elimizde olursa iyi olur. Kolaylıklar dileriz.
- text: |-
    Ben şeker hastasıyım. Evde sağlık ekibiniz ayağımdaki yaraya haftada iki pansuman yapıyordu, on gündür uğramadılar. Yara akmaya başladı. Hanım da yaşlı, beceremiyor. {dilekce|Bir daha ne gün gelecekler}? Bir de gelen hemşire yaramın resmini kendi telefonuyla çekmişti. Kötü niyet aramam ama {kisisel_veri|o resimlerimin nerede kullanıldığını bilmek isterim}. Hepinize sağlık dilerim.
- text: |-
    Yol genişletmesinde kepçeniz sınırı geçip sekiz zeytin ağacımı kökünden söktü. Kamulaştırma yok, haber yok. O ağaçları dedem dikmişti, her biri yılda kırk kilo verirdi. Kimin malını kime sormadan söküyorsunuz? {tazminat|Ağaçlarımın değeri bilirkişiye biçtirilip bana ödensin}. {dilekce|Tarlanın girişine yığdığınız moloz da oradan alınsın}, traktör giremiyor. Yoksa avukata vereceğim.
- subject: Rehber öğretmen
  text: |-
    Eğitim sendikasının bülteni için yazıyorum. {bilgi_edinme|İlçede hiç rehber öğretmeni olmayan kaç okul var}? {bilgi_edinme|Bir rehber öğretmene ortalama kaç öğrenci düşüyor}? Güncel rakam yoksa geçen dönemki de olur.
- text: |-
    Merhaba, on gün önce sokakta bulduğum bacağı kırık tekiri ekibinize teslim etmiştim, tedavi edilip geri getirileceği söylenmişti. Fişin numarası 0932. O günden beri aklım onda. {dilekce|Başvurumun akıbetini öğrenebilir miyim}? İyileştiyse sokağa dönmesin, {dilekce|sahiplenme işlemini benim adıma başlatın}. Taşıma kutum hazır, mesai saatinde istediğiniz zaman gelirim.
- text: |-
    Sınava girerken nüfus cüzdanımın fotokopisini almışlardı. Geçen gün okulun karşısındaki kırtasiyede müsvedde diye verilen kâğıdın arkasından kendi kimliğim çıktı! Şaka gibi. Başka kaç kişinin elinde dolaşıyor kim bilir? {kisisel_veri|Evrakımın oraya nasıl gittiğinin açıklamasını bekliyorum}. {kisisel_veri|Sizde kalan kopyalarım usulünce yok edilsin}. Kâğıdı delil olarak saklıyorum.
- subject: Pazar sonrası
  text: |-
    Cuma pazarı kalktıktan sonra sokak ertesi öğlene kadar balık suyu ve çürük sebze içinde kalıyor. Sıcakta kokuyu siz düşünün. Pazarın kaldırılmasını istemiyoruz, biz de oradan alışveriş ediyoruz. İsteğimiz yalnızca şu: {dilekce|tezgâhlar toplanınca aynı akşam yol yıkansın}. Yukarı mahallede böyle yapılıyormuş, bizim ne eksiğimiz var? Apartman sakinleri adına saygılarımla.
- text: |-
    İyi günler, üç senedir yaz okulu ücreti katlanarak artıyor, kredi başına 480 lira olmuş. Öğrenci temsilcisi olarak arkadaşlara verecek cevabım yok. {bilgi_edinme|Ücreti belirleyen yönetim kurulu kararını iletirseniz} en azından dayanağını anlatabilirim. {bilgi_edinme|Geçen yaz toplanan paranın nerelere harcandığı da merak ettiğimiz bir konu}. İndirim talebimizi ileride ayrıca yazacağız, bu mesajın konusu o değil.
- text: |-
    Düğün için salonunuza 5 bin lira kapora vermiştik, tadilat var diye tarihi siz iptal ettiniz. Düğün oldu bitti, para ortada yok. {dilekce|Kaporamız ne zaman geri yatacak}?
- subject: Tayin
  text: |-
    Eşim başka ilde polis, ben burada iki küçük çocukla ebeyim. Eş durumu isteğim hizmet gereği denilerek geri çevrildi, oysa aynı ay birimimize iki yeni ebe geldi. Çocuklar babasını ekrandan tanıyor. Aile birliği kâğıt üstünde mi kalacak? {itiraz|Ret yazınızı bir kez daha gözden geçirip kaldırmanızı diliyorum}. {dilekce|Kalan on iki günlük iznimi de temmuzda kullanayım}, uygun görürseniz.
- text: |-
    Çocukluğumuzun yazlık sinemasının yerine otel yapılıyor. Tabelada dört kat yazıyor, ben altıncı katın kalıbını sayıyorum. Belki ben yanlış biliyorumdur. {bilgi_edinme|Bu inşaata kaç kat için ruhsat verdiğinizi söyler misiniz}? {bilgi_edinme|Sonradan bir plan değişikliği yapıldıysa tarihini ve numarasını da not edin lütfen}. Müteahhitle bir alıp veremediğim yok, karşı apartmanda oturuyorum.
- text: |-
    Sayın yetkililer, {dilekce|mahallemizdeki caminin hoparlörü o kadar açık ki camlar zangırdıyor, bebek her sabah sıçrayarak uyanıyor}. Ezandan rahatsız değiliz, yanlış anlaşılmasın. Cihaz geçen ay yenilendi ve tam bizim kata çevrildi. Görevliye söyledik, ayarını ben bilmem dedi. Biz kime gidelim? Komşularla aramız bozulmasın diye adımızın saklı kalmasını rica ederiz.
- subject: Üyelik
  text: |-
    Havuz üyeliğim bitti, yenilemeyeceğim. Kayıtta kan tahlili ve fotoğraf vermiştim. {kisisel_veri|Bunları hâlâ saklıyor musunuz}? {kisisel_veri|Saklıyorsanız gerek kalmadı, imha edin}. {dilekce|Dolapta unuttuğum gözlüğü de danışmaya bırakıverin}.
- text: |-
    Ben Kore gazisi merhum Hayri Çavuş'un kızıyım. Babamın adı şehitlikteki anıtta yazılıydı, yenilenince taşta göremedim. Bayramda torunlarımı götürdüm, mahcup oldum. Bu memleket için kan dökmüş adamın adı unutulur mu? Madalya beratının suretini zarfa koydum. Ömrümün sonunda tek arzum, {dilekce|babamın isminin o taşa yeniden yazdırılmasıdır}. Cevabınızı dört gözle bekliyorum.
- text: |-
    Merhaba, hava kalitesi üzerine çalışan bir mühendisim. Açık veri sayfanızda sanayi istasyonunun 3–19 Ocak arası boş görünüyor, tam da kirliliğin en yoğun olduğu günler. {bilgi_edinme|Eksik saatlik ölçümleri ham hâliyle gönderebilir misiniz}? {bilgi_edinme|Cihaz o ara kapalı idiyse arıza kaydı da olur}. Ayrıca {dilekce|sayfadaki indirme düğmesi çalışmıyor, düzeltilse iyi olacak}.
- subject: Geri çekme
  text: |-
    Pazartesi verdiğim dilekçede sınav kâğıdımın yeniden okunmasını ve cevap anahtarının tarafıma verilmesini talep etmiştim. Hocamızla bugün kâğıda birlikte baktık, toplama hatasını kendisi görüp düzeltti, notum 64 oldu. Dolayısıyla ortada bir sorun kalmadı. Komisyonun boşuna toplanmaması için durumu bilginize sunuyorum. Herkese iyi bir dönem dilerim.
- text: |-
    Minibüsçüler öğrenci kartını gösterince surat asıyor, dün kızımı yağmurda yarı yolda indirmişler. Saat 17.40, sanayi hattı, plakanın sonunu arkadaşı not almış, ekte. On dört yaşında çocuk bu, başına bir iş gelse ne olacaktı? {dilekce|O şoför bulunup cezası verilsin}. {bilgi_edinme|Bu hat hakkında yıl başından beri kaç şikâyet aldığınızı da açıklayın}, bakalım yalnız biz miyiz.
- text: |-
    Sosyal konut kurasına girecektim, komşum kura listesinin önceden belli olduğunu söylüyor. {bilgi_edinme|Geçen çekilişin noter tutanağını bir görebilir miyim}? İsimler kapalı olabilir, usulü anlasam yeter. Teşekkürler.
- subject: Kombi
  text: |-
    Suyu kesip yeniden verdiğinizde öyle bir basınç geldi ki kombinin eşanjörü patladı, mutfak dolapları şişti, alt katın tavanı aktı. Aynı gece sokakta dört evde aynı şey olmuş. Servis raporuna şebeke basıncı diye yazdı. Sigortam yok. Hepsi 41.750 lira tutuyor. {tazminat|Bu hasarı kurumunuz üstlenir mi}? {tazminat|Eksperinizi yollayıp tespit ettirin}, hiçbir şeye dokunmadım.
- text: |-
    İyi günler, 65 yaşımı geçen hafta doldurdum. Otobüse bedava binildiğini söylüyorlar ama şoför kimliği kabul etmedi, kart çıkart amca dedi. Ben internetten anlamam, bunu da eczacının kalfası yazıyor. {dilekce|Bu kart nasıl çıkarılır}, {dilekce|yanımda ne getireyim}? Ev telefonumu forma yazdırdık, sabahları evdeyim. Zahmet olacak, sağ olun.
- text: |-
    Staj başvurumda adli sicil, kan grubu, hatta anne babamın mesleği soruldu. Kabul edilmedim, canınız sağ olsun. Fakat şimdi partinin gençlik kolundan adımla hitap eden mesajlar alıyorum. Ben bu formu siyaset için mi doldurdum? {bilgi_edinme|Bu yaz kaç stajyer aldığınızı yazın}, {kisisel_veri|formdaki bilgilerimin hangi kuruluşlara aktarıldığını bildirin}, {dilekce|dosyada kalan diplomamın aslını da geri verin}.
- subject: Yangın yolu
  text: |-
    Köyün üstündeki orman yolunu devrilen çamlar kapatmış, traktör bile geçmiyor. Allah korusun bir kıvılcım çıksa arazöz nereden girecek? {dilekce|Sıcaklar bastırmadan o yol açılmalı}. Biz de el atarız.
- text: |-
    Merhabalar, belgesel çekiyoruz, konumuz kapanan şeker fabrikası ve işçi mahallesi. Eski işçilerle konuştuk, rakamlar birbirini tutmuyor. Kimi bin kişi çalışırdı diyor, kimi üç bin. {bilgi_edinme|Fabrikanın yıllara göre işçi sayısını gösteren bir kayıt varsa ona ulaşmak istiyoruz}. {bilgi_edinme|Açılış töreninin fotoğraflarından da dijital kopya alabilsek} şahane olur. Jenerikte kurumunuza teşekkür edeceğiz.
- text: |-
    Emlak vergim bu yıl üçe katlanmış. Gidip baktırdım, oturduğum daireyi iş yeri diye işlemişsiniz ve geriye dönük cezalı vergi çıkarmışsınız. Ben o evde otuz senedir yatıp kalkıyorum, ne iş yeri? {itiraz|Adıma çıkan bu cezalı tahakkuku silin}. Emekliyim, tek evim var, muafiyet hakkım olduğunu yeni duydum, {dilekce|onun için ne yapmam gerektiğini de anlatıverin}.
- subject: İnternet
  text: |-
    B blokta internet akşam sekizden sonra tamamen gidiyor. Çevrim içi sınavın ortasında iki kez koptum, telefon paketim de bitti. Bilgi işleme altı kayıt açtık, hepsini çözüldü diye kapatmışlar. Neyi çözdünüz acaba? Modemi kapatıp açın cevabını istemiyoruz. {dilekce|Bizim kata bir erişim noktası daha takın}. Gelip denemek isteyen olursa 312 numaralı odadayız.
- text: |-
    Sayın müdürlük, geçen ay ilçemizde sahte zeytinyağı yakalandığı yazıldı ama marka verilmedi. Evde üç teneke var, yiyelim mi dökelim mi bilemedik. {bilgi_edinme|Tahlilde hileli çıkan ürünler hangileri}?
- text: |-
    Oğlum otizmli, okulunuzda kaynaştırma öğrencisi. Sınıf öğretmeni tanı raporunun fotoğrafını yanlışlıkla otuz kişilik veli grubuna attı. O günden sonra çocuğumu doğum günlerine çağırmıyorlar. Özür diledi ama mesaj hâlâ duruyor. {kisisel_veri|Raporun gruptan silinmesini sağlayın}, {kisisel_veri|oğlumun dosyasına kimlerin erişebildiğini de bana bildirin}. Sınıfının değişmesini istemiyorum. {dilekce|Haftada iki saatlik destek eğitimi ise artık başlasın}.
- subject: Hal hatır
  text: |-
    Sayın Valim, geçen kış köyümüze geldiğinizde size içme suyumuzun yetmediğini arz etmiştim. Not aldınız, doğrusu unutulur sanmıştım. Dün yeni depodan evlere su verildi. Hanım kırk yıl sonra ilk defa çamaşırı makinede yıkadı. Daha ne isteyelim? Bu mektubu sırf haberiniz olsun diye yazdım. Yolunuz düşerse ayranımız soğuktur.
- text: |-
    Fırınımın önüne çöp konteyneri koydunuz, ekmek alan müşteri burnunu tutarak giriyor. Yarın denetime gelince de sinek var diye bana ceza yazarsınız. On metre ileride boş duvar dibi var, kimseye zararı olmaz. İşçilere söyledim, yazılı emir lazım dediler. Ben de yazıyorum işte. {dilekce|Şunun yerini değiştiriverin gözünüzü seveyim}. Dükkânın telefonu kaşede var.
- text: |-
    Başvuru sahibinin sıfatı: Araştırmacı
    Kurumumuza daha önce aynı konuda yazdınız mı? Hayır
    İstenen bilgi nedir? {bilgi_edinme|2021'den bugüne acil serviste verilen beyaz kod sayılarının yıllara ve meslek grubuna göre dağılımı}.
    Varsa ek açıklama: Uzmanlık tezim içindir. Çalışan ya da hasta adı içermesine gerek yoktur.
    Beyanınızın doğruluğunu onaylıyor musunuz? Onaylıyorum
- subject: Mezar yeri
  text: |-
    Hanımı geçen güz toprağa verdim. Elli üç yıl bir yastığa baş koyduk, orada da ayrı düşmeyelim isterim. Yanındaki yer henüz boş. Çocuklar böyle konuşma baba diyor ama ölüm hak. {dilekce|O yeri benim adıma ayırır mısınız}? Bedeli neyse maaşımdan öderim. {dilekce|Mezarının taşını yaptırmak için de izin kâğıdı lazımmış}, usta öyle dedi.
- text: |-
    Yeni kavşak açıldığından beri trafik daha beter oldu. Bunu hangi akılla yaptınız? {bilgi_edinme|Öncesinde bir trafik sayımı ya da etüt yapılmışsa bana bir nüshası gelsin}. Kendim inşaat mühendisiyim, okurum.
- text: |-
    Merhaba, doğum iznim 2 Eylül'de bitiyor. Bebeğim erken doğdu, hâlâ haftada iki gün fizik tedaviye gidiyor. Bırakacak kimsem yok. {dilekce|Altı ay aylıksız izne ayrılmak istiyorum}. Bir de kurum rehberinde ev telefonum yazılıymış, vatandaşlar gece bile arıyor, {kisisel_veri|o numaramı rehberden çıkarır mısınız}? Doktor yazısı ve doğum belgesi ektedir.
- subject: Çalıştay
  text: |-
    Geçen kasımda iklim çalıştayınıza katılıp iki gün masa başında öneri yazdık. Sonuç raporu herkese gönderilecek denmişti, yedi ay geçti. O kadar emek çöpe mi gitti? {bilgi_edinme|Rapor çıktıysa bu adrese bir PDF'ini bekliyorum}. {bilgi_edinme|Danışman firmaya bu iş için ödenen bedeli de belirtirseniz} memnun olurum. Yeni toplantı davetiyesi göndermenize gerek yok.
- text: |-
    Geceleri okulun bahçesine girip içki içiyorlar, sabah çocuklar şişe kırıklarının arasında sıra oluyor. Arka kapının kilidi yok, bekçi yok. {dilekce|Devriye arada bir buradan geçsin}, {dilekce|kapıya da kilit vurulsun}.
- text: |-
    Yurtta tavandan akan su dizüstü bilgisayarımı bozdu. Akıntıyı iki hafta önce arıza defterine yazmıştım, sayfanın fotoğrafı bende. İçinde tezim vardı, neyse ki yedeğini buldum. Servis tamir olmaz dedi. Ben öğrenci hâlimle 24 bin lirayı nereden bulayım? {dilekce|Beni kuru bir odaya geçirin}, {tazminat|bilgisayarımın bedelini de karşılayın lütfen}.
- subject: Doğal gaz
  text: |-
    Bizden sonra kurulan mahallelere bile altyapı gitti, biz hâlâ foseptik çektiriyoruz. Oy vermedik diye mi? Kulaktan dolma konuşmak istemem. {bilgi_edinme|Bu yılın yatırım programında hangi mahallelerin yer aldığını yazılı olarak görmek istiyorum}. O zamana kadar da {dilekce|vidanjörü ayda bir ücretsiz gönderseniz} bari, her seferi 1.500 lira tutuyor. Mahalleli adına selamlar.
- text: |-
    Geçen yıl psikolojik danışma merkezinize dört seans gelmiştim. Şimdi polislik sınavına hazırlanıyorum ve içime kurt düştü. Görüşmelerin gizli kalacağı söylenmişti ama yazılı bir şey almadım. {kisisel_veri|Benimle ilgili tutulan notlar başka bir kuruma gidiyor mu}? {kisisel_veri|Hakkımda hangi bilgiler kayıtlı}? Ailemin haberi yok, bu yüzden lütfen yalnız bu e-postayı kullanın.
- text: |-
    Dolu bütün kayısıyı döktü, eksper 5 Mayıs'ta gelip yazdı. Komşuların destek parası yattı, benimki yok. Ziraat bankasına üç kere gittim. {dilekce|Benim müracaat nerede takıldı, bir bakar mısınız}?
- subject: Sergi
  text: |-
    Resim atölyesine iki yıldır devam ediyorum. Üç hafta gelmedim diye kaydım silinmiş, yerime yedekten biri alınmış. Yönergede dört hafta yazıyor, ben de zaten torunum doğduğu için hocadan izin almıştım. Kimseyi yerinden etmek istemem, bir şövale daha sığar. {itiraz|Silme işleminizi doğru bulmuyorum, iptal edilmesini beklerim}. {dilekce|Yıl sonu sergisine iki tablomla katılmama da izin verilsin}.
- text: |-
    İyi akşamlar, teyit platformunda editörüm. Sosyal medyada belediyenizin tanesi 90 bin liraya çöp kutusu aldığı iddiası dolaşıyor, paylaşım iki milyon kez görüntülenmiş. Ekran görüntüsündeki belge sahte olabilir. {bilgi_edinme|Böyle bir alım yapıldı mı}? {bilgi_edinme|Yapıldıysa adet ve birim fiyat nedir}? Analizi yarın akşam yayımlayacağız, o saate kadar ulaşabileceğiniz numaram imzamda.
