"""Which face of a card is cast, and in which of the ways that are open to it (601.2b, 601.3)."""

from collections.abc import Callable
from math import inf

from engine.abilities.ability import Cost
from engine.abilities.mana import mana_value
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.casting_notes import judged_as
from engine.game.choices import choose
from engine.game.errors import FarFetched, Illegal, Undetermined
from engine.game.events import Move, move
from engine.game.mana.payment import most_mana
from engine.game.objects import Casting, GameObject, Player
from engine.game.state import Game, Stacked
from engine.game.ways import Plan, Way, ways_to_cast
from engine.records import replace

PERMISSION = Citation("601.3", "A spell can be cast only if something allows it and nothing forbids it.")
LAND_TIMING = Citation("305.1", "A land is played from hand in your own main phase, with the stack empty.")
FUSE = Citation("702.102a", "With fuse, both halves can be cast as one spell, but only from hand.")
# Costs that a record of play may leave to the player. Any other keyword is named whenever it is used.
_UNSPOKEN = frozenset({"its alternative cost", "evoke", "dash", "prowl", "freerunning"})
# What a keyword does to a spell that is cast for its cost, by the keyword's name.
reshapings: dict[str, Callable[[Stacked], None]] = {}


class StuckInExile(FarFetched):
    """Nothing that the story tells of lets the card be cast from exile."""


def castable_faces(card: GameObject) -> list[int | None]:
    faces = card.definition.faces
    return list(range(len(faces))) if card.definition.layout in ("split", "adventure", "modal_dfc") else [None]


def as_spell(game: Game, player: Player, card: GameObject, face: int | None) -> Move:
    casting = move(card, Zone.STACK, "cast", player)
    casting.new.face, casting.new.casting, casting.new.copied = face, Casting(card.zone), card.copied
    return casting


def casting_options(
    game: Game, player: Player, card: GameObject, plan: Plan, granted: Way | None
) -> list[tuple[Move, Way]]:
    faces = castable_faces(card)
    fuses = card.zone is Zone.HAND and card.definition.layout == "split" and card.printed().has("fuse")
    if fuses and "fuse" in plan.ways:
        faces = [None]
    elif plan.face is not None and faces != [None]:
        faces = [plan.face]
    elif fuses:
        faces.append(None)
    options = []
    for face in faces:
        for way in ways_to_cast(game, player, card, as_spell(game, player, card, face).new, granted):
            proposal, alternative = as_spell(game, player, card, face), way.alternative
            spell = proposal.new
            if alternative:
                spell.face, spell.face_down = 1 if alternative.transformed else face, alternative.face_down
            if fuses and face is None:
                way = replace(way, abilities=(*way.abilities, *card.printed().keywords("fuse")), rule=way.rule or FUSE)
            changes = spell.face_down or not reshapings.keys().isdisjoint(way.names)
            is_land = "land" in spell.printed().types and not spell.face_down
            if not is_land and (changes or all(test(spell) for test in way.tests)):
                options.append((proposal, way))
    return options


def choose_way(game: Game, player: Player, card: GameObject, plan: Plan, granted: Way | None) -> tuple[Move, Way]:
    name, options = game.name(card), casting_options(game, player, card, plan, granted)
    if plan.targets and "overload" not in plan.ways:  # it would have none
        options = [(proposal, way) for proposal, way in options if "overload" not in way.names] or options
    stated = [(proposal, way) for proposal, way in options if not set(plan.ways).isdisjoint(way.answers_to)]
    if not options:
        if "land" in card.definition.faces[plan.face or 0].types:
            raise Illegal(f"{name} is a land, which is played and not cast", LAND_TIMING)
        untold = card.zone is Zone.EXILE and card.from_the_start and not game.complete
        if "madness" in plan.ways or (untold and (plan.ways or not game.exhaustive or _waits_in_exile(card))):
            raise Undetermined(f"That turns on how {name} came to be exiled.")
        rules = judged_as(as_spell(game, player, card, plan.face).new) if plan.face else []
        kind = StuckInExile if card.zone is Zone.EXILE else FarFetched
        raise kind(f"nothing lets {player.called} cast {name} from the {card.zone}", PERMISSION, *rules)

    def says(option: tuple[Move, Way]) -> str:
        how = option[1].name or option[1].source
        return f"cast {option[0].new.printed().name}" + f" with {how}" * bool(how)

    return choose(game, player, stated or _likely(game, player, options), says)


def _waits_in_exile(card: GameObject) -> bool:
    return card.definition.layout == "adventure" or any(map(card.printed().has, ("foretell", "plot", "warp")))


def _likely(game: Game, player: Player, options: list[tuple[Move, Way]]) -> list[tuple[Move, Way]]:
    """The ways that a story could mean without naming them."""
    plain = [(proposal, way) for proposal, way in options if way.is_plain]
    if game.exhaustive or not plain:
        return options
    if not game.complete:  # for each face, a free way or else the first
        plain.sort(key=lambda option: option[1].cost != Cost())
        return list({proposal.new.face: (proposal, way) for proposal, way in plain[::-1]}.values())[::-1]
    if len(plain) == len(options):
        return options
    cheapest = min(mana_value(way.cost.mana if way.cost else p.new.printed().mana_cost) or inf for p, way in plain)
    if cheapest > most_mana(game, player):
        return options
    return [(p, way) for p, way in options if way.is_plain or _UNSPOKEN.issuperset(way.names)]
