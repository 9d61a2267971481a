"""Questions of what can be done, and of what it costs, in plain words."""

from engine.abilities.mana import COLOR_NAMES
from engine.situation.model import Action, Cast
from engine.situation.question_wording import does_words
from engine.situation.questions import (
    BiggestX,
    Can,
    CanInterrupt,
    CanMake,
    ChoosesAt,
    ChoosesBefore,
    CostOf,
    HowOften,
    ResolvesBefore,
    ValueOfX,
)
from engine.situation.wording import Wording, words


@words.register
def _(can: Can, wording: Wording) -> str:
    deeds = " and ".join(words(action, wording) for action in (can.action, *can.then))
    return f"{'after that, ' * can.is_settled}can {wording.ref(can.action.player)} {deeds}"


@words.register
def _(question: CanMake, wording: Wording) -> str:
    source = wording.ref(question.source)
    if question.counts_colors:
        return f"how many colors can {source} make"
    if question.mana is None:
        return f"what mana can {source} make"
    return f"can {source} make {COLOR_NAMES.get(question.mana, 'any')} mana"


@words.register
def _(question: CanInterrupt, wording: Wording) -> str:
    return f"can {wording.ref(question.player)} act between the choice and the counters being placed"


@words.register
def _(question: ChoosesAt, wording: Wording) -> str:
    return f"{does_words(question.player, wording)} choose {question.end}"


@words.register
def _(question: ChoosesBefore | ResolvesBefore, wording: Wording) -> str:
    if isinstance(question, ChoosesBefore) and question.is_seen:
        return f"{does_words(question.second, wording)} know what {wording.ref(question.first)} chose"
    doing = "choose" if isinstance(question, ChoosesBefore) else "resolve"
    return f"{does_words(question.first, wording)} {doing} before {wording.ref(question.second)}"


@words.register
def _(question: HowOften, wording: Wording) -> str:
    player = wording.ref(question.player)
    if question.what == "ability" and question.source:
        return f"how many times can {player} activate {wording.ref(question.source)} in a turn"
    if question.what == "land":
        return f"how many lands can {player} play in a turn"
    return f"how many loyalty abilities of one planeswalker can {player} activate in a turn"


@words.register
def _(question: CostOf, wording: Wording) -> str:
    action: Action = question.action
    if question.source and isinstance(action, Cast):
        cast = "" if question.is_told else f" for {wording.ref(action.player)} to {words(action, wording)}"
        verb = {"less": "reduce", "more": "increase", "other": "affect"}[question.change]
        return f"does {wording.ref(question.source)} {verb} the cost{cast}"
    if question.change.startswith("how") and isinstance(action, Cast):
        return f"{question.change} does {wording.ref(action.card)} cost {wording.ref(action.player)}"
    if question.amount and isinstance(action, Cast):
        return f"does {wording.ref(action.card)} cost {wording.ref(action.player)} {question.amount}"
    if question.change and isinstance(action, Cast):
        return f"does {wording.ref(action.card)} cost {wording.ref(action.player)} {question.change}"
    return f"how much mana {does_words(action.player, wording)} pay to {words(action, wording)}"


@words.register
def _(question: ValueOfX, wording: Wording) -> str:
    return "what is X" + (f" for {wording.ref(question.source)}" if question.source else "")


@words.register
def _(question: BiggestX, wording: Wording) -> str:
    cast = question.cast
    return f"what is the biggest X that {wording.ref(cast.player)} can choose to {words(cast, wording)}"
