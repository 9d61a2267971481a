"""Tries an action at each moment when a player has priority, from the story's last action on."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.game.choices import choose
from engine.game.objects import GameObject, Player
from engine.game.script import Choice
from engine.game.state import Game
from engine.game.story.director import Finished, StoryDirector
from engine.game.story.picks import candidates, seated
from engine.records import replace
from engine.situation.model import Action, Cast, Happening, Pick, When


@dataclass(slots=True)
class Seized:
    """The moment at which the action was tried, in one line of play."""

    moment: int | None = None
    answering: GameObject | None = None
    step: Step | None = None
    choices: tuple[Choice, ...] = ()  # those made before it
    is_before_resolution: bool = False  # of the story's last spell or ability
    was_ever_open: bool = False


class Opportunist(StoryDirector):
    def __init__(
        self,
        game: Game,
        story: list[Happening],
        ends: When,
        attempts: bool,
        *,
        deeds: tuple[Happening, ...],
        is_open: Callable[[Game], bool],
        is_settled: bool,
    ) -> None:
        super().__init__(game, story, ends, attempts)
        assert isinstance(deeds[0], Action)
        self._first, self._rest, self._is_open, self._is_settled = deeds[0], deeds[1:], is_open, is_settled
        self._last_told: GameObject | None = None

    def act(self, player: Player) -> bool:
        game, seized = self.game, self.game.kept(Seized)
        self.note_decisions()
        if seized.moment is not None:
            return super().act(player)
        is_open, doer = self._is_open(game), seated(game, self._first.player)
        if self.left:
            seized.was_ever_open, below = is_open, list(game.stack)
            has_acted = super().act(player)
            self._last_told = next((obj for obj in game.stack if obj not in below), self._last_told)
            return has_acted
        seized.was_ever_open |= is_open
        is_waiting = self._last_told in game.stack
        is_a_chance = is_open and not (self._is_settled and is_waiting) and self._has_its_parts()
        if player is doer and is_a_chance and choose(game, doer, (False, True), ("wait", "act").__getitem__):
            seized.moment, seized.step, seized.is_before_resolution = game.moment, game.step, is_waiting
            seized.choices = tuple(game.script.made[:-1])
            seized.answering = game.stack[-1] if game.stack else None
            self.left += [replace(self._first, when=When("hold")), *self._rest]
            return super().act(player)
        try:
            return super().act(player)
        except Finished:
            if player is doer or doer.lost or not is_a_chance:
                raise
            return False  # the doer has priority once more before the step ends

    def _has_its_parts(self) -> bool:
        """A permanent can't be used or targeted before it has entered, nor a token once it is gone."""
        action = self._first
        parts = [*getattr(action, "paying", ()), *filter(None, [getattr(action, "source", None)])]
        if not self._aims_at_the_stack(action):
            parts += getattr(action, "targets", ())
        if isinstance(action, Cast) and not candidates(self.game, action.card):
            return False
        return all(
            any(getattr(obj, "zone", None) is not Zone.STACK for obj in candidates(self.game, part))
            for part in parts
            if isinstance(part, Pick)
        )
