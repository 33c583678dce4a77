"""A home whose store cannot be read."""


def damage_the_store(home):
    home.mkdir(exist_ok=True)
    (home / "journal.sqlite3").write_text("damaged" * 99)
