"""Sets Cosmopolis up in .venv, then serves it or tests it. It needs only Python.

python run.py serve [--port N] [--host H] [--lan] [--open] [--data-dir D]
python run.py test [--quick] [pytest's arguments]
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
from pathlib import Path, PureWindowsPath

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

# Windows allows a path 259 characters, and the deepest file in .venv adds nearly 160 to those of this folder.
LONGEST_PATH, DEEPEST = 259, 170
COPIES = "cosmopolis-setup"  # the Windows starter names it too
SOURCE_FOLDERS = ("assets", "cosmopolis_app", "wheel_build")
SOURCE_FILES = ("README.md", "pyproject.toml", "requirements.txt", "run.py", "rxconfig.py")

TOO_LONG = "A file's path is too long. Move the Cosmopolis folder near the top of this computer's disk."
# As Python, SQLite and Node report them. The internet is last, since a download may have been retried.
CAUSES = (
    (
        r"No space left|quota exceeded|disk is full|\[Errno 28\]|\[WinError (112|1295)\]|ENOSPC|EDQUOT",
        "The disk is full. Cosmopolis needs about 1 GB to set itself up.",
    ),
    (r"File name too long|\[WinError 206\]|ENAMETOOLONG|Long Path support", TOO_LONG),
    (
        r"UNC paths are not supported",
        "npm cannot run in a network folder. Move the Cosmopolis folder to this computer's own disk.",
    ),
    (
        # A firewall's refusal has the same codes, but names no file.
        r"""\[(Errno (1|13|30)|WinError (5|19))\] [^:\n]*: ['"]|(EACCES|EPERM|EROFS): """
        r"|unable to open database file|readonly database",
        "A file is read-only, or in use. Close Cosmopolis, and put its folder where you may save files.",
    ),
    (r"ensurepip is not\s+available", "On Debian or Ubuntu, install python3-venv first."),
    (
        r"No matching distribution|Connection(Reset)?Error|ProxyError|SSLError|timed out"
        r"|ENOTFOUND|EAI_AGAIN|ECONNRE|ETIMEDOUT|E(NET|HOST)UNREACH|connect E[A-Z]+",
        "The first run needs the internet.",
    ),
)


def failure(what: str, said: str) -> SystemExit:
    """It names a cause only if what was `said` shows one."""
    causes = [cause for signs, cause in CAUSES if re.search(signs, said)]
    # Of a path that is too long, Windows says that there is no such file.
    missing = re.findall(
        r"""\[(?:Errno 2|WinError 3)\] [^:\n]*: ['"](.*?)['"](?:$| ->)""", said, re.MULTILINE
    )
    if WINDOWS and any(len(path.replace("\\\\", "\\")) > LONGEST_PATH for path in missing):
        causes.insert(0, TOO_LONG)
    return SystemExit(" ".join([what + ": see above.", *causes[:1]]))


def attempt(*command: object) -> "tuple[int, str]":
    """Its status, and all that it said, which is shown as it comes."""
    words, said = [str(word) for word in command], ""
    with subprocess.Popen(
        words, cwd=PROJECT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as process:
        for line in process.stdout or ():
            sys.stderr.write(line)
            said += line
    return process.returncode, said


def run(*command: object) -> None:
    status = subprocess.call([str(word) for word in command], cwd=PROJECT)
    if status:
        raise SystemExit(status)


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
    asked = subprocess.run(command, capture_output=True)
    passed_over = "none of the wheel's tags.*-" + re.escape(requirement.rpartition("==")[2]) + "-"
    return asked.returncode != 0 and bool(re.search(passed_over.encode(), asked.stdout))


def pip_install(*what: str) -> None:
    status, said = attempt(PYTHON, *PIP_INSTALL, "--quiet", *what)
    if not status:
        return
    for package in re.findall(r"No matching distribution found for (\S+)", said):
        if lacks_wheel(package):
            here = {"platform": sysconfig.get_platform(), "python": sysconfig.get_python_version()}
            raise SystemExit(NO_WHEEL.format(package=package, **here))
    raise failure("The packages could not be installed", said)


def make_venv() -> None:
    status, said = attempt(sys.executable, "-m", "venv", "--clear", VENV)
    if status and PYTHON.exists():  # venv hides why it could not install pip
        said += attempt(PYTHON, "-m", "ensurepip", "--default-pip")[1]
    if status:
        shutil.rmtree(VENV, ignore_errors=True)  # or a half of it would pass for the whole
        raise failure("Could not make .venv", said)


def install(extra: str) -> None:
    stamp, wanted = VENV / ("installed-" + extra), fingerprint("requirements.txt", "pyproject.toml")
    if is_current(stamp, wanted) and PYTHON.exists():
        return
    home = VENV / "made-in"  # a .venv doesn't survive a move
    moved = home.is_file() and not is_current(home, fingerprint())
    if moved or not shutil.which("pip", path=str(BIN)) or not PYTHON.exists():
        make_venv()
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
        status, said = attempt(PYTHON, "-m", "cosmopolis_app.web.export")
        if status:
            raise failure("The pages could not be built", said)
        stamp.write_text(wanted)


def setting_up(folder: Path) -> "closing[sqlite3.Connection]":
    """A second double-click waits here for the first one's set-up. This lock ends with its process."""
    lock = sqlite3.connect(folder / ".setting-up", timeout=3600, isolation_level=None)
    lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    return closing(lock)


def needs_a_copy(project: PureWindowsPath) -> bool:
    """npm cannot run on a network share. A path that is resolved names the share, not its drive's letter."""
    is_unfit = project.drive.startswith("\\\\") or len(str(project)) + DEEPEST > LONGEST_PATH
    return is_unfit and project.parent.name != COPIES


def sources_in(project: Path) -> "set[Path]":
    def stop(error: OSError) -> None:
        """A share that has gone must not pass for a project with fewer files."""
        raise error

    found = {Path(name) for name in SOURCE_FILES}
    for top in SOURCE_FOLDERS:
        for folder, inner, names in os.walk(project / top, onerror=stop):
            here = Path(folder).relative_to(project)
            inner[:] = [name for name in inner if name != "__pycache__" and PROJECT / here / name != SITE]
            found.update(here / name for name in names)
    return found


def copy_sources(copy: Path) -> None:
    """It writes only what differs, since a server may be running there."""
    wanted = {name: (PROJECT / name).read_bytes() for name in sources_in(PROJECT)}
    for top in SOURCE_FOLDERS:
        (copy / top).mkdir(exist_ok=True)
    for name in sources_in(copy).difference(wanted):
        (copy / name).unlink()
    for name, content in wanted.items():
        file = copy / name
        if not file.is_file() or file.read_bytes() != content:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)


def run_a_copy(arguments: "list[str]") -> None:
    copy = Path(os.environ["LOCALAPPDATA"], COPIES, hashlib.sha256(os.fsencode(PROJECT)).hexdigest()[:8])
    print("This folder is on a network or has a long path, so Cosmopolis runs from", copy, flush=True)
    copy.mkdir(parents=True, exist_ok=True)
    with setting_up(copy):
        copy_sources(copy)
    raise SystemExit(subprocess.call([sys.executable, str(copy / "run.py"), *arguments]))


def serve(flags: "list[str]") -> None:
    print("Starting Cosmopolis.", flush=True)
    with setting_up(PROJECT):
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
    if command in (["serve"], ["build"]) and WINDOWS and needs_a_copy(PureWindowsPath(PROJECT)):
        run_a_copy(command + rest)
    elif command == ["serve"]:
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
    except (OSError, sqlite3.OperationalError) as error:
        print(error, file=sys.stderr)
        raise failure("Cosmopolis could not be set up", str(error)) from None
