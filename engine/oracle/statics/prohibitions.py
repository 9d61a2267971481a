"""Spells that nobody may cast, or only at certain times."""

from engine.abilities.ability import Affects
from engine.abilities.activating import CantUseAbilities, PaysXWith
from engine.abilities.casting import CantPlayLands, CastOnly
from engine.abilities.conditions import Compare
from engine.abilities.filters import ANYTHING, InZone, Is, IsKind, IsPlayer, Not, all_of, places
from engine.abilities.history import Tally
from engine.abilities.how_cast import CameFrom
from engine.abilities.node import Condition
from engine.abilities.patterns import Casts, MovesBy
from engine.abilities.references import IS_YOU, ActivePlayer, Each
from engine.abilities.restrictions import CantCast, CostChange, ExtraLands
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import CONTINUOUS, LIMIT, ORACLE, PLAYER_PREDICATE, STATIC
from engine.oracle.phrases.conditions import FACT
from engine.oracle.statics.restrictions import everywhere

_SPELL = IsKind("spell")
_OFF_TURN = all_of(IsPlayer(), Not(Is(ActivePlayer())))
_ANY_NUMBER = 10**6

CONTINUOUS.add(
    "<nouns> can't be cast",
    lambda test: (Affects(Each(IsPlayer()), (CantCast(test),)),) if places(test) == {Zone.STACK} else None,
)
CONTINUOUS.add(
    "players can cast spells @[and activate abilities] only during their own turns",
    lambda also: (Affects(Each(_OFF_TURN), (CantCast(_SPELL), *[CantUseAbilities(ANYTHING)] * bool(also))),),
)
CONTINUOUS.add(
    "each spell <price> except during its controller 's turn",
    lambda price: everywhere(CostChange(Casts(_OFF_TURN, _SPELL), *price)),
)
PLAYER_PREDICATE.means(
    "can't play lands or cast spells from your|their hand(s)",
    (CantPlayLands((Zone.HAND,)), CantCast(all_of(_SPELL, CameFrom((Zone.HAND,))))),
)
PLAYER_PREDICATE.means(
    "can't cast spells from graveyards or activate abilities of cards in graveyards",
    (CantCast(all_of(_SPELL, CameFrom((Zone.GRAVEYARD,)))), CantUseAbilities(InZone(Zone.GRAVEYARD))),
)
PLAYER_PREDICATE.add("may play up to <digits> additional lands", lambda count: (ExtraLands(count),))
PLAYER_PREDICATE.means("may play any number of lands on each of your turns", (ExtraLands(_ANY_NUMBER),))
FACT.means("it wasn't the first land you played this turn", Compare(Tally(MovesBy(IS_YOU, "play", ANYTHING)), ">", 1))

_ON_X: Phrase[Condition] = ORACLE.phrase("spent-on-x")
_ON_X.add("spend only <color> [and/or <color>] mana on x", lambda one, other: PaysXWith(one + (other or "")))
LIMIT.add("<spent-on-x>", lambda limit: (limit,))
STATIC.add("<spent-on-x>", lambda limit: (CastOnly((limit,), zones=(Zone.STACK,)),))
