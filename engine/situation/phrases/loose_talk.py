"""Looser ways to tell of removal, of fights and of what befalls a player or a permanent."""

from dataclasses import replace

from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.situation.gists import Explaining, Gist
from engine.situation.grammar import CLAUSE, DEED, LINK, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, About, Joint, Mention, Together, Who
from engine.situation.model import Activate, Befall, Cast, When
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, done_by, timed, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, activating, casting, type_line, using
from engine.situation.phrases.players import THEIR
from engine.situation.stated import Look

Things = tuple[Mention, ...]
_IS = f"( is|'s|are|was|were|am|be|being | {verb('get')} )"
_OWNERS = f"( {THEIR} | its|their owner 's )"
_PURPOSE = TABLE_TALK.phrases["purpose"]
_PURPOSE.add(
    f"( {verb('get')} rid of | {verb('take')} out | {verb('deal')} with | {verb('answer', 'nuke')} ) <aims>",
    lambda aims: {"targets": aims, "purpose": "remove"},
)


def _countering(when: When) -> Detail | None:
    is_named = when.order == "trigger" and getattr(when.answering, "what", None)
    return {"targets": (when.answering,), "when": replace(when, answering=None)} if is_named else None


_PURPOSE.add(f"{verb('counter')} <answered>", lambda when: (aim := _countering(when)) and aim | {"purpose": "counter"})
TABLE_TALK.phrases["detail"].add("on|targeting <answered>", _countering)
DEED.add("<verbed> <answered>", lambda it, when: casting(Mention(it), aim) if (aim := _countering(when)) else None)
DOING.add("<purpose> <when> with|using <card>", lambda aim, when, card: (use := using(card, aim)) and timed(use, when))
DEED.add(f"{verb('throw', 'chuck', 'send')} <card> at <aims>", lambda card, aims: _at(card, aims))


def _is_a_spell(card: Mention) -> bool:
    return any(kind in type_line(card) for kind in ("Instant", "Sorcery"))


def _at(card: Mention, aims: tuple[Ref, ...], by: Who = SAME) -> Actions | None:
    return using(card, {"targets": aims}, by=by) if _is_a_spell(card) else None


@DOING.rule(f"( {_IS} <participle> | ( {_IS} hit|targeted by|with | {verb('eat')} ) <card> )")
def _(verbed: NamedCard | None, card: Mention | None) -> Statements | None:
    """ "I get Bolted"."""
    return _at(card or Mention(verbed), (SAME,), Who("rival"))


def _stock(noun: str) -> Mention:
    return Mention(Look(noun=noun), "another")


DEED.means(f"( {verb('wipe', 'clear')} the board | board wipe(s) )", (Cast(SAME, _stock("board wipe")),))
CLAUSE.means(f"the board {_IS} wiped", (Cast(Who("opponent"), _stock("board wipe")),))
DEED.means(f"{verb('fog')}|fogged [ the|my|their attack ]", (Cast(SAME, _stock("fog effect")),))
BEFALLING.add(f"{_IS} targeted", lambda: using(_stock("targeted spell"), {"targets": (TOPIC,)}, by=Who("rival")))
DEED.add(
    f"{verb('eat')} <thing>", lambda it: (Activate(SAME, it),) if "food" in getattr(it.what, "types", ()) else None
)

for _fate, _wording in {
    "removed": f"( {verb('leave')} ( the battlefield|field|board | play ) | {_IS} removed )",
    "tucked": f"{_IS} ( tucked | shuffled [back] into {_OWNERS} library|deck | shuffled away )",
    "topped": f"{_IS} put on top of {_OWNERS} library|deck",
    "bounced": f"( {verb('go')} [back] | {verb('return')} ) to [{_OWNERS}] hand",
    "dies": f"{verb('hit')} {THEIR} graveyard",
    "withdrawn": f"{_IS} removed from combat",
    "mauled": f"( {verb('take')} | {_IS} dealt ) lethal [damage]",
}.items():
    BEFALLING.means(_wording, (Befall(TOPIC, _fate),))
BEFALLING.means(f"{_IS} pinged", (Befall(TOPIC, "damaged", 1),))
for _fate, _wording in {
    "tucked": f"( {verb('tuck')} <thing> | {verb('shuffle')} <thing> [back] into {_OWNERS} library|deck )",
    "withdrawn": f"( {verb('remove')} <thing> from combat | {verb('take')} <thing> out of combat )",
    "regenerated": "( regen(s) <thing> | put(s) a regeneration|regen shield on <thing> )",
}.items():
    DOING.add(_wording, lambda a, b, fate=_fate: (Befall(a or b, fate),))
DOING.add(
    f"{verb('cheat', 'sneak')} ( <thing> ( into play | onto the battlefield | in | out ) | in|out <thing> )",
    lambda a, b: (Befall(a or b, "enters", by=SAME),),
)
DOING.add(
    f"{verb('bring')} ( <thing> back | back <thing> ) from {THEIR} graveyard",
    lambda a, b: (Befall(replace(a or b, zone=Zone.GRAVEYARD), "reanimated", by=SAME),),
)
DOING.add(f"{verb('give', 'donate')} <who> [control of] <thing>", lambda who, it: _given(it, who))
DOING.add(f"{verb('give', 'donate')} [control of] <thing> to <who>", lambda it, who: _given(it, who))


def _given(it: Mention, who: Who) -> Statements | None:
    return (Befall(it, "stolen", by=who),) if it.determiner != "a" and who != SAME else None


@CLAUSE.rule(
    f"<things> {verb('enter')} [the battlefield] ( at the same time | at once | together ) under <whose> control"
)
def _(things: tuple[Mention, ...], who: Who) -> Statements:
    return (Befall(Together(tuple(replace(thing, owner=thing.owner or who) for thing in things)), "enters"),)


for _fate, _wording in {
    "empties": f"{verb('discard')} {THEIR} [whole|entire] hand",
    "loots": verb("loot"),
    "shuffles": f"{verb('shuffle')} {THEIR} library|deck",
}.items():
    DOING.means(_wording, (Befall(SAME, _fate),))
for _fate, _bare in {"gains": "gain", "loses": "lose"}.items():
    DOING.add(f"{verb(_bare)} <number>", lambda n, fate=_fate: (Befall(SAME, fate, n),))
DOING.add(f"{verb('go', 'drop', 'fall')} [down] to [exactly] <number> [life]", lambda n: (Befall(SAME, "falls", n),))
_DOWN = f"{verb('take', 'bring', 'put', 'reduce', 'drop', 'knock')} <who> [down] to|at [exactly] <number> [life]"
DOING.add(_DOWN, lambda who, n: (Befall(who, "falls", n),))
CLAUSE.add(
    f"<card> {_DOWN}",
    lambda card, who, n: (*cast, Befall(who, "falls", n)) if (cast := _at(card, (who,), Who("rival"))) else None,
)


@DOING.rule(f"{verb('make', 'force')} <who> [to] @( sacrifice | discard ) <thing>")
def _(who: Who, how: str, it: Mention) -> Statements | None:
    if it.what == Look(noun="card") or not it.what:
        return None
    return done_by(who, (Befall(replace(it, owner=it.owner or who), f"{how.removesuffix('e')}ed"),))


_FIGHT = f"{verb('have', 'make')} <thing> fight <thing>"
DOING.add(_FIGHT, lambda it, other: (Befall(it, "fights", other=other),))
DEED.add(
    f"{_FIGHT} with|using|via <card>", lambda it, foe, card: using(card, {"targets": (it, foe), "purpose": "fight"})
)


@DEED.rule(f"{verb('cast', 'play', 'use')} <card> with|using|on <thing> ( on|against|at|targeting | to fight ) <thing>")
def _between(card: Mention, own: Mention, other: Mention) -> Actions | None:
    is_between_two = oracle_text(card).lower().count("target creature") == 2
    return casting(card, {"targets": (own, other)}) if is_between_two else None


DEED.add("<verbed> with <thing> on|against|at|targeting <thing>", lambda card, a, b: _between(Mention(card), a, b))


DOING.add(f"{verb('blow')} <thing> up", lambda it: (Befall(it, "destroyed", by=SAME),))
DOING.add(f"{verb('tap')} <thing> down", lambda it: (Befall(it, "tapped", by=SAME),))
_PURPOSE.add(f"{verb('blow')} <aims> up", lambda aims: {"targets": aims, "purpose": "destroy"})
_PURPOSE.add(f"{verb('tap')} <aims> down", lambda aims: {"targets": aims, "purpose": "tap"})
DOING.add(
    f"{verb('save', 'protect')} it|him|her by <doing>", lambda said: timed(said, When("response")) if said else None
)
DOING.means("has|have|had to draw [ a card ]", (Befall(SAME, "draws", 1),))
DOING.add(
    f"{verb('gain')} <number> life from|off one|a [single] spell|source|effect", lambda n: (Befall(SAME, "gains", n),)
)
BEFALLING.means(f"{verb('hit')} the battlefield|board|table|field", (Befall(TOPIC, "enters"),))
BEFALLING.means(f"{_IS} sent to {THEIR} graveyard", (Befall(TOPIC, "dies"),))
LINK.means("the moment|second|instant [that]", Joint("when"))
_WITH = "( together with | along with | alongside | at the same time as )"


@CLAUSE.rule(f"<things> [both|all] {verb('die')} [ to|in <card> ] {_WITH} <things> [ to|in <card> ]")
def _(these: Things, first: Mention | None, those: Things, last: Mention | None) -> Statements | None:
    card = first or last
    together = Befall(Together(these + those), "dies")
    if not card:
        return (together,)
    is_sweeper = _is_a_spell(card) and "target" not in oracle_text(card)
    return (*map(About, these + those), Cast(Who("opponent"), card)) if is_sweeper else None


_PASSIVES = {"flickered": "blink", "blinked": "blink", "reanimated": "reanimate", "tapped": "tap", "removed": "remove"}
_PASSIVES |= {"pumped": "pump", "tucked": "tuck", "shrunk": "shrink", "returned": "return", "untapped": "untap"}


@BEFALLING.rule(f"{_IS} @( {' | '.join(_PASSIVES)} ) by <card>")
def _(how: str, card: Mention) -> Actions | None:
    gist = Gist(_PASSIVES[how], aims=(TOPIC,))
    return (Explaining(CONTROLLER, (gist,), card),)


TABLE_TALK.phrases["detail"].add("to <whose> face|dome", lambda who: {"targets": (who,)})
TABLE_TALK.phrases["detail"].add("( attached to | attaching it to ) <thing>", lambda host: {"targets": (host,)})
DOING.add(
    f"{verb('pump', 'grow', 'shrink', 'buff')} <thing> [up|down] to [a|an] <size>",
    lambda it, size: (Befall(it, "resized", detail=f"{size[0]}/{size[1]}", by=SAME),),
)


@CLAUSE.rule("triggering ( <thing> | <answered> | <way> )")
def _(it: Mention | None, when: When | None, _: str | None) -> Statements | None:
    """That it triggers is played anyway."""
    source = it or (when.answering if when and when.order == "trigger" else None)
    return None if when and when.order != "trigger" else (About(source),) if isinstance(source, Mention) else ()


@DOING.rule("<purpose> with|using <card> [,] ( and [then] | then ) <card>")
def _(aim: Detail, first: Mention, second: Mention) -> Actions | None:
    """Both are aimed at it."""
    uses = [using(card, aim) if _is_a_spell(card) else None for card in (first, second)]
    is_named_once = all(getattr(one, "determiner", "") != "a" for one in aim["targets"])
    return (*uses[0], *uses[1]) if uses[0] and uses[1] and is_named_once else None


TABLE_TALK.phrases["detail"].means("on the ability|trigger|activation", {"targets": (IT,), "when": When("trigger")})
CLAUSE.add("<card> for|with x = <number>", lambda card, x: (Cast(CONTROLLER, card, x=x),) if _has_x(card) else None)
DEED.add(
    f"{verb('activate', 'use', 'pay')} [the] equip [ability|cost] to put|attach|move <thing> on|onto|to <thing>",
    lambda gear, host: (Activate(SAME, gear, "equip", targets=(host,)),),
)
DEED.add(
    f"{verb('ult')} <thing> with the|its|his|her <which> [<details>]", lambda it, which, d: activating(it, which, d)
)
DOING.add(
    f"{verb('go', 'drop')} [down] to [exactly] <number> [life] from|off <card>",
    lambda n, card: (*cast, Befall(SAME, "falls", n)) if (cast := _at(card, (SAME,), Who("rival"))) else None,
)


def _has_x(card: Mention) -> bool:
    return isinstance(card.what, NamedCard) and "{X}" in card.what.card.faces[0].mana_cost
