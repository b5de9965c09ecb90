"""How time and memory grow, and how large the modules are."""

import gzip
from functools import partial

from bench.interfaces import webassembly
from bench.measure import ROOT, interleave, run, significant
from bench.setting import Setting, Text
from bench.table import Table

LARGE_CHARACTERS = 4_000_000


def megabytes(text: Text) -> str:
    return f"{text.path.stat().st_size / 1e6:.1f} MB"


def scaling(setting: Setting) -> Table:
    small, large = setting.sample(LARGE_CHARACTERS // 10), setting.sample(LARGE_CHARACTERS)
    times = interleave(
        setting.rounds,
        {
            "small": partial(setting.time_parse, small),
            "large": partial(setting.time_parse, large),
            "two": partial(setting.time_parse, large, threads=2),
        },
    )
    speeds = {name: (small if name == "small" else large).words / seconds for name, seconds in times.items()}
    growth = (times["large"] / times["small"]).with_spread("×")
    gain = (times["large"] / times["two"]).with_spread("×")
    return Table(
        "German, mostly fiction, with the best kernels.",
        ["Run", "Words a second", "Against the row above"],
        [
            [f"{megabytes(small)}, one thread", speeds["small"].show(), ""],
            [f"{megabytes(large)}, one thread", speeds["large"].show(), f"{growth} the time"],
            [f"{megabytes(large)}, two threads", speeds["two"].show(), f"{gain} the speed"],
        ],
    )


def peak_memory(setting: Setting, text: Text, threads: int) -> str:
    # A child of Python would inherit Python's own peak.
    report = setting.folder / "peak"
    run("time", "-f", "%M", "-o", report, *setting.parse_call(text, threads=threads), keep_output=False)
    return significant(int(report.read_text()) * 1024 / 1e6) + " MB"


def memory(setting: Setting) -> Table:
    run(ROOT / "scripts/require", "/usr/bin/time=time")
    small, large = setting.sample(LARGE_CHARACTERS // 10), setting.sample(LARGE_CHARACTERS)
    line = setting.text("line", large.path.read_text("utf-8").replace("\n", " "))
    texts = {megabytes(small): small, megabytes(large): large, f"{megabytes(line)} on one line": line}
    return Table(
        "The whole process's peak resident memory, with the model.",
        ["Text", "One thread", "Two threads", "Four threads"],
        [[name, *(peak_memory(setting, text, threads) for threads in (1, 2, 4))] for name, text in texts.items()],
    )


def size(_: Setting) -> Table:
    modules = {path.name: path.read_bytes() for path in webassembly.modules().values()}
    return Table(
        "With the CoNLL-U writer, and without a model.",
        ["Module", "Bytes", "Gzipped"],
        [[f"`{name}`", f"{len(code):,}", f"{len(gzip.compress(code, 9)):,}"] for name, code in modules.items()],
    )
