"""Ways to tell that a permanent is removed, saved, given away or put into play."""

from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.gists import Explaining, Gist
from engine.situation.grammar import CLAUSE, DEED, LINK, TABLE_TALK, Statements, Things
from engine.situation.mentions import CONTROLLER, SAME, TOPIC, About, Joint, Mention, Together, Who
from engine.situation.model import Activate, Befall, Cast, When
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, done_by, timed, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, casting, type_line, using
from engine.situation.phrases.players import THEIR
from engine.situation.stated import Look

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
DEED.add(f"{verb('throw', 'chuck', 'send')} <card> at <aims>", lambda card, aims: cast_at(card, aims))


def is_a_spell(card: Mention) -> bool:
    return any(kind in type_line(card) for kind in ("Instant", "Sorcery"))


def cast_at(card: Mention, aims: tuple[Ref, ...], by: Who = SAME) -> Actions | None:
    return using(card, {"targets": aims}, by=by) if is_a_spell(card) else None


@DOING.rule(f"( {_IS} <participle> | ( {_IS} hit|targeted by|with | {verb('eat')} ) <card> )")
def _(verbed: NamedCard | None, card: Mention | None) -> Statements | None:
    """ "I get Bolted"."""
    return cast_at(card or Mention(verbed), (SAME,), Who("rival"))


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


@DOING.rule(f"{verb('make', 'force')} <who> [to] @( sacrifice | discard ) <thing>")
def _(who: Who, how: str, it: Mention) -> Statements | None:
    if it.what == Look(noun="card") or not it.what:
        return None
    return done_by(who, (Befall(replace(it, owner=it.owner or who), f"{how.removesuffix('e')}ed"),))


DOING.add(f"{verb('blow')} <thing> up", lambda it: (Befall(it, "destroyed", by=SAME),))
DOING.add(f"{verb('tap')} <thing> down", lambda it: (Befall(it, "tapped", by=SAME),))
_PURPOSE.add(f"{verb('blow')} <aims> up", lambda aims: {"targets": aims, "purpose": "destroy"})
_PURPOSE.add(f"{verb('tap')} <aims> down", lambda aims: {"targets": aims, "purpose": "tap"})
DOING.add(
    f"{verb('save', 'protect')} it|him|her by <doing>", lambda said: timed(said, When("response")) if said else None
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
    is_sweeper = is_a_spell(card) and "target" not in oracle_text(card)
    return (*map(About, these + those), Cast(Who("opponent"), card)) if is_sweeper else None


_PASSIVES = {"flickered": "blink", "blinked": "blink", "reanimated": "reanimate", "tapped": "tap", "removed": "remove"}
_PASSIVES |= {"pumped": "pump", "tucked": "tuck", "shrunk": "shrink", "returned": "return", "untapped": "untap"}


@BEFALLING.rule(f"{_IS} @( {' | '.join(_PASSIVES)} ) by <card>")
def _(how: str, card: Mention) -> Actions | None:
    gist = Gist(_PASSIVES[how], aims=(TOPIC,))
    return (Explaining(CONTROLLER, (gist,), card),)


DOING.add(
    f"{verb('pump', 'grow', 'shrink', 'buff')} <thing> [up|down] to [a|an] <size>",
    lambda it, size: (Befall(it, "resized", detail=f"{size[0]}/{size[1]}", by=SAME),),
)
