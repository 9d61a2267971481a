"""Examples that show what counts as what, mostly with a card that watches for it."""

from engine.records import replace
from engine.situation.general.disputes import Act, Dispute
from engine.situation.general.effects import WATCHING
from engine.situation.general.stage import Stage, a, does
from engine.situation.general.staging import Example, asking, require, staging
from engine.situation.general.stagings_of_outcomes import act_out


@staging("counts", "same")
def _(stage: Stage) -> Example:
    dispute, sign = stage.dispute, stage.dispute.detail
    if dispute.subject and not dispute.act and not dispute.role:
        require(sign in ("cast", "enters", "landfall", "prowess"))  # "Do tokens trigger ETBs?"
        subject = replace(stage.piece, states=stage.piece.states - {"new"})
        stage.dispute = dispute = replace(dispute, subject=subject, act=Act("arrive", stage.side))
    stage.uses_no_spell = sign in ("cast", "prowess")
    require(not (dispute.subject and stage.piece.states & {"new", "recent"}))  # its arrival would be watched too
    if dispute.act and dispute.act.name == "put attacking":  # another creature has to attack first
        require(sign == "attack")
        stage.tell('I control an enchantment with "Whenever a creature with power 3 or greater attacks, scry 1."')
        require(stage.piece.power == 3)
        act_out(stage)
        return asking(stage, "Does the enchantment trigger?")
    if dispute.act and dispute.act.name == "copy":  # of another's spell, whose casting isn't watched
        stage.dispute = replace(dispute, subject=replace(stage.piece, whose="them"), act=Act("copy", "me"))
    if sign in ("ward", "its ward"):
        if not any(keyword.startswith("ward") for keyword in stage.piece.keywords):
            require(sign == "ward" and dispute.act and dispute.act.manner)
            stage.dispute = replace(dispute, subject=replace(stage.piece, keywords=stage.piece.keywords | {"ward"}))
        question = f"Does {stage.it} trigger?"
    elif sign == "prowess":
        require(not dispute.subject or (dispute.act and dispute.act.name in ("arrive", "create", "copy")))
        stage.tell("I control a 1/4 creature with prowess")
        question = "Does the 1/4 creature trigger?"
    elif sign in WATCHING:
        require(sign != "dies" or stage.kind == "creature")
        require(sign not in ("dies", "leaves") or not (dispute.foe or (dispute.act and dispute.act.source)))
        watcher = "enchantment" if stage.kind != "enchantment" and "Aura" not in str(dispute.act) else "artifact"
        side = dispute.subject.whose if dispute.subject else "me"
        stage.tell(f'{does(side, "control")} {a(watcher)} with "{stage.fill(WATCHING[sign])}, scry 1."')
        question = f"Does the {watcher} trigger?"
    else:
        question = _undergone(stage, dispute)
    act_out(stage)
    is_by_chance = "damage" in sign and dispute.role in ("attacks", "blocks")  # the damage is no part of the block
    return replace(asking(stage, question), only="no" * (dispute.asked == "same" or is_by_chance))


def _undergone(stage: Stage, dispute: Dispute) -> str:
    if not dispute.subject:
        require(dispute.detail != "destroy")
        return "Do I take any damage?" if dispute.detail == "damage" else "Do I lose any life?"
    require(dispute.detail != "life loss" and (not dispute.role or dispute.detail == "damage"))
    if dispute.detail == "destroy":
        return f"Does {stage.it} count as destroyed?"
    return f"Does {stage.it} take any damage?"


@staging("is", "has", "mana value")
def _(stage: Stage) -> Example:
    dispute, piece = stage.dispute, stage.piece
    require(not dispute.time and not dispute.role and not dispute.act and "spell" not in piece.states)
    if piece.kind in ("instant", "sorcery", "aura"):
        stage.tell(f"I have {a(piece.kind)} in hand")
        require(dispute.asked == "is" and not piece.states and not piece.color)
        return asking(stage, f"Is it {a(dispute.detail)}?")
    stage.set()
    if dispute.asked == "mana value":
        require("token" not in piece.states)  # a copy has its original's
        return asking(stage, f"What is {stage.it}'s mana value?")
    if dispute.asked == "has":
        require(piece.keywords)
        return asking(stage, f"Does {stage.it} have {dispute.detail}?")
    is_noun = dispute.detail in ("permanent", "creature", "artifact", "enchantment", "land")
    return asking(stage, f"Is {stage.it} {a(dispute.detail) if is_noun else dispute.detail}?")


@staging("times it hits")
def _(stage: Stage) -> Example:
    require(stage.dispute.role in ("", "attacks", "unblocked") and not stage.dispute.act)
    stage.dispute = replace(stage.dispute, role="unblocked")
    act_out(stage, "Whenever this creature deals combat damage, you gain 1 life.")
    return replace(asking(stage, f"How many times does {stage.it} trigger?"), equals=stage.dispute.number)
