"""Fits the weights that rank sources, on forum questions, and reports them on questions that they were not fitted to.

The tables (which rules settle questions, and which terms lead to them) would flatter the questions that they came from.
So the weights of the signals are fitted on values that each question gets from the tables of the other questions.
"""

import argparse
import json
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import mul
from pathlib import Path

from engine.library.fingerprint import CITED_EDITION, format_fingerprints
from engine.library.library import Library
from engine.library.sources import Ruling
from engine.library.terms import terms
from engine.lookup import rule_ranker, ruling_order
from engine.lookup.book import FINGERPRINTS, Book
from engine.lookup.clues import Clues
from engine.lookup.rule_ranker import RuleRanker, profile
from engine.lookup.slang import read_slang
from engine.lookup.sources import Ranking, read_question
from engine.lookup.weights import WEIGHTS, Weights, format_weights
from engine.oracle.reader import CardReader

FOLDS = 5
_INNER_FOLDS = 8
_FEWEST = 2  # questions behind any figure for a term, so that no one question can be read out of the tables
_LEADS_A_RULE = 60
_DOUBT = 4  # questions' worth of belief that a term is a usual one
_TEMPERING = 0.7
_EPOCHS, _STEP, _DECAY = 8, 0.3, 0.002


Example = tuple[list[tuple[float, ...]], list[bool]]  # each candidate's signals, and whether it is right


@dataclass(frozen=True, slots=True)
class Case:
    clues: Clues
    offered: tuple[Ruling, ...]  # all that its cards have
    rules: frozenset[str]  # that its answer quoted
    rulings: frozenset[str]


def read_cases(library: Library, path: Path) -> list[Case]:
    reader, cases = CardReader(), []
    for record in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        if "stackexchange.com" not in record.get("url", ""):
            raise SystemExit(f"{path.name} is not the forum set. No other may be used to fit weights.")
        _, clues, offered = read_question(library, record["question"], (), reader)
        cases.append(Case(clues, offered, frozenset(record.get("rules", ())), frozenset(record.get("rulings", ()))))
    return cases


def fit(library: Library, cases: Sequence[Case]) -> Weights:
    book = library.kept(Book)
    held_out = [(_tables(book, others), held) for others, held in folds(cases, _INNER_FOLDS)]
    examples: list[Example] = []
    for tables, held in held_out:
        ranker = RuleRanker(library, tables)
        for case in held:
            signals = ranker.signals(case.clues)
            examples.append((list(signals.values()), [book.rules[place].number in case.rules for place in signals]))
    rule_signals = _descend(rule_ranker.SIGNALS, examples)
    examples = []
    for tables, held in held_out:
        ranker = RuleRanker(library, replace(tables, rule_signals=rule_signals))
        for case in filter(lambda case: case.rulings, held):
            rules = [book.rules[place] for place in ranker.rank(case.clues)]
            rows = ruling_order.signals(library, tables, case.clues, case.offered, rules)
            examples.append((rows, [ruling.text in case.rulings for ruling in case.offered]))
    ruling_signals = _descend(ruling_order.SIGNALS, examples)
    return replace(_tables(book, cases), rule_signals=rule_signals, ruling_signals=ruling_signals)


def folds(cases: Sequence[Case], count: int) -> Iterator[tuple[list[Case], Sequence[Case]]]:
    for fold in range(count):
        yield [case for place, case in enumerate(cases) if place % count != fold], cases[fold::count]


def cross_validate(library: Library, cases: Sequence[Case]) -> Iterator[str]:
    hits: defaultdict[str, list[bool]] = defaultdict(list)
    for others, held in folds(cases, FOLDS):
        ranking = Ranking(library, fit(library, others))
        for case in held:
            rules, rulings = ranking.rank(case.clues, case.offered)
            if case.rules:
                hits["rule_top5"].append(any(rule.number in case.rules for rule in rules[:5]))
            if case.rulings:
                hits["ruling_top3"].append(any(ruling.text in case.rulings for ruling in rulings[:3]))
    for figure, found in hits.items():
        yield f"{figure}={100 * sum(found) / len(found):.1f} on {len(found)} questions, each held out of its fit"


def _tables(book: Book, cases: Sequence[Case]) -> Weights:
    cases = [case for case in cases if case.rules]
    settled = Counter(number for case in cases for number in case.rules)
    holding = Counter(term for case in cases for term in _all_terms(case.clues))
    rarity = {term: round(math.log(len(cases) / count), 2) for term, count in holding.items() if count >= _FEWEST}
    strengths: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for case in cases:
        for term, value in profile(case.clues, rarity).items():
            for number in case.rules:
                strengths[number][term].append(value / math.sqrt(len(case.rules)))
    leads: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for number, by_term in sorted(strengths.items()):
        sums = Counter({term: sum(values) for term, values in by_term.items() if len(values) >= _FEWEST})
        for term, strength in sums.most_common(_LEADS_A_RULE):
            leads[term][number] = round(strength, 2)
    return Weights({}, {}, dict(settled), _telling(book, cases), rarity, dict(leads))


def _all_terms(clues: Clues) -> set[str]:
    return {*clues.words, *clues.kinds, *clues.slang, *clues.card_words, *clues.ruling_words}


def _telling(book: Book, cases: Sequence[Case]) -> dict[str, float]:
    """How often a term of a question is also in the rule that settles it: "trample" is, and "friend" is not."""
    used, found = Counter[str](), Counter[str]()
    for case in cases:
        rules = filter(None, map(book.rule, case.rules))
        used.update(case.clues.words.keys())
        found.update(
            case.clues.words.keys() & {term for rule in rules for term in terms(f"{rule.heading} {rule.text}")}
        )
    usual = found.total() / used.total()
    shares = {
        term: (found[term] + _DOUBT * usual) / (count + _DOUBT) for term, count in used.items() if count >= _FEWEST
    }
    return {term: round((share / usual) ** _TEMPERING, 2) for term, share in shares.items()}


def _descend(names: Sequence[str], examples: Sequence[Example]) -> dict[str, float]:
    """AdaGrad on the cross-entropy between a softmax over the candidates and the right ones."""
    weights, squares = [0.0] * len(names), [1e-6] * len(names)
    order = random.Random(0)
    prepared = [(rows, list(zip(*rows, strict=True)), right) for rows, right in examples if any(right)]
    for _ in range(_EPOCHS):
        order.shuffle(prepared)
        for rows, columns, right in prepared:
            odds = [math.exp(sum(map(mul, weights, row))) for row in rows]
            whole, wanted = sum(odds), sum(right)
            errors = [chance / whole - is_right / wanted for chance, is_right in zip(odds, right, strict=True)]
            for place, column in enumerate(columns):
                slope = sum(map(mul, errors, column)) + _DECAY * weights[place]
                squares[place] += slope * slope
                weights[place] -= _STEP * slope / math.sqrt(squares[place])
    return {name: round(weight, 3) for name, weight in zip(names, weights, strict=True)}


def _write(library: Library, weights: Weights) -> None:
    numbers = {*weights.settled, *(slang.rule for slang in read_slang())}
    fingerprints = {rule.number: library.fingerprint(rule) for rule in filter(None, map(library.rule, numbers))}
    text = format_fingerprints(fingerprints).replace("tools.fingerprints", "tools.fit_sources")
    FINGERPRINTS.write_text(text, encoding="utf-8", newline="\n")
    WEIGHTS.write_text(format_weights(weights), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_sources", description=__doc__)
    parser.add_argument("library", type=Path, help=f"a library.sqlite3 with the rules of {CITED_EDITION}")
    parser.add_argument("questions", type=Path, help="forum.jsonl")
    parser.add_argument("--cross-validate", action="store_true", help="report the held-out figure, and write nothing")
    arguments = parser.parse_args()
    with Library.open(arguments.library) as library:
        if library.edition != CITED_EDITION:
            raise SystemExit(f"The weights go by the rules of {CITED_EDITION}, not those of {library.edition}.")
        cases = read_cases(library, arguments.questions)
        if arguments.cross_validate:
            print(*cross_validate(library, cases), sep="\n")
        else:
            _write(library, fit(library, cases))
            print(f"Wrote {WEIGHTS.name} and {FINGERPRINTS.name} from {len(cases)} questions.")


if __name__ == "__main__":
    main()
