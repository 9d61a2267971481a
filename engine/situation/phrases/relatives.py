"""What follows a noun: "with two counters", "that I stole", "which is tapped"."""

import re

from engine.abilities.changes import AddAbilities
from engine.abilities.node import walk
from engine.abilities.types import BASIC_LAND_TYPES
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, TABLE_TALK, THING, Statements
from engine.situation.looks import ability_words
from engine.situation.mentions import (
    CONTROLLER,
    IT,
    TOPIC,
    About,
    Aside,
    Earlier,
    Fact,
    Facts,
    Mention,
    Relative,
    Tie,
    Who,
)
from engine.situation.model import Befall, Block
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.causes import explained
from engine.situation.phrases.features import HAD, ON_IT
from engine.situation.phrases.players import of_player
from engine.situation.phrases.states import (
    AFTER_IS,
    CAME_LAST_TURN,
    FACT,
    NEW,
    STATE,
    STATUS,
    being,
    boosted,
    caused,
    is_gear,
    tied,
)
from engine.situation.stated import Look
from engine.situation.words import GAP

FACT.add("with <all-had> [<explained>]", explained)
FACT.add("[,] [currently] <being> [<explained>]", explained)
FACT.add(
    "<open> ( <after-is> | <fact> | <all-had> | <state> ) <close>",
    lambda *parts: next(p for p in parts[1:] if p is not None),
)
FACT.add("<open> currently|now <after-is> <close>", lambda _, facts, __: facts)
FACT.add(f"without [any] [<counter>] counters {ON_IT}", lambda kind: (Fact("uncountered", kind or ""),))
FACT.add("that|which says|reads <abilities>", lambda abilities: (Fact("changes", (AddAbilities(abilities),)),))
FACT.add(
    "[,] [that|which] <who> [has|have] ( stole|stolen | took|taken [control of] | gained control of ) "
    "[from <who>] [ with|using|via <source> ] @[ [earlier] this turn | just now | last turn ]",
    lambda by, owner, source, today: _stolen(by, owner, source) + NEW * (today not in ("", "last turn")),
)
FACT.add(
    "[,] [that|which] <who> [has|have] ( reanimated | brought back | returned [to the battlefield] ) "
    "with|using|via <source>",
    lambda by, source: caused(source, (), "reanimate", by),
)
FACT.add(
    "[that|which] <who> [has|have] ( enchanted|equipped with <thing> | put <thing> on )",
    lambda who, a, b: (Tie("wearing", replace(a or b, owner=who)),) if is_gear(a or b) else None,
)
FACT.add(
    "[that|which] <who> [has|have] ( @( animated|targeted ) with <source> | used|cast <source> on )",
    lambda who, how, a, b: caused(a or b, (), "aim" if how == "targeted" else "target", who),
)
FACT.add(
    "that|which ( got | was|has been targeted|hit by|with ) <source> [earlier] [this turn]",
    lambda source: caused(source, (), "target") if source.what else None,
)


def _stolen(by: Who, owner: Who | None, source: Mention | None) -> Facts:
    if source:
        return (*([Tie("owner", owner)] if owner else []), *caused(source, (), "steal", by))
    return (Tie("controller", by), Tie("owner", owner or Who("rival")))


FACT.means("without ( an imprint | an imprinted card | imprinting [anything] )", (Fact("nothing_exiled", True),))
FACT.add("without <abilities>", lambda abilities: (Fact("without", abilities),))
FACT.add("[that] <who> just ( took|gained control of | stole ) [this turn]", lambda by: _stolen(by, None, None) + NEW)
FACT.add("at|on <number>", lambda n: (Fact("loyalty", n),))
FACT.add("[,] each with <all-had> [,]", tuple)
FACT.add("<open> [a|an] <size> s <close>", lambda _, size, __: being(Look(size=size)))
FACT.add("[,] [that|which] <who> <predicate> [,]", lambda who, said: _with_a_gap(who, said))
FACT.add("with|getting <plus-minus> from <source>", lambda bonus, source: boosted(bonus, source))
FACT.add("[,] buffed|pumped|boosted by <source>", lambda source: boosted("", source))
FACT.means("[,] [that|which] <who> has|have had|controlled [out] <a-while> [,]", ())
FACT.add(
    "[,] all|both|each <after-is>", lambda facts: facts if any(getattr(f, "field", "") == "is" for f in facts) else None
)
FACT.add("blocking <thing>", lambda it: (Aside((Block(CONTROLLER, (TOPIC,), it),)),) if it.what else None)
FACT.add("currently exiling <things>", lambda things: tied("holding", things))
FACT.add(
    ", [which is] <whose> only <type> [,]",
    lambda who, kind: (Aside(of_player("no_other_mana", True, who)),) if kind == "land" else (),
)
FACT.means("[that] <who> [already] has|have", ())
FACT.add("[,] which|that|who <story> [,]", lambda said: _in_passing(said))
FACT.add(
    "[,] [which|that] [ <who> | was ] cast with|for x = <number> ( last turn | earlier )", lambda _, x: (Fact("x", x),)
)
FACT.means("[,] [which|that] <who> ( [just] cast|played|made|created this turn | just cast|played|made|created )", NEW)
FACT.means("[,] [which|that] <who> cast|played last turn", CAME_LAST_TURN)
FACT.means("[,] [which|that] <who> cast|played earlier", ())
FACT.means("[,] [which|that] <who> cast|played earlier ( this turn | in the turn )", NEW)
FACT.add(
    "[,] [which|that] [ <who> | was ] cast with|for x = <number> [earlier] this turn", lambda _, x: (Fact("x", x), *NEW)
)
FACT.means("[,] which|that <who> doesn't|don't block", ())
FACT.add("[that] <who> own(s)", lambda who: (Tie("owner", who),))
FACTS: Phrase[Facts] = TABLE_TALK.phrase("facts")
FACTS.add("<fact> [[and] <facts>]", lambda first, rest: first + (rest or ()))


THING.word(lambda word: TOPIC if word == GAP else None)


def _with_a_gap(who: Who, said: Statements) -> Facts | None:
    """In "a bear that I pumped with Giant Growth", the bear is the object of the verb."""
    if not any(TOPIC in walk(statement) or TOPIC in getattr(statement, "targets", ()) for statement in said):
        return None
    return (Aside((Relative(done_by(who, said)),)),)


def _in_passing(said: Statements) -> Facts | None:
    if len(said) == 1 and isinstance(said[0], About) and not said[0].thing.zone:
        return said[0].thing.facts
    if any(isinstance(one, Befall) and one.verb in ("enters", "created") for one in said):
        return None  # how it came to be there is no part of the story
    return (Aside(said),) if said else ()


_PRINTED = "printed|starting|base"
_PRINTED_STAT: Phrase[Facts] = TABLE_TALK.phrase("printed-stat")
_PRINTED_STAT.add(
    f"( [a] {_PRINTED} @( loyalty | power | toughness ) [of|is] <number> | <number> {_PRINTED} @( loyalty | power ) )",
    lambda stat, n, m, later: being(Look(stat=(stat or later, m if n is None else n))),
)
_PRINTED_STAT.add(f"[a] {_PRINTED} [mana] cost|value [of|is] <number>", lambda n: being(Look(mana_value=n)))
HAD.include(_PRINTED_STAT)
FACT.add(", <printed-stat> [,]", tuple)
CLAUSE.add("[its] <printed-stat>", lambda facts: (About(replace(IT, facts=facts)),))
STATE.add("started|starts at|with|on <number> [loyalty]", lambda n: being(Look(stat=("loyalty", n))))
STATE.add("is|'s [now] down to <number> [loyalty]", lambda n: (Fact("loyalty", n),))
STATUS.add("<number> loyalty", lambda n: (Fact("loyalty", n),))
STATE.add("cost(s) <symbols>", lambda symbols: _costing(symbols))
FACT.add("( costing | , cost(s) ) <symbols> [,]", lambda symbols: _costing(symbols))


def _costing(symbols: str) -> Facts:
    return being(Look(cost=tuple(re.findall(r"\{(\w+)\}", symbols.upper()))))


def _earlier(verb: str, detail: str) -> Facts:
    return (Aside((Earlier((Befall(TOPIC, verb, detail=detail),)),)),)


_FOR_NOW = "( until end of turn | this turn | for the turn )"
HAD.add(f"<plus-minus> [{_FOR_NOW}]", lambda bonus: _earlier("bonus", bonus))
AFTER_IS.add(f"<ability> {_FOR_NOW}", lambda abilities: _earlier("granted", ability_words(abilities)))
HAD.add("<abilities> until end of turn", lambda abilities: _earlier("granted", ability_words(abilities)))
HAD.add(
    "a|an <ability> [ability|trigger]",
    lambda a: (Fact("changes", (AddAbilities(a),)),) if a[0].text[0] == '"' else None,
)
HAD.add("no <abilities> or <abilities>", lambda first, second: (Fact("without", first + second),))
HAD.means("no special|relevant abilities", (Fact("bare", True),))
STATE.add(
    "is|'s currently|now [a|an] <plain-card>",
    lambda card: (Tie("copy", Mention(card)),) if not card.face and card.name.lower() not in BASIC_LAND_TYPES else None,
)
FACT.add("that|which <quoted-habit>", lambda abilities: (Fact("changes", (AddAbilities(abilities),)),))
FACT.add(
    "[that|which] <thing> is|'s ( on | attached to | enchanting )",
    lambda it: (Tie("wearing", it),) if is_gear(it) else None,
)
FACT.add("that|which <state> and <state>", lambda first, second: first + second)
FACT.means("on the ground", ())
HAD.means("no mana cost", (Fact("costless", True),))
FACT.add("stuck|trapped under <thing>", lambda aura: (Tie("wearing", aura),) if is_gear(aura) else None)
AFTER_IS.add("stuck|trapped under <thing>", lambda aura: (Tie("wearing", aura),) if is_gear(aura) else None)
HAD.add("neither <abilities> nor <abilities>", lambda first, second: (Fact("without", first + second),))
STATE.means("doesn't|don't target [anything]", (Fact("untargeted", True),))
