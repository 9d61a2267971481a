"""The things that have been spoken of so far, and what is known of them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from engine.abilities.ability import ActivatedAbility, TriggeredAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.characteristics import Characteristics
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.oracle.reader import CardReader
from engine.records import record, replace
from engine.situation.looks import definition
from engine.situation.mentions import Mention
from engine.situation.model import Pick
from engine.situation.seating import Seating
from engine.situation.stated import Look, Thing


@record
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


@lru_cache(maxsize=512)
def _face_of_a_look(look: Look) -> Characteristics:
    return definition(look, CardReader()).faces[0]


@dataclass(slots=True)
class Spoken(Seating):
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
    personified: bool = False  # "he" or "she" has meant a card
    copied: Pick | None = None  # what the story last had copied
    copier: Pick | None = None  # the permanent that became that copy, unless it is a token
    touched: frozenset[int] = frozenset()  # those that something has happened to
    blocks_are_over: bool = False
    owed: tuple[str, ...] = ()  # "attacker" or "blocker", where one is spoken of before any combat is told
    last_had: Mention | None = None  # what "and Ben has three" is about
    ownerless: frozenset[int] = frozenset()  # only said to be "out"
    unclaimed: frozenset[int] = frozenset()  # first named in the question, with no word of whose they are
    placed_together: tuple[tuple[int, ...], ...] = ()  # lists whose zone was said only of the last thing
    devotion_told: str = ""  # "after" what arrives in the story, or "either" if the words leave that open
    sources: frozenset[int] = frozenset()  # those whose abilities were activated, and that nothing else befell
    cast: tuple[Pick, ...] = ()  # the story's spells
    targeted: tuple[Pick, ...] = ()  # the latest last

    def change(self, index: int, **fields: object) -> None:
        self.things[index] = replace(self.things[index], **fields)  # type: ignore[arg-type]

    def is_in_play(self, index: int) -> bool:
        return self.things[index].zone is Zone.BATTLEFIELD and not self.things[index].implied

    def printed(self, index: int) -> Characteristics:
        return self.face_of(self.things[index].what)

    def face_of(self, what: NamedCard | Look) -> Characteristics:
        if isinstance(what, Look) and not what.maker:
            return _face_of_a_look(what)
        return definition(what, self.reader).faces[(what.face or 0) if isinstance(what, NamedCard) else 0]

    def text(self, index: int) -> str:
        return " ".join(ability.text for ability in self.printed(index).abilities)

    def controller(self, index: int) -> str:
        """At the start, counting an Aura of another player's that takes control."""
        for at, other in enumerate(self.things):
            if other.attached_to == index and any("control enchanted" in a.text for a in self.printed(at).abilities):
                return other.owner
        return self.things[index].controller or self.things[index].owner

    def lacks(self, player: str, types: tuple[str, ...]) -> bool:
        """Whether the player is said to have no such permanent, so that none may be supplied."""
        return any(name == player and set(none.types) <= set(types) for name, none in self.lacking)

    def is_several(self, group: tuple[Pick, ...]) -> bool:
        return len(group) > 1 or group[0].count != 1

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
