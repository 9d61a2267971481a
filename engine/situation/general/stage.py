"""Tells one member of a dispute's class as a story, in the words that a player would use."""

from dataclasses import dataclass, field

from engine.english import listed, plural, sentence, third_person
from engine.records import replace
from engine.situation.general.disputes import Act, Dispute, Piece, Side, rival
from engine.situation.general.effects import DEEDS, SPELLS

NAMES: dict[Side, str] = {"me": "I", "them": "my opponent"}
OWNERS: dict[Side, str] = {"me": "my", "them": "my opponent's"}
_STATED = {
    "ward": "ward {2}",
    "toxic": "toxic 1",
    "unblockable": '"This creature can\'t be blocked."',
}
_NOUNS = {"equipment": "Equipment", "aura": "Aura", "vehicle": "Vehicle", "treasure": "Treasure token"}
_TYPES = {"equipment": "artifact", "aura": "enchantment", "vehicle": "artifact", "treasure": "artifact"}
_OWN_TEXT = {"equipment": ("equip {1}",), "vehicle": ("crew 1",)}
_ADJECTIVES = ("legendary", "basic", "artifact", "enchantment", "land")
_LATER = {
    "counter": "{It} has a +1/+1 counter on it.",
    "withered": "{It} gets a -1/-1 counter.",
    "equipped": "{It} is equipped with an Equipment.",
    "enchanted": "{It} is enchanted with an Aura.",
    "face down": "{It} is face down.",
    "damaged": "{It} is dealt 1 damage.",
    "pumped": "{It} gets +2/+2 until end of turn.",
    "phased out": "{It} phases out.",
}
_OF_COMBAT = frozenset({"first strike", "double strike", "flying", "menace", "shadow", "fear", "unblockable"})
_ARRIVALS = ("arrive", "create", "put", "put attacking", "reanimate", "discard", "mill", "counter", "copy")


class Unstageable(Exception):
    """No example shows all that the question says."""


def does(side: Side, verb: str) -> str:
    return f"{NAMES[side]} {verb if side == 'me' else third_person(verb)}"


def a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiouAEIOU' else 'a'} {noun}"


def noun(piece: Piece) -> str:
    if piece.kind == "creature" and piece.toughness is None:
        raise Unstageable
    size = [f"{piece.power}/{piece.toughness}"] if piece.kind == "creature" else []
    adjectives = [state for state in _ADJECTIVES if state in piece.states]
    token = ["token"] * ("token" in piece.states and piece.kind != "treasure")
    return " ".join([*size, *piece.color.split(), *adjectives, _NOUNS.get(piece.kind, piece.kind), *token])


def described(piece: Piece, *texts: str) -> str:
    if piece.keywords & piece.lacks or (piece.kind != "creature" and piece.power is not None):
        raise Unstageable
    keywords = [_STATED.get(keyword, keyword) for keyword in sorted(piece.keywords - {"regeneration"})]
    mana = ['"{T}: Add {G}."'] * ("mana" in piece.states and not texts)
    loyalty = [f"{piece.loyalty or 5} loyalty"] * (piece.kind == "planeswalker")
    had = [*loyalty, *keywords, *_OWN_TEXT.get(piece.kind, ()), *mana, *(f'"{text}"' for text in texts)]
    return a(noun(piece)) + f" with {listed(had)}" * bool(had)


@dataclass(slots=True)
class Stage:
    dispute: Dispute
    told: list[str] = field(default_factory=list)
    aiming: str = ""  # the question whether the act is allowed, where it targets
    before_aiming: int = 0
    later: str = ""  # when the next thing happens
    uses_no_spell: bool = False  # an ability does the act, because a spell would be mistaken for a part of it
    turn: Side = ""  # whose it is, once the story has settled that

    @property
    def piece(self) -> Piece:
        if not self.dispute.subject:
            raise Unstageable
        return self.dispute.subject

    @property
    def side(self) -> Side:
        return self.piece.whose

    @property
    def it(self) -> str:
        is_from_elsewhere = self.dispute.act and self.dispute.act.name in ("reanimate", "put", "discard", "mill")
        return f"{'the' if is_from_elsewhere else OWNERS[self.owner]} {noun(self.piece)}"

    @property
    def owner(self) -> Side:
        return rival(self.side) if "stolen" in self.piece.states else self.side

    @property
    def foe(self) -> str:
        if not self.dispute.foe:
            raise Unstageable
        return f"{OWNERS[rival(self.side)]} {noun(self.dispute.foe)}"

    @property
    def kind(self) -> str:
        return _TYPES.get(self.piece.kind, self.piece.kind) if self.dispute.subject else "creature"

    def tell(self, words: str) -> None:
        words, self.later = f"{self.later}, {words}" if self.later else words, ""
        self.told.append(f"{words[0].upper()}{words[1:]}." if words.endswith('"') else sentence(words))

    def fill(self, text: str, act: Act | None = None) -> str:
        doer = act.doer if act and act.doer else "me"
        return text.format(
            kind=self.kind,
            kinds=plural(self.kind),
            a_kind=a(self.kind),
            n=act and act.amount,
            keyword=act and act.keyword,
            it=self.it if self.dispute.subject else "",
            It=self.it if self.dispute.subject else "",
            doer=NAMES[doer],
            es="es" * (doer == "them"),
        )

    def set(self, *texts: str) -> None:
        """The piece and whatever it meets, and then all that happens to it."""
        dispute, act = self.dispute, self.dispute.act
        if not dispute.subject:
            if act:
                self.told.append(DEEDS[act.name])
            return
        if act and act.name in DEEDS:
            raise Unstageable
        for other in (dispute.foe, act and act.source):
            self.add(other, rival(self.side)) if other else None
        if act and act.name in _ARRIVALS:
            self._arrive(act, texts)
        else:
            self._place(texts)
        self._fight()
        if act and act.name not in _ARRIVALS:
            self._act(act)

    def add(self, piece: Piece, side: Side) -> None:
        if piece.states - {"token", "tapped", *_ADJECTIVES} or piece.whose not in ("", side):
            raise Unstageable
        self.tell(f"{does(side, 'control')} {described(piece)}")
        if "tapped" in piece.states:
            self.tell(f"{OWNERS[side]} {noun(piece)} is tapped")

    def _place(self, texts: tuple[str, ...]) -> None:
        piece, states = self.piece, self.piece.states
        if piece.kind in ("instant", "sorcery", "aura") or "spell" in states:
            raise Unstageable
        if "new" in states and piece.kind == "planeswalker" and not self.dispute.time:
            self.tell(f"{does(self.owner, 'control')} {described(piece, *texts)} that entered this turn")
        elif states & {"new", "recent"} and "stolen" not in states:
            self._bring(texts)
        else:
            self.tell(f"{does(self.owner, 'control')} {described(piece, *texts)}")
        if "tapped" in states:
            self.tell(f"{self.it} {'becomes' if self.turn else 'is'} tapped")
        for state in (state for state in _LATER if state in states):
            self.tell(self.fill(_LATER[state]))
        if "stolen" in states:
            self.tell(f"{does(self.side, 'gain')} control of {self.it}")
            self.turn = self.side
        if piece.kind == "vehicle" and self.dispute.asked != "is":
            self.told.insert(0, sentence(f"{does(self.side, 'control')} a 1/4 creature"))
            self.tell(f"{does(self.side, 'crew')} the Vehicle with the 1/4 creature")
        if "regeneration" in piece.keywords:
            self.tell(f"{self.it} is regenerated")

    def _bring(self, texts: tuple[str, ...]) -> None:
        piece = self.piece
        is_token = "token" in piece.states or piece.kind == "treasure"
        verb = "create" if is_token else "play" if piece.kind == "land" else "cast"
        self.tell(f"{does(self.side, verb)} {described(piece, *texts)}")
        self.turn = self.side

    def _arrive(self, act: Act, texts: tuple[str, ...]) -> None:
        piece, side = self.piece, self.side
        is_token = "token" in piece.states or piece.kind == "treasure"
        if piece.states & {*_LATER, "tapped", "stolen", "in play"} or (
            is_token and act.name not in ("arrive", "create")
        ):
            raise Unstageable
        if act.name == "put attacking":
            self.tell(f"{does(side, 'have')} {described(piece, *texts)} in hand")
            text = "Put a creature card from your hand onto the battlefield tapped and attacking."
            self.tell(f"{does(side, 'attack')} with a 1/4 creature")
            self.later = "before blockers"
            self.tell(f'{does(side, "cast")} an instant with "{text}" choosing the {noun(piece)}')
        elif act.name in ("arrive", "create", "counter", "copy"):
            if act.name == "create" and not is_token:
                raise Unstageable
            self._bring(texts)
        else:
            zone = {"reanimate": "graveyard", "mill": "library"}.get(act.name, "hand")
            self.tell(f"{does(side, 'have')} {described(piece, *texts)} in {OWNERS[side]} {zone}")
            verb = "put {} onto the battlefield" if act.name == "put" else act.name + " {}"
            self.tell(does(side, verb.format(f"the {noun(piece)}")))
            self.turn = side
        if act.name in ("counter", "copy"):
            if is_token or piece.kind == "land":
                raise Unstageable
            self.later = "in response"
            self._cast(act, f"{act.name.title()} target spell.", self.it)

    def _fight(self) -> None:
        role, side = self.dispute.role, self.side
        if role == "blocks":
            self.on_the_turn_of(rival(side))
            self.tell(f"{does(rival(side), 'attack')} with {self.foe}")
            self.tell(f"{does(side, 'block')} {self.foe} with {self.it}")
        elif role == "at a planeswalker":
            self.told.insert(0, sentence(f"{does(rival(side), 'control')} a planeswalker with 5 loyalty"))
            self.on_the_turn_of(side)
            self.tell(f"{does(side, 'attack')} the planeswalker with {self.it}")
        elif role:
            self.on_the_turn_of(side)
            self.tell(f"{does(side, 'attack')} with {self.it}")
        if role == "blocked":
            self.tell(f"{does(rival(side), 'block')} {self.it} with {self.foe}")

    def on_the_turn_of(self, side: Side) -> None:
        if self.turn and self.turn != side:
            self.later = f"on {OWNERS[side]} next turn"
        self.turn = side

    def _act(self, act: Act) -> None:
        victim = self.foe if act.on_foe else self.it
        doer = act.doer or (self.side if act.on_foe else rival(self.side))
        act = replace(act, doer=doer)
        is_of_combat = act.source and act.name == "damage" and self.piece.keywords & _OF_COMBAT
        if (act.of_creatures and self.kind != "creature") or is_of_combat:
            raise Unstageable
        if self.dispute.role:
            self.later = "after blockers"
        if act.source:
            source = f"{OWNERS[rival(self.side)]} {noun(act.source)}"
            amount = act.amount or act.source.power
            self.tell(
                f"{victim} fights {source}" if act.name == "fight" else f"{source} deals {amount} damage to {victim}"
            )
        elif act.name == "die":
            self.tell(f"{victim} dies")
        elif act.name == "ping":
            self.tell(f"{victim} deals 1 damage to {'me' if self.side == 'them' else 'my opponent'}")
        elif act.name == "phase in":
            self.tell(f"{victim} phases out")
            self.later = f"on {OWNERS[self.side]} next turn"
        elif act.name in ("enchant", "equip") and act.manner != "mass":
            self._attach(act, victim)
        elif act.name in SPELLS:
            spell = SPELLS[act.name]
            act = replace(act, doer=rival(self.side)) if act.on_foe and act.name == "sacrifice" else act
            text = spell.mass if act.manner == "mass" else spell.targeted
            if not text or (act.on_foe and act.manner == "mass" and act.name != "sacrifice"):
                raise Unstageable
            self._cast(act, self.fill(text, act), victim if act.manner != "mass" else "")
        else:
            raise Unstageable

    def _cast(self, act: Act, text: str, target: str) -> None:
        deed = f'cast {a(f"{act.color} instant".strip())} with "{text}"'
        if self.uses_no_spell or act.is_ability:
            if self.kind == "artifact" or act.color or "This spell" in text:
                raise Unstageable
            self.told.insert(0, sentence(f'{does(act.doer, "control")} an artifact with "{{1}}: {text}"'))
            deed = "activate the artifact"
        self._aim(act.doer, deed + f" targeting {target}" * bool(target), bool(target))

    def _attach(self, act: Act, host: str) -> None:
        worn = described(Piece("aura" if act.name == "enchant" else "equipment", color=act.color))
        if act.name == "enchant":
            self._aim(act.doer, f"cast {worn} targeting {host}", True)
        else:
            self.tell(f"{does(act.doer, 'control')} {worn}")
            self._aim(act.doer, f"activate the Equipment targeting {host}", True)

    def _aim(self, doer: Side, deed: str, targets: bool) -> None:
        if targets:
            self.aiming, self.before_aiming = f"Can {NAMES[doer]} {deed} {self.later}".rstrip() + "?", len(self.told)
        self.tell(does(doer, deed))
