"""The keyword actions on libraries, hands and graveyards, and the events that they are."""

from engine.abilities.effects.keyword_actions import (
    Behold,
    Clash,
    CollectEvidence,
    Connive,
    Explore,
    Forage,
    Learn,
    PermanentActs,
    PlayerActs,
    WonClash,
)
from engine.abilities.filters import ANYTHING, HasType
from engine.abilities.patterns import ANYONE
from engine.oracle.grammar import ACTION, STATEMENT
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.events import OCCURS, PLAYER_DOES

STATEMENT.add("<objects> explore(s) [again]", Explore)
STATEMENT.add("<objects> connive(s) [<number>]", lambda ref, count: Connive(ref, count or 1))
ACTION.add("clash with an opponent", Clash)
FACT.means("you win [the clash]", WonClash())
ACTION.add("learn", Learn)
ACTION.add("forage", Forage)
ACTION.add("collect evidence <digits>", CollectEvidence)
ACTION.add("behold a|an <type>", lambda name: Behold(HasType(name)))

for _words, _verb in {
    "scry|scries": "scry",
    "surveil(s)": "surveil",
    "search(es) your|their library": "search",
    "shuffle(s) your|their library": "shuffle",
    "clash(es)": "clash",
    "forage(s)": "forage",
    "collect(s) evidence": "collect evidence",
}.items():
    PLAYER_DOES.means(_words, PlayerActs(ANYONE, _verb))
for _verb in ("explore", "connive"):
    OCCURS.means(f"{_verb}(s)", PermanentActs(ANYTHING, _verb))
OCCURS.add("exploit(s) <something>", lambda other: PermanentActs(ANYTHING, "exploit", other))
