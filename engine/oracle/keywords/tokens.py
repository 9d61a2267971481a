"""Keywords that make tokens."""

from engine.abilities.ability import Abilities, ActivatedAbility, Cost, TriggeredAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.conditions import Compare, SorceryTiming
from engine.abilities.effects.flow import ForEach, If, Later, May, in_order
from engine.abilities.effects.tokens import CreateTokens, Encore, TokenCopy
from engine.abilities.effects.zones import Exile, Sacrifice
from engine.abilities.filters import Is, Not, all_of
from engine.abilities.patterns import Attacks, StepBegins
from engine.abilities.quantities import Count
from engine.abilities.references import IS_THIS, OPPONENT, THIS, DefendingPlayer, Each, Recall, This
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.oracle.grammar import KEYWORD, KEYWORD_NAME
from engine.oracle.keywords.defining import activated, costed, keyword, numbered, plain
from engine.oracle.lines import defined
from engine.oracle.statics.characteristics import lasting

EMBALM = Citation("702.128a", "Embalm exiles the card from the graveyard for a white Zombie token copy.")
ETERNALIZE = Citation("702.129a", "Eternalize exiles the card from the graveyard for a 4/4 black Zombie token copy.")
ENCORE = Citation("702.141a", "Encore makes a hasty copy to attack each opponent, sacrificed in the end step.")
MYRIAD = Citation("702.116a", "Myriad makes a copy attack each other opponent, until the end of combat.")
LIVING_WEAPON = Citation("702.92a", "A living weapon brings a 0/0 Germ, and is attached to it.")
FOR_MIRRODIN = Citation("702.163a", "For Mirrodin! brings a 2/2 Rebel, and attaches the Equipment to it.")
JOB_SELECT = Citation("702.182a", "Job select brings a 1/1 Hero, and attaches the Equipment to it.")
FABRICATE = Citation("702.123a", "Fabricate gives a choice of +1/+1 counters or as many Servos.")
AFTERLIFE = Citation("702.135a", "Afterlife leaves flying Spirits behind when the permanent dies.")

_FROM_THE_GRAVE = (
    "{{0}}, Exile this card from your graveyard: Create a token that's a copy of this card, "
    "except it's {}, it's a Zombie in addition to its other types, and it has no mana cost. Activate only as a sorcery."
)
costed("embalm", EMBALM, activated(_FROM_THE_GRAVE.format("white")))
costed("eternalize", ETERNALIZE, activated(_FROM_THE_GRAVE.format("4/4, it's black")))

_WIELDER = "When this permanent enters, create a {} creature token. Attach this permanent to that token."
plain("living weapon", LIVING_WEAPON, _WIELDER.format("0/0 black Phyrexian Germ"))
plain("for mirrodin !", FOR_MIRRODIN, _WIELDER.format("2/2 red Rebel"))
plain("job select", JOB_SELECT, _WIELDER.format("1/1 colorless Hero"))
numbered(
    "fabricate",
    FABRICATE,
    "When this permanent enters, you may put # +1/+1 counters on this permanent. "
    "If you don't, create # 1/1 colorless Servo artifact creature tokens.",
)
numbered(
    "afterlife", AFTERLIFE, "When this permanent dies, create # 1/1 black and white Spirit creature tokens with flying."
)


def _encore(cost: Cost) -> Abilities:
    tokens = Recall(1)
    hasty = lasting(tokens, (AddAbilities(defined("Haste")),), None)
    effect = in_order(Encore(slot=1), hasty, Later(StepBegins(Step.END), Sacrifice(tokens)))
    exile = Cost(actions=(Exile(This(Zone.GRAVEYARD)),))
    return (ActivatedAbility(cost + exile, effect, (SorceryTiming(),), zones=(Zone.GRAVEYARD,)),)


costed("encore", ENCORE, _encore)
KEYWORD_NAME.means("myriad", "myriad")


@KEYWORD.rule("myriad")
def _() -> Abilities:
    others = Each(all_of(OPPONENT, Not(Is(DefendingPlayer()))), slot=1)
    copy = CreateTokens(1, TokenCopy(THIS), True, True, Recall(2), or_planeswalker=True, slot=3)
    leave = If(Compare(Count(Recall(3)), ">=", 1), Later(StepBegins(Step.END_OF_COMBAT), Exile(Recall(3))))
    effect = in_order(ForEach(others, May(copy), slot=2), leave)
    return keyword("myriad", MYRIAD, TriggeredAbility(Attacks(IS_THIS), None, effect))
