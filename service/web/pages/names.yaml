# The Turkish names of the codes that only the pages show.

mode:
  rerank: Yeniden sıralamalı
  hybrid: Karma
  dense: Anlamsal
  lexical: Sözcük (modelsiz)
  bm25: Yalın BM25
strength: {strong: Güçlü eşleşme, fair: Olası eşleşme, weak: Zayıf eşleşme}
citation:
  current: yürürlükte
  repealed: yürürlükten kaldırılmış
  unknown_article: böyle bir madde yok
  unknown_law: derlemde yok, denetlenemedi

urgency: {acele: Acele, gunlu: Günlü}
step_status: {ran: Çalıştı, skipped: Atlandı, failed: Hata verdi}
decision: {grant: Kabul, refuse: Ret, in_progress: İşlem sürüyor}
download: {docx: DOCX, pdf: PDF, udf: UDF, xml: Üstveri}
party_kind: {person: Kişi, company: Şirket, public_body: Kamu kurumu}
party:
  applicant: Başvuran
  attorney: Vekil
  guardian: Veli ya da vasi
  witness: Tanık
  endorser: Havale eden
  forwarder: İleten
  sender: Gönderen
  court: Yargı mercii
  plaintiff: Davacı
  defendant: Davalı
  creditor: Alacaklı
  debtor: Borçlu
  third_party: Üçüncü kişi
  complainant: Şikâyetçi
  suspect: Şüpheli
entity:
  person: Kişi adı
  tckn: T.C. kimlik no
  tax_number: Vergi no
  iban: IBAN
  card: Kart no
  phone: Telefon
  email: E-posta
  address: Adres
  plate: Plaka
  birth_date: Doğum tarihi
  birth_place: Doğum yeri
  passport: Pasaport no
  registry_number: Kayıt no
  date: Tarih
  amount: Tutar
  law: Mevzuat
check:
  baslik: Başlık
  sayi: Sayı
  tarih: Tarih
  konu: Konu
  muhatap: Muhatap
  ilgi: İlgi
  metin: Metin
  kapanis: Kapanış
  imza: İmza
  ek: Ek
  dagitim: Dağıtım
  iletisim: İletişim bilgileri
  ivedilik: İvedilik

field:
  query: Sorgu
  q: Aranan
  top: Sonuç sayısı
  mode: Arama kipi
  text: Metin
  note: Not
  type: Tür
  unit: Birim
  received: Geliş tarihi
  due_date: Son gün
  due_from: Son gün (en erken)
  due_to: Son gün (en geç)
  regime: Süre kuralı
  sender: Gönderen
  sender_kind: Gönderenin türü
  sender_address: Gönderenin adresi
  subject: Konu
  mask: Maskeleme
  unmask: Maskesi kaldırılacaklar
  citations: Dayanak maddeler
  assignee: Görevli
  reply_number: Yanıtın sayısı
  reply_date: Yanıtın tarihi
  reason: Gerekçe
  forward_to: Yetkili makam
  name: Kullanıcı adı
  password: Parola
  current: Şimdiki parola
  new: Yeni parola

done:
  text_removed: Metin derlemden kaldırıldı.
  registered: Evrak kaydedildi.
  approved: Kararlar onaylandı.
  corrected: Düzeltme kaydedildi.
  draft_edited: Taslak kaydedildi ve yeniden denetlendi.
  redrafted: Taslak yeniden hazırlandı. Öncekini geçmişte bulabilirsiniz.
  reanalyzed: Belge yeniden okundu.
  assigned: Görevli kaydedildi.
  shared: Maskeli metin diğer birimlere açıldı.
  unshared: Maskeli metin diğer birimlere kapatıldı.
  noted: Not eklendi.
  closed: Kayıt kapatıldı.
  reopened: Kayıt yeniden açıldı.
  erased: Kaydın kişisel verileri silindi.
  signed_out: Oturumunuz kapatıldı.
  password_changed: Parolanız değişti. Yeni parolanızla giriş yapın.

error:
  401: Giriş gerekiyor
  403: Buna izin verilmiyor
  404: Aradığınız bulunamadı
  410: Bu içerik silinmiş
  413: Gönderilen çok büyük
  429: Çok fazla deneme yapıldı
  500: Bir sorun çıktı
  503: Sunucu şu anda yanıt veremiyor
