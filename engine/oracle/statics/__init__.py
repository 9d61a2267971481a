"""Continuous effects, whether of static abilities or with a duration, by family."""
