name: Toplu konut idaresi
units:
- name: Başvuru ve Kura Dairesi
  remit: Konut başvuruları, kura ve hak sahipliği
  duties:
  - name: Başvuru ve kura
    words: [sosyal konut, kura, asil, yedek, başvuru bedeli, hane geliri, çekiliş, kontenjan]
    requests:
    - İsmim yedek on ikinci çıktı, sıra bana gelir mi?
- name: Satış ve Tahsilat Dairesi
  remit: Sözleşmeler, taksitler, devir ve borç kapatma
  duties:
  - name: Taksit ve devir
    words: [taksit, peşinat, artış oranı, erken kapama, devir, fesih, borç bakiyesi, indirim kampanyası]
    requests:
    - Kalan borcumu bir kerede ödersem ne kadar düşer?
- name: Uygulama Dairesi
  other_names: [İnşaat Dairesi]
  remit: İnşaatların yürütülmesi, teslim ve eksikliklerin giderilmesi
  duties:
  - name: Teslim ve kusurlar
    words: [anahtar teslimi, rutubet, çatlak, parke, fayans, yalıtım, müteahhit, küf, doğrama, sıva]
    requests:
    - Geçen ay taşındık, banyonun tavanı damlıyor, duvarlar kabardı.
- name: Site Yönetimi Dairesi
  remit: Ortak alanlar, aidat ve site yönetimleri
  duties:
  - name: Site yönetimi
    words: [aidat, kapıcı, yönetici, kazan dairesi, genel kurul, işletme projesi, ortak gider, blok]
    requests:
    - Her ay para topluyorlar ama merdivenler silinmiyor, hesap da verilmiyor.
- name: Emlak Dairesi
  remit: Arsa üretimi, satışı ve tapu işlemleri
  duties:
  - name: Arsa ve tapu
    words: [arsa, müzayede, tapu devri, ipotek, dükkân satışı, hisse, açık artırma]
    requests:
    - Borcum biteli bir yıl oldu, dairenin tapusu hâlâ verilmedi.
