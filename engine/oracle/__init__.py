"""From Oracle text to abilities. A clause is read to its last word, or it is marked unread."""
