"""The occasions for flips and keyword choices, and actions that are priced or repeated."""

import re

from engine.abilities.ability import ActivatedAbility, TriggeredAbility
from engine.abilities.mana import braced, mana_value
from engine.abilities.node import Node, Ref
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, SAME, Who
from engine.situation.model import NEXT, Action, Activate, Attack, Befall, Block, Cast, Decide, Pick, Seated, When
from engine.situation.narration.aiming import abilities_used, activated, face, text_of
from engine.situation.narration.occasions import occasion_for
from engine.situation.narrator import Narrator, resolve, settle, take
from engine.situation.phrases.times import merged
from engine.situation.referents import Role, is_creature
from engine.situation.stated import Look
from engine.situation.turnouts import Always, KeywordChoice, Priced, Repeating, TurnsOut

_TEXTS = {"flip": "flips? .*coins?", "clash": "clash", "roll": r"rolls? "}


@resolve.register
def _(result: TurnsOut, narrator: Narrator) -> Node:
    known = narrator.known
    if result.what == "assign":
        attack = next((told for told in reversed(narrator.story) if isinstance(told, Attack)), None)
        if not attack or not isinstance(attack.player, Seated) or not isinstance(narrator.story[-1], Block):
            raise NotUnderstood("Say what attacks and what blocks, and then how the damage is assigned.")
        picks = narrator.refs(result.picks, Role(known.rival(attack.player.name), is_creature, own=True))
        return replace(result, player=attack.player, picks=picks)
    player = narrator.actor(result)
    if result.what in ("apply", "first", "last"):
        recent = list(known.recent)
        result, known.recent = replace(result, picks=narrator.refs(result.picks, Role(player))), recent
        return replace(result, player=Seated(player))
    narrator.refs(result.picks, Role(player, own=True))
    sources = [i for i in range(len(known.things)) if re.search(_TEXTS[result.what], text_of(known.printed(i)))]
    if not sources:
        raise NotUnderstood(f"I don't see what calls for a {result.what}.")
    when, abilities = result.when, known.printed(sources[0]).abilities
    triggers = [a for a in abilities if isinstance(a, TriggeredAbility) and re.search(_TEXTS[result.what], a.text)]
    if triggers and not narrator.story and when == NEXT:
        when = occasion_for(narrator, Pick((sources[0],)), triggers)
    return replace(result, player=Seated(player), picks=(), when=when)


@take.register
def _(repeating: Repeating, narrator: Narrator) -> None:
    story, told = narrator.story, len(narrator.story)
    action = repeating.action
    if repeating.fodder:
        narrator.ref(repeating.fodder, Role(narrator.actor(repeating), own=True))
        narrator.known.strain -= 1  # unlike the same words as separate actions, these keep their time
    own = {name: repeating.player for name in ("player", "subject") if getattr(action, name, None) == SAME}
    narrator.hear(replace(action, **own))  # type: ignore[arg-type]
    if isinstance(action, Befall) and repeating.times:
        story += [replace(story[-1], when=When(which="this"))] * (repeating.times - 1)
        return
    uses = [one for one in story[told:] if isinstance(one, Activate | Cast) and one not in narrator.presumed]
    if len(uses) != 1 or (isinstance(use := uses[0], Cast) and not _is_from_hand(narrator, use)):
        raise NotUnderstood("Tell me about one spell at a time.")
    times = repeating.times
    if times is None:
        counters = [narrator.known.things[index].counters for index in getattr(_used(use), "things", ())]
        if len(counters) != 1 or len(counters[0]) != 1 or not 0 < counters[0][0][1] < 100:
            raise NotUnderstood("Say how many counters are removed.")
        times = counters[0][0][1]
    choices = story[story.index(use, told) + 1 :]
    for _ in range(times - 1):  # all of them are responses, if the first is
        again = replace(use, when=When("hold") if use.when.order else NEXT)
        if isinstance(again, Cast) and isinstance(again.card, Pick):
            narrator.known.things.append(narrator.known.things[again.card.things[0]])
            again = replace(again, card=Pick((len(narrator.known.things) - 1,)))
        elif isinstance(again, Activate) and again.paying and not repeating.fodder:
            unnamed = [narrator.known.things[index] for index in _things(again.paying)]
            if unnamed[1:] or not isinstance(unnamed[0].what, Look):
                raise NotUnderstood("Say what pays for it each time.")
            narrator.known.things.append(unnamed[0])
            again = replace(again, paying=(Pick((len(narrator.known.things) - 1,)),))
        story += [again, *choices]


def _things(refs: tuple[Ref, ...]) -> list[int]:
    return [index for ref in refs for index in getattr(ref, "things", ())]


def _is_from_hand(narrator: Narrator, cast: Cast) -> bool:
    cards = [narrator.known.things[index] for index in _things((cast.card,))]
    return len(cards) == 1 and cards[0].implied and cards[0].zone is Zone.HAND and not cast.paying


@resolve.register
def _(habit: Always, narrator: Narrator) -> Node:
    return replace(habit, player=Seated(narrator.actor(habit)))


@settle.register
def _(habit: Always, narrator: Narrator) -> None:
    """It holds from the start."""
    if narrator.turned:
        raise NotUnderstood("Say in a sentence of its own who pays.")
    narrator.story.insert(0, replace(habit, when=NEXT))


@resolve.register
def _(priced: Priced, narrator: Narrator) -> Node:
    meant = resolve(
        replace(priced.action, player=priced.player, when=merged(priced.when, priced.action.when)), narrator
    )
    if not isinstance(meant, Activate):
        raise NotUnderstood("Leave out what is paid, and I will work it out.")
    every = activated(face(narrator, meant.source))
    options = [one for one in abilities_used(narrator, meant) if isinstance(one, ActivatedAbility)]
    fitting = [one for one in options if priced.mana in (str(mana_value(one.cost.mana)), braced(one.cost.mana).lower())]
    is_special = meant.ability == "turn face up"
    if (not fitting and not is_special) or any("X" in one.cost.mana for one in fitting):
        raise NotUnderstood(f"That isn't what the ability of {face(narrator, meant.source).name} costs. Leave it out.")
    if len(fitting) == 1 and options[1:] and not is_special and len({one.zones for one in every}) == 1:
        return replace(meant, ability=ORDINALS[next(n for n, one in enumerate(every) if one is fitting[0])])
    return meant


@take.register
def _(choice: KeywordChoice, narrator: Narrator) -> None:
    known, story = narrator.known, narrator.story
    last = next((told for told in reversed(story) if not isinstance(told, Decide)), None)
    player = narrator.actor(last if isinstance(last, Action) and choice.player == CONTROLLER else Decide(choice.player))
    who = Who("named", player)
    if choice.keyword == "dredge":
        card = narrator.ref(choice.card, Role(player, lambda what: what.has("dredge"), Zone.GRAVEYARD, own=True))
        dredgers = [i for i in range(len(known.things)) if known.printed(i).has("dredge")]
        if tuple(dredgers) != getattr(card, "things", ()):
            raise NotUnderstood("Name only the card that is dredged.")
        is_drawing = isinstance(last, Cast | Activate) and "draw" in text_of(face(narrator, _used(last)))
        if is_drawing or (isinstance(last, Befall) and last.verb in ("draws", "waits")):
            at = len(story) - isinstance(last, Befall)
            story.insert(at, Decide(Seated(player), True, "dredge"))
        else:
            narrator.hear(Decide(who, True, "dredge"))
            narrator.hear(Befall(who, "waits", when=When(whose=who, step=Step.DRAW)))
    elif choice.keyword == "exert":
        card = narrator.ref(choice.card, Role(player, is_creature, own=True))
        if "exert this creature as it attacks" not in text_of(face(narrator, card)):
            raise NotUnderstood("Say which ability exerts it.")
        if not (isinstance(last, Attack) and card in last.attackers):
            narrator.hear(Attack(who, (card,)))
        narrator.tell(Decide(Seated(player), True, "exert"))
    else:
        if not isinstance(last, Cast) or any(thing.zone is Zone.LIBRARY for thing in known.things):
            raise NotUnderstood("Say what is cast first, and name only the card that it cascades into.")
        narrator.ref(replace(choice.card, zone=Zone.LIBRARY), Role(player, zone=Zone.LIBRARY, own=True))
        narrator.tell(Decide(Seated(player), True))


def _used(play: Cast | Activate) -> Ref:
    return play.card if isinstance(play, Cast) else play.source
