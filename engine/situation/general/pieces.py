"""The words for a class of objects: "my tapped creature", "a token with hexproof", "it"."""

import re

from engine.abilities.mana import COLOR_LETTERS
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.general.disputes import Dispute, Piece, Role, Side, together
from engine.situation.general.grammar import IN_GENERAL, KEYWORD, PIECE, PREMISE

IT, CREATURE = Piece(), Piece("creature")
ARRIVE = "( come in|out|down | come into play | come onto the battlefield | enter [ the battlefield | play ] )"
IN_PLAY = "( on the battlefield|board|field | in play | out )"

IN_GENERAL.phrase("color").add(f"@( {'|'.join(COLOR_LETTERS)} )", str)
KEYWORD.add(
    "@( flying | reach | haste | vigilance | trample | deathtouch | lifelink | first strike | double strike | hexproof "
    "| shroud | indestructible | menace | defender | flash | ward | infect | wither | toxic | prowess | undying "
    "| persist | shadow | fear | unblockable | protection | regeneration )",
    str,
)
KEYWORD.add("protection from <color>", lambda color: f"protection from {color}")
KEYWORD.means("protection from creature", "protection from creatures")
KEYWORD.add("@( ward | toxic ) <number>", lambda name, number: f"{name} {number}")
KEYWORD.table({"protection from a color": "protection", "regenerate|regenerating": "regeneration"})
KEYWORD.means("indestructibility", "indestructible")
_KEYWORDS: Phrase[frozenset[str]] = IN_GENERAL.phrase("keywords")
_KEYWORDS.add("[both] <keyword> [ and|plus|+ <keywords> ]", lambda first, rest: frozenset({first, *(rest or ())}))


def having(*keywords: str) -> Piece:
    return Piece(keywords=frozenset(keywords))


_SIZE: Phrase[Piece] = IN_GENERAL.phrase("size")


@_SIZE.word
def _(word: str) -> Piece | None:
    found = re.fullmatch(r"(\d{1,2})/(\d{1,2})", word)
    return found and Piece(power=int(found[1]), toughness=int(found[2]))


# Before a noun, or after "is".
STATE: Phrase[Piece] = IN_GENERAL.phrase("state")
STATE.add("@( tapped | legendary | stolen | damaged | equipped | enchanted | face down | phased out )", IT.having)
STATE.add("@( indestructible | hexproof | unblockable | flying )", having)
STATE.add("<color>", lambda color: Piece(color=color))
STATE.table({"summoning sick": IT.having("new"), "untapped": IT, "not tapped": IT, "not summoning sick": IT})

_ADJECTIVE: Phrase[Piece] = IN_GENERAL.phrase("adjective")
_ADJECTIVE.include(STATE, _SIZE)
_ADJECTIVE.add("<keyword>", having)
_ADJECTIVE.add("@( token | artifact | enchantment | land | basic | attacking | blocking | blocked )", IT.having)
_ADJECTIVE.add("<number> power", lambda power: Piece(power=power))
_ADJECTIVE.table(
    {
        "normal|regular|ordinary|plain|vanilla|nontoken": IT,
        "( ground | nonflying | non flying )": Piece(lacks=frozenset({"flying"})),
        "( brand new | new | fresh | freshly|newly cast|played|summoned )": IT.having("new"),
        "unblocked": IT.having("unblocked"),
    }
)
_ADJECTIVES: Phrase[Piece] = IN_GENERAL.phrase("adjectives")
_ADJECTIVES.add("<adjective> [<adjectives>]", together)

_NOUN: Phrase[Piece] = IN_GENERAL.phrase("noun")
_NOUN.add(
    "@( creature | artifact | enchantment | land | planeswalker | equipment | aura | vehicle | permanent | instant "
    "| sorcery | spell | token | treasure ) [card]",
    Piece,
)
_NOUN.add(
    "@( creature|artifact|enchantment|planeswalker|instant|sorcery|aura ) spell",
    lambda kind: Piece(kind).having("spell"),
)
_NOUN.add("<size>", lambda size: together(CREATURE, size))
_NOUN.table({"creature token": CREATURE.having("token"), "treasure token": Piece("treasure")})
_NOUN.table({"attacker": CREATURE.having("attacking"), "blocker": CREATURE.having("blocking")})
_NOUN.table({"( mana dork|creature | dork )": CREATURE.having("mana"), "legend": CREATURE.having("legendary")})
_NOUN.table({"mana rock": Piece("artifact").having("mana"), "something|thing|stuff|anything": Piece("thing")})
for _noun, _keyword in {
    "flyer": "flying",
    "trampler": "trample",
    "lifelinker": "lifelink",
    "deathtoucher": "deathtouch",
    "first striker": "first strike",
    "double striker": "double strike",
}.items():
    _NOUN.means(_noun, replace(having(_keyword), kind="creature"))
_NOUN.means("( nonflyer | non flyer )", Piece("creature", lacks=frozenset({"flying"})))

# What can follow "with" or "has".
_HAD: Phrase[Piece] = IN_GENERAL.phrase("had")
_HAD.add("<keywords>", lambda keywords: Piece(keywords=keywords))
_HAD.add("no <keyword>", lambda keyword: Piece(lacks=frozenset({keyword})))
_HAD.add("<number> loyalty [counter]", lambda loyalty: Piece(loyalty=loyalty))
_HAD.add("( <number> power | power <number> )", lambda a, b: Piece(power=b if a is None else a))
_HAD.add("( <number> toughness | toughness <number> )", lambda a, b: Piece(toughness=b if a is None else a))
_HAD.table(
    {
        "summoning sickness": IT.having("new"),
        "[a] [+1/+1] counter [on it|them]": IT.having("counter"),
        "damage [marked] on it|them": IT.having("damaged"),
        "[a] equipment [ on it | attached ]": IT.having("equipped"),
        "[a] aura [ on it | attached ]": IT.having("enchanted"),
        "no power": Piece(power=0),
        "power": IT,
        "a static ability": IT,
    }
)

_RECENTLY = "( [that] i cast|play|played|make|made|create|created [this turn] )"
_VERB: Phrase[Piece] = IN_GENERAL.phrase("described")  # a verb phrase that only describes
_VERB.add("have <had>", lambda had: had)
_VERB.add("do not have <keyword> [ or <keyword> ]", lambda *lacks: Piece(lacks=frozenset(filter(None, lacks))))
_VERB.means("( have taken | take ) damage ( earlier | this turn | earlier this turn )", IT.having("damaged"))
_VERB.means("have taken damage", IT.having("damaged"))
_VERB.add("is <state>", lambda state: state)
_VERB.add("is a <size>", lambda size: size)
_VERB.table({f"( {ARRIVE} | is cast|played ) this turn": IT.having("new"), "is a token": IT.having("token")})

_AFTER: Phrase[Piece] = IN_GENERAL.phrase("after-noun")
_AFTER.add("( with <had> | that <described> )", lambda had, described: had or described)
_AFTER.add("without <keyword> [ or <keyword> ]", lambda *lacks: Piece(lacks=frozenset(filter(None, lacks))))
_AFTER.means("( without | with no ) [a] tap ability|symbol", IT)
_AFTER.add("[that] <who> control", lambda who: Piece(whose=who))
_AFTER.table({_RECENTLY: Piece(whose="me").having("new"), f"that {ARRIVE}": IT.having("new")})
_AFTER.table({"of mine": Piece(whose="me"), "[that] i stole [this turn]": Piece(whose="me").having("stolen", "new")})
_AFTER.means("that tap for ( <color> [mana] | mana )", IT.having("mana"))
_AFTER.means("[that is] attacking [me]", IT.having("attacking"))
_AFTER.means(f"[that is] {IN_PLAY}", IT.having("in play"))
_AFTERS: Phrase[Piece] = IN_GENERAL.phrase("afters")
_AFTERS.add("<after-noun> [ [and|but] <afters> ]", together)


_ARTICLE = "@[ a | any | one | a single | the | the same | that | this ]"


@PIECE.rule(f"( {_ARTICLE} | [one of] <whose> ) [<adjectives>] <noun> [<afters>]")
def _(article: str | None, whose: Side | None, before: Piece | None, noun: Piece, after: Piece | None) -> Piece | None:
    piece = together(noun, before, after, Piece(whose=whose or ""))
    if not piece or piece.kind in piece.states:
        return None
    is_described = replace(piece, whose="", kind="", states=piece.states - {"attacking", "blocking"}) != IT
    return replace(piece, is_new=article not in ("the", "the same", "that", "this") and (not whose or is_described))


PIECE.means("it|they|them", IT)
PIECE.add("one <afters>", lambda after: replace(after, kind="creature", is_new=True))

_ROLES: dict[str, Role] = {"attacking": "attacks", "blocking": "blocks", "blocked": "blocked", "unblocked": "unblocked"}


def about(piece: Piece | None, *said: Dispute | None) -> Dispute | None:
    """What is said, with the piece as its subject. An "attacking creature" has that part in combat."""
    if not piece:
        return None
    roles = [Dispute(role=role) for state, role in _ROLES.items() if state in piece.states]
    subject = replace(piece, states=piece.states - set(_ROLES))
    return None if None in said else together(Dispute(subject=subject), *roles, *said)


def as_foe(piece: Piece) -> Piece | None:
    """The other creature in a combat, which can't be a pronoun."""
    foe = replace(piece, states=piece.states - set(_ROLES), is_new=False)
    if foe.kind in ("token", "thing"):
        foe = replace(foe.having("token") if foe.kind == "token" else foe, kind="creature")
    return foe if foe.kind == "creature" else None


PREMISE.add("<piece> <described> [ and|but <described> ]", lambda *parts: about(together(*parts)))
PREMISE.add("<piece> <described> and <fate>", lambda piece, said, fate: about(together(piece, said), fate))
PREMISE.add("its <state>", about)
PREMISE.add(
    "without <keyword>", lambda word: about(Piece(lacks=frozenset({word}))) if word in ("haste", "flash") else None
)
PREMISE.add("only <piece> <described>", lambda *parts: about(together(*parts)))
PREMISE.add(
    f"<who> have|control <piece> [ {IN_PLAY} ]",
    lambda who, piece: about(together(piece, Piece(whose=who))) if piece.kind else None,
)
PREMISE.add("my only one is <state>", lambda state: about(replace(state, whose="me")))
PREMISE.add("( its | it is ) <whose> only creature", lambda whose: about(Piece("creature", whose)))
