"""Instructions, by family."""
