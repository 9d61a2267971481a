"""Players with hexproof, shroud or protection, and other limits on targeting."""

from engine.abilities.ability import Affects, Keyword, StaticAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.effects.flow import Duration, Lasting, in_order
from engine.abilities.filters import ANYTHING, AnyOf, IsKind
from engine.abilities.node import Effect, Filter, Ref
from engine.abilities.protection import (
    CantBeTargeted,
    ChooseProtection,
    ChosenProtection,
    IgnoresGuard,
    PlayerHas,
    StaysAttached,
)
from engine.abilities.references import THIS, YOU
from engine.oracle.grammar import CONTINUOUS, PLAYER_PREDICATE, PREDICATE, STATEMENT, STATIC, Parts
from engine.oracle.keywords.defining import Abilities, keyword


def _for_a_player(abilities: Abilities) -> Parts | None:
    guards = [a for a in abilities if isinstance(a, Keyword) and a.keyword in ("hexproof", "shroud", "protection")]
    return tuple(PlayerHas(one.keyword, one.quality) for one in guards) if len(guards) == len(abilities) else None


PLAYER_PREDICATE.add("has|have|gain(s) <keyword>", _for_a_player)


@CONTINUOUS.rule("you and <objects> have|gain <keyword>")
def _(others: Ref, abilities: Abilities) -> tuple[Affects, ...] | None:
    own = _for_a_player(abilities)
    return (Affects(YOU, own), Affects(others, (AddAbilities(abilities),))) if own else None


@STATEMENT.rule("<objects> gain(s) protection from [<source-quality> or from] the color of your choice <duration>")
def _(ref: Ref, other: Filter | None, duration: Duration) -> Effect:
    gained = AddAbilities(keyword("protection", None, quality=ChosenProtection()))
    return in_order(ChooseProtection(other), Lasting((Affects(ref, (gained,)),), duration))


STATIC.means("this effect doesn't remove <this>", (StaticAbility(None, (Affects(THIS, (StaysAttached(),)),)),))

_TARGETS = "be the target(s) of"
_BY = "[<someone> control(s)]"
PREDICATE.add(
    f"can't {_TARGETS} spells or abilities {_BY}", lambda by: (CantBeTargeted(ANYTHING, ANYTHING, by or ANYTHING),)
)
PREDICATE.add(f"can't {_TARGETS} abilities {_BY}", lambda by: (CantBeTargeted(None, ANYTHING, by or ANYTHING),))


@PREDICATE.rule(f"can't {_TARGETS} <nouns> [or abilities from <nouns>]")
def _(spells: Filter, sources: Filter | None) -> Parts | None:
    is_spell = IsKind("spell") in getattr(spells, "parts", (spells,)) and not isinstance(spells, AnyOf)
    return (CantBeTargeted(spells, sources),) if is_spell else None


PREDICATE.add(
    f"can {_TARGETS} spells and abilities {_BY} as though it|they didn't have @( hexproof | shroud )",
    lambda by, name: (IgnoresGuard(by or ANYTHING, name),),
)
