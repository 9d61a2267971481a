"""What counts as a change to a saved answer."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.comparison import Comparer
from bot.stamp import answer_stamp
from bot.sync.build import load_rule_book
from engine.answer.model import Part
from engine.card import Card, Face
from engine.library.library import Library
from engine.library.rulebook import RuleBook
from engine.library.sources import CitedRule, Rule
from engine.table import DUEL
from tests.support.answers import COMPUTED, DEPENDS, UNDECIDED

LONG = "A doll that is made of straw burns when a spark touches it, unless a nurse is there to put the fire out"
EDITIONS = ["20170825", "20200925", "20221118", "20240206", "20260116"]


def library_of(rules, doll_text="Straw Doll can't block."):
    doll = Card("Straw Doll", (Face("Straw Doll", "{2}", "Artifact Creature", doll_text, "2", "2"),))
    return Library.from_cards([doll], RuleBook("2020-01-01", tuple(Rule(*rule, heading="Dolls") for rule in rules), ()))


def citing(library, numbers):
    return replace(COMPUTED, rules=tuple(CitedRule(number, text=library.rule(number).text) for number in numbers))


def review(old, new, numbers):
    saved = Comparer(old).case("Why?", DUEL, citing(old, numbers))
    return Comparer(new).review(saved, COMPUTED)


def test_a_rule_that_moved_with_its_references_is_no_change():
    old = library_of([("100.1", f"{LONG}. It’s so. See rule 200.1a."), ("100.2", "Nurses are kind.")])
    new = library_of([("100.1", "Nurses are kind."), ("100.2", f"{LONG}. It's so. See rule 201.4b.")])
    found = review(old, new, ["100.1", "100.2"])
    assert (found.changes, found.numbers) == ((), {"100.1": "100.2", "100.2": "100.1"})


def test_a_rule_that_moved_and_was_reworded_is_reported_under_its_new_number():
    old, new = library_of([("100.1", f"{LONG}.")]), library_of([("100.1", "Other."), ("100.7", f"{LONG} at once.")])
    (change,) = review(old, new, ["100.1"]).changes
    assert (change.subject, change.old, change.new) == ("100.7", f"{LONG}.", f"{LONG} at once.")


def test_a_rule_that_has_gone_is_not_taken_for_the_one_with_its_number():
    found = review(library_of([("100.1", LONG)]), library_of([("100.1", "Nurses are kind.")]), ["100.1"])
    assert ([change.new for change in found.changes], found.numbers) == ([""], {"100.1": None})


def test_rules_that_say_the_same_are_told_apart_by_their_place():
    old = library_of([("100.1a", LONG), ("100.2a", LONG)])
    moved = review(old, library_of([("101.1a", LONG), ("101.2a", LONG)]), ["100.2a"])
    assert (moved.changes, moved.numbers) == ((), {"100.2a": "101.2a"})
    assert review(old, library_of([("100.1a", LONG), ("100.2a", f"{LONG} at once")]), ["100.2a"]).changes


def test_a_reworded_card_is_reported():
    rules = [("100.1", LONG)]
    (change,) = review(library_of(rules), library_of(rules, "Straw Doll can't attack."), []).changes
    assert (change.kind, change.subject) == ("card", "Straw Doll")
    assert ("can't block" in change.old, "can't attack" in change.new) == (True, True)


def test_an_answer_from_the_starter_takes_the_numbers_that_the_engine_now_cites(starter):
    saved = Comparer(starter).case("Why?", DUEL, replace(COMPUTED, rules=(CitedRule("100.1", "Dolls burn."),)))
    fresh = replace(COMPUTED, rules=(CitedRule("100.7", "Dolls burn.", LONG),))
    found = Comparer(library_of([("100.7", LONG)])).review(saved, fresh)
    assert (found.changes, found.numbers) == ((), {"100.1": "100.7"})


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        (COMPUTED, replace(COMPUTED, summary="Two. Put better.", steps=(), outcomes=()), False),
        (DEPENDS, replace(DEPENDS, outcomes=DEPENDS.outcomes[::-1]), False),
        (COMPUTED, replace(COMPUTED, number=3), True),
        (COMPUTED, UNDECIDED, True),
        (UNDECIDED, COMPUTED, True),
        (DEPENDS, replace(DEPENDS, outcomes=DEPENDS.outcomes[:1]), True),
        (*(replace(COMPUTED, parts=(Part("number", 2, ""), Part(second, None, ""))) for second in ("yes", "no")), True),
        (replace(COMPUTED, verdict="outcome"), replace(COMPUTED, verdict="outcome", outcomes=()), True),
    ],
)
def test_a_verdict_changes_with_its_substance_and_not_its_words(starter, old, new, changed):
    comparer = Comparer(starter)
    found = comparer.review(comparer.case("Why?", DUEL, replace(old, rules=())), new)
    assert [change.kind for change in found.changes] == ["verdict"] * changed


def test_the_stamp_changes_with_the_engine_or_the_library(tmp_path):
    for folder, text in [("a", "x = 1"), ("same", "x = 1"), ("b", "x = 2")]:
        (tmp_path / folder / "game").mkdir(parents=True)
        (tmp_path / folder / "game" / "rule.py").write_text(text)
    library = tmp_path / "library"
    first, same, other = (answer_stamp(library, tmp_path / folder) for folder in ("a", "same", "b"))
    library.write_text("synced")
    assert first == same
    assert len({first, other, answer_stamp(library, tmp_path / "a")}) == 3


def edition(real_data, name):
    return Library.from_cards([], load_rule_book(real_data / "editions" / f"MagicCompRules-{name}.txt"))


@pytest.mark.parametrize("name", EDITIONS)
def test_across_real_editions_only_a_rule_whose_words_differ_is_reported(real_data, library, name):
    def letters(text):
        return re.sub(r"\d{3}\.\d+[a-z]*(–[a-z])?|[^a-zA-Z]", "", text)

    with edition(real_data, name) as old:
        rules = [rule for rule in old.rules() if not rule.is_title][::12]
        old_twins = Counter((rule.heading, rule.text) for rule in old.rules())
        found = review(old, library, [rule.number for rule in rules])
    reported = {change.old for change in found.changes}
    today = {(rule.heading, rule.text) for rule in library.rules()}
    moved_quietly = 0
    for rule in rules:
        number = found.numbers.get(rule.number, rule.number)
        if rule.text not in reported:
            assert letters(library.rule(number).text) == letters(rule.text)
            moved_quietly += number != rule.number
        else:
            assert (rule.heading, rule.text) not in today or old_twins[rule.heading, rule.text] > 1
    assert moved_quietly
    assert any(change.new for change in found.changes)
