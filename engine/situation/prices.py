"""Questions of how much mana something takes, and what is said to be paid, each with its wording."""

from typing import Literal

from engine.abilities.node import Node, Ref, node
from engine.situation.mentions import Mention, Who
from engine.situation.model import Action, Activate, Cast, Decide, Question
from engine.situation.wording import Wording, words

PLAINLY = "its normal cost"  # a way of casting that is only asked about


@node
class Pricing(Question):
    """Only while reading: any question of a price, which may leave out what is bought."""

    action: Action | None = None
    payer: Ref | None = None
    asks: Literal["cost", "paid", "least", "that"] = "cost"  # "How much mana is that?" may be about what is made
    again: bool = False  # the next time, and not the time that was told of
    total: bool = False
    nth: int = 0  # which cast of a commander it is
    budget: str = ""


@node
class Cheapest(Question):
    """The least mana that casts a spell, or whether a budget such as {1}{U} is enough."""

    cast: Cast
    budget: str = ""


@node
class AbilityCost(Question):
    """What an ability would cost, whether or not it could be activated now."""

    activation: Activate
    source: Ref | None = None  # to ask whether this one changes that
    change: str = ""  # "more", "less" or "other"


@node
class MustPay(Question):
    cast: Cast
    way: str  # a keyword, "life" or "additional"


@node
class ManaPaid(Question):
    player: Ref
    total: bool = False  # of several payments


@node
class CanCastThus(Question):
    """Whether a spell can be cast in some way, which the card may not offer."""

    cast: Action


@node
class ManaLasts(Question):
    """Whether mana that was made is still there."""

    player: Ref
    is_lost: bool = False  # it is asked the other way round
    is_vague: bool = False  # only while reading: the mana is just "it"


@node
class Means(Node):
    """Only while reading: all the sources of mana that a player has for what is asked."""

    player: Who
    sources: tuple[Mention, ...]


@node
class Affording(Question):
    """Only while reading: whether a player can pay what a spell or ability asks of them."""

    player: Who
    amount: int | None


@node
class Pays(Decide):
    """What the player's next spell takes in all, which is checked against its cost."""

    mana: int | None = None
    life: int | None = None  # for its mana symbols; 0 for some
    delved: int | None = None  # cards; while reading, 0 for the whole graveyard
    in_color: bool = False  # the source that is named makes colored mana, where it could make colorless
    is_aimless: bool = False  # no target is chosen, though one is needed
    skips: bool = False  # an additional cost that isn't optional


@node
class PaysSymbol(Decide):
    """The mana of some permanent pays for one symbol of the player's next cost."""

    source: Ref | None = None
    symbol: str = ""


@node
class SpendsPool(Decide):
    """Mana that was made earlier goes toward the player's next cost."""


@words.register
def _(question: Cheapest, wording: Wording) -> str:
    player, cast = wording.ref(question.cast.player), words(question.cast, wording)
    if not question.budget:
        return f"what is the least mana that {player} can pay to {cast}"
    amount = question.budget.strip("{}")
    return f"can {player} {cast} for " + (
        "free" if amount == "0" else f"just {amount} mana" if amount.isdigit() else f"just {question.budget}"
    )


@words.register
def _(question: MustPay, wording: Wording) -> str:
    cost = "life" if question.way == "life" else f"the {question.way} cost"
    return f"{wording.does(question.cast.player)} have to pay {cost} for {wording.ref(question.cast.card)}"


@words.register
def _(question: AbilityCost, wording: Wording) -> str:
    if question.source:
        verb = {"less": "reduce", "more": "increase", "other": "affect"}[question.change]
        doer, deed = wording.ref(question.activation.player), words(question.activation, wording)
        return f"does {wording.ref(question.source)} {verb} what it costs {doer} to {deed}"
    return f"how much mana {wording.does(question.activation.player)} pay to {words(question.activation, wording)}"


@words.register
def _(question: ManaPaid, wording: Wording) -> str:
    return f"how much mana {wording.does(question.player)} pay" + " in total" * question.total


@words.register
def _(question: CanCastThus, wording: Wording) -> str:
    return f"can {wording.ref(question.cast.player)} {words(question.cast, wording)}"


@words.register
def _(question: ManaLasts, wording: Wording) -> str:
    if question.is_lost:
        return f"{wording.does(question.player)} lose that mana"
    return f"can {wording.ref(question.player)} still use that mana"


@words.register
def _(pays: Pays, wording: Wording) -> str:
    if pays.in_color:
        return "pay for it in color"
    if pays.is_aimless:
        return "choose no target for the spell"
    if pays.skips:
        return "skip the additional cost"
    if pays.delved:
        return f"pay {pays.delved} of it with delve"
    amounts = [f"{pays.mana} mana"] * (pays.mana is not None) + [f"{pays.life or 'some'} life"] * (
        pays.life is not None
    )
    return f"pay {' and '.join(amounts)} to cast it"


@words.register
def _(pays: PaysSymbol, wording: Wording) -> str:
    assert pays.source
    return f"pay the {{{pays.symbol}}} with {wording.ref(pays.source)}"


@words.register
def _(_: SpendsPool, wording: Wording) -> str:
    return "pay for it with the floating mana"
