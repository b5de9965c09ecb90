"""The Python package, installed from its wheel."""

from functools import cache
from pathlib import Path

from bench.interfaces.contender import Contender
from bench.measure import ROOT, run
from bench.setting import Setting, Text


@cache
def interpreter(folder: Path) -> Path:
    run(ROOT / "scripts/build-python", folder / "python")
    return folder / "python/bin/python"


def contender(setting: Setting, name: str, result: str) -> Contender:
    def time(job: str, text: Text) -> float:
        worker = Path(__file__).with_name("time_python.py")
        return float(run(interpreter(setting.folder), "-P", worker, job, result, text.model, text.path))

    return Contender(name, lambda text: time("document", text), lambda text: time("sentences", text))


def contenders(setting: Setting) -> list[Contender]:
    return [
        contender(setting, "Oksa, Python", "conllu"),
        contender(setting, "Oksa, Python, reading every lemma", "lemmas"),
    ]
