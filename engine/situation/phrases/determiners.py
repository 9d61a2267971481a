"""Which and how many: "my other", "a couple of", "both of their"."""

from engine.english import ORDINALS
from engine.grammar import Phrase
from engine.situation.grammar import TABLE_TALK
from engine.situation.mentions import Fact, Mention, Who

_DETERMINER: Phrase[Mention] = TABLE_TALK.phrase("determiner")
_DETERMINER.table({"a|an|some": Mention(None, "a"), "the|that|this|those|these": Mention(None, "the")})
_DETERMINER.table(
    {"( another | a second|new|different )": Mention(None, "another"), "both [of] [the]": Mention(None, "the", 2)}
)
_DETERMINER.table(
    {"( all [ [of] the ] | each | every )": Mention(None, "the", None), "the other": Mention(None, "other")}
)
_DETERMINER.means("( a copy of | a single | the original|same )", Mention(None))
_DETERMINER.means("( the new|newer|latest | the newly cast|created|made )", Mention(None, "the", ordinal=-1))
_DETERMINER.means("the old|older", Mention(None, "the", ordinal=0))
_DETERMINER.means("( another | a second|third|new ) copy of", Mention(None, "another"))
_DETERMINER.table(
    {
        "a couple|pair [of]": Mention(None, "a", 2),
        "a dozen": Mention(None, "a", 12),
        "a playset of": Mention(None, "a", 4),
    }
)
_DETERMINER.means(
    "( a few | several | multiple | many | lots of | tons of | a bunch|lot|ton|handful of | a board full of )",
    Mention(None, "a", None),
)
_DETERMINER.add(
    "just|only|exactly <count> [ of <whose> ]", lambda n, owner: Mention(None, "a", n, owner) if n else None
)
_DETERMINER.add(
    "( another | a second|third ) copy of <whose>",
    lambda owner: Mention(None, "another", owner=owner, facts=(Fact("twin", True),)),
)
_DETERMINER.add("<number> copies of the same", lambda n: Mention(None, "a", n, facts=(Fact("twin", True),)))
_DETERMINER.add("just|only ( the | <whose> )", lambda owner: Mention(None, "the", owner=owner))
_DETERMINER.means("the created|resulting", Mention(None, "the", ordinal=-1))
_DETERMINER.add("<whose> last|lone|one", lambda owner: Mention(None, "the", owner=owner))
_DETERMINER.add("<whose> [own|only|new]", lambda owner: Mention(None, "the", owner=owner))
_DETERMINER.means(f"a|an {'|'.join(ORDINALS[2:])}|2nd|3rd|4th|5th|6th|7th|8th|9th|10th", Mention(None, "another"))
_DETERMINER.add("<whose> other", lambda owner: Mention(None, "other", owner=owner))
_DETERMINER.add("all|each [of] <whose> [other]", lambda owner: Mention(None, "the", None, owner))
_DETERMINER.add("both [of] <whose>", lambda owner: Mention(None, "the", 2, owner))
_DETERMINER.add(
    "<number> [ copies|copy of | different | separate | identical | x ]", lambda count: Mention(None, "a", count)
)
_DETERMINER.add("<number> of <whose> other", lambda n, owner: Mention(None, "another", n, owner) if n > 1 else None)
_DETERMINER.means("an opposing|enemy", Mention(None, "a", owner=Who("opponent")))
_DETERMINER.add("<number> other|more", lambda count: Mention(None, "another", count))
_DETERMINER.add("all|the|those <number>", lambda count: Mention(None, "the", count))
_DETERMINER.add("[all] <whose> <number>", lambda owner, count: Mention(None, "the", count, owner))
_DETERMINER.add(
    "<number> of ( the | <whose> )", lambda n, owner: Mention(None, "one of" if n == 1 else "the", n, owner)
)
_DETERMINER.add(
    f"( the | <whose> ) @( {' | '.join(ORDINALS)} )",
    lambda owner, nth: Mention(None, "the", owner=owner, ordinal=ORDINALS.index(nth)),
)
_DETERMINER.add("another [one] of <whose>", lambda owner: Mention(None, "other", owner=owner))
_DETERMINER.add(
    "<whose> @( 2nd|3rd|4th|5th|6th|7th|8th|9th|10th )",
    lambda owner, nth: Mention(None, "the", owner=owner, ordinal=int(nth[:-2]) - 1),
)
_DETERMINER.table({"double": Mention(None, "a", 2), "triple": Mention(None, "a", 3)})
