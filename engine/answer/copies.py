"""Whether a permanent is a copy, how many there are, and whether a copy stays beside its original."""

from engine.abilities.characteristics import FACE_DOWN
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine
from engine.answer.object_claims import NOT_PLAIN
from engine.answer.shapes import is_a_copy, the_life, the_permanent
from engine.answer.subjects import all_lives, label
from engine.answer.verdict import Case, Ruled, rule
from engine.citation import Citation
from engine.english import spelled
from engine.game.copying import MODIFIED
from engine.game.errors import Undetermined
from engine.game.events import NEW_OBJECT, Move
from engine.game.explaining import FACE_DOWN_VALUES
from engine.game.state import Game
from engine.game.state_based import LEGEND_RULE
from engine.game.story.picks import seated
from engine.game.subtleties import COPYING
from engine.situation.choosing import CanPick
from engine.situation.copying import CanCopyAnew, CanTokenDo, CopiesWhatIsHidden, IsACommander, KeepsBoth
from engine.situation.questions import Possibly, Whether
from engine.situation.reshaping import CountNamed, IsACopy

COPIED_ONCE = Citation("707.2b", "Once something is copied, what becomes of the original doesn't change the copy.")
THE_CARD_ITSELF = Citation("903.3", "A commander is one legendary card of the deck; no effect copies or removes that.")


@examine.register
def _(question: IsACopy, game: Game) -> Finding:
    it, name = the_permanent(game, question.subject), label(game, question.subject)
    values = game.copiable(it)
    if values.unstated is not None or is_a_copy(it):
        return Finding(
            not question.is_denied, f"{name} is a copy of {values.name}", (COPYING, COPIED_ONCE), explains=True
        )
    if not any(COPYING in note.rules for note in game.notes) and not any(
        o.copied for o in the_life(game, question.subject).objects
    ):
        raise Undetermined(f"Say what {name} copies.")
    return Finding(question.is_denied, f"{name} is not a copy of anything by then", (COPYING,))


@examine.register
def _(question: CountNamed, game: Game) -> Finding:
    player = seated(game, question.player)
    if question.verb == "get":
        moves = list(game.events(Move))
        if any(move.new.zone is Zone.HAND and move.new.printed().name == question.name for move in moves):
            raise Undetermined("Ask where the card goes.")
        found = [move.new for move in moves if move.new.zone is Zone.BATTLEFIELD]
    else:
        found = list(game.battlefield)
    count = sum(game.now(it).name == question.name and game.controller(it) is player for it in found)
    has_copies = any(COPYING in note.rules for note in game.notes)
    makers = [one.text for life in all_lives(game).values() for one in life.objects[0].printed().abilities]
    is_made = any(f"reate {question.name}," in text for text in makers) and bool(game.stacked)
    if not count and not has_copies and not is_made:
        raise Undetermined(f"{question.name} doesn't come into it. Ask “What happens?”")
    text = player.does(
        f"{question.verb} {spelled(count) if count else 'no'} permanent{'s' * (count != 1)} named {question.name}"
    )
    return Finding(bool(count) if question.is_any else count, text, (COPYING,) * has_copies)


@examine.register
def _(question: KeepsBoth, game: Game) -> Finding:
    copies = [life for life in all_lives(game).values() if any(map(is_a_copy, life.objects))]
    lost = [note for note in game.notes if LEGEND_RULE in note.rules and note.event]
    if not copies:
        raise Undetermined("Say what is copied, and by what.")
    if lost:
        text = "the copy is legendary and has the same name, so one of the two goes to the graveyard"
        return Finding(question.is_denied, text, (LEGEND_RULE, COPYING), explains=True)
    if any(life.deaths for life in all_lives(game).values()) or not all(life.is_in_play for life in copies):
        raise Undetermined(NOT_PLAIN)
    now = game.now(copies[0].last)
    namesakes = [it for it in game.controlled_by(game.controller(copies[0].last)) if game.now(it).name == now.name]
    if "legendary" not in now.types:
        why, rules = "the copy isn't legendary", (LEGEND_RULE, MODIFIED)
    elif namesakes[1:]:
        why, rules = "the legend rule doesn't apply to them", (LEGEND_RULE, COPYING)
    else:
        why, rules = "no player has two legendary permanents of one name", (LEGEND_RULE, COPYING)
    return Finding(not question.is_denied, f"both stay: {why}", rules, explains=True)


@rule.register
def _(question: CanCopyAnew, case: Case) -> Ruled:
    assert question.other
    ruled = rule(CanPick(question.player, "copy", (question.other,), question.clone, when=question.when), case)
    text = "it comes back as a new object, so what it copies is chosen afresh"
    rules = (NEW_OBJECT, *ruled.lines[0].finding.rules)
    return ruled.on([ruled.lines[0].saying(text=text, rules=rules)]) if ruled.verdict == "yes" else ruled


@examine.register
def _(question: IsACommander, game: Game) -> Finding:
    it, name = the_permanent(game, question.subject), label(game, question.subject)
    if not any(other.commander for life in all_lives(game).values() for other in life.objects):
        raise Undetermined("Say which card is the commander.")
    text = f"being a commander belongs to the card, so no effect gives it to {name}"
    text = f"being a commander belongs to the card, whatever becomes of {name}" if it.commander else text
    return Finding(it.commander, text, (THE_CARD_ITSELF, *[COPYING] * is_a_copy(it)), explains=True)


@examine.register
def _(question: CopiesWhatIsHidden, game: Game) -> Finding:
    copies = [game.copiable(it) for it in game.battlefield if is_a_copy(it)]
    if len(copies) != 1 or copies[0].name != FACE_DOWN.name or not any(it.face_down for it in game.battlefield):
        raise Undetermined("Say which face-down permanent is copied, and by what.")
    text = "the copy gets only what the face-down permanent is, a nameless 2/2, and it is face up"
    return Finding(False, text, (COPYING, FACE_DOWN_VALUES), explains=True)


@rule.register
def _(question: CanTokenDo, case: Case) -> Ruled:
    return rule(Possibly(Whether(question.subject, "untaps" if question.verb == "untap" else "new object")), case)
