"""The things of a situation: each mention finds one or introduces one, and may add facts to it."""

from dataclasses import dataclass

from engine.abilities.characteristics import Characteristics
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.aims import is_hostile
from engine.situation.errors import NotUnderstood
from engine.situation.left_out_nouns import LeftOutNouns
from engine.situation.looks import definition as definition
from engine.situation.looks import look_words, made_token
from engine.situation.mentions import ATTACKING, Aside, Caused, Fact, Mention, Tie, Who
from engine.situation.model import Attack, Pick
from engine.situation.particulars import NOT_IN_PLAY, state
from engine.situation.spoken import Role as Role
from engine.situation.spoken import can_be_activated as can_be_activated
from engine.situation.spoken import can_trigger as can_trigger
from engine.situation.spoken import is_attachment as is_attachment
from engine.situation.spoken import is_creature as is_creature
from engine.situation.spoken import is_permanent as is_permanent
from engine.situation.stated import YOU, Look, Thing

MOST_COPIES = 250
_MOST_TOLD_APART = 4
_TOKENS_ARE_CREATURES = "The token is a creature"


def _is_a_jail(card: Characteristics) -> bool:
    """Whether what it exiles is most often an opponent's."""
    texts = [ability.text for ability in card.abilities if "target" in ability.text and "xile" in ability.text]
    return any("you control" not in text and "your graveyard" not in text for text in texts)


@dataclass(slots=True)
class Referents(LeftOutNouns):
    def copy(self) -> "Referents":
        return replace(self, seats=list(self.seats), things=list(self.things), recent=list(self.recent))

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
        zone = Zone.COMMAND if getattr(mention.what, "noun", "") == "emblem" else mention.zone or zone
        is_plain = not any(isinstance(fact, Tie | Aside) for fact in mention.facts)
        if mention.what == Look(token=True) and is_plain:
            mention = replace(mention, what=Look(("creature",), token=True))
            self.assume(_TOKENS_ARE_CREATURES)
        assert mention.what
        thing = Thing(mention.what, owner, zone, count, implied, commander=is_commander)
        self._check(thing)
        self._supply_earlier(thing, mention.ordinal or 0)
        is_apart = self.cues.tells_apart and count <= _MOST_TOLD_APART and zone is Zone.BATTLEFIELD
        first = len(self.things)
        self.things += [replace(thing, count=1)] * count if is_apart else [thing]
        pick = Pick(tuple(range(first, len(self.things))), count=count)
        self._add_facts(mention, pick)
        return pick

    def _supply_earlier(self, thing: Thing, wanted: int) -> None:
        """ "My seventh land" says that there are six others."""
        alike = [one for i, one in enumerate(self.things) if one.owner == thing.owner and self.fits(i, thing.what)]
        missing = wanted - sum(one.count for one in alike)
        if missing <= 0:
            return
        if not self.face_of(thing.what).is_permanent or wanted == 1:
            raise NotUnderstood("Tell me about the earlier ones too.")
        self.things.append(Thing(thing.what, thing.owner, count=missing))

    def _check(self, thing: Thing) -> None:
        look = thing.what
        if not isinstance(look, Look):
            return
        if look.maker and look.token and not made_token(look, self.reader):
            raise NotUnderstood(f"I can't tell which token of {look.maker.name} that is. Say its size and types.")
        if self.lacks(thing.owner, look.types) and thing.count == 1 and thing.zone is Zone.BATTLEFIELD:
            raise NotUnderstood(f"That needs some {look_words(look)}, and you say that there is none.")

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
        if Fact("which is", "targeted") in mention.facts and not self.targeted:  # by a trigger that was only implied
            is_unnamed = pick and all(isinstance(self.things[i].what, Look) for i in pick.things)
            pick, mention = pick if is_unnamed else None, replace(mention, facts=())
            role = replace(role, owner=self.rival(self.things[0].owner) if self.things else role.owner)
        blocking = Fact("which is", "blocking")
        if pick and blocking in mention.facts and not all(self._is_known(index, blocking) for index in pick.things):
            raise NotUnderstood("Say what attacks and what blocks.")
        if not pick and any(getattr(fact, "field", "") == "which is" for fact in mention.facts):
            raise NotUnderstood("I can't tell which card you mean. Name it.")
        if pick:
            for index in pick.things:
                if self.things[index].zone is Zone.OUTSIDE and any(t.copy_of == index for t in self.things):
                    self.change(index, zone=Zone.BATTLEFIELD)  # what was copied turns out to be there still
            is_described = any(
                not isinstance(f, Aside) and getattr(f, "field", "") != "which is" for f in mention.facts
            )
            pick = self._set_apart(pick) if is_described else pick
            self._add_facts(mention, pick)
        else:
            if getattr(mention.what, "noun", "") in ("attacker", "blocker"):
                mention = replace(mention, what=Look(("creature",)))
            zone, role = role.zone, replace(role, owner=self._attacking_side(mention) or role.owner)
            if mention.what and zone is Zone.BATTLEFIELD and not is_permanent(self.face_of(mention.what)):
                zone = Zone.HAND
            if (
                isinstance(mention.what, Look)
                and mention.what.noun == "card"
                and zone is Zone.BATTLEFIELD
                and not mention.what.types
            ):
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

    def find(self, mention: Mention, role: Role) -> Pick | None:
        if self._is_the_named(mention, role):
            named = replace(mention, what=self.named)
            return LeftOutNouns.find(self, named, role) or self.introduce(named, role.owner, role.zone)
        return LeftOutNouns.find(self, mention, role)

    def _set_apart(self, pick: Pick) -> Pick:
        """Some of several like things, of which something is said that isn't so of the rest."""
        if not pick.things or not pick.count or pick.count >= sum(self.things[i].count for i in pick.things):
            return pick
        index = pick.things[0]
        thing, are_alike = self.things[index], len({self.things[i] for i in pick.things}) == 1
        if are_alike and thing.count == 1 and self.touched.isdisjoint(pick.things):
            return Pick(pick.things[: pick.count], count=pick.count)
        if pick.things[1:] or index in self.touched:
            raise NotUnderstood("Say how each of them stands before you say what happens, one at a time.")
        self.change(index, count=thing.count - pick.count)
        self.things.append(replace(thing, count=pick.count))
        new = len(self.things) - 1
        self.recent = [
            tuple(replace(p, things=(index, new)) if p.things == (index,) else p for p in g) for g in self.recent
        ]
        return Pick((new,), count=pick.count)

    def _add_facts(self, mention: Mention, pick: Pick) -> None:
        for fact in mention.facts:
            if getattr(fact, "field", "") == "which is" or (
                pick.things
                and all(self._is_known(i, fact) for i in pick.things)
                and mention.determiner == "the"
                and not isinstance(fact, Aside)
            ):
                continue  # it only told which is meant
            if isinstance(fact, Aside):
                self.asides += ((pick, fact.said),)
                self.strain += fact not in ATTACKING and not isinstance(fact.said[0], Caused)
                continue
            if not pick.things:
                raise NotUnderstood(f"I can't add facts to {pick.words}, which isn't there when the story begins.")
            for index in pick.things:
                self.add_fact(index, fact)

    def add_fact(self, index: int, fact: Fact | Tie) -> None:
        thing = self.things[index]
        if isinstance(fact, Fact):
            state(self, index, fact)
        elif not self.is_in_play(index) and fact.kind != "held":
            raise NotUnderstood(NOT_IN_PLAY)
        elif isinstance(fact.other, Who):
            name, controller = self.player(fact.other), thing.controller or thing.owner
            if fact.other.kind == "rival":
                name, self.strain = self.rival(controller), self.strain + 1
            owner, controller = (name, controller) if fact.kind == "owner" else (thing.owner, name)
            self.change(index, owner=owner, controller=controller * (controller != owner))
        else:
            self._tie(index, fact)

    def _tie(self, index: int, tie: Tie) -> None:
        mention, thing, recent = tie.other, self.things[index], list(self.recent)
        assert isinstance(mention, Mention)
        is_imprinted = "mprint" in self.text(index) or "exiled card" in self.text(index)
        if tie.kind == "wearing" and mention.what and is_imprinted and not is_attachment(self.face_of(mention.what)):
            tie = Tie("holding", mention)  # "Isochron Scepter with Shock on it"
        if (
            tie.kind == "wearing"
            and isinstance(mention.what, NamedCard)
            and not self.face_of(mention.what).is_permanent
        ):
            self.asides += ((Pick((index,)), (Caused(mention, (), "target"),)),)  # "with a Giant Growth on it"
            return
        zone = {"holding": Zone.EXILE, "copy": Zone.BATTLEFIELD if mention.owner or mention.facts else Zone.OUTSIDE}
        owner = self.controller(index)
        if (tie.kind == "worn" and is_hostile(self.printed(index))) or (
            tie.kind == "wearing" and mention.what and is_hostile(self.face_of(mention.what))
        ):
            owner = self.rival(owner)
        jail = self.face_of(mention.what) if tie.kind == "held" and mention.what else self.printed(index)
        if tie.kind in ("held", "holding") and _is_a_jail(jail):
            owner = self.rival(owner)
        self.recent = [group for group in recent if all(index not in pick.things for pick in group)]
        role = Role(
            owner, is_attachment if tie.kind == "wearing" else is_permanent, zone.get(tie.kind, Zone.BATTLEFIELD)
        )
        is_new = mention.determiner in ("a", "") and not isinstance(mention.what, NamedCard)
        other = (
            self.pick(mention, role) if not is_new or not mention.what else self.introduce(mention, owner, role.zone)
        )
        if tie.kind == "holding" and other.things[1:] and index not in other.things:
            for held in other.things:
                self.change(held, exiled_with=index, zone=Zone.EXILE, implied=False)
        elif len(other.things) != 1 or other.things == (index,):
            raise NotUnderstood("I can't tell what is attached to what.")
        first, second = (other.things[0], index) if tie.kind in ("wearing", "holding") else (index, other.things[0])
        self.unplaced -= {first, second}
        if tie.kind in ("wearing", "worn"):
            if not is_attachment(self.printed(first)) or self.things[first].zone is not Zone.BATTLEFIELD:
                raise NotUnderstood(f"I can't tell how {self.name_of(self.things[first].what)} is attached.")
            if self.things[second].count > 1 or self.things[first].attached_to not in (None, second):
                raise NotUnderstood("Say what is attached to each of them, one at a time.")
            self.change(first, attached_to=second)
        elif tie.kind == "paired":
            if any(self.things[one].count > 1 or self.things[one].pair for one in (first, second)):
                raise NotUnderstood("Say which two creatures are paired.")
            pair = 1 + max(one.pair for one in self.things)
            self.change(first, pair=pair)
            self.change(second, pair=pair)
        elif tie.kind == "copy":
            self.change(first, copy_of=second)
            if thing.what == Look(("creature",), token=True):  # it is whatever it copies
                self.change(first, what=Look(token=True))
                self.assumptions = tuple(text for text in self.assumptions if text != _TOKENS_ARE_CREATURES)
        else:
            self.change(first, exiled_with=second, zone=Zone.EXILE, implied=False)
        self.recent = [*recent, *[(other,)] * (tie.kind == "worn" and thing.zone is Zone.BATTLEFIELD)]
