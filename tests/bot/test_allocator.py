import platform
import subprocess
import sys

import pytest

from tests.support.process import ROOT

_KEPT = """
from bot.allocator import give_back_large_blocks
def pages():
    return int(open("/proc/self/statm").read().split()[1])
give_back_large_blocks()
before = pages()
for _ in range(3):
    len(b"x" * int(2e7))
print(pages() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other C libraries need no telling")
def test_the_memory_of_a_large_file_is_given_back():
    assert int(subprocess.check_output([sys.executable, "-c", _KEPT], cwd=ROOT)) < 250
