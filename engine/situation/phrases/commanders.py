"""Commanders: who they are, the command zone and the tax."""

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.commanders import RaisesTax
from engine.situation.grammar import CLAUSE, DEED, PREDICATE, QUESTION, STORY, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, About, Fact, Mention, Who
from engine.situation.model import Befall, Cast, Decide
from engine.situation.phrases.actions import verb
from engine.situation.phrases.question_terms import DOES, THEIR
from engine.situation.phrases.states import CAST_BEFORE
from engine.situation.questions import HowMany, IsThatMany, Tally
from engine.situation.stated import Look

A_COMMANDER = Look(noun="commander")
_ZONE = f"[{THEIR}] command zone"


def _commander(card: Mention, *facts: Fact, owner: Who | None = None, zone: Zone | None = None) -> About:
    told = (*card.facts, Fact("commander", True), *facts)
    return About(replace(card, facts=told, owner=card.owner or owner, zone=zone or card.zone))


def _partners(owner: Who, cards: tuple[Mention, ...]) -> Statements | None:
    is_pair = len(cards) == 2 and all(isinstance(card.what, NamedCard) for card in cards)
    return tuple(_commander(card, owner=owner) for card in cards) if is_pair else None


_PAIR = "( partners | commanders | partner commanders )"
CLAUSE.add(f"<whose> {_PAIR} are <things>", _partners)
CLAUSE.add(f"<things> are <whose> {_PAIR}", lambda cards, owner: _partners(owner, cards))
CLAUSE.add(
    f"<who> has|have|run|runs|play|plays ( [the] {_PAIR} <things> | <things> as [{THEIR}] {_PAIR} )",
    lambda owner, late, early: _partners(owner, late or early),
)
CLAUSE.add(
    "<whose> commander ['s color identity] is <identity>",
    lambda owner, colors: (About(Mention(replace(A_COMMANDER, colors=colors), "the", owner=owner)),),
)
CLAUSE.add(
    "<whose> commander [normally] costs <number> [mana]",
    lambda owner, cost: (About(Mention(replace(A_COMMANDER, mana_value=cost), "the", owner=owner)),),
)

_OTHER_CASTS: Phrase[tuple[Mention, int]] = TABLE_TALK.phrase("other-casts")
_OTHER_CASTS.add("( <thing> ( never | not at all | not yet ) | never|not [cast] <thing> )", lambda a, b: (a or b, 0))
_OTHER_CASTS.add("<thing> <how-often>", lambda card, times: (card, times))


@CLAUSE.rule(f"<who> [has|have] [already] cast <thing> {CAST_BEFORE} [,] and|but <other-casts>")
def _(owner: Who, first: Mention, times: int, other: tuple[Mention, int]) -> Statements:
    casts = ((first, times), other)
    return tuple(_commander(card, Fact("casts", n), owner=owner, zone=Zone.COMMAND) for card, n in casts)


@PREDICATE.rule(f"{verb('cast')} <thing> [from {_ZONE}] for the @( {' | '.join(ORDINALS[:6])} ) time [this game]")
def _(card: Mention, nth: str) -> Statements | None:
    if card.zone is not Zone.COMMAND and getattr(card.what, "noun", "") != "commander":
        return None
    return _commander(card, Fact("casts", ORDINALS.index(nth)), owner=SAME, zone=Zone.COMMAND), Cast(SAME, IT)


GOES_HOME = Decide(CONTROLLER, True, "command zone")
_SENT = f"( {verb('go', 'return')} | is|was|gets|got sent|put|moved|returned ) [back] to|in|into {_ZONE}"
STORY.means(_SENT, (GOES_HOME,))
STORY.add(
    f"has ( been sent | gone ) [back] to {_ZONE} <how-often> [already] [this game]",
    lambda times: (_commander(TOPIC, Fact("casts", times), zone=Zone.COMMAND),),
)
STORY.means(
    f"( got|was|gets countered ) ( the first time | when ) i|he|she|they cast it|him|her [ from {_ZONE} ] "
    f"[ and [it] {_SENT} ]",
    (Cast(CONTROLLER, TOPIC), Befall(IT, "countered"), GOES_HOME),
)
STORY.means("( gets|got|is|was recast )", (GOES_HOME, Cast(CONTROLLER, TOPIC)))
_RATHER = (
    "instead [of] [ shuffling it [in|away] | handing it over | exiling it | letting it die "
    f"| [ it going to | putting it in|into ] [{THEIR}] exile|graveyard|hand|library|deck ]"
)
DEED.means(
    f"{verb('move', 'put', 'send', 'return')} ( it|him|her | {THEIR} commander ) [back] to|in|into {_ZONE} {_RATHER}",
    (Decide(SAME, True, "command zone"),),
)

_TAX = f"[{THEIR}] [commander] tax"
QUESTION.means(
    f"{DOES} ( that|this|it [still] ( raise | increase | add to | count toward|towards|for | bump [up] ) {_TAX} "
    f"[ next time ] | {_TAX} [still] ( go up | increase | rise ) )",
    RaisesTax(),
)
CLAUSE.add(
    f"{DOES} <who> [still] ( owe | [ have|need to ] pay ) {_TAX} [the] next time [ i cast it|him|her ] "
    f"[ from {_ZONE} | from the zone ]",
    lambda who: (Cast(who, Mention(A_COMMANDER, "the")), IsThatMany(Tally(SAME, "tax paid"), None)),
)
QUESTION.means("how much is [just|only] the [commander] tax [ next time | now ]", HowMany(Tally(SAME, "tax paid")))
CLAUSE.add(
    "<whose> only commander is <thing>", lambda owner, card: (_commander(card, owner=owner),) if card.what else None
)
DEED.means(f"{verb('put', 'send', 'move')} it|him|her back there", (Decide(SAME, True, "command zone"),))
STORY.means(f"( {verb('get')} | is|was ) discarded from {THEIR} hand", (Befall(TOPIC, "discarded"),))
STORY.add("dies|died with <all-had>", lambda facts: (About(replace(TOPIC, facts=facts)), Befall(TOPIC, "dies")))


@PREDICATE.rule(f"[has|have] [already] cast <thing> {CAST_BEFORE} [,] and|but it|he|she got|was countered")
def _(card: Mention, times: int) -> Statements:
    """That is how the last of those casts ended, and no further one."""
    return (_commander(card, Fact("casts", times), owner=SAME, zone=Zone.COMMAND),)
