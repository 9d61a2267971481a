"""Finds what to show: the card, rule or term that some words mean, and the sources for any question."""
