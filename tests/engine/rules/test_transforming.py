"""When a permanent transforms, and when it doesn't (701.27)."""

from tests.support.first_turns import LATER, played


def test_nothing_transforms_into_a_sorcery(rule):
    board = "Alice controls Maskwood Nexus, 5 Island and 2 Forest. Alice has Moonmist in hand"
    board += ". Alice has Startled Awake in the graveyard"
    ruled = played(
        rule, board, 'Alice activates the "{3}{U}{U}" ability of Startled Awake', f"{LATER} Alice casts Moonmist"
    )
    assert ruled.table.permanent("Persistent Nightmare")


def test_a_modal_card_can_be_made_to_transform(rule):
    board = "Alice controls Augmenter Pugilist, Halvar, God of Battle, Maskwood Nexus and 2 Forest"
    table = played(rule, f"{board}. Alice has Moonmist in hand", "Alice casts Moonmist").table
    assert table.permanent("Sword of the Realms")
    assert table.permanent("Augmenter Pugilist")


def test_a_second_activation_does_not_transform_it_back(rule):
    activation = 'Alice activates the "{4}{G}" ability of Kessig Prowler'
    table = played(
        rule, "Alice controls Kessig Prowler and 10 Forest", f"{activation}. In response, {activation}"
    ).table
    assert table.size("Sinuous Predator") == (4, 4)


def test_a_copy_with_one_face_stays_as_it_is(rule):
    board = "Alice controls Delver of Secrets and 6 Tropical Island. Alice has Clone and Moonmist in hand"
    tables = played(rule, board, "Alice casts Clone", f"{LATER} Alice casts Moonmist").tables
    assert {len(table.permanents("Insectile Aberration")) for table in tables} == {1}
    assert {len(table.permanents("Delver of Secrets")) for table in tables} == {0, 1}
