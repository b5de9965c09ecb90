"""Runs the steps of an experiment, each once: a step's result is a file named by a digest of all that it read."""

import hashlib
import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bench.measure import CACHE, ROOT, Argument, BenchError, run
from bench.studies import conllu

SHORT_SCHEDULE_WORDS = 200_000


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def with_error(mean: float, standard_error: float) -> str:
    return f"{percent(mean)} ± {percent(standard_error)}"


def short_schedule(treebank: Path) -> list[str]:
    words = sum(map(len, conllu.read(treebank)))
    return ["--epochs", f"{min(SHORT_SCHEDULE_WORDS / words, 100):.1f}"]


class Lab:
    def __init__(self, data: Path, oksa: Path | None, work: Path | None) -> None:
        if not data.is_dir():
            raise BenchError(f"{data} is not a folder")
        if oksa is None:
            run(ROOT / "scripts/build", "release", "oksa_command")
        self._oksa = (oksa or ROOT / "build/oksa").absolute()
        self._data = data.absolute()
        self._work = (work or CACHE / f"studies-{digest(self._oksa.read_bytes())}").absolute()
        self._work.mkdir(parents=True, exist_ok=True)

    def data(self, name: str) -> Path:
        if not (path := self._data / name).exists():
            raise BenchError(f"{path} is missing; docs/studies.md says what the experiments read")
        return path

    def step(self, make: Callable[[Path], object], *inputs: Argument) -> Path:
        """`make` writes a file or a folder at the path that it is given. An input Path counts by its bytes."""
        key = [digest(item.read_bytes()) if isinstance(item, Path) else item for item in inputs]
        result = self._work / digest(json.dumps(key).encode())
        if not result.exists():
            draft = result.with_suffix(".part")
            shutil.rmtree(draft, ignore_errors=True)
            make(draft)
            draft.replace(result)
        return result

    def file(self, text: str) -> Path:
        return self.step(lambda path: path.write_text(text, "utf-8"), text)

    def output(self, *call: Argument) -> Path:
        """What a call of oksa prints."""
        return self.step(lambda path: path.write_text(run(self._oksa, *call), "utf-8"), *call)

    def written(self, option: str, *call: Argument) -> Path:
        """The file that a long call of oksa writes where `option` tells it to."""

        def make(path: Path) -> None:
            print("oksa", *(item.name if isinstance(item, Path) else item for item in call), file=sys.stderr)
            run(self._oksa, *call, option, path)

        return self.step(make, option, *call)

    def json(self, *call: Argument) -> Any:
        return json.loads(self.output(*call, "--json").read_text("utf-8"))

    def train(self, treebank: Path, dev: Path, *options: Argument) -> Path:
        return self.written("-o", "train", treebank, "--dev", dev, "--threads", "1", *options)

    def parse(self, model: Path, sentences: Path, *options: str) -> Path:
        return self.output("parse", "-m", model, "--input", "conllu", "--threads", "1", *options, sentences)

    def las(self, model: Path, gold: Path) -> float:
        return float(self.json("eval", gold, self.parse(model, gold))["LAS"]["f1"])
