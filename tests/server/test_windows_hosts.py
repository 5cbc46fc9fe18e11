"""What a host on Windows needs, as far as it shows on any system."""

import asyncio
import io
import socket
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from doorkick.cli import main, serve
from doorkick.server.common import event_loop

ROOT = Path(__file__).parents[2]


def test_a_client_that_gives_up_while_it_is_accepted_locks_nobody_out():
    outcomes = [ConnectionResetError(), OSError(22, "The network name is no longer available"), "Bo"]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(event_loop.next_client(listener, accept)) == "Bo"
    outcomes += [OSError("closed")]
    with pytest.raises(OSError, match="closed"):
        asyncio.run(event_loop.next_client(listener, accept))


def test_a_vanished_client_leaves_no_stack_in_the_log_but_a_fault_does():
    logged = []
    loop = SimpleNamespace(default_exception_handler=logged.append)
    accepting = "<Task finished coro=<IocpProactor.accept.<locals>.accept_coro() done>>"
    event_loop.report(loop, {"exception": OSError(22, "Unexpected network error"), "future": accepting})
    event_loop.report(loop, {"exception": ConnectionResetError()})
    event_loop.report(loop, fault := {"exception": OSError(28, "No space left on device")})
    assert logged == [fault]


@pytest.fixture
def redirected(monkeypatch):
    def redirect():
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252", errors="replace"))
        return sys.stdout.buffer

    return redirect


def test_redirected_output_keeps_its_letters_and_the_qr_code(redirected, monkeypatch):
    file = redirected()
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    with monkeypatch.context() as on_windows:
        on_windows.setattr(sys, "platform", "win32")
        with pytest.raises(SystemExit):
            main(["--version"])
    serve._announce("http://127.0.0.1:8000", "http://ґанок.example")
    assert all(text in file.getvalue().decode() for text in ("ґанок", "█"))


def test_where_blocks_cannot_be_written_the_address_stands_alone(redirected):
    file = redirected()
    serve._announce("http://127.0.0.1:8000", "http://192.168.1.20:8000")
    assert (b"192.168.1.20" in file.getvalue(), b"?" in file.getvalue()) == (True, False)


def test_no_two_modules_of_the_client_differ_only_in_case():
    """Windows and macOS would resolve `./Story` to story.ts."""
    names = Counter(str(path.with_suffix("")).lower() for path in (ROOT / "web/src").rglob("*.ts*"))
    assert names.most_common(1)[0][1] == 1, names.most_common(1)
