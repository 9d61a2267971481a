"""Draws the mana symbols. Wizards' own are its artwork, so these are coloured discs with letters."""

import io
from functools import cache
from itertools import combinations

from PIL import Image, ImageDraw, ImageFont

_COLOURS = {"W": "#fbf3cf", "U": "#9fd3f5", "B": "#a89ba8", "R": "#f79a7c", "G": "#8fd0a2", "E": "#ffd84d"}
_GREY, _INK = "#d3cdc8", "#17120f"
_SIZE, _SENT_SIZE = 256, 128  # drawn large and scaled down, as Pillow does not smooth edges

# A hybrid symbol names first the colour from which the other is fewer steps on, round the wheel.
_PAIRS = [f"{a}/{b}" if "WUBRG".index(b) - "WUBRG".index(a) < 3 else f"{b}/{a}" for a, b in combinations("WUBRG", 2)]
SYMBOLS = (
    *"WUBRGCTQXYZSE",
    *map(str, (*range(17), 20)),
    *_PAIRS,
    *(f"{half}/{colour}" for half in "2C" for colour in "WUBRG"),
    *(f"{colours}/P" for colours in (*"WUBRGC", *_PAIRS)),
)


@cache
def draw_symbol(symbol: str) -> bytes:
    """A PNG."""
    image = Image.new("RGBA", (_SIZE, _SIZE), _GREY + "00")
    pen, disc = ImageDraw.Draw(image), (2, 2, _SIZE - 3, _SIZE - 3)
    halves = symbol.removesuffix("/P").split("/")
    pen.ellipse(disc, _INK if symbol == "Q" else _COLOURS.get(halves[-1], _GREY))
    if len(halves) == 2:
        pen.pieslice(disc, 135, 315, _COLOURS.get(halves[0], _GREY))
    if symbol in ("T", "Q"):
        _arrow(pen, _GREY if symbol == "Q" else _INK)
        image = image.rotate(180) if symbol == "Q" else image
    elif len(halves) == 2:
        for half, middle in zip(halves, (82, 174), strict=True):
            _sign(pen, "P" if symbol.endswith("/P") else half, middle, 100)
    else:
        _sign(pen, "P" if symbol.endswith("/P") else symbol, _SIZE // 2, 150 if len(halves[0]) > 1 else 180)
    file = io.BytesIO()
    image.resize((_SENT_SIZE, _SENT_SIZE), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


def _sign(pen: ImageDraw.ImageDraw, sign: str, middle: int, size: int) -> None:
    line, reach = size // 9, size // 2
    if sign == "P":
        ring = reach * 2 // 3
        pen.ellipse((middle - ring, middle - ring, middle + ring, middle + ring), outline=_INK, width=line)
        pen.line((middle, middle - reach, middle, middle + reach), _INK, line)
    elif sign == "C":
        pen.regular_polygon((middle, middle, reach), 4, rotation=45, outline=_INK, width=line)
    else:
        font = ImageFont.load_default(size)
        pen.text((middle, middle), sign, _INK, font, "mm", stroke_width=size // 36)


def _arrow(pen: ImageDraw.ImageDraw, ink: str) -> None:
    pen.arc((48, 52, 196, 200), 130, 360, ink, 34)
    pen.polygon([(132, 120), (226, 120), (179, 190)], ink)
