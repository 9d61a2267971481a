"""How a line is read, where no game is needed to tell."""

import pytest

from engine.abilities.conditions import Fits
from engine.abilities.effects.flow import Lasting, Later
from engine.abilities.filters import Not
from engine.abilities.node import mentions, walk
from engine.abilities.quantities import CountersOn
from engine.abilities.references import IS_THIS, THIS
from engine.oracle.lines import read_line
from engine.oracle.reader import CardReader
from engine.oracle.words import words_of


def test_a_paragraph_goes_on_inside_its_reflexive_trigger():
    text = "When this creature enters, you may pay {1}. When you do, tap target creature. It gains flying."
    (ability,) = read_line(words_of(text))
    (later,) = [part for part in walk(ability) if isinstance(part, Later)]
    assert mentions(later, Lasting)


def test_a_clause_is_not_about_its_own_subject():
    (ability,) = read_line(
        words_of("{T}: This creature deals 3 damage to target creature. That creature deals 1 damage to it.")
    )
    assert ability.effect.steps[1].recipients == THIS


@pytest.mark.parametrize(("label", "is_read"), [("Sudden Insight", True), ("Forecast", False), ("Solved", False)])
def test_flavor_words_mean_nothing_but_keywords_do(label, is_read):
    line = "When this creature enters, draw a card."
    assert (read_line(words_of(f"{label} — {line}")) == read_line(words_of(line))) is is_read


def test_other_creatures_are_not_other_than_a_spell():
    (ability,) = read_line(words_of("Whenever you cast a spell, put a +1/+1 counter on each other creature."))
    assert Not(IS_THIS) in walk(ability.effect)


def test_that_many_can_be_what_a_condition_counted():
    line = "When this creature dies, if it had one or more charge counters on it, draw that many cards."
    (ability,) = read_line(words_of(line))
    assert ability.effect.count == CountersOn("charge", THIS)


def test_it_in_a_chapter_is_never_the_saga(library):
    saga = CardReader().read(library.card("The Creation of Avacyn").card).faces[0]
    assert not any(isinstance(part, Fits) and part.ref == THIS for ability in saga.abilities for part in walk(ability))
