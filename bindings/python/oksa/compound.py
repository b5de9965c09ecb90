"""A compound's parts, for search."""

from typing import NamedTuple


class Part(NamedTuple):
    form: str
    lemma: str
    start: int
    end: int


class Compound(NamedTuple):
    """A word that is no compound is its own one part."""

    lemma: str  # Without the marks that a treebank puts between the parts.
    parts: list[Part]
