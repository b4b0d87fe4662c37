# How a paper of a court, a prosecutor or an enforcement office is read. Patterns are written as in regimes.yaml.

# Where a decision's orders begin; the last one counts.
operative: ['(?:aciklanan|belirtilen) (?:bu )?(?:neden|sebep|gerekce)ler(?:le|den)', '(?:hukum|h u k u m) {2,}', 'karar sonucu', 'bu (?:neden|sebep)le(?:rle)? +davanin', 'geregi (?:dusunul|gorusul)']
# A period in a clause with one of these is the time to appeal.
appeal: ['(?:istinaf|temyiz|itiraz|kanun)* (?:kanun )?yol', '(?:istinaf|temyiz) (?:edilebil|basvurusunda bulun|ed[ie])', '(?:mahkeme|hakimli[gk]|danistay|yargitay|daire|kurul)* (?:nezdinde )?itiraz (?:edilebil|hakk)', 'itiraz* kabil']

# Who won.
granted: ['iptaline (?!iliskin|dair|yonelik|karar verilmesi)', 'davanin (?:kismen )?kabulu(?:ne|yle| ile)', '(?:istem|taleb)* kabulune', 'davali* ~ (?:alinarak|tahsil)* ~ davaciya', 'ise iadesine']
dismissed: ['davanin ~ reddine', '(?:takipsizli|kovusturma* ~ yer olmadi|kovusturmaya yer)', 'beraatine', 'acilmamis sayil']
stay_granted: ['yurut(?:ul)?me* durdurulmasina (?!karar verilmesi|iliskin)', 'durdurulmasi (?:istem|taleb)* kabulune']
stay_dismissed: ['durdurulmasi (?:istem|taleb)* reddine']
# A stay that holds only until our defence is heard.
provisional: ['(?:alin|veril|dol|gec)*ncaya kadar', '(?:alin|veril|dol|gec)*nceye kadar']
appeal_dismissed: ['(?:istinaf|temyiz|itiraz)* (?:(?:basvuru|istem|taleb)* )?(?:esastan )?reddine', 'onanmasina']
appellant:
  defendant: ['(?:istinaf|temyiz|itiraz)* ~ (?:eden|bulunan|basvuran) (?:taraf )?davali', 'davali* ~ (?:istinaf|temyiz) (?:basvuru|istem|taleb|edil)']
  plaintiff: ['(?:istinaf|temyiz|itiraz)* ~ (?:eden|bulunan|basvuran) (?:taraf )?davaci', 'davaci* ~ (?:istinaf|temyiz) (?:basvuru|istem|taleb|edil)']

# Whom a clause lays its duty on, by role. With none of these it is whoever reads the paper.
obliged:
  plaintiff: ['davaci(?:lar)?(?:y?a|n?in|dan|ca)? (?!ait|iliskin|hakkinda|adina|ile )']
  defendant: ['davali(?:lar)?(?:y?a|n?in|dan|ca)? (?!ait|iliskin|hakkinda|adina|ile )']
  creditor: ['alacakli(?:ya| vekiline| tarafa) ~ ~ sure']
  expert: ['bilirkisi (?!rapor|ucret|inceleme)', 'bilirkisi(?:ler)?(?:ye|e|nin|in|ce|den) ']
everyone: ['taraflar', 'her iki taraf', '(?:kurum|idare|belediye|baskanlig|mudurlug|rektorlug)*n[iu]z', '\w{2,24}m[ae]n[iu]z']
# An order to write to such an office gives the time to that office, unless we are it.
other_office: ['(tapu|nufus|emniyet|jandarma|kadastro|sgk|sosyal guvenlik|vergi daire|banka|ticaret sicil|noter|adli tip|hastane|kolluk|icra)* ~ (?:muzekkere|yazi) yazil']
# Papers are asked of us, whoever they are about, unless the clause gives that party the time.
to_hand_over: ['(?:gonderil|bildiril|istenil|isten|sorul|celbedil|bilgi veril|ibraz edil)m[ae]s', 'celbine', 'hazir (?:edil|bulundurul)m[ae]s']
time_is_given: ['(?:davaci|davali|bilirkisi)(?:ya|ye|lara|lere| vekiline| tarafa| heyetine) (?!ait|iliskin)~ ~ ~ ~ ~ sure (?:veril|tanin)', '(?:davaci|bilirkisi)(?:dan|den| vekilinden| taraftan| tarafindan| tarafca) ']
# The clause tells of a period, and sets none.
recited: ['(?:hukme baglan|kurala baglan|duzenlen|ongorul|belirtil)mis', 'hukmune yer', '(?:veril|tanin)* ~ (?:karsin|ragmen)', '(?:isten|istenil|veril)mis(?:ti|se| ise| olmasina)']

interim: ['ara karar']
hearing: [durusma, 'kesif', 'kesfin', 'on inceleme', 'hazir bulun']
asks_nothing: ['(?:hac[iz]z?|tedbir|serh)* ~ (?:kaldirilmis|fek)', fekki, 'kesinlesmistir', 'bilgi* (?:rica|sunul)', 'dosya* ~ (?:kapatil|infaz)']
