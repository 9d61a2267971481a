"""Questions of whether something is so of an object or a player."""

from collections.abc import Callable

from engine.abilities.steps import Step
from engine.abilities.types import ALL_SUBTYPES, CARD_TYPES
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine, query
from engine.answer.object_claims import OBJECT_TESTS, Asked
from engine.answer.subjects import (
    all_lives,
    involves,
    label,
    lives,
    means,
    next_step_of,
    players,
    resolution_of,
    says,
    source_of,
)
from engine.answer.traits import influences, keyword_rules, why_keyword
from engine.citation import Citation
from engine.english import spelled
from engine.game.errors import Undetermined
from engine.game.events import (
    AbilityTriggered,
    Attaching,
    BlockDeclared,
    Damage,
    Destruction,
    Event,
    LifeGain,
    ManaAdded,
    Move,
    Targeting,
)
from engine.game.keywords.soulbond import Pairing
from engine.game.state import Game
from engine.game.state_based import LETHAL_DAMAGE, WHEN_CHECKED
from engine.game.story.explorer import Query
from engine.game.trace import Weight
from engine.game.trigger_notes import INTERVENING_IF
from engine.records import replace
from engine.situation.measures import CLAIMS
from engine.situation.model import Pick, Seated, Situation, When
from engine.situation.question_wording import claim_words
from engine.situation.questions import Among, HowManyOf, Whether

_OF_TRAITS = dict.fromkeys(("has", "lacks", "has abilities", "keeps abilities", "lacks abilities"), "abilities")
_OF_TRAITS |= {"is": "", "named": "", "boosted": "size"}
_OF_COMBAT = ("attacking", "blocking", "blocked", "unblocked", "in combat", "out of combat", "blocking it")
_OF_DEATH = ("dies", "survives", "destroyed", "leaves", "goes", "gone", "dead", "in play", "stays", "safe", "doomed")


def _why(asked: Asked) -> tuple[str, tuple[Citation, ...]]:
    """The plain reason for what became of it."""
    game, life, claim = asked.game, asked.life, asked.question.claim
    if claim in _OF_TRAITS:
        is_typed = claim == "is" and set(asked.question.detail.split()) <= CARD_TYPES | ALL_SUBTYPES
        how = influences(game, life.last, "types" if is_typed else _OF_TRAITS[claim])
        why = why_keyword(game, life.last, asked.question.detail) if claim in ("has", "lacks") else ""
        return why or how.why, (*how.rules, *keyword_rules(game, life.last, asked.question.detail))
    if life.is_in_play and claim in _OF_DEATH and life.last.damage and game.now(life.last).toughness:
        return f"it has {life.last.damage} damage and toughness {game.now(life.last).toughness}", (LETHAL_DAMAGE,)
    if claim.startswith("paired") and life.arrivals and not any(True for _ in game.events(Pairing)):
        is_offered = any(event.ability.keyword == "soulbond" for event in game.events(AbilityTriggered))
        return "soulbond triggers only if both are creatures as one of them enters" * (not is_offered), (
            INTERVENING_IF,
        )
    if claim == "blocked" and life.last in game.combat.blocked:
        return "a creature stays blocked, whatever becomes of its blockers", ()
    if claim == "goes" and life.is_in_play and not life.moves:
        return "it stays on the battlefield", ()
    if claim == "returns" and life.arrivals and (context := resolution_of(game, life.arrivals[-1])):
        return f"through {context.cause}", tuple(context.keyword_rules)
    if not life.moves or (claim not in _OF_DEATH and CLAIMS[claim].time != "event") or life.is_in_play:
        return "", ()
    move = (life.deaths or life.moves)[-1]
    for note in game.notes:
        is_cause = isinstance(note.event, Destruction | Move | Attaching) and note.event is not move
        is_cause |= any(cited.number.startswith("704.5") for cited in note.rules)
        if is_cause and note.event and note.event.subject is move.subject and note.weight is Weight.NOTABLE:
            return note.text.replace(game.name(move.subject), "it", 1), note.rules
    source = source_of(game, move)
    return (f"because of {game.name(source)}", ()) if source and source not in life.objects else ("", ())


def _wait(asked: Asked) -> When | None:
    game, claim = asked.game, asked.question.claim
    if claim == "phases in" or (claim in ("untaps", "must attack") and asked.life.is_in_play):
        player = Seated(game.controller(asked.life.last).name)
        if claim != "must attack":
            return When(whose=player, which="next", step=Step.UPKEEP)
        return When(whose=player, step=Step.DECLARE_ATTACKERS)
    own = [one for one in game.view.listeners if one.context.source is asked.life.last]
    own = [one for one in own if claim == "sacrificed" or (claim == "stays" and one.ability.text.count(" end step"))]
    return next_step_of(game, game.delayed + own)


def judged(question: Whether, game: Game) -> tuple[list[Asked], list[bool]]:
    each = [Asked(game, life, question) for life in lives(game, question.subject)]
    return each, [OBJECT_TESTS[question.claim][0](asked) for asked in each]


def _is_arrival(event: Event) -> bool:
    return getattr(event, "on_entering", False) or (isinstance(event, Move) and event.new.zone is Zone.BATTLEFIELD)


def concerning(question: Whether, game: Game) -> Callable[[Event], bool]:
    is_of_leaving = question.claim in (*_OF_DEATH, "exiled", "sacrificed", "bounced", "trade")

    def concerns(event: Event) -> bool:
        is_dealt = isinstance(event, Damage) and not means(game, question.subject, event.subject)
        is_beside = is_dealt or (is_of_leaving and (_is_arrival(event) or isinstance(event, LifeGain | ManaAdded)))
        return involves(game, question.subject, event) and not is_beside

    return concerns


def _is_bystander(asked: Asked) -> bool:
    """Whether nothing threatens it while something else is at stake, which is likelier to be what "it" meant."""
    game, life = asked.game, asked.life
    noted = [note.event.subject for note in game.notes if note.event and note.weight is Weight.SURPRISING]
    if not life.is_in_play or life.last in noted or asked.events(Damage, Targeting, BlockDeclared):
        return False
    if any(event.attacker in life.objects for event in game.events(BlockDeclared)):
        return False
    others = [other for other in all_lives(game).values() if other.last is not life.last]
    return any(other.deaths for other in others) or (
        len(life.moves) > 1
        and any(o.is_in_play and "creature" in game.now(o.last).types for o in others)
        and "creature" not in game.now(life.last).types
    )


def of_object(question: Whether, game: Game) -> Finding:
    each, verdicts = judged(question, game)
    if question.claim == "trade":
        if len(each) != 2:
            raise Undetermined("Name the two creatures.")
        text = "both die" if all(verdicts) else f"{game.name(each[verdicts.index(False)].life.last)} doesn't die"
        return Finding(all(verdicts), text, (LETHAL_DAMAGE, WHEN_CHECKED), concerning(question, game))
    if len(set(verdicts)) > 1 and question.is_of_all:
        return examine(Among(question, "all"), game)
    if len(set(verdicts)) > 1:
        raise Undetermined("That is so of some of them and not of the rest. Say which you mean.")
    if question.is_vague and question.claim in _OF_DEATH and _is_bystander(each[0]):
        raise Undetermined("“It” could be more than one card here. Name the card.")
    is_so, (why, rules) = verdicts[0], _why(each[0])
    why = "" if why.startswith("because of") and not is_so and CLAIMS[question.claim].time == "event" else why
    why = "" if each[1:] and why.startswith("it ") else why
    name = label(game, question.subject) + "'s ability" * (question.detail == "ability")
    text = says(name, claim_words(question, label(game, question.other) if question.other else ""), is_so)
    absent = not is_so and CLAIMS[question.claim].time == "event"
    rules = (*rules, *OBJECT_TESTS[question.claim][1])
    wait = _wait(each[0]) if absent or (is_so and CLAIMS[question.claim].time == "for good") else None
    explains = question.claim in (*_OF_TRAITS, "paired", "paired with") and bool(why)
    why = "" if why == text else why
    absent |= question.claim in (("survives", "stays", "safe") if is_so else ("tapped",))
    return Finding(is_so, text, rules, concerning(question, game), explains, why, absent, wait)


@examine.register
def _(question: HowManyOf, game: Game) -> Finding:
    claim = question.claim
    if players(game, claim.subject):
        raise Undetermined("Ask about one player at a time.")
    if claim.claim == "destroyed" and any(move.verb == "destroy" for move in game.events(Move)):
        claim = (
            replace(claim, claim="by destruction") if any(m.verb == "sacrifice" for m in game.events(Move)) else claim
        )
    _, verdicts = judged(claim, game)
    number = sum(verdicts)
    said = _agreeing(claim_words(question.claim), number)
    text = f"{spelled(number) if number else 'none'} of the {spelled(len(verdicts))} {said}"
    return Finding(
        sum(verdicts), text, OBJECT_TESTS[claim.claim][1], concerning(claim, game), is_absence=not any(verdicts)
    )


def _agreeing(predicate: str, number: int) -> str:
    return says("it" if number == 1 else "you", predicate).partition(" ")[2]


@query.register
def _(question: Whether, situation: Situation) -> Query:
    """Whether it is still in combat is asked before damage."""
    if question.claim in _OF_COMBAT and question.when == When():
        return Query(When(step=Step.DECLARE_BLOCKERS))
    is_a_fate = question.claim in ("sacrificed", "exiled", "returns", "transforms") and isinstance(
        question.subject, Pick
    )
    return Query(question.when, watched=frozenset(getattr(question.subject, "things", ()) if is_a_fate else ()))
