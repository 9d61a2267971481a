"""General questions of what counts as what."""

from engine.grammar import Phrase
from engine.situation.general.acts import done
from engine.situation.general.disputes import Act, Dispute, Piece, together
from engine.situation.general.grammar import IN_GENERAL, NOTHING, QUESTION, asks, opposite
from engine.situation.general.keywords import shielded
from engine.situation.general.pieces import CREATURE, IT, about

# A sign is a kind of event that a card could watch for.
_SIGN: Phrase[str] = IN_GENERAL.phrase("sign")
_WATCHER: Phrase[str] = IN_GENERAL.phrase("watcher")
_A_CARD = "[ a card|creature|spell | it | card | one ]"
for _sign, (_event, _trigger) in {
    "dies": ("( [ it | a creature ] dying | [a] death | die )", "( die|death|dying | when [it|this] die )"),
    "enters": ("( entering [ the battlefield ] | a etb )", "( etb | enter [the battlefield] )"),
    "leaves": ("leaving [ the battlefield | play ]", "( ltb | leave [the battlefield] )"),
    "cast": (f"( casting {_A_CARD} | [be] cast | a spell [cast] )", "cast"),
    "draw": (f"( drawing {_A_CARD} | [a] [card] draw )", "[card] draw"),
    "discard": (f"( discarding {_A_CARD} | [a] discard )", "discard"),
    "sacrifice": (f"( sacrificing {_A_CARD} | [a] sacrifice | [be] sacrificed )", "sacrifice"),
    "destroy": (f"( destroying {_A_CARD} | destruction | destroy | [be] destroyed )", "destroy"),
    "damage": ("( [taking|dealing] damage [to it] | be deal damage )", "damage"),
    "combat damage": ("[dealing] combat damage", "combat damage"),
    "life loss": ("( losing life | life loss | loss of life )", "life loss"),
    "life gain": ("( gaining life | life gain | lifegain )", "( life gain | lifegain )"),
    "attack": ("( attacking | a attack | having attacked )", "attack"),
    "target": ("targeting [it]", "target"),
    "land play": ("( playing a land | my land [drop] [ for [the] turn ] | a land drop )", "land play"),
}.items():
    _SIGN.means(_event, _sign)
    _WATCHER.means(f"[a|my|its|their|the] {_trigger} trigger|ability|effect", _sign)
_WATCHER.table({"[a|my|its|their|the] etb": "enters", "landfall": "landfall", "[my] prowess": "prowess"})
_WATCHER.means("[my|its|the] ward", "ward")


def _signed(sign: str, said: Dispute | None = NOTHING, asked: str = "counts") -> Dispute | None:
    return together(said, Dispute(asked, detail=sign))


_COUNTS = "( count as|for | qualify as )"
asks("do", "<doing>", f"{_COUNTS} <sign>", lambda doing, sign: _signed(sign, doing))
asks("is", "<doing>", "[ considered | a form|kind of ] <sign>", lambda doing, sign: _signed(sign, doing))
asks("is", "<doing>", "the same [thing] as <sign>", lambda doing, sign: _signed(sign, doing, "same"))
asks("is", "<doing>", "different from|than|to <sign>", lambda doing, sign: opposite(_signed(sign, doing, "same")))
asks("is", "<doing> and <sign>", "the same [thing]", lambda doing, sign: _signed(sign, doing, "same"))
asks("do", "( <affected> | that|this )", f"{_COUNTS} <sign>", lambda it, sign: _signed(sign, it or NOTHING))
asks("is", "( <affected> | that|this )", "considered <sign>", lambda it, sign: _signed(sign, it or NOTHING))
_SETS_OFF = "( trigger | set off | cause | count for )"
asks("do", "<doing>", f"{_SETS_OFF} <watcher> [again]", lambda doing, sign: _signed(sign, doing))
asks(
    "do", "( <affected> | that|this )", f"{_SETS_OFF} <watcher> [again]", lambda it, sign: _signed(sign, it or NOTHING)
)
asks(
    "do",
    "<doing>",
    "( cause | make me|them|i ) @( life loss | loss of life | lose life )",
    lambda doing, _: _signed("life loss", doing),
)
asks(
    "do",
    "ward",
    "( counter|stop|tax|affect | apply to | work against|on | protect from|against ) <means>",
    lambda act: _signed("ward", done(act)) if act.is_own or act.manner == "mass" else None,
)
asks(
    "do",
    "damage prevention",
    "( stop|prevent | work on|against | apply to ) <doing>",
    lambda doing: _signed("damage", doing, "same"),
)
asks("do", "<watcher>", "( trigger | happen | go off | fire ) [again]", _signed)
asks("do", "<watcher>", "( trigger | go off ) on|from|off|for <doing>", _signed)
asks("do", "<watcher>", "( trigger | go off ) on|from|off|for <piece>", lambda sign, it: _signed(sign, about(it)))
asks(
    "do",
    "ward",
    "( trigger on|from|for|off | apply to | work on|against ) [activated] ability [too] [ or [only] spell ]",
    lambda: _signed("ward", about(Piece(whose="me"), done(Act("target", "them", "targeted", is_ability=True)))),
)
asks(
    "can",
    "i",
    "target <piece> without paying [ [the] ward [cost] ]",
    lambda it: opposite(_signed("its ward", about(it, done(Act("target", "me", "targeted"))))) if it.whose else None,
)
asks("do", "it", "trigger", lambda: Dispute("counts", IT, detail="its ward"))
asks("do", "i", "get <watcher> [again]", _signed)
asks("do", "[a] aura", "target [ when [it|they is] cast ]", lambda: _signed("target", done(Act("enchant"))))
asks("do", "<means>", "target", lambda act: _signed("target", done(act)) if act.name else None)
asks("do", "<who>", "have to pay [for] [the] ward [cost]", lambda _: _signed("ward"))
asks(
    "do",
    "i",
    "have to pay [for] [the] ward [cost] ( on | to target ) <piece>",
    lambda it: _signed("ward", about(it, done(Act("target", "me", "targeted")))) if it.whose else None,
)

# What something is.
_NATURE: Phrase[str] = IN_GENERAL.phrase("nature")
_NATURE.add("[a] @( permanent | creature | artifact | enchantment | land | colorless )", str)
_NATURE.add("[a] <color> [permanent|card]", str)
for _verb, _words in (("is", "[considered]"), ("do", "count as")):
    asks(_verb, "<piece>", f"{_words} <nature>", lambda it, nature: about(it, Dispute("is", detail=nature)))
asks("is", "<piece>", "[considered] a spell", lambda it: _signed("cast", about(it)))
asks("is", "<piece>", "[considered] spell", lambda it: _signed("cast", about(it)))
asks("do", "<piece>", "count as spell", lambda it: _signed("cast", about(it)))
asks("do", "<piece>", "have a color", lambda it: opposite(about(it, Dispute("is", detail="colorless"))))
asks("do", "<piece>", "( count as [having] | have ) <keyword>", lambda it, word: about(it, Dispute("has", detail=word)))
for _verb, _words in (
    ("is", "the same [thing] as"),
    ("do", "( count as [having] | give [ it | a|my creature ] | mean [that] ( it | a|my|the creature ) have )"),
):
    asks(_verb, "<keyword>", f"{_words} <keyword>", lambda a, b: shielded(a, CREATURE, Dispute("has", detail=b)))
QUESTION.add("( where do <affected> go | what happen to <affected> )", lambda a, b: together(a or b, Dispute("where")))
QUESTION.add("whose|what graveyard do <affected> go to", lambda it: together(it, Dispute("where")))
QUESTION.add("what is the mana value of <piece>", lambda it: about(it, Dispute("mana value")))
QUESTION.add("what is <piece> mana value", lambda it: about(it, Dispute("mana value")))
QUESTION.add("what mana value do <piece> have", lambda it: about(it, Dispute("mana value")))
QUESTION.add(
    "how many time do <piece> ( deal [combat] damage | hit ) [ in one|a combat ] [ [,] unblocked ]",
    lambda it: about(it, Dispute("times it hits")),
)
QUESTION.add(
    "how many creature|blocker ( do i need | do it take | is needed|required ) [ at minimum|least ] to block <piece>",
    lambda it: about(it, Dispute("fewest blockers")),
)
