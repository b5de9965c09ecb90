"""The bare WebAssembly modules in Node."""

from functools import cache
from pathlib import Path

from bench.interfaces.contender import Contender
from bench.measure import ROOT, run
from bench.setting import Setting, Text


@cache
def modules() -> dict[str, Path]:
    run(ROOT / "scripts/build", "wasm")
    return {"relaxed SIMD": ROOT / "build-wasm/oksa-relaxed.wasm", "SIMD128": ROOT / "build-wasm/oksa.wasm"}


def contender(name: str, module: Path) -> Contender:
    def time(job: str, text: Text) -> float:
        return float(run("node", Path(__file__).with_suffix(".mjs"), job, module, text.model, text.path))

    return Contender(
        f"Oksa, WebAssembly in Node, {name}", lambda text: time("document", text), lambda text: time("sentences", text)
    )


def contenders(_: Setting) -> list[Contender]:
    return [contender(name, module) for name, module in modules().items()]
