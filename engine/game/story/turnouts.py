"""Keeping only the lines of play in which a flip, a roll or an assignment turns out as the story says."""

from dataclasses import dataclass, field

from engine.abilities.effects.flow import Pay
from engine.abilities.effects.life import PayLife
from engine.abilities.node import Effect, mentions
from engine.game.choices import usual_answers
from engine.game.combat.damage import DIVIDING, TRAMPLE
from engine.game.effects.chance import CoinFlipped, DieRolled
from engine.game.errors import Illegal
from engine.game.events import AbilityTriggered
from engine.game.objects import Player
from engine.game.state import Game
from engine.game.story.actions import take
from engine.game.story.picks import candidates, seated
from engine.game.story.purposes import loose_ends
from engine.situation.turnouts import Always, TurnsOut


@dataclass(slots=True)
class _Stated:
    results: list[tuple[TurnsOut, list[str]]] = field(default_factory=list)  # with the names of the picks


@take.register
def _(result: TurnsOut, game: Game) -> None:
    names = [game.name(meant[0]) if (meant := candidates(game, ref)) else "" for ref in result.picks]
    game.kept(_Stated).results.append((result, names))


def _results(game: Game, result: TurnsOut) -> list[object]:
    player = seated(game, result.player)
    if result.what == "clash":
        texts = {player.does("win the clash"): True, player.does("don't win the clash"): False}
        return [texts[note.text] for note in game.notes if note.text in texts]
    if result.what == "roll":
        return [roll.result for roll in game.events(DieRolled) if roll.subject is player]
    return [flip.won for flip in game.events(CoinFlipped) if flip.subject is player]


@loose_ends.add
def _turned_out_otherwise(game: Game) -> Illegal | None:
    seen: dict[object, int] = {}
    for result, names in game.kept(_Stated).results:
        if result.what == "assign":
            if failure := _assigned_otherwise(game, result, names):
                return failure
            continue
        if result.what in ("first", "last"):
            which = names[0] if names else result.option
            orders = [choice.text for choice in game.script.made if choice.orders == "triggers"]
            is_there = any(which in note.text for note in game.notes if isinstance(note.event, AbilityTriggered))
            # What is put on the stack first resolves last.
            is_so = bool(orders) and (which in orders[0] if result.what == "last" else which not in " ".join(orders))
            if not is_so or not (is_there or result.option):
                return Illegal("there is no choice of the order of triggers like that")
            continue
        if result.what == "apply":
            orders = [choice.text for choice in game.script.made if choice.orders == "replacement effects"]
            if not orders or not orders[0].endswith(f" {names[0]} first"):
                return Illegal(f"there is no choice of applying {names[0]} first")
            continue
        nth = seen[result.what, result.player] = seen.get((result.what, result.player), -1) + 1
        if _results(game, result)[nth : nth + 1] != [result.shares[0] if result.shares else result.won]:
            return Illegal(f"there is no {result.what} with that result")
    return None


def _assigned_otherwise(game: Game, result: TurnsOut, names: list[str]) -> Illegal | None:
    notes = [note for note in game.notes if note.rules[:1] in ((TRAMPLE,), (DIVIDING,)) and " assigns " in note.text]
    shares = [f" {share} to {name}" for share, name in zip(result.shares, names, strict=True) if share]
    if any(all(share in note.text for share in shares) for note in notes):
        return None
    is_proven = game.exhaustive and len(notes) == 1 and "all its damage" not in notes[0].text
    is_proven &= all(getattr(ref, "count", 1) == 1 for ref in result.picks) and len(set(names)) == len(names)
    return Illegal("the damage can't be assigned that way", *(notes[0].rules if is_proven else ()))


@dataclass(slots=True)
class _Payers:
    always: dict[Player, bool] = field(default_factory=dict)


@take.register
def _(habit: Always, game: Game) -> None:
    game.kept(_Payers).always[seated(game, habit.player)] = bool(habit.accepts)


@usual_answers.add
def _pays_as_ever(game: Game, player: Player, effect: Effect, offer: str) -> bool | None:
    return game.kept(_Payers).always.get(player) if mentions(effect, (Pay, PayLife)) else None
