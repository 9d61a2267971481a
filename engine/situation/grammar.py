"""The kinds of phrase in a player's message. The modules in `phrases` fill them in.

A message is a run of clauses. Each clause gives some statements: parts of a Situation that still
hold mentions, or the nodes of `mentions`. A clause that gives none is chatter.
"""

from engine.abilities.node import Node, Ref
from engine.grammar import Grammar, Phrase
from engine.situation.mentions import Joint, Mention, Who
from engine.situation.model import Action, Question, When

TABLE_TALK = Grammar()
Statements = tuple[Node, ...]
Things = tuple[Mention, ...]

NUMBER: Phrase[int] = TABLE_TALK.phrase("number")
WHO: Phrase[Who] = TABLE_TALK.phrase("who")
WHOSE: Phrase[Who] = TABLE_TALK.phrase("whose")
THING: Phrase[Mention] = TABLE_TALK.phrase("thing")
THINGS: Phrase[Things] = TABLE_TALK.phrase("things")
ITS: Phrase[Mention] = TABLE_TALK.phrase("its")
ANYONE: Phrase[Ref] = TABLE_TALK.phrase("anyone")  # a player or a thing
WHEN: Phrase[When] = TABLE_TALK.phrase("when")

DEED: Phrase[tuple[Action, ...]] = TABLE_TALK.phrase("deed")  # what a player does, without its subject
FEAT: Phrase[tuple[Action, ...]] = TABLE_TALK.phrase("feat")  # an action with a thing as its subject
PREDICATE: Phrase[Statements] = TABLE_TALK.phrase("predicate")  # anything said of a player, without its subject
STORY: Phrase[Statements] = TABLE_TALK.phrase("story")  # anything said of a thing, with TOPIC in its place
QUESTION: Phrase[Question] = TABLE_TALK.phrase("question")
CLAUSE: Phrase[Statements] = TABLE_TALK.phrase("clause")
LINK: Phrase[Joint] = TABLE_TALK.phrase("link")  # what may stand between clauses
