"""Hears statements one at a time, in the order they were said. The cases for each kind are in `narration`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from engine.abilities.node import Node, Ref, mentions, walk
from engine.abilities.steps import Step
from engine.dispatch import Dispatch, Hooks
from engine.records import replace
from engine.situation.aims import is_kind
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import IT, SAME, Joint, Mention, Use, Who
from engine.situation.model import (
    NEXT,
    Action,
    Activate,
    Attack,
    Befall,
    Block,
    Cast,
    Decide,
    Happening,
    Pick,
    Question,
    Seated,
    Several,
    When,
)
from engine.situation.phrases.times import merged
from engine.situation.questions import Whether
from engine.situation.referents import Referents, Role
from engine.situation.stated import OPPONENT, YOU
from engine.table import Table


@dataclass(slots=True)
class Narrator:
    known: Referents
    table: Table
    story: list[Happening] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    pending: When = NEXT
    sequel: Literal["", "response", "after", "sentence"] = (
        ""  # what the words say of how the next thing follows the last
    )
    asking: bool = False  # a question is being heard
    supposing: bool = False  # or what it takes for granted is
    has_just_asked: bool = False  # so a verb with no subject goes on with the question, and tells nothing
    was_last_turn: str | None = None  # the player who did what was just told, if that was "last turn"
    clause_began: int | None = None  # where in the story the sentence's last happening is
    # After "A when B": where A is in the story, where B began, and which word joined them.
    turned: tuple[int, int, str] | None = None
    postponed: int | None = None  # where in the story a sentence that opens with "before" began
    unblocked: int | None = None  # where in the story it was said that nothing blocks
    personified: Pick | None = None  # a card that was called "herself"
    is_dangling: bool = False  # the last word was an "after" that followed a fact: "I'm tapped out after"
    facing: tuple[Pick, ...] = ()  # the creatures that are attacked "into"
    earlier: int = 0  # how many happenings were told late, and put at the start of the story
    presumed: tuple[Cast, ...] = ()  # those that nobody told of, but that a response implies
    following: tuple[Happening, ...] = ()  # what goes with what is being heard, and are told after it

    def copy(self) -> "Narrator":
        return replace(self, known=self.known.copy(), story=list(self.story), questions=list(self.questions))

    def hear(self, statement: Node) -> None:
        self.is_dangling &= isinstance(statement, Joint)
        if self.known.expected and not self.known.says_me:
            self.known.says_me = Who("named", YOU) in walk(statement)
        if self.has_just_asked and isinstance(statement, Action) and statement.player == SAME:
            raise NotUnderstood("Ask about one thing at a time: say what is done first, and ask about the rest.")
        self.has_just_asked &= statement in (Joint(""), Joint("then"))
        for name in ("player", "subject") if not isinstance(statement, Question) else ():
            who = getattr(statement, name, None)
            if isinstance(who, Who) and who.kind in ("each", "each opponent"):
                self.fill_table()
                for player in self.known.players(who):
                    self.hear(replace(statement, **{name: Who("named", player)}))
                return
        if isinstance(statement, Several):
            self.pending = merged(self.pending, statement.when)
            take(statement, self)
        elif not isinstance(statement, Happening | Question):
            take(statement, self)
        else:
            pending, self.pending = self.pending, NEXT
            if self.is_bystander(statement):
                raise NotUnderstood("“They” could be more than one player here. Name the player.")
            if self.could_mean_creatures(statement):
                raise NotUnderstood("“They” could be a player or creatures here. Name who or what you mean.")
            earlier = len(self.story)
            if isinstance(pending.answering, Mention) and pending.answering.what and pending.order == "response":
                doer = next((part for part in walk(statement) if isinstance(part, Action)), None)
                if doer and getattr(doer.player, "kind", "") in ("named", "opponent", "they", "same"):
                    pending = answered(pending, self, self.known.seat(self.copy().actor(doer)))  # so "it" can mean it
            when = merged(pending, statement.when)
            outer, self.asking = self.asking, isinstance(statement, Question)
            was_supposing, self.supposing = self.supposing, self.supposing or self.asking
            meant = resolve(replace(statement, when=when), self)
            self.asking, self.supposing = outer, was_supposing
            assert isinstance(meant, Happening | Question)
            if isinstance(meant, Question):
                meant = replace(meant, when=self.timed(merged(when, meant.when), meant))
                self.questions.append(meant)
                self.clause_began, self.has_just_asked = None, not outer
            elif told := settle(meant, self):
                place(told.when, told, self, earlier)
            following, self.following = self.following, ()
            for decision in following:
                self.tell(decision)
        self._hear_asides()

    def tell(self, happening: Happening) -> None:
        self.story.append(happening)
        for part in ("attacker", "blocker"):
            self.known.fighters += tuple((part, pick) for pick in getattr(happening, f"{part}s", ()))
        self.known.unplaced -= {i for part in walk(happening) if isinstance(part, Pick) for i in part.things}
        for note in noting:
            note(happening, self)

    def is_bystander(self, statement: Node) -> bool:
        """Whether its subject is a pronoun that could as well mean the player who was just targeted."""
        if not self.known.bystander or isinstance(statement, Block | Decide):
            return False
        return any(isinstance(part, Who) and part.kind == "they" and part.name for part in walk(statement))

    def could_mean_creatures(self, statement: Node) -> bool:
        """Whether "do they die?" is taken for a player, though nothing that was told puts a player's life at stake."""
        asked = (part for part in walk(statement) if isinstance(part, Whether) and part.claim in ("dies", "survives"))
        if not any(question.subject in (Who("they", "they"), Who("they", "he")) for question in asked):
            return False
        if any(seat.name != YOU and (seat.life is not None or seat.poison) for seat in self.known.seats):
            return False
        last = self.story[-1] if self.story else None
        is_unopposed = isinstance(last, Attack) or (isinstance(last, Block) and not last.blockers)
        return not is_unopposed and not any(isinstance(ref, Seated) for ref in getattr(last, "targets", ()))

    def _hear_asides(self) -> None:
        known = self.known
        while known.asides:
            (about, said), *rest = known.asides
            known.asides = tuple(rest)
            before = known.subject, known.topic, list(known.recent), self.pending, self.clause_began
            self.pending = NEXT
            if isinstance(about, Pick):
                known.topic = about
            else:
                known.subject, known.topic = str(about), None
            for statement in said:
                self.hear(statement)
            known.subject, known.topic, known.recent, self.pending, self.clause_began = before

    def timed(self, when: When, of: Node) -> When:
        doer = next((part.player for part in walk(of) if isinstance(part, Action)), None)
        name = doer.name if isinstance(doer, Seated) else None
        whose = when.whose
        if isinstance(of, Befall) and isinstance(of.subject, Seated) and of.verb == "waits":
            name = of.subject.name
        if not name and when.step and isinstance(of, Question):
            name = next((part.name for part in walk(of) if isinstance(part, Seated)), None)
        if whose == SAME and not when.step and mentions(of, Block):
            whose = None  # "next turn" is someone else's, for a block
        last = self.story[-1] if self.story else None
        if when.which == "next" and isinstance(last, Attack) and last.when.which == "next" and mentions(of, Block):
            when = replace(when, which="")  # the attack that it implies is on that turn already
        if isinstance(whose, Who):
            whose = Seated(name if whose.kind == "same" and name else self.known.player(whose))
        when = replace(when, whose=whose)
        when = answered(when, self, name or self.speaker) if when.answering else when
        if when.is_turns_end and isinstance(of, Question) and not doer:
            when = When(step=Step.UPKEEP, which="next")  # once what lasts until then has ended
        if when.order == "trigger" and not when.answering:
            when = merged(unnamed_trigger(when, of, self), when)
        if when.which == "earlier" and not isinstance(of, Happening):
            return replace(when, which="this")
        if when.which in ("first", "precombat") and not isinstance(of, Happening):
            return replace(when, which="")
        if when.which == "last":
            self.was_last_turn = name or self.speaker
            return replace(when, which="")
        if self.was_last_turn and not when.order and not isinstance(of, Decide):
            whose = when.whose or Seated(name or (self.speaker if isinstance(of, Happening) else self.was_last_turn))
            when, self.was_last_turn = replace(when, whose=whose, which="next"), None
        return when

    @property
    def speaker(self) -> str:
        """Whose a thing is, when nothing says."""
        known = self.known
        if not known.seats or {YOU, OPPONENT} & set(known.names) - ({OPPONENT} if len(known.seats) > 1 else set()):
            return known.seat(YOU)
        return known.subject or known.names[0]

    def fill_table(self) -> None:
        known = self.known
        known.rival(self.speaker)
        numbers = count(len(known.seats) + 1)
        while len(known.seats) < self.table.players and not known.complete:
            known.seat(f"Player {next(numbers)}")

    def player(self, who: Who) -> str:
        """A pronoun is less likely a player where none has been spoken of and a card would do."""
        known = self.known
        if who.kind == "they" and who.name and known.recent and not known.third_person:
            latest = known.recent[-1]
            known.strain += known.is_several(latest) if who.name == "they" else any(map(known.is_person, latest))
        known.strain += who.kind == "same" and known.topic is not None
        return known.player(who)

    def ref(self, ref: Ref, role: Role) -> Ref:
        if isinstance(ref, Who):
            ref = Seated(self.player(ref))
        elif isinstance(ref, Mention):
            pick = self.known.pick(ref, role)
            is_a_guess = ref.what is None and not (ref.determiner == "original" and self.known.answered_spell(ref))
            ref = replace(pick, is_pronoun=True) if is_a_guess else pick
        self._hear_asides()
        return ref

    def refs(self, refs: tuple[Ref, ...], role: Role) -> tuple[Ref, ...]:
        """Things that are listed together can then be spoken of as "them"."""
        found = tuple(self.ref(ref, role) for ref in refs)
        picks = tuple(ref for ref in found if isinstance(ref, Pick))
        self.known.recent += [picks] * (len(picks) > 1)
        return found

    def actor(self, action: Action) -> str:
        if isinstance(action.player, Seated):
            return action.player.name
        assert isinstance(action.player, Who)
        if action.player.kind == "controller":
            return self.speaker
        if action.player.kind == "rival":  # of whoever has the target, in "my creature gets bolted"
            aims = action.targets if isinstance(action, Use | Cast | Activate) else (IT,)
            trial = self.copy()
            aim = trial.ref(aims[0], Role(self.speaker))
            holder = self.known.seat(aim.name if isinstance(aim, Seated) else trial.owner_of(aim, self.speaker))
            card = getattr(action, "card", None)
            printed = self.known.face_of(card.what) if isinstance(card, Mention) and card.what else None
            is_favor = printed and not printed.is_permanent and all(map(is_kind, printed.abilities))
            return holder if is_favor else self.known.rival(holder)
        name = self.player(action.player)
        self.known.speaks_of(name)
        self.known.topic = None
        return name

    def owner_of(self, ref: Ref, default: str) -> str:
        """Who has it when the story begins."""
        return self.known.controller(ref.things[0]) if isinstance(ref, Pick) and ref.things else default

    def casts_of(self, index: int) -> list[Cast]:
        return [h for h in self.story if isinstance(h, Cast) and isinstance(h.card, Pick) and index in h.card.things]


def _unexpected(statement: Node, narrator: Narrator) -> Node:
    if isinstance(statement, Several):
        raise NotUnderstood("Say that it is done, and ask what happens.")
    raise AssertionError(f"nothing narrates {type(statement).__name__}")


def _nothing_answered(when: When, narrator: Narrator, player: str) -> When:
    raise AssertionError("nothing narrates a response")


take: Dispatch[Node, [Narrator], object] = Dispatch(_unexpected)  # a statement that is no happening or question
resolve: Dispatch[Node, [Narrator], Node] = Dispatch(_unexpected)  # the statement with its mentions resolved
# What a happening comes to when it is told and not asked about. None if it is nothing new.
settle: Dispatch[Happening, [Narrator], Happening | None] = Dispatch(lambda happening, _: happening)
answered: Dispatch[When, [Narrator, str], When] = Dispatch(_nothing_answered)  # what a player responds to
# When a trigger can be on the stack, where the words don't say whose: it is one of the things that this is about.
unnamed_trigger: Dispatch[When, [Node, Narrator], When] = Dispatch(lambda *_: NEXT)
noting: Hooks[Callable[[Happening, Narrator], None]] = Hooks()  # told of each happening, for later words to refer to
# Puts a happening in the story, given the time that is said of it and where the story stood before it was heard.
place: Dispatch[When, [Happening, Narrator, int], None] = Dispatch(lambda _, told, narrator, __: narrator.tell(told))
