"""Finds the cards that a message names in part, by a nickname or with a slip, and the names of its players."""

from collections.abc import Container
from typing import TypeGuard

from engine.card import NamedCard
from engine.library.library import Library
from engine.library.names import LINKING_WORDS, name_key
from engine.situation.errors import UnclearCard
from engine.situation.repairs import is_filler
from engine.situation.spelling import given_names, mended, shorthand, small_talk_words, stems, verb_stems
from engine.situation.words import ENDS, Word, as_typed

_WELL_KNOWN = 3000  # one word of a name means the card only if the card is played this much
_MOST_SEARCHES = 12  # for misspelled names, each of which takes milliseconds
_MOST_OFFERED = 25
_PLAYERS_VERBS = frozenset(
    {"controls", "casts", "cast", "plays", "activates", "owns", "responds", "chooses", "declines", "concedes", "says"}
    | {
        "animates",
        "declares",
        "crews",
        "equips",
        "wants",
        "discards",
        "sacrifices",
        "uses",
        "pays",
        "decides",
        "passes",
    }
)
_BEFORE_A_THING = frozenset({"a", "an", "the", "my", "his", "her", "their", "your", "'s", "another", "two"})
_CASTING = frozenset({"cast", "casts", "play", "plays", "played", "casting", "control", "controls"})


def is_player_here(words: list[Word], at: int) -> bool:
    """Whether the words around it could only be said of a player."""
    after = words[at + 1 : at + 12]
    if at and words[at - 1] in _BEFORE_A_THING:
        return False
    if after[:1] and after[0] in _PLAYERS_VERBS:
        return True
    if after[:1] in (["has"], ["is"]) and {"life", "poison"} & set(after[2:4]):
        return True
    if after[:2] in (["attacks", "with"], ["blocks", "with"], ["goes", "first"]):
        return True
    if after[:1] == ["'s"] and after[1:2] in (["turn"], ["upkeep"], ["hand"], ["graveyard"], ["library"]):
        return True
    rest = next((i for i, word in enumerate(after) if word not in (",", "and") and not word.typed.istitle()), 0)
    return after[rest : rest + 2] in (["are", "playing"], ["are", "beginning"], ["are", "starting"])


def mark_players(words: list[Word], vocabulary: Container[str], types: Container[str]) -> None:
    """A player's name beats a nickname, a creature type and a card of one word."""
    names = set[str]()
    for at, word in enumerate(words):
        if (word not in vocabulary or (word in types and word.typed.istitle())) and word.isalpha():
            is_a_thing = at > 0 and (words[at - 1] in _BEFORE_A_THING or words[at - 1] in _CASTING)
            is_a_name = word in given_names() and not word.card and (not is_a_thing or words[at + 1 : at + 2] == ["'s"])
            if is_a_name or (is_player_here(words, at) and not (word.card and word.several)):
                names.add(str(word))
    if not names:
        return
    marked: list[Word] = []
    for word in words:
        if word in names:
            marked.append(_player(word))
        elif word[:-1] in names and word.endswith("s") and word not in vocabulary and not word.card:
            marked += [_player(Word(word[:-1], word.typed[:-1])), Word("'s")]
        else:
            marked.append(word)
    words[:] = marked


def _player(word: Word) -> Word:
    player = Word(f"@{word}", word.typed[0].upper() + word.typed[1:])
    player.is_player = True
    return player


class LooseNames:
    """Reads the words of one message that are neither ordinary nor a card's whole name."""

    def __init__(self, library: Library, vocabulary: Container[str], types: Container[str], words: list[Word]) -> None:
        self._library, self._vocabulary, self._types, self._words = library, vocabulary, types, words
        self._searches = 0

    def read(self) -> list[Word]:
        words = self._words
        at = 0
        while at < len(words):
            self._longer_name(at)
            at += 1
        named = _named_in_full(words)
        for at, word in enumerate(words if named else ()):
            words[at] = self._part_of(named, at) or word
        for at, word in enumerate(words):
            if word.is_plain and word in shorthand() and word.card not in named:
                word.card = self._library.card(shorthand()[word]) or word.card
            if self._is_strange(word) or (word.card and self._is_loosely_typed(word)):
                words[at] = self._shorthand(word) or (word if word.card else self._one_word(at))
        named = _named_in_full(words)
        return [self._part_of(named, at) or word for at, word in enumerate(words)] if named else words

    def _is_strange(self, word: Word) -> bool:
        if word in self._vocabulary or word.card or word.is_counter or not word[0].isalnum() or word[0].isdigit():
            return False
        return not is_filler(word) and not any(word in words for words in small_talk_words())

    def _runs(self, at: int) -> list[list[Word]]:
        """Those that could be a name, the longest first. Each holds a word that is not an ordinary one."""
        runs: list[list[Word]] = []
        is_ordinary = True
        for end, word in enumerate(self._words[at : at + 4], at + 1):
            is_ordinary = is_ordinary and word in self._vocabulary
            is_a_word = word[0].isalpha()
            if is_a_word and word not in LINKING_WORDS:
                if end > at + 1 and not is_ordinary:
                    runs.insert(0, self._words[at:end])
            elif end == at + 1 or not (is_a_word or word in ("'s", ",")):
                break
        return runs

    def _longer_name(self, at: int) -> None:
        """Two words or more: "o ring", "elesh norn", "lighting bolt"."""
        runs = self._runs(at)
        for run in runs:
            if any(word.is_player for word in run):
                continue
            typed = as_typed(run)
            key = name_key(typed)
            is_strange = any(map(self._is_strange, run))
            for spelled in dict.fromkeys([*stems(key), *verb_stems(key)]):
                card = self._library.nickname(spelled) or (spelled != key and self._library.card(spelled))
                if not card and (self._is_strange(run[0]) or run[0].card or (is_strange and run[0] in self._types)):
                    card = self._short_form(spelled, typed, opening_only=any(w in self._vocabulary for w in run))
                if card:
                    self._words[at : at + len(run)] = [_card_word(card, typed, key, spelled)]
                    return
        for run in runs:
            if card := self._misspelled(run):
                self._words[at : at + len(run)] = [Word(f"«{card.name}»", as_typed(run), card)]
                return

    def _misspelled(self, run: list[Word]) -> NamedCard | None:
        strange = [word for word in run if self._is_strange(word) and not self._library.nickname(word)]
        if not strange or self._searches >= _MOST_SEARCHES or any(mended(w, self._vocabulary) for w in strange):
            return None
        # A slip leaves another word of the name as it should be.
        key = name_key(as_typed(run))
        size = key.count(" ")
        for word in run:
            for named in self._library.short_for(word.typed)[:200] if len(word) > 2 else ():
                name = name_key(named.name)
                if name.count(" ") == size and abs(len(name) - len(key)) < 3 and name[0] == key[0]:
                    self._searches += 1
                    found = self._library.resolve(key)
                    is_whole = found.card and name_key(found.card.name).count(" ") == size
                    return found.card if found.how == "typo" and is_whole else None
        return None

    def _short_form(self, key: str, typed: str, opening_only: bool) -> NamedCard | None:
        candidates = self._library.short_for(key)
        if not candidates or (opening_only and not any(name_key(c.name).startswith(key) for c in candidates)):
            return None
        named = {word.card for word in self._words if word.card}.intersection(candidates)
        found = named.pop() if len(named) == 1 else self._library.resolve(key, typos=False).card
        if not found:
            raise UnclearCard(typed, tuple(named.name for named in candidates[:_MOST_OFFERED]))
        return found

    def _part_of(self, named: list[NamedCard], at: int) -> Word | None:
        """Once a card is named in full, a word of its name will do: "the Dreadmaw"."""
        word, before = self._words[at], self._words[at - 1] if at else "."
        if word.card and word.typed.startswith("the "):  # "the Explorer", after Sylvok Explorer
            others = [
                card for card in named if card != word.card and card.name.lower().endswith(word.typed[3:].lower())
            ]
            return Word(word, word.typed, others[0]) if len(others) == 1 else None
        if word.is_counter or len(word) < 3 or not word[0].isalpha() or word in LINKING_WORDS:
            return None
        is_capital = word.typed[0].isupper() and before not in ENDS
        is_bare_type = word in self._types and before not in _BEFORE_A_THING
        is_plain = word in self._vocabulary and not is_capital and not is_bare_type
        if (is_plain and before not in {"the", "my", "his", "her", "their", "'s"}) or self._is_whole_name(named, at):
            return None
        key = name_key(word)
        for stem in stems(key):
            cards = [card for card in named if _has_word(card, stem)]
            is_of_its_kind = word in self._types and (
                before in ("a", "an", "naming", "name", "names", "named", "choosing", "choose", "chooses", "chose")
                or "/" in before
                or (before != "the" and any(f"ther {stem.title()}" in card.card.faces[0].oracle_text for card in cards))
            )
            if len(cards) == 1 and not is_of_its_kind:
                short = Word(word, word.typed, cards[0], stem != key)
                short.is_plain = is_plain
                return short
        return None

    def _is_whole_name(self, named: list[NamedCard], at: int) -> bool:
        """A card's whole name wins, unless it is half a card, a legend's first name, or only ever follows "the"."""
        word = self._words[at]
        if (
            not word.card
            or word.is_plain
            or word.card.face is not None
            or any(card.name.lower().startswith(f"{word},") for card in named)
        ):
            return False
        is_a_spell = not any(kind in word.card.card.faces[0].type_line for kind in ("Creature", "Artifact", "Land"))
        opens = any(card.name.lower().startswith(f"{word} ") for card in named)
        if is_a_spell and opens and at and self._words[at - 1] in ("does", "will", "is", "can", "my", "did"):
            return False  # "Does Terror trigger?", with Terror of the Peaks out
        places = [i for i, other in enumerate(self._words) if other.card == word.card]
        return any(i == 0 or self._words[i - 1] != "the" for i in places)

    def _is_loosely_typed(self, word: Word) -> bool:
        """ "Urborg" is the much-played land with that first name, however it is typed."""
        is_a_first_name = shorthand().get(word, "").lower().startswith(f"{word},")
        return not word.is_plain and (is_a_first_name or (word.typed == word and word in shorthand()))

    def _shorthand(self, word: Word) -> Word | None:
        for spelled in [*stems(word), *verb_stems(word)]:
            if card := spelled in shorthand() and self._library.card(shorthand()[spelled]):
                return _card_word(card, word.typed, word, spelled)
        return None

    def _one_word(self, at: int) -> Word:
        word, library = self._words[at], self._library
        key = name_key(word)
        for spelled in [*stems(key), *verb_stems(word)]:
            if card := len(spelled) > 1 and (library.nickname(spelled) or self._whole_card(spelled)):
                return _card_word(card, word.typed, key, spelled)
        if known := mended(word, self._vocabulary):
            return Word(known, word.typed)
        is_a_thing = at > 0 and self._words[at - 1] in _BEFORE_A_THING | _CASTING
        # Where players have names, one more with a capital is theirs too.
        is_a_name = not is_a_thing and word.typed.istitle() and any(other[0] == "@" for other in self._words)
        for spelled in stems(key):
            candidates = library.short_for(spelled) if len(spelled) > 2 else ()
            is_a_legend = len(candidates) == 1 and candidates[0].name.lower().startswith(f"{spelled}, ")
            if is_a_legend and (is_a_thing or word.typed.islower()):
                return _card_word(candidates[0], word.typed, key, spelled)
            if not candidates or not _is_well_known(candidates[0]):
                continue
            card = library.resolve(spelled, typos=False).card
            opens = [c for c in candidates if f"{name_key(c.name)} ".startswith(f"{spelled} ")]
            if _is_well_known(card) and (card in opens or is_a_thing or len(candidates) == 1):
                found_card = _card_word(card, word.typed, key, spelled)
                found_card.is_player = is_a_name
                return found_card
            if not card and not is_a_name and any("Legendary" in c.card.faces[0].type_line for c in opens):
                raise UnclearCard(
                    word.typed, tuple(c.name for c in (opens * (len(opens) > 1) or candidates)[:_MOST_OFFERED])
                )
        if (
            len(key) > (4 if is_a_thing else 6)
            and self._searches < _MOST_SEARCHES
            and (is_a_thing or not word.typed.istitle())
        ):
            self._searches += 1
            found = library.resolve(key)
            if found.how == "typo" and _is_well_known(found.card):
                return Word(word, word.typed, found.card)
        word.is_player = (
            word.isalpha() and word.typed[0].isupper() and not (is_a_thing and self._words[at + 1 : at + 2] != ["'s"])
        )
        return word

    def _whole_card(self, key: str) -> NamedCard | None:
        return self._library.card(key) if key in self._library.names_starting(key) else None


def _named_in_full(words: list[Word]) -> list[NamedCard]:
    return list(dict.fromkeys([word.card for word in words if word.card and " " in word.card.name]))


def _has_word(named: NamedCard, stem: str) -> bool:
    name = f" {name_key(named.name)} "
    return f" {stem} " in name or f" {stem}s " in name


def _is_well_known(named: NamedCard | None) -> TypeGuard[NamedCard]:
    return named is not None and (named.card.rank or _WELL_KNOWN) < _WELL_KNOWN


def _card_word(card: NamedCard, typed: str, key: str, spelled: str) -> Word:
    word = Word(f"«{card.name}»", typed, card, spelled != key and key.endswith("s"))
    word.is_verb = spelled != key and not word.several
    return word
