"""Documents and sentences: their parts, their formats and their pictures."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from oksa import _native
from oksa._native import Token, Word
from oksa.given import FrozenSource
from oksa.options import Format, index_of

if TYPE_CHECKING:
    from oksa.model import Model

DRAWN_SENTENCES = 20
SHOWN_CHARACTERS = 60


class _Analysed:
    """Iterates over its words."""

    _parts: _native.Analysis | _native.Sentence

    @cached_property
    def text(self) -> str:
        return self._parts.text()

    @cached_property
    def tokens(self) -> list[Token]:
        return self._parts.tokens()

    @cached_property
    def words(self) -> list[Word]:
        return self._parts.words()

    def write(self, format: Format, *, ranges: bool = False, morphs: bool = False) -> str:
        """What `oksa parse --output FORMAT` writes, but for "svg", which is a line with an <svg> for each sentence."""
        return self._parts.write(index_of(format, Format, "format"), bool(ranges) | bool(morphs) << 1)

    def to_conllu(self, *, ranges: bool = False, morphs: bool = False) -> str:
        return self.write("conllu", ranges=ranges, morphs=morphs)

    def to_json(self) -> str:
        """One object a line, for each sentence."""
        return self.write("json")

    def __iter__(self) -> Iterator[Word]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, index: int) -> Word:
        return self.words[index]

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        shown = self.text if len(self.text) <= SHOWN_CHARACTERS else self.text[:SHOWN_CHARACTERS] + "…"
        return f"<{type(self).__name__} {shown!r}>"


def _draw(sentences: Sequence[Sentence]) -> str:
    drawn, left = sentences[:DRAWN_SENTENCES], len(sentences) - DRAWN_SENTENCES
    pictures = "".join(f'<div style="overflow-x:auto">{sentence.write("svg")}</div>' for sentence in drawn)
    return pictures + (f"<p>… and {left:,} more. Show one with <code>doc.sentences[i]</code>.</p>" if left > 0 else "")


class Sentence(_Analysed):
    """One tree. The head of a word is `words[word.head - 1]`, unless `word.head` is 0."""

    _parts: _native.Sentence

    def __init__(self, parts: _native.Sentence) -> None:
        self._parts = parts

    @property
    def id(self) -> int:
        """Counted from 1 in its document."""
        return self._parts.number()

    @property
    def starts_paragraph(self) -> bool:
        return self._parts.starts_paragraph()

    @property
    def start(self) -> int:
        return self._parts.start()

    @property
    def end(self) -> int:
        return self._parts.end()

    def _repr_html_(self) -> str:
        return _draw([self])


class Doc(_Analysed):
    """The analysis of one text. Every `start` and `end` indexes `text`."""

    _parts: _native.Analysis

    def __init__(self, parts: _native.Analysis, model: Model, source: FrozenSource) -> None:
        self._parts = parts
        self._model = model
        self._source = source

    @cached_property
    def sentences(self) -> list[Sentence]:
        return list(map(Sentence, self._parts.sentences()))

    def __len__(self) -> int:
        return self._parts.word_count()

    def __reduce__(self) -> tuple[Model, tuple[FrozenSource]]:
        # Parsing again is about as quick as reading the words back, and gives the same result on any machine.
        return self._model, (self._source,)

    def _repr_html_(self) -> str:
        return _draw(self.sentences)
