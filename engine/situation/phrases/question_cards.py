"""Questions of what kind an ability is."""

from functools import partial

from engine.card import NamedCard
from engine.grammar import Phrase
from engine.situation.card_questions import NATURES, IsOfNature
from engine.situation.grammar import QUESTION, TABLE_TALK
from engine.situation.mentions import Mention
from engine.situation.model import Question
from engine.situation.phrases.question_terms import DOES, IS

_ABILITY: Phrase[tuple[Mention | None, str]] = TABLE_TALK.phrase("asked-ability")
_ABILITY.add("<its> <which-trigger>", lambda it, which: (it, which))
_ABILITY.add("<its> activated ability", lambda it: (it, "activated"))
_ABILITY.add("<thing>", lambda it: (it, "itself") if isinstance(it.what, NamedCard) else None)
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
