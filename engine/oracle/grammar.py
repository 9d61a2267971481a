"""The kinds of phrase in Oracle text. The modules in the folders beside this one fill them in."""

from collections.abc import Callable

from engine.abilities.ability import Ability, Affects, Cost
from engine.abilities.effects.flow import Duration
from engine.abilities.effects.zones import Destination
from engine.abilities.mana import ManaCost
from engine.abilities.node import Change, Condition, Effect, Filter, Pattern, Quantity, Ref, Rule
from engine.english import third_person
from engine.grammar import Builder, Grammar, Phrase

ORACLE = Grammar()
Parts = tuple[Change | Rule, ...]
Effects = tuple[Affects, ...]


NUMBER: Phrase[Quantity] = ORACLE.phrase("number")  # three, X, that many
COUNT: Phrase[Quantity] = ORACLE.phrase("count")  # a number, or "a"
AMOUNT: Phrase[Quantity] = ORACLE.phrase("amount")  # the number of Elves you control
FOR_EACH: Phrase[Quantity] = ORACLE.phrase("for-each")  # for each Elf you control
MANA: Phrase[ManaCost] = ORACLE.phrase("mana")  # {2}{G}
COLOR: Phrase[str] = ORACLE.phrase("color")
COUNTER: Phrase[str] = ORACLE.phrase("counter")  # the kind: +1/+1, charge
TYPE: Phrase[str] = ORACLE.phrase("type")  # any type's name, singular
TYPES: Phrase[str] = ORACLE.phrase("types")  # the same, from its plural

QUALITY: Phrase[Filter] = ORACLE.phrase("quality")  # before a noun: tapped, nonblack
QUALIFIER: Phrase[Filter] = ORACLE.phrase("qualifier")  # after a noun: you control, with flying
NOUN: Phrase[Filter] = ORACLE.phrase("noun")  # tapped creature you control
NOUNS: Phrase[Filter] = ORACLE.phrase("nouns")  # tapped creatures you control
PILE: Phrase[Filter] = ORACLE.phrase("pile")  # your graveyard

THIS_OBJECT: Phrase[Ref] = ORACLE.phrase("this")  # ~, this creature
OBJECT: Phrase[Ref] = ORACLE.phrase("object")  # one that is already known: it, enchanted creature
OBJECTS: Phrase[Ref] = ORACLE.phrase("objects")  # any: also target creature, all lands, a card
ITS: Phrase[Ref] = ORACLE.phrase("its")  # its, that creature's
PLAYER: Phrase[Ref] = ORACLE.phrase("player")  # you, each opponent, its controller
WHOSE: Phrase[Ref] = ORACLE.phrase("whose")  # your, their, target player's
RECIPIENTS: Phrase[Ref] = ORACLE.phrase("recipients")  # objects, players or both
SOMETHING: Phrase[Filter] = ORACLE.phrase("something")  # in an event: a creature you control, ~
SOMEONE: Phrase[Filter] = ORACLE.phrase("someone")  # in an event: you, an opponent
ANYTHING_OR_ANYONE: Phrase[Filter] = ORACLE.phrase("anything")  # you or a permanent you control
SOMEONES: Phrase[Filter] = ORACLE.phrase("someones")  # your, an opponent's, each player's

CONDITION: Phrase[Condition] = ORACLE.phrase("condition")
EVENT: Phrase[Pattern] = ORACLE.phrase("event")  # after "when" or "whenever"
MOMENT: Phrase[Pattern] = ORACLE.phrase("moment")  # after "at"
DURATION: Phrase[Duration] = ORACLE.phrase("duration")
DESTINATION: Phrase[Destination] = ORACLE.phrase("destination")
COST: Phrase[Cost] = ORACLE.phrase("cost")
LIMIT: Phrase[tuple[Condition, ...]] = ORACLE.phrase("limit")  # Activate only ...

STATEMENT: Phrase[Effect] = ORACLE.phrase("statement")  # a clause whose subject is no player: ~ deals ...
SENTENCE: Phrase[Effect] = ORACLE.phrase("sentence")
FOLLOW_UP: Phrase[Callable[[Effect], Effect | None]] = ORACLE.phrase("follow-up")  # alters what came before
MODES: Phrase[tuple[int, int | None]] = ORACLE.phrase("modes")  # choose one or both
MODAL: Phrase[Callable[[tuple[Effect, ...]], Effect]] = ORACLE.phrase("modal")  # a heading that joins the modes itself
MODE_PRICE: Phrase[Callable[[Effect], Effect]] = ORACLE.phrase("mode-price")  # what stands before a mode's dash

PREDICATE: Phrase[Parts] = ORACLE.phrase("predicate")  # of objects: gets +1/+1, can't block
PLAYER_PREDICATE: Phrase[Parts] = ORACLE.phrase("player-predicate")  # can't cast spells
CONTINUOUS: Phrase[tuple[Affects, ...]] = ORACLE.phrase("continuous")  # static, or given a duration
STATIC: Phrase[tuple[Ability, ...]] = ORACLE.phrase("static")  # a sentence that is an ability by itself
KEYWORD: Phrase[tuple[Ability, ...]] = ORACLE.phrase("keyword")
KEYWORD_NAME: Phrase[str] = ORACLE.phrase("keyword-name")
KEYWORD_LINE: Phrase[tuple[Ability, ...]] = ORACLE.phrase("keyword-line")


class Actions:
    """What a player can be told to do. A pattern starts with a bare verb; its -s form is added for it."""

    def __init__(self) -> None:
        self.bare: Phrase[Effect] = ORACLE.phrase("action")
        self.inflected: Phrase[Effect] = ORACLE.phrase("actions")

    def add(self, pattern: str, build: Callable[..., Effect | None]) -> None:
        self.bare.add(pattern, build)
        self.inflected.add(third_person(pattern), build)

    def rule(self, *patterns: str) -> Callable[[Builder], Builder]:
        def register(build: Builder) -> Builder:
            for pattern in patterns:
                self.add(pattern, build)
            return build

        return register


ACTION = Actions()
