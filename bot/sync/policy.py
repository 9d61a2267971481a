"""The tournament documents, out of their PDFs. One that can't be read is reported, and stops nothing else."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path

from engine.library.errors import PolicyError
from engine.library.policy_text import document_of, read_policy
from engine.library.sources import PolicySection

Policy = dict[str, tuple[PolicySection, ...]]  # by document

_LARGEST = 1 << 25  # bytes; the longest document has half a million
_MOST_PAGES = 300


def load_policy(paths: Iterable[Path], progress: Callable[[str], None]) -> Policy:
    """The newest edition of each document among these files."""
    policy: Policy = {}
    for path in paths:
        progress(f"Reading policy from {path.name}")
        try:
            sections = read_policy(_pages(path))
        except PolicyError as error:
            progress(f"Left out {path.name}: {error}.")
            continue
        document = sections[0].document
        if document not in policy or policy[document][0].effective <= sections[0].effective:
            policy[document] = sections
    return policy


def _pages(path: Path) -> list[str]:
    from pypdf import PdfReader  # slow to import, and the bot's own process imports this module but reads no PDF

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports every flaw that it works around
    try:
        if path.stat().st_size > _LARGEST:
            raise PolicyError("it is far too large to be a tournament document")
        pages = PdfReader(path).pages
        if len(pages) > _MOST_PAGES or document_of(pages[0].extract_text()) is None:
            return []
        # A broken font can map a glyph to a lone surrogate, which SQLite refuses.
        return [page.extract_text().encode(errors="replace").decode() for page in pages]
    except PolicyError:
        raise
    except Exception as error:  # a damaged file makes pypdf raise nearly anything
        raise PolicyError("it is damaged, locked or not a PDF") from error
