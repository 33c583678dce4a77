"""How long a scripted filter takes: `python -m benchmarks.filtering`. The target is 1.5 T."""

from .timing import ROOT, helper, yardstick


def main() -> None:
    unit = yardstick()
    for path in sorted((ROOT / "clues").iterdir()):
        print(f"{path.name:22}{helper(path, repeats=15).seconds / unit:.2f} T")


if __name__ == "__main__":
    main()
