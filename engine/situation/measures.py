"""What can be counted, claimed or described. The first wording of each is the one that is printed."""

from typing import Literal

from engine.records import record

Sort = Literal["player", "object", "either"]


@record
class Measure:
    """Asked as "How many NOUN does SUBJECT VERB?" or "Does SUBJECT VERB three NOUN?"."""

    sort: Sort
    noun: str
    verbs: tuple[str, ...]
    other: str = ""  # the word that brings in a second party: "from" a source, or "to" a recipient


_ENTERS = ("enter", "come in", "come back", "return", "enter the battlefield", "etb", "come into play", "start")
_HAS = ("have", "end up with", "be left with")
_GETS = ("get", "receive", "gain")
MEASURES = {
    "mana added": Measure("player", "mana", ("get", "add", "make", "produce", "generate", "receive"), "from"),
    "mana in pool": Measure("player", "mana", (*_HAS, "float", "have floating")),
    "mana made": Measure("object", "mana", ("make", "produce", "add", "generate")),
    "mana tapped for": Measure("object", "mana", ("tap for", "give", "give me")),
    "mana paid": Measure("player", "mana", ("pay", "spend", "owe")),
    "tax paid": Measure("player", "commander tax", ("pay", "owe")),
    "cards drawn": Measure("player", "cards", ("draw",), "from"),
    "cards given": Measure("object", "cards", ("draw", "draw me", "give me")),
    "life given": Measure("object", "life", ("gain", "gain me", "give me")),
    "cards discarded": Measure("player", "cards", ("discard",), "from"),
    "cards milled": Measure("player", "cards", ("mill",), "from"),
    "cards in hand": Measure("player", "cards in hand", _HAS),
    "cards in graveyard": Measure("player", "cards in the graveyard", _HAS),
    "cards in exile": Measure("player", "cards in exile", _HAS),
    "cards in library": Measure("player", "cards in the library", _HAS),
    "life gained": Measure("player", "life", ("gain", "get"), "from"),
    "life gains": Measure("player", "times", ("gain life",)),
    "life lost": Measure("player", "life", ("lose",), "from"),
    "life": Measure("player", "life", _HAS),
    "starting life": Measure("player", "life", ("start the game with",)),
    "damage taken": Measure("either", "damage", ("take", "receive", "get", "be dealt", "get dealt"), "from"),
    "damage dealt": Measure("object", "damage", ("deal", "do"), "to"),
    "damage caused": Measure("player", "damage", ("deal", "do"), "to"),
    "hits": Measure("object", "times", ("deal combat damage", "deal damage", "hit")),
    "damage marked": Measure("object", "damage", ("have",)),
    "counters put": Measure("either", "counters", _GETS, "from"),
    "counters lost": Measure("either", "counters", ("lose",), "from"),
    "counters on entering": Measure("object", "counters", tuple(f"{verb} with" for verb in _ENTERS)),
    "counters": Measure("either", "counters", (*_HAS, "keep")),
    "arrivals": Measure("player", "permanents", ("get", "create", "make", "receive"), "from"),
    "tokens made": Measure("object", "permanents", ("create", "make")),
    "sacrifices": Measure("player", "permanents", ("sacrifice", "sac"), "from"),
    "destructions": Measure("either", "permanents", ("destroy", "kill", "blow up"), "from"),
    "exilings": Measure("either", "permanents", ("exile",), "from"),
    "bounces": Measure("either", "permanents", ("bounce",), "from"),
    "permanents": Measure("player", "permanents", ("control", *_HAS)),
    "triggers": Measure("object", "times", ("trigger", "go off", "fire", "proc"), "from"),
    "triggers had": Measure("player", "triggers", ("get",)),
    "extra combats": Measure("player", "extra combats", ("get", "take", "have")),
    "copies": Measure("player", "copies", ("get", "make", "create")),
    "extra turns": Measure("player", "extra turns", ("get", "take")),
}
# Measures too, asked as "What is SUBJECT's power?"
STATS: dict[str, Sort] = {
    "power": "object",
    "toughness": "object",
    "mana value": "object",
    "mana value on the stack": "object",
    "total power": "either",
    "total toughness": "either",
}


@record
class Claim:
    """Asked as "Does SUBJECT ...?", or with a leading "be", as "Is SUBJECT ...?".

    Wordings are patterns, in which `<other>` is a second object and any other phrase gives the claim's detail.
    """

    sort: Sort
    wordings: tuple[str, ...]
    # An event may still be to come when the story ends, and what is "for good" must outlast the turn.
    time: Literal["event", "state", "for good"] = "event"


_FIELD = "( the battlefield|field|board | play )"
_GOES = ("go", "return", "go back", "come back", "end up", "be put", "be returned", "be sent", "be shuffled", "move")
CLAIMS = {
    "dies": Claim("either", ("die", "be killed|toast")),
    "survives": Claim(
        "either",
        (
            "survive",
            "survive ( combat | the fight|attack|block|damage | that | this )",
            "live",
            "live through it|that|this|combat",
            "make it [ through [combat] | out [alive] ]",
            "be alive",
            "be in the game",
            "be around",
        ),
        "state",
    ),
    "safe": Claim("either", ("be safe", "be saved|fine|ok|okay"), "state"),
    "doomed": Claim("object", ("be doomed",), "state"),
    "stays": Claim("object", ("stay for good", "stay [ around | forever | permanently ]", "stick around"), "for good"),
    "stays away": Claim("object", ("stay away",), "for good"),
    "stays in": Claim("object", ("stay for good in <a-zone>",), "for good"),
    "in play": Claim("object", ("be on the battlefield", f"be on|in {_FIELD}"), "state"),
    "dead": Claim("either", ("be dead",), "state"),
    "trade": Claim("object", ("trade", "kill each other")),
    "gone": Claim("object", ("be gone", "be lost"), "state"),
    "gone for good": Claim("object", ("be gone for good", "be gone|lost|exiled forever|permanently"), "state"),
    "destroyed": Claim("object", ("be destroyed", "blow up", "be blown up")),
    "by destruction": Claim("object", ("count as destroyed",)),  # strictly, unlike the last
    "exiled": Claim("object", ("be exiled",)),
    "sacrificed": Claim("object", ("be sacrificed", "be sacced")),
    "discarded": Claim("object", ("be discarded",)),
    "milled": Claim("object", ("be milled",)),
    "bounced": Claim("object", ("be bounced",)),
    "regenerated": Claim("object", ("be regenerated", "regenerate")),
    "goes": Claim("object", (*(f"{verb} [back] to|into|in <a-zone>" for verb in _GOES), "hit|touch|reach <a-zone>")),
    "is in": Claim("object", ("be in <a-zone>", "be stuck in <a-zone>"), "state"),
    "leaves": Claim("object", ("leave the battlefield", "leave play", "go away")),
    "vanishes": Claim("object", ("cease to exist", "disappear [for good]", "vanish [for good]")),
    "returns": Claim(
        "object", ("come back", "return", f"return to {_FIELD}", f"come back to {_FIELD}", f"be returned [to {_FIELD}]")
    ),
    "returns again": Claim("object", ("come back again", "return again", "come back a second time")),
    "returns through": Claim("object", ("come back through <keyword>",)),
    "put in": Claim("object", ("be put onto the battlefield by an effect",)),
    "enters": Claim("object", ("enter", "enter the battlefield", "come into play", f"be put onto {_FIELD}")),
    "enters tapped": Claim("object", tuple(f"{verb} tapped" for verb in _ENTERS)),
    "enters untapped": Claim("object", tuple(f"{verb} untapped" for verb in _ENTERS)),
    "resolves": Claim("object", ("resolve", "go through")),
    "countered": Claim("object", ("be countered",)),
    "fizzles": Claim("object", ("fizzle", "fail to resolve")),
    "wasted": Claim("object", ("be wasted", "do nothing")),
    "untaps": Claim("object", ("untap",)),
    "transforms": Claim("object", ("transform", "be transformed")),
    "back face": Claim("object", ("be back face up", "be on its back face|side"), "state"),
    "turns face up": Claim("object", ("turn face up", "be turned face up", "flip face up")),
    "face up": Claim("object", ("be face up", "be face-up"), "state"),
    "cast": Claim("object", ("be cast", "count as cast")),
    "new object": Claim(
        "object", ("be a new object", "be a different object|creature|permanent", "count as a new object"), "state"
    ),
    "same object": Claim("object", ("be the same object", "be the same creature|permanent"), "state"),
    "paired": Claim("object", ("be paired", "be soulbonded"), "state"),
    "paired with": Claim("object", ("be paired with <other>", "pair|soulbond with <other>"), "state"),
    "controlled by": Claim("object", ("be controlled by <who>", "be under <whose> control"), "state"),
    "legal target": Claim("object", ("be a legal target", "be a valid target")),
    "monstrous": Claim("object", ("be monstrous",), "state"),
    "fights": Claim("object", ("fight <other>",)),
    "adapts": Claim("object", ("adapt",)),
    "explores": Claim("object", ("explore",)),
    "connives": Claim("object", ("connive",)),
    "phases out": Claim("object", ("phase out",)),
    "phased out": Claim("object", ("be phased out",), "state"),
    "phases in": Claim("object", ("phase in", "phase back [in]")),
    "tapped": Claim("object", ("be tapped", "tap"), "state"),
    "untapped": Claim("object", ("be untapped",), "state"),
    "face down": Claim("object", ("be face down", "be face-down"), "state"),
    "attacking": Claim("object", ("be attacking", "be an attacking creature"), "state"),
    "blocking": Claim("object", ("be blocking", "be a blocking creature"), "state"),
    "blocking it": Claim("object", ("be blocking <other>",), "state"),
    "attacked": Claim("object", ("count as having attacked", "count as attacking", "count as an attack")),
    "blocked": Claim("object", ("be blocked", "count as blocked"), "state"),
    "unblocked": Claim("object", ("be unblocked", "count as unblocked"), "state"),
    "in combat": Claim("object", ("be in combat",), "state"),
    "out of combat": Claim("object", ("be removed from combat", "leave combat", "be out of combat"), "state"),
    "must attack": Claim("object", ("need to attack", "have to attack", "be forced|required to attack")),
    "sick": Claim("object", ("have summoning sickness", "be summoning sick", "get summoning sickness"), "state"),
    "attached": Claim("object", ("be attached", "be equipped", "stay on"), "state"),
    "attached to": Claim("object", ("be attached to <other>", "be equipped to <other>", "stay on <other>"), "state"),
    "falls off": Claim("object", ("fall off", "come off", "be unattached|unequipped")),
    "has": Claim("either", tuple(f"{verb} <keyword>" for verb in ("have", "get", "gain", "keep")), "state"),
    "lacks": Claim("object", ("lose <keyword>",), "state"),
    "has abilities": Claim("object", ("have any abilities", "have abilities"), "state"),
    "keeps abilities": Claim("object", ("keep its abilities", "have|keep its|their ability|abilities"), "state"),
    "lacks abilities": Claim(
        "object", ("lose its abilities", "lose ( all [its] | their | its ) ability|abilities"), "state"
    ),
    "is": Claim(
        "object",
        ("be <quality>", "count as <quality>", "have the <traits> type|supertype|subtype", "turn into <quality>"),
        "state",
    ),
    "named": Claim(
        "object",
        (
            "be a copy of <card-name>",
            "be a|an|named <card-name>",
            "copy <card-name>",
            "enter [the battlefield] as a copy of <card-name>",
        ),
        "state",
    ),
    "boosted": Claim("object", ("get <bonus>", "have <bonus>", "keep <bonus>", "gain <bonus>"), "state"),
    "prevented": Claim("player", ("have the damage prevented",)),
    "legend rule": Claim("player", ("have the legend rule apply",)),
    "life changes": Claim("player", ("have any change in life",)),
    "wins": Claim("player", ("win the game", "win")),
    "loses": Claim("player", ("lose the game", "lose", "be out", "be eliminated|done", "be knocked out")),
    "drawn game": Claim("player", ("have the game be a draw",)),
    "controls": Claim("player", ("control <other>", "have|get|gain control of <other>"), "state"),
    "keeps": Claim("player", ("keep <other>", "keep control of <other>"), "for good"),
    "parts with": Claim("player", ("lose <other>", "lose control of <other>"), "state"),
    "game over": Claim("player", ("have the game end",)),
    "regains": Claim("player", ("get <other> back", "get back <other>", "regain control of <other>"), "for good"),
    "shuffles": Claim("player", ("shuffle", "shuffle my|your|his|her|their library|deck")),
    "searches": Claim(
        "player",
        (
            "search",
            "search my|your|his|her|their library|deck",
            "search [their|my library] for a [basic] land",
            "fetch|find|get a|the|my|their basic [land]",
            "fetch|find a land",
        ),
    ),
    "graveyard exiled": Claim("player", ("have the graveyard exiled",)),
    "reveals": Claim("player", ("reveal a card", "reveal [ my|their|his|her|the top card ]")),
    "refunded": Claim("player", ("get the mana back", "get my|their|his|her|that|the [<keyword>] mana back|refunded")),
    "scries": Claim("player", ("scry",)),
    "surveils": Claim("player", ("surveil",)),
    "learns": Claim("player", ("learn",)),
    "proliferates": Claim("player", ("proliferate",)),
    "monarch": Claim("player", ("be the monarch", "be monarch"), "state"),
}

# What a source does to an object, as the claim that then holds of the object.
DOINGS = {
    "kill": "dies",
    "destroy": "destroyed",
    "exile": "exiled",
    "counter": "countered",
    "bounce": "bounced",
    "remove": "leaves",
    "regenerate": "regenerated",
}


# Asked as "What ... ?", with the subject in the gap.
ASPECTS = {
    "size": "what are the power and toughness of {}",
    "types": "what are the types of {}",
    "colors": "what are the colors of {}",
    "abilities": "what are the abilities of {}",
    "name": "what is the name of {}",
    "characteristics": "what are the characteristics of {}",
    "controller": "who controls {}",
    "zone": "where does {} end up",
    "fate": "what happens to {}",
}
