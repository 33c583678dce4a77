"""A language's words, built once and then read from a file. Without the file, only time is lost."""

import json
import os
import zlib
from contextlib import suppress
from importlib import metadata

from ...errors import WordleError
from ...rules.alphabet import Alphabet
from ...saving import save
from ...version import VERSION
from . import Language, LanguageWords, require_libraries
from .building import build


def language_words(
    language: Language, alphabet: Alphabet, length: int, folder: str
) -> LanguageWords:
    """The words, from the cache in `folder` if they are there."""
    require_libraries(language)
    accents = "plain" if alphabet.fold_accents else "accents"
    path = os.path.join(folder, f"{language.code}-{length}-{accents}.words")
    made_for = [os.path.basename(path), *versions(language)]
    # zlib's checksum tells a damaged file.
    with suppress(OSError, zlib.error, ValueError, TypeError), open(path, "rb") as file:
        then_made_for, listed, weights, common = json.loads(zlib.decompress(file.read()))
        if then_made_for == made_for:
            return LanguageWords(dict(zip(listed, weights, strict=True)), frozenset(common))
    words = build(language, alphabet, length)
    fields = [made_for, [*words.weights], [*words.weights.values()], sorted(words.common)]
    with suppress(OSError, WordleError):
        os.makedirs(folder, mode=0o700, exist_ok=True)
        save(path, zlib.compress(json.dumps(fields).encode()))
    return words


def versions(language: Language) -> list[str]:
    """The versions of all that a list rests on. Importing the libraries to ask would be slow."""
    return [VERSION, *map(metadata.version, language.libraries.values())]
