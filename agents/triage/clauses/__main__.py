"""`python -m agents.triage.clauses` trains the shipped weights again, and prints cross-validated figures."""

from agents.triage.clauses.tagger import WEIGHTS, save_taggers
from agents.triage.clauses.training import cross_validate, fit, load_passages, rows_of, training_digest

if __name__ == "__main__":
    passages = load_passages()
    rows = rows_of(passages)
    save_taggers({name: fit(own) for name, own in rows.items()}, training_digest(rows), WEIGHTS)
    print(f"passages {len(passages)}")
    for name, own in rows.items():
        print(f"{name:8} {len(own):6} rows, {cross_validate(own):.3f} right")
