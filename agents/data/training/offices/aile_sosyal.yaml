name: Aile ve sosyal hizmetler il müdürlüğü
units:
- name: Çocuk Hizmetleri Birimi
  other_names: []
  remit: Korunma ihtiyacı olan çocuklar, çocuk evleri ve destekler
  duties:
  - name: Çocuk koruma
    words: [ihmal, istismar, dayak, tedbir, sokakta, dilendirme, sosyal inceleme, kimsesiz, ihbar, çalıştırma]
    requests:
    - Yan dairede iki küçük bütün gün yalnız bırakılıyor, sürekli ağlıyorlar, bakın.
    - Adı geçen çocuk hakkında sosyal inceleme raporu düzenlenerek gönderilmesi rica olunur.
    - Kavşakta altı yaşında bir kıza mendil sattırıyorlar, kimse ilgilenmeyecek mi acaba?
  - name: Ekonomik destek
    words: [SED, okul masrafı, yoksul, aylık destek, yetim, geçim, kesilme, öğrenci, harçlık, başvuru]
    requests:
    - Eşim öldü, üç çocuğu okutamıyorum, onları yurda vermeden destek alabilir miyim?
    - Kızım için ödenen sosyal ve ekonomik desteğin uzatılmasını saygıyla arz ederim.
    - Oğlumun her ay yatan okul parası bu ay gelmedi, kesildi mi?
  - name: Çocuk evleri
    words: [yurt, sevgi evi, görüş, izinli verme, geri alma, istihdam hakkı, yuva, ziyaret, kuruluş, dosya]
    requests:
    - İşe girdim, ev tuttum, yurttaki oğlumu artık yanıma almak istiyorum ben.
    - Devlet korumasında büyüdüğümden istihdam hakkımdan yararlandırılmamı saygılarımla arz ederim.
    - Torunum sevgi evinde kalıyor, bayramda birkaç gün bize gelebilir mi acaba?
- name: Koruyucu Aile ve Evlat Edinme Birimi
  other_names: []
  remit: Koruyucu aile, evlat edinme ve izleme işlemleri
  duties:
  - name: Evlat edinme
    words: [evlatlık, sıra, bebek, nüfusa alma, yaş farkı, dosya, üvey, rıza, geçici bakım, bekâr]
    requests:
    - On yıldır çocuğumuz olmuyor, bir bebeği nüfusumuza almak istiyoruz, şartları nedir?
    - Evlat edinme dosyamızdaki yaş tercihinin değiştirilmesini saygılarımızla arz ederiz.
    - Başvuralı üç yıl oldu, sırada kaçıncı olduğumuzu öğrenebilir miyiz acaba artık?
  - name: Koruyucu aile
    words: [koruyucu, gönüllü, yanına alma, eğitim, ödeme, eşleştirme, akraba, sözleşme, geçici, yuva]
    requests:
    - Evimizde boş oda var, kimsesiz bir yavruyu büyütmek istiyoruz, nasıl olur?
    - Yeğenime koruyucu aile olmak istiyor, gerekli incelemenin yapılmasını saygıyla arz ediyorum.
    - Yanımızdaki kızın servis ve okul giderleri bu ay ödenmedi, bakar mısınız?
  - name: İzleme ve köken
    words: [öz aile, biyolojik, köken, izleme, yurt dışı izni, görüşme, pasaport, kardeş, uyum, kayıt]
    requests:
    - Evlatlık olduğumu yeni öğrendim, öz annemi bulmak istiyorum, kayıtlara bakar mısınız?
    - Yanımıza yerleştirilen çocukla yurt dışına çıkmamıza izin verilmesini saygıyla arz ederiz.
    - Öz babasıyla görüştükten sonra çok huzursuz oluyor, görüşmeler seyrekleştirilebilir mi acaba?
- name: Engelli Hizmetleri Birimi
  other_names: []
  remit: Evde bakım yardımı, engelli kimliği ve bakım merkezleri
  duties:
  - name: Evde bakım yardımı
    words: [bakım parası, tam bağımlı, gelir, bakıcı, kesilme, heyet, yatalak, hane, geri ödeme, rapor]
    requests:
    - Yatalak oğluma ben bakıyorum, çalışamıyorum, bakım parası için nasıl başvururum acaba?
    - Gelirimiz yanlış hesaplanarak kesilen evde bakım yardımının yeniden bağlanmasını arz ederim.
    - Kardeşime bakan annem vefat etti, ödeme artık benim adıma yapılabilir mi?
  - name: Kimlik ve erişilebilirlik
    words: [engelli kartı, ücretsiz ulaşım, refakatçi, rampa, erişim, tercüman, işaret dili, kayıp kart, oran, denetim]
    requests:
    - Yüzde elli raporum var, otobüse ücretsiz binmek için kart çıkarmak istiyorum.
    - Postanenin girişinde rampa bulunmadığından erişilebilirlik denetimi yapılmasını saygıyla arz ederim.
    - Duruşmada hazır bulunmak üzere işaret dili tercümanı görevlendirilmesi önemle rica olunur.
  - name: Bakım merkezleri
    words: [yatılı, gündüzlü, rehabilitasyon, umut evi, yerleştirme, nakil, zihinsel, misafir, morluk, sıra]
    requests:
    - Yaşlandım, zihinsel engelli kızıma artık bakamıyorum, yatılı bir yere alınabilir mi?
    - Kardeşimin ilimizdeki bir bakım merkezine naklini saygılarımla arz ve talep ederim.
    - Ziyarette abimin kollarında morluk gördüm, kaldığı yerin incelenmesini istiyorum hemen sizden.
- name: Yaşlı Hizmetleri Birimi
  other_names: []
  remit: Huzurevleri, gündüzlü hizmetler ve yaşlıların korunması
  duties:
  - name: Huzurevi kabulü
    words: [huzurevi, sıra, oda, ücret, kabul, alzheimer, yerleşme, nakil, ücretsiz, özel bakım]
    requests:
    - Yetmiş sekiz yaşındayım, kimsem yok, kalabileceğim bir yere yerleşmek istiyorum artık.
    - Alzheimer hastası babamın özel bakım bölümüne kabulünü saygılarımla arz ederim.
    - Annemi geçen yıl yazdırmıştık, sırası ne zaman gelir, ücreti ne kadar?
  - name: Yaşlı ihmali
    words: [terk, yalnız, bakımsız, aç, maaşına el koyma, kötü muamele, ihbar, dede, nine, inceleme]
    requests:
    - Karşı evdeki nine günlerdir aç, oğlu maaşını alıp gidiyor, ilgilenin lütfen.
    - Taburcu olduğu hâlde yakınlarınca alınmayan yaşlı hasta için inceleme yapılmasını rica ederim.
    - Parkta yatan seksenlik bir amca var, adını bile hatırlamıyor, alır mısınız?
  - name: Gündüzlü hizmetler
    words: [gündüz merkezi, aktif yaşam, etkinlik, ziyaret, gönüllü, evde destek, gezi, kulüp, sohbet, servis]
    requests:
    - Ben işteyken babam evde yalnız kalıyor, gündüzleri gidebileceği bir yer var mı?
    - Öğrencilerimizin huzurevi sakinlerini ziyaret etmesine izin verilmesini rica ederim.
    - Emekliyim, canım sıkılıyor, yaşıtlarımla etkinliklere katılmak için nereye yazılmam gerekiyor acaba?
- name: Şiddet Önleme ve İzleme Merkezi
  other_names: [ŞÖNİM]
  remit: Şiddet mağdurlarının korunması, barınması ve tedbirlerin izlenmesi
  duties:
  - name: Barınma
    words: [sığınma, konukevi, kaçma, dayak, can güvenliği, gizli, çocuklarla, gidecek yer, koca, korku]
    requests:
    - Kocam her gece dövüyor, çocuklarla evden çıktım, gidecek hiçbir yerim yok.
    - Karakolumuza başvuran mağdurun kadın konukevine kabul edilmesi hususunda gereğini rica ederim.
    - Kaldığım yeri öğrenmişler, başka şehirdeki bir sığınağa geçebilir miyim acaba hemen?
  - name: Tedbirlerin izlenmesi
    words: [uzaklaştırma, '6284', kelepçe, gizlilik, ihlal, tehdit, koruma kararı, takip, uzatma, ısrarlı]
    requests:
    - Uzaklaştırması olduğu hâlde kapıma geliyor, kararın süresi de bitiyor, ne yapmalıyım?
    - Ekli koruma kararının uygulanmasının izlenerek sonucundan bilgi verilmesi önemle rica olunur.
    - Adresim gizli olduğu için çocuğu okula yazdıramıyorum, yardımcı olur musunuz lütfen?
  - name: Mağdur desteği
    words: [psikolog, avukat, öfke kontrolü, geçici yardım, iş bulma, baro, travma, danışma, rehberlik, program]
    requests:
    - Yaşadıklarımdan sonra geceleri uyuyamıyorum, ücretsiz bir uzman ve avukatla görüşmek istiyorum.
    - Hakkında karar verilen şahsın öfke kontrolü programına alınması önemle rica olunur.
    - Sığınaktan çıkıp ev tutacağım, iş bulana kadar geçici yardım verilir mi?
- name: Şehit Yakınları ve Gaziler Birimi
  other_names: []
  remit: Şehit yakını ve gazilerin hakları ile destekleri
  duties:
  - name: İstihdam hakkı
    words: [atama, iş hakkı, kura, şehit kardeşi, feragat, ikinci hak, kadro, tercih, gazi çocuğu, unvan]
    requests:
    - Ağabeyim şehit oldu, aileye tanınan iş hakkını ben kullanmak istiyorum, nasıl?
    - Gazi olarak sahip olduğum istihdam hakkının kızıma kullandırılmasını saygıyla arz ederim.
    - Evrakımızı geçen yıl verdik, atama kurası ne zaman çekilecek, belli mi?
  - name: Kart ve haklar
    words: [seyahat kartı, indirim, faizsiz kredi, muafiyet, kayıp, vazife malulü, elektrik, belge, ücretsiz, yenileme]
    requests:
    - Gazi eşiyim, ücretsiz seyahat kartımı kaybettim, yenisi kaç günde gelir acaba?
    - Şehit annesi olarak fatura indiriminden yararlanmam için belge verilmesini arz ederim.
    - Faizsiz ev kredisi hakkımız varmış, bunun için nereye başvurmamız gerekiyor acaba?
  - name: Ziyaret ve anma
    words: [mevlit, anma, ziyaret, bayrak, şehitlik, iftar, madalya, yıl dönümü, moral, gezi]
    requests:
    - Oğlumun şehadet yıl dönümünde mevlit okutacağız, destek olabilir misiniz acaba bize?
    - Gaziler Günü programına davet edilecek ailelerin listesinin gönderilmesini rica ederim.
    - Babam Kıbrıs gazisi, çok hasta, kapısını çalan olsa çok sevinecek inanın.
- name: Aile ve Toplum Hizmetleri Birimi
  other_names: []
  remit: Aile danışmanlığı, eğitimler, evlilik ve doğum destekleri
  duties:
  - name: Aile danışmanlığı
    words: [geçimsizlik, boşanma, terapi, ergen, kavga, iletişim, bağımlılık, danışman, evlilik, seans]
    requests:
    - Eşimle sürekli tartışıyoruz, ayrılmadan önce bir uzmanla ücretsiz görüşmek istiyoruz biz.
    - Ergenlik çağındaki oğlumla yaşadığımız sorunlar için danışmanlık verilmesini saygıyla arz ederim.
    - Velilerimize aile içi iletişim semineri düzenlenmesi hususunda gereğini rica ederim.
  - name: Evlilik ve doğum desteği
    words: [evlilik kredisi, doğum yardımı, çeyiz hesabı, ikiz, nişanlı, fon, bebek parası, ödeme, başvuru, ret]
    requests:
    - Yazın evleneceğiz, gençlere verilen faizsiz krediye başvurduk, sonuç ne zaman çıkar?
    - İkinci çocuğum için doğum yardımı ödenmesini saygılarımla arz ve talep ederim.
    - Bebek parası kapalı hesabıma gönderilmiş, yeni numaramı nasıl bildirebilirim acaba size?
  - name: Psikososyal destek
    words: [yas, afet, yangın, travma, evsiz, kriz, göç, moral, hane ziyareti, kayıp]
    requests:
    - Evimiz yandıktan sonra çocuklar konuşmaz oldu, eve bir uzman gelebilir mi?
    - Selden etkilenen köylerde psikososyal destek ekibi görevlendirilmesini önemle rica ederim.
    - Otogarda haftalardır yatan bir aile var, soğukta donacaklar, ilgilenir misiniz lütfen?
- name: Özel Kuruluşlar Birimi
  other_names: [Ruhsat ve Denetim Birimi]
  remit: Özel kreş ve bakım kuruluşlarının açılışı ve denetimi
  duties:
  - name: Açılış izinleri
    words: [kreş açma, açılış, devir, kapasite, bina şartı, kurucu, sorumlu müdür, nakil, izin, gündüz bakımevi]
    requests:
    - Bahçeli bir ev kiraladım, kreş açmak istiyorum, hangi şartlar aranıyor acaba?
    - Özel bakım merkezimizin kapasitesinin artırılmasına izin verilmesini saygılarımızla arz ederiz.
    - Sorumlu müdürümüz ayrıldı, yenisinin onayı için hangi belgeleri getirmemiz gerekiyor acaba?
  - name: Kuruluş denetimi
    words: [kreş şikâyeti, kamera, izinsiz, oyun evi, bakıcı, hijyen, kalabalık, ceza, kapatma, denetim]
    requests:
    - Kızım kreşten ısırık iziyle geldi, kameraları göstermiyorlar, denetlenmesini istiyorum oranın hemen.
    - Oyun evi adıyla izinsiz bakım yapan işyeri hakkında gereğini rica ederim.
    - Yirmi bebeğe tek bakıcı düşüyor, bunun bir sınırı yok mu acaba?
  - name: Ücret ve kontenjan
    words: [ücretsiz kontenjan, tavan ücret, zam, iade, aidat, tarife, yüzde üç, sözleşme, komisyon, fatura]
    requests:
    - Tek başıma çalışan anneyim, özel kreşlerin ücretsiz kontenjanından yararlanabilir miyim acaba?
    - Gelecek yıl uygulayacağımız ücret tarifesinin onaylanmasını saygılarımızla arz ederiz.
    - Kreş yıl ortasında ikinci kez zam yaptı, buna hakları var mı?
