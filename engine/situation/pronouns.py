"""Which thing or player a pronoun means."""

import re
from dataclasses import dataclass

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Mention, Who
from engine.situation.model import Pick
from engine.situation.seating import Seating
from engine.situation.spoken import Role, Spoken, is_creature, is_permanent
from engine.situation.stated import Look, Seat, Thing

_PLURAL = re.compile(r"^[^,]*([^su' ]s|folk|men)$")
_GIVES_BACK = re.compile(r"until [^.]* leaves the battlefield|leaves the battlefield, return")


@dataclass(slots=True)
class Pronouns(Spoken):
    def is_person(self, pick: Pick) -> bool:
        """Whether players would say "he" or "she" of it."""
        types = self.printed(pick.things[0]).types if pick.things else frozenset()
        return "legendary" in types and not types.isdisjoint({"creature", "planeswalker"})

    def player(self, who: Who) -> str:
        if who.name == "he" and self.cues.he_grows and not self.third_person:
            raise NotUnderstood("I can't tell who “he” or “she” is. Name the card or the player.")
        name = Seating.player(self, who)
        self.strain += 3 * (who.name == "him" and name == self.subject and not self.topic)  # or it'd be "himself"
        self.strain += who.name in ("he", "him") and self.personified
        is_at_stake = self.seats[self.names.index(name)] != Seat(name)
        is_at_stake |= self.cues.says_she and {part for part, _ in self.fighters} == {"attacker"}
        is_a_card = self.cues.says_guy or (self.cues.says_she and not self.expected)
        if who.name in ("he", "him") and self.cues.asks_his_fate and is_a_card and not is_at_stake:
            self.strain += 4  # nothing was said that puts that player's life at stake
        return name

    def _by_pronoun(self, mention: Mention, role: Role) -> Pick | None:
        groups = [
            fitting
            for group in reversed(self.recent[-12:])
            if (fitting := tuple(pick for pick in group if all(self._suits(i, role) for i in pick.things)))
        ]
        if not groups and mention.count == 1 and not mention.determiner:
            worn = [i for i, thing in enumerate(self.things) if thing.attached_to is not None]
            groups = [(Pick((i,)),) for i in reversed(worn) if role.suits(self.printed(i))]
        if mention.hint:
            fitting_groups = [tuple(pick for pick in group if self._may_be(mention.hint, pick)) for group in groups]
            groups = list(filter(None, fitting_groups)) or groups
        if role.zone is Zone.HAND:
            waiting = [some for group in groups[:3] if (some := tuple(filter(self._is_waiting, group)))]
            is_idle = groups and all(self.touched.isdisjoint(pick.things) and pick.things for pick in groups[0])
            groups = waiting if waiting and is_idle else groups
        if mention.determiner == "person":
            people = [some for group in groups if (some := tuple(filter(self.is_person, group)))]
            # With no other player spoken of, and no attack on one, there is nobody else for it to be.
            is_alone = mention.hint == "creature" and not self.third_person and not self.fighters
            guys = [group for group in groups if all(self._is_a_guy(pick, is_alone) for pick in group)]
            if self.cues.he_grows:
                guys = [group for group in guys if any("counter" in self.text(i) for i in group[0].things)] or guys
            groups, self.strain = people or guys, self.strain - 2 * (is_alone and len(set(guys)) == 1)
            if not people and len({pick for group in groups for pick in group}) > 1 and not self.cues.says_guy:
                groups = []  # nothing tells which of them is meant
            self.strain += self.cues.says_she and not people
            is_taken = self.third_person is not None and self.third_person == self.subject
            self.strain += 2 * (is_taken and not self.personified)
            is_idle = bool(groups) and self.touched.isdisjoint(groups[0][0].things)
            self.strain += 2 * (is_idle and self.cues.asks_their_loss and self.third_person is not None)
            self.personified = bool(groups)
        if mention.determiner in ("one of", "other") or mention.ordinal is not None:
            if member := self._member(mention, role):
                return member
            alike = [
                i
                for i, thing in enumerate(self.things)
                if groups and groups[0][0].things and thing.what == self.things[groups[0][0].things[0]].what
            ]
            if mention.ordinal is not None and alike[1:] and (member := self._singled_out(alike, mention)):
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
            is_unblocked = all(("attacker", pick) in self.fighters for pick in groups[0]) and not any(
                part == "blocker" for part, _ in self.fighters
            )
            self.strain += 4 * (is_unblocked and self.cues.asks_their_loss)  # it is the defender who takes damage
            things = tuple(dict.fromkeys(index for pick in groups[0] for index in pick.things))
            total = sum(pick.count or 0 for pick in groups[0]) if all(pick.count for pick in groups[0]) else None
            return replace(groups[0][0], things=things, count=total if mention.count is None else mention.count)
        if role.zone is Zone.BATTLEFIELD:
            groups = [group for group in groups if not all(map(self._is_scenery, group))] or groups
        if mention.hint == "returning" and groups and self._is_a_jail(groups[0][-1]):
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

    def _may_be(self, hint: str, pick: Pick) -> bool:
        if hint == "returning" and not self._is_permanent(pick):
            return True
        if hint in ("creature", "returning") or not pick.things:
            return self._may_be_a_creature(pick)
        texts = [self.text(index).lower() for index in pick.things]
        is_unknown = any(isinstance(self.things[index].what, Look) for index in pick.things)
        can_fight = hint == "damage" and self._may_be_a_creature(pick) and self._is_permanent(pick)
        return is_unknown or can_fight or any(hint in text or "copy" in text for text in texts)

    def _may_be_a_creature(self, pick: Pick) -> bool:
        """Anything is, but for a permanent of another type that only sits there."""
        hosts = {thing.attached_to for thing in self.things}
        if not self._is_permanent(pick):
            return False
        return not pick.things or any(
            not self.printed(i).types.isdisjoint({"creature", "vehicle", "planeswalker"})
            or self.things[i] != Thing(self.things[i].what, self.things[i].owner, count=self.things[i].count)
            or i in (self.touched - self.sources) | hosts
            or (i in self.sources and bool(re.search("becomes|[Tt]ransform|[Ss]acrifice this", self.text(i))))
            for i in pick.things
        )

    def _suits(self, index: int, role: Role) -> bool:
        """As it is printed, or as what it copies."""
        original = self.things[index].copy_of
        if self.copier and self.copied and self.copied.things and index in self.copier.things:
            original = self.copied.things[0]
        return role.suits(self.printed(index)) or (original is not None and role.suits(self.printed(original)))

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
        if self.cues.tells_apart and mention.determiner == "other":
            groups.sort(key=lambda group: len({self.things[i].what for pick in group for i in pick.things}) > 1)
            groups.sort(key=lambda group: len({self.things[i].owner for pick in group for i in pick.things}) > 1)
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
        return Pick((members[0],)) if is_any and self.cues.tells_apart else None

    def _is_a_guy(self, pick: Pick, is_alone: bool) -> bool:
        is_unnamed = bool(pick.things) and all(isinstance(self.things[i].what, Look) for i in pick.things)
        is_called_so = self.cues.says_guy if is_unnamed else (self.cues.says_she or is_alone) and bool(pick.things)
        return is_called_so and pick.count == 1 and is_creature(self.printed(pick.things[0]))

    def _is_waiting(self, pick: Pick) -> bool:
        """A card that is said to be off the battlefield is likelier to be cast than one that is on it."""
        return any(self.things[i].zone is not Zone.BATTLEFIELD and not self.things[i].implied for i in pick.things)

    def _is_a_jail(self, pick: Pick) -> bool:
        return any(_GIVES_BACK.search(self.text(index)) for index in pick.things)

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
