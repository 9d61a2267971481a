"""What players say in place of the rule book's words."""

from pathlib import Path

from engine.records import record

SLANG = Path(__file__).with_name("slang.txt")


@record
class Slang:
    spellings: tuple[str, ...]
    words: str  # the rule book's; a term of its glossary where there is no `meaning`
    rule: str = ""  # numbered as a Citation is
    meaning: str = ""


def read_slang(path: Path = SLANG) -> list[Slang]:
    lines = (line.split(" | ") for line in path.read_text(encoding="utf-8").splitlines() if line[:1] not in "#")
    return [Slang(tuple(spellings.split(", ")), *rest) for spellings, *rest in lines]
