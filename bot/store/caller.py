"""Who is asking, and where. Every query of the store is bounded by this, never by an id alone."""

from dataclasses import dataclass


def server_home(server: int) -> str:
    return f"s{server}"


def user_home(user: int) -> str:
    return f"u{user}"


@dataclass(frozen=True, slots=True)
class Caller:
    user: int
    home: str  # whose scenarios and usual table apply
    venue: int  # the server or, outside one, the chat: an answer's buttons work only there
    manages_messages: bool = False

    @property
    def is_personal(self) -> bool:
        return self.home == user_home(self.user)

    def may_change(self, author: int | None) -> bool:
        return self.is_personal or self.manages_messages or author == self.user
