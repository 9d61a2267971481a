"""The rules that a general question is about. An example may come out right without ever applying them."""

from engine.abilities.mana import COLOR_LETTERS
from engine.answer.expectations import NOT_COMBAT
from engine.answer.grounds.combat import REACH
from engine.answer.object_claims import OWNERS_ZONE
from engine.answer.verdict import Ruled
from engine.citation import Citation
from engine.game.combat.attacking import VIGILANCE
from engine.game.combat.blocking import MENACE
from engine.game.effects.damage import FIGHTING, MARKED
from engine.game.keywords.protection import HEXPROOF
from engine.game.mana.payment import PAYING
from engine.game.mana.production import ADDING_MANA, NOT_A_COLOR
from engine.game.near_misses import NOT_A_DRAW
from engine.game.own_costs import ENOUGH_LIFE
from engine.game.subtleties import COLORLESS, WHERE_IT_WORKS
from engine.game.turns import DISCARDING, WEARING_OFF
from engine.oracle.keywords.evergreen import DEFENDER
from engine.records import replace
from engine.situation.general.disputes import Dispute

PERMANENTS = Citation("110.1", "Any card or token on the battlefield is a permanent.")
ALWAYS_ON = Citation("604.2", "A static ability works for as long as its permanent is on the battlefield.")

# By what is asked and one thing about it: the act, the detail or a state. These are also given as the reason.
_REASONS: dict[tuple[str, str], Citation] = {
    ("color", ""): NOT_A_COLOR,
    ("burn", ""): ADDING_MANA,
    ("floats", ""): ADDING_MANA,
    ("discards", ""): DISCARDING,
    ("discards any", ""): DISCARDING,
    ("hand size", ""): DISCARDING,
    ("big hand", ""): DISCARDING,
    ("keeps working", ""): ALWAYS_ON,
    ("shrinks", "damage"): MARKED,
    ("is", "permanent"): PERMANENTS,
    ("respond", "cost"): PAYING,
    ("goes", "stolen"): OWNERS_ZONE,
    ("where", "stolen"): OWNERS_ZONE,
}
_KEYWORDS = {"reach": REACH, "menace": MENACE, "hexproof": HEXPROOF, "vigilance": VIGILANCE, "defender": DEFENDER}
_BY_ACT = {"pay life": ENOUGH_LIFE, "fight": FIGHTING}
_BY_SIGN = {("draw", ""): NOT_A_DRAW, ("combat damage", "fight"): NOT_COMBAT}


def with_the_rules_in_dispute(ruled: Ruled, dispute: Dispute) -> Ruled:
    line, piece, act = ruled.lines[0], dispute.subject, dispute.act.name if dispute.act else ""
    aspects = (act, dispute.detail, *sorted(piece.states if piece else ()), "")
    reason = next(filter(None, (_REASONS.get((dispute.asked, aspect)) for aspect in aspects)), None)
    named = {word for one in (piece, dispute.foe) if one for word in one.keywords}
    also = [_KEYWORDS[word] for word in sorted(named) if word in _KEYWORDS]
    if act == "counter" and named - {"flash"}:
        reason = WHERE_IT_WORKS
    if dispute.asked in ("keeps", "stays") and not act:
        also.append(WEARING_OFF)
    if dispute.asked == "is" and piece and piece.kind == "land" and dispute.detail in (*COLOR_LETTERS, "colorless"):
        reason = COLORLESS
    others = (_BY_SIGN.get((dispute.detail, act)) or _BY_SIGN.get((dispute.detail, "")), _BY_ACT.get(act))
    rules = tuple(dict.fromkeys(filter(None, (reason, *others, *line.finding.rules[:1], *also, *line.finding.rules))))
    why = reason.summary.rstrip(".") if reason else line.finding.why
    return replace(ruled, lines=[line.saying(rules=rules, why=why), *ruled.lines[1:]])
