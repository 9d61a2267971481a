import re
from collections import defaultdict

import pytest

from engine.citation import Citation
from engine.citation_index import all_citations
from engine.library.fingerprint import CITED_EDITION, format_fingerprints, read_fingerprints
from engine.library.library import Library
from engine.library.names import name_key
from engine.library.sources import CitedRule

GLIDE = "A creature that glides may be blocked only by creatures that hold a net, and lands at the end of combat."
BURROW = "Whenever a player burrows, that player hides the top card of their library under a land they control."
TWICE = "Having {} more than once on one creature changes nothing at all."


@pytest.fixture
def find(rule_book):
    """The number under which a rule of one invented edition is found in another."""

    def find(number, old, new):
        before, after = Library.from_cards([], rule_book(*old)), Library.from_cards([], rule_book(*new))
        found = after.find(number, before.fingerprint(before.rule(number)))
        return found and found.number

    return find


def test_a_rule_is_followed_when_it_moves_and_is_reworded(find):
    reworded = GLIDE.replace("hold", "carry") + " See rule 509.1b."
    assert find("100.1", [f"100.1. {GLIDE}"], [f"100.1. {BURROW}", f"100.2. {reworded}"]) == "100.2"


def test_a_rule_that_is_gone_does_not_leave_its_number_to_another(find):
    assert find("100.1", [f"100.1. {GLIDE}"], [f"100.1. {BURROW}"]) is None


def test_a_look_alike_that_took_the_number_is_not_the_rule(find):
    glide, burrow = TWICE.format("glide"), TWICE.format("burrow")
    old = [f"100.1. {glide}", f"100.2. {burrow}"]
    assert find("100.1", old, [f"100.1. {burrow}"]) is None
    assert find("100.1", old, [f"100.1. {burrow}", f"100.2. {glide}"]) == "100.2"


def test_the_same_words_under_two_keywords_are_told_apart(find):
    old = ["702.1. Glide", f"702.1a {GLIDE}", "702.2. Soar", f"702.2a {GLIDE}"]
    assert find("702.1a", old, ["702.1. Soar", f"702.1a {GLIDE}", "702.2. Glide", f"702.2a {GLIDE}"]) == "702.2a"


def test_fingerprints_survive_their_file(rule_book, tmp_path):
    library = Library.from_cards([], rule_book(f"100.1. {GLIDE}", f"100.2. {BURROW}"))
    fingerprints = {rule.number: library.fingerprint(rule) for rule in library.rules()}
    (tmp_path / "prints").write_text(format_fingerprints(fingerprints))
    assert read_fingerprints(tmp_path / "prints") == fingerprints


def test_with_no_fingerprint_a_number_holds_only_in_the_cited_edition(rule_book, starter):
    citation = Citation("199.1", "Gliders are hard to block.")
    cited_edition = Library.from_cards([], rule_book(f"199.1. {GLIDE}", effective="April 17, 2026"))
    later_edition = Library.from_cards([], rule_book(f"199.1. {GLIDE}"))
    assert starter.cite(citation) == CitedRule("199.1", citation.summary)
    assert cited_edition.cite(citation) == CitedRule("199.1", citation.summary, GLIDE)
    assert later_edition.cite(citation) == CitedRule(None, citation.summary)


def test_destroying_is_cited_by_its_number_in_february_2024(library, older_editions, monkeypatch):
    stored = {"701.8a": library.fingerprint(library.rule("701.8a"))}
    monkeypatch.setattr("engine.library.library.read_fingerprints", lambda: stored)
    february = older_editions["2024-02-02"]
    cited = february.cite(Citation("701.8a", "Destroyed things go to the graveyard."))
    assert (cited.number, cited.text) == ("701.7a", february.rule("701.7a").text)


@pytest.fixture(scope="module")
def every_fingerprint(library):
    return {rule: library.fingerprint(rule) for rule in library.rules() if "." in rule.number}


@pytest.mark.parametrize(
    ("edition", "least"),
    [("2017-08-25", 0.92), ("2020-09-25", 0.95), ("2022-11-18", 0.96), ("2024-02-02", 0.98), ("2026-01-16", 0.99)],
)
def test_nearly_all_of_an_older_edition_is_found_and_no_look_alike(every_fingerprint, older_editions, edition, least):
    older = older_editions[edition]
    claims = defaultdict(list)
    for rule, fingerprint in every_fingerprint.items():
        if found := older.find(rule.number, fingerprint):
            claims[found].append(rule)
    keywords = {rule.heading for rule in every_fingerprint if rule.number.startswith(("701.", "702."))}
    share = len(claims) / sum("." in rule.number for rule in older.rules())
    moved = sum(rules[0].number != found.number for found, rules in claims.items())
    print(f"{edition}: {len(claims)} rules found ({share:.1%}), {moved} of them under another number")
    assert share >= least
    for found, rules in claims.items():
        # Two rules may claim one only where it was split into a rule and its subrule.
        assert all(rule.number.startswith(rules[0].number) for rule in rules), found.number
        if found.number.startswith(("701.", "702.")) and found.heading in keywords:
            assert {rule.heading for rule in rules} == {found.heading}, found.number


def test_citations_are_found_in_constants_and_tables_of_every_module(tmp_path, monkeypatch):
    (tmp_path / "cited" / "deep").mkdir(parents=True)
    (tmp_path / "cited" / "__init__.py").touch()
    (tmp_path / "cited" / "deep" / "__init__.py").touch()
    (tmp_path / "cited" / "deep" / "rules.py").write_text(
        "from engine.citation import Citation as C\n_ONE = C('1', 'a')\nTABLE = {'k': (C('2', 'b'),)}\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert all_citations("cited") == {
        Citation("1", "a"): "cited.deep.rules._ONE",
        Citation("2", "b"): "cited.deep.rules.TABLE",
    }


def test_a_rule_has_one_summary():
    constants = defaultdict(list)
    for citation, constant in all_citations().items():
        constants[citation.number].append(constant)
    assert {number: names for number, names in constants.items() if len(names) > 1} == {}


def test_every_citation_has_a_fingerprint():
    missing = {citation.number for citation in all_citations()} - read_fingerprints().keys()
    assert not missing, "run `python -m tools.fingerprints RULES.txt`"


def test_every_citation_names_a_rule_and_its_fingerprint_is_current(library):
    assert library.edition == CITED_EDITION
    stored = read_fingerprints()
    for citation, constant in all_citations().items():
        rule = library.rule(citation.number)
        assert rule, f"{constant} cites {citation.number}, and there is no such rule"
        assert stored.get(rule.number) == library.fingerprint(rule), "run `python -m tools.fingerprints RULES.txt`"


def test_no_summary_copies_eight_words_of_its_rule(library):
    def runs(text):
        words = re.findall(r"\w+", name_key(text))
        return {" ".join(words[start : start + 8]) for start in range(len(words) - 7)}

    copied = {
        constant: runs(citation.summary) & runs(library.cite(citation).text)
        for citation, constant in all_citations().items()
    }
    assert {constant: words for constant, words in copied.items() if words} == {}
