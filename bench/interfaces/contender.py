"""What an interface gives the benchmark."""

from collections.abc import Callable
from dataclasses import dataclass

from bench.setting import Text


@dataclass(frozen=True)
class Contender:
    """Both timers return seconds on one thread, from raw text to CoNLL-U, with a parser that has not seen the text."""

    name: str
    time_document: Callable[[Text], float]
    time_sentences: Callable[[Text], float]  # Each line in a call of its own, with the model already open.
