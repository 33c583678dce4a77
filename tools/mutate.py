"""Plant small faults in the package, one at a time, and list those that the tests do not catch.

A *mutant* is the package with one such fault. It is *caught* if a test fails, and otherwise it is a
*survivor*. One run of all the tests records which of them reach each fault's place. A mutant then
gets only those tests, for a limited time, so a survivor may still be caught by a slower test.
"""

import argparse
import ast
import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
FOLDERS = [f"wordle_helper/{name}" for name in ("app", "rounds", "coach", "home")]
_NOT_COPIED = shutil.ignore_patterns(".git", ".venv", "*_cache", "*.egg-info", "build")
_HANGS_AFTER = 60  # Seconds for one test.
_START_OF_A_TEST = 0.01  # Seconds.
_NEAR = 10  # A test of the mutant's own folder or module counts as so many times quicker.
_NOTING = """
import os

_seen = set()

def note(*numbers):
    test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0]
    if (numbers, test) not in _seen:
        _seen.add((numbers, test))
        with open(__file__ + ".log", "a") as log:
            log.writelines(f"{number} {test}\\n" for number in numbers)
"""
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


class Mutant(NamedTuple):
    path: str
    node: ast.expr | ast.stmt
    replacement: str

    def applied_to(self, source: bytes) -> bytes:
        node, lines = self.node, source.splitlines(keepends=True)
        before = [*lines[: node.lineno - 1], lines[node.lineno - 1][: node.col_offset]]
        last = node.end_lineno or node.lineno
        after = [lines[last - 1][node.end_col_offset :], *lines[last:]]
        return b"".join([*before, self.replacement.encode(), *after])

    def __str__(self) -> str:
        return f"{self.path}:{self.node.lineno}: {ast.unparse(self.node)}  ->  {self.replacement}"


def _faults_in(node: ast.AST) -> Iterator[ast.AST]:
    """What a slip could have put in the node's place."""
    match node:
        case ast.Compare(left=left, ops=[first, *rest], comparators=others):
            yield ast.Compare(left, [_OTHER_COMPARISON[type(first)](), *rest], others)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OTHER_SIGN:
            yield ast.BinOp(left, _OTHER_SIGN[type(sign)](), right)
        case ast.BoolOp(op=op, values=values):
            for index in range(len(values)):
                yield ast.BoolOp(op, values[:index] + values[index + 1 :])
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            yield operand
        case ast.IfExp(body=body, orelse=orelse):
            yield from (body, orelse)
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Expr(value=ast.Call()) | ast.Raise() | ast.AugAssign():
            yield ast.Pass()


def _nodes_that_run(node: ast.AST, in_a_function: bool = False) -> Iterator[ast.AST]:
    """The nodes in the bodies of functions. Python 3.11 cannot place those inside an f-string."""
    if in_a_function:
        yield node
    if isinstance(node, ast.FunctionDef):
        for statement in node.body:
            yield from _nodes_that_run(statement, in_a_function=True)
    elif not isinstance(node, ast.JoinedStr | ast.Assert):
        for child in ast.iter_child_nodes(node):
            yield from _nodes_that_run(child, in_a_function)


def mutants_of(path: str, source: bytes) -> Iterator[Mutant]:
    for node in _nodes_that_run(ast.parse(source)):
        for fault in _faults_in(node):
            assert isinstance(node, ast.expr | ast.stmt)
            text = ast.unparse(fault)
            yield Mutant(path, node, f"({text})" if isinstance(node, ast.expr) else text)


def _pytest(tree: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *arguments]
    return subprocess.run(command, cwd=tree, capture_output=True, text=True)


class _Marker(ast.NodeTransformer):
    """It puts a call of `reached.note` before each place of a mutant in one file."""

    def __init__(self, numbers: Mapping[ast.AST, list[int]]) -> None:
        self._numbers = numbers

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        self.generic_visit(node)
        if node not in self._numbers:
            return node
        call = ast.parse(f"__import__('reached').note(*{self._numbers[node]})", mode="eval").body
        if isinstance(node, ast.expr):
            return ast.BoolOp(ast.Or(), [call, node])
        return [ast.Expr(call), node]


class Reach:
    """Which tests reach the place of each mutant, and how long each test takes."""

    def __init__(self, sample: Sequence[Mutant], original: Path) -> None:
        self._sample = sample
        with TemporaryDirectory() as folder:
            tree = Path(shutil.copytree(original, Path(folder, "tree")))
            for path in {mutant.path for mutant in sample}:
                self._mark(tree, path)
            (tree / "reached.py").write_text(_NOTING)
            said = _pytest(tree, "--durations=0", "--durations-min=0", "-rpf").stdout
            noted = set((tree / "reached.py.log").read_text().splitlines())
        passed = re.findall(r"(?m)^PASSED (.+)$", said)
        print(f"{len(passed):,} tests pass with no fault planted, and only those are used.")
        print("".join(re.findall(r"(?m)^FAILED .+\n", said)), end="", flush=True)
        self._seconds = dict.fromkeys(passed, _START_OF_A_TEST)
        for seconds, test in re.findall(r"(?m)^([\d.]+)s (?:call|setup) +(.+)$", said):
            if test in self._seconds:
                self._seconds[test] += float(seconds)
        self._tests: dict[int, set[str]] = defaultdict(set)
        for number, test in (line.split(" ", 1) for line in noted):
            self._tests[int(number)] |= {test} & self._seconds.keys()

    def _mark(self, tree: Path, path: str) -> None:
        source = ast.parse((tree / path).read_bytes())
        by_span = {_span(node): node for node in _nodes_that_run(source)}
        numbers = defaultdict(list)
        for number, mutant in enumerate(self._sample):
            if mutant.path == path:
                numbers[by_span[_span(mutant.node)]].append(number)
        _Marker(numbers).visit(source)
        (tree / path).write_text(ast.unparse(source), "utf-8")

    def tests_for(self, number: int, seconds: float) -> list[str]:
        """Tests that reach a mutant and fit the time. Quick ones about its module go first."""
        path = Path(self._sample[number].path)

        def price(test: str) -> tuple[float, str]:
            is_near = path.stem in test or f"/{path.parent.name}/" in test
            return self._seconds[test] / (_NEAR if is_near else 1), test

        chosen = []
        for test in sorted(self._tests[number], key=price):
            if seconds > 0:
                chosen.append(test)
                seconds -= self._seconds[test]
        return chosen


def _span(node: ast.AST) -> tuple[object, ...]:
    return type(node), *(getattr(node, name) for name in node._attributes)


def _is_caught(mutant: Mutant, tests: list[str], original: Path) -> bool:
    if not tests:
        return False
    with TemporaryDirectory() as folder:
        tree = Path(shutil.copytree(original, Path(folder, "tree"), copy_function=os.link))
        path = tree / mutant.path
        source = path.read_bytes()
        path.unlink()  # It is a link to the original.
        path.write_bytes(mutant.applied_to(source))
        return _pytest(tree, "-x", "-n0", f"--timeout={_HANGS_AFTER}", *tests).returncode == 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200, help="the number of mutants")
    parser.add_argument("--seconds", type=float, default=7, help="of tests for each mutant")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        tree = Path(shutil.copytree(ROOT, Path(folder, "tree"), ignore=_NOT_COPIED)).resolve()
        paths = sorted(path for name in FOLDERS for path in (tree / name).glob("*.py"))
        every = [m for p in paths for m in mutants_of(str(p.relative_to(tree)), p.read_bytes())]
        sample = Random(options.seed).sample(every, options.count)
        reach = Reach(sample, tree)

        def is_caught(number: int) -> bool:
            return _is_caught(sample[number], reach.tests_for(number, options.seconds), tree)

        caught = 0
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = pool.map(is_caught, range(len(sample)))
            for mutant, was_caught in zip(sample, results, strict=True):
                caught += was_caught
                print("caught  " if was_caught else "SURVIVED", mutant, flush=True)
    print(f"The tests caught {caught} of {len(sample)} mutants, drawn from {len(every):,}.")


if __name__ == "__main__":
    main()
