# Which sentences carry a document, for its summary and for the opening of a draft. Cues are written as in regimes.yaml.

# How a summary names each type: [plain, with the ending "in"].
names:
  dilekce: [dilekçe, dilekçede]
  ust_yazi: [yazı, yazıda]
  cevap_yazisi: [cevap yazısı, cevap yazısında]
  bilgilendirme: [duyuru, duyuruda]
  tutanak: [tutanak, tutanakta]
  rapor: [rapor, raporda]
  genelge: [genelge, genelgede]
  onayli_belge: [onaylı belge, onaylı belgede]
  yargi_evraki: [yargı evrakı, yargı evrakında]
  diger: [belge, belgede]

# Types that are drawn up ("düzenlenen") rather than written to someone.
drawn_up: [yargi_evraki, tutanak, rapor, onayli_belge]

# Types that tell rather than ask, and the sentence that carries each, most telling cue first. Without one, the first.
key_sentences:
  tutanak: [['karar (?:veril|alin)', kararlastiril, 'alinan karar', 'karar(?:lar)? 1', oy birligi, oy coklugu], [uygun gorul, benimsen, kabul edil], [tespit edil, gorulmus, anlasilmis, saptan]]
  rapor: [['sonuc(?: ve \w{5,15})? ', onerilmekte, sonucuna varil, kanaatine, degerlendirilmekte], [onerilir, '\w{2,20}m[ae]lidir', tespit edil]]
  cevap_yazisi: [['uygun (?:gorul|bulun)', reddedil, karsilanama, kabul edilmis, 'mumkun (?:bulunma|degil|olma)', karar veril], ['inceleme(?: sonucunda|de)', anlasilmis, tespit edil, sonucuna varil, degerlendirilmekte, kanaatine]]
  onayli_belge: [['olur(?:lariniza|unuza)', onaylariniza, uygun gorul, karar veril], ['(?:arz|teklif) ederim', ongorul, gerekmekte, ihtiyac, planlan, dusunul]]
  genelge: []
  bilgilendirme: []
  diger: []

# Formulas that say nothing of the matter, where a sentence or its request starts with them.
empty:
  - '(?:bilgi|geregi|saygi)* (?:\w{2,20} ){0,4}(?:arz|rica|sunul)'
  - '(?:makam* (?:d[ae] )?)?(?:uygun gor* (?:takdirde|halinde) )?(?:olur|onay|takdir|tensip)(?:lariniza|lerinize|unuza) '
  - '(?:is ?bu (?!(?:dilekce|basvuru|ihtarname|yazi|neden|sebep)* ?(?:ile|l[ae]) )|bilgi edinilmesi|yukaridaki bilgilerin|bu form |kayit* ~ dogrulugunu)'
  - '(?:merhaba*|iyi (?:gunler|calismalar|aksamlar)|sayin) (?:\w+ ){0,3}$'
  - '(?:bu genelge|titizlikle|(?:tum|butun) (?:birim|personel))* ~ (?:uyul|duyurul|teblig)'
  - 'uygulamanin ~ duyurul'
  - '(?:gereginin|gerekenin|ne gerekiyorsa) yapil* (?:\w+ ){0,3}$'

# Sentences that only set the scene: who writes, or what an earlier letter asked.
background:
  - '(?<![^\n] )ben (?:\w+ ){2,7}(?:\n|$)'
  - '(?:gorev yap|calis|ikamet e[dt]|otur|faaliyet goster)(?:m[ae]kt[ae]yi[mz]|[iu]yoru[mz])'
  - '(?:sakini|ogrencisi|abonesi|maliki|sahibi|personeli|mukellefi)yi[mz]'
  - 'ilgi ~ ~ ~ ~ ~ (?:sorul|isten|istenil|talep edil|incelen)mis(?:tir|tur) '
  - '(?:basvuru|dilekce|taleb|yazi|sikayet)*niz ~ (?:incelen|alin|ulas)mistir '
  - '(?:sor|iste|talep et)m[iu]st[iu]n[iu]z '
  - '(?:belirlenmesi|bildirilmesi|incelenmesi) istenmistir '
  - 'ilgi ~ ~ ~ ~ ~ bildirilmistir '
  - '(?:toplanildi|toplandi|toplanmistir|toplanilmistir|odaya alindi) '
  - '(?:benim adim|asagidadir) '
  - 'asagida (?:sunul|aciklan|belirtil|yer ver)'
  - '(?:ulastiginiz|basvurunuz|ilginiz) icin tesekkur'

# A sentence that means little without the next, and one that sets a time limit.
continues: [asagida, 'su sekilde', sunlardir]
limit: ['(?:tarihine|gunune|bitimine|sonuna) kadar', 'en gec', 'gun* (?:icinde|icerisinde)']

# A sentence that asks outright.
asks:
  - '(?:talep|rica|arz|istirham|itiraz|ihtar) (?:ve \w+ )?(?:ed(?:er|iyor|il(?:mekte|ir))|etmekte|olun)'
  - 'ist(?:iyoru[mz]|iyom|eri[mz]|emekteyi[mz])'
  - '(?:lutfen|dileri[mz]|diliyoru[mz]|sevinirim|seviniriz|bekliyoru[mz]|sikayetciyi|ne olur|teblig olunur|ricam)'
  - '\w{2,20}m[ae]s[iu](?:ni)? (?:\w+ ){0,2}(?:gerekmekte|aksi )'
  - '\w{0,20}m[iu]s[iu]n[iu]z '
  - '\w{2,20}(?:ilsin|insin|ulsun|ansin|unsun|ensin) '

# A short request with one of these is about what the sentence before it named.
points_back: [paylas, yolla, gonder, ilet, 'bun(?:u|un|lari|larin) ']

# Wishes about the reply itself, which do not belong among what is asked unless nothing else is.
aside: ['(?<![^\n] )(?:cevabin|yanitin|cevabinizi|sonucun|sonucundan) ', '(?:cevabin|yanitin) ~ ~ (?:gonder|ilet)', '(?:cevap|cevab|yanit|donus)* bekl', 'gizli (?:tutul|kal)', '(?:basarilar|ozur|afiyet) dile', 'sonuc* hakkinda ~ bilgi verilsin', '(?:donerseniz|donus yaparsaniz)', 'bunun da dikkate', 'iyi calismalar dile', 'saglik* ~ dile']
