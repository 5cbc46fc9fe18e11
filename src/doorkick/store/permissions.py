"""Files with hands and seeds in them are for their owner alone."""

import logging
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

logger = logging.getLogger(__name__)

PRIVATE_FILE = 0o600
PRIVATE_FOLDER = 0o700


def private_opener(path: str, flags: int) -> int:
    """For `open`."""
    return os.open(path, flags, PRIVATE_FILE)


def create(database: Path) -> None:
    """Whatever is missing of a SQLite file and its folder. SQLite gives its companions the file's mode."""
    database.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        database.resolve().touch(PRIVATE_FILE, exist_ok=False)


def restrict(database: Path, own_folder: bool) -> None:
    """Take away others' access to a SQLite file and its companions. Windows has no modes to take away."""
    if sys.platform == "win32":
        return
    paths = [Path(f"{database.resolve()}{suffix}") for suffix in ("", "-wal", "-shm", "-lock")]
    for path in [*paths, database.parent] if own_folder else paths:
        try:
            path.chmod(stat.S_IMODE(path.stat().st_mode) & ~(stat.S_IRWXG | stat.S_IRWXO))
        except OSError as error:  # It is another user's, or its file system has no modes.
            logger.warning("Other users may be able to read %s: %s", path, error.strerror)
