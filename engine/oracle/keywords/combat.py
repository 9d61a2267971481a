"""Evasion keywords, and those that trigger in combat."""

from engine.abilities.ability import Abilities, Ability, Affects, StaticAbility, TriggeredAbility
from engine.abilities.changes import ModifyPowerToughness
from engine.abilities.combat import (
    AsItAttacks,
    AttacksWith,
    BlockersBeyondFirst,
    ControlsLand,
    HasColorOf,
    HasDesignation,
    HasMostLife,
    OpponentsAttacked,
)
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.flow import END_OF_TURN, IfDone, InOrder, Lasting, Later, May
from engine.abilities.effects.mana import UNRESTRICTED, AddMana, Symbols
from engine.abilities.effects.permanents import Tap
from engine.abilities.effects.tokens import CreateTokens, Token
from engine.abilities.effects.zones import Sacrifice
from engine.abilities.filters import CREATURE, ControlledBy, HasColor, HasStat, HasStatus, HasType, Not, all_of, any_of
from engine.abilities.node import Effect, Filter, Pattern, Quantity, Rule, mentions
from engine.abilities.patterns import Attacks, BecomesBlocked, StepBegins
from engine.abilities.quantities import StatOf, times
from engine.abilities.references import IS_THIS, THIS, YOURS, Chosen, Pronoun, Recall
from engine.abilities.restrictions import CantBeBlocked
from engine.abilities.steps import Step
from engine.citation import Citation
from engine.grammar import Phrase
from engine.oracle.grammar import KEYWORD, KEYWORD_NAME, ORACLE
from engine.oracle.keywords.defining import built, keyword, numbered, plain
from engine.records import replace

AFFLICT = Citation("702.130a", "Afflict costs the defending player life when the creature is blocked.")
ANNIHILATOR = Citation("702.86a", "Annihilator makes the defending player sacrifice permanents on each attack.")
BATTLE_CRY = Citation("702.91a", "Battle cry gives the other attackers +1/+0.")
BUSHIDO = Citation("702.45a", "Bushido is a bonus for blocking or being blocked.")
DECAYED = Citation("702.147a", "A decayed creature can't block, and is sacrificed after it attacks.")
DETHRONE = Citation("702.105a", "Dethrone adds a counter for attacking a player whom nobody exceeds in life.")
ENLIST = Citation("702.154a", "Enlist taps a creature that stayed home to add its power to the attacker's.")
EXALTED = Citation("702.83a", "Each exalted gives a lone attacker +1/+1.")
FEAR = Citation("702.36b", "Only artifact or black creatures can block a creature with fear.")
FIREBENDING = Citation("702.189a", "Firebending adds red mana on attack, which lasts through combat.")
FLANKING = Citation("702.25a", "Flanking gives -1/-1 to each blocker that lacks it.")
FRENZY = Citation("702.68a", "Frenzy is a bonus to power for going unblocked.")
HORSEMANSHIP = Citation("702.31b", "It takes horsemanship to block a creature with horsemanship.")
INTIMIDATE = Citation("702.13b", "To block past intimidate, a creature must be an artifact or share a color.")
LANDWALK = Citation("702.14c", "A landwalker is unblockable for a player who has that kind of land.")
MELEE = Citation("702.121a", "Melee gives +1/+1 per opponent attacked.")
MENTOR = Citation("702.134a", "Mentor puts a counter on a fellow attacker with less power.")
MOBILIZE = Citation("702.181a", "Mobilize makes attacking Warriors that last until the end step.")
PROVOKE = Citation("702.39a", "Provoke untaps a creature and makes it block.")
RAMPAGE = Citation("702.23a", "Rampage is a bonus for every blocker after the first.")
RENOWN = Citation("702.112a", "Renown adds counters, once, for combat damage to a player.")
SHADOW = Citation("702.28b", "Creatures with shadow and those without it can't block one another.")
SKULK = Citation("702.118b", "Creatures with more power can't block a creature with skulk.")
TRAINING = Citation("702.149a", "Training adds a counter for attacking beside a creature with more power.")

_STRONGER = HasStat("power", ">", StatOf(THIS, "power"))
_COUNTER = PutCounters(1, "+1/+1", THIS)


def _always(rule: Rule) -> Ability:
    return StaticAbility(None, (Affects(THIS, (rule,)),))


def _whenever(event: Pattern, effect: Effect) -> Ability:
    return TriggeredAbility(event, None, effect)


def _gets(power: Quantity, toughness: Quantity) -> Effect:
    return Lasting((Affects(THIS, (ModifyPowerToughness(power, toughness),)),), END_OF_TURN)


built("fear", FEAR, _always(CantBeBlocked(Not(any_of(HasType("artifact"), HasColor("B"))))))
built("intimidate", INTIMIDATE, _always(CantBeBlocked(Not(any_of(HasType("artifact"), HasColorOf(THIS))))))
built("skulk", SKULK, _always(CantBeBlocked(_STRONGER)))
plain("horsemanship", HORSEMANSHIP, "This creature can't be blocked by creatures without horsemanship.")
plain("shadow", SHADOW, "This creature can't block or be blocked by creatures without shadow.")


def _landwalk(name: str, *kind: Filter) -> None:
    built(name, LANDWALK, _always(CantBeBlocked(ControlledBy(ControlsLand(all_of(HasType("land"), *kind))))))


for _land in ("plains", "island", "swamp", "mountain", "forest", "desert"):
    _landwalk(f"{_land}walk", HasType(_land))
    _landwalk(f"snow {_land}walk", HasType("snow"), HasType(_land))
for _kind in ("legendary", "snow", "artifact"):
    _landwalk(f"{_kind} landwalk", HasType(_kind))
_landwalk("nonbasic landwalk", Not(HasType("basic")))

_ATTACKS = "Whenever this creature attacks,"
numbered("afflict", AFFLICT, "Whenever this creature becomes blocked, defending player loses # life.")
numbered("annihilator", ANNIHILATOR, f"{_ATTACKS} defending player sacrifices # permanents.")
numbered("bushido", BUSHIDO, "When this creature becomes blocked or blocks, it gets +#/+# until end of turn.")
numbered("frenzy", FRENZY, "When this creature attacks and isn't blocked, it gets +#/+0 this turn.")
numbered(
    "renown",
    RENOWN,
    "Whenever this permanent deals combat damage to a player, if this permanent isn't renowned, "
    "put # +1/+1 counters on this permanent. This permanent becomes renowned.",
)
plain("battle cry", BATTLE_CRY, f"{_ATTACKS} other attacking creatures get +1/+0 this turn.")
plain("decayed", DECAYED, f"This creature can't block.\n{_ATTACKS} sacrifice this creature at end of combat.")
plain("exalted", EXALTED, "When a creature you control attacks alone, it gets +1/+1 this turn.")
plain(
    "flanking",
    FLANKING,
    "When this permanent becomes blocked by a creature without flanking, that creature gets -1/-1 this turn.",
)
plain(
    "mentor",
    MENTOR,
    "When this permanent attacks, put one +1/+1 counter on target attacking creature with power less than ~'s power.",
)
plain(
    "provoke",
    PROVOKE,
    f"{_ATTACKS} you may have target creature defending player controls block ~ this combat if able "
    "and untap that creature.",
)
built("dethrone", DETHRONE, _whenever(Attacks(IS_THIS, HasMostLife()), _COUNTER))
built("melee", MELEE, _whenever(Attacks(IS_THIS), _gets(OpponentsAttacked(), OpponentsAttacked())))
built("training", TRAINING, _whenever(AttacksWith(IS_THIS, _STRONGER), _COUNTER))

_AT_HOME = all_of(CREATURE, YOURS, Not(HasStatus("tapped")), Not(HasStatus("attacking")))
_ENLISTING = May(Tap(Chosen(all_of(_AT_HOME, HasDesignation("ready to attack")), slot=1)))
built("enlist", ENLIST, _always(AsItAttacks(IfDone(_ENLISTING, Later(None, _gets(StatOf(Recall(1), "power"), 0))))))


@KEYWORD.rule("rampage <digits>")
def _(size: int) -> Abilities:
    bonus = times(size, BlockersBeyondFirst(THIS))
    return keyword("rampage", RAMPAGE, _whenever(BecomesBlocked(IS_THIS), _gets(bonus, bonus)), amount=size)


_SIZE: Phrase[Quantity] = ORACLE.phrase("keyword-size")
_SIZE.add("<digits>", int)
_SIZE.add("x , where x is <amount>", lambda size: None if mentions(size, Pronoun) else size)


@KEYWORD.rule("firebending <keyword-size>")
def _(size: Quantity) -> Abilities:
    flames = AddMana(size, Symbols(("R",)), restriction=replace(UNRESTRICTED, stays="end of combat"))
    return keyword("firebending", FIREBENDING, _whenever(Attacks(IS_THIS), flames), amount=size)


@KEYWORD.rule("mobilize <keyword-size>")
def _(size: Quantity) -> Abilities:
    warriors = CreateTokens(size, Token(("warrior", "creature"), frozenset("R"), 1, 1), True, True, slot=1)
    effect = InOrder((warriors, Later(StepBegins(Step.END), Sacrifice(Recall(1)))))
    return keyword("mobilize", MOBILIZE, _whenever(Attacks(IS_THIS), effect), amount=size)


KEYWORD_NAME.add("@( rampage | firebending | mobilize )", str)
