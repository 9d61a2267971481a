"""What the rules alone let a player do."""

from engine.abilities.ability import Keyword
from engine.abilities.zones import Zone
from engine.answer.findings import Finding, examine
from engine.answer.subjects import label, lives
from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.citation import Citation
from engine.english import counted
from engine.game.combat.blocking import BLOCKERS
from engine.game.errors import Undetermined
from engine.game.starting import MULLIGANS, STARTING_HAND, deal_opening_hand
from engine.game.state import Game
from engine.game.story.picks import seated
from engine.situation.model import Attack, Block
from engine.situation.phrases.question_rights import CanGiveUp, CanSee, MustBlock, OpeningHand
from engine.situation.stated import Look

PUBLIC = Citation("400.2", "Hands and libraries are hidden; the other zones are open to all.")
ONLY_WHEN_TOLD = Citation("117.1", "With priority, a player may cast, activate or take a special action, and no more.")
_SEEING = {
    Zone.GRAVEYARD: Citation("404.2", "Anyone may look through any graveyard at any time."),
    Zone.EXILE: Citation("406.3", "Anyone may look at the cards that are exiled face up."),
    Zone.HAND: Citation("402.3", "You may count another player's hand, but look only at your own."),
    Zone.LIBRARY: Citation("401.2", "Nobody may look through a library."),
}
COUNTING_A_LIBRARY = Citation("401.3", "Anyone may count the cards in any library.")


def _check_no_card_matters(case: Case) -> None:
    things = case.situation.things
    is_plain = all(
        isinstance(thing.what, Look) and not thing.what.noun and not thing.changes for thing in things
    ) and all(
        isinstance(ability, Keyword) or ability.keyword
        for definition in case.definitions
        for ability in definition.faces[0].abilities
    )
    if not is_plain:
        raise Undetermined("I can answer that only as a general question. Ask it with no card.")


@rule.register
def _(question: OpeningHand | CanSee | CanGiveUp, case: Case) -> Ruled:
    _check_no_card_matters(case)
    if case.situation.story or (isinstance(question, OpeningHand) and question.mulligans > STARTING_HAND):
        raise Undetermined("Ask that on its own, of a game in which nothing else happens.")
    return play_out(question, case)


@examine.register
def _(question: OpeningHand, game: Game) -> Finding:
    player = seated(game, question.player)
    if Zone.HAND not in player.unknown_zones or Zone.LIBRARY not in player.unknown_zones:
        raise Undetermined("Ask that without saying what is in the hand or library.")
    start = len(game.notes)
    deal_opening_hand(game, player, question.mulligans)
    game.notes[start:] = [note for note in game.notes[start:] if not note.event]  # each card's move says nothing
    kept = len(game.pile(Zone.HAND, player))
    return Finding(
        kept,
        player.does(f"keep {counted(kept, 'card')}"),
        (MULLIGANS,),
        why=" ".join(note.text for note in game.notes[start:][-1:]),
    )


@examine.register
def _(question: CanSee, game: Game) -> Finding:
    zone, is_own = question.zone, question.player == question.owner
    if zone not in _SEEING:
        raise Undetermined("Ask that of a graveyard, a hand, a library or exile.")
    if question.only_counts:
        cited = COUNTING_A_LIBRARY if zone is Zone.LIBRARY else _SEEING[zone]
        return Finding(True, "the number of cards there is open to every player", (cited,), explains=True)
    is_hidden = zone is Zone.LIBRARY or (zone is Zone.HAND and not is_own)
    text = f"that {zone} is hidden" if is_hidden else "cards that are face up there are open to every player"
    text = "players may look at their own hands" if zone is Zone.HAND and is_own else text
    return Finding(not is_hidden, text, (_SEEING[zone], PUBLIC), explains=True)


@examine.register
def _(question: CanGiveUp, game: Game) -> Finding:
    if any("acrifice" in one.text for permanent in game.battlefield for one in game.now(permanent).abilities):
        raise Undetermined("Ask whether the ability that sacrifices it can be activated.")
    text = f"{label(game, question.permanent)} can be sacrificed only when a cost or an effect calls for it"
    return Finding(False, text, (ONLY_WHEN_TOLD,), explains=True)


@rule.register
def _(question: MustBlock, case: Case) -> Ruled:
    _check_no_card_matters(case)
    kinds = {type(happening) for happening in case.situation.story}
    if Attack not in kinds or Block in kinds:
        raise Undetermined("Say what attacks, and leave the blocks out.")
    return play_out(question, case)


@examine.register
def _(question: MustBlock, game: Game) -> Finding:
    """Nobody blocks unless the rules force it, so it has to if it does."""
    if any(
        game.combat.parts_of(life.last) or life.moves or life.last.damage for life in lives(game, question.creature)
    ):
        raise Undetermined("Ask whether it can block.")
    text = f"nothing makes {label(game, question.creature)} block, so its controller chooses whether it does"
    return Finding(question.denied, text, (BLOCKERS,), explains=True)
