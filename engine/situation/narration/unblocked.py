"""What is said of blocks that aren't made, or that are only threatened."""

from engine.abilities.node import walk
from engine.abilities.steps import Step
from engine.situation.errors import NotUnderstood
from engine.situation.model import Attack, Befall, Block, Decide, Pick, Seated, When
from engine.situation.narration.aiming import face
from engine.situation.narration.combat import latest_attacks
from engine.situation.narration.supplying import implications
from engine.situation.narrator import Narrator, take
from engine.situation.referents import Role, is_creature
from engine.situation.turnouts import Facing, NoBlocks


@take.register
def _(facing: Facing, narrator: Narrator) -> None:
    attack = latest_attacks(narrator)[0]
    assert isinstance(attack.player, Seated)
    recent = list(narrator.known.recent)
    foes = narrator.refs(facing.creatures, Role(narrator.known.rival(attack.player.name), is_creature, own=True))
    narrator.facing += tuple(foe for foe in foes if isinstance(foe, Pick) and is_creature(face(narrator, foe)))
    narrator.known.recent += recent[-1:]


@take.register
def _(_: NoBlocks, narrator: Narrator) -> None:
    narrator.known.strain -= 1  # the same words, read as saying nothing, are less exact
    narrator.unblocked = len(narrator.story) if latest_attacks(narrator) else None


@implications.add
def _too_late_to_block(narrator: Narrator) -> None:
    """That nothing blocks goes without saying, until it is asked whether something still can."""
    at, asked = narrator.unblocked, (part for question in narrator.questions for part in walk(question))
    if (
        at
        and any(isinstance(part, Block) for part in asked)
        and any(not isinstance(h, Decide) for h in narrator.story[at:])
    ):
        attack = next(told for told in narrator.story[at - 1 :: -1] if isinstance(told, Attack))
        narrator.story.insert(at, Befall(attack.player, "waits", when=When(step=Step.DECLARE_BLOCKERS)))


@implications.add
def _blocks_are_told(narrator: Narrator) -> None:
    parts = (part for told in (*narrator.story, *narrator.questions) for part in walk(told))
    if narrator.facing and not any(isinstance(part, Block) for part in parts):
        raise NotUnderstood("Say whether it is blocked, and by what.")
