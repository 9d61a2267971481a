"""What goes wrong with a library, in words that can be shown to whoever runs the bot."""


class LibraryError(Exception):
    """The library file is missing, damaged or of another format."""


class RuleBookError(ValueError):
    """A text is not the whole of the Comprehensive Rules."""


class PolicyError(ValueError):
    """A text is none of the tournament documents."""
