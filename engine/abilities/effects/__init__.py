"""One-shot effects (rule 610), by family. Each is done by the player who is told to: the actor."""
