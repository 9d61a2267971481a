"""Coins, dice and shares of combat damage; prices, repetitions, and the keywords that are choices."""

from engine.abilities.node import Ref
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.gists import Explaining, Gist
from engine.situation.grammar import CLAUSE, DEED, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, About, Mention, Payment, Use, Who
from engine.situation.model import Action, Activate, Befall, Cast, Decide
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, both_details, casting, in_hand, type_line, using
from engine.situation.turnouts import Always, KeywordChoice, Priced, Repeating, TurnsOut

_WIN, _LOSE = verb("win"), verb("lose")
for _pattern, _won in ((_WIN, True), (_LOSE, False)):
    DOING.add(
        f"{_pattern} the|my|their|a [coin] @( flip | toss | clash ) [ for|on|with <thing> ]",
        lambda what, it, won=_won: _result("clash" if what == "clash" else "flip", won, it),
    )
    DOING.add(
        f"{verb('flip')} [ a|the coin ] [ for|with <thing> ] and {_pattern} [ it | the flip ]",
        lambda it, won=_won: _result("flip", won, it),
    )
DOING.add(f"{verb('roll')} [a|an] <number>", lambda n: (TurnsOut(SAME, what="roll", shares=(n,)),))


def _result(what: str, won: bool, source: Mention | None) -> Actions:
    return (TurnsOut(SAME, picks=(source,) if source else (), what=what, won=won),)


_SHARES: Phrase[tuple[tuple[int, Ref], ...]] = TABLE_TALK.phrase("shares")
_SHARES.add("<number> [damage] to|on <anyone> [ [,] [and] <shares> ]", lambda n, whom, rest: ((n, whom), *(rest or ())))


_ORDERED: Phrase[tuple[Mention | str, str]] = TABLE_TALK.phrase("ordered")  # which trigger, and its place
_PLACE = "@( first | last | second )"
_WHICH = "( <thing> | <its> trigger | [the] <trigger-label> [trigger] )"
_ORDERED.add(f"{_WHICH} resolve(s)|happen(s) {_PLACE}", lambda a, b, c, place: (a or b or c, place))
_ORDERED.add("the token(s) get(s) [the] <trigger-label> [ bonus | pump ]", lambda label: (label, "last"))


def _ordering(which: Mention | str, place: str) -> Actions:
    picks, label = ((), which) if isinstance(which, str) else ((which,), "")
    return (TurnsOut(SAME, picks=picks, option=label, what="first" if place == "first" else "last"),)


DOING.add(
    f"{verb('stack', 'order')} ( it | them | the|my|their triggers ) so [that] <ordered>", lambda said: _ordering(*said)
)
DOING.add(f"{verb('resolve')} {_WHICH} {_PLACE}", lambda a, b, c, place: None if a else _ordering(b or c, place))
DOING.add(
    f"{verb('make', 'create')} the token(s) first [,] and [then] {verb('resolve')} [the] <trigger-label> [trigger]",
    lambda label: _ordering(label, "last"),
)
DOING.add(
    f"{verb('make', 'create', 'get')} the token(s) before [the] <trigger-label> [trigger] resolves",
    lambda label: _ordering(label, "last"),
)
DOING.add(
    f"{verb('pay')} [mana] to <doing>", lambda said: said if all(isinstance(one, Befall) for one in said) else None
)
DOING.means(f"{verb('assign')} as much [damage] as possible to me|them|him|her|face", ())  # as is assumed anyway
DOING.add(f"{verb('apply')} <thing> first", lambda it: (TurnsOut(SAME, picks=(it,), what="apply"),))


@DOING.rule(f"@( {verb('assign', 'put', 'split', 'divide')} ) [ it | the damage ] <shares>")
def _(how: str, shares: tuple[tuple[int, Ref], ...]) -> Actions | None:
    if not how.startswith("assign") and not shares[1:]:
        return None
    return (TurnsOut(SAME, picks=tuple(whom for _, whom in shares), what="assign", shares=tuple(n for n, _ in shares)),)


def _is_one_use(actions: Actions | None) -> bool:
    return bool(actions) and len(actions or ()) == 1 and isinstance((actions or ())[0], Activate | Use | Explaining)


@DOING.rule("<deed> <how-often>")
def _(actions: Actions, times: int) -> Statements | None:
    first = actions[0]
    # Of a commander or a permanent, this tells of earlier in the game.
    card = first.card if isinstance(first, Cast) and not actions[1:] and not first.options else None
    is_spell = isinstance(card, Mention) and any(kind in type_line(card) for kind in ("Instant", "Sorcery"))
    if isinstance(first, Explaining) and first.how == "cast":
        return None  # it is a mode that is repeated
    return (Repeating(SAME, first, times),) if (_is_one_use(actions) or is_spell) and 0 < times < 100 else None


TABLE_TALK.phrases["how-often"].add("<number> separate|different times", int)
for _fate, _bare in {"gains": "gain", "loses": "lose"}.items():
    DOING.add(
        f"{verb(_bare)} <number> life <how-often>",
        lambda n, times, fate=_fate: (Repeating(SAME, Befall(SAME, fate, n), times),) if 0 < times < 100 else None,
    )
BEFALLING.add(
    f"( is|was | {verb('get')} ) <participle> <how-often>",
    lambda card, times: (Repeating(SAME, Cast(Who("rival"), Mention(card), targets=(TOPIC,)), times),),
)
DOING.add("double <verbed> <aims>", lambda card, aims: (Repeating(SAME, Cast(SAME, Mention(card), targets=aims), 2),))


@DOING.rule(f"{verb('sacrifice', 'feed')} <thing> to <thing> [<details>]")
def _(fodder: Mention, outlet: Mention, details: Detail | None) -> Statements | None:
    is_definite = fodder.determiner == "the"
    if not fodder.what or not 1 < (fodder.count or 0) < 30 or fodder.facts:
        return None
    each = replace(fodder, count=1, determiner="one of" if is_definite else "a")
    use = using(outlet, both_details({"paying": (each,)}, details), prefers="activate")
    if not use or "acrifice a" not in oracle_text(outlet):
        return None
    return (Repeating(SAME, use[0], fodder.count, fodder if is_definite else None),)


_PAYING = f"{verb('pay')} [ [the] ( <symbols> | <number> ) | the tax ] [ for it|them|any | for any of them ]"
DOING.add(
    f"( never {_PAYING} | pay(s) ( none of the times | for neither|none [ of them ] ) )",
    lambda *_: (Always(SAME, False),),
)
DOING.add(f"never {verb('pay')} for <thing>", lambda it: (About(it), Always(SAME, False)) if it.what else None)
DOING.add(
    f"{verb('deal')} <shares>",
    lambda shares: tuple(Befall(whom, "damaged", n, by=SAME) for n, whom in shares) if shares[1:] else None,
)
DOING.add(f"( always {_PAYING} | {_PAYING} every|each time )", lambda *_: (Always(SAME, True),))
CLAUSE.add(
    "without paying [ [the] ( <symbols> | <number> ) | the tax ] [ for <thing> ]",
    lambda _, __, it: (Payment(SAME, False, it) if it else Decide(SAME, False, "payment"),),
)


_COUNTERS = "( <count> [<counter>] counter(s) | @( all ) [ [of] the|its | of them ] [<counter>] [counters] )"


@DOING.rule(f"{verb('remove')} {_COUNTERS} [ from|off <thing> ] ( to <bare-gists> | at|targeting <anyone> )")
def _(
    times: int | None, _: str, __: str, ___: str, it: Mention | None, gists: tuple[Gist, ...] | None, aim: Ref
) -> Statements | None:
    said = gists or (Gist("target", aims=(aim,)),)
    if len(said) > 1 or times == 0 or said[0].numbers not in ((), (times,)):
        return None
    each = Gist(said[0].verb, said[0].needs, aims=said[0].aims)
    return (Repeating(SAME, Explaining(SAME, (each,), it or IT, "remove"), times),)


@DEED.rule(f"{verb('pay', 'spend')} ( <number> [mana] | <symbols> ) ( to | and ) <deed>")
def _(number: int | None, symbols: str | None, actions: Actions) -> Actions | None:
    return (Priced(SAME, actions[0], symbols or str(number)),) if _is_one_use(actions) else None


DOING.add(
    f"{verb('dredge')} [back] <thing> [ instead of ( drawing [ a card ] [ for turn ] | my|their draw ) ]",
    lambda card: (KeywordChoice(SAME, "dredge", card),),
)
DOING.add(f"{verb('exert')} <thing>", lambda card: (KeywordChoice(SAME, "exert", card),))
DOING.add(f"{verb('cascade')} into <card>", lambda card: (KeywordChoice(SAME, "cascade", card),))
BEFALLING.add(
    f"{verb('cascade')} into <card>", lambda card: (Cast(CONTROLLER, TOPIC), KeywordChoice(CONTROLLER, "cascade", card))
)
for _keyword in ("dredge", "exert"):
    DEED.means(f"{verb('choose')} to {_keyword}", (Decide(SAME, True, _keyword),))


def _by_keyword(it: Mention, word: str, details: Detail | None = None) -> tuple[Action, ...]:
    return (Explaining(SAME, (Gist("", (word,)),), it, "activate", details=(*(details or {}).items(),)),)


DEED.add(f"{verb('make')} <thing> monstrous [<details>]", lambda it, details: _by_keyword(it, "monstrosity", details))
DEED.add(f"{verb('adapt')} <thing>", lambda it: _by_keyword(it, "adapt"))
DEED.add(
    f"{verb('splice')} <things> onto|on <card> [<details>]",
    lambda cards, spell, details: casting(spell, both_details(_spliced(cards), details)),
)


def _spliced(cards: tuple[Mention, ...]) -> Detail:
    return {"ways": ("splice",), "paying": in_hand(cards)}


TABLE_TALK.phrases["detail"].add(
    "( splicing <things> [ onto it ] | with <things> spliced [ on|onto it ] )", lambda a, b: _spliced(a or b)
)
