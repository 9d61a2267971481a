"""Who copies what: "my Clone copies it", "I Clone it", "I copy my kicked spell with Twincast"."""

import re
from dataclasses import replace

from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.choosing import CanPick
from engine.situation.copying import ENTERS_AS_A_COPY, THE_COPY, CanCopyAnew, Copying, KeepsBoth
from engine.situation.gists import Gist
from engine.situation.grammar import CLAUSE, DEED, QUESTION, STORY, TABLE_TALK, THING, Statements
from engine.situation.mentions import CONTROLLER, SAME, TOPIC, About, Fact, Has, Mention, Tie, Use, Who
from engine.situation.model import Question
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, said_of, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, type_line
from engine.situation.phrases.looks import HEAD, quoted
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.questions import Can, IsThatMany, NewQuestion, Tally
from engine.situation.stated import YOU, Look
from engine.situation.words import Word

Original = tuple[Mention, Detail]  # with how it was cast, if it is a spell
_PLAIN_CLONE = '"You may have this creature enter as a copy of any creature on the battlefield."'


def _is_a_clone(card: NamedCard) -> bool:
    return bool(ENTERS_AS_A_COPY.search(oracle_text(Mention(card))))


_CLONE: Phrase[NamedCard] = TABLE_TALK.phrase("clone-card")
_CLONE.word(lambda word: word.card if isinstance(word, Word) and word.card and _is_a_clone(word.card) else None)
# Its name may be an ordinary word.
HEAD.word(
    lambda w: (w.card, w.several) if isinstance(w, Word) and w.is_plain and w.card and _is_a_clone(w.card) else None
)

_ORIGINAL: Phrase[Original] = TABLE_TALK.phrase("copied")
_ORIGINAL.add("<thing>", lambda it: (it, {}))


@_ORIGINAL.rule(
    "[<determiner>] @[ kicked | overloaded ] <head> [ [,] [that|which] ( was | <who> ) cast|played ] [<details>]"
)
def _(
    determiner: Mention | None, way: str, head: tuple[NamedCard, bool], caster: Who | None, details: Detail | None
) -> Original | None:
    spell = replace(determiner or Mention(None), what=head[0])
    details = (details or {}) | ({"ways": ("kicker" if way == "kicked" else "overload",)} if way else {})
    if not details or not {"ways", "x", "targets", "options"}.issuperset(details):
        return None
    is_a_spell = any(kind in type_line(spell) for kind in ("Instant", "Sorcery"))
    return (replace(spell, owner=spell.owner or caster), details) if is_a_spell else None


@_ORIGINAL.rule("<determiner> <plain-card> [,] [that|which] ( was | <who> ) cast|played for|with <gist-tail> [mode]")
def _(determiner: Mention, card: NamedCard, caster: Who | None, said: Gist) -> Original | None:
    """Its mode, by some words that only one mode has."""
    modes = [line.lower() for line in oracle_text(Mention(card)).splitlines() if line.startswith("•")]
    needs = [*said.needs, *(rf"\b{number}\b" for number in said.numbers)]
    fitting = [n for n, mode in enumerate(modes, 1) if all(re.search(need, mode) for need in needs)]
    if len(fitting) != 1 or said.aims or not needs:
        return None
    return replace(determiner, what=card, owner=determiner.owner or caster), {"options": (f"mode {fitting[0]}",)}


def _copying(player: Who, original: Original, means: Mention | None, form: str = "") -> Actions:
    return (Copying(player, original[0], means, tuple(original[1].items()), form in ("copied", "became")),)


_A_COPY_OF = "a [token] copy of"
_COPY = f"( {verb('copy', 'clone', 'duplicate')} | {verb('make', 'create')} {_A_COPY_OF} )"
DEED.add(
    f"{_COPY} <copied> with|using|via [ [a] plain|regular|normal|basic [old] ] <card>",
    lambda original, means: _copying(SAME, original, means),
)
DEED.add(f"{verb('use')} <card> to {_COPY} <copied>", lambda means, original: _copying(SAME, original, means))
DEED.add("<clone-card> <thing>", lambda card, it: _copying(SAME, (it, {}), Mention(card)))
DEED.add(
    "<verbed> <copied>",
    lambda card, it: _copying(SAME, it, Mention(card)) if "opy" in oracle_text(Mention(card)) else None,
)
DOING.add(f"{verb('copy')} <copied>", lambda original: _copying(SAME, original, None) if original[1] else None)
DOING.add(
    f"{verb('copy')} <copied> [once] ( with a|an|some|another ability|effect | somehow )",
    lambda original: _copying(SAME, original, None),
)
DEED.add(
    f"{verb('have', 'make')}|has|had <thing> ( copy | ( become | turn into | enter [the battlefield] as "
    "| come in as ) a copy of ) <copied>",
    lambda means, original: _copying(SAME, original, means),
)
BEFALLING.add(
    "@( copies|copied|copy|clones | becomes|became|become a copy of | turns into a copy of "
    f"| makes|creates {_A_COPY_OF} | enters [the battlefield] as a copy of | comes in as a copy of ) <copied>",
    lambda form, original: _copying(CONTROLLER, original, TOPIC, form.split()[0]),
)
BEFALLING.add(
    f"( is|was | {verb('get')} ) copied|cloned by|with <card>",
    lambda means: _copying(CONTROLLER, (TOPIC, {}), means),
)
STORY.add(
    "<befalling> while|when [ it is|'s|was ] ( copying | a copy of ) <thing>",
    lambda said, original: (About(replace(TOPIC, facts=(Tie("copy", original),))), *said),
)
THING.means("the [creature|permanent|card] [that] it|i ( copied | is|am|was copying )", Mention(None, "original"))
THING.means("the copied creature|permanent", Mention(None, "original"))
CLAUSE.add(
    "the creature|permanent [that] <thing> ( copied | is|was copying ) <story>",
    lambda clone, said: (
        About(replace(clone, facts=(Tie("copy", Mention(Look(("creature",)), "a", facts=(Fact("bare", True),))),))),
        *(said_of((Mention(None, "original"),), said) or ()),
    ),
)


@QUESTION.rule("<able> <clone-card> <thing>")
def _(player: Who, card: NamedCard, original: Mention) -> Question:
    return CanPick(player, "copy", (original,), source=Mention(card))


@CLAUSE.rule(f"{CAN} <thing> [<adverb>] ( copy | ( make|create|become {_A_COPY_OF} ) ) <thing>")
def _(means: Mention, _: object, original: Mention) -> Statements | None:
    """What copies by targeting can do so if the target is legal."""
    if not isinstance(means.what, NamedCard) or not any(
        words in oracle_text(means) for words in ("copy of target", "copy of another target", "opy target")
    ):
        return None
    return NewQuestion(is_exact=True), Can(Use(CONTROLLER, means, purpose="copy", details=(("targets", (original,)),)))


_EITHER = "the|my ( original | token | copy | token copy | clone )"
_BOTH = f"[both] {_EITHER} ( and | along with | alongside | as well as ) {_EITHER}"
_ONE = f"( one | either ) [ of them | of the two ] | {_EITHER} or {_EITHER}"
QUESTION.add(
    f"( {CAN} <who> | {DOES} <who> [ get to ] ) [<adverb>] keep ( {_BOTH} | both [of them] | them both )",
    lambda a, b, _: KeepsBoth(a or b),
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] [ have|need to ] ( lose | sacrifice | give up | get rid of ) ( {_ONE} )",
    lambda who, _: KeepsBoth(who, True),
)
QUESTION.add(
    "<able> choose|pick|copy ( ( a different|new | another ) creature|target|thing "
    "| something else|new|different ) [to copy] "
    "[ when|as|once it ( comes back | returns | enters again ) | this time ]",
    CanCopyAnew,
)


@CLAUSE.rule(
    f"{DOES} ( <thing> | a|the clone|copy | clones|copies ) [<adverb>] copy [the] [+1/+1] counters [ too | as well ]"
)
def _(means: Mention | None, _: object) -> Statements | None:
    """With three of them, since some copies add one of their own."""
    if means and not isinstance(means.what, NamedCard):
        return None
    me, look = Who("named", YOU), Look(("creature",), size=(2, 2))
    plain = Look(("creature",), size=(0, 0), abilities=quoted(_PLAIN_CLONE) or ())
    return (
        Has(me, (Mention(look, "a", facts=(Fact("counters", (("+1/+1", 3),)),)),)),
        Copying(me, Mention(look, "the"), means or Mention(plain, "a")),
        NewQuestion(is_exact=True),
        IsThatMany(Tally(THE_COPY, "counters", "+1/+1"), 3),
    )
