"""What a story comes to: the net changes to the table, in a few clauses."""

from collections import Counter

from engine.abilities.zones import Zone
from engine.answer.subjects import Life, all_lives, entered_tapped, resolution_of, says
from engine.answer.views import Opening, permanent_view
from engine.english import counted, listed, plural, spelled
from engine.game.effects.zones import whereabouts
from engine.game.events import ManaAdded, Move
from engine.game.objects import GameObject, Player
from engine.game.state import Game

MOST_CHANGES = 5
_LEAVING = {
    "destroy": "is destroyed",
    "sacrifice": "is sacrificed",
    "counter": "is countered",
    "discard": "is discarded",
}


def _counters(counters: dict[str, int]) -> str:
    return listed(counted(count, f"{kind} counter") for kind, count in counters.items() if count)


def _move_words(game: Game, move: Move, is_back: bool) -> str:
    old, new = move.subject, move.new
    if new.zone is Zone.BATTLEFIELD:
        context = resolution_of(game, move)
        keyword = context.ability.keyword if context and context.ability else ""
        return ("comes back" if is_back else "enters") + f" through {keyword}" * bool(keyword)
    if new.zone is Zone.EXILE:
        return "is exiled"
    if new.zone is Zone.GRAVEYARD and old.zone is Zone.BATTLEFIELD and "creature" in game.now(old).types:
        return "is sacrificed" if move.verb == "sacrifice" else "dies"
    if old.zone is Zone.STACK and old.memory.get("resolved") is False:
        return "doesn't resolve"
    return (
        _LEAVING[move.verb] if move.verb in _LEAVING and new.zone is Zone.GRAVEYARD else f"goes to {whereabouts(new)}"
    )


def fate(game: Game, life: Life) -> str:
    """What becomes of one card or token, with no subject. Empty if nothing worth saying."""
    is_routine = {Zone.STACK, Zone.GRAVEYARD}
    moves = [m for m in life.moves if m.new.zone is not Zone.STACK and m.verb not in ("draw", "mill")]
    moves = [m for m in moves if not (m.subject.memory.get("resolved") and {m.subject.zone, m.new.zone} == is_routine)]
    moves = moves if len(moves) < 4 else moves[-2:]
    said = [
        _move_words(game, m, any(e.subject.zone is Zone.BATTLEFIELD for e in moves[:n])) for n, m in enumerate(moves)
    ]
    last = life.last
    if not life.is_in_play:
        return listed(said) if said else ""
    if moves:
        copy = f" as a copy of {game.name(last)}" if last.copied and not last.token else ""
        held = f" with {_counters(last.counters)}" if any(last.counters.values()) else ""
        host = f" attached to {game.name(last.attached_to)}" if last.attached_to else ""
        return listed(said) + " tapped" * entered_tapped(game, last) + copy + host + held
    return _alterations(game, last)


def _alterations(game: Game, permanent: GameObject) -> str:
    if permanent not in game.kept(Opening).permanents:
        return ""
    (controller, was), now = game.kept(Opening).permanents[permanent], permanent_view(game, permanent)
    said = []
    if game.controller(permanent) is not controller:
        said.append(f"comes under {game.controller(permanent).possessive} control")
    if now.counters != was.counters:
        said.append(f"has {_counters(now.counters) if any(now.counters.values()) else 'no counters'}")
    if (now.power, now.toughness) != (was.power, was.toughness):
        said.append("is no longer a creature" if now.power is None else f"is {now.power}/{now.toughness}")
    if gained := [keyword.lower() for keyword in now.keywords if keyword not in was.keywords]:
        said.append(f"has {listed(gained)}")
    if lost := [keyword.lower() for keyword in was.keywords if keyword not in now.keywords]:
        said.append(f"loses {listed(lost)}")
    if now.damage > was.damage:
        said.append(f"survives with {now.damage} damage")
    if not said and now.tapped != was.tapped and "Creature" in now.types and not game.combat.attacked:
        said.append("is tapped" if now.tapped else "untaps")
    return listed(said) if said else ""


def _of_player(game: Game, player: Player) -> str:
    if player.lost:
        return player.does("lose the game")
    gained = player.life - game.kept(Opening).life.get(player, player.life)
    moves = Counter(move.verb for move in game.events(Move) if move.subject.owner is player)
    said = [f"{'gain' if gained > 0 else 'lose'} {abs(gained)} life"] * bool(gained)
    said += [f"{verb} {counted(moves[verb], 'card')}" for verb in ("draw", "discard", "mill") if moves[verb]]
    said += [f"have {_counters(player.counters)}"] * any(player.counters.values())
    if player.pool and any(True for _ in game.events(ManaAdded)):
        said.append(f"have {''.join(f'{{{mana.type}}}' for mana in player.pool[:12])}")
    clauses = [says(player.called, part).removeprefix(f"{player.called} ") for part in said]
    return f"{player.called} {listed(clauses)}" if said else ""


def net_changes(game: Game) -> str:
    fates: Counter[tuple[str, str]] = Counter()
    names: Counter[str] = Counter()
    owned: dict[tuple[str, str], str] = {}  # for a name that several things share
    for life in all_lives(game).values():
        first = life.objects[0]
        names[first.definition.name] += 1
        if "name" in first.definition.unknown and first.zone in (Zone.HAND, Zone.LIBRARY) and not life.is_in_play:
            continue
        if said := fate(game, life):
            is_made = first.zone is Zone.OUTSIDE and life.is_in_play
            name = game.name(life.last) if is_made else first.definition.faces[first.face or 0].name
            key = name, f"for {game.controller(life.last).called}" if is_made else said
            fates[key] += 1
            owned[key] = name if is_made else f"{first.owner.possessive} {name.removeprefix('the ')}"
    clauses = [
        _fate_clause(owned[name, said] if count == 1 and names[name] > 1 else name, said, count)
        for (name, said), count in fates.items()
    ]
    clauses.sort(key=lambda clause: clause.endswith(" enters"))  # that a spell resolves is the least news
    people = list(filter(None, (_of_player(game, player) for player in game.players)))
    room = max(2, MOST_CHANGES - len(people))
    rest = [f"{spelled(len(clauses) - room)} more things change"] * (len(clauses) > room + 1)
    every = [*(clauses[:room] if rest else clauses), *people, *rest]
    if not every:
        return "nothing on the table changes"
    return "; ".join(every) if any(" and " in clause for clause in every) else listed(every)


def _fate_clause(name: str, said: str, count: int) -> str:
    if said.startswith("for "):
        token = name if name.endswith("Token") else f"{name} token"
        return says(said.removeprefix("for "), f"get {counted(count, token)}")
    if count == 1:
        return f"{name} {said}"
    several = name if name.endswith("s") else plural(name.removeprefix("the "))
    return f"each of {spelled(count)} {several} {said}"
