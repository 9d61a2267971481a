"""Of combat, and of the keywords that a player names."""

import re
from collections.abc import Iterator

from engine.abilities.effects.permanents import Tap, TapOrUntap, Untap
from engine.answer.grounds.finding import Finished, finders
from engine.citation import Citation
from engine.game.combat.attacking import HASTY_ATTACK, VIGILANCE
from engine.game.combat.blocking import MENACE, RESTRICTIONS, STAYS_BLOCKED
from engine.game.combat.damage import AT_ONCE, DOUBLE_STRIKE, FIRST_STRIKE, TAPPED_FIGHTS, TRAMPLE
from engine.game.control import OUT_OF_COMBAT
from engine.game.effects.damage import LIFELINK
from engine.game.effects.zones import INDESTRUCTIBLE
from engine.game.events import AbilityActivated, AttackDeclared, BlockDeclared, Damage, Move, SpellCast
from engine.game.keywords.protection import HEXPROOF, SHROUD
from engine.game.objects import GameObject
from engine.game.state_based import DEATHTOUCH

ALREADY_DECLARED = Citation("506.4a", "What would have stopped an attack or block doesn't undo one.")
FLASH = Citation("702.8a", "With flash, a card can be played whenever an instant could be cast.")
NOT_TO_THE_PLAYER = Citation("702.19f", "A trampler that attacks a planeswalker assigns nothing to its controller.")
REACH = Citation("702.17b", "Reach lets a creature block one with flying, and does nothing else.")
TOXIC = Citation("702.164c", "Toxic gives poison counters on top of the combat damage.")


@finders.add
def _of_combat(end: Finished) -> Iterator[Citation]:
    game, fighting, has_blocked = end.line.game, set[object](), False
    for event in end.events:
        if isinstance(event, AttackDeclared | BlockDeclared):
            fighting.add(event.subject)
            has_blocked |= isinstance(event, BlockDeclared)
            yield from _of_a_declaration(end, event)
        elif isinstance(event, Damage) and event.combat:
            fighting.discard(event.source)
            if game.now(event.source).has("toxic") and not isinstance(event.subject, GameObject):
                yield TOXIC
        elif isinstance(event, Move) and event.subject in fighting and AT_ONCE not in end.cited:
            yield OUT_OF_COMBAT
        elif isinstance(event, SpellCast | AbilityActivated) and fighting and end.has((Tap, Untap, TapOrUntap)):
            yield from (TAPPED_FIGHTS, OUT_OF_COMBAT)
        elif isinstance(event, SpellCast | AbilityActivated) and fighting and game.lasting:
            yield from (STAYS_BLOCKED, ALREADY_DECLARED, RESTRICTIONS) if has_blocked else (ALREADY_DECLARED,)


def _of_a_declaration(end: Finished, event: AttackDeclared | BlockDeclared) -> Iterator[Citation]:
    now = end.line.game.now
    if isinstance(event, BlockDeclared):
        if now(event.subject).has("reach") and now(event.attacker).has("flying"):
            yield REACH
    elif now(event.subject).has("trample") and isinstance(event.defender, GameObject):
        yield NOT_TO_THE_PLAYER


# Keywords that are no shorthand for other abilities, and so carry no rule with them.
_OWN_RULES = {
    "deathtouch": DEATHTOUCH,
    "double strike": DOUBLE_STRIKE,
    "first strike": FIRST_STRIKE,
    "flash": FLASH,
    "haste": HASTY_ATTACK,
    "hexproof": HEXPROOF,
    "indestructible": INDESTRUCTIBLE,
    "lifelink": LIFELINK,
    "menace": MENACE,
    "reach": REACH,
    "shroud": SHROUD,
    "trample": TRAMPLE,
    "vigilance": VIGILANCE,
}


def _is_named(keyword: str, question: str) -> bool:
    return keyword in question and bool(re.search(rf"\b{re.escape(keyword)}(e?r|ed)?s?\b", question))


@finders.add
def _of_keywords(end: Finished) -> Iterator[Citation]:
    """One that the player names is part of the dispute, whether or not it does anything."""
    for _, ability in end.abilities:
        changes_the_cost = ability.keyword in ("affinity", "improvise", "undaunted") and end.asks("cost")
        if ability.keyword and (changes_the_cost or _is_named(ability.keyword, end.question)):
            yield from filter(None, [ability.rule or _OWN_RULES.get(ability.keyword)])
