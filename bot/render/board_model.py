"""What the picture of the table shows: each player's permanents before and after, paired up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from engine.answer.model import Answer, PermanentView, PlayerView
from engine.table import MOST_PLAYERS

MOST_ROWS = 24  # in a picture; with more, a phone shrinks it past reading


@dataclass(frozen=True, slots=True)
class Row:
    """`count` permanents that are alike. One side is None for those that came or went."""

    before: PermanentView | None
    after: PermanentView | None
    count: int = 1

    @property
    def changed(self) -> bool:
        return self.before != self.after


@dataclass(frozen=True, slots=True)
class Seat:
    before: PlayerView | None
    after: PlayerView
    rows: tuple[Row, ...]
    hidden: int  # permanents that there was no room for


def has_board(answer: Answer) -> bool:
    return any(outcome.players for outcome in answer.outcomes)


def seats(before: Sequence[PlayerView], after: Sequence[PlayerView]) -> list[Seat]:
    after = after[:MOST_PLAYERS]  # an imported answer can claim any number
    earlier = {player.name: player for player in before}
    paired = [_rows(earlier[p.name].battlefield if p.name in earlier else (), p.battlefield) for p in after]
    room = MOST_ROWS
    while room > 1 and sum(min(len(rows), room) for rows in paired) > MOST_ROWS:
        room -= 1
    found = []
    for player, rows in zip(after, paired, strict=True):
        if len(rows) > room:
            rows.sort(key=lambda row: not row.changed)
        found.append(Seat(earlier.get(player.name), player, tuple(rows[:room]), sum(row.count for row in rows[room:])))
    return found


def _rows(before: Sequence[PermanentView], after: Sequence[PermanentView]) -> list[Row]:
    pairs = {}
    counts = Counter[str]()
    for pair in _pairs(before, after):
        pairs[key := repr(pair)] = pair  # a view holds a dict, so it can't be a key itself
        counts[key] += 1
    return [Row(*pairs[key], count) for key, count in counts.items()]


def _pairs(
    before: Sequence[PermanentView], after: Sequence[PermanentView]
) -> Iterator[tuple[PermanentView | None, PermanentView | None]]:
    """A view has no identity, so those that are unchanged pair up first, and then those of one name."""
    unchanged = Counter(map(repr, before)) & Counter(map(repr, after))
    by_name: dict[str, tuple[list[PermanentView], list[PermanentView]]] = {}
    for side, permanents in enumerate((before, after)):
        left = unchanged.copy()
        for permanent in permanents:
            if left[key := repr(permanent)] > 0:
                left[key] -= 1
                if side == 0:
                    yield permanent, permanent
            else:
                by_name.setdefault(permanent.name, ([], []))[side].append(permanent)
    for was, now in by_name.values():
        yield from zip_longest(was, now)


def notes(permanent: PermanentView) -> list[str]:
    """Its keywords, its counters and its state: three lines, any of which can be empty."""
    counters = (f"{kind} counters: {count:,}" for kind, count in permanent.counters.items())
    state = [f"{permanent.damage:,} damage"] * bool(permanent.damage) + ["tapped"] * permanent.tapped
    return [", ".join(words) for words in (permanent.keywords, counters, state)]


def elsewhere(player: PlayerView) -> list[str]:
    """A line for each thing of the player's that is not on the battlefield."""
    pool = Counter(player.mana)
    mana = " ".join(f"{{{kind}}}" * count if count < 4 else f"{count} x {{{kind}}}" for kind, count in pool.items())
    zones = {
        "Mana": mana,
        "Hand": _names(player.hand),
        "Graveyard": _names(player.graveyard),
        "Exile": _names(player.exile),
    }
    return [f"{zone}: {held}" for zone, held in zones.items() if held]


def _names(cards: Sequence[str]) -> str:
    return ", ".join(name if count == 1 else f"{count} x {name}" for name, count in Counter(cards).items())
