import os
import subprocess
import sys

import pytest

from tests.support.process import environment

PARENT = """
import pathlib, time
from bot.spawning import spawn

def work():
    try:
        print("working", flush=True)
        time.sleep(30)
    finally:
        pathlib.Path("tidied").touch()

if __name__ == "__main__":
    spawn(work, unwinds=True).join()
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
def test_a_process_that_unwinds_tidies_up_and_ends_when_its_parent_is_killed(tmp_path):
    (tmp_path / "parent.py").write_text(PARENT)
    command = [sys.executable, "parent.py"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=tmp_path, env=environment(tmp_path)) as parent:
        assert parent.stdout.readline() == b"working\n"
        parent.kill()
        parent.communicate(timeout=10)  # the pipe closes only when the child has gone too
    assert (tmp_path / "tidied").exists()
