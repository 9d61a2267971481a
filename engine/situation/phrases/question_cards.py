"""Questions of what kind an ability is, and of which decks a card can go in."""

from functools import partial

from engine.abilities.mana import COLOR_LETTERS
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.card_questions import NATURES, CanCommand, ColorIdentity, FitsDeck, IsOfNature
from engine.situation.grammar import QUESTION, TABLE_TALK
from engine.situation.mentions import Mention
from engine.situation.model import Question
from engine.situation.phrases.question_terms import CAN, DOES, IS

_ABILITY: Phrase[tuple[Mention | None, str]] = TABLE_TALK.phrase("asked-ability")
_ABILITY.add("<its> <which-trigger>", lambda it, which: (it, which))
_ABILITY.add("<its> activated ability", lambda it: (it, "activated"))
_ABILITY.add("<thing>", lambda it: (it, "") if isinstance(it.what, NamedCard) else None)
_ABILITY.add("<keyword>", lambda keyword: (None, keyword))
_ABILITY.table({"equipping": (None, "equip"), "crewing": (None, "crew")})


def _of_nature(nature: str, *parts: object) -> Question:
    source, which = next(part for part in parts if isinstance(part, tuple))
    return IsOfNature(source, which, nature)


for _nature, _said in NATURES.items():
    _frames = [f"{DOES} <asked-ability> [<adverb>] {_said}"]
    if _said.startswith("be "):
        _frames += [
            f"( {IS} <asked-ability> [<adverb>] [considered] | {DOES} <asked-ability> [<adverb>] count as ) {_said[3:]}"
        ]
    for _frame in _frames:
        QUESTION.add(_frame, partial(_of_nature, _nature))
QUESTION.add(
    f"{DOES} <asked-ability> [<adverb>] go on the stack", lambda ability, _: IsOfNature(ability[0], ability[1], "stack")
)

_CARD: Phrase[NamedCard] = TABLE_TALK.phrase("printed-card")
_CARD.add("<thing>", lambda it: it.what if isinstance(it.what, NamedCard) and not (it.facts or it.zone) else None)

_GUILDS = {
    "azorius": "WU", "dimir": "UB", "rakdos": "BR", "gruul": "RG", "selesnya": "WG", "orzhov": "WB", "izzet": "UR",
    "golgari": "BG", "boros": "WR", "simic": "UG", "esper": "WUB", "grixis": "UBR", "jund": "BRG", "naya": "WRG",
    "bant": "WUG", "abzan": "WBG", "jeskai": "WUR", "sultai": "UBG", "mardu": "WBR", "temur": "URG",
}  # fmt: skip
_COLORS: Phrase[str] = TABLE_TALK.phrase("deck-colors")
_COLORS.word(lambda word: _GUILDS.get(word) or COLOR_LETTERS.get(word.removeprefix("mono").removeprefix("-")))
_COLORS.word(
    lambda word: (
        "".join(COLOR_LETTERS[c] for c in word.split("-"))
        if "-" in word and set(word.split("-")) <= set(COLOR_LETTERS)
        else None
    )
)
_COLORS.add("mono <color>", str)
_COLORS.add("<color> [,] [and|/] <deck-colors>", lambda first, rest: first + rest)
_COLORS.means("colorless", "C")

_DECK: Phrase[tuple[NamedCard | None, str]] = TABLE_TALK.phrase("deck")
_MY = "my|a|an|his|her|their"
_DECK.add(
    f"{_MY} <deck-colors> commander|edh [deck]", lambda colors: (None, "".join(c for c in "WUBRG" if c in colors))
)
_DECK.add(f"{_MY} <head> [commander|edh] deck", lambda head: (head[0], "") if isinstance(head[0], NamedCard) else None)
_DECK.add(
    f"{_MY} [commander|edh] deck ( with <printed-card> as {_MY}|the commander | led by <printed-card> )",
    lambda a, b: (a or b, ""),
)


@QUESTION.rule(
    "<able> run|play|put|include|use|have <printed-card> in|into <deck>",
    f"{CAN} <printed-card> ( go | be [played|included|run|used] ) in <deck>",
    f"{CAN} <printed-card> be part of <deck>",
    f"{IS} <printed-card> legal|allowed|ok|okay|fine|playable in <deck>",
)
def _(*parts: object) -> Question:
    *_, card, deck = parts
    assert isinstance(card, NamedCard) and isinstance(deck, tuple)
    return FitsDeck(card, *deck)


QUESTION.add(f"{CAN} <printed-card> be {_MY}|the|your commander", CanCommand)
QUESTION.add(f"<able> use|run|play|have <printed-card> as {_MY}|the commander", lambda _, card: CanCommand(card))
QUESTION.add("what ( is | 's ) the color identity of <printed-card>", ColorIdentity)
QUESTION.add("what ( is | 's ) <printed-card> 's color identity", ColorIdentity)
