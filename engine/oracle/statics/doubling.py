"""Replacement effects that change which counters are put, or which tokens are created."""

from engine.abilities.effects.tokens import Token
from engine.abilities.filters import ANYTHING, HasType, any_of
from engine.abilities.node import Alteration, Quantity
from engine.abilities.patterns import (
    CreatesTokens,
    GetsCounters,
)
from engine.abilities.quantities import Half, Sum, ThatMuch
from engine.abilities.references import IS_YOU
from engine.abilities.replacements import (
    OtherTokens,
    Replacement,
    Resize,
)
from engine.grammar import Phrase
from engine.oracle.effects.tokens import PREDEFINED, predefined_token
from engine.oracle.grammar import ORACLE
from engine.oracle.statics.replacements import INSTEAD, REPLACEMENT, SAME_PLAYER, WOULD, instead, only_for

# Counters.
_KIND = "one or more [<counter>] counters"
WOULD.add(f"{_KIND} would be put on <anything>", GetsCounters)
WOULD.add(f"an effect would put {_KIND} on <anything>", lambda kind, on: GetsCounters(kind, on, by_effect=True))
WOULD.add(f"<someone> would put {_KIND} on <anything>", lambda by, kind, on: GetsCounters(kind, on, by))
WOULD.add(f"<someone> would get {_KIND}", lambda player, kind: GetsCounters(kind, player))
WOULD.add("<someone> would get one or more {e}", lambda player: GetsCounters("energy", player))

_THOSE = "( of those counters | of each of those kinds of counters | [<counter>] counters | {e} )"
_MORE: Phrase[Quantity] = ORACLE.phrase("other-number")
_MORE.add(f"<number> {_THOSE}", lambda number, _: number)
_MORE.add(f"that many {_THOSE} @( plus | minus ) <digits>", lambda _, s, n: Sum((ThatMuch(), n if s == "plus" else -n)))
_ON_IT = "on ( it | them | that <sort> | that permanent or player | <this> )"
_PUTS = "[ it | you | they | that player ] put(s)"
instead(f"<other-number> are put {_ON_IT}", lambda number, *_: only_for(GetsCounters, Resize(number)))
instead(f"{_PUTS} <other-number> {_ON_IT}", lambda number, *_: only_for(GetsCounters, Resize(number)))
instead(f"{SAME_PLAYER} get(s) <other-number>", lambda number: only_for(GetsCounters, Resize(number)))
INSTEAD.add(
    f"{_PUTS} half that many {_THOSE} {_ON_IT} instead , rounded @( up | down )",
    lambda *words: only_for(GetsCounters, Resize(Half(ThatMuch(), words[-1] == "up"))),
)

# Tokens.
WOULD.add(
    "( an effect would create one or more <nouns> | one or more <nouns> would be created ) [under <someones> control]",
    lambda token, same, player: CreatesTokens(token or same, player or ANYTHING),
)
WOULD.add("<someone> would create one or more <nouns>", lambda player, token: CreatesTokens(token, player))
_TOKENS: Phrase[Alteration] = ORACLE.phrase("other-tokens")
_TOKENS.add("<number> of those tokens", Resize)
_TOKENS.add(
    "@[those tokens plus] <count> [additional] <token>",
    lambda plus, n, token: OtherTokens(n, (token,), bool(plus)) if isinstance(token, Token) else None,
)
instead("<other-tokens> are created", lambda change: only_for(CreatesTokens, change))
instead("[ it | you ] create(s) <other-tokens>", lambda change: only_for(CreatesTokens, change))


@REPLACEMENT.rule("if you would create a <type> , <type> , or <type> token , instead create one of each")
def _(*names: str) -> Replacement | None:
    if not all(name in PREDEFINED for name in names):
        return None
    each = OtherTokens(ThatMuch(), tuple(map(predefined_token, names)), as_well=False)
    return Replacement(CreatesTokens(any_of(*map(HasType, names)), IS_YOU), None, each)
