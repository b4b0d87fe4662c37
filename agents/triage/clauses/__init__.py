"""A paper as a row of clauses, and the trained reader that says what each asks of us and which time binds us."""
