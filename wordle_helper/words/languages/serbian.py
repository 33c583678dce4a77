"""Serbian's two scripts. Each Cyrillic letter has one Latin spelling, of one or two letters.

>>> to_latin("Љубав"), to_cyrillic("džep")
('Ljubav', 'џеп')
"""

_PAIRS = {"љ": "lj", "њ": "nj", "џ": "dž"}
_LETTERS = dict(zip("абвгдђежзијклмнопрстћуфхцчш", "abvgdđežzijklmnoprstćufhcčš", strict=True))
_PAIRS |= {cyrillic.upper(): latin.title() for cyrillic, latin in _PAIRS.items()}
_LETTERS |= {cyrillic.upper(): latin.upper() for cyrillic, latin in _LETTERS.items()}
_TO_LATIN = str.maketrans(_LETTERS | _PAIRS)
_TO_CYRILLIC = str.maketrans({latin: cyrillic for cyrillic, latin in _LETTERS.items()})


def to_latin(word: str) -> str:
    return word.translate(_TO_LATIN)


def to_cyrillic(word: str) -> str:
    for cyrillic, latin in _PAIRS.items():
        word = word.replace(latin, cyrillic)
    return word.translate(_TO_CYRILLIC)
