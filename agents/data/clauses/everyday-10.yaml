- subject: Kömür
  text: |-
    Dağıttığınız kömürün yarısı taş çıktı, sobada yanmıyor, evi duman basıyor. Bedava diye ses etmeyelim mi? Torunum öksürükten uyuyamıyor. Kalan on iki torbayı açmadım. {dilekce|Bunları alıp yanan cinsinden verin}. Oğlum sormamı söyledi, {bilgi_edinme|bu kömür hangi firmadan, tonu kaça alınmış}? Kusuruma bakmayın, nankörlük değil bu.
- text: |-
    Şehir içi hız sınırları üzerine rapor yazıyoruz. {bilgi_edinme|Okul çevrelerinde geçen yıl kesilen hız cezası adedini bizimle paylaşabilirseniz seviniriz}. Plaka ya da sürücü bilgisi istemiyoruz.
- text: |-
    Merhaba, yarışmanıza öykü göndermiştim, derece alamadım. Şimdi bütün katılımcıların adı, telefonu ve ev adresi bir tablo hâlinde sitenizden indirilebiliyor. Rumuzla katılmamızın ne anlamı kaldı? {kisisel_veri|Benim satırımı o dosyadan çıkarın}. {bilgi_edinme|Seçici kurulda kimlerin olduğunu da öğrenmek isterim}, şartnamede yazmıyordu. Sonuca itirazım yok.
- text: |-
    Sayın başkanım, ben çarşının son kalaycısıyım. Dükkânım yıkılacak hanın içinde, ay sonunda çıkıyoruz. Yetmiş yaşından sonra AVM kirası veremem. Zanaat benimle ölmesin, iki de meraklı genç var. Restore ettiğiniz arastada boş gözler duruyor. {dilekce|Birini bana uygun bir kirayla verseniz} ocağı söndürmem. Takdir sizindir.
- subject: Devamsızlık
  text: |-
    Oğlumun sınıf tekrarına karar verilmiş. Yirmi günlük raporu e-Okul'a işlenmemiş, oysa müdür yardımcısına elimle verdim. {itiraz|Bu kararın bozulmasını istiyorum}. {dilekce|Kızımın kaybolan karnesinin de yenisini basın}.
- text: |-
    İyi günler, yeni açılan yolda bisiklet şeridi var ama üstü boydan boya park etmiş araba. İşe giderken kamyonların arasına çıkmak zorunda kalıyorum, dün ayna koluma çarptı. Maviye boyayınca yol mu oluyor? Her gün fotoğraf çekip yolluyorum, bu kırk birincisi. {dilekce|Şeridi dubayla ayırmanız lazım}, başka türlü olmayacak.
- text: |-
    Hangi konuda bilgi almak istiyorsunuz? {bilgi_edinme|İlçedeki özel yurtların son denetim tarihleri ve yangın raporu olup olmadığı}.
    Bu bilgi sizinle mi ilgili? Hayır, genel.
    Neden ihtiyaç duyuyorsunuz? Kızımı yurda vereceğim, haberlerde gördüklerimden sonra broşüre güvenemiyorum.
    Yanıt hangi yolla iletilsin? E-posta
    Kimlik numaranızı girdiniz mi? Girdim
- subject: Vefat
  text: |-
    Babam mayısta vefat etti. Maaşından kesilen yemek parası içeride kalmış, arkadaşları söyledi. Annem bu işlerden anlamaz, ben de başka şehirdeyim. {dilekce|Bu parayı almak için bizim ne yapmamız gerekiyor}? {dilekce|Odasındaki özel eşyalarını da bir koliye koyup saklar mısınız}? Kırkından sonra geleceğim. Cenazeye gelen herkese teşekkür ederiz.
- text: |-
    Ormanda piknik alanına giriş için plakamı ve telefonumu yazdınız. Ertesi gün mangalcıdan reklam geldi. {kisisel_veri|Numaram o işletmeye verildi mi}, evet ya da hayır? Lafı dolandırmayın.
- text: |-
    Sokak köpeği için kurduğunuz kafese benim av köpeğim girmiş, tasması ve çipi olduğu hâlde kimse aramamış, barınakta hastalık kapıp öldü. Altı yıllık can yoldaşımdı. Çip okutmak bir dakika sürmez miydi? Parayla ölçülmez ama {tazminat|bedelinin ve çektiğim acının karşılığının ödenmesini istiyorum}. {dilekce|Tasmasını da bana geri verin}.
- subject: Kitap fuarı
  text: |-
    Küçük bir yayınevinin editörüyüm, sektör dergisine fuarlar hakkında yazıyorum. Açıklamanızda 400 bin ziyaretçi denmiş, ilçenin nüfusu 90 bin. {bilgi_edinme|Bu sayı hangi ölçüme dayanıyor}? {bilgi_edinme|Konuk yazarlara ödenen toplam telif ne kadardı}? Gelecek yıl için de {dilekce|bize küçük bir stant ayırmanızı rica edeyim}.
- text: |-
    Merhaba, az önce bıraktığım koku şikâyeti için yazıyorum. Kaynağı bulduk, bizim kendi bodrumumuzdaki turşu bidonuymuş. Komşu lokantanın günahını almışım. Mahcubum, başka diyeceğim yok. Kolay gelsin.
- text: |-
    Sayın müdürüm, kızım tekerlekli sandalye kullanıyor, sınıfı bu yıl üçüncü kata çıktı. Asansör yok. Her sabah ben sırtımda çıkarıyorum, teneffüste tek başına oturuyor. Belimde fıtık başladı. Zemin katta öğretmenler odası ve arşiv var. Dosyalar çocuğumdan kıymetli mi? {dilekce|Sınıfın aşağıya alınmasından başka bir dileğim yok}.
- subject: Sigara
  text: |-
    Halk sağlığı uzmanıyım. {bilgi_edinme|Geçen yıl kapalı alanda sigara için kaç denetim yapıldığını} ve {bilgi_edinme|kaçında ihlal bulunduğunu merak etmekteyim}. Bildiride kullanacağım, işletme adı gerekmiyor.
- text: |-
    Sosyal kartımı, başka ilçede alışveriş yaptım diye kapatmışsınız. Çocuğum o ilçedeki hastanede yatıyordu, bezini oradan aldım. Suç mu işledim? Yatış kâğıdı ekte. {itiraz|Kapatma işlemini kaldırıp kartımı açın}. Hastaneye haftada üç gün gidip geliyoruz, {dilekce|bir de araç desteği sağlanabilirse} çok dua ederim. Telefonum hep açık.
- text: |-
    İyi akşamlar, yurtta çamaşır makinelerinin sekizinden beşi bozuk. Sıra gece üçe geliyor, alarm kurup çamaşır yıkıyoruz. Üstlerindeki arızalı kâğıdı sarardı artık. Dokuz yüz kişiye üç makine olur mu? {dilekce|Servis ne zaman çağrılacak}? O gelene kadar {dilekce|erkek bloğundaki çamaşırhaneyi belli saatlerde bize de açın}.
- subject: Hasta listesi
  text: |-
    Poliklinik kapısındaki ekranda adım soyadım tam yazıyor, üstünde de bölümün adı. Küçük yer, herkes tanıyor. {kisisel_veri|İsmim yıldızlı görünsün}. Bir de {dilekce|ilaç raporumun süresi doluyor, yenileyiverin}.
- text: |-
    Merhaba, dedem 1961'de Almanya'ya giden ilk işçilerdenmiş, hikâyesini kitap yapıyorum. Onun dosyasını değil, dönemin genel resmini arıyorum. {bilgi_edinme|O yıllarda ilimizden kaç kişinin yurt dışına gönderildiğine dair bir istatistik var mı elinizde}? {bilgi_edinme|Eski afiş ya da duyuru kalmışsa taramalarına da talibim}. Türkçem zayıf, kusura bakmayın.
- text: |-
    Bizim binanın karşısındaki oto yıkamacı köpüklü, yağlı suyu doğrudan yola salıyor. Kışın buz, yazın sinek. Kaldırımı da paspas asmak için kullanıyor. Zabıta geliyor, çayını içiyor, gidiyor. Bu nasıl denetim? {dilekce|Bu sefer başka bir ekip yollayın}. {bilgi_edinme|Bugüne kadar buraya kaç tutanak tutulduğunu da yazın}, tahminim sıfır.
- subject: Referans
  text: |-
    Geçen yaz gençlik merkezinizde iki ay gönüllü çalıştım. Burs başvurumda puan getiriyormuş. {dilekce|Kaç saat görev yaptığımı belirten bir yazı yazabilir misiniz}? Koordinatör Eda Hanım beni hatırlar.
- text: |-
    Efendim, kırk yıldır her sabah hükûmet konağının önünden geçerim. Bayrak solmuş, ucu da rüzgârdan lime lime olmuş. İçim sızladı. Her gün altından onca memur geçiyor, kimse başını kaldırıp bakmaz mı? Ödenek yoksa ben maaşımdan alayım. {dilekce|Cumhuriyet Bayramı'ndan evvel yenisi çekilsin}. Bir emekli başçavuşun ricasıdır.
- text: |-
    Çevre gazetecisiyim. Geri dönüşüm kutularının çöple aynı kamyona boşaltıldığını görüntüledik. İnsanlar evde boşuna mı ayırıyor? Yayından önce size de soralım dedik. {bilgi_edinme|Ambalaj atığını hangi lisanslı tesise teslim ediyorsunuz}? {bilgi_edinme|Son üç ayın kantar fişlerini gösterebilir misiniz}? Cuma 17.00'ye kadar gelen yanıtı habere ekleriz.
- subject: Cam
  text: |-
    Sahanızdan gelen top üçüncü kez salon camımı kırdı, ağlar yırtık çünkü. İlk ikisini kendim taktırdım. {tazminat|Bu seferki 3.800 lirayı siz verin}, {dilekce|ağı da yenileyin}. Çocuklara kızmıyorum.
- text: |-
    Merhaba, üniversitenin sınav gözetim programını bilgisayarıma kurmuştum. Odamı 360 derece taratmış, göz hareketlerimi kaydetmişti. Program yabancı bir şirketinmiş. {kisisel_veri|Bu görüntülerim yurt dışında mı saklanıyor}? {kisisel_veri|Dönem bittiğine göre silinmelerini isteyebilir miyim}? Bütünlemeye de {dilekce|kampüste, sınıfta girmeme izin verin}, o programı bir daha kurmayacağım.
- text: |-
    Sayın yetkili, mezarlıkta annemin yerini bulamıyorum. 1989'da defnedildi, ben o zaman çocuktum, tahta başlığı çürümüş gitmiş. Üç bayramdır rastgele bir yerde dua ediyorum. Cumartesi memlekete geleceğim. {dilekce|Bir görevliniz benimle gelip kabri gösterse}, {dilekce|başına da bir numara çaksa} dünyada başka şey istemem.
- subject: Personel sayısı
  text: |-
    Engelli istihdamını izleyen bir platformuz. {bilgi_edinme|Kurumunuzda dolu ve boş engelli kadrosu sayısı kaç}? Her yıl aynı soruyu soruyoruz, geçen yıl ilk yanıt veren siz olmuştunuz.
- text: |-
    Lojman bahçesindeki incirin budanmasını isteyen komşulara katılmadığımı, ama karşı da olmadığımı bildirmek isterim. Listede adım geçiyormuş, yönetici sordu, ben de size yazayım dedim. Zaten ay sonunda taşınıyorum, anahtar teslimini idari işlerle konuştuk, her şey ayarlandı. Sekiz güzel yıl için teşekkür ederim.
- text: |-
    Ehliyet kursu sahibiyim. Direksiyon sınavı güzergâhındaki çizgiler tamamen silinmiş, adaylar görünmeyen şeridi ihlalden kalıyor. Geçen hafta on kişiden yedisi aynı yerde elendi. Sonuçlara itiraz etmek onların işi, ben sebebini söylüyorum. {dilekce|Bir sonraki sınavdan önce orası boyanmalı}. Devrilen dur levhasını biz kaldırıp diktik.
- subject: Arıcılık
  text: |-
    Kovanlarımı koyduğum yerin iznini, köye yakın diye iptal etmişsiniz. En yakın ev dokuz yüz metre. Bal akımının ortasında arı taşınır mı? {itiraz|Yeniden ölçüp bu karardan dönmenizi isterim}.
- text: |-
    Merhaba, gece nöbetinden çıkan bir eczacıyım. İlçede nöbet sırasında kaç kişinin kapımıza geldiğini biz biliyoruz ama acile başvuruyla karşılaştırmak istiyorum, oda toplantısında sunacağım. {bilgi_edinme|Gece on iki ile sabah sekiz arasında acile gelen günlük ortalama hasta sayısını söylemeniz yeterli}. Ayrıca {dilekce|nöbetçi eczane listesini acilin çıkışına astırın}, hastalar sokak sokak geziyor.
- text: |-
    Dilekçe hakkımı kullanıp başkanı eleştiren bir yazı yazmıştım. Ertesi gün dilekçemin fotoğrafı, imzam ve telefonumla birlikte belediyenin hesabından paylaşıldı. İki gündür küfür mesajı alıyorum. Vatandaşı hedef göstermek size yakışıyor mu? {kisisel_veri|Bilgilerimin göründüğü o gönderiyi kaldırın}. {dilekce|Yazımda anlattığım kaldırımı da yapın artık}. Savcılığa ayrıca gideceğim.
- subject: Kuaför
  text: |-
    Yatalak eşimin saçı sakalı çok uzadı, ben kesemiyorum, elim titriyor. Bayram yaklaşıyor, çocuklar gelecek. {dilekce|Evlere giden berberinizi bize de yazar mısınız}? Öğleden önce olursa iyi.
- text: |-
    İyi çalışmalar, mahalle derneği olarak bütçe toplantısına hazırlıklı gelmek istiyoruz. Geçen yıl taslağı salonda dağıttınız, üç yüz sayfayı on dakikada kim okur? {bilgi_edinme|Bu yılki bütçe tasarısını önceden bize iletmenizi}, {bilgi_edinme|yanına geçen yılın kesin hesabını da koymanızı diliyoruz}. Toplantıda {dilekce|bize beş dakika söz hakkı tanınırsa} memnun oluruz.
- text: |-
    {dilekce|Yaz kursunda antrenör çocuklara ceza olarak güneşin altında bir saat tur attırıyor, su içmelerine de izin vermiyor}. Oğlum dün eve kusarak geldi. Öteki veliler çocuğu takıma alınmaz diye susuyor. Burası spor okulu mu, kışla mı? Olay 21 Temmuz öğlen iki sularında oldu. Ücret iadesiyle ilgilenmiyorum.
- subject: Kayıt silme
  text: |-
    Evcil hayvan uygulamanıza üye olmuştum. Kedim öldü, aşı hatırlatmaları geldikçe ağlıyorum. {kisisel_veri|Üyeliğime ait ne kadar bilgi varsa kaldırıverin}. {dilekce|Kalan mamaları da barınak için gelip alın}.
- text: |-
    Sayın hocam, tez önerimi 9 Mart'ta enstitüye teslim ettim. Etik kurul iki kez toplandı, gündemde adım yok. Onay çıkmadan ankete başlayamıyorum, okullar da haziranda kapanıyor. Bir yıl kaybetmek üzereyim. {dilekce|Dosyamın hangi aşamada takıldığına bakabilir misiniz}? {dilekce|Mümkünse ilk toplantıya alınsın}. Başvuru numaram 2026-118.
- text: |-
    Merhaba, köydeki eski değirmeni satın almak isteyen bir yatırımcı dolaşıyor, belediyeyle anlaştığını söylüyor. Biz orayı köyün ortak malı bilirdik. Dolandırıcı olmasından da şüpheleniyoruz. {bilgi_edinme|Değirmen kayıtlarda kimin üzerine}? {bilgi_edinme|Hakkında alınmış bir satış ya da kiralama kararı bulunuyor mu}? Ona göre köylüyü uyaracağım.
- subject: Fren
  text: |-
    Belediye otobüsü kapıyı ben inmeden kapattı, yere kapaklandım, gözlüğümle telefonum parçalandı. Şoför tutanağı imzaladı. {tazminat|İkisinin tutarı 21 bin lira, bunu geri almak istiyorum}. Dizim iyileşti.
- text: |-
    Sevgili kütüphaneciler, gezici aracınız geçen yıl köyümüze ayda bir gelirdi. Bu sene hiç gelmedi. Bende üç kitap kaldı, dörder kere okudum, ceza yazılır diye de korkuyorum. Bizi unuttunuz mu? {dilekce|Yine bizim köye uğrayın}, {dilekce|gelirken de dinozorlu kitap getirin}. Ben beşinci sınıfa geçtim. Öğretmenimin de selamı var.
- text: |-
    İyi günler, tarım ekonomisinde araştırmacıyım. Genç çiftçi hibesi alanların sonra işi sürdürüp sürdürmediğine bakıyorum. Kimsenin kapısını çalmayacağım, adres istemiyorum. {bilgi_edinme|Hibe verilen işletmelerden kaçının bugün hâlâ faal olduğunu bilmem yeter}. {bilgi_edinme|Bu konuda hazırlanmış bir izleme raporu varsa ona da hayır demem}.
- subject: Sicil
  text: |-
    Özlük dosyamda hiç almadığım bir uyarı cezası görünüyor, adaşımınki bana takılmış. {kisisel_veri|Başkasına ait o kayıt dosyamdan ayıklansın}. {dilekce|Ardından terfi için temiz bir hizmet belgesi düzenlensin}.
- text: |-
    Merhaba, apartmanımızın asansörüne kırmızı etiket yapıştırılmıştı, eksikleri yaptırdık, 180 bin lira harcadık. Firma üç hafta önce size bildirmiş. Hâlâ mühürlü duruyor, yedinci katta diyaliz hastası var, sandalyeyle taşıyoruz. Cezaya, etikete itirazımız yok, haklıydınız. {dilekce|Yeniden kontrole hangi gün geleceksiniz}? Yönetici benim, anahtar bende.
- text: |-
    Her yaz aynı yerden asfalt kazılıyor, bir su için, bir gaz için, bir internet için. Birbirinizle hiç konuşmaz mısınız? Para sizin cebinizden çıksa böyle mi yapardınız? Dükkânın önünde sayıyorum, bu beşinci. {bilgi_edinme|Caddemiz için üç yılda kaç kazı izni verildiğini resmî olarak duymak istiyorum}.
- subject: Dönüş
  text: |-
    Sorduğunuz için yazıyorum. Gelen ekip zamanında geldi mi? Geldi. Arıza giderildi mi? Giderildi. Ücret istendi mi? İstenmedi. Galoş bile giydiler. Bizden yana her şey tamam, teşekkürler.
- text: |-
    Sayın başkanlık, kiraladığım tarla yoluna koyduğum kapı için encümen kaldırma kararı almış. O yol kadastroda yok, tamamen benim tapumun içinde, krokisi ekte. Kapıyı domuz girmesin diye koydum. {bilgi_edinme|Mahallenin güncel yol haritasından bir pafta rica ediyorum}. {itiraz|Hakkımda alınan kararın ise geri alınması şarttır}. Aksi hâlde idare mahkemesine giderim.
- text: |-
    İyi günler, hamileyim ve röntgen biriminin hemen yanındaki odada çalışıyorum. Doktorum uzak durmamı yazdı, rapor ekte. İzne ayrılmak istemiyorum, çalışabilirim. Üst katta boş bir masa olduğunu biliyorum. {dilekce|Doğuma kadar beni oraya alırsanız} çok rahatlarım. {bilgi_edinme|Birimde yapılan son radyasyon ölçümünün sonucunu da görebilir miyim}?
- subject: Sinema günleri
  text: |-
    Belgeselimiz festival programından son anda çıkarılan filmleri konu alıyor. {bilgi_edinme|Geçen yılki seçici kurulun toplantı tutanağına erişmek istiyoruz}. Bizim filmimiz yarışmada yoktu, kişisel bir meselemiz bulunmuyor.
- text: |-
    Evladım, bana telefonda belediyeden arıyoruz deyip adımı, maaşımı, yalnız yaşadığımı saydılar, sonra da altınlarımı sordular. Allah'tan komşu yetişti. Ben bunları bir tek yaşlı hizmetine yazılırken söylemiştim. İçime korku düştü. {kisisel_veri|Benim bilgilerim sizden dışarı çıkmış mı, bir bakıp söyleyin}. {dilekce|Kapıma da o acil düğmesinden takın}.
- text: |-
    Mahallede kurduğumuz kız voleybol takımı il üçüncüsü oldu, şimdi bölge maçına gideceğiz. Antrenmanı otoparkta yapıyoruz, dizler yara içinde. Kapalı salon akşamları boş, ışıkları yanıyor, görüyoruz. Kupa gelince fotoğraf çektirmeyi biliyorsunuz ama değil mi? {dilekce|Haftada iki akşam salon bizim olsun}. {dilekce|On iki de dizlik lazım}.
- subject: Çeşme suyu
  text: |-
    Dağ yolundaki çeşmeden herkes bidon dolduruyor, biz de. Üstündeki içilmez levhasını biri sökmüş. {bilgi_edinme|Bu suyun en son analizi ne diyor}? Gerçekten içilmiyorsa {dilekce|levhayı yeniden astırın}.
