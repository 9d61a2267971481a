import gzip
import json
import re

import pytest

from bot.data_folder import library_path
from bot.sync import SyncError
from engine.library.library import Library
from tests.support.publisher import BOOK, listing


def test_a_download_names_the_application_and_shows_progress(server):
    report = server.sync()
    assert (report.edition, report.cards, report.rulings) == ("2031-03-03", 20, 1)
    assert [request.path for request in server.requests] == ["/rules", BOOK, "/bulk", "/cards", "/rulings"]
    assert all("Tablejudge" in r.headers["User-Agent"] and r.headers["Accept"] for r in server.requests)
    assert "Downloading the cards" in server.progress


def test_the_real_samples_are_downloaded(server, real_data, tmp_path):
    samples = real_data / "scryfall"
    real_listing = (samples / "bulk-data-20260731.json").read_text(encoding="utf-8")
    files = {file["type"]: file["jsonl_download_uri"] for file in json.loads(real_listing)["data"]}
    cards = (samples / "cards-sample-202607.jsonl").read_bytes()
    rulings = (samples / "rulings-sample-202607.jsonl").read_bytes()
    host = re.compile(r"https://[^/]+")
    server.pages |= {
        "/bulk": host.sub(server.url, real_listing).encode(),
        host.sub("", files["oracle_cards"]): gzip.compress(cards),
        host.sub("", files["rulings"]): gzip.compress(rulings),
        BOOK: (real_data / "editions" / "MagicCompRules-20221118.txt").read_bytes(),
    }
    server.sync()
    with Library.open(library_path(tmp_path)) as library:
        assert (library.edition, library.card_count) == ("2022-11-18", 16)
        assert library.card("Stomp").card.name == "Bonecrusher Giant // Stomp"
        assert library.rulings(library.card("Fire // Ice").card)


def test_the_older_bulk_format_is_read(server, invented):
    server.pages |= {
        "/bulk": listing(f"{server.url}/cards", f"{server.url}/rulings", "download_uri"),
        "/cards": (200, {"Content-Encoding": "gzip"}, gzip.compress(json.dumps(invented.cards).encode())),
        "/rulings": json.dumps(invented.rulings).encode(),
    }
    assert server.sync().cards == 20


@pytest.mark.parametrize("broken", [{"/rules": (403, {}, b"")}, {"/rules": b"<p>Moved</p>"}, {BOOK: b"<html>"}])
def test_the_fallback_serves_when_the_rules_page_fails(server, invented, broken):
    server.pages |= broken | {
        "/fallback": (302, {"Location": "/other rules.txt"}, b""),
        "/other%20rules.txt": invented.rules.replace("2031", "2030").encode(),
    }
    assert server.sync().edition == "2030-03-03"


def test_passing_failures_are_waited_out(server):
    server.pages["/bulk"] = [(429, {}, b""), (429, {"Retry-After": 7}, b""), server.pages["/bulk"]]
    server.pages["/cards"] = [(503, {}, b""), (200, {"Content-Length": 999}, b"{"), server.pages["/cards"]]
    assert server.sync().cards == 20
    assert server.pauses == [30, 7, 1, 1]


@pytest.mark.parametrize(
    ("path", "status", "asked", "wait"),
    [
        ("/cards", 429, "3600", 3600),
        ("/rules", 429, "3600", 3600),  # whose fallback is missing
        ("/bulk", 503, "600", 600),
        ("/bulk", 429, "9" * 400, 86400),
        ("/bulk", 429, "Fri, 01 Jan 2100 00:00:00 GMT", 86400),
        ("/bulk", 429, "Sat, 01 Jan 2000 00:00:00 GMT", 30),
        ("/bulk", 429, "soon", 30),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_failure_carries_the_wait_that_was_asked_for_up_to_a_day(server, path, status, asked, wait):
    server.pages[path] = (status, {"Retry-After": asked}, b"")
    with pytest.raises(SyncError) as raised:
        server.sync()
    assert raised.value.wait == wait
    assert server.pauses == ([30, 30] if wait == 30 else [])


@pytest.mark.parametrize(
    ("path", "spoil", "message"),
    [
        ("/cards", lambda body: (200, {"Content-Length": len(body)}, body[:50]), "cut off after 50"),
        ("/cards", lambda body: body[:-20], "can't be unpacked"),
        ("/cards", lambda body: b"", "holds no cards"),
        ("/cards", lambda body: b"<html>Maintenance</html>", "not JSON"),
        ("/cards", lambda body: b'{"object": "error"}', "does not hold cards"),
        ("/cards", lambda body: gzip.decompress(body).splitlines()[0], r"too few cards \(1, down from 20\)"),
        ("/rulings", lambda body: b"", "no rulings"),
        ("/rulings", lambda body: (404, {}, b""), "answered 404"),
        ("/bulk", lambda body: (429, {}, b""), "answered 429"),
        ("/bulk", lambda body: b"<html>", "did not answer with Scryfall's list"),
        ("/bulk", lambda body: body.replace(b"oracle_cards", b"other"), "no download for oracle_cards"),
        ("/bulk", lambda body: listing("cards.jsonl", "rulings.jsonl"), "not an http or https address"),
        (BOOK, lambda body: body[:-12], r"cut short.*fallback failed too"),
        (BOOK, lambda body: body.replace(b"2031", b"2030"), "older than those of 2031-03-03"),
    ],
)
def test_a_bad_download_leaves_the_old_library(server, tmp_path, path, spoil, message):
    server.sync()
    before = library_path(tmp_path).read_bytes()
    server.pages[path] = spoil(server.pages[path])
    with pytest.raises(SyncError, match=message) as raised:
        server.sync()
    assert "\n" not in str(raised.value)
    assert (library_path(tmp_path).read_bytes(), list(tmp_path.iterdir())) == (before, [library_path(tmp_path)])
