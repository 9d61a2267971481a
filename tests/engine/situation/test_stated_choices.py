"""How players say what is chosen, found or revealed."""


def test_a_choice_of_what_to_copy_needs_no_yes_before_it(rule):
    ruled = rule("I control Hill Giant and Grizzly Bears. I cast Clone and choose to copy Hill Giant. What happens?")
    assert len(ruled.table.permanents("Hill Giant")) + len(ruled.table.permanents("Clone")) == 2
    assert sorted(permanent.power for permanent in ruled.table.player("You").battlefield) == [2, 3, 3]


def test_what_is_devoured_is_sacrificed(rule):
    ruled = rule("I control Grizzly Bears and cast Gluttonous Slime, devouring Grizzly Bears. What happens?")
    assert ruled.table.size("Gluttonous Slime") == (3, 3)


def test_what_an_explorer_reveals_was_on_top(rule):
    ruled = rule("I cast Merfolk Branchwalker and reveal Forest. What happens?")
    assert ruled.table.size("Merfolk Branchwalker") == (2, 1)


def test_an_option_is_turned_down_by_its_verb(rule):
    story = "I control Coastal Piracy and Grizzly Bears. I attack with Grizzly Bears and choose not to draw."
    assert rule(f"{story} How many cards do I draw?").says(0)


def test_a_mode_is_chosen_several_times(rule):
    ruled = rule("I cast Fiery Confluence, choosing the second mode three times. What happens?")
    assert ruled.table.player("Opponent").life == 14


def test_it_is_the_copy_and_not_what_is_copied(rule):
    story = "I control Grizzly Bears with a +1/+1 counter. I cast Clone and choose to copy Grizzly Bears."
    assert rule(f"{story} How many +1/+1 counters does it have?").says(0)
