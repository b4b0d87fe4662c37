# How the parts of a document are recognised. Every entry is a regular expression over folded text (lower case, no
# Turkish letters), and a space stands for any white space, line breaks included.

# Field labels by kind. A label is matched whole, with its punctuation read as spaces: `T.C. No` is `t c no`.
labels:
  number:
    - sayi|sayi no|sayimiz|sayi (ve )?tarih|(evrak|belge) tarihi? ve sayisi
    - (giden )?(evrak|belge|yazi|genelge|karar|olur|onay|rapor|tutanak|duyuru|yevmiye) (sira )?(no|sayisi|numarasi)|referansimiz
  file_number: ["(basvuru|kayit|takip|dosya|esas|sorusturma|referans|talep|cimer|cimer basvuru) (no|numarasi|sayisi)|ref|ref no|referans"]
  subject: ["konu|konusu|ozu|mevzu|mesele|subject|baslik|(basvuru|talep|sikayet|dilekce|mesaj|itiraz|rapor|yazi|belge)(nin|in|un)? (konusu|basligi|ozu)"]
  references: ["ilgi|ilgiler|ilgi (tutulan )?yazi|referansiniz|(cevap verilen|cevaplanan|yanitlanan) (yazi|belge)"]
  date:
    - tarih|tarihi|tarihimiz|(tarih|gun) (ve )?(saat|imza|yer|no)|yer (ve )?tarih
    - (dilekce|belge|evrak|yazi|rapor|tutanak|duzenle[nm]+e|duzenlendigi|tanzim|hazirla[nm]+a|genelge|duyuru|basvuru|cevap|yanit)(nin|un|in)? tarihi?( (ve )?(saati?|no))?
    - ((tutanagin|raporun|belgenin|yazinin|dilekcenin) )?(duzenlendigi|tutuldugu|yazildigi|kaleme alindigi|duzenle[nm]+e|tanzim) (tarihi?|gunu?)( (ve )?saati?)?
  # The day of the act that a record or an approval is about; it dates the document when nothing else does.
  act_date: ["(toplanti|karar|olur|onay|tasdik|(e |elektronik )?imza|yayim|yayin|ilan|oturum|ifade|denetim|guncelleme|tespit|sayim|teslim|fatura|makbuz|teklif|sozlesme|bulten|sevk|irsaliye)(nin|in)? (tarihi|gunu)( (ve )?(saati?|no|sayisi))?"]
  sent:
    - (created|submitted|received|sent)( (at|on))?|timestamp|(basvuru|gonderim|kayit) tarihi? saati?
    - date|sent|gonderildi|gonderilen|gonderilme|gonderim|olusturulma|zaman damgasi|basvuru zamani|acilis|olusturuldu|alindi
    - (gonderim|gonderme|gonderilme|gonderi|ileti|iletim|olusturma|olusturulma|kayit|form|islem|talep|bildirim|mesaj|acilis|arama|cagri|gelis|alinma) (tarihi|zamani)( (ve )?saati?)?
  birth: ["dogum|dogumu|dogum (tarihi|yili)m?|d tarihi|dog tar(ihi)?|d t|dogum (yeri (ve )?tarihi|tarihi (ve )?yeri|yeri (ve )?yili)|date of birth"]
  birth_place: ["dogum yeri|d yeri|nufusa kayitli oldugu (yer|il|ilce|il ilce)"]
  from: ["kimden|from|gonderen( birim)?|gonderici|cikaran merci|gonderen (kep )?(adresi|hesabi?)"]
  to: ["kime|kimlere|to|alici|alicilar|muhatap|(ilgili|basvurulan|gonderilen|gonderildigi|gidecegi|iletilen|alici) (kurum|makam|birim|yer)|alici (kep )?(adresi|hesabi?)"]
  copy: ["cc|bcc|reply to|yanitla"]
  name:
    - adi?m?( ve)? soyadi?m?|adiniz( ve)? soyadiniz|isim( ve)? ?soy ?isim|ismi soyismi|adsoyad|name|full name
    - adi?( ve)? soyadi? (unvani?|imza(si)?)|basvuran|basvurucu|basvuruda bulunan|(basvuru|dilekce|talep) sahibi|basvuran kisi
    - (sikayet|itiraz|talep|muracaat|beyan|ihbar|ihtar) eden|kesideci|arayan|acan|bildiren|sikayetci|musteki|davaci|ilgili kisi|veri sahibi|mukellef|vatandas|istekli
  given_name: ["ad|adi|adiniz|isim|ismi"]
  surname: ["soyad|soyadi|soyadiniz|soyisim|soy isim|kizlik soyadi"]
  parent: ["(baba|ana|anne)(sinin|nin)? (adi|ismi)|(ana|anne) (ve )?baba adi|baba (ve )?(ana|anne) adi"]
  person:
    - vekili?|yetkili(si)?|davali|borclu|alacakli|sanik|supheli|tanik(lar)?|magdur|veli(si)?|ogrenci|hasta|surucu|abone|kiraci|malik|(hissedar|mirasci)(lar)?|muracaatci
    - (sikayet|teblig) edilen|teslim (alan|eden)|teblig (eden|alan)|ilgili personel|personel|bilgi icin|irtibat( kisisi)?|raportor
    - (hesap|arac|ruhsat|isyeri|is yeri|mulk) sahibi|katip|hakim|baskan|uye|esi|kontrol eden|ifade (veren|sahibi)
  author: ["(raporu )?(hazirlayan|duzenleyen|yazan)(lar|ler)?|(denetimi|incelemeyi|analizi|olcumu|kontrolu) yapan(lar)?|denetci(ler)?|ic denetci|mufettis|sorusturmaci|muhakkik|bilirkisi"]
  approver: ["onaylayan( makam)?|tasdik eden|olur veren|onay makami"]
  tckn: ["(t ?c ?)?kimlik( (no|nosu|numarasi|numaram|numaraniz))?|t ?c( ?k)?( ?(no|n|numarasi))?|yabanci kimlik (no|numarasi)"]
  address: ["adres|adresi|adresim|adresiniz|adr|ikamet(gah)?i?|(mernis )?yerlesim yeri|tebligat|adres bilgi(si|leri)|(ikamet|ikametgah|tebligat|yazisma|ev|acik|posta|iletisim) adresi(m|niz)?"]
  contact:
    - tel|telefon|telefonu|telefonum|gsm|cep|faks|fax|(tel|telefon|cep|gsm|faks) (no|numarasi)|(cep|is|ev|irtibat) (tel|telefonu)|iletisim
    - e ?posta|e ?mail|mail|kep|web|(e ?posta|e ?mail|mail|kep|web|internet|ip|elektronik posta|dogrulama|takip|e tebligat|uets) adresi(m|niz)?|elektronik ag
  detail: ["sira( no)?|s no|birimi|plaka(si)?|unvani?|gorevi|meslegi|sicil( no)?|vergi (no|numarasi|dairesi|kimlik no)|vkn|mersis( no)?|iban( no)?|(basvuru|talep|giris) (turu|tipi|kanali|sekli|yolu|yontemi|kaynagi)|kanal|kategori|durum|onem|dogrulama kodu|cevap (sekli|kanali|tercihi)|kimlik dogrulama"]
  signature: ["imza|imzasi|e imza|kase (ve )?imza|imza (ve )?kase|imzalayan"]
  signatures: ["imzalar"]
  attachments: ["ek|eki|ekler|ekleri|ek listesi|attachments?"]
  distribution: ["dagitim|dagitim (listesi|yeri|yerleri|plani)|geregi|geregi icin|bilgi|uygulayacak birimler"]
  time: ["saat|saati|(toplanti|baslama|baslangic|bitis|tutanak|olay) saati"]
  place: ["yer|yeri|mekan|mahal|konum|(toplanti|olay|tespit|denetim|duzenle[nm]+e|teslim|sayim)(nin|in)? (yeri|adresi|mahalli)|duzenlendigi yer"]
  participants: ["katilimcilar|katilanlar|toplantiya katilanlar|hazir bulunanlar|hazirun|uyeler|(komisyon|kurul) uyeleri|heyet|komisyon|gorevliler|taraflar|katilim"]
  agenda: ["gundem|gundem maddeleri|toplanti gundemi"]
  text:
    - mesaj|mesaji|mesajiniz|ileti|icerik|metin|aciklama|aciklamalar|sikayet|sikayetiniz|detay
    - (basvuru|talep|sikayet|dilekce|mesaj|ileti) (metni|icerigi|detayi|aciklamasi)
  request: ["talep|talebi|talebim|talebiniz|istem|netice|(sonuc|netice)( ve| i)? (istem|talep)|istenen bilgi( (veya|ve) belge(ler)?)?"]

cues:
  # Values that leave a field empty.
  blank: ["yok|yoktur|bos|belirtilmemis(tir)?|belirtilmedi|girilmedi|girilmemis|bilinmiyor|okunamadi|bos birakil\\w+|gizli|n/a|null|gg.aa.yyyy|adi? soyadi?|seciniz|(\\w+ )?(eklenmemis|yazilmamis|alinmamis)(tir)?"]
  public_body:
    - (bakan|baskan|kaymakam|komutan|savci|bassavci|muhtar|dekan|defterdar|mustesar|yardimci)ligi
    - (vali|amir|sef|musavir|sekreter|hakim|hekim|bashekim|noter|mufettis|temsilci|elci|denetci)ligi|(mudur|rektor|koordinator|muftu)lugu|konsoloslugu
    - belediyesi|universitesi|mahkemesi|dairesi|kurumu|kurulu|idaresi|hastanesi|fakultesi|enstitusu|ajansi|meclisi|komisyonu|birimi|subesi|okulu|ilkokulu|ortaokulu|lisesi|barosu|merkezi|burosu|encumeni|sekretaryasi|heyeti
    - danistay|yargitay|sayistay|defterdarlik|reisligi|birligi|ofisi|kaymakamlik|valilik
  company: ["ltd|sti|a\\.s|limited|anonim sirketi|sirketi|kooperatifi|dernegi|vakfi|sendikasi|holding|kulubu|odasi|(site|sitesi|apartmani?) yonetimi|gazetesi"]
  # The end of a line that names an addressee.
  addressee:
    - \w+(lig|lug)'?[iu]'?n[ae]|\w+(lig|lug)[ae]|makam(in)?a|yerlerine|ilgili(si|ler)?n?e|ilgiliye|yetkilisine|yetkililerine|dikkatine
    - (belediye|universite|mahkeme|daire|idare|hastane|fakulte|sube|merkez|birim|meclis|yonetim|sirket|encumen|servis)s?i'?ne
    - (kurum|kurul|komisyon|buro|enstitu|okul)s?u'?n[ae]|(vakf|odas|ajans)i'?na|(birim|mudurluk|daire|calisan|amirlik|baskanlik|kurum|kurulus)l[ae]r(i[mn]iz|in)?[ae]|personel(imiz)?e|kamuoyuna|(sti|a\.s)\.?'?[ny]?e
  greeting: ["sayin|sn|merhaba(lar)?|selam(lar|un aleykum)?|iyi (gunler|calismalar|aksamlar)|degerli|sevgili|kolay gelsin|gunaydin"]
  closing: ["(arz|rica|talep) (eder(im|iz)|ediyoru[mz]|olunur)|saygilar(imla|imizla)?|iyi (calismalar|dileklerimle)|tesekkurler|tesekkur ederi[mz]"]
  # The end of a finite verb: what tells a sentence from a heading.
  # Each line first looks at the word's last letters, which is three times faster. Give a new ending a line of its own.
  predicate:
    - (?=\w++(?<=[iuo][rmzk]|du|ar))(\w{2,}(mis|mus|mekte|makta|meli|mali|ecek|acak)([dt][iu]r|y?i[mz])|\w+yor(u[mz]|lar|du[mk]?|sunuz)?|\w{2,}(ecegi|acagi)[mz])
    - (?=\w++(?<=[iu][rmz]))((eder|sevinir|sunar|diler|ister|bildirir|beklerler|bekler)i[mz]|olunur|sunulur|duyurulur|edilir|uygundur|gibidir|\w{3,}[dt][iu]r(?=\.)|\w*m[iu]s[iu]n[iu]z|vardir|yoktur|degildir|lazim)
    - (?=\w++((?<=d[iu]|[iu][mkzn]|en)|\?))(\w{2,}(il|ul|in|un|an|en)d[iu](?<!efendi)|\w{3,}[dt][iu][mk](?=[.!])(?<!yardim)|\w{2,}m[ae]di[mk]?|\w{3,}l[ae]di|\w{2,}[lnr]d[iu](?=[.!])(?<!efendi)(?<!yurdu)|\w{3,}[aeiu]y[iu][mz]|\w+(tt|ld|rd|pt|nd|st)[iu][mk](?<!yardim)(?<!artik)(?<!lastik)(?<!istik)|(\w{2,}(il|ul|in|un|an|en)|ol|et|gel|ver|yap|bak|coz)s[iu]n|\w+(?=\?)|lutfen)
  # Lines that a mail program, a portal or a letter's footer adds.
  footer:
    - (bu )?(belge|evrak|dokuman)\w*,? .{0,60}(elektronik|e-) ?imza|(belge|evrak)\w* (dogrulama|takip)|dogrulama (kodu|adresi)|5070 sayili|uyap bilisim sistem\w+ (yer alan )?bu dokuman\w*
    - (bu \w+,? |(\w+[^\S\n]){1,2})?(guvenli )?((elektronik|mobil|e-) ?imza( ile|yla)|(elektronik|dijital) olarak) imzalan(mistir|di)
    - '[^\n.]{0,50}e-? ?devlet[^.]{0,50}(giris yapil|dogrulan)(mistir|di)'
    - bu (e-?posta|ileti|mesaj|elektronik posta)\w* .{0,80}(gizli|otomatik|yalnizca|sadece|kisiye ozel|gonderil|iletil|olusturul)|yasal uyari|aydinlatma metni
    - bu (basvuru|form|dilekce|belge|cikti)\w*,? .{0,80}(uzerinden|araciligiyla|otomatik|dogrulan|sistem tarafindan)|\S{0,20} ?(iphone|android|telefon|cihaz|galaxy|ipad)\S* .{0,30}gonderildi|sent from|e-? ?devlet[^.]{0,80}(gonderil|alin|yapil|iletil|olusturul|dogrulan)(mistir|di)|sayfa \d+ ?/ ?\d+
  quoted: ["-{2,20} ?(original message|ozgun ileti|orijinal (ileti|mesaj)|onceki (ileti|mesaj))|(sunu|tarihinde .{1,60}) yazdi:|wrote:"]
  asking:
    - (talep|rica|arz|istirham|itiraz|sikayet|ihbar|ihtar|teblig(?= olun)) (ve \w+ )?(ed(er|iyor|ece|il(mekte|ir))|etmekte|olun)\w*|diler(im|iz)(?<!l[ae]r.dileri.)|ist(iyor(um|uz)|eri[mz]|emekteyi[mz]|iyom|enmektedir|enilmektedir)
    - bekliyoru[mz]|beklemekteyi[mz]|lutfen|gerek(mektedir|iyor|ir)|sikayetciyi[mz]|talebi(m|miz)(dir)?|ricam|\w+m[ae]s[iu]n[iu]
    - (istem|talep|talebi[mn]?|talebiniz|istenen bilgi[^:]{0,20})(?=\s*:)|m[iu]s[iu]n[iu]z|nedir|nelerdir|ne (zaman|kadar)|mumkun mu\w*|\w+(abilir|ebilir) mi\w*|\w{2,}(il|ul|in|un|en|an)s[iu]n|\w+(mesine|masina) karar veril\w+|yardimci ol\w+|(isten|istenil|sorul)m[ae]sin[ae]
    - \w{2,}[rz]m[iu]s[iu]n[iu]z|\w+[rz]s[ae]n[iu]z|ihtiyaci(m|miz) var|ne olur|artik yeter|derhal|acilen|bir an once|(sikayet edece|basvuraca)gi[mz]|\w{2,}(y|[bcdglmnprstvz])[iu]n([iu]z)?(?=[.!]|\s*\Z)(?<!s[iu]n[iu]z)(?<!icin)(?<!gun)(?<!sayin)|\w+(?=\?)|lazim|basvur(uyor|ur)u[mz]|geregini
    - \w{2,}(il|ul|in|un|an|en)m[ae]si(?=[.!]|\s*\Z)|ist(iyor(lar)?|emektedir)|talep e(tti|tmistir)|\w{2,}m[ae]l[iu](dir)?(?=[.!]|\s*\Z)|\w+n[iu]z[iu] (\w+ )?bekl\w+|el at\w*|memnun olur\w+|seviniri[mz]
    - m[iu]d[iu]r|dilegi(yle|ndeyi[mz])|isterdi[mk]|maruz(dur|at\w*)|itirazi(m|miz)\w*|(iyi|uygun) olur|makbule gec\w+|(yarar|fayda) var\w*
    - (basvuru|talep|taleb|itiraz|sikayet|muracaat|istek|ihbar|duyuru)\w*[dt][ae] bulun(uyor|ur|maktay)[iu][mz]|muracaat ed(iyor|er)[iu][mz]
    - (dilegi|istegi|istedigi|bekledigi)m(iz)?(?=,| su)|\w{2,}[iu]verin
    - \w+m[ae]n[iu]z[iu]|\w{2,}s[ae]n[iu]z|istedigimi(zi)?|gerekmekte|takdir\w*z[ae]|(yatir|gonder|yolla|sil|kaldir|duzelt|coz|ilgilen|ver|yap|yaptir|temizle|topla|ode|bildir|soyle|durdur|ed|bol|yaz|ugra)y?[iu]n([iu]z)?
  # Words of a closing formula; a sentence with nothing else in it asks for nothing.
  formula:
    - geregi(ni|nin)?|bilgi(leri|lerinizi|lerinize|nize|nizi|lerini|lerine)?|saygi\w*|arz|rica|talep|ve|ile|ed(er|iyor)\w+|olunur|onemle|yapilmasini|icin|hususu\w*|konu\w*
    - gerekli|gereken\w*|islem\w*|olur\w*|onay\w*|takdir\w*|tensip\w*|uygun|gorusle|yukarida\w*|belirtilen|aciklanan|neden\w*|bu|sunar\w+|durumu?|vekaleten|bilvekale|duyurulur|sunulur|ilgililere|tarafima|ivedilikle|lutfen
  # A record that says this was signed, whatever stands beside the names.
  was_signed: ["imzalan(mistir|di)|imza altina alin(mistir|di)|imza edil(mistir|di)"]
  # A signature that needs no ink.
  signed:
    - e-? ?imza(li|lidir|lanmistir|landi| ile imzalan\w+|(?=\)))|elektronik sertifika ile imzalan\w+|imzaladi[mk]?(?=\W*(\||\n|\Z))|(elektronik|mobil|dijital) (olarak )?imza(li|lidir|lanmis\w*|landi|yla| ile)|imzalidir|islak imza(li|lidir)?|parmak (izi(?=\))|bas(ti|mistir))
    - e-? ?devlet.{0,60}(dogrulan\w+|dogrulama\w*|girisi\w*|ile giris(?! yap(?!an\b)[aimt])|giris yapil\w+|oturum\w*|kimligi\w*|sifresi\w*|(gonderil|alin|iletil|olusturul)(mistir|di))|(kimlik_)?(dogrulama|giris|oturum|kanal|yol|yontem|sekl|kaynak|kaynag)\w*[^\n]{0,30}e-? ?devlet
    - (basvuru|dilekce|form|belge)\w*,? .{0,30}e-? ?devlet.{0,50}(yapil|alin|gonderil|iletil|olusturul)mistir
  # After `imza`, these make it a word of the text and no mark.
  of_signatures: ["(sirku|beyan|kampanya|topla|liste|foy|yetki|altina|karsilig|at[aimt])\\w*"]
  unsigned: ["imzasiz(dir)?|imza(si)?:? \\(?(yok|bulunmuyor|bulunmamakta|atilmamis|eksik)\\w*|(?<!sozlesme\\s)(?<!henuz\\s)imzalanma(mis|di)\\w*|dogrula(nmadi|nmamis\\w*|ma(si)?:? (yapilma(di|mis)\\w*|yok))"]
  # Near an address in running text, these make it the writer's own.
  residence: ["ikamet\\w*|otur(uyo(ru)?[mz]|makta(yi[mz])?|an|dugum|uru[mz])\\w*|yazisma\\w*|yerlesim yerim\\w*|(cevab|cevap|yanit)\\w*[^.]{0,120}(adres|gonder|yolla|posta)\\w*|yasadigim\\w*|hanem\\w*|adresi(m|miz)\\w*|mukim\\w*|yas(iyor|amakta)\\w+|sakini\\w*|evi(m|miz)\\w*|dairem\\w*|konutum\\w*|is ?yeri(m|miz)\\w*|dukkanim\\w*|faaliyet goster\\w+|tebligat\\w*"]
  # Before `Adı Soyadı` or `Adresi`, these make it someone else's.
  not_own: ["(olay|sikayet edilen|sikayete konu|tasinmaz|davali|karsi|borclu|cocu[kg]|vefat|memur|kurum|okul|tanik|yapan|yapilan|baba|anne|esi|sorun|ariza|hasta|sahit)\\w*"]
  # Right before an identity number, these make it someone else's: `komşum Ali Kaya (T.C. …`.
  someone_else: ["(annem|babam|oglum|kizim|esim|kardesim|komsum|kiracim)(in|un)? ([\\w']+ ){0,3}?[\\w']* ?\\((t\\.? ?c\\.?[a-z ]{0,12})?:? ?\\Z"]
  # A sentence in which a record says when it was made.
  drawn_up: ["(duzenlen|tanzim|imzala|imza (alti|edil)|hazirlan|tutul|kaleme|yapiyor|yaziyor|sunuyor)\\w*"]
  # A sentence in which a message says when it was sent.
  was_sent: ["(belge|evrak)\\w*[^\\n]{0,90}(elektronik|e-) ?(imza|sertifika) ile imzalan\\w+|bu (mesaj|ileti|e-?posta|form|basvuru)\\w*[^.]{0,120}(gonderil|olusturul|iletil|alin|kaydedil)(mistir|di)"]
  # Where these stand, a day with an hour on a line of its own is that of the event.
  invitation: ["davetiye\\w*|davetlisiniz|aramizda gormek\\w*|tesrif\\w*|onurlandir\\w+"]
  # After the date in the last sentence of a decision.
  decided: ["(tarihinde|gunu|gununde) ([\\w/]+,? ){0,5}karar veril(di|mistir)"]
  # Lines that others add: a registry's stamp, a manager's note below the signature, the start of an enclosure.
  stamp:
    - (gelen )?evrak (tarihi? ve sayisi|kayit (kasesi|tarihi))|gelen evrak(?=\s*[:\d])
    - '\[? ?(uets|kep|e-?tebligat)\b[^:]{0,30}(teblig|alin|okun)\w*( tarihi)?(?=\s*:)|\[ ?(tebellug|teblig|gelen|kayit|alindi)\b'
  endorsement:
    - uygun gorusle|(uygundur|muvafiktir|gorulmustur|goruldu|havale)(?=\W*\Z)|(birim |sube |ilk )?(amir|mudur)\w* (gorusu|onayi|notu)|havale( notu)?(?=\s*:)|derkenar
    - (adi gecen|ilgili|personel|ogrenci|talep|taleb)\w*,? .{0,200}(sakinca (yok|bulunma|gorulme)\w*|uygundur)|[^.]{0,60}(havalesi|havale edil(di|mistir))
  enclosure: ["[-_=]{10,}|\\W*(ek\\W{0,2}\\d?\\W{0,3})?(cimer )?(basvuru|dilekce) (formu|metni|ornegi)(\\W*|\\s*:.*)"]
  # A letterhead with one of these is that of a court, a prosecutor or an enforcement office.
  court:
    - mahkemesi|hakimligi|(bas)?savciligi|danistay|yargitay|icra (ve iflas )?(dairesi|mudurlugu)|iflas (dairesi|mudurlugu)|(dava|hukuk|ceza) dairesi
  service: ["uets|(elektronik |e-?)tebligat\\w*|teblig(at)? (mazbata|zarf)\\w*"]
  postscript: ["not|ek not|dipnot|hamis|ayrica|bir de"]
  to_notary: ["sayin noter\\w*"]
  served_as_defendant: ["davali (idare|kurum|belediye)\\w*|aleyhin(iz)?e acilan|savunmaniz\\w*"]
  # Bodies whose units are written to through them, in brackets (2646, art. 14).
  speaks_for_units: ["valiligi|kaymakamligi|belediye\\w*|rektorlugu|universitesi"]
  # Words by which a text shows who writes for whom.
  by_attorney: ["muvekkil\\w*|vekaleten|bilvekale|vekili"]
  # After the name of someone for whom the next person signs.
  represented: ["adina|n?[iu]n (velisi|vasisi|kayyimi)"]
  by_guardian: ["(veli|vasi|kayyim)s?i( (oldugum|bulundugum|olarak|sifatiyla)|yim|(?=\\W*(\\n|\\Z)))|velayeten|vesayeten|velayetim\\w*|vesayetim\\w*|(kanuni|yasal) temsilci\\w*"]
  witness: ["(tanik|tanig|sahit|sahid)(l[ae]r)?(i|im|imiz)?|huzur(unda|umuzda|da)|(dilekceyi )?yazan|arzuhalci|tercuman"]
  # In an address below a petition, these make it that of the office whose form it is.
  premises: ["hizmet binasi|belediye (sarayi|binasi)|hukumet konagi|rektorluk binasi|(belediyesi|baskanligi|rektorlugu|valiligi|kaymakamligi)(?! (lojman|konut|sitesi|karsisi|yani|arkasi))"]
  # Before the next thing that is asked, these show that it is another matter.
  new_topic: ["ayrica|bir de|bunun (yani sira|disinda|yaninda)|bundan (ayri|baska|bagimsiz)|(ote|diger) (yandan|taraftan)|ayri (bir|olarak)|(ikinci|ucuncu|son) olarak|ikincisi|ucuncusu|(diger|ikinci) (bir )?(konu|husus|taleb|talep)\\w*|ilaveten|bu vesileyle|ikinci (istegim|talebim)"]
  # Before a secret or an account's name, and in or before the link to someone's page.
  password: ["(sifre|parola)(m|miz|si|niz)?|password|pin kodu(m)?|(dogrulama|aktivasyon|sms) kodum"]
  account: ["kullanici (adi|kodu|ismi)(m|miz|niz)?|user ?name|(hesap|profil) adi(m|miz)?|rumuz(um)?|(instagram|twitter|facebook|tiktok|telegram|linkedin)( (hesabi|adresi|adi)m?)?(?=\\s*:|(?<=[ia]m)\\s\\S*[\\d_.]\\w)"]
  profile: ["profil\\w*|hesab\\w+|sayfam\\w*|instagram|twitter|facebook|tiktok|linkedin|youtube|x\\.com"]
  # Near a plot's number, these make it someone's own.
  ownership: ["(malik|sahib|hissedar)i (oldug|bulundug)\\w+|adima|(tasinmaz|arsa|tarla|parsel|bina|bahce|dukkan|daire|ev|konut)(m|[iu]m)([iu]z)?([iuae]n?|d[ae]n?|dir)?"]
  # What an item of `İlgi:` ends on.
  cited: ["(yazi|dilekce|basvuru|karar|genelge|olur|onay|posta)\\w*"]
  # Right before a date, on its line or the line above, these make it the date of something else.
  another_date: ["tarihi|gunu|odeme|vade\\w*|son \\w+|(baslangic|baslama|bitis|donus|ayrilis|giris|cikis|randevu|gecerlilik|yururluk|durusma|sinav|teslim)s?[iu]?"]
  title: ["raporu|tutanagi|formu|dilekcesi|basvurusu|duyuru(su)?|genelge(si)?|ilani|belgesi|karari|notu|notlari|talebi|hk|hakkinda"]
  # The usual headings of a report and of minutes.
  section: ["(alinan )?karar(lar)?|gundem|gorusmeler|bulgular|tespitler|sonuc|oneriler|degerlendirme|ozet|amac|kapsam|yontem|imzalar"]
  record_title: ["tutanak(tir)?|tutanagi(dir)?|zapti|zabit|(kurul|komisyon|encumen|meclis)u?i? karari"]

# The labels of a line that names a party, by role. The first role that the label holds is taken.
parties:
  attorney: ["(?<!varsa\\s)(vekil(i|leri)?|avukati)(nin)?"]
  guardian: ["(veli|vasi|kayyim)(si|sinin|nin)?|(kanuni|yasal) temsilci\\w*"]
  witness: ["(tanik|sahit)(l[ae]r)?"]
  plaintiff: ["davaci\\w*"]
  defendant: ["davali\\w*"]
  third_party: ["(ucuncu|3) (sahis|sahs|kisi)\\w*|ihbar olunan|mudahil"]
  creditor: ["alacakli\\w*"]
  debtor: ["borclu\\w*"]
  suspect: ["supheli\\w*|sanik\\w*"]
  complainant: ["musteki\\w*|katilan|suctan zarar goren"]
  applicant: ["basvuran\\w*|basvurucu|basvuru sahibi\\w*|(itiraz|talep|sikayet|ihtar) eden|kesideci|sikayetci|muvekkil\\w*|kisitli\\w*"]

# Words that say what a number beside them is. `no`, `numarası` and a colon may follow without being listed.
numbers:
  before:
    tax_number: ["vergi( kimlik)?|vergi dairesi[^\\n\\d]{0,40}|vkn|v\\. ?no|v\\.?d\\b\\.?[^\\n\\d]{0,20}"]
    tckn: ["t\\.? ?c\\.?( ?k\\.?n?|'?m|'?si)?|kimlik|kimligi\\w*|vatandaslik|ykn"]
    phone: ["tel|tlf|telefon\\w*|gsm|cep\\w*|faks|fax|irtibat|whatsapp|iletisim|numaram|ev|is|dahili"]
    card: ["kart\\w*"]
    iban: ["iban\\w*"]
    passport: ["pasaport\\w*|passport"]
    registry_number:
      - (?<!ticaret\s)sicil\w*|sgk|ssk|sigorta|bag-?kur|emekli|ogrenci|okul|abone(lik)?|tesisat|sayac|musteri|hesap|ehliyet|surucu belgesi
      - (kimlik|cuzdan\w*) seri|ikamet (izni|belgesi)|personel|protokol|hasta|uets|mukellef
    document: ["sayi|sayisi|basvuru|kayit|takip|evrak|dosya|fatura|makbuz|barkod|siparis|referans|mersis|cimer|ihale|belge|dekont|seri|kodu"]
  after:
    tax_number: ["vergi|vkn"]
    tckn: ["t\\.? ?c\\b|kimlik|tckn"]
    phone: ["telefon|cep|hat|gsm"]
    card: ["(kredi|banka) kart|kart"]
    passport: ["pasaport"]
    registry_number: ["sicil|abone|ogrenci|okul|oku(yor|makta)|ogrenim|gorev yap|hesab|hesap|tesisat|sayac"]
    document: ["sayili|tl\\b|basvuru|kayit|takip|evrak|dosya|fatura|makbuz|cimer"]
  # Letters between two numbers that make no number plate: `34 ve 35`, `12 ada 7`.
  not_plates: >-
    ve ile ila ada no tl m km kg cm mm gun ay yil kat sk sok cd cad mah mh bin yuz ek md lt ton adt x da de te ta tel tc
    kez er ser oca sub mar nis may haz tem agu eyl eki kas ara jan feb apr jun jul aug sep oct nov dec

# The words that follow each part of a street address.
address_parts:
  area: ["mahallesi|mahalle|mah|mh|koyu|mevkii?|beldesi|mezrasi|osb|sanayi bolgesi|etap|teknokent|teknopark|yerleskesi|kampusu|toki"]
  street: ["caddesi|cadde|cad|cd|sokagi|sokak|sok|sk|bulvari|bulvar|bulv|blv|yolu|cikmazi|yokusu|araligi|ar(?=\\.)|gecidi|bayiri|meydani|kume ?evleri?"]
  building:
    - sitesi|sit|apartmani|apartman|apt|ap|blok|blk|konutlari|konaklari|villalari|evleri|lojmanlari|is ?hani|hani?(?=\s+(no|kat|k)\b)|is merkezi|plaza|rezidans|bina|carsisi|pasaji
