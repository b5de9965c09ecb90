"""The npm package in Node and in Chromium. It writes no CoNLL-U here; instead every field of every word is read."""

from functools import cache, partial
from pathlib import Path

from bench.interfaces.contender import Contender
from bench.measure import ROOT, run
from bench.setting import Setting, Text

ENGINES = ("Node", "Chromium")


@cache
def build() -> None:
    run(ROOT / "scripts/require", "chromium")
    run(ROOT / "wasm/build")


def time(engine: str, job: str, text: Text) -> float:
    build()
    return float(run("node", Path(__file__).with_suffix(".mjs"), engine, job, text.model, text.path))


def contenders(_: Setting) -> list[Contender]:
    return [
        Contender(
            f"Oksa, npm package in {engine}", partial(time, engine, "document"), partial(time, engine, "sentences")
        )
        for engine in ENGINES
    ]
