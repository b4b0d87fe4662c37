# What ranking knows of paperwork.

# Words of letters and forms that say nothing of the matter. Each stands for all its inflections.
boilerplate: >-
  acil ad adres adına anılan aşağıda ayın bahse bahsi bey bilginize bugün cad cadde dağıtım değerli dilekçe dilerim dün
  efendim ek ekinde ekte ekli geçen gerek gereği gün günü günler hafta hanım hk husus hususunda iletilmiştir ilgi ilgide
  imza imzalıdır kayıtlı kolay gelsin konu konusu konulu mah mahallesi merhabalar müdürlük başkanlık makam no nolu
  numaralı olunur saat sabah saygı sayı selam selamlar sok sokağı soyad söz sunulmuştur sunarım şimdiden talep tarih
  tarihli tc tel teşekkür tl lira tarafımıza tarafınızca tarafından yazı yetkili yukarıda yardımcı iyi çalışmalar
  ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık pazartesi salı çarşamba perşembe cuma
  iki üç dört beş altı yedi sekiz dokuz on yirmi bin ay yıl sene önce sonra çok yok değil dedi dediler diyor diyorlar
  söyledi söylediler geldi gitti gittim kendisi kendim şu an hala kere kez defa tekrar lazım istiyor ediyoruz ederiz

# Laws under which public offices decide what reaches them.
office_laws: [657, 5393, 3194, 213, 6183, 5510, 2547, 5018, 4734, 4735, 2577, 4982, 6698, 3071, 5326, 2918, 1319, 2464,
  2872, 5490, 7201, 6245, 2942, 2886, 3294, 2022, 5378, 5199, 4447, 6458, 5682, 5901, 7179, 2559, 3572, 1593, 4688, 4483,
  5442, 5302, 442, 4342, 6831, 2644, 3402, 6306, 3091, 6136, 5253, 2860, 2911, 488, 492, 7338, 197, 193, 3065, 2560, 4207,
  5996, 5957, 2828, 5395, 222, 5580, 351, 3308, 2914, 2863, 5403, 167, 7269, 5070, 3628, 5352, 4736, 237, 2946, 4857,
  6331, 6284, 2004, 5216, 6502, 6356, 1475, 6328, yonetmelik-2646]

# Who writes, to which office and about what, points at laws. A cue is the start of a word or of several, without
# Turkish letters; a final space ends the word.
fields:
  - {laws: [657], cues: [memur, kadro, ogretmen, hemsire, tayin, 'gorev yap', ozluk, 'insan kaynak', personel, amir, sicil, derece, kademe, mesai, 'izin', 'izn', atama, atan, disiplin, vhki, tekniker, 'sef ', kurumunuzda]}
  - {laws: [6245], cues: [harcirah, yolluk, yollug, yevmiye, konaklama, 'yol masraf', 'yol para', 'gecici gorev']}
  - {laws: [4688], cues: [sendika]}
  - {laws: [4857, 1475], cues: [isci, isveren, patron, 'isten ', kidem, taseron, 'calisma ve is kurumu', fabrika]}
  - {laws: [6356], cues: ['toplu is', 'isci sendika', grev]}
  - {laws: [6331], cues: ['is guvenligi', 'is sagligi', isg, 'is kazasi', baret, 'risk degerlendirme', 'koruyucu ']}
  - {laws: [4447], cues: [iskur, issiz, 'calisma ve is kurumu']}
  - {laws: [5510], cues: [sgk, 'sosyal guvenlik', sigorta, emekli, 'prim', bagkur, 'bag kur', ssk, 'gss ', 'dul ', yetim]}
  - {laws: [5393], cues: [belediye, zabita, meclis, encumen, 'fen isleri', 'cop', kaldirim, asfalt, 'park']}
  - {laws: [5216], cues: [buyuksehir, ukome]}
  - {laws: [2560], cues: ['su ve kanalizasyon', 'su fatura', 'su abone', sayac]}
  - {laws: [2464], cues: [belediye, tabela, 'cevre temizlik', isgaliye, 'katilim pay', 'katilma pay', 'harc']}
  - {laws: [1319], cues: [emlak, rayic, 'ev vergi', 'evin vergi', 'bina vergi', 'arsa vergi']}
  - {laws: [3194], cues: [imar, insaat, parsel, iskan, 'kacak kat', 'kacak yapi', 'yapi kontrol', 'yapi ruhsat', arsa, muteahhit, ifraz, tevhit]}
  - {laws: [6306], cues: ['kentsel donusum', 'riskli yapi', karot]}
  - {laws: [2942], cues: [kamulastir, istimlak]}
  - {laws: [2886], cues: [ecrimisil, 'milli emlak', hazine, 'kira ihale', 'satis ihale']}
  - {laws: [4734], cues: [ihale, teklif, istekli, sartname, 'satin al', 'alim', 'dogrudan temin', 'yaklasik maliyet', 'ikn ']}
  - {laws: [4735], cues: [yuklenici, hakedis, 'sozlesme', 'kesin teminat', 'muayene ve kabul', 'gecici kabul']}
  - {laws: [5018], cues: [butce, odenek, odeneg, harcama, 'ic kontrol', 'ic denet', 'stratejik plan', performans, 'faaliyet rapor', tasinir, demirbas, 'kamu zarar', sayim, tasarruf, 'strateji gelistirme']}
  - {laws: [213], cues: [vergi, defterdar, mukellef, beyanname, 'gelir idaresi', fatura]}
  - {laws: [6183], cues: [borc, haciz, hacz, bloke, 'odeme emri', taksit, 'vergi dairesi']}
  - {laws: [193], cues: ['gelir vergi', 'kira gelir', stopaj, 'basit usul', 'serbest meslek']}
  - {laws: [3065], cues: [kdv, 'katma deger']}
  - {laws: [197], cues: [mtv, 'motorlu tasit', 'arac vergi', 'arabanin vergi', bandrol]}
  - {laws: [7338], cues: [veraset, intikal]}
  - {laws: [488], cues: [damga]}
  - {laws: [492], cues: ['harc ', harci]}
  - {laws: [2547], cues: [universite, rektor, dekan, fakulte, enstitu, yuksekokul, ogrenci, lisans, doktora, 'arastirma gorevli', 'ogretim ']}
  - {laws: [2914], cues: ['ek ders', akademik]}
  - {laws: [351], cues: [kyk, burs, 'ogrenim kredi', 'yurt ', yurtta]}
  - {laws: [222, 5580, 3308, 1739], cues: ['milli egitim', okul, ilkokul, ortaokul, lise, veli, kolej, cirak, staj]}
  - {laws: [2918], cues: [trafik, trafig, ehliyet, plaka, surucu, araba, arac, radar, otopark]}
  - {laws: [5326], cues: [zabita, 'para ceza', 'ceza kes', 'ceza yaz', kabahat]}
  - {laws: [2872], cues: ['cevre ', 'cevreye', gurultu, atik, duman, koku, kirli, kirlet, hafriyat, moloz]}
  - {laws: [5199], cues: [kopek, kopeg, kedi, hayvan, barinak, barinag]}
  - {laws: [5996], cues: [gida, 'tarim ve orman', veteriner, 'son kullanma']}
  - {laws: [5957], cues: [pazarci, 'semt pazar', 'pazar yeri', tezgah]}
  - {laws: [1593], cues: ['saglik mudurlug', hifzissihha, mezar, cenaze, defin, salgin, bulasici]}
  - {laws: [4207], cues: [sigara, nargile, tutun]}
  - {laws: [3572, 2559], cues: ['isyeri acma', 'calisma ruhsat', 'isyeri ruhsat', 'ruhsat ve denetim', ickili, kahvehane]}
  - {laws: [2559, 6136], cues: [emniyet, polis, karakol, silah, tabanca]}
  - {laws: [5490], cues: [nufus, 'kimlik kart', kimligim, ikametgah, 'adres kay', soyadim, kutuk, kutug]}
  - {laws: [5901], cues: [vatandaslik, vatandaslig, 'mavi kart']}
  - {laws: [6458], cues: ['goc idare', yabanci, 'ikamet iz', 'oturma iz', 'oturum', uyruk, 'sinir disi']}
  - {laws: [5682], cues: [pasaport]}
  - {laws: [7179], cues: [asker, bedelli, yoklama]}
  - {laws: [3294, 2022], cues: ['sosyal yardim', muhtac, yoksul, 'gelirim yok', 'yasli', 'yardimlasma']}
  - {laws: [5378, 2022, 2828], cues: [engelli, 'tekerlekli sandalye', yatalak, 'sosyal hizmet']}
  - {laws: [5395, 2828], cues: ['aile ve sosyal', 'korunma', ihmal, istismar, huzurevi]}
  - {laws: [6284], cues: [siddet, uzaklastirma, 'tehdit', siginma]}
  - {laws: [4736], cues: ['ucretsiz seyahat', 'ucretsiz ulasim', 'ucretsiz bin', 'ucretsiz kart']}
  - {laws: [5442], cues: [valilig, valilik, kaymakam]}
  - {laws: [442, 5302], cues: ['koy ', koyu, koyde, muhtar, 'ozel idare']}
  - {laws: [3091], cues: [tecavuz, isgal, 'tarlam']}
  - {laws: [4342], cues: ['mera ', merasi, meraya, merayi, otlak, otlat, yayla]}
  - {laws: [6831], cues: [orman]}
  - {laws: [5403], cues: ['tarim arazi', 'toprak koruma', toplulastirma]}
  - {laws: [167], cues: [kuyu, sondaj, artezyen]}
  - {laws: [2644, 3402], cues: [tapu, kadastro]}
  - {laws: [2863], cues: ['tarihi ', 'sit alan', muze, 'koruma kurulu', define]}
  - {laws: [7269], cues: [afad, afet, deprem, heyelan, 'sel ']}
  - {laws: [5253, 2860], cues: [dernek, derneg, bagis, 'sivil toplum', kermes]}
  - {laws: [2911], cues: [miting, yuruyus, gosteri, 'basin aciklama']}
  - {laws: [7201], cues: [tebligat, teblig, postaci]}
  - {laws: [2577], cues: ['idare mahkeme', 'vergi mahkeme', danistay, 'yurutmenin durdur', 'yurutmeyi durdur']}
  - {laws: [2004], cues: [icra]}
  - {laws: [4483], cues: ['sorusturma izni', 'on inceleme']}
  - {laws: [3628], cues: ['mal bildirim', 'mal beyan']}
  - {laws: [6698], cues: ['kisisel veri', kvkk, verilerim, bilgilerim, 'veri ihlal', 'veri guvenl']}
  - {laws: [4982], cues: ['bilgi edinme']}
  - {laws: [5070], cues: ['elektronik imza', 'e imza ', 'elektronik sertifika']}
  - {laws: [5352], cues: ['adli sicil', sabika]}
  - {laws: [237], cues: ['resmi arac', 'hizmet arac', 'makam arac', 'resmi tasit']}
  - {laws: [2946], cues: [lojman]}
  - {laws: [6502], cues: [tuketici, garanti, magaza, satici]}
  - {laws: [634], cues: [apartman, 'kat malik', 'site yonetim', aidat]}
  - {laws: [yonetmelik-2646], cues: [yazisma, ebys, 'imza yetki', paraf, tekit, 'gizlilik derece']}
