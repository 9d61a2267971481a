"""A card counts as read only if everything in its reading can be played."""

import re
from collections import Counter
from pathlib import Path

import engine.game
import engine.judge
from engine.abilities.effects.mana import ManaKind
from engine.abilities.node import Alteration, Amount, Change, Condition, Effect, Filter, Pattern, Ref, Rule, walk
from engine.abilities.types import CARD_TYPES
from engine.abilities.zones import Zone
from engine.game import meaning
from engine.game.changes import modify
from engine.game.effects.lasting import settled
from engine.game.happening import run_together
from engine.game.mana.production import options
from engine.game.phasing import PhasedOut
from tests.support.standard_board import BOARD, CARD, StandardBoard

PLAYED_BY = {
    Filter: [meaning.fits],
    Ref: [meaning.refer],
    Amount: [meaning.evaluate],
    Condition: [meaning.holds],
    Effect: [meaning.perform, run_together],
    Pattern: [meaning.match],
    Alteration: [meaning.alter],
    Change: [modify, settled],
    ManaKind: [options],
}


def test_every_part_of_every_reading_has_a_meaning_in_the_game(read_cards):
    abilities = [(card, a) for card, read in read_cards.items() for face in read.faces for a in face.abilities]
    examples = {type(part): card.name for card, ability in abilities for part in walk(ability)}
    source = " ".join(path.read_text(encoding="utf-8") for path in Path(engine.game.__file__).parent.rglob("*.py"))
    consulted = set(re.findall(r"\w+", source))

    def is_played(kind):
        if issubclass(kind, Rule):
            return kind.__name__ in consulted
        doors = [door for base, each in PLAYED_BY.items() if issubclass(kind, base) for door in each]
        return not doors or any(kind in door.cases for door in doors)

    assert {kind.__name__: card for kind, card in examples.items() if not is_played(kind)} == {}


def cards_in(game):
    """How many there are of each card that the game began with, wherever they are."""
    objects = [obj for zone in Zone for obj in game.objects(zone)] + list(game.kept(PhasedOut).permanents)
    return Counter(
        (obj.owner.name, obj.thing) for obj in objects if obj.thing >= 0 and not obj.token and not obj.is_copy
    )


def test_every_card_that_is_read_plays_with_no_crash_and_no_card_lost(read_cards, starter, reader):
    board, faults = StandardBoard(starter, reader), {}
    others = range(CARD + 1, CARD + 1 + sum(map(len, BOARD.values())))
    expected = Counter([("Ann", CARD), *((name, thing) for name in ("Ann", "Ben") for thing in others)])
    # Cards that differ only in name, cost and size play alike.
    distinct = {
        tuple((face.types & CARD_TYPES, face.abilities) for face in read.faces): read for read in read_cards.values()
    }
    for definition in distinct.values():
        try:
            for game, reason in board.games(definition):
                if reason and "can't play" in reason:
                    faults[definition.name] = reason
                elif not reason and cards_in(game) != expected:
                    faults[definition.name] = (cards_in(game) - expected, expected - cards_in(game))
        except Exception as crash:
            faults[definition.name] = repr(crash)
    assert faults == {}
