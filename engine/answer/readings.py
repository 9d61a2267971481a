"""Measures that are read off the table as it stands: life, counters, power, what was paid."""

from collections.abc import Callable
from typing import cast

from engine.abilities.filters import Stat
from engine.abilities.zones import Zone
from engine.answer.findings import Finding
from engine.answer.subjects import (
    label,
    lives,
    means,
    not_in_play,
    players,
    the_one,
)
from engine.answer.traits import has_traits, influences
from engine.answer.views import Opening
from engine.citation import Citation
from engine.game.casting import CHOSEN_X
from engine.game.commander import TAX, Commanders
from engine.game.effects.counters import COUNTERS
from engine.game.effects.entering import X_ELSEWHERE
from engine.game.errors import Undetermined
from engine.game.events import (
    AbilityActivated,
    CountersPut,
    ManaAdded,
    Move,
    SpellCast,
)
from engine.game.objects import GameObject
from engine.game.replacement import ENTERING_COUNTERS
from engine.game.schedule import EXTRA_PHASES, PhasesAdded
from engine.game.state import Game
from engine.game.subtleties import why_that_mana_value
from engine.game.terms.filters import counters, stat
from engine.game.total_cost import CostSettled
from engine.situation.questions import Tally

WHICH_PAYMENT = "Say what is being paid for, as in “How much does it cost to cast …?”"
MANA_VALUE = Citation("202.3", "Mana value is the total amount of mana in the mana cost.")


STARTING_LIFE = Citation("103.4", "Players start at 20 life, unless the variant says otherwise.")


COMMANDER_LIFE = Citation("103.4c", "In Commander, players start at 40 life.")


SIZE = Citation("613.4", "Power and toughness are worked out in sublayers: set first, then modified, then switched.")


def _in_play(tally: Tally, game: Game) -> GameObject:
    entity = the_one(game, tally.subject)
    assert isinstance(entity, GameObject)
    if entity.zone is not Zone.BATTLEFIELD:
        raise not_in_play(game, entity)
    return entity


def _counters(tally: Tally, game: Game) -> int:
    holder = next(iter(players(game, tally.subject)), None) or _in_play(tally, game)
    return counters(holder, tally.kind or None)


def _entered_with(tally: Tally, game: Game) -> int:
    arrivals = [life.arrivals[-1].new for life in lives(game, tally.subject) if life.arrivals]
    if not arrivals:
        raise Undetermined(f"{label(game, tally.subject)} doesn't enter in this story. Ask “What happens?” to see why.")
    puts = [event for event in game.events(CountersPut) if event.on_entering and tally.kind in ("", event.kind)]
    return agreed({sum(event.amount for event in puts if event.subject is arrival) for arrival in arrivals})


def agreed(numbers: set[int]) -> int:
    if len(numbers) != 1:
        raise Undetermined("That isn't the same for each of them. Ask about one at a time.")
    return numbers.pop()


def _tapped_for(tally: Tally, game: Game) -> int:
    """All the mana that tapping it gives, with what that triggers."""
    uses = [event for event in game.events(AbilityActivated) if getattr(event.ability, "is_mana", False)]
    if len(uses) != 1 or not means(game, tally.subject, uses[0].subject):
        raise Undetermined("Say that it is tapped for mana, and ask how much mana you get.")
    return sum(len(event.mana) for event in game.events(ManaAdded) if event.subject is uses[0].by)


def _cards_in(tally: Tally, game: Game) -> int:
    zone, whom = Zone(tally.measure.removeprefix("cards in ")), players(game, tally.subject)
    if any(zone in player.unknown_zones for player in whom):
        raise Undetermined(f"That turns on how many cards were in the {zone} to begin with.")
    return sum(card.owner in whom and not card.token for card in game.objects(zone))


def controlled(tally: Tally, game: Game) -> list[GameObject]:
    return [permanent for player in players(game, tally.subject) for permanent in game.controlled_by(player)]


def _settled(tally: Tally, game: Game) -> list[CostSettled]:
    return [event for event in game.events(CostSettled) if means(game, tally.subject, event.subject.controller)]


def _paid(tally: Tally, game: Game) -> int:
    assumed = [bill for payer, bill in game.memory.get("assumed bills", ()) if means(game, tally.subject, payer)]
    spells = [event.bill for event in _settled(tally, game)]
    is_limited = not all(player.mana_is_assumed for player in players(game, tally.subject))
    bills = spells + [bill for bill in assumed if bill not in spells]
    if len(bills) > 1 or (not bills and (is_limited or not game.combat.attacked)):
        raise Undetermined(WHICH_PAYMENT)
    return bills[0].size if bills else 0


def _tax(tally: Tally, game: Game) -> int:
    spells = [event.subject for event in _settled(tally, game) if event.subject.commander]
    if not spells and any(move.subject.commander and move.new.zone is Zone.BATTLEFIELD for move in game.events(Move)):
        game.explain("The commander enters without being cast, and only casting it is taxed", TAX)
        return 0
    if not spells or not spells[-1].casting:
        raise Undetermined("Say that the commander is cast, and from where.")
    is_taxed = spells[-1].casting.origin is Zone.COMMAND
    return 2 * (game.kept(Commanders).casts.get(spells[-1].thing, 1) - 1) * is_taxed


def _starting_life(tally: Tally, game: Game) -> int:
    (life,) = {game.kept(Opening).life[player] for player in players(game, tally.subject)[:1]}
    if game.stacked or life != (40 if game.commander else 20):
        raise Undetermined("Ask that on its own, with only the format.")
    if game.commander:
        game.explain("This is a Commander game", COMMANDER_LIFE)
    return life


def _is_storms_spell_first(game: Game) -> bool:
    return any(event.subject.printed().has("storm") for event in list(game.events(SpellCast))[:1])


def _copies(tally: Tally, game: Game) -> int:
    spells = sum(obj.is_copy and means(game, tally.subject, obj.controller) for obj in game.stacked)
    if any(move.verb == "create" for move in game.events(Move)):
        raise Undetermined("Ask how many tokens there are.")
    if not spells and not game.complete and _is_storms_spell_first(game):
        raise Undetermined("That turns on how many spells were cast before it this turn. Say how many.")
    return spells


STANDING: dict[str, tuple[Callable[[Tally, Game], int], tuple[Citation, ...]]] = {
    "life": (lambda t, game: sum(player.life for player in players(game, t.subject)), ()),
    "starting life": (_starting_life, (STARTING_LIFE,)),
    "mana in pool": (lambda t, game: sum(len(player.pool) for player in players(game, t.subject)), ()),
    "mana tapped for": (_tapped_for, ()),
    "mana paid": (_paid, ()),
    "tax paid": (_tax, (TAX,)),
    "counters": (_counters, (COUNTERS,)),
    "counters on entering": (_entered_with, (ENTERING_COUNTERS,)),
    "damage marked": (lambda t, game: _in_play(t, game).damage, ()),
    "permanents": (lambda t, game: sum(has_traits(game, p, t.kind) for p in controlled(t, game)), ()),
    "copies": (_copies, ()),
    "extra combats": (
        lambda t, game: sum(means(game, t.subject, e.subject) for e in game.events(PhasesAdded)),
        (EXTRA_PHASES,),
    ),
    "extra turns": (lambda t, game: sum(means(game, t.subject, player) for player in game.extra_turns), ()),
} | {f"cards in {zone}": (_cards_in, ()) for zone in (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.LIBRARY)}


def stat_finding(tally: Tally, game: Game) -> Finding:
    name, which = label(game, tally.subject), cast(Stat, tally.measure.removeprefix("total "))
    if tally.measure == "mana value on the stack":
        spells = [event.subject for event in game.events(SpellCast) if means(game, tally.subject, event.subject)]
        if len(spells) != 1:
            raise Undetermined("Say that it is cast, and with what X.")
        number, has_x = stat(game, spells[0], "mana value"), "X" in game.now(spells[0]).mana_cost
        why = "X counts for what was chosen" if has_x else ""
        text = f"{name}'s mana value on the stack is {number}"
        return Finding(number, text, (MANA_VALUE, *[CHOSEN_X] * has_x), why=why, explains=True)
    if which != tally.measure:
        own = controlled(tally, game) if players(game, tally.subject) else [x.last for x in lives(game, tally.subject)]
        creatures = [one for one in own if one in game.battlefield and "creature" in game.now(one).types]
        each = [stat(game, creature, which) for creature in creatures]
        rules = [rule for creature in creatures[:2] for rule in influences(game, creature, "size").rules]
        why = " + ".join(map(str, each)) if 1 < len(each) < 9 else ""
        return Finding(sum(each), f"the total {which} is {sum(each)}", (*rules, SIZE), why=why, explains=True)
    if which == "mana value":
        entity = the_one(game, tally.subject)
        number = stat(game, entity, which)
        if isinstance(entity, GameObject) and "X" in game.now(entity).mana_cost and entity.zone is not Zone.STACK:
            text = f"X counts as 0 in {name}'s mana cost once it is off the stack"
            return Finding(number, text, (X_ELSEWHERE, MANA_VALUE), explains=True)
        copied = influences(game, entity).rules if isinstance(entity, GameObject) and entity.copied else ()
        if isinstance(entity, GameObject) and (reason := why_that_mana_value(game, entity)):
            return Finding(
                number, f"{name}'s mana value is {number}", (*reason.rules, MANA_VALUE), why=reason.text, explains=True
            )
        return Finding(number, f"{name}'s mana value is {number}", (MANA_VALUE, *copied))
    found = lives(game, tally.subject)
    still = [life.last for life in found if life.is_in_play] or [life.last for life in found if not life.moves]
    if not still:
        raise not_in_play(game, found[0].last)
    if (game.now(still[0]).power is None and not still[0].definition.unknown) or "creature" not in game.now(
        still[0]
    ).types:
        raise Undetermined(f"{name} isn't a creature by then. Ask “What is it?”")
    number, how = agreed({stat(game, one, which) for one in still}), influences(game, still[0], "size")
    return Finding(number, f"{name}'s {which} is {number}", (*how.rules, SIZE), why=how.why, explains=True)
