# What each type of document must hold. A field is a test in `agents/missing_fields.py`, or is found by its `cues`:
# regular expressions over folded text (lower case, no Turkish letters). `basis` is the provision that asks for it,
# and is null where only custom does. Only a `blocking` field keeps a document from being examined, and
# not even that where a pattern of `advice_if` stands above the text.
# Where a section has the field's `heading`, it decides by being empty or not. A field is also missing where all the
# text stands under headings of `not_under`. In a record with labelled rows, `cues_in_form` replace `cues`.
types:
  dilekce:
    tarih: {reason: Dilekçenin tarihi yazılmamış.}
    ad_soyad: {reason: Dilekçe sahibinin adı ve soyadı yazılmamış., basis: 3071/4, blocking: true}
    tc_kimlik: {reason: Geçerli bir T.C. kimlik numarası yazılmamış.}
    adres: {reason: Dilekçe sahibinin iş veya ikametgâh adresi yazılmamış., basis: 3071/4, blocking: true}
    talep_metni: {reason: Dilekçede ne istendiği belirtilmemiş., basis: 3071/6}
    imza:
      reason: Dilekçe imzalanmamış.
      basis: 3071/4
      blocking: true
      # These may be applied for by e-mail, where an identity number stands for the signature (4982/6, 6698/13).
      advice_by_mail_in: [bilgi_edinme, kisisel_veri]
      # A CİMER printout has no place for a signature, and a notary keeps the signed copy of a formal notice.
      advice_if: ['(?<![^\n])ihtarname(?=\n)', '(?<![^\n])(cimer( basvuru\w*( \w+)?)?|cumhurbaskanligi iletisim merkezi)(?=[^\S\n]*+[\n(]|\s\s)|cimer( basvuru)? (no|sayisi|numarasi)']
  ust_yazi:
    tarih: &tarih {reason: Belgenin tarihi yazılmamış., basis: yonetmelik-2646/12}
    sayi: &sayi {reason: Belgenin sayısı yazılmamış., basis: yonetmelik-2646/11}
    konu: &konu {reason: Belgenin konusu yazılmamış., basis: yonetmelik-2646/13}
    muhatap: &muhatap {reason: Belgenin kime gönderildiği yazılmamış., basis: yonetmelik-2646/14}
    ilgi:
      reason: Metin ilgi tutulan bir belgeye gönderme yapıyor, ancak İlgi bölümü yok.
      basis: yonetmelik-2646/15
      only_if: ["ilgi('?de|'?deki)? (\\(?[a-z]\\)|kayitli|belirtilen|yazi|dilekce|basvuru|sayili|genelge|karar|olur|talep|tutulan)\\w*|ilgide(ki)?",
        "((?<![^\\n])|(?<=\\.\\s))ilgi (?!ve |duy|goster|gor|alan|odag|cek|uyandir|yogun|buyuk)[a-z]+"]
    metin: &metin {reason: Belgenin metni yok., basis: yonetmelik-2646/16}
    imza: &imza {reason: Belgede imza bölümü yok., basis: yonetmelik-2646/17}
    kurum_bilgisi: {reason: Gönderen idarenin adı (başlık) yazılmamış., basis: yonetmelik-2646/10}
  cevap_yazisi:
    tarih: *tarih
    sayi: *sayi
    konu: *konu
    muhatap: *muhatap
    ilgi: {reason: Cevap verilen belge İlgi bölümünde gösterilmemiş., basis: yonetmelik-2646/15}
    cevap_metni: {reason: Cevap metni yok., basis: yonetmelik-2646/16}
    imza: *imza
  bilgilendirme:
    tarih: *tarih
    sayi: *sayi
    konu: *konu
    metin: *metin
    dagitim: &dagitim {reason: Belgenin dağıtım yerleri yazılmamış., basis: yonetmelik-2646/19}
    imza: *imza
  yargi_evraki:
    tarih: {reason: Evrakın tarihi yazılmamış.}
    dosya_no: {reason: Dosya numarası yazılmamış.}
  tutanak:
    tarih: {reason: Tutanağın tarihi yazılmamış., basis: yonetmelik-2646/12}
    saat:
      reason: Tutanakta saat belirtilmemiş.
      cues: ["saat\\w*\\W{0,20}\\d\\d?|ogleden (once|sonra) \\w+[dt][ae]|[012]?\\d:[0-5]\\d|[012]\\d\\.[0-5]\\d('\\w+|(?![.\\d]|,\\d|\\s*(tl|lira|bin|milyon|metre|m|kg|ton|litre|puan)\\b)(?<![.\\d]{6})| sularinda| siralarinda| ?- ?\\d\\d\\.\\d\\d)|\\w+ bucukta|(sular|siralar)inda|saat (on|yirmi|dokuz|sekiz|yedi|alti|bes|dort|uc|iki|bir)\\w*"]
    yer:
      reason: Tutanakta yer belirtilmemiş.
      cues_in_form: ["\\w+n[dt][ae] ([\\w.:]+,? ){0,8}(toplan(di|mis|ar|il)|bir araya|yapilan|yapil(di|mis)|gerceklestiril)\\w*", "adresin\\w+|cevrim ?ici|video konferans|online|salonu\\w*|odasi\\w*"]
      cues:
        - (salon|oda|bina|depo|ambar|adres|makam|mahalle|sokag|cadde|otopark|tesis|santiye|saha|bahce|kat|arsiv|merkez|ofis|buro|yerleske|kampus|park|giris|garaj|mevki|servis|atolye|isyer|is yer|mudurlug|baskanlig|seflig|amirlig|okul|koy|kavsag|alan|blog|lokal|kantin|\\w+hane|sinif|meydan|istasyon|dukkan|magaza|fabrika|konut|ikametgah|koridor|hastane|pazar|durag|lab\w+)(s?[iu]|[iu]?m[iu]z)?'?n?[dt][ae](ki)?
        - (salon|oda|bina|vezne|buro|masa|pano|depo|garaj|sube|daire|kapi|ofis|makam)(s?[iu]n?[aeiu]?|s?[iu]n[iu]n|s?[iu]n[dt][ae]n?)?|yer(?=\W+\w+\s+(salon|oda))|(mahal|yer)l?inde
        - adresin[ei]|cevrim ?ici|video konferans|online|zoom|teams|\w+n[iu]n (\w+ )?(onu|yani|arkasi|ucu|kosesi|karsisi|kenari)nd[ae](ki)?|(sokak|sok|cad|mah)\.? no
    katilimcilar:
      reason: Tutanakta hazır bulunanlar yazılmamış.
      heading: ["katilim\\w*|katilanlar|hazir bulunanlar|uyeler\\w*|kimler"]
      cues: ["\\w+n[iu]n (katilimi(yla| ile)|huzurunda)|(komisyon|kurul|heyet)[iu]m[iu]z\\w*|asagida (imza|ad|isim)\\w*|(katilimcilar|uyeleri|katilanlar)\\)?(?= ?:)"]
    gundem:
      reason: Toplantının gündemi yazılmamış.
      only_if: &meeting ["toplanti(?!\\s+(salon|oda))\\w*|gundem\\w*|(kurul|meclis|encumen)\\w* (karar )?tutanagi"]
      heading: ["gundem|ruzname"]
      cues: ["gundem\\w*|ele alinan|gorusulenler|(gorusmek|degerlendirmek) (uzere|amaciyla|icin)|(gorusul|ele alin)(ecek|acak|en|an) (konu|madde|husus)\\w*"]
    kararlar:
      reason: Toplantıda alınan kararlar yazılmamış.
      only_if: *meeting
      heading: ["kararlar|karar"]
      cues: ["karar(lar)?\\W{0,3}(:|\\n|\\d)|karar (ver|veril|al|alin)(di|mis\\w*|erek)|kararlastiril\\w+|karara (baglan|varil)(di|mis\\w*)|alinan kararlar|(kabul edil|benimsen)(di|mis\\w*)|oy ?(birligi|coklugu)\\w*|uygun (bulun|gorul)\\w+|mutabik kal\\w+|mutabakata var\\w+|uzlasildi|uzerinde anlasil\\w+|kabul olun\\w+",
        "(?!gorusul|toplan)\\w{2,}[iu][ln][ae]c[ae]k(?=\\.| \\|)"]
    imzalar: {reason: Tutanak imzalanmamış.}
  rapor:
    tarih: {reason: Raporun tarihi yazılmamış., basis: yonetmelik-2646/12}
    baslik: {reason: Raporun başlığı yok.}
    hazirlayan:
      reason: Raporu hazırlayan yazılmamış.
      cues: ["tarafindan .{0,30}(hazirlan|kaleme alin)(mistir|di)"]
    bulgular:
      reason: Raporda bulgulara yer verilmemiş.
      heading: ["bulgu\\w*|tespit\\w*"]
      not_under: ["ozet\\w*|giris|amac\\w*|kapsam\\w*|yontem\\w*|dayanak|sonuc|oneri\\w*"]
      cues: ["bulgu\\w*|tespit\\w*|gozle[mn]\\w*|(kusur|eksiklik|aksaklik)l[ae]r\\w*|gorulmus\\w*|belirlen(mis|di)\\w*|saptan\\w+|anlasil(mis|di)\\w*|gerceklesmis\\w*|olculmus\\w*|mevcut durum|uygunsuzluk\\w*|yuzde \\d+|gorulmekte\\w*|(?!hazirlan|duzenlen|sunul|yapil|incelen|gorevlendiril|yazil|imzalan)\\w+(m[iu]st[iu]r|[alnr]d[iu](?=[.,]))", "(?!oneril|kapsa|amacla|degerlendiril|sunul|icer|ozetle|gerek)\\w+m[ae]kt[ae]dir|\\w{3,}[dt][iu][mk](?=\\.)|vardir|yoktur|(analiz|olcum|test|anket) sonuclari"]
    sonuc:
      reason: Raporda sonuç bölümü yok.
      heading: ["sonuc|oneri\\w*|kanaat"]
      cues: ["(?<![^\\n])(\\w{1,3}[.)-] ?)?(degerlendirme|gorus)(?=\\n)|(uygun|yerinde|yararli|faydali|dogru) ol(ur|acak\\w*)|(yarar|fayda) (var|gorul)\\w*|ozetle|\\w{2,}m[ae]l[iu]dir", "sonuc(lar)?( ve \\w+)?[^\\S\\n]{0,9}(:|\\n)|sonuc (olarak|itibariyla)|oneri(ler|lerimiz)?|oner(il|iyor|ir)\\w*|(degerlendirme|karar|gorus)(?=\\s*:)|kanaat\\w*|(sonuc|gorus)[iu]n[ae] (var|ulas)\\w+|kisacasi|genel degerlendirme|tavsiye\\w*|degerlendirilmektedir|netice(?!si)\\w*|yapilmasi gereken\\w*|alin(acak|masi gereken) (onlem|tedbir)\\w*"]
    imza: {reason: Rapor imzalanmamış.}
  genelge:
    tarih: *tarih
    sayi: *sayi
    konu: *konu
    metin: *metin
    dagitim: *dagitim
  onayli_belge:
    tarih: *tarih
    sayi: *sayi
    onaylayan: {reason: Onaylayanın adı ve unvanı yazılmamış., basis: yonetmelik-2646/20}
    onay_metni:
      reason: Belgede “OLUR” veya “ASLI GİBİDİR” gibi bir onay ibaresi yok.
      basis: yonetmelik-2646/20
      cues: ["o ?l ?u ?r(?! (veril|alin|icin))|uygundur|onay(landi|lanmistir|lanir|liyorum)|asli gibidir|aslinin aynidir|aslina uygun\\w*|aslinin ayni|tasdik (olunur|ed\\w+)|muvafiktir|uygun gorulmustur(?![\\s\\S]{0,600}arz ede)|onay(?=\\n)"]
