"""Tables, clocks, sockets and HTTP."""

from importlib.metadata import version

VERSION = version("doorkick")
