"""When abilities trigger, how often, and why not (rule 603)."""

import pytest

NEW_GAME = "A new game: Alice goes first. Alice's library is 20 [[Island]]. Bob's library is 20 [[Island]]. "
NEW_GAME += "There are no other cards. "


def test_each_doubler_adds_one_triggering(rule):
    answer = rule("I control two Panharmonicon and Soul Warden. I cast Grizzly Bears. How much life do I gain?")
    assert answer.says(3, "603.2d")


def test_a_doubler_that_dies_with_the_rest_still_doubles(rule):
    story = "I control Teysa Karlov and Blood Artist. My opponent casts Wrath of God."
    assert rule(f"{story} How many times does Blood Artist trigger?").says(4, "603.2d")


def test_a_suppressor_stops_an_enters_trigger(rule):
    assert rule("I control Torpor Orb. I cast Elvish Visionary. Does Elvish Visionary trigger?").says("no", "603.6a")


def test_a_creature_exiled_instead_never_dies(rule):
    story = "I control Rest in Peace, Blood Artist and Grizzly Bears. I cast Murder targeting Grizzly Bears."
    assert rule(f"{story} Does Blood Artist trigger?").says("no", "603.2g")


def test_a_miss_says_what_was_wrong(rule):
    answer = rule("I control Soul Warden. I cast Sol Ring. Does Soul Warden trigger?")
    assert answer.says("no")
    assert "isn't a creature" in answer.answer.summary


@pytest.mark.parametrize(("spells", "times"), [(1, 0), (2, 1), (3, 1)])
def test_only_the_second_spell_counts(rule, spells, times):
    casts = "Then I cast Shock targeting my opponent. " * spells
    assert rule(f"I control Thunder Drake. {casts}How many times does Thunder Drake trigger?").says(times)


def test_heroic_needs_the_spell_to_target_it(rule):
    story = (
        "I control Akroan Skyguard and Grizzly Bears. I cast Giant Growth targeting {}. Does Akroan Skyguard trigger?"
    )
    assert rule(story.format("Akroan Skyguard")).says("yes")
    assert rule(story.format("Grizzly Bears")).says("no")


@pytest.mark.parametrize(("others", "damage"), [("Grizzly Bears", 4), ("Grizzly Bears and Runeclaw Bear", 8)])
def test_battalion_needs_two_others(rule, others, damage):
    story = f"I control Warmind Infantry and {others}. I attack with Warmind Infantry and {others}."
    assert rule(f"{story} How much life does my opponent lose?").says(damage)


def test_blocking_or_being_blocked_names_the_other_creature(rule):
    story = "I control Colossal Dreadmaw. My opponent controls Thicket Basilisk. I attack with Colossal Dreadmaw."
    assert rule(f"{story} My opponent blocks with Thicket Basilisk. Does Colossal Dreadmaw die?").says("yes")


def test_an_aura_finds_its_own_card_after_its_creature_dies(rule):
    story = "I control Grizzly Bears enchanted by Angelic Destiny. My opponent casts Murder targeting Grizzly Bears."
    assert "Angelic Destiny" in rule(f"{story} What happens?").table.player("You").hand


def test_each_player_who_mills_is_an_occasion(rule):
    story = (
        "A new game: Alice goes first. Alice controls [[Zellix, Sanity Flayer]] and [[Ghoulcaller's Bell]]. "
        "Alice's library is 9 [[Ornithopter]]. Bob's library is 9 [[Ornithopter]]. There are no other cards. "
        "On turn 1, in the first main phase, Alice activates [[Ghoulcaller's Bell]]. "
        "What is the board after the end step of turn 1?"
    )
    assert len(rule(story).table.permanents("Horror Token")) == 2


def test_a_cast_trigger_uses_the_spells_x(rule):
    table = rule("I control Zaxara, the Exemplary. I cast Blaze with X=3 targeting my opponent. What happens?").table
    assert table.size("Hydra Token") == (3, 3)


def test_a_draw_after_the_first_of_the_draw_step_counts(rule):
    story = f"{NEW_GAME}Alice controls [[Xyris, the Writhing Storm]]. Bob controls [[Howling Mine]]."
    assert len(rule(f"{story} What is the board after the end step of turn 2?").table.permanents("Snake Token")) == 1


def test_a_delayed_trigger_is_about_its_own_event(rule):
    story = (
        f"{NEW_GAME}Alice controls [[Jace, Architect of Thought]]. Bob controls [[Hill Giant]]. "
        'On turn 1, in the first main phase, Alice activates the "+1" ability of [[Jace, Architect of Thought]]. '
        "On turn 2, Bob attacks Alice with [[Hill Giant]]. On turn 4, Bob attacks Alice with [[Hill Giant]]. "
        "What is the board after the end step of turn 4?"
    )
    assert rule(story).table.player("Alice").life == 20 - 2 - 3


def test_an_unread_event_matters_only_on_the_battlefield(rule):
    question = "I cast Shock targeting my opponent. How much life does my opponent lose?"
    assert rule(f"I have Grip of Chaos in my graveyard. {question}").says(2)
    assert rule(f"I control Grip of Chaos. {question}").declines("Grip of Chaos")


def test_many_harmless_triggers_need_no_order(rule):
    board = "Monastery Swiftspear, Kiln Fiend, Wee Dragonauts, Jeskai Windscout, Jeskai Student and Sprite Dragon"
    assert rule(f"I control {board}. I cast Shock targeting my opponent. What is Kiln Fiend's power?").says(4)


def test_a_card_triggers_on_going_from_the_graveyard_to_hand(play):
    setup = "Alice controls [[Swamp]]. Alice has [[Raise Dead]] in hand. Alice has [[Golgari Brownscale]] in graveyard."
    table = play(setup, "Alice casts [[Raise Dead]] targeting [[Golgari Brownscale]].").table
    assert table.player("Alice").life == 22


@pytest.mark.parametrize(
    "story",
    [
        "I discard Hill Giant.",
        "I have Hill Giant in my graveyard. I cast Zombify targeting Hill Giant.",
        "I control Hill Giant. I cast Murder targeting Hill Giant.",
    ],
)
def test_each_of_three_events_triggers_once(rule, story):
    assert rule(f"I control Syr Konrad, the Grim. {story} How much damage does my opponent take?").says(1)
