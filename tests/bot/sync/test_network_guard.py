"""The suite's guard is what keeps a mistaken sync test away from the publishers. Nothing here opens a socket."""

import socket
from types import SimpleNamespace

import pytest

INTERNET = SimpleNamespace(family=socket.AF_INET)


@pytest.mark.parametrize("host", ["127.0.0.1", "127.8.0.1", "::1", "::ffff:127.0.0.1", "localhost", b"localhost"])
def test_loopback_is_allowed(network_guard, host):
    assert network_guard("socket.connect", (INTERNET, (host, 80))) is None
    assert network_guard("socket.getaddrinfo", (host, 80, 0, 0, 0)) is None


@pytest.mark.parametrize("host", ["192.0.2.1", "2001:db8::1", "example.invalid", "localhost.example.invalid"])
def test_any_other_host_is_refused(network_guard, host):
    assert network_guard("socket.connect", (INTERNET, (host, 80))) == host
    assert network_guard("socket.sendto", (INTERNET, (host, 53))) == host
    assert network_guard("socket.getaddrinfo", (host, 80, 0, 0, 0)) == host
    assert network_guard("socket.gethostbyname", (host,)) == host
