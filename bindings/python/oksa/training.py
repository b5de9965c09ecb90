"""Trains a model, as `oksa train` does."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from oksa import _native
from oksa.model import Model, load
from oksa.options import Size, Stage, count_in, index_of, stage_bits, thread_count
from oksa.shipped import StrPath

type Files = StrPath | Iterable[StrPath]

FEWEST_EPOCHS = 0.01
MOST_EPOCHS = 10_000


def _inputs(files: Files, output: Path | None) -> list[Path]:
    paths = [Path(file).absolute() for file in ([files] if isinstance(files, str | os.PathLike) else files)]
    for path in paths:
        path.stat()  # For Python's own error.
        if output is not None and output.exists() and output.samefile(path):
            raise ValueError(f"{path} is both an input and the output")
    return paths


def _epochs(option: str, epochs: float | None, least: float) -> float | None:
    if epochs is not None and not least <= epochs <= MOST_EPOCHS:
        raise ValueError(f"{option} is {epochs}, but must be from {least} to {MOST_EPOCHS}")
    return epochs


def train(
    treebank: Files,
    output: StrPath | None = None,
    *,
    dev: Files = (),
    raw: Files = (),
    silver: Files = (),
    wordlist: StrPath | None = None,
    language: str = "",
    licence: str = "",
    credit: str = "",
    stages: Iterable[Stage] | str | None = None,
    size: Size = "base",
    parser: str = "graph",
    features: Iterable[str] | str | None = None,
    scheme: str | None = None,
    epochs: float | None = None,
    raw_epochs: float | None = None,
    silver_epochs: float | None = None,
    seed: int = 1,
    threads: int | None = None,
    progress: Callable[[str, float], object] = lambda phase, done: None,
    note: Callable[[str], object] = lambda line: None,
) -> Model:
    """Trains on CoNLL-U files, and writes the model to `output` if that is given.

    `progress` is called often, with the phase and the share that is done, and `note` with each line that the command
    would print. An exception from either, or Ctrl-C, stops the training.
    """
    index_of(size, Size, "size")
    if isinstance(features, str):
        features = features.split(",")
    options = _native.TrainingOptions(
        language=language,
        licence=licence,
        credit=credit,
        stages=stage_bits(stages),
        is_nano=size == "nano",
        parser=parser,
        features=None if features is None else [name.strip() for name in features],
        scheme=scheme,
        seed=count_in("seed", seed, 0, 2**64 - 1),
        threads=thread_count(threads),
        epochs=_epochs("epochs", epochs, FEWEST_EPOCHS),
        raw_epochs=_epochs("raw_epochs", raw_epochs, 0),
        silver_epochs=_epochs("silver_epochs", silver_epochs, 0),
    )
    path = None if output is None else Path(output).absolute()
    if not (treebanks := _inputs(treebank, path)):
        raise ValueError("there is no treebank to train on")
    words = None if wordlist is None else _inputs(wordlist, path)[0]
    others = _inputs(dev, path), _inputs(silver, path), _inputs(raw, path)
    return load(_native.train(treebanks, *others, words, path, options, progress, note))
