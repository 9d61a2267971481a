"""What a permanent has become: whose bonuses it gets, whether it is a copy, and what its card is elsewhere."""

from engine.abilities.changes import ModifyPowerToughness
from engine.abilities.mana import COLORS, braced
from engine.abilities.node import Ref
from engine.abilities.steps import Step
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine
from engine.answer.subjects import Life, label, lives, means, not_in_play
from engine.answer.traits import has_traits, influences
from engine.answer.verdict import Case, Ruled, rule
from engine.citation import Citation
from engine.english import listed
from engine.game.errors import Undetermined
from engine.game.events import NEW_OBJECT
from engine.game.explaining import LAYERS
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.subtleties import COPYING, ON_THE_BATTLEFIELD
from engine.game.terms.filters import known, unstated
from engine.game.turns import DURATIONS
from engine.situation.model import When
from engine.situation.questions import CanMake
from engine.situation.reshaping import AddsDevotion, GetsBonus, IsThere, MakesJust, Reverts

DEVOTION = Citation("700.5", "Devotion counts the colored symbols in the mana costs of a player's permanents.")


def the_life(game: Game, subject: Ref) -> Life:
    found = lives(game, subject)
    if len({life.last.likeness() for life in found}) > 1:
        raise Undetermined("Ask about one of them at a time.")
    return found[0]


def the_permanent(game: Game, subject: Ref) -> GameObject:
    life = the_life(game, subject)
    if not life.is_in_play:
        raise not_in_play(game, life.last)
    return life.last


def is_a_copy(obj: GameObject) -> bool:
    """From the moment that it entered."""
    return obj.zone is Zone.BATTLEFIELD and (bool(obj.copied) or (obj.token and obj.printed().unstated is not None))


def _boosts(game: Game, source: Ref, it: GameObject, bonus: str) -> bool:
    applied = [
        one for one in game.view.applications if it in (one.objects or ()) and means(game, source, one.context.source)
    ]
    boosts = [change for one in applied for change in one.changes if isinstance(change, ModifyPowerToughness)]
    counters = [kind for kind in it.counters if "/" in kind]
    sizes = {
        f"{change.power:+}/{change.toughness:+}"
        if isinstance(change.power, int) and isinstance(change.toughness, int)
        else ""
        for change in boosts
    }
    if (boosts and bonus and sizes != {bonus}) or (counters and not boosts):
        raise Undetermined("That isn't a plain yes or no. Ask “How big is it?”")
    return bool(boosts) and "creature" in game.now(it).types


@examine.register
def _(question: GetsBonus, game: Game) -> Finding:
    it = the_permanent(game, question.subject)
    for source in question.sources:
        texts = [one.text for life in lives(game, source) for obj in life.objects for one in obj.printed().abilities]
        if any("counter" in text for text in texts) or not any("+" in text for text in texts):
            raise Undetermined(f"Say what {label(game, source)} does, and ask how big the creature is.")
    left_out = [label(game, source) for source in question.sources if not _boosts(game, source, it, question.bonus)]
    how, name = influences(game, it, "size"), label(game, question.subject)
    if left_out:
        text = f"{name} gets no bonus from {listed(left_out, 'or')}"
        return Finding(False, text, (*how.rules, LAYERS), why=how.why * ("because" not in how.why), explains=True)
    text = f"{name} gets the bonus from {listed(label(game, source) for source in question.sources)}"
    return Finding(True, text, (*how.rules, LAYERS), explains=True)


@examine.register
def _(question: IsThere, game: Game) -> Finding:
    life = the_life(game, question.subject)
    card, where = life.last, f"in {'' if question.zone is Zone.EXILE else 'the '}{question.zone}"
    if card.zone is not question.zone or card.gone:
        raise Undetermined(f"{game.name(card)} isn't {where} by then. Ask “What happens?” to see why.")
    if not (question.name or question.traits):
        text = f"{where} it is a new object, and just {card.definition.name}"
        return Finding(False, text, (NEW_OBJECT, COPYING), explains=True)
    is_so = (
        known(game, card, "name").name == question.name if question.name else has_traits(game, card, question.traits)
    )
    what = question.name or f"of that kind ({question.traits})"
    was_a_copy = any(obj.copied for obj in life.objects)
    if not is_so and life.moves:
        text = f"{where} it is a new object, and just {card.definition.name}"
        return Finding(False, text, (NEW_OBJECT, *[COPYING] * was_a_copy), explains=True)
    how = influences(game, card, "types")
    text = f"{where}, {game.name(card)} is{'' if is_so else ' not'} {what}"
    return Finding(is_so, text, (*how.rules, LAYERS if is_so else ON_THE_BATTLEFIELD), explains=True)


@rule.register
def _(question: MakesJust, case: Case) -> Ruled:
    each = {letter: rule(CanMake(question.source, letter, when=question.when), case) for letter in (*COLORS, "C")}
    if any(ruled.verdict not in ("yes", "no") for ruled in each.values()):
        raise Undetermined("Ask what mana it can make.")
    made = [letter for letter, ruled in each.items() if ruled.verdict == "yes"]
    is_so = set(made) >= set(question.mana) if question.mana[1:] else made == [question.mana]
    is_so = (not made if question.mana == "" else question.mana not in made) if question.stopper else is_so
    ruled = each[made[0] if made else "C"]
    name = label(ruled.lines[0].game, question.source)
    text = f"{name} can make {listed(map(braced, made), 'or')}" if made else f"{name} makes no mana"
    return ruled.on([ruled.lines[0].saying(value=is_so, text=text)])


@examine.register
def _(question: Reverts, game: Game) -> Finding:
    it, name = the_permanent(game, question.subject), label(game, question.subject)
    own, now = it.definition.faces[it.face or 0], game.now(it)
    others = [one for one in game.view.applications if it in (one.objects or ()) and one.context.source is not it]
    is_changed = (now.name, now.types) != (own.name, own.types) or any(
        one not in now.abilities for one in own.abilities
    )
    if not game.history[1:] or (others and not is_changed):
        raise Undetermined(f"Say what changes {name}, and ask how big it is or what it is.")
    if not is_changed:
        return Finding(True, f"{name} is as it is printed: the effect has ended", (DURATIONS, LAYERS), explains=True)
    rules = (COPYING,) if is_a_copy(it) else (DURATIONS, *influences(game, it, "types").rules)
    wait = When(step=Step.UPKEEP, which="next")
    return Finding(False, f"{name} stays as it has become: nothing ends that effect", rules, explains=True, wait=wait)


@examine.register
def _(question: AddsDevotion, game: Game) -> Finding:
    it, name = the_permanent(game, question.subject), label(game, question.subject)
    now, rules = game.now(it), (DEVOTION, *[COPYING] * is_a_copy(it))
    if is_a_copy(it) and "mana_cost" in unstated(it, now):
        return Finding(True, "a copy has the original's mana cost, and its colored symbols count", rules, explains=True)
    cost = known(game, it, "mana_cost").mana_cost
    if cost and "name" in unstated(it, now):
        raise Undetermined("That turns on the symbols in its mana cost. Name the card.")
    symbols = "".join(f"{{{symbol}}}" for symbol in cost if any(color in symbol for color in question.color or COLORS))
    has = f"{symbols} in its mana cost" if symbols else "no such mana symbols" if cost else "no mana cost"
    return Finding(bool(symbols), f"{name} has {has}", rules, explains=True)
