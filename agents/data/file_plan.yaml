# Codes of the Standart Dosya Planı (2024) for common subjects. The first topic whose cue is in the subject and
# request wins; a topic may also be chosen by the regime or the document's type. Cues are written as in regimes.yaml.
# `subject` is the Konu of a reply to a document that has no usable one of its own. `only` keeps a topic
# to petitions or to official paper.
default: {code: "622.01", subject: Başvurunuz}
default_official: {code: "804.01", subject: Gelen Evrak}
# For official paper with no topic and no code in its own Sayı.
by_unit: {hukuk: "659", insan_kaynaklari: "929", mali_hizmetler: "869", bilgi_islem: "719", strateji: "619",
  basin_halkla_iliskiler: "639", destek_hizmetleri: "819", genel_mudurluk: "899"}
topics:
  personal_data: {code: "622.01", subject: Kişisel Veri Başvurusu, regimes: [kisisel_veri]}
  information: {code: "622.01", subject: Bilgi Edinme Başvurusu, regimes: [bilgi_edinme, bilgi_edinme_kurulu_talebi]}
  ombudsman: {code: "652", subject: Kamu Denetçiliği Kurumuna Yapılan Başvuru, regimes: [kamu_denetciligi_talebi, kamu_denetciligi_tavsiyesi]}
  administrative_case:
    code: "641.04"
    subject: İdari Dava
    regimes: [savunma, ivedi_savunma, sinav_davasi_savunmasi, mahkeme_karari, durdurmaya_itiraz]
    cues: [idari dava, iptal dava, idare mahkeme]
  civil_case: {code: "641.03.01", subject: Hukuk Davası, regimes: [hukuk_davasi_cevabi, adli_karar]}
  ruling: {code: "641", subject: Mahkeme Kararı, regimes: [lehe_karar]}
  enforcement: {code: "641.03.03", subject: İcra Takibi, regimes: [haciz_ihbarnamesi, maas_haczi], cues: ['icra (?:takib|dosya|emri)', maas haczi]}
  inquiry: {code: "663.07", subject: Soruşturma, regimes: [savcilik_talebi, sorusturma_izni]}
  damages: {code: "659", subject: Tazminat Talebi, regimes: [tazminat]}
  discipline: {code: "903.08.02", subject: Disiplin İşlemleri, regimes: [disiplin_itirazi], cues: [disiplin]}
  plan_objection: {code: "754", subject: İmar Planına İtiraz, regimes: [imar_plani_itirazi]}
  zoning:
    code: "754"
    subject: İmar İşlemleri
    regimes: [plan_gorusu, yapi_ruhsati, yapi_kullanma_izni]
    cues: ['imar ', yapi ruhsat]
  tender_complaint: {code: "934", subject: İhale Şikâyeti, regimes: [ihale_sikayeti]}
  leave: {code: "903.05", subject: İzin Talebi, cues: ['(?:yillik|mazeret|babalik|dogum|analik|ayliksiz|ucretsiz|hastalik|refakat|evlilik|sut) iz[in]']}
  appointment: {code: "903.02", subject: Atama ve Nakil, cues: [atama, atanma, naklen, naklim, tayin, yer degisikligi]}
  promotion: {code: "903.03", subject: Terfi ve İntibak, cues: [terfi, intibak]}
  service_record: {code: "903.04", subject: Hizmet Belgesi, cues: ['(?:hizmet|calisma|gorev) (?:belge|cetvel)']}
  leaving: {code: "903.06", subject: Görevden Ayrılma, cues: [istifa, 'emekli(?:lik|lig|ye)']}
  assignment: {code: "903.07", subject: Görevlendirme, cues: [gorevlendir], only: official}
  job: {code: "901", subject: İş Başvurusu, cues: [is basvuru]}
  internship: {code: "773", subject: Staj, cues: [staj]}
  training: {code: "774", subject: Eğitim, cues: [hizmet ici egitim, egitim program, seminer]}
  fine: {code: "858", subject: İdari Para Cezası, cues: [para cezas, idari yaptirim]}
  budget: {code: "841", subject: Bütçe İşlemleri, cues: [butce, 'odene[kg]'], only: official}
  progress_payment: {code: "755.05", subject: Hakediş Ödemesi, cues: [hakedis]}
  tax: {code: "855", subject: Vergi ve Harç İşlemleri, cues: ['vergi(?:si|leri| borc| iade)', 'harc(?:i|in|inin)? ']}
  debt: {code: "855", subject: Borç ve Alacak İşlemleri, cues: ['borc', 'fazla (?:oden|tahsil)', taksit]}
  services: {code: "934.02", subject: Hizmet Alımı, cues: ['hizmeti? alim']}
  goods: {code: "934.01", subject: Mal Alımı, cues: ['(?:mal|malzeme*) alim']}
  purchase: {code: "934", subject: Satın Alma, cues: [ihale, satin al, dogrudan temin]}
  strategic_plan: {code: "602.04", subject: Stratejik Plan, cues: [stratejik plan]}
  performance: {code: "602.08", subject: Performans Programı, cues: ['performans (?:program|gosterge)']}
  annual_report: {code: "040", subject: Faaliyet Raporu, cues: [faaliyet rapor]}
  internal_control: {code: "612", subject: İç Kontrol, cues: [ic kontrol]}
  legal_opinion: {code: "045.02", subject: Hukuki Görüş, cues: [hukuki gorus, mutalaa]}
  archive: {code: "805.02", subject: Arşiv İşlemleri, cues: [arsiv]}
  systems: {code: "719", subject: Bilgi Sistemleri, cues: [ebys, yazilim, siber, sunucu, bilgi guvenli, sifre, parola, internet site, e imza]}
  press: {code: "621", subject: Basın İşleri, cues: ['basin ', tekzip], only: official}
  movables: {code: "809", subject: Taşınır İşlemleri, cues: [tasinir, demirbas]}
  vehicles: {code: "801", subject: Taşıt İşlemleri, cues: [tasit, hizmet arac, arac tahsis]}
  expropriation: {code: "752", subject: Kamulaştırma, cues: [kamulastir]}
  social_aid: {code: "815", subject: Sosyal Yardım Talebi, cues: ['(?:sosyal|gida|yakacak|komur|kira|nakdi) yardim']}
  meeting: {code: "051", subject: Toplantı, cues: [toplanti, calistay], only: official}
  roads: {code: "622.01", subject: Yol ve Kaldırım, cues: [asfalt, kaldirim, cukur, kasis, 'yol(?:u|un|umuz)? ~ (?:bozu|yaptir|onar|kapali)'], last_resort: true, only: petition}
  lighting: {code: "622.01", subject: Aydınlatma, cues: ['(?:sokak|park)* (?:lamba|aydinlatma)'], last_resort: true, only: petition}
  waste: {code: "622.01", subject: Çöp ve Temizlik, cues: ['cop(?:ler*|u|un)? ', konteyner, moloz], last_resort: true, only: petition}
  water: {code: "622.01", subject: Su ve Kanalizasyon, cues: [kanalizasyon, su kesinti, 'sular* (?:yok|kesi|akm)', rogar, su fatura], last_resort: true, only: petition}
  animals: {code: "622.01", subject: Sahipsiz Hayvanlar, cues: ['(?:basibos|sahipsiz|sokak) (?:kope|hayvan)', kopekler], last_resort: true, only: petition}
  noise: {code: "622.01", subject: Gürültü Şikâyeti, cues: [gurultu], last_resort: true, only: petition}
  transport: {code: "622.01", subject: Toplu Taşıma, cues: [otobus, minibus, dolmus, toplu tasima], last_resort: true, only: petition}
  objection: {code: "622.01", subject: İtiraz Başvurusu, regimes: [itiraz], last_resort: true}
  circular: {code: "010.06", subject: Genelge, types: [genelge], last_resort: true}
  notice: {code: "010.10", subject: Duyuru, types: [bilgilendirme], last_resort: true}
  approval: {code: "020", subject: Olur, types: [onayli_belge], last_resort: true}
  opinion: {code: "045", subject: Görüş Talebi, cues: ['gorus(?:u|unuz*|ler*)? '], last_resort: true, only: official}
  documents: {code: "622.02", subject: Belge Talebi, regimes: [belge_talebi], last_resort: true}
