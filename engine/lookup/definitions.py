"""What a term means: by the glossary, as an ability word, or as table slang."""

import re
from collections.abc import Iterator

from engine.library.library import Library
from engine.library.names import name_key
from engine.library.sources import GlossaryEntry, Rule
from engine.library.spelling import nearest, slips_allowed
from engine.library.terms import terms
from engine.lookup.book import Book
from engine.lookup.rules import RuleFinder
from engine.lookup.slang import Slang, read_slang
from engine.records import record

_ABILITY_WORDS = re.compile(r"The ability words are (.+?)\.(?:\s|$)")
_ONLY_POINTS = re.compile(r"See (?!rule|section)([^.]+)\.")
# "Ward {2}", "scry 1", "protection from red" and "affinity for artifacts" are their keywords.
_PARAMETER = re.compile(r"(?: (?:\d+|[wubrgcx]))+$| (?:from|for|with) .+")
_COMPOUNDS = {"walk": "landwalk", "cycling": "typecycling"}
_SAYS_WHAT_IT_DOES = re.compile(r"\bmeans?\b|\brepresents?\b|^To ")
_MOST_RULES = 3
_MOST_OFFERED = 10


@record
class Definition:
    term: str
    text: str
    rules: tuple[Rule, ...] = ()  # that define it
    is_official: bool = True  # False for words of our own
    example: str = ""  # from a card


class Dictionary:
    """Get it with `library.kept(Dictionary)`."""

    def __init__(self, library: Library) -> None:
        self._library, self._book = library, library.kept(Book)
        entries = library.glossary_entries()
        self._glossary = {key: entries[place] for key, place in library.glossary_keys().items()}
        self._slang = {name_key(word): (word, slang) for slang in read_slang() for word in slang.spellings}
        self._ability_words = {name_key(word): (word, rule) for word, rule in self._listed_ability_words()}
        self._names = {
            **{key: word for key, (word, _) in (self._slang | self._ability_words).items()},
            **{name_key(rule.text): rule.text for rule in self._book.rules if rule.is_title and "." in rule.number},
            **{key: entry.term for key, entry in self._glossary.items()},
        }
        self._stemmed = {" ".join(terms(key)): key for key in self._names if terms(key)}

    def define(self, typed: str) -> list[Definition]:
        """Several where a term has a meaning at the table beside its official one, as "general" has."""
        key = self._key_for(name_key(typed))
        if key is None:
            return []
        found = [self._from_glossary(self._glossary[key])] if key in self._glossary else []
        if key in self._ability_words:
            found.append(self._ability_word(*self._ability_words[key]))
        if key in self._slang:
            found += self._from_slang(*self._slang[key])
        titles = self._library.kept(RuleFinder).titled(key, typos=False)
        return list(dict.fromkeys(found)) or [Definition(r.text, "", self._defining(r, r.text)) for r in titles]

    def offers(self, typed: str) -> list[str]:
        """For a term that has no definition: those that share a word with it, or are spelled much like it."""
        key, words = name_key(typed), set(terms(typed))
        sharing = [other for stem, other in self._stemmed.items() if words.intersection(stem.split())]
        sharing.sort(key=lambda other: (-len(words.intersection(terms(other))), len(other)))
        keys = [*self._containing(key), *nearest(key, self._names, slips_allowed(key)), *sharing] if key else []
        return list(dict.fromkeys(self._names[other] for other in keys))[:_MOST_OFFERED]

    def completions(self, typed: str, limit: int) -> list[str]:
        keys = self._containing(name_key(typed))
        return list(dict.fromkeys(self._names[key] for key in keys))[:limit] or self.offers(typed)

    def _containing(self, key: str) -> list[str]:
        holding = (other for other in self._names if f" {key}" in f" {other}")
        return sorted(holding, key=lambda other: (not other.startswith(key), other))

    def _key_for(self, key: str) -> str | None:
        if not terms(key):
            return key if key in self._names else None
        compounds = (general for ending, general in _COMPOUNDS.items() if key.endswith(ending))
        endings = (f"{key} {ending}" for ending in ("token", "ability", "effect", "step", "phase", "rule", "counter"))
        for form in (key, _PARAMETER.sub("", key), key.replace(" ", ""), *endings, *compounds):
            if found := (form if form in self._names else self._stemmed.get(" ".join(terms(form)))):
                return found
        # A word of the rule book is no slip of the fingers: "lore" is not "lord".
        is_misspelled = not all(map(self._library.rule_matches, terms(key)))
        meant = nearest(key, self._names, slips_allowed(key)) if is_misspelled else []
        meant = meant or (self._containing(key) if len(key) > 3 else [])
        return meant[0] if len({self._names[other] for other in meant}) == 1 else None

    def _from_glossary(self, entry: GlossaryEntry) -> Definition:
        text = entry.text
        if (pointer := _ONLY_POINTS.fullmatch(text)) and (meant := self._glossary.get(name_key(pointer[1]))):
            text += f"\n{meant.term}: {meant.text}"
        referred = self._book.referred_to(text)
        titled = self._library.kept(RuleFinder).titled(entry.term, typos=False)
        own = [rule for rule in titled if "." in rule.number and name_key(rule.text) == name_key(entry.term)]
        # An entry with numbered senses has a rule for each.
        chosen = list(dict.fromkeys([*own, *referred])) if text.startswith("1.") or not own else own
        rules = [found for rule in chosen[:_MOST_RULES] for found in self._defining(rule, entry.term)]
        return Definition(entry.term, text, tuple(dict.fromkeys(rules)))

    def _defining(self, rule: Rule, term: str) -> tuple[Rule, ...]:
        first, below = self._book.opening(rule), self._book.descendants(rule)
        if rule.is_title and "." in rule.number and name_key(term) == name_key(rule.text):
            # "Deathtouch is a static ability." says nothing yet.
            return (first,) if _SAYS_WHAT_IT_DOES.search(first.text) else tuple(below[:2])
        # The entry for the Treasure token points at the list of all predefined tokens.
        key = name_key(term)
        naming = (other for other in (first, *below) if not other.is_title and key in name_key(other.text))
        return (next(naming, first),)

    def _from_slang(self, word: str, slang: Slang) -> list[Definition]:
        if slang.meaning:
            rule = self._book.renumbered(slang.rule)
            is_known = name_key(word) in self._glossary
            return [] if is_known else [Definition(word, slang.meaning, (rule,) if rule else (), is_official=False)]
        entry = self._glossary.get(name_key(slang.words))
        return [self._from_glossary(entry)] if entry else []

    def _ability_word(self, word: str, rule: Rule) -> Definition:
        label = f"{word[0].upper()}{word[1:]}".replace("’", "'")
        card = self._library.most_played_with(f"{label} — ")
        lines = (line for face in card.faces for line in face.oracle_text.splitlines()) if card else ()
        example = next((f"{card.name}: {line}" for line in lines if card and f"{label} — " in line), "")
        text = "An ability word. It has no rules meaning: the text after it says all that the ability does."
        return Definition(label, text, (rule,), is_official=False, example=example)

    def _listed_ability_words(self) -> Iterator[tuple[str, Rule]]:
        for rule in self._book.rules:
            if listing := _ABILITY_WORDS.search(rule.text):
                yield from ((_PARAMETER.sub("", word.removeprefix("and ")), rule) for word in listing[1].split(", "))
