"""How long a scripted filter takes: `python -m benchmarks.filtering`. The target is 1.5 T."""

from statistics import median

from .timing import IMPORT_NUMPY, ROOT, helper, run


def main() -> None:
    for path in sorted((ROOT / "clues").iterdir()):
        # The two take turns, so that a change in the machine's load falls on both.
        ratios = [helper(path).seconds / run(IMPORT_NUMPY).seconds for _ in range(15)]
        print(f"{path.name:22}{median(ratios):.2f} T")


if __name__ == "__main__":
    main()
