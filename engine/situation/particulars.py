"""Adding what is said of a thing to what is known of it."""

import re
from dataclasses import dataclass, replace

from engine.abilities.changes import AddAbilities
from engine.abilities.characteristics import Characteristics
from engine.abilities.mana import COLOR_LETTERS, mana_value
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import NUMBERS
from engine.situation.antecedents import Antecedents
from engine.situation.errors import NotUnderstood
from engine.situation.looks import completed, joined
from engine.situation.mentions import Fact
from engine.situation.spoken import is_creature
from engine.situation.stated import Look

_ANYWHERE = ("commander", "casts", "damage_dealt")
_ELSEWHERE = {"counters": (Zone.EXILE, Zone.GRAVEYARD), "face_down": (Zone.EXILE,), "at_bottom": (Zone.LIBRARY,)}
_LINGERS = re.compile(r"When [^.]* enters[^.]*(until (your next|end of) turn|this turn)")  # as it enters, for a while
_DEVOTED = re.compile(r"devotion to (white|blue|black|red|green) is less than (\w+), [^.]* isn't a creature")
NOT_IN_PLAY = "I can only take such facts about what is on the battlefield when the story begins."


def _own_counter(what: Characteristics) -> str:
    """The one kind of counter that the card uses."""
    text = " ".join(ability.text for ability in what.abilities)
    kinds = set(re.findall(r"(\S+) counters? (?:on|from)", text)) - {"a", "more", "of", "no", "those"}
    kinds |= {"loyalty"} if what.loyalty else {"lore"} if "saga" in what.types else set()
    kinds = {"loyalty"} if what.loyalty else kinds or {"+1/+1"} if "creature" in what.types else kinds
    if len(kinds) != 1:
        raise NotUnderstood(f"Say what kind of counters {what.name} has.")
    return str(kinds.pop())


def is_printed(look: Look, card: Characteristics) -> bool:
    """Whether the description only repeats what the card says."""
    return (
        card.types.issuperset(look.types)
        and (card.types | card.colors).isdisjoint(look.lacks)
        and look.size in (None, (card.power, card.toughness))
        and (look.colors in (None, card.colors) or bool(look.colors and look.colors <= card.colors))
        and (not look.stat or getattr(card, look.stat[0]) == look.stat[1])
        and look.cost in ((), card.mana_cost)
        and look.mana_value in (None, mana_value(card.mana_cost))
        and all(ability.keyword and card.has(ability.keyword) for ability in look.abilities)
        and not look.token
    )


@dataclass(slots=True)
class Particulars(Antecedents):
    def change(self, index: int, **fields: object) -> None:
        self.things[index] = replace(self.things[index], **fields)  # type: ignore[arg-type]

    def is_in_play(self, index: int) -> bool:
        return self.things[index].zone is Zone.BATTLEFIELD and not self.things[index].implied

    def state(self, index: int, fact: Fact) -> None:
        thing, field = self.things[index], fact.field
        if field == "changes":
            gained = Look(abilities=tuple(a for c in fact.value if isinstance(c, AddAbilities) for a in c.abilities))
            if isinstance(thing.what, Look) or (is_printed(gained, self.printed(index)) and not self.is_in_play(index)):
                self.strain += isinstance(thing.what, NamedCard)  # "cast it with flashback" is how it is cast
                return self._describe(index, gained)
        elif field == "is":
            return self._describe(index, fact.value)
        elif field == "transformed":
            return self._turn_over(index)
        elif field == "back of":
            if thing.what != NamedCard(fact.value.card, 1):
                raise NotUnderstood(f"That isn't the back face of {fact.value.name}.")
            return None
        elif field == "rivals":
            return self.change(index, owner=self.rival(thing.enchants))
        elif field == "loosely":
            self.strain += 1  # "with Control Magic" is more often what something is done with
            return None
        elif field == "alone":
            if any(is_creature(self.printed(i)) and self.is_in_play(i) for i in range(len(self.things)) if i != index):
                raise NotUnderstood("Say what becomes of the other creatures that you name.")
            self.lacking += tuple((name, Look(("creature",))) for name in (*self.names, self.rival(thing.owner)))
            return None
        elif field == "plain":
            if "legendary" in self.printed(index).types or getattr(thing.what, "token", False):
                raise NotUnderstood(f"Say what makes {self.printed(index).name} otherwise.")
            return None
        elif field == "new" and not thing.controller and _LINGERS.search(self.text(index)):
            raise NotUnderstood(
                f"Tell it as it happened: that {self.printed(index).name} was cast, and what came next."
            )
        elif field == "new" and thing.controller:
            self.strain -= 1  # "this turn" is more likely when it was taken than when something else happens
        elif field == "twin":
            for at, other in enumerate(self.things):
                if isinstance(other.what, Look) and other.what == thing.what:
                    self.change(at, what=replace(other.what, namesake=True))
            return None
        elif field == "costless":
            if isinstance(thing.what, Look) or self.printed(index).mana_cost:
                raise NotUnderstood("Name the card that has no mana cost.")
            return None
        elif field == "untargeted":
            if "target" in self.text(index).lower():
                raise NotUnderstood(f"{self.printed(index).name} does target.")
            return None
        elif field == "bare":
            return None  # nothing is on it unless the story says so
        elif field == "loyalty":
            kind = "loyalty" if "planeswalker" in self.printed(index).types else "charge"
            if kind == "charge" and "charge counter" not in self.text(index):
                raise NotUnderstood("Say what that is the number of.")
            field, fact = "counters", Fact("counters", ((kind, fact.value),))
        elif field == "without":
            if isinstance(thing.what, NamedCard) and any(self.printed(index).has(a.keyword) for a in fact.value):
                raise NotUnderstood(f"Say what takes that ability from {thing.what.name}.")
            return None  # it has only the abilities that are stated or printed
        elif field == "counters" and not fact.value[0][0]:
            kind = _own_counter(self.printed(index))
            self.assume(f"The counters on {self.printed(index).name} are {kind} counters")
            fact = Fact(field, ((kind, fact.value[0][1]),))
        elif field == "damage_dealt":
            fact = Fact(field, tuple((self.player(who), amount) for who, amount in fact.value))
        elif field == "enchants":
            fact = Fact(field, self.player(fact.value))
            text = thing.what.card.faces[0].oracle_text if isinstance(thing.what, NamedCard) else ""
            if not re.search("Enchant (player|opponent)", text):
                raise NotUnderstood(f"I can't tell how {self.printed(index).name} is attached to a player.")
        elif field == "chosen":
            self.named, fact = getattr(fact.value, "card", None), Fact(field, str(fact.value))
        elif fact == Fact("marks", ("animated",)) and self.printed(index).has("crew"):
            fact = Fact(field, ("crewed",))
        elif field == "marks" and fact.value[0] in thing.marks:
            return None
        if not (self.is_in_play(index) or field in _ANYWHERE or thing.zone in _ELSEWHERE.get(field, ())):
            raise NotUnderstood(NOT_IN_PLAY)
        self.things[index] = fact.added_to(thing)
        return None

    def _describe(self, index: int, look: Look) -> None:
        """What has no card is as it is described. Of a card, a description is a claim."""
        thing = self.things[index]
        if isinstance(thing.what, Look):
            own = thing.what
            size = None if look.size == own.size else look.size
            more = replace(look, types=tuple(name for name in look.types if name not in own.types), size=size)
            if whole := joined(own, more):
                return self.change(index, what=completed(whole))
        elif is_printed(look, self.printed(index)):
            is_said_to_be_one = "creature" in look.types or bool(look.size)
            if god := is_said_to_be_one and self.is_in_play(index) and _DEVOTED.search(self.text(index)):
                self._devote(self.controller(index), COLOR_LETTERS[god[1]], NUMBERS[god[2]])
            elif is_said_to_be_one and "isn't a creature" in self.text(index):
                raise NotUnderstood(f"Say what makes {self.printed(index).name} a creature.")
            return None
        if look == Look(("creature",)) and self.is_in_play(index) and not is_creature(self.printed(index)):
            if self.printed(index).has("crew"):
                return self.state(index, Fact("marks", ("crewed",)))
            if re.search(r": (Until end of turn, t|T)his \w+ becomes a [^.]*creature", self.text(index)):
                return self.state(index, Fact("marks", ("animated",)))
        if (
            not self.is_in_play(index)
            or look.token
            or look.cost
            or "loyalty" in (look.stat or ())
            or look.noun not in ("", "permanent")
        ):
            raise NotUnderstood(f"Say what makes {self.printed(index).name} that.")
        return self.change(index, seems=(*thing.seems, replace(look, noun="")))

    def _devote(self, name: str, color: str, needed: int) -> None:
        at = self.names.index(name)
        if not self.seats[at].devotion:
            self.seats[at] = replace(self.seats[at], devotion=((color, needed),))

    def _turn_over(self, index: int) -> None:
        what = self.things[index].what
        if not isinstance(what, NamedCard) or what.card.layout != "transform" or not self.is_in_play(index):
            raise NotUnderstood("Name the face that is up.")
        self.change(index, what=NamedCard(what.card, 1))
