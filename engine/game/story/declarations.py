"""The attacks and blocks that the story tells of."""

from functools import partial
from itertools import product

from engine.abilities.node import Ref
from engine.game.choices import choose
from engine.game.combat.attacking import Attacks, defenders
from engine.game.combat.blocking import Blocks
from engine.game.errors import Illegal, Undetermined
from engine.game.objects import GameObject, Player
from engine.game.state import Game
from engine.game.story.picks import candidates, is_meant, seated, select
from engine.situation.model import Attack, Block


def attacks(game: Game, declared: list[Attack]) -> Attacks:
    chosen: Attacks = []
    for attack in declared:
        defender = None
        if attack.defender:
            meant = candidates(game, attack.defender)
            if not meant:
                raise Illegal("what is attacked isn't there")
            defender = next((entity for entity in meant if entity in defenders(game)), meant[0])
        if not attack.attackers:  # "Can Bob attack Alice?"
            creatures = [p for p in game.controlled_by(game.active) if "creature" in game.now(p).types]
            if not creatures:
                raise Illegal(game.active.does("have no creature to attack with"))
            chosen.append((choose(game, game.active, creatures, lambda c: f"attack with {game.name(c)}"), defender))
        for ref in attack.attackers:
            free = _own_first(game, game.active, ref, [creature for creature, _ in chosen])
            chosen += [
                (creature, defender) for creature in select(game, game.active, ref, free, "isn't there to attack")
            ]
    return chosen


def _own_first(game: Game, player: Player, ref: Ref, taken: list[GameObject]) -> list[GameObject]:
    free = [permanent for permanent in game.battlefield if permanent not in taken and is_meant(game, ref, permanent)]
    return [permanent for permanent in free if game.controller(permanent) is player] or free


def _blocking(game: Game, blocker: GameObject, attacker: GameObject) -> str:
    return f"block {game.name(attacker)} with {game.name(blocker)}"


def blocks(game: Game, declared: list[Block]) -> Blocks:
    chosen: Blocks = []
    for block in declared:
        player = seated(game, block.player)
        attackers = [a for a in game.combat.attackers if not block.attacker or is_meant(game, block.attacker, a)]
        if not attackers:
            raise Illegal("what is blocked isn't attacking")
        if getattr(block.attacker, "count", 1) == 1:
            attackers = [choose(game, player, attackers, lambda creature: f"block {game.name(creature)}")]
        elif block.attacker:
            attackers = select(game, player, block.attacker, attackers, "isn't attacking")
        blockers: list[GameObject] = []
        for ref in block.blockers:
            taken = [*blockers, *(blocker for blocker, _ in chosen)]
            free = _own_first(game, player, ref, taken) or _own_first(game, player, ref, [])
            blockers += select(game, player, ref, free, "isn't there to block")
        if len(attackers) == 1 or len(blockers) == 1:
            chosen += product(blockers, attackers)
        elif len(attackers) == len(blockers):  # one each
            for blocker in blockers:
                foe = choose(game, player, attackers, partial(_blocking, game, blocker))
                attackers.remove(foe)
                chosen.append((blocker, foe))
        else:
            raise Undetermined("Say which creature blocks which.")
    return chosen
