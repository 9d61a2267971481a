"""A Situation in plain words, which read back to the same Situation."""

from collections.abc import Iterator

from engine.abilities.mana import COLOR_NAMES
from engine.abilities.node import Node, Ref
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.dispatch import Dispatch
from engine.english import ORDINALS, listed, sentence, spelled
from engine.situation.defences import is_defence
from engine.situation.fates import BACK, FATES
from engine.situation.model import (
    ACHIEVABLE,
    NEXT,
    Action,
    Activate,
    Attack,
    Befall,
    Block,
    Cast,
    Decide,
    Happening,
    Pick,
    PlayLand,
    Seated,
    Situation,
    When,
    contest,
)
from engine.situation.stated import OPPONENT, YOU, Look
from engine.situation.stated_wording import conjugated, indefinite, name_words, player_words, possessive, stated

_WAYS = {"face down": " face down", "alternative cost": " for its alternative cost", "free": " for free"}
_AWAY = (Zone.GRAVEYARD, Zone.HAND, Zone.EXILE)
_WHICH = {"+": "plus", "-": "minus"} | {nth: f"{nth} activated" for nth in ORDINALS}
_PLURAL_VERBS = {"is": "are", "dies": "die", "scries": "scry", "goes": "go"}


class Wording:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.introduced = {i for i, thing in enumerate(situation.things) if not thing.implied}

    def sentences(self) -> list[str]:
        situation = self.situation
        told = [*self._table(), *stated(situation, self.ref)]
        last: Happening | None = None
        for happening in situation.story:
            could_answer = last and (contest(last, happening) or is_defence(situation.things, last, happening))
            is_later = could_answer and happening.when == NEXT and not situation.complete
            told.append("after that, " * bool(is_later) + self._timed(happening.when, self._told(happening)))
            last = last if isinstance(happening, Decide) else happening
        asked = [f"{self._timed(question.when, words(question, self))}?" for question in situation.questions]
        return [sentence(text) for text in (*told, *asked)]

    def _table(self) -> Iterator[str]:
        names = [seat.name for seat in self.situation.seats]
        if self.situation.complete:
            yield f"a new game: {conjugated(names[0], 'go first')}"
        if self.situation.commander:
            yield "this is a Commander game"
        if names != [YOU, OPPONENT]:
            yield f"{listed(map(player_words, names))} are playing"

    def _told(self, happening: Node) -> str:
        if isinstance(happening, Action) and isinstance(happening.player, Seated):
            return conjugated(happening.player.name, words(happening, self))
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
            source = f"{self.ref(when.answering)}'s" if when.answering else "the"
            noun = f"{when.trigger} trigger" if when.trigger else "ability" if when.answering else "trigger"
            parts.append(f"in response to {source} {noun}")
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
            return indefinite(thing) + ("" if thing.zone in (Zone.HAND, Zone.OUTSIDE) else f" from the {thing.zone}")
        alike = [i for i in sorted(self.introduced) if things[i].what == thing.what and i not in ref.things[1:]]
        twins = [i for i in alike if things[i].owner == thing.owner]
        total = sum(things[i].count for i in ref.things)
        is_part = ref.count is not None and ref.count < total
        owner = possessive(thing.owner) if alike[1:] or isinstance(thing.what, Look) else "the" * (total > 1)
        number = spelled(ref.count) if ref.count and total > 1 else ""
        nth = ORDINALS[min(twins.index(index), len(ORDINALS) - 1)] if twins[1:] else ""
        before = [number, "of", owner, nth] if is_part else [owner, nth, number * (not nth)]
        is_away = isinstance(thing.what, Look) and not thing.implied and thing.zone in _AWAY
        where = ("in exile" if thing.zone is Zone.EXILE else f"in the {thing.zone}") * (is_away and not thing.commander)
        return " ".join(filter(None, [*before, name_words(thing.what, total > 1), where]))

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
    details += [f", choosing {_option(option)}" for option in action.options]
    return "".join(details) + (f" so as to {ACHIEVABLE[action.achieving]}" if action.achieving else "")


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
    if decide.about in ("dredge", "exert"):
        return f"choose to {decide.about}"
    if decide.about == "every payment":
        return "decline every payment"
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
        return conjugated(owner, _BROUGHT[befall.verb].format(subject.partition(" from the ")[0]))
    if isinstance(befall.by, Seated) and fate.done:
        return conjugated(befall.by.name, fate.done.format(subject=subject, **parts))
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
    "manifested": "manifest {}",
    "reanimated": "reanimate {}",
}
