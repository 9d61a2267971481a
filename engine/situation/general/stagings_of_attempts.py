"""Examples in which something is tried."""

from engine.records import replace
from engine.situation.general.disputes import Piece, Side, Time, rival
from engine.situation.general.stage import NAMES, OWNERS, Stage, described, does
from engine.situation.general.staging import Example, asking, require, staging

_STEPS = {
    "upkeep": "upkeep",
    "draw": "draw step",
    "untap": "untap step",
    "main": "first main phase",
    "second main": "second main phase",
    "end": "end step",
}
_ABILITIES = {
    "tap": "{T}: You gain 1 life.",
    "plain": "{1}: You gain 1 life.",
    "mana": "{T}: Add {G}.",
    "loyalty": "+1: You gain 1 life.",
}
BYSTANDER = "a 1/4 creature"


def _when(stage: Stage, doer: Side) -> str:
    """Tells whatever has to be going on at the time that is asked about, and gives the words for that time."""
    time = stage.dispute.time or Time()
    if stage.dispute.subject and "recent" in stage.piece.states and not time.whose:
        require(False)
    if stage.dispute.role:
        require(
            time.moment in ("", "blockers", "attackers", "combat", "second main") and time.whose in ("", stage.turn)
        )
        return " in the second main phase" if time.moment == "second main" else " after blockers"
    if time == Time():
        return ""
    whose = time.whose or (rival(doer) if time.moment in ("any", "instant") else doer)
    is_later = time.moment == "next turn" or (stage.turn and (stage.turn != whose or time.moment in ("upkeep", "draw")))
    turn = f"{OWNERS[whose]}{' next' * bool(is_later)}"
    if time.moment in ("", "next turn", "any", "instant"):
        return f" on {turn} turn"
    if time.moment in _STEPS:
        return f" in {turn} {_STEPS[time.moment]}"
    stage.later = f"on {turn} turn" if time.whose or is_later else ""
    if time.moment == "response":
        stage.tell(f'{does(rival(doer), "cast")} an instant with "You gain 1 life."')
        return " in response"
    stage.tell(f"{does(whose, 'attack')} with {BYSTANDER}")
    return " after blockers" if time.moment == "blockers" else " before blockers"


def _trying(stage: Stage, doer: Side, deed: str) -> Example:
    when = _when(stage, doer)
    return asking(stage, f"Can {NAMES[doer]} {deed}{when}?")


def _own(stage: Stage) -> Side:
    require(stage.dispute.doer in ("", stage.side))
    return stage.side


@staging("attack")
def _(stage: Stage) -> Example:
    time = stage.dispute.time or Time()
    require(not stage.dispute.role and time.moment in ("", "next turn", "combat", "second main", "main"))
    stage.set()
    if time.moment == "combat":
        stage.dispute = replace(stage.dispute, time=Time(time.whose))
    require(stage.piece.kind != "vehicle" or ("new" in stage.piece.states and time == Time()))
    require(time.moment != "main")  # which players say loosely
    return _trying(stage, _own(stage), f"attack with {stage.it}")


@staging("block", "block two")
def _(stage: Stage) -> Example:
    side, time = _own(stage), stage.dispute.time or Time()
    require(stage.dispute.role in ("", "attacks") and time in (Time(), Time(rival(side)), Time(moment="next turn")))
    stage.set()
    stage.on_the_turn_of(rival(side))
    if stage.dispute.asked == "block":
        stage.tell(f"{does(rival(side), 'attack')} with {stage.foe}")
        return asking(stage, f"Can {NAMES[side]} block {stage.foe} with {stage.it}?")
    stage.tell(f"{does(rival(side), 'attack')} with a 1/1 creature and a 1/2 creature")
    stage.tell(f"{does(side, 'block')} the 1/1 creature with {stage.it} and the 1/2 creature with {stage.it}")
    return asking(stage, "Is that legal?")


def _attacking(stage: Stage) -> Side:
    require(stage.dispute.role in ("", "attacks") and not stage.dispute.time and not stage.dispute.act)
    stage.dispute = replace(stage.dispute, role="attacks")
    stage.set()
    return rival(stage.side)


@staging("be blocked")
def _(stage: Stage) -> Example:
    defender = _attacking(stage)
    example = asking(stage, f"Can {NAMES[defender]} block {stage.it} with {stage.foe}?")
    return example if stage.dispute.number is None else replace(example, only="yes")


@staging("be blocked by two", "fewest blockers")
def _(stage: Stage) -> Example:
    defender = _attacking(stage)
    require(not stage.piece.keywords & {"flying", "shadow", "fear"} and not stage.dispute.foe)
    if stage.dispute.asked == "be blocked by two":
        return asking(stage, f"Can {NAMES[defender]} block {stage.it} with two 1/1 creatures?")
    return replace(
        asking(stage, f"Can {NAMES[defender]} block {stage.it} with {{n}} 1/1 creature{{s}}?"), counts=range(1, 4)
    )


@staging("be attacked")
def _(stage: Stage) -> Example:
    require(not stage.dispute.time and not stage.dispute.role and stage.dispute.doer != stage.side)
    stage.set()
    stage.tell(f"{does(rival(stage.side), 'control')} {BYSTANDER}")
    return asking(stage, f"Can {NAMES[rival(stage.side)]} attack {stage.it} with the 1/4 creature?")


@staging("attack a")
def _(stage: Stage) -> Example:
    require(not stage.dispute.time and not stage.dispute.role and stage.dispute.detail in ("creature", "planeswalker"))
    is_walker = stage.dispute.detail == "planeswalker"
    stage.tell(f"{does(rival(stage.side), 'control')} {'a planeswalker with 5 loyalty' if is_walker else BYSTANDER}")
    stage.set()
    victim = "the planeswalker" if is_walker else "the 1/4 creature"
    return asking(stage, f"Can {NAMES[stage.side]} attack {victim} with {stage.it}?")


@staging("not block", "not attack")
def _(stage: Stage) -> Example:
    require(not stage.dispute.time and not stage.dispute.role and not stage.dispute.act)
    if not stage.dispute.subject:
        stage.dispute = replace(stage.dispute, subject=Piece("creature", "me", power=3, toughness=3))
    stage.set()
    if stage.dispute.asked == "not attack":
        return asking(stage, f"Does {stage.it} have to attack?", denied=True)
    stage.tell(f"{does(rival(stage.side), 'attack')} with {BYSTANDER}")
    if not stage.dispute.denied:
        return asking(stage, f"Can {stage.it} decline to block?")
    return asking(stage, f"Is {stage.it} required to block?", denied=True)


@staging("activate", "activate twice", given=("plain",))
def _(stage: Stage) -> Example:
    dispute, side = stage.dispute, _own(stage)
    require(not dispute.given or dispute.detail == "plain")
    require((dispute.detail == "loyalty") == (stage.piece.kind == "planeswalker"))
    require(stage.piece.kind != "equipment" and (stage.piece.kind != "treasure" or dispute.detail != "plain"))
    stage.set(*[_ABILITIES[dispute.detail]] * (stage.piece.kind != "treasure"))
    if dispute.asked == "activate":
        return _trying(stage, side, f"activate {stage.it}")
    require(not dispute.time)
    stage.tell(f"{does(side, 'activate')} {stage.it}")
    return asking(stage, f"Can {NAMES[side]} activate {stage.it} again this turn?")


@staging("crew", "convoke")
def _(stage: Stage) -> Example:
    side = _own(stage)
    if stage.dispute.asked == "convoke":
        stage.set()
        return _trying(stage, side, f"cast a 1-mana instant with convoke by tapping {stage.it}")
    stage.tell(f"{does(side, 'control')} a Vehicle with crew 1")
    stage.set()
    return _trying(stage, side, f"crew the Vehicle with {stage.it}")


@staging("equip")
def _(stage: Stage) -> Example:
    side = stage.dispute.doer or "me"
    require(not stage.dispute.subject or stage.piece == Piece("equipment", side, is_new=stage.piece.is_new))
    stage.dispute = replace(stage.dispute, subject=None)
    stage.tell(f"{does(side, 'control')} a 3/3 creature and a 2/2 creature")
    attached = " attached to the 2/2 creature" * (stage.dispute.detail == "again")
    stage.tell(f"{does(side, 'control')} an Equipment with equip {{1}}{attached}")
    return _trying(stage, side, "activate the Equipment targeting the 3/3 creature")


@staging("second attachment")
def _(stage: Stage) -> Example:
    require(not stage.dispute.time and not stage.dispute.act and not stage.dispute.role)
    worn = "an Aura" if stage.dispute.detail == "aura" else "an Equipment with equip {1}"
    stage.set()
    stage.tell(f"{stage.it} is wearing a white {worn[3:]}")
    if stage.dispute.detail == "aura":
        return _trying(stage, _own(stage), f"cast a green {worn[3:]} targeting {stage.it}")
    stage.tell(f"{does(stage.side, 'control')} a green {worn[3:]}")
    return _trying(stage, _own(stage), f"activate the green Equipment targeting {stage.it}")


@staging("cast")
def _(stage: Stage) -> Example:
    piece, side = stage.piece, _own(stage)
    require(not stage.dispute.act and not stage.dispute.role and stage.dispute.time)
    require(piece.states <= {"spell", "legendary", "artifact", "enchantment", "basic"} and piece.kind != "treasure")
    if piece.kind == "aura":
        stage.tell(f"{does(side, 'control')} a 3/3 creature")
    aim = " targeting the 3/3 creature" * (piece.kind == "aura")
    return _trying(stage, side, f"{'play' if piece.kind == 'land' else 'cast'} {described(piece)}{aim}")


@staging("second land", given=("no land",))
def _(stage: Stage) -> Example:
    require(not stage.dispute.subject and not stage.dispute.act)
    require(stage.dispute.time in (None, Time("me"), Time(moment="second main")) and stage.dispute.doer == "me")
    return Example("I play a land. Can I play another land this turn?")


@staging("proliferate")
def _(stage: Stage) -> Example:
    kind = stage.dispute.detail or ("loyalty" if stage.piece.kind == "planeswalker" else "+1/+1")
    require(not stage.dispute.time and not stage.dispute.role and not stage.dispute.act)
    if kind == "poison":
        return Example("My opponent has 1 poison counter. I proliferate. Can my opponent get any poison counters?")
    stage.set()
    if kind != "loyalty":
        stage.tell(f"{stage.it} has a {kind} counter on it")
    stage.tell("I proliferate")
    return asking(stage, f"Can {stage.it} get any {kind} counters?")


_GAIN = "You gain 1 life."
_MOVES = {
    "land": "My opponent plays a land.",
    "mana ability": 'My opponent controls a land with "{T}: Add {G}." My opponent taps the land for mana.',
    "activated ability": f'My opponent controls an artifact with "{{1}}: {_GAIN}". My opponent activates the artifact.',
    "trigger": 'My opponent controls a 3/3 creature with "When this creature dies, you gain 1 life." It is destroyed.',
    "equip": "My opponent controls a 3/3 creature and an Equipment with equip {1}. "
    "My opponent activates the Equipment targeting the 3/3 creature.",
    "loyalty ability": f'My opponent controls a planeswalker with "+1: {_GAIN}". It has 5 loyalty. '
    "My opponent activates the planeswalker.",
    "spell": f'My opponent casts an instant with "{_GAIN}".',
    "cycling": "My opponent has a 3/3 creature with cycling {1} in hand. My opponent cycles it.",
}


@staging("respond", "counterspell")
def _(stage: Stage) -> Example:
    dispute = stage.dispute
    require(not (dispute.subject or dispute.act or dispute.time))
    if dispute.detail == "cost":
        require(dispute.asked == "respond")
        return Example(
            'My opponent controls a 3/3 creature with "Sacrifice this creature: Scry 1.". My opponent activates it. '
            'Can I cast an instant with "Destroy target creature." targeting the 3/3 creature in response?'
        )
    story = _MOVES[dispute.detail]
    if dispute.asked == "respond" or dispute.detail in ("land", "mana ability"):
        return Example(f"{story} Can I respond{' to the trigger' * (dispute.detail == 'trigger')}?")
    if dispute.detail == "spell":
        return Example(f'{story} Can I cast an instant with "Counter target spell." in response?')
    when = "in response" + " to the trigger" * (dispute.detail == "trigger")
    return Example(f'{story} Can I cast an instant with "Counter target spell." targeting the ability {when}?')


@staging("split attack", "block for another", "overspend")
def _(stage: Stage) -> Example:
    dispute = stage.dispute
    require(not (dispute.subject or dispute.act or dispute.role or dispute.time))
    if dispute.asked == "overspend":
        return Example('I control a planeswalker with 2 loyalty and "-3: You gain 1 life.". Can I activate it?')
    if dispute.detail == "planeswalker":
        stage.tell("my opponent controls a planeswalker with 5 loyalty")
        stage.tell("I attack my opponent with a 2/2 creature and the planeswalker with a 3/3 creature")
        return asking(stage, "Is that legal?")
    stage.dispute = replace(dispute, players=0, commander=False)
    stage.tell("I, Ann and Ben are playing")
    if dispute.asked == "split attack":
        stage.tell("I attack Ann with a 2/2 creature and Ben with a 3/3 creature")
        return asking(stage, "Is that legal?")
    stage.tell("I control a 3/3 creature. Ann attacks Ben with a 2/2 creature")
    return asking(stage, "Can I block the 2/2 creature with the 3/3 creature?")
