"""Builds the pages into a wheel, so that whoever installs it needs no Node."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PagesHook(BuildHookInterface):
    _workshop: tempfile.TemporaryDirectory[str] | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # run.py builds them, and again whenever they are out of date
            return
        # Not in the project's own folder, from which a server may be running.
        self._workshop = tempfile.TemporaryDirectory(prefix="cosmopolis-")
        workshop = Path(self._workshop.name)
        path = os.pathsep.join(filter(None, (self.root, os.environ.get("PYTHONPATH"))))
        command = [sys.executable, "-m", "cosmopolis_app.web.export", workshop / "work", workshop / "site"]
        if subprocess.call(command, env={**os.environ, "PYTHONPATH": path}):
            raise SystemExit("The pages could not be built: see above.")
        build_data["force_include"][str(workshop / "site")] = "cosmopolis_app/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._workshop:
            self._workshop.cleanup()
