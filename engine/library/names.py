"""The normal form of a name, under which every usual spelling of it is the same."""

import re
import unicodedata

# Letters that Unicode does not take apart, and the marks that people type for an apostrophe.
_FOLDS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "ł": "l", "þ": "th"}
    | dict.fromkeys("'’‘`\u00b4\u02bc\u2032", "")
    | dict.fromkeys("®™", " ")
)
_WORD = re.compile(r"[^\W_]+")


def name_key(text: str) -> str:
    """Lower-case words with single spaces: "Gaea's Cradle" is "gaeas cradle", "Fire // Ice" is "fire ice"."""
    if text.isascii():
        return " ".join(_WORD.findall(text.lower().replace("'", "").replace("`", "")))
    # Folded twice: decomposing would make a space of an acute accent, and leaves an æ of an ǽ.
    letters = unicodedata.normalize("NFKD", text.translate(_FOLDS)).casefold().translate(_FOLDS)
    return " ".join(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))
