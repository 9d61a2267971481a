"""What players plainly mean a card for, as far as its text shows."""

from collections.abc import Iterable

from engine.abilities.ability import Ability, ActivatedAbility, Keyword, StaticAbility
from engine.abilities.changes import AddAbilities, ModifyPowerToughness, RemoveAbilities, SetController
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.library import DrawCards, Search
from engine.abilities.effects.life import DealDamage, GainLife, LoseLife
from engine.abilities.effects.permanents import Regenerate, Tap, Untap
from engine.abilities.effects.stack import Counter
from engine.abilities.effects.tokens import TokenCopy
from engine.abilities.effects.zones import Destroy, Discard, Exile, Put, Sacrifice
from engine.abilities.filters import AllOf, AnyOf, HasType, places
from engine.abilities.node import Filter, Node, walk
from engine.abilities.references import IS_YOU, Target, This
from engine.abilities.restrictions import CantBeBlocked
from engine.abilities.types import CARD_TYPES
from engine.abilities.zones import Zone


def is_kind(effect: Node) -> bool | None:
    """Whether players aim this at their own things, or at an opponent's. None if it could be either."""
    parts = list(walk(effect))
    first = next((part for part in parts if isinstance(part, Target)), None)
    returns = any(isinstance(part, Put) and part.to.zone is Zone.BATTLEFIELD for part in parts)
    returns &= not any(isinstance(part, Search) for part in parts)
    if first and (IS_YOU in walk(first.filter) or returns):
        return "don't control" not in getattr(effect, "text", "").partition(" fights ")[0].partition(".")[0]
    if any(isinstance(part, SetController) for part in parts):
        return False
    for part in parts:
        match part:
            case ModifyPowerToughness(int(power), int(toughness)):
                return power + toughness >= 0
            case PutCounters(kind=kind):
                return kind.startswith("+")
            case AddAbilities() | Regenerate() | Untap() | TokenCopy() | DrawCards() | GainLife():
                return True
            case Destroy() | Exile() | DealDamage() | LoseLife() | Discard() | Sacrifice() | Counter() | Tap():
                return False
            case RemoveAbilities():
                return False
            case CantBeBlocked():
                return True
            case Put(to=to):
                return bool(first and places(first.filter) == {Zone.GRAVEYARD}) and to.zone is Zone.HAND
    return None


def is_hostile(attachment: Characteristics) -> bool:
    """Whether it is an Aura that players put on an opponent's things."""
    if "aura" not in attachment.types:
        return False
    statics = [ability for ability in attachment.abilities if isinstance(ability, StaticAbility)]
    hobbles = ("can't attack", "can't block", "doesn't untap", "loses all", "control enchanted")
    return any(words in a.text for a in statics for words in hobbles) or any(is_kind(a) is False for a in statics)


def aimed_at(abilities: Iterable[Ability]) -> list[Filter]:
    """What each target must be, counting what an Aura can enchant."""
    tests: list[Filter] = []
    for ability in abilities:
        if isinstance(ability, Keyword):
            tests += [ability.quality] if ability.keyword == "enchant" and ability.quality else []
        else:
            tests += [part.filter for part in walk(ability, skip=Ability) if isinstance(part, Target)]
    return tests


def types_wanted(test: Filter) -> list[str]:
    """The card types of which a target must have one. Empty if any will do."""
    match test:
        case HasType(name) if name in CARD_TYPES:
            return [name]
        case AllOf(parts):
            return next(filter(None, map(types_wanted, parts)), [])
        case AnyOf(parts) if all(each := [types_wanted(part) for part in parts]):
            return [name for names in each for name in names]
    return []


def sacrifices_itself(ability: ActivatedAbility) -> bool:
    return any(isinstance(part, Sacrifice) and isinstance(part.ref, This) for part in walk(ability.cost))
