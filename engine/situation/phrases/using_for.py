"""Abilities told by what they are used for or with: "tap it for Goblins", "its +2 and then its 0"."""

import re

from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.availability import CanPayTwice, UsedFor
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, QUESTION, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, Fact, Has, Mention, Who
from engine.situation.model import NEXT, Activate, Cast, Question, When
from engine.situation.passing_questions import NewQuestion
from engine.situation.phrases.actions import DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, casting, type_line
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


@DOING.rule("its|his|her <which> [ability]")
def _(cost: str) -> Actions | None:
    """After one loyalty ability, the verb is left out: "... and then his 0"."""
    return (Activate(SAME, Mention(None), cost, when=When(which="this")),) if re.fullmatch(r"[+-]?\d+", cost) else None


@PREDICATE.rule(f"[has|have] {verb('name', 'call')} <named> with|on|for|off <thing>")
def _(name: str, card: Mention) -> Statements | None:
    """What a permanent chose as it entered."""
    is_chosen = re.search(r"As [^.]* enters, [^.]*choose (an?|any) [^.]*(name|type|color)", oracle_text(card))
    return (Has(SAME, (replace(card, facts=(*card.facts, Fact("chosen", name))),)),) if is_chosen else None


@CLAUSE.rule("<plain-card> <when> <details>")
def _(card: NamedCard, when: When, details: Detail) -> Statements | None:
    """With no verb: "Snapcaster on their turn targeting Ponder"."""
    cast = casting(Mention(card), details) if "targets" in details and when.whose else None
    return cast and (replace(cast[0], player=CONTROLLER, when=merged(when, cast[0].when)),)


@CLAUSE.rule("with <things> <question> [<when>]")
def _(things: tuple[Mention, ...], question: Question, when: When | None) -> Statements | None:
    is_of_casting = isinstance(question, Pricing | CanCastThus | BiggestX) or isinstance(
        getattr(question, "action", None), Cast
    )
    is_named = all(isinstance(thing.what, NamedCard) and not thing.zone for thing in things)
    question = replace(question, when=merged(question.when, when or NEXT))
    return (Has(CONTROLLER, things), question) if is_of_casting and is_named else None


@QUESTION.rule(
    "<able> sacrifice ( <thing> | the same <head> ) to|for both <thing> and <thing> [ at once | at the same time ]"
)
def _(player: Who, it: Mention | None, head: tuple[Look, bool], first: Mention, second: Mention) -> Question:
    def paid_for(card: Mention, victim: Mention) -> Cast | Activate:
        is_spell = any(kind in type_line(card) for kind in ("Instant", "Sorcery"))
        return Cast(player, card, paying=(victim,)) if is_spell else Activate(player, card, paying=(victim,))

    victim = it or Mention(head[0], "a")
    return CanPayTwice(
        paid_for(first, victim), paid_for(second, replace(victim, determiner="the") if victim.what else IT)
    )


DEED.add(
    f"pitch {verb('cast')} <card> [<details>]",
    lambda card, d: casting(card, {"ways": ("alternative cost",)} | (d or {})),
)
HEAD.add("@( triome(s) )", lambda noun: (Look(("land",), abilities=keyword("cycling {3}") or ()), noun != "triome"))


@DEED.rule(f"{verb('cycle')} ( a card | cards | something | a|an <type> [card] )")
def _(kind: str | None) -> Actions:
    card = Mention(Look((kind or "sorcery",), abilities=keyword("cycling {2}") or ()), "a", zone=Zone.HAND)
    return (UsedFor(SAME, Activate(SAME, card, "cycling"), ""),)


CLAUSE.means("( even though|if | although | since | because ) it has no mana cost", ())


@CLAUSE.rule("with <things> [,] <able> equip ( at instant speed | <when> )")
def _(things: tuple[Mention, ...], player: Who, when: When | None) -> Statements | None:
    """With no Equipment named, it is any, and there is a creature to wear it."""
    if any(not isinstance(one.what, NamedCard) or "Equipment" in type_line(one) for one in things):
        return None
    gear = Mention(Look(("equipment", "artifact"), abilities=keyword("equip {2}") or ()), "a")
    host = Mention(Look(("creature",), size=(2, 2)), "a")
    equip = Activate(player, replace(gear, determiner="the"), "equip", targets=(replace(host, determiner="the"),))
    return Has(player, (*things, gear, host)), NewQuestion(), Can(equip, when=when or When(step=Step.END))
