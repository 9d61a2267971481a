"""An answer as other programs receive it. docs/interface.md describes the fields: add freely, rename nothing."""

from dataclasses import asdict

from engine.answer.model import Answer


def as_json(answer: Answer) -> dict[str, object]:
    return {
        "basis": answer.basis,
        "verdict": answer.verdict,
        "number": answer.number,
        "summary": answer.summary,
        "parts": [asdict(part) for part in answer.parts],
        "reading": answer.reading,
        "steps": [asdict(step) for step in answer.steps],
        "assumptions": answer.assumptions,
        "rules": [rule.number for rule in answer.rules if rule.number is not None],
        "citations": [asdict(rule) for rule in answer.rules],
        "rulings": [asdict(ruling) for ruling in answer.rulings],
        "cards": answer.cards,
        "outcomes": [asdict(outcome) for outcome in answer.outcomes],
        "edition": answer.edition,
        "starter": answer.starter,
        "elapsed_ms": round(answer.elapsed_ms, 3),
    }
