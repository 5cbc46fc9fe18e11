"""Where the server listens, and the address at which people reach it."""

import asyncio
import errno
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from doorkick.server.common.errors import Refusal

EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""The hosts that mean every network, each with the address at which this machine reaches itself."""

UNREAD_MILLISECONDS = 60_000


class LinkAddress:
    """Where links lead, without a final slash. It changes when a tunnel goes down or comes back."""

    def __init__(self, url: str) -> None:
        self.url = url
        self._notify: Callable[[], object] | None = None

    def change(self, url: str) -> None:
        """From any thread."""
        self.url = url
        if notify := self._notify:
            notify()

    @contextmanager
    def watched(self, on_change: Callable[[], None]) -> Iterator[None]:
        """`on_change` runs in the caller's event loop."""
        self._notify = partial(asyncio.get_running_loop().call_soon_threadsafe, on_change)
        try:
            yield
        finally:
            self._notify = None


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal("serve-bad-port", port=str(port))
    six = ":" in host
    try:
        family = socket.AF_INET6 if six else socket.AF_INET
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Refusal("serve-port-busy", port=str(port)) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise Refusal("serve-cannot-listen", address=url(host, port), cause=cause) from None
    # Connections inherit this. Without it the second of two quick frames waits for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing waits for all that was sent to be read, which a client can put off for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MILLISECONDS)
    return listener


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_url(host: str, port: int) -> str:
    return url(EVERYWHERE.get(host, host), port)


def network_url(host: str, port: int) -> str:
    """For other devices, as far as the server listens to them."""
    if host not in EVERYWHERE:
        return url(host, port)
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    return url(likeliest(found) or EVERYWHERE[host], port)


def likeliest(found: list[str]) -> str | None:
    """Home routers hand out 192.168 and 10; 172 is mostly containers, and the rest VPNs.

    An address that ends in 1 is a router's, so here it is likely that of a network of virtual machines.
    """
    usable = [each for each in map(IPv4Address, found) if not (each.is_loopback or each.is_link_local)]
    usable = [each for each in usable if each.packed[-1] != 1] or usable
    order = ("192.168.", "10.", "172.", "")
    return next((str(each) for start in order for each in usable if str(each).startswith(start)), None)


def public_url(text: str) -> str:
    """As links begin. The client lives at the root, so a path cannot work."""
    with suppress(ValueError):
        parts = urlsplit(text.strip())
        plain = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and plain:
            return f"{parts.scheme}://{parts.netloc}"
    raise Refusal("serve-bad-url", given=text)


def proxies(text: str) -> list[str]:
    networks = []
    for given in text.replace(",", " ").split():
        try:
            networks.append(ip_network(given, strict=False))
        except ValueError:
            raise Refusal("serve-bad-proxy", given=given) from None
    # Listening on "::", the server sees an IPv4 proxy by an address of this form.
    mapped = [f"::ffff:{net.network_address}/{net.prefixlen + 96}" for net in networks if net.version == 4]
    return [*map(str, networks), *mapped]


def is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
