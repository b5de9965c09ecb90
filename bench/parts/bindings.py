"""The bindings beside the command, on several megabytes."""

from functools import partial

from bench.interfaces import java, python
from bench.measure import interleave
from bench.setting import Setting
from bench.table import Table

COMMAND = "Oksa, the command"


def bindings(setting: Setting) -> Table:
    text = setting.sample(3_000_000)
    contenders = [*python.contenders(setting), *java.contenders(setting)]
    timers = {contender.name: partial(contender.time_document, text) for contender in contenders}
    times = interleave(setting.rounds, {COMMAND: partial(setting.time_parse, text)} | timers)
    return Table(
        f"{text.words:,} German words in {text.path.stat().st_size / 1e6:.1f} MB. Python takes paragraphs through "
        "`pipe`, and Java one string, after a second's warming. Their start is not timed.",
        ["One thread", "Words a second", "Share of the command's speed"],
        [
            [name, (text.words / seconds).show(), (times[COMMAND] / seconds * 100).with_spread("%")]
            for name, seconds in times.items()
        ],
    )
