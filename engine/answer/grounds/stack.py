"""Of timing and the stack."""

from collections.abc import Iterator

from engine.abilities.ability import TriggeredAbility
from engine.abilities.effects.stack import Counter
from engine.abilities.node import mentions
from engine.abilities.patterns import StepBegins
from engine.abilities.references import Target
from engine.abilities.restrictions import CastsAsThoughFlash
from engine.abilities.zones import Zone
from engine.answer.grounds.combat import FLASH
from engine.answer.grounds.finding import Finished, finders
from engine.citation import Citation
from engine.game.casting import TIMING
from engine.game.events import AbilityActivated
from engine.game.stack import RECHECK, SOURCE_GONE

AS_IT_BEGINS = Citation("603.2b", "“At the beginning of” triggers only as that step begins.")
AURA_RESOLVES = Citation("608.3b", "A permanent spell whose target has become illegal goes to the graveyard.")
SORCERY_TIMING = Citation("307.1", "A sorcery is cast in your own main phase, with the stack empty.")
WITH_PRIORITY = Citation("117.1b", "A player can activate an ability whenever they have priority.")
NOT_A_SPELL = Citation("113.9", "An ability on the stack is no spell, so what counters spells can't counter it.")


@finders.add
def _of_timing(end: Finished) -> Iterator[Citation]:
    if TIMING in end.cited:
        if end.has(CastsAsThoughFlash):
            yield FLASH
        if any("sorcery" in obj.printed().types for obj in end.objects):
            yield SORCERY_TIMING
    if end.asks("can activate") and len(end.line.game.stack) > 1:
        yield WITH_PRIORITY
    if end.line.finding.is_absence and any(
        isinstance(ability, TriggeredAbility) and mentions(ability.event, StepBegins) for _, ability in end.abilities
    ):
        yield AS_IT_BEGINS


@finders.add
def _of_the_stack(end: Finished) -> Iterator[Citation]:
    game = end.line.game
    if SOURCE_GONE in end.cited and any(isinstance(event, AbilityActivated) for event in end.events):
        yield SOURCE_GONE
    if any("aura" in obj.printed().types and obj.zone is Zone.STACK for obj in end.objects) and RECHECK in end.cited:
        yield from [AURA_RESOLVES] * (not any("aura" in move.new.printed().types for move in end.arrivals))
    if end.line.finding.refusal and any(obj.definition.layout == "ability" for obj in game.stack):
        yield from [NOT_A_SPELL] * any(isinstance(part, Counter) and isinstance(part.ref, Target) for part in end.parts)
