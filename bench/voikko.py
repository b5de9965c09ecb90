"""Turns Voikko's analyses of Finnish words into annotations of their compound boundaries.

python3 bench/voikko.py < words.txt > annotations.txt
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterable

FIRST_STRUCTURE = re.compile(r"^A\((.+)\):1:STRUCTURE=(.+)$", re.MULTILINE)


def parts_of(word: str, structure: str) -> list[str]:
    """A structure has a character for each letter, and `=` before each part."""
    parts = []
    for length in (len(part) for part in structure.split("=") if part):
        parts.append(word[:length])
        word = word[length:]
    return [*parts[:-1], parts[-1] + word]


def annotate(words: Iterable[str]) -> dict[str, list[str]]:
    """Words that Voikko does not know are left out."""
    analyses = subprocess.run(
        ["voikkospell", "-m", "-d", "fi"],
        input="".join(f"{word}\n" for word in words),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    return {word: parts_of(word, structure) for word, structure in FIRST_STRUCTURE.findall(analyses)}


def to_annotations(analyses: dict[str, list[str]]) -> str:
    return "".join(f"{word} {' '.join(parts)}\n" for word, parts in analyses.items())


if __name__ == "__main__":
    sys.stdout.write(to_annotations(annotate(line.split()[-1] for line in sys.stdin if line.strip())))
