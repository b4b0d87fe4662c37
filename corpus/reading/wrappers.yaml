# How a wrapper's note is told from a message of its own. Patterns are matched against folded text (ASCII, lower case).

# Each that matches is one sign that a text is a letter, a petition or a court's paper.
letter_signs:
  - '^ *t\.? ?c\.?$'
  - '^ *(?:sayi|(?:esas|karar|dosya) no)\s*:'
  - '^ *(?:konu(?:su)?|ilgi)\s*:'
  - '(?:l[iu]g[iu]''?n[ae]|makamina|mahkemesine|dairesine|kuruluna|komisyonuna|yerlerine)[ ,;:]*$'
  - '\b(?:arz|rica|talep|teblig|ihtar)\s+(?:eder|olunur|ediyor|edilir)'
  - '^ *(?:davaci|davali|borclu|alacakli|basvuran|adi? soyadi?|imza)\b'
  - '^ *(?:genelge|tutanak|karar|olur|ihtarname|odeme emri|muzekkere)$'

# A note with this is a letter itself, and what is inside it is its attachment.
own_heading:
  - '^ *sayi\s*:.*\d'

# The note says that the sender's own paper is attached.
hands_over:
  - '\b(?:yazi|dilekce|basvuru|evrak|tebligat|ihtarname|muzekkere)(?:i?mi?|i?mizi?|si|i)?\s+(?:\w+\s+){0,2}(?:ekte(?:dir)?|eklidir|ekindedir|ilisikte(?:dir)?)\b'
  - '\b(?:ekteki|ekli|ilisik|ekte \w+)\s+(?:yazimiz|dilekcem|basvurum|evrakimiz)'

# The note asks for something itself.
requests:
  - '\b\w+m[ae](?:s[iu]|lar[iu]|ler[iu]|n[iu]z)n?[iu]\s+(?:\w+\s+){0,4}(?:arz|rica|talep|ist[ie]|bekl|dil[ie])'
  - '\b(?:itiraz|talep|sikayet|ihbar|iptal) ed(?:iyor|er|in)'
  - '\b(?:sikayetci|istiyor|isterim|magdur|katilmiyor|kabul etmiyor|haksiz|yanlis|hatali)'
  - '\w(?:m[iu]yor|m[ae]d[iu])(?:m|k|um|uz)?\b'
  - '\bm[iu](?:s[iu]n[iu]z|y[iu]m|d[iu]r)\b|\?'

# Taken out of a note before it is weighed.
courtesies:
  - '\b(?:geregini(?:n yapilmasini)?|bilgi(?:lerinizi|lerinize|nize)?|incelenmesini|degerlendirilmesini|(?:isleme|kayda) alinmasini)(?: ve \w+)?\s+(?:saygi\w* )?(?:arz ve rica|arz|rica|sunar\w*|sunulur)(?: eder\w+| olunur)?'
  - '\b(?:merhaba(?:lar)?|iyi (?:gunler|calismalar)(?: diler\w+)?|saygi(?:lar\w*|yla)|tesekkur\w*(?: eder\w+)?|sayin (?:yetkili|ilgili)|kolay gelsin)\b'
  - '\S+(?:dan|den) gonderildi\b|sent from my \w+'

# A sentence with one of these is a mail system's footer.
footers:
  - '\bbu (?:e-? ?posta|elektronik posta|ileti|mesaj)\w*\b[^.]*\b(?:gizli|alici|muhatab|kep|kayitli elektronik|virus|sorumlu|kisiye ozel|6698)'
  - '\b(?:yetkili alici|alicisi degil|muhatabi degil|yanlislikla (?:size|aldi|ulas)|sorumluluk kabul|sorumlu tutulamaz|yazdirmadan once)'
  - '\b(?:this (?:e-?mail|message)|intended recipient|confidential|disclaimer)\b'
