# What a document asks, and so which limits of time_limits.yaml apply. agents/rules/ has the keys.
#
# A term is a list of patterns (regular expressions) over lower-case text without Turkish letters or punctuation.
# A pattern starts at the start of a word. `*` is the rest of a word, ` ~ ` is up to five words, and a final space
# ends the word. A question mark is the word `_question`.

# Types that record something and ask nothing of the office.
records: [tutanak, rapor, onayli_belge]

# The terms that the trained reader of applicants' wishes weighs (clauses/README.md). Any term may stand in a cue.
weighed: [information_act, earlier_application, copy, record, hand_over, wanted, enclosed, issued_anew, question, tell,
  held_fact, figures, own_case, exasperation, outcome, other_wish, no_wish, data_act, data_form, consent_note, own_data,
  data_right, processing, exposure, personal_data, correct, objects, undo, act, fine, punish, asks_how, discipline,
  tender, tender_step, bidder, tender_grievance, after_contract, harm, make_good, pay_item, plan, permit, occupancy,
  unlawful_building, judgment, carry_out, awarded]

terms:
  # Who writes
  first_person_ask: ['(?:talep|sikayet|itiraz) ed(?:iyor|er)(?:um|uz|im|iz)', '(?:rica|arz) ediyor', 'tarafima ', 'isti?yo(?:r?um|ruz|m)', 'sikayetciyi', 'lutfen', 'm[iu]s[iu]n[iu]z ', 'magdur']
  forwarded: ['(?:ilgi|ilgide kayitli|ekli|ekteki|soz konusu|anilan|verilen|gonderilen) (?:dilekce|basvuru|muracaat|sikayet)(?!\w*[nm][iu]z)', '(?:basvuru|dilekce) sahibin(?:e|in) ', basvurana, basvurucuya, '(?:cimer|bimer|iletisim merkez)', 'bilgi edinme ~ (?:basvuru|muracaat|taleb)', '(?:havale edilen|verilen|gelen|sunulan) (?:ekli |ekteki )?(?:dilekce|basvuru)', '(?:sehven|yanlislikla) ~ (?:dilekce|basvuru)', '(?:vatandas*|adli|isimli|tarafindan|ait) ~ (?:dilekce|basvuru|sikayet)(?:si|nin|sinin|sunun|su|inin|i)? ']
  to_answer: ['(?:sahibine|basvurana|basvurucuya|vatandasa) ~ bildirilmes', '(?:sahibinin|basvuranin|vatandasin) ~ bilgilendirilmes', '(?:gorev|yetki|sorumluluk) (?:ve \w+ )?(?:alan|saha)* (?:kaldig|girdig)', '(?:basvuru|dilekce) sahibinin ~ ~ (?:bilgi|cevap) veril', '(?:basvuru sahibine|basvurana|basvurucuya|dilekce sahibine|ilgilisine|ilgiliye|vatandasa|adi gecene|sistem* uzerinden|cimer uzerinden) ~ (?:cevap|bilgi veril|yanit)*(?:mas|mes| veril(?:mes|erek)|arak|erek)', '(?:cevaplan|cevaplandiril|yanitlan)mas(?!ina esas|i icin|inda kullan)', 'dogrudan ~ (?:cevap|bilgi|yanit)', '(?:gorev|yetki) alan*(?:niza|nizda| girme| disinda)', 'yetkili (?:makam|merci|idare)* ~ (?:gonderil|iletil|havale)', 'ilgisi (?:nedeniyle|geregi|sebebiyle|dolayisiyla)', 'geregi icin ~ (?:gonderil|iletil|havale|yonlendiril|sevk)', '(?:kurumunuza|biriminize|idarenize) (?:havale|sevk|yonlendiril)']
  answered: ['(?:cevap|bilgi) verilmistir', '(?:cevaplandiril|yanitlan)mistir', '(?:basvuru|dilekce)n[iu]z']
  cimer: [cimer, 'cumhurbaskanligi iletisim merkez']
  advertisement: [kampanya, 'otomatik (?:yanit|cevap)', 'ofis* disinda', firsat, 'indirim* ~ (?:basladi|kacirma)', 'yuzde \d+ indirim', '(?:listeden|abonelikten) (?:cik|ayril)', 'erken kayit']
  formal_notice: [ihtarname, 'ihtar ed', ihtaren]
  administrative_court: ['(?:idare|vergi) mahkemesi(?: |nden)', 'danistay ', 'idari dava dairesi ']
  civil_court: ['(?:hukuk|is|ticaret|tuketici|aile|kadastro|adliye) mahkemesi(?: |nden)']
  criminal_authority: ['(?:bas)?savciligi(?: |ndan)', 'ceza (?:mahkemesi|hakimligi)(?: |nden)']
  enforcement_office: ['icra (?:dairesi|mudurlugu)(?: |nden)']
  ombudsman: ['kamu (?:bas)?denetciligi(?: kurumu)? (?!kurumuna)', ombudsmanlik]
  data_board: ['kisisel verileri koruma kuru[ml]u ']
  review_board: ['bilgi edinme (?:ve )?degerlendirme kurulu ']
  petition_committee: ['dilekce komisyonu ']

  # Courts and boards
  defence: ['savunma(?:niz|nin|miz|larin| dilekce| sure| veril| alin|ya davet| ve| ile)', 'cevap (?:dilekce|sure|veril|verme|verebil)', 'cevabiniz', 'dava(?:nin|ya ait)? dilekce* ~ (?:teblig|ekte|gonderil)']
  lawsuit: ['dava dilekcesi', 'aleyhine ~ dava', 'dava acil', 'acilan ~ dava', 'davali ']
  urgent_procedure: ['ivedi yargilama', '20/a']
  examination_procedure: ['20/b', '(?:merkezi|ortak) (?:ve ortak )?sinav']
  not_applied: ['uygulanmayac', 'tabi (?:olmad|degil)']
  ruling: ['(?:islem|karar|ceza|ruhsat|plan|ihale|tarhiyat|emr)* ~ iptaline(?! (?:iliskin|dair|yonelik))', 'yurut(?:ul)?me* durdurulmasina', 'davanin (?:kismen )?kabulune', 'tazminatin ~ odenmesine']
  not_ruled: ['yurut(?:ul)?me* durdurulmasi (?:istem|taleb)* ~ redd', 'iptaline karar verilmesi', 'durdurulmasina karar verilmesi', '(?:iptali|durdurulmasi) (?:istemi|talebi)yle acil', 'davanin reddine']
  stayed: ['yurut(?:ul)?me* durdurulmasina']
  judgment: ['(?:mahkeme|danistay|yargi|iptal|durdurma|durdurulmasi)* ~ (?:karar|ilam)']
  carry_out: ['uygulan(?:mas|arak|sin)', 'uygulayin', 'yerine getiril(?:mes|erek)', 'gereginin (?:ifas|yerine)', 'karar* (?:dogrultusunda|geregi*|uyarinca) ~ (?:islem tesis|iade|baslatil)']
  pay_out: ['(?:oden|yatiril|aktaril)m[ae]s']
  awarded: [hukmedilen, hukmolunan, 'ilam ', ilamin, 'kararin ']
  administrative_court_named: ['(?:idare|vergi) mahkeme', danistay]
  interim_order: ['ara karar']
  civil_matter: ['(?:hukuk|is|aile|ceza|ticaret|tuketici) mahkemesi', 'nafaka', 'velayet']
  attachment_notice: ['haciz ihbarname', '89/[12]']
  payment_order: ['odeme emri']
  enforcement_order: ['icra emri']
  tax_attachment: ['haciz bildiri']
  seizure_lifted: ['hac[iz]z?* ~ (?:kaldiril|fek)', fekki, 'kesinti* ~ (?:durdurul|son veril)']
  public_debt: ['6183', 'amme alacag']
  fined: ['idari para cezasi* (?:\w+ )?(?:uygulanmis|verilmis|kesilmis|uygulanmasina|verilmesine|tahakkuk)', 'para cezasi ile cezalandiril']
  you_may_object: ['itiraz', 'dava ac', 'basvur*abil']
  yours: ['(?:isyeri|kurumu|belediye|idare|baskanligi|mudurlugu|rektorlugu|universite|tarafi|adi)n[iu]z']
  wage_share: ['dortte bir', '1/4']
  wage: ['maas', 'ucret', 'aylig', 'dortte bir']
  seizure: ['hac[iz]z?', alikonul, 'kesil(?:erek|mesi)', kesinti]
  recommendation: ['tavsiye (?:karar|edil)', 'tavsiyede bulun']
  board_order: ['talimatlandiril', 'karar* ~ yerine getiril', 'aykirili* ~ gideril']
  investigation_leave: ['(?:sorusturma|yargilanma|kovusturma)* iz[in][in]? ~ (?:verilip|veril(?:mes|meyec)|talep|isten|hakkinda karar)']
  plan: ['(?:imar|nazim|cevre duzeni) plan', 'plan (?:degisikl|tadilat|revizyon)', 'aski(?:daki|da|ya cik*) ~ (?:plan|pafta)', 'olcekli ~ plan']
  opinion: ['gorus(?:unuz|leriniz|un |unun|lerin| bildir| veril| ve | talep| taleb| isten)', 'mutalaa', 'degerlendirme(?:niz|leriniz)']

  # What an office asks of another
  send: ['(?:gonderil|iletil|sunul|ulastiril|bildiril|teslim edil|ibraz edil|intikal ettiril|paylasil|(?<!kiraya )(?<!izin )(?<!yetki )veril|tevdi edil)(?:mesi|masi|meleri|malari)', '(?:gonder|ilet|bildir|paylas|ulastir|yolla|sun)(?:mesini|melerini|meniz|maniz|iniz|ebilir mi|abilir mi|ir mi|irseniz|irsaniz)', 'istenilmesine', 'istenmesine', 'celbi', '(?:bilgi|belge|veri|kayit|liste|gorus|orne[gk]|dosya)* (?:ihtiyac (?:duyul|bulun)|talep (?:edilmektedir|ediyoruz|olunur)|istenmektedir)', 'gorus(?:unuzu|lerinizi) (?:arz|rica|bekl)']
  notify: ['bildiril(?:mesi|meleri)', 'bildir(?:meniz|iniz)']
  dispatch: ['(?:gonderil|iletil)(?:mesi|meleri)']
  not_paper: ['(?:personel|arac|ekip|temsilci|malzeme|gorevli|eleman|makine|numune|odene[gk])* ~ gonderil']
  to_the_writer: ['\w{3,24}m[iu]z[ae] ']
  demand: ['rica', 'arz ', 'gerekmekte']
  reported: ['(?:istenmis|istenilmis|talep edilmis)(?:ti|tir| olup)? (?!.{0,200}(?:rica|arz) eder)', '(?:gonderil|bildiril|veril)mesi (?:halinde|durumunda|uzerine|nedeniyle|uygun)', 'personel* duyurul', '(?:talep|istem|istenil\w+|gerek\w+) halinde', 'karar verilmistir', '\w{2,20}m[ae]si (?:istenen|istenilen|talep edilen) ']
  official_document: ['belge', 'evrak', 'dosya', 'orne(?:g|k(?:ler| ))', 'suret(?!iyle)', 'fotokopi', 'kopya', 'nusha', 'tutana[gk]', 'kayitlari', 'bordro', 'dokum', 'goruntu', 'asillari', fatura, makbuz, dekont, 'sozlesme(?:nin|lerin) ', 'karar(?:in|inin|larin) ']
  to_prepare: ['hazirlan(?:arak|mas|acak)', 'doldurul', 'islenerek']
  official_information: ['bilgi(?:ler|si|nin| veril| notu| ve belge| talep| taleb)', '\w{2,20} \w{2,20}m[ae]dig', 'sayi(?:si|lari)', 'liste', 'isim', 'veriler', 'durumun', 'rapor', 'tablo', 'form(?:un|larin) ', 'cetvel', 'istatisti', 'tutar', 'oneri', 'teklif', 'temsilci', 'ihtiyac(?:lar|in)']
  outcome: ['geregi* yapil* ~ (?:bilgi|bildir)', '(?:sonuc(?!lar)|netice)* ~ (?:bilgi|bildir|haber|tarafi)', 'sonuc hakkinda', '(?:yapilan|yapilacak|yaptiginiz) (?:is ve )?islem* ~ (?:bilgi|bildir)', 'gelisme* ~ bilgi', 'akibet', 'konu* (?:hakkinda|ile ilgili|ilgili) (?:tarafima |bana )?(?:bilgi|donus)', 'geri donus', '(?:basvuru|dilekce|talebi|sikayeti)m* ~ (?:cevap|yanit)', 'uygun (?:olup|gun|gorul)']
  standing: ['halinde', 'durumunda', 'takdirde', 'bundan (?:sonra|boyle)', 'her (?:ay|yil|hafta|gun)', 'duzenli olarak']
  reminder: ['tekit', 'tekid']

  # What an applicant asks
  asks: ['talep', 'talebi', 'ist(?:iyo|er|irham|enmekte|emekte)', 'rica', 'arz ', 'lutfen', 'm[iu](?:s[iu]n[iu]z|y[iu]m|d[iu]r)? ', '\w{2,20}(?:mesini|masini) ', '\w{2,20}(?:ilsin|insin|ulsun|ansin) ', '(?:sil|kaldir|duzelt|gonder|ver|yolla|bildir|ode|karsila)y?in(?:iz)? ', 'lazim', 'sevinirim']
  information_act: ['4982', 'bilgi edinme']
  earlier_application: ['(?:reddedil|cevap veril|yanit veril|cevaplan|yanitlan)(?:di|medi|madi|mis|memis|mamis)', 'daha once']
  copy: ['(?:orne[gk]|suret|fotokopi|kopya|nusha|dokum|cikti)(?:i|si|u|leri|lari|ler|lar|sini|ini|unu|lerini|larini|inin|sinin|unun|lerinin|larinin)? ', 'bir takim ']
  record: ['(?:karar|tutana[gk]|rapor|sozlesme|sartname|kayit|kayd|belge|bilgi(?!lerin[iu]z)|veri(?!l[^e])|istatisti[gk]|liste|yazisma|dosya|proje|sonuclar|cizelge|evrak|harcama|fatura|protokol|metn|form|puan|tablo|rakam|harita|olcum|analiz|yonerge|bilanco|butce|gundem|zabit|zapt|defter|goruntu)*(?:ini|unu|inin|unun|ine|ina|leri|lari|lerin|larin|yi|nin|i|u) ']
  hand_over: ['(?:veril|gonderil|iletil|paylasil|sunul|yollan|saglan|acil)(?:mesi|masi|sin)', '(?:gonder|yolla|ilet|paylas|ver|at)(?:ir|ar|er|ebilir|abilir) mi', '(?:gonder|yolla|ilet|paylas|ver)y?(?:in |iniz|meniz|maniz|irseniz|irsaniz|rsaniz)', 'al(?:mak|abilir)', '(?:gormek|incelemek|okumak) ~ ~ ist', 'incelememe', 'erisim* ~ (?:talep|ist|saglan)', 'erismek', 'ulasmak ist', 'ihtiyac(?:im|imiz) (?:var|bulun|ol)', 'ihtiyac duy', '(?:paylas|gonder|ilet|yollay|ver)[ae]bilirseniz', 'temin ed(?:il|ebil)', '(?:at|yolla|gonder|ilet|paylas)[aei]?rs[ae]n[iu]z']
  wanted: ['(?:yazi|belge|karar)[dt][ae]n bir (?:tane|nusha|adet) daha', '(?:orne[gk]|suret|fotokopi|kopya|nusha|dokum|liste|istatisti[gk]|tutana[gk]|rapor|veriler|kayit|metn|karar|sartname|degerler|oranlar|rakamlar|bilgi(?!lerin[iu]z))*(?:ini|unu|i|u) ~ (?:talep ed|isti?yo|isten(?:il)?m|istemekte|istedig|rica ed|lazim)', '(?:orne[gk]|suret|fotokopi|kopya)* (?:taleb|talep|lazim)']
  enclosed: ['sayin noter', 'teblig serh', 'ekte', 'ekli', 'ekinde', 'ilisik', 'ekledi', 'ekliyor', 'ek ', 'ekler ', 'sunulmus', 'sunuyorum', 'teslim etti']
  issued_anew: ['(?:calisma|gorev|hizmet|ogrenci|mezuniyet|ikamet*|yerlesim yeri|fakirlik|is deneyim|is bitirme|katilim|yetki|izin|rayic*|numarataj|imar durum*|faaliyet|yeterlik|basari) (?:belge|yazi)', 'borcu yoktur', 'ruhsat* (?:veril|duzenlen)', 'duzenlen(?:mesi|erek|ip)', 'kart* (?:veril|yenilen)']
  question: ['kac(?:i|ar|inin)? ', 'ne kadar', 'hangi', 'kim(?:e|in|ler*|den)? ', 'nedir', 'neler', 'sayi(?:si|lari)', 'tutar(?:i|lari)', 'maliyet', 'bedel', 'miktar', 'toplam', 'dagilim', 'oran(?:i|lari)', '\w{2,20}[iu]p \w{2,20}m[ae](?:dig|yac|yec)']
  tell: ['ogren(?:mek|ebilir)', 'bilmek ist', 'bildiril(?:mesi|sin)', 'bildirir mi', 'aciklan(?:masi|sin)', 'aciklar mi', 'bilgi(?!(?:leri)?nize)(?:si*|leri*)? ~ (?:veril(?:mesi|sin)|verir mi|verebilir|almak|alabilir|talep|isti?yo|rica|paylas)', 'soyler mi', 'sorul(?:makta|mus|dug)', 'sormakta', 'merak edi', 'paylas(?:ilmasi|ir mi|abilir)', 'sorularim*', 'sorular* ~ (?:cevap|yanit)', 'bildir(?:meniz|in |iniz|irseniz)', 'bilgilendiril(?:mek|me[mn])', 'bilgi (?:verir|verebilir)seniz', '(?:yanitlan|cevaplan|cevaplandiril)masini', 'nereden ~ (?:gor|ulas|ogren|bul)*bilir']
  held_fact: ['kac (?:adet|tane|kisi|personel|lira|tl|para|arac|isci|ogrenci|basvuru|ceza)', 'ne kadar (?:para|butce|odenek|harca|ode|gelir)', 'hangi firma', 'kaca mal']
  figures: ['kac(?:i|ar|inin)? ', 'ne kadar', 'sayi(?:si|lari)', 'maliyet', 'dagilim', 'istatisti', 'yillara gore', 'toplam (?:tutar|bedel|harcama|gider)', 'ade[dt](?:i|ini|inin|leri*) ']
  question_mark: ['_question ']
  own_case: ['hangi (?:gerekce|asama|hakla|akla|durumda)', 'neden ', 'nicin', 'ne zaman', '\w{2,20}[ae]m[ae]yec', '\w{2,20}[ae]m[ae]yac', 'ne yap(?:mam|mali|abil|il)', 'nasil ', 'gerek(?:iyor|tig)', '(?:basvuru|dilekce|talebi|sikayeti)m(?:in|un|iz)', 'kim (?:sorumlu|\w{2,20}[ae]c[ae]k|ilgilen)', 'kayda (?:gir|alin)', 'havale edil']
  exasperation: ['daha (?:ne kadar|kac)', 'ne kadar \w{2,20} oldugu', 'her ne kadar', 'kac (?:kere|kez|defa|gundur|aydir|haftadir)', 'ne kadar (?:daha|surec|bekle)']
  other_wish:
    - sikayet
    - magdur
    - iadesi
    - '(?:ekip|ekibi|arac|araci|gorevli) (?:gonder|yolla)'
    - '(?:bozuk|kirik|arizali|rahatsiz)'
    - '\w{2,20}m[iu]yor(?:lar)? '
    # Any verb that asks for a deed, which telling and handing over are not.
    - '(?<!gereginin )(?!bildir|ver|gonder|ilet|paylas|acikla|cevap|yanit|bilgilendir|sun|sagla|yolla|belirt|ulastir|incele|cikar|temin|edil|hazirla|kullanil)\w{1,20}(?:[ln]m[ae]s[iu](?:n[iu]| hususunda| ve| icin)|[ln]s[iu]n|m[ae]n[iu]z[iu]) '
    - '(?!temin|teslim|tebli|talep)\w{2,20} edil(?:mesini|sin) '
  # A clause that asks for nothing of its own.
  no_wish: ['(?<![^\n])(?<!\S )(?:talep ed\w+ )?aksi (?:hal|takdir)', '(?:yasal|hukuki) (?:yol|hak)* ~ (?:basvur|sakli|kullan)', '(?:sonuc|netice|gelisme)(?:un|unun|undan|tan|ten|lerden|nin|sinin|sinden)? ~ (?:bildir|bilgi veril|bilgilendiril|teblig)', '(?:basvurana|basvuru sahibine|ilgiliye|ilgilisine|vatandasa|dilekce sahibine) ~ (?:cevap|bilgi|yanit) veril', 'sayin noter', 'teblig serh', 'dava acilacag', 'kolay gelsin', 'tesekkur', '(?:konuda|hususta) (?:basvuruda|talepte) bulun']
  gratitude: [tesekkur, 'tebrik', 'kutlar', 'memnuniyet(?:imi|imizi) ', 'sukran', 'minnet', 'allah razi']
  disclaims: ['(?:talebi|istegi|beklenti)m(?:iz)? (?:de )?(?:yok|bulunma|olma)', '(?:cevap|yanit|islem)* ~ (?:gerek (?:yok|bulunma|kalma)|beklemi)', '(?:basvuru|taleb|dilekce|sikayet)*[dt][ae]n vazgec', '(?:basvuru|taleb|dilekce|sikayet)* geri cek']
  data_act: ['kvkk', '6698', 'ilgili kisi basvuru', 'veri sahibi', 'veri sorumlusu']
  data_form: ['(?:veri sahibi|ilgili kisi|kvkk) basvuru']
  consent_note: ['(?:islenmesine|islenmesini|kullanilmasina|paylasilmasina|aktarilmasina) ~ (?:riza|onay|izin|kabul|muvafakat)* (?:ver(?:iyor|ir|dig)|ed|goster)', 'aydinlatma metnini', 'gizli tutul', 'sakli tutul']
  own_data: ['(?:kisisel|sahsi|ozel|kimlik|iletisim|saglik|biyometrik|adres) (?:veri|bilgi)(?:lerim|m)', 'verilerim', 'bilgilerim', '(?:hakkimda*|benimle ilgili|bana ait|sahsima ait|tarafima ait|adima kayitli|sahsimla ilgili|muvekkil*) ~ (?:veri(?:ler|yi|nin| )|kisisel)', '(?:hakkimda*|benimle ilgili) ~ (?:bilgi|kayit)', '(?:telefon|cep|kimlik|tc) numaram', 'numaram(?:i|in|a) ', 'e ?posta adresim', 'mail adresim', 'fotografim', 'fotograflarim', 'resmim', 'goruntu(?:m|lerim)', 'parmak izi*m', 'parmak izi (?:kayd|kayit|veri)*m', 'ses kayd*m', 'adim(?:i|in)? (?:ve )?soyadim', 'ismim(?:i|in) ', 'adim(?:i|in) ', '(?:oglumun|kizimin|cocugumun) ~ (?:fotograf|resm|veri(?:ler|si)|video|goruntu)', 'videom', '(?:bana|sahsima|tarafima|bize) ait ~ (?:bilgi|goruntu|kayit|fotograf)', '(?:sizdeki|sisteminizdeki|butun|tum) ~ kayitlarim', '(?:kayd|kayitlar)im(?:in|i) (?:yok edil|imha|anonim)', 'ozgecmisim']
  data_right: ['sil(?:in|er mi|meniz|ebil)', 'yok edil', 'imha', 'anonim', 'islen(?:ip|mesi|dig|en|iyor|mis)', 'isliyor', 'isledig', 'aktaril', 'kim(?:ler)?(?:le|e|inle) ', 'ucuncu (?:kisi|sahis)', 'hangi amac', 'ne amac', 'nereden', 'kaldir(?:il|in|man|ir mi|abil)', 'cikar(?:il|in|man|ir mi|abil|t)', 'tut(?:ul|uyor|tug)', 'sakl(?:an|iyor|adig)', 'rizam', 'izinsiz', 'iznim olma', 'karartil', 'sizde ', '(?:verdig|sattig|paylastig|aktardig)iniz', 'paylasmis']
  processing: ['(?:hangi|ne) amacla ~ (?:islen|kullan|tutul|saklan|toplan)', 'islenip islenmedi', '(?:ucuncu (?:kisi|sahis)|kimler|baskalari)* ~ (?:aktar|paylas|veril)', 'kimlerin ~ (?:eris|gor|sorgula|bak)']
  mine: ['\w{2,20}l[ae]r[iu]m(?:[iu]n?|[ae])? ', '(?:kayd|dosya|adres|rapor|numara|bilgi)[iu]?m', 'hakkimda']
  exposure: ['yayi[nm]la(?:dig|nm|m|nd|nan)', 'ifsa', 'izin verme', 'izin alma[dk]', 'izinsiz', 'iznim olma', 'rizam', 'onay verme', 'herkes* ~ gor', 'acik acik', 'reklam (?:mesaj|sms)', '(?:mesaj|sms|mail)* (?:atiyor|gonderiyor|geliyor)']
  personal_data: ['kisisel veri']
  correct: ['duzeltil', 'duzeltin', 'guncellen', 'ogrenmek', 'kopya', 'orne[gk]', 'bildiril']
  objects: ['itiraz(?:im(?! yok| olma)| ed| et(?!me)| dilekce|in kabul|i (?!yok|olma)| hakkinda| hk|en)', 'karsi cikiyor', 'itirazda bulun', 'itirazlarim', 'konu ~ \w{2,20}[ae] itiraz ', 'karsiyi[mz]', 'kabul etmiyor']
  undo: ['iptal(?:i|ini|ine| edil(?:mesi|sin|erek)| edin) ', 'kaldiril(?:masi|sin|arak)', 'geri alin(?:masi|sin)', 'yeniden (?:degerlendiril|incelen|gozden)', 'silin(?:mesi|sin)', 'geri cekil', 'kabul etmiyorum', 'vazgecil']
  act: ['(?:islem|karar|ceza|atama|gorevlendirme|tahakkuk|tarhiyat|zapt|muhur|nakl|nakil|redd|ret|puan|not)(?:i|u|in|un|si|nin|sinin|inin|unun|ini|min|imin|nizin|inizin|yi|sini|mi|imi|niz|iniz)? ', 'odeme emri']
  fine: ['(?:para|trafik|park) cezas', 'idari yaptirim', '(?:lira|tl) ceza', 'zabita* ~ ~ ceza', 'ceza* (?:kesil(?:di|mis|en)|kes(?:ti|mis))']
  punish: ['ceza* (?:kesil|veril|yazil|uygulan)(?:m[ae]s|s[iu]n)']
  asks_how: ['nereye', 'hangi (?:sure|merci|makam)', 'nasil ', 'itiraz hakk* ~ sakli']
  discipline: ['disiplin (?:ceza|kurul|amir)', '(?:uyarma|uyari|kinama|ayliktan kesme|maas kesme|maastan kesme) ceza', 'kademe ilerleme* durdur', 'kinama', 'ayliktan kesme', '657 sayili ~ 135']
  student: ['ogrenci(?:siyim|yim|nizim| disiplin| no| numara)', '(?<!gorevden )uzaklastirma', 'sinif ogrenci']
  student_penalty: ['disiplin', '(?:uzaklastirma|kinama|uyarma|cikarma) ceza']
  university: [universite, rektorlu, fakulte, dekanli, yuksekokul, '2547']
  civil_service: ['657']
  academic: ['53/[a-f]', 'ogretim (?:uye|gorevli|eleman)', 'arastirma gorevli', 'docent', 'profesor']
  tender: ['ihale', 'ikn ']
  tender_step: ['ihale* ~ ~ (?:durdurul|iptal|ertelen|yenilen|yeniden ilan)', 'ihale* ~ ~ (?:itiraz|sikayet) ed', '(?:ilan sure|ihale ilan|ihale karar|ihale sonuc)']
  not_procurement: ['2886', 'kira(?:lama|ya verme)? ihale', 'satis ihale']
  bidder: ['teklif', 'istekli', 'sartname(?!ye uygun)', 'dokuman', 'degerlendirme disi', 'ihale disi', 'asiri dusuk', 'kesinlesen ihale', 'yeterlik', 'ihaleye (?:katil|gir)', 'elendi']
  tender_grievance: ['sikayet', 'itiraz', 'duzeltici islem', 'ihalenin ~ iptal', 'teklif* gecersiz', 'zeyilname', 'yeniden degerlendir', 'rekabeti (?:engel|daralt|kisit)', 'degerlendirmeye alin', 'sartname* ~ (?:duzeltil|degistiril)', 'karar* iptal', 'hukuka aykiri', 'mevzuata aykiri']
  after_contract: ['hakedis', 'kesin teminat', 'gecikme cezasi', 'sure uzatimi']
  harm: ['zarar', 'hasar', 'masraf', 'tedavi gider', 'tamir (?:ucret|bedel|parasi)', 'onarim (?:ucret|bedel)', 'tazminat', 'kazanc kayb', 'kaporta', 'tamir(?:i|e|ci*|at*)? icin', 'onarim* icin']
  make_good: ['tazmin(?:i|ini|ine| edil)', 'karsila(?:nmasi|nsin|yin|maniz|r mi)', 'oden(?:mesi|sin)', 'ode(?:yin|meniz|r mi)', 'tazminat* (?:taleb|talep|ist)', 'zarar*(?:im|imiz)* gideril', 'kim (?:karsilayacak|odeyecek)', '(?:zarar|masraf|hasar|gider|karsilig|bedel)*(?:ini|imi|imizi|unu) ~ ~ (?:isti?yo|talep ed)', 'geri isti?yo']
  pay_item: ['(?:kidem|ihbar|ozel hizmet|makam|gorev|dil|arazi|is sonu|temsil) tazminat', 'harcirah', 'yolluk', 'yollug']
  permit: ['(?:yapi|insaat|tadilat)(?: icin)? (?:ruhsat|izn|izin)']
  occupancy: ['yapi kullanma', 'iskan(?:i[mn]*)? ', 'oturma (?:ruhsat|izn|belge)']
  issue: ['veril(?:mesi|sin)', 'duzenlen(?:mesi|sin)', 'almak ist', 'basvuru(?:yor|su|da bulun)', 'taleb', 'talep ed', 'isti?yo', 'cikar']
  completed_file: ['(?:eksik|noksan)* ~ (?:tamamla|gider)', '(?:duzeltilmis|duzeltilen) (?:dosya|proje)']
  unlawful_building: ['ruhsatsiz', 'kacak', 'ruhsat* (?:aykiri|iptal|olup|var mi)', 'harc* ~ iade']

# The trained reader tags each clause. An applicant's tags are regimes, which so need no cue. An office's or a court's
# are `defence`, `expert`, `documents`, `information`, `act` and `attend`, and cues say which regime they mean.
# Cues are tried in order; every regime that holds is kept, unless an earlier one `beats` it. A `fallback` is tried only
# when nothing is sure. A cue holds when a clause has a tag of `asks`, one sentence has all its `sentence` terms and no
# `unless` term, the document has its `anywhere` terms and no `nowhere` term, the letterhead has its `issuer`, and its
# type is not in `except_types`. An `unsure` cue sends the case to review.
# No regime holds in a document that has one of its `never_with` terms. One that `yields_to_stated` gives way to the
# paper's own limit. Where `remedy_binds`, the time that the paper gives for a remedy is ours too. Under a `general` one
# the governing article is searched for a period of its own (law_periods.yaml).
regimes:
  mahkeme_karari:
    name: Mahkeme kararının uygulanması
    origins: [official, applicant]
    limits: [judgment]
    cues:
      - {sentence: [carry_out, judgment], unless: [interim_order, not_ruled], nowhere: [civil_matter], except_types: &tell [genelge, bilgilendirme, cevap_yazisi]}
      - {asks: [act], sentence: [awarded, pay_out], anywhere: [administrative_court_named], except_types: *tell}
    beats: [itiraz, tazminat]
    warning: Süre, kararın idareye ilk tebliğ edildiği gün başlar; karar daha önce tebliğ edildiyse o günü girin.
  # The next five are chosen by a court's ruling or order, and have no cues.
  durdurmaya_itiraz:
    name: Yürütmenin durdurulması kararına itiraz
    origins: [official]
    limits: [stay_objection]
    cues: []
  adli_karar:
    name: Adli yargı kararına karşı kanun yolu
    origins: [official]
    limits: [civil_appeal]
    yields_to_stated: true
    cues: []
  lehe_karar:
    name: Kurum lehine karar
    origins: [official]
    cues: []
  muzekkere:
    name: Yargı merciinin bilgi ve belge istemi
    origins: [official]
    limits: [official_documents]
    fallback: true
    yields_to_stated: true
    cues: []
  durusma:
    name: Duruşma veya keşif günü
    origins: [official]
    cues: []
  sinav_davasi_savunmasi:
    name: Merkezî sınav davasında savunma
    origins: [official]
    limits: [examination_defence]
    yields_to_stated: true
    cues:
      - {asks: [defence], issuer: administrative_court, sentence: [examination_procedure], unless: [not_applied]}
    beats: [ivedi_savunma, savunma]
  ivedi_savunma:
    name: İvedi yargılama usulünde savunma
    origins: [official]
    limits: [urgent_defence]
    yields_to_stated: true
    cues:
      - {asks: [defence], issuer: administrative_court, sentence: [urgent_procedure], unless: [not_applied]}
      - {asks: [documents], issuer: administrative_court, sentence: [urgent_procedure, defence], unless: [not_applied]}
    beats: [savunma]
  bilirkisi_raporu:
    name: Bilirkişi raporuna itiraz
    origins: [official]
    limits: [expert_report]
    yields_to_stated: true
    cues:
      - {asks: [expert]}
  hukuk_davasi_cevabi:
    name: Hukuk davasında cevap
    origins: [official]
    limits: [civil_defence]
    yields_to_stated: true
    cues:
      - {asks: [defence], issuer: civil_court}
    beats: [savunma]
  savunma:
    name: İdari davada savunma
    origins: [official]
    limits: [defence]
    yields_to_stated: true
    cues:
      - {asks: [defence], issuer: administrative_court}
      - {asks: [defence], anywhere: [lawsuit, administrative_court]}
    warning: Süre, dava dilekçesinin idareye ilk tebliğ edildiği gün başlar; daha önce tebliğ edildiyse o günü girin.
  haciz_ihbarnamesi:
    name: Haciz ihbarnamesi
    origins: [official]
    limits: [attachment_notice]
    yields_to_stated: true
    cues:
      - {issuer: enforcement_office, sentence: [attachment_notice], nowhere: [seizure_lifted]}
    beats: [maas_haczi]
  odeme_emri:
    name: Ödeme emri
    origins: [official]
    limits: [payment_order]
    yields_to_stated: true
    cues:
      - {asks: &any [act, information, documents], issuer: enforcement_office, sentence: [payment_order], nowhere: [seizure_lifted, wage_share]}
    beats: [maas_haczi]
  icra_emri:
    name: İcra emri
    origins: [official]
    limits: [enforcement_order]
    yields_to_stated: true
    cues:
      - {asks: *any, issuer: enforcement_office, sentence: [enforcement_order], nowhere: [seizure_lifted, wage_share]}
    beats: [maas_haczi]
  haciz_bildirisi:
    name: Kamu alacağı için haciz bildirisi
    origins: [official]
    limits: [tax_attachment]
    yields_to_stated: true
    cues:
      - {sentence: [tax_attachment], anywhere: [public_debt], nowhere: [seizure_lifted], except_types: *tell}
  kamu_odeme_emri:
    name: Kamu alacağı için ödeme emri
    origins: [official]
    limits: [public_payment_order]
    cues:
      - {sentence: [payment_order, you_may_object], anywhere: [public_debt], nowhere: [tax_attachment], except_types: *tell}
  idari_para_cezasi:
    name: Kuruma verilen idari para cezası
    origins: [official]
    limits: [fine]
    remedy_binds: true
    fallback: true
    yields_to_stated: true
    cues:
      - {sentence: [fined], anywhere: [you_may_object, yours], except_types: [genelge, bilgilendirme]}
  maas_haczi:
    name: Maaş haczi
    origins: [official]
    limits: [wage_attachment]
    cues:
      - {asks: *any, issuer: enforcement_office, sentence: [seizure, wage], nowhere: [seizure_lifted]}
  sorusturma_izni:
    name: Soruşturma izni istemi
    origins: [official]
    limits: [investigation_leave]
    cues:
      - {asks: *any, issuer: criminal_authority, sentence: [investigation_leave]}
    beats: [savcilik_talebi]
  savcilik_talebi:
    name: Savcılığın veya ceza mahkemesinin bilgi talebi
    origins: [official]
    limits: [criminal_inquiry]
    yields_to_stated: true
    cues:
      - {asks: &send [information, documents, defence], issuer: criminal_authority}
  kamu_denetciligi_tavsiyesi:
    name: Kamu Denetçiliği Kurumunun tavsiye kararı
    origins: [official]
    limits: [ombudsman_recommendation]
    cues:
      - {asks: *any, issuer: ombudsman, sentence: [recommendation]}
    beats: [kamu_denetciligi_talebi]
  kamu_denetciligi_talebi:
    name: Kamu Denetçiliği Kurumunun bilgi ve belge talebi
    origins: [official]
    limits: [ombudsman_request]
    cues:
      - {asks: *send, issuer: ombudsman}
  kvkk_kurul_karari:
    name: Kişisel Verileri Koruma Kurulunun kararı
    origins: [official]
    limits: [data_board_decision]
    cues:
      - {issuer: data_board, sentence: [board_order]}
    beats: [kvkk_kurul_talebi]
  kvkk_kurul_talebi:
    name: Kişisel Verileri Koruma Kurulunun bilgi ve belge talebi
    origins: [official]
    limits: [data_board_request]
    cues:
      - {asks: *send, issuer: data_board}
  bilgi_edinme_kurulu_talebi:
    name: Bilgi Edinme Değerlendirme Kurulunun talebi
    origins: [official]
    limits: [review_board]
    cues:
      - {asks: *send, issuer: review_board}
  dilekce_komisyonu:
    name: TBMM Dilekçe Komisyonunun gönderdiği dilekçe
    origins: [official]
    limits: [parliament_petition]
    cues:
      - {issuer: petition_committee}
  plan_gorusu:
    name: İmar planı hakkında görüş talebi
    origins: [official]
    limits: [plan_opinion]
    cues:
      - {sentence: [opinion, send], anywhere: [plan], except_types: *tell}
      - {asks: [information], anywhere: [opinion, plan]}
  belge_talebi:
    name: Kurumun belge talebi
    origins: [official]
    limits: [official_documents]
    fallback: true
    yields_to_stated: true
    cues:
      - {asks: [documents]}
  bilgi_gorus_talebi:
    name: Kurumun bilgi veya görüş talebi
    origins: [official]
    limits: [official_information]
    fallback: true
    yields_to_stated: true
    cues:
      - {asks: [information, defence]}

  ihale_sikayeti:
    name: İhale şikâyeti
    origins: [applicant]
    limits: [tender_complaint]
    cues:
      - {asks: [itiraz], anywhere: [tender, bidder], nowhere: [after_contract, not_procurement]}
      - {anywhere: [tender, bidder, tender_grievance], nowhere: [after_contract, information_act], unsure: true}
      - {anywhere: [tender, tender_step], nowhere: [after_contract, information_act, tell], unsure: true}
    beats: [itiraz, tazminat]
  ogrenci_disiplin_itirazi:
    name: Üniversite öğrencisinin disiplin cezasına itirazı
    origins: [applicant]
    limits: [student_objection]
    cues:
      - {asks: &objection [disiplin_itirazi, itiraz], anywhere: [student, student_penalty, university]}
    beats: [itiraz, disiplin_itirazi]
  ogretim_elemani_disiplin_itirazi:
    name: Öğretim elemanının disiplin cezasına itirazı
    origins: [applicant]
    limits: [academic_objection]
    cues:
      - {asks: *objection, anywhere: [discipline, academic, university], nowhere: [civil_service]}
    beats: [itiraz, disiplin_itirazi]
  disiplin_itirazi:
    name: Disiplin cezasına itiraz
    origins: [applicant]
    limits: [disciplinary_objection]
    cues:
      - {asks: [itiraz], anywhere: [discipline], nowhere: [student]}
    beats: [itiraz]
  imar_plani_itirazi:
    name: İmar planına itiraz
    origins: [applicant]
    limits: [plan_objection]
    cues:
      - {asks: [itiraz], anywhere: [plan]}
      - {anywhere: [plan], sentence: [objects], unless: [asks_how], unsure: true}
    beats: [itiraz]
  kisisel_veri:
    name: Kişisel veri başvurusu
    origins: [applicant]
    limits: [data_subject]
    cues:
      - {sentence: [own_data, data_right, asks], unless: [consent_note]}
      - {sentence: [personal_data, own_data, correct], unless: [consent_note]}
  bilgi_edinme:
    name: Bilgi edinme başvurusu
    origins: [applicant]
    limits: [information]
    cues:
      - {sentence: [information_act], unless: [earlier_application], nowhere: [other_wish, own_data], unsure: true}
  tazminat:
    name: Zararın giderilmesi talebi
    origins: [applicant]
    limits: [damages, petition]
    cues: []
  yapi_kullanma_izni:
    name: Yapı kullanma izni başvurusu
    origins: [applicant]
    limits: [occupancy_permit]
    cues:
      - {sentence: [occupancy, issue], unless: [copy, enclosed, tell], nowhere: [unlawful_building]}
    beats: [yapi_ruhsati]
  yapi_ruhsati:
    name: Yapı ruhsatı başvurusu
    origins: [applicant]
    limits: [permit_gaps, permit]
    cues:
      - {sentence: [permit, issue], unless: [copy, tell, objects, fine], nowhere: [unlawful_building, occupancy]}
      - {anywhere: [permit], sentence: [completed_file], nowhere: [occupancy], unsure: true}
  itiraz:
    name: İdari işleme itiraz
    origins: [applicant]
    limits: [objection, petition]
    general: true
    cues: []
    never_with: [fine]
  dilekce:
    name: Dilekçe
    origins: [applicant]
    limits: [petition]
    general: true
    fallback: true
    cues: []

  # A channel, not a regime: it adds no limit unless an institution gives it one.
  cimer:
    name: CİMER başvurusu
    origins: [applicant]
    cues:
      - {sentence: [cimer]}
    warning: CİMER üzerinden gelen başvuruda süreyi istenen şey belirler; sistemde daha erken bir son gün varsa ona uyun.
