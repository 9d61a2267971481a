"""Carrying out what the story says happens with no named cause."""

from functools import partial
from operator import is_

from engine.abilities.effects.counters import MoveCounters, PutCounters
from engine.abilities.effects.life import DealDamage, Fight
from engine.abilities.node import Effect, walk
from engine.abilities.references import THIS, Recall, Target
from engine.abilities.zones import Zone
from engine.english import listed, spelled
from engine.game.choices import choose
from engine.game.errors import Illegal, Undetermined
from engine.game.events import (
    Damage,
    Event,
    GameLoss,
    TokenCreation,
    move,
)
from engine.game.happening import happen, run
from engine.game.objects import Entity, GameObject, Player
from engine.game.stack import push_ability
from engine.game.state import Context, Game, Intent, Stacked
from engine.game.story.picks import MadeTokens, candidates, is_meant, narration, seated, select
from engine.game.story.results import Told
from engine.game.terms.filters import stat
from engine.records import replace
from engine.situation.fates import BACK, FATES, instruction
from engine.situation.model import Befall, Seated

_SUBJECT, _OTHER = Recall(101), Recall(102)
_STARTS_IN = {
    "enters": (Zone.HAND, Zone.GRAVEYARD, Zone.EXILE),
    "discarded": (Zone.HAND,),
    "milled": (Zone.LIBRARY,),
    "manifested": (Zone.LIBRARY,),
    "reanimated": (Zone.GRAVEYARD,),
    "countered": (Zone.STACK,),
    "copied": (Zone.STACK,),
    "created": (Zone.OUTSIDE,),
}
_MOVES = {"discarded": "discard", "milled": "mill"}


def befall(game: Game, fate: Befall, is_answered: bool) -> None:
    """With `is_answered`, its cause goes on the stack, because someone responds to it."""
    if fate.verb == "waits":
        return
    if fate.detail == BACK:
        raise Illegal("nothing brings back what you say comes back")
    start, subjects = len(game.history), _subjects(game, fate)
    game.kept(Told).uncaused += 1
    first = subjects[0]
    holder = game.controller(first)
    context = narration(game, seated(game, fate.by) if fate.by else holder)
    fate = _made_exact(game, fate, first)
    if fate.verb == "manifested" and (subjects[1:] or game.pile(Zone.LIBRARY, holder)[-1] is not first):
        raise Undetermined("Say what manifests it.")
    if fate.verb == "proliferates" and not (game.complete or game.exhaustive or any(i.wanted for i in game.intents)):
        _proliferate_as_usual(game, holder)
    if fate.verb in _MOVES or fate.verb in ("enters", "created", "leaves", "hit"):
        if is_answered and fate.verb != "enters":
            raise Undetermined("Say which spell or ability does that, so that there is something to respond to.")
        happen(game, _events(game, fate, subjects, context.controller))
    elif is_answered and fate.verb not in ("sacrificed", "fights") and isinstance(first, GameObject):
        _put_on_the_stack(
            game, fate, subjects, narration(game, seated(game, fate.by) if fate.by else game.opponents(holder)[0])
        )
    else:
        run(_effect(game, fate, subjects, context), context)
    game.kept(Told).known.update(id(record.event) for record in game.history[start:])


def _made_exact(game: Game, fate: Befall, subject: Entity) -> Befall:
    if fate.verb == "removed":
        ways = {"dies": "see {} die", "exiled": "see {} exiled", "bounced": "see {} bounced"}
        name = game.name(subject)
        return replace(fate, verb=choose(game, game.controller(subject), list(ways), lambda v: ways[v].format(name)))
    if fate.verb == "mauled" and isinstance(subject, GameObject):
        return replace(fate, verb="damaged", amount=max(1, stat(game, subject, "toughness") - subject.damage))
    if fate.verb == "resized" and isinstance(subject, GameObject):
        power, toughness = map(int, fate.detail.split("/"))
        bonus = f"{power - stat(game, subject, 'power'):+}/{toughness - stat(game, subject, 'toughness'):+}"
        return replace(fate, verb="bonus", detail=bonus)
    if fate.verb == "falls" and isinstance(subject, Player):
        if subject.life < fate.amount:
            raise Illegal(subject.does(f"have less than {fate.amount} life by then"))
        return replace(fate, verb="loses", amount=subject.life - fate.amount)
    return fate


def _proliferate_as_usual(game: Game, player: Player) -> None:
    def is_wanted(entity: Entity) -> bool:
        are_harmful = {kind in ("poison", "stun") or kind.startswith("-") for kind in entity.counters}
        return are_harmful == {game.controller(entity) is not player}

    everything: list[Entity] = [*game.battlefield, *game.in_turn_order()]
    holders = [entity for entity in everything if entity.counters]
    if holders and all(map(is_wanted, holders)):
        game.assume(player.does(f"add counters to {listed(map(game.name, holders))}"))
        game.intents.append(Intent(player, wanted=[partial(is_, holder) for holder in holders]))


def _subjects(game: Game, fate: Befall) -> list[Entity]:
    if isinstance(fate.subject, Seated):
        return [seated(game, fate.subject)]
    zones = _STARTS_IN.get(fate.verb, (Zone.BATTLEFIELD,))
    among = [obj for zone in zones for obj in game.objects(zone)]
    if fate.verb == "exiled" and not any(is_meant(game, fate.subject, obj) for obj in among):
        among += [card for card in game.objects(Zone.GRAVEYARD) if card.from_the_start]
    if Zone.STACK in zones and not any(is_meant(game, fate.subject, obj) for obj in among):
        among = [obj for obj in among if is_meant(game, fate.subject, game.stacked[obj].context.source)]
        if not among:
            raise Illegal("what is countered or copied isn't on the stack")
        return [among[-1]]
    return list(select(game, game.active, fate.subject, among, f"isn't in the {zones[0]} at that point"))


def _events(game: Game, fate: Befall, subjects: list[Entity], player: Player) -> list[Event]:
    if fate.verb == "leaves":
        return [GameLoss(player)]
    if fate.verb == "hit":
        return [Damage(player, fate.amount, _hitter(game, fate), combat=True)]
    objects = [subject for subject in subjects if isinstance(subject, GameObject)]
    if fate.verb == "created":
        game.kept(MadeTokens).things[objects[0].definition] = objects[0].thing
        return [TokenCreation(objects[0].owner, len(objects), objects[0].definition)]
    if fate.verb == "enters":
        return [move(obj, Zone.BATTLEFIELD, by=player if fate.by else obj.owner) for obj in objects]
    return [move(obj, Zone.GRAVEYARD, _MOVES[fate.verb], obj.owner) for obj in objects]


def _hitter(game: Game, fate: Befall) -> GameObject:
    """The attack isn't played, since the attacker's size is unknown, so nothing may turn on it."""
    if any("attack" in listener.ability.text for listener in game.view.listeners):
        raise Undetermined("Say that it attacks, and how big it is.")
    assert fate.other
    return select(game, game.active, fate.other, game.battlefield, "isn't on the battlefield at that point")[0]


def _effect(game: Game, fate: Befall, subjects: list[Entity], context: Context, verb: str = "") -> Effect:
    """With the context's slots filled, so that nothing is targeted or chosen."""
    context.slots[_SUBJECT.slot] = subjects
    others = [e for e in candidates(game, fate.other) if isinstance(e, GameObject)][:1] if fate.other else []
    context.slots[_OTHER.slot] = list(others)
    if fate.other and not others:
        raise Illegal("the source of the damage isn't there")
    if fate.verb == "counters":
        if isinstance(subjects[0], Player):
            context.actor = subjects[0]
        return PutCounters(fate.amount, fate.detail, None if isinstance(subjects[0], Player) else _SUBJECT)
    if fate.verb == "moves counters":
        return MoveCounters(subjects[0].counters.get(fate.detail, 0), fate.detail, _SUBJECT, _OTHER)
    if fate.verb == "fights":
        return Fight(_SUBJECT, _OTHER)
    if fate.verb == "damaged":
        if not fate.amount:
            game.assume("The damage is 1")
        return DealDamage(_OTHER if others else THIS, fate.amount or 1, _SUBJECT)
    amount = ("a" if fate.amount == 1 else spelled(fate.amount)) if "{s}" in FATES[fate.verb].text else fate.amount
    text = FATES[verb or fate.verb].text.format(amount=amount, s="s" * (fate.amount != 1), detail=fate.detail)
    if fate.verb == "exiled" and getattr(subjects[0], "zone", None) is Zone.GRAVEYARD:
        text = "Exile target card from a graveyard."
    effect = instruction(text)
    if not effect:
        raise Undetermined(f"I can't play “{text}” yet.")
    context.slots |= {part.slot: subjects for part in walk(effect) if isinstance(part, Target)}
    return effect


def _put_on_the_stack(game: Game, fate: Befall, subjects: list[Entity], context: Context) -> None:
    effect = _effect(game, fate, subjects, context, "destroyed" * (fate.verb == "dies"))
    if not any(isinstance(part, Target) for part in walk(effect)):
        raise Undetermined("Say which spell or ability does that, so that there is something to respond to.")
    game.assume(
        f"What is responded to is an effect of {context.controller.possessive} that targets {game.name(subjects[0])}"
    )
    for subject in subjects:
        if isinstance(subject, GameObject):
            subject.singled_out = True
    push_ability(game, Stacked(context, effect))
    game.changed()
