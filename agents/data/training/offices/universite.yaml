name: Üniversite
units:
- name: Öğrenci İşleri Daire Başkanlığı
  remit: Öğrenci kayıtları, dersler, notlar, belgeler ve mezuniyet işlemleri
  duties:
  - name: Kayıt işlemleri
    words: [kayıt dondurma, kayıt silme, harç, katkı payı, af, ilişik kesme, kesin kayıt, azami süre, ek yerleştirme, dönem uzatma, öğrenim ücreti, ikinci öğretim, kayıt yenileme, ders kaydı, harç borcu, kaydım, yarıyıl, dönem izni, okulu bırakma, yerleşen, ÖSYM]
    requests:
    - Sağlık sorunlarım nedeniyle bahar yarıyılında kaydımın dondurulmasını, ekli raporum doğrultusunda saygılarımla arz ederim.
    - Başka bir yeri kazandım, artık burada okumayacağım, ilişiğimi kesmek için gelmem şart mı?
    - Yıllar önce okulu yarım bırakmıştım, çıkan aftan yararlanıp kaldığım yerden devam etmek istiyorum.
    - Ek yerleştirmeyle üniversitenizi kazanan adaylardan kesin kayıt yaptırmayanların sisteme işlenmesi hususunda gereğini rica ederim.
    - Harcımı bankadaki arıza yüzünden son gün yatıramadım, ders seçimi kapandı; mazeretli kaydımın yapılmasını arz ederim.
  - name: Diploma ve belgeler
    words: [diploma, transkript, öğrenci belgesi, geçici mezuniyet, diploma eki, duplikata, not dökümü, askerlik tecili, teyit, kayıp, mezuniyet, mezun, çıkış belgesi, lise diploması, disiplin cezası almadığına dair, ders içerikleri, sıralama belgesi, onur belgesi, öğrenci durum]
    requests:
    - Taşınırken diplomamı kaybettim, işe girişte aslını istiyorlar, yenisini nasıl ve kaç günde çıkarabilirim?
    - Yüksek lisans başvurusunda kullanmak üzere ıslak imzalı İngilizce not dökümümün verilmesini arz ederim.
    - Kurumumuza atanacak adayın ibraz ettiği mezuniyet belgesinin doğruluğunun teyit edilerek bildirilmesini rica ederim.
    - Hâlâ okuduğum hâlde yoklama kaçağı görünüyorum, tecilim şubeye bildirilmemiş, bunu düzeltir misiniz lütfen?
    - Firmamıza iş başvurusu yapan adayın sunduğu lisans diplomasının üniversitenizce verilip verilmediğinin bildirilmesini rica ederiz.
    - Mahkeme kararıyla adım değişti, diplomamın arkasına şerh düşülmesini istiyorum.
  - name: Ders ve sınavlar
    words: [ders seçimi, bütünleme, vize, final, mazeret sınavı, tek ders, not itirazı, çakışma, ortalama, yaz okulu, sınav kâğıdı, harf notu, maddi hata, ders ekleme, ders bırakma, kredi, üç ders, alttan ders, not girişi, ders programı, devamsızlıktan kalma, formasyon]
    requests:
    - Finalden en az yetmiş bekliyordum, otuz girilmiş, kâğıdıma bir daha bakılmasını istiyorum hocam.
    - Mezuniyetime yalnızca bir dersim kaldığından tek ders sınavına alınmam hususunda gereğini arz ederim.
    - Vize günü hastanede yatıyordum, raporum var, bana yeniden bir hak tanınır mı acaba?
    - Ekle bırak haftasını kaçırdım, alttan aldığım iki zorunlu da aynı saate denk geliyor, yardım edin.
    - Annemin cenazesi nedeniyle memlekete gittiğimden iki ara sınava giremedim, ölüm belgesi ektedir; telafi hakkı verilmesini arz ederim.
  - name: Yatay geçiş ve muafiyet
    words: [yatay geçiş, dikey geçiş, muafiyet, intibak, çift anadal, yandal, kontenjan, taban puan, saydırma, AKTS, bölüm değiştirme, merkezi yerleştirme puanı, DGS, önceki üniversite, aldığım dersler, geçiş başvurusu]
    requests:
    - Merkezi yerleştirme puanımla hukuk fakültenize yatay geçiş yapmak istiyorum, başvurumun değerlendirilmesini arz ederim.
    - Önceki okulumda geçtiğim matematik ve fiziği burada yeniden almak istemiyorum, saydırabilir miyim acaba?
    - Ortalamam üç buçuk, kendi bölümümün yanında psikoloji de okumak istiyorum, şartları nelerdir?
    - Üniversitemize geçiş hakkı kazanan ilgilinin dosyasının ve ders içeriklerinin gönderilmesi hususunu rica ederim.
    - Ailem bu şehre taşındı, ortalamam 3,20; okuduğum bölümden üniversitenizin aynı bölümüne geçmek istiyorum.
  - name: Öğrenci kimliği ve kayıt düzeltme
    words: [kimlik kartı, paso, YÖKSİS, soyadı değişikliği, fotoğraf, bandrol, pasif görünme, öğrenci numarası, harç iadesi, e-Devlet]
    requests:
    - Cüzdanımla birlikte okul kartım da çalındı, turnikeden geçemiyorum, yenisini nereden alabilirim acaba?
    - E-Devlet'te pasif göründüğüm için indirimli ulaşım kartım iptal oldu, oysa üçüncü sınıfa devam ediyorum.
    - Evlilik nedeniyle değişen soyadımın öğrenci kayıtlarında güncellenmesini, ekli nüfus örneğine göre arz ederim.
    - Kredi alan ekli listedeki kişilerin öğrenimlerine devam edip etmediklerinin YÖKSİS'e işlenmesini rica ederim.
    - Cüzdanımla birlikte öğrenci kartımı da kaybettim, yemekhaneye ve kütüphaneye giremiyorum; yenisini istiyorum.
  - name: Mezuniyet ve ilişik kesme
    words: [mezuniyet, ilişik kesme, eksik kredi, staj defteri, diploma teslimi, onur öğrencisi, azami süre, ek sınav, mezun olamadım]
    requests:
    - Bütün derslerimi verdim ama sistemde hâlâ okuyor görünüyorum.
  - name: Öğrenim durumu sorguları
    words: [öğrencilik durumu, doğrulama, mezun olup olmadığı, sahte diploma, denklik, YÖKSİS, tecil, yetim aylığı, kayıtlı olup olmadığı]
    requests:
    - Aylık bağlanan hak sahibinin öğrenciliğinin sürüp sürmediğinin bildirilmesini rica ederim.
  - name: Kontenjan, müfredat ve takvim
    words: [kontenjan, program açma, müfredat, akademik takvim, özel öğrenci, kılavuz, yaz okulu, ön lisans, lisans]
    requests:
    - Gelecek yıl programlara alınacak öğrenci sayısı tekliflerinin sisteme girilmesini rica ederim.
  - name: Katkı payı ve öğrenim ücreti
    words: [harç iadesi, katkı payı, yüzde on, ikinci öğretim ücreti, fazla yatırdım, muafiyet, şehit yakını]
    requests:
    - Kaydımı sildirdim, yatırdığım dönem ücretini geri almak istiyorum.
  - name: Ders saydırma ve izin
    words: [saydırma, muaf, intibak, ders içeriği, izinli sayılma, dondurma, ara verme, sınıf öğrencisiyim]
    requests:
    - Askere gideceğim için öğrenimime bir yıl ara vermek istiyorum.
- name: Sağlık, Kültür ve Spor Daire Başkanlığı
  other_names: [SKS Daire Başkanlığı, Öğrenci Dekanlığı]
  remit: Öğrencilerin beslenme, barınma, sağlık, kültür ve spor hizmetleri
  duties:
  - name: Yemekhane
    words: [yemek, menü, porsiyon, tabldot, vejetaryen, glütensiz, kantin, bakiye, kuyruk, zehirlenme, öğle yemeği, akşam yemeği, çorba, pilav, çölyak, vegan, kafeterya, yemek kartı, yemek ücreti, soğuk yemek, tepsi, iftar]
    requests:
    - Bugün çorbadan kıl çıktı, tavuk da çiğdi, akşam üç arkadaş midemizi bozduk, denetlensin.
    - Çölyak hastası olduğumdan öğle öğünlerinde glütensiz seçenek sunulması hususunda gereğini saygıyla arz ederim.
    - Karta yüklediğim para bakiyeye geçmedi, öğlen aç kaldım, bunu kim düzeltecek acaba?
    - Fakültemizde ikinci öğretim bulunduğundan akşam yemeği servisinin bir saat uzatılması hususunu rica ederim.
    - Akşam öğününde kırk dakika sıra bekliyoruz, bize gelince tavuk bitiyor; dün de pilavdan taş çıktı.
  - name: Burs ve kısmi zamanlı çalışma
    words: [yemek bursu, kısmi zamanlı, harçlık, yarı zamanlı, ihtiyaç, puantaj, maddi destek, burs, gelir belgesi, çalışan öğrenci]
    requests:
    - Babam işsiz kaldı, günde bir öğünle idare ediyorum, ücretsiz yemek hakkından yararlanabilir miyim?
    - Derslerimden artan saatlerde kampüste kısmi zamanlı çalışmak istiyorum, başvurumun kabulünü saygıyla arz ederim.
    - Geçen ay kırk saat çalıştım ama harçlığım yatmadı, puantajım size ulaşmadı mı acaba?
    - Vakfımızca burs verilecek ihtiyaç sahibi yirmi öğrencinin belirlenerek tarafımıza bildirilmesini rica ederiz.
    - Babam işten çıkarıldı, iki kardeşim daha okuyor; üniversitenin verdiği karşılıksız destekten yararlanmak istiyorum.
  - name: Topluluklar ve şenlik
    words: [kulüp, topluluk, şenlik, konser, stant, tiyatro, gezi, tüzük, etkinlik izni, salon, bahar şenliği, kulüp kurma, öğrenci kulübü, koro, halk oyunları, sergi, söyleşi, sahne, gösteri]
    requests:
    - Yirmi arkadaş bir araya geldik, gökyüzü gözlem kulübü kurmak istiyoruz, hangi evraklar gerekiyor?
    - Topluluğumuzun yıl sonu oyunu için büyük salonun ve ses düzeninin ayrılmasını arz ederiz.
    - Bahar şenliği bu sene yapılacak mı, yapılacaksa grubumuz da sahneye çıkabilir mi?
    - Üniversiteler arası halk oyunları buluşmasına katılacak ekibinizin ve kafile sorumlusunun bildirilmesini rica ederim.
    - Robotikle ilgilenen yirmi arkadaş bir kulüp kurmak istiyoruz, danışman hocamız hazır.
  - name: Spor tesisleri ve takımlar
    words: [halı saha, havuz, fitness, turnuva, forma, kort, antrenman, okul takımı, soyunma odası, seans, spor salonu, voleybol, basketbol, futbol, yüzme, tenis, maç, müsabaka, şampiyona, sporcu]
    requests:
    - Ağırlık salonundaki aletlerin yarısı bozuk, duşlar da soğuk akıyor, üyelik parasını boşuna veriyoruz.
    - Lisanslı voleybolcuyum, okul takımının seçmeleri ne zaman yapılacak, kime adımı yazdırmam gerekiyor?
    - Bölümler arası futbol turnuvası için halı sahanın iki hafta süreyle ayrılmasını arz ederiz.
    - Federasyonumuzca düzenlenecek bölge yüzme yarışları için havuzunuzun kullanımına izin verilmesini rica ederim.
    - Üniversiteler arası voleybol şampiyonasına gidecek takımımızın yol ve konaklama giderlerinin karşılanmasını arz ederim.
  - name: Psikolojik destek ve barınma
    words: [psikolog, kaygı, mediko, yurt, oda, konukevi, danışmanlık, uyum sorunu, revir, oda arkadaşı, panik atak, depresyon, uykusuzluk, terapi, stres, kalacak yer, barınma, diş hekimi, pansuman, diyetisyen, bunalım]
    requests:
    - Haftalardır uyuyamıyorum, sınav deyince nefesim daralıyor, konuşabileceğim ücretsiz bir uzman var mı?
    - Devlet yurdu çıkmadı, kalacak yerim yok, kampüsteki odalarda boş yatak bulunur mu acaba?
    - Oda arkadaşımla yaşadığım sorunlar nedeniyle öğrenci evinde başka bir odaya alınmamı arz ederim.
    - Yeni gelen öğrencilerimize uyum ve stresle baş etme konusunda psikolog desteği verilmesini rica ederim.
    - Haftalardır uyuyamıyor, derslere giremiyorum; konuşabileceğim bir uzmandan randevu istiyorum.
  - name: Beslenme ve kantinler
    words: [vejetaryen, vegan, glütensiz, alerji, kantin, yemek kartı, menü, zehirlenme, porsiyon, yemek bursu, kumanya]
    requests:
    - Öğle yemeğinden sonra sınıfça midemiz bozuldu.
  - name: Öğrencilerin sosyal ihtiyaçları
    words: [maddi durum, harçlık, yarı zamanlı, yurt, oda, ihtiyaç sahibi, depremzede, giysi, mediko, revir, kreş]
    requests:
    - Ailem para gönderemiyor, ders aralarında okulda çalışabilir miyim?
  - name: Kulüp etkinlikleri
    words: [kulüp, topluluk, stant, teknik gezi, konser, tüzük, afiş, turnuva, amfi tahsisi, konuşmacı, kamp]
    requests:
    - Kulübümüzün söyleşisi için salon ve ikram desteği istiyoruz.
- name: Kütüphane ve Dokümantasyon Daire Başkanlığı
  other_names: [Merkez Kütüphane]
  remit: Basılı ve elektronik kaynaklar, ödünç verme, okuma salonları
  duties:
  - name: Ödünç ve iade
    words: [kitap, gecikme cezası, uzatma, ayırtma, iade, kayıp kitap, raf, üyelik, barkod, ödünç, kütüphane, roman, geç getirme, ödünç süresi, kaybettiğim kitap, katalog]
    requests:
    - Romanı geçen hafta kutuya bıraktım ama hâlâ üzerimde görünüyor, her gün ceza işliyor.
    - Aldığım kitabı otobüste unuttum, aynısını satın alıp getirsem borcum kapanır mı acaba?
    - Mezun olarak ödünç alma hizmetinden yararlanabilmem için dış üyeliğimin açılmasını saygıyla arz ederim.
    - Katalogda rafta yazan eseri üç gündür bulamıyorum, bulunursa benim adıma ayırır mısınız?
    - Mezuniyet işlemlerim üzerimde görünen bir kitap yüzünden durdu, oysa kitabı bankoya teslim etmiştim.
  - name: Veri tabanları
    words: [makale, abonelik, e-dergi, tam metin, kampüs dışı erişim, e-kitap, deneme erişimi, atıf dizini, yayınevi, veri tabanı, dergi, Scopus, Web of Science, ScienceDirect, JSTOR, IEEE, proxy, elektronik kaynak, makale indirme]
    requests:
    - Evden makale indirmeye çalışınca yayınevi para istiyor, okulun aboneliği bitti mi acaba?
    - Bölümümüz araştırmalarında gereken hukuk veri tabanına gelecek yıl abone olunmasını arz ederim.
    - Kurumunuza iki ay süreyle ücretsiz e-kitap deneme erişimi açmak istiyoruz, onayınızı rica ederiz.
    - Derginin eski sayılarında tam metin açılmıyor, yalnızca özet geliyor, ödevim için acil lazım.
    - Evden Scopus ve Web of Science'a giremiyorum, tezim için kaynak taramam gerekiyor.
  - name: Kaynak sağlama ve bağış
    words: [satın alma önerisi, bağış, koleksiyon, kütüphaneler arası, fotokopi, nüsha, nadir eser, yazma, yeni baskı, süreli yayın]
    requests:
    - İki yüz kişilik sınıfa anatomi atlasından tek nüsha düşüyor, birkaç tane daha alınsın.
    - Aradığım eser yalnızca başka bir üniversitede var, benim için oradan getirtebilir misiniz?
    - Merhum hocamızın üç bin ciltlik koleksiyonunu ailesi olarak kurumunuza bağışlamak istiyoruz, gereğini arz ederiz.
    - Kurumumuz yayınlarından birer takım ekte gönderilmiş olup okuyucuların yararına sunulmasını rica ederim.
    - Emekli bir hâkimim, hukuk kitaplarımı ve ciltli dergilerimi öğrencilerin yararlanması için vermek istiyorum.
  - name: Çalışma salonları
    words: [sessiz salon, masa, priz, grup odası, yer tutma, gece açık, dolap, çalışma saati, fısıltı, rezervasyon, okuma salonu, ders çalışma, yirmi dört saat açık, sınav haftası, bireysel çalışma odası]
    requests:
    - Sabah çantasını bırakıp giden masayı akşama kadar tutuyor, ders çalışacak yer bulamıyoruz.
    - Final haftalarında okuma salonlarının yirmi dört saat açık tutulmasını saygılarımızla arz ederiz.
    - Dört kişi sunum hazırlayacağız, kitaplığın üst katındaki grup odasını nasıl ayırtabiliriz acaba?
    - Sessiz bölümde herkes telefonla konuşuyor, görevliler de uyarmıyor, okuduğumuzdan bir şey anlamıyoruz.
    - Final haftasında masalara çanta bırakılıp yer tutuluyor, gece de kapanıyor; yirmi dört saat açık olsun.
  - name: Açık erişim ve benzerlik
    words: [intihal programı, benzerlik raporu, kurumsal arşiv, DOI, ISBN, açık erişim, kaynakça, ORCID, ambargo, tarama eğitimi, Turnitin, iThenticate, EndNote, Mendeley]
    requests:
    - Danışmanlığını yaptığım çalışmaları tarayabilmem için benzerlik programında hesap açılmasını saygıyla arz ederim.
    - Makalem kurumsal arşivde yanlış yazar adıyla duruyor, künyenin düzeltilmesi için kime yazmalıyım?
    - Yayımlayacağımız bildiri kitabı için ISBN alınması ve açık erişime konulması hususunu rica ederim.
    - Birinci sınıflara kaynak tarama ve kaynakça hazırlama konusunda bir saatlik eğitim verebilir misiniz?
  - name: Bilgi kaynaklarına erişim
    words: [dergi aboneliği, makale, tam metin, e-kitap, kampüs dışı erişim, proxy, kütüphaneler arası, deneme erişimi, katalog, yayınevi]
    requests:
    - Aradığım kitap bizde yok, başka üniversiteden getirtebilir misiniz?
  - name: Gecikme ve kayıp kitap
    words: [gecikme cezası, iade kutusu, kayıp kitap, süre uzatma, raf, ayırtma, üzerimde kitap]
    requests:
    - Aldığım kitap ıslandı, yerine yenisini getirsem olur mu?
- name: Lisansüstü Eğitim Enstitüsü
  other_names: [Fen Bilimleri Enstitüsü, Sosyal Bilimler Enstitüsü]
  remit: Yüksek lisans ve doktora başvuruları, danışmanlık ve tez süreçleri
  duties:
  - name: Lisansüstü başvurular
    words: [ALES, mülakat, master, tezsiz, özel öğrenci, bilim sınavı, yedek, alan dışı, bilimsel hazırlık, referans, yüksek lisans, doktora programı, enstitü, tezli, lisansüstü]
    requests:
    - İşletme mezunuyum, tarihte master yapmak istiyorum, alan dışından kabul ediyor musunuz acaba?
    - ALES puanım sıralamaya eksik yansıtıldığından başvuru değerlendirmemin yeniden yapılmasını saygıyla arz ederim.
    - Mülakat sonunda ikinci yedek oldum, asıllardan gelmeyen olursa bana ne zaman haber verilir?
    - Protokol kapsamında personelimiz için tezsiz yüksek lisans kontenjanı ayrılması hususunu rica ederim.
  - name: Danışman ve konu
    words: [danışman, tez konusu, öneri, başlık değişikliği, ikinci danışman, anabilim dalı, uzmanlık alan dersi, hoca değişikliği, seminer, form]
    requests:
    - Hocam altı aydır yazdıklarımı okumuyor, mesajlarıma da dönmüyor, başka biriyle çalışmak istiyorum.
    - Veri toplama imkânı kalmadığından tez konumun ve başlığımın ekteki gibi değiştirilmesini arz ederim.
    - Çalışmam iki alana giriyor, başka üniversiteden ikinci bir danışman atanması mümkün mü?
    - Emekliye ayrılan öğretim üyesinin doktora öğrencilerine yeni danışman atanması hususunu arz ederim.
    - Yüksek lisans tezimin başlığı, veri toplayamadığım için değişmek zorunda; ikinci danışman da eklenmesini arz ederim.
  - name: Yeterlik ve izleme
    words: [yeterlik, TİK, izleme komitesi, ara rapor, sözlü, ek süre, azami süre, doktora, başarısız, yayın şartı]
    requests:
    - Ders dönemimi tamamladığımdan mayıs ayındaki doktora yeterlik sınavına alınmamı saygıyla arz ederim.
    - Altı aylık komite toplantımı üye yurt dışında olduğu için yapamadık, başarısız sayılır mıyım?
    - Deneylerim cihaz bozulunca yarım kaldı, tezi yetiştirmek için bir dönem daha süre istiyorum.
    - Kabul alan ama henüz basılmayan makale, doktoradan mezun olmak için aranan şartı karşılıyor mu?
  - name: Savunma ve jüri
    words: [savunma, jüri, düzeltme, dış üye, tutanak, çevrim içi savunma, yedek üye, kişisel rapor, tarih, oy birliği]
    requests:
    - Yazımını tamamladığım tezim için jüri oluşturulmasını ve savunma tarihinin belirlenmesini arz ederim.
    - Dış üye şehre gelemiyor, savunmama görüntülü bağlanarak katılması kabul edilir mi acaba?
    - Jüri üç ay düzeltme verdi, erken bitirirsem süreyi beklemeden yeniden girebilir miyim?
    - Öğretim üyemizin jürinizde görev alması uygun görülmüş olup tez nüshasının iletilmesini rica ederim.
    - Tezimi tamamladım, benzerlik raporu ektedir; savunma sınavımın çevrim içi yapılmasını arz ederim.
  - name: Tez teslimi
    words: [cilt, yazım kılavuzu, şablon, Ulusal Tez Merkezi, erişim kısıtı, onay sayfası, biçim kontrolü, CD, özet, teslim]
    requests:
    - Biçim kontrolünden üçüncü kez döndüm, kenar boşluklarında neyin yanlış olduğunu biri söyleyebilir mi?
    - Patent başvurum nedeniyle tezimin erişime açılmasının iki yıl ertelenmesini saygıyla arz ederim.
    - Ciltleri bırakalı iki ay oldu, çalışmam ulusal merkezde hâlâ görünmüyor, yüklendi mi?
    - Onay sayfasındaki imzalar yetişmediğinden tez teslim süremin bir ay uzatılmasını arz ederim.
  - name: Lisansüstü öğrencilik
    words: [tezsiz, tezli, anabilim dalı, doktora, yüksek lisans, bilimsel hazırlık, seminer, uzmanlık alan dersi, ek süre, ALES, mülakat]
    requests:
    - Tezsiz programdan tezliye geçmek istiyorum, ortalamam yeterli mi?
- name: Uluslararası İlişkiler Koordinatörlüğü
  other_names: [Erasmus Koordinatörlüğü, Dış İlişkiler Ofisi]
  remit: Değişim programları, ikili anlaşmalar ve uluslararası öğrenciler
  duties:
  - name: Öğrenci değişimi
    words: [Erasmus, öğrenim anlaşması, karşı okul, nominasyon, feragat, değişim, kabul mektubu, dönem uzatma, yurt dışı staj, tercih, yurt dışında bir dönem, Avrupa, Almanya, Polonya, İspanya, İtalya, Farabi, learning agreement, partner üniversite]
    requests:
    - Gelecek yıl bir dönem Avrupa'da okumak istiyorum, ortalamam kaç olmalı, başvurular ne zaman?
    - Ailevi nedenlerle Erasmus öğrenim hareketliliği hakkımdan feragat ettiğimi bilgilerinize saygıyla arz ederim.
    - Karşı okul adımın kendilerine bildirilmediğini söylüyor, son gün cuma, lütfen bugün yazın.
    - Polonya'da seçtiğim iki ders açılmadı, öğrenim anlaşmamı değiştirmek için kime imzalatmam gerekiyor?
    - İtalya'da bir dönem okumak için girdiğim dil sınavının puanı sıralamaya yanlış yansımış.
  - name: Hibe ve vize yazıları
    words: [hibe, avro, vize yazısı, konsolosluk, seyahat desteği, katılım sertifikası, kesinti, Ulusal Ajans, pasaport harcı, ilk taksit]
    requests:
    - İspanya'ya geleli bir ay oldu, paramın ilk taksiti yatmadı, kiramı ödeyemez durumdayım.
    - Konsolosluğa sunulmak üzere hibeli değişim öğrencisi olduğumu gösteren yazının verilmesini arz ederim.
    - Dönüş evrakımı teslim ettim, kalan yüzde yirmiden neden kesinti yapıldığını öğrenebilir miyim?
    - Hareketlilik projenize ait nihai raporun ve kullanılmayan hibe tutarının Ajansımıza bildirilmesini rica ederim.
  - name: Yabancı uyruklu öğrenciler
    words: [ikamet izni, YÖS, denklik, yabancı uyruklu, göç idaresi, pasaport, sağlık sigortası, oturum, yabancı kimlik, apostil, uluslararası öğrenci, vatandaşıyım, oturma izni, Türkiye bursları, TÖMER, ülkem]
    requests:
    - Ben yabancı öğrenciyim, oturum kartımın süresi bitiyor, uzatmak için dosyayı size mi vereceğim?
    - Liseyi başka ülkede bitirdim, üniversitenize hangi sınav sonucuyla ve hangi belgelerle başvurabilirim?
    - İkamet izni başvurusu eksik olan ekli listedeki yabancı uyruklulara duyuru yapılmasını rica ederim.
    - Ülkemden apostilli belgem gelmediğinden denklik evrakı için ek süre tanınmasını arz ederim.
    - Nijeryalı öğrenciyim, ikamet iznimin süresi doluyor, göç idaresi üniversiteden yazı istiyor.
  - name: İkili anlaşmalar
    words: [mutabakat zaptı, ortak üniversite, iş birliği, MoU, ikili anlaşma, büyükelçilik, heyet, ortak diploma, ağ üyeliği, yenileme]
    requests:
    - Bölümümüzün Avrupa'da hiç ortağı yok, yazıştığım bir fakülteyle sözleşme imzalanmasını sağlayabilir misiniz?
    - Yurt dışındaki kurumlarla yürürlükte olan iş birliği protokollerinizin listesinin gönderilmesini rica ederim.
    - Büyükelçiliğimiz eğitim heyeti ortak diploma imkânlarını görüşmek üzere kampüsünüzü ziyaret etmek istemektedir.
    - Süresi bu yıl dolan ikili anlaşmanın kontenjan artırılarak yenilenmesi hususunu arz ederim.
  - name: Personel hareketliliği
    words: [ders verme, eğitim alma, davet mektubu, misafir hoca, personel haftası, Mevlana, hareketlilik, iş planı, gelen araştırmacı, puanlama]
    requests:
    - Portekiz'den davet aldım, bir hafta ders vermeye gitmek için programdan destek alabilir miyim?
    - İdari personel olarak eğitim alma hareketliliği başvurumda puanımın yeniden hesaplanmasını arz ederim.
    - Macaristan'dan bir meslektaşım değişimle bize gelmek istiyor, davet mektubunu kim düzenliyor acaba?
    - Ortak kurumlara yönelik düzenlediğimiz uluslararası personel haftasının çalışanlarınıza duyurulmasını rica ederiz.
  - name: Yurt dışı öğrenim belgeleri
    words: [konsolosluk, vize, kabul mektubu, öğrenim anlaşması, hibe yazısı, Ulusal Ajans, Erasmus, Mevlana, karşı kurum, avro]
    requests:
    - İspanya'dan döndüm, desteğin kalan yüzde yirmisi yatmadı.
- name: Bilimsel Araştırma Projeleri Koordinasyon Birimi
  other_names: [BAP Koordinatörlüğü, Proje Yönetim Ofisi, Araştırma Dekanlığı]
  remit: Araştırma projelerinin başvuru, destek, harcama ve izleme işlemleri
  duties:
  - name: Proje başvuruları
    words: [çağrı, hakem, öneri, destek limiti, yürütücü, hızlı destek, altyapı projesi, revizyon, komisyon, araştırmacı]
    requests:
    - Önerimi dört ay önce sisteme yükledim, hakemlerden hâlâ ses yok, ne zaman sonuçlanır?
    - Doktora öğrencimin deneyleri için hazırladığım ekli projenin destek kapsamına alınmasını arz ederim.
    - Bu yıl hızlı destek çağrısında üst sınır kaç lira, aynı anda iki başvuru yapılabilir mi?
    - Biriminizce gönderilen öneriye ilişkin hakem değerlendirmem ekte olup komisyona sunulmasını rica ederim.
  - name: Ek süre ve bütçe
    words: [ek bütçe, ek süre, fasıl aktarımı, kur farkı, dondurma, ekip değişikliği, iş paketi, kalem, yürütücü değişikliği, takvim]
    requests:
    - Kur yükselince onaylanan para kitleri almaya yetmedi, yüzde otuz ilave istememiz mümkün mü?
    - Arazi çalışması mevsim nedeniyle aksadığından projeme altı ay ek süre verilmesini arz ederim.
    - Yolluk kaleminde artan tutarı analiz hizmetine kaydırmak istiyorum, hangi formu doldurmam gerekiyor?
    - Kurumdan ayrılan araştırmacının proje ekibinden çıkarılarak yerine ekte adı geçenin eklenmesini arz ederim.
  - name: Proje harcamaları
    words: [sarf, kimyasal, kit, avans, proforma, analiz bedeli, cihaz, bursiyer, harcama talebi, deney hayvanı]
    requests:
    - Çalışmam için istediğim antikorlar üç aydır sipariş edilmedi, hücre kültürlerim ölmek üzere.
    - Projemin saha giderleri için tarafıma avans açılması hususunda gereğini saygıyla arz ederim.
    - Hocamın çalışmasında bursiyerim, iki aydır bursum yatmadı, evrakta bir eksik mi var?
    - Proje numarasıyla teslim ettiğimiz laboratuvar sarflarının faturasının ödeme durumunun bildirilmesini rica ederiz.
    - Projem kapsamında alınacak santrifüjün proforma faturaları ektedir, proje bütçesinden karşılanmasını arz ederim.
  - name: Rapor ve kapanış
    words: [sonuç raporu, gelişme raporu, kapanış, yayın şartı, teşekkür notu, çıktı, yaptırım, iptal, ara rapor, bloke]
    requests:
    - Tamamlanan projeme ait sonuç raporu ekte sunulmuş olup dosyanın kapatılmasını arz ederim.
    - Ara raporu geciktirdim diye yeni başvurum engellenmiş, bugün yüklesem engel hemen kalkar mı?
    - Makalede destek numarasını yazmayı unutmuşuz, bu yayın yine de çıktı olarak sayılır mı?
    - Son üç yılda öz kaynakla desteklenen araştırmaların sayı ve çıktılarının bildirilmesini rica ederim.
  - name: Dış destek ve kongre
    words: [TÜBİTAK, kongre desteği, bildiri, kurum hissesi, teşvik ikramiyesi, katılım ücreti, özel hesap, dış kaynak, patent desteği, transfer]
    requests:
    - Sözlü bildirim kabul edildi, kongrenin katılım ücreti ve uçak bileti için destek alabilir miyim?
    - Kurumumuzca desteklenen projenin ikinci dönem ödeneği özel hesaba aktarılmış olup bilgilerinizi rica ederim.
    - Yürüttüğüm TÜBİTAK projesinin kurum hissesinden laboratuvarıma cihaz alınmasını saygıyla arz ederim.
    - Dış kaynaklı çalışmamın raporu kabul edildi, ekibin teşvik ikramiyesi ne zaman dağıtılacak acaba?
  - name: Proje yürütme
    words: [yürütücü, bursiyer, gelişme raporu, sarf, kalemler arası aktarım, TÜBİTAK, hakem, ara rapor, avans, araştırmacı ekleme]
    requests:
    - Çalışmamdan ayrılan bursiyerin yerine yenisinin eklenmesini arz ederim.
- name: Personel Daire Başkanlığı
  other_names: [İnsan Kaynakları Daire Başkanlığı]
  remit: Akademik ve idari personelin atama, özlük ve emeklilik işlemleri
  duties:
  - name: Akademik kadrolar
    words: [kadro ilanı, doçent, profesör, araştırma görevlisi, görev süresi, ön değerlendirme, atama, norm kadro, öğretim görevlisi, kriter, doktor öğretim üyesi, yeniden atanma, öğretim üyesi, jüri raporu, akademik teşvik, 50/d, 33/a]
    requests:
    - İlan edilen doçent kadrosuna atanmak istiyorum, eserlerim ekte olup gereğini saygıyla arz ederim.
    - Asistanlık ilanında ön değerlendirmede elenmişim, oysa şartların hepsini taşıyorum, sebebi nedir acaba?
    - Görev sürem gelecek ay doluyor, uzatma dosyamı verdim ama onay hâlâ çıkmadı.
    - Kullanım izni verilen öğretim üyesi kadrolarının yıl sonuna kadar ilan edilmesini rica ederim.
    - Doktoramı bitirdim, araştırma görevlisi kadromla ilişiğimin kesilmemesini ve yeniden atanmamı arz ederim.
  - name: Nakil ve yükselme
    words: [nakil, muvafakat, becayiş, görevde yükselme, şef, sözleşmeli, KPSS, yer değişikliği, unvan değişikliği, istifa]
    requests:
    - Eşim başka ilde çalışıyor, oradaki üniversiteden bir memurla karşılıklı yer değiştirmek istiyoruz.
    - On iki yıldır memurum, şeflik sınavı en son ne zaman açıldı, yenisi olacak mı?
    - Üniversitenizde tekniker olarak çalışan ilgilinin kurumumuza naklen atanmasına muvafakat verilmesini rica ederim.
    - Özel sektöre geçeceğimden ay sonu itibarıyla görevimden çekilme isteğimin kabulünü arz ederim.
  - name: İzin ve görevlendirme
    words: [aylıksız izin, doğum izni, görevlendirme, yıllık izin, rapor, askerlik, 39. madde, refakat, göreve başlama, yarım zamanlı, babalık izni, süt izni, ücretsiz izin, mazeret izni, yurt dışı görevlendirme, hastalık izni, kalan izin]
    requests:
    - Doktora sonrası araştırma için bir yıl süreyle yurt dışında görevlendirilmemi arz ederim.
    - Bebeğim üç aylık, bakacak kimsem yok, bir sene maaşsız ayrılmak istiyorum, nasıl yapılır?
    - Askerden döndüm, işe yeniden başlamak için terhis belgemi kaç gün içinde vermeliyim?
    - Öğretim görevlinizin haftada bir gün kurumumuzda ders vermek üzere görevlendirilmesini rica ederim.
    - Amerika'da altı ay araştırma yapmak üzere 39 uncu madde uyarınca maaşlı görevlendirilmemi arz ederim.
  - name: Özlük ve emeklilik
    words: [terfi, kademe, hizmet birleştirme, emeklilik, yeşil pasaport, hizmet belgesi, HİTAP, intibak, mal bildirimi, ek gösterge, derece, hizmet dökümü, çalışma belgesi, sigortalı hizmet, öğrenim değişikliği, aile yardımı, sicil, emekli, tayin]
    requests:
    - Sigortalı çalıştığım altı yılın memuriyet hizmetimle birleştirilerek derecemde değerlendirilmesini arz ederim.
    - Otuz yılımı doldurdum, temmuzda ayrılıp köyüme yerleşeceğim, işlemleri ne zaman başlatmam gerekir?
    - Yeşil pasaport alacağım, nüfus müdürlüğü kurumdan imzalı form istiyor, bugün hazırlar mısınız?
    - İlgilinin HİTAP kayıtlarındaki eksik sürelerin tamamlanarak Kurumumuza bilgi verilmesini rica ederim.
    - Otuz iki yıllık hizmetimi tamamladım, temmuzda emekliye ayrılmak istiyorum.
  - name: Hizmet içi eğitim ve sendika
    words: [aday memur, hizmet içi, sendika, aidat, asalet, temel eğitim, üyelikten çekilme, yemin, personel kimliği, başarı belgesi]
    requests:
    - Bir yılım doldu, temel eğitimi de geçtim, asaletim ne zaman onaylanacak acaba?
    - Sendikadan çekilme formum ekte olup üyelik kaydımın sonlandırılmasını saygılarımla arz ederim.
    - Yetki tespitine esas olmak üzere kurumunuzdaki çalışan ve üye sayılarının bildirilmesini rica ederiz.
    - Büroya yeni gelen memurlar resmî yazışmayı bilmiyor, onlara bir kurs düzenlenebilir mi?
  - name: Kadro ilanları ve atamalar
    words: [ilan, ön değerlendirme, giriş sınavı, doçent, profesör, görev süresi, yeniden atama, sözleşmeli, araştırma görevlisi, jüri, insan gücü]
    requests:
    - Doçent unvanı aldım, bölümümde kadro ilan edilmesini arz ederim.
  - name: Derece, sendika ve belgeler
    words: [derece, kademe, hizmet birleştirme, sendika, üye listesi, hizmet belgesi, pasaport formu, akademik teşvik, kurum kimliği, istifa]
    requests:
    - Vize başvurum için görev yerimi ve unvanımı gösteren yazı verilmesini arz ederim.
- name: Yapı İşleri ve Teknik Daire Başkanlığı
  remit: Bina yapımı, bakım onarım, tesisat ve yerleşke altyapısı
  duties:
  - name: Bakım ve onarım
    words: [çatı, boya, sıva, kapı, pencere, rutubet, fayans, tavan, cam, çatlak, akıyor, damlıyor, derslik, amfi, sıra, kırık, tamir, tadilat, kilit, zemin, duvar, küf, sızıntı]
    requests:
    - Amfinin tavanından su damlıyor, sıraların arasına kova koyduk, alçılar da dökülmeye başladı.
    - Dekanlık katındaki odaların boyanması ve kırık pencerelerin değiştirilmesi hususunda gereğini rica ederim.
    - Depremden sonra laboratuvarın duvarında çatlak oluştu, bir mühendis gelip bakabilir mi acaba?
    - Odamın kapısı şişti, kapanmıyor, zemindeki parkeler de kalktı, usta gönderilmesini rica ediyorum.
    - Dersliklerin kapı kolları kırık, tuvaletlerin fayansları dökülüyor; yaz döneminde elden geçirilmesini arz ederim.
  - name: Isıtma ve su tesisatı
    words: [kalorifer, klima, petek, musluk, tıkanıklık, kazan, sıcak su, havalandırma, sifon, boru, üşüyoruz, soğuk, ısınmıyor, montla, lavabo, gider, su basması, doğalgaz, tesisat]
    requests:
    - Sınıflar buz gibi, montla ders dinliyoruz, petekler bir haftadır hiç ısınmıyor, ilgilenin.
    - Zemin kattaki tuvaletler tıkandı, koridora su taşıyor, acilen birini gönderebilir misiniz?
    - Cihaz odasındaki klimanın arızalanması ölçümleri etkilediğinden ivedilikle onarılması hususunu arz ederim.
    - Kimya laboratuvarında çeker ocakların havalandırması çalışmadığından kanalların kontrol edilmesini rica ederim.
    - Kütüphanenin üst katında petekler yanmıyor, montla ders çalışıyoruz.
  - name: Elektrik ve asansör
    words: [sigorta, priz, jeneratör, asansör, kesinti, trafo, lamba, pano, aydınlatma, topraklama, karanlık, yanmıyor, ampul, floresan, direk, şalter, kablo]
    requests:
    - Fırını çalıştırınca bütün katın sigortası atıyor, dondurucudaki numuneler bozulacak diye korkuyoruz.
    - Asansör iki haftadır bozuk, tekerlekli sandalyeyle üçüncü kattaki dersime çıkamıyorum, ne zaman yapılacak?
    - Yurtla fakülte arasındaki direklerin lambaları yanmıyor, akşamları zifiri karanlıkta yürümek zorunda kalıyoruz.
    - Trafo bakımı nedeniyle yerleşkenizde uygulanacak kesinti için jeneratörlerin hazır tutulmasını rica ederiz.
    - Laboratuvarda sigortalar sürekli atıyor, jeneratör devreye girmediği için numunelerimiz bozuldu.
  - name: Yapım işleri
    words: [inşaat, hakediş, yüklenici, geçici kabul, keşif, proje çizimi, ek bina, süre uzatımı, şantiye, güçlendirme]
    requests:
    - Yüklenicisi olduğumuz derslik inşaatı tamamlandığından geçici kabul heyetinin oluşturulmasını arz ederiz.
    - Sınıflara sığmıyoruz, arka bahçeye ek blok yapılması için keşif ve maliyet çıkarılabilir mi?
    - Yağışlar yüzünden kırk gün beton dökemedik, bu günlerin iş süresine eklenmesini istiyoruz.
    - Yerleşkenizde devam eden inşaatın onaylı statik projesinin Belediyemize gönderilmesi hususunu rica ederim.
  - name: Yerleşke düzenlemesi
    words: [yol, kaldırım, çim, ağaç, rampa, bank, peyzaj, çukur, sulama, durak]
    requests:
    - Kampüs girişindeki çukurlar yağmurda göle dönüyor, geçen arabalar üstümüzü başımızı ıslatıyor.
    - Fakültemiz önündeki kuruyan ağaçların kesilerek alanın çimlendirilmesi ve bank konulmasını rica ederim.
    - Görme engelliyim, duraktan fakülteye kadar hissedilebilir zemin döşenmesi mümkün olur mu acaba?
    - Merdivenli girişe engelli rampası ve korkuluk yapılması hususunda gereğini saygıyla arz ederim.
    - Yurtla fakülte arasındaki yaya yolu çamur içinde, lambalar da yanmıyor.
  - name: Bina hasarları
    words: [çatı, yalıtım, tavan, sızıntı, sıva, rampa, korkuluk, klima, pencere, kapı kolu, deprem, çatlak]
    requests:
    - Yağmurda amfinin tavanından sıralara su damlıyor.
- name: İdari ve Mali İşler Daire Başkanlığı
  other_names: [Destek Hizmetleri Daire Başkanlığı]
  remit: Mal ve hizmet alımı, taşınırlar, temizlik, taşıtlar ve kiralama
  duties:
  - name: Satın alma
    words: [ihale, teklif, şartname, kırtasiye, toner, doğrudan temin, tedarikçi, sipariş, mobilya, teslimat, alım, temin, kâğıt, malzeme, firma, sözleşme, sandalye, fotokopi kâğıdı, EKAP]
    requests:
    - Sınav dönemi geliyor, fotokopi kâğıdımız ve tonerimiz bitti, elli koli alınabilir mi?
    - Büro mobilyası ihalesinde teklifimizin değerlendirme dışı bırakılma gerekçesinin bildirilmesini arz ederiz.
    - Yeni açılan dersliklere yüz yirmi adet sıra ve yazı tahtası alınmasını rica ederim.
    - Sipariş ettiğiniz perdeler hazır, hangi gün ve hangi depoya teslim etmemiz gerekiyor?
    - Birimimizin ihtiyacı olan yazıcı toneri ve sınav kâğıdının doğrudan teminle alınmasını arz ederim.
  - name: Taşınır işlemleri
    words: [demirbaş, zimmet, ambar, hurda, sayım, devir, barkod, koltuk, depo, taşınır fişi]
    requests:
    - Başka odaya geçtim, eski masam ve dolabım hâlâ üzerimde görünüyor, düşer misiniz?
    - Bodrumda biriken kırık sandalye ve dolapların hurdaya ayrılarak aldırılması hususunu rica ederim.
    - İhtiyaç fazlası sıralarınızın köy okulumuza bedelsiz devredilmesi hususunda gereğini arz ederim.
    - Yıl sonu sayımında iki projeksiyon eksik çıktı, hangi tutanağı düzenlememiz gerekiyor acaba?
  - name: Temizlik hizmetleri
    words: [çöp, sabun, paspas, kirli, tuvalet kâğıdı, temizlikçi, ilaçlama, toz, koku, böcek]
    requests:
    - Lavabolarda günlerdir ne sabun var ne kâğıt, çöp kovaları da taşmış durumda.
    - Binamızda tek görevli kaldığından iki temizlik personeli daha verilmesi hususunu rica ederim.
    - Arşiv odasında fare gördük, koridorlarda da böcek geziyor, ilaçlama yaptırabilir misiniz acaba?
    - Hafta sonu yapılacak sempozyum öncesinde fuaye ve salonların temizletilmesini saygıyla arz ederim.
    - Fakültenin tuvaletlerinde günlerdir sabun yok, sınıflardaki çöpler boşaltılmıyor.
  - name: Taşıt ve servis
    words: [servis, otobüs, şoför, güzergâh, ring, araç, yakıt, teknik gezi, durak, makam aracı]
    requests:
    - Sabah servisi bizim mahalleye uğramadan geçiyor, güzergâha bir durak eklenmesi mümkün mü?
    - Kırk öğrenciyle yapılacak teknik gezi için şoförlü bir otobüs görevlendirilmesini arz ederim.
    - Ring şoförü çok hızlı sürüyor ve telefonla konuşuyor, dün az kalsın kaza yapıyorduk.
    - Havalimanından alınacak konuk konuşmacılar için perşembe sabahı araç tahsis edilmesini rica ederim.
  - name: Kiralama ve lojman
    words: [lojman, kira, kırtasiye dükkânı, ATM, otomat, kiracı, puan sırası, tahliye, baz istasyonu, işletme]
    requests:
    - Yeni atandım, şehirde ev bulamıyorum, lojman sırasında kaçıncı olduğumu öğrenebilir miyim acaba?
    - Kampüste fotokopi dükkânı açmak istiyorum, boş yeriniz var mı, ne zaman kiraya çıkar?
    - Yerleşkenizde bulunan ATM alanına ait kira sözleşmesinin üç yıl uzatılmasını rica ederiz.
    - Oturduğum kamu konutunu ay sonunda boşaltacağımdan teslim işlemlerinin yapılmasını arz ederim.
    - Yerleşkede fotokopi ve kırtasiye dükkânı işletmek istiyoruz, kiralama ihalesi ne zaman yapılacak?
  - name: Tedarik sözleşmeleri
    words: [teslim süresi, mücbir sebep, muayene kabul, gecikme cezası, şartname, istekli, ayniyat, sıra, mobilya, sözleşme]
    requests:
    - Teslim ettiğimiz projeksiyon cihazlarının kabulü iki aydır yapılmadı.
  - name: Araç görevlendirme
    words: [otobüs, şoför, araç tahsisi, ring, minibüs, arazi çalışması, havalimanından alınması, ulaşım]
    requests:
    - Jüri üyelerinin otogardan alınması için araç verilmesini arz ederim.
- name: Bilgi İşlem Daire Başkanlığı
  remit: Ağ, sunucu, e-posta, yazılım ve bilgi güvenliği hizmetleri
  duties:
  - name: Hesap ve e-posta
    words: [şifre, mail, kota, edu uzantılı, hesap, parola sıfırlama, spam, kullanıcı adı, doğrulama, posta grubu, parola, e-posta, giriş yapamıyorum, kilitlendi, posta kutusu, öğrenci bilgi sistemi, OBS]
    requests:
    - Okul mailimin şifresini unuttum, kayıtlı telefonum da değişti, sıfırlama kodu eski numaraya gidiyor.
    - Düzenleyeceğimiz kongre için kurumsal uzantılı bir e-posta hesabı açılmasını saygıyla arz ederim.
    - Kutum doldu uyarısı alıyorum, dışarıdan gelen iletiler geri dönüyor, kotamı artırabilir misiniz?
    - Fakültemizin bütün çalışanlarına tek adresten ulaşabilmek için posta grubu oluşturulmasını rica ederim.
    - Öğrenci bilgi sistemine girişte şifrem kabul edilmiyor, sıfırlama iletisi de eski numarama gidiyor.
  - name: İnternet erişimi
    words: [eduroam, wifi, kablosuz, VPN, IP, bağlantı, ağ prizi, yavaş, engelli site, kopma, internet, çekmiyor, bağlanamıyorum, modem, sinyal, wi-fi]
    requests:
    - Telefonum eduroam'a bir türlü bağlanmıyor, bağlansa da iki dakikada bir kopuyor, ne yapmalıyım?
    - Yeni taşındığımız blokta kablosuz çekmediğinden koridorlara erişim noktası kurulmasını rica ederim.
    - Araştırmam için girmem gereken site kampüste engelli çıkıyor, erişimi açabilir misiniz acaba?
    - Laboratuvardaki iş istasyonuna dışarıdan ulaşabilmem için sabit IP ve VPN tanımlanmasını arz ederim.
  - name: Donanım ve lisans
    words: [bilgisayar, format, yazıcı, lisans, ofis programı, istatistik paketi, projeksiyon, disk, kurulum, e-imza, MATLAB, SPSS, Office, Windows, AutoCAD, yazılım, antivirüs, monitör, açılmıyor]
    requests:
    - Odamdaki bilgisayar açılmıyor, diskten tıkırtı geliyor, içindeki dosyaları kurtarmanız mümkün olur mu?
    - Öğrencilere ücretsiz ofis programı veriliyormuş, etkinleştirme anahtarını nereden alacağımı bir türlü bulamadım.
    - Uygulama laboratuvarındaki kırk makineye istatistik paketinin güncel sürümünün kurulmasını rica ederim.
    - Elektronik imza kartım takılı olduğu hâlde tanınmadığından teknik destek verilmesini arz ederim.
  - name: Web ve otomasyon
    words: [web sayfası, alan adı, sunucu, otomasyon, EBYS, hata, entegrasyon, yetki, mobil uygulama, çökme]
    requests:
    - Sabah herkes aynı anda girince sistem çöktü, sayfa sürekli sunucu hatası veriyor, bakın.
    - Merkezimiz için alt alan adı açılmasını ve içerik yönetim yetkisi verilmesini arz ederim.
    - Belge sisteminde imzaya gönder düğmesi kayboldu, başka tarayıcıda da denedim, neden olabilir?
    - Web servis entegrasyonunda kullanılacak IP adreslerinin ve teknik sorumlunun bildirilmesini rica ederim.
    - Düzenleyeceğimiz sempozyum için alt alan adı ve internet sayfası açılmasını arz ederim.
  - name: Bilgi güvenliği
    words: [oltalama, virüs, açık, log, yedek, ele geçirme, sızma testi, sahte ileti, fidye yazılımı, SOME]
    requests:
    - Rektörlükten gelmiş gibi görünen bir bağlantıya parolamı yazdım, şimdi adımdan herkese mesaj gidiyor.
    - Ağınızdaki bir adresten zararlı trafik tespit edilmiş olup gerekli tedbirlerin alınmasını rica ederim.
    - Adres çubuğundaki numarayı değiştirince başkasının sayfası açılıyor, bu açığı bildirmek istedim size.
    - Ortak klasörden yanlışlıkla silinen dosyaların dünkü yedekten geri yüklenmesini saygıyla arz ederim.
  - name: Bilişim altyapısı
    words: [kablosuz, eduroam, erişim noktası, lisans sunucusu, oltalama, parola, kota, sanal sunucu, otomasyon, alan adı]
    requests:
    - Yurt binasında internet akşamları sürekli kopuyor.
- name: Strateji Geliştirme Daire Başkanlığı
  remit: Bütçe, muhasebe, stratejik plan, iç kontrol ve raporlama
  duties:
  - name: Bütçe ve ödenek
    words: [ödenek, aktarma, tertip, bütçe teklifi, tavan, serbest bırakma, yatırım programı, yedek ödenek, tenkis, harcama programı]
    requests:
    - Fakültemizin yolluk tertibinde ödenek kalmadığından yüz bin lira aktarma yapılmasını rica ederim.
    - Gelecek yıl için ne kadar para isteyebileceğimizi bilmiyoruz, birim tavanları belli oldu mu?
    - Yatırım programına alınmasını istediğiniz projelere ait tekliflerin sisteme girilmesi hususunu rica ederim.
    - Son çeyreğin payı hâlâ serbest bırakılmadı, elektrik faturasını ödeyemiyoruz, ne zaman açılır?
  - name: Muhasebe ve ödemeler
    words: [ödeme emri, yolluk, IBAN, teminat mektubu, emanet, mahsup, kesinti, muhasebe, iade, mutabakat, harcırah, maaş, ek ders ücreti, hesabıma yatmadı, geri ödeme, iki kez yatırma, fazla yatırılan, bordro]
    requests:
    - Yolluk evrakım üç hafta önce size gelmiş, para hâlâ hesabıma geçmedi, sorun nedir?
    - İşimiz tamamlandığından veznenizde saklanan kesin teminat mektubumuzun iadesini saygıyla arz ederiz.
    - Üniversitenin hesabına yanlışlıkla iki kez havale yaptım, fazlasını geri almak için ne yapmalıyım?
    - Emanet hesaplarınızda bekleyen kesintilerin dairemiz hesabına aktarılarak mutabakat sağlanmasını rica ederim.
    - Jüri üyeliği için geldiğim nisan ayına ait yolluğum ve ücretim hesabıma yatmadı.
  - name: Kişi borçları
    words: [kamu zararı, fazla ödeme, borç, taksit, faiz, Sayıştay, sorgu, yersiz ödeme, kişi borcu, tahsilat]
    requests:
    - Bana fazla ek ders yatırılmış, şimdi faiziyle geri isteniyor, taksitle ödeyebilir miyim acaba?
    - İlamla tazminine hükmedilen kamu zararının tahsil durumunun Başkanlığımıza bildirilmesini rica ederim.
    - Ayrıldığım ay peşin aldığım maaştan doğan borcun güncel tutarının bildirilmesini arz ederim.
    - Borcumun hepsini geçen yıl kapattım, yine yazı geldi, hesabımı kontrol eder misiniz?
  - name: Plan ve performans
    words: [stratejik plan, gösterge, faaliyet raporu, hedef, performans programı, istatistik, paydaş, izleme, brifing, gerçekleşme]
    requests:
    - Birimimizin geçen yıla ait faaliyet raporu ekte olup idare raporuna işlenmesini arz ederim.
    - Hedef kartındaki yayın sayısını hangi tarihe göre gireceğiz, altı aylık mı yıllık mı?
    - Kalkınma planı hazırlıklarına esas kurumsal göstergelerinizin ekli tabloya işlenerek gönderilmesini rica ederim.
    - Üniversitenin önümüzdeki beş yılı planlanırken sanayicilerin de görüşü alınsın, toplantıya katılmak isteriz.
  - name: İç kontrol
    words: [ön mali kontrol, risk, iş akışı, eylem planı, uygun görüş, hassas görev, güvence beyanı, harcama yetkilisi, süreç, standart]
    requests:
    - Sözleşme taslağı ve işlem dosyası ön mali kontrol yapılmak üzere ekte sunulmuştur.
    - Risk kayıt formunda olasılık ve etki puanını neye göre vereceğiz, örnek gönderir misiniz?
    - İç kontrol standartlarına uyum eylem planınızın gerçekleşme sonuçlarının Bakanlığımıza gönderilmesini rica ederim.
    - Yeni dekan oldum, imzalamam istenen güvence beyanı ne anlama geliyor, anlatabilir misiniz?
  - name: Dış denetim ve kesin hesap
    words: [Sayıştay, mizan, kesin hesap, sorgu, ilam, kamu zararı, tertip, ödenek aktarma, ön mali kontrol, ek ders]
    requests:
    - Denetçi sorgusuna verilecek cevapların on gün içinde gönderilmesini rica ederim.
- name: Hukuk Müşavirliği
  remit: Davalar, icra takipleri, soruşturmalar ve hukuki görüşler
  duties:
  - name: Davalar
    words: [dava, savunma, mahkeme, iptal kararı, istinaf, ara karar, duruşma, bilirkişi, yürütmeyi durdurma, tebligat, idare mahkemesi, davacı, temyiz, avukat, müvekkil, dava dilekçesi]
    requests:
    - Üniversiteniz aleyhine açılan davada işlem dosyasının savunmayla birlikte otuz gün içinde gönderilmesi gerekmektedir.
    - Mahkeme beni haklı buldu, karar size ulaşalı iki ay oldu, neden hâlâ uygulanmıyor?
    - Müvekkil lehine verilen yürütmeyi durdurma kararının gecikmeksizin yerine getirilmesini vekâleten talep ederim.
    - Bilirkişi raporu ekte tebliğ edilmiş olup itirazlarınızı iki hafta içinde sunmanız ihtar olunur.
    - Öğretim üyesi kadrosuna yapılan atamanın iptali istemiyle açılan davada verilen karar ekte tebliğ olunur.
  - name: İcra ve senetler
    words: [kefil, yüklenme senedi, mecburi hizmet, icra, vekâlet ücreti, haciz, takip, ödeme emri, taahhütname, yargılama gideri]
    requests:
    - Yurt dışına giden arkadaşıma kefil olmuştum, dönmemiş, şimdi beni icraya vermişsiniz, ne yapacağım?
    - İlamda hükmedilen vekâlet ücreti ve yargılama giderinin aşağıdaki hesabıma yatırılmasını talep ederim.
    - Mecburi hizmetimi tamamladığımdan imzaladığım yüklenme senedinin iptal edilerek geri verilmesini arz ederim.
    - Takip dosyasındaki borcu kapattım, evimin üzerindeki haczin kaldırılması için avukatınız yazı yazar mı?
  - name: Soruşturmalar
    words: [soruşturma, muhakkik, disiplin, lüzum-u muhakeme, ifade, şikâyet, mobbing, fezleke, ceza, zamanaşımı]
    requests:
    - Bölüm başkanım beni sürekli tehdit ediyor ve aşağılıyor, hakkında inceleme başlatılmasını istiyorum.
    - Öğretim üyesi hakkındaki evrak görevsizlik kararıyla gönderilmiş olup ceza soruşturması yapılması rica olunur.
    - Soruşturmacı olarak atandım, tanık ifadeye gelmiyor, usulen nasıl bir yol izlemem gerekir?
    - Savunmam alınmadan verilen kınama cezasının usule aykırı olması nedeniyle kaldırılmasını arz ederim.
  - name: Hukuki görüş
    words: [mütalaa, yönerge taslağı, protokol, mevzuat, tereddüt, sözleşme, madde, yorum, yönetmelik, uygunluk]
    requests:
    - Hazırladığımız yönerge taslağının üst mevzuata uygunluğu yönünden incelenerek görüş bildirilmesini rica ederim.
    - Firmanın gönderdiği sözleşmede ağır bir cezai şart var, bunu imzalarsak başımız ağrır mı?
    - İki yönetmelik maddesi birbiriyle çelişiyor, hangisini uygulayacağımız konusunda tereddütte kaldık, yol gösterin.
    - Belediyeyle imzalanacak protokolün fesih ve sorumluluk hükümleri hakkında mütalaa verilmesini arz ederim.
  - name: Tazminat ve kişisel veri
    words: [zarar, tazminat, ihtarname, KVKK, rıza, telif, veri silme, kaza, arabulucu, ifşa]
    requests:
    - Laboratuvardaki patlamada elim yandı, tedavi masraflarımın ve manevi zararımın karşılanmasını talep ediyorum.
    - Kimlik numaram ve notlarım internette açık bir listede duruyor, buna rızam yok, silin.
    - Müvekkile ait fotoğrafların izinsiz kullanımına son verilmesi ve telif bedelinin ödenmesi ihtar olunur.
    - Kurumunuzun hakkımda hangi kişisel verileri tuttuğunu ve kimlerle paylaştığını öğrenebilir miyim acaba?
- name: Döner Sermaye İşletme Müdürlüğü
  remit: Gelir getirici hizmetlerin faturalanması, tahsilatı ve ek ödemeler
  duties:
  - name: Ek ödeme
    words: [ek ödeme, performans puanı, katkı payı, dağıtım, mesai dışı, bordro, katsayı, tavan, nöbet ücreti, kesinti]
    requests:
    - Bu ay performansım geçen ayın yarısı kadar yatmış, puanlarım eksik mi girildi acaba?
    - Mesai dışı verdiğim hizmetlere ait katkı payının hesaplanarak ödenmesini saygıyla arz ederim.
    - Firma parayı üç ay önce yatırdı, hocalara düşen pay ne zaman dağıtılacak?
    - Geçen yıl dağıtılan ek ödemelerin unvanlara göre dökümünün denetim için gönderilmesini rica ederim.
  - name: Danışmanlık ve analiz gelirleri
    words: [danışmanlık, analiz ücreti, teknik rapor, deney, fiyat listesi, numune, ekspertiz, tarife, sanayi, protokol]
    requests:
    - Beton numunelerimizi laboratuvarınızda kırdırmak istiyoruz, ücreti nedir, hangi hesaba yatırmamız gerekiyor?
    - Bir fabrikaya vereceğim altı aylık danışmanlığın işletme üzerinden yürütülmesini saygıyla arz ederim.
    - Belediyemizce istenen teknik rapor için bedelin ve ödeme koşullarının bildirilmesini rica ederim.
    - Yıl boyu düzenli toprak tahlili yaptıracağız, toplu iş için tarifede indirim oluyor mu?
  - name: Fatura ve tahsilat
    words: [e-fatura, makbuz, KDV, dekont, vergi numarası, iade, cari, tahsilat, tevkifat, alacak]
    requests:
    - Test ücretini geçen ay yatırdık ama faturamız gelmedi, muhasebemiz ay sonunu kapatamıyor.
    - Adımıza kesilen faturada vergi numarası hatalı olduğundan iptal edilerek yeniden düzenlenmesini arz ederiz.
    - Cihaz bozuk olduğu için ölçüm yapılmadı, peşin verdiğim parayı geri alabilir miyim?
    - İşletmenizden alınan hizmetlere ait cari hesap ekstresinin mutabakat için gönderilmesini rica ederim.
  - name: Tedarikçi ödemeleri
    words: [vade, medikal firma, ödeme sırası, temlik, alacak, hazine payı, gecikme, nakit, malzeme bedeli, feragat]
    requests:
    - Hastanenize verdiğimiz stentlerin parası on dört aydır ödenmedi, sırada kaçıncı olduğumuzu söyler misiniz?
    - İşletmenizden olan alacağımızın ekli temlikname uyarınca bankaya ödenmesini saygıyla arz ederiz.
    - Aylık gayrisafi hasılattan ayrılması gereken hazine payının süresinde yatırılması hususunu rica ederim.
    - Vadesi geçen faturalarımız kapatılmazsa mal sevkiyatını durduracağız, bir ödeme takvimi verebilir misiniz?
  - name: Ürün satışları
    words: [çiftlik, süt, fidan, bal, satış mağazası, yumurta, atölye ürünü, toptan, peynir, uygulama oteli]
    requests:
    - Ziraat çiftliğinizde üretilen peynir ve yoğurdu marketimizde satmak istiyoruz, toptan fiyat verir misiniz?
    - Uygulama bahçenizde yetiştirilen beş yüz ceviz fidanının bedeli karşılığında verilmesini rica ederim.
    - Kampüsteki satış yerinden aldığım bal bozuk çıktı, fişim duruyor, değiştirir misiniz acaba?
    - Atölyemizde üretilen seramiklerin satış fiyatlarının belirlenerek satışa sunulmasını saygıyla arz ederim.
- name: Uzaktan Eğitim Uygulama ve Araştırma Merkezi
  other_names: [UZEM]
  remit: Çevrim içi dersler, öğrenme yönetim sistemi ve e-sınavlar
  duties:
  - name: Canlı dersler
    words: [canlı ders, sanal sınıf, mikrofon, kamera, bağlantı linki, donma, yoklama, oturum, ekran paylaşımı, yankı]
    requests:
    - Sanal sınıfa giriyorum ama hocanın sesi gelmiyor, görüntü de donuyor, yok yazılacak mıyım?
    - Perşembe akşamki canlı oturumumun katılımcı sınırının üç yüze çıkarılmasını saygıyla arz ederim.
    - Anlatırken ekranımı paylaşamıyorum, öğrenciler slaytları göremiyor, hangi ayarı değiştirmem gerekiyor acaba?
    - Kar tatili süresince fakültemiz derslerinin çevrim içi yapılabilmesi için oturum açılmasını rica ederim.
  - name: Ders platformu
    words: [LMS, ödev yükleme, ders sayfası, modül, dosya boyutu, forum, portal, şube, materyal, görünmeyen ders]
    requests:
    - Seçtiğim inkılap tarihi portalda görünmüyor, arkadaşlarımda var, haftalık notlara bir türlü ulaşamıyorum.
    - Ödevi yüklerken dosya çok büyük diyor, süre de bu gece bitiyor, ne yapayım?
    - Geçen dönemki ders sayfamın içeriğinin bu dönemin şubelerine kopyalanmasını saygıyla arz ederim.
    - Araştırma görevlimize öğrenme yönetim sisteminde yardımcı eğitmen rolü tanımlanması hususunu rica ederim.
  - name: Çevrim içi sınavlar
    words: [online sınav, soru bankası, süre, gözetim, sistemden atma, cevap kaydı, ek hak, quiz, güvenli tarayıcı, log]
    requests:
    - Online sınavın onuncu sorusunda sistem beni attı, cevaplarım kaydedildi mi, tekrar girebilir miyim?
    - Hazırladığım iki yüz sorunun bankaya aktarılarak rastgele dağıtılacak şekilde ayarlanmasını arz ederim.
    - Bağlantısının koptuğunu bildiren öğrencinin e-sınav oturum kayıtlarının incelenerek bildirilmesini rica ederim.
    - Gözetim programı kameramı tanımıyor, yarınki sınavdan önce deneme yapabileceğim bir yer var mı?
  - name: İçerik üretimi
    words: [video, stüdyo, çekim, kurgu, altyazı, ders kaydı, animasyon, tekrar izleme, seslendirme, etkileşimli içerik]
    requests:
    - On dört haftalık anlatımımı videoya çekmek istiyorum, stüdyoda hangi günler boş acaba?
    - İşitme engelli olduğumdan ders videolarına altyazı eklenmesi hususunda gereğini saygıyla arz ederim.
    - Üçüncü haftanın kaydı yarıda kesiliyor, çalıştığım için sonradan izliyorum, tamamını yükler misiniz?
    - İş güvenliği eğitimimizin etkileşimli içeriğe dönüştürülmesi için kurgu desteği verilmesini rica ederim.
  - name: Uzaktan program desteği
    words: [uzaktan program, ortak zorunlu, eğitici eğitimi, kılavuz, harmanlanmış, asenkron, izlenme raporu, açık ders, senkron, katılım raporu]
    requests:
    - Bölümümüzde uzaktan öğretim programı açmak istiyoruz, altyapı uygunluk raporunun hazırlanmasını arz ederim.
    - İlk kez internetten ders vereceğim, nasıl yapıldığını gösteren bir eğitim ya da kılavuz var mı?
    - Uzaktan yürütülen derslerin oranı ile izlenme sayılarının Başkanlığımıza bildirilmesi hususunu rica ederim.
    - Ortak zorunlu dersleri canlı izlemeyip sonradan seyretsem devam şartını yine sağlamış olur muyum?
- name: Sürekli Eğitim Merkezi
  other_names: [Yaşam Boyu Öğrenme Merkezi, SEM]
  remit: Halka ve kurumlara yönelik kurslar ve sertifika programları
  duties:
  - name: Kurs kayıtları
    words: [kurs, kursiyer, ön kayıt, hafta sonu, kontenjan, akşam grubu, başlangıç tarihi, dışarıdan katılım, atölye, program]
    requests:
    - Öğrenciniz değilim, bir firmada çalışıyorum, hafta sonu açılan dış ticaret programına katılabilir miyim?
    - Ön kayıt yaptırdığım proje yönetimi kursunda akşam grubuna alınmamı saygıyla arz ederim.
    - İki aydır yeterli sayıya ulaşılmadı deniyor, diksiyon atölyesi başlayacak mı, boşuna mı bekliyorum?
    - Emekliyim, boş zamanımda Osmanlıca öğrenmek istiyorum, halka açık böyle bir sınıfınız var mı?
  - name: Sertifikalar
    words: [sertifika, katılım belgesi, barkod, doğrulama, kargo, bitirme sınavı, yenileme, geçerlilik, isim hatası, saat]
    requests:
    - Eğiticinin eğitimi programını martta bitirdim, sertifikam ne kargoyla geldi ne e-Devlet'te çıktı.
    - Katılım belgemde soyadım yanlış yazıldığından düzeltilerek yeniden basılmasını saygıyla arz ederim.
    - Başvuru sahibinin sunduğu yüz yirmi saatlik sertifikanın merkezinizce verilip verilmediğinin bildirilmesini rica ederim.
    - Kursun bitirme sınavından iki puanla kaldım, belgeyi almak için yeniden girebilir miyim?
    - Tamamladığım bilirkişilik temel eğitiminin belgesinde soyadım yanlış basılmış.
  - name: Kurumsal eğitimler
    words: [kuruma özel, teklif, çalışan eğitimi, liderlik, yerinde eğitim, protokol, oda üyeleri, iletişim eğitimi, paket, ihtiyaç analizi]
    requests:
    - Fabrikamızdaki otuz ustabaşına yerinde liderlik eğitimi aldırmak istiyoruz, fiyat teklifi gönderir misiniz?
    - Belediyemiz çalışanlarına etkili iletişim konusunda iki günlük program düzenlenmesi hususunu rica ederim.
    - Odamız üyelerine yönelik e-ticaret eğitimleri için merkezinizle protokol yapılmasını arzu etmekteyiz.
    - Kurumumuzun görevde yükselme eğitimi ve sınavının üniversitenizce yapılıp yapılamayacağının bildirilmesini rica ederim.
  - name: Kurs ücretleri
    words: [kurs ücreti, taksit, indirim, iade, cayma, erken kayıt, devir, kampanya, peşin, iptal]
    requests:
    - Parasını yatırdığım kurs açılmadı, üç haftadır geri ödeme bekliyorum, kimse de aramıyor.
    - Şehit yakını olduğumdan sertifika programı ücretinde indirim uygulanmasını saygılarımla arz ederim.
    - İş çıktığı için katılamayacağım, ödediğim tutarı bir sonraki gruba devretmeniz mümkün mü?
    - Aile danışmanlığı programının bedelini peşin veremiyorum, altı taksit yapabilir misiniz acaba?
  - name: Mesleki programlar ve eğitmenler
    words: [bilirkişilik, arabuluculuk eğitimi, uzlaştırmacı, eğitmen, müfredat, yenileme eğitimi, program önerisi, yetki, devam çizelgesi, çocuk üniversitesi]
    requests:
    - Bilirkişilik listesine yazılmak için temel eğitim almam gerekiyormuş, yeni grup ne zaman açılıyor?
    - Hazırladığım veri analizi programının merkezinizde açılmasını ve eğitmen olarak görevlendirilmemi arz ederim.
    - Uzlaştırmacı yenileme eğitimini tamamlayanların listesi ile devam çizelgelerinin gönderilmesini rica ederim.
    - On yaşındaki kızım için yazın düzenlediğiniz bilim atölyelerinde hâlâ yer var mı?
  - name: Sertifikalı eğitimler
    words: [katılım belgesi, sertifika, saatlik program, e-Devlet, firma çalışanları, fiyat teklifi, hafta sonu eğitimi, arabuluculuk eğitimi, kursiyer]
    requests:
    - Personelimize iki günlük iletişim eğitimi verilmesi için teklif istiyoruz.
- name: Kariyer Geliştirme Merkezi
  other_names: [Kariyer ve Mezun İlişkileri Ofisi]
  remit: Kariyer danışmanlığı, staj ve iş olanakları, mezunlarla ilişkiler
  duties:
  - name: Kariyer danışmanlığı
    words: [özgeçmiş, CV, mülakat provası, ön yazı, meslek seçimi, yetenek testi, koçluk, profil, yol haritası, randevu]
    requests:
    - Son sınıftayım, nereye başvursam dönüş olmuyor, özgeçmişime bakıp eksiklerimi söyleyecek biri var mı?
    - Haftaya ilk iş görüşmeme gireceğim, çok heyecanlıyım, öncesinde bir prova yapabilir miyiz?
    - Kamu ile özel sektör arasında karar verebilmek için bireysel danışmanlık randevusu verilmesini arz ederim.
    - Bölümümüz son sınıflarına ön yazı ve CV hazırlama atölyesi yapılması hususunu rica ederim.
  - name: Staj olanakları
    words: [staj yeri, ulusal staj, gönüllü staj, stajyer, yaz stajı, uzun dönem, işletme, staj teklifi, aday mühendis, havuz]
    requests:
    - Yirmi firmaya yazdım, hiçbiri almadı, yazın staj yapacak yer bulmama yardım eder misiniz?
    - Şirketimizde yaz döneminde on mühendislik stajyeri çalıştırmak istiyoruz, uygun adayları yönlendirmenizi rica ederiz.
    - Ulusal staj başvurum okul onayında bekliyor görünüyor, süre dolmadan onaylayabilir misiniz acaba?
    - Ulusal Staj Programının öğrencilerinize duyurulması ve başvuruların teşvik edilmesi hususunu rica ederim.
    - Şirketimiz yazın on mühendislik öğrencisine uygulama imkânı sunacaktır, öğrencilerinize duyurulmasını rica ederiz.
  - name: İş ilanları
    words: [iş ilanı, işveren, yeni mezun, pozisyon, aday, istihdam, İŞKUR, işe alım, yetenek kapısı, açık iş]
    requests:
    - Muhasebe servisimize iki yeni mezun arıyoruz, ilanımızı uygun kişilere ulaştırabilir misiniz acaba?
    - Okulu bitireli bir yıl oldu, hâlâ işsizim, anlaşmalı firmalarınıza beni önerebilir misiniz?
    - Yerleşkenizde iş kulübü açılması ve danışmanlarımıza görüşme günü ayrılması hususunu rica ederim.
    - İlan portalında işveren hesabımızın onaylanmasını ve açık pozisyonlarımızın yayımlanmasını arz ederiz.
  - name: Fuar ve buluşmalar
    words: [kariyer fuarı, stant, sektör buluşması, sponsor, söyleşi, firma tanıtımı, zirve, konuşmacı, şirket gezisi, vaka yarışması]
    requests:
    - Baharda yapacağınız fuarda firmamız için stant açmak istiyoruz, katılım koşullarını iletir misiniz?
    - Bölgesel kariyer fuarına katılacak öğrenci sayısının ve irtibat kişisinin bildirilmesini rica ederim.
    - Hep mühendislik şirketleri geliyor, sosyal bölümler için de işverenlerle buluşma günü yapılsın.
    - Bankamızın yönetici adayı programını son sınıflara tanıtmak üzere söyleşi düzenlemeyi arzu ediyoruz.
  - name: Mezun ilişkileri
    words: [mezun kartı, mezun ağı, mentor, buluşma, mezun anketi, dernek, dönem arkadaşı, mezun portalı, istihdam oranı, pilav günü]
    requests:
    - Yirmi yıl önce bitirdik, dönem arkadaşlarımızla kampüste buluşmak istiyoruz, onlara ulaşmamıza yardım edin.
    - Tesislerden yararlanabilmem için adıma mezun kartı düzenlenmesi hususunda gereğini arz ederim.
    - Sektörde on beş yıllık deneyimim var, okulumun gençlerine gönüllü mentorluk yapabilir miyim?
    - Akreditasyon için bölümümüz mezunlarının işe yerleşme oranları ile anket sonuçlarının gönderilmesini rica ederim.
- name: Yabancı Diller Yüksekokulu
  other_names: [Hazırlık Okulu]
  remit: Hazırlık sınıfları, dil yeterlik sınavları ve yabancı dil dersleri
  duties:
  - name: Yeterlik sınavı
    words: [proficiency, hazırlık atlama, dinleme, konuşma sınavı, geçme notu, yazma, essay, yeterlik, baraj, örnek sınav]
    requests:
    - Hazırlığı atlama sınavında bir puanla kaldım, kompozisyonumun başka bir hocaya okutulmasını istiyorum.
    - Dinleme bölümünde hoparlör cızırdadığından hiçbir şey duyamadık, bu kısmın tekrarlanmasını arz ederiz.
    - Eylüldeki İngilizce sınavında konuşma bölümü de olacak mı, örnek soruları nereden bulurum?
    - Geçen yıl başarısız olduğumdan ocak ayındaki dil yeterlik sınavına alınmamı arz ederim.
    - Hazırlık atlama sınavından 58 aldım, yazma bölümümün yeniden okunmasını istiyorum.
  - name: Dil muafiyeti
    words: [TOEFL, YDS, YÖKDİL, eşdeğerlik, muaf, PTE, geçerlilik süresi, sonuç belgesi, önceki hazırlık, puan]
    requests:
    - Ekli YDS sonucum doğrultusunda zorunlu hazırlık sınıfından muaf tutulmamı saygıyla arz ederim.
    - İki yıl önce aldığım TOEFL puanı hâlâ geçerli mi, doğrudan bölüme başlayabilir miyim?
    - Önceki üniversitemde bir yıl İngilizce okuyup geçmiştim, burada yeniden okumam gerekiyor mu?
    - Üniversitemize geçen öğrencinin hazırlık programını hangi düzeyde tamamladığının bildirilmesini rica ederim.
  - name: Kur ve sınıflar
    words: [kur, seviye, şube değişikliği, A2, B1, okutman, kur tekrarı, seviye tespit, isteğe bağlı hazırlık, sabah grubu]
    requests:
    - Seviye tespitine giremediğim için en alt kura konuldum, dersler çok kolay, yükseltir misiniz?
    - İlçeden gidip geldiğim için B1 kurunda sabah grubuna alınmamı saygıyla arz ederim.
    - İsteğe bağlı hazırlığı seçmiştim ama vazgeçtim, ikinci dönem bölümüme geçebilir miyim acaba?
    - Gramer hocamız üç haftadır gelmiyor, yerine kimse girmedi, kur sınavında ne yapacağız?
  - name: Devam ve materyal
    words: [devamsızlık, yoklama, ders kitabı, erişim kodu, portfolyo, quiz, konuşma kulübü, telafi, workbook, rapor]
    requests:
    - Hazırlıkta devamsızlık sınırını iki saat aşmışım, o gün raporluydum, silinmesi mümkün mü?
    - İngilizce kitap seti çok pahalı, ikinci el alırsam erişim kodunu ayrıca verir misiniz?
    - Cenazem nedeniyle giremediğim kelime quizi ve portfolyo sunumu için telafi verilmesini arz ederim.
    - Pratik yapacak ortam bulamıyoruz, ana dili İngilizce olan hocalarla konuşma kulübü açılsın.
  - name: Seçmeli diller ve çeviri
    words: [Almanca, Rusça, Arapça, seçmeli dil, çeviri, tercüman, mesleki İngilizce, redaksiyon, ikinci dil, servis dersi]
    requests:
    - İkinci dil olarak Rusça almak isteyen otuz kişiyiz, bu dönem sınıf açılabilir mi?
    - Fakültemizde okutulacak mesleki İngilizce dersleri için iki öğretim görevlisi verilmesini rica ederim.
    - Yabancı heyetle yapılacak toplantıda Almanca çeviri yapacak bir kişinin görevlendirilmesini rica ederim.
    - Bölüm tanıtım metnimizi İngilizceye çevirdik, yayımlamadan önce bir hocanız gözden geçirebilir mi?
- name: Üniversite Hastanesi Başhekimliği
  other_names: [Sağlık Uygulama ve Araştırma Merkezi]
  remit: Poliklinik, yataklı tedavi, tetkik ve hasta hakları hizmetleri
  duties:
  - name: Muayene ve randevu
    words: [randevu, poliklinik, doktor, sıra, kontrol, muayene, kardiyoloji, sevk, hoca muayenesi, acil]
    requests:
    - Annemin kalbi için üç aydır gün almaya çalışıyorum, hep dolu, durumu da kötüleşiyor.
    - Sabah dokuza yazılmıştım, öğlen oldu doktor hâlâ gelmedi, bu kadar beklemek normal mi?
    - İl dışından geleceğimden göz ve dahiliye kontrollerimin aynı güne verilmesini arz ederim.
    - Kurumumuzda bulunan hükümlünün nöroloji polikliniğinde muayenesi için gün verilmesini rica ederim.
    - Kardiyoloji polikliniğinden üç aydır sıra alamıyorum, ilaç raporumun süresi doluyor.
  - name: Yatış ve ameliyat
    words: [ameliyat, yoğun bakım, refakatçi, yatak, taburcu, servis, ziyaret saati, nakil, anestezi, oda]
    requests:
    - Babamın safra kesesi alınacaktı, üçüncü kez ertelendi, her seferinde aç bekletip gönderiyorlar.
    - İlçemizde yatan hastanın ileri tedavi için yoğun bakımınıza kabul edilmesi hususunu rica ederim.
    - Çocuğum serviste yatıyor, geceleri yanında eşimle dönüşümlü kalabilir miyiz, kart nereden alınıyor?
    - Bağışıklığı düşük olan eşimin tek kişilik odaya alınması hususunda gereğini arz ederim.
  - name: Tetkik ve dosyalar
    words: [tahlil, MR, patoloji, epikriz, film, biyopsi, tomografi, hasta dosyası, kan sonucu, ultrason]
    requests:
    - Parça alınalı kırk gün oldu, sonuç çıkmadığı için kemoterapiye başlayamıyoruz, lütfen hızlandırın.
    - Geçen yılki yatışıma ait epikriz ile ameliyat notunun birer örneğinin verilmesini arz ederim.
    - MR için sekiz ay sonraya gün verdiler, ağrıdan duramıyorum, öne alınamaz mı?
    - Trafik kazasında yaralanan şahsa ait tüm tedavi evrakı ve grafilerin gönderilmesi rica olunur.
  - name: Sağlık kurulu raporları
    words: [heyet raporu, engel oranı, ilaç raporu, maluliyet, hakem hastane, istirahat, adli rapor, ehliyet raporu, cihaz raporu, kurul]
    requests:
    - Engel oranımın belirlenmesi için sağlık kuruluna sevk edilmem hususunda gereğini arz ederim.
    - Şeker ilaçlarımın raporu bitmiş, eczane vermiyor, yeniletmek için tekrar heyete girmem gerekir mi?
    - Memurumuzun istirahat raporunun fenne uygunluğunun hakem hastane sıfatıyla incelenmesini rica ederim.
    - Heyete gireli bir ay oldu, kâğıdım hâlâ imzadan çıkmadı, maaş bağlatamıyorum bu yüzden.
  - name: Hasta hakları
    words: [hemşire, kaba davranış, mahremiyet, fark ücreti, yanlış tedavi, onam, şikâyet, teşekkür, ilgisizlik, enfeksiyon]
    requests:
    - Gece serum bitti diye üç kez çağırdık, hemşire gelip bir de bizi azarladı.
    - Muayene sırasında rızam alınmadan odaya on öğrenci sokulması hakkında inceleme yapılmasını arz ederim.
    - Sigortam olduğu hâlde taburcu olurken benden fark parası alındı, bunun dayanağı nedir?
    - Oğlumu hayata döndüren çocuk cerrahisi ekibine ailemiz adına teşekkürlerimizin iletilmesini rica ederim.
- name: Koruma ve Güvenlik Şube Müdürlüğü
  other_names: [Güvenlik Amirliği]
  remit: Yerleşke güvenliği, giriş çıkış, kameralar ve trafik düzeni
  duties:
  - name: Giriş izinleri
    words: [nizamiye, turnike, ziyaretçi, kapı, bariyer, mesai dışı giriş, kurye, kimlik kontrolü, misafir, üst arama]
    requests:
    - Ailem beni görmeye geldi ama kapıdan içeri almadılar, önceden isim mi yazdırmak gerekiyor?
    - Deneylerim sürdüğünden hafta sonu ve geceleri binaya girişime izin verilmesini arz ederim.
    - Nizamiyedeki görevli çantamı herkesin önünde boşalttırdı ve bağırdı, bu davranıştan şikâyetçiyim.
    - Cumartesi günü montaj için gelecek ekli listedeki firma çalışanlarının içeri alınmasını rica ederim.
  - name: Araç ve otopark
    words: [araç pulu, plaka, otopark, hatalı park, sticker, hız, çekici, motosiklet, plaka tanıma, engelli yeri]
    requests:
    - Arabamı değiştirdim, bariyer yeni plakayı tanımıyor, her sabah kapıda bekliyorum, tanımlar mısınız?
    - Yerleşkeye aracımla girebilmem için ekli ruhsata göre taşıt pulu verilmesini arz ederim.
    - Engelli yerine sürekli başkaları park ediyor, uyaran da yok, derse geç kalıyorum.
    - Yurt yolunda geceleri motosikletle yarış yapıyorlar, biri ezilmeden hız denetimi yapılamaz mı?
    - Yerleşkeye arabamla girebilmek için taşıt pulu verilmesini istiyorum.
  - name: Kamera kayıtları
    words: [kamera, görüntü, kayıt, kör nokta, izleme, çarpıp kaçma, saklama süresi, tespit, saat aralığı, delil]
    requests:
    - Dün öğlen park hâlindeki arabama biri çarpıp kaçmış, görüntülerden plakasına bakabilir misiniz?
    - Soruşturmaya esas olmak üzere ana kapıyı gören kayıtların silinmeden muhafaza edilerek gönderilmesi rica olunur.
    - Binamızın arka girişi kör noktada kaldığından buraya kamera konulması hususunu rica ederim.
    - Geçen haftaki olayın görüntüleri kaç gün saklanıyor, şikâyetçi olana kadar silinir mi?
  - name: Kayıp ve hırsızlık
    words: [kayıp eşya, cüzdan, çalınma, bisiklet, buluntu, anahtar, hırsız, tutanak, dizüstü, emanet, çanta, telefon, unuttum, kayboldu, çalındı, kask]
    requests:
    - Amfide siyah bir sırt çantası unuttum, içinde dizüstü vardı, size getiren oldu mu?
    - Fakülte önüne kilitlediğim bisikletim çalındığından olay hakkında tutanak düzenlenmesini arz ederim.
    - Durakta bir cüzdan ve anahtarlık buldum, sahibine ulaşması için nereye bırakmam gerekiyor?
    - Soyunma dolapları bu ay üçüncü kez zorlandı, paralarımız gitti, artık önlem alınsın.
    - Kantinde masada bıraktığım dizüstü bilgisayar alınmış, görüntülerin incelenmesini istiyorum.
  - name: Asayiş ve tedbir
    words: [devriye, kavga, taciz, takip, şüpheli, nöbet, etkinlik tedbiri, tahliye tatbikatı, eylem, tehdit, güvenlik görevlisi, rahatsız eden, yabancı kişiler, başıboş köpek, korkuyoruz]
    requests:
    - Akşam dersten çıkınca bir adam durağa kadar peşimden geliyor, o saatte devriye gezsin.
    - Mezuniyet töreninde kalabalık beklendiğinden stadyum girişlerinde yeterli görevli bulundurulmasını rica ederim.
    - Kantinin arkasında dışarıdan gelenler her gün kavga çıkarıyor, neden kimse müdahale etmiyor?
    - Yerleşkenize ait koruma planı ile özel güvenlik görevlisi listesinin güncellenerek gönderilmesini rica ederim.
- name: Genel Sekreterlik
  other_names: [Rektörlük Yazı İşleri, Yazı İşleri Müdürlüğü, Özel Kalem]
  remit: Senato ve yönetim kurulu işleri, evrak, protokol ve koordinasyon
  duties:
  - name: Kurul kararları
    words: [senato, yönetim kurulu, gündem, karar örneği, akademik takvim, toplantı, tutanak, fahri doktora, üye seçimi, raportör]
    requests:
    - Fakülte kurulumuzca kabul edilen ekli teklifin ilk senato gündemine alınmasını arz ederim.
    - Geçen haftaki toplantıda benim dosyam görüşülmüş, çıkan kararın onaylı örneğini alabilir miyim?
    - Fakültemizi temsil edecek yeni senato üyesinin seçim tutanağı ekte bilgilerinize sunulmuştur.
    - Üniversite yönetim kurulu bu ay hangi gün toplanıyor, evrakı en geç ne zaman vermeliyiz?
  - name: Evrak ve arşiv
    words: [gelen evrak, kayıt numarası, KEP, posta, arşiv, imha, imza yetkisi, dosya planı, mühür, havale]
    requests:
    - Rektörlüğe kargoyla yolladığım dilekçe ulaştı mı, hangi numarayla nereye havale edildi acaba?
    - Kurumumuzla ilgisi bulunmayan ve sehven gönderildiği anlaşılan yazınız ekleriyle birlikte iade edilmiştir.
    - Saklama süresi dolan belgelerin ayıklanarak imha listelerinin Başkanlığımıza gönderilmesini rica ederim.
    - Birimimizin resmî mührü aşındığından yenisinin yaptırılması hususunda gereğini saygıyla arz ederim.
  - name: Protokol ve törenler
    words: [rektör, randevu, davet, açılış töreni, çelenk, ziyaret, protokol, cübbe, plaket, ağırlama, mezuniyet töreni, akademik yıl açılışı, makam]
    requests:
    - Oda yönetimi olarak Sayın Rektöre hayırlı olsun ziyaretinde bulunmak istiyoruz, hangi gün uygundur?
    - Cumhuriyet Bayramı töreninde üniversitenizi temsil edecek yöneticilerin adlarının bildirilmesini rica ederim.
    - Derdimi hiçbir birim çözemedi, rektör hocayla beş dakika yüz yüze görüşmem mümkün mü?
    - Akademik yıl açılışına Sayın Bakan katılacağından oturma düzeni ve akışın iletilmesini rica ederim.
  - name: Bilgi edinme
    words: [CİMER, bilgi edinme, soru önergesi, 4982, ombudsman, başvuru, cevap süresi, istatistik, belge talebi, dilekçe hakkı]
    requests:
    - Bilgi edinme hakkı kapsamında üniversitenizin son beş yıldaki yönetici görevlendirme sayılarını istiyorum.
    - CİMER'e yazdığım şikâyet size yönlendirilmiş, bir ayı geçti, neden hâlâ cevap verilmedi?
    - Ekli yazılı soru önergesine esas bilgilerin birimlerinizden derlenerek ivedilikle gönderilmesini rica ederim.
    - Kurumumuza yapılan başvuru hakkında üniversitenizin açıklamasının ve ilgili belgelerin iletilmesini rica ederim.
  - name: Duyuru ve koordinasyon
    words: [duyuru, temsilci, komisyon, genelge, basın açıklaması, sempozyum duyurusu, logo, irtibat kişisi, tüm birimler, il kurulu]
    requests:
    - Üniversitemizde düzenlenecek sempozyumun bütün birimlerinize duyurulması hususunda gereğini arz ve rica ederim.
    - İl düzeyinde kurulacak çalışma grubuna bir asıl bir yedek temsilci bildirilmesini rica ederim.
    - Gazetemiz kampüsteki olayla ilgili haber hazırlıyor, rektörlüğün resmî bir açıklaması olacak mı?
    - Hazırladığımız afişte üniversitenin adını ve logosunu kullanmak için kimden izin almamız gerekiyor?
  - name: Makam ve temsil
    words: [rektör, randevu, çelenk, kutlama, davetiye, açılış töreni, fahri doktora, temsilci, senato]
    requests:
    - İl koordinasyon toplantısına üniversiteniz adına katılacak yöneticinin bildirilmesini rica ederim.
- name: Engelli Öğrenci Birimi
  other_names: [Engelsiz Üniversite Koordinatörlüğü]
  remit: Engelli öğrencilerin ders, sınav ve yerleşke erişimi için uyarlamalar
  duties:
  - name: Sınav ve ders uyarlamaları
    words: [okuyucu, işaretleyici, ek süre, büyük punto, disleksi, az gören, görme engelli, otizm, dikkat eksikliği, uyarlama mektubu, engelli raporu]
    requests:
    - Görme engelim var, sınavlarda soruları okuyacak bir görevli ve fazladan zaman verilmesini istiyorum.
    - Öğrenme güçlüğü tanım nedeniyle yazılıların ayrı bir salonda yapılmasını rica ederim.
  - name: Erişilebilirlik
    words: [tekerlekli sandalye, işaret dili, işitme engelli, Braille, sesli kitap, ekran okuyucu, not tutucu, refakat, erişilebilir, engelsiz]
    requests:
    - Duyamadığım için anlatılanları takip edemiyorum, derslere çevirmen verilebilir mi?
    - Yürüyemiyorum, üst kattaki derslerimin giriş katına alınmasını talep ediyorum.
- name: Etik Kurul Başkanlığı
  other_names: [Etik Kurullar Sekreterliği]
  remit: Araştırmaların etik incelemesi, onay ve yayın etiği başvuruları
  duties:
  - name: Etik onay
    words: [etik kurul, onay, anket, gönüllü, onam formu, katılımcı, ölçek, denek, hayvan deneyi, klinik araştırma, görüşme soruları, veri toplama]
    requests:
    - Tezim için lise öğrencilerine anket uygulayacağım, gerekli iznin verilmesini arz ederim.
    - Sıçanlar üzerinde yürüteceğimiz çalışmanın uygunluk yönünden değerlendirilmesini rica ederim.
    - Lise öğrencilerine uygulayacağım anket ve gönüllü onam formu ektedir, araştırmamın uygunluğunun değerlendirilmesini arz ederim.
  - name: Yayın etiği
    words: [intihal, aşırma, haksız yazarlık, uydurma veri, kaynak göstermeden, etik ihlal, dilimleme]
    requests:
    - Bir öğretim üyesi tezimden sayfalarca alıntıyı adımı anmadan yayımlamış, incelenmesini istiyorum.
- name: Kurumsal İletişim Koordinatörlüğü
  other_names: [Basın ve Halkla İlişkiler Müdürlüğü]
  remit: Basın, tanıtım, sosyal medya, kurumsal kimlik ve duyurular
  duties:
  - name: Basın ve sosyal medya
    words: [haber, gazete, muhabir, röportaj, bülten, paylaşım, Instagram, fotoğraf çekimi, tekzip, televizyon, ana sayfada duyuru]
    requests:
    - Takımımızın kazandığı ödülün üniversitenin hesaplarından duyurulmasını rica ederiz.
    - Hazırladığımız program için bir hocanızla canlı yayında görüşmek istiyoruz.
  - name: Tanıtım
    words: [aday öğrenci, lise, kampüs turu, tanıtım günleri, tercih fuarı, broşür, logo, afiş tasarımı, promosyon, tanıtım filmi]
    requests:
    - Son sınıf öğrencilerimize yerleşkenizi gezdirmek ve bölümleri tanıtmak istiyoruz.
- name: Teknoloji Transfer Ofisi
  other_names: [Teknoloji Transferi Uygulama ve Araştırma Merkezi]
  remit: Patent, lisanslama, girişimcilik ve üniversite-sanayi iş birliği
  duties:
  - name: Fikrî haklar
    words: [patent, buluş, faydalı model, tescil, lisanslama, ticarileştirme, marka, prototip, buluş bildirimi]
    requests:
    - Laboratuvarda geliştirdiğimiz cihazı koruma altına almak istiyoruz, nasıl başvururuz?
  - name: Girişim ve sanayi
    words: [teknokent, teknopark, kuluçka, şirket kurma, girişim, Ar-Ge, sanayi iş birliği, yatırımcı, iş fikri, KOSGEB]
    requests:
    - Fabrikamızdaki üretim sorununu birlikte çözeceğimiz bir akademisyen arıyoruz.
- name: Kalite Koordinatörlüğü
  remit: Kalite güvencesi, akreditasyon, memnuniyet anketleri ve sıralamalar
  duties:
  - name: Akreditasyon
    words: [YÖKAK, MÜDEK, öz değerlendirme, iç değerlendirme raporu, program çıktısı, Bologna, memnuniyet anketi, sıralama, dış değerlendirme]
    requests:
    - Bölümümüzün akredite olması için hazırlanacak raporda desteğinizi rica ederiz.
- name: Fakülte Dekanlığı
  other_names: [Bölüm Başkanlığı, Yüksekokul Müdürlüğü]
  remit: Derslerin yürütülmesi, sınavlar, danışmanlık ve öğrenci disiplini
  duties:
  - name: Derslerin yürütülmesi
    words: [hoca, derse gelmiyor, yoklama, sınav programı, derslik, akademik danışman, bitirme projesi, laboratuvar dersi, telafi, staj komisyonu]
    requests:
    - Dersin hocası üç haftadır gelmiyor, telafi de yapılmadı.
  - name: Öğrenci disiplini
    words: [kopya, uzaklaştırma, kınama, disiplin kurulu, savunma, soruşturmacı, tutanak]
    requests:
    - Sınavda telefonum çaldı diye hakkımda işlem başlatılmış, savunmamı sunuyorum.
- name: Yurtlar ve Konukevi Müdürlüğü
  other_names: [Sosyal Tesisler Müdürlüğü]
  remit: Öğrenci yurtları, konukevi ve sosyal tesisler
  duties:
  - name: Yurt ve konukevi
    words: [yurt, oda değişikliği, depozito, oda arkadaşı, konukevi, konaklama, çamaşırhane, giriş saati, yatak]
    requests:
    - Kongreye gelecek üç misafirimiz için iki gece yer ayrılmasını rica ederim.
- name: İş Sağlığı ve Güvenliği Koordinatörlüğü
  remit: Risk değerlendirmesi, iş kazaları ve tehlikeli atıklar
  duties:
  - name: Çalışma güvenliği
    words: [iş kazası, kimyasal atık, çeker ocak, koruyucu gözlük, risk analizi, acil durum planı, tatbikat, periyodik muayene]
    requests:
    - Laboratuvarda biriken asitli atıkların güvenle uzaklaştırılmasını arz ederim.
- name: Türkçe Öğretim Merkezi
  other_names: [TÖMER]
  remit: Yabancılara Türkçe öğretimi ve yeterlik sınavları
  duties:
  - name: Yabancılara Türkçe
    words: [TÖMER, Türkçe yeterlik, C1, kur, seviye tespit, yabancı öğrenci]
    requests:
    - Bölüme başlamadan önce Türkçe belgesi almam gerekiyor, sınav ne zaman?
