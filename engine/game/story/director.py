"""Fits the story into the turn structure: each action is taken at the first moment that suits it."""

from itertools import takewhile
from typing import TypeVar

from engine.abilities.steps import COMBAT, MAIN_PHASES, TURN, Step
from engine.citation import Citation
from engine.game.combat.attacking import Attacks
from engine.game.combat.blocking import BLOCKERS, Blocks
from engine.game.errors import Illegal, Undetermined
from engine.game.objects import Player
from engine.game.state import Game, Intent
from engine.game.story import actions, declarations, timing
from engine.game.story.fates import befall
from engine.game.story.picks import candidates, is_meant, seated
from engine.game.story.purposes import Purposes
from engine.game.story.results import Told, has_happened
from engine.game.trace import Weight
from engine.records import replace
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Befall,
    Block,
    Cast,
    Decide,
    Happening,
    Pick,
    When,
)

Declaration = TypeVar("Declaration", Attack, Block)
GETS_PRIORITY = Citation("117.3a", "Players get priority in most steps, once that step's own actions are done.")
_NEED_ATTACKERS = (Step.DECLARE_BLOCKERS, Step.COMBAT_DAMAGE)


class Finished(Exception):
    """The story has reached the moment that its question is about."""


class StoryDirector:
    def __init__(self, game: Game, story: list[Happening], ends: When, attempts: bool) -> None:
        """With `attempts`, the last action is the question: whether it can be done."""
        self.game, self.left, self.ends, self.attempts = game, story, ends, attempts
        self.attempt_began: int | None = None  # how many choices had been made by then
        self.told_choices: list[Intent] = []  # those that the story states, as against the attempt's own
        self._since = game.turn  # when the previous thing happened
        self._has_acted = False

    def opening(self) -> tuple[Player, Step | None]:
        """Whose turn it is at the start, and which step is about to begin; None for a main phase under way."""
        game = self.game
        if game.complete:
            return game.players[0], Step.UNTAP
        timed = [h.when for h in self.left if h.when != NEXT or not isinstance(h, Decide)]
        first = timed[0] if timed else self.ends
        if first.whose and first.which != "next":
            return seated(game, first.whose), first.step
        doers = [h for h in self.left if isinstance(h, Action) and not isinstance(h, Decide)]
        untimed = [h for h in doers if not h.when.whose]
        needs_own_turn = [h for h in untimed if isinstance(h, Attack) or timing.needs_main_phase(self.game, h)]
        leader = next(iter(needs_own_turn or untimed), None)
        if (
            leader is not None
            and leader is self.left[0]
            and first == NEXT
            and timing.has_tokens_attacking(self.game, leader)
        ):
            return seated(game, leader.player), Step.DECLARE_ATTACKERS
        return seated(game, leader.player) if leader else game.players[0], None if first.whose else first.step

    def _has_come(self, when: When) -> bool:
        game = self.game
        if when.turn is not None and game.turn > when.turn:
            raise Illegal(f"something that you say happens on turn {when.turn} doesn't get its chance")
        if (when.turn and game.turn < when.turn) or (when.whose and game.active is not seated(game, when.whose)):
            return False
        if when.which == "next" and game.turn == self._since and (when.whose or not when.step):
            return False
        if when.which == "combat" and not when.step:
            return game.step in COMBAT and (game.step is not Step.BEGINNING_OF_COMBAT or not self._attack_to_come())
        if when.step:
            # A step of combat that is skipped still goes by.
            is_skipped = when.step in _NEED_ATTACKERS and game.step is Step.END_OF_COMBAT and not game.combat.attacked
            return game.step is when.step or (is_skipped and not game.complete and not self._attack_to_come())
        return not (when.whose or when.turn) or TURN.index(game.step) >= TURN.index(Step.FIRST_MAIN)

    def _attack_to_come(self) -> bool:
        return any(isinstance(happening, Attack) for happening in self.left)

    def _advance(self) -> Happening:
        happening = self.left.pop(0)
        if self.game.turn > self._since and not (happening.when.whose or happening.when.turn):
            self.game.assume(f"Play goes on to {self.game.active.possessive} turn")
        self._since, self._has_acted = self.game.turn, self._has_acted or not isinstance(happening, Decide)
        if self.attempts and not self.left:
            self.attempt_began = len(self.game.script.made)
            self.told_choices = list(self.game.intents)
        return happening

    def note_decisions(self) -> None:
        """A stated choice is held ready from the action or the moment that it follows."""
        while self.left and isinstance(decision := self.left[0], Decide) and self._has_come(decision.when):
            self._advance()
            actions.take(decision, self.game)
        # In "I put it onto the battlefield, and they choose theirs", both are told of the spell on the stack.
        results = takewhile(lambda told: isinstance(told, Befall | Decide) and told.when == NEXT, self.left)
        for told in list(results) if self.game.stack and not self.game.complete else ():
            if type(told) is Decide and told.picks and not (self.attempts and told is self.left[-1]):
                self.left.remove(told)
                actions.take(told, self.game)

    def step_begins(self) -> None:
        self.note_decisions()

    def act(self, player: Player) -> bool:
        game = self.game
        self.note_decisions()
        if not self.left:
            if self._is_over():
                raise Finished
            return False
        happening = self.left[0]
        is_theirs = not isinstance(happening, Action) or seated(game, happening.player) is player
        if isinstance(happening, Action) and seated(game, happening.player).lost:
            raise Illegal(seated(game, happening.player).does("have left the game by then"))
        if isinstance(happening, Block) and self._is_too_late(happening):
            rules = [BLOCKERS] * (self.attempts and not self.left[1:])
            self._advance()
            raise Illegal("blockers are declared only once, as that step begins, and it has begun", *rules)
        if self._is_told_result(happening):
            self._advance()
            return True
        if isinstance(happening, Attack | Block | Decide) or not is_theirs or not self._is_due(happening, player):
            return False
        self._advance()
        self.note_decisions()
        if happening.when.step and not game.complete and isinstance(happening, Action):
            game.note(player.does(f"get priority in the {game.step}"), GETS_PRIORITY, weight=Weight.ROUTINE)
        if getattr(happening, "verb", "") == "waits" and any(isinstance(h, Cast | Activate) for h in self.left):
            game.kept(Told).background = len(game.history)
        if not isinstance(happening, Befall):
            game.kept(Told).since = len(game.history)
            actions.take(happening, game)
        elif not has_happened(game, happening):
            befall(game, happening, is_answered=bool(self.left) and self.left[0].when.order == "response")
        return True

    def _is_too_late(self, block: Block) -> bool:
        game = self.game
        is_defending = game.combat.attacked and seated(game, block.player) is not game.active
        return bool(is_defending) and block.when == NEXT and game.step is Step.DECLARE_BLOCKERS and not game.complete

    def _is_told_result(self, happening: Happening) -> bool:
        """In "it dies, and with the trigger on the stack ...", the stack must not empty before the death is seen."""
        is_answered = bool(self.left[1:]) and self.left[1].when.order == "trigger" and bool(self.game.stack)
        is_next = isinstance(happening, Befall) and happening.when == NEXT
        return is_answered and is_next and isinstance(happening, Befall) and has_happened(self.game, happening)

    def _is_over(self) -> bool:
        game = self.game
        is_settled = all(intent.is_met for intent in game.intents) and not game.kept(Purposes).stated
        if self.attempt_began is not None and is_settled:
            return True
        if self.ends.order in ("response", "trigger") and not self.attempts:
            if game.exhaustive:
                raise Undetermined("Say what is done in response, and then ask about the result.")
            return self._has_come(self.ends) and self._can_answer(self.ends)
        if game.stack or self.ends.turn or not self._has_come(self.ends):
            return False
        return bool(self.ends.step) or not game.combat.attacked or game.step is Step.END_OF_COMBAT

    def _is_due(self, happening: Happening, player: Player) -> bool:
        game, when = self.game, happening.when
        if not self._has_come(when):
            return False
        aims = (happening.subject,) if isinstance(happening, Befall) else getattr(happening, "targets", ())
        is_unmade = any(isinstance(aim, Pick) and not aim.things and not candidates(game, aim) for aim in aims)
        if game.stack and is_unmade and not when.answering and not game.complete:
            return False  # the copy that it is aimed at has yet to be made
        if when.answering or when.order == "trigger":
            return self._can_answer(when)
        is_waiting = isinstance(happening, Befall) and happening.verb == "waits"
        if when.order or is_waiting or (game.stack and self._aims_at_the_stack(happening)):
            return True
        if isinstance(happening, Befall) and self._may_come_of_combat(happening):
            return False
        if timing.needs_main_phase(self.game, happening):
            # A time that the story states is kept, even if the action is then illegal.
            is_stated = (
                when.step
                or when.which == "combat"
                or ((when.whose or when.turn or when.which == "this") and game.active is not player)
            )
            return not game.stack and bool(is_stated or (game.active is player and game.step in MAIN_PHASES))
        steps = [] if self.attempts and len(self.left) == 1 else timing.steps_allowed(game, happening)
        if steps and game.step not in steps and not when.step and not game.complete:
            return False  # a card that says when it can be used waits for that
        if when.step or when.turn or game.step in steps:
            return not game.stack or (game.complete and not timing.awaits_a_target(self.game, happening))
        # Tricks come after the blocks, unless the story has blocks still to come.
        blocks_to_come = isinstance(next((h for h in self.left if isinstance(h, Attack | Block)), None), Block)
        blocks_to_come &= getattr(happening, "ability", "") != "ninjutsu"
        return not game.stack and (
            game.step is not Step.DECLARE_ATTACKERS or blocks_to_come or not game.combat.attacked
        )

    def _can_answer(self, when: When) -> bool:
        game = self.game
        if not game.stack:
            if game.combat.attacked and game.step is not Step.END_OF_COMBAT:
                return False
            if (
                when.order == "trigger"
                and not when.step
                and game.turn <= self._since + len(game.players)
                and not self._has_acted
            ):
                return False  # nothing was done, so it is a trigger of some step
            raise Illegal("there is nothing of that kind on the stack to respond to")
        top = game.stack[-1]
        source = game.stacked[top].context.source
        if when.order == "trigger" and top is source:
            return False
        if when.trigger and not timing.is_that_trigger(game, game.stacked[top].context, when.trigger):
            return False
        return not when.answering or is_meant(game, when.answering, source)

    def _may_come_of_combat(self, fate: Befall) -> bool:
        """In "I block and it dies", the death is the result of combat damage."""
        game = self.game
        is_result = (
            fate.verb in ("dies", "damaged", "gains", "loses", "leaves", "exiled", "mauled", "falls")
            and (not fate.by or timing.is_hidden(self.game, fate))
            and not fate.when.step
        )
        is_before_the_end = game.combat.attacked and game.step is not Step.END_OF_COMBAT
        later = any(isinstance(h, Block) or h.when.step is Step.DECLARE_BLOCKERS for h in self.left[1:])
        is_answered = len(self.left) > 1 and self.left[1].when.order
        return is_result and is_before_the_end and not later and not is_answered

    def _aims_at_the_stack(self, happening: Happening) -> bool:
        return timing.aims_at_the_stack(self.game, happening)

    def _declarations(self, kind: type[Declaration]) -> list[Declaration]:
        declared: list[Declaration] = []
        while self.left and isinstance(following := self.left[0], kind):
            is_their_turn = kind is Block or seated(self.game, following.player) is self.game.active
            if not is_their_turn or not self._has_come(replace(following.when, step=None)):
                break
            if kind is Attack and any(following == replace(earlier, when=following.when) for earlier in declared):
                break  # in another combat
            declared.append(following)
            self.game.kept(Told).since = len(self.game.history)
            self._advance()
        self.note_decisions()
        return declared

    def attacks(self) -> Attacks:
        return declarations.attacks(self.game, self._declarations(Attack))

    def blocks(self) -> Blocks:
        return declarations.blocks(self.game, self._declarations(Block))

    def step_ends(self) -> None:
        game = self.game
        if (game.turn, game.step) == (self.ends.turn, self.ends.step) and game.step not in game.steps_left[:1]:
            if self.left:
                raise Illegal("something that you say happens doesn't get its chance before the end")
            raise Finished
