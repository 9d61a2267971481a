"""Questions of who wins or chooses, and of the order in which things go."""

from engine.abilities.effects.counters import PutCounters
from engine.abilities.node import mentions
from engine.abilities.references import Target
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine
from engine.answer.object_claims import RESOLVING
from engine.answer.players import LAST_STANDING, NO_PRIORITY
from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.citation import Citation
from engine.english import listed
from engine.game.effects.flow import IN_TURN_ORDER
from engine.game.errors import Undetermined
from engine.game.events import ChoiceMade, Move
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.game.state_based import WHEN_CHECKED
from engine.game.story.picks import is_meant, seated
from engine.game.trigger_order import TRIGGER_ORDER
from engine.game.triggers import name_of
from engine.situation.questions import (
    CanInterrupt,
    ChoosesAt,
    ChoosesBefore,
    ResolvesBefore,
    WhatOrder,
    WhoDoes,
)


def _choosers(game: Game) -> list[Player]:
    """Those who choose during one resolution, in order: the last time that more than one player does."""
    rounds: dict[int, list[Player]] = {}
    for record in game.history:
        if isinstance(record.event, ChoiceMade):
            rounds.setdefault(record.moment, []).append(record.event.subject)
    orders = [list(dict.fromkeys(choosers)) for choosers in rounds.values()]
    return next((order for order in reversed(orders) if order[1:]), [])


@examine.register
def _(question: ChoosesBefore | ChoosesAt, game: Game) -> Finding:
    order = _choosers(game)
    refs = (question.first, question.second) if isinstance(question, ChoosesBefore) else (question.player,)
    if any(seated(game, ref) not in order for ref in refs):
        raise Undetermined("They don't all have a choice to make here. Say what each of them controls.")
    hidden = [
        move for move in game.events(Move) if move.subject.zone is Zone.HAND and move.verb not in ("cast", "play")
    ]
    if hidden and isinstance(question, ChoosesBefore) and question.is_seen:
        raise Undetermined("A card that is chosen from a hand may stay hidden. Ask who chooses first.")
    places = [order.index(seated(game, ref)) for ref in refs]
    if isinstance(question, ChoosesAt):
        is_so = places[0] == (0 if question.end == "first" else len(order) - 1)
    else:
        is_so = places[0] < places[1]
    text = f"players choose in turn order: {', then '.join(map(game.name, order))}"
    return Finding(is_so, text, (IN_TURN_ORDER,), explains=True)


@examine.register
def _(question: WhoDoes, game: Game) -> Finding:
    if question.what == "wins":
        left = game.in_turn_order()
        text = left[0].does("win") if len(left) == 1 else "nobody has won yet" if left else "the game is a draw"
        return Finding(text, text, (LAST_STANDING, WHEN_CHECKED), is_absence=len(left) > 1)
    made = [choice.text for choice in game.script.made if not choice.minor]
    order = _choosers(game) or list(
        dict.fromkeys(p for text in made for p in game.players if text.startswith(f"{p.called} "))
    )
    if not order:
        raise Undetermined("Nobody has a choice to make in what you describe.")
    text = order[0].does("choose") + "".join(f", then {player.called}" for player in order[1:])
    return Finding(text, text, (IN_TURN_ORDER,) if order[1:] else ())


@rule.register
def _(question: WhoDoes, case: Case) -> Ruled:
    ruled = play_out(question, case)
    if question.what == "chooses" and ruled.verdict == "depends":
        raise Undetermined("There are several choices here. Ask “What happens?”")
    return ruled


def _resolved(game: Game) -> list[GameObject]:
    """The spells and abilities that resolved, in the order in which they did."""
    waiting = [obj for obj in game.stacked if obj.memory.get("resolved")]
    order = []
    for note in game.notes:
        alike = [obj for obj in waiting if note.text == f"{game.name(obj)} resolves"]
        if obj := next((obj for obj in alike if obj.is_copy), None) or next(iter(alike), None):  # a copy is on top
            waiting.remove(obj)
            order.append(obj)
    return order


def _order_rules(game: Game) -> tuple[Citation, ...]:
    triggers = [s for s in game.stacked.values() if s.context.roles]
    return (TRIGGER_ORDER, RESOLVING) if triggers[1:] else (RESOLVING,)


@examine.register
def _(question: WhatOrder | ResolvesBefore, game: Game) -> Finding:
    order = _resolved(game)
    if len(order) < 2:
        raise Undetermined("Fewer than two things resolve here. Ask “What happens?”")
    contexts = [game.stacked[obj].context for obj in order]
    names = [
        name_of(game, context)
        if context.ability and context.ability.keyword
        else "the copy of " * obj.is_copy + game.name(obj)
        for obj, context in zip(order, contexts, strict=True)
    ]
    if isinstance(question, WhatOrder):
        text = f"{names[0]} resolves first, then {listed(names[1:], 'and then')}"
        return Finding(text, text, _order_rules(game), explains=True)
    first, second = (
        [n for n, obj in enumerate(order) if is_meant(game, ref, game.stacked[obj].context.source)]
        for ref in (question.first, question.second)
    )
    if len(first) != 1 or len(second) != 1 or names[first[0]] == names[second[0]]:
        raise Undetermined("I can't tell which spell or ability you mean. Ask “In what order do they resolve?”")
    text = "{} resolves before {}".format(*(names[n] for n in sorted(first + second)))
    return Finding(first < second, text, _order_rules(game), explains=True)


@examine.register
def _(question: CanInterrupt, game: Game) -> Finding:
    choices = {record.moment for record in game.history if isinstance(record.event, ChoiceMade)}
    resolved = [stacked for obj, stacked in game.stacked.items() if obj.memory.get("resolved") and stacked.effect]
    putting = [stacked for stacked in resolved if stacked.effect and mentions(stacked.effect, PutCounters)]
    is_targeted = any(stacked.effect and mentions(stacked.effect, Target) for stacked in putting)
    if not choices or not putting or is_targeted:
        raise Undetermined("I can't place those two moments. Say what is done in response to what.")
    text = "players can't take actions between the choice and the counters: both are part of one resolution"
    return Finding(False, text, (NO_PRIORITY,), explains=True)
