"""A workbook's sheets as CSV.

The library that reads it takes memory for the whole rectangle up to the farthest cell, and aborts
the program if there is not so much. So it runs in a process of its own, with a limit.
"""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from contextlib import suppress

_MEMORY, _MOST_CELLS = 700 << 20, 5_000_000
_SPANS_TOO_MUCH = 3  # The reader's exit status.
_NO_READER = "the library that reads workbooks, python-calamine, does not load: install it again"
UNREADABLE = "this workbook cannot be read: save its scores as CSV"
TOO_LARGE = (
    f"a sheet of this workbook spans over {_MOST_CELLS:,} cells. If a stray cell lies far from "
    "the rest, Ctrl-End finds it: clear it, or copy the scores to a new workbook"
)


def sheets_of(data: bytes) -> list[str] | str:
    """The text of each sheet; or else why there is none."""
    done = subprocess.run([sys.executable, "-P", __file__], input=data, capture_output=True)
    if done.returncode:
        return _why_it_failed(done.returncode, done.stderr)
    return list(json.loads(done.stdout))


def _why_it_failed(status: int, complaint: bytes) -> str:
    # The library asks for the memory of a sheet's whole rectangle at once, and aborts without it.
    if status == _SPANS_TOO_MUCH or b"memory allocation of" in complaint:
        return TOO_LARGE
    return _NO_READER if re.search(b"ImportError|ModuleNotFoundError", complaint) else UNREADABLE


def _with_errors_as_text(data: bytes) -> bytes:
    """Excel's errors, and formulas with no value, would otherwise be read as empty cells."""
    if not data.startswith(b"PK"):
        return data
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                part = re.sub(rb'(<c [^>]*t=)"e"', rb'\1"str"', part)
                no_value = rb'<c( r="\w+")?[^>]*><f[^>]*(?:/>|>([^<]*)</f>)(<v ?/>|<v></v>)?</c>'
                part = re.sub(no_value, _formula_as_text, part)
            new.writestr(name, part)
    return copy.getvalue()


def _formula_as_text(cell: re.Match[bytes]) -> bytes:
    if b't="str"' in cell[0] and cell[3]:  # Its value is an empty text.
        return cell[0]
    return b'<c%s t="str"><v>=%s</v></c>' % (cell[1] or b"", cell[2] or b"")


def _as_csv(rows: Sequence[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        (" ".join(str(c).split()).removesuffix(".0") for c in r) for r in rows
    )
    return text.getvalue()


def _main() -> None:
    from python_calamine import CalamineError, CalamineWorkbook

    with suppress(ImportError, ValueError, OSError):  # Not every system has such a limit.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    texts = []
    try:
        data = _with_errors_as_text(sys.stdin.buffer.read())
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in map(workbook.get_sheet_by_name, workbook.sheet_names):
            rows, columns = sheet.end or (0, 0)
            if (rows + 1) * (columns + 1) > _MOST_CELLS:
                sys.exit(_SPANS_TOO_MUCH)
            texts.append(_as_csv(sheet.to_python(skip_empty_area=False)))
    except CalamineError as error:
        sys.exit(_SPANS_TOO_MUCH if re.search("cell.*limit|limit.*cell", str(error)) else 1)
    json.dump(texts, sys.stdout)


if __name__ == "__main__":
    _main()
