"""What a story says is so at the start, besides where things are: designations, links and what came before."""

import re

from engine.abilities.ability import ActivatedAbility, Affects, StaticAbility
from engine.abilities.changes import AddTypes
from engine.abilities.characteristics import UNKNOWN_CARD, UNSTATED, Characteristics, Definition
from engine.abilities.effects.flow import END_OF_TURN, FOREVER
from engine.abilities.effects.permanents import Regenerate
from engine.abilities.effects.zones import ExileUntil
from engine.abilities.node import walk
from engine.abilities.references import THIS, This
from engine.abilities.statuses import PhaseOut
from engine.abilities.types import CARD_TYPES
from engine.abilities.zones import Zone
from engine.english import listed
from engine.game.choices import choose
from engine.game.day_and_night import Clock
from engine.game.effects.exile import Banished, Banishing
from engine.game.errors import Undetermined
from engine.game.events import SpellCast
from engine.game.happening import run
from engine.game.keywords.blessing import Blessed
from engine.game.keywords.speed import Speeds
from engine.game.objects import GameObject, Player
from engine.game.state import Game, LastingEffect, Record
from engine.game.story.picks import narration
from engine.game.terms.filters import known, stat
from engine.oracle.lines import defined
from engine.situation.stated import Look, Seat, Thing
from engine.situation.stated_wording import claim_words

_COUNTS_TYPES = "power is equal to the number of card types among cards in all graveyards"
_LIKELY_TYPES = ("instant", "sorcery", "creature", "artifact", "enchantment", "land", "planeswalker", "battle")
_ANIMATES = re.compile(r"[Tt]his \w+ becomes an? [^.]*creature")
_CREWED = Affects(THIS, (AddTypes(frozenset({"artifact", "creature"})),))


def designate_player(game: Game, seat: Seat, player: Player) -> None:
    player.counters |= {kind: count for kind, count in seat.counters if count}
    game.kept(Blessed).players += [player] * seat.blessed
    if seat.buried_types:
        there = {name for card in game.objects(Zone.GRAVEYARD) for name in game.now(card).types & CARD_TYPES}
        _fill_graveyard(game, player, seat.buried_types - len(there))
    if seat.speed:
        game.kept(Speeds).of[player] = seat.speed
    if seat.daytime:
        game.kept(Clock).time = seat.daytime
    for name in seat.abilities:
        (static,) = defined(f"You have {name}.")
        assert isinstance(static, StaticAbility)
        game.lasting.append(LastingEffect(static.effects[0], None, narration(game, player), FOREVER, game.tick()))


def recall_spells(game: Game, seat: Seat, player: Player) -> None:
    for turn, count in ((game.turn - 1, seat.spells_last_turn or 0), (game.turn, seat.spells_cast)):
        spells = [GameObject(UNKNOWN_CARD, player, Zone.STACK, player, gone=True) for _ in range(count)]
        game.history += [Record(SpellCast(spell, player), turn, 0) for spell in spells]
    game.history.sort(key=lambda record: record.turn)


def link(game: Game, holder: GameObject, cards: list[GameObject]) -> None:
    """The cards were exiled by the holder's own ability."""
    holder.memory.setdefault("exiled", []).extend(cards)
    abilities = [a for a in holder.printed().abilities if " until " in a.text and "xile " in a.text]
    untils = [(a, part) for a in abilities for part in walk(a) if isinstance(part, ExileUntil)]
    if not abilities:
        return
    text = abilities[0].text
    origins = [Zone.BATTLEFIELD] if " card" not in text else [Zone.HAND] * (" hand" in text and "graveyard" not in text)
    if len(untils) != 1 or not isinstance(untils[0][1].keeper, This) or not origins:
        raise Undetermined(f"Tell it as it happened: that {holder.printed().name} was cast, and on what.")
    context = game.context(holder, untils[0][0])
    game.kept(Banished).cards += [Banishing(holder, card, origins[0], context) for card in cards]
    holder.singled_out = True


def designate(game: Game, thing: Thing, permanent: GameObject) -> None:
    permanent.memory |= {mark: True for mark in thing.marks if mark in ("monstrous", "renowned")}
    for way in {"manifest", "cloak"}.intersection(thing.marks):
        permanent.memory["face down by"] = way
    if "crewed" in thing.marks:
        game.lasting.append(LastingEffect(_CREWED, [permanent], narration(game), END_OF_TURN, game.tick()))
    if "animated" in thing.marks:
        _animate(game, permanent)


def _animate(game: Game, permanent: GameObject) -> None:
    """By its own ability."""
    own = [a for a in permanent.printed().abilities if isinstance(a, ActivatedAbility) and _ANIMATES.search(a.text)]
    if len(own) != 1 or not own[0].effect or "X" in own[0].cost.mana:
        raise Undetermined(f"Say what makes {permanent.printed().name} a creature.")
    run(own[0].effect, game.context(permanent, own[0]))


def pair_up(game: Game, one: GameObject, other: GameObject) -> None:
    if game.controller(one) is not game.controller(other) or not all(
        "creature" in game.now(each).types for each in (one, other)
    ):
        raise Undetermined("Only two creatures of one player's can be paired. Say what makes each a creature.")
    for each, partner in ((one, other), (other, one)):
        each.memory["paired"] = partner, game.controller(each)
    game.changed()


def confirm(game: Game, thing: Thing, permanent: GameObject) -> None:
    """What needs the whole table to be there first."""
    for look in thing.seems:
        if look.size and any(_COUNTS_TYPES in ability.text for ability in game.now(permanent).abilities):
            _fill_graveyard(game, permanent.owner, look.size[0] - stat(game, permanent, "power"))
        if not _is_so(game, look, permanent):
            raise Undetermined(f"Say what makes {game.name(permanent)} {claim_words(look)}.")
    if "lethal" in thing.marks:
        permanent.damage = stat(game, permanent, "toughness")
    if "regeneration" in thing.marks:
        run(Regenerate(THIS), game.context(permanent))
    if "phased out" in thing.marks and not permanent.gone:
        run(PhaseOut(THIS), game.context(permanent))


def _fill_graveyard(game: Game, owner: Player, missing: int) -> None:
    """The story tells how many card types there are, but not which."""
    there = {name for card in game.objects(Zone.GRAVEYARD) for name in game.now(card).types}
    kinds = [name for name in _LIKELY_TYPES if name not in there]
    if not missing:
        return
    if not 0 < missing <= len(kinds) or any(card.definition is UNKNOWN_CARD for card in game.objects(Zone.GRAVEYARD)):
        raise Undetermined("I can't fit that to what is in the graveyards. Say what is in them.")
    ways = list(dict.fromkeys([tuple(kinds[:missing]), tuple(kinds[-missing:])]))
    for name in choose(game, owner, ways, lambda way: f"happen to have these in the graveyard: {listed(way)}"):
        card = Characteristics(f"the {name} card", types=frozenset({name}))
        unknown = UNSTATED - {"types", "abilities"} | {"subtypes"}
        game.place(GameObject(Definition(card.name, (card,), unknown=unknown), owner, Zone.GRAVEYARD, owner))
    game.changed()


def _is_so(game: Game, look: Look, permanent: GameObject) -> bool:
    now = game.now(permanent)
    colors = None if look.colors is None else known(game, permanent, "colors").colors
    return (
        now.types.issuperset(look.types)
        and (now.types | now.colors).isdisjoint(look.lacks)
        and (colors is None or colors == look.colors or bool(look.colors and look.colors <= colors))
        and all(now.has(ability.keyword) for ability in look.abilities if ability.keyword)
        and (not look.size or look.size == (stat(game, permanent, "power"), stat(game, permanent, "toughness")))
        and (not look.stat or look.stat[1] == stat(game, permanent, "power" if "power" in look.stat else "toughness"))
        and (look.mana_value is None or look.mana_value == stat(game, permanent, "mana value"))
    )
