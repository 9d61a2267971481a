"""The untap step (rule 502)."""

from engine.abilities.effects.permanents import Untap
from engine.abilities.filters import ANYTHING
from engine.abilities.references import THIS
from engine.abilities.restrictions import DoesntUntap
from engine.abilities.turns import CantUntap, MayStayTapped, UntapLimit, UntapsDuring
from engine.citation import Citation
from engine.game.choices import agrees, choose_some
from engine.game.errors import Undetermined
from engine.game.events import Event, Tapping
from engine.game.happening import happen
from engine.game.meaning import fits
from engine.game.objects import GameObject
from engine.game.replacement import CANT_WINS, inherent_cants
from engine.game.state import Game, LastingEffect
from engine.game.terms.references import rules_on
from engine.game.trace import Reason, because

UNTAPPING = Citation("502.3", "The active player untaps their permanents all at once, except as effects say otherwise.")


def _untaps(game: Game, permanent: GameObject) -> bool:
    name = game.name(permanent)
    if game.controller(permanent) is not game.active:
        return any(fits(one.rule.player, game.active, one.context) for one in rules_on(game, permanent, UntapsDuring))
    for held in rules_on(game, permanent, DoesntUntap):
        if fits(held.rule.player, game.active, held.context) and fits(held.rule.permanent, permanent, held.context):
            game.explain(f"{name} doesn't untap, because of {held.context.cause}", UNTAPPING)
            return False
    return not rules_on(game, permanent, MayStayTapped) or agrees(game, game.active, Untap(THIS), f"untap {name}")


def untap(game: Game) -> None:
    untapping = [permanent for permanent in game.battlefield if permanent.tapped and _untaps(game, permanent)]
    settled: list[GameObject] = []
    for limit in {one.rule: one for one in rules_on(game, game.active, UntapLimit)}.values():
        own = [permanent for permanent in untapping if game.controller(permanent) is game.active]
        limited = [permanent for permanent in own if fits(limit.rule.filter, permanent, limit.context)]
        if any(permanent in settled for permanent in limited):
            raise Undetermined("I can't work out what untaps under two limits that overlap.")
        if len(limited) > limit.rule.most:
            game.explain(f"{limit.context.cause} limits what untaps", UNTAPPING)
            chosen = choose_some(game, game.active, limited, limit.rule.most, limit.rule.most, "untap")
            untapping = [permanent for permanent in untapping if permanent in chosen or permanent not in limited]
        settled += limited
    happen(game, [Tapping(permanent, False) for permanent in untapping])


def is_used_up(game: Game, effect: LastingEffect) -> bool:
    """Whether an effect on "the next untap step" has now had it, for everything that it is about."""
    for part in effect.affects.parts:
        if isinstance(part, DoesntUntap) and part.player != ANYTHING:
            return fits(part.player, game.active, effect.context)
    if effect.fixed is not None:
        effect.fixed = [entity for entity in effect.fixed if game.controller(entity) is not game.active]
    return not effect.fixed


@inherent_cants.add
def _stays_tapped(game: Game, event: Event) -> Reason | None:
    if isinstance(event, Tapping) and not event.tapped:
        for ban in rules_on(game, event.subject, CantUntap):
            return because(f"{ban.context.cause} says that it can't", CANT_WINS)
    return None
