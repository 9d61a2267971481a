"""What people type in place of a word: its plural, or a slip of the fingers."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from engine.english import plural

_SINGULARS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("i", "us"))


def other_numbers(key: str) -> Iterator[str]:
    """The name with one word made singular ("viziers of remedies"), or the last one plural ("llanowar elf")."""
    words = key.split()
    for place, word in enumerate(words):
        for ending, singular in _SINGULARS:
            if word.endswith(ending) and len(word) > len(ending) + 1:
                yield " ".join([*words[:place], word.removesuffix(ending) + singular, *words[place + 1 :]])
    if len(words) > 1:
        yield " ".join([*words[:-1], plural(words[-1])])


def slips_allowed(key: str) -> int:
    """The shorter a word, the sooner a slip makes it another word."""
    return sum(len(key) >= length for length in (4, 8, 14))


def slips(typed: str, meant: str, most: int) -> int:
    """Letters added, dropped, changed or swapped with a neighbour; `most + 1` for anything further."""
    if abs(len(typed) - len(meant)) > most:
        return most + 1
    same = 0
    for one, other in zip(typed, meant, strict=False):
        if one != other:
            break
        same += 1
    typed, meant = typed[same:], meant[same:]
    if not typed or not meant:
        return len(typed) + len(meant)
    if not most:
        return 1
    mends = [(typed[1:], meant[1:]), (typed[1:], meant), (typed, meant[1:])]
    if typed[:2] == meant[1::-1]:
        mends.append((typed[2:], meant[2:]))
    return 1 + min(slips(one, other, most - 1) for one, other in mends)


def nearest(typed: str, keys: Iterable[str], most: int) -> list[str]:
    """The keys that are the fewest slips away, and no more than `most`."""
    letters, pairs = set(typed), [typed[place : place + 2] for place in range(len(typed) - 1)]
    best: list[str] = []
    for key in keys:
        # A slip trades one letter at most, and spoils three pairs of them at most. That rules out most keys cheaply.
        if len(letters.symmetric_difference(key)) > 2 * most or sum(pair not in key for pair in pairs) > 3 * most:
            continue
        if (distance := slips(typed, key, most)) <= most:
            best, most = [*best, key] if distance == most else [key], distance
    return best


def intact_pieces(typed: str, most: int, intact: int) -> list[str]:
    """Pieces of which `most` slips leave `intact` whole. A letter is left out between them, or a swap spoils two."""
    ends = [(len(typed) + 1) * piece // (most + intact) for piece in range(most + intact + 1)]
    return [typed[start : end - 1] for start, end in pairwise(ends)]
