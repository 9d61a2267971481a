"""Examples that are played to their end, to see what comes of them."""

from engine.records import replace
from engine.situation.general.disputes import Act, Time, rival
from engine.situation.general.effects import SPELLS
from engine.situation.general.stage import NAMES, OWNERS, Stage, does
from engine.situation.general.staging import Example, asking, require, staging

_WORKED = {"enchant": "Is the Aura attached?", "equip": "Is the Equipment attached?", "counter": "Is {it} countered?"}
_PLAIN_QUESTIONS = {
    "sacrificed": "Is {it} sacrificed?",
    "vanishes": "Does {it} cease to exist?",
    "returns": "Does {it} come back?",
    "takes damage": "Does {it} take any damage?",
    "deals damage": "Does {it} deal any damage?",
    "removed": "Does {it} leave the battlefield?",
    "dies": "Does {it} die?",
    "survives": "Does {it} survive?",
}


def act_out(stage: Stage, *texts: str) -> None:
    """Something has to happen, and nothing is said of when."""
    dispute = stage.dispute
    require((dispute.act or dispute.role) and dispute.time in (None, Time(moment="combat") if dispute.role else None))
    stage.set(*texts)


def _or_barred(stage: Stage, example: Example, denied: bool = False) -> Example:
    """What can't target it does nothing to it."""
    if not stage.aiming:
        return example
    return replace(
        example, barred=Example(" ".join([*stage.told[: stage.before_aiming], stage.aiming]), denied, only="no")
    )


@staging(*_PLAIN_QUESTIONS)
def _(stage: Stage) -> Example:
    dispute = stage.dispute
    if dispute.asked == "deals damage" and not dispute.role:
        require(dispute.act and dispute.act.name == "fight" and stage.piece.power)
    require(dispute.asked != "vanishes" or "token" in stage.piece.states)
    require(dispute.asked not in ("returns", "removed") or not dispute.act or "phase" not in dispute.act.name)
    act_out(stage)
    example = asking(stage, stage.fill(_PLAIN_QUESTIONS[dispute.asked]))
    return (
        _or_barred(stage, example, dispute.asked == "survives")
        if dispute.asked in ("dies", "survives", "removed")
        else example
    )


@staging("works", "harmed", "saved", given=("unaided",))
def _(stage: Stage) -> Example | list[Example]:
    dispute, act = stage.dispute, stage.dispute.act
    require(act and not act.on_foe)
    assert act
    if act.name == "sacrifice" and (dispute.given or dispute.time == Time(moment="any")):
        require(act.doer == stage.side and stage.piece.kind != "treasure")
        stage.dispute = replace(dispute, act=None)
        stage.set()
        return asking(stage, f"Can {stage.it} be sacrificed at will?")
    require(
        not dispute.given and (act.name not in ("tap", "untap") or (stage.piece.keywords and not stage.piece.states))
    )
    if dispute.role and dispute.time == Time(moment="blockers"):
        stage.dispute = replace(dispute, time=None)
    act_out(stage)
    if act.name in ("target", "enchant", "equip", "regenerate", "phase out") or (act.name == "pump" and stage.aiming):
        require(stage.aiming and not any(keyword.startswith("ward") for keyword in stage.piece.keywords))
        return Example(" ".join([*stage.told[: stage.before_aiming], stage.aiming]))
    worked = _WORKED.get(act.name) or (SPELLS[act.name].worked if act.name in SPELLS else "")
    questions = [worked]
    if act.name in ("damage", "wither", "fight") and dispute.asked != "works":
        dies = _PLAIN_QUESTIONS["dies"]
        is_deadly = act.name == "wither" or (act.source and act.source.keywords & {"deathtouch", "infect", "wither"})
        is_deathtouch = act.source and "deathtouch" in act.source.keywords
        amount = act.amount or (act.source and act.source.power) or 0
        require(is_deathtouch or amount >= (stage.piece.toughness or stage.piece.loyalty or 5))  # or there is no threat
        questions = [dies] if dispute.asked == "saved" or is_deadly else [dies, worked]
    require(all(questions))
    return [_or_barred(stage, asking(stage, stage.fill(question, act))) for question in questions]


@staging("kills")
def _(stage: Stage) -> Example:
    act_out(stage)
    return asking(stage, f"Does {stage.foe} die?")


@staging("goes")
def _(stage: Stage) -> Example:
    act_out(stage)
    whose, zone = stage.dispute.doer, stage.dispute.detail
    if whose and "stolen" in stage.piece.states:
        require(zone == "graveyard")
        return asking(stage, f"{'Do I' if whose == 'me' else 'Does my opponent'} have any cards in the graveyard?")
    require(whose in ("", stage.side))
    return asking(stage, f"Does {stage.it} go to the {zone}?")


@staging("sick")
def _(stage: Stage) -> Example:
    dispute = stage.dispute
    require(not dispute.role and not dispute.time)
    if not dispute.act:
        stage.dispute = replace(dispute, subject=stage.piece.having("new"))
    if dispute.act and dispute.act.name == "steal":
        stage.dispute = replace(
            dispute, act=None, subject=replace(stage.piece, whose=dispute.act.doer).having("stolen")
        )
    stage.set(*["{T}: You gain 1 life."] * (stage.piece.kind not in ("creature", "treasure", "vehicle")))
    if stage.piece.kind == "vehicle":
        return asking(stage, f"Can {NAMES[stage.side]} attack with the Vehicle?", denied=True)
    if stage.piece.kind != "creature":
        return asking(stage, f"Can {NAMES[stage.side]} activate {stage.it}?", denied=True)
    return asking(stage, f"Is {stage.it} summoning sick?")


@staging("tapped", "blocked", "in combat")
def _(stage: Stage) -> Example:
    asked = stage.dispute.asked
    require(asked == "tapped" or stage.dispute.role)
    act_out(stage)
    stage.later = "after blockers" if stage.dispute.role else stage.later
    if asked == "in combat":
        return asking(stage, f"Is {stage.it} {'blocking' if stage.dispute.role == 'blocks' else 'attacking'}?")
    return asking(stage, f"Is {stage.it} {asked}?")


@staging("gets through")
def _(stage: Stage) -> Example:
    require(
        (stage.dispute.role or (stage.dispute.act and stage.dispute.act.name == "fight"))
        and stage.dispute.doer != stage.side
    )
    require(stage.dispute.role != "blocks" or "trample" in stage.piece.keywords)
    act_out(stage)
    return asking(stage, f"{'Do I' if stage.side == 'them' else 'Does my opponent'} take any damage?")


@staging("kills a player", "costs life")
def _(stage: Stage) -> Example:
    act_out(stage)
    return asking(stage, f"Does my opponent lose {'any life' if stage.dispute.asked == 'costs life' else 'the game'}?")


@staging("strikes back")
def _(stage: Stage) -> Example:
    require(stage.piece.kind == "planeswalker" and not (stage.dispute.act or stage.dispute.role or stage.dispute.time))
    stage.set()
    stage.tell(f"{does(rival(stage.side), 'attack')} {stage.it} with a 2/2 creature")
    return asking(stage, "Does the 2/2 creature take any damage?")


@staging("taps to activate")
def _(stage: Stage) -> Example:
    require(not (stage.dispute.act or stage.dispute.role or stage.dispute.time))
    stage.set("{T}: You gain 1 life.")
    stage.tell(f"{does(stage.side, 'activate')} {stage.it}")
    return asking(stage, f"Is {stage.it} tapped?")


@staging("worn taps")
def _(stage: Stage) -> Example:
    act_out(stage)
    return asking(stage, f"Is the {'Equipment' if stage.dispute.detail == 'equipped' else 'Aura'} tapped?")


@staging("where")
def _(stage: Stage) -> Example:
    act_out(stage)
    return replace(asking(stage, f"Where does {stage.it} end up?"), only="outcome")


@staging("gains life", given=("prevented",))
def _(stage: Stage) -> Example:
    require("lifelink" in stage.piece.keywords)
    if stage.dispute.given:
        require(not stage.dispute.act)
        stage.dispute = replace(stage.dispute, role=stage.dispute.role or "unblocked")
        stage.tell('My opponent controls an enchantment with "Prevent all combat damage that would be dealt."')
    act_out(stage)
    return asking(stage, f"{'Do I' if stage.side == 'me' else 'Does my opponent'} gain any life?")


@staging("shrinks")
def _(stage: Stage) -> Example:
    piece, stat = stage.piece, stage.dispute.detail
    require((stage.dispute.act or "damaged" in piece.states) and not stage.dispute.role and not stage.dispute.time)
    require(
        piece.kind == "creature" and (not stage.dispute.act or stage.dispute.act.name in ("damage", "wither", "shrink"))
    )
    stage.set()
    return replace(asking(stage, f"What is {stage.it}'s {stat}?", denied=True), equals=getattr(piece, stat))


@staging("keeps working")
def _(stage: Stage) -> Example:
    dispute = stage.dispute
    require(
        (not dispute.time and not dispute.role and stage.piece.states & {"tapped", "new"})
        or dispute.act == Act("tap", rival(stage.side), "targeted")
    )
    require(not stage.piece.keywords and stage.piece.kind in ("creature", "artifact", "enchantment", "equipment"))
    stage.tell(f"{does(stage.side, 'control')} a 1/4 creature")
    stage.set("Other creatures you control have flying.")
    return asking(stage, "Does the 1/4 creature have flying?")


_KEPT = {
    "damaged": "Does {it} have any damage?",
    "counter": "Does {it} have any counters?",
    "withered": "Does {it} have any counters?",
    "enchanted": "Is the Aura attached?",
    "equipped": "Is the Equipment attached?",
    "pumped": "Does {it} have +2/+2?",
}


_CHANGES_OF_PLACE = ("blink", "steal", "bounce", "die", "destroy", "phase in", "phase out", "tap", "untap")


@staging("keeps", "stays")
def _(stage: Stage) -> Example | list[Example]:
    dispute, time = stage.dispute, stage.dispute.time
    if dispute.asked == "stays" and dispute.act and dispute.detail in ("equipped", "enchanted"):
        act_out(stage)  # "stay" may mean on the battlefield, or on the creature if that is still there
        worn = "the Equipment" if dispute.detail == "equipped" else "the Aura"
        attached = [asking(stage, stage.fill(_KEPT[dispute.detail]))] * (dispute.act.name in ("blink", "steal"))
        return [asking(stage, f"Is {worn} on the battlefield?"), *attached]
    if dispute.act:
        require(dispute.act.name in _CHANGES_OF_PLACE)
        act_out(stage)
        if dispute.act.name in ("bounce", "die", "destroy") and not stage.piece.keywords and not dispute.act.on_foe:
            stage.tell(
                f"then {does(stage.side, 'cast')} {stage.it}"
                if dispute.act.name == "bounce"
                else f"{stage.it} is reanimated"
            )
    elif "stolen" in stage.piece.states and not time:
        stage.set()
    else:
        require(not dispute.role and (dispute.number or dispute.denied or time))
        require(not time or time.moment in ("end", "next turn", "second main"))
        stage.set()
        is_same_turn = time and time.moment == "second main"
        if stage.piece.states >= {"counter", "withered"}:
            return asking(stage, stage.fill(_KEPT["counter"]))
        stage.later = "in the second main phase" if is_same_turn else f"on {OWNERS[rival(stage.side)]} next turn"
    return asking(stage, stage.fill(_KEPT[dispute.detail]))


@staging("worn dies", "worn stays")
def _(stage: Stage) -> Example:
    act_out(stage)
    worn = "the Equipment" if stage.dispute.detail == "equipped" else "the Aura"
    question = "Does {} go to the graveyard?" if stage.dispute.asked == "worn dies" else "Is {} on the battlefield?"
    return asking(stage, question.format(worn))
