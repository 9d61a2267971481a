"""The cards that come with the package, so that it answers before any sync: bare game facts and nothing more."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path

from engine.card import Card, Face

STARTER_CARDS = Path(__file__).with_name("starter.json")

_REMINDER = re.compile(r" ?\([^()]*\)")


def read_starter(path: Path = STARTER_CARDS) -> list[Card]:
    cards = []
    for record in json.loads(path.read_text(encoding="utf-8")):
        layout, identity = record.pop("layout", "normal"), record.pop("color_identity", "")
        faces = tuple(Face(**face) for face in record.get("faces", [record]))
        cards.append(Card(record["name"], faces, layout, color_identity=identity))
    return cards


def format_starter(cards: Iterable[Card]) -> str:
    records = []
    for card in sorted(map(game_facts, cards), key=lambda card: card.name):
        faces = [{name: value for name, value in asdict(face).items() if value} for face in card.faces]
        record = faces[0] if len(faces) == 1 else {"name": card.name, "faces": faces}
        if card.layout != "normal":
            record["layout"] = card.layout
        if card.color_identity:
            record["color_identity"] = card.color_identity
        records.append(record)
    return json.dumps(records, ensure_ascii=False, indent=2) + "\n"


def game_facts(card: Card) -> Card:
    """The card without reminder text, rank, id or link."""
    faces = tuple(replace(face, oracle_text=_without_reminders(face.oracle_text)) for face in card.faces)
    return Card(card.name, faces, card.layout, color_identity=card.color_identity)


def _without_reminders(text: str) -> str:
    return "\n".join(filter(None, (line.strip() for line in _REMINDER.sub("", text).split("\n"))))
