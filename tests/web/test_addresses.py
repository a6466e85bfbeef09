from types import SimpleNamespace

import pytest

from cosmopolis_app.web import addresses
from cosmopolis_app.web.addresses import Listener, lan_addresses
from cosmopolis_app.web.ui.invitation import invite


@pytest.fixture(autouse=True)
def _adapters(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "198.51.100.1", "eth1": "169.254.3.4", "wlan0": "192.0.2.7"}
    found = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for n, ip in adapters.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)


def test_a_real_adapter_comes_before_a_virtual_one():
    assert lan_addresses() == ["192.0.2.7", "198.51.100.1"]


@pytest.mark.parametrize(
    ("host", "origin", "link", "has_qr"),
    [
        ("127.0.0.1", "http://localhost:8000", "http://localhost:8000/r/KTRMB", False),
        ("0.0.0.0", "http://localhost:8000", "http://192.0.2.7:8000/r/KTRMB", True),
        ("0.0.0.0", "http://[::1]:8000", "http://192.0.2.7:8000/r/KTRMB", True),
        ("0.0.0.0", "http://198.51.100.1:8000", "http://198.51.100.1:8000/r/KTRMB", True),
        ("127.0.0.1", "https://games.example", "https://games.example/r/KTRMB", True),
        ("127.0.0.1", "http://[broken", "http://127.0.0.1:8000/r/KTRMB", False),
    ],
)
def test_the_invitation_holds_an_address_that_others_can_reach(host, origin, link, has_qr):
    shown = invite("KTRMB", Listener(host, 8000).invitation(origin))
    assert (shown.link, bool(shown.qr)) == (link, has_qr)


@pytest.mark.parametrize(
    ("printed", "has_left"),
    [
        ("http://192.168.1.9:8000", True),
        ("http://laptop.local:8001", True),
        ("http://192.168.1.20:8000", False),
        ("http://laptop.local:8000", False),
        ("", False),
    ],
)
def test_an_address_on_slips_is_out_of_date_once_it_no_longer_leads_here(printed, has_left):
    listener = Listener("192.168.1.20", 8000)
    assert listener.has_left(printed, listener.invitation("http://localhost:8000")) == has_left
