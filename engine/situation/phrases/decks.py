"""Color identities, and questions of what can go in a Commander deck."""

from engine.abilities.mana import COLOR_LETTERS
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.decks import CanCommand, ColorIdentity, FitsDeck
from engine.situation.grammar import QUESTION, TABLE_TALK
from engine.situation.mentions import Mention
from engine.situation.phrases.question_terms import CAN, IS

_GROUPS = {
    "azorius": "WU", "dimir": "UB", "rakdos": "BR", "gruul": "RG", "selesnya": "GW", "orzhov": "WB", "izzet": "UR",
    "golgari": "BG", "boros": "RW", "simic": "GU", "bant": "GWU", "esper": "WUB", "grixis": "UBR", "jund": "BRG",
    "naya": "RGW", "abzan": "WBG", "jeskai": "URW", "sultai": "BGU", "mardu": "RWB", "temur": "GUR",
    "colorless": "", "( five|5 color | five-color )": "WUBRG",
}  # fmt: skip
IDENTITY: Phrase[frozenset[str]] = TABLE_TALK.phrase("identity")
IDENTITY.table({name: frozenset(letters) for name, letters in _GROUPS.items()})
IDENTITY.table({f"( mono|only|just {c} | mono-{c} | mono{c} )": frozenset(one) for c, one in COLOR_LETTERS.items()})
IDENTITY.table({f"{a}-{b}": frozenset(x + y) for a, x in COLOR_LETTERS.items() for b, y in COLOR_LETTERS.items()})
_COLORS: Phrase[frozenset[str]] = TABLE_TALK.phrase("identity-colors")
_COLORS.add("<color> [ [,|/|and] <identity-colors> ]", lambda color, more: frozenset(color) | (more or frozenset()))
IDENTITY.include(_COLORS)

_NO_CARD = FitsDeck(None)  # type: ignore[arg-type]
_DECK: Phrase[FitsDeck] = TABLE_TALK.phrase("deck")
_FORMAT = "@[commander|edh|cedh]"
_LEADERS: Phrase[tuple[NamedCard, ...]] = TABLE_TALK.phrase("leaders")
_LEADERS.add("<head> [ and|/|+ <head> ]", lambda *heads: _leaders(*heads))


def _leaders(*heads: tuple[object, bool] | None) -> tuple[NamedCard, ...] | None:
    named = [head[0] for head in heads if head]
    cards = tuple(card for card in named if isinstance(card, NamedCard) and "Legendary" in card.card.faces[0].type_line)
    return cards if len(cards) == len(named) else None


@_DECK.rule(f"[my|a|an|the|our|your] [ <identity> | <leaders> ] {_FORMAT} deck(s) [ in|for {_FORMAT} ]")
def _(colors: frozenset[str] | None, leaders: tuple[NamedCard, ...] | None, early: str, late: str | None) -> FitsDeck:
    return replace(_NO_CARD, colors=colors, commanders=leaders or (), says_commander=bool(early or late or leaders))


_DECK.add(
    "[my|a|the] [commander|edh] deck ( led by <leaders> | with <leaders> as [the|my] commander(s) )",
    lambda led, leaders: replace(_NO_CARD, commanders=led or leaders),
)
_DECK.add("[my|a] [<identity>] commander|edh|cedh", lambda colors: replace(_NO_CARD, colors=colors))
_DECK.add("<identity>", lambda colors: replace(_NO_CARD, colors=colors, says_commander=False))

# An argument from what is printed on the card. It adds no fact, since the card is known.
_ARGUMENT: Phrase[bool] = TABLE_TALK.phrase("argument")
_ARGUMENT.means(
    "( i|it|its|'s|is|they|are|have|has|can|a|an|the|any|only|just|with|for|in|of|on|and|or|/|pay|cast|cost(s) "
    "| make(s)|produce(s)|tap(s)|show(s)|say(s)|mention(s)|mana|hybrid|phyrexian|symbol(s)|color(s)|reminder|text "
    "| different|art|printing(s)|life|back|face|side|no|land | <color> | <way> ) [<argument>]",
    True,
)
_SINCE = "[ [,] ( since | because | as | even though|with|if | if | despite ) <argument> ]"


def _fits(card: Mention, deck: FitsDeck, *_: object) -> FitsDeck | None:
    if not isinstance(card.what, NamedCard) or card.facts or card.zone:
        return None
    return replace(deck, card=card.what, copies=card.count or 2)


_ALLOWED = "( ok|okay|legal|allowed|fine|playable | legal to play|run )"
QUESTION.add(f"<able> run|play|put|include|use|have|add <thing> in|into|to <deck> {_SINCE}", lambda _, *it: _fits(*it))
QUESTION.add(f"{CAN} <thing> ( go | be [put|played|included|run|used] | be part ) in|into|of <deck> {_SINCE}", _fits)
QUESTION.add(f"{IS} <thing> {_ALLOWED} in|for <deck> {_SINCE}", _fits)
QUESTION.add(f"{CAN} <deck> run|play|include|use|have <thing> {_SINCE}", lambda deck, card, _: _fits(card, deck))

_CARD: Phrase[NamedCard] = TABLE_TALK.phrase("printed-card")
_CARD.add("<thing>", lambda it: it.what if isinstance(it.what, NamedCard) and not (it.facts or it.zone) else None)

QUESTION.add(f"{CAN} <printed-card> be my|a|his|her|their|the|your commander", CanCommand)
QUESTION.add(
    "<able> use|run|play|have <printed-card> as my|a|his|her|their|the commander", lambda _, card: CanCommand(card)
)
QUESTION.add("what ( is | 's ) the color identity of <printed-card>", ColorIdentity)
QUESTION.add("what ( is | 's ) <printed-card> 's color identity", ColorIdentity)
