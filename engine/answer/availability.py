"""Questions of what there is to cast a spell with: targets, things to sacrifice, mana and land plays."""

from engine.abilities.ability import AdditionalCost, AlternativeCost
from engine.abilities.mana import mana_value
from engine.abilities.restrictions import ExtraLands
from engine.abilities.zones import Zone
from engine.answer.expectations import NO_REFUND
from engine.answer.findings import Finding, examine, query
from engine.answer.subjects import label, means, says
from engine.answer.verdict import Case, Ruled, play_out, rule
from engine.citation import Citation
from engine.english import counted, listed, spelled
from engine.game.casting_notes import ON_TOP, ONE_ALTERNATIVE
from engine.game.casting_options import PERMISSION
from engine.game.effects.playing import CAST_IN_RESOLUTION
from engine.game.effects.zones import VERBS
from engine.game.errors import Undetermined
from engine.game.events import ManaAdded, Move, SpellCast, Targeting
from engine.game.lands import LAND_COUNT, LAND_DROP, PUT_IS_NOT_PLAYED
from engine.game.mana.payment import PAYING
from engine.game.mana.production import ADDING_MANA
from engine.game.objects import Player
from engine.game.own_costs import FULL_PAYMENT
from engine.game.stack import RECHECK
from engine.game.state import Game
from engine.game.story.explorer import Query
from engine.game.story.offers import EmptyTableDirector, sure_mana
from engine.game.story.picks import seated
from engine.game.terms.references import rules_on
from engine.game.trace import Weight
from engine.oracle.keywords.casting import CASCADE
from engine.records import replace
from engine.situation.availability import (
    CanAddCost,
    CanAimAtNothing,
    CanCastHit,
    CanDoWithout,
    CanPayTwice,
    LandsLeft,
    ManaAvailable,
    Refunded,
    UsesLandPlay,
)
from engine.situation.model import NEXT, Cast, Pick, Situation
from engine.situation.questions import Can

ONE_PAYMENT = Citation("118.10", "What pays one cost can't also pay another.")


@query.register
def _(question: CanAimAtNothing, situation: Situation) -> Query:
    return Query(question.when, Cast(question.player, question.card), exhaustive=True, director=EmptyTableDirector)


@examine.register
def _(question: CanAimAtNothing, game: Game) -> Finding:
    spell = list(game.events(SpellCast))[-1].subject
    if any(game.events(Targeting)):
        raise Undetermined(f"{game.name(spell)} has something to target in what you describe.")
    return Finding(True, f"{game.name(spell)} can be cast with no target")


@rule.register
def _(question: CanDoWithout, case: Case) -> Ruled:
    can = Can(question.action, when=question.when)
    ruled = play_out(can, case)
    line = ruled.lines[0]
    if ruled.verdict != "no" or line.finding.rules[:1] != (FULL_PAYMENT,):
        return rule(can, case)
    text = f"{line.finding.text} with no {listed(question.missing or ['other card in hand'], 'or')}"
    return ruled.on([line.saying(text=text, rules=(PAYING, FULL_PAYMENT))])


@rule.register
def _(question: CanPayTwice, case: Case) -> Ruled:
    for action in (question.second, question.first):
        ruled = play_out(Can(action, when=question.when), case)
        if ruled.verdict != "yes":
            raise Undetermined("I don't see that each could be done by itself.")
    game = ruled.lines[0].game
    if not any(
        move.verb == "sacrifice" and means(game, question.first.paying[0], move.subject) for move in game.events(Move)
    ):
        raise Undetermined("I don't see that it is sacrificed as a cost.")
    text = "it is gone once it is sacrificed, so it pays for only one of them"
    return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=(ONE_PAYMENT,), explains=True)])


@rule.register
def _(question: CanAddCost, case: Case) -> Ruled:
    *earlier, cast = case.situation.story
    assert isinstance(cast, Cast)
    ways = tuple(dict.fromkeys((*cast.ways, question.way)))
    if question.way != "overload":
        return rule(Can(replace(cast, ways=ways, when=NEXT), when=cast.when), case.telling(*earlier))
    overloaded = replace(cast, ways=("overload",), targets=(), when=NEXT)
    ruled = rule(Can(overloaded, when=cast.when), case.telling(*earlier))
    if ruled.verdict != "yes" or not {"free", "flashback", "alternative cost"}.intersection(cast.ways):
        return ruled
    text = "overload is an alternative cost too, and a spell can't use two"
    return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=(ONE_ALTERNATIVE,), explains=True)])


def _passed_over(hit: Cast, case: Case) -> Ruled | None:
    """Cascade goes on past a card that costs too much, into cards that nobody has named."""
    *earlier, source = case.situation.story
    assert isinstance(source, Cast) and isinstance(source.card, Pick) and isinstance(hit.card, Pick)
    spell, card = (case.definitions[pick.things[0]] for pick in (source.card, hit.card))
    if spell.faces[1:] or card.faces[1:] or source.x or "mana_cost" in spell.unknown | card.unknown:
        return None
    most, value = mana_value(spell.faces[0].mana_cost), mana_value(card.faces[0].mana_cost)
    ruled = rule(Can(replace(source, when=NEXT), when=source.when), case.telling(*earlier)) if value >= most else None
    if not ruled or ruled.verdict != "yes":
        return None
    text = f"cascade passes over {card.name}: its mana value, {value}, isn't less than {most}"
    return ruled.on([ruled.lines[0].saying(value=False, text=text, rules=(CASCADE,), explains=True)])


@rule.register
def _(question: CanCastHit, case: Case) -> Ruled:
    cast, story = question.cast, case.situation.story
    if cast.ways != ("madness",):
        story = story[:-1]  # its last word was that the card is cast, which is now the question
        if passed := _passed_over(cast, case.telling(*story)):
            return passed
    ruled = play_out(question, replace(case.telling(*story), exhaustive=True))
    if ruled.verdict == "impossible":
        return ruled
    ways = [line for line in ruled.lines if line.finding.value]
    if not ways and not all(line.finding.rules for line in ruled.lines):
        raise Undetermined("I can't see that it is offered to be cast, with something for it to target.")
    return ruled.on(ways[:1] or ruled.lines)


@examine.register
def _(question: CanCastHit, game: Game) -> Finding:
    card, player, ways = question.cast.card, seated(game, question.cast.player), set(question.cast.ways) - {"free"}
    name, is_madness = label(game, card), ways == {"madness"}
    exiled = [move.new for move in game.events(Move) if means(game, card, move.subject) and move.new.zone is Zone.EXILE]
    if not exiled:
        return Finding(False)
    costs = {
        one.keyword: one for one in exiled[0].printed().abilities if isinstance(one, AlternativeCost | AdditionalCost)
    }
    if not is_madness and any(isinstance(costs.get(way), AlternativeCost) for way in ways):
        text = "casting it without paying its mana cost is an alternative cost, and a spell can't use two"
        return Finding(False, text, (ONE_ALTERNATIVE, CASCADE), explains=True)
    if not is_madness and not ways.issubset(costs):
        raise Undetermined(f"I don't know how to cast {name} with {listed(sorted(ways))} here.")
    if any(means(game, card, event.subject) for event in game.events(SpellCast)):
        if is_madness:
            return Finding(True, says(player.called, f"can cast {name} for its madness cost"), (CAST_IN_RESOLUTION,))
        if ways:
            return Finding(
                True, f"{listed(sorted(ways))} is an additional cost, paid on top", (ON_TOP, CASCADE), explains=True
            )
        text = says(player.called, f"can cast {name} as cascade resolves, without paying its mana cost")
        return Finding(True, text, (CASCADE, CAST_IN_RESOLUTION), explains=True)
    bans = [note for note in game.notes if PERMISSION in note.rules and note.weight is Weight.SURPRISING]
    return Finding(False, bans[-1].text if bans else "", bans[-1].rules if bans else (), explains=True)


@examine.register
def _(question: ManaAvailable, game: Game) -> Finding:
    player = seated(game, question.player)
    most = sure_mana(game, player)
    return Finding(most, says(player.called, f"have {spelled(most)} mana available"), (ADDING_MANA,))


def _lands_played(game: Game, player: Player) -> list[Move]:
    return [event for event in game.events(Move, this_turn=True) if event.verb == "play" and event.by is player]


@examine.register
def _(question: LandsLeft, game: Game) -> Finding:
    player = seated(game, question.player)
    played = len(_lands_played(game, player))
    allowed = 1 + sum(extra.rule.count for extra in rules_on(game, player, ExtraLands))
    if game.active is not player or not played or allowed > 20:
        raise Undetermined("Say which lands have been played this turn, or ask how many can be played in a turn.")
    text = says(player.called, f"have played {counted(played, 'land')} of the {spelled(allowed)} allowed this turn")
    return Finding(max(0, allowed - played), text, (LAND_COUNT, LAND_DROP), explains=True)


@examine.register
def _(question: UsesLandPlay, game: Game) -> Finding:
    player = seated(game, question.player)
    arrivals = [e for e in game.events(Move) if e.new.zone is Zone.BATTLEFIELD and "land" in game.now(e.new).types]
    if arrivals and arrivals[-1].verb == "play" and not game.stacked and arrivals[-1].by is player:
        return Finding(True, f"{game.name(arrivals[-1].new)} is played", (LAND_DROP,), explains=True)
    if _lands_played(game, player):
        raise Undetermined("Say whether you mean the land that is played, or what happens after it.")
    texts = [(stacked.context.ability or stacked.context.source.printed()) for stacked in game.stacked.values()]
    if (arrivals and arrivals[-1].verb != "play") or any(_puts_a_land(text) for text in texts):
        text = "a land that an effect puts onto the battlefield isn't played"
        return Finding(False, text, (PUT_IS_NOT_PLAYED, LAND_DROP), explains=True)
    raise Undetermined("Say how the land comes onto the battlefield.")


def _puts_a_land(what: object) -> bool:
    texts = [one.text for one in getattr(what, "abilities", [what]) if hasattr(one, "text")]
    return any("earch your library" in text and "onto the battlefield" in text for text in texts)


@examine.register
def _(question: Refunded, game: Game) -> Finding:
    player = seated(game, question.player)
    is_stopped = any(rule in (VERBS["counter"][1], RECHECK) for note in game.notes for rule in note.rules)
    if not is_stopped or any(event.subject is player for event in game.events(ManaAdded)):
        raise Undetermined("Say what is cast or activated, and what stops it.")
    return Finding(False, "costs stay paid, whatever becomes of the spell or ability", (NO_REFUND,), explains=True)
