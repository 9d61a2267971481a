"""An amount of mana to be paid, and whether some mana can pay it."""

from collections.abc import Sequence
from typing import Literal

from engine.abilities.mana import ManaCost, braced
from engine.game.objects import GameObject
from engine.records import record

Purpose = tuple[Literal["cast", "activate"], GameObject]


@record
class Bill:
    generic: int = 0
    symbols: ManaCost = ()  # each needs one mana: "G", "G/U", "C", "S", "B/P"

    @classmethod
    def of(cls, cost: ManaCost, x: int = 0) -> "Bill":
        generic = sum(x if symbol == "X" else int(symbol) for symbol in cost if symbol == "X" or symbol.isdigit())
        return cls(generic, tuple(symbol for symbol in cost if symbol != "X" and not symbol.isdigit()))

    @property
    def size(self) -> int:
        return self.generic + len(self.symbols)

    def plus(self, other: "Bill", times: int = 1) -> "Bill":
        return Bill(self.generic + other.generic * times, self.symbols + other.symbols * times)

    def minus(self, other: "Bill", times: int = 1, colored_only: bool = False) -> "Bill":
        """A reduction of a color that the cost lacks comes off the generic part (118.7b, 118.7c)."""
        symbols, generic = list(self.symbols), self.generic - other.generic * times
        for symbol in other.symbols * times:
            if symbol in symbols:
                symbols.remove(symbol)
            elif hybrid := next((s for s in symbols if symbol in s.split("/")), None):
                symbols.remove(hybrid)  # it is announced as that half (601.2b)
            elif not colored_only:
                generic -= 1
        return Bill(max(0, generic), tuple(symbols))

    def __str__(self) -> str:
        return braced((*([str(self.generic)] if self.generic or not self.symbols else []), *self.symbols))

    def assign(self, units: Sequence[str]) -> dict[int, int]:
        """For as many symbols as can be paid, which unit pays it. A unit is the letters of what it can be."""
        paying: dict[int, int] = {}

        def place(symbol: int, tried: set[int]) -> bool:
            for unit, letters in enumerate(units):
                if unit not in tried and any(letter in self.symbols[symbol] for letter in letters):
                    tried.add(unit)
                    if unit not in paying or place(paying[unit], tried):
                        paying[unit] = symbol
                        return True
            return False

        for symbol in range(len(self.symbols)):
            place(symbol, set())
        return paying

    def shortfall(self, units: Sequence[str]) -> int:
        paid = len(self.assign(units))
        return len(self.symbols) - paid + max(0, self.generic - (len(units) - paid))
