"""How a card comes to copy something, going by its text, and which is then the copy and which the original."""

import re

from engine.abilities.ability import TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, Ref, walk
from engine.abilities.patterns import StepBegins
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation import premises
from engine.situation.copying import (
    THAT_TOKEN,
    CanCopyAnew,
    Copying,
    KeepsBoth,
    NoStory,
    Occasion,
    SomeCopying,
    way_of_copying,
)
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, Mention, Tie, Use, Who
from engine.situation.model import NEXT, Activate, Attack, Befall, Cast, Decide, Happening, Pick, Seated, When
from engine.situation.narration.aiming import face, text_of
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.referents import Role, is_attachment, is_permanent
from engine.situation.stated import Look

_UNCLEAR = "I don't see how {} copies that. Say what is cast or activated, and on what."
_THEIRS = "The legend that is copied is an opponent's"
_SOMETHING_ELSE = Look(("creature",), frozenset("G"), (7, 9))


def _copies(card: Characteristics) -> bool:
    return bool(way_of_copying(card))


@resolve.register
def _(copying: Copying, narrator: Narrator) -> Node:
    known, means = narrator.known, copying.means
    if narrator.asking or known.complete:
        raise NotUnderstood("Say that it is copied, and then ask your question.")
    if copying.is_a_token:
        maker = narrator.actor(copying)
        model = narrator.ref(copying.original, Role(maker, is_permanent))
        return Befall(model, "duplicated", by=Seated(maker), when=copying.when)
    last = narrator.story[-1] if narrator.story else None
    is_pending = (
        isinstance(last, Cast) and not last.choosing and way_of_copying(face(narrator, last.card)) == "entering"
    )
    if not means and is_pending and isinstance(last, Cast) and last.player == Seated(narrator.copy().actor(copying)):
        assert isinstance(last.card, Pick)
        means = Mention(known.things[last.card.things[0]].what, "the", pick=last.card)  # "I cast Clone and copy it"
    if not means and copying.is_bare:
        raise NotUnderstood("Say what copies it.")
    if not means:
        original = _as_cast(narrator, copying, narrator.copy().actor(copying))
        assert isinstance(copying.player, Who)
        return resolve(Befall(original, "copied", by=copying.player, when=copying.when), narrator)
    had, printed = premises.peek(narrator, means, Role(narrator.speaker, _copies))
    way = way_of_copying(printed)
    if copying.player == CONTROLLER:
        player = premises.owner(narrator, means) or narrator.speaker
    else:
        player = narrator.actor(copying)
    if not way or (copying.is_past and had and way != "spell"):
        raise NotUnderstood(_UNCLEAR.format(printed.name or "it"))
    known.strain -= 1  # the card does just this, so it is no mere statement of how things stand
    if way == "entering":
        return _entering(narrator, copying, means, player, had)
    original = _as_cast(narrator, copying, player)
    if way == "trigger" and re.search(r"whenever (another|a) [^,]* enters,[^.]* copy of", text_of(printed)):
        narrator.ref(means, Role(player))
        known.makes_tokens = True
        original = replace(original, determiner="another") if isinstance(original.what, Look) else original
        return resolve(Cast(Who("named", player), original, when=copying.when), narrator)
    if way == "trigger" and "target" not in text_of(printed):
        raise NotUnderstood(_UNCLEAR.format(printed.name))
    if "spell you control" in text_of(printed) and original.what and not original.owner:
        original = replace(original, owner=Who("named", player))
    if way == "trigger" and "copy target" in text_of(printed) and copying.when == NEXT:
        copying = replace(copying, when=When("response"))
    aims = (("targets", (original,)),)
    return resolve(Use(Who("named", player), means, purpose="copy", details=aims, when=copying.when), narrator)


def _as_cast(narrator: Narrator, copying: Copying, player: str) -> Mention:
    """A spell that is described by how it was cast is cast now."""
    spell = copying.original
    if not copying.cast_with:
        return spell
    narrator.hear(replace(Cast(spell.owner or Who("named", player), spell), **dict(copying.cast_with)))
    return replace(spell, determiner="the")


def _entering(narrator: Narrator, copying: Copying, means: Mention, player: str, had: Pick | None) -> Happening:
    """It is cast, unless that has been told."""
    known, original = narrator.known, copying.original
    text = text_of(premises.peek(narrator, means, Role(player, _copies))[1])
    scope = re.split(r"[.,]", text.partition("as a copy of")[2])[0]
    role = Role(
        player if "you control" in scope else known.rival(player),
        is_permanent,
        Zone.GRAVEYARD if "graveyard" in scope else Zone.BATTLEFIELD,
    )
    is_another = had and had.things and (known.things[had.things[0]].copy_of is not None or not means.is_topic)
    last = next((told for told in reversed(narrator.story) if not isinstance(told, Decide)), None)
    is_told = bool(had) and isinstance(last, Cast) and last.card == had and not last.choosing
    if had and not is_told and not means.what and not known.unplaced.issuperset(had.things):
        raise NotUnderstood(_UNCLEAR.format("it"))
    recent = list(known.recent)
    known.recent = [group for group in recent if not (is_told and had in group)]
    before = len(known.things)
    model = narrator.ref(original, role)
    if (
        known.things[before:]
        and not original.owner
        and role.owner != player
        and "legendary" in face(narrator, model).types
    ):
        known.assume(_THEIRS)
    known.recent = [*recent, *known.recent[-1:]]
    known.unplaced -= set(getattr(model, "things", ()))
    known.makes_tokens |= "create" in text_of(face(narrator, model))
    if is_told and had:
        known.recent.append((had,))
        return Decide(Seated(player), picks=(model,), when=copying.when)
    is_spare = (
        had and had.things and known.things[had.things[0]].zone is Zone.HAND and not narrator.casts_of(had.things[0])
    )
    if (is_another and not is_spare) or (had and had == model):
        means = replace(means, determiner="another")
    cast = resolve(Cast(Who("named", player), means, when=copying.when), narrator)
    if not isinstance(cast, Cast):  # a land
        assert isinstance(cast, Happening)
        narrator.tell(Decide(Seated(player), picks=(model,)))
        return cast
    return replace(cast, choosing=(model,))


def _has_a_copy(narrator: Narrator) -> bool:
    known = narrator.known
    is_stated = any(thing.copy_of is not None for thing in known.things)
    is_stated |= bool(known.copied)
    return is_stated or any(_copies(known.printed(index)) for index in range(len(known.things)))


@resolve.register
def _(question: KeepsBoth, narrator: Narrator) -> Node:
    if not _has_a_copy(narrator):
        raise NotUnderstood("Say which two permanents you mean.")
    narrator.known.strain -= 1
    return replace(question, player=narrator.ref(question.player, Role(narrator.speaker)))


@resolve.register
def _(question: CanCopyAnew, narrator: Narrator) -> Node:
    known = narrator.known
    clones = [index for index in range(len(known.things)) if way_of_copying(known.printed(index)) == "entering"]
    player = narrator.ref(question.player, Role(narrator.speaker))
    if len(clones) != 1 or not narrator.story or not isinstance(player, Seated):
        raise NotUnderstood("Say how the copy comes to enter the battlefield again.")
    known.strain -= 1
    other = known.pick(Mention(_SOMETHING_ELSE, "the"), Role(player.name))
    known.strain -= 1
    return CanCopyAnew(player, Pick((clones[0],)), other)


@implications.add
def _wait_for_the_token(narrator: Narrator) -> None:
    """A question about a token that only some step's trigger makes is about the time after that."""
    known = narrator.known
    makers = [
        (known.controller(index), ability.event.step)
        for index in range(len(known.things))
        for ability in known.printed(index).abilities
        if isinstance(ability, TriggeredAbility) and isinstance(ability.event, StepBegins) and "copy of" in ability.text
    ]
    for question in narrator.questions if len(makers) == 1 and not narrator.story else ():
        is_about_it = any(isinstance(part, Pick) and not part.things for part in walk(question))
        if (is_about_it or isinstance(question, KeepsBoth)) and question.when == NEXT:
            narrator.story.append(
                Befall(Seated(makers[0][0]), "waits", when=When(whose=Seated(makers[0][0]), step=makers[0][1]))
            )
            return


@take.register
def _(some: SomeCopying, narrator: Narrator) -> None:
    known, me = narrator.known, Who("named", narrator.speaker)
    pick, printed = premises.peek(narrator, some.means, Role(me.name)) if some.means else (None, Characteristics())
    is_told = premises.takes_part(narrator, pick, Cast, Activate) if some.means else bool(known.copied)
    if (
        is_told
        or (pick and way_of_copying(printed) == "trigger" and not _grants_it(printed))
        or any(face(narrator, c.card).has("storm") for c in narrator.story if isinstance(c, Cast))
    ):
        return
    is_of_a_spell = not some.means or "copy target" in text_of(printed)
    plain = Mention(Look(("instant",)) if is_of_a_spell else Look(("creature",), size=(2, 2)), "a")
    original = some.original or plain
    original = replace(original, owner=original.owner or me)
    if not some.original:
        known.assume(f"{printed.name} copies some {known.name_of(plain.what or Look())}")
    if not some.means:
        narrator.hear(Befall(original, "copied", by=me))
    elif not is_attachment(printed):
        narrator.hear(Copying(me, original, some.means))
    else:
        hosts = [known.things[index].attached_to for index in (pick.things if pick else ())]
        if hosts and hosts[0] is not None:
            host: Ref = Pick((hosts[0],))
        else:
            host = narrator.ref(replace(original, facts=(*original.facts, Tie("wearing", some.means))), Role(me.name))
        if _grants_it(printed) and not any(getattr(told, "source", None) == host for told in narrator.story):
            narrator.tell(Activate(Seated(me.name), host))
        known.makes_tokens = True
        known.recent.append((THAT_TOKEN,))


def _grants_it(card: Characteristics) -> bool:
    """As Splinter Twin does: the copying is an ability of what it is attached to."""
    return bool(re.search(r'has "[^"]*: create', text_of(card)))


@take.register
def _(occasion: Occasion, narrator: Narrator) -> None:
    pick, _ = premises.peek(narrator, occasion.source, Role(narrator.speaker))
    player = Who("named", premises.owner(narrator, occasion.source) or narrator.speaker)
    if occasion.kind == "enters" and not premises.takes_part(narrator, pick, Cast, Befall):
        narrator.hear(Cast(player, occasion.source))
    elif occasion.kind == "attack" and not premises.takes_part(narrator, pick, Attack):
        narrator.hear(Attack(player, (occasion.source,)))
    elif occasion.kind == "dies" and not premises.takes_part(narrator, pick, Happening):
        narrator.hear(Befall(occasion.source, "dies"))
    narrator.known.strain -= 1


@take.register
def _(_: NoStory, narrator: Narrator) -> None:
    if narrator.known.things:
        raise NotUnderstood("Ask about the copy itself, such as “How big is it?”")


@implications.add
def _both_are_the_players(narrator: Narrator) -> None:
    """Nobody asks about the legend rule of an opponent's legend without saying that it is theirs."""
    known = narrator.known
    parts = [part for question in narrator.questions for part in walk(question)]
    is_asked = any(
        isinstance(part, KeepsBoth) or getattr(part, "claim", "") in ("legend rule", "keeps") for part in parts
    )
    if is_asked and _THEIRS in known.assumptions and known.copied and known.copier:
        known.assumptions = tuple(one for one in known.assumptions if one != _THEIRS)
        for index in known.copied.things:
            known.change(index, owner=narrator.owner_of(known.copier, narrator.speaker))
