"""The program's entry. It imports almost nothing, so that Ctrl-C is answered from the start."""

import gc
import sys

INTERRUPTED = 130


def main(argv: "list[str] | tuple[str, ...] | None" = None) -> int:
    gc.set_threshold(50_000)  # Few cycles are made, and looking for them less often saves a tenth.
    try:
        from .dispatch import run

        return run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED
