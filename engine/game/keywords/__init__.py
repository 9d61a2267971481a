"""Keywords that are rules of their own, and not shorthand for other abilities."""
