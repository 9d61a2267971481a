"""The ways in which players say things, by what they say."""
