"""Copiable values, and permanents that become copies (rule 707)."""

from engine.abilities.ability import Ability, StaticAbility
from engine.abilities.changes import AddAbilities, SetColors, SetPowerToughness, SetTypes
from engine.abilities.characteristics import Characteristics
from engine.abilities.copies import BecomeCopy, Exceptions, ExtraCounters, RemoveManaCost, Retain
from engine.abilities.node import Change, node
from engine.abilities.types import CREATURE_TYPES
from engine.citation import Citation
from engine.game.changes import LAYER_OF, Layer, modify
from engine.game.effects.lasting import settled
from engine.game.errors import Undetermined
from engine.game.objects import GameObject
from engine.game.state import Context
from engine.game.subtleties import COPYING
from engine.game.terms.filters import known, unstated
from engine.game.terms.references import described

EXCEPTIONS = Citation("707.9", "A copy effect's exceptions become part of what the copy is.")
COPY_OF_COPY = Citation("707.3", "Copying a copy gives what that copy has become.")
STILL_THE_SAME = Citation("707.4", "A permanent that becomes a copy doesn't enter, and other effects on it continue.")
GAINED = Citation("707.9a", "An ability that a copy effect adds is copied along with the rest.")
MODIFIED = Citation("707.9b", "What a copy effect changes is copied along with the rest.")


@node
class Copied(Change):
    """A copy effect with its values fixed: later changes to the original don't reach it (707.2b)."""

    values: Characteristics


LAYER_OF[Copied] = Layer.COPY


def copy_rules(context: Context, original: GameObject, exceptions: Exceptions) -> list[Citation]:
    is_copy = context.game.copiable(original).unstated is not None and not original.face_down
    return [COPYING, *exception_rules(exceptions), *[EXCEPTIONS] * bool(exceptions), *[COPY_OF_COPY] * is_copy]


def exception_rules(exceptions: Exceptions) -> list[Citation]:
    kept = (Retain("this ability"), Retain("other abilities"))
    changes = (one for one in exceptions if not isinstance(one, ExtraCounters))
    return list(dict.fromkeys(GAINED if isinstance(one, AddAbilities) or one in kept else MODIFIED for one in changes))


def copy_of(original: GameObject, exceptions: Exceptions, context: Context) -> Characteristics:
    game = context.game
    known(game, original, "types")
    values = game.copiable(original)
    if original.definition.layout == "flip" and values.unstated is None:
        values = original.definition.faces[0]  # being flipped is a status, which isn't copied
    return with_exceptions(values, original, exceptions, context)


def with_exceptions(
    values: Characteristics, original: GameObject, exceptions: Exceptions, context: Context
) -> Characteristics:
    values = values._replace(unstated=unstated(original, values))
    for exception in exceptions:
        kept = tuple(ability for ability in values.abilities if not _is_overridden(ability, exception))
        values = modify(exception, original, values._replace(abilities=kept), context)
    return values


def _is_overridden(ability: Ability, exception: Change) -> bool:
    """An ability that defines what the exception sets isn't copied (707.9d)."""
    if isinstance(exception, SetTypes) and not exception.names.isdisjoint(CREATURE_TYPES):
        return ability.keyword == "changeling"
    sets_color = exception == Retain("color") or (isinstance(exception, SetColors) and not exception.in_addition)
    if sets_color and ability.keyword == "devoid":
        return True
    if not isinstance(ability, StaticAbility) or not ability.defining:
        return False
    defined = {type(part) for affects in ability.effects for part in affects.parts}
    return (
        SetColors in defined if sets_color else isinstance(exception, SetPowerToughness) and type(exception) in defined
    )


@modify.register
def _(change: Retain, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    source = context.source
    own = source.printed() if source.arriving else context.game.copiable(source)
    if change.what == "name":
        return now._replace(name=own.name, unstated=(now.unstated or frozenset()) - {"name"})
    if change.what == "color":
        return now._replace(colors=own.colors)
    if change.what == "other abilities":
        return now._replace(abilities=(*now.abilities, *(a for a in own.abilities if a is not context.ability)))
    if not context.ability or not context.ability.text:
        raise Undetermined(f"I can't tell which ability {own.name} keeps.")
    return now._replace(abilities=(*now.abilities, context.ability))


@modify.register
def _(change: RemoveManaCost, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now._replace(mana_cost=())


@modify.register
def _(change: ExtraCounters, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    return now  # they are no part of the values: `effects.entering` adds them


@settled.register
def _(change: BecomeCopy, context: Context) -> Change | None:
    game = context.game
    for original in described(change.original, context):
        if isinstance(original, GameObject):
            values = copy_of(original, change.exceptions, context)
            rules = [*copy_rules(context, original, change.exceptions), STILL_THE_SAME]
            game.explain(f"{game.name(context.source)} copies {game.name(original)}", *rules)
            return Copied(values)
    return None


@modify.register
def _(change: Copied, obj: GameObject, now: Characteristics, context: Context) -> Characteristics:
    if obj.face_down:
        return now  # 708.10
    if obj.face and obj.definition.layout == "flip":
        raise Undetermined("I can't play a flipped permanent that becomes a copy.")
    return change.values
