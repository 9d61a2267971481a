"""Who and what a mention means, given what has been said so far."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.abilities.ability import ActivatedAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics, Definition
from engine.abilities.filters import ControlledBy, HasType, Is, IsKind, Named, all_of
from engine.abilities.lands import with_types
from engine.abilities.node import Filter
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.oracle.reader import CardReader
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Fact, Mention, Wearing, Who, Worn
from engine.situation.model import OPPONENT, YOU, Look, Pick, Seat, Seated, Thing
from engine.situation.wording import look_words
from engine.table import MOST_PLAYERS

MOST_COPIES = 250


@dataclass(frozen=True, slots=True)
class Role:
    """What the place of a mention in its clause says about the thing."""

    owner: str  # if nothing else says
    suits: Callable[[Characteristics], bool] = lambda _: True
    zone: Zone = Zone.BATTLEFIELD
    own: bool = False  # it is most likely one of the owner's


def is_permanent(what: Characteristics) -> bool:
    return what.is_permanent or not what.types


def is_creature(what: Characteristics) -> bool:
    return "creature" in what.types


def can_be_activated(what: Characteristics) -> bool:
    return any(isinstance(ability, ActivatedAbility) for ability in what.abilities)


def can_trigger(what: Characteristics) -> bool:
    return any(isinstance(ability, TriggeredAbility) for ability in what.abilities)


def definition(what: NamedCard | Look, reader: CardReader) -> Definition:
    if isinstance(what, NamedCard):
        return reader.read(what.card)
    name = f"the {look_words(replace(what, abilities=()))}"
    power, toughness = what.size or (None, None)
    printed = Characteristics(name, (), what.colors or frozenset(), frozenset(), what.abilities, power, toughness)
    unknown = {"name", "subtypes", "loyalty"} | {"colors"} - ({"colors"} if what.colors else set())
    unknown |= (set() if what.token else {"mana_cost"}) | (set() if what.size else {"power", "toughness"})
    unknown |= set() if what.types else {"types"}
    return Definition(name, (with_types(printed, frozenset(what.types)),), unknown=frozenset(unknown))


@dataclass(slots=True)
class Referents:
    reader: CardReader
    complete: bool = False
    seats: list[Seat] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    # What "it" could mean, the latest last. Things that were listed together share an entry.
    recent: list[tuple[Pick, ...]] = field(default_factory=list)
    subject: str | None = None
    third_person: str | None = None
    makes_tokens: bool = False

    def copy(self) -> "Referents":
        return replace(self, seats=list(self.seats), things=list(self.things), recent=list(self.recent))

    # Players

    def seat(self, name: str) -> str:
        if all(seat.name != name for seat in self.seats):
            if len(self.seats) == MOST_PLAYERS:
                raise NotUnderstood(f"I can follow a table of at most {MOST_PLAYERS} players.")
            self.seats.append(Seat(name))
        return name

    def rival(self, name: str) -> str:
        """The first other player, who is added if there is none yet."""
        others = [seat.name for seat in self.seats if seat.name != name]
        return others[0] if others else self.seat(YOU if name == OPPONENT else OPPONENT)

    def players(self, who: Who) -> list[str]:
        if who.kind not in ("each", "each opponent"):
            return [self.player(who)]
        speaker = self.seats[0].name if self.seats else self.seat(YOU)
        self.rival(speaker)
        return [seat.name for seat in self.seats if who.kind == "each" or seat.name != speaker]

    def player(self, who: Who) -> str:
        names = [seat.name for seat in self.seats]
        match who.kind:
            case "named":
                name = self.seat(who.name)
            case "opponent" if len(names) == 2 and YOU not in names and OPPONENT not in names:
                name = self.rival(self.subject or names[0])
            case "opponent":
                name = self.seat(OPPONENT)
            case "they":
                name = self.third_person or self.seat(OPPONENT)
            case "each" | "each opponent":
                raise NotUnderstood("Ask about one player at a time.")
            case _:
                name = self.subject or self.seat(YOU)
        if name != YOU and (who.kind != "named" or self.third_person is None or self.third_person != self.subject):
            self.third_person = name
        return name

    def speaks_of(self, name: str) -> None:
        self.subject = name
        self.third_person = self.third_person if name == YOU else name

    # Things

    def printed(self, index: int) -> Characteristics:
        what = self.things[index].what
        return definition(what, self.reader).faces[(what.face or 0) if isinstance(what, NamedCard) else 0]

    def introduce(self, mention: Mention, owner: str, zone: Zone, implied: bool = False) -> Pick:
        if mention.what is None:
            raise NotUnderstood("I can't tell what “it” is. Name the card.")
        if mention.count is None or not 0 < mention.count <= MOST_COPIES:
            raise NotUnderstood(f"Say how many of each thing there are, from 1 to {MOST_COPIES}.")
        owner = self.player(mention.owner) if mention.owner else owner
        self.things.append(Thing(mention.what, owner, mention.zone or zone, mention.count, implied))
        pick = Pick((len(self.things) - 1,), count=mention.count)
        self._add_facts(mention, pick)
        return pick

    def pick(self, mention: Mention, role: Role) -> Pick:
        """What is meant, which is a new thing if nothing that was mentioned fits."""
        pick = self._by_pronoun(mention, role) if mention.what is None else self._by_description(mention, role)
        if pick:
            self._add_facts(mention, pick)
        else:
            pick = self.introduce(mention, role.owner, role.zone, implied=role.zone is Zone.HAND)
        self.recent.append((pick,))
        return pick

    def _by_pronoun(self, mention: Mention, role: Role) -> Pick | None:
        for group in reversed(self.recent):
            fitting = [pick for pick in group if all(role.suits(self.printed(index)) for index in pick.things)]
            if mention.count is None and fitting:
                return Pick(tuple(index for pick in fitting for index in pick.things), fitting[0].filter, None)
            if mention.determiner == "one of":
                fitting = [pick for pick in fitting if pick.count != 1]
            if len(fitting) > 1:
                raise NotUnderstood("“It” could be more than one card here. Name the card.")
            if fitting:
                return replace(fitting[0], count=1)
        return None

    def _by_description(self, mention: Mention, role: Role) -> Pick | None:
        what = mention.what
        owner = self.player(mention.owner) if mention.owner else None
        found = [i for i, thing in enumerate(self.things) if self.fits(i, what) and owner in (None, thing.owner)]
        found = [i for i in found if mention.zone in (None, self.things[i].zone)] or found * bool(
            mention.zone and not mention.facts
        )
        if role.own and not self.complete:
            found = [i for i in found if self.things[i].owner == role.owner] or found
        if isinstance(what, Look) and (self.complete or (what.token and self.makes_tokens and not found)):
            return Pick((), self._filter(what, owner), mention.count, f"the {look_words(what)}")
        if self.complete and isinstance(what, NamedCard):
            return Pick(tuple(found), Named(what.name), mention.count, what.name)
        is_new = mention.determiner == "another" or (mention.determiner == "a" and not role.own)
        if not found or is_new or (mention.determiner == "a" and self.things[found[0]].owner != role.owner):
            return None
        total = sum(self.things[i].count for i in found)
        if mention.count == 1 and len(found) > 1 and mention.determiner != "one of":
            raise NotUnderstood("More than one thing fits a name or description here. Say whose it is, or which.")
        return Pick(tuple(found), count=mention.count or total) if (mention.count or 0) <= total else None

    def _filter(self, look: Look, owner: str | None) -> Filter:
        whose = ControlledBy(Is(Seated(owner))) if owner else None
        return all_of(IsKind("token") if look.token else None, *map(HasType, look.types), whose)

    def fits(self, index: int, what: NamedCard | Look | None) -> bool:
        mine, printed = self.things[index].what, self.printed(index)
        if not isinstance(what, Look):
            return isinstance(mine, NamedCard) and what is not None and mine.card == what.card
        return (
            printed.types.issuperset(what.types)
            and what.size in (None, (printed.power, printed.toughness))
            and (not what.colors or what.colors <= printed.colors)
            and (not what.token or (isinstance(mine, Look) and mine.token))
            and all(ability in printed.abilities for ability in what.abilities)
        )

    def _add_facts(self, mention: Mention, pick: Pick) -> None:
        if mention.facts and not pick.things:
            raise NotUnderstood(f"I can't add facts to {pick.words}, which isn't there when the story begins.")
        for index in pick.things:
            for fact in mention.facts:
                self._add_fact(index, fact)

    def _add_fact(self, index: int, fact: Fact | Wearing | Worn) -> None:
        thing, recent = self.things[index], list(self.recent)
        if thing.implied or thing.zone is not Zone.BATTLEFIELD:
            raise NotUnderstood("I can only take such facts about what is on the battlefield when the story begins.")
        if isinstance(fact, Fact):
            self.things[index] = fact.added_to(thing)
            return
        other = self.pick(fact.attachment if isinstance(fact, Wearing) else fact.host, Role(thing.owner, is_permanent))
        if len(other.things) != 1:
            raise NotUnderstood("I can't tell what is attached to what.")
        worn, host = (other.things[0], index) if isinstance(fact, Wearing) else (index, other.things[0])
        self.things[worn] = replace(self.things[worn], attached_to=host)
        self.recent = recent if isinstance(fact, Wearing) else self.recent
