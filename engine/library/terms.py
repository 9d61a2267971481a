"""The words of a text as search compares them: stemmed, with "-1/-1" and "{T}" kept whole."""

import re
from functools import lru_cache
from itertools import filterfalse

_TOKEN = re.compile(r"[+-]?[0-9x]{1,9}/[+-]?[0-9x]{1,9}|\{[a-z0-9/]{1,5}\}|[a-z0-9]+")
# Negations, "if", "each", "before" and the like stay: rules turn on them.
_FILLER = """
    a an the of to in on at by for from with as and or but so is are was were be been being am it its itself this
    that these those there i im me my we our you your youre he him his she her they them their do does did has have
    had will would what which who how why s
"""
_STOP_WORDS = frozenset(_FILLER.split())
_IRREGULAR = {
    "dealt": "deal", "dies": "die", "died": "die", "dying": "die", "paid": "pay", "lost": "lose", "left": "leave",
    "chose": "choose", "chosen": "choose", "choice": "choose", "choices": "choose", "drew": "draw", "drawn": "draw",
    "spent": "spend", "won": "win", "made": "make", "took": "take", "taken": "take", "got": "get", "began": "begin",
    "cannot": "cant", "became": "become", "used": "use", "using": "use", "added": "add", "adding": "add",
    "colour": "color", "colours": "color",
}  # fmt: skip


def terms(text: str) -> list[str]:
    plain = text.lower().replace("'", "").replace("’", "").replace("−", "-").replace("–", "-")
    return list(map(_stem, filterfalse(_STOP_WORDS.__contains__, _TOKEN.findall(plain))))


@lru_cache(maxsize=1 << 14)
def _stem(word: str) -> str:
    """Takes off inflections only. Porter's stemmer goes further, and merges "active" with "activate"."""
    word = _IRREGULAR.get(word, word)
    if len(word) <= 3 or not word.isalpha():
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[:-1]
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            if word[-1] == word[-2] and word[-1] != "s":
                word = word[:-1]
            break
    if len(word) > 3 and word.endswith(("e", "ll")):
        word = word[:-1]
    return word
