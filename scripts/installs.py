"""Installs Cosmopolis as its users do, for tests/hosting/: python -m scripts.installs FOLDER.

FOLDER/wheel gets a wheel built from this checkout, and FOLDER/git its latest commit. The second borrows the
first one's dependencies.
"""

import compileall
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

SETTING = "COSMOPOLIS_TEST_INSTALLS"
WAYS = ("wheel", "git")
_PROJECT = Path(__file__).resolve().parents[1]


def packages_of(environment: Path) -> Path:
    return Path(sysconfig.get_path("purelib", "venv", {"base": str(environment)}))


def _pip(environment: Path, *arguments: object) -> None:
    # Most of what is installed is never imported, and compiling it would take longer than all the rest.
    quick = {"PIP_COMPILE": "0", "NPM_CONFIG_PREFER_OFFLINE": "true"}
    command = [sys.executable, "-m", "pip", "--quiet", "--python", environment / "bin" / "python", *arguments]
    subprocess.run(list(map(str, command)), cwd=environment, env=os.environ | quick, check=True)


def install(folder: Path) -> None:
    wheel, git = (folder / way for way in WAYS)
    for environment in (wheel, git):
        venv.create(environment, clear=True, symlinks=True)
    _pip(wheel, "wheel", "--no-deps", _PROJECT)
    _pip(wheel, "install", *wheel.glob("*.whl"))
    _pip(git, "install", "--no-deps", f"git+{_PROJECT.as_uri()}")
    (packages_of(git) / "dependencies.pth").write_text(str(packages_of(wheel)))
    for environment in (wheel, git):
        compileall.compile_dir(packages_of(environment) / "cosmopolis_app", quiet=1)


if __name__ == "__main__":
    install(Path(sys.argv[1]).absolute())
