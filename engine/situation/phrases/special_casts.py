"""Casting that is out of the ordinary: for free by some card, from exile, with a cost left unpaid."""

import re

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.availability import LETS_PLAY, Enabling, Impulse
from engine.situation.choosing import CanPick
from engine.situation.grammar import CLAUSE, DEED, QUESTION, TABLE_TALK, THING, WHEN, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, About, Fact, Has, Mention, Use, Who
from engine.situation.model import NEXT, Activate, Befall, Cast, Question, When
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, both_details, casting
from engine.situation.phrases.looks import Head, keyword
from engine.situation.phrases.players import ME, of_player
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.phrases.states import FACT
from engine.situation.prices import CanCastThus, Pays
from engine.situation.questions import Can, IsThatMany, Whether
from engine.situation.stated import Look
from engine.situation.unnamed_costs import STOCK_COSTS

_THEIR = "my|his|her|their"
_CAST = verb("cast", "play")

# A cost on top of the one that is paid, or in its place.
_BESIDES: Phrase[str] = TABLE_TALK.phrase("besides-paid")
_BESIDES.table({"kick it": "kicker", "overload it": "overload"})
_BESIDES.add("pay [for] [the|its] @( kicker | overload | buyback | entwine ) [cost] [ on|for it ]", str)
_STILL_FREE = "[ at the same time | too | as well ] [ for free | without paying ]"
QUESTION.add("<able> <besides-paid>", lambda player, way: CanCastThus(Cast(player, IT, (way,))))
QUESTION.add(
    "<able> pay [for] [the] @( kicker | buyback | entwine ) [cost] on|for|of <thing>",
    lambda player, way, card: CanCastThus(Cast(player, card, (way,))) if card.what else None,
)


@CLAUSE.rule(
    "<able> <deed> ( with | off [of] | through | using | via | thanks to ) <thing> "
    f"[ and [also|still] <besides-paid> {_STILL_FREE} ]"
)
def _(player: Who, deed: Actions, source: Mention, way: str | None) -> Statements | None:
    cast = deed[0]
    if deed[1:] or not isinstance(cast, Cast) or "free" not in cast.ways or way not in (None, "overload"):
        return None
    if "without paying" not in oracle_text(source) or source.what == getattr(cast.card, "what", None):
        return None
    cast = replace(cast, player=player, ways=(*cast.ways, *filter(None, [way])))
    return Enabling(player, source), EXACT, CanCastThus(cast)


@CLAUSE.rule(
    "<able> @( kick | overload ) <thing> ( [that] i ( cast | am casting ) | cast | if i cast it ) "
    "( for free | without paying its mana cost ) [ with|off <thing> ] [ if i pay [for] the kicker ]"
)
def _(player: Who, how: str, card: Mention, source: Mention | None) -> Statements | None:
    way = "kicker" if how == "kick" else how
    if isinstance(card.what, Look):
        card = replace(card, what=Look(("instant",), abilities=keyword(f"{way} {{3}}") or (), mana_value=2))
    if source and "without paying" not in oracle_text(source):
        return None
    leave = [Enabling(player, source)] if source else []
    return *leave, Cast(player, card, ("free",)), EXACT, CanCastThus(Cast(player, IT, (way,)))


@QUESTION.rule("<able> cast|play <thing> [<details>]")
def _(player: Who, cards: Mention, details: Detail | None) -> Question | None:
    """ "Can I cast instants?" is asked of any one."""
    if cards.count is not None or cards.determiner not in ("", "the") or not isinstance(cards.what, Look):
        return None
    one = casting(replace(cards, determiner="a", count=1), details)
    return Can(replace(one[0], player=player)) if one else None


@THING.rule(f"a|an <head> with @( {'|'.join(STOCK_COSTS)} )")
def _(head: Head, way: str) -> Mention | None:
    look = head[0]
    if not isinstance(look, Look) or head[1]:
        return None
    return Mention(replace(look, abilities=(*look.abilities, *(keyword(STOCK_COSTS[way]) or ()))), "a")


THING.add(
    "( one | another [one] ) <place>",
    lambda place: Mention(None, "another", zone=place[0]) if place[0] in (Zone.GRAVEYARD, Zone.HAND) else None,
)
THING.means("a third|fourth [one]", Mention(None, "another"))
THING.add("a free <plain-card>", lambda card: Mention(card, "a"))


def _impulse(card: Mention, source: Mention) -> Statements | None:
    is_apt = re.search(LETS_PLAY, oracle_text(source))
    return (Impulse(SAME, source, card),) if is_apt and card.what and not card.zone else None


DOING.add(f"{verb('exile', 'hit', 'flip')} <thing> ( with | off [of] ) <thing>", _impulse)
CLAUSE.add(f"<thing> {verb('exile', 'hit', 'flip')} <thing>", lambda source, card: _impulse(card, source))

# What a story denies of a payment.
_ONLY_CARD = f"( the|{_THEIR} only|last card [left] in [{_THEIR}] hand | {_THEIR} last|only card )"
_EMPTY_HANDED = of_player("listed_zones", (Zone.HAND,))
CLAUSE.add(
    f"<question> ( as | if|when it is|'s | if|when its ) {_ONLY_CARD}",
    lambda question: (*_EMPTY_HANDED, EXACT, question),
)
DEED.add(
    f"{verb('pitch')} to|for <card> [<details>]",
    lambda card, details: casting(card, both_details({"ways": ("alternative cost",)}, details)),
)


@CLAUSE.rule(
    "<question> ( with no | without a|any | if i have no ) [other] <color> card(s) [ in [my] hand | to pitch|exile ]"
)
def _(question: Question, color: str) -> Statements | None:
    """For a cost that takes a card of that color, such a hand is as good as empty."""
    card = getattr(getattr(question, "action", None) or getattr(question, "cast", None), "card", None)
    is_pitched = card and f"a {COLOR_NAMES[color]} card from your hand" in oracle_text(card)
    return (*_EMPTY_HANDED, EXACT, question) if is_pitched else None


@CLAUSE.rule("<able> use <thing> to ( cast | flashback | flash back ) <card> [<when>]")
def _(player: Who, source: Mention, card: Mention, when: When | None) -> Statements | None:
    if not re.search(r"enters, target [^.]* gains flashback", oracle_text(source)) or not card.what:
        return None
    buried = replace(card, zone=Zone.GRAVEYARD)
    again = Cast(player, replace(card, determiner="the", zone=None), ("flashback",))
    granting = Cast(player, source, targets=(replace(buried, determiner="the"),), when=when or NEXT)
    return Has(player, (buried,)), granting, EXACT, Can(again, when=When(which="this"))


CLAUSE.means(
    "[with] ( no [other] ( cost changes|reducers|reductions|increases|modifiers | taxes | discounts | reducers ) "
    "| nothing changing|affecting|reducing [the|its] cost(s) ) [ in play | out | around ]",
    (),
)
QUESTION.add(
    "<able> play <thing> untapped",
    lambda player, land: (
        Can(Cast(player, land), (Pays(player, life=0),))
        if re.search(r"you may pay \d life", oracle_text(land))
        else None
    ),
)


@CLAUSE.rule("[ the | <whose> ] <plain-card> ( name(s)|named | is|'s set to | has named ) <named>")
def _(whose: Who | None, card: NamedCard, name: str) -> Statements | None:
    permanent = Mention(card, "the" if whose else "", owner=whose, facts=(Fact("chosen", name),))
    is_chosen = re.search(r"As [^.]* enters, [^.]*choose (an?|any) [^.]*name", oracle_text(permanent))
    return (About(permanent),) if is_chosen else None


QUESTION.add(
    f"{CAN} <offering> [still] ( get | grab | tutor [for|up] ) <things>",
    lambda source, things: (
        CanPick(CONTROLLER, "find", things, source=source) if "earch" in oracle_text(source) else None
    ),
)
QUESTION.add(
    f"{CAN} <things> [still] crew <thing>",
    lambda crew, it: Can(Activate(CONTROLLER, it, "crew", paying=crew)),
)
CLAUSE.add(
    "<question> before i lose|die [ the game ]",
    lambda asked: (EXACT, asked) if isinstance(asked, IsThatMany) and asked.tally.subject == ME else None,
)
TABLE_TALK.phrases["detail"].add("[ that|which was|is ] cast with|for x = <number>", lambda x: {"x": x})


@CLAUSE.rule("<able> cast|play [the|my] <plain-card> @[from exile] [later] [<when>]")
def _(player: Who, card: NamedCard, where: str, when: When | None) -> Statements | None:
    """An adventurer is the card whose Adventure was told of."""
    cast = Cast(player, Mention(card, "the", zone=Zone.EXILE if where else None))
    return (EXACT, Can(cast, when=when or NEXT)) if card.card.layout == "adventure" and not card.face else None


@CLAUSE.rule(
    "<able> cast|play <plain-card> [ from exile ] [later] if|when|after [its|the|my] ( <plain-card> | adventure ) "
    "[half|side|part|spell] ( got|gets|is|was | has been ) countered"
)
def _(player: Who, card: NamedCard, adventure: NamedCard | None) -> Statements | None:
    told = Mention(NamedCard(card.card, 1))
    if card.card.layout != "adventure" or adventure not in (None, told.what):
        return None
    asked = Can(Cast(player, Mention(card, "the")))
    return Cast(player, told), Befall(replace(told, determiner="the"), "countered"), EXACT, asked


@CLAUSE.rule(
    "<question> [on|in] the same turn [that] i cast|play|played it [ from [my] hand | normally ] "
    "[ once|after it resolves|resolved ]"
)
def _(question: Question) -> Statements | None:
    use = question.cast if isinstance(question, CanCastThus) else None
    if not isinstance(use, Use) or use.keyword not in ("flashback", "retrace", "jump-start", "escape"):
        return None
    card = use.card if isinstance(use.card.what, NamedCard) else Mention(Look(("instant",)), "a")
    again = replace(use, card=replace(card, determiner="the"))
    return Cast(use.player, card), EXACT, CanCastThus(again, when=When(which="this"))


QUESTION.add(
    f"{DOES} <thing> [still] go on ( an|its adventure | adventure )",
    lambda card: Whether(card, "exiled") if isinstance(card.what, NamedCard) else None,
)
FACT.means("[,] ( which|that has | with ) no mana cost [,]", ())


@CLAUSE.rule("<whose> first spell [ this turn | of the turn ] ( got|gets|is|was | has been ) countered")
def _(player: Who) -> Statements:
    spell = Mention(Look(("instant",)), "another")
    return Cast(player, spell), Befall(replace(spell, determiner="the"), "countered")


CLAUSE.add("<thing> is|'s ( out | in play ) and untapped", lambda it: (About(replace(it, zone=Zone.BATTLEFIELD)),))
CLAUSE.add(
    "does that|this mean [that] <claimed> [<when>] [ too | as well ]",
    lambda claim, when: (NewQuestion(), replace(claim, when=when or claim.when)),
)
WHEN.means("( on|in a later|future turn | some later turn )", When(whose=SAME, which="next"))
WHEN.add("during|in <whose> combat [phase]", lambda whose: When(whose=whose, which="combat"))
