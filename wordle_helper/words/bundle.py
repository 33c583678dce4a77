"""The data files that come with the package."""

import os

DATA = os.path.join(os.path.dirname(__file__), "data")


def bundled(name: str) -> str:
    with open(os.path.join(DATA, name), encoding="utf-8") as file:
        return file.read()
