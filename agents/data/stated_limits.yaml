# How a letter sets its own date or period. Patterns are written as in regimes.yaml. Whether a time binds us is decided
# by the trained reader (clauses/README.md), which weighs these cues.

# An applicant's wish with none of these names no limit.
trigger: [gecirmeden, gecirilmeden, asilmadan, gecmeden, gecmemek, asmamak, asmadan, kadar, 'dek ', degin, icinde, icerisinde, zarfinda, 'en gec', 'son ', sure, once, miat]

# Around a date
until: ['(?:\w{1,3} )?(?:(?:pazartesi|sali|carsamba|persembe|cuma|cumartesi|pazar|tarih(?!inden)|gun|mesai|saat|bitim|son|aksam|dahil|ogle)* |\d{1,2}[a-z]{0,2} ){0,9}(?:kadar|dek|degin|gecirmeden|gecmeden|gecmemek|asmamak|asmadan) ', '(?:tarihinden|gununden|[dt][ae]n) once ']
at_the_latest: ['en gec $', 'son (?:(?:basvuru|gonder|teslim|cevap|yanit|bildir|odeme|kayit|katilim|muracaat|itiraz|teklif|verme|veri|giris)* ){0,2}(?:gun|tarih)* (?:olan )?$', '(?:miat|miadi|cevap suresi|cevap tarihi|termin)* $']
reply_period: ['(?:savunma|cevap|yanit|itiraz|bildirim|gonderim|teslim) (?:verme )?sure* $']
runs_out: ['(?:\w{3,10} ){0,3}(?:dol(?:acak|acag|makta|uyor)|sona er(?:ecek|eceg|mekte)|bit(?:ecek|eceg|mekte))']
last_day_of_other: ['(?:sozlesme|izn|izin|gorev|donem|staj|egitim|tatil)* son gun']
range_start: ['(?:\d{4}|\d{4} tarihin|\d{4} gunun) ?[dt][ae]n (?:\w{3,12} ){0,2}$']

# After a period that is counted back from a date: `törenden en geç üç gün önce`.
ahead_of: ['once(?:den|sine kadar|sinden|sinde)? ']
# Around a period
within: ['(?:kesin |yasal |bir |ek ){0,2}(?:(?:sure|mehil|muddet)* )?(?:icinde|icerisinde|zarfinda) ', '(?:kesin |ek )?(?:sure|mehil) (?:veril|tanin)', '(?:kesin |yasal )?surede ', '(?:gecmemek|asmamak) uzere ', '(?:gecir|as)(?:il)?m[ae]d[ae]n ']
from_receipt: ['(?:teblig|tebellug|alin|alind|ulas|intikal|kay[di])* (?:tarih* |gun* )?(?:itibaren|izleyen|takip eden|muteakip|sonra|baslayarak|sayilmaksizin|sayilmadan|haric)']
from_letter: ['(?:yazi|genelge)* (?:yayim* )?tarih* (?:itibaren|izleyen|takip eden)']
from_event: ['(?:itibaren|izleyen|takip eden|muteakip|sonra|ardindan|halinde|takdirde|durumunda) (?:\w{2,8} ){0,3}$', '(?:son|ilk|her|gecen|gectigimiz|ortalama|yaklasik) (?:ayin |yilin |donemin )?$']

# What follows: the first of these tells whether the limit binds the reader.
duty: ['(?:teslim|iade|ibraz|temin|tevdi|ikmal|tanzim|tahliye|sevk|intikal|tespit|teyid|ifa|takdim|bildirim|gonderim|giris)s?[iu](?:n[iu]| (?:hususu|gerek|rica|arz|icin|zorunlu))', '\w{2,24}m[ae](?:d[iu]g\w{1,6} takdirde|zs[ae])', '\w{2,24}m[ae](?:si|niz|leri|lari)(?:ni|i|nin|ne|na)? ', '\w{2,24}m[ae]li(?:dir|siniz)? ', '(?:gonder|bildir|ilet|doldur|tamamla|yukle|ode|yap|sun|ver|ed)y?[iu]n[iu]z ', 'bekl(?:iyoruz|enmektedir)', 'sure (?:veril|tanin)', '(?:cevap|savunma) (?:verebil|verilebil|sunabil)', 'zorunlu']
future_duty: ['(?:gonder|bildir|ilet|sun|ulastir|hazirla|gir|doldur|yukle|teslim ed|intikal ettir|cevapla|raporla|tamamla(?!n))\w{0,3}[ae]c[ae]k']
order: ['\w{2,24}[ae]c[ae]k(?:tir|lardir|lerdir)? ']
# An adjective decides only as a predicate or close behind a date: `kapalı zarf` and `görevli personel` release nobody.
no_duty: ['karar ver\w{0,4} (?:zorunda|durumunda)', uzatil, '(?:kadar|dek|degin) (?:\w{2,20} ){0,2}(?:gecerli|kapali(?! zarf)|asili|izinli|gorevli)', '(?:gecerli|kapali|asili|izinli|gorevli)(?:l[ae]r)?(?:d[iu]r|y[iu][mz]| (?:ol(?!an)|kal|tut|bulun(?!an)|say|kabul))', 'devam e', 'sur(?:ecek|mekte|mus|er|mesi)', 'kapatil(?:acak|mis)', ertelen, askida, gorevlendiril, 'yururlukte', 'durdurul', 'acik (?:ol|kal|tut)', 'hizmet (?:ver|disi)', '\w{2,24}m[iu]s(?:t[iu]r?|lardir|lerdir| olup) ', '\w{2,24}[ae]bil(?:ir|ecektir|ecegi(?:n|m))', '\w{2,24}m[ae]d[iu]g(?!\w{1,6} takdirde)', '\w{2,24}m[ae]kt[ae](?:d[iu]r| olup)', '\w{2,24}m[ae]si (?:planlan|ongorul|beklen(?!mektedir)|hedeflen|nedeniyle|uzerine)']
own_promise: [tarafiniza, 'size ', tarafimizca, tarafimizdan, '\w{3,24}m[iu]zc[ae] ', '(?:kurumu|mudurlugu|baskanligi|idare|birimi)n[iu]z[ae] (?:\w{2,20} ){0,3}\w{2,24}[ae]c[ae]k']
to_the_writer: ['\w{3,24}m[iu]z[ae] ']
reported: ['\w{2,24}m[ae](?:si|niz) (?:isten(?:il)?(?:mis|en)|talep edil(?:mis|en)|rica edil(?:mis|en)|gerekirken|gerekmesine|gerektigi halde)']
# Straight after the limit, a participle may own it: "31.12.2026 tarihine kadar emekli olacak personelin bildirilmesi".
participle: ['(?:\w{2,12} ){0,2}?\w{0,20}(?:[iu]l[ae]n|[aeiu]n[ae]n|olan|eden|gelen|dolan|biten|[ae]c[ae]k(?! sekilde))(?:l[ae]r\w{0,4})? (?=\w)']

# Words that set a limit. Where no day or period can be read beside them, the paper goes to review.
unread: ['(?<!bu )(?:tarih|gun|bitim|son|aksam|sabah|hafta|ay|basi|ortasi|ogle|tatil|bayram|toplanti|donem)\w{0,8}[ae] (?:kadar|dek|degin) ', 'en gec ', '(?:gun|gunu|hafta|saat) (?:icinde|icerisinde|zarfinda) ', '(?:gun|hafta) (?:once|onceden|oncesine) ']
# After a date in a letter that forwards an application: the day on which it first reached an office.
first_receipt: ['(?:tarihinde|gunu) ~ (?:ulas|intikal e|(?:kayd|kayit)* (?:alin|gir|gec)|kaydedil|teslim (?:edil|alin))']
# Before such a date, as the label of a form.
first_receipt_label: ['(?:basvuru|muracaat|kayit)* tarihi $']
