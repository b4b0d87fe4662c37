name: Her kurumda geçebilen konular
units:
- name: Bina ve Tesis Bakımı
  other_names: [Teknik Servis, Teknik İşler Müdürlüğü, Bakım Onarım]
  remit: Binaların, tesisatın ve donanımın bakımı ile onarımı
  duties:
  - name: Sıhhi tesisat
    words: [musluk, lavabo, klozet, sifon, batarya, boru, conta, duş, gider, hidrofor, damlıyor, tıkandı, tesisatçı, pisuvar]
  - name: Isıtma ve havalandırma
    words: [kalorifer, petek, radyatör, kazan, brülör, klima, vantilatör, soba, termostat, üşüyoruz, havasız, buz gibi, ısınmıyor]
  - name: Elektrik tesisatı
    words: [priz, anahtar, kablo, sigorta, şalter, ampul, floresan, jeneratör, kısa devre, topraklama, paratoner, çarpıldı]
  - name: Yapı onarımı
    words: [sıva, boya, badana, kiremit, oluk, cam, menteşe, kilit, fayans, döşeme, basamak, tavan, rutubet, marangoz, çatlak]
  - name: Makine ve ekipman
    words: [motor, pompa, kompresör, rulman, kayış, dişli, hidrolik, kaynak, torna, vida, cıvata, yağlama, arızalandı, periyodik bakım, yedek parça]
- name: Temizlik ve Çevre
  other_names: [Çevre Birimi, Çevre Yönetimi]
  remit: Temizlik, hijyen, atık yönetimi ve kirliliğin önlenmesi
  duties:
  - name: Temizlik ve hijyen
    words: [paspas, deterjan, sabun, çamaşır suyu, kirli, pis, leke, tozlu, süpürge, tuvalet kâğıdı, dezenfeksiyon, kokuyor, hademe]
  - name: Atık ve kirlilik
    words: [çöp, poşet, şişe, atık yağ, varil, sızıntı, döküntü, mazot, köpük, duman, emisyon, zehirli, asbest, bertaraf, arıtma]
  - name: Zararlılar
    words: [böcek, fare, sinek, karınca, güve, örümcek, tahtakurusu, bit, pire, ilaçlama, haşere]
- name: Güvenlik
  other_names: [Koruma ve Güvenlik, Güvenlik Amirliği]
  remit: Giriş çıkış denetimi, koruma, gözetim ve acil durumlar
  duties:
  - name: Giriş çıkış denetimi
    words: [nizamiye, turnike, bariyer, giriş kartı, yaka kartı, üst araması, dedektör, x-ray, kimlik kontrolü, kapıdaki görevli, içeri alınmadım]
  - name: Gözetim ve olaylar
    words: [kamera, görüntü, alarm, devriye, tel örgü, hırsızlık, çalındı, kavga, şüpheli paket, izinsiz giriş, nöbetçi, taciz]
  - name: Acil durumlar
    words: [yangın, deprem, sel, patlama, tahliye, siren, söndürücü, acil çıkış, enkaz, kurtarma, fırtına, tatbikat]
  - name: İş sağlığı ve güvenliği
    words: [baret, eldiven, maske, yelek, emniyet kemeri, iş kazası, yaralandı, düşme, ezilme, yanık, risk, koruyucu]
- name: Sağlık Hizmetleri
  other_names: [Sağlık Birimi, Kurum Hekimliği]
  remit: Muayene, tedavi, ilaç ve ruh sağlığı
  duties:
  - name: Hastalık ve tedavi
    words: [ateş, öksürük, ağrı, sancı, kusma, baş dönmesi, kanser, astım, böbrek, kalp, felç, fıtık, ameliyat, doktor, hasta, muayene, rahatsızlık]
  - name: İlaç ve tıbbi malzeme
    words: [hap, şurup, iğne, merhem, antibiyotik, reçete, insülin, sargı, gözlük, koltuk değneği, sonda]
  - name: Diş sağlığı
    words: [diş, dolgu, çürük, kanal tedavisi, protez, apse, diş eti, çekim]
  - name: Psikolojik ve sosyal destek
    words: [depresyon, kaygı, panik, uykusuzluk, intihar, bunalım, stres, terapi, psikolog, öfke, yalnızlık, sosyal çalışmacı, moral]
- name: Beslenme ve Barınma
  other_names: [Sosyal Hizmetler, İşletme Birimi]
  remit: Yemek, kantin, konaklama ve günlük ihtiyaçlar
  duties:
  - name: Yiyecek ve içecek
    words: [pilav, makarna, çorba, et, tavuk, sebze, meyve, peynir, zeytin, yoğurt, tatlı, çay, kahvaltı, öğün, tabldot, diyet, lezzetsiz]
  - name: Konaklama
    words: [yatak, yastık, battaniye, yorgan, havlu, dolap, oda, ranza, geceleme, rezervasyon, misafirhane]
  - name: Giyim ve kişisel eşya
    words: [ayakkabı, mont, pantolon, gömlek, elbise, kazak, çorap, üniforma, kumaş, terzi, kostüm, şampuan, berber]
- name: Eğitim ve Kültür
  other_names: [Eğitim Birimi, Sosyal Faaliyetler]
  remit: Eğitim, kurs, sınav, kültür, sanat ve spor etkinlikleri
  duties:
  - name: Öğrenim ve sınavlar
    words: [okuma yazma, ilkokul, lise, açıköğretim, üniversite sınavı, ders, öğretmen, ödev, diploma, sınava girmek, okumak istiyorum]
  - name: Kurs ve seminerler
    words: [kurs, seminer, çalıştay, konferans, eğitmen, katılımcı, sertifika, webinar, mesleki eğitim, yeterlilik]
  - name: Müzik ve sahne sanatları
    words: [keman, piyano, gitar, saz, ney, davul, orkestra, koro, şarkı, türkü, dans, bale, oyuncu, prova, temsil, dekor, gösteri]
  - name: Görsel sanatlar ve edebiyat
    words: [resim, heykel, fotoğraf, seramik, karikatür, hat, tezhip, öykü, şiir, roman, yazar, sergi, sinema]
  - name: Spor
    words: [futbol, basketbol, voleybol, tenis, yüzme, güreş, boks, atletizm, okçuluk, koşu, halı saha, antrenman, top, forma, fitness]
- name: Mali İşler
  other_names: [Muhasebe Servisi, Finans Müdürlüğü, Tahsilat Servisi]
  remit: Ücretler, faturalama, tahsilat, ödemeler ve iadeler
  duties:
  - name: Ücret ve faturalama
    words: [tarife, fiyat, zam, indirim, KDV, fatura, fiş, fazla yazılmış, hesaplama hatası, ücretlendirme, tahakkuk, kur farkı]
  - name: Tahsilat ve borç
    words: [borç, taksit, faiz, gecikme, vade, kredi kartı, havale, EFT, dekont, makbuz, vezne, yatırdım, ödedim, bakiye, ekstre]
  - name: İade ve teminat
    words: [iade, geri ödeme, mükerrer, yanlışlıkla, depozito, teminat mektubu, mahsup, IBAN, param]
- name: Kayıt ve Belgelendirme
  other_names: [Belge Servisi, Kayıt Bürosu]
  remit: Başvuru, kayıt, izin, onay ve belge verilmesi
  duties:
  - name: Kayıt ve güncelleme
    words: [kaydolmak, başvuru formu, adres değişikliği, bilgi güncelleme, kayıt silme, yanlış yazılmış, düzeltme, yenileme]
  - name: Belge verilmesi
    words: [suret, nüsha, fotokopi, aslı gibidir, onay, mühür, kaşe, ıslak imza, barkodlu, zayi, yazı verilmesi, tasdik]
  - name: İzin ve ruhsat
    words: [izin belgesi, ruhsat, lisans, yetki belgesi, vize, süre uzatımı, iptal, askıya alma, uygunluk]
- name: Ulaşım ve Araçlar
  other_names: [Ulaştırma Servisi, Araç Sevk Amirliği]
  remit: Taşıtlar, taşıma, otopark ve depolama
  duties:
  - name: Taşıtlar
    words: [otomobil, araba, kamyon, kamyonet, minibüs, otobüs, traktör, motosiklet, bisiklet, şoför, benzin, mazot, plaka, park yeri]
  - name: Taşıma ve depolama
    words: [nakliye, sevkiyat, irsaliye, koli, palet, raf, stok, ambar, depo, sayım, teslim alma, hamal]
- name: Bilişim ve İletişim
  other_names: [Bilgi Sistemleri Birimi]
  remit: Bilgisayar, yazılım, ağ ve haberleşme altyapısı
  duties:
  - name: Donanım
    words: [dizüstü, monitör, klavye, fare, tarayıcı, tablet, modem, disk, projeksiyon, santral, telsiz, dahili hat]
  - name: Yazılım ve hesaplar
    words: [şifre, kullanıcı adı, oturum, portal, mobil uygulama, güncelleme, çöktü, yüklenmiyor, hata kodu, SMS, çevrim içi, entegrasyon, veri tabanı]
- name: Tarım ve Hayvancılık
  other_names: [Tarımsal Üretim Birimi]
  remit: Bitkisel ve hayvansal üretim
  duties:
  - name: Bitkisel üretim
    words: [buğday, arpa, mısır, pamuk, pancar, ayçiçeği, fındık, zeytin, üzüm, elma, kiraz, domates, sera, gübre, hasat, don, dolu, çiftçi]
  - name: Hayvancılık
    words: [inek, dana, buzağı, koyun, kuzu, keçi, manda, tavuk, arı, kovan, ahır, ağıl, saman, süt, çoban, şap]
  - name: Evcil ve yabani hayvanlar
    words: [kedi, köpek, yavru, kuş, güvercin, at, eşek, tavşan, tilki, aslan, maymun, kafes, akvaryum, veteriner, pati]
  - name: Bahçe ve bitkiler
    words: [çim, çiçek, gül, lale, saksı, çalı, çam, meşe, ıhlamur, söğüt, budama, bahçıvan, ot, sulama]
- name: Araştırma ve Kalite
  other_names: [Ar-Ge Birimi, Kalite Birimi, Laboratuvar]
  remit: Araştırma, istatistik, ölçüm, kalite ve projeler
  duties:
  - name: Araştırma ve istatistik
    words: [anket, veri, rakam, oran, tablo, analiz, rapor, tez için, yıllara göre, dağılım, bülten, öngörü]
  - name: Ölçüm ve laboratuvar
    words: [numune, tahlil, deney, test, kalibrasyon, ölçüm, mikroskop, sonuç raporu, sınır değer]
  - name: Kalite ve projeler
    words: [ISO, akreditasyon, prosedür, düzeltici faaliyet, memnuniyet, öneri, hibe, proje ortağı, fon, fizibilite]
- name: Taşınmaz ve Yatırım
  other_names: [Emlak Birimi, İnşaat Emlak]
  remit: Taşınmazların kiralanması, tahsisi ve yapım işleri
  duties:
  - name: Kiralama ve tahsis
    words: [kira, kiracı, dükkân, ofis, büro, arsa, metrekare, tahsis, ecrimisil, tahliye, kiralamak]
  - name: Yapım ve proje
    words: [inşaat, temel, beton, demir, kalıp, iskele, mimar, mühendis, keşif, proje, müteahhit, şantiye]
