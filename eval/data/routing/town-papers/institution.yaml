name: Ilgınova Belediye Başkanlığı
units:
  yazi:
    name: Yazı İşleri Müdürlüğü
    remit: Meclis ve encümen sekretaryasını yürütür, gelen evrakı kaydeder, evlendirme işlemlerini yapar
  hukuk:
    name: Hukuk İşleri Müdürlüğü
    remit: Belediyeyi yargı mercilerinde temsil eder ve birimlere görüş verir
  ik:
    name: İnsan Kaynakları Müdürlüğü
    remit: Memur ve işçilerin özlük hakları
  mali:
    name: Mali Hizmetler Müdürlüğü
    remit: Gelirlerin toplanması, giderlerin ödenmesi, bütçe
  fen:
    name: Fen İşleri Müdürlüğü
    remit: Üstyapı ve altyapı yatırımları, bakım ve onarım
  plan:
    name: Plan ve Proje Müdürlüğü
    remit: Nazım ve uygulama imar planları, parselasyon, halihazır harita
  imar:
    name: İmar Müdürlüğü
    remit: Yapıların ruhsatlandırılması ve denetlenmesi
  cevre:
    name: Çevre Koruma ve Temizlik Müdürlüğü
    remit: Atık yönetimi, kent temizliği, çevre kirliliğinin önlenmesi
  zabita:
    name: Zabıta Müdürlüğü
    remit: Beldede esenlik, huzur ve düzenin sağlanması, işyeri ruhsatları
  park:
    name: Park ve Bahçeler Müdürlüğü
    remit: Peyzaj ve rekreasyon alanları
  vet:
    name: Veteriner Müdürlüğü
    remit: Hayvan sağlığı ve vektör kontrolü
  sosyal:
    name: Sosyal Destek Hizmetleri Müdürlüğü
    remit: Dezavantajlı kişilere yönelik hizmetler
  kultur:
    name: Kültür İşleri Müdürlüğü
    remit: Kültür, sanat, spor ve eğitim faaliyetleri
  emlak:
    name: Emlak ve İstimlak Müdürlüğü
    remit: Belediye mülklerinin yönetimi ve kamulaştırma
  destek:
    name: Destek Hizmetleri Müdürlüğü
    remit: Mal ve hizmet alımları, araç parkı
  ulasim:
    name: Ulaşım Müdürlüğü
    remit: Toplu taşıma ve trafik
  su:
    name: Su İşleri Müdürlüğü
    remit: Su ve kanalizasyon hizmetleri
