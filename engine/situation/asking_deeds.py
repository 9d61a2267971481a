"""Who and what a question of what can be done, or of what it costs, is about."""

from engine.abilities.node import Node
from engine.abilities.steps import Step
from engine.records import replace
from engine.situation import premises, supplies
from engine.situation.asking import resolved
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import IT, Who
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Block,
    Cast,
    Decide,
    Happening,
    Seated,
)
from engine.situation.narrator import Narrator, resolve
from engine.situation.phrases.times import merged
from engine.situation.questions import (
    BiggestX,
    Can,
    CanMake,
    CostOf,
    HowOften,
    ValueOfX,
)
from engine.situation.referents import Role, can_be_activated, is_permanent
from engine.situation.stated import Look

_AFTER_AN_ATTACK = (Step.DECLARE_ATTACKERS, Step.DECLARE_BLOCKERS, Step.COMBAT_DAMAGE)


@resolve.register
def _(can: Can, narrator: Narrator) -> Node:
    if isinstance(can.action, Block) and can.then[1:] and isinstance(last := can.then[-1], Block):
        for deed in (replace(can.action, when=merged(can.when, can.action.when)), *can.then[:-1]):
            premises.suppose(narrator, deed)  # it is the later block that is in doubt
        return resolve(Can(last), narrator)
    action, supplied = can.action, False
    if isinstance(action, Attack):
        action, supplied = supplies.attacking(narrator, action)
    elif isinstance(action, Block):
        action, supplied = supplies.blocking(narrator, action)
    elif isinstance(action, Cast):
        action = premises.aiming(narrator, premises.the_same_card(narrator, action))
    if getattr(action, "purpose", "") == "give" and isinstance(
        getattr(getattr(action, "card", None), "what", None), Look
    ):
        raise NotUnderstood("Name the card that would do that.")
    if isinstance(action, Activate):
        action = supplies.outlet(narrator, action)
    is_settled = narrator.sequel == "after" and isinstance(next(reversed(narrator.story), None), Cast | Activate)
    if merged(can.when, action.when).step in _AFTER_AN_ATTACK and not isinstance(action, Attack):
        supplies.under_attack(narrator, blocked=merged(can.when, action.when).step is not Step.DECLARE_ATTACKERS)
    if can.again and not isinstance(action, Activate):
        if not any(type(happening) is type(action) for happening in narrator.story):
            raise NotUnderstood("Say what is done the first time.")
    elif can.again and isinstance(action, Activate):
        source, _ = premises.peek(narrator, action.source, Role(narrator.speaker, can_be_activated))
        if not premises.takes_part(narrator, source, Activate):
            premises.suppose(narrator, action)
    action = replace(action, when=merged(can.when, action.when))
    meant = action if isinstance(action.player, Seated) else resolve(action, narrator)
    assert isinstance(meant, Action)
    if can.fresh:
        premises.just_entered(narrator, meant)
    then = tuple(h for h in (resolve(following, narrator) for following in can.then) if isinstance(h, Happening))
    if not all(isinstance(following, Action) for following in then):
        raise NotUnderstood("Say what is done, and then ask what happens.")
    when = merged(meant.when, can.when)
    is_settled = is_settled and when == NEXT and getattr(narrator.story[-1], "player", None) != meant.player
    return Can(replace(meant, when=NEXT), then, supplied=supplied, is_settled=is_settled, when=when)


@resolve.register
def _(question: HowOften, narrator: Narrator) -> Node:
    player = narrator.ref(question.player, Role(narrator.speaker))
    assert isinstance(player, Seated)
    if question.source:
        source = narrator.ref(question.source, Role(player.name, can_be_activated, own=True))
    else:
        source = supplies.stock(narrator, player.name, question.what)
    return replace(question, player=player, source=source)


@resolve.register
def _(question: CanMake, narrator: Narrator) -> Node:
    if isinstance(question.source, Who):  # "Can I get black mana?"
        return replace(question, source=premises.only_mana_source(narrator, narrator.player(question.source)))
    return replace(question, source=narrator.ref(question.source, Role(narrator.speaker, can_be_activated)))


@resolve.register
def _(question: CostOf, narrator: Narrator) -> Node:
    if question.source:
        question = replace(question, source=narrator.ref(question.source, Role(narrator.speaker, is_permanent)))
    action = question.action
    last = next((h for h in reversed(narrator.story) if not isinstance(h, Decide)), None)
    if isinstance(action, Cast) and isinstance(last, Cast) and last.when == NEXT:
        card, _ = premises.peek(narrator, action.card, Role(narrator.speaker))
        if action.card == IT and question.source:
            return replace(question, action=last, is_told=True)
        if card == last.card and last is narrator.story[-1]:  # the spell that was just told of
            narrator.story.pop()
            return replace(question, action=last)
    if question.source and getattr(action, "card", None) == IT:
        raise NotUnderstood("Say which spell's cost you mean.")
    meant = resolve(action, narrator)
    assert isinstance(meant, Action)
    return replace(question, action=meant)


@resolve.register
def _(question: BiggestX, narrator: Narrator) -> Node:
    cast, last = question.cast, narrator.story[-1] if narrator.story else None
    card, _ = premises.peek(narrator, cast.card, Role(narrator.speaker, lambda what: "X" in what.mana_cost))
    if isinstance(last, Cast) and last.x is None and card == last.card:
        narrator.story.pop()
        meant, when = replace(last, x=cast.x, when=NEXT), last.when
    elif cast.x is None:
        meant, when = resolved(cast, narrator), question.when
    else:
        raise NotUnderstood("Ask “Can I cast it with X=3?”, say.")
    return BiggestX(meant, when=when) if cast.x is None else Can(meant, when=when)


@resolve.register
def _(question: ValueOfX, narrator: Narrator) -> Node:
    return replace(
        question, source=question.source and premises.arriving(narrator, question.source, Role(narrator.speaker))
    )
