"""What a card is said to do: "to make a token", "making me discard", "Bob reveals a Forest", "I kill it with ..."."""

import re
from dataclasses import replace

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.node import Ref
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.gists import VERBS, Explaining, Gist
from engine.situation.grammar import CLAUSE, DEED, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, Mention, Tie, Who
from engine.situation.model import ACHIEVABLE, NEXT, When
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail
from engine.situation.phrases.looks import TYPE_WORDS
from engine.situation.stated import Look

Gists = tuple[Gist, ...]
_ALIKE = {
    "fetch": "find", "grab": "get", "tutor": "search", "bring": "return", "place": "put", "grant": "give",
    "flicker": "blink", "shoot": "damage", "burn": "damage", "zap": "damage", "buff": "pump", "boost": "pump",
    "clone": "copy", "redirect": "change", "protect": "save", "blow": "destroy", "nuke": "kill", "produce": "add",
    "generate": "make", "spawn": "create", "recur": "return", "send": "put", "stop": "save", "cheat": "put",
    "swap": "exchange", "flip": "reveal", "cloak": "manifest", "do": "deal", "eat": "exile", "snipe": "kill",
    "point": "change", "aim": "change", "throw": "deal", "regen": "regenerate",
    "divide": "split", "distribute": "split", "spread": "split",
}  # fmt: skip
_VERB: Phrase[tuple[str, str]] = TABLE_TALK.phrase("gist-verb")  # its key, and its form
_ALSO_CARDS = ("clone", "explore", "connive", "recur", "snipe")  # which must not become ordinary words
_FORMS: dict[str, tuple[str, str]] = {}
for _bare in (*VERBS, *_ALIKE):
    for _form in verb(_bare).split("|") if _bare != "do" else ("do", "does", "doing"):
        _kind = "bare" if _form == _bare else "ing" if _form.endswith("ing") else "finite"
        _FORMS[_form] = _ALIKE.get(_bare, _bare), _kind
_VERB.table({form: said for form, said in _FORMS.items() if not form.startswith(_ALSO_CARDS)})
_VERB.word(_FORMS.get)
_VERB.add("go [and] <gist-verb>", lambda said: said if said[1] == "bare" else None)


def _needing(*needs: str) -> Gist:
    return Gist("", needs)


_THEIR = "( the|my|your|his|her|their|its|a | its|their owner 's | <whose> )"
_PART: Phrase[Gist] = TABLE_TALK.phrase("gist-part")
_LINKING: Phrase[Gist] = TABLE_TALK.phrase("gist-link")
_LINKING.means("to|on|onto|into|in|from|of|at|for|as|between|among|across", _needing())
_PART.add("each of <things>", lambda things: Gist("", aims=things))
_PART.means("( at once | at the same time | simultaneously )", _needing(r"\b(all|each)\b"))
_PART.means("back|up|off|out|down|away|over|evenly", _needing())
_PART.add(f"[{_THEIR}] @( library | graveyard | hand )", lambda _, zone: _needing(zone))
_PART.add(f"{_THEIR} deck", lambda _: _needing("library"))
_PART.table(
    {
        "( the battlefield | play )": _needing("battlefield"),
        "[the] top [ card(s) ]": _needing("top"),
        "[the] bottom": _needing("bottom"),
        "[some|the] [combat] damage": _needing("damage"),
        "all [combat] damage": _needing("all", "damage"),
        "[some] life": _needing("life"),
        "[some] mana": _needing("add"),
        "control": _needing("control"),
        "( [a] copy | copies )": _needing("copy|copies"),
        "[a|the] counter(s)": _needing("counters? (on|from)"),
        "the|that ability|trigger|activation": _needing("ability"),
        "( the|its target(s) | new targets | a new target )": _needing("target"),
        "target": _needing("target"),
        "the turn": _needing("the turn"),
        "( an|another|the extra turn | another turn )": _needing("extra turn"),
        "( until end of turn | for the turn )": _needing("end of turn|this turn"),
        "( unblockable | being blocked )": _needing("can't be blocked"),
        "( unable to block | blocking )": _needing("can't block"),
        "monstrous": _needing("monstrosity"),
        "bigger": _needing(r"\+"),
        "face down": _needing("face down|manifest"),
        "face up": _needing("face up"),
        "tapped [and attacking]": _needing("tapped"),
        "under its owner 's control": _needing("owner's control"),
        "under my|his|her|their control": _needing("battlefield"),
    }
)
_PART.add(
    "the top <number> [cards]", lambda n: Gist("", ("top",), (n,))
)  # fmt: skip
_PART.add(
    "<number> @[ damage | life | mana ] [each]", lambda n, unit: Gist("", (unit,) * (unit in ("damage", "life")), (n,))
)
_PART.add("<plus-minus>", lambda bonus: _needing(re.escape(bonus)))
_PART.add("<symbols>", lambda mana: _needing(re.escape(mana)))
_PART.add(
    "<abilities>",
    lambda gained: (
        _needing(*(a.text.split()[0] if " from " in a.text else a.text for a in gained[:1]))
        if not gained[2:] and " from " not in gained[0].text
        else None
    ),
)
_PART.add(f"protection from @( {' | '.join(COLOR_LETTERS)} )", lambda color: _needing("protection", f"{color}|color"))
_PART.add("@( flashback | madness | dredge )", _needing)
_PART.word(lambda word: _needing(str(word)) if word in TYPE_WORDS and not getattr(word, "card", None) else None)
_PART.add(
    "with mana value <number> or @( less | greater )", lambda n, side: _needing(f"mana value {n} or {side}")
)  # fmt: skip
TABLE_TALK.phrase("counter-word").word(lambda w: str(w) if re.fullmatch(r"[a-z]{3,}|[+-]\d/[+-]\d", w) else None)
_PART.add(
    "[<count>] <counter-word> counter(s)",
    lambda n, kind: Gist("", (f"{re.escape(kind)} counter",), (n,) * ((n or 1) > 1)) if kind != "the" else None,
)


@_PART.rule("<anyone>")
def _(aim: Ref) -> Gist | None:
    if isinstance(aim, Mention) and isinstance(aim.what, Look) and aim.what.token and len(aim.facts) == 1:
        tie = aim.facts[0]
        if isinstance(tie, Tie) and tie.kind == "copy":
            return Gist("", ("copy",), aims=(tie.other,))
    return Gist("", aims=(aim,))


def _joined(first: Gist, rest: Gist | None) -> Gist:
    rest = rest or Gist("")
    return Gist(first.verb, first.needs + rest.needs, first.numbers + rest.numbers, first.aims + rest.aims, first.doer)


_TAIL: Phrase[Gist] = TABLE_TALK.phrase("gist-tail")


@_TAIL.rule("[<gist-link>] <gist-part> [<gist-tail>]")
def _(_: Gist | None, part: Gist, rest: Gist | None) -> Gist | None:
    whole = _joined(part, rest)
    return whole if len(whole.aims) < 4 and len(whole.needs) < 6 else None


_SAID: Phrase[tuple[Gist, str]] = TABLE_TALK.phrase("gist")
_SAID.add("<gist-verb> [<gist-tail>]", lambda said, tail: (_joined(Gist(said[0]), tail), said[1]))
_MORE: Phrase[Gists] = TABLE_TALK.phrase("more-gists")  # one with no verb has the last one's
_MORE.add("( [,] and [to|then] | , then ) <gist> [<more-gists>]", lambda said, rest: (said[0], *(rest or ())))


@_MORE.rule("[,] and <gist-tail> [<more-gists>]")
def _(tail: Gist, rest: Gists | None) -> Gists | None:
    is_about_a_player = any(isinstance(aim, Who) for aim in tail.aims)
    is_a_clause = len(tail.aims) > 1 or (is_about_a_player and tail.needs and not tail.numbers)
    return None if is_a_clause else (tail, *(rest or ()))


def _listed(first: Gist, rest: Gists | None) -> Gists:
    gists = [first]
    for gist in rest or ():
        gists.append(replace(gist, verb=gist.verb or ("deal" if "damage" in gist.needs else gists[-1].verb)))
    return tuple(gists)


def _in_form(name: str, *forms: str) -> Phrase[Gists]:
    phrase: Phrase[Gists] = TABLE_TALK.phrase(name)

    @phrase.rule("<gist> [<more-gists>]")
    def _(said: tuple[Gist, str], rest: Gists | None) -> Gists | None:
        # Except after "to", another verb is another clause, which may be about another card.
        is_one_clause = forms == ("bare",) or not any(gist.verb for gist in rest or ())
        return _listed(said[0], rest) if said[1] in forms and is_one_clause else None

    return phrase


_BARE = _in_form("bare-gists", "bare")
_in_form("ing-gists", "ing")
_in_form("any-gists", "bare", "finite", "ing")
_CAUSED: Phrase[Gists] = TABLE_TALK.phrase("caused")
_CAUSED.add("<anyone> [to] <bare-gists>", lambda doer, gists: (replace(gists[0], doer=doer), *gists[1:]))
_BARE.add("make|force|have|cause|let <caused>", tuple)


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
    lambda n, aim, rest: _adding("result", _listed(Gist("deal", (), (n,), (aim,)), rest)),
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
_QUOTED.word(lambda word: _needing(*map(re.escape, word.strip('".,').lower().split())) if word[0] == '"' else None)
_MODE.add(
    "[ the [modes|mode] ] ( <quoted-mode> | <gist> | <gist-tail> ) [ mode(s) | option | one ] [ targeting|on <aims> ] "
    "[ ( , | [,] and | + | plus ) [to] <worded-modes> ]",
    lambda quoted, said, tail, aims, rest: (
        _joined(quoted or tail or said[0], Gist("", aims=aims or ())),
        *(rest or ()),
    ),
)


@CLAUSE.rule(f"<card> [,] ( : | {verb('choose', 'pick')} [to] ) <worded-modes>")
def _(card: Mention, gists: Gists) -> Actions | None:
    is_modal = re.search(r"^[•+] ", oracle_text(card), re.M) and (gists[0].verb or gists[0].needs)
    return _using(CONTROLLER, _listed(gists[0], gists[1:]), card, "cast") if is_modal else None


@DEED.rule(
    f"{verb('cast', 'play', 'use')} <card> [<details>] [,] "
    f"( : | to | for | with | [and] {verb('choose', 'pick')} [to] ) <worded-modes>"
)
def _(card: Mention, details: Detail | None, gists: Gists) -> Actions | None:
    if not re.search(r"^[•+] ", oracle_text(card), re.M) or not (gists[0].verb or gists[0].needs):
        return None
    return _using(SAME, _listed(gists[0], gists[1:]), card, "cast", details)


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
    "| keep it|him|her|them alive | get [some] value | trigger it | finish it|him|her|them off | go off )"
)
CLAUSE.means(f"( [ in order | just ] to {_TRYING} {_HOPES} | for ( lethal | value | the win ) )", _adding("hope", ()))
