name: Kaymakamlık
units:
- name: Yazı İşleri Müdürlüğü
  remit: Evrak, belge onayı, köy ve muhtarlık işleri
  duties:
  - name: Muhtarlık işleri
    words: [muhtar, aza, ihtiyar heyeti, köy bütçesi, mühür, salma, imece, vekâlet, muhtar ödeneği]
    requests:
    - Ameliyat olacağım için yirmi gün yerime birinci azanın bakmasını arz ederim.
  - name: Belge onayı
    words: [apostil, tasdik, imza onayı, yurt dışında kullanılacak, bakım belgesi, şerh]
    requests:
    - Diplomamı Hollanda'da kullanacağım, onaylanması gerekiyor.
- name: Sosyal Yardımlaşma ve Dayanışma Vakfı
  remit: Muhtaçlara ayni ve nakdi yardımlar
  duties:
  - name: Muhtaçlara yardım
    words: [kömür, erzak, fakir, geçinemiyorum, yetim, dul, asker ailesi, gelir testi, yaşlı aylığı, kırtasiye, yoksul]
    requests:
    - Kocam öldü, üç çocukla kaldım, tencerede kaynayacak bir şey yok.
- name: Tüketici Hakem Heyeti
  remit: Tüketici uyuşmazlıkları
  duties:
  - name: Tüketici uyuşmazlıkları
    words: [ayıplı mal, garanti, cayma, mağaza, değişim, servis, kart aidatı, sipariş, taahhüt, bozuk çıktı]
    requests:
    - Aldığım ayakkabı iki haftada açıldı, satıcı geri almıyor.
- name: İlçe Nüfus Müdürlüğü
  remit: Nüfus olayları, kimlik, sürücü belgesi, pasaport ve adres
  duties:
  - name: Kimlik ve pasaport
    words: [kimlik kartı, ehliyet, pasaport, biyometrik, parmak izi, kaybettim, çipli]
    requests:
    - Cüzdanımla birlikte kimliğim de gitti, yenisini çıkarmak istiyorum.
  - name: Nüfus olayları
    words: [doğum bildirimi, soyadı, boşanma, ikametgâh, kütük, soy ağacı, isim değişikliği, evlenme, ölüm kaydı]
    requests:
    - Evlendikten sonra kızlık soyadımı da kullanmak istiyorum.
- name: Mal Müdürlüğü
  remit: Kamu ödemeleri, tahsilat ve Hazine işleri
  duties:
  - name: Ödeme ve emanetler
    words: [ödeme emri belgesi, emanet, teminat mektubu, avans, vezne, saymanlık, alındı, yolluk]
    requests:
    - İş bittiği hâlde yatırdığımız kesin teminat geri verilmedi.
- name: İlçe Jandarma Komutanlığı
  remit: Kırsalda asayiş ve kamu düzeni
  duties:
  - name: Kırsalda asayiş
    words: [karakol, devriye, hayvan hırsızlığı, korucu, düğünde silah, husumet, kaçak kazı]
    requests:
    - Gece ağıldan on iki koyunum götürülmüş.
- name: Askerlik Şubesi
  remit: Yoklama, erteleme, sevk ve terhis işlemleri
  duties:
  - name: Askerlik işlemleri
    words: [tecil, bedelli, celp, sülüs, bakaya, terhis, yedek subay, yoklama, dövizle, çürük]
    requests:
    - Yüksek lisansa başladım, kasımdaki sevkimin ertelenmesini istiyorum.
- name: İnsan Hakları Kurulu
  remit: Hak ihlali ve ayrımcılık başvuruları
  duties:
  - name: Hak ihlalleri
    words: [ayrımcılık, kötü muamele, işkence, onur, eşitlik, dışlanma, aşağılama]
    requests:
    - Kökenim yüzünden bana ev verilmedi, hakaret gördüm.
