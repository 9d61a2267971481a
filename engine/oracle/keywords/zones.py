"""Keywords that move cards between zones, or that work from a hand or a graveyard."""

from engine.abilities.ability import Abilities, ActivatedAbility, Cost, StaticAbility, TriggeredAbility
from engine.abilities.combat import HasDesignation
from engine.abilities.conditions import Fits, SorceryTiming
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import FOREVER, IfDone, Lasting, May, Pay, Unless, in_order
from engine.abilities.effects.keyword_actions import Dredge, Exploit
from engine.abilities.effects.library import Reveal, Search, Shuffle
from engine.abilities.effects.zones import Destination, Exile, Ninjutsu, PayForEach, Put, Sacrifice
from engine.abilities.filters import CREATURE, PERMANENT, HasStat, HasStatus, IsKind, Not, all_of
from engine.abilities.node import Filter, rewritten
from engine.abilities.patterns import Draws, Moves, StepBegins
from engine.abilities.quantities import CountersOn, StatOf
from engine.abilities.references import IS_THIS, IS_YOU, THIS, YOU, YOURS, Chosen, Recall, Target, This
from engine.abilities.replacements import Divert
from engine.abilities.steps import Step
from engine.abilities.zone_rules import NewSinceLastUpkeep
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.grammar import KEYWORD, KEYWORD_NAME
from engine.oracle.keywords.defining import activated, costed, keyword, numbered, plain
from engine.oracle.lines import defined
from engine.oracle.statics.replacements import replacing
from engine.records import replace

CHAMPION = Citation("702.72a", "Champion exiles another of your permanents for as long as this one stays.")
CUMULATIVE_UPKEEP = Citation("702.24a", "Cumulative upkeep adds an age counter, then asks its cost once for each.")
DREDGE = Citation("702.52a", "Dredge can replace a draw with milling and getting the card back.")
ECHO = Citation("702.30a", "Echo is paid on your first upkeep with the permanent, or it is sacrificed.")
EXPLOIT = Citation("702.110a", "Exploit lets you sacrifice a creature when this one enters.")
EXTORT = Citation("702.101a", "Extort lets you pay {W/B} for each spell you cast, to drain each opponent for 1.")
HIDEAWAY = Citation("702.75a", "Hideaway exiles one of your top cards face down.")
INGEST = Citation("702.115a", "Ingest exiles the top card of a player that it hits in combat.")
NINJUTSU = Citation("702.49a", "Ninjutsu swaps an unblocked attacker for this card, tapped and attacking.")
RECOVER = Citation("702.59a", "When a creature of yours dies, pay for recover to get the card back, or exile it.")
SCAVENGE = Citation("702.97a", "Scavenge exiles the card from your graveyard for +1/+1 counters equal to its power.")
SOULSHIFT = Citation("702.46a", "Soulshift returns a cheap enough Spirit card to your hand when this dies.")
TRANSMUTE = Citation("702.53a", "Transmute trades the card for one of the same mana value in your library.")
UNEARTH = Citation("702.84a", "Unearth returns a card for a turn, and exiles it when it would leave.")
FROM_COMMAND = Citation("702.49d", "Commander ninjutsu also works from the command zone, and isn't casting.")

_IN_GRAVEYARD, _IN_HAND = This(Zone.GRAVEYARD), This(Zone.HAND)
_YOUR_UPKEEP = StepBegins(Step.UPKEEP, IS_YOU)
_TO_HAND = Destination(Zone.HAND)

numbered(
    "soulshift",
    SOULSHIFT,
    "When this permanent dies, you may return to your hand target Spirit card in your graveyard "
    "with mana value # or less.",
)
numbered(
    "hideaway",
    HIDEAWAY,
    "When this permanent enters, look at the top # cards of your library, exile one of them face down, "
    "then put the rest on the bottom in a random order.",
)
plain(
    "extort",
    EXTORT,
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you gain that much life.",
)
plain(
    "ingest",
    INGEST,
    "Whenever this permanent deals combat damage to a player, exile the top card of that player's library.",
)
costed(
    "scavenge",
    SCAVENGE,
    lambda cost: (
        ActivatedAbility(
            cost + Cost(actions=(Exile(_IN_GRAVEYARD),)),
            PutCounters(StatOf(THIS, "power"), "+1/+1", Target(CREATURE, slot=1)),
            (SorceryTiming(),),
            zones=(Zone.GRAVEYARD,),
        ),
    ),
)


def _transmute(cost: Cost) -> Abilities:
    (ability,) = activated("{0}, Discard this card: Shuffle. Activate only as a sorcery.")(cost)
    assert isinstance(ability, ActivatedAbility)
    search = Search(all_of(IsKind("card"), HasStat("mana value", "==", StatOf(THIS, "mana value"))), 1, slot=1)
    return (replace(ability, effect=in_order(search, Reveal(Recall(1)), Put(Recall(1), _TO_HAND), Shuffle())),)


def _unearth(cost: Cost) -> Abilities:
    (ability,) = activated(
        "{0}: Return this card from your graveyard to the battlefield. It gains haste. "
        "At the beginning of the next end step, exile it. Activate only as a sorcery."
    )(cost)
    assert isinstance(ability, ActivatedAbility)
    exiled = Lasting(replacing(Moves(IS_THIS, Zone.BATTLEFIELD, None), Divert(Zone.EXILE)), FOREVER)
    return (replace(ability, effect=in_order(ability.effect, exiled)),)


def _ninjutsu(cost: Cost) -> Abilities:
    unblocked = Chosen(all_of(CREATURE, YOURS, HasStatus("attacking"), HasDesignation("unblocked")), slot=1)
    swap = Cost(actions=(Reveal(_IN_HAND), Put(unblocked, _TO_HAND)))
    return (ActivatedAbility(cost + swap, Ninjutsu(Recall(1)), zones=(Zone.HAND,)),)


def _commander_ninjutsu(cost: Cost) -> Abilities:
    return tuple(
        replace(rewritten(ability, {_IN_HAND: THIS}.get), zones=(Zone.HAND, Zone.COMMAND))  # type: ignore[arg-type]
        for ability in _ninjutsu(cost)
    )


def _recover(cost: Cost) -> Abilities:
    effect = IfDone(May(Pay(cost)), Put(_IN_GRAVEYARD, _TO_HAND), Exile(_IN_GRAVEYARD))
    dies = Moves(CREATURE, Zone.BATTLEFIELD, Zone.GRAVEYARD, IS_YOU)
    return (TriggeredAbility(dies, None, effect, zones=(Zone.GRAVEYARD,)),)


def _echo(cost: Cost) -> Abilities:
    return (TriggeredAbility(_YOUR_UPKEEP, NewSinceLastUpkeep(), Unless(Sacrifice(THIS), YOU, Pay(cost))),)


def _cumulative_upkeep(cost: Cost) -> Abilities:
    upkeep = Unless(Sacrifice(THIS), YOU, PayForEach(cost, CountersOn("age", THIS)))
    return (TriggeredAbility(_YOUR_UPKEEP, Fits(THIS, PERMANENT), in_order(PutCounters(1, "age", THIS), upkeep)),)


costed("transmute", TRANSMUTE, _transmute)
costed("unearth", UNEARTH, _unearth)
costed("ninjutsu", NINJUTSU, _ninjutsu)
KEYWORD.add("commander ninjutsu <keyword-cost>", lambda c: keyword("ninjutsu", FROM_COMMAND, *_commander_ninjutsu(c)))
costed("recover", RECOVER, _recover)
costed("echo", ECHO, _echo)
costed("cumulative upkeep", CUMULATIVE_UPKEEP, _cumulative_upkeep)

_ENTERS = Moves(IS_THIS, None, Zone.BATTLEFIELD)
KEYWORD_NAME.table({"exploit": "exploit", "dredge": "dredge"})
KEYWORD.add("exploit", lambda: keyword("exploit", EXPLOIT, TriggeredAbility(_ENTERS, None, May(Exploit()))))


@KEYWORD.rule("dredge <digits>")
def _(count: int) -> Abilities:
    ability = StaticAbility(None, replacing(Draws(IS_YOU), Dredge(count)), zones=(Zone.GRAVEYARD,))
    return keyword("dredge", DREDGE, ability, amount=count)


@KEYWORD.rule("champion a|an <noun>")
def _(test: Filter) -> Abilities:
    another = Chosen(all_of(test, YOURS, Not(IS_THIS)), slot=1)
    returns = defined(
        "When this permanent leaves the battlefield, "
        "put the exiled card onto the battlefield under its owner's control."
    )
    return keyword(
        "champion", CHAMPION, TriggeredAbility(_ENTERS, None, Unless(Sacrifice(THIS), YOU, Exile(another))), *returns
    )
