"""Jobs for a worker that go wrong."""

import os
import time


def hang(desk):
    time.sleep(600)


def die(desk):
    os._exit(1)


def hoard(desk):
    return len(bytearray(2**30))
