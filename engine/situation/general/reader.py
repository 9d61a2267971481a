"""Reads a message as one dispute, or not at all. Its parts may come in any order, and must agree."""

import re
from collections.abc import Callable
from contextlib import suppress

from engine.grammar import Parse, Phrase, TooTangled
from engine.records import replace
from engine.situation.general.disputes import Dispute, together
from engine.situation.general.grammar import IN_GENERAL, NOTHING, plain_words
from engine.situation.grammar import CLAUSE
from engine.situation.words import Word

MOST_WORDS, MOST_READINGS = 60, 24

_LINK: Phrase[bool] = IN_GENERAL.phrase("link")
_LINK.means(
    ".|,|?|!|;|:|-|and|but|so|if|when|whenever|while|after|once|because|since|though|although|that|say|as|suppose|assuming",
    True,
)
_LINK.means("( as soon as | let say | what if )", True)
_LINK.word(lambda word: word in "()" or None)
_PART: Phrase[Dispute] = IN_GENERAL.phrase("part")
_PART.add("<premise>", lambda premise: premise)
# A time belongs to the question only if it stands next to it.
_PART.add("[ <time> [,] ] <question> [<time>]", lambda before, question, after: together(question, before, after))


def disputes_in(message: str) -> list[Dispute]:
    """The readings with the fewest parts."""
    words = plain_words(message) if len(message) < 10 * MOST_WORDS else None
    if words and len(words) <= MOST_WORDS:
        with suppress(TooTangled):
            return _covering(words)
    return []


def without_chatter(message: str, lex: Callable[[str], list[Word]]) -> str:
    """The message less the clauses that say nothing in a story either. Empty if there are none."""
    clauses = re.findall(r"[^.,?!:;]+.?", message) if len(message) < 10 * MOST_WORDS else []
    if sum(len(clause.split()) for clause in clauses if plain_words(clause)) < 3:
        return ""
    with suppress(TooTangled):
        kept = [clause for clause in clauses if () not in CLAUSE.read(lex(clause.strip(" .,?!:;")))]
        return "".join(kept) if kept != clauses else ""
    return ""


def _covering(words: list[str]) -> list[Dispute]:
    parse = Parse(IN_GENERAL, words)
    reached: dict[int, dict[Dispute, int]] = {0: {NOTHING: 0}}  # by position: what is said, and in how many parts
    for start in range(len(words)):
        so_far = reached.get(start, {})
        if len(so_far) > MOST_READINGS:
            raise TooTangled
        steps = [(end, NOTHING, 0) for end, _ in parse.at(_LINK.name, start)] if so_far else []
        steps += [(end, part, 1) for end, part in parse.at(_PART.name, start)] if so_far else []
        for end, part, price in steps:
            for earlier, cost in so_far.items():
                if said := together(earlier, part):
                    known = reached.setdefault(end, {})
                    known[said] = min(cost + price, known.get(said, len(words)))
    whole = {said: cost for said, cost in reached.get(len(words), {}).items() if said.asked and _is_asked(said)}
    return list(dict.fromkeys(_settled(said) for said, cost in whole.items() if cost == min(whole.values())))


def _is_asked(dispute: Dispute) -> bool:
    return bool(dispute.echo) if dispute.claim else dispute.echo != "right"


def _settled(dispute: Dispute) -> Dispute:
    """After "it can't", "Is that right?" asks for the opposite of "Can it?"."""
    is_turned = dispute.claim == "not so" and dispute.echo == "right"
    return replace(dispute, denied=dispute.denied != is_turned, claim="", echo="")
