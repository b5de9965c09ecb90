"""A loaded model, which parses one text, a stream of them, or a table's worth."""

import os
import sys
from collections.abc import Buffer, Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

lazy import pyarrow

from oksa import _native
from oksa.batches import Batch, batches_of, map_in_order
from oksa.compound import Compound
from oksa.document import Doc
from oksa.given import Source, freeze
from oksa.options import Input, Stage, count_in, index_of, stage_bits, stage_names, thread_count
from oksa.shipped import StrPath, languages, read_model

BATCH_TEXTS = 1000


def load(
    model: StrPath | Buffer = "fi",
    *,
    input: Input = "text",
    stages: Iterable[Stage] | str | None = None,
    confidence: bool = False,
    lexicon: StrPath | None = None,
) -> Model:
    """Opens a model, from a language's code, a path or its bytes. The options are those of `oksa parse`."""
    entries = "" if lexicon is None else Path(lexicon).read_text("utf-8-sig")
    try:
        return Model(read_model(model), stage_bits(stages), index_of(input, Input, "input"), bool(confidence), entries)
    except ValueError as error:
        if not isinstance(model, Buffer):
            error.add_note(f"while loading {model}" + (f" with the lexicon {lexicon}" if lexicon else ""))
        raise


def licences() -> dict[str, str]:
    """The licence of each model that `load` knows by its code. One with NC in its name forbids commercial use."""
    return {code: load(code).licence for code in languages()}


class Model:
    """Made by `load` or `train`. It can be pickled, and shared by threads."""

    def __init__(self, model: bytes, stages: int, input: int, confidence: bool, lexicon: str) -> None:
        self._options = (stages, input, confidence, lexicon)
        self._confidence = confidence
        kernels = os.environ.get("OKSA_SIMD", "").lower()
        self._engine = _native.Engine(model, stages, input, confidence, kernels, lexicon)
        self.language, self.licence, self.credit, available = self._engine.describe()
        self.stages = stage_names(stages or available)

    def __call__(self, text: Source) -> Doc:
        """Parses a text, one sentence's words, or a list of such sentences."""
        source = freeze(text)
        return Doc(self._engine.analyse([source])[0], self, source)

    def pipe(
        self, texts: Iterable[Source], *, threads: int | None = None, batch_size: int = BATCH_TEXTS
    ) -> Iterator[Doc]:
        """Yields a Doc for each text, in order, using all cores by default. Up to `batch_size` texts go together."""
        return self._docs(self._map(self._analyse, texts, threads, batch_size))

    def table(self, texts: Iterable[Source], *, threads: int | None = None, morphs: bool = False) -> pyarrow.Table:
        """A row for each word, for pandas, Polars or Parquet. The column `doc` is the index of the word's text."""
        from oksa import tables  # It needs pyarrow, which is optional.

        schema = tables.schema(confidence=self._confidence, morphs=morphs)

        def tabulate(batch: Batch) -> pyarrow.RecordBatch:
            _, analyses, fault = self._analyse(batch)
            if fault is not None:
                raise fault
            return tables.record_batch(schema, analyses, batch.first)

        return pyarrow.Table.from_batches(self._map(tabulate, texts, threads, BATCH_TEXTS), schema)

    def segment(self, word: str) -> list[str]:
        """The morphs of a word alone, which joined give it back."""
        return self._engine.segment(word)

    def lemmas(self, word: str, most: int = 3) -> list[str]:
        """Up to `most` (at most 8) likely lemmas of a word alone, best first and without compound marks."""
        return self._engine.lemmas(word, most)

    def parts(self, word: str) -> Compound:
        """Splits a word alone by its likeliest lemma. The spans index `word`. A parsed word has its own `parts`."""
        return self._engine.parts(word)

    def to_bytes(self) -> bytes:
        """The model's file."""
        return self._engine.model_bytes()

    def __reduce__(self) -> tuple[Callable[[], Model], tuple[()]]:
        return partial(Model, self.to_bytes(), *self._options), ()

    def __repr__(self) -> str:
        return f"<Model {self.language!r}: {', '.join(self.stages)}; {self.licence or 'no licence recorded'}>"

    @staticmethod
    def _map[Result](
        work: Callable[[Batch], Result], texts: Iterable[Source], threads: int | None, batch_size: int
    ) -> Iterator[Result]:
        if isinstance(texts, str):
            raise TypeError("expected many texts, not one str; put it in a list")
        batches = batches_of(iter(texts), count_in("batch_size", batch_size, 1, sys.maxsize))
        return map_in_order(work, batches, thread_count(threads))

    def _analyse(self, batch: Batch) -> tuple[Batch, list[_native.Analysis], Exception | None]:
        """Analyses the texts up to the first bad one."""
        try:
            return batch, self._engine.analyse(batch.sources), None
        except TypeError, ValueError:
            analyses: list[_native.Analysis] = []
        for index, source in enumerate(batch.sources, batch.first):
            try:
                analyses += self._engine.analyse([source])
            except (TypeError, ValueError) as fault:
                fault.add_note(f"in the text at index {index}")
                return batch, analyses, fault
        return batch, analyses, None

    def _docs(self, results: Iterator[tuple[Batch, list[_native.Analysis], Exception | None]]) -> Iterator[Doc]:
        for batch, analyses, fault in results:
            for analysis, source in zip(analyses, batch.sources, strict=False):
                yield Doc(analysis, self, source)
            if fault is not None:
                raise fault
