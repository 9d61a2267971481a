"""Targets and other choices, read by what the card could be aimed at, and the spells that a response implies."""

import re

from engine.abilities.ability import Ability, ActivatedAbility, Cost, SpellAbility
from engine.abilities.casting import Again
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.flow import Modes
from engine.abilities.filters import HasStatus, Not, places
from engine.abilities.node import Effect, Filter, Ref, walk
from engine.abilities.references import Chosen
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.records import replace
from engine.situation.aims import aimed_at, is_hostile, is_kind, types_wanted
from engine.situation.mentions import ATTACKING, SAME, Fact, Mention, Resolves, Triggers, Who
from engine.situation.model import Activate, Cast, Pick, PlayLand, Seated, When
from engine.situation.narration.occasions import chapter_of, occasion_for
from engine.situation.narrator import Narrator, answered, resolve, take
from engine.situation.phrases.times import merged
from engine.situation.referents import Role, can_trigger, is_permanent
from engine.situation.stated import YOU, Look


def face(narrator: Narrator, ref: Ref) -> Characteristics:
    return narrator.known.printed(ref.things[0]) if isinstance(ref, Pick) and ref.things else Characteristics()


def text_of(printed: Characteristics) -> str:
    return " ".join(ability.text for ability in printed.abilities).lower()


def activated(printed: Characteristics, which: str = "") -> list[ActivatedAbility]:
    every = [ability for ability in printed.abilities if isinstance(ability, ActivatedAbility)]
    if which in (*ORDINALS, "last"):
        return every[-1 if which == "last" else ORDINALS.index(which) :][:1] or every
    costs = [ability.text.replace("−", "-").partition(":")[0] for ability in every]
    named = [a for a, cost in zip(every, costs, strict=True) if which and which in (a.keyword, cost, cost[:1])]
    return named or every


def abilities_used(narrator: Narrator, play: Cast | Activate) -> list[Ability]:
    """Those that it could put on the stack."""
    if isinstance(play, Activate):
        every = activated(face(narrator, play.source), play.ability)
        if play.ability in ("mana", "") and (some := [a for a in every if a.is_mana == bool(play.ability)]):
            return list(some)
        return [] if play.ability == "mana" else list(every)
    what = narrator.known.things[play.card.things[0]].what if isinstance(play.card, Pick) and play.card.things else None
    printed = narrator.known.face_of(replace(what, face=play.face) if isinstance(what, NamedCard) else what or Look())
    return [a for a in printed.abilities if isinstance(a, SpellAbility) or a.keyword == "enchant"]


def modes_of(ability: Ability, options: tuple[str, ...]) -> list[Effect]:
    """Those that are said to be chosen."""
    numbers = [int(n) for option in options if option.startswith("mode ") for n in re.findall(r"\d+", option)]
    modes = [mode for part in walk(ability) if isinstance(part, Modes) for mode in part.modes]
    modes = [mode for mode in modes if not isinstance(mode, Again)]
    return [modes[number - 1] for number in numbers if number <= len(modes)]


def aimed(
    narrator: Narrator, player: str, source: Ref, abilities: list[Ability], aims: tuple[Ref, ...]
) -> tuple[Ref, ...]:
    known, printed = narrator.known, face(narrator, source)
    tests = aimed_at(abilities)
    is_friendly = not is_hostile(printed) if "aura" in printed.types else any(map(is_kind, abilities))
    found: list[Ref] = []
    for position, aim in enumerate(aims):
        own_tests = tests[position : position + 1] if len(tests) == len(aims) else tests
        if isinstance(aim, Mention):
            is_theirs = not is_friendly or (position > 0 and len(tests) > 1)
            found.append(
                _target(narrator, aim, player, known.rival(player) if is_theirs else player, source, own_tests)
            )
        elif aim == SAME and tests and not any(None in places(test) for test in tests) and printed.is_permanent:
            found.append(source)  # "on herself"
            narrator.personified = source if isinstance(source, Pick) else None
            known.recent += [(narrator.personified,)] if narrator.personified else []
        elif isinstance(aim, Who) and aim.kind == "they" and aim.name not in ("", "they") and narrator.personified:
            found.append(narrator.personified)
            known.recent.append((narrator.personified,))
        else:
            is_pronoun = isinstance(aim, Who) and aim.kind == "they"
            known.strain += 3 * bool(is_pronoun and tests and not any(None in places(test) for test in tests))
            found.append(narrator.ref(aim, Role(player)))
    picks = tuple(ref for ref in found if isinstance(ref, Pick))
    known.recent += [picks] * (len(picks) > 1)
    others = [ref.name for ref in found if isinstance(ref, Seated) and ref.name not in (player, YOU)]
    known.bystander = others[0] if others and player != YOU else None
    return tuple(found)


def _target(narrator: Narrator, aim: Mention, player: str, owner: str, source: Ref, tests: list[Filter]) -> Ref:
    known, printed = narrator.known, face(narrator, source)
    zones = {zone for test in tests for zone in places(test) or {Zone.BATTLEFIELD}}
    is_a_spell = aim.what is not None and not is_permanent(known.face_of(aim.what))
    if zones == {Zone.STACK} or (Zone.STACK in zones and is_a_spell):
        return spell_meant(narrator, aim, known.rival(player), but=source)
    wanted = [types_wanted(test) for test in tests]
    zone = Zone.GRAVEYARD if zones == {Zone.GRAVEYARD} else Zone.BATTLEFIELD if tests else zone_read(printed)

    def is_other(what: Characteristics) -> bool:
        return what is not printed and (zone is not Zone.BATTLEFIELD or is_permanent(what))

    def has_the_type(what: Characteristics) -> bool:
        return is_other(what) and (not wanted or any(not kinds or what.types.intersection(kinds) for kinds in wanted))

    # After a block, "it" is whichever of the two the card is for.
    is_either = (aim.what is None or aim.determiner == "the") and any(len(group) > 1 for group in known.recent[-2:])
    role = Role(owner, has_the_type, zone, own=is_either)
    if isinstance(aim.what, Look) and narrator.copy().known.find(aim, role) == source:
        is_spell = any(known.things[index].implied for index in getattr(source, "things", ()))
        aim = replace(aim, determiner="another") if is_spell else aim  # "my creature" isn't the one being cast
    if not narrator.copy().known.find(aim, role):
        role = replace(role, suits=is_other)  # it may have become one
        aim = _as_needed(aim, tests[0]) if aim.what and len(tests) == 1 and not narrator.asking else aim
    return narrator.ref(aim, role)


def _as_needed(aim: Mention, test: Filter) -> Mention:
    """What is first heard of as a target is as the card needs it to be."""
    statuses = [part.status for part in walk(test, skip=Not) if isinstance(part, HasStatus)]
    if "attacking" in statuses and not aim.facts:
        return replace(aim, facts=ATTACKING)
    if statuses == ["tapped"] and not aim.facts:
        return replace(aim, facts=(Fact("tapped", True),))
    kinds = types_wanted(test)
    if isinstance(aim.what, Look) and aim.what.token and not aim.what.types and kinds:
        return replace(aim, what=replace(aim.what, types=(kinds[0],)))
    return aim


def zone_read(printed: Characteristics) -> Zone:
    """Where a card finds what it doesn't target."""
    text = text_of(printed)
    hints = {"search": Zone.LIBRARY, "the top": Zone.LIBRARY, "r hand onto": Zone.HAND, "imprint": Zone.HAND}
    return next((zone for words, zone in hints.items() if words in text and " copy of" not in text), Zone.BATTLEFIELD)


def paid_with(narrator: Narrator, player: str, paying: tuple[Ref, ...], source: Ref) -> tuple[Ref, ...]:
    """What pays the cost besides the source itself."""
    printed = face(narrator, source)
    text = text_of(printed)
    is_exiled = "exile" in text and "sacrifice" not in text
    from_graveyard = printed.has("delve") or printed.has("escape") or (is_exiled and "from your graveyard" in text)
    zone = Zone.GRAVEYARD if from_graveyard else Zone.HAND if is_exiled and "from your hand" in text else None
    role = Role(player, lambda what: what is not printed, zone or Zone.BATTLEFIELD, own=True)
    others = [ref for ref in paying if not (isinstance(ref, Mention) and ref.determiner == "itself")]
    for at, ref in enumerate(others):
        if isinstance(ref, Mention) and ref.determiner == "a" and narrator.copy().known.find(ref, role) == source:
            others[at] = replace(ref, determiner="another") if not printed.is_permanent else ref
    costs = [cost for ability in printed.abilities if isinstance(cost := getattr(ability, "cost", None), Cost)]
    needs = [part.filter for cost in costs for part in walk(cost) if isinstance(part, Chosen)]
    for at, ref in enumerate(others):
        if isinstance(ref, Mention) and ref.what and len(needs) == 1 and not narrator.copy().known.find(ref, role):
            others[at] = _as_needed(ref, needs[0])
    picks = [narrator.ref(ref, role) for ref in others]
    return tuple(one for pick in picks for one in apart(narrator, pick))


def apart(narrator: Narrator, ref: Ref) -> list[Ref]:
    """ "All three Elves" as each of the things that it covers."""
    each: list[Pick] = [Pick((i,), count=narrator.known.things[i].count) for i in getattr(ref, "things", ())]
    return [*each] if each[1:] and getattr(ref, "count", 0) == sum(pick.count or 0 for pick in each) else [ref]


def spell_meant(narrator: Narrator, mention: Mention, caster: str, but: Ref | None = None) -> Ref:
    """A spell or ability on the stack. One that nobody was said to cast is cast now."""
    known = narrator.known
    plays = [h.card if isinstance(h, Cast) else h.source for h in narrator.story if isinstance(h, Cast | Activate)]
    owner = known.player(mention.owner) if mention.owner else None
    if known.complete:
        return known.pick(mention, Role(caster))
    is_copy = getattr(mention.what, "noun", "") == "copy"
    if (
        mention.pick
        or is_copy
        or (mention.determiner == "original" and (known.copied or known.answered_spell(mention)))
    ):
        return narrator.ref(mention, Role(caster))
    for play in reversed(plays):
        if not isinstance(play, Pick) or play == but or mention.determiner in ("a", "another", "same"):
            continue
        is_theirs = all(owner in (None, known.things[i].owner) for i in play.things)
        if is_theirs and (mention.what is None or any(known.fits(i, mention.what) for i in play.things)):
            known.remember(play, mention)
            return play
    if isinstance(mention.what, Look) and mention.what.noun != "commander":
        mention = replace(mention, determiner="another")  # "my creature spell" is none of those in play
    found = known.find(mention, Role(caster, can_trigger)) if mention.determiner != "a" else None
    if found and not known.unplaced.intersection(found.things):
        starts = [known.things[index] for index in found.things]
        if all(thing.zone is Zone.BATTLEFIELD or thing.implied for thing in starts):
            return found  # the source of an ability, or a spell that is cast already
    subject, topic = known.subject, known.topic
    cast = resolve(Cast(Seated(owner or caster), mention), narrator)
    assert isinstance(cast, Cast | PlayLand)
    known.subject, known.topic = subject, cast.card if mention.is_topic and isinstance(cast.card, Pick) else topic
    narrator.tell(cast)
    narrator.presumed += (cast,) if isinstance(cast, Cast) else ()
    return cast.card


@answered.register
def _(when: When, narrator: Narrator, player: str) -> When:
    known, mention = narrator.known, when.answering
    if not isinstance(mention, Mention):
        return replace(when, order="", answering=None, trigger="") if when.order == "triggered" else when
    recent, rival = list(known.recent), known.rival(player)
    if when.order in ("trigger", "triggered"):
        ref = narrator.ref(mention, Role(rival if when.order == "trigger" else narrator.speaker, can_trigger))
        when = merged(chapter_of(narrator, ref, when.trigger) or occasion_for(narrator, ref), when)
    else:
        ref = spell_meant(narrator, mention, rival if when.order == "response" else narrator.speaker)
    known.recent = recent or known.recent[-1:]
    is_over = when.order in ("resolved", "triggered")
    return replace(when, order="", answering=None, trigger="") if is_over else replace(when, answering=ref)


@take.register
def _(resolves: Resolves, narrator: Narrator) -> None:
    if resolves.spell.what:
        spell_meant(narrator, resolves.spell, narrator.speaker)
    narrator.sequel = "after"


@take.register
def _(triggers: Triggers, narrator: Narrator) -> None:
    source = narrator.ref(triggers.source, Role(narrator.speaker, can_trigger))
    when = occasion_for(narrator, source)
    # If a response follows, the trigger has to be there.
    narrator.pending = merged(replace(when, order="triggered", answering=source), narrator.pending)
