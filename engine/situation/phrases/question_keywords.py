"""Questions about a keyword, with no card. Each becomes the smallest story in which the keyword could show."""

from engine.abilities.ability import Ability
from engine.abilities.node import Node
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, QUESTION, TABLE_TALK, Statements
from engine.situation.looks import STOCK_SPELLS
from engine.situation.mentions import Has, Mention, Who
from engine.situation.model import Attack, Befall, Block
from engine.situation.passing_questions import EXACT, CommanderDamage
from engine.situation.phrases.players import ME, OPPONENT
from engine.situation.phrases.question_terms import CAN, DOES
from engine.situation.questions import Changes, HowOften
from engine.situation.stated import Look

Abilities = tuple[Ability, ...]
# Sizes at which the keyword changes how a combat ends: those of its creature, and of the other.
_TELLING_SIZES = {
    "deathtouch": ((2, 2), (1, 5)),
    "infect": ((2, 2), (1, 5)),
    "wither": ((2, 2), (1, 5)),
    "lifelink": ((2, 2), (1, 5)),
    "trample": ((5, 5), (2, 2)),
    "first strike": ((2, 2), (2, 2)),
    "double strike": ((2, 2), (1, 5)),
}


def _creature(owner: Who, size: tuple[int, int], abilities: Abilities = ()) -> tuple[Has, Mention]:
    look = Look(("creature",), size=size, abilities=abilities)
    return Has(owner, (Mention(look, "a"),)), Mention(look, "the", owner=owner)


_SETTING: Phrase[str] = TABLE_TALK.phrase("keyword-setting")
_PING = "a [ <number> damage ] ping [ from the|a|that creature ]"
_SETTING.means(f"on|with|for ( noncombat damage [ like {_PING} ] | {_PING} | pings | damage from abilities )", "ping")
_SETTING.means("( outside [of] combat | on|with|for [activated] abilities )", "ping")
_SETTING.means("( in|during|on|with|for ( a fight | fights | fight spells|effects ) | when|while fighting )", "fight")
_SETTING.means(
    "( when|while|on ( blocking | i block | it blocks ) | on|for ( a block|blocker | blocks|blockers ) )", "block"
)
_SETTING.means("on|against ( players | a player )", "player")


@CLAUSE.rule(
    f"{DOES} <ability> [still|also|even] ( work | apply | matter | count | help | do anything "
    "| let ( my|a|the creature | me ) ( deal [its] damage | hit | strike ) first ) <keyword-setting>"
)
def _(abilities: Abilities, setting: str) -> Statements | None:
    keyword = abilities[0].keyword
    if keyword not in _TELLING_SIZES:
        return None
    own_size, other_size = _TELLING_SIZES[keyword]
    (has_own, own), (has_other, other) = _creature(ME, own_size, abilities), _creature(OPPONENT, other_size)
    stories: dict[str, tuple[Node, ...]] = {
        "ping": (has_other, Befall(other, "damaged", 1, other=own)),
        "fight": (has_other, Befall(own, "fights", other=other)),
        "block": (has_other, Attack(OPPONENT, (other,)), Block(ME, (own,), other)),
        "player": (Attack(ME, (own,)),),
    }
    return (has_own, *stories[setting], Changes(own, keyword=keyword))


@CLAUSE.rule(f"{DOES} <ability> stack")
def _(abilities: Abilities) -> Statements | None:
    if abilities[0].keyword not in _TELLING_SIZES:
        return None
    (has_own, own), (has_other, other) = _creature(ME, (3, 3), abilities * 2), _creature(OPPONENT, (1, 2))
    question = Changes(own, keyword=f"second {abilities[0].keyword}")
    return (has_own, has_other, Attack(ME, (own,)), Block(OPPONENT, (other,), own), question)


_SAVE = f"{DOES} <ability> [still|also|even] ( save|protect|help [<thing>] from|against "
_SAVE += "| stop|prevent | work against|on )"


def _blocked_by(abilities: Abilities, look: Look) -> Statements:
    own_size, other_size = _TELLING_SIZES[abilities[0].keyword]
    has_own, own = _creature(ME, own_size, abilities)
    blocker = Mention(replace(look, size=look.size or other_size), "a")
    return (has_own, Attack(ME, (own,)), Block(OPPONENT, (blocker,), own), Changes(own, keyword=abilities[0].keyword))


@CLAUSE.rule(f"{DOES} <ability> [still|also|even] stop|prevent [the] damage from <thing>")
def _(abilities: Abilities, threat: Mention) -> Statements | None:
    """A wipe with no name is taken to destroy, and so deals no damage."""
    return None if getattr(threat.what, "noun", "") in STOCK_SPELLS else _saves(abilities, None, threat)


@CLAUSE.rule(f"{_SAVE} <thing>")
def _saves(abilities: Abilities, saved: Mention | None, threat: Mention) -> Statements | None:
    keyword = abilities[0].keyword
    if threat.count is None:  # "board wipes"
        threat = replace(threat, count=1, determiner="a")
    if isinstance(threat.what, Look) and "creature" in threat.what.types:
        return None if saved or keyword not in _TELLING_SIZES else _blocked_by(abilities, threat.what)
    if saved and not (isinstance(saved.what, Look) and saved.what == Look(("creature",)) and not saved.facts):
        return (Changes(saved, subject=saved, keyword=keyword, against=threat),)
    has_own, own = _creature(ME, (2, 2), abilities)
    return (has_own, Changes(own, subject=own, keyword=keyword, against=threat))


@CLAUSE.rule(
    f"{_SAVE} ( <ability> | <plus-minus> [effects] | @( combat damage | being sacrificed | being exiled | exile ) )"
)
def _(
    abilities: Abilities, saved: Mention | None, threat: Abilities | None, shrinking: str | None, fate: str | None
) -> Statements | None:
    if (saved and saved.what != Look(("creature",))) or (
        threat and threat[0].keyword not in ("deathtouch", "infect", "wither")
    ):
        return None
    if "strike" in abilities[0].keyword:
        return None  # it turns on their sizes
    has_own, own = _creature(ME, (2, 2), abilities)
    has_other, other = _creature(OPPONENT, (2, 2), threat or ())
    story: tuple[Node, ...] = (has_other, Attack(OPPONENT, (other,)), Block(ME, (own,), other))
    if shrinking or fate not in (None, "combat damage"):
        if abilities[0].keyword != "indestructible":
            return None  # the others turn on whether it targets
        story = (
            Befall(own, "bonus", detail=shrinking)
            if shrinking
            else Befall(own, "sacrificed" if "sac" in str(fate) else "exiled"),
        )
    return (has_own, *story, Changes(own, subject=own, keyword=abilities[0].keyword))


QUESTION.add(f"{DOES} <its> <keyword> [still] ( matter | work | apply )", lambda it, name: Changes(it, keyword=name))
QUESTION.add(f"{DOES} <its> second <keyword> matter", lambda it, name: Changes(it, keyword=f"second {name}"))
QUESTION.add(f"{DOES} <its> <keyword> [still] help|save|protect it", lambda it, name: Changes(it, "", it, name))

_IN_A_TURN = "[ ( in | on | during ) ( a | one | a single | my|your|his|her|their ) turn | per|each|a turn ]"
_MAY = f"{CAN} <who> [normally|usually]"
_REPEATED: Phrase[HowOften] = TABLE_TALK.phrase("repeated")
_REPEATED.add(f"how many lands {_MAY} play", lambda player: HowOften(player, "land"))
_REPEATED.add(
    f"how many ( loyalty abilities [ of|on|per [one|a|each] planeswalker ] {_MAY} activate|use "
    f"| times {_MAY} activate|use a planeswalker )",
    lambda first, second: HowOften(first or second, "loyalty"),
)
_REPEATED.add(
    f"how many times {_MAY} activate|use ( <thing> | <its> ability )",
    lambda player, it, its: None if isinstance((it or its).what, Look) else HowOften(player, "ability", it or its),
)
QUESTION.add(f"<repeated> {_IN_A_TURN}", lambda question: question)
# Here these words aren't a time.
CLAUSE.add("<repeated> in one|a [single] turn", lambda question: (EXACT, question))

_COUNTS = "count ( as | toward|towards|for ) [ the [21] ] commander damage"
QUESTION.means(f"{DOES} ( it | that | this | the|that damage ) {_COUNTS}", CommanderDamage(None))
QUESTION.means(
    f"{DOES} ( noncombat damage [from my|a commander] | [the] damage from ( <its> | his|her | my|a commander 's ) "
    f"[draw|etb|attack|triggered|activated] ability|trigger|abilities ) {_COUNTS}",
    CommanderDamage(Mention(Look(noun="commander"), "the")),
)
