"""Plant small faults in the package, one at a time, and list those that the tests do not catch.

A *mutant* is the package with one such fault. It is *caught* if a test fails, and otherwise it is a
*survivor*. One run of all the tests records which of them reach each line. A mutant then gets only
tests that reach its line, for a limited time, so a survivor may still be caught by a slower test.
"""

import argparse
import ast
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from coverage import CoverageData

ROOT = Path(__file__).parent.parent
FOLDERS = [f"wordle_helper/{name}" for name in ("app", "rounds", "coach", "home")]
_NOT_COPIED = shutil.ignore_patterns(".git", ".venv", "*_cache", "*.egg-info", "build")
_HANGS_AFTER = 60  # Seconds for one test.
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


class Reach:
    """Which tests reach each line of the folders, and how long each test takes."""

    def __init__(self, tree: Path) -> None:
        covered = (f"--cov={folder}" for folder in FOLDERS)
        options = ("--cov-context=test", "--cov-report=", "--durations=0", "--durations-min=0")
        run = _pytest(tree, *covered, *options)
        if run.returncode:
            sys.exit(f"The tests must pass first.\n{run.stdout[-3000:]}{run.stderr}")
        self._seconds = Counter[str]()
        for seconds, test in re.findall(r"(?m)^([\d.]+)s (?:call|setup) +(.+)$", run.stdout):
            self._seconds[test] += round(100 * float(seconds))
        self._tree, data = tree, CoverageData(str(tree / ".coverage"))
        data.read()
        self._lines = {name: data.contexts_by_lineno(name) for name in data.measured_files()}

    def tests_for(self, mutant: Mutant, seconds: float) -> list[str]:
        """Tests of its line that fit the time. Quick ones that reach most of its file go first."""
        lines: Mapping[int, Sequence[str]] = self._lines[str(self._tree / mutant.path)]
        reached = Counter(context for contexts in lines.values() for context in contexts)
        own = max((line for line in lines if line <= mutant.node.lineno), default=0)
        breadth = {name.rpartition("|")[0]: reached[name] for name in lines.get(own, ()) if name}
        chosen, left = [], 100 * seconds
        for test in sorted(breadth, key=lambda t: (self._seconds[t] + 5) / breadth[t] ** 3):
            if left > 0:
                chosen.append(test)
                left -= self._seconds[test] + 1
        return chosen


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
    parser.add_argument("--seconds", type=float, default=15, help="of tests for each mutant")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        tree = Path(shutil.copytree(ROOT, Path(folder, "tree"), ignore=_NOT_COPIED)).resolve()
        paths = sorted(path for name in FOLDERS for path in (tree / name).glob("*.py"))
        every = [m for p in paths for m in mutants_of(str(p.relative_to(tree)), p.read_bytes())]
        sample, reach = Random(options.seed).sample(every, options.count), Reach(tree)

        def is_caught(mutant: Mutant) -> bool:
            return _is_caught(mutant, reach.tests_for(mutant, options.seconds), tree)

        caught = 0
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for mutant, was_caught in zip(sample, pool.map(is_caught, sample), strict=True):
                caught += was_caught
                print("caught  " if was_caught else "SURVIVED", mutant, flush=True)
    print(f"The tests caught {caught} of {len(sample)} mutants, drawn from {len(every):,}.")


if __name__ == "__main__":
    main()
