name: Bakanlık merkez teşkilatı
units:
- name: Rehberlik ve Teftiş Başkanlığı
  other_names: [Teftiş Kurulu Müdürlüğü, Teftiş Kurulu Başkanlığı]
  remit: Teftiş, inceleme ve soruşturma
  duties:
  - name: İnceleme ve soruşturma
    words: [müfettiş, rüşvet, yolsuzluk, usulsüzlük, zimmet, kayırma, ön inceleme, görevi kötüye kullanma, muhakkik, ihbar]
    requests:
    - Bir şefin işleri hızlandırmak için firmalardan para aldığını bildiriyorum.
    - Görevliler hakkında soruşturma izni verilip verilmeyeceğine esas ön incelemenin yaptırılmasını rica ederim.
- name: İç Denetim Birimi Başkanlığı
  remit: Süreçlerin risk esaslı denetimi ve danışmanlık
  duties:
  - name: İç denetim
    words: [iç denetçi, bulgu, denetim programı, güvence, eylem planı, izleme, sistem denetimi]
    requests:
    - Taşınır sürecine ilişkin bulgular için öngörülen eylemlerin gerçekleşme durumu bildirilsin.
- name: Personel Genel Müdürlüğü
  other_names: [İnsan Kaynakları Dairesi, Personel Şubesi, Özlük İşleri]
  remit: Atama, yer değiştirme, özlük, disiplin ve emeklilik
  duties:
  - name: Atama ve yer değiştirme
    words: [tayin, becayiş, muvafakat, eş durumu, naklen, kadro, KPSS, istifa, açıktan atama, asalet, aday memur]
    requests:
    - Eşim başka ilde çalıştığından oraya verilmemi arz ederim.
  - name: İzin ve çalışma düzeni
    words: [yıllık izin, aylıksız izin, doğum izni, süt izni, refakat, rapor, mesai, vardiya, nöbet, babalık]
    requests:
    - Bebeğim olduğu için bir yıl ücretsiz ayrılmak istiyorum.
  - name: Derece ve hizmet
    words: [kademe, intibak, terfi, hizmet cetveli, emeklilik, askerlik borçlanması, görevde yükselme, mal bildirimi, yeşil pasaport, çalışma belgesi]
    requests:
    - Yüksek lisansı bitirdim, derecemin buna göre yeniden hesaplanmasını arz ederim.
  - name: Sendika ve toplu sözleşme
    words: [sendika, üyelik formu, ödenti, temsilci, sosyal denge, toplu sözleşme, kurum idari kurulu, çekilme, ikramiye]
    requests:
    - Ekte adları bulunan çalışanlar sendikamıza üye olmuştur, kesintilerinin başlatılmasını isteriz.
  - name: İş ve staj başvuruları
    words: [iş başvurusu, özgeçmiş, işe girmek, personel alımı, stajyer, zorunlu staj, mezunuyum, çalışmak istiyorum]
    requests:
    - Muhasebe mezunuyum, bünyenizde uygun bir görevde değerlendirilmek istiyorum.
- name: Eğitim Dairesi Başkanlığı
  remit: Hizmet içi eğitim ve sınavlar
  duties:
  - name: Hizmet içi eğitim
    words: [seminer, eğitici, katılım belgesi, uzaktan eğitim kapısı, oryantasyon, eğitim ihtiyacı, kurs]
    requests:
    - Yeni başlayan memurlar için resmî yazışma semineri düzenlenmesini arz ederim.
- name: Hukuk Hizmetleri Genel Müdürlüğü
  other_names: [Hukuk Müşavirliği, Hukuk Birimi, Hukuk Servisi]
  remit: Davalar, icra takipleri, hukuki görüş ve mevzuat
  duties:
  - name: Dava takibi
    words: [davacı, davalı, ara karar, savunma, yürütmenin durdurulması, istinaf, temyiz, duruşma, bilirkişi raporu, tensip, esas no]
    requests:
    - Dava dilekçesi ekte tebliğ olunur; otuz gün içinde savunmanızın ve işlem dosyasının gönderilmesi gerekir.
  - name: İcra, ihtar ve arabuluculuk
    words: [ihtarname, noter, icra emri, ilam, vekâlet ücreti, yargılama gideri, arabuluculuk, müvekkil, temerrüt, haciz ihbarnamesi]
    requests:
    - Müvekkil lehine hükmedilen tutarın yedi gün içinde ödenmesini, aksi hâlde takibe geçileceğini ihtar ederiz.
  - name: Hukuki görüş ve mevzuat
    words: [mütalaa, tereddüt, yönetmelik taslağı, yönerge, protokol taslağı, yorum, içtihat]
    requests:
    - Hükmün eski sözleşmelere uygulanıp uygulanmayacağında tereddüde düşülmüştür.
  - name: Tazminat istemleri
    words: [hizmet kusuru, maddi zarar, manevi tazminat, rücu, sigorta şirketi, hasar, değer kaybı, sulh]
    requests:
    - Kurumunuzun kusuruyla hasar gören araç için sigortalımıza ödediğimiz tutarı rücuen talep ederiz.
- name: Muhasebe ve Bütçe Dairesi Başkanlığı
  other_names: [Mali İşler Şubesi, Muhasebe Müdürlüğü, Mali Hizmetler]
  remit: Bütçe, ödemeler, tahsilat ve kesin hesap
  duties:
  - name: Ödemeler
    words: [fatura, alacağımız, IBAN, hakediş, mutabakat, cari hesap, temlik, teminat iadesi, vade, ödenmedi]
    requests:
    - Mart ayında teslim ettiğimiz malın bedeli hesabımıza geçmedi.
  - name: Maaş ve yolluk
    words: [maaş, bordro, harcırah, yolluk, aile yardımı, kesinti, maaş haczi, promosyon, eksik yattı, mutemet]
    requests:
    - Geçen ayki görev seyahatinin gündelikleri hâlâ yatırılmadı.
  - name: Bütçe ve kesin hesap
    words: [ödenek, tertip, aktarma, Sayıştay, sorgu, kamu zararı, kesin hesap, mizan, bilanço]
    requests:
    - Yakacak tertibindeki tutar tükendiğinden ek ödenek verilmesini arz ederim.
- name: Destek Hizmetleri Dairesi Başkanlığı
  other_names: [İdari İşler Şubesi, Satın Alma Müdürlüğü]
  remit: Satın alma, taşınırlar, taşıtlar, bina ve sosyal tesisler
  duties:
  - name: Satın alma ve ihale
    words: [teklif, şartname, istekli, yaklaşık maliyet, aşırı düşük, zeyilname, EKAP, iş deneyim belgesi, doğrudan temin, tedarikçi, numune]
    requests:
    - Teklifimiz haksız yere değerlendirme dışı bırakılmıştır, kararın düzeltilmesini isteriz.
  - name: Taşınır ve taşıt
    words: [demirbaş, zimmet, toner, kırtasiye, mobilya, hurda, sayım, makam aracı, şoför, ambar]
    requests:
    - Odamıza iki masa, bir dolap ve fotokopi kâğıdı verilmesini arz ederim.
  - name: Lojman ve sosyal tesis
    words: [lojman, misafirhane, kamp, personel servisi, yemekhane, kreş, çay ocağı]
    requests:
    - Boşalan dairenin puanıma göre bana verilmesini istiyorum.
  - name: Sivil savunma ve güvenlik
    words: [tatbikat, sığınak, yangın tüpü, tahliye planı, seferberlik, sabotaj, giriş kartı, nöbetçi memur]
    requests:
    - Binanın tahliye planının güncellenerek ekip listelerinin gönderilmesini rica ederim.
- name: Bilgi Teknolojileri Genel Müdürlüğü
  other_names: [Bilgi İşlem Şubesi]
  remit: Yazılım, sistem, ağ ve bilgi güvenliği
  duties:
  - name: Bilişim desteği
    words: [parola, bilgisayar, yazıcı, sunucu, VPN, EBYS, e-imza, hata veriyor, uygulama, yedekleme, virüs, web servis]
    requests:
    - Sabahtan beri belge sistemine giremiyoruz, ekran donup kalıyor.
- name: Dış İlişkiler Genel Müdürlüğü
  other_names: [Dış İlişkiler Müdürlüğü, AB ve Dış İlişkiler]
  remit: Uluslararası iş birliği, AB projeleri ve yabancı heyetler
  duties:
  - name: Uluslararası iş birliği
    words: [büyükelçilik, heyet, mutabakat zaptı, Avrupa Birliği, çeviri, konsolosluk, nota, kardeş şehir]
    requests:
    - Japonya'dan gelecek uzman grubu kurumunuzu ziyaret etmek istemektedir.
- name: Basın ve Halkla İlişkiler Müşavirliği
  other_names: [İletişim Birimi, Halkla İlişkiler]
  remit: Basın, tanıtım, bilgi edinme ve başvurular
  duties:
  - name: Basın ve başvurular
    words: [röportaj, muhabir, haber, tekzip, bülten, CİMER, bilgi edinme, memnuniyet, çağrı merkezi]
    requests:
    - Gazetemiz için yöneticinizle bir söyleşi yapmak istiyoruz.
- name: Strateji Geliştirme Başkanlığı
  remit: Stratejik plan, performans, istatistik ve iç kontrol
  duties:
  - name: Plan ve istatistik
    words: [gösterge, hedef, faaliyet raporu, brifing, istatistik, yatırım programı, soru önergesi, hizmet envanteri]
    requests:
    - Üçüncü çeyrek gerçekleşmelerinin ekli tabloya işlenerek gönderilmesini rica ederim.
- name: Özel Kalem Müdürlüğü
  remit: Makamın programı, protokol ve temsil
  duties:
  - name: Makam işleri
    words: [randevu, davetiye, açılış, nezaket ziyareti, tebrik, teşrif, plaket, çelenk]
    requests:
    - Yeni yönetimimizle hayırlı olsun ziyaretine gelmek istiyoruz.
- name: Evrak ve Arşiv Şubesi
  other_names: [Genel Evrak, Yazı İşleri]
  remit: Gelen ve giden evrak, arşiv ve belge örnekleri
  duties:
  - name: Evrak ve arşiv
    words: [kayıt numarası, akıbet, onaylı örnek, imha, ayıklama, dosya planı, sehven, imza sirküleri]
    requests:
    - Geçen ay elden verdiğim dilekçenin hangi sayıyla kayda girdiğini öğrenmek istiyorum.
