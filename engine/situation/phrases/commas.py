"""After a comma, a list may go on, or the thing before it may be described: "his commander, a 6/6"."""

from engine.card import NamedCard
from engine.records import replace
from engine.situation.grammar import THINGS, Things
from engine.situation.looks import completed, joined
from engine.situation.mentions import Mention
from engine.situation.stated import Look


@THINGS.rule("<thing> , <things>")
def _as_a_list(first: Mention, rest: Things) -> Things | None:
    """A list would have "and" before its last item."""
    look = None if rest[1:] else _description(first, rest[0])
    return None if look else (first, *rest)


@THINGS.rule("<thing> , <things>")
def _as_a_description(first: Mention, rest: Things) -> Things | None:
    look, what = _description(first, rest[0]), first.what
    if not look or not what or (rest[1:] and not look.size):
        return None
    whole = _with_more(what, look) if isinstance(what, Look) else what if _is_printed(look, what) else None
    return (replace(first, what=whole, facts=first.facts + rest[0].facts), *rest[1:]) if whole else None


def _description(it: Mention, following: Mention) -> Look | None:
    """What follows, if it could be meant as a description of `it`."""
    look, what = following.what, it.what
    if not what or it.count != 1 or it.zone or not isinstance(look, Look):
        return None
    if replace(following, facts=()) != Mention(look, "a"):
        return None
    if isinstance(what, NamedCard):  # a size that isn't the printed one may be what it has grown to
        is_sized = look.size and not look.token and "Creature" in what.card.faces[what.face or 0].type_line
        return look if is_sized or _is_printed(look, what) else None
    is_bare = what.noun == "commander" or (what.token and not what.types)
    is_vague = is_bare or ("creature" in what.types and look.size)
    return look if is_vague and not what.size and "creature" in look.types else None


def _is_printed(look: Look, named: NamedCard) -> bool:
    face = named.card.faces[named.face or 0]
    return (
        bool(look.types)
        and look == Look(look.types, size=look.size, abilities=look.abilities)
        and set(look.types) <= set(face.type_line.lower().split())
        and (not look.size or (face.power, face.toughness) == tuple(map(str, look.size)))
        and all(ability.keyword and ability.keyword in face.oracle_text.lower() for ability in look.abilities)
    )


def _with_more(first: Look, second: Look) -> Look | None:
    both = joined(first, replace(second, types=tuple(kind for kind in second.types if kind not in first.types)))
    return both and completed(both)
