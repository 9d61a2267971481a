"""What a play is aimed at or made with, and what it triggers."""

from engine.card import NamedCard
from engine.situation.grammar import CLAUSE, DEED, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, About, Mention
from engine.situation.model import Activate, Cast, When
from engine.situation.phrases.actions import DOING, Actions, verb
from engine.situation.phrases.details import Detail, activating, using
from engine.situation.phrases.removal import is_a_spell

TABLE_TALK.phrases["detail"].add("to <whose> face|dome", lambda who: {"targets": (who,)})
TABLE_TALK.phrases["detail"].add("( attached to | attaching it to ) <thing>", lambda host: {"targets": (host,)})


@CLAUSE.rule("triggering ( <thing> | <answered> | <way> )")
def _(it: Mention | None, when: When | None, _: str | None) -> Statements | None:
    """That it triggers is played anyway."""
    source = it or (when.answering if when and when.order == "trigger" else None)
    return None if when and when.order != "trigger" else (About(source),) if isinstance(source, Mention) else ()


@DOING.rule("<purpose> with|using <card> [,] ( and [then] | then ) <card>")
def _(aim: Detail, first: Mention, second: Mention) -> Actions | None:
    """Both are aimed at it."""
    uses = [using(card, aim) if is_a_spell(card) else None for card in (first, second)]
    is_named_once = all(getattr(one, "determiner", "") != "a" for one in aim["targets"])
    return (*uses[0], *uses[1]) if uses[0] and uses[1] and is_named_once else None


TABLE_TALK.phrases["detail"].means("on the ability|trigger|activation", {"targets": (IT,), "when": When("trigger")})
CLAUSE.add("<card> for|with x = <number>", lambda card, x: (Cast(CONTROLLER, card, x=x),) if _has_x(card) else None)
DEED.add(
    f"{verb('activate', 'use', 'pay')} [the] equip [ability|cost] to put|attach|move <thing> on|onto|to <thing>",
    lambda gear, host: (Activate(SAME, gear, "equip", targets=(host,)),),
)
DEED.add(
    f"{verb('ult')} <thing> with the|its|his|her <which> [<details>]", lambda it, which, d: activating(it, which, d)
)


def _has_x(card: Mention) -> bool:
    return isinstance(card.what, NamedCard) and "{X}" in card.what.card.faces[0].mana_cost
