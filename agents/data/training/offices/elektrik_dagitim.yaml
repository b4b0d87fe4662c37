name: Elektrik dağıtım işletmesi
units:
- name: Arıza ve Bakım Müdürlüğü
  other_names: [Sistem İşletme]
  remit: Şebeke arızaları, kesintiler ve planlı bakım
  duties:
  - name: Kesinti ve arıza
    words: [elektrik kesik, trafo, voltaj, kıvılcım, kopan tel, sigorta, faz, direk, pano, cereyan]
    requests:
    - Her rüzgârda mahalle saatlerce karanlıkta kalıyor, dolaptakiler bozuldu.
- name: Aydınlatma Müdürlüğü
  remit: Genel aydınlatma tesisleri
  duties:
  - name: Sokak aydınlatması
    words: [sokak lambası, armatür, ampul, yanmıyor, karanlık, gündüz yanıyor, led, projektör]
    requests:
    - Kapımızın önündeki lamba bir aydır sönük, akşam çıkmaya korkuyoruz.
- name: Bağlantı Müdürlüğü
  other_names: [Yeni Bağlantı]
  remit: Yeni bağlantılar, proje onayı ve güç artırımı
  duties:
  - name: Yeni bağlantı
    words: [şantiye elektriği, enerji müsaadesi, güç artırımı, hat çekilmesi, bağlantı anlaşması, trifaze, kilovat]
    requests:
    - Bağ evime hat gelmesi için ne yapmam gerekiyor?
  - name: Lisanssız üretim
    words: [güneş paneli, GES, çatı, çağrı mektubu, mahsuplaşma, inverter, şarj istasyonu]
    requests:
    - Fabrikanın çatısına panel kurup fazlasını şebekeye vermek istiyoruz.
- name: Sayaç ve Ölçü Müdürlüğü
  remit: Sayaç okuma, değiştirme ve kontrol
  duties:
  - name: Sayaçlar
    words: [endeks, saat, okuma, ekran, mühür, çarpan, hızlı dönüyor, tüketim]
    requests:
    - Evde kimse yokken bile cihaz yazmaya devam ediyor, ölçülsün.
- name: Kayıp Kaçak Müdürlüğü
  remit: Kaçak ve usulsüz kullanımın tespiti
  duties:
  - name: Kaçak kullanım
    words: [kaçak, kanca, harici hat, usulsüz, tutanak, ihbar, müdahale]
    requests:
    - Yan atölye direkten kablo çekmiş, bedava kullanıyor.
- name: Müşteri Hizmetleri Müdürlüğü
  other_names: [Abone İşleri]
  remit: Abonelik, fatura, açma kesme ve hasar başvuruları
  duties:
  - name: Abonelik ve fatura
    words: [güvence bedeli, tarife, fatura, kiracı, sözleşme, taksit, borç, açma kapama, depozito]
    requests:
    - Taşındım, eski evin hesabını kapatıp depozitomu almak istiyorum.
  - name: Cihaz hasarı
    words: [kombi kartı, buzdolabı, yandı, dalgalanma, servis raporu, zarar, televizyon]
    requests:
    - Yüksek gerilim gelince çamaşır makinem bozuldu, masrafı karşılansın.
- name: Yatırım Müdürlüğü
  remit: Şebeke yenileme, deplase ve yer altına alma
  duties:
  - name: Şebeke yatırımları
    words: [deplase, yer altına alma, yüksek gerilim, havai hat, trafo yeri, direğin kaldırılması, kapasite]
    requests:
    - Arsamın ortasındaki direk yüzünden inşaata başlayamıyorum, kaydırılsın.
