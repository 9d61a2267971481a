"""Numbers, symbols, counters and amounts."""

import re

from engine.abilities.counters import UNPLAYED_COUNTERS
from engine.abilities.filters import PERMANENT, AllOf, HasType, InZone, IsKind, IsPlayer, all_of, places
from engine.abilities.mana import COLOR_LETTERS, SYMBOL
from engine.abilities.node import Filter, Quantity
from engine.abilities.quantities import (
    Count,
    CountersOn,
    Devotion,
    Difference,
    Greatest,
    Half,
    LifeTotal,
    ManaSymbols,
    MostAmong,
    PartySize,
    StartingLife,
    StatOf,
    Sum,
    ThatMuch,
    Variety,
    X,
    times,
)
from engine.abilities.references import OPPONENT, Actor, Each, Pronoun
from engine.abilities.zones import Zone
from engine.english import read_number
from engine.grammar import Phrase
from engine.oracle.grammar import AMOUNT, COLOR, COUNT, COUNTER, FOR_EACH, MANA, NUMBER, ORACLE

STAT = "@( power | toughness | mana value )"
_NOT_KINDS = {"a", "an", "the", "all", "those", "that", "more", "many", "no", "of", "any", "each", "x", "its"}

NUMBER.word(read_number)
NUMBER.table({"x": X(), "that many|much": ThatMuch()})
NUMBER.add("twice <number>", lambda n: times(2, n))
NUMBER.add("<digits> times <number>", times)
NUMBER.add("that many|much @( plus | minus ) <digits>", lambda sign, n: Sum((ThatMuch(), n if sign == "plus" else -n)))
NUMBER.add("x plus <digits>", lambda n: Sum((X(), n)))
DIGITS: Phrase[int] = ORACLE.phrase("digits")
DIGITS.word(read_number)
COUNT.include(NUMBER)
COUNT.means("a|an", 1)

COLOR.table(COLOR_LETTERS)
MANA.add("<symbol> [<mana>]", lambda symbol, rest: (symbol, *(rest or ())))


@ORACLE.phrase("symbol").word
def _mana_symbol(word: str) -> str | None:
    symbol = word[1:-1].upper()
    return symbol if word[0] == "{" and SYMBOL.fullmatch(symbol) else None


@COUNTER.word
def _counter_kind(word: str) -> str | None:
    named = word.isalpha() and word not in _NOT_KINDS and word not in UNPLAYED_COUNTERS and read_number(word) is None
    return word if named or re.fullmatch(r"[+-]\d+/[+-]\d+", word) else None


COUNTER.add("@( first strike | double strike )", str)


def _signed(text: str) -> Quantity:
    return times(-1 if text[0] == "-" else 1, X() if text[-1] == "x" else int(text.lstrip("+-")))


@ORACLE.phrase("boost").word
def _boost(word: str) -> tuple[Quantity, ...] | None:
    return tuple(map(_signed, word.split("/"))) if re.fullmatch(r"[+-](\d+|x)/[+-](\d+|x)", word) else None


@ORACLE.phrase("size").word
def _size(word: str) -> tuple[Quantity, ...] | None:
    return tuple(map(_signed, word.split("/"))) if re.fullmatch(r"(\d+|x)/(\d+|x)", word) else None


def count_of(test: Filter) -> Count:
    return Count(Each(test))


def scaled(amount: Quantity, factor: Quantity | None) -> Quantity:
    """An amount, with the "for each" that may follow it."""
    return amount if factor is None else times(amount, factor)


MEASURE: Phrase[Quantity] = ORACLE.phrase("measure")  # an amount with no arithmetic in it


@MEASURE.rule("the [total] number of <nouns> @[on the battlefield]")
def _(test: Filter, where: str) -> Quantity | None:
    # Cards never count a bare type, so in "less than the number of lands you control" the lands are yours.
    bare = isinstance(test, AllOf) and all(part == PERMANENT or isinstance(part, HasType) for part in test.parts)
    return count_of(test) if bare == bool(where) else None


MEASURE.means("the number of opponents you have", count_of(OPPONENT))
MEASURE.add("the number of [<counter>] counters on <object>", CountersOn)
MEASURE.add(f"<its> {STAT}", StatOf)
MEASURE.add(f"the {STAT} of <object>", lambda stat, ref: StatOf(ref, stat))
MEASURE.add(f"the total {STAT} of <nouns>", lambda stat, test: StatOf(Each(test), stat))
MEASURE.add(f"the greatest|highest {STAT} among <nouns>", lambda stat, test: Greatest(stat, Each(test)))
MEASURE.add("<whose> life total", LifeTotal)
MEASURE.add("your devotion to <color> [and <color>]", lambda first, second: Devotion(first + (second or "")))
MEASURE.table({"your|their starting life total": StartingLife(), "the number of creatures in your party": PartySize()})
MEASURE.add("the number of <counter> counters <player> has|have", CountersOn)
MEASURE.add("the number of [<counter>] counters <object> had on it", CountersOn)
MEASURE.add("the number of [<counter>] counters on|among <nouns>", lambda kind, test: CountersOn(kind, Each(test)))
MEASURE.add(f"the {STAT} of <target>", lambda stat, ref: StatOf(ref, stat))
MEASURE.add(f"the total {STAT} of those <nouns>", lambda stat, _: StatOf(Pronoun("those"), stat))
MEASURE.add(f"their total {STAT}", lambda stat: StatOf(Pronoun("those"), stat))
MEASURE.add(
    "the number of <color> mana symbols in the mana costs of <nouns>", lambda c, test: ManaSymbols(c, Each(test))
)
MEASURE.add("the number of <color> mana symbols in <its> mana cost", ManaSymbols)
MEASURE.add("the number of differently named <nouns>", lambda test: Variety("name", Each(test)))
MEASURE.add("the number of <variety>", lambda variety: variety)
MEASURE.means("the difference", Difference())
MEASURE.means("the highest life total among [all] players", MostAmong(IsPlayer(), LifeTotal(Actor())))

VARIETY: Phrase[Quantity] = ORACLE.phrase("variety")
for _sort in ("card type", "permanent type", "basic land type", "color", "mana value"):
    VARIETY.add(
        f"[different] {_sort}(s) among <nouns>",
        lambda test, of=_sort: Variety(of, Each(test)) if places(test) else None,
    )

MEASURE.add(f"the spell 's {STAT}", lambda stat: StatOf(Pronoun("that", IsKind("spell")), stat))
AMOUNT.include(MEASURE)
AMOUNT.add("twice <measure>", lambda amount: times(2, amount))
AMOUNT.add("<digits> times <measure>", times)
AMOUNT.add("( <digits> | <measure> ) plus <measure>", lambda n, first, second: Sum((first or n, second)))
AMOUNT.add("<measure> @( plus | minus ) <digits>", lambda first, sign, n: Sum((first, n if sign == "plus" else -n)))
AMOUNT.add("half <measure> , rounded @( up | down )", lambda amount, way: Half(amount, way == "up"))

AMOUNT.add("( <digits> | <measure> ) minus <measure>", lambda n, one, other: Sum((one or n, times(-1, other))))
NUMBER.add("half x [, rounded @( up | down )]", lambda way: Half(X(), way == "up" if way else None))

FOR_EACH.add("for each <noun>", count_of)
FOR_EACH.add("for each <variety>", lambda variety: variety)
FOR_EACH.add("for each of <its> colors", lambda ref: Variety("color", ref))
FOR_EACH.add("for each <counter> counter <player> has|have", CountersOn)
FOR_EACH.add("for each [<counter>] counter on|among <nouns>", lambda kind, test: CountersOn(kind, Each(test)))
FOR_EACH.add("for each <noun> and [for] each <noun>", lambda one, other: Sum((count_of(one), count_of(other))))
FOR_EACH.table({"for each creature in your party": PartySize(), "for each player": count_of(IsPlayer())})
FOR_EACH.means("for each opponent [you have]", count_of(OPPONENT))
FOR_EACH.add("for each [<counter>] counter on <object>", CountersOn)


AMOUNT.add("half <measure>", lambda amount: Half(amount, None))  # a later sentence says how to round


FOR_EACH.add("for each <noun> in each graveyard", lambda test: count_of(all_of(test, InZone(Zone.GRAVEYARD))))
