"""What each look-up finds and says."""

import pytest

from bot.cli import main
from bot.lookups.article import Query
from bot.lookups.finding import complete, look_up
from bot.lookups.terminal import as_text
from engine.lookup.rules import read_rule_number
from engine.lookup.slang import read_slang


@pytest.mark.parametrize(
    "typed", ["702.19b", "CR 702.19B.", "rule 702.19 (b)", "702,19.b", "70219b", "§ 702.19b", "example.org/#R70219b"]
)
def test_a_rules_number_is_read_in_any_usual_spelling(typed):
    assert read_rule_number(typed) == "702.19b"


@pytest.mark.parametrize(
    ("kind", "typed", "title", "words"),
    [
        ("card", "insectile aberration", "Delver of Secrets // Insectile Aberration", "color indicator: blue"),
        ("card", "4x Lightning Bolt (M10) 146", "Lightning Bolt", "Legal in Modern"),
        ("card", "lightning bo", "Lightning Bolt", "I can read all of this card"),
        ("card", "Chaos Orb", "Chaos Orb", "I can't read all of this card"),
        ("card", "black lotus", "Black Lotus", "Restricted in Vintage.\nBanned in Legacy"),
        ("card", "serra angle", "Serra Angel", "No card is named “serra angle”"),
        ("card", "ragavan token", "Ragavan", "Token Legendary Creature"),
        ("rulings", "grizzly bears", "Rulings for Grizzly Bears", "no official rulings"),
        ("rule", "702.19", "702.19 Trample", "Example:"),
        ("rule", "7", "7 Additional Rules", "704 State-Based Actions"),
        ("rule", "first strik", "702.7 First Strike", "702.7d"),
        ("rule", "legend rule", "Rules that match “legend rule”", "”\n704.5j"),
        ("define", "deathtouch", "Deathtouch", "702.2b"),
        ("define", "Ward {2}", "Ward", "702.21a"),
        ("define", "treasure", "Treasure Token", "111.10a"),
        ("define", "metalcraft", "Metalcraft", "Metalcraft — "),
        ("define", "fizzles", "fizzle", "in our own words"),
        ("define", "general", "General", "Commander:"),
        ("policy", "GRV", "IPG 2.5 Game Play Error — Game Rule Violation", "Penalty: Warning"),
        ("policy", "mtr appendix b", "MTR Appendix B Time Limits", "minutes"),
        ("policy", "slow play", "IPG 3.3 Tournament Error — Slow Play", "See also: MTR 5.5"),
        ("policy", "can I take notes?", "MTR 2.11 Taking Notes", "notes"),
        ("policy", "jar", "Judging at Regular", "Serious Problems"),
    ],
)
def test_a_look_up_finds_what_was_meant(library, kind, typed, title, words):
    article = look_up(library, Query(kind, typed))
    assert article.title == title
    assert words in as_text(article)
    assert look_up(library, article.query).title == title


@pytest.mark.parametrize(
    ("kind", "typed", "offer"),
    [
        ("card", "jace", "Jace Beleren"),
        ("rule", "704.5zz", "704.5"),
        ("define", "damage step thing", "Combat Damage Step"),
        ("policy", "2.1", "IPG 2.1 Game Play Error — Missed Trigger"),
    ],
)
def test_where_nothing_stands_out_there_are_offers_that_work(library, kind, typed, offer):
    article = look_up(library, Query(kind, typed))
    assert not article.is_found
    assert offer in [link.label for link in article.links]
    assert all(look_up(library, link.query).is_found for link in article.links)


def test_rulings_are_oldest_first_or_ranked_by_words(library):
    dates = [block.label for block in look_up(library, Query("rulings", "Blood Moon")).blocks]
    assert dates == sorted(dates)
    ranked = look_up(library, Query("rulings", "Blood Moon", "supertypes")).blocks
    assert len(ranked) == len(dates)
    assert "supertype" in ranked[0].passage


def test_all_slang_is_defined_with_a_rule_or_by_the_glossary(library):
    for slang in read_slang():
        assert library.rule(slang.rule) if slang.meaning else library.glossary(slang.words), slang
        assert all(look_up(library, Query("define", word)).is_found for word in slang.spellings), slang


@pytest.mark.parametrize("kind", ["card", "rulings", "rule", "define", "policy"])
def test_odd_input_is_only_text(library, starter, kind):
    for typed in ("", " ", '"', "a* OR (", "%", "_", "\x00\ud800", "id:", "9" * 150, "r" * 99 + "!", "word " * 2000):
        for shelf in (library, starter):
            assert look_up(shelf, Query(kind, typed, typed)).title
            assert len(complete(shelf, kind, typed)) <= 25


@pytest.mark.parametrize(
    ("kind", "typed"), [("card", "our market"), ("card", "s"), ("rule", "702.1"), ("define", "tr"), ("policy", "jar")]
)
def test_every_choice_fits_discord_and_is_found(library, kind, typed):
    choices = complete(library, kind, typed)
    assert 0 < len(choices) <= 25
    assert all(len(choice.label) <= 100 and len(choice.value) <= 100 for choice in choices)
    assert all(look_up(library, Query(kind, choice.value)).is_found for choice in choices)


def test_the_terminal_says_by_its_status_whether_it_found_one_thing(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("TABLEJUDGE_DATA_DIR", str(tmp_path))
    assert main(["card", "grim", "popet"]) == 0
    assert "Grim Poppet" in capsys.readouterr().out
    assert main(["rule", "100.1"]) == 1
    assert "sync" in capsys.readouterr().err
