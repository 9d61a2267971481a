"""The forms. What is typed in them comes back through the switchboard."""

from typing import Any

from discord import TextStyle, ui

from bot.case import Case
from bot.replies.limits import TEXT_INPUT, shorten, size
from bot.store.scenario import LONGEST_NAME, LONGEST_RULING, LONGEST_TAG, MOST_TAGS, Scenario


def question_form(custom_id: str, case: Case | None = None) -> ui.Modal:
    if case is None:
        return _form("Ask the judge", custom_id, _situation(""))
    return _form("Edit and ask again", custom_id, _situation(editable_words(case)))


def editable_words(case: Case) -> str:
    """A reading with no verdict lacks whatever could not be read, so then it is the words as typed."""
    reading = " ".join(case.answer.reading)
    return reading if reading and case.answer.verdict and size(reading) <= TEXT_INPUT else case.question[:TEXT_INPUT]


def save_form(custom_id: str, case: Case) -> ui.Modal:
    name = shorten(" + ".join(case.answer.cards), LONGEST_NAME)
    return _form("Save this scenario", custom_id, _name(name), _tags(()), _ruling(""))


def scenario_form(scenario: Scenario) -> ui.Modal:
    """Its id holds the revision, so that an edit made meanwhile is not written over."""
    content, custom_id = scenario.content, f"scenario:{scenario.id}:edited:{scenario.revision}"
    fields = _name(content.name), _situation(content.case.question), _tags(content.tags), _ruling(content.ruling)
    return _form("Edit this scenario", custom_id, *fields)


def _form(title: str, custom_id: str, *fields: ui.Item[Any]) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=custom_id)
    for field in fields:
        form.add_item(field)
    form.stop()  # or discord.py would keep it in memory
    return form


def _name(text: str) -> ui.Item[Any]:
    return _field("name", "Name", "What your group will look for.", text, LONGEST_NAME)


def _situation(text: str) -> ui.Item[Any]:
    hint = "Who controls what, what happens, and what you want to know."
    return _field("situation", "Situation", hint, text, TEXT_INPUT, TextStyle.paragraph)


def _tags(tags: tuple[str, ...]) -> ui.Item[Any]:
    longest = MOST_TAGS * (LONGEST_TAG + 2)
    return _field("tags", "Tags", "Optional, with commas between them.", ", ".join(tags), longest, required=False)


def _ruling(text: str) -> ui.Item[Any]:
    hint = "Optional: your group's own decision or house rule."
    return _field("ruling", "Table ruling", hint, text, LONGEST_RULING, TextStyle.paragraph, required=False)


def _field(
    key: str, label: str, hint: str, text: str, longest: int, style: TextStyle = TextStyle.short, required: bool = True
) -> ui.Item[Any]:
    box = ui.TextInput[ui.Modal](
        custom_id=key, style=style, default=text or None, max_length=longest, required=required
    )
    return ui.Label(text=label, description=hint, component=box)
