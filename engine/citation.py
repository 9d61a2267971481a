"""A rule that the engine applies, as a constant beside the code that applies it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Citation:
    """`number` is that of the April 2026 rules; the library finds the same rule in other editions."""

    number: str
    summary: str  # one line, in our own words
