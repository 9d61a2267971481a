"""Keeps the garbage collector away from what is loaded once and lives as long as the process."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG_OBJECTS = 20_000  # a few questions' worth; at Python's 700, each game is traced again and again as it is played


@contextmanager
def loading_for_good() -> Iterator[None]:
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(_YOUNG_OBJECTS)
        gc.enable()
