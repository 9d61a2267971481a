"""How much is said to be paid for a spell: "for five mana", "paying 4 life", "paying 2 because of Thalia"."""

import re

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import SAME, About, Mention, Use, Who
from engine.situation.model import Action, Cast, Question
from engine.situation.phrases.actions import DOING, Actions, done_by, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, casting
from engine.situation.phrases.mana_sources import printed_mana_value
from engine.situation.prices import Pays
from engine.situation.questions import Can

_INSTEAD = "[ instead [ of [the] ( <color> [mana] | mana ) ] ]"
_AMOUNT: Phrase[Pays] = TABLE_TALK.phrase("amount-paid")
_AMOUNT.add("[just|only] <number> [total] mana [ [in] total ]", lambda n: Pays(SAME, mana=n))
_AMOUNT.add("[the] <number> life", lambda n: Pays(SAME, life=n) if n else None)
_AMOUNT.means("( [some] life | [the] phyrexian mana [with life] )", Pays(SAME, life=0))
_AMOUNT.add("<number> [mana] and|plus <number> life", lambda n, life: Pays(SAME, mana=n, life=life) if life else None)
_AMOUNT.add("<number> life and|plus <number> [mana]", lambda life, n: Pays(SAME, mana=n, life=life) if life else None)
_PAYING: Phrase[Pays] = TABLE_TALK.phrase("paying-amount")
_PAYING.add(
    f"[,] ( for | [by|and] {verb('pay', 'spend')} ) <amount-paid> [ for it ] {_INSTEAD}",
    lambda pays, _: pays,
)
_PAYING.add(f"[,] [by|and] {verb('pay', 'spend')} <number> [ for it | total ]", lambda n: Pays(SAME, mana=n))
_PAYING.means("[,] ( with life | for the phyrexian mana|cost )", Pays(SAME, life=0))


def _x_for(card: Mention, mana: int) -> int | None:
    """The X at which the mana cost comes to that much."""
    symbols = re.findall(r"[^{}]+", card.what.card.faces[0].mana_cost) if isinstance(card.what, NamedCard) else []
    left = mana - sum(int(symbol) if symbol.isdigit() else symbol != "X" for symbol in symbols)
    return left // symbols.count("X") if "X" in symbols and left >= 0 and not left % symbols.count("X") else None


def _paid(actions: Actions | None, pays: Pays) -> Actions | None:
    """Life is paid for X, for an alternative cost or for mana symbols, whichever the card calls for."""
    play = actions[0] if actions and len(actions) == 1 else None
    if not isinstance(play, Cast | Use) or not isinstance(play.card, Mention):
        return None
    text = oracle_text(play.card)
    if "pay X life" in text and isinstance(play, Cast):
        return (replace(play, x=pays.life),) if pays.life and pays.mana is None and play.x is None else None
    if (
        pays.mana
        and isinstance(play, Cast)
        and play.x is None
        and not play.ways
        and (x := _x_for(play.card, pays.mana)) is not None
    ):
        return replace(play, x=x), pays
    life = re.search(r"pay (\d+) life[^.]* rather than pay this spell's mana cost", text)
    if life and pays.life in (0, int(life[1])) and not pays.mana and isinstance(play, Cast) and not play.ways:
        return (replace(play, ways=("alternative cost",)),)
    return play, pays


def _with_details(actions: Actions, pays: Pays, details: Detail | None) -> Actions | None:
    first = actions[0]
    if details and isinstance(first, Cast) and not any(getattr(first, name) for name in details if name != "when"):
        return _paid((replace(first, **details), *actions[1:]), pays)
    return None if details else _paid(actions, pays)


_SKIPS = Pays(SAME, skips=True)
DEED.means("skip(s)|skipped|skipping the ( additional cost | sacrifice | discard )", (_SKIPS,))
DOING.add(
    "<deed> [,] ( without sacrificing|discarding | but|and don't|doesn't|didn't sacrifice|discard ) ( anything "
    "| a creature|card )",
    lambda deed: (*deed, _SKIPS) if isinstance(deed[-1], Cast) else None,
)
DOING.add("<deed> <paying-amount> [<details>]", _with_details)
DEED.add(f"{verb('pay', 'spend')} <amount-paid> to cast it", lambda pays: (pays,))
DEED.add(
    f"{verb('pay', 'spend')} <amount-paid> ( to cast | for | on | into ) <card> [<details>] {_INSTEAD}",
    lambda pays, card, details, _: _paid(casting(card, details), pays) if card.what and _is_a_spell(card) else None,
)


DEED.add(
    f"{verb('tap', 'use')} [all] <number> lands|mana ( to cast | for | on ) <card> [<details>]",
    lambda n, card, details: (
        _paid(casting(card, details), Pays(SAME, mana=n)) if card.what and _is_a_spell(card) else None
    ),
)
DOING.add(
    "<deed> of <budget>",
    lambda deed, cost: (
        _paid(deed, Pays(SAME, mana=sum(int(s) if s.isdigit() else 1 for s in re.findall(r"[^{}]+", cost))))
        if getattr(deed[0], "ways", ())
        else None
    ),
)


def _is_a_spell(card: Mention) -> bool:
    """What is paid "for" a permanent may be for an ability of it."""
    face = card.what.card.faces[0] if isinstance(card.what, NamedCard) else None
    return face is not None and bool(re.search("Instant|Sorcery|/P|{X}", f"{face.type_line} {face.mana_cost}"))


@QUESTION.rule("<able> pay <amount-paid> ( to cast | for ) <card>")
def _(player: Who, pays: Pays, card: Mention) -> Question | None:
    is_apt = _is_a_spell(card) or re.search(r"enters, you may pay \d life", oracle_text(card))
    return _can(player, _paid(casting(card), pays)) if pays.life is not None and is_apt else None


@QUESTION.rule("<able> <deed> <paying-amount>", "<able> pay for <bill> <paying-amount>")
def _(player: Who, actions: Actions, pays: Pays) -> Question | None:
    return _can(player, _paid(actions, pays)) if pays.life is not None else None


@QUESTION.rule("<able> <deed> without sacrificing|discarding ( anything | a creature|card )")
def _(player: Who, deed: Actions) -> Question | None:
    card = getattr(deed[0], "card", None)
    is_needed = card and re.match(
        r"As an additional cost to cast this spell, (sacrifice|discard) an? \w+\.", oracle_text(card)
    )
    return _can(player, (*deed, _SKIPS)) if is_needed and not deed[1:] else None


def _can(player: Who, actions: Actions | None) -> Question | None:
    deeds = [action for action in done_by(player, actions or ()) if isinstance(action, Action)]
    return Can(deeds[0], tuple(deeds[1:])) if deeds else None


_BECAUSE = "[,] ( because of | due to | thanks to | through | under )"


@PREDICATE.rule(f"<deed> <paying-amount> {_BECAUSE} <thing>")
def _(actions: Actions, pays: Pays, cause: Mention) -> Statements | None:
    """What changes the cost is on the battlefield; if it is on the wrong side, the amount won't fit."""
    paid = _paid(actions, pays)
    return (_in_play(cause), *paid) if paid and cause.what and pays.mana is not None else None


@PREDICATE.rule(f"<deed> {_BECAUSE} <thing>")
def _(actions: Actions, cause: Mention) -> Statements | None:
    """In "I cast it for 2 because of Thalia", the number is the mana, and no X."""
    cast = actions[0]
    if actions[1:] or not isinstance(cast, Cast) or not cast.x or " cost" not in oracle_text(cause):
        return None
    has_x = not isinstance(cast.card, Mention) or printed_mana_value(cast.card) is None
    return None if has_x else (_in_play(cause), replace(cast, x=None), Pays(SAME, mana=cast.x))


def _in_play(cause: Mention) -> About:
    is_theirs = "opponents cast cost" in oracle_text(cause) or re.search(r"(?<!you )cast[^.]* more", oracle_text(cause))
    return About(replace(cause, owner=cause.owner or (Who("opponent") if is_theirs else None), zone=Zone.BATTLEFIELD))


@CLAUSE.rule(f"<who> {verb('pay', 'spend')} <number> [mana] ( for | to cast ) it {_BECAUSE} <thing>")
def _(player: Who, mana: int, cause: Mention) -> Statements | None:
    return (_in_play(cause), Pays(player, mana=mana)) if cause.what else None
