name: Valilik
units:
- name: İl Yazı İşleri Müdürlüğü
  other_names: []
  remit: Evrak, apostil, resmî ilanlar ve genel yazışmalar
  duties:
  - name: Apostil ve tasdik
    words: [apostil, tasdik, şerh, yurt dışı, mühür, imza onayı, tercüme, diploma, konsolosluk, belge]
    requests:
    - Diplomamı yurt dışında kullanacağım, arkasına bir onay bastırmam gerekiyormuş, nereye geleyim?
    - Ekli doğum kayıt örneğine apostil şerhi verilmesini saygılarımla arz ederim.
    - Belgedeki imzanın Valiliğinizce tasdik edilip edilmediğinin teyit edilmesini rica ederiz.
  - name: Evrak takibi
    words: [kayıt, havale, sayı, posta, arşiv, alındı, ek, KEP, dilekçe, suret]
    requests:
    - Üç hafta önce postaladığım dilekçe ulaştı mı, hangi daireye gönderildi acaba?
    - Yazınızın ekleri çıkmadığından yeniden gönderilmesi hususunda gereğini saygıyla arz ederim.
    - Yıllar önce aldığım olur yazısını kaybettim, arşivden suretini çıkarır mısınız lütfen?
  - name: İlan ve duyurular
    words: [ilan, askı, pano, genelge, duyuru, tebliğ, tutanak, mesai saati, dağıtım, tamim]
    requests:
    - Ekli satış ilanının panonuzda askıya çıkarılarak tutanağının gönderilmesini rica ederim.
    - Yeni mesai saatlerine ilişkin genelge bize ulaşmadı, tekrar yollar mısınız acaba?
    - Düzenleyeceğimiz yarışmanın ildeki bütün kurumlara duyurulması hususunda gereğini arz ederiz.
- name: İl İdare Kurulu Müdürlüğü
  other_names: []
  remit: Soruşturma izinleri, sınır işleri ve taşınmaza tecavüzün önlenmesi
  duties:
  - name: Soruşturma izni
    words: [ön inceleme, '4483', memur, muhakkik, görevi ihmal, izin, muhtar, rüşvet, kötüye kullanma, karar]
    requests:
    - Köy muhtarı ortak parayı kendi işine harcıyor, hakkında inceleme başlatılmasını istiyorum.
    - Adı geçen memur hakkında soruşturma izni verilip verilmeyeceğinin bildirilmesi rica olunur.
    - Şikâyet ettiğim müdür için muhakkik atanmıştı, karar çıktı mı öğrenebilir miyim?
  - name: Zilyetliğin korunması
    words: ['3091', tecavüz, zilyet, tarla, çit, işgal, men, sürme, el koyma, tahkikat]
    requests:
    - Yıllardır ektiğim tarlayı komşu geçen hafta sürüp tel çekti, çıkarılmasını istiyorum.
    - Taşınmazıma yapılan tecavüzün 3091 sayılı Kanuna göre önlenmesini saygıyla arz ederim.
    - Men kararı verildiği hâlde adam bahçeye yine girdi, şimdi ne yapmalıyım?
  - name: Sınır ve ad işleri
    words: [sınır, köy adı, mezra, bağlanma, ayrılma, hudut, yayla, kroki, birleşme, anlaşmazlık]
    requests:
    - Komşu köyle yayla hududu yüzünden her yaz kavga çıkıyor, çizgi belirlensin.
    - Mezramızın ayrılarak bağımsız köy olması için işlem başlatılmasını saygıyla arz ederiz.
    - Köyümüzün eski adını geri almak istiyoruz, kaç imza toplamamız gerekiyor acaba?
- name: İl Sivil Toplumla İlişkiler Müdürlüğü
  other_names: [İl Dernekler Müdürlüğü]
  remit: Derneklerin kuruluşu, denetimi ve yardım toplama izinleri
  duties:
  - name: Dernek işlemleri
    words: [tüzük, genel kurul, DERBİS, kuruluş, fesih, beyanname, şube, yönetim, kütük, üye]
    requests:
    - Yedi arkadaş hemşehri derneği kuracağız, tüzüğü nereye vermemiz gerekiyor acaba?
    - Genel kurulumuzda seçilen yeni yönetimin kayıtlara işlenmesini saygılarımızla arz ederiz.
    - Haberim olmadan bir yere üye yapılmışım, e-Devlet'te görünüyor, kaydım silinsin.
  - name: Yardım toplama
    words: [kampanya, bağış, kumbara, hesap, makbuz, kermes, SMS, stant, tedavi parası, izin]
    requests:
    - Oğlumun ilacı için internetten para toplamak istiyoruz, nasıl izin alabiliriz acaba?
    - Cami onarımı için altı ay süreyle bağış toplanmasına izin verilmesini arz ederiz.
    - Çarşıda kumbarayla dolaşanlar var, gerçekten izinli olup olmadıklarına bakar mısınız?
  - name: Denetim ve lokaller
    words: [lokal, denetim, defter, aidat, usulsüzlük, kumar, alındı belgesi, ceza, sayman, hesap]
    requests:
    - Başkan aidatları topluyor ama hesap vermiyor, defterlerin incelenmesini üye olarak istiyorum.
    - Üyelerimizin kullanımı için lokal açma izni verilmesini saygılarımızla arz ederiz.
    - Alt katta dernek tabelası asılı ama sabaha kadar kâğıt oynanıyor, denetleyin.
- name: İl Nüfus ve Vatandaşlık Müdürlüğü
  other_names: []
  remit: Nüfus kayıtları, kimlik, pasaport, adres ve vatandaşlık
  duties:
  - name: Kimlik ve pasaport
    words: [kimlik, pasaport, ehliyet, kayıp, çip, fotoğraf, PIN, teslimat, yenileme, randevu]
    requests:
    - Pasaporta başvuralı bir ay oldu, uçağım haftaya kalkıyor, hâlâ elime ulaşmadı.
    - Yatalak annemin kimlik başvurusunun evde alınması hususunda gereğini saygıyla arz ederim.
    - Cüzdanımı kaybettim, yeni kart gelene kadar geçici belge veriyor musunuz acaba?
  - name: Kayıt ve adres
    words: [ikamet, soyadı, doğum, kütük, ölüm, yazım hatası, adres, soy, tescil, boşanma]
    requests:
    - Evimde tanımadığım biri oturuyor görünüyor, bu kişinin adresimden düşürülmesini istiyorum.
    - Kütükte hatalı yazılan soyadımın düzeltilmesi hususunda gereğini saygılarımla arz ederim.
    - Yurt dışında doğan kızımı üzerime yazdırmak için hangi belgeler gerekiyor acaba?
  - name: Vatandaşlık
    words: [vatandaşlık, mavi kart, çifte, yabancı eş, mülakat, çıkma izni, uyruk, dosya, yeniden kazanma, istisnai]
    requests:
    - Yabancı eşimle üç yılı doldurduk, Türk olması için nasıl başvuru yapabiliriz?
    - İzinle çıktığım vatandaşlığa yeniden alınmam hususunda gereğini saygılarımla arz ederim.
    - Mülakata gireli iki yıl oldu, dosyam hangi aşamada, bilgi verir misiniz?
- name: İl Afet ve Acil Durum Müdürlüğü
  other_names: [AFAD]
  remit: Afet hazırlığı, hasar tespiti, barınma ve hak sahipliği
  duties:
  - name: Afet etüdü
    words: [heyelan, kaya düşmesi, sel, çığ, yarık, jeolog, hasar, obruk, kayma, etüt]
    requests:
    - Evin arkasındaki yamaçta yarıklar açıldı, toprak her gün biraz daha iniyor.
    - Köyümüzü tehdit eden kayaların incelenmesi için teknik ekip gönderilmesini arz ederim.
    - Planlanan alanda afete maruz bölge kararı bulunup bulunmadığının bildirilmesini rica ederim.
  - name: Barınma ve hak sahipliği
    words: [konteyner, çadır, hak sahibi, afet konutu, kura, kira desteği, eşya, borçlanma, depremzede, ağır hasar]
    requests:
    - Depremde evimiz yıkıldı, beş kişi akrabada kalıyoruz, konteyner verebilir misiniz acaba?
    - Ağır hasarlı konutum nedeniyle hak sahibi sayılmamı saygılarımla arz ve talep ederim.
    - Selden sonra herkese eşya parası yattı, bize gelmedi, listede yok muyuz?
  - name: Eğitim ve hazırlık
    words: [tatbikat, gönüllü, toplanma alanı, siren, sığınak, arama kurtarma, plan, çanta, sivil savunma, eğitim]
    requests:
    - Arama kurtarma gönüllüsü olmak istiyorum, saha eğitimleri ne zaman başlıyor acaba?
    - Okulumuzda deprem tatbikatı yapılması için eğitmen görevlendirilmesini saygıyla arz ederim.
    - Mahallede toplanma yeri olarak gösterilen arsaya bina yapıldı, nereye gideceğiz şimdi?
- name: İl Göç İdaresi Müdürlüğü
  other_names: []
  remit: Yabancıların ikamet, koruma ve sınır dışı işlemleri
  duties:
  - name: İkamet izni
    words: [oturum, ikamet, uzatma, vize, yabancı, kart, aile ikameti, öğrenci, sigorta, ret]
    requests:
    - Oturum kartımın süresi bitiyor, uzatma için başvurdum ama hiç mesaj gelmedi.
    - Yabancı uyruklu eşime aile ikamet izni verilmesini saygılarımla arz ederim.
    - Üniversitemizden kaydı silinen yabancı öğrencilerin listesi işlem yapılmak üzere ekte gönderilmiştir.
  - name: Geçici koruma
    words: [yol izni, geçici koruma, sığınmacı, veri güncelleme, il değişikliği, kimlik, mülteci, gönüllü dönüş, kayıt, pasif]
    requests:
    - Başka şehirdeki hasta kardeşimi görmeye gideceğim, yol izni verir misiniz lütfen?
    - Doksan dokuzla başlayan kimliğim kapanmış, hastane bakmıyor, tekrar açılmasını istiyorum.
    - İş bulduğum ile koruma kaydımın ailemle birlikte naklini saygıyla arz ederim.
  - name: Sınır dışı işlemleri
    words: [deport, geri gönderme, gözetim, giriş yasağı, tahdit, imza yükümlülüğü, kaçak, terke davet, kod, avukat]
    requests:
    - Müvekkil hakkındaki idari gözetim kararının sonlandırılmasını vekâleten arz ve talep ederim.
    - Nişanlım havalimanından geri çevrildi, giriş yasağı varmış, nasıl kaldırılır acaba?
    - Her hafta imzaya geliyorum, işimden oluyorum, ayda bire düşürülebilir mi acaba?
- name: İl Basın ve Halkla İlişkiler Müdürlüğü
  other_names: [Açık Kapı]
  remit: Basınla ilişkiler, CİMER, bilgi edinme ve vatandaş başvuruları
  duties:
  - name: Basın işleri
    words: [gazeteci, açıklama, bülten, akreditasyon, röportaj, haber, çekim, tekzip, muhabir, kamera]
    requests:
    - Kar tatili olacağı söylentisi dolaşıyor, haber yapacağız, resmî açıklama var mı?
    - Bakan ziyaretini izleyecek muhabirlerimizin akredite edilmesi hususunu saygıyla arz ederiz.
    - Bültenleriniz gazetemize gelmiyor, adresimizi dağıtım listesine ekleyebilir misiniz acaba lütfen?
  - name: CİMER ve bilgi edinme
    words: [CİMER, bilgi edinme, cevap, süre, başvuru numarası, sevk, istatistik, '4982', gecikme, yanıt]
    requests:
    - Cumhurbaşkanlığına yazdığım şikâyet ilinize yollanmış, kırk gündür kimse cevap vermedi bana.
    - Süresi geçen CİMER başvurularının ivedilikle sonuçlandırılması hususunda gereğini rica ederim.
    - Bilgi edinme hakkım kapsamında geçen yıl alınan başvuru sayısını öğrenmek istiyorum.
  - name: Vatandaş yönlendirme
    words: [açık kapı, danışma, öneri, dert, yönlendirme, memnuniyet, hangi kurum, halk günü, teşekkür, çözüm]
    requests:
    - Hangi daireye gitsem başkasına yolluyor, derdimi kime anlatacağımı artık bilemiyorum, yol gösterin.
    - İlçemizde de açık kapı bürosu kurulması yönündeki önerimin değerlendirilmesini arz ederim.
    - Halk gününde söylediğim konu not alınmıştı, takibini kimden sorabilirim acaba şimdi?
- name: İl Planlama ve Koordinasyon Müdürlüğü
  other_names: []
  remit: Kamu yatırımlarının izlenmesi, koordinasyon kurulu ve projeler
  duties:
  - name: Yatırım izleme
    words: [yatırım, ödenek, gerçekleşme, yarım inşaat, İLYAS, program, dönem raporu, harcama, temel, gecikme]
    requests:
    - Temeli beş yıl önce atılan devlet binası yarım duruyor, programdan çıktı mı?
    - İlinizdeki yatırımların üçüncü dönem gerçekleşmelerinin sisteme girilmesi hususunu rica ederim.
    - Kurumumuzun gelecek yıla ait yatırım teklifleri değerlendirilmek üzere ekte sunulmuştur.
  - name: Kurul ve brifing
    words: [koordinasyon kurulu, sunum, brifing, gündem, istatistik, toplantı, il raporu, gösterge, tutanak, envanter]
    requests:
    - İki kurum arasında çözülemeyen hat deplasesi konusunun kurul gündemine alınmasını arz ederim.
    - Üç aylık toplantıda sunumumuz kaç dakika olacak, dosyayı kime yollayalım acaba?
    - Bakan ziyareti öncesinde güncel il brifinginin hazırlanarak gönderilmesini rica ederim.
  - name: Hibe projeleri
    words: [hibe, AB, ajans, proje, fon, ortaklık, çağrı, eş finansman, başvuru, eğitim]
    requests:
    - Köy kadınları için bir fikrimiz var, hangi fona başvurabileceğimizi söyler misiniz?
    - Avrupa Birliğine sunacağımız projede Valiliğinizin ortak olarak yer almasını arz ederiz.
    - Kurum çalışanlarımıza proje yazma eğitimi verilmesi hususunda gereğini saygıyla arz ederim.
