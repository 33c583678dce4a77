"""What a table's header may call its columns, in lower case."""

import re

# In order of preference: beside a column of guesses, the answers are the list.
WORD_NAMES = ("answer", "answers", "solution", "solutions", "word", "words", "guess", "guesses")
WEIGHT = re.compile(
    r"weight|count(?!ry)|fr[eé][qc]|occurr|prob|prior|likel|chance|score|popular"
    r"|anzahl|häufig|^[np]$"
)
NOT_A_WEIGHT = re.compile(
    r"date|day|number(?![ _]of)|rank|index|puzzle|year|log|letter|length|\b(id|no)\b"
)
DATE = re.compile(r"(print|puzzle|game|answer|last)?[ _]?(date|day|datum|used[ _]?(on|at)?)")
USED = re.compile(
    r"(is|was|has[ _]?been|already)?[ _]?(?P<negated>un|not[ _]?)?(used|played|past)\??"
)
NOTE = re.compile("note|meaning|definition|comment|translation|source|tag|type")


def names_words(row: list[str]) -> bool:
    return any(name.lower() in WORD_NAMES for name in row) and not any(map(str.isdigit, row))


def is_known(name: str) -> bool:
    patterns = (WEIGHT, NOT_A_WEIGHT, NOTE)
    return name in WORD_NAMES or any(p.search(name) for p in patterns) or bool(USED.fullmatch(name))
