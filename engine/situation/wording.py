"""A Situation in plain words, which read back to the same Situation."""

from collections.abc import Iterator
from itertools import groupby

from engine.abilities.changes import AddAbilities
from engine.abilities.mana import COLOR_NAMES, braced
from engine.abilities.node import Node, Ref
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.dispatch import Dispatch
from engine.english import ORDINALS, counted, listed, sentence, spelled, third_person
from engine.situation.fates import BACK, FATES
from engine.situation.looks import ability_words as ability_words
from engine.situation.looks import look_words as look_words
from engine.situation.model import (
    NEXT,
    OPPONENT,
    YOU,
    Action,
    Activate,
    Attack,
    Befall,
    Block,
    Cast,
    Decide,
    Look,
    Pick,
    PlayLand,
    Seat,
    Seated,
    Situation,
    Thing,
    When,
    contest,
)

_WAYS = {"face down": " face down", "alternative cost": " for its alternative cost", "free": " for free"}
_WHICH = {"+": "plus", "-": "minus"}
_PLURAL_VERBS = {"is": "are", "dies": "die", "scries": "scry"}


def player_words(name: str) -> str:
    return {YOU: "you", OPPONENT: "your opponent"}.get(name, name)


def possessive(name: str) -> str:
    return "your" if name == YOU else f"{player_words(name)}'s"


def _conjugated(name: str, predicate: str) -> str:
    return f"{player_words(name)} {predicate if name == YOU else third_person(predicate)}"


class Wording:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.introduced = {i for i, thing in enumerate(situation.things) if not thing.implied}

    def sentences(self) -> list[str]:
        situation = self.situation
        told = [*self._table(), *self._things(), *(fact for seat in situation.seats for fact in _facts_of(seat))]
        last = None
        for happening in situation.story:
            is_later = last and happening.when == NEXT and contest(last, happening) and not situation.complete
            told.append("after that, " * bool(is_later) + self._timed(happening.when, self._told(happening)))
            last = last if isinstance(happening, Decide) else happening
        asked = [f"{self._timed(question.when, words(question, self))}?" for question in situation.questions]
        return [sentence(text) for text in (*told, *asked)]

    def _table(self) -> Iterator[str]:
        names = [seat.name for seat in self.situation.seats]
        if self.situation.complete:
            yield f"a new game: {_conjugated(names[0], 'go first')}"
        if self.situation.commander:
            yield "this is a Commander game"
        if names != [YOU, OPPONENT]:
            yield f"{listed(map(player_words, names))} are playing"

    def _things(self) -> Iterator[str]:
        things, seats = self.situation.things, {seat.name: seat for seat in self.situation.seats}
        stated = [(i, thing) for i, thing in enumerate(things) if not thing.implied and thing.zone is not Zone.OUTSIDE]
        for (owner, zone), group in groupby(
            stated, lambda entry: (entry[1].controller or entry[1].owner, entry[1].zone)
        ):
            each = [_indefinite(thing) for _, thing in group]
            if zone is Zone.LIBRARY and zone in seats[owner].listed_zones:
                yield (
                    f"{possessive(owner)} library is, from the top, {', then '.join(each)}"
                    + ", shuffled" * seats[owner].shuffled
                )
            elif zone is Zone.LIBRARY:
                yield _conjugated(owner, f"have {listed(each)} on top of the library")
            elif zone is Zone.BATTLEFIELD:
                yield _conjugated(owner, f"control {listed(each)}")
            else:
                where = zone if zone in (Zone.HAND, Zone.EXILE) else f"the {zone}"
                yield _conjugated(owner, f"have {listed(each)} in {where}")
        for index, thing in stated:
            it = f"{self.ref(Pick((index,), count=thing.count))} {'is' if thing.count == 1 else 'are'}"
            if thing.attached_to is not None:
                yield f"{it} attached to {self.ref(Pick((thing.attached_to,)))}"
            if thing.exiled_with is not None:
                yield f"{it} exiled with {self.ref(Pick((thing.exiled_with,)))}"
            if thing.copy_of is not None:
                original = things[thing.copy_of]
                is_there = original.zone is not Zone.OUTSIDE
                yield f"{it} a copy of {self.ref(Pick((thing.copy_of,))) if is_there else _indefinite(original)}"
        for seat in seats.values():
            if Zone.LIBRARY in seat.listed_zones and not any(
                (t.owner, t.zone) == (seat.name, Zone.LIBRARY) for t in things
            ):
                yield f"{possessive(seat.name)} library is empty"

    def _told(self, happening: Node) -> str:
        if isinstance(happening, Action) and isinstance(happening.player, Seated):
            return _conjugated(happening.player.name, words(happening, self))
        return words(happening, self)

    def _timed(self, when: When, text: str) -> str:
        whose = possessive(when.whose.name) if isinstance(when.whose, Seated) else "the"
        following = " next" if when.which == "next" else ""
        parts = [f"on turn {when.turn}"] if when.turn else []
        if when.step or when.whose:
            parts.append(f"{'in' if when.step else 'on'} {whose}{following} {when.step or 'turn'}")
        elif following:
            parts.append("after this turn")
        parts += ["this turn"] * (when.which == "this") + ["without passing priority"] * (when.order == "hold")
        parts += ["during combat"] * (when.which == "combat")
        if when.order == "response":
            parts.append("in response" + (f" to {self.ref(when.answering)}" if when.answering else ""))
        if when.order == "trigger":
            parts.append(
                "in response to " + (f"{self.ref(when.answering)}'s ability" if when.answering else "the trigger")
            )
        return ", ".join([*parts, text])

    def ref(self, ref: Ref) -> str:
        if isinstance(ref, Seated):
            return player_words(ref.name)
        assert isinstance(ref, Pick)
        if not ref.things or ref.words:
            return ref.words
        things = self.situation.things
        index, thing = ref.things[0], things[ref.things[0]]
        if len(ref.things) > 1 and (ref.count != 1 or len({things[i].what for i in ref.things}) > 1):
            each = [self.ref(Pick((i,), count=things[i].count if ref.count != 1 else 1)) for i in ref.things]
            return listed(each, "or" if ref.count == 1 else "and")
        if index not in self.introduced:
            self.introduced.add(index)
            return _indefinite(thing) + ("" if thing.zone in (Zone.HAND, Zone.OUTSIDE) else f" from the {thing.zone}")
        alike = [i for i in sorted(self.introduced) if things[i].what == thing.what and i not in ref.things[1:]]
        twins = [i for i in alike if things[i].owner == thing.owner]
        total = sum(things[i].count for i in ref.things)
        is_part = ref.count is not None and ref.count < total
        owner = possessive(thing.owner) if alike[1:] or isinstance(thing.what, Look) else "the" * (total > 1)
        number = spelled(ref.count) if ref.count and total > 1 else ""
        nth = ORDINALS[min(twins.index(index), len(ORDINALS) - 1)] if twins[1:] else ""
        before = [number, "of", owner, nth] if is_part else [owner, nth, number * (not nth)]
        is_away = isinstance(thing.what, Look) and not thing.implied and thing.zone in (Zone.GRAVEYARD, Zone.HAND)
        where = f"in the {thing.zone}" * (is_away and not thing.commander)
        return " ".join(filter(None, [*before, _name(thing.what, total > 1), where]))

    def side(self, card: Ref, face: int | None) -> str:
        """By the name of the face that is played."""
        said = self.ref(card)
        what = self.situation.things[card.things[0]].what if isinstance(card, Pick) and card.things else None
        is_other = isinstance(what, NamedCard) and face is not None
        return (
            said.replace(what.name, what.card.faces[face or 0].name)
            if is_other and isinstance(what, NamedCard)
            else said
        )

    def refs(self, refs: tuple[Ref, ...]) -> str:
        return listed(map(self.ref, refs))

    def is_several(self, ref: Ref) -> bool:
        return ref == Seated(YOU) or (isinstance(ref, Pick) and ref.count != 1)

    def does(self, ref: Ref) -> str:
        return f"{'do' if self.is_several(ref) else 'does'} {self.ref(ref)}"


def _name(what: NamedCard | Look, several: bool) -> str:
    return what.name if isinstance(what, NamedCard) else look_words(what, several)


def _indefinite(thing: Thing) -> str:
    status = "tapped " * thing.tapped
    name = status + _name(thing.what, thing.count > 1)
    if thing.count > 1:
        name = f"{spelled(thing.count)} {name}"
    elif status or isinstance(thing.what, Look):
        name = f"{'an' if name[0] in 'aeiouAEIOU8' else 'a'} {name}"
    facts = [f"with {counted(count, f'{kind} counter')}" for kind, count in thing.counters]
    facts += [f"with {thing.damage} damage"] * bool(thing.damage) + ["with nothing imprinted"] * thing.nothing_exiled
    facts += [f"with {ability_words(change.abilities)}" for change in thing.changes if isinstance(change, AddAbilities)]
    facts += ["that entered this turn"] * thing.new + ["that is face down"] * thing.face_down
    facts += [f"that was cast with X={thing.x} earlier"] * (thing.x is not None)
    facts += [f'naming "{thing.chosen}"'] * bool(thing.chosen)
    facts += [f"owned by {player_words(thing.owner)}"] * bool(thing.controller)
    if thing.commander and not (isinstance(thing.what, Look) and thing.what.noun == "commander"):
        facts.append(f"as {possessive(thing.owner)} commander")
    facts += [f"already cast {counted(thing.casts, 'time')}"] * bool(thing.casts)
    facts += [f"that has dealt {amount} commander damage to {player_words(to)}" for to, amount in thing.damage_dealt]
    return " ".join([name, *facts])


def _facts_of(seat: Seat) -> Iterator[str]:
    facts = [f"are at {seat.life} life"] * (seat.life is not None)
    facts += [f"have {counted(seat.poison, 'poison counter')}"] * bool(seat.poison)
    facts += ["have no other mana"] * seat.no_other_mana + ["are the monarch"] * seat.monarch
    facts += [f"have no other cards in {zone}" for zone in seat.listed_zones if zone is not Zone.LIBRARY]
    facts += [f"have {count} card{'s' * (count != 1)} in {zone}" for zone, count in seat.sizes]
    facts += [f"have {braced(seat.pool)} floating"] * bool(seat.pool)
    facts += [f"have {count} devotion to {COLOR_NAMES[color]}" for color, count in seat.devotion]
    return (_conjugated(seat.name, fact) for fact in facts)


def _unworded(part: Node, wording: Wording) -> str:
    raise AssertionError(f"nothing words {type(part).__name__}")


# An action is worded without its subject, and with a bare verb.
words: Dispatch[Node, [Wording], str] = Dispatch(_unworded)


def _option(option: str) -> str:
    is_plain = option.startswith("mode ") or option.isdigit() or option in ("all", *COLOR_NAMES.values())
    return option if is_plain else f'"{option}"'


def _details(action: Cast | Activate, wording: Wording) -> str:
    details = [f" with X={action.x}"] * (action.x is not None)
    for opening, refs in (
        (" targeting", action.targets),
        (", choosing", action.choosing),
        (", paying with", action.paying),
    ):
        details += [f"{opening} {wording.refs(refs)}"] if refs else []
    return "".join([*details, *(f", choosing {_option(option)}" for option in action.options)])


@words.register
def _(cast: Cast, wording: Wording) -> str:
    ways = "".join(_WAYS.get(way, f" with {way}") for way in cast.ways)
    return f"cast {wording.side(cast.card, cast.face)}{ways}{_details(cast, wording)}"


@words.register
def _(play: PlayLand, wording: Wording) -> str:
    return f"play {wording.side(play.card, play.face)}"


@words.register
def _(activate: Activate, wording: Wording) -> str:
    source = wording.ref(activate.source)
    if activate.ability == "mana" and not activate.paying:
        return f"tap {source} for mana"
    what = f"the {_WHICH.get(activate.ability, activate.ability)} ability of {source}" if activate.ability else source
    return f"activate {what}{_details(activate, wording)}"


@words.register
def _(attack: Attack, wording: Wording) -> str:
    defender = f" {wording.ref(attack.defender)}" if attack.defender else ""
    return f"attack{defender}" + (f" with {wording.refs(attack.attackers)}" if attack.attackers else "")


@words.register
def _(block: Block, wording: Wording) -> str:
    return f"block {wording.ref(block.attacker) + ' ' if block.attacker else ''}with {wording.refs(block.blockers)}"


@words.register
def _(decide: Decide, wording: Wording) -> str:
    if decide.about == "counters":
        accepted = f"put the counters on {wording.refs(decide.picks)}" if decide.picks else "take the counters"
        return accepted if decide.accepts else "decline the counters"
    if decide.about == "command zone":
        return (
            "move the commander to the command zone" if decide.accepts else "keep the commander out of the command zone"
        )
    if decide.picks or decide.option:
        return f"choose {_option(decide.option) if decide.option else wording.refs(decide.picks)}"
    return ("pay", "don't pay")[not decide.accepts] if decide.about else ("accept", "decline")[not decide.accepts]


@words.register
def _(befall: Befall, wording: Wording) -> str:
    fate, is_new = (
        FATES[befall.verb],
        isinstance(befall.subject, Pick) and not wording.introduced.issuperset(befall.subject.things),
    )
    subject = wording.ref(befall.subject)
    parts = {"amount": spelled(befall.amount), "s": "s" * (befall.amount != 1), "detail": befall.detail}
    other = wording.ref(befall.other) if befall.other else ""
    if befall.detail == BACK:
        return f"{subject} come{'' if wording.is_several(befall.subject) else 's'} back"
    if is_new and isinstance(befall.subject, Pick) and befall.verb in _BROUGHT:
        owner = wording.situation.things[befall.subject.things[0]].owner
        return _conjugated(owner, _BROUGHT[befall.verb].format(subject.partition(" from the ")[0]))
    if isinstance(befall.by, Seated) and fate.done:
        return _conjugated(befall.by.name, fate.done.format(subject=subject, **parts))
    if befall.verb == "damaged" and not befall.amount:
        return f"{other} damages {subject}"
    first, space, rest = fate.told.format(other=other, **parts).partition(" ")
    if wording.is_several(befall.subject):
        first = _PLURAL_VERBS.get(first, first.removesuffix("s"))
    return f"{subject} {first}{space}{rest}" + f" by {other}" * bool(other and befall.verb == "damaged")


_BROUGHT = {
    "created": "create {}",
    "enters": "put {} onto the battlefield",
    "discarded": "discard {}",
    "milled": "mill {}",
    "reanimated": "reanimate {}",
}
