"""Buttons and menus. The cogs connect their ids to the switchboard; ids that have been sent must keep working."""

from collections.abc import Iterable
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.case import Case
from bot.render.board_model import has_board
from bot.replies.details import DETAILS
from bot.replies.limits import MENU_OPTIONS, shorten


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, row: int | None = None
) -> ui.Button[ui.View]:
    return ui.Button(label=label, custom_id=custom_id, style=style, row=row)


def menu(prompt: str, custom_id: str, labels: Iterable[tuple[int, str]]) -> ui.Select[ui.View]:
    options = [SelectOption(label=shorten(label, 100), value=str(value)) for value, label in labels]
    return ui.Select(placeholder=shorten(prompt, 150), custom_id=custom_id, options=options[:MENU_OPTIONS])


def view(items: Iterable[ui.Item[Any]]) -> ui.View:
    made = ui.View(timeout=None)
    for item in items:
        made.add_item(item)
    made.stop()  # or discord.py would keep it in memory
    return made


def page_turns(custom_id: str, page: int, last: int) -> list[ui.Button[ui.View]]:
    """Their ids are `custom_id`, the move and the page that it leads to."""
    if not last:
        return []
    return [
        ui.Button(label="Back", custom_id=f"{custom_id}:back:{max(page - 1, 0)}", disabled=page == 0),
        ui.Button(label="Next", custom_id=f"{custom_id}:next:{min(page + 1, last)}", disabled=page == last),
    ]


def detail_buttons(subject: str, case: Case) -> list[ui.Item[Any]]:
    """`subject` is "case:" or "scenario:", and its id."""
    labels = {name: detail.label for name, detail in DETAILS.items() if detail.exists(case)}
    if has_board(case.answer):
        labels["board"] = "Board"
    return [button(label, f"{subject}:{name}:open:0") for name, label in labels.items()]


def case_buttons(case_id: str, case: Case, similar: Iterable[tuple[int, str]] = ()) -> ui.View:
    subject = f"case:{case_id}"
    items: list[ui.Item[Any]] = []
    if (unclear := case.answer.unclear_name) and unclear.candidates:
        items.append(menu(f"Which card is “{unclear.words}”?", f"{subject}:card", enumerate(unclear.candidates)))
    details = detail_buttons(subject, case)
    row = 2 if len(details) > 2 else None  # five don't fit across a phone
    items += [*details, button("Edit", f"{subject}:edit", row=row), button("Save", f"{subject}:save", row=row)]
    for scenario_id, name in similar:
        items.append(button(shorten(f"Saved: {name}", 80), f"scenario:{scenario_id}:show", ButtonStyle.primary, row=3))
    return view(items)
