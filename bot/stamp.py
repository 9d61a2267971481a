"""Tells when the engine or the library has changed, and with it perhaps an answer."""

import hashlib
from functools import cache
from pathlib import Path

import engine

_ENGINE = Path(engine.__file__).parent


def file_stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_mtime_ns, found.st_size


def answer_stamp(library: Path, source: Path = _ENGINE) -> str:
    return hashlib.sha256(repr((_source_hash(source), file_stamp(library))).encode()).hexdigest()[:16]


@cache
def _source_hash(folder: Path) -> str:
    """Once a process, because the code that it has loaded does not change when the files do."""
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()
