- id: 08-records-01
  type: tutanak
  unit: destek_hizmetleri
  missing: []
  date: "2026-05-21"
  personal: []
  text: |
    MUAYENE VE KABUL TUTANAĞI
    Tarih: 21.05.2026  Saat: 10.00  Yer: Merkez ambar
    Komisyon: Nuri Ateş (Başkan), Elif Oy (Üye), Sami Dur (Üye)

    Üstün Mobilya'nın teslim ettiği 40 masadan 37'si şartnameye uygun bulunmuş, yüzeyi çizik üç masanın on gün içinde değiştirilmesine karar verilmiştir.

    Başkan (imza)   Üye (imza)   Üye (imza)

- id: 08-records-02
  type: tutanak
  unit: destek_hizmetleri
  missing: [saat]
  date: "2026-08-03"
  personal: ["Gizem Aktürk"]
  text: |
    TESLİM TESELLÜM BELGESİ
    Aşağıda yazılı demirbaşlar 03.08.2026 tarihinde ayniyat deposunda sağlam ve eksiksiz olarak teslim edilmiştir.
    1 adet fotoğraf makinesi, 2 adet telsiz, 1 adet çelik dolap
    İki nüsha düzenlenip birlikte imzalanmıştır.
    Teslim eden: Bora Tan (imza)
    Teslim alan: Gizem Aktürk (imza)

- id: 08-records-03
  type: tutanak
  unit: destek_hizmetleri
  missing: []
  date: "2026-03-12"
  personal: []
  text: |
    T.C.
    ILICAK BELEDIYESI
    ZARF ACMA VE BELGE KONTROL TUTANAGI
    Ihale kayit no: 2026/90455
    Ihale komisyonu 12.03.2026 Persembe gunu saat 10.00'da encumen salonunda toplanmis, gelen dort teklif isteklilerin onunde acilmistir. Bir isteklinin gecici teminatinin eksik oldugu gorulmus, oturum kapatilmistir.
    Baskan Nuri Ates imza / Uye Fikret Dal imza / Uye Ebru Cetin imza

- id: 08-records-04
  type: tutanak
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, hukuk]
  missing: []
  date: "2026-05-17"
  personal: ["Sami Korur"]
  text: |
    OLAY TUTANAĞI
    17.05.2026 günü saat 03.15 sıralarında ek hizmet binasının arka kapısının zorlandığı fark edilmiş, yapılan kontrolde depodan iki makara kablonun alındığı anlaşılmıştır. Çevrede oturan Sami Korur beyaz bir kamyonet gördüğünü söylemiştir. Polise haber verilmiş olup iş bu tutanak tarafımızca tanzim edilmiştir.
    Güvenlik görevlisi Emre Tunç - imza
    Vardiya amiri Sadık Önal - imza

- id: 08-records-05
  type: tutanak
  unit: destek_hizmetleri
  missing: [imzalar]
  date: "2026-10-08"
  personal: ["Nilgün Parlak"]
  text: |
    Toplantı notları - yemekhane
    8 Ekim 2026, 14:00, küçük salon
    Katılanlar: Bora Tan, Elif Oy, firma temsilcisi Nilgün Parlak
    Gündem: porsiyonlar ve temizlik
    Firma gramajların düşük olduğunu kabul etti. Bora Bey bulaşıkhanedeki durumu anlattı.
    Kararlar: haftada bir habersiz tartım yapılacak; tekrarında sözleşmedeki ceza kesilecek.

- id: 08-records-06
  type: tutanak
  unit: mali_hizmetler
  missing: []
  date: "2026-12-31"
  personal: ["Hatice Uğur"]
  text: |
    KASA SAYIM TUTANAĞI

    31.12.2026 günü saat 17.00'de belediye veznesinde veznedar Hatice Uğur'un huzurunda yapılan sayımda 48.320 TL nakit ile altı teminat mektubu bulunmuş, mevcudun muhasebe kayıtlarından 150 TL eksik olduğu görülmüştür. Fark veznedardan tahsil edilmiştir.

    Sayım kurulu: Fikret Dal (imza), Neşe Kurt (imza)

- id: 08-records-07
  type: tutanak
  unit: mali_hizmetler
  missing: []
  date: "2026-11-09"
  personal: []
  text: |
    T.C.
    YELBEYİ BELEDİYESİ
    PLAN VE BÜTÇE KOMİSYONU TOPLANTI TUTANAĞI
    Toplantı tarihi: 09.11.2026
    Saat: 13.30
    Yer: Komisyon odası
    Katılımcılar: Ayten Sal, Murat Gök, Veli Er
    Gündem: 2027 bütçe tasarısı ve ücret tarifesi
    Görüşmeler: Gelir tahminleri raporu okundu. Murat Gök yedek ödeneğin yüksek olduğunu söyledi.
    Karar: Tasarının meclise sunulmasına oy çokluğuyla karar verildi.
    İmzalar: (imzalı) (imzalı) (imzalı)

- id: 08-records-08
  type: tutanak
  unit: mali_hizmetler
  missing: [saat]
  date: "2026-08-25"
  personal: ["LÜTFİYE ŞENKAL", "İNÖNÜ CAD. 77/A"]
  text: |
    YOKLAMA FİŞİ VE TESPİT TUTANAĞI
    MÜKELLEF LÜTFİYE ŞENKAL'IN İNÖNÜ CAD. 77/A ADRESİNDEKİ İŞYERİNE 25.08.2026 TARİHİNDE GİDİLDİ. DÜKKANIN BOŞ OLDUĞU, İLAN VE REKLAM VERGİSİNE TABİ TABELA BULUNMADIĞI GÖRÜLDÜ. OKUNARAK İMZALANDI.
    YOKLAMA MEMURU CAHİT ER İMZA
    MUHTAR ZEKERİYA BAL İMZA

- id: 08-records-09
  type: tutanak
  unit: insan_kaynaklari
  missing: []
  date: "2026-02-24"
  personal: ["Cengiz Uysal", "72603252636"]
  text: |
    İFADE TUTANAĞI
    İfadenin alındığı yer: Soruşturmacı odası
    Tarih ve saat: 24.02.2026, 11.00
    İfade veren: Cengiz Uysal, T.C. 72603252636

    Disiplin soruşturması kapsamında soruldu: 9 Şubat'ta neden işe gelmediniz?
    Cevaben: "Babam hastalandı, hastanedeydim. Şefime mesaj attım. Ceza verilmemesini istiyorum." dedi. Başka diyeceği olmadığını bildirdi, ifadesi okunup imzalatıldı.

    Soruşturmacı Suat Bilge (imza)  Kâtip Veli Şimşek (imza)  İfade sahibi (imza)

- id: 08-records-10
  type: tutanak
  unit: insan_kaynaklari
  missing: []
  date: "2026-03-10"
  personal: ["Alper Kutlu"]
  text: |
    DİSİPLİN KURULU TOPLANTISI
    Kurulumuz 10.03.2026 günü saat 15.00'te başkanlık toplantı odasında Haluk Ergin
    başkanlığında, üyeler Suat Bilge ve Meltem Sağır'ın katılımıyla toplandı.
    Gündem: Memur Alper Kutlu'nun kınama cezasına itirazı.
    Soruşturma raporu ve savunma okundu. Cezanın uyarmaya çevrilmesine oy birliğiyle
    karar verildi.
    Başkan imza    Üye imza    Üye imza

- id: 08-records-11
  type: tutanak
  unit: insan_kaynaklari
  missing: [kararlar]
  date: "2026-10-27"
  personal: ["Burak Özen"]
  text: |
    SÖZLÜ SINAV KOMİSYONU TUTANAĞI
    Yer: Eğitim salonu  Tarih: 27.10.2026  Saat: 09.30
    Hazır bulunanlar: Zafer Kılıç, Aysun Kara, Ufuk Tan
    Gündem: Sözleşmeli mühendis alımı
    Çağrılan on adaydan Burak Özen gelmemiş, dokuz aday dinlenmiştir. Toplantıya ara verilmiştir.
    İmzalar: Z. Kılıç (imza), A. Kara (imza), U. Tan (imza)

- id: 08-records-12
  type: tutanak
  unit: insan_kaynaklari
  acceptable_units: [insan_kaynaklari, hukuk]
  missing: []
  date: "2026-06-04"
  personal: ["ramazan çolak", "ali osman er"]
  text: |
    iş kazası tutanağı
    04.06.2026 günü saat 14.20 de atölyede çalışan işçi ramazan çolak merdivenden düşerek sağ ayağından yaralanmış, ambulansla hastaneye götürülmüştür. baret ve kemer taktığı görülmüştür. olayı gören bizler tarafından imza altına alındı.
    tanık ali osman er imza
    ustabaşı kemal sunar imza

- id: 08-records-13
  type: tutanak
  unit: bilgi_islem
  missing: []
  date: "2026-07-13"
  personal: []
  text: |
    SİBER OLAY TESPİT TUTANAĞI
    Tarih: 13.07.2026 Saat: 02.40 Yer: Sistem odası
    Dosya sunucusundaki klasörlerin şifrelendiği görülmüş, sunucu ağdan ayrılmış ve disk imajı alınmıştır. Son sağlam yedeğin bir gün öncesine ait olduğu belirlenmiştir. Ayrıntılı rapor ayrıca hazırlanacaktır.
    Hazır bulunanlar: Kaan Yalın (imza), Seda Yurt (imza)

- id: 08-records-14
  type: tutanak
  unit: bilgi_islem
  missing: [yer, imzalar]
  date: "2026-02-05"
  personal: ["Ilgın Ersöz"]
  text: |
    Kimden: Seda Yurt <seda.yurt@kurum.example>
    Tarih: 05.02.2026
    Konu: Bugünkü toplantının tutanağı

    Toplantı saati: 10.00-11.15
    Katılımcılar: Seda Yurt, Kaan Yalın, yazılım firmasından Ilgın Ersöz
    Gündem: e-Devlet entegrasyonu
    Test ortamındaki hatalar görüşüldü.
    Alınan kararlar: Servisler ay sonunda canlıya alınacak. Kaynak kod kuruma teslim edilecek.

- id: 08-records-15
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: "2026-06-16"
  personal: ["Hasan Hüseyin Mert", "Şerife Ak"]
  text: |
    T.C.
    SÖĞÜTOVA 1. İŞ MAHKEMESİ
    DURUŞMA TUTANAĞI
    Esas No: 2026/204   Celse: 2   Tarih: 16.06.2026  Saat: 09.45
    Hâkim: Selin Aktar  Kâtip: Oya Dur
    Mahkeme salonunda celse açıldı. Davacı Hasan Hüseyin Mert ile davalı kurum vekili geldi. Tanık Şerife Ak dinlendi.
    Gereği düşünüldü: Dosyanın bilirkişiye verilmesine, duruşmanın 22.09.2026'ya bırakılmasına karar verildi.
    Kâtip e-imzalıdır   Hâkim e-imzalıdır

- id: 08-records-16
  type: tutanak
  unit: hukuk
  missing: [saat]
  date: "2026-03-20"
  personal: ["Nedim Akar"]
  text: |
    ARABULUCULUK SON TUTANAĞI
    Taraflar 20.03.2026 günü adliye arabuluculuk odasında bir araya geldi. Başvurucu Nedim Akar ile kurum vekili alacak kalemlerini müzakere etti, ancak anlaşma sağlanamadı. Dava açma hakları anlatıldı. Bu tutanak üç nüsha düzenlendi.
    Arabulucu Av. Sarp Güney (imza)  Başvurucu (imza)  Kurum vekili (imza)

- id: 08-records-17
  type: tutanak
  unit: hukuk
  missing: []
  date: "2026-03-03"
  personal: ["Recai Ondokuz"]
  text: |
    ZABITA TESPIT ZAPTI
    03.03.2026 saat 23.50'de Pazar Mahallesi Han Sokaktaki Recai Ondokuz'a ait kahvehanede yapilan denetimde ruhsatsiz faaliyet gosterildigi ve kapali alanda sigara icildigi tespit edildi. Kabahatler Kanununa gore idari yaptirim uygulanmak uzere isbu zabit tutuldu. Isletmeci imzadan kacindi.
    Zabita memuru Ilker Oz imza
    Zabita komiseri Fuat Tok imza

- id: 08-records-18
  type: tutanak
  unit: hukuk
  acceptable_units: [hukuk, mali_hizmetler]
  missing: []
  date: "2026-07-14"
  personal: ["Müzeyyen Tamer", "88015136068"]
  text: |
    KAMULAŞTIRMA UZLAŞMA TUTANAĞI
    Tarih: 14.07.2026, saat 11.00, Genel Müdürlük binası
    Malik Müzeyyen Tamer (T.C. 88015136068) ile uzlaşma komisyonumuz, 54 ada 2 parselin 310 metrekaresi için 930.000 TL bedelde anlaşmıştır. Malik dava açmayacağını beyan etmiştir.
    Komisyon başkanı Kerem Atlı (imza), üye Ebru Çetin (imza), malik (imza)

- id: 08-records-19
  type: tutanak
  unit: yazi_isleri
  missing: []
  date: "2026-07-08"
  personal: []
  text: |
    ASKI TUTANAĞI
    Vergi dairesinden gelen ilan metni belediyemiz ilan panosuna 23.06.2026'da asılmış, on beş gün sonra bugün saat 09.00'da indirilmiştir. İşbu tutanak müştereken imza edilmiştir. 08.07.2026
    Evrak memuru Oya Dur (imza)   Şef Meral Işık (imza)

- id: 08-records-20
  type: tutanak
  unit: yazi_isleri
  missing: []
  date: "2026-10-12"
  personal: ["Harun Çam"]
  text: |
    T.C.
    KARAPELİT KAYMAKAMLIĞI
    TUTANAKTIR
    12.10.2026 günü saat 10.15'te genel evrak bürosuna postayla gelen taahhütlü zarfın yırtık olduğu, içinden üst yazının çıktığı fakat ekinde yazılı dilekçenin çıkmadığı görülmüştür. Durum tarafımızdan tespit edilerek imzalanmıştır.
    Memur Oya Dur  imza
    Posta dağıtıcısı Harun Çam  imza

- id: 08-records-21
  type: tutanak
  unit: yazi_isleri
  acceptable_units: [yazi_isleri, genel_mudurluk]
  missing: []
  date: "2026-04-06"
  personal: []
  text: |
    YELBEYİ BELEDİYE MECLİSİ BİRLEŞİM TUTANAK ÖZETİ
    Meclis 06.04.2026 saat 14.00'te meclis salonunda toplandı. Yoklamada 15 üyeden 14'ünün hazır olduğu anlaşıldı.
    Gündemin birinci maddesinde önceki birleşimin tutanağı okunarak kabul edildi. İkinci maddede gizli oyla encümen üyeleri seçildi. Karar özetlerinin ilanına karar verilerek birleşim kapatıldı.
    Meclis Başkanı Kadri Yüce imza   Kâtip Ayten Sal imza

- id: 08-records-22
  type: tutanak
  unit: genel_mudurluk
  missing: []
  date: "2026-06-02"
  personal: []
  text: |
    YÖNETİM KURULU TOPLANTI TUTANAĞI
    Toplantı no: 2026/9   Tarih: 02.06.2026   Saat: 10.00   Yer: Makam toplantı salonu
    Katılanlar: Ferda Aksoy (Genel Müdür), Haluk Ergin, Nevzat Kurt
    GÜNDEM
    1. Üniversiteyle protokol 2. İki bölge müdürlüğünün birleştirilmesi
    KARARLAR
    1. Protokolü imzalamaya Genel Müdür yetkili kılındı.
    2. Teşkilat değişikliği teklifinin Bakanlık oluruna sunulması kararlaştırıldı.
    (imza) (imza) (imza)

- id: 08-records-23
  type: tutanak
  unit: genel_mudurluk
  missing: [gundem, imzalar]
  date: "2026-09-07"
  personal: []
  text: |
    ÜST YÖNETİM KOORDİNASYON TOPLANTISI NOTLARI
    7 Eylül 2026 Pazartesi 09.00, makam odası
    Genel Müdür başkanlığında, yardımcıları ve daire başkanlarının katılımıyla toplanıldı.
    Kararlar:
    - Bakan ziyaretindeki sunumu Genel Müdür yapacak.
    - Yabancı heyetin programı cuma gününe kadar Makama sunulacak.

- id: 08-records-24
  type: tutanak
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-04-15"
  personal: []
  text: |
    MUHTARLAR TOPLANTISI TUTANAĞI
    Tarih: 15.04.2026 / Saat: 14.00 / Yer: Kültür merkezi
    Katılımcılar: Halkla ilişkiler müdürü Nihal Soy ve on iki mahalle muhtarı
    Gündem: Mahallelerden gelen istek ve şikâyetler
    Muhtarlar en çok sokak köpeklerinden ve yanmayan lambalardan yakındı.
    Karar: Her talep için kayıt açılacak, sonuç bir ay içinde muhtara bildirilecek.
    İmzalar: Nihal Soy (imza), Zekeriya Bal (imza)

- id: 08-records-25
  type: tutanak
  unit: basin_halkla_iliskiler
  missing: []
  date: "2026-12-09"
  personal: ["Zeliha Kurtbay"]
  text: |
    SÖZLÜ BAŞVURU TUTANAĞI
    Okuma yazma bilmediğini söyleyen Zeliha Kurtbay, 09.12.2026 günü saat 10.30'da danışma masasına gelerek evinin önündeki mazgalın tıkalı olduğunu, her yağmurda bahçesini su bastığını beyan etmiştir. Beyanı yazılıp kendisine okunmuş, birlikte imza altına alınmıştır.
    Görevli Nalan Işık (imza)   Beyan sahibi (parmak izi)

- id: 08-records-26
  type: tutanak
  unit: strateji
  missing: []
  date: "2026-03-17"
  personal: []
  text: |
    STRATEJİK PLANLAMA EKİBİ 3. TOPLANTISI
    Tarih 17.03.2026 saat 10.00 yer eğitim salonu
    Katılımcılar Nermin Uçar, Sinan Ata, Halil Börekçi
    Gündem: misyon ve vizyon taslakları, anket sonuçları
    Paydaş anketi görüşüldü. Beş amaç ve on sekiz hedef üzerinde uzlaşıldı. Göstergelerin bir
    sonraki toplantıda belirlenmesine karar verildi. Tutanak okunarak imzalandı.
    N. Uçar imza  S. Ata imza  H. Börekçi imza

- id: 08-records-27
  type: tutanak
  unit: destek_hizmetleri
  acceptable_units: [destek_hizmetleri, hukuk]
  missing: [tarih, saat, imzalar]
  date: null
  personal: ["Bayram Keleş"]
  text: |
    HASAR TESP1T TUTANAĞI
    Kuruma ait kamyonun garaj ç1k1ş1nda duvara çarpmas1 sonucu sağ aynas1n1n ve far1n1n
    k1r1ld1ğ1 görülrnüştür. Sürücü Bayram Keleş frenin tutmad1ğ1n1 söylemiştir. Araç servise
    çekilmiştir. İşbu tutanak mahallinde düzenlenrniştir.
    Haz1r bulunanlar: Sad1k Önal, Bora Tan
