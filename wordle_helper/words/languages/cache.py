"""A language's words, built once and then read from a file. Without the file, only time is lost."""

import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib import metadata

from ... import folders, libraries
from ...errors import WordleError
from ...rules.alphabet import Alphabet
from ...saving import save
from ...version import VERSION
from . import Language, LanguageWords
from .building import build


def language_words(
    language: Language, alphabet: Alphabet, length: int, step: Callable[[], object]
) -> LanguageWords:
    """`step` is called only if they have to be built."""
    accents = "plain" if alphabet.fold_accents else "accents"
    path = os.path.join(folders.cache(), f"{language.code}-{length}-{accents}.words")
    made_for = [os.path.basename(path), *versions()]
    # zlib's checksum tells a damaged file.
    with suppress(OSError, zlib.error, ValueError, TypeError), open(path, "rb") as file:
        then_made_for, listed, weights, common = json.loads(zlib.decompress(file.read()))
        if then_made_for == made_for:
            return LanguageWords(dict(zip(listed, weights, strict=True)), frozenset(common))
    words = build(language, alphabet, length, step)
    fields = [made_for, [*words.weights], [*words.weights.values()], sorted(words.common)]
    with suppress(OSError, WordleError):
        os.makedirs(folders.cache(), mode=0o700, exist_ok=True)
        save(path, zlib.compress(json.dumps(fields).encode()))
    return words


def versions() -> list[str]:
    """Of all that a list rests on. Importing the libraries to ask them would be slow."""
    try:
        return [VERSION, *map(metadata.version, ("wordfreq", "simplemma", "pyspellchecker"))]
    except metadata.PackageNotFoundError:
        raise WordleError(libraries.how_to_get("wordfreq")) from None
