"""Finds the cards that free text names. Many names are plain English, so how a name is written counts too."""

import re
from collections.abc import Sequence

from engine.card import Card, NamedCard
from engine.library.library import Library
from engine.library.names import LINKING_WORDS, name_key
from engine.library.spelling import other_numbers
from engine.library.terms import terms
from engine.records import record

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_BRACKETED = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
_POSSESSIVE = re.compile(r"['’]s$")
_LONGEST = 8  # words
_MOST_CARDS = 12
_RARE = 6.0  # a word that is commoner than this in rulings is English
_STAPLE = 3000  # a rank; a card this well known is meant even in small letters


@record
class Mentions:
    cards: tuple[Card, ...]  # in the order of the text
    rest: str  # the text without their names: "Mana Reflection" says nothing about mana


def bracketed(text: str) -> list[str]:
    """The names written as [[Card]]. Other bots take a set after a bar, and a mark before the name."""
    names = (name.partition("|")[0].strip().lstrip("!$?#") for name in _BRACKETED.findall(text))
    return list(dict.fromkeys(filter(None, names)))


def find_mentions(library: Library, text: str) -> Mentions:
    found = [named.card for name in bracketed(text)[:_MOST_CARDS] if (named := library.resolve(name).card)]
    words = list(_WORD.finditer(text))
    keys = [name_key(word[0]) for word in words]
    loose: list[re.Match[str]] = []
    pieces, copied, place = [], 0, 0
    while place < len(words):
        length, named = _longest_name(library, keys[place : place + _LONGEST])
        if named and _is_meant(library, named, words[place : place + length]):
            found.append(named.card)
            if length > 1 or not _is_rules_word(library, words[place][0]):
                pieces.append(text[copied : words[place].start()])
                copied = words[place + length - 1].end()
            place += length
        else:
            loose.append(words[place])
            place += 1
    found += _by_short_names(library, loose, found)
    return Mentions(tuple(dict.fromkeys(found))[:_MOST_CARDS], " ".join([*pieces, text[copied:]]))


def _longest_name(library: Library, keys: Sequence[str]) -> tuple[int, NamedCard | None]:
    first = keys[0]
    names = {name for word in (first, *other_numbers(first)) for name in library.names_starting(word)}
    for length in range(len(keys), 0, -1) if names else ():
        key = " ".join(keys[:length])
        # Taking off a plural's "s" takes off a possessive's too.
        for name in (key, *other_numbers(key)) if length < 5 else (key, key.removesuffix("s")):
            if name in names:
                return length, library.card(name)
    return 0, None


def _is_meant(library: Library, named: NamedCard, words: Sequence[re.Match[str]]) -> bool:
    first, last = words[0], words[-1]
    written = first.string[first.start() : last.end()]
    if "\n" in written or (". " in written and "." not in named.name):
        return False
    if len(words) > 1:
        is_english = all(_is_rules_word(library, word[0]) for word in words)
        return last[0][0].isupper() or not is_english or (named.card.rank or _STAPLE) < _STAPLE
    if not _is_rules_word(library, written):
        return written[0].isupper() or (named.card.rank or _STAPLE) < _STAPLE
    return written.istitle() and not _opens_sentence(first) and library.glossary(written) is None


def _by_short_names(library: Library, words: Sequence[re.Match[str]], known: Sequence[Card]) -> list[Card]:
    """Nicknames, and short forms such as "Craterhoof" where they are no part of a name that was given in full."""
    given = {word for card in known for word in name_key(card.name).split()}
    cards = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        if (
            following
            and following.start() == word.end() + 1
            and (named := library.nickname(f"{word[0]} {following[0]}"))
        ):
            cards.append(named.card)
        bare = _POSSESSIVE.sub("", word[0])
        if len(bare) < 3 or name_key(bare) in given or _is_rules_word(library, bare):
            continue
        if named := _by_nickname(library, bare) or _by_first_word(library, bare, _opens_sentence(word)):
            cards.append(named.card)
    return cards


def _by_nickname(library: Library, word: str) -> NamedCard | None:
    named = library.nickname(word)
    # With a capital, Bolt is still a card, but Bob and Steve are players.
    return None if named and word.istitle() and word.lower() not in named.name.lower() else named


def _by_first_word(library: Library, word: str, opens_sentence: bool) -> NamedCard | None:
    if len(word) < 5 or max(map(library.rarity, terms(word))) < _RARE or not library.names_starting(word):
        return None
    named = library.resolve(word, typos=False).card
    if not named or not name_key(named.name).startswith(f"{name_key(word)} "):
        return None
    is_proper = (word.istitle() and not opens_sentence) or named.name.partition(",")[0] == word
    return named if is_proper or (len(word) > 7 and (named.card.rank or _STAPLE) < _STAPLE) else None


def _is_rules_word(library: Library, word: str) -> bool:
    return word.lower() in LINKING_WORDS or all(library.rule_matches(term) for term in terms(word))


def _opens_sentence(word: re.Match[str]) -> bool:
    return word.string[max(word.start() - 4, 0) : word.start()].rstrip(' "“(')[-1:] in ".?!:\n"
