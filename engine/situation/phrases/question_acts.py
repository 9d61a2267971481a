"""General questions about a kind of act ("Does exiling count as dying?"). Each is played on a plain creature."""

from engine.abilities.ability import Ability
from engine.abilities.node import Ref
from engine.abilities.steps import Step
from engine.grammar import Phrase
from engine.records import record, replace
from engine.situation.grammar import CLAUSE, TABLE_TALK, Statements
from engine.situation.mentions import Fact, Has, Mention
from engine.situation.model import Attack, Befall, Block, Cast, Question, When
from engine.situation.passing_questions import EXACT
from engine.situation.phrases.players import ME, OPPONENT
from engine.situation.phrases.question_claims import OBJECT, PLAYER, Gap, about
from engine.situation.phrases.question_terms import DOES, IS
from engine.situation.questions import Denied, IsThatMany, Tally, Whether
from engine.situation.stated import Look

_PLAIN = Look(("creature",), size=(3, 3))


@record
class Act:
    verb: str  # a fate, or else "attack", "block" or "land"
    is_of_a_player: bool = False
    amount: int = 0
    look: Look = _PLAIN

    def told(self, it: Mention) -> tuple[Statements, Ref]:
        """The story, and whom it is about."""
        the = replace(it, determiner="the", facts=(), owner=None if self.verb in _ELSEWHERE else ME)
        foe = Mention(Look(("creature",), size=(1, 4)), "a")
        if self.is_of_a_player:
            return (Befall(ME, self.verb, self.amount),), ME
        if self.verb in _ELSEWHERE:
            return (Cast(ME, it) if self.verb == "land" else Befall(it, self.verb, by=ME),), the
        stories: dict[str, Statements] = {
            "attack": (Attack(ME, (the,)),),
            "block": (Attack(OPPONENT, (foe,)), Block(ME, (the,))),
            "fights": (Befall(the, "fights", other=replace(foe, owner=OPPONENT)),),
            "stolen": (Befall(the, "stolen", by=OPPONENT),),
        }
        return (Has(ME, (it,)), *stories.get(self.verb, (Befall(the, self.verb, self.amount),))), the


_ELSEWHERE = ("discarded", "milled", "reanimated", "created", "enters", "land")
_ACT: Phrase[Act] = TABLE_TALK.phrase("act")
_IT = "[ a creature|permanent|card | something | creatures ]"
for _verb, (_doing, _done) in {
    "sacrificed": ("sacrificing|sacrifice", "sacrificed"),
    "exiled": ("exiling|exile", "exiled"),
    "destroyed": ("destroying|destruction|destroy", "destroyed"),
    "bounced": ("bouncing|bounce", "bounced"),
    "flickered": ("flickering|blinking", "flickered|blinked"),
    "discarded": ("discarding|discard", "discarded"),
    "milled": ("milling|mill", "milled"),
    "reanimated": ("reanimating|reanimation", "reanimated"),
    "stolen": ("( stealing | gaining|taking|changing control [of] )", "stolen"),
    "phased out": ("phasing [out]", "phased out"),
    "fights": ("fighting", "fought"),
    "attack": ("attacking [with]", "declared as an attacker"),
    "block": ("blocking [with]", "declared as a blocker"),
}.items():
    _ACT.means(f"( {_doing} {_IT} | [ a creature ] being|getting {_done} )", Act(_verb))
_ACT.table(
    {
        "putting a creature onto the battlefield": Act("enters"),
        "creating|making a token": Act("created", look=replace(_PLAIN, token=True)),
        "playing a land": Act("land", look=Look(("land",))),
        "( [taking] damage | being dealt damage )": Act("damaged", True, 2),
        "( losing life | life loss | loss of life )": Act("loses", True, 2),
    }
)

_EVENT: Phrase[Question] = TABLE_TALK.phrase("asked-event")
_EVENT.add("<asked-ing>", lambda asked: asked)
_EVENT.table(
    {
        "( [a] death | a creature dying )": Whether(OBJECT, "dies"),
        "( destruction | destroying [it] )": Whether(OBJECT, "by destruction"),
        "( a sacrifice | sacrificing [it] )": Whether(OBJECT, "sacrificed"),
        "( a discard | discarding it )": Whether(OBJECT, "discarded"),
        "casting [ it | a spell ]": Whether(OBJECT, "cast"),
        "an etb": Whether(OBJECT, "enters"),
        "damage": IsThatMany(Tally(Gap("either"), "damage taken"), None),
        "combat damage": IsThatMany(Tally(OBJECT, "damage dealt", "combat"), None),
        "( life loss | loss of life )": IsThatMany(Tally(PLAYER, "life lost"), None),
    }
)


def _asked(act: Act, asked: Question, it: Mention | None = None, is_denied: bool = False) -> Statements | None:
    story, subject = act.told(it or Mention(act.look, "a"))
    question = about(subject, asked) or (about(ME, asked) if isinstance(asked, IsThatMany) else None)
    if not isinstance(question, Whether | IsThatMany):
        return None
    if act.verb in ("attack", "block") and isinstance(question, IsThatMany):
        return None  # the damage that follows is no part of attacking or blocking
    if isinstance(question, Whether) and question.claim == "destroyed":
        question = replace(question, claim="by destruction")
    return *story, EXACT, Denied(question) if is_denied else question


CLAUSE.add(
    f"( {DOES} <act> [still|also] count as | {IS} <act> [ considered | the same [thing] as ] ) <asked-event>",
    lambda a, b, asked: _asked(a or b, asked),
)
CLAUSE.add(
    f"{DOES} @( attacking | blocking ) tap ( <thing> | creatures )",
    lambda how, it: _asked(Act(how[:-3]), Whether(OBJECT, "tapped"), _one(it)) if not it or _one(it) else None,
)


def _one(it: Mention | None) -> Mention | None:
    if not it or not isinstance(it.what, Look) or "creature" not in it.what.types:
        return None
    return replace(it, what=replace(it.what, size=it.what.size or (3, 3)), determiner="a", count=1, owner=None)


@CLAUSE.rule(
    f"{DOES} <act> ( get(s) around|past|through | bypass|ignore|beat | work on|against | kill ) <ability> [creatures]"
)
def _(act: Act, abilities: tuple[Ability, ...]) -> Statements | None:
    """Whether an act targets isn't said, so only indestructible can be asked about."""
    if abilities[0].keyword != "indestructible" or act.verb not in ("sacrificed", "exiled", "bounced", "destroyed"):
        return None
    return _asked(act, Whether(OBJECT, "leaves"), Mention(replace(_PLAIN, abilities=abilities), "a"))


_WITH_A_COUNTER = Mention(_PLAIN, "a", facts=(Fact("counters", (("+1/+1", 1),)),))
_HAS_COUNTERS = IsThatMany(Tally(OBJECT, "counters"), None)
CLAUSE.add(
    f"{DOES} <act> ( remove|reset|clear | get rid of ) [its|the] [+1/+1] counters",
    lambda act: _asked(act, _HAS_COUNTERS, _WITH_A_COUNTER, True) if act.verb in ("flickered", "stolen") else None,
)


@CLAUSE.rule(
    f"{DOES} damage [ on a creature | on creatures | to creatures ] "
    "@( wear off | heal | go away | reset | stay | carry over | accumulate ) "
    "[ on a creature | on creatures ] ( at [the] end of [the] turn | between turns | each turn | to the next turn )"
)
def _(how: str) -> Statements:
    story, it = Act("damaged", amount=2).told(Mention(_PLAIN, "a"))
    stays: Question = IsThatMany(Tally(it, "damage marked"), None)
    question = stays if how in ("stay", "carry over", "accumulate") else Denied(stays)
    return *story, EXACT, replace(question, when=When(which="next", step=Step.UPKEEP))
