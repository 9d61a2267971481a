"""What each act is played as: a spell with Oracle text of our own, or a few words of story."""

from typing import Literal

from engine.records import record


@record
class Spell:
    """In the texts, {kind} is the piece's type, {n} an amount and {it} the piece."""

    targeted: str
    mass: str
    worked: str  # the question whether it had its effect
    leaning: Literal["harms", "helps", "either"] = "harms"
    kills: bool = False  # enough of it does


_BACK = "to the battlefield under its owner's control"
SPELLS = {
    "destroy": Spell("Destroy target {kind}.", "Destroy all {kinds}.", "Is {it} destroyed?"),
    "exile": Spell("Exile target {kind}.", "Exile all {kinds}.", "Is {it} exiled?"),
    "bounce": Spell(
        "Return target {kind} to its owner's hand.", "Return all {kinds} to their owners' hands.", "Is {it} bounced?"
    ),
    "edict": Spell("", "Each opponent sacrifices {a_kind}.", "Is {it} sacrificed?"),
    "sacrifice": Spell("", "Sacrifice {a_kind}.", "Is {it} sacrificed?", "helps"),
    "damage": Spell(
        "This spell deals {n} damage to target {kind}.",
        "This spell deals {n} damage to each {kind}.",
        "Does {it} take any damage?",
        kills=True,
    ),
    "shrink": Spell(
        "Target creature gets -{n}/-{n} until end of turn.",
        "All creatures get -{n}/-{n} until end of turn.",
        "Does {it} die?",
        kills=True,
    ),
    "wither": Spell(
        "Put {n} -1/-1 counters on target creature.",
        "Put {n} -1/-1 counters on each creature.",
        "Does {it} get any counters?",
        kills=True,
    ),
    "steal": Spell("Gain control of target {kind}.", "", "Do{es} {doer} control {it}?"),
    "tap": Spell("Tap target {kind}.", "Tap all {kinds}.", "Is {it} tapped?"),
    "untap": Spell("Untap target {kind}.", "", "Is {it} untapped?", "helps"),
    "pump": Spell("Target creature gets +2/+2 until end of turn.", "", "Does {it} get +2/+2?", "helps"),
    "grow": Spell(
        "Put a +1/+1 counter on target creature.",
        "Put a +1/+1 counter on each creature.",
        "Does {it} get any counters?",
        "helps",
    ),
    "blink": Spell(f"Exile target {{kind}}, then return it {_BACK}.", "", "Does {it} come back?", "helps"),
    "regenerate": Spell("Regenerate target {kind}.", "", "", "helps"),
    "phase out": Spell("Target {kind} phases out.", "", "", "helps"),
    "grant": Spell("Target creature gains {keyword} until end of turn.", "", "Does {it} have {keyword}?", "helps"),
    "deprive": Spell("Target creature loses {keyword} until end of turn.", "", ""),
    "remove": Spell("Remove target creature from combat.", "", "Is {it} removed from combat?"),
    "target": Spell("Untap target {kind}.", "", "", "either"),
}
LEANINGS = {name: spell.leaning for name, spell in SPELLS.items()} | {"enchant": "either", "counter": "harms"}

# What a player does, or has done to them, with no piece.
DEEDS = {
    "pay life": 'I control an artifact with "Pay 2 life: Untap this artifact." I activate the artifact.',
    "lose life": 'My opponent casts an instant with "Each opponent loses 2 life."',
    "take damage": 'My opponent casts an instant with "This spell deals 2 damage to each opponent."',
    "scry": "I scry 1.",
    "surveil": "I surveil 1.",
    "mill cards": "I mill 1 card.",
    "discard cards": "I discard 1 card.",
    "take a card": 'I cast an instant with "Put the top card of your library into your hand."',
    "tutor": 'I have a land on top of my library. I cast an instant with "Search your library for a card, '
    "put that card into "
    'your hand, then shuffle."',
    "cycle": "I have a 2/2 creature with cycling {1} in hand. I cycle it.",
    "tap for mana": 'I control a land with "{T}: Add {G}.". I tap the land for mana.',
    "activate": 'I control an artifact with "{1}: Untap this artifact." I activate the artifact.',
}

# What a card would say to watch for each kind of event.
WATCHING = {
    "dies": "Whenever {a_kind} dies",
    "enters": "Whenever {a_kind} enters",
    "leaves": "Whenever {a_kind} leaves the battlefield",
    "cast": "Whenever you cast a spell",
    "draw": "Whenever you draw a card",
    "discard": "Whenever you discard a card",
    "sacrifice": "Whenever a player sacrifices a permanent",
    "combat damage": "Whenever a creature you control deals combat damage",
    "life gain": "Whenever you gain life",
    "attack": "Whenever a creature you control attacks",
    "target": "Whenever {a_kind} becomes the target of a spell or ability",
    "landfall": "Whenever a land you control enters",
    "land play": "Whenever you play a land",
}
