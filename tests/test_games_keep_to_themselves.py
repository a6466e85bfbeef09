"""Outside a game's own folders and each layer's games.py, no code names a game, its moves or its events."""

import ast
import re
from pathlib import Path

import pytest

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import ARRANGING
from cosmopolis_app.language.games import WORDS

ROOT = Path(__file__).parents[1]
OWN_MOVES = {do for rules in GAMES.values() for do in rules.kinds} - {*ARRANGING, "play"}
OWN_EVENTS = {kind for words in WORDS.values() for kind in words.tellings}
LISTS = {
    f"cosmopolis_app/{layer}/games.py" for layer in ("engine", "language", "bots", "learning", "web/games")
}
NAMESAKES = {
    ("cosmopolis_app/web/cookies.py", "accept"),  # the HTTP header
    ("cosmopolis_app/web/live/requests.py", "accept"),
    ("cosmopolis_app/web/rooms/live.py", "invite"),  # the address at which people join
    ("cosmopolis_app/web/lessons/live.py", "invite"),
}
_JS_COMMENT_OR_STRING = re.compile(r"""//.*|/\*[\s\S]*?\*/|(["'`])((?:\\.|(?!\1).)*)\1""")


def python_parts(source):
    """Its strings, and its names. Comments and docstrings may speak of a game."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings, names = [], []
    for node in (node for node in nodes if node not in docstrings):
        found = [value for _, value in ast.iter_fields(node) if isinstance(value, str)]
        (strings if isinstance(node, ast.Constant) else names).extend(found)
    return strings, names


def script_parts(source):
    """A class in a selector counts as a string of its own."""
    strings = [found[2] for found in _JS_COMMENT_OR_STRING.finditer(source) if found[1]]
    classes = [name for string in strings for name in re.findall(r"\.([\w-]+)", string)]
    return strings + classes, [_JS_COMMENT_OR_STRING.sub(" ", source)]


def named_in(path, source):
    strings, names = python_parts(source) if path.endswith(".py") else script_parts(source)
    words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", " ".join(strings + names))}
    home = set(path.split("/")) & set(GAMES)
    if home or path in LISTS:  # games may share a move, but none may lean on another
        return words & set(GAMES) - home if home else set()
    own = OWN_MOVES | OWN_EVENTS if re.search(r"event\.kind|\bEvent\b", source) else OWN_MOVES
    found = (words & set(GAMES)) | (set(strings) & own)
    return {name for name in found if (path, name) not in NAMESAKES}


def test_no_shared_code_names_a_game_or_its_own_moves():
    files = [*ROOT.glob("cosmopolis_app/**/*.py"), *ROOT.glob("assets/js/**/*.js")]
    paths = [file.relative_to(ROOT).as_posix() for file in files]
    paths = [path for path in paths if not re.match(r"cosmopolis_app/(site|store/migrations)/", path)]
    assert {*LISTS, "assets/js/selection.js"} <= set(paths)
    found = {path: named_in(path, (ROOT / path).read_text("utf-8")) for path in paths}
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("path", "source", "name"),
    [
        ("cosmopolis_app/services/x.py", "slow = table.game == 'fish'", "fish"),
        ("cosmopolis_app/services/x.py", "link = f'/rules/rummy?{query}'", "rummy"),
        ("cosmopolis_app/services/x.py", "from cosmopolis_app.engine.rummy import trading", "rummy"),
        ("cosmopolis_app/services/x.py", "class FishClock: ...", "fish"),
        ("cosmopolis_app/services/games.py", "RUMMY_MINUTES = 8", "rummy"),
        ("cosmopolis_app/store/x.py", "held = move.do in ('play', 'keep')", "keep"),
        ("cosmopolis_app/web/table/x.py", "loud = event.kind == 'called'", "called"),
        ("cosmopolis_app/bots/fish/x.py", "from cosmopolis_app.bots.rummy import manners", "rummy"),
        ("assets/js/x.js", 'send({ do: "ask" }); // a move', "ask"),
        ("assets/js/x.js", 'document.querySelector(".keep .card");', "keep"),
        ("assets/js/x.js", "const isRummy = true;", "rummy"),
    ],
)
def test_a_planted_name_is_found(path, source, name):
    assert named_in(path, source) == {name}
