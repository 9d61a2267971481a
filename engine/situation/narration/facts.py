"""Statements of how things stand."""

from engine.abilities.node import walk
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import About, Fact, GoesToCombat, Has, Mention, Setting, Timing, Unblocked
from engine.situation.model import Activate, Befall, Cast, Decide, Happening, Pick, Seated, When
from engine.situation.narration.aiming import face, zone_read
from engine.situation.narrator import Narrator, noting, take
from engine.situation.particulars import state
from engine.situation.referents import Role, is_attachment, is_creature, is_permanent
from engine.situation.stated import OPPONENT, Look
from engine.table import MOST_PLAYERS, Table

NO_RESULTS = "Say how things stand before anything happens, and leave out the results: I will work them out."
_SCENERY = ("mana source", "emblem")  # never what "it" means


@take.register
def _(setting: Setting, narrator: Narrator) -> None:
    known = narrator.known
    order = [known.seat(OPPONENT) if who.kind == "opponent" else known.player(who) for who in setting.order]
    known.seats.sort(key=lambda seat: order.index(seat.name) if seat.name in order else len(order))
    known.complete |= setting.complete
    if setting.players > MOST_PLAYERS:
        raise NotUnderstood(f"I can follow a table of at most {MOST_PLAYERS} players.")
    players = setting.players or (len(order) if len(order) > 1 else narrator.table.players)
    players = max(players, setting.at_least)
    narrator.table = Table(not known.complete and (narrator.table.commander or setting.commander), players)


def has_begun(narrator: Narrator) -> bool:
    return any(not isinstance(happening, Decide) for happening in narrator.story[narrator.known.told_earlier :])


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
    last_had = has.things[-1]
    known.last_total, known.last_had = "things", None if last_had.zone or has.zone else last_had
    earlier = list(known.recent)
    listed = list(has.things)
    for at, mention in enumerate(listed[1:], 1):  # "a Soul Warden plus another one"
        listed[at] = replace(mention, what=listed[at - 1].what) if mention == Mention(None, "another") else mention
    picks = tuple(_had(narrator, mention, owner, has.zone) for mention in listed)
    if listed[0].is_zone_borrowed:
        last_placed = next((at for at, one in enumerate(listed) if not one.is_zone_borrowed), len(listed))
        known.placed_together += (tuple(index for pick in picks[: last_placed + 1] for index in pick.things),)
    for index in (index for pick in picks for index in pick.things):
        thing, printed = known.things[index], known.printed(index)
        if thing.zone is Zone.BATTLEFIELD and not is_permanent(printed):
            known.change(index, zone=Zone.HAND)  # "I have Murder"
        known.strain += is_attachment(printed) and thing.attached_to is None
        known.unplaced -= {index}
    known.recent.append(tuple(pick for pick in picks if not _is_scenery(narrator, pick)) or picks)
    known.ownerless |= {i for pick in picks for i in pick.things if has.player.kind == "controller"}
    is_scenery = not any(is_creature(known.printed(index)) for pick in picks for index in pick.things)
    is_in_passing = has_begun(narrator) and narrator.sequel != "sentence" and is_scenery and not has.zone
    if (narrator.turned and narrator.turned[2] == "when") or (
        is_in_passing and all(known.is_in_play(i) for pick in picks for i in pick.things)
    ):
        known.recent = [*known.recent[len(earlier) :], *earlier]  # "while I control ..." is only the background
    if any(getattr(mention.what, "noun", "") == "mana source" for mention in has.things):
        _refuse_other_sources(narrator, owner)


def _is_scenery(narrator: Narrator, pick: Pick) -> bool:
    return any(getattr(narrator.known.things[index].what, "noun", "") in _SCENERY for index in pick.things)


def _refuse_other_sources(narrator: Narrator, owner: str) -> None:
    """In "a Sol Ring and four mana", the four may or may not count it."""
    known = narrator.known
    for index, thing in enumerate(known.things):
        makes_mana = any(getattr(ability, "is_mana", False) for ability in known.printed(index).abilities)
        if (
            makes_mana
            and thing.owner == owner
            and known.is_in_play(index)
            and not _is_scenery(narrator, Pick((index,)))
        ):
            raise NotUnderstood("Name each land and other source of mana, and add “and no other lands”.")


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
    if has_begun(narrator) and isinstance(mention.what, Look) and mention.what.token and known.makes_tokens:
        raise NotUnderstood("Say what each player has before you say what happens.")
    pick = known.introduce(mention, holder, role.zone)
    thing = known.things[pick.things[0]]
    if (
        thing.owner != holder
        and not thing.controller
        and not thing.enchants
        and known.controller(pick.things[0]) != holder
    ):
        for index in pick.things:  # "Ann controls Bob's commander"
            known.change(index, controller=holder if thing.zone is Zone.BATTLEFIELD else "")
    return pick


@take.register
def _(about: About, narrator: Narrator) -> None:
    known, mention = narrator.known, about.thing
    for fact in mention.facts:
        if isinstance(fact, Fact) and fact.field == "nobody has":  # as in "no trample", of whichever it could be
            for index in range(len(known.things)):
                state(known, index, Fact("without", fact.value))
            return
        if isinstance(fact, Fact) and fact.field == "none on any":
            for index in filter(known.is_in_play, range(len(known.things))):
                state(known, index, Fact("uncountered", fact.value))
            return
        if fact == Fact("untold", True):  # "it came back with a counter" is how it is when the story begins
            told = narrator.copy().known.find(mention, Role(narrator.speaker, is_permanent))
            if told and any(set(told.things) & set(getattr(p, "things", ())) for h in narrator.story for p in walk(h)):
                raise NotUnderstood("Leave out the result: I will work out how it comes back.")
            mention = replace(mention, facts=tuple(other for other in mention.facts if other != fact))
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
        is_free = pick and (known.unplaced.issuperset(pick.things) or not has_begun(narrator))
        if pick and (is_free or _is_only_activated(narrator, pick)) and mention.determiner != "a":
            for index in pick.things:
                known.change(index, zone=mention.zone, implied=False)
        elif (
            pick
            and mention.zone is Zone.GRAVEYARD
            and isinstance(last, Befall)
            and (last.subject, last.verb) == (pick, "dies")
        ):
            return  # "it died and is in my graveyard"
        elif pick and any(known.things[index].zone is not mention.zone for index in pick.things):
            raise NotUnderstood("Say where each card is before you say what happens.")
    earlier, had = list(known.recent), len(known.things)
    pick = known.pick(mention, role)
    if mention.zone is Zone.BATTLEFIELD and not mention.owner:
        known.ownerless |= {index for index in pick.things if index >= had}
    if known.cues.is_of_later and mention.facts and not known.touched.isdisjoint(pick.things):
        raise NotUnderstood(NO_RESULTS)
    if mention.zone is Zone.BATTLEFIELD and has_begun(narrator) and narrator.sequel != "sentence" and mention.what:
        known.recent = [(pick,), *earlier]  # and so is "with it out"
    known.unplaced -= set(pick.things) if mention.zone else set()
    for index in pick.things if mention.zone is Zone.COMMAND else ():
        known.change(index, commander=True)


def _is_only_activated(narrator: Narrator, pick: Pick) -> bool:
    """As in "I activate it while it is in my graveyard"."""
    story = narrator.story
    return len(story) == 1 and isinstance(story[0], Activate) and story[0].source == pick and bool(narrator.turned)


@noting.add
def _note_targets(happening: Happening, narrator: Narrator) -> None:
    aims = (*getattr(happening, "targets", ()), *getattr(happening, "choosing", ()))
    narrator.known.targeted += tuple(aim for aim in aims if isinstance(aim, Pick))
    if isinstance(happening, Cast) and isinstance(happening.card, Pick):
        narrator.known.cast += (happening.card,)
    involved = {index for part in walk(happening) if isinstance(part, Pick) for index in part.things}
    source = getattr(happening, "source", None) if isinstance(happening, Activate) else None
    own = set(getattr(source, "things", ())) - {index for aim in aims for index in getattr(aim, "things", ())}
    narrator.known.sources = (narrator.known.sources - involved) | (
        own - (narrator.known.touched - narrator.known.sources)
    )
    narrator.known.touched |= involved


@take.register
def _(_: Unblocked, narrator: Narrator) -> None:
    narrator.known.blocks_are_over |= not narrator.questions


@take.register
def _(_: GoesToCombat, narrator: Narrator) -> None:
    """An attack says as much itself."""
    if not narrator.known.cues.attacks:
        narrator.hear(Timing(When(step=Step.BEGINNING_OF_COMBAT)))
