"""What the parts of the benchmark share: the builds, the texts and the peers, each made when it is first needed."""

import json
import random
import re
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import peers, texts
from bench.measure import ROOT, Argument, BenchError, run, time_process

LANGUAGE = "de"  # The one that the peers parse.
GENRE_CHARACTERS = 50_000
SENTENCE_WORDS = 13
SENTENCE_COUNT = 400


@dataclass(frozen=True)
class Text:
    path: Path
    model: Path
    words: int  # As Oksa counts them, for the peers too.


class Setting:
    def __init__(self, stack: ExitStack, data: Path, models: Path, rounds: int) -> None:
        self.rounds = rounds
        self.folder = Path(stack.enter_context(TemporaryDirectory(prefix="oksa-bench-")))
        self._stack = stack
        self._data = data
        self._models = models
        self._lines: dict[str, list[str]] = {}

    @cached_property
    def oksa(self) -> Path:
        run(ROOT / "scripts/build", "release", "oksa_command", "oksa_probe")
        return ROOT / "build/oksa"

    @cached_property
    def probe(self) -> Path:
        return self.oksa.parent / "bench/oksa_probe"

    @cached_property
    def kernel_sets(self) -> list[str]:
        """Fastest first."""
        return run(self.probe, "kernels").split()

    @cached_property
    def spacy(self) -> peers.Peer:
        return peers.Peer(self._stack, "time_spacy.py")

    @cached_property
    def udpipe(self) -> peers.Peer:
        return peers.Peer(self._stack, "time_udpipe.py", peers.udpipe_model(self.data(f"ud/{LANGUAGE}-train.conllu")))

    def data(self, name: str) -> Path:
        return self._existing(self._data / name)

    def model(self, language: str) -> Path:
        return self._existing(self._models / f"{language}.oksa")

    def lines(self, language: str) -> list[str]:
        if language not in self._lines:
            self._lines[language] = texts.unrepeated_lines(self.data(f"raw/{language}.txt"))
        return self._lines[language]

    def file(self, name: str, lines: Iterable[str]) -> Path:
        path = self.folder / name
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return path

    def scores(self, gold: Path, parsed: str) -> dict[str, float]:
        """Each metric's F1, from 0 to 100."""
        metrics = json.loads(run(self.oksa, "eval", "--json", gold, self.file("system", [parsed])))
        return {name: 100 * metric["f1"] for name, metric in metrics.items()}

    def parse_call(self, text: Text, *options: Argument, threads: int = 1) -> list[Argument]:
        return [self.oksa, "parse", "-m", text.model, "--threads", str(threads), *options, text.path]

    def time_parse(self, text: Text, *options: Argument, threads: int = 1) -> float:
        return time_process(*self.parse_call(text, *options, threads=threads))

    def text(self, name: str, content: str, language: str = LANGUAGE) -> Text:
        path = self.file(f"{language}-{name}.txt", [content])
        model = self.model(language)
        words = run(self.oksa, "parse", "-m", model, "--stages", "tokens", "--output", "vertical", path)
        if not words:
            raise BenchError(f"raw/{language}.txt is too short to give the text '{name}'")
        return Text(path, model, words.count("\n") - words.count("\n\n"))

    def genre(self, genre: str, language: str = LANGUAGE) -> Text:
        lines = self.lines(language)[texts.GENRES[genre]]
        return self.text(genre, "\n\n".join(texts.paragraphs(lines, GENRE_CHARACTERS)), language)

    def sample(self, characters: int) -> Text:
        """Paragraphs from all over the corpus, so that a short sample is like a long one."""
        paragraphs = list(texts.paragraphs(self.lines(LANGUAGE), sys.maxsize))
        random.Random(1).shuffle(paragraphs)
        return self.text(f"sample-{characters}", "\n\n".join(texts.paragraphs(paragraphs, characters)))

    @cached_property
    def mixed(self) -> Text:
        """Equal parts of each genre."""
        return self.text("mixed", "\n".join(self.genre(genre).path.read_text("utf-8") for genre in texts.GENRES))

    @cached_property
    def medium(self) -> Text:
        return self.sample(500_000)

    @cached_property
    def sentences(self) -> Text:
        """Different sentences of one length, a line each."""
        parsed = run(*self.parse_call(self.sample(2_000_000), "--stages", "tokens", "--output", "json"))
        fitting = [
            re.sub(r"\s+", " ", sentence["text"])
            for sentence in map(json.loads, parsed.splitlines())
            if sum(len(token["words"]) for token in sentence["tokens"]) == SENTENCE_WORDS
        ]
        return self.text("sentences", "\n".join(fitting[:SENTENCE_COUNT]))

    @staticmethod
    def _existing(path: Path) -> Path:
        if not path.exists():
            raise BenchError(f"{path} is missing; the benchmark's page in docs/ says what it reads")
        return path
