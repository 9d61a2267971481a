"""Second tries at a sentence that can't be read as it is typed. None of them changes what it says."""

import re
from collections.abc import Iterator

from engine.situation.words import GAP, UNTYPED, Word, as_typed

_FILLER = re.compile(
    r"actually|really|literally|basically|totally|technically|obviously|simply|definitely|honestly|apparently"
    r"|clearly|successfully|suddenly|finally|unfortunately|sadly|luckily|currently|presently|ever|anyway|anyways"
    r"|please|btw|lol|lmao|haha|um|uh|very|whole|entire|dumb|cute|poor|trusty|lovely|beloved|stupid|damn|dang"
    r"|freaking|fucking|friggin|annoying|pesky|(plain|good|regular|big) old|of course|in fact|for sure"
    r"|i (think|guess|believe|mean|assume)|you know|kind of|right now|at the moment|at this point|as well"
    r"|or something|or whatever|yes or no|in this (case|situation|scenario)"
)
# These have a meaning in some patterns, so they go only if the others were not enough.
_WEAK_FILLER = re.compile(r"also|still|too|here|own|at all|like|itself|normally|usually|now")
_BEFORE_A_NOUN = frozenset({"has", "have", "with", "control", "controls", "by", "on", "blocks", "cast", "casts", "and"})
_BARE_NOUN = re.compile(r"\d+/\d+|creature|token|spell|planeswalker|commander")
_SUBJECTS = frozenset({"i", "he", "she", "they", "you", "opponent"})
_AUXILIARIES = frozenset({"have", "has", "had", "would", "just", "already", "earlier"})
_PLAYED = 6000
_RULES_WORDS = frozenset(
    {"sacrifice", "exile", "regenerate", "explore", "flash", "fight", "flicker", "persist", "life"}
)
_MODALS = frozenset({"can", "will", "would", "is", "are", "does", "do", "should", "could"})
_INDIRECT = re.compile(
    r"((can|could) (someone|anyone|somebody|you) (explain|tell me|confirm|clarify)"
    r"|(does )?(anyone|anybody|someone) knows?"
    r"|do you know|i (am|was) (wondering|not sure|curious)|i wonder|i (want|need) to know|wondering|not sure|idk)"
    r" (if|whether) "
)
_FRONTED = re.compile(
    r"((in|on) (my|his|her|their|the|(my )?opponent 's) (graveyard|hand|side|board|battlefield|field|table))"
    r"( ,)? (there (is|'s|are)|\S+ (has|have|controls?)|my opponent has) "
)
_NEXT_CLAUSE = re.compile(r"(,|and|but) (i|he|she|they|opponent|my opponent|on|in|can|does|do|if|then)\b")
_PAST = re.compile(r"\w+ed|cast|put|gave|made|hit|took|brought")


def repaired(sentence: list[Word]) -> Iterator[list[Word]]:
    """Each repair keeps those before it."""
    if (named := _with_long_names(sentence)) != sentence:
        yield named
    for repair in (
        _without_filler,
        _asked_directly,
        _with_places_last,
        _with_articles,
        _with_gaps,
        _without_weak_filler,
        _with_cards,
    ):
        better = repair(sentence)
        if better and list(map(id, better)) != list(map(id, sentence)):
            yield (sentence := better)


def is_filler(word: str) -> bool:
    return bool(_FILLER.fullmatch(word))


def _dropping(filler: re.Pattern[str], sentence: list[Word]) -> list[Word]:
    kept, at = [], 0
    while at < len(sentence):
        length = next((n for n in (3, 2, 1) if filler.fullmatch(" ".join(sentence[at : at + n]))), 0)
        is_a_card = bool(length) and any(word.card and not word.is_plain for word in sentence[at : at + length])
        kept += [sentence[at]] * (not length or is_a_card)
        at += 1 if is_a_card else length or 1
    return kept


def _without_filler(sentence: list[Word]) -> list[Word]:
    return _dropping(_FILLER, sentence)


def _without_weak_filler(sentence: list[Word]) -> list[Word]:
    def is_needed(at: int) -> bool:
        before = sentence[at - 1] if at else ","
        if sentence[at] == "itself":
            return not (at and sentence[at - 1].card)
        if sentence[at] == "like":
            return before != "," or sentence[at + 1 : at + 2] not in (["can"], ["does"], ["do"], ["is"], ["if"])
        return sentence[at] == "own" and before not in ("my", "his", "her", "their", "its", "your", "'s")

    if "now" in sentence[:-1] or any(map(is_needed, range(len(sentence)))):
        return sentence  # "it is now a 4/4" is not how the story begins
    return _dropping(_WEAK_FILLER, sentence)


def _asked_directly(sentence: list[Word]) -> list[Word]:
    """ "Does anyone know if it can block?" asks "can it block?"."""
    opening = _INDIRECT.match(" ".join(sentence))
    if not opening:
        return sentence
    rest = sentence[opening[0].count(" ") :]
    at = next((at for at, word in enumerate(rest[:8]) if word in _MODALS), None)
    return [Word("does", UNTYPED), *rest] if at is None else [rest[at], *rest[:at], *rest[at + 1 :]]


def _with_places_last(sentence: list[Word]) -> list[Word]:
    """ "In my graveyard I have a Gravecrawler" is "I have a Gravecrawler in my graveyard"."""
    whole, at = [], 0
    while at < len(sentence):
        is_an_opening = at == 0 or sentence[at - 1] in (",", "and", "but", ":")
        place = _FRONTED.match(" ".join(sentence[at : at + 9])) if is_an_opening else None
        if not place:
            whole.append(sentence[at])
            at += 1
            continue
        start = at + place[1].count(" ") + 1
        ends = (i for i in range(start + 3, len(sentence)) if _NEXT_CLAUSE.match(" ".join(sentence[i : i + 3])))
        end = next(ends, len(sentence))
        whole += [*sentence[start + (sentence[start] == ",") : end], *sentence[at:start]]
        at = end
    return whole


def _with_articles(sentence: list[Word]) -> list[Word]:
    """ "Opp blocks with 3/3"."""
    whole: list[Word] = []
    for word in sentence:
        is_first = not whole or whole == ["unblocked"]
        if (is_first or whole[-1] in _BEFORE_A_NOUN) and _BARE_NOUN.fullmatch(word):
            is_mine = word == "commander" and (is_first or "i" in whole[-2:])
            whole.insert(0 if is_first else len(whole), Word("my" if is_mine else "a", UNTYPED))
        whole.append(word)
    return whole


def _with_cards(sentence: list[Word]) -> list[Word]:
    """A much-played card whose name is also a word of the grammar's: "I fog", "clone is on the battlefield"."""

    def is_a_card(word: Word) -> bool:
        is_its_name = word.card and word.is_plain and word.card.name.lower() == word and word not in _RULES_WORDS
        if not word.card or not word.is_plain or is_its_name:
            return bool(is_its_name and word.card and (word.card.card.rank or _PLAYED) < _PLAYED)
        return word.card.name.lower() != word and "Instant" in word.card.card.faces[0].type_line  # "he swords it"

    return [Word(word, word.typed, word.card, word.several) if is_a_card(word) else word for word in sentence]


def _with_long_names(sentence: list[Word]) -> list[Word]:
    """Several ordinary words that spell a card's name: "i respond with get lost"."""
    whole, at = [], 0
    while at < len(sentence):
        name, length = sentence[at].opens or (sentence[at], 1)
        is_intact = as_typed(sentence[at : at + length]) == name.typed and not (length > 1 and name.is_plain)
        whole.append(name if is_intact else sentence[at])
        at += length if is_intact else 1
    return whole


def _with_gaps(sentence: list[Word]) -> list[Word]:
    """ "A bear that I pumped with Giant Growth" gets a word where the bear would be."""
    for at, word in enumerate(sentence[:-2]):
        rest = at + 1 + (sentence[at + 1] == "my")
        if word in ("that", "which") and (sentence[rest] in _SUBJECTS or sentence[rest].is_player):
            verb = next((i for i in range(rest + 1, len(sentence)) if sentence[i] not in _AUXILIARIES), rest)
            if _PAST.fullmatch(sentence[verb]) or sentence[verb].is_verb:
                had = [Word("had", one.typed) if one == "would" else one for one in sentence[at:verb]]
                return [*sentence[:at], *had, sentence[verb], Word(GAP, UNTYPED), *sentence[verb + 1 :]]
    return sentence
