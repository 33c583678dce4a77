"""The program's entry. It imports almost nothing, so that Ctrl-C is answered from the start."""

import gc
import sys

from ..errors import BAD_INPUT

INTERRUPTED = 130
# Most are imported only where they are used, which may be on another thread, so all are looked for.
_LIBRARIES = (
    "chardet click dateutil filelock numpy PIL platformdirs prompt_toolkit python_calamine regex "
    "tqdm truststore wcwidth"
)
_INSTALL = (
    r"py -m venv .venv; .venv\Scripts\pip install -q -e .; .venv\Scripts\wordle-helper"
    if sys.platform == "win32"
    else "python3 -m venv .venv && .venv/bin/pip install -q -e . && .venv/bin/wordle-helper"
)


def main(argv: "list[str] | tuple[str, ...] | None" = None) -> int:
    # Few cycles are made, and one look for them would add a tenth to a short run.
    gc.set_threshold(200_000)
    try:
        _look_for_libraries()
        from .dispatch import run

        return run(sys.argv[1:] if argv is None else argv)
    except ImportError as error:
        cause = f"wordle-helper lacks a library that it needs ({error}). In its folder, run:"
        print(f"{cause}\n\n  {_INSTALL}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _look_for_libraries() -> None:
    from importlib.util import find_spec

    for name in _LIBRARIES.split():
        if not find_spec(name):
            raise ImportError(name)
