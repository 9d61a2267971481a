"""Casting, and where the card that is cast must have been."""

import re
from collections.abc import Callable

from engine.abilities.ability import Ability, AlternativeCost, SpellAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.stack import Counter
from engine.abilities.filters import IsKind, places
from engine.abilities.mana import mana_value
from engine.abilities.node import Node, Ref, mentions, walk
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.aims import aimed_at
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import CONTROLLER, Mention
from engine.situation.model import NEXT, Activate, Attack, Befall, Cast, Decide, Happening, Pick, PlayLand, Seated
from engine.situation.narration.aiming import activated, aimed, face, modes_of, paid_with, spell_meant, text_of
from engine.situation.narrator import Narrator, resolve, settle
from engine.situation.referents import Role, can_trigger
from engine.situation.stated import Look

_MAKES_TOKENS = re.compile(r"\b(creates?|investigates?|amass|populate|embalm|eternalize|fabricate|afterlife)\b")
AIMED_LATER = "aimed later"  # as a purpose: other words will say what it targets, so no spell is supposed
_AS_AN_AURA = ("bestow", "mutate", "awaken", "disturb")  # ways that give a permanent spell a target
_FROM_THE_GRAVEYARD = ("flashback", "escape", "retrace", "jump-start", "disturb", "aftermath", "harmonize")


def makes_tokens(printed: Characteristics) -> bool:
    return bool(_MAKES_TOKENS.search(text_of(printed)))


@resolve.register
def _(cast: Cast, narrator: Narrator) -> Node:
    known, card = narrator.known, cast.card
    assert isinstance(card, Mention)
    player = narrator.actor(cast)
    earlier = list(known.recent)
    look = card.what if isinstance(card.what, Look) else None
    is_any = card.what is None and card.determiner == ""
    if is_any and cast.ways and (meant := narrator.copy().known.find(card, Role(player, _castable(cast.ways)))):
        known.recent.append((meant,))  # "it" is what can be cast that way
    if cast.targets and look and look.noun in ("", "spell") and {"instant", "sorcery"}.issuperset(look.types):
        card = replace(card, what=replace(look, noun="targeted spell"))
    if cast.player == CONTROLLER and card.owner:
        player = known.player(card.owner)
    pick = _card_to_cast(narrator, card, player, cast)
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
    known.recent = list(earlier)
    abilities: list[Ability] = [a for a in printed.abilities if isinstance(a, SpellAbility) or a.keyword == "enchant"]
    aims, choosing = cast.targets, cast.choosing
    if printed.is_permanent and "aura" not in printed.types and not set(cast.ways) & set(_AS_AN_AURA):
        # The targets are those of its trigger.
        abilities = [ability for ability in printed.abilities if isinstance(ability, TriggeredAbility)]
        aims, choosing = (), aims + choosing
    elif not aims and any(places(test) != {None} for test in aimed_at(abilities)) and "search" not in text_of(printed):
        aims, choosing = choosing, ()  # "casts Heat Shimmer, copying it"
    _supply_an_activation(narrator, cast, abilities, known.rival(player))
    targets = aimed(narrator, player, pick, abilities, aims) if aims else ()
    cast = _with_x_where_it_belongs(narrator, cast, printed, targets)
    chosen = aimed(narrator, player, pick, abilities * (not aims), choosing) if choosing else ()
    if (
        cast.purpose not in ("", "target", AIMED_LATER)
        and "target" not in text_of(printed)
        and not printed.is_permanent
    ):
        targets = ()  # "I kill it with Wrath of God"
    is_aimed = any(isinstance(aim, Pick) for aim in (*targets, *chosen))
    aimed_last = known.recent[-1:] * is_aimed
    paying = paid_with(narrator, player, cast.paying, pick)
    known.recent.insert(len(earlier) if is_aimed or (targets and not paying) else len(known.recent), (pick,))
    known.recent += aimed_last * bool(paying)
    known.topic = pick if card.is_topic else known.topic
    modes = [mode for ability in abilities for mode in modes_of(ability, cast.options)]
    is_countering = cast.purpose != AIMED_LATER and (not modes or mentions(modes[0], Counter))
    if (
        is_countering
        and not targets
        and not chosen
        and any(places(test) == {Zone.STACK} for test in aimed_at(abilities)[:1])
    ):
        _supply_a_spell(narrator, cast, player)
    return replace(cast, player=Seated(player), card=pick, targets=targets, face=side, paying=paying, choosing=chosen)


@settle.register
def _(cast: Cast, narrator: Narrator) -> Happening | None:
    """In "I counter it as they cast it", the spell is told of only after its casting was taken for granted."""
    first = next((one for one in narrator.presumed if (one.card, one.player) == (cast.card, cast.player)), None)
    if not first or first not in narrator.story or cast.when != NEXT or not (narrator.turned or narrator.questions):
        return cast
    narrator.story[narrator.story.index(first)] = replace(cast, when=first.when)
    return None


def _supply_a_spell(narrator: Narrator, counter: Cast, player: str) -> None:
    known = narrator.known
    is_told = counter.when.answering or any(isinstance(h, Cast | Activate) for h in narrator.story)
    is_put_aside = not {"foretell", "suspend", "plot"}.isdisjoint(counter.ways)
    if not is_told and not is_put_aside and not known.complete and not narrator.turned:
        recent = list(known.recent)
        spell_meant(narrator, Mention(Look(noun="spell"), "a"), known.rival(player))
        known.recent = recent


def _supply_an_activation(narrator: Narrator, cast: Cast, abilities: list[Ability], rival: str) -> None:
    """In "I Stifle their fetch land", it was cracked."""
    tests, aim = aimed_at(abilities), cast.targets[0] if len(cast.targets) == 1 else None
    is_for_abilities = bool(tests) and all(IsKind("activated ability") in walk(test) for test in tests)
    is_for_abilities &= not any(IsKind("spell") in walk(test) for test in tests)
    if not isinstance(aim, Mention) or not aim.what or not (is_for_abilities or cast.when.order == "trigger"):
        return
    printed = narrator.known.face_of(aim.what)
    is_told = any(isinstance(told, Cast | Activate | Attack) for told in narrator.story)
    if not is_told and not can_trigger(printed) and any(not one.is_mana for one in activated(printed)):
        kept = narrator.known.subject
        meant = resolve(Activate(aim.owner or Seated(rival), aim), narrator)
        assert isinstance(meant, Activate)
        narrator.tell(meant)
        narrator.known.subject = kept


def _with_x_where_it_belongs(narrator: Narrator, cast: Cast, printed: Characteristics, aims: tuple[Ref, ...]) -> Cast:
    """In "Mana Drain on a Blaze with X=6", the X is the Blaze's. In "I overload it for 7", there is none."""
    for at, told in enumerate(narrator.story) if cast.x is not None and "X" not in printed.mana_cost else ():
        is_open = isinstance(told, Cast) and told.x is None and "X" in face(narrator, told.card).mana_cost
        if isinstance(told, Cast) and is_open and aims == (told.card,):
            narrator.story[at] = replace(told, x=cast.x)
            return replace(cast, x=None)
    costs = [a.cost.mana for a in printed.abilities if isinstance(a, AlternativeCost) and a.keyword in cast.ways]
    is_price = cast.x == mana_value(costs[0] if costs else printed.mana_cost) and bool(costs or not cast.ways)
    is_price |= bool(cast.x) and bool(re.search(rf"\b{cast.x} (damage|life)", text_of(printed)))  # "Bolt them for 3"
    has_x = "X" in printed.mana_cost or re.search(r"\bx\b", text_of(printed))
    return replace(cast, x=None) if is_price and printed.mana_cost and not has_x else cast


def _card_to_cast(narrator: Narrator, card: Mention, player: str, cast: Cast) -> Pick:
    """A card that is cast is a new one from hand, unless it was said to be somewhere it can be cast from."""
    known = narrator.known
    if card.count != 1:
        raise NotUnderstood("Tell me about one spell at a time.")
    role = Role(player, zone=Zone.HAND, own=True)
    card = known.spelled_out(card, role)
    if known.complete:
        return known.pick(card, role)
    zone = card.zone or (_zone_for(known.face_of(card.what), cast.ways) if card.what else None)
    is_commander = isinstance(card.what, Look) and card.what.noun == "commander"
    fitting = [i for i in range(len(known.things)) if card.what and known.fits(i, card.what)]
    if card.what is None:
        pick = known.pick(replace(card, zone=None), role)
        fitting = list(pick.things)
        if not fitting:
            return pick
    # Of the copies that were cast before, only the last could be meant again.
    fitting = [i for i in fitting if not known.things[i].implied or i in fitting[-2:] or i in known.unplaced]
    for index in fitting if card.determiner != "another" else ():
        thing = known.things[index]
        is_any = isinstance(card.what, Look) and card.determiner == "a" and thing.zone is not (zone or Zone.HAND)
        if (
            is_any
            or (card.owner and known.player(card.owner) != thing.owner)
            or (is_commander and thing.owner != player)
        ):
            continue
        if index in known.unplaced and (card.determiner != "a" or isinstance(card.what, NamedCard)):
            start = (
                zone or _zone_for(known.printed(index), cast.ways) or (Zone.COMMAND if thing.commander else Zone.HAND)
            )
            known.change(index, zone=start, implied=True, owner=player)
            known.change(index, commander=thing.commander or start is Zone.COMMAND)
            return Pick((index,))
        if card.what is None or thing.commander or _is_that_card(narrator, index, card, player, zone):
            if thing.commander and thing.zone is Zone.BATTLEFIELD and not thing.casts and narrator.story:
                known.change(index, casts=int(cast.when.which != "last"))  # it got there somehow
            is_first = not narrator.story or (cast.when.which == "last" and not narrator.casts_of(index))
            if thing.zone is Zone.BATTLEFIELD and is_first:  # "I have it, and I cast it"
                known.change(index, zone=zone or (Zone.COMMAND if thing.commander else Zone.HAND))
            return Pick((index,))
    start = zone or (Zone.COMMAND if is_commander else Zone.HAND)
    pick = known.introduce(replace(card, zone=start), player, start, implied=True)
    if start is Zone.COMMAND or known.things[pick.things[0]].commander:
        known.change(pick.things[0], commander=True, zone=zone or Zone.COMMAND)
    return pick


def _is_that_card(narrator: Narrator, index: int, card: Mention, player: str, zone: Zone | None) -> bool:
    thing = narrator.known.things[index]
    told = [h for h in narrator.story if any(isinstance(part, Pick) and index in part.things for part in walk(h))]
    plays = [h for h in told if isinstance(h, Cast | PlayLand) and index in getattr(h.card, "things", ())]
    is_reachable = thing.owner == player or thing.zone is Zone.EXILE or card.determiner == "the"
    if thing.zone is not Zone.BATTLEFIELD and len(plays) < thing.count and is_reachable and zone in (None, thing.zone):
        return True
    if not told or card.determiner == "a" or (isinstance(card.what, Look) and card.determiner != "the"):
        return False
    if card.determiner == "the" or (zone is Zone.GRAVEYARD and thing.owner == player):
        return True
    is_last_played = bool(plays) and told[-1] is plays[-1]
    return not is_last_played and (narrator.asking or (thing.owner == player and _bounces(narrator, told[-1])))


def _castable(ways: tuple[str, ...]) -> Callable[[Characteristics], bool]:
    return lambda what: any(what.has(way) for way in ways)


def _bounces(narrator: Narrator, happening: Happening) -> bool:
    source: Ref | None = getattr(happening, "card", None) or getattr(happening, "source", None)
    is_bounce = source is not None and "s hand" in text_of(face(narrator, source))
    return is_bounce or (isinstance(happening, Befall) and happening.verb == "bounced")


def _zone_for(printed: Characteristics, ways: tuple[str, ...]) -> Zone | None:
    """Where a card must be for this way of casting it."""
    costs = [a for a in printed.abilities if isinstance(a, AlternativeCost) and a.keyword in ways]
    is_buried = set(_FROM_THE_GRAVEYARD) & set(ways) or any(a.zones == (Zone.GRAVEYARD,) for a in costs)
    return Zone.GRAVEYARD if is_buried else None
