"""A Situation in plain words, which read back to the same Situation."""

from collections.abc import Iterator
from itertools import groupby

from engine.abilities.ability import Ability, Keyword
from engine.abilities.changes import AddAbilities
from engine.abilities.filters import HasColor, HasType
from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Node, Ref
from engine.abilities.types import CARD_TYPES
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.dispatch import Dispatch
from engine.english import counted, listed, plural, sentence, spelled, third_person
from engine.situation.measures import FATES
from engine.situation.model import (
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
)


def look_words(look: Look, several: bool = False) -> str:
    colors = [COLOR_NAMES[color] for color in sorted(look.colors or ())]
    size = [f"{look.size[0]}/{look.size[1]}"] if look.size else []
    types = [name if name in CARD_TYPES else name.title() for name in look.types]
    *first, last = [*size, *colors, *types, *["token"] * look.token]
    abilities = f" with {ability_words(look.abilities)}" if look.abilities else ""
    return " ".join([*first, plural(last) if several else last]) + abilities


def ability_words(abilities: tuple[Ability, ...]) -> str:
    def one(keyword: Keyword) -> str:
        match keyword.quality:
            case HasColor(color):
                return f"{keyword.keyword} from {COLOR_NAMES[color]}"
            case HasType(name):
                return f"{keyword.keyword} from {plural(name)}"
        return keyword.keyword + " from everything" * bool(keyword.quality)

    return listed(one(ability) for ability in abilities if isinstance(ability, Keyword))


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
        told += [self._timed(happening.when, self._told(happening)) for happening in situation.story]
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
        stated = [(index, thing) for index, thing in enumerate(self.situation.things) if not thing.implied]
        for (owner, zone), group in groupby(stated, lambda entry: (entry[1].owner, entry[1].zone)):
            each = [_indefinite(thing) for _, thing in group]
            if zone is Zone.LIBRARY:
                yield f"{possessive(owner)} library is, from the top, {', then '.join(each)}"
            elif zone is Zone.BATTLEFIELD:
                yield _conjugated(owner, f"control {listed(each)}")
            else:
                yield _conjugated(
                    owner, f"have {listed(each)} in {'' if zone in (Zone.HAND, Zone.EXILE) else 'the '}{zone}"
                )
        for index, thing in stated:
            if thing.attached_to is not None:
                yield f"{self.ref(Pick((index,)))} is attached to {self.ref(Pick((thing.attached_to,)))}"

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
        parts += ["this turn"] * (when.which == "this") + ["without passing priority"] * (when.order == "hold")
        if when.order == "response":
            parts.append("in response" + (f" to {self.ref(when.answering)}" if when.answering else ""))
        return ", ".join([*parts, text])

    def ref(self, ref: Ref) -> str:
        if isinstance(ref, Seated):
            return player_words(ref.name)
        assert isinstance(ref, Pick)
        if not ref.things or ref.words:
            return ref.words
        things = self.situation.things
        thing = things[ref.things[0]]
        if ref.things[0] not in self.introduced:
            self.introduced.add(ref.things[0])
            return _indefinite(thing) + ("" if thing.zone is Zone.HAND else f" from the {thing.zone}")
        if len(ref.things) > 1 and len({things[i].what for i in ref.things}) > 1:
            return listed(self.ref(Pick((i,), count=things[i].count)) for i in ref.things)
        is_shared = any(other.what == thing.what and other.owner != thing.owner for other in things)
        one_of = ref.count == 1 and sum(things[i].count for i in ref.things) > 1
        owner = (
            possessive(thing.owner) if is_shared or isinstance(thing.what, Look) else "the" * (one_of or ref.count != 1)
        )
        number = "" if ref.count in (1, None) else spelled(ref.count or 0)
        return " ".join(filter(None, ["one of" * one_of, owner, number, _name(thing.what, one_of or ref.count != 1)]))

    def refs(self, refs: tuple[Ref, ...]) -> str:
        return listed(map(self.ref, refs))

    def does(self, ref: Ref) -> str:
        several = ref == Seated(YOU) or (isinstance(ref, Pick) and ref.count != 1)
        return f"{'do' if several else 'does'} {self.ref(ref)}"


def _name(what: NamedCard | Look, several: bool) -> str:
    return what.name if isinstance(what, NamedCard) else look_words(what, several)


def _indefinite(thing: Thing) -> str:
    status = "tapped " if thing.tapped else ""
    name = status + _name(thing.what, thing.count > 1)
    if thing.count > 1:
        name = f"{spelled(thing.count)} {name}"
    elif status or isinstance(thing.what, Look):
        name = f"{'an' if name[0] in 'aeiouAEIOU8' else 'a'} {name}"
    facts = [f"with {counted(count, f'{kind} counter')}" for kind, count in thing.counters]
    facts += [f"with {thing.damage} damage"] * bool(thing.damage) + ["with nothing imprinted"] * thing.nothing_exiled
    facts += [f"with {ability_words(change.abilities)}" for change in thing.changes if isinstance(change, AddAbilities)]
    facts += ["that entered this turn"] * thing.new + [f"that was cast with X={thing.x} earlier"] * (
        thing.x is not None
    )
    return " ".join([name, *facts])


def _facts_of(seat: Seat) -> Iterator[str]:
    if seat.life is not None:
        yield _conjugated(seat.name, f"are at {seat.life} life")
    if seat.poison:
        yield _conjugated(seat.name, f"have {counted(seat.poison, 'poison counter')}")
    if seat.no_other_mana:
        yield _conjugated(seat.name, "have no other mana")
    if Zone.HAND in seat.listed_zones:
        yield _conjugated(seat.name, "have no other cards in hand")


def _unworded(part: Node, wording: Wording) -> str:
    raise AssertionError(f"nothing words {type(part).__name__}")


# An action is worded without its subject, and with a bare verb.
words: Dispatch[Node, [Wording], str] = Dispatch(_unworded)


def _details(action: Cast | Activate, wording: Wording) -> str:
    x = "" if action.x is None else f" with X={action.x}"
    return x + (f" targeting {wording.refs(action.targets)}" if action.targets else "")


@words.register
def _(cast: Cast, wording: Wording) -> str:
    return f"cast {wording.ref(cast.card)}{''.join(f' with {way}' for way in cast.ways)}{_details(cast, wording)}"


@words.register
def _(play: PlayLand, wording: Wording) -> str:
    return f"play {wording.ref(play.card)}"


@words.register
def _(activate: Activate, wording: Wording) -> str:
    source = wording.ref(activate.source)
    if activate.ability == "mana" and not activate.paying:
        return f"tap {source} for mana"
    what = f"the {activate.ability} ability of {source}" if activate.ability else source
    paying = f", paying with {wording.refs(activate.paying)}" if activate.paying else ""
    return f"activate {what}{_details(activate, wording)}{paying}"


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
    if decide.picks or decide.option:
        return f"choose {decide.option or wording.refs(decide.picks)}"
    return ("pay", "don't pay")[not decide.accepts] if decide.about else ("accept", "decline")[not decide.accepts]


@words.register
def _(befall: Befall, wording: Wording) -> str:
    told = FATES[befall.verb][1][0].format(amount=spelled(befall.amount), counter=befall.counter)
    told = told.removesuffix("s") if befall.amount == 1 else told
    return f"{wording.ref(befall.subject)} {told.replace('s ', ' ', 1) if befall.subject == Seated(YOU) else told}"
