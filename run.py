"""Sets Cosmopolis up in .venv, then serves it or tests it. It needs only Python.

python run.py serve [--port N] [--host H] [--lan] [--data-dir D]
python run.py test [pytest's arguments]
python run.py check      ruff, pyright and import-linter
python run.py build      only the set-up
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
WINDOWS = sys.platform == "win32"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if WINDOWS else "python")
SITE = PROJECT / "cosmopolis_app" / "site"
PYTHONS = ((3, 11), (3, 12), (3, 13))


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
    advice = "The packages could not be installed: see above. The first run needs the internet."
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[" + extra + "]", failure=advice)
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
    build()
    command = [str(BIN / "cosmopolis"), "serve", *flags]
    if WINDOWS:
        raise SystemExit(subprocess.call(command))
    os.execv(command[0], command)  # so that stopping this process stops the server


def test(arguments: "list[str]") -> None:
    build()
    install("test")
    run(PYTHON, "-m", "scripts.chromium")
    run(PYTHON, "-m", "scripts.axe")
    run(PYTHON, "-m", "pytest", "--numprocesses", "3", "--dist", "worksteal", *arguments)


def check() -> None:
    for extra in ("check", "test"):
        install(extra)
    os.environ["PYRIGHT_PYTHON_IGNORE_WARNINGS"] = "1"  # or it looks online for a newer version
    run(BIN / "ruff", "check", ".")
    run(BIN / "ruff", "format", "--check", ".")
    run(BIN / "pyright")
    run(BIN / "lint-imports")


def main() -> None:
    if sys.version_info[:2] not in PYTHONS:
        raise SystemExit(
            "Cosmopolis needs Python 3.11, 3.12 or 3.13; this is " + sys.version.split()[0] + "."
        )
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
