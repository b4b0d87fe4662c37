# How units are recognised in a document. The units themselves, with their cues, are in institution.yaml.

# Words that end the name of an office. Any suffix may follow.
office_words: [müdürlü, müşavirli, daire, başkanlı, şube, birim, servis, büro, koordinatörlü, şefli, amirli, bölüm, departman]

# Words that say nothing of a unit's work, in its name or its remit.
vague_words: [genel, iş, işler, işleri, işlem, işlemler, işlemleri, hizmet, hizmetler, hizmetleri, ilgili, diğer, her, türlü,
  tüm, gibi, vb, talepleri, başvuruları, konular, konuları, yazıları, yazılar, takibi, yürütülmesi, yapımı, alan, yer, sokak]

# Names that offices use for the same unit.
same_names:
  - [Yazı İşleri, Yazı İşleri ve Kararlar, Evrak, Genel Evrak, Evrak Kayıt, Evrak ve Arşiv, Arşiv]
  - [Hukuk, Hukuk İşleri, Hukuk Hizmetleri, Muhakemat]
  - [İnsan Kaynakları, İnsan Kaynakları ve Eğitim, Personel, Personel İşleri, Özlük, Özlük İşleri]
  - [Mali Hizmetler, Mali İşler, Muhasebe, Gelirler, Gelir, Bütçe, Tahakkuk, Tahsilat]
  - [Bilgi İşlem, Bilgi Teknolojileri, Bilgi Sistemleri, Bilişim]
  - [Strateji Geliştirme, Strateji, Stratejik Planlama]
  - [Basın ve Halkla İlişkiler, Basın Yayın ve Halkla İlişkiler, Halkla İlişkiler, Basın, Basın Yayın, Bilgi Edinme, Kurumsal İletişim]
  - [Destek Hizmetleri, Satın Alma, Satınalma, İdari İşler, İhale]

# A unit in the letterhead is the sender, and says little of who must act. Only these types stay with their author.
kept_by_author: [rapor, tutanak, bilgilendirme, genelge, cevap_yazisi]

# A reply is addressed to whoever asked, and is filed by its subject.
addressed_to_the_asker: [cevap_yazisi]

# Where a type goes unless its content says otherwise.
usual_unit:
  onayli_belge: genel_mudurluk
  dilekce: basin_halkla_iliskiler
  yargi_evraki: hukuk
  diger: yazi_isleri


# What each sign is worth before training, which then adjusts it.
weights: {cues: 2, subject: 0.7, addressed: 8, referred: 3, sender: 1.5, usual_unit: 1.5}

# For an office's own units: what is added to the matcher's scores, and the rules below that hold in any kind of body.
own_units: {addressed: 5, referred: 2, court: 10, rules: 1}
own_unit_rules: [from_a_court, claim_for_damages, member_of_staff, tender_dispute]

# What is asked can outweigh what it is about: a claim over a burst pipe is legal work, and a request for the list of
# purchases is an information request. The form of a rule is described in classification.yaml.
rules:
  claim_for_damages:
    pattern: ' (?:tazmin(?:i|ini|ine| edil)\w*|(?:maddi|manevi) (?:\w+ ){0,2}(?:tazminat|zarar)|(?:zarar|hasar|masraf|kayb)\w* (?:\S+ ){0,9}(?:karsila|odenme|odeyece|gideril)|zarara ugra|rucu)'
    votes: {hukuk: 3.5}
    evidence: Bir zararın karşılanması söz konusu.
  threat_of_action:
    pattern: ' (?:dava ac|yasal (?:yol|hak|islem)|hukuki (?:yol|hak|surec)|mahkemeye (?:ver|basvur|gid)|avukatima|ihtar(?:en|name| ederim)|icra takib)'
    votes: {hukuk: 2}
    evidence: Yargı yoluna gidilmesi gündemde.
  data_subject:
    pattern: ' (?:6698 sayili|kvkk|kisisel veri|(?:veri|bilgi|kayit|kayd|goruntu|fotograf|numara)(?:ler|lar)?[iu]?m\w* (?:\S+ ){0,16}(?:silin|silme|imha|yok edil|islen(?!mesi(?:ni| hususu\w*) )|aktaril|paylasil|nereden)|rizam|(?:benimle ilgili|hakkimda) (?:\S+ ){0,4}(?:kayit|veri|bilgi)\w* (?:var|tut))'
    votes: {hukuk: 3.5}
    evidence: Kişisel verilerin korunmasıyla ilgili.
  objection:
    pattern: ' (?:itiraz (?:ed|dilekce|basvuru)|itirazim|hukuka aykiri|(?:ceza|islem|karar)\w* (?:\w+ ){0,4}(?:iptal|kaldirilmasi|geri alinmasi))'
    votes: {hukuk: 2.5}
    evidence: Bir işleme veya cezaya itiraz ediliyor.
  from_a_court:
    pattern: '^ (?:\S+ ){0,12}(?:mahkemesi|hakimligi|bassavciligi|danistay|yargitay) '
    where: head
    votes: {hukuk: 4}
    evidence: Bir yargı merciinden geliyor.
  a_record:
    pattern: ' (?:imza altina alin|isbu tutanak|tutanagi (?!ile|ekte|tutul)\w+ \w+ \w+ :|hazir bulunanlar)'
    votes: {basin_halkla_iliskiler: -2}
  staff_inquiry:
    pattern: ' (?:muhakkik|sorusturmaci|disiplin sorusturma|ifade tutanagi)'
    votes: {insan_kaynaklari: 2.5, hukuk: 1.5}
    evidence: Bir personel soruşturmasıyla ilgili.
  information_request:
    pattern: ' (?:4982 sayili|bilgi edinme)'
    votes: {basin_halkla_iliskiler: 4}
    evidence: Bilgi edinme hakkı kapsamında.
  tender_dispute:
    pattern: ' (?:ikn|ihale kayit|ihale (?:karari|dokumani|yetkilisi|komisyonu))'
    votes: {destek_hizmetleri: 2.5}
    evidence: Belirli bir ihaleyle ilgili.
  money_back:
    pattern: ' (?:(?:tl|lira|tutar|para|ucret|bedel|harc|vergi|teminat|depozito)\w* (?:\S+ ){0,9}(?:iade|geri (?:ode|yatir|ver|ist))|mukerrer (?:ode|tahsil))'
    votes: {mali_hizmetler: 2}
    evidence: Bir paranın iadesi söz konusu.
  cannot_use_a_system:
    pattern: ' (?:giris yapam|(?:sistem|site|portal|uygulama|sayfa|hesab)\w* (?:\S+ ){0,6}(?:girem|acilmi|erisem|hata|donuyor|cokuyor|kilitlen)|sifre\w* (?:\S+ ){0,4}(?:gelm|unut|sifirla))'
    votes: {bilgi_islem: 3}
    evidence: Bir bilişim hizmetinin çalışmadığı bildiriliyor.
  member_of_staff:
    pattern: ' (?:(?:gorev yap|calis)(?:maktayim|iyorum)|gorevimden|kadrosunda|sicil (?:no|numara)\w* (?:\w+ ){0,3}(?:memur|personel))'
    votes: {insan_kaynaklari: 1.5}
    evidence: Bir çalışanın kendi durumuyla ilgili.
  copy_from_the_files:
    pattern: '(?: ornegi| orneklerini| sureti| fotokopisi| nushasi)\w* (?:\S+ ){0,6}(?:verilmesi|istiyorum|talep|cikarilmasi)'
    votes: {yazi_isleri: 2}
    evidence: Bir belgenin örneği isteniyor.

  # A letter may talk at length of its sender's work. The sentence that ends in `arz` or `rica` says whose it asks for.
  closes_on_staff_work:
    pattern: ' (?:atama|atanma|ozluk dosya|kadro|disiplin|savunmasinin alin|hizmet cetvel|izinli sayil)\w* (?:(?!\. )\S+ ){0,22}?(?:arz|rica) '
    votes: {insan_kaynaklari: 2.5}
    evidence: Son cümlede bir personel işlemi isteniyor.
  closes_on_money:
    pattern: ' (?:odenmesi|odenek|odeneg|butce kayit|aktarma|mahsup|muhasebelestir|tahakkuk|hesab?\w+ (?:\w+ )?(?:yatiril|aktaril))\w* (?:(?!\. )\S+ ){0,22}?(?:arz|rica) '
    votes: {mali_hizmetler: 2.5}
    evidence: Son cümlede bir ödeme veya bütçe işlemi isteniyor.
  closes_on_systems:
    pattern: ' (?:kullanici (?:hesa|tanim|yetki)|erisim\w* (?:yetki|acil|kapat)|sunucu|yazilim|kablolama|entegrasyon|yapilandirmasi\w* (?:gozden|yapil))\w* (?:(?!\. )\S+ ){0,22}?(?:arz|rica) '
    votes: {bilgi_islem: 2.5}
    evidence: Son cümlede bir bilişim işi isteniyor.
  closes_on_publicity:
    pattern: ' (?:basin (?:acikla|bulten|duyuru)|kamuoyu|gazeteci|tekzip|sosyal medya)\w* (?:(?!\. )\S+ ){0,22}?(?:arz|rica) '
    votes: {basin_halkla_iliskiler: 2.5}
    evidence: Son cümlede basına veya kamuoyuna yönelik bir iş isteniyor.
