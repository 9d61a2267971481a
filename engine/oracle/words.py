"""Oracle text as words: lower case, with no reminder text, and `~` for the card's own name."""

import re

from engine.abilities.types import ALL_SUBTYPES, subtypes_of
from engine.card import Face

Words = tuple[str, ...]

_REMINDER = re.compile(r" ?\([^()]*\)")
_WORD = re.compile(
    r'«[^»]*»|\[[+-]\d+\]|"[^"]*"|\{[^}]*\}|[+-]?[\dxy*]+/[+-]?[\dxy*]+|[+-](?:\d+|x)\b|and/or|~'
    r"|'s\b|\w+(?:-\w+|'(?:t|re|ve|d|ll)\b)*|\S",
    re.IGNORECASE,
)
_NAME = r"[A-Z][\w'-]*(?: (?:(?:of|the|to|in) )*[A-Z][\w'-]*)*"
_NAMED = re.compile(rf"\bnamed ({_NAME})")
_LEGENDARY_TOKEN = re.compile(rf"\b([Cc]reates?) ({_NAME}(?:, (?:the )?{_NAME})?), (?=a legendary )")
_INNER_QUOTATION = re.compile(r"(?<= )'([A-Z{].*?[.,])'(?= |$)")
_NOUNS = ALL_SUBTYPES - subtypes_of("planeswalker")  # names that could be meant as types
_IMPERSONAL = {"he": "it", "she": "it", "him": "it", "his": "its", "himself": "itself", "herself": "itself"}


def lines_of(face: Face) -> list[str]:
    """The face's abilities, with the modes of a modal one kept together."""
    text = _REMINDER.sub("", face.oracle_text).replace("\n•", " •")
    if text.startswith("Spree") or "\nSpree" in text:
        text = text.replace("\n+ ", " • ")
    if "roll a d" in text.lower():
        text = re.sub(r"\n(?=\d+(—\d+|\+)? \|)", " ", text)  # a die's table of results
    return [line.strip() for line in text.splitlines() if line.strip()]


def without_own_name(line: str, face: Face) -> str:
    if line.startswith("Partner with ") and "." not in line[-1]:
        return f"Partner with «{line.removeprefix('Partner with ')}»"
    # Other names come out first, as they may hold the card's own: "Kobolds of Kher Keep".
    if token := _LEGENDARY_TOKEN.search(line):
        line = f"{line[: token.start()]}{token[1]} «{token[2]}», {line[token.end() :].replace(token[2], 'this token')}"
    line = _NAMED.sub(r"named «\1»", line.replace(f"named {face.name}", f"named «{face.name}»"))
    names = [face.name]
    if "Legendary" in face.type_line:
        short = [re.split(r",| of | the ", face.name)[0], face.name.split()[0]]
        walker = "Planeswalker" in face.type_line
        names += [name for name in short if name != "The" and (walker or name.lower() not in _NOUNS)]
    for name in names:
        if name in line:
            line = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-]| planeswalker|[^«]*»)", "~", line)
    return line


def words_of(text: str) -> Words:
    """A quoted ability or a «name» is one word, and keeps its case."""
    words: list[str] = []
    text = text.replace("−", "-").replace("’", "'")
    found = _WORD.findall(text if '"' in text else _INNER_QUOTATION.sub(r'"\1"', text))
    for word, following in zip(found, [*found[1:], "End"], strict=False):
        if word[0] not in '"«':
            words.append("'s" if word == "'" else _IMPERSONAL.get(word.lower(), word.lower()))
        elif word.endswith(',"'):
            words += [word[:-2] + '."', ","]
        elif word.endswith(".'\"") and following[0].isupper():
            words += [word, "."]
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
