import shutil
from contextlib import closing

from bot.data_folder import library_path
from bot.desk import Desk
from tests.support.answers import README_QUESTION


def test_it_follows_the_library_as_it_comes_and_goes(real_data_dir, tmp_path):
    with closing(Desk(tmp_path)) as desk:
        assert desk.ask(README_QUESTION).starter
        shutil.copy(library_path(real_data_dir), tmp_path)
        answer = desk.ask(README_QUESTION)
        assert (answer.starter, answer.number) == (False, 2)
        desk.close()  # Windows can't delete an open file
        library_path(tmp_path).unlink()
        assert desk.ask(README_QUESTION).starter


def test_damage_that_shows_only_during_a_question_gives_way_to_the_starter(real_data_dir, tmp_path, caplog):
    whole = library_path(real_data_dir).read_bytes()
    kept = 256 * 1024
    library_path(tmp_path).write_bytes(whole[:kept] + bytes(len(whole) - kept))
    with closing(Desk(tmp_path)) as desk:
        answer = desk.ask(README_QUESTION)
    assert (answer.starter, answer.number) == (True, 2)
    assert "damaged" in caplog.text
