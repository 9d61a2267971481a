"""What the whole suite shares: no network beyond loopback, and the real data where a setting points to it."""

import hashlib
import ipaddress
import os
import shutil
import socket
import sys
from pathlib import Path

import pytest

from bot.data_folder import library_path
from bot.sync import Sources, sync
from engine.library.library import Library
from engine.library.schema import FORMAT

DATA_SETTING = "TABLEJUDGE_TEST_DATA"
NO_SKIP_SETTING = "TABLEJUDGE_TEST_NO_SKIP"
PROJECT = Path(__file__).parent.parent


def is_loopback(host):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def refused_host(event, arguments):
    """The host outside this machine that an audit event would reach or look up, if any."""
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        sock, address = arguments
        host = address[0] if address and sock.family in (socket.AF_INET, socket.AF_INET6) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        host = arguments[0]
    elif event == "socket.getnameinfo":
        host = arguments[0][0]
    else:
        return None
    return host if host and not is_loopback(host) else None


def _guard(event, arguments):
    if event.startswith("socket.") and (host := refused_host(event, arguments)):
        # Not an OSError, which the code under test would take for a network fault and handle.
        raise RuntimeError(f"Tests may reach only loopback, not {host!r}.")


def pytest_configure():
    # An audit hook sees every socket of the process, whichever library or thread opens it.
    sys.addaudithook(_guard)
    # A proxy would carry requests off the machine from a loopback address.
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = "*"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "real_data" in item.fixturenames:
            item.add_marker("real_data")


def _fail_if_skipped(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get(NO_SKIP_SETTING) == "1":
        report.outcome = "failed"
        report.longrepr = f"{NO_SKIP_SETTING}=1 lets no test skip. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


@pytest.fixture(scope="session")
def network_guard():
    """The guard's decision, which can be tested with no attempt at a connection."""
    return refused_host


@pytest.fixture(scope="session")
def real_data(pytestconfig):
    """The folder that holds current/, editions/ and scryfall/."""
    setting = os.environ.get(DATA_SETTING)
    if not setting:
        pytest.skip(f"needs the real rules and cards: set {DATA_SETTING} to their folder (see docs/library.md)")
    folder = (pytestconfig.invocation_params.dir / Path(setting).expanduser()).resolve()
    if not (folder / "current").is_dir():
        pytest.fail(f"{DATA_SETTING} is {setting}, which has no folder named current.", pytrace=False)
    return folder


@pytest.fixture(scope="session")
def real_data_dir(real_data, pytestconfig, tmp_path_factory):
    """A data directory of this run's own, with a library synced from the real data."""
    data_dir = tmp_path_factory.mktemp("data")
    cache = getattr(pytestconfig, "cache", None)
    libraries = cache.mkdir("libraries") if cache else tmp_path_factory.mktemp("libraries")
    synced = libraries / _library_key(real_data / "current")
    if not library_path(synced).exists():
        for stale in set(libraries.iterdir()) - {synced}:
            shutil.rmtree(stale, ignore_errors=True)
        sync(synced, folder=real_data / "current", sources=Sources("", "", ""), progress=lambda line: None)
    # A copy, so that no test can spoil the next run.
    shutil.copyfile(library_path(synced), library_path(data_dir))
    return data_dir


def _library_key(folder):
    """Changes with the source files and with the code that builds a library from them."""
    stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in sorted(folder.iterdir())]
    key = hashlib.sha256(repr((FORMAT, stamps)).encode())
    for module in sorted([*PROJECT.glob("engine/library/*.py"), *PROJECT.glob("bot/sync/*.py")]):
        key.update(module.read_bytes())
    return key.hexdigest()[:16]


@pytest.fixture(scope="session")
def library(real_data_dir):
    with Library.open(library_path(real_data_dir)) as opened:
        yield opened


@pytest.fixture(scope="session")
def starter():
    with Library.starter() as opened:
        yield opened
