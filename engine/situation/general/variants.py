"""The members of the class that a dispute is about: one for each way of filling in what it leaves unsaid."""

from collections.abc import Callable, Iterator

from engine.records import replace
from engine.situation.general.disputes import Act, Dispute, Piece, Side, rival
from engine.situation.general.effects import DEEDS, LEANINGS, SPELLS

Filling = Callable[[Dispute], list[Dispute]]
_PERMANENTS = ("creature", "artifact", "enchantment", "land")
_OF_ANY_TYPE = ("activate", "cast", "is", "mana value", "keeps working")
_BY_SIZE = ("dies", "survives", "kills", "harmed", "saved", "removed", "gets through")
_SIZES = ((3, 2), (1, 12), (12, 1))  # of the piece and of the other creature: the ordinary case, then the extremes
_SHIELDS = ("hexproof", "shroud", "ward", "protection")
_EVASIVE = ("flying", "menace", "shadow", "fear", "protection")
_OWN = ("equip", "create", "arrive", "put", "put attacking", "reanimate", "discard", "mill", "copy", "ping")


def _with(dispute: Dispute, **changes: object) -> Dispute:
    assert dispute.subject
    return replace(dispute, subject=replace(dispute.subject, **changes))  # type: ignore[arg-type]


def _acting(dispute: Dispute, **changes: object) -> Dispute:
    assert dispute.act
    return replace(dispute, act=replace(dispute.act, **changes))  # type: ignore[arg-type]


def _is_shielded(piece: Piece) -> bool:
    return any(keyword.startswith(_SHIELDS) for keyword in piece.keywords)


def _kinds(dispute: Dispute) -> list[Dispute]:
    piece, is_any = dispute.subject, dispute.asked in _OF_ANY_TYPE
    assert piece
    if piece.kind == "token" or (not piece.kind and "token" in piece.states):
        creature = _with(dispute, kind="creature", states=piece.states | {"token"})
        is_plain = is_any and not piece.keywords and piece.power is None
        return [creature, *[_with(dispute, kind="treasure")] * is_plain]
    kinds: tuple[str, ...] = (piece.kind,)
    if piece.kind == "permanent" or (piece.kind == "thing" and is_any):
        kinds = _PERMANENTS
    elif piece.kind == "spell":
        kinds = ("instant", "sorcery", "creature")
    elif piece.kind in ("", "thing"):
        is_walker = piece.loyalty is not None or dispute.detail == "loyalty"
        kinds = ("planeswalker" if is_walker else "land" if dispute.detail == "landfall" else "creature",)
    return [_with(dispute, kind=kind) for kind in kinds]


def _sides(dispute: Dispute) -> list[Dispute]:
    piece, act = dispute.subject, dispute.act
    assert piece
    if not act or act.on_foe or (act.source and not act.doer):
        whose: Side = piece.whose or dispute.doer or "me"
        if not piece.whose and dispute.asked in ("be attacked", "be blocked by two", "gets through"):
            whose = rival(dispute.doer) if dispute.doer else "me"
        return [_with(dispute, whose=whose)]
    leaning = "helps" if act.name in _OWN or act.source else LEANINGS.get(act.name, "harms" if act.doer else "helps")
    if leaning == "either" and (dispute.asked != "works" or not _is_shielded(piece)) and not act.doer:
        leaning = "harms"
    leaning = "helps" if act.is_own else leaning
    known: Side = piece.whose or act.doer or ("me" if dispute.asked != "works" or leaning != "harms" else "them")
    others = {"harms": [rival(known)], "helps": [known], "either": [rival(known), known]}[leaning]
    if piece.whose or not act.doer:
        return [_acting(_with(dispute, whose=known), doer=doer) for doer in ([act.doer] if act.doer else others)]
    return [_with(dispute, whose=whose) for whose in others]


def _roles(dispute: Dispute) -> list[Dispute]:
    if dispute.role == "combat":
        return [replace(dispute, role="blocks"), replace(dispute, role="blocked")]
    if dispute.role == "attacks" and dispute.asked in (*_BY_SIZE, "deals damage") and not dispute.act:
        return [replace(dispute, role="unblocked"), replace(dispute, role="blocked")]
    return [dispute]


def _sized(piece: Piece, size: int) -> Piece:
    if piece.kind != "creature":
        return piece
    power, toughness = piece.power, piece.toughness
    return replace(piece, power=size if power is None else power, toughness=size if toughness is None else toughness)


def _sizes(dispute: Dispute) -> list[Dispute]:
    piece, act, foe = dispute.subject, dispute.act, dispute.foe
    assert piece
    if not foe and (dispute.role in ("blocks", "blocked") or dispute.asked in ("block", "be blocked")):
        evasive = _EVASIVE if dispute.asked == "be blocked" else ("shadow",)
        if dispute.asked.endswith(("block", "blocked")) and any(
            word.startswith(evasive) for word in piece.keywords - {"protection from creatures"}
        ):
            return []  # it turns on the other creature
        foe = Piece("creature")
    source = act and (act.source or (Piece("creature") if act.name == "fight" else None))
    matters = dispute.asked in _BY_SIZE and (source or (foe and dispute.role))
    found = []
    for own, other in _SIZES if matters else _SIZES[:1]:
        if source and act and act.name == "damage":
            if act.amount or source.power:
                own = max(own, 3)  # a small amount is named to ask whether it is enough for something bigger
            elif dispute.asked in ("harmed", "saved"):
                other = piece.toughness or own  # there is something to be saved from
        one = replace(dispute, subject=_sized(piece, own), foe=foe and _sized(foe, other))
        found.append(_acting(one, source=_sized(source, other)) if source else one)
    return found


def _manners(dispute: Dispute) -> list[Dispute]:
    act, piece = dispute.act, dispute.subject
    assert piece
    if act and act.name == "lethal":
        return _manners(_acting(dispute, name="damage", amount=piece.toughness or piece.loyalty or 5))
    if act and act.name == "leave":
        return [one for name in ("destroy", "exile", "bounce") for one in _manners(_acting(dispute, name=name))]
    if act and not act.name:  # any spell at all
        names = ("target",) if act.manner == "targeted" else ("destroy", "damage", "exile")
        return [one for name in names for one in _manners(_acting(dispute, name=name))]
    if not act or act.manner or act.source or act.name not in SPELLS:
        return [dispute]
    spell = SPELLS[act.name]
    manners = [manner for manner, text in (("targeted", spell.targeted), ("mass", spell.mass)) if text]
    matters = _is_shielded(piece) or dispute.detail in ("ward", "its ward", "target")
    return [_acting(dispute, manner=manner) for manner in manners[: 2 if matters else 1]]


def _amounts(dispute: Dispute) -> list[Dispute]:
    act, piece = dispute.act, dispute.subject
    assert piece
    if not act or act.amount or act.source or act.name not in SPELLS or not SPELLS[act.name].kills:
        return [dispute]
    lethal = piece.toughness or piece.loyalty or 5
    if act.name == "damage" and dispute.asked in ("dies", "survives", "removed"):
        return [_acting(dispute, amount=lethal), _acting(dispute, amount=1)]
    is_lethal = dispute.asked in ("dies", "survives", "removed", "harmed", "saved") or act.name == "shrink"
    is_lethal &= dispute.asked not in ("shrinks", "keeps")
    return [_acting(dispute, amount=lethal if is_lethal else 2)]


def _colors(dispute: Dispute) -> list[Dispute]:
    """Protection with no color is from whatever is asked about. With one, the other thing may or may not have it."""
    piece, act, foe = dispute.subject, dispute.act, dispute.foe
    assert piece
    if foe and "protection" in foe.keywords:
        color = piece.color or "red"
        foe = replace(foe, keywords=foe.keywords - {"protection"} | {f"protection from {color}"})
        dispute, piece = replace(_with(dispute, color=color), foe=foe), replace(piece, color=color)
    protection = next((keyword for keyword in piece.keywords if keyword.startswith("protection")), None)
    other: Act | Piece | None = foe if foe and (not act or act.on_foe) else act and (act.source or act)
    if not protection or not other or protection.endswith("creatures"):
        return [dispute]
    named = protection.removeprefix("protection").removeprefix(" from ")
    if other.color == "same":
        other = replace(other, color=named or "red")
    colors = [other.color] if other.color else [named, "blue" if named != "blue" else "red"] if named else ["red"]
    dispute = _with(dispute, keywords=piece.keywords - {protection} | {f"protection from {named or colors[0]}"})
    if isinstance(other, Act):
        return [_acting(dispute, color=color) for color in colors]
    if other is foe:
        return [replace(dispute, foe=replace(other, color=color)) for color in colors]
    return [_acting(dispute, source=replace(other, color=color)) for color in colors]


def _abilities(dispute: Dispute) -> list[Dispute]:
    assert dispute.subject
    if not dispute.asked.startswith("activate") or dispute.detail:
        return [dispute]
    kinds = (
        ["loyalty"]
        if dispute.subject.kind == "planeswalker"
        else [dispute.given]
        if dispute.given == "plain"
        else ["tap", "plain"]
    )
    return [replace(dispute, detail=kind) for kind in kinds]


# Each with what the answer turns on, if it makes a difference.
_FILLINGS: dict[str, Filling] = {
    "what type of card it is": _kinds,
    "who controls it": _sides,
    "what happens in the combat": _roles,
    "the sizes of the creatures": _sizes,
    "what the effect does, and whether it targets": _manners,
    "how much it is": _amounts,
    "the colors": _colors,
    "whether the ability has {T} in its cost": _abilities,
}


def variants(dispute: Dispute) -> Iterator[tuple[Dispute, dict[str, int]]]:
    """Each with the way taken at each gap."""
    is_of_a_piece = dispute.role or dispute.foe or (dispute.act and dispute.act.name not in DEEDS)
    if dispute.act and dispute.act.name == "take damage" and dispute.subject:
        dispute = _acting(dispute, name="damage", doer="")
    if dispute.act == Act("combat"):
        dispute = replace(dispute, act=Act("damage", source=Piece("creature", power=3, toughness=4)))
    piece = dispute.subject
    if (dispute.act and dispute.act.amount == 0) or (
        piece and piece.kind == "vehicle" and dispute.asked not in ("is", "cast", "sick", "attack")
    ):
        return  # a Vehicle that isn't crewed would answer for the wrong reason
    if piece and "stolen" in piece.states and dispute.asked in ("counts", "same") and not dispute.act:
        thief = piece.whose or "me"
        dispute = replace(_with(dispute, states=piece.states - {"stolen", "new"}, whose=""), act=Act("steal", thief))
    if dispute.act and dispute.act.name == "regenerate" and dispute.asked != "works":  # the shield is used
        shielded = replace(piece or Piece(), keywords=(piece or Piece()).keywords | {"regeneration"})
        dispute = replace(dispute, subject=shielded, act=Act("destroy"))
    if piece and dispute.asked == "takes damage" and not (dispute.act or dispute.role):
        dispute = replace(dispute, act=Act("damage", manner="mass"))
    if piece and piece.toughness == 0:
        if dispute.act:
            return
        dispute = replace(_with(dispute, toughness=None), act=Act("shrink"))
    if piece and "tapped" in piece.states and dispute.role in ("blocks", "attacks") and not dispute.act:
        # It couldn't have begun so.
        dispute = replace(_with(dispute, states=piece.states - {"tapped"}), act=Act("tap"))
    if dispute.subject or is_of_a_piece:
        yield from _filled(replace(dispute, subject=dispute.subject or Piece()), {})
    else:
        yield dispute, {}


def _filled(dispute: Dispute, taken: dict[str, int]) -> Iterator[tuple[Dispute, dict[str, int]]]:
    gap = next((gap for gap in _FILLINGS if gap not in taken), None)
    if not gap:
        yield dispute, taken
        return
    for way, one in enumerate(dict.fromkeys(_FILLINGS[gap](dispute))):
        yield from _filled(one, taken | {gap: way})
