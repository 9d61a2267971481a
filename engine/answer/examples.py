"""A question with no card is settled by playing examples of it. There is a verdict only if they all agree."""

from collections.abc import Callable

from engine.answer.disputed import with_the_rules_in_dispute
from engine.answer.verdict import Ruled
from engine.english import spelled
from engine.game.errors import Undetermined
from engine.records import record, replace
from engine.situation.errors import NotUnderstood
from engine.situation.general.disputes import Dispute
from engine.situation.general.reader import disputes_in, without_chatter
from engine.situation.general.stage import Unstageable
from engine.situation.general.staging import Example, examples
from engine.situation.general.variants import variants
from engine.situation.model import NEXT, Situation
from engine.situation.questions import Can, Denied, IsThatMany, Whether
from engine.situation.reader import SituationReader
from engine.table import Table

MOST_EXAMPLES = 16


@record
class Played:
    situation: Situation
    ruled: Ruled

    @property
    def gist(self) -> tuple[str, object]:
        return self.ruled.verdict, self.ruled.lines[0].finding.value


def rule_in_general(
    message: str, table: Table, reader: SituationReader, rule: Callable[[Situation], list[Ruled]], exact: bool
) -> Played | None:
    """None if the message is no general question, or if some example of it can't be played.

    With `exact`, it may hold no chatter.
    """

    def play(words: str, denied: bool) -> Played:
        readings = [_checked(situation, denied) for situation in reader.read(reader.words(words), table)]
        first, *others = [Played(situation, rule(situation)[0]) for situation in readings]
        if any(other.gist != first.gist for other in others):
            raise Unstageable
        return first

    try:
        disputes = disputes_in(message) or ([] if exact else disputes_in(without_chatter(message, reader.words)))
        staged = {example: ways for dispute in disputes for example, ways in _staged(dispute, table)}
        if not 0 < len(staged) <= MOST_EXAMPLES:
            return None
        played = [(_settled(example, play), ways) for example, ways in staged.items()]
    except (Unstageable, NotUnderstood, Undetermined):
        return None
    (first, its_ways), *others = played
    for other, ways in others:
        if other.gist != first.gist:
            gap = next((gap for gap, way in ways.items() if its_ways.get(gap) != way), "just what is meant")
            raise Undetermined(f"That turns on {gap}. Name the cards, or say more about them.")
    count = f", and {len(others)} more with other details {'give' if others[1:] else 'gives'} the same answer"
    first.ruled.lines[0].game.assume(f"This is an example of what you ask{count * bool(others)}")
    return replace(first, ruled=with_the_rules_in_dispute(first.ruled, disputes[0]))


def _checked(situation: Situation, denied: bool) -> Situation:
    """No example has two creatures that are alike, so a second one comes of a misreading."""
    creatures = [(one.what, one.owner) for one in situation.things if getattr(one.what, "size", None)]
    question = situation.questions[0]
    is_deniable = isinstance(question, Can | Whether | IsThatMany)
    if len(set(creatures)) < len(creatures) or (denied and not is_deniable):
        raise Unstageable
    denial = Denied(replace(question, when=NEXT), when=question.when)
    return replace(situation, questions=(denial,)) if denied else situation


def _staged(dispute: Dispute, table: Table) -> list[tuple[Example, dict[str, int]]]:
    """Nothing for a reading that makes no sense."""
    if table.players > 2 and not dispute.players:
        dispute = replace(dispute, players=table.players)
    try:
        return [(example, ways) for variant, ways in variants(dispute) for example in examples(variant)]
    except Unstageable:
        return []


def _settled(example: Example, play: Callable[[str, bool], Played]) -> Played:
    if example.counts:
        return _least(example, play)
    if example.equals is not None:
        played = play(example.words, False)
        if played.ruled.verdict != "number":
            raise Unstageable
        line = played.ruled.lines[0]
        is_so = (line.finding.value == example.equals) != example.denied
        return replace(played, ruled=played.ruled.on([line.saying(value=is_so)]))
    played = play(example.words, example.denied)
    if played.ruled.verdict == "impossible" and example.barred:
        return _settled(example.barred, play)
    proving = {example.only} if example.only else {"yes", "no", "number"}
    if example.only and example.denied:
        proving = {"yes", "no"} - proving
    if played.ruled.verdict not in proving:
        raise Unstageable
    return played


def _least(example: Example, play: Callable[[str, bool], Played]) -> Played:
    for tried, count in enumerate(example.counts or ()):
        played = play(example.words.replace("{n}", spelled(count)).replace("{s}", "s" * (count != 1)), False)
        if played.ruled.verdict == "yes" and (tried or count == 1):
            line = played.ruled.lines[0]
            return replace(played, ruled=played.ruled.on([line.saying(value=count)]))
        if played.ruled.verdict != "no":
            break
    raise Unstageable
