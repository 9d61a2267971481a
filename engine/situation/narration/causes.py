"""Why things are as they are said to be, and what was over before the story begins."""

import re
from typing import Any

from engine.abilities.ability import StaticAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.aims import aimed_at, is_kind
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Caused, Earlier, Fact, Facts, Mention, Relative, Tie, Use, Who
from engine.situation.model import NEXT, Pick, Seated
from engine.situation.narration.aiming import text_of
from engine.situation.narrator import Narrator, take
from engine.situation.referents import Role, is_attachment
from engine.situation.stated import Look

_MORE_THAN_A_COPY = re.compile(r"except|haste|exile|sacrifice|until|gains?\b")


@take.register
def _(earlier: Earlier, narrator: Narrator) -> None:
    told, sequel, began, turned = narrator.story, narrator.sequel, narrator.clause_began, narrator.turned
    before = narrator.known.told_earlier
    narrator.story, narrator.sequel, narrator.turned, asking = told[:before], "after", None, narrator.asking
    narrator.asking = False
    for statement in earlier.said:
        narrator.hear(statement)
    added = len(narrator.story) - before
    narrator.known.told_earlier += added
    told[:before] = narrator.story
    narrator.story, narrator.asking = told, asking
    narrator.sequel = sequel if told[before + added :] else "after"
    narrator.clause_began = None if began is None else began + added
    narrator.turned = turned and (turned[0] + added, turned[1] + added, turned[2])


@take.register
def _(relative: Relative, narrator: Narrator) -> None:
    it = Mention(None, "the", pick=narrator.known.topic)
    narrator.hear(Earlier(_filled(relative.said, it)))


def _filled(part: Any, it: Mention) -> Any:
    if isinstance(part, Mention) and part.determiner == "same":
        return it
    if isinstance(part, tuple):
        return tuple(_filled(item, it) for item in part)
    if isinstance(part, Node) and not isinstance(part, Look | Fact):
        return replace(part, **{name: _filled(getattr(part, name), it) for name in part.__dataclass_fields__})
    return part


def _claims(facts: Facts) -> Facts:
    """With its cause on the table, what is said of a thing has to follow from that."""
    claims: list[Fact | Tie] = []
    for fact in facts:
        if isinstance(fact, Fact) and fact.field == "changes":
            abilities = tuple(a for change in fact.value if isinstance(change, AddAbilities) for a in change.abilities)
            claims.append(Fact("seems", (Look(abilities=abilities),)))
        elif isinstance(fact, Fact) and fact.field == "is":
            claims.append(Fact("seems", (fact.value,)))
        elif not isinstance(fact, Fact | Tie):
            raise NotUnderstood("Say what happens in a sentence of its own.")
        else:
            claims.append(fact)
    return tuple(claims)


def _is_lasting(facts: Facts) -> bool:
    """Counters, damage and ownership stay as they are, whatever brought them about."""
    return bool(facts) and all(
        fact.field in ("counters", "damage") if isinstance(fact, Fact) else getattr(fact, "kind", "") == "owner"
        for fact in facts
    )


def _copies_plainly(facts: Facts, source: Characteristics) -> bool:
    texts = [ability.text for ability in source.abilities if "copy of" in ability.text]
    is_a_copy = bool(facts) and all(isinstance(fact, Tie) and fact.kind == "copy" for fact in facts)
    return is_a_copy and bool(texts) and not any(map(_MORE_THAN_A_COPY.search, texts))


@take.register
def _(caused: Caused, narrator: Narrator) -> None:
    known, source, it = narrator.known, caused.source, narrator.known.topic
    if not it or not it.things:
        raise NotUnderstood("Tell it as it happened: what was cast or activated, and on what.")
    printed = known.face_of(source.what) if source.what else known.printed(it.things[0])
    holder = known.controller(it.things[0])
    facts = caused.facts
    if caused.purpose == "aim":
        caused = replace(caused, purpose="target")
        if not printed.is_permanent and any(is_kind(ability) is False for ability in printed.abilities):
            narrator.hear(_use(narrator, caused, printed, it))  # a threat that is still on the stack
            narrator.sequel = "response"
            return
    if is_attachment(printed) and source.what and caused.purpose != "reanimate":
        if caused.purpose == "steal":
            holder = _taken(narrator, it, caused.by)
            source = replace(source, owner=source.owner or Who("named", holder))
        facts = (Tie("wearing", source), *_claims(tuple(f for f in facts if getattr(f, "kind", "") != "copy")))
        if source.owner is None and any(getattr(fact, "kind", "") == "copy" for fact in caused.facts):
            raise NotUnderstood(f"Say what {printed.name} is attached to.")
    elif _is_lasting(facts) or (source.what and _copies_plainly(facts, printed)):
        if "owner" not in [getattr(fact, "kind", "") for fact in facts] and _stays(printed) and source.what:
            known.pick(source, Role(holder))
    elif source.what is None and not caused.purpose:
        facts = _claims(facts) if any(getattr(fact, "field", "") == "is" for fact in facts) else facts
    elif _stays(printed) and not (facts and aimed_at(printed.abilities)) and source.what and not caused.purpose:
        known.pick(source, Role(holder))
        facts = _claims(facts)
    else:
        narrator.hear(Earlier((_use(narrator, caused, printed, it),)))
        return
    for index in it.things:
        for fact in facts:
            assert isinstance(fact, Fact | Tie)
            known.add_fact(index, fact)


def _stays(source: Characteristics) -> bool:
    return source.is_permanent and any(isinstance(a, StaticAbility) and not a.keyword for a in source.abilities)


def _taken(narrator: Narrator, it: Pick, by: Who | None) -> str:
    """Whoever took it, who is then not its owner."""
    known = narrator.known
    taker = known.player(by) if by else known.controller(it.things[0])
    for index in it.things:
        owner = known.things[index].owner
        known.change(index, owner=known.rival(taker) if owner == taker else owner, controller="")
    return taker


def _use(narrator: Narrator, caused: Caused, source: Characteristics, it: Pick) -> Node:
    known, text = narrator.known, text_of(source)
    holder = known.controller(it.things[0])
    claims = [fact.value[0] for fact in _claims(caused.facts) if isinstance(fact, Fact) and fact.field == "seems"]
    needed = [ability.keyword for look in claims for ability in look.abilities]
    needed += ["copy" for fact in caused.facts if isinstance(fact, Tie)]
    is_exact = len(claims) == len(caused.facts) and all(word in text for word in needed)
    if not is_exact or (caused.source.what and not aimed_at(source.abilities)) or known.things[it.things[0]].implied:
        raise NotUnderstood(f"Tell it as it happened: that {source.name} was used, and on what.")
    user = known.player(caused.by) if caused.by else holder
    if caused.purpose == "steal":
        user = _taken(narrator, it, caused.by)
    elif caused.purpose == "reanimate":
        for index in it.things:
            known.change(index, zone=Zone.GRAVEYARD, controller="")
    elif caused.source.owner:
        user = known.player(caused.source.owner)
    elif caused.source.what and not caused.by and any(is_kind(ability) is False for ability in source.abilities):
        user = known.rival(holder)
    known.unplaced -= set(it.things)
    meant = Mention(None, "the", pick=it)
    if not isinstance(caused.source.what, NamedCard):
        return Use(Who("named", user), meant, purpose=caused.purpose, prefers="activate", when=NEXT)
    return Use(Who("named", user), caused.source, purpose=caused.purpose, details=(("targets", (meant,)),))


def let_the_turn_end(narrator: Narrator) -> None:
    """What lasts only this turn is so before a question about the next, so the game can't begin there."""
    is_just_taken = any(thing.controller and thing.new for thing in narrator.known.things)
    if is_just_taken and any(question.when.which == "next" for question in narrator.questions):
        raise NotUnderstood("Say which card took it: that decides how long it stays.")
    marks = {mark for thing in narrator.known.things for mark in thing.marks}
    if narrator.story or marks.isdisjoint({"animated", "crewed", "regeneration"}):
        return
    for at, question in enumerate(narrator.questions):
        if question.when.which == "next" and not question.when.whose:
            whose = Seated(narrator.known.rival(narrator.speaker))
            narrator.questions[at] = replace(question, when=replace(question.when, whose=whose))
