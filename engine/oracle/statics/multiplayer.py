"""Commanders, the monarch, and the lines that matter only while a deck is built."""

from engine.abilities.ability import Ability
from engine.abilities.conditions import Compare, Fits, Untrue
from engine.abilities.effects.zones import Destination, Put
from engine.abilities.filters import PERMANENT, InZone, IsKind, all_of, any_of
from engine.abilities.multiplayer import (
    MONARCH,
    YOUR_COMMANDER,
    BecomeMonarch,
    BecomesMonarch,
    CommanderCasts,
    IdentityColors,
    IsMonarch,
    OutsideIdentity,
    YourCommanders,
)
from engine.abilities.patterns import ANYONE
from engine.abilities.quantities import Count
from engine.abilities.references import OPPONENT, THIS, YOU, YOURS, Chosen, Each, This
from engine.abilities.relations import Shares
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.grammar import ACTION, FOR_EACH, KEYWORD, PLAYER, QUALIFIER, QUALITY, SOMETHING, STATIC
from engine.oracle.keywords.defining import keyword, plain
from engine.oracle.keywords.evergreen import SOURCE_QUALITY
from engine.oracle.lines import defined
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.events import PLAYER_DOES
from engine.oracle.phrases.numbers import MEASURE, count_of

PARTNER = Citation("702.124a", "Partner abilities let a deck have two commanders, and do nothing in play.")
PARTNER_WITH = Citation("702.124j", "Partner with also lets a player fetch the named card when this one enters.")
IN_COMMAND_ZONE = InZone(Zone.COMMAND)
_FETCH = (
    "When this permanent enters, target player may search their library for a card named «{}», "
    "reveal it, put it into their hand, then shuffle."
)

plain("partner", PARTNER)
for _words in ("choose a background", "doctor 's companion", "friends forever"):
    KEYWORD.means(_words, keyword(_words.replace(" 's", "'s"), PARTNER))
KEYWORD.means(
    "partner — ( character select | father & son | friends forever | survivors )", keyword("partner", PARTNER)
)
KEYWORD.add("partner with <name>", lambda name: keyword("partner with", PARTNER_WITH, *defined(_FETCH.format(name))))

_DECK_BUILDING = (Ability(zones=(Zone.OUTSIDE,)),)  # 113.6n
STATIC.means("~ can be your commander", _DECK_BUILDING)
STATIC.means("a deck can have ( any number of | up to <digits> ) cards named <name>", _DECK_BUILDING)

QUALITY.means("commander", IsKind("commander"))
SOMETHING.means("your commander", YOUR_COMMANDER)
QUALIFIER.add(
    "that share(s) a @( creature type | color ) with your commander", lambda what: Shares(what, YourCommanders())
)
FACT.means("you control your commander", Compare(count_of(all_of(PERMANENT, YOUR_COMMANDER, YOURS)), ">=", 1))
FACT.means("<this> is in the command zone", Fits(THIS, IN_COMMAND_ZONE))
FACT.means("<this> is in the command zone or on the battlefield", Fits(THIS, any_of(IN_COMMAND_ZONE, PERMANENT)))
FACT.means("<this> is your commander", Fits(THIS, YOUR_COMMANDER))
ACTION.add(
    "put your commander into your hand from the command zone",
    lambda: Put(Chosen(all_of(IN_COMMAND_ZONE, YOUR_COMMANDER)), Destination(Zone.HAND)),
)
ACTION.add(
    "put <this> onto the battlefield from the command zone",
    lambda _: Put(This(Zone.COMMAND), Destination(Zone.BATTLEFIELD)),
)
SOURCE_QUALITY.means("each color that 's not in your commander 's color identity", OutsideIdentity())
_CASTS = "you've cast a|your commander from the command zone this game"
FOR_EACH.means(f"for each time {_CASTS}", CommanderCasts())
MEASURE.means(f"the number of times {_CASTS}", CommanderCasts())
MEASURE.means("the number of colors in your commander|commanders 's color identity", IdentityColors())
FOR_EACH.means("for each color in your commander|commanders 's color identity", IdentityColors())

ACTION.add("become the monarch", BecomeMonarch)
PLAYER.means("the monarch", MONARCH)
FACT.table(
    {
        "you're the monarch": Fits(YOU, IsMonarch()),
        "you're not the monarch": Untrue(Fits(YOU, IsMonarch())),
        "an opponent is the monarch": Compare(Count(Each(all_of(OPPONENT, IsMonarch()))), ">=", 1),
        "there is no monarch": Compare(Count(MONARCH), "==", 0),
    }
)
PLAYER_DOES.means("become(s) the monarch", BecomesMonarch(ANYONE))
