"""What is meant where the noun is left out: "mine", "another one"."""

from dataclasses import dataclass

from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.records import replace
from engine.situation.antecedents import Antecedents
from engine.situation.errors import NotUnderstood
from engine.situation.mentions import IT, Mention, Who
from engine.situation.model import Pick
from engine.situation.spoken import Role, is_creature
from engine.situation.stated import YOU, Look

_IT_OR_MINE = (IT, Mention(None, "the", owner=Who("named", YOU)))


@dataclass(slots=True)
class LeftOutNouns(Antecedents):
    def _is_the_named(self, mention: Mention, role: Role) -> bool:
        """In "Pithing Needle names Mind Stone. Can I tap it?", "it" is the card that was named."""
        if (
            not self.named
            or replace(mention, is_topic=False) not in _IT_OR_MINE
            or not role.suits(self.face_of(self.named))
        ):
            return False
        latest = [index for group in self.recent[-1:] for pick in group for index in pick.things]
        is_unfit = role.zone is Zone.HAND or not any(role.suits(self.printed(index)) for index in latest)
        return is_unfit and all(self.things[index].chosen for index in latest)

    def spelled_out(self, mention: Mention, role: Role) -> Mention:
        """In "another one" and "his" with no noun, what it is comes from what was last spoken of."""
        if self._is_the_named(mention, role):
            return replace(mention, what=self.named)
        if mention.what or mention.determiner == "original" or not (mention.determiner == "another" or mention.owner):
            return mention
        spoken = [pick for group in reversed(self.recent) for pick in group[::-1] if pick.things]
        if mention.owner and mention.determiner == "the" and role.zone is Zone.BATTLEFIELD:
            spoken = self._counterpart(spoken, self.player(mention.owner)) + spoken
        if mention.owner:  # "mine" sets it apart from someone else's of the same name
            spoken.sort(key=lambda pick: not self._is_shared(self.things[pick.things[0]].what))
        for pick in spoken:
            if role.suits(self.printed(pick.things[0])):
                what = self.things[pick.things[0]].what
                if isinstance(what, Look) and "legendary" in what.types and not mention.owner:
                    what = replace(what, namesake=True)  # "a second one"
                    self.change(pick.things[0], what=what)
                is_other = mention.owner and isinstance(what, Look) and "creature" in what.types
                return replace(mention, what=Look(("creature",)) if is_other else what)
        raise NotUnderstood("I can't tell which card you mean. Name it.")

    def _counterpart(self, spoken: list[Pick], owner: str) -> list[Pick]:
        """After "their Wurm blocks my Bears", "mine" is the Bears and no second Wurm."""
        creatures = [pick for pick in spoken if is_creature(self.printed(pick.things[0]))]
        own = [
            pick for pick in creatures if self.controller(pick.things[0]) == owner and pick.things[0] in self.touched
        ]
        return own[:1] if len(set(own)) == 1 and creatures[0].things[0] in self.touched else []

    def _is_shared(self, what: NamedCard | Look) -> bool:
        return isinstance(what, NamedCard) and len({thing.owner for thing in self.things if thing.what == what}) > 1
