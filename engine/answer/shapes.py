"""What a permanent has become: whose bonuses it gets, whether it is a copy, and what its card is elsewhere."""

from engine.abilities.changes import ModifyPowerToughness
from engine.abilities.mana import COLORS, braced
from engine.abilities.node import Ref
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine
from engine.answer.subjects import Life, all_lives, label, lives, means, not_in_play
from engine.answer.traits import has_traits, influences
from engine.answer.verdict import Case, Ruled, rule
from engine.citation import Citation
from engine.english import listed, spelled
from engine.game.copying import EXCEPTIONS
from engine.game.effects.zones import NEW_OBJECT
from engine.game.errors import Undetermined
from engine.game.events import Move
from engine.game.explaining import COPYING, LAYERS
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.state_based import LEGEND_RULE
from engine.game.story.picks import seated
from engine.game.terms.filters import known
from engine.situation.choosing import CanPick
from engine.situation.copying import CanCopyAnew, IsACommander, KeepsBoth
from engine.situation.questions import CanMake
from engine.situation.reshaping import CountNamed, GetsBonus, IsACopy, IsThere, MakesJust

COPIED_ONCE = Citation("707.2b", "Once something is copied, what becomes of the original doesn't change the copy.")
THE_CARD_ITSELF = Citation("903.3", "Being a commander is true of the card itself, and is neither copied nor lost.")
ON_THE_BATTLEFIELD = Citation("109.2", "A type with no “card” or “spell” means a permanent on the battlefield.")


def _the_life(game: Game, subject: Ref) -> Life:
    found = lives(game, subject)
    if len({life.last.likeness() for life in found}) > 1:
        raise Undetermined("Ask about one of them at a time.")
    return found[0]


def _permanent(game: Game, subject: Ref) -> GameObject:
    life = _the_life(game, subject)
    if not life.is_in_play:
        raise not_in_play(game, life.last)
    return life.last


def _is_a_copy(obj: GameObject) -> bool:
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
    it = _permanent(game, question.subject)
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
    life = _the_life(game, question.subject)
    card, where = life.last, f"in {'' if question.zone is Zone.EXILE else 'the '}{question.zone}"
    if card.zone is not question.zone or card.gone:
        raise Undetermined(f"{game.name(card)} isn't {where} by then. Ask “What happens?” to see why.")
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


@examine.register
def _(question: IsACopy, game: Game) -> Finding:
    it, name = _permanent(game, question.subject), label(game, question.subject)
    values = game.copiable(it)
    if values.unstated is not None or _is_a_copy(it):
        return Finding(
            not question.is_denied, f"{name} is a copy of {values.name}", (COPYING, COPIED_ONCE), explains=True
        )
    if not any(COPYING in note.rules for note in game.notes) and not any(
        o.copied for o in _the_life(game, question.subject).objects
    ):
        raise Undetermined(f"Say what {name} copies.")
    return Finding(question.is_denied, f"{name} is not a copy of anything by then", (COPYING,))


@examine.register
def _(question: CountNamed, game: Game) -> Finding:
    player = seated(game, question.player)
    if question.verb == "get":
        moves = list(game.events(Move))
        if any(move.new.zone is Zone.HAND and move.new.printed().name == question.name for move in moves):
            raise Undetermined("Ask where the card goes.")
        found = [move.new for move in moves if move.new.zone is Zone.BATTLEFIELD]
    else:
        found = list(game.battlefield)
    count = sum(game.now(it).name == question.name and game.controller(it) is player for it in found)
    has_copies = any(COPYING in note.rules for note in game.notes)
    if not count and not has_copies:
        raise Undetermined(f"{question.name} doesn't come into it. Ask “What happens?”")
    text = player.does(
        f"{question.verb} {spelled(count) if count else 'no'} permanent{'s' * (count != 1)} named {question.name}"
    )
    return Finding(bool(count) if question.is_any else count, text, (COPYING,) * has_copies)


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
def _(question: KeepsBoth, game: Game) -> Finding:
    player = seated(game, question.player)
    copies = [life for life in all_lives(game).values() if any(map(_is_a_copy, life.objects))]
    lost = [note for note in game.notes if LEGEND_RULE in note.rules and note.event]
    if not copies or any(life.objects[-1].owner is not player for life in copies):
        raise Undetermined("Say what is copied, and by what.")
    if lost:
        text = "the copy is legendary and has the same name, so one of the two goes to the graveyard"
        return Finding(question.is_denied, text, (LEGEND_RULE, COPYING), explains=True)
    if any(life.deaths for life in all_lives(game).values()) or not all(life.is_in_play for life in copies):
        raise Undetermined("That isn't a plain yes or no. Ask “What happens?”")
    now = game.now(copies[0].last)
    namesakes = [it for it in game.controlled_by(player) if game.now(it).name == now.name]
    if "legendary" not in now.types:
        why, rules = "the copy isn't legendary", (LEGEND_RULE, EXCEPTIONS)
    elif namesakes[1:]:
        why, rules = "the legend rule doesn't apply to them", (LEGEND_RULE, COPYING)
    else:
        why, rules = "no player has two legendary permanents of one name", (LEGEND_RULE, COPYING)
    return Finding(not question.is_denied, f"both stay: {why}", rules, explains=True)


@rule.register
def _(question: CanCopyAnew, case: Case) -> Ruled:
    assert question.other
    ruled = rule(CanPick(question.player, "copy", (question.other,), question.clone, when=question.when), case)
    text = "it comes back as a new object, so what it copies is chosen afresh"
    rules = (NEW_OBJECT, *ruled.lines[0].finding.rules)
    return ruled.on([ruled.lines[0].saying(text=text, rules=rules)]) if ruled.verdict == "yes" else ruled


@examine.register
def _(question: IsACommander, game: Game) -> Finding:
    it, name = _permanent(game, question.subject), label(game, question.subject)
    if not any(other.commander for life in all_lives(game).values() for other in life.objects):
        raise Undetermined("Say which card is the commander.")
    text = f"being a commander belongs to the card, so no effect gives it to {name}"
    text = f"being a commander belongs to the card, whatever becomes of {name}" if it.commander else text
    return Finding(it.commander, text, (THE_CARD_ITSELF, *[COPYING] * _is_a_copy(it)), explains=True)
