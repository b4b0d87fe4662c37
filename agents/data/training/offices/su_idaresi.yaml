name: Su ve kanalizasyon idaresi
units:
- name: Abone İşleri Dairesi Başkanlığı
  other_names: []
  remit: Abonelik, sayaç okuma, faturalama ve tarife işlemleri
  duties:
  - name: Abonelik
    words: [abonelik, devir, kapatma, depozito, kiracı, sözleşme, açtırma, güvence bedeli, taşınma, vefat]
    requests:
    - Yeni eve taşındım, suyu kendi üstüme açtırmak için hangi belgeler gerekiyor?
    - Vefat eden babam adına kayıtlı aboneliğin tarafıma devrini saygıyla arz ederim.
    - Evden çıkalı üç ay oldu, hesabı kapattım ama depozitom hâlâ yatmadı.
  - name: Fatura ve tarife
    words: [fatura, yüksek, endeks, indirim, kademe, ton, tarife, okuma, mesken, tüketim]
    requests:
    - İki kişiyiz, her ay üç yüz gelirken bu ay dört bin geldi.
    - Engelli raporum doğrultusunda indirimli tarifeden yararlandırılmamı saygılarımla arz ederim.
    - Dükkânı eve çevirdik, hâlâ işyeri fiyatından yazılıyor, değiştirebilir misiniz acaba?
  - name: Sayaçlar
    words: [sayaç, saat, donma, mühür, kartlı, değişim, muayene, buğu, boşa dönme, çalınma]
    requests:
    - Bütün musluklar kapalıyken saat dönmeye devam ediyor, söküp kontrol eder misiniz?
    - Don nedeniyle patlayan sayacımın yenisiyle değiştirilmesini saygılarımla arz ederim.
    - Karta yükleme yaptım ama cihaz okumuyor, ekranı da söndü, susuz kaldık.
- name: İçme Suyu Dairesi Başkanlığı
  other_names: [Su İşletme Dairesi Başkanlığı]
  remit: İçme suyu şebekesi, depolar, arıza ve yeni hatlar
  duties:
  - name: Arıza ve kesinti
    words: [patlak, kesinti, boru, sızıntı, vana, akmıyor, tanker, fışkırma, arıza, susuz]
    requests:
    - Sokağın ortasından sabahtan beri tertemiz su fışkırıyor, boşa akıyor, ekip gönderin.
    - Üç gündür musluklardan damla gelmiyor, ne zaman verilecek, tanker yollar mısınız?
    - Planlı kesintilerin hastanemize en az bir gün önce bildirilmesini rica ederim.
  - name: Basınç ve depolar
    words: [basınç, tazyik, üst kat, depo, terfi, pompa, ip gibi, hidrofor, kombi, hava]
    requests:
    - Beşinci katta su ip gibi akıyor, kombi çalışmıyor, banyo yapamıyoruz günlerdir.
    - Yazın yetersiz kalan mahalle deposunun büyütülmesini muhtarlık olarak arz ederim.
    - Geceleri tazyik öyle artıyor ki tesisatımız patladı, bunu düşürebilir misiniz acaba?
  - name: Yeni hatlar
    words: [şebeke, hat çekme, bağlantı, şube yolu, uzatma, asbest, yenileme, çeşme, branşman, isale]
    requests:
    - Evim son direkten iki yüz metre ileride, bidonla taşıyoruz, boru çekilsin.
    - Sokağımızdaki eski asbest boruların yenileme programına alınmasını saygıyla arz ederim.
    - Yapımı biten okulun şebekeye bağlanması hususunda gereğini önemle rica ederim.
- name: Kanalizasyon Dairesi Başkanlığı
  other_names: []
  remit: Atık su hatları, rögarlar, bağlantılar ve vidanjör hizmeti
  duties:
  - name: Tıkanıklık
    words: [lağım, tıkanma, geri tepme, gider, taşma, koku, kuka, bodrum, pis su, logar]
    requests:
    - Bodrumdaki giderden lağım geri tepiyor, ev battı, acilen açma aracı gönderin.
    - Okulumuz önünde sık sık taşan hattın temizlenmesi hususunda gereğini rica ederim.
    - Sokakta haftalardır ağır bir tuvalet kokusu var, kamerayla bakabilir misiniz acaba?
  - name: Rögar kapakları
    words: [rögar, kapak, açık baca, çökük, takırtı, kırık, kot, çalınan, yükseltme, çember]
    requests:
    - Yolun ortasındaki yuvarlak kapak çalınmış, içine dal diktik, biri düşmeden kapatın.
    - Her araba geçişinde demir kapak takırdıyor, geceleri uyuyamıyoruz, sabitler misiniz lütfen?
    - Asfalt sonrası çukurda kalan rögarların yol kotuna yükseltilmesini rica ederim.
  - name: Bağlantı ve vidanjör
    words: [vidanjör, foseptik, kuyu, parsel bacası, bağlantı, çektirme, kanal, hat, künk, kot tutanağı]
    requests:
    - Bahçedeki foseptik doldu, taşmak üzere, çektirmek için araç ne zaman gelir?
    - Yeni binamızın atık su hattına bağlanmasına izin verilmesini saygıyla arz ederim.
    - Bizim sokakta hâlâ kanal yok, herkes kuyu kullanıyor, ne zaman döşenecek?
- name: Yağmur Suyu ve Dereler Dairesi Başkanlığı
  other_names: []
  remit: Yağmur suyu hatları, dere ıslahı ve taşkın önleme
  duties:
  - name: Izgaralar
    words: [mazgal, ızgara, birikinti, göllenme, sağanak, yaprak, su baskını, oluk, drenaj, tahliye]
    requests:
    - Her sağanakta dükkânın önü göl oluyor, mazgallar toprakla dolmuş, açar mısınız?
    - Yokuşun sonuna boydan boya ızgara konulması hususunda gereğini saygıyla arz ederim.
    - Caddeden gelen yağmur garajımıza doluyor, bunu alacak bir hat yapılamaz mı?
  - name: Dere temizliği
    words: [dere, saz, rusubat, yatak, menfez, balçık, kamış, tıkalı, ıslah, korkuluk]
    requests:
    - Derenin içi saz ve balçıkla doldu, ilk yağmurda evlere taşacak, temizleyin.
    - Mahallemizden geçen açık kanalın ıslah edilerek korkulukla çevrilmesini arz ederim.
    - Köprünün altındaki menfezi kütükler tıkamış, kepçe ne zaman gelebilir acaba?
  - name: Taşkın görüşleri
    words: [taşkın, koruma bandı, debi, risk, görüş, yaklaşma mesafesi, sel, kesit, parsel, harita]
    requests:
    - Arsam çayın kıyısında, ev yapmak için ne kadar geri çekilmem gerekiyor?
    - Planlama alanının taşkın sınırında kalıp kalmadığına dair görüşünüzün bildirilmesini rica ederim.
    - Alacağım dairenin olduğu yeri daha önce sel basmış mı, riskli mi?
- name: Arıtma Tesisleri Dairesi Başkanlığı
  other_names: []
  remit: Arıtma tesislerinin işletilmesi, çamur yönetimi ve geri kazanım
  duties:
  - name: Tesis işletmesi
    words: [arıtma, koku, havuz, köpük, deşarj, gürültü, sinek, paket tesis, kapasite, blower]
    requests:
    - Tesisin yanındaki sitede oturuyoruz, akşamları çürük yumurta kokusundan pencere açamıyoruz artık.
    - Tesis çıkışında görülen köpüklenmenin nedeninin ve alınan önlemlerin bildirilmesini rica ederim.
    - Köyün paket arıtması aylardır çalışmıyor, motor sesi hiç gelmiyor, bozuldu mu?
  - name: Çamur ve geri kazanım
    words: [çamur, gübre, geri kazanım, gri su, biyogaz, kurutma, sulama, mor hat, bertaraf, kamyon]
    requests:
    - Arıtılmış suyu fabrikamızın soğutmasında kullanmak istiyoruz, bağlantı verilmesi mümkün mü?
    - Kurutulmuş çamurun yakıt olarak tesisimize verilmesi için protokol yapılmasını arz ederiz.
    - Tesisten çıkan kamyonlar yola kara çamur döküyor, kasaları kapatılsın istiyoruz artık.
  - name: Teknik geziler
    words: [gezi, ziyaret, öğrenci, proses, numune, tez, inceleme, tanıtım, işletme verisi, çevre günü]
    requests:
    - Öğrencilerimize suyun nasıl temizlendiğini göstermek için tesisinizi gezmek istiyoruz, uygun mu?
    - Tez çalışmam için havalandırma havuzundan numune almama izin verilmesini arz ederim.
    - Bölümümüz dersinde kullanılmak üzere tesisin proses şemasının gönderilmesini rica ederim.
- name: Su Kalitesi ve Havza Koruma Dairesi Başkanlığı
  other_names: [Çevre Koruma Dairesi Başkanlığı]
  remit: Su analizleri, havza koruma ve endüstriyel atık su denetimi
  duties:
  - name: Su analizi
    words: [bulanık, klor, tat, kireç, sarı, tahlil, numune, pas, içilir mi, bakteri]
    requests:
    - Musluktan sapsarı su geliyor, tadı da tuhaf, çocuklara içirebilir miyiz acaba?
    - Okulumuz çeşmelerinden numune alınarak analiz sonucunun bildirilmesi hususunu rica ederim.
    - Bahçemdeki kuyunun içilip içilmeyeceğini öğrenmek için tahlil yaptırmak istiyorum, ücreti nedir?
  - name: Havza koruma
    words: [baraj, havza, koruma alanı, göl, kaynak, ahır, piknik, mutlak, kirletme, yapı izni]
    requests:
    - Baraj gölünün kıyısına gübre döküyorlar, hepimiz oradan içiyoruz, engel olun lütfen.
    - Parselimin havza koruma alanında kalıp kalmadığının bildirilmesini saygıyla arz ederim.
    - Göle bir kilometre uzaktaki tarlama ahır yapmama izin verilir mi acaba?
  - name: Endüstriyel deşarj
    words: [deşarj izni, yağ tutucu, fabrika, boya, ön arıtma, kirlilik payı, kimyasal, asit, mandıra, ruhsat]
    requests:
    - Boyahane geceleri kanala kırmızı, sıcak bir su salıyor, genzimiz yanıyor, denetleyin.
    - Mandıramız için bağlantı kalite kontrol ruhsatı düzenlenmesini saygılarımızla arz ederiz.
    - Lokantama yağ tutucu taktırmam istendi, hangi boyutta olması gerekiyor acaba?
- name: Tahsilat ve Kaçak Su Dairesi Başkanlığı
  other_names: [Gelirler Dairesi Başkanlığı]
  remit: Borç takibi, ödemeler, açma kapama ve kaçak kullanım
  duties:
  - name: Borç ve taksit
    words: [borç, taksit, gecikme, icra, faiz, yapılandırma, eski kiracı, ihbar, kapama, açma]
    requests:
    - Ödeyemediğim için suyumuzu kestiniz, yarısını yatırsam kalanını böler misiniz acaba?
    - Birikmiş borcumun on iki eşit taksite bağlanmasını saygılarımla arz ederim.
    - Eski kiracının borcu için bana icra kâğıdı gelmiş, ben sorumlu muyum?
  - name: Ödeme ve iade
    words: [otomatik ödeme, dekont, iade, çift çekim, vezne, mahsup, banka, yanlış abone, makbuz, IBAN]
    requests:
    - Hem bankadan otomatik çekilmiş hem ben yatırmışım, fazlasını geri alabilir miyim?
    - Sehven başka numaraya yatırdığım tutarın kendi hesabıma aktarılmasını arz ederim.
    - Dekontum elimde ama sistemde hâlâ ödenmedi görünüyor, kontrol eder misiniz lütfen?
  - name: Kaçak kullanım
    words: [kaçak, ara boru, usulsüz, ceza, ihbar, sayaçsız, mühür kırma, hortum, tutanak, mıknatıs]
    requests:
    - Komşu ana borudan gizlice hat çekmiş, bütün bahçesini bedavaya suluyor, bakın.
    - Boş daireme düzenlenen kaçak kullanım tutanağının iptalini saygılarımla arz ederim.
    - Karşı inşaat yangın musluğuna hortum takıp beton suluyor, izni var mı?
- name: Yatırım ve İnşaat Dairesi Başkanlığı
  other_names: [Plan Proje Dairesi Başkanlığı]
  remit: Altyapı projeleri, yapım işleri ve kamulaştırma
  duties:
  - name: Proje onayı
    words: [tesisat projesi, altyapı bilgisi, deplase, hat planı, onay, kroki, sayısal veri, katılım payı, görüş, güzergâh]
    requests:
    - Sitemize ait sıhhi tesisat projesinin incelenerek onaylanmasını saygılarımızla arz ederiz.
    - Kavşak çalışması alanında kalan hatlarınızın deplase edilmesi hususunu rica ederim.
    - Temel kazacağız, arsanın altından büyük bir boru geçiyor mu öğrenebilir miyiz?
  - name: Yapım işleri
    words: [müteahhit, hendek, şantiye, hakediş, kabul, yarım iş, kaplama, toz, süre uzatımı, kazı]
    requests:
    - Boru döşeyen firma sokağı kazıp gitti, iki aydır çamur içinde yaşıyoruz.
    - Yüklenicisi olduğumuz kolektör işinin geçici kabulünün yapılmasını saygıyla arz ederiz.
    - Mahalledeki büyük altyapı çalışması ne zaman bitecek, esnaf olarak iş yapamıyoruz.
  - name: Kamulaştırma
    words: [irtifak, kamulaştırma, bedel, tarla, geçiş, uzlaşma, depo yeri, şerh, ağaç bedeli, tapu]
    requests:
    - Tarlamın ortasından ana boru geçirdiniz, ne soran oldu ne para veren.
    - Depo yapılan taşınmazımın bedeli için uzlaşma görüşmesine çağrılmamı arz ederim.
    - Hat başka yere taşındı, tapumdaki irtifak şerhi artık kaldırılabilir mi acaba?
