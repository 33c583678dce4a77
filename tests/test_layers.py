"""Imports point one way, as docs/development.md lists the layers."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from conftest import ROOT

LAYERS = [
    *(
        "version",
        "wording",
        "errors",
        "libraries",
        "system",
        "folders",
        "saving",
        "rules",
        "reading",
        "words",
        "home",
    ),
    *("insight", "advice", "friends", "terminal", "api", "commands"),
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
