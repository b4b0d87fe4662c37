# How a period that binds the administration is told in the words of an article. Patterns are as in regimes.yaml.

# After the period: what the administration must have done by then.
decides:
  - '(?:karara bagla|sonuclandir|neticelendir|cevaplandir|karar ver|karar al|kararini ver|kararlarini ver|cevap ver)(?:r|ir|il|n|m|ur)'
  - '(?:ruhsat|belge|izin|izni|kart|yazi)* ~ (?:veril|duzenlen)(?:ir|mesi)'
  - '(?:incele|gorus)(?:n|y|ul)*(?:erek|ip) ~ (?:kabul|karar|sonuc)'
# The period is the applicant's, or a court's.
binds_applicant: ['(?:itiraz|muracaat|dava|sikayet|talep) (?:ed|ac)*(?:ebil|abil)', 'basvur*(?:abil)', '(?:mahkeme|hakim|savci|danistay|yargitay)']
# The clause must speak of what was sent to us.
objection: [itiraz, sikayet]
application: [basvur, muracaat, 'tale[pb]', 'istem', dilekce, 'iste[kg]']
