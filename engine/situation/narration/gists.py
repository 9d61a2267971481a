"""Which card, ability and mode a player's own words are about, and what they add to its use."""

import re

from engine.abilities.ability import ActivatedAbility, SpellAbility, TriggeredAbility
from engine.abilities.characteristics import Characteristics
from engine.abilities.node import Node, Ref, walk
from engine.abilities.zones import Zone
from engine.records import replace
from engine.situation.aims import is_kind
from engine.situation.errors import NotUnderstood
from engine.situation.gists import Explaining, Passage, passages
from engine.situation.mentions import CONTROLLER, Mention, Who
from engine.situation.model import NEXT, Action, Activate, Befall, Cast, Decide, Happening, Pick, PlayLand, Seated
from engine.situation.narration.aiming import activated, face
from engine.situation.narration.casting import AIMED_LATER
from engine.situation.narration.occasions import occasion_for
from engine.situation.narration.paraphrase import Fit, applied, best_fit, refined
from engine.situation.narrator import Narrator, resolve, settle
from engine.situation.phrases.times import merged
from engine.situation.questions import Can
from engine.situation.referents import Role
from engine.situation.stated import Look


def _source(play: Happening) -> Ref | None:
    if isinstance(play, Befall) and play.verb in ("enters", "reanimated", "flickered", "dies", "sacrificed"):
        return play.subject
    return play.source if isinstance(play, Activate) else play.card if isinstance(play, Cast | PlayLand) else None


def _passages_of(narrator: Narrator, play: Happening) -> list[Passage]:
    """Those that it sets going."""
    source = _source(play)
    printed = face(narrator, source) if source else Characteristics()
    if isinstance(play, Cast) and play.face is not None and isinstance(source, Pick):
        printed = narrator.known.face_of(replace(narrator.known.things[source.things[0]].what, face=play.face))  # type: ignore[arg-type]
    if isinstance(play, Activate):
        meant = activated(printed, play.ability)
        return [one for one in passages(printed) if any(one.ability is ability for ability in meant)]
    return [one for one in passages(printed) if not isinstance(one.ability, ActivatedAbility)]


@resolve.register
def _(said: Explaining, narrator: Narrator) -> Node:
    narrator.known.strain += 1  # any exact wording is likelier
    if narrator.asking and not said.card:
        raise NotUnderstood("Say that it is done, and ask what happens.")
    if said.card:
        return _used(narrator, said, said.card)
    question = narrator.questions[-1] if narrator.questions else None
    if said.mood == "hope" and narrator.story and not question:
        return said
    if isinstance(question, Can) and isinstance(question.action, Cast | Activate) and not question.then:
        if said.mood == "purpose" and (fit := best_fit(_passages_of(narrator, question.action), said)):
            action = refined(narrator, question.action, fit, replace(said, mood="proof"), is_asked=True)
            when = merged(question.when, narrator.timed(said.when, action))
            narrator.questions[-1] = replace(question, action=action, when=when)
            return said
    elif not question and _added(narrator, said, None):
        return said
    raise NotUnderstood("I don't see which card does all that you say. Say what is cast or activated, and on what.")


@settle.register
def _(said: Explaining, narrator: Narrator) -> None:
    """It has been added to what was told before."""


def _added(narrator: Narrator, said: Explaining, card: Pick | None) -> bool:
    """To the latest play that it could be about, or else to a permanent's own doing."""
    story = narrator.story
    plays = [at for at, told in enumerate(story) if _source(told) and card in (None, _source(told))]
    last = max((at for at, told in enumerate(story) if not isinstance(told, Decide)), default=None)
    if not card and said.mood in ("result", "aim"):
        plays = [at for at in plays if at == last]
    for at in reversed(plays):
        play = story[at]
        options = [one for one in _passages_of(narrator, play) if said.how != "trigger" or _is_triggered(one)]
        if isinstance(play, Befall) and (fit := best_fit(list(filter(_is_triggered, options)), said)):
            if at == last and isinstance(play.subject, Pick):
                _chosen_for(narrator, play.subject, fit, said)
                return True
        elif said.mood == "aim" and isinstance(play, Cast | Activate) and (play.targets or play.choosing):
            return False
        elif isinstance(play, Action) and (fit := best_fit(options, said)):
            if said.when != NEXT and (said.mood != "purpose" or play.when != NEXT):
                return False
            changed = refined(narrator, play, fit, said, is_asked=False)
            narrator.known.unplaced -= {index for part in walk(changed) for index in getattr(part, "things", ())}
            at = next(n for n, told in enumerate(story) if told is play)
            when = narrator.timed(said.when, changed) if said.when != NEXT else play.when
            story[at] = replace(changed, when=when)
            return True
    known = narrator.known
    attackers = getattr(story[last], "attackers", ()) if last is not None and not card else ()
    sources = [index for attacker in attackers for index in getattr(attacker, "things", ())]
    for index in range(len(known.things))[::-1] if said.mood == "choice" and story else sources:
        options = [one for one in passages(known.printed(index)) if _is_triggered(one) or "exert" in one.text]
        if known.things[index].zone is Zone.BATTLEFIELD and (fit := best_fit(options, said)):
            _chosen_for(narrator, Pick((index,)), fit, said)
            return True
    return False


def _is_triggered(passage: Passage) -> bool:
    return isinstance(passage.ability, TriggeredAbility)


def _chosen_for(narrator: Narrator, source: Pick, fit: Fit, said: Explaining) -> None:
    """What is said of a trigger are choices, which wait for it."""
    player = narrator.owner_of(source, narrator.speaker)
    added = applied(narrator, player, source, fit, said, ())
    if added.achieving or added.x is not None:
        raise NotUnderstood("Leave out what the trigger does, and ask what happens.")
    when = narrator.timed(said.when, Decide(Seated(player)))
    told = [Decide(Seated(player), option=option) for option in added.options]
    told += [Decide(Seated(player), picks=picks)] if (picks := added.targets + added.choosing) else []
    for at, decision in enumerate((*told, *added.decisions)):
        narrator.tell(replace(decision, when=NEXT if at else when))
    if not (told or added.decisions):
        narrator.pending = said.when


def _user(narrator: Narrator, said: Explaining, card: Mention, found: Pick | None, fit: Fit) -> Who:
    """In "Flickerwisp exiles their token", whose it is follows from what it does."""
    if said.player != CONTROLLER:
        assert isinstance(said.player, Who)
        return said.player
    trial = narrator.copy()
    if card.owner or found:
        name = trial.known.player(card.owner) if card.owner else trial.owner_of(found or card, trial.speaker)
        return Who("named", name)
    aims = [aim for gist in said.gists for aim in (gist.doer, *gist.aims) if isinstance(aim, Who | Mention)]
    whose = next(filter(None, (aim if isinstance(aim, Who) else aim.owner for aim in aims)), None)
    if not whose and aims and isinstance(aims[0], Mention) and (aim := trial.known.find(aims[0], Role(trial.speaker))):
        whose = Who("named", trial.owner_of(aim, trial.speaker)) if aim.count == 1 else None
    if not whose and (victim := _victim(narrator, fit)):
        return Who("named", narrator.known.rival(narrator.owner_of(victim, narrator.speaker)))
    if not whose or whose.kind.startswith("each"):
        return Who("named", narrator.speaker)
    name = narrator.known.player(whose)
    if is_kind(fit[0].effect) is False:
        return Who("named", narrator.known.rival(name))
    return Who("named", name if re.search("you control|your|gets|gains", fit[0].text) else narrator.speaker)


def _victim(narrator: Narrator, fit: Fit) -> Pick | None:
    """What was just spoken of, in "my 3/3 was damaged, and now Shadowspear takes away indestructible"."""
    subject = getattr(narrator.story[-1], "subject", None) if narrator.story else None
    return subject if isinstance(subject, Pick) and "your opponents control lose" in fit[0].text else None


def _used(narrator: Narrator, said: Explaining, card: Ref) -> Node:
    assert isinstance(card, Mention)
    known, trial = narrator.known, narrator.copy()
    role = Role(trial.actor(said), lambda what: bool(best_fit(passages(what), said)), own=said.player != CONTROLLER)
    found = trial.known.find(card, role) if card.determiner != "a" or said.how != "cast" else None
    printed = trial.known.face_of(card.what) if card.what and not found else face(trial, found or Pick())
    kinds = {"trigger": (TriggeredAbility,), "activate": (ActivatedAbility,), "cast": (SpellAbility, TriggeredAbility)}
    options = [one for one in passages(printed) if isinstance(one.ability, kinds.get(said.how, object))]
    if said.how == "remove":
        options = [one for one in options if re.match(r"Remove an? [^:,]*counter from[^:,]*:", one.ability.text)]
    is_there = bool(found and found.things) and all(
        known.things[i].zone is Zone.BATTLEFIELD or narrator.casts_of(i) for i in (found.things if found else ())
    )
    if is_there and (usable := [one for one in options if isinstance(one.ability, ActivatedAbility)]):
        options = usable if said.player != CONTROLLER and best_fit(usable, said) else options
    fit = best_fit(options, said)
    if not fit or card.count != 1:
        name = printed.name or "that"
        raise NotUnderstood(f"I don't see how {name} does that. Say what is cast or activated, and on what.")
    ability, player = fit[0].ability, _user(narrator, said, card, found, fit)
    is_new_use = said.how == "cast" or (isinstance(ability, ActivatedAbility) and said.player != CONTROLLER)
    if found and not is_new_use and not narrator.asking and not said.details and _added(narrator, said, found):
        return said
    is_arrival = bool(
        re.match(
            r"when [^,]*(enters|cast this)|whenever this \w+ enters|you may have [^,]* enter", ability.text.lower()
        )
    )
    play: Action
    if isinstance(ability, ActivatedAbility):
        play = Activate(player, card, ability.keyword, when=said.when)
    elif isinstance(ability, SpellAbility) or (is_arrival and not (is_there and narrator.story)):
        play = Cast(player, card, when=said.when)
    else:
        return _by_itself(narrator, replace(said, player=player), card, fit)
    play = replace(play, **dict(said.details))  # type: ignore[arg-type]
    counters = [gist for gist, one in zip(said.gists, fit, strict=True) if "counter target" in one.text]
    if isinstance(play, Cast) and not any(all(_is_indefinite(aim) for aim in gist.aims) for gist in counters):
        play = replace(play, purpose=AIMED_LATER)
    meant = resolve(play, narrator)
    assert isinstance(meant, Action)
    if said.player == CONTROLLER and (victim := _victim(narrator, fit)):
        known.recent.append((victim,))
    if not fit[0].mode and not any(gist.numbers for gist in said.gists):
        known.strain += 2 * any(gist.aims for gist in said.gists)  # an exact wording gives the targets too
    if said.player != CONTROLLER and said.gists[0].verb in ("gain", "draw") and "target player" in fit[0].text:
        is_open = isinstance(meant, Cast | Activate) and not meant.targets and not said.gists[0].aims
        said = replace(said, gists=(replace(said.gists[0], doer=player), *said.gists[1:])) if is_open else said
    return refined(narrator, meant, fit, replace(said, mood="proof") if narrator.asking else said, narrator.asking)


def _is_indefinite(aim: Ref) -> bool:
    return isinstance(aim, Mention) and aim.determiner == "a" and isinstance(aim.what, Look)


def _by_itself(narrator: Narrator, said: Explaining, card: Mention, fit: Fit) -> Node:
    """Nobody uses a trigger or a static ability."""
    ability = fit[0].ability
    source = narrator.ref(card, Role(narrator.actor(said), own=True))
    is_attached = not face(narrator, source).types.isdisjoint({"aura", "equipment"})
    is_static = not isinstance(ability, TriggeredAbility)
    is_standing = not is_attached and not re.search(r"\b(would|if|as long as|may|enters?)\b", fit[0].text)
    if narrator.asking or said.details or not isinstance(source, Pick) or (is_static and not is_standing):
        raise NotUnderstood(f"Say what happens, and then ask what {face(narrator, source).name} does.")
    if isinstance(ability, TriggeredAbility):
        said = replace(said, when=merged(occasion_for(narrator, source, [ability]), said.when))
    _chosen_for(narrator, source, fit, said)
    narrator.known.unplaced -= set(source.things)
    return said
