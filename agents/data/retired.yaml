# Entries that the rule files once had. An institution's file may still change or remove one, and must still open.
# Its change is dropped, unless it gives a whole rule of that name.
classification.rules: [follows_own_letter, orders_compliance, takes_effect, tells_a_sitting, copy_title]
routing.rules: [curriculum_vitae, asks_for_figures, closes_on_legal_work, closes_on_supplies]
stated_limits: [ordering_types, standing_rule_types]
routing: [often_divided]
routing.own_units: [cues, subject, inherited, meaning, none, most_confidence]
extraction.cues: [abbreviation]
letters.orders: [savunma, ivedi_savunma, sinav_davasi_savunmasi, hukuk_davasi_cevabi, kvkk_kurul_karari]
