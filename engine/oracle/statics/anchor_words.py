"""A choice between two abilities, each marked with a word (614.12c)."""

from engine.abilities.ability import ON_BATTLEFIELD, Abilities, Ability, Affects, StaticAbility
from engine.abilities.anchor_words import AnchorChosen, ChooseAnchor
from engine.abilities.changes import AddAbilities
from engine.abilities.node import Change, Ref, mentions
from engine.abilities.references import THIS
from engine.abilities.replacements import AsItEnters
from engine.grammar import Phrase
from engine.oracle.grammar import ORACLE, STATIC
from engine.oracle.lines import is_whole, read_line
from engine.oracle.statics.replacements import as_this_enters
from engine.oracle.words import Words, split, text_of
from engine.records import replace

_WORD: Phrase[str] = ORACLE.phrase("any-word")
_WORD.word(str)
_REST: Phrase[Words] = ORACLE.phrase("any-words")
_REST.add("<any-word> [<any-words>]", lambda word, rest: (word, *(rest or ())))


def _anchored(anchor: str, bullet: Words) -> Ability | None:
    if bullet[:2] != (anchor, "—") or len(bullet) < 3:
        return None
    words = bullet[2:] if bullet[-1] == "." else (*bullet[2:], ".")
    abilities = tuple(replace(ability, text=text_of(words)) for ability in read_line(words))
    # An ability that is gained in layer 6 comes too late to change the layers before it.
    in_layers = any(isinstance(one, StaticAbility) and mentions(one, Change) for one in abilities)
    if in_layers or not is_whole(abilities) or any(one.zones != ON_BATTLEFIELD for one in abilities):
        return None
    return StaticAbility(AnchorChosen(anchor), (Affects(THIS, (AddAbilities(abilities),)),))


@STATIC.rule("as <this> enters , choose <any-word> or <any-word> . • <any-words>")
def _(_: Ref, first: str, second: str, rest: Words) -> Abilities | None:
    bullets = split(rest, "•")
    if len(bullets) != 2 or not (one := _anchored(first, bullets[0])):
        return None
    other = _anchored(second, bullets[1])
    return (*as_this_enters(AsItEnters(ChooseAnchor((first, second)))), one, other) if other else None
