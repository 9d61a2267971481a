"""What a player says that a card does, in words of their own, and which part of the card's text that is."""

import re

from engine.abilities.ability import Ability, ActivatedAbility, Keyword, StaticAbility, TriggeredAbility
from engine.abilities.casting import Again
from engine.abilities.characteristics import Characteristics
from engine.abilities.effects.flow import Modes
from engine.abilities.node import Node, Ref, node, walk
from engine.english import spelled
from engine.records import record
from engine.situation.model import Action

_HARM = r"destroy|damage|fights?|gets? [-+\dx]+/-|-1/-1|sacrifice|exile"
_CHANGE = r"becomes?|\bis an?|\bare\b|\bloses? all|transform|face (up|down)"
_GIFT = r"gains?|gets?|\bhas\b|\bhave\b|counter"
# For each verb, what the card's text must say.
VERBS = {
    "kill": _HARM, "finish": _HARM, "wipe": _HARM, "remove": f"{_HARM}|remove|return", "destroy": r"destroy|damage",
    "damage": "damage|fight", "deal": "damage", "ping": "damage|loses", "hit": _HARM, "drain": "loses?|damage",
    "exile": "exile", "blink": "exile.*return", "bounce": "return.*hand", "tuck": "library", "counter": r"\bcounter ",
    "return": "return|put", "reanimate": "graveyard.*battlefield", "put": r"put|return|enters? with|search|distribute",
    "get": rf"search|return|put|create|{_GIFT}|add|draw|take", "find": "search|reveal|look", "search": "search",
    "draw": "draw", "loot": "draw.*discard", "discard": "discard", "mill": "mill", "scry": "scry", "surveil": "surveil",
    "reveal": "reveal", "look": "look|reveal|scry", "shuffle": "shuffle", "take": r"control|take|choose|put",
    "steal": "control", "gain": rf"{_GIFT}|control", "lose": "loses?|pay", "sacrifice": "sacrifice",
    "give": _GIFT, "pump": r"gets? \+|\+1/\+1", "shrink": r"gets? -|-1/-1|base power", "double": "double|twice",
    "make": rf"create|{_CHANGE}|{_GIFT}|\badd\b|can't|amass|investigate|populate", "create": "create|amass|investigate",
    "turn": _CHANGE, "become": _CHANGE, "animate": r"becomes?[^.]*creature", "transform": "transform",
    "copy": "copy|populate", "tap": r"\btap\b", "untap": "untap", "add": r"\badd\b|put", "regenerate": "regenerate",
    "prevent": "prevent|can't", "fight": "fight", "attach": "attach", "move": "move|attach", "switch": "switch",
    "change": "change|new targets", "end": r"\bend the", "phase": "phases? out", "goad": "goad", "target": "target",
    "proliferate": "proliferate", "populate": "populate", "manifest": "manifest|cloak", "explore": "explores?",
    "investigate": "investigate", "connive": "connives?", "adapt": "adapt", "amass": "amass", "exchange": "exchange",
    "name": "name", "devour": "devour", "dig": "look|reveal|draw", "ramp": r"search.*land|\badd\b",
    "split": "divided|distribute",
    "save": r"return|exile|prevent|regenerate|phases? out|gains?|gets? \+|counter|change",
}  # fmt: skip
# What the keywords that have no text of their own do.
_KEYWORDS = {
    "cycling": "draw a card",
    "equip": "attach it to target creature",
    "crew": "it becomes an artifact creature",
    "level up": "put a level counter on it",
    "unearth": "return it from your graveyard to the battlefield",
    "ninjutsu": "put it onto the battlefield from your hand tapped and attacking",
    "embalm": "create a token that's a copy of it",
    "eternalize": "create a 4/4 token that's a copy of it",
    "undying": "return it from your graveyard to the battlefield with a +1/+1 counter",
    "persist": "return it from your graveyard to the battlefield with a -1/-1 counter",
    "exploit": "you may sacrifice a creature",
    "prowess": "it gets +1/+1",
}


@node
class Gist(Node):
    """One thing that a card is said to do: "put a counter on it"."""

    verb: str  # a key of VERBS, or "" for words that are quoted
    needs: tuple[str, ...] = ()  # what the text must match besides
    numbers: tuple[int, ...] = ()
    aims: tuple[Ref, ...] = ()
    doer: Ref | None = None  # whom the card makes do it


@node
class Explaining(Action):
    """Only while reading: uses a card, or says more of the last one that was used."""

    gists: tuple[Gist, ...]
    card: Ref | None = None
    how: str = ""  # "cast", "activate", "trigger" or, by its cost, "remove", where the words say
    mood: str = "result"  # or "purpose", "aim", "hope", "choice", or "proof" where it must be achieved
    details: tuple[tuple[str, object], ...] = ()


@record
class Passage:
    """An ability, or one of its modes."""

    ability: Ability
    text: str
    effect: Node
    mode: int = 0  # from 1

    @property
    def is_divided(self) -> bool:
        return bool(re.search("divided as you choose|distribute", self.text))

    def sentence(self, gist: Gist) -> str:
        """The one that has the verb."""
        return next((one for one in self.text.split(". ") if re.search(VERBS.get(gist.verb, ""), one)), self.text)


def passages(printed: Characteristics) -> list[Passage]:
    found = []
    for ability in printed.abilities:
        if isinstance(ability, Keyword):
            continue
        text = ability.text.lower().replace("−", "-")
        text = f"{text} {_KEYWORDS.get(ability.keyword, 'search your library' * text.endswith('cycling'))}".strip()
        if isinstance(ability, ActivatedAbility) and not ability.keyword:
            text = text.partition(":")[2] or text
        elif isinstance(ability, TriggeredAbility) and not ability.keyword:
            text = text.partition(", ")[2] or text
        effect = ability if isinstance(ability, StaticAbility) else getattr(ability, "effect", ability)
        modal = next((part for part in walk(effect) if isinstance(part, Modes)), None)
        modes = [mode for mode in modal.modes if not isinstance(mode, Again)] if modal else []
        bullets = re.split(r" (?:•|\+(?= \{)) ", text)[1:]
        if bullets:
            effects = modes if len(modes) == len(bullets) else [effect] * len(bullets)
            found += [Passage(ability, *pair, n) for n, pair in enumerate(zip(bullets, effects, strict=True), 1)]
        else:
            found.append(Passage(ability, text, effect))
    return found


def has_number(text: str, number: int) -> bool:
    word = "an?|one|1" if number == 1 else f"{number}|{spelled(number)}"
    return bool(re.search(rf"(?<![\w/+-])({word})(?![\w/])", text))


def says(passage: Passage, gist: Gist) -> bool:
    """Whether the text has all that the words claim. A number may be its X."""
    text = passage.text
    if gist.verb == "gain" and "life" in gist.needs and not re.search("gain|lifelink", text):
        return False
    return all(re.search(need, text) for need in (VERBS.get(gist.verb, ""), *gist.needs)) and all(
        has_number(text, number) or re.search(r"\bx\b", text) or passage.is_divided for number in gist.numbers
    )
