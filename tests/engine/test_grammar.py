import pytest

from engine.grammar import Grammar, TooTangled


@pytest.fixture
def grammar():
    grammar = Grammar()
    grammar.phrase("number").word(lambda word: int(word) if word.isdigit() else None)
    return grammar


def read(grammar, pattern, text):
    phrase = grammar.phrase(f"phrase{len(grammar.phrases)}")
    phrase.add(pattern, lambda *arguments: arguments)
    return phrase.read(text.split())


@pytest.mark.parametrize(
    ("pattern", "text", "arguments"),
    [
        ("draw(s) <number> card(s)", "draws 2 cards", (2,)),
        ("has|have <number>", "have 3", (3,)),
        ("tap [<number>] [lands]", "tap", (None,)),
        ("( up to <number> | exactly <number> )", "exactly 4", (None, 4)),
        ("enters @[tapped and attacking]", "enters tapped and attacking", ("tapped and attacking",)),
        ("enters @[tapped]", "enters", ("",)),
    ],
)
def test_a_pattern_gives_its_arguments_in_order(grammar, pattern, text, arguments):
    assert read(grammar, pattern, text) == [arguments]


def test_words_left_over_are_no_reading(grammar):
    assert read(grammar, "draw <number>", "draw 2 cards") == []


def test_every_different_reading_is_given_once(grammar):
    assert sorted(read(grammar, "[<number>] [<number>] [now] [now]", "7 now"), key=str) == [(7, None), (None, 7)]


def test_a_series_takes_commas_and_a_conjunction(grammar):
    numbers = grammar.phrases["number"].series("numbers", "or")
    assert numbers.read(["1", ",", "2", ",", "or", "3"]) == [(1, 2, 3)]
    assert numbers.read(["1", ",", "2"]) == []


def test_an_explosion_of_readings_is_refused(grammar):
    tree = grammar.phrase("tree")
    tree.add("<number> [<tree>] [<tree>]", lambda *parts: parts)
    with pytest.raises(TooTangled):
        tree.read(["1"] * 30)


def test_a_pattern_that_is_added_after_a_reading_is_tried_too():
    grammar = Grammar()
    spell, verb = grammar.phrase("spell"), grammar.phrase("verb")
    spell.add("<verb> it", str)
    verb.means("tap", "tap")
    assert spell.read(["exile", "it"]) == []
    verb.word(str.upper)
    assert spell.read(["exile", "it"]) == ["EXILE"]


def test_a_phrase_that_may_be_empty_is_tried_at_any_word():
    grammar = Grammar()
    spell = grammar.phrase("spell")
    grammar.phrase("may").add("@[ may ]", lambda word: word or "must")
    spell.add("<may> draw", str)
    assert spell.read(["draw"]) == ["must"]
