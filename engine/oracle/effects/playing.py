"""Permission to cast or play cards from other zones: at once, for a while, or as a static ability."""

from typing import Any

from engine.abilities.ability import Ability, Affects, AlternativeCost, Cost, StaticAbility
from engine.abilities.casting import (
    CastFrom,
    Discover,
    MayPayInstead,
    MayPlay,
    PlayCards,
    SetAside,
    Terms,
)
from engine.abilities.effects.counters import PayEnergy
from engine.abilities.effects.flow import END_OF_TURN, FOREVER, Duration, If, IfDone, Lasting, May
from engine.abilities.effects.life import PayLife
from engine.abilities.effects.zones import Discard, Exile, Sacrifice
from engine.abilities.filters import ANYTHING, HasStat, HasType, InZone, IsPlayer, all_of, places
from engine.abilities.node import Condition, Effect, Filter, Quantity, Ref, mentions, rewritten, walk
from engine.abilities.quantities import StatOf
from engine.abilities.references import THIS, YOU, Chosen, Each, Target, This, TopCards
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.effects.sentences import Amendment, amend_last
from engine.oracle.grammar import ACTION, CONTINUOUS, FOLLOW_UP, ORACLE, PLAYER_PREDICATE, STATEMENT, STATIC, Effects
from engine.oracle.phrases.conditions import YOUR_TURN
from engine.oracle.phrases.references import IT, THEM
from engine.records import replace

Said = dict[str, Any]  # fields of `Terms`, and a "duration"

_PAYING: Phrase[Cost] = ORACLE.phrase("by-paying")
_PAYING.add("paying <mana>", Cost)
_PAYING.add("paying <number> life", lambda life: Cost(actions=(PayLife(life),)))
_PAYING.add("sacrificing <objects>", lambda ref: Cost(actions=(Sacrifice(ref),)))
_PAYING.add("exiling <objects>", lambda ref: Cost(actions=(Exile(ref),)))
_PAYING.add(
    "discarding <count> ( <noun> | <nouns> )",
    lambda n, one, many: Cost(actions=(Discard(Chosen(all_of(one or many, InZone(Zone.HAND)), n, n)),)),
)
_PAYMENTS: Phrase[Cost] = ORACLE.phrase("by-payments")
_PAYMENTS.add("by <by-paying> [and <by-paying>]", lambda first, second: first + (second or Cost()))

_THEM = "( it | them | that spell | those spells | spells this way | a spell this way )"
_ANY_MANA: Phrase[Said] = ORACLE.phrase("any-mana")
_ANY_MANA.add(f"mana of any @( type | color ) can be spent to cast {_THEM}", lambda kind: {"any_mana": kind})
_ANY_MANA.add(
    f"you|they may spend mana as though it were mana of any @( type | color ) to cast {_THEM}",
    lambda kind: {"any_mana": kind},
)
_WHILE: Phrase[Duration] = ORACLE.phrase("playable-while")
_WHILE.add("<duration>", lambda duration: None if InZone(Zone.EXILE) in walk(duration) else duration)
# A card that leaves exile is a new object, which the permission doesn't cover.
_WHILE.means("for as long as ( it | they | that card | those cards ) remain(s) exiled", FOREVER)

_TERM: Phrase[Said] = ORACLE.phrase("term")
_TERM.means("without paying its|their mana cost(s)", {"cost": Cost()})
_TERM.means("[and] as though it|they had flash", {"flash": True})
_TERM.add("<by-payments> rather than paying its|their mana cost(s)", lambda cost: {"cost": cost})
_TERM.add("<by-payments> in addition to paying its|their other costs", lambda cost: {"extra": cost})
_TERM.add("[,] and <any-mana>", dict)
# A static ability goes on in a second sentence.
_TERM.means(". if a spell cast this way would be put into a|your graveyard , exile it instead", {"exiles": True})
_TERM.add(". [if you cast a spell this way ,] <any-mana>", dict)
_TERM.means(
    ". if you cast a spell this way , pay life equal to its mana value rather than pay its mana cost",
    {"cost": Cost(actions=(PayLife(StatOf(THIS, "mana value")),))},
)
_TERM.add("if it 's a|an <noun>", lambda test: {"spell": test} if places(test) == {Zone.STACK} else None)
_TERM.add("if that|the spell 's mana value is <bound>", lambda bound: {"spell": HasStat("mana value", *bound)})
_TERM.add("<playable-while>", lambda duration: {"duration": duration})
ORACLE.phrase("terms").add(
    "<term> [<terms>]", lambda first, rest: None if rest and first.keys() & rest else first | (rest or {})
)


def _kinds(spell: Filter | None, land: Filter | None = None) -> Terms | None:
    fitting = (not spell or places(spell) == {Zone.STACK}) and (not land or places(land) <= {Zone.BATTLEFIELD})
    return Terms(spell, land) if fitting else None


_WHERE: Phrase[Ref] = ORACLE.phrase("played-from")
_WHERE.add("from <pile>", Each)
_WHERE.add("from the top of <whose> library", lambda player: TopCards(1, player))
_WHERE.add("from among <objects>", lambda ref: None if isinstance(ref, Chosen | Target) else ref)

_KINDS: Phrase[Terms] = ORACLE.phrase("plays-kinds")
_KINDS.add("cast <nouns>", _kinds)
_KINDS.add("play <nouns>", lambda test: _kinds(None, test))
_KINDS.add("play <nouns> and cast <nouns>", lambda land, spell: _kinds(spell, land))
_ONE_KIND: Phrase[Terms] = ORACLE.phrase("plays-one")
_ONE_KIND.add("cast a|an <noun>", _kinds)
_ONE_KIND.add("play a|an <noun>", lambda test: _kinds(None, test))
_ONE_KIND.add("play a land or cast a|an <noun>", lambda test: _kinds(test, ANYTHING))


def _are_cards(verb: str, ref: Ref) -> tuple[Ref, Terms] | None:
    where = places(getattr(ref, "filter", ANYTHING))
    return None if where & {Zone.BATTLEFIELD, Zone.STACK} else (ref, Terms(land=ANYTHING if verb == "play" else None))


_NAMED: Phrase[tuple[Ref, Terms]] = ORACLE.phrase("plays-cards")
_NAMED.add("[look at and] @( cast | play ) <objects> [from exile] [if able]", _are_cards)
_PLAYS: Phrase[tuple[Ref, Terms]] = ORACLE.phrase("plays")
_PLAYS.add("<plays-cards>", lambda play: None if isinstance(play[0], Chosen) else play)
_PLAYS.add("<plays-kinds> <played-from>", lambda terms, where: (where, terms))
_PLAYS.means("play cards from the top of your library", (TopCards(1, YOU), Terms(land=ANYTHING)))


def _narrowed(terms: Terms, said: Said) -> Terms:
    fields = {name: term for name, term in said.items() if name != "duration"}
    if "spell" in said:
        fields["spell"] = all_of(terms.spell, said["spell"])
    return replace(terms, **fields)


def _allowing(player: Ref, play: tuple[Ref, Terms], said: Said | None, once: bool = False) -> Effects:
    return (Affects(play[0], (MayPlay(player, _narrowed(play[1], said or {}), once),)),)


@STATEMENT.rule("[<playable-while> ,] <player> may <plays> [<terms>]")
def _(before: Duration | None, player: Ref, play: tuple[Ref, Terms], said: Said | None) -> Effect | None:
    after = (said or {}).get("duration")
    # A lasting effect would fix on the card that is on top as it begins.
    if bool(before) == bool(after) or isinstance(play[0], TopCards):
        return None
    return Lasting(_allowing(player, play, said), before or after or FOREVER)


@STATIC.rule("[as long as <condition> ,] @[during your turn ,] <player> may <plays> [<terms>] [as long as <condition>]")
def _(
    before: Condition | None, own: str, player: Ref, play: tuple[Ref, Terms], said: Said | None, after: Condition | None
) -> tuple[Ability, ...] | None:
    conditions = list(filter(None, [before, YOUR_TURN if own else None, after]))
    if "duration" in (said or {}) or mentions(play[0], Target) or isinstance(play[0], This) or conditions[1:]:
        return None
    return (StaticAbility(next(iter(conditions), None), _allowing(player, play, said)),)


@STATIC.rule("once @( during each of your turns | each turn ) , you may <plays-one> <played-from> [<terms>]")
def _(when: str, terms: Terms, where: Ref, said: Said | None) -> tuple[Ability, ...] | None:
    effects = _allowing(YOU, (where, terms), said, once=True)
    return None if "duration" in (said or {}) else (StaticAbility(YOUR_TURN if "your" in when else None, effects),)


@STATEMENT.rule("@[until end of turn ,] you may <plays-one> <played-from> [<terms>]")
def _(leads: str, terms: Terms, where: Ref, said: Said | None) -> Effect | None:
    if (said or {}).get("duration", END_OF_TURN if leads else None) != END_OF_TURN or isinstance(where, TopCards):
        return None
    return Lasting(_allowing(YOU, (where, terms), said, once=True), END_OF_TURN)


_PERMANENT_KINDS = ("artifact", "creature", "enchantment", "planeswalker", "battle")


@STATIC.rule(
    "during each of your turns , you may play a land and cast "
    "( a|an <noun> | a permanent spell of each permanent type ) <played-from>"
)
def _(spell: Filter | None, where: Ref) -> tuple[Ability, ...]:
    spells = [spell] if spell else map(HasType, _PERMANENT_KINDS)
    rules = tuple(MayPlay(YOU, terms, once=True) for terms in (Terms(None, ANYTHING), *map(Terms, spells)))
    return (StaticAbility(YOUR_TURN, (Affects(where, rules),)),)


@STATIC.rule(
    "you may cast <this> from @( your graveyard | exile | your graveyard or from exile ) [<terms>] "
    "[( as long as | if ) <condition>]"
)
def _(_: Ref, where: str, said: Said | None, condition: Condition | None) -> tuple[Ability, ...] | None:
    zones, said = tuple(zone for zone in (Zone.GRAVEYARD, Zone.EXILE) if zone in where), said or {}
    if said.keys() == {"cost"}:
        return (AlternativeCost(condition, said["cost"], zones=zones),)
    return (CastFrom(condition, said.get("extra"), zones=zones),) if said.keys() <= {"extra"} else None


STATIC.means(
    "you may cast this card from your graveyard , but not from anywhere else",
    (CastFrom(only=True, zones=(Zone.GRAVEYARD,)),),
)


def _at_once(ref: Ref, terms: Terms, said: Said | None, most: Quantity | None) -> Effect | None:
    return None if "duration" in (said or {}) else PlayCards(ref, _narrowed(terms, said or {}), most)


@ACTION.bare.rule("<plays-cards> [<terms>]")
def _(play: tuple[Ref, Terms], said: Said | None) -> Effect | None:
    return _at_once(*play, said, play[0].most if isinstance(play[0], Chosen) else None)


@ACTION.bare.rule("<plays-one> <played-from> [<terms>]")
def _(terms: Terms, where: Ref, said: Said | None) -> Effect | None:
    return _at_once(where, terms, said, 1)


@ACTION.bare.rule("cast <how-many> <nouns> <played-from> [<terms>]")
def _(count: tuple[Quantity, Quantity | None], test: Filter, where: Ref, said: Said | None) -> Effect | None:
    return _at_once(where, Terms(test), said, count[1]) if _kinds(test) and count[0] == 0 else None


ACTION.bare.add("cast any number of <the-copy> [<terms>]", lambda ref, said: _at_once(ref, Terms(), said, None))
ACTION.add("discover <number>", Discover)
STATEMENT.add("@( it | they ) become(s) plotted", lambda it: SetAside(IT if it == "it" else THEM, "plotted"))


def _with_terms(said: Said) -> Amendment:
    def amend(before: Effect) -> Effect | None:
        if sum(isinstance(part, Terms) for part in walk(before)) != 1:
            return None
        return rewritten(before, lambda part: replace(part, **said) if isinstance(part, Terms) else None)

    return amend


@FOLLOW_UP.rule("if you don't cast ( it | that card ) [this way] , <body>")
def _(otherwise: Effect) -> Amendment:
    def complete(last: Effect) -> Effect | None:
        return IfDone(last, None, otherwise) if isinstance(last, May) and isinstance(last.effect, PlayCards) else None

    return lambda before: amend_last(before, complete) if not mentions(before, If) else None


FOLLOW_UP.add("[if you cast a spell this way ,] <any-mana>", _with_terms)
FOLLOW_UP.add(
    "if ( that spell | a spell cast this way ) would be put into a|your graveyard [this turn] , exile it instead",
    lambda: _with_terms({"exiles": True}),
)


@CONTINUOUS.rule(
    "( <player> | any player ) may cast <nouns> without paying their mana costs @[and as though they had flash]"
)
def _(player: Ref | None, test: Filter, flash: str) -> Effects | None:
    offer = MayPayInstead(test, Cost(), bool(flash))
    return (Affects(player or Each(IsPlayer()), (offer,)),) if _kinds(test) else None


PLAYER_PREDICATE.add(
    "may pay <mana> rather than pay the mana cost for <nouns> [that] you cast",
    lambda mana, test: (MayPayInstead(test, Cost(mana)),),
)


FOLLOW_UP.add("a spell cast this way costs <mana> more to cast", lambda mana: _with_terms({"extra": Cost(mana)}))
_PAYING.means("paying an amount of {e} equal to its mana value", Cost(actions=(PayEnergy(StatOf(THIS, "mana value")),)))
_PAYING.means("paying life equal to its mana value", Cost(actions=(PayLife(StatOf(THIS, "mana value")),)))
