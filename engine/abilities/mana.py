"""Colors, mana and mana costs (rules 105 to 107 and 202)."""

import re

COLORS = "WUBRG"
MANA_TYPES = "WUBRGC"
COLOR_LETTERS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
COLOR_NAMES = {letter: name for name, letter in COLOR_LETTERS.items()} | {"C": "colorless"}

ManaCost = tuple[str, ...]  # symbols without their braces: ("2", "W", "G/U", "B/P", "X")
SYMBOL = re.compile(r"\d+|[WUBRGCXS]|[WUBRGC2]/[WUBRG]|[WUBRG](/[WUBRG])?/P")


def mana_cost(printed: str) -> ManaCost:
    return tuple(re.findall(r"\{(.+?)\}", printed.upper()))


def mana_value(cost: ManaCost, x: int = 0) -> int:
    return sum(x if s == "X" else int(s) if s.isdigit() else 2 if s.startswith("2/") else 1 for s in cost)


def colors_of(cost: ManaCost) -> frozenset[str]:
    return frozenset(letter for symbol in cost for letter in symbol if letter in COLORS)


def braced(symbols: ManaCost | str) -> str:
    return "".join(f"{{{symbol}}}" for symbol in symbols)
