"""Articles on a card and on its rulings."""

from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import quote

from bot.lookups.article import Article, Block, Link, Query, not_found
from engine.card import Card, Face
from engine.english import counted, listed
from engine.library.catalog import CatalogEntry, Kind
from engine.library.library import Library, Resolution
from engine.library.terms import terms
from engine.lookup.cards import find_card
from engine.lookup.passages import best_passage
from engine.oracle.lines import is_whole
from engine.oracle.reader import CardReader

_MOST_OFFERED = 20
_ID = "id:"  # before an Oracle id. A name can be too long for a button, or be kept by another card
_COLOURS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_FORMATS = {
    **{name.lower(): name for name in ("Standard", "Pioneer", "Modern", "Legacy", "Vintage", "Commander", "Pauper")},
    **{name.lower(): name for name in ("Oathbreaker", "Brawl", "Alchemy", "Historic", "Timeless", "Premodern")},
    "duel": "Duel Commander",
    "paupercommander": "Pauper Commander",
}


def card_article(library: Library, query: Query) -> Article:
    found = _find(library, query.text)
    if found.card is None:
        return _no_card(library, query, found)
    card = found.card.card
    entry, rulings = library.entry(card), len(library.rulings(card))
    reading = "I can read all of this card." if is_read(card) else "I can't read all of this card yet."
    return Article(
        card.name,
        (*_guessed(query, found), *(_face(face, card) for face in card.faces), *_legality(entry)),
        Query("card", _reference(card)),
        _address(card),
        entry.images,
        card.color_identity,
        reading,
        (Link(f"Rulings ({rulings})", Query("rulings", _reference(card))),) if rulings else (),
    )


def rulings_article(library: Library, query: Query) -> Article:
    found = _find(library, query.text)
    if found.card is None:
        return _no_card(library, query, found)
    card = found.card.card
    rulings = library.rulings(card)
    if query.about:
        rulings = library.rulings_for([card], query.about, limit=len(rulings))
    weights = {term: library.rarity(term) for term in terms(query.about)}
    blocks = [Block(ruling.text, ruling.date, best_passage(ruling.text, weights)) for ruling in rulings]
    none = "The starter library has no rulings." if library.is_starter else "I have no official rulings for this card."
    return Article(
        f"Rulings for {card.name}",
        (*_guessed(query, found), *(blocks or [Block(none)])),
        Query("rulings", _reference(card), query.about),
        _address(card),
        colours=card.color_identity,
        note=f"{counted(len(blocks), 'official ruling').capitalize()}, {'best' if query.about else 'oldest'} first"
        if len(blocks) > 1
        else "",
        links=(Link("Card", Query("card", _reference(card))),),
    )


def is_read(card: Card) -> bool:
    # A reader of its own, as one remembers every card that it has read.
    return all(is_whole(face.abilities) for face in CardReader().read(card).faces)


def _find(library: Library, text: str) -> Resolution:
    named = library.card_by_id(text.removeprefix(_ID)) if text.startswith(_ID) else None
    return Resolution(named, (named,), "exact") if named else find_card(library, text)


def _reference(card: Card) -> str:
    return f"{_ID}{card.oracle_id}" if card.oracle_id else card.faces[0].name


def _address(card: Card) -> str:
    return card.url or "https://scryfall.com/search?q=" + quote(f'!"{card.name}"', safe="")


def _no_card(library: Library, query: Query, found: Resolution) -> Article:
    if not found.candidates:
        starter = "Until the library is synced, I know only a few dozen cards."
        advice = starter if library.is_starter else "Check the spelling, or try one word of the name."
        return not_found(f"I found no card named “{query.text}”", advice)
    shown, hidden = found.candidates[:_MOST_OFFERED], len(found.candidates[_MOST_OFFERED:])
    offers = tuple(Link(named.name, Query(query.kind, _reference(named.card), query.about)) for named in shown)
    advice = f"These are the most played of {len(found.candidates)}:" if hidden else ""
    return not_found(f"Which card is “{query.text}”?", advice, offers)


def _guessed(query: Query, found: Resolution) -> Iterator[Block]:
    """A misspelling may be the right name of a card that is newer than the library."""
    if found.how == "typo":
        yield Block(f"No card is named “{query.text}”. This is the closest.")


def _face(face: Face, card: Card) -> Block:
    indicator = listed(_COLOURS[letter] for letter in face.color_indicator)
    lines = [
        face.mana_cost,
        f"{face.type_line} (color indicator: {indicator})" if face.color_indicator else face.type_line,
        face.oracle_text,
        f"{face.power}/{face.toughness}" if face.power is not None else "",
        f"Loyalty: {face.loyalty}" if face.loyalty is not None else "",
        f"Defense: {face.defense}" if face.defense is not None else "",
    ]
    text = "\n".join(filter(None, lines))
    if len(card.faces) == 1:
        return Block(text)
    return Block(text if face.mana_cost else f"\n{text}", face.name)


def _legality(entry: CatalogEntry) -> Iterator[Block]:
    formats = defaultdict(list)
    for key, name in _FORMATS.items():
        formats[entry.legalities.get(key)].append(name)
    statuses = (status for status in ("legal", "restricted", "banned") if status in formats)
    lines = [f"{status.capitalize()} in {listed(formats[status])}." for status in statuses]
    if entry.legalities and entry.kind <= Kind.REBALANCED:
        yield Block("\n".join(lines) or "Not legal in any of the usual formats.")
