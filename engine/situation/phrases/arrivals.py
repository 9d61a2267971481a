"""How permanents come and go, where more is told than that they do: tapped or not, together or apart, off what."""

from engine.abilities.steps import Step
from engine.records import replace
from engine.situation.gists import Explaining, Gist
from engine.situation.grammar import CLAUSE, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, About, Mention, Timing, Together, Who
from engine.situation.model import Activate, Befall, Cast, Decide, When
from engine.situation.phrases.actions import BEFALLING, DOING, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, type_line


@DOING.rule(f"{verb('play', 'drop')} <card> @( tapped | untapped | without paying [the] [2|two|3|three] life )")
def _(land: Mention, how: str) -> Statements | None:
    text = oracle_text(land)
    if "you may pay" in text or "shockland" in getattr(land.what, "noun", ""):
        return Cast(SAME, land), Decide(SAME, how == "untapped", "payment")
    is_as_printed = ("enters tapped." in text) == (how == "tapped") and "unless" not in text and "reveal" not in text
    return (Cast(SAME, land),) if "Land" in type_line(land) and is_as_printed and how.endswith("tapped") else None


@CLAUSE.rule(
    f"<things> ( {verb('enter')} [the battlefield] | {verb('come')} in ) [ at the same time | at once | together ] "
    "( off [of] | via | thanks to | from ) <card>"
)
def _(things: tuple[Mention, ...], card: Mention) -> Statements | None:
    return (Explaining(CONTROLLER, (Gist("put", ("battlefield",), aims=things),), card),) if oracle_text(card) else None


@CLAUSE.rule(f"<thing> {verb('die')} ( at different times | one at a time | one by one | one after the other )")
def _(things: Mention) -> Statements | None:
    if not things.what or not 1 < (things.count or 0) < 20:
        return None
    one = Befall(replace(things, count=1, determiner="another"), "dies", when=When(which="this"))
    return (one,) * (things.count or 0) if things.determiner in ("a", "another") else None


@DOING.rule(f"{verb('crack', 'pop')} <things>")
def _(things: tuple[Mention, ...]) -> Statements | None:
    return tuple(Activate(SAME, thing) for thing in things) if things[1:] else None


@CLAUSE.rule("after <whose> [normal|regular|usual] draw [ step | for [the] turn ]")
def _(who: Who) -> Statements:
    return (Befall(who, "waits", when=When(whose=SAME, step=Step.DRAW)),)


DOING.add(
    f"{verb('regenerate')} <thing> from lethal damage",
    lambda it: (Befall(it, "regenerated"), Befall(IT, "mauled")),
)
BEFALLING.add(
    f"{verb('die')} with <all-had>",
    lambda facts: (About(replace(TOPIC, facts=facts)), Befall(TOPIC, "dies")),
)
DOING.add(
    f"{verb('sacrifice')} <things> ( at the same time | at once | together | simultaneously )",
    lambda things: (Befall(Together(things), "sacrificed"),),
)
CLAUSE.means("instead of casting it|them|him|her", ())


@CLAUSE.rule("<card> is|'s [still] on the stack <details>")
def _(card: Mention, details: Detail) -> Statements | None:
    is_spell = any(kind in type_line(card) for kind in ("Instant", "Sorcery"))
    return (replace(Cast(CONTROLLER, card), **details), Timing(When("response"))) if is_spell else None
