# What the legislation agent adds to the articles that match a document's text.
# A provision is `law/article`. One that the installed corpus lacks, or that is repealed, is left out.

# The provision that a kind of document is handled under, after those that its deadlines rest on.
# `if_says` asks for one of these patterns (see regimes.yaml) in the text. `unless_deadline` skips the rule where a
# deadline has already given a provision.
procedure:
  petition:
    types: [dilekce]
    provision: 3071/7
    unless_deadline: true
    explanation: Başvuru bir dilekçedir; cevap bu maddeye göre verilir.
  approval:
    types: [onayli_belge]
    provision: yonetmelik-2646/20
    if_says: ['olur ', olurlar, oluru, 'o l u r ', '(?<!aslina )uygundur ', onaylarin]
    explanation: Makam oluru bu maddeye göre alınır.
  interim_order:
    types: [yargi_evraki, ust_yazi]
    provision: 2577/20
    if_says: ['(?:(?:idare|vergi) mahkemesi|danistay)[\s\S]{0,1500}?ara karar']
    explanation: İdari yargının ara kararıyla istediği bilgi ve belgeler bu maddeye göre gönderilir.
  official_letter:
    types: [ust_yazi, cevap_yazisi, bilgilendirme, genelge]
    provision: yonetmelik-2646/4
    unless_deadline: true
    explanation: Belge bir resmî yazıdır; yazışma bu Yönetmeliğe göre yapılır.
  electronic_signature:
    types: [onayli_belge]
    provision: 5070/5
    if_says: ['e imza', 'elektronik (?:olarak )?imza']
    explanation: Onay elektronik imzalıdır; imzanın hukuki sonucunu bu madde düzenler.

# Words added to the query, once, when nothing matches the document.
vocabulary:
  dilekce: dilekçe hakkı, dilek ve şikâyet, yetkili makama başvuru, incelenmesi ve sonucunun bildirilmesi
  ust_yazi: resmî yazışma, görüş, bilgi ve belge talebi, belgenin gönderilmesi
  cevap_yazisi: resmî yazışma, başvurunun cevaplandırılması, sonucunun bildirilmesi
  bilgilendirme: resmî yazışma, duyuru, dağıtım
  genelge: resmî yazışma, usul ve esaslar, dağıtım
  tutanak: tutanak düzenlenmesi, komisyon, tespit
  rapor: faaliyet raporu, denetim, iç kontrol
  onayli_belge: makam oluru, onay, imza yetkisi

personal_data:
  # Kinds of entity whose valid checksum brings the advice.
  entities: [tckn, iban]
  # The first that is not listed already.
  provisions: [6698/12, 6698/4, 6698/5]
  explanation: Belgede geçerli bir kimlik numarası veya IBAN var; saklarken ve paylaşırken kişisel veri kurallarına uyun.
