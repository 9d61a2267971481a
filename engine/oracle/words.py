"""Oracle text as words: lower case, with no reminder text, and `~` for the card's own name."""

import re

from engine.abilities.types import ALL_SUBTYPES
from engine.card import Face

Words = tuple[str, ...]

_REMINDER = re.compile(r" ?\([^()]*\)")
_WORD = re.compile(
    r'«[^»]*»|"[^"]*"|\{[^}]*\}|[+-]?[\dxy*]+/[+-]?[\dxy*]+|[+-](?:\d+|x)\b|and/or|~'
    r"|'s\b|\w+(?:-\w+|'(?:t|re|ve|d|ll)\b)*|\S",
    re.IGNORECASE,
)
_NAMED = re.compile(r"\bnamed (~|[A-Z][\w'-]*(?: (?:(?:of|the|to|in) )*[A-Z][\w'-]*)*)")
_IMPERSONAL = {"he": "it", "she": "it", "him": "it", "his": "its", "himself": "itself", "herself": "itself"}


def lines_of(face: Face) -> list[str]:
    """The face's abilities, with the modes of a modal one kept together."""
    text = _REMINDER.sub("", face.oracle_text).replace("\n•", " •")
    return [line.strip() for line in text.splitlines() if line.strip()]


def without_own_name(line: str, face: Face) -> str:
    names = [face.name]
    if "Legendary" in face.type_line:
        short = [re.split(r",| of | the ", face.name)[0], face.name.split()[0]]
        walker = "Planeswalker" in face.type_line
        names += [name for name in short if name != "The" and (walker or name.lower() not in ALL_SUBTYPES)]
    for name in names:
        if name in line:
            line = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-]| planeswalker)", "~", line)
    return _NAMED.sub(lambda found: f"named «{face.name if found[1] == '~' else found[1]}»", line)


def words_of(text: str) -> Words:
    """A quoted ability or a «name» is one word, and keeps its case."""
    words: list[str] = []
    found = _WORD.findall(text.replace("−", "-").replace("’", "'"))
    for word, following in zip(found, [*found[1:], "End"], strict=False):
        if word[0] not in '"«':
            words.append("'s" if word == "'" else _IMPERSONAL.get(word.lower(), word.lower()))
        elif word.endswith(',"'):
            words += [word[:-2] + '."', ","]
        else:
            # A full stop inside the quotation marks may also end the sentence around them.
            words += [word, "."] if word.endswith('."') and following[0].isupper() else [word]
    return tuple(words)


def split(words: Words, mark: str) -> list[Words]:
    parts: list[list[str]] = [[]]
    for word in words:
        if word == mark:
            parts.append([])
        else:
            parts[-1].append(word)
    return [tuple(part) for part in parts if part]


def text_of(words: Words) -> str:
    return re.sub(r" (?=[,.:]|'s\b)|(?<=\}) (?=\{)", "", " ".join(words))
