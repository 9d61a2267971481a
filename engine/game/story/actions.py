"""Carrying out what the story says that a player does."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from engine.abilities.ability import Ability, ActivatedAbility, AdditionalCost, Cost, TriggeredAbility
from engine.abilities.combat import Exert
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import Pay
from engine.abilities.effects.library import Mill
from engine.abilities.effects.life import PayLife
from engine.abilities.effects.zones import Put
from engine.abilities.mana import COLOR_NAMES, braced
from engine.abilities.node import Effect, Ref, mentions
from engine.abilities.references import Chosen, Target
from engine.abilities.zones import Zone
from engine.dispatch import Dispatch
from engine.english import ORDINALS
from engine.game.activating import activate, activated_abilities
from engine.game.casting import cast
from engine.game.choices import choose
from engine.game.costs import has_x
from engine.game.errors import Illegal, Undetermined
from engine.game.events import AbilityActivated, Move, SpellCast
from engine.game.lands import play_land
from engine.game.mana.stand_ins import STAND_INS
from engine.game.meaning import unplayable
from engine.game.objects import Entity, GameObject, Player
from engine.game.state import Game, Intent
from engine.game.state_based import TOKEN_VANISHES
from engine.game.story.picks import candidates, is_meant, seated
from engine.game.story.purposes import expect
from engine.game.story.suppositions import Supposition
from engine.game.subtleties import ABILITY_LAYER
from engine.game.targets import NoTarget, Stated
from engine.game.ways import Plan
from engine.situation.aims import aimed_at, sacrifices_itself
from engine.situation.model import Activate, Cast, Decide, Happening, Pick, PlayLand

take: Dispatch[Happening, [Game], None] = Dispatch(unplayable)
_ABOUT: dict[str, tuple[type[Effect], ...]] = {
    "counters": (PutCounters,),
    "payment": (Pay, PayLife),
    "every payment": (Pay, PayLife),
    "command zone": (Put,),
    "dredge": (Mill,),
    "exert": (Exert,),
}
_SPECIAL_ACTIONS = ("suspend", "foretell", "plot")


_SOME_X = (1, 2, 3, 4, 5, 6, 8, 20)


class NoSuchAbility(Illegal):
    """The story activates an ability that its source doesn't have."""


@dataclass(slots=True)
class OpenX:
    is_tried: bool = False


def _x(game: Game, player: Player, stated: int | None, cost: Cost) -> int | None:
    if stated is None and game.kept(OpenX).is_tried and has_x(cost) and player.mana_is_assumed:
        taken = game.script.next_answer()
        game.script.made.append(Supposition(taken, len(_SOME_X), player.does(f"choose X={_SOME_X[taken]}")))
        return _SOME_X[taken]
    return stated


def _wanted(game: Game, picks: tuple[Ref, ...]) -> list[Callable[[Entity], bool]]:
    """One test for each object, so that "all three Elves" is three."""
    tests: list[Callable[[Entity], bool]] = []
    for ref in picks:
        count = ref.count or len(candidates(game, ref)) if isinstance(ref, Pick) else 1
        tests += [partial(is_meant, game, ref)] * count
    return tests


def intend(game: Game, decision: Decide) -> Intent:
    about = _ABOUT.get(decision.about, (Effect,))
    intent = Intent(
        seated(game, decision.player), decision.accepts, about, _wanted(game, decision.picks), decision.option
    )
    intent.standing = decision.accepts if decision.about == "every payment" else None
    intent.accepts = decision.accepts if intent.standing is None else None  # it may never be offered
    game.intents.append(intent)
    return intent


@take.register
def _(decision: Decide, game: Game) -> None:
    intend(game, decision)


def _intend_details(game: Game, player: Player, action: Cast | Activate, abilities: Sequence[Ability]) -> None:
    paying, noted = _wanted(game, action.paying), len(game.notes)

    def is_after_targets(test: Callable[[Entity], bool], entity: Entity) -> bool:
        return test(entity) and any(isinstance(note.event, SpellCast | AbilityActivated) for note in game.notes[noted:])

    costs = [one.cost for one in abilities if isinstance(one, ActivatedAbility | AdditionalCost)]
    is_fed = any(mentions(cost, Chosen) for cost in costs) or any(one.keyword in STAND_INS for one in abilities)
    if is_fed and any(mentions(one, Target) for one in abilities if not isinstance(one, TriggeredAbility)):
        paying = [partial(is_after_targets, test) for test in paying]  # what pays for it isn't what it is aimed at
    game.intents += [Intent(player, wanted=tests) for tests in (paying, _wanted(game, action.choosing)) if tests]
    game.intents += [Intent(player, option=option) for option in action.options]


def _stated(game: Game, targets: tuple[Ref, ...]) -> Stated:
    stated = []
    for ref in targets:
        meant = candidates(game, ref)
        # A source stands for its ability on the stack.
        meant += [
            obj for obj in game.stack if obj not in meant and is_meant(game, ref, game.stacked[obj].context.source)
        ]
        if not meant:
            raise Illegal(f"{getattr(ref, 'words', '') or 'the target'} isn't there to be targeted")
        stated += [meant] * (ref.count or len(meant) if isinstance(ref, Pick) else 1)
    return stated


def card_to_play(game: Game, player: Player, ref: Ref) -> list[GameObject]:
    """Of the cards that the name could mean, the likeliest: the player's own, and first those in hand."""
    cards = [
        e for e in candidates(game, ref) if isinstance(e, GameObject) and e.zone not in (Zone.BATTLEFIELD, Zone.STACK)
    ]
    return sorted(cards, key=lambda card: card.owner is not player)


def _one_card(game: Game, player: Player, ref: Ref, elsewhere: bool = False) -> GameObject:
    cards = card_to_play(game, player, ref)
    if not cards:
        ceased = [e for e in game.events(Move) if e.subject.token and is_meant(game, ref, e.subject)]
        if ceased and not candidates(game, ref):
            raise Illegal(
                f"{game.name(ceased[0].subject)} ceased to exist once it left the battlefield", TOKEN_VANISHES
            )
        raise Illegal("the card that is played isn't there")
    likeliest = [card for card in cards if card.zone is Zone.HAND and card.owner is player and not elsewhere]
    outside_library = [card for card in cards if card.zone is not Zone.LIBRARY]
    options = list({card.likeness(): card for card in likeliest[:1] or outside_library or cards[-1:]}.values())
    return choose(game, player, options, lambda card: f"play it from the {card.zone}")


@take.register
def _(action: Cast, game: Game) -> None:
    player = seated(game, action.player)
    targets = _stated(game, action.targets)
    card = _one_card(game, player, action.card, elsewhere=bool(action.ways))
    cost = Cost(card.definition.faces[action.face or 0].mana_cost if not action.ways else ())
    plan = Plan(action.face, action.ways, _x(game, player, action.x, cost), targets)
    spell = [one for one in card.printed().abilities if not isinstance(one, ActivatedAbility)]
    _intend_details(game, player, action, spell)
    _needing_targets(game, plan, lambda: cast(game, player, card, plan))
    expect(game, action.achieving)


def _needing_targets(game: Game, plan: Plan, play: Callable[[], object]) -> None:
    try:
        play()
    except NoTarget as none:
        if game.complete or plan.targets:
            raise
        if any(
            obj.thing >= 0 and "name" in obj.definition.unknown
            for obj in (*game.battlefield, *game.stack, *game.objects(Zone.GRAVEYARD))
        ):
            # What was left open about something unnamed must have been otherwise.
            raise Illegal(f"{none.reason} among the things that you name") from None
        raise Undetermined(f"{none.reason} among the things that you name. Say what it targets.") from None


@take.register
def _(action: PlayLand, game: Game) -> None:
    player = seated(game, action.player)
    play_land(game, player, _one_card(game, player, action.card), action.face)


def _answers_to(ability: ActivatedAbility, name: str, position: int, last: int) -> bool:
    text = ability.text.lower().replace("−", "-")
    cost = text.partition(":")[0].split(" — ")[-1]
    if name.startswith('"'):
        return text.split(" — ")[-1].startswith(name[1:-1].lower()) or _spelled_cost(ability) == name[1:-1].lower()
    by_cost = {"mana": ability.is_mana, "{T}": ability.cost.tap, "{Q}": ability.cost.untap}
    by_cost |= {"last": position == last, "sacrifice": sacrifices_itself(ability)}
    by_cost |= {sign: ability.cost.loyalty is not None and cost.startswith(sign) for sign in "+-"}
    if name in by_cost or name in ORDINALS:
        return by_cost.get(name, name == ORDINALS[min(position, len(ORDINALS) - 1)])
    return name in ("", ability.keyword, cost) or (name == "untap" and ("untap" in text or ability.cost.untap))


def _spelled_cost(ability: ActivatedAbility) -> str:
    return ", ".join(filter(None, [braced(ability.cost.mana), "{T}" * ability.cost.tap])).lower()


def abilities_meant(game: Game, action: Activate) -> list[tuple[GameObject, ActivatedAbility]]:
    player = seated(game, action.player)
    sources = [obj for obj in candidates(game, action.source) if isinstance(obj, GameObject)]
    sources = [obj for obj in sources if game.controller(obj) is player] or sources
    found = [
        (source, ability)
        for source in sources
        for position, ability in enumerate(activated_abilities(game, source))
        if _answers_to(ability, action.ability, position, len(activated_abilities(game, source)) - 1)
    ]
    return list({(source.likeness(), id(ability)): (source, ability) for source, ability in found[::-1]}.values())[::-1]


@take.register
def _(action: Activate, game: Game) -> None:
    player = seated(game, action.player)
    assert isinstance(action.source, Pick)
    if action.ability in _SPECIAL_ACTIONS:
        return take(Cast(action.player, action.source, (action.ability,), action.x), game)
    for _ in range(action.source.count or len(candidates(game, action.source))):
        options = abilities_meant(game, action)
        if not options or (not action.ability and _has_lost_it(game, options)):
            raise _no_such_ability(game, action)
        if not game.complete and not action.ability:
            # "I use it on that" means an ability with a target, and "I activate it" no mana ability.
            options = [o for o in options if (aimed_at([o[1]]) if action.targets else not o[1].is_mana)] or options
            options = [option for option in options if action.targets or option[1].keyword != "equip"] or options
        options = _making_the_stated_mana(game, player, options)
        source, ability = choose(game, player, options, lambda option: f"use “{option[1].text}”")
        plan = Plan(x=_x(game, player, action.x, ability.cost), targets=_stated(game, action.targets))
        _intend_details(game, player, action, [ability])
        _needing_targets(game, plan, partial(activate, game, player, source, ability, plan))
    expect(game, action.achieving)
    return None


def _making_the_stated_mana(
    game: Game, player: Player, options: list[tuple[GameObject, ActivatedAbility]]
) -> list[tuple[GameObject, ActivatedAbility]]:
    """A land with an ability for each color offers no choice of color: the ability is the choice."""
    for intent in game.intents:
        letter = next((letter for letter, name in COLOR_NAMES.items() if name == intent.option), None)
        making = [o for o in options if letter and re.search(rf"Add (\{{{letter}\}})+\.", o[1].text)]
        if intent.player is player and making:
            intent.option = ""
            return making
    return options


def _has_lost_it(game: Game, options: list[tuple[GameObject, ActivatedAbility]]) -> bool:
    """To crack a fetch land that has become a Mountain isn't to tap it for mana."""
    printed = [one for one in options[0][0].printed().abilities if isinstance(one, ActivatedAbility)]
    is_plain = bool(printed) and not any(one.is_mana or Zone.BATTLEFIELD not in one.zones for one in printed)
    return is_plain and not game.complete and all(ability.is_mana for _, ability in options)


def _no_such_ability(game: Game, action: Activate) -> Illegal:
    found = candidates(game, action.source)
    for source in found if len(found) == 1 and isinstance(found[0], GameObject) else ():
        assert isinstance(source, GameObject)
        printed = [one for one in source.printed().abilities if isinstance(one, ActivatedAbility)]
        had = [one for n, one in enumerate(printed) if _answers_to(one, action.ability, n, len(printed) - 1)]
        if source.zone is Zone.BATTLEFIELD and any(Zone.BATTLEFIELD in one.zones for one in had):
            return Illegal(f"{game.name(source)} has lost that ability", ABILITY_LAYER)
    return NoSuchAbility(f"{game.name(found[0]) if found else 'the source'} has no such ability at that point")
