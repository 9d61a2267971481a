"""Questions of what mana a permanent can make, and of how big an X that pays for."""

from engine.abilities.effects.mana import ProduceInstead
from engine.abilities.mana import braced
from engine.abilities.replacements import Replacement
from engine.answer.barriers import attempted
from engine.answer.findings import Finding, examine, query
from engine.answer.verdict import Case, Line, Ruled, best_of, play_out, rule
from engine.english import listed
from engine.game.casting import CHOSEN_X
from engine.game.errors import Undetermined
from engine.game.events import Event, ManaAdded
from engine.game.mana.production import COULD_PRODUCE
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.story.picks import is_meant, seated
from engine.game.total_cost import TOTAL_COST
from engine.game.trace import Weight
from engine.records import replace
from engine.situation.model import (
    Activate,
    Befall,
    Pick,
    Seated,
    Situation,
)
from engine.situation.questions import BiggestX, Can, CanMake

MOST_X = 1024


@rule.register
def _(question: BiggestX, case: Case) -> Ruled:
    def trying(x: int) -> Ruled:
        return play_out(Can(replace(question.cast, x=x), when=question.when), case)

    best, least, most = trying(0), 0, MOST_X
    if best.verdict != "yes":
        return replace(best, verdict="impossible" if best.verdict == "no" else best.verdict)
    if seated(best.lines[0].game, question.cast.player).mana_is_assumed or trying(MOST_X).verdict != "no":
        raise Undetermined("That turns on how much mana there is. Name every land, and add “and no other mana”.")
    while most - least > 1:
        middle = min(2 * least + 1, (least + most) // 2)
        tried = trying(middle)
        if tried.verdict == "depends":
            raise Undetermined("That turns on choices that are made earlier. Say what is chosen.")
        best, least, most = (tried, middle, most) if tried.verdict == "yes" else (best, least, middle)
    text = f"X can be at most {least}: with the rest of the cost, there isn't the mana for more"
    return best.on([best.lines[0].saying(value=least, text=text, rules=(CHOSEN_X, TOTAL_COST), explains=True)])


@query.register
def _(question: CanMake, situation: Situation) -> Query:
    source = question.source
    if not isinstance(source, Pick) or not source.things:
        raise Undetermined("Name the permanent that would make the mana.")
    tapping = Activate(Seated(situation.things[source.things[0]].owner), source, "mana")
    return Query(question.when, tapping, exhaustive=True)


@rule.register
def _(question: CanMake, case: Case) -> Ruled:
    *earlier, last = case.situation.story or (None,)
    is_tapped = isinstance(last, Activate) and last.source == question.source and last.ability in ("mana", "{T}")
    is_tapped |= isinstance(last, Befall) and (last.subject, last.verb) == (question.source, "tapped")
    if is_tapped and question.mana is None:  # "If I tap it, what can it make?"
        case = case.telling(*filter(None, earlier))
    return attempted(question, case)


def _is_mana(event: Event) -> bool:
    return isinstance(event, ManaAdded)


@examine.register
def _(question: CanMake, game: Game) -> Finding:
    made = [event for event in game.events(ManaAdded) if is_meant(game, question.source, event.source)][-1:]
    mana = "".join(event.mana for event in made)
    return Finding(mana, game.name(made[0].source) if made else "it", concerns=_is_mana)


@best_of.register
def _(question: CanMake, lines: list[Line]) -> Line:
    name, runs = lines[0].finding.text, [str(line.finding.value) for line in lines]
    options = listed(map(braced, filter(None, dict.fromkeys(runs))), "or")
    ways = [line for line in lines if line.finding.value and (question.mana or "") in str(line.finding.value)]
    if question.mana is None:
        text = f"{name} can make {options if ways else 'no mana'}"
    elif ways:
        text = f"{name} can make {braced(question.mana) or options}"
    else:
        text = f"{name} can make only {options}" if any(runs) else f"{name} makes no mana"
    # It may have several mana abilities, and the rules behind any of them may be what the player has in mind.
    surprises = [[note for note in line.game.notes if note.weight is Weight.SURPRISING] for line in ways + lines]
    line = (ways + lines)[next((n for n, notes in enumerate(surprises[: len(ways) or None]) if notes), 0)]
    rules = tuple(dict.fromkeys(note.rules[0] for notes in surprises for note in notes if note.rules))
    value = len(set("".join(runs)) - {"C"}) if question.counts_colors else text if question.mana is None else bool(ways)
    line = line.saying(value=value, text=text, rules=rules)
    return _with_what_changes_mana(line)


def _with_what_changes_mana(line: Line) -> Line:
    """What another permanent could produce takes replacement effects into account, so these are a part of why."""
    game = line.game
    changers = [
        one.context.source for one in game.rules(Replacement) if isinstance(one.rule.alteration, ProduceInstead)
    ]
    for position, note in enumerate(game.notes if changers else ()):
        if COULD_PRODUCE in note.rules and "could produce" in note.text:
            text = f"{note.text}, with {listed(dict.fromkeys(map(game.name, changers)))} around"
            game.notes[position] = replace(note, text=text)
    return line
