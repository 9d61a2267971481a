"""Coins and dice."""

import re

from engine.abilities.effects.chance import DieResult, FlipCoin, FlipsCoin, RollDie, RollsDie, WonFlip
from engine.abilities.patterns import ANYONE
from engine.grammar import Phrase
from engine.oracle.grammar import ACTION, ORACLE
from engine.oracle.phrases.conditions import FACT
from engine.oracle.phrases.events import PLAYER_DOES
from engine.oracle.phrases.numbers import MEASURE

ACTION.add("flip a coin", FlipCoin)
FACT.add("you @( win | lose ) the flip", lambda result: WonFlip(result == "win"))
PLAYER_DOES.table({"win(s) a coin flip": FlipsCoin(ANYONE, True), "lose(s) a coin flip": FlipsCoin(ANYONE, False)})

_DIE: Phrase[int] = ORACLE.phrase("die")
_DIE.word(lambda word: int(word[1:]) if re.fullmatch(r"d(4|6|8|10|12|20)", word) else None)
_DIE.table({"four-sided die": 4, "six-sided die": 6})
ACTION.add("roll a <die>", RollDie)
MEASURE.means("the result", DieResult())
PLAYER_DOES.means("roll(s) ( a die | one or more dice )", RollsDie(ANYONE))
