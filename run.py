"""Sets Cosmopolis up in .venv, then serves it or tests it. It needs only Python.

python run.py serve [--port N] [--host H] [--lan] [--open] [--data-dir D]
python run.py test [pytest's arguments]
python run.py check      ruff, pyright, import-linter, Biome and tsc
python run.py build      only the set-up
"""

import hashlib
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
WINDOWS = sys.platform == "win32"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if WINDOWS else "python")
SITE = PROJECT / "cosmopolis_app" / "site"
OLDEST, NEWEST = (3, 11), (3, 15)
# Building from source would need compilers, and Node alone would take hours.
PIP_INSTALL = ("-m", "pip", "install", "--only-binary", ":all:")
NO_WHEEL = """{package} is not made for this computer ({platform}, Python {python}).
On Windows on Arm, install the x64 Python instead. On a Mac, update macOS. Then delete .venv, and try again.
Or run Cosmopolis on another computer, with --lan: this one can still play and teach, in its browser."""


def run(*command: object, failure: str = "") -> None:
    status = subprocess.call([str(word) for word in command], cwd=PROJECT)
    if status:
        raise SystemExit(failure or status)


def fingerprint(*patterns: str) -> str:
    digest = hashlib.sha256(str(PROJECT).encode())
    for path in sorted(path for pattern in patterns for path in PROJECT.glob(pattern)):
        if path.is_file() and SITE not in path.parents:
            digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()


def is_current(stamp: Path, wanted: str) -> bool:
    return stamp.is_file() and stamp.read_text() == wanted


def lacks_wheel(requirement: str) -> bool:
    """pip's last words are the same when it is offline, but asked for more, it says what it passed over."""
    command = [str(PYTHON), *PIP_INSTALL, "-vv", "--dry-run", "--no-deps", "--retries", "0", requirement]
    attempt = subprocess.run(command, capture_output=True)
    passed_over = "none of the wheel's tags.*-" + re.escape(requirement.rpartition("==")[2]) + "-"
    return attempt.returncode != 0 and bool(re.search(passed_over.encode(), attempt.stdout))


def pip_install(*what: str) -> None:
    command, said = [str(PYTHON), *PIP_INSTALL, "--quiet", *what], ""
    with subprocess.Popen(command, cwd=PROJECT, stderr=subprocess.PIPE, text=True, errors="replace") as pip:
        for line in pip.stderr or ():
            sys.stderr.write(line)
            said += line
    if not pip.returncode:
        return
    for package in re.findall(r"No matching distribution found for (\S+)", said):
        if lacks_wheel(package):
            here = {"platform": sysconfig.get_platform(), "python": sysconfig.get_python_version()}
            raise SystemExit(NO_WHEEL.format(package=package, **here))
    raise SystemExit("The packages could not be installed: see above. The first run needs the internet.")


def install(extra: str) -> None:
    stamp, wanted = VENV / ("installed-" + extra), fingerprint("requirements.txt", "pyproject.toml")
    if is_current(stamp, wanted) and PYTHON.exists():
        return
    home = VENV / "made-in"  # a .venv doesn't survive a move
    moved = home.is_file() and not is_current(home, fingerprint())
    if moved or not shutil.which("pip", path=str(BIN)) or not PYTHON.exists():
        advice = "Could not make .venv. On Debian or Ubuntu, install python3-venv first."
        run(sys.executable, "-m", "venv", "--clear", VENV, failure=advice)
    home.write_text(fingerprint())
    print("Installing the " + extra + " packages into .venv, which can take a few minutes.", flush=True)
    pip_install("--editable", ".[" + extra + "]")
    stamp.write_text(wanted)


def build() -> None:
    install("build")
    sources = (
        "cosmopolis_app/**/*.py",
        "cosmopolis_app/**/*.csv",
        "assets/**/*",
        "rxconfig.py",
        "requirements.txt",
    )
    stamp, wanted = SITE / "built-from", fingerprint(*sources)
    if not is_current(stamp, wanted):
        print("Building the pages, which takes up to a minute.", flush=True)
        run(PYTHON, "-m", "cosmopolis_app.web.export")
        stamp.write_text(wanted)


def serve(flags: "list[str]") -> None:
    # A second double-click waits here for the first one's set-up. This lock ends with its process.
    with closing(sqlite3.connect(PROJECT / ".setting-up", timeout=3600, isolation_level=None)) as lock:
        print("Starting Cosmopolis.", flush=True)
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        build()
    command = [str(BIN / "cosmopolis"), "serve", *flags]
    if WINDOWS:
        raise SystemExit(subprocess.call(command))
    os.execv(command[0], command)  # so that stopping this process stops the server


def test(arguments: "list[str]") -> None:
    build()
    install("test")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process of the tests compiles the source anew
    run(PYTHON, "-m", "scripts.chromium")
    run(PYTHON, "-m", "scripts.axe")
    run(PYTHON, "-m", "pytest", "--numprocesses", "3", "--dist", "worksteal", *arguments)


def check() -> None:
    for extra in ("build", "check", "test"):
        install(extra)
    os.environ["PYRIGHT_PYTHON_IGNORE_WARNINGS"] = "1"  # or it looks online for a newer version
    run(BIN / "ruff", "check", ".")
    run(BIN / "ruff", "format", "--check", ".")
    run(BIN / "pyright")
    run(BIN / "lint-imports")
    run(PYTHON, "-m", "scripts.check_assets")


def main() -> None:
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        raise SystemExit("Cosmopolis needs Python 3.11 to 3.15; this is " + sys.version.split()[0] + ".")
    command, rest = sys.argv[1:2], sys.argv[2:]
    if command == ["serve"]:
        serve(rest)
    elif command == ["test"]:
        test(rest)
    elif command == ["check"]:
        check()
    elif command == ["build"]:
        build()
    else:
        print(__doc__)
        raise SystemExit(0 if command in (["-h"], ["--help"]) else 2)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
