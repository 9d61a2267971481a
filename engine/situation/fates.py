"""What a story can say happens with no named cause. Each is played as a line of Oracle text of our own."""

from functools import lru_cache

from engine.abilities.ability import ActivatedAbility
from engine.abilities.node import Effect
from engine.oracle.lines import is_whole, read_line
from engine.oracle.words import words_of
from engine.records import record


@record
class Fate:
    told: str  # after its subject, in the third person
    text: str = ""  # its first target is the subject, unless that is the player who does it; "" if played by code
    done: str = ""  # the same after the player who brings it about, with {subject}


BACK = "back"  # the detail of an entering that can only be a result: "it comes back"
FATES = {
    "dies": Fate("dies", "Put target permanent into its owner's graveyard.", "kill {subject}"),
    "destroyed": Fate("is destroyed", "Destroy target permanent.", "destroy {subject}"),
    "exiled": Fate("is exiled", "Exile target permanent.", "exile {subject}"),
    "sacrificed": Fate("is sacrificed", "Sacrifice target permanent."),
    "bounced": Fate("is bounced", "Return target permanent to its owner's hand.", "bounce {subject}"),
    "flickered": Fate(
        "is flickered",
        "Exile target permanent, then return it to the battlefield under its owner's control.",
        "flicker {subject}",
    ),
    "tapped": Fate("becomes tapped", "Tap target permanent."),
    "untapped": Fate("becomes untapped", "Untap target permanent."),
    "regenerated": Fate("is regenerated", "Regenerate target permanent."),
    "transformed": Fate("transforms", "Transform target permanent."),
    "phased out": Fate("phases out", "Target permanent phases out."),
    "goaded": Fate("is goaded", "Goad target creature.", "goad {subject}"),
    "countered": Fate("is countered", "Counter target spell.", "counter {subject}"),
    "copied": Fate("is copied", "Copy target spell.", "copy {subject}"),
    "discarded": Fate("is discarded", "Discard target card."),
    "milled": Fate("is milled", "Mill a card."),
    "reanimated": Fate(
        "is reanimated", "Return target card from a graveyard to the battlefield.", "reanimate {subject}"
    ),
    "enters": Fate("enters"),
    "created": Fate("is created"),
    "damaged": Fate("is dealt {amount} damage"),
    "hit": Fate("is dealt {amount} combat damage by {other}"),
    "fights": Fate("fights {other}"),
    "stolen": Fate("", "Gain control of target permanent.", "gain control of {subject}"),
    "borrowed": Fate(
        "", "Gain control of target permanent until end of turn.", "gain control of {subject} until end of turn"
    ),
    "counters": Fate("gets {amount} {detail} counter{s}", "", "put {amount} {detail} counter{s} on {subject}"),
    "loses counters": Fate(
        "loses {amount} {detail} counter{s}", "Remove {amount} {detail} counter{s} from target permanent."
    ),
    "moves counters": Fate("passes its {detail} counters to {other}"),
    "bonus": Fate("gets {detail}", "Target permanent gets {detail} until end of turn.", "give {subject} {detail}"),
    "granted": Fate("gains {detail}", "Target permanent gains {detail} until end of turn.", "give {subject} {detail}"),
    "deprived": Fate("loses {detail}", "Target permanent loses {detail} until end of turn."),
    "gains": Fate("gains {amount} life", "You gain {amount} life."),
    "loses": Fate("loses {amount} life", "You lose {amount} life."),
    "draws": Fate("draws {amount} card{s}", "Draw {amount} card{s}."),
    "mills": Fate("mills {amount} card{s}", "Mill {amount} card{s}."),
    "discards": Fate("discards {amount} card{s}", "Discard {amount} card{s}."),
    "scries": Fate("scries {amount}", "Scry {amount}."),
    "surveils": Fate("surveils {amount}", "Surveil {amount}."),
    "proliferates": Fate("proliferates", "Proliferate."),
    "investigates": Fate("investigates", "Investigate."),
    "crowned": Fate("becomes the monarch", "You become the monarch."),
    "removed": Fate("leaves the battlefield"),  # in each of the usual ways
    "tucked": Fate("is shuffled into the library", "Shuffle target permanent into its owner's library."),
    "topped": Fate("is put on top of the library", "Put target permanent on top of its owner's library."),
    "withdrawn": Fate("is removed from combat", "Remove target creature from combat."),
    "resized": Fate("", "", "pump {subject} to {detail}"),
    "mauled": Fate("is dealt lethal damage"),
    "falls": Fate("goes down to {amount} life"),
    "empties": Fate("discards the whole hand", "Discard your hand."),
    "loots": Fate("loots", "Draw a card, then discard a card."),
    "shuffles": Fate("shuffles the library", "Shuffle your library."),
    "populates": Fate("populates", "Populate."),
    "manifested": Fate("is manifested", "Manifest the top card of your library."),
    "waits": Fate("gets priority"),  # so that play goes on to some step
    "leaves": Fate("leaves the game"),
}
# Told with no time of their own, these are what the last play did, if it did that: "I cast it and it gets +3/+3".
RESTATED = (
    *("bonus", "flickered", "stolen", "borrowed", "transformed", "regenerated", "fights", "copied", "loses counters"),
    *("investigates", "populates", "proliferates", "loots", "scries", "surveils"),
)


@lru_cache(maxsize=256)
def instruction(text: str) -> Effect | None:
    """What some Oracle text tells a player to do, if it can be read."""
    abilities = read_line(words_of(f"{{0}}: {text}"))
    first = abilities[0]
    return first.effect if is_whole(abilities) and isinstance(first, ActivatedAbility) else None
