"""A spell that is known only by what it says: a white sorcery with "Destroy all creatures."."""

from engine.abilities.ability import Ability, SpellAbility
from engine.abilities.zones import Zone
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.fates import instruction
from engine.situation.grammar import TABLE_TALK
from engine.situation.looks import joined
from engine.situation.phrases.looks import HEAD, Head
from engine.situation.stated import Look

_INSTRUCTION: Phrase[Ability] = TABLE_TALK.phrase("quoted-instruction")


@_INSTRUCTION.word
def _(word: str) -> Ability | None:
    text = word[1:-1].rstrip(".,") + "."
    effect = instruction(text) if word[0] == '"' and len(word) > 6 else None
    return SpellAbility(effect, text=f'"{text}"', zones=(Zone.STACK,)) if effect else None


@HEAD.rule("[<adjectives>] @( instant | sorcery ) [card] ( with | that says|reads | saying ) <quoted-instruction>")
def _(adjectives: Look | None, kind: str, ability: Ability) -> Head | None:
    look = joined(adjectives or Look(), Look((kind,), noun="card"))
    return (replace(look, abilities=(*look.abilities, ability)), False) if look else None
