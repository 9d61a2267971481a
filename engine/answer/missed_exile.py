"""Why a card that a player expects to cast from exile can't be."""

from engine.abilities.zones import Zone
from engine.answer.verdict import Line, afterthoughts
from engine.game.casting_options import PERMISSION
from engine.game.events import Move
from engine.game.keywords.exiled_cards import ADVENTURE


@afterthoughts.add
def _adventure_that_did_not_resolve(line: Line) -> None:
    if line.finding.refusal and line.finding.rules[:1] == (PERMISSION,):
        for move in line.game.events(Move):
            spell = move.subject
            is_an_adventure = spell.zone is Zone.STACK and spell.definition.layout == "adventure" and spell.face
            if is_an_adventure and move.new.zone is Zone.GRAVEYARD:
                line.game.explain(f"{line.game.name(spell)} doesn't resolve, so it isn't exiled", ADVENTURE, event=move)
