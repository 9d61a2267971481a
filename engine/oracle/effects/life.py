"""Damage, fights, life, winning and losing."""

from engine.abilities.effects.life import DealDamage, Fight, GainLife, LoseGame, LoseLife, WinGame
from engine.abilities.node import Quantity
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, ORACLE, STATEMENT
from engine.oracle.phrases.numbers import scaled

LIFE: Phrase[Quantity] = ORACLE.phrase("life")
LIFE.add("<number> life [<for-each>]", scaled)
LIFE.add("life equal to <amount>", lambda amount: amount)
ACTION.add("gain <life>", GainLife)
ACTION.add("lose <life>", LoseLife)
ACTION.add("win the game", WinGame)
ACTION.add("lose the game", LoseGame)

_DEALS = "<objects> [each] deal(s)"
STATEMENT.add(
    f"{_DEALS} <number> damage to <recipients> [<for-each>]",
    lambda source, amount, recipients, each: DealDamage(source, scaled(amount, each), recipients),
)
STATEMENT.add(f"{_DEALS} damage equal to <amount> to <recipients>", DealDamage)
STATEMENT.add(f"{_DEALS} damage to <recipients> equal to <amount>", lambda source, to, n: DealDamage(source, n, to))
STATEMENT.add("<objects> fight(s) <objects>", Fight)
