"""How long a scripted filter takes, with a full home: `python -m benchmarks.filtering`."""

from .journal import fill_home
from .timing import ROOT, in_yardsticks


def main() -> None:
    fill_home()
    for clues in ("crane bbyby", "--grey stil --yellow a --green _e__d"):
        print(f"{clues:40}{in_yardsticks(*clues.split(), repeats=41):.2f} T", flush=True)
    for path in sorted((ROOT / "clues").iterdir()):
        print(f"{path.name:40}{in_yardsticks(path, repeats=41):.2f} T", flush=True)


if __name__ == "__main__":
    main()
