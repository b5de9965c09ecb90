"""The names that options take, and their numbers in oksa.h."""

import os
from collections.abc import Iterable
from typing import Literal, get_args

Stage = Literal["tokens", "morphs", "tags", "lemmas", "tree"]
Input = Literal["text", "lines", "horizontal", "vertical"]
Format = Literal["conllu", "json", "horizontal", "vertical", "text", "svg"]
Size = Literal["base", "nano"]

MOST_THREADS = 1024


def index_of(name: str, choices: object, option: str) -> int:
    """The place of `name` in the Literal type `choices`."""
    names = get_args(choices)
    if name not in names:
        raise ValueError(f"{option} is {name!r}, but must be one of {', '.join(names)}")
    return names.index(name)


def stage_bits(stages: Iterable[Stage] | str | None) -> int:
    """0 stands for all."""
    if stages is None:
        return 0
    names = {name.strip() for name in stages.split(",")} if isinstance(stages, str) else set(stages)
    if not names:
        raise ValueError("stages is empty; give None for all of them")
    return sum(1 << index_of(name, Stage, "a stage") for name in names)


def stage_names(bits: int) -> tuple[Stage, ...]:
    return tuple(name for index, name in enumerate(get_args(Stage)) if bits >> index & 1)


def count_in(option: str, count: int, least: int, most: int) -> int:
    if not isinstance(count, int):
        raise TypeError(f"{option} must be an int, not {type(count).__name__}")
    if not least <= count <= most:
        raise ValueError(f"{option} is {count}, but must be from {least} to {most}")
    return count


def thread_count(threads: int | None) -> int:
    return (os.process_cpu_count() or 1) if threads is None else count_in("threads", threads, 1, MOST_THREADS)
