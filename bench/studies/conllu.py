"""Reads and writes, as records, the words of CoNLL-U files, without their comments, multiword tokens or empty nodes."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from bench.conllu import DEPREL, FORM, HEAD, ID, sentences


class Word(NamedTuple):
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: str
    head: int
    deprel: str


type Sentence = list[Word]


def read(path: Path) -> list[Sentence]:
    return [
        [Word._make([*row[FORM:HEAD], int(row[HEAD]), row[DEPREL]]) for row in rows if row[ID].isdigit()]
        for rows in sentences(path.read_text("utf-8-sig"))
        if rows
    ]


def text(treebank: Iterable[Iterable[Word]]) -> str:
    return "".join(
        "".join("\t".join(map(str, [number, *word, "_", "_"])) + "\n" for number, word in enumerate(sentence, 1)) + "\n"
        for sentence in treebank
    )
