"""Whether a card changes what a kind of spell costs, or its mana value."""

from dataclasses import replace

from engine.grammar import Phrase
from engine.situation.availability import Enabling
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, SAME, Mention, Who
from engine.situation.model import Cast, Question
from engine.situation.phrases.actions import Actions
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.looks import Head, keyword
from engine.situation.phrases.mana_sources import printed_mana_value
from engine.situation.phrases.players import ME
from engine.situation.phrases.question_terms import DOES
from engine.situation.questions import CostOf, Denied, IsThatMany, NewQuestion, Tally
from engine.situation.stated import Look

_SPELL_TYPES = {"creature", "artifact", "enchantment", "instant", "sorcery", "planeswalker"}
_WAYS = {"flashback": "instant", "evoke": "creature", "dash": "creature", "blitz": "creature"}
_VERB: Phrase[str] = TABLE_TALK.phrase("taxing")
_VERB.table({"tax": "more", "discount": "less", "( affect | apply to | work on|with|for | hit )": "other"})
_TOO = "[ too | as well ]"

# A spell that stands for its kind.
_KIND: Phrase[Cast] = TABLE_TALK.phrase("kind-of-spell")


@_KIND.rule("[ <whose> [own] ] <head>")
def _(whose: Who | None, head: Head) -> Cast | None:
    look, several = head
    if (
        not isinstance(look, Look)
        or not whose
        or not several
        or replace(look, noun="") != Look(look.types)
        or not _SPELL_TYPES.intersection(look.types)
    ):
        return None
    return Cast(whose or ME, Mention(replace(look, mana_value=3), "another"))


@_KIND.rule(f"[ <whose> [own] ] @( {'|'.join(_WAYS)} ) [cost(s)]")
def _(whose: Who | None, way: str) -> Cast:
    look = Look((_WAYS[way],), abilities=keyword(f"{way} {{3}}") or (), mana_value=2)
    return Cast(whose or ME, Mention(look, "another"), (way,))


def _changed(source: Mention, cast: Cast, change: str) -> Question | None:
    is_apt = "cost" in oracle_text(source) or not source.what
    return CostOf(cast, change, source=source) if is_apt else None


QUESTION.add(
    f"{DOES} <thing> [<adverb>] make <kind-of-spell> <dearer> [to cast] {_TOO}",
    lambda source, _, cast, change: _changed(source, cast, change),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] <cost-change> [ the cost(s) of ] <kind-of-spell> {_TOO}",
    lambda source, _, change, cast: _changed(source, cast, change) if change != "other" or cast.ways else None,
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] <taxing> <kind-of-spell> {_TOO}",
    lambda source, _, change, cast: _changed(source, cast, change) if change != "other" or cast.ways else None,
)


@QUESTION.rule(f"{DOES} <thing> [<adverb>] tax <who> {_TOO} ( when|if <who> | for | to ) <deed>")
def _(source: Mention, _: object, player: Who, doer: Who | None, deed: Actions) -> Question | None:
    is_a_cast = len(deed) == 1 and isinstance(deed[0], Cast) and doer in (None, player)
    cast = replace(deed[0], player=player)
    return _changed(source, cast, "more") if is_a_cast and isinstance(cast, Cast) else None


@CLAUSE.rule(
    f"{DOES} <thing> [<adverb>] <cost-change> "
    "( the ( mana value | converted mana cost ) of <thing> | <its> ( mana value | converted mana cost ) )"
)
def _(source: Mention, _: object, change: str, of: Mention | None, its: Mention) -> Statements | None:
    card = of or its
    value = printed_mana_value(card)
    if value is None or not _changed(source, Cast(SAME, card), change):
        return None
    same = IsThatMany(Tally(replace(card, determiner="the"), "mana value on the stack"), value)
    return Enabling(source.owner or ME, source), Cast(CONTROLLER, card), NewQuestion(is_exact=True), Denied(same)
