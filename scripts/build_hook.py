"""Hatch's hook: build the browser client into the wheel."""

import runpy
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

node = runpy.run_path(str(Path(__file__).with_name("node.py")))  # Hatch loads this file outside any package.

SOURCES = ("web", "src/doorkick/text/locales")
BUILT = "src/doorkick/server/static"


class ClientHook(BuildHookInterface[WheelBuilderConfig]):
    def dependencies(self) -> list[str]:
        return [] if node["on_machine"]() else [node["WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """It works on a copy, so that it takes nothing stale from a checkout and leaves nothing there."""
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        copy = Path(self._scratch.name)
        for source in SOURCES:
            shutil.copytree(
                Path(self.root, source), copy / source, ignore=shutil.ignore_patterns("node_modules")
            )
        npm, environment = node["npm"]()
        for arguments in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([*npm, *arguments], cwd=copy / "web", env=environment, check=True)
        build_data["force_include"][str(copy / BUILT)] = BUILT.removeprefix("src/")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
