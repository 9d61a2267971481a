"""Predicates that change power and toughness or abilities, and abilities that define a characteristic."""

from engine.abilities.ability import Abilities, Affects, Cost, StaticAbility
from engine.abilities.changes import (
    AddAbilities,
    AddActivatedAbilitiesOf,
    Affected,
    ChoiceOf,
    EndsFor,
    ForbidAbilities,
    GainActivatedAbilitiesOf,
    Granter,
    LoseThisAbility,
    ModifyPowerToughness,
    RemoveAbilities,
    SetChosenColors,
    SetPowerToughness,
    SwitchPowerToughness,
)
from engine.abilities.effects.flow import FOREVER, Duration, Lasting
from engine.abilities.filters import Is, Not, all_of
from engine.abilities.node import Change, Condition, Effect, Filter, Node, Quantity, Ref
from engine.abilities.quantities import Count, StatOf, Sum
from engine.abilities.references import THIS, Chosen, Each, Pronoun, Target
from engine.abilities.relations import Shares
from engine.abilities.zones import EVERYWHERE
from engine.grammar import Phrase
from engine.oracle.binding import Antecedent, Scope, bind
from engine.oracle.grammar import (
    ACTION,
    KEYWORD,
    KEYWORD_NAME,
    OBJECT,
    ORACLE,
    PREDICATE,
    SENTENCE,
    STATEMENT,
    STATIC,
    Parts,
)
from engine.oracle.lines import read_quoted
from engine.oracle.phrases.numbers import scaled
from engine.records import replace

Size = tuple[Quantity, Quantity]
_GRANTER = "§"  # stands for `~` inside quotation marks

OBJECT.means(_GRANTER, Granter())


@bind.register
def _(ref: Granter, scope: Scope) -> Node:
    scope.mention(Antecedent(ref))
    return ref


def _read_granted(word: str) -> Abilities | None:
    abilities = read_quoted(word.replace("~", _GRANTER))
    return abilities and tuple(replace(a, text=a.text.replace(_GRANTER, "~")) for a in abilities)


_ABILITY: Phrase[Abilities] = ORACLE.phrase("ability")
_ABILITY.include(KEYWORD)
_ABILITY.word(_read_granted)
_ABILITY.series("either-ability", "or")
ABILITIES: Phrase[Abilities] = ORACLE.phrase("abilities")
ABILITIES.add("<ability> [ ( , | and | , and ) <abilities> ]", lambda first, rest: first + (rest or ()))
KEYWORD_NAME.series("keyword-names", "and")
KEYWORD_NAME.series("either-keyword-name", "or")
_NAMES: Phrase[tuple[str, ...]] = ORACLE.phrase("some-keyword-names")
_NAMES.add("( <keyword-name> | <keyword-names> )", lambda one, many: many or (one,))


def boost(size: Size, each: Quantity | None) -> Parts:
    return (ModifyPowerToughness(scaled(size[0], each), scaled(size[1], each)),)


PREDICATE.add("get(s) [an additional] <boost> [<for-each>]", boost)
PREDICATE.add("get(s) <boost> <for-each> and <boost> <for-each>", lambda a, m, b, n: boost(a, m) + boost(b, n))
PREDICATE.add("get(s) <boost> or <boost>", lambda *sizes: (ChoiceOf(tuple(ModifyPowerToughness(*s) for s in sizes)),))
PREDICATE.add("has|have|gain|gains <abilities>", lambda abilities: (AddAbilities(abilities),))
PREDICATE.add(
    "gain(s) [your choice of] <either-ability>", lambda options: (ChoiceOf(tuple(map(AddAbilities, options))),)
)
PREDICATE.add("lose(s) <some-keyword-names>", lambda names: (RemoveAbilities(names),))
PREDICATE.add("lose(s) <either-keyword-name>", lambda names: (ChoiceOf(tuple(RemoveAbilities((n,)) for n in names)),))
PREDICATE.means("loses this ability", (LoseThisAbility(),))
PREDICATE.means("lose(s) all abilities", (RemoveAbilities(),))
PREDICATE.add(
    "can't have [or gain] ( <keyword-name> | <either-keyword-name> )",
    lambda one, many: (ForbidAbilities(many or (one,)),),
)


@PREDICATE.rule("has|have all activated abilities of <objects>")
def _(donors: Ref) -> Parts | None:
    return None if isinstance(donors, Chosen | Target) else (AddActivatedAbilitiesOf(donors),)


# What follows "has" or "with".
BASE_SIZE: Phrase[SetPowerToughness] = ORACLE.phrase("base-size")
BASE_SIZE.add("base power and [base] toughness <size>", lambda size: SetPowerToughness(*size))
BASE_SIZE.add("base power <number>", lambda n: SetPowerToughness(n, None))
BASE_SIZE.add("base toughness <number>", lambda n: SetPowerToughness(None, n))
_EACH_EQUAL = "[base] power and [base] toughness each equal to"
BASE_SIZE.add(f"{_EACH_EQUAL} <amount>", lambda n: SetPowerToughness(n, n))
BASE_SIZE.means(f"{_EACH_EQUAL} their mana value", SetPowerToughness(*[StatOf(Affected(), "mana value")] * 2))
PREDICATE.add("has|have <base-size>", lambda size: (size,))


def lasting(subject: Ref, parts: Parts, duration: Duration | None) -> Effect:
    return Lasting((Affects(subject, parts),), duration or FOREVER)


@STATEMENT.rule("<objects> get(s) <boost> <duration> <for-each>")
def _(subject: Ref, size: Size, duration: Duration, each: Quantity) -> Effect:
    return lasting(subject, boost(size, each), duration)


SENTENCE.add("you may pay <mana> to end this effect", lambda mana: lasting(THIS, (EndsFor(Cost(mana)),), None))
ACTION.add(
    "switch ( <its> power and toughness | the power and toughness of <objects> ) <duration>",
    lambda own, ref, duration: lasting(own or ref, (SwitchPowerToughness(),), duration),
)
STATEMENT.add(
    "<its> base power and toughness become(s) <size> <duration>",
    lambda ref, size, duration: lasting(ref, (SetPowerToughness(*size),), duration),
)


ACTION.add(
    "change <its> base power and toughness to <its> power and toughness <duration>",
    lambda ref, model, until: lasting(
        ref, (SetPowerToughness(StatOf(model, "power"), StatOf(model, "toughness")),), until
    ),
)


@STATEMENT.rule("<its> base @( power | toughness ) becomes ( <number> | equal to <amount> ) <duration>")
def _(ref: Ref, stat: str, number: Quantity | None, amount: Quantity | None, duration: Duration) -> Effect:
    n = amount if number is None else number
    return lasting(ref, (SetPowerToughness(n, None) if stat == "power" else SetPowerToughness(None, n),), duration)


@ACTION.rule(
    "double <its> @( power | toughness | power and toughness ) <duration>",
)
def _doubling(ref: Ref, stats: str, duration: Duration) -> Effect:
    """Doubling is a bonus of what each has as the effect begins (701.10b)."""
    power = StatOf(Affected(), "power") if "power" in stats else 0
    toughness = StatOf(Affected(), "toughness") if "toughness" in stats else 0
    return lasting(ref, (ModifyPowerToughness(power, toughness),), duration)


ACTION.add(
    "double the @( power | toughness | power and toughness ) of <objects> <duration>",
    lambda stats, ref, duration: _doubling(ref, stats, duration),
)


def defining(change: Change) -> Abilities:
    return (StaticAbility(None, (Affects(THIS, (change,)),), defining=True, zones=EVERYWHERE),)


STATIC.add("<this> 's power and toughness are each equal to <amount>", lambda _, n: defining(SetPowerToughness(n, n)))
STATIC.add("<this> 's power is equal to <amount>", lambda _, n: defining(SetPowerToughness(n, None)))
STATIC.add("<this> 's toughness is equal to <amount>", lambda _, n: defining(SetPowerToughness(None, n)))
STATIC.add(
    "<this> 's power is equal to <amount> and its toughness is equal to ( <amount> | that number plus <digits> )",
    lambda _, power, toughness, more: defining(SetPowerToughness(power, Sum((power, more)) if more else toughness)),
)


@STATIC.rule("as long as <condition> , <its> power and toughness are each equal to <amount>")
def _(condition: Condition, ref: Ref, n: Quantity) -> Abilities:
    """With a condition it is no characteristic-defining ability (604.3a)."""
    return (StaticAbility(condition, (Affects(ref, (SetPowerToughness(n, n),)),)),)


@PREDICATE.rule("get(s) <boost> for each other <noun> that shares at least one creature type with it")
def _boost_for_kin(size: Size, test: Filter) -> Parts:
    return boost(size, Count(Each(all_of(test, Not(Is(Affected())), Shares("creature type", Affected())))))


STATEMENT.add(
    "it gets <boost> <duration> for each other <noun> that shares a creature type with it",
    lambda size, duration, test: lasting(Pronoun("it"), _boost_for_kin(size, test), duration),
)


PREDICATE.add(
    "gain(s) all activated abilities of ( <target> | <object> )", lambda a, b: (GainActivatedAbilitiesOf(a or b),)
)
PREDICATE.means("become(s) the color or colors of your choice", (SetChosenColors(),))
STATEMENT.add(
    "<objects> get(s) an additional <boost> <duration> <for-each>",
    lambda subject, size, duration, each: lasting(subject, boost(size, each), duration),
)
