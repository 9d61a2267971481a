"""Limits on drawing cards, and draws of a size that the player picks."""

from engine.abilities.ability import Ability, Affects, TriggeredAbility
from engine.abilities.conditions import During, Fits
from engine.abilities.drawing import DrawLimit, DrawUpTo
from engine.abilities.effects.library import DrawCards
from engine.abilities.filters import ANYTHING
from engine.abilities.node import Effect, Filter, Pattern, mentions
from engine.abilities.patterns import GainsLife, MovesBy, Nth, While
from engine.abilities.references import IS_YOU, Each, Involved, Pronoun
from engine.abilities.restrictions import CantHappen
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, CONTINUOUS, ORACLE, PLAYER_PREDICATE, STATIC

PLAYER_PREDICATE.means("can't draw cards", (DrawLimit(0),))
PLAYER_PREDICATE.add("can't draw more than <digits> card(s) each turn", lambda most: (DrawLimit(most),))
CONTINUOUS.add(
    "<someone> can't draw cards or gain life",
    lambda who: (Affects(Each(who), (DrawLimit(0),)), Affects(None, (CantHappen(GainsLife(who)),))),
)
ACTION.add("draw up to <number> cards", lambda most: DrawUpTo(DrawCards(most)))


_WHEN_REVEALED: Phrase[tuple[Filter, Effect]] = ORACLE.phrase("when-revealed")
_WHEN_REVEALED.add("whenever you reveal a|an <noun> this way , <sentence>", lambda card, effect: (card, effect))


@STATIC.rule(
    "reveal the first card you draw @( each turn | on each of your turns ) . <when-revealed> [. <when-revealed>]"
)
def _(when: str, *cases: tuple[Filter, Effect] | None) -> tuple[Ability, ...] | None:
    abilities = []
    for card, effect in filter(None, cases):
        first: Pattern = Nth(MovesBy(IS_YOU, "draw", ANYTHING), 1, "player")
        first = While(first, During(IS_YOU)) if "your" in when else first
        abilities.append(TriggeredAbility(While(first, Fits(Involved("subject"), card)), None, effect))
    return None if any(mentions(ability, Pronoun) for ability in abilities) else tuple(abilities)
