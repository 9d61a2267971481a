"""Effects that let cards be played from other zones: for a while, or at once as they resolve (608.2g)."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from engine.abilities.casting import FREE, Cascade, CopyCards, Discover, MayPlay, PlayCards, Terms
from engine.abilities.filters import HasStat, HasType
from engine.abilities.node import Effect
from engine.abilities.patterns import Moves
from engine.abilities.references import IS_THIS, Chosen, Each, TopCards
from engine.abilities.replacements import Divert, Replacement
from engine.abilities.zones import Zone
from engine.citation import Citation
from engine.game.casting import affect_spell, cast, why_banned
from engine.game.casting_options import PERMISSION, castable_faces, casting_options
from engine.game.choices import agrees, choose, choose_some
from engine.game.effects.library import top_cards
from engine.game.errors import Undetermined
from engine.game.events import Event, Move, event, move, successor
from engine.game.happening import act, run_together
from engine.game.lands import has_land_play, land_permissions, play_land
from engine.game.meaning import amount, commit, fits, possible, refer
from engine.game.objects import GameObject, Player
from engine.game.stack import spell_effect
from engine.game.state import Context, Game, InForce
from engine.game.targets import has_targets
from engine.game.terms.filters import known, stat
from engine.game.terms.picking import available, pick
from engine.game.terms.references import covers, matching, present
from engine.game.trace import Weight
from engine.game.ways import ALTERNATIVE_COST, Plan, Way, permissions
from engine.records import replace

CAST_IN_RESOLUTION = Citation("608.2g", "A resolving effect can have a spell cast right then, whatever its type.")
COPY_OF_A_CARD = Citation("707.12", "A copy of a card is made where the card is, and is really cast from there.")
DISCOVER = Citation("701.57a", "Discover digs for a cheap enough nonland card, to cast for free or take into hand.")
_EXILED_INSTEAD = Replacement(Moves(IS_THIS, Zone.STACK, Zone.GRAVEYARD), None, Divert(Zone.EXILE))


@dataclass
class _Uses:
    """The turn on which each once-a-turn permission was last used."""

    turns: dict[Hashable, int] = field(default_factory=dict)


def _way(terms: Terms, context: Context, key: Hashable = None) -> Way:
    game = context.game

    def begins(spell: GameObject) -> None:
        game.kept(_Uses).turns[key] = game.turn
        spell.memory["any mana"] = terms.any_mana
        if terms.exiles:
            affect_spell(game.context(spell), spell, _EXILED_INSTEAD)

    def is_covered(spell: GameObject) -> bool:
        return terms.spell is not None and fits(terms.spell, spell, context)

    rule = PERMISSION if terms.cost is None else ALTERNATIVE_COST
    source = game.name(context.source)
    return Way("", terms.cost, rule, terms.flash, terms.extra, (is_covered,), begins, source=source)


def _offers(game: Game, player: Player, card: GameObject) -> list[InForce[MayPlay]]:
    """Those with no limit come first."""
    found = [
        offer
        for offer in game.rules(MayPlay)
        if not (offer.rule.once and game.kept(_Uses).turns.get(offer.key) == game.turn)
        and (card.zone is Zone.LIBRARY or not isinstance(offer.subject, TopCards) or offer.lasting)
        and player in refer(offer.rule.player, offer.context)
        and covers(offer, card)
    ]
    return sorted(found, key=lambda offer: offer.rule.once)


@permissions.add
def _by_an_effect(game: Game, player: Player, card: GameObject) -> Iterator[Way]:
    return (_way(offer.rule.terms, offer.context, offer.key) for offer in _offers(game, player, card))


@land_permissions.add
def _land_by_an_effect(game: Game, player: Player, playing: Move) -> bool:
    for offer in _offers(game, player, playing.subject):
        if (test := offer.rule.terms.land) and fits(test, playing.new, offer.context):
            game.kept(_Uses).turns[offer.key] = game.turn
            return True
    return False


def _at_once(terms: Terms, context: Context) -> Way:
    keyword = terms.keyword or (context.ability.keyword if context.ability else "")
    rule = next(iter(context.keyword_rules), CAST_IN_RESOLUTION)
    return replace(_way(terms, context), name=keyword, rule=rule, any_time=True)


def _can_cast(card: GameObject, terms: Terms, context: Context) -> bool:
    """False only if it certainly can't be cast."""
    game, player = context.game, context.actor
    known(game, card, "types")
    for proposal, _ in casting_options(game, player, card, Plan(), _at_once(terms, context)):
        spell, effect = proposal.new, spell_effect(proposal.new.printed())
        if reason := why_banned(game, player, spell, as_sorcery=False):
            game.explain(reason.text, *reason.rules)
        elif not effect or "X" in spell.printed().mana_cost or _may_have_targets(effect, game.context(spell)):
            return True
        else:
            game.assume(f"There is nothing for {game.name(spell)} to target.")
    return False


def _may_have_targets(effect: Effect, context: Context) -> bool:
    with suppress(Undetermined):
        return has_targets(effect, context)
    return True


def _can_play_land(card: GameObject, terms: Terms, context: Context) -> bool:
    is_land = any("land" in card.definition.faces[face or 0].types for face in castable_faces(card))
    return bool(terms.land) and is_land and has_land_play(context.game, context.actor)


def _playable(effect: PlayCards, context: Context) -> list[GameObject]:
    ref = effect.ref
    cards = matching(ref.filter, context) if isinstance(ref, Chosen | Each) else present(ref, context)
    return [
        card
        for card in cards
        if isinstance(card, GameObject)
        and card.zone not in (Zone.BATTLEFIELD, Zone.STACK)
        and (_can_cast(card, effect.terms, context) or _can_play_land(card, effect.terms, context))
    ]


def _play(card: GameObject, terms: Terms, context: Context) -> None:
    game, player = context.game, context.actor
    if game.imagined is not None:
        raise Undetermined(f"I can't foresee what casting {game.name(card)} would do.")
    kinds = ["cast"] * _can_cast(card, terms, context) + ["play"] * _can_play_land(card, terms, context)
    if choose(game, player, kinds, lambda verb: f"{verb} {game.name(card)}") == "play":
        play_land(game, player, card, in_resolution=True)
    else:
        cast(game, player, card, Plan(), _at_once(terms, context))
    context.followed.add(card)  # 400.7h


@possible.register
def _(effect: PlayCards, context: Context) -> bool:
    return bool(_playable(effect, context))


@run_together.register
def _(effect: PlayCards, contexts: list[Context]) -> None:
    for context in contexts:
        played, cards = 0, _playable(effect, context)
        most = len(cards) if effect.most is None else amount(effect.most, context)
        while played < most and (left := [card for card in _playable(effect, context) if card in cards]):
            # The player has already agreed to play the first.
            for card in (chosen := choose_some(context.game, context.actor, left, int(not played), 1, "cast")):
                _play(card, effect.terms, context)
            played += 1 if chosen else most


@event
class CardCopied(Event):
    subject: GameObject
    new: GameObject


@run_together.register
def _(effect: CopyCards, contexts: list[Context]) -> None:
    for context in contexts:
        copies = [CardCopied(card, successor(card, card.zone)) for card in pick(effect.ref, context)]
        for one in copies:
            one.new.is_copy, one.new.commander, one.new.owner = True, False, context.actor
        act(context, copies)
        context.slots[effect.slot] = [one.new for one in copies]


@possible.register
def _(effect: CopyCards, context: Context) -> bool:
    return available(effect.ref, context)


@commit.register
def _(copied: CardCopied, game: Game) -> None:
    game.place(copied.new)
    game.memory.setdefault("strays", []).append(copied.new)
    game.note(f"{game.name(copied.subject)} is copied", COPY_OF_A_CARD, event=copied)


def _quietly(context: Context, moves: list[Move]) -> None:
    notes, noted = context.game.notes, len(context.game.notes)
    act(context, moves)
    notes[noted:] = [replace(n, weight=Weight.ROUTINE) if n.event in moves else n for n in notes[noted:]]


def _dig(most: int, effect: Cascade | Discover, context: Context) -> None:
    game, player, exiled = context.game, context.actor, list[GameObject]()
    terms, found = replace(FREE, spell=HasStat("mana value", "<=", most)), None
    while not found and (top := top_cards(game, player, 1)):
        is_hit = not fits(HasType("land"), top[0], context) and stat(game, top[0], "mana value") <= most
        _quietly(context, [move(top[0], Zone.EXILE, "exile", player)])
        if not top[0].successor:
            raise Undetermined(f"I can't follow {context.cause} when cards can't be exiled.")
        exiled.append(top[0].successor)
        found = exiled[-1] if is_hit else None
    rules = context.keyword_rules if isinstance(effect, Cascade) else [DISCOVER]
    game.note(player.does(f"find {game.name(found) if found else 'nothing'}"), *rules)
    if found and _can_cast(found, terms, context) and agrees(game, player, effect, f"cast {game.name(found)}"):
        _play(found, terms, context)
    elif found and isinstance(effect, Discover):
        act(context, [move(found, Zone.HAND)])
    rest = [replace(move(card, Zone.LIBRARY), depth=-1) for card in exiled if not card.gone]
    if len({one.new.definition for one in rest}) > 1:
        for one in rest:
            one.new.memory["shuffled"] = True
    _quietly(context, rest)


@run_together.register
def _(effect: Cascade | Discover, contexts: list[Context]) -> None:
    for context in contexts:
        if isinstance(effect, Discover):
            _dig(amount(effect.most, context), effect, context)
        else:
            _dig(stat(context.game, context.source, "mana value") - 1, effect, context)
