import gzip
import json
import os
import shutil
import tracemalloc

import pytest

from bot.data_folder import library_path
from bot.sync import Sources, SyncError, sync
from bot.sync.files import read_records
from engine.library.catalog import Kind
from engine.library.library import Library
from engine.library.sources import Ruling


@pytest.fixture
def folder(tmp_path, invented):
    folder = tmp_path / "saved"
    folder.mkdir()
    (folder / "rules.txt").write_text(invented.rules, encoding="utf-8")
    (folder / "cards.jsonl").write_text(invented.lines(invented.cards), encoding="utf-8")
    (folder / "rulings.jsonl").write_text(invented.lines(invented.rulings), encoding="utf-8")
    return folder


def run(folder, progress=lambda line: None):
    return sync(folder.parent / "data", folder=folder, sources=Sources("", "", ""), progress=progress)


def synced(folder):
    run(folder)
    return Library.open(library_path(folder.parent / "data"))


def test_a_folder_becomes_a_library_with_only_official_rulings(folder):
    lines = []
    assert str(run(folder, lines.append)) == (
        "The library holds 1 rule, 20 cards and 1 ruling. The rules took effect on 2031-03-03."
    )
    assert "Reading cards from cards.jsonl" in lines
    assert os.listdir(folder.parent / "data") == ["library.sqlite3"]
    with synced(folder) as library:
        assert library.rulings(library.card("moth 0").card) == (Ruling("Môth 0", "2030-01-02", "It’s dry."),)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("shape", ["lines", "array", "page"])
def test_cards_are_read_however_they_were_saved(folder, invented, shape, encoding, pack):
    text = {
        "lines": invented.lines(invented.cards),
        "array": json.dumps(invented.cards, indent=2),
        "page": json.dumps({"object": "list", "data": invented.cards}),
    }[shape]
    (folder / "cards.jsonl").unlink()
    (folder / "download (1).JSON.gz").write_bytes(pack(text.replace("\n", "\r\n").encode(encoding)))
    with synced(folder) as library:
        assert [card.name for card in library.cards()] == [card["name"] for card in invented.cards]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_rules_are_read_however_they_were_saved(folder, invented, encoding, newline):
    (folder / "rules.txt").write_bytes(invented.rules.replace("\n", newline).encode(encoding))
    with synced(folder) as library:
        assert library.rule("100.1").text == "A moth’s wings are never wet."


def test_the_newest_of_each_file_wins_and_other_files_are_passed_over(folder, invented):
    (folder / "a.txt").write_text(invented.rules.replace("2031", "2032"), encoding="utf-8")
    (folder / "z-20990101.txt").write_text(invented.rules.replace("2031", "2029"), encoding="utf-8")
    (folder / "cards-20310101.json").write_text(json.dumps([invented.cards[0] | {"type_line": "Land"}]))
    (folder / "rulings-20310101.json").write_text(json.dumps([invented.rulings[0] | {"comment": "Damp."}]))
    (folder / "notes.txt").write_text("[ ] buy sleeves")
    (folder / "settings.json").write_text('{"theme": "dark"}')
    (folder / "._cards.jsonl").write_bytes(b"\0\5\26\7")
    with synced(folder) as library:
        card = library.card("moth 0").card
        assert (library.edition, library.card_count, card.faces[0].type_line) == ("2032-03-03", 20, "Land")
        assert [ruling.text for ruling in library.rulings(card)] == ["Damp."]


def test_a_folder_without_rulings_syncs_and_says_so(folder):
    (folder / "rulings.jsonl").unlink()
    lines = []
    assert run(folder, lines.append).rulings == 0
    assert "holds no rulings" in lines[-1]


@pytest.mark.parametrize(
    ("name", "spoil", "message"),
    [
        ("cards.jsonl", lambda data: data[:-9], "cards.jsonl is cut short or is not JSON, at record 20"),
        ("cards.jsonl", lambda data: b"[" + data, "cut short"),
        ("cards.jsonl", lambda data: gzip.compress(data)[:-9], "can't be unpacked"),
        ("cards.jsonl", lambda data: b"", "empty or is not JSON"),
        ("cards.jsonl", lambda data: b"<html>", "empty or is not JSON"),
        ("cards.jsonl", lambda data: b"[]", "holds no cards"),
        ("cards.jsonl", lambda data: data + b'{"name": "No layout"}', "record 21, layout"),
        ("cards.jsonl", lambda data: data + rb'{"name": "M", "layout": "x", "power": "\ud800"}', "record 21, power"),
        ("cards.jsonl", lambda data: data + b'{"a":' * 100_000, "not JSON, at record 21"),
        ("cards.jsonl", lambda data: data.decode().encode("cp1252"), "not saved as UTF-8"),
        ("rulings.jsonl", lambda data: data.replace(b"2030-01-02", b"soon"), "published_at"),
        ("rules.txt", lambda data: data[:-12], "cut short"),
        ("rules.txt", lambda data: b"", "holds no Comprehensive Rules"),
    ],
)
def test_a_bad_file_is_named_and_the_old_library_stays(folder, name, spoil, message):
    run(folder)
    path = library_path(folder.parent / "data")
    before = path.read_bytes()
    (folder / name).write_bytes(spoil((folder / name).read_bytes()))
    with pytest.raises(SyncError, match=message) as raised:
        run(folder)
    assert "\n" not in str(raised.value)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_one_odd_record_among_thousands_is_left_out_and_reported(folder, invented):
    cards = [invented.cards[0] | {"oracle_id": str(n)} for n in range(2000)]
    (folder / "cards.jsonl").write_text(invented.lines([*cards, {"name": None}]), encoding="utf-8")
    report = run(folder)
    assert (report.cards, report.skipped) == (2000, 1)
    assert str(report).endswith("left out: 1.")


def test_a_missing_folder_and_an_unusable_data_directory_are_named(folder):
    with pytest.raises(SyncError, match=r"Can't read the folder .*nowhere"):
        run(folder.parent / "nowhere")
    (folder.parent / "data").touch()
    with pytest.raises(SyncError, match="Can't write the library"):
        run(folder)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not replace a file that is open")
def test_an_open_library_keeps_serving_through_a_sync(folder, invented):
    with synced(folder) as old:
        (folder / "cards.jsonl").write_text(invented.lines(invented.cards[:1]), encoding="utf-8")
        with synced(folder) as new:
            assert (old.card("moth 7").name, new.card("moth 7")) == ("Môth 7", None)


def test_what_a_killed_sync_left_is_cleared_but_not_a_running_ones_work(folder):
    data = folder.parent / "data"
    (data / ".sync-running").mkdir(parents=True)
    (data / ".sync-killed").mkdir()
    os.utime(data / ".sync-killed", (0, 0))
    run(folder)
    assert sorted(os.listdir(data)) == [".sync-running", "library.sqlite3"]


def test_an_array_on_one_line_is_read_in_little_memory(tmp_path):
    (tmp_path / "big.json").write_text(json.dumps([{"text": "x" * 999}] * 20_000))
    tracemalloc.start()
    count = sum(1 for _ in read_records(tmp_path / "big.json"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 20_000
    assert peak < 4_000_000


def test_every_layout_of_scryfalls_is_read(folder, real_data):
    (folder / "cards.jsonl").unlink()
    samples = [shutil.copy(path, folder) for path in (real_data / "scryfall" / "layouts").iterdir()]
    with synced(folder) as library:
        assert library.card_count == len(samples) == 15
        playable = {card.layout: card for card in library.cards()}
        assert set(playable) == {
            *("adventure", "flip", "leveler", "meld", "modal_dfc", "normal", "saga", "split", "transform")
        }
        for card in library.cards():
            assert card.oracle_id and card.url.startswith("https://scryfall.com/card/")
            assert all(face.type_line for face in card.faces)
            assert library.entry(card).images and library.entry(card).legalities
        assert [face.mana_cost for face in playable["split"].faces] == ["{1}{R}", "{1}{U}"]
        delver = library.entry(playable["transform"])
        assert (delver.card.faces[1].color_indicator, len(delver.images)) == ("U", 2)
        assert "Flying" in delver.keywords
        reversible = library.card("Zndrsplt, Eye of Wisdom")
        assert (reversible.face, len(reversible.card.faces), reversible.card.layout) == (None, 1, "normal")
        names = ["Forest", "Flowerfoot Swordmaster", "Undercity", "Stairs to Infinity", "All in Good Time"]
        kinds = [library.entry(library.card(name).card).kind for name in names]
        assert kinds == [Kind.ART, Kind.TOKEN, Kind.TOKEN, Kind.CASUAL, Kind.CASUAL]
