"""Where a player's own words for what a card does can stand: "to ...", "I ... with it", "it ...", "choosing ..."."""

import re

from engine.abilities.node import Ref
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.gists import Explaining, Gist
from engine.situation.grammar import CLAUSE, DEED, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, Mention, Who
from engine.situation.model import ACHIEVABLE, NEXT, When
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail
from engine.situation.phrases.gists import Gists, joined, listed_gists, needing
from engine.situation.stated import Look


def _adding(mood: str, gists: Gists, when: When | None = None, player: Who = CONTROLLER) -> Statements:
    return (Explaining(player, gists, mood=mood, when=when or NEXT),)


_TRYING = "[ try|attempt to|and ]"
CLAUSE.add(
    f"[ in order | just | hoping | trying | intending ] to {_TRYING} <bare-gists> [<when>]",
    lambda gists, when: _adding("purpose", gists, when),
)
CLAUSE.add("so [that] i|they|he|she can <bare-gists>", lambda gists: _adding("purpose", gists))
TABLE_TALK.phrases["detail"].table({f"so as to {words}": {"achieving": key} for key, words in ACHIEVABLE.items()})
CLAUSE.add("<ing-gists> [<when>]", lambda gists, when: _adding("result", gists, when))
CLAUSE.add("making|forcing|having|causing|letting <caused>", lambda gists: _adding("result", gists))
CLAUSE.add(
    "which <any-gists>", lambda gists: _adding("result", gists) if gists[0] != Gist(gists[0].verb) else None
)  # fmt: skip
CLAUSE.add(
    "[with|for] <number> [damage] to|at|on <anyone> [<more-gists>]",
    lambda n, aim, rest: _adding("result", listed_gists(Gist("deal", (), (n,), (aim,)), rest)),
)
CLAUSE.add("( on | at | aimed at | pointed at ) <aims>", lambda aims: _adding("aim", (Gist("target", aims=aims),)))
CLAUSE.add("for damage [<when>]", lambda when: _adding("purpose", (Gist("deal"),), when))
CLAUSE.add("for <things>", lambda things: _adding("purpose", (Gist("find", aims=things),)))
_AS_IT_RESOLVES = "[ as|when|upon ( it resolves | it enters [the battlefield] | entering [the battlefield] ) ]"
DOING.add(
    f"{verb('choose', 'decide', 'opt', 'elect')} to <bare-gists> {_AS_IT_RESOLVES}",
    lambda gists: _adding("choice", gists, player=SAME),
)
DOING.add(f"{verb('have')} <caused>", lambda gists: _adding("choice", gists, player=SAME))
DOING.add("<gist>", lambda said: _adding("choice", said[:1], player=SAME) if said[0].aims or said[0].needs else None)

# The card that does it, and which kind of ability.
_MEANS: Phrase[tuple[Mention, str]] = TABLE_TALK.phrase("means")
_MEANS.add("<card>", lambda card: None if card.zone == "battlefield" or card.what == Look(noun="card") else (card, ""))
_MEANS.add("<its> [<which>] ability", lambda it, which: None if which else (it, ""))
_MEANS.add("<its> activated ability", lambda it: (it, "activate"))
_TRIGGER = "[ first|second|etb|enters|attack|upkeep|death|dies ] ( trigger(s) | triggered ability | etb )"
_MEANS.add(f"( <its> | the ) {_TRIGGER}", lambda it: (it or IT, "trigger"))
_MEANS.add(f"the {_TRIGGER} from|of <thing>", lambda it: (it, "trigger"))


def _using(player: Who, gists: Gists, card: Mention, how: str = "", details: Detail | None = None) -> Actions | None:
    fields = dict(details or {})
    when, mood = fields.pop("when", NEXT), "result"
    return None if "purpose" in fields else (Explaining(player, gists, card, how, mood, (*fields.items(),), when=when),)


DEED.add(
    f"<any-gists> with|using|via|off|through [of] <means> {_AS_IT_RESOLVES} [<details>]",
    lambda gists, it, details: _using(SAME, gists, it[0], it[1], details) if gists[0] != Gist("hit") else None,
)
DEED.add(f"{verb('make', 'force')} <caused> with|using|via <means>", lambda said, it: _using(SAME, said, *it))
DEED.add(
    "<any-gists> from <means>",
    lambda said, it: _using(SAME, said, *it) if said[0].verb in ("gain", "draw", "get", "make", "create") else None,
)
DEED.add(f"{verb('use', 'resolve')} <means> to {_TRYING} <bare-gists>", lambda it, said: _using(SAME, said, *it))
BEFALLING.add(
    "<any-gists>",
    lambda gists: _using(CONTROLLER, gists, TOPIC) if gists[0].aims or gists[0].needs or gists[0].numbers else None,
)
BEFALLING.add(f"{verb('make', 'force', 'cause', 'let')} <caused>", lambda gists: _using(CONTROLLER, gists, TOPIC))
CLAUSE.add(
    f"( <its> | <card> ) ( {_TRIGGER} | ability ) [ is|'s on the stack ] <any-gists>",
    lambda its, it, said: _using(CONTROLLER, said, its or it) if said[0].aims or said[0].needs else None,
)

# Modes, told by what they do.
_MODE: Phrase[Gists] = TABLE_TALK.phrase("worded-modes")
_QUOTED: Phrase[Gist] = TABLE_TALK.phrase("quoted-mode")
_QUOTED.word(lambda word: needing(*map(re.escape, word.strip('".,').lower().split())) if word[0] == '"' else None)
_MODE.add("make|making <caused> [ ( , | [,] and ) [to] <worded-modes> ]", lambda gists, rest: (*gists, *(rest or ())))
_MODE.add(
    "[ the [modes|mode] ] ( <quoted-mode> | <gist> | <gist-tail> ) [ mode(s) | option | one ] [ targeting|on <aims> ] "
    "[ ( , | [,] and | + | plus ) [to] <worded-modes> ]",
    lambda quoted, said, tail, aims, rest: (
        joined(quoted or tail or said[0], Gist("", aims=aims or ())),
        *(rest or ()),
    ),
)


@CLAUSE.rule(f"<card> [,] ( : | {verb('choose', 'pick')} [to] ) <worded-modes>")
def _(card: Mention, gists: Gists) -> Actions | None:
    is_modal = re.search(r"^[•+] ", oracle_text(card), re.M) and (gists[0].verb or gists[0].needs)
    return _using(CONTROLLER, listed_gists(gists[0], gists[1:]), card, "cast") if is_modal else None


@DEED.rule(
    f"{verb('cast', 'play', 'use')} <card> [<details>] [,] "
    f"( : | to | for | with | [and] {verb('choose', 'pick')} [to] ) <worded-modes>"
)
def _(card: Mention, details: Detail | None, gists: Gists) -> Actions | None:
    if not re.search(r"^[•+] ", oracle_text(card), re.M) or not (gists[0].verb or gists[0].needs):
        return None
    return _using(SAME, listed_gists(gists[0], gists[1:]), card, "cast", details)


@DEED.rule("<verbed> ( to | for | : ) <worded-modes>")
def _(card: NamedCard, gists: Gists) -> Actions | None:
    is_modal = re.search(r"^[•+] ", oracle_text(Mention(card)), re.M) and gists[0].verb
    return _using(SAME, listed_gists(gists[0], gists[1:]), Mention(card), "cast") if is_modal else None


@DEED.rule(f"{verb('cast', 'play', 'use')} <card> [,] <ing-gists>")
def _(card: Mention, gists: Gists) -> Actions | None:
    is_modal = re.search(r"^[•+] ", oracle_text(card), re.M)
    return _using(SAME, gists, card, "cast") if is_modal and gists[0].verb != "target" else None


@DEED.rule("<verbed> <thing> onto|to|at <anyone>")
def _(card: NamedCard, spell: Mention, aim: Ref) -> Actions | None:
    """ "I Deflecting Swat it onto their creature"."""
    is_redirection = re.search("[Cc]hange the target|new targets for", oracle_text(Mention(card)))
    return (
        _using(SAME, (Gist("change", ("target",), aims=(spell, aim)),), Mention(card), "cast")
        if is_redirection
        else None
    )


@DEED.rule(f"{verb('cast', 'play', 'use')} <card> to <bare-gists>")
def _(card: Mention, gists: Gists) -> Actions | None:
    """The amount is what X is."""
    return _using(SAME, gists, card, "cast") if gists[0].numbers and " X " in oracle_text(card) else None


DEED.add(f"{verb('pump', 'firebreathe')} <thing>", lambda it: _using(SAME, (Gist("pump"),), it, "activate"))

# What a player hopes for changes nothing, where it is told and not asked about.
_HOPES = (
    "( stay alive | survive | not die|lose | avoid dying|losing [the game] | win [the game] | get back up | be safe "
    "| keep it|him|her|them alive | get [some] value | trigger it | finish it|him|her|them off | go off "
    "| dig [ for a|an answer|counter|out|land ] | up|build|increase my|their|the storm count )"
)
CLAUSE.means(f"( [ in order | just ] to {_TRYING} {_HOPES} | for ( lethal | value | the win ) )", _adding("hope", ()))
CLAUSE.means("to help <who> [out]", ())
