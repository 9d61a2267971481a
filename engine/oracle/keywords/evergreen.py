"""The keywords that are in nearly every set."""

from engine.abilities.ability import Abilities, ActivatedAbility, Affects, Cost, StaticAbility, TriggeredAbility
from engine.abilities.combat import HasColorOf
from engine.abilities.conditions import SorceryTiming
from engine.abilities.effects.flow import InOrder, Pay, Unless
from engine.abilities.effects.life import RemoveDamage
from engine.abilities.effects.permanents import Attach
from engine.abilities.effects.stack import Counter
from engine.abilities.effects.zones import Destroy
from engine.abilities.filters import (
    ANYTHING,
    CREATURE,
    PERMANENT,
    ColorCount,
    ControlledBy,
    HasChosen,
    HasColor,
    HasStat,
    HasType,
    Is,
    IsKind,
    all_of,
)
from engine.abilities.mana import ManaCost
from engine.abilities.naming import ChosenPlayer, HasChosenName
from engine.abilities.node import Condition, Filter
from engine.abilities.patterns import BecomesTarget
from engine.abilities.references import IS_THIS, OPPONENT, THIS, YOURS, Attached, ControllerOf, Each, Involved, Target
from engine.abilities.replacements import DoInstead, Replacement, WouldBeDestroyed
from engine.citation import Citation
from engine.grammar import Phrase
from engine.oracle.binding import Scope, Unbound
from engine.oracle.grammar import KEYWORD, KEYWORD_LINE, KEYWORD_NAME, ORACLE
from engine.oracle.keywords.defining import activated, built, costed, keyword, plain

DEFENDER = Citation("702.3b", "Defender stops a creature from attacking.")
EQUIP = Citation("702.6a", "Equip attaches the Equipment to a creature you control, at sorcery speed.")
FLYING = Citation("702.9b", "Only creatures with flying or reach can block a flier.")
PROWESS = Citation("702.108a", "Prowess gives +1/+1 for the turn for each noncreature spell you cast.")
UMBRA_ARMOR = Citation("702.89a", "Umbra armor has the Aura destroyed in its permanent's place, and heals it.")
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

SOURCE_QUALITY: Phrase[Filter] = ORACLE.phrase("source-quality")
SOURCE_QUALITY.add("<color>", HasColor)
SOURCE_QUALITY.add("<types>", HasType)
SOURCE_QUALITY.table({"everything": ANYTHING, "the chosen color": HasChosen("color"), "snow": HasType("snow")})
SOURCE_QUALITY.table({"multicolored": ColorCount(">=", 2), "monocolored": ColorCount("==", 1)})
SOURCE_QUALITY.table({"( all colors | each color )": ColorCount(">=", 1), "colorless": ColorCount("==", 0)})
SOURCE_QUALITY.means("( your opponents | each of your opponents )", ControlledBy(OPPONENT))
SOURCE_QUALITY.add("mana value <bound>", lambda bound: HasStat("mana value", *bound))
SOURCE_QUALITY.add("<qualities> <types>", lambda qualities, name: all_of(qualities, HasType(name)))
SOURCE_QUALITY.add("<type> creatures", lambda name: all_of(HasType(name), HasType("creature")))
SOURCE_QUALITY.means("creatures of the chosen type", all_of(HasType("creature"), HasChosen("creature type")))
_FROM: Phrase[tuple[Filter, ...]] = ORACLE.phrase("from-qualities")
_FROM.add("from <source-quality> [( , | and | , and ) <from-qualities>]", lambda first, rest: (first, *(rest or ())))


@KEYWORD.rule("@( protection | hexproof ) <from-qualities>")
def _(name: str, qualities: tuple[Filter, ...]) -> Abilities:
    return tuple(ability for quality in qualities for ability in keyword(name, None, quality=quality))


@KEYWORD.rule("equip <noun> <keyword-cost>")
def _(test: Filter, cost: Cost) -> Abilities | None:
    """With a quality, as in "equip legendary creature" (702.6c)."""
    if test == all_of(PERMANENT, HasType("planeswalker")):
        return None
    attach = Attach(THIS, Target(all_of(CREATURE, test, YOURS), slot=1))
    return keyword("equip", EQUIP, ActivatedAbility(cost, attach, (SorceryTiming(),)))


_SPARED = DoInstead(InOrder((RemoveDamage(Involved("subject")), Destroy(THIS))))
_ARMOR = Replacement(WouldBeDestroyed(Is(Attached())), None, _SPARED)
built("umbra armor", UMBRA_ARMOR, StaticAbility(None, (Affects(None, (_ARMOR,)),)))


def _ward(cost: Cost) -> Abilities:
    spell = Involved("other")
    effect = Unless(Counter(spell), ControllerOf(spell), Pay(cost))
    return (TriggeredAbility(BecomesTarget(IS_THIS, ControlledBy(OPPONENT)), None, effect),)


costed("ward", WARD, _ward)


SOURCE_QUALITY.table(
    {
        "( spells that are one or more colors | colored spells )": all_of(IsKind("spell"), ColorCount(">=", 1)),
        "the chosen player": ControlledBy(Is(ChosenPlayer())),
        "the chosen [card] name": HasChosenName(),
        "the chosen card type": HasChosen("creature type"),  # every sort of chosen type is kept in one place
    }
)
SOURCE_QUALITY.add("the colors of <nouns>", lambda test: HasColorOf(Each(test)))


@KEYWORD_LINE.rule("equip <mana> . <limit> [.]")
def _(mana: ManaCost, limits: tuple[Condition, ...]) -> Abilities | None:
    attach = Attach(THIS, Target(all_of(CREATURE, YOURS), slot=1))
    try:
        bound = Scope().bind_value(limits)
    except Unbound:
        return None
    return keyword("equip", EQUIP, ActivatedAbility(Cost(mana), attach, (SorceryTiming(), *bound)))
