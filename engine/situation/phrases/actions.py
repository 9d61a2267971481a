"""How a subject and what is said of it make a clause."""

from typing import Any, cast

from engine.abilities.node import Node
from engine.records import replace
from engine.situation.fates import RESTATED
from engine.situation.gists import Gist
from engine.situation.grammar import CLAUSE, FEAT, PREDICATE, STORY, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER as CONTROLLER
from engine.situation.mentions import (
    SAME,
    TOPIC,
    About,
    AboutPlayer,
    Fact,
    Joint,
    Mention,
    Resolves,
    Timing,
    Together,
    Use,
    Who,
)
from engine.situation.model import NEXT, Action, Activate, Attack, Befall, Block, Cast, Happening, When
from engine.situation.phrases.times import merged
from engine.situation.words import Word

Actions = tuple[Action, ...]
_IRREGULAR = {
    "cast": "cast", "recast": "recast", "put": "put", "hit": "hit", "let": "let", "choose": "chose|chosen",
    "take": "took|taken", "steal": "stole|stolen", "draw": "drew|drawn", "make": "made", "give": "gave|given",
    "get": "got", "lose": "lost", "pay": "paid", "deal": "dealt", "fight": "fought", "blow": "blew", "find": "found",
    "throw": "threw", "shoot": "shot", "leave": "left", "keep": "kept", "send": "sent", "go": "went", "come": "came",
    "become": "became", "foretell": "foretold", "stick": "stuck", "spend": "spent", "feed": "fed",
    "eat": "ate|eaten", "catch": "caught", "bring": "brought", "have": "has|had", "win": "won", "split": "split",
    "begin": "began|begun",
}  # fmt: skip
_DOUBLING = (
    *("tap", "untap", "equip", "drop", "put", "hit", "get", "let", "plot", "flip", "pop", "slam", "zap", "slap"),
    *("grab", "dig", "stop", "swap", "jam", "split", "win", "begin", "recur"),
)


def verb(*bare: str) -> str:
    """Every form of these verbs, as one word of a pattern."""
    forms: list[str] = []
    for word in bare:
        stem = word + word[-1] if word in _DOUBLING else word.removesuffix("e")
        is_y = word.endswith("y") and word[-2] not in "aeiou"
        third = word[:-1] + "ies" if is_y else word + ("es" if word.endswith(("s", "sh", "ch", "o")) else "s")
        past = _IRREGULAR.get(word) or (word[:-1] + "ied" if is_y else stem + "ed")
        forms += [word, third, past, "dying" if word == "die" else stem + "ing"]
    return "|".join(dict.fromkeys(forms))


def timed(statements: Statements, when: When | None) -> Statements | None:
    first, *rest = statements or (None,)
    if when and isinstance(first, Happening):
        return (replace(first, when=merged(first.when, when)), *rest)
    if when and when != NEXT and when.which not in ("this", "last", "earlier", "first", "precombat"):
        return (Timing(when), *statements)
    return statements


def _anew(said: Statements, adverb: str) -> When | None:
    """What happens "again" is no result of what came before, which a stated time shows."""
    is_fate = any(isinstance(one, Befall) and one.verb in RESTATED for one in said[:1])
    return When(which="this") if adverb == "again" and is_fate else None


def _in_the_past(said: Statements, had: str | None, adverb: str, when: When | None) -> Statements | None:
    """What a player "had" or has "already" done came before the rest."""
    is_this_turn = when in (When(which="this"), When(which="earlier"))
    is_past = (
        had == "had" or adverb in ("already", "previously") or (had and is_this_turn) or when == When(which="earlier")
    )
    if not is_past or not (is_this_turn or when in (None, NEXT)) or not all(map(_could_be_earlier, said)):
        return timed(said, when)
    earlier = When(which="earlier", is_any_turn=bool(when and when.is_any_turn))
    return tuple(replace(one, when=earlier) for one in said if isinstance(one, Happening))


def _could_be_earlier(said: Node) -> bool:
    return isinstance(said, Cast | Activate | Use | Befall) and said.when == NEXT


def done_by(player: Who, statements: Statements) -> Statements:
    """Give a subject to what was said without one."""
    if not statements:
        return (AboutPlayer(player, Fact("spoken_of", True)),)  # the next clause may leave them out
    return tuple(_with_subject(statement, player) for statement in statements)


def _with_subject(statement: Node, player: Who) -> Node:
    if isinstance(statement, Timing) and statement.when.whose in (SAME, Who("they")):
        return Timing(replace(statement.when, whose=player))
    fields = [
        name for name in ("player", "subject", "by", "defender", "other") if getattr(statement, name, None) == SAME
    ]
    if isinstance(statement, Use) and statement.targets == (SAME,) and statement.player != SAME:
        return replace(statement, details=(("targets", (player,)),))
    return replace(statement, **dict.fromkeys(fields, player))


def said_of(things: tuple[Mention, ...], statements: Statements) -> Statements | None:
    """Put things in the place of TOPIC. The first mention does it; the later ones find the topic."""
    if not statements:
        return tuple(About(thing) for thing in things if thing.what or thing.facts)
    first, rest = statements[0], statements[1:]
    if len(things) == 1:
        return (_filled(first, replace(things[0], is_topic=True)), *rest)
    if rest:
        return None
    if isinstance(first, Attack) and first.attackers == (TOPIC,):
        return (replace(first, attackers=things),)
    if isinstance(first, Block) and first.blockers == (TOPIC,):
        return (replace(first, blockers=things),)
    if isinstance(first, Use) and first.targets == (TOPIC,):
        return (replace(first, details=(("targets", things),)),)
    if isinstance(first, Befall) and first.subject == TOPIC:
        return (replace(first, subject=Together(things)),)
    return tuple(_filled(first, thing) for thing in things) if isinstance(first, About) else None


def _filled(part: Any, thing: Mention) -> Any:
    if isinstance(part, Mention):
        if part.determiner != "same":
            return part
        return replace(
            thing, facts=thing.facts + part.facts, zone=part.zone or thing.zone, owner=thing.owner or part.owner
        )
    if isinstance(part, tuple):
        return tuple(_filled(item, thing) for item in part)
    if isinstance(part, Happening | About | Resolves | Gist):
        return replace(part, **{name: _filled(getattr(part, name), thing) for name in part.__dataclass_fields__})
    return part


# What a player or a thing does, before any adverb or time is added.
DOING = TABLE_TALK.phrase("doing")
BEFALLING = TABLE_TALK.phrase("befalling")
EXPLOIT = TABLE_TALK.phrase("exploit")  # an action by a thing, with TOPIC in its place
TABLE_TALK.phrase("progressive").word(lambda word: (isinstance(word, Word) and word.is_progressive) or None)
DOING.add("<deed>", tuple)
BEFALLING.include(EXPLOIT)
_ADVERB = "[then|also|just|now|already|later|immediately|first|instead|still|previously|simply|finally|currently]"
_INTENDING = verb("decide", "choose", "proceed", "want", "plan", "opt", "manage", "begin")
_INTENDS = f"( {_INTENDING} to | would like [to] | {verb('end')} up )"
PREDICATE.add(
    f"[ <progressive> | will|would | @( has|have|had ) ] @{_ADVERB} [{_INTENDS}] <doing> @[again|too|anyway] [<when>]",
    lambda _, had, adverb, said, again, when: _in_the_past(said, had, adverb, when or _anew(said, again)),
)
PREDICATE.add(
    f"[am|is|are] {_ADVERB} {verb('try', 'attempt', 'go')} to <doing> [<when>]",
    lambda said, when: (*(timed(said, when) or ()), Joint("tries")),
)
STORY.add(
    f"[ <progressive> | has|have|will|would ] {_ADVERB} <befalling> @[again|too|anyway] [<when>]",
    lambda _, said, again, when: timed(said, when or _anew(said, again)),
)
STORY.add(
    f"{verb('end')} up <befalling> [<when>]",  # "ends up blocked" is no block by it
    lambda said, when: None if any(isinstance(one, Attack | Block) for one in said) else timed(said, when),
)
CLAUSE.add("<who> <predicate>", done_by)
CLAUSE.add("<whom> <predicate>", done_by)
CLAUSE.add("<whos> [each|both|all] <predicate>", lambda players, said: sum((done_by(p, said) for p in players), ()))
CLAUSE.add("<things> [both|all|each] <story>", said_of)
FEAT.add("<things> [still] <exploit>", lambda things, actions: cast(Actions | None, said_of(things, actions)))
