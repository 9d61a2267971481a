"""Statements of how things stand, and of the order in which things happen."""

from dataclasses import replace

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import About, AboutPlayer, Fact, Has, Joint, Mention, Setting, Timing, Who
from engine.situation.model import NEXT, Activate, Befall, Cast, Decide, Pick, Seated
from engine.situation.narration.aiming import face, zone_read
from engine.situation.narrator import Narrator, take
from engine.situation.phrases.times import merged
from engine.situation.referents import Role, is_attachment, is_permanent
from engine.situation.stated import OPPONENT, YOU, Look
from engine.table import MOST_PLAYERS, Table


@take.register
def _(setting: Setting, narrator: Narrator) -> None:
    known = narrator.known
    order = [known.seat(OPPONENT) if who.kind == "opponent" else known.player(who) for who in setting.order]
    known.seats.sort(key=lambda seat: order.index(seat.name) if seat.name in order else len(order))
    known.complete |= setting.complete
    if setting.players > MOST_PLAYERS:
        raise NotUnderstood(f"I can follow a table of at most {MOST_PLAYERS} players.")
    players = setting.players or (len(order) if len(order) > 1 else narrator.table.players)
    narrator.table = Table(not known.complete and (narrator.table.commander or setting.commander), players)


@take.register
def _(timing: Timing, narrator: Narrator) -> None:
    when, known = timing.when, narrator.known
    # "In Alice's upkeep she ..." needs Alice at once; "on his next turn Bob ..." needs Bob first.
    if isinstance(when.whose, Who) and when.whose.kind in ("named", "opponent"):
        name = known.player(when.whose)
        if name != YOU:
            known.speaks_of(name)
        when = replace(when, whose=Seated(name))
    narrator.pending, narrator.sequel = merged(narrator.pending, when), "after"


@take.register
def _(joint: Joint, narrator: Narrator) -> None:
    story = narrator.story
    if joint.word == "tries":
        narrator.sequel = "response"
        return
    if joint.word == "before" and narrator.clause_began is None:
        raise NotUnderstood("Tell things in the order in which they happen.")
    narrator.known.strain += joint.word == "before"
    if joint.word in ("then", "after") and narrator.sequel != "response":
        narrator.sequel = "after"
    if narrator.turned and (joint.word or len(story) > narrator.turned[1]):
        first, second, word = narrator.turned
        main, earlier = story[first:second], story[second:]
        if earlier and word == "when" and isinstance(earlier[-1], Cast | Activate) and main[0].when == NEXT:
            is_rivals = getattr(main[0], "player", None) not in (None, earlier[-1].player)
            main[0] = replace(main[0], when=replace(NEXT, order="response")) if is_rivals else main[0]
        story[first:], narrator.turned, narrator.clause_began = earlier + main, None, None
    if joint.word in ("when", "after") and narrator.clause_began is not None:
        narrator.turned = narrator.clause_began, len(story), joint.word
    narrator.clause_began = None
    if joint.word == "end":
        narrator.known.topic, narrator.sequel = None, narrator.sequel or "sentence"


@take.register
def _(about: AboutPlayer, narrator: Narrator) -> None:
    known = narrator.known
    name = narrator.player(about.player)
    known.speaks_of(name)
    known.topic = None
    if about.fact.field in ("life", "poison", "sizes", "pool") and _has_begun(narrator) and not narrator.turned:
        known.assume("The totals that you give are those before anything happens")
    if about.fact.field in ("all_listed", "spoken_of"):
        known.all_listed += (name,) * (about.fact.field == "all_listed")
        return
    index = known.names.index(name)
    known.seats[index] = about.fact.added_to(known.seats[index])


def _has_begun(narrator: Narrator) -> bool:
    return any(not isinstance(happening, Decide) for happening in narrator.story)


@take.register
def _(has: Has, narrator: Narrator) -> None:
    known = narrator.known
    if has.player.kind == "controller":
        owner = narrator.speaker
    else:
        owner = narrator.player(has.player)
        known.speaks_of(owner)
    known.topic = None
    last = narrator.story[-1] if narrator.story else None
    if has.is_gained and isinstance(last, Cast | Activate) and last.player == Seated(owner):
        printed = face(narrator, last.card if isinstance(last, Cast) else last.source)
        if zone_read(printed) is not Zone.LIBRARY:
            raise NotUnderstood("Say what each player has before you say what happens.")
        narrator.hear(Decide(has.player, picks=has.things))
        return
    picks = tuple(_had(narrator, mention, owner, has.zone) for mention in has.things)
    for index in (index for pick in picks for index in pick.things):
        thing, printed = known.things[index], known.printed(index)
        if thing.zone is Zone.BATTLEFIELD and not is_permanent(printed):
            known.change(index, zone=Zone.HAND)  # "I have Murder"
        known.strain += is_attachment(printed) and thing.attached_to is None
        known.unplaced -= {index}
    known.recent.append(picks)


def _had(narrator: Narrator, mention: Mention, holder: str, zone: Zone | None) -> Pick:
    known = narrator.known
    role = Role(holder, zone=zone or Zone.BATTLEFIELD, own=True)
    mention = known.spelled_out(mention, role)
    unplaced = [
        i for i in sorted(known.unplaced) if isinstance(mention.what, NamedCard) and known.fits(i, mention.what)
    ]
    if unplaced or mention.what is None:
        pick = known.pick(replace(mention, zone=None, owner=None), role)
        if not known.unplaced.issuperset(pick.things):
            raise NotUnderstood("Say what each player has before you say what happens.")
        for index in pick.things:
            known.change(index, owner=holder, zone=mention.zone or role.zone, count=mention.count or 1)
        return pick
    if _has_begun(narrator) and isinstance(mention.what, Look) and mention.what.token and known.makes_tokens:
        raise NotUnderstood("Say what each player has before you say what happens.")
    pick = known.introduce(mention, holder, role.zone)
    thing = known.things[pick.things[0]]
    if thing.owner != holder and not thing.controller and known.controller(pick.things[0]) != holder:
        # "Ann controls Bob's commander"
        known.change(pick.things[0], controller=holder if thing.zone is Zone.BATTLEFIELD else "")
    return pick


@take.register
def _(about: About, narrator: Narrator) -> None:
    known, mention = narrator.known, about.thing
    role = Role(narrator.speaker, is_permanent if mention.facts else lambda _: True)
    last = next(reversed(narrator.story), None)
    is_empty = mention.facts == (Fact("nothing_exiled", True),)
    if is_empty and isinstance(last, Cast) and known.find(mention, role) == last.card:
        narrator.tell(Decide(last.player, False))  # "I cast it and don't imprint anything"
        return
    tapped = known.find(mention, role) if mention.facts == (Fact("tapped", True),) else None
    if tapped and any(map(narrator.casts_of, tapped.things)):  # "I cast it this turn and it's tapped"
        narrator.hear(Befall(replace(mention, facts=()), "tapped"))
        return
    if mention.zone:
        pick = known.find(replace(mention, zone=None), role)
        if pick and (known.unplaced.issuperset(pick.things) or not _has_begun(narrator)) and mention.determiner != "a":
            for index in pick.things:
                known.change(index, zone=mention.zone, implied=False)
        elif pick and any(known.things[index].zone is not mention.zone for index in pick.things):
            raise NotUnderstood("Say where each card is before you say what happens.")
    pick = known.pick(mention, role)
    known.unplaced -= set(pick.things) if mention.zone else set()
    for index in pick.things if mention.zone is Zone.COMMAND else ():
        known.change(index, commander=True)
