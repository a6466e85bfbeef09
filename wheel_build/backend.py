"""Hatchling, but for a real wheel it also asks for what builds the pages.

Hatchling's own list of a hook's requirements would burden every editable install with them too.
"""

import tomllib
from pathlib import Path
from typing import Any

from hatchling import build
from hatchling.build import *  # noqa: F403  # pyright: ignore[reportWildcardImportFromLibrary]


def get_requires_for_build_wheel(config_settings: dict[str, Any] | None = None) -> list[str]:
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    lines = Path("requirements.txt").read_text("utf-8").splitlines()
    pinned = [line for line in lines if line and not line.startswith("#")]
    node = project["optional-dependencies"]["build"]
    return [*build.get_requires_for_build_wheel(config_settings), *pinned, *node]
