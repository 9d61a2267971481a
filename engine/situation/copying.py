"""Copying as players tell of it, and what they ask about a copy."""

import re
from dataclasses import field
from typing import Any, Literal

from engine.abilities.ability import Ability, ActivatedAbility, SpellAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Filter, Node, Ref, node
from engine.situation.mentions import Mention
from engine.situation.model import Action, IsCopy, Pick, Question
from engine.situation.stated import Look
from engine.situation.wording import Wording, words

ENTERS_AS_A_COPY = re.compile(r"enter[^.]* as a copy of")
# Ability words that players use as the name of a trigger, each with a plain one of its kind.
WORDED_TRIGGERS = {
    "magecraft": "Whenever you cast or copy an instant or sorcery spell, you gain 1 life.",
    "heroic": "Whenever you cast a spell that targets this creature, you gain 1 life.",
    "constellation": "Whenever an enchantment you control enters, you gain 1 life.",
}
TOKEN_MAKER = "token maker"  # the noun for whichever card has a trigger that makes tokens
THE_COPY = Mention(Look(noun="copy"), "the")
MADE_COPY = Pick((), IsCopy(), 1, "the copy")
THAT_TOKEN = Pick((), IsCopy(), 1, "the token copy")  # where it is only called "it"


@node
class WasCopied(Filter):
    """A spell of which a copy has been made."""


@node
class CopiesAPermanent(Filter):
    """A token that is a copy, as against those that it goes on to make."""


TOKEN_COPY = Pick((), CopiesAPermanent(), 1, "the token copy")
ORIGINAL_SPELL = Pick((), WasCopied(), 1, "the original")


def way_of_copying(card: Characteristics) -> Literal["entering", "activated", "spell", "trigger", ""]:
    for ability in card.abilities:
        if ENTERS_AS_A_COPY.search(ability.text):
            return "entering"
        if re.search(r"\b(cop(y|ies)|populate)\b", ability.text, re.I):
            if isinstance(ability, ActivatedAbility):
                return "activated"
            return "spell" if isinstance(ability, SpellAbility) else "trigger"
    return ""


@node
class Copying(Action):
    """Only while reading: "my Clone copies it", "I copy it with Twincast"."""

    original: Mention
    means: Mention | None = None
    cast_with: tuple[tuple[str, Any], ...] = ()  # how the original was cast, as fields of a Cast
    is_past: bool = False
    is_a_token: bool = False  # "I make a token copy of it", with no card named
    is_bare: bool = False  # "I copy it", which only a Clone that was just cast makes more than a fate


@node
class NthSpell(Node):
    """Only while reading: how many spells came before the one that was last told of."""

    player: Ref | None  # None for all of them together
    earlier: int


@node
class AllAimed(Node):
    """Only while reading: the last spell and its copies all have this target."""

    target: Ref | None  # None for the original's


@node
class SomeCopying(Node):
    """Only while reading: "the Kiki-Jiki token" takes it that the card has copied something."""

    means: Mention | None
    original: Mention | None = None


@node
class CopyIsMade(Node):
    """Only while reading: "with both on the stack"."""


@node
class Occasion(Node):
    """Only while reading: what makes the trigger that is copied."""

    source: Mention
    kind: str


@node
class Keeping(Node):
    """Only while reading: which of a legend and its copy stays."""

    kept: Mention


@node
class CanTokenDo(Question):
    """Whether the enters ability of a token copy can be used so: "can the token untap Kiki-Jiki?"."""

    verb: Literal["untap", "blink"]
    subject: Ref


@node
class CopiesWhatIsHidden(Question):
    """Whether a copy of a face-down permanent is the card underneath."""


@node
class NoStory(Node):
    """Only while reading: what follows is a question in general, so it can't be about anything that was told."""


@node
class Bearer(Node):
    """Only while reading: something has the keyword that a question is about."""

    abilities: tuple[Ability, ...]


@node
class CanCopyAnew(Question):
    """Whether a Clone that enters again can copy something else."""

    player: Ref
    clone: Ref | None = None
    other: Ref | None = None  # a creature that it wasn't a copy of


@node
class KeepsBoth(Question):
    """Whether a copy and its original both stay."""

    player: Ref
    is_denied: bool = False


@node
class CanAlterCopy(Question):
    player: Ref
    aspect: Literal["targets", "mode", "x"]


@node
class CanAimCopy(Question):
    player: Ref
    target: Ref


@node
class PaysForCopy(Question):
    player: Ref
    is_vague: bool = field(default=False, compare=False)  # it doesn't speak of the copy


@node
class CopyKeeps(Question):
    """Whether the copy of a spell counts as having had this optional or alternative cost paid."""

    way: str


@node
class IsACommander(Question):
    subject: Ref


@node
class CountsForStorm(Question):
    subject: Ref


@node
class StormCount(Question):
    pass


@words.register
def _(question: CanAlterCopy, wording: Wording) -> str:
    what = {"targets": "new targets", "mode": "a different mode", "x": "a different X"}[question.aspect]
    return f"can {wording.ref(question.player)} choose {what} for the copy"


@words.register
def _(question: PaysForCopy, wording: Wording) -> str:
    return f"{wording.does(question.player)} have to pay any costs for the copy"


@words.register
def _(question: CountsForStorm, wording: Wording) -> str:
    return f"{wording.does(question.subject)} count for storm"


@words.register
def _(question: StormCount, wording: Wording) -> str:
    return "what is the storm count"


@words.register
def _(question: KeepsBoth, wording: Wording) -> str:
    verb = "have to give up the original or" if question.is_denied else "keep both the original and"
    return f"{wording.does(question.player)} {verb} the copy"


@words.register
def _(question: CanCopyAnew, wording: Wording) -> str:
    return f"can {wording.ref(question.player)} choose a different creature to copy"


@words.register
def _(question: CopyKeeps, wording: Wording) -> str:
    return f"is the copy {'kicked' if question.way == 'kicker' else question.way.removesuffix('e') + 'ed'}"


@words.register
def _(question: IsACommander, wording: Wording) -> str:
    return f"is {wording.ref(question.subject)} a commander"


@words.register
def _(question: CanAimCopy, wording: Wording) -> str:
    return f"can {wording.ref(question.player)} aim the copy at {wording.ref(question.target)}"


@words.register
def _(question: CopiesWhatIsHidden, wording: Wording) -> str:
    return "does the copy get the real card underneath"


@words.register
def _(question: CanTokenDo, wording: Wording) -> str:
    return f"can the token {question.verb} {wording.ref(question.subject)}"
