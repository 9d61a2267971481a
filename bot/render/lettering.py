"""Measuring, wrapping and writing text in a picture, with no font to install."""

import contextlib
import unicodedata
from dataclasses import dataclass
from functools import cache

from PIL import ImageDraw, ImageFont

_Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_LONGEST = 300  # characters; more than fit on any line
_SYSTEM_FONTS = ("DejaVuSans.ttf", "arial.ttf", "Arial Unicode.ttf")
_PLAIN = str.maketrans({"Æ": "Ae", "æ": "ae", "−": "-", "–": "-", "—": "-", "’": "'", "×": "x"})


@dataclass(frozen=True, slots=True)
class Lettering:
    size: int

    @property
    def height(self) -> int:
        return self.size * 5 // 4

    def width(self, text: str) -> float:
        shown, font = self._set(text)
        return font.getlength(shown)

    def write(self, draw: ImageDraw.ImageDraw, x: float, y: float, text: str, colour: str) -> None:
        shown, font = self._set(text)
        draw.text((x, y), shown, colour, font)

    def fit(self, text: str, room: float) -> str:
        text = " ".join(text[:_LONGEST].split())
        if self.width(text) <= room:
            return text
        text = text[: int(room * 4 / self.size)]  # no letter is much narrower than a quarter of its size
        while text and self.width(text + "…") > room:
            text = text[:-1]
        return text.rstrip() + "…"

    def wrap(self, text: str, room: float, most_lines: int) -> list[str]:
        lines = [""]
        for word in text[:_LONGEST].split():
            if lines[-1] and len(lines) < most_lines and self.width(f"{lines[-1]} {word}") > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        return [self.fit(line, room) for line in lines]

    def _set(self, text: str) -> tuple[str, _Font]:
        """Pillow's own font has little but ASCII. That does for cards, once accents are off; a player may need more."""
        plain = "".join(
            c for c in unicodedata.normalize("NFKD", text.translate(_PLAIN)) if not unicodedata.combining(c)
        )
        return (plain, _font(self.size, ())) if plain.isascii() else (text, _font(self.size, _SYSTEM_FONTS))


@cache
def _font(size: int, preferred: tuple[str, ...]) -> _Font:
    for name in preferred:
        with contextlib.suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)
