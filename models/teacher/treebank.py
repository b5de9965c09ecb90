"""CoNLL-U as the teacher needs it: rows of columns, which it changes in place and writes back."""

import random
from collections.abc import Iterable
from pathlib import Path

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL = range(8)
BLANK = "_"


class Sentence:
    def __init__(self, block: str) -> None:
        self.rows = [line.split("\t") for line in block.split("\n")]
        self.words = [row for row in self.rows if row[ID].isdigit()]

    def column(self, index: int) -> list[str]:
        return [word[index] for word in self.words]


def read(path: Path) -> list[Sentence]:
    return [Sentence(block) for block in path.read_text().strip("\n").split("\n\n")]


def write(path: Path, sentences: Iterable[Sentence]) -> None:
    path.write_text("".join("".join("\t".join(row) + "\n" for row in each.rows) + "\n" for each in sentences))


def sample(sentences: list[Sentence], most_words: int) -> list[Sentence]:
    """Prefers sentences of a treebank's usual length to chat's short ones and old novels' endless ones."""

    def rank(sentence: Sentence) -> float:
        size = len(sentence.words)
        return random.expovariate(min(size / 12, 1, 35 / size) ** 2)

    chosen = set()
    for sentence in sorted(sentences, key=rank):
        most_words -= len(sentence.words)
        if most_words < 0:
            break
        chosen.add(sentence)
    return [sentence for sentence in sentences if sentence in chosen]


def without_conflicts(heads: list[int], confidences: list[float]) -> list[int | None]:
    """Drops each head that, taken in order of confidence, would make a cycle or a second root."""
    kept: list[int | None] = [None] * len(heads)
    for word in sorted(range(len(heads)), key=lambda index: -confidences[index]):
        above: int | None = heads[word]
        while above and above != word + 1:
            above = kept[above - 1]
        if above != word + 1 and not (heads[word] == 0 and 0 in kept):
            kept[word] = heads[word]
    return kept
