"""Look-ups of cards, rulings, rules, terms and policy: what they say, and how Discord and a terminal set it."""
