"""Players, the table, and what is so of a player."""

from engine.abilities.zones import Zone
from engine.english import read_number
from engine.grammar import Phrase
from engine.situation.grammar import CLAUSE, NUMBER, PREDICATE, TABLE_TALK, WHO, WHOSE
from engine.situation.mentions import SAME, THEY, AboutPlayer, Fact, Setting, Who
from engine.situation.model import YOU
from engine.situation.words import Word

ME, OPPONENT = Who("named", YOU), Who("opponent")

NUMBER.word(read_number)


@WHO.word
def _named(word: str) -> Who | None:
    return Who("named", word.typed) if isinstance(word, Word) and word.is_player else None


WHO.table(
    {
        "i|me|you|myself|yourself": ME,
        "[my|your|the|an|his|her|their] opponent|friend": OPPONENT,
        "he|she|they|him|her|them": THEY,
        "( each player | everyone | everybody | we each | we both | both players | all players )": Who("each"),
        "each opponent": Who("each opponent"),
    }
)
WHO.add("player <number>", lambda number: Who("named", f"Player {number}"))
WHO.series("whos", "and")
WHOSE.table({"my|your": ME, "his|her|their": THEY})
WHOSE.add("<who> 's", lambda who: who if who.kind in ("named", "opponent") else None)

CLAUSE.add("<whos> are [all] playing [[,] in that [turn] order]", lambda order: (Setting(order),))
CLAUSE.add("[the] turn order is|goes ( <whos> | <queue> )", lambda listed, queue: (Setting(listed or queue),))
QUEUE: Phrase[tuple[Who, ...]] = TABLE_TALK.phrase("queue")
QUEUE.add("<who> ( , | , then | then ) ( <queue> | <who> )", lambda first, rest, last: (first, *(rest or (last,))))
CLAUSE.add("a new game : <who> go|goes first", lambda first: (Setting((first,), complete=True),))
CLAUSE.means("there are no other cards", ())


@CLAUSE.rule(
    "[ in | this is | it 's | it is | we are playing ] [a|an] ( @( commander | edh ) [game] | game "
    ") [with <number> players]",
    "[ in | this is | it 's | it is ] [a|an] @[commander|edh] <table-size> @[commander|edh] [game|pod] [with <whos>]",
)
def _(*parts: object) -> tuple[Setting, ...]:
    players = next((part for part in parts if isinstance(part, int)), 0)
    order = next((part for part in parts if isinstance(part, tuple)), ())
    return (Setting(order, players, any(isinstance(part, str) and part for part in parts)),)


_SIZE: Phrase[int] = TABLE_TALK.phrase("table-size")
_SIZE.word(lambda word: read_number(word.removesuffix("-player")) if word.endswith("-player") else None)
_SIZE.add("<number> player(s)", int)


def of_player(field: str, value: object, player: Who = SAME) -> tuple[AboutPlayer, ...]:
    return (AboutPlayer(player, Fact(field, value)),)


PREDICATE.add(
    "( am|is|are at <number> [life] | has|have <number> life )",
    lambda at, has: of_player("life", has if at is None else at),
)
PREDICATE.add("has|have <number> poison [counter(s)]", lambda count: of_player("poison", count))
PREDICATE.means("has|have no other mana [sources]", of_player("no_other_mana", True))
PREDICATE.means("has|have no [other] cards in [my|your|his|her|their] hand", of_player("listed_zones", (Zone.HAND,)))
CLAUSE.add("<whose> library is empty", lambda player: of_player("listed_zones", (Zone.LIBRARY,), player))
