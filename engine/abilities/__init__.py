"""What cards can say, as frozen typed data. `engine.oracle` builds it and `engine.game` plays it."""
