"""Our own parsers, fed mangled copies of good input: each gives a result or its own error, never a crash."""

import json
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.errors import UserError
from bot.replies.help import EXAMPLES
from bot.store.export_file import read_file
from engine.judge import Judge
from engine.library.errors import RuleBookError
from engine.library.library import Library
from engine.library.rulebook import read_rule_book
from engine.oracle.reader import CardReader
from tests.support.answers import README_QUESTION

MARKS = [
    '"',
    "'s",
    "—",
    "•",
    ":",
    ",",
    ".",
    "?",
    "\n",
    "{",
    "{T}",
    "{X}",
    "[[",
    "]]",
    "(",
    "~",
    "«",
    "0",
    "-1",
    "X",
    "²",
]
EXPORT = Path(__file__).parent / "bot/store/first_version/export.json"
BOOK = (
    "These rules are effective as of March 3, 2031.\n\nContents\n\nGlossary\n\nCredits\n\n1. Moths\n\n100. General\n\n"
    "100.1. A moth's wings are dry.\n\n100.1a Even in rain.\nExample: It rains.\n\n"
    "Glossary\n\nMoth\nA flier.\n\nCredits\n"
)


def mangled(texts, count, seed):
    """Words dropped, repeated, swapped, or taken from another text."""
    chance = random.Random(seed)
    for _ in range(count):
        words, spare = chance.choice(texts).split(" "), [*chance.choice(texts).split(" "), *MARKS]
        for _ in range(chance.randint(1, 3)):
            at, length = chance.randint(0, len(words)), chance.randint(0, 3)
            words[at : at + length] = chance.choice([[], words[at : at + length] * 2, chance.sample(spare, length)])
        yield " ".join(words)


def test_a_mangled_situation_gets_a_verdict_with_rules_or_else_a_reason(starter):
    judge = Judge(starter)
    answers = [judge.ask(text) for text in mangled([README_QUESTION, *EXAMPLES.values()], 1500, seed=1)]
    assert all(answer.summary and (answer.rules or answer.verdict is None) for answer in answers)
    assert {answer.basis for answer in answers} == {"computed", "sources"}


def test_mangled_oracle_text_never_crashes_the_reader(starter):
    cards, reader = list(starter.cards()), CardReader()
    texts = [card.faces[0].oracle_text for card in cards]
    for number, text in enumerate(mangled(texts, 3000, seed=2)):
        card = cards[number % len(cards)]
        assert reader.read(replace(card, faces=(replace(card.faces[0], oracle_text=text),))).name == card.name


def test_a_mangled_rule_book_is_read_or_refused():
    read = 0
    for text in mangled([BOOK.replace("\n", " \n ")], 200, seed=3):
        with suppress(RuleBookError), Library.from_cards([], read_rule_book(text.replace(" \n ", "\n"))) as library:
            read += bool(library.rules())
    assert 0 < read < 200


def test_a_mangled_export_is_read_or_refused():
    read = 0
    for text in mangled([json.dumps(json.loads(EXPORT.read_bytes()))], 400, seed=4):
        with suppress(UserError):
            read += bool(list(read_file(text.encode())))
    assert 0 < read < 400
