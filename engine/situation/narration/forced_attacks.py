"""An attack that is told without a creature that has to attack too."""

import re

from engine.abilities.node import walk
from engine.abilities.zones import Zone
from engine.situation.errors import NotUnderstood
from engine.situation.model import Attack, Befall, Pick, Seated
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator
from engine.situation.questions import Can, HowMany, IsLegal, IsThatMany
from engine.situation.referents import is_creature

_ITSELF = re.compile(r"attacks each combat if able")
_ANY = re.compile(r"attacks? [^.]*if able|[Gg]oad")


@implications.add
def _leave_none_out(narrator: Narrator) -> None:
    """The game would add it, which answers neither "Can I attack with just this?" nor a count of those named."""
    known, questions = narrator.known, narrator.questions
    tried = [one.action for one in questions if isinstance(one, Can) and isinstance(one.action, Attack)]
    attacks = tried or [told for told in narrator.story if isinstance(told, Attack)]
    if not attacks or known.complete or not isinstance(player := attacks[0].player, Seated):
        return
    is_of_legality = bool(tried) or any(isinstance(one, IsLegal) for one in questions)
    if not is_of_legality and not any(isinstance(one, HowMany | IsThatMany) for one in questions):
        return
    texts = [known.text(index) for index in range(len(known.things))]
    is_goaded = any(isinstance(told, Befall) and told.verb == "goaded" for told in narrator.story)
    is_any_forced = is_of_legality and (is_goaded or any(_ANY.search(_ITSELF.sub("", text)) for text in texts))
    named = {index for attack in attacks for part in walk(attack) if isinstance(part, Pick) for index in part.things}
    for index, thing in enumerate(known.things):
        is_ready = thing.zone is Zone.BATTLEFIELD and not (thing.tapped or thing.new) and index not in named
        is_forced = is_any_forced or _ITSELF.search(texts[index])
        if is_ready and is_forced and known.controller(index) == player.name and is_creature(known.printed(index)):
            name = known.name_of(thing.what)
            raise NotUnderstood(f"Say whether {name} attacks too, or why it can't: it may have to.")
