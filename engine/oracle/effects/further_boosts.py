"""A second change to power and toughness, which grows with a count."""

from engine.oracle.grammar import STATEMENT
from engine.oracle.statics.characteristics import boost, lasting

STATEMENT.add(
    "<objects> get(s) an additional <boost> <duration> <for-each>",
    lambda subject, size, duration, each: lasting(subject, boost(size, each), duration),
)
