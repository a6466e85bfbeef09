"""axe-core, with which the tests check pages. Run as a script, it fetches the package once, with npm."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

VERSION = "4.14.1"
FOLDER = Path(__file__).parents[1] / ".build" / f"axe-{VERSION}"
SCRIPT = FOLDER / "node_modules" / "axe-core" / "axe.min.js"

if __name__ == "__main__" and not SCRIPT.exists():
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    FOLDER.mkdir(parents=True, exist_ok=True)
    quiet = ("--no-audit", "--no-fund", "--no-update-notifier", "--no-save", "--ignore-scripts", "--silent")
    command = [
        shutil.which("npm", path=path) or "npm",
        "install",
        "--prefix",
        FOLDER,
        *quiet,
        f"axe-core@{VERSION}",
    ]
    raise SystemExit(subprocess.call(command, env={**os.environ, "PATH": path}))
