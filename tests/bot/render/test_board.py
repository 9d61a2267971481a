import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.cli.ask import write_boards
from bot.errors import UserError
from bot.render.board import WIDTH, draw_board
from bot.render.board_model import MOST_ROWS, Row, seats
from bot.render.lettering import Lettering
from engine.answer.model import Outcome, PermanentView, PlayerView
from engine.table import MOST_PLAYERS
from tests.support.answers import COMPUTED, DEPENDS, README_QUESTION, UNDECIDED
from tests.support.process import tablejudge

BEAR = PermanentView("Bear", ("Creature",), (), 2, 2, False, 0, {})


def player(*battlefield, name="You"):
    return PlayerView(name, 20, 0, False, (), (), (), (), battlefield)


def picture(before, after):
    return Image.open(io.BytesIO(draw_board(replace(COMPUTED, before=before, outcomes=(Outcome(after),)))))


def test_permanents_are_paired_and_alike_ones_are_counted():
    hurt, wolf, elk = replace(BEAR, damage=1), replace(BEAR, name="Wolf"), replace(BEAR, name="Elk")
    (seat,) = seats([player(BEAR, BEAR, BEAR, wolf)], [player(hurt, BEAR, BEAR, elk)])
    assert seat.rows == (Row(BEAR, BEAR, 2), Row(BEAR, hurt), Row(wolf, None), Row(None, elk))


def test_an_imported_answer_with_more_players_than_a_game_has_makes_no_larger_picture():
    crowd = tuple(player(name=f"Player {number}") for number in range(100))
    assert picture((), crowd).size == picture((), crowd[:MOST_PLAYERS]).size


def test_on_a_crowded_table_what_changed_is_kept_and_the_rest_is_counted():
    crowd = [replace(BEAR, name=f"Bear {number}") for number in range(100)]
    (seat,) = seats([player(*crowd, BEAR)], [player(*crowd)])
    assert (seat.rows[0], len(seat.rows), seat.hidden) == (Row(BEAR, None), MOST_ROWS, 101 - MOST_ROWS)


@pytest.mark.parametrize(
    "change",
    [
        {"power": 3},
        {"tapped": True},
        {"damage": 1},
        {"counters": {"+1/+1": 1}},
        {"keywords": ("Flying",)},
        {"types": ("Land",)},
    ],
)
def test_every_change_to_a_permanent_shows(change):
    same = picture((player(BEAR),), (player(BEAR),))
    assert picture((player(BEAR),), (player(replace(BEAR, **change)),)).tobytes() != same.tobytes()


def test_a_huge_table_is_a_picture_of_bounded_size():
    giant = PermanentView("Æ" * 500, ("Creature",), ("Flying",) * 99, 10**99, 10**99, True, 10**99, {"+1/+1": 10**99})
    crowd = [replace(giant, damage=number) for number in range(30)] + [BEAR] * 500
    drawn = picture((), tuple(player(*crowd, name=f"Игрок {seat}") for seat in range(12)))
    assert drawn.width == WIDTH
    assert drawn.height < 12_000


def test_text_is_wrapped_and_cut_to_its_room():
    lettering = Lettering(30)
    lines = lettering.wrap("Lim-Dûl " + "W" * 60 + " and more words", 200, 2)
    assert (lines[0], lines[1][-1]) == ("Lim-Dûl", "…")
    assert all(lettering.width(line) <= 200 for line in lines)


def test_each_outcome_gets_a_file(tmp_path):
    write_boards(DEPENDS, tmp_path / "table.png")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["table-2.png", "table.png"]


def test_no_board_and_no_folder_are_explained(tmp_path):
    with pytest.raises(UserError, match="no board"):
        write_boards(UNDECIDED, tmp_path / "table.png")
    with pytest.raises(UserError, match="Can't write"):
        write_boards(COMPUTED, tmp_path / "nowhere" / "table.png")


def test_ask_writes_the_board(tmp_path):
    done = tablejudge(tmp_path, "ask", README_QUESTION, "--board", "table.png")
    assert done.stdout.startswith("Two")
    assert Image.open(tmp_path / "table.png").width == WIDTH
