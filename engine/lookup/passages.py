"""The part of a rule or ruling that a question matches."""

import re
from collections.abc import Mapping

from engine.library.terms import terms

_SENTENCE_END = re.compile(r"(?:(?<=[.?!])|(?<=[.?!][”\")]))\s+(?=[A-Z(“\"])|\n")
_POINTERS = ("See ", "(See ")


def best_passage(text: str, weights: Mapping[str, float]) -> str:
    """The sentence with the most weight of terms, or nothing where none has any."""
    sentences = [sentence for sentence in _SENTENCE_END.split(text) if not sentence.startswith(_POINTERS)]
    scores = [sum(weights.get(term, 0.0) for term in dict.fromkeys(terms(sentence))) for sentence in sentences]
    return sentences[scores.index(max(scores))] if any(scores) else ""
