"""Answers built by hand, for tests of what is done with one. The cards, rules and rulings are invented."""

from dataclasses import replace

from engine.answer.model import Answer, Outcome, Part, PermanentView, PlayerView, Step, UnclearName
from engine.library.sources import CitedRule, Ruling

README_QUESTION = "I control Vizier of Remedies and cast Grim Poppet. How many -1/-1 counters does it enter with?"

_DOLL = PermanentView("Straw Doll", ("Artifact", "Creature"), (), 2, 2, False, 0, {"-1/-1": 2})
_YOU = PlayerView("You", 20, 0, False, ("G",), (), ("Spark",), (), (_DOLL,))

COMPUTED = Answer(
    basis="computed",
    verdict="number",
    number=2,
    summary="Two. Kind Nurse takes one off the three that Straw Doll would enter with.",
    reading=("You control Kind Nurse.", "You cast Straw Doll."),
    steps=(
        Step("Straw Doll goes on the stack.", ("601.2a",)),
        Step("Kind Nurse turns three counters into two.", ("614.1a", "122.6"), deciding=True),
    ),
    assumptions=("You have the mana.",),
    rules=(
        CitedRule("614.1a", "An effect can replace an event.", "The whole text about replacing."),
        CitedRule("122.6", "Entering with counters is getting them.", "The whole text about counters."),
    ),
    rulings=(Ruling("Kind Nurse", "2017-04-18", "The best ruling."), Ruling("Straw Doll", "2008-05-01", "Another.")),
    cards=("Kind Nurse", "Straw Doll"),
    before=(replace(_YOU, mana=(), hand=("Straw Doll",), battlefield=()),),
    outcomes=(Outcome((_YOU,)),),
    edition="2026-04-17",
    elapsed_ms=4.1,
)

DEPENDS = Answer(
    basis="computed",
    verdict="depends",
    summary="It depends. You choose which effect applies first.",
    reading=("You control Kind Nurse and Twice Over.",),
    rules=(CitedRule("616.1", "The affected player orders the effects."),),
    outcomes=(
        Outcome((_YOU,), ("You apply Kind Nurse first.",), "Four"),
        Outcome((_YOU,), ("You apply Twice Over first.", "You keep the doll."), "Five"),
    ),
    edition="2026-04-17",
)

UNDECIDED = Answer(
    basis="sources",
    verdict=None,
    summary="No reading of “frobnicates” is known.",
    rules=(CitedRule("100.1", text="A rule that was found by search."),),
    rulings=COMPUTED.rulings,
    edition="2026-04-17",
)

UNCLEAR = Answer(
    basis="sources",
    verdict=None,
    summary="Which card is “doll”?",
    cards=("Doll Maker",),
    unclear_name=UnclearName("doll", ("Straw Doll", "Rag Doll")),
)


def enormous(text, verdict="depends", count=40):
    """Every section that there can be, each with `count` entries that hold `text`."""
    numbers = tuple(f"702.{n}a" for n in range(100, 130))
    return Answer(
        basis="computed" if verdict else "sources",
        verdict=verdict,
        summary=text,
        reading=tuple(f"reading{n} {text}" for n in range(count)),
        steps=tuple(Step(f"step{n} {text}", numbers, deciding=True) for n in range(count)),
        assumptions=tuple(f"assumption{n} {text}" for n in range(count)),
        rules=tuple(CitedRule(f"7{n}.1" if n else None, text, f"rule{n} {text}") for n in range(count)),
        rulings=tuple(Ruling("Æ_" * 70, "2020-01-01", f"ruling{n} {text}") for n in range(count)),
        outcomes=tuple(Outcome((), (text,), f"result{n}") for n in range(count)),
        parts=tuple(Part("yes", None, f"part{n} {text}") for n in range(count)),
        edition="2026-04-17",
        starter=True,
    )
