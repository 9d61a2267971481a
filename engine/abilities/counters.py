"""Kinds of counter."""

# These have rules of their own (122.1), which the game does not apply.
UNPLAYED_COUNTERS = frozenset({"rad"})
