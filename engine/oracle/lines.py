"""One line of Oracle text as abilities: keywords, or an activated, triggered or static ability."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import TypeVar

from engine.abilities.ability import (
    ON_BATTLEFIELD,
    Abilities,
    Ability,
    ActivatedAbility,
    Affects,
    BeforeTheGame,
    Cost,
    StaticAbility,
    TriggeredAbility,
    Unread,
    UnreadAbility,
)
from engine.abilities.effects.flow import Later, Where
from engine.abilities.effects.mana import AddMana
from engine.abilities.node import Condition, Effect, Pattern, mentions, rewritten, walk
from engine.abilities.patterns import (
    AbilityAddsMana,
    TappedForMana,
    UnreadEvent,
)
from engine.abilities.references import Attached, Pronoun, Target, This
from engine.abilities.replacements import DoInstead
from engine.abilities.speed import at_max_speed
from engine.abilities.zones import Zone
from engine.grammar import TooTangled
from engine.oracle.binding import Scope, Unbound
from engine.oracle.grammar import CONDITION, COST, EVENT, KEYWORD_LINE, LIMIT, MOMENT, STATIC
from engine.oracle.paragraphs import NotRead, read_paragraph, without_ability_word, without_flavor_word
from engine.oracle.pronouns.events import bind_event
from engine.oracle.unread import ZONE_WORDS, may_work_elsewhere, stays_on_the_battlefield
from engine.oracle.words import Words, split, text_of, words_of
from engine.oracle.working_zones import trigger_zones, working_zones
from engine.records import replace

T = TypeVar("T")
_IN_OPENING_HAND = (
    "you may reveal this card from your opening hand",
    "any time you could mulligan",
    "if this card is in your opening hand and you're not the starting player",
)
_TWICE_EACH_TURN = words_of("This ability triggers only twice each turn.")
_ONCE_EACH_TURN = words_of("This ability triggers only once each turn.")


def only_reading(attempts: Iterable[Callable[[], T]], words: Words) -> T:
    """The one reading whose pronouns bind. Two different readings are as good as none."""
    readings: list[T] = []
    for attempt in attempts:
        try:
            if (reading := attempt()) not in readings:
                readings.append(reading)
        except Unbound:
            continue
    if len(readings) != 1:
        raise NotRead(("(ambiguous)" if readings else "(unclear pronoun)", *words))
    return readings[0]


def read_line(words: Words) -> Abilities:
    words = without_ability_word(words)
    if words[:2] == ("companion", "—") or text_of(words).startswith(_IN_OPENING_HAND):
        return (BeforeTheGame(text_of(words), zones=(Zone.OUTSIDE,)),)
    if words[:3] == ("max", "speed", "—") and is_whole(inner := read_line(words[3:])):
        return at_max_speed(inner)
    abilities = _read_plain_line(words)
    is_unread = isinstance(abilities[0], UnreadAbility) or (":" in words and not _is_cost(words[: words.index(":")]))
    if is_unread and (plain := without_flavor_word(words)) != words:
        return _read_plain_line(plain)
    return abilities


def _is_cost(words: Words) -> bool:
    try:
        return bool(COST.read(words))
    except TooTangled:
        return False


def _read_plain_line(words: Words) -> Abilities:
    if not split(words, "."):
        return (UnreadAbility(text_of(words)),)
    try:
        if keywords := KEYWORD_LINE.read(words):
            return only_reading((partial(tuple, reading) for reading in keywords), words)
        if words[0] in ("when", "whenever", "at"):
            return (_read_triggered(words),)
        if ":" in words:
            return (_read_activated(words),)
        return _read_static(words)
    except NotRead as unread:
        return (UnreadAbility(unread.words),)
    except (TooTangled, Unbound, RecursionError):
        return (UnreadAbility(text_of(words)),)


def is_whole(abilities: Abilities) -> bool:
    return not any(mentions(ability, (Unread, UnreadAbility)) for ability in abilities)


def read_quoted(word: str) -> Abilities | None:
    # In a granted ability, a card's name means the card that grants it, which the model can't yet say.
    if word[0] != '"' or len(word) < 3 or "~" in word:
        return None
    abilities = read_line(words_of(word[1:-1]))
    return tuple(replace(a, text=a.text or word[1:-1]) for a in abilities) if is_whole(abilities) else None


@cache
def defined(wording: str) -> Abilities:
    """Abilities that the rules define, in Oracle wording of our own."""
    abilities = tuple(replace(a, text=line) for line in wording.splitlines() for a in read_line(words_of(line)))
    assert is_whole(abilities), f"can't read the definition {wording!r}"
    return abilities


def _adds_mana(effect: Effect) -> bool:
    parts = list(walk(effect, skip=(Ability, Later)))
    return any(isinstance(p, AddMana) for p in parts) and not any(isinstance(p, Target) for p in parts)


def _read_activated(words: Words) -> Ability:
    colon = words.index(":")
    costs, sentences = COST.read(words[:colon]), split(words[colon + 1 :], ".")
    limits = LIMIT.read(sentences[-1]) if len(sentences) > 1 else []
    instructions = words[colon + 1 : -len(sentences[-1]) - 1] if limits else words[colon + 1 :]

    def build(cost: Cost, effect: Effect, limits: tuple[Condition, ...]) -> Ability:
        if "X" in cost.mana and mentions(effect, Where):
            raise Unbound  # the definition would bind the cost too
        scope = Scope()
        cost, effect, limits = scope.bind(cost), scope.bind(effect), scope.bind_value(limits)
        is_mana = _adds_mana(effect) and cost.loyalty is None
        return ActivatedAbility(cost, effect, limits, is_mana, zones=working_zones(cost, effect, *limits))

    if not costs:
        elsewhere = any(word.startswith(ZONE_WORDS) for word in words[:colon]) and "~" in words[:colon]
        if elsewhere or may_work_elsewhere(words) or not {".", "•", "forecast"}.isdisjoint(words[:colon]):
            raise NotRead(words[: colon + 1])
        is_mana = "add" in instructions or "adds" in instructions
        return ActivatedAbility(Cost(tap="{t}" in words[:colon]), Unread(text_of(words[: colon + 1])), (), is_mana)
    try:
        effects = read_paragraph(instructions)
        return only_reading((partial(build, c, e, n) for c in costs for e in effects for n in limits or [()]), words)
    except NotRead as unread:
        if len(costs) > 1 or may_work_elsewhere(words[colon:]) or mentions(costs[0], Pronoun):
            raise
        is_mana = "add" in instructions or "adds" in instructions
        return ActivatedAbility(
            Scope().bind(costs[0]), Unread(unread.words), (), is_mana, zones=working_zones(costs[0])
        )


def _before_commas(words: Words) -> Iterator[tuple[Words, Words]]:
    end = words.index(".") if "." in words else len(words)
    return ((words[:i], words[i + 1 :]) for i in range(end) if words[i] == ",")


def _read_triggered(words: Words) -> Ability:
    if words[-len(_TWICE_EACH_TURN) :] == _TWICE_EACH_TURN:
        ability = _read_triggered(words[: -len(_TWICE_EACH_TURN)])
        assert isinstance(ability, TriggeredAbility)
        return replace(ability, twice_each_turn=True)
    once = words[-len(_ONCE_EACH_TURN) :] == _ONCE_EACH_TURN
    opening, body = words[0], words[1 : -len(_ONCE_EACH_TURN) if once else None]
    phrase = MOMENT if opening == "at" else EVENT
    starts = [(event, rest) for head, rest in _before_commas(body) for event in phrase.read(head)]
    if not starts:
        head = (opening, *next(_before_commas(body), (body,))[0])
        if not stays_on_the_battlefield(words):
            raise NotRead(head)
        return TriggeredAbility(UnreadEvent(text_of(head)), None, Unread(text_of(head)))

    def build(event: Pattern, condition: Condition | None, effect: Effect) -> Ability:
        scope = Scope()
        event = bind_event(event, scope)
        condition, effect = condition and scope.bind(condition), scope.bind(effect)
        is_mana = isinstance(event, TappedForMana | AbilityAddsMana) and _adds_mana(effect)
        return TriggeredAbility(event, condition, effect, once, is_mana, zones=trigger_zones(event, condition, effect))

    try:
        return only_reading([partial(build, *reading) for reading in _with_consequences(starts)], words)
    except NotRead as unread:
        # The event is known only if it can't run on past the comma, as in "an Elf, Goblin, or Orc".
        event, rest = starts[0]
        if len(starts) > 1 or may_work_elsewhere(rest) or "or" in next(_before_commas(rest), (rest,))[0][:1]:
            raise
        return only_reading([partial(build, event, None, Unread(unread.words))], words)


def _with_consequences(starts: list[tuple[Pattern, Words]]) -> list[tuple[Pattern, Condition | None, Effect]]:
    """An event may run on past a comma, so only one of the places where it could end need make sense."""
    readings: list[tuple[Pattern, Condition | None, Effect]] = []
    for position, (event, rest) in enumerate(starts, 1):
        try:
            readings += [(event, *consequence) for consequence in _read_consequence(rest)]
        except NotRead:
            if position == len(starts) and not readings:
                raise
    return readings


def _read_consequence(words: Words) -> list[tuple[Condition | None, Effect]]:
    if words[:1] != ("if",):
        return [(None, effect) for effect in read_paragraph(words)]
    conditions = [(condition, rest) for head, rest in _before_commas(words[1:]) for condition in CONDITION.read(head)]
    if not conditions:
        raise NotRead(next(_before_commas(words), (words,))[0])
    return [(condition, effect) for condition, rest in conditions for effect in read_paragraph(rest)]


def _bind_static(abilities: Abilities, scope: Scope, condition_first: bool) -> Abilities:
    bound = []
    for ability in abilities:
        names = [name for name in ability.__dataclass_fields__ if name != "rule"]
        fields = {
            name: scope.bind_value(getattr(ability, name)) for name in (names if condition_first else names[::-1])
        }
        ability = replace(ability, **fields)
        if isinstance(ability, StaticAbility) and ability.zones == ON_BATTLEFIELD:
            ability = replace(ability, zones=working_zones(ability.condition))
        bound.append(ability)
    return tuple(bound)


def _after(abilities: Abilities) -> Scope:
    """A later sentence's "it" is the one object that the line has been about."""
    scope = Scope()
    subjects = {
        part.subject for ability in abilities for part in walk(ability, skip=Ability) if isinstance(part, Affects)
    }
    if len(subjects) == 1 and isinstance(subject := subjects.pop(), Attached | This):
        scope.bind(subject)
    return scope


def _carried_on(sentences: list[Words]) -> list[Abilities]:
    """What is done in an event's place may take several sentences."""
    readings = []
    for first in STATIC.read(sentences[0]):
        insteads = [part for ability in first for part in walk(ability) if isinstance(part, DoInstead)]
        if len(insteads) == 1 and (effect := insteads[0].effect):
            rest = tuple(word for sentence in sentences[1:] for word in (*sentence, "."))
            for whole in read_paragraph(rest, [effect]):
                readings.append(rewritten(first, {insteads[0]: DoInstead(whole)}.get))  # type: ignore[arg-type]
    return readings


def _read_static(words: Words) -> Abilities:
    whole = words[:-1] if words[-1] == "." else words
    sentences = [whole] if STATIC.read(whole) else split(words, ".")
    abilities: Abilities = ()
    if len(sentences) > 1 and not STATIC.read(sentences[1]) and (longer := _carried_on(sentences)):
        return only_reading((partial(_bind_static, reading, Scope(), True) for reading in longer), words)
    for sentence in sentences:
        readings = STATIC.read(sentence)
        if not readings:
            raise NotRead(sentence)
        leads = sentence[0] in ("as", "if")
        attempts = (partial(_bind_static, reading, _after(abilities), leads) for reading in readings)
        abilities += only_reading(attempts, sentence)
    return abilities
