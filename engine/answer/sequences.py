"""Whether one event comes before another, and who puts simultaneous things in order."""

from collections import Counter

from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine
from engine.answer.subjects import lives, means, players
from engine.game.errors import Undetermined
from engine.game.events import AbilityTriggered, Damage, Event, GameLoss, LifeGain, Move
from engine.game.objects import Player
from engine.game.replacement import ORDER
from engine.game.state import Game
from engine.game.story.picks import seated
from engine.game.trigger_order import TRIGGER_ORDER
from engine.records import replace
from engine.situation.model import Question
from engine.situation.question_sequences import ChoosesOrder, Precedes, is_placed
from engine.situation.questions import IsThatMany, Whether


def _is_it(claim: Question, event: Event, game: Game) -> bool:
    if not is_placed(claim):
        return False
    if isinstance(claim, Whether) and players(game, claim.subject):
        return isinstance(event, GameLoss) and means(game, claim.subject, event.subject)
    if isinstance(claim, Whether):
        is_own = any(event in life.moves for life in lives(game, claim.subject))
        return is_own and isinstance(event, Move) and event.subject.zone is Zone.BATTLEFIELD
    assert isinstance(claim, IsThatMany)
    tally = claim.tally
    if tally.measure == "life gained":
        return isinstance(event, LifeGain) and means(game, tally.subject, event.subject)
    return isinstance(event, Damage) and means(
        game, tally.subject, event.source if "dealt" in tally.measure else event.subject
    )


def _position(claim: Question, game: Game) -> tuple[int, bool]:
    """Where in the history it first happens, and whether it is a loss of something."""
    record = next((record for record in game.history if _is_it(claim, record.event, game)), None)
    if not record:
        raise Undetermined("I can't place that in time. Ask “What happens?”")
    return game.history.index(record), isinstance(claim, Whether)


@examine.register
def _(question: Precedes, game: Game) -> Finding:
    first, second = examine(question.first, game), examine(question.second, game)
    if not first.value:
        return first
    if not second.value:
        return replace(first, text=f"{first.text}, and {second.text}", rules=(*first.rules, *second.rules))
    (one, is_a_loss), (other, is_another) = _position(question.first, game), _position(question.second, game)
    if is_a_loss == is_another and game.history[one].moment == game.history[other].moment:
        raise Undetermined("Those may be at the same time. Ask “What happens?”")
    earlier, later = (first, second) if one < other else (second, first)
    return Finding(one < other, f"{earlier.text} before {later.text}", (*first.rules, *second.rules), first.concerns)


@examine.register
def _(question: ChoosesOrder, game: Game) -> Finding:
    fired = Counter(
        (r.moment, game.controller(r.event.subject)) for r in game.history if isinstance(r.event, AbilityTriggered)
    )
    stackers = {player for (_, player), count in fired.items() if count > 1}
    is_shared = len(fired) > len({moment for moment, _ in fired})
    appliers: set[Player] = {
        player for player in game.players for choice in game.script.made if choice.text.startswith(player.does("apply"))
    }
    if len(stackers | appliers) != 1 or is_shared:
        raise Undetermined("I can't tell which order you mean. Ask “What happens?”")
    (chooser,) = stackers | appliers
    what, cited = ("replacement effects", ORDER) if appliers else ("triggers", TRIGGER_ORDER)
    why = "that is up to the player who is affected, or who controls what is" if appliers else ""
    text = chooser.does(f"choose the order of the {what}")
    return Finding(chooser is seated(game, question.player), text, (cited,), explains=True, why=why)
