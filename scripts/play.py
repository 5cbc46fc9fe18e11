"""`./play` and `play.cmd`"""

import os
import signal
import subprocess
import sys
from contextlib import suppress

from workbench import PYTHON, prepare

with suppress(KeyboardInterrupt):
    prepare("play")
    # Not the `doorkick` program: Windows may refuse to run an .exe that pip has made.
    command = [PYTHON, "-P", "-m", "doorkick", "serve", *sys.argv[1:]]
    if sys.platform == "win32":  # It has no true exec.
        # These reach the server too, which must be left to finish its moves and close the database.
        for stop in signal.SIGINT, signal.SIGBREAK:
            signal.signal(stop, lambda *_: None)
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)
