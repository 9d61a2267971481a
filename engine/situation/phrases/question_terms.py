"""The nouns and modifiers that questions are made of."""

import re
from typing import Any

from engine.abilities.mana import COLOR_LETTERS
from engine.abilities.node import Ref
from engine.abilities.types import BASIC_LAND_TYPES, SUPERTYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.oracle.grammar import KEYWORD_NAME
from engine.records import replace
from engine.situation.grammar import TABLE_TALK
from engine.situation.measures import CLAIMS, MEASURES
from engine.situation.mentions import Mention, Who
from engine.situation.model import Question
from engine.situation.phrases.things import PLURAL_TYPE_WORDS, TYPE_WORDS
from engine.situation.questions import Again, Anyone, Causes, Denied, Extreme, HowMany, IsThatMany, Joined, Whether

DOES = "do|does|will|would|did|should|don't|doesn't|won't|wouldn't"
IS = "is|are|am|was|were|isn't|aren't"
CAN = "can|could|may|can't"
THEIR = "my|your|his|her|their|its|the"

_ADVERB = TABLE_TALK.phrase("adverb")
_ADVERB.means(
    "( still|actually|now|then|also|even|really|just|ever|normally|immediately|legally "
    "| technically|automatically|instantly|simply ) [<adverb>]",
    True,
)
STILL: Phrase[str] = TABLE_TALK.phrase("still")  # between a subject and its verb
STILL.means("<adverb>", "still")
STILL.means("[<adverb>] get|gets to [<adverb>]", "may")
STILL.means("[<adverb>] have|has|need|needs to [<adverb>]", "must")

OTHER: Phrase[Mention] = TABLE_TALK.phrase("other")
OTHER.add("<thing>", lambda thing: thing)
KEYWORD: Phrase[str] = TABLE_TALK.phrase("keyword")
KEYWORD.word(lambda word: str(word) if word.isalpha() and KEYWORD_NAME.read([str(word)]) else None)
KEYWORD.add(f"@( first strike | double strike | protection from {'|'.join(COLOR_LETTERS)}|everything )", str)

_ADJECTIVES = {*COLOR_LETTERS, *SUPERTYPES, "colorless", "multicolored"}
_TRAITS = {*_ADJECTIVES, *BASIC_LAND_TYPES, "token", "permanent"}
_PLURAL_TRAITS = {"tokens": "token", "permanents": "permanent", **PLURAL_TYPE_WORDS}
TRAITS: Phrase[str] = TABLE_TALK.phrase("traits")  # "3/3 green elephant token"
_TRAIT: Phrase[str] = TABLE_TALK.phrase("trait")
_TRAIT.word(
    lambda w: (
        str(w) if w in _TRAITS or w in TYPE_WORDS or re.fullmatch(r"\d{1,9}/\d{1,9}", w) else _PLURAL_TRAITS.get(w)
    )
)
TRAITS.add("<trait> [<traits>]", lambda first, rest: f"{first} {rest}" if rest else first)
TABLE_TALK.phrase("quality").add("[a|an] <traits>", str)
TABLE_TALK.phrase("card-name").add(
    "<thing>",
    lambda it: it.what.name if isinstance(it.what, NamedCard) and it.what.name.lower() not in _TRAITS else None,
)

_BONUS: Phrase[str] = TABLE_TALK.phrase("bonus")
_BONUS.add("[the] <size-change> [bonus|buff|boost]", str)
_BONUS.means("the|a bonus|buff|boost|pump", "the bonus")
TABLE_TALK.phrase("size-change").word(lambda w: str(w) if re.fullmatch(r"[+-]\d{1,9}/[+-]\d{1,9}", w) else None)

ZONE: Phrase[Zone] = TABLE_TALK.phrase("asked-zone")
for _words, _zone in {
    "graveyard|yard|gy|grave": Zone.GRAVEYARD,
    "hand": Zone.HAND,
    "exile": Zone.EXILE,
    "library|deck": Zone.LIBRARY,
    "command zone": Zone.COMMAND,
}.items():
    ZONE.means(_words, _zone)
_A_ZONE = f"[ {THEIR}|a | its|their owner 's | <whose> ] <asked-zone>"
TABLE_TALK.phrase("destination").add(f"[back] to|into|in {_A_ZONE}", lambda _, zone: str(zone))
# The same, with whose it is where that is said.
TABLE_TALK.phrase("a-zone").add(
    "[ its|the|a | its|their owner 's | <whose> ] <asked-zone>", lambda whose, zone: (str(zone), whose)
)
TABLE_TALK.phrase("whereabouts").add(f"in {_A_ZONE}", lambda _, zone: str(zone))

# What is counted: a noun of `MEASURES`, and which kind of it.
COUNTED: Phrase[tuple[str, str]] = TABLE_TALK.phrase("counted")
COUNTED.table({f"{noun}(s)": (f"{noun}s", "") for noun in ("card", "trigger", "extra turn")})
COUNTED.table({"mana": ("mana", ""), "life": ("life", ""), "[commander] tax": ("commander tax", "")})
COUNTED.add("@[combat|noncombat|commander|assigned] damage", lambda kind: ("damage", kind))
COUNTED.add("new <traits>", lambda traits: ("permanents", traits) if traits.endswith("token") else None)
COUNTED.means("( lifelink life | life from|off [the|its] lifelink )", ("life", "lifelink"))
COUNTED.means("second-hit damage", ("damage", "second"))
COUNTED.means("extra|additional card(s)", ("cards", "extra"))
COUNTED.means("trample damage", ("damage", "combat"))
COUNTED.means("( life loss | loss of life | lifegain | life gain )", ("life", ""))
COUNTED.means("additional|extra|another|second combat(s) [phase(s)|step(s)]", ("extra combats", ""))
COUNTED.means("additional turn(s)", ("extra turns", ""))
COUNTED.add("[<counter>] counter(s)", lambda kind: ("counters", kind or ""))
COUNTED.add("@( loyalty | poison | energy )", lambda kind: ("counters", kind))
COUNTED.add("<traits>", lambda traits: None if traits.split()[-1] in _ADJECTIVES else ("permanents", traits))
COUNTED.means("copy|copies", ("copies", ""))
COUNTED.add("<mana>", lambda letter: ("mana", letter))
COUNTED.add("<keyword> trigger(s)", lambda keyword: ("triggers", keyword))
COUNTED.means("landfall trigger(s)", ("triggers", "landfall"))
COUNTED.means("triggered ability|abilities", ("triggers", ""))
COUNTED.means("etb(s) [trigger(s)]", ("triggers", "enters"))


def cards_in(zone: Zone) -> str:
    return MEASURES[f"cards in {zone}"].noun if f"cards in {zone}" in MEASURES else ""


COUNTED.add(f"card(s) [left] in [{THEIR}] <asked-zone>", lambda zone: (cards_in(zone), ""))

# Which of an object's triggered abilities.
TRIGGER: Phrase[str] = TABLE_TALK.phrase("which-trigger")
TRIGGER.add(
    f"( @( {' | '.join(ORDINALS[:4])} | last ) | <keyword> ) [triggered] [ability|trigger]", lambda n, k: n or k
)
for _words, _which in {
    "( enters | etb | enters-the-battlefield | enter-the-battlefield | enters the battlefield )": "enters",
    "dies|death": "dies",
    "( leaves | ltb | leaves-the-battlefield | leaves the battlefield )": "leaves",
    "attack": "attack",
    "cast": "cast",
    "upkeep": "upkeep",
}.items():
    TRIGGER.means(f"{_words} [triggered] [ability|trigger|effect]", _which)
TRIGGER.means("( [triggered] ability | trigger | effect )", "")

# Whose trigger it is: "Lotus Cobra's", or "my Lotus Cobra".
TABLE_TALK.phrase("asked-its").add(
    "( <its> | <thing> )", lambda its, it: its or (it if isinstance(it.what, NamedCard) and it.count == 1 else None)
)

Modifiers = dict[str, Any]
_MODIFIER: Phrase[Modifiers] = TABLE_TALK.phrase("modifier")
_MODIFIER.means(
    "( too | still | upon|on resolution | as well "
    "| also | at all | anyway(s) | here | instead | or not | in this case | in total | total "
    "| altogether | overall | in all | in the end | left | remaining | on it | as normal|usual | normally | though "
    "| from|for|off that|this "
    "| on the spot | right then | in the process "
    "| after everything | when the game ends | either | regardless | after all | like normal|usual [creatures] )",
    {},
)
_MODIFIER.table({"when|if|while ( it blocks | blocking )": {"combat": "blocks"}})
_MODIFIER.table({"( when|if|while ( it attacks | attacking ) | in combat )": {"combat": "attacks"}})
_MODIFIER.means("( again | a second time )", {"again": True})
_MODIFIER.add(
    "( from | off [of] | because of | due to | thanks to | by ) ( <thing> | <its> trigger|ability|effect )",
    lambda thing, its: {"from": thing or its},
)
_MODIFIER.add(
    "( from | off [of] ) <its> <which-trigger>", lambda it, which: {"from": it, "via": which} if which else None
)
_MODIFIER.add("( from | off [of] ) that|the|this <which-trigger>", lambda which: {"via": which or "any"})
_MODIFIER.means("( from | off [of] ) the|its|those triggers", {"via": "any"})
_MODIFIER.add("instead of <asked-ing>", lambda asked: {"rather than": asked})
_MODIFIER.means("with it", {"along": True})
_MODIFIER.add("instead of <who>", lambda who: {"instead": who})
_MODIFIER.means("( to | because of | due to | from ) the legend|legendary rule", {"legend rule": True})
_MODIFIER.add("to <anyone>", lambda other: {"to": other})
_MODIFIER.means("from|to|off|for the first [ of the [<number>] ] trigger(s)", {"part": "first"})
_MODIFIER.means("( from|to|off|for each | per ) trigger", {"part": "each"})
MODIFIERS: Phrase[Modifiers] = TABLE_TALK.phrase("modifiers")
MODIFIERS.add(
    "<modifier> [<modifiers>]", lambda first, rest: None if rest and first.keys() & rest else first | (rest or {})
)


def _is_one(subject: Ref) -> bool:
    return isinstance(subject, Mention) or (isinstance(subject, Who) and not subject.kind.startswith("each"))


def modified(question: Question | None, modifiers: Modifiers | None) -> Question | None:
    """None if the question has no place for one of them."""
    left = dict(modifiers or {})
    again = left.pop("again", False)
    if isinstance(question, HowMany | IsThatMany | Extreme) and question.tally.measure in MEASURES:
        tally, joint = question.tally, MEASURES[question.tally.measure].other
        other: Ref | None = left.pop(joint, None)
        if joint == "from" and other is None and isinstance(left.get("to"), Mention):  # "lose life to Blood Artist"
            other = left.pop("to")
        if (
            tally.measure == "damage taken"
            and left.get("to") == Who("opponent")
            and getattr(tally.subject, "kind", "") in ("they", "opponent")
        ):
            left.pop("to")  # "to the face"
        if other and tally.other:
            return None
        part: Any = left.pop("part", "") if joint else ""
        has_sources = (joint or tally.measure.endswith(("given", "made"))) and tally.measure != "triggers"
        via = left.pop("via", tally.via) if has_sources else ""
        question = replace(question, tally=replace(tally, other=other or tally.other, part=part, via=via))
        if "instead" in left and isinstance(question, IsThatMany) and isinstance(tally.subject, Who):
            question = Joined((question, IsThatMany(replace(question.tally, subject=left.pop("instead")), 0)))
    elif isinstance(question, Whether) and CLAIMS[question.claim].sort != "player":
        cause = left.pop("from", None) or (left.pop("to", None) if question.claim in ("dies", "sacrificed") else None)
        if cause:
            question = Causes(cause, question) if isinstance(cause, Mention) and _is_one(question.subject) else None
    if isinstance(question, Whether) and isinstance(rather := left.get("rather than"), Whether):
        question = Joined((question, Denied(replace(left.pop("rather than"), subject=question.subject))))
        question = question if CLAIMS[rather.claim].sort != "player" else None
    if isinstance(question, Whether) and question.claim in ("goes", "returns", "exiled", "dies"):
        left.pop("along", None)  # as the other plainly does
    if isinstance(question, IsThatMany) and isinstance(rather := left.get("rather than"), IsThatMany):
        instead = replace(rather, tally=replace(rather.tally, subject=question.tally.subject))
        is_apt = MEASURES[rather.tally.measure].sort in ("either", MEASURES[question.tally.measure].sort)
        question = Joined((question, Denied(instead))) if is_apt and left.pop("rather than") else None
    is_a_death = isinstance(question, Whether) and question.claim in ("dies", "goes", "sacrificed", "parts with")
    if is_a_death and isinstance(question, Whether) and left.pop("legend rule", False):
        question = Whether(Anyone(), "legend rule")
    if isinstance(question, Causes) and "combat" in left and getattr(question.question, "claim", "") == "dies":
        question = replace(question, combat=left.pop("combat"))
    if left or not question:
        return None
    if again:
        return Again(question) if isinstance(question, IsThatMany) else None
    return question
