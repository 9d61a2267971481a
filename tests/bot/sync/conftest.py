import gzip
import json
import threading
from http.server import HTTPServer
from types import SimpleNamespace

import pytest

from bot.sync import Sources, sync
from tests.support.publisher import BOOK, Publisher, listing

RULES = """These rules are effective as of March 3, 2031.

Glossary

Credits

100. General

100.1. A moth’s wings are never wet.

Glossary

Moth
A small flier.

Credits
"""


@pytest.fixture
def invented():
    """The contents of a tiny set of source files."""
    cards = [
        {"object": "card", "oracle_id": f"id-{n}", "name": f"Môth {n}", "layout": "normal", "type_line": "Creature"}
        for n in range(20)
    ]
    rulings = [
        {"object": "ruling", "oracle_id": "id-0", "source": source, "published_at": "2030-01-02", "comment": comment}
        for source, comment in [("wotc", "It’s dry."), ("scryfall", "A note of Scryfall's own.")]
    ]

    def lines(records):
        return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)

    return SimpleNamespace(rules=RULES, cards=cards, rulings=rulings, lines=lines)


@pytest.fixture
def server(invented, tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Publisher) as server:
        url = server.url = f"http://127.0.0.1:{server.server_port}"
        server.requests, server.pauses, server.progress = [], [], []
        server.pages = {
            "/rules": b'<a href="/robots.txt"></a><a href="/files/MagicCompRules 20310303.txt">TXT</a>',
            BOOK: invented.rules.encode(),
            "/bulk": listing(f"{url}/cards", f"{url}/rulings"),
            "/cards": gzip.compress(invented.lines(invented.cards).encode()),
            "/rulings": gzip.compress(invented.lines(invented.rulings).encode()),
        }
        sources = Sources(f"{url}/bulk", f"{url}/rules", f"{url}/fallback")
        server.sync = lambda: sync(tmp_path, folder=None, sources=sources, progress=server.progress.append)
        monkeypatch.setattr("bot.sync.download.sleep", server.pauses.append)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
