"""The sentences of one ability, read into one effect."""

import re
from functools import partial
from itertools import islice, product

from engine.abilities.conditions import Both, Compare
from engine.abilities.effects.chance import DieResult
from engine.abilities.effects.flow import FOREVER, If, Lasting, Modes, in_order
from engine.abilities.node import Effect, walk
from engine.grammar import Parse
from engine.oracle.continuing import continuing
from engine.oracle.grammar import FOLLOW_UP, KEYWORD_NAME, MODAL, MODE_PRICE, MODES, ORACLE, SENTENCE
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

# Keywords, chapters and headings that are printed before a dash.
_LABELS = """
    awaken bestow blitz boast buyback choose chooses companion cycling echo embalm entwine equip escalate escape
    eternalize evoke exhaust flashback forecast gotcha i ii iii iv kicker madness modular morph partner power-up prize
    recover reinforce replicate rulebreaker solve solved speed splice squad suspend team unearth upkeep v vi visit ward
    warp
"""
_NOT_FLAVOR = frozenset(_LABELS.split())


class NotRead(Exception):
    def __init__(self, words: Words) -> None:
        self.words = text_of(words)


def without_ability_word(words: Words) -> Words:
    """Ability words mean nothing in the rules (207.2c), unlike keywords that are printed the same way."""
    if "—" in words[:5] and " ".join(words[: words.index("—")]) in ABILITY_WORDS:
        return words[words.index("—") + 1 :]
    return words


def without_flavor_word(words: Words) -> Words:
    """Flavor words mean nothing either (207.2d). There is no list of them, so they are what is no keyword."""
    label = words[: words.index("—")] if "—" in words[:8] else ()
    if (
        not label
        or words[-1] == "—"
        or not all(word.replace("-", "").isalpha() or word in ("'s", "!") for word in label)
    ):
        return words
    is_keyword = not _NOT_FLAVOR.isdisjoint(label) or KEYWORD_NAME.read(label)
    return words if is_keyword else words[len(label) + 1 :]


def read_paragraph(words: Words, before: list[Effect] | None = None) -> list[Effect]:
    """Every reading of the sentences, with pronouns still unbound. `before` is what they continue."""
    if "•" in words:
        return _read_modes(words, before)
    if "|" in words:
        return _read_results_table(words, before)
    readings = before or []
    for position, sentence in enumerate(split(words, ".")):
        parse = Parse(ORACLE, sentence)
        amended = [effect for amend in parse.whole(FOLLOW_UP) for earlier in readings if (effect := amend(earlier))]
        readings = list(
            dict.fromkeys(_tightest(amended) or _continued(readings, _tightest(parse.whole(SENTENCE)), position > 0))
        )
        if not 0 < len(readings) <= MOST_READINGS:
            raise NotRead(sentence)
    if not readings:
        raise NotRead(words)
    return readings


def _tightest(readings: list[Effect]) -> list[Effect]:
    """Words that can go on with a duration or with a copy's exceptions do so, and start no new instruction."""

    def loose_ends(effect: Effect) -> int:
        return sum(isinstance(part, Lasting) and part.duration == FOREVER for part in walk(effect))

    fewest = min(map(loose_ends, readings), default=0)
    return [reading for reading in readings if loose_ends(reading) == fewest]


def _read_results_table(words: Words, before: list[Effect] | None) -> list[Effect]:
    """Each row is an "if" about the die's result (706.3a)."""
    pieces = re.split(r"(?<=\.)\0(\d+)(?:\0—\0(\d+)|\0(\+))?\0\|\0", "\0".join(words))
    if len(pieces) == 1 or any("|" in piece for piece in pieces[::4]):
        raise NotRead(words)
    readings = read_paragraph(tuple(pieces[0].split("\0")), before)
    for least, most, open_ended, row in zip(*(pieces[start::4] for start in (1, 2, 3, 4)), strict=True):
        limits = [Compare(DieResult(), ">=", int(least)), Compare(DieResult(), "<=", int(most or least))]
        effects = read_paragraph(tuple(row.split("\0")))
        readings = _continued(readings, [If(Both(tuple(limits[: 1 if open_ended else 2])), e) for e in effects])
    return readings


def _continued(earlier: list[Effect], following: list[Effect], same_paragraph: bool = False) -> list[Effect]:
    if not earlier:
        return following
    join = continuing if same_paragraph else in_order
    return [join(first, second) for first in earlier for second in following]


def _read_mode(words: Words) -> list[Effect]:
    words = without_flavor_word(words)
    prices = MODE_PRICE.read(words[: words.index("—")]) if "—" in words else []
    if not prices:
        return read_paragraph(words)
    return [price(effect) for price in prices for effect in _read_mode(words[words.index("—") + 1 :])]


def _read_modes(words: Words, before: list[Effect] | None) -> list[Effect]:
    heading, *bullets = split(words, "•")
    joins = [partial(Modes, least, most or len(bullets)) for least, most in MODES.read(heading)] or MODAL.read(heading)
    if len(joins) != 1:
        raise NotRead(heading)
    combinations = list(islice(product(*map(_read_mode, bullets)), MOST_READINGS + 1))
    if len(combinations) > MOST_READINGS:
        raise NotRead(heading)
    return _continued(before or [], [joins[0](modes) for modes in combinations])
