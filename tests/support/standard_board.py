"""Puts a card through its paces on an ordinary board: cast it, use it, fight with it, kill it."""

from functools import partial

from engine.abilities.ability import ActivatedAbility, StaticAbility, TriggeredAbility
from engine.abilities.node import mentions
from engine.abilities.patterns import StepBegins
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.card import Card, Face
from engine.game import turns
from engine.game.activating import activate, activated_abilities
from engine.game.casting import cast
from engine.game.combat.attacking import why_not_attack
from engine.game.combat.blocking import why_not_block
from engine.game.errors import GameOver, Illegal, Undetermined
from engine.game.events import Destruction, move
from engine.game.happening import happen, refresh
from engine.game.lands import play_land
from engine.game.layers import derive
from engine.game.objects import GameObject, Player
from engine.game.script import Script
from engine.game.state import Game
from engine.game.ways import Plan

BLANK = Card("Blank Charm", (Face("Blank Charm", "{R}", "Enchantment"),))  # any ability would slow every game
BOARD = {
    Zone.BATTLEFIELD: ("Grizzly Bears", "Sol Ring", BLANK.name, "Forest"),
    Zone.GRAVEYARD: ("Llanowar Elves", "Murder", "Island"),
    Zone.HAND: ("Lightning Bolt", "Forest"),
    Zone.LIBRARY: ("Forest", "Grizzly Bears", "Forest", "Forest", "Forest"),
}
CARD = 0  # its `thing`


class Done(Exception):
    pass


class Paces:
    """A director that makes some plays, then fights and waits only if the card could care, and then kills it."""

    def __init__(self, game, plays, definition):
        self.game, self.plays = game, plays
        abilities = [ability for face in definition.faces for ability in face.abilities]
        self.fights = any(isinstance(ability, StaticAbility | TriggeredAbility) for ability in abilities)
        self.waits = any(mentions(ability, StepBegins) for ability in abilities)
        self.has_killed = False

    def tested(self):
        return [permanent for permanent in self.game.battlefield if permanent.thing == CARD]

    def step_begins(self):
        pass

    def act(self, player):
        game = self.game
        for permanent in self.tested():
            permanent.controlled_since = 0  # so that it can attack and tap at once
        if self.plays and player is game.active:
            self.plays.pop(0)()
            return True
        if self.plays or game.stack:
            return False
        if self.has_killed:
            raise Done
        if self.waits or game.delayed:
            is_time = game.turn > 1 and game.step is Step.UPKEEP
        else:
            is_creature = any("creature" in game.now(permanent).types for permanent in self.tested())
            is_time = game.step is Step.END_OF_COMBAT or not (self.fights and is_creature)
        if is_time:
            self.has_killed = True
            happen(game, [Destruction(permanent) for permanent in self.tested()])
        return is_time

    def attacks(self):
        game = self.game
        return [(p, None) for p in self.tested() if not why_not_attack(game, p, game.players[1])]

    def blocks(self):
        game = self.game
        pairs = [(b, a) for a in game.combat.attackers for b in game.controlled_by(game.players[1])]
        return [pair for pair in pairs if not why_not_block(game, *pair)][:1]

    def step_ends(self):
        pass


class StandardBoard:
    def __init__(self, starter, reader):
        self.board = [
            (zone, reader.read(BLANK if name == BLANK.name else starter.card(name).card))
            for zone, names in BOARD.items()
            for name in names
        ]

    def games(self, definition):
        """Each game that was played, with the reason if it had no verdict."""
        abilities = [a for face in definition.faces for a in face.abilities if isinstance(a, ActivatedAbility)]
        faces = range(len(definition.faces)) if definition.layout in ("split", "adventure", "modal_dfc") else [None]
        for face in faces:
            yield self._play(definition, Zone.HAND, partial(_from_hand, face))
        for ability in abilities:
            yield self._play(definition, ability.zones[0], partial(_activated, ability))

    def _play(self, definition, zone, plays):
        game = Game([Player("Ann"), Player("Ben")], Script(), derive)
        ann = game.players[0]
        for player in game.players:
            for thing, (where, other) in enumerate(self.board, CARD + 1):
                game.place(GameObject(other, player, where, player, thing))
        card = GameObject(definition, ann, Zone.OUTSIDE if zone is Zone.BATTLEFIELD else zone, ann, CARD)
        try:
            game.setting_up = True
            refresh(game)
            card = _in_play(game, card) if zone is Zone.BATTLEFIELD else game.place(card) or card
            refresh(game)
            game.setting_up = False
            turns.play(game, Paces(game, plays(game, card), definition), Step.FIRST_MAIN, under_way=True)
        except (Done, GameOver, Illegal):
            return game, None
        except Undetermined as reason:
            return game, str(reason)


def _in_play(game, card):
    entering = move(card, Zone.BATTLEFIELD, by=card.owner)
    entering.new.attached_to = game.battlefield[0] if "aura" in card.printed().types else None
    happen(game, [entering])
    return entering.new


def _from_hand(face, game, card):
    ann, printed = card.owner, card.definition.faces[face or 0]
    if "land" in printed.types:
        return [partial(play_land, game, ann, card, face)]
    spell = partial(cast, game, ann, card, Plan(face=face, x=2 if "X" in printed.mana_cost else None))
    if "instant" not in printed.types:
        return [spell]
    bolt = game.pile(Zone.HAND, ann)[0]  # something on the stack, in case it is a counterspell
    return [partial(cast, game, ann, bolt, Plan(targets=[[game.players[1]]])), spell]


def _activated(ability, game, card):
    def use():
        if not card.gone and any(a is ability for a in activated_abilities(game, card)):
            activate(game, card.owner, card, ability, Plan(x=1))

    card.tapped = ability.cost.untap
    return [use]
