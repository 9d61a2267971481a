"""What a question takes for granted: "Does Murder kill it?" supposes that Murder is cast."""

import re

from engine.abilities.ability import ActivatedAbility, SpellAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.filters import places
from engine.abilities.node import Node, Ref, mentions, walk
from engine.abilities.references import Target
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Has, Mention, Who
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Befall,
    Block,
    Cast,
    Happening,
    Pick,
    PlayLand,
    Seated,
    When,
)
from engine.situation.narrator import Narrator
from engine.situation.referents import Role, is_creature, is_permanent
from engine.situation.stated import Look

A_CREATURE = Mention(Look(("creature",), size=(2, 2)), "another")
UNSAID_SPELL = Mention(Look(noun="spell"), "another")


def suppose(narrator: Narrator, statement: Node) -> None:
    """It goes before the question, which keeps its own time and speaker."""
    known = narrator.known
    kept = narrator.pending, known.subject, known.third_person
    narrator.pending = NEXT
    narrator.hear(statement)
    narrator.pending, known.subject, known.third_person = kept


def peek(narrator: Narrator, mention: Ref, role: Role) -> tuple[Pick | None, Characteristics]:
    """The thing that is meant, if it was spoken of before, and what is printed on it."""
    trial = narrator.copy()
    pick = trial.ref(mention, role)
    if not isinstance(pick, Pick) or not pick.things:
        return pick if isinstance(pick, Pick) else None, Characteristics()
    return pick if pick.things[0] < len(narrator.known.things) else None, trial.known.printed(pick.things[0])


def takes_part(narrator: Narrator, pick: Pick | None, *kinds: type) -> bool:
    parts = (part for happening in narrator.story if isinstance(happening, kinds) for part in walk(happening))
    return bool(pick) and any(isinstance(p, Pick) and pick and set(p.things) & set(pick.things) for p in parts)


def is_played(narrator: Narrator, pick: Pick | None) -> bool:
    cards = [happening.card for happening in narrator.story if isinstance(happening, Cast | PlayLand)]
    return any(isinstance(card, Pick) and pick and set(card.things) & set(pick.things) for card in cards)


def owner(narrator: Narrator, mention: Ref) -> str | None:
    """Whose it is, if that has been said."""
    if isinstance(mention, Who):
        return narrator.known.player(mention)
    if isinstance(mention, Mention) and mention.owner:
        return narrator.known.player(mention.owner)
    pick, _ = peek(narrator, mention, Role(narrator.speaker))
    return narrator.known.things[pick.things[0]].owner if pick and pick.things else None


def _cast(narrator: Narrator, card: Mention, player: str, targets: tuple[Ref, ...] = ()) -> Ref:
    suppose(narrator, Cast(Who("named", player), card, targets=targets))
    return next(h.card for h in reversed(narrator.story) if isinstance(h, Cast | PlayLand))


def aims_of(printed: Characteristics) -> list[Target]:
    spells = [ability for ability in printed.abilities if isinstance(ability, SpellAbility)]
    enchants = [Target(keyword.quality) for keyword in printed.keywords("enchant") if keyword.quality]
    return [part for ability in spells for part in walk(ability) if isinstance(part, Target)] + enchants


def arriving(narrator: Narrator, subject: Ref, role: Role) -> Ref:
    """A card that is first named in a question about how it resolves or enters is played."""
    pick, printed = peek(narrator, subject, role)
    waits = pick and pick.things and not narrator.story and narrator.known.things[pick.things[0]].zone is Zone.HAND
    if isinstance(subject, Mention) and (waits or not pick) and not getattr(subject.what, "token", False):
        player = owner(narrator, subject) or role.owner
        if not narrator.known.things and any(places(aim.filter) == {Zone.BATTLEFIELD} for aim in aims_of(printed)):
            suppose(narrator, Has(Who("named", narrator.known.rival(player)), (A_CREATURE,)))  # for it to target
        return _cast(narrator, subject, player)
    if isinstance(subject, Mention) and not pick and not narrator.story and getattr(subject.what, "token", False):
        player = owner(narrator, subject) or role.owner
        suppose(
            narrator, Befall(replace(subject, determiner="a", count=1, owner=None), "created", by=Who("named", player))
        )
        return getattr(narrator.story[-1], "subject", subject)
    return narrator.ref(subject, replace(role, zone=Zone.BATTLEFIELD))


def confronting(
    narrator: Narrator, source: Ref, victim: Ref, role: Role, how: Cast | None = None
) -> tuple[Ref, Ref, bool]:
    """Both as things, and whether the source had to be brought to bear on the victim."""
    known = narrator.known
    if not isinstance(victim, Mention | Pick | Seated) and (
        not isinstance(victim, Who) or victim.kind.startswith("each")
    ):
        raise NotUnderstood("Ask about one card or player at a time.")
    attacker, defender = owner(narrator, source), owner(narrator, victim)
    attacker = attacker or (known.rival(defender) if defender else narrator.speaker)
    role = replace(role, owner=defender or (attacker if role.own else known.rival(attacker)), own=False)
    pick, printed = peek(narrator, source, Role(attacker))
    if how and pick:
        raise NotUnderstood("Say how it is cast where you first name it.")
    if pick and (not pick.things or is_played(narrator, pick) or takes_part(narrator, pick, Attack, Block)):
        return narrator.ref(source, Role(attacker)), narrator.ref(victim, replace(role, zone=Zone.BATTLEFIELD)), False
    if isinstance(source, Mention) and source.what is None and pick:
        source = pick
    target = arriving(narrator, victim, role) if role.zone is Zone.STACK else narrator.ref(victim, role)
    if how and is_permanent(printed):
        raise NotUnderstood("Say that it is cast, and then ask.")
    is_spell = not is_permanent(printed) or getattr(getattr(source, "what", None), "noun", "") == "spell"
    if (is_spell or ("aura" in printed.types and not pick)) and isinstance(source, Mention):
        aims = [] if how and "overload" in how.ways else aims_of(printed)
        if how:
            suppose(narrator, replace(how, player=Who("named", attacker), card=source, targets=(target,) * bool(aims)))
            return next(h.card for h in reversed(narrator.story) if isinstance(h, Cast)), target, True
        if aims and places(aims[0].filter) == {None} and isinstance(target, Pick):  # as with an edict
            return _cast(narrator, source, attacker, (Seated(narrator.owner_of(target, role.owner)),)), target, True
        return _cast(narrator, source, attacker, (target,) * bool(aims)), target, True
    aims_on_entering = any(re.match(r"When .*enters", one.text) and mentions(one, Target) for one in printed.abilities)
    if aims_on_entering and not pick and isinstance(source, Mention):
        return _cast(narrator, source, attacker, (target,)), target, True
    thing, player = narrator.ref(source, Role(attacker)), Who("named", attacker)
    is_used = any(isinstance(h, Activate) and h.source == thing for h in narrator.story)
    if not is_used and any(isinstance(a, ActivatedAbility) and mentions(a, Target) for a in printed.abilities):
        suppose(narrator, Activate(player, thing, targets=(target,)))
        return thing, target, True
    return thing, target, False


def in_combat(narrator: Narrator, attacker: Ref, blocker: Ref) -> bool:
    """Two creatures with no story between them meet in combat, if they are not on one side."""
    both = [ref for ref in (attacker, blocker) if isinstance(ref, Pick) and ref.things]
    if not narrator.story and len(both) == 2 and all(is_creature(narrator.known.printed(p.things[0])) for p in both):
        first, second = (Who("named", narrator.known.things[pick.things[0]].owner) for pick in both)
        texts = [
            one.text for pick in both for one in narrator.known.printed(pick.things[0]).abilities if not one.keyword
        ]
        has_other_means = any(
            re.search(r"destroy|damage to|gets? -|exile|fight|sacrifice", text, re.I) for text in texts
        )
        if first != second and not has_other_means:
            suppose(narrator, Attack(first, (attacker,)))
            suppose(narrator, Block(second, (blocker,), attacker))
            return True
    return False


def all_text(narrator: Narrator) -> str:
    known = narrator.known
    return " ".join(one.text for index in range(len(known.things)) for one in known.printed(index).abilities)


def both_spells(narrator: Narrator, one: Ref) -> tuple[Ref, Ref]:
    """The one that is named, and the only other spell of the story."""
    casts = [happening for happening in narrator.story if isinstance(happening, Cast)]
    whose = one.owner if isinstance(one, Mention) and not one.what else None
    named = None if whose else narrator.ref(one, Role(narrator.speaker))
    meant = [c.card for c in casts if c.card == named or (whose and c.player == Seated(narrator.player(whose)))]
    if len(casts) != 2 or len(meant) != 1:
        raise NotUnderstood("Ask “In what order do they resolve?”")
    return meant[0], next(cast.card for cast in casts if cast.card != meant[0])


def only_doubler(narrator: Narrator) -> Pick:
    known = narrator.known
    texts = [" ".join(one.text for one in known.printed(index).abilities) for index in range(len(known.things))]
    found = [
        index
        for index, text in enumerate(texts)
        if re.search("twice|double|triple|additional time|that many plus|plus (one|1|2)", text)
    ]
    if len(found) != 1:
        raise NotUnderstood("Say which card would do that.")
    return Pick((found[0],), count=known.things[found[0]].count)


def creatures_of(narrator: Narrator, player: str) -> list[Pick]:
    known = narrator.known
    own = [i for i, thing in enumerate(known.things) if thing.owner == player and is_creature(known.printed(i))]
    return [Pick((i,)) for i in own if known.things[i].zone is Zone.BATTLEFIELD or is_played(narrator, Pick((i,)))]


def pinged_by(narrator: Narrator, commander: Ref) -> None:
    """A commander's ability deals damage to an opponent, unless the story tells of that already."""
    if not narrator.story:
        source = narrator.ref(commander, Role(narrator.speaker))
        for index in source.things if isinstance(source, Pick) else ():
            narrator.known.change(index, zone=Zone.BATTLEFIELD)
        victim = narrator.known.rival(narrator.owner_of(source, narrator.speaker))
        suppose(narrator, Befall(Seated(victim), "damaged", 1, other=source))


def aiming(narrator: Narrator, cast: Cast) -> Cast | Activate:
    """ "Can I target it?" is about the spell or ability just told of, if that has no target yet."""
    last = narrator.story[-1] if narrator.story else None
    if cast.card != UNSAID_SPELL or not isinstance(cast.player, Who):
        return cast
    if not isinstance(last, Cast | Activate) or last.player != Seated(narrator.player(cast.player)) or last.targets:
        return cast
    source = last.card if isinstance(last, Cast) else last.source
    if isinstance(last, Cast) and not aims_of(peek(narrator, source, Role(narrator.speaker))[1]):
        raise NotUnderstood("Say what would target it.")
    assert isinstance(last.player, Seated)
    narrator.story.pop()
    role = Role(narrator.known.rival(last.player.name), is_permanent)
    return replace(last, targets=narrator.refs(cast.targets, role))


def the_same_card(narrator: Narrator, cast: Cast) -> Cast:
    """A card that the story has moved is the one that is asked about, not another from hand."""
    card = cast.card
    if not isinstance(card, Mention) or card.determiner or not isinstance(card.what, NamedCard):
        return cast
    pick, _ = peek(narrator, card, Role(narrator.speaker))
    is_touched = takes_part(narrator, pick, Happening) and not is_played(narrator, pick)
    return replace(cast, card=replace(card, determiner="the")) if is_touched else cast


def just_entered(narrator: Narrator, action: Action) -> None:
    doers = [*getattr(action, "attackers", ()), *getattr(action, "blockers", ()), getattr(action, "source", None)]
    for doer in doers:
        if isinstance(doer, Pick) and not takes_part(narrator, doer, Cast, PlayLand, Befall):
            arrives = re.search(r"enters? tapped", all_text(narrator))
            for index in doer.things:
                narrator.known.change(index, new=not arrives, **({"zone": Zone.HAND} if arrives else {}))
            if arrives:
                narrator.tell(Befall(doer, "enters"))


def befalling(narrator: Narrator, subject: Ref, verb: str) -> Ref:
    """ "Can it be exiled?" supposes some effect that would do that, where no card that is named could be meant."""
    known = narrator.known
    pick, _ = peek(narrator, subject, Role(narrator.speaker))
    others = [known.printed(index) for index in range(len(known.things)) if not pick or index not in pick.things]
    has_means = any(not what.is_permanent or mentions(one, Target) for what in others for one in what.abilities)
    is_told = any(not isinstance(happening, Cast) or happening.card != pick for happening in narrator.story)
    if has_means or is_told or not isinstance(subject, Mention):
        return subject
    if verb == "countered":
        subject = arriving(narrator, replace(subject, count=1), Role(narrator.speaker))
    suppose(narrator, Befall(subject, verb))
    told = narrator.story[-1]
    return told.subject if isinstance(told, Befall) else subject


def only_mana_source(narrator: Narrator, player: str) -> Pick:
    known = narrator.known
    own = [index for index, thing in enumerate(known.things) if thing.owner == player]
    sources = [index for index in own if any(getattr(one, "is_mana", False) for one in known.printed(index).abilities)]
    if len(sources) != 1 or narrator.story:
        raise NotUnderstood("Say which permanent would make the mana.")
    return Pick((sources[0],))


def last_pair(narrator: Narrator) -> Pick | None:
    """The attacker and the blocker, where there is one of each."""
    attackers = [ref for happening in narrator.story if isinstance(happening, Attack) for ref in happening.attackers]
    blockers = [ref for happening in narrator.story if isinstance(happening, Block) for ref in happening.blockers]
    things = tuple(index for ref in attackers + blockers if isinstance(ref, Pick) for index in ref.things)
    return Pick(things, count=2) if len(attackers) == len(blockers) == 1 and len(things) == 2 else None


def in_answer(narrator: Narrator, source: Ref, subject: Ref | None) -> None:
    """In "Would Cloudshift save it?", an instant that the story hasn't told of is cast in time to matter."""
    pick, printed = peek(narrator, source, Role(narrator.speaker))
    last = next(reversed(narrator.story), None)
    if "instant" not in printed.types or is_played(narrator, pick) or not isinstance(source, Mention) or not subject:
        return
    if isinstance(last, Cast | Activate | Attack | Block) and narrator.sequel != "after":
        is_aimed_at_spells = any(Zone.STACK in places(aim.filter) for aim in aims_of(printed))
        if is_aimed_at_spells and not isinstance(last, Cast):
            return
        is_combat = isinstance(last, Attack | Block)
        player = owner(narrator, source) or (
            narrator.speaker if is_combat else narrator.known.rival(narrator.actor(last))
        )
        if not is_aimed_at_spells and aims_of(printed) and not is_permanent(peek(narrator, subject, Role(player))[1]):
            return
        targets = (last.card if is_aimed_at_spells and isinstance(last, Cast) else subject,) * bool(aims_of(printed))
        recent = list(narrator.known.recent)
        suppose(
            narrator, Cast(Who("named", player), source, targets=targets, when=NEXT if is_combat else When("response"))
        )
        narrator.known.recent = recent
