"""The words that join clauses, and those that say nothing about the game."""

from engine.records import replace
from engine.situation.grammar import CLAUSE, LINK, PREDICATE, STORY
from engine.situation.mentions import (
    CONTROLLER,
    IT,
    TOPIC,
    About,
    Fact,
    GoesToCombat,
    Joint,
    Resolves,
    Timing,
    Unblocked,
)
from engine.situation.model import NEXT, Attack
from engine.situation.phrases.players import of_player

LINK.means(".|,|?|!|;|:|-|—|and|but|so|also|plus|meanwhile|though|however|because|since|yet|where", Joint(""))
LINK.means(
    "( if | even if|though | although | assuming | given | suppose | say | let 's say | what if ) [that]", Joint("")
)
LINK.means("( when | while | as | whenever | as soon as | right when|as )", Joint("when"))
LINK.means("( [right|just] after | once )", Joint("after"))
LINK.table({"before": Joint("before"), "then": Joint("then")})

_GREETING = "hey|hi|hello|yo|ok|alright|well|um|hmm|please|thanks|judge|sorry|lol|lmao|btw|basically|anyway|wait|help"
_ASKING = "[a] [quick|dumb|stupid|noob|newbie|simple|random|small] [rules|ruling|judge] question|q"
for _chatter in (
    f"{_GREETING} [ all | everyone | there | folks | judge(s) | bot | creatures ]",
    f"[ i have ] {_ASKING} [ here | for you ]",
    "( thank you | thanks in advance | just checking|wondering|curious | just to check|confirm | to be clear|sure )",
    "[i] am|was [just] wondering|curious|confused",
    "[i] [just] want(s)|wanted|need to know|check|confirm",
    "( i am | we are | we were ) not sure",
    "[i am] [a] [pretty|still|fairly|kinda|super|brand] new "
    "( here | to magic|mtg|commander | to the game | player [here] )",
    "[i am] pretty|still|fairly|kinda|super|brand new",
    "( settle this|something [for us] | settle a|an argument|debate|bet|dispute [for us] | help us|me out )",
    "we [are|were] ( argued | arguing | disagree | disagreed | had a|an argument|debate|dispute ) [about this|it]",
    "[this] came up [ last night | yesterday | today | in a|our game | at fnm ]",
    "( last night | yesterday | the other day | at fnm | in our game | in my game | in this case|situation )",
    "( hypothetically | for example | in general | scenario | situation | here 's the situation|scenario )",
    "( [a] weird|odd|fun|tricky one [here] | [the] board state | mid|late|early game | bear with me )",
    "( as in | like in ) hearthstone|yugioh|pokemon",
):
    CLAUSE.means(_chatter, ())

# Hearsay that is only a yes or a no.
CLAUSE.means(
    "<who> say(s)|said|think(s)|thought|claim(s)|insist(s) [that] ( yes|no|so|not|otherwise "
    "| it|i|he|she|they|that do|does|don't|doesn't|can|can't|is|isn't|will|won't|should|shouldn't [work] )",
    (),
)
CLAUSE.means("<who> disagree(s)|disagreed", ())

# What is so unless the story says otherwise.
for _usual in (
    "( nothing else happens|matters | no [other] effects|triggers|shenanigans|modifiers|pumps|buffs | no tricks "
    "| nothing [else] special|relevant|fancy | nothing else [is] going on "
    "| nobody|noone responds | no one responds | no response(s) )",
    "nothing [else] gives it|them|me <ability>",
    "( nothing else | no other [nonland] permanents|creatures|artifacts|enchantments "
    ") ( on <whose> side|board | in play | out | on [the] battlefield|board )",
    "( letting | and let(s) ) each|them [one|all] resolve",
    "with nothing [else] on the stack",
    "( nothing [else] triggers|changes | with no [other] triggers|tricks | [the] game goes on | no eminence )",
    "( counting everything | in a normal|regular game | in [a] free-for-all [game] )",
    "nothing [else] special|relevant ( on [the] board|battlefield | in play | out )",
    "none with [any] abilities",
    "no|without revolt|morbid|raid|delirium|metalcraft|threshold",
    "[ i have | with ] nothing [else] [is] boosting|buffing|pumping it|them",
    "so [that] <thing> fizzle(s)",
):
    CLAUSE.means(_usual, ())
CLAUSE.means(
    "( it | that | this | they | both | everything | the spell|trigger|ability ) [all|both] resolve(s)|resolved",
    (Timing(NEXT),),
)
for _usual in (
    "( take(s)|took it | let(s) it|them through | let(s) it resolve | doesn't|don't|didn't respond | do|does nothing )",
    "don't|doesn't|didn't pump it|them",
    "( haven't|hasn't played | didn't play ) a|any land [yet] [this turn] [yet]",
    "has|have ( enough | plenty of | the | lots of ) mana [ for it | to pay | open | available ]",
    "pass|passes|passed priority",
):
    PREDICATE.means(_usual, ())
CLAUSE.means(
    "( no blocks|blockers|block | there are no blocks|blockers | nobody|nothing blocks | no one blocks "
    "| nothing is|gets blocked | unblocked )",
    (Unblocked(),),
)
PREDICATE.means(
    "( doesn't|don't|didn't|can't block [it|them] | declare(s)|declared no blocks|blockers | choose(s) not to block )",
    (*of_player("spoken_of", True), Unblocked()),
)
PREDICATE.means("move(s)|go|goes|went [on] to combat", (*of_player("spoken_of", True), GoesToCombat()))
STORY.means("( resolve(s)|resolved | has resolved )", (Resolves(TOPIC),))
STORY.means(
    "( isn't|wasn't|aren't blocked | goes|go|went unblocked )", (Attack(CONTROLLER, (TOPIC,), in_passing=True),)
)
CLAUSE.add(
    "( no | neither [one] has | nothing|nobody has | none of them have|has ) <abilities>",
    lambda abilities: (About(replace(IT, facts=(Fact("nobody has", abilities),))),),
)
CLAUSE.add(
    "no [<counter>] counters [ or equipment|auras ] [ on it|them ]",
    lambda kind: (About(replace(IT, facts=(Fact("none on any", kind or ""),))),),
)
LINK.word(lambda word: Joint("") if word in ("(", ")") else None)
CLAUSE.means("( the stack is empty | nothing is on the stack )", ())
