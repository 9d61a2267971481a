"""Tapping creatures to crew a Vehicle or to saddle a Mount (702.122, 702.171)."""

from collections.abc import Iterator
from itertools import islice

from engine.abilities.statuses import Crews, CrewsAs, TapForPower
from engine.english import listed
from engine.game.choices import MOST_OPTIONS, choose, choose_some
from engine.game.control import SUMMONING_SICKNESS, is_new
from engine.game.errors import Illegal
from engine.game.events import Announcement, Event, Tapping, event
from engine.game.meaning import fits, match, perform, possible
from engine.game.objects import GameObject
from engine.game.state import Context, Roles
from engine.game.terms.filters import stat
from engine.game.terms.references import rules_on

Powers = dict[GameObject, int]


@event
class Crewing(Announcement):
    subject: GameObject
    verb: str
    vehicle: GameObject


def _able(effect: TapForPower, context: Context) -> Powers:
    game, powers = context.game, {}
    for creature in game.controlled_by(context.actor):
        if creature is not context.source and not creature.tapped and "creature" in game.now(creature).types:
            ways = [way.rule for way in rules_on(game, creature, CrewsAs) if effect.verb in way.rule.verbs]
            base = stat(game, creature, "toughness" if any(way.toughness for way in ways) else "power")
            powers[creature] = base + sum(way.bonus for way in ways)
    return powers


def _crews(strongest_first: list[GameObject], powers: Powers, needed: int) -> Iterator[list[GameObject]]:
    """Each group with enough power and no one to spare."""
    if needed <= 0:
        yield []
        return
    tried = []
    for position, creature in enumerate(strongest_first):
        if powers[creature] > 0 and creature.likeness() not in tried:
            tried.append(creature.likeness())
            rests = _crews(strongest_first[position + 1 :], powers, needed - powers[creature])
            yield from ([creature, *rest] for rest in rests)


@possible.register
def _(effect: TapForPower, context: Context) -> bool:
    return sum(power for power in _able(effect, context).values() if power > 0) >= effect.total


@perform.register
def _(effect: TapForPower, context: Context) -> list[Event]:
    game, player, powers = context.game, context.actor, _able(effect, context)
    stated = [i for i in game.intents if i.player is player and any(w(c) for w in i.wanted for c in powers)]
    if stated and game.imagined is None:
        crew = choose_some(game, player, list(powers), 1, None, "tap")
    else:
        crews = list(islice(_crews(sorted(powers, key=lambda c: -powers[c]), powers, effect.total), MOST_OPTIONS + 1))
        crew = choose(game, player, crews or [[]], lambda group: f"tap {listed(map(game.name, group))}")
    if (total := sum(powers[creature] for creature in crew)) < effect.total:
        raise Illegal(f"it takes {effect.total} power to {effect.verb} it, not {total}", *context.keyword_rules)
    for creature in crew:
        if is_new(game, creature):
            text = f"{game.name(creature)} can {effect.verb}: summoning sickness stops only its own {{T}} and {{Q}}"
            game.explain(text, *context.keyword_rules, SUMMONING_SICKNESS)
    return [one for creature in crew for one in (Tapping(creature), Crewing(creature, effect.verb, context.source))]


@match.register
def _(pattern: Crews, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, Crewing) or event.verb not in pattern.verbs:
        return None
    found = fits(pattern.subject, event.subject, context) and fits(pattern.other, event.vehicle, context)
    return Roles(event, (event.subject,), (event.vehicle,)) if found else None
