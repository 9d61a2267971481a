"""`tablejudge ask`: one question for a person, or a stream of them for a program."""

import json
import logging
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path

from bot.desk import Desk
from bot.environment import data_dir, launcher
from bot.errors import UserError
from bot.loading import loading_for_good
from bot.render.as_json import as_json
from bot.render.as_text import as_text, starter_note
from bot.render.board_model import has_board
from engine.answer.model import Answer

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("question", nargs="*", help="the situation and the question, in quotes")
    parser.add_argument("--json", action="store_true", help="print the whole answer as JSON")
    parser.add_argument("--steps", action="store_true", help="print every step, not only the deciding ones")
    parser.add_argument("--board", type=Path, metavar="FILE", help="draw the table before and after, as a PNG")
    parser.add_argument(
        "--batch", action="store_true", help='read {"id", "question"} lines on standard input; write an answer for each'
    )


def run(options: Namespace) -> int:
    if options.batch == bool(options.question):
        options.parser.error("give either a question in quotes, or --batch")
    if options.batch and options.board:
        options.parser.error("--board draws one question, not a batch")
    with closing(Desk(data_dir())) as desk:
        if options.batch:
            with loading_for_good():
                desk.prepare()
            for reply in answer_lines(sys.stdin.buffer, desk.ask):
                print(json.dumps(reply), flush=True)
        else:
            answer = desk.ask(" ".join(options.question))
            if options.json:
                print(json.dumps(as_json(answer), indent=2))
            else:
                print(as_text(answer, all_steps=options.steps, launcher=launcher()))
            if options.board:
                write_boards(answer, options.board)
        if desk.library.is_starter and (options.batch or options.json):
            print(starter_note(launcher()), file=sys.stderr)
    return 0


def write_boards(answer: Answer, path: Path) -> None:
    """The first outcome goes to `path`, and any others beside it: board.png, board-2.png and so on."""
    if not has_board(answer):
        raise UserError("Nothing was played out, so there is no board to draw.")
    from bot.render.board import draw_board  # loading Pillow would slow every other question

    for outcome in range(len(answer.outcomes)):
        target = path.with_stem(f"{path.stem}-{outcome + 1}") if outcome else path
        try:
            target.write_bytes(draw_board(answer, outcome))
        except OSError as error:
            raise UserError(f"Can't write {target}: {error.strerror}.") from None
        print(f"Drew {target}.", file=sys.stderr)


def answer_lines(lines: Iterable[bytes], ask: Callable[[str], Answer]) -> Iterator[dict[str, object]]:
    """An answer for each line that is not blank, whatever the line holds and whatever `ask` does."""
    for number, line in enumerate(lines, 1):
        if line.strip():
            request = _request(line)
            yield {"id": request.get("id"), **_answer(request.get("question"), number, ask)}


def _request(line: bytes) -> dict[str, object]:
    try:
        request = json.loads(line.decode("utf-8-sig", errors="replace"))
    except (ValueError, RecursionError):
        return {}
    return request if isinstance(request, dict) else {}


def _answer(question: object, number: int, ask: Callable[[str], Answer]) -> dict[str, object]:
    if not isinstance(question, str):
        return _failure("input", f'Line {number} is not a JSON object with the text of a "question".')
    try:
        return as_json(ask(question))
    except Exception:
        log.exception("Line %d met a bug in Tablejudge.", number)
        return _failure("bug", "A bug in Tablejudge stopped this question. The details are on standard error.")


def _failure(kind: str, summary: str) -> dict[str, object]:
    return {**as_json(Answer("sources", None, summary)), "error": kind}
