from dataclasses import replace

import pytest

from bot.case import Case
from bot.replies.verdict import verdict_embed
from engine.answer.model import Part
from engine.library.sources import CitedRule
from tests.support.answers import COMPUTED, DEPENDS, UNDECIDED, enormous
from tests.support.embeds import as_shown, assert_within_limits, markdown_of


def embed_of(answer, question="What happens?"):
    return verdict_embed(Case(question, answer))


def fields(answer):
    return {field.name: field.value for field in embed_of(answer).fields}


def test_the_verdict_comes_first_and_the_edition_last():
    assert as_shown(markdown_of(embed_of(COMPUTED))).splitlines() == [
        "Two",
        "Kind Nurse takes one off the three that Straw Doll would enter with.",
        "How I read it",
        "You control Kind Nurse. You cast Straw Doll.",
        "Why",
        "• Kind Nurse turns three counters into two. (614.1a, 122.6)",
        "Assumed",
        "• You have the mana.",
        "Official ruling",
        "• Kind Nurse, 2017-04-18: The best ruling.",
        "Comprehensive Rules of 2026-04-17",
    ]


def test_rules_and_cards_are_links():
    assert "[614.1a](https://yawgatog.com/resources/magic-rules/#R6141a)" in fields(COMPUTED)["Why"]
    assert "[Kind Nurse](https://scryfall.com/search?q=%21%22Kind%20Nurse%22)" in fields(COMPUTED)["Official ruling"]


@pytest.mark.parametrize(
    ("verdict", "summary", "title", "description"),
    [
        ("yes", "Yes.", "Yes", None),
        ("no", "No, Dr. Straw is tapped.", "No", "No, Dr. Straw is tapped."),
        ("number", "Two counters, not three.", "2", "Two counters, not three."),
        ("outcome", "Dr. Straw dies.", "What happens", "Dr. Straw dies."),
        ("impossible", "That can't happen. It is tapped.", "That can't happen", "It is tapped."),
    ],
)
def test_the_title_is_the_verdict(verdict, summary, title, description):
    embed = embed_of(replace(COMPUTED, verdict=verdict, summary=summary))
    assert (embed.title, embed.description) == (title, description)


def test_it_depends_lists_each_result_with_its_choices():
    assert fields(DEPENDS)["It can go these ways"].splitlines() == [
        "• Four: You apply Kind Nurse first.",
        "• Five: You apply Twice Over first; You keep the doll.",
    ]


def test_a_verdict_with_no_deciding_step_still_shows_its_rule():
    assert "[616.1]" in fields(DEPENDS)["Rules"]


def test_no_verdict_is_not_mistaken_for_a_no():
    embed = embed_of(UNDECIDED)
    assert embed.title.startswith("Undecided")
    assert embed.description == UNDECIDED.summary
    assert list(fields(UNDECIDED)) == ["You asked", "Rulings that may help", "Rules that may help"]
    assert "found by search" in fields(UNDECIDED)["Rules that may help"]


def test_a_rule_that_the_edition_lacks_shows_its_summary_alone():
    answer = replace(COMPUTED, rules=(CitedRule(None, "Our summary."),))
    assert fields(answer)["Rules"] == "• Our summary. (The loaded rules have no match for this.)"


def test_every_question_in_a_message_is_answered():
    parts = (Part("number", 2, COMPUTED.summary), Part("yes", None, "Yes. It survives."))
    assert fields(replace(COMPUTED, parts=parts))["Your other questions"] == "• Yes. It survives."


def test_the_starter_says_so_and_how_to_get_the_rest():
    assert "tablejudge sync" in embed_of(replace(COMPUTED, starter=True)).footer.text
    assert "starter" not in embed_of(COMPUTED).footer.text


def test_what_is_left_out_is_counted():
    answer = replace(COMPUTED, assumptions=tuple(f"Fact {n}." for n in range(10)))
    assert fields(answer)["Assumed"].endswith("Fact 5.\n*…and 4 more, under All steps*")


@pytest.mark.parametrize("verdict", ["depends", None])
@pytest.mark.parametrize("text", ["word " * 900, "*" * 4000, "🂡" * 4000, "x" * 90, "a\n" * 2000], ids=range(5))
def test_an_enormous_answer_fits(text, verdict):
    embed = embed_of(enormous(text, verdict, count=8), text)
    assert_within_limits(embed)
    assert markdown_of(embed).count("](") == markdown_of(embed).count("](https://")
    assert "https" not in as_shown(markdown_of(embed))  # no link was cut in two


def test_a_long_reading_still_ends_with_its_question():
    answer = replace(COMPUTED, reading=(*["You control a creature."] * 60, "Does it die?"))
    story = verdict_embed(Case("", answer)).fields[0].value
    assert story.startswith("> You control a creature.")
    assert story.endswith("… Does it die?\n*The whole of it is under All steps*")


def test_a_long_source_is_cut_to_the_passage_that_matches():
    ruling = replace(UNDECIDED.rulings[0], text="Filler. " * 300 + "The point. More.", passage="The point.")
    assert "**The point.**" in markdown_of(verdict_embed(Case("", replace(UNDECIDED, rulings=(ruling,)))))
