"""Which objects and players a clause is about."""

from itertools import permutations

from engine.abilities.filters import (
    ANYTHING,
    PERMANENT,
    ControlledBy,
    HasType,
    InZone,
    Is,
    IsKind,
    IsPlayer,
    Not,
    OpponentOf,
    Other,
    OwnedBy,
    all_of,
    any_of,
    places,
)
from engine.abilities.node import Filter, Quantity, Ref, mentions, node
from engine.abilities.quantities import StatOf
from engine.abilities.references import (
    IS_THIS,
    OPPONENT,
    THIS,
    YOU,
    ActivePlayer,
    ArrivedThisTurn,
    Attached,
    Chosen,
    ControllerOf,
    DefendingPlayer,
    Each,
    ExiledWith,
    LinkedExile,
    OwnerOf,
    Pronoun,
    Searchers,
    Several,
    StillIn,
    Target,
    ThatRecipient,
    This,
    ThisWay,
    ThosePlayers,
    TopCards,
)
from engine.abilities.types import BASIC_LAND_TYPES
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import (
    ANYTHING_OR_ANYONE,
    ITS,
    NOUN,
    NOUNS,
    OBJECT,
    OBJECTS,
    ORACLE,
    PILE,
    PLAYER,
    QUALIFIER,
    RECIPIENTS,
    SOMEONE,
    SOMEONES,
    SOMETHING,
    THIS_OBJECT,
    WHOSE,
)
from engine.oracle.phrases.numbers import MEASURE, STAT
from engine.records import replace

IT, THEM, THAT_PLAYER = Pronoun("it"), Pronoun("those"), Pronoun("player")
ANY_TARGET = any_of(IsPlayer(), *(all_of(PERMANENT, HasType(t)) for t in ("creature", "planeswalker", "battle")))
_PARTICIPLES = {
    "sacrificed": "sacrifice",
    "discarded": "discard",
    "exiled": "exile",
    "destroyed": "destroy",
    "milled": "mill",
    "revealed": "reveal",
    "returned": "return",
    "countered": "counter",
    "drawn": "draw",
    "tapped": "tap",
    "put into ( a | your | their ) graveyard": Zone.GRAVEYARD.value,
    "put onto the battlefield": Zone.BATTLEFIELD.value,
    "( put into | returned to ) your hand": Zone.HAND.value,
}
DONE_TO: Phrase[str] = ORACLE.phrase("done-to")
DONE_TO.table(_PARTICIPLES)


@node
class Many(Filter):
    """The words "one or more", until the event that they are in is read."""

    part: Filter


THIS_OBJECT.means("( ~ | this permanent|spell|card|token | this <type> )", THIS)

# The noun after "that" or "enchanted" only says which thing is meant (608.2k); it is not tested again.
_SORT: Phrase[Filter] = ORACLE.phrase("sort")
_SORT.add("<type>", HasType)
_SORT.table({"permanent": PERMANENT, "[<type>] card": IsKind("card"), "spell": IsKind("spell")})
_SORT.table({"token": IsKind("token"), "source": IsKind("object"), "creature or planeswalker": PERMANENT})

OBJECT.include(THIS_OBJECT)
OBJECT.table({"it": IT, "her": THIS})
OBJECT.add("that <sort>", lambda sort: Pronoun("that", sort))
OBJECT.add("the @( creature | token | card )", lambda s: Pronoun("that", HasType(s) if s == "creature" else IsKind(s)))
OBJECT.means("enchanted|equipped <sort>", Attached())
OBJECT.means("the exiled card|creature|artifact|permanent", ExiledWith(ANYTHING))
OBJECT.add(
    "the <done-to> <sort>",
    lambda verb, _: (
        ThisWay(ANYTHING, verb) if verb in ("sacrifice", "discard", "destroy", "mill", "return", "tap") else None
    ),
)

TARGETED: Phrase[Filter] = ORACLE.phrase("targeted")  # what can follow "target"
TARGETED.add("<noun>", lambda test: test if places(test) else None)
TARGETED.means("activated or triggered ability", any_of(IsKind("activated ability"), IsKind("triggered ability")))
_PLAYER_NOUN: Phrase[Filter] = ORACLE.phrase("player-noun")
_PLAYER_NOUN.table({"player": IsPlayer(), "opponent": OPPONENT})

HOW_MANY: Phrase[tuple[Quantity, Quantity | None]] = ORACLE.phrase("how-many")
HOW_MANY.add("<number>", lambda n: (n, n))
HOW_MANY.add("up to <number>", lambda n: (0, n))
HOW_MANY.table({"any number of": (0, None), "one or two": (1, 2), "one , two , or three": (1, 3)})

TARGET: Phrase[Ref] = ORACLE.phrase("target")
TARGET.add("@[another] target <targeted>", lambda other, test: Target(test, other=bool(other)))
TARGET.add(
    "<how-many> @[other] target <targeted>", lambda n, o, t: Target(t, n[0], n[1], bool(o)) if n[1] == 1 else None
)
TARGET.add("one or more target <nouns>", lambda test: Target(test, 1, None) if places(test) else None)
TARGET.add("<how-many> @[other] target <nouns>", lambda n, o, t: Target(t, n[0], n[1], bool(o)) if places(t) else None)


def _somewhere(ref: Each | Chosen) -> Ref | None:
    """A bare "card" says no zone: the verb that can supply one reads such nouns itself."""
    return ref if places(ref.filter) else None


def _either_chosen(first: Filter, second: Filter) -> Ref | None:
    # In "an artifact or a creature you control", the last words may be about both.
    plain = not mentions(second, (ControlledBy, OwnedBy))
    return Chosen(any_of(first, second)) if plain and places(first) == places(second) == {Zone.BATTLEFIELD} else None


DETERMINED: Phrase[Ref] = ORACLE.phrase("determined")  # all but a bare plural
DETERMINED.include(OBJECT, TARGET)
DETERMINED.means(
    "( them | they | both cards|creatures | those ( <types> | [<type>] cards | tokens | permanents | spells ) )", THEM
)
DETERMINED.means("the exiled cards", ExiledWith(ANYTHING))
DETERMINED.add("( each <every> | all <nouns> )", lambda one, many: _somewhere(Each(one or many)))
DETERMINED.add("a|an <noun> [of their choice]", lambda test: _somewhere(Chosen(test)))
DETERMINED.add("another <noun>", lambda test: _somewhere(Chosen(all_of(test, Other()))))
DETERMINED.add("up to one <noun>", lambda test: _somewhere(Chosen(test, 0)))
DETERMINED.add("<how-many> <nouns> [of their choice]", lambda n, test: _somewhere(Chosen(test, *n)))
DETERMINED.add("the top card of <whose> library", lambda player: TopCards(1, player))
DETERMINED.add("the top <number> cards of <whose> library", TopCards)
DETERMINED.add("<number> cards from the top of <whose> library", TopCards)
DETERMINED.add(
    "( each <noun> | [all] <nouns> ) <done-to> this way",
    lambda one, many, verb: None if verb == "reveal" else ThisWay(one or many, verb),  # see `groups`
)
DETERMINED.add("the <nouns> <done-to> this way", lambda test, verb: None if verb == "reveal" else ThisWay(test, verb))
DETERMINED.add("each <noun> <player> <done-to> this way", lambda test, player, verb: ThisWay(test, verb, player))
DETERMINED.add(
    "( it | that <sort> ) from <pile>", lambda sort, pile: StillIn(Pronoun("that", sort) if sort else IT, pile)
)
DETERMINED.add("[all] the cards in|from <pile>", Each)
DETERMINED.add("another <noun> or a|an <noun>", lambda first, second: _either_chosen(all_of(first, Other()), second))
DETERMINED.add("a|an <noun> or a|an <noun>", _either_chosen)
DETERMINED.add("this card from exile", lambda: This(Zone.EXILE))
DETERMINED.add("all <nouns> <player> <done-to> this way", lambda test, player, verb: ThisWay(test, verb, player))
DETERMINED.add("<this> from your @( graveyard | hand )", lambda _, zone: This(Zone(zone)))
DETERMINED.series("determined-and", "and")

_UNPLACED: Phrase[Target] = ORACLE.phrase("unplaced-target")  # a card, before its zone is said
_UNPLACED.add("@[up to one] target <noun>", lambda up_to, test: None if places(test) else Target(test, int(not up_to)))
_UNPLACED.series("unplaced-targets", "and")


@DETERMINED.rule("<unplaced-targets> from|in <pile>")
def _(targets: tuple[Target, ...], pile: Filter) -> Ref | None:
    placed = tuple(replace(target, filter=all_of(target.filter, pile)) for target in targets)
    return None if mentions(pile, Target) else Several(placed)


for _zones in permutations((Zone.HAND, Zone.GRAVEYARD), 2):
    PILE.add(
        "<someones> {} or|and/or {}".format(*_zones),
        lambda owner, zones=_zones: all_of(any_of(*map(InZone, zones)), OwnedBy(owner)),
    )
PILE.means("all opponents 's graveyards", all_of(InZone(Zone.GRAVEYARD), OwnedBy(OPPONENT)))
QUALIFIER.add("exiled with ( <this> | it )", lambda _: all_of(InZone(Zone.EXILE), LinkedExile()))

PILE.add(
    "( <someones> | all opponents 's ) hand(s) and graveyard(s)",
    lambda owner: all_of(any_of(InZone(Zone.HAND), InZone(Zone.GRAVEYARD)), OwnedBy(owner or OPPONENT)),
)
for _noun in (NOUN, NOUNS):
    _noun.add(f"exiled <{_noun.name}>", lambda card: None if places(card) else all_of(card, InZone(Zone.EXILE)))
QUALIFIER.means("with a basic land type", any_of(*map(HasType, BASIC_LAND_TYPES)))
QUALIFIER.add("other than a|an <noun>", lambda test: None if places(test) else Not(test))
QUALIFIER.means("that was|were milled this turn", ArrivedThisTurn(Zone.LIBRARY, "mill"))
for _words, _origin in {"the battlefield": Zone.BATTLEFIELD, "( your|a library | libraries )": Zone.LIBRARY}.items():
    QUALIFIER.means(f"that was|were put there from {_words} this turn", ArrivedThisTurn(_origin))
QUALIFIER.means("that was|were put there [from anywhere] this turn", ArrivedThisTurn(None))
QUALIFIER.means("drawn this turn", ArrivedThisTurn(Zone.LIBRARY, "draw"))

OBJECTS.include(DETERMINED)
OBJECTS.add("<nouns>", lambda test: _somewhere(Each(test)))
OBJECTS.add("<determined-and>", Several)
OBJECTS.add("each of <determined>", lambda ref: ref if ref == THEM or isinstance(ref, Target) else None)
OBJECTS.add("<object> and <nouns>", lambda first, test: Several((first, Each(test))) if places(test) else None)

ITS.means("its", IT)
ITS.add("( <object> | <target> ) 's", lambda known, target: None if known == IT else known or target)

PLAYER.table(
    {
        "you": YOU,
        "( that player|opponent | they | the player )": THAT_PLAYER,
        "( each player | players | all players )": Each(IsPlayer()),
        "( each opponent | your opponents | each of your opponents )": Each(OPPONENT),
        "each other player": Each(all_of(IsPlayer(), Other(player=True))),
        "( those players | each of those players | each of them )": ThosePlayers(),
        "each player who searched ( their | a ) library this way": Searchers(),
        "defending player": DefendingPlayer(),
        "the active player": ActivePlayer(),
        "enchanted player|opponent": Attached(),
    }
)
PLAYER.add("@[another] target <player-noun>", lambda other, test: Target(test, other=bool(other)))
PLAYER.add("<how-many> target players [each]", lambda n: Target(IsPlayer(), *n))
PLAYER.add("<how-many> target opponents [each]", lambda n: Target(OPPONENT, *n))
PLAYER.add("up to one target <player-noun>", lambda test: Target(test, 0))
PLAYER.add(
    "the @( controller | owner ) of <object>", lambda who, ref: (OwnerOf if who == "owner" else ControllerOf)(ref)
)
PLAYER.add("<its> controller", ControllerOf)
PLAYER.add("<its> owner", OwnerOf)
PLAYER.add("the @( controller | owner ) of <target>", lambda who, t: (OwnerOf if who == "owner" else ControllerOf)(t))
WHOSE.table({"your": YOU, "their": THAT_PLAYER})
WHOSE.add("<player> 's", lambda player: None if player == YOU else player)

_RECIPIENT: Phrase[Ref] = ORACLE.phrase("recipient")
_RECIPIENT.include(DETERMINED, PLAYER)
_RECIPIENT.table({"any target": Target(ANY_TARGET), "( any other | another ) target": Target(ANY_TARGET, other=True)})
_RECIPIENT.table({"them": THAT_PLAYER, "that permanent|creature or player": ThatRecipient()})
_RECIPIENT.means("that player or planeswalker|permanent", ThatRecipient())
_RECIPIENT.add("target <player-noun> or <noun>", lambda player, test: Target(any_of(player, test)))
_RECIPIENT.add("target <noun> or <player-noun>", lambda test, player: Target(any_of(player, test)))
_RECIPIENT.add("each of <how-many> targets", lambda n: Target(ANY_TARGET, *n))
_RECIPIENT.series("recipient-and", "and")
RECIPIENTS.include(_RECIPIENT, OBJECTS)
RECIPIENTS.add("<recipient-and>", Several)


def as_filter(ref: Ref) -> Filter:
    return ref.filter if isinstance(ref, Each) else Is(ref)


SOMEONE.add("<player>", as_filter)
SOMEONE.add("a|an|any <player-noun>", all_of)
SOMEONE.means("( another player | one of your opponents | opponents )", OPPONENT)
SOMEONES.add("<whose>", as_filter)
SOMEONES.add("a|an <player-noun> 's", all_of)

SOMETHING.add("<object>", Is)
SOMETHING.add("a|an <noun>", all_of)
SOMETHING.add("another <noun>", lambda test: all_of(test, Other()))
SOMETHING.add("<this> or another <noun>", lambda _, test: any_of(IS_THIS, test))
SOMETHING.add("<this> or a|an <noun>", lambda _, test: any_of(IS_THIS, test))
SOMETHING.add("one or more <nouns>", Many)

_ANY_ONE: Phrase[Filter] = ORACLE.phrase("any-one")
_ANY_ONE.include(SOMEONE, SOMETHING)
_ANY_ONE.add("<nouns>", all_of)
_ANY_ONE.add("<target>", Is)
ANYTHING_OR_ANYONE.include(_ANY_ONE)
ANYTHING_OR_ANYONE.add("<someone> or|and|and/or <any-one>", any_of)
ANYTHING_OR_ANYONE.add("a|an <player-noun> or <noun>", any_of)
ANYTHING_OR_ANYONE.add("a|an <noun> or <player-noun>", lambda test, player: any_of(player, test))


PLAYER.means("the player whose turn it is", ActivePlayer())
PLAYER.means("that attacking player", ActivePlayer())
OBJECT.means("the creature that died", Pronoun("that", HasType("creature")))


@DETERMINED.rule("a|an <noun> or a|an <noun> from <pile>")
def _(first: Filter, second: Filter, pile: Filter) -> Ref | None:
    return None if places(first) or places(second) else Chosen(all_of(any_of(first, second), pile))


MEASURE.add(f"the {STAT} of the card you exiled", lambda stat: StatOf(ThisWay(ANYTHING, "exile"), stat))
MEASURE.add(
    f"the total {STAT} of the sacrificed creatures",
    lambda stat: StatOf(ThisWay(HasType("creature"), "sacrifice"), stat),
)


PLAYER.means("each of that player 's opponents", Each(OpponentOf(THAT_PLAYER)))
PLAYER.add("each player other than <player>", lambda one: Each(all_of(IsPlayer(), Not(Is(one)))))
OBJECT.add("the @( artifact | land | enchantment )", lambda kind: Pronoun("that", HasType(kind)))
QUALIFIER.add("that <someone> control(s)", ControlledBy)


_RECIPIENT.add("up to one target <player-noun> or <noun>", lambda player, test: Target(any_of(player, test), 0))
