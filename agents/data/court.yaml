# Who appealed, which tells whether a rejected appeal is lost or won. Patterns are written as in regimes.yaml.
appellant:
  defendant: ['(?:istinaf|temyiz|itiraz)* ~ (?:eden|bulunan|basvuran) (?:taraf )?davali', 'davali* ~ (?:istinaf|temyiz) (?:basvuru|istem|taleb|edil)']
  plaintiff: ['(?:istinaf|temyiz|itiraz)* ~ (?:eden|bulunan|basvuran) (?:taraf )?davaci', 'davaci* ~ (?:istinaf|temyiz) (?:basvuru|istem|taleb|edil)']
