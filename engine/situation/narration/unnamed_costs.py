"""An unnamed card has whatever keyword it is said to be cast or used with."""

from engine.abilities.node import walk
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.model import Activate, Cast, Pick
from engine.situation.narration.aiming import text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator
from engine.situation.phrases.looks import keyword
from engine.situation.prices import AbilityCost, Cheapest, ManaPaid
from engine.situation.questions import BiggestX, CostOf
from engine.situation.stated import Look
from engine.situation.unnamed_costs import STOCK_COSTS

_SIZE_OF_A_VEHICLE = (3, 3)


@implications.add
def _supply_keywords(narrator: Narrator) -> None:
    known = narrator.known
    texts = " ".join(text_of(known.printed(index)) for index in range(len(known.things)))
    is_made_up = False
    for play in (part for told in (*narrator.story, *narrator.questions) for part in walk(told)):
        if not isinstance(play, Cast | Activate):
            continue
        card, ways = (play.card, play.ways) if isinstance(play, Cast) else (play.source, (play.ability,))
        for index in card.things[:1] if isinstance(card, Pick) else ():
            unpriced = known.things[index].what
            if (
                isinstance(unpriced, Look)
                and unpriced.mana_value is None
                and "flashback" in ways
                and "flashback" in texts
            ):
                is_made_up = True  # what gives it flashback goes by its mana cost
                known.change(index, what=replace(unpriced, mana_value=2))
            for way in (way for way in ways if way in STOCK_COSTS and way not in texts):
                if isinstance(look := known.things[index].what, Look) and not known.printed(index).has(way):
                    look = replace(look, abilities=(*look.abilities, *(keyword(STOCK_COSTS[way]) or ())))
                    known.change(
                        index, what=replace(look, size=look.size or _SIZE_OF_A_VEHICLE) if way == "crew" else look
                    )
    looks = [thing.what for thing in known.things if isinstance(thing.what, Look)]
    is_made_up |= any(ability.text in STOCK_COSTS.values() for look in looks for ability in look.abilities)
    prices = [q for q in narrator.questions if isinstance(q, CostOf | ManaPaid | Cheapest | AbilityCost | BiggestX)]
    if is_made_up and any(not getattr(question, "source", None) for question in prices):
        raise NotUnderstood("That turns on what the card costs. Name it.")
