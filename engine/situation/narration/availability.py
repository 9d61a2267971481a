"""What a question of whether a spell can be cast takes for granted, and what it rules out."""

import re

from engine.abilities.ability import ActivatedAbility, SpellAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.filters import places
from engine.abilities.node import Node, Ref, walk
from engine.abilities.references import Target
from engine.abilities.types import CARD_TYPES
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation import premises
from engine.situation.aims import types_wanted
from engine.situation.availability import (
    DENIED,
    CanAimAtNothing,
    CanPayTwice,
    Cascading,
    Enabling,
    Impulse,
    LandsLeft,
    ManaAvailable,
    Refunded,
    Totalling,
    UsedFor,
    UsesLandPlay,
)
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Has, Mention, Who
from engine.situation.model import Activate, Cast, Decide, Pick, Seated
from engine.situation.narration.aiming import abilities_used, activated, face, text_of
from engine.situation.narration.counted_lands import mana_sources
from engine.situation.narrator import Narrator, resolve, take
from engine.situation.phrases.looks import keyword
from engine.situation.referents import Role, is_permanent
from engine.situation.stated import Look
from engine.situation.turnouts import KeywordChoice

_ABOVE_ANY_HIT = 16  # the mana value of a spell with cascade that isn't named


def _seated(player: Ref, narrator: Narrator) -> Seated:
    """With no subject, it is whoever last did something."""
    plays = [told.player for told in narrator.story if isinstance(told, Cast | Activate)]
    if player == Who("same") and not narrator.known.subject:
        player = plays[-1] if plays else Seated(narrator.speaker)
    meant = narrator.ref(player, Role(narrator.speaker))
    assert isinstance(meant, Seated)
    return meant


@resolve.register
def _(question: CanAimAtNothing, narrator: Narrator) -> Node:
    player = _seated(question.player, narrator)
    card = narrator.ref(question.card, Role(player.name, zone=Zone.HAND, own=True))
    spells = [ability for ability in face(narrator, card).abilities if isinstance(ability, SpellAbility)]
    aims = [part.filter for spell in spells for part in walk(spell) if isinstance(part, Target)]
    wanted = [{"spell"} if places(aim) == {Zone.STACK} else set(types_wanted(aim)) for aim in aims]
    missing = set(question.missing) - {DENIED}
    if DENIED in question.missing:
        known = narrator.known
        missing = {kind for kind in CARD_TYPES if all((name, Look((kind,))) in known.lacking for name in known.names)}
    if not aims or (question.missing and not all(kinds and kinds <= missing for kinds in wanted)):
        raise NotUnderstood("Say what there is for it to target.")
    narrator.known.strain -= 1
    return CanAimAtNothing(player, card, when=question.when)


@take.register
def _(cascading: Cascading, narrator: Narrator) -> None:
    last = next((told for told in reversed(narrator.story) if not isinstance(told, Decide)), None)
    if not isinstance(last, Cast):
        if any("cascade" in text_of(narrator.known.printed(i)) for i in range(len(narrator.known.things))):
            raise NotUnderstood("Say which spell with cascade is cast.")
        spell = Look(("artifact",), abilities=keyword("cascade") or (), mana_value=_ABOVE_ANY_HIT)
        narrator.hear(Cast(cascading.player, Mention(spell, "another")))
    narrator.hear(KeywordChoice(cascading.player, "cascade", cascading.card))


def cascade_hit(narrator: Narrator) -> Pick | None:
    """The card that the story ends by cascading into."""
    story, things = narrator.story, narrator.known.things
    if len(story) < 2 or not isinstance(story[-2], Cast) or story[-1] != Decide(story[-2].player, True):
        return None
    cards = [index for index, thing in enumerate(things) if thing.zone is Zone.LIBRARY]
    return Pick((cards[0],)) if len(cards) == 1 and face(narrator, story[-2].card).has("cascade") else None


@take.register
def _(enabling: Enabling, narrator: Narrator) -> None:
    pick, printed = premises.peek(narrator, enabling.card, Role(narrator.speaker))
    is_used = premises.takes_part(narrator, pick, Activate)
    if not is_used and not _works_by_itself(printed) and any(not one.is_mana for one in activated(printed)):
        raise NotUnderstood(f"Say that {printed.name} is activated, and then ask what can be done.")
    if not pick:
        player = enabling.player
        premises.suppose(
            narrator, Has(player, (enabling.card,)) if printed.is_permanent else Cast(player, enabling.card)
        )


def _works_by_itself(printed: Characteristics) -> bool:
    """Whether a line that needs no activating lets a player do something."""
    texts = [one.text for one in printed.abilities if not isinstance(one, ActivatedAbility)]
    return not printed.is_permanent or any(re.search(r"\b(may|as though|can|costs?)\b", text) for text in texts)


@take.register
def _(total: Totalling, narrator: Narrator) -> None:
    known, name = narrator.known, narrator.player(total.player)
    if any(known.controller(i) == name and "creature" in known.printed(i).types for i in range(len(known.things))):
        raise NotUnderstood("Say how big each creature is.")
    narrator.hear(Has(Who("named", name), (Mention(Look(("creature",), size=(total.power, total.power)), "a"),)))
    known.assume("The creatures are taken as one")
    known.uncounted = True


@take.register
def _(impulse: Impulse, narrator: Narrator) -> None:
    player = Who("named", narrator.actor(impulse) if narrator.known.subject else narrator.speaker)
    story, narrator.story = narrator.story, []  # it was there all along
    narrator.hear(Has(player, (impulse.card,), Zone.LIBRARY))
    narrator.story, exiled = story, narrator.known.recent[-1]
    narrator.hear(Cast(player, impulse.source))
    narrator.known.recent.append(exiled)
    narrator.known.strain -= 1


@resolve.register
def _(question: CanPayTwice, narrator: Narrator) -> Node:
    first, second = resolve(question.first, narrator), resolve(question.second, narrator)
    if (
        not isinstance(first, Cast | Activate)
        or not isinstance(second, Cast | Activate)
        or first.paying != second.paying
    ):
        raise NotUnderstood("Say what is sacrificed, and to what.")
    return replace(question, first=first, second=second)


@resolve.register
def _(use: UsedFor, narrator: Narrator) -> Node:
    meant = resolve(replace(use.action, player=use.player, when=use.when), narrator)
    abilities = abilities_used(narrator, meant) if isinstance(meant, Activate) else []
    if not any(use.gain in ability.text.lower().partition(":")[2] for ability in abilities):
        raise NotUnderstood("I don't see which ability does that. Say what is activated.")
    narrator.known.strain -= 1
    narrator.known.recent += [(pick,) for pick in getattr(meant, "choosing", ()) if isinstance(pick, Pick)]
    return meant


@resolve.register
def _(question: ManaAvailable, narrator: Narrator) -> Node:
    player = _seated(question.player, narrator)
    picks = narrator.refs(question.sources, Role(player.name, is_permanent, own=True))
    named, sources = (
        {index for pick in picks for index in getattr(pick, "things", ())},
        mana_sources(narrator, player.name),
    )
    if not sources or (picks and named != set(sources)):
        raise NotUnderstood("Name each land and other source of mana.")
    narrator.known.strain -= 1
    return ManaAvailable(player, when=question.when)


@resolve.register
def _(question: LandsLeft | Refunded, narrator: Narrator) -> Node:
    is_unsaid = isinstance(question, Refunded) and question.player == Who("same")
    first = next((told.player for told in narrator.story if isinstance(told, Cast | Activate)), None)
    return replace(question, player=first if is_unsaid and first else _seated(question.player, narrator))


@resolve.register
def _(question: UsesLandPlay, narrator: Narrator) -> Node:
    player, card = _seated(question.player, narrator), question.card
    if card and not narrator.story:
        printed, who = premises.peek(narrator, card, Role(player.name))[1], Who("named", player.name)
        is_used = printed.is_permanent and any(": search" in one.text.lower() for one in printed.abilities)
        if is_used and "land" in printed.types:
            raise NotUnderstood("Say whether you mean playing it, or using it to find a land.")
        premises.suppose(narrator, Activate(who, card) if is_used else Cast(who, card))
    elif card and card.what and not premises.peek(narrator, card, Role(player.name))[0]:
        raise NotUnderstood("Say what is done with it.")
    return UsesLandPlay(player, when=question.when)
