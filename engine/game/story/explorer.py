"""Plays a situation once for each way of making the choices that it leaves open."""

import math
from collections.abc import Callable

from engine.abilities.characteristics import Definition
from engine.abilities.effects.flow import Pay
from engine.abilities.steps import Step
from engine.game import turns
from engine.game.commander import why_not_home
from engine.game.errors import GameOver, Illegal, OverBudget, UnannouncedX, Undetermined, Unstated
from engine.game.events import GameLoss
from engine.game.script import Effort, Script, every_way
from engine.game.state import Game, Intent
from engine.game.story.actions import OpenX
from engine.game.story.director import Finished, StoryDirector
from engine.game.story.picks import seated
from engine.game.story.purposes import loose_ends, why_unachieved
from engine.game.story.results import Told, has_happened
from engine.game.story.setup import lay_out, refuse_unread, seat_players
from engine.game.story.suppositions import MOST_GAPS, Gap, gap_in, supposed, untyped
from engine.game.trace import Weight
from engine.records import record, replace
from engine.situation.model import NEXT, Action, Activate, Befall, Cast, Decide, Happening, Situation, When
from engine.situation.stated import Look

MOST_BRANCHES = 600
_NOT_IN_RESPONSE = "That choice comes as the commander changes zones. Ask without “in response”."


@record
class Query:
    """How to play a situation so as to answer one question."""

    when: When
    attempt: Action | None = None  # tried last, to see whether it can be done
    supposed: Action | None = None  # what the question takes to be done last
    watched: frozenset[int] = frozenset()
    exhaustive: bool = False
    tries_x: bool = False  # an X that nobody states is tried at several values, which must all agree
    director: Callable[[Game, list[Happening], When, bool], StoryDirector] = StoryDirector
    deadline: float = math.inf


@record
class Branch:
    game: Game
    failure: Illegal | None
    attempt_began: int | None  # None if the story never got as far as the attempt
    unstated: str = ""  # what to ask for if the branches disagree, where they suppose what the story leaves out


def explore(
    situation: Situation, definitions: list[Definition], query: Query, on_start: Callable[[Game], None]
) -> list[Branch]:
    refuse_unread(definitions)
    gaps = untyped(situation.things, definitions)
    asking = f"That turns on what kind of card {definitions[gaps[0][0]].name} is. Name the card." if gaps else ""
    while True:
        try:
            return _explore(situation, definitions, query, on_start, gaps, asking)
        except Unstated as unstated:
            alike = [
                i
                for i, one in enumerate(definitions)
                if one.name == unstated.definition.name and unstated.field in one.unknown
            ]
            gap = gap_in(unstated.field)
            new = [
                (i, gap) for i in alike if gap and (i, gap) not in gaps and isinstance(situation.things[i].what, Look)
            ]
            if not new or len(gaps + new) > MOST_GAPS:
                raise
            gaps, asking = gaps + new, asking or str(unstated)
        except UnannouncedX as stop:
            if query.tries_x:
                raise
            query, asking = replace(query, tries_x=True), asking or str(stop)


def _explore(
    situation: Situation,
    definitions: list[Definition],
    query: Query,
    on_start: Callable[[Game], None],
    gaps: list[Gap],
    asking: str,
) -> list[Branch]:
    def play(script: Script) -> Branch:
        game = seat_players(situation, script)
        game.watched, game.exhaustive = query.watched, query.exhaustive
        game.kept(OpenX).is_tried = query.tries_x
        attempt = [replace(query.attempt, when=query.when)] if query.attempt else []
        story = [*situation.story, *filter(None, [query.supposed]), *attempt]
        director = query.director(game, story, NEXT if attempt else query.when, bool(attempt))
        try:
            lay_out(game, situation, supposed(script, situation.things, definitions, gaps))
            game.active, step = director.opening()
            on_start(game)
            turns.play(game, director, step or Step.FIRST_MAIN, under_way=step is None)
        except (Finished, GameOver):
            if director.attempts and _is_too_early(query) and all(intent.is_met for intent in game.intents):
                raise Undetermined(_NOT_IN_RESPONSE) from None
            is_as_told = not any(_is_wanting(game, intent) for intent in director.told_choices)
            return Branch(game, _loose_end(game, director), director.attempt_began if is_as_told else None, asking)
        except Undetermined as stop:
            if isinstance(query.attempt, Decide) and not director.left and all(i.is_met for i in game.intents):
                return Branch(game, None, director.attempt_began, asking)  # the choice was there, whatever follows
            stop.cited = tuple(rule for note in game.notes if note.weight is Weight.SURPRISING for rule in note.rules)
            raise
        except RecursionError:
            raise OverBudget("Too many things depend on one another for me to play it out.") from None
        except Illegal as failure:
            return Branch(game, failure, director.attempt_began, asking)

    branches = [branch for _, branch in every_way(play, MOST_BRANCHES, Effort(query.deadline))]
    if gaps and not query.exhaustive and not any(getattr(one, "supposed", False) for one in situation.questions):
        branches = _as_the_story_needs(branches, len(gaps))
    # Where some choice brings about what the story says happens, that is the choice that was made.
    told = [b.game.kept(Told).uncaused for b in branches if not b.failure or b.attempt_began is not None]
    return [branch for branch in branches if not told or branch.game.kept(Told).uncaused <= min(told)]


def _as_the_story_needs(branches: list[Branch], gaps: int) -> list[Branch]:
    """What is Doom Bladed wasn't black."""

    def supposition(branch: Branch) -> tuple[int, ...]:
        return tuple(choice.taken for choice in branch.game.script.made[:gaps])

    possible = {supposition(branch) for branch in branches if not branch.failure or branch.attempt_began is not None}
    return [branch for branch in branches if not possible or supposition(branch) in possible]


def _is_too_early(query: Query) -> bool:
    return getattr(query.attempt, "about", "") == "command zone" and query.when.order == "response"


def _is_wanting(game: Game, intent: Intent) -> bool:
    """Whoever is never asked to pay doesn't pay."""
    return not intent.is_met and not (intent.accepts is False and Pay in intent.about and game.stacked)


def _loose_end(game: Game, director: StoryDirector) -> Illegal | None:
    if any(not (isinstance(h, Befall) and (h.verb == "waits" or has_happened(game, h))) for h in director.left):
        doer = director.left[0].player if isinstance(director.left[0], Cast | Activate) else None
        losses = [note.rules for note in game.notes if isinstance(note.event, GameLoss) and note.rules]
        if doer and seated(game, doer).lost and losses and not game.complete:
            return Illegal(seated(game, doer).does("lose the game before getting the chance"), *losses[0])
        return Illegal("the game is over before the story is")
    unmet = next((intent for intent in game.intents if _is_wanting(game, intent)), None)
    if unmet and unmet not in director.told_choices and director.attempts and (why := why_not_home(game, unmet)):
        return Illegal(why.text, *why.rules)
    if unmet:
        return Illegal(unmet.player.does("don't get the choice that you describe"))
    return why_unachieved(game, director.attempts) or next(filter(None, (check(game) for check in loose_ends)), None)
