"""Stretches of a message that are about the asking and not about the game: "my playgroup can't agree on this"."""

import re
from collections.abc import Iterator

from engine.situation.spelling import small_talk_words
from engine.situation.words import Word

_BREAKS = frozenset({",", ":", ";", "-", "—", "(", ")", "but", "and", "so", "if", "because"})
_OPENS_A_QUESTION = frozenset({"can", "does", "do", "is", "will", "would", "what", "how"})


def small_talk(sentence: list[Word], start: int) -> Iterator[int]:
    """Where such a stretch could end. It has no word of the game's, and some word that only small talk has."""
    telling, neutral = small_talk_words()
    is_told = False
    for at in range(start, len(sentence)):
        word = sentence[at]
        spelled = word.typed.lower() if word.typed.isalpha() and word.typed.lower() in telling else str(word)
        if spelled not in telling and spelled not in neutral:
            return
        is_told |= spelled in telling
        following = sentence[at + 1] if at + 1 < len(sentence) else ","
        if is_told and (following in _BREAKS or (spelled in telling and following in _OPENS_A_QUESTION)):
            yield at + 1


_DENIAL = re.compile(
    r"((with|(i )?have|there (is|'s|are)) )?"
    r"(nothing (else )?(is |that )?"
    r"(giv|grant|chang|boost|buff|pump|modif|affect|reduc|increas|rais|doubl|let)\w+( \S+){1,5}"
    r"|no( \w+){0,3} (effects|reducers|reductions?|modifiers|doublers|tricks"
    r"|shenanigans|lords|anthems|buffs|(?<=extra )land drops|(?<=additional )land drops|stuff)( \w+ing( \S+){1,4})?)"
    r"|without (a card|an effect|anything) that (let|say|allow|give)\w*( \S+){1,3}"
)


def denials(sentence: list[Word], start: int) -> Iterator[int]:
    """Where a stretch could end that only says that no other card is at work: "nothing changes my hand size"."""
    if {"no", "nothing", "without"}.isdisjoint(sentence[start : start + 3]):
        return
    stops = (_BREAKS | _OPENS_A_QUESTION | {"i", "then", "when", "while", "except", "besides"}) - {"is"}
    first = next(at for at in range(start, start + 3) if sentence[at] in ("no", "nothing", "without"))
    end = next((at for at in range(first + 2, len(sentence)) if sentence[at] in stops), len(sentence))
    stretch = sentence[start:end]
    if _DENIAL.fullmatch(" ".join(stretch)) and not any(word.card and not word.is_plain for word in stretch):
        yield end
