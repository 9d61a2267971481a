"""What a happening's own cards say about the moment that suits it."""

import re

from engine.abilities.ability import TriggeredAbility
from engine.abilities.casting import CastOnly
from engine.abilities.combat import AtCombatPoint
from engine.abilities.filters import InZone, IsKind, places
from engine.abilities.node import Effect, Node, walk
from engine.abilities.references import Target
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.game.activation_limits import needs_sorcery_timing
from engine.game.casting import is_instant_speed
from engine.game.casting_options import as_spell
from engine.game.objects import GameObject
from engine.game.stack import spell_effect
from engine.game.state import Context, Game
from engine.game.story import actions
from engine.game.story.picks import candidates, is_meant, seated
from engine.situation.model import (
    Activate,
    Befall,
    Cast,
    Happening,
    PlayLand,
)


def needs_main_phase(game: Game, happening: Happening) -> bool:
    if isinstance(happening, Cast):
        spell = None if "foretell" in happening.ways else _spell(game, happening)
        return spell is not None and not is_instant_speed(game, spell.controller, spell)
    if isinstance(happening, Activate):
        meant = actions.abilities_meant(game, happening)
        return bool(meant) and all(needs_sorcery_timing(ability) for _, ability in meant)
    return isinstance(happening, PlayLand)


def steps_allowed(game: Game, happening: Happening) -> list[Step]:
    limits: list[Node] = []
    if isinstance(happening, Cast) and (spell := _spell(game, happening)):
        limits = [ability for ability in spell.printed().abilities if isinstance(ability, CastOnly)]
    elif isinstance(happening, Activate) and len(meant := actions.abilities_meant(game, happening)) == 1:
        limits = list(meant[0][1].limits)
    steps = [step for limit in limits for part in walk(limit) if isinstance(part, AtCombatPoint) for step in part.steps]
    return [] if set(steps).isdisjoint(game.steps_left) else steps


def aims_at_the_stack(game: Game, happening: Happening) -> bool:
    """A counterspell is a response, whether or not the story says so."""
    effects: list[Effect | None] = []
    if isinstance(happening, Befall):
        return happening.verb in ("countered", "copied")
    if isinstance(happening, Cast) and (spell := _spell(game, happening)):
        effects = [spell_effect(spell.printed())]
        if spell.printed().is_permanent and spell.printed().has("flash"):  # as with Mystic Snake
            effects = [one.effect for one in spell.printed().abilities if isinstance(one, TriggeredAbility)]
    elif isinstance(happening, Activate):
        effects = [ability.effect for _, ability in actions.abilities_meant(game, happening) if not ability.is_mana]
    tests = [part.filter for effect in effects if effect for part in walk(effect) if isinstance(part, Target)]
    on_stack = [test for test in tests if Zone.STACK in places(test)]
    aims = happening.targets or happening.choosing if isinstance(happening, Cast | Activate) else ()
    if not on_stack or not (aims or all(places(test) == {Zone.STACK} for test in tests)):
        return False
    named = [
        o for o in game.stack if not aims or any(is_meant(game, aim, game.stacked[o].context.source) for aim in aims)
    ]
    # What can only counter an ability waits for one.
    takes_spells = any(IsKind("spell") in walk(test) or InZone(Zone.STACK) in walk(test) for test in on_stack)
    return any(takes_spells or obj.definition.layout == "ability" for obj in named)


def awaits_a_target(game: Game, happening: Happening) -> bool:
    """What is on the stack has yet to make it."""
    targets = happening.targets if isinstance(happening, Cast | Activate) else ()
    return any(not candidates(game, target) for target in targets)


def is_hidden(game: Game, fate: Befall) -> bool:
    return any(getattr(entity, "zone", None) is Zone.LIBRARY for entity in candidates(game, fate.subject))


def has_tokens_attacking(game: Game, first: Happening) -> bool:
    """Then they include any that were made as this combat began."""
    attackers = [one for ref in getattr(first, "attackers", ()) for one in candidates(game, ref)]
    texts = [ability.text for permanent in game.battlefield for ability in game.now(permanent).abilities]
    is_made = any(re.match("At the beginning of combat.* create", text) for text in texts)
    return is_made and any(getattr(attacker, "token", False) for attacker in attackers)


def is_that_trigger(game: Game, context: Context, label: str) -> bool:
    ability = context.ability
    if label not in ORDINALS:
        return bool(ability and (label in ability.text.lower() or (label, ability.keyword) == ("sacrifice", "evoke")))
    triggers = [one for one in game.now(context.source).abilities if isinstance(one, TriggeredAbility)]
    return any(one is ability for one in triggers[ORDINALS.index(label) :][:1])


def _spell(game: Game, cast: Cast) -> GameObject | None:
    player = seated(game, cast.player)
    cards = actions.card_to_play(game, player, cast.card)
    return as_spell(game, player, cards[0], cast.face).new if cards else None
