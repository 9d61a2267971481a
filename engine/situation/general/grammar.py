"""The kinds of phrase in a general question.

Its words are made plain first, so that a pattern needs one spelling: no plurals or possessives ("my opponent turn"),
"do" for any auxiliary, "is", "have", "get", "a", and "i" for "you". Adverbs of emphasis are gone.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from engine.english import NUMBERS, read_number
from engine.grammar import Grammar, Phrase
from engine.records import replace
from engine.situation.general.disputes import Act, Dispute, Piece, Side
from engine.situation.spelling import mended, slang, stems

IN_GENERAL = Grammar()
NUMBER: Phrase[int] = IN_GENERAL.phrase("number")
WHO: Phrase[Side] = IN_GENERAL.phrase("who")
WHOSE: Phrase[Side] = IN_GENERAL.phrase("whose")
KEYWORD: Phrase[str] = IN_GENERAL.phrase("keyword")
PIECE: Phrase[Piece] = IN_GENERAL.phrase("piece")
TIME: Phrase[Dispute] = IN_GENERAL.phrase("time")
MEANS: Phrase[Act] = IN_GENERAL.phrase("means")  # "a board wipe", "exile"
QUESTION: Phrase[Dispute] = IN_GENERAL.phrase("question")
PREMISE: Phrase[Dispute] = IN_GENERAL.phrase("premise")
NOTHING = Dispute()

_PIECES = re.compile(r"[+-]?[\dx]+/[+-]?[\dx]+|[+-]\d+|\{\w\}|w/o|[a-z0-9]+(?:'[a-z]*)?|\S")
_PLAIN = {
    spelling: words
    for words, spellings in {
        "a": "an", "is": "are am was were", "be": "been being", "have": "has had", "get": "gets got getting",
        "do": "does did will would", "can": "could may", "i": "you", "my": "your", "me": "myself", "go": "goes went",
        "can not": "can't couldn't", "do not": "don't doesn't didn't won't wouldn't", "is not": "isn't aren't wasn't",
        "have not": "hasn't haven't", "come": "came", "take": "took", "deal": "dealt", "say": "said", "die": "died",
        "i is": "you're", "i have": "you've", "lose": "lost", "enter": "entered", "that": "which", "until": "till til",
        "": "still actually just even really also normally ever simply technically already usually generally "
        "automatically basically exactly legally truly always now",
    }.items()
    for spelling in spellings.split()
}  # fmt: skip
_KEPT = frozenset({"general", "cause", "buddy"})  # slang that means something else here
_BEFORE_IS = frozenset({"it", "that", "what", "there", "he", "she", "who"})


@cache
def _vocabulary() -> frozenset[str]:
    reworded = (word for pattern, _ in _rewordings() for word in re.findall(r"[a-z]{2,}", pattern.pattern))
    return frozenset({*IN_GENERAL.vocabulary(), *NUMBERS, *reworded})


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    lines = Path(__file__).with_name("rewordings.txt").read_text(encoding="utf-8").splitlines()
    entries = (line.split(" = ") for line in lines if not line.startswith("#"))
    return [(re.compile(rf"(?<!\S)(?:{others})(?!\S)"), known) for known, others in entries]


def plain_words(message: str) -> list[str] | None:
    """None if some word is no part of any general question, as a card's name is not."""
    text = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", message.lower().replace("’", "'"))
    typed = [piece for piece in _PIECES.findall(text) if piece not in '"“”*']
    spelled: list[str] = []
    while typed:
        length = 2 if " ".join(typed[:2]) in slang() else 1
        piece, typed = " ".join(typed[:length]), typed[length:]
        piece = piece if piece in _KEPT else slang().get(piece, piece)
        spelled += re.sub(r"(?<=\w)'s\b|(?<=s)'$", " 's", piece).split()
    words: list[str] = []
    for word in spelled:
        if word == "'s":
            words += ["is"] * bool(words and words[-1] in _BEFORE_IS)
            continue
        for plain in _PLAIN.get(word, word).split():
            known = next((stem for stem in stems(plain) if stem in _vocabulary()), None)
            known = known or (plain if IN_GENERAL.has_reader_for(plain) else mended(plain, _vocabulary()))
            if not known:
                return None
            words.append(known)
    text = " ".join(words)
    for pattern, meant in _rewordings():
        text = pattern.sub(meant, text)
    return text.split()


def asks(verb: str, subject: str, rest: str, build: Callable[..., Dispute | None]) -> None:
    """A question with a yes or a no, and the same put as a statement and as its denial."""

    def claimed(claim: str) -> Callable[..., Dispute | None]:
        return lambda *parts: (said := build(*parts)) and replace(said, claim=claim)  # type: ignore[arg-type]

    QUESTION.add(f"{verb} {subject} {rest}", build)
    QUESTION.add(f"{subject} {'[do]' if verb == 'do' else verb} {rest}", claimed("so"))
    QUESTION.add(f"{subject} ( {verb} not{' | never' * (verb == 'do')} ) {rest}", claimed("not so"))


def question(verb: str, subject: str, *rests: str) -> Callable[[Callable[..., Dispute | None]], None]:
    def register(build: Callable[..., Dispute | None]) -> None:
        for rest in rests:
            asks(verb, subject, rest, build)

    return register


def opposite(dispute: Dispute | None) -> Dispute | None:
    return dispute and replace(dispute, denied=not dispute.denied)


NUMBER.word(read_number)
_OPPONENT = "( [my|a|the] opponent | my friend|buddy|brother | someone [else] | somebody | another|other player )"
WHO.table({"i|me|we": "me", f"( {_OPPONENT} | he|she|they )": "them"})
WHOSE.table({"my [own]": "me", f"( {_OPPONENT} | his|her|their [own] | [a|the] enemy|opposing )": "them"})
