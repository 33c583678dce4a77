"""The small faults that `tools.mutate` plants, and how one is put into the running program."""

import ast
import builtins
import gc
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
_OTHER_COMPARISON: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
}
_OTHER_SIGN: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
}
_CACHED = type(cache(len))  # The type of a function that remembers its results.
_ORDERINGS: dict[type[ast.cmpop], str] = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}


class Mutant(NamedTuple):
    path: Path
    module: ast.Module
    node: ast.expr | ast.stmt
    fault: ast.expr | ast.stmt  # What takes the node's place.
    dropped: ast.expr | None  # The operand or branch of the node that the fault leaves out.

    def __str__(self) -> str:
        place = f"{self.path.relative_to(ROOT)}:{self.node.lineno}:{self.node.col_offset + 1}"
        return f"{place}: {ast.unparse(self.node)}  ->  {ast.unparse(self.fault)}"


def _faults_in(node: ast.AST) -> Iterator[tuple[ast.expr | ast.stmt, ast.expr | None]]:
    """What a slip could have put in the node's place, and the part that it leaves out, if any."""
    match node:
        case ast.Compare(left=left, ops=[first, *rest], comparators=others):
            yield ast.Compare(left, [_OTHER_COMPARISON[type(first)](), *rest], others), None
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OTHER_SIGN:
            yield ast.BinOp(left, _OTHER_SIGN[type(sign)](), right), None
        case ast.BoolOp(op=op, values=values):
            for dropped in values:
                kept = [value for value in values if value is not dropped]
                yield (ast.BoolOp(op, kept) if len(kept) > 1 else kept[0]), dropped
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield operand, None
        case ast.IfExp(body=body, orelse=orelse):
            yield from ((body, orelse), (orelse, body))
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value), None
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1), None
        case ast.Expr(value=ast.Call()) | ast.Raise() | ast.AugAssign():
            yield ast.Pass(), None


def _nodes_that_run(node: ast.AST, in_a_function: bool = False) -> Iterator[ast.AST]:
    """The nodes in the bodies of functions, apart from those in assertions and f-strings."""
    if in_a_function:
        yield node
    if isinstance(node, ast.FunctionDef):
        for statement in node.body:
            yield from _nodes_that_run(statement, in_a_function=True)
    elif not isinstance(node, ast.JoinedStr | ast.Assert):
        for child in ast.iter_child_nodes(node):
            yield from _nodes_that_run(child, in_a_function)


def mutants_of(path: Path) -> Iterator[Mutant]:
    module = ast.parse(path.read_bytes())
    for node in _nodes_that_run(module):
        for fault, dropped in _faults_in(node):
            assert isinstance(node, ast.expr | ast.stmt)
            yield Mutant(path, module, node, fault, dropped)


class _Rewriter(ast.NodeTransformer):
    """Rewrites a tree from the leaves up. It applies the functions in `changes` to their nodes."""

    def __init__(self) -> None:
        self.changes: dict[ast.AST, list[Callable[[Any], ast.AST]]] = defaultdict(list)

    def visit(self, node: ast.AST) -> ast.AST:
        rewritten = self.generic_visit(node)
        for change in self.changes.get(node, ()):
            rewritten = ast.copy_location(change(rewritten), node)
        return rewritten


def _code_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from (constant, *_code_in(constant))


class Program:
    """The functions that are loaded now. Changing them cannot be undone, so do it in a fork."""

    def __init__(self) -> None:
        self._functions: dict[tuple[str, str, int], list[FunctionType]] = defaultdict(list)
        self._cached: list[Any] = []
        for found in gc.get_objects():
            if type(found) is FunctionType and found.__name__ != "<lambda>":
                self._functions[self._name(found.__code__)].append(found)
            elif type(found) is _CACHED:
                self._cached.append(found)

    @staticmethod
    def _name(code: CodeType) -> tuple[str, str, int]:
        return code.co_filename, code.co_qualname, code.co_firstlineno

    def _rewrite(self, path: Path, module: ast.Module, rewriter: _Rewriter) -> None:
        rewriter.visit(module)
        for code in _code_in(compile(ast.fix_missing_locations(module), str(path), "exec")):
            for function in self._functions.get(self._name(code), ()):
                function.__code__ = code
        for cached in self._cached:
            if str(cached.__module__).endswith(f".{path.parent.name}.{path.stem}"):
                cached.cache_clear()

    def plant(self, mutant: Mutant) -> None:
        rewriter = _Rewriter()
        rewriter.changes[mutant.node].append(lambda _: mutant.fault)
        self._rewrite(mutant.path, mutant.module, rewriter)

    def watch(self, mutants: Sequence[Mutant]) -> set[int]:
        """Plant no fault, but from now on add a mutant's number to the returned set whenever its
        fault could have changed a value."""
        rewriter, watcher = _Rewriter(), _Watcher()
        for number, mutant in enumerate(mutants):
            # A node can be watched both for its own fault and as an operand of its parent. The
            # first of those changes must be applied first, because it takes the node apart.
            changes = rewriter.changes[mutant.dropped or mutant.node]
            changes.insert(len(changes) if mutant.dropped else 0, _watching(number, mutant))
        for path, module in {mutant.path: mutant.module for mutant in mutants}.items():
            self._rewrite(path, module, rewriter)
        vars(builtins)["_watcher"] = watcher
        return watcher.disturbed


class _Watcher:
    """What the watched code calls. Each method returns the value that the code would have had."""

    def __init__(self) -> None:
        self.disturbed: set[int] = set()

    def reached(self, number: int, value: object) -> object:
        self.disturbed.add(number)
        return value

    def ordered(
        self, number: int, written: str, faulty: str, first: object, second: object
    ) -> object:
        """Compare two values, and note the mutant if its operator would give another result."""
        result = getattr(operator, written)(first, second)
        if result is not getattr(operator, faulty)(first, second):
            self.disturbed.add(number)
        return result

    def operand(self, number: int, harmless: bool, is_last: bool, value: object) -> object:
        """Note the mutant if leaving out this operand of `and` or `or` could change the result.

        `harmless` is True for `and` and False for `or`. The last operand may become the result
        itself, so it is harmless only if it is exactly that boolean.
        """
        if (value if is_last else bool(value)) is not harmless:
            self.disturbed.add(number)
        return value


def _watching(number: int, mutant: Mutant) -> Callable[[Any], ast.AST]:
    """The change to the code that tells the watcher about one mutant."""

    def call(method: str, facts: tuple[object, ...], *values: ast.expr) -> ast.expr:
        made = ast.parse(f"_watcher.{method}(*{(number, *facts)})", mode="eval").body
        assert isinstance(made, ast.Call)
        made.args += values
        return made

    match mutant.node:
        case ast.Compare(ops=[op]) if type(op) in _ORDERINGS:
            names = _ORDERINGS[type(op)], _ORDERINGS[_OTHER_COMPARISON[type(op)]]
            return lambda node: call("ordered", names, node.left, *node.comparators)
        case ast.BoolOp(op=joiner, values=values):
            facts = isinstance(joiner, ast.And), mutant.dropped is values[-1]
            return lambda node: call("operand", facts, node)
        case ast.stmt():
            return lambda node: ast.If(call("reached", (True,)), [node], [])
    return lambda node: call("reached", (), node)
