"""`./play`"""

import os
import subprocess
import sys
from contextlib import suppress

from workbench import PROGRAMS, prepare

with suppress(KeyboardInterrupt):
    prepare("play")
    command = [str(PROGRAMS / "doorkick"), "serve", *sys.argv[1:]]
    if os.name == "nt":  # It has no true exec.
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)
