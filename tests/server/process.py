"""`doorkick serve` as a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

DOORKICK = Path(sys.executable).with_name("doorkick")


@contextmanager
def serving(*arguments, program=DOORKICK, **options):
    """The running process, its address, and all that it printed as it started."""
    command = [program, "serve", "--no-open", "--port", "0", *arguments]
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", **options
    )
    try:
        said = ""
        for line in process.stdout:
            said += line
            if "Ctrl+C" in line:
                break
        address = re.search(r"running at (\S+)", said)
        assert address, said
        yield process, address[1], said
    finally:
        process.terminate()
        process.communicate(timeout=30)
