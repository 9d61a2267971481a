"""Who copies what: "my Clone copies it", "I Clone it", "I copy my kicked spell with Twincast"."""

import re

from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.copying import ENTERS_AS_A_COPY, THE_COPY, Copying, CopyIsMade, Occasion, SomeCopying
from engine.situation.gists import Gist
from engine.situation.grammar import CLAUSE, DEED, STORY, TABLE_TALK, THING, Statements
from engine.situation.mentions import CONTROLLER, SAME, TOPIC, About, Aside, Fact, Has, Mention, Tie, Use, Who
from engine.situation.model import Decide, When
from engine.situation.passing_questions import NewQuestion
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, said_of, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.details import Detail, type_line
from engine.situation.phrases.looks import HEAD
from engine.situation.phrases.states import FACT, marked
from engine.situation.reshaping import Plainly
from engine.situation.stated import Look
from engine.situation.words import Word

Original = tuple[Mention, Detail]  # with how it was cast, if it is a spell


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
    if not is_a_spell and details == {"ways": ("kicker",)} and not caster:
        return replace(spell, facts=marked("kicker")), {}
    return (replace(spell, owner=spell.owner or caster), details) if is_a_spell else None


@_ORIGINAL.rule(
    "<determiner> <plain-card> [,] [that|which|where] ( was | <who> ) ( cast|played for|with "
    "| chose|picked ) <gist-tail> [mode]"
)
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


A_COPY_OF = "a [token] copy of"
_COPY = f"( {verb('copy', 'clone', 'duplicate')} | {verb('make', 'create')} {A_COPY_OF} )"
DEED.add(
    f"{_COPY} <copied> with|using|via [ [a] plain|regular|normal|basic [old] ] <card>",
    lambda original, means: _copying(SAME, original, means),
)
DEED.add(f"{verb('use')} <card> to {_COPY} <copied>", lambda means, original: _copying(SAME, original, means))
DEED.add("<clone-card> <copied>", lambda card, original: _copying(SAME, original, Mention(card)))
_MAKER: Phrase[Mention] = TABLE_TALK.phrase("copy-maker")
_MAKER.add(
    "<plain-card>",
    lambda card: (
        Mention(card) if re.search("tokens? that('s a copy| are copies)", oracle_text(Mention(card))) else None
    ),
)
DEED.add(
    f"{verb('make', 'create')} a|an <copy-maker> copy|token of <copied>",
    lambda means, original: _copying(SAME, original, means),
)
THING.add(
    "the|a|my ( <copy-maker> ['s] token|copy | ( token | copy | token copy ) ( from | made by|with "
    "| [that] i make|made with ) <copy-maker> )",
    lambda a, b: replace(THE_COPY, facts=(Aside((SomeCopying(a or b),)),)),
)
THING.add(
    "[the|a|my] <copy-maker> ['s] ( token | copy | token copy ) of <thing>",
    lambda means, original: replace(THE_COPY, facts=(Aside((SomeCopying(means, original),)),)),
)
CLAUSE.add("<thing>", lambda it: (About(it),) if it.what == THE_COPY.what and it.facts else None)
_NOTHING = "( not to copy [anything] | to copy nothing | to not copy [anything] | nothing [ to copy ] )"
DOING.means(
    f"( {verb('choose', 'decide')} {_NOTHING} | don't|doesn't|didn't copy anything | {verb('copy')} nothing )",
    (Decide(SAME, False),),
)
CLAUSE.means("( without copying [anything] | copying nothing | as itself )", (Decide(CONTROLLER, False),))
FACT.add(
    "[,] that|which ( used to be | had been copying | was last ) [a|an] [ copy of ] <plain-card>",
    lambda card: (Tie("copy", Mention(card)),),
)
STORY.add("has|have|had since <befalling>", tuple)
DEED.add(
    "<verbed> <copied>",
    lambda card, it: _copying(SAME, it, Mention(card)) if "opy" in oracle_text(Mention(card)) else None,
)
DOING.add(
    f"{verb('copy')} <copied>", lambda it: _copying(SAME, it, None) if it[1] else (Copying(SAME, it[0], is_bare=True),)
)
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
    f"| makes|creates {A_COPY_OF} | enters [the battlefield] as a copy of | comes in as a copy of ) <copied>",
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
DOING.add(
    f"{verb('make', 'create')} a ( token copy of | copy token of | token that 's|is a copy of ) <thing>",
    lambda original: (Copying(SAME, original, is_a_token=True), Plainly()),
)
DOING.add(
    f"{verb('make', 'create')} a token|copy with|using|off <copy-maker>", lambda means: (SomeCopying(means), Plainly())
)
_IS_NOW = "is|'s [currently|now] a|an"
THING.add(
    f"<determiner> <clone-card> [,] that|which {_IS_NOW} <plain-card> [,]",
    lambda the, clone, card: replace(the, what=clone, facts=(Tie("copy", Mention(card)),)),
)
CLAUSE.add(
    f"<determiner> <clone-card> {_IS_NOW} <plain-card>",
    lambda the, clone, card: (About(replace(the, what=clone, facts=(Tie("copy", Mention(card)),))),),
)
_ORIGINAL.means("( a modal spell | a charm | a spell with modes )", (Mention(Look(("instant",)), "a"), {}))

_TRIGGER: Phrase[tuple[Mention, str]] = TABLE_TALK.phrase("copied-trigger")
_TRIGGER.add(
    "( <its> <which-trigger> | the <which-trigger> of|from <thing> )",
    lambda its, first, second, it: (its or it, first or second or ""),
)


def _copying_a_trigger(means: Mention, trigger: tuple[Mention, str]) -> Statements | None:
    source, kind = trigger
    if "triggered ability" not in oracle_text(means) or kind not in ("enters", "attack", "dies") or not source.what:
        return None
    again = replace(source, determiner="the", facts=())
    use = Use(SAME, means, prefers="activate", details=(("targets", (again,)),), when=When("trigger", again))
    return Occasion(source, kind), use


DOING.add(
    f"{verb('use', 'activate')} <card> ( to copy | on | copying | targeting ) <copied-trigger>", _copying_a_trigger
)
DOING.add(
    f"{verb('copy')} <copied-trigger> with|using <card>", lambda trigger, means: _copying_a_trigger(means, trigger)
)


@_ORIGINAL.rule("<thing> [,] that|which is|'s really|secretly|actually [a|an] <plain-card> [,]")
def _(morph: Mention, card: NamedCard) -> Original | None:
    return (
        (replace(morph, what=card), {})
        if Fact("face_down", True) in morph.facts and isinstance(morph.what, Look)
        else None
    )


CLAUSE.add(
    "token copy of <thing> , <question>",
    lambda it, question: (
        Has(CONTROLLER, (Mention(Look(token=True), "a", facts=(Tie("copy", it),)),)),
        NewQuestion(),
        question,
    ),
)
THING.means("the copy itself", THE_COPY)


@THING.rule("the <plain-card> [that] <determiner> <clone-card> ( copied | is|was copying )")
def _(card: NamedCard, the: Mention, clone: NamedCard) -> Mention:
    copy = replace(the, what=clone, facts=(Tie("copy", Mention(card, "the")),))
    return Mention(card, "the", facts=(Aside((About(copy),)),))


CLAUSE.means("the token ( is | was | has been ) made|created", (CopyIsMade(),))
