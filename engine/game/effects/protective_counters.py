"""Counters that make replacement effects of their own: shield, stun and finality (122.1)."""

from collections.abc import Iterator

from engine.abilities.ability import Keyword
from engine.abilities.effects.counters import RemoveCounters
from engine.abilities.filters import ANYTHING
from engine.abilities.node import Alteration, node
from engine.abilities.patterns import BecomesTapped, DealsDamage, Moves
from engine.abilities.references import IS_THIS, THIS
from engine.abilities.replacements import Divert, Prevent, Replacement, WouldBeDestroyed
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.events import CountersRemoved, Event
from engine.game.meaning import alter, foretell
from engine.game.objects import GameObject
from engine.game.replacement import effect_underway, inherent_replacements
from engine.game.state import Game, InForce

SHIELD = Citation("122.1c", "A shield counter is used up to stop damage, or destruction by an effect.")
STUN = Citation("122.1d", "A stun counter is removed in place of untapping.")
FINALITY = Citation("122.1h", "A permanent with a finality counter is exiled in place of going to the graveyard.")


@node
class _SpendCounter(Alteration):
    kind: str


_BY_EFFECT = Replacement(WouldBeDestroyed(IS_THIS), None, _SpendCounter("shield"))
_EFFECTS = (
    ("shield", SHIELD, _BY_EFFECT),
    (
        "shield",
        SHIELD,
        Replacement(DealsDamage(ANYTHING, IS_THIS), None, Prevent(then=RemoveCounters(1, "shield", THIS))),
    ),
    ("stun", STUN, Replacement(BecomesTapped(IS_THIS, tapped=False), None, _SpendCounter("stun"))),
    ("finality", FINALITY, Replacement(Moves(IS_THIS, Zone.BATTLEFIELD, Zone.GRAVEYARD), None, Divert(Zone.EXILE))),
)


@inherent_replacements.add
def _of_counters(game: Game, event: Event) -> Iterator[InForce[Replacement]]:
    permanent = event.subject
    if not permanent.counters or not isinstance(permanent, GameObject) or permanent.zone is not Zone.BATTLEFIELD:
        return
    for kind, citation, rule in _EFFECTS:
        if permanent.counters.get(kind) and (rule is not _BY_EFFECT or effect_underway(game)):
            context = game.context(permanent, Keyword(keyword=f"its {kind} counter", rule=citation))
            yield InForce(rule, context, key=(permanent, id(rule)))


@alter.register
def _(alteration: _SpendCounter, event: Event, effect: InForce[Replacement]) -> list[Event]:
    game = effect.context.game
    text = f"{foretell(event, game)}; it loses a {alteration.kind} counter instead"
    game.explain(text, *effect.context.keyword_rules, event=event)
    return [CountersRemoved(event.subject, 1, alteration.kind)]
