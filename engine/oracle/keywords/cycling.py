"""Cycling, and typecycling (702.29)."""

from engine.abilities.ability import (
    Abilities,
    ActivatedAbility,
    Cost,
)
from engine.abilities.effects.library import Search
from engine.abilities.filters import HasType, IsKind, all_of
from engine.abilities.mana import ManaCost
from engine.abilities.node import rewritten
from engine.abilities.types import ALL_SUBTYPES, CARD_TYPES
from engine.citation import Citation
from engine.oracle.grammar import KEYWORD, KEYWORD_NAME, ORACLE
from engine.oracle.keywords.defining import activated, costed, keyword
from engine.records import replace

CYCLING = Citation("702.29a", "Cycling trades the card in your hand for a new one.")
TYPECYCLING = Citation("702.29e", "Typecycling is cycling that searches for a card of that type.")

costed("cycling", CYCLING, activated("{0}, Discard this card: Draw a card."))
_TYPECYCLING = activated(
    "{0}, Discard this card: Search your library for a card, reveal it, put it into your hand, then shuffle."
)


@ORACLE.phrase("typecycling").word
def _typecycling(word: str) -> str | None:
    kind = word.removesuffix("cycling")
    return word if kind != word and (kind in ALL_SUBTYPES or kind in CARD_TYPES) else None


KEYWORD_NAME.add("<typecycling>", str)


@KEYWORD.rule("@[basic | artifact] <typecycling> <mana>")
def _(also: str, name: str, mana: ManaCost) -> Abilities:
    test = all_of(IsKind("card"), *map(HasType, [*also.split(), name.removesuffix("cycling")]))
    (ability,) = _TYPECYCLING(Cost(mana))
    assert isinstance(ability, ActivatedAbility)
    effect = rewritten(ability.effect, lambda part: replace(part, filter=test) if isinstance(part, Search) else None)
    return (*keyword("cycling", CYCLING), *keyword(name, TYPECYCLING, replace(ability, effect=effect)))
