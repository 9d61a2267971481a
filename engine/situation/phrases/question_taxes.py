"""Whether a card changes what a kind of spell costs, or its mana value."""

from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.availability import Enabling
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, SAME, About, Mention, Who
from engine.situation.model import Activate, Cast, Question
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import Actions
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.looks import Head, keyword, quoted
from engine.situation.phrases.mana_sources import printed_mana_value
from engine.situation.phrases.players import ME
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.prices import AbilityCost, Pricing
from engine.situation.questions import CostOf, Denied, IsThatMany, Tally
from engine.situation.stated import Look

_SPELL_TYPES = {"creature", "artifact", "enchantment", "instant", "sorcery", "planeswalker"}
_WAYS = {"flashback": "instant", "evoke": "creature", "dash": "creature", "blitz": "creature"}
_VERB: Phrase[str] = TABLE_TALK.phrase("taxing")
_VERB.table({"tax": "more", "discount": "less", "( affect | apply to | work on|with|for | hit )": "other"})
_SOME_X = 5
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


@QUESTION.rule(
    f"{DOES} <thing> [<adverb>] ( <cost-change> | <taxing> ) [the] @( x | kicker | buyback | overload | flashback ) "
    "[cost] in|on|of|for <card>"
)
def _(source: Mention, _: object, verb: str | None, taxing: str, part: str, card: Mention) -> Question | None:
    cast = Cast(CONTROLLER, card, x=_SOME_X) if part == "x" else Cast(CONTROLLER, card, (part,))
    return _changed(source, cast, verb or taxing) if (verb or taxing) != "other" or part != "x" else None


# An ability that stands for its kind.
_ABILITY: Phrase[Activate] = TABLE_TALK.phrase("kind-of-ability")


@_ABILITY.rule("[my] @( equip | cycling | activated abilities | abilities ) [cost(s)]")
def _(kind: str) -> Activate:
    if kind == "equip":
        source = Mention(Look(("equipment", "artifact"), abilities=keyword("equip {3}") or ()), "another")
    elif kind == "cycling":
        source = Mention(Look(("instant",), abilities=keyword("cycling {3}") or ()), "another", zone=Zone.HAND)
    else:
        source = Mention(Look(("artifact", "creature"), abilities=quoted('"{3}: you gain 1 life."') or ()), "another")
    return Activate(ME, source, kind if kind in ("equip", "cycling") else "")


_ABILITY.add(
    "<its> @( equip | cycling | ability ) [cost]",
    lambda it, kind: Activate(CONTROLLER, it, kind.removeprefix("ability")),
)
_ABILITY.add("[the] @( equip | cycling ) [cost] on|of|for <thing>", lambda kind, it: Activate(CONTROLLER, it, kind))


def _repriced(source: Mention, ability: Activate, change: str) -> Question | None:
    """A card that speaks of abilities may stop them, and not only change their cost."""
    text = oracle_text(source)
    return (
        AbilityCost(ability, source, change) if " cost" in text and (change != "other" or "can't" not in text) else None
    )


QUESTION.add(
    f"{DOES} <thing> [<adverb>] ( <cost-change> [ the cost(s) of ] | <taxing> ) <kind-of-ability> {_TOO}",
    lambda source, _, verb, taxing, ability: _repriced(source, ability, verb or taxing),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] make <kind-of-ability> <dearer> {_TOO}",
    lambda source, _, ability, change: _repriced(source, ability, change),
)
QUESTION.add(
    f"{DOES} <thing> <cost-change> what it costs <who> to <deed>",
    lambda source, change, who, deed: (
        _repriced(source, replace(deed[0], player=who), change) if [type(one) for one in deed] == [Activate] else None
    ),
)


@CLAUSE.rule(f"{DOES} <thing> [<adverb>] make <thing> cost <asked-price>")
def _(source: Mention, _: object, card: Mention, price: str) -> Statements | None:
    is_apt = "cost" in oracle_text(source) and card.what and not card.owner and "rather than" not in oracle_text(card)
    return (About(source), NewQuestion(), CostOf(Cast(CONTROLLER, card), amount=price)) if is_apt else None


@CLAUSE.rule(f"{DOES}|{CAN} <thing> [<adverb>] make <thing> ( free | cost nothing|0|zero )")
def _(source: Mention, _: object, card: Mention) -> Statements | None:
    player = card.owner or source.owner or ME
    free = Pricing(Cast(player, card), player, "least", budget="{0}")
    is_apt = "cost" in oracle_text(source) and card.what and card.count == 1
    return (Enabling(source.owner or player, source), EXACT, free) if is_apt else None


@QUESTION.rule(f"{DOES} <thing> [<adverb>] cost [<who>] <number> [mana] @( more | extra | less ) [to cast]")
def _(card: Mention, _: object, player: Who | None, difference: int, change: str) -> Question | None:
    printed = printed_mana_value(card)
    total = printed is not None and printed + (-difference if change == "less" else difference)
    return CostOf(Cast(player or CONTROLLER, card), amount=str(total)) if printed is not None and total >= 0 else None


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
    return Enabling(source.owner or ME, source), Cast(CONTROLLER, card), EXACT, Denied(same)
