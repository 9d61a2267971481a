"""A stand-in for Wizards and Scryfall, to be served on loopback."""

import json
from http.server import BaseHTTPRequestHandler

BOOK = "/files/MagicCompRules%2020310303.txt"


class Publisher(BaseHTTPRequestHandler):
    """Serves `server.pages`: bytes, a (status, headers, body), or a list of those to give in turn."""

    def do_GET(self):
        self.server.requests.append(self)
        page = self.server.pages.get(self.path, (404, {}, b""))
        page = page.pop(0) if isinstance(page, list) else page
        status, headers, body = page if isinstance(page, tuple) else (200, {}, page)
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def listing(cards, rulings, field="jsonl_download_uri"):
    files = [{"type": "oracle_cards", field: cards}, {"type": "rulings", field: rulings}]
    return json.dumps({"object": "list", "data": files}).encode()
