"""Choosing a player, a card name or a number, and referring to the choice."""

from engine.abilities.ability import Affects
from engine.abilities.effects.flow import Choose, ChooseQuality, in_order
from engine.abilities.effects.library import LookAt
from engine.abilities.effects.zones import Put
from engine.abilities.filters import (
    ANYTHING,
    IN_ANY_ZONE,
    HasChosen,
    InZone,
    Is,
    IsKind,
    IsPlayer,
    Not,
    OwnedBy,
    all_of,
    places,
)
from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.naming import (
    ChooseFrom,
    ChooseName,
    ChooseNumber,
    ChoosePlayer,
    ChosenNumber,
    ChosenPlayer,
    HasChosenName,
    SameNameAs,
)
from engine.abilities.node import Node, walk
from engine.abilities.references import IS_YOU, OPPONENT, Chosen, Each, Pronoun, ThatRecipient, ThosePlayers
from engine.abilities.restrictions import CantActivate, CantCast
from engine.abilities.types import BASIC_LAND_TYPES, CARD_TYPES, PERMANENT_TYPES, SUBTYPES
from engine.abilities.zones import Zone
from engine.oracle.binding import Antecedent, Scope, Unbound, bind
from engine.oracle.grammar import ACTION, CONTINUOUS, PLAYER, QUALIFIER, TYPE
from engine.oracle.phrases.numbers import MEASURE
from engine.records import replace

ACTION.add("choose a|an <player-noun> @[at random]", lambda test, random: ChoosePlayer(test, at_random=bool(random)))
ACTION.add("choose another player", lambda: ChoosePlayer(all_of(IsPlayer(), Not(IS_YOU))))
ACTION.add("choose a basic land type", lambda: ChooseFrom("type", tuple(BASIC_LAND_TYPES)))
ACTION.add("choose a card type", lambda: ChooseFrom("type", tuple(sorted(CARD_TYPES))))
ACTION.add(
    "choose a color other than <color>",
    lambda color: ChooseFrom("color", tuple(name for name, letter in COLOR_LETTERS.items() if letter != color)),
)
TYPE.series("either-type", "or")
ACTION.add("choose <either-type>", lambda types: ChooseFrom("type", types))
PLAYER.means("the chosen player|opponent", ChosenPlayer())

ACTION.add("choose a|an|any <noun> name", lambda card: None if places(card) else ChooseName(card))
ACTION.add("choose a card name other than a|an <noun> name", lambda card: ChooseName(all_of(IsKind("card"), Not(card))))
QUALIFIER.means("with ( the chosen | that ) name", HasChosenName())
QUALIFIER.add("with the same name as <object>", SameNameAs)

ACTION.add("choose a number @[greater than 0]", lambda positive: ChooseNumber(1 if positive else 0))
ACTION.add("choose a number between <digits> and <digits>", ChooseNumber)
MEASURE.means("the [last] chosen number", ChosenNumber())

CONTINUOUS.means(
    "spells with the chosen name can't be cast",
    (Affects(Each(IsPlayer()), (CantCast(all_of(IsKind("spell"), HasChosenName())),)),),
)
CONTINUOUS.add(
    "activated abilities of sources with the chosen name can't be activated @[unless they're mana abilities]",
    lambda unless: (Affects(Each(all_of(IN_ANY_ZONE, HasChosenName())), (CantActivate(bool(unless)),)),),
)


@bind.register
def _(test: HasChosenName, scope: Scope) -> Node:
    """After "with the same name as that creature", "that name" is no chosen one."""
    named = [part for a in scope.antecedents for part in walk(a.filter) if isinstance(part, SameNameAs)]
    return named[-1] if named else test


@bind.register
def _(_: ThatRecipient, scope: Scope) -> Node:
    """A card that was looked at or revealed since is passed over."""
    for antecedent in reversed(scope.antecedents):
        if antecedent.may_be_player and antecedent.may_be_object and not antecedent.plural:
            scope.mention(replace(antecedent, targeted=False))
            return antecedent.ref
    return scope.bind(Pronoun("that", ANYTHING))


@bind.register
def _(_: ThosePlayers, scope: Scope) -> Node:
    for antecedent in reversed(scope.antecedents):
        if antecedent.plural and not antecedent.may_be_object:
            return antecedent.ref
    raise Unbound


@bind.register
def _(ref: ChosenPlayer, scope: Scope) -> Node:
    scope.mention(Antecedent(ref, IsPlayer()))
    return ref


ACTION.add("choose odd or even", lambda: ChooseFrom("type", ("odd", "even")))
ACTION.add("choose a permanent type", lambda: ChooseFrom("type", tuple(sorted(PERMANENT_TYPES))))
ACTION.add(
    "return all <nouns> of the color of your choice <destination>",
    lambda test, to: in_order(ChooseQuality("color"), Put(Each(all_of(test, HasChosen("color"))), to)),
)
ACTION.add(
    "look at an opponent 's hand",
    lambda: in_order(Choose(Chosen(OPPONENT)), LookAt(Each(all_of(InZone(Zone.HAND), OwnedBy(Is(Pronoun("player"))))))),
)


ACTION.add("choose a creature type other than <type>", lambda kind: ChooseQuality("creature type", besides=kind))
ACTION.add("choose a land type", lambda: ChooseFrom("type", tuple(sorted(SUBTYPES["land"]))))
