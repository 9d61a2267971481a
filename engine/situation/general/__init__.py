"""Questions about the rules in general, with no card: each is read as a dispute, and staged as small examples."""
