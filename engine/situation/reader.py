"""Reads a message whole: every word is a fact, an action, a question or known chatter."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from engine.abilities.node import mentions, walk
from engine.abilities.types import BASIC_LAND_TYPES
from engine.abilities.zones import Zone
from engine.card import Card, NamedCard
from engine.english import NUMBERS, plural
from engine.grammar import Parse, TooTangled
from engine.library.library import Library
from engine.oracle.grammar import KEYWORD_NAME
from engine.oracle.reader import CardReader
from engine.situation.cues import cues_of, mark_pronouns
from engine.situation.errors import NotUnderstood
from engine.situation.grammar import CLAUSE, LINK, PREDICATE, STORY, TABLE_TALK, Statements
from engine.situation.lexer import Lexer
from engine.situation.mentions import Joint, Mention, Timing
from engine.situation.model import Block, Happening, Situation
from engine.situation.narration.causes import let_the_turn_end
from engine.situation.narration.finishing import finished
from engine.situation.narration.owners import with_owners
from engine.situation.narration.totals import settle_devotion
from engine.situation.narrator import Narrator
from engine.situation.phrases.looks import PLURAL_TYPE_WORDS, TYPE_WORDS
from engine.situation.referents import Referents
from engine.situation.repairs import repaired
from engine.situation.small_talk import denials, small_talk
from engine.situation.words import ENDS, Word, as_typed
from engine.table import Table

MOST_READINGS = 6
_MOST_PARSES = 48  # of one sentence, before any is narrated
_PLACES = frozenset({"out", "play", "side", "board", "field", "battlefield", "table"})
_ADVICE = "Try short sentences, such as “I control … My opponent casts … targeting it. What happens?”"


@cache
def _vocabulary() -> frozenset[str]:
    ordinary = {*TABLE_TALK.vocabulary(), *KEYWORD_NAME.vocabulary(), *NUMBERS, *TYPE_WORDS, *PLURAL_TYPE_WORDS}
    return frozenset(ordinary - {*BASIC_LAND_TYPES, *map(plural, BASIC_LAND_TYPES)})


class SituationReader:
    def __init__(self, library: Library, cards: CardReader) -> None:
        self._lexer = Lexer(library, _vocabulary(), TYPE_WORDS)
        self._cards = cards

    def prepare(self) -> None:
        """Meets each ordinary word once, which is what takes the time."""
        for word in TABLE_TALK.vocabulary():
            CLAUSE.opens_with(self._lexer.word(word))

    def words(self, message: str) -> list[Word]:
        words = self._lexer.words(message)
        mark_pronouns(words)
        return words

    def read(self, words: list[Word], table: Table) -> list[Situation]:
        """Each different thing that the message could mean; nearly always one."""
        players = tuple(dict.fromkeys(word.typed for word in words if word.is_player and not word.isalpha()))
        narrators = [Narrator(Referents(self._cards, expected=players), table)]
        for sentence in _sentences(words):
            cues = cues_of(words, sentence)
            for narrator in narrators:
                narrator.known.cues = cues
            narrators = _heard(narrators, sentence)
            if len(narrators) > MOST_READINGS:
                raise NotUnderstood(f"“{as_typed(sentence)}” can be read in too many ways. {_ADVICE}")
        narrators = [narrator for narrator in narrators if _has_its_combat(narrator)]
        if not narrators:
            raise NotUnderstood("Say what attacks and what blocks.")
        if any(map(_asks_about_a_late_block, narrators)):
            raise NotUnderstood("Blockers are declared only once in a combat. Ask whether it can block before that.")
        narrators = [one for narrator in narrators for one in with_owners(narrator)]
        for narrator in narrators:
            let_the_turn_end(narrator)
            settle_devotion(narrator)
        situations = [finished(narrator) for narrator in [n for n in narrators if n.questions] or narrators]
        return list(dict.fromkeys(situations)) if situations[1:] else situations


def named_cards(words: list[Word]) -> list[Card]:
    return list(dict.fromkeys(word.card.card for word in words if word.card and not word.is_plain))


def _has_its_combat(narrator: Narrator) -> bool:
    return {part for part, _ in narrator.known.fighters}.issuperset(narrator.known.owed)


def _asks_about_a_late_block(narrator: Narrator) -> bool:
    asked = [question for question in narrator.questions if not question.when.whose and question.when.which != "next"]
    return narrator.known.blocks_are_over and any(mentions(question, Block) for question in asked)


def _sentences(words: list[Word]) -> Iterator[list[Word]]:
    start = 0
    for end, word in enumerate([*words, Word(".")]):
        if word in ENDS:
            yield from [words[start:end]] * (end > start)
            start = end + 1


def _narrate(narrators: list[Narrator], readings: list[Statements]) -> list[Narrator]:
    """The plainest of the readings that make sense. If none does, why the first doesn't."""
    going_on: list[Narrator] = []
    errors = []
    for narrator in narrators:
        for statements in readings:
            following = narrator.copy()
            try:
                for statement in (*statements, Joint("end")):
                    following.hear(statement)
            except NotUnderstood as error:
                errors.append(error)
            else:
                going_on += [following] * (following not in going_on)
    if not going_on:
        raise errors[0]
    least = min(narrator.known.strain for narrator in going_on)
    return [narrator for narrator in going_on if narrator.known.strain == least]


def _heard(narrators: list[Narrator], sentence: list[Word]) -> list[Narrator]:
    try:
        return _heard_or_repaired(narrators, sentence)
    except (TooTangled, RecursionError):
        raise NotUnderstood(f"That sentence is too long for me to follow. {_ADVICE}") from None


def _heard_or_repaired(narrators: list[Narrator], sentence: list[Word]) -> list[Narrator]:
    try:
        return _narrate(narrators, _readings(sentence))
    except NotUnderstood:
        for better in repaired(sentence):
            with suppress(NotUnderstood):
                return _narrate(narrators, _readings(better))
        raise


def _readings(sentence: list[Word]) -> list[Statements]:
    """The ways to cover the sentence with the fewest clauses."""
    parse = Parse(TABLE_TALK, sentence)
    # For each position: the fewest clauses that reach it, and what they say.
    best: dict[int, tuple[int, list[Statements]]] = {0: (0, [()])}
    linked = {0}  # only here can a clause leave out its subject
    for start in range(len(sentence)):
        if start not in best:
            continue
        cost, so_far = best[start]
        links = [(end, 0, (joint,)) for end, joint in parse.at(LINK.name, start)]
        # Two clauses with nothing between them are less likely than two that are joined.
        price = 2 if start in linked else 3
        is_beaten = len(sentence) in best and cost + price > best[len(sentence)][0]
        clauses = [] if is_beaten else _clauses(parse, sentence, start, price, start in linked)
        linked.update([end for end, step, said in links + clauses if not step or _only_sets_the_scene(said)])
        if not is_beaten:
            clauses += [(end, 4, ()) for end in (small_talk(sentence, start) if start in linked else ())]
            clauses += [(end, 5, ()) for end in denials(sentence, start)]
        for end, step, said in links + clauses:
            if end not in best or cost + step < best[end][0]:
                best[end] = (cost + step, [])
            if cost + step == best[end][0]:
                kept = best[end][1]
                kept += [earlier + said for earlier in so_far if earlier + said not in kept]
                if len(kept) > _MOST_PARSES:
                    raise TooTangled
    if len(sentence) not in best:
        raise _not_understood(sentence, max(best))
    return best[len(sentence)][1]


def _clauses(
    parse: Parse, sentence: list[Word], start: int, price: int, is_linked: bool
) -> list[tuple[int, int, Statements]]:
    """Each with where it ends and what it costs."""
    phrases = (CLAUSE, PREDICATE, STORY) if is_linked else (CLAUSE,)
    clauses = [(end, price, said) for phrase in phrases for end, said in parse.at(phrase.name, start)]
    if _PLACES.isdisjoint(sentence):
        return clauses
    return [(end, price + 4 * _acts_on_scenery(said), said) for end, _, said in clauses]


def _acts_on_scenery(said: Statements) -> bool:
    """In "I crew it with Glorious Anthem out", a card that is said to be out takes no part."""
    actions = [part for statement in said for part in walk(statement) if isinstance(part, Happening)]
    parts = (part for action in actions for part in walk(action))
    return any(
        isinstance(it, Mention) and it.zone is Zone.BATTLEFIELD and isinstance(it.what, NamedCard) for it in parts
    )


def _only_sets_the_scene(said: Statements) -> bool:
    return all(isinstance(statement, Timing) for statement in said)


def _is_beside_a_verb(sentence: list[Word], name: Word) -> bool:
    """Whether it stands where a player would, so that it is unlikely to be a card's name gone wrong."""
    at = next(at for at, word in enumerate(sentence) if word is name)
    return at == 0 or sentence[at - 1] in ("by", "from", "to", "and", "attacks", "does", "can", "will", "is")


def _not_understood(sentence: list[Word], reached: int) -> NotUnderstood:
    rest = as_typed(sentence[reached:])
    quoted = rest if len(rest) < 120 else f"{rest[:100]}…"
    following = [*sentence[reached + 1 :], Word(".")]
    unknown = [w for w, after in zip(sentence[reached:], following, strict=True) if w.is_player and after[-1] != "s"]
    if strange := next((word for word in unknown if word.isalpha() and not _is_beside_a_verb(sentence, word)), None):
        return NotUnderstood(
            f"I don't understand “{quoted}”. If {strange.typed} is a card, I don't know it: check the name."
        )
    return NotUnderstood(f"I don't understand “{quoted}”. {_ADVICE}")
