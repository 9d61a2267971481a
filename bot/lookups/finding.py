"""From what was typed to an article, or to the choices for autocomplete."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.lookups.article import LONGEST_QUERY, Article, Kind, Query, not_found
from bot.lookups.cards import card_article, rulings_article
from bot.lookups.policy import heading, policy_article
from bot.lookups.rules import define_article, rule_article
from engine.library.library import Library
from engine.lookup.definitions import Dictionary
from engine.lookup.policy import PolicyFinder, reference
from engine.lookup.rules import RuleFinder

MOST_CHOICES, LONGEST_CHOICE = 25, 100  # Discord's limits

_ARTICLES: dict[Kind, Callable[[Library, Query], Article]] = {
    "card": card_article,
    "rulings": rulings_article,
    "rule": rule_article,
    "define": define_article,
    "policy": policy_article,
}


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str


def look_up(library: Library, query: Query) -> Article:
    if max(len(query.text), len(query.about)) > LONGEST_QUERY:
        return not_found("That is too long to look up", f"Use at most {LONGEST_QUERY} characters.")
    query = replace(query, text=_tidied(query.text), about=_tidied(query.about))
    if not query.text:
        return not_found("What shall I look up?", "Give a name, a number or some words.")
    if library.is_starter and query.kind not in ("card", "rulings"):
        lacking = "tournament documents" if query.kind == "policy" else "rules"
        return not_found(f"I have no {lacking} yet", "They are not in the starter library, and come with a sync.")
    return _ARTICLES[query.kind](library, query)


def complete(library: Library, kind: Kind, typed: str) -> list[Choice]:
    typed = _tidied(typed[:LONGEST_QUERY])
    match kind:
        case "card" | "rulings":
            pairs = [(named.name, named.name) for named in library.completions(typed, MOST_CHOICES)]
        case "rule":
            rules = library.kept(RuleFinder).completions(typed, MOST_CHOICES)
            pairs = [(f"{rule.number} {_tidied(rule.text)}", rule.number) for rule in rules]
        case "define":
            pairs = [(term, term) for term in library.kept(Dictionary).completions(typed, MOST_CHOICES)]
        case "policy":
            sections = library.kept(PolicyFinder).completions(typed, MOST_CHOICES)
            pairs = [(heading(section), reference(section)) for section in sections]
    return [
        Choice(label if len(label) <= LONGEST_CHOICE else f"{label[: LONGEST_CHOICE - 1]}…", value[:LONGEST_CHOICE])
        for label, value in pairs
    ]


def _tidied(text: str) -> str:
    """On one line, without control characters or the lone surrogates that SQLite refuses."""
    return "".join(filter(str.isprintable, " ".join(text.split()))).strip()
