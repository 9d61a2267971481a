"""A player's speed (702.178 and 702.179)."""

from engine.abilities.ability import Ability, Affects, StaticAbility
from engine.abilities.changes import AddAbilities
from engine.abilities.conditions import Compare
from engine.abilities.node import Amount, node
from engine.abilities.references import THIS

MOST_SPEED = 4


@node
class YourSpeed(Amount):
    pass


HAS_MAX_SPEED = Compare(YourSpeed(), "==", MOST_SPEED)


def at_max_speed(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    zones = tuple(dict.fromkeys(zone for ability in abilities for zone in ability.zones))  # 702.178b
    return (StaticAbility(HAS_MAX_SPEED, (Affects(THIS, (AddAbilities(abilities),)),), zones=zones),)
