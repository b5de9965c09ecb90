"""Groups a stream of texts into batches, and works on them with threads, in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
lazy from concurrent.futures import Future, ThreadPoolExecutor

from oksa.given import FrozenSource, Source, characters_in, freeze

BATCH_CHARACTERS = 32_000  # About ten milliseconds of work.
BATCHES_A_THREAD = 2


class Batch(NamedTuple):
    first: int  # The index of its first text in the stream.
    sources: list[FrozenSource]


def batches_of(texts: Iterable[Source], most_texts: int) -> Iterator[Batch]:
    """If a text cannot be had, the ones before it still come out."""
    batch, characters = Batch(0, []), 0
    try:
        for text in texts:
            batch.sources.append(source := freeze(text))
            characters += characters_in(source)
            if characters >= BATCH_CHARACTERS or len(batch.sources) == most_texts:
                yield batch
                batch, characters = Batch(batch.first + len(batch.sources), []), 0
    except Exception:
        yield batch
        raise
    if batch.sources:
        yield batch


def map_in_order[Result](work: Callable[[Batch], Result], batches: Iterator[Batch], threads: int) -> Iterator[Result]:
    """Reads only a little ahead, and unlike Executor.map gives every result that precedes a fault of `batches`."""
    if threads == 1:
        yield from map(work, batches)
        return
    pending: deque[Future[Result]] = deque()
    fault: Exception | None = None
    with ThreadPoolExecutor(threads, "oksa") as pool:
        while True:
            try:
                pending.append(pool.submit(work, next(batches)))
            except StopIteration:
                break
            except Exception as error:
                fault = error
                break
            while pending and (len(pending) >= BATCHES_A_THREAD * threads or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    if fault is not None:
        raise fault
