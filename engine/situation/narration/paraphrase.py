"""Holding a player's words against a card's text, and taking from them the targets, modes and choices."""

import re
from dataclasses import dataclass

from engine.abilities.ability import ActivatedAbility, SpellAbility, StaticAbility
from engine.abilities.effects.flow import Modes
from engine.abilities.effects.library import Search, TurnOverUntil
from engine.abilities.effects.stack import Retarget
from engine.abilities.filters import places
from engine.abilities.groups import FromAmong
from engine.abilities.mana import COLOR_LETTERS, COLOR_NAMES
from engine.abilities.node import Filter, Ref, mentions, walk
from engine.abilities.references import Chosen, Target, TopCards
from engine.abilities.zones import Zone
from engine.card import NamedCard
from engine.english import ORDINALS, listed
from engine.records import replace
from engine.situation.aims import types_wanted
from engine.situation.errors import NotUnderstood
from engine.situation.gists import VERBS, Explaining, Gist, Passage, has_number, says
from engine.situation.mentions import IT, Mention, Who
from engine.situation.model import ACHIEVABLE, Action, Activate, Cast, Decide, Pick, Seated
from engine.situation.narration.aiming import activated, aimed, face
from engine.situation.narration.supplying import look_for
from engine.situation.narrator import Narrator
from engine.situation.referents import Role
from engine.situation.stated import Look

Fit = tuple[Passage, ...]  # one for each gist
_LEAVE_IT_OUT = "I can't fit all that you say to the card. Say what it targets, and leave out what it does."


@dataclass(slots=True)
class Additions:
    targets: tuple[Ref, ...] = ()
    choosing: tuple[Ref, ...] = ()
    options: tuple[str, ...] = ()
    decisions: tuple[Decide, ...] = ()
    x: int | None = None
    achieving: str = ""


def _aims_of(passage: Passage) -> list[Target]:
    return list(dict.fromkeys(part for part in walk(passage.effect) if isinstance(part, Target)))


def _is_only_words(aim: Ref, passage: Passage) -> bool:
    """Whether it is no particular thing, but as the card itself says: "two tokens", "all creatures"."""
    if not isinstance(aim, Mention) or not isinstance(look := aim.what, Look) or aim.facts:
        return False
    text, is_all = passage.text, aim.count is None
    if aim.determiner not in ("a", "") and not is_all:
        return False
    implied = {"artifact", "creature"} if look.token else set()
    words = [name for name in look.types if name not in implied or len(look.types) == 1]
    words += [f"{look.size[0]}/{look.size[1]}"] * bool(look.size) if look.size else []
    words += [COLOR_NAMES[color] for color in look.colors or ()] + [a.text for a in look.abilities]
    words += [look.noun] * (look.noun not in ("", "permanent", "card"))
    has_count = is_all or aim.count == 1 or has_number(text, aim.count or 0)
    is_made = not look.token or bool(re.search("token|investigate|amass|populate", text))
    is_particular = "target" in text and ((is_all and bool(aim.owner)) or passage.is_divided)
    return has_count and is_made and not is_particular and all(word in text for word in words)


def _could_take(passage: Passage, aim: Ref) -> bool:
    """Which tells the modes of a card apart, where the verb doesn't."""
    tests = [one.filter for one in _aims_of(passage)]
    if not tests or _is_only_words(aim, passage):
        return _is_only_words(aim, passage) or not isinstance(getattr(aim, "what", None), Look)
    if isinstance(aim, Who):
        return any(map(_takes_players, tests))
    what = aim.what if isinstance(aim, Mention) else None
    kinds = (
        what.card.faces[0].type_line.lower() if isinstance(what, NamedCard) else " ".join(what.types if what else ())
    )
    return not kinds or any(
        places(test) != {None} and any(kind in kinds for kind in types_wanted(test) or [""]) for test in tests
    )


def _takes_players(test: Filter) -> bool:
    return None in places(test)


def best_fit(options: list[Passage], said: Explaining) -> Fit | None:
    """None unless each thing said is of one passage, and all are of one ability."""
    fit: list[Passage] = []
    for gist in said.gists:
        fitting = [one for one in options if says(one, gist) and (not fit or one.ability is fit[0].ability)]
        for narrower in (
            [one for one in fitting if all(_could_take(one, aim) for aim in gist.aims)],
            [one for one in fitting if all(has_number(one.text, n) for n in gist.numbers)],
            [one for one in fitting if re.search(rf"\b{gist.verb}", one.text)],
            [one for one in fitting if not isinstance(one.ability, StaticAbility)],
            [one for one in fitting if one not in fit],
        ):
            fitting = [one for one in fitting if one in narrower] or fitting
        if len({one.text for one in fitting}) != 1:
            return None
        fit.append(fitting[0])
    return tuple(fit)


def applied(
    narrator: Narrator, player: str, source: Ref, fit: Fit, said: Explaining, targets: tuple[Ref, ...]
) -> Additions:
    added = Additions(targets)
    pairs = sorted(zip(fit, said.gists, strict=True), key=lambda pair: _place_in_text(*pair))
    shares: list[int] = []
    for passage, gist in pairs:
        earlier = len(added.targets)
        _take_aims(narrator, player, source, passage, gist, added, is_aimed=bool(targets))
        if passage.is_divided:
            aimed_at = sum(getattr(aim, "count", 1) or 1 for aim in added.targets[earlier * (not targets) :])
            shares += gist.numbers[-1:] * (aimed_at if gist.verb != "split" else 0)
            gist = replace(gist, numbers=gist.numbers * (gist.verb == "split"))
        _take_choices(narrator, player, passage, gist, said, added)
    if shares:
        _divide(fit[0], shares, added, is_aimed=bool(targets))
    if fit[0].mode:
        modes = sorted({passage.mode for passage in fit})
        least = next((part.least for part in walk(fit[0].ability) if isinstance(part, Modes)), 0)
        if len(modes) >= least:
            added.options += (f"mode {listed(map(str, modes))}",)
        elif not all(map(_aims_of, fit)) or len(added.targets) < len(modes):
            raise NotUnderstood("Say all the modes that are chosen.")
    return added


def _place_in_text(passage: Passage, gist: Gist) -> tuple[int, int]:
    """Targets are announced in the card's order, whatever order they are told in."""
    amounts = [] if passage.is_divided else [passage.text.find(f" {number} damage") for number in gist.numbers]
    return passage.mode, max(amounts, default=0)


def _divide(passage: Passage, shares: list[int], added: Additions, is_aimed: bool) -> None:
    """The last target gets what is left, so its share is only checked."""
    total = passage.text.partition(" divided")[0].partition(" among")[0]
    if (is_aimed and len(set(shares)) > 1) or not (has_number(total, sum(shares)) or " x " in total):
        raise NotUnderstood("I can't fit that division to the card. Say how much each target gets.")
    added.x = sum(shares) if " x " in total else added.x
    added.options += tuple(map(str, shares[:-1]))


def _take_aims(
    narrator: Narrator, player: str, source: Ref, passage: Passage, gist: Gist, added: Additions, is_aimed: bool
) -> None:
    known, wanted = narrator.known, _aims_of(passage)
    aims = [aim for aim in (*filter(None, [gist.doer]), *gist.aims) if not _is_only_words(aim, passage)]
    offers_choice = mentions(passage.effect, (Chosen, FromAmong, Search, Retarget)) or "you choose" in passage.text
    room = sum(one.most if isinstance(one.most, int) else 9 for one in wanted)
    aims = [aim for aim in aims if not (aim is gist.doer and aim == IT and len(aims) > room)]
    things = [aim for aim in aims if isinstance(aim, Mention)]
    chooser = player
    for aim in aims:
        if isinstance(aim, Who):
            if aim.kind.startswith("each"):
                if "each" not in passage.text:
                    raise NotUnderstood(_LEAVE_IT_OUT)
                continue
            who = narrator.ref(aim, Role(player))
            chooser = who.name if aim is gist.doer and isinstance(who, Seated) else chooser
            if mentions(passage.effect, Retarget):
                added.decisions += (Decide(Seated(player), picks=(who,)),)
            elif any(_takes_players(one.filter) for one in wanted) and not is_aimed:
                added.targets += (who,)
            elif len(wanted) == 1 and not is_aimed and not things and _is_for_its_holder(passage):
                theirs = Mention(look_for(wanted[0].filter, Zone.BATTLEFIELD), "another", owner=aim)
                added.targets += aimed(narrator, player, source, [SpellAbility(passage.effect)], (theirs,))  # type: ignore[arg-type]
            elif who != Seated(player) and not re.search("player|opponent|controller|owner|any target", passage.text):
                raise NotUnderstood(_LEAVE_IT_OUT)
            continue
        assert isinstance(aim, Mention)
        is_pronoun = aim.what is None
        takes_things = any(places(one.filter) != {None} for one in wanted)
        if mentions(passage.effect, Retarget) and (is_aimed or aim is things[-1]) and (len(things) > 1 or gist.needs):
            added.choosing += (narrator.ref(aim, Role(player)),)
        elif takes_things and not is_aimed and not (is_pronoun and len(things) > room and aim is things[0]):
            if not (is_pronoun and added.targets and not passage.mode):
                added.targets += aimed(narrator, player, source, [SpellAbility(passage.effect)], (aim,))  # type: ignore[arg-type]
        elif is_pronoun and (not offers_choice or chooser == player):
            continue  # the source, its target, or all that it affects
        elif (pick := narrator.copy().known.find(aim, Role(player))) and (pick in added.targets or pick == source):
            continue
        elif mentions(passage.effect, (TopCards, TurnOverUntil)) and not takes_things:
            if narrator.story[1:] or not (mentions(passage.effect, TopCards) or aim.count == 1):
                raise NotUnderstood("Say what is on top of the library before you say what happens.")
            whose = known.rival(player) if re.search("(player|opponent)[^.]* the top", passage.text) else chooser
            top = narrator.ref(replace(aim, zone=Zone.LIBRARY), Role(whose, zone=Zone.LIBRARY, own=True))
            added.choosing += (top,) * offers_choice
        elif offers_choice:
            holder = known.rival(player) if "you choose" in passage.text and "reveals" in passage.text else chooser
            zone = _zone_chosen_from(passage)
            placed = replace(aim, zone=aim.zone or zone) if aim.what and zone is not Zone.BATTLEFIELD else aim
            picked = narrator.ref(placed, Role(holder, zone=zone, own=True))
            added.decisions += (Decide(Seated(chooser), picks=(picked,)),)
        elif takes_things or (
            aim.determiner == "a" and gist.verb in ("make", "create", "turn", "become", "get", "draw")
        ):
            raise NotUnderstood(_LEAVE_IT_OUT)
        else:  # one of those that it affects
            narrator.ref(aim, Role(player if "you control" in passage.text else known.rival(player)))


def _is_for_its_holder(passage: Passage) -> bool:
    """As when Beast Within "gives me a token": what it destroys is mine."""
    is_in_play = all(places(aim.filter) == {Zone.BATTLEFIELD} for aim in _aims_of(passage))
    return is_in_play and bool(re.search("its (controller|owner) ", passage.text))


def _zone_chosen_from(passage: Passage) -> Zone:
    tests = [part.filter for part in walk(passage.effect) if isinstance(part, Chosen)]
    zones = [zone for test in tests for zone in places(test) if zone]
    if mentions(passage.effect, Search):
        return Zone.LIBRARY
    return zones[0] if zones else Zone.HAND if "hand" in passage.text else Zone.BATTLEFIELD


def _take_choices(
    narrator: Narrator, player: str, passage: Passage, gist: Gist, said: Explaining, added: Additions
) -> None:
    sentence = passage.sentence(gist)
    for number in gist.numbers:
        if not has_number(passage.text, number):
            if "where x" in passage.text or added.x not in (None, number):
                raise NotUnderstood("Leave out the amount, and I will work it out.")
            added.x = number
    colors = [need.partition("|")[0] for need in gist.needs if need.endswith("|color")]
    added.options += tuple(color for color in colors if color in COLOR_LETTERS and color not in passage.text)
    if (
        gist.verb != "target"
        and re.search(r"\byou may\b(?! have)", sentence)
        and Decide(Seated(player), True) not in added.decisions
    ):
        added.decisions = (Decide(Seated(player), True), *added.decisions)
    verb = next((key for key in (gist.verb, *ACHIEVABLE) if key in ACHIEVABLE and _means(gist, key, sentence)), "")
    is_open = re.search(r"\b(if|unless|instead|may)\b", re.sub("you may|if you do|except.*", "", sentence))
    is_either = re.search(r"\bor (?:you )?(discard|sacrifice|draw|create|put|exile|tap|untap|gain|lose|pay)", sentence)
    if said.mood == "proof" or (gist.verb != "target" and ((said.mood != "purpose" and is_open) or is_either)):
        if not verb and (is_open or is_either or gist.verb in ("save", "hit", "remove", "finish")):
            raise NotUnderstood(_LEAVE_IT_OUT)
        if verb and added.achieving not in ("", "work", verb):
            raise NotUnderstood("Ask about one result at a time.")
        added.achieving = verb or added.achieving or "work"


def _means(gist: Gist, key: str, sentence: str) -> bool:
    """Whether a loose verb, such as "get", is this exact one here."""
    if key in ("gain", "lose"):
        return gist.verb == key and "life" in sentence and not any("life" not in need for need in gist.needs)
    if gist.verb in ("return", "get") and key in ("bounce", "reanimate"):
        return bool(re.search(f"return.*{'hand' if key == 'bounce' else 'graveyard to the battlefield'}", sentence))
    loose = {"create": ("make", "get"), "damage": ("deal", "ping"), "search": ("find", "get", "ramp")}
    return key == gist.verb or (gist.verb in loose.get(key, ()) and bool(re.search(VERBS[key], sentence)))


def refined(narrator: Narrator, play: Action, fit: Fit, said: Explaining, is_asked: bool) -> Action:
    assert isinstance(play.player, Seated)
    source = play.source if isinstance(play, Activate) else getattr(play, "card", Pick())
    ability = fit[0].ability
    is_own = isinstance(ability, SpellAbility | ActivatedAbility)  # and not its trigger's
    aims = () if not isinstance(play, Cast | Activate) else play.targets if is_own else play.choosing
    added = applied(narrator, play.player.name, source, fit, said, aims)
    if not isinstance(play, Cast | Activate):
        picks = (Decide(play.player, picks=added.targets + added.choosing),) * bool(added.targets + added.choosing)
        narrator.following += picks + added.decisions
        if added.achieving or added.options:
            raise NotUnderstood(_LEAVE_IT_OUT)
        return play
    if added.x is not None and (play.x not in (None, added.x) or not _has_x(narrator, play, ability)):
        raise NotUnderstood("Leave out the amount, and I will work it out.")
    own = [one for one in added.decisions if one.player == play.player and any(isinstance(p, Pick) for p in one.picks)]
    others = tuple(one for one in added.decisions if one not in own and not (is_asked and one.accepts))
    if is_asked and others:
        raise NotUnderstood(_LEAVE_IT_OUT)
    narrator.following += others
    narrator.known.unplaced -= {index for pick in added.targets for index in getattr(pick, "things", ())}
    chosen = (*(play.choosing if is_own else added.targets), *added.choosing, *(p for one in own for p in one.picks))
    narrator.known.strain -= 2 * (added.targets != aims or added.x is not None or bool(added.options))
    play = replace(
        play,
        x=play.x if added.x is None else added.x,
        targets=added.targets if is_own else play.targets,
        choosing=chosen,
        options=play.options + tuple(option for option in added.options if option not in play.options),
        achieving=added.achieving or play.achieving,
    )
    if isinstance(play, Activate) and isinstance(ability, ActivatedAbility):
        printed = face(narrator, source)
        every = [one for one in activated(printed) if one.zones == ability.zones]
        if activated(printed, play.ability)[1:] and every[1:]:
            play = replace(play, ability=ORDINALS[next(n for n, one in enumerate(every) if one is ability)])
    return play


def _has_x(narrator: Narrator, play: Cast | Activate, ability: object) -> bool:
    if isinstance(ability, ActivatedAbility):
        return "X" in ability.text.partition(":")[0]
    printed = face(narrator, play.card) if isinstance(play, Cast) else None
    return bool(printed and ("X" in printed.mana_cost or any("pay X" in one.text for one in printed.abilities)))
