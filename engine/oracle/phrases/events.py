"""The events that abilities trigger on."""

from dataclasses import replace

from engine.abilities.conditions import Compare
from engine.abilities.filters import ANYTHING, ControlledBy
from engine.abilities.node import Filter, Pattern, mentions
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
    DealsDamage,
    Draws,
    GainsLife,
    GetsCounters,
    IsDealtDamage,
    LosesGame,
    LosesLife,
    Moves,
    MovesBy,
    OneOrMore,
    StateIs,
    StepBegins,
    TappedForMana,
)
from engine.abilities.references import IS_YOU
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.oracle.grammar import EVENT, MOMENT, ORACLE
from engine.oracle.phrases.references import Many, as_filter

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


@OCCURS.rule("is|are put into ( a | <someones> ) graveyard from @( the battlefield | anywhere )")
def _(owner: Filter | None, origin: str) -> Pattern:
    return Moves(ANYTHING, None if origin == "anywhere" else BATTLEFIELD, GRAVEYARD, owner)


PLAYER_DOES.table(
    {
        "gain(s) life": GainsLife(ANYONE),
        "lose(s) life": LosesLife(ANYONE),
        "draw(s) a card": Draws(ANYONE),
        "lose(s) the game": LosesGame(ANYONE),
    }
)
PLAYER_DOES.add("cast(s) <something>", lambda spell: Casts(ANYONE, spell))
PLAYER_DOES.add("tap(s) <something> for mana", lambda tapped: TappedForMana(ANYONE, tapped))
PLAYER_DOES.add("tap(s) <something> for <symbol>", lambda tapped, mana: TappedForMana(ANYONE, tapped, mana))
for _verb in ("sacrifice", "discard", "play"):
    PLAYER_DOES.add(f"{_verb}(s) <something>", lambda thing, verb=_verb: MovesBy(ANYONE, verb, thing))


def about(pattern: Pattern, **roles: Filter) -> Pattern:
    """The pattern with its roles filled in, and "one or more" moved to the outside."""
    pattern = replace(pattern, **roles)
    many = {name: v.part for name in pattern.__dataclass_fields__ if isinstance(v := getattr(pattern, name), Many)}
    return OneOrMore(replace(pattern, **many)) if many else pattern


def _whole(pattern: Pattern) -> Pattern | None:
    return None if mentions(pattern, Many) else pattern


ONE_EVENT: Phrase[Pattern] = ORACLE.phrase("one-event")
OCCURS.series("occurs-or", "or")
ONE_EVENT.add("<something> <occurs>", lambda subject, what: about(what, subject=subject))
ONE_EVENT.add("<something> <occurs-or>", lambda it, parts: AnyEvent(tuple(about(p, subject=it) for p in parts)))
ONE_EVENT.add("<someone> <player-does>", lambda player, what: about(what, player=player))
ONE_EVENT.add("<someone> is|'re dealt <damage>", lambda player, combat: DealsDamage(ANYTHING, player, *combat))
ONE_EVENT.add("one or more [<counter>] counters are put on <something>", GetsCounters)
ONE_EVENT.add("you put one or more [<counter>] counters on <something>", lambda k, on: GetsCounters(k, on, IS_YOU))
ONE_EVENT.means("you attack", OneOrMore(Attacks(ControlledBy(IS_YOU))))
ONE_EVENT.add(
    "a|an <noun> 's ability causes you to add one or more mana @[of the chosen color]",
    lambda source, chosen: AbilityAddsMana(source, IS_YOU, bool(chosen)),
)
EVENT.add("<one-event>", _whole)
EVENT.add("<one-event> and|or when|whenever <one-event>", lambda first, second: _whole(AnyEvent((first, second))))
EVENT.add("<fact>", lambda fact: StateIs(fact) if isinstance(fact, Compare) else None)

STEP: Phrase[Step] = ORACLE.phrase("step")
STEP.table(
    {
        "upkeep [step]": Step.UPKEEP,
        "draw step": Step.DRAW,
        "first|precombat main phase": Step.FIRST_MAIN,
        "second|postcombat main phase": Step.SECOND_MAIN,
        "end step": Step.END,
    }
)
MOMENT.add("the beginning of <someones> <step>", lambda player, step: StepBegins(step, player))
MOMENT.add("the beginning of each|the <step>", StepBegins)
MOMENT.add("the beginning of the <step> of <player>", lambda step, player: StepBegins(step, as_filter(player)))
MOMENT.add("the beginning of combat on <someones> turn", lambda player: StepBegins(Step.BEGINNING_OF_COMBAT, player))
MOMENT.means("the beginning of each combat", StepBegins(Step.BEGINNING_OF_COMBAT))
MOMENT.means("end of combat", StepBegins(Step.END_OF_COMBAT))
