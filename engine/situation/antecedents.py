"""Which of the things spoken of so far a mention means."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from engine.abilities.filters import ControlledBy, HasStat, HasType, Is, IsKind, Named, all_of
from engine.abilities.node import Filter
from engine.abilities.types import ALL_SUBTYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.looks import completed, look_words, made_token
from engine.situation.mentions import ATTACKING, Fact, Mention, Tie, Who
from engine.situation.model import IsCopy, Pick, Seated
from engine.situation.pronouns import Pronouns
from engine.situation.spoken import Role, is_creature
from engine.situation.stated import YOU, Look

_AMBIGUOUS = "More than one thing fits a name or description here. Say whose it is, or which."
_TAKES = re.compile(r"control of|under your control")
_COPIES = re.compile(r"[Cc]op(y|ies)|[Ss]torm|[Rr]eplicate|[Cc]asualty")
_MAKES = re.compile(r"\b[Cc]reates?\b")


@dataclass(slots=True)
class Antecedents(Pronouns):
    def holder(self, who: Who) -> str:
        assert isinstance(who.of, Mention)
        role = Role(self.subject or YOU)
        others = [
            group for group in self.recent if group[0].things and self.things[group[0].things[0]].owner != role.owner
        ]
        pick = (others[-1][0] if others and not who.of.what else None) or self.find(who.of, role)
        changes_hands = who.name == "controller" and any(_TAKES.search(self.text(i)) for i in range(len(self.things)))
        if (
            not pick
            or len(pick.things) != 1
            or changes_hands
            or (who.name == "controller" and self.cues.may_change_hands)
        ):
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
        if mention.determiner == "original" and (spell := self.answered_spell(mention)):
            return spell
        return self._by_pronoun(mention, role) if mention.what is None else self._by_description(mention, role)

    def answered_spell(self, original: Mention) -> Pick | None:
        """With nothing copied, "the original" is the spell that the others answer."""
        cast = [index for pick in self.cast for index in pick.things]
        answers = [index for index in cast if "ounter target" in self.text(index)]
        if any(_COPIES.search(self.text(i)) for i in range(len(self.things))) or not (answers or cast[2:]):
            return None
        owner = self.player(original.owner) if original.owner else None
        own = [index for index in cast if owner in (None, self.things[index].owner)]
        meant = [index for index in own if index not in answers] or own[:1]
        if len(meant) != 1:
            raise NotUnderstood("I can't tell which spell is the original. Name it.")
        return Pick((meant[0],))

    def _by_description(self, mention: Mention, role: Role) -> Pick | None:
        what = mention.what
        assert what
        owner = self.player(mention.owner) if mention.owner else None
        if isinstance(what, Look) and what.noun in ("attacker", "blocker"):
            if owner and mention.count == 1 and all(part != what.noun for part, _ in self.fighters):
                self.owed += (what.noun,)  # the combat may be told later
                return self._by_description(replace(mention, what=Look(("creature",))), role)
            return self._in_combat(mention, what.noun, owner)
        if isinstance(what, Look) and what.noun == "counters":
            return self._given_counters()
        if isinstance(what, Look) and what.noun == "copy":
            stated = [Pick((i,), count=t.count) for i, t in enumerate(self.things) if t.copy_of is not None]
            if mention.count == 1 and (self.copier or (stated and not self.copied)):
                return self.copier or stated[-1]
            return Pick((), IsCopy(), mention.count, "the copy" if mention.count == 1 else "the copies")
        found = [i for i in range(len(self.things)) if self.fits(i, what)]
        if isinstance(what, Look) and mention.count == 1 and not ALL_SUBTYPES.isdisjoint(what.types):
            found = [
                i
                for i in found
                if not self._is_a_lord_of(i, what) or (mention.determiner == "the" and not owner and not mention.facts)
            ]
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
        if isinstance(what, Look) and mention.count == 1 and mention.determiner not in ("one of", "other"):
            found = [
                i for i in found if self.things[i].what == what and (owner or mention.ordinal is not None)
            ] or found
        if isinstance(what, Look) and what.noun not in ("spell", "card", "commander") and not mention.zone:
            is_by_kind = not ALL_SUBTYPES.isdisjoint(what.types)  # "the Ninja", wherever it starts
            held = [i for i in found if is_by_kind or self.things[i].exiled_with is not None]
            held *= mention.determiner == "the" and not mention.owner and not what.token
            aimed_at = {i for pick in self.targeted for i in pick.things if mention.determiner == "the"}
            zones = (role.zone, Zone.BATTLEFIELD)
            found = [i for i in found if self.things[i].zone in zones or self.things[i].implied or i in aimed_at]
            found = found or held
        if mention.determiner in ("one of", "other") and mention.count == 1 and found[1:]:
            is_apart = all(self.things[i].count == 1 for i in found)
            if is_apart and (member := self._singled_out(found, mention)):
                return member
        if mention.ordinal == -1 and len(found) == 1 and self.is_old(found[0]):
            found = []
        if mention.ordinal == -1 and not found and isinstance(what, Look) and what.token:
            return self._made_later(mention, owner)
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
        if mention.determiner == "other" and len(found) == 1 and self.things[found[0]].count == 1:
            others = [i for i in self.touched if self.things[i].owner == self.things[found[0]].owner] if owner else ()
            is_second = any(i != found[0] and is_creature(self.printed(i)) for i in others)
            found = [] if found[0] in self.touched and not is_second else found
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

    def _is_a_lord_of(self, index: int, look: Look) -> bool:
        """With Goblin Chieftain out, "my Goblin" is another."""
        kin = "|".join(name.title() for name in look.types if name in ALL_SUBTYPES)
        return isinstance(self.things[index].what, NamedCard) and bool(
            re.search(rf"[Oo]ther ({kin})", self.text(index))
        )

    def is_old(self, index: int) -> bool:
        thing = self.things[index]
        return thing.zone is Zone.BATTLEFIELD and not (thing.implied or thing.new or thing.copy_of is not None)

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
            if fact.value == "plain":
                is_among = not self.fighters or any(index in pick.things for _, pick in self.fighters)
                return is_among and not self.printed(index).abilities and not thing.changes and not thing.counters
            if fact.value == "targeted":
                return any(index in pick.things for pick in self.targeted)
            if fact.value == "blocking":
                return any(part == "blocker" and index in pick.things for part, pick in self.fighters)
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
            lambda i: mention.determiner != "other" or i not in self.touched,
            lambda i: role.suits(self.printed(i)),
            lambda i: self.things[i].what == mention.what,
            lambda i: self.things[i].zone is role.zone or self.things[i].implied,
            lambda i: getattr(mention.what, "noun", "") == "card" and any(i in p.things for p in self.targeted),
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
        makers = [thing.what for i, thing in enumerate(self.things) if _MAKES.search(self.text(i))]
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
