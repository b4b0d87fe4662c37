# The general codes. Special laws borrow their words, so a question that names no special subject leans a little to these.
[2709, 4721, 6098, 6102, 5237, 5271, 6100, 2577, 2004, 4857, 657, 213, 6502, 6698, 5510, 2918,
  3071, 4982, 7201, 5393, 3194, 5018, 4734, 5326, 6183, 634]
