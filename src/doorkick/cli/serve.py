"""`doorkick serve`: the game server."""

import argparse
import logging
import signal
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from doorkick.cli.options import Option
from doorkick.errors import InputError
from doorkick.text.catalogue import say

if TYPE_CHECKING:
    from uvicorn import Server

    from doorkick.server.common.addresses import LinkAddress
    from doorkick.server.tunnel import Tunnel

MOST_DAYS = 36_500
QR_BLOCKS = "▀▄█"

OPTIONS = (
    Option("host", "HOST", default="127.0.0.1"),
    Option("port", "PORT", default=8000, number=True),
    Option("database", "URL"),
    Option("keep-days", "N", number=True),
    Option("no-open"),
    Option("public-url", "URL"),
    Option("share"),
    Option("trusted-proxies", "LIST", default=""),
    Option("limits", "LIST", default=""),
    Option("metrics", "[HOST:]PORT"),
    Option("seed", "N", number=True),
    Option("situation", "FILE"),
)


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "serve", help=say("serve-help"), description=say("serve-help"), epilog=say("serve-help-environment")
    )
    for option in OPTIONS:
        option.add_to(parser, say(f"serve-help-{option.name}"))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from doorkick import situations
    from doorkick.server.app import application
    from doorkick.server.common import addresses, limits
    from doorkick.server.common.clock import SystemClock
    from doorkick.server.serve import collect_by_the_clock, web_server
    from doorkick.server.table.dealer import Dealer
    from doorkick.server.tunnel import quick_tunnel
    from doorkick.store import database
    from doorkick.store.store import Store

    for option in OPTIONS:
        option.settle(args)
    if args.share and args.public_url:
        raise InputError(say("serve-two-addresses"))
    if args.keep_days is not None and not 1 <= args.keep_days <= MOST_DAYS:
        raise InputError(say("serve-bad-days", most=MOST_DAYS, given=args.keep_days))
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _stop_on_signals()
    public = addresses.public_url(args.public_url) if args.public_url else None
    dealer = Dealer(args.seed, situations.read(Path(args.situation)) if args.situation else None)
    dealer.check_situation()
    allowed = limits.parse(args.limits)
    # The tunnel is a proxy on this machine.
    proxies = addresses.proxies(args.trusted_proxies + (",127.0.0.1,::1" if args.share else ""))
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        listener = stack.enter_context(addresses.listen(args.host, args.port))
        engine = database.connect(args.database or str(database.default_path()))
        store = stack.enter_context(closing(Store(engine)))
        port = listener.getsockname()[1]
        own = addresses.own_url(args.host, port)
        nearby = addresses.network_url(args.host, port)
        tunnel = stack.enter_context(quick_tunnel(own)) if args.share else None
        address = tunnel.address if tunnel else public or nearby
        app = application(
            store, address, dealer, SystemClock(), limits=allowed, proxies=proxies, keep_days=args.keep_days
        )
        server = web_server(app)
        if args.metrics:
            from doorkick.server import metrics

            where = stack.enter_context(metrics.served(app.state.limiter, app.state.tables, args.metrics))
            print(say("serve-metrics", address=where))
        _announce(own, None if addresses.is_local(address) else address)
        if tunnel:
            links = app.state.tables.services.address
            threading.Thread(target=_follow, args=(tunnel, links, nearby, server), daemon=True).start()
        if not args.no_open:
            # Some browsers keep their caller waiting until they quit.
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
        collect_by_the_clock(app.state.tables)
        server.run([listener])
    return 0


def _stop_on_signals() -> None:
    """Being told to stop, or losing the terminal, closes the tunnel and the database as Ctrl+C does."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As under nohup.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def _follow(tunnel: "Tunnel", links: "LinkAddress", nearby: str, server: "Server") -> None:
    """Links lead through the tunnel only while it is up, and the host hears of each change."""
    for status in tunnel.changes():
        links.change(tunnel.address if status == "connected" else nearby)
        if server.should_exit:
            return
        print(say(f"share-{status}", address=tunnel.address, nearby=nearby), flush=True)


def _announce(own: str, for_friends: str | None) -> None:
    import segno

    print(say("serve-running", address=own))
    if for_friends:
        print(say("serve-friends", address=for_friends))
        with suppress(UnicodeEncodeError):  # The address alone will do where the blocks cannot be shown.
            QR_BLOCKS.encode(sys.stdout.encoding or "utf-8")
            segno.make_qr(for_friends).terminal(sys.stdout, compact=True)
    else:
        print(say("serve-only-here"))
    print(say("serve-stop"), flush=True)
