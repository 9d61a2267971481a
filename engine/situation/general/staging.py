"""The examples that settle each kind of dispute. The modules named `stagings_…` add the cases."""

from collections.abc import Callable

from engine.records import record, replace
from engine.situation.general.disputes import Dispute
from engine.situation.general.stage import Stage, Unstageable


@record
class Example:
    """A story and its question. The question's answer is the dispute's, unless it is `denied`."""

    words: str
    denied: bool = False
    barred: "Example | None" = None  # takes its place if the story breaks a rule
    counts: range | None = None  # it has "{n}" in it, and the answer is the least of these that gives a yes
    equals: int | None = None  # it asks for a number, and the answer is whether that is this one
    only: str = ""  # the one verdict that would prove anything


Staging = Callable[[Stage], Example | list[Example]]
STAGINGS: dict[str, tuple[Staging, tuple[str, ...]]] = {}


def staging(*names: str, given: tuple[str, ...] = ()) -> Callable[[Staging], None]:
    """`given` are the premises that it has a place for."""
    return lambda stage: STAGINGS.update(dict.fromkeys(names, (stage, given)))


def asking(stage: Stage, question: str, denied: bool = False) -> Example:
    if stage.later:
        question = f"{stage.later}, {question[0].lower()}{question[1:]}"
    return Example(" ".join([*stage.told, question[0].upper() + question[1:]]), denied)


def require(condition: object) -> None:
    if not condition:
        raise Unstageable


def _turned(example: Example) -> Example:
    return replace(example, denied=not example.denied, barred=example.barred and _turned(example.barred))


def examples(dispute: Dispute) -> list[Example]:
    stage, (put_on, givens) = Stage(dispute), STAGINGS[dispute.asked]
    require(dispute.given in ("", *givens))
    staged, dispute = put_on(stage), stage.dispute
    found = staged if isinstance(staged, list) else [staged]
    if dispute.commander or dispute.players:
        table = f"In a {dispute.players or 4}-player {'commander ' * dispute.commander}game."
        found = [replace(one, words=f"{table} {one.words}") for one in found]
    return [_turned(example) for example in found] if dispute.denied else found
