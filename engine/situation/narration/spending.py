"""Whose mana is spoken of, and which."""

import re

from engine.abilities.node import Node
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation import premises
from engine.situation.availability import Floating
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import AboutPlayer, Fact, Has, Mention, Who
from engine.situation.model import Activate, Cast, Decide, Seated
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.conditions_met import needs_a_target, needs_more_than_mana
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.prices import Affording, ManaLasts, Means, Pays, PaysSymbol, SpendsPool
from engine.situation.questions import Can
from engine.situation.referents import Role, is_permanent
from engine.situation.stated import Look


@take.register
def _(means: Means, narrator: Narrator) -> None:
    known = narrator.known
    name = narrator.player(means.player) if means.player.kind != "same" or known.subject else narrator.speaker
    recent, player = list(known.recent), Who("named", name)
    for cast in (told for told in narrator.story if isinstance(told, Cast) and told.player == Seated(name)):
        if (printed := face(narrator, cast.card)).mana_cost and not known.seats[known.names.index(name)].no_other_mana:
            raise NotUnderstood(f"Name all the lands first, including those that pay for {printed.name}.")
    own = [i for i, thing in enumerate(known.things) if known.controller(i) == name and thing.zone is Zone.BATTLEFIELD]
    there = {i for i in own if re.search(r": add ", text_of(known.printed(i))) or "land" in known.printed(i).types}
    if there:
        picks = narrator.refs(means.sources, Role(name, is_permanent, own=True))
        if {index for pick in picks for index in getattr(pick, "things", ())} != there:
            raise NotUnderstood("Name each land and other source of mana once, and add “and no other lands”.")
    else:
        story, narrator.story = narrator.story, []  # they were there all along
        narrator.hear(Has(player, means.sources))
        narrator.story = story
    narrator.hear(AboutPlayer(player, Fact("no_other_mana", True)))
    known.recent = recent if recent and not narrator.story else known.recent


@resolve.register
def _(payment: SpendsPool, narrator: Narrator) -> Node:
    return replace(payment, player=Seated(narrator.actor(payment)))


@resolve.register
def _(pays: Pays, narrator: Narrator) -> Node:
    known, player = narrator.known, narrator.actor(pays)
    last = narrator.story[-1] if narrator.story else None
    if (
        pays.skips
        and not narrator.asking
        and not (isinstance(last, Cast) and needs_more_than_mana(face(narrator, last.card)))
    ):
        raise NotUnderstood("I don't see an additional cost that has to be paid.")
    known.strain -= pays.mana is not None or pays.delved is not None  # likelier than any other sense of the words
    if pays.is_aimless and not (
        isinstance(last, Cast) and not last.targets and needs_a_target(face(narrator, last.card))
    ):
        raise NotUnderstood("I don't see that it needs a target.")
    if pays.delved is not None:
        at = known.names.index(player)
        size = dict(known.seats[at].sizes).get(Zone.GRAVEYARD)
        named = sum(thing.count for thing in known.things if thing.zone is Zone.GRAVEYARD and thing.owner == player)
        pays = replace(pays, delved=pays.delved or size or named)
        if not pays.delved:
            raise NotUnderstood("Say how many cards are exiled for delve.")
        if size is None and named < pays.delved:  # so they were there
            known.seats[at] = Fact("sizes", ((Zone.GRAVEYARD, pays.delved),)).added_to(known.seats[at])
    return replace(pays, player=Seated(player))


@resolve.register
def _(question: Affording, narrator: Narrator) -> Node:
    known, asked = narrator.known, f"pays {{{question.amount}}}" if question.amount else "pays {"
    if not narrator.story or not any(asked in text_of(known.printed(index)) for index in range(len(known.things))):
        raise NotUnderstood("Say what asks for that payment.")
    return resolve(Can(Decide(question.player, True, "payment"), when=question.when), narrator)


@resolve.register
def _(payment: PaysSymbol, narrator: Narrator) -> Node:
    player, recent = narrator.actor(payment), list(narrator.known.recent)
    source = payment.source and narrator.ref(payment.source, Role(player, is_permanent, own=True))
    narrator.known.recent = recent
    return replace(payment, player=Seated(player), source=source)


@take.register
def _(floating: Floating, narrator: Narrator) -> None:
    if any(isinstance(told, Cast | Activate) for told in narrator.story):
        return
    player = Who("named", narrator.speaker)
    land = Mention(Look(noun="mana source"), "a")
    made = Cast(player, floating.ritual) if floating.ritual else Activate(player, land, "mana")
    premises.suppose(narrator, replace(made, when=floating.when))


@resolve.register
def _(question: ManaLasts, narrator: Narrator) -> Node:
    last = next((told for told in reversed(narrator.story) if isinstance(told, Cast | Activate)), None)
    if question.is_vague:
        # "It" is the mana only where it can't be what made the mana.
        printed = face(narrator, last.card) if isinstance(last, Cast) else None
        is_a_ritual = printed and not printed.is_permanent and text_of(printed).startswith("add ")
        is_tapped_out = (
            isinstance(last, Activate) and last.ability in ("mana", "{T}") and getattr(last.source, "count", 1) != 1
        )
        if not (is_a_ritual or is_tapped_out):
            raise NotUnderstood("I can't tell what “it” is. Name the card.")
        narrator.known.strain -= 1
    is_unsaid = question.player == Who("same") and last
    player = last.player if is_unsaid and last else narrator.ref(question.player, Role(narrator.speaker))
    return replace(question, player=player, is_vague=False)
