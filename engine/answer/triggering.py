"""Whether an ability triggers, and how often."""

import re

from engine.abilities.ability import Ability, TriggeredAbility
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.library import DrawCards
from engine.abilities.effects.life import DealDamage, GainLife, LoseLife
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.node import mentions, walk
from engine.abilities.patterns import Casts, Moves, StepBegins
from engine.abilities.zones import Zone
from engine.answer.findings import Finding
from engine.answer.subjects import all_lives, involves, label, lives, means, next_step_of, players, says, source_of
from engine.citation import Citation
from engine.english import ORDINALS, counted, spelled
from engine.game.effects.zones import DIES
from engine.game.errors import Undetermined
from engine.game.events import AbilityActivated, AbilityTriggered, AttackDeclared, Damage, Event, SpellCast
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.trigger_notes import ENTERS, LOOKS_BACK, TRIGGERS, cited_for
from engine.situation.questions import Tally

_GIVEN_BY: dict[str, tuple[type, ...]] = {
    "cards": (DrawCards,),
    "life": (GainLife, LoseLife),
    "damage": (DealDamage,),
    "counters": (PutCounters,),
    "permanents": (CreateTokens,),
}
_WORDS = {"enters": "enters?", "dies": "dies?|graveyard", "leaves": "leaves?", "attack": "attacks?", "cast": "casts?"}
_WORDS["landfall"] = "land.* enters"


def _condition(ability: Ability) -> str:
    """The words that say when it triggers."""
    found = re.search(r"\b(When|At )(?:[^,]|, (?=[A-Z]|or |and |\w+,))*", ability.text)
    return found[0] if found else ""


def is_named(kind: str, ability: Ability, source: GameObject) -> bool:
    if kind in (*ORDINALS, "last"):
        lines = list(dict.fromkeys(one.text for one in source.printed().abilities))
        triggered = [one.text for one in source.printed().abilities if isinstance(one, TriggeredAbility)]
        position = len(lines) - 1 if kind == "last" else ORDINALS.index(kind)
        numbered = lines if lines[position:] and lines[position] in triggered else triggered
        return ability.text in (numbered[-1:] if kind == "last" else numbered[position : position + 1])
    return kind in ("", ability.keyword) or bool(re.search(rf"\b({_WORDS.get(kind, kind)})\b", _condition(ability)))


def _rules(ability: TriggeredAbility) -> list[Citation]:
    rules = [*filter(None, [ability.rule]), *cited_for(ability.event)]
    for moves in (part for part in walk(ability.event) if isinstance(part, Moves)):
        rules += [ENTERS] * (moves.destination is Zone.BATTLEFIELD)
        rules += [*[DIES] * (moves.destination is Zone.GRAVEYARD), LOOKS_BACK] * (moves.origin is Zone.BATTLEFIELD)
    return rules


def _caused(tally: Tally, game: Game, fired: list[AbilityTriggered]) -> list[AbilityTriggered]:
    """Those of the triggers that the other object set off, as the subject or the source of their event."""
    other, abilities = tally.other, [event.ability for event in fired]
    assert other
    contexts = [s.context for s in game.stacked.values() if any(s.context.ability is one for one in abilities)]
    contexts = [context for context in contexts if means(game, tally.subject, context.source)]
    count = 0
    for roles in (context.roles for context in contexts if context.roles):
        parts = (*roles.subject, *roles.other, roles.event.subject, source_of(game, roles.event))
        count += any(means(game, other, part) for part in parts)
    took_part = any(means(game, other, record.event.subject) for record in game.history)
    is_spell = not lives(game, other)[0].last.printed().is_permanent
    is_copy = lives(game, other)[0].objects[0].is_copy  # whose part is always known
    if len(contexts) != len(fired) or (not count and not is_copy and (not took_part or (fired and is_spell))):
        raise Undetermined(f"I can't tell what {label(game, other)} has to do with it. Say what happens to it.")
    return fired[:count]


def mentioning(abilities: tuple[Ability, ...], noun: str) -> list[TriggeredAbility]:
    """The triggered abilities that would give some of what is counted."""
    triggered = [ability for ability in abilities if isinstance(ability, TriggeredAbility)]
    return [one for one in triggered if mentions(one.effect, _GIVEN_BY.get(noun, ()))]


def why_not_triggered(game: Game, noun: str) -> tuple[str, tuple[Citation, ...]]:
    """If just one ability could have given any, and it never triggered."""
    sources = [obj for life in all_lives(game).values() for obj in life.objects[:1]] + game.offstage
    able = {id(one): (obj, one) for obj in sources for one in mentioning(obj.printed().abilities, noun)}
    if len(able) != 1:
        return "", ()
    ((source, ability),) = able.values()
    if any(event.ability is ability for event in game.events(AbilityTriggered)):
        return "", ()
    missed = [n for n in game.notes if isinstance(n.event, AbilityTriggered) and n.event.ability is ability]
    if missed:
        return missed[-1].text, (*missed[-1].rules, *_rules(ability))
    return f"{source.printed().name} doesn't trigger", (*_rules(ability), TRIGGERS)


def _for_each(name: str, number: int, meant: list[TriggeredAbility]) -> int:
    """Some if it triggers for each of several, and none if it triggers once for them all."""
    if all("one or more" in _condition(ability) for ability in meant):
        return 0
    if number == 1:
        raise Undetermined(f"{name} triggers once here. Ask how many times it triggers.")
    return number


def triggers(tally: Tally, game: Game) -> Finding:
    is_player = bool(players(game, tally.subject))
    if is_player:
        sources = [p for player in players(game, tally.subject) for p in game.controlled_by(player)]
    else:
        sources = [obj for life in lives(game, tally.subject) for obj in life.objects]
    every = [
        e
        for e in game.events(AbilityTriggered)
        if e.subject in sources or (is_player and means(game, tally.subject, game.controller(e.subject)))
    ]
    fired = [event for event in every if is_named(tally.kind, event.ability, event.subject)]
    able = [
        ability
        for source in sources
        for ability in (*source.printed().abilities, *game.now(source).abilities)
        if isinstance(ability, TriggeredAbility) and is_named(tally.kind, ability, source)
    ]
    name = label(game, tally.subject)
    is_vague = any(source.definition.unknown for source in sources) and is_player and tally.kind == "enters"
    if not fired and not able and not (is_vague and all(source.from_the_start for source in sources)):
        raise Undetermined(f"{says(name, 'have no such triggered ability')}. Ask “What happens?”")
    if len({one.text for one in able}) > 1 and fired and not (tally.other or is_player) and _is_stale(game, fired):
        raise Undetermined(f"{name} has more than one triggered ability. Say which you mean, or ask “What happens?”")
    number = len(_caused(tally, game, fired) if tally.other else fired)
    if tally.other and not number and not any(mentions(one.event, (Moves, Casts)) for one in able):
        deeds = [r.event for r in game.history if isinstance(r.event, AbilityActivated | AbilityTriggered | Damage)]
        if not any(involves(game, tally.other, deed) for deed in deeds) and lives(game, tally.other)[0].is_in_play:
            raise Undetermined(f"Say what {label(game, tally.other)} does.")
    times = {0: "", 1: " once", 2: " twice"}.get(number, f" {spelled(number)} times")
    doer = f"{name}'s ward" if {one.keyword for one in able} == {"ward"} else name
    text = says(name, f"get {counted(number, 'trigger')}") if is_player else says(doer, f"trigger{times}", bool(number))
    conditions = list(dict.fromkeys(filter(None, map(_condition, [event.ability for event in fired] or able))))
    why = (
        f"it says “{conditions[0]}”{'' if number else ', and that is not what happens'}" if len(conditions) == 1 else ""
    )
    meant = [e.ability for e in fired if isinstance(e.ability, TriggeredAbility)] or able
    rules = [rule for ability in meant[:2] for rule in _rules(ability)] + [ENTERS] * (tally.kind == "enters")
    own = [one for one in game.view.listeners if one.context.source in sources and one.ability in able]

    def concerns(event: Event) -> bool:
        return isinstance(event, AbilityTriggered) and event.subject in sources

    # After a story, an ability that waits for a step is meant only if it is the only one.
    is_meant = not (game.stacked or game.combat.attacked) or len({one.text for one in able}) == 1
    wait = next_step_of(game, own) if is_meant and not (number or is_player) else None
    if not (number or is_meant or is_player) and all(isinstance(one.event, StepBegins) for one in able):
        raise Undetermined("Say which step you are asking about.")
    if tally.part == "every":
        number = _for_each(name, number, meant)
    return Finding(number, text, (*rules, TRIGGERS), concerns, why=why, is_absence=not number, wait=wait)


def _is_stale(game: Game, fired: list[AbilityTriggered]) -> bool:
    """Whether all of them were over before the last spell or attack, which the question is likelier to be about."""
    kinds = (SpellCast, AttackDeclared, AbilityActivated)
    last = max((n for n, record in enumerate(game.history) if isinstance(record.event, kinds)), default=0)
    return all(record.event not in fired for record in game.history[last:])
