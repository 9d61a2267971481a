"""What a question of price is about, where it says only "it" or nothing at all."""

import re

from engine.abilities.filters import places
from engine.abilities.node import Node
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation import premises
from engine.situation.aims import aimed_at, types_wanted
from engine.situation.availability import Taxed
from engine.situation.choosing import PayWith, Spend
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, SAME, Mention, Who
from engine.situation.model import NEXT, Action, Activate, Attack, Cast, Decide, Pick, Question, Seated, When
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.availability import cascade_hit
from engine.situation.narrator import Narrator, resolve
from engine.situation.phrases.times import merged
from engine.situation.prices import AbilityCost, CanCastThus, Cheapest, ManaPaid, MustPay, Pays, Pricing
from engine.situation.questions import Can, CostOf
from engine.situation.referents import Role, is_permanent
from engine.situation.stated import Look

_UNCLEAR = "Say what is being paid for, as in “How much does it cost to cast …?”"


def _commander(narrator: Narrator, payer: str) -> Mention | None:
    own = [thing for thing in narrator.known.things if thing.commander and thing.owner == payer]
    return Mention(own[0].what, "the", owner=Who("named", payer)) if len(own) == 1 else None


def _plays(narrator: Narrator) -> list[Action]:
    return [told for told in narrator.story if isinstance(told, Cast | Activate | Attack)]


def _bought(pricing: Pricing, narrator: Narrator, payer: str) -> Action:
    """With a commander about, that is what "it" costs, unless some other spell is told of or in hand."""
    action = pricing.action or Cast(pricing.payer or CONTROLLER, Mention(None))
    if not isinstance(action, Cast) or not isinstance(action.card, Mention) or action.card.what:
        return action
    known, commander = narrator.known, _commander(narrator, payer)
    casts = [told for told in _plays(narrator) if isinstance(told, Cast) and told.player == Seated(payer)]
    spells = [t for t in known.things if t.owner == payer and t.zone is not Zone.BATTLEFIELD and not t.commander]
    if commander and (pricing.again or pricing.nth or not spells):
        return replace(action, card=replace(commander, zone=action.card.zone))
    buried = [thing for thing in spells if thing.zone is Zone.GRAVEYARD]
    if len(buried) == 1 and action.card.zone is Zone.GRAVEYARD:
        return replace(action, card=Mention(buried[0].what, "the"))
    if buried and casts and casts[-1].choosing and not action.ways:
        raise NotUnderstood("I can't tell what “it” is. Name the card.")
    if action.ways:
        having = [i for i in range(len(known.things)) if any(map(known.printed(i).has, action.ways))]
        return replace(action, card=Mention(known.things[having[0]].what, "the")) if len(having) == 1 else action
    if casts and isinstance(card := casts[-1].card, Pick) and card.things and casts[-1] is _plays(narrator)[-1]:
        return replace(action, card=Mention(known.things[card.things[0]].what, "the"))
    return action


def _just_told(action: Action, narrator: Narrator) -> tuple[Action, When] | None:
    """The spell that the story ends with, if that is the one. It is then tried, and no longer told."""
    last = narrator.story[-1] if narrator.story else None
    if not isinstance(action, Cast) or not isinstance(last, Cast) or action.ways or action.x is not None:
        return None
    if premises.peek(narrator, action.card, Role(narrator.speaker))[0] != last.card:
        return None
    narrator.story.pop()
    return replace(last, when=NEXT), last.when


def _paid_for(action: Action, narrator: Narrator) -> Cast | None:
    """The story's last spell, if that is the one and the story goes on to say how it is paid for."""
    plays = _plays(narrator)
    if not plays or not isinstance(last := plays[-1], Cast) or not isinstance(action, Cast) or action.ways:
        return None
    after = narrator.story[next(at for at, told in enumerate(narrator.story) if told is last) + 1 :]
    is_it = premises.peek(narrator, action.card, Role(narrator.speaker))[0] == last.card
    return last if is_it and after and all(isinstance(told, Pays | PayWith | Spend) for told in after) else None


def _tried(action: Action, narrator: Narrator, when: When) -> tuple[Action, When]:
    """A counterspell that is asked about has a spell to counter, at the moment that is asked about."""
    card = getattr(action, "card", None)
    printed = premises.peek(narrator, card, Role(narrator.speaker))[1] if card else None
    aims = aimed_at(printed.abilities)[:1] if printed and not printed.is_permanent else ()
    is_own_story = all(told.player == Seated(narrator.copy().actor(action)) for told in _plays(narrator))
    is_open = is_own_story and not getattr(action, "targets", ())
    for test in (test for test in aims if is_open and places(test) == {Zone.STACK}):
        payer, recent = narrator.copy().actor(action), list(narrator.known.recent)
        spell = Mention(Look((*types_wanted(test), "instant")[:1]), "another")
        when = narrator.timed(when, Cast(Seated(payer), Pick())) if when.whose else NEXT
        premises.suppose(narrator, Cast(Who("named", narrator.known.rival(payer)), spell, when=when))
        when, narrator.known.recent = When("response"), recent
    can = resolve(Can(action, when=when), narrator)
    if not isinstance(can, Can) or can.then:
        raise NotUnderstood(_UNCLEAR)
    meant, said = getattr(can.action, "card", None), getattr(card, "zone", None)
    for index in meant.things if isinstance(meant, Pick) and said and not narrator.story else ():
        narrator.known.change(index, zone=said)  # a commander that has been cast before needn't be at home
    return can.action, can.when


def _is_of_the_story(pricing: Pricing, narrator: Narrator) -> bool:
    if pricing.asks == "that":
        texts = [text_of(narrator.known.printed(index)) for index in range(len(narrator.known.things))]
        if not _plays(narrator) or any(re.search(r"\badds?\b|treasure", text) for text in texts):
            raise NotUnderstood("Ask how much mana is made, or how much is paid.")
    is_open = not (pricing.action or pricing.again or pricing.nth or pricing.asks == "least")
    return is_open and bool(_plays(narrator))


def _count_casts(narrator: Narrator, action: Action, nth: int) -> None:
    """ "The third time" is after two others."""
    known, card = narrator.known, getattr(action, "card", None)
    index = card.things[0] if isinstance(card, Pick) and card.things else None
    if index is None or not known.things[index].commander:
        raise NotUnderstood("Say which card is the commander, and how often it has been cast.")
    told, stated = len(narrator.casts_of(index)), known.things[index].casts
    if not told and not stated:
        known.change(index, casts=nth - 1)
    elif told + stated != nth - 1:
        raise NotUnderstood("Say how often the commander has been cast from the command zone before.")


@resolve.register
def _(pricing: Pricing, narrator: Narrator) -> Node:
    known = narrator.known
    known.strain -= 2  # what else reads these words takes less of them into account
    payer = narrator.player(pricing.payer) if isinstance(pricing.payer, Who) else None
    if _is_of_the_story(pricing, narrator):
        return ManaPaid(Seated(payer) if payer else _plays(narrator)[-1].player, pricing.total, when=pricing.when)
    hit, card = cascade_hit(narrator), getattr(pricing.action, "card", None)
    if (
        hit
        and card
        and not pricing.budget
        and (not card.what or premises.peek(narrator, card, Role(narrator.speaker))[0] == hit)
    ):
        return ManaPaid(_plays(narrator)[-1].player, when=pricing.when)
    action = _bought(pricing, narrator, payer or narrator.speaker)
    if getattr(action, "ways", ()) == ("madness",) and narrator.story and pricing.asks != "least":
        narrator.tell(Decide(Seated(payer or narrator.speaker), True))  # it is cast as its trigger resolves
        return ManaPaid(Seated(payer or narrator.speaker), when=pricing.when)
    if pricing.asks != "least" and not (pricing.again or pricing.nth) and (last := _paid_for(action, narrator)):
        return ManaPaid(last.player, when=pricing.when)
    told = None if pricing.again or pricing.nth > 1 or pricing.when != NEXT else _just_told(action, narrator)
    action, when = told or _tried(action, narrator, pricing.when)
    if pricing.nth:
        _count_casts(narrator, action, pricing.nth)
    if pricing.asks == "least":
        return _cheapest(action, pricing.budget, when, narrator)
    if isinstance(action, Activate) and not action.targets and when == NEXT:
        return AbilityCost(action)
    if not isinstance(action, Cast | Activate):
        raise NotUnderstood(_UNCLEAR)
    return CostOf(action, when=when)


def _cheapest(action: Action, budget: str, when: When, narrator: Narrator) -> Question:
    if not isinstance(action, Cast):
        raise NotUnderstood("Ask how much it costs.")
    if any(narrator.known.things[index].zone is Zone.LIBRARY for index in getattr(action.card, "things", ())):
        raise NotUnderstood("Ask whether it can be cast, or how much mana is paid.")  # it is cast as something resolves
    if "X" in face(narrator, action.card).mana_cost and action.x is None and budget not in ("", "{0}"):
        raise NotUnderstood("Say what X is, as in “with X=3”.")
    return Cheapest(action, budget, when=when)


@resolve.register
def _(question: MustPay, narrator: Narrator) -> Node:
    cast, when = _just_told(question.cast, narrator) or _tried(question.cast, narrator, question.when)
    if not isinstance(cast, Cast):
        raise NotUnderstood(_UNCLEAR)
    return replace(question, cast=cast, when=when)


@resolve.register
def _(question: AbilityCost, narrator: Narrator) -> Node:
    source = question.source and narrator.ref(question.source, Role(narrator.speaker, is_permanent))
    activation = resolve(question.activation, narrator)
    if not isinstance(activation, Activate):
        raise NotUnderstood(_UNCLEAR)
    return replace(question, activation=activation, source=source)


@resolve.register
def _(question: Taxed, narrator: Narrator) -> Node:
    casts = [told for told in narrator.story if isinstance(told, Cast)]
    if not casts:
        raise NotUnderstood("Say which spell is cast.")
    player = casts[-1].player if question.player == SAME else narrator.ref(question.player, Role(narrator.speaker))
    assert isinstance(player, Seated)
    narrator.known.strain -= 1
    # A tax that is first named here is someone else's.
    return replace(
        question, player=player, source=narrator.ref(question.source, Role(narrator.known.rival(player.name)))
    )


@resolve.register
def _(question: CanCastThus, narrator: Narrator) -> Node:
    action, when = _tried(question.cast, narrator, merged(question.when, question.cast.when))
    is_a_way = isinstance(action, Cast) and action.ways and "cycling" not in action.ways
    narrator.known.strain += -1 if is_a_way else 1
    return CanCastThus(action, when=when)
