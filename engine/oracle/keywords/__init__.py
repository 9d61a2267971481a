"""Keywords, each defined in terms of other abilities wherever that can be done."""
