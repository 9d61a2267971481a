"""Convoke, delve and improvise as verbs: "I delve five cards for it", "can it convoke?"."""

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, DEED, QUESTION, TABLE_TALK, Statements, Things
from engine.situation.mentions import CONTROLLER, SAME, Has, Mention, Who
from engine.situation.model import Cast, Question
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.actions import Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, both_details, casting
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.players import ME, holding
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.prices import CanCastThus, Pays, Pricing
from engine.situation.stated import Look

_CARD = Look(noun="card")
_THEIR = "my|his|her|their|the"
_FOR = "( for | to [help] cast | to [help] pay for | into )"


def _delving(count: int, card: Mention, details: Detail | None) -> Actions | None:
    cast = casting(card, both_details({"ways": ("delve",)}, details))
    is_apt = not isinstance(card.what, NamedCard) or "delve" in oracle_text(card).lower()
    return (*cast, Pays(SAME, delved=count)) if cast and is_apt else None


def _helped(way: str, things: Things | None, card: Mention | None, details: Detail | None = None) -> Actions | None:
    """With no spell named, it is any that has the keyword."""
    if way == "delve" and things and card and things[0].what == _CARD and things[0].count and not things[1:]:
        return _delving(things[0].count, card, details)
    if way == "delve":
        things = tuple(replace(one, zone=one.zone or Zone.GRAVEYARD) if one.what else one for one in things or ())
    card = card or Mention(Look(("instant",), abilities=keyword(way) or (), mana_value=6), "another")
    both = both_details({"ways": (way,), "paying": things or ()}, details)
    return casting(card, both) if both else None


_WAY: Phrase[str] = TABLE_TALK.phrase("stand-in")
_WAY.table({verb(way): way for way in ("convoke", "improvise", "delve")})
_USE = verb("tap", "use", "exile")
DEED.add(
    f"{_USE} <things> ( for|with | to [help] | to pay for ) <stand-in> [ [ {_FOR} | on | out ] <card> [<details>] ]",
    lambda things, way, card, d: _helped(way, things, card, d),
)
DEED.add(f"{_USE} <things> for <its> <stand-in> [cost]", lambda things, card, way: _helped(way, things, card))
DEED.add(
    f"<stand-in> [away|with] <things> {_FOR} <card> [<details>]",
    lambda way, things, card, d: _helped(way, things, card, d) if things[0].what or way != "delve" else None,
)
DEED.add(
    "<stand-in> [out] <card> [<details>] ( with | using | by tapping|exiling ) <things>",
    lambda way, card, d, things: _helped(way, things, card, d),
)
DEED.add("<stand-in> with|using <things>", lambda way, things: _helped(way, things, None))

_DELVE = verb("delve")
_SO_MANY: Phrase[int] = TABLE_TALK.phrase("delved")
_SO_MANY.add(f"[all] <number> [ of them | card(s) [ from {_THEIR} graveyard ] ]", lambda n: n or None)
_SO_MANY.means(f"( them all | all of them | them | everything | {_THEIR} [whole|entire] graveyard )", 0)
DEED.add(f"{_DELVE} [away] <delved> [away] {_FOR} <card> [<details>]", lambda n, card, d: _delving(n, card, d))
DEED.add(
    f"( {verb('cast', 'play')} | {_DELVE} [out] ) <card> [<details>] [,] "
    f"( [and|by] {_DELVE} [away] <delved> [away] | [by] exiling <delved> [ for|to|with delve ] | with delve for "
    f"<delved> )",
    lambda card, d, *counts: _delving(next(n for n in counts if n is not None), card, d),
)
DEED.add(
    f"{verb('exile')} <delved> ( to | {_FOR} ) <card> [<details>]",
    lambda n, card, d: _delving(n, card, d) if isinstance(card.what, NamedCard) else None,
)
CLAUSE.add(
    "<plain-card> with <number> cards in my graveyard",
    lambda card, n: (
        (Has(ME, (Mention(card),), Zone.HAND), *holding(Zone.GRAVEYARD, n, ME))
        if "Delve" in oracle_text(Mention(card))
        else None
    ),
)
DEED.add(f"{verb('pay')} <number> of it with delve", lambda n: (Pays(SAME, delved=n),) if n else None)
_PLENTY = 20


@CLAUSE.rule(
    f"( {CAN}|{DOES} delve ( pay [for] | cover ) | <able> ( delve [away] [for] | use delve ( for | to pay [for] ) ) ) "
    "( [the] <color> [mana|pip|symbol|part] | [the] colored ( mana | pip(s) | part ) | the whole|entire|full cost ) "
    "on|in|of|for <card>"
)
def _(player: Who | None, _: str | None, card: Mention) -> Statements:
    """With cards to spare, any mana that is still to pay is colored."""
    payer = player or ME
    pricing = Pricing(Cast(payer, card, ("delve",)), payer, "least", budget="{0}")
    return *holding(Zone.GRAVEYARD, _PLENTY, payer), EXACT, pricing


QUESTION.add(
    f"{DOES} @( convoke | improvise ) work with <things>",
    lambda way, things: (
        CanCastThus(replace(cast[0], player=CONTROLLER)) if (cast := _helped(way, things, None)) else None
    ),
)


@QUESTION.rule(
    f"{CAN}|do|does <things> [still] ( [help] | be tapped|used ( for | to ) | work|count for ) <stand-in> [ [ "
    f"{_FOR} | on ] <card> ]"
)
def _(things: Things, way: str, card: Mention | None) -> Question | None:
    cast = _helped(way, things, card)
    return CanCastThus(replace(cast[0], player=CONTROLLER)) if cast and not cast[1:] else None
