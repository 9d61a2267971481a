"""Questions of what can be copied, and of what a copy takes from its original."""

from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.choosing import CanPick
from engine.situation.copying import (
    THE_COPY,
    CanCopyAnew,
    CanTokenDo,
    CopiesWhatIsHidden,
    Copying,
    IsACommander,
    Keeping,
    KeepsBoth,
    NoStory,
)
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.mentions import CONTROLLER, SAME, About, Fact, Facts, Has, Mention, Tie, Use, Who
from engine.situation.model import Befall, Question
from engine.situation.passing_questions import EXACT, NewQuestion
from engine.situation.phrases.actions import DOING, done_by, verb
from engine.situation.phrases.activating import oracle_text
from engine.situation.phrases.copying import A_COPY_OF
from engine.situation.phrases.looks import quoted
from engine.situation.phrases.players import ME
from engine.situation.phrases.question_terms import CAN, DOES, IS
from engine.situation.questions import Again, Can, HowMany, IsThatMany, Tally
from engine.situation.stated import Look

_PLAIN_CLONE = '"You may have this creature enter as a copy of any creature on the battlefield."'


@QUESTION.rule("<able> <clone-card> <thing>")
def _(player: Who, card: NamedCard, original: Mention) -> Question:
    return CanPick(player, "copy", (original,), source=Mention(card))


@CLAUSE.rule(f"{CAN} <thing> [<adverb>] ( copy | ( make|create|become {A_COPY_OF} ) ) <thing>")
def _(means: Mention, _: object, original: Mention) -> Statements | None:
    """What copies by targeting can do so if the target is legal."""
    if not isinstance(means.what, NamedCard) or not any(
        words in oracle_text(means) for words in ("copy of target", "copy of another target", "opy target")
    ):
        return None
    return EXACT, Can(Use(CONTROLLER, means, purpose="copy", details=(("targets", (original,)),)))


_EITHER = "the|my ( original | token | copy | token copy | clone )"
_BOTH = f"[both] {_EITHER} ( and | along with | alongside | as well as ) {_EITHER}"
_ONE = f"all but one | ( one | either ) [ of them | of the two ] | {_EITHER} or {_EITHER}"
QUESTION.add(
    f"( {CAN} <who> | {DOES} <who> [ get to ] ) [<adverb>] keep ( {_BOTH} | both [of them] | them both )",
    lambda a, b, _: KeepsBoth(a or b),
)
QUESTION.add(
    f"{DOES} <who> [<adverb>] [ have|need to ] ( lose | sacrifice | give up | get rid of ) ( {_ONE} )",
    lambda who, _: KeepsBoth(who, True),
)
QUESTION.add(
    f"( <able> | {DOES} <who> get to ) choose|pick|copy ( ( a different|new | another ) creature|target|thing "
    "| something else|new|different ) [to copy] "
    "[ when|as|once it ( comes back | returns | enters again ) | this time ]",
    lambda able, who: CanCopyAnew(able or who),
)


@CLAUSE.rule(
    f"{DOES} <thing> [<adverb>] ( die | go to the graveyard ) ( to | from | because of ) the legend|legendary rule"
)
def _(it: Mention, _: object) -> Statements | None:
    is_a_copy = any(isinstance(fact, Tie) and fact.kind == "copy" for fact in it.facts)
    is_a_copy |= it.what == THE_COPY.what
    return (About(it), EXACT, KeepsBoth(it.owner or SAME, True)) if is_a_copy else None


QUESTION.add(
    f"( {IS} <thing> [<adverb>] | {DOES} <thing> [<adverb>] count as ) a|my|their commander [too]",
    lambda a, _, b, __: IsACommander(a or b),
)

# In general, played on a plain creature. The copier is () where any will do.
_COPIER: Phrase[tuple[Mention, ...]] = TABLE_TALK.phrase("any-copier")
_COPIER.add("[a|my] <plain-card>", lambda card: (Mention(card),) if "copy of" in oracle_text(Mention(card)) else None)
_COPIER.means(
    "( a [token] copy [ of a creature ] | [token] copies [ of creatures ] | clones | copy effects | a copy effect )", ()
)

_ITS = "[ the | any | the original 's | its ]"
_TAKEN: Phrase[str] = TABLE_TALK.phrase("not-copied")
_TAKEN.table(
    {
        f"{_ITS} [+1/+1] counters": "counters",
        f"{_ITS} ( pump [ effects | spells ] | pumps | temporary buffs|effects | buffs "
        "| until end of turn effects )": "pump",
        f"{_ITS} ( etb(s) | enter(s) [ the battlefield ] ) [ trigger(s) | effect(s) | ability|abilities ]": "trigger",
        f"{_ITS} ( mana cost|value | converted mana cost )": "cost",
    }
)
_OF_IT = "[ of|from|on the original | [that] the original has|had | of ( the creature | what ) it|they copies|copy ]"


def _copied_in_general(copier: tuple[Mention, ...], what: str) -> Statements:
    """With three counters, since some copies add one of their own."""
    gains = quoted('"When this creature enters, you gain 1 life."') or ()
    look = Look(
        ("creature",), size=(2, 2), abilities=gains * (what == "trigger"), mana_value=3 if what == "cost" else None
    )
    facts: Facts = (Fact("counters", (("+1/+1", 3),)),) * (what == "counters")
    clone = Mention(Look(("creature",), size=(0, 0), abilities=quoted(_PLAIN_CLONE) or ()), "a")
    asked: dict[str, Question] = {
        "counters": IsThatMany(Tally(THE_COPY, "counters", "+1/+1"), 3),
        "pump": IsThatMany(Tally(THE_COPY, "power"), 5),
        "trigger": IsThatMany(Tally(THE_COPY, "triggers"), None),
        "cost": IsThatMany(Tally(THE_COPY, "mana value"), 3),
    }
    return (
        NoStory(),
        Has(ME, (Mention(look, "a", facts=facts),)),
        *[Befall(Mention(look, "the"), "bonus", detail="+3/+3")] * (what == "pump"),
        Copying(ME, Mention(look, "the"), next(iter(copier), clone)),
        EXACT,
        asked[what],
    )


CLAUSE.add(
    f"{DOES} <any-copier> [also|still] copy|get|keep|have|inherit|trigger <not-copied> {_OF_IT} [ too | as well ]",
    _copied_in_general,
)
CLAUSE.add(
    f"( {IS} <not-copied> | {DOES} <not-copied> get ) copied [ by <any-copier> ] [ too | as well ]",
    lambda a, b, copier: _copied_in_general(copier or (), a or b),
)
QUESTION.add(
    f"{DOES} <thing> [<adverb>] get|have the etb(s) [trigger(s)] of ( the original | ( the creature "
    "| what ) it copies|copied )",
    lambda it, _: IsThatMany(Tally(it, "triggers", "enters"), None),
)
QUESTION.means(f"( {DOES} we [both] | {CAN} we both ) [ get to ] keep ( ours | them | our own )", KeepsBoth(ME))
QUESTION.means(
    f"{CAN} ( it | my clone ) ( come back | return | enter ) ( as [ a copy of ] | copying ) "
    "( ( a different|new | another ) creature | something else|new|different )",
    CanCopyAnew(ME),
)
QUESTION.add(
    f"{DOES} <who> [ have|need to ] put one [ of them ] in|into the|my graveyard", lambda who: KeepsBoth(who, True)
)
CLAUSE.add(
    "<able> <deed> ( and | to ) choose|pick|copy ( ( a different|new | another ) creature "
    "| something else|new ) [to copy]",
    lambda who, deed: (*done_by(who, deed), NewQuestion(), CanCopyAnew(who)),
)
CLAUSE.add(
    "<its> @( power | toughness )",
    lambda it, stat: (NewQuestion(is_terse=True), HowMany(Tally(it, stat))) if it.what else None,
)


@QUESTION.rule(f"{DOES} <who> [<adverb>] get|make <number> more <traits> @[ from the copy|token [ entering ] ]")
def _(player: Who, _: object, number: int, kind: str, source: str) -> Question:
    asked = IsThatMany(Tally(player, "arrivals", kind, THE_COPY if source else None), number)
    return asked if source else Again(asked)


QUESTION.means(
    f"{CAN} ( it | my clone ) choose|pick|copy ( ( a different|new | another ) creature "
    "| something else|new|different ) "
    "[ when|as|once it ( comes back | returns ) ]",
    CanCopyAnew(ME),
)
QUESTION.means(
    f"{DOES} ( i | it | the|my copy|clone ) get|copy|become the ( real|actual|hidden card|creature [underneath] "
    "| card|creature underneath )",
    CopiesWhatIsHidden(),
)
QUESTION.add("what is|'s my @( power | toughness )", lambda stat: HowMany(Tally(THE_COPY, stat)))
DOING.add(f"{verb('keep')} <thing>", lambda it: (Keeping(it),) if it.what else None)


@CLAUSE.rule(
    f"{CAN} the token|copy [ 's ( etb | trigger | enters trigger|ability ) ] @( untap | blink | flicker ) <thing>"
)
def _(doing: str, it: Mention) -> Statements:
    return EXACT, CanTokenDo("untap" if doing == "untap" else "blink", it)


QUESTION.add(
    f"( {CAN} <who> have both [of them] ( out | in play | on the battlefield ) "
    f"| {DOES} [they] both stay [ on the battlefield | in play ] )",
    lambda who: KeepsBoth(who or ME),
)
