"""Making and spending mana (rules 106 and 605)."""
