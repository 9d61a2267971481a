"""Effects and the events that they cause, by family."""
