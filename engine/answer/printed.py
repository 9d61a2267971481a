"""What kind an ability is, which what is printed settles."""

from collections.abc import Callable

from engine.abilities.ability import (
    Ability,
    ActivatedAbility,
    Keyword,
    SpellAbility,
    StaticAbility,
    TriggeredAbility,
    Unread,
)
from engine.abilities.node import mentions
from engine.abilities.references import Target
from engine.abilities.replacements import Replacement
from engine.answer.barriers import OFF_THE_STACK
from engine.answer.findings import Finding, examine
from engine.answer.subjects import label, lives, says
from engine.answer.triggering import is_named
from engine.citation import Citation
from engine.english import ORDINALS
from engine.game.activation_limits import MANA_ABILITY
from engine.game.effects.counters import NOT_TARGETED
from engine.game.errors import Undetermined
from engine.game.replacement import INSTEAD
from engine.game.state import Game
from engine.oracle.lines import is_whole, read_line
from engine.oracle.words import words_of
from engine.situation.card_questions import NATURES, IsOfNature

ACTIVATED = Citation("602.1", "An activated ability is written as a cost, a colon and an effect.")
TRIGGERED = Citation("603.1", "A triggered ability begins with “when”, “whenever” or “at”.")
STATIC = Citation("604.1", "A static ability is simply true, and is neither activated nor triggered.")
LOYALTY = Citation("606.2", "What costs loyalty to activate is a loyalty ability.")
AURA_SPELL = Citation("115.1b", "An Aura targets while it is a spell, and not once it is a permanent.")
ON_THE_STACK = Citation("405.1", "Spells, and abilities that are activated or trigger, go on the stack.")


def _is_mana(ability: Ability) -> bool:
    return getattr(ability, "is_mana", False)


def _uses_the_stack(ability: Ability) -> bool:
    return isinstance(ability, ActivatedAbility | TriggeredAbility | SpellAbility) and not _is_mana(ability)


_TESTS: dict[str, tuple[Callable[[Ability], bool], tuple[Citation, ...]]] = {
    "mana": (_is_mana, (MANA_ABILITY,)),
    "activated": (lambda one: isinstance(one, ActivatedAbility), (ACTIVATED,)),
    "triggered": (lambda one: isinstance(one, TriggeredAbility), (TRIGGERED,)),
    "static": (lambda one: isinstance(one, StaticAbility | Keyword), (STATIC,)),
    "loyalty": (lambda one: isinstance(one, ActivatedAbility) and one.cost.loyalty is not None, (LOYALTY,)),
    "replacement": (lambda one: isinstance(one, StaticAbility) and mentions(one, Replacement), (INSTEAD,)),
    "stack": (_uses_the_stack, (ON_THE_STACK, OFF_THE_STACK)),
    "targets": (lambda one: mentions(one, Target), (NOT_TARGETED,)),
}
# These stand for a special action, which the engine plays as if it were an ability.
_SPECIAL = ("morph", "megamorph", "disguise", "suspend", "foretell", "plot", "enchant")


def _of_keyword(keyword: str) -> list[Ability]:
    for text in (keyword, f"{keyword} {{1}}", f"{keyword} 1"):
        if is_whole(abilities := read_line(words_of(text))):
            return list(abilities)
    raise Undetermined(f"Name a card with {keyword}.")


def _meant(question: IsOfNature, game: Game) -> list[Ability]:
    if not question.source:
        return _of_keyword(question.which)
    obj, which = lives(game, question.source)[0].objects[0], question.which
    every = list(obj.printed().abilities)
    if obj.definition.faces[1:] or obj.definition.unknown or game.now(obj).abilities != obj.printed().abilities:
        raise Undetermined("Ask that of one card with one face, as it is printed.")
    if (
        which == "itself"
        and question.nature == "stack"
        and obj.printed().is_permanent
        and "land" not in obj.printed().types
    ):
        raise Undetermined("It does as a spell. For what it does later, ask about its ability.")
    which = which.removeprefix("itself")
    lines = list(dict.fromkeys(one.text for one in every))
    if which in (*ORDINALS, "last"):
        line = lines[-1:] if which == "last" else lines[ORDINALS.index(which) :][:1]
        return [one for one in every if one.text in line]
    if which == "activated":
        return [one for one in every if isinstance(one, ActivatedAbility)]
    if which:
        return [one for one in every if is_named(which, one, obj)]
    return [one for one in every if not one.keyword] or every


def _why(ability: Ability, nature: str) -> str:
    if nature == "mana" and isinstance(ability, ActivatedAbility) and not ability.is_mana:
        return (
            "it has a target"
            if mentions(ability, Target)
            else "it is a loyalty ability" * (ability.cost.loyalty is not None)
        )
    if nature == "stack" and _is_mana(ability):
        return "it is a mana ability"
    kinds = {ActivatedAbility: "it is an activated ability", TriggeredAbility: "it is a triggered ability"}
    return (
        kinds.get(type(ability), "") if nature in ("activated", "triggered", "static", "replacement", "stack") else ""
    )


@examine.register
def _(question: IsOfNature, game: Game) -> Finding:
    card = lives(game, question.source)[0].objects[0] if question.source else None
    if card and (question.which, question.nature) == ("itself", "targets") and "aura" in card.printed().types:
        return Finding(True, f"{game.name(card)} targets as a spell, as every Aura does", (AURA_SPELL,), explains=True)
    meant, (test, rules) = _meant(question, game), _TESTS[question.nature]
    working = [one for one in meant if not isinstance(one, Keyword)] or meant
    is_unclear = any(mentions(one, Unread) or one.keyword in _SPECIAL for one in meant)
    is_unclear |= (
        question.nature in ("replacement", "static")
        and not all(map(test, working))
        and not all(
            isinstance(one, ActivatedAbility | TriggeredAbility) and not mentions(one, Replacement) for one in working
        )
    )
    if is_unclear or len(set(map(test, working))) != 1:
        raise Undetermined("I can't tell which ability you mean. Say “its first ability”, say.")
    is_so, name = test(working[0]), question.which
    if question.source:
        name = label(game, question.source)
        name += (
            ""
            if isinstance(working[0], SpellAbility)
            else " ".join(f"'s {question.which.removeprefix('itself')} ability".split())
        )
    why = "" if is_so and question.nature != "stack" else _why(working[0], question.nature)
    defining = [one.rule for one in working[:1] if one.rule]
    return Finding(is_so, says(name, NATURES[question.nature], is_so), (*defining, *rules), explains=True, why=why)
