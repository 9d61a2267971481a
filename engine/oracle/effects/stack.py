"""Copying spells, changing their targets, where countered spells go, and divided effects."""

from collections.abc import Callable
from functools import partial

from engine.abilities.ability import Affects, Cost
from engine.abilities.casting import Again, CopyCards, Priced
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import Choose, Duration, Lasting, Later, Modes, in_order
from engine.abilities.effects.life import DealDamage
from engine.abilities.effects.stack import (
    Copies,
    CopiesOnceMore,
    CopySpell,
    Counter,
    CounteredSource,
    Divided,
    ExileOnResolving,
    HasOneTarget,
    HasSource,
    Retarget,
    Share,
    ThatAbility,
)
from engine.abilities.effects.zones import Destination, Put
from engine.abilities.filters import ANYTHING, PERMANENT, HasType, IsKind, Named, Other, all_of, any_of, places
from engine.abilities.how_cast import EarlierSpells, TimesPaid
from engine.abilities.node import (
    Change,
    Condition,
    Effect,
    Filter,
    Node,
    Quantity,
    Ref,
    Rule,
    mentions,
    node,
    rewritten,
    walk,
)
from engine.abilities.patterns import ANYONE, MovesBy, StepBegins
from engine.abilities.protection import ANY_ABILITY
from engine.abilities.quantities import Sum
from engine.abilities.references import THIS, YOU, YOURS, Chosen, ExiledWith, Involved, Pronoun, Recall, Target, ThisWay
from engine.abilities.restrictions import CantActivate
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.binding import CARD, Antecedent, Scope, Unbound, bind
from engine.oracle.effects.sentences import Amendment
from engine.oracle.grammar import (
    ACTION,
    CONTINUOUS,
    FOLLOW_UP,
    MODAL,
    MODE_PRICE,
    MODES,
    OBJECT,
    ORACLE,
    QUALIFIER,
    STATEMENT,
)
from engine.oracle.phrases.events import ONE_EVENT, PLAYER_DOES
from engine.oracle.phrases.references import ANY_TARGET, TARGETED
from engine.records import replace

_A_COPY = Named("the copy")  # marks the antecedent


@node
class _TheCopy(Ref):
    pass


_THE_COPY: Phrase[Ref] = ORACLE.phrase("the-copy")
_THE_COPY.means("( the | that | those ) copy|copies", _TheCopy())
OBJECT.include(_THE_COPY)
OBJECT.means("that spell or ability", Pronoun("that", ANYTHING))
OBJECT.means("that ability", ThatAbility())
TARGETED.add("activated or triggered ability [<qualifiers>]", lambda more: all_of(ANY_ABILITY, *(more or ())))
TARGETED.means("spell , activated ability , or triggered ability", any_of(IsKind("spell"), ANY_ABILITY))
QUALIFIER.means("with a single target", HasOneTarget())


@bind.register
def _(_: _TheCopy, scope: Scope) -> Node:
    found = next((a for a in reversed(scope.antecedents) if a.filter == _A_COPY), None)
    if not found:
        raise Unbound
    scope.mention(replace(found, for_it=True, plural=False))
    return found.ref


@bind.register
def _(copying: CopySpell, scope: Scope) -> Node:
    """The same words copy a card, if a card is what they point at."""
    said = scope.find(copying.ref) if isinstance(copying.ref, Pronoun) else None
    ref, count = scope.bind(copying.ref), scope.aside(copying.count)
    test = said.filter if said else getattr(ref, "filter", ANYTHING)
    is_card = (
        CARD in walk(test, skip=Ref) or isinstance(ref, ExiledWith | ThisWay) or copying.ref == Pronoun("that", CARD)
    )
    is_stacked = places(test) == {Zone.STACK} or ref == THIS or isinstance(ref, Involved | ThatAbility)
    if isinstance(ref, Chosen) and not is_card:
        raise Unbound
    if not (copying == CopySpell(copying.ref) if is_card else is_stacked):
        raise Unbound
    slot = scope.new_slot()
    # "It" goes on meaning the original.
    scope.antecedents.insert(0, Antecedent(Recall(slot), _A_COPY, plural=True, for_it=False))
    return CopyCards(ref, slot=slot) if is_card else replace(copying, ref=ref, count=count, slot=slot)


_NEW_TARGETS = "may choose ( new targets | a new target ) for ( the|that|those copy|copies | each copy )"
_TIMES: Phrase[Quantity] = ORACLE.phrase("copy-times")
_TIMES.add("<for-each>", lambda count: count)
_TIMES.add(
    "for each other <every> you've cast before it this turn",
    lambda test: EarlierSpells(Involved("subject"), all_of(test, YOURS)),
)


@ACTION.rule(
    f"copy <objects> [<copy-times>] @[, except ( it | the copy ) isn't legendary [if the spell is legendary]] "
    f"@[and {_NEW_TARGETS}]"
)
def _(ref: Ref, count: Quantity | None, nonlegendary: str, retarget: str) -> Effect:
    return CopySpell(ref, 1 if count is None else count, bool(retarget), bool(nonlegendary))


def _amending(kind: type[Effect], **fields: object) -> Amendment:
    """Every instruction of that kind gets these fields."""

    def amend(before: Effect) -> Effect | None:
        after = rewritten(before, lambda part: replace(part, **fields) if isinstance(part, kind) else None)
        return None if after == before else after

    return amend


FOLLOW_UP.add(f"( you | they | that player ) {_NEW_TARGETS}", lambda: _amending(CopySpell, retarget=True))
ACTION.add(
    "copy that spell for each other <noun> ( that the spell | the spell ) could target",
    lambda test: None if mentions(test, Pronoun) else CopySpell(Pronoun("that", IsKind("spell")), one_for_each=test),
)


@FOLLOW_UP.rule("each copy targets a different one of those creatures")
def _() -> Amendment:
    return lambda before: before if any(isinstance(p, CopySpell) and p.one_for_each for p in walk(before)) else None


ACTION.add("choose new targets for <objects>", Retarget)
ACTION.add("change the target of <target>", lambda ref: Retarget(ref, True) if HasOneTarget() in walk(ref) else None)
ACTION.add("change a target of <target> to <this>", lambda ref, to: Retarget(ref, to=to))
PLAYER_DOES.add("copy|copies <something>", lambda spell: Copies(ANYONE, spell))
PLAYER_DOES.add("cast(s) or copy|copies <something>", lambda spell: Copies(ANYONE, spell, or_casts=True))


@FOLLOW_UP.rule(
    "if that|the spell is countered this way , ( exile it | put it <destination> ) "
    "instead of [putting it] into ( its owner | that player ) 's graveyard"
)
def _(to: Destination | None) -> Amendment | None:
    is_plain = not to or to == Destination(to.zone, depth=to.depth)
    return _amending(Counter, to=to or Destination(Zone.EXILE)) if is_plain else None


@FOLLOW_UP.rule(
    "if that|the spell is countered this way , exile it with <digits> <counter> counters on it "
    "instead of putting it into its owner 's graveyard"
)
def _(count: int, kind: str) -> Amendment:
    return _amending(Counter, to=Destination(Zone.EXILE, counter_kind=kind, counters=count))


_ONE_MORE = Sum((1, TimesPaid("kicker")))
ONE_EVENT.add(
    "a spell or ability <someone> control(s) counters <something>", lambda who, it: MovesBy(who, "counter", it)
)
STATEMENT.means(
    "choose any target , then choose another target for each time this spell was kicked",
    Choose(Target(ANY_TARGET, _ONE_MORE, _ONE_MORE)),
)

_AMONG: Phrase[Ref] = ORACLE.phrase("divided-among")
_AMONG.add("<how-many> targets", lambda n: Target(ANY_TARGET, *n))
_AMONG.add("<target>", lambda target: target if target.most != 1 else None)


@STATEMENT.rule(
    "<object> deals ( <number> damage | damage equal to <amount> ) divided as you choose among <divided-among>"
)
def _(source: Ref, number: Quantity | None, amount: Quantity, among: Ref) -> Effect:
    return Divided(DealDamage(source, Share(), among), amount if number is None else number)


STATEMENT.add(
    "<object> deals <number> damage divided evenly , rounded down , among <divided-among>",
    lambda source, total, among: Divided(DealDamage(source, Share(), among), total, evenly=True),
)
ACTION.add(
    "distribute <number> <counter> counters among <divided-among>",
    lambda total, kind, among: Divided(PutCounters(Share(), kind, among), total),
)


@bind.register
def _(divided: Divided, scope: Scope) -> Node:
    if isinstance(divided.effect, DealDamage):
        scope.bind(divided.effect.source)  # "its power" is the source's
    total = scope.aside(divided.total)
    return replace(divided, effect=scope.bind(divided.effect), total=total)


# Modes (700.2).
MODES.table({"spree": (1, None), "tiered": (1, 1)})
MODE_PRICE.add("<mana>", lambda mana: partial(Priced, Cost(mana)))


@MODAL.rule("choose <digits> . you may choose the same mode more than once .")
def _(count: int) -> Callable[[tuple[Effect, ...]], Effect]:
    return lambda modes: Modes(count, count, tuple(m for mode in modes for m in (mode, *[Again(mode)] * (count - 1))))


@MODAL.rule(
    "choose one . if <condition> [as you cast this spell] , @[you may] choose @( both | two | any number ) instead ."
)
def _(condition: Condition, may: str, many: str) -> Callable[[tuple[Effect, ...]], Effect] | None:
    def join(modes: tuple[Effect, ...]) -> Effect:
        least, most = (0, len(modes)) if many == "any number" else (1 if may else 2, 2)
        return Modes(1, 1, modes, (condition, least, most))

    return None if mentions(condition, (Pronoun, Other, Target)) else join


ACTION.add("copy <objects> , except that the copy is <color>", lambda ref, color: CopySpell(ref, color=color))
ACTION.add("choose new targets for the spell", lambda: Retarget(Pronoun("that", IsKind("spell"))))


@MODAL.rule("choose one that hasn't been chosen @[this turn] —")
def _(this_turn: str) -> Callable[[tuple[Effect, ...]], Effect]:
    return lambda modes: Modes(1, 1, modes, fresh="this turn" if this_turn else "ever")


def _about_its_source(test: Filter, parts: tuple[Change | Rule, ...], duration: Duration) -> Amendment:
    lasting = Lasting((Affects(CounteredSource(all_of(PERMANENT, test)), parts),), duration)
    return lambda before: in_order(before, lasting) if isinstance(before, Counter) else None


FOLLOW_UP.add(
    "if an ability of a|an <noun> is countered this way , that permanent <predicates> <duration>", _about_its_source
)
FOLLOW_UP.add(
    "if a permanent 's ability is countered this way , activated abilities of that permanent can't be activated "
    "<duration>",
    lambda duration: _about_its_source(PERMANENT, (CantActivate(),), duration),
)


_AS_IT_RESOLVES = Pronoun("that", IsKind("spell"))


@STATEMENT.rule("exile that card|spell instead of putting it into your graveyard as it resolves")
def _() -> Effect:
    return ExileOnResolving(_AS_IT_RESOLVES, None)


@FOLLOW_UP.rule("if you do , return it to your hand at the beginning of the next end step")
def _() -> Amendment:
    back = Later(StepBegins(Step.END), Put(THIS, Destination(Zone.HAND)))
    return lambda before: replace(before, then=back) if isinstance(before, ExileOnResolving) else None


FOLLOW_UP.add(
    "each of those players may choose new targets for their copy", lambda: _amending(CopySpell, retarget=True)
)
CONTINUOUS.means(
    "if you would copy a spell one or more times , instead copy it that many times plus an additional time . "
    "you may choose new targets for the additional copy",
    (Affects(YOU, (CopiesOnceMore(),)),),
)
QUALIFIER.add("from a|an <type> source", lambda kind: HasSource(HasType(kind)))
