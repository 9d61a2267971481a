"""Cards that nobody described, standing in for the kind that an effect wants."""

from engine.abilities.characteristics import UNKNOWN_CARD, UNSTATED, Characteristics, Definition
from engine.abilities.filters import AllOf, AnyOf, HasType, Named
from engine.abilities.lands import with_types
from engine.abilities.node import Filter, walk
from engine.abilities.types import BASIC_LAND_TYPES, CARD_TYPES, PERMANENT_TYPES, SUBTYPES, SUPERTYPES, subtypes_of
from engine.abilities.zones import Zone
from engine.game.choices import choose
from engine.game.errors import Undetermined
from engine.game.meaning import fits
from engine.game.objects import GameObject
from engine.game.state import Context


def sort_out(cards: list[GameObject], test: Filter, context: Context) -> tuple[list[GameObject], list[GameObject]]:
    """The cards that fit, and the undescribed ones that might."""
    certain, possible = [], []
    for card in cards:
        try:
            certain += [card] * fits(test, card, context)
        except Undetermined:
            if card.definition is not UNKNOWN_CARD or card.zone is Zone.BATTLEFIELD:
                raise
            possible.append(card)
    return certain, possible


def _type_lines(test: Filter) -> list[tuple[str, ...]]:
    match test:
        case HasType(name):
            return [(name,)]
        case AnyOf(parts):
            return [line for part in parts for line in _type_lines(part)]
        case AllOf(parts):
            lines: list[tuple[str, ...]] = [()]
            for part in parts:
                lines = [line + more for line in lines for more in _type_lines(part)]
            return lines
    return [()]


def _definition(line: tuple[str, ...]) -> Definition | None:
    types = set(line)
    if types.isdisjoint(CARD_TYPES):
        types |= {kind for kind in PERMANENT_TYPES if not types.isdisjoint(SUBTYPES.get(kind, ()))}
    subtypes = types - CARD_TYPES - SUPERTYPES
    if subtypes and not any(subtypes & subtypes_of(kind) for kind in types & CARD_TYPES):
        return None  # "Dragon permanent card" is met by a creature
    if types.isdisjoint(CARD_TYPES) or "battle" in types:
        return None
    words = [word if word in CARD_TYPES | SUPERTYPES else word.title() for word in dict.fromkeys(line)]
    if not types.isdisjoint(BASIC_LAND_TYPES):
        types.add("basic")
        words = list(dict.fromkeys(["basic", *words]))
    name = f"{'an' if words[0][0] in 'aeiouAEIOU' else 'a'} {' '.join(words)}"
    unknown = UNSTATED - {"types"} | {"subtypes"}
    if "land" in types:
        unknown -= {"mana_cost", "colors"}
    if not types.isdisjoint(BASIC_LAND_TYPES):
        unknown -= {"subtypes", "abilities"}
    return Definition(name, (with_types(Characteristics(name), frozenset(types)),), unknown=unknown)


def suppose(cards: list[GameObject], test: Filter, context: Context) -> None:
    """Take undescribed cards to be of just this kind."""
    game = context.game
    if not cards:
        return
    where = f"{cards[0].owner.possessive} {cards[0].zone}"
    names = [part.name for part in walk(test) if isinstance(part, Named)]
    kinds = list(filter(None, map(_definition, dict.fromkeys(_type_lines(test)))))
    if names:
        kinds = [context.source.definition] if names == [context.source.definition.name] else []
    if game.imagined is not None:
        raise Undetermined(f"That turns on what is in {where}, which I wasn't told.")
    kind = choose(game, cards[0].owner, kinds, lambda kind: f"happen to have {kind.name}") if kinds else None
    for card in cards if kind else ():
        card.definition = kind or card.definition
    game.changed()
    found = kind.name if kind else "a suitable card"
    plain = "" if names else ", and nothing else about it matters"
    game.assume(f"{game.name(context.source)} finds {found} in {where}{plain}.")
