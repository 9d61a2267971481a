"""What can be changed about a copy of a spell, what it costs, and what storm counts."""

import re

from engine.abilities.ability import SpellAbility
from engine.abilities.effects.flow import Modes
from engine.abilities.effects.stack import CopySpell
from engine.abilities.node import walk
from engine.answer.findings import Finding, examine
from engine.answer.subjects import label, means
from engine.answer.verdict import Case, Ruled, rule
from engine.citation import Citation
from engine.english import counted
from engine.game.casting_options import LAND_TIMING
from engine.game.effects.spell_copies import COPYING_SPELLS, NEW_TARGETS, SpellCopied, targeted_by
from engine.game.errors import Undetermined
from engine.game.events import Move, SpellCast
from engine.game.state import Context, Game
from engine.game.story.picks import seated
from engine.oracle.keywords.casting import STORM
from engine.situation.copying import CanAimCopy, CanAlterCopy, CopyKeeps, CountsForStorm, PaysForCopy, StormCount
from engine.situation.model import Decide
from engine.situation.questions import WhatHappens

SAME_MODE = Citation("700.2g", "A copy of a modal spell has the original's modes, and nobody chooses them again.")


def _the_copy(game: Game) -> SpellCopied:
    copies = list(game.events(SpellCopied))
    if len({(copy.subject.definition, copy.by) for copy in copies}) != 1:
        raise Undetermined("Say which spell is copied, and by what.")
    return copies[0]


def _may_retarget(game: Game, copy: SpellCopied) -> tuple[bool, Context]:
    for stacked in game.stacked.values():
        if stacked.effect and any(done is copy for done in stacked.context.done):
            offers = {part.retarget for part in walk(stacked.effect) if isinstance(part, CopySpell)}
            if len(offers) == 1:
                return bool(offers.pop()), stacked.context
    raise Undetermined("That turns on what makes the copy. Name the card.")


@examine.register
def _(question: CanAlterCopy, game: Game) -> Finding:
    copy = _the_copy(game)
    name = game.name(copy.subject)
    if question.aspect == "mode":
        is_unnamed = "name" in copy.subject.definition.unknown
        if not is_unnamed and not any(
            isinstance(part, Modes) for one in copy.subject.printed().abilities for part in walk(one)
        ):
            raise Undetermined(f"{name} has no modes.")
        text = "the copy has the mode that was chosen for the original"
        return Finding(False, text, (SAME_MODE, COPYING_SPELLS), explains=True)
    if question.aspect == "x":
        if not any(
            "X" in text
            for text in (*copy.subject.printed().mana_cost, *(a.text for a in copy.subject.printed().abilities))
        ):
            raise Undetermined(f"{name} has no X.")
        return Finding(False, "the copy has the same X as the original", (COPYING_SPELLS,), explains=True)
    if not targeted_by(copy.stacked):
        raise Undetermined(f"{name} has no targets.")
    may, context = _may_retarget(game, copy)
    if may and copy.by is not seated(game, question.player):
        return Finding(False, f"that is up to {copy.by.called}", (NEW_TARGETS, COPYING_SPELLS), explains=True)
    text = f"{context.cause} lets {copy.by.called} choose new targets, which must be legal"
    text = text if may else f"the copy keeps the original's targets, since {context.cause} doesn't say otherwise"
    return Finding(may, text, (NEW_TARGETS, COPYING_SPELLS)[not may :], explains=True)


@examine.register
def _(question: PaysForCopy, game: Game) -> Finding:
    copy = _the_copy(game)
    effects = " ".join(one.text for one in copy.subject.printed().abilities if isinstance(one, SpellAbility))
    if re.search(r"\b(sacrifices?|discards?|pays?)\b", effects.lower()):
        raise Undetermined("No costs are paid for a copy, but this spell also asks for something as it resolves.")
    text = "the copy isn't cast, so no costs are paid for it: it uses what was paid for the original"
    return Finding(False, text, (COPYING_SPELLS,), explains=True)


def _cast_this_turn(game: Game) -> list[SpellCast]:
    return [r.event for r in game.history if r.turn == game.turn and isinstance(r.event, SpellCast)]


@examine.register
def _(question: CountsForStorm, game: Game) -> Finding:
    name = label(game, question.subject)
    if game.turn > 1 and any(means(game, question.subject, cast.subject) for cast in game.events(SpellCast)):
        raise Undetermined("Storm counts the spells of one turn. Say what is cast in that turn.")
    if any(means(game, question.subject, cast.subject) for cast in _cast_this_turn(game)):
        text = "storm counts every spell cast earlier in the turn, whoever cast it and whatever became of it"
        return Finding(True, text, (STORM,), explains=True)
    if any(means(game, question.subject, copy.subject) for copy in game.events(SpellCopied)):
        text = "storm counts only spells that were cast, and the copy wasn't"
        return Finding(False, text, (COPYING_SPELLS, STORM), explains=True)
    is_a_land = any(move.verb == "play" and means(game, question.subject, move.new) for move in game.events(Move))
    text = f"storm counts only spells that were cast, and {name} wasn't"
    return Finding(False, text, (STORM, *[LAND_TIMING] * is_a_land), explains=True)


@examine.register
def _(question: StormCount, game: Game) -> Finding:
    casts = _cast_this_turn(game)
    stormy = [n for n, cast in enumerate(casts) if cast.subject.printed().has("storm")]
    if stormy[1:] or (stormy and stormy[0] < len(casts) - 1):
        raise Undetermined("Ask how many copies there are.")
    count, when = (stormy[0], f"before {game.name(casts[-1].subject)}") if stormy else (len(casts), "this turn")
    text = f"{counted(count, 'spell')} {'was' if count == 1 else 'were'} cast {when}"
    return Finding(count, text, (STORM, *[COPYING_SPELLS] * bool(list(game.events(SpellCopied)))), explains=True)


@examine.register
def _(question: CopyKeeps, game: Game) -> Finding:
    copy = _the_copy(game).subject
    if not copy.printed().has(question.way) and not copy.printed().has(f"multi{question.way}"):
        raise Undetermined(f"{game.name(copy)} doesn't have {question.way}.")
    is_paid = bool(copy.casting) and any(question.way in paid for paid in (copy.casting.paid if copy.casting else ()))
    if not is_paid:
        raise Undetermined(f"A copy is as the original was cast. Say whether its {question.way} cost was paid.")
    text = f"a copy has every choice that was made for the original, {question.way} included"
    return Finding(True, text, (COPYING_SPELLS,), explains=True)


@rule.register
def _(question: CanAimCopy, case: Case) -> Ruled:
    allowed = rule(CanAlterCopy(question.player, "targets"), case)
    if allowed.verdict != "yes":
        return allowed
    aimed = rule(
        WhatHappens(compared=True),
        case.telling(*case.situation.story, Decide(question.player, picks=(question.target,))),
    )
    game = aimed.lines[0].game
    if aimed.verdict == "impossible" or not any(
        means(game, question.target, it) for it in targeted_by(_the_copy(game).stacked)
    ):
        raise Undetermined("The copy can have new targets, but I can't tell that this one would be legal.")
    return allowed.on([allowed.lines[0]])
