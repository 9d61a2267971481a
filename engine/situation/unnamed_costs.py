"""The costs that an unnamed card is taken to have, where a player says only that it has the keyword."""

STOCK_COSTS = {
    way: f"{way} {{2}}"
    for way in ("flashback", "kicker", "madness", "foretell", "evoke", "dash", "buyback", "cycling", "unearth")
} | {"crew": "crew 1"}
