"""Jobs for a worker that go wrong."""

import os
import time


def hang(desk):
    time.sleep(600)


def die(desk):
    os._exit(1)


def hoard(desk):
    return len(bytearray(2**30))


def swell(desk):
    desk.kept_for_good = b"x" * 2**27
    return os.getpid()


def ask_when_told(question, begun, go_on, desk):
    """Stalls after the desk has picked its library and before it reads it. The two signals are files."""
    from engine.judge import Judge

    judge = desk.library.kept(Judge)

    def stalled(*arguments):
        begun.touch()
        while not go_on.exists():
            time.sleep(0.01)
        return Judge.ask(judge, *arguments)

    judge.ask = stalled
    return desk.ask(question)
