"""What it takes for each claim about an object to be true, and the rule that defines it."""

from collections.abc import Callable

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.zones import Zone
from engine.answer.subjects import (
    Life,
    all_lives,
    entered_tapped,
    not_in_play,
)
from engine.answer.traits import has_traits, influences
from engine.citation import Citation
from engine.game.combat.attacking import ATTACKERS, REQUIREMENTS
from engine.game.combat.blocking import STAYS_BLOCKED
from engine.game.control import OUT_OF_COMBAT, SUMMONING_SICKNESS, is_new
from engine.game.effects.permanents import Regenerating, Transforming
from engine.game.effects.zones import DIES, VERBS
from engine.game.errors import Undetermined
from engine.game.events import (
    NEW_OBJECT,
    AttackDeclared,
    Event,
    Tapping,
)
from engine.game.explaining import LAYERS
from engine.game.objects import GameObject
from engine.game.phasing import PhasedOut, PhasingOut
from engine.game.stack import RECHECK
from engine.game.state import Game
from engine.game.state_based import TOKEN_VANISHES, WHEN_CHECKED
from engine.game.story.picks import is_meant
from engine.game.subtleties import COPYING
from engine.game.terms.filters import known, stat
from engine.game.untapping import UNTAPPING
from engine.records import record
from engine.situation.questions import Whether

RESOLVING = Citation("405.5", "When everyone passes, the top of the stack resolves.")
OWNERS_ZONE = Citation(
    "400.3", "A card that would go to another player's library, graveyard or hand goes to its owner's."
)
STATUS = Citation("110.5", "Being tapped or face down is a permanent's status.")
NOT_PLAIN = "That isn't a plain yes or no. Ask “What happens?”"


@record
class Asked:
    game: Game
    life: Life
    question: Whether

    @property
    def permanent(self) -> GameObject:
        if not self.life.is_in_play:
            raise not_in_play(self.game, self.life.last)
        return self.life.last

    @property
    def it(self) -> GameObject:
        """As it is now, unless it has left the battlefield and so is not what the player has in mind."""
        has_left = any(move.subject.zone in (Zone.BATTLEFIELD, Zone.STACK) for move in self.life.moves)
        return self.permanent if has_left else self.life.last

    def moved(self, verb: str) -> bool:
        return any(move.verb == verb for move in self.life.moves)

    def went(self, zone: Zone) -> bool:
        return any(move.new.zone is zone for move in self.life.moves)

    def events(self, *kinds: type[Event]) -> list[Event]:
        objects = self.life.objects
        return [r.event for r in self.game.history if isinstance(r.event, kinds) and r.event.subject in objects]

    def combat_parts(self) -> list[str]:
        combat = self.game.combat
        if not combat.attacked:
            raise Undetermined("There is no combat going on by then.")
        return combat.parts_of(self.life.last) if self.life.is_in_play else []


def _was_in_play(asked: Asked) -> Life:
    if all(obj.zone is not Zone.BATTLEFIELD for obj in asked.life.objects):
        raise not_in_play(asked.game, asked.life.last)
    return asked.life


def _dies(asked: Asked) -> bool:
    life = _was_in_play(asked)
    is_removed = not life.is_in_play and (life.last.zone is Zone.EXILE or life.last.token) and not life.deaths
    if is_removed and life.moves and (asked.question.is_killing or asked.question.claim == "dead"):
        raise Undetermined("It leaves the battlefield without dying. Ask “Where does it go?”")
    return bool(life.deaths)


def _survives(asked: Asked) -> bool:
    last = asked.life.last
    if asked.moved("play") and not asked.life.arrivals and last.zone in (Zone.GRAVEYARD, Zone.EXILE):
        return False  # something sent it elsewhere as it was played
    life = _was_in_play(asked)
    if life.last in asked.game.kept(PhasedOut).permanents:
        return True
    if life.deaths if life.is_in_play else life.last.zone is Zone.HAND and not life.last.token:
        raise Undetermined(NOT_PLAIN)
    return life.is_in_play


def _gone_for_good(asked: Asked) -> bool:
    is_there = _survives(asked)
    game, last = asked.game, asked.life.last
    texts = [one.text for obj in (*game.battlefield, last) for one in game.now(obj).abilities]
    is_stranded = last.zone is Zone.EXILE and not game.delayed and not any("exile" in text.lower() for text in texts)
    if not is_there and not last.token and not is_stranded:
        raise Undetermined("Ask “Does it come back?”, or “Where does it go?”")
    return not is_there


def _destroyed(asked: Asked) -> bool:
    if _dies(asked) and not asked.moved("destroy"):  # players say "destroyed" for any death
        raise Undetermined(NOT_PLAIN)
    return asked.moved("destroy")


def _goes(asked: Asked) -> bool:
    zone, last = Zone(asked.question.detail), asked.life.last
    if asked.went(zone) and last.zone not in (zone, Zone.BATTLEFIELD) and last.zone is not Zone.COMMAND:
        raise Undetermined(NOT_PLAIN)
    return asked.went(zone) and _is_their_own(asked)


def _is_their_own(asked: Asked) -> bool:
    whose, game, owner = asked.question.other, asked.game, asked.life.last.owner
    if whose and not is_meant(game, whose, owner):
        text = f"{asked.life.last.definition.name} can only go to its owner's {asked.question.detail}"
        if all(note.text != text for note in game.notes):
            game.explain(text, OWNERS_ZONE, event=next(reversed(asked.life.moves), None))
        return False
    return True


def _returns(asked: Asked) -> bool:
    moves = asked.life.moves
    if any(move.new.zone is Zone.BATTLEFIELD and move.subject.zone in (Zone.GRAVEYARD, Zone.EXILE) for move in moves):
        return True
    if asked.life.is_in_play or (moves and asked.life.last.zone is Zone.HAND and not asked.life.last.token):
        raise Undetermined(NOT_PLAIN)  # it never left, or it came back somewhere else
    return False


def _enters_tapped(asked: Asked) -> bool:
    if not asked.life.arrivals:
        raise not_in_play(asked.game, asked.life.last)
    return entered_tapped(asked.game, asked.life.arrivals[-1].new)


def _on_stack(asked: Asked) -> GameObject:
    game, objects = asked.game, asked.life.objects
    wants_ability = asked.question.detail == "ability"
    found = [o for o, s in game.stacked.items() if s.context.source in objects and (o not in objects) == wants_ability]
    if len(found) != 1 or not found[0].gone:
        raise Undetermined("I can't tell which spell or ability you are asking about.")
    return found[0]


def _countered(asked: Asked) -> bool:
    obj = _on_stack(asked)
    if obj.memory.get("resolved") is False:
        raise Undetermined(NOT_PLAIN)  # which used to be called countered
    return asked.moved("counter") if obj in asked.life.objects else "resolved" not in obj.memory


def _untaps(asked: Asked) -> bool:
    untapped = any(isinstance(event, Tapping) and not event.tapped for event in asked.events(Tapping))
    if not untapped and not asked.permanent.tapped:
        raise Undetermined(f"{asked.game.name(asked.life.last)} isn't tapped in the first place.")
    return untapped


def _has(asked: Asked) -> bool:
    name, _, quality = asked.question.detail.partition(" from ")
    keywords = known(asked.game, asked.it, "abilities").keywords(name)
    color = COLOR_LETTERS.get(quality)
    if quality and keywords and not any(getattr(keyword.quality, "color", None) == color for keyword in keywords):
        if not all(hasattr(keyword.quality, "color") for keyword in keywords):
            raise Undetermined(NOT_PLAIN)
        return False
    return bool(keywords)


def _lacks(asked: Asked) -> bool:
    game, it, name = asked.game, asked.it, asked.question.detail.partition(" from ")[0]
    earlier = [one for obj in asked.life.objects for one in (*obj.printed().abilities, *game.now(obj).abilities)]
    others = [life.objects[0] for life in all_lives(game).values() if life is not asked.life]
    could_be_granted = any(
        name in one.text.lower() and not one.keyword for obj in others for one in obj.printed().abilities
    )
    if not could_be_granted and all(one.keyword != name for one in earlier):
        raise Undetermined(f"{game.name(it)} doesn't have {name} in the first place.")
    return not _has(asked)


def _keeps_abilities(asked: Asked) -> bool:
    now, printed = known(asked.game, asked.it, "abilities").abilities, asked.game.copiable(asked.it).abilities
    kept = {ability in now for ability in printed}
    if len(kept) != 1:
        raise Undetermined("That isn't a plain yes or no. Ask “What are its abilities?”")
    return kept.pop()


def _sick(asked: Asked) -> bool:
    game, it = asked.game, asked.permanent
    if it.from_the_start and not it.controlled_since and game.turn == 1 and not game.now(it).has("haste"):
        raise Undetermined(f"Say when {game.name(it)} came under its controller's control.")
    if "creature" not in game.now(it).types and "vehicle" in game.now(it).types:
        raise Undetermined("Only once it is a creature. Say that it is crewed, and ask whether it can attack.")
    return is_new(game, it) and not game.now(it).has("haste") and "creature" in known(game, it, "types").types


def _phases_in(asked: Asked) -> bool:
    is_out = asked.life.last in asked.game.kept(PhasedOut).permanents
    if not is_out and not asked.events(PhasingOut):
        raise Undetermined(f"{asked.game.name(asked.life.last)} doesn't phase out in the first place.")
    return not is_out


def _named(asked: Asked) -> bool:
    game, life = asked.game, asked.life
    it = life.arrivals[-1].new if life.arrivals and not life.is_in_play else asked.it
    name = known(game, it, "name").name
    if name == it.printed().name == it.definition.name and (it.copied or (not it.gone and it in game.view.copiable)):
        raise Undetermined(NOT_PLAIN)  # a copy that kept its own name
    return name == asked.question.detail


def _boosted(asked: Asked) -> bool:
    game, it = asked.game, asked.permanent
    own = game.copiable(it)
    resizers = influences(game, it, "size").resizers
    if own.power is None or own.toughness is None:
        if resizers:
            raise Undetermined(f"That turns on the size of {game.name(it)}, which I wasn't told.")
        return False
    gained = stat(game, it, "power") - own.power, stat(game, it, "toughness") - own.toughness
    wanted = asked.question.detail
    if gained == (0, 0) or (wanted == "the bonus" and resizers == 1) or wanted == "{:+}/{:+}".format(*gained):
        return gained != (0, 0)
    raise Undetermined("More than one thing changes its size. Ask “How big is it?”")


def _must_attack(asked: Asked) -> bool:
    if asked.events(AttackDeclared) and not any(REQUIREMENTS in note.rules for note in asked.game.notes):
        raise Undetermined(NOT_PLAIN)
    return bool(asked.events(AttackDeclared))


def _is_attached(asked: Asked) -> bool:
    host, other = asked.life.last.attached_to, asked.question.other
    if not asked.game.now(asked.life.last).types & {"aura", "equipment", "fortification"}:
        raise Undetermined("Ask about the Aura or Equipment, by name.")
    return (
        (asked.life.is_in_play or asked.life.last.phased_out)
        and host is not None
        and (other is None or is_meant(asked.game, other, host))
    )


def _falls_off(asked: Asked) -> bool:
    return not _is_attached(asked)


OBJECT_TESTS: dict[str, tuple[Callable[[Asked], bool], tuple[Citation, ...]]] = {
    "dies": (_dies, (DIES, WHEN_CHECKED)),
    "survives": (_survives, (WHEN_CHECKED,)),
    "trade": (_dies, (DIES, WHEN_CHECKED)),
    "gone": (lambda a: not _survives(a), ()),
    "gone for good": (_gone_for_good, (TOKEN_VANISHES, NEW_OBJECT)),
    "destroyed": (_destroyed, (VERBS["destroy"][1],)),
    "by destruction": (lambda a: a.moved("destroy"), (VERBS["destroy"][1],)),
    "exiled": (lambda a: a.went(Zone.EXILE), (VERBS["exile"][1],)),
    "sacrificed": (lambda a: a.moved("sacrifice"), (VERBS["sacrifice"][1],)),
    "discarded": (lambda a: a.moved("discard"), (VERBS["discard"][1],)),
    "milled": (lambda a: a.moved("mill"), (VERBS["mill"][1],)),
    "bounced": (lambda a: a.went(Zone.HAND), (NEW_OBJECT,)),
    "regenerated": (lambda a: bool(a.events(Regenerating)), ()),
    "goes": (_goes, ()),
    "is in": (lambda a: a.life.last.zone == a.question.detail and not a.life.last.gone and _is_their_own(a), ()),
    "leaves": (lambda a: any(move.subject.zone is Zone.BATTLEFIELD for move in _was_in_play(a).moves), ()),
    "vanishes": (lambda a: a.life.last.gone and a.life.last.zone is not Zone.BATTLEFIELD, (TOKEN_VANISHES,)),
    "returns": (_returns, (NEW_OBJECT,)),
    "enters": (lambda a: bool(a.life.arrivals), ()),
    "enters tapped": (_enters_tapped, (STATUS,)),
    "enters untapped": (lambda a: not _enters_tapped(a), (STATUS,)),
    "resolves": (lambda a: bool(_on_stack(a).memory.get("resolved")), (RECHECK, RESOLVING)),
    "countered": (_countered, (VERBS["counter"][1],)),
    "fizzles": (lambda a: _on_stack(a).memory.get("resolved") is False, (RECHECK,)),
    "untaps": (_untaps, (UNTAPPING,)),
    "transforms": (lambda a: bool(a.events(Transforming)), ()),
    "tapped": (lambda a: a.permanent.tapped, (STATUS,)),
    "untapped": (lambda a: not a.permanent.tapped, (STATUS,)),
    "face down": (lambda a: a.it.face_down, (STATUS,)),
    "attacking": (lambda a: "attacking" in a.combat_parts(), (OUT_OF_COMBAT,)),
    "blocking": (lambda a: "blocking" in a.combat_parts(), (OUT_OF_COMBAT,)),
    "blocked": (lambda a: "blocked" in a.combat_parts(), (STAYS_BLOCKED,)),
    "unblocked": (lambda a: a.combat_parts() == ["attacking"], (STAYS_BLOCKED,)),
    "in combat": (lambda a: bool(a.combat_parts()), (OUT_OF_COMBAT,)),
    "out of combat": (lambda a: not a.combat_parts(), (OUT_OF_COMBAT,)),
    "must attack": (_must_attack, (REQUIREMENTS, ATTACKERS)),
    "sick": (_sick, (SUMMONING_SICKNESS,)),
    "attached": (_is_attached, ()),
    "attached to": (_is_attached, ()),
    "falls off": (_falls_off, ()),
    "has": (_has, (LAYERS,)),
    "lacks": (_lacks, (LAYERS,)),
    "has abilities": (lambda a: bool(known(a.game, a.it, "abilities").abilities), (LAYERS,)),
    "keeps abilities": (_keeps_abilities, (LAYERS,)),
    "phases in": (_phases_in, ()),
    "lacks abilities": (lambda a: not _keeps_abilities(a), (LAYERS,)),
    "is": (lambda a: has_traits(a.game, a.it, a.question.detail), (LAYERS,)),
    "named": (_named, (COPYING,)),
    "boosted": (_boosted, (LAYERS,)),
}
