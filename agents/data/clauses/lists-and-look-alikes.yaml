- text: |-
    Dükkânların kiralanmasını konuşmadan önce doğrusunu öğrenelim dedik. Dosyanızda varsa;
    1) {bilgi_edinme|Çarşıya ilişkin kurul kararını},
    2) {bilgi_edinme|Onaylı yerleşim krokisini},
    3) {bilgi_edinme|Kira şartnamesini}
    {bilgi_edinme|birer nüsha olarak rica ederim}. Masrafını öderim.
- text: |-
    Tezim için aşağıdaki verilere ihtiyacım var:
    a) {bilgi_edinme|Yıllara göre abone sayıları}
    b) {bilgi_edinme|Şebeke kayıp oranları}
    c) {bilgi_edinme|Son su kalitesi raporu}
    Yeni bir çalışma yapılmasını beklemiyorum.
- text: |-
    Kayıtlarınızda bulunduğunu öğrendiğim belgeler şunlardır: (i) {bilgi_edinme|İhale ilanı} (ii) {bilgi_edinme|Komisyon kararı} (iii) {bilgi_edinme|Hakediş icmalleri}
    Elektronik kopya yeterlidir.
- text: |-
    İstenen bilgi ve belgeler:
    1. {bilgi_edinme|2025 yılı temsil ve ağırlama giderleri}
    2. {bilgi_edinme|Makam araçlarının listesi}
    3. {bilgi_edinme|Kiralık binaların aylık bedelleri}
- text: |-
    Mahallemizin eksikleri şunlardır, giderilmesini dileriz:
    - {dilekce|Okul önüne kasis}
    - {dilekce|Parka iki bank ve çöp kutusu}
    - {dilekce|Durağa aydınlatma}
- text: |-
    Gerekçelerim şunlardır:
    1. Tutanak ben yokken düzenlenmiştir.
    2. Ölçüm raporu tebliğ edilmemiştir.
    3. Ceza tutarı yanlış hesaplanmıştır.
    {itiraz|İşlemin geri alınmasını arz ederim}.
- text: |-
    Derneğimiz;
    - {bilgi_edinme|protokolün},
    - {bilgi_edinme|komisyon olurunun},
    - {bilgi_edinme|teklif tutanağının}
    {bilgi_edinme|birer örneğini istemektedir}.
- text: |-
    Kimse hakkında soruşturma açılmasını istemiyorum. {bilgi_edinme|Tek istediğim, nisan ayına ait nöbet çizelgesinin bir kopyasıdır}. Adları kapatabilirsiniz.
- text: |-
    Ne tazminat ne de özür bekliyorum. {bilgi_edinme|Bana lazım olan, kazı ruhsatının fotokopisidir}.
- text: |-
    Yolun yeniden yapılmasını talep etmiyorum, ceza kesilmesini de istemiyorum. {dilekce|Dileğim yalnızca mazgalın temizlenmesidir}.
- text: |-
    Geçen ay ekibiniz gelip ölçüm yaptı. {bilgi_edinme|Ne çıktıysa ondan bir nüsha isterim}. {dilekce|Bir de kanalı temizletiverin}.
- text: |-
    Annem huzurevinizde kalıyor. {dilekce|Alt kata alınmasını rica ediyorum}. {bilgi_edinme|Mahkemeye sunacağım için ücret tarifesinin ve denetim raporunun birer örneğine ihtiyacım var}.
- text: |-
    {dilekce|Habersiz bir müfettiş gönderip fırına baktırın}, {dilekce|bacasına da filtre taktırın}. {dilekce|Yolu da sulatırsanız tozdan kurtuluruz}.
- text: |-
    Akşamları işten geç çıkıyoruz. {dilekce|Hafta sonu için de bir kurs açarsanız çok seviniriz}. {kisisel_veri|Sistemdeki yanlış doğum tarihimi de düzeltin}.
- text: |-
    merhaba sokak lambasi patladi kac gundur karanlikta oturuyoruz daha ne kadar bekleyecegiz ogrenmek istiyorum {dilekce|lutfen birini gonderin}
- text: |-
    Memur yüzüme kapıyı kapattı, randevumu da iptal etti. Hangi hakla böyle yapıyor? {dilekce|Hakkında işlem başlatılmasını istiyorum}.
- text: |-
    İki ay önce başvurdum, ses yok. Kaç kez daha geleceğim? {dilekce|Sayacımın takılmasını istiyorum}.
- text: |-
    Telefonum değiştiği için doğrulama kodu gelmiyor. {dilekce|Eski numaranın yerine yenisini kaydeder misiniz?}
- text: |-
    {kisisel_veri|Sizdeki kişisel verilerimin bir kopyasını yollar mısınız?}
- text: |-
    {kisisel_veri|Kişisel verilerimin silinmesini}, {bilgi_edinme|4982 sayılı Kanun uyarınca yemek ihalesi sözleşmesinin bir örneğinin verilmesini talep ederim}.
- text: |-
    {kisisel_veri|Telefon numaramın kayıtlarınızdan silinmesini istiyorum}. {bilgi_edinme|Bu yıl kaç ruhsat verildiğinin bildirilmesini de rica ederim}.
- text: |-
    {mahkeme_karari|İdare mahkemesinin lehime verdiği iptal kararının uygulanmasını ve} {mahkeme_karari|eski kadroma iade edilmemi talep ederim}.
- text: |-
    {mahkeme_karari|Yürütmeyi durdurma kararı gereğince müvekkilin görevine iade edilmesini ve} göreve başlama yazısının büroma gönderilmesini talep ederim.
- text: |-
    {bilgi_edinme|Çalışanlarınızın yaş gruplarına göre dağılımını araştırmamda kullanacağım}. {bilgi_edinme|Yardımcı olur musunuz?}
- text: |-
    Başvuru türü: Bilgi edinme
    {bilgi_edinme|İlçedeki pazar yerlerinin adresleri}.
- text: |-
    Ekli bilgi edinme başvurusu görev alanınıza girmektedir. Başvuruda {bilgi_edinme|meclis kararlarının örneği istenmektedir}. Başvurana doğrudan cevap verilmesini rica ederim.
- text: |-
    {dilekce|Hurda aracın kaldırılmasını ve} {dilekce|sahibine ceza kesilmesini istiyorum}.
- text: |-
    {dilekce|Dereye dökülen molozun kaldırılmasını}, {dilekce|dökenlere ceza verilmesini arz ederim}.
- text: |-
    Adıma vergi cezası kesilmiş. {itiraz|Bu cezaya itiraz ediyorum}.
- text: |-
    Geçen ay bildirilen eksikleri tamamladım. {yapi_ruhsati|Düzeltilmiş dosyayla yeniden başvuruyor, ruhsatımın verilmesini istiyorum}. {dilekce|Köy yoluna da bir greyder gönderirseniz dua ederiz}.
- text: |-
    Projedeki hatalar giderilmiştir. {yapi_ruhsati|Eksikler tamamlandığından inşaat ruhsatının düzenlenmesini istiyoruz}. {dilekce|Dosyanın internetten izlenebilmesini de diliyoruz}.
- text: |-
    {dilekce|Parkın onarılmasını istiyorum}. {bilgi_edinme|Bakımını hangi firmanın yaptığını da öğrenmek isterim}.
- from: Karaova İl Müdürlüğü
  text: |-
    {documents|31.12.2026 tarihine kadar sözleşmesi bitecek olanların dosyalarının gönderilmesini} rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {information|01.01.2026 tarihinden 30.06.2026 tarihine kadar kesilen cezaların sayısının bildirilmesini} rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {act|Protokol süresinin 30.09.2026 tarihine kadar uzatılmasını} arz ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {act|Kullanım izninin 31.12.2026 tarihine kadar uzatılması} hususunda gereğini rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    Ziyaretlerde 31.08.2026 tarihine kadar geçerli kimliklerin kullanılmasını rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    Köprü 15.07.2026 tarihine kadar kapalı olduğundan durumun personele duyurulmasını rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    İstediğiniz belge ekte gönderilmiştir. İzniniz 01.09.2026 tarihine kadar geçerlidir. Bilgilerinize sunulur.
- from: Karaova İl Müdürlüğü
  text: |-
    Talebiniz uygun görülmemiştir. Tebliğden itibaren on beş gün içinde üst makama itiraz edebilirsiniz. Ücretiniz beş gün içinde hesabınıza yatırılacaktır.
- from: Genel Müdürlük
  text: |-
    {act|Birimler demirbaş sayımını [due|30/04/2026] tarihine kadar tamamlayacaktır}. Gereğini rica ederim.
- from: Genel Müdürlük
  text: |-
    Kreşten yararlanmak isteyen personelin {act|[due|20.08.2026] tarihine kadar başvurması} gerekmektedir.
- from: Hukuk Müşavirliği
  text: |-
    {act|Ekteki iptal kararının gecikmeksizin uygulanmasını} rica ederim.
- from: Kişisel Verileri Koruma Kurumu
  text: |-
    İhlallerin öğrenilmesinden itibaren 72 saat içinde Kurula bildirilmesi gerektiğinin hatırlatılmasına karar verilmiştir. {act|Kararın tebliğden itibaren [due|otuz gün] içinde yerine getirilmesini} rica ederim.
- from: Aylin Kurgu
  text: |-
    12 Ocak Pazartesi gününe kadar izinliyim. İletinizi dönüşümde yanıtlayacağım.
- from: Karaova Kooperatifi
  text: |-
    Anma törenimiz 17 Ekim 2026 günü yapılacaktır. Teşrifleriniz bizi onurlandıracaktır.
- from: Karaova 1. İdare Mahkemesi
  role: defendant
  text: |-
    {documents|Belediyeye müzekkere yazılarak ruhsat dosyasının istenmesine}, {documents|cevap için [due|on gün] süre verilmesine}, Tapu Müdürlüğüne müzekkere yazılarak kayıtların yedi gün içinde istenmesine karar verildi.
- from: Karaova Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Kastı gösteren delil bulunmadığından {dismissed|şüpheli hakkında KAMU ADINA KOVUŞTURMAYA YER OLMADIĞINA}, kararın müştekiye tebliğine, tebliğden itibaren [appeal|iki hafta] içinde sulh ceza hâkimliğine itiraz hakkı bulunduğunun bildirilmesine karar verildi.
- from: Danıştay Sekizinci Daire
  role: defendant
  text: |-
    {upheld|Davacının temyiz isteminin reddine}, {upheld|kararın onanmasına}, kararın yedi gün içinde taraflara tebliğ edilmek üzere dosyanın ilk derece mahkemesine gönderilmesine kesin olarak karar verildi.
- from: Karaova 1. İdare Mahkemesi
  role: defendant
  text: |-
    {defence|Savunma için [due|yirmi gün] süre verilmesine} karar verildi.
- from: Karaova Vergi Mahkemesi
  role: defendant
  text: |-
    İşin aciliyeti gözetilerek {defence|savunma süresinin [due|(10) gün] olarak kısaltılmasına}, {documents|işlem dosyasının istenilmesine} karar verildi.
- from: Karaova 3. İdare Mahkemesi
  role: defendant
  text: |-
    {documents|Atama onayının istenilmesine}, {documents|ara kararının gereği için [due|(15) gün] süre verilmesine} oybirliğiyle karar verildi.
- from: Karaova 2. İş Mahkemesi
  role: defendant
  text: |-
    1- {documents|Davalı idareye yazı yazılarak bordroların [due|7 gün] içinde istenmesine},
    2- {information|Belediyeye müzekkere yazılarak işe giriş tarihinin [due|on gün] içinde sorulmasına},
    3- Emniyet Müdürlüğüne müzekkere yazılarak adresin 5 gün içinde araştırılmasına karar verildi.
- from: Karaova İl Müdürlüğü
  text: |-
    {act|Noksanların [due|14.04.2026] tarihine kadar tamamlanarak}, {documents|önceden istenmiş olan çizelgeyle birlikte iletilmesini} rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {information|İstenen formların [due|09.06.2026] (Salı) saat 16:00'ya kadar e-posta ile gönderilmesi} önem arz etmektedir.
- text: |-
    merhaba rogar tasmis kac gundur kimse gelmedi {dilekce|ne zaman geleceksiniz ogrenmek istiyorum} {dilekce|lutfen ilgilenin}
- text: |-
    selam bizim sokagin copu alinmiyor kac kere aradik {dilekce|daha ne kadar surecek bilmek istiyorum} {dilekce|bi el atin}
- text: |-
    iyi gunler durak devrilmis yolda duruyor kimse kaldirmiyor {dilekce|ilgilenir misiniz}
- from: Karaova 1. İdare Mahkemesi
  role: defendant
  text: |-
    {documents|Ruhsat dosyasının [due|20.04.2026] tarihinden önce Mahkememize gönderilmesine} karar verildi.
- from: Karaova Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    {documents|Tahsis kararının [due|15 Mayıs 2026] gününden önce dosyaya sunulmasına} karar verilmiştir.
- from: Karaova Vergi Mahkemesi
  role: defendant
  text: |-
    {documents|Tebliğ alındılarının [due|03.06.2026] tarihine kadar gönderilmesine} oybirliğiyle karar verildi.
- from: Karaova Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Kayıtlar yirmi gün sonra silindiğinden {documents|yazımızın alınmasından itibaren [due|iki gün] içinde emanet memurluğuna teslimi sağlanacaktır}.
- from: Karaova İl Müdürlüğü
  text: |-
    {information|30.11.2026 tarihine kadar emekli olacakların adlarının bildirilmesini} rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {documents|Yıl sonuna kadar süresi dolacak olan sözleşmelerin örneklerinin gönderilmesini} rica ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {documents|01.10.2026 tarihine kadar mezun olacak öğrencilerin dosyalarının gönderilmesini} arz ederim.
- from: Karaova İl Müdürlüğü
  text: |-
    {information|31.08.2026 tarihine kadar göreve başlayacakların listesinin iletilmesini} rica ederim.
- from: Sayıştay Başkanlığı
  text: |-
    Sorgu konuları şunlardır:
    1) Yükleniciden 18 günlük gecikme cezasının kesilmemesi: 84.000 TL
    2) Üç aylık kira bedelinin tahsil edilmemesi: 51.000 TL
    {defence|Cevabınızın [due|otuz gün] içinde gönderilmesi} gerekmektedir.
- from: Kamu İhale Kurumu
  text: |-
    İtirazen şikâyet başvurusunun reddine, kararın tebliğini izleyen 30 gün içinde Ankara idare mahkemelerinde dava yolu açık olmak üzere karar verilmiştir. İhale sürecine devam edilebilir.
- from: Danıştay Onuncu Daire
  role: defendant
  text: |-
    {upheld|Kararın ONANMASINA}, kararın, dosyanın gelişinden itibaren yedi gün içinde tebliğe çıkarılmak üzere mahkemesine gönderilmesine kesin olarak karar verildi.
- from: Karaova Tüketici Mahkemesi
  role: defendant
  text: |-
    {defence|Yasal cevap süresi içinde cevap dilekçenizi vermeniz}, {defence|delillerinizi dilekçenize eklemeniz} ihtar olunur.
- text: |-
    Yeni bir yıla girerken bütün çalışanlarınıza sağlık ve başarılar dilerim. Ekibiniz o gece yolu açarak köye ulaştı, çayımızı bile içmeden döndüler. Hepsine teşekkür ederim.
- text: |-
    Sözleşmenin ilgili maddesi giyim eşyasının her yıl verilmesini, gece çalışmasının zamlı ödenmesini öngörmektedir. Alıcı firma da sayının yüksek çıktığını bildirerek kesinti yapmakta, biz zarar etmekteyiz. {dilekce|Eksik ödemelerin yapılmasını istiyoruz}.
- text: |-
    Talep 1: {yapi_ruhsati|3194 sayılı Kanun gereğince adıma yapı ruhsatı düzenlenmesi}.
    Talep 2: {dilekce|Sokağın asfaltlanması}.
    Gereğinin yapılmasını saygılarımla arz ederim.
- from: Yeşilova İş Mahkemesi
  role: defendant
  text: |-
    HÜKÜM: {granted|Davanın KISMEN KABULÜ ile};
    1- {granted|Net 61.200 TL ihbar tazminatının temerrüt tarihinden işleyecek yasal faiziyle davalıdan alınarak davacıya verilmesine},
    2- {dismissed|Hafta tatili isteminin REDDİNE},
    Dair, tebliğden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere karar verildi.
- from: Derinsu Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    HÜKÜM: Yukarıda açıklanan nedenlerle;
    {granted|Davanın KABULÜ ile};
    {granted|48.000 TL ecrimisilin davalı idareden alınarak davacıya ödenmesine},
    {dismissed|Fazlaya ilişkin talebin reddine} karar verildi.
- from: Kamu Denetçiliği Kurumu
  text: |-
    Şikâyetçi, kırk beş gün boyunca yanıt alamadığını ileri sürmüştür. Bir yıl içinde bitirilmesi öngörülen araştırmamızda kullanılmak üzere;
    a) {documents|Atama onayının},
    b) {documents|Komisyon tutanaklarının},
    c) {information|İşlemin dayanağına dair açıklamanızın iletilmesine gerek duyulmaktadır}.
    Kanun uyarınca {documents|istenen bilgi ve belgelerin tebliğden itibaren [due|otuz gün] içinde verilmesi zorunludur}.
- from: Türkiye İnsan Hakları ve Eşitlik Kurumu
  text: |-
    Başvuran, dilekçesine otuz gün içinde karşılık verilmediğini belirtmektedir. {information|İddialara ilişkin yazılı görüşünüze ihtiyaç duyulmuştur}. 6701 sayılı Kanuna göre {information|yazılı görüşün istemin tebliğinden itibaren [due|on beş gün] içinde Kuruma ulaştırılması zorunludur}. Kurumumuz başvuruları üç ay içinde sonuçlandırır.
- text: |-
    {dilekce|Sokağımızın durumunu anlatmak istiyorum}. Kaldırımlar kırık, lambalar yanmıyor.
- text: |-
    {dilekce|Size pazar yerinde yaşadığım bir sıkıntıyı aktarmak istiyorum}. Tezgâhlar yolu kapatıyor.
- text: |-
    Durakta oturacak yer kalmadı. {dilekce|Bu hâli size duyurmak ve dikkatinizi çekmek istiyorum}.
- text: |-
    {dilekce|Okul önündeki tehlikeden söz etmek istiyorum}. {dilekce|Derdimi anlatmak için yazıyorum}.
- text: |-
    {dilekce|Oğlumun yüzme kursuna yazılmasını istiyorum}. Kişisel verilerimin 6698 sayılı Kanuna göre işlenmesine rıza gösteriyorum.
- text: |-
    {dilekce|Kütüphane üyeliğimin açılmasını rica ederim}. KVKK aydınlatma metnini okudum, verilerimin işlenmesini onaylıyorum.
- text: |-
    Bitişik parselde yapı ruhsatı alınmadan temel atıldı. {dilekce|Ruhsatsız yapının yerinde denetlenmesini} ve {dilekce|mühürlenmesini talep ediyorum}.
- text: |-
    {kisisel_veri|Hakkımda tuttuğunuz kişisel verilerin bir örneğini bana iletir misiniz}?
- text: |-
    {kisisel_veri|Sisteminizde kayıtlı kişisel verilerimin dökümünü gönderebilir misiniz}?
- text: |-
    {dilekce|Mahallemize temizlik aracı gönderilmesini} ve {dilekce|yapılan işlem hakkında tarafıma bilgi verilmesini istiyorum}.
- text: |-
    Hesabıma giremiyorum, e-posta adresim değişti. {dilekce|Eski adresi kaldırıp yenisini tanımlar mısınız}?
- text: |-
    Gişedeki memur beni azarladı, randevumu da iptal etti. {dilekce|Bu personel hakkında işlem başlatılmasını istiyorum}.
