"""Cuts the benchmark's texts from a raw corpus, in which no sentence is left twice."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

# The corpus starts with NTREX's news, and ends with Tatoeba's everyday sentences.
GENRES = {"news": slice(0, 1900), "prose": slice(2000, -5000), "chat": slice(-5000, None)}
PARAGRAPH_CHARACTERS = 500


def unrepeated_lines(corpus: Path) -> list[str]:
    seen: set[str] = set()
    lines = []
    for line in corpus.read_text(encoding="utf-8-sig").splitlines():
        sentences = dict.fromkeys(re.split(r"(?<=[.!?])\s+", line.strip()))
        lines.append(" ".join(sentence for sentence in sentences if sentence not in seen))
        seen.update(sentences)
    return lines


def paragraphs(lines: Iterable[str], characters: int) -> Iterator[str]:
    """Joins short lines into paragraphs, until there are about that many characters."""
    paragraph = ""
    for line in lines:
        paragraph = f"{paragraph} {line}".strip()
        if len(paragraph) >= min(PARAGRAPH_CHARACTERS, characters):
            yield paragraph
            characters -= len(paragraph)
            paragraph = ""
        if characters <= 0:
            return
