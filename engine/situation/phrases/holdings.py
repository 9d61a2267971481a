"""Who has what, and where."""

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import CLAUSE, PREDICATE, STORY, TABLE_TALK, Statements, Things
from engine.situation.mentions import CONTROLLER, IT, SAME, TOPIC, About, Counting, Fact, Has, Mention, Tie, Who
from engine.situation.passing_questions import NewQuestion
from engine.situation.phrases.actions import done_by
from engine.situation.phrases.players import ME, OPPONENT, of_player
from engine.situation.phrases.states import CAST_BEFORE, is_gear
from engine.situation.stated import Look

HAS = "( control(s)|controlled|controlling | has|have [got] | had | having | own(s) )"
_HELD: Phrase[Things] = TABLE_TALK.phrase("held")
_HELD.add(
    "<things> [ [,] that|which entered [the battlefield] in that order | [,] in that order | [in] total ]",
    lambda things: _placed(things, is_certain=False),
)
_HELD.add(
    "<things> , both|all <place>",
    lambda things, place: (
        tuple(replace(it, zone=place[0], owner=it.owner or place[1]) for it in things)
        if things[1:] and all(it.what and not it.zone for it in things)
        else None
    ),
)
_HELD.add("<things> on <thing>", lambda worn, host: (*worn[:-1], with_facts(worn[-1], Tie("worn", host))))
_HELD.add(
    "<thing> on <who>", lambda curse, who: (with_facts(curse, Fact("enchants", who)),) if is_gear(curse) else None
)
_HELD.add(
    "<things> @( tapped | untapped | open | up | available )",
    lambda things, how: (
        None
        if how != "tapped" and all(map(_is_land, things))
        else (*things[:-1], with_facts(things[-1], *[Fact("tapped", True)] * (how == "tapped")))
    ),
)
_HELD.add("<plain-name> [out]", lambda card: (Mention(card),))


def with_facts(thing: Mention, *facts: Fact | Tie) -> Mention:
    return replace(thing, facts=(*thing.facts, *facts))


def _placed(things: Things, is_certain: bool = True) -> Things:
    """In "A and B in my graveyard", both are there, though after "I have" A may be on the battlefield."""
    placed: list[Mention] = []
    for thing in reversed(things):
        is_a_count = bool(placed) and isinstance(thing.what, NamedCard) and placed[-1].what == Look(noun="card")
        if placed and (zone := placed[-1].zone) and not thing.zone and not is_a_count:
            thing = replace(thing, zone=zone, is_zone_borrowed=not is_certain and zone is not Zone.BATTLEFIELD)
        placed.append(thing)
    return tuple(placed[::-1])


@PREDICATE.rule(
    f"[also|already|currently|still] @[only|just] {HAS} @[only|just] <held> [ [,] and|but|with <possessions> ]"
)
def _(only: str, just: str, things: Things, besides: Statements | None) -> Statements | None:
    if any(thing.what is None and thing.facts for thing in things[1:]):
        return None  # "five lands, three of them tapped" has five
    if len(things) == 1 and things[0].what == Look(noun="card") and things[0].count != 1:
        return None  # which is the size of a hand or a pile
    limit = of_player("all_listed", True) if only or just else ()
    if limit or of_player("no_other_mana", True)[0] in (besides or ()):
        things = tuple(map(_as_mana, things))
    return (Has(SAME, things), *(besides or ()), *limit)


def _as_mana(thing: Mention) -> Mention:
    """Lands that are counted, but not named, make whatever mana is needed."""
    return replace(thing, what=Look(noun="mana source")) if thing.what == Look(("land",)) and not thing.zone else thing


@PREDICATE.rule(
    f"[only|just] {HAS} [only|just] <things> untapped|open|up|available [ [,] and ( <held> | <possessions> ) ]"
)
def _(lands: Things, others: Things | None, besides: Statements | None) -> Statements | None:
    if not all(map(_is_land, lands)):
        return None
    return (Has(SAME, (*map(_as_mana, lands), *(others or ()))), *(besides or ()), *of_player("no_other_mana", True))


def _is_land(thing: Mention) -> bool:
    what = thing.what
    return (
        "Land" in what.card.faces[0].type_line if isinstance(what, NamedCard) else bool(what and "land" in what.types)
    )


CLAUSE.add("all [of] <whose> lands are tapped", lambda who: of_player("no_other_mana", True, who))


PREDICATE.add(
    f"[also|already|currently|still|only] {HAS} <possessions> ( , | [,] and | plus | with ) <held> "
    "[ [,] and|but|with <possessions> ]",
    lambda first, things, more: (
        (*first, Has(SAME, things), *(more or ())) if things[0].what != Look(noun="card") else None
    ),
)
PREDICATE.add(
    "am|is|are|'s ( cursed|enchanted with|by ) <thing>",
    lambda curse: (
        (Has(SAME, (with_facts(curse, Fact("enchants", SAME), Fact("rivals", True)),)),) if is_gear(curse) else None
    ),
)


@PREDICATE.rule(f"{HAS} <thing> with <thing>")
def _(taken: Mention, aura: Mention) -> Statements | None:
    """ "They have my creature with Control Magic"."""
    if not aura.what or aura.zone:
        return None
    return (Has(SAME, (with_facts(taken, Tie("wearing", replace(aura, owner=aura.owner or SAME))),)),)


@CLAUSE.rule("<whose> only @( land(s) | permanent(s) | creature(s) | artifact(s) ) is|are <things>")
def _(player: Who, kind: str, things: Things) -> Statements:
    return (Has(player, things), *(() if kind[0] in "ca" else of_player("no_other_mana", True, player)))


CLAUSE.add(
    "<thing> [is|'s] on <thing>",
    lambda gear, host: (About(with_facts(gear, Tie("worn", host))),) if is_gear(gear) and host.what else None,
)
CLAUSE.add(
    "<whose> commanders|partners are <thing> and <thing>",
    lambda who, *cards: tuple(About(replace(with_facts(card, Fact("commander", True)), owner=who)) for card in cards),
)
CLAUSE.add("both <whos> <predicate>", lambda players, said: sum((done_by(player, said) for player in players), ()))


CLAUSE.add("<whose> board is|has <things>", lambda who, things: (Has(who, things),))
CLAUSE.add(
    "there is|'s|are [also|already] <things> [ [in] total ]",
    lambda things: (
        (Has(things[-1].owner or CONTROLLER, _placed(things)),) if things[0].what != Look(noun="card") else None
    ),
)
CLAUSE.add("with <possessions>", tuple)
CLAUSE.add("with <who> at <number> [life]", lambda who, life: of_player("life", life, who))
CLAUSE.add(
    "with <things> [,] <who> <predicate>",
    lambda things, who, said: (Has(CONTROLLER if who == ME else who, things), *done_by(who, said)),
)
CLAUSE.add("with <things> [,] <question>", lambda things, question: (Has(CONTROLLER, things), question))
CLAUSE.add(
    "the chosen [creature] type|color|name is <named>", lambda option: (About(with_facts(IT, Fact("chosen", option))),)
)
PREDICATE.means(
    "( didn't|don't|doesn't imprint|exile ( anything | a card ) | imprint(s)|imprinted nothing )",
    (About(with_facts(IT, Fact("nothing_exiled", True))),),
)
CLAUSE.add(
    "<things> both|all <place>",
    lambda things, place: tuple(About(replace(t, zone=place[0], owner=t.owner or place[1])) for t in things),
)
PREDICATE.add(f"{HAS} nothing but|except <things>", lambda things: (Has(SAME, things), *of_player("all_listed", True)))
PREDICATE.add(
    f"( {HAS} | got ) <things> as my|his|her|their only land(s)",
    lambda things: (Has(SAME, things), *of_player("no_other_mana", True)),
)
PREDICATE.means(f"{HAS} zero|0 creatures|artifacts|enchantments", ())
CLAUSE.add("its <after-is>", lambda facts: (About(with_facts(IT, *facts)),))
PREDICATE.add(
    "[just] got <held> [ [,] and|but|with <possession> ]",
    lambda things, more: (Has(SAME, things, is_gained=True), *(more or ())),
)
PREDICATE.add(
    "has|have controlled <things> since ( my|his|her|their last turn | last turn )", lambda things: (Has(SAME, things),)
)
STORY.add(
    "[has] died <how-often> [already] [this game]",
    lambda n: (About(replace(with_facts(TOPIC, Fact("commander", True), Fact("casts", n)), zone=Zone.COMMAND)),),
)


@CLAUSE.rule("<whose> [only] commander is <thing>")
def _(player: Who, card: Mention) -> Statements | None:
    return (About(replace(with_facts(card, Fact("commander", True)), owner=player)),) if card.what else None


@PREDICATE.rule(f"[has|have] [already] cast <thing> {CAST_BEFORE}")
def _(card: Mention, times: int) -> Statements | None:
    if card.zone not in (None, Zone.COMMAND):
        return None
    commander = with_facts(card, Fact("commander", True), Fact("casts", times))
    return (About(replace(commander, zone=Zone.COMMAND, owner=card.owner or SAME)),)


@CLAUSE.rule("[with] <things> [ [in] total ]")
def _(things: Things) -> Statements | None:
    """ "Doubling Season out", "with Bridge from Below in my graveyard"."""
    is_a_pile = things[-1].what == Look(noun="card")
    return tuple(map(About, _placed(things))) if things[-1].zone and things[-1].what and not is_a_pile else None


STORY.add(
    "is|'s|are|was [still|both|all|already|back] <place>",
    lambda place: (About(replace(TOPIC, zone=place[0], owner=place[1])),),
)
STORY.add(
    f"has been cast {CAST_BEFORE}", lambda n: (About(with_facts(TOPIC, Fact("commander", True), Fact("casts", n))),)
)
STORY.means("is|'s [still] outside the game", (About(replace(TOPIC, zone=Zone.OUTSIDE)),))
CLAUSE.add("<who> with <possession>", done_by)


@CLAUSE.rule(
    "<who> ( [has|have] [already] taken|took | am|is|are at | has|have ) "
    "<number> commander damage from <thing> [ so far | already ]"
)
def _(player: Who, amount: int, commander: Mention) -> Statements:
    facts = [Fact("commander", True)] * isinstance(commander.what, NamedCard)
    source = replace(commander, owner=commander.owner or (OPPONENT if player == ME else None))
    return (About(with_facts(source, *facts, Fact("damage_dealt", ((player, amount),)))),)


CLAUSE.add(
    "( each of them | all of them | they each | they all ) <predicate>", lambda said: done_by(Who("each", "they"), said)
)
CLAUSE.add(
    "with <number> <head> [ in play | out ] [ [in] total ] [,] counting|including ( <thing> | himself|herself )",
    lambda n, head, it: (Has(SAME, (Mention(head[0], "a", n),)), Counting(it if it and it.what else IT)),
)
CLAUSE.add("<thing>", lambda it: (About(it),) if _states_something(it) else None)


def _states_something(it: Mention) -> bool:
    """With no verb: "Isochron Scepter with Shock imprinted"."""
    return it.what is not None and not it.zone and any(isinstance(f, Tie | Fact) for f in it.facts)


CLAUSE.add("<whose> board|battlefield|side|field : <things>", lambda who, things: (Has(who, things),))
CLAUSE.add("<who> : <things>", lambda who, things: (Has(who, things),) if things[0].what else None)
CLAUSE.add("i am ( facing | up against | playing against ) <things>", lambda things: (Has(OPPONENT, things),))
PREDICATE.add("'s got <held>", lambda things: (Has(SAME, things),))
PREDICATE.add(
    f"( {HAS} | 's got ) <things> down|resolved|active",
    lambda things: (Has(SAME, things),) if things[0].what else None,
)
PREDICATE.add("has|have had <things> [out] <a-while>", lambda things, _: (Has(SAME, things),) if things[0].what else ())
STORY.means("is|'s|are [still|already] active|up|down|around", (About(replace(TOPIC, zone=Zone.BATTLEFIELD)),))
CLAUSE.add(
    "none of <whose> <head> has|have <abilities>",
    lambda who, head, abilities: (About(Mention(head[0], "the", None, who, facts=(Fact("without", abilities),))),),
)
CLAUSE.add(
    "<thing> ,|:|- <question>",
    lambda it, question: (
        (About(it), NewQuestion(), question) if it.what and it.determiner and not it.zone and not it.facts else None
    ),
)


@CLAUSE.rule("<thing> [,] ( with | plus ) <things>")
def _(first: Mention, others: Things) -> Statements | None:
    """ "Dryad Arbor with Blood Moon out", "Karn on their side plus Mycosynth Lattice"."""
    if not all(isinstance(it.what, NamedCard) for it in (first, *others)):
        return None
    if Zone.BATTLEFIELD not in (first.zone, others[-1].zone) or first.zone not in (None, Zone.BATTLEFIELD):
        return None
    placed = [replace(it, zone=it.zone or Zone.BATTLEFIELD, owner=it.owner or first.owner) for it in others]
    return (*map(About, placed), About(replace(first, zone=Zone.BATTLEFIELD)))


@CLAUSE.rule("all <who> has|have|control(s) [got] is|are <held>")
def _(player: Who, things: Things) -> Statements:
    return (Has(player, tuple(map(_as_mana, things))), *of_player("all_listed", True, player))


CLAUSE.add(
    "<whose> only untapped land(s) is|are <things>",
    lambda who, lands: (Has(who, tuple(map(_as_mana, lands))), *of_player("no_other_mana", True, who)),
)
CLAUSE.add(
    "<things> is|are <whose> only creature(s)", lambda things, who: (Has(who, things),) if things[0].what else None
)
PREDICATE.add("had <things> <a-while>", lambda things, _: (Has(SAME, things),) if things[0].what else ())
STORY.add(
    "is|'s <place> [,] [and] ( untapped | not on the battlefield|board | not in play )",
    lambda place: (About(replace(TOPIC, zone=place[0], owner=place[1])),),
)
CLAUSE.add(
    "<things> , [and] <who> <predicate>",
    lambda things, who, said: (
        (Has(CONTROLLER, things), *done_by(who, said)) if _is_a_board(things) and who == ME else None
    ),
)


def _is_a_board(things: Things) -> bool:
    """With no verb: "Krenko plus three Goblin tokens"."""
    counted = [
        it for it in things[1:] if isinstance(it.what, Look) and it.determiner in ("a", "another") and not it.zone
    ]
    return isinstance(things[0].what, NamedCard) and not things[0].zone and 0 < len(counted) == len(things) - 1
