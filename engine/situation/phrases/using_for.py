"""Abilities told by what they are used for or with: "tap it for Goblins", "its +2 and then its 0"."""

import re
from dataclasses import replace

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.situation.availability import UsedFor
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, QUESTION, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, Fact, Has, Mention, Who
from engine.situation.model import NEXT, Action, Activate, Cast, Question, When
from engine.situation.phrases.actions import DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, activating, casting, type_line
from engine.situation.phrases.looks import HEAD, keyword
from engine.situation.phrases.times import merged
from engine.situation.prices import CanCastThus, Pricing
from engine.situation.questions import BiggestX, Can
from engine.situation.stated import Look


@DEED.rule(f"@( {verb('tap', 'sacrifice', 'crack')} ) <thing> for [a|an|some|my|his|her|their] <head>")
def _(how: str, source: Mention, head: tuple[object, bool]) -> Actions | None:
    look = head[0]
    if not isinstance(look, Look) or look.size or look.abilities:
        return None
    gain = "token" if look.token else look.types[0] if look.types else look.noun
    return (UsedFor(SAME, Activate(SAME, source, "{T}" if how.startswith("tap") else "sacrifice"), gain),)


_USE = verb("use", "activate")


@DOING.rule(
    f"{_USE} [both] <its> <which> [ability] [,] ( and [then|also] | then ) [ [{_USE}] its|his|her|the ] <which> [ability]"
)
def _(source: Mention, first: str, second: str) -> Actions | None:
    again = Activate(
        SAME, replace(source, determiner="the") if source.what else source, second, when=When(which="this")
    )
    return (Activate(SAME, source, first), again) if first and second else None


@PREDICATE.rule(f"[has|have] {verb('name', 'call')} <named> with|on|for|off <thing>")
def _(name: str, card: Mention) -> Statements | None:
    """What a permanent chose as it entered."""
    is_chosen = re.search(r"As [^.]* enters, [^.]*choose an? [^.]*(name|type|color)", oracle_text(card))
    return (Has(SAME, (replace(card, facts=(*card.facts, Fact("chosen", name))),)),) if is_chosen else None


@CLAUSE.rule("<plain-card> <when> <details>")
def _(card: NamedCard, when: When, details: Detail) -> Statements | None:
    """With no verb: "Snapcaster on their turn targeting Ponder"."""
    cast = casting(Mention(card), details) if "targets" in details and when.whose else None
    return cast and (replace(cast[0], player=CONTROLLER, when=merged(when, cast[0].when)),)


@CLAUSE.rule("with <things> <question>")
def _(things: tuple[Mention, ...], question: Question) -> Statements | None:
    is_of_casting = isinstance(question, Pricing | CanCastThus | BiggestX) or isinstance(
        getattr(question, "action", None), Cast
    )
    is_named = all(isinstance(thing.what, NamedCard) and not thing.zone for thing in things)
    return (Has(CONTROLLER, things), question) if is_of_casting and is_named else None


@QUESTION.rule(
    "<able> sacrifice ( <thing> | the same <head> ) to|for both <thing> and <thing> [ at once | at the same time ]"
)
def _(player: Who, it: Mention | None, head: tuple[Look, bool], first: Mention, second: Mention) -> Question:
    def paid_for(card: Mention, victim: Mention, when: When) -> Action:
        is_spell = any(kind in type_line(card) for kind in ("Instant", "Sorcery"))
        return (Cast if is_spell else Activate)(player, card, paying=(victim,), when=when)

    victim = it or Mention(head[0], "a")
    again = replace(victim, determiner="the") if victim.what else IT
    return Can(paid_for(first, victim, NEXT), (paid_for(second, again, When("hold")),))


DEED.add(
    f"pitch {verb('cast')} <card> [<details>]",
    lambda card, d: casting(card, {"ways": ("alternative cost",)} | (d or {})),
)
HEAD.add("@( triome(s) )", lambda noun: (Look(("land",), abilities=keyword("cycling {3}") or ()), noun != "triome"))
DEED.add(
    f"{verb('cycle')} ( a card | cards | something )",
    lambda: activating(
        Mention(Look(("land",), abilities=keyword("cycling {2}") or ()), "a", zone=Zone.HAND), "cycling"
    ),
)
CLAUSE.means("( even though|if | although | since | because ) it has no mana cost", ())
