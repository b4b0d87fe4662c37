# Time limits that bind the administration, counted from receipt. docs/deadlines.md has the counting rules.
# unit: days (the default), working_days, weeks or months.
# moves_by: the provision that moves a last day on a holiday to the next working day; without one it stays.
petition:
  basis: 3071/7
  what: Dilekçeye gerekçeli cevap
  length: 30
parliament_petition:
  basis: 3071/8
  what: TBMM Dilekçe Komisyonunun gönderdiği dilekçeye cevap
  length: 30
information:
  basis: 4982/11
  what: Bilgi veya belgeye erişimin sağlanması
  length: 15
  unit: working_days
  note: Başka birim veya kurum gerekiyorsa süre, başvurana bu günden önce yazıyla bildirilerek 30 iş gününe çıkar.
review_board:
  basis: 4982/13
  what: Bilgi Edinme Değerlendirme Kurulunun istediği bilgi ve belgeler
  length: 15
  unit: working_days
data_subject:
  basis: 6698/13
  what: İlgili kişi başvurusunun sonuçlandırılması
  length: 30
data_board_request:
  basis: 6698/15
  what: Kişisel Verileri Koruma Kurulunun istediği bilgi ve belgeler
  length: 15
data_board_decision:
  basis: 6698/15
  what: Kişisel Verileri Koruma Kurulu kararının yerine getirilmesi
  length: 30
administrative_act:
  basis: 2577/10
  what: İdari işlem yapılması istemine cevap
  length: 30
  moves_by: 2577/8
  note: Cevap verilmezse istek reddedilmiş sayılır.
objection:
  basis: 2577/11
  what: İşlemin kaldırılması veya değiştirilmesi istemine cevap
  length: 30
  moves_by: 2577/8
  note: Cevap verilmezse istek reddedilmiş sayılır.
damages:
  basis: 2577/13
  what: Zararın giderilmesi istemine cevap
  length: 30
  moves_by: 2577/8
  note: Cevap verilmezse dava açma süresi başlar.
defence:
  basis: 2577/16
  what: Savunmanın ve işlem dosyasının verilmesi
  length: 30
  moves_by: 2577/8
urgent_defence:
  basis: 2577/20/A
  what: İvedi yargılama usulünde savunma
  length: 15
  moves_by: 2577/8
examination_defence:
  basis: 2577/20/B
  what: Merkezî sınav davasında savunma
  length: 3
  moves_by: 2577/8
judgment:
  basis: 2577/28
  what: Mahkeme kararının uygulanması
  length: 30
  note: Karar gecikmeksizin uygulanır; bu, en geç gündür.
stay_objection:
  basis: 2577/27
  what: Yürütmenin durdurulması kararına itiraz
  length: 7
civil_defence:
  basis: 6100/127
  what: Cevap dilekçesinin verilmesi
  length: 2
  unit: weeks
  moves_by: 6100/93
expert_report:
  basis: 6100/281
  what: Bilirkişi raporuna itiraz edilmesi
  length: 2
  unit: weeks
  moves_by: 6100/93
civil_appeal:
  basis: 6100/345
  what: İstinaf yoluna başvuru
  length: 2
  unit: weeks
payment_order:
  basis: 2004/62
  what: Ödeme emrine itiraz
  length: 7
  note: İtiraz edilmezse takip kesinleşir.
enforcement_order:
  basis: 2004/32
  what: İcra emrinin yerine getirilmesi veya icranın geri bırakılmasının istenmesi
  length: 7
tax_attachment:
  basis: 6183/79
  what: Haciz bildirisine itiraz
  length: 7
public_payment_order:
  basis: 6183/58
  what: Kamu alacağına ilişkin ödeme emrine karşı dava
  length: 15
fine:
  basis: 5326/27
  what: İdari para cezasına karşı başvuru
  length: 15
  note: Cezayı düzenleyen kanun başka bir yol ve süre gösterebilir.
student_objection:
  basis: 2547/54
  what: Öğrencinin disiplin cezasına itirazının karara bağlanması
  length: 15
academic_objection:
  basis: 2547/53/F
  what: Öğretim elemanının disiplin cezasına itirazının karara bağlanması
  length: 60
attachment_notice:
  basis: 2004/89
  what: Haciz ihbarnamesine itiraz
  length: 7
wage_attachment:
  basis: 2004/355
  what: Maaş haczi yazısına cevap
  length: 1
  unit: weeks
criminal_inquiry:
  basis: 5271/332
  what: Savcılığın veya ceza mahkemesinin istediği bilgiler
  length: 10
tender_complaint:
  basis: 4734/55
  what: İhale şikâyetinin gerekçeli karara bağlanması
  length: 10
  moves_by: 4734/64
  note: Karar üç gün içinde bildirilir. İlana veya dokümana yönelik şikâyet ihale tarihinden önce sonuçlandırılmalıdır.
disciplinary_objection:
  basis: 657/135
  what: Disiplin cezasına itirazın karara bağlanması
  length: 30
investigation_leave:
  basis: 4483/7
  what: Soruşturma izni hakkında karar
  length: 30
ombudsman_request:
  basis: 6328/18
  what: Kamu Denetçiliği Kurumunun istediği bilgi ve belgeler
  length: 30
ombudsman_recommendation:
  basis: 6328/20
  what: Tavsiye kararı üzerine yapılan işlemin bildirilmesi
  length: 30
plan_objection:
  basis: 3194/8
  what: İmar planına itirazın karara bağlanması
  length: 15
plan_opinion:
  basis: 3194/8
  what: İmar planı hakkında kurum görüşü
  length: 30
  note: Görüş bildirilmezse olumsuz görüş bulunmadığı kabul edilir.
permit_gaps:
  basis: 3194/22
  what: Yapı ruhsatı başvurusunda eksik veya yanlış varsa bunların bildirilmesi
  length: 15
permit:
  basis: 3194/22
  what: Eksiği olmayan başvuruya yapı ruhsatı verilmesi
  length: 30
occupancy_permit:
  basis: 3194/30
  what: Yapı kullanma izni başvurusunun sonuçlandırılması
  length: 30
  note: Süresinde sonuçlandırılmazsa izin verilmiş sayılır.
official_documents:
  basis: yonetmelik-2646/33
  what: Süre belirtilmeyen belge talebi
  length: 5
  unit: working_days
official_information:
  basis: yonetmelik-2646/33
  what: Süre belirtilmeyen bilgi veya görüş talebi
  length: 15
  unit: working_days
