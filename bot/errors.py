"""The one kind of error that is not a bug."""


class UserError(Exception):
    """Something that a player or the host can put right. The message is one line that says how."""


class Busy(UserError):
    """Nothing is wrong with the request, and it may work later."""


class Restarting(Busy):
    def __init__(self) -> None:
        super().__init__("I'm restarting. Please try again in a minute.")
