"""A real PostgreSQL of the tests' own, which listens only on a socket in a private folder."""

import os
import shutil
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pytest


def programs():
    """The folder with `initdb`. Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = shutil.which("initdb") or (debian and debian[-1])
    if not found or os.name == "nt":
        pytest.skip("PostgreSQL was not found, so its tests are skipped")
    if find_spec("psycopg") is None:
        pytest.skip("psycopg is not installed, so the PostgreSQL tests are skipped")
    return Path(found).resolve().parent


class Postgres:
    def __init__(self):
        self._programs = programs()
        self.folder = Path(tempfile.mkdtemp(prefix="doorkick-"))  # A socket's path must be short.
        self.url = f"postgresql://doorkick@/postgres?host={self.folder}&port=5432"
        self._user = "nobody" if os.geteuid() == 0 else None  # It will not run as root.
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--username=doorkick", "--auth=trust", "--no-sync", "--no-locale", "-E", "UTF8")
        self.start()

    def start(self):
        options = f"-c listen_addresses= -c unix_socket_directories={self.folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "--options", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def remove(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")
        shutil.rmtree(self.folder)

    def ask(self, query):
        import psycopg

        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else None

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self.folder / "data", *arguments]
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        done = subprocess.run(
            command, user=self._user, cwd=self.folder, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
