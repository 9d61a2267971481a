"""Numbers, plurals and lists in plain English."""

from collections.abc import Iterable

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
NUMBERS = {word: n for n, word in enumerate(NUMBER_WORDS)} | {"thirty": 30, "forty": 40, "fifty": 50}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_IRREGULAR = {"mouse": "mice", "ox": "oxen", "fungus": "fungi", "homunculus": "homunculi", "pegasus": "pegasi"}


def read_number(word: str) -> int | None:
    return int(word) if word.isascii() and word.isdigit() and len(word) < 16 else NUMBERS.get(word)


def spelled(number: int) -> str:
    return NUMBER_WORDS[number] if 0 <= number <= 10 else str(number)


def plural(noun: str) -> str:
    if noun in _IRREGULAR:
        return _IRREGULAR[noun]
    if noun.endswith(("lf", "arf")):
        return noun[:-1] + "ves"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh", "hero")) else "s")


def counted(number: int, noun: str) -> str:
    """As in "no cards", "one card" and "two cards"."""
    return f"{spelled(number) if number else 'no'} {noun if number == 1 else plural(noun)}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = list(items) or ["nothing"]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", ".”")) else ".")


def third_person(verb: str) -> str:
    """From "have" to "has", on the first word of a verb phrase."""
    first, space, rest = verb.partition(" ")
    irregular = {
        "have": "has",
        "are": "is",
        "do": "does",
        "go": "goes",
        "don't": "doesn't",
        "can": "can",
        "can't": "can't",
    }
    return irregular.get(first, first if first == "would" else plural(first)) + space + rest
