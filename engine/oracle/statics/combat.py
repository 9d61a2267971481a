"""Who can, can't and must attack or block, at what cost, and how they assign damage."""

from engine.abilities.ability import Ability, Affects, Cost, StaticAbility
from engine.abilities.combat import (
    AsItAttacks,
    AssignsNothing,
    AssignsToughness,
    AttacksAsThoughHasty,
    BlockerCount,
    CombatCost,
    CombatLimit,
    Exert,
    Exerts,
    ExtraBlocks,
    Goaded,
    IgnoresDefender,
    IgnoresEvasion,
    MayAssignAsUnblocked,
    MustBeBlocked,
    MustBlock,
    NeedsCompany,
    Role,
)
from engine.abilities.conditions import Fits
from engine.abilities.effects.flow import END_OF_TURN, Choose, Duration, If, IfDone, Lasting, Later, May, in_order
from engine.abilities.filters import ANYTHING, CREATURE, ControlledBy, HasType, Is, IsPlayer, Not, all_of, any_of
from engine.abilities.history import TookPart
from engine.abilities.node import Condition, Effect, Filter, Quantity, Ref, mentions
from engine.abilities.patterns import ANYONE
from engine.abilities.references import IS_THIS, IS_YOU, THIS, ControllerOf, Each, Pronoun, This
from engine.abilities.restrictions import CantAttack, CantBeBlocked, CantBlock, DoesntUntap, MustAttack
from engine.abilities.turns import TurnNotOver
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, ORACLE, PREDICATE, STATEMENT, STATIC, Parts
from engine.oracle.phrases.references import THAT_PLAYER
from engine.oracle.statics.continuous import static
from engine.oracle.statics.restrictions import everywhere

ROLES: Phrase[tuple[Role, ...]] = ORACLE.phrase("roles")
ROLES.table({"attack": ("attack",), "block": ("block",), "attack or block": ("attack", "block")})

# Restrictions

PREDICATE.add("can't be blocked except by <digits> or more creatures", lambda n: (BlockerCount(least=n),))
PREDICATE.add("can't be blocked by more than <digits> creature(s)", lambda n: (BlockerCount(most=n),))
PREDICATE.add("can't block <this>", lambda _: (CantBlock(IS_THIS),))
PREDICATE.add("can't block or be blocked by <nouns>", lambda test: (CantBlock(test), CantBeBlocked(test)))
PREDICATE.add("can't <roles> alone", lambda roles: tuple(map(NeedsCompany, roles)))
PREDICATE.add(
    "can't <roles> unless at least <digits> other creatures <roles>",
    lambda roles, n, again: (NeedsCompany(roles[0], n),) if roles == again and len(roles) == 1 else None,
)
PREDICATE.add("can't attack unless a|an <noun> also attacks", lambda test: (NeedsCompany("attack", 1, test),))
PREDICATE.add("can't block unless a|an <noun> also blocks", lambda test: (NeedsCompany("block", 1, test),))
PREDICATE.table(
    {
        "can't attack , block , or be blocked": (CantAttack(), CantBlock(), CantBeBlocked()),
        "can attack as though it|they didn't have defender": (IgnoresDefender(),),
        "can attack as though it|they had haste": (AttacksAsThoughHasty(),),
        "can block an additional creature [each combat]": (ExtraBlocks(1),),
        "can block any number of creatures": (ExtraBlocks(None),),
        "can block creatures with shadow as though ( they didn't have | it had ) shadow": (IgnoresEvasion("shadow"),),
    }
)
PREDICATE.add(
    "can be blocked as though it|they didn't have <keyword-name>",
    lambda name: (IgnoresEvasion(name, False),) if name.endswith("walk") else None,
)
PREDICATE.add("can block an additional <digits> creatures each combat", lambda n: (ExtraBlocks(n),))
CONTINUOUS.add(
    "no more than <digits> creature(s) can @( attack | block ) each combat",
    lambda most, role: everywhere(CombatLimit(most, role)),
)
CONTINUOUS.add(
    "no more than <digits> creature(s) can attack ( you | <object> ) each combat",
    lambda most, ref: everywhere(CombatLimit(most, "attack", Is(ref) if ref else IS_YOU)),
)


@CONTINUOUS.rule("<someone> can't <roles> with <nouns>")
def _(player: Filter, roles: tuple[Role, ...], test: Filter) -> tuple[Affects, ...]:
    bans = tuple(CantAttack() if role == "attack" else CantBlock() for role in roles)
    return (Affects(Each(all_of(test, ControlledBy(player))), bans),)


# Here "it" can only be the object that the noun compares with.
CONTINUOUS.add(
    "<nouns> can't block it",
    lambda test: (Affects(Each(test), (CantBlock(IS_THIS),)),) if mentions(test, This) else None,
)


@STATIC.rule("<continuous> if <condition>")
def _(effects: tuple[Affects, ...], condition: Condition) -> tuple[Ability, ...] | None:
    """These rules are consulted at a single moment, so that "if" comes to the same as "as long as"."""
    parts = [part for affects in effects for part in affects.parts]
    momentary = all(isinstance(part, CantAttack | CantBlock | CantBeBlocked | DoesntUntap) for part in parts)
    return static(effects, condition) if momentary else None


# Requirements

PREDICATE.table(
    {
        "block(s) each combat if able": (MustBlock(),),
        "attack(s) or block(s) each combat if able": (MustAttack(), MustBlock()),
        "must be blocked [each combat] if able": (MustBeBlocked(),),
        "is|are goaded": (Goaded(),),
    }
)
PREDICATE.add("must be blocked by a|an <noun> if able", lambda test: (MustBeBlocked(test),))
PREDICATE.add("attack(s) <someone> each combat if able", lambda player: (MustAttack(player),))
PREDICATE.means("attack(s) a player other than you if able", (MustAttack(all_of(IsPlayer(), Not(IS_YOU))),))

_THAT_CREATURE = Pronoun("that", HasType("creature"))

# These put their duration in the middle: "attacks this turn if able".
_UNFINISHED: Phrase[Parts] = ORACLE.phrase("requirement")
_UNFINISHED.table({"attack(s)": (MustAttack(),), "block(s)": (MustBlock(),), "must be blocked": (MustBeBlocked(),)})
_UNFINISHED.means("attack(s) or block(s)", (MustAttack(), MustBlock()))
_UNFINISHED.add("attack(s) ( <player> | <this> )", lambda player, this: (MustAttack(Is(player or this)),))
_UNFINISHED.add("block(s) ( <object> | <target> )", lambda known, target: (MustBlock(Is(known or target)),))


def _lasting(subject: Ref, parts: Parts, duration: Duration) -> Effect:
    return Lasting((Affects(subject, parts),), duration)


def _next_turn(creatures: Ref, defender: Ref | None, player: Ref) -> Effect:
    """A creature attacks only in its controller's turns, so this can simply last until that turn is over."""
    must = MustAttack(Is(defender) if defender else ANYTHING)
    return _lasting(creatures, (must,), Duration("false", TurnNotOver(player)))


def _lure(blockers: Filter) -> Parts:
    return (MustBeBlocked(ANYTHING if blockers == CREATURE else blockers, by_all=True),)


STATEMENT.add("<objects> <requirement> <duration> if able", _lasting)
STATEMENT.add(
    "<objects> <predicates> <duration> and <requirement> <duration> if able",
    lambda ref, parts, duration, more, again: _lasting(ref, parts + more, duration) if duration == again else None,
)
STATEMENT.add(
    "<object> <predicates> until end of turn and <requirement> this combat if able",
    lambda ref, parts, more: in_order(
        _lasting(ref, parts, END_OF_TURN), _lasting(ref, more, Duration("end of combat"))
    ),
)


@STATEMENT.rule("<target> attacks [<this>] during its controller 's next turn if able")
def _(creature: Ref, this: Ref | None) -> Effect:
    return in_order(Choose(creature), _next_turn(_THAT_CREATURE, this, ControllerOf(_THAT_CREATURE)))


@STATEMENT.rule("during <whose> next turn , creatures that player controls attack [<this>] if able")
def _(player: Ref, this: Ref | None) -> Effect:
    return in_order(
        Choose(player), _next_turn(Each(all_of(CREATURE, ControlledBy(Is(THAT_PLAYER)))), this, THAT_PLAYER)
    )


CONTINUOUS.add("all <nouns> able to block <objects> do so", lambda test, ref: (Affects(ref, _lure(test)),))
STATEMENT.add(
    "all <nouns> able to block <objects> <duration> do so", lambda test, ref, until: _lasting(ref, _lure(test), until)
)
_EXCEPT: Phrase[Parts] = ORACLE.phrase("excepted-blockers")
_EXCEPT.add("except by <nouns>", lambda test: (CantBeBlocked(Not(test)),))
_EXCEPT.add("except by <digits> or more creatures", lambda n: (BlockerCount(least=n),))
STATEMENT.add("<objects> can't be blocked <duration> <excepted-blockers>", lambda r, until, p: _lasting(r, p, until))
_DESPITE_DEFENDER = "can attack <duration> as though it|they didn't have defender"
STATEMENT.add(f"<objects> {_DESPITE_DEFENDER}", lambda ref, until: _lasting(ref, (IgnoresDefender(),), until))
STATEMENT.add(
    f"<objects> <predicates> <duration> and {_DESPITE_DEFENDER}",
    lambda ref, parts, until, again: _lasting(ref, (*parts, IgnoresDefender()), until) if until == again else None,
)

# Costs

_EACH = (
    "for each ( of those creatures | creature they control that 's attacking you | attacking creature they control )"
)
_TOLL: Phrase[tuple[Cost, Quantity]] = ORACLE.phrase("toll")
_TOLL.add("<mana>", lambda mana: None if "X" in mana else (Cost(mana), 1))
_TOLL.add("<mana> <for-each>", lambda mana, each: None if "X" in mana else (Cost(mana), each))
_YOU_OR_YOURS: Phrase[Filter] = ORACLE.phrase("you-or-yours")
_YOU_OR_YOURS.add("you [or <nouns>]", lambda test: any_of(IS_YOU, test) if test else IS_YOU)
PREDICATE.add(
    "can't <roles> unless ( its controller pays | you pay ) <toll>",
    lambda roles, toll: tuple(CombatCost(role, ANYTHING, *toll) for role in roles),
)
PREDICATE.add(
    f"can't attack <you-or-yours> unless their controller pays <mana> {_EACH}",
    lambda defender, mana: None if "X" in mana else (CombatCost("attack", defender, Cost(mana)),),
)
PREDICATE.add(
    f"can't attack <you-or-yours> unless their controller pays {{x}} {_EACH} , where x is <amount>",
    lambda defender, times: (CombatCost("attack", defender, Cost(("1",)), times),),
)
PREDICATE.add(
    "can't <roles> unless their controller pays <mana> for each of those creatures",
    lambda roles, mana: None if "X" in mana else tuple(CombatCost(role, ANYTHING, Cost(mana)) for role in roles),
)


@STATIC.rule("you may exert <this> as it attacks [. when you do , <body>]")
def _(_: Ref, then: Effect | None) -> tuple[Ability, ...]:
    effect = IfDone(May(Exert(THIS)), then and Later(None, then))
    return (StaticAbility(None, (Affects(THIS, (AsItAttacks(effect),)),)),)


@STATIC.rule("if <this> hasn't been exerted this turn , you may exert it as it attacks . when you do , <body>")
def _(_: Ref, then: Effect) -> tuple[Ability, ...]:
    effect = If(Fits(THIS, Not(TookPart(Exerts(ANYONE, ANYTHING)))), IfDone(May(Exert(THIS)), Later(None, then)))
    return (StaticAbility(None, (Affects(THIS, (AsItAttacks(effect),)),)),)


# Damage

PREDICATE.means(
    "assign(s) combat damage equal to its|their toughness rather than its|their power", (AssignsToughness(),)
)
PREDICATE.means("assign(s) no combat damage", (AssignsNothing(),))
CONTINUOUS.add(
    "you may have <object> assign its combat damage as though it weren't blocked",
    lambda ref: (Affects(ref, (MayAssignAsUnblocked(),)),),
)
