# Turkish words that letters, summaries and the masker need to know.

# Words of offices' names, so that a name typed without Turkish letters still takes the right ending.
office_words: [valiliği, kaymakamlığı, bakanlığı, başkanlığı, müdürlüğü, rektörlüğü, dekanlığı, komutanlığı, müşavirliği,
  sekreterliği, başsavcılığı, savcılığı, hâkimliği, muhtarlığı, noterliği, müftülüğü, başhekimliği, şefliği, amirliği,
  defterdarlığı, cumhurbaşkanlığı, denetçiliği, belediyesi, belediye, büyükşehir, üniversitesi, fakültesi, enstitüsü,
  mahkemesi, dairesi, daire, idaresi, idare, hastanesi, merkezi, meclisi, birimi, bürosu, kurumu, kurulu, komisyonu,
  odası, barosu, borsası, sendikası, bankası, ajansı, vakfı, derneği, birliği, kooperatifi, kulübü, şirketi, şubesi,
  lisesi, yönetimi, il, ilçe, bölge, genel, müdürlük, başkanlık, valilik, işleri, hizmetleri, hizmetler, eğitim, millî,
  sağlık, çevre, bilgi, işlem, insan, kaynakları, ticaret, sanayi, limited, anonim, inşaat, danıştay, sayıştay, icra]

# Abbreviations that have a vowel, and so would pass for words.
abbreviations: [CİMER, EBYS, IBAN, KEP, UETS, EKAP, İKN, ÇED, AFAD, TOKİ, DSİ, MEB, ÖSYM, TÜİK, TÜBİTAK, İŞKUR, OSB, UYAP, KOSGEB]

# Abbreviations that end a company's name: [dative, genitive].
company_endings:
  a.s.: ["'ye", "'nin"]
  a.s: [".'ye", ".'nin"]
  as: ["'ye", "'nin"]
  sti.: ["'ne", "'nin"]
  sti: [".'ne", ".'nin"]
  ltd.: ["'e", "'in"]
  ltd: [".'e", ".'in"]
  koop.: ["'ne", "'nin"]

# Names whose last vowel is written back but takes front endings (Kemal'in).
front_names: [kemal, cemal, celal, bilal, hilal, nihal, ikbal, zuhal, iclal, resul, hayal, istiklal]

# The writer's own things, which a reply turns into the reader's: `adresime` gives `adresinize`.
own_things: [tarafım, şahsım, adresim, hesabım, evim, konutum, dairem, dükkanım, iş yerim, işyerim, taşınmazım, parselim,
  arsam, tarlam, aracım, iznim, maaşım, aylığım, ücretim, alacağım, borcum, zararım, başvurum, talebim, dilekçem,
  itirazım, şikayetim, mağduriyetim, dosyam, kaydım, belgem, kartım, şifrem, numaram, aboneliğim, sayacım,
  faturam, ruhsatım, atamam, naklim, tayinim, görevim, kadrom, derecem, kademem, intibakım, durumum, hakkım, eşim, ailem, mahallem, oğlum,
  kızım, çocuğum, annem, babam, müvekkilim, emekliliğim, stajım, cezam, ödemem, param, sicilim, üyeliğim,
  adım, halim, yerim, kararım, gelirim, özgeçmişim, kağıdım, yolluğum, ilerlemem, araştırmam, çalışmam]

pronouns: {ben: siz, bana: size, beni: sizi, benim: sizin, benden: sizden, benimle: sizinle, biz: siz, bize: size, bizi: sizi,
  bizim: sizin, bizden: sizden, siz: biz, size: Kurumumuza, sizi: Kurumumuzu, sizin: Kurumumuzun, sizden: Kurumumuzdan,
  sizinle: Kurumumuzla, sizde: Kurumumuzda, bizde: sizde}

# Words that only look like the first person.
impersonal: [bakım, onarım, eğitim, öğretim, öğrenim, denetim, yönetim, iletişim, erişim, bilişim, işlem, kurum, durum,
  tüm, hem, tam, devam, toplam, kapsam, program, sistem, dönem, yöntem, önlem, gündem, kıdem, kalem, alım, satım, yapım,
  yıkım, yardım, kullanım, ulaşım, dağıtım, tanıtım, katılım, yatırım, kaldırım, tarım, tasarım, yazılım, donanım, kurulum,
  bildirim, teslim, birim, indirim, seçim, üretim, tüketim, kesim, ölçüm, çözüm, bölüm, doğum, ölüm, hüküm, döküm, takvim,
  isim, resim, makam, akşam, ortam, aktarım, ödeme, inceleme, düzenleme, yenileme, güncelleme, deneme, mahkeme, malzeme,
  kademe, uygulama, atama, açıklama, planlama, ilaçlama, budama, sulama, kınama, şartname, beyanname, ekim, kasım, temiz,
  deniz, denize, denizi, denizde, denizden, denizin, henüz, kırmızı, önümüzdeki, günümüzde]

# They stay small in a title.
small_words: [ve, ile, veya, ya, da, de, ki, mi, mı, mu, mü]

# What is asked for by a noun: `bedelin iadesini`. The second list counts only beside another request.
things_asked: [iadesi, iptali, tazmini, kabulü, temini, tahsisi, tescili, tespiti]
things_asked_along: [kontrolü, tamiri, onarımı, bakımı, tahsili, tashihi, nakli]

# From here on, lists are folded: lower case, with no Turkish letters.

# Patterns for restating a request: its verb, what may stand before that verb, and what opens it and is left out.
asking: [arz, rica, talep, istirham, istiyo, isteri, istemekte, 'isten(?:il)?mektedir', gerekmektedir, dileri, diliyor,
  bekliyor, ihtar, teblig olunur, bildiririm, 'aksi (?:hal|takdir)']
wishes:
  istediğiniz: ist(?:iyor(?:um|uz)|iyom|eri[mz]|emekteyi[mz])
  talep ettiğiniz: (?:(?:arz|rica) ve )?(?:talep|rica|arz|istirham) e(?:d(?:iyoru|eri)[mz]|tmekteyi[mz])
  itiraz ettiğiniz: itiraz e(?:d(?:iyoru|eri)[mz]|tmekteyi[mz])
  şikâyetçi olduğunuz: sikayetciyi[mz]
fillers:
  - hususu?\w{0,8}|konusu\w{0,3}|konularinda|icin|amaciyla|geregi\w{0,3}|gerekli|islemlerin|yapilmasini|bilgi\w{0,10}
  - saygi\w{0,10}|onemle|ivedilikle|acilen|olur\w{0,10}|onay\w{0,10}|takdir\w{0,10}|tensip\w{0,10}|vekaleten|ve|ile
  - makaminiza|makaminizdan|sizden|tarafinizdan|bu|musaade\w{0,10}|ozellikle|sikayeten|itirazen|[\d./]{8,10}|tarihinde
lead_ins:
  - '(?:(?:yukarida|bu|tum|belirtilen|aciklanan|arz|izah|ettigim|edilen|sayilan|aciklamaya|calistigim|ve) ){1,6}(?:neden|sebep|gerekce|kapsam|cerceve|dogrultu|itibar|baglam)(?:ler)?(?:y?l[ae]|d[ae]|den)\b[,;]? '
  - '(?:ayrica|bir de|dolayisiyla|sonuc olarak|bu yuzden|lutfen|sizden|bilgilerini(?:zi)? ve),? '
  - '[a-z ]{3,25}: '
  - 'is ?bu (?:dilekce|basvuru|ihtarname|yazi|neden|sebep)\w{0,5} ?(?:ile|l[ae]),? '
  - 'fazlaya (?:\w+ ){3,4}(?:kaydiyla|uzere),? '
grounds: ['\d{3,4} sayili', anayasa, kvkk, ilgili mevzuat, bilgi edinme hakki, '^ilgi ']
by_virtue_of: [uyarinca, geregince, geregi, kapsaminda, cercevesinde, gore, istinaden, dayanarak]
greetings: ['merhaba(?:lar)?', 'selam(?:lar)?', 'iyi (?:gunler|calismalar|aksamlar)', 'sayin (?:yetkili|ilgili)\w*',
  '(?:sayin|degerli|sevgili) [a-z ]{3,30},', kolay gelsin, gunaydin]
# Patterns for a word that takes a capital, with the one before it, in a text that was typed without any.
place_words: [mahallesi, 'mah\b', caddesi, 'cad\b', 'sok\b', bulvari, belediyesi, valiligi, kaymakamligi]

# Around a person's name.
degrees: [av, dr, prof, ecz, dt]
name_particles: [el, al, bin, ebu, abu, van, von]
introductions: [ben, adim, ismim, bendeniz]
chaired_by: [baskanliginda]
# These make a place of the name before them, even in small letters.
lower_case_heads: [ili, ilcesi, mahallesi, koyu, sokak, caddesi]
# The starts of words: after a town's name, in the label of a name, and in the label of something that is a person's.
town_heads: [belediyesi, valilig, kaymakamlig, ilcesi]
asks_for_name: [ad, soyad, isim, ismi, soyisim, name]
of_a_person: [basvur, kisi, cocug, ogrenci, hasta, esi, sahib, personel, veli]

# Around an address or a number plate.
short_for_street: [sk, sok, cd, cad]
after_address: [tel, tc, gsm, imza]
conjunctions: [ve, ile]

# Words and stems that say nothing of a text's matter, in a file plan and in a request:
empty_in_titles: [isleri, isi, isler, islemleri, islerle, ilgili, diger, ile, ve, genel]
empty_stems: [talep, taleb, ederi, istiy, edilm, edili, yapil, veril, icin, olan, olara, gerek, gereg, ilgil, hakki, taraf,
  kanun, sayil, madde, tarih, veya, icind, bulun]
# Before `kanun`, these name no law. Near a citation, the next ones say that the writer knows it is repealed.
names_no_law: [sayili, bu, ilgili, ayni, anilan, konusu, gecen, ozel, ve, ile, ise, gore]
says_repealed: [mulga, yururlukten kaldirilan, yururlukten kalkan]
closings: [arz ederim, rica ederim, saygilarimla, bilgilerinize sunulur]
# How a court shortens the name of a public body.
kinds_of_body: [belediye, universite, rektorlu, valili, kaymakamli, bakanli]
