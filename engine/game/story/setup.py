"""Setting the table as the story finds it."""

from engine.abilities.ability import Affects, StaticAbility, UnreadAbility
from engine.abilities.characteristics import UNKNOWN_CARD, Definition
from engine.abilities.effects.flow import FOREVER
from engine.abilities.references import THIS
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.game.errors import Undetermined
from engine.game.events import move
from engine.game.happening import happen, refresh
from engine.game.layers import derive
from engine.game.objects import Casting, GameObject, Player
from engine.game.script import Script
from engine.game.state import Game, LastingEffect
from engine.game.story.picks import narration
from engine.situation.model import Look, Seat, Situation, Thing

STARTING_LIFE, COMMANDER_LIFE = 20, 40
# Enough unknown cards to draw and discard; a result that turns on how many there are is no verdict.
UNKNOWN_CARDS = {Zone.HAND: 3, Zone.LIBRARY: 30}


def refuse_unread(definitions: list[Definition]) -> None:
    """A line of unknown kind could do anything, from any zone."""
    for definition in definitions:
        for ability in (ability for face in definition.faces for ability in face.abilities):
            if isinstance(ability, UnreadAbility):
                raise Undetermined(f"I can't read this ability of {definition.name}: “{ability.text}”")


def _player(seat: Seat, situation: Situation) -> Player:
    life = seat.life if seat.life is not None else COMMANDER_LIFE if situation.commander else STARTING_LIFE
    hidden = frozenset() if situation.complete else frozenset(UNKNOWN_CARDS) - set(seat.listed_zones)
    counters = {"poison": seat.poison} if seat.poison else {}
    assumed = not situation.complete and not seat.no_other_mana
    return Player(seat.name, life, counters, unknown_zones=hidden, mana_is_assumed=assumed)


def seat_players(situation: Situation, script: Script) -> Game:
    players = {seat.name: _player(seat, situation) for seat in situation.seats}
    game = Game(list(players.values()), script, derive)
    game.commander, game.complete = situation.commander, situation.complete
    return game


def lay_out(game: Game, situation: Situation, definitions: list[Definition]) -> None:
    game.setting_up = True
    players = {player.name: player for player in game.players}
    permanents: dict[int, list[GameObject]] = {}
    for index, (thing, definition) in enumerate(zip(situation.things, definitions, strict=True)):
        owner = players[thing.owner]
        for _ in range(thing.count):
            obj = GameObject(definition, owner, thing.zone, owner, index, commander=thing.commander)
            obj.token = isinstance(thing.what, Look) and thing.what.token
            if thing.zone is Zone.BATTLEFIELD:
                permanents.setdefault(index, []).append(_put_in_play(game, obj, thing))
            else:
                game.place(obj, depth=-1 if thing.zone is Zone.LIBRARY else 0)
    for seat, player in zip(situation.seats, game.players, strict=True):
        for card in game.pile(Zone.LIBRARY, player) if seat.shuffled else ():
            card.memory["shuffled"] = True
        for zone in sorted(player.unknown_zones):
            game.pile(zone, player)[:0] = [
                GameObject(UNKNOWN_CARD, player, zone, player) for _ in range(UNKNOWN_CARDS[zone])
            ]
    for index, objects in permanents.items():
        _add_facts(game, situation.things[index], objects, permanents)
    refresh(game)
    for index, objects in permanents.items():
        for obj in objects:
            obj.controlled_since = game.turn if situation.things[index].new else 0
    game.history.clear()
    game.setting_up = False


def _put_in_play(game: Game, obj: GameObject, thing: Thing) -> GameObject:
    """It has the counters and choices that it would have entered with, but nothing triggers."""
    obj.zone = Zone.OUTSIDE
    entering = move(obj, Zone.BATTLEFIELD, by=obj.owner)
    new = entering.new
    new.face = thing.what.face if isinstance(thing.what, NamedCard) and obj.definition.layout != "adventure" else None
    new.casting = None if thing.x is None else Casting(Zone.HAND, thing.x, mana=None)
    new.from_the_start = True
    if not new.printed().is_permanent and "types" not in obj.definition.unknown:
        raise Undetermined(f"{new.printed().name} can't be on the battlefield.")
    if "planeswalker" in new.printed().types or any(isinstance(a, StaticAbility) for a in new.printed().abilities):
        new.memory["stated counters"] = [kind for kind, _ in thing.counters]
        game.changed()
        happen(game, [entering])
        del new.memory["stated counters"]
    else:
        game.place(new)
    return new


def _add_facts(game: Game, thing: Thing, objects: list[GameObject], permanents: dict[int, list[GameObject]]) -> None:
    for obj in objects:
        obj.tapped, obj.damage = thing.tapped, thing.damage
        obj.counters |= {kind: count for kind, count in thing.counters if count}
        if thing.nothing_exiled:
            obj.memory["exiled"] = []
        if thing.attached_to is not None:
            obj.attached_to = host = permanents[thing.attached_to][0]
            host.singled_out = True
        elif "aura" in obj.printed().types:
            raise Undetermined(f"Say what {obj.printed().name} is attached to.")
    if thing.changes:
        game.lasting.append(
            LastingEffect(Affects(THIS, thing.changes), list(objects), narration(game), FOREVER, game.tick())
        )
