import ast
from pathlib import Path

BENCH = Path(__file__).parents[1] / "bench"


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


def test_the_benches_import_nothing_from_the_tests():
    found = {
        (file.name, name.partition(".")[0]) for file in BENCH.rglob("*.py") for name in imported_by(file)
    }
    assert ("load.py", "bench") in found
    assert [file for file, package in found if package == "tests"] == []
