"""Tokens and emblems, by what made them or what they copy."""

import re

from engine.abilities.types import ALL_SUBTYPES
from engine.card import NamedCard
from engine.records import replace
from engine.situation.grammar import TABLE_TALK, THING
from engine.situation.mentions import Facts, Mention, Tie
from engine.situation.phrases.looks import Head
from engine.situation.phrases.states import caused
from engine.situation.phrases.things import NAME
from engine.situation.stated import Look

_MAKER = "( [,] [that|which] [was|were|is|are] made|created|produced by|with|from | from )"
NAME.add(f"<head> {_MAKER} <source>", lambda head, source: _made_by(head, source))
NAME.add("<head> [that] <source> made|created|makes|creates", lambda head, source: _made_by(head, source))
NAME.add(
    "<plain-card> ['s] <head>",
    lambda card, head: _made_by(head, Mention(card)) if _makes_tokens(card) and _is_its_token(card, head) else None,
)
NAME.add("<plain-card> ['s] emblem", lambda card: (Look(noun="emblem", maker=card), False))
NAME.add("emblem ( from | of | made by ) <plain-card>", lambda card: (Look(noun="emblem", maker=card), False))


def _makes_tokens(card: NamedCard) -> bool:
    return any(re.search(r"[Cc]reates? |Living weapon", face.oracle_text) for face in card.card.faces)


def _is_its_token(card: NamedCard, head: Head) -> bool:
    """ "My Urza's Saga Construct" needs no "token"."""
    look, text = head[0], card.card.faces[0].oracle_text
    kinds = [name.title() for name in look.types if name in ALL_SUBTYPES] if isinstance(look, Look) else []
    return isinstance(look, Look) and (
        look.token or any(re.search(rf"[Cc]reates? [^.]*{kind}", text) for kind in kinds)
    )


def _made_by(head: Head, source: Mention) -> Head | None:
    look, maker = head[0], source.what
    if not isinstance(look, Look) or look.noun or not isinstance(maker, NamedCard) or not _makes_tokens(maker):
        return None
    return replace(look, token=True, maker=maker), head[1]


@THING.rule(
    f"<determiner> ( token copy|copies | copy token(s) | token(s) ) of <thing> [ {_MAKER} <source> ]",
    f"<determiner> <card-token> token(s) [copy|copies] [ {_MAKER} <source> ]",
)
def _(determiner: Mention, original: Mention, maker: Mention | None) -> Mention:
    copy: Facts = (Tie("copy", original),)
    return replace(determiner, what=Look(token=True), facts=caused(maker, copy) if maker else copy)


TABLE_TALK.phrase("card-token").add("<plain-card>", lambda card: None if _makes_tokens(card) else Mention(card))
