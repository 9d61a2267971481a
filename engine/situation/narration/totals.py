"""What is said of a player: their totals, and what they have none of."""

import re

from engine.abilities.mana import COLOR_LETTERS, mana_value
from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import AboutPlayer, Counting, Fact, Has, Lacks, Mention, Who
from engine.situation.model import Befall, Cast, Pick, Seated
from engine.situation.narration.aiming import face
from engine.situation.narration.facts import NO_RESULTS, has_begun
from engine.situation.narrator import Narrator, take
from engine.situation.referents import Role
from engine.situation.stated import YOU, Look

_OF_THE_TABLE = ("daytime", "spells_last_turn", "buried_types")  # kept with the first player


@take.register
def _(about: AboutPlayer, narrator: Narrator) -> None:
    known = narrator.known
    name = narrator.player(about.player)
    if about.player.kind == "same" and narrator.questions and known.cues.asks_of_me:
        name = known.seat(YOU)  # "can I do it with no mana?"
    known.speaks_of(name)
    known.topic = None
    field, value = about.fact.field, about.fact.value
    if field == "likewise" and known.last_total == "things" and (had := known.last_had):
        if value > 1 and had.count == 1:  # "I have Soul Warden and Ben has 5" may be about his life
            raise NotUnderstood("Say what that is the number of.")
        if value:
            narrator.hear(Has(Who("named", name), (Mention(had.what, "a", value),)))
    elif field == "at_least":
        known.assume(f"There are just {value} cards there")
    elif field == "all_listed":
        known.all_listed += (name,)
    elif field != "spoken_of":
        _record(narrator, name, _spelled_out(narrator, about.fact))


def _spelled_out(narrator: Narrator, fact: Fact) -> Fact:
    known = narrator.known
    if fact.field == "likewise":
        told = {zone for seat in known.seats for zone, _ in seat.sizes}
        if known.last_total == "sizes" and len(told) == 1:
            return Fact("sizes", ((told.pop(), fact.value),))
        if known.last_total not in ("life", "poison"):
            raise NotUnderstood("Say what that is the number of.")
        return Fact(known.last_total, fact.value)
    if fact.field == "devotion" and not fact.value[0][0]:
        colors = set(re.findall(r"devotion to (\w+)(?! and)\b", " ".join(map(known.text, range(len(known.things))))))
        if len(colors) != 1 or not colors <= set(COLOR_LETTERS):
            raise NotUnderstood("Say which color that devotion is to.")
        return Fact("devotion", ((COLOR_LETTERS[colors.pop()], fact.value[0][1]),))
    if fact.field == "nth_spell":  # those that were told of are among them
        return Fact("spells_cast", max(0, fact.value - sum(isinstance(told, Cast) for told in narrator.story)))
    return fact


def _record(narrator: Narrator, name: str, fact: Fact) -> None:
    known = narrator.known
    known.last_total = fact.field
    if fact.field == "listed_zones" and known.cues.is_of_later and narrator.questions and has_begun(narrator):
        raise NotUnderstood(NO_RESULTS)
    if fact.field == "devotion" and not known.cues.says_counting and fact.value[0][1]:
        is_after = known.cues.says_arrival or any(_enters(narrator, i) for i in range(len(known.things)))
        known.devotion_told = "after" if is_after else "either" if has_begun(narrator) else ""
    if fact == Fact("no_other_mana", True):
        _supply_what_was_spent(narrator, name)
    if fact.field in ("life", "poison", "sizes", "pool") and has_begun(narrator) and not narrator.turned:
        known.assume("The totals that you give are those before anything happens")
    if fact.field in _OF_THE_TABLE:
        name = YOU if YOU in known.names else known.names[0]
    index = known.names.index(name)
    known.seats[index] = fact.added_to(known.seats[index])


@take.register
def _(lacks: Lacks, narrator: Narrator) -> None:
    known = narrator.known
    name = narrator.player(lacks.player)
    known.speaks_of(name)
    known.topic, known.lacking = None, (*known.lacking, (name, lacks.what))


@take.register
def _(counting: Counting, narrator: Narrator) -> None:
    """The total that was just given has this card in it."""
    known = narrator.known
    meant = known.find(counting.thing, Role(narrator.speaker, lambda what: bool(what.mana_cost)))
    if not meant or len(meant.things) != 1:
        raise NotUnderstood("I can't tell what is counted. Leave it out of the total.")
    index = meant.things[0]
    name, printed = known.things[index].owner, known.printed(index)
    at = known.names.index(name)
    seat, last = known.seats[at], known.things[-1]
    if known.last_total == "devotion" and seat.devotion:
        (color, devotion), known.devotion_told = seat.devotion[-1], ""
        own = 0 if known.is_in_play(index) and not _enters(narrator, index) else "".join(printed.mana_cost).count(color)
        known.seats[at] = replace(seat, devotion=(*seat.devotion[:-1], (color, devotion - own)))
    elif isinstance(last.what, Look) and last.count > 1 and last.owner == name and known.fits(index, last.what):
        if any(len(known.things) - 1 in getattr(part, "things", ()) for told in narrator.story for part in walk(told)):
            raise NotUnderstood("I can't tell what is counted. Leave it out of the total.")
        known.change(len(known.things) - 1, count=last.count - 1)
        known.recent = [*known.recent[:-1], (meant,)]
    else:
        raise NotUnderstood("I can't tell what is counted. Leave it out of the total.")


def _enters(narrator: Narrator, index: int) -> bool:
    return any(isinstance(h, Befall) and h.verb == "enters" and h.subject == Pick((index,)) for h in narrator.story)


def _supply_what_was_spent(narrator: Narrator, name: str) -> None:
    """To be tapped out after casting something is to have had just the mana for it."""
    known = narrator.known
    casts = [told for told in narrator.story if isinstance(told, Cast) and told.player == Seated(name)]
    own = [i for i, thing in enumerate(known.things) if thing.owner == name and known.is_in_play(i)]
    has_sources = any("land" in known.printed(i).types or "Add " in known.text(i) for i in own)
    if not casts or has_sources or not known.cues.says_tapped_out:
        return
    spent = sum(mana_value(face(narrator, cast.card).mana_cost) + (cast.x or 0) for cast in casts)
    if spent:
        known.introduce(Mention(Look(noun="mana source"), "a", spent), name, Zone.BATTLEFIELD)


def settle_devotion(narrator: Narrator) -> None:
    """A devotion that is given as a permanent arrives has that permanent in it."""
    known = narrator.known
    for at, seat in enumerate(known.seats if known.devotion_told else ()):
        for color, total in seat.devotion[-1:]:
            arriving = [
                i
                for i, thing in enumerate(known.things)
                if thing.owner == seat.name and (narrator.casts_of(i) or _enters(narrator, i))
            ]
            own = sum(
                "".join(known.printed(i).mana_cost).count(color) for i in arriving if known.printed(i).is_permanent
            )
            if 0 < own <= total and known.devotion_told == "either":
                raise NotUnderstood("Say whether that devotion counts the card: “devotion 5, counting itself”.")
            if own <= total:
                known.seats[at] = replace(seat, devotion=(*seat.devotion[:-1], (color, total - own)))
