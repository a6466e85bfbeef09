"""Fetches tools with the npm of this Python's environment, into .build/."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

BUILD = Path(__file__).resolve().parents[1] / ".build"
WITH_NODE = {**os.environ, "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])}
# Nothing is saved, since a lock file would record this machine's registry.
_QUIET = ("--no-audit", "--no-fund", "--no-update-notifier", "--no-save", "--ignore-scripts", "--quiet")


def install(folder: Path, *packages: str) -> None:
    """Once, and again whenever the packages change."""
    stamp, wanted = folder / "installed", " ".join(packages)
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    folder.mkdir(parents=True, exist_ok=True)
    npm = shutil.which("npm", path=WITH_NODE["PATH"]) or "npm"
    if subprocess.call([npm, "install", "--prefix", folder, *_QUIET, *packages], env=WITH_NODE):
        raise SystemExit(f"npm could not install {wanted}: see above.")
    stamp.write_text(wanted)
