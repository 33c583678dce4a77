"""The stored preferences, as names and texts. `app/preferences.py` gives them their meaning."""

from . import Home, store


def stored(home: Home) -> dict[str, str]:
    return dict(store.read(home, "preferences", "SELECT name, value FROM preferences"))


def put(home: Home, name: str, value: str | None) -> None:
    """Store a value; or with None, remove it."""
    if value is None and name not in stored(home):
        return
    with store.writing(home) as connection:
        connection.execute("DELETE FROM preferences WHERE name = ?", [name])
        if value is not None:
            connection.execute("INSERT INTO preferences VALUES (?, ?)", [name, value])
