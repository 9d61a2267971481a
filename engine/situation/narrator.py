"""Builds a Situation from statements, one at a time and in the order they were said."""

from dataclasses import dataclass, field, replace

from engine.abilities.ability import ActivatedAbility, SpellAbility
from engine.abilities.changes import AddAbilities, ModifyPowerToughness
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.counters import PutCounters
from engine.abilities.effects.permanents import Regenerate, Untap
from engine.abilities.effects.tokens import CreateTokens
from engine.abilities.filters import places
from engine.abilities.node import Node, Ref, mentions, walk
from engine.abilities.references import IS_YOU, Target
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.dispatch import Dispatch
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import IT, About, AboutPlayer, Has, Mention, Setting, Timing, Who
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
    Happening,
    Pick,
    PlayLand,
    Question,
    Seated,
    Situation,
    When,
)
from engine.situation.phrases.times import merged
from engine.situation.referents import Referents, Role, can_be_activated, is_creature, is_permanent
from engine.table import MOST_PLAYERS, Table


@dataclass(slots=True)
class Narrator:
    known: Referents
    table: Table
    story: list[Happening] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    pending: When = NEXT

    def copy(self) -> "Narrator":
        return replace(self, known=self.known.copy(), story=list(self.story), questions=list(self.questions))

    def hear(self, statement: Node) -> None:
        player = getattr(statement, "player", None)
        if isinstance(player, Who) and player.kind in ("each", "each opponent"):
            for name in self.known.players(player):
                self.hear(replace(statement, player=Who("named", name)))
        elif isinstance(statement, Happening | Question):
            meant = resolve(statement, self)
            assert isinstance(meant, Happening | Question)
            meant = replace(meant, when=self._when(merged(self.pending, meant.when), meant))
            self.pending = NEXT
            self.story += [meant] if isinstance(meant, Happening) else []
            self.questions += [meant] if isinstance(meant, Question) else []
        else:
            _take(statement, self)

    def _when(self, when: When, of: Node) -> When:
        answering = when.answering and self.ref(when.answering, Role(self.speaker))
        return replace(when, whose=when.whose and self.ref(when.whose, Role(self.speaker)), answering=answering)

    @property
    def speaker(self) -> str:
        return self.known.subject or (self.known.seats[0].name if self.known.seats else self.known.seat(YOU))

    def ref(self, ref: Ref, role: Role) -> Ref:
        if isinstance(ref, Who):
            return Seated(self.known.player(ref))
        return self.known.pick(ref, role) if isinstance(ref, Mention) else ref

    def refs(self, refs: tuple[Ref, ...], role: Role) -> tuple[Ref, ...]:
        return tuple(self.ref(ref, role) for ref in refs)

    def actor(self, action: Action) -> str:
        assert isinstance(action.player, Who)
        name = self.known.player(action.player)
        if action.player.kind != "controller":
            self.known.speaks_of(name)
        return name

    def owner_of(self, ref: Ref, default: str) -> str:
        return self.known.things[ref.things[0]].owner if isinstance(ref, Pick) and ref.things else default

    def situation(self) -> Situation:
        known = self.known
        if not self.questions:
            raise NotUnderstood("I don't see a question. End with one, such as “What happens?”")
        if self.pending != NEXT:
            raise NotUnderstood("The message ends with a time, but not with what happens then.")
        known.rival(self.speaker)
        while len(known.seats) < self.table.players and not known.complete:
            known.seat(f"Player {len(known.seats) + 1}")
        seats = (
            sorted(known.seats, key=lambda seat: seat.name != YOU)
            if OPPONENT in [s.name for s in known.seats]
            else known.seats
        )
        story, questions = tuple(self.story), tuple(self.questions)
        return Situation(tuple(seats), tuple(known.things), story, questions, self.table.commander, known.complete)


def _unexpected(statement: Node, narrator: Narrator) -> Node:
    raise AssertionError(f"nothing narrates {type(statement).__name__}")


_take: Dispatch[Node, [Narrator], object] = Dispatch(_unexpected)
resolve: Dispatch[Node, [Narrator], Node] = Dispatch(_unexpected)  # the statement with its mentions resolved


@_take.register
def _(setting: Setting, narrator: Narrator) -> None:
    known = narrator.known
    order = [known.player(who) for who in setting.order]
    known.seats.sort(key=lambda seat: order.index(seat.name) if seat.name in order else len(order))
    known.complete |= setting.complete
    if setting.players > MOST_PLAYERS:
        raise NotUnderstood(f"I can follow a table of at most {MOST_PLAYERS} players.")
    players = setting.players or (len(order) if len(order) > 1 else narrator.table.players)
    narrator.table = Table(not known.complete and (narrator.table.commander or setting.commander), players)


@_take.register
def _(timing: Timing, narrator: Narrator) -> None:
    when = timing.when
    # "In Alice's upkeep she ..." needs Alice at once; "on his next turn Bob ..." needs Bob first.
    if isinstance(when.whose, Who) and when.whose.kind in ("named", "opponent"):
        when = replace(when, whose=narrator.ref(when.whose, Role(YOU)))
    narrator.pending = merged(narrator.pending, when)


@_take.register
def _(about: AboutPlayer, narrator: Narrator) -> None:
    known = narrator.known
    name = known.player(about.player)
    known.speaks_of(name)
    index = next(i for i, seat in enumerate(known.seats) if seat.name == name)
    known.seats[index] = about.fact.added_to(known.seats[index])


@_take.register
def _(has: Has, narrator: Narrator) -> None:
    known = narrator.known
    owner = known.player(has.player)
    known.speaks_of(owner)
    if any(not isinstance(happening, Decide) for happening in narrator.story) and any(
        t.what is None for t in has.things
    ):
        raise NotUnderstood("Say what each player has before you say what happens.")
    picks = [known.introduce(mention, owner, has.zone or Zone.BATTLEFIELD) for mention in has.things]
    for index in (index for pick in picks for index in pick.things):
        thing = known.things[index]
        if thing.zone is Zone.BATTLEFIELD and not is_permanent(known.printed(index)):
            known.things[index] = replace(thing, zone=Zone.HAND)  # "I have Murder"
    known.recent.append(tuple(picks))


@_take.register
def _(about: About, narrator: Narrator) -> None:
    narrator.known.pick(about.thing, Role(narrator.speaker, is_permanent))


def _is_kind(effect: Node) -> bool:
    """Whether players aim this at their own things."""
    for part in walk(effect):
        match part:
            case Target(test) if IS_YOU in walk(test):
                return True
            case ModifyPowerToughness(int(power), int(toughness)):
                return power + toughness >= 0
            case PutCounters(kind=kind):
                return kind.startswith("+")
            case AddAbilities() | Regenerate() | Untap():
                return True
    return False


def _target_roles(narrator: Narrator, player: str, source: Ref, kind: type[Node]) -> Role:
    known = narrator.known
    printed = known.printed(source.things[0]) if isinstance(source, Pick) and source.things else Characteristics()
    abilities = [
        a for a in printed.abilities if isinstance(a, kind) or (kind is SpellAbility and "aura" in printed.types)
    ]
    known.makes_tokens |= any(mentions(ability, CreateTokens) for ability in printed.abilities)
    zones = next((places(part.filter) for a in abilities for part in walk(a) if isinstance(part, Target)), frozenset())
    owner = (
        player
        if any(map(_is_kind, abilities))
        else known.rival(player)
        if known.complete or zones or abilities
        else player
    )
    if zones == {Zone.STACK}:
        return Role(owner, zone=Zone.STACK)
    return Role(
        owner,
        lambda what: what is not printed and is_permanent(what),
        Zone.GRAVEYARD if zones == {Zone.GRAVEYARD} else Zone.BATTLEFIELD,
    )


@resolve.register
def _(cast: Cast, narrator: Narrator) -> Node:
    known, card = narrator.known, cast.card
    assert isinstance(card, Mention)
    player = narrator.actor(cast)
    earlier = list(known.recent)
    pick = _card_to_cast(narrator, card, player)
    if isinstance(cast.player, Who) and cast.player.kind == "controller":
        player = narrator.owner_of(pick, player)
    face = card.what.face if isinstance(card.what, NamedCard) else None
    printed = known.printed(pick.things[0]) if pick.things else Characteristics()
    if face is not None and isinstance(card.what, NamedCard):
        printed = known.reader.read(card.what.card).faces[face]
    if "land" in printed.types and not cast.targets:
        return PlayLand(Seated(player), pick, face, when=cast.when)
    spell, known.recent = known.recent[-1], earlier
    targets = narrator.refs(cast.targets, _target_roles(narrator, player, pick, SpellAbility)) if cast.targets else ()
    known.makes_tokens |= any(mentions(ability, CreateTokens) for ability in printed.abilities)
    known.recent.insert(len(earlier) - len(targets) if targets else len(earlier), spell)
    if any(
        isinstance(t, Pick) and known.things[i].zone is Zone.STACK for t in targets for i in getattr(t, "things", ())
    ):
        raise NotUnderstood("Say who casts the spell that is targeted, before you say what responds to it.")
    return replace(cast, player=Seated(player), card=pick, targets=targets, face=face)


def _card_to_cast(narrator: Narrator, card: Mention, player: str) -> Pick:
    """A card that is cast is a new one from hand, unless it was said to be somewhere it can be cast from."""
    known = narrator.known
    if card.count != 1:
        raise NotUnderstood("Tell me about one spell at a time.")
    role = Role(player, zone=Zone.HAND, own=True)
    if known.complete or card.what is None:
        return known.pick(card, role)
    used = [h.card.things for h in narrator.story if isinstance(h, Cast | PlayLand) and isinstance(h.card, Pick)]
    for index, thing in enumerate(known.things):
        is_spare = thing.zone is not Zone.BATTLEFIELD and used.count((index,)) < thing.count
        if is_spare and thing.owner == player and known.fits(index, card.what) and card.zone in (None, thing.zone):
            known.recent.append((Pick((index,)),))
            return Pick((index,))
    pick = known.introduce(card, player, Zone.HAND, implied=True)
    known.recent.append((pick,))
    return pick


@resolve.register
def _(activate: Activate, narrator: Narrator) -> Node:
    player = narrator.actor(activate)
    source = narrator.ref(activate.source, Role(player, can_be_activated, own=True))
    if isinstance(activate.player, Who) and activate.player.kind == "controller":
        player = narrator.owner_of(source, player)
    paying = narrator.refs(activate.paying, Role(player, own=True))
    targets = (
        narrator.refs(activate.targets, _target_roles(narrator, player, source, ActivatedAbility))
        if activate.targets
        else ()
    )
    return replace(activate, player=Seated(player), source=source, targets=targets, paying=paying)


@resolve.register
def _(attack: Attack, narrator: Narrator) -> Node:
    player = narrator.actor(attack)
    attackers = narrator.refs(attack.attackers, Role(player, is_creature, own=True))
    if isinstance(attack.player, Who) and attack.player.kind == "controller":
        player = narrator.owner_of(attackers[0], player)
    recent = list(narrator.known.recent)
    defender = attack.defender and narrator.ref(attack.defender, Role(narrator.known.rival(player)))
    narrator.known.recent += recent[-1:]
    return replace(attack, player=Seated(player), attackers=attackers, defender=defender)


@resolve.register
def _(block: Block, narrator: Narrator) -> Node:
    known = narrator.known
    attack = next((h for h in reversed(narrator.story) if isinstance(h, Attack)), None)
    if not attack or not isinstance(attack.player, Seated):
        raise NotUnderstood("Say what attacks before you say what blocks.")
    attacker = block.attacker
    if attacker == IT and len(attack.attackers) == 1:
        attacker = attack.attackers[0]
    attacker = attacker and narrator.ref(attacker, Role(attack.player.name, is_creature, own=True))
    defender = attack.defender.name if isinstance(attack.defender, Seated) else known.rival(attack.player.name)
    player = (
        narrator.actor(block)
        if isinstance(block.player, Who) and block.player.kind in ("named", "opponent")
        else defender
    )
    blockers = narrator.refs(block.blockers, Role(player, is_creature, own=True))
    return replace(
        block,
        player=Seated(narrator.owner_of(blockers[0], player) if block.player == Who("controller") else player),
        blockers=blockers,
        attacker=attacker,
    )


@resolve.register
def _(decide: Decide, narrator: Narrator) -> Node:
    player = narrator.actor(decide)
    return replace(decide, player=Seated(player), picks=narrator.refs(decide.picks, Role(player, own=True)))


@resolve.register
def _(befall: Befall, narrator: Narrator) -> Node:
    role = Role(narrator.speaker, is_permanent, Zone.HAND if befall.verb == "enters" else Zone.BATTLEFIELD)
    return replace(befall, subject=narrator.ref(befall.subject, role))
