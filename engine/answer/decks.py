"""What a Commander deck may hold (903.5). Nothing is played: it follows from the cards themselves."""

import re

from engine.abilities.mana import COLOR_NAMES, COLORS
from engine.answer.copies import THE_CARD_ITSELF
from engine.answer.findings import Finding
from engine.answer.verdict import Line, Ruled
from engine.card import Card
from engine.citation import Citation
from engine.english import listed, read_number
from engine.game.errors import Undetermined
from engine.game.script import Script
from engine.game.story.setup import seat_players
from engine.library.library import Library
from engine.situation.decks import CanCommand, ColorIdentity, DeckQuestion, FitsDeck
from engine.situation.model import Situation

IDENTITY = Citation("903.4", "Every colored mana symbol on a card, hybrid ones too, is part of its color identity.")
NO_REMINDERS = Citation("903.4c", "Symbols in reminder text add nothing to color identity.")
SINGLETON = Citation("903.5b", "A Commander deck holds one card of each name, basic lands aside.")
WITHIN_IDENTITY = Citation("903.5c", "Each card's color identity must lie within the commander's.")
LAND_TYPES = Citation("903.5d", "A land with basic land types may make only the commander's colors.")
SAYS_SO = Citation("903.3a", "Some other cards say that they can be your commander.")
_COPIES = re.compile(r"A deck can have (?:any number of|up to (\w+)) cards named")
_DECK_SIZE = 99


def _colors(letters: frozenset[str]) -> str:
    return listed(COLOR_NAMES[letter] for letter in sorted(letters, key=COLORS.index)) if letters else "colorless"


def _most_copies(card: Card) -> int:
    if own := _COPIES.search(card.faces[0].oracle_text):
        return (read_number(own[1]) if own[1] else None) or _DECK_SIZE
    return _DECK_SIZE if "Basic" in card.faces[0].type_line else 1


def _identity(question: FitsDeck) -> frozenset[str] | None:
    cards = [named.card for named in question.commanders]
    if any("before the game begins" in face.oracle_text for card in cards for face in card.faces):  # 903.4b
        raise Undetermined("That turns on the color chosen for the commander. Give the deck's colors.")
    return frozenset("".join(card.color_identity for card in cards)) if cards else question.colors


def _require_legal(card: Card, legality: str | None) -> None:
    """Ban lists are no part of the rules, and the library's may be out of date."""
    if legality != "legal":
        status = {"banned": "banned", "not_legal": "not legal"}.get(legality or "")
        known = f"The library has {card.name} as {status} in Commander. Ask /card for its legality."
        raise Undetermined(known if status else f"I don't know whether {card.name} is banned in Commander.")


def _fits(question: FitsDeck, legality: str | None) -> Finding:
    card, allowed = question.card.card, _identity(question)
    own, front = frozenset(card.color_identity), card.faces[0]
    if question.copies > (most := _most_copies(card)):
        return Finding(False, f"a Commander deck can hold only {most} {card.name}", (SINGLETON,), explains=True)
    text = f"the color identity of {card.name} is {_colors(own)}"
    rules = (WITHIN_IDENTITY, IDENTITY)
    if allowed is not None and not own <= allowed:
        by_type = (LAND_TYPES,) * ("Land" in front.type_line and "({T}: Add" in front.oracle_text)
        return Finding(False, f"{text}, and the commander's is {_colors(allowed)}", by_type + rules, explains=True)
    _require_legal(card, legality)
    if allowed is None and question.copies == 1:
        raise Undetermined(f"That turns on the commander's colors: {text}.")
    if allowed is None:
        return Finding(True, f"the limit of one copy doesn't hold for {card.name}", (SINGLETON,), explains=True)
    reminded = {letter for symbol in re.findall(r"\{(.+?)\}", front.oracle_text) for letter in symbol}
    if reminded.intersection(COLORS) - own:
        return Finding(True, f"{text}, since reminder text doesn't count", (NO_REMINDERS, *rules), explains=True)
    return Finding(True, f"{text}, which is within the commander's", rules, explains=True)


def _leads(card: Card) -> Citation | None:
    front = card.faces[0]
    if "can be your commander" in front.oracle_text:
        return SAYS_SO
    if "isn't on the battlefield, it's a" in front.oracle_text:
        raise Undetermined(f"I can't tell what {card.name} is before the game begins.")
    is_manned = any(kind in front.type_line for kind in ("Creature", "Vehicle", "Spacecraft"))
    if "Background" in front.type_line or ("Spacecraft" in front.type_line and not front.power):
        raise Undetermined(f"I can't tell whether {card.name} can be a commander.")
    return THE_CARD_ITSELF if "Legendary" in front.type_line and is_manned else None


def _can_command(card: Card, legality: str | None) -> Finding:
    if cited := _leads(card):
        _require_legal(card, legality)
    why = "its text says so" if cited is SAYS_SO else f"its type is {card.faces[0].type_line}"
    text = f"""{card.name} {"can" if cited else "can't"} be a commander"""
    return Finding(bool(cited), text, (cited or THE_CARD_ITSELF,), explains=True, why=why)


def rule_on_deck(situation: Situation, question: DeckQuestion, library: Library) -> Ruled:
    card = question.card.card
    legality = library.entry(card).legalities.get("commander")
    if isinstance(question, ColorIdentity):
        text = f"the color identity of {card.name} is {_colors(frozenset(card.color_identity))}"
        finding = Finding(text, text, (IDENTITY,), explains=True)
    else:
        finding = _can_command(card, legality) if isinstance(question, CanCommand) else _fits(question, legality)
    return Ruled("outcome", [], ()).on([Line(seat_players(situation, Script()), finding)])
