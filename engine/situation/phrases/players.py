"""Players, the table, and what is so of a player."""

from engine.abilities.zones import Zone
from engine.english import read_number
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, NUMBER, PREDICATE, TABLE_TALK, WHO, WHOSE, Statements
from engine.situation.mentions import IT, SAME, THEY, AboutPlayer, Fact, Mention, Setting, Who
from engine.situation.stated import YOU
from engine.situation.words import Word

ME, OPPONENT = Who("named", YOU), Who("opponent")
THEIR = "my|your|his|her|their|the"

NUMBER.word(read_number)


@WHO.word
def _named(word: str) -> Who | None:
    return Who("named", word.typed) if isinstance(word, Word) and word.is_player else None


WHO.table(
    {
        "i|me|you|myself|yourself": ME,
        "[ my|your|the|an|a|his|her|their|one | my only ] opponent|friend|enemy": OPPONENT,
        "( someone [else] | somebody | another player | a player "
        "| the [other|defending] player | one of my opponents )": OPPONENT,
        "my brother|sister|wife|husband|girlfriend|boyfriend|roommate|dad|son|daughter|partner|kid|mate": OPPONENT,
        "he|she": Who("they", "he"),
        "him|her": Who("they", "him"),
        "that player|opponent": THEY,
        "the player|creature|person|opponent [sitting] ( to|on my left|right | across from me )": OPPONENT,
        "one of my friends": OPPONENT,
        "they|them": Who("they", "they"),
        "themselves|themself|himself|herself": SAME,
        "( each player | everyone | everybody | we each | we both | we all | both players | all players )": Who("each"),
        "( both of us | each of us | all of us )": Who("each"),
        "( each|every opponent | my|all opponents | each of my opponents | everyone else )": Who("each opponent"),
    }
)
WHO.add("player <number>", lambda number: Who("named", f"Player {number}"))
WHO.add("player @( a | b | c | d )", lambda letter: Who("named", f"Player {letter.upper()}"))
WHO.add("its @( owner | controller )", lambda role: Who("holder", role, of=IT))
WHO.add(
    "[the|that] <head> 's @( owner | controller )", lambda head, role: Who("holder", role, of=Mention(head[0], "the"))
)
WHO.add("the @( owner | controller ) [ of <thing> ]", lambda role, it: Who("holder", role, of=it or IT))
# Spelled out, since a possessive itself begins with a player.
TABLE_TALK.phrase("player-name").word(_named)
WHO.add("<player-name> 's face|dome", lambda who: who)
WHO.table({"my|your face|dome": ME, "his|her|their face|dome": THEY})
WHO.means("[my|your|the|an|a] ( opponent|friend 's | opponents|friends ) face|dome", OPPONENT)
WHO.means("[the] face", OPPONENT)
WHO.series("whos", "and")
WHOSE.table({"my|your": ME, "his|her|their": THEY, "[my|your|the|an|a] opponents|friends ['s]": OPPONENT})
WHOSE.add("<who> 's", lambda who: who if who.kind in ("named", "opponent") and who != ME else None)

# A player as the object of a verb, who may be described in passing.
WHOM: Phrase[Who] = TABLE_TALK.phrase("whom")
WHOM.add("<who> [,] who <predicate> [,]", lambda who, said: replace(who, aside=said))

CLAUSE.add("<whos> are [all] playing [[,] in that [turn] order]", lambda order: (Setting(order),))
CLAUSE.add(
    "<whos> ( are [all] playing|in|starting|beginning | started [playing] ) <game>",
    lambda order, game: (replace(game, order=order),),
)
CLAUSE.add(
    "[there are] <number> players : <whos> [[,] in that [turn] order]",
    lambda count, order: (Setting(order),) if count == len(order) else None,
)
CLAUSE.add("[the] turn order is|goes ( <whos> | <queue> )", lambda listed, queue: (Setting(listed or queue),))
QUEUE: Phrase[tuple[Who, ...]] = TABLE_TALK.phrase("queue")
QUEUE.add("<who> ( , | , then | then ) ( <queue> | <who> )", lambda first, rest, last: (first, *(rest or (last,))))
CLAUSE.add("a new game : <who> go|goes first", lambda first: (Setting((first,), complete=True),))
CLAUSE.means("there are no other cards", ())

_SIZE: Phrase[int] = TABLE_TALK.phrase("table-size")
_SIZE.word(lambda w: read_number(w.removesuffix("-player").removesuffix("p")) if w.endswith(("-player", "p")) else None)
_SIZE.add("<number> player(s)|man|person|way", int)
PREDICATE.add("am|is|are playing [in] <game>", lambda game: (game,))
CLAUSE.add("[ in a | a ] pod of <number>", lambda players: (Setting((), players, True),))
_SIZE.table({"1v1": 2, "multiplayer": 3})
GAME: Phrase[Setting] = TABLE_TALK.phrase("game")
_FORMAT = "@[commander|edh|cedh|modern|standard|legacy|pioneer|pauper|draft]"


@GAME.rule(
    f"[a|an|our|the|my] [normal|regular|casual] {_FORMAT} [<table-size>] {_FORMAT} "
    f"@[game|pod|table|match] [of {_FORMAT}] [with <number> players]"
)
def _(early: str, size: int | None, late: str, noun: str, last: str | None, players: int | None) -> Setting | None:
    formats = list(filter(None, [early, late, last]))
    if not (formats or size or players or noun == "pod") or len(formats) > 1 or (late and not size):
        return None
    is_commander = bool({"commander", "edh", "cedh"} & set(formats)) or (noun == "pod" and not formats)
    return Setting((), size or players or 4 * (noun == "pod"), is_commander)


CLAUSE.add(
    "[ in | this is | it 's | it is | its | [we are | i am] playing | we are in ] <game> "
    "[ with ( <whos> | [my|some] friends | the boys|creatures|group ) ]",
    lambda game, order: (replace(game, order=order or ()),),
)
CLAUSE.add("( there are <number> players | there are <number> of us )", lambda a, b: (Setting(players=a or b),))
CLAUSE.add("<number> of us are still playing|in|left", lambda left: (Setting(players=left + 1),))


def of_player(field: str, value: object, player: Who = SAME) -> tuple[AboutPlayer, ...]:
    return (AboutPlayer(player, Fact(field, value)),)


def holding(zone: Zone, count: int, player: Who = SAME) -> Statements:
    """How many cards are there in all."""
    return of_player("sizes", ((zone, count),), player)
