"""Activating, and using a card without saying whether it is cast or activated."""

import re

from engine.abilities.ability import Ability, ActivatedAbility, Keyword, StaticAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.zones import Sacrifice
from engine.abilities.node import Node, mentions
from engine.abilities.patterns import StepBegins
from engine.abilities.references import Chosen
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.records import replace
from engine.situation.aims import aimed_at, sacrifices_itself
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, IT, LOOSELY, Fact, Mention, Use
from engine.situation.model import Activate, Befall, Cast, Decide, Happening, Pick, Seated
from engine.situation.narration.aiming import activated, aimed, face, paid_with, text_of, zone_read
from engine.situation.narration.casting import makes_tokens
from engine.situation.narration.occasions import occasion_for
from engine.situation.narrator import Narrator, resolve, settle
from engine.situation.phrases.details import PURPOSES
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.times import merged
from engine.situation.referents import Role, can_be_activated, is_permanent
from engine.situation.stated import Look


@resolve.register
def _(activate: Activate, narrator: Narrator) -> Node:
    known, mention = narrator.known, activate.source
    is_counted_loosely = activate.ability.startswith(LOOSELY)
    activate = replace(activate, ability=activate.ability.removeprefix(LOOSELY))
    player = narrator.actor(activate)
    is_plain = activate.ability in ("sacrifice", "{T}") and not activate.targets
    role = Role(player, is_permanent if is_plain else can_be_activated, own=activate.ability != "{T}" or not is_plain)
    if activate.ability == "equip" and isinstance(mention, Mention) and isinstance(look := mention.what, Look):
        if not look.abilities and not narrator.copy().known.find(replace(mention, determiner="the"), role):
            mention = replace(mention, what=replace(look, abilities=keyword("equip {2}") or ()))
        else:
            mention = replace(mention, determiner="the")
    if isinstance(mention, Mention) and mention.what:
        zones = {ability.zones[0] for ability in activated(known.face_of(mention.what), activate.ability)}
        role = replace(role, zone=zones.pop()) if len(zones) == 1 and not is_plain else role
        if activate.ability == "turn face up" and not narrator.copy().known.find(mention, role):
            mention = replace(mention, facts=(*mention.facts, Fact("face_down", True)))
    elif isinstance(mention, Mention) and not narrator.copy().known.find(mention, role):
        is_manifested = activate.ability == "turn face up"
        role = replace(role, suits=Role(player).suits if is_manifested else is_permanent)  # it may have gained one
    had = len(known.things)
    source = narrator.ref(mention, role)
    for index in range(had, len(known.things)):
        known.change(index, implied=False)
    if activate.player == CONTROLLER:
        player = narrator.owner_of(source, player)
    printed = face(narrator, source)
    known.makes_tokens |= makes_tokens(printed)
    paying = paid_with(narrator, player, activate.paying, source)
    if activate.ability == "sacrifice" and not any(map(sacrifices_itself, activated(printed))):
        outlet = source if activate.targets or activate.options else _only_outlet(narrator, player)
        if outlet and (narrator.asking or outlet == source) and not paying and _is_an_outlet(face(narrator, outlet)):
            activate, paying, source = replace(activate, ability=""), (source,), outlet
            printed = face(narrator, source)
        elif narrator.asking:
            raise NotUnderstood("Say what it would be sacrificed to.")
    if which := _by_purpose(activate, printed):
        activate = replace(activate, ability=which)
    elif is_counted_loosely:
        _check_count(activate, printed)
    abilities: list[Ability] = list(activated(printed, activate.ability))
    aims = activate.targets
    if (
        activate.purpose not in ("", "target")
        and abilities
        and not any("target" in a.text.lower() or aimed_at([a]) for a in abilities)
    ):
        # "I untap it with its ability" has no target.
        narrator.refs(tuple(aim for aim in aims if getattr(aim, "what", None)), Role(known.rival(player)))
        aims = ()
    if len(known.things) > had and activate.purpose and any(aim == IT for aim in aims) and known.recent[1:]:
        known.recent.insert(-1, known.recent.pop())  # in "targets it with a tapper", "it" came first
    targets = aimed(narrator, player, source, abilities, aims) if aims else ()
    chosen = narrator.refs(activate.choosing, Role(player, zone=zone_read(printed)))
    return replace(activate, player=Seated(player), source=source, targets=targets, paying=paying, choosing=chosen)


def _check_count(activate: Activate, printed: Characteristics) -> None:
    """Some players count every ability on the card, and some only those that are activated."""
    lines = [one for one in printed.abilities if not one.keyword or isinstance(one, ActivatedAbility)]
    lines = [one for one in lines if not (isinstance(one, StaticAbility) and " enters " in one.text)]  # few count these
    nth, every = ORDINALS.index(activate.ability), activated(printed)
    if lines[nth:] and every[nth:] and lines[nth] is not every[nth] and isinstance(lines[nth], ActivatedAbility):
        raise NotUnderstood(
            f"I can't tell which ability of {printed.name} that is. Say what it does, "
            f"or “its {activate.ability} activated ability”."
        )


def _by_purpose(activate: Activate, printed: Characteristics) -> str:
    """In "its first ability to draw", a player is likelier to miscount than to mistake what it does."""
    is_counted = activate.ability in (*ORDINALS, "last")
    if not activate.purpose or not (is_counted or activate.ability[:1] in ("+", "-", "0")):
        return ""
    every, needed = activated(printed), re.compile(PURPOSES.get(activate.purpose, ""), re.I)
    serving = [one for one in every if needed.search(one.text)]
    if activate.targets:
        serving = [one for one in serving if aimed_at([one])] or serving
    is_one = len(serving) == 1 and len({one.zones for one in every}) == 1
    if is_counted and is_one and PURPOSES.get(activate.purpose):
        return ORDINALS[every.index(serving[0])]
    if serving and not any(one in serving for one in activated(printed, activate.ability)):
        raise NotUnderstood(f"That is another ability of {printed.name}. Say either which it is or what it does.")
    return ""


def _is_an_outlet(printed: Characteristics) -> bool:
    return any(mentions(one.cost, Sacrifice) and mentions(one.cost, Chosen) for one in activated(printed))


def _only_outlet(narrator: Narrator, player: str) -> Pick | None:
    known = narrator.known
    own = [
        i for i, thing in enumerate(known.things) if thing.zone is Zone.BATTLEFIELD and known.controller(i) == player
    ]
    outlets = [index for index in own if _is_an_outlet(known.printed(index))]
    return Pick((outlets[0],)) if len(outlets) == 1 else None


@settle.register
def _(activate: Activate, narrator: Narrator) -> Happening:
    """To sacrifice or tap something is to use its own ability, where it has one with that cost."""
    if activate.targets or activate.paying or activate.ability not in ("sacrifice", "{T}"):
        return activate
    printed, is_sacrifice = face(narrator, activate.source), activate.ability == "sacrifice"
    own = [a for a in activated(printed) if (sacrifices_itself(a) if is_sacrifice else a.cost.tap)]
    if own and (is_sacrifice or Seated(narrator.owner_of(activate.source, "")) == activate.player):
        if is_sacrifice:
            narrator.known.assume(f"{printed.name} is sacrificed to its own ability")
        return activate
    return Befall(activate.source, "sacrificed" if is_sacrifice else "tapped", when=activate.when)


@resolve.register
def _(use: Use, narrator: Narrator) -> Node:
    known, details = narrator.known, dict(use.details)
    details["purpose"] = use.purpose
    trial = narrator.copy()
    player = trial.actor(use)
    card = trial.known.spelled_out(use.card, Role(player))
    has_it = (lambda what: what.has(use.keyword)) if use.keyword else Role(player).suits
    found = trial.known.find(card, Role(player, has_it, own=True)) or trial.known.find(card, Role(player, own=True))
    found = found or Pick()
    printed = known.face_of(card.what) if card.what else face(trial, found)
    is_out = bool(found.things) and all(
        known.things[i].zone is Zone.BATTLEFIELD or (printed.is_permanent and narrator.casts_of(i))
        for i in found.things
    )
    if getattr(use.player, "kind", "") == "rival" and any(map(narrator.casts_of, found.things)) and not is_out:
        raise NotUnderstood(f"Say once that {printed.name} is cast, and leave its result out.")
    worn = [a for a in _serving(use, printed) if isinstance(a, StaticAbility) and "quipped creature" in a.text]
    if worn and len(use.targets) == 1 and use.purpose in ("give", "pump", "save") and use.prefers != "cast":
        return resolve(Activate(use.player, card, "equip", targets=use.targets, when=use.when), narrator)
    for aim in use.targets if narrator.supposing and use.purpose == "bounce" else ():
        is_buried = "graveyard" in text_of(printed) or "exiled" in text_of(printed)
        if isinstance(aim, Mention) and is_buried:  # which is no bounce
            raise NotUnderstood("Say that it is done, and ask what happens.")
    serving = _serving(use, printed)
    if PURPOSES.get(use.purpose) and not serving and isinstance(card.what, NamedCard) and not is_out:
        raise NotUnderstood(f"I don't see how {printed.name} does that. Say what is cast or activated, and on what.")
    usable = [ability for ability in serving if isinstance(ability, ActivatedAbility)]
    triggered: list[Ability] = [a for a in serving if isinstance(a, TriggeredAbility) and aimed_at([a])]
    if use.targets:
        usable = [ability for ability in usable if aimed_at([ability])] or usable * (not triggered)
    if use.keyword:
        is_activated = bool(usable)
    else:
        is_a_spell = not is_out and ("aura" in printed.types or not printed.is_permanent or bool(triggered))
        is_activated = not is_a_spell and (is_out or bool(usable))
    steps = [a for a in triggered if isinstance(a, TriggeredAbility) and isinstance(a.event, StepBegins)]
    if steps and steps == triggered and not usable and use.targets and use.prefers != "cast":
        source = narrator.ref(card, Role(player := narrator.actor(use), own=True))
        when = merged(occasion_for(narrator, source, steps), use.when)
        return Decide(Seated(player), picks=aimed(narrator, player, source, triggered, use.targets), when=when)
    if use.prefers == "cast" or (use.prefers != "activate" and not is_activated):
        details["ways"] = (*details.get("ways", ()), *filter(None, [use.keyword]))
        return resolve(replace(Cast(use.player, card, when=use.when), **details), narrator)
    if is_out and triggered and use.targets and (not usable or use.prefers == "trigger"):
        picks = aimed(narrator, narrator.actor(use), found, triggered, use.targets)
        return Decide(Seated(narrator.owner_of(found, player)), picks=picks, when=use.when)
    if "ways" in details:
        raise NotUnderstood(f"An ability of {printed.name} isn't cast.")
    every = [ability for ability in activated(printed) if usable and ability.zones == usable[0].zones]
    which = usable[0].keyword if use.keyword and usable else use.keyword
    if not which and len(usable) == 1 and len(every) > 1:
        which = ORDINALS[every.index(usable[0])]
    return resolve(replace(Activate(use.player, card, which, when=use.when), **details), narrator)


def _serving(use: Use, printed: Characteristics) -> list[Ability]:
    """The abilities that could do what the card is said to be used for."""
    if use.keyword:  # or an ability word, such as channel
        heading = f"{use.keyword} — "
        return [a for a in printed.abilities if a.keyword.endswith(use.keyword) or a.text.lower().startswith(heading)]
    needed = re.compile(PURPOSES.get(use.purpose, ""), re.I)
    return [
        a for a in printed.abilities if needed.search(a.text) and (not isinstance(a, Keyword) or a.keyword == "enchant")
    ]
