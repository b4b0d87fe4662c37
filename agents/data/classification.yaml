# The document types, and the structural rules that vote for them.
#
# A pattern is a regular expression over the canonical form: lower case, no Turkish letters, every number but a law's
# a `0`, and one space around each word and each of `: . ? ( ) @ %`. `where` is `head`, `tail` or the whole `text`.
# `at_least` asks for several matches. A vote of 3 nearly decides; a negative one speaks against a type.

types:
  dilekce: dilekçe
  ust_yazi: üst yazı
  cevap_yazisi: cevap yazısı
  bilgilendirme: bilgilendirme
  tutanak: tutanak
  rapor: rapor
  genelge: genelge
  onayli_belge: onaylı belge
  yargi_evraki: yargı evrakı
  diger: diğer

rules:
  official_number:
    pattern: ' sayi (?:: |e 0|0)'
    where: head
    votes: {ust_yazi: 1.5, cevap_yazisi: 1, bilgilendirme: 1, genelge: 1, onayli_belge: 1, dilekce: -0.5, diger: -1}
    evidence: Resmî yazılardaki “Sayı” alanı var.
  state_letterhead:
    pattern: '^ (?:\w+ ){0,2}t (?:\. )?c (?:\. )?(?:\w+ ){1,5}?(?:\w+l[iu]g[iu]|belediyesi|mahkemesi|dairesi|hastanesi|universitesi|kurumu) '
    where: head
    votes: {ust_yazi: 1, cevap_yazisi: 0.5, bilgilendirme: 0.5, genelge: 0.5, onayli_belge: 0.5, rapor: 0.5, tutanak: 0.5, diger: -1}
    evidence: Bir kamu kurumunun başlığını taşıyor.
  court_letterhead:
    pattern: '^ (?:\w+ ){0,2}?(?:t (?:\. )?c (?:\. )?)?(?:(?!\w+(?:l[iu]g[iu]|l[iu]g[iu]n[ae]|belediyesi) |sayi |konu |ilgi )[\w.]+ ){0,7}?(?:mahkemesi|hakimligi|bassavciligi|savciligi|icra dairesi|icra mudurlugu|danistay|yargitay) (?!(?:[a-z]+ ){0,2}?(?:baskanligina|hakimligine|dairesine|burosuna|mudurlugune) (?!(?:\S+ ){0,12}sayi :)|n[ae] |karari (?:ile|geregi|uyarinca|hakkinda))'
    where: head
    votes: {yargi_evraki: 8}
    evidence: Bir mahkemenin, savcılığın veya icra dairesinin başlığını taşıyor.
  court_file:
    pattern: ' (?:esas no|karar no|0 esas|sorusturma no|davaci :|davali :|alacakli :|borclu :|geregi (?:gorusuldu|dusunuldu))(?= )'
    at_least: 2
    votes: {yargi_evraki: 2}
    evidence: Bir dava veya takip dosyasının numarasını ve taraflarını gösteriyor.
  association_demand:
    pattern: '^ (?!t (?:\. )?c )(?:\S+ ){0,12}(?:sendikasi|dernegi|odasi|vakfi|kooperatifi|kulubu|yonetimi) .* (?:talep|arz|rica) (?:eder|ediyoruz|ederiz|ederim) '
    votes: {dilekce: 5, ust_yazi: -3, bilgilendirme: -1}
    evidence: Bir sendika, dernek veya oda kendi adına istekte bulunuyor.
  hands_on:
    pattern: ' (?:(?:basvuru sahibine|basvurana|ilgilisine) (?:\w+ ){0,4}(?:cevap|bilgi) veril|cevaplandiril)mas?e?s?i\w* (?:\S+ ){0,14}(?:arz|rica) '
    votes: {ust_yazi: 3, cevap_yazisi: -2}
    evidence: Bir başvuruyu cevaplanması için iletiyor.
  quotes_application:
    pattern: '^ (?:\w+ ){0,2}t (?:\. )?c (?:(?!sayi :)\S+ ){1,16}sayi : .* (?:basvuru sahibine|basvurana|dilekce sahibine|ilgilisine) (?:\S+ ){0,25}(?:arz|rica) ederim '
    votes: {ust_yazi: 4, dilekce: -4}
    evidence: Bir kurum, içine aldığı başvuruyu sayılı bir yazıyla iletiyor.
  nothing_official:
    pattern: '^(?! (?:\w+ ){0,2}t (?:\. )?c )(?!.* sayi )'
    where: head
    votes: {ust_yazi: -2, genelge: -1}
  no_letter_fields:
    pattern: '^(?!.* (?:sayi|konu|ilgi) )'
    where: head
    votes: {ust_yazi: -1}
  opens_with_addressee:
    pattern: '^ (?:t (?:\. )?c (?:\. )?)?(?:\w+ ){0,9}?(?:\w+(?:l[iu]g[iu]|belediyesi|dairesi|servisi|birimi|kurulu) ?n[ae]|birimine|servisine|\w+(?:mudurlu|baskanli|rektorlu|dekanli|valili|kaymakamli)g[ae]|mudurluge|makamina) (?!(?:\w+ ){0,4}sayi :)'
    where: head
    votes: {dilekce: 2.5, diger: -1, cevap_yazisi: -1}
    evidence: Başlık ve sayı olmadan, bir makama hitapla başlıyor.
  own_request:
    pattern: ' (?:istiyor(?:um|uz)|(?:talep|rica|itiraz) ediyor(?:um|uz)|talep (?:\w+ \w+ )?eder(?:im|iz)|sikayetci(?:yim|yiz)|bekliyor(?:um|uz)|m[iu]s[iu]n[iu]z|\w+m[iu]s[iu]n[iu]z|sevinirim|istirham \w+|ihtar ederim|lutfen) '
    votes: {dilekce: 1.5}
    evidence: Yazan kişi kendi adına bir istekte bulunuyor.
  first_person:
    pattern: '(?:yorum|m[ae]kt[ae]yim|[dt][iu]g[iu]m|[aeiulnr]d[iu]m(?<! yardim)(?<! adim)| tarafima| adima| bana| magdur\w*| muvekkil\w*| isterim| ederiz)(?= )'
    at_least: 2
    votes: {dilekce: 2.5}
    evidence: Yazan kişi kendi durumunu anlatıyor.
  on_own_behalf:
    pattern: ' (?:tarafima|sahsima|magduriyetim\w*|ikamet (?:etmekteyim|ediyorum)|dilekcem\w*|basvurum\w*|talebim|talebimin) '
    votes: {dilekce: 2}
    evidence: İstenen işlem, yazanın kendisi için.
  private_writer:
    pattern: ' (?:sirketimiz|firmamiz|dernegimiz|kooperatifimiz|sendikamiz|muvekkil(?!inin|leri )|taahhudumuz|vekaleten (?:arz|talep|saygi)|apartmanimiz)'
    votes: {dilekce: 3}
    evidence: Bir şirket, dernek veya vekil adına yazılmış.
  identity_block:
    pattern: ' (?:kimlik (?:no|numarasi)|tckn|tc (?:no )?(?:: )?0|t \. c \. 0|adi? soyadi? :)'
    where: tail
    votes: {dilekce: 1.5}
    evidence: Sonunda başvuranın kimlik bilgileri var.
  respectful_closing:
    pattern: ' saygi(?:larim|larimiz)?la (?:\w+ ){0,2}(?:arz|talep|rica|diler)'
    where: tail
    votes: {dilekce: 1.5}
    evidence: Dilekçelere özgü bir saygı kalıbıyla bitiyor.
  application_form:
    pattern: ' (?:basvuru (?:metni|icerigi|turu|tipi|sahibi|detayi) :|mesaj(?:iniz)? :|iletisim formu|basvuru formu|itiraz eden :|talep eden :|ihtar eden :|basvuran :|talebiniz :)'
    votes: {dilekce: 2.5}
    evidence: Bir başvuru formunun alanlarını taşıyor.
  company_letterhead:
    pattern: '^ (?!t (?:\. )?c )(?:\S+ ){0,14}(?:ltd|sti|a \. s|limited|anonim sirketi|hukuk burosu) '
    where: head
    votes: {dilekce: 2, ust_yazi: -2, diger: 1}
    evidence: Bir şirketin veya büronun başlığını taşıyor.
  reference_field:
    pattern: ' ilgi :'
    votes: {ust_yazi: 1, cevap_yazisi: 1}
    evidence: “İlgi” alanıyla önceki bir yazıya bağlanıyor.
  your_application:
    pattern: ' (?:(?:dilekce|basvuru|muracaat|taleb|talepler|sikayet|itiraz|oneri|soru|ihbar|mesaj|mektub|isteg|istem|bildirim)(?:lar|ler)?[iu]?n[iu]z(?:d[ae]|[iu]n?|l[ae]|[ae])?|\w+g[iu]n[iu]z (?:basvuru|dilekce|muracaat)\w*) (?!: )'
    votes: {cevap_yazisi: 2.5}
    evidence: Muhatabın başvurusuna veya talebine karşılık veriyor.
  your_letter:
    pattern: ' (?:yazi(?:lari)?niz|ara karariniz|muzekkereniz|ilettiginiz|bildirdiginiz|belirttiginiz|sordugunuz|istediginiz|yazdiginiz|talep ettiginiz)'
    votes: {cevap_yazisi: 1}
    evidence: Muhatabın yazısına atıf yapıyor.
  says_it_replies:
    pattern: '(?:n[iu]z[ae] (?:karsilik|yanit|cevap|cevabimiz)| cevaben) (?!: |veril)'
    votes: {cevap_yazisi: 5, ust_yazi: -2}
    evidence: Bir yazıya cevap olduğunu açıkça söylüyor.
  in_reply:
    pattern: ' (?:yanit olarak|cevap olarak|cevabimiz|cevaplarimiz|yanitimiz|cevabi yazi|gorusumuz|(?:sor|iste|talep et|bildir)m[iu]s(?:t[iu]n[iu]z|s[iu]n[iu]z)|(?:yazi(?!miz|l)|yazilari(?!miz)|karar)\w* (?:\w+ ){0,22}(?:sorul|istenil|istenm|istenen|talep edil)(?!m[ae]d[ae]n|m[ae]m)\w*|(?:sorulan|istenen) (?:husus|gorus|hukuki)|\w+n[iu]zc[ae] (?:isten|talep edil|sorul))'
    votes: {cevap_yazisi: 2}
    evidence: Sorulan veya istenen bir hususu yanıtlıyor.
  restates_the_request:
    pattern: ' ilgi(?:de kayitli| \( \w \))? (?:yazi(?!miz|larimiz)|dilekce|basvuru|form)\w* (?:(?!\. )\S+ ){0,50}?(?:sorul|isten(?:il)?|talep (?:edil|olun)|basvurul)(?:m[iu]s|m[ae]kt[ae]|[ae]n )'
    votes: {cevap_yazisi: 2.5, bilgilendirme: -1}
    evidence: Önce ilgideki yazının ne istediğini özetliyor.
  cites_your_letter:
    pattern: ' ilgi : (?:\S+ ){0,14}?(?:yazi(?:lari)?niz|yazilari|mektubunuz) '
    votes: {cevap_yazisi: 1}
    evidence: İlgi tutulan yazı, muhatabın kendi yazısı.
  outcome:
    pattern: ' (?:incelenmis(?:tir)?|degerlendirilmistir|uygun (?:gorul|bulun)m[ae]mis\w*|reddedilmis\w*|kabul edilmistir|mumkun (?:degildir|bulunmam\w+|olmam\w+)) '
    votes: {cevap_yazisi: 1}
    evidence: Bir incelemenin sonucunu bildiriyor.
  encloses:
    pattern: ' (?:ekte|ekinde|ilisikte|ekli) (?:\w+ ){0,3}(?:gonderil|sunul|iletil)'
    votes: {ust_yazi: 1}
    evidence: Ekinde belge gönderiyor.
  asks_for_action:
    pattern: '(?:(?<! edil)(?<! edinil)(?<! duyurul)m[ae](?:si|lari|leri)(?:ni| hususunda| hususunu| hususu)?| geregini) (?:\w+ ){0,4}(?:arz|rica) (?:ve rica )?(?:ederim|olunur)'
    votes: {ust_yazi: 1.5, dilekce: 1, genelge: 0.5, onayli_belge: 1}
    evidence: Muhataptan bir işlem yapmasını isteyerek bitiyor.
  asks_for_return:
    pattern: ' (?:gonderil|bildiril|iletil|ulastiril|bilgi veril)mesi\w* (?:\S+ ){0,14}(?:arz|rica) '
    votes: {ust_yazi: 1.5}
    evidence: Muhataptan bilgi veya belge göndermesini istiyor.
  notice_title:
    pattern: '(?<! sayili)(?<! tarihli) (?:duyuru(?! metn)|duyurusu|duyurular|ilan(?! (?:ve|reklam|edil|metn|pano))|ilani|bilgilendirme|bilgilendirmesi|bilgi notu|basin (?:bulteni|aciklamasi)|hatirlatma|hatirlatmasi) (?!(?:yapil|edil|veril|semin|toplanti))'
    where: head
    votes: {bilgilendirme: 2.5}
    evidence: Başlığı veya konusu bir duyuru olduğunu söylüyor.
  announces:
    pattern: ' (?:duyurulur|duyurulmasi(?:ni| hususu\w*) (?:\S+ ){0,4}(?:arz|rica)|ilan olunur|ilanen teblig|duyururuz|hatirlatilir|hatirlatiriz|bilgilendirme amac|anlayis\w* icin|bilginiz olsun|bilginize \.)'
    votes: {bilgilendirme: 3}
    evidence: Duyuru kalıbıyla bitiyor.
  asks_nothing:
    pattern: ' (?:(?:gelme|verme|yapma|yatirma|basvurma|verilme|yapilma)\w* (?:gerek (?:yok|bulunmam|kalma)|gerekm(?:em|iyor))|(?:isten|beklen)memektedir|degisiklik (?:olma|yok|bulunma)|etkilenmeyecek|aynen (?:devam|sur))'
    votes: {bilgilendirme: 1.5, cevap_yazisi: 0.5}
    evidence: Muhatabın bir şey yapması gerekmediğini belirtiyor.
  to_everyone:
    pattern: ' (?:(?:tum|butun) (?:birimler|mudurlukler|personel|calisanlar|servisler|daire)\w*[ae]|(?:degerli|sayin|sevgili) (?:calisma|mesai|calisan|personel|hemsehri|vatandas|abone|ogrenci|kullanici|meslektas|arkadas|veli|uye|mukellef)\w*) '
    where: head
    votes: {bilgilendirme: 1.5, genelge: 0.5}
    evidence: Tek bir muhataba değil, herkese sesleniyor.
  for_information:
    pattern: ' bilgi(?:lerini|lerinizi|lerinize|nize|sine| edinilmesini) (?:\w+ )?(?:rica|sunul|sunar|arz)'
    votes: {bilgilendirme: 1.5, cevap_yazisi: 1, ust_yazi: 0.5}
    evidence: İşlem istemeden, bilgi vererek bitiyor.
  will_happen:
    pattern: '(?:acak|ecek)tir '
    at_least: 3
    votes: {genelge: 1, bilgilendirme: 1}
    evidence: Bundan sonra ne olacağını sıralıyor.
  circular_title:
    pattern: '(?<! sayili)(?<! tarihli)(?<! ilgi)(?<! anilan)(?<! konulu)(?<! ekli)(?<! konusu)(?<! bu) (?:genelge (?!(?:ile|uyarinca|geregi\w*|kapsaminda|dogrultusunda|hukum\w*|cercevesinde|hakkinda|ornegi|ekte|var|hk|ve|\.) )|genelgesi (?:0|konu :|no|\() )'
    where: head
    votes: {genelge: 4}
    evidence: “Genelge” başlığını taşıyor.
  numbered_circular:
    pattern: ' 0(?<!tarihli ve 0)(?<!tarihli 0)(?<!ilgi : 0)(?<!in 0)(?<!un 0) sayili genelge (?!(?:ile|uyarinca|geregi\w*|kapsaminda|dogrultusunda|hukum\w*|cercevesinde|hakkinda|ornegi|ekte|hk|ve|\.) )'
    where: head
    votes: {genelge: 3.5}
    evidence: Numaralı bir genelge başlığı taşıyor.
  this_circular:
    pattern: ' (?:bu|isbu) (?:genelge|talimat)|genelge(?:miz|si)? yururlukten kaldiril'
    votes: {genelge: 2}
    evidence: Kendisinden genelge veya talimat diye söz ediyor.
  record_title:
    pattern: '^ (?:[\w.]+ ){0,22}?(?<!sayili )(?<!tarihli )(?:tutanak|tutanagi|tutanaktir|zapti|zabit|toplanti(?:si)? not(?:lari|u)) (?!(?:ile|ekte|tut(?:ul|mus|t)\w*|duzenle\w+|hakkinda|ornegi) )'
    where: head
    votes: {tutanak: 3.5}
    evidence: “Tutanak” başlığını taşıyor.
  this_record:
    pattern: ' (?:(?:isbu|bu) (?:\w+ )?(?:tutanak|zabit)|imza altina alin|tutanaga (?:baglan|gecir)(?!\w*m[ae]si|\w*c[ae]k)|tanzim ve imza|(?:birlikte|tarafimizca|tarafimizdan|mustereken) (?:\w+ ){0,4}imzalan)'
    votes: {tutanak: 3}
    evidence: Hazır bulunanlarca imza altına alındığı yazıyor.
  record_fields:
    pattern: ' (?:katilimcilar|katilanlar|hazir bulunanlar|gundem|kararlar|teslim eden|teslim alan|imzalar|toplanti yeri|saat :|yer :|uye)(?= )'
    at_least: 2
    votes: {tutanak: 1.5}
    evidence: Yer, saat, katılımcı veya karar bölümleri var.
  report_title:
    pattern: '^ (?:[\w.()]+ ){0,24}?(?<!sayili )(?<!tarihli )(?:rapor|raporu) (?!(?:ile|ekte|aldi\w*|var|hakkinda|ornegi|icin|ve) )'
    where: head
    votes: {rapor: 3}
    evidence: “Rapor” başlığını taşıyor.
  report_sections:
    pattern: ' (?:bulgular|tespitler|hazirlayan|hazirlayanlar|yonetici ozeti|ozet|oneriler|sonuc ve \w+|sonuc :|yontem|kapsam|amac|degerlendirme :|bu rapor\w*|isbu rapor|rapor (?:no|tarihi))(?= )'
    at_least: 2
    votes: {rapor: 2.5}
    evidence: Amaç, bulgu ve sonuç gibi rapor bölümleri var.
  concludes:
    pattern: ' (?:(?:kanaat|sonuc|gorus)[iu]n[ae] (?:varil|ulasil)|(?:kanaat|gorus)[iu]ndeyi[mz]|onerilir |onerilmektedir|oneriyoruz|tavsiye edil(?:ir|mekte)|(?:yerinde|faydali|yararli) olacaktir)'
    votes: {rapor: 1.5}
    evidence: Bir incelemeyi kanaat veya öneriyle bitiriyor.
  asks_for_approval:
    pattern: ' (?:olur|onay|tensip|tasvip|musaade)(?:lar|ler)?[iu]n[iu]z[ae] '
    votes: {onayli_belge: 2}
    evidence: Makamın oluruna sunuluyor.
  approval_block:
    pattern: '(?:(?:ederim|ederiz|olunur|sunulur|sunarim) (?:(?!ek(?:ler)? : )\S+ ){0,40}?(?:olur|uygundur|onay|onaylandi|onaylanmistir|muvafiktir) (?!(?:m[iu]\w*|ve|ile|icin|verilm\w+|ornegi|belgesi|yazisi|\(|\. \w{4,} \w+ \w+ \w+ \w+ \w+) )| uygun gorusle | onaylayan )'
    votes: {onayli_belge: 3.5, ust_yazi: -1}
    evidence: “Olur” veya onay bölümü var.
  approval_title:
    pattern: '^ (?:[\w.]+ ){0,22}?(?:onay belgesi|makam (?:oluru|onayi)|gorev(?:lendirme)? onayi|harcama talimati|\w+ oluru|onay formu) '
    where: head
    votes: {onayli_belge: 2.5}
    evidence: Başlığı bir onay belgesi olduğunu söylüyor.
  certified:
    pattern: ' (?:asli gibidir|aslinin aynidir|aslina uygundur|tasdik (?:olunur|ederim|edilir)|onaylanir|onaylarim|onayliyorum)(?! (?:onayli|ornek|orneg\w+|kase\w*|yazili|ibare\w*|yapil\w+|suret\w*|serh\w*))'
    votes: {onayli_belge: 3.5}
    evidence: Aslına uygunluk veya tasdik şerhi taşıyor.
  commerce:
    pattern: ' (?:fatura no|kdv|ara toplam|odenecek tutar|irsaliye|dekont|kampanya\w*|indirim\w*|firsat\w*|abonelikten|tiklayin\w*|siparis\w*|ucretsiz)(?= )'
    at_least: 2
    votes: {diger: 2.5}
    evidence: Fatura veya reklam dili taşıyor.
  machine_mail:
    pattern: ' (?:otomatik (?:yanit|cevap)|ofis(?:im)? disinda(?:yim)?|ofiste (?:degilim|olmayacagim)|e postalar\w+ erisimim|out of (?:the )?office|teslim edilemedi|okundu bilgisi|undeliver\w+) '
    votes: {diger: 4}
    evidence: Bir posta sisteminin kendiliğinden gönderdiği ileti.
  invitation:
    pattern: ' (?:davetiye\w*|lcv|onur duyar\w*|mutluluk duyar\w*|davetlisiniz|ozgecmis|kutlar(?:im|iz)?) '
    votes: {diger: 2}
    evidence: Davetiye, kutlama veya özgeçmiş gibi işlem gerektirmeyen bir metin.
