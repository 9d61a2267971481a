"""From a player's words to a Situation, and from a Situation back to plain words."""
