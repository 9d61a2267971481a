"""The words for what is done: as a deed ("exile it"), a fate ("is exiled") or a gerund."""

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.general.disputes import Act, Dispute, Piece, Side, together
from engine.situation.general.grammar import IN_GENERAL, NOTHING, PREMISE
from engine.situation.general.means import DONE, struck, wipe
from engine.situation.general.pieces import ARRIVE, CREATURE, IT, about, as_foe, having

DEED: Phrase[Dispute] = IN_GENERAL.phrase("deed")  # after a player
FATE: Phrase[Dispute] = IN_GENERAL.phrase("fate")  # after a piece
DOING: Phrase[Dispute] = IN_GENERAL.phrase("doing")  # the subject of a question


def done(*acts: Act | None) -> Dispute | None:
    act = together(*acts)
    return Dispute(act=act) if act and acts[0] else None


_WITH = "[ with|using|by|to|from <means> ]"
DEED.add(f"<verb> <piece> {_WITH}", lambda act, piece, means: about(piece, done(_aimed(act, means), means)))
DEED.add("cast|use|play <means> [ on|at|targeting <piece> ]", lambda act, it: _cast(act, it))
DEED.add("give <piece> <minus>", lambda piece, act: about(piece, done(act)))
DEED.add("kill <piece>", lambda piece: about(piece, done(Act("die"))))
DEED.add("kill <piece> with|using <means>", lambda piece, act: about(piece, done(act), Dispute(detail="killed")))
DEED.add("return <piece> to [my|its|their] [owner] hand", lambda piece: about(piece, done(Act("bounce"))))
DEED.add(
    "( is forced|made to | have to | must ) sacrifice <piece>", lambda piece: about(piece, done(Act("edict", "them")))
)
DEED.means("( wipe the board | board wipe )", Dispute(act=wipe(Act("destroy"))))
FATE.add(f"is|be|get <done> {_WITH}", lambda act, means: done(_aimed(act, means), means))
FATE.add("is|be|get hit by|with <means>", done)
FATE.add("get <minus>", done)
FATE.add("( gain | get | is given ) <keyword>", lambda keyword: done(Act("grant", keyword=keyword)))
DEED.add("give <piece> <keyword>", lambda piece, keyword: about(piece, done(Act("grant", keyword=keyword))))
DOING.add("( giving <piece> | gaining ) <keyword>", lambda it, word: about(it or IT, done(Act("grant", keyword=word))))
FATE.add(
    "( damage | deal [combat] damage to | attack | hit ) a planeswalker", lambda: Dispute(role="at a planeswalker")
)
FATE.add(
    "lose <keyword>", lambda keyword: together(done(Act("deprive", keyword=keyword)), Dispute(subject=having(keyword)))
)
FATE.means(
    "( hit|reach|have | go|get|drop to | is at ) 0|zero loyalty",
    Dispute(act=Act("lethal", manner="targeted"), subject=Piece("planeswalker")),
)
FATE.means("attacked [ last turn | on my turn ]", Dispute(role="attacks"))
FATE.means("tap to attack", Dispute(role="attacks"))
PREMISE.means("( its|the damage is prevented | <who> prevent its|the damage )", Dispute(given="prevented"))
PREMISE.means("while i control it", Dispute(subject=Piece(whose="me")))
PREMISE.means("[while] i is casting it", Dispute(subject=IT.having("spell")))
PREMISE.add(
    "the [<color>] spell|effect|ability do not target", lambda color: done(Act("", manner="mass", color=color or ""))
)
FATE.add("take [<number>] [noncombat] damage", lambda amount: done(Act("damage", amount=amount)))
FATE.add("take damage from <piece>", lambda source: done(struck(source)))
FATE.add("die to|from <means>", done)
FATE.add(
    "fight [<piece>]", lambda other: done(Act("fight", source=foe)) if (foe := as_foe(other or CREATURE)) else None
)
for _words, _act in {
    "( die | is|be|get killed | go to [the|my] graveyard )": Act("die"),
    "( leave [ the battlefield | play ] | is gone|removed )": Act("leave"),
    "take lethal damage": Act("lethal"),
    "phase out [ and [then] [ phase | come ] back [in] ]": Act("phase out"),
    "phase [back] in": Act("phase in"),
    "regenerate": Act("regenerate"),
    "change control|controller": Act("steal"),
    "( leave [the battlefield] | is|get exiled ) and [then] ( come back | return )": Act("blink"),
    "( have|get|reach|hit 0|zero toughness | go to 0|zero toughness )": Act("shrink"),
    "is|be|get created|made": Act("create"),
    "is|be|get put ( onto the battlefield | into play )": Act("put"),
    "( is|be|get put ( onto the battlefield | into play ) | enter [the battlefield] ) [tapped and] attacking": Act(
        "put attacking"
    ),
    "deal noncombat damage": Act("ping"),
    "is|be|get removed from combat": Act("remove"),
    ARRIVE: Act("arrive"),
}.items():
    FATE.means(_words, Dispute(act=_act))


def _aimed(act: Act, means: Act | None) -> Act:
    """To target it with a pump spell is to pump it."""
    return Act("", manner="targeted") if act.name == "target" and means and means.name else act


def _cast(act: Act, target: Piece | None) -> Dispute | None:
    if not target:
        return done(act) if act.name else None
    return about(target, done(replace(act, name=act.name or "target"), Act("", manner="targeted")))


def _meeting(role: str, other: Piece | None) -> Dispute | None:
    foe = as_foe(other) if other else None
    return None if other and not foe else Dispute(role=role, foe=foe)  # type: ignore[arg-type]


FATE.add("( block | is blocking ) [<piece>]", lambda other: _meeting("blocks", other))
FATE.add("is|be|get blocked [ by <piece> ]", lambda other: _meeting("blocked", other))
FATE.means("die in combat", Dispute(role="combat", foe=Piece("creature", power=12, toughness=12)))
FATE.table({"( attack | is attacking )": Dispute(role="attacks"), "deal damage": Dispute(role="combat")})
FATE.means("( is|go unblocked | is not blocked | hit me|them | hit a|my player|opponent )", Dispute(role="unblocked"))
FATE.table({"deal damage while|when blocking": Dispute(role="blocks"), "deal combat damage": Dispute(role="combat")})
DEED.add("attack with <piece>", lambda piece: about(piece, Dispute(role="attacks")))
DEED.add("block [<piece>] with <piece>", lambda other, piece: about(piece, _meeting("blocks", other)))
DEED.add("block it|them", lambda: Dispute(role="blocked"))

for _verb, _gerund, _name in (
    ("make|create", "making|creating", "create"),
    ("play", "playing", "arrive"),
    ("cast", "casting", "arrive"),
):
    for _use, _words in ((DEED, _verb), (DOING, _gerund)):
        _use.add(f"{_words} <piece>", lambda piece, name=_name: about(piece, done(Act(name))))
for _use, _words in ((DEED, "put"), (DOING, "putting")):
    _use.add(f"{_words} <piece> ( onto the battlefield | into play )", lambda piece: about(piece, done(Act("put"))))

# What a player does with no piece.
for _name, (_verb, _gerund) in {
    "pay life": ("pay life", "( paying life [as a cost] | life payment )"),
    "lose life": ("lose life", "( losing life | life loss | loss of life | life drain )"),
    "take damage": ("take damage", "( [taking] damage | damage to a|my player|opponent | be deal damage )"),
    "scry": ("scry", "scry|scrying"),
    "surveil": ("surveil", "surveil|surveilling|surveiling"),
    "mill cards": ("mill [a] [card]", "mill|milling [a] [card]"),
    "discard cards": ("discard [a] [card]", "discard|discarding [a] [card]"),
    "draw for turn": ("draw for [the|my] turn", "( drawing for [the|my] turn | my draw for [the] turn )"),
    "take a card": ("put a card into my hand", "putting a card in|into my hand"),
    "tutor": (
        "tutor [for a card]",
        "( tutoring | searching [my library] ) [for a card] [ and putting it in|into my hand ]",
    ),
    "cycle": ("cycle [a card]", "cycling [a card]"),
    "activate": ("activate a ability", "( activating a ability | [a] activated ability )"),
    "hand size": ("discard to hand size", "discarding [down] to hand size"),
}.items():
    DEED.means(_verb, Dispute(act=Act(_name)))
    DOING.means(_gerund, Dispute(act=Act(_name)))

DOING.add("<gerund> [<piece>]", lambda act, piece: about(piece, done(act)) if piece else _of_anything(act))
DOING.add("<means>", lambda act: _of_anything(act) if act.name else None)
DOING.add("<piece> be|get <done>", lambda piece, act: about(piece, done(act)))
DOING.add("<piece> dying", lambda piece: about(piece, done(Act("die"))))
DOING.add("<piece> entering [the battlefield]", lambda piece: about(piece, done(Act("arrive"))))
DOING.add("tapping <piece> for mana", lambda piece: done(Act("tap for mana")) if piece.kind == "land" else None)
DOING.table({"fighting": Dispute(act=Act("fight")), "fight damage": Dispute(act=Act("fight"))})
DOING.table({"attacking": Dispute(role="attacks"), "blocking": Dispute(role="blocks")})
DOING.table({"combat damage": Dispute(role="combat"), "phasing [back] in": Dispute(act=Act("phase in"))})
DOING.means("( changing control | [a] change of control | gaining control )", Dispute(act=Act("steal")))
DOING.means("[a] copy of a spell", Dispute(subject=Piece("spell"), act=Act("copy")))


def _of_anything(act: Act) -> Dispute | None:
    """Damage, milling and discarding, with no more said, happen to a player."""
    return None if act in (Act("damage"), Act("mill"), Act("discard")) else done(act)


def by(doer: Side, deed: Dispute | None) -> Dispute | None:
    if not deed or not deed.act:
        owner = Dispute(subject=Piece(whose=doer)) if deed and deed.subject else NOTHING
        return together(deed, owner)
    if deed.act.name == "edict" and deed.act.doer:  # "I am forced to sacrifice it"
        return together(replace(deed, act=Act("edict")), Dispute(subject=Piece(whose=doer)))
    return together(deed, Dispute(act=Act("", doer)))


def _stolen(thief: Side, piece: Piece) -> Dispute | None:
    """As a state, which leaves room for something else to happen to it."""
    return about(replace(piece, whose=thief).having("stolen")) if piece.whose != thief else None


def _as_a_state(said: Dispute | None) -> Dispute | None:
    """Before a question about it, "I cast a creature" only says that the creature is new."""
    if said and said.act and said.act.name == "steal":
        return None
    if said and said.act and said.act.name == "arrive" and said.subject and said.act.doer:
        return together(replace(said, act=None), Dispute(subject=Piece(whose=said.act.doer).having("new")))
    return said


PREMISE.add("<who> <deed>", lambda who, deed: _as_a_state(by(who, deed)))
PREMISE.add(
    "<who> ( steal | gain|take control of ) <piece> [ this turn | on my turn ]", lambda who, it: _stolen(who, it)
)
PREMISE.add("<who> <deed> ( this turn | on my turn )", lambda w, deed: _as_a_state(by(w, deed)) if w == "me" else None)
PREMISE.add("<piece> <fate> [ and [then] <fate> ]", lambda piece, first, then: about(piece, first, then or NOTHING))
PREMISE.add("its <done>", lambda act: about(IT, done(act)))
PREMISE.add("( by|from|after|when|while <doing> )", lambda doing: doing if not doing.subject else None)
PREMISE.means(
    "i cast|played|play it on my ( last | most recent | previous ) turn", Dispute(subject=IT.having("recent"))
)


def _on_foe(blocker: str, fate: Dispute) -> Dispute | None:
    if not fate.act or fate.role:
        return None
    return Dispute(role="blocked" if blocker == "blocker" else "blocks", act=replace(fate.act, on_foe=True, doer=""))


_BEFORE_DAMAGE = "[ before [combat] damage | after block|blocker | after it block ]"
PREMISE.add(f"the|its|their @( blocker | attacker ) <fate> {_BEFORE_DAMAGE}", _on_foe)
PREMISE.add(
    f"<who> ( <verb> | @( kill | remove ) ) the|its|their|his|my @( blocker | attacker ) {_BEFORE_DAMAGE}",
    lambda _, act, kill, which: _on_foe(which, Dispute(act=act or Act("die"))),
)
PREMISE.add(
    "( <piece> <fate> | <who> <deed> ) ( before [combat] damage | after [declaring] block|blocker )",
    lambda piece, fate, who, deed: in_combat(about(piece, fate) if piece else by(who, deed), needs_act=True),
)
PREMISE.add(
    "( <piece> <fate> | <who> <deed> ) after ( it @( block | attack ) | @( blocking | attacking ) )",
    lambda piece, fate, who, deed, a, b: together(
        about(piece, fate) if piece else by(who, deed), Dispute(role="blocks" if "block" in (a or b) else "attacks")
    ),
)


def in_combat(said: Dispute | None, needs_act: bool = False) -> Dispute | None:
    return said if said and said.role and (said.act or not needs_act) else None


# "A creature that is blinked", "a countered spell": the piece comes with what happens to it.
AFFECTED: Phrase[Dispute] = IN_GENERAL.phrase("affected")
AFFECTED.add("<piece>", about)
AFFECTED.add("<piece> that <fate>", lambda piece, fate: about(piece, fate) if piece.kind else None)
AFFECTED.add(
    "[a|the|my] @( countered | exiled | bounced | blinked | flickered | sacrificed | discarded | milled | reanimated "
    "| destroyed | copied | regenerated ) <piece>",
    lambda word, piece: about(piece, done(*DONE.read([word]))) if piece.kind else None,
)
PREMISE.add("<means> target <piece> [ [,] not [only] a spell ]", lambda act, it: _cast(act, it))
