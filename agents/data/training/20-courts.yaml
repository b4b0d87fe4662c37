- id: court-01
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-01-12'
  personal:
  - Asuman Tırtıllı
  text: |
    T.C. KUMRULU İDARE MAHKEMESİ
    Esas No: 2026/27
    Davacı: Asuman Tırtıllı
    Davalı: Çamlıbük Belediye Başkanlığı
    Sosyal denge ödemesinden yararlandırılmama işleminin iptali istemiyle açılan davada davacının savunmaya cevap dilekçesi ekte gönderilmiştir. Bu dilekçeye karşı ikinci savunmanızı tebliğ gününden başlayarak otuz gün içinde verebileceğiniz, haklı sebep varsa süre dolmadan uzatma isteyebileceğiniz, sürenin geçmesiyle dosyanın karar için heyete sunulacağı İdari Yargılama Usulü Kanunu uyarınca tebliğ olunur.
    12/01/2026
    Zabıt Kâtibi 910011
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-02
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-02-18'
  personal: []
  text: |
    T.C.
    EĞRİOVA 2. VERGİ MAHKEMESİ
    ESAS NO: 2025/2210
    ARA KARARI
    Kırağı Soğuk Hava Deposu A.Ş. tarafından ödeme emrinin iptali istemiyle açılan davada, uyuşmazlığın çözümü için gerekli görüldüğünden davalı idareden; ödeme emrine dayanak ihbarnamelerin tebliğ alındılarının, tahakkuk fişlerinin ve zamanaşımını kesen bir işlem varsa buna dair belgelerin istenilmesine, cevap için yirmi gün süre tanınmasına, belgeler gönderilmezse davacının iddiaları esas alınarak hüküm kurulacağının duyurulmasına 18/02/2026 tarihinde karar verildi.
    Hâkim 910022
    e-imzalıdır
- id: court-03
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-03-05'
  personal:
  - Bedri Çakırdiken
  text: |
    T.C. KUMRULU 1. İDARE MAHKEMESİ
    ESAS NO: 2026/140
    Yürütmenin durdurulmasını isteyen: Bedri Çakırdiken
    Karşı taraf: Kumrulu Üniversitesi Rektörlüğü
    Bir yarıyıl uzaklaştırma cezasına karşı açılan davada savunma ve işlem dosyası incelendi. Yürütmenin durdurulabilmesi için açık hukuka aykırılık ile telafisi güç zarar şartlarının birlikte bulunması gerekir. Olayda bu şartlar gerçekleşmediğinden İSTEMİN REDDİNE, tebliğden itibaren yedi gün içinde bölge idare mahkemesine itiraz edilebileceğine 05/03/2026 tarihinde oyçokluğuyla karar verildi.
    Başkan Üye Üye (karşı oy)
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-04
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-04-09'
  personal:
  - Nermin Kuzgunlu
  text: |
    T.C. EĞRİOVA İDARE MAHKEMESİ
    Esas: 2025/804 Karar: 2026/355
    TÜRK MİLLETİ ADINA
    Davacı Nermin Kuzgunlu, büfe izninin yenilenmemesi işleminin iptalini istemiştir. İdarenin aynı meydandaki diğer büfelerin iznini uzattığı, davacıya farklı davranılmasını haklı kılan bir neden gösteremediği anlaşılmaktadır. Eşitlik ilkesine aykırı bulunan dava konusu işlemin İPTALİNE, yargılama giderleri ile avukatlık ücretinin davalı belediyeye yükletilmesine, otuz gün içinde istinaf yolu açık olmak üzere 09/04/2026 tarihinde oybirliğiyle karar verildi.
    Başkan Üye Üye
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-05
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-05-13'
  personal:
  - Sıtkı Palamutlu
  text: |
    T.C. KUMRULU VERGİ MAHKEMESİ
    ESAS NO: 2026/88
    KARAR NO: 2026/412
    Davacı Sıtkı Palamutlu tarafından arsa vergisi tarhiyatına karşı Çamlıbük Belediyesi aleyhine açılan dava incelendi. İhbarnamenin 03/11/2025 günü bizzat davacıya tebliğ edildiği, davanın ise otuz günlük süre geçtikten çok sonra açıldığı görülmüştür. Bu durumda işin esasına girilemeyeceğinden DAVANIN SÜRE AŞIMI NEDENİYLE REDDİNE, giderlerin davacı üzerinde bırakılmasına, artan avansın iadesine 13/05/2026 tarihinde kesin olarak karar verildi.
    Hâkim 910051
    e-imzalıdır
- id: court-06
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-06-02'
  personal:
  - Gürsel Pıtraklı
  text: |
    EĞRİOVA 1. İŞ MAHKEMESİ
    TENSİP ZAPTI
    Esas No: 2026/341 Tarih: 02/06/2026
    Davacı: Gürsel Pıtraklı
    Davalı: Eğriova Su ve Kanalizasyon İdaresi
    Dava: İşe iade
    Mahkememize tevzi edilen dosya incelendi. Gereği düşünüldü: 1- Dava dilekçesinin davalıya tebliğine, cevap için iki hafta süre verilmesine, 2- Fesih bildirimi ile işyeri sicil dosyasının celbine, 3- Tarafların tanıklarını ilk oturumdan önce bildirmelerine, 4- Duruşmanın 15/09/2026 günü saat 09.30'a bırakılmasına karar verildi.
    Kâtip 910061 Hâkim 910062
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-07
  type: yargi_evraki
  unit: insan_kaynaklari
  missing: []
  date: '2026-07-03'
  personal:
  - '99978778936'
  - Mevlüt Yabanerik
  text: |
    T.C. KUMRULU 3. İŞ MAHKEMESİ
    Sayı: 2025/519 Esas 03.07.2026
    KUMRULU İL ÖZEL İDARESİNE
    Davacı Mevlüt Yabanerik (T.C. 99978778936) tarafından açılan hizmet tespiti davası nedeniyle; adı geçenin 2004-2008 yıllarında idarenizde mevsimlik işçi olarak çalışıp çalışmadığının araştırılması, varsa ücret tediye bordroları ile aynı dönemde çalışan iki işçinin adlarının duruşmanın bırakıldığı 06.10.2026 tarihinden önce mahkememize gönderilmesi, belgeler imha edilmişse tutanağının eklenmesi rica olunur.
    Yazı İşleri Müdürü 910071
    Hâkim 910072
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-08
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-01-28'
  personal:
  - Remziye Kuşyemi
  text: |
    T.C. ÇAMLIBÜK ASLİYE HUKUK MAHKEMESİ
    Dosya No: 2026/19 Esas
    ÖN İNCELEME DURUŞMASINA DAVET
    Davalı Çamlıbük Belediye Başkanlığına
    Remziye Kuşyemi tarafından aleyhinize açılan el atmanın önlenmesi davasının ön inceleme duruşması 31/03/2026 günü saat 10.40'ta yapılacaktır. Sulh için gerekli hazırlığı yapmanız, dilekçenizde gösterip sunmadığınız belgeleri iki hafta içinde vermeniz, gelmediğiniz takdirde yokluğunuzda yapılan işlemlere itiraz edemeyeceğiniz ve yargılamaya devam olunacağı ihtaren tebliğ olunur.
    28/01/2026
    Yazı İşleri Müdürü 910081
    e-imzalıdır
- id: court-09
  type: yargi_evraki
  unit: insan_kaynaklari
  missing: []
  date: '2026-09-10'
  personal:
  - Şule Akçakavak
  text: |
    T.C.
    EĞRİOVA AİLE MAHKEMESİ
    2026/623 Esas 10/09/2026
    EĞRİOVA DEVLET HASTANESİ BAŞHEKİMLİĞİNE
    Taraflar arasında görülen boşanma ve velayet davasında verilen ara karar uyarınca, kurumunuzda hemşire olan davalı Şule Akçakavak'ın son altı aylık nöbet çizelgelerinin, aylık net gelirinin ve kurum kreşinden yararlanıp yararlanmadığının, sosyal inceleme raporuna esas alınmak üzere on beş gün içinde mahkememize bildirilmesi, yazışmada esas numaramızın belirtilmesi ve dosyanın gizliliğine özen gösterilmesi rica olunur.
    Hâkim 910091
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-10
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-10-14'
  personal:
  - Zafer Ökseotlu
  text: |
    T.C. KUMRULU 4. ASLİYE CEZA MAHKEMESİ
    Dosya No: 2026/702
    ÇAĞRI KÂĞIDI
    Suçtan zarar gören: Çamlıbük Belediye Başkanlığı
    Sanık: Zafer Ökseotlu
    Suç: Mühür bozma
    Sanık hakkında düzenlenen iddianame kabul edilmiş olup duruşma 08/12/2026 günü saat 11.15'e bırakılmıştır. Şikâyet ve delillerinizi bildirmek, davaya katılmak isteyip istemediğinizi açıklamak üzere temsilcinizin belirtilen saatte duruşma salonunda hazır bulunması, gelmemesi hâlinde yargılamanın yokluğunuzda sürdürüleceği tebliğ olunur. İddianame örneği ektedir.
    14/10/2026
    Zabıt Kâtibi 910101
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-11
  type: yargi_evraki
  unit: mali_hizmetler
  missing: []
  date: '2026-11-05'
  personal:
  - Hayati Karatavuk
  text: |
    T.C. EĞRİOVA 2. AĞIR CEZA MAHKEMESİ
    Sayı: 2026/174 Esas 05.11.2026
    TUTUKLU İŞ
    ÇAMLIBÜK BELEDİYE BAŞKANLIĞINA
    Zimmet suçundan sanık Hayati Karatavuk hakkında yapılan yargılamada bilirkişi incelemesine karar verildiğinden, sanığın veznede görev yaptığı 2023 ve 2024 yıllarına ait tahsilat makbuzu dip koçanlarının, kasa defterlerinin ve banka ekstrelerinin asıllarının mühürlü torba içinde bir görevli eliyle on gün içinde mahkememiz kalemine teslim edilmesi, gecikmeye meydan verilmemesi önemle rica olunur.
    Mahkeme Başkanı 910111
    e-imzalıdır
- id: court-12
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-02-25'
  personal: []
  text: |
    T.C. KUMRULU BÖLGE İDARE MAHKEMESİ
    2. İDARİ DAVA DAİRESİ
    Y.D. İtiraz No: 2026/133
    İtiraz eden (davalı): Çamlıbük Belediye Başkanlığı
    Karşı taraf: Tozpembe Reklamcılık Ltd. Şti.
    Panoların söktürülmesine ilişkin işlemin yürütmesini durduran ilk derece mahkemesi kararının kaldırılması istenilmektedir. Dosya incelenerek gereği görüşüldü: Kararda yasaya aykırılık bulunmadığından ve ileri sürülen nedenler kaldırılmasını gerektirmediğinden İTİRAZIN REDDİNE, dosyanın mahkemesine iadesine 25/02/2026 tarihinde kesin olarak oybirliğiyle karar verildi.
    Başkan Üye Üye
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-13
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-06-17'
  personal:
  - Lütfiye Dağlalesi
  text: |
    T.C. EĞRİOVA BÖLGE İDARE MAHKEMESİ
    1. VERGİ DAVA DAİRESİ
    Esas No: 2026/905 Karar No: 2026/1340
    TÜRK MİLLETİ ADINA
    Otopark bedelinin iadesi istemini reddeden mahkeme kararına karşı davacı Lütfiye Dağlalesi istinaf yoluna başvurmuştur. Bedelin hesabında yanlış yılın tarifesinin uygulandığı anlaşıldığından istinaf başvurusunun KABULÜNE, kararın KALDIRILMASINA, fazla alınan tutarın faiziyle davacıya iadesine, her iki aşamadaki giderlerin davalı idareden alınmasına 17/06/2026 tarihinde kesin olmak üzere karar verildi.
    Başkan Üye Üye
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-14
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-03-18'
  personal:
  - Ercüment Sığırkuyruğu
  text: |
    T.C.
    D A N I Ş T A Y
    SEKİZİNCİ DAİRE
    Esas No: 2025/9471
    Karar No: 2026/1802
    Temyiz eden: Kumrulu Üniversitesi Rektörlüğü
    Karşı taraf: Ercüment Sığırkuyruğu
    Tetkik hâkiminin açıklamaları dinlendikten sonra gereği görüşüldü: Kadro ilanındaki özel şartın iptaline ilişkin karar usul ve hukuka uygun olup bozulmasını gerektiren bir sebep bulunmamaktadır. Temyiz isteminin reddine, bölge idare mahkemesi kararının ONANMASINA, dosyanın ilk derece mahkemesine gönderilmesine 18/03/2026 tarihinde kesin olarak karar verildi.
    Başkan Üye Üye Üye Üye
    e-imzalıdır
- id: court-15
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-10-01'
  personal: []
  text: |
    DANIŞTAY ONÜÇÜNCÜ DAİRE
    Esas No: 2026/3118
    ARA KARARI
    Hurda satışı ihalesinin iptali istemiyle açılan davada verilen kararın temyizen incelenmesi sırasında dosyada eksiklik görüldüğünden, davalı Eğriova İl Özel İdaresinden ihale ilanının yayımlandığı gazete nüshalarının ve muhammen bedel tespit tutanağının istenilmesine, sözleşmenin imzalanıp imzalanmadığının sorulmasına, kararın gereğinin yerine getirilmesi için tebliğden itibaren on beş gün süre verilmesine, yürütmeyi durdurma isteminin bundan sonra incelenmesine 01/10/2026 tarihinde oybirliğiyle karar verildi.
    Başkan Üye Üye
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-16
  type: yargi_evraki
  unit: bilgi_islem
  missing: []
  date: '2026-04-27'
  personal:
  - Irmak Çançiçeği
  text: |
    T.C. KUMRULU CUMHURİYET BAŞSAVCILIĞI
    Bilişim Suçları Bürosu
    Sayı: 2026/5530 Soruşturma 27/04/2026
    KUMRULU ÜNİVERSİTESİ REKTÖRLÜĞÜNE
    Başsavcılığımızca yürütülen bilişim sistemine girme soruşturmasında, müşteki Irmak Çançiçeği'nin hesabına 09/04/2026 gecesi kurumunuz ağından bağlanıldığı belirlenmiştir. Ekte gösterilen saatlerde ilgili adresi kullanan kişinin tespitine yarayacak erişim kayıtlarının on gün içinde gönderilmesi, soruşturmanın gizliliği nedeniyle kullanıcıya bilgi verilmemesi, kayıtların değiştirilmeden saklanması hususunda gereği rica olunur.
    Cumhuriyet Savcısı 910161
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-17
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-08-12'
  personal:
  - Tahsin Devedikeni
  text: |
    ÇAMLIBÜK CUMHURİYET BAŞSAVCILIĞI
    Soruşturma No: 2026/1408 Karar No: 2026/977
    TAKİPSİZLİK KARARI
    Şikâyetçi: Çamlıbük Belediyesi
    Şüpheli: Tahsin Devedikeni
    Suç: Hırsızlık
    Şantiyeden rögar kapağı alındığı iddiasıyla yapılan soruşturmada kamera görüntülerinin teşhise elverişli olmadığı, şüphelinin deposunda yapılan aramada suç eşyasına rastlanmadığı görülmüştür. Kamu davası açmaya yeter delil elde edilemediğinden kovuşturmaya yer olmadığına, kararın taraflara tebliğine, iki hafta içinde sulh ceza hâkimliğine itiraz yolu açık olmak üzere karar verildi. 12/08/2026
    Cumhuriyet Savcısı 910171
    e-imzalıdır
- id: court-18
  type: yargi_evraki
  unit: insan_kaynaklari
  missing:
  - dosya_no
  date: '2026-05-06'
  personal:
  - Oya Kumsaatli
  text: |
    T.C. EĞRİOVA CUMHURİYET BAŞSAVCILIĞI
    Memur Suçları Bürosu
    06.05.2026
    EĞRİOVA BELEDİYE BAŞKANLIĞINA
    Yürütülmekte olan bir soruşturma kapsamında tanık sıfatıyla bilgisine başvurulacak olan kurumunuz mühendisi Oya Kumsaatli'nin, kimliğiyle birlikte 14.05.2026 günü saat 10.00'da adliyenin üçüncü katındaki büromuzda hazır bulunmasının sağlanması, mazeretsiz gelmemesi durumunda zorla getirileceğinin kendisine imza karşılığı duyurulması ve tebellüğ belgesinin Başsavcılığımıza gönderilmesi, ilgili izinli ise dönüş tarihinin bildirilmesi rica olunur.
    Cumhuriyet Savcısı 910181
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-19
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-07-14'
  personal: []
  text: |
    KUMRULU 2. İCRA DAİRESİ
    2026/6641 Esas
    ÖDEME EMRİ
    Alacaklı: Şırıltı Pompa Sanayi Ltd. Şti.
    Borçlu: Çamlıbük Belediyesi
    Tutar: 97.300 TL ve işleyecek faiz
    Dayanak: Cari hesap ekstresi
    Yukarıda gösterilen borcu masraflarıyla beraber tebliğden sonraki yedi gün içinde ödemeniz, borca veya yetkiye itirazınız varsa aynı sürede dairemize bildirmeniz gerekir. İtiraz edilmez ve ödeme yapılmazsa takibin kesinleşeceği, alacaklının talebiyle haciz işlemlerine geçileceği ihtar olunur.
    14/07/2026
    İcra Müdür Yardımcısı 910191
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-20
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-09-23'
  personal:
  - Fadime Kuşdili
  text: |
    T.C. EĞRİOVA İCRA MÜDÜRLÜĞÜ
    Dosya: 2026/2875
    İCRA EMRİ
    Alacaklı Fadime Kuşdili vekili, Eğriova İş Mahkemesinin 2025/77 esas sayılı ilamına dayanarak borçlu Eğriova Belediyesi hakkında 312.800 TL kıdem tazminatı ve yargılama gideri için takip başlatmıştır. Hükmolunan tutarı yedi gün içinde dosya hesabına yatırmanız, icranın geri bırakılması kararı getirmedikçe takibin durmayacağı, süresinde ödenmeyen borç için haczi mümkün mallarınıza el konulacağı ihtar edilir.
    23/09/2026
    İcra Müdürü 910201
    e-imzalıdır
- id: court-21
  type: yargi_evraki
  unit: mali_hizmetler
  missing: []
  date: '2026-02-06'
  personal:
  - Mümtaz Arpacıklı
  text: |
    T.C. KUMRULU 6. İCRA DAİRESİ
    2025/14902 ESAS
    89/1 HACİZ İHBARNAMESİ
    Üçüncü kişi: Kumrulu Üniversitesi
    Borçlu: Kepçekulak Gıda Ltd. Şti.
    Alacaklı: Mümtaz Arpacıklı
    Borçlunun kurumunuzdan olan her türlü alacağı 268.000 TL'ye kadar haczedilmiştir. Ödemeyi artık borçluya değil dosyamıza yapmanız gerekmektedir. Böyle bir alacak yoksa yedi gün içinde itiraz etmeniz, sessiz kalırsanız paranın elinizde sayılacağı ve size ikinci ihbarname gönderileceği İcra ve İflas Kanunu gereğince bildirilir.
    06/02/2026
    Müdür Yardımcısı 910211
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-22
  type: yargi_evraki
  unit: mali_hizmetler
  missing: []
  date: '2026-11-19'
  personal:
  - Nail Çobanpüskülü
  text: |
    ÇAMLIBÜK İCRA DAİRESİ
    Esas No: 2026/1093 19.11.2026
    İKİNCİ HACİZ İHBARNAMESİ
    Çamlıbük Belediye Başkanlığına
    Borçlu Nail Çobanpüskülü'nün nezdinizdeki kira alacağı için gönderilen birinci ihbarnameye süresinde itiraz etmediğinizden 74.500 TL zimmetinizde sayılmıştır. Bu ihbarnamenin tebliğinden itibaren yedi gün içinde itirazda bulunabileceğiniz, itiraz etmeyecekseniz anılan tutarı dairemizin banka hesabına yatırmanız gerektiği, aksi durumda kanunun 89. maddesindeki sonraki işlemlere geçileceği ihtar olunur.
    İcra Müdürü 910221
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-23
  type: yargi_evraki
  unit: mali_hizmetler
  missing: []
  date: '2026-03-26'
  personal:
  - '99932879242'
  - Birol Yapışkanot
  text: |
    T.C. EĞRİOVA 4. İCRA DAİRESİ
    2026/3350 Esas 26/03/2026
    İL SAĞLIK MÜDÜRLÜĞÜNE
    Personeliniz Birol Yapışkanot (T.C. 99932879242) aleyhindeki takipte 143.720 TL borç için aylığının dörtte biri haczedilmiştir. İlk maaştan başlanarak borç kapanana dek kesinti yapılıp dosyamıza gönderilmesi, önceden gelen hacizler varsa sıramızın bir hafta içinde bildirilmesi, yazı gereğini yerine getirmeyen mutemedin kesmediği paradan şahsen sorumlu tutulacağının bilinmesi rica olunur.
    İcra Müdür Yardımcısı 910231
    e-imzalıdır
- id: court-24
  type: yargi_evraki
  unit: mali_hizmetler
  missing: []
  date: '2026-12-03'
  personal:
  - Sevinç Karahindiba
  text: |
    KUMRULU 1. İCRA DAİRESİ
    Dosya No: 2023/7718
    Konu: Haczin kaldırılması
    ÇAMLIBÜK BELEDİYESİNE
    Dosyamız borçlusu Sevinç Karahindiba'nın ücreti üzerine daha önce konulan haciz, borcun bütün ferileriyle tahsil edilip dosyanın infazen kapatılması nedeniyle kaldırılmıştır. Bu aydan itibaren dosyamız adına kesinti yapılmaması, sırada bekleyen başka haciz bulunuyorsa kesintilerin o dosyaya yönlendirilmesi ve kayıtlarınızdaki şerhin silinmesi hususunda gereği rica olunur. Fazla gelen para borçluya dairemizce ödenecektir.
    03.12.2026
    İcra Müdürü 910241
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-25
  type: yargi_evraki
  unit: hukuk
  missing:
  - tarih
  date: null
  personal:
  - Cemile Sütleğenli
  text: |
    T.C. EĞRİOVA 2. İDARE MAHKEMESİ
    Esas No: 2026/466
    KEŞİF GÜNÜ BİLDİRİMİ
    Davacı Cemile Sütleğenli ile davalı Eğriova Belediyesi arasındaki imar uygulamasının iptali davasında taşınmaz başında keşif ve bilirkişi incelemesi yapılmasına karar verilmiştir. Keşif 20/10/2026 günü saat 13.30'da naip üye gözetiminde yapılacaktır. Dağıtım cetvelleri ve paftalarla birlikte bir teknik elemanın yerinde hazır bulundurulması, taraflar gelmese de incelemenin yapılacağı, bilirkişilere itirazın keşiften önce bildirilmesi gerektiği tebliğ olunur.
    Naip Üye 910251
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-26
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-06-25'
  personal:
  - Kâzım Horozibiği
  text: |
    T.C. ÇAMLIBÜK SULH CEZA HÂKİMLİĞİ
    Değişik İş No: 2026/584 25/06/2026
    ÇAMLIBÜK BELEDİYE BAŞKANLIĞINA
    Muteriz Kâzım Horozibiği, zabıtanızca kesilen idari para cezasının kaldırılması için hâkimliğimize başvurmuştur. Başvuru dilekçesinin örneği ekte olup Kabahatler Kanununun 28. maddesi uyarınca cevabınızın, ceza tutanağı, tebliğ belgesi ve işlem dosyasının tamamıyla birlikte on beş gün içinde gönderilmesi, aksi takdirde mevcut evrak üzerinden duruşma açılmaksızın karar verileceği hususu rica olunur.
    Hâkim 910261
    e-imzalıdır
- id: court-27
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-01-21'
  personal: []
  text: |
    KUMRULU ASLİYE TİCARET MAHKEMESİ
    DURUŞMA TUTANAĞI
    Esas: 2025/390 Celse: 3 Tarih: 21/01/2026
    Belirli gün ve saatte oturum açıldı. Davacı şirket vekili geldi, davalı belediye vekilinin mazeret gönderdiği görüldü. Açık yargılamaya devam olundu. Davacı vekili, ek rapor alınsın, dedi.
    G.D.: 1- Mazeretin son kez kabulüne, tutanağın davalıya tebliğine, 2- Defterlerini sunması için davalıya iki hafta kesin süre verilmesine, 3- Duruşmanın 15/04/2026 gününe ertelenmesine karar verildi.
    Başkan Üye Üye Kâtip
    Bu evrak güvenli elektronik imza ile imzalanmıştır.
- id: court-28
  type: yargi_evraki
  unit: hukuk
  missing: []
  date: '2026-08-27'
  personal:
  - Munevver Kirkbogum
  text: |
    T.C. EGRIOVA 3. ASLIYE HUKUK MAHKEMESI
    ESAS NO: 2025/271 KARAR NO: 2026/498
    GEREKCELI KARAR
    Davaci Munevver Kirkbogum, tarlasindan yol gecirildigini belirterek bedelinin odenmesini istemistir. Kesif ve bilirkisi raporuyla idarenin kamulastirma yapmadan el attigi sabit gorulmustur.
    HUKUM: Davanin KABULU ile 905.000 TL'nin faiziyle davali belediyeden alinmasina, yolda kalan kismin tapudan terkinine, tebligden itibaren iki hafta icinde istinaf yolu acik olmak uzere karar verildi. 27/08/2026
    Katip 910281 Hakim 910282
    UYAP üzerinden elektronik olarak imzalanıp gönderilmiştir.
- id: court-29
  type: dilekce
  unit: hukuk
  missing: []
  date: '2026-04-14'
  personal:
  - '99917421800'
  - Ünal Çayırgülü
  - Dilara Çuhalı
  - Baro Sok. No:6/4
  text: |
    ÇAMLIBÜK BELEDİYE BAŞKANLIĞINA
    Konu: Mahkeme kararının uygulanması
    Müvekkilim Ünal Çayırgülü adına açtığımız davada Kumrulu İdare Mahkemesi 2025/611 esas, 2026/190 karar sayılı ilamıyla görevden alma işlemini iptal etmiştir. Karar idarenize tebliğ edildiği hâlde müvekkil henüz eski görevine başlatılmamıştır. Kararın gecikmeden uygulanmasını, hükmedilen vekâlet ücretinin hesabıma yatırılmasını, aksi hâlde icra takibi başlatacağımızı bildirir, gereğini vekâleten talep ederim. 14.04.2026
    Av. Dilara Çuhalı, T.C. 99917421800
    Baro Sok. No:6/4 Kumrulu
    e-imzalıdır
- id: court-30
  type: dilekce
  unit: mali_hizmetler
  missing: []
  date: '2026-09-07'
  personal:
  - '99909679288'
  - Hamdi Yavşanlı
  - Tuğlacılar Mah. Ocak Sok. No:9
  text: |
    EĞRİOVA BELEDİYESİ MALİ HİZMETLER MÜDÜRLÜĞÜNE
    Temizlik biriminde işçiyim. Eğriova 4. İcra Dairesinin 2024/5120 esas sayılı dosyasından gelen haciz müzekkeresi yüzünden iki yıldır maaşımın dörtte biri kesiliyor. Alacaklı vekiliyle görüştüm, dosya borcunun bittiğini söyledi. Buna rağmen bu ay yine kesinti yapılmış. İcra dairesiyle yazışılarak kesintinin durdurulmasını ve fazladan kesilen paranın bana geri ödenmesini saygılarımla arz ederim.
    07.09.2026
    Hamdi Yavşanlı, T.C. 99909679288
    Tuğlacılar Mah. Ocak Sok. No:9 Eğriova
    İmza
- id: court-31
  type: ust_yazi
  unit: hukuk
  missing: []
  date: '2026-05-08'
  personal:
  - Feyyaz Kurtbağrı
  text: |
    T.C. İÇİŞLERİ BAKANLIĞI
    Hukuk Hizmetleri Genel Müdürlüğü
    Sayı: E-99002001-641-7702 08.05.2026
    Konu: Savunmaya esas bilgi
    ÇAMLIBÜK BELEDİYE BAŞKANLIĞINA
    Feyyaz Kurtbağrı tarafından Bakanlığımız aleyhine Kumrulu 1. İdare Mahkemesinin 2026/377 esasına kayden tam yargı davası açılmıştır. Mahkemeye verilecek savunmada kullanılmak üzere, dava dilekçesinde anlatılan sel olayına ilişkin belediyenizdeki tutanakların ve iddialara dair görüşünüzün, savunma süresi gözetilerek yedi gün içinde Genel Müdürlüğümüze gönderilmesini rica ederim.
    Selim AKYILDIZLI
    Bakan a. Hukuk Müşaviri
    e-imzalıdır
    Ek: Dava dilekçesi
- id: court-32
  type: cevap_yazisi
  unit: hukuk
  missing: []
  date: '2026-03-11'
  personal:
  - Nesrin Kandilotu
  text: |
    T.C. ÇAMLIBÜK BELEDİYE BAŞKANLIĞI
    Hukuk İşleri Müdürlüğü
    Sayı: E-99002002-641-1180 11.03.2026
    Konu: Ara kararı cevabı
    KUMRULU 1. İDARE MAHKEMESİ BAŞKANLIĞINA
    İlgi: 24.02.2026 tarihli ve 2026/102 esas sayılı ara kararınız.
    İlgi kararla sorulan hususlar araştırılmıştır. Davacı Nesrin Kandilotu'na ait büfe hakkında iki kez denetim yapılmış, eksikliklerin giderilmesi için süre verilmiş, yıkım ise henüz uygulanmamıştır. İstenen tutanaklar ile encümen kararının onaylı örnekleri dizi pusulasına bağlanarak ekte sunulmuştur.
    Bilgilerinize arz ederim.
    Yalçın ÇAMKOZALI
    Başkan Yardımcısı
    e-imzalıdır
- id: court-33
  type: cevap_yazisi
  unit: mali_hizmetler
  missing: []
  date: '2026-07-22'
  personal: []
  text: |
    T.C. KUMRULU ÜNİVERSİTESİ REKTÖRLÜĞÜ
    Strateji Geliştirme Daire Başkanlığı
    Sayı: E-99002003-869-4415 22.07.2026
    Konu: Haciz ihbarnamesine cevap
    KUMRULU 6. İCRA DAİRESİNE
    İlgi: 2026/8104 esas sayılı dosyanızdan gönderilen 16.07.2026 tarihli ihbarname.
    Muhasebe kayıtlarımızın incelenmesinde, dosya borçlusu Fıskiye Mobilya Ltd. Şti.'nin Üniversitemizden doğmuş bir alacağı bulunmadığı, son faturasının ihbarnamenin tebliğinden önce ödendiği anlaşılmıştır. Bu nedenle İcra ve İflas Kanununun 89. maddesi uyarınca ihbarnameye süresi içinde itiraz ettiğimizi bilgilerinize arz ederim.
    Nihal KUMÇİÇEĞİ
    Daire Başkanı
    e-imzalıdır
- id: court-34
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: '2026-10-08'
  personal:
  - '99990810072'
  - Rahmi Eşekdikeni
  text: |
    T.C. EĞRİOVA DEFTERDARLIĞI
    Köprübaşı Vergi Dairesi Müdürlüğü
    Sayı: E-99002004-250-9917 08.10.2026
    Konu: Haciz bildirisi
    EĞRİOVA BELEDİYE BAŞKANLIĞINA
    Kamu borçlusu Rahmi Eşekdikeni'nin (T.C. 99990810072) ödenmemiş 121.640 TL vergi borcu için kurumunuzdaki istihkakına Amme Alacaklarının Tahsil Usulü Hakkında Kanun hükümlerince haciz uygulanmıştır. Borçluya ödeme yapılmayarak tutarın dairemiz hesabına aktarılmasını, alacağı bulunmuyorsa yedi gün içinde yazıyla bildirilmesini, aksi takdirde borcun kurumunuzdan takip edileceğinin bilinmesini rica ederim.
    Gönül TAŞNANESİ
    Müdür
    e-imzalıdır
- id: court-35
  type: ust_yazi
  unit: mali_hizmetler
  missing: []
  date: '2026-02-12'
  personal: []
  text: |
    T.C. SOSYAL GÜVENLİK KURUMU
    Kumrulu İl Müdürlüğü İcra Servisi
    Sayı: E-99002005-206-3021 12.02.2026
    Konu: Prim borcu nedeniyle haciz
    ÇAMLIBÜK BELEDİYE BAŞKANLIĞINA
    Kurumumuzca 2025/3390 takip numarasıyla izlenen Tokmak Yapı Ltd. Şti.'nin 356.000 TL prim borcu, ödeme emrine rağmen ödenmemiştir. Şirketin belediyenizdeki hakediş ve teminatlarına 6183 sayılı Kanuna göre haciz konulmuş olup mevcut alacak tutarının yedi gün içinde bildirilmesini ve Müdürlüğümüzün yazısı olmadan teminatın iade edilmemesini rica ederim.
    Erhan YOSUNLUCA
    İl Müdür Yardımcısı
    e-imzalıdır
- id: court-36
  type: bilgilendirme
  unit: insan_kaynaklari
  missing: []
  date: '2026-11-11'
  personal: []
  text: |
    T.C. KUMRULU VALİLİĞİ
    Hukuk İşleri Şube Müdürlüğü
    Sayı: E-99002006-045-6108 11.11.2026
    Konu: Danıştay kararı hakkında duyuru
    DAĞITIM YERLERİNE
    Danıştay İkinci Dairesinin 2026/915 esas sayılı dosyasında, yer değiştirme yönergesinin hizmet puanına ilişkin maddesinin yürütmesinin durdurulmasına karar verildiği Bakanlıkça bildirilmiştir. Dava esastan sonuçlanıncaya kadar önceki puanlama geçerli olacak, tamamlanmış atamalar bundan etkilenmeyecektir. Karar metnine Valiliğimizin internet sayfasından ulaşılabilir.
    Bilgilerinize rica ederim.
    Cahit KARLIOVALI
    Vali Yardımcısı
    e-imzalıdır
    Dağıtım: Kaymakamlıklara, il müdürlüklerine
