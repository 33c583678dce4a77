"""The random choices of `--sample` and `--seed`."""

from argparse import Namespace
from random import Random

from ..errors import WordleError
from ..wording import counted
from ..words.dictionary import Dictionary


def sampled(dictionary: Dictionary, options: Namespace, answer: str | None = None) -> Dictionary:
    """The dictionary cut to `--sample` random answers, of which `answer` is one."""
    if options.sample is None:
        return dictionary
    if options.sample > len(dictionary.weights):
        cause = f"the list has only {counted(len(dictionary.weights), 'word')}"
        raise WordleError(cause, "--sample")
    words = Random(options.seed).sample(sorted(dictionary.weights), options.sample)
    if answer and answer not in words:
        words[0] = answer
    return dictionary.only(words)


def random_answer(dictionary: Dictionary, seed: int | None) -> str:
    """A likely word, picked by its likelihood."""
    likely = sorted(filter(dictionary.is_likely, dictionary.weights))
    return Random(seed).choices(likely, [dictionary.weights[word] for word in likely])[0]
