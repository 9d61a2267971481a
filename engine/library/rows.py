"""The columns that make a card or a rule, for the modules that query them."""

import json
from collections.abc import Sequence
from typing import Any

from engine.card import Card, Face, NamedCard
from engine.library.schema import WHOLE_CARD
from engine.library.sources import Rule

CARD = "name, faces, layout, oracle_id, rank, color_identity, url"
RULE = "number, text, examples, heading"


def card_from(row: Sequence[Any]) -> Card:
    name, faces, *rest = row
    return Card(name, tuple(Face(*face) for face in json.loads(faces)), *rest)


def named_card_from(row: Sequence[Any]) -> NamedCard:
    """From the face, followed by `CARD`."""
    return NamedCard(card_from(row[1:]), None if row[0] == WHOLE_CARD else row[0])


def rule_from(row: Sequence[Any]) -> Rule:
    number, text, examples, heading = row
    return Rule(number, text, tuple(json.loads(examples)), heading)
