"""Adding mana: undefined types (106.5) and "could produce" (106.7)."""

from functools import partial
from itertools import combinations_with_replacement, islice, product

from engine.abilities.ability import ActivatedAbility, TriggeredAbility, Unread
from engine.abilities.effects.mana import (
    AddMana,
    ChooseColorOf,
    ChosenColor,
    ChosenDevotion,
    ColorsOf,
    CouldMake,
    CouldProduce,
    ManaKind,
    Produced,
    Symbols,
    SymbolsOf,
)
from engine.abilities.mana import COLOR_NAMES, COLORS, MANA_TYPES, braced
from engine.abilities.node import Ref, mentions
from engine.abilities.quantities import Devotion, X
from engine.abilities.references import ThisWay
from engine.citation import Citation
from engine.dispatch import Dispatch
from engine.english import listed
from engine.game.choices import MOST_OPTIONS, choose, choose_word
from engine.game.errors import Undetermined
from engine.game.events import Event, ManaAdded
from engine.game.happening import imagine, run
from engine.game.meaning import amount, commit, evaluate, fits, foretell, perform, unplayable
from engine.game.objects import Entity, GameObject, Mana
from engine.game.state import Context, Game
from engine.game.terms.filters import chosen, known
from engine.game.terms.references import described
from engine.records import replace

ADDING_MANA = Citation("106.4", "Added mana goes to the player's mana pool until it is spent or the step ends.")
UNDEFINED_TYPE = Citation("106.5", "An ability that would make mana of an undefined type makes none.")
COULD_PRODUCE = Citation("106.7", "What a permanent could produce is what its abilities would make now, costs aside.")
NOT_A_COLOR = Citation("105.4", "Colorless is not a color, so it can't be chosen as one.")
MOST_MANA = 10_000

# The runs of mana among which the player chooses. With none, the type is undefined.
options: Dispatch[ManaKind, [Context], list[str]] = Dispatch(unplayable)


@options.register
def _(kind: Symbols, context: Context) -> list[str]:
    return list(kind.options)


@options.register
def _(kind: ChosenColor, context: Context) -> list[str]:
    return list(dict.fromkeys(filter(None, [*kind.others, chosen(context, "color")])))


def _colors_among(ref: Ref, context: Context) -> list[str]:
    among = [known(context.game, entity, "colors").colors for entity in described(ref, context)]
    return [color for color in COLORS if any(color in colors for colors in among)]


@options.register
def _(kind: ColorsOf, context: Context) -> list[str]:
    colors = _colors_among(kind.ref, context)
    return ["".join(colors)] if kind.each and colors else colors


@options.register
def _(kind: Produced, context: Context) -> list[str]:
    event = context.roles and context.roles.event
    return list(dict.fromkeys(event.mana)) if isinstance(event, ManaAdded) else []


@options.register
def _(kind: CouldProduce, context: Context) -> list[str]:
    game = context.game
    permanents = [entity for entity in described(kind.ref, context) if isinstance(entity, GameObject)]
    types = could_produce(game, permanents)
    each = [f"{game.name(p)} could produce {_in_words(types[p])}" for p in permanents if p is not context.source]
    game.explain(listed(dict.fromkeys(each)) if each else "No other permanent counts", COULD_PRODUCE)
    found = {letter for permanent in permanents for letter in types[permanent]}
    if kind.colors_only and "C" in found:
        game.explain(f"{game.name(context.source)} makes only colors, and colorless isn't one", NOT_A_COLOR)
    return [letter for letter in (COLORS if kind.colors_only else MANA_TYPES) if letter in found]


@options.register
def _(kind: SymbolsOf, context: Context) -> list[str]:
    costs = [known(context.game, card, "mana_cost").mana_cost for card in described(kind.ref, context)]
    each = [colors for cost in costs for symbol in cost if (colors := [c for c in symbol if c in COLORS])]
    return list(dict.fromkeys("".join(sorted(run)) for run in product(*each))) if each else []


@fits.register
def _(test: CouldMake, entity: Entity, context: Context) -> bool:
    if not isinstance(entity, GameObject):
        return False
    game, kind = context.game, test.kind
    models = (
        [e for e in described(kind.ref, context) if isinstance(e, GameObject)] if isinstance(kind, CouldProduce) else []
    )
    types = could_produce(game, [entity, *models])
    wanted = options(kind, context) if isinstance(kind, Symbols) else [letter for m in models for letter in types[m]]
    return not types[entity].isdisjoint(wanted)


@evaluate.register
def _(_: ChosenDevotion, context: Context) -> int:
    return evaluate(Devotion(chosen(context, "color") or ""), context)


def _in_words(types: frozenset[str]) -> str:
    return listed((braced(letter) for letter in MANA_TYPES if letter in types), "or") if types else "no mana"


def could_produce(game: Game, permanents: list[GameObject]) -> dict[GameObject, frozenset[str]]:
    """The least answer that is consistent with itself, so that a circle of such lands makes nothing."""
    under_way = "could produce" in game.memory
    so_far: dict[GameObject, frozenset[str]] = game.memory.setdefault("could produce", {})
    so_far |= {permanent: frozenset() for permanent in permanents if permanent not in so_far}
    if under_way:
        return so_far
    try:
        while True:
            before = dict(so_far)
            for permanent in before:
                so_far[permanent] |= _would_produce(game, permanent)
            if so_far == before:
                return so_far
    finally:
        del game.memory["could produce"]


def _would_produce(game: Game, permanent: GameObject) -> frozenset[str]:
    types: set[str] = set()
    for ability in known(game, permanent, "abilities").abilities:
        if isinstance(ability, ActivatedAbility | TriggeredAbility) and mentions(ability.effect, (AddMana, Unread)):
            if isinstance(ability.effect, Unread) and "add" not in ability.text.lower():
                continue
            if mentions(ability, (ThisWay, X)):
                raise Undetermined(f"What {game.name(permanent)} could produce turns on how its cost would be paid.")
            play = partial(_resolve_afresh, game, permanent, ability)
            made = [e for _, events in imagine(game, play) for e in events if isinstance(e, ManaAdded)]
            types.update(letter for event in made for letter in event.mana)
    return frozenset(types)


def _resolve_afresh(game: Game, permanent: GameObject, ability: ActivatedAbility | TriggeredAbility) -> None:
    run(ability.effect, game.context(permanent, ability))


@perform.register
def _(effect: ChooseColorOf, context: Context) -> list[Event]:
    names = {COLOR_NAMES[color]: color for color in _colors_among(effect.ref, context)}
    context.memory["color"] = names[choose_word(context.game, context.actor, list(names))] if names else None
    return []


def choose_mana(runs: list[str], context: Context) -> str:
    if all(len(run) == 1 for run in runs):
        names = {COLOR_NAMES[run]: run for run in runs}
        return names[choose_word(context.game, context.actor, list(names), "make {} mana")]
    return choose(context.game, context.actor, runs, lambda run: f"make {braced(run)}")


@perform.register
def _(effect: AddMana, context: Context) -> list[Event]:
    game, ability, count = context.game, context.ability, amount(effect.amount, context)
    runs = options(effect.kind, context)
    taps = isinstance(ability, ActivatedAbility) and ability.is_mana and ability.cost.tap
    event = ManaAdded(context.actor, "", context.source, taps, effect.restriction)
    if not runs:
        game.explain(
            f"No type of mana is defined, so {game.name(context.source)} makes none", UNDEFINED_TYPE, event=event
        )
    if not runs or not count:
        return [event]
    check_size(count)
    if effect.mixed:
        mixes = islice(combinations_with_replacement(runs, count), MOST_OPTIONS + 1)
        return [replace(event, mana=choose_mana(["".join(mix) for mix in mixes], context))]
    return [replace(event, mana=choose_mana(runs, context) * count)]


def check_size(count: int) -> None:
    if count > MOST_MANA:
        raise Undetermined(f"I can't follow more than {MOST_MANA:,} mana.")


def shown(mana: str) -> str:
    return "no mana" if not mana else braced(mana) if len(mana) < 13 else f"{len(mana)} mana"


@commit.register
def _(event: ManaAdded, game: Game) -> None:
    event.subject.pool += [Mana(letter, event.source, event.restriction) for letter in event.mana]
    game.note(f"{game.name(event.source)} makes {shown(event.mana)}", ADDING_MANA, event=event)


@foretell.register
def _(event: ManaAdded, game: Game) -> str:
    return f"{game.name(event.source)} would make {shown(event.mana)}"
