"""What mana a player has for something: "with only two Forests", "the {C} with a Forest"."""

import re

from engine.abilities.mana import COLOR_LETTERS
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.choosing import PayWith
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, QUESTION, TABLE_TALK, Statements, Things
from engine.situation.mentions import SAME, Mention, Use, Who
from engine.situation.model import NEXT, Activate, Cast, Question, When
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, casting, type_line
from engine.situation.phrases.looks import quoted
from engine.situation.phrases.players import of_player
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.phrases.standing import POSSESSION
from engine.situation.prices import Affording, CanCastThus, Means, PaysSymbol
from engine.situation.questions import BiggestX, Can
from engine.situation.stated import Look

_Means = tuple[bool, Things, int | None]  # whether there is no more, the sources, and the player's life
_LETTERS = COLOR_LETTERS | {"colorless": "C"}
_KINDS = "|".join(_LETTERS)
_PLENTY = 12
_ANY_SOURCE = Look(noun="mana source")


def _making(letters: str, count: int) -> Mention:
    symbols = [f"{{{letter}}}" for letter in letters]
    either = symbols[0] if len(symbols) == 1 else f"{', '.join(symbols[:-1])}, or {symbols[-1]}"
    return Mention(Look(("land",), abilities=quoted(f'"{{T}}: Add {either}."'.lower()) or ()), "a", count)


def _makes_mana(thing: Mention) -> bool:
    if isinstance(thing.what, NamedCard):
        return not thing.zone and ("Land" in type_line(thing) or bool(re.search(r": Add ", oracle_text(thing))))
    return thing.what is not None and not {"treasure", "gold", "powerstone"}.isdisjoint(thing.what.types)


_COLORED: Phrase[Things] = TABLE_TALK.phrase("colored-sources")
_COLORED.add(
    f"<count> @( {_KINDS} ) [ mana [source(s)] | source(s) | land(s) ] [ ( , | [,] and | plus ) <colored-sources> ]",
    lambda n, kind, rest: (_making(_LETTERS[kind], n), *(rest or ())) if n else None,
)
_COLORED.add(f"@( {_KINDS} ) ( mana [sources] | sources | lands )", lambda kind: (_making(_LETTERS[kind], _PLENTY),))
_SOURCES: Phrase[Things] = TABLE_TALK.phrase("mana-sources")
_SOURCES.add("<colored-sources>", tuple)
_SOURCES.add("<things>", lambda things: things if all(map(_makes_mana, things)) else None)
_SOURCES.add("<number> [untapped] ( land(s) | mana )", lambda n: (Mention(_ANY_SOURCE, "a", n),) if n else None)
_SOURCES.add(
    "[<number>] basic <head> [ and <mana-sources> ]",
    lambda n, head, rest: (
        (Mention(head[0], "a", n or (_PLENTY if head[1] else 1)), *(rest or ())) if _is_basic(head[0]) else None
    ),
)
_SOURCES.means("( colored mana | colored lands )", (_making("WUBRG", _PLENTY),))


def _is_basic(what: object) -> bool:
    return isinstance(what, NamedCard) and "Basic" in what.card.faces[0].type_line


_OPEN = "available|open|up|untapped|left"
POSSESSION.add(f"<colored-sources> {_OPEN}", lambda sources: (Means(SAME, sources),))
PREDICATE.add(
    "( only has|have [got] | has|have [got] only|just ) <colored-sources>", lambda sources: (Means(SAME, sources),)
)
POSSESSION.add(
    f"no @( {_KINDS} ) ( mana [sources] | sources | lands ) [{_OPEN}]",
    lambda kind: (Means(SAME, (_making("WUBRGC".replace(_LETTERS[kind], ""), _PLENTY),)),),
)

POSSESSION.means(
    "nothing else ( for | that ( makes | produces | taps for | can make ) ) mana", of_player("no_other_mana", True)
)
CLAUSE.add(
    "<whose> only ( untapped|open|available land(s) | mana [source(s)] ) is|are <mana-sources>",
    lambda player, sources: (Means(player, sources),),
)
CLAUSE.means("no other mana or discounts|reducers|reductions", of_player("no_other_mana", True))
PREDICATE.add(
    "( only has|have [got] | has|have [got] only|just ) basic <head> and <head>",
    lambda *heads: (
        (Means(SAME, tuple(Mention(what, "a", _PLENTY) for what, _ in heads)),)
        if all(_is_basic(what) for what, _ in heads)
        else None
    ),
)
PREDICATE.add(
    "[am|is|are|'s] tapped out ( except [for] | apart from | other than | but for ) <mana-sources>",
    lambda sources: (Means(SAME, sources),),
)

# All that a player has to pay with, after the question.
_MEANS: Phrase[_Means] = TABLE_TALK.phrase("mana-means")
_MEANS.add(
    f"@[ only | just | nothing but | exactly ] <mana-sources> @[ {_OPEN} | alone ] [ and <number> life ]",
    lambda only, sources, open_, life: (bool(only or open_), sources, life),
)
_WITH = "( with | using | off [of] | on | from | by tapping )"


def printed_mana_value(card: Mention) -> int | None:
    """For a card with one face and a cost of plain symbols."""
    if not isinstance(card.what, NamedCard) or card.what.card.faces[1:]:
        return None
    symbols = re.findall(r"[^{}]+", card.what.card.faces[0].mana_cost)
    is_plain = not any(symbol == "X" or symbol.startswith("2/") for symbol in symbols)
    return sum(int(symbol) if symbol.isdigit() else 1 for symbol in symbols) if is_plain else None


def _with_means(question: Question, means: _Means) -> Statements | None:
    is_all, sources, life = means
    action = getattr(question, "action", None) or getattr(question, "cast", None)
    if not isinstance(question, Can | BiggestX | CanCastThus) or not isinstance(action, Cast | Activate | Use):
        return None
    player = action.player if isinstance(action.player, Who) and action.player.kind != "controller" else SAME
    if "free" in getattr(action, "ways", ()) or action.targets == sources:
        return None
    # The plural of Plains is Plains.
    sources = tuple(replace(one, count=None) if _is_basic(one.what) and not one.determiner else one for one in sources)
    is_one = len(sources) == 1 and sources[0].count == 1 and sources[0].what != _ANY_SOURCE
    card = getattr(action, "card", None)
    if is_one and not is_all and not (isinstance(card, Mention) and printed_mana_value(card) == 1):
        # One source may be meant to pay only a part.
        if not isinstance(question, Can) or question.then or life or not card:
            return None
        return EXACT, replace(question, then=(PayWith(player, source=sources[0]),))
    sources = tuple(replace(one, count=one.count or _PLENTY) if one.determiner != "the" else one for one in sources)
    return Means(player, sources), *(of_player("life", life, player) if life else ()), NewQuestion(True), question


CLAUSE.add(f"<question> {_WITH} <mana-means>", _with_means)
CLAUSE.add(
    f"<able> pay for <bill> {_WITH} <mana-means>",
    lambda player, bill, means: _with_means(Can(replace(bill[0], player=player)), means),
)


@CLAUSE.rule("<able> use|tap <mana-means> to ( cast | play | pay for ) <card> [<details>]")
def _(player: Who, means: _Means, card: Mention, details: Detail | None) -> Statements | None:
    cast, is_several = casting(card, details), means[0] or means[1][1:] or means[1][0].count != 1
    return _with_means(Can(replace(cast[0], player=player)), means) if cast and is_several else None


CLAUSE.add(
    f"{IS} <mana-means> enough [mana] ( for | to cast | to pay for ) <card>",
    lambda means, card: _with_means(Can(Cast(SAME, card)), (True, means[1], means[2])),
)
CLAUSE.add(
    f"{CAN} <mana-means> ( cast | pay for ) <card>", lambda means, card: _with_means(Can(Cast(SAME, card)), means)
)

_ASKED_FOR = "pay [ the <number> | for it ] [ while|as|when it resolves ]"


@CLAUSE.rule(f"<able> tap|use|crack|sacrifice ( <mana-sources> | <thing> ) to|and {_ASKED_FOR}")
def _(player: Who, sources: Things | None, it: Mention, amount: int | None) -> Statements | None:
    if not sources and it.what:
        return None
    return Means(player, sources or (it,)), EXACT, Affording(player, amount)


# One symbol.
_SYMBOL: Phrase[str] = TABLE_TALK.phrase("cost-symbol")
_SYMBOL.add(
    f"[the|its|a|that] @( {_KINDS} ) [mana] [ symbol | pip | part | cost | requirement ]", lambda kind: _LETTERS[kind]
)
_SYMBOL.add(
    "[the|its|a|that] <symbols> [ symbol | pip | part ]",
    lambda s: s[1].upper() if re.fullmatch(r"\{[wubrgc]\}", s) else None,
)
_SYMBOL.means("the diamond [symbol]", "C")
_OF = "( on | in | of | for | in the cost of )"


def _symbol(player: Who, symbol: str, card: Mention, source: Things) -> Question | None:
    one = replace(source[0], count=1)
    return Can(Cast(player, card), (PaysSymbol(player, source=one, symbol=symbol),)) if len(source) == 1 else None


QUESTION.add(f"<able> pay [for] <cost-symbol> {_OF} <card> with|using <mana-sources>", _symbol)
QUESTION.add("<able> pay [for] <cost-symbol> in|of <its> [mana] cost with|using <mana-sources>", _symbol)
QUESTION.add(
    "<able> pay [for] <its> <cost-symbol> with|using <mana-sources>", lambda p, it, sym, by: _symbol(p, sym, it, by)
)
QUESTION.add(
    f"<able> use|tap <mana-sources> ( for | to pay [for] ) <cost-symbol> {_OF} <card>",
    lambda player, by, symbol, card: _symbol(player, symbol, card, by),
)
QUESTION.add(
    f"{CAN}|{DOES} <mana-sources> ( pay [for] | work for | cover ) <cost-symbol> {_OF} <card>",
    lambda by, symbol, card: _symbol(SAME, symbol, card, by),
)
DEED.add(f"{verb('pay')} the <symbols> with <thing>", lambda s, it: (PaysSymbol(SAME, source=it, symbol=s[1].upper()),))


@DOING.rule(f"{verb('tap')} <things> for mana [<when>] to cast|play <card> [<details>]")
def _(sources: Things, when: When | None, card: Mention, details: Detail | None) -> Actions | None:
    cast = casting(card, details)
    return cast and (*(Activate(SAME, one, "mana", when=when or NEXT) for one in sources), *cast)


@DOING.rule(f"{verb('tap')} <things> for <card> [<details>]")
def _(sources: Things, card: Mention, details: Detail | None) -> Actions | None:
    are_lands = all("Land" in type_line(one) or (not one.what and one.count is None) for one in sources)
    cast = casting(card, details) if are_lands and re.search("Instant|Sorcery|Creature", type_line(card)) else None
    if not cast or "Convoke" in oracle_text(card):
        return None
    return *(Activate(SAME, one, "mana") for one in sources), *cast
