"""Casting, activating and choosing, with the cards and the earlier spells that these imply."""

import re
from dataclasses import replace

from engine.abilities.ability import Ability, ActivatedAbility, AlternativeCost, Keyword, SpellAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.filters import places
from engine.abilities.node import Node, Ref, walk
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.situation.aims import aimed_at, is_hostile, is_kind, sacrifices_itself, types_wanted
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, Mention, Use
from engine.situation.model import YOU, Activate, Befall, Cast, Decide, Happening, Look, Pick, PlayLand, Seated, When
from engine.situation.narrator import Narrator, answered, resolve, settle
from engine.situation.phrases.plays import PURPOSES
from engine.situation.referents import Role, can_be_activated, can_trigger, is_permanent

_MAKES_TOKENS = re.compile(r"\b(creates?|investigates?|amass|populate|embalm|eternalize|fabricate|afterlife)\b", re.I)
_AS_AN_AURA = ("bestow", "mutate", "awaken", "disturb")  # ways that give a permanent spell a target


def face(narrator: Narrator, ref: Ref) -> Characteristics:
    return narrator.known.printed(ref.things[0]) if isinstance(ref, Pick) and ref.things else Characteristics()


def _spell_abilities(printed: Characteristics) -> list[Ability]:
    return [a for a in printed.abilities if isinstance(a, SpellAbility) or a.keyword == "enchant"]


def _aimed(
    narrator: Narrator, player: str, source: Ref, abilities: list[Ability], aims: tuple[Ref, ...]
) -> tuple[Ref, ...]:
    """The targets, read by what the card could be aimed at."""
    known, printed = narrator.known, face(narrator, source)
    tests = aimed_at(abilities)
    is_friendly = not is_hostile(printed) if "aura" in printed.types else any(map(is_kind, abilities))
    found: list[Ref] = []
    for position, aim in enumerate(aims):
        own_tests = tests[position : position + 1] if len(tests) == len(aims) else tests
        zones = {zone for test in own_tests for zone in places(test) or {Zone.BATTLEFIELD}}
        wanted = [types_wanted(test) for test in own_tests]
        is_theirs = not is_friendly or (position > 0 and len(tests) > 1)
        owner = known.rival(player) if is_theirs and isinstance(aim, Mention) else player

        def suits(what: Characteristics, wanted: list[list[str]] = wanted) -> bool:
            has_type = not wanted or any(not names or what.types.intersection(names) for names in wanted)
            return what is not printed and is_permanent(what) and (has_type or not what.types)

        is_a_spell = isinstance(aim, Mention) and aim.what and not is_permanent(known.face_of(aim.what))
        if isinstance(aim, Mention) and (zones == {Zone.STACK} or (Zone.STACK in zones and is_a_spell)):
            found.append(spell_meant(narrator, aim, known.rival(player), but=source))
        else:
            zone = Zone.GRAVEYARD if zones == {Zone.GRAVEYARD} else Zone.BATTLEFIELD
            is_pronoun = isinstance(aim, Mention) and (aim.what is None or aim.determiner == "the")
            role = Role(owner, suits if zone is Zone.BATTLEFIELD else lambda what: what is not printed, zone)
            found.append(narrator.ref(aim, replace(role, own=is_pronoun and _were_listed_together(narrator))))
    picks = tuple(ref for ref in found if isinstance(ref, Pick))
    known.recent += [picks] * (len(picks) > 1)
    others = [ref.name for ref in found if isinstance(ref, Seated) and ref.name not in (player, YOU)]
    known.bystander = others[0] if others and player != YOU else None
    return tuple(found)


def _were_listed_together(narrator: Narrator) -> bool:
    """After a block, "it" is whichever of the two the card is for."""
    return any(len(group) > 1 for group in narrator.known.recent[-2:])


def spell_meant(narrator: Narrator, mention: Mention, caster: str, but: Ref | None = None) -> Ref:
    """A spell or ability on the stack. One that nobody was said to cast is cast now."""
    known = narrator.known
    plays = [h.card if isinstance(h, Cast) else h.source for h in narrator.story if isinstance(h, Cast | Activate)]
    owner = known.player(mention.owner) if mention.owner else None
    for play in reversed(plays):
        if not isinstance(play, Pick) or (play == but and not known.complete):
            continue
        if mention.what is None and mention.determiner != "same":
            known.remember(play, mention)
            return play
        is_fresh = mention.determiner in ("a", "another")
        if not is_fresh and any(
            known.fits(i, mention.what) and owner in (None, known.things[i].owner) for i in play.things
        ):
            return known.pick(mention, Role(caster)) if known.complete else (known.remember(play, mention) or play)
    found = known.find(mention, Role(caster, can_trigger)) if mention.determiner != "a" else None
    if found and (known.complete or not known.unplaced.issuperset(found.things)):
        if known.complete or not found.things or known.things[found.things[0]].zone is Zone.BATTLEFIELD:
            return found  # the source of an ability
    before = known.subject, known.third_person, known.topic
    cast = resolve(Cast(Seated(owner or caster), mention), narrator)
    assert isinstance(cast, Cast | PlayLand)
    known.subject, known.topic = before[0], cast.card if mention.is_topic and isinstance(cast.card, Pick) else before[2]
    narrator.tell(cast)
    return cast.card


@answered.register
def _(when: When, narrator: Narrator, player: str) -> Ref | None:
    known, mention = narrator.known, when.answering
    if not isinstance(mention, Mention):
        return mention
    recent = list(known.recent)
    if when.order == "trigger":
        ref = narrator.ref(mention, Role(known.rival(player), can_trigger))
    else:
        ref = spell_meant(narrator, mention, known.rival(player))
    known.recent = recent + known.recent[-1:] * (not recent)
    return ref


@resolve.register
def _(cast: Cast, narrator: Narrator) -> Node:
    known, card = narrator.known, cast.card
    assert isinstance(card, Mention)
    player = narrator.actor(cast)
    earlier = list(known.recent)
    is_aimed = bool(cast.targets) and isinstance(card.what, Look) and card.what.noun in ("", "spell")
    if is_aimed and isinstance(card.what, Look) and {"instant", "sorcery"}.issuperset(card.what.types):
        card = replace(card, what=replace(card.what, noun="targeted spell"))
    pick = _card_to_cast(narrator, card, player, cast.ways)
    if cast.player == CONTROLLER:
        player = narrator.owner_of(pick, player)
    side = card.what.face if isinstance(card.what, NamedCard) else None
    printed = known.face_of(card.what) if isinstance(card.what, NamedCard) else face(narrator, pick)
    known.makes_tokens |= makes_tokens(printed)
    if "land" in printed.types and not cast.ways:
        if cast.targets or cast.choosing or cast.options or cast.paying:
            picks = narrator.refs(cast.targets + cast.choosing + cast.paying, Role(known.rival(player)))
            narrator.tell(Decide(Seated(player), picks=picks, option="".join(cast.options[:1])))
        known.remember(pick, card)
        return PlayLand(Seated(player), pick, side, when=cast.when)
    known.recent = earlier
    abilities, aims, choosing = _spell_abilities(printed), cast.targets, cast.choosing
    if printed.is_permanent and "aura" not in printed.types and not set(cast.ways) & set(_AS_AN_AURA):
        # The targets are those of its trigger.
        abilities = [ability for ability in printed.abilities if isinstance(ability, TriggeredAbility)]
        aims, choosing = (), aims + choosing
    targets = _aimed(narrator, player, pick, abilities, aims) if aims else ()
    chosen = _aimed(narrator, player, pick, abilities, choosing) if choosing else ()
    paying = _paid_with(narrator, player, cast.paying, printed)
    is_cost_only = not (targets or chosen)
    known.recent.insert(len(known.recent) if is_cost_only and not paying else len(earlier), (pick,))
    known.topic = pick if card.is_topic else known.topic
    when = cast.when
    if not when.order and not when.step and {Zone.STACK} in map(places, aimed_at(abilities)[:1]):
        if not targets and not chosen and not any(isinstance(h, Cast | Activate) for h in narrator.story):
            if not when.answering and not known.complete and not narrator.turned:
                spell_meant(narrator, Mention(Look(noun="spell"), "a"), known.rival(player))
                known.recent.append((pick,))
    return replace(cast, player=Seated(player), card=pick, targets=targets, face=side, paying=paying, choosing=chosen)


def makes_tokens(printed: Characteristics) -> bool:
    return any(_MAKES_TOKENS.search(ability.text) for ability in printed.abilities)


def _paid_with(narrator: Narrator, player: str, paying: tuple[Ref, ...], printed: Characteristics) -> tuple[Ref, ...]:
    role = Role(player, lambda what: what is not printed, own=True)
    return tuple(narrator.ref(ref, role) for ref in paying)


def _card_to_cast(narrator: Narrator, card: Mention, player: str, ways: tuple[str, ...]) -> Pick:
    """A card that is cast is a new one from hand, unless it was said to be somewhere it can be cast from."""
    known = narrator.known
    if card.count != 1:
        raise NotUnderstood("Tell me about one spell at a time.")
    role = Role(player, zone=Zone.HAND, own=True)
    card = known.spelled_out(card, role)
    if known.complete:
        return known.pick(card, role)
    zone = card.zone or _zone_for(known.face_of(card.what), ways) if card.what else card.zone
    is_commander = isinstance(card.what, Look) and card.what.noun == "commander"
    fitting = [i for i in range(len(known.things)) if card.what and known.fits(i, card.what)]
    if card.what is None:
        fitting = list(known.pick(replace(card, zone=None), role).things)
        if not fitting:
            return known.recent[-1][0]
    told = {i for h in narrator.story for part in walk(h) if isinstance(part, Pick) for i in part.things}
    for index in fitting if card.determiner != "another" else ():
        thing = known.things[index]
        is_the_same = card.what is None or thing.commander or (card.determiner == "the" and index in told)
        is_spare = thing.zone is not Zone.BATTLEFIELD and len(narrator.casts_of(index)) < thing.count
        is_spare &= (
            not any(isinstance(h, PlayLand) and h.card == Pick((index,)) for h in narrator.story) or thing.count > 1
        )
        if is_commander and thing.owner != player:
            continue
        if index in known.unplaced and (card.determiner != "a" or isinstance(card.what, NamedCard)):
            start = zone or _zone_for(known.printed(index), ways) or (Zone.COMMAND if thing.commander else Zone.HAND)
            known.change(
                index, zone=start, implied=True, owner=player, commander=thing.commander or start is Zone.COMMAND
            )
            return Pick((index,))
        is_reachable = thing.owner == player or thing.zone is Zone.EXILE or card.determiner == "the"
        if is_the_same or (is_spare and is_reachable and zone in (None, thing.zone)):
            return Pick((index,))
        if zone is Zone.GRAVEYARD and index in told and thing.owner == player:
            return Pick((index,))
    start = zone or (Zone.COMMAND if is_commander else Zone.HAND)
    pick = known.introduce(replace(card, zone=start), player, start, implied=True)
    if start is Zone.COMMAND or known.things[pick.things[0]].commander:
        known.change(pick.things[0], commander=True, zone=zone or Zone.COMMAND)
    return pick


def _zone_for(printed: Characteristics, ways: tuple[str, ...]) -> Zone | None:
    """Where a card must be for this way of casting it."""
    if {"flashback", "escape", "retrace", "jump-start", "disturb", "aftermath", "harmonize"} & set(ways):
        return Zone.GRAVEYARD
    costs = [a for a in printed.abilities if isinstance(a, AlternativeCost) and a.keyword in ways]
    return Zone.GRAVEYARD if any(a.zones == (Zone.GRAVEYARD,) for a in costs) else None


def _activated(printed: Characteristics, which: str = "") -> list[ActivatedAbility]:
    every = [ability for ability in printed.abilities if isinstance(ability, ActivatedAbility)]
    if which in ORDINALS:
        return every[ORDINALS.index(which) :][:1] or every
    return [a for a in every if which and which in (a.keyword, a.text.replace("−", "-").partition(":")[0])] or every


@resolve.register
def _(activate: Activate, narrator: Narrator) -> Node:
    known, mention = narrator.known, activate.source
    player = narrator.actor(activate)
    is_plain = activate.ability in ("sacrifice", "{T}") and not activate.targets
    role = Role(player, is_permanent if is_plain else can_be_activated, own=activate.ability != "{T}" or not is_plain)
    if isinstance(mention, Mention) and mention.what:
        zones = {ability.zones[0] for ability in _activated(known.face_of(mention.what), activate.ability)}
        role = replace(role, zone=zones.pop()) if len(zones) == 1 and not is_plain else role
    elif isinstance(mention, Mention) and not known.find(mention, role):
        role = replace(role, suits=is_permanent)  # it may have gained the ability
    had = len(known.things)
    source = narrator.ref(mention, role)
    for index in range(had, len(known.things)):
        known.change(index, implied=False)
    if activate.player == CONTROLLER:
        player = narrator.owner_of(source, player)
    printed = face(narrator, source)
    known.makes_tokens |= makes_tokens(printed)
    abilities: list[Ability] = list(_activated(printed, activate.ability))
    paying = _paid_with(narrator, player, activate.paying, printed)
    targets = _aimed(narrator, player, source, abilities, activate.targets) if activate.targets else ()
    chosen = narrator.refs(activate.choosing, Role(player))
    return replace(activate, player=Seated(player), source=source, targets=targets, paying=paying, choosing=chosen)


@settle.register
def _(activate: Activate, narrator: Narrator) -> Happening:
    """To sacrifice or tap something is to use its own ability, where it has one with that cost."""
    if activate.targets or activate.paying or activate.ability not in ("sacrifice", "{T}"):
        return activate
    printed = face(narrator, activate.source)
    own = [a for a in _activated(printed) if (sacrifices_itself(a) if activate.ability == "sacrifice" else a.cost.tap)]
    is_theirs = Seated(narrator.owner_of(activate.source, "")) == activate.player
    if own and (is_theirs or activate.ability == "sacrifice"):
        if activate.ability == "sacrifice":
            narrator.known.assume(f"{printed.name} is sacrificed to its own ability")
        return activate
    return Befall(activate.source, "sacrificed" if activate.ability == "sacrifice" else "tapped", when=activate.when)


@resolve.register
def _(use: Use, narrator: Narrator) -> Node:
    known, details = narrator.known, dict(use.details)
    details["purpose"] = use.purpose
    trial = narrator.copy()
    player = trial.actor(use)
    card = trial.known.spelled_out(use.card, Role(player))
    found = trial.known.find(card, Role(player, own=True))
    printed = known.face_of(card.what) if card.what else face(trial, found or Pick())
    is_out = bool(found and found.things) and all(
        known.things[i].zone is Zone.BATTLEFIELD or (printed.is_permanent and narrator.casts_of(i))
        for i in (found.things if found else ())
    )
    serving = [
        a
        for a in printed.abilities
        if re.search(PURPOSES.get(use.purpose, ""), a.text, re.I) and not isinstance(a, Keyword)
    ]
    if use.keyword:
        serving = [ability for ability in printed.abilities if ability.keyword.endswith(use.keyword)]
    elif PURPOSES.get(use.purpose) and not serving and isinstance(card.what, NamedCard) and not is_out:
        raise NotUnderstood(f"I don't see how {printed.name} does that. Say what is cast or activated, and on what.")
    activated = [a for a in serving if isinstance(a, ActivatedAbility)]
    if details.get("targets"):
        activated = [a for a in activated if aimed_at([a])] or activated
    triggered = [a for a in serving if isinstance(a, TriggeredAbility) and aimed_at([a])]
    is_special = use.keyword in ("suspend", "foretell", "plot", "turn face up") and use.prefers != "cast"
    is_activated = is_special or (use.prefers != "cast" and (bool(activated) or (is_out and not use.keyword)))
    if use.prefers == "activate" or (is_activated and not (triggered and not is_out and not use.keyword)):
        if is_out and triggered and not activated and details.get("targets"):
            picks = _aimed(narrator, narrator.actor(use), found or Pick(), list(triggered), details["targets"])
            return Decide(Seated(narrator.owner_of(found or Pick(), player)), picks=picks, when=use.when)
        if "ways" in details:
            raise NotUnderstood(f"An ability of {printed.name} isn't cast.")
        every = [a for a in _activated(printed) if activated and a.zones == activated[0].zones]
        which = use.keyword and (activated[0].keyword if activated else use.keyword)
        if not which and len(activated) == 1 and len(every) > 1:
            which = ORDINALS[every.index(activated[0])]
        return resolve(replace(Activate(use.player, card, which, when=use.when), **details), narrator)
    details["ways"] = (*details.get("ways", ()), *filter(None, [use.keyword]))
    return resolve(replace(Cast(use.player, card, when=use.when), **details), narrator)


@resolve.register
def _(decide: Decide, narrator: Narrator) -> Node:
    player = narrator.actor(decide)
    last = next((h for h in reversed(narrator.story) if isinstance(h, Cast | Activate)), None)
    if decide.player == CONTROLLER and last:
        player = narrator.actor(last)
    picks = narrator.refs(decide.picks, Role(player, own=True))
    return replace(decide, player=Seated(player), picks=picks)
