"""Casting spells, and using a card by its name or its keyword."""

from engine.card import NamedCard
from engine.grammar import Phrase
from engine.records import replace
from engine.situation.grammar import DEED, TABLE_TALK
from engine.situation.mentions import IT, SAME, TOPIC, Mention, Who
from engine.situation.model import Activate, Cast, When
from engine.situation.phrases.actions import BEFALLING, DOING, Actions, verb
from engine.situation.phrases.details import Aims, Detail, activating, both_details, casting, type_line, using
from engine.situation.phrases.looks import keyword
from engine.situation.phrases.times import merged
from engine.situation.stated import Look
from engine.situation.words import Word

# In the place of a card, an ordinary word is the card of that name.
CARD: Phrase[Mention] = TABLE_TALK.phrase("card")
CARD.add("<thing>", lambda thing: thing)
CARD.add("[a|an|my|his|her|their] <plain-name>", Mention)
_CAST = f"( {verb('cast', 'play', 'resolve', 'drop', 'slam', 'hardcast', 'jam')} | {verb('fire')} off )"


@DEED.rule(f"{verb('flash')} ( in|out <card> | <card> in|out ) [<details>]")
def _(first: Mention | None, second: Mention, details: Detail | None) -> Actions | None:
    card = first or second
    if isinstance(card.what, Look) and card.determiner in ("a", "another"):
        card = replace(card, what=replace(card.what, abilities=(*card.what.abilities, *(keyword("flash") or ()))))
    return casting(card, details)


DEED.add(f"{_CAST} <card> [<details>]", casting)
DEED.add(f"{_CAST} <thing> [<details>] again", lambda card, d: casting(replace(card, determiner="the"), d))
DEED.add(
    f"{verb('recast', 'replay')} <thing> [<details>]",
    lambda card, d: casting(replace(card, determiner="the" if card.what else card.determiner), d),
)
DEED.add(
    f"{_CAST} [a|an] @( kicked | overloaded ) <card> [<details>]",
    lambda how, card, d: casting(card, both_details({"ways": ("kicker" if how == "kicked" else "overload",)}, d)),
)
DEED.add(f"{_CAST} <card> with <aims>", lambda card, aims: casting(card, {"targets": aims}) if len(aims) == 2 else None)
DEED.add(f"{verb('wipe')} [the board] with <card> [<details>]", casting)
BEFALLING.add(
    f"{verb('die')} to <thing>",
    lambda card: (
        None
        if "Creature" in type_line(card) or not card.what
        else using(card, {"targets": (TOPIC,), "purpose": "kill"}, by=card.owner or Who("rival"))
    ),
)
DEED.add(
    "<verbed> <thing> at <aims>", lambda card, it, aims: casting(Mention(card), {"paying": (it,), "targets": aims})
)
DEED.add(
    f"{verb('put', 'slap', 'stick', 'throw')} <card> on|onto <aims>", lambda card, aims: using(card, {"targets": aims})
)
DOING.add(
    f"{_CAST} <card> [<details>] [,] @( and [then] | then | followed by ) <card> [<details>]",
    lambda a, first, joint, b, second: (
        _each_cast(a, first) + _each_cast(b, second)
        if a.what and b.what and casting(a) and casting(b) and not (joint == "and" and _lists(first))
        else None
    ),
)


@DOING.rule(f"{_CAST} <thing> [<details>]")
def _(cards: Mention, details: Detail | None) -> Actions | None:
    """ "Plays two lands"."""
    one, count = casting(replace(cards, count=1, determiner="a"), details), cards.count or 0
    return one * count if one and cards.what and 1 < count < 9 else None


def _each_cast(cards: Mention, details: Detail | None) -> Actions:
    count = cards.count if cards.count and 1 < cards.count < 9 else 1
    return (casting(replace(cards, count=1, determiner="a") if count > 1 else cards, details) or ()) * count


def _lists(details: Detail | None) -> bool:
    """After a list of targets, "and" goes on with the list."""
    return not {"targets", "choosing", "paying"}.isdisjoint(details or ())


def _in_response(actions: Actions | None) -> Actions | None:
    return actions and (replace(actions[0], when=merged(actions[0].when, When("response"))), *actions[1:])


_RESPOND = f"( {verb('respond', 'answer')} | response ) [to it|that|this]"
DEED.add(f"{_RESPOND} with <card> [<details>]", lambda card, details: _in_response(using(card, details)))
DOING.add(f"{_RESPOND} by <doing>", _in_response)
DEED.add(f"{_RESPOND} by <deed>", _in_response)


@DEED.rule("<purpose> with|using|via <card> @[ 's ( [activated|triggered] ability | trigger | etb ) ] [<details>]")
def _(purpose: Detail, card: Mention, which: str, details: Detail | None) -> Actions | None:
    both = both_details(purpose, details)
    if purpose["purpose"] == "hit" and can_only_attack(card):
        return None  # that is an attack
    return using(card, both, prefers="trigger" * ("trigger" in which or "etb" in which)) if both else None


@DEED.rule("<purpose> with its|his|her own ability")
def _(aim: Detail) -> Actions | None:
    it, is_untargeted = aim["targets"][0], aim["purpose"] in ("untap", "regenerate", "pump")
    return (
        using(it, {"purpose": aim["purpose"]}, prefers="activate")
        if is_untargeted and isinstance(it, Mention)
        else None
    )


DEED.add("<purpose> with its ability", lambda purpose: using(IT, purpose, prefers="activate"))
DEED.add("<purpose> with the trigger(ed) [ability] from|of <thing>", lambda aim, it: using(it, aim, prefers="trigger"))
DEED.add("<purpose> with <modes> of <card>", lambda aim, mode, card: casting(card, aim | {"options": (mode,)}))
DEED.add(
    "<verbed> ( <its> | the ) trigger|ability|etb",
    lambda card, it: casting(Mention(card), {"targets": (it or IT,), "when": When("trigger")}),
)
DEED.add(f"{verb('use')} <way> to put <thing> onto the battlefield", lambda way, card: using(card, None, way))
DEED.add(f"{verb('play')} <thing> ( as my|his|her|their land [drop] | ) for [the] turn", casting)
DEED.means(
    f"{verb('make', 'hit')} ( my|his|her|their|a | another ) land drop",
    (Cast(SAME, Mention(Look(("land",)), "another")),),
)
DOING.add(
    f"{verb('tap')} <thing> ( to cast | and cast(s) ) <card> [<details>]",
    lambda it, card, d: (
        (Activate(SAME, it, "mana"), *(casting(card, d) or ())) if "Land" in type_line(it) and casting(card) else None
    ),
)


@DEED.rule("<purpose> with|using <its> <which> [ability]")
def _(purpose: Detail, source: Mention, which: str) -> Actions | None:
    return activating(source, which, purpose) if which else None


DEED.add(f"{verb('counter')} with <card> [<details>]", lambda card, details: _in_response(using(card, details)))


@DEED.rule(
    f"{_CAST} <thing> [,] ( to move | moving ) ( both | all [the] | the | "
    "those | <number> ) [<counter>] counter(s) from <thing> onto|to <thing>"
)
def _(card: Mention, count: int | None, _: str | None, origin: Mention, destination: Mention) -> Actions:
    return (Cast(SAME, card, targets=(origin, destination), options=("all" if count is None else str(count),)),)


# A card's name as a verb: "I bolt it", "he Oblivion Ringed my guy".
_VERBED: Phrase[NamedCard] = TABLE_TALK.phrase("verbed")


TABLE_TALK.phrase("participle").word(lambda word: word.card if isinstance(word, Word) and word.is_verb else None)


@_VERBED.word
def _verbed(word: str) -> NamedCard | None:
    if not isinstance(word, Word) or not word.card or word.is_plain:
        return None
    face = word.card.card.faces[word.card.face or 0]
    is_spell = any(kind in face.type_line for kind in ("Instant", "Sorcery", "Aura"))
    is_aimed = "target" in face.oracle_text or "as a copy of" in face.oracle_text
    return word.card if is_spell or is_aimed or word.is_verb else None


@DEED.rule("<verbed> [<aims>] [<details>]")
def _(card: NamedCard, aims: Aims | None, details: Detail | None) -> Actions | None:
    both = both_details({"targets": aims} if aims else {}, details)
    is_spell = any(kind in card.card.faces[card.face or 0].type_line for kind in ("Instant", "Sorcery"))
    return using(Mention(card), both) if both is not None and (aims or is_spell) else None


BEFALLING.add(
    f"( is|was | {verb('get')} ) <participle> [by <who>]",
    lambda card, by: using(Mention(card), {"targets": (TOPIC,)}, by=by or Who("rival")),
)


@BEFALLING.rule(f"{verb('eat', 'take', 'get', 'catch')} <thing>")
def _(spell: Mention) -> Actions | None:
    """ "It eats a Shock", "it got Giant Growth"."""
    if spell.owner or not any(kind in type_line(spell) for kind in ("Instant", "Sorcery")):
        return None
    return using(spell, {"targets": (TOPIC,)}, by=spell.owner or Who("rival"))


@BEFALLING.rule(
    f"( is|was | {verb('get')} ) @( targeted | hit | killed | destroyed "
    "| exiled | countered | bounced | stolen ) by|with <thing>"
)
def _(how: str, card: Mention) -> Actions | None:
    purpose = {"targeted": "target", "bounced": "bounce", "stolen": "steal", "exiled": "exile"}.get(
        how, how.removesuffix("ed")
    )
    if (not isinstance(card.what, NamedCard) and how == "hit") or (_is_a_creature(card) and how in ("hit", "killed")):
        return None  # that is combat
    return using(card, {"targets": (TOPIC,), "purpose": purpose}, by=card.owner or Who("rival"))


def _is_a_creature(it: Mention) -> bool:
    return "Creature" in type_line(it) or (isinstance(it.what, Look) and "creature" in it.what.types)


def can_only_attack(it: Mention) -> bool:
    """Whether to "hit" something with it is to attack."""
    is_aimed = isinstance(it.what, NamedCard) and "target" in it.what.card.faces[0].oracle_text
    return not it.what or (_is_a_creature(it) and not is_aimed)


def _is_scenery(it: Mention) -> bool:
    """As in "with Glorious Anthem out"."""
    return it.zone is not None or (isinstance(it.what, NamedCard) and not _is_a_creature(it))


_SOME_GEAR = Mention(Look(("equipment", "artifact")), "a")

# A keyword as a verb.
_VERBS = {"kick": "kicker", "cycle": "cycling", "morph": "face down"} | {
    name: name
    for name in (
        *("overload", "evoke", "dash", "blitz", "unearth", "embalm", "eternalize", "escape", "flashback", "suspend"),
        *("foretell", "plot", "bestow", "mutate", "scavenge", "ninjutsu", "disturb", "retrace"),
        *("channel", "transmute", "reinforce", "encore", "disguise", "warp", "outlast", "reconfigure", "cleave"),
    )
}
_WAYS = {form: name for bare, name in _VERBS.items() for form in verb(bare).split("|")}
DEED.add(
    f"@( {'|'.join(_WAYS)} ) [in] <thing> [<details>]", lambda how, card, details: using(card, details, _WAYS[how])
)
DEED.add(
    f"{verb('ninjutsu')} [in] <thing> [in] ( for | off [of] | with | returning | bouncing ) <thing>",
    lambda ninja, attacker: using(ninja, {"paying": (attacker,)}, "ninjutsu"),
)
DEED.add(f"{verb('flash')} ( back <thing> | <thing> back ) [<details>]", lambda a, b, d: using(a or b, d, "flashback"))
DEED.add(
    f"( {verb('turn', 'flip')} <thing> face up | {verb('unmorph')} <thing> )",
    lambda a, b: activating(a or b, "turn face up"),
)
DEED.add(
    f"{verb('crew')} <thing> [ with|using <things> ]",
    lambda it, crew: None if any(map(_is_scenery, crew or ())) else activating(it, "crew", {"paying": crew or ()}),
)
DEED.add(f"{verb('tap')} <things> to crew <thing>", lambda crew, it: activating(it, "crew", {"paying": crew}))
DEED.add(f"{verb('level')} up <thing>", lambda it: activating(it, "level up"))
DEED.add(f"{verb('animate')} <thing>", lambda it: using(it, {"purpose": "animate"}, prefers="activate"))
DEED.add(
    f"{verb('equip', 'move', 'attach')} <thing> [over|back] to|onto|on <thing>",
    lambda gear, host: activating(gear, "equip", {"targets": (host,)}),
)
DEED.add(f"{verb('equip')} <thing> with <thing>", lambda host, gear: activating(gear, "equip", {"targets": (host,)}))
DEED.add(
    f"{verb('equip')} <thing>",
    lambda gear: activating(gear, "equip") if "Equipment" in type_line(gear) or not gear.what else None,
)
_EQUIP = f"{verb('activate', 'use', 'pay')} [the] equip [ability|cost]"
DEED.add(f"{_EQUIP} on|of|for <thing> [<details>]", lambda gear, details: activating(gear, "equip", details))
DEED.add(
    f"( {_EQUIP} targeting | {verb('equip')} ) <thing>",
    lambda host: activating(_SOME_GEAR, "equip", {"targets": (host,)}) if _is_a_creature(host) else None,
)
DEED.add(
    f"{verb('point', 'aim', 'fire')} <card> [straight|directly|right] at <aims>",
    lambda card, aims: None if getattr(card.what, "noun", "") == "copy" else using(card, {"targets": aims}),
)
DOING.add(
    f"{verb('pay', 'spend', 'choose')} ( x = <number> | <number> for|on x ) for|on|into <card>",
    lambda first, second, card: casting(card, {"x": second if first is None else first}),
)
DEED.add(
    f"{verb('exile')} <whose> graveyard with|using <card>",
    lambda who, card: using(card, {"targets": (who,), "purpose": "exile"}),
)
DEED.add(
    f"{verb('turn')} <thing> into a|an ( <size> [<type>] | <type> ) with|using <card>",
    lambda it, _, __, ___, card: using(card, {"targets": (it,)}),
)
DEED.add(
    f"{verb('tap')} <things> ( for|to|with convoke ( for | to cast ) | to convoke ) <card> [<details>]",
    lambda things, card, details: casting(card, both_details({"ways": ("convoke",), "paying": things}, details)),
)
