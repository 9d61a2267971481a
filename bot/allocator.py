"""Has the C library give large blocks back to the system."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # as in glibc's malloc.h
_LARGE = 2**20  # bytes


def give_back_large_blocks() -> None:
    """Left alone, glibc raises both thresholds to the largest block yet freed: a few imports then keep 100 MB."""
    if platform.libc_ver()[0] == "glibc":
        for threshold in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(threshold, _LARGE)
