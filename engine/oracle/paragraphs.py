"""The sentences of one ability, read into one effect."""

from itertools import islice, product

from engine.abilities.effects.flow import Modes, in_order
from engine.abilities.node import Effect
from engine.grammar import Parse
from engine.oracle.grammar import FOLLOW_UP, MODES, ORACLE, SENTENCE
from engine.oracle.words import Words, split, text_of

MOST_READINGS = 32
_ABILITY_WORDS = """
    adamant, addendum, alliance, battalion, bloodrush, celebration, channel, chroma, cohort, constellation,
    converge, corrupted, council 's dilemma, coven, delirium, descend 4, descend 8, disappear, domain, eerie,
    eminence, enrage, fateful hour, fathomless descent, ferocious, flurry, formidable, grandeur, hellbent,
    heroic, imprint, infusion, inspired, join forces, kinship, landfall, lieutenant, magecraft, metalcraft,
    morbid, opus, pack tactics, paradox, parley, radiance, raid, rally, renew, repartee, revolt,
    secret council, spell mastery, strive, survival, sweep, tempting offer, threshold, undergrowth, valiant,
    vivid, void, will of the council
"""
ABILITY_WORDS = frozenset(word.strip() for word in _ABILITY_WORDS.split(","))


class NotRead(Exception):
    def __init__(self, words: Words) -> None:
        self.words = text_of(words)


def without_ability_word(words: Words) -> Words:
    """Ability words mean nothing in the rules (207.2c), unlike keywords that are printed the same way."""
    if "—" in words[:5] and " ".join(words[: words.index("—")]) in ABILITY_WORDS:
        return words[words.index("—") + 1 :]
    return words


def read_paragraph(words: Words, before: list[Effect] | None = None) -> list[Effect]:
    """Every reading of the sentences, with pronouns still unbound. `before` is what they continue."""
    if "•" in words:
        return _read_modes(words, before)
    readings = before or []
    for sentence in split(words, "."):
        parse = Parse(ORACLE, sentence)
        amended = [effect for amend in parse.whole(FOLLOW_UP) for earlier in readings if (effect := amend(earlier))]
        readings = list(dict.fromkeys(amended or _continued(readings, parse.whole(SENTENCE))))
        if not 0 < len(readings) <= MOST_READINGS:
            raise NotRead(sentence)
    if not readings:
        raise NotRead(words)
    return readings


def _continued(earlier: list[Effect] | None, following: list[Effect]) -> list[Effect]:
    return [in_order(first, second) for first in earlier for second in following] if earlier else following


def _read_modes(words: Words, before: list[Effect] | None) -> list[Effect]:
    heading, *bullets = split(words, "•")
    counts = MODES.read(heading)
    if len(counts) != 1:
        raise NotRead(heading)
    least, most = counts[0]
    readings = [read_paragraph(without_ability_word(bullet)) for bullet in bullets]
    combinations = list(islice(product(*readings), MOST_READINGS + 1))
    if len(combinations) > MOST_READINGS:
        raise NotRead(heading)
    return _continued(before, [Modes(least, most or len(bullets), modes) for modes in combinations])
