"""The words for a kind of effect: "exile", "a white board wipe", "1 damage from a creature with deathtouch"."""

import re

from engine.grammar import Phrase
from engine.records import replace
from engine.situation.general.disputes import Act, Piece, Side, together
from engine.situation.general.grammar import IN_GENERAL, MEANS
from engine.situation.general.pieces import as_foe, having

_VERB: Phrase[Act] = IN_GENERAL.phrase("verb")
_GERUND: Phrase[Act] = IN_GENERAL.phrase("gerund")
DONE: Phrase[Act] = IN_GENERAL.phrase("done")
_KIND: Phrase[Act] = IN_GENERAL.phrase("kind-of-effect")

for _name, (_verb, _gerund, _done, _noun) in {
    "destroy": ("destroy", "destroying", "destroyed", "destroy|destruction"),
    "exile": ("exile", "exiling", "exiled", "exile"),
    "bounce": ("bounce", "bouncing", "( bounced | returned to [my|its|their] [owner] hand )", "bounce"),
    "sacrifice": ("sacrifice", "sacrificing", "sacrificed", "sacrifice"),
    "blink": ("blink|flicker", "blinking|flickering", "blinked|flickered", "blink|flicker"),
    "steal": ("( steal | gain|take control of )", "( stealing | gaining|taking control of )", "stolen", "steal|theft"),
    "tap": ("tap [down]", "tapping [down]", "tapped [down]", "tap"),
    "untap": ("untap", "untapping", "untapped", "untap"),
    "pump": ("pump|buff", "pumping|buffing", "pumped|buffed", "pump|buff"),
    "target": ("target", "targeting", "targeted", "targeting"),
    "enchant": ("( enchant | put a aura on )", "enchanting", "enchanted", "aura"),
    "equip": ("( equip | put|attach [a] equipment on|to )", "equipping", "equipped", "equip"),
    "counter": ("counter", "countering", "countered", "counter"),
    "regenerate": ("regenerate", "regenerating", "regenerated", "regeneration"),
    "phase out": ("phase out", "phasing [out]", "phased out", "phasing"),
    "reanimate": ("reanimate", "reanimating", "reanimated", "reanimation"),
    "discard": ("discard", "discarding", "discarded", "discard"),
    "mill": ("mill", "milling", "milled", "mill"),
    "copy": ("copy", "copying", "copied", "copy"),
    "damage": ("( damage | burn | deal damage to )", "damaging|burning", "( damaged | deal damage )", "burn|damage"),
    "shrink": ("shrink", "shrinking", "shrunk", "shrink"),
    "grow": ("put [a] +1/+1 counter on", "putting [a] +1/+1 counter on", "given [a] +1/+1 counter", "+1/+1 counter"),
    "wither": ("put [a] -1/-1 counter on", "putting [a] -1/-1 counter on", "given [a] -1/-1 counter", "-1/-1 counter"),
}.items():
    for _phrase, _words in ((_VERB, _verb), (_GERUND, _gerund), (DONE, _done), (_KIND, _noun)):
        _phrase.means(_words, Act(_name))


@IN_GENERAL.phrase("minus").word
def _(word: str) -> Act | None:
    found = re.fullmatch(r"-(\d|x)/-\1", word)
    return found and Act("shrink", amount=None if found[1] == "x" else int(found[1]))


_KIND.add("<minus>", lambda act: act)
_KIND.table(
    {
        "fight": Act("fight"),
        "removal": Act("destroy", of_creatures=True),
        "( mind control | control change )": Act("steal"),
    }
)


def _aimed_at_a_creature(act: Act) -> Act:
    return replace(act, manner="targeted", of_creatures=True)


_BARE: Phrase[Act] = IN_GENERAL.phrase("bare-means")
_BARE.add("<kind-of-effect> [based] [ spell | effect | removal [spell] | ability ]", lambda act: act)
_BARE.add("[<kind-of-effect>] [based] ( board wipe | wipe | wrath )", lambda act: wipe(act or Act("destroy")))
_BARE.add("<kind-of-effect> all [creature] [spell|effect]", lambda act: wipe(act))
_BARE.add("<kind-of-effect> target creature [spell|effect]", _aimed_at_a_creature)
_BARE.table(
    {
        "removal [spell]": Act("destroy", manner="targeted", of_creatures=True),
        "( edict [effect] | forced sacrifice )": Act("edict", of_creatures=True),
        "( counterspell | counter magic )": Act("counter"),
        "combat damage": Act("combat"),
        "combat trick": Act("pump", manner="targeted"),
        "lethal damage": Act("lethal"),
        "( noncombat | direct ) damage": Act("damage"),
        "equipment": Act("equip"),
        "( [ 0 | zero ] toughness | toughness reduction )": Act("shrink"),
        "( spell | effect | instant | sorcery )": Act(""),
        "[activated] ability": Act("", is_ability=True),
    }
)


def wipe(act: Act) -> Act:
    return replace(act, manner="mass", of_creatures=True)


_MANNER: Phrase[Act] = IN_GENERAL.phrase("manner")
_MANNER.add("<color>", lambda color: Act("", color=color))
_MANNER.table({"( targeted | spot | single target )": Act("", manner="targeted")})
_MANNER.means("( mass | global | untargeted | nontargeted | non targeted|targeting )", Act("", manner="mass"))
_SAYING: Phrase[Act] = IN_GENERAL.phrase("saying")
_SAYING.add("that [say] <verb> all|each|every creature", wipe)
_SAYING.add("that [say] <verb> target creature", _aimed_at_a_creature)
_SAYING.add("that give all|each|every creature <minus>", wipe)
_SAYING.add("that <verb> [it]", lambda act: None if act.name == "target" else act)
_SAYING.means("that deal damage to all|each|every creature", wipe(Act("damage")))
_SAYING.means("that deal damage", Act("damage"))
_SAYING.means("that do not ( target [it|anything] | say target )", Act("", manner="mass"))
_SAYING.means("of ( the same | that ) color", Act("", color="same"))
_SAYING.means("that target [it]", Act("", manner="targeted"))


@MEANS.rule("[ a | the | @( my ) | <whose> ] [<manner>] <bare-means> [<saying>]")
def _(mine: str | None, whose: Side | None, manner: Act | None, bare: Act, saying: Act | None) -> Act | None:
    if whose == "me":
        return None  # which leaves "my own" to the pattern below
    if bare == wipe(Act("destroy")) and saying and saying.name:  # "a board wipe that exiles"
        bare = wipe(Act(""))
    return together(bare, manner, saying, Act("", "me" if mine else whose or ""))


MEANS.add(
    "my own <bare-means>",
    lambda act: replace(act, doer="me", is_own=True, manner=act.manner or ("targeted" if not act.name else "")),
)


def struck(source: Piece, amount: int | None = None) -> Act | None:
    foe = as_foe(source)
    return Act("damage", amount=amount, source=foe) if foe else None


def _struck_with(keyword: str, amount: int | None) -> Act | None:
    """The point of deathtouch is that the least damage will do."""
    amount = amount or (1 if keyword == "deathtouch" else None)
    return struck(replace(having(keyword), kind="creature", power=amount), amount)


_DEALT = "( damage | point of damage )"
MEANS.add(f"[<number>] {_DEALT} from <piece>", lambda amount, source: struck(source, amount))
MEANS.add(f"<number> {_DEALT}", lambda amount: Act("damage", amount=amount))
MEANS.add(
    f"( [<number>] [ {_DEALT} from | point of ] ) @( deathtouch | infect | wither ) [damage]",
    lambda amount, keyword: _struck_with(keyword, amount),
)
MEANS.add("sacrifice a creature [effect|spell]", lambda: Act("edict", of_creatures=True))
MEANS.means("taking damage", Act("damage"))
MEANS.add("be|get <done>", lambda act: act)
MEANS.add("<gerund> [it]", lambda act: act)
