"""How many times something can be done in a turn: it is done again until a rule forbids it."""

from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.game.errors import Undetermined
from engine.records import replace
from engine.situation.model import Action, Activate, PlayLand, When
from engine.situation.questions import Can, HowOften

MOST_TIMES = 8


@rule.register
def _(question: HowOften, case: Case) -> Ruled:
    assert question.source
    kind = PlayLand if question.what == "land" else Activate
    if any(isinstance(happening, kind) for happening in case.situation.story):
        raise Undetermined("Ask whether it can be done again.")
    if question.what == "loyalty":  # any planeswalker will do, so its loyalty can't matter
        *others, stock = case.definitions
        faces = (stock.faces[0]._replace(loyalty=3),)
        case = replace(case, definitions=[*others, replace(stock, faces=faces, unknown=stock.unknown - {"loyalty"})])
    action: Action = kind(question.player, question.source)
    done: list[Action] = []
    for times in range(MOST_TIMES):
        when = When(which="this") if done else question.when
        ruled = play_out(Can(action, when=when), case.telling(*case.situation.story, *done))
        if ruled.verdict == "impossible":
            return ruled
        if ruled.verdict == "no":
            line = ruled.lines[0]
            return ruled.on(
                [line.saying(value=times, text=f"after that, {line.finding.text}" if done else line.finding.text)]
            )
        if ruled.verdict != "yes":
            break
        done.append(replace(action, when=when))
    raise Undetermined("I can't find a limit. Say how much mana there is, and what is targeted.")
