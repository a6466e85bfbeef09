"""Where run.py sets up, and what it says when it cannot. pip is real, and looks only in a folder."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path, PureWindowsPath
from zipfile import ZipFile

import pytest
from packaging.specifiers import SpecifierSet

import run


@pytest.mark.parametrize(
    ("offered", "advice"),
    [
        (["gadget-1.0-cp311-cp311-amiga_m68k.whl", "gadget-1.0.tar.gz"], "gadget==1.0 is not made for this"),
        (["gadget-0.9-cp311-cp311-amiga_m68k.whl"], "could not be installed: see above"),
        ([], "needs the internet"),
    ],
)
def test_a_missing_wheel_is_told_apart_from_a_missing_network(tmp_path, monkeypatch, offered, advice):
    for name in offered:
        (tmp_path / name).touch()
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(SystemExit, match=advice):
        run.pip_install("gadget==1.0")


@pytest.mark.parametrize("minor", range(10, 17))
def test_it_takes_the_pythons_that_the_package_does(monkeypatch, minor):
    project = tomllib.loads((run.PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    supported = 11 <= minor <= 15
    assert (f"3.{minor}" in SpecifierSet(project["requires-python"])) == supported
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stopped:
        patch.setattr(sys, "version_info", (3, minor, 0))
        patch.setattr(sys, "argv", ["run.py", "--help"])
        run.main()
    assert stopped.value.code == 0 if supported else "needs Python 3.11 to 3.15" in stopped.value.code


def test_an_old_python_can_read_it_and_so_be_told_that_it_is_old():
    tree = ast.parse(Path(run.__file__).read_text("utf-8"), feature_version=(3, 7))
    notes = [getattr(node, kind, None) for node in ast.walk(tree) for kind in ("annotation", "returns")]
    assert [ast.unparse(note) for note in notes if isinstance(note, ast.Subscript | ast.BinOp)] == []


def test_a_path_that_is_too_long_for_pip_is_not_blamed_on_the_internet(tmp_path, monkeypatch):
    with ZipFile(wheel := tmp_path / "gadget-1.0-py3-none-any.whl", "w") as files:
        files.writestr("x" * 300 + ".py", "")
        files.writestr("gadget-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: gadget\nVersion: 1.0")
        files.writestr("gadget-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        files.writestr("gadget-1.0.dist-info/RECORD", "")
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    with pytest.raises(SystemExit, match="path is too long"):
        run.pip_install("--no-index", "--target", str(tmp_path / "packages"), str(wheel))


RETRIED = "WARNING: Retrying after connection broken by 'ConnectionResetError(104)'\n"
DEEP = "C:\\Users\\O'Neill\\" + "folder\\" * 35 + "index.js"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (RETRIED + str(OSError(28, "No space left on device")), "disk is full"),
        ("[WinError 112] Auf dem Datenträger ist nicht genügend Speicherplatz: 'C:\\\\a'", "disk is full"),
        ("npm error code ENOSPC", "disk is full"),
        (RETRIED + str(OSError(2, "No such file or directory", DEEP)) + "\n", "path is too long"),
        ("[WinError 206] The filename or extension is too long: 'C:\\\\a'", "path is too long"),
        (RETRIED + str(OSError(30, "Read-only file system", "/media/disc/.venv")), "read-only"),
        ("[WinError 5] Zugriff verweigert: 'C:\\\\Programme'", "read-only"),
        ("npm error Error: EACCES: permission denied, mkdir '/a'", "read-only"),
        ("unable to open database file", "read-only"),
        ("UNC paths are not supported.  Defaulting to Windows directory.", "network folder"),
        ("was not created successfully because ensurepip is not\navailable.", "python3-venv"),
        ("NewConnectionError('Failed to connect: [Errno 13] Permission denied')': /a/", "the internet"),
        ("npm error code ENOTFOUND", "the internet"),
    ],
)
def test_a_failure_is_put_down_to_its_own_cause(monkeypatch, said, cause):
    monkeypatch.setattr(run, "WINDOWS", True)
    message = str(run.failure("It failed", said))
    assert cause in message
    assert ("internet" in message) == ("internet" in cause)


@pytest.mark.parametrize("said", ["SyntaxError", str(OSError(2, "No such file or directory", "C:\\a.txt"))])
def test_no_cause_is_guessed(monkeypatch, said):
    monkeypatch.setattr(run, "WINDOWS", True)
    assert str(run.failure("It failed", said)) == "It failed: see above."


def test_a_folder_in_which_it_cannot_write_is_named_with_no_traceback(tmp_path):
    shutil.copy(run.__file__, tmp_path)
    (tmp_path / ".setting-up").mkdir()  # which stops even root from writing that file
    result = subprocess.run([sys.executable, tmp_path / "run.py", "serve"], capture_output=True, text=True)
    assert result.returncode == 1
    assert "read-only" in result.stderr and "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("folder", "is_copied"),
    [
        (r"C:\Users\ana\Downloads\cosmopolis", False),
        ("C:\\" + "x" * 86, False),
        ("C:\\" + "x" * 87, True),
        (r"\\school\staff", True),
        (r"\\school\staff\geography\cosmopolis", True),
        (rf"C:\Users\{'x' * 60}\AppData\Local\cosmopolis-setup\0123abcd", False),
    ],
)
def test_windows_runs_a_copy_from_a_share_or_a_long_path_but_never_a_copy_of_a_copy(folder, is_copied):
    assert run.needs_a_copy(PureWindowsPath(folder)) is is_copied


def test_the_windows_starter_enters_no_folder_and_makes_the_one_for_copies():
    lines = (run.PROJECT / "Start on Windows.bat").read_text("ascii").splitlines()
    assert not [line for line in lines if line.startswith(("cd ", "pushd "))]
    assert '%python% "%~dp0run.py" serve --lan --open %*' in lines
    assert f'md "%LOCALAPPDATA%\\{run.COPIES}" 2>nul' in lines


def test_no_path_that_the_set_up_makes_is_longer_than_it_allows_for():
    places = {
        ".venv/Lib/site-packages": Path(sysconfig.get_path("purelib")),
        ".build": run.PROJECT / ".build",
        "cosmopolis_app/site": run.SITE,
    }
    longest = max(
        len(f"/{on_windows}/{file.relative_to(here)}")
        for on_windows, here in places.items()
        for file in here.rglob("*")
    )
    assert 100 < longest <= run.DEEPEST


def test_the_copy_follows_the_project_and_keeps_what_it_has_built(tmp_path, monkeypatch):
    project, local = tmp_path / ("a long name " * 9).strip(), tmp_path / "local"
    for name in (
        *run.SOURCE_FILES,
        "assets/a.css",
        "wheel_build/b.py",
        "cosmopolis_app/old.py",
        "pupils.csv",
    ):
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text("first")
    (project / "run.py").write_text("import sys; sys.exit(7 if sys.argv[1:] == ['serve', '--lan'] else 1)")
    for name, value in {"WINDOWS": True, "PROJECT": project, "SITE": project / "cosmopolis_app/site"}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setenv("LOCALAPPDATA", str(local))
    monkeypatch.setattr(sys, "argv", ["run.py", "serve", "--lan"])

    def start():
        with pytest.raises(SystemExit) as stopped:
            run.main()
        assert stopped.value.code == 7
        (copy,) = (local / "cosmopolis-setup").iterdir()
        return copy

    copy = start()
    (built := copy / "cosmopolis_app/site/built-from").parent.mkdir()
    built.touch()
    os.utime(copy / "wheel_build/b.py", (0, 0))
    (project / "cosmopolis_app/old.py").rename(project / "cosmopolis_app/new.py")
    (project / "assets/a.css").write_text("second")
    assert start() == copy
    assert {file.name for file in (copy / "cosmopolis_app").iterdir()} == {"new.py", "site"}
    assert (copy / "assets/a.css").read_text() == "second"
    assert (copy / "wheel_build/b.py").stat().st_mtime == 0
    assert built.exists() and not (copy / "pupils.csv").exists()
    assert not list(project.glob(".*"))
