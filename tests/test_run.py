"""What run.py says when it cannot set the project up. pip is real, and looks only in a folder."""

import sys
import tomllib
from pathlib import Path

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
