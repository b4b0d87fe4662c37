name: Akburun Liman Başkanlığı
units:
  sicil: {name: Gemi Sicil ve Bağlama Kütüğü Servisi, remit: "Gemi ve teknelerin tescili, devri, terkini, ipotek ve haciz kayıtları"}
  gemiadamlari: {name: Gemiadamları Servisi, remit: "Gemiadamı cüzdanı, yeterlik, sınav ve deniz hizmeti işlemleri, amatör denizci belgeleri"}
  denetim: {name: Gemi Denetim ve Sörvey Servisi, remit: "Gemilerin teknik denetimi, tonaj ölçümü, denize elverişlilik belgesi, inşa ve tadilat kontrolü"}
  trafik: {name: Liman Hizmetleri ve Deniz Trafiği Servisi, remit: "Yanaşma, demirleme ve çıkış izinleri, kılavuzluk, seyir emniyeti, denizdeki etkinlikler"}
  kiyi: {name: Kıyı Tesisleri Servisi, remit: "İskele, rıhtım ve marinaların işletme izinleri, dip taraması, tesis güvenlik planları"}
  tehlikeli_cevre: {name: Tehlikeli Yükler ve Deniz Çevresi Servisi, remit: "Tehlikeli yük bildirim ve kontrolleri, gemi atıkları, deniz kirliliğine müdahale"}
  kaza_hukuk: {name: İdari Tahkikat ve Hukuk Servisi, remit: "Deniz kazalarının tahkikatı, idari para cezalarına itirazlar, dava dosyaları"}
  mali: {name: Mali İşler Servisi, remit: "Harç ve ücretlerin tahsili ve iadesi, satın alma ve ödemeler"}
  personel: {name: Personel ve İdari İşler Servisi, remit: "Başkanlık personelinin özlük işleri, stajyerler, hizmet binası ve arşiv"}
