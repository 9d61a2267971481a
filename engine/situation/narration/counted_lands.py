"""Nobody counts their lands, or lists their basic lands, but to say how much mana they have."""

from engine.abilities.mana import mana_value
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.availability import ManaAvailable
from engine.situation.model import Activate, Cast, PlayLand, Question, Seated
from engine.situation.narration.aiming import face, text_of
from engine.situation.narrator import Narrator
from engine.situation.prices import CanCastThus
from engine.situation.questions import BiggestX, Can, IsLegal
from engine.situation.stated import Look

_A_LAND = Look(("land",))


def mana_sources(narrator: Narrator, player: str) -> list[int]:
    known = narrator.known
    own = [i for i, t in enumerate(known.things) if known.controller(i) == player and t.zone is Zone.BATTLEFIELD]
    return [i for i in own if "land" in known.printed(i).types or ": add " in text_of(known.printed(i))]


def limit_to_counted_lands(narrator: Narrator) -> None:
    known = narrator.known
    for player in filter(None, (_limited_player(question, narrator) for question in narrator.questions)):
        at = known.names.index(player)
        known.seats[at] = replace(known.seats[at], no_other_mana=True)
        played = [told.card for told in narrator.story if isinstance(told, PlayLand) and told.player == Seated(player)]
        for index in (*mana_sources(narrator, player), *(i for card in played for i in getattr(card, "things", ()))):
            if known.things[index].what == _A_LAND:
                known.change(index, what=Look(noun="mana source"))


def _limited_player(question: Question, narrator: Narrator) -> str | None:
    action = getattr(question, "action", None) or getattr(question, "cast", None)
    if isinstance(question, IsLegal) and narrator.story:
        action = narrator.story[-1]
    player = getattr(action or question, "player", None)
    if not isinstance(player, Seated):
        return None
    if isinstance(question, ManaAvailable | BiggestX):
        return player.name if mana_sources(narrator, player.name) else None
    is_of_casting = isinstance(question, Can | CanCastThus | IsLegal) and isinstance(action, Cast)
    return player.name if is_of_casting and _pay_for_the_story(narrator, player, action) else None


def _pay_for_the_story(narrator: Narrator, player: Seated, asked: object) -> bool:
    """Basic lands that aren't enough for what is told can't be all that there are."""
    known = narrator.known
    things = [known.things[index] for index in mana_sources(narrator, player.name)]
    basics = [t for t in things if isinstance(t.what, NamedCard) and "Basic" in t.what.card.faces[0].type_line]
    unnamed = sum(thing.count for thing in things if thing.what == _A_LAND)
    if known.uncounted or unnamed + sum(thing.count for thing in basics) < 2:
        return False
    if unnamed > 1:
        return True
    plays = [h for h in narrator.story if isinstance(h, Cast | Activate) and h.player == player and h is not asked]
    if any(isinstance(play, Activate) or play.ways or play.x for play in plays):
        return False
    cost = [symbol for play in plays if isinstance(play, Cast) for symbol in face(narrator, play.card).mana_cost]
    colors = [
        letter for t in basics if isinstance(t.what, NamedCard) for letter in t.what.card.color_identity * t.count
    ]
    lacking = sum(max(0, cost.count(symbol) - colors.count(symbol)) for symbol in set(cost) if not symbol.isdigit())
    return lacking <= unnamed and mana_value(tuple(cost)) <= sum(thing.count for thing in things if not thing.tapped)
