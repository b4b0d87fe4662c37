# Patterns are matched against folded text (ASCII, lower case).

# A word that makes a stretch of words a question.
asking: '(?:kac(?:t[iu]r|ar|inci|a|ta)?|ne(?:dir|ler\w*|ye|yi|yle|den|re\w*)?|nasil\w*|kim(?:ler\w*|e|in|i|den|dir|lerce|ce)?|hangi\w*|nicin|niye|m[iu](?:y[iu][mz]|s[iu]n\w*|d[iu]r|yd[iu])?)'

# The last word of a finished question: a verb, or a word that asks.
predicate: '\w+(?:[aeiu]r|m[ae]z|[dt][iu]r|m[ae]l[iu]|[iu]yor|[ae]c[ae]k|[aeiu]r[iu][mz]|m[ae]l[iu]y[iu]m|[iu]yorum|[ae]c[ae]g[iu]m)|var|yok|lazim|gerek'
# It may also end in what it counts: `izin kaç gün`.
unit: 'gun|ay|yil|hafta|saat|lira|tl|kadar|zaman|kisi'

# What joins two questions.
joining: '(?:ve|ayrica|peki|hem de|bir de|veya|ya da|ya|ile|ancak|ama|fakat)'

# A part with one of these speaks of what came before it, as does one that opens with `cezası` or `kararları`.
pointing_back: '\b(?:bu|bun[uadl]\w*|o|on[ua]|onun|ondan|ayni|soz konusu|boyle|aksi)\b|^\w{2,}(?:s[iu]|l[ae]r[iu])(?:n[aeiu])? '

# The question is about what courts have held.
case_law: 'ictiha[dt](?!i? birlestirme (?:kurul|karari nasil))|emsal karar|\b(?:yargitay|danistay|aym|aihm|anayasa mahkemesi|istinaf|mahkemeler)\w*(?:''\w+)?\s(?:\w+\s){0,9}?(?:ne (?:diyor|dedi|der)\b|gorusu|uygulamasi|yaklasimi|tutumu|nasil (?:yorumluyor|degerlendiriyor|bakiyor|karar veriyor)|karari? var|kararlari (?:var|ne\b|nel|nas)|kararlarin[ad]\w* gore|ne yonde)'
# It may be, and is answered from the statutes with a notice.
names_rulings: '\b(?:yargitay|danistay|aym|aihm|anayasa mahkemesi)\S*\s(?:\S+\s){0,4}?karar'

# What kind of answer a question wants, and how a provision that gives one reads.
kinds:
  - asked: 'kac (?:is )?(?:gun|ay|yil|hafta|saat|sene)|ne kadar sure|ne zaman|sure\w* (?:\w+ )?(?:ne|kac)|zamanasimi'
    given: '(?:\d|bir|iki|uc|dort|bes|alti|yedi|sekiz|dokuz|\bon|yirmi|otuz|kirk|elli|altmis|yetmis|seksen|doksan|yuz)(?:[aes]{0,2}r)?\)? ?(?:is ?)?(?:gun|ay|yil|hafta|saat|sene)'
  - asked: 'kac (?:lira|tl)|ne kadar (?:para|ceza|harc|vergi|tazminat|ucret|odenek)|(?:orani|tutari|miktari|cezasi) (?:ne|kac)|yuzde kac'
    given: 'lira|\btl\b|yuzde|%|binde|hapis|kat[ia]\b|tutarinda|oraninda|ucreti'
  - asked: 'hangi (?:mahkeme|merci|makam)|nereye'
    given: 'mahkeme|hakimli|kurul|makam|merci|mudurlu|bakanli|daire'
  - asked: '\bkim(?:ler)? (?:oder|odemek|odeyecek)|kimden (?:alinir|tahsil)'
    given: 'mukellefi,|mukellefi\b.{0,120}[dt][iu]r\b|odemekle (?:yukumlu|mukellef)|(?:ca|ce|tarafindan) odenir'
  - asked: 'kac yas|yasi kac'
    given: '\byas'

# A provision that limits the one before it.
exception: '^\W*(?:\w{1,3}[.)] )?(?:\([^()]*\) ?)?(?:ancak|su kadar ki|bununla birlikte|yalniz|fakat|meger ki)\b'
exempting: '\b(?:bu madde|bu fikra|yukaridaki fikra|{own} fikra)\w* .{{0,200}}(?:uygulanmaz|aranmaz|haric|disindadir)'
