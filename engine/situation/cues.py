"""What the words around a pronoun suggest that it means, which is plain before the sentence is parsed."""

import re
from itertools import takewhile

from engine.records import record
from engine.situation.words import Word

_STEALING = re.compile(r"\b(steals?|stolen?|(takes?|took|gains?|gained) control)\b")
_APART = re.compile(r"\b((the|my|his|her|their) other|of which|(first|second) one)\b")
_HIS_FATE = re.compile(r"\bs?he (still )?(die|survive|live|come back)|\bsaves? (him|her)\b")
_THEIR_LOSS = re.compile(r"\b(they|he) (still )?(take|lose)\b")
_LATER = re.compile(r"\b((is|'s|are) now|now (has|have|a)|now (it|he|she) (is|'s|has)|while \S+ \w+ is empty)\b")
# What comes after "it" or "its", and what that takes it to be.
_HINTS = {
    "returning": r"back|comes? back|returns?",
    "creature": (
        r"power|toughness|size|attack|block|die|survive|live|safe|dead"
        r"|gets? (the (bonus|buff)|\+\S+|(\d+ |an? |any |the )?(\+\S+ )?counters?)"
    ),
    "damage": r"deal|ping",
    "draw": r"draw",
    "create": r"(make|create) \S+ (\S+ )?tokens?",
}
_GROWING = re.compile(r"\bs?he (still )?gets? (\+\S+|(\d+ |an? |any |the )?(\+\S+ )?counters?)")
_OF_ME = re.compile(r"\b(can|do|will|could) i ((?!\b(he|she|they|opponent)\b).)* with (no|only|an empty|\d)")
_CLAUSE_ENDS = (",", "and", "if", "when", "after", "before", "while", "so")


@record
class Cues:
    tells_apart: bool = False  # the message has "the other", so like things are kept apart
    may_change_hands: bool = False
    attacks: bool = False  # the message speaks of an attack
    says_commander_damage: bool = False  # so an attack by one is taken to have happened
    counts_spells: bool = False  # it may say how many were cast
    says_counting: bool = False  # it says itself what a total includes
    he_grows: bool = False  # "he" gets counters or a bonus, as players don't
    says_tapped_out: bool = False
    says_arrival: bool = False
    asks_of_me: bool = False
    says_guy: bool = False  # so "he" may be a creature with no name
    asks_his_fate: bool = False
    says_she: bool = False  # which players say of any creature that is drawn as a woman
    asks_their_loss: bool = False  # of damage or life
    is_of_later: bool = False  # it has "now" or "while", so a fact in it may not be about the start
    named_later: str = ""  # in "they attack Ben", whom "they" can't be


def cues_of(message: list[Word], sentence: list[Word]) -> Cues:
    whole, text = " ".join(message), " ".join(sentence)
    has_a_pronoun = not {"they", "he", "she"}.isdisjoint(sentence[:2])
    first_clause = takewhile(lambda word: word not in _CLAUSE_ENDS, sentence)
    return Cues(
        tells_apart=bool(_APART.search(whole)),
        may_change_hands=bool(_STEALING.search(whole)),
        attacks="attack" in whole,
        says_commander_damage="commander damage" in whole,
        counts_spells=bool(re.search(r"storm (count|is|at|of|was)|\b(first|only|no|other) spell", whole)),
        says_counting=not {"counting", "including", "other", "besides", "already"}.isdisjoint(sentence),
        he_grows=bool(_GROWING.search(text)),
        says_tapped_out="tapped out" in text,
        says_arrival=not {"resolves", "resolved", "enters", "entered"}.isdisjoint(sentence),
        asks_of_me=bool(_OF_ME.search(text)),
        says_guy=any(word.typed.lower() in ("guy", "dude") for word in message),
        asks_his_fate=bool(_HIS_FATE.search(whole)),
        says_she="she" in message or "her" in message,
        asks_their_loss=bool(_THEIR_LOSS.search(text)),
        is_of_later=bool(_LATER.search(text)),
        named_later=next((word.typed for word in first_clause if word.is_player and has_a_pronoun), ""),
    )


def mark_pronouns(words: list[Word]) -> None:
    for at, word in enumerate(words):
        if word in {"it", "its", "his", "her", "he", "she"}:
            after = " ".join(later for later in words[at + 1 : at + 6] if later not in ("still", "even", "also")) + " "
            hints = (hint for hint, pattern in _HINTS.items() if re.match(f"({pattern}) ", after))
            word.hint = "creature" if words[max(0, at - 3) : at] == ["how", "big", "is"] else next(hints, "")
