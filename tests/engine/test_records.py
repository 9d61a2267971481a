import dataclasses

import pytest

from engine.records import record, replace


@record
class Token:
    name: str
    power: int = 1
    nickname: str = dataclasses.field(default="", compare=False)
    tapped: bool = dataclasses.field(default=False, kw_only=True)


@record
class Emblem:
    name: str


def test_records_are_equal_by_class_and_compared_fields():
    assert {Token("Elf"), Token("Elf", nickname="Bob")} == {Token("Elf")}
    assert Token("Elf") not in (Token("Elf", 2), Token("Elf", tapped=True), Emblem("Elf"))


@pytest.mark.parametrize("changes", [{}, {"name": "Ox"}, {"power": 3, "tapped": False}, {"nickname": "Al"}])
def test_a_copy_is_what_dataclasses_would_make(changes):
    token = Token("Elf", 2, "Bob", tapped=True)
    assert repr(replace(token, **changes)) == repr(dataclasses.replace(token, **changes))
    assert repr(token) == "Token(name='Elf', power=2, nickname='Bob', tapped=True)"


def test_a_record_of_one_field_is_copied():
    assert replace(Emblem("Elf"), name="Ox") == Emblem("Ox") == replace(Emblem("Ox"))


def test_a_field_that_does_not_exist_is_refused():
    with pytest.raises(TypeError, match="toughness"):
        replace(Token("Elf"), toughness=2)
