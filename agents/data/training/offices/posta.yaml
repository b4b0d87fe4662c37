name: Posta başmüdürlüğü
units:
- name: Posta ve Dağıtım Müdürlüğü
  remit: Mektup ve tebligatın kabulü ile dağıtımı
  duties:
  - name: Dağıtım ve tebligat
    words: [postacı, mektup, taahhütlü, ihbar kâğıdı, mazbata, muhtar, zarf, posta kutusu, dağıtıcı]
    requests:
    - Evdeydim, zil çalınmadan mahkeme zarfı muhtara bırakılmış.
- name: Kargo ve Lojistik Müdürlüğü
  remit: Kargo, koli ve yurt dışı gönderiler
  duties:
  - name: Kargo
    words: [koli, paket, barkod, takip numarası, kırık, teslim edilmedi, gönderi, desi, kurye, ezilmiş]
    requests:
    - Oğluma yolladığım kutu on beş gündür aktarmada görünüyor.
- name: Parasal Hizmetler Müdürlüğü
  other_names: [Bankacılık]
  remit: Havale, posta çeki, tahsilat ve aylık ödemeleri
  duties:
  - name: Havale ve hesaplar
    words: [havale, ATM, bankamatik, kart, para transferi, hesap, konutta ödeme, bloke]
    requests:
    - Makine paramı vermedi ama bakiyemden düştü.
- name: Elektronik Hizmetler Müdürlüğü
  remit: Kayıtlı elektronik posta, e-tebligat ve şifre hizmetleri
  duties:
  - name: Elektronik hizmetler
    words: [KEP, UETS, e-imza, e-devlet şifresi, aktivasyon, doğrulama kodu]
    requests:
    - Şirketimizin elektronik tebligat adresine giriş yapamıyoruz.
- name: Pul ve Filateli Müdürlüğü
  remit: Pul satışı ve koleksiyon ürünleri
  duties:
  - name: Filateli
    words: [pul, ilk gün zarfı, damga, koleksiyon, kişisel pul, albüm]
    requests:
    - Okulumuzun yüzüncü yılı için özel damga bastırmak istiyoruz.
- name: Pazarlama ve Satış Müdürlüğü
  remit: Kurumsal müşteriler, sözleşmeler ve acentelikler
  duties:
  - name: Kurumsal satış
    words: [indirim, fiyat teklifi, acentelik, bayilik, toplu gönderi, protokol, e-ticaret]
    requests:
    - Ayda üç bin sipariş yolluyoruz, anlaşmalı fiyat almak isteriz.
