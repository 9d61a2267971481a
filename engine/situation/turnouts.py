"""How something turns out that no player announces, and actions that are told of once and done several times."""

from engine.abilities.node import Node, node
from engine.english import listed
from engine.situation.mentions import Mention
from engine.situation.model import Action, Decide, Happening, Several
from engine.situation.wording import Wording, words


@node
class TurnsOut(Decide):
    """The result of a flip, a roll or a clash, or how combat damage is assigned: `shares` to the picks."""

    what: str = ""  # "flip", "clash", "roll", "assign", "apply" for a replacement, "first" or "last" for a trigger
    won: bool = False
    shares: tuple[int, ...] = ()


@node
class Repeating(Several):
    """Only while reading."""

    action: Happening
    times: int | None  # None for once for each counter on the source
    fodder: Mention | None = None  # those of which one pays each time


@node
class Priced(Action):
    """Only while reading: says what an ability costs, which may tell which one it is."""

    action: Action
    mana: str  # a number, or symbols


@node
class KeywordChoice(Several):
    """Only while reading: dredges, exerts or cascades into a card."""

    keyword: str
    card: Mention


@node
class Facing(Node):
    """Only while reading: the creatures that the last attack is "into"."""

    creatures: tuple[Mention, ...]


@node
class NoBlocks(Node):
    """Only while reading."""


@node
class Always(Decide):
    """A player pays every time that they are asked to, or never."""


@words.register
def _(habit: Always, wording: Wording) -> str:
    return "pay every time" if habit.accepts else "pay none of the times"


@words.register
def _(result: TurnsOut, wording: Wording) -> str:
    if result.what in ("first", "last"):
        which = f"{wording.refs(result.picks)}'s" if result.picks else f"the {result.option}"
        return f"resolve {which} trigger {result.what}"
    if result.what == "apply":
        return f"apply {wording.refs(result.picks)} first"
    if result.what == "assign":
        shares = zip(result.shares, result.picks, strict=True)
        return f"assign {listed(f'{share} to {wording.ref(whom)}' for share, whom in shares)}"
    return f"roll a {result.shares[0]}" if result.shares else f"{'win' if result.won else 'lose'} the {result.what}"
