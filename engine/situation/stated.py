"""How things stand when the story begins: the players, and the objects that they have."""

from engine.abilities.ability import Ability
from engine.abilities.node import Change, Node, node
from engine.abilities.zones import Zone
from engine.card import NamedCard

YOU, OPPONENT = "You", "Opponent"
STARTING_LIFE, COMMANDER_LIFE = 20, 40


@node
class Seat(Node):
    name: str
    life: int | None = None  # None for the starting total
    poison: int = 0
    no_other_mana: bool = False
    listed_zones: tuple[Zone, ...] = ()  # hidden zones that hold only the cards named
    shuffled: bool = False
    sizes: tuple[tuple[Zone, int], ...] = ()  # how many cards are there in all, where the story says
    pool: str = ""  # a letter for each mana
    devotion: tuple[tuple[str, int], ...] = ()
    monarch: bool = False
    counters: tuple[tuple[str, int], ...] = ()  # energy and experience
    blessed: bool = False
    speed: int = 0
    abilities: tuple[str, ...] = ()  # hexproof and shroud, from nothing that is named
    spells_cast: int = 0  # earlier this turn
    spells_last_turn: int | None = None
    buried_types: int = 0  # how many card types there are in all graveyards
    daytime: str = ""  # "day" or "night", which holds for the whole table


@node
class Look(Node):
    """An object with no name: "a green 3/3 with trample". What it leaves out is unknown."""

    types: tuple[str, ...] = ()
    colors: frozenset[str] | None = None
    size: tuple[int, int] | None = None
    abilities: tuple[Ability, ...] = ()
    token: bool = False
    noun: str = ""  # where it is no type: "spell", "permanent", "card", "commander", "board wipe"
    mana_value: int | None = None
    lacks: tuple[str, ...] = ()  # card types and color letters, as in "noncreature"
    stat: tuple[str, int] | None = None  # its printed loyalty, or just one of power and toughness
    namesake: bool = False  # it shares its name with the others that are described alike
    cost: tuple[str, ...] = ()  # where its symbols are given
    maker: NamedCard | None = None  # the card whose token it is


@node
class Thing(Node):
    """One or more identical objects, as they are when the story begins."""

    what: NamedCard | Look
    owner: str
    zone: Zone = Zone.BATTLEFIELD
    count: int = 1
    implied: bool = False  # only there for a later action to use, such as a card that is cast
    tapped: bool = False
    new: bool = False  # came under its controller's control this turn
    counters: tuple[tuple[str, int], ...] = ()
    damage: int = 0
    attached_to: int | None = None  # a thing's position in the situation
    x: int | None = None
    nothing_exiled: bool = False
    commander: bool = False
    casts: int = 0  # from the command zone, earlier in the game
    damage_dealt: tuple[tuple[str, int], ...] = ()  # as a commander, to each player, earlier in the game
    changes: tuple[Change, ...] = ()  # stated, with no history
    controller: str = ""  # where that is not the owner
    copy_of: int | None = None
    exiled_with: int | None = None
    chosen: str = ""  # as it entered: a color, a type or a card's name
    face_down: bool = False
    marks: tuple[str, ...] = ()  # keys of MARKS
    pair: int = 0  # shared with the creature that it is paired with
    enchants: str = ""  # a player
    at_bottom: bool = False  # of the library
    seems: tuple[Look, ...] = ()  # what it is said to be, which the rest of the table has to account for


# What can be so of a thing with no more detail, and how that is worded after "that".
MARKS = {
    "phased out": "is phased out",
    "monstrous": "is monstrous",
    "renowned": "is renowned",
    "manifest": "is manifested",
    "cloak": "is cloaked",
    "crewed": "is crewed",
    "regeneration": "has a regeneration shield",
    "animated": "is animated",
    "kicker": "was kicked",
    "lethal": "has lethal damage",
}
