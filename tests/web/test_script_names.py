"""Python names scripts and their exports in strings, which no type checker follows."""

import ast
import re
import shutil
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
WEB, SCRIPTS = PROJECT / "cosmopolis_app" / "web", PROJECT / "assets" / "js"
_NAMERS = ("call", "hook", "scripted")
_IMPORT = re.compile(r'import \{([^}]*)\} from "\$/public/js/([^"]+)\.js"')
_ADDRESS = re.compile(r"(?<!\w)/js/([\w-]+)\.js")
_EXPORT = re.compile(r"^export (?:async )?(?:function|const|let|class) (\w+)", re.MULTILINE)


def calls_of(names, tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if ast.unparse(call.func).removeprefix("internals.") in names]


def strings_for(argument, tree):
    """A literal, or whatever its file passes for a parameter. Nothing else may name a script."""
    if isinstance(argument, ast.Constant):
        return [argument.value]
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and argument in ast.walk(function):
            parameters, callers = [each.arg for each in function.args.args], calls_of([function.name], tree)
            if ast.unparse(argument) in parameters and callers:
                place = parameters.index(ast.unparse(argument))
                return [text for caller in callers for text in strings_for(caller.args[place], tree)]
    raise AssertionError(f"Line {argument.lineno} names a script by {ast.unparse(argument)}: use a literal")


def named_in(source):
    """Pairs of a script and an export, which is empty for a script that is only loaded."""
    tree = ast.parse(source)
    for call in calls_of(_NAMERS, tree):
        for script in filter(None, strings_for(call.args[0], tree)):
            yield from ((script, name) for name in strings_for(call.args[1], tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            for names, script in _IMPORT.findall(node.value):
                yield from ((script, name.split()[0]) for name in names.split(","))
            yield from ((script, "") for script in _ADDRESS.findall(node.value))


@pytest.fixture(scope="module")
def named():
    return {pair for path in WEB.rglob("*.py") for pair in named_in(path.read_text("utf-8"))}


def missing(named, scripts=SCRIPTS):
    exports = {
        path.relative_to(scripts).with_suffix("").as_posix(): ["", *_EXPORT.findall(path.read_text("utf-8"))]
        for path in scripts.rglob("*.js")
    }
    return sorted((script, name) for script, name in named if name not in exports.get(script, ()))


def test_every_script_and_export_that_python_names_exists(named):
    assert missing(named) == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('call("catalogue", "labelfor", text)', ("catalogue", "labelfor")),
        ('internals.call("catalog", "labelFor", text)', ("catalog", "labelFor")),
        ('hook("local", "useNwo", returns=float)', ("local", "useNwo")),
        ('scripted("focus", "restore")', ("focus", "restore")),  # which is there, but not exported
        ('def ask(name): return call("times", name)\nask("dayOf"), ask("dayOff")', ("times", "dayOff")),
        ("""'import { wholeDelta, whole } from "$/public/js/changes.js";'""", ("changes", "whole")),
        ('rx.el.script(src="/js/bakc.js")', ("bakc", "")),
    ],
)
def test_a_typo_in_python_is_caught(source, fault):
    assert missing(named_in(source)) == [fault]


def test_so_is_a_change_to_the_scripts(named, tmp_path):
    scripts = Path(shutil.copytree(SCRIPTS, tmp_path / "js"))
    (scripts / "too_old.js").unlink()
    renamed = [
        ("catalogue", "labelFor"),
        ("changes", "wholeDelta"),
        ("local", "FocusKeeper"),
        ("local", "useNow"),
    ]
    for script, name in renamed:
        path = scripts / f"{script}.js"
        path.write_text(path.read_text("utf-8").replace(name, f"{name}2"), "utf-8")
    assert missing(named, scripts) == [*renamed, ("too_old", "")]


def test_a_name_that_cannot_be_read_is_not_passed_over():
    with pytest.raises(AssertionError, match="use a literal"):
        list(named_in('call("times", NAMES[0])'))
