"""Notes what an answer rests on, and later finds out what has become of it. This runs beside the engine."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from bot.case import CardText, Case, Change, Landmark, Review
from bot.render.outline import ways
from engine.answer.model import Answer, Outcome
from engine.card import Face
from engine.library.fingerprint import Fingerprint, word_groups
from engine.library.library import Library
from engine.library.sources import CitedRule, Rule
from engine.table import Table

# A rule is not reworded because one that it points to has moved.
_REFERENCE = re.compile(r"\b\d{3}\.\d+[a-z]*(?:[–-][a-z]\b)?|(?<=rule )\d{3}\b")
_TWIN = 100  # percent alike
_TYPOGRAPHY = str.maketrans("’‘“”–—−", "''\"\"---")


class Comparer:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._landmarks: dict[str, Landmark | None] = {}

    def case(self, question: str, table: Table, answer: Answer) -> Case:
        cards = (CardText(name, text) for name in answer.cards if (text := self._card_text(name)))
        landmarks = (self._landmark(rule.number) for rule in answer.rules if rule.number)
        return Case(question, answer, table, tuple(cards), tuple(filter(None, landmarks)))

    def review(self, saved: Case, fresh: Answer) -> Review:
        changes = []
        if _substance(saved.answer) != _substance(fresh):
            changes.append(Change("verdict", "", _told(saved.answer), _told(fresh)))
        for card in saved.cards:
            if _plain(text := self._card_text(card.name)) != _plain(card.text):
                changes.append(Change("card", card.name, card.text, text))
        numbers = {}
        for number, cited, rule in self._follow_rules(saved, fresh):
            if rule is None or rule.number != number:
                numbers[number] = rule.number if rule else None
            if cited.text and (rule is None or _wording(rule.text) != _wording(cited.text)):
                changes.append(Change("rule", rule.number if rule else number, cited.text, rule.text if rule else ""))
        return Review(fresh.edition, tuple(changes), numbers)

    def _card_text(self, name: str) -> str:
        named = self._library.card(name)
        return "\n//\n".join(map(_face_text, named.card.faces)) if named else ""

    def _landmark(self, number: str) -> Landmark | None:
        if number not in self._landmarks:
            rule = self._library.rule(number)
            self._landmarks[number] = (
                Landmark(number, rule.heading, self._library.fingerprint(rule).sibling) if rule else None
            )
        return self._landmarks[number]

    def _follow_rules(self, saved: Case, fresh: Answer) -> Iterator[tuple[str, CitedRule, Rule | None]]:
        landmarks = {landmark.number: landmark for landmark in saved.landmarks}
        cited_now = {rule.summary: rule.number for rule in fresh.rules if rule.summary}
        for cited in saved.answer.rules:
            if not cited.number:
                continue
            rule = None
            if cited.text:
                rule = self._find(cited.text, landmarks.get(cited.number) or Landmark(cited.number, "", 0))
            if rule is None and (number := cited_now.get(cited.summary)):
                rule = self._library.rule(number)  # the engine has applied the same rule again, and knows where it is
            if rule or cited.text:  # the starter gave no text to go by
                yield cited.number, cited, rule

    def _find(self, text: str, landmark: Landmark) -> Rule | None:
        in_place = self._library.rule(landmark.number)
        if in_place and (in_place.text, in_place.heading) == (text, landmark.heading):
            return in_place
        alike = [rule for rule in self._rules_by_wording.get(_wording(text), []) if rule.heading == landmark.heading]
        if in_place in alike:
            return in_place
        if landmark.sibling == _TWIN:
            # Only its place in its section tells it from the rule that says the same.
            alike = [rule for rule in alike if rule.number[3:] == landmark.number[3:]]
        if len(alike) == 1:
            return alike[0]
        groups = word_groups(Rule(landmark.number, text, heading=landmark.heading))
        found = self._library.find(landmark.number, Fingerprint(groups, landmark.sibling))
        return found or (in_place if in_place and in_place.text == text else None)  # under a new heading

    @cached_property
    def _rules_by_wording(self) -> dict[str, list[Rule]]:
        rules = defaultdict(list)
        for rule in self._library.rules():
            rules[_wording(rule.text)].append(rule)
        return rules


def _face_text(face: Face) -> str:
    size = f"{face.power}/{face.toughness}" if face.power else face.loyalty or face.defense
    return "\n".join(filter(None, [f"{face.name} {face.mana_cost}".strip(), face.type_line, face.oracle_text, size]))


def _plain(text: str) -> str:
    return " ".join(text.translate(_TYPOGRAPHY).split())


def _wording(rule_text: str) -> str:
    return _plain(_REFERENCE.sub("#", rule_text))


def _substance(answer: Answer) -> object:
    """What has to differ for the verdict to have changed. A better explanation is no change."""
    verdicts = [(answer.verdict, answer.number), *((part.verdict, part.number) for part in answer.parts[1:])]
    described = any(verdict in ("outcome", "depends") for verdict, _ in verdicts)
    return verdicts, {_end_state(outcome) for outcome in answer.outcomes} if described else None


def _end_state(outcome: Outcome) -> str:
    """Leaves out the order of things, which an engine is free to change."""
    players = [
        (
            (player.name, player.life, player.poison, player.lost),
            [sorted(zone) for zone in (player.mana, player.hand, player.graveyard, player.exile)],
            sorted(
                repr((p.name, p.power, p.toughness, p.tapped, p.damage, sorted(p.counters.items())))
                + repr(sorted(p.types + p.keywords))
                for p in player.battlefield
            ),
        )
        for player in outcome.players
    ]
    return repr((outcome.result.casefold().rstrip("."), sorted(players)))


def _told(answer: Answer) -> str:
    summary = answer.summary if answer.verdict else f"Undecided. {answer.summary}"
    return "\n".join([summary, *ways(answer), *(part.summary for part in answer.parts[1:])])
