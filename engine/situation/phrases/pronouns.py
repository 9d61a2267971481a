"""Things that are pointed at and not named: "it", "the tapped one", "mine", "the former"."""

from engine.abilities.zones import Zone
from engine.english import ORDINALS
from engine.records import replace
from engine.situation.grammar import CLAUSE, ITS, THING
from engine.situation.looks import completed
from engine.situation.mentions import ATTACKING, IT, About, Fact, Mention, Who
from engine.situation.phrases.things import described
from engine.situation.stated import YOU, Look

THING.add(
    "the @( targeted | enchanted | equipped | exiled ) <head>",
    lambda how, head: Mention(head[0], "the", facts=(Fact("which is", how),)),
)
THING.add(
    f"the @( {' | '.join(ORDINALS[:5])} | former | latter | last | new | old ) [one|copy]",
    lambda nth: Mention(
        None, "the", ordinal={"former": 0, "old": 0}.get(nth, ORDINALS.index(nth) if nth in ORDINALS else -1)
    ),
)
THING.add(
    "( the | <whose> ) [<adjectives>] one [<facts>]",
    lambda who, look, facts: (
        described(
            Mention(None, "the", owner=who), None, (completed(look or Look(noun="permanent")), False), facts, None
        )
        if (look and look != Look()) or facts
        else None
    ),
)
THING.add(
    "( the | <whose> ) <status> one",
    lambda who, facts: Mention(Look(noun="permanent"), "the", owner=who, facts=facts) if facts else None,
)
THING.add("[the] <head> @( x2 | x3 | x4 )", lambda head, n: Mention(head[0], "a", int(n[1])))
THING.add("<whose> stuff|permanents|board|team", lambda who: Mention(Look(noun="permanent"), "the", None, who))
THING.add("a|an [<size>] blocker", lambda size: Mention(Look(("creature",), size=size), "a"))
THING.add("( an | <number> ) attacker(s)", lambda n: Mention(Look(("creature",)), "a", n or 1, facts=ATTACKING))
THING.add("<number> others|more", lambda count: Mention(None, "another", count))
THING.table(
    {
        "that|this one": IT,
        "itself": Mention(None, "itself"),
        "the original": Mention(None, "original"),
        "the|my|his|her|their ( copy | token copy | copy token )": Mention(Look(noun="copy"), "the"),
        "the [token] copies": Mention(Look(noun="copy"), "the", None),
        "the creature ( that got | with ) the counters": Mention(Look(("creature",), noun="counters"), "the"),
        "one [of them|those]": Mention(None, "one of"),
        "the other [one]": Mention(None, "other"),
        "( them | they | them|they all | all of them | each of them )": Mention(None, count=None),
        "( both [of them] | them|they both )": Mention(None, count=2),
        "( another [one|copy] | a second one|copy )": Mention(None, "another"),
        "mine": Mention(None, "the", owner=Who("named", "You")),
        "his|hers|theirs": Mention(None, "the", owner=Who("they")),
    }
)
THING.add("it <place>", lambda place: replace(IT, zone=place[0]) if place[0] is not Zone.BATTLEFIELD else None)
THING.add("<who> 's", lambda who: Mention(None, "the", owner=who) if who.kind == "named" and who.name != YOU else None)
THING.add(
    "the damaged|injured one|creature",
    lambda: Mention(Look(("creature",)), "the", facts=(Fact("which is", "damaged"),)),
)
THING.means("( a second|new one | another [one] ) ( with the same name | of the same name )", Mention(None, "another"))
THING.add("all <number> [of them]", lambda count: Mention(None, count=count) if count > 1 else None)
THING.add("<number> of them|those", lambda count: Mention(None, count=count) if count > 1 else None)
THING.means("( each one | those | these )", Mention(None, count=None))
THING.means("the|that merged|mutated creature|permanent", IT)
THING.add("the <plain-card> itself", lambda card: Mention(card, "the"))
THING.add(
    "( the | <whose> ) blocking <name>",
    lambda who, head: (
        Mention(head[0], "the", owner=who, facts=(Fact("which is", "blocking"),))
        if head != (Look(("creature",)), False) and not head[1]
        else None
    ),
)
THING.add("just|only <plain-card>", Mention)
THING.means(
    "( a second|third|fourth|fifth|sixth|seventh | another copy of the same card|creature )", Mention(None, "another")
)
THING.add("<whose> own", lambda who: Mention(None, "another", owner=who))
THING.means(
    "the normal|regular|vanilla|plain one", Mention(Look(("creature",)), "the", facts=(Fact("which is", "plain"),))
)
THING.means("one of mine", Mention(None, "one of", owner=Who("named", YOU)))

_PRONOUNS = {"it": IT} | dict.fromkeys(("he", "she", "him", "her"), Mention(None, "person"))
_POSSESSIVES = {"its": IT} | dict.fromkeys(("his", "her"), Mention(None, "person"))
THING.word(lambda word: replace(_PRONOUNS[word], hint=getattr(word, "hint", "")) if word in _PRONOUNS else None)
ITS.word(lambda word: replace(_POSSESSIVES[word], hint=getattr(word, "hint", "")) if word in _POSSESSIVES else None)
CLAUSE.add(
    "<count> of them|those|which <status>",
    lambda n, facts: (About(Mention(None, "one of" if n == 1 else "", n, facts=facts)),),
)
THING.add(
    "( the | <whose> ) ( targeted <head> | <head> [that] <who> targeted )",
    lambda who, first, second, by: (
        Mention((first or second)[0], "the", owner=who, facts=(Fact("which is", "targeted"),)) if who or by else None
    ),
)
THING.means("( a second | another ) copy of it|him|her", Mention(None, "another"))
THING.add(
    "<determiner> [face down] ( morph [creature] | creature ) "
    "[,] which|that is|'s really|secretly|actually [a|an] <plain-card>",
    lambda determiner, card: replace(determiner, what=card, facts=(Fact("face_down", True),)),
)
