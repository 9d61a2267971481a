"""The kinds of question."""

from dataclasses import field
from typing import Literal

from engine.abilities.node import Node, Ref, node
from engine.situation.model import Action, Cast, Happening, Question


@node
class EachPlayer(Ref):
    besides: str | None = None  # for "each opponent"


@node
class Anyone(Ref):
    """The players together, where a question doesn't say who: "How many tokens are created?"."""


@node
class Every(Ref):
    """Whatever has been on the battlefield and fits, though the story may not name it: "Does anything die?"."""

    traits: str = "permanent"
    controller: Ref | None = None


@node
class Can(Question):
    action: Action
    then: tuple[Happening, ...] = ()  # the rest of what is tried, such as how it is paid for
    again: bool = False  # only while reading: it has been done once, whether or not the story says so
    fresh: bool = False  # only while reading: on the turn that it enters
    supplied: bool = field(default=False, compare=False)  # nobody named the creature that would do it
    is_settled: bool = False  # another player's spell or ability was said to have resolved


@node
class Chance(Question):
    """Whether there is a moment at which a player can do something, so that a claim holds or before it does."""

    deeds: tuple[Happening, ...]
    link: Literal["so that", "before", "after", ""] = ""
    claim: Question | None = None  # before a `Can`, it is a race with another player
    is_settled: bool = False  # the story's last spell or ability was said to have resolved


@node
class IsLegal(Question):
    """Whether the story can happen as told."""

    is_echo: bool = field(default=False, compare=False)  # "Can they?", as for `passing_questions.IsThatRight`


@node
class CanMake(Question):
    source: Ref
    mana: str | None  # a letter, "" for any mana at all, or None to ask which
    counts_colors: bool = False


@node
class CanInterrupt(Question):
    """Whether a player can act between another's choice and its result."""

    player: Ref


@node
class CanAnswer(Question):
    """Whether a player can act at a moment when nobody may be able to, so that what they would do can't matter."""

    player: Ref
    resolving: Ref | None = None  # in the middle of this; or else in response to the last thing told


@node
class CanRetarget(Question):
    """Whether the story's first spell or ability with a target can be given another."""


@node
class Given(Question):
    """A question, with what is said in passing to be so: "even though I didn't cast it"."""

    question: Question
    claim: Question


@node
class ChoosesBefore(Question):
    first: Ref
    second: Ref
    is_seen: bool = False  # whether the second knows the first one's choice


@node
class ChoosesAt(Question):
    player: Ref
    end: Literal["first", "last"]


@node
class ResolvesBefore(Question):
    first: Ref
    second: Ref


@node
class Tally(Node):
    subject: Ref
    measure: str  # a key of `measures.MEASURES` or `measures.STATS`
    kind: str = ""  # of counter, damage, permanent or triggered ability
    other: Ref | None = None  # what it comes from or goes to
    via: str = field(default="", kw_only=True)  # only from a triggered ability: which, or "any"
    part: Literal["", "first", "each", "every"] = ""  # of several triggers; "every" asks if there is one for each


@node
class HowMany(Question):
    tally: Tally


@node
class IsThatMany(Question):
    tally: Tally
    number: int | None  # None for any at all
    definite: bool = False  # "the 2 damage" may be one lot among others


@node
class Extreme(Question):
    tally: Tally
    most: bool


@node
class Whether(Question):
    subject: Ref
    claim: str  # a key of `measures.CLAIMS`
    detail: str = ""
    other: Ref | None = None
    is_vague: bool = field(default=False, compare=False)  # its subject was only "it"
    is_killing: bool = field(default=False, compare=False)  # asked with "kill", which players also say of exiling
    is_of_all: bool = field(default=False, compare=False)  # its subjects were counted or listed: "both"


@node
class HowManyOf(Question):
    """Of how many of its subjects a claim holds."""

    claim: Whether
    at_most: bool = False


@node
class Among(Question):
    """Whether a claim holds of any or all of its subjects, or of which."""

    claim: Whether
    how: Literal["any", "all", "which"]


@node
class Joined(Question):
    """Several claims, which must all hold or are alternatives."""

    parts: tuple[Question, ...]
    word: Literal["and", "or"] = "and"


@node
class Possibly(Question):
    """Whether the choices can be made so that the answer is yes."""

    question: Question


@node
class Must(Question):
    """Whether the answer is yes however the player chooses."""

    question: Question
    is_optional: bool = False  # "Do I get to ...?" asks only whether it is yes if they want it to be


@node
class Again(Question):
    """Whether the story's last event makes it happen once more."""

    question: Question


@node
class Causes(Question):
    source: Ref
    question: Question
    supposed: bool = field(default=False, compare=False)  # the question itself brought the source into play
    combat: Literal["", "attacks", "blocks"] = field(default="", compare=False)  # the part that it is supposed to play
    deed: Action | None = None  # only while reading: how the source is used
    casting: Cast | None = None  # only while reading: how it is cast, if it has to be


@node
class Stops(Question):
    source: Ref
    question: Question


@node
class Changes(Question):
    """Whether something makes a difference: to an object or to a count, or to anything at all."""

    source: Ref
    what: str = ""  # "size", or a noun of `measures.MEASURES`
    subject: Ref | None = None
    keyword: str = ""  # only this ability of the source
    against: Ref | None = None  # only while reading: a spell that is then cast at the subject


@node
class Denied(Question):
    """Whether it is right that the answer is no."""

    question: Question


@node
class Hearsay(Question):
    """What someone says. It is the question only if no other follows."""

    question: Question


@node
class HowOften(Question):
    player: Ref
    what: Literal["land", "loyalty", "ability"]
    source: Ref | None = None


@node
class CostOf(Question):
    action: Action
    change: str = ""  # to ask whether it is "more", "less" or "other" than the mana cost, or "how much more"
    amount: str = ""  # to ask whether it is that: a number, or mana symbols
    source: Ref | None = None  # to ask whether the change is this one's doing
    is_told: bool = False  # the spell is one that the story casts


@node
class BiggestX(Question):
    cast: Cast


@node
class ValueOfX(Question):
    source: Ref | None = None


@node
class Describe(Question):
    subject: Ref
    aspect: str  # a key of `measures.ASPECTS`


@node
class WhoDoes(Question):
    what: Literal["wins", "chooses"]


@node
class WhatOrder(Question):
    pass


@node
class WhatHappens(Question):
    compared: bool = False  # it is only played to be set beside another game
