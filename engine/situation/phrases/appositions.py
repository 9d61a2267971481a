"""A thing that is described in two ways at once: "an artifact like Sol Ring", "the land side of ..."."""

from engine.card import NamedCard
from engine.records import replace
from engine.situation.grammar import TABLE_TALK, THING
from engine.situation.looks import completed, joined, side_of
from engine.situation.mentions import ATTACKING, Mention, Who
from engine.situation.phrases.looks import Head
from engine.situation.phrases.things import NAME
from engine.situation.stated import Look


@THING.rule("<whose> <adjectives> @( attacker | blocker )")
def _(who: Who, look: Look, part: str) -> Mention | None:
    whole = joined(look, Look(("creature",)))
    facts = ATTACKING if part == "attacker" else ()
    return Mention(completed(whole), "the", owner=who, facts=facts) if whole else None


@THING.rule("a|an <head> ( like | such as ) [a|an] <plain-card>", "<whose> only <head> , [a|an] <head> [,]")
def _(*parts: Who | Head | NamedCard) -> Mention | None:
    """The second says more exactly what the first is."""
    owner = parts[0] if isinstance(parts[0], Who) else None
    kind, exact = (part[0] if isinstance(part, tuple) else part for part in parts[-2:])
    if (
        not isinstance(kind, Look)
        or not isinstance(exact, NamedCard | Look)
        or kind != Look(kind.types, noun=kind.noun)
    ):
        return None
    has = exact.types if isinstance(exact, Look) else exact.card.faces[exact.face or 0].type_line.lower().split()
    return Mention(exact, "the" if owner else "a", owner=owner) if set(kind.types) <= set(has) else None


@NAME.rule("<plain-card> ( from | off [of] ) [my|the] <plain-card>")
def _(face: NamedCard, whole: NamedCard) -> Head | None:
    """ "Stomp from Bonecrusher Giant"."""
    return (face, False) if face.card == whole.card and face.face else None


TABLE_TALK.phrase("owning-card").add("<plain-card> 's", Mention)
_SIDE = "@( land | back | front | adventure | creature | spell | instant | sorcery ) side|half|face|part|portion"


@THING.rule(f"the {_SIDE} of <thing>", f"<owning-card> {_SIDE}", "<owning-card> @( adventure )")
def _(first: Mention | str, second: Mention | str) -> Mention | None:
    thing, side = (first, str(second)) if isinstance(first, Mention) else (second, first)
    if not isinstance(thing, Mention) or not isinstance(thing.what, NamedCard):
        return None
    face = side_of(thing.what, side)
    return replace(thing, what=face) if face else None


THING.add("its other|back face|side|half , <plain-card> [,]", lambda card: Mention(card, "the") if card.face else None)
