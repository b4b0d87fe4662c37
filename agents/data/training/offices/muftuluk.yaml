name: İl müftülüğü
units:
- name: Cami Hizmetleri Şubesi
  other_names: [Din Hizmetleri]
  remit: Camiler, ibadet hizmetleri ve din görevlileri
  duties:
  - name: Cami hizmetleri
    words: [imam, müezzin, ezan, hoparlör, minare, cemaat, sela, şadırvan, mescit, teravih, kıble]
    requests:
    - Köyümüzde üç aydır namaz kıldıracak kimse yok.
- name: Hac ve Umre Şubesi
  remit: Hac ve umre kayıtları ile organizasyonu
  duties:
  - name: Hac ve umre
    words: [kura, kafile, Mekke, Medine, ihram, kesin kayıt, kutsal topraklar, hacı, oda tercihi]
    requests:
    - On bir yıldır yazılıyoruz, bu sene çıktı ama eşim hastalandı, hakkımız saklı kalır mı?
- name: Eğitim Hizmetleri Şubesi
  remit: Kur'an kursları ve hafızlık
  duties:
  - name: Kur'an kursları
    words: [hafız, elifba, yaz kursu, öğretici, tecvit, ezber, yatılı, icazet]
    requests:
    - Oğlum ezberini tamamladı, belge sınavına nasıl girecek?
- name: Fetva ve İrşat Şubesi
  remit: Dinî soruların cevaplanması, vaaz ve irşat
  duties:
  - name: Fetva ve vaaz
    words: [caiz, günah, oruç, zekât, fitre, abdest, helal, hutbe, vaiz, ihtida, kefaret]
    requests:
    - İğne yaptırırsam orucum bozulur mu?
- name: Aile ve Dinî Rehberlik Bürosu
  remit: Aileye manevi rehberlik ve gençlik çalışmaları
  duties:
  - name: Manevi rehberlik
    words: [geçimsizlik, yas, moral, evlilik, huzursuzluk, manevi destek, nasihat]
    requests:
    - Evladımı kaybettim, içimdeki isyanı konuşabileceğim birini arıyorum.
- name: Vakıf ve Yardım Hizmetleri Şubesi
  remit: Bağışlar, vekâletle kurban ve yardım kampanyaları
  duties:
  - name: Bağış ve kurban
    words: [bağış, kurban, hisse, vekâlet, makbuz, hayır, sadaka, kampanya, iftar]
    requests:
    - Yurt dışında kesilmek üzere yatırdığım iki hisse için mesaj gelmedi.
- name: Yayın Hizmetleri Şubesi
  remit: Dinî yayınlar, dergi abonelikleri ve kitap satışı
  duties:
  - name: Yayınlar
    words: [meal, takvim, dergi, abone, ilmihal, kitabevi, imsakiye, mushaf]
    requests:
    - Parasını yatırdığım aylık dergi üç sayıdır adresime ulaşmıyor.
