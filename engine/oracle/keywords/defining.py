"""The ways to define a keyword."""

from collections.abc import Callable

from engine.abilities.ability import Abilities, Ability, ActivatedAbility, Cost, Keyword
from engine.abilities.node import Filter, Quantity
from engine.citation import Citation
from engine.grammar import Phrase
from engine.oracle.grammar import KEYWORD, KEYWORD_LINE, KEYWORD_NAME, ORACLE
from engine.oracle.lines import defined
from engine.records import replace

KEYWORD_LINE.add("<keyword> [ ,|; <keyword-line> ] [.]", lambda first, rest: first + (rest or ()))
KEYWORD_COST: Phrase[Cost] = ORACLE.phrase("keyword-cost")
KEYWORD_COST.add("<mana>", Cost)
KEYWORD_COST.add("— <cost>", lambda cost: cost)


def keyword(
    name: str, rule: Citation | None, *meaning: Ability, amount: Quantity | None = None, quality: Filter | None = None
) -> Abilities:
    """The keyword, followed by the abilities that it stands for."""
    marker = Keyword(amount, quality, keyword=name, rule=rule, text=name)
    return (marker, *(replace(ability, keyword=name, rule=rule, text=name) for ability in meaning))


def plain(name: str, rule: Citation | None = None, meaning: str = "") -> None:
    """A keyword that is only its name. With no meaning in Oracle wording, the game's rules look for it."""
    KEYWORD_NAME.means(name, name)
    KEYWORD.add(name, lambda: keyword(name, rule, *defined(meaning)))


def built(name: str, rule: Citation, *meaning: Ability) -> None:
    """A keyword that is only its name, whose meaning Oracle wording can't give."""
    KEYWORD_NAME.means(name, name)
    KEYWORD.means(name, keyword(name, rule, *meaning))


def named(name: str, rule: Citation, meaning: Callable[[], Abilities]) -> None:
    """The same, with a meaning that is made only when a card needs it."""
    KEYWORD_NAME.means(name, name)
    KEYWORD.add(name, lambda: keyword(name, rule, *meaning()))


def numbered(name: str, rule: Citation | None = None, meaning: str = "") -> None:
    """A keyword with a number, which stands for `#` in its meaning."""
    KEYWORD_NAME.means(name, name)
    KEYWORD.add(f"{name} <digits>", lambda n: keyword(name, rule, *defined(meaning.replace("#", str(n))), amount=n))


def costed(name: str, rule: Citation, meaning: Callable[[Cost], Abilities]) -> None:
    KEYWORD_NAME.means(name, name)
    KEYWORD.add(f"{name} <keyword-cost>", lambda cost: keyword(name, rule, *meaning(cost)))


def activated(wording: str) -> Callable[[Cost], Abilities]:
    """The meaning of a keyword that is an activated ability, worded with `{0}` for the keyword's cost."""

    def with_cost(cost: Cost) -> Abilities:
        (ability,) = defined(wording)
        assert isinstance(ability, ActivatedAbility)
        return (replace(ability, cost=cost + replace(ability.cost, mana=())),)

    return with_cost
