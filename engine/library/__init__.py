"""Rules, glossary, cards and rulings: parsed, indexed in SQLite, looked up and searched."""
