"""What a card does, asked by the verb that a player would use: "does it ping?", "does it give me a token?"."""

from engine.abilities.node import Ref
from engine.card import NamedCard
from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.measures import MEASURES
from engine.situation.mentions import CONTROLLER, IT, SAME, Has, Mention, Together, Who
from engine.situation.model import Cast, Question
from engine.situation.passing_questions import NewQuestion
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.details import type_line
from engine.situation.phrases.question_claims import ASKED, OBJECT, PLAYER, STATE, Gap, about, inflected
from engine.situation.phrases.question_counts import Counted, tally_of
from engine.situation.phrases.question_terms import CAN, DOES, IS, THEIR
from engine.situation.questions import Among, Anyone, Causes, Changes, Every, IsThatMany, Joined, Stops, Tally, Whether
from engine.situation.stated import YOU

Amount = tuple[int | None, bool] | None
_EITHER = Gap("either")


def _any(subject: Ref, measure: str, kind: str = "", other: Ref | None = None) -> Question:
    return IsThatMany(Tally(subject, measure, kind, other), None)


def _gets(player: Ref, amount: Amount, noun: Counted, source: Ref | None) -> Question | None:
    tally = Tally(player, "cards drawn", "extra") if noun[0] == "cards" else tally_of(noun, SAME, "get")
    if not tally or (source and not MEASURES[tally.measure].other):
        return None
    return IsThatMany(replace(tally, subject=player, other=source), *(amount or (None, False)))


ASKED.add(
    "give(s)|get(s)|make(s)|draw(s) <who> [<asked-amount>] <counted>",
    lambda *said: _gets(said[0], said[1], said[2], OBJECT),
)
ASKED.add(
    "get(s) [<asked-amount>] <counted>",
    lambda amount, noun: _gets(PLAYER, amount, noun, None) if noun[0] == "cards" else None,
)
ASKED.add(
    "get(s) ( <its> | the <head> ) <counted>",
    lambda its, head, noun: (
        _gets(PLAYER, None, noun, its or Mention(head[0], "the")) if its or isinstance(head[0], NamedCard) else None
    ),
)
ASKED.add("get(s) ( the | my|his|her|their ) life back", lambda: _any(PLAYER, "life gained"))
ASKED.add("get(s) <thing> back in|into|to <a-zone>", lambda it, zone: Whether(it, "goes", *zone))
ASKED.means("gain(s) anything", _any(PLAYER, "life gained"))
ASKED.means("draw(s) anything|any", _any(PLAYER, "cards drawn"))
ASKED.means("sacrifice(s)|sac(s) [ anything | something ]", _any(PLAYER, "sacrifices", "permanent"))
ASKED.means("( ping(s) | hit(s) )", _any(OBJECT, "damage dealt"))
ASKED.means("get(s) a|the|my|that ping", _any(PLAYER, "damage caused", "noncombat"))
ASKED.add("ping(s)|burn(s)|hit(s) <who>", lambda whom: _any(OBJECT, "damage dealt", other=whom))
ASKED.add("drain(s) [<who>]", lambda whom: _any(whom or Who("opponent"), "life lost", other=OBJECT))
ASKED.add("get(s) @( prowess | exalted | landfall ) [trigger]", lambda name: _any(OBJECT, "triggers", name))
ASKED.means(
    "( count(s) itself | see(s) itself die | trigger(s) off|on|from its own death )",
    _any(OBJECT, "triggers", other=Mention(None)),
)
ASKED.means("leave(s) [behind] [the|its|any] tokens", _any(OBJECT, "tokens made", "token"))
ASKED.means("add(s) [any|extra] damage", Changes(OBJECT, "damage"))
ASKED.add("hit(s) <thing>", lambda it: _any(OBJECT, "damage dealt", other=it) if it.owner else None)
QUESTION.means(
    f"{DOES} <anyone> [still] ( get | enter with | come in with ) "
    "[an|one|the|any] extra|additional [<counter>] counter(s)",
    Changes(Mention(None, "a"), "counters"),
)
STATE.means("tucked", Whether(OBJECT, "goes", "library"))

for _name in ("destructions", "exilings", "bounces"):
    for _verb in map(inflected, MEASURES[_name].verbs):
        ASKED.means(f"{_verb} anything|something", _any(_EITHER, _name, "permanent"))
        ASKED.add(
            f"{_verb} ( any | @( a ) | [the] <number> ) @( creature(s) | permanent(s) | thing(s) )",
            lambda _, n, kind, name=_name: IsThatMany(
                Tally(PLAYER, name, "creature" if kind[0] == "c" else "permanent"), n if n != 1 else None
            ),
        )
        ASKED.add(
            f"{_verb} any @( creature(s) | permanent(s) )",
            lambda kind, name=_name: _any(OBJECT, name, kind.removesuffix("s")),
        )

QUESTION.add(
    f"{DOES} <keyword> [<adverb>] ( bring <thing> back | return <thing> ) [again]",
    lambda keyword, _, a, b: Whether(a or b, "returns through", keyword),
)
CLAUSE.means(
    f"{DOES} the board [still] get wiped",
    (NewQuestion(), Among(Whether(Every("creature"), "leaves"), "all")),
)
QUESTION.add(
    f"( {IS} [{THEIR}] <counted> [<adverb>] | {DOES} [{THEIR}] <counted> [<adverb>] get|be ) doubled|tripled [too]",
    lambda a, _, b, __: Changes(Mention(None, "a"), "times" if (a or b)[0] == "triggers" else (a or b)[0]),
)


@QUESTION.rule(
    f"{DOES} <thing> <details> [<adverb>] <asked>",
    f"{DOES} [a|an|my] <paid-for> [<adverb>] <asked>",
)
def _(*parts: object) -> Question | None:
    """ "Does Earthquake for 3 kill it?" """
    *said, _, asked = parts
    card, details = said[0] if isinstance(said[0], tuple) else said
    assert isinstance(asked, Question) and isinstance(card, Mention) and isinstance(details, dict)
    question = about(card, asked)
    if (
        not isinstance(question, Causes)
        or not card.what
        or not details.keys() <= {"x", "ways"}
        or question.source != card
    ):
        return None
    return replace(question, casting=replace(Cast(CONTROLLER, card), **details))


TABLE_TALK.phrase("paid-for").add(
    "@( kicked | overloaded ) <thing>",
    lambda how, card: (card, {"ways": ("kicker" if how == "kicked" else "overload",)}),
)


@CLAUSE.rule(f"{DOES} <doing> [<adverb>] ( trigger | set off ) [ <keyword> on ] <thing>")
def _(deed: Statements, _: object, keyword: str | None, it: Mention) -> Statements | None:
    """ "Does crewing it trigger Soul Warden?" """
    if not deed or (it.what is None and len(deed) > 1):
        return None
    return *done_by(Who("named", YOU), deed), NewQuestion(), _any(it, "triggers", keyword or "")


QUESTION.add(
    f"{DOES} @( persist | undying ) [<adverb>] work|apply|happen ( again | on a sacrifice )",
    lambda keyword, _: Whether(IT, "returns through", keyword),
)
QUESTION.add(
    f"{DOES} [the] <keyword> [<adverb>] save|protect|help it|him|her",
    lambda keyword, _: Changes(IT, "", IT, keyword),
)


@CLAUSE.rule(
    f"{DOES} <thing> [<adverb>] double|triple|increase|affect the <counted> "
    "( from|of | [that] <who> lose(s)|take(s)|gain(s) to|from ) <thing>"
)
def _(source: Mention, _: object, noun: Counted, __: Who | None, spell: Mention) -> Statements | None:
    if not any(kind in type_line(spell) for kind in ("Instant", "Sorcery")) or not source.what:
        return None
    return Cast(CONTROLLER, spell), NewQuestion(), Changes(source, noun[0])


@CLAUSE.rule(f"{DOES} <thing> [<adverb>] stop|prevent <thing> ( to|at|on | aimed at | targeting ) <who>")
def _(source: Mention, _: object, spell: Mention, target: Who) -> Statements | None:
    """ "Does Fog stop a Bolt to my face?" """
    if not any(kind in type_line(spell) for kind in ("Instant", "Sorcery")) or target != Who("named", YOU):
        return None
    stopped = Changes(replace(spell, determiner="the"))
    return Cast(Who("opponent"), spell, targets=(target,)), NewQuestion(), Stops(replace(source, owner=target), stopped)


# The legend rule.
def _keeps(things: tuple[Mention, ...], player: Ref = PLAYER) -> Question:
    return Joined(tuple(Whether(player, "keeps", other=it) for it in things))


ASKED.add("keep(s) <things>", lambda things: _keeps(things) if things[1:] else None)
ASKED.add("keep(s) <thing> ( along with | as well as | alongside ) <thing>", lambda *both: _keeps(both))
_LEGEND_RULE = Whether(Anyone(), "legend rule")
QUESTION.means(
    f"{DOES} the legend|legendary rule [still] ( kill | get rid of | hit | make me|them|him|her sacrifice|lose ) "
    "( either | one ) [ one | of them ]",
    _LEGEND_RULE,
)
QUESTION.means(
    f"{DOES} ( one|either of them|us [ have|need to ] ( go | lose|sacrifice theirs|ours|it ) "
    "[ ( to | because of ) the legend|legendary rule ] "
    "| i [ have|need to ] lose|sacrifice one [of them] to the legend|legendary rule )",
    _LEGEND_RULE,
)


@CLAUSE.rule(
    f"{CAN} <who> have|control <things> [ out | in play | on the battlefield ] "
    "( at the same time | at once | together )"
)
def _(player: Who, things: tuple[Mention, ...]) -> Statements | None:
    if not all(isinstance(it.what, NamedCard) for it in things) or sum(it.count or 0 for it in things) < 2:
        return None
    named = tuple(replace(it, determiner="the") for it in things)
    claim = Whether(Together(named) if named[1:] else named[0], "in play")
    return Has(player, things), NewQuestion(), Among(claim, "all")
