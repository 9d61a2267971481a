"""Every rule that the engine can cite. The constants live beside the code that applies them, so they are sought."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping

from engine.citation import Citation


def all_citations(package: str = "engine") -> dict[Citation, str]:
    """Each distinct citation, in order of number, with the dotted name of a constant that holds it."""
    root = importlib.import_module(package)
    names = [package, *(module.name for module in pkgutil.walk_packages(root.__path__, f"{package}."))]
    found: dict[Citation, str] = {}
    for name in names:
        for constant, value in vars(importlib.import_module(name)).items():
            if not constant.startswith("__"):
                for citation in _citations_in(value):
                    found.setdefault(citation, f"{name}.{constant}")
    return dict(sorted(found.items(), key=lambda item: (item[0].number, item[0].summary)))


def _citations_in(value: object) -> Iterator[Citation]:
    """A constant may also be a table of citations, by keyword for instance."""
    if isinstance(value, Citation):
        yield value
    elif isinstance(value, Mapping | tuple | list | set | frozenset):
        for item in value.items() if isinstance(value, Mapping) else value:
            yield from _citations_in(item)
