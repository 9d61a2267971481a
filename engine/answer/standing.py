"""More claims about an object: its faces, its identity, its ties to others, and the keyword actions that it takes."""

from collections.abc import Callable

from engine.abilities.zones import Zone
from engine.answer.object_claims import NOT_PLAIN, OBJECT_TESTS, STATUS, Asked
from engine.answer.subjects import means, resolution_of
from engine.answer.traits import CONTROL
from engine.citation import Citation
from engine.game.effects.damage import FIGHTING
from engine.game.effects.keyword_actions import CONNIVING, EXPLORING
from engine.game.effects.library import Acting
from engine.game.effects.permanents import TRANSFORMING
from engine.game.effects.zones import DIES
from engine.game.errors import Undetermined
from engine.game.events import NEW_OBJECT, AttackDeclared, CountersPut, Damage, SpellCast, Targeting
from engine.game.face_down import TURNED_UP, Turning
from engine.game.keywords.counters import ADAPTING, MONSTROSITY
from engine.game.near_misses import BECOMES_CAST, DECLARED
from engine.game.phasing import NOT_THERE, PHASING, PhasedOut, PhasingOut
from engine.game.stack import RECHECK
from engine.game.state_based import WHEN_CHECKED
from engine.game.trace import Weight
from engine.oracle.keywords.soulbond import SOULBOND

PUT_IN_BLOCKING = Citation("509.4b", "Limits on blocking don't apply to a creature that enters already blocking.")


def _dead(asked: Asked) -> bool:
    """Unlike "does it die?", this is no longer so once it has come back."""
    return OBJECT_TESTS["dies"][0](asked) and not asked.life.is_in_play


def _in_play(asked: Asked) -> bool:
    if asked.life.last in asked.game.kept(PhasedOut).permanents:
        raise Undetermined(NOT_PLAIN)
    return asked.life.is_in_play


def _returns_again(asked: Asked) -> bool:
    """After the last time that it left."""
    return OBJECT_TESTS["returns"][0](asked) and asked.life.is_in_play


def _returns_through(asked: Asked) -> bool:
    if not _returns_again(asked):
        return False
    context = resolution_of(asked.game, asked.life.arrivals[-1])
    return bool(context and context.cause == asked.question.detail)


def _fights(asked: Asked) -> bool:
    game, other = asked.game, asked.question.other
    assert other
    blows = [damage for damage in game.events(Damage) if not damage.combat and damage.source in asked.life.objects]
    has_fought = any(FIGHTING in note.rules for note in game.notes)
    if has_fought and not blows:
        raise Undetermined(NOT_PLAIN)
    return has_fought and any(means(game, other, damage.subject) for damage in blows)


def _wasted(asked: Asked) -> bool:
    if OBJECT_TESTS["resolves"][0](asked):
        raise Undetermined("It resolves. Ask “What happens?” to see what that comes to.")
    return True


def _safe(asked: Asked) -> bool:
    """A card that is back in its owner's hand has been saved too."""
    last = asked.life.last
    is_in_hand = last.zone is Zone.HAND and not (last.token or asked.life.deaths)
    return bool(is_in_hand and asked.life.moves) or OBJECT_TESTS["survives"][0](asked)


def _cast(asked: Asked) -> bool:
    """Of the last time that it entered, if it did."""
    spells = [event.subject for event in asked.events(SpellCast)]
    if asked.life.arrivals:
        return asked.life.arrivals[-1].subject in spells
    if not spells and asked.life.last.from_the_start and asked.life.is_in_play:
        raise Undetermined("Say how it came to be on the battlefield.")
    return bool(spells)


def _new_object(asked: Asked) -> bool:
    return any(move.subject.zone is Zone.BATTLEFIELD for move in asked.life.moves) and bool(asked.permanent)


def _same_object(asked: Asked) -> bool:
    return bool(asked.permanent) and not _new_object(asked)


def _paired(asked: Asked) -> bool:
    game, partner = asked.game, asked.permanent.memory.get("paired", (None,))[0]
    if not partner and all(permanent.from_the_start for permanent in game.battlefield) and not game.stacked:
        raise Undetermined("Tell it as it happened: which of them entered last.")
    return bool(partner) and (not asked.question.other or means(game, asked.question.other, partner))


def _controlled_by(asked: Asked) -> bool:
    assert asked.question.other
    return means(asked.game, asked.question.other, asked.game.controller(asked.permanent))


def _legal_target(asked: Asked) -> bool:
    """Still, as the first thing that targets it resolves."""
    aimed = [event for event in asked.events(Targeting) if isinstance(event, Targeting)]
    if not aimed or "resolved" not in aimed[0].by.memory:
        raise Undetermined("Say what targets it, as in “Can I cast … on it?”")
    slots = asked.game.stacked[aimed[0].by].context.slots
    return any(aimed[0].subject in slot for slot in slots.values())


def _adapts(asked: Asked) -> bool:
    notes = [note for note in asked.game.notes if ADAPTING in note.rules]
    if not notes:
        raise Undetermined("Say that its ability is activated.")
    return notes[-1].weight is not Weight.SURPRISING and bool(asked.events(CountersPut))


def _blocking_it(asked: Asked) -> bool:
    assert asked.question.other
    blocked = asked.game.combat.blockers.get(asked.life.last, []) if asked.combat_parts() else []
    return any(means(asked.game, asked.question.other, attacker) for attacker in blocked)


def _attacked(asked: Asked) -> bool:
    if not asked.events(AttackDeclared) and any(move.attacking for move in asked.life.moves):
        raise Undetermined(NOT_PLAIN)  # it is attacking, though it never attacked
    return bool(asked.events(AttackDeclared))


def _does(verb: str) -> Callable[[Asked], bool]:
    return lambda asked: any(getattr(event, "verb", "") == verb for event in asked.events(Acting))


OBJECT_TESTS.update(
    {
        "in play": (_in_play, ()),
        "returns again": (_returns_again, (NEW_OBJECT,)),
        "returns through": (_returns_through, (NEW_OBJECT,)),
        "fights": (_fights, (FIGHTING,)),
        "put in": (lambda a: any(move.verb not in ("resolve", "play") for move in a.life.arrivals), ()),
        "stays": (lambda a: OBJECT_TESTS["survives"][0](a), ()),
        "stays away": (lambda a: not _in_play(a), ()),
        "stays in": (lambda a: OBJECT_TESTS["is in"][0](a), ()),
        "wasted": (_wasted, (RECHECK,)),
        "safe": (_safe, (WHEN_CHECKED,)),
        "doomed": (lambda a: not _safe(a), (WHEN_CHECKED,)),
        "dead": (_dead, (DIES,)),
        "back face": (lambda a: a.permanent.face == 1, (TRANSFORMING,)),
        "turns face up": (lambda a: any(getattr(e, "face_up", False) for e in a.events(Turning)), (TURNED_UP,)),
        "face up": (lambda a: not a.permanent.face_down, (STATUS,)),
        "cast": (_cast, (BECOMES_CAST,)),
        "new object": (_new_object, (NEW_OBJECT,)),
        "same object": (_same_object, (NEW_OBJECT,)),
        "paired": (_paired, (SOULBOND,)),
        "paired with": (_paired, (SOULBOND,)),
        "controlled by": (_controlled_by, (CONTROL,)),
        "legal target": (_legal_target, (RECHECK,)),
        "monstrous": (lambda a: "monstrous" in a.permanent.memory, (MONSTROSITY,)),
        "adapts": (_adapts, (ADAPTING,)),
        "explores": (_does("explore"), (EXPLORING,)),
        "connives": (_does("connive"), (CONNIVING,)),
        "phases out": (lambda a: bool(a.events(PhasingOut)), (PHASING,)),
        "phased out": (lambda a: a.life.last in a.game.kept(PhasedOut).permanents, (NOT_THERE,)),
        "blocking it": (_blocking_it, (PUT_IN_BLOCKING,)),
        "attacked": (_attacked, (DECLARED,)),
    }
)
