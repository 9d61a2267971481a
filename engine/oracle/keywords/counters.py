"""Keywords that deal in counters."""

from collections.abc import Callable

from engine.abilities.ability import Abilities, Cost, StaticAbility, TriggeredAbility
from engine.abilities.conditions import Compare, Untrue
from engine.abilities.effects.counter_keywords import (
    Adapt,
    Amplify,
    BecomesMonstrous,
    Bloodshed,
    Bolster,
    Compleat,
    Devour,
    Devoured,
    Endure,
    EntersCompleated,
    LendAbilities,
    Monstrosity,
    Monstrous,
    Outgrows,
    Tribute,
    TributePaid,
)
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import ANYTHING, CREATURE, ControlledBy, Is, Not, all_of
from engine.abilities.mana import ManaCost
from engine.abilities.node import Quantity, walk
from engine.abilities.patterns import Moves
from engine.abilities.quantities import X
from engine.abilities.references import IS_THIS, THIS, YOURS, Actor, Chosen, Involved, Recall, Target
from engine.abilities.replacements import EnterWithCounters, Optionally
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.grammar import ACTION, FOR_EACH, KEYWORD, KEYWORD_NAME, QUALITY, STATEMENT
from engine.oracle.keywords.defining import activated, costed, keyword, named, numbered, plain
from engine.oracle.lines import defined
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.events import OCCURS
from engine.oracle.phrases.numbers import MEASURE
from engine.oracle.statics.entry import gaining
from engine.oracle.statics.replacements import as_this_enters, replacing
from engine.records import replace

PERSIST = Citation("702.79a", "Persist returns a creature that died with no -1/-1 counters, with one on it.")
UNDYING = Citation("702.93a", "Undying returns a creature that died with no +1/+1 counters, with one on it.")
_RETURNS = (
    "When this permanent dies, if it had no {0} counters on it, "
    "return it to the battlefield with a {0} counter on it under its owner's control."
)

plain("infect")
plain("wither")
numbered("toxic")
plain("persist", PERSIST, _RETURNS.format("-1/-1"))
plain("undying", UNDYING, _RETURNS.format("+1/+1"))

_PLUS = "+1/+1"
_ENTERS_WITH = "This permanent enters with # {} counters on it."


def _enters_with(count: Quantity) -> EnterWithCounters:
    return EnterWithCounters(count, _PLUS)


def _counted(name: str, rule: Citation, meaning: Callable[[int], Abilities]) -> None:
    KEYWORD_NAME.means(name, name)
    KEYWORD.add(f"{name} <digits>", lambda n: keyword(name, rule, *meaning(n), amount=n))


ABSORB = Citation("702.64a", "Absorb prevents that much of the damage from each source.")
AMPLIFY = Citation("702.38a", "Amplify gives counters for each card revealed that shares a creature type.")
BACKUP = Citation("702.165a", "Backup gives counters, and lends another creature the abilities printed below it.")
BLOODTHIRST = Citation("702.54a", "Bloodthirst gives counters on entering if an opponent has taken damage this turn.")
COMPLEATED = Citation("702.150a", "Compleated takes off two loyalty for each Phyrexian symbol paid with life.")
DEVOUR = Citation("702.82a", "Devour gives counters for each creature sacrificed as the permanent enters.")
EVOLVE = Citation("702.100a", "Evolve adds a counter when a creature with more power or toughness joins it.")
FADING = Citation("702.32a", "Fading removes a counter each upkeep, and sacrifices the permanent once it can't.")
GRAFT = Citation("702.58a", "Graft enters with counters, and may move one to each other creature that enters.")
MODULAR = Citation("702.43a", "Modular enters with counters, and on dying may give as many to an artifact creature.")
OUTLAST = Citation("702.107a", "Outlast taps the creature for a +1/+1 counter, at sorcery speed.")
POISONOUS = Citation("702.70a", "Poisonous gives poison counters to a player whom it damages in combat.")
RAVENOUS = Citation("702.156a", "Ravenous gives X counters, and a card if X is at least 5.")
REINFORCE = Citation("702.77a", "Reinforce discards the card to put +1/+1 counters on a creature.")
RIOT = Citation("702.136a", "Riot gives a choice of a +1/+1 counter or haste as the permanent enters.")
TRIBUTE = Citation("702.104a", "Tribute lets an opponent choose whether the creature enters with more counters.")
UNLEASH = Citation("702.98a", "Unleash offers a +1/+1 counter on entering; with one, it can't block.")
VANISHING = Citation("702.63a", "Vanishing removes a counter each upkeep, and sacrifices the permanent at the last.")

numbered("absorb", ABSORB, "If a source would deal damage to this creature, prevent # of that damage.")
numbered("poisonous", POISONOUS, "Whenever this creature deals combat damage to a player, they get # poison counters.")
numbered(
    "modular",
    MODULAR,
    f"{_ENTERS_WITH.format(_PLUS)}\nWhen this permanent dies, you may put a number of +1/+1 counters "
    "equal to the number of +1/+1 counters on this permanent on target artifact creature.",
)
numbered(
    "graft",
    GRAFT,
    f"{_ENTERS_WITH.format(_PLUS)}\nWhenever another creature enters, if there are one or more +1/+1 counters on "
    "this permanent, you may move one +1/+1 counter from this permanent onto that creature.",
)
numbered(
    "fading",
    FADING,
    f"{_ENTERS_WITH.format('fade')}\nAt the beginning of your upkeep, remove one fade counter from this permanent. "
    "If you can't, sacrifice this permanent.",
)
_VANISHES = (
    "At the beginning of your upkeep, if there are one or more time counters on this permanent, remove one time "
    "counter from it.\nWhen the last time counter is removed from ~, sacrifice ~."
)
numbered("vanishing", VANISHING, f"{_ENTERS_WITH.format('time')}\n{_VANISHES}")
plain("vanishing", VANISHING, _VANISHES)
plain("ravenous", RAVENOUS, "~ enters with X +1/+1 counters on it.\nWhen ~ enters, if X is at least 5, draw a card.")
costed("outlast", OUTLAST, activated("{0}, {T}: Put one +1/+1 counter on this creature. Activate only as a sorcery."))
KEYWORD_NAME.means("reinforce", "reinforce")


@KEYWORD.rule("reinforce <number> — <mana>")
def _(count: Quantity, mana: ManaCost) -> Abilities | None:
    if not isinstance(count, int | X):
        return None
    wording = (
        f"{{0}}, Discard this card: Put {count if isinstance(count, int) else 'X'} +1/+1 counters on target creature."
    )
    return keyword("reinforce", REINFORCE, *activated(wording)(Cost(mana)), amount=count)


def _evolve() -> Abilities:
    newcomer = Moves(all_of(CREATURE, YOURS), None, Zone.BATTLEFIELD)
    return (TriggeredAbility(newcomer, Outgrows(Involved("subject")), PutCounters(1, _PLUS, THIS)),)


def _unleash() -> Abilities:
    cant_block = defined("As long as there are one or more +1/+1 counters on this permanent, it can't block.")
    return as_this_enters(Optionally(_enters_with(1))) + cant_block


def _backup(count: int) -> Abilities:
    (ability,) = defined(f"When this creature enters, put {count} +1/+1 counters on target creature.")
    assert isinstance(ability, TriggeredAbility)
    target = next(part for part in walk(ability) if isinstance(part, Target))
    return (replace(ability, effect=in_order(ability.effect, LendAbilities(Recall(target.slot)))),)


named("compleated", COMPLEATED, lambda: (StaticAbility(None, replacing(EntersCompleated(), Compleat())),))
named("evolve", EVOLVE, _evolve)
named("unleash", UNLEASH, _unleash)
named("riot", RIOT, lambda: as_this_enters(Optionally(_enters_with(1), gaining(defined("haste")))))
_counted("backup", BACKUP, _backup)
_counted("amplify", AMPLIFY, lambda n: as_this_enters(Amplify(n)))
_counted("tribute", TRIBUTE, lambda n: as_this_enters(Tribute(n)))
_counted("devour", DEVOUR, lambda n: as_this_enters(Devour(CREATURE, n)))
_counted("bloodthirst", BLOODTHIRST, lambda n: as_this_enters(_enters_with(n), condition=Compare(Bloodshed(), ">", 0)))
KEYWORD.add("bloodthirst x", lambda: keyword("bloodthirst", BLOODTHIRST, *as_this_enters(_enters_with(Bloodshed()))))
KEYWORD.add("devour <noun> <digits>", lambda food, n: keyword("devour", DEVOUR, *as_this_enters(Devour(food, n))))
FOR_EACH.add("for each <noun> ( it | <this> ) devoured", lambda test, _: Devoured(test))
MEASURE.add("the number of <nouns> ( it | <this> ) devoured", lambda test, _: Devoured(test))
FACT.means("( it | <this> ) devoured a creature", Compare(Devoured(CREATURE), ">", 0))
FACT.means("tribute wasn't paid", Untrue(TributePaid()))

# Keyword actions (rule 701).
ACTION.add("adapt <number>", Adapt)
ACTION.add("monstrosity <number>", Monstrosity)
ACTION.add("bolster <number>", Bolster)
ACTION.add(
    "blight <number>", lambda count: PutCounters(count, "-1/-1", Chosen(all_of(CREATURE, ControlledBy(Is(Actor())))))
)
ACTION.add("support <number>", lambda most: PutCounters(1, _PLUS, Target(all_of(CREATURE, Not(IS_THIS)), 0, most)))
STATEMENT.add("<object> endure(s) <number>", Endure)
QUALITY.means("monstrous", Monstrous())
OCCURS.means("becomes monstrous", BecomesMonstrous(ANYTHING))
