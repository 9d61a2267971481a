"""Adding mana: undefined types (106.5), "could produce" (106.7) and "tapped for mana" (106.12)."""

from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, islice, product

from engine.abilities.ability import ActivatedAbility, TriggeredAbility, Unread
from engine.abilities.effects.mana import (
    CHOSEN_COLOR,
    AddMana,
    ChooseColorOf,
    ChosenColor,
    ChosenDevotion,
    ColorsOf,
    CommanderColors,
    CouldMake,
    CouldProduce,
    ManaKind,
    MultiplyMana,
    Produced,
    ProduceInstead,
    Symbols,
    SymbolsOf,
)
from engine.abilities.mana import COLOR_NAMES, COLORS, MANA_TYPES, braced
from engine.abilities.node import Ref, mentions
from engine.abilities.patterns import AbilityAddsMana, TappedForMana
from engine.abilities.quantities import Devotion, X
from engine.abilities.references import ThisWay
from engine.abilities.replacements import Replacement
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Dispatch
from engine.english import listed
from engine.game.choices import MOST_OPTIONS, choose, choose_word
from engine.game.errors import Undetermined
from engine.game.events import Event, ManaAdded, Tapping
from engine.game.happening import imagine, run
from engine.game.meaning import alter, amount, commit, evaluate, fits, foretell, match, near_miss, perform, unplayable
from engine.game.objects import Entity, GameObject, Mana
from engine.game.replacement import INSTEAD, explain_change
from engine.game.state import Context, Game, InForce, Roles
from engine.game.terms.filters import chosen, known
from engine.game.terms.references import described
from engine.game.trace import Reason, because
from engine.game.triggers import cited_for

ADDING_MANA = Citation("106.4", "Added mana goes to the player's mana pool until it is spent or the step ends.")
UNDEFINED_TYPE = Citation("106.5", "An ability that would make mana of an undefined type makes none.")
COULD_PRODUCE = Citation("106.7", "What a permanent could produce is what its abilities would make now, costs aside.")
TAP_FOR_MANA = Citation("106.12", "Tapping for mana means using a mana ability with {T} in its cost.")
TAPPED_TRIGGERS = Citation("106.12a", "“Tapped for mana” triggers only when such an ability really makes that mana.")
TAPPED_REPLACED = Citation("106.12b", "A “tapped for mana” replacement changes the mana as it is being made.")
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
def _(kind: CommanderColors, context: Context) -> list[str]:
    game = context.game
    commanders = [
        obj for zone in Zone for obj in game.objects(zone) if obj.commander and obj.owner is context.controller
    ]
    if not game.complete and (not commanders or any(obj.definition.unknown for obj in commanders)):
        raise Undetermined(f"That turns on {context.controller.possessive} commander, which I wasn't told.")
    return [color for color in COLORS if any(color in obj.definition.color_identity for obj in commanders)]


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


def _choose_mana(runs: list[str], context: Context) -> str:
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
    _check_size(count)
    if effect.mixed:
        mixes = islice(combinations_with_replacement(runs, count), MOST_OPTIONS + 1)
        return [replace(event, mana=_choose_mana(["".join(mix) for mix in mixes], context))]
    return [replace(event, mana=_choose_mana(runs, context) * count)]


def _check_size(count: int) -> None:
    if count > MOST_MANA:
        raise Undetermined(f"I can't follow more than {MOST_MANA:,} mana.")


def _shown(mana: str) -> str:
    return "no mana" if not mana else braced(mana) if len(mana) < 13 else f"{len(mana)} mana"


@commit.register
def _(event: ManaAdded, game: Game) -> None:
    event.subject.pool += [Mana(letter, event.source, event.restriction) for letter in event.mana]
    game.note(f"{game.name(event.source)} makes {_shown(event.mana)}", ADDING_MANA, event=event)


@foretell.register
def _(event: ManaAdded, game: Game) -> str:
    return f"{game.name(event.source)} would make {_shown(event.mana)}"


@match.register
def _(pattern: TappedForMana, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, ManaAdded) or not event.tapped_for_mana or len(event.mana) < pattern.at_least:
        return None
    wanted = (chosen(context, "color") or "none") if pattern.mana_type == CHOSEN_COLOR else pattern.mana_type
    if wanted and wanted not in event.mana:
        return None
    found = fits(pattern.subject, event.source, context) and fits(pattern.player, event.subject, context)
    return Roles(event, (event.source,), player=(event.subject,)) if found else None


@cited_for.register
def _(pattern: TappedForMana) -> tuple[Citation, ...]:
    return (TAPPED_TRIGGERS,)


@near_miss.register
def _(pattern: TappedForMana, event: Event, context: Context) -> Reason | None:
    game = context.game
    rule = TAPPED_TRIGGERS if isinstance(context.ability, TriggeredAbility) else TAPPED_REPLACED
    is_tapped = isinstance(event, Tapping) and event.tapped and not game.memory.get("making mana")
    if is_tapped and rule is TAPPED_TRIGGERS and fits(pattern.subject, event.subject, context):
        return because(f"{game.name(event.subject)} becomes tapped, but not for mana", TAP_FOR_MANA, rule)
    if not isinstance(event, ManaAdded) or not fits(pattern.player, event.subject, context):
        return None
    name = game.name(event.source)
    if rule is TAPPED_REPLACED and game.memory.get("making mana") and event.source is not _being_used(game):
        # What a player wants to know first is what became of the mana that was tapped for.
        text = f"{game.name(context.source)} doesn't apply: {_why_not_tapped(game, event.source)}"
        game.note(text, TAP_FOR_MANA, rule, event=event)
        return None
    if not event.tapped_for_mana:
        return because(f"{_why_not_tapped(game, event.source)}, so nothing is tapped for it", TAP_FOR_MANA, rule)
    if not fits(pattern.subject, event.source, context):
        return because(f"{name} isn't the kind of permanent that it watches", rule)
    return because(f"{name} makes {'only ' if event.mana else ''}{_shown(event.mana)}", rule)


def _being_used(game: Game) -> object:
    return game.memory["making mana"][-1][0]


def _why_not_tapped(game: Game, source: GameObject) -> str:
    name = game.name(source)
    if source.zone is Zone.STACK:
        return f"{name}'s mana comes from a spell"
    makers = [a for a in game.now(source).abilities if mentions(a, AddMana)]
    if makers and all(isinstance(ability, TriggeredAbility) for ability in makers):
        return f"{name}'s mana comes from a triggered ability"
    return f"{name}'s mana doesn't come from a mana ability with {{T}} in its cost"


@match.register
def _(pattern: AbilityAddsMana, event: Event, context: Context) -> Roles | None:
    if not isinstance(event, ManaAdded) or not event.mana:
        return None
    if pattern.chosen_color and (chosen(context, "color") or "none") not in event.mana:
        return None
    found = fits(pattern.subject, event.source, context) and fits(pattern.player, event.subject, context)
    return Roles(event, (event.source,), player=(event.subject,)) if found else None


def _producing(event: ManaAdded, mana: str, effect: InForce[Replacement]) -> list[Event]:
    changed = replace(event, mana=mana)
    explain_change(effect, event, changed, _shown(mana), TAPPED_REPLACED, INSTEAD)
    return [changed]


@alter.register
def _(alteration: MultiplyMana, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, ManaAdded)
    _check_size(len(event.mana) * alteration.factor)
    return _producing(event, event.mana * alteration.factor, effect)


@alter.register
def _(alteration: ProduceInstead, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, ManaAdded)
    runs = options(alteration.kind, effect.context)
    run = _choose_mana(runs, effect.context) if runs else ""
    kept = [old for old in MANA_TYPES if (old == "C" and alteration.keeps_colorless) or alteration.only not in old]
    each = "".join(old if old in kept else run for old in event.mana)
    return _producing(event, each if alteration.keeps_amount else run, effect)
