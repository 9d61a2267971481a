"""The keywords that are in nearly every set."""

from engine.abilities.ability import Cost, TriggeredAbility
from engine.abilities.effects.flow import Pay, Unless
from engine.abilities.effects.stack import Counter
from engine.abilities.filters import ANYTHING, ColorCount, ControlledBy, HasChosen, HasColor, HasType
from engine.abilities.node import Filter
from engine.abilities.patterns import BecomesTarget
from engine.abilities.references import IS_THIS, OPPONENT, ControllerOf, Involved
from engine.citation import Citation
from engine.grammar import Phrase
from engine.oracle.grammar import KEYWORD, KEYWORD_NAME, ORACLE
from engine.oracle.keywords.defining import Abilities, activated, costed, keyword, plain

DEFENDER = Citation("702.3b", "Defender stops a creature from attacking.")
EQUIP = Citation("702.6a", "Equip attaches the Equipment to a creature you control, at sorcery speed.")
FLYING = Citation("702.9b", "Only creatures with flying or reach can block a flier.")
PROWESS = Citation("702.108a", "Prowess gives +1/+1 for the turn for each noncreature spell you cast.")
WARD = Citation("702.21a", "Ward counters an opponent's spell or ability that targets it, unless they pay.")

for _name in ("deathtouch", "double strike", "first strike", "flash", "haste", "hexproof", "indestructible"):
    plain(_name)
for _name in ("lifelink", "menace", "reach", "shroud", "trample", "vigilance"):
    plain(_name)
plain("defender", DEFENDER, "This creature can't attack.")
plain("flying", FLYING, "This creature can't be blocked by creatures without flying without reach.")
plain("prowess", PROWESS, "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.")
costed(
    "equip", EQUIP, activated("{0}: Attach this permanent to target creature you control. Activate only as a sorcery.")
)

KEYWORD.add("enchant <noun>", lambda test: keyword("enchant", None, quality=test))
KEYWORD.add("enchant <player-noun>", lambda test: keyword("enchant", None, quality=test))
KEYWORD_NAME.means("protection", "protection")
KEYWORD.add(
    "protection from <source-quality> [[,] and from <source-quality>]",
    lambda *qualities: sum((keyword("protection", None, quality=q) for q in qualities if q), ()),
)
KEYWORD.add("hexproof from <source-quality>", lambda quality: keyword("hexproof", None, quality=quality))

SOURCE_QUALITY: Phrase[Filter] = ORACLE.phrase("source-quality")
SOURCE_QUALITY.add("<color>", HasColor)
SOURCE_QUALITY.add("<types>", HasType)
SOURCE_QUALITY.table({"everything": ANYTHING, "the chosen color": HasChosen("color")})
SOURCE_QUALITY.table({"multicolored": ColorCount(">=", 2), "monocolored": ColorCount("==", 1)})


def _ward(cost: Cost) -> Abilities:
    spell = Involved("other")
    effect = Unless(Counter(spell), ControllerOf(spell), Pay(cost))
    return (TriggeredAbility(BecomesTarget(IS_THIS, ControlledBy(OPPONENT)), None, effect),)


costed("ward", WARD, _ward)
