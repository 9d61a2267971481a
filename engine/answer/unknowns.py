"""What the story leaves out needn't be said, if whatever it is gives the same answer."""

from contextlib import suppress
from typing import Any

from engine.abilities.characteristics import UNKNOWN_CARD
from engine.abilities.zones import Zone
from engine.answer.verdict import Case, Ruled, rule, second_tries, values_of
from engine.game.errors import Undetermined, Unstated, UnstatedX
from engine.records import replace
from engine.situation.model import Cast, Question
from engine.situation.questions import Can
from engine.situation.stated import Look, Thing

LIKELY_X = (2, 1, 3, 4, 5, 6, 7, 8, 15)


@second_tries.add
def _for_any_x(question: Question, case: Case, error: Undetermined) -> Ruled | None:
    """An X that isn't stated needn't be, if every likely value gives the same answer."""
    situation = case.situation
    with_x = [index for index, card in enumerate(case.definitions) if "X" in card.faces[0].mana_cost]
    if len(with_x) != 1 or not isinstance(error, UnstatedX) or error.name != case.definitions[with_x[0]].name:
        return None
    (index,), rulings = with_x, []

    def given(part: Any, x: int) -> Any:
        if isinstance(part, Cast) and part.x is None and index in getattr(part.card, "things", ()):
            return replace(part, x=x)
        return replace(part, action=given(part.action, x)) if isinstance(part, Can) else part

    for x in LIKELY_X:
        thing = situation.things[index]
        thing = replace(thing, x=x) if thing.zone is Zone.BATTLEFIELD and thing.x is None else thing
        things = (*situation.things[:index], thing, *situation.things[index + 1 :])
        told = replace(situation, things=things, story=tuple(given(happening, x) for happening in situation.story))
        try:
            rulings.append(rule(given(question, x), replace(case, situation=told)))
        except Undetermined:
            return None
        if rulings[-1].verdict not in ("yes", "no", "number") or values_of(rulings[-1]) != values_of(rulings[0]):
            return None
    rulings[0].lines[0].game.assume(f"X is {LIKELY_X[0]}, though any value from 1 up gives the same answer")
    return rulings[0]


@second_tries.add
def _for_any_top_card(question: Question, case: Case, error: Undetermined) -> Ruled | None:
    """The top card of a library may be looked at and make no difference, which shows when each kind is tried."""
    situation = case.situation
    if not isinstance(error, Unstated) or error.definition is not UNKNOWN_CARD or situation.seats[2:]:
        return None
    if any(thing.zone is Zone.LIBRARY for thing in situation.things) or any(
        seat.sizes or seat.listed_zones for seat in situation.seats
    ):
        return None
    tops = tuple(Thing(Look(noun="card"), seat.name, Zone.LIBRARY) for seat in situation.seats)
    unknown = [replace(UNKNOWN_CARD, name="the top card")] * len(tops)
    topped = replace(situation, things=situation.things + tops)
    with suppress(Undetermined):
        return rule(question, replace(case, situation=topped, definitions=case.definitions + unknown))
    return None
