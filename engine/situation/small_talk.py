"""Stretches of a message that are about the asking and not about the game: "my playgroup can't agree on this"."""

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
