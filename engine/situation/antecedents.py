"""Which of the things spoken of so far a mention means."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.abilities.ability import ActivatedAbility, TriggeredAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.characteristics import Characteristics
from engine.abilities.filters import ControlledBy, HasStat, HasType, Is, IsKind, Named, all_of
from engine.abilities.node import Filter
from engine.abilities.types import ALL_SUBTYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.oracle.reader import CardReader
from engine.situation.errors import NotUnderstood
from engine.situation.looks import completed, definition, look_words, made_token
from engine.situation.mentions import ATTACKING, Fact, Mention, Tie, Who
from engine.situation.model import IsCopy, Pick, Seated
from engine.situation.seating import Seating
from engine.situation.stated import YOU, Look, Seat, Thing

_AMBIGUOUS = "More than one thing fits a name or description here. Say whose it is, or which."
_PLURAL = re.compile(r"^[^,]*([^su' ]s|folk|men)$")
_TAKES = re.compile(r"control of|under your control")
_GIVES_BACK = re.compile(r"until [^.]* leaves the battlefield|leaves the battlefield, return")
_MAKES = re.compile(r"\b[Cc]reates?\b")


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
    told_earlier: int = 0  # how many of the story's first happenings only account for how things stand
    named: NamedCard | None = None  # by the last "naming ..."
    speaks_of_return: bool = False  # the sentence has "it" coming back
    personified: bool = False  # "he" or "she" has meant a card
    copied: Pick | None = None  # what the story last had copied
    copier: Pick | None = None  # the permanent that became that copy, unless it is a token
    says_guy: bool = False  # so "he" may be a creature with no name
    asks_his_fate: bool = False  # the sentence has "he" dying or surviving
    may_change_hands: bool = False  # the message speaks of stealing
    tells_apart: bool = False  # the message speaks of "the other" or "the second", so like things are kept apart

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

    def player(self, who: Who) -> str:
        name = Seating.player(self, who)
        self.strain += 3 * (who.name == "him" and name == self.subject and not self.topic)  # or it'd be "himself"
        self.strain += who.name in ("he", "him") and self.personified
        if (
            who.name == "he"
            and self.asks_his_fate
            and self.says_guy
            and self.seats[self.names.index(name)] == Seat(name)
        ):
            self.strain += 4  # nothing was said that puts that player's life at stake
        return name

    def holder(self, who: Who) -> str:
        assert isinstance(who.of, Mention)
        role = Role(self.subject or YOU)
        others = [
            group for group in self.recent if group[0].things and self.things[group[0].things[0]].owner != role.owner
        ]
        pick = (others[-1][0] if others and not who.of.what else None) or self.find(who.of, role)
        changes_hands = who.name == "controller" and any(_TAKES.search(self._text(i)) for i in range(len(self.things)))
        if not pick or len(pick.things) != 1 or changes_hands or (who.name == "controller" and self.may_change_hands):
            raise NotUnderstood(f"I can't tell who the {who.name} is. Name the player.")
        return self.things[pick.things[0]].owner if who.name == "owner" else self.controller(pick.things[0])

    def find(self, mention: Mention, role: Role) -> Pick | None:
        if mention.pick:
            return mention.pick
        if mention.determiner == "same":
            if not self.topic:
                raise NotUnderstood("Say who or what does that.")
            return self.topic
        originals = [thing.copy_of for thing in self.things if thing.copy_of is not None]
        if mention.determiner == "original" and self.copied:
            return self.copied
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
        if not groups and mention.count == 1 and not mention.determiner:
            worn = [i for i, thing in enumerate(self.things) if thing.attached_to is not None]
            groups = [(Pick((i,)),) for i in reversed(worn) if role.suits(self.printed(i))]
        if role.zone is Zone.HAND:
            groups = [group for group in groups[:2] if self._is_on_top(group[0])] or groups
        if mention.determiner == "person":
            people = [some for group in groups if (some := tuple(filter(self.is_person, group)))]
            groups = people or [group for group in groups if all(map(self._is_a_guy, group))]
            is_taken = self.third_person is not None and self.third_person == self.subject
            self.strain += 2 * (is_taken and not self.personified)
            self.personified = bool(groups)
        if mention.determiner in ("one of", "other") or mention.ordinal is not None:
            if member := self._member(mention, role):
                return member
            if mention.ordinal is not None:
                raise NotUnderstood("I can't tell which one you mean. Name it.")
        if mention.count is None and not mention.determiner and groups and self._sounds_plural(groups[0]):
            self.strain += bool(self.third_person)
            return groups[0][0]
        if mention.count != 1 or mention.determiner in ("one of", "other"):
            groups = list(dict.fromkeys(groups))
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
        if self.speaks_of_return and groups and self._is_a_jail(groups[0][-1]):
            held = [i for i, thing in enumerate(self.things) if thing.exiled_with in groups[0][-1].things]
            others = [g for g in groups if not self._is_a_jail(g[-1]) and self._is_permanent(g[-1])]
            groups = [(Pick((i,)),) for i in held if role.suits(self.printed(i))] or others or groups
        if role.own:
            owned = [tuple(p for p in g if p.things and self.controller(p.things[0]) == role.owner) for g in groups[:3]]
            groups = list(filter(None, owned)) or groups
        single = [one for group in groups[:3] if (one := tuple(pick for pick in group if pick.count == 1))]
        groups = single or groups
        if groups and len(set(groups[0])) > 1:
            raise NotUnderstood("“It” could be more than one card here. Name the card.")
        return replace(groups[0][0], count=1) if groups else None

    def _sounds_plural(self, group: tuple[Pick, ...]) -> bool:
        """Llanowar Elves is one card, but players call it "they"."""
        earlier = [other for other in self.recent[-4:] if self.is_several(other)]
        if self.is_several(group) or len(group[0].things) != 1 or earlier:
            return False
        what = self.things[group[0].things[0]].what
        return isinstance(what, NamedCard) and is_creature(self.face_of(what)) and bool(_PLURAL.search(what.name))

    def _member(self, mention: Mention, role: Role) -> Pick | None:
        """One of the things that were last spoken of together."""
        groups = self.recent[:-13:-1]
        if self.tells_apart and mention.determiner == "other":
            groups.sort(key=lambda group: len({self.things[i].what for pick in group for i in pick.things}) > 1)
        for group in groups:
            members = [i for pick in group for i in pick.things if role.suits(self.printed(i))]
            members = list(dict.fromkeys(members))
            if len(members) > 1 and all(self.things[i].count == 1 for i in members):
                are_alike = len({self.things[i] for i in members}) == 1
                if are_alike or mention.determiner != "one of" or len({self.things[i].what for i in members}) == 1:
                    found = self._singled_out(members, mention)
                    if found or mention.determiner != "other":
                        return found
            elif self.is_several(group):
                return None
        return None

    def _singled_out(self, members: list[int], mention: Mention) -> Pick | None:
        if mention.ordinal is not None:
            is_there = -len(members) <= mention.ordinal < len(members)
            return Pick((members[mention.ordinal],)) if is_there else None
        alone = [g[0].things[0] for g in self.recent if len(g) == 1 and len(g[0].things) == 1 and g[0].count == 1]
        spoken = [index for index in alone if index in members]
        if mention.determiner == "other":
            rest = [i for i in members if i not in spoken] or [i for i in members if i != spoken[-1]]
            return Pick((rest[0],)) if spoken and len({self.things[i] for i in rest}) == 1 else None
        is_any = not spoken and len({self.things[i] for i in members}) == 1
        return Pick((members[0],)) if is_any and self.tells_apart else None

    def _is_a_guy(self, pick: Pick) -> bool:
        is_unnamed = bool(pick.things) and all(isinstance(self.things[i].what, Look) for i in pick.things)
        return self.says_guy and is_unnamed and pick.count == 1 and is_creature(self.printed(pick.things[0]))

    def _is_on_top(self, pick: Pick) -> bool:
        return any(self.things[i].zone is Zone.LIBRARY and not self.things[i].implied for i in pick.things)

    def _is_a_jail(self, pick: Pick) -> bool:
        return any(_GIVES_BACK.search(self._text(index)) for index in pick.things)

    def _is_permanent(self, pick: Pick) -> bool:
        return all(is_permanent(self.printed(index)) for index in pick.things)

    def _is_scenery(self, pick: Pick) -> bool:
        """An unnamed card that only lies in a graveyard is unlikely to be "it"."""
        things = [self.things[index] for index in pick.things]
        return bool(things) and all(
            isinstance(t.what, Look) and t.zone is Zone.GRAVEYARD and not t.implied for t in things
        )

    def _are_a_pair(self, first: tuple[Pick, ...], second: tuple[Pick, ...], mention: Mention) -> bool:
        """Whether "both" or "one" can mean two things that were told of one after the other."""
        kinds = {self.things[index].what for pick in first + second for index in pick.things}
        are_fighting = {("attacker", second[0]), ("blocker", first[0])} <= set(self.fighters)
        are_fighting |= {("attacker", first[0]), ("blocker", second[0])} <= set(self.fighters)
        return first != second and (mention.count == 2 or len(kinds) == 1 or are_fighting)

    def _by_description(self, mention: Mention, role: Role) -> Pick | None:
        what = mention.what
        assert what
        owner = self.player(mention.owner) if mention.owner else None
        if isinstance(what, Look) and what.noun in ("attacker", "blocker"):
            return self._in_combat(mention, what.noun, owner)
        if isinstance(what, Look) and what.noun == "counters":
            return self._given_counters()
        if isinstance(what, Look) and what.noun == "copy":
            stated = [Pick((i,), count=t.count) for i, t in enumerate(self.things) if t.copy_of is not None]
            if mention.count == 1 and (self.copier or (stated and not self.copied)):
                return self.copier or stated[-1]
            return Pick((), IsCopy(), mention.count, "the copy" if mention.count == 1 else "the copies")
        found = [i for i in range(len(self.things)) if self.fits(i, what)]
        found = [i for i in found if owner in (None, self.things[i].owner, self.controller(i))]
        found = [i for i in found if mention.zone in (None, self.things[i].zone)] or [
            i for i in found if mention.determiner != "a" and role.zone is Zone.HAND
        ]
        if mention.determiner in ("the", "") and not self.complete:
            found = self._narrowed(found, mention)
        if self.complete:
            if isinstance(what, Look):
                return self._made_later(mention, owner)
            return Pick(tuple(found), Named(what.name), mention.count, what.name)
        if isinstance(what, Look) and mention.count == 1 and mention.determiner != "one of":
            found = [
                i for i in found if self.things[i].what == what and (owner or mention.ordinal is not None)
            ] or found
        if isinstance(what, Look) and what.noun not in ("spell", "card", "commander") and not mention.zone:
            held = [i for i in found if self.things[i].exiled_with is not None and mention.determiner == "the"]
            found = [i for i in found if self.things[i].zone in (role.zone, Zone.BATTLEFIELD) or self.things[i].implied]
            found = found or held
        if mention.determiner in ("one of", "other") and mention.count == 1 and found[1:]:
            is_apart = all(self.things[i].count == 1 for i in found)
            if is_apart and (member := self._singled_out(found, mention)):
                return member
        if mention.ordinal is not None and found[mention.ordinal :]:
            found = [found[mention.ordinal]]
        elif mention.ordinal == -1:
            pass  # "the new token" may be one that is made on the way
        elif mention.ordinal is not None:
            return None
        if mention.determiner == "a" and isinstance(what, Look) and "creature" in what.types and not mention.zone:
            # With Blood Artist out, "I sacrifice a creature" means another.
            found = [i for i in found if isinstance(self.things[i].what, Look)]
        if role.own:
            found = [i for i in found if self.controller(i) == role.owner] or found * (mention.determiner != "a")
        is_new = mention.determiner == "another" or (mention.determiner == "a" and not role.own)
        could_be_made = isinstance(what, Look) and (what.token or not (owner or is_new or what.noun))
        if isinstance(what, Look) and what.maker and what.token and not found and not is_new:
            return self._made_by(what.maker, mention, owner)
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

    def _narrowed(self, found: list[int], mention: Mention) -> list[int]:
        """In "the tapped one" and "the Bears with Rancor", the facts tell which is meant."""
        for fact in mention.facts:
            fitting = [index for index in found if self._is_known(index, fact)]
            if not fitting and getattr(fact, "field", "") == "which is" and found[1:]:
                raise NotUnderstood(_AMBIGUOUS)
            found = fitting or found
        return found

    def _is_known(self, index: int, fact: object) -> bool:
        thing = self.things[index]
        if isinstance(fact, Tie) and isinstance(fact.other, Mention):
            others = [i for i in range(len(self.things)) if not fact.other.what or self.fits(i, fact.other.what)]
            is_worn = fact.kind == "wearing" and any(self.things[i].attached_to == index for i in others)
            return is_worn or (fact.kind == "copy" and thing.copy_of in others)
        if not isinstance(fact, Fact):
            return fact in ATTACKING and any(
                part == "attacker" and index in pick.things for part, pick in self.fighters
            )
        if fact.field == "which is":
            worn = [self.printed(i).types for i, other in enumerate(self.things) if other.attached_to == index]
            if fact.value == "damaged":
                return bool(thing.damage)
            kind = {"enchanted": "aura", "equipped": "equipment"}.get(fact.value)
            return any(kind in types for types in worn) or (fact.value == "exiled" and thing.zone is Zone.EXILE)
        if fact.field == "counters":
            return any(fact.value[0] in ((kind, n), ("", n)) for kind, n in thing.counters)
        return bool(getattr(thing, fact.field, None) == fact.value)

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
        if things and mention.determiner == "one of" and (mention.count or 0) <= total:
            is_apart = len(things) == total and mention.count == 1
            return (is_apart and self._singled_out(list(things), mention)) or Pick(things, count=mention.count)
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
            # What has a name is called by it.
            lambda i: not mention.owner or isinstance(self.things[i].what, Look),
            lambda i: bool(mention.owner) and any(index == i for _, pick in self.fighters for index in pick.things),
        ]
        for test in tests:
            found = list(filter(test, found)) or found
        if len(found) > 1:
            raise NotUnderstood(_AMBIGUOUS)
        return found

    def _made_by(self, maker: NamedCard, mention: Mention, owner: str | None) -> Pick | None:
        makers = [thing.what for i, thing in enumerate(self.things) if _MAKES.search(self._text(i))]
        assert isinstance(mention.what, Look)
        if not any(self.fits(i, maker) for i in range(len(self.things))):
            return None
        look = replace(mention.what, maker=None)
        if len(set(makers)) > 1:
            made = made_token(mention.what, self.reader)
            if not made or made.power is None or made.toughness is None:
                raise NotUnderstood("More than one card makes tokens here. Say which kind of token you mean.")
            look = replace(look, types=tuple(sorted(made.types & ALL_SUBTYPES)), size=(made.power, made.toughness))
            look = completed(look)
        self.makes_tokens = True
        return self._made_later(replace(mention, what=look), owner)

    def _text(self, index: int) -> str:
        return " ".join(ability.text for ability in self.printed(index).abilities)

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
            and (not what.maker or (isinstance(mine, Look) and mine.maker == what.maker))
            and (not what.token or (isinstance(mine, Look) and mine.token))
            and (what.mana_value is None or (isinstance(mine, Look) and mine.mana_value == what.mana_value))
            and all(ability in printed.abilities or ability in granted for ability in what.abilities)
        )
