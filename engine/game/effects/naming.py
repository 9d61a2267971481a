"""Choosing a player, a name, a number, a color or a type, for the same ability or a linked one (607.2d)."""

import re

from engine.abilities.effects.flow import ChooseQuality
from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.naming import (
    ChooseFrom,
    ChooseName,
    ChooseNumber,
    ChoosePlayer,
    ChosenNumber,
    ChosenPlayer,
    HasChosenName,
    SameNameAs,
)
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import plural
from engine.game.choices import choose_number, choose_some, choose_word
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.meaning import evaluate, fits, perform, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Context, Game
from engine.game.terms.filters import known
from engine.game.terms.references import described, matching

NAMING = Citation("201.4", "A chosen name must be that of a real card.")
ANOTHER_NAME = "some other card"


def _keep(what: str, choice: object, context: Context) -> None:
    context.memory[what] = choice
    if context.game.imagined is None:
        context.source.memory[what] = choice


def _kept(what: str, context: Context) -> object:
    source = context.source
    choice = context.memory.get(what, source.memory.get(what))
    if choice is None and source.from_the_start and not context.game.complete:
        raise Undetermined(f"That turns on the {what} chosen for {context.game.name(source)}, which I wasn't told.")
    return choice


@perform.register
def _(effect: ChoosePlayer, context: Context) -> list[Event]:
    verb = "happen to pick" if effect.at_random else "choose"
    taken = choose_some(context.game, context.actor, matching(effect.filter, context), 1, 1, verb)
    context.slots[effect.slot] = taken
    for player in taken:
        _keep("player", player, context)
    return []


@refer.register
def _(ref: ChosenPlayer, context: Context) -> list[Entity]:
    player = _kept("player", context)
    return [player] if isinstance(player, Player) else []


def _names(game: Game, entity: Entity) -> set[str]:
    return set(known(game, entity, "name").name.split(" // ")) - {""}


@perform.register
def _(effect: ChooseName, context: Context) -> list[Event]:
    game = context.game
    cards = {
        card.definition: card
        for zone in Zone
        for card in game.objects(zone)
        if "name" not in card.definition.unknown and card.definition.layout != "ability" and not card.token
    }
    # A name is judged by the face that has it, as printed (201.4a).
    faces = [
        GameObject(definition, card.owner, Zone.OUTSIDE, card.owner, card.thing, face=face)
        for definition, card in cards.items()
        for face in range(len(definition.faces))
    ]
    options = {face.printed().name: face for face in faces if fits(effect.filter, face, context)}
    name = _stated_name(game, context.actor, options)
    if name is None and game.setting_up:
        _keep("card name", None, context)  # the cards that could be named aren't all laid out yet
        context.source.memory["name is unstated"] = True
        return []
    name = name or choose_word(game, context.actor, [*options, ANOTHER_NAME], "name {}")
    _keep("card name", name, context)
    game.note(context.actor.does(f"name {name}"), NAMING)
    return []


def _stated_name(game: Game, player: Player, options: dict[str, GameObject]) -> str | None:
    for intent in game.intents if game.imagined is None else ():
        for wanted in intent.wanted if intent.player is player and intent.accepts is None else ():
            meant = [name for name, face in options.items() if wanted(face)]
            if meant:
                intent.wanted.remove(wanted)
                return choose_word(game, player, meant, "name {}")
    return None


@fits.register
def _(test: HasChosenName, entity: Entity, context: Context) -> bool:
    if context.source.memory.get("name is unstated"):
        raise Undetermined(f"Say which card was named for {context.game.name(context.source)}.")
    name = _kept("card name", context)
    return name is not None and name in _names(context.game, entity)


@fits.register
def _(test: SameNameAs, entity: Entity, context: Context) -> bool:
    game = context.game
    return any(_names(game, other) & _names(game, entity) for other in described(test.ref, context))


@perform.register
def _(effect: ChooseNumber, context: Context) -> list[Event]:
    game, player = context.game, context.actor
    stated = [int(intent.option) for intent in game.intents if intent.player is player and intent.option.isdigit()]
    if not stated and effect.most is None:
        raise Undetermined(f"Say which number is chosen for {game.name(context.source)}.")
    most = max(effect.least, stated[0]) if effect.most is None else effect.most
    _keep("number", choose_number(game, player, effect.least, most), context)
    return []


@evaluate.register
def _(_: ChosenNumber, context: Context) -> int:
    number = _kept("number", context)
    return number if isinstance(number, int) else 0


@perform.register
def _(effect: ChooseFrom, context: Context) -> list[Event]:
    game = context.game
    word = choose_word(game, context.actor, effect.options, f"choose {{}} for {game.name(context.source)}")
    # "The chosen type" doesn't say what sort of type it is, so all sorts are kept in one place.
    _keep("color" if effect.what == "color" else "creature type", COLOR_LETTERS.get(word, word), context)
    return []


def types_worth_choosing(game: Game) -> list[str]:
    """The creature types that any known card has or names, and one to stand for all the rest."""
    definitions = dict.fromkeys(obj.definition for zone in Zone for obj in game.objects(zone))
    definitions |= dict.fromkeys(game.memory.get("definitions", ()))  # some may be yet to be laid out
    faces = [face for definition in definitions for face in definition.faces]
    words = set(re.findall(r"[\w-]+", " ".join(ability.text.lower() for face in faces for ability in face.abilities)))
    words |= {name for face in faces for name in face.types} | {intent.option.lower() for intent in game.intents}
    seen = {name for name in CREATURE_TYPES if name in words or plural(name) in words}
    return [*sorted(seen), min(CREATURE_TYPES - seen, default="elf")]


@perform.register
def _(effect: ChooseQuality, context: Context) -> list[Event]:
    game = context.game
    options = list(COLOR_LETTERS) if effect.what == "color" else types_worth_choosing(game)
    options = [option for option in options if option != effect.besides]
    word = choose_word(game, context.actor, options, f"choose {{}} for {game.name(context.source)}")
    context.memory[effect.what] = choice = COLOR_LETTERS.get(word, word)
    if context.source.arriving or not getattr(context.ability, "is_mana", False):
        _keep(effect.what, choice, context)
    return []
