"""Which player a mention means, given what has been said so far."""

from dataclasses import dataclass, field

from engine.abilities.node import Node
from engine.records import replace
from engine.situation.cues import Cues
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import Who
from engine.situation.stated import OPPONENT, YOU, Look, Seat
from engine.table import MOST_PLAYERS


@dataclass(slots=True)
class Seating:
    seats: list[Seat] = field(default_factory=list, kw_only=True)
    expected: tuple[str, ...] = field(default=(), kw_only=True)  # the players whom the message names
    says_me: bool = field(default=False, kw_only=True)  # the speaker is a player too, though maybe not seated yet
    is_rival_made_up: bool = field(default=False, kw_only=True)  # nobody spoke of the opponent who has a seat
    all_listed: tuple[str, ...] = field(default=(), kw_only=True)  # those who have "nothing else"
    lacking: tuple[tuple[str, Look], ...] = field(default=(), kw_only=True)  # who is said to have none of what
    cues: Cues = field(default_factory=Cues, kw_only=True)
    last_total: str = field(default="", kw_only=True)  # which "Ben has 9" is one more of
    subject: str | None = field(default=None, kw_only=True)
    third_person: str | None = field(default=None, kw_only=True)
    # Someone else who was named since, and whom "they" could mean as well.
    bystander: str | None = field(default=None, kw_only=True)
    strain: int = field(default=0, kw_only=True)  # how far the words were stretched; the plainest reading wins
    assumptions: tuple[str, ...] = field(default=(), kw_only=True, compare=False)
    asides: tuple[tuple[object, tuple[Node, ...]], ...] = field(default=(), kw_only=True)  # of whom, and what

    def assume(self, text: str) -> None:
        self.assumptions += (text,) * (text not in self.assumptions)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def spoken_of(self) -> list[str]:
        """The players, less an opponent who was made up before a second one was named."""
        return [name for name in self.names if name != OPPONENT or not (self.is_rival_made_up and self.seats[2:])]

    def seat(self, name: str) -> str:
        if name not in self.names:
            if len(self.seats) == MOST_PLAYERS:
                raise NotUnderstood(f"I can follow a table of at most {MOST_PLAYERS} players.")
            self.seats.append(Seat(name))
        return name

    def rival(self, name: str) -> str:
        """The first other player, who is added if there is none yet."""
        others = [other for other in (*self.names, *self.expected, *[YOU] * self.says_me) if other != name]
        self.is_rival_made_up |= not others and name not in (YOU, OPPONENT)
        return self.seat(others[0]) if others else self.seat(YOU if name == OPPONENT else OPPONENT)

    def players(self, who: Who) -> list[str]:
        if who.kind not in ("each", "each opponent"):
            return [self.player(who)]
        if who.name == "they":
            others = [name for name in self.names if name != YOU]
            if len(others) < 2:
                raise NotUnderstood("I can't tell who “they” are. Name them.")
            return others
        speaker = self.seat(YOU) if {YOU, OPPONENT} & set(self.spoken_of) or not self.seats else self.names[0]
        self.rival(speaker)
        return [name for name in self.spoken_of if who.kind == "each" or name != speaker]

    def player(self, who: Who) -> str:
        names = self.names
        match who.kind:
            case "named":
                name = self.seat(who.name)
            case "opponent" if len(names) == 2 and OPPONENT not in names:
                name = self.rival(YOU if YOU in names else self.subject or names[0])
            case "opponent":
                name = self.seat(OPPONENT)
            case "they":
                name = self.third_person or self.seat(OPPONENT)
                if who.name and name == self.cues.named_later and len(names) == 2 and YOU not in names:
                    name, self.cues = self.rival(name), replace(self.cues, named_later="")
            case "holder":
                name = self.holder(who)
            case "each" | "each opponent":
                raise NotUnderstood("Ask about one player at a time.")
            case _:
                name = self.subject or self.seat(YOU)
        if name != YOU and (who.kind != "named" or self.third_person is None or self.third_person != self.subject):
            self.third_person = name
        self.is_rival_made_up &= name != OPPONENT or who.kind not in ("opponent", "they")
        self.asides += ((name, who.aside),) * bool(who.aside)
        return name

    def holder(self, who: Who) -> str:
        raise NotImplementedError

    def speaks_of(self, name: str) -> None:
        self.subject, self.bystander = name, None
        self.third_person = self.third_person if name == YOU else name
