"""State-based actions (rule 704), one to a function. All that apply happen as one batch."""

from collections.abc import Callable, Iterable, Iterator

from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.life import DiesByPower
from engine.abilities.restrictions import SurvivesWithoutLife
from engine.abilities.turns import IgnoresLegendRule
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Hooks
from engine.game.attachment import why_not_attached
from engine.game.choices import choose_some
from engine.game.errors import GameOver, Undetermined
from engine.game.events import Attaching, CountersRemoved, Destruction, Event, GameLoss, Move, event, move
from engine.game.happening import happen
from engine.game.meaning import commit
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.subtleties import remark
from engine.game.terms.filters import stat, unstated
from engine.game.terms.references import rules_on
from engine.game.trace import Weight

NO_LIFE = Citation("704.5a", "A player at 0 life or less loses.")
NO_LIBRARY = Citation("704.5b", "A player who tried to draw from an empty library loses.")
POISONED = Citation("704.5c", "A player with ten poison counters loses.")
TOKEN_VANISHES = Citation("704.5d", "A token anywhere but on the battlefield ceases to exist.")
COPY_VANISHES = Citation("704.5e", "A copy of a spell ceases to exist once it is off the stack.")
NO_TOUGHNESS = Citation("704.5f", "A creature with no toughness goes to the graveyard; it isn't destroyed.")
LETHAL_DAMAGE = Citation("704.5g", "A creature with damage at least equal to its toughness is destroyed.")
DEATHTOUCHED = Citation("704.5h", "A creature damaged by a source with deathtouch is destroyed.")
DEATHTOUCH = Citation("702.2b", "Any damage at all from a source with deathtouch destroys a creature.")
NO_LOYALTY = Citation("704.5i", "A planeswalker with no loyalty goes to the graveyard.")
LEGEND_RULE = Citation("704.5j", "Of a player's legendary permanents with one name, they keep one.")
WORLD_RULE = Citation("704.5k", "Only the newest world permanent stays.")
LOOSE_AURA = Citation("704.5m", "An Aura with nothing legal to enchant goes to the graveyard.")
LOOSE_EQUIPMENT = Citation("704.5n", "Equipment on something it can't equip comes off, and stays on the battlefield.")
ANNIHILATION = Citation("704.5q", "+1/+1 and -1/-1 counters on one permanent cancel in pairs.")
ONE_ROLE = Citation("704.5y", "Of one player's Roles on a permanent, only the newest stays.")
WHEN_CHECKED = Citation("704.3", "State-based actions are checked whenever a player would get priority.")
CARD_WINS = Citation("101.1", "Where a card and the rules disagree, the card wins.")

_RECENT_NOTES = 200  # what changes nothing is said again only after so many
actions: Hooks[Callable[[Game], Iterable[Event]]] = Hooks()


def check_state(game: Game) -> bool:
    """Perform the state-based actions that apply now, and say whether any changed the game."""
    noted = len(game.notes)
    events = _once_each([proposed for action in actions for proposed in action(game)])
    for permanent in game.battlefield:
        permanent.deathtouched = False
    for player in game.players:
        player.drew_from_nothing = False
    changed = bool(events and happen(game, events))
    if not changed and game.notes[noted:]:
        said = {note.text for note in game.notes[max(0, noted - _RECENT_NOTES) : noted]}
        game.notes[noted:] = [note for note in game.notes[noted:] if note.text not in said]
    end_if_over(game)
    return changed


def _once_each(events: list[Event]) -> list[Event]:
    """A permanent leaves only once. If it goes anyway, being indestructible or regenerating is no help."""
    moves = {one.subject: one for one in reversed(events) if isinstance(one, Move)}
    return [one for one in events if not isinstance(one, Move | Destruction) or moves.get(one.subject, one) is one]


def end_if_over(game: Game) -> None:
    if len(game.in_turn_order()) < 2:
        raise GameOver


def _to_graveyard(game: Game, permanent: GameObject, why: str, *rules: Citation) -> Move:
    leaving = move(permanent, Zone.GRAVEYARD)
    game.note(why, *rules, event=leaving)
    return leaving


@actions.add
def _players_lose(game: Game) -> Iterator[Event]:
    for player in game.in_turn_order():
        spared = rules_on(game, player, SurvivesWithoutLife) if player.life <= 0 else []
        for rule_in_force in spared[:1]:
            text = f"{rule_in_force.context.cause} keeps {player.called} in the game at {player.life} life"
            remark(game, text, NO_LIFE, CARD_WINS, weight=Weight.SURPRISING, event=GameLoss(player))
        causes = [
            (player.life <= 0 and not spared, f"have {player.life} life", NO_LIFE),
            (player.drew_from_nothing, "have no card to draw", NO_LIBRARY),
            (player.counters.get("poison", 0) >= 10, "have ten poison counters", POISONED),
        ]
        for _, why, rule in [cause for cause in causes if cause[0]][:1]:
            game.note(player.does(why), rule, WHEN_CHECKED, event=(loss := GameLoss(player)))
            yield loss


@event
class Vanishing(Event):
    subject: GameObject


@commit.register
def _(vanishing: Vanishing, game: Game) -> None:
    obj = vanishing.subject
    game.note(f"{game.name(obj)} ceases to exist", TOKEN_VANISHES if obj.token else COPY_VANISHES, event=vanishing)
    game.remove(obj)


@actions.add
def _tokens_and_copies_vanish(game: Game) -> Iterator[Event]:
    strays: list[GameObject] = game.memory.pop("strays", [])
    return (Vanishing(obj) for obj in strays if not obj.gone)


@actions.add
def _creatures_die(game: Game) -> Iterator[Event]:
    for creature in game.battlefield:
        now = game.now(creature)
        if "creature" not in now.types or (now.toughness is None and unstated(creature, now) and not creature.damage):
            continue
        if creature.deathtouched and now.toughness is None:
            toughness = creature.damage + 1
        else:
            toughness = stat(game, creature, "toughness")
        if toughness <= 0:
            yield _to_graveyard(game, creature, f"{now.name} has toughness {toughness}", NO_TOUGHNESS, WHEN_CHECKED)
        elif creature.damage and rules_on(game, creature, DiesByPower) and not creature.deathtouched:
            if creature.damage >= (power := stat(game, creature, "power")):
                text = f"{now.name} has {creature.damage} damage and power {power}, which counts for it"
                game.explain(text, LETHAL_DAMAGE, event=(destruction := Destruction(creature)))
                yield destruction
        elif creature.damage >= toughness:
            text = f"{now.name} has {creature.damage} damage and toughness {toughness}"
            game.note(text, LETHAL_DAMAGE, WHEN_CHECKED, event=(destruction := Destruction(creature)))
            yield destruction
        elif creature.deathtouched:
            death = Destruction(creature)
            game.explain(f"{now.name} was damaged with deathtouch", DEATHTOUCH, DEATHTOUCHED, event=death)
            yield death


@actions.add
def _planeswalkers_die(game: Game) -> Iterator[Event]:
    for permanent in game.battlefield:
        types = game.now(permanent).types
        if "planeswalker" in types and not permanent.counters.get("loyalty"):
            yield _to_graveyard(game, permanent, f"{game.name(permanent)} has no loyalty", NO_LOYALTY)
        if "battle" in types:
            raise Undetermined("I can't play battles yet.")


def _is_copied(game: Game, nameless: Characteristics) -> bool:
    """Whatever its name is, a copy of it has the same."""
    copies = (game.copiable(permanent) for permanent in game.battlefield)
    return any(values.name == nameless.name and "name" in (values.unstated or ()) for values in copies)


@actions.add
def _legend_rule(game: Game) -> Iterator[Event]:
    namesakes: dict[object, list[GameObject]] = {}
    for permanent in game.battlefield:
        now = game.now(permanent)
        is_legend = "legendary" in now.types and ("name" not in permanent.definition.unknown or _is_copied(game, now))
        if "legendary" in now.types and "name" in (now.unstated or ()):  # a copy of a legend with no name
            others = [other for other in game.controlled_by(game.controller(permanent)) if other is not permanent]
            originals = [
                one for one in game.battlefield if one.printed().unstated is None and game.name(one) == now.name
            ]
            unclear = [other for other in others if originals[1:] or game.name(other) != now.name]
            if any("legendary" in game.now(other).types for other in unclear):
                raise Undetermined(f"That turns on the name of {now.name}, which I wasn't told.")
        if is_legend and not rules_on(game, permanent, IgnoresLegendRule):
            namesakes.setdefault((now.name, game.controller(permanent)), []).append(permanent)
    for legends in namesakes.values():
        if len(legends) > 1:
            player = game.controller(legends[0])
            kept = choose_some(game, player, legends, 1, 1, "keep")
            why = player.does(f"can keep only one {game.name(legends[0])}")
            yield from (
                _to_graveyard(game, legend, why, LEGEND_RULE, WHEN_CHECKED) for legend in legends if legend not in kept
            )


@actions.add
def _world_rule(game: Game) -> Iterator[Event]:
    worlds = sorted((p for p in game.battlefield if "world" in game.now(p).types), key=lambda p: p.timestamp)
    return (_to_graveyard(game, old, f"{game.name(old)} is the older world", WORLD_RULE) for old in worlds[:-1])


@actions.add
def _attachments_fall_off(game: Game) -> Iterator[Event]:
    for permanent in game.battlefield:
        is_aura = "aura" in game.now(permanent).types
        if (is_aura or permanent.attached_to) and (reason := why_not_attached(game, permanent, permanent.attached_to)):
            if is_aura:
                yield _to_graveyard(game, permanent, reason.text, *reason.rules, LOOSE_AURA)
            else:
                game.note(reason.text, *reason.rules, LOOSE_EQUIPMENT, event=(falling := Attaching(permanent, None)))
                yield falling


@actions.add
def _counters_cancel(game: Game) -> Iterator[Event]:
    for permanent in game.battlefield:
        if pairs := permanent.counters and min(permanent.counters.get("+1/+1", 0), permanent.counters.get("-1/-1", 0)):
            removals = [CountersRemoved(permanent, pairs, kind) for kind in ("+1/+1", "-1/-1")]
            game.explain(f"+1/+1 and -1/-1 counters on {game.name(permanent)} cancel", ANNIHILATION, event=removals[0])
            yield from removals


@actions.add
def _only_the_newest_role_stays(game: Game) -> Iterator[Event]:
    roles = [p for p in game.battlefield if p.attached_to and "role" in game.now(p).types]
    for role in roles:
        rivals = [r for r in roles if r.attached_to is role.attached_to and game.controller(r) is game.controller(role)]
        if any(rival.timestamp > role.timestamp for rival in rivals):
            leaving = move(role, Zone.GRAVEYARD)
            game.explain(f"{game.name(role)} gives way to a newer Role", ONE_ROLE, event=leaving)
            yield leaving
