"""How many cards a player can draw, and can choose to draw (121.2b, 121.3)."""

from engine.abilities.drawing import DrawLimit, DrawUpTo
from engine.abilities.effects.library import DrawCards
from engine.abilities.filters import ANYTHING, Is
from engine.abilities.history import Tally
from engine.abilities.patterns import MovesBy
from engine.abilities.references import Actor
from engine.citation import Citation
from engine.english import counted
from engine.game.choices import choose_number
from engine.game.errors import Undetermined
from engine.game.events import Draw, Event, Move
from engine.game.happening import run, run_together
from engine.game.meaning import amount, evaluate, possible
from engine.game.objects import Player
from engine.game.replacement import CANT_WINS, inherent_cants
from engine.game.state import Context, Game, InForce
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because
from engine.records import replace

LIMITED = Citation("121.2b", "A limit on draws stops each draw past it, and rules out choosing to draw more.")
NO_OPTION = Citation("121.3", "A player who can't draw can't take an option to draw.")
_DRAWN = Tally(MovesBy(Is(Actor()), "draw", ANYTHING))


def _draws_left(limit: InForce[DrawLimit], player: Player) -> int:
    if not limit.rule.most:
        return 0
    game = limit.context.game
    supposed = sum(isinstance(one, Move) and one.verb == "draw" and one.by is player for one in game.imagined or ())
    left = max(0, limit.rule.most - supposed - evaluate(_DRAWN, replace(limit.context, actor=player)))
    told = sum(one.verb == "draw" and one.by is player for one in game.events(Move, this_turn=True))
    # An instant is no sign that the turn is its caster's, with that turn's card already drawn.
    if left < limit.rule.most - supposed - told and any("instant" in game.now(one).types for one in game.stack):
        raise Undetermined(f"That turns on whose turn it is, and whether {player.called} drew a card in it.")
    return left


def _why_not_draw(game: Game, player: Player, count: int) -> Reason | None:
    for limit in rules_on(game, player, DrawLimit):
        if count > _draws_left(limit, player):
            source, most = game.name(limit.context.source), limit.rule.most
            if not most:
                return because(f"{source} stops {player.called} drawing cards", CANT_WINS)
            return because(f"{source} limits {player.called} to {counted(most, 'card')} each turn", LIMITED, CANT_WINS)
    return None


@inherent_cants.add
def _past_the_limit(game: Game, event: Event) -> Reason | None:
    return _why_not_draw(game, event.subject, 1) if isinstance(event, Draw) and not game.setting_up else None


@possible.register
def _(effect: DrawCards, context: Context) -> bool:
    game, player = context.game, context.actor
    reason = _why_not_draw(game, player, amount(effect.count, context)) if game.rules(DrawLimit) else None
    if reason:
        game.explain(f"{reason.text}, so that draw isn't an option", *reason.rules, NO_OPTION)
    return reason is None


@run_together.register
def _(effect: DrawUpTo, contexts: list[Context]) -> None:
    def chosen(context: Context) -> int:
        game, player = context.game, context.actor
        allowed = [_draws_left(limit, player) for limit in rules_on(game, player, DrawLimit)]
        return choose_number(game, player, 0, min([amount(effect.most.count, context), *allowed]), "draw {}")

    for context, count in [(context, chosen(context)) for context in contexts]:
        run(DrawCards(count), context)
