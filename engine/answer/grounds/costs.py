"""Of costs, mana symbols and land drops."""

from collections.abc import Iterator

from engine.abilities.mana import COLORS
from engine.abilities.zones import Zone
from engine.answer.cheapest import PHYREXIAN
from engine.answer.grounds.finding import Finished, finders
from engine.citation import Citation
from engine.game.casting import TIMING
from engine.game.casting_limits import OverTheLimit
from engine.game.effects.zones import VERBS
from engine.game.events import SpellCast
from engine.game.lands import LAND_COUNT
from engine.game.mana.payment import ShortOfMana
from engine.game.near_misses import BECOMES_CAST
from engine.game.story.receipts import ONLY_COLORLESS, ONLY_THAT_COLOR
from engine.game.subtleties import COST_UNCHANGED
from engine.oracle.keywords.other_zones import FLASHBACK

UNPAYABLE_COST = Citation("118.6a", "A card with no mana cost can still be cast for an alternative cost, or for free.")
NO_LAND_PLAY = Citation("305.2b", "Once the turn's land plays are used, nothing lets another land be played.")


@finders.add
def _of_payments(end: Finished) -> Iterator[Citation]:
    if isinstance(short := end.line.finding.refusal, ShortOfMana):
        if "C" in short.bill.symbols:
            yield ONLY_COLORLESS
        elif any(color in short.bill.symbols for color in COLORS):
            yield ONLY_THAT_COLOR
    for spell in (event.subject for event in end.events if isinstance(event, SpellCast)):
        if spell.memory.get("symbols paid with life"):
            yield PHYREXIAN
        if spell.memory.get("alternative cost") and end.asks("mana value"):
            yield COST_UNCHANGED
        if spell.memory.get("alternative cost") and not (spell.printed().mana_cost or spell.definition.unknown):
            yield UNPAYABLE_COST


@finders.add
def _of_limits(end: Finished) -> Iterator[Citation]:
    if not end.line.finding.refusal:
        return
    if LAND_COUNT in end.line.finding.rules:
        yield NO_LAND_PLAY
    if isinstance(end.line.finding.refusal, OverTheLimit) and VERBS["counter"][1] in end.cited:
        yield BECOMES_CAST
    spells = [obj for obj in end.objects if obj.zone is Zone.STACK and obj.casting]
    if TIMING in end.cited and any(spell.casting and "flashback" in spell.casting.paid for spell in spells):
        yield FLASHBACK
