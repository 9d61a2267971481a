"""Questions of whether something is so, of who chooses first, and of what happens."""

from collections.abc import Callable

from engine.abilities.filters import HasKeyword, HasStatus, HasType
from engine.abilities.node import Filter
from engine.abilities.zones import Zone
from engine.answer.counting import label, the_one
from engine.answer.findings import Finding, examine
from engine.answer.views import sameness, table_view
from engine.citation import Citation
from engine.english import third_person
from engine.game.effects.flow import IN_TURN_ORDER
from engine.game.effects.zones import DIES
from engine.game.errors import Undetermined
from engine.game.events import ChoiceMade, CountersPut, Move, SpellCast
from engine.game.meaning import fits
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.game.story.picks import candidates, is_meant, narration, seated
from engine.situation.measures import CLAIMS
from engine.situation.questions import CanInterrupt, ChoosesBefore, WhatHappens, Whether

NO_PRIORITY = Citation("117.2e", "Nobody has priority while a spell or ability is resolving.")
LAYERS = Citation("613.1", "Characteristics start as printed, and continuous effects then apply in layers.")
CHECKED = Citation("704.3", "State-based actions are checked whenever a player would get priority.")


def _moves(game: Game, question: Whether) -> list[Move]:
    return [event for event in game.events(Move) if is_meant(game, question.subject, event.subject)]


def _dies(game: Game, question: Whether) -> bool:
    return any(e.subject.zone is Zone.BATTLEFIELD and e.new.zone is Zone.GRAVEYARD for e in _moves(game, question))


def _survives(game: Game, question: Whether) -> bool:
    left = [isinstance(e, GameObject) and e.zone is Zone.BATTLEFIELD for e in candidates(game, question.subject)]
    if any(left) and (_dies(game, question) or not all(left)):
        raise Undetermined("That isn't a plain yes or no. Ask “What happens?”")
    return any(left)


def _resolves(game: Game, question: Whether) -> bool:
    spells = [event.subject for event in game.events(SpellCast) if is_meant(game, question.subject, event.subject)]
    if len(spells) != 1:
        raise Undetermined("I can't tell which spell you are asking about.")
    return bool(spells[0].memory.get("resolved"))


def _fits(test: Filter, game: Game, question: Whether) -> bool:
    return fits(test, the_one(game, question.subject), narration(game))


_TESTS: dict[str, tuple[Callable[[Game, Whether], bool], tuple[Citation, ...]]] = {
    "dies": (_dies, (DIES,)),
    "survives": (_survives, (CHECKED,)),
    "destroyed": (lambda game, question: any(e.verb == "destroy" for e in _moves(game, question)), (CHECKED,)),
    "returns": (
        lambda game, q: any(e.new.zone is Zone.BATTLEFIELD and e.verb != "resolve" for e in _moves(game, q)),
        (),
    ),
    "resolves": (_resolves, ()),
    "tapped": (lambda game, question: _fits(HasStatus("tapped"), game, question), ()),
    "has": (lambda game, question: _fits(HasKeyword(question.detail), game, question), (LAYERS,)),
    "is": (lambda game, question: _fits(HasType(question.detail), game, question), (LAYERS,)),
    "wins": (lambda game, question: game.in_turn_order() == [seated(game, question.subject)], (CHECKED,)),
    "loses": (lambda game, question: seated(game, question.subject).lost, (CHECKED,)),
}


@examine.register
def _(question: Whether, game: Game) -> Finding:
    test, rules = _TESTS[question.claim]
    is_so, name = test(game, question), label(game, question.subject)
    claim = CLAIMS[question.claim][1][0].format(question.detail)
    if claim.startswith("be "):
        text = f"{name} {'is' if is_so else 'is not'} {claim.removeprefix('be ')}"
    else:
        said = claim if is_so else f"don't {claim}"
        text = f"{name} {said if name == 'you' else third_person(said)}"
    return Finding(is_so, text, rules, lambda event: is_meant(game, question.subject, event.subject))


@examine.register
def _(question: ChoosesBefore, game: Game) -> Finding:
    first, second = seated(game, question.first), seated(game, question.second)
    order = list(dict.fromkeys(event.subject for event in game.events(ChoiceMade)))
    if first not in order or second not in order:
        raise Undetermined("They don't both have a choice to make here. Say what each of them controls.")
    names = ", then ".join(map(game.name, order))
    return Finding(
        order.index(first) < order.index(second),
        f"players choose in turn order: {names}",
        (IN_TURN_ORDER,),
        explains=True,
    )


@examine.register
def _(question: CanInterrupt, game: Game) -> Finding:
    chooser = seated(game, question.chooser)
    choices = {r.moment for r in game.history if isinstance(r.event, ChoiceMade) and r.event.subject is chooser}
    results = [
        r.moment
        for r in game.history
        if isinstance(r.event, CountersPut) and is_meant(game, question.subject, r.event.subject)
    ]
    if len(results) != 1 or results[0] not in choices:
        raise Undetermined("I can't place those two moments. Say what is done in response to what.")
    text = "players can't take actions between the choice and the counters: both are part of one resolution"
    return Finding(False, text, (NO_PRIORITY,), explains=True)


@examine.register
def _(question: WhatHappens, game: Game) -> Finding:
    return Finding(sameness(table_view(game)))
