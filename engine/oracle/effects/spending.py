"""What mana can be spent on, what comes of spending it, and how long it stays (106.4, 106.6)."""

from engine.abilities.ability import Affects
from engine.abilities.effects.flow import FOREVER, Lasting
from engine.abilities.effects.mana import (
    UNRESTRICTED,
    AddMana,
    KeepsMana,
    ManaRestriction,
    PaysLifeFor,
    Rider,
    SpendsAsAnyColor,
    Unspent,
)
from engine.abilities.filters import Is, IsKind, Not, OwnedBy, all_of, any_of
from engine.abilities.mana import MANA_TYPES
from engine.abilities.node import Effect, Filter, Node, mentions, rewritten
from engine.abilities.patterns import ANYONE, Casts
from engine.abilities.references import IS_YOU, YOU, Target
from engine.abilities.restrictions import CantBeCountered
from engine.grammar import Phrase
from engine.oracle.binding import Scope, bind
from engine.oracle.effects.sentences import Amendment
from engine.oracle.grammar import CONTINUOUS, FOLLOW_UP, FOR_EACH, ORACLE, PLAYER_PREDICATE
from engine.oracle.phrases.numbers import MEASURE
from engine.oracle.phrases.references import IT
from engine.oracle.pronouns.events import bind_event
from engine.records import replace

_UNCOUNTERABLE = Lasting((Affects(IT, (CantBeCountered(),)),), FOREVER)


def _mana_with(**fields: object) -> Amendment:
    """All the mana that the ability adds gets these."""

    def restrict(part: Node) -> Node | None:
        if not isinstance(part, AddMana):
            return None
        return replace(part, restriction=replace(part.restriction or UNRESTRICTED, **fields))  # type: ignore[arg-type]

    return lambda before: rewritten(before, restrict) if mentions(before, AddMana) else None


_SPELL: Phrase[Filter] = ORACLE.phrase("spent-on")
_SPELL.add("( a|an <noun> | <nouns> ) [<from-zones>]", all_of)
_SPELL.add("a|an <noun> or a|an <noun>", any_of)
_SPELL.means("your commander", all_of(IsKind("commander"), OwnedBy(IS_YOU)))
_SOURCE: Phrase[Filter] = ORACLE.phrase("spent-activating")
_SOURCE.add("activate ( an ability | abilities ) [of <spent-on>]", all_of)
_USES: Phrase[ManaRestriction] = ORACLE.phrase("mana-uses")
_USES.add("cast <spent-on> [or|and [to] <spent-activating>]", ManaRestriction)
_USES.add("<spent-activating> [or [to] cast <spent-on>]", lambda source, spell: ManaRestriction(spell, source))


@FOLLOW_UP.rule("spend this mana only to <mana-uses> @[, and that spell can't be countered]")
def _(uses: ManaRestriction, safe: str) -> Amendment:
    rider = Rider(Casts(ANYONE, IsKind("spell")), _UNCOUNTERABLE) if safe else None
    return _mana_with(spell=uses.spell, ability_source=uses.ability_source, other_costs=False, rider=rider)


FOLLOW_UP.add("this mana can't be spent to cast <spent-on>", lambda test: _mana_with(spell=Not(test)))
FOLLOW_UP.add(
    "until @( end of turn | end of combat ) , you|they don't lose this mana as steps [and phases] end",
    lambda until: _mana_with(stays=until),
)
_SPENT = "( that|this mana is spent ( on | to cast ) | you spend this mana to cast ) <spent-on>"


@FOLLOW_UP.rule(f"when {_SPENT} , <body>")
def _(test: Filter, effect: Effect) -> Amendment | None:
    # Its targets would be taken for the mana ability's own.
    return None if mentions(effect, Target) else _mana_with(rider=Rider(Casts(ANYONE, test), effect, triggers=True))


@FOLLOW_UP.rule(f"if {_SPENT} , ( <statement> | that spell can't be countered )")
def _(test: Filter, effect: Effect | None) -> Amendment | None:
    effect = effect or _UNCOUNTERABLE
    return _mana_with(rider=Rider(Casts(ANYONE, test), effect)) if isinstance(effect, Lasting) else None


@bind.register
def _(rider: Rider, scope: Scope) -> Node:
    known = len(scope.antecedents)
    bound = replace(rider, event=bind_event(rider.event, scope), effect=scope.bind(rider.effect))
    del scope.antecedents[known:]
    return bound


FOR_EACH.add("for each unspent [<color>] mana you have", lambda color: Unspent(color or MANA_TYPES))
MEASURE.means("the amount of unspent mana you have", Unspent(MANA_TYPES))
PLAYER_PREDICATE.add(
    "may spend [<color>] mana as though it were mana of any @( color | type ) [to cast <nouns>]",
    lambda only, what, spell: (SpendsAsAnyColor(spell, what == "type", only or ""),),
)
PLAYER_PREDICATE.add("can spend mana of any type to cast <nouns>", lambda spell: (SpendsAsAnyColor(spell, True),))
PLAYER_PREDICATE.add(
    "don't|doesn't lose unspent [<color>] mana as steps and phases end", lambda color: (KeepsMana(color or MANA_TYPES),)
)
CONTINUOUS.add(
    "if you would lose unspent mana , that mana becomes ( <color> | colorless ) instead",
    lambda color: (Affects(YOU, (KeepsMana(MANA_TYPES, color or "C"),)),),
)
CONTINUOUS.add(
    "for each <mana-run> in a cost , you may pay 2 life rather than pay that mana",
    lambda color: (Affects(YOU, (PaysLifeFor(color),)),),
)


PLAYER_PREDICATE.add(
    "may spend [<color>] mana as though it were mana of any color to "
    "( activate abilities of <nouns> | pay the activation costs of <this> 's abilities )",
    lambda only, test, this: (SpendsAsAnyColor(only=only or "", ability_source=test or Is(this)),),
)
