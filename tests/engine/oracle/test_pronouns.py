"""Words that lean on earlier words mean what a player takes them to mean."""

import pytest

from engine.abilities.conditions import Fits
from engine.abilities.copies import BecomeCopy
from engine.abilities.effects.chance import WonFlip
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import Does, If, IfDone, Lasting, Later, May, Unless, Upgrade
from engine.abilities.effects.library import Reveal, TurnOverUntil
from engine.abilities.effects.life import DealDamage
from engine.abilities.effects.stack import CopySpell
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.effects.zones import Destroy, Put
from engine.abilities.filters import HasAttached, HasKeyword, HasStat, Is, Not
from engine.abilities.groups import FromAmong, TheRest
from engine.abilities.history import Tally
from engine.abilities.naming import HasChosenName
from engine.abilities.node import mentions, walk
from engine.abilities.quantities import StatOf
from engine.abilities.references import THIS, YOU, Attached, Chosen, Involved, Recall, Target, ThisWay
from engine.coverage import unread_words


def within(whole, kind):
    return [part for part in walk(whole) if isinstance(part, kind)]


@pytest.fixture
def parts(library, reader):
    def find(name, kind):
        abilities = reader.read(library.card(name).card).faces[0].abilities
        return [part for ability in abilities for part in within(ability, kind)]

    return find


def again(part):
    return Recall(part.slot)


def test_it_is_the_creature_that_the_spell_targets(parts):
    assert [put.ref for put in parts("Fabled Hero", PutCounters)] == [THIS]


def test_the_revealed_cards_are_not_all_those_looked_at(parts):
    (shown,) = parts("Lead the Stampede", Reveal)
    assert parts("Lead the Stampede", Put)[0].ref == again(shown.ref)


def test_all_cards_revealed_include_the_last(parts):
    assert [among.taken for among in parts("Treasure Hunt", FromAmong)] == [()]


def test_the_revealed_card_is_not_the_target(parts):
    assert [type(size.ref) for size in parts("Induce Despair", StatOf)] == [ThisWay]


def test_that_card_is_not_a_creature_on_the_battlefield(parts):
    (found,) = parts("Erratic Mutation", TurnOverUntil)
    assert [size.ref for size in parts("Erratic Mutation", StatOf)] == [again(found)]


def test_that_creature_is_not_a_card_that_was_only_shown(parts):
    assert [destroy.ref for destroy in parts("Paroxysm", Destroy)] == [Attached()]


def test_that_creature_is_not_the_one_dealing_the_damage(parts):
    (damage,), (target,) = parts("Moonlight Hunt", DealDamage), parts("Moonlight Hunt", Target)
    assert damage.recipients == again(target)


def test_damage_already_dealt_to_it_was_dealt_to_the_target(parts):
    (tally,), (target,) = parts("Whipkeeper", Tally), parts("Whipkeeper", Target)
    assert Is(again(target)) in walk(tally)


def test_it_is_the_copy_after_the_copy_is_named(parts):
    (copying,), (gain,) = parts("Mizzix, Replica Rider", CopySpell), parts("Mizzix, Replica Rider", Lasting)
    assert gain.effects[0].subject == again(copying)


def test_other_creatures_are_not_the_tokens_just_made(parts):
    (tokens,), (destroy,) = parts("Martial Coup", CreateTokens), parts("Martial Coup", Destroy)
    assert Not(Is(again(tokens))) in walk(destroy)


def test_lesser_compares_with_the_spell_that_was_cast(parts):
    assert [test.amount.ref for test in parts("Rashmi, Eternities Crafter", HasStat)] == [Involved("subject")]


def test_that_name_need_not_be_a_chosen_one(parts):
    assert parts("Legion's End", Target) and not parts("Legion's End", HasChosenName)


def test_otherwise_does_not_reach_into_the_other_branch(parts):
    (choice,) = parts("Bruse Tarl, Roving Rancher", If)
    assert isinstance(choice.condition, Fits)
    assert choice.otherwise.effects[0].subject == choice.condition.ref


def test_a_player_who_has_you_draw_does_not_draw(parts):
    (unless,) = parts("Decoy Gambit", Unless)
    assert isinstance(unless.payment, Does) and unless.payment.player == YOU


def test_the_rest_go_whether_or_not_you_take_any(parts):
    (option,) = parts("Zimone's Experiment", May)
    assert not mentions(option, TheRest)


def test_declining_instead_leaves_the_usual(parts):
    (upgrade,) = parts("Sweep Away", Upgrade)
    assert upgrade.better.otherwise == upgrade.usual


def test_a_card_that_is_not_returned_is_not_exiled_later(parts):
    (done,) = parts("Dawn of the Dead", IfDone)
    assert mentions(done.then, Later)


def test_a_flip_is_won_or_lost_when_it_is_made(parts):
    (later,) = parts("Goblin Kites", Later)
    assert mentions(later, WonFlip)


def test_a_bare_last_noun_keeps_its_qualifier_to_itself(parts):
    target = parts("Jacob Frye", Target)[-1]
    assert mentions(target, HasKeyword) and not any(isinstance(part, HasKeyword) for part in target.filter.parts)


def test_nothing_becomes_a_copy_of_itself(parts):
    assert [copy.original for copy in parts("Cytoshape", BecomeCopy)] == [again(parts("Cytoshape", Chosen)[0])]
    (target,) = parts("Court of Vantress", Target)
    assert [copy.original for copy in parts("Court of Vantress", BecomeCopy)] == [again(target)]


@pytest.mark.parametrize("name", ["Sram, Senior Edificer", "Venser, Shaper Savant"])
def test_commas_in_an_event_and_a_planeswalkers_first_name_are_read(library, reader, name):
    assert not unread_words(reader.read(library.card(name).card))


@pytest.mark.parametrize(
    "name",
    [
        "Loki, God of Lies",
        "Liege of the Tangle",
        "Chiss-Goria, Forge Tyrant",
        "Misfortune Teller",
        "Farsight Ritual",
        "Kylox, Visionary Inventor",
        "Kentaro, the Smiling Cat",
        "Sliver Gravemother",
    ],
)
def test_words_whose_reach_is_unclear_are_left_unread(library, reader, name):
    assert unread_words(reader.read(library.card(name).card))


def test_all_other_cards_revealed_leaves_out_only_the_one_found(parts):
    (found,), (others,) = parts("Polymorph", TurnOverUntil), parts("Polymorph", FromAmong)
    assert Not(Is(again(found))) in walk(others.filter)


def test_each_case_asks_about_the_same_card(parts):
    assert len({choice.condition.ref for choice in parts("Druidic Satchel", If)}) == 1


def test_x_is_not_about_the_cards_that_it_counts_out(parts):
    assert [size.ref for size in parts("Witch-king, Sky Scourge", StatOf)] == [Involved("subject")]


def test_another_of_a_different_kind_is_other_than_this(parts):
    assert [test.part for test in parts("Reptilian Recruiter", Not)] == [Is(THIS)]


def test_a_quality_stays_with_its_own_noun(parts):
    assert len(parts("Karametra's Blessing", HasAttached)) == 1


def test_each_creature_counts_those_other_than_itself(rule):
    story = "I control Skeletal Swarming and two Drudge Skeletons."
    assert rule(f"{story} What is the power of Drudge Skeletons?").says(2)


@pytest.mark.parametrize("name", ["Flames of the Raze-Boar", "Mirrorweave"])
def test_other_creatures_are_other_than_the_target_not_the_spell(parts, name):
    (target,) = parts(name, Target)
    assert Not(Is(again(target))) in parts(name, Not)
