# Word lists for finding people's names, compared without case or Turkish letters. Rarer first names, place names and
# ordinary words come from Zemberek's dictionaries.

# First names that in paperwork are hardly ever anything else.
given: >-
  Abbas Abdi Abdülaziz Abdulbaki Abdülhamit Abdulkadir Abdulkerim Abdullah Abdülmecit Abdülvahap Abdurrahim Abdurrahman
  Abdurrezzak Abdüssamet Abidin Abuzer Adem Adile Adnan Adviye Afife Afşin Agah Agop Ahmad Ahmed Ahmet Ahsen Aisha Ajda
  Akif Alaaddin Alaattin Alanur Alexander Alexandra Aleyna Ali Alican Alişan Aliye Almila Alparslan Alpaslan Alpay Alper
  Alperen Alptekin Altan Altuğ Alya Amina Anastasia Andrea Andreas Andrei Anjel Anna Anton Arif Arman Asaf Asel Asena
  Asım Asiye Aslıhan Asmin Asude Asuman Ataberk Atakan Atalay Atilla Attila Avni Aybars Ayberk Aybike Aybüke Ayça Aycan
  Ayfer Aygül Aygün Ayhan Aykan Aykut Ayla Aylin Aynur Ayşe Ayşegül Aysel Ayşen Ayşenur Aysima Aysu Aysun Aytaç Aytekin
  Ayten Azime Azize Azmi Azra Bahadır Bahattin Bahri Bahriye Banu Barbaros Bartu Basri Batu Batuhan Baturalp Baver Bawer
  Bedia Bedirhan Bedrettin Bedri Bedriye Begüm Behçet Behice Behiye Behram Behzat Bekir Belgin Belinay Belkıs Belma
  Benan Bengi Bengisu Bengü Berçem Beren Berfin Berfu Beril Berivan Berk Berkan Berkant Berkay Berke Berna Berra Berrin
  Berzan Besim Beşir Betül Beyhan Beyza Beyzanur Bihter Bilal Bilgehan Binali Binnaz Binnur Birgül Birol Birsen Bora
  Buğra Bülent Bünyamin Burak Burçin Burcu Burhan Burhanettin Buse Büşra Cafer Çağan Çağatay Çağıl Çağla Çağlar Cahide
  Cahit Canan Canberk Candan Caner Cansel Cansu Cavidan Cavit Cebrail Celal Celalettin Celil Celile Cem Cemal Cemalettin
  Cemil Cemile Cemre Cemşit Cengiz Cenk Ceren Cevat Cevdet Cevriye Ceyda Ceyhun Ceylin Cezmi Christian Çiğdem Cihangir
  Cihat Claudia Coşkun Cumali Cüneyt Daniel David Davut Delal Derviş Derya Didem Dilan Dilara Dilaver Dilay Dilber
  Dilruba Dilşad Dilvin Dimitri Dmitri Doğuhan Doğukan Dürdane Duriye Dursun Ebrar Ebru Ebubekir Ecem Ecrin Eda Edanur
  Edibe Efe Efehan Ekrem Elanur Elçin Elena Eleni Elif Elizabeth Elmira Elvan Elvin Emel Emily Emine Emirhan Emrah Emre
  Emrullah Enes Enis Ensar Enver Eray Ercan Ercüment Erdal Erdinç Erdoğan Ergün Erhan Erkan Erkut Erman Erol Ersan Ersin
  Ertan Ertuğrul Esat Esma Esmanur Esra Eşref Ethem Eymen Eyüp Ezgi Fadıl Fadime Fahrettin Fahriye Faik Farid Faruk
  Fatih Fatima Fatime Fatma Fatmanur Fatoş Fazıl Fehmi Feray Ferda Ferdane Ferdi Ferhan Ferhat Feride Feridun Feriha
  Ferit Ferruh Ferzan Ferzende Fethi Fevzi Fevziye Feyyaz Feyza Feyzullah Figen Fikret Fikriye Firdevs Fitnat Fuat Fulya
  Funda Furkan Füsun Gabriel Gaffar Gamze Garo Gazanfer George Giorgi Gıyasettin Gizem Gökay Gökberk Gökçe Gökçen Gökhan
  Gökmen Göknur Göksel Göktuğ Göktürk Gonca Görkem Gözde Gülay Gülbahar Gülbeyaz Gülcan Gülçin Güldane Gülden Gülendam
  Gülfem Gülfidan Gülhan Gülistan Gülizar Güllü Gülnaz Gülnur Gülperi Gülşah Gülşen Gülsen Gülseren Gülsüm Gülten Günnur
  Gürcan Gürkan Gürol Gürsel Güzide Güzin Habib Habibe Hacer Hafize Hakan Haldun Halide Halil Halime Halit Haluk Hamdi
  Hamdiye Hamide Hamit Hamza Handan Hande Hanife Hanifi Hans Harun Hasan Hasibe Haşim Hassan Hatice Havin Havva
  Hayrettin Hayri Hayriye Hayrullah Hayrünnisa Hazal Helin Hevidar Hevin Hicran Hilmi Hiranur Hrant Hüdaverdi Hulusi
  Hülya Hümeyra Huriye Hurşit Hüsamettin Hüseyin Hüsna Hüsniye Hüsnü Hussein İbrahim İclal İdil İdris İfakat Igor İhsan
  İlayda Ilgaz Ilgın İlhami İlhan İlkay İlker İlknur İlyas Ingrid İrem İrfan Irina Iryna İsa İshak Işıl Işılay İskender
  İsmail İsmet İsmihan Ivan İzzet İzzettin Jale James Jiyan Jiyar Johannes John Joseph Jülide Jürgen Kaan Kadir Kadri
  Kadriye Kağan Kamile Kamuran Katerina Kazım Kemal Kemalettin Kenan Kerem Kerim Keriman Kevork Kevser Kezban Khaled
  Khalid Kirkor Kıvanç Klaus Köksal Koray Korhan Kubilay Kübra Kürşat Kutay Lamia Lara Latife Laura Layla Leman Lena
  Levent Leyla Lina Linda Lokman Lorin Lusin Lütfi Lütfiye Lütfü Macide Macit Mahinur Mahir Mahmoud Mahmure Mahmut
  Mahsun Makbule Mansur Margarita Maria Mariam Mario Mazhar Mecit Mediha Medine Mehmed Mehmet Mehpare Mehtap Melahat
  Melda Melih Meliha Melike Melis Melisa Meltem Memduh Memet Menderes Meral Mert Mertcan Merve Meryem Mesude Mesut Mete
  Metehan Mevlüde Mevlüt Michael Mihriban Mihrimah Mikail Mira Miraç Miran Miray Mirhan Mithat Mizgin Mohamed Mohammad
  Mohammed Monika Mualla Muammer Muazzez Mücahit Mücella Müge Muhammad Muhammed Muhammet Muharrem Muhittin Muhsin Müjdat
  Müjgan Mukaddes Mükerrem Mükremin Mümin Münevver Münir Münire Murat Mürsel Murtaza Mürüvvet Musa Müslüm Mustafa
  Müyesser Muzaffer Müzeyyen Naci Naciye Nadide Nadire Nafiye Nafiz Nagehan Nagihan Nahide Nail Naile Naime Nalan Namık
  Naşit Natalia Natalya Nazan Nazif Nazife Nazlı Nazmi Nazmiye Nebahat Nebi Nebile Necati Necdet Necibe Necip Necla
  Necmettin Necmi Necmiye Nedim Nejat Nejla Nergis Neriman Nermin Neşet Nesibe Neslihan Nesrin Nevin Nevra Nevzat
  Nezahat Neziha Nezihe Nigar Nihal Nihan Nihat Niko Nikolay Nilay Nilgün Nilüfer Nino Nisa Nisanur Niyazi Nizamettin
  Nour Nuh Numan Nuran Nuray Nurbanu Nurcan Nurdan Nurettin Nurgül Nurhan Nurhayat Nuri Nuriye Nurşah Nursel Nurşen
  Nurten Nurullah Nusret Oğulcan Oğuz Oğuzhan Okan Ökkeş Oksana Oktay Olcay Oleksandr Olga Omar Ömer Orçun Orhan Osman
  Övgü Oya Özcan Özer Özge Özgül Özkan Öznur Pakize Paul Pavel Pelin Perihan Pervin Peter Peyami Polat Rabia Rafet Ragıp
  Rahime Rahmi Rahşan Raif Rakel Ramis Ramiz Rana Rania Rasha Rasim Raşit Raziye Recai Recep Refik Refika Remzi Remziye
  Reşat Resul Reyhan Reza Rıdvan Rıfat Rıfkı Robert Rojbin Rojda Rojhat Rojin Ronahi Rüçhan Ruhi Ruken Rukiye Rümeysa
  Ruşen Rüstem Rüştü Sabahat Sabahattin Şaban Sabiha Sabri Sabriye Sacide Sadettin Sadi Şadiye Sadrettin Sadullah Saffet
  Safinaz Safiye Şahabettin Saim Saime Sait Sakıp Şakir Salih Saliha Samet Sami Samir Samira Sanem Saniye Sarah Sarper
  Şaziye Sebahat Şebnem Seçil Sedat Şefik Şefika Seher Şehmus Şehriban Selahaddin Selahattin Selami Selcan Selcen Selçuk
  Selda Selen Selim Selin Selma Sema Semih Semiha Semra Şemsettin Şenay Şener Şengül Seniha Şennur Şenol Şerafettin
  Serap Serdar Sergei Sergey Serhan Serhat Şerife Serkan Şermin Serpil Sertaç Şerzan Sevcan Sevda Sevdiye Sevil Sevilay
  Sevim Şevket Sevtap Şevval Şeyda Seyfettin Seyfi Seyit Şeyma Sezai Sezer Sezgin Sibel Sıdıka Şıhmus Silva Simge Sinan
  Şinasi Sinem Sıtkı Şiyar Soner Songül Stefan Suat Sude Sudenur Süheyla Şükriye Şükrü Şükufe Şule Süleyman Sümeyra
  Sümeyye Suphi Süreyya Suzan Svetlana Tacettin Taha Tahir Tahsin Takuhi Talat Talha Tamer Taner Tanju Tansu Tarık
  Tarkan Tatiana Tayfun Taylan Tayyar Tayyip Teoman Tevfik Tevhide Thomas Timur Tolga Tolgahan Tolunay Tomris Tuana Tuba
  Tuğba Tuğberk Tuğçe Tuğrul Tülay Tülin Tunahan Tuncay Tuncer Turan Turgay Turgut Turhan Türkan Uğurcan Ulvi Ulviye
  Ümmü Ümmügülsüm Ümmühan Ümran Ünal Ünzile Utku Vahap Vahdet Vahide Vahit Vasfi Vasfiye Vedat Vedia Vehbi Veysel Veysi
  Victoria Viktor Vildan Vladimir Volkan Vural Welat Yahya Yakup Yalçın Yaren Yasemin Yasin Yavuz Yelda Yeliz Yener
  Yeşim Yılmaz Yorgo Youssef Yücel Yulia Yunus Yurdagül Yurdanur Yusuf Zahide Zainab Zehra Zekai Zekeriya Zeki Zekiye
  Zelal Zeliha Zennure Zerrin Zeycan Zeyneb Zeynel Zeynep Zeyno Zilan Zinnur Zöhre Zozan Zübeyde Zübeyir Zuhal Zühal
  Zühtü Züleyha Zülfikar Zülfiye Zülfü Zülküf Zümra

# First names that are everyday words too, and need a surname, a capital or a cue.
given_words: >-
  Ada Adil Agit Ahu Akile Akın Alev Alina Alp Altay Anıl Arda Arife Armağan Arslan Artin Arzu Aslan Aslı Asya Ata Ateş
  Atıf Ayaz Aydan Aydın Ayşin Azad Aziz Bahar Bahtiyar Baki Baran Barış Başak Battal Bayram Berat Beritan Berkin Berrak
  Besime Beste Bilge Bilgin Birsel Boran Buket Bulut Burçak Çağdaş Çağrı Can Cansın Cenap Cennet Cesur Çetin Cevahir
  Ceylan Çiçek Cihan Çınar Civan Cuma Cumhur Damla Daria Defne Demet Demir Deniz Destan Devran Devrim Dicle Dilek Dinçer
  Doğa Doğan Döndü Döne Doruk Dudu Duran Durmuş Duru Duygu Ece Edip Efsun Ege Egemen Ekin Ela Elmas Emin Emir Emma Ender
  Engin Erdem Erdi Eren Ergin Esen Eser Esin Eslem Eva Evren Evrim Eylem Eylül Fahri Fazilet Fehime Ferman Feyzi Fidan
  Fikri Filiz Fırat Galip Gaye Gazi Göksu Gönül Gül Güler Gülsün Günay Gündüz Güner Güneş Güngör Gürbüz Güven Hacı Hakkı
  Hale Halim Halis Hamiyet Hanna Hasret Hatun Hayat Hayati Haydar Hazar Hediye Hidayet Hıdır Hikmet Hilal Hızır İkbal
  İlke İnan İnayet İnci İpek Irmak Işık İslam Julia Kader Kahraman Kamber Kamer Kamil Kartal Kasım Kaya Kayra Kerime
  Kiraz Kıymet Kosta Kudret Kumru Kurtuluş Kuzey Lale Latif Maksut Maral Maryam Maviş Mefharet Mefkure Mehdi Melek
  Memnune Menekşe Meriç Mestan Metin Mila Mine Mirza Müfit Muhlis Müjde Mukadder Mümtaz Müşerref Mutlu Nadir Naim Narin
  Naz Nazım Nebiye Nedime Nedret Nefise Nehir Neşe Nesim Nezih Nida Nil Nimet Nisan Nur Olena Olgun Ömür Önder Onur
  Orkun Öykü Oytun Ozan Özden Özgür Özlem Pembe Petek Pınar Poyraz Ramazan Rauf Reşide Reşit Rıza Rüya Rüzgar Saadet
  Sabire Şadi Sadık Safa Şafak Şahin Sakine Salim Samiye Sariye Sarkis Sarp Satı Satılmış Savaş Seçkin Seda Sedef Sefa
  Sefer Şehnaz Selime Selvi Semiye Sena Şenel Senem Şeref Şerif Serra Servet Seval Sevgi Şevin Sevinç Şevki Seyhan
  Şeyhmus Sezen Sıddık Sıla Şirin Sırrı Sofia Şükran Sultan Suna Talin Talip Tan Tansel Taşkın Tatyana Tekin Temel
  Toprak Tufan Tuna Tunç Türker Tutku Ufuk Uğur Ulaş Ülker Ülkü Ümit Umut Ünsal Uygar Vartan Vefa Veli Yadigar Yağız
  Yağmur Yaman Yaprak Yaşar Yasir Yasser Yekta Yeter Yiğit Yıldıray Yıldırım Yıldız Yonca Yüksel Zafer Zahit Zakir Zana
  Zarife Ziya Zühre Zülal Zümrüt

# What is joined to a first name to make another: Pelinsu, Yiğitcan.
second_parts: nur gül naz can han su

surnames: >-
  Acar Acarsoy Adıgüzel Ağaoğlu Ak Akan Akar Akarsu Akay Akbaba Akbaş Akbulut Akça Akçay Akdağ Akdemir Akdeniz Akdoğan Akgül
  Akgün Akın Akıncı Akkaya Akkoç Akkurt Akkuş Akman Akpınar Aksoy Aksu Aktaş Aktürk Akyıldız Akyol Akyürek Akyüz Albayrak
  Aldemir Alkan Alp Alpaslan Altan Altay Altın Altındağ Altınok Altıntaş Altun Altuntaş Apaydın Aral Aras Arı Arıcı Arık
  Arıkan Arslan Aslan Aşık Atak Atalay Atasoy Ateş Atıcı Atik Atmaca Avcı Avşar Ay Ayan Ayaz Aybar Aydemir Aydın Aydoğan
  Aydoğdu Aygün Ayhan Aytekin Ayyıldız Babacan Bağcı Bakır Bal Balaban Balcı Balta Baltacı Baran Bardakçı Barut Başar
  Başaran Başer Baştürk Batur Bayar Baydar Bayındır Baykal Bayrak Bayraktar Bayram Baysal Bektaş Berber Bıçakçı Biçer
  Bilge Bilgiç Bilgin Bilir Bingöl Bolat Bostan Bostancı Boyacı Boz Bozdağ Bozkurt Bölükbaşı Budak Bulut Bülbül
  Cambaz Can Canbaz Candan Cengiz Ceylan Cömert Coşkun Çağlar Çağlayan Çakar Çakıcı Çakır Çakmak Çalık Çalışkan Çam Çavdar
  Çavuş Çelebi Çelik Çetin Çetiner Çetinkaya Çevik Çınar Çiçek Çiftçi Çimen Çoban Çolak Dağ Dağdelen Dağlı Dal Dalkılıç
  Değirmenci Demir Demiral Demirbaş Demircan Demirci Demirel Demirer Demirkaya Demirkol Demirtaş Deniz Dereli Deveci Dikmen
  Dilek Dinç Dinçer Doğan Doğanay Doğru Dönmez Dumlu Duman Durak Duran Durmaz Durmuş Dursun Dündar Efe Ege Eker Ekici Ekinci
  Ekşi Elmas Er Erbaş Ercan Erçetin Erdal Erdem Erden Erdoğan Eren Ergin Ergün Erkan Erkoç Eroğlu Erol Ersoy Ertaş Ertem Ertürk
  Esen Eser Evren Fidan Fırat Gedik Genç Gençer Gezer Gök Gökalp Gökçe Gökmen Göktaş Gönül Gören Güçlü Gül Gülen Güleç Güler
  Gültekin Gümüş Günay Günaydın Gündoğan Gündoğdu Gündüz Güner Güneş Güney Güngör Gür Gürbüz Gürel Gürler Gürsoy Güven Güzel
  Hacıoğlu Han Irmak Işık Işıklı İlhan İnal İnan İnce İpek Kaba Kaçar Kahraman Kahveci Kalaycı Kalkan Kandemir Kaplan Kaptan
  Kara Karabacak Karabulut Karaca Karacan Karadağ Karadeniz Karaduman Karagöz Karahan Karakaş Karakaya Karakoç Karakurt
  Karakuş Karaman Karaoğlu Karasu Karataş Karayel Kardeş Kartal Kasap Kavak Kaya Kayacan Kaymak Kaynak Keçeci Keleş Keser Keskin
  Kılıç Kılıçarslan Kılınç Kınay Kıran Kırmızı Kızıl Kızılkaya Kiraz Koca Kocabaş Kocaman Koç Koçak Koçer Konak Korkmaz
  Korkut Koyuncu Köksal Köroğlu Köse Köseoğlu Kurt Kurtaran Kurtuluş Kuru Kuş Kutlu Kuzu Küçük Mercan Meriç Mert Metin Mutlu
  Nalbant Oğuz Okumuş Okur Onat Oral Orhan Oruç Ozan Öcal Önal Önder Öner Öz Özaydın Özbay Özbek Özcan Özçelik Özdemir Özden
  Özdoğan Özel Özen Özer Özgür Özkan Özkaya Özmen Özsoy Öztekin Öztürk Özyurt Pala Parlak Pehlivan Peker Pekcan Pınar Polat
  Poyraz Sağlam Sancak Saraç Sarı Sarıkaya Savaş Saygın Sayar Seçkin Sert Sevim Sevinç Sezer Sezgin Solak Solmaz Soydan Soylu
  Soysal Sönmez Sözen Subaşı Sungur Şahin Şanlı Şeker Şen Şener Şengül Şenol Şentürk Şimşek Tan Tanrıverdi Taş Taşçı
  Taşdemir Taşkın Taşkıran Tatar Tatlı Tekin Temel Temiz Temur Tepe Terzi Tezcan Tok Toker Topal Topaloğlu Topçu Toprak Topuz Torun
  Tosun Tufan Tuna Tuncel Tuncer Tunç Turan Turgut Turhan Tüfekçi Türk Türker Türkmen Türkoğlu Uçar Uğur Uğurlu Ulu Uludağ Ulusoy Uslu
  Usta Uyanık Uyar Uygun Uysal Uzun Ülker Ünal Ünlü Ünsal Ünver Üstün Varol Vural Yağcı Yalçın Yalçınkaya Yaman Yanık Yaşar Yavaş
  Yavuz Yazar Yazıcı Yener Yeşil Yeşilyurt Yetkin Yıldırım Yıldız Yılmaz Yiğit Yolcu Yorulmaz Yörük Yurt Yurtsever Yüce Yücel
  Yüksel Zengin Zeybek Zorlu

# Before a name.
titles: >-
  sayın sn sevgili bay bayan av avukat dr doç prof op uzm öğr gör arş müh ecz dt psk smmm stj merhum merhume müteveffa
  rahmetli yrd dyt
kin: >-
  adım ismim eşim eşi kocam karım oğlum oğlu oğlumuz kızım kızı kızımız annem annesi babam babası kardeşim kardeşi ablam
  ablan abim ağabeyim amcam dayım halam teyzem dedem ninem babaannem anneannem torunum yeğenim kuzenim gelinim damadım
  kayınvalidem kayınpederim eniştem yengem nişanlım çocuğum bebeğim arkadaşım komşum komşumuz komşusu kiracım müvekkilim
  müvekkilimiz soyadım hanımım çocuklarım oğullarım kızlarım kardeşlerim torunlarım torunu yeğeni kayınbiraderim
  kayınbiraderi kaynanam eltim görümcem baldızım bacanağım bacım dünürüm amcası dayısı halası teyzesi ablası abisi
  ağabeyi gelini damadı arkadaşı arkadaşımız ortağım komşularım öğrencim bebeğimiz çocuğumuz çocuğu çocukları kardeşleri
  kayınvalidesi kayınpederi annemiz babamız kardeşimiz torunumuz karısı kocası nişanlısı kuzeni eniştesi yengesi dedesi
roles: >-
  ben bendeniz kiracısı kiracı kapıcı işletmeci sahibim sahibi müvekkil müvekkili vekili vekilim murisim muris velisi
  öğrencisi öğrencimiz öğrenci öğretmeni öğretmen personeli personelimiz personel personeliniz çalışanı çalışanımız
  çalışanınız memuru memur memurunuz işçi işçisi şoför şoförü sürücü sürücüsü görevlisi görevli yetkilisi yetkili
  sorumlusu müdürü müdür başkanı başkan şefi amiri uzmanı mühendisi mühendis teknikeri tekniker teknisyen teknisyeni
  muhtarı muhtar doktor hemşire hekimi üye üyesi üyeleri katip kâtibi raportör müfettiş denetçi bilirkişi davacı davalı
  borçlu alacaklı sanık şüpheli tanık mağdur müşteki şikayetçi başvuran başvurucu vatandaş hasta yönetici yöneticisi
  yardımcısı temsilcisi işletmecisi geçen mirasçısı mirasçıları şefim amirim öğretmenim öğretmenimiz danışmanım doktorum
  avukatım muhtarımız yöneticimiz uzman şef amir sözcü avukatı esnaf bekçi polis zabıta veteriner operatör maliki sakini
  sakinlerinden aza azası müteahhit müteahhidi yüklenici danışman tanığı şahit şahidi şahitler tanıklar ustası mükellef
  stajyer formen operatörü öğretmenleri garson güvenlikçi eğitmen hissedar hissedarlar mirasçı mirasçılar müracaatçı
  mutemet veznedar hizmetli yazman adına
# After a name.
honorifics: >-
  bey beye beyi beyin beyden beyle beyefendi hanım hanıma hanımı hanımın hanımdan hanımla hanımefendi hoca hocam hocaya
  hocanın amca amcanın teyze teyzenin abla abi dayı efendi usta çavuş nine yenge bacı ağabey

named: isimli adlı adında adındaki isminde ismindeki oğlu kızı ailesi ailesinin aileleri çifti

# Names that more often mean a month, a day or a nation.
calendar: Türk Nisan Eylül Kasım Cuma Ramazan Bayram
# Nouns of two letters that take endings; the other ones would make ordinary words of too many names.
short_nouns: ad ağ ay ek el eş ev iç il iş iz ön su uç

# After these, the words before them name a place or a body.
place_heads: >-
  mahallesi mahalle mah mh caddesi cadde cad cd sokak sokağı sok sk bulvarı blv meydanı parkı köyü ilçesi ili beldesi
  mevkii sitesi apartmanı apt konutları ilkokulu ortaokulu lisesi okulu anaokulu koleji üniversitesi fakültesi enstitüsü
  ajansı hastanesi camii cami camisi kütüphanesi salonu stadı stadyumu köprüsü barajı gölü deresi kavşağı durağı çarşısı
  pasajı havalimanı kampüsü yerleşkesi merkezi tesisleri yurdu belediyesi valiliği kaymakamlığı müdürlüğü başkanlığı
  bakanlığı rektörlüğü mahkemesi vakfı derneği kooperatifi ltd şti aş limited anonim holding gazetesi eczanesi kanunu
  yönetmeliği projesi bayramı festivali mezarlığı anadolu plaza garajı bahçesi tesisi oteli otel lokantası bankası bank
  çiftliği yaylası plajı yüksekokulu
trades: >-
  inşaat ticaret tic sanayi san gıda turizm nakliyat lojistik mühendislik mimarlık yapı yazılım bilişim tekstil otomotiv
  kırtasiye matbaacılık madencilik enerji elektrik temizlik danışmanlık market petrol mobilya sigorta medikal peyzaj
  hafriyat teknoloji yemek un kültür spor eğitim devlet mesleki kargo harita hukuk akademi oto emlak kuruyemiş
place_prefixes: yeni eski yukarı aşağı büyük küçük orta şehit gazi mimar hacı organize sanayi paşa yıl

function_words: >-
  ve veya ile ya da de ki mi mı mu mü bir bu o her hiç tüm bütün için gibi göre kadar ama fakat ancak çünkü ise ayrıca hem ne
  nin nun in un ye yi yu den dan ten na ne adına önceki sonraki olan olarak olup olduğu bulunan ait dair ilişkin hakkında hk tarafından üzere sonra önce beri dolayı nedeniyle rağmen karşı
  çok daha en az artık hala halen yine bile sadece şimdi dün bugün yarın var yok değil bana beni benim biz bize bizim siz size sizin
  ona onu onun kendi kendisi aynı başka diğer bazı nasıl neden niye diye dedi geldi gitti oldu etti
  adresinde adresindeki adresine adresi adres adresim evim evimiz dairemiz işyerim ikamet numaralı nolu sayılı tarihli tarihinde plakalı doğumlu kimlik
  arz rica talep ederim saygılarımla saygılar teşekkürler merhaba lütfen iyi

# The labels of a form, which are never part of a name.
form_words: >-
  tc tckn vkn iban kep tl no tel gsm faks posta eposta mail telefon tarih tarihi sayı konu ilgi ek ekler eki imza imzası
  imzalı imzalıdır ad adı soyad soyadı unvan sicil kaşe mühür cep

# Words of offices. One is part of a name only as the surname after a first name: Sevim Ocak.
office_words: >-
  ebys cimer kvkk sgk kişi dağıtım gereği bilgi olur onay onaylayan uygundur vali kaymakam bakan rektör dekan müsteşar
  müşavir müşaviri sekreter sekreteri koordinatör koordinatörü şef amir uzman hakim savcı genel il ilçe şube daire
  dairesi birim birimi kurul kurulu komisyon komisyonu kurum kurumu belediye bakanlık başkanlık müdürlük valilik
  kaymakamlık üniversite mahkeme makam makamı makamına müdürlüğüne başkanlığına valiliğine kaymakamlığına meclis meclisi
  encümen işleri hizmetleri hizmetler hizmet işlem insan kaynakları mali idari hukuk strateji geliştirme destek basın
  halkla ilişkiler yazı zabıta imar fen teknik sistem güvenlik sağlık sosyal çevre şehircilik yönetim yönetimi denetim
  kontrol iç dış satın alma hazırlayan düzenleyen teslim alan eden rapor raporu tutanak tutanağı karar kararı gündem
  toplantı dilekçe başvuru genelge duyuru kanun yönetmelik madde türkiye cumhuriyeti cumhuriyet resmi gazete milli kamu
  merkez bölge proje plan planı programı ocak şubat mart mayıs haziran temmuz ağustos ekim aralık pazartesi salı
  çarşamba perşembe cumartesi pazar danıştay yargıtay sayıştay kızılay yeşilay ziraat malullük masa kart şehir maliye
  hazine bütçe fon fonu kalem sayman ayniyat başmüfettiş başhekim başkomiser komiser veznedar tahakkuk ar ge ağ idare
  mahalli özelleştirme sözleşmeli teklif ihale ekap uyap mamul postası gücü hakları aylığı mücbir sebep vefat best
  regards dear original forwarded message from sent subject date servis servisi özlük emekli mimar şirket firma
  vekaleten yetkililer ilgili değerli vatandaşlar başkanım müdürüm valim kaymakamım com gmail hotmail www microsoft
  google windows office whatsapp facebook instagram twitter iphone android telekom

provinces: >-
  Adana Adıyaman Afyon Afyonkarahisar Ağrı Aksaray Amasya Ankara Antalya Ardahan Artvin Aydın Balıkesir Bartın Batman Bayburt
  Bilecik Bingöl Bitlis Bolu Burdur Bursa Çanakkale Çankırı Çorum Denizli Diyarbakır Düzce Edirne Elazığ Erzincan Erzurum
  Eskişehir Gaziantep Giresun Gümüşhane Hakkari Hatay Iğdır Isparta İstanbul İzmir Kahramanmaraş Karabük Karaman Kars Kastamonu
  Kayseri Kırıkkale Kırklareli Kırşehir Kilis Kocaeli Konya Kütahya Malatya Manisa Mardin Mersin Muğla Muş Nevşehir Niğde Ordu
  Osmaniye Rize Sakarya Samsun Siirt Sinop Sivas Şanlıurfa Şırnak Tekirdağ Tokat Trabzon Tunceli Uşak Van Yalova Yozgat Zonguldak
