- from: Altınoluk Yolu Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Sahte reçete düzenlenerek kamunun zarara uğratıldığı iddiasıyla yürütülen soruşturmada, müfettiş raporu 02.02.2026 tarihinde Başsavcılığımıza ulaşmış ve eczacının ifadesi alınmıştır.
    Karşılaştırmalı imza incelemesi yaptırılacağından, {documents|ekte adı yazılı hekimin olay tarihinden önce attığı samimi imzalarını taşıyan izin dilekçesi, göreve başlama yazısı ve benzeri en az beş belgenin asıllarının özlük dosyasından çıkarılarak [due|sekiz gün] içinde kapalı zarfla kalemimize teslimi} rica olunur. Fotokopi üzerinden inceleme yapılamamaktadır. Kriminal laboratuvarın incelemesi yaklaşık üç ay sürmekte olup belgeler sonrasında iade edilecektir.
- from: Kemaliye Yolu 2. İdare Mahkemesi
  role: defendant
  text: |-
    Dava, sözleşmeli personel olan davacının sözleşmesinin yenilenmemesine ilişkin işlemin iptali ve yürütmesinin durdurulması istemiyle açılmıştır. Sözleşmede tarafların bir ay önceden ihbar etmek şartıyla sözleşmeyi sona erdirebileceği yazılı ise de bu yetkinin haklı bir sebebe dayanması gerekir. İdare, hizmete ihtiyaç kalmadığını savunmasına karşın aynı unvanla yeni alım ilanına çıkmıştır.
    Davacıyı tek gelirinden yoksun bırakan ve hukuka açıkça aykırı olan {granted|işlemin, 2577 sayılı Kanun'un 27. maddesi uyarınca teminatsız olarak YÜRÜTÜLMESİNİN DURDURULMASINA}, kararın tebliğini izleyen günden itibaren [appeal|yedi gün] içinde Bölge İdare Mahkemesine itiraz yolu açık olmak üzere 24/02/2026 tarihinde karar verildi.
- from: Boyalı 5. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Kişilik haklarına saldırı nedeniyle açılan davanın dilekçesi ve ekleri tetkik edildi.
    1- Davacının, paylaşımın yapıldığı tarihi ve bağlantı adresini bir hafta içinde açıklamasına,
    2- {defence|Davalı idarenin, dava dilekçesinde ileri sürülen vakıalardan hangilerini kabul, hangilerini inkâr ettiğini açıkça belirteceği cevabını, tebligatı aldığı tarihten itibaren en geç [due|iki hafta] içinde dosyaya sunmasına},
    3- Talep edilmesi hâlinde cevap süresinin bir aya kadar uzatılması konusunda ayrıca karar verilmesine,
    4- Davacının ekonomik durumunun kolluk aracılığıyla araştırılmasına,
    5- Haber arşivinin yayın kuruluşundan on gün içinde istenmesine 09.01.2026 tarihinde tensiben karar verildi.
- from: Çiçekdağ 1. İcra Dairesi
  role: third_party
  text: |-
    Kurumunuz çalışanı olan borçlu hakkında yürütülen kambiyo takibinde, borçlunun beş günlük süre içinde yaptığı imza itirazı icra mahkemesince kabul edilmiş ve takibin durmasına karar verilmiştir. Karar 08.09.2026 tarihinde kesinleşmiştir.
    Borçlu vekilinin talebi üzerine dosyadaki bütün hacizler kaldırıldığından, 21.04.2026 tarihli müzekkeremize dayanılarak ücretten yapılan dörtte bir oranındaki kesintinin durdurulması, emanette bekletilen tutar varsa bunun üzerinde de haczimizin kalmadığının bilinmesi rica olunur. Alacaklının genel mahkemede dava açma hakkı saklı olup bu durum kurumunuza bir yükümlülük getirmez.
- from: Mavişehir Bölge İdare Mahkemesi 2. İdari Dava Dairesi
  role: defendant
  text: |-
    İstinaf başvurusunda bulunan davalı idare, öğretmenin hizmet puanının düzeltilmesine ilişkin istemin reddi işlemini iptal eden mahkeme kararının hukuka aykırı olduğunu ileri sürmektedir. Davacı, başvurunun reddine ve kararın onanmasına karar verilmesini istemiştir.
    Zorunlu hizmet bölgesinde geçici görevle geçen altı aylık sürenin, yönetmeliğin açık hükmü karşısında puan hesabına katılamayacağı sonucuna varılmıştır.
    Açıklanan nedenlerle {reversed|davalı idarenin istinaf isteminin kabulüne, iptal kararının kaldırılmasına}, {dismissed|davanın reddine}, her iki aşamaya ait yargılama giderinin davacıya yükletilmesine, artan avansın mahkemesince iadesine 12.03.2026 tarihinde kesin olarak karar verildi.
- from: Kuşkaya 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Muhatap: Davalı İl Özel İdaresi
    Duruşma günü: [attend|15.01.2026]
    Duruşma saati: 10.45
    Konu: Ön inceleme
    Dilekçeler aşaması, davacının iki haftalık süresinde cevaba cevap vermemesiyle tamamlanmıştır. {attend|Uyuşmazlık konularının tespit edileceği ve tarafların sulhe teşvik edileceği bu oturuma gelmeniz veya sulh yetkisi bulunan bir vekil göndermeniz} tebliğ olunur. Gelmemeniz hâlinde yapılan işlemlere itiraz edemezsiniz. Ön inceleme kural olarak tek duruşmada tamamlanır; zorunlu hâllerde bir defaya mahsus yeni gün verilebilir. Davacıya da aynı içerikte davetiye çıkarılmıştır.
- from: Hanyeri 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı dernek, sahipsiz hayvanların 10.04.2026 tarihinden itibaren toplanarak başka ile nakledilmesine ilişkin kararın iptalini istemektedir.
    İşlemin uygulanmakla etkisinin tükeneceği değerlendirildiğinden;
    a) {granted|Davalı belediyenin savunması ve ara kararı cevabı alınıp yeni bir karar verilene kadar yürütmenin durdurulması isteminin KABULÜNE},
    b) {information|Nakil yapılacak bakımevinin kapasitesinin ve çalışma izninin bulunup bulunmadığının davalıdan sorulmasına},
    c) {defence|Savunma ve cevap için davalıya [due|on beş gün] süre verilmesine},
    ç) Dernek tüzüğünün on gün içinde davacı tarafından sunulmasına 06.04.2026 tarihinde oybirliğiyle karar verildi.
- from: Ovabaşı 1. Çocuk Mahkemesi
  role: third_party
  text: |-
    Hakkında acil korunma kararı verilen çocuğun durumu yeniden değerlendirilecektir. Bu karar en fazla otuz günlük süreyle sınırlı olup süre 27.03.2026 tarihinde sona erecektir. Anne ve babaya, beyanda bulunmaları için çağrı çıkarılmıştır.
    Çocuğun ailesine teslim edilip edilmeyeceğine karar verilebilmesi için {documents|müdürlüğünüz meslek elemanlarınca hazırlanacak sosyal inceleme raporunun en geç [due|23 Mart 2026] Pazartesi gününe kadar mahkememize sunulması}, {information|hangi tedbirin uygun görüldüğüne ilişkin kanaatinizin de açıkça belirtilmesi} rica olunur. İnceleme dosya üzerinden yapılacaktır.
- from: Çatköy Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Müşteki kurum vekili, eski muhtarın köy kasasına ait parayı devretmediğini belirterek şikâyetçi olmuştur. Şüpheliye belgelerini sunması için on beş gün süre verilmiş, sunulan makbuzlar üzerinde bilirkişi incelemesi yaptırılmıştır. Raporda paranın tamamının içme suyu onarımına harcandığı ve kasada açık bulunmadığı bildirilmiştir.
    Yukarıda açıklanan nedenlerle;
    1- {dismissed|Şüpheli hakkında zimmet suçundan kovuşturmaya yer olmadığına},
    2- Kararın şüpheliye ve müşteki vekiline tebliğine,
    3- Tebliğ tarihinden itibaren [appeal|iki hafta] içinde yetkili sulh ceza hâkimliğine itiraz edilebileceğinin bildirilmesine karar verildi.
- from: Kalealtı 2. İcra Dairesi
  role: third_party
  text: |-
    İhtar olunur ki, takip borçlusunun idarenizde bulunan nakit teminatı hakkında daha önce iki kez ihbarname gönderilmiş, yedişer günlük süreler içinde itiraz gelmemiştir. Teminatın iade şartlarının oluşmadığına dair sonradan yaptığınız açıklama dairemizce incelenemez.
    {act|Yedinizde sayılan 240.000 TL'yi bu üçüncü ihbarnamenin tebliğinden itibaren [due|on beş günlük] süre içinde dairemize teslim etmeniz, borçlu olmadığınız kanısındaysanız aynı süre içinde menfi tespit davası açmanız} gerekir. Dava açılırsa belgesinin yirmi gün içinde ibrazı üzerine takip durdurulur; davanın reddi hâlinde tazminatla sorumlu tutulursunuz.
- from: Tokaçlı 3. İdare Mahkemesi
  role: defendant
  text: |-
    Davalı idarenin birinci savunmasında, davacıya ait dilekçenin kayıtlarında bulunmadığı ileri sürülmüş; davacı ise 06.01.2026 tarihli iadeli taahhütlü gönderi alındısını sunmuştur. Davanın süresinde açılıp açılmadığı bu hususa bağlıdır.
    Bu nedenle {information|alındıda imzası bulunan kişinin idarenin personeli olup olmadığının ve gönderinin hangi birime havale edildiğinin davalı idareden sorulmasına}, {documents|o haftaya ait gelen evrak defteri sayfalarının istenilmesine}, teslim kayıtlarının posta başmüdürlüğünden ayrıca celbine, davalı idarenin cevabını kararın kendisine ulaşmasından itibaren [due|on beş gün] içinde vermesine karar verildi.
- from: Danıştay Sekizinci Dairesi
  role: defendant
  text: |-
    Davacı, lisansüstü eğitim yönetmeliğinin tez teslim süresini altı aydan üç aya indiren maddesinin iptalini ve yürütmesinin durdurulmasını istemiştir. Davalı idarenin savunması alınmıştır.
    Düzenlemenin üst hukuk normlarına aykırı olmadığı ve mevcut öğrenciler için bir yıllık geçiş süresi öngördüğü anlaşılmaktadır. Dosyanın bugünkü durumuna göre Kanun'un 27. maddesinde sayılan koşullar oluşmamıştır.
    Bu sebeple {dismissed|yürütmenin durdurulması isteminin reddine}, bu kararın tebliğini izleyen günden itibaren [appeal|7 (yedi) gün] içinde Danıştay İdari Dava Daireleri Kuruluna itiraz edilebileceğinin taraflara duyurulmasına 14/04/2026 tarihinde oybirliğiyle karar verildi.
- from: Yenimahalle Yolu 4. Aile Mahkemesi
  role: third_party
  text: |-
    Soybağının reddi davasında taraflardan ve çocuktan örnek alınmasına karar verilmiş, kendilerine 20.05.2026 günü hastanenize başvurmaları ihtar edilmişti. Örneklerin alındığı, ancak tutanakların gönderilmediği Adli Tıp Kurumunun yazısından anlaşılmıştır.
    {documents|Fotoğraflı kimlik tespit tutanakları ile örnek teslim formlarının, daha fazla gecikmeye sebebiyet verilmeden ve her hâlükârda yazımızın tebliğinden itibaren [due|3 iş günü] içerisinde mahkememize ibrazı} rica olunur. Davacıya inceleme ücretini yatırması için iki hafta süre verilmiş, duruşma 24.09.2026 tarihine talik edilmiştir.
- from: Başköy 3. İş Mahkemesi
  role: defendant
  text: |-
    Davacı sendika, toplu iş sözleşmesinin yemek yardımına ilişkin maddesinin yorumu için kurumunuza karşı dava açmıştır. Bu davalar kanun gereği iki ay içinde karara bağlanır.
    Cevap süresi: [due|iki hafta]
    Yargılama usulü: Basit
    {defence|Ekli dilekçeye karşı cevaplarınızı, tebliğ tarihinden itibaren hesaplanacak bu süre içinde mahkememize vermeniz}, {documents|uygulamayı gösteren örnek bordroları da dilekçenize eklemeniz} gerektiği bildirilir. Davacıya, yetki belgesini sunması için bir hafta süre verilmiştir. Dosya üzerinden karar verilemezse duruşma günü ayrıca tebliğ edilecektir.
- from: Cumalı 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı, kamulaştırılan taşınmazının amacına uygun kullanılmadığını belirterek geri verilmesini istemiştir. 2942 sayılı Kanun'un 23. maddesine göre bedelin kesinleşmesinden itibaren beş yıl içinde hiçbir tesis yapılmayan taşınmaz geri alınabilir; bu hak doğumundan itibaren bir yıl içinde kullanılmazsa düşer. Keşifte taşınmaz üzerinde arıtma tesisinin süresinde kurulduğu görülmüştür.
    HÜKÜM: {dismissed|Koşulları oluşmayan DAVANIN REDDİNE}, tapu kaydındaki şerhin karar kesinleştiğinde terkinine,
    Dair, taraf vekillerinin huzurunda, gerekçeli kararın tebliğinden itibaren [appeal|iki hafta] içinde istinaf yolu açık olmak üzere verilen karar usulen tefhim kılındı.
- from: Güneşli 2. İş Mahkemesi
  role: defendant
  text: |-
    Davacı vekilinin yemin deliline dayanması üzerine gereği düşünüldü:
    1- Davacı vekiline yemin metnini hazırlayıp sunması için bir haftalık kesin süre verilmesine,
    2- {information|Davalı kurumun, yemini eda edecek yetkilinin adını ve unvanını tebliğden itibaren [due|on gün] içinde bildirmesine},
    3- {attend|Bildirilecek yetkilinin [attend|10.12.2026] tarihinde saat 14.20'de yapılacak celsede bizzat hazır bulunmasına}, özürsüz gelmezse yemin konusu vakıaların ikrar edilmiş sayılacağının ihtarına,
    4- Talimat mahkemesine yazılan yazının akıbetinin sorulmasına, masrafın davacı avansından karşılanmasına karar verildi.
- from: Yelkovan İdare Mahkemesi
  role: defendant
  text: |-
    Dava, ecrimisil ihbarnamesinin iptali istemiyle açılmıştır. İlgili yönetmelikte, ihbarnameye karşı otuz gün içinde düzeltme talebinde bulunulabileceği ve bedelin altmış gün içinde ödeneceği düzenlenmiştir. Bilirkişi raporuyla, işgal edilen alanın idarenin hesapladığından küçük olduğu ortaya konulmuştur.
    Açıklanan nedenlerle {granted|işlemin 84.000 TL'yi aşan kısmının İPTALİNE}, {dismissed|kalan kısım yönünden davanın REDDİNE}, yargılama giderlerinin haklılık oranına göre taraflar arasında bölüştürülmesine, kararın tebliğinden itibaren [appeal|30 gün] içerisinde Bölge İdare Mahkemesine istinaf başvurusu yapılabileceğinin bildirilmesine 29.06.2026 tarihinde karar verildi.
- from: Sarıyar Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Sokak ortasında işlenen kasten yaralama suçunun şüphelisinin, olaydan sonra belediyenize ait tramvaya binerek uzaklaştığı tespit edilmiştir. Çevredeki işyerlerinin görüntüleri kolluk tarafından toplanmaktadır.
    Sistemdeki görüntülerin yedi günde bir silindiği dikkate alınarak, {documents|18 Ekim 2026 günü saat 19.00 ile 21.00 arasına ait durak ve araç içi kayıtlarının yedeklenip [due|36 saat] içinde İlçe Emniyet Müdürlüğü araştırma ekibine teslimi}, {information|kamera saatleriyle gerçek saat arasında fark varsa bunun da bildirilmesi} rica olunur. Teslim tutanağını kolluk düzenleyecektir.
- from: Kayaaltı 5. İcra Dairesi
  role: third_party
  text: |-
    Borçlunun ölümü üzerine takip, İcra ve İflas Kanunu'nun 53. maddesi gereğince mirasın reddi için tanınan üç aylık süre boyunca geri bırakılmıştı. Mirasçıların tamamının mirası reddettiği sulh hukuk mahkemesinin 05.05.2026 tarihli kararından anlaşılmış, alacaklı da takipten vazgeçmiştir.
    Bu nedenle müteveffanın kurumunuzdaki birikmiş ücret ve yolluk alacağına dosyamızdan konulan haciz kaldırılmıştır. Kayıtlarınızda görünen haczin fekki hususu bilgilerinize rica olunur. Terekenin tasfiyesi mahkemesince yürütülecek olup dairemizin kurumunuzdan beklediği herhangi bir ödeme ya da cevap kalmamıştır.
- from: Çankırı Yolu Bölge Adliye Mahkemesi 6. Hukuk Dairesi
  role: defendant
  text: |-
    İş mahkemesince verilen davanın kabulüne dair karar davalı idare vekiline 03.02.2026 tarihinde tebliğ edilmiş, vekil iki haftalık süre içinde istinaf dilekçesi vermiştir.
    Ne var ki hüküm altına alınan alacak, karar tarihinde geçerli olan kesinlik sınırının altındadır. İlk derece mahkemesinin kararında kanun yolunun açık olduğunun yazılması taraflara istinaf hakkı vermez.
    Bu sebeple {upheld|davalı vekilinin istinaf dilekçesinin HMK'nın 341 ve 352. maddeleri uyarınca miktardan REDDİNE}, dosyanın mahkemesine geri çevrilmesine, ön inceleme sonunda kesin olarak 21.04.2026 tarihinde karar verildi.
- from: Pazarcık Yolu 1. İdare Mahkemesi
  role: defendant
  text: |-
    Dilekçede iki ayrı idarenin hasım gösterildiği görülerek dosya incelendi:
    1- {defence|Dava dilekçesinin davalılardan İlçe Belediye Başkanlığına ve Büyükşehir Belediye Başkanlığına ayrı ayrı tebliğine, her iki idareye savunmalarını vermeleri için [due|otuzar gün] süre tanınmasına},
    2- {documents|Uygulama imar planı paftaları ile dağıtım cetvellerinin davalı idarelerden istenilmesine},
    3- Davacıya, taşınmazdaki payını gösteren tapu kaydını sunması için on beş gün süre verilmesine,
    4- Aynı işleme karşı açılmış başka dava olup olmadığının kalemce araştırılmasına,
    5- Keşif isteminin savunmalardan sonra karara bağlanmasına 27.01.2026 tarihinde karar verildi.
- from: Dutluca 3. Asliye Ceza Mahkemesi
  role: third_party
  text: |-
    Mahkememizin 04.06.2026 tarihli müzekkeresiyle, tanık olarak dinlenecek üç öğretmenin 15.09.2026 günü hazır edilmesi istenmişti.
    Müştekinin şikâyetinden vazgeçmesi ve sanığın bunu kabul etmesi üzerine dosya celse arasında sonuçlandırılmış, belirlenen duruşma günü kaldırılmıştır. Bu nedenle adı geçenlerin anılan tarihte adliyeye gelmelerine ve ders programlarında değişiklik yapılmasına gerek kalmamıştır.
    Aynı müzekkerede on gün içinde gönderilmesi istenen nöbet çizelgesi 11.06.2026 tarihinde dosyaya girmiş olup ayrıca bir belge beklenmemektedir. Gösterilen iş birliği için teşekkür edilir, bilgilerinize rica olunur.
- from: Akbelen 2. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davacı vekili, müvekkilinin evinin bitişiğindeki kazı nedeniyle çökme tehlikesi bulunduğunu belirterek çalışmaların tedbiren durdurulmasını istemiştir. Dosyaya sunulan teknik rapor ve fotoğraflar, gecikme hâlinde ciddi bir zararın doğacağını yaklaşık olarak göstermektedir.
    Bu nedenle {granted|ihtiyati tedbir talebinin kabulü ile davacı parseline komşu kesimdeki kazının dava sonuna kadar durdurulmasına}, davacının 100.000 TL teminat yatırmasına ve bir hafta içinde kararın uygulanmasını istemesine, yokluğunda karar verilen davalı idarenin tebliğden itibaren [appeal|bir hafta] içinde mahkememize itiraz edebileceğinin bildirilmesine karar verildi.
- from: Kocabey 2. Vergi Mahkemesi
  role: defendant
  text: |-
    Davacı vakıf, adına tahakkuk ettirilen bina inşaat harcının kaldırılması istemiyle belediyeniz aleyhine dava açmıştır. Dava, ihtirazi kayıtla yapılan ödemeden sonraki otuz gün içinde açılmış olup dilekçenin bir örneği eklidir.
    {defence|Savunmanızı vermeniz için öngörülen süre [due|otuz gün] olup tebliği izleyen günden itibaren işlemeye başlar}. Tatil günleri süreye dâhildir; son gün tatile rastlarsa süre, izleyen çalışma gününün bitimine kadar uzar. Savunmanın iki örnek olarak düzenlenmesi ve dosya numarasını taşıması usuldendir. Davacı duruşma isteminde bulunmamıştır.
- from: Karagöl 1. Ağır Ceza Mahkemesi
  role: third_party
  text: |-
    İrtikâp suçundan yargılanan sanığın suç tarihindeki görev ve yetkilerinin belirlenmesi için daha önce iki kez yazı yazılmış; gelen 13.05.2026 tarihli cevapta yalnızca kadro unvanı belirtilmiştir. Bu cevap yeterli görülmemiştir.
    {information|Sanığın hakediş onaylama yetkisinin bulunup bulunmadığının, varsa bu yetkinin hangi olurla verildiğinin insan kaynakları biriminizden açıkça sorulması} ve {documents|görev tanımı ile imza sirkülerinin celbi} için müzekkere yazılmasına karar verilmiştir. Gereğinin, 07.07.2026 tarihli celseden [due|beş gün] öncesine kadar yerine getirilmesi, aksi hâlde yasal işlem başlatılacağının bilinmesi rica olunur.
- from: Yedikuyu 3. İcra Dairesi
  role: third_party
  text: |-
    Takip borçlusu kırtasiye firmasının okulunuzdan olan fatura alacağı 12.02.2026 tarihli ihbarnameyle haczedilmiş, süresinde itiraz edilmediğinden 18.750 TL zimmetinizde sayılmıştır. Bu yazı, kanunun öngördüğü ikinci ihbarnamedir.
    {act|İtirazınız varsa tebliğden itibaren [due|7 (yedi) gün] içinde bildirmeniz}, {act|yoksa aynı süre içinde borcu icra dairesinin aşağıda yazılı hesabına ödemeniz} ihtar olunur.
    Süresinde itiraz etmeniz hâlinde alacaklı, beyanınızın gerçeğe aykırı olduğunu ileri sürerek dava açabilir. İtiraz etmez ve ödemezseniz, on beş günlük son süreyi içeren bildirim ayrıca tebliğ edilir.
- from: Sandıklı Yolu 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, güvenlik soruşturması olumsuz sonuçlandığı gerekçesiyle atanmamasına ilişkin işlemin iptalini istemektedir. Mahkememizce daha önce verilen davanın reddi kararı Bölge İdare Mahkemesince kaldırılmış ve dosya yeniden karar verilmek üzere gönderilmiştir.
    İşlemin yalnızca davacının bir yakınına ilişkin bilgiye dayandığı, kendisi hakkında somut bir tespit bulunmadığı görülmüştür. İdarenin, kararın gereklerini tebliğden itibaren otuz günü geçmemek üzere yerine getirmek zorunda olduğu kanunda zaten düzenlenmiştir.
    Açıklanan nedenlerle {granted|davaya konu işlemin iptaline}, tebliğden itibaren [appeal|otuz gün] içinde istinaf yolu açık olmak üzere 08.12.2026 tarihinde oybirliğiyle karar verildi.
- from: Bahçecik 1. Sulh Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Kurumunuzun mirasçılık belgesi verilmesi talebiyle açtığı davada, kamulaştırılan taşınmazın kayıt malikinin nüfus kaydına ulaşılamamıştır. Nüfus müdürlüğüne yazılan müzekkereye bir ay içinde cevap verilmesi istenmiştir.
    Duruşma günü: [attend|12 Şubat 2026]
    Duruşma saati: 09.10
    {attend|Vekilinizin duruşmada hazır bulunması}, {documents|dava açmak üzere asliye hukuk mahkemesinden aldığınız yetki belgesinin aslını ise duruşmadan [due|bir hafta] önce kaleme teslim etmeniz} tebliğ olunur. Duruşmaya katılmamanız hâlinde dosya, yenileninceye kadar işlemden kaldırılacaktır. Tanıklar mahkemece ayrıca çağrılmıştır.
- from: Göktepe Bölge İdare Mahkemesi 1. Vergi Dava Dairesi
  role: defendant
  text: |-
    Vergi mahkemesi, ödeme emrinin yürütmesinin durdurulması isteminin kabulüne karar vermiş; davalı belediye, teminat alınmadan verilen bu kararın kaldırılmasını istemiştir. İtirazın, kararın tebliğinden itibaren yedi gün içinde yapıldığı anlaşılmıştır.
    Kanun, durumun gereklerine göre teminat aranmayabileceğini öngörmekte olup mahkemenin takdirinde isabetsizlik yoktur. İtiraz mercii, dosyanın kendisine gelişinden itibaren yedi gün içinde karar vermekle yükümlü olduğundan işin gereği görüşüldü:
    {upheld|Yerinde görülmeyen itirazın reddine}, dosyanın esası hakkında karar verilmek üzere mahkemesine iadesine 05.08.2026 tarihinde kesin olarak karar verildi.
- from: Üçtepe 3. Asliye Hukuk Mahkemesi
  role: third_party
  text: |-
    Kat karşılığı inşaat sözleşmesinin feshi davasında, yüklenicinin ruhsat tarihinden itibaren yirmi dört ay içinde binayı teslim etmeyi üstlendiği, ancak inşaatın kaba hâlde kaldığı ileri sürülmüştür. Davalı yüklenici gecikmenin belediyenin mühürleme işleminden kaynaklandığını savunmaktadır.
    Mahkememizin 5 numaralı ara kararı gereğince {information|inşaatın hangi tarihler arasında ve ne sebeple durdurulduğunun bildirilmesi} ile {documents|seviye tespit tutanaklarının gönderilmesi} rica olunur.
    Cevap için son gün: [due|16.10.2026]
    Sonraki duruşma: 03.11.2026
    Mimari proje daha önce gönderildiğinden yeniden eklenmesine gerek yoktur.
- from: Ilıcabaşı 4. İş Mahkemesi
  role: defendant
  text: |-
    Psikolojik taciz iddiasına dayalı tazminat davasında, dilekçeler ve deliller incelenerek;
    1- {documents|Davacının şikâyeti üzerine yapılan iç incelemeye ait raporun ve ifade tutanaklarının, davalı kurum elinde bulunduğu anlaşıldığından HMK'nın 220. maddesi uyarınca [due|iki haftalık] kesin süre içinde ibrazına},
    2- Belge ibraz edilmez ve kabul edilebilir bir mazeret de gösterilmezse davacının beyanının esas alınabileceğinin ihtarına,
    3- Davacının tedavi kayıtlarının ilgili hastanelerden celbine,
    4- Davacı asılın 22.10.2026 tarihli duruşmada bizzat hazır bulunmasına, bu hususun vekilince kendisine bildirilmesine karar verildi.
- from: Sarıkavak Cumhuriyet Başsavcılığı
  role: complainant
  text: |-
    Şüphelinin, belediye otobüsünde başkasına ait indirimli kartı kullandığı ve kontrol görevlisiyle tartıştığı bildirilmiştir. Şüpheli, ön ödeme önerisinde gösterilen tutarı tebliğden itibaren on gün içinde maliye veznesine yatırmış, kurumun zararını da 17.04.2026 tarihinde gidermiştir. Tartışma sırasında suç oluşturan bir söz söylendiğine dair tanık veya kayıt yoktur.
    Bu itibarla {dismissed|şüpheli hakkında kamu adına takibat icrasına yer olmadığına}, kartın sahibine iadesine, kararın tebliğinden itibaren [appeal|2 hafta] içinde Başsavcılığımız aracılığıyla Sulh Ceza Hâkimliğine itirazı kabil olmak üzere karar verildi.
- from: Karaisalı Yolu 2. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin yürütmenin durdurulmasına ilişkin 10.03.2026 tarihli kararının uygulanmadığı, davacı vekilince 27.04.2026 tarihli dilekçeyle bildirilmiştir. Kararın idareye 16.03.2026 tarihinde tebliğ edildiği ve kanundaki otuz günlük sürenin dolduğu görülmektedir.
    Bu nedenle {information|anılan karar üzerine ne gibi bir işlem tesis edildiğinin, işlem yapılmadıysa bunun hukuki veya fiilî sebebinin davalı idareden sorulmasına}, cevabın tebliğden itibaren [due|beş gün] içinde ve üst yöneticinin imzasıyla gönderilmesinin istenilmesine, davacının suç duyurusunda bulunulması yönündeki talebinin cevaptan sonra değerlendirilmesine 04.05.2026 tarihinde karar verildi.
- from: Esenyayla 2. İcra Dairesi
  role: third_party
  text: |-
    Borçlunun ücreti üzerindeki haciz hakkında düzenlenen sıra cetveli ilgililere tebliğ edilmiş, alacaklılara yedi gün içinde itiraz edebilecekleri bildirilmiştir. Süresi içinde itiraz olmadığından cetvel 30.06.2026 tarihinde kesinleşmiştir.
    Kurumunuzca bugüne kadar gönderilen paralar alacaklılara dağıtılmış ve dosyamız tahsil yoluyla kapanmıştır. Dosyamıza ilişkin haciz şerhinin kaldırıldığı, bundan sonra bu dosya için kesinti yapılmasına mahal bulunmadığı hususu bilgilerinize sunulur. Borçlu, borcunun kalmadığını gösteren belgeyi dilediği zaman dairemizden alabilir. Yazımızın bir örneği kendisine de verilmiştir.
- from: Yargıtay 4. Hukuk Dairesi
  role: plaintiff
  text: |-
    Davacı idare, ödediği tazminatın kusurlu personelden rücuen tahsilini istemiş; İlk Derece Mahkemesi iki yıllık zamanaşımı süresinin dolduğu gerekçesiyle davayı reddetmiş, Bölge Adliye Mahkemesi de başvuruyu esastan reddetmiştir.
    Rücu isteminde zamanaşımı, zararın doğduğu günden değil tazminatın tamamının ödendiği ve sorumlunun öğrenildiği tarihten başlar. Ödeme tarihi araştırılmadan hüküm kurulması usul ve yasaya aykırıdır.
    KARAR: {reversed|Davacı vekilinin temyiz itirazlarının kabulü ile hükmün davacı yararına BOZULMASINA}, bozma nedenine göre diğer itirazların şimdilik incelenmesine yer olmadığına, dosyanın mahkemesine gönderilmesine 26.10.2026 tarihinde karar verildi.
- from: Dikilitaş Sulh Ceza Hâkimliği
  role: third_party
  text: |-
    Hakkında konutu terk etmeme şeklinde adli kontrol uygulanan şüpheli, haftada üç gün hastanenizde diyalize girdiğini belirterek tedbirin değiştirilmesini istemiştir. Bu tür istemler hakkında hâkimliğimizce beş gün içinde karar verilmesi gerekmektedir.
    Bu sebeple {information|şüphelinin tedavi gün ve saatlerinin ilgili üniteden sorularak yazımızın alınmasından sonraki [due|48 saat] içinde hâkimliğimize bildirilmesi}, {documents|geçerli sağlık kurulu raporunun bir örneğinin de ibrazı} rica olunur. Cumhuriyet savcısının yazılı görüşü alınmış olup şüphelinin hâkimliğe getirilmesi söz konusu değildir.
- from: Çaybaşı 1. Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Davalı kurum vekilinin cevap süresinin uzatılmasına ilişkin 09.09.2026 tarihli dilekçesi okundu. Talebin iki haftalık yasal süre içinde yapıldığı, belgelerin taşra birimlerinden toplanmasının zaman alacağı anlaşıldı.
    GEREĞİ DÜŞÜNÜLDÜ:
    1- {defence|Davalıya cevap dilekçesini sunması için, ilk sürenin bitiminden itibaren işlemek ve bir defaya mahsus olmak üzere [due|bir ay] ek süre verilmesine},
    2- Kararın derhal taraflara bildirilmesine,
    3- Davacının cevaba cevap için sahip olduğu iki haftalık sürenin cevabın kendisine tebliğiyle başlayacağına,
    4- Tensip gereği yazılan müzekkerelerin cevaplarının beklenmesine karar verildi.
- from: Erdemli Yolu 3. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, ameliyatta vücudunda gazlı bez unutulduğunu ileri sürerek doğrudan tam yargı davası açmıştır. İdari eylemlerden hakları ihlal edilenlerin dava açmadan önce, öğrenme tarihinden itibaren bir yıl içinde ilgili idareye başvurmaları zorunludur. Böyle bir başvurunun yapılmadığı dilekçeden anlaşılmaktadır.
    Açıklanan nedenle, idari merci tecavüzü bulunduğundan 2577 sayılı Kanun'un 15/1-e maddesi uyarınca dava dilekçesinin görevli idareye tevdiine, giderlerin davacı üzerinde bırakılmasına, kararın tebliğini izleyen [appeal|30 gün] içinde Bölge İdare Mahkemesi nezdinde istinaf yoluna başvurulabileceğinin bildirilmesine 19.02.2026 tarihinde karar verildi.
- from: Kozağaç 2. Asliye Ceza Mahkemesi
  role: complainant
  text: |-
    Kurumunuza ait fidanlıktan hırsızlık yapıldığı iddiasıyla açılan davada basit yargılama usulünün uygulanmasına karar verilmiş olup iddianame örneği ektedir.
    CMK'nın 251. maddesi gereğince {information|şikâyet ve delillerinize ilişkin beyanlarınızı, davaya katılmak isteyip istemediğinizi de belirterek, tebliğden itibaren [due|iki hafta] içinde yazılı olarak bildirmeniz} gerekmektedir. Bu süre dolduktan sonra duruşma yapılmaksızın hüküm kurulabilir. Sanığa da yazılı savunması için iki hafta süre verilmiştir. Verilecek hükme itiraz edilmesi hâlinde duruşma açılır ve genel hükümlere göre yargılama yapılır.
- from: Akçakent 1. İş Mahkemesi
  role: defendant
  text: |-
    Davacı, geçici işçi olarak çalıştığı sürelerin kıdemine eklenerek derecesinin düzeltilmesini ve fark ücretlerinin ödenmesini talep etmiştir. Davalı idare, her yıl beş ay yirmi dokuz gün süren çalışmaların mevsimlik olduğunu savunmuştur. Toplu iş sözleşmesinde bu sürelerin intibakta gözetileceği açıkça yazılıdır.
    Bu gerekçelerle {granted|davanın kabulü ile davacının dokuzuncu derecede olduğunun tespitine}, {granted|76.420 TL fark alacağının davalıdan alınarak davacıya verilmesine} karar verilmiştir.
    Hükme karşı, tebliğ tarihinden itibaren [appeal|iki hafta] içinde Bölge Adliye Mahkemesine istinaf kanun yolu açıktır.
- from: Yumrukaya Cumhuriyet Başsavcılığı
  role: third_party
  text: |-
    Maden ocağındaki iş kazasına ilişkin soruşturmada, üç kişilik bilirkişi heyetiyle olay yerinde inceleme yapılacaktır. İşletme yetkililerine ocağı inceleme bitinceye kadar kapalı tutmaları bildirilmiş, heyete raporu için otuz gün süre tanınmıştır.
    İnceleme günü: [attend|28.07.2026]
    Hareket saati: 08.00
    {attend|İl müdürlüğünüzden gaz ölçümü yapabilecek iki arama kurtarma teknisyeninin koruyucu donanımlarıyla birlikte incelemeye katılması}, {documents|kaza günü düzenlediğiniz müdahale raporunun ise incelemeden [due|bir gün] önce Başsavcılığımıza teslimi} hususunda gereğini önemle rica ederim.
- from: Selvili 2. İdare Mahkemesi
  role: defendant
  text: |-
    Mahkememizin yürütmenin durdurulması isteminin reddine ilişkin kararına karşı davacı tarafından 13.07.2026 tarihinde itiraz edilmiştir. İtiraz, yedi günlük süresi içinde yapılmış ve harcı yatırılmıştır.
    Dosya, itiraz hakkında karar verilmek üzere bugün Bölge İdare Mahkemesine gönderilmiştir. Çalışmaya ara verme dönemi olan 20 Temmuz ile 31 Ağustos arasında bu işlere nöbetçi daire bakmaktadır. İdarenizin savunması ve işlem dosyası daha önce alınmış olduğundan bu aşamada yeni bir dilekçe verilmesi gerekmez. İtiraz üzerine verilecek karar tarafınıza ayrıca tebliğ edilecektir.
- from: Gürsu Yolu 4. Asliye Hukuk Mahkemesi
  role: plaintiff
  text: |-
    Davacı idarenin mecburi hizmet yükümlülüğünün ihlaline dayalı alacak davasında, davalı ile kefillerin cevap dilekçeleri alınmıştır.
    1- {information|Davacı vekilinin, talep edilen tutarın ne kadarının aylık, ne kadarının cezai şart olduğunu gösterir dökümü, gelecek celseden en geç [due|iki hafta] önce bildirmesine},
    2- Davalı kefillere, imza örneklerini vermek üzere 02.06.2026 günü kalemde hazır bulunmaları için ihtarlı davetiye çıkarılmasına,
    3- Ödeme tarihlerindeki döviz kurlarının Merkez Bankasından sorulmasına,
    4- Davalının yapılandırma başvurusunun sonucunu bir ay içinde belgelemesine,
    duruşmanın 09.07.2026 tarihine bırakılmasına karar verildi.
- from: Danıştay Onuncu Dairesi
  role: defendant
  text: |-
    Davacı, yaralanması nedeniyle uğradığı zararın tazminini istemiş; İdare Mahkemesi istemi kabul etmiş, istinaf başvurusu da reddedilmiştir. Davalı idare, hükmedilen tazminata olay tarihinden faiz yürütülmesinin hatalı olduğunu belirterek kararın bozulmasını talep etmiştir.
    Faizin idareye başvuru tarihinden başlatılması gerekmekte ise de bu yanlışlık, yeniden yargılama yapılmasına ihtiyaç duyulmayan ve düzeltilmesi mümkün bir eksiklik niteliğindedir.
    Açıklanan nedenlerle {upheld|davalı idarenin temyiz isteminin reddi ile kararın, faiz başlangıcına ilişkin ibare değiştirilmek suretiyle DÜZELTİLEREK ONANMASINA}, dosyanın mahkemesine gönderilmesine 22/12/2026 tarihinde kesin olarak karar verildi.
- from: Tepecik 11. İcra Dairesi
  role: third_party
  text: |-
    Borçlu hakkındaki takip kesinleşmiş olup kurumunuza gönderilen 89/1 ve 89/2 ihbarnamelerine karşı herhangi bir beyanda bulunulmamıştır. Son ihbarnamenin tebliğ tarihi 06.10.2026'dır.
    Kanun gereği {act|son olarak size tanınan ve bu bildirimin tebliğiyle başlayan [due|on beş gün] içinde, zimmetinizde sayılan 334.900 TL'nin dosyamıza yatırılması ya da takip alacaklısı aleyhine menfi tespit davası ikame edilmesi} ihtaren bildirilir.
    Davanın açılması tek başına takibi durdurmaz; bunun için dava belgesinin yirmi günlük süre içinde dairemize verilmiş olması aranır. Bu dava maktu harca tabidir.
- from: Kırkgöz 1. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, tarım arazisine verilen güneş santrali izninin iptalini istemiş; keşif sonrasında alınan raporda toprak sınıfı yönünden çelişkili ifadeler bulunduğu görülmüştür.
    1. Bilirkişilerden ek rapor alınmasına ve kendilerine yirmi gün süre verilmesine,
    2. {expert|Asıl raporun taraflara tebliği ile ek raporda cevaplanmasını istedikleri itiraz ve sorularını [due|iki hafta] içinde bildirmelerinin istenilmesine},
    3. {documents|Toprak koruma kurulu kararının davalı idarece aynı süre içinde gönderilmesine},
    4. Müdahil şirketin inşaata başlayıp başlamadığını yedi gün içinde açıklamasına 16.11.2026 tarihinde karar verildi.
- from: Yayladağı Yolu Asliye Hukuk Mahkemesi
  role: defendant
  text: |-
    Kurumunuzun yasal hasım olarak gösterildiği nüfus kaydının düzeltilmesi davasında davacı, doğum yerinin yanlış yazıldığını ileri sürmektedir. Davacıya tanıklarını hazır etmesi bildirilmiş, kolluk araştırması için yirmi gün süre verilmiştir.
    Duruşma günü: [attend|07.04.2026]
    Duruşma saati: 09.00
    Bu davalar nüfus müdürü veya görevlendireceği memurun huzuruyla görüldüğünden {attend|bir temsilcinizin anılan saatte duruşma salonunda bulunması}, {documents|doğum tutanağının onaylı örneğini de beraberinde getirerek mahkemeye ibraz etmesi} gerektiği tebliğ olunur. Temsilci gelmezse duruşma ertelenecektir.
- from: Belören 2. Tüketici Mahkemesi
  role: third_party
  text: |-
    Satın aldığı konutun ayıplı olduğunu ileri süren tüketicinin müteahhit aleyhine açtığı davada, sığınak ve otoparkın projeye aykırı yapıldığı iddia edilmiştir. Konutlarda ayıp sorumluluğu teslimden itibaren beş yıl sürmekte olup dava bu süre içinde açılmıştır.
    Keşifte uygulanmak üzere {documents|binanın onaylı mimari projesinin ve tadilat ruhsatlarının, keşif günü olan 11.06.2026 tarihinden [due|dört gün] önce mahkememiz kalemine elden teslimi} rica olunur. Suret masrafı davacı tarafından veznenize yatırılacak, proje aslı keşiften sonraki bir hafta içinde geri gönderilecektir.
- from: Çamlıyayla Yolu İcra Ceza Mahkemesi
  role: creditor
  text: |-
    Şikâyetçi belediye vekili, borçlunun haciz sırasında verdiği ödeme taahhüdünü ihlal ettiğini belirterek tazyik hapsiyle cezalandırılmasını istemiştir. Şikâyet, fiilin öğrenilmesinden itibaren üç aylık süre içinde yapılmıştır.
    Taahhüt tutanağında işleyecek faiz ayrıca gösterilmediğinden ödenecek toplam tutar belirsizdir ve taahhüt geçerli değildir.
    Bu nedenle {dismissed|unsurları oluşmayan eylemden sanığın beraatine}, giderlerin şikâyetçi üzerinde bırakılmasına, İcra ve İflas Kanunu'nun 353. maddesi uyarınca kararın tebliğinden itibaren [appeal|iki hafta] içinde numara olarak izleyen icra ceza mahkemesine itiraz yolu açık olmak üzere karar verildi.
- from: Aydınlar 3. İdare Mahkemesi
  role: defendant
  text: |-
    Davacı, yapılacak yazılı sınava başvurusunun hizmet süresi eksik olduğu gerekçesiyle reddedilmesini dava konusu etmiştir. Sınav 25.10.2026 tarihinde yapılacak olup bir sonraki sınavın iki yıldan önce açılmayacağı anlaşılmaktadır.
    Sınava alınmaması giderilmesi olanaksız bir sonuç doğuracağından {granted|yürütmenin durdurulması isteminin, idarenin savunması alınıp bu konuda yeniden karar verilinceye kadar geçerli olmak üzere kabulüne}; {defence|davalı idarenin savunmasını, tebligatın memur eliyle yapılacağı günden itibaren [due|beş gün] içinde vermesine}; {information|askerlik süresinin hizmet hesabına katılıp katılmadığının savunmada açıklanmasına} 19.10.2026 tarihinde karar verildi.
