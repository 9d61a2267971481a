"""A player's life going up or down, and what they do with their hand and library."""

from engine.situation.grammar import CLAUSE
from engine.situation.mentions import SAME, Who
from engine.situation.model import Befall
from engine.situation.phrases.actions import DOING, verb
from engine.situation.phrases.players import THEIR
from engine.situation.phrases.removal import cast_at

for _fate, _wording in {
    "empties": f"{verb('discard')} {THEIR} [whole|entire] hand",
    "loots": verb("loot"),
    "shuffles": f"{verb('shuffle')} {THEIR} library|deck",
}.items():
    DOING.means(_wording, (Befall(SAME, _fate),))
for _fate, _bare in {"gains": "gain", "loses": "lose"}.items():
    DOING.add(f"{verb(_bare)} <number>", lambda n, fate=_fate: (Befall(SAME, fate, n),))
DOING.add(f"{verb('go', 'drop', 'fall')} [down] to [exactly] <number> [life]", lambda n: (Befall(SAME, "falls", n),))
_DOWN = f"{verb('take', 'bring', 'put', 'reduce', 'drop', 'knock')} <who> [down] to|at [exactly] <number> [life]"
DOING.add(_DOWN, lambda who, n: (Befall(who, "falls", n),))
CLAUSE.add(
    f"<card> {_DOWN}",
    lambda card, who, n: (*cast, Befall(who, "falls", n)) if (cast := cast_at(card, (who,), Who("rival"))) else None,
)
DOING.means("has|have|had to draw [ a card ]", (Befall(SAME, "draws", 1),))
DOING.add(
    f"{verb('gain')} <number> life from|off one|a [single] spell|source|effect", lambda n: (Befall(SAME, "gains", n),)
)
DOING.add(
    f"{verb('go', 'drop')} [down] to [exactly] <number> [life] from|off <card>",
    lambda n, card: (*cast, Befall(SAME, "falls", n)) if (cast := cast_at(card, (SAME,), Who("rival"))) else None,
)
