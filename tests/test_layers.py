"""Imports point one way, as docs/development.md lists the layers."""

import ast
import re
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.util import resolve_name
from types import GenericAlias, UnionType

import pytest
from support import ROOT

LAYERS = [
    *("version", "wording", "errors", "waiting", "system", "saving"),
    *(
        "rules",
        "reading",
        "words",
        "rounds",
        "candidates",
        "results",
        "advice",
        "friends",
        "coach",
        "home",
    ),
    *("app", "terminal", "api", "commands"),
]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "wordle_helper").rglob("*.py")
}


def imports(module):
    """The project's modules that this one imports, at its top or later."""
    package = module if MODULES[module].name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(MODULES[module].read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = (f"{base}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else base for name in names)


def test_no_import_cycle():
    order = list(TopologicalSorter({name: set(imports(name)) for name in MODULES}).static_order())
    assert sorted(order) == sorted(MODULES)


def test_no_layer_imports_a_later_one():
    layer = {name: name.split(".")[1] for name in MODULES if "." in name and "__" not in name}
    for name in layer:
        for imported in filter(layer.get, imports(name)):
            assert LAYERS.index(layer[imported]) <= LAYERS.index(layer[name]), (name, imported)


def nodes(*layers):
    """Every piece of the layers' code, after the name of its module."""
    for name, path in MODULES.items():
        if name.partition(".")[2].partition(".")[0] in layers:
            yield from ((name, node) for node in ast.walk(ast.parse(path.read_text("utf-8"))))


# All that a front end may call below the core is the spelling of a day, of colours and of a move.
# The library also hands on the three filters.
FOR_FRONT_ENDS = tuple(
    f"wordle_helper.{name}"
    for name in ("rules.days", "rules.colours", "reading.marks", "reading.writing", "rules.filters")
)


def test_a_front_end_takes_only_types_and_constants_from_below_the_core():
    seen = 0
    for name, node in nodes("terminal", "api", "commands"):
        if not (isinstance(node, ast.ImportFrom) and node.level):
            continue
        package = name if MODULES[name].name == "__init__.py" else name.rpartition(".")[0]
        base = resolve_name("." * node.level + (node.module or ""), package)
        for alias in node.names:
            layer = f"{base}.{alias.name}".split(".")[1]
            assert layer != "home", (name, alias.name)
            is_below = LAYERS.index("rules") <= LAYERS.index(layer) < LAYERS.index("app")
            if is_below and not f"{base}.{alias.name}".startswith(FOR_FRONT_ENDS):
                value, seen = getattr(import_module(base), alias.name), seen + 1
                kinds = type | UnionType | GenericAlias | str | int | float | tuple | dict
                assert isinstance(value, kinds), (name, alias.name)
    assert seen


@pytest.mark.parametrize("layer", ["advice", "friends"])
def test_the_search_and_the_friends_know_of_no_files(layer):
    for name in (name for name in MODULES if name.startswith(f"wordle_helper.{layer}")):
        assert not [module for module in imports(name) if re.search(r"\.(home|reading)", module)]


def test_the_core_never_prints_or_asks():
    for name, node in nodes("app"):
        assert not (isinstance(node, ast.Name) and node.id in ("print", "input", "sys")), name


def test_nothing_below_the_front_ends_names_a_flag():
    for name, node in nodes(*LAYERS[LAYERS.index("rules") : LAYERS.index("terminal")]):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        assert not (is_text and re.search(r"(?<!\S)--[a-z]", node.value)), name


def test_only_the_entries_look_for_the_users_home():
    finders = {name for name, path in MODULES.items() if "Home.find(" in path.read_text("utf-8")}
    assert finders == {"wordle_helper.commands.dispatch", "wordle_helper.app.lists"}
