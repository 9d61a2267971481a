"""Commanders (rule 903): the command zone, the tax and commander damage."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.abilities.effects.mana import CommanderColors
from engine.abilities.effects.zones import Destination, Put
from engine.abilities.filters import ANYTHING
from engine.abilities.mana import COLORS
from engine.abilities.multiplayer import CommanderCasts, IdentityColors, OutsideIdentity, YourCommanders
from engine.abilities.node import Alteration, node
from engine.abilities.patterns import Moves
from engine.abilities.references import THIS
from engine.abilities.replacements import Replacement
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.english import counted
from engine.game.choices import agrees
from engine.game.errors import Undetermined
from engine.game.events import Damage, Event, GameLoss, Move, SpellCast, move, successor
from engine.game.mana.bill import Bill
from engine.game.mana.production import options
from engine.game.meaning import alter, evaluate, fits, foretell, refer
from engine.game.objects import Entity, GameObject, Player
from engine.game.replacement import inherent_replacements
from engine.game.state import Context, Game, InForce, Intent
from engine.game.state_based import actions
from engine.game.terms.filters import known
from engine.game.total_cost import surcharges
from engine.game.trace import Reason, because
from engine.game.ways import Way, permissions
from engine.records import replace

TAX = Citation("903.8", "A commander can be cast from the command zone, for {2} more per earlier cast from there.")
RETURNS_AFTER = Citation("903.9a", "A commander reaches the graveyard or exile first; then its owner may move it.")
RETURN_IS_CHECKED = Citation("704.6d", "Moving a commander from a graveyard or exile is a state-based action.")
RETURNS_INSTEAD = Citation("903.9b", "A commander bound for a hand or library may go to the command zone instead.")
COMMANDER_DAMAGE = Citation("903.10a", "Taking 21 combat damage from one commander during a game loses it.")
LOSES_TO_COMMANDER = Citation("704.6c", "Losing to commander damage is a state-based action.")
LETHAL_COMMANDER_DAMAGE = 21
TO_COMMAND_ZONE = Put(THIS, Destination(Zone.COMMAND))  # what a stated choice about 903.9 is matched against


@dataclass(slots=True)
class Commanders:
    """Totals for the game, by each commander's `thing`. They are up to date whenever a player has priority."""

    casts: dict[int, int] = field(default_factory=dict)  # from the command zone
    damage: dict[tuple[int, Player], int] = field(default_factory=dict)  # combat damage to that player
    counted: int = 0  # how much of the history is in the totals


def commanders_of(game: Game, player: Player) -> list[GameObject]:
    found = [obj for zone in Zone for obj in game.objects(zone) if obj.commander and obj.owner is player]
    if not found and not game.complete:
        raise Undetermined(f"That turns on {player.possessive} commander, which I wasn't told.")
    return found


def earlier_casts(game: Game, commander: GameObject) -> int:
    casts = game.kept(Commanders).casts
    if commander.thing not in casts:
        game.assume(f"{game.name(commander)} hasn't been cast from the command zone before")
    return casts.get(commander.thing, 0)


@permissions.add
def _from_the_command_zone(game: Game, player: Player, card: GameObject) -> Iterator[Way]:
    if card.commander and card.zone is Zone.COMMAND and card.owner is player:
        yield Way(rule=TAX)


@surcharges.add
def _tax(context: Context, bill: Bill) -> Bill:
    game, spell = context.game, context.source
    if not spell.commander or not spell.casting:
        return bill
    if spell.casting.origin is not Zone.COMMAND:
        game.explain(f"{game.name(spell)} isn't cast from the command zone, so there is no commander tax", TAX)
        return bill
    if casts := earlier_casts(game, spell):
        game.explain(f"Commander tax adds {{{2 * casts}}}, for {counted(casts, 'earlier cast')}", TAX)
    return bill.plus(Bill(2), casts)


def _goes_home(game: Game, commander: GameObject) -> bool:
    return agrees(game, commander.owner, TO_COMMAND_ZONE, f"move {game.name(commander)} to the command zone")


def why_not_home(game: Game, intent: Intent) -> Reason | None:
    """For a player who wants to move a commander that has stayed on the battlefield."""
    own = [obj for zone in Zone for obj in game.objects(zone) if obj.commander and obj.owner is intent.player]
    if intent.about != (Put,) or not intent.accepts or not own or any(obj.zone is not Zone.BATTLEFIELD for obj in own):
        return None
    text = "a commander can go to the command zone only when it would go to, or is put in, another zone"
    return because(f"{text}, and this one stays on the battlefield", RETURNS_AFTER, RETURNS_INSTEAD)


@actions.add
def _follow_commanders(game: Game) -> Iterator[Event]:
    totals = game.kept(Commanders)
    recent, totals.counted = game.history[totals.counted :], len(game.history)
    for record in recent:
        match record.event:
            case SpellCast(spell) if spell.commander and spell.casting and spell.casting.origin is Zone.COMMAND:
                totals.casts[spell.thing] = totals.casts.get(spell.thing, 0) + 1
            case Damage(subject=Player() as player, source=source) as damage if source.commander:
                _count_damage(game, damage, player)
            case Move(new=card) if card.commander and card.zone in (Zone.GRAVEYARD, Zone.EXILE) and not card.gone:
                homeward = move(card, Zone.COMMAND, by=card.owner)
                where = "exile" if card.zone is Zone.EXILE else "the graveyard"
                text = f"{game.name(card)} reaches {where} first; then its owner may move it"
                game.explain(text, RETURNS_AFTER, RETURN_IS_CHECKED, event=record.event)
                if _goes_home(game, card):
                    yield homeward
    beaten = {player: size for (_, player), size in totals.damage.items() if size >= LETHAL_COMMANDER_DAMAGE}
    for player, size in beaten.items():
        if not player.lost:
            text = player.does(f"have taken {size} combat damage from one commander")
            game.explain(text, COMMANDER_DAMAGE, LOSES_TO_COMMANDER, event=(loss := GameLoss(player)))
            yield loss


def _count_damage(game: Game, damage: Damage, player: Player) -> None:
    totals, key, name = game.kept(Commanders).damage, (damage.source.thing, player), game.name(damage.source)
    if not damage.combat:
        game.explain(f"Only combat damage from {name} counts as commander damage", COMMANDER_DAMAGE, event=damage)
        return
    if key not in totals:
        game.assume(f"{name} has dealt no combat damage to {player.called} before")
    totals[key] = totals.get(key, 0) + damage.amount
    game.note(player.does(f"have taken {totals[key]} commander damage from {name}"), COMMANDER_DAMAGE, event=damage)


@node
class _MayGoHome(Alteration):
    pass


@inherent_replacements.add
def _instead_of_hand_or_library(game: Game, event: Event) -> Iterator[InForce[Replacement]]:
    if isinstance(event, Move) and event.subject.commander and event.new.zone in (Zone.HAND, Zone.LIBRARY):
        rule = Replacement(Moves(ANYTHING, None, None), None, _MayGoHome())
        # Keyed by where it is bound, so that it applies again if another effect sends it elsewhere.
        yield InForce(rule, game.context(event.subject), key=(event.new, "commander"))


@alter.register
def _(alteration: _MayGoHome, event: Event, effect: InForce[Replacement]) -> list[Event]:
    assert isinstance(event, Move)
    game = effect.context.game
    game.explain(f"{foretell(event, game)}; its owner may use the command zone instead", RETURNS_INSTEAD, event=event)
    return [replace(event, new=successor(event.subject, Zone.COMMAND)) if _goes_home(game, event.subject) else event]


@evaluate.register
def _(_: CommanderCasts, context: Context) -> int:
    return sum(earlier_casts(context.game, card) for card in commanders_of(context.game, context.controller))


def _identity(context: Context) -> set[str]:
    commanders = commanders_of(context.game, context.controller)
    if any("colors" in card.definition.unknown for card in commanders):
        raise Undetermined(f"That turns on the colors of {context.controller.possessive} commander.")
    # The colors that are stated for a commander with no name are its identity.
    return {color for card in commanders for color in card.definition.color_identity or card.printed().colors}


@options.register
def _(_: CommanderColors, context: Context) -> list[str]:
    return sorted(_identity(context), key=COLORS.index)


@evaluate.register
def _(_: IdentityColors, context: Context) -> int:
    return len(_identity(context))


@fits.register
def _(_: OutsideIdentity, entity: Entity, context: Context) -> bool:
    return bool(known(context.game, entity, "colors").colors - _identity(context))


@refer.register
def _(_: YourCommanders, context: Context) -> list[Entity]:
    return list(commanders_of(context.game, context.controller))
