"""The table before and after, as a picture. It is two columns wide, so that a phone can show it unzoomed."""

import io
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.render.board_model import Row, Seat, elsewhere, notes, seats
from bot.render.lettering import Lettering
from engine.answer.model import Answer, PermanentView, PlayerView

WIDTH = 900
_MARGIN, _GAP, _PADDING = 20, 12, 16
_GUTTER = 44
_COLUMN = (WIDTH - 2 * _MARGIN - _GUTTER) // 2
_LEFTS = (_MARGIN, _MARGIN + _COLUMN + _GUTTER)
_INSIDE = _COLUMN - 2 * _PADDING

_TABLE, _TILE, _BAND = "#1e1f22", "#35373c", "#2b2d31"
_INK, _FAINT = "#f2f3f5", "#b5bac1"
_NEW, _CHANGED, _GONE = "#57d987", "#fec84b", "#ff7b7b"

_LARGE, _NORMAL, _SMALL = Lettering(38), Lettering(33), Lettering(28)


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    lettering: Lettering
    colour: str
    right: str = ""  # at the far end of the line
    right_colour: str = _INK


@dataclass(frozen=True, slots=True)
class _Box:
    lines: list[_Line]
    fill: str | None = None
    edge: str | None = None

    @property
    def height(self) -> int:
        return sum(line.lettering.height for line in self.lines) + (2 * _PADDING if self.fill or self.edge else 0)


@dataclass(frozen=True, slots=True)
class _Strip:
    before: _Box
    after: _Box
    band: bool = False
    arrow: bool = False

    @property
    def height(self) -> int:
        return max(self.before.height, self.after.height)


def draw_board(answer: Answer, outcome: int = 0) -> bytes:
    """A PNG of the table as the story begins, and as that outcome leaves it."""
    strips = [_Strip(_Box(_small([("BEFORE", _FAINT)])), _Box(_small([("AFTER", _FAINT)])))]
    for seat in seats(answer.before, answer.outcomes[outcome].players):
        strips += _seat(seat)
    image = Image.new(
        "RGB", (WIDTH, sum(strip.height + _GAP * (1 + strip.band) for strip in strips) + 2 * _MARGIN), _TABLE
    )
    draw, top = ImageDraw.Draw(image), _MARGIN
    for strip in strips:
        top += _GAP * strip.band
        _paint(draw, strip, top)
        top += strip.height + _GAP
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def _seat(seat: Seat) -> list[_Strip]:
    strips = [_Strip(_player(seat.before, seat.before), _player(seat.after, seat.before), band=True)]
    strips += [_Strip(_before(row), _after(row), arrow=bool(row.changed and row.before)) for row in seat.rows]
    was = elsewhere(seat.before) if seat.before else []
    now = [(text, _FAINT if text in was else _CHANGED) for text in elsewhere(seat.after)]
    now += [(f"and {seat.hidden:,} more permanents", _FAINT)] if seat.hidden else []
    if was or now:
        strips.append(_Strip(_Box(_small([(text, _FAINT) for text in was])), _Box(_small(now))))
    return strips


def _player(player: PlayerView | None, was: PlayerView | None) -> _Box:
    if player is None:
        return _Box([])
    was = was or player
    life = _LARGE.fit(f"{player.life:,} life", _INSIDE * 0.6)
    name = _LARGE.fit(player.name, _INSIDE - _LARGE.width(life) - _GAP)
    small = [(f"{player.poison} poison", _INK if player.poison == was.poison else _CHANGED)] if player.poison else []
    small += [("Lost the game", _GONE)] * player.lost
    return _Box([_Line(name, _LARGE, _INK, life, _INK if player.life == was.life else _CHANGED), *_small(small)], _BAND)


def _before(row: Row) -> _Box:
    return _Box(_permanent(row.before, row.before, row.count), _TILE) if row.before else _Box([])


def _after(row: Row) -> _Box:
    # Words say what the colours say, for those who can't tell them apart.
    if row.after is None:
        return _Box([_Line("Gone", _NORMAL, _GONE)], edge=_GONE)
    if row.before is None:
        return _Box([*_permanent(row.after, row.after, row.count), _Line("New", _SMALL, _NEW)], _TILE, _NEW)
    return _Box(_permanent(row.after, row.before, row.count), _TILE, _CHANGED if row.changed else None)


def _permanent(now: PermanentView, was: PermanentView, count: int) -> list[_Line]:
    size = "" if now.power is None else _NORMAL.fit(f"{now.power}/{now.toughness}", _INSIDE * 0.6)
    resized = (now.power, now.toughness) != (was.power, was.toughness)
    name = now.name or " ".join(now.types) or "Face down"
    room = _INSIDE - (_NORMAL.width(size) + _GAP if size else 0)
    first, *rest = _NORMAL.wrap(f"{count:,} x {name}" if count > 1 else name, room, 2)
    lines = [_Line(first, _NORMAL, _INK, size, _CHANGED if resized else _INK), *(_Line(t, _NORMAL, _INK) for t in rest)]
    small = [(" ".join(now.types), _CHANGED)] if now.types != was.types else []
    for text, earlier in zip(notes(now), notes(was), strict=True):
        small += [(text, _FAINT if text == earlier else _CHANGED)] if text else []
    small += [("untapped", _CHANGED)] if was.tapped and not now.tapped else []
    return lines + _small(small)


def _small(texts: list[tuple[str, str]]) -> list[_Line]:
    return [_Line(line, _SMALL, colour) for text, colour in texts for line in _SMALL.wrap(text, _INSIDE, 3)]


def _paint(draw: ImageDraw.ImageDraw, strip: _Strip, top: int) -> None:
    bottom = top + strip.height
    if strip.band:
        draw.rectangle((0, top, WIDTH, bottom), _BAND)
    if strip.arrow:
        x, y = WIDTH // 2, (top + bottom) // 2
        draw.polygon([(x - 8, y - 13), (x + 10, y), (x - 8, y + 13)], _FAINT)
    for box, left in zip((strip.before, strip.after), _LEFTS, strict=True):
        y = top
        if box.fill or box.edge:
            draw.rounded_rectangle((left, top, left + _COLUMN, bottom), 14, box.fill, box.edge, 4)
            y += _PADDING
        for line in box.lines:
            line.lettering.write(draw, left + _PADDING, y, line.text, line.colour)
            far = left + _COLUMN - _PADDING - line.lettering.width(line.right)
            line.lettering.write(draw, far, y, line.right, line.right_colour)
            y += line.lettering.height
