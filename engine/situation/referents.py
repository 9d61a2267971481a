"""The things of a situation: each mention finds one or introduces one, and may add facts to it."""

import re
from dataclasses import dataclass, replace

from engine.abilities.changes import AddAbilities
from engine.abilities.characteristics import Characteristics
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.situation.aims import is_hostile
from engine.situation.antecedents import Antecedents
from engine.situation.antecedents import Role as Role
from engine.situation.antecedents import can_be_activated as can_be_activated
from engine.situation.antecedents import can_trigger as can_trigger
from engine.situation.antecedents import is_attachment as is_attachment
from engine.situation.antecedents import is_creature as is_creature
from engine.situation.antecedents import is_permanent as is_permanent
from engine.situation.errors import NotUnderstood
from engine.situation.looks import definition as definition
from engine.situation.looks import look_words
from engine.situation.mentions import ATTACKING, Aside, Fact, Mention, Tie, Who
from engine.situation.model import Attack, Pick
from engine.situation.stated import YOU, Look, Thing

MOST_COPIES = 250
_OFF_THE_BATTLEFIELD = ("commander", "casts", "damage_dealt", "counters")  # the facts that hold in any zone


def _own_counter(what: Characteristics) -> str:
    """The one kind of counter that the card uses."""
    text = " ".join(ability.text for ability in what.abilities)
    kinds = set(re.findall(r"(\S+) counters? (?:on|from)", text)) | ({"loyalty"} if what.loyalty else set())
    if len(kinds) != 1:
        raise NotUnderstood(f"Say what kind of counters {what.name} has.")
    return str(kinds.pop())


@dataclass(slots=True)
class Referents(Antecedents):
    def copy(self) -> "Referents":
        return replace(self, seats=list(self.seats), things=list(self.things), recent=list(self.recent))

    def change(self, index: int, **fields: object) -> None:
        self.things[index] = replace(self.things[index], **fields)  # type: ignore[arg-type]

    def introduce(self, mention: Mention, owner: str, zone: Zone, implied: bool = False) -> Pick:
        if mention.what is None:
            raise NotUnderstood("I can't tell what “it” is. Name the card.")
        count = mention.count
        if count is None:
            count, self.uncounted, self.strain = 2, True, self.strain + 1
            self.assume(f"“{self.name_of(mention.what, several=True)}” are two")
        if not 0 < count <= MOST_COPIES:
            raise NotUnderstood(f"Say how many of each thing there are, from 1 to {MOST_COPIES}.")
        owner = self.player(mention.owner) if mention.owner else owner
        is_commander = isinstance(mention.what, Look) and mention.what.noun == "commander"
        self.things.append(Thing(mention.what, owner, mention.zone or zone, count, implied, commander=is_commander))
        pick = Pick((len(self.things) - 1,), count=mention.count or count)
        self._add_facts(mention, pick)
        return pick

    @staticmethod
    def name_of(what: NamedCard | Look, several: bool = False) -> str:
        return what.name if isinstance(what, NamedCard) else look_words(what, several)

    def pick(self, mention: Mention, role: Role) -> Pick:
        """What is meant, which is a new thing if nothing that was mentioned fits."""
        mention = self.spelled_out(mention, role)
        if getattr(mention.what, "noun", "") == "attacker" and mention.count and not self.fighters:
            mention = replace(mention, what=Look(("creature",)), determiner="another", facts=ATTACKING)
            role = replace(role, owner=self.rival(self.subject or self.seat(YOU)))
        pick = self.find(mention, role)
        if pick:
            for index in pick.things:
                if self.things[index].zone is Zone.OUTSIDE and any(t.copy_of == index for t in self.things):
                    self.change(index, zone=Zone.BATTLEFIELD)  # what was copied turns out to be there still
            self._add_facts(mention, pick)
        else:
            zone, role = role.zone, replace(role, owner=self._attacking_side(mention) or role.owner)
            if mention.what and zone is Zone.BATTLEFIELD and not is_permanent(self.face_of(mention.what)):
                zone = Zone.HAND
            pick = self.introduce(mention, role.owner, zone, implied=role.zone is Zone.HAND and not mention.zone)
            self.strain += (
                mention.determiner == "the"
                and not mention.owner
                and (mention.count != 1 or isinstance(mention.what, Look))
            )
            self.unplaced |= set() if mention.zone else set(pick.things)
        self.remember(pick, mention)
        return pick

    def _attacking_side(self, mention: Mention) -> str | None:
        """What is "attacking me" is someone else's."""
        said = [one for fact in mention.facts if isinstance(fact, Aside) for one in fact.said]
        defenders = [one.defender for one in said if isinstance(one, Attack) and isinstance(one.defender, Who)]
        return self.rival(self.player(defenders[0])) if defenders and isinstance(defenders[0], Who) else None

    def remember(self, pick: Pick, mention: Mention) -> None:
        self.recent.append((pick,))
        self.topic = pick if mention.is_topic else self.topic

    def spelled_out(self, mention: Mention, role: Role) -> Mention:
        """In "another one" and "his" with no noun, what it is comes from what was last spoken of."""
        if mention.what or not (mention.determiner == "another" or mention.owner):
            return mention
        for pick in (pick for group in reversed(self.recent) for pick in group[::-1] if pick.things):
            if role.suits(self.printed(pick.things[0])):
                what = self.things[pick.things[0]].what
                is_other = mention.owner and isinstance(what, Look) and "creature" in what.types
                return replace(mention, what=Look(("creature",)) if is_other else what)
        raise NotUnderstood("I can't tell which card you mean. Name it.")

    def _add_facts(self, mention: Mention, pick: Pick) -> None:
        for fact in mention.facts:
            if isinstance(fact, Aside):
                self.asides += ((pick, fact.said),)
                self.strain += fact not in ATTACKING
                continue
            if not pick.things:
                raise NotUnderstood(f"I can't add facts to {pick.words}, which isn't there when the story begins.")
            for index in pick.things:
                self.add_fact(index, fact)

    def add_fact(self, index: int, fact: Fact | Tie) -> None:
        thing = self.things[index]
        if isinstance(fact, Fact) and fact.field == "changes" and isinstance(thing.what, Look):
            gained = [a for change in fact.value if isinstance(change, AddAbilities) for a in change.abilities]
            if gained:  # it has no card, so they may as well be its own
                self.change(index, what=replace(thing.what, abilities=(*thing.what.abilities, *gained)))
                return
        if isinstance(fact, Fact) and fact.field == "counters" and not fact.value[0][0]:
            fact = Fact("counters", ((_own_counter(self.printed(index)), fact.value[0][1]),))
        if isinstance(fact, Fact) and fact.field == "damage_dealt":
            fact = Fact(fact.field, tuple((self.player(who), amount) for who, amount in fact.value))
        if isinstance(fact, Fact) and fact.field == "without":
            if isinstance(thing.what, NamedCard):
                raise NotUnderstood(f"Say what takes that ability from {thing.what.name}.")
            return  # what has no name has only the abilities stated
        if isinstance(fact, Fact) and fact.field == "size":
            if not isinstance(thing.what, Look) or thing.what.size not in (None, fact.value):
                if fact.value == (self.printed(index).power, self.printed(index).toughness):
                    return
                raise NotUnderstood("Say what gives it that power and toughness.")
            self.change(index, what=replace(thing.what, size=fact.value))
            return
        holds_anywhere = fact.field in _OFF_THE_BATTLEFIELD if isinstance(fact, Fact) else fact.kind == "held"
        is_in_play = thing.zone is Zone.BATTLEFIELD and not thing.implied
        if not is_in_play and not (
            holds_anywhere and (thing.zone is Zone.EXILE or getattr(fact, "field", "") != "counters")
        ):
            raise NotUnderstood("I can only take such facts about what is on the battlefield when the story begins.")
        if isinstance(fact, Fact):
            self.things[index] = fact.added_to(thing)
        elif isinstance(fact.other, Who):
            name, controller = self.player(fact.other), thing.controller or thing.owner
            owner, controller = (name, controller) if fact.kind == "owner" else (thing.owner, name)
            self.change(index, owner=owner, controller=controller * (controller != owner))
        else:
            self._tie(index, fact)

    def _tie(self, index: int, tie: Tie) -> None:
        mention, thing, recent = tie.other, self.things[index], list(self.recent)
        assert isinstance(mention, Mention)
        zone = {"holding": Zone.EXILE, "copy": Zone.BATTLEFIELD if mention.owner or mention.facts else Zone.OUTSIDE}
        owner = self.controller(index)
        if (tie.kind == "worn" and is_hostile(self.printed(index))) or (
            tie.kind == "wearing" and mention.what and is_hostile(self.face_of(mention.what))
        ):
            owner = self.rival(owner)
        self.recent = [group for group in recent if all(index not in pick.things for pick in group)]
        role = Role(
            owner, is_attachment if tie.kind == "wearing" else is_permanent, zone.get(tie.kind, Zone.BATTLEFIELD)
        )
        is_new = mention.determiner in ("a", "") and not isinstance(mention.what, NamedCard)
        other = (
            self.pick(mention, role) if not is_new or not mention.what else self.introduce(mention, owner, role.zone)
        )
        if len(other.things) != 1 or other.things == (index,):
            raise NotUnderstood("I can't tell what is attached to what.")
        first, second = (other.things[0], index) if tie.kind in ("wearing", "holding") else (index, other.things[0])
        self.unplaced -= {first, second}
        if tie.kind in ("wearing", "worn"):
            if not is_attachment(self.printed(first)) or self.things[first].zone is not Zone.BATTLEFIELD:
                raise NotUnderstood(f"I can't tell how {self.name_of(self.things[first].what)} is attached.")
            if self.things[second].count > 1 or self.things[first].attached_to not in (None, second):
                raise NotUnderstood("Say what is attached to each of them, one at a time.")
            self.change(first, attached_to=second)
        elif tie.kind == "copy":
            self.change(first, copy_of=second)
        else:
            self.change(first, exiled_with=second, zone=Zone.EXILE, implied=False)
        self.recent = [*recent, *[(other,)] * (tie.kind == "worn" and thing.zone is Zone.BATTLEFIELD)]
