"""A verb and what follows it, as what a card's text must say: "make two tokens", "put a counter on it"."""

import re

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.node import Ref
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.gists import VERBS, Gist
from engine.situation.grammar import TABLE_TALK
from engine.situation.mentions import Mention, Tie, Who
from engine.situation.phrases.actions import verb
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


def needing(*needs: str) -> Gist:
    return Gist("", needs)


_THEIR = "( the|my|your|his|her|their|its|a | its|their owner 's | <whose> )"
_PART: Phrase[Gist] = TABLE_TALK.phrase("gist-part")
_LINKING: Phrase[Gist] = TABLE_TALK.phrase("gist-link")
_LINKING.means("to|on|onto|into|in|from|of|at|for|as|between|among|across", needing())
_PART.add("each of <things>", lambda things: Gist("", aims=things))
_PART.means("( at once | at the same time | simultaneously )", needing(r"\b(all|each)\b"))
_PART.means("back|up|off|out|down|away|over|evenly", needing())
_PART.add(f"[{_THEIR}] @( library | graveyard | hand )", lambda _, zone: needing(zone))
_PART.add(f"{_THEIR} deck", lambda _: needing("library"))
_PART.table(
    {
        "( the battlefield | play )": needing("battlefield"),
        "[the] top [ card(s) ]": needing("top"),
        "[the] bottom": needing("bottom"),
        "[some|the] [combat] damage": needing("damage"),
        "all [combat] damage": needing("all", "damage"),
        "[some] life": needing("life"),
        "[some] mana": needing("add"),
        "control": needing("control"),
        "( [a] copy | copies )": needing("copy|copies"),
        "[a|the] counter(s)": needing("counters? (on|from)"),
        "the|that ability|trigger|activation": needing("ability"),
        "( the|its target(s) | new targets | a new target )": needing("target"),
        "target": needing("target"),
        "the turn": needing("the turn"),
        "( an|another|the extra turn | another turn )": needing("extra turn"),
        "( until end of turn | for the turn )": needing("end of turn|this turn"),
        "( unblockable | being blocked )": needing("can't be blocked"),
        "( unable to block | blocking )": needing("can't block"),
        "its|their ( stats | power and toughness )": needing("power"),
        "monstrous": needing("monstrosity"),
        "bigger": needing(r"\+"),
        "face down": needing("face down|manifest"),
        "face up": needing("face up"),
        "tapped [and attacking]": needing("tapped"),
        "attacking": needing("attacking"),
        "under its owner 's control": needing("owner's control"),
        "under my|his|her|their control": needing("battlefield"),
    }
)
_PART.add(
    "the top <number> [cards]", lambda n: Gist("", ("top",), (n,))
)  # fmt: skip
_PART.add(
    "<number> @[ damage | life | mana ] [each]", lambda n, unit: Gist("", (unit,) * (unit in ("damage", "life")), (n,))
)
_PART.add("<plus-minus>", lambda bonus: needing(re.escape(bonus)))
_PART.add("<symbols>", lambda mana: needing(re.escape(mana)))
_PART.add(
    "<abilities>",
    lambda gained: (
        needing(*(a.text.split()[0] if " from " in a.text else a.text for a in gained[:1]))
        if not gained[2:] and " from " not in gained[0].text
        else None
    ),
)
_PART.add(f"protection from @( {' | '.join(COLOR_LETTERS)} )", lambda color: needing("protection", f"{color}|color"))
_PART.add("@( flashback | madness | dredge )", needing)
_PART.word(lambda word: needing(str(word)) if word in TYPE_WORDS and not getattr(word, "card", None) else None)
_PART.add(
    "with mana value <number> or @( less | greater )", lambda n, side: needing(f"mana value {n} or {side}")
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


def joined(first: Gist, rest: Gist | None) -> Gist:
    rest = rest or Gist("")
    return Gist(first.verb, first.needs + rest.needs, first.numbers + rest.numbers, first.aims + rest.aims, first.doer)


_TAIL: Phrase[Gist] = TABLE_TALK.phrase("gist-tail")


@_TAIL.rule("[<gist-link>] <gist-part> [<gist-tail>]")
def _(_: Gist | None, part: Gist, rest: Gist | None) -> Gist | None:
    whole = joined(part, rest)
    return whole if len(whole.aims) < 4 and len(whole.needs) < 6 else None


_SAID: Phrase[tuple[Gist, str]] = TABLE_TALK.phrase("gist")
_SAID.add("<gist-verb> [<gist-tail>]", lambda said, tail: (joined(Gist(said[0]), tail), said[1]))
_MORE: Phrase[Gists] = TABLE_TALK.phrase("more-gists")  # one with no verb has the last one's
_MORE.add("( [,] and [to|then] | , then ) <gist> [<more-gists>]", lambda said, rest: (said[0], *(rest or ())))


@_MORE.rule("[,] and <gist-tail> [<more-gists>]")
def _(tail: Gist, rest: Gists | None) -> Gists | None:
    is_about_a_player = any(isinstance(aim, Who) for aim in tail.aims)
    is_a_clause = len(tail.aims) > 1 or (is_about_a_player and tail.needs and not tail.numbers)
    return None if is_a_clause else (tail, *(rest or ()))


def listed_gists(first: Gist, rest: Gists | None) -> Gists:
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
        return listed_gists(said[0], rest) if said[1] in forms and is_one_clause else None

    return phrase


_BARE = _in_form("bare-gists", "bare")
_in_form("ing-gists", "ing")
_in_form("any-gists", "bare", "finite", "ing")
_CAUSED: Phrase[Gists] = TABLE_TALK.phrase("caused")
_CAUSED.add("<anyone> [to] <bare-gists>", lambda doer, gists: (replace(gists[0], doer=doer), *gists[1:]))
_BARE.add("make|force|have|cause|let <caused>", tuple)
