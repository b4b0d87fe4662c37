name: Yenibağlar Ticaret ve Sanayi Odası
units:
  ticaret_sicili: {name: Ticaret Sicili Müdürlüğü, remit: "Şirket kuruluş, değişiklik ve kapanışlarının tescil ve ilanı, sicil kayıt örnekleri"}
  oda_sicil: {name: Oda Sicil Servisi, remit: "Üye kayıtları, meslek grubu ve NACE kodu, faaliyet belgesi ve diğer üyelik belgeleri"}
  sanayi: {name: Sanayi Servisi, remit: "Kapasite raporu, yerli malı belgesi, ekspertiz ve iş makinesi tescili"}
  dis_ticaret: {name: Dış Ticaret Servisi, remit: "Menşe ve dolaşım belgeleri, ATA karnesi, ihracat danışmanlığı, yurt dışı fuar ve heyetler"}
  muhasebe: {name: Muhasebe Servisi, remit: "Aidat tahakkuk ve tahsilatı, taksitlendirme, iadeler ve Odanın ödemeleri"}
  egitim_proje: {name: Eğitim ve Proje Servisi, remit: "Üyelere eğitimler, mesleki yeterlilik, hibe ve teşvik danışmanlığı"}
  belge: {name: Ulaştırma Belgeleri ve Kart Servisi, remit: "K yetki belgeleri, taşıt kartları ve sayısal takograf kartları"}
  hukuk: {name: Hukuk Müşavirliği, remit: "Odanın davaları, üye disiplin işleri, tahkim ve arabuluculuk"}
  basin: {name: Basın ve Halkla İlişkiler Servisi, remit: "Basın açıklamaları, Oda dergisi, internet sitesi, duyurular ve törenler"}
  genel_sekreterlik: {name: Genel Sekreterlik, remit: "Meclis, yönetim kurulu ve komite gündemleri, başkanlık randevuları, Oda personeli"}
