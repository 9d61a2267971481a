"""Articles on the tournament documents."""

from collections.abc import Iterator, Sequence

from bot.lookups.article import Article, Block, Link, Query, not_found
from engine.library.library import Library
from engine.library.policy_text import DOCUMENTS
from engine.library.sources import PolicySection
from engine.library.terms import terms
from engine.lookup.passages import best_passage
from engine.lookup.policy import PolicyFinder, reference

_MOST_OTHERS = 4
_LONGEST_HEADING = 3  # words
_LONGEST_ROW = 60  # characters


def policy_article(library: Library, query: Query) -> Article:
    finder = library.kept(PolicyFinder)
    if not finder.sections:
        return not_found("I have no tournament documents", "The last sync could get none of their PDFs.")
    found = finder.find(query.text)
    if found.contents_of and found.others:
        contents = tuple(Block(s.title, s.number, links=(_link(s),)) for s in found.others)
        return Article(DOCUMENTS[found.contents_of], contents, query, note=_source(found.others[0]))
    if found.section is None:
        if found.others:
            return not_found(f"Which section is “{query.text}”?", offers=tuple(map(_link, found.others)))
        held = dict.fromkeys(section.document for section in finder.sections)
        offers = tuple(Link(DOCUMENTS[document], Query("policy", document)) for document in held)
        return not_found(f"I found no policy for “{query.text}”", "Try other words, or the contents of:", offers)
    section, others = found.section, found.others[:_MOST_OTHERS]
    blocks = list(_paragraphs(section, best_passage(section.text, dict.fromkeys(terms(found.words), 1.0))))
    blocks += [Block(part.title, part.number, links=(_link(part),)) for part in finder.under(section)]
    if others:
        blocks.append(Block("; ".join(map(heading, others)), "See also:"))
    before, after = finder.neighbours(section)
    moves = [Link(form.format(_short(to)), _link(to).query) for form, to in (("← {}", before), ("{} →", after)) if to]
    contents_link = Link(f"↑ {section.document}", Query("policy", section.document))
    links = (contents_link, *moves, *map(_link, others))
    return Article(heading(section), tuple(blocks), query, note=_source(section), links=links)


def heading(section: PolicySection) -> str:
    number = f"Appendix {section.number}" if section.number.isalpha() else section.number
    return " ".join(filter(None, [section.document, number, section.title]))


def _paragraphs(section: PolicySection, passage: str) -> Iterator[Block]:
    """A subheading joins its paragraph, and the short lines of a list or table stay together."""
    label, lines = "", list[str]()
    for line, following in _with_next(section.text.splitlines()):
        is_short = len(line.split()) <= _LONGEST_HEADING and line[0].isalpha() and not line.endswith(".")
        if not lines and not label and is_short and len(following) > len(line) * 3:
            label = line
            continue
        lines.append(line)
        if len(line) > _LONGEST_ROW or line.endswith((".", ".”")) or line.startswith("Penalty:") or not following:
            text = "\n" * bool(label) + "\n".join(lines)
            yield Block(text, label, passage if passage in text else "")
            label, lines = "", []


def _with_next(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    return zip(lines, [*lines[1:], ""], strict=False)


def _link(section: PolicySection) -> Link:
    return Link(heading(section), Query("policy", reference(section)))


def _short(section: PolicySection) -> str:
    return section.number or " ".join(section.title.split()[:4])


def _source(section: PolicySection) -> str:
    return " of ".join(filter(None, [DOCUMENTS[section.document], section.effective]))
