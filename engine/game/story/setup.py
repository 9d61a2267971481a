"""Setting the table as the story finds it."""

from engine.abilities.ability import Affects, StaticAbility, UnreadAbility
from engine.abilities.characteristics import UNKNOWN_CARD, Characteristics, Definition
from engine.abilities.effects.flow import FOREVER
from engine.abilities.references import THIS
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.game.commander import Commanders
from engine.game.errors import Undetermined
from engine.game.events import move
from engine.game.happening import happen, refresh
from engine.game.layers import derive
from engine.game.monarch import Crowning
from engine.game.objects import Casting, GameObject, Mana, Player
from engine.game.script import Script
from engine.game.state import MOST_OBJECTS, Game, Intent, LastingEffect
from engine.game.story.picks import narration
from engine.game.story.standing import confirm, designate, designate_player, link, pair_up, recall_spells
from engine.records import replace
from engine.situation.model import Situation
from engine.situation.stated import COMMANDER_LIFE, STARTING_LIFE, Look, Seat, Thing

# Enough unknown cards to draw and discard; a result that turns on how many there are is no verdict.
UNKNOWN_CARDS = {Zone.HAND: 3, Zone.LIBRARY: 30}


def refuse_unread(definitions: list[Definition]) -> None:
    """A line of unknown kind could do anything, from any zone."""
    for definition in definitions:
        for ability in (ability for face in definition.faces for ability in face.abilities):
            if isinstance(ability, UnreadAbility) and ability.anywhere:
                raise Undetermined(f"I can't read this ability of {definition.name}: “{ability.text}”")


def _player(seat: Seat, situation: Situation) -> Player:
    life = seat.life if seat.life is not None else COMMANDER_LIFE if situation.commander else STARTING_LIFE
    told = {*seat.listed_zones, *dict(seat.sizes)}
    hidden = frozenset() if situation.complete else frozenset(UNKNOWN_CARDS) - told
    counters = {"poison": seat.poison} if seat.poison else {}
    assumed = not situation.complete and not seat.no_other_mana
    return Player(seat.name, life, counters, unknown_zones=hidden, mana_is_assumed=assumed)


def seat_players(situation: Situation, script: Script) -> Game:
    players = {seat.name: _player(seat, situation) for seat in situation.seats}
    game = Game(list(players.values()), script, derive)
    game.commander, game.complete = situation.commander, situation.complete
    game.turn += any(seat.spells_last_turn is not None for seat in situation.seats)
    return game


def lay_out(game: Game, situation: Situation, definitions: list[Definition]) -> None:
    game.setting_up, game.memory["definitions"] = True, definitions
    things, players = situation.things, {player.name: player for player in game.players}
    placed: dict[int, list[GameObject]] = {}
    for index in sorted(
        range(len(things)), key=lambda i: (things[i].zone is Zone.BATTLEFIELD, things[i].copy_of is not None)
    ):
        thing = things[index]
        owner = players[thing.owner]
        for _ in range(thing.count):
            obj = GameObject(definitions[index], owner, thing.zone, owner, index, commander=thing.commander)
            obj.token = isinstance(thing.what, Look) and thing.what.token
            if thing.zone is Zone.BATTLEFIELD:
                original = None if thing.copy_of is None else next(iter(placed.get(thing.copy_of, ())), None)
                obj = _put_in_play(game, obj, thing, players[thing.controller or thing.owner], original)
            else:
                obj.from_the_start, obj.counters = not situation.complete, dict(thing.counters)
                game.place(obj, depth=-1 if thing.zone is Zone.LIBRARY else 0)
            placed.setdefault(index, []).append(obj)
        game.kept(Commanders).damage |= {(index, players[name]): amount for name, amount in thing.damage_dealt}
        if thing.casts:
            game.kept(Commanders).casts[index] = thing.casts
    names = {face.name.lower(): face.name for definition in definitions for face in definition.faces}
    for obj in game.battlefield:
        if name := obj.memory.get("card name"):
            obj.memory["card name"] = names.get(name, name)
    for index, objects in placed.items():
        _add_facts(game, things[index], objects, placed)
    for seat, player in zip(situation.seats, game.players, strict=True):
        _equip(game, seat, player)
    for card in (card for index, cards in placed.items() if things[index].at_bottom for card in cards):
        game.pile(Zone.LIBRARY, card.owner).remove(card)
        game.pile(Zone.LIBRARY, card.owner).insert(0, card)
    game.changed()
    refresh(game)
    for pair in {thing.pair for thing in things} - {0}:
        pair_up(game, *(placed[index][0] for index, thing in enumerate(things) if thing.pair == pair))
    for index, objects in placed.items():
        for obj in objects:
            obj.controlled_since = game.turn if things[index].new else 0
            confirm(game, things[index], obj)
    game.history.clear()
    for seat, player in zip(situation.seats, game.players, strict=True):
        recall_spells(game, seat, player)
    game.setting_up = False
    for assumption in situation.assumptions:
        game.assume(assumption)


def _equip(game: Game, seat: Seat, player: Player) -> None:
    for card in game.pile(Zone.LIBRARY, player) if seat.shuffled else ():
        card.memory["shuffled"] = True
    counts = {zone: UNKNOWN_CARDS[zone] for zone in sorted(player.unknown_zones)}
    counts |= {zone: size - len(game.pile(zone, player)) for zone, size in seat.sizes}
    for zone, count in counts.items():
        if not 0 <= count <= MOST_OBJECTS:
            raise Undetermined(f"I can't fit the cards named to the size of {player.possessive} {zone}.")
        game.pile(zone, player)[:0] = [GameObject(UNKNOWN_CARD, player, zone, player) for _ in range(count)]
    player.pool += [Mana(letter, narration(game, player).source) for letter in seat.pool]
    designate_player(game, seat, player)
    if seat.monarch:
        happen(game, [Crowning(player)])
    for color, devotion in seat.devotion:
        own = sum(color in symbol for obj in game.controlled_by(player) for symbol in obj.printed().mana_cost)
        if not own <= devotion <= MOST_OBJECTS:
            raise Undetermined(f"The permanents named give {player.called} a devotion of {own} already.")
        if devotion > own:
            rest = Characteristics("the rest of the devotion", (color,) * (devotion - own), frozenset(color))
            filler = Definition(rest.name, (rest,), unknown=frozenset({"name"}))
            game.place(GameObject(filler, player, Zone.BATTLEFIELD, player))
            game.assume(f"Whatever else adds to {player.possessive} devotion takes no other part")


def _put_in_play(
    game: Game, obj: GameObject, thing: Thing, controller: Player, original: GameObject | None
) -> GameObject:
    """It has the counters and choices that it would have entered with, but nothing triggers."""
    obj.zone = Zone.OUTSIDE
    entering = move(obj, Zone.BATTLEFIELD, by=controller)
    new = entering.new
    new.face = thing.what.face if isinstance(thing.what, NamedCard) and obj.definition.layout != "adventure" else None
    paid = ("kicker",) * ("kicker" in thing.marks)
    new.casting = Casting(Zone.HAND, thing.x or 0, paid, mana=None) if paid or thing.x is not None else None
    new.from_the_start, new.face_down = True, thing.face_down
    if not new.printed().is_permanent and "types" not in obj.definition.unknown and not thing.face_down:
        raise Undetermined(f"{new.printed().name} can't be on the battlefield.")
    stated = [Intent(controller, option=thing.chosen)] * bool(thing.chosen)
    if thing.copy_of is not None:
        stated += _as_a_copy(game, new, original)
    if "planeswalker" in new.printed().types or any(isinstance(a, StaticAbility) for a in new.printed().abilities):
        new.memory["stated counters"] = [kind for kind, _ in thing.counters]
        game.intents += stated
        game.changed()
        happen(game, [entering])
        new.memory.pop("stated counters", None)
    else:
        game.place(new)
    if original and original.zone is Zone.BATTLEFIELD and original.memory.pop("lent", False):
        game.battlefield.remove(original)
        original.zone = Zone.OUTSIDE
    if thing.chosen and new.memory.pop("name is unstated", False):
        new.memory["card name"], stated[0].option = thing.chosen, ""
    if not all(intent.is_met for intent in stated):
        raise Undetermined(f"I don't see how {obj.definition.name} was given that choice.")
    return new


def _as_a_copy(game: Game, new: GameObject, original: GameObject | None) -> list[Intent]:
    """A Clone copies by its own ability, with whatever exceptions that makes."""
    text = " ".join(ability.text for ability in new.printed().abilities)
    keeps = "except it has this ability" in text  # as Thespian's Stage does
    if not original or ("except" in text and " as a copy of" not in text and not keeps):
        raise Undetermined(f"Say how {new.definition.name} became a copy.")
    if " as a copy of" not in text:
        own = tuple(a for a in new.printed().abilities if "except it has this ability" in a.text)
        new.copied = original.printed()._replace(abilities=original.printed().abilities + own)
        if new.token:  # it is that in whichever zone it ends up (111.3)
            new.definition = replace(original.definition, faces=(new.copied,), layout="normal")
        return []
    if original.zone is Zone.OUTSIDE:
        original.zone, original.memory["lent"] = Zone.BATTLEFIELD, True
        game.battlefield.append(original)
    return [Intent(new.controller, wanted=[lambda entity: entity is original])]


def _add_facts(game: Game, thing: Thing, objects: list[GameObject], placed: dict[int, list[GameObject]]) -> None:
    if thing.exiled_with is not None:
        link(game, placed[thing.exiled_with][0], objects)
    for obj in objects if thing.zone is Zone.EXILE and thing.face_down else ():
        obj.memory["exiled face down"] = True
    for obj in objects if thing.zone is Zone.BATTLEFIELD else ():
        obj.tapped, obj.damage = thing.tapped, thing.damage
        obj.counters |= {kind: count for kind, count in thing.counters if count}
        if thing.nothing_exiled:
            obj.memory["exiled"] = []
        designate(game, thing, obj)
        if thing.enchants:
            obj.attached_to = next(player for player in game.players if player.name == thing.enchants)
        elif thing.attached_to is not None:
            obj.attached_to = host = placed[thing.attached_to][0]
            host.singled_out = True
        elif "aura" in obj.printed().types and not thing.face_down:
            raise Undetermined(f"Say what {obj.printed().name} is attached to.")
    if thing.changes:
        game.lasting.append(
            LastingEffect(Affects(THIS, thing.changes), list(objects), narration(game), FOREVER, game.tick())
        )
