"""Which of the things spoken of so far a mention means."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.abilities.ability import ActivatedAbility, TriggeredAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.characteristics import Characteristics
from engine.abilities.filters import ControlledBy, HasStat, HasType, Is, IsKind, Named, all_of
from engine.abilities.node import Filter
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.oracle.reader import CardReader
from engine.situation.errors import NotUnderstood
from engine.situation.looks import definition, look_words
from engine.situation.mentions import Mention
from engine.situation.model import IsCopy, Pick, Seated
from engine.situation.seating import Seating
from engine.situation.stated import Look, Thing

_AMBIGUOUS = "More than one thing fits a name or description here. Say whose it is, or which."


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


def is_attachment(what: Characteristics) -> bool:
    return not what.types.isdisjoint({"aura", "equipment"})


def can_be_activated(what: Characteristics) -> bool:
    return any(isinstance(ability, ActivatedAbility) for ability in what.abilities)


def can_trigger(what: Characteristics) -> bool:
    return any(isinstance(ability, TriggeredAbility) for ability in what.abilities)


@dataclass(slots=True)
class Antecedents(Seating):
    reader: CardReader
    complete: bool = False
    things: list[Thing] = field(default_factory=list)
    # What "it" could mean, the latest last. Things that were listed together share an entry.
    recent: list[tuple[Pick, ...]] = field(default_factory=list)
    topic: Pick | None = None  # the subject of the last clause, if that was a thing
    fighters: tuple[tuple[str, Pick], ...] = ()  # each "attacker" and "blocker"
    took_counters: tuple[tuple[str, tuple[Pick, ...]], ...] = ()  # who, and on what
    makes_tokens: bool = False
    unplaced: frozenset[int] = frozenset()  # only mentioned in passing, so later words may say where it starts
    uncounted: bool = False  # something was said in the plural with no number

    def printed(self, index: int) -> Characteristics:
        return self.face_of(self.things[index].what)

    def face_of(self, what: NamedCard | Look) -> Characteristics:
        return definition(what, self.reader).faces[(what.face or 0) if isinstance(what, NamedCard) else 0]

    def controller(self, index: int) -> str:
        """At the start, counting an Aura of another player's that takes control."""
        for at, other in enumerate(self.things):
            if other.attached_to == index and any("control enchanted" in a.text for a in self.printed(at).abilities):
                return other.owner
        return self.things[index].controller or self.things[index].owner

    def find(self, mention: Mention, role: Role) -> Pick | None:
        if mention.determiner == "same":
            if not self.topic:
                raise NotUnderstood("Say who or what does that.")
            return self.topic
        originals = [thing.copy_of for thing in self.things if thing.copy_of is not None]
        if mention.determiner == "original" and originals:
            return Pick((originals[-1],))
        return self._by_pronoun(mention, role) if mention.what is None else self._by_description(mention, role)

    def is_several(self, group: tuple[Pick, ...]) -> bool:
        return len(group) > 1 or group[0].count != 1

    def is_person(self, pick: Pick) -> bool:
        """Whether players would say "he" or "she" of it."""
        types = self.printed(pick.things[0]).types if pick.things else frozenset()
        return "legendary" in types and not types.isdisjoint({"creature", "planeswalker"})

    def _by_pronoun(self, mention: Mention, role: Role) -> Pick | None:
        groups = [
            fitting
            for group in reversed(self.recent[-12:])
            if (fitting := tuple(pick for pick in group if all(role.suits(self.printed(i)) for i in pick.things)))
        ]
        if mention.determiner == "person":
            groups = [people for group in groups if (people := tuple(filter(self.is_person, group)))]
            self.strain += 2 * (self.third_person is not None and self.third_person == self.subject)
        if mention.count != 1 or mention.determiner in ("one of", "other"):
            groups = [group for group in groups[:3] if self.is_several(group)] or [
                (*groups[1], *groups[0]) for _ in groups[1:2] if self._are_a_pair(groups[0], groups[1], mention)
            ]
            self.strain += 2 * (mention.determiner == "person" or (mention.count is None and bool(self.third_person)))
            if not groups:
                return None
            things = tuple(dict.fromkeys(index for pick in groups[0] for index in pick.things))
            total = sum(pick.count or 0 for pick in groups[0]) if all(pick.count for pick in groups[0]) else None
            return replace(groups[0][0], things=things, count=total if mention.count is None else mention.count)
        if role.zone is Zone.BATTLEFIELD:
            groups = [group for group in groups if not all(map(self._is_scenery, group))] or groups
        if role.own:
            owned = [tuple(p for p in g if p.things and self.controller(p.things[0]) == role.owner) for g in groups[:3]]
            groups = list(filter(None, owned)) or groups
        single = [one for group in groups[:3] if (one := tuple(pick for pick in group if pick.count == 1))]
        groups = single or groups
        if groups and len(set(groups[0])) > 1:
            raise NotUnderstood("“It” could be more than one card here. Name the card.")
        return replace(groups[0][0], count=1) if groups else None

    def _is_scenery(self, pick: Pick) -> bool:
        """An unnamed card that only lies in a graveyard is unlikely to be "it"."""
        things = [self.things[index] for index in pick.things]
        return bool(things) and all(
            isinstance(t.what, Look) and t.zone is Zone.GRAVEYARD and not t.implied for t in things
        )

    def _are_a_pair(self, first: tuple[Pick, ...], second: tuple[Pick, ...], mention: Mention) -> bool:
        """Whether "both" or "one" can mean two things that were told of one after the other."""
        kinds = {self.things[index].what for pick in first + second for index in pick.things}
        return first != second and (mention.count == 2 or len(kinds) == 1)

    def _by_description(self, mention: Mention, role: Role) -> Pick | None:
        what = mention.what
        assert what
        owner = self.player(mention.owner) if mention.owner else None
        if isinstance(what, Look) and what.noun in ("attacker", "blocker"):
            return self._in_combat(mention, what.noun, owner)
        if isinstance(what, Look) and what.noun == "counters":
            return self._given_counters()
        if isinstance(what, Look) and what.noun == "copy":
            return Pick((), IsCopy(), mention.count, "the copy" if mention.count == 1 else "the copies")
        found = [i for i in range(len(self.things)) if self.fits(i, what)]
        found = [i for i in found if owner in (None, self.things[i].owner, self.controller(i))]
        found = [i for i in found if mention.zone in (None, self.things[i].zone)] or [
            i for i in found if mention.determiner != "a" and role.zone is Zone.HAND
        ]
        if self.complete:
            if isinstance(what, Look):
                return self._made_later(mention, owner)
            return Pick(tuple(found), Named(what.name), mention.count, what.name)
        if isinstance(what, Look) and mention.count == 1 and mention.determiner != "one of":
            found = [
                i for i in found if self.things[i].what == what and (owner or mention.ordinal is not None)
            ] or found
        if isinstance(what, Look) and what.noun not in ("spell", "card", "commander") and not mention.zone:
            found = [i for i in found if self.things[i].zone in (role.zone, Zone.BATTLEFIELD) or self.things[i].implied]
        if mention.ordinal is not None and found[mention.ordinal :]:
            found = [found[mention.ordinal]]
        elif mention.ordinal is not None:
            return None
        if mention.determiner == "a" and isinstance(what, Look) and "creature" in what.types and not mention.zone:
            # With Blood Artist out, "I sacrifice a creature" means another.
            found = [i for i in found if isinstance(self.things[i].what, Look)]
        if role.own:
            found = [i for i in found if self.controller(i) == role.owner] or found * (mention.determiner != "a")
        is_new = mention.determiner == "another" or (mention.determiner == "a" and not role.own)
        could_be_made = isinstance(what, Look) and (what.token or not (owner or is_new or what.noun))
        if not found and could_be_made and self.makes_tokens and not is_new:
            return self._made_later(mention, owner)
        if not found or is_new:
            return None
        if mention.count == 1 and len(found) > 1 and mention.determiner not in ("one of", "a"):
            found = self._likeliest(found, mention, role)
        alike = [i for i in found if self.things[i].what == what]
        if mention.count and mention.count > 1 and sum(self.things[i].count for i in alike) == mention.count:
            found = alike
        total = sum(self.things[i].count for i in found)
        if 1 < (mention.count or 0) < total and len({self.things[i].what for i in found}) > 1:
            raise NotUnderstood(_AMBIGUOUS)
        return Pick(tuple(found), count=mention.count or total) if (mention.count or 0) <= total else None

    def _given_counters(self) -> Pick:
        """The one that was said to get them, or else the only creature of the player who took them."""
        taken = self.took_counters[-1:]
        own = [
            Pick((i,), count=thing.count)
            for i, thing in enumerate(self.things)
            if taken and thing.owner == taken[0][0] and thing.zone is Zone.BATTLEFIELD and is_creature(self.printed(i))
        ]
        meant = (taken and list(taken[0][1])) or own
        if len(meant) != 1 or meant[0].count != 1:
            raise NotUnderstood("Say which creature got the counters.")
        return meant[0]

    def _in_combat(self, mention: Mention, part: str, owner: str | None) -> Pick:
        picks = [pick for its_part, pick in self.fighters if its_part == part]
        things = tuple(i for pick in picks for i in pick.things if owner in (None, self.controller(i)))
        total = sum(pick.count or 0 for pick in picks)
        if not things or mention.count not in (None, total):
            raise NotUnderstood(f"I can't tell which {part} you mean. Say what attacks and what blocks.")
        return Pick(things, count=total)

    def _likeliest(self, found: list[int], mention: Mention, role: Role) -> list[int]:
        lately = [index for group in self.recent[-1:] for pick in group for index in pick.things]
        tests: list[Callable[[int], bool]] = [
            lambda i: mention.determiner != "other" or i not in lately,
            lambda i: role.suits(self.printed(i)),
            lambda i: self.things[i].what == mention.what,
            lambda i: self.things[i].zone is role.zone or self.things[i].implied,
        ]
        for test in tests:
            found = list(filter(test, found)) or found
        if len(found) > 1:
            raise NotUnderstood(_AMBIGUOUS)
        return found

    def _made_later(self, mention: Mention, owner: str | None) -> Pick:
        """A token that the story's cards make."""
        look = mention.what
        assert isinstance(look, Look)
        look = look if self.complete else replace(look, token=True)
        size = [HasStat("power", "==", look.size[0]), HasStat("toughness", "==", look.size[1])] if look.size else []
        whose = ControlledBy(Is(Seated(owner))) if owner else None
        test: Filter = all_of(IsKind("token") if look.token else None, *map(HasType, look.types), *size, whose)
        called = "the" if not owner else "your" if owner == "You" else f"{owner}'s"
        number = "" if mention.count in (1, None) else f" {mention.count}"
        return Pick((), test, mention.count, f"{called}{number} {look_words(look, mention.count != 1)}")

    def fits(self, index: int, what: NamedCard | Look | None) -> bool:
        thing = self.things[index]
        mine = thing.what
        if not isinstance(what, Look):
            return isinstance(mine, NamedCard) and what is not None and mine.card == what.card
        if mine == what:
            return True
        printed = self.printed(index)
        is_that_noun = {
            "": True,
            "card": thing.zone is not Zone.BATTLEFIELD,
            "permanent": printed.is_permanent and (thing.zone is Zone.BATTLEFIELD or thing.implied),
            "spell": thing.zone is not Zone.BATTLEFIELD and "land" not in printed.types,
            "commander": thing.commander,
        }
        granted = [a for change in thing.changes if isinstance(change, AddAbilities) for a in change.abilities]
        return (
            is_that_noun.get(what.noun, isinstance(mine, Look) and mine.noun == what.noun)
            and printed.types.issuperset(what.types)
            and (printed.types | printed.colors).isdisjoint(what.lacks)
            and what.size in (None, (printed.power, printed.toughness))
            and (not what.colors or what.colors <= printed.colors)
            and (not what.token or (isinstance(mine, Look) and mine.token))
            and (what.mana_value is None or (isinstance(mine, Look) and mine.mana_value == what.mana_value))
            and all(ability in printed.abilities or ability in granted for ability in what.abilities)
        )
