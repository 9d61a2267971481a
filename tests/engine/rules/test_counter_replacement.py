"""Rules 122.6, 120.4 and 614, through Vizier of Remedies' official rulings."""


def test_entering_with_counters_is_putting_them_on(rule):
    ruled = rule("I control Vizier of Remedies and cast Etched Monstrosity. How many counters does it enter with?")
    assert ruled.says(4, "122.6")


def test_each_copy_applies_once(rule):
    ruled = rule(
        "I control three Viziers of Remedies and cast Etched Monstrosity. How many counters does it enter with?"
    )
    assert ruled.says(2, "614.5")


def test_it_does_not_apply_to_what_enters_with_it(rule):
    board = "I have Vizier of Remedies and Etched Monstrosity in my graveyard. I cast Living Death."
    assert rule(f"{board} How many counters does Etched Monstrosity enter with?").says(5, "614.12")


def test_damage_is_dealt_in_full_though_its_result_is_reduced(rule):
    combat = "I control Vizier of Remedies and Craw Wurm. My opponent attacks with a 3/3 with wither and lifelink."
    assert rule(f"{combat} I block with Craw Wurm. How much life does my opponent gain?").says(3, "702.15b")
    assert rule(f"{combat} I block with Craw Wurm. How many -1/-1 counters does Craw Wurm get?").says(2, "120.3d")


def test_simultaneous_damage_is_one_event(rule):
    combat = "I control Vizier of Remedies and attack with Craw Wurm. My opponent blocks with two Glistener Elves."
    assert rule(f"{combat} How many -1/-1 counters does Craw Wurm get?").says(1, "120.4c")


def test_persist_comes_back_clean(rule):
    board = "I control Vizier of Remedies and Safehold Elite. My opponent casts Shock targeting Safehold Elite."
    assert rule(f"{board} How many -1/-1 counters does it come back with?").says(0, "702.79a")


def test_the_controller_orders_it_against_a_doubler(rule):
    board = "I control Vizier of Remedies and Doubling Season and cast Etched Monstrosity."
    ruled = rule(f"{board} How many -1/-1 counters does it enter with?")
    assert ruled.says("depends", "616.1")
    assert {table.size("Etched Monstrosity") for table in ruled.tables} == {(1, 1), (2, 2)}
