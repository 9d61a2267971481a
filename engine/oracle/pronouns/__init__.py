"""How each kind of part is bound: what it offers to later words, and what it takes from earlier ones."""
