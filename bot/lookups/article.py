"""What a look-up says, in plain text. The terminal prints all of it; Discord sets it in pages."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["card", "rulings", "rule", "define", "policy"]

LONGEST_QUERY = 200  # characters


@dataclass(frozen=True, slots=True)
class Query:
    kind: Kind
    text: str
    about: str = ""  # the words by which rulings are ranked


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    query: Query


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    label: str = ""  # set in bold before the text: a number, a date, a name
    passage: str = ""  # the part of the text to mark
    links: tuple[Link, ...] = ()  # to what the text refers to; offered on the page that shows it


@dataclass(frozen=True, slots=True)
class Article:
    title: str
    blocks: tuple[Block, ...]
    query: Query | None = None  # the short way to ask for it again; None where nothing was found
    url: str = ""
    images: tuple[str, ...] = ()
    colours: str = ""  # letters of WUBRG
    note: str = ""  # where it comes from
    links: tuple[Link, ...] = ()  # on every page: the parent and the neighbours, or what to choose from

    @property
    def is_found(self) -> bool:
        return self.query is not None


def not_found(title: str, advice: str = "", offers: tuple[Link, ...] = ()) -> Article:
    lines = [advice, *(f"• {offer.label}" for offer in offers)]
    return Article(title, (Block("\n".join(filter(None, lines))),), links=offers)
