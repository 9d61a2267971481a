"""The one door to the engine: `Judge(library).ask(question)`."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engine.answer.decks import rule_on_deck
from engine.answer.examples import rule_in_general
from engine.answer.model import Answer, Part, UnclearName
from engine.answer.pronouns import check_pronouns
from engine.answer.verdict import Case, Ruled, rule_on
from engine.answer.writing import summary, write_up
from engine.card import Card
from engine.dispatch import import_all
from engine.english import sentence
from engine.game.errors import OutOfTime, Undetermined
from engine.library.library import Library
from engine.lookup.sources import find_sources
from engine.oracle.grammar import ORACLE
from engine.oracle.reader import CardReader
from engine.situation.decks import DeckQuestion
from engine.situation.errors import NotUnderstood, UnclearCard
from engine.situation.general.grammar import IN_GENERAL
from engine.situation.grammar import TABLE_TALK
from engine.situation.model import Situation
from engine.situation.reader import SituationReader, named_cards
from engine.situation.referents import definition
from engine.situation.wording import Wording
from engine.table import DUEL, Table

for _package in ("engine.situation", "engine.game", "engine.answer"):
    import_all(_package)

MAX_QUESTION = 4000
MOST_QUESTIONS = 6  # in one message
MOST_SECONDS = 2.0  # of the processor's, for one message
_STAPLES = 1000  # the most played cards
_Ruling = Callable[[Situation], list[Ruled]]


class Judge:
    """Answers rules questions from one library. It remembers the cards that it has read, but no answers."""

    def __init__(self, library: Library, seconds: float = MOST_SECONDS) -> None:
        self._library, self._seconds = library, seconds
        self._cards = CardReader()
        self._reader = SituationReader(library, self._cards)

    def prepare(self) -> None:
        """Does now what the first questions would otherwise wait for, in a process that will answer many."""
        if self._library.is_starter:
            return  # it is for trying things out
        for grammar in (ORACLE, TABLE_TALK, IN_GENERAL):
            grammar.prepare()
        self._reader.prepare()
        for named in self._library.completions("", _STAPLES):
            self._cards.read(named.card)

    def ask(self, question: str, table: Table = DUEL) -> Answer:
        started = time.perf_counter()
        answer = self._answer(question, table, partial(self._rule, deadline=time.thread_time() + self._seconds))
        elapsed_ms = 1000 * (time.perf_counter() - started)
        return replace(answer, edition=self._library.edition, starter=self._library.is_starter, elapsed_ms=elapsed_ms)

    def _answer(self, question: str, table: Table, rule: _Ruling) -> Answer:
        if len(question) > MAX_QUESTION:
            return Answer(
                "sources", None, f"That is longer than {MAX_QUESTION:,} characters. Leave out what can't matter."
            )
        told = self._as_told(question, table, rule)
        # A word such as "wrath", or the X of "-X/-X", may have been taken for a card.
        if any(name in question for name in told.cards if name != "X"):
            return told
        general = self._in_general(question, table, rule, exact=bool(told.verdict and told.cards))
        if not general or (general.verdict, general.number) == (told.verdict, told.number) != (None, None):
            return told
        # A general question that is read as a story can come out wrong, since a story leaves nothing open.
        return general

    def _as_told(self, question: str, table: Table, rule: _Ruling) -> Answer:
        cards: list[Card] = []
        reading: tuple[str, ...] = ()
        try:
            words = self._reader.words(question)
            cards = named_cards(words)
            situation, *other_readings = self._reader.read(words, table)
            reading = tuple(Wording(situation).sentences())
            if len(situation.questions) > MOST_QUESTIONS:
                raise NotUnderstood(f"Ask at most {MOST_QUESTIONS} questions in one message.")
            rulings = rule(situation)
            if any(_gist(rule(other)) != _gist(rulings) for other in other_readings):
                raise NotUnderstood("That can be read in more than one way. Name each card, and say whose it is.")
            answer = write_up(self._library, rulings[0], question, cards)
            parts = tuple(Part(r.verdict, _number(r), summary(r)) for r in rulings) if len(rulings) > 1 else ()
        except (NotUnderstood, Undetermined, OutOfTime) as error:
            return replace(self._sources(question, cards, error), reading=reading)
        return replace(answer, reading=reading, parts=parts, cards=tuple(card.name for card in cards))

    def _in_general(self, question: str, table: Table, rule: _Ruling, exact: bool) -> Answer | None:
        try:
            if not (example := rule_in_general(question, table, self._reader, rule, exact)):
                return None
            answer = write_up(self._library, example.ruled, question, ())
        except (Undetermined, OutOfTime) as error:
            return self._sources(question, (), error)
        return replace(answer, reading=tuple(Wording(example.situation).sentences()))

    def _rule(self, situation: Situation, deadline: float) -> list[Ruled]:
        case = Case(situation, [definition(thing.what, self._cards) for thing in situation.things], deadline)
        rulings = []
        for question in situation.questions:
            if isinstance(question, DeckQuestion):
                rulings.append(rule_on_deck(situation, question, self._library))
            else:
                rulings.append(rule_on(question, case))
                check_pronouns(situation, question, rulings[-1])
        return rulings

    def _sources(self, question: str, cards: Sequence[Card], error: Exception) -> Answer:
        cited = error.cited if isinstance(error, Undetermined) else ()
        found = find_sources(self._library, question, cards=cards, cited=cited, reader=self._cards)
        return Answer(
            "sources",
            None,
            sentence(str(error)),
            rules=found.rules,
            rulings=found.rulings,
            cards=tuple(card.name for card in found.cards),
            unclear_name=UnclearName(error.words, error.candidates) if isinstance(error, UnclearCard) else None,
        )


def _number(ruled: Ruled) -> int | None:
    return int(ruled.lines[0].finding.value) if ruled.verdict == "number" else None


def _gist(rulings: list[Ruled]) -> object:
    return [(ruled.verdict, {line.finding.value for line in ruled.lines}) for ruled in rulings]
