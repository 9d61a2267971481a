"""Players with hexproof, shroud or protection, and other limits on targeting."""

from engine.abilities.ability import Abilities, Affects, Keyword, StaticAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.effects.flow import Duration, Lasting, in_order
from engine.abilities.filters import ANYTHING, AnyOf, HasType, IsKind
from engine.abilities.node import Effect, Filter, Ref
from engine.abilities.protection import (
    ANY_ABILITY,
    CantBeTargeted,
    ChooseProtection,
    ChosenProtection,
    IgnoresGuard,
    PlayerHas,
    StaysAttached,
    WardDoesntTrigger,
)
from engine.abilities.references import OPPONENT, THIS, YOU, Each
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, KEYWORD, ORACLE, PLAYER_PREDICATE, PREDICATE, STATEMENT, STATIC, Parts
from engine.oracle.keywords.defining import keyword


def _for_a_player(abilities: Abilities) -> Parts | None:
    guards = [a for a in abilities if isinstance(a, Keyword) and a.keyword in ("hexproof", "shroud", "protection")]
    return tuple(PlayerHas(one.keyword, one.quality) for one in guards) if len(guards) == len(abilities) else None


PLAYER_PREDICATE.add("has|have|gain(s) <keyword>", _for_a_player)


@CONTINUOUS.rule("you [, <nouns> ,] and <objects> have|gain <keyword>")
def _(more: Filter | None, others: Ref, abilities: Abilities) -> tuple[Affects, ...] | None:
    own = _for_a_player(abilities)
    objects = [Affects(ref, (AddAbilities(abilities),)) for ref in (more and Each(more), others) if ref]
    return (Affects(YOU, own), *objects) if own else None


KEYWORD.means("hexproof from activated and triggered abilities", keyword("hexproof", None, quality=ANY_ABILITY))
KEYWORD.add(
    "hexproof from <types> and <types>",
    lambda *names: tuple(one for name in names for one in keyword("hexproof", None, quality=HasType(name))),
)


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


_WAIVER: Phrase[Parts] = ORACLE.phrase("waiver")
_WAIVER.add(
    f"can {_TARGETS} spells and abilities {_BY} as though it|they didn't have @( hexproof | shroud )",
    lambda by, name: (IgnoresGuard(by or ANYTHING, name),),
)
PREDICATE.include(_WAIVER)
CONTINUOUS.add(
    "your opponents and <objects> <waiver>", lambda ref, parts: (Affects(Each(OPPONENT), parts), Affects(ref, parts))
)
STATIC.add(
    "<nouns> <waiver> . ward abilities of those <types> don't trigger",
    lambda test, parts, _: (StaticAbility(None, (Affects(Each(test), (*parts, WardDoesntTrigger())),)),),
)


@STATEMENT.rule("you gain protection from the color of your choice <duration>")
def _(duration: Duration) -> Effect:
    guard = Affects(YOU, (PlayerHas("protection", ChosenProtection()),))
    return in_order(ChooseProtection(None), Lasting((guard,), duration))
