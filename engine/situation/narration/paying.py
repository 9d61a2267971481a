"""Which mana ability is meant by what is said to pay a cost."""

from engine.abilities.ability import ActivatedAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.mana import AddMana
from engine.abilities.effects.zones import Exile, Sacrifice
from engine.abilities.node import Node, Ref, mentions
from engine.abilities.references import Chosen
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.aims import sacrifices_itself
from engine.situation.choosing import PayWith, Spend
from engine.situation.errors import NotUnderstood
from engine.situation.model import Pick, Seated
from engine.situation.narration.aiming import face
from engine.situation.narrator import Narrator, resolve
from engine.situation.referents import Role, is_permanent


def _making_mana(printed: Characteristics) -> list[ActivatedAbility]:
    return [a for a in printed.abilities if isinstance(a, ActivatedAbility) and mentions(a.effect, AddMana)]


def _is_a_source(printed: Characteristics, how: str) -> bool:
    """Whether it makes mana when that is done to it."""
    abilities = _making_mana(printed)
    if how == "sacrifice":
        return any(map(sacrifices_itself, abilities))
    if how == "exile":
        return any(mentions(ability.cost, Exile) for ability in abilities)
    return bool(abilities) or "land" in printed.types


def _outlet(narrator: Narrator, player: str) -> Ref:
    known = narrator.known
    outlets = [
        index
        for index, thing in enumerate(known.things)
        if known.controller(index) == player and thing.zone is Zone.BATTLEFIELD
        if any(mentions(a.cost, Sacrifice) and mentions(a.cost, Chosen) for a in _making_mana(known.printed(index)))
    ]
    if len(outlets) != 1:
        raise NotUnderstood("Say what it is sacrificed to.")
    return Pick((outlets[0],))


@resolve.register
def _(payment: PayWith, narrator: Narrator) -> Node:
    known, player, source = narrator.known, narrator.actor(payment), payment.source
    recent, role = list(known.recent), Role(player, is_permanent, own=True)
    if recent and any(known.things[i].zone is not Zone.BATTLEFIELD for pick in recent[-1] for i in pick.things):
        known.recent.pop()  # "it" isn't the spell that is paid for
    source = source and narrator.ref(source, role)
    picks = narrator.refs(payment.picks, role)
    if not source and len(picks) == 1 and _is_a_source(face(narrator, picks[0]), payment.how):
        source, picks = picks[0], ()
    elif not source and payment.how == "sacrifice":
        source = _outlet(narrator, player)
    is_named = isinstance(source, Pick) and all(isinstance(known.things[i].what, NamedCard) for i in source.things)
    if not source or not (
        _making_mana(face(narrator, source)) or (is_named and _is_a_source(face(narrator, source), ""))
    ):
        raise NotUnderstood("I don't see how that pays the cost. Say which mana ability is used.")
    known.strain -= 1  # likelier than that the card's own cost is meant, since this makes mana
    known.recent = recent or known.recent
    return replace(payment, player=Seated(player), source=source, picks=picks, how="")


@resolve.register
def _(spend: Spend, narrator: Narrator) -> Node:
    return replace(spend, player=Seated(narrator.actor(spend)))
