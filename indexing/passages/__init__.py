"""Articles as passages, with the questions that each answers."""
