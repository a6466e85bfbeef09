"""Checks JavaScript and CSS with Biome and tsc: python -m scripts.check_assets [--write].

With --write, Biome mends what it can. biome.json and jsconfig.json list the files that are exempt.
"""

import json
import re
import shutil
import subprocess
import sys

from scripts import npm

_PACKAGES = ("@biomejs/biome@2.6.11", "typescript@7.1.2", "@types/react@19.3.4")
_FOLDER = npm.BUILD / "checkers"
_PROJECT = npm.BUILD.parent


def _tool(name: str) -> str:
    return shutil.which(name, path=_FOLDER / "node_modules" / ".bin") or name


def _biome_passes(flags: list[str]) -> bool:
    command = [_tool("biome"), "check", "--error-on-warnings", *flags]
    return subprocess.call(command, cwd=_PROJECT, env=npm.WITH_NODE) == 0


def _tsc_passes() -> bool:
    """tsc also checks an excluded file if another imports it, so what it says of those is dropped."""
    exempt = tuple(json.loads((_PROJECT / "jsconfig.json").read_text("utf-8"))["exclude"])
    command = [_tool("tsc"), "--project", "jsconfig.json", "--pretty", "false"]
    result = subprocess.run(command, cwd=_PROJECT, env=npm.WITH_NODE, stdout=subprocess.PIPE, text=True)
    found = re.findall(r"^\S.*(?:\n .*)*", result.stdout, re.MULTILINE)
    faults = [fault for fault in found if not fault.startswith(exempt)]
    print("\n".join(faults) or "tsc found no fault.")
    return not faults and (result.returncode == 0 or bool(found))


if __name__ == "__main__":
    npm.install(_FOLDER, *_PACKAGES)
    raise SystemExit(not all([_biome_passes(sys.argv[1:]), _tsc_passes()]))
