"""Cards that arrive by some other card's leave: put in with a Vial, off suspend, off the top of the library."""

import re

from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.availability import Enabling, UsedFor
from engine.situation.grammar import CLAUSE, DEED, THING, Statements
from engine.situation.mentions import SAME, Fact, Has, Mention, Who
from engine.situation.model import NEXT, Activate, Befall, Cast, Decide, When
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.actions import Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import in_hand
from engine.situation.phrases.players import ME
from engine.situation.phrases.question_terms import DOES
from engine.situation.questions import Can
from engine.situation.stated import Look


def _put_in(source: Mention, card: Mention) -> Actions | None:
    is_apt = re.search(r": You may put an? [^.]*card[^.]* from your hand onto the battlefield", oracle_text(source))
    return (UsedFor(SAME, Activate(SAME, source, choosing=in_hand((card,))), "put"),) if is_apt else None


DEED.add(
    f"{verb('put', 'sneak')} ( <thing> in | in <thing> ) with|off|using|via <thing>",
    lambda a, b, it: _put_in(it, a or b),
)
DEED.add(
    f"{verb('use', 'tap', 'activate')} <thing> to put|sneak ( <thing> in | in <thing> )",
    lambda it, a, b: _put_in(it, a or b),
)
DEED.add("<plain-card> ( in <thing> | <thing> in )", lambda source, a, b: _put_in(Mention(source), a or b))


@CLAUSE.rule(f"<thing> {verb('come')} off [of] suspend")
def _(card: Mention) -> Statements | None:
    if not isinstance(card.what, NamedCard) or "Suspend" not in oracle_text(card):
        return None
    owner = card.owner or ME
    suspended = replace(card, facts=(*card.facts, Fact("counters", (("time", 1),))))
    upkeep = When(whose=owner, step=Step.UPKEEP)
    return Has(owner, (suspended,), Zone.EXILE), Decide(owner, True), Befall(owner, "waits", when=upkeep)


THING.add(
    "a|an <head> ( off | from ) the top [ of my|his|her|their library|deck ]",
    lambda head: Mention(head[0], "a", zone=Zone.LIBRARY) if isinstance(head[0], Look) else None,
)
_A_LAND = Mention(Look(("land",)), "another")


@CLAUSE.rule(
    f"{DOES} <thing> ( give <who> | ( let <who> | allow <who> to ) play ) "
    "( an extra|additional | a second | another ) land [drop|play] [ each|per|a turn ]"
)
def _(card: Mention, *players: Who | None) -> Statements | None:
    player = next(filter(None, players))
    second = Can(Cast(player, _A_LAND), when=When(which="this"))
    return (Enabling(player, card), Cast(player, _A_LAND), EXACT, second) if card.what else None


@CLAUSE.rule("<able> <deed> ( with | through | using | via | thanks to ) <thing> [<when>]")
def _(player: Who, deed: Actions, source: Mention, when: When | None) -> Statements | None:
    """By the leave of a permanent: "Can I play it from my graveyard with Crucible?"."""
    cast, first_line = deed[0], re.search(r"(?m)^You may (play|cast) ", oracle_text(source))
    if deed[1:] or not isinstance(cast, Cast) or cast.ways or not first_line or source.zone:
        return None
    return Enabling(player, source), EXACT, Can(replace(cast, player=player), when=when or NEXT)
