"""Which player or thing a claim or a count is about."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from engine.abilities.ability import ActivatedAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.filters import HasStat, HasType, all_of
from engine.abilities.node import Ref
from engine.abilities.types import CREATURE_TYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.dispatch import Hooks
from engine.oracle.grammar import KEYWORD_NAME
from engine.records import replace
from engine.situation import premises
from engine.situation.errors import NotUnderstood
from engine.situation.looks import look_words
from engine.situation.mentions import IT, Mention, Together, Who
from engine.situation.model import Activate, Attack, Block, Cast, Pick, Question, Seated
from engine.situation.narrator import Narrator
from engine.situation.phrases.looks import keyword
from engine.situation.questions import (
    Can,
    Causes,
    Changes,
    Denied,
    EachPlayer,
    Every,
    IsThatMany,
    Stops,
    Tally,
    Whether,
)
from engine.situation.referents import Role, can_trigger, is_permanent
from engine.situation.stated import Look

_OF_SPELLS = ("resolves", "countered", "fizzles", "wasted")
_OF_ARRIVALS = ("enters", "enters tapped", "enters untapped", "counters on entering")
_OF_MOVES = (
    "goes",
    "is in",
    "stays in",
    "exiled",
    "discarded",
    "milled",
    "returns",
    "returns again",
    "returns through",
    "cast",
)
_OF_CARDS = (
    *_OF_MOVES,
    "mana value",
    "mana value on the stack",
    "damage dealt",
    "tokens made",
    "cards given",
    "life given",
)


_OF_BODIES = ("has", "lacks", "boosted", "power", "toughness", "sick")  # seldom asked of an Aura
_GIVING = {"cards drawn": "cards given", "life gained": "life given", "arrivals": "tokens made"}
_SAYING = {
    "damage given": "damage",
    "loss given": "loses?|damage",
    "cards given": "draw",
    "life given": "gain|lifelink",
    "tokens made": "create|token",
}


def _anything(_: Characteristics) -> bool:
    return True


def role_for(about: str, narrator: Narrator) -> Role:
    """For the subject of a claim or a measure."""
    suits: Callable[[Characteristics], bool] = is_permanent
    if about in (*_OF_SPELLS, *_OF_CARDS):
        suits = _anything
    elif about == "triggers":
        suits = can_trigger
    return Role(narrator.speaker, suits, Zone.STACK if about in _OF_SPELLS else Zone.BATTLEFIELD)


meanings: Hooks[Callable[[Ref, str, Narrator], Ref]] = Hooks()  # each may say better what a subject means


def subject_of(subject: Ref, about: str, narrator: Narrator) -> Ref:
    had = len(narrator.known.things)
    meant = _subject_of(subject, about, narrator)
    if isinstance(subject, Mention) and not subject.owner and not subject.facts and isinstance(meant, Pick):
        narrator.known.unclaimed |= {index for index in meant.things if index >= had}
    return meant


def _subject_of(subject: Ref, about: str, narrator: Narrator) -> Ref:
    for meant in meanings:
        subject = meant(subject, about, narrator)
    if isinstance(subject, Who) and subject.kind in ("each", "each opponent"):
        return EachPlayer(narrator.speaker if subject.kind == "each opponent" else None)
    if isinstance(subject, Every):
        return replace(
            subject, controller=subject.controller and narrator.ref(subject.controller, Role(narrator.speaker))
        )
    if subject == Who("controller"):  # whom damage "tramples over" to, or is "lethal" for
        if about == "dies" and any(isinstance(happening, Block) for happening in narrator.story):
            raise NotUnderstood("Ask whether the player loses, or whether the creature dies.")
        return _defender(narrator)
    role = role_for(about, narrator)
    is_indefinite = isinstance(subject, Mention) and subject.determiner == "a" and not subject.facts
    if (
        is_indefinite
        and narrator.story
        and getattr(subject, "what", None) == Look(("creature",))
        and about not in _OF_ARRIVALS
    ):
        raise NotUnderstood("Say which creature you mean.")
    if _is_token_to_come(subject):
        narrator.known.makes_tokens = True
    if isinstance(subject, Together):
        picks = [
            pick
            for pick in narrator.refs(subject.things, replace(role, zone=Zone.BATTLEFIELD))
            if isinstance(pick, Pick)
        ]
        if not all(pick.things and pick.count for pick in picks):
            raise NotUnderstood("Ask about each of them, one at a time.")
        return Pick(tuple(i for pick in picks for i in pick.things), count=sum(pick.count or 0 for pick in picks))
    if about in _OF_MOVES and isinstance(subject, Mention) and subject.what is None:
        subject = _what_moves(subject, narrator)
    is_a_spell = isinstance(subject, Mention) and isinstance(subject.what, NamedCard) and not subject.zone
    if is_a_spell and about in ("goes", "exiled") and not narrator.story:  # "Does my Bolt go to the graveyard?"
        pick, printed = premises.peek(narrator, subject, role)
        if not pick and not is_permanent(printed):
            return premises.arriving(narrator, subject, role)
    if about in (*_OF_SPELLS, *_OF_ARRIVALS):
        return premises.arriving(narrator, subject, role)
    if isinstance(subject, Mention):
        subject = _likelier(subject, about, role, narrator)
    return narrator.ref(subject, role)


def _likelier(subject: Mention, about: str, role: Role, narrator: Narrator) -> Ref:
    """What "it" or "the 5/5" means, where the last thing named could hardly be asked that."""
    known, look = narrator.known, subject.what
    is_bare = subject.determiner == "the" and not (subject.owner or subject.facts) and narrator.story
    if isinstance(look, Look) and look.size and is_bare and not narrator.copy().known.find(subject, role):
        size = [HasStat("power", "==", look.size[0]), HasStat("toughness", "==", look.size[1])]  # it has become that
        test = all_of(*size, *map(HasType, look.types))
        return Pick((), test, subject.count, f"the {look_words(look, subject.count != 1)}")
    if subject.determiner == "person" and not narrator.copy().known.find(subject, role):
        subject = replace(subject, determiner="")  # players call any creature "he"
        known.strain += 3
    if look or subject.determiner or subject.count != 1:
        return subject
    if about == "damage dealt" and isinstance(last := next(reversed(narrator.story), None), Cast):
        is_in_combat = any(isinstance(happening, Attack | Block) for happening in narrator.story)
        printed = premises.peek(narrator, last.card, role)[1]
        if not is_in_combat and any(f"{printed.name} deals" in one.text for one in printed.abilities):
            return last.card

    used = [premises.peek(narrator, h.source, role)[1] for h in narrator.story[-1:] if isinstance(h, Activate)]
    is_of_a_victim = about in ("dies", "dead", "survives", "safe") and any(
        what.types.isdisjoint({"creature", "planeswalker", "land", "vehicle"}) for what in used
    )

    def suits(what: Characteristics) -> bool:
        if is_of_a_victim:  # and not the artifact that was just used
            return "creature" in what.types
        if about in _SAYING:
            return bool(re.search(_SAYING[about], " ".join(one.text for one in what.abilities), re.I))
        if about.startswith("returns"):
            return is_permanent(what)
        return role.suits(what) and (about not in _OF_BODIES or "aura" not in what.types)

    if about in (*_SAYING, *_OF_BODIES) or about.startswith("returns") or is_of_a_victim:
        with suppress(NotUnderstood):
            if found := narrator.copy().known.find(subject, replace(role, suits=suits)):
                known.remember(found, subject)
                return found
    return subject


def _could_have(tally: Tally, what: Characteristics) -> bool:
    """Which thing "it" is, going by what is counted."""
    if tally.measure == "triggers":
        is_keyword = bool(KEYWORD_NAME.read([tally.kind]))
        return what.has(tally.kind) if is_keyword else can_trigger(what)
    return "planeswalker" in what.types if tally.kind == "loyalty" else is_permanent(what)


def _is_token_to_come(subject: Ref) -> bool:
    """In "Who gets the token if I cast it?", what makes the token is told later."""
    if not isinstance(subject, Mention) or subject.determiner != "the" or subject.owner or subject.facts:
        return False
    return isinstance(subject.what, Look) and (subject.what.token or not CREATURE_TYPES.isdisjoint(subject.what.types))


def _what_moves(pronoun: Mention, narrator: Narrator) -> Ref:
    """After "I cast Unsummon on it", what goes somewhere is the target, unless the spell's own fate is in doubt."""
    pick, printed = premises.peek(narrator, pronoun, Role(narrator.speaker))
    last = narrator.story[-1] if narrator.story else None
    if not isinstance(last, Cast) or last.card != pick or is_permanent(printed):
        return pronoun
    aims = [aim for aim in last.targets if isinstance(aim, Pick)]
    if aims and (last.ways or aims[1:]):
        raise NotUnderstood("“It” could be more than one card here. Name the card.")
    return aims[0] if aims else pronoun


def _defender(narrator: Narrator) -> Ref:
    attack = next((h for h in reversed(narrator.story) if isinstance(h, Attack)), None)
    aims = [aim for aim in getattr(next(reversed(narrator.story), None), "targets", ()) if isinstance(aim, Seated)]
    if not attack and len(aims) == 1:
        return aims[0]
    if not attack or not isinstance(attack.player, Seated):
        raise NotUnderstood("Say what attacks.")
    return attack.defender or Seated(narrator.known.rival(attack.player.name))


def holder(tally: Tally, narrator: Narrator) -> Ref:
    """Where only "it" has what is counted: the thing that could, or a creature with the keyword."""
    subject = tally.subject
    if not isinstance(subject, Mention) or subject.what or not tally.kind or subject.determiner == "same":
        return subject
    role = Role(narrator.speaker, partial(_could_have, tally))
    abilities = tally.measure == "triggers" and not narrator.known.things and keyword(tally.kind)
    return narrator.ref(
        Mention(Look(("creature",), size=(2, 2), abilities=abilities), "a") if abilities else subject, role
    )


def parties(tally: Tally, narrator: Narrator) -> tuple[Ref, Ref | None]:
    """The subject and what it comes from or goes to, with whatever must be played for the two to meet."""
    subject, other, mine = tally.subject, tally.other, Role(narrator.speaker)
    about = "enters" if (tally.measure, tally.kind) == ("triggers", "enters") and not narrator.story else tally.measure
    is_from = tally.measure not in ("damage dealt", "damage caused")
    attackers = [ref for happening in narrator.story if isinstance(happening, Attack) for ref in happening.attackers]
    if subject == IT and isinstance(other, Who) and tally.measure == "damage dealt" and len(attackers) == 1:
        subject = attackers[0] if isinstance(narrator.story[-1], Attack | Block) else subject
    if other and tally.measure == "damage dealt":
        subject, other, _ = premises.confronting(narrator, subject, other, Role(narrator.speaker, is_permanent))
    elif isinstance(other, Mention) and is_from and not other.what:
        harm = {} if attackers else {"damage taken": "damage given", "life lost": "loss given"}
        other = _likelier(other, (_GIVING | harm).get(tally.measure, ""), mine, narrator)
        other = narrator.ref(other, mine)  # before the subject becomes "it"
    elif isinstance(other, Mention) and other.what and tally.measure == "damage taken":
        other, subject, _ = premises.confronting(narrator, other, subject, role_for(about, narrator))
    elif isinstance(other, Mention) and other.what and is_from:
        is_spell = not is_permanent(narrator.known.face_of(other.what))
        if is_spell or (tally.measure == "triggers" and not premises.peek(narrator, other, mine)[0]):
            subject = subject_of(subject, about, narrator)
            is_generic = other.count is None and not other.determiner  # "off artifacts"
            other = premises.arriving(narrator, replace(other, count=1, determiner="a") if is_generic else other, mine)
    subject = subject_of(subject, about, narrator)
    # What gives a player something is most likely theirs.
    is_a_gift = isinstance(subject, Seated) and tally.measure in (*_GIVING, "mana added", "counters put")
    owner = subject.name if isinstance(subject, Seated) and is_a_gift else narrator.known.rival(narrator.speaker)
    return subject, other and narrator.ref(other, Role(owner))


def shutting_off(question: Stops, stopped: Changes, narrator: Narrator) -> Question | None:
    """What "Does it stop that card?" means with no story, where the two cards leave only one thing to mean."""
    source, card = (
        premises.peek(narrator, ref, Role(narrator.speaker))[1] for ref in (question.source, stopped.source)
    )
    if not (source.is_permanent and card.is_permanent and isinstance(stopped.source, Mention)):
        return None
    text = " ".join(ability.text for ability in source.abilities)
    own = [ability for ability in card.abilities if not ability.keyword]
    if re.search(r"loses? all (other )?abilities|lands are [A-Z]", text):
        return Causes(question.source, Whether(stopped.source, "lacks abilities"))
    if "activated" in text.lower() and own and all(isinstance(ability, ActivatedAbility) for ability in own):
        narrator.ref(question.source, Role(narrator.speaker))
        return Denied(Can(Activate(Who("controller"), stopped.source)))
    if "to trigger" in text and own and all(re.match(r"When .* enters,", ability.text) for ability in own):
        return Stops(question.source, IsThatMany(Tally(stopped.source, "triggers", "enters"), None))
    return None
