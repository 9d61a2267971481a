"""Those who take part in an event, as what later words can refer to."""

from typing import Any, cast

from engine.abilities.conditions import SpellTargets
from engine.abilities.filters import (
    ANYTHING,
    Is,
    IsPlayer,
    any_of,
)
from engine.abilities.node import (
    Condition,
    Filter,
    Node,
    Pattern,
    walk,
)
from engine.abilities.patterns import (
    Attacks,
    Casts,
    Moves,
    MovesBy,
    OneOrMore,
    PlayerAttacks,
    StateIs,
    StepBegins,
    plain_events,
)
from engine.abilities.references import (
    IS_YOU,
    THIS,
    YOU,
    Attached,
    DefendingPlayer,
    Involved,
    OwnerOf,
    This,
)
from engine.abilities.replacements import Replacement
from engine.abilities.restrictions import CostChange
from engine.oracle.binding import Antecedent, Scope, bind, said_of_itself


@bind.register
def _(part: Replacement | CostChange, scope: Scope) -> Node:
    known = len(scope.antecedents)
    event = bind_event(part.event, scope)
    rest = {name: scope.bind_value(getattr(part, name)) for name in part.__dataclass_fields__ if name != "event"}
    scope.antecedents[known:] = [a for a in scope.antecedents[known:] if not isinstance(a.ref, Involved)]
    return type(part)(event, **rest)


def bind_event(event: Pattern, scope: Scope) -> Pattern:
    """Bind a pattern, and offer those who take part in its event as antecedents."""
    had_antecedents, scope.sized = bool(scope.antecedents), False
    bound: Pattern = scope.aside(event)
    patterns = plain_events(bound)
    if isinstance(bound, StepBegins | StateIs):
        # "The upkeep of enchanted creature's controller" names the creature too.
        for named in (part for part in walk(bound) if isinstance(part, Attached | This)):
            scope.mention(Antecedent(named))
    owners = {pattern.owner if isinstance(pattern, Moves) else None for pattern in patterns}
    if len(owners) == 1 and owners.isdisjoint({None, IS_YOU}):
        scope.mention(Antecedent(OwnerOf(Involved("subject")), IsPlayer()))
    many = any(isinstance(part, OneOrMore | PlayerAttacks) for part in walk(bound, skip=(Filter, Condition)))
    scope.sizeless = not many and all(isinstance(p, Attacks | Casts | Moves | MovesBy | StepBegins) for p in patterns)
    if not isinstance(bound, StepBegins) or not had_antecedents:
        scope.has_acted, scope.measured = False, None
    for role in ("player", "subject", "other"):
        tests: list[Any] = [getattr(pattern, role, None) for pattern in patterns]
        if not tests or not all(tests) or tests[0] == ANYTHING:
            continue
        if isinstance(tests[0], Is) and len(set(tests)) == 1 and tests[0].ref in (THIS, YOU):
            scope.mention(Antecedent(tests[0].ref, IsPlayer() if tests[0].ref == YOU else ANYTHING))
        elif not (isinstance(bound, StepBegins) and had_antecedents):
            test = IsPlayer() if role == "player" or tests[0] == Is(DefendingPlayer()) else any_of(*tests)
            if role == "other" and isinstance(patterns[0], PlayerAttacks) and isinstance(tests[0], Is):
                continue  # in "a player attacks enchanted player", "that player" is the attacker
            plural = role == "subject" and many
            scope.mention(Antecedent(Involved(cast(Any, role)), test, plural, for_it=role != "other"))
            if SpellTargets(Is(THIS)) in said_of_itself(test):
                scope.mention(Antecedent(THIS))  # "a spell that targets this creature, put a counter on it"
    return bound
