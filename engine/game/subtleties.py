"""Why an object fits a description, or doesn't, where a look at its card would suggest otherwise."""

from collections.abc import Callable, Iterator, Sequence

from engine.abilities.ability import StaticAbility
from engine.abilities.changes import RemoveTypes
from engine.abilities.characteristics import Characteristics
from engine.abilities.filters import (
    PERMANENT,
    AllOf,
    AnyOf,
    ColorCount,
    HasColor,
    HasKeyword,
    HasStat,
    HasType,
    IsKind,
    Not,
    places,
)
from engine.abilities.mana import COLOR_NAMES, COLORS, colors_of, mana_value
from engine.abilities.node import Filter
from engine.abilities.references import THIS
from engine.abilities.relations import HasParity
from engine.abilities.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, SUPERTYPES
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.dispatch import Dispatch
from engine.english import listed
from engine.game.errors import Undetermined
from engine.game.events import Event
from engine.game.meaning import fits
from engine.game.objects import DOUBLE_FACED, Entity, GameObject
from engine.game.state import Context, Game
from engine.game.terms.filters import stat, unstated
from engine.game.trace import Reason, Weight, because

TOKEN_IS_NO_CARD = Citation("111.6", "A token counts as a permanent of its types, but never as a card.")
ON_THE_BATTLEFIELD = Citation("109.2", "A bare type such as “creature” means a permanent, and not a spell or a card.")
WHERE_IT_WORKS = Citation(
    "113.6", "Unless it says otherwise, a permanent card's ability works only on the battlefield."
)
LAST_KNOWN = Citation("608.2h", "An effect looks as it resolves, and uses how a thing last was if that has left.")
BLANK = Citation("708.2a", "Face down, it is a 2/2 creature with no name, text, subtypes or mana cost.")
NO_COST = Citation("202.3a", "With no mana cost, the mana value is 0.")
BACK_FACE_VALUE = Citation("202.3b", "A transformed card has its front's mana value; a copy of the back has 0.")
SPLIT_VALUE = Citation("202.3d", "A split card's mana value is that of both halves, unless one half is being cast.")
BOTH_HALVES = Citation("709.4b", "Off the stack, a split card has the costs and colors of both halves together.")
X_VALUE = Citation("202.3e", "X adds to mana value on the stack, and is 0 everywhere else.")
COST_UNCHANGED = Citation("118.9c", "Paying an alternative cost leaves a spell's mana cost as printed.")
COLOR_INDICATOR = Citation("204.2", "A color indicator gives a card its color, whatever its mana cost.")
COLORLESS = Citation("202.2b", "A card with no colored symbol in its mana cost is colorless.")
HYBRID_COLORS = Citation("202.2d", "Hybrid and Phyrexian symbols give all their colors, however they are paid.")
SUPERTYPES_STAY = Citation("205.4b", "Changing an object's card types leaves its supertypes alone.")
AS_ADVENTURE = Citation("715.3b", "Cast as an Adventure, a spell has only the Adventure's characteristics.")
NOT_AS_ADVENTURE = Citation("715.4", "Unless it is being cast as an Adventure, the card is only its main part.")
FRONT_ONLY = Citation("712.8a", "Off the stack and the battlefield, a double-faced card is only its front.")
TYPE_LAYER = Citation("613.1d", "Effects that change types apply in layer 4.")
COLOR_LAYER = Citation("613.1e", "Effects that change colors apply in layer 5.")
ABILITY_LAYER = Citation("613.1f", "Effects that add or remove abilities apply in layer 6.")
COPYING = Citation("707.2", "A copy gets only what is printed on the original, as changed by other copy effects.")
MOST_REMARKS = 12  # objects that are looked over for one description

# What there is to say of the object for one word of a description, whether it fits or not.
_subtlety: Dispatch[Filter, [GameObject, Game], Reason | None] = Dispatch(lambda test, obj, game: None)


def remark(
    game: Game, text: str, *rules: Citation, weight: Weight = Weight.NOTABLE, event: Event | None = None
) -> None:
    """A note that is worth making only once."""
    if all(note.text != text for note in game.notes[-40:]):
        game.note(text, *rules, weight=weight, event=event)


def _words(test: Filter) -> Iterator[Filter]:
    if isinstance(test, AllOf | AnyOf | Not):
        for part in (test.part,) if isinstance(test, Not) else test.parts:
            yield from _words(part)
    else:
        yield test


def _deciding(test: Filter, obj: GameObject, context: Context) -> list[Filter]:
    """The words that would each, if they came out otherwise, change whether it fits."""
    if isinstance(test, Not):
        return _deciding(test.part, obj, context)
    if not isinstance(test, AllOf | AnyOf):
        return [test]
    odd = [part for part in test.parts if fits(part, obj, context) is isinstance(test, AnyOf)]
    return [word for part in ([] if odd[1:] else odd or test.parts) for word in _deciding(part, obj, context)]


def subtlety(test: Filter, entity: Entity, context: Context) -> Reason | None:
    game = context.game
    if not isinstance(entity, GameObject) or game.complete:
        return None
    try:
        found = {word: reason for word in _words(test) if (reason := _subtlety(word, entity, game))}
        return next((found[w] for w in _deciding(test, entity, context) if w in found), None) if found else None
    except Undetermined:  # an explanation is never worth withholding a verdict for
        return None


def is_acting(context: Context) -> bool:
    """Whether a spell or ability is really at work, and not a static ability being worked out yet again."""
    game = context.game
    return not (game.complete or game.imagined is not None or isinstance(context.ability, StaticAbility))


def is_resolving(context: Context) -> bool:
    game = context.game
    return is_acting(context) and any(
        "resolved" in obj.memory and game.stacked[obj].context.source is context.source for obj in game.stack[-1:]
    )


def remark_on(test: Filter, entities: Sequence[Entity], context: Context) -> None:
    for entity in entities[:MOST_REMARKS] if is_acting(context) else ():
        if reason := subtlety(test, entity, context):
            remark(context.game, reason.text, *reason.rules, weight=Weight.SURPRISING)


def remark_on_all(test: Filter, context: Context) -> None:
    """For "each creature" or "the number of Elves": those that count or don't for a reason that isn't plain."""
    game, zones = context.game, places(test) or {Zone.BATTLEFIELD}
    if not is_acting(context):
        return
    remark_on(test, [obj for zone in Zone if zone in zones for obj in game.objects(zone) if obj.thing >= 0], context)
    if isinstance(test, AllOf) and PERMANENT in test.parts:
        types = {part.name for part in test.parts if isinstance(part, HasType)}
        for spell in game.stack:
            if types and types <= game.now(spell).types and spell is not context.source:
                remark(game, f"{game.name(spell)} is still a spell, so it doesn't count", ON_THE_BATTLEFIELD)


def remark_on_last_known(entities: Sequence[Entity], context: Context) -> None:
    game = context.game
    for obj in entities if is_acting(context) else ():
        if isinstance(obj, GameObject) and obj.gone and obj.zone in (Zone.BATTLEFIELD, Zone.STACK):
            is_expected = context.roles and obj in context.roles.subject and context.roles.looks_back
            weight = Weight.NOTABLE if is_expected or obj in context.followed else Weight.SURPRISING
            text = f"{game.name(obj)} has left the {obj.zone}, so how it last was there is used"
            remark(game, text, LAST_KNOWN, weight=weight)


def _is_blank(obj: GameObject) -> bool:
    return obj.face_down and obj.zone in (Zone.BATTLEFIELD, Zone.STACK)


def _other_face(obj: GameObject, has: Callable[[Characteristics], object]) -> Reason | None:
    """If the faces differ in this, why only one of them counts."""
    faces, layout, name = obj.definition.faces, obj.definition.layout, obj.printed().name
    if len(faces) < 2 or obj.copied or has(faces[0]) == has(faces[1]):
        return None
    if layout == "adventure":
        if obj.face:
            return because(f"{name} is cast as an Adventure, so only that part counts", AS_ADVENTURE)
        return because(f"{name}'s Adventure doesn't count there", NOT_AS_ADVENTURE)
    if layout in DOUBLE_FACED and obj.zone not in (Zone.BATTLEFIELD, Zone.STACK):
        return because(f"only the front of {name} counts there", FRONT_ONLY)
    return None


@_subtlety.register
def _(test: IsKind, obj: GameObject, game: Game) -> Reason | None:
    is_token = test.kind == "card" and obj.token
    return because(f"{game.name(obj)} is a token, not a card", TOKEN_IS_NO_CARD) if is_token else None


@_subtlety.register
def _(test: HasType, obj: GameObject, game: Game) -> Reason | None:
    now, copiable, name, kind = game.now(obj), game.copiable(obj), game.name(obj), test.name
    has, on_card = kind in now.types, kind in obj.definition.faces[obj.face or 0].types
    word = kind if kind in CARD_TYPES or kind in SUPERTYPES else kind.title()
    what = word if kind in SUPERTYPES else f"{'an' if kind[0] in 'aeiou' else 'a'} {word}"
    if has and kind in CREATURE_TYPES and (changeling := now.keywords("changeling")):
        return because(f"{name} has changeling, so it is {what}", *filter(None, [changeling[0].rule]))
    if has != (kind in copiable.types):
        return because(f"{name} {'is' if has else 'is not'} {what} just now", TYPE_LAYER)
    if has != on_card and _is_blank(obj):
        return because(f"{name} is only a 2/2 creature while it is face down", BLANK)
    if has != on_card and copiable.unstated is not None:
        return because(f"as a copy, {name} {'is' if has else 'is not'} {what}", COPYING)
    if has and kind in SUPERTYPES and now.types & CARD_TYPES != copiable.types & CARD_TYPES:
        return because(f"{name} is still {what}, though its types have changed", SUPERTYPES_STAY)
    changes = (
        p
        for a in now.abilities
        if isinstance(a, StaticAbility)
        for e in a.effects
        if e.subject == THIS
        for p in e.parts
    )
    if (
        obj.zone is not Zone.BATTLEFIELD
        and any(isinstance(p, RemoveTypes) and kind in p.names for p in changes)
        and has
    ):
        return because(f"{name} is {what} there, as its own ability works only on the battlefield", WHERE_IT_WORKS)
    return _other_face(obj, lambda face: kind in face.types)


@_subtlety.register
def _(test: HasColor | ColorCount, obj: GameObject, game: Game) -> Reason | None:
    now, copiable = game.now(obj), game.copiable(obj)
    colors = [COLOR_NAMES[color] for color in COLORS if color in now.colors]
    text = f"{game.name(obj)} is {listed(colors or ['colorless'])}"
    if obj.definition.unknown:
        return None
    if not now.colors and (devoid := now.keywords("devoid")):
        return because(f"{text}, as it has devoid", *filter(None, [devoid[0].rule]))
    if now.colors != copiable.colors:
        return because(f"{text} just now", COLOR_LAYER)
    if _is_blank(obj):
        return because(f"{text} while it is face down", BLANK)
    if obj.face is None and obj.definition.layout == "split":
        return because(f"{text}, from both of its halves", BOTH_HALVES)
    if now.colors != colors_of(now.mana_cost) and not obj.token and copiable.unstated is None:
        return because(f"{text}, by its color indicator", COLOR_INDICATOR)
    if any("/" in symbol for symbol in now.mana_cost):
        return because(f"{text}, however it is paid for", HYBRID_COLORS)
    is_basic_type = isinstance(test, HasColor) and any(BASIC_LAND_TYPES.get(t) == test.color for t in now.types)
    return because(f"{text}, whatever mana it makes", COLORLESS) if is_basic_type and not now.colors else None


@_subtlety.register
def _(test: HasKeyword, obj: GameObject, game: Game) -> Reason | None:
    has = game.now(obj).has(test.name)
    if has == game.copiable(obj).has(test.name):
        return None
    return because(f"{game.name(obj)} has {'gained' if has else 'lost'} {test.name}", ABILITY_LAYER)


@_subtlety.register
def _(test: HasStat | HasParity, obj: GameObject, game: Game) -> Reason | None:
    return why_that_mana_value(game, obj) if test.stat == "mana value" else None


def why_that_mana_value(game: Game, obj: GameObject) -> Reason | None:
    now, layout = game.now(obj), obj.definition.layout
    if "mana_cost" in unstated(obj, now):
        return None
    text = f"{game.name(obj)} has mana value {stat(game, obj, 'mana value')}"
    if _is_blank(obj):
        return because(f"{text}, as it has no mana cost while it is face down", BLANK, NO_COST)
    if obj.face and layout == "transform" and now.unstated is None:
        return because(f"{text}, from its front face", BACK_FACE_VALUE)
    if layout == "split":
        both = obj.face is None
        return because(
            f"{text}, from {'both halves' if both else 'that half alone'}", SPLIT_VALUE, *[BOTH_HALVES] * both
        )
    if "X" in now.mana_cost:
        return because(f"{text}, as X {'counts on' if obj.zone is Zone.STACK else 'is 0 off'} the stack", X_VALUE)
    if not now.mana_cost and "land" not in now.types:
        return because(f"{text}, as it has no mana cost", NO_COST)
    if obj.zone is Zone.STACK and obj.memory.get("alternative cost"):
        return because(f"{text}, whatever was paid for it", COST_UNCHANGED)
    return _other_face(obj, lambda face: mana_value(face.mana_cost))
