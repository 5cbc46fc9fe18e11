"""`doorkick serve`: the game server."""

import argparse
import logging
import signal
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from doorkick.text.catalogue import say


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("serve", help=say("serve-help"), description=say("serve-help"))
    parser.add_argument("--host", default="127.0.0.1", help=say("serve-help-host"))
    parser.add_argument("--port", type=int, default=8000, help=say("serve-help-port"))
    parser.add_argument("--database", metavar="URL", help=say("serve-help-database"))
    parser.add_argument("--no-open", action="store_true", help=say("serve-help-no-open"))
    outside = parser.add_mutually_exclusive_group()
    outside.add_argument("--public-url", metavar="URL", help=say("serve-help-public-url"))
    outside.add_argument("--share", action="store_true", help=say("serve-help-share"))
    parser.add_argument("--seed", type=int, help=say("serve-help-seed"))
    parser.add_argument("--situation", type=Path, metavar="FILE", help=say("serve-help-situation"))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from doorkick import situations
    from doorkick.server import addresses
    from doorkick.server.app import application
    from doorkick.server.dealer import Dealer
    from doorkick.server.running import web_server
    from doorkick.server.timekeeper import RealTime
    from doorkick.server.tunnel import quick_tunnel
    from doorkick.store import database
    from doorkick.store.store import Store

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # Being told to stop takes the same way out as Ctrl+C, which closes the tunnel and the database.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    public = addresses.public_url(args.public_url) if args.public_url else None
    dealer = Dealer(args.seed, situations.read(args.situation) if args.situation else None)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        listener = stack.enter_context(addresses.listen(args.host, args.port))
        engine = database.connect(args.database or str(database.default_path()))
        store = stack.enter_context(closing(Store(engine)))
        port = listener.getsockname()[1]
        own = addresses.own_url(args.host, port)
        if args.share:
            public = stack.enter_context(quick_tunnel(own))
        address = public or addresses.network_url(args.host, port)
        server = web_server(application(store, address, dealer, RealTime()))
        _announce(own, None if addresses.is_local(address) else address)
        if not args.no_open:
            # Some browsers keep their caller waiting until they quit.
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()
        server.run([listener])
    return 0


def _announce(own: str, for_friends: str | None) -> None:
    import segno

    print(say("serve-running", address=own))
    if for_friends:
        print(say("serve-friends", address=for_friends))
        with suppress(UnicodeEncodeError):  # The address alone will do where the blocks cannot be shown.
            segno.make_qr(for_friends).terminal(sys.stdout, compact=True)
    else:
        print(say("serve-only-here"))
    print(say("serve-stop"), flush=True)
