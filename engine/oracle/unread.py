"""Where a line could work, going by its words, when it can't be read."""

from engine.oracle.paragraphs import without_ability_word
from engine.oracle.words import Words, text_of

ZONE_WORDS: tuple[str, ...] = (
    "anywhere",
    "cast",
    "cycl",
    "discard",
    "draw",
    "exile",
    "foret",
    "graveyard",
    "hand",
    "haunt",
    "librar",
)
ZONE_WORDS += ("mill", "plot", "reveal", "stack", "surveil", "suspend", "zone")
_NOT_IN_PLAY = ("this spell", "cast ~", "deck", "draft", "commander", "isn't on the battlefield", "the game", "~ costs")


def may_work_elsewhere(words: Words) -> bool:
    """Whether unread words might make the ability work from another zone."""
    text = f" {' '.join(words)} "
    return any(hint in text for hint in (" this card ", " ~ from ", " ~ is in ", " command zone ", " ~ is exiled "))


def stays_on_the_battlefield(words: Words) -> bool:
    """Whether a trigger with an unread event can only be a permanent's (113.6)."""
    event = words[: words.index(".")] if "." in words else words
    about_itself = not {"~", "this"}.isdisjoint(event)
    leads_elsewhere = any(word.startswith(ZONE_WORDS) for word in event)
    return (
        not may_work_elsewhere(words) and "this spell" not in text_of(words) and not (about_itself and leads_elsewhere)
    )


def is_static_sentence(words: Words) -> bool:
    """Whether a permanent's line, even unread, can only be a static ability that works on the battlefield."""
    words = without_ability_word(words)
    text = f" {text_of(words)} "
    if not words or words[-1][-1] not in '."' or not {":", "—", "when", "whenever", "at"}.isdisjoint(words[:3]):
        return False
    if ":" in words or may_work_elsewhere(words) or any(hint in text for hint in _NOT_IN_PLAY):
        return False
    own = [n for n, word in enumerate(words[:-1]) if word in ("~", "this") and words[n + 1] not in ("turn", "way")]
    defines = any({"is", "'s", "isn't"} & {*words[n + 1 : n + 3]} for n in own) and words[0] != "as"
    zones = tuple(word for word in ZONE_WORDS if word not in ("draw", "reveal"))
    leads_elsewhere = bool(own) and words[0] != "as" and any(word.startswith(zones) for word in words)
    return len(words) > 3 and not defines and not leads_elsewhere


def is_about_casting(words: Words) -> bool:
    """Whether a line, even unread, can only bear on what the card costs or targets as it is cast."""
    text = text_of(without_ability_word(words))
    opens: tuple[str, ...] = (
        "this spell costs",
        "as an additional cost to cast this spell",
        "spend only",
        "you can't spend mana",
    )
    opens += ("assist", "cipher", "epic", "gravestorm", "more than meets the eye", "ripple", "sneak", "teamwork")
    return text.startswith(opens) and not any(hint in text for hint in ("this card", "may cast", "flash", ":"))
