"""The events that abilities trigger on."""

from functools import partial
from typing import Literal, cast

from engine.abilities.conditions import Compare, During, Fits, IsExtraDraw, PlayerWho, SpellTargets
from engine.abilities.filters import (
    ANYTHING,
    AnyOf,
    Comparison,
    ControlledBy,
    HasCounters,
    HasStatus,
    InZone,
    Is,
    Not,
    OwnedBy,
    all_of,
    any_of,
    places,
)
from engine.abilities.history import Tally, TookPart, WasCast
from engine.abilities.node import Condition, Filter, Pattern, Quantity, mentions, rewritten
from engine.abilities.patterns import (
    ANYONE,
    AbilityAddsMana,
    AnyEvent,
    Attacks,
    BecomesBlocked,
    BecomesTapped,
    BecomesTarget,
    Blocks,
    Casts,
    CommitsCrime,
    Creates,
    Cycles,
    DealsDamage,
    Draws,
    EachCounter,
    GainsLife,
    GetsCounters,
    IsDealtDamage,
    LosesCounters,
    LosesGame,
    LosesLife,
    Moves,
    MovesBy,
    Nth,
    OneOrMore,
    PlayerAttacks,
    StateIs,
    TappedForMana,
    UsesAbility,
    While,
    plain_events,
)
from engine.abilities.quantities import ThatMuch
from engine.abilities.references import IS_THIS, IS_YOU, OPPONENT, Actor, Attached, ThisWay
from engine.abilities.steps import COMBAT, MAIN_PHASES
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.oracle.grammar import EVENT, MOMENT, ORACLE, QUALIFIER, SOMETHING
from engine.oracle.phrases.references import IT, THAT_PLAYER, Many
from engine.records import replace

BATTLEFIELD, GRAVEYARD = Zone.BATTLEFIELD, Zone.GRAVEYARD

# What an object does. The subject is filled in afterwards, so that "enters or attacks" can share it.
OCCURS: Phrase[Pattern] = ORACLE.phrase("occurs")
# What a player does, likewise.
PLAYER_DOES: Phrase[Pattern] = ORACLE.phrase("player-does")

COMBAT_OR_NOT: Phrase[tuple[bool | None]] = ORACLE.phrase("damage")
COMBAT_OR_NOT.table({"damage": (None,), "combat damage": (True,), "noncombat damage": (False,)})

OCCURS.table(
    {
        "enter(s) [the battlefield]": Moves(ANYTHING, None, BATTLEFIELD),
        "die(s)": Moves(ANYTHING, BATTLEFIELD, GRAVEYARD),
        "leave(s) the battlefield": Moves(ANYTHING, BATTLEFIELD, None),
        "attack(s)": Attacks(ANYTHING),
        "block(s)": Blocks(ANYTHING),
        "become(s) blocked": BecomesBlocked(ANYTHING),
        "become(s) tapped": BecomesTapped(ANYTHING),
        "become(s) untapped": BecomesTapped(ANYTHING, tapped=False),
        "is tapped for mana": TappedForMana(ANYONE, ANYTHING),
    }
)
OCCURS.add("attack(s) <anything>", lambda defender: Attacks(ANYTHING, defender))
OCCURS.add("block(s) <something>", lambda attacker: Blocks(ANYTHING, attacker))
OCCURS.add("become(s) blocked by <something>", lambda blocker: BecomesBlocked(ANYTHING, blocker))
OCCURS.add("become(s) the target of <something>", lambda source: BecomesTarget(ANYTHING, source))
OCCURS.add("deal(s) <damage> [to <anything>]", lambda combat, recipient: DealsDamage(ANYTHING, recipient, *combat))
OCCURS.add("is|are dealt <damage>", lambda combat: IsDealtDamage(ANYTHING, *combat))

# A zone, and whose it is.
Place = tuple[Zone | None, Filter | None]
PLACE: Phrase[Place] = ORACLE.phrase("place")
PLACE.add("( a | <someones> ) @( graveyard | hand | library )", lambda owner, zone: (Zone(zone), owner))
PLACE.table({"the battlefield": (BATTLEFIELD, None), "exile": (Zone.EXILE, None), "anywhere": (None, None)})
PLACE.table({"the command zone": (Zone.COMMAND, None), "graveyards": (GRAVEYARD, None)})


def moves(to: Place, origin: Place) -> Pattern:
    return Moves(ANYTHING, origin[0], to[0], to[1] or origin[1])


@OCCURS.rule("is|are put into <place> from <place>")
def _(to: Place, origin: Place) -> Pattern | None:
    return moves(to, origin) if to[0] in (GRAVEYARD, Zone.EXILE) or origin[0] is BATTLEFIELD else None


OCCURS.means("is|are exiled from the battlefield", Moves(ANYTHING, BATTLEFIELD, Zone.EXILE))
_OFF_THE_BATTLEFIELD = (Zone.HAND, Zone.LIBRARY, Zone.STACK, Zone.EXILE, Zone.COMMAND)
OCCURS.add(
    "is put into <place> from anywhere other than the battlefield",
    lambda to: (
        AnyEvent(tuple(moves(to, (zone, None)) for zone in _OFF_THE_BATTLEFIELD)) if to[0] is GRAVEYARD else None
    ),
)
OCCURS.means("is|are milled", MovesBy(ANYONE, "mill", ANYTHING))
OCCURS.add("is|are returned to <place>", lambda to: moves(to, (BATTLEFIELD, None)) if to[0] is Zone.HAND else None)
OCCURS.add("leave(s) <place>", lambda place: moves((None, None), place) if place[0] is GRAVEYARD else None)
OCCURS.add("enter(s) from <place>", lambda origin: moves((BATTLEFIELD, None), origin))
_ARRIVES: Phrase[Filter] = ORACLE.phrase("arrives")
_ARRIVES.table({"tapped": HasStatus("tapped"), "untapped": Not(HasStatus("tapped"))})
_ARRIVES.add("under <someones> control", ControlledBy)
OCCURS.add("enter(s) [the battlefield] <arrives>", lambda how: Moves(how, None, BATTLEFIELD))

PLAYER_DOES.table(
    {
        "gain(s) life": GainsLife(ANYONE),
        "lose(s) life": LosesLife(ANYONE),
        "gain(s) or lose(s) life": AnyEvent((GainsLife(ANYONE), LosesLife(ANYONE))),
        "draw(s) a card": Draws(ANYONE),
        "commit(s) a crime": CommitsCrime(ANYONE),
        "draw(s) a card except the first one you|they draw in each of your|their draw steps": While(
            Draws(ANYONE), IsExtraDraw()
        ),
        "lose(s) the game": LosesGame(ANYONE),
    }
)
PLAYER_DOES.add("tap(s) <something> for mana", lambda tapped: TappedForMana(ANYONE, tapped))
PLAYER_DOES.add("tap(s) <something> for <symbol>", lambda tapped, mana: TappedForMana(ANYONE, tapped, mana))
for _verb in ("sacrifice", "discard", "play", "mill"):
    PLAYER_DOES.add(f"{_verb}(s) <something>", lambda thing, verb=_verb: MovesBy(ANYONE, verb, thing))
PLAYER_DOES.add("create(s) <something>", lambda token: Creates(ANYONE, token))
PLAYER_DOES.add("cycle(s) <something>", lambda card: Cycles(ANYONE, card))
PLAYER_DOES.add("cycle(s) or discard(s) <something>", lambda card: MovesBy(ANYONE, "discard", card))  # 702.29d
PLAYER_DOES.add(
    "activate(s) an ability [of <something>] ( that | , if it ) isn't a mana ability",
    lambda source: UsesAbility(ANYONE, source or ANYTHING),
)
PLAYER_DOES.add("activate(s) a loyalty ability [of <something>]", lambda of: UsesAbility(ANYONE, of or ANYTHING, True))

CAST_FROM: Phrase[Filter] = ORACLE.phrase("cast-from")
CAST_FROM.add("from <pile>", all_of)
CAST_FROM.add("from anywhere other than <pile>", Not)
CAST_FROM.means("from the command zone", InZone(Zone.COMMAND))


def spell_from(spell: Filter, origin: Filter | None) -> Filter:
    return all_of(spell, origin and WasCast(ANYONE, origin))


def _own_zone(origin: Filter | None) -> Filter | None:
    """In "a player casts a spell from their hand", the hand is the caster's."""
    theirs = OwnedBy(Is(THAT_PLAYER))
    return origin and rewritten(origin, lambda part: OwnedBy(Is(Actor())) if part == theirs else None)


PLAYER_DOES.add("cast(s) <something> [<cast-from>]", lambda spell, at: Casts(ANYONE, spell_from(spell, _own_zone(at))))
QUALIFIER.add("that target(s) @[only] <anything>", lambda only, what: _targeting(what, bool(only)))
QUALIFIER.add("that targets only a single <noun>", lambda what: SpellTargets(what, True))


def _targeting(what: Filter, only: bool) -> Filter:
    return SpellTargets(what.part if isinstance(what, Many) else what, only)


ORDINAL: Phrase[int] = ORACLE.phrase("nth")
ORDINAL.table({word: n for n, word in enumerate(ORDINALS, 1)})
IN_A_TURN: Phrase[tuple[Condition | None]] = ORACLE.phrase("in-a-turn")
IN_A_TURN.means("( each | in a ) turn", (None,))
IN_A_TURN.means("during each opponent 's turn", (During(OPPONENT),))
IN_A_TURN.means("during each of your turns", (During(IS_YOU),))


def provided(event: Pattern, condition: Condition | None) -> Pattern:
    return While(event, condition) if condition else event


PLAYER_DOES.add(
    "cast(s) your|their <nth> <noun> <in-a-turn>",
    lambda n, spell, when: provided(Nth(Casts(ANYONE, spell), n, "player"), *when),
)
PLAYER_DOES.add(
    "draw(s) your|their <nth> card <in-a-turn>", lambda n, when: provided(Nth(Draws(ANYONE), n, "player"), *when)
)


def about(pattern: Pattern, **roles: Filter) -> Pattern:
    """The pattern with its roles filled in, and "one or more" moved to the outside."""
    if isinstance(pattern, AnyEvent):
        return AnyEvent(tuple(about(part, **roles) for part in pattern.parts))
    if isinstance(pattern, While | Nth):
        return replace(pattern, event=about(pattern.event, **roles))
    fields = {name: getattr(pattern, name) for name in pattern.__dataclass_fields__} | roles
    many = [name for name, value in fields.items() if isinstance(value, Many)]
    fields |= {name: cast(Many, fields[name]).part for name in many}
    if "subject" in roles:
        fields["subject"] = all_of(fields["subject"], getattr(pattern, "subject", None))
    other, filled = fields.get("other"), type(pattern)(**fields)
    if not many or isinstance(pattern, PlayerAttacks):
        return filled
    if many == ["other"] and not isinstance(fields["subject"], Is):
        return replace(filled, other=Many(fields["other"]))  # once for each subject, which nothing can say yet
    singular = other not in (None, ANYTHING) and "other" not in many
    per_other = singular and (isinstance(pattern, DealsDamage) or not isinstance(other, AnyOf))
    return OneOrMore(filled, per_other, "player" in roles)


def _whole(pattern: Pattern) -> Pattern | None:
    return None if mentions(pattern, Many) else pattern


def _either(subject: Filter, parts: tuple[Pattern, ...]) -> Pattern:
    """Words at the end are shared: "blocks or becomes blocked by a creature", "dies or is put into exile"."""
    last = parts[-1]
    if parts[0] == Blocks(ANYTHING) and isinstance(last, BecomesBlocked):
        parts = (Blocks(ANYTHING, last.other), *parts[1:])
    return about(AnyEvent(parts), subject=subject)


PLAIN_EVENT: Phrase[Pattern] = ORACLE.phrase("plain-event")
OCCURS.series("occurs-or", "or")
PLAYER_DOES.series("player-does-or", "or")
PLAIN_EVENT.add("<something> <occurs>", lambda subject, what: about(what, subject=subject))
PLAIN_EVENT.add("<something> <occurs-or>", _either)
PLAIN_EVENT.add("<someone> <player-does>", lambda player, what: about(what, player=player))
PLAIN_EVENT.add("<someone> <player-does-or>", lambda player, parts: about(AnyEvent(parts), player=player))
PLAIN_EVENT.add(
    "<something> dies or is put into exile",
    lambda it: _either(it, tuple(Moves(ANYTHING, BATTLEFIELD, zone) for zone in (GRAVEYARD, Zone.EXILE))),
)
PLAIN_EVENT.add(
    "( <someone> is | you're ) dealt <damage>",
    lambda player, combat: OneOrMore(DealsDamage(ANYTHING, player or IS_YOU, *combat), True),
)
PLAIN_EVENT.add(
    "<someone> [or <something>] become(s) the target of <something>",
    lambda player, thing, by: BecomesTarget(any_of(player, thing) if thing else player, by),
)
SOMETHING.means("( ~ | this <type> ) or enchanted|equipped <type>", any_of(IS_THIS, Is(Attached())))
PLAIN_EVENT.add(
    "<object> is put into a graveyard",
    lambda ref: Moves(Is(ref), BATTLEFIELD, GRAVEYARD) if ref == Attached() else None,
)
PLAIN_EVENT.add(
    "<this> and/or one or more <nouns> <occurs>",
    lambda _, others, what: about(what, subject=Many(any_of(IS_THIS, others))),
)
PLAIN_EVENT.add("<something> is cast", lambda spell: Casts(ANYONE, spell))
PLAIN_EVENT.add("one or more [<counter>] counters are put on <something>", GetsCounters)
PLAIN_EVENT.add("one or more [<counter>] counters are removed from <something>", LosesCounters)
PLAIN_EVENT.add("a|an [<counter>] counter is put on <something>", lambda kind, on: EachCounter(GetsCounters(kind, on)))
PLAIN_EVENT.add("a|an [<counter>] counter is removed from <something>", lambda k, on: EachCounter(LosesCounters(k, on)))
PLAIN_EVENT.add("you put one or more [<counter>] counters on <something>", lambda k, on: GetsCounters(k, on, IS_YOU))
PLAIN_EVENT.add(
    "you put a|an [<counter>] counter on <something>", lambda k, on: EachCounter(GetsCounters(k, on, IS_YOU))
)
PLAIN_EVENT.add(
    "a|an <noun> 's ability causes you to add one or more mana @[of the chosen color]",
    lambda source, chosen: AbilityAddsMana(source, IS_YOU, bool(chosen)),
)

TIMING: Phrase[Condition] = ORACLE.phrase("timing")
TIMING.add("during <someones> turn", During)
TIMING.add("during <someones> main phase", lambda player: During(player, MAIN_PHASES))
TIMING.add("during <someones> <step>", lambda player, step: During(player, (step,)))
TIMING.add("during the <step>", lambda step: During(ANYTHING, (step,)))
TIMING.means("during combat", During(ANYTHING, COMBAT))

ONE_EVENT: Phrase[Pattern] = ORACLE.phrase("one-event")
ONE_EVENT.add("<plain-event> [<timing>]", lambda event, timing: _whole(provided(event, timing)))


@ONE_EVENT.rule("<plain-event> while <fact>")
def _(event: Pattern, fact: Condition) -> Pattern | None:
    # The condition is checked just after the event, which must not have changed it.
    unchanging = all(
        isinstance(plain, Attacks | PlayerAttacks | Casts | Blocks | TappedForMana) for plain in plain_events(event)
    )
    return _whole(While(event, fact)) if unchanging else None


@ONE_EVENT.rule("<plain-event> for the first time <in-a-turn>")
def _(event: Pattern, when: tuple[Condition | None]) -> Pattern | None:
    if mentions(event, (While, Nth, EachCounter)):
        return None
    by_player = hasattr(plain_events(event)[0], "player")
    per: Literal["player", "subject"] | None = (
        "player" if by_player else None if mentions(event, OneOrMore) else "subject"
    )
    return _whole(provided(Nth(event, 1, per), *when))


def _any_of(*events: Pattern) -> Pattern:
    return AnyEvent(tuple(part for one in events for part in (one.parts if isinstance(one, AnyEvent) else (one,))))


def _one_of(first: Pattern, second: Pattern) -> Pattern:
    if getattr(first, "subject", None) == IS_THIS:
        second = rewritten(second, lambda part: IS_THIS if part == Is(IT) else None)
    return _any_of(first, second)


EVENT.include(ONE_EVENT)
EVENT.add("<one-event> ( and|or when|whenever | or ) <one-event>", _one_of)
EVENT.add("<one-event> , or <one-event> , or <one-event>", _any_of)
EVENT.add("<one-event> and at <moment>", _one_of)
MOMENT.add("<one-moment> [and when|whenever <one-event>]", lambda first, then: _one_of(first, then) if then else first)
EVENT.add("<fact>", lambda fact: StateIs(fact) if _is_a_state(fact) else None)


def _is_a_state(fact: Condition) -> bool:
    """ "When it is tapped" or "dealt damage" would be an event, not a state."""
    lasting = isinstance(fact, Compare) or (isinstance(fact, Fits) and mentions(fact, (HasCounters, PlayerWho)))
    return lasting and not mentions(fact, (Tally, TookPart, WasCast, ThisWay))


_TRANSITIVE: Phrase[Pattern] = ORACLE.phrase("does-to")
_TRANSITIVE.table({f"{verb}(s)": MovesBy(ANYONE, verb, ANYTHING) for verb in ("sacrifice", "discard")})
_TRANSITIVE.means("create(s)", Creates(ANYONE, ANYTHING))


@PLAYER_DOES.rule("<does-to> or <does-to> <something>")
def _(first: Pattern, second: Pattern, thing: Filter) -> Pattern | None:
    return None if isinstance(thing, Many) else about(AnyEvent((first, second)), subject=thing)


PLAIN_EVENT.add("an ability of <something> is activated , if it isn't a mana ability", partial(UsesAbility, ANYONE))


PLAIN_EVENT.add(
    "a|an <noun> is put into a graveyard",
    lambda test: Moves(test, BATTLEFIELD, GRAVEYARD) if places(test) == {BATTLEFIELD} else None,
)


@ONE_EVENT.rule("<something> deals <bound> <damage> to <anything>")
def _(source: Filter, bound: tuple[Comparison, Quantity], combat: tuple[bool | None], to: Filter) -> Pattern | None:
    return _whole(While(DealsDamage(source, to, *combat), Compare(ThatMuch(), *bound)))


PLAIN_EVENT.add(
    "one or more [<counter>] counters are put on <nouns>", lambda kind, on: OneOrMore(GetsCounters(kind, on))
)
