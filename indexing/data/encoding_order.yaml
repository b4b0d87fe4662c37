# The order in which laws are encoded, so that a partial index already serves an office's daily work.
# What the institution added comes after these, and then the rest, newest first.
paperwork: ["3071", "4982", "6698", "7201", "2577", "5070", "yonetmelik-2646"]
administration: ["657", "5018", "4734", "4735", "2886", "5393", "5216", "5302", "5442", "3194", "5326", "6183", "4483",
  "6245", "2464", "1319", "2942", "2872", "5490", "2709"]
codes: ["4721", "6098", "5237", "4857", "6502", "6100", "5271", "213", "5510", "2918", "634", "2004", "6102", "193",
  "3065", "5520", "492", "488", "6331", "4447", "2547", "1136"]
