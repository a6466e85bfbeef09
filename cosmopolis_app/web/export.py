"""Builds the pages, into cosmopolis_app/site/ or for a wheel. It needs the `build` extra, for Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from cosmopolis_app.web.built import OFFLINE, SITE

PROJECT = SITE.parents[1]


def _environment(workshop: Path) -> dict[str, str]:
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    environment = {**os.environ, **OFFLINE, "PATH": path, "PYTHONUTF8": "1"}
    environment |= {f"NPM_CONFIG_{name}": "false" for name in ("AUDIT", "FUND", "UPDATE_NOTIFIER")}
    npm = shutil.which("npm", path=path) or "npm"
    # Naming the registry that npm would use anyway keeps Reflex from probing mirrors.
    registry = subprocess.check_output([npm, "config", "get", "registry"], env=environment, text=True).strip()
    return environment | {
        "NPM_CONFIG_REGISTRY": registry,
        "REFLEX_USE_NPM": "1",
        "REFLEX_DIR": str(workshop / "reflex"),
    }


def export(workshop: Path, site: Path) -> None:
    """Works on a copy in `workshop`, since Reflex writes into the folder that it runs in."""
    for stale in (workshop / "assets", workshop / ".web" / "public"):
        shutil.rmtree(stale, ignore_errors=True)
    shutil.copytree(PROJECT / "assets", workshop / "assets")
    shutil.copy(PROJECT / "rxconfig.py", workshop)
    # Pages rendered ahead of time would be in one language, with buttons that don't work yet.
    command = [sys.executable, "-m", "reflex", "export", "--frontend-only", "--no-zip", "--no-ssr"]
    result = subprocess.run(
        command, cwd=workshop, env=_environment(workshop), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    if result.returncode:
        sys.stderr.buffer.write(result.stdout)
        raise SystemExit(result.returncode)
    shutil.rmtree(site, ignore_errors=True)
    for part in ("build/client", "backend"):
        shutil.copytree(workshop / ".web" / part, site / part)
    shutil.copy(PROJECT / "rxconfig.py", site)


if __name__ == "__main__":
    export(*map(Path, sys.argv[1:] or (PROJECT / ".build", SITE)))
