"""Choosing a player, a card name or a number, and referring to the choice."""

from engine.abilities.ability import Affects
from engine.abilities.filters import InZone, IsKind, IsPlayer, Not, all_of, any_of, places
from engine.abilities.naming import (
    ChooseName,
    ChooseNumber,
    ChoosePlayer,
    ChosenNumber,
    ChosenPlayer,
    HasChosenName,
    SameNameAs,
)
from engine.abilities.node import Node
from engine.abilities.references import Each
from engine.abilities.restrictions import CantActivate, CantCast
from engine.abilities.zones import Zone
from engine.oracle.binding import Antecedent, Scope, bind
from engine.oracle.grammar import ACTION, CONTINUOUS, PLAYER, QUALIFIER
from engine.oracle.phrases.numbers import MEASURE

_ANYWHERE = any_of(*(InZone(zone) for zone in Zone if zone is not Zone.OUTSIDE))

ACTION.add("choose a|an <player-noun>", ChoosePlayer)
PLAYER.means("the chosen player|opponent", ChosenPlayer())

ACTION.add("choose a|an|any <noun> name", lambda card: None if places(card) else ChooseName(card))
ACTION.add("choose a card name other than a|an <noun> name", lambda card: ChooseName(all_of(IsKind("card"), Not(card))))
QUALIFIER.means("with ( the chosen | that ) name", HasChosenName())
QUALIFIER.add("with the same name as <object>", SameNameAs)

ACTION.add("choose a number @[greater than 0]", lambda positive: ChooseNumber(1 if positive else 0))
MEASURE.means("the chosen number", ChosenNumber())

CONTINUOUS.means(
    "spells with the chosen name can't be cast",
    (Affects(Each(IsPlayer()), (CantCast(all_of(IsKind("spell"), HasChosenName())),)),),
)
CONTINUOUS.add(
    "activated abilities of sources with the chosen name can't be activated @[unless they're mana abilities]",
    lambda unless: (Affects(Each(all_of(_ANYWHERE, HasChosenName())), (CantActivate(bool(unless)),)),),
)


@bind.register
def _(ref: ChosenPlayer, scope: Scope) -> Node:
    scope.mention(Antecedent(ref, IsPlayer()))
    return ref
