"""Questions of how much mana was paid, of what an ability costs, and of whether mana lasts."""

from engine.abilities.zones import Zone
from engine.answer.cheapest import is_about_costs, receipt
from engine.answer.findings import Finding, examine
from engine.answer.readings import WHICH_PAYMENT
from engine.answer.subjects import says
from engine.english import listed
from engine.game.commander import TAX
from engine.game.errors import UnannouncedX, Undetermined
from engine.game.events import AbilityActivated, ManaAdded
from engine.game.mana.activation_cost import ACTIVATION_COST, activation_bill
from engine.game.mana.bill import Bill
from engine.game.mana.production import ADDING_MANA
from engine.game.state import Game
from engine.game.story.actions import abilities_meant
from engine.game.story.picks import seated
from engine.game.total_cost import CostSettled
from engine.situation.prices import AbilityCost, ManaLasts, ManaPaid


@examine.register
def _(question: ManaPaid, game: Game) -> Finding:
    player = seated(game, question.player)
    settled = [
        e for e in game.events(CostSettled) if e.subject.controller is player and "mana paid" in e.subject.memory
    ]
    spells = [receipt(event, game) for event in settled]
    others: list[Bill] = [bill for payer, bill in game.memory.get("assumed bills", ()) if payer is player]
    for spell in spells:
        if spell.mana in others:
            others.remove(spell.mana)
    has_own_mana = not player.mana_is_assumed or any(event.subject is player for event in game.events(ManaAdded))
    is_busy = game.combat.attacked or any(
        not getattr(event.ability, "is_mana", False) for event in game.events(AbilityActivated)
    )
    if has_own_mana and (is_busy or len(game.stacked) > len(spells)):
        raise Undetermined(WHICH_PAYMENT)  # a payment for anything but a spell leaves no record then
    if not question.total and len(spells) > 1 and not others and settled[-1].subject.casting:
        # Of several spells, it is the one that the one before it brought about.
        is_brought_about = spells[-1].is_alternative and settled[-1].subject.casting.origin is Zone.EXILE
        spells = spells[-1:] if is_brought_about else spells
    bills = [spell.mana for spell in spells] + others
    if (len(bills) > 1 and not question.total and spells) or not (bills or is_busy):
        raise Undetermined(WHICH_PAYMENT)
    rules = tuple(dict.fromkeys(rule for spell in spells for rule in spell.rules))
    if len(bills) == len(spells) == 1:
        return Finding(bills[0].size, str(spells[0]), rules, is_about_costs)
    parts = [f"{spell.mana} for {spell.name}" for spell in spells] + [str(bill) for bill in others]
    text = says(player.called, f"pay {listed(parts) or 'no mana'}")
    return Finding(sum(bill.size for bill in bills), text, rules, is_sum=len(bills) > 1)


@examine.register
def _(question: AbilityCost, game: Game) -> Finding:
    action = question.activation
    meant = abilities_meant(game, action)
    meant = [(source, ability) for source, ability in meant if action.ability or not ability.is_mana] or meant
    if len(meant) != 1:
        raise Undetermined("I can't tell which ability you mean. Say “its first ability”, say.")
    source, ability = meant[0]
    if action.x is None and "X" in ability.cost.mana:
        raise UnannouncedX(game.name(source))
    context = game.context(source, ability, seated(game, action.player))
    context.x = action.x
    bill = activation_bill(ability, context, explain=True)
    text = f"{game.name(source)}'s {ability.keyword or 'ability'} costs {bill}"
    if any(symbol.endswith("/P") or symbol.startswith("2/") for symbol in bill.symbols):
        raise Undetermined(f"{text}, so how much mana that is depends on how it is paid.")
    rules = (*filter(None, [ability.rule]), ACTIVATION_COST)
    if source.zone is Zone.COMMAND and source.commander:
        return Finding(bill.size, text, (TAX, *rules), explains=True, why="it isn't cast, so there is no commander tax")
    return Finding(bill.size, text, rules)


@examine.register
def _(question: ManaLasts, game: Game) -> Finding:
    player = seated(game, question.player)
    if player.pool:
        return Finding(not question.is_lost, f"the mana is still in {player.possessive} pool", (ADDING_MANA,))
    history = [record.event for record in game.history]
    added = [at for at, event in enumerate(history) if isinstance(event, ManaAdded) and event.subject is player]
    if not added or any(isinstance(event, CostSettled | AbilityActivated) for event in history[added[-1] :]):
        raise Undetermined("I can't tell which mana you mean. Say what makes it, and when.")
    return Finding(question.is_lost, "unspent mana is lost as each step and phase ends", (ADDING_MANA,), explains=True)
