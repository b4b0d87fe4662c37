# The sentences of drafts. [[…]] is a blank for the official. docs/drafts.md lists the $names.
sentences:
  # What was asked
  lead: İlgi $in_paper
  next_lead: Devamında
  last_lead: Ayrıca
  nth_lead: $ordinal olarak
  asked_by_applicant: $lead $request talep edilmektedir.
  asked_by_office: $lead $request istenmektedir.
  stated: $lead $request belirtilmektedir.
  said: $lead $request denilmektedir.
  handed_on: Başvurunuz, ilgi yazı ile Kurumumuza iletilmiştir.
  about: $subject konulu ilgi $paper Kurumumuza ulaşmıştır.
  arrived: İlgi $paper Kurumumuza ulaşmıştır.

  # Reply
  examined: Talebiniz $law çerçevesinde incelenmiştir.
  examined_for_office: Konu, $law çerçevesinde incelenmiştir.
  undecided: Yapılan inceleme sonucunda [[karar ve gerekçesi]].
  undecided_for_office: Yapılan inceleme sonucunda [[cevap veya görüş]].
  examined_one: $ordinal talebiniz $law çerçevesinde incelenmiştir.
  undecided_one: Yapılan inceleme sonucunda [[$ordinal talebe ilişkin karar ve gerekçesi]].
  by_item: Belirtilen hususlara ilişkin cevaplarımız aşağıda sırasıyla sunulmuştur.
  item_answer: "[[$ordinal. hususun cevabı]]"
  enclosures: "[[Gönderilen belgeler ve sayfa sayısı]]"
  no_remedy: "[[Başvuru yolları ve süreleri]]"
  granted: Yapılan inceleme sonucunda talebiniz uygun görülmüştür.
  granted_information: Talebiniz uygun görülmüş olup istediğiniz bilgi ve belgeler ekte sunulmuştur.
  refused: Yapılan inceleme sonucunda talebiniz aşağıda belirtilen gerekçeyle uygun görülmemiştir.
  no_reason: "[[Ret gerekçesi ve dayanağı]]"
  in_progress: Talebinize ilişkin inceleme $law çerçevesinde sürmekte olup sonucu ayrıca bildirilecektir.
  remedy_if_refused: Talebinizin kısmen veya tamamen karşılanmaması hâlinde, $remedy
  remedy_after_refusal: Bu işleme karşı, $remedy

  # Cover letter
  enclosed: Talebiniz üzerine $law çerçevesinde hazırlanan [[gönderilen bilgi ve belgeler]] ekte sunulmuştur.
  passed_on: $subject konulu ilgi $kind ekte gönderilmiştir.
  passed_on_plain: İlgi $kind ekte gönderilmiştir.
  to_act: Konunun $law çerçevesinde incelenmesi ve gerekli işlemlerin yapılması gerekmektedir.
  to_know: Belgenin incelenmesi ve varsa gereken işlemlerin $law çerçevesinde yapılması uygun olacaktır.
  to_decide: Konu, takdirlerinize sunulmaktadır.
  due: İşlemler en geç $due tarihine kadar tamamlanmalıdır.

  # Notice
  acknowledged: Konu, $law çerçevesinde değerlendirilmek üzere $unit iletilmiştir.
  announced: $subject konulu ilgi $kind Kurumumuza ulaşmış olup bir örneği ekte gönderilmiştir.
  announced_plain: İlgi $kind Kurumumuza ulaşmış olup bir örneği ekte gönderilmiştir.
  to_observe: Belirtilen hususların ilgili personele duyurulması ve işlemlerin $law çerçevesinde yürütülmesi gerekmektedir.

  # Request for missing items
  lacking: Yapılan ön incelemede $in_paper $items bulunmadığı görülmüştür.
  no_items: Yapılan ön incelemede $in_paper [[eksik bilgi veya belge]] bulunmadığı görülmüştür.
  complete: Talebinizin $law çerçevesinde incelenebilmesi için belirtilen eksikliğin giderilerek başvurunuzun Kurumumuza yeniden iletilmesi gerekmektedir.
  complete_for_office: Konunun $law çerçevesinde incelenebilmesi için belirtilen eksikliğin giderilmesi gerekmektedir.
  advised: Zorunlu olmamakla birlikte, başvurunuzda $items bulunması işlemleri hızlandıracaktır.

  # Forwarding and return
  forwarded_about: $subject konulu ilgi $kind Kurumumuza ulaşmıştır.
  forwarded_plain: İlgi $kind Kurumumuza ulaşmıştır.
  forwarded: Konu $body görev alanına girdiğinden söz konusu $kind, $law uyarınca ekte gönderilmiştir.
  returned: Söz konusu $paper $law çerçevesinde incelenmiş ve aşağıda belirtilen gerekçeyle ekte iade edilmiştir.
  no_return_reason: "[[İade gerekçesi]]"

  unverified_law: ilgili mevzuat hükümleri

# By the reader: article 16/12 of regulation 2646.
closings:
  person: Bilgilerinize sunulur.
  company: Bilgilerinizi rica ederim.
  above: Bilgilerinize arz ederim.
  below: Bilgilerinizi rica ederim.
closings_to_act:
  above: Bilgilerini ve gereğini arz ederim.
  below: Bilgilerini ve gereğini rica ederim.
  mixed: Bilgilerini ve gereğini arz ve rica ederim.

# Highest first. Used only to find "rica" where "arz" is due.
ladder: [cumhurbaskanlig, bakanlig, valilig, kaymakamlig]

# How a letter names a document, by its regime or its type: [plain, its, your].
papers:
  dilekce: [dilekçe, dilekçesi, dilekçeniz]
  basvuru: [başvuru, başvurusu, başvurunuz]
  genelge: [Genelge, Genelgesi, Genelgeniz]
  tutanak: [tutanak, tutanağı, tutanağınız]
  rapor: [rapor, raporu, raporunuz]
  onayli_belge: [belge, belgesi, belgeniz]
  diger: [belge, belgesi, belgeniz]
  mahkeme_karari: &ruling [karar, kararı, kararınız]
  durdurmaya_itiraz: *ruling
  adli_karar: *ruling
  lehe_karar: *ruling
  odeme_emri: [ödeme emri, ödeme emri, ödeme emriniz]
  yazi: [yazı, yazısı, yazınız]

kinds:
  cevap_yazisi: cevap yazısı
  ust_yazi: üst yazı
  bilgilendirme: bilgilendirme yazısı
  eksik_bilgi_talebi: eksik bilgi talebi
  yonlendirme: yetkili makama yönlendirme
  iade: iade yazısı
  savunma: savunma veya cevap dilekçesi
  itiraz: itiraz dilekçesi

# The names of missing fields in a request for them.
items:
  ad_soyad: ad soyad
  imza: imza
  imzalar: imzalar
  adres: adres
  tc_kimlik: T.C. kimlik numarası
  talep_metni: açık bir talep
  tarih: tarih
  dosya_no: dosya numarası
  sayi: sayı
  konu: konu
  muhatap: muhatap
  ilgi: ilgi tutulan belgenin tarih ve sayısı
  metin: yazının metni
  cevap_metni: cevabın metni
  kurum_bilgisi: gönderen kurumun adı
  dagitim: dağıtım yerleri
  saat: saat
  yer: yer
  katilimcilar: katılımcılar
  gundem: gündem
  kararlar: alınan kararlar
  baslik: başlık
  hazirlayan: hazırlayanın adı
  bulgular: bulgular
  sonuc: sonuç bölümü
  onaylayan: onaylayan makam
  onay_metni: onay metni

# Rules of correspondence govern our letter, not the request, so they are never given as the ground of an answer.
never_cited: [yonetmelik-2646]
# Regimes whose answer rests on their own law alone, whatever the records that are asked for are about.
grounded_on_own_law: [bilgi_edinme, kisisel_veri, ihale_sikayeti]
# Private and criminal law seldom governs what a public body answers, so these are cited only where the paper does.
cited_only_by_name: ["6102", "6098", "4721", "5237", "5271", "6100", "2004", "6502", "634", "1163", "6362"]
# Types that are announced to all our units, and types that are filed with one and get no answer.
announced: [genelge, bilgilendirme]
not_answered: [tutanak, rapor, onayli_belge, cevap_yazisi]
# Forwarding is grounded on these alone, and only when they are among the verified articles.
forwarding_grounds: [3071/5, 4982/7, yonetmelik-2646/32]
# Regimes in which a reply that the matter is in progress does not meet the time limit.
must_conclude: [ogrenci_disiplin_itirazi, ogretim_elemani_disiplin_itirazi, bilgi_edinme, kisisel_veri, ihale_sikayeti, disiplin_itirazi, imar_plani_itirazi, yapi_ruhsati, yapi_kullanma_izni]

# Regimes in which an office is answered by sending it documents.
answered_by_enclosure: [belge_talebi, kvkk_kurul_talebi, bilgi_edinme_kurulu_talebi]
# Regimes in which no letter goes back: the unit with this name, or else the routed one, is told what to do.
legal_unit: [hukuk, muhakemat]
orders:
  mahkeme_karari: Kararın gereğinin gecikmeksizin yerine getirilmesi ve kanun yollarına başvurulup başvurulmayacağının değerlendirilmesi gerekmektedir.
  durdurmaya_itiraz: Kararın gecikmeksizin uygulanması ve karara itiraz edilip edilmeyeceğinin değerlendirilmesi gerekmektedir.
  adli_karar: Kanun yoluna başvurulup başvurulmayacağının değerlendirilmesi ve kararın gereğinin yerine getirilmesi gerekmektedir.
  lehe_karar: Kararın incelenmesi, Kurum aleyhine bir yönü varsa kanun yoluna başvurulması ve kesinleşmesinin izlenmesi gerekmektedir.
  kamu_odeme_emri: Borcun incelenmesi; yerindeyse ödenmesi, değilse ödeme emrine karşı dava açılması gerekmektedir.

# Regimes in which the answer is a procedural step, filed with the office that issued the paper. $file is its number.
steps:
  defence:
    kind: savunma
    regimes: [savunma, ivedi_savunma, sinav_davasi_savunmasi]
    subject: $file Esas Sayılı Dosyada Savunma
    paragraphs:
      - Mahkemenizin $file esas sayılı dosyasında Kurumumuz aleyhine açılan davaya ilişkin savunmamız aşağıda sunulmuştur.
      - "Usul yönünden: [[görev, yetki, ehliyet, husumet ve süreye ilişkin itirazlar]]"
      - "Esas yönünden: [[işlemin dayanağı ve davacının iddialarına cevaplar]]"
    conclusion: Açıklanan nedenlerle davanın ve varsa yürütmenin durdurulması isteminin reddine, yargılama giderlerinin davacı üzerinde bırakılmasına karar verilmesi talep olunur.
    attachment: İşlem dosyasının onaylı örneği ([[sayfa sayısı]] sayfa)
  civil_defence:
    kind: savunma
    regimes: [hukuk_davasi_cevabi]
    subject: $file Esas Sayılı Dosyada Cevap Dilekçesi
    paragraphs:
      - Mahkemenizin $file esas sayılı dosyasında Kurumumuz aleyhine açılan davaya ilişkin cevaplarımız aşağıda sunulmuştur.
      - "İlk itirazlar ve defiler: [[yetki, zamanaşımı ve diğer itirazlar]]"
      - "Esasa ilişkin cevaplar: [[davacının iddialarına cevaplar]]"
      - "Deliller: [[her vakıanın hangi delille ispat edileceği]]"
    conclusion: Açıklanan nedenlerle davanın reddine, yargılama giderlerinin davacı üzerinde bırakılmasına karar verilmesi talep olunur.
    attachment: "[[Delil olarak sunulan belgeler ve sayfa sayısı]]"
  payment_order:
    kind: itiraz
    regimes: [odeme_emri]
    subject: $file Esas Sayılı Dosyada Ödeme Emrine İtiraz
    paragraphs:
      - Dairenizin $file esas sayılı dosyasından gönderilen ödeme emri Kurumumuza [[tebliğ tarihi]] tarihinde tebliğ edilmiştir.
      - Takibe konu borcun [[tamamına veya itiraz edilen tutarı]] ile faiz ve ferilerine [[itirazın sebepleri]] nedeniyle süresi içinde itiraz edilmektedir.
    conclusion: İtirazımız üzerine takibin durdurulmasına karar verilmesi talep olunur.
  enforcement_order:
    kind: cevap_yazisi
    regimes: [icra_emri]
    subject: $file Esas Sayılı Dosyada İcra Emri
    paragraphs:
      - Dairenizin $file esas sayılı dosyasından gönderilen icra emri Kurumumuza [[tebliğ tarihi]] tarihinde tebliğ edilmiştir.
      - İlama dayanan borç hakkında [[ödendiği ve ödemenin tarihi, ya da icranın geri bırakılması için yapılan başvuru]].
  expert_report:
    kind: itiraz
    regimes: [bilirkisi_raporu]
    subject: $file Esas Sayılı Dosyada Bilirkişi Raporuna İtiraz
    paragraphs:
      - Mahkemenizin $file esas sayılı dosyasında alınan bilirkişi raporu Kurumumuza [[tebliğ tarihi]] tarihinde tebliğ edilmiştir.
      - "Rapora karşı beyan ve itirazlarımız: [[eksik, belirsiz veya hatalı görülen hususlar]]"
    conclusion: Açıklanan nedenlerle ek rapor alınmasına veya yeni bilirkişi atanmasına karar verilmesi talep olunur.
  attachment_notice:
    kind: itiraz
    regimes: [haciz_ihbarnamesi, haciz_bildirisi]
    subject: Haciz Bildirimine Cevap ve İtiraz
    paragraphs:
      - İlgi haciz bildirimi Kurumumuza [[tebliğ tarihi]] tarihinde tebliğ edilmiştir.
      - Kayıtlarımızın incelenmesinden, borçlunun Kurumumuzda [[doğmuş alacağının tutarı veya alacağının bulunmadığı]] anlaşılmıştır.
    conclusion: Belirtilenin dışında borçluya ait bir hak veya alacak Kurumumuzda bulunmadığından bildirime bu yönden itiraz edilmektedir.
  fine:
    kind: itiraz
    regimes: [idari_para_cezasi]
    subject: İdari Para Cezasına İtiraz
    paragraphs:
      - İlgi yazı ile bildirilen idari para cezası Kurumumuza [[tebliğ tarihi]] tarihinde tebliğ edilmiştir.
      - "[[İtirazın sebepleri; itiraz başka bir mercie yapılacaksa muhatabı değiştirin, ceza ödenecekse bu yazıyı göndermeyin]]"
    conclusion: Açıklanan nedenlerle cezanın kaldırılması talep olunur.
  wages:
    kind: cevap_yazisi
    regimes: [maas_haczi]
    subject: $file Esas Sayılı Dosyada Maaş Haczi
    paragraphs:
      - Dairenizin $file esas sayılı dosyasından gönderilen ilgi yazıda adı geçen borçlu [[Kurumumuzda çalışıp çalışmadığı ve aylık net ücreti]].
      - Haciz hakkında [[işlenip işlenmediği, varsa önceki hacizler, sırası ve kesintinin başlayacağı ay]].
  leave_to_investigate:
    kind: cevap_yazisi
    regimes: [sorusturma_izni]
    subject: $file Sayılı Dosyada Soruşturma İzni
    paragraphs:
      - İlgi yazı ile $file sayılı dosyada istenen soruşturma izni hakkında ön inceleme yaptırılmıştır.
      - Ön inceleme sonucunda [[izin verilip verilmediği ve gerekçesi]].
    attachment: Karar ve ön inceleme raporu ([[sayfa sayısı]] sayfa)
  hearing:
    kind: cevap_yazisi
    regimes: [durusma]
    subject: $file Sayılı Dosyada Kurumun Temsili
    paragraphs:
      - İlgi yazı ile $file sayılı dosyada bildirilen gün ve saatte Kurumumuzu [[temsilcinin veya vekilin adı, soyadı ve unvanı]] temsil edecektir.
    attachment: Yetki belgesi ([[sayfa sayısı]] sayfa)
  board_decision:
    kind: cevap_yazisi
    regimes: [kvkk_kurul_karari]
    subject: Kurul Kararının Yerine Getirilmesi
    paragraphs:
      - İlgi yazı ile bildirilen Kurul kararı Kurumumuza [[tebliğ tarihi]] tarihinde tebliğ edilmiştir.
      - Karar uyarınca [[yapılan işlemler ve tarihleri]].
    attachment: "[[Kararın yerine getirildiğini gösteren belgeler ve sayfa sayısı]]"
  file:
    kind: ust_yazi
    regimes: [muzekkere, savcilik_talebi]
    subject: $file Sayılı Dosya İçin İstenen Bilgi ve Belgeler
    paragraphs:
      - İlgi yazı ile $file sayılı dosya için istenen [[gönderilen bilgi ve belgeler]] ekte sunulmuştur.
    attachment: "[[Gönderilen belgeler ve sayfa sayısı]]"

# One without a `text` leaves a blank, where the way depends on what we cannot see.
# The first that fits is stated. `law` is named after a refusal. `provisions` gives, for each article that the
# sentence rests on, the words of the law that a test finds there.
remedies:
  information:
    regimes: [bilgi_edinme]
    law: 4982 sayılı Bilgi Edinme Hakkı Kanunu ve 2577 sayılı İdari Yargılama Usulü Kanunu
    text: bu yazının tebliğinden itibaren on beş gün içinde Bilgi Edinme Değerlendirme Kuruluna itiraz edebilir veya altmış gün içinde idare mahkemesinde dava açabilirsiniz. Kurula itiraz, dava açma süresini durdurur.
    provisions: {4982/13: onbeş gün içinde Kurula itiraz, 2577/7: idare mahkemelerinde altmış}
  personal_data:
    regimes: [kisisel_veri]
    law: 6698 sayılı Kişisel Verilerin Korunması Kanunu
    text: cevabımızı öğrendiğiniz tarihten itibaren otuz gün ve her hâlde başvuru tarihinden itibaren altmış gün içinde Kişisel Verileri Koruma Kuruluna şikâyette bulunabilirsiniz.
    provisions: {6698/14: otuz ve her hâlde başvuru tarihinden itibaren altmış gün içinde Kurula}
  tender:
    regimes: [ihale_sikayeti]
    law: 4734 sayılı Kamu İhale Kanunu
    text: bildirim tarihini izleyen on gün içinde ve sözleşme imzalanmadan önce Kamu İhale Kurumuna itirazen şikâyet başvurusunda bulunabilirsiniz.
    provisions: {4734/55: bildirimini izleyen on gün içinde Kuruma itirazen şikayet}
  discipline:
    regimes: [disiplin_itirazi]
    law: 657 sayılı Devlet Memurları Kanunu ve 2577 sayılı İdari Yargılama Usulü Kanunu
    text: altmış günlük dava açma süresi içinde idare mahkemesinde dava açabilirsiniz. Cezanın tebliği ile itirazınız arasında geçen günler bu süreden düşülür.
    provisions: {657/135: idari yargı yoluna, 2577/7: idare mahkemelerinde altmış, 2577/11: başvurma tarihine kadar geçmiş süre de hesaba katılır}
  student_discipline:
    regimes: [ogrenci_disiplin_itirazi, ogretim_elemani_disiplin_itirazi]
    law: 2577 sayılı İdari Yargılama Usulü Kanunu
    text: altmış günlük dava açma süresi içinde idare mahkemesinde dava açabilirsiniz. Cezanın tebliği ile itirazınız arasında geçen günler bu süreden düşülür.
    provisions: {2577/7: idare mahkemelerinde altmış, 2577/11: başvurma tarihine kadar geçmiş süre de hesaba katılır}
  payment_order:
    cues: ['odeme emr']
    law: 6183 sayılı Amme Alacaklarının Tahsil Usulü Hakkında Kanun
    text: ödeme emrinin tebliğinden itibaren on beş gün içinde [[alacağın türüne göre görevli mahkeme]] nezdinde dava açabilirsiniz. Süre bu yazıyla yeniden başlamaz.
    provisions: {6183/58: 15 gün içinde}
  tax_penalty:
    cues: ['vergi (?:ziyai|ceza)', 'usulsuzluk ceza', 'ceza ihbarname']
    law: 213 sayılı Vergi Usul Kanunu ve 2577 sayılı İdari Yargılama Usulü Kanunu
    text: ceza ihbarnamesinin tebliğinden itibaren otuz gün içinde vergi mahkemesinde dava açabilirsiniz. Süre bu yazıyla yeniden başlamaz.
    provisions: {213/377: vergi mahkemesinde dava açabilirler, 2577/7: vergi mahkemelerinde otuz}
  environmental_fine:
    cues: ['(?:2872|cevre kanunu)[\s\S]{0,600}? ceza', 'ceza[\s\S]{0,600}? (?:2872|cevre kanunu)', 'cevre (?:idari )?(?:para )?ceza']
    law: 2872 sayılı Çevre Kanunu
    text: idari yaptırım kararının tebliğinden itibaren otuz gün içinde idare mahkemesinde dava açabilirsiniz. Süre bu yazıyla yeniden başlamaz.
    provisions: {2872/25: otuz gün içinde idare mahkemesinde}
  # A fine under a law of its own, or one that comes with another act, may not go to the criminal court of peace.
  other_fine:
    cues:
      - '(?:(?!5326|2918|1608|3071|4982|2577)\d{3,4} sayili|imar |yikim|muhur|sgk|sigorta|orman|kiyi|maden)[\s\S]{0,600}? para cezas'
      - 'para cezas[\s\S]{0,600}? (?:(?!5326|2918|1608|3071|4982|2577)\d{3,4} sayili|imar |yikim|muhur|sgk|sigorta|orman|kiyi|maden)'
  fine:
    cues: ['(?:idari|trafik) para cezas', idari yaptirim karar, trafik cezas, '(?:lira|tl) ceza', 'ceza* (?:kesil(?:di|mis|en)|kes(?:ti|mis))']
    law: 5326 sayılı Kabahatler Kanunu
    text: özel kanununda başka bir yol gösterilmemişse, idari yaptırım kararının tebliğinden itibaren on beş gün içinde sulh ceza hâkimliğine başvurabilirsiniz. Süre bu yazıyla yeniden başlamaz.
    provisions: {5326/27: en geç onbeş gün içinde}
  labour:
    regimes: [dilekce, tazminat, itiraz]
    cues: ['(?:kidem|ihbar) tazminat', 'isci (?:olarak|kadrosunda|statusunde)', 'iscisiyim', 'is (?:sozlesmem|akdim)', 'iscilik alaca']
    law: 7036 sayılı İş Mahkemeleri Kanunu
    text: iş sözleşmesinden doğan alacak, tazminat ve işe iade talepleriniz için önce arabulucuya, anlaşma sağlanamazsa iş mahkemesine başvurabilirsiniz. İşe iade için arabulucuya başvuru süresi, fesih bildiriminin tebliğinden itibaren bir aydır.
    provisions: {7036/3: arabulucuya başvurulmuş olması dava şartıdır, 4857/20: tebliği tarihinden itibaren bir ay içinde}
  # Disputes under a contract go to the civil courts, where the limit depends on the claim.
  contract:
    regimes: [dilekce, tazminat, itiraz]
    cues: [hakedis, kesin teminat, sure uzatimi, fiyat farki, 'sozlesme(?:miz| konusu| bedel)', '(?:su|elektrik|dogal ?gaz) fatura', 'abone(?:lik|lig| no)', 'kira (?:sozlesme|bedel)']
    law: genel hükümler
    text: sözleşmeden doğan uyuşmazlıklarda [[görevli merci ve başvuru süresi]] yoluyla hakkınızı arayabilirsiniz.
    provisions: {}
  tax_objection:
    regimes: [itiraz]
    cues: &tax ['vergi(?:si|leri)', 'vergi (?:borc|iade|ceza|indirim|muafiyet|deger|ihbarname)', '(?<!ogretim )(?<!ogrenim )harc(?:i|in|inin|lari*)? ', odeme emri, tarhiyat]
    law: 2577 sayılı İdari Yargılama Usulü Kanunu
    text: itiraz ettiğiniz işlemin tebliğinden itibaren otuz gün, ödeme emirlerinde on beş gün içinde vergi mahkemesinde dava açabilirsiniz.
    provisions: {2577/7: vergi mahkemelerinde otuz, 6183/58: 15 gün içinde}
  tax:
    cues: *tax
    law: 2577 sayılı İdari Yargılama Usulü Kanunu
    text: özel kanunlardaki başvuru yolları saklı kalmak üzere, bu yazının tebliğinden itibaren otuz gün içinde vergi mahkemesinde dava açabilirsiniz.
    provisions: {2577/7: vergi mahkemelerinde otuz}
  objection:
    regimes: [itiraz, imar_plani_itirazi]
    law: 2577 sayılı İdari Yargılama Usulü Kanunu
    text: özel kanununda ayrı bir süre yoksa altmış günlük dava açma süresinin kalan kısmı içinde idare mahkemesinde dava açabilirsiniz. İtirazınızla duran süre, bu yazının tebliğiyle veya otuz günlük cevap süresi daha önce dolmuşsa o gün yeniden işlemeye başlar.
    provisions: {2577/7: idare mahkemelerinde altmış, 2577/11: Otuz gün içinde bir cevap verilmezse}
  general:
    law: 2577 sayılı İdari Yargılama Usulü Kanunu
    text: özel kanununda ayrı bir süre yoksa bu yazının tebliğinden itibaren altmış gün içinde idare mahkemesinde dava açabilir veya aynı süre içinde üst makama başvurabilirsiniz.
    provisions: {2577/7: idare mahkemelerinde altmış, 2577/11: üst makamdan}
