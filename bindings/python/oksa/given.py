"""Words that the caller has split off, and the forms that input may take."""

from collections.abc import Buffer, Iterable, Mapping, Sequence, Set
from typing import NamedTuple


class Given(NamedTuple):
    """A word with columns that stand, and guide the rest of the analysis."""

    form: str
    lemma: str | None = None
    upos: str | None = None
    xpos: str | None = None
    feats: str | None = None
    head: int | None = None
    deprel: str | None = None
    token: str | None = None  # The multiword token that starts at this word,
    token_words: int = 0  # and its number of words.
    space_after: bool = True


type Words = Sequence[str | Given]
type Source = str | Words | Sequence[Words]
type FrozenSource = str | tuple[tuple[str | Given, ...], ...]


def _items(items: object, expected: str) -> tuple[object, ...]:
    if isinstance(items, str | Given | Buffer | Mapping | Set) or not isinstance(items, Iterable):
        raise TypeError(f"expected {expected}, not {type(items).__name__}")
    return tuple(items)


def _word(word: object) -> str | Given:
    if not isinstance(word, str | Given):
        raise TypeError(f"expected a word as a str or an oksa.Given, not {type(word).__name__}")
    return word


def freeze(source: Source) -> FrozenSource:
    """Text stays as it is. Words become a tuple of sentences, which the caller cannot change under a thread."""
    if isinstance(source, str):
        return source
    items = _items(source, "a str, a list of words or a list of such lists")
    sentences = (items,) if items and isinstance(items[0], str | Given) else items
    return tuple(tuple(map(_word, _items(sentence, "a sentence as a list of words"))) for sentence in sentences)


def characters_in(source: FrozenSource) -> int:
    """Roughly, for words."""
    return len(source) if isinstance(source, str) else 8 * sum(map(len, source))
