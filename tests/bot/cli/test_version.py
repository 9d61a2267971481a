import tomllib

from tests.support.process import ROOT, tablejudge


def test_it_gives_the_version_of_the_package(tmp_path):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    done = tablejudge(tmp_path, "--version")
    assert (done.returncode, done.stdout) == (0, f"tablejudge {version}\n")
