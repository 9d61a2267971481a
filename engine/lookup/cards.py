"""The card that someone looks up."""

import re

from engine.library.catalog import Kind
from engine.library.library import Library, Resolution
from engine.library.names import name_key
from engine.lookup.mentions import bracketed

_KIND = re.compile(r"(.+?)\s+\(?(token|emblem|vanguard|plane|scheme)\)?", re.I)
_DECK_LINE = re.compile(r"(?:\d+x? )?(.+?)(?: [(\[]\w{2,6}[)\]].*)?")  # "4x Shock (M21) 159"
_MOST_OFFERED = 25


def find_card(library: Library, typed: str) -> Resolution:
    """`resolve`, and what only a look-up needs: [[brackets]], "Ragavan token", a deck list's line, half a name."""
    words = next(iter(bracketed(typed)), typed).strip()
    found = library.resolve(words, typos=False)
    if found.how != "exact" and (kind := _KIND.fullmatch(words)):
        least = Kind.TOKEN if kind[2].lower() in ("token", "emblem") else Kind.CASUAL
        if named := library.card(kind[1], least):
            return Resolution(named, (named,), "exact")
    if not found.candidates and (line := _DECK_LINE.fullmatch(words)):
        found = library.resolve(line[1], typos=False)
    if found.candidates:
        return found
    if begun := library.completions(words, _MOST_OFFERED, typos=False) if any(map(str.isalnum, words)) else ():
        opening = [named for named in begun if name_key(named.name).startswith(name_key(words))] or begun
        return Resolution(opening[0] if len(opening) == 1 else None, begun, "short")
    return library.resolve(words)
