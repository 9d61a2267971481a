"""An answer, with the questions that a rules test asks of it."""


class Ruled:
    def __init__(self, answer):
        self.answer = answer

    def __repr__(self):
        return f"<{self.answer.summary} {self.rules}>"

    @property
    def rules(self):
        return [rule.number for rule in self.answer.rules]

    def says(self, result, rule=None):
        """Whether the verdict is this number, or "yes", "no", "depends" or "impossible", citing the rule."""
        found = self.answer.number if self.answer.verdict == "number" else self.answer.verdict
        return found == result and (rule is None or rule in self.rules[:8])

    def declines(self, naming=""):
        return self.answer.basis == "sources" and naming in self.answer.summary

    @property
    def tables(self):
        assert self.answer.outcomes, self
        return [Outcome(outcome.players) for outcome in self.answer.outcomes]

    def lives(self, name):
        return {table.player(name).life for table in self.tables}

    @property
    def table(self):
        """The one way that things end."""
        tables = self.tables
        assert len(tables) == 1, [outcome.choices for outcome in self.answer.outcomes]
        return tables[0]


class Outcome:
    def __init__(self, players):
        self.players = players

    def __repr__(self):
        return repr(self.players)

    def player(self, name):
        return next(player for player in self.players if player.name == name)

    def permanents(self, name):
        return [permanent for player in self.players for permanent in player.battlefield if permanent.name == name]

    def permanent(self, name):
        (permanent,) = self.permanents(name)
        return permanent

    def size(self, name):
        return self.permanent(name).power, self.permanent(name).toughness
