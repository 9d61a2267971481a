"""Finding what a question is about in a game that has been played."""

from engine.abilities.node import Ref
from engine.abilities.patterns import StepBegins
from engine.abilities.steps import TURN, Step
from engine.abilities.zones import Zone
from engine.answer.traits import has_traits
from engine.english import third_person
from engine.game.choices import likeness
from engine.game.errors import Undetermined
from engine.game.events import Damage, Event, LifeGain, ManaAdded, Move, Tapping
from engine.game.meaning import fits
from engine.game.objects import Entity, GameObject, Player
from engine.game.phasing import PhasedOut
from engine.game.state import Context, Game, Listener
from engine.game.story.picks import candidates, is_meant
from engine.records import record
from engine.situation.model import Pick, Seated, When
from engine.situation.questions import Anyone, EachPlayer, Every


@record
class Life:
    """One card or token, through all the objects that it has been."""

    last: GameObject
    moves: tuple[Move, ...]

    @property
    def objects(self) -> list[GameObject]:
        return [*(move.subject for move in self.moves), self.last]

    @property
    def is_in_play(self) -> bool:
        return self.last.zone is Zone.BATTLEFIELD and not self.last.gone

    @property
    def deaths(self) -> list[Move]:
        return [m for m in self.moves if m.subject.zone is Zone.BATTLEFIELD and m.new.zone is Zone.GRAVEYARD]

    @property
    def arrivals(self) -> list[Move]:
        return [move for move in self.moves if move.new.zone is Zone.BATTLEFIELD]


def _final(obj: GameObject) -> GameObject:
    while obj.successor:
        obj = obj.successor
    return obj


def all_lives(game: Game) -> dict[GameObject, Life]:
    """Of whatever has changed zones or is on the battlefield, by its last object."""
    moves: dict[GameObject, list[Move]] = {}
    for move in game.events(Move):
        moves.setdefault(_final(move.new), []).append(move)
    return {
        last: Life(last, tuple(moves.get(last, ())))
        for last in (*moves, *game.battlefield, *game.kept(PhasedOut).permanents)
    }


def lives(game: Game, subject: Ref) -> list[Life]:
    known = all_lives(game)
    if isinstance(subject, Every):
        return [life for life in known.values() if any(means(game, subject, obj) for obj in life.objects)]
    still = [Life(obj, ()) for obj in candidates(game, subject) if isinstance(obj, GameObject) and obj not in known]
    found = [life for life in known.values() if any(is_meant(game, subject, obj) for obj in life.objects)] + still
    if not found:
        raise Undetermined("What you ask about never appears. Ask “What happens?” to see why.")
    return found


def players(game: Game, subject: Ref) -> list[Player]:
    """Empty if the subject is an object."""
    if isinstance(subject, EachPlayer):
        return [player for player in game.players if player.name != subject.besides]
    return [player for player in game.players if subject in (Anyone(), Seated(player.name))]


def means(game: Game, subject: Ref, entity: object) -> bool:
    if isinstance(subject, Pick):
        return isinstance(entity, GameObject) and is_meant(game, subject, entity)
    if isinstance(subject, Every):
        if not isinstance(entity, GameObject) or entity.zone is not Zone.BATTLEFIELD:
            return False
        is_theirs = not subject.controller or means(game, subject.controller, game.controller(entity))
        return is_theirs and has_traits(game, entity, subject.traits)
    return entity in players(game, subject)


def involves(game: Game, subject: Ref, event: Event) -> bool:
    return any(means(game, subject, getattr(event, part, None)) for part in ("subject", "source"))


def the_one(game: Game, subject: Ref) -> Entity:
    """The one object or player that a question is about, as it is now."""
    found = candidates(game, subject) if isinstance(subject, Pick) else [*players(game, subject)]
    in_play = [entity for entity in found if isinstance(entity, Player) or entity.zone is Zone.BATTLEFIELD]
    if len({likeness(entity) for entity in in_play or found}) != 1:
        raise Undetermined(
            "I can't tell which one you are asking about." if found else "What you ask about isn't there by then."
        )
    return (in_play or found)[0]


def not_in_play(game: Game, obj: GameObject) -> Undetermined:
    return Undetermined(f"{game.name(obj)} isn't on the battlefield by then. Ask “What happens?” to see why.")


def called(game: Game, obj: GameObject) -> str:
    """A copy keeps the name on its card, or the reply would say that Serra Angel is a copy of Serra Angel."""
    is_copy = obj.copied or (not obj.face_down and game.copiable(obj).name != obj.printed().name)
    if is_copy and (not obj.token or not obj.copied):
        return obj.definition.faces[obj.face or 0].name
    name = game.name(obj)
    has_a_namesake = obj.token and any(game.name(one) == name and not one.token for one in game.battlefield)
    return f"the {name} token" if has_a_namesake else name


def label(game: Game, subject: Ref) -> str:
    if isinstance(subject, Anyone):
        return "the players"
    if isinstance(subject, EachPlayer):
        return "each opponent" if subject.besides else "each player"
    if isinstance(subject, Seated):
        return players(game, subject)[0].called
    found = lives(game, subject)
    names = {called(game, life.last) for life in found}
    if len(names) > 1:
        return "each of them"
    several = len(found) > 1 and isinstance(subject, Pick) and subject.count != 1
    return f"each {names.pop().removeprefix('the ')}" if several else names.pop()


def says(name: str, predicate: str, is_so: bool = True) -> str:
    """From a name and a bare verb phrase: "you don't win", "Alice is tapped"."""
    if name.startswith("each ") and not is_so:
        name, is_so = "none of them" if name == "each of them" else f"no {name.removeprefix('each ')}", True
    if predicate.startswith("be "):
        verb = "are" if name in ("you", "the players") else "is"
        return f"{name} {verb}{'' if is_so else ' not'} {predicate.removeprefix('be ')}"
    said = predicate if is_so else f"don't {predicate}"
    return f"{name} {said if name in ('you', 'the players') else third_person(said)}"


def resolution_of(game: Game, event: Event) -> Context | None:
    """That of the spell or ability whose work the event was."""
    return next((s.context for s in game.stacked.values() if any(event is done for done in s.context.done)), None)


def source_of(game: Game, event: Event) -> GameObject | None:
    if isinstance(event, Damage | LifeGain | ManaAdded) and event.source:
        return event.source
    context = resolution_of(game, event)
    return context.source if context else None


def next_step_of(game: Game, listeners: list[Listener]) -> When | None:
    """When the first of these that waits for a step will trigger."""
    waiting = [(one.ability.event, one.context) for one in listeners if isinstance(one.ability.event, StepBegins)]
    if not waiting:
        return None
    pattern, context = min(waiting, key=lambda one: (one[0].step not in game.steps_left, TURN.index(one[0].step)))
    whose = [player for player in game.in_turn_order() if fits(pattern.player, player, context)]
    if pattern.step in (Step.UNTAP, Step.CLEANUP, game.step):
        return None
    return When(step=pattern.step, whose=Seated(whose[0].name) if len(whose) == 1 else None)


def entered_tapped(game: Game, permanent: GameObject) -> bool:
    first = next((event for event in game.events(Tapping) if event.subject is permanent), None)
    return not first.tapped if first else permanent.tapped
