# The word in each kind's placeholder. A kind that is not listed here stays readable.
placeholders:
  person: KİŞİ
  tckn: TCKN
  tax_number: VERGİ-NO
  iban: IBAN
  card: KART
  phone: TELEFON
  email: E-POSTA
  address: ADRES
  plate: PLAKA
  birth_date: DOĞUM-TARİHİ
  birth_place: DOĞUM-YERİ
  passport: PASAPORT
  registry_number: KAYIT-NO
  account: HESAP
  password: PAROLA
  ip_address: IP
  # What an official asked to be masked.
  other: GİZLİ

# The special categories of law 6698, article 6. Each entry is a regular expression for the start of a word, over
# folded text (lower case, no Turkish letters).
special_categories:
  saglik:
    name: sağlık
    cues:
      - hastali[kg]|hastasi(yim|dir)?\b|hastayim|rahatsizligim|ameliyat|tedavi|teshis|tani(si)? (kon|al)|kanser|kemoterapi|diyaliz|diyabet
      - engelli(yim| (rapor|oglu|kiz|cocug|esi|anne|baba|kardes|maas|ayli))|engel (orani|durum)|(saglik( kurulu)?|istirahat|doktor|heyet) raporu|saglik (sorun|durum)
      - psikiyatr|depresyon|sizofren|bipolar|otizm|otistik|epilepsi|alzheimer|astim|koah|felc|hiv\b|hepatit|tumor|hamile|gebeli|kan grubu|kalp (kriz|yetmez)|yatalak|fitig|tansiyon
      - panik (atak|bozuk)|anksiyete|kaygi bozuk|\w+ (bozuklugu(m|\s+(tani|teshis|nedeniyle\s+(ilac|rapor)))|sendrom|yetmezli[gk])|ilac (kullan|tedavi)|psikolo[gj]|terapi|bagimlili[gk]|madde bagimlisiyim|amatem|epikriz|recete|hastaneye (yat|kaldir)|yogun bakim|organ nakli|bobrek|losemi|verem|tuberkuloz|covid|korona|parkinson|demans|zaturre|kurtaj|dusuk yap|tup bebek|protez|tekerlekli sandalye|(gorme|isitme|zihinsel|ortopedik|bedensel) engel|kemigi kiril|yaralan(dim|di|mis)|kuduz asi|refakat izn
      - (a|b|ab|0|o|sifir) ?rh\b|(a|b|ab|0) (pozitif|negatif) kan
  ceza_mahkumiyeti:
    name: ceza mahkûmiyeti ve güvenlik tedbirleri
    cues: ["sabika|adli sicil|mahkumiyet|hukumlu|hapis cezasi|tutuklu|cezaevi|denetimli serbestlik|adli kontrol|hukum (giy|ye)|mahkum (ol|edil)|hapis (yat|te)|hapse|hukmun aciklanmasinin|hagb|gozalti|tutuklan|kosullu saliver|tahliye (oldum|edildim)|sucundan (yargilan|ceza)"]
  inanc:
    name: din, mezhep ve inanç
    cues: ["mezheb|alevi(yim|lik)|sunni|hristiyan|musevi|yahudi|ateist|inancim|dini inanc|din hanesi|dini ?:"]
  etnik_koken:
    name: ırk ve etnik köken
    cues: ["etnik koken|(kurt|roman|ermeni|rum|arap|cerkes|laz|suryani) (kokenli|asilli|oldugum|vatandas)"]
  siyasi_dusunce:
    name: siyasi düşünce
    cues: ["siyasi (gorus|dusunce)|parti(si)? uye|partiye uye"]
  uyelik:
    name: dernek, vakıf ve sendika üyeliği
    cues: ["(sendika|dernek|dernegi|vakif|vakfi)\\w* uye|sendika aidat|sendikali|sendika(si|miz)?\\w* ?\\W{0,3}(\\w+\\W+){0,40}?uye(miz|lerimiz|lik|si)|\\w+[- ]sen.{0,6} uye|sendika\\w* (temsilci|odenti|kesinti)|sendikadan (istifa|cekil|ayril)"]
  cinsel_hayat:
    name: cinsel hayat
    cues: ["cinsel|escinsel|cinsiyet (degis|gecis)"]
  biyometrik_genetik:
    name: biyometrik ve genetik veri
    cues: ["biyometrik veri|parmak izi(m|mi|min| (ver|kay|oku))|yuz tanima|avuc ici|genetik|dna\\b"]
  kilik_kiyafet:
    name: kılık ve kıyafet
    cues: ["basortu|turban"]
