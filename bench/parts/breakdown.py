"""Where the time goes: each stage, each format and each other command."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from bench.measure import Samples, Timer, interleave, run, time_process
from bench.setting import Setting, Text
from bench.table import Table

# Each adds one stage to the one before.
LADDER = {
    "Reading, tokens": "tokens",
    "Morphs": "tokens,morphs",
    "Word vectors, encoder, tags": "tokens,morphs,tags",
    "Lemmas": "tokens,morphs,tags,lemmas",
    "Tree": "tokens,morphs,tags,lemmas,tree",
}
OTHER_STAGES = ("tokens,tags", "tokens,lemmas", "tokens,tree")


def probe(setting: Setting, job: str, text: Text) -> Timer:
    return lambda: float(run(setting.probe, job, text.model, text.path))


def cost(seconds: Samples, text: Text) -> str:
    return (seconds * (1e9 / text.words)).with_spread()


def speed_table(setting: Setting, first_column: str, timers: dict[str, Timer]) -> Table:
    text = setting.medium
    return Table(
        f"{text.words:,} words of German, on one thread unless said.",
        [first_column, "Words a second", "Nanoseconds a word"],
        [
            [name, (text.words / seconds).show(), cost(seconds, text)]
            for name, seconds in interleave(setting.rounds, timers).items()
        ],
    )


def profile(setting: Setting) -> Table:
    text = setting.medium
    timers = {"Sentence splitting": probe(setting, "split", text)}
    for name, chosen in LADDER.items():
        timers[name] = partial(setting.time_parse, text, "--stages", chosen, "--output", "vertical")
    ladder = list(timers)
    times = interleave(setting.rounds, timers | {job: probe(setting, job, text) for job in ("write", "open")})
    steps = {ladder[0]: times[ladder[0]]}
    steps |= {name: times[name] - times[before] for before, name in pairwise(ladder)}
    steps["Writing CoNLL-U"] = times["write"]
    total = sum(seconds.median for seconds in steps.values())
    opening = (times["open"] * 1e6).with_spread(" µs")
    return Table(
        f"{text.words:,} words of German. Opening and checking the model and setting a parser up takes {opening}.",
        ["Stage", "Nanoseconds a word", "Share"],
        [[name, cost(seconds, text), f"{seconds.median / total:.0%}"] for name, seconds in steps.items()],
    )


def stages(setting: Setting) -> Table:
    choices = sorted([*LADDER.values(), *OTHER_STAGES], key=len)
    parse = partial(setting.time_parse, setting.medium, "--stages")
    return speed_table(setting, "`--stages`", {f"`{choice}`": partial(parse, choice) for choice in choices})


def converted(setting: Setting, layout: str) -> Text:
    """The medium text, in another input format."""
    text = setting.medium
    content = run(*setting.parse_call(text, "--output", "conllu" if layout == "lines" else layout))
    if layout == "lines":
        prefix = "# text = "
        content = "".join(line.removeprefix(prefix) + "\n" for line in content.split("\n") if line.startswith(prefix))
    path = setting.folder / f"medium.{layout}"
    path.write_text(content, encoding="utf-8")
    return replace(text, path=path)


def formats(setting: Setting) -> Table:
    text = setting.medium
    timers: dict[str, Timer] = {"`parse`": partial(setting.time_parse, text)}
    for layout in ("lines", "horizontal", "vertical", "conllu"):
        timers[f"`parse --input {layout}`"] = partial(setting.time_parse, converted(setting, layout), "--input", layout)
    outputs = [f"--output {layout}" for layout in ("json", "horizontal", "vertical")]
    for options in [*outputs, "--ranges --morphs", "--confidence"]:
        timers[f"`parse {options}`"] = partial(setting.time_parse, text, *options.split())
    timers["`segment`"] = partial(time_process, setting.oksa, "segment", "-m", text.model, text.path)
    treebank = converted(setting, "conllu").path
    timers["`eval`, reading on two threads"] = partial(time_process, setting.oksa, "eval", treebank, treebank)
    return speed_table(setting, "Command", timers)
