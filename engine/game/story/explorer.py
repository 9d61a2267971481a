"""Plays a situation once for each way of making the choices that it leaves open."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.abilities.characteristics import Definition
from engine.abilities.steps import Step
from engine.game import turns
from engine.game.errors import GameOver, Illegal
from engine.game.script import Script, every_way
from engine.game.state import Game
from engine.game.story.director import Finished, StoryDirector
from engine.game.story.setup import lay_out, refuse_unread, seat_players
from engine.situation.model import NEXT, Action, Situation, When

MOST_BRANCHES = 600


@dataclass(frozen=True, slots=True)
class Query:
    """How to play a situation so as to answer one question."""

    when: When
    attempt: Action | None = None  # tried last, to see whether it can be done
    supposed: Action | None = None  # what the question takes to be done last
    watched: frozenset[int] = frozenset()
    exhaustive: bool = False


@dataclass(frozen=True, slots=True)
class Branch:
    game: Game
    failure: Illegal | None
    attempt_began: int | None  # None if the story never got as far as the attempt


def explore(
    situation: Situation, definitions: list[Definition], query: Query, on_start: Callable[[Game], None]
) -> list[Branch]:
    refuse_unread(definitions)

    def play(script: Script) -> Branch:
        game = seat_players(situation, script)
        game.watched, game.exhaustive = query.watched, query.exhaustive
        attempt = [replace(query.attempt, when=query.when)] if query.attempt else []
        story = [*situation.story, *filter(None, [query.supposed]), *attempt]
        director = StoryDirector(game, story, NEXT if attempt else query.when, bool(attempt))
        try:
            lay_out(game, situation, definitions)
            game.active, step = director.opening()
            on_start(game)
            turns.play(game, director, step or Step.FIRST_MAIN, under_way=step is None)
        except (Finished, GameOver):
            return Branch(game, _loose_end(game, director), director.attempt_began)
        except Illegal as failure:
            return Branch(game, failure, director.attempt_began)

    return [branch for _, branch in every_way(play, MOST_BRANCHES)]


def _loose_end(game: Game, director: StoryDirector) -> Illegal | None:
    if director.left:
        return Illegal("the game is over before the story is")
    unmet = next((intent for intent in game.intents if not intent.is_met), None)
    return Illegal(unmet.player.does("don't get the choice that you describe")) if unmet else None
