"""Whether something can be found, revealed, sacrificed, copied or enchanted when the choice comes up."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.abilities.node import Ref, node
from engine.abilities.zone_rules import CantSearch
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine, query
from engine.answer.stopping import Stop
from engine.answer.subjects import says
from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.citation import Citation
from engine.game.choices import selections
from engine.game.effects.entering import CHOOSING_HOST, ENTERING_AS_COPY
from engine.game.effects.naming import NAMING
from engine.game.errors import Undetermined
from engine.game.events import Move
from engine.game.objects import Entity, GameObject, Player
from engine.game.replacement import CANT_WINS
from engine.game.state import Game
from engine.game.story.actions import take
from engine.game.story.explorer import Query
from engine.game.story.picks import candidates, is_meant, seated
from engine.game.terms.references import rules_on
from engine.records import replace
from engine.situation.choosing import SELECTIONS, CanPick, picking_words
from engine.situation.model import Decide, Situation
from engine.situation.wording import Wording

ONLY_WHAT_IS_LEGAL = Citation("608.2d", "A choice made during resolution must be a legal and possible one.")
SEARCH = Citation("701.23a", "A search finds a card in that zone that fits the description.")
_RULES = {"find": (SEARCH,), "enchant": (CHOOSING_HOST,), "copy": (ENTERING_AS_COPY,), "name": (NAMING,)}


@node
class _Watch(Decide):
    """From the story's last action on, the player's selections of this kind are looked at."""

    verb: str = ""


@dataclass(slots=True)
class _Seen:
    watch: _Watch | None = None
    first_note: int = 0
    offered: list[Entity] = field(default_factory=list)
    taken: list[Entity] = field(default_factory=list)
    left_out: str = ""  # the name of what was there to be picked, and wasn't offered


def _covers(game: Game, picks: tuple[Ref, ...], entities: list[Entity]) -> bool:
    left = list(dict.fromkeys(entities))
    for ref in picks:
        count = getattr(ref, "count", 1) or max(1, len(candidates(game, ref)))
        meant = [entity for entity in left if is_meant(game, ref, entity)][:count]
        if len(meant) < count:
            return False
        left = [entity for entity in left if entity not in meant]
    return True


def _names_chosen(game: Game) -> list[str]:
    return [note.text for note in game.notes[game.kept(_Seen).first_note :] if NAMING in note.rules]


def _is_done(game: Game, verb: str, picks: tuple[Ref, ...]) -> bool:
    if verb == "name":
        cards = [card for ref in picks for card in candidates(game, ref) if isinstance(card, GameObject)]
        if len(picks) > 1 or not cards or cards[0].definition.faces[1:] or cards[0].definition.unknown:
            raise Undetermined("Ask about the name of one card that has only one.")
        return any(text.endswith(f" {cards[0].definition.name}") for text in _names_chosen(game))
    taken = game.kept(_Seen).taken
    if verb == "put":  # it may be chosen, and still not arrive
        taken = [
            move.subject for move in game.events(Move) if move.new.zone is Zone.BATTLEFIELD and move.subject in taken
        ]
    return _covers(game, picks, taken)


@take.register
def _(watch: _Watch, game: Game) -> None:
    seen = game.kept(_Seen)
    seen.watch, seen.first_note = watch, len(game.notes)
    game.kept(Stop).has_happened = lambda: _is_done(game, watch.verb, watch.picks)


def _is_anothers(game: Game, obj: GameObject, watch: _Watch) -> bool:
    """Whatever else is unknown of it, it isn't one that "you control"."""
    texts = [one.text for source in game.stacked for one in source.printed().abilities]
    is_limited = watch.verb == "copy" and any(re.search(r"copy of [^.,]* you control", text) for text in texts)
    return is_limited and game.controller(obj) is not seated(game, watch.player)


@selections.add
def _look(game: Game, player: Player, verb: str, offered: Sequence[Entity], taken: Sequence[Entity]) -> None:
    seen = game.kept(_Seen)
    watch = seen.watch
    if not watch or player is not seated(game, watch.player) or verb not in SELECTIONS[watch.verb].verbs:
        return
    seen.offered += offered
    seen.taken += taken
    places = {(obj.zone, obj.owner) for obj in offered if isinstance(obj, GameObject)}
    is_in_play = watch.verb in ("sacrifice", "enchant", "copy") and all(z is Zone.BATTLEFIELD for z, _ in places)
    for ref in watch.picks:
        if not any(is_meant(game, ref, entity) for entity in offered):
            for obj in candidates(game, ref):
                if isinstance(obj, GameObject) and (not obj.definition.unknown or _is_anothers(game, obj, watch)):
                    # Elsewhere, it may only be that the story didn't say where it is.
                    is_there = (obj.zone, obj.owner) in places or (obj.zone is Zone.BATTLEFIELD and is_in_play)
                    seen.left_out = game.name(obj) if is_there else seen.left_out


@query.register
def _(question: CanPick, situation: Situation) -> Query:
    watch = _Watch(question.player, picks=question.picks, verb=question.verb)
    return Query(question.when, supposed=watch, exhaustive=True)


@examine.register
def _(question: CanPick, game: Game) -> Finding:
    """A "no" has rules only if something forbids it."""
    seen, rules = game.kept(_Seen), (*_RULES.get(question.verb, ()), ONLY_WHAT_IS_LEGAL)
    if _is_done(game, question.verb, question.picks):
        return Finding(True, rules=rules)
    if question.verb == "name" and _names_chosen(game):
        return Finding(False, "that isn't a card of the kind that must be named", rules, explains=True)
    if _covers(game, question.picks, seen.taken):
        return Finding(False)
    if _covers(game, question.picks, seen.offered):
        is_several = sum(getattr(ref, "count", 1) or 2 for ref in question.picks) > 1
        return Finding(False, "those can't all be chosen together", rules * is_several, explains=True)
    if seen.left_out:
        return Finding(False, f"{seen.left_out} isn't among what can be chosen", rules, explains=True)
    player = seated(game, question.player)
    for ban in rules_on(game, player, CantSearch) if question.verb == "find" and not seen.offered else ():
        if not ban.rule.own_effects_only:
            text = f"{game.name(ban.context.source)} stops {player.called} from searching"
            return Finding(False, text, (CANT_WINS,), explains=True)
    return Finding(False)


@rule.register
def _(question: CanPick, case: Case) -> Ruled:
    ruled = play_out(question, case)
    if ruled.verdict == "impossible":
        return ruled
    if way := next((line for line in ruled.lines if line.finding.value), None):
        wording = Wording(case.situation)
        wording.introduced.update(range(len(case.situation.things)))
        text = says(seated(way.game, question.player).called, f"can {picking_words(question, wording)}")
        return ruled.on([replace(way.saying(text=text, explains=True), choices=())])
    is_taken = any(_covers(line.game, question.picks, line.game.kept(_Seen).taken) for line in ruled.lines)
    if not is_taken and (refusal := next((line for line in ruled.lines if line.finding.rules), None)):
        return ruled.on([replace(refusal, choices=())])
    raise Undetermined("That choice doesn't come up in what you describe, but I can't rule it out.")
