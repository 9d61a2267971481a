"""The words that describe an object with no name: "a green 6/6 trampler", "a board wipe"."""

import re
from functools import lru_cache

from engine.abilities.ability import Ability, Keyword
from engine.abilities.mana import COLOR_LETTERS, COLOR_NAMES
from engine.abilities.types import ALL_SUBTYPES, BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES
from engine.card import NamedCard
from engine.english import plural, read_number, spelled
from engine.grammar import Phrase
from engine.oracle.grammar import KEYWORD, KEYWORD_NAME
from engine.oracle.lines import read_quoted
from engine.oracle.words import words_of
from engine.records import replace
from engine.situation.grammar import TABLE_TALK
from engine.situation.looks import STOCK_SPELLS, completed, joined
from engine.situation.stated import Look
from engine.situation.words import Word

Abilities = tuple[Ability, ...]
Head = tuple[NamedCard | Look, bool]  # a card or a description, and whether it is in the plural
TYPE_WORDS = {name: name for name in CARD_TYPES | ALL_SUBTYPES - SUBTYPES["planeswalker"]}
PLURAL_TYPE_WORDS = {plural(name): name for name in TYPE_WORDS}

COLOR: Phrase[str] = TABLE_TALK.phrase("color")
COLOR.table(COLOR_LETTERS)
TYPE: Phrase[str] = TABLE_TALK.phrase("type")
TYPE.word(TYPE_WORDS.get)
BONUS: Phrase[str] = TABLE_TALK.phrase("plus-minus")
BONUS.word(lambda word: str(word) if re.fullmatch(r"[+-]\d{1,9}/[+-]\d{1,9}", word) else None)
COUNTER: Phrase[str] = TABLE_TALK.phrase("counter")
COUNTER.include(BONUS)
COUNTER.word(lambda word: str(word) if isinstance(word, Word) and word.is_counter else None)
COUNTER.add(
    "@( loyalty | poison | charge | energy | lore | time | age | oil | quest | experience | shield | stun | finality "
    "| fade | level | defense | ice | verse | spore | storage | strife | divinity | burden | luck | growth | study "
    "| magnet | music | petrification | phylactery | bounty | blood | doom | depletion | page | wish | void | slime "
    "| egg | hatchling | ki | fuse | brick | coin | gold | soul | tide | flood | plague | omen | silver | stash "
    "| flying | haste | lifelink | deathtouch | trample | vigilance | menace | reach | hexproof | indestructible "
    "| first strike | double strike )",
    str,
)
COUNT: Phrase[int] = TABLE_TALK.phrase("count")
COUNT.add("<number>", int)
COUNT.table({"a|an": 1, "no": 0, "a single": 1})


@TABLE_TALK.phrase("size").word
def _size(word: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"(\d{1,9})/(\d{1,9})", word)
    return (int(found[1]), int(found[2])) if found else None


@lru_cache(maxsize=4096)
def keyword(text: str) -> Abilities | None:
    """A keyword as a player states it, which keeps their words so that it can be printed."""
    for marker, *meaning in KEYWORD.read(words_of(text))[:1]:
        if isinstance(marker, Keyword):
            return (replace(marker, text=re.sub(r"\{\w+\}", lambda symbol: symbol[0].upper(), text)), *meaning)
    return None


SYMBOLS: Phrase[str] = TABLE_TALK.phrase("symbols")
_SYMBOL: Phrase[str] = TABLE_TALK.phrase("symbol")
_SYMBOL.word(lambda word: str(word) if re.fullmatch(r"\{(\d{1,3}|[wubrgcx])\}", word) else None)
SYMBOLS.add("<symbol> [<symbols>]", lambda first, rest: first + (rest or ""))
WAY: Phrase[str] = TABLE_TALK.phrase("way")  # any keyword's name
WAY.word(lambda word: str(word) if word[0].isalpha() and KEYWORD_NAME.read([str(word)]) else None)

ABILITY: Phrase[Abilities] = TABLE_TALK.phrase("ability")
ABILITY.word(lambda word: keyword(str(word)) if word.isalpha() and KEYWORD.opens_with(str(word)) else None)
ABILITY.add("@( first strike | double strike | split second )", keyword)
ABILITY.add("<way> <symbols>", lambda name, cost: keyword(f"{name} {cost}"))
ABILITY.add("<way> <number>", lambda name, n: keyword(f"{name} {n}") or keyword(f"{name} {{{n}}}"))
ABILITY.add(
    f"@( protection|hexproof from {'|'.join(COLOR_LETTERS)}|everything|creatures|artifacts|instants|multicolored )",
    keyword,
)
ABILITY.add("protection from ( all colors | each color )", lambda: keyword("protection from each color"))
ABILITY.add(
    "protection from <color> and [from] <color>",
    lambda *colors: sum((keyword(f"protection from {COLOR_NAMES[color]}") or () for color in colors), ()),
)
ABILITY.add("protection from <plural-type>", lambda kind: keyword(f"protection from {kind}"))
TABLE_TALK.phrase("plural-type").word(lambda word: str(word) if word in PLURAL_TYPE_WORDS else None)


@ABILITY.word
@lru_cache(maxsize=256)
def quoted(word: str) -> Abilities | None:
    """Rules text in quotes, which is kept as the text of the first ability so that it can be printed."""
    if word[0] != '"' or len(word) < 12:
        return None
    text = re.sub(r"\b([Tt]his) (?=dies|enters|attacks|blocks|deals)", r"\1 creature ", word[1:-1].rstrip(".,") + ".")
    if "," not in text:
        text = re.sub(r"^([Ww]hen\w* this creature \w+) ", r"\1, ", text)
    read = read_quoted(f'"{text}"')
    return (replace(read[0], text=f'"{text}"'), *read[1:]) if read else None


_QUOTED_STATE: Phrase[Abilities] = TABLE_TALK.phrase("quoted-state")
_RESTRICTIONS = {
    "can't be blocked": "unblockable",
    "can't be countered": "uncounterable",
    "can't block": "",
    "can't attack": "",
    "can't attack or block": "",
}
for _words in _RESTRICTIONS:
    _text = f'"This {"spell" if "countered" in _words else "creature"} {_words}."'
    if _RESTRICTIONS[_words]:
        ABILITY.add(_RESTRICTIONS[_words], lambda text=_text: quoted(text))
    _QUOTED_STATE.add(_words, lambda text=_text: quoted(text))
ABILITY.add("ward [—|-|:] [pay] <number> life", lambda n: keyword(f"ward—pay {n} life"))
TABLE_TALK.phrase("quoted-habit").add(
    "( enters | comes in ) [the battlefield] with <count> <plus-minus> counter(s) [on it]",
    lambda n, kind: quoted(f'"This creature enters with {spelled(n)} {kind} counter{"s" * (n != 1)} on it."'),
)
ABILITIES: Phrase[Abilities] = TABLE_TALK.phrase("abilities")
ABILITIES.add("<ability> [ [,] [and] <abilities> ]", lambda first, rest: first + (rest or ()))

# Each word of a description, as the part of a Look that it gives.
_ADJECTIVE: Phrase[Look] = TABLE_TALK.phrase("adjective")
_ADJECTIVE.add("<color>", lambda color: Look(colors=frozenset(color)))
_ADJECTIVE.add("<color> and <color>", lambda *colors: Look(colors=frozenset(colors)))
_ADJECTIVE.add("mono <color>", lambda color: Look(colors=frozenset(color)))
_ADJECTIVE.add("<color> / <color>", lambda *colors: Look(colors=frozenset(colors)))
_ADJECTIVE.word(lambda w: Look(lacks=(w[3:],)) if w.startswith("non") and w[3:] in TYPE_WORDS else None)
_ADJECTIVE.add("non <type>", lambda name: Look(lacks=(name,)))
_ADJECTIVE.add("<number> @( power | toughness )", lambda n, stat: Look(stat=(stat, n)))
_ADJECTIVE.means("same name|named", Look(namesake=True))
_ADJECTIVE.table({f"mono-{name}": Look(colors=frozenset(letter)) for name, letter in COLOR_LETTERS.items()})
_ADJECTIVE.add("<size>", lambda size: Look(size=size))
_ADJECTIVE.add("<ability>", lambda abilities: Look(abilities=abilities))
_ADJECTIVE.add("@( legendary | basic | snow )", lambda name: Look((name,)))
_ADJECTIVE.add("<number> ( mana | mana value )", lambda cost: Look(mana_value=cost))
_ADJECTIVE.word(
    lambda w: Look(mana_value=read_number(w[:-5])) if w.endswith("-mana") and read_number(w[:-5]) is not None else None
)
_ADJECTIVE.table({"colorless": Look(colors=frozenset()), "token": Look(token=True)})
_ADJECTIVE.means(
    "nontoken|nonbasic|nonlegendary|vanilla|regular|normal|ordinary|plain|random|big|small|little|huge|tiny|large"
    "|cheap|real|ground|base|best",
    Look(),
)
_ADJECTIVE.table({f"non{name}": Look(lacks=(name,)) for name in ("creature", "land", "artifact", "human")})
_ADJECTIVE.table({f"non{name}": Look(lacks=(letter,)) for name, letter in COLOR_LETTERS.items()})
_ADJECTIVE.word(lambda word: Look((str(word),)) if word in TYPE_WORDS and word not in BASIC_LAND_TYPES else None)
for _word, _name in {
    "trampling": "trample",
    "lifelinking": "lifelink",
    "hasty": "haste",
    "vigilant": "vigilance",
}.items():
    _ADJECTIVE.add(_word, lambda name=_name: Look(abilities=keyword(name) or ()))


_ADJECTIVES: Phrase[Look] = TABLE_TALK.phrase("adjectives")
_ADJECTIVES.add("<adjective> [<adjectives>]", lambda first, rest: joined(first, rest) if rest else first)

_NOUN: Phrase[tuple[Look, bool]] = TABLE_TALK.phrase("noun")


@_NOUN.word
def _typed(word: str) -> tuple[Look, bool] | None:
    name = TYPE_WORDS.get(word) or PLURAL_TYPE_WORDS.get(word)
    # A Forest is the card of that name, but a Druid may be any Druid.
    return (Look((name,)), word != name) if name and name not in BASIC_LAND_TYPES else None


def _noun(words: str, look: Look) -> None:
    _NOUN.table({words: (look, False), plural(words): (look, True)})


_noun("token", Look(token=True))
_noun("basic", Look(("basic", "land")))
_noun("titan", Look(("creature",), size=(6, 6)))
_noun("fatty", Look(("creature",)))
_noun("legend", Look(("legendary", "creature")))
_noun("commander creature", Look(noun="commander"))
for _name in ("spell", "permanent", "card", "commander", *STOCK_SPELLS):
    _noun(_name, Look(noun=_name))
for _words, _name in {
    "wipe": "board wipe",
    "dork": "mana dork",
    "rock": "mana rock",
    "fetch": "fetchland",
    "fetch land": "fetchland",
    "anthem effect": "anthem",
    "reanimate spell": "reanimation spell",
    "mass removal spell": "board wipe",
    "spell that says destroy all creatures": "board wipe",
    "spell that destroys all creatures": "board wipe",
    "bounce effect": "bounce spell",
    "blink effect": "blink spell",
    "flicker effect": "blink spell",
    "exile effect": "exile spell",
    "fight effect": "fight spell",
    "destroy all creatures wipe": "board wipe",
    "destroy all creatures spell": "board wipe",
    "destroy all creatures effect": "board wipe",
    "removal": "removal spell",
    "destroy effect": "removal spell",
    "destroy spell": "removal spell",
    "flicker spell": "blink spell",
    "sacrifice effect": "edict",
    "edict effect": "edict",
}.items():
    _noun(_words, Look(noun=_name))
for _words, _name in {
    "trampler": "trample",
    "lifelinker": "lifelink",
    "deathtoucher": "deathtouch",
    "flyer": "flying",
    "changeling": "changeling",
    **{f"{land}walker": f"{land}walk" for land in BASIC_LAND_TYPES},
    "first striker": "first strike",
    "double striker": "double strike",
}.items():
    for _several in (False, True):
        _NOUN.add(
            plural(_words) if _several else _words,
            lambda name=_name, several=_several: (Look(("creature",), abilities=keyword(name) or ()), several),
        )
_NOUN.add("<size> @[s | 's]", lambda size, ending: (Look(size=size), bool(ending)))
_NOUN.add("<size> <abilities>", lambda size, abilities: (Look(size=size, abilities=abilities), False))
_NOUN.add("<number> @( drop(s) )", lambda cost, noun: (Look(("creature",), mana_value=cost), noun == "drops"))

HEAD: Phrase[Head] = TABLE_TALK.phrase("head")
HEAD.word(lambda w: (w.card, w.several) if isinstance(w, Word) and w.card and not (w.is_plain or w.is_verb) else None)
# An ordinary word, in a place where only a card would do.
PLAIN_NAME: Phrase[NamedCard] = TABLE_TALK.phrase("plain-name")
PLAIN_NAME.word(lambda word: word.card if isinstance(word, Word) and word.is_plain else None)


@HEAD.rule("[<adjectives>] <noun>")
def _(adjectives: Look | None, noun: tuple[Look, bool]) -> Head | None:
    look = joined(adjectives, noun[0]) if adjectives else noun[0]
    return (completed(look), noun[1]) if look else None
