"""Paying for a spell with something in place of mana: convoke, improvise and delve."""

from dataclasses import dataclass, field

from engine.abilities.how_cast import Delved, HelpedToPay
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import listed
from engine.game.choices import choose_some
from engine.game.errors import Illegal, Undetermined
from engine.game.events import Tapping, move
from engine.game.happening import act
from engine.game.mana.bill import Bill
from engine.game.mana.payment import most_mana
from engine.game.meaning import evaluate, fits
from engine.game.objects import Entity, GameObject
from engine.game.state import Context
from engine.game.terms.filters import known

STAND_INS = {
    "convoke": Citation("702.51a", "With convoke, each creature tapped pays {1} or one mana of its color."),
    "improvise": Citation("702.126a", "With improvise, each artifact tapped pays {1}."),
    "delve": Citation("702.66a", "With delve, each card exiled from your graveyard pays {1}."),
}


def _candidates(keyword: str, context: Context) -> list[GameObject]:
    game, player = context.game, context.controller
    if keyword == "delve":
        return list(game.pile(Zone.GRAVEYARD, player))
    kind = "creature" if keyword == "convoke" else "artifact"
    return [p for p in game.controlled_by(player) if not p.tapped and kind in game.now(p).types]


def pay_with_stand_ins(bill: Bill, context: Context, stated: tuple[str, ...]) -> Bill:
    """Gives what is left to pay with mana."""
    game, player, spell = context.game, context.controller, context.source
    keywords = [keyword for keyword in STAND_INS if game.now(spell).has(keyword)]
    for keyword in keywords:
        candidates = _candidates(keyword, context)
        named = any(want(c) for i in game.intents if i.player is player for want in i.wanted for c in candidates)
        if player.mana_is_assumed and not named and keyword not in stated:
            game.assume(f"{game.name(spell)} is cast without using {keyword}")
            continue
        most = bill.size if keyword == "convoke" else bill.generic
        least = 0 if player.mana_is_assumed or keyword != keywords[-1] else bill.size - most_mana(game, player)
        if keyword in stated and not candidates and not game.complete:
            raise Undetermined(f"That turns on what is used for {game.name(spell)}'s {keyword}.")
        verb = "exile" if keyword == "delve" else "tap"
        used = choose_some(game, player, candidates, max(least, int(keyword in stated)), most, verb)
        if not used:
            continue
        colored = keyword == "convoke" and bill.symbols
        units = ["".join(sorted(known(game, obj, "colors").colors)) if colored else "" for obj in used]
        paid = bill.assign(units).values()
        if len(used) - len(paid) > bill.generic:
            raise Illegal(f"those creatures aren't of the colors that {game.name(spell)} needs", STAND_INS[keyword])
        symbols = tuple(symbol for index, symbol in enumerate(bill.symbols) if index not in paid)
        bill = Bill(bill.generic - len(used) + len(paid), symbols)
        game.explain(player.does(f"{verb} {listed(map(game.name, used))} for {keyword}"), STAND_INS[keyword])
        act(context, [move(o, Zone.EXILE, "exile", player) if verb == "exile" else Tapping(o) for o in used])
        game.kept(_Helpers).of[spell, keyword] = used
    return bill


@dataclass(slots=True)
class _Helpers:
    of: dict[tuple[GameObject, str], list[GameObject]] = field(default_factory=dict)  # by spell and keyword


def _used_for(keyword: str, context: Context) -> list[GameObject]:
    game, source = context.game, context.source
    if source.from_the_start and not game.complete:
        raise Undetermined(f"That turns on how {game.name(source)} was paid for, which I wasn't told.")
    helpers = game.kept(_Helpers).of.items()
    return [obj for (spell, how), used in helpers if how == keyword and spell.casting is source.casting for obj in used]


@fits.register
def _(_: HelpedToPay, entity: Entity, context: Context) -> bool:
    return entity in _used_for("convoke", context)


@evaluate.register
def _(delved: Delved, context: Context) -> int:
    return sum(fits(delved.filter, card, context) for card in _used_for("delve", context))
