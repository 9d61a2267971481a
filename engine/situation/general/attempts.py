"""General questions of what a player or a piece is allowed to do."""

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.general.acts import by, done
from engine.situation.general.disputes import Act, Dispute, Piece, Side, Time, rival, together
from engine.situation.general.grammar import IN_GENERAL, PREMISE, QUESTION, asks
from engine.situation.general.pieces import CREATURE, IT, about, as_foe

FEAT: Phrase[Dispute] = IN_GENERAL.phrase("feat")  # what a piece can do
PLAY: Phrase[Dispute] = IN_GENERAL.phrase("play")  # what a player can do
_SEVERAL = "( two|2|three|3|multiple|several | more than one ) [ of my ] [different]"
_AT_ONCE = "[ at once | at the same time | in one|a combat ]"


def _against(asked: str, other: Piece | None) -> Dispute | None:
    foe = as_foe(other) if other else None
    return None if other and not foe else Dispute(asked, foe=foe)


def blocking(blocker: Piece, attacker: Piece | None) -> Dispute | None:
    """The subject is the one that the rest of the message could be about."""
    if attacker == IT:
        return about(IT, _against("be blocked", blocker))
    return about(replace(blocker, states=blocker.states - {"blocking"}), _against("block", attacker))


FEAT.table({"attack [ a player | me ]": Dispute("attack"), "be attacked [directly]": Dispute("be attacked")})
FEAT.add("[ be used to ] block [<piece>]", lambda attacker: _against("block", attacker))
FEAT.add("be|get blocked [ by <piece> ]", lambda blocker: _against("be blocked", blocker))
FEAT.means(f"block {_SEVERAL} attacker|creature {_AT_ONCE}", Dispute("block two"))
FEAT.means(f"be blocked by {_SEVERAL} blocker|creature {_AT_ONCE}", Dispute("be blocked by two"))
FEAT.means("( crew [ a|my vehicle ] | be used|tapped to crew [ a|my vehicle ] )", Dispute("crew"))
FEAT.means("be cast|played", Dispute("cast"))
FEAT.means("[ be ] tap|tapped for convoke", Dispute("convoke"))
FEAT.add("be|get <done> [ with|by <means> ]", lambda act, means: working(_with(act, means)))
FEAT.add("be hit by|with <means>", lambda act: working(done(act)))
FEAT.add("attack <piece> [directly]", lambda it: Dispute("attack a", detail=it.kind) if _is_plain(it) else None)


def _is_plain(piece: Piece) -> bool:
    return bool(piece.kind) and replace(piece, whose="", is_new=False) == Piece(piece.kind) and piece.whose != "me"


def _with(act: Act, means: Act | None) -> Dispute | None:
    return done(Act("", manner="targeted") if act.name == "target" and means and means.name else act, means)


def working(deed: Dispute | None) -> Dispute | None:
    if not deed or not deed.act or deed.act.name in ("arrive", "die"):
        return None
    if deed.act.name == "counter" and deed.subject and deed.subject.kind == "land":
        return None
    return together(replace(deed, detail=""), Dispute("dies" if deed.detail == "killed" else "works"))


_SYMBOL = "[a|the] ( tap [or untap] symbol|cost | {t} ) [ in the|its|their cost ]"
_NO_TAPPING = f"do not ( have|use|need {_SYMBOL} | [require|need|involve] [it] [to] tap|tapping [it] )"
_ABILITY: Phrase[str] = IN_GENERAL.phrase("ability")
_ABILITY.table(
    {
        f"( tap|{{t}} ability | [activated] ability ( with | that have|use ) {_SYMBOL} )": "tap",
        "[activated] ability that ( tap [it] | require|need tapping | require|need it to tap )": "tap",
        "( non tap | nontap ) ability": "plain",
        f"[activated] ability ( that {_NO_TAPPING} | ( without | with no ) {_SYMBOL} )": "plain",
        "( loyalty | planeswalker ) ability": "loyalty",
        "mana ability": "mana",
        "[activated] ability": "",
    }
)
_USE = "use|activate"
FEAT.add(f"{_USE} [its|their|a] <ability>", lambda which: Dispute("activate", detail=which))
FEAT.means("( tap | be tapped ) for mana", Dispute("activate", detail="mana"))
FEAT.means("tap for ( its|a ability )", Dispute("activate", detail="tap"))
PLAY.add(
    f"{_USE} ( <piece> <ability> | [a|the|its|my] <ability> [ of|on <piece> ] )",
    lambda a, first, second, b: about(a or b or IT, Dispute("activate", detail=second if first is None else first)),
)
PLAY.add(f"{_USE} <piece>", lambda it: about(it, Dispute("activate")) if it.kind in ("planeswalker", "") else None)
PLAY.add("( tap|use <piece> for mana )", lambda it: about(it, Dispute("activate", detail="mana")))
PLAY.add("tap <piece> ( for | to use|activate ) its ability", lambda it: about(it, Dispute("activate", detail="tap")))
PLAY.add(
    f"{_USE} ( two|2|both|multiple | more than one ) [ of <piece> ] [loyalty|planeswalker] ability [ of|on <piece> ] "
    "( in one|a turn | per turn | in the same turn )",
    lambda a, b: about(a or b or Piece("planeswalker"), Dispute("activate twice")),
)
PLAY.add(
    f"{_USE} ( <piece> [<ability>] | [a|the|its|my] [same] <ability> ) ( twice | more than once | multiple time ) "
    "( in one|a turn | per|a|each turn | in the same turn )",
    lambda it, a, b: about(it or IT, Dispute("activate twice", detail=a or b or "")),
)
PREMISE.means(f"( there is no {_SYMBOL} | ( it|they | the ability|cost ) {_NO_TAPPING} )", Dispute(given="plain"))
PREMISE.means(
    "( to pay a cost | as a cost | for|to a cost|effect|outlet | with|to a sacrifice outlet )",
    Dispute(act=Act("sacrifice")),
)
PREMISE.means(
    "( without [ a | any ] ( card|effect|ability|outlet | sacrifice outlet ) [ that let me | telling me to ] "
    "| with no [sacrifice] outlet | for no reason | for free )",
    Dispute(given="unaided"),
)

PLAY.means(
    f"{_USE} a|the|its ( minus [loyalty] ability | ultimate ) "
    "( without | if ( it | my planeswalker | i ) do not have ) enough loyalty",
    Dispute("overspend"),
)
PLAY.add("attack with <piece>", lambda it: about(it, Dispute("attack")))
PLAY.add("attack <piece> [directly]", lambda it: about(it, Dispute("be attacked")) if it.whose != "me" else None)
PLAY.means("attack", Dispute("attack", CREATURE))
PLAY.add(
    "attack <piece> [directly] with <piece>",
    lambda foe, it: about(it, Dispute("attack a", detail=foe.kind)) if _is_plain(foe) else None,
)
PLAY.add(
    "tap <piece> for mana and have it deal [its] damage",
    lambda it: about(it, Dispute("deals damage", act=Act("tap", "me", is_own=True))),
)
PLAY.add(
    "@( attack | block ) with <piece> and [then] <play> [ after | afterward | later ]",
    lambda verb, it, play: (
        about(it, play, Dispute(role="attacks" if verb == "attack" else "blocks")) if play.subject == IT else None
    ),
)
FEAT.add("attack and [then] <feat> [ after | afterward | later ]", lambda feat: together(feat, Dispute(role="attacks")))
FEAT.add("block and [then] <feat> [ after | afterward | later ]", lambda feat: together(feat, Dispute(role="blocks")))
PLAY.add(
    "block with <piece> that attacked [ last turn | on my turn ]",
    lambda it: about(it, Dispute("block", role="attacks")),
)
PLAY.means(f"attack {_SEVERAL} opponent|player [ {_AT_ONCE} | in the same combat|turn ]", Dispute("split attack"))
PLAY.means(
    "attack ( my opponent | a player ) [ with one creature ] and their|a|his|her planeswalker [ with another ] "
    f"[ {_AT_ONCE} | in the same combat|turn ]",
    Dispute("split attack", detail="planeswalker"),
)
PLAY.means("block for ( another player | someone [else] | my friend )", Dispute("block for another"))
PLAY.add("block [<piece>] with <piece>", lambda attacker, blocker: blocking(blocker, attacker))
PLAY.add(
    f"( block [<piece>] with {_SEVERAL} creature|blocker {_AT_ONCE} | double|triple|gang block [<piece>] )",
    lambda a, b: about(a or b or CREATURE, Dispute("be blocked by two")),
)
PLAY.add(f"block {_SEVERAL} attacker|creature with <piece> {_AT_ONCE}", lambda it: about(it, Dispute("block two")))
PLAY.add("crew [ a|my vehicle ] with <piece>", lambda it: about(it, Dispute("crew")))
PLAY.add("( convoke with <piece> | tap|use <piece> for|to convoke )", lambda a, b: about(a or b, Dispute("convoke")))
PLAY.add("crew a|my vehicle <time> to block", lambda time: together(Dispute("crew", CREATURE), time))
PLAY.means("crew [ a|my vehicle ]", Dispute("crew", CREATURE))
PLAY.means("( choose|decide not to | choose|decide to not | decline to | refuse to ) block", Dispute("not block"))
PLAY.means("( choose|decide not to | choose|decide to not | decline to ) attack", Dispute("not attack"))
PLAY.add("cast|play <piece>", lambda it: about(it, Dispute("cast")))
PLAY.means(
    f"play ( {_SEVERAL} | a second ) land [ in one|a turn | per|a|each turn | in the same turn ]",
    Dispute("second land"),
)
PLAY.add("<deed>", working)
PLAY.add("have <piece> <feat>", about)
PLAY.add("put my own aura [spell] on <piece>", lambda it: about(it, working(done(Act("enchant")))))
PLAY.means(
    "( keep|leave|hold some [ creature | of them ] home|back | attack with only some [ of my ] creature )",
    Dispute("not attack"),
)
PLAY.add(
    "add a|another @( loyalty | +1/+1 | -1/-1 | poison | charge ) counter to <piece> "
    "( with|by proliferate|proliferating | when i proliferate )",
    lambda kind, it: about(it, Dispute("proliferate", detail=kind)),
)
PLAY.add(
    "proliferate [the] @[ loyalty | poison | +1/+1 | -1/-1 | charge ] [counter] [ on ] [<piece>]",
    lambda kind, it: about(it or IT, Dispute("proliferate", detail=kind)) if kind or it else None,
)
_EQUIP = "[ by paying [the] equip [cost] [again] | with|using the [normal] equip ability|cost ]"
_ANOTHER = "to ( another | a different | a new ) [of my] [creature] [of mine]"
_MOVE = f"( move|switch|swap | re equip | reequip ) [my|a|the] equipment [around] [ from one creature ] [ {_ANOTHER} ]"
PLAY.add(f"{_MOVE} {_EQUIP} [<time>] {_EQUIP}", lambda time: together(Dispute("equip", detail="again"), time))
PLAY.means(f"{_MOVE} [in] the same turn {_EQUIP}", Dispute("equip", detail="again"))
PLAY.means(f"( re equip | reequip ) [ {_ANOTHER} ]", Dispute("equip", detail="again"))
PLAY.means("( equip [ [a|my] equipment ] | activate|use [a|the] equip [ability] )", Dispute("equip"))
PLAY.add(
    f"( put|attach|equip|have {_SEVERAL} @( equipment | aura ) on|to <piece> )",
    lambda kind, it: about(it, Dispute("second attachment", detail=kind)),
)
FEAT.add(
    f"have|hold|wear {_SEVERAL} @( equipment | aura ) [on it]", lambda kind: Dispute("second attachment", detail=kind)
)


def played(who: Side | None, play: Dispute) -> Dispute | None:
    who = who or "me"
    if play.asked == "be blocked" and play.subject:  # the subject is the other player's
        return together(play, Dispute(subject=Piece(whose=rival(who))))
    return by(who, play) if play.asked in ("works", "dies") else together(play, Dispute(doer=who))


def _able_to(piece: Dispute, feat: Dispute) -> Dispute | None:
    """In "Can a blocker block two?", it isn't blocking yet."""
    is_named_for_it = piece.role == "blocks" and feat.asked.startswith("block") and not piece.act
    return together(replace(piece, role="") if is_named_for_it else piece, feat)


def blocks(who: Side, attacker: Piece) -> Dispute | None:
    attacker = replace(attacker, whose=attacker.whose or rival(who))
    return about(attacker, Dispute("be blocked")) if attacker.whose != who else None


for _verb, _able in (("can", ""), ("is", "able|allowed to"), ("do", "( get to | be able|allowed to )")):
    asks(_verb, "<affected>", f"{_able} <feat>", _able_to)
    asks(_verb, "<who>", f"{_able} <play>", played)
    asks(_verb, "<piece>", f"{_able} block it|them", lambda blocker: blocking(blocker, IT))
    asks(_verb, "<who>", f"{_able} block <piece>", blocks)
asks(
    "can",
    "[a|my] <ability> [ of|on <piece> ]",
    "be used|activated",
    lambda which, it: about(it or IT, Dispute("activate", detail=which)),
)
asks("can", "[a] equipment", f"be moved|equipped [ {_ANOTHER} ]", lambda: Dispute("equip", detail="again"))
asks("is", "equip|equipping", "instant speed", lambda: Dispute("equip", time=Time(moment="instant")))
asks(
    "is",
    "equip|equipping",
    "[only] sorcery speed [only]",
    lambda: Dispute("equip", time=Time(moment="instant"), denied=True),
)
asks(
    "do",
    "proliferate|proliferating",
    "( work on|with | add | affect | increase ) [planeswalker] loyalty [counter] [ to|on [a|my] planeswalker ]",
    lambda: Dispute("proliferate", Piece("planeswalker")),
)
asks(
    "do",
    "proliferate|proliferating",
    "( work on|with | affect ) <piece>",
    lambda it: about(it, Dispute("proliferate")) if it.kind == "planeswalker" else None,
)
asks(
    "do",
    "proliferate|proliferating",
    "( work on|with | add | affect ) @( poison | +1/+1 | -1/-1 ) [counter]",
    lambda kind: Dispute("proliferate", IT, detail=kind),
)
QUESTION.add("is it legal|possible|ok|allowed [ for <who> ] to <play>", played)
asks(
    "can",
    f"{_SEVERAL} creature|blocker",
    f"block ( <piece> | the same attacker|creature ) {_AT_ONCE}",
    lambda it: about(it or CREATURE, Dispute("be blocked by two")),
)
