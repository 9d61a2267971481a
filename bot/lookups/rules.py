"""Articles on a rule and on a term."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.lookups.article import Article, Block, Link, Query, not_found
from engine.library.library import Library
from engine.library.sources import Rule
from engine.lookup.book import Book
from engine.lookup.definitions import Definition, Dictionary
from engine.lookup.rules import RuleFinder, read_rule_number


def rule_article(library: Library, query: Query) -> Article:
    book, finder = library.kept(Book), library.kept(RuleFinder)
    if number := read_rule_number(query.text):
        if rule := book.rule(number):
            return _whole_rule(library, rule)
        above = finder.nearest_to(number)
        offers = [above] if above else book.children("")
        return not_found(f"There is no rule {number}", f"The rules of {library.edition} have:", _links(offers))
    if titled := finder.titled(query.text):
        article = _whole_rule(library, titled[0])
        return replace(article, links=(*article.links, *_links(titled[1:])))
    defining = [rule for definition in library.kept(Dictionary).define(query.text) for rule in definition.rules]
    found = finder.search(query.text, defining)
    if not found:
        return not_found(f"I found no rule for “{query.text}”", "Try a number such as 702.19b, or other words.")
    blocks = (
        Block(rule.text, rule.number or "", rule.passage, _links([book.rule(rule.number or "")])) for rule in found
    )
    return Article(f"Rules that match “{query.text}”", tuple(blocks), query, note=_edition(library))


def define_article(library: Library, query: Query) -> Article:
    dictionary = library.kept(Dictionary)
    found = dictionary.define(query.text)
    if not found:
        offers = tuple(Link(term, Query("define", term)) for term in dictionary.offers(query.text))
        advice = "Did you mean:" if offers else "To search the rules for it, look it up as a rule."
        return not_found(f"I have no definition of “{query.text}”", advice, offers)
    book = library.kept(Book)
    blocks = [block for place, definition in enumerate(found) for block in _defined(book, definition, place > 0)]
    ours = "" if all(definition.is_official for definition in found) else "The explanation is in our own words. "
    return Article(found[0].term, tuple(blocks), query, note=ours + _edition(library))


def _defined(book: Book, definition: Definition, is_another: bool) -> Iterator[Block]:
    referred = [*book.referred_to(definition.text), *definition.rules]
    yield Block(definition.text, f"{definition.term}:" if is_another else "", links=_links(referred))
    if definition.example:
        yield Block(definition.example, "Example:")
    for rule in definition.rules:
        yield from _blocks(book, rule)


def _whole_rule(library: Library, rule: Rule) -> Article:
    book = library.kept(Book)
    if len(rule.number) == 1:
        # Nobody reads a chapter through, and its list of sections is the way in.
        blocks = [Block(child.text, child.number, links=_links([child])) for child in book.children(rule.number)]
    else:
        shown = book.descendants(rule) if rule.is_title else [rule, *book.descendants(rule)]
        blocks = [block for each in shown for block in _blocks(book, each)]
    before, after = book.neighbours(rule)
    moves = (("↑ {}", book.parent(rule)), ("← {}", before), ("{} →", after))
    return Article(
        f"{rule.number} {rule.heading}".strip(),
        tuple(blocks),
        Query("rule", rule.number),
        f"https://yawgatog.com/resources/magic-rules/#R{rule.number.replace('.', '')}",
        note=_edition(library),
        links=tuple(Link(label.format(to.number), Query("rule", to.number)) for label, to in moves if to),
    )


def _blocks(book: Book, rule: Rule) -> Iterator[Block]:
    yield Block(rule.text, rule.number, links=_links(book.referred_to(rule.text)))
    for example in rule.examples:
        yield Block(example, "Example:", links=_links(book.referred_to(example)))


def _links(rules: Iterable[Rule | None]) -> tuple[Link, ...]:
    return tuple(
        Link(f"{rule.number} {rule.text}" if rule.is_title else rule.number, Query("rule", rule.number))
        for rule in rules
        if rule
    )


def _edition(library: Library) -> str:
    return f"Comprehensive Rules of {library.edition}"
