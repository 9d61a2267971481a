"""Sagas (rule 714)."""

from collections.abc import Iterator

from engine.abilities.ability import Ability, TriggeredAbility
from engine.abilities.statuses import ReachesChapter
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.events import CountersPut, Event, move
from engine.game.happening import happen
from engine.game.meaning import match
from engine.game.objects import GameObject
from engine.game.state import Context, Game, Roles
from engine.game.state_based import actions
from engine.game.turns import turn_based_actions

NEXT_LORE = Citation("714.3c", "Each of your Sagas with chapters gets a lore counter as your first main phase begins.")
FINISHED = Citation("714.4", "A Saga is sacrificed once its final chapter has left the stack.")


def _chapter(ability: Ability | None) -> int:
    event = ability.event if isinstance(ability, TriggeredAbility) else None
    return event.number if isinstance(event, ReachesChapter) else 0


def _final_chapter(game: Game, permanent: GameObject) -> int:
    now = game.now(permanent)
    return max(map(_chapter, now.abilities), default=0) if "saga" in now.types else 0


@match.register
def _(pattern: ReachesChapter, event: Event, context: Context) -> Roles | None:
    if isinstance(event, CountersPut) and event.kind == "lore" and event.subject is context.source:
        total = event.subject.counters.get("lore", 0)
        return Roles(event, (event.subject,)) if total - event.amount < pattern.number <= total else None
    return None


@turn_based_actions.add
def _add_lore(game: Game) -> None:
    if game.step is Step.FIRST_MAIN:
        sagas = [permanent for permanent in game.controlled_by(game.active) if _final_chapter(game, permanent)]
        for saga in sagas:
            game.note(f"{game.name(saga)} moves on a chapter", NEXT_LORE)
        happen(game, [CountersPut(saga, 1, "lore", game.active, by_effect=False) for saga in sagas])


@actions.add
def _finished_sagas_are_sacrificed(game: Game) -> Iterator[Event]:
    for saga in game.battlefield:
        if "lore" in saga.counters and 0 < _final_chapter(game, saga) <= saga.counters["lore"]:
            waiting = [*game.triggered, *(game.stacked[obj] for obj in game.stack if obj in game.stacked)]
            if not any(one.context.source is saga and _chapter(one.context.ability) for one in waiting):
                leaving = move(saga, Zone.GRAVEYARD, "sacrifice", game.controller(saga))
                game.note(f"{game.name(saga)} has finished its last chapter", FINISHED, event=leaving)
                yield leaving
